# Model-written translation: have a native speaker read it before you print.
castle:
  stories:
    "Home to the Castle": ["Domov na zámok", "Pomôž princeznej nájsť jej zámok."]
    "The Dragon’s Gold": ["Dračie zlato", "Zaveď draka k jeho pokladu."]
    "Abracadabra!": ["Čáry-máry!", "Pomôž čarodejníkovi nájsť čarovnú paličku."]
    "Over the Rainbow": ["Hor sa za dúhou!", "Zaveď jednorožca k dúhe."]
    "The Missing Crown": ["Kde je koruna?", "Pomôž princovi nájsť jeho korunu."]
    "The Frog Prince": ["Žabí princ", "Pomôž žabiakovi doskákať k princeznej."]
    "Make a Wish": ["Niečo si želaj!", "Pomôž víle doletieť k čarovnej studni."]
    "Boo!": ["Bu-bu-bu!", "Zaveď malé strašidielko do veže."]
    "The Secret Passage": ["Tajná chodba", "Pomôž myške nájsť starý kľúč."]
    "Royal Post": ["Kráľovská pošta", "Pomôž sove doletieť po list."]
    "Swan Lake": ["Labutie jazero", "Pomôž labuti doplávať k fontáne."]
    "The Lost Slipper": ["Stratená črievička", "Pomôž princeznej nájsť črievičku."]
    "The Book of Spells": ["Kniha kúziel", "Zaveď čiernu mačku k čarovnej knihe."]
    "Troll’s Supper": ["Večera pre trola", "Pomôž trolovi nájsť kotlík s gulášom."]
    "Gallop Away!": ["Hijó, koník!", "Docválaj na koni k rytierovmu štítu."]
    "The Royal Feast": ["Kráľovská hostina", "Pomôž kuchárovi dostať sa k torte."]
  tasks:
    gem: "Nájdi {count} drahokamov."
    key: "Nájdi {count} kľúčov."
    crown: "Nájdi {count} korún."
dinosaurs:
  stories:
    "The Lost Egg": ["Stratené vajíčko", "Pomôž dinosaurej mame nájsť vajíčko."]
    "Roar!": ["Kto to tak reve?", "Zaveď hladného tyranosaura k jeho večeri."]
    "Fern Feast": ["Papraďová pochúťka", "Pomôž stegosaurovi nájsť papraď."]
    "Three Horns": ["Tri rohy", "Zaveď triceratopsa k jazierku."]
    "High Flyer": ["Vysoko v oblakoch", "Pomôž pterosaurovi doletieť späť do hniezda."]
    "A Long Neck": ["To je ale dlhý krk!", "Pomôž dinosaurovi dostať sa k palme."]
    "Rumble, Rumble": ["Čo to tak duní?", "Zaveď tyranosaura k sopke."]
    "Come and Play!": ["Poď sa hrať!", "Pomôž triceratopsovi nájsť stegosaura."]
    "Out of the Rain": ["Prší, prší", "Zaveď stegosaura do jaskyne."]
    "Catch of the Day": ["Parádny úlovok", "Pomôž pterosaurovi chytiť rybu."]
    "Dig It Up!": ["Kop, lopatka, kop!", "Prekop sa lopatkou k starej dinosaurej kosti."]
    "Happy Birthday, Rex!": ["Všetko najlepšie, Rex!", "Pomôž tyranosaurovi nájsť narodeninovú tortu."]
    "A Woolly Visitor": ["Huňatá návšteva", "Zaveď mamuta k zasneženej hore."]
    "Berries for Breakfast": ["Bobuľky na raňajky", "Pomôž triceratopsovi nájsť krík s bobuľkami."]
    "Big and Small": ["Veľký a malá", "Pomôž malej jašteričke navštíviť veľkého dinosaura."]
    "River Crossing": ["Cez rieku", "Pomôž krokodílovi doplávať na ostrov."]
  tasks:
    dinosaur-egg: "Nájdi {count} dinosaurích vajec."
    bone: "Nájdi {count} kostí."
    shell: "Nájdi {count} mušlí."
farm:
  stories:
    "Home to the Barn": ["Späť do stodoly", "Vráť sa s traktorom do stodoly."]
    "The Lost Chick": ["Kde je mamička?", "Pomôž kuriatku nájsť mamu sliepku."]
    "A Crunchy Carrot": ["Chrumkavá mrkvička", "Zaveď zajačika k mrkvičke."]
    "Time for a Swim": ["Šup do vody!", "Pomôž kačičke dostať sa k rybníku."]
    "Hay for Dinner": ["Seno na večeru", "Zaveď hladnú kravičku k senu."]
    "An Apple a Day": ["Jabĺčko pre zdravie", "Pomôž koníkovi dostať sa k červenému jabĺčku."]
    "Good Dog!": ["Dobrý psík!", "Ukáž psíkovi cestu do búdy."]
    "Say Cheese!": ["Tu vonia syr!", "Pomôž myške vyňuchať syr."]
    "Sweet Corn": ["Sladká kukurica", "Zaveď prasiatko ku kukurici."]
    "A Lucky Find": ["Štvorlístok pre šťastie", "Pomôž ovečke nájsť štvorlístok."]
    "Milk Time": ["Čas na mliečko", "Zaveď smädnú mačičku k mlieku."]
    "Busy Bee": ["Usilovná včielka", "Pomôž včielke doletieť k slnečnici."]
    "Off to the Mill": ["Ide sa do mlyna", "Pomôž somárikovi dôjsť k veternému mlynu."]
    "The Greedy Goat": ["Maškrtná kozička", "Pomôž kozičke nájsť šalát."]
    "Back to the Nest": ["Späť do hniezda", "Zaveď húsku späť k jej vajíčkam."]
    "Pumpkin Day": ["Tekvicový deň", "Odvez sa dodávkou k veľkej tekvici."]
  tasks:
    ladybird: "Nájdi {count} lienok."
    egg: "Nájdi {count} vajíčok."
    apple: "Nájdi {count} jabĺk."
forest:
  stories:
    "A Winter Store": ["Zásoby na zimu", "Pomôž veveričke nájsť žaluď."]
    "Sticky Paws": ["Lepkavé labky", "Zaveď medveďa k hrncu s medom."]
    "The Old Oak": ["Starý dub", "Pomôž sove doletieť domov na jej strom."]
    "The Busy Beaver": ["Bobor staviteľ", "Pomôž bobrovi doplávať k brvnu."]
    "Mushroom Hunt": ["Ide sa na huby", "Zaveď ježka k hríbiku."]
    "A Cool Drink": ["Dúšok studenej vody", "Ukáž jeleňovi cestu k jazierku."]
    "The Clever Fox": ["Prefíkaná líška", "Pomôž líške nájsť hrozno."]
    "Badger’s Burrow": ["Jazvečia nora", "Pomôž jazvecovi prehrabať sa k čučoriedkam."]
    "Bedtime for Bat": ["Netopier ide spať", "Pomôž netopierovi doletieť späť do jaskyne."]
    "Who’s at the Tent?": ["Kto je to pri stane?", "Zaveď zvedavého medvedíka čistotného k stanu."]
    "Gone Fishing": ["Na rybačke", "Pomôž vydre chytiť rybu."]
    "Wild Strawberries": ["Lesné jahôdky", "Zaveď zajačika k jahode."]
    "Off to Grandma’s": ["Ide sa k babičke", "Pomôž dievčatku nájsť chalúpku v lese."]
    "Howl at the Moon": ["Vlčia pieseň", "Zaveď vlka na vrchol hory."]
    "A Tiny Feast": ["Myšacia hostina", "Pomôž myške nájsť gaštan."]
    "Best Friends": ["Najlepší kamaráti", "Pomôž skunkovi navštíviť veveričku."]
  tasks:
    acorn: "Nájdi {count} žaluďov."
    ladybird: "Nájdi {count} lienok."
    chestnut: "Nájdi {count} gaštanov."
garden:
  stories:
    "Flutter By": ["Leť, motýlik, leť!", "Pomôž motýľovi doletieť k tulipánu."]
    "Slow and Steady": ["Pomaly ďalej zájdeš", "Pomôž slimákovi doliezť k šalátu."]
    "Honey Time": ["Bude medík!", "Zaveď včielku domov do úľa."]
    "Munch, Munch!": ["Chrum, chrum!", "Zaveď húsenicu k hruške."]
    "Wiggly Worm": ["Červík neposedník", "Pomôž červíkovi prehrabať sa k jabĺčku."]
    "A Thirsty Seedling": ["Smädná rastlinka", "Dones krhličku k rastlinke."]
    "The Picnic Thief": ["Zlodejíček na pikniku", "Pomôž mravcovi nájsť kúsok torty."]
    "Hop to It!": ["Hop a čľup!", "Pomôž žabke doskákať k jazierku."]
    "Berry Nice": ["Mňam, jahôdka!", "Zaveď ježka k jahode."]
    "Home Sweet Nest": ["Doma je najlepšie", "Pomôž vtáčikovi doletieť späť do hniezda."]
    "A Spot of Shade": ["Hríbik ako slnečník", "Pomôž lienke dostať sa k hríbiku."]
    "Playful Kitten": ["Hravé mačiatko", "Zaveď mačiatko ku klbku vlny."]
    "Buried Treasure": ["Zakopaný poklad", "Pomôž psíkovi vyhrabať kosť."]
    "Cherry Picking": ["Ide sa na čerešne", "Ukáž drozdovi, kde rastú čerešne."]
    "The Flower Fairy": ["Kvetinová víla", "Pomôž víle doletieť k červenej ruži."]
    "A Juicy Treat": ["Šťavnatá maškrta", "Pomôž korytnačke nájsť melón."]
  tasks:
    ladybird: "Nájdi {count} lienok."
    snail: "Nájdi {count} slimákov."
    strawberry: "Nájdi {count} jahôd."
jungle:
  stories:
    "Going Bananas": ["Hurá, banán!", "Pomôž opičke nájsť banán."]
    "Bath Time": ["Ide sa kúpať", "Zaveď slona k jazierku."]
    "Pretty Parrot": ["Pestrý papagáj", "Pomôž papagájovi doletieť k mangu."]
    "Tiger’s Nap": ["Ospalý tiger", "Pomôž tigrovi vrátiť sa do jaskyne."]
    "Snap, Snap!": ["Chňap, chňap!", "Pomôž krokodílovi doplávať k vajíčku."]
    "A Tall Order": ["Obed vo výške", "Zaveď žirafu k vysokému stromu."]
    "Hungry Hippo": ["Hladný hroch", "Pomôž hrochovi dostať sa k melónu."]
    "King of the Jungle": ["Kráľ zvierat", "Pomôž levovi nájsť jeho korunu."]
    "Slither Along": ["Sss, už sa plazím!", "Zaveď hada k teplému kameňu."]
    "The Coconut Hunt": ["Kde je kokos?", "Zaveď gorilu ku kokosovému orechu."]
    "No Hurry": ["Len pomaly!", "Pomôž ospalému leňochovi dostať sa k palme."]
    "On Safari": ["Na safari", "Odvez sa džípom do tábora."]
    "Down the River": ["Dolu riekou", "Dopádluj na kanoe k chatke."]
    "Spots and Stripes": ["Bodky a pásiky", "Pomôž leopardovi navštíviť zebru."]
    "A Lily Pad": ["Hop na lekno!", "Pomôž žabke doskákať k leknu."]
    "Pineapple Party": ["Ananásová oslava", "Zaveď nosorožca k ananásu."]
  tasks:
    butterfly: "Nájdi {count} motýľov."
    banana: "Nájdi {count} banánov."
    beetle: "Nájdi {count} chrobákov."
ocean:
  stories:
    "Sunken Treasure": ["Poklad na dne mora", "Pomôž chobotnici nájsť poklad."]
    "Hide and Seek": ["Hra na schovávačku", "Zaveď rybku ku koralu."]
    "A New Home": ["Nový domček", "Pomôž krabovi nájsť mušľu."]
    "Play Ball!": ["Chytaj loptu!", "Zaveď tuleňa k lopte."]
    "Dive, Dive!": ["Ponárame sa!", "Doplávaj s ponorkou k stratenej kotve."]
    "Turtle Island": ["Korytnačí ostrov", "Pomôž korytnačke doplávať na ostrov."]
    "A Sparkling Gem": ["Ligotavý drahokam", "Zaveď morskú pannu k drahokamu."]
    "Whale Song": ["Veľrybia pieseň", "Pomôž malej veľrybe nájsť mamu."]
    "Race the Boat": ["Preteky na vlnách", "Pomôž delfínovi dobehnúť plachetnicu."]
    "Home to Port": ["Bezpečný prístav", "Doplávaj s loďou k majáku."]
    "Star of the Sea": ["Hviezdička z mora", "Zaveď medúzu k morskej hviezdici."]
    "Shark’s Snack": ["Desiata pre žraloka", "Pomôž žralokovi nájsť pizzu."]
    "The Lost Crown": ["Stratená koruna", "Zaveď homára k zlatej korune."]
    "Seaweed Salad": ["Šalát z morských rias", "Pomôž ježatej rybke doplávať k morským riasam."]
    "The Secret Cave": ["Tajná jaskyňa", "Zaveď kalmára do jeho jaskyne."]
    "Splash!": ["Čľup!", "Pomôž tučniakovi chytiť rybu."]
  tasks:
    starfish: "Nájdi {count} morských hviezdic."
    shell: "Nájdi {count} mušlí."
    shrimp: "Nájdi {count} kreviet."
space:
  stories:
    "Blast Off!": ["Tri, dva, jeden, štart!", "Doleť s raketou k planéte s prstencom."]
    "A Walk in Space": ["Prechádzka vesmírom", "Pomôž kozmonautovi vrátiť sa do rakety."]
    "Wait for Me!": ["Počkajte ma!", "Zaveď mimozemšťana k jeho lietajúcemu tanieru."]
    "Hello, Earth!": ["Ahoj, Zem!", "Ukáž lietajúcemu tanieru cestu na Zem."]
    "Low Battery": ["Vybitá batéria", "Pomôž robotovi nájsť novú batériu."]
    "Moon Landing": ["Pristátie na Mesiaci", "Pomôž kozmonautovi dostať sa na Mesiac."]
    "Can You Hear Me?": ["Haló, počujete ma?", "Pošli správu z družice do antény."]
    "Mission to Mars": ["Výprava na Mars", "Doleť s raketou na červenú planétu."]
    "A Fiery Tail": ["Ohnivý chvost", "Ukáž kométe cestu k Slnku."]
    "Space Snack": ["Vesmírna maškrta", "Pomôž hladnému mimozemšťanovi nájsť šišku."]
    "Stargazing": ["Nebo plné hviezd", "Pozri sa do ďalekohľadu a nájdi najjasnejšiu hviezdu."]
    "A Quick Repair": ["Rýchla oprava", "Dones montážny kľúč k pokazenej družici."]
    "New Friends": ["Noví kamaráti", "Pomôž kozmonautovi stretnúť sa s mimozemšťanom."]
    "The Blue Planet": ["Modrá planéta", "Doleť s lietajúcim tanierom na modrú planétu."]
    "Made of Cheese?": ["Je Mesiac zo syra?", "Pomôž vesmírnej myške dostať sa na Mesiac."]
    "Plant the Flag": ["Vztýč vlajku!", "Pomôž robotovi nájsť vlajku."]
  tasks:
    battery: "Nájdi {count} batérií."
    gem: "Nájdi {count} drahokamov."
    cog: "Nájdi {count} ozubených koliesok."
town:
  stories:
    "Off to School": ["Hurá do školy!", "Odvez sa autobusom do školy."]
    "Fire, Fire!": ["Horí, horí!", "Ukáž hasičskému autu cestu k požiaru."]
    "Nee-Naw!": ["Húú, húú!", "Ukáž sanitke cestu do nemocnice."]
    "All Aboard!": ["Nastupovať!", "Odvez sa vlakom k moru."]
    "Special Delivery": ["Vezieme balíky", "Odvez balíky dodávkou na poštu."]
    "Pizza Night": ["Dnes bude pizza!", "Odvez sa na skútri po pizzu."]
    "Running on Empty": ["Prázdna nádrž", "Pomôž autíčku nájsť benzínovú pumpu."]
    "Taxi, Please!": ["Haló, taxi!", "Odvez sa taxíkom do múzea."]
    "Ding, Ding!": ["Cingi-lingi!", "Odvez sa električkou do cirkusu."]
    "The Lost Teddy": ["Stratený macko", "Pomôž policajnému autu nájsť plyšového macka."]
    "To the Playground": ["Hurá na ihrisko!", "Odvez sa na bicykli k šmykľavke."]
    "A Hot Day": ["To je horúčava!", "Pomôž chlapcovi nájsť zmrzlinu."]
    "First Place": ["Prvé miesto", "Ukáž pretekárskemu autu cestu k víťaznému poháru."]
    "Walkies!": ["Ide sa na prechádzku!", "Zaveď pudlíka k fontáne v parku."]
    "Bricks Wanted": ["Potrebujeme tehly!", "Ukáž nákladiaku cestu ku kope tehál."]
    "A Letter for You": ["Máš poštu!", "Dones list do správneho domu."]
    "Bedtime, Teddy!": ["Dobrú noc, macko!", "Pomôž dievčatku nájsť macka."]
    "The Birthday Cake": ["Narodeninová torta", "Pomôž kuchárovi dostať sa k torte."]
    "Kitten Rescue": ["Záchrana mačiatka", "Pomôž hasičovi dostať sa k mačiatku."]
    "Time for Work": ["Hor sa do práce!", "Pomôž stavbárovi nájsť kufrík s náradím."]
    "Grandma’s Glasses": ["Babkine okuliare", "Pomôž babke nájsť okuliare."]
  tasks:
    balloon: "Nájdi {count} balónov."
    letter: "Nájdi {count} obálok."
    bird: "Nájdi {count} vtáčikov."
winter:
  stories:
    "A Nose for the Snowman": ["Nos pre snehuliaka", "Pomôž snehuliakovi nájsť mrkvu."]
    "Waddle Home": ["Ťapi-ťap domov", "Zaveď tučniaka do iglu."]
    "Polar Picnic": ["Piknik na ľade", "Pomôž ľadovému medveďovi nájsť rybu."]
    "Whoosh!": ["Fíí, to je jazda!", "Spusti sa na sánkach k chalúpke."]
    "Hot Chocolate": ["Horúca čokoláda", "Pomôž dievčatku nájsť hrnček horúcej čokolády."]
    "The Lost Gloves": ["Stratené rukavice", "Pomôž chlapcovi nájsť rukavice."]
    "The Snow Express": ["Snehový expres", "Odvez sa vlakom k zasneženej hore."]
    "Jingle, Jingle": ["Cing, cing, zvonček!", "Zaveď jeleňa k zlatému zvončeku."]
    "Santa’s Round": ["Mikuláš je na ceste", "Pomôž Mikulášovi dôjsť k vianočnému stromčeku."]
    "Wrap Up Warm": ["Teplo sa obleč!", "Pomôž zajačikovi nájsť šál."]
    "Slip and Slide": ["To sa šmýka!", "Pomôž tuleňovi došmýkať sa k tučniakovi."]
    "Where Did I Put It?": ["Kam som ho len dala?", "Pomôž veveričke vyhrabať jej žaluď."]
    "A Surprise": ["Prekvapenie!", "Zaveď šteniatko k darčeku."]
    "Hats Off!": ["Uletel mi klobúk!", "Pomôž snehuliakovi nájsť jeho klobúk."]
    "A Light in the Dark": ["Svetielko v tme", "Pomôž sove doletieť k sviečke."]
    "On the Ice": ["Hurá na ľad!", "Pomôž líške nájsť korčuľu."]
  tasks:
    present: "Nájdi {count} darčekov."
    bell: "Nájdi {count} zvončekov."
    candle: "Nájdi {count} sviečok."
