desert:
  colours: {way: "fdf0c4", inland: "d9efa8 c4e89a fbe7ae", side: "d9b06a", deck: "ecc48c", water: "3fb5de", foam: "a5e6f5"}
  seen: [level, above]
  depth: 0.07
  corners: 0.2
  growth: [sprout, scallop]
  reefs: [boulder]
  afloat: [whale 0.95, sailboat 0.85, dolphin 0.7, turtle 0.5]
  refuses: fins
marsh:
  like: desert
  colours: {way: "d5eda0", inland: "e6f5bf c9e892 f3f0b5", side: "a37a4f", water: "58b0d6", foam: "a8dcf0"}
  growth: [sprout, daisies]
  reefs: [reeds, reeds, lily-leaf]
  afloat: [duck 0.55, goose 0.6, swan 0.65]
mud:
  like: marsh
  colours: {way: "cfe89a", inland: "e0f0b0 bfe38a f5e8a8", side: "6f9a45", water: "b5855a", foam: "cfa67c"}
  corners: 0.12
  depth: 0.1
  growth: [sprout, daisies]
  reefs: [reeds, boulder]
  afloat: [pig 0.7, boot 0.45, duck 0.5]
lilies:
  like: desert
  colours: {way: "bfe896", inland: "d5f2b0 b0e3a0 e0f0a8", side: "4f9e55", water: "3f9fb0", foam: "7fcbd1", petal: "f58fb4 ffffff"}
  shore: round
  depth: 0.03
  corners: 0.26
  growth: [water-lily]
  reefs: [reeds, lily-leaf]
  afloat: [fish 0.45, turtle 0.5, lotus 0.45]
swamp:
  like: marsh
  colours: {way: "f5e3b5", inland: "e3eda8", side: "8a6a45", water: "3f9c7d", foam: "7fc7a3"}
  reefs: [reeds, fronds, lily-leaf]
  afloat: [crocodile 0.85, hippo 0.85, flamingo 0.65]
floes:
  like: desert
  colours: {way: "ffffff", inland: "f3faff", side: "9fd3f2", water: "2a72b5", foam: "5fa3dc"}
  depth: 0.1
  corners: 0.05
  growth: [crack]
  reefs: [iceberg]
  afloat: [orca 0.9, whale 0.9, seal 0.6]
lava:
  like: desert
  colours: {way: "e8ded9", inland: "f3ece6", side: "7d6670", water: "f2682e", foam: "ffc247", rock: "6f5a66"}
  depth: 0.11
  corners: 0.06
  growth: [crack]
  reefs: [volcano, crag]
  afloat: []
  refuses: [fins, planets]
clouds:
  like: desert
  colours: {way: "ffffff", inland: "ffffff fff3f7 f3f9ff", side: "e3ecff", deck: "ffc9dc", water: "8fb8f2", foam: "b3d0fa"}
  seen: above
  shore: puffy
  depth: 0.04
  corners: 0.25
  growth: []
  reefs: []
  afloat: [dove 0.55, eagle 0.7, kite 0.6, balloon 0.5]
  sea: sky
asteroids:
  like: desert
  colours: {way: "e3dff0", inland: "efecf8 f5dcd5 d5e6f5", side: "8d84b5", deck: "bff0ff"}
  palette: {ground: space, land: "#2a3178", far: "#8f86d9"}
  seen: level
  sea: none
  depth: 0.11
  corners: 0.16
  growth: [dimple]
  reefs: []
  litter: [twinkle, speck, speck]
  afloat: [ufo 0.7, satellite 0.7, comet 0.6]
  refuses: planets
cocoa:
  like: desert
  colours: {way: "fffaf5", inland: "ffffff ffe9ef fff3d9", side: "f2b5c4", deck: "f5c98a", water: "a8734f", foam: "cf9f7a"}
  shore: round
  depth: 0.11
  corners: 0.22
  growth: []
  reefs: [gumdrops, sugar-cane]
  afloat: [biscuit 0.5, candy 0.45, doughnut 0.55]
slime:
  like: lava
  colours: {way: "ebe4f5", inland: "f3eefa", side: "7d6ca8", water: "7fc24a", foam: "c4ee7a", bark: "7a5f66"}
  reefs: [dead-tree, old-stones]
  afloat: [frog 0.5, pumpkin 0.5, bone 0.4]
bog:
  like: marsh
  colours: {way: "f0dfa8", inland: "f5e8bf e3dfa0", side: "8a6a45", water: "7560ad", foam: "a594d6", bark: "5f4a52"}
  growth: [sprout]
  reefs: [dead-tree, reeds]
  afloat: [ghost 0.6, frog 0.45, bat 0.5]
rosy-clouds:
  like: clouds
  colours: {side: "fbd9e8", deck: "ffe08a", water: "f5a3c0", foam: "f9c4d8"}
  afloat: [heart-balloon 0.6, dove 0.55, hot-air-balloon 0.8]
