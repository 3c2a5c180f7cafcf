# Model-written translation: have a native speaker read it before you print.
castle:
  stories:
    "Home to the Castle": ["Ritorno al castello", "Aiuta la principessa a trovare il suo castello."]
    "The Dragon’s Gold": ["L’oro del drago", "Guida il drago fino al suo tesoro."]
    "Abracadabra!": ["Abracadabra!", "Aiuta il mago a trovare la sua bacchetta."]
    "Over the Rainbow": ["Oltre l’arcobaleno", "Guida l’unicorno fino all’arcobaleno."]
    "The Missing Crown": ["La corona scomparsa", "Aiuta il principe a trovare la sua corona."]
    "The Frog Prince": ["Il principe ranocchio", "Aiuta il ranocchio a saltare fino alla principessa."]
    "Make a Wish": ["Esprimi un desiderio", "Fai volare la fata fino al pozzo dei desideri."]
    "Boo!": ["Buuu!", "Guida il fantasmino fino alla torre."]
    "The Secret Passage": ["Il passaggio segreto", "Aiuta il topolino a trovare la vecchia chiave."]
    "Royal Post": ["Il postino del re", "Aiuta il gufo a consegnare la lettera."]
    "Swan Lake": ["Il lago dei cigni", "Aiuta il cigno a nuotare fino alla fontana."]
    "The Lost Slipper": ["La scarpetta perduta", "Aiuta la principessa a trovare la sua scarpetta."]
    "The Book of Spells": ["Il libro degli incantesimi", "Guida il gatto nero fino al libro magico."]
    "Troll’s Supper": ["La cena del troll", "Aiuta il troll a trovare la pentola di stufato."]
    "Gallop Away!": ["Al galoppo!", "Fai galoppare il cavallo fino allo scudo del cavaliere."]
    "The Royal Feast": ["Il banchetto reale", "Aiuta il cuoco a raggiungere la torta."]
  tasks:
    gem: "Trova {count} gemme."
    key: "Trova {count} chiavi."
    crown: "Trova {count} corone."
dinosaurs:
  stories:
    "The Lost Egg": ["L’uovo smarrito", "Aiuta mamma dinosauro a trovare il suo uovo."]
    "Roar!": ["Roar, che fame!", "Guida il tirannosauro affamato fino alla sua cena."]
    "Fern Feast": ["Felci, che felicità!", "Aiuta lo stegosauro a trovare la felce."]
    "Three Horns": ["Tre corna", "Guida il triceratopo fino al laghetto."]
    "High Flyer": ["Tra le nuvole", "Fai volare lo pterosauro fino al suo nido."]
    "A Long Neck": ["Che collo lungo!", "Aiuta il dinosauro a raggiungere la palma."]
    "Rumble, Rumble": ["Il vulcano brontolone", "Porta il tirannosauro a vedere il vulcano."]
    "Come and Play!": ["Vieni a giocare!", "Aiuta il triceratopo a trovare lo stegosauro."]
    "Out of the Rain": ["Piove, piove!", "Guida lo stegosauro fino alla grotta."]
    "Catch of the Day": ["La pesca del giorno", "Aiuta lo pterosauro ad acchiappare il pesce."]
    "Dig It Up!": ["Scava, scava!", "Scava con la pala fino al vecchio osso di dinosauro."]
    "Happy Birthday, Rex!": ["Tanti auguri, Rex!", "Aiuta il tirannosauro a trovare la sua torta di compleanno."]
    "A Woolly Visitor": ["Un ospite lanoso", "Guida il mammut fino alla montagna innevata."]
    "Berries for Breakfast": ["Bacche a colazione", "Aiuta il triceratopo a trovare il cespuglio di bacche."]
    "Big and Small": ["Grandi e piccini", "Aiuta la lucertolina a far visita al grande dinosauro."]
    "River Crossing": ["Attraverso il fiume", "Aiuta il coccodrillo a nuotare fino all’isola."]
  tasks:
    dinosaur-egg: "Trova {count} uova di dinosauro."
    bone: "Trova {count} ossi."
    shell: "Trova {count} conchiglie."
farm:
  stories:
    "Home to the Barn": ["Ritorno al fienile", "Riporta il trattore al fienile."]
    "The Lost Chick": ["Dov’è la mamma?", "Aiuta il pulcino a trovare mamma chioccia."]
    "A Crunchy Carrot": ["Una carota croccante", "Guida il coniglio fino alla carota."]
    "Time for a Swim": ["Tutti in acqua!", "Aiuta l’anatra a raggiungere lo stagno."]
    "Hay for Dinner": ["Fieno per cena", "Porta la mucca affamata fino al fieno."]
    "An Apple a Day": ["Una mela al giorno", "Aiuta il cavallo a raggiungere la mela rossa."]
    "Good Dog!": ["Bravo, cagnolino!", "Mostra al cane la strada per la sua cuccia."]
    "Say Cheese!": ["Che profumino!", "Aiuta il topolino a scovare il formaggio."]
    "Sweet Corn": ["Chicchi d’oro", "Guida il maialino fino alla pannocchia."]
    "A Lucky Find": ["Che fortuna!", "Aiuta la pecora a trovare il quadrifoglio."]
    "Milk Time": ["L’ora del latte", "Porta il gatto assetato fino al latte."]
    "Busy Bee": ["L’ape indaffarata", "Fai volare l’ape fino al girasole."]
    "Off to the Mill": ["Si va al mulino!", "Aiuta l’asinello a raggiungere il mulino a vento."]
    "The Greedy Goat": ["La capretta golosa", "Aiuta la capretta a trovare la lattuga."]
    "Back to the Nest": ["Ritorno al nido", "Riporta mamma oca dalle sue uova."]
    "Pumpkin Day": ["La festa della zucca", "Guida il furgoncino fino alla grande zucca."]
  tasks:
    ladybird: "Trova {count} coccinelle."
    egg: "Trova {count} uova."
    apple: "Trova {count} mele."
forest:
  stories:
    "A Winter Store": ["Provviste per l’inverno", "Aiuta lo scoiattolo a trovare la ghianda."]
    "Sticky Paws": ["Zampe appiccicose", "Guida l’orso fino al vasetto di miele."]
    "The Old Oak": ["La vecchia quercia", "Fai volare il gufo fino al suo albero."]
    "The Busy Beaver": ["Castoro al lavoro", "Aiuta il castoro a nuotare fino al tronco."]
    "Mushroom Hunt": ["Andiamo a funghi!", "Guida il riccio fino al fungo."]
    "A Cool Drink": ["Un sorso d’acqua fresca", "Mostra al cervo la strada per il laghetto."]
    "The Clever Fox": ["La volpe e l’uva", "Aiuta la volpe a trovare l’uva."]
    "Badger’s Burrow": ["La tana del tasso", "Aiuta il tasso a scavare fino ai mirtilli."]
    "Bedtime for Bat": ["A nanna, pipistrello!", "Fai volare il pipistrello fino alla sua grotta."]
    "Who’s at the Tent?": ["Chi c’è là fuori?", "Guida il procione curioso fino alla tenda."]
    "Gone Fishing": ["Si va a pesca!", "Aiuta la lontra ad acchiappare il pesce."]
    "Wild Strawberries": ["Fragoline di bosco", "Porta il coniglio fino alla fragola."]
    "Off to Grandma’s": ["Andiamo dalla nonna!", "Aiuta la bambina a trovare la casetta nel bosco."]
    "Howl at the Moon": ["Ululati alla luna", "Guida il lupo fino in cima alla montagna."]
    "A Tiny Feast": ["Un piccolo banchetto", "Aiuta il topolino a trovare la castagna."]
    "Best Friends": ["Amici per la pelle", "Aiuta la puzzola a far visita allo scoiattolo."]
  tasks:
    acorn: "Trova {count} ghiande."
    ladybird: "Trova {count} coccinelle."
    chestnut: "Trova {count} castagne."
garden:
  stories:
    "Flutter By": ["Di fiore in fiore", "Fai volare la farfalla fino al tulipano."]
    "Slow and Steady": ["Chi va piano va lontano", "Aiuta la chiocciola a raggiungere la lattuga."]
    "Honey Time": ["L’ora del miele", "Riporta l’ape al suo alveare."]
    "Munch, Munch!": ["Gnam, gnam!", "Guida il bruco fino alla pera."]
    "Wiggly Worm": ["Il lombrico ballerino", "Aiuta il lombrico a scavare fino alla mela."]
    "A Thirsty Seedling": ["La piantina ha sete", "Porta l’annaffiatoio alla piantina."]
    "The Picnic Thief": ["La ladruncola del picnic", "Aiuta la formica a trovare la fetta di torta."]
    "Hop to It!": ["Salta, ranocchia!", "Aiuta la rana a raggiungere lo stagno."]
    "Berry Nice": ["Una fragola da favola", "Guida il riccio fino alla fragola."]
    "Home Sweet Nest": ["Nido, dolce nido", "Fai volare l’uccellino fino al suo nido."]
    "A Spot of Shade": ["Un po’ d’ombra", "Aiuta la coccinella a raggiungere il fungo."]
    "Playful Kitten": ["Il gattino giocherellone", "Guida il gattino fino al gomitolo di lana."]
    "Buried Treasure": ["Il tesoro sepolto", "Aiuta il cane a dissotterrare il suo osso."]
    "Cherry Picking": ["Una ciliegia tira l’altra", "Mostra al merlo dove sono le ciliegie."]
    "The Flower Fairy": ["La fata dei fiori", "Fai volare la fata fino alla rosa rossa."]
    "A Juicy Treat": ["Una merenda succosa", "Aiuta la tartaruga a trovare l’anguria."]
  tasks:
    ladybird: "Trova {count} coccinelle."
    snail: "Trova {count} chiocciole."
    strawberry: "Trova {count} fragole."
jungle:
  stories:
    "Going Bananas": ["La scimmietta golosa", "Aiuta la scimmia a trovare la banana."]
    "Bath Time": ["L’ora del bagnetto", "Guida l’elefante fino al laghetto."]
    "Pretty Parrot": ["Che bel pappagallo!", "Fai volare il pappagallo fino al mango."]
    "Tiger’s Nap": ["Il pisolino della tigre", "Aiuta la tigre a tornare nella sua grotta."]
    "Snap, Snap!": ["Quanti denti!", "Aiuta mamma coccodrillo a nuotare fino al suo uovo."]
    "A Tall Order": ["Pranzo ad alta quota", "Guida la giraffa fino all’albero alto."]
    "Hungry Hippo": ["L’ippopotamo mangione", "Aiuta l’ippopotamo a raggiungere l’anguria."]
    "King of the Jungle": ["Il re della giungla", "Aiuta il leone a trovare la sua corona."]
    "Slither Along": ["Striscia, striscia", "Guida il serpente fino alla roccia calda."]
    "The Coconut Hunt": ["Cocco bello!", "Guida il gorilla fino alla noce di cocco."]
    "No Hurry": ["Senza fretta", "Aiuta il bradipo assonnato a raggiungere la palma."]
    "On Safari": ["Si parte per il safari!", "Guida il fuoristrada fino all’accampamento."]
    "Down the River": ["Lungo il fiume", "Porta la canoa fino alla capanna."]
    "Spots and Stripes": ["Macchie e strisce", "Aiuta il leopardo a far visita alla zebra."]
    "A Lily Pad": ["Un fiore sull’acqua", "Aiuta la rana a saltare fino alla ninfea."]
    "Pineapple Party": ["La festa dell’ananas", "Guida il rinoceronte fino all’ananas."]
  tasks:
    butterfly: "Trova {count} farfalle."
    banana: "Trova {count} banane."
    beetle: "Trova {count} scarabei."
ocean:
  stories:
    "Sunken Treasure": ["Il tesoro sommerso", "Aiuta il polpo a trovare il tesoro."]
    "Hide and Seek": ["Giochiamo a nascondino!", "Guida il pesciolino fino al corallo."]
    "A New Home": ["Una casa nuova", "Aiuta il granchio a trovare una conchiglia."]
    "Play Ball!": ["Giochiamo a palla!", "Guida la foca fino alla palla."]
    "Dive, Dive!": ["Sempre più giù!", "Guida il sottomarino fino all’ancora perduta."]
    "Turtle Island": ["L’isola della tartaruga", "Aiuta la tartaruga a nuotare fino all’isola."]
    "A Sparkling Gem": ["Come brilla!", "Guida la sirena fino alla gemma."]
    "Whale Song": ["Il canto della balena", "Aiuta la piccola balena a trovare la sua mamma."]
    "Race the Boat": ["Una gara tra le onde", "Aiuta il delfino a raggiungere la barca a vela."]
    "Home to Port": ["Un porto sicuro", "Guida la nave fino al faro."]
    "Star of the Sea": ["La stella del mare", "Guida la medusa fino alla stella marina."]
    "Shark’s Snack": ["Lo spuntino dello squalo", "Aiuta lo squalo a trovare la pizza."]
    "The Lost Crown": ["La corona perduta", "Guida l’aragosta fino alla corona d’oro."]
    "Seaweed Salad": ["Insalata di alghe", "Aiuta il pesce palla a raggiungere le alghe."]
    "The Secret Cave": ["La grotta segreta", "Guida il calamaro fino alla sua grotta."]
    "Splash!": ["Che tuffo!", "Aiuta il pinguino ad acchiappare il pesce."]
  tasks:
    starfish: "Trova {count} stelle marine."
    shell: "Trova {count} conchiglie."
    shrimp: "Trova {count} gamberetti."
space:
  stories:
    "Blast Off!": ["Tre, due, uno, via!", "Fai volare il razzo fino al pianeta con gli anelli."]
    "A Walk in Space": ["A spasso nello spazio", "Aiuta l’astronauta a tornare al razzo."]
    "Wait for Me!": ["Aspettatemi!", "Guida l’alieno fino al suo disco volante."]
    "Hello, Earth!": ["Ciao, Terra!", "Guida il disco volante fino alla Terra."]
    "Low Battery": ["Batteria scarica", "Aiuta il robot a trovare una batteria nuova."]
    "Moon Landing": ["Sbarco sulla Luna", "Porta l’astronauta sulla Luna."]
    "Can You Hear Me?": ["Pronto, mi senti?", "Porta il messaggio del satellite fino all’antenna."]
    "Mission to Mars": ["Missione su Marte", "Fai volare il razzo fino al pianeta rosso."]
    "A Fiery Tail": ["Una coda di fuoco", "Guida la cometa fino al Sole."]
    "Space Snack": ["Spuntino spaziale", "Aiuta l’alieno affamato a trovare la ciambella."]
    "Stargazing": ["Con il naso all’insù", "Guarda nel telescopio e trova la stella più luminosa."]
    "A Quick Repair": ["Una riparazione lampo", "Porta la chiave inglese al satellite guasto."]
    "New Friends": ["Nuovi amici", "Aiuta l’astronauta a incontrare l’alieno."]
    "The Blue Planet": ["Il pianeta blu", "Guida il disco volante fino al pianeta blu."]
    "Made of Cheese?": ["Sarà di formaggio?", "Aiuta il topolino spaziale a raggiungere la Luna."]
    "Plant the Flag": ["Pianta la bandiera!", "Aiuta il robot a trovare la bandiera."]
  tasks:
    battery: "Trova {count} pile."
    gem: "Trova {count} gemme."
    cog: "Trova {count} ingranaggi."
town:
  stories:
    "Off to School": ["Tutti a scuola!", "Guida l’autobus fino alla scuola."]
    "Fire, Fire!": ["Al fuoco, al fuoco!", "Porta il camion dei pompieri fino all’incendio."]
    "Nee-Naw!": ["Ni-no, ni-no!", "Guida l’ambulanza fino all’ospedale."]
    "All Aboard!": ["In carrozza!", "Porta il treno fino alla spiaggia."]
    "Special Delivery": ["Consegna speciale", "Guida il furgone dei pacchi fino all’ufficio postale."]
    "Pizza Night": ["Stasera pizza!", "Guida il motorino fino alla pizza."]
    "Running on Empty": ["Facciamo il pieno!", "Aiuta l’auto a trovare il distributore di benzina."]
    "Taxi, Please!": ["Taxi, per favore!", "Guida il taxi fino al museo."]
    "Ding, Ding!": ["Din, din!", "Porta il tram fino al circo."]
    "The Lost Teddy": ["L’orsacchiotto smarrito", "Aiuta l’auto della polizia a trovare l’orsacchiotto."]
    "To the Playground": ["Al parco giochi!", "Vai in bicicletta fino allo scivolo."]
    "A Hot Day": ["Che caldo!", "Aiuta il bambino a trovare il gelato."]
    "First Place": ["Primo al traguardo", "Guida l’auto da corsa fino alla coppa."]
    "Walkies!": ["Si va a spasso!", "Porta il barboncino alla fontana del parco."]
    "Bricks Wanted": ["Servono mattoni!", "Guida il camion fino al mucchio di mattoni."]
    "A Letter for You": ["Una lettera per te", "Porta la lettera alla casa giusta."]
    "Bedtime, Teddy!": ["A nanna, orsetto!", "Aiuta la bambina a trovare il suo orsetto."]
    "The Birthday Cake": ["La torta di compleanno", "Aiuta il cuoco a raggiungere la torta."]
    "Kitten Rescue": ["Gattino da salvare", "Aiuta il pompiere a raggiungere il gattino."]
    "Time for Work": ["Al lavoro!", "Aiuta il muratore a trovare la cassetta degli attrezzi."]
    "Grandma’s Glasses": ["Gli occhiali della nonna", "Aiuta la nonna a trovare i suoi occhiali."]
  tasks:
    balloon: "Trova {count} palloncini."
    letter: "Trova {count} lettere."
    bird: "Trova {count} uccellini."
winter:
  stories:
    "A Nose for the Snowman": ["Dov’è il mio naso?", "Aiuta il pupazzo di neve a trovare la carota."]
    "Waddle Home": ["A casa, passo passo", "Guida il pinguino fino all’igloo."]
    "Polar Picnic": ["Picnic polare", "Aiuta l’orso polare a trovare il pesce."]
    "Whoosh!": ["Pistaaa!", "Scendi con la slitta fino alla casetta."]
    "Hot Chocolate": ["Cioccolata calda", "Aiuta la bambina a trovare la sua tazza di cioccolata."]
    "The Lost Gloves": ["I guanti smarriti", "Aiuta il bambino a trovare i suoi guanti."]
    "The Snow Express": ["L’espresso delle nevi", "Guida il treno fino alla montagna innevata."]
    "Jingle, Jingle": ["Din, don, dan!", "Guida il cervo fino alla campanella d’oro."]
    "Santa’s Round": ["Arriva Babbo Natale!", "Aiuta Babbo Natale a raggiungere l’albero addobbato."]
    "Wrap Up Warm": ["Copriti bene!", "Aiuta il coniglio a trovare la sciarpa."]
    "Slip and Slide": ["Che scivolata!", "Aiuta la foca a scivolare fino al pinguino."]
    "Where Did I Put It?": ["Dove l’ho messa?", "Aiuta lo scoiattolo a dissotterrare la sua ghianda."]
    "A Surprise": ["Sorpresa!", "Guida il cagnolino fino al regalo."]
    "Hats Off!": ["Tanto di cappello!", "Aiuta il pupazzo di neve a ritrovare il suo cappello."]
    "A Light in the Dark": ["Una luce nel buio", "Fai volare il gufo fino alla candela."]
    "On the Ice": ["Sul ghiaccio", "Aiuta la volpe a trovare il pattino da ghiaccio."]
  tasks:
    present: "Trova {count} regali."
    bell: "Trova {count} campanelle."
    candle: "Trova {count} candele."
