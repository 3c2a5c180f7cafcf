# Model-written translation: have a native speaker read it before you print.
castle:
  stories:
    "Home to the Castle": ["De volta ao castelo", "Ajude a princesa a encontrar o castelo dela."]
    "The Dragon’s Gold": ["O ouro do dragão", "Leve o dragão até o tesouro dele."]
    "Abracadabra!": ["Abracadabra!", "Ajude o mago a encontrar a varinha mágica."]
    "Over the Rainbow": ["Além do arco-íris", "Leve o unicórnio até o arco-íris."]
    "The Missing Crown": ["A coroa sumiu!", "Ajude o príncipe a encontrar a coroa."]
    "The Frog Prince": ["O príncipe sapo", "Ajude o sapo a pular até a princesa."]
    "Make a Wish": ["Faça um pedido", "Voe com a fada até o poço dos desejos."]
    "Boo!": ["Buuu!", "Guie o fantasminha até a torre."]
    "The Secret Passage": ["A passagem secreta", "Ajude o ratinho a encontrar a chave antiga."]
    "Royal Post": ["Correio real", "Ajude a coruja a entregar a carta."]
    "Swan Lake": ["O lago dos cisnes", "Ajude o cisne a nadar até a fonte."]
    "The Lost Slipper": ["O sapatinho perdido", "Ajude a princesa a encontrar o sapatinho."]
    "The Book of Spells": ["O livro de feitiços", "Leve o gato preto até o livro mágico."]
    "Troll’s Supper": ["O jantar do ogro", "Ajude o ogro a encontrar a panela de ensopado."]
    "Gallop Away!": ["Pocotó, pocotó!", "Galope com o cavalo até o escudo do cavaleiro."]
    "The Royal Feast": ["O banquete real", "Ajude o cozinheiro a chegar ao bolo."]
  tasks:
    gem: "Encontre {count} pedras preciosas."
    key: "Encontre {count} chaves."
    crown: "Encontre {count} coroas."
dinosaurs:
  stories:
    "The Lost Egg": ["O ovo perdido", "Ajude a mamãe dinossauro a encontrar o ovo dela."]
    "Roar!": ["Grrr, que fome!", "Leve o tiranossauro faminto até o jantar dele."]
    "Fern Feast": ["Banquete de samambaia", "Ajude o estegossauro a encontrar a samambaia."]
    "Three Horns": ["Três chifres", "Leve o tricerátops até a lagoa."]
    "High Flyer": ["Voando alto", "Voe com o pterossauro de volta ao ninho."]
    "A Long Neck": ["Que pescoção!", "Ajude o dinossauro a chegar à palmeira."]
    "Rumble, Rumble": ["Que barulhão!", "Leve o tiranossauro para ver o vulcão."]
    "Come and Play!": ["Vamos brincar!", "Ajude o tricerátops a encontrar o estegossauro."]
    "Out of the Rain": ["Lá vem a chuva!", "Leve o estegossauro até a caverna."]
    "Catch of the Day": ["A pesca do dia", "Ajude o pterossauro a pegar o peixe."]
    "Dig It Up!": ["Vamos cavar!", "Cave com a pá até o velho osso de dinossauro."]
    "Happy Birthday, Rex!": ["Parabéns, Rex!", "Ajude o tiranossauro a encontrar o bolo de aniversário."]
    "A Woolly Visitor": ["Um visitante peludo", "Leve o mamute até a montanha nevada."]
    "Berries for Breakfast": ["Frutinhas de manhã", "Ajude o tricerátops a encontrar o arbusto de frutinhas."]
    "Big and Small": ["Grandão e pequenino", "Ajude a lagartixa a visitar o grande dinossauro."]
    "River Crossing": ["Atravessando o rio", "Ajude o crocodilo a nadar até a ilha."]
  tasks:
    dinosaur-egg: "Encontre {count} ovos de dinossauro."
    bone: "Encontre {count} ossos."
    shell: "Encontre {count} conchas."
farm:
  stories:
    "Home to the Barn": ["De volta ao celeiro", "Leve o trator de volta ao celeiro."]
    "The Lost Chick": ["Cadê a mamãe?", "Ajude o pintinho a encontrar a mamãe galinha."]
    "A Crunchy Carrot": ["Uma cenoura crocante", "Leve o coelho até a cenoura."]
    "Time for a Swim": ["Hora de nadar!", "Ajude o pato a chegar à lagoa."]
    "Hay for Dinner": ["Feno para o jantar", "Leve a vaquinha faminta até o feno."]
    "An Apple a Day": ["Uma maçã por dia", "Ajude o cavalo a chegar à maçã vermelha."]
    "Good Dog!": ["Au, au, cheguei!", "Mostre ao cachorro o caminho da casinha dele."]
    "Say Cheese!": ["Que cheirinho de queijo!", "Ajude o ratinho a farejar o queijo."]
    "Sweet Corn": ["Milho docinho", "Leve o porquinho até o milho."]
    "A Lucky Find": ["Que sorte!", "Ajude a ovelha a encontrar o trevo de quatro folhas."]
    "Milk Time": ["Miau, que sede!", "Leve o gato até o leite para matar a sede."]
    "Busy Bee": ["Zum, zum, zum!", "Voe com a abelha até o girassol."]
    "Off to the Mill": ["A caminho do moinho", "Ajude o burrinho a chegar ao moinho de vento."]
    "The Greedy Goat": ["A cabra gulosa", "Ajude a cabra a encontrar a alface."]
    "Back to the Nest": ["De volta ao ninho", "Leve a mamãe gansa de volta aos ovos dela."]
    "Pumpkin Day": ["Dia de abóbora", "Dirija a caminhonete até a abóbora gigante."]
  tasks:
    ladybird: "Encontre {count} joaninhas."
    egg: "Encontre {count} ovos."
    apple: "Encontre {count} maçãs."
forest:
  stories:
    "A Winter Store": ["Comida para o inverno", "Ajude o esquilo a encontrar a bolota."]
    "Sticky Paws": ["Patas lambuzadas", "Leve o urso até o pote de mel."]
    "The Old Oak": ["O velho carvalho", "Voe com a coruja de volta à árvore dela."]
    "The Busy Beaver": ["O castor construtor", "Ajude o castor a nadar até o tronco."]
    "Mushroom Hunt": ["Caça ao cogumelo", "Leve o ouriço até o cogumelo."]
    "A Cool Drink": ["Água fresquinha", "Mostre ao cervo o caminho da lagoa."]
    "The Clever Fox": ["A raposa esperta", "Ajude a raposa a encontrar as uvas."]
    "Badger’s Burrow": ["A toca do texugo", "Ajude o texugo a cavar até os mirtilos."]
    "Bedtime for Bat": ["Durma bem, morcego!", "Voe com o morcego de volta à caverna."]
    "Who’s at the Tent?": ["Quem está aí fora?", "Leve o guaxinim curioso até a barraca."]
    "Gone Fishing": ["Dia de pescaria", "Ajude a lontra a pegar o peixe."]
    "Wild Strawberries": ["Morangos do bosque", "Leve o coelho até o morango."]
    "Off to Grandma’s": ["Para a casa da vovó", "Ajude a menina a encontrar a casinha na floresta."]
    "Howl at the Moon": ["Uivando para a lua", "Leve o lobo até o alto da montanha."]
    "A Tiny Feast": ["Um pequeno banquete", "Ajude o ratinho a encontrar a castanha."]
    "Best Friends": ["Melhores amigos", "Ajude o gambá a visitar o esquilo."]
  tasks:
    acorn: "Encontre {count} bolotas."
    ladybird: "Encontre {count} joaninhas."
    chestnut: "Encontre {count} castanhas."
garden:
  stories:
    "Flutter By": ["De flor em flor", "Voe com a borboleta até a tulipa."]
    "Slow and Steady": ["Devagar se vai ao longe", "Ajude o caracol a chegar à alface."]
    "Honey Time": ["Hora do mel", "Guie a abelha de volta à colmeia."]
    "Munch, Munch!": ["Nham, nham!", "Leve a lagarta até a pera."]
    "Wiggly Worm": ["A minhoca dançarina", "Ajude a minhoca a cavar até a maçã."]
    "A Thirsty Seedling": ["A plantinha tem sede", "Leve o regador até a plantinha."]
    "The Picnic Thief": ["Formiga no piquenique", "Ajude a formiga a encontrar a fatia de bolo."]
    "Hop to It!": ["Pula, pula, sapinho!", "Ajude o sapo a chegar à lagoa."]
    "Berry Nice": ["Hum, que moranguinho!", "Leve o ouriço até o morango."]
    "Home Sweet Nest": ["Ninho, doce ninho", "Voe com o passarinho de volta ao ninho."]
    "A Spot of Shade": ["Uma sombrinha boa", "Ajude a joaninha a chegar ao cogumelo."]
    "Playful Kitten": ["O gatinho brincalhão", "Leve o gatinho até o novelo de lã."]
    "Buried Treasure": ["O tesouro enterrado", "Ajude o cachorro a desenterrar o osso."]
    "Cherry Picking": ["Tempo de cerejas", "Mostre ao melro onde estão as cerejas."]
    "The Flower Fairy": ["A fada das flores", "Voe com a fada até a rosa vermelha."]
    "A Juicy Treat": ["Um lanche suculento", "Ajude a tartaruga a encontrar a melancia."]
  tasks:
    ladybird: "Encontre {count} joaninhas."
    snail: "Encontre {count} caracóis."
    strawberry: "Encontre {count} morangos."
jungle:
  stories:
    "Going Bananas": ["Doido por banana", "Ajude o macaco a encontrar a banana."]
    "Bath Time": ["Hora do banho", "Leve o elefante até a lagoa."]
    "Pretty Parrot": ["Currupaco, papaco!", "Voe com o papagaio até a manga."]
    "Tiger’s Nap": ["A soneca do tigre", "Ajude o tigre a voltar para a caverna."]
    "Snap, Snap!": ["Nhac, nhac!", "Ajude a mamãe crocodilo a nadar até o ovo dela."]
    "A Tall Order": ["Almoço nas alturas", "Leve a girafa até a árvore alta."]
    "Hungry Hippo": ["O hipopótamo comilão", "Ajude o hipopótamo a chegar à melancia."]
    "King of the Jungle": ["O rei da selva", "Ajude o leão a encontrar a coroa dele."]
    "Slither Along": ["Zigue-zague", "Guie a serpente até a pedra quentinha."]
    "The Coconut Hunt": ["Caça ao coco", "Leve o gorila até o coco."]
    "No Hurry": ["Sem pressa", "Ajude a preguiça sonolenta a chegar à palmeira."]
    "On Safari": ["Aventura no safári", "Dirija o jipe até o acampamento."]
    "Down the River": ["Rio abaixo", "Reme a canoa até a cabana."]
    "Spots and Stripes": ["Manchas e listras", "Ajude o leopardo a visitar a zebra."]
    "A Lily Pad": ["Uma flor na água", "Ajude o sapo a pular até a vitória-régia."]
    "Pineapple Party": ["A festa do abacaxi", "Leve o rinoceronte até o abacaxi."]
  tasks:
    butterfly: "Encontre {count} borboletas."
    banana: "Encontre {count} bananas."
    beetle: "Encontre {count} besouros."
ocean:
  stories:
    "Sunken Treasure": ["Tesouro no fundo do mar", "Ajude o polvo a encontrar o tesouro."]
    "Hide and Seek": ["Esconde-esconde", "Guie o peixinho até o coral."]
    "A New Home": ["Casa nova", "Ajude o caranguejo a encontrar uma concha."]
    "Play Ball!": ["Vamos jogar bola!", "Leve a foca até a bola."]
    "Dive, Dive!": ["Hora de mergulhar!", "Pilote o submarino até a âncora perdida."]
    "Turtle Island": ["A ilha da tartaruga", "Ajude a tartaruga a nadar até a ilha."]
    "A Sparkling Gem": ["Como brilha!", "Leve a sereia até a pedra preciosa."]
    "Whale Song": ["O canto da baleia", "Ajude o filhote de baleia a encontrar a mamãe."]
    "Race the Boat": ["Corrida nas ondas", "Ajude o golfinho a alcançar o barco a vela."]
    "Home to Port": ["Porto seguro", "Guie o navio até o farol."]
    "Star of the Sea": ["Uma estrela no mar", "Guie a água-viva até a estrela-do-mar."]
    "Shark’s Snack": ["O lanche do tubarão", "Ajude o tubarão a encontrar a pizza."]
    "The Lost Crown": ["A coroa perdida", "Leve a lagosta até a coroa de ouro."]
    "Seaweed Salad": ["Salada de algas", "Ajude o baiacu a chegar às algas."]
    "The Secret Cave": ["A caverna secreta", "Guie a lula até a caverna dela."]
    "Splash!": ["Tchibum!", "Ajude o pinguim a pegar o peixe."]
  tasks:
    starfish: "Encontre {count} estrelas-do-mar."
    shell: "Encontre {count} conchas."
    shrimp: "Encontre {count} camarões."
space:
  stories:
    "Blast Off!": ["Três, dois, um, já!", "Pilote o foguete até o planeta dos anéis."]
    "A Walk in Space": ["Um passeio no espaço", "Ajude o astronauta a voltar ao foguete."]
    "Wait for Me!": ["Esperem por mim!", "Leve o extraterrestre até o disco voador."]
    "Hello, Earth!": ["Olá, Terra!", "Guie o disco voador até a Terra."]
    "Low Battery": ["Bateria fraca", "Ajude o robô a encontrar uma bateria nova."]
    "Moon Landing": ["Pouso na Lua", "Leve o astronauta até a Lua."]
    "Can You Hear Me?": ["Alô, está me ouvindo?", "Leve a mensagem do satélite até a antena."]
    "Mission to Mars": ["Missão a Marte", "Pilote o foguete até o planeta vermelho."]
    "A Fiery Tail": ["Uma cauda de fogo", "Guie o cometa até o Sol."]
    "Space Snack": ["Lanche espacial", "Ajude o extraterrestre faminto a encontrar o donut."]
    "Stargazing": ["De olho nas estrelas", "Olhe pelo telescópio e encontre a estrela mais brilhante."]
    "A Quick Repair": ["Conserto a jato", "Leve a chave inglesa até o satélite quebrado."]
    "New Friends": ["Novos amigos", "Ajude o astronauta a conhecer o extraterrestre."]
    "The Blue Planet": ["O planeta azul", "Pilote o disco voador até o planeta azul."]
    "Made of Cheese?": ["Será que é de queijo?", "Ajude o ratinho espacial a chegar à Lua."]
    "Plant the Flag": ["Finque a bandeira!", "Ajude o robô a encontrar a bandeira."]
  tasks:
    battery: "Encontre {count} pilhas."
    gem: "Encontre {count} pedras preciosas."
    cog: "Encontre {count} engrenagens."
town:
  stories:
    "Off to School": ["Vamos para a escola!", "Dirija o ônibus até a escola."]
    "Fire, Fire!": ["Fogo, fogo!", "Leve o caminhão dos bombeiros até o incêndio."]
    "Nee-Naw!": ["Uó, uó, uó!", "Dirija a ambulância até o hospital."]
    "All Aboard!": ["Piuí, todos a bordo!", "Leve o trem até a praia."]
    "Special Delivery": ["Entrega especial", "Dirija o caminhão de entregas até o correio."]
    "Pizza Night": ["Noite da pizza", "Pilote a moto até a pizza."]
    "Running on Empty": ["Tanque vazio", "Ajude o carro a encontrar o posto de gasolina."]
    "Taxi, Please!": ["Táxi, por favor!", "Dirija o táxi até o museu."]
    "Ding, Ding!": ["Tlim, tlim!", "Leve o bonde até o circo."]
    "The Lost Teddy": ["O ursinho perdido", "Ajude o carro da polícia a encontrar o ursinho de pelúcia."]
    "To the Playground": ["Vamos ao parquinho!", "Vá de bicicleta até o escorregador."]
    "A Hot Day": ["Que calor!", "Ajude o menino a encontrar o sorvete."]
    "First Place": ["Primeiro lugar", "Pilote o carro de corrida até o troféu."]
    "Walkies!": ["Hora do passeio!", "Leve o poodle até a fonte do parque."]
    "Bricks Wanted": ["Faltam tijolos!", "Dirija o caminhão até a pilha de tijolos."]
    "A Letter for You": ["Uma carta para você", "Leve a carta até a casa certa."]
    "Bedtime, Teddy!": ["Hora de dormir, ursinho!", "Ajude a menina a encontrar o ursinho dela."]
    "The Birthday Cake": ["O bolo de aniversário", "Ajude o cozinheiro a chegar ao bolo."]
    "Kitten Rescue": ["Resgate do gatinho", "Ajude o bombeiro a alcançar o gatinho."]
    "Time for Work": ["Mãos à obra!", "Ajude o pedreiro a encontrar a caixa de ferramentas."]
    "Grandma’s Glasses": ["Os óculos da vovó", "Ajude a vovó a encontrar os óculos dela."]
  tasks:
    balloon: "Encontre {count} balões."
    letter: "Encontre {count} cartas."
    bird: "Encontre {count} passarinhos."
winter:
  stories:
    "A Nose for the Snowman": ["Cadê o meu nariz?", "Ajude o boneco de neve a encontrar a cenoura."]
    "Waddle Home": ["De passinho em passinho", "Leve o pinguim até o iglu."]
    "Polar Picnic": ["Piquenique polar", "Ajude o urso-polar a encontrar o peixe."]
    "Whoosh!": ["Lá vamos nós!", "Desça de trenó até a casinha."]
    "Hot Chocolate": ["Chocolate quente", "Ajude a menina a encontrar o chocolate quentinho."]
    "The Lost Gloves": ["As luvas perdidas", "Ajude o menino a encontrar as luvas."]
    "The Snow Express": ["O expresso da neve", "Leve o trem até a montanha nevada."]
    "Jingle, Jingle": ["Bate o sino", "Leve o cervo até o sino dourado."]
    "Santa’s Round": ["Lá vem o Papai Noel!", "Ajude o Papai Noel a chegar à árvore de Natal."]
    "Wrap Up Warm": ["Brrr, que frio!", "Ajude o coelho a encontrar o cachecol."]
    "Slip and Slide": ["Como escorrega!", "Ajude a foca a deslizar até o pinguim."]
    "Where Did I Put It?": ["Onde foi que eu guardei?", "Ajude o esquilo a desenterrar a bolota."]
    "A Surprise": ["Surpresa!", "Leve o cachorrinho até o presente."]
    "Hats Off!": ["É de tirar o chapéu!", "Ajude o boneco de neve a recuperar o chapéu."]
    "A Light in the Dark": ["Uma luz no escuro", "Voe com a coruja até a vela."]
    "On the Ice": ["Patinando no gelo", "Ajude a raposa a encontrar o patim de gelo."]
  tasks:
    present: "Encontre {count} presentes."
    bell: "Encontre {count} sinos."
    candle: "Encontre {count} velas."
