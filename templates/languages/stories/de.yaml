# Model-written translation: have a native speaker read it before you print.
castle:
  stories:
    "Home to the Castle": ["Heim ins Schloss", "Hilf der Prinzessin, ihr Schloss zu finden."]
    "The Dragon’s Gold": ["Das Gold des Drachen", "Führe den Drachen zu seinem Schatz."]
    "Abracadabra!": ["Simsalabim!", "Hilf dem Zauberer, seinen Zauberstab zu finden."]
    "Over the Rainbow": ["Über den Regenbogen", "Führe das Einhorn zum Regenbogen."]
    "The Missing Crown": ["Wo ist die Krone?", "Hilf dem Prinzen, seine Krone zu finden."]
    "The Frog Prince": ["Der Froschkönig", "Hilf dem Frosch, zur Prinzessin zu hüpfen."]
    "Make a Wish": ["Wünsch dir was!", "Flieg mit der Fee zum Wunschbrunnen."]
    "Boo!": ["Huhuuu!", "Führe das kleine Gespenst zum Turm."]
    "The Secret Passage": ["Der Geheimgang", "Hilf der Maus, den alten Schlüssel zu finden."]
    "Royal Post": ["Post für den König", "Hilf der Eule, den Brief zuzustellen."]
    "Swan Lake": ["Schwanensee", "Hilf dem Schwan, zum Springbrunnen zu schwimmen."]
    "The Lost Slipper": ["Der verlorene Schuh", "Hilf der Prinzessin, ihren Schuh zu finden."]
    "The Book of Spells": ["Hokuspokus!", "Führe die schwarze Katze zum Zauberbuch."]
    "Troll’s Supper": ["Der Troll hat Hunger", "Hilf dem Troll, den Suppentopf zu finden."]
    "Gallop Away!": ["Hopp, hopp, im Galopp!", "Reite auf dem Pferd zum Schild des Ritters."]
    "The Royal Feast": ["Ein Fest im Schloss", "Zeig dem Koch den Weg zur Torte."]
  tasks:
    gem: "Finde {count} Edelsteine."
    key: "Finde {count} Schlüssel."
    crown: "Finde {count} Kronen."
dinosaurs:
  stories:
    "The Lost Egg": ["Das verlorene Ei", "Hilf der Dino-Mama, ihr Ei zu finden."]
    "Roar!": ["Gut gebrüllt!", "Führe den hungrigen T-Rex zu seinem Futter."]
    "Fern Feast": ["Farn schmeckt fein", "Hilf dem Stegosaurus, den Farn zu finden."]
    "Three Horns": ["Eins, zwei, drei Hörner", "Führe den Triceratops zum Wasserloch."]
    "High Flyer": ["Hoch hinaus!", "Flieg mit dem Flugsaurier zurück zu seinem Nest."]
    "A Long Neck": ["So ein langer Hals!", "Zeig dem Dino den Weg zur Palme."]
    "Rumble, Rumble": ["Was grummelt da?", "Bring den T-Rex zum Vulkan."]
    "Come and Play!": ["Komm, spiel mit!", "Hilf dem Triceratops, den Stegosaurus zu finden."]
    "Out of the Rain": ["Schnell ins Trockene!", "Führe den Stegosaurus zur Höhle."]
    "Catch of the Day": ["Ein guter Fang", "Hilf dem Flugsaurier, den Fisch zu fangen."]
    "Dig It Up!": ["Ran an den Spaten!", "Grab dich bis zum alten Dinoknochen durch."]
    "Happy Birthday, Rex!": ["Alles Gute, Rex!", "Hilf dem T-Rex, seine Geburtstagstorte zu finden."]
    "A Woolly Visitor": ["Zotteliger Besuch", "Führe das Mammut zum verschneiten Berg."]
    "Berries for Breakfast": ["Beeren zum Frühstück", "Hilf dem Triceratops, den Beerenstrauch zu finden."]
    "Big and Small": ["Groß und Klein", "Hilf der kleinen Eidechse, den großen Dino zu besuchen."]
    "River Crossing": ["Quer durch den Fluss", "Hilf dem Krokodil, zur Insel zu schwimmen."]
  tasks:
    dinosaur-egg: "Finde {count} Dino-Eier."
    bone: "Finde {count} Knochen."
    shell: "Finde {count} Muscheln."
farm:
  stories:
    "Home to the Barn": ["Ab in die Scheune!", "Fahr den Traktor zurück zur Scheune."]
    "The Lost Chick": ["Wo ist Mama?", "Hilf dem kleinen Küken, die Henne zu finden."]
    "A Crunchy Carrot": ["Eine knackige Karotte", "Führe den Hasen zur Karotte."]
    "Time for a Swim": ["Heute ist Badetag", "Zeig der Ente den Weg zum Teich."]
    "Hay for Dinner": ["Heu zum Abendbrot", "Bring die hungrige Kuh zum Heu."]
    "An Apple a Day": ["Rot und rund und gesund", "Zeig dem Pferd den Weg zum roten Apfel."]
    "Good Dog!": ["Braver Hund!", "Zeig dem Hund den Weg zu seiner Hütte."]
    "Say Cheese!": ["Immer der Nase nach", "Hilf der Maus, den Käse aufzuspüren."]
    "Sweet Corn": ["Mmh, süßer Mais!", "Führe das Schwein zum Maiskolben."]
    "A Lucky Find": ["Glück gehabt!", "Hilf dem Schaf, das vierblättrige Kleeblatt zu finden."]
    "Milk Time": ["Milch für die Mieze", "Bring die durstige Katze zur Milch."]
    "Busy Bee": ["Summ, summ, summ", "Flieg mit der Biene zur Sonnenblume."]
    "Off to the Mill": ["Auf zur Mühle!", "Zeig dem Esel den Weg zur Windmühle."]
    "The Greedy Goat": ["Die verfressene Ziege", "Hilf der Ziege, den Salat zu finden."]
    "Back to the Nest": ["Zurück ins Nest", "Führe die Gans zurück zu ihren Eiern."]
    "Pumpkin Day": ["Der Riesenkürbis", "Fahr mit dem Laster zum großen Kürbis."]
  tasks:
    ladybird: "Finde {count} Marienkäfer."
    egg: "Finde {count} Eier."
    apple: "Finde {count} Äpfel."
forest:
  stories:
    "A Winter Store": ["Vorrat für den Winter", "Hilf dem Eichhörnchen, die Eichel zu finden."]
    "Sticky Paws": ["Klebrige Tatzen", "Führe den Bären zum Honigtopf."]
    "The Old Oak": ["Die alte Eiche", "Flieg mit der Eule heim zu ihrem Baum."]
    "The Busy Beaver": ["Der fleißige Biber", "Hilf dem Biber, zum Baumstamm zu schwimmen."]
    "Mushroom Hunt": ["Auf Pilzsuche", "Führe den Igel zum Pilz."]
    "A Cool Drink": ["Ein kühler Schluck", "Zeig dem Hirsch den Weg zum Teich."]
    "The Clever Fox": ["Der schlaue Fuchs", "Hilf dem Fuchs, die Trauben zu finden."]
    "Badger’s Burrow": ["Im Dachsbau", "Hilf dem Dachs, sich zu den Blaubeeren durchzugraben."]
    "Bedtime for Bat": ["Schlaf gut, Fledermaus!", "Flieg mit der Fledermaus zurück zu ihrer Höhle."]
    "Who’s at the Tent?": ["Wer schleicht ums Zelt?", "Führe den neugierigen Waschbären zum Zelt."]
    "Gone Fishing": ["Der Otter geht fischen", "Hilf dem Otter, den Fisch zu fangen."]
    "Wild Strawberries": ["Süße Walderdbeeren", "Bring den Hasen zur Erdbeere."]
    "Off to Grandma’s": ["Auf zu Oma!", "Hilf dem Mädchen, das Häuschen im Wald zu finden."]
    "Howl at the Moon": ["Wer heult den Mond an?", "Führe den Wolf zum Gipfel des Berges."]
    "A Tiny Feast": ["Ein Schmaus für die Maus", "Hilf der Maus, die Kastanie zu finden."]
    "Best Friends": ["Beste Freunde", "Hilf dem Stinktier, das Eichhörnchen zu besuchen."]
  tasks:
    acorn: "Finde {count} Eicheln."
    ladybird: "Finde {count} Marienkäfer."
    chestnut: "Finde {count} Kastanien."
garden:
  stories:
    "Flutter By": ["Flitter, flatter", "Flieg mit dem Schmetterling zur Tulpe."]
    "Slow and Steady": ["Im Schneckentempo", "Zeig der Schnecke den Weg zum Salat."]
    "Honey Time": ["Zeit für Honig", "Führe die Biene heim zum Bienenstock."]
    "Munch, Munch!": ["Mampf, mampf!", "Führe die Raupe zur Birne."]
    "Wiggly Worm": ["Da ist der Wurm drin!", "Hilf dem Wurm, sich zum Apfel durchzugraben."]
    "A Thirsty Seedling": ["Das Pflänzchen hat Durst", "Bring die Gießkanne zum Pflänzchen."]
    "The Picnic Thief": ["Der Picknickdieb", "Hilf der Ameise, das Stück Kuchen zu finden."]
    "Hop to It!": ["Hüpf, Fröschlein, hüpf!", "Zeig dem Frosch den Weg zum Teich."]
    "Berry Nice": ["Beerenhunger", "Führe den Igel zur Erdbeere."]
    "Home Sweet Nest": ["Im Nest ist’s am schönsten", "Flieg mit dem Vogel zurück zu seinem Nest."]
    "A Spot of Shade": ["Ein Platz im Schatten", "Zeig dem Marienkäfer den Weg zum Pilz."]
    "Playful Kitten": ["Das Kätzchen will spielen", "Führe das Kätzchen zum Wollknäuel."]
    "Buried Treasure": ["Der vergrabene Schatz", "Hilf dem Hund, seinen Knochen auszubuddeln."]
    "Cherry Picking": ["Die Kirschen sind reif!", "Zeig der Amsel, wo die Kirschen sind."]
    "The Flower Fairy": ["Die Blumenfee", "Flieg mit der Fee zur roten Rose."]
    "A Juicy Treat": ["Süß und saftig", "Hilf der Schildkröte, die Wassermelone zu finden."]
  tasks:
    ladybird: "Finde {count} Marienkäfer."
    snail: "Finde {count} Schnecken."
    strawberry: "Finde {count} Erdbeeren."
jungle:
  stories:
    "Going Bananas": ["Alles Banane!", "Hilf dem Affen, die Banane zu finden."]
    "Bath Time": ["Törö, ab ins Bad!", "Führe den Elefanten zum Wasserloch."]
    "Pretty Parrot": ["Der bunte Papagei", "Flieg mit dem Papagei zur Mango."]
    "Tiger’s Nap": ["Der Tiger ist müde", "Bring den Tiger zurück zu seiner Höhle."]
    "Snap, Snap!": ["Schnipp, schnapp!", "Hilf dem Krokodil, zu seinem Ei zu schwimmen."]
    "A Tall Order": ["Ganz schön hoch!", "Führe die Giraffe zum hohen Baum."]
    "Hungry Hippo": ["Das Nilpferd hat Hunger", "Zeig dem Nilpferd den Weg zur Wassermelone."]
    "King of the Jungle": ["Der König der Tiere", "Hilf dem Löwen, seine Krone zu finden."]
    "Slither Along": ["Wer schlängelt sich da?", "Führe die Schlange zum warmen Stein."]
    "The Coconut Hunt": ["Wo ist die Kokosnuss?", "Führe den Gorilla zur Kokosnuss."]
    "No Hurry": ["Immer mit der Ruhe", "Zeig dem müden Faultier den Weg zur Palme."]
    "On Safari": ["Auf Safari", "Fahr mit dem Jeep zum Zelt."]
    "Down the River": ["Den Fluss hinunter", "Paddle mit dem Kanu zur Hütte."]
    "Spots and Stripes": ["Tupfen und Streifen", "Hilf dem Leoparden, das Zebra zu besuchen."]
    "A Lily Pad": ["Von Blatt zu Blatt", "Hilf dem Frosch, zur Seerose zu hüpfen."]
    "Pineapple Party": ["Die Ananasparty", "Führe das Nashorn zur Ananas."]
  tasks:
    butterfly: "Finde {count} Schmetterlinge."
    banana: "Finde {count} Bananen."
    beetle: "Finde {count} Käfer."
ocean:
  stories:
    "Sunken Treasure": ["Der versunkene Schatz", "Hilf dem Kraken, den Schatz zu finden."]
    "Hide and Seek": ["Ein gutes Versteck", "Führe den kleinen Fisch zur Koralle."]
    "A New Home": ["Ein neues Zuhause", "Hilf der Krabbe, eine Muschel zu finden."]
    "Play Ball!": ["Fang den Ball!", "Führe die Robbe zum Ball."]
    "Dive, Dive!": ["Ab in die Tiefe!", "Steuere das U-Boot zum verlorenen Anker."]
    "Turtle Island": ["Die Schildkröteninsel", "Hilf der Schildkröte, zur Insel zu schwimmen."]
    "A Sparkling Gem": ["Was funkelt denn da?", "Führe die Meerjungfrau zum Edelstein."]
    "Whale Song": ["Das Lied der Wale", "Hilf dem kleinen Wal, seine Mama zu finden."]
    "Race the Boat": ["Wer ist schneller?", "Hilf dem Delfin, das Segelboot einzuholen."]
    "Home to Port": ["Im sicheren Hafen", "Steuere das Schiff zum Leuchtturm."]
    "Star of the Sea": ["Ein Stern im Meer", "Führe die Qualle zum Seestern."]
    "Shark’s Snack": ["Ein Happen für den Hai", "Hilf dem Hai, die Pizza zu finden."]
    "The Lost Crown": ["Die verlorene Krone", "Führe den Hummer zur goldenen Krone."]
    "Seaweed Salad": ["Heute gibt’s Algensalat", "Zeig dem Kugelfisch den Weg zu den Algen."]
    "The Secret Cave": ["Die geheime Höhle", "Führe den Tintenfisch zu seiner Höhle."]
    "Splash!": ["Plitsch, platsch!", "Hilf dem Pinguin, den Fisch zu fangen."]
  tasks:
    starfish: "Finde {count} Seesterne."
    shell: "Finde {count} Muscheln."
    shrimp: "Finde {count} Garnelen."
space:
  stories:
    "Blast Off!": ["Drei, zwei, eins, los!", "Flieg mit der Rakete zum Planeten mit den Ringen."]
    "A Walk in Space": ["Spaziergang im All", "Bring den Astronauten zurück zur Rakete."]
    "Wait for Me!": ["Wartet auf mich!", "Führe den Außerirdischen zu seinem Ufo."]
    "Hello, Earth!": ["Hallo, Erde!", "Steuere das Ufo zur Erde."]
    "Low Battery": ["Batterie leer!", "Hilf dem Roboter, eine neue Batterie zu finden."]
    "Moon Landing": ["Die Mondlandung", "Bring den Astronauten zum Mond."]
    "Can You Hear Me?": ["Hallo, hörst du mich?", "Schick die Nachricht vom Satelliten zur Antenne."]
    "Mission to Mars": ["Auf zum Mars!", "Flieg mit der Rakete zum roten Planeten."]
    "A Fiery Tail": ["Ein feuriger Schweif", "Führe den Kometen zur Sonne."]
    "Space Snack": ["Naschen im Weltall", "Hilf dem hungrigen Außerirdischen, den Donut zu finden."]
    "Stargazing": ["Sterne gucken", "Schau durchs Fernrohr und finde den hellsten Stern."]
    "A Quick Repair": ["Ruckzuck repariert", "Bring den Schraubenschlüssel zum kaputten Satelliten."]
    "New Friends": ["Neue Freunde", "Hilf dem Astronauten, den Außerirdischen zu besuchen."]
    "The Blue Planet": ["Der blaue Planet", "Steuere das Ufo zum blauen Planeten."]
    "Made of Cheese?": ["Ist der Mond aus Käse?", "Zeig der Weltraummaus den Weg zum Mond."]
    "Plant the Flag": ["Hoch die Fahne!", "Hilf dem Roboter, die Fahne zu finden."]
  tasks:
    battery: "Finde {count} Batterien."
    gem: "Finde {count} Edelsteine."
    cog: "Finde {count} Zahnräder."
town:
  stories:
    "Off to School": ["Ab in die Schule!", "Fahr den Bus zur Schule."]
    "Fire, Fire!": ["Es brennt, es brennt!", "Fahr mit dem Feuerwehrauto zum Feuer."]
    "Nee-Naw!": ["Tatütata!", "Fahr den Krankenwagen zum Krankenhaus."]
    "All Aboard!": ["Alle einsteigen!", "Fahr mit dem Zug an den Strand."]
    "Special Delivery": ["Ab geht die Post!", "Fahr den Paketwagen zur Post."]
    "Pizza Night": ["Heute gibt’s Pizza!", "Fahr mit dem Roller zur Pizza."]
    "Running on Empty": ["Der Tank ist fast leer", "Hilf dem Auto, die Zapfsäule zu finden."]
    "Taxi, Please!": ["Taxi, bitte!", "Fahr das Taxi zum Museum."]
    "Ding, Ding!": ["Bimmelimmelim!", "Fahr mit der Straßenbahn zum Zirkus."]
    "The Lost Teddy": ["Wo ist Teddy?", "Hilf dem Polizeiauto, den Teddy zu finden."]
    "To the Playground": ["Auf zum Spielplatz!", "Fahr mit dem Fahrrad zur Rutsche."]
    "A Hot Day": ["Puh, ist das heiß!", "Hilf dem Jungen, das Eis zu finden."]
    "First Place": ["Erster!", "Lenke den Rennwagen zum Pokal."]
    "Walkies!": ["Komm, Gassi gehen!", "Führe den Pudel zum Springbrunnen im Park."]
    "Bricks Wanted": ["Stein auf Stein", "Fahr den Laster zu den Ziegelsteinen."]
    "A Letter for You": ["Ein Brief für dich", "Bring den Brief zum richtigen Haus."]
    "Bedtime, Teddy!": ["Gute Nacht, Teddy!", "Hilf dem Mädchen, seinen Teddy zu finden."]
    "The Birthday Cake": ["Die Geburtstagstorte", "Bring den Koch zur Torte."]
    "Kitten Rescue": ["Kätzchen in Not", "Hilf der Feuerwehr, das Kätzchen zu erreichen."]
    "Time for Work": ["An die Arbeit!", "Hilf dem Bauarbeiter, den Werkzeugkasten zu finden."]
    "Grandma’s Glasses": ["Omas Brille", "Hilf Oma, ihre Brille zu finden."]
  tasks:
    balloon: "Finde {count} Luftballons."
    letter: "Finde {count} Briefe."
    bird: "Finde {count} Vögel."
winter:
  stories:
    "A Nose for the Snowman": ["Wo ist meine Nase?", "Hilf dem Schneemann, die Karotte zu finden."]
    "Waddle Home": ["Witschel, watschel, heim!", "Führe den Pinguin zum Iglu."]
    "Polar Picnic": ["Picknick am Nordpol", "Hilf dem Eisbären, den Fisch zu finden."]
    "Whoosh!": ["Bahn frei!", "Lenke den Schlitten hinunter zum Häuschen."]
    "Hot Chocolate": ["Heiße Schokolade", "Hilf dem Mädchen, seinen warmen Kakao zu finden."]
    "The Lost Gloves": ["Brr, kalte Hände!", "Hilf dem Jungen, seine Handschuhe zu finden."]
    "The Snow Express": ["Der Schnee-Express", "Fahr mit dem Zug zum verschneiten Berg."]
    "Jingle, Jingle": ["Kling, Glöckchen!", "Führe den Hirsch zur goldenen Glocke."]
    "Santa’s Round": ["Der Weihnachtsmann kommt", "Zeig dem Weihnachtsmann den Weg zum Weihnachtsbaum."]
    "Wrap Up Warm": ["Warm eingepackt", "Hilf dem Hasen, den Schal zu finden."]
    "Slip and Slide": ["Eine Rutschpartie", "Hilf der Robbe, zum Pinguin zu rutschen."]
    "Where Did I Put It?": ["Wo ist mein Vorrat?", "Hilf dem Eichhörnchen, die Eichel auszugraben."]
    "A Surprise": ["Überraschung!", "Führe den kleinen Hund zum Geschenk."]
    "Hats Off!": ["Hut ab!", "Hilf dem Schneemann, seinen Hut zurückzuholen."]
    "A Light in the Dark": ["Ein Licht in der Nacht", "Flieg mit der Eule zur Kerze."]
    "On the Ice": ["Ab aufs Eis!", "Hilf dem Fuchs, den Schlittschuh zu finden."]
  tasks:
    present: "Finde {count} Geschenke."
    bell: "Finde {count} Glocken."
    candle: "Finde {count} Kerzen."
