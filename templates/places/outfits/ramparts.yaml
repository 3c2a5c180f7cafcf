# The first outfit of each place is the one that is drawn on plain paper.
castle:
  colours: {stone: "d3c6b4 c2bcc4 dbb99c b7bfb4"}
  masonry: courses
  merlon: merlon
  opening: glass
  ground: shore
  keep: [turret, turret]
  towers: [turret, round-tower]
  trees: [oak, fir, poplar, bush]
  litter: [tuft, tuft, daisies]
  afloat: [swan 0.55, duck 0.4]
  paving: flagstones
  refuses: [wheels, fins]
palace:
  like: castle
  colours: {stone: "f2c4cf dcc6ee f7d3b5 c9d3f2", way: "fffaf2", roof: "8a6fd1 e0679a"}
  ground: land
  trees: [blossom-tree, topiary, poplar, rose-bush]
brick:
  like: castle
  colours: {stone: "dd8f6e cf7f69 e3a276 c98a7a", way: "fdf1e0", roof: "6f7fa3"}
  merlon: []
  keep: [round-tower, turret]
  trees: [oak, poplar, rose-bush, apple-tree]
temple:
  like: castle
  colours: {stone: "b5bd8f c7b98a 9fb596 bfae86", way: "f8f3d2", water: "5fc7c0"}
  masonry: blocks
  merlon: []
  keep: pyramid
  towers: pyramid
  trees: [palm, fronds, palm, bush]
  afloat: [crocodile 0.7, lotus 0.35]
hay:
  like: castle
  colours: {stone: "edc255 e3b04a f0cd6e dba852", way: "fff6cf"}
  masonry: bales
  merlon: []
  opening: []
  ground: land
  keep: silo
  towers: [silo, red-barn]
  trees: [apple-tree, oak, haystack, sunflowers]
  paving: stubble
timber:
  like: castle
  colours: {stone: "b98452 a9764a c4935f ad7f5a", way: "fbe9c4"}
  masonry: planks
  merlon: post
  opening: []
  keep: lookout
  towers: lookout
  trees: [fir, oak, fir, reeds]
  afloat: [duck 0.42, goose 0.5]
  paving: []
ice:
  like: castle
  colours: {stone: "9fd3f2 b3c6f5 8fdbe8 a9d0f7", way: "ffffff", water: "3f86c6"}
  masonry: blocks
  merlon: spike
  opening: blue
  keep: ice-spire
  towers: ice-spire
  trees: [snow-fir, snow-fir, snowdrift]
  litter: drift
  afloat: [seal 0.55, orca 0.7]
snow-fort:
  like: ice
  colours: {stone: "b9b4c4 a9b0c4 c4b9b4 b0b9c4"}
  masonry: courses
  merlon: merlon
  opening: glow
  ground: land
  keep: turret
  towers: [turret, chalet]
sand:
  like: castle
  colours: {stone: "e8bd72 dfae66 edc886 e3b57a", way: "fff8de", water: "56c4e0"}
  palette: {ground: hills, land: "#f8e6b4", far: "#58b9e3"}
  masonry: bales
  merlon: merlon
  keep: sand-tower
  towers: sand-tower
  trees: [palm, boulder]
  litter: [ripple, pebbles]
  guests: [crab 0.42, starfish 0.36, bucket 0.42, shell 0.34]
  afloat: [sailboat 0.7, dolphin 0.65]
sunken:
  like: temple
  colours: {stone: "7fb8b5 86a9c4 8fbfa6 9aa9c9", way: "f2fbf2"}
  palette: {ground: hills, weather: underwater, sky: "#8fd6ec", far: "#5fb5d6", accent: "#17507f", land: "#e8d9a8"}
  masonry: courses
  ground: land
  keep: round-tower
  towers: round-tower
  trees: [kelp, sea-fan, sponge, kelp]
  litter: [ripple, pebbles]
  refuses: []
rock:
  like: castle
  colours: {stone: "d1936a c4805f dba878 b9857a", way: "fdeccb", rock: "b08a80 a1807d"}
  masonry: strata
  merlon: []
  keep: [volcano, crag]
  towers: [crag, volcano]
  trees: [palm, fronds, boulder]
  afloat: [crocodile 0.7, turtle 0.45]
station:
  like: castle
  colours: {stone: "8f9fd1 a493d1 7fb0c9 9aa3b8", way: "f3f6ff"}
  palette: {ground: space, land: "#2a3178", far: "#8f86d9"}
  masonry: blocks
  merlon: beacon
  opening: glow
  ground: void
  keep: mast
  towers: []
  trees: []
  litter: [twinkle, speck, speck]
  afloat: [satellite 0.7, blue-planet 0.7, comet 0.55, ufo 0.6]
  paving: []
moon-fort:
  like: station
  colours: {stone: "c98f7a b5839a d1a37f a98fb5", rock: "8d8aa8"}
  palette: {ground: craters, land: "#b9b6cf", far: "#8d8aa8"}
  ground: land
  towers: [mast, dome]
  trees: [crystals, boulder]
  litter: [crater, pebbles]
  afloat: []
  refuses: [wheels, fins, planets]
stockade:
  like: timber
  colours: {water: "5fc7c0"}
  trees: [palm, bamboo, fronds]
  afloat: [crocodile 0.7, turtle 0.45]
dry-stone:
  like: castle
  colours: {stone: "bdb8ae a9b0a8 c9bba3 b0aab5"}
  masonry: blocks
  merlon: []
  opening: []
  keep: [poplar, oak]
  towers: [mill, thatched-cottage]
barnyard:
  like: brick
  keep: [silo, red-barn]
  towers: [hen-house, red-barn]
gingerbread:
  like: castle
  colours: {stone: "d99a5b cf8a4f e0a86b c98f5f", way: "fffaf0", roof: "e2504a 3fa36b"}
  masonry: blocks
  merlon: gumdrop
  opening: glow
  ground: land
  keep: turret
  towers: [ginger-house, turret]
  trees: [sugar-cane, sweet-tree, snow-fir, gumdrops]
  litter: drift
north-pole:
  like: ice
  colours: {stone: "e0746b cf6560 e8887a d17070", roof: "3f9467", water: "6fb5e8"}
  masonry: courses
  merlon: merlon
  opening: glow
  keep: turret
  towers: [turret, lit-house]
  trees: [trimmed-fir, snow-fir, snow-fir, snowdrift]
haunted:
  like: castle
  colours: {stone: "a99cc4 9a94b8 b5a0c2 9fa3bf", way: "f6f1fb", roof: "5b4499 d9742e", water: "7fc79a", bark: "7a5f66"}
  opening: glow
  towers: [turret, crooked-house]
  trees: [dead-tree, gourds, old-stones, dead-tree]
  litter: tuft
  afloat: [frog 0.4]
tomb:
  like: temple
  colours: {stone: "dbb875 cfa668 e0c48a c9a880", bark: "7a5f66"}
  ground: land
  trees: [dead-tree, jack, boulder]
  litter: pebbles
chocolate:
  like: gingerbread
  colours: {stone: "b07f5c a17052 bd8c66 a87a63", roof: "f58fb4 8fd0f0 c29be8"}
  keep: egg-house
  towers: [egg-house, turret]
  trees: [egg-tree, tulips, dyed-eggs, blossom-tree]
  litter: [tuft, daisies]
sugar:
  like: palace
  colours: {stone: "f7b0c4 f2a0b8 f9c4c9 e8b0dc", roof: "e2504a c2458c"}
  merlon: gumdrop
  ground: shore
  towers: [turret, cake-house]
  trees: [heart-tree, rose-bush, sweet-tree]
