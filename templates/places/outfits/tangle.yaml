kites:
  colours: {string: "2f3570", ground: "9fd67f"}
  setting: sky
  tied: kite
  hanging: cloud
  afloat: [butterfly 0.45, bee 0.4]
  trees: [oak, poplar, bush]
  beds: [bush, sunflowers]
  litter: [tuft, daisies]
  question: whose_kite
  holders: [girl, boy, grandpa, farmer, grandma]
balloons:
  like: kites
  tied: [round-balloon, heart-balloon]
  trees: [stall, oak, gazebo]
  beds: [rose-bush, bush]
  question: whose_balloon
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
  question: whose_puppy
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
  question: whose_flower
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
  question: whose_wool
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
  question: whose_boat
hoses:
  like: fishing
  colours: {string: "7a2a1f", field: "a8ebdf"}
  tied: buoy
  beds: [sponge, sea-fan]
  holders: [submarine, turtle, seal, mermaid, dolphin]
  question: whose_buoy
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
  question: whose_satellite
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
  question: whose_kite
space-balloons:
  like: tethers
  colours: {ground: "c9784f", rock: "b5654a"}
  palette: {land: "#e79a6b", far: "#7a3a35"}
  tied: round-balloon
  question: whose_balloon
