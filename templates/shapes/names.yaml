# Released books depend on these outlines: add names, but never change one.
# A value is SVG path data, which is model-made, or an emoji of the bundled font.
geometric:
  circle: "M0 50A50 50 0 0 1 100 50A50 50 0 0 1 0 50Z"
  oval: "M0 50A40 50 0 0 1 80 50A40 50 0 0 1 0 50Z"
  ring: "M0 50A50 50 0 0 1 100 50A50 50 0 0 1 0 50ZM32 50A18 18 0 0 0 68 50A18 18 0 0 0 32 50Z"
  triangle: "M50 0L100 86.6H0Z"
  diamond: "M40 0L80 50L40 100L0 50Z"
  pentagon: "M50 0L97.6 34.5L79.4 90.5H20.6L2.4 34.5Z"
  hexagon: "M43.3 0L86.6 25V75L43.3 100L0 75V25Z"
  octagon: "M29.3 0H70.7L100 29.3V70.7L70.7 100H29.3L0 70.7V29.3Z"
  star: "M50 0L64.7 29.8L97.6 34.5L73.8 57.7L79.4 90.5L50 75L20.6 90.5L26.2 57.7L2.4 34.5L35.3 29.8Z"
  heart: "M50 92C30 76 0 54 0 28C0 11 12 0 27 0C38 0 46 6 50 16C54 6 62 0 73 0C88 0 100 11 100 28C100 54 70 76 50 92Z"
  cross: "M31 0H69V31H100V69H69V100H31V69H0V31H31Z"
  arrow: "M42 0L84 46H63V100H21V46H0Z"
  moon: "M58 1A50 50 0 1 0 96 69A39 39 0 0 1 58 1Z"
  shield: "M42 0C54 8 68 12 84 12C84 58 74 84 42 100C10 84 0 58 0 12C16 12 30 8 42 0Z"
animals:
  bat: 🦇
  bird: 🐦
  butterfly: "M50 16C46 16 44 20 45 27C38 10 20 0 7 1C-2 2-1 14 3 26C6 37 13 43 26 45C14 49 9 58 12 68C15 78 25 81 32 76C39 71 43 64 45 59C45 68 47 73 50 73C53 73 55 68 55 59C57 64 61 71 68 76C75 81 85 78 88 68C91 58 86 49 74 45C87 43 94 37 97 26C101 14 102 2 93 1C80 0 62 10 55 27C56 20 54 16 50 16Z"
  camel: 🐪
  cat: 🐈
  cat-face: 🐱
  chick: 🐤
  cow: 🐄
  dinosaur: 🦕
  dog: 🐕
  dolphin: 🐬
  dove: 🕊
  duck: 🦆
  elephant: 🐘
  fish: 🐟
  fox: 🦊
  giraffe: 🦒
  horse: 🐎
  kangaroo: 🦘
  mouse: 🐁
  owl: 🦉
  penguin: 🐧
  pig: 🐖
  rabbit: 🐇
  rhino: 🦏
  rooster: 🐓
  shark: 🦈
  squirrel: 🐿
  swan: 🦢
  t-rex: 🦖
  turtle: 🐢
  unicorn: 🦄
  whale: 🐳
vehicles:
  airplane: ✈
  bus: 🚌
  car: 🚗
  rocket: 🚀
  sailboat: ⛵
  ship: 🚢
  tractor: 🚜
  train: 🚂
  truck: 🚚
holidays:
  balloon: 🎈
  bell: 🔔
  bunny: 🐰
  cake: 🎂
  candle: 🕯
  candy: 🍬
  christmas-tree: 🎄
  clover: 🍀
  egg: 🥚
  ghost: "M0 40A40 40 0 0 1 80 40V100L66.7 88L53.3 100L40 88L26.7 100L13.3 88L0 100ZM19 38A7 10 0 0 0 33 38A7 10 0 0 0 19 38ZM47 38A7 10 0 0 0 61 38A7 10 0 0 0 47 38Z"
  pumpkin: 🎃
  shamrock: ☘
  snowman: ⛄
nature:
  cactus: 🌵
  cloud: ☁
  drop: 💧
  flame: 🔥
  leaf: 🍁
  lightning: ⚡
  mushroom: 🍄
  sun: ☀
  tree: 🌳
  tulip: 🌷
food:
  apple: 🍎
  carrot: 🥕
  cupcake: 🧁
  ice-cream: 🍦
  pear: 🍐
  pineapple: 🍍
things:
  anchor: ⚓
  bone: 🦴
  castle: 🏰
  crown: 👑
  guitar: 🎸
  house: 🏠
  jigsaw: 🧩
  key: 🔑
  t-shirt: 👕
  teddy-bear: 🧸
  trophy: 🏆
  umbrella: ☂
