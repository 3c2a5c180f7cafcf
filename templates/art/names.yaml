# The art library: each name with its emoji, or "drawn" for a model-made drawing. Further words help to find it.
# "right" marks one that faces right, "fixed" one that must not be mirrored, "rooted" one that can grow from the
# edge of a page, and "maze" one that makes a good illustration. "alive" marks one that comes in families, as animals do.
# After a change here, run tools/prepare_art.py.
animals:
  monkey-face: 🐵 maze
  monkey: 🐒 maze
  gorilla: 🦍
  dog-face: 🐶 maze
  dog: 🐕 puppy
  poodle: 🐩
  wolf: 🐺 maze
  fox: 🦊 maze
  raccoon: 🦝
  cat-face: 🐱 maze
  cat: 🐈 kitten maze
  black-cat: 🐈‍⬛
  lion: 🦁 maze
  tiger: 🐅
  leopard: 🐆
  horse-face: 🐴 maze
  moose: 🫎 maze
  donkey: 🫏
  horse: 🐎 pony
  unicorn: 🦄 maze
  zebra: 🦓
  deer: 🦌
  bison: 🦬
  cow-face: 🐮 maze
  ox: 🐂
  water-buffalo: 🐃
  cow: 🐄
  pig-face: 🐷 maze
  pig: 🐖 maze
  boar: 🐗
  ram: 🐏 maze
  sheep: 🐑 lamb ewe maze
  goat: 🐐
  camel: 🐪 maze
  two-hump-camel: 🐫
  llama: 🦙
  giraffe: 🦒
  elephant: 🐘 maze
  mammoth: 🦣 maze
  rhino: 🦏 rhinoceros maze
  hippo: 🦛 hippopotamus
  mouse-face: 🐭 maze
  mouse: 🐁
  rat: 🐀
  hamster: 🐹 maze
  bunny: 🐰 maze
  rabbit: 🐇 maze
  squirrel: 🐿 chipmunk maze
  beaver: 🦫
  hedgehog: 🦔
  bat: 🦇
  bear: 🐻 maze
  polar-bear: 🐻‍❄
  koala: 🐨 maze
  panda: 🐼
  sloth: 🦥
  otter: 🦦
  skunk: 🦨
  kangaroo: 🦘
  badger: 🦡
  paw-prints: 🐾
  frog: 🐸 maze
  crocodile: 🐊
  turtle: 🐢 maze
  lizard: 🦎
  snake: 🐍 maze
  dragon-face: 🐲
  dragon: 🐉
  dinosaur: 🦕 sauropod diplodocus maze
  t-rex: 🦖 maze
  stegosaurus: drawn maze
  triceratops: drawn maze
  pterosaur: drawn pterodactyl
  ankylosaurus: drawn
  plesiosaur: drawn
  baby-dinosaur: drawn
birds:
  turkey: 🦃
  hen-face: 🐔
  hen: drawn chicken maze
  rooster: 🐓 maze
  little-chick: 🐥
  hatching-chick: 🐣 maze
  chick: 🐤 maze
  bird: 🐦 maze
  penguin: 🐧 maze
  dove: 🕊
  eagle: 🦅
  duck: 🦆 maze
  swan: 🦢
  owl: 🦉 maze
  dodo: 🦤
  feather: 🪶
  flamingo: 🦩
  peacock: 🦚
  parrot: 🦜 maze
  blackbird: 🐦‍⬛
  goose: 🪿
  phoenix: 🐦‍🔥
  nest: 🪺
  empty-nest: 🪹
  robin: drawn
sea:
  whale: 🐳 maze
  blue-whale: 🐋
  dolphin: 🐬 maze
  orca: 🫍
  seal: 🦭
  fish: 🐟 maze
  tropical-fish: 🐠 maze
  pufferfish: 🐡
  shark: 🦈 maze
  octopus: 🐙 maze
  shell: 🐚 seashell
  coral: 🪸 rooted
  jellyfish: 🪼
  crab: 🦀 maze
  lobster: 🦞
  shrimp: 🦐
  squid: 🦑
  oyster: 🦪
  bubbles: 🫧
  wave: 🌊 maze
  starfish: drawn maze
  seahorse: drawn
bugs:
  snail: 🐌 maze
  butterfly: 🦋 maze
  caterpillar: 🐛 bug
  ant: 🐜
  bee: 🐝 honeybee maze
  beetle: 🪲
  ladybird: 🐞 ladybug maze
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
  hibiscus: 🌺 maze
  sunflower: 🌻 rooted maze
  flower: 🌼 daisy blossom
  tulip: 🌷 rooted maze
  seedling: 🌱
  fir-tree: 🌲 pine evergreen rooted maze
  tree: 🌳 oak rooted maze
  palm-tree: 🌴 rooted
  cactus: 🌵 rooted
  wheat: 🌾 rooted
  herb: 🌿
  shamrock: ☘
  clover: 🍀
  leaf: 🍁 maze
  autumn-leaves: 🍂
  green-leaves: 🍃
  mushroom: 🍄 rooted maze
  brown-mushroom: 🍄‍🟫
  bare-tree: 🪾
  log: 🪵 wood
  rock: 🪨 stone
  bush: drawn rooted
  fern: drawn rooted
  seaweed: drawn rooted
  snowy-tree: drawn rooted
  cherry-tree: drawn rooted
  daffodil: drawn rooted
  pine-cone: drawn
food:
  grapes: 🍇
  watermelon: 🍉 maze
  orange: 🍊 tangerine
  lemon: 🍋
  lime: 🍋‍🟩
  banana: 🍌
  pineapple: 🍍 maze
  mango: 🥭
  apple: 🍎 maze
  green-apple: 🍏
  pear: 🍐
  peach: 🍑
  cherries: 🍒 maze
  strawberry: 🍓 maze
  blueberries: 🫐
  kiwi: 🥝
  tomato: 🍅
  olive: 🫒
  coconut: 🥥
  avocado: 🥑 maze
  aubergine: 🍆 eggplant
  potato: 🥔
  carrot: 🥕 maze
  corn: 🌽 maze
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
  burger: 🍔 maze
  chips: 🍟 fries
  pizza: 🍕 maze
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
  sundae: 🍨 maze
  doughnut: 🍩
  biscuit: 🍪 cookie
  cake: 🎂
  cake-slice: 🍰
  cupcake: 🧁 maze
  pie: 🥧
  chocolate: 🍫
  candy: 🍬 sweet
  lollipop: 🍭
  pudding: 🍮
  honey: 🍯
  baby-bottle: 🍼
  milk: 🥛
  cocoa: ☕ cup mug
  teapot: 🫖 maze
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
  house: 🏠 maze
  office: 🏢
  post-office: 🏤
  hospital: 🏥
  shop: 🏪 fixed
  school: 🏫
  factory: 🏭
  pagoda: 🏯
  castle: 🏰 maze
  church: ⛪
  fountain: ⛲
  tent: ⛺
  carousel: 🎠
  slide: 🛝
  circus: 🎪
  bricks: 🧱
  map: 🗺 fixed
  compass: 🧭 fixed
  barn: drawn stable farm maze
  windmill: drawn
  fence: drawn
  hay: drawn straw bale
  pond: drawn
  kennel: drawn doghouse
  beehive: drawn
  igloo: drawn
  cave: drawn
  tower: drawn
  lighthouse: drawn maze
  well: drawn
  waterfall: drawn
  sandcastle: drawn
  shipwreck: drawn
  scarecrow: drawn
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
  car: 🚗 maze
  jeep: 🚙
  pickup: 🛻
  truck: 🚚
  lorry: 🚛 truck
  tractor: 🚜 maze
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
  submarine: drawn maze
  hot-air-balloon: drawn
space:
  earth: 🌍 globe world planet fixed maze
  satellite: 🛰
  rocket: 🚀 right maze
  ufo: 🛸 flying-saucer spaceship
  moon: 🌙
  full-moon: drawn
  moon-face: 🌛 maze
  saturn: 🪐 planet
  star: ⭐
  bright-star: 🌟
  comet: drawn
  sparkles: ✨
  alien-face: 👽
  alien: drawn martian maze
  space-monster: 👾
  robot: 🤖 maze
  astronaut: drawn
  telescope: 🔭
  radio-dish: 📡
  red-planet: drawn
  blue-planet: drawn
  asteroid: drawn
  jupiter: drawn
  rover: drawn
  space-station: drawn
  moon-base: drawn
  space-helmet: drawn
  crystal: drawn
weather:
  sun: ☀
  sun-face: 🌞 maze
  cloud: ☁
  sun-and-cloud: ⛅
  rain: 🌧
  snow: 🌨
  thunder: 🌩
  tornado: 🌪
  rainbow: 🌈 maze
  umbrella: ☂
  lightning: ⚡
  snowflake: ❄
  snowman: ⛄ maze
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
  ghost: 👻 maze alive
  troll: 🧌
  superhero: 🦸🏾
  knight: drawn
  young-girl: drawn
  young-boy: drawn
toys:
  pumpkin: 🎃 maze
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
  teddy-bear: 🧸 maze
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
  crown: 👑 maze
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
  dinosaur-footprint: drawn
  fossil: drawn ammonite
  wheelbarrow: drawn
  bottle: drawn message
  pearl: drawn
  birdhouse: drawn
christmas:
  sleigh: drawn
  reindeer: drawn alive
  christmas-elf: drawn alive
  angel: drawn
  stocking: drawn
  sack: drawn
  chimney: drawn
  bauble: drawn ornament
  wreath: drawn
  holly: drawn
  candy-cane: drawn
  gingerbread-man: drawn alive
  gingerbread-house: drawn
  christmas-pudding: drawn
  nutcracker: drawn
  snow-globe: drawn
halloween:
  witch: drawn
  witch-hat: drawn
  cauldron: drawn
  spell-book: drawn
  cobweb: drawn spiderweb
  haunted-house: drawn
  mummy: drawn
  skeleton: drawn alive
  vampire: drawn
  monster: drawn alive
  big-pumpkin: drawn
  treat-bucket: drawn
  toffee-apple: drawn
easter:
  easter-bunny: drawn
  painted-egg: drawn easter-egg
  striped-egg: drawn
  golden-egg: drawn
  egg-basket: drawn
  chocolate-bunny: drawn
  hot-cross-bun: drawn
valentine:
  love-letter: drawn
  lovebirds: drawn
  heart-balloon: drawn
  heart-biscuit: drawn
  chocolate-box: drawn
