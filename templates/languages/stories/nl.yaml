# Model-written translation: have a native speaker read it before you print.
castle:
  stories:
    "Home to the Castle": ["Terug naar het kasteel", "Help de prinses haar kasteel te vinden."]
    "The Dragon’s Gold": ["Het goud van de draak", "Breng de draak naar zijn schat."]
    "Abracadabra!": ["Simsalabim!", "Help de tovenaar zijn toverstaf te vinden."]
    "Over the Rainbow": ["Over de regenboog", "Breng de eenhoorn naar de regenboog."]
    "The Missing Crown": ["Waar is de kroon?", "Help de prins zijn kroon te vinden."]
    "The Frog Prince": ["De kikkerprins", "Laat de kikker naar de prinses springen."]
    "Make a Wish": ["Doe een wens!", "Vlieg met de fee naar de wensput."]
    "Boo!": ["Boe!", "Wijs het spookje de weg naar de toren."]
    "The Secret Passage": ["De geheime gang", "Help de muis de oude sleutel te vinden."]
    "Royal Post": ["Post voor de koning", "Help de uil de brief te bezorgen."]
    "Swan Lake": ["Het zwanenmeer", "Laat de zwaan naar de fontein zwemmen."]
    "The Lost Slipper": ["Het verloren muiltje", "Help de prinses haar schoentje te vinden."]
    "The Book of Spells": ["Hocus pocus!", "Breng de zwarte kat naar het toverboek."]
    "Troll’s Supper": ["De trol heeft trek", "Help de trol de pan met soep te vinden."]
    "Gallop Away!": ["Hop, hop, in galop!", "Rijd op het paard naar het schild van de ridder."]
    "The Royal Feast": ["Feest in het kasteel", "Wijs de kok de weg naar de taart."]
  tasks:
    gem: "Zoek {count} edelstenen."
    key: "Zoek {count} sleutels."
    crown: "Zoek {count} kronen."
dinosaurs:
  stories:
    "The Lost Egg": ["Het verloren ei", "Help mama dino haar ei te vinden."]
    "Roar!": ["Wie brult daar zo?", "Breng de hongerige T. rex naar zijn eten."]
    "Fern Feast": ["Smullen van de varen", "Help de stegosaurus de varen te vinden."]
    "Three Horns": ["Een, twee, drie hoorns", "Breng de triceratops naar de waterpoel."]
    "High Flyer": ["Hoog in de lucht", "Vlieg met de pterosaurus terug naar zijn nest."]
    "A Long Neck": ["Wat een lange nek!", "Wijs de dino de weg naar de palmboom."]
    "Rumble, Rumble": ["Rommeldebommel", "Neem de T. rex mee naar de vulkaan."]
    "Come and Play!": ["Kom je spelen?", "Help de triceratops de stegosaurus te vinden."]
    "Out of the Rain": ["Schuilen voor de regen", "Breng de stegosaurus naar de grot."]
    "Catch of the Day": ["Een goede vangst", "Help de pterosaurus de vis te vangen."]
    "Dig It Up!": ["Graven maar!", "Graaf een weg naar het oude dinosaurusbot."]
    "Happy Birthday, Rex!": ["Hoera, Rex is jarig!", "Help de T. rex zijn verjaardagstaart te vinden."]
    "A Woolly Visitor": ["Wollig bezoek", "Breng de mammoet naar de besneeuwde berg."]
    "Berries for Breakfast": ["Bessen als ontbijt", "Help de triceratops de bessenstruik te vinden."]
    "Big and Small": ["Groot en klein", "Breng de kleine hagedis naar de grote dino."]
    "River Crossing": ["De rivier over", "Laat de krokodil naar het eiland zwemmen."]
  tasks:
    dinosaur-egg: "Zoek {count} dino-eieren."
    bone: "Zoek {count} botten."
    shell: "Zoek {count} schelpen."
farm:
  stories:
    "Home to the Barn": ["Terug naar de schuur", "Rijd de tractor terug naar de schuur."]
    "The Lost Chick": ["Waar is mama?", "Help het kuikentje mama kip te vinden."]
    "A Crunchy Carrot": ["Knibbel, knabbel, wortel", "Breng het konijn naar de wortel."]
    "Time for a Swim": ["Lekker zwemmen!", "Wijs de eend de weg naar de vijver."]
    "Hay for Dinner": ["Ha, lekker hooi!", "Breng de hongerige koe naar het hooi."]
    "An Apple a Day": ["Een appeltje voor de dorst", "Wijs het paard de weg naar de rode appel."]
    "Good Dog!": ["Brave hond!", "Wijs de hond de weg naar zijn hok."]
    "Say Cheese!": ["Ik ruik kaas!", "Help de muis de kaas op te sporen."]
    "Sweet Corn": ["Zoete mais", "Breng het varken naar de maiskolf."]
    "A Lucky Find": ["Wat een geluk!", "Help het schaap het klavertjevier te vinden."]
    "Milk Time": ["Melk voor de poes", "Breng de dorstige poes naar de melk."]
    "Busy Bee": ["Een bezig bijtje", "Vlieg met de bij naar de zonnebloem."]
    "Off to the Mill": ["Op naar de molen!", "Wijs de ezel de weg naar de molen."]
    "The Greedy Goat": ["De gulzige geit", "Help de geit de sla te vinden."]
    "Back to the Nest": ["Terug naar het nest", "Breng de gans terug naar haar eieren."]
    "Pumpkin Day": ["De reuzenpompoen", "Rijd met de wagen naar de grote pompoen."]
  tasks:
    ladybird: "Zoek {count} lieveheersbeestjes."
    egg: "Zoek {count} eieren."
    apple: "Zoek {count} appels."
forest:
  stories:
    "A Winter Store": ["Voorraad voor de winter", "Help de eekhoorn het eikeltje te vinden."]
    "Sticky Paws": ["Plakpootjes", "Breng de beer naar de honingpot."]
    "The Old Oak": ["De oude eik", "Vlieg met de uil terug naar zijn boom."]
    "The Busy Beaver": ["De bever heeft het druk", "Laat de bever naar de boomstam zwemmen."]
    "Mushroom Hunt": ["Paddenstoelen zoeken", "Breng de egel naar de paddenstoel."]
    "A Cool Drink": ["Een koel slokje", "Wijs het hert de weg naar de vijver."]
    "The Clever Fox": ["De slimme vos", "Help de vos de druiven te vinden."]
    "Badger’s Burrow": ["In het dassenhol", "Help de das een gang naar de bosbessen te graven."]
    "Bedtime for Bat": ["Slaap lekker, vleermuis!", "Vlieg met de vleermuis terug naar de grot."]
    "Who’s at the Tent?": ["Wie sluipt er om de tent?", "Breng de nieuwsgierige wasbeer naar de tent."]
    "Gone Fishing": ["De otter gaat vissen", "Help de otter de vis te vangen."]
    "Wild Strawberries": ["Aardbeitjes in het bos", "Breng het konijn naar de aardbei."]
    "Off to Grandma’s": ["Op naar oma!", "Help het meisje het huisje in het bos te vinden."]
    "Howl at the Moon": ["Huilen naar de maan", "Breng de wolf naar de top van de berg."]
    "A Tiny Feast": ["Een muizenmaaltje", "Help de muis de kastanje te vinden."]
    "Best Friends": ["Dikke vrienden", "Wijs het stinkdier de weg naar de eekhoorn."]
  tasks:
    acorn: "Zoek {count} eikeltjes."
    ladybird: "Zoek {count} lieveheersbeestjes."
    chestnut: "Zoek {count} kastanjes."
garden:
  stories:
    "Flutter By": ["Fladder maar, vlinder!", "Vlieg met de vlinder naar de tulp."]
    "Slow and Steady": ["Met een slakkengangetje", "Wijs de slak de weg naar de sla."]
    "Honey Time": ["Tijd voor honing", "Breng de bij terug naar de bijenkorf."]
    "Munch, Munch!": ["Smak, smak!", "Breng de rups naar de peer."]
    "Wiggly Worm": ["Wiebelworm", "Help de worm een gang naar de appel te graven."]
    "A Thirsty Seedling": ["Het plantje heeft dorst", "Breng de gieter naar het plantje."]
    "The Picnic Thief": ["De picknickdief", "Help de mier het stuk taart te vinden."]
    "Hop to It!": ["Spring, kikker, spring!", "Wijs de kikker de weg naar de vijver."]
    "Berry Nice": ["Dol op aardbeien", "Breng de egel naar de aardbei."]
    "Home Sweet Nest": ["Oost, west, nest best", "Vlieg met de vogel terug naar zijn nest."]
    "A Spot of Shade": ["Een plekje in de schaduw", "Wijs het lieveheersbeestje de weg naar de paddenstoel."]
    "Playful Kitten": ["Poesje wil spelen", "Breng het poesje naar de bol wol."]
    "Buried Treasure": ["De begraven schat", "Help de hond zijn bot op te graven."]
    "Cherry Picking": ["Kersen plukken", "Laat de merel zien waar de kersen zijn."]
    "The Flower Fairy": ["De bloemenfee", "Vlieg met de fee naar de rode roos."]
    "A Juicy Treat": ["Een sappig hapje", "Help de schildpad de watermeloen te vinden."]
  tasks:
    ladybird: "Zoek {count} lieveheersbeestjes."
    snail: "Zoek {count} slakken."
    strawberry: "Zoek {count} aardbeien."
jungle:
  stories:
    "Going Bananas": ["Gaan met die banaan!", "Help de aap de banaan te vinden."]
    "Bath Time": ["Lekker in bad", "Breng de olifant naar de waterpoel."]
    "Pretty Parrot": ["Papegaaitje, vlieg je mee?", "Vlieg met de papegaai naar de mango."]
    "Tiger’s Nap": ["De tijger doet een dutje", "Breng de tijger terug naar zijn grot."]
    "Snap, Snap!": ["Hap, hap!", "Laat de krokodil naar haar ei zwemmen."]
    "A Tall Order": ["Wat is dat hoog!", "Breng de giraf naar de hoge boom."]
    "Hungry Hippo": ["Het nijlpaard heeft honger", "Wijs het nijlpaard de weg naar de watermeloen."]
    "King of the Jungle": ["De koning van de jungle", "Help de leeuw zijn kroon te vinden."]
    "Slither Along": ["De slingerslang", "Wijs de slang de weg naar de warme steen."]
    "The Coconut Hunt": ["Waar is de kokosnoot?", "Breng de gorilla naar de kokosnoot."]
    "No Hurry": ["Rustig aan!", "Wijs de slaperige luiaard de weg naar de palmboom."]
    "On Safari": ["Op safari", "Rijd met de jeep naar de tent."]
    "Down the River": ["De rivier af", "Peddel met de kano naar de hut."]
    "Spots and Stripes": ["Stippen en strepen", "Wijs het luipaard de weg naar de zebra."]
    "A Lily Pad": ["Van blad naar blad", "Laat de kikker naar de waterlelie springen."]
    "Pineapple Party": ["Het ananasfeest", "Breng de neushoorn naar de ananas."]
  tasks:
    butterfly: "Zoek {count} vlinders."
    banana: "Zoek {count} bananen."
    beetle: "Zoek {count} kevers."
ocean:
  stories:
    "Sunken Treasure": ["De gezonken schat", "Help de octopus de schat te vinden."]
    "Hide and Seek": ["Verstoppertje", "Wijs het visje de weg naar het koraal."]
    "A New Home": ["Een nieuw huisje", "Help de krab een schelp te vinden."]
    "Play Ball!": ["Vang de bal!", "Breng de zeehond naar de bal."]
    "Dive, Dive!": ["Duiken maar!", "Stuur de duikboot naar het verloren anker."]
    "Turtle Island": ["Het schildpaddeneiland", "Laat de schildpad naar het eiland zwemmen."]
    "A Sparkling Gem": ["Wat schittert daar?", "Breng de zeemeermin naar de edelsteen."]
    "Whale Song": ["Het lied van de walvis", "Help de kleine walvis zijn mama te vinden."]
    "Race the Boat": ["Wie is het snelst?", "Help de dolfijn de zeilboot in te halen."]
    "Home to Port": ["Een veilige haven", "Vaar met het schip naar de vuurtoren."]
    "Star of the Sea": ["De ster van de zee", "Wijs de kwal de weg naar de zeester."]
    "Shark’s Snack": ["Een hapje voor de haai", "Help de haai de pizza te vinden."]
    "The Lost Crown": ["De verloren kroon", "Breng de kreeft naar de gouden kroon."]
    "Seaweed Salad": ["Zeewiersalade", "Wijs de kogelvis de weg naar het zeewier."]
    "The Secret Cave": ["De geheime grot", "Breng de inktvis naar zijn grot."]
    "Splash!": ["Plons!", "Help de pinguïn de vis te vangen."]
  tasks:
    starfish: "Zoek {count} zeesterren."
    shell: "Zoek {count} schelpen."
    shrimp: "Zoek {count} garnalen."
space:
  stories:
    "Blast Off!": ["Drie, twee, één, start!", "Vlieg met de raket naar de planeet met de ringen."]
    "A Walk in Space": ["Wandelen in de ruimte", "Breng de astronaut terug naar de raket."]
    "Wait for Me!": ["Wacht op mij!", "Breng het ruimtewezen naar zijn vliegende schotel."]
    "Hello, Earth!": ["Hallo, aarde!", "Stuur de vliegende schotel naar de aarde."]
    "Low Battery": ["Batterij bijna leeg!", "Help de robot een nieuwe batterij te vinden."]
    "Moon Landing": ["De maanlanding", "Breng de astronaut naar de maan."]
    "Can You Hear Me?": ["Hallo, hoor je mij?", "Stuur het bericht van de satelliet naar de schotelantenne."]
    "Mission to Mars": ["Op naar Mars!", "Vlieg met de raket naar de rode planeet."]
    "A Fiery Tail": ["Een staart van vuur", "Wijs de komeet de weg naar de zon."]
    "Space Snack": ["Snoepen in de ruimte", "Help het hongerige ruimtewezen de donut te vinden."]
    "Stargazing": ["Sterren kijken", "Kijk door de telescoop en zoek de helderste ster."]
    "A Quick Repair": ["Zo gemaakt!", "Breng de moersleutel naar de kapotte satelliet."]
    "New Friends": ["Nieuwe vrienden", "Breng de astronaut naar het ruimtewezen."]
    "The Blue Planet": ["De blauwe planeet", "Stuur de vliegende schotel naar de blauwe planeet."]
    "Made of Cheese?": ["Is de maan van kaas?", "Wijs de ruimtemuis de weg naar de maan."]
    "Plant the Flag": ["Hijs de vlag!", "Help de robot de vlag te vinden."]
  tasks:
    battery: "Zoek {count} batterijen."
    gem: "Zoek {count} edelstenen."
    cog: "Zoek {count} tandwielen."
town:
  stories:
    "Off to School": ["Op naar school!", "Rijd met de bus naar school."]
    "Fire, Fire!": ["Brand, brand!", "Rijd met de brandweerauto naar de brand."]
    "Nee-Naw!": ["Tatuu, tatuu!", "Rijd met de ambulance naar het ziekenhuis."]
    "All Aboard!": ["Allemaal instappen!", "Rijd met de trein naar het strand."]
    "Special Delivery": ["Een pakje met spoed", "Rijd met de bestelwagen naar het postkantoor."]
    "Pizza Night": ["Vanavond pizza!", "Rijd op de scooter naar de pizza."]
    "Running on Empty": ["De tank is bijna leeg", "Help de auto de benzinepomp te vinden."]
    "Taxi, Please!": ["Hallo, taxi!", "Rijd met de taxi naar het museum."]
    "Ding, Ding!": ["Tingeling!", "Rijd met de tram naar het circus."]
    "The Lost Teddy": ["Waar is Beer?", "Help de politieauto de teddybeer te vinden."]
    "To the Playground": ["Naar de speeltuin", "Rijd op de fiets naar de glijbaan."]
    "A Hot Day": ["Pff, wat is het warm!", "Help de jongen het ijsje te vinden."]
    "First Place": ["Wie wint de beker?", "Stuur de raceauto naar de beker."]
    "Walkies!": ["Een blokje om", "Loop met de poedel naar de fontein in het park."]
    "Bricks Wanted": ["Bouwen maar!", "Rijd met de vrachtwagen naar de stapel bakstenen."]
    "A Letter for You": ["Een brief voor jou", "Breng de brief naar het juiste huis."]
    "Bedtime, Teddy!": ["Bedtijd, beer!", "Help het meisje haar knuffelbeer te vinden."]
    "The Birthday Cake": ["De verjaardagstaart", "Breng de kok naar de taart."]
    "Kitten Rescue": ["Red het poesje!", "Help de brandweer bij het poesje te komen."]
    "Time for Work": ["Aan het werk!", "Help de bouwvakker de gereedschapskist te vinden."]
    "Grandma’s Glasses": ["Oma’s bril", "Help oma haar bril te vinden."]
  tasks:
    balloon: "Zoek {count} ballonnen."
    letter: "Zoek {count} brieven."
    bird: "Zoek {count} vogels."
winter:
  stories:
    "A Nose for the Snowman": ["Waar is mijn neus?", "Help de sneeuwpop de wortel te vinden."]
    "Waddle Home": ["Waggel maar naar huis", "Breng de pinguïn naar de iglo."]
    "Polar Picnic": ["Picknick op de Noordpool", "Help de ijsbeer de vis te vinden."]
    "Whoosh!": ["Roetsj!", "Glijd met de slee naar het huisje."]
    "Hot Chocolate": ["Warme chocolademelk", "Help het meisje haar warme chocolademelk te vinden."]
    "The Lost Gloves": ["Brr, koude handen!", "Help de jongen zijn handschoenen te vinden."]
    "The Snow Express": ["De sneeuwexpres", "Rijd met de trein naar de besneeuwde berg."]
    "Jingle, Jingle": ["Kling, klokje, klingeling", "Breng het hert naar het gouden klokje."]
    "Santa’s Round": ["Daar komt de Kerstman!", "Wijs de Kerstman de weg naar de kerstboom."]
    "Wrap Up Warm": ["Lekker warm ingepakt", "Help het konijn de sjaal te vinden."]
    "Slip and Slide": ["Glibberen en glijden", "Laat de zeehond naar de pinguïn glijden."]
    "Where Did I Put It?": ["Waar lag het ook alweer?", "Help de eekhoorn het eikeltje op te graven."]
    "A Surprise": ["Verrassing!", "Breng de puppy naar het cadeautje."]
    "Hats Off!": ["Hoedje af!", "Help de sneeuwpop zijn hoed terug te vinden."]
    "A Light in the Dark": ["Een lichtje in het donker", "Vlieg met de uil naar de kaars."]
    "On the Ice": ["Het ijs op!", "Help de vos de schaats te vinden."]
  tasks:
    present: "Zoek {count} cadeautjes."
    bell: "Zoek {count} klokjes."
    candle: "Zoek {count} kaarsen."
