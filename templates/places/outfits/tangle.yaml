kites:
  colours: {string: "2f3570", ground: "9fd67f"}
  setting: sky
  tied: kite
  hanging: cloud
  afloat: [butterfly 0.45, bee 0.4]
  trees: [oak, poplar, bush]
  beds: [bush, sunflowers]
  litter: [tuft, daisies]
  subject: kite
  holders: [girl, boy, grandpa, farmer, grandma]
balloons:
  like: kites
  tied: [round-balloon, heart-balloon]
  trees: [stall, oak, gazebo]
  beds: [rose-bush, bush]
  subject: balloon
snow-kites:
  like: kites
  colours: {ground: "f3f9ff"}
  afloat: [snowflake 0.35]
  trees: snow-fir
  beds: snowdrift
  litter: drift
  holders: [penguin, polar-bear, girl, snowman, boy]
leads:
  like: kites
  colours: {string: "8a2530", field: "c4e89a", ground: "f3e3bb", fur: "e0b070 ffffff b07a4f c9c4cf f0cf9a"}
  setting: lawn
  tied: puppy
  adrift: [tuft, daisies]
  hanging: [bush, rose-bush]
  afloat: [ball 0.35, bone 0.4]
  trees: []
  litter: pebbles
  subject: puppy
roots:
  like: kites
  colours: {string: "4a2c1a", field: "e3bf8f", ground: "c9996a"}
  setting: soil
  tied: tall-flower
  adrift: buried-stones
  hanging: [fossil, old-bone]
  afloat: [ant 0.35, beetle 0.35]
  trees: []
  beds: boulder
  litter: fossil
  subject: flower
  holders: [rabbit, mouse, worm, hedgehog, badger]
wool:
  like: kites
  colours: {string: "7a2350", field: "fbdcd0", ground: "e0b580"}
  setting: room
  tied: wool-ball
  seen: above
  hanging: []
  afloat: [clock 0.5]
  trees: []
  beds: []
  litter: []
  subject: wool
  holders: [cat, grandma, black-cat, mouse, boy]
fishing:
  like: kites
  colours: {string: "17304f", field: "9fdff2", ground: "f6dfa4"}
  setting: water
  tied: rowing-boat
  adrift: bubbles
  hanging: []
  afloat: [jellyfish 0.45, shrimp 0.38]
  trees: [kelp, boulder]
  beds: [kelp, sea-fan]
  litter: pebbles
  holders: [fish, tropical-fish, crab, pufferfish, octopus]
  subject: boat
hoses:
  like: fishing
  colours: {string: "7a2a1f", field: "a8ebdf"}
  tied: buoy
  beds: [sponge, sea-fan]
  holders: [submarine, turtle, seal, mermaid, dolphin]
  subject: buoy
tethers:
  like: kites
  colours: {ground: "9f9bbd", rock: "8d8aa8"}
  palette: {ground: craters, land: "#b9b6cf", far: "#55527a"}
  tied: sputnik
  adrift: speck
  hanging: []
  afloat: [comet 0.5, blue-planet 0.55]
  trees: [crystals, boulder]
  beds: boulder
  litter: crater
  holders: [astronaut, alien, robot, mouse, dog]
  subject: satellite
royal-kites:
  like: kites
  trees: [turret, oak]
  holders: [princess, wizard, prince, elf, cook]
woodland-kites:
  like: kites
  trees: fir
  beds: [toadstool, fronds]
  holders: [fox, bear, rabbit, squirrel, wolf]
jungle-balloons:
  like: balloons
  trees: palm
  beds: fronds
  holders: [monkey, lion, elephant, gorilla, frog]
dinosaur-balloons:
  like: jungle-balloons
  trees: [palm, volcano]
  holders: [t-rex, triceratops, dinosaur, stegosaurus]
dinosaur-kites:
  like: dinosaur-balloons
  tied: kite
  subject: kite
space-balloons:
  like: tethers
  colours: {ground: "c9784f", rock: "b5654a"}
  palette: {land: "#e79a6b", far: "#7a3a35"}
  tied: round-balloon
  subject: balloon
baubles:
  like: wool
  colours: {string: "8a1f2a", field: "d9eedc", cloth: "e2504a 4f9be0 3fa36b c29be8 f79a3e"}
  tied: tied-bauble
  afloat: [stocking 0.45, wreath 0.5]
  holders: [christmas-elf, girl, nutcracker, boy, cat]
  subject: bauble
ribbons:
  like: snow-kites
  colours: {string: "9a2030"}
  tied: tied-present
  trees: [trimmed-fir, snow-fir]
  holders: [santa, christmas-elf, snowman, polar-bear, penguin]
  subject: present
threads:
  like: wool
  colours: {string: "3a2f55", field: "e0d5f5", ground: "b59f8a", cloth: "9577c9 f79a3e 7fc24a e87fa8 6fb1e8"}
  tied: tied-spider
  afloat: [bat 0.45, cobweb 0.5]
  holders: [ghost, mummy, vampire, monster, skeleton]
  subject: spider
vines:
  like: leads
  colours: {string: "2f5a2a", field: "e3dc94", ground: "c9a06f"}
  tied: tied-pumpkin
  adrift: tuft
  hanging: [old-stones, haystack]
  afloat: [leaf 0.35, mushroom 0.35]
  holders: [scarecrow, wizard, black-cat, monster, girl]
  subject: pumpkin
egg-ribbons:
  like: leads
  colours: {string: "7a2f8f"}
  tied: tied-egg
  hanging: [tulips, bush]
  afloat: [butterfly 0.35, ladybird 0.3]
  holders: [easter-bunny, chick, sheep, girl, duck]
  subject: egg
hearts:
  like: balloons
  colours: {string: "7a2350", cloth: "e2504a f58fb4 c29be8 f7a37a e8609a"}
  tied: heart-balloon
  trees: [heart-tree, gazebo]
  afloat: [dove 0.45, butterfly 0.4]
  holders: [teddy-bear, girl, panda, boy, fox]
