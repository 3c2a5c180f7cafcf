# Model-written translation: have a native speaker read it before you print.
castle:
  stories:
    "Home to the Castle": ["Powrót do zamku", "Pomóż księżniczce trafić do zamku."]
    "The Dragon’s Gold": ["Smocze złoto", "Zaprowadź smoka do jego skarbu."]
    "Abracadabra!": ["Hokus-pokus!", "Pomóż czarodziejowi znaleźć różdżkę."]
    "Over the Rainbow": ["Tam, gdzie tęcza", "Zaprowadź jednorożca do tęczy."]
    "The Missing Crown": ["Gdzie jest korona?", "Pomóż księciu znaleźć koronę."]
    "The Frog Prince": ["Żabi książę", "Pomóż żabce dotrzeć w podskokach do księżniczki."]
    "Make a Wish": ["Pomyśl życzenie!", "Pomóż wróżce dolecieć do studni życzeń."]
    "Boo!": ["Uuu, straszę!", "Zaprowadź małego duszka do wieży."]
    "The Secret Passage": ["Tajne przejście", "Pomóż myszce znaleźć stary klucz."]
    "Royal Post": ["Królewska poczta", "Pomóż sowie polecieć po list."]
    "Swan Lake": ["Jezioro łabędzie", "Pomóż łabędziowi dopłynąć do fontanny."]
    "The Lost Slipper": ["Zgubiony pantofelek", "Pomóż księżniczce znaleźć pantofelek."]
    "The Book of Spells": ["Księga zaklęć", "Zaprowadź czarnego kota do magicznej księgi."]
    "Troll’s Supper": ["Kolacja trolla", "Pomóż trollowi znaleźć garnek z gulaszem."]
    "Gallop Away!": ["Patataj, patataj!", "Pogalopuj na koniu do tarczy rycerza."]
    "The Royal Feast": ["Królewska uczta", "Pomóż kucharzowi dotrzeć do tortu."]
  tasks:
    gem: "Znajdź {count} klejnotów."
    key: "Znajdź {count} kluczy."
    crown: "Znajdź {count} koron."
dinosaurs:
  stories:
    "The Lost Egg": ["Zgubione jajo", "Pomóż mamie dinozaurzycy znaleźć jajo."]
    "Roar!": ["Ale ryk!", "Zaprowadź głodnego tyranozaura na obiad."]
    "Fern Feast": ["Pyszna paproć", "Pomóż stegozaurowi znaleźć paproć."]
    "Three Horns": ["Trzy rogi", "Zaprowadź triceratopsa do wodopoju."]
    "High Flyer": ["Podniebny lotnik", "Pomóż pterozaurowi wrócić do gniazda."]
    "A Long Neck": ["Długa szyja", "Pomóż dinozaurowi dotrzeć do palmy."]
    "Rumble, Rumble": ["Co tak dudni?", "Zabierz tyranozaura na wycieczkę do wulkanu."]
    "Come and Play!": ["Chodź się bawić!", "Pomóż triceratopsowi znaleźć stegozaura."]
    "Out of the Rain": ["Uciekaj przed deszczem!", "Zaprowadź stegozaura do jaskini."]
    "Catch of the Day": ["Udany połów", "Pomóż pterozaurowi złapać rybę."]
    "Dig It Up!": ["Łopata w ruch!", "Dokop się łopatą do starej kości dinozaura."]
    "Happy Birthday, Rex!": ["Sto lat, Reksiu!", "Pomóż tyranozaurowi znaleźć tort urodzinowy."]
    "A Woolly Visitor": ["Włochaty gość", "Zaprowadź mamuta do ośnieżonej góry."]
    "Berries for Breakfast": ["Jagody na śniadanie", "Pomóż triceratopsowi znaleźć krzak z jagodami."]
    "Big and Small": ["Duży i mała", "Pomóż małej jaszczurce odwiedzić dużego dinozaura."]
    "River Crossing": ["Przeprawa przez rzekę", "Pomóż krokodylowi dopłynąć do wyspy."]
  tasks:
    dinosaur-egg: "Znajdź {count} jaj dinozaura."
    bone: "Znajdź {count} kości."
    shell: "Znajdź {count} muszelek."
farm:
  stories:
    "Home to the Barn": ["Powrót do stodoły", "Wróć traktorem do stodoły."]
    "The Lost Chick": ["Gdzie jest mama?", "Pomóż kurczaczkowi znaleźć mamę kurę."]
    "A Crunchy Carrot": ["Chrupiąca marchewka", "Zaprowadź królika do marchewki."]
    "Time for a Swim": ["Czas popływać!", "Pomóż kaczce dotrzeć do stawu."]
    "Hay for Dinner": ["Sianko na obiad", "Zaprowadź głodną krowę do siana."]
    "An Apple a Day": ["Jabłuszko na zdrowie", "Pomóż konikowi dotrzeć do czerwonego jabłka."]
    "Good Dog!": ["Dobry piesek!", "Pokaż pieskowi drogę do budy."]
    "Say Cheese!": ["Tu pachnie serem!", "Pomóż myszce wywęszyć ser."]
    "Sweet Corn": ["Słodka kukurydza", "Zaprowadź świnkę do kukurydzy."]
    "A Lucky Find": ["Koniczynka na szczęście", "Pomóż owieczce znaleźć czterolistną koniczynę."]
    "Milk Time": ["Pora na mleczko", "Zaprowadź spragnionego kotka do mleka."]
    "Busy Bee": ["Pracowita pszczółka", "Pomóż pszczółce dolecieć do słonecznika."]
    "Off to the Mill": ["W drogę do młyna!", "Pomóż osiołkowi dojść do wiatraka."]
    "The Greedy Goat": ["Łakoma kózka", "Pomóż kózce znaleźć sałatę."]
    "Back to the Nest": ["Powrót do gniazda", "Zaprowadź gąskę do gniazda z jajkami."]
    "Pumpkin Day": ["Święto dyni", "Pojedź półciężarówką po wielką dynię."]
  tasks:
    ladybird: "Znajdź {count} biedronek."
    egg: "Znajdź {count} jajek."
    apple: "Znajdź {count} jabłek."
forest:
  stories:
    "A Winter Store": ["Zapasy na zimę", "Pomóż wiewiórce znaleźć żołądź."]
    "Sticky Paws": ["Lepkie łapki", "Zaprowadź misia do garnka z miodem."]
    "The Old Oak": ["Stary dąb", "Pomóż sowie wrócić na jej drzewo."]
    "The Busy Beaver": ["Bóbr budowniczy", "Pomóż bobrowi dopłynąć do kłody."]
    "Mushroom Hunt": ["Grzybobranie", "Zaprowadź jeżyka do grzyba."]
    "A Cool Drink": ["Łyk chłodnej wody", "Pokaż jelonkowi drogę do stawu."]
    "The Clever Fox": ["Chytry lisek", "Pomóż liskowi znaleźć winogrona."]
    "Badger’s Burrow": ["Borsucza nora", "Pomóż borsukowi dokopać się do jagód."]
    "Bedtime for Bat": ["Nietoperz idzie spać", "Pomóż nietoperzowi wrócić do jaskini."]
    "Who’s at the Tent?": ["Kto zagląda do namiotu?", "Zaprowadź ciekawskiego szopa do namiotu."]
    "Gone Fishing": ["Idziemy na ryby", "Pomóż wydrze złapać rybę."]
    "Wild Strawberries": ["Leśne poziomki", "Zaprowadź królika do poziomki."]
    "Off to Grandma’s": ["W drogę do babci!", "Pomóż dziewczynce znaleźć chatkę w lesie."]
    "Howl at the Moon": ["Wycie do księżyca", "Zaprowadź wilka na szczyt góry."]
    "A Tiny Feast": ["Mysia uczta", "Pomóż myszce znaleźć kasztan."]
    "Best Friends": ["Najlepsi przyjaciele", "Pomóż skunksowi odwiedzić wiewiórkę."]
  tasks:
    acorn: "Znajdź {count} żołędzi."
    ladybird: "Znajdź {count} biedronek."
    chestnut: "Znajdź {count} kasztanów."
garden:
  stories:
    "Flutter By": ["Leć, motylku!", "Pomóż motylkowi dolecieć do tulipana."]
    "Slow and Steady": ["Powolutku do celu", "Pomóż ślimakowi dotrzeć do sałaty."]
    "Honey Time": ["Pora na miodek", "Pokaż pszczółce drogę do ula."]
    "Munch, Munch!": ["Chrup, chrup!", "Zaprowadź gąsienicę do gruszki."]
    "Wiggly Worm": ["Robaczek wiercipięta", "Pomóż robaczkowi dokopać się do jabłka."]
    "A Thirsty Seedling": ["Roślinka chce pić", "Zanieś konewkę do roślinki."]
    "The Picnic Thief": ["Łasuch na pikniku", "Pomóż mrówce znaleźć kawałek ciasta."]
    "Hop to It!": ["Hop do wody!", "Pomóż żabce dotrzeć do stawu."]
    "Berry Nice": ["Mniam, truskawka!", "Zaprowadź jeżyka do truskawki."]
    "Home Sweet Nest": ["Nie ma jak w gniazdku", "Pomóż ptaszkowi wrócić do gniazda."]
    "A Spot of Shade": ["W cieniu kapelusza", "Pomóż biedronce dotrzeć do grzybka."]
    "Playful Kitten": ["Kotek psotek", "Zaprowadź kotka do kłębka wełny."]
    "Buried Treasure": ["Zakopany skarb", "Pomóż pieskowi wykopać kość."]
    "Cherry Picking": ["Czas na czereśnie", "Pokaż kosowi, gdzie rosną czereśnie."]
    "The Flower Fairy": ["Kwiatowa wróżka", "Pomóż wróżce dolecieć do czerwonej róży."]
    "A Juicy Treat": ["Soczysty przysmak", "Pomóż żółwiowi znaleźć arbuza."]
  tasks:
    ladybird: "Znajdź {count} biedronek."
    snail: "Znajdź {count} ślimaków."
    strawberry: "Znajdź {count} truskawek."
jungle:
  stories:
    "Going Bananas": ["Bananowe szaleństwo", "Pomóż małpce znaleźć banana."]
    "Bath Time": ["Pora na kąpiel", "Zaprowadź słonia do sadzawki."]
    "Pretty Parrot": ["Papuga strojnisia", "Pomóż papudze dolecieć do mango."]
    "Tiger’s Nap": ["Tygrysia drzemka", "Pomóż tygrysowi wrócić do jaskini."]
    "Snap, Snap!": ["Kłap, kłap!", "Pomóż krokodylowi dopłynąć do jaja."]
    "A Tall Order": ["Obiad na wysokości", "Zaprowadź żyrafę do wysokiego drzewa."]
    "Hungry Hippo": ["Głodny hipcio", "Pomóż hipopotamowi dotrzeć do arbuza."]
    "King of the Jungle": ["Król zwierząt", "Pomóż lwu znaleźć koronę."]
    "Slither Along": ["Sss, już pełznę!", "Pokaż wężowi drogę do ciepłego kamienia."]
    "The Coconut Hunt": ["Wyprawa po kokos", "Zaprowadź goryla do kokosa."]
    "No Hurry": ["Bez pośpiechu", "Pomóż sennemu leniwcowi dotrzeć do palmy."]
    "On Safari": ["Na safari", "Dojedź dżipem do obozu."]
    "Down the River": ["Z biegiem rzeki", "Dopłyń czółnem do chatki."]
    "Spots and Stripes": ["Cętki i paski", "Pomóż lampartowi odwiedzić zebrę."]
    "A Lily Pad": ["Hop na listek!", "Pomóż żabce doskoczyć do lilii wodnej."]
    "Pineapple Party": ["Ananasowe przyjęcie", "Zaprowadź nosorożca do ananasa."]
  tasks:
    butterfly: "Znajdź {count} motyli."
    banana: "Znajdź {count} bananów."
    beetle: "Znajdź {count} żuczków."
ocean:
  stories:
    "Sunken Treasure": ["Zatopiony skarb", "Pomóż ośmiornicy znaleźć skarb."]
    "Hide and Seek": ["Zabawa w chowanego", "Pokaż rybce drogę do koralowca."]
    "A New Home": ["Nowy domek", "Pomóż krabowi znaleźć muszlę."]
    "Play Ball!": ["Zagrajmy w piłkę!", "Zaprowadź fokę do piłki."]
    "Dive, Dive!": ["Zanurzamy się!", "Dopłyń łodzią podwodną do zgubionej kotwicy."]
    "Turtle Island": ["Żółwia wyspa", "Pomóż żółwiowi dopłynąć do wyspy."]
    "A Sparkling Gem": ["Lśniący klejnot", "Zaprowadź syrenkę do klejnotu."]
    "Whale Song": ["Pieśń wieloryba", "Pomóż małemu wielorybowi znaleźć mamę."]
    "Race the Boat": ["Wyścig na falach", "Pomóż delfinowi dogonić żaglówkę."]
    "Home to Port": ["Bezpieczna przystań", "Dopłyń statkiem do latarni morskiej."]
    "Star of the Sea": ["Morska gwiazdka", "Zaprowadź meduzę do rozgwiazdy."]
    "Shark’s Snack": ["Przekąska rekina", "Pomóż rekinowi znaleźć pizzę."]
    "The Lost Crown": ["Zaginiona korona", "Zaprowadź homara do złotej korony."]
    "Seaweed Salad": ["Sałatka z wodorostów", "Pomóż kolczastej rybce dopłynąć do wodorostów."]
    "The Secret Cave": ["Tajemnicza grota", "Pokaż kałamarnicy drogę do jej groty."]
    "Splash!": ["Plusk!", "Pomóż pingwinowi złapać rybę."]
  tasks:
    starfish: "Znajdź {count} rozgwiazd."
    shell: "Znajdź {count} muszelek."
    shrimp: "Znajdź {count} krewetek."
space:
  stories:
    "Blast Off!": ["Trzy, dwa, jeden, start!", "Poleć rakietą do planety z pierścieniami."]
    "A Walk in Space": ["Kosmiczny spacer", "Pomóż astronaucie wrócić do rakiety."]
    "Wait for Me!": ["Zaczekajcie na mnie!", "Zaprowadź ufoludka do latającego spodka."]
    "Hello, Earth!": ["Witaj, Ziemio!", "Poleć latającym spodkiem na Ziemię."]
    "Low Battery": ["Słaba bateria", "Pomóż robotowi znaleźć nową baterię."]
    "Moon Landing": ["Lądowanie na Księżycu", "Zabierz astronautę na Księżyc."]
    "Can You Hear Me?": ["Halo, słychać mnie?", "Prześlij wiadomość z satelity do anteny."]
    "Mission to Mars": ["Wyprawa na Marsa", "Poleć rakietą na czerwoną planetę."]
    "A Fiery Tail": ["Ognisty warkocz", "Pokaż komecie drogę do Słońca."]
    "Space Snack": ["Kosmiczna przekąska", "Pomóż głodnemu ufoludkowi znaleźć pączka."]
    "Stargazing": ["Niebo pełne gwiazd", "Spójrz przez teleskop i znajdź najjaśniejszą gwiazdę."]
    "A Quick Repair": ["Szybka naprawa", "Dostarcz klucz do zepsutego satelity."]
    "New Friends": ["Nowi przyjaciele", "Pomóż astronaucie spotkać się z ufoludkiem."]
    "The Blue Planet": ["Błękitna planeta", "Poleć latającym spodkiem na błękitną planetę."]
    "Made of Cheese?": ["Księżyc z sera?", "Pomóż kosmicznej myszce dotrzeć na Księżyc."]
    "Plant the Flag": ["Flaga w górę!", "Pomóż robotowi znaleźć flagę."]
  tasks:
    battery: "Znajdź {count} baterii."
    gem: "Znajdź {count} klejnotów."
    cog: "Znajdź {count} kół zębatych."
town:
  stories:
    "Off to School": ["Jedziemy do szkoły", "Dojedź autobusem do szkoły."]
    "Fire, Fire!": ["Pali się!", "Dojedź wozem strażackim do pożaru."]
    "Nee-Naw!": ["I-o, i-o!", "Dojedź karetką do szpitala."]
    "All Aboard!": ["Proszę wsiadać!", "Pojedź pociągiem nad morze."]
    "Special Delivery": ["Pilna przesyłka", "Dojedź furgonetką z paczkami na pocztę."]
    "Pizza Night": ["Wieczór z pizzą", "Pojedź skuterem po pizzę."]
    "Running on Empty": ["Pusty bak", "Pomóż autku znaleźć stację benzynową."]
    "Taxi, Please!": ["Halo, taksówka!", "Dojedź taksówką do muzeum."]
    "Ding, Ding!": ["Dzyń, dzyń!", "Pojedź tramwajem do cyrku."]
    "The Lost Teddy": ["Zaginiony miś", "Pomóż radiowozowi odnaleźć pluszowego misia."]
    "To the Playground": ["Na plac zabaw!", "Dojedź rowerem do zjeżdżalni."]
    "A Hot Day": ["Ale upał!", "Pomóż chłopcu znaleźć lody."]
    "First Place": ["Pierwsze miejsce", "Pojedź wyścigówką po puchar."]
    "Walkies!": ["Idziemy na spacer!", "Zaprowadź pudla do fontanny w parku."]
    "Bricks Wanted": ["Potrzebne cegły!", "Dojedź ciężarówką do sterty cegieł."]
    "A Letter for You": ["List do ciebie", "Zanieś list do właściwego domu."]
    "Bedtime, Teddy!": ["Dobranoc, misiu!", "Pomóż dziewczynce znaleźć misia."]
    "The Birthday Cake": ["Tort urodzinowy", "Pomóż kucharzowi dotrzeć do tortu."]
    "Kitten Rescue": ["Na ratunek kotkowi", "Pomóż strażakowi dotrzeć do kotka."]
    "Time for Work": ["Do pracy!", "Pomóż budowniczemu znaleźć skrzynkę z narzędziami."]
    "Grandma’s Glasses": ["Okulary babci", "Pomóż babci znaleźć okulary."]
  tasks:
    balloon: "Znajdź {count} balonów."
    letter: "Znajdź {count} listów."
    bird: "Znajdź {count} ptaszków."
winter:
  stories:
    "A Nose for the Snowman": ["Nos dla bałwanka", "Pomóż bałwankowi znaleźć marchewkę."]
    "Waddle Home": ["Człap, człap do domu", "Zaprowadź pingwina do igloo."]
    "Polar Picnic": ["Piknik na biegunie", "Pomóż misiowi polarnemu znaleźć rybę."]
    "Whoosh!": ["Z górki na pazurki!", "Zjedź na sankach do chatki."]
    "Hot Chocolate": ["Gorąca czekolada", "Pomóż dziewczynce znaleźć kubek gorącej czekolady."]
    "The Lost Gloves": ["Zgubione rękawiczki", "Pomóż chłopcu znaleźć rękawiczki."]
    "The Snow Express": ["Śnieżny ekspres", "Dojedź pociągiem do ośnieżonej góry."]
    "Jingle, Jingle": ["Dzyń, dzyń, dzwoneczku!", "Zaprowadź jelonka do złotego dzwoneczka."]
    "Santa’s Round": ["Mikołaj w drodze", "Pomóż Świętemu Mikołajowi dotrzeć do choinki."]
    "Wrap Up Warm": ["Ubierz się ciepło!", "Pomóż królikowi znaleźć szalik."]
    "Slip and Slide": ["Ale ślizgawka!", "Pomóż foce dojechać na brzuchu do pingwina."]
    "Where Did I Put It?": ["Gdzie ja go schowałam?", "Pomóż wiewiórce wykopać żołądź."]
    "A Surprise": ["Niespodzianka!", "Zaprowadź szczeniaczka do prezentu."]
    "Hats Off!": ["Łap kapelusz!", "Pomóż bałwankowi odzyskać kapelusz."]
    "A Light in the Dark": ["Światełko w ciemności", "Pomóż sowie dolecieć do świeczki."]
    "On the Ice": ["Na lodowisku", "Pomóż liskowi znaleźć łyżwę."]
  tasks:
    present: "Znajdź {count} prezentów."
    bell: "Znajdź {count} dzwoneczków."
    candle: "Znajdź {count} świec."
