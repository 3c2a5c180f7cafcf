# Model-written translation: have a native speaker read it before you print.
castle:
  stories:
    "Home to the Castle": ["De vuelta al castillo", "Ayuda a la princesa a encontrar su castillo."]
    "The Dragon’s Gold": ["El oro del dragón", "Lleva al dragón hasta su tesoro."]
    "Abracadabra!": ["¡Abracadabra!", "Ayuda al mago a encontrar su varita."]
    "Over the Rainbow": ["Un camino de colores", "Lleva al unicornio hasta el arcoíris."]
    "The Missing Crown": ["¿Y mi corona?", "Ayuda al príncipe a encontrar su corona."]
    "The Frog Prince": ["El príncipe rana", "Ayuda a la rana a llegar saltando hasta la princesa."]
    "Make a Wish": ["Pide un deseo", "Vuela con el hada hasta el pozo de los deseos."]
    "Boo!": ["¡Buuu!", "Guía al fantasmita hasta la torre."]
    "The Secret Passage": ["El pasadizo secreto", "Ayuda al ratón a encontrar la llave antigua."]
    "Royal Post": ["El cartero del rey", "Ayuda al búho a entregar la carta."]
    "Swan Lake": ["El lago de los cisnes", "Ayuda al cisne a nadar hasta la fuente."]
    "The Lost Slipper": ["El zapatito perdido", "Ayuda a la princesa a encontrar su zapato."]
    "The Book of Spells": ["El libro de hechizos", "Lleva al gato negro hasta el libro mágico."]
    "Troll’s Supper": ["La cena del trol", "Ayuda al trol a encontrar la olla de guiso."]
    "Gallop Away!": ["¡Al galope!", "Galopa con el caballo hasta el escudo del caballero."]
    "The Royal Feast": ["El banquete real", "Ayuda al cocinero a llegar hasta el pastel."]
  tasks:
    gem: "Encuentra {count} piedras preciosas."
    key: "Encuentra {count} llaves."
    crown: "Encuentra {count} coronas."
dinosaurs:
  stories:
    "The Lost Egg": ["El huevo perdido", "Ayuda a mamá dinosaurio a encontrar su huevo."]
    "Roar!": ["¡Grrr, qué hambre!", "Lleva al tiranosaurio hambriento hasta su cena."]
    "Fern Feast": ["¡Qué rico helecho!", "Ayuda al estegosaurio a encontrar el helecho."]
    "Three Horns": ["Tres cuernos", "Lleva al tricerátops hasta la laguna."]
    "High Flyer": ["Por las nubes", "Vuela con el pterosaurio de vuelta a su nido."]
    "A Long Neck": ["¡Qué cuello tan largo!", "Ayuda al dinosaurio a llegar hasta la palmera."]
    "Rumble, Rumble": ["¡Cómo retumba!", "Lleva al tiranosaurio a ver el volcán."]
    "Come and Play!": ["¡Ven a jugar!", "Ayuda al tricerátops a encontrar al estegosaurio."]
    "Out of the Rain": ["¡Que llueve, que llueve!", "Lleva al estegosaurio hasta la cueva."]
    "Catch of the Day": ["La pesca del día", "Ayuda al pterosaurio a atrapar el pez."]
    "Dig It Up!": ["¡A excavar!", "Excava con la pala hasta el viejo hueso de dinosaurio."]
    "Happy Birthday, Rex!": ["¡Feliz cumpleaños, Rex!", "Ayuda al tiranosaurio a encontrar su pastel de cumpleaños."]
    "A Woolly Visitor": ["Un visitante lanudo", "Lleva al mamut hasta la montaña nevada."]
    "Berries for Breakfast": ["Moras para desayunar", "Ayuda al tricerátops a encontrar el arbusto de moras."]
    "Big and Small": ["Grande y pequeño", "Ayuda a la lagartija a visitar al gran dinosaurio."]
    "River Crossing": ["¡A cruzar el río!", "Ayuda al cocodrilo a nadar hasta la isla."]
  tasks:
    dinosaur-egg: "Encuentra {count} huevos de dinosaurio."
    bone: "Encuentra {count} huesos."
    shell: "Encuentra {count} caracolas."
farm:
  stories:
    "Home to the Barn": ["De vuelta al granero", "Lleva el tractor de vuelta al granero."]
    "The Lost Chick": ["¿Dónde está mamá?", "Ayuda al pollito a encontrar a mamá gallina."]
    "A Crunchy Carrot": ["Una zanahoria crujiente", "Lleva al conejo hasta la zanahoria."]
    "Time for a Swim": ["¡Al agua, patos!", "Ayuda al pato a llegar al estanque."]
    "Hay for Dinner": ["Heno para cenar", "Lleva a la vaca hambrienta hasta el heno."]
    "An Apple a Day": ["Una manzana al día", "Ayuda al caballo a llegar hasta la manzana roja."]
    "Good Dog!": ["¡Buen perrito!", "Enséñale al perro el camino a su casita."]
    "Say Cheese!": ["¡Huele a queso!", "Ayuda al ratón a seguir el rastro del queso."]
    "Sweet Corn": ["¡Qué rico maíz!", "Lleva al cerdito hasta el maíz."]
    "A Lucky Find": ["¡Qué suerte!", "Ayuda a la oveja a encontrar el trébol de cuatro hojas."]
    "Milk Time": ["¡Miau, tengo sed!", "Lleva al gato sediento hasta la leche."]
    "Busy Bee": ["La abeja trabajadora", "Vuela con la abeja hasta el girasol."]
    "Off to the Mill": ["Camino del molino", "Ayuda al burrito a llegar al molino."]
    "The Greedy Goat": ["La cabra glotona", "Ayuda a la cabra a encontrar la lechuga."]
    "Back to the Nest": ["De vuelta al nido", "Lleva a mamá gansa de vuelta a su nido."]
    "Pumpkin Day": ["¡Qué gran calabaza!", "Conduce la camioneta hasta la calabaza gigante."]
  tasks:
    ladybird: "Encuentra {count} mariquitas."
    egg: "Encuentra {count} huevos."
    apple: "Encuentra {count} manzanas."
forest:
  stories:
    "A Winter Store": ["Comida para el invierno", "Ayuda a la ardilla a encontrar la bellota."]
    "Sticky Paws": ["Patas pegajosas", "Lleva al oso hasta el tarro de miel."]
    "The Old Oak": ["El viejo roble", "Vuela con el búho de vuelta a su árbol."]
    "The Busy Beaver": ["El castor constructor", "Ayuda al castor a nadar hasta el tronco."]
    "Mushroom Hunt": ["¡A buscar setas!", "Lleva al erizo hasta la seta."]
    "A Cool Drink": ["Agua fresquita", "Enséñale al ciervo el camino al estanque."]
    "The Clever Fox": ["El zorro astuto", "Ayuda al zorro a encontrar las uvas."]
    "Badger’s Burrow": ["El túnel del tejón", "Ayuda al tejón a excavar hasta los arándanos."]
    "Bedtime for Bat": ["¡A dormir, murciélago!", "Vuela con el murciélago de vuelta a su cueva."]
    "Who’s at the Tent?": ["¿Quién anda ahí?", "Lleva al mapache curioso hasta la tienda de campaña."]
    "Gone Fishing": ["¡Vamos de pesca!", "Ayuda a la nutria a atrapar el pez."]
    "Wild Strawberries": ["Fresas del bosque", "Lleva al conejo hasta la fresa."]
    "Off to Grandma’s": ["A casa de la abuelita", "Ayuda a la niña a encontrar la casita del bosque."]
    "Howl at the Moon": ["Aullidos a la luna", "Lleva al lobo hasta la cima de la montaña."]
    "A Tiny Feast": ["Un pequeño banquete", "Ayuda al ratón a encontrar la castaña."]
    "Best Friends": ["Las mejores amigas", "Ayuda a la mofeta a visitar a la ardilla."]
  tasks:
    acorn: "Encuentra {count} bellotas."
    ladybird: "Encuentra {count} mariquitas."
    chestnut: "Encuentra {count} castañas."
garden:
  stories:
    "Flutter By": ["De flor en flor", "Vuela con la mariposa hasta el tulipán."]
    "Slow and Steady": ["Sin prisa, pero sin pausa", "Ayuda al caracol a llegar hasta la lechuga."]
    "Honey Time": ["La hora de la miel", "Guía a la abeja de vuelta a la colmena."]
    "Munch, Munch!": ["¡Ñam, ñam!", "Lleva a la oruga hasta la pera."]
    "Wiggly Worm": ["El gusanito bailarín", "Ayuda al gusanito a excavar hasta la manzana."]
    "A Thirsty Seedling": ["La plantita tiene sed", "Lleva la regadera hasta la plantita."]
    "The Picnic Thief": ["La hormiga golosa", "Ayuda a la hormiga a encontrar el trozo de pastel."]
    "Hop to It!": ["¡Salta, ranita!", "Ayuda a la rana a llegar al estanque."]
    "Berry Nice": ["¡Fresa, qué sorpresa!", "Lleva al erizo hasta la fresa."]
    "Home Sweet Nest": ["Nido, dulce nido", "Vuela con el pajarito de vuelta a su nido."]
    "A Spot of Shade": ["Un poquito de sombra", "Ayuda a la mariquita a llegar hasta la seta."]
    "Playful Kitten": ["El gatito juguetón", "Lleva al gatito hasta el ovillo de lana."]
    "Buried Treasure": ["El tesoro enterrado", "Ayuda al perro a desenterrar su hueso."]
    "Cherry Picking": ["Tiempo de cerezas", "Enséñale al mirlo dónde están las cerezas."]
    "The Flower Fairy": ["El hada de las flores", "Vuela con el hada hasta la rosa roja."]
    "A Juicy Treat": ["Una merienda jugosa", "Ayuda a la tortuga a encontrar la sandía."]
  tasks:
    ladybird: "Encuentra {count} mariquitas."
    snail: "Encuentra {count} caracoles."
    strawberry: "Encuentra {count} fresas."
jungle:
  stories:
    "Going Bananas": ["¡Qué monada!", "Ayuda al mono a encontrar el plátano."]
    "Bath Time": ["¡Hora del baño!", "Lleva al elefante hasta la laguna."]
    "Pretty Parrot": ["Lorito bonito", "Vuela con el loro hasta el mango."]
    "Tiger’s Nap": ["La siesta del tigre", "Ayuda al tigre a volver a su cueva."]
    "Snap, Snap!": ["¡Cuántos dientes!", "Ayuda a mamá cocodrilo a nadar hasta su huevo."]
    "A Tall Order": ["Comida en las alturas", "Lleva a la jirafa hasta el árbol alto."]
    "Hungry Hippo": ["El hipopótamo comilón", "Ayuda al hipopótamo a llegar hasta la sandía."]
    "King of the Jungle": ["El rey de la selva", "Ayuda al león a encontrar su corona."]
    "Slither Along": ["Zigzag, zigzag", "Guía a la serpiente hasta la roca calentita."]
    "The Coconut Hunt": ["Loco por el coco", "Lleva al gorila hasta el coco."]
    "No Hurry": ["No hay prisa", "Ayuda al perezoso dormilón a llegar hasta la palmera."]
    "On Safari": ["De safari", "Conduce el todoterreno hasta el campamento."]
    "Down the River": ["Río abajo", "Rema en la canoa hasta la cabaña."]
    "Spots and Stripes": ["Manchas y rayas", "Ayuda al leopardo a visitar a la cebra."]
    "A Lily Pad": ["Una flor en el agua", "Ayuda a la rana a llegar saltando hasta el nenúfar."]
    "Pineapple Party": ["La fiesta de la piña", "Lleva al rinoceronte hasta la piña."]
  tasks:
    butterfly: "Encuentra {count} mariposas."
    banana: "Encuentra {count} plátanos."
    beetle: "Encuentra {count} escarabajos."
ocean:
  stories:
    "Sunken Treasure": ["El tesoro hundido", "Ayuda al pulpo a encontrar el tesoro."]
    "Hide and Seek": ["¡A esconderse!", "Guía al pececito hasta el coral."]
    "A New Home": ["Una casa nueva", "Ayuda al cangrejo a encontrar una caracola."]
    "Play Ball!": ["¡A jugar a la pelota!", "Lleva a la foca hasta la pelota."]
    "Dive, Dive!": ["¡Al fondo del mar!", "Guía el submarino hasta el ancla perdida."]
    "Turtle Island": ["La isla de la tortuga", "Ayuda a la tortuga a nadar hasta la isla."]
    "A Sparkling Gem": ["¡Cómo brilla!", "Lleva a la sirena hasta la piedra preciosa."]
    "Whale Song": ["El canto de la ballena", "Ayuda a la ballenita a encontrar a su mamá."]
    "Race the Boat": ["Carrera entre las olas", "Ayuda al delfín a alcanzar el velero."]
    "Home to Port": ["A buen puerto", "Guía el barco hasta el faro."]
    "Star of the Sea": ["La estrella del mar", "Guía a la medusa hasta la estrella de mar."]
    "Shark’s Snack": ["La merienda del tiburón", "Ayuda al tiburón a encontrar la pizza."]
    "The Lost Crown": ["La corona perdida", "Lleva a la langosta hasta la corona de oro."]
    "Seaweed Salad": ["Ensalada de algas", "Ayuda al pez globo a llegar hasta las algas."]
    "The Secret Cave": ["La cueva secreta", "Guía al calamar hasta su cueva."]
    "Splash!": ["¡Qué chapuzón!", "Ayuda al pingüino a atrapar el pez."]
  tasks:
    starfish: "Encuentra {count} estrellas de mar."
    shell: "Encuentra {count} caracolas."
    shrimp: "Encuentra {count} camarones."
space:
  stories:
    "Blast Off!": ["¡Tres, dos, uno, cero!", "Pilota el cohete hasta el planeta de los anillos."]
    "A Walk in Space": ["Un paseo espacial", "Ayuda al astronauta a volver al cohete."]
    "Wait for Me!": ["¡Espérame!", "Lleva al extraterrestre hasta su platillo volador."]
    "Hello, Earth!": ["¡Hola, Tierra!", "Guía el platillo volador hasta la Tierra."]
    "Low Battery": ["Batería baja", "Ayuda al robot a encontrar una batería nueva."]
    "Moon Landing": ["Viaje a la Luna", "Lleva al astronauta hasta la Luna."]
    "Can You Hear Me?": ["¿Me oyes?", "Lleva el mensaje del satélite hasta la antena."]
    "Mission to Mars": ["Misión a Marte", "Pilota el cohete hasta el planeta rojo."]
    "A Fiery Tail": ["Una estela de fuego", "Guía el cometa hasta el Sol."]
    "Space Snack": ["Merienda espacial", "Ayuda al extraterrestre hambriento a encontrar la rosquilla."]
    "Stargazing": ["Mirando las estrellas", "Mira por el telescopio y busca la estrella más brillante."]
    "A Quick Repair": ["¡Manos a la obra!", "Lleva la llave inglesa hasta el satélite averiado."]
    "New Friends": ["Nuevos amigos", "Ayuda al astronauta a conocer al extraterrestre."]
    "The Blue Planet": ["El planeta azul", "Pilota el platillo volador hasta el planeta azul."]
    "Made of Cheese?": ["¿Será de queso?", "Ayuda al ratón espacial a llegar a la Luna."]
    "Plant the Flag": ["¡Planta la bandera!", "Ayuda al robot a encontrar la bandera."]
  tasks:
    battery: "Encuentra {count} pilas."
    gem: "Encuentra {count} piedras preciosas."
    cog: "Encuentra {count} engranajes."
town:
  stories:
    "Off to School": ["¡A la escuela!", "Conduce el autobús hasta la escuela."]
    "Fire, Fire!": ["¡Fuego, fuego!", "Lleva el camión de bomberos hasta el incendio."]
    "Nee-Naw!": ["¡Nino, nino!", "Conduce la ambulancia hasta el hospital."]
    "All Aboard!": ["¡Pasajeros al tren!", "Lleva el tren hasta la playa."]
    "Special Delivery": ["Entrega especial", "Conduce el camión de reparto hasta la oficina de correos."]
    "Pizza Night": ["Noche de pizza", "Ve en moto hasta la pizza."]
    "Running on Empty": ["¡Sin gasolina!", "Ayuda al coche a encontrar la gasolinera."]
    "Taxi, Please!": ["¡Taxi, por favor!", "Conduce el taxi hasta el museo."]
    "Ding, Ding!": ["¡Tilín, tilín!", "Lleva el tranvía hasta el circo."]
    "The Lost Teddy": ["El osito perdido", "Ayuda al coche de policía a encontrar el osito de peluche."]
    "To the Playground": ["¡Vamos al parque!", "Ve en bicicleta hasta el tobogán."]
    "A Hot Day": ["¡Qué calor!", "Ayuda al niño a encontrar el helado."]
    "First Place": ["El primer puesto", "Conduce el coche de carreras hasta el trofeo."]
    "Walkies!": ["¡De paseo!", "Lleva al caniche hasta la fuente del parque."]
    "Bricks Wanted": ["¡Faltan ladrillos!", "Conduce el camión hasta el montón de ladrillos."]
    "A Letter for You": ["Una carta para ti", "Lleva la carta a la casa correcta."]
    "Bedtime, Teddy!": ["¡A dormir, osito!", "Ayuda a la niña a encontrar su osito."]
    "The Birthday Cake": ["La tarta de cumpleaños", "Ayuda al cocinero a llegar a la tarta."]
    "Kitten Rescue": ["Al rescate del gatito", "Ayuda al bombero a llegar hasta el gatito."]
    "Time for Work": ["¡A trabajar!", "Ayuda al albañil a encontrar la caja de herramientas."]
    "Grandma’s Glasses": ["Las gafas de la abuela", "Ayuda a la abuela a encontrar sus gafas."]
  tasks:
    balloon: "Encuentra {count} globos."
    letter: "Encuentra {count} cartas."
    bird: "Encuentra {count} pajaritos."
winter:
  stories:
    "A Nose for the Snowman": ["¿Dónde está mi nariz?", "Ayuda al muñeco de nieve a encontrar la zanahoria."]
    "Waddle Home": ["Pasito a pasito", "Lleva al pingüino hasta el iglú."]
    "Polar Picnic": ["Pícnic polar", "Ayuda al oso polar a encontrar el pez."]
    "Whoosh!": ["¡Allá vamos!", "Baja en trineo hasta la casita."]
    "Hot Chocolate": ["Chocolate caliente", "Ayuda a la niña a encontrar su taza de chocolate."]
    "The Lost Gloves": ["Los guantes perdidos", "Ayuda al niño a encontrar sus guantes."]
    "The Snow Express": ["El expreso de la nieve", "Conduce el tren hasta la montaña nevada."]
    "Jingle, Jingle": ["¡Din, don, dan!", "Lleva al ciervo hasta la campana dorada."]
    "Santa’s Round": ["¡Ya viene Papá Noel!", "Ayuda a Papá Noel a llegar al árbol de Navidad."]
    "Wrap Up Warm": ["¡Abrígate bien!", "Ayuda al conejo a encontrar la bufanda."]
    "Slip and Slide": ["¡Cómo resbala!", "Ayuda a la foca a deslizarse hasta el pingüino."]
    "Where Did I Put It?": ["¿Dónde la guardé?", "Ayuda a la ardilla a desenterrar su bellota."]
    "A Surprise": ["¡Sorpresa!", "Lleva al perrito hasta el regalo."]
    "Hats Off!": ["¡Se voló el sombrero!", "Ayuda al muñeco de nieve a recuperar su sombrero."]
    "A Light in the Dark": ["Una luz en la noche", "Vuela con el búho hasta la vela."]
    "On the Ice": ["Sobre el hielo", "Ayuda al zorro a encontrar el patín de hielo."]
  tasks:
    present: "Encuentra {count} regalos."
    bell: "Encuentra {count} campanas."
    candle: "Encuentra {count} velas."
