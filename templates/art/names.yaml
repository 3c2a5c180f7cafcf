# The art library: each name with its emoji, or "drawn" for a drawing of our own. Further words help to find it.
# "right" marks one that faces right, "fixed" one that must not be mirrored, and "rooted" one that can grow from
# the edge of a page.
# After a change here, run tools/prepare_art.py.
animals:
  monkey-face: 🐵
  monkey: 🐒
  gorilla: 🦍
  dog-face: 🐶
  dog: 🐕 puppy
  poodle: 🐩
  wolf: 🐺
  fox: 🦊
  raccoon: 🦝
  cat-face: 🐱
  cat: 🐈 kitten
  black-cat: 🐈‍⬛
  lion: 🦁
  tiger: 🐅
  leopard: 🐆
  horse-face: 🐴
  moose: 🫎
  donkey: 🫏
  horse: 🐎 pony
  unicorn: 🦄
  zebra: 🦓
  deer: 🦌
  bison: 🦬
  cow-face: 🐮
  ox: 🐂
  water-buffalo: 🐃
  cow: 🐄
  pig-face: 🐷
  pig: 🐖
  boar: 🐗
  ram: 🐏
  sheep: 🐑 lamb ewe
  goat: 🐐
  camel: 🐪
  two-hump-camel: 🐫
  llama: 🦙
  giraffe: 🦒
  elephant: 🐘
  mammoth: 🦣
  rhino: 🦏 rhinoceros
  hippo: 🦛 hippopotamus
  mouse-face: 🐭
  mouse: 🐁
  rat: 🐀
  hamster: 🐹
  bunny: 🐰
  rabbit: 🐇
  squirrel: 🐿 chipmunk
  beaver: 🦫
  hedgehog: 🦔
  bat: 🦇
  bear: 🐻
  polar-bear: 🐻‍❄
  koala: 🐨
  panda: 🐼
  sloth: 🦥
  otter: 🦦
  skunk: 🦨
  kangaroo: 🦘
  badger: 🦡
  paw-prints: 🐾
  frog: 🐸
  crocodile: 🐊
  turtle: 🐢
  lizard: 🦎
  snake: 🐍
  dragon-face: 🐲
  dragon: 🐉
  dinosaur: 🦕 sauropod diplodocus
  t-rex: 🦖
  stegosaurus: drawn
  triceratops: drawn
  pterosaur: drawn pterodactyl
birds:
  turkey: 🦃
  hen-face: 🐔
  hen: drawn chicken
  rooster: 🐓
  little-chick: 🐥
  hatching-chick: 🐣
  chick: 🐤
  bird: 🐦
  penguin: 🐧
  dove: 🕊
  eagle: 🦅
  duck: 🦆
  swan: 🦢
  owl: 🦉
  dodo: 🦤
  feather: 🪶
  flamingo: 🦩
  peacock: 🦚
  parrot: 🦜
  blackbird: 🐦‍⬛
  goose: 🪿
  phoenix: 🐦‍🔥
  nest: 🪺
  empty-nest: 🪹
sea:
  whale: 🐳
  blue-whale: 🐋
  dolphin: 🐬
  orca: 🫍
  seal: 🦭
  fish: 🐟
  tropical-fish: 🐠
  pufferfish: 🐡
  shark: 🦈
  octopus: 🐙
  shell: 🐚 seashell
  coral: 🪸 rooted
  jellyfish: 🪼
  crab: 🦀
  lobster: 🦞
  shrimp: 🦐
  squid: 🦑
  oyster: 🦪
  bubbles: 🫧
  wave: 🌊
  starfish: drawn
bugs:
  snail: 🐌
  butterfly: 🦋
  caterpillar: 🐛 bug
  ant: 🐜
  bee: 🐝 honeybee
  beetle: 🪲
  ladybird: 🐞 ladybug
  grasshopper: 🦗 cricket
  spider: 🕷
  scorpion: 🦂
  fly: 🪰
  worm: 🪱
  microbe: 🦠
plants:
  bouquet: 💐
  cherry-blossom: 🌸
  lotus: 🪷
  rose: 🌹 rooted
  hibiscus: 🌺
  sunflower: 🌻 rooted
  flower: 🌼 daisy blossom
  tulip: 🌷 rooted
  seedling: 🌱
  fir-tree: 🌲 pine evergreen rooted
  tree: 🌳 oak rooted
  palm-tree: 🌴 rooted
  cactus: 🌵 rooted
  wheat: 🌾 rooted
  herb: 🌿
  shamrock: ☘
  clover: 🍀
  leaf: 🍁
  autumn-leaves: 🍂
  green-leaves: 🍃
  mushroom: 🍄 rooted
  brown-mushroom: 🍄‍🟫
  bare-tree: 🪾
  log: 🪵 wood
  rock: 🪨 stone
  bush: drawn rooted
  fern: drawn rooted
  seaweed: drawn rooted
  snowy-tree: drawn rooted
food:
  grapes: 🍇
  watermelon: 🍉
  orange: 🍊 tangerine
  lemon: 🍋
  lime: 🍋‍🟩
  banana: 🍌
  pineapple: 🍍
  mango: 🥭
  apple: 🍎
  green-apple: 🍏
  pear: 🍐
  peach: 🍑
  cherries: 🍒
  strawberry: 🍓
  blueberries: 🫐
  kiwi: 🥝
  tomato: 🍅
  olive: 🫒
  coconut: 🥥
  avocado: 🥑
  aubergine: 🍆 eggplant
  potato: 🥔
  carrot: 🥕
  corn: 🌽
  chilli: 🌶
  pepper: 🫑
  cucumber: 🥒
  lettuce: 🥬 cabbage
  broccoli: 🥦
  garlic: 🧄
  onion: 🧅
  peanuts: 🥜
  beans: 🫘
  chestnut: 🌰
  peas: 🫛
  bread: 🍞
  croissant: 🥐
  baguette: 🥖
  pretzel: 🥨
  bagel: 🥯
  pancakes: 🥞
  waffle: 🧇
  cheese: 🧀
  meat: 🍖
  drumstick: 🍗
  burger: 🍔
  chips: 🍟 fries
  pizza: 🍕
  hot-dog: 🌭
  sandwich: 🥪
  taco: 🌮
  egg: 🥚
  fried-egg: 🍳
  stew: 🍲
  bowl: 🥣
  salad: 🥗
  popcorn: 🍿
  rice-ball: 🍙
  noodles: 🍜
  sushi: 🍣
  ice-cream: 🍦
  sundae: 🍨
  doughnut: 🍩
  biscuit: 🍪 cookie
  cake: 🎂
  cake-slice: 🍰
  cupcake: 🧁
  pie: 🥧
  chocolate: 🍫
  candy: 🍬 sweet
  lollipop: 🍭
  pudding: 🍮
  honey: 🍯
  baby-bottle: 🍼
  milk: 🥛
  cocoa: ☕ cup mug
  teapot: 🫖
  juice: 🧃
  ice-cube: 🧊
  jar: 🫙
  vase: 🏺
places:
  snowy-mountain: 🏔
  mountain: ⛰
  volcano: 🌋
  camp: 🏕
  beach: 🏖
  island: 🏝
  stadium: 🏟
  museum: 🏛
  hut: 🛖
  houses: 🏘
  cottage: 🏡
  house: 🏠
  office: 🏢
  post-office: 🏤
  hospital: 🏥
  shop: 🏪 fixed
  school: 🏫
  factory: 🏭
  pagoda: 🏯
  castle: 🏰
  church: ⛪
  fountain: ⛲
  tent: ⛺
  carousel: 🎠
  slide: 🛝
  circus: 🎪
  bricks: 🧱
  map: 🗺 fixed
  compass: 🧭 fixed
  barn: drawn stable farm
  windmill: drawn
  fence: drawn
  hay: drawn straw bale
  pond: drawn
  kennel: drawn doghouse
  beehive: drawn
  igloo: drawn
  cave: drawn
  tower: drawn
  lighthouse: drawn
  well: drawn
vehicles:
  train: 🚂
  carriage: 🚃
  tram: 🚋
  bus: 🚌
  minibus: 🚐
  ambulance: 🚑
  fire-engine: 🚒
  police-car: 🚓
  taxi: 🚕
  car: 🚗
  jeep: 🚙
  pickup: 🛻
  truck: 🚚
  lorry: 🚛 truck
  tractor: 🚜
  racing-car: 🏎
  motorbike: 🏍
  moped: 🛵
  rickshaw: 🛺
  bicycle: 🚲
  scooter: 🛴
  skateboard: 🛹
  roller-skate: 🛼
  petrol-pump: ⛽
  wheel: 🛞
  traffic-light: 🚦
  roadworks: 🚧
  anchor: ⚓
  lifebuoy: 🛟
  sailboat: ⛵ boat
  canoe: 🛶
  speedboat: 🚤
  ship: 🛳
  ferry: ⛴
  motorboat: 🛥
  airplane: ✈ aeroplane plane right
  small-plane: 🛩 right
  helicopter: 🚁
  cable-car: 🚠
  submarine: drawn
space:
  earth: 🌍 globe world planet fixed
  satellite: 🛰
  rocket: 🚀 right
  ufo: 🛸 flying-saucer spaceship
  moon: 🌙
  full-moon: drawn
  moon-face: 🌛
  saturn: 🪐 planet
  star: ⭐
  bright-star: 🌟
  comet: drawn
  sparkles: ✨
  alien-face: 👽
  alien: drawn martian
  space-monster: 👾
  robot: 🤖
  astronaut: drawn
  telescope: 🔭
  radio-dish: 📡
  red-planet: drawn
  blue-planet: drawn
  asteroid: drawn
weather:
  sun: ☀
  sun-face: 🌞
  cloud: ☁
  sun-and-cloud: ⛅
  rain: 🌧
  snow: 🌨
  thunder: 🌩
  tornado: 🌪
  rainbow: 🌈
  umbrella: ☂
  lightning: ⚡
  snowflake: ❄
  snowman: ⛄
  flame: 🔥 fire
  drop: 💧
people:
  princess: 👸🏽
  prince: 🤴🏾
  wizard: 🧙🏻‍♂ magician
  fairy: 🧚🏽‍♀
  mermaid: 🧜🏽‍♀
  elf: 🧝🏻
  genie: 🧞
  farmer: 🧑🏻‍🌾
  santa: 🎅🏻 christmas
  firefighter: 🧑🏾‍🚒
  cook: 🧑🏽‍🍳
  police-officer: 👮🏽
  builder: 👷🏽
  girl: 👧🏽
  boy: 👦🏻
  grandma: 👵🏽
  grandpa: 👴🏽
  baby: 👶🏾
  ghost: 👻
  troll: 🧌
  superhero: 🦸🏾
toys:
  pumpkin: 🎃
  christmas-tree: 🎄
  balloon: 🎈
  party-popper: 🎉
  ribbon: 🎀
  present: 🎁 gift
  trophy: 🏆
  medal: 🏅
  ball: ⚽ football soccer
  baseball: ⚾
  basketball: 🏀
  volleyball: 🏐
  rugby-ball: 🏉
  frisbee: 🥏
  bowling: 🎳
  ice-skate: ⛸
  fishing-rod: 🎣
  snorkel: 🤿
  skis: 🎿
  sledge: 🛷 sled
  target: 🎯
  yo-yo: 🪀
  kite: 🪁
  crystal-ball: 🔮
  wand: 🪄
  dice: 🎲
  jigsaw: 🧩
  teddy-bear: 🧸
  palette: 🎨
  wool: 🧶 yarn
  trumpet: 🎺
  saxophone: 🎷
  guitar: 🎸
  violin: 🎻
  drum: 🥁
  maracas: 🪇
  harp: 🪉
  bell: 🔔
  heart: ❤
things:
  glasses: 👓
  t-shirt: 👕
  scarf: 🧣
  gloves: 🧤
  coat: 🧥
  socks: 🧦
  dress: 👗
  backpack: 🎒
  shoe: 👟
  boot: 🥾
  slipper: 👠
  crown: 👑
  sun-hat: 👒
  top-hat: 🎩
  cap: 🧢
  ring: 💍
  gem: 💎 diamond jewel
  battery: 🔋
  camera: 📷
  magnifier: 🔍
  candle: 🕯
  light-bulb: 💡
  torch: 🔦 flashlight
  lantern: 🏮
  book: 📖 fixed
  books: 📚
  scroll: 📜 fixed
  coin: 🪙
  treasure: 🪎 chest
  letter: ✉ envelope
  parcel: 📦 package
  mailbox: 📫
  postbox: 📮
  pencil: ✏
  paintbrush: 🖌
  crayon: 🖍
  scissors: ✂
  padlock: 🔒
  key: 🔑
  old-key: 🗝
  hammer: 🔨
  swords: ⚔
  bow: 🏹
  shield: 🛡
  spanner: 🔧 wrench
  cog: ⚙
  toolbox: 🧰
  magnet: 🧲
  ladder: 🪜
  spade: 🪏 shovel
  potion: 🧪
  microscope: 🔬
  bed: 🛏
  chair: 🪑
  bath: 🛁
  broom: 🧹
  basket: 🧺
  bucket: 🪣
  suitcase: 🧳
  clock: ⏰ fixed
  hourglass: ⌛
  bone: 🦴
  flag: 🚩
  footprints: 👣
  watering-can: drawn
  acorn: drawn
  dinosaur-egg: drawn
