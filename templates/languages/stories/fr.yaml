# Model-written translation: have a native speaker read it before you print.
castle:
  stories:
    "Home to the Castle": ["Retour au château", "Aide la princesse à retrouver son château."]
    "The Dragon’s Gold": ["L’or du dragon", "Conduis le dragon jusqu’à son trésor."]
    "Abracadabra!": ["Abracadabra\_!", "Aide le magicien à retrouver sa baguette."]
    "Over the Rainbow": ["Au pays de l’arc-en-ciel", "Conduis la licorne jusqu’à l’arc-en-ciel."]
    "The Missing Crown": ["Où est la couronne\_?", "Aide le prince à retrouver sa couronne."]
    "The Frog Prince": ["Le prince grenouille", "Aide la grenouille à sauter jusqu’à la princesse."]
    "Make a Wish": ["Fais un vœu\_!", "Fais voler la fée jusqu’au puits magique."]
    "Boo!": ["Bouh\_!", "Guide le petit fantôme jusqu’à la tour."]
    "The Secret Passage": ["Le passage secret", "Aide la souris à trouver la vieille clé."]
    "Royal Post": ["Du courrier pour le roi", "Aide la chouette à livrer la lettre."]
    "Swan Lake": ["Le lac des cygnes", "Aide le cygne à nager jusqu’à la fontaine."]
    "The Lost Slipper": ["Le soulier perdu", "Aide la princesse à retrouver son soulier."]
    "The Book of Spells": ["Le vieux grimoire", "Conduis le chat noir jusqu’au livre de magie."]
    "Troll’s Supper": ["À la soupe, le troll\_!", "Aide le troll à trouver la marmite de soupe."]
    "Gallop Away!": ["Au grand galop\_!", "Fais galoper le cheval jusqu’au bouclier du chevalier."]
    "The Royal Feast": ["Un festin de roi", "Aide le cuisinier à arriver jusqu’au gâteau."]
  tasks:
    gem: "Trouve {count} pierres précieuses."
    key: "Trouve {count} clés."
    crown: "Trouve {count} couronnes."
dinosaurs:
  stories:
    "The Lost Egg": ["L’œuf perdu", "Aide la maman dinosaure à retrouver son œuf."]
    "Roar!": ["Groaaar\_!", "Conduis le T. rex affamé jusqu’à son repas."]
    "Fern Feast": ["Un festin de fougère", "Aide le stégosaure à trouver la fougère."]
    "Three Horns": ["Une, deux, trois cornes", "Conduis le tricératops jusqu’à la mare."]
    "High Flyer": ["Tout là-haut", "Ramène le ptérosaure à son nid."]
    "A Long Neck": ["Quel long cou\_!", "Aide le dinosaure à atteindre le palmier."]
    "Rumble, Rumble": ["Ça gronde\_!", "Emmène le T. rex voir le volcan."]
    "Come and Play!": ["Viens jouer\_!", "Aide le tricératops à trouver le stégosaure."]
    "Out of the Rain": ["Vite, à l’abri\_!", "Conduis le stégosaure jusqu’à la grotte."]
    "Catch of the Day": ["La pêche du jour", "Aide le ptérosaure à attraper le poisson."]
    "Dig It Up!": ["Creuse, creuse\_!", "Creuse jusqu’au vieil os de dinosaure."]
    "Happy Birthday, Rex!": ["Bon anniversaire, Rex\_!", "Aide le T. rex à trouver son gâteau d’anniversaire."]
    "A Woolly Visitor": ["Un visiteur tout poilu", "Conduis le mammouth jusqu’à la montagne enneigée."]
    "Berries for Breakfast": ["Des baies au déjeuner", "Aide le tricératops à trouver le buisson plein de baies."]
    "Big and Small": ["Le petit et le géant", "Aide le petit lézard à rendre visite au grand dinosaure."]
    "River Crossing": ["La grande traversée", "Aide le crocodile à nager jusqu’à l’île."]
  tasks:
    dinosaur-egg: "Trouve {count} œufs de dinosaure."
    bone: "Trouve {count} os."
    shell: "Trouve {count} coquillages."
farm:
  stories:
    "Home to the Barn": ["Retour à la grange", "Ramène le tracteur à la grange."]
    "The Lost Chick": ["Où est maman\_?", "Aide le petit poussin à retrouver la poule."]
    "A Crunchy Carrot": ["Une carotte à croquer", "Conduis le lapin jusqu’à la carotte."]
    "Time for a Swim": ["Tous à l’eau\_!", "Aide le canard à rejoindre la mare."]
    "Hay for Dinner": ["Du foin pour le dîner", "Emmène la vache affamée jusqu’au foin."]
    "An Apple a Day": ["Pomme de reinette", "Aide le cheval à atteindre la pomme rouge."]
    "Good Dog!": ["Bon chien\_!", "Montre au chien le chemin de sa niche."]
    "Say Cheese!": ["Ça sent le fromage\_!", "Aide la souris à dénicher le fromage."]
    "Sweet Corn": ["Miam, du maïs\_!", "Conduis le cochon jusqu’à l’épi de maïs."]
    "A Lucky Find": ["Quelle chance\_!", "Aide le mouton à trouver le trèfle à quatre feuilles."]
    "Milk Time": ["Du lait pour Minou", "Le chat a soif\_: conduis-le jusqu’au lait."]
    "Busy Bee": ["Butine, petite abeille\_!", "Fais voler l’abeille jusqu’au tournesol."]
    "Off to the Mill": ["En route pour le moulin", "Aide l’âne à arriver au moulin."]
    "The Greedy Goat": ["La chèvre gourmande", "Aide la chèvre à trouver la salade."]
    "Back to the Nest": ["Retour au nid", "Ramène l’oie auprès de ses œufs."]
    "Pumpkin Day": ["La citrouille géante", "Conduis la camionnette jusqu’à la grosse citrouille."]
  tasks:
    ladybird: "Trouve {count} coccinelles."
    egg: "Trouve {count} œufs."
    apple: "Trouve {count} pommes."
forest:
  stories:
    "A Winter Store": ["Des réserves pour l’hiver", "Aide l’écureuil à trouver le gland."]
    "Sticky Paws": ["Les pattes qui collent", "Conduis l’ours jusqu’au pot de miel."]
    "The Old Oak": ["Le vieux chêne", "Ramène la chouette à son arbre."]
    "The Busy Beaver": ["Au travail, castor\_!", "Aide le castor à nager jusqu’à la bûche."]
    "Mushroom Hunt": ["Vive les champignons\_!", "Conduis le hérisson jusqu’au champignon."]
    "A Cool Drink": ["Une gorgée d’eau fraîche", "Montre au cerf le chemin de la mare."]
    "The Clever Fox": ["Rusé comme un renard", "Aide le renard à trouver le raisin."]
    "Badger’s Burrow": ["Le terrier du blaireau", "Aide le blaireau à creuser jusqu’aux myrtilles."]
    "Bedtime for Bat": ["Au lit, chauve-souris\_!", "Ramène la chauve-souris à sa grotte."]
    "Who’s at the Tent?": ["Un petit curieux", "Conduis le raton laveur curieux jusqu’à la tente."]
    "Gone Fishing": ["À la pêche\_!", "Aide la loutre à attraper le poisson."]
    "Wild Strawberries": ["Les fraises des bois", "Emmène le lapin jusqu’à la fraise."]
    "Off to Grandma’s": ["On va chez mamie\_!", "Aide la fillette à trouver la maisonnette dans les bois."]
    "Howl at the Moon": ["Ahou, sous la lune\_!", "Conduis le loup au sommet de la montagne."]
    "A Tiny Feast": ["Un tout petit festin", "Aide la souris à trouver la châtaigne."]
    "Best Friends": ["Amis pour la vie", "Aide la moufette à rendre visite à l’écureuil."]
  tasks:
    acorn: "Trouve {count} glands."
    ladybird: "Trouve {count} coccinelles."
    chestnut: "Trouve {count} châtaignes."
garden:
  stories:
    "Flutter By": ["Vole, vole, papillon\_!", "Fais voler le papillon jusqu’à la tulipe."]
    "Slow and Steady": ["Lentement mais sûrement", "Aide l’escargot à atteindre la salade."]
    "Honey Time": ["C’est l’heure du miel", "Ramène l’abeille à la ruche."]
    "Munch, Munch!": ["Miam, miam\_!", "Conduis la chenille jusqu’à la poire."]
    "Wiggly Worm": ["Le ver qui gigote", "Aide le ver de terre à creuser jusqu’à la pomme."]
    "A Thirsty Seedling": ["La petite pousse a soif", "Apporte l’arrosoir à la petite pousse."]
    "The Picnic Thief": ["La voleuse du pique-nique", "Aide la fourmi à trouver la part de gâteau."]
    "Hop to It!": ["Et hop, et hop\_!", "Aide la grenouille à rejoindre la mare."]
    "Berry Nice": ["Une fraise pour le goûter", "Conduis le hérisson jusqu’à la fraise."]
    "Home Sweet Nest": ["Un nid bien douillet", "Ramène l’oiseau à son nid."]
    "A Spot of Shade": ["Un petit coin d’ombre", "Aide la coccinelle à atteindre le champignon."]
    "Playful Kitten": ["Le chaton veut jouer", "Conduis le chaton jusqu’à la pelote de laine."]
    "Buried Treasure": ["Le trésor enterré", "Aide le chien à déterrer son os."]
    "Cherry Picking": ["Le temps des cerises", "Montre au merle où sont les cerises."]
    "The Flower Fairy": ["La fée des fleurs", "Fais voler la fée jusqu’à la rose rouge."]
    "A Juicy Treat": ["Un dessert bien juteux", "Aide la tortue à trouver la pastèque."]
  tasks:
    ladybird: "Trouve {count} coccinelles."
    snail: "Trouve {count} escargots."
    strawberry: "Trouve {count} fraises."
jungle:
  stories:
    "Going Bananas": ["Fou de bananes\_!", "Aide le singe à trouver la banane."]
    "Bath Time": ["C’est l’heure du bain", "Conduis l’éléphant jusqu’à la mare."]
    "Pretty Parrot": ["Coco le perroquet", "Fais voler le perroquet jusqu’à la mangue."]
    "Tiger’s Nap": ["La sieste du tigre", "Aide le tigre à retourner dans sa grotte."]
    "Snap, Snap!": ["Clac, clac\_!", "Aide la maman crocodile à nager jusqu’à son œuf."]
    "A Tall Order": ["La tête dans les nuages", "Conduis la girafe jusqu’au grand arbre."]
    "Hungry Hippo": ["Une faim d’hippopotame", "Aide l’hippopotame à atteindre la pastèque."]
    "King of the Jungle": ["Le roi de la jungle", "Aide le lion à retrouver sa couronne."]
    "Slither Along": ["Glisse, petit serpent\_!", "Guide le serpent jusqu’au rocher bien chaud."]
    "The Coconut Hunt": ["Où est la noix de coco\_?", "Conduis le gorille jusqu’à la noix de coco."]
    "No Hurry": ["Rien ne presse", "Aide le paresseux tout endormi à atteindre le palmier."]
    "On Safari": ["En safari", "Conduis la jeep jusqu’à la tente."]
    "Down the River": ["Au fil de l’eau", "Fais avancer le canoë jusqu’à la hutte."]
    "Spots and Stripes": ["Taches et rayures", "Aide le léopard à rendre visite au zèbre."]
    "A Lily Pad": ["De feuille en feuille", "Aide la grenouille à sauter jusqu’au nénuphar."]
    "Pineapple Party": ["La fête de l’ananas", "Conduis le rhinocéros jusqu’à l’ananas."]
  tasks:
    butterfly: "Trouve {count} papillons."
    banana: "Trouve {count} bananes."
    beetle: "Trouve {count} scarabées."
ocean:
  stories:
    "Sunken Treasure": ["Le trésor englouti", "Aide la pieuvre à trouver le trésor."]
    "Hide and Seek": ["Cache-cache", "Guide le petit poisson jusqu’au corail."]
    "A New Home": ["Une nouvelle maison", "Aide le crabe à trouver un coquillage."]
    "Play Ball!": ["Attrape le ballon\_!", "Conduis le phoque jusqu’au ballon."]
    "Dive, Dive!": ["En plongée\_!", "Pilote le sous-marin jusqu’à l’ancre perdue."]
    "Turtle Island": ["L’île aux tortues", "Aide la tortue à nager jusqu’à l’île."]
    "A Sparkling Gem": ["Oh, ça brille\_!", "Conduis la sirène jusqu’à la pierre précieuse."]
    "Whale Song": ["Le chant des baleines", "Aide le bébé baleine à retrouver sa maman."]
    "Race the Boat": ["On fait la course\_?", "Aide le dauphin à rattraper le voilier."]
    "Home to Port": ["À bon port", "Guide le bateau jusqu’au phare."]
    "Star of the Sea": ["Une étoile sous la mer", "Guide la méduse jusqu’à l’étoile de mer."]
    "Shark’s Snack": ["Le goûter du requin", "Aide le requin à trouver la pizza."]
    "The Lost Crown": ["La couronne perdue", "Conduis le homard jusqu’à la couronne d’or."]
    "Seaweed Salad": ["Salade d’algues", "Aide le poisson-globe à atteindre les algues."]
    "The Secret Cave": ["La grotte secrète", "Guide le calamar jusqu’à sa grotte."]
    "Splash!": ["Plouf\_!", "Aide le manchot à attraper le poisson."]
  tasks:
    starfish: "Trouve {count} étoiles de mer."
    shell: "Trouve {count} coquillages."
    shrimp: "Trouve {count} crevettes."
space:
  stories:
    "Blast Off!": ["Attention, décollage\_!", "Pilote la fusée jusqu’à la planète aux anneaux."]
    "A Walk in Space": ["Balade dans l’espace", "Aide l’astronaute à retourner à la fusée."]
    "Wait for Me!": ["Attendez-moi\_!", "Conduis l’extraterrestre jusqu’à sa soucoupe volante."]
    "Hello, Earth!": ["Bonjour, la Terre\_!", "Guide la soucoupe volante jusqu’à la Terre."]
    "Low Battery": ["Pile à plat\_!", "Aide le robot à trouver une pile neuve."]
    "Moon Landing": ["En route pour la Lune", "Emmène l’astronaute sur la Lune."]
    "Can You Hear Me?": ["Allô, tu m’entends\_?", "Envoie le message du satellite jusqu’à l’antenne."]
    "Mission to Mars": ["Mission sur Mars", "Pilote la fusée jusqu’à la planète rouge."]
    "A Fiery Tail": ["Une chevelure de feu", "Guide la comète jusqu’au Soleil."]
    "Space Snack": ["Un goûter dans l’espace", "Aide l’extraterrestre affamé à trouver le beignet."]
    "Stargazing": ["La tête dans les étoiles", "Regarde dans le télescope et trouve l’étoile la plus brillante."]
    "A Quick Repair": ["Vite, on répare\_!", "Apporte la clé jusqu’au satellite en panne."]
    "New Friends": ["De nouveaux amis", "Aide l’astronaute à rencontrer l’extraterrestre."]
    "The Blue Planet": ["La planète bleue", "Pilote la soucoupe volante jusqu’à la planète bleue."]
    "Made of Cheese?": ["Une Lune en fromage\_?", "Aide la souris de l’espace à atteindre la Lune."]
    "Plant the Flag": ["Plante le drapeau\_!", "Aide le robot à trouver le drapeau."]
  tasks:
    battery: "Trouve {count} piles."
    gem: "Trouve {count} pierres précieuses."
    cog: "Trouve {count} roues dentées."
town:
  stories:
    "Off to School": ["En route pour l’école", "Conduis le bus jusqu’à l’école."]
    "Fire, Fire!": ["Au feu, les pompiers\_!", "Conduis le camion de pompiers jusqu’au feu."]
    "Nee-Naw!": ["Pin-pon, pin-pon\_!", "Conduis l’ambulance jusqu’à l’hôpital."]
    "All Aboard!": ["En voiture\_!", "Conduis le train jusqu’à la plage."]
    "Special Delivery": ["Livraison express", "Conduis le camion de livraison jusqu’à la poste."]
    "Pizza Night": ["Ce soir, c’est pizza\_!", "Roule en scooter jusqu’à la pizza."]
    "Running on Empty": ["Vite, le plein\_!", "Aide la voiture à trouver la pompe à essence."]
    "Taxi, Please!": ["Hep, taxi\_!", "Conduis le taxi jusqu’au musée."]
    "Ding, Ding!": ["Ding, ding\_!", "Conduis le tramway jusqu’au cirque."]
    "The Lost Teddy": ["Le doudou perdu", "Aide la voiture de police à retrouver le nounours."]
    "To the Playground": ["Tous au parc\_!", "Roule à vélo jusqu’au toboggan."]
    "A Hot Day": ["Quelle chaleur\_!", "Aide le garçon à trouver la glace."]
    "First Place": ["Vive le champion\_!", "Pilote la voiture de course jusqu’à la coupe."]
    "Walkies!": ["En promenade\_!", "Emmène le caniche jusqu’à la fontaine du parc."]
    "Bricks Wanted": ["Brique par brique", "Conduis le camion jusqu’au tas de briques."]
    "A Letter for You": ["Une lettre pour toi", "Apporte la lettre à la bonne maison."]
    "Bedtime, Teddy!": ["Au lit, nounours\_!", "Aide la petite fille à retrouver son ours en peluche."]
    "The Birthday Cake": ["Le gâteau d’anniversaire", "Aide le cuisinier à atteindre le gâteau."]
    "Kitten Rescue": ["Au secours du chaton", "Aide le pompier à rejoindre le chaton."]
    "Time for Work": ["Au travail\_!", "Aide le maçon à trouver sa boîte à outils."]
    "Grandma’s Glasses": ["Les lunettes de Mamie", "Aide Mamie à retrouver ses lunettes."]
  tasks:
    balloon: "Trouve {count} ballons."
    letter: "Trouve {count} lettres."
    bird: "Trouve {count} oiseaux."
winter:
  stories:
    "A Nose for the Snowman": ["Où est mon nez\_?", "Aide le bonhomme de neige à trouver la carotte."]
    "Waddle Home": ["À petits pas sur la glace", "Conduis le manchot jusqu’à l’igloo."]
    "Polar Picnic": ["Pique-nique au pôle Nord", "Aide l’ours polaire à trouver le poisson."]
    "Whoosh!": ["Zou, ça glisse\_!", "Fais glisser la luge jusqu’à la maisonnette."]
    "Hot Chocolate": ["Un bon chocolat chaud", "Aide la fillette à trouver son chocolat chaud."]
    "The Lost Gloves": ["Les gants perdus", "Aide le garçon à retrouver ses gants."]
    "The Snow Express": ["Le train des neiges", "Conduis le train jusqu’à la montagne enneigée."]
    "Jingle, Jingle": ["Tinte, tinte, clochette\_!", "Conduis le cerf jusqu’à la clochette dorée."]
    "Santa’s Round": ["La tournée du père Noël", "Aide le père Noël à arriver jusqu’au sapin."]
    "Wrap Up Warm": ["Couvre-toi bien\_!", "Aide le lapin à trouver l’écharpe."]
    "Slip and Slide": ["Vive les glissades\_!", "Aide le phoque à glisser jusqu’au manchot."]
    "Where Did I Put It?": ["Mais où l’ai-je mis\_?", "Aide l’écureuil à déterrer le gland."]
    "A Surprise": ["Surprise\_!", "Conduis le chiot jusqu’au cadeau."]
    "Hats Off!": ["Chapeau\_!", "Aide le bonhomme de neige à retrouver son chapeau."]
    "A Light in the Dark": ["Une lumière dans la nuit", "Fais voler la chouette jusqu’à la bougie."]
    "On the Ice": ["Tous sur la glace\_!", "Aide le renard à trouver le patin à glace."]
  tasks:
    present: "Trouve {count} cadeaux."
    bell: "Trouve {count} clochettes."
    candle: "Trouve {count} bougies."
