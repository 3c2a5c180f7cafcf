# An outfit with no `view` stands on the landscape that the page's palette gives.
meadow:
  trees: [oak, oak, poplar, bush]
  cover: 0.5
  litter: [tuft, tuft, daisies]
  barriers: [fallen-log, gate, rockfall]
  sleepers: sleeping-fox
fields:
  like: meadow
  colours: {crop: "f3dd8b b5df7f dfb98a cfe48a 9fd182"}
  view: fields
  seen: [above, level]
  trees: [oak, apple-tree, haystack]
  cover: 0.3
  litter: []
  barriers: [gate, bales]
valley:
  like: meadow
  palette: {ground: mountains}
  view: valley
  path: track
  refuses: fins
  trees: [poplar, oak, fir, reeds]
  afloat: [duck 0.42, swan 0.5]
hillside:
  like: meadow
  colours: {slope: "cfe8a8 bfe097 aed98a 9fd182 8fc87a 82bf73", rock: "c9bfb4"}
  palette: {ground: mountains}
  view: hillside
  refuses: fins
  trees: [fir, fir, boulder]
  barriers: [rockfall, fallen-log]
coast:
  like: meadow
  view: coast
  seen: above
  refuses: fins
  afloat: [sailboat 0.6, whale 0.7, dolphin 0.55]
forest:
  like: meadow
  view: open
  seen: [above, level]
  trees: [fir, oak, fir, poplar]
  cover: 1
  barriers: [fallen-log]
orchard:
  like: forest
  trees: [apple-tree, blossom-tree]
  cover: 0.85
  barriers: [gate, bales]
park:
  like: meadow
  trees: [oak, blossom-tree, townhouse, shop]
  cover: 0.7
  barriers: [roadblock, roadworks]
  sleepers: []
harbour:
  like: park
  view: coast
  seen: above
  afloat: [sailboat 0.6, ferry 0.7, speedboat 0.55]
burrow:
  like: meadow
  colours: {earth: "b98556 a8744a 96684a 85604f", turf: "7cc25a"}
  view: burrow
  path: tunnel
  only: diggers
  refuses: outdoors
  trees: [fossil, old-bone, chest, boulder, barrel]
  litter: buried-stones
  barriers: rockfall
glade:
  like: meadow
  trees: [palm, palm, fronds]
  litter: tuft
  barriers: [fallen-log, rockfall]
  sleepers: []
rainforest:
  like: glade
  view: open
  seen: [above, level]
  trees: [palm, bamboo, fronds, oak]
  cover: 1
jungle-river:
  like: valley
  colours: {water: "4fbfc0"}
  palette: {ground: jungle}
  trees: [palm, fronds, reeds]
  sleepers: []
  barriers: fallen-log
  afloat: [crocodile 0.6, lotus 0.32]
lost-island:
  like: coast
  trees: [palm, fronds]
  sleepers: []
  barriers: [rockfall, fallen-log]
canyon:
  like: hillside
  colours: {slope: "f5dfa8 f0d199 e8c28a e0b380 d9a578 cf9670", rock: "c48568"}
  trees: [crag, palm, boulder]
  litter: pebbles
  sleepers: []
dig:
  like: burrow
  trees: [fossil, old-bone, crystals, boulder]
  sleepers: []
snowfield:
  like: meadow
  trees: [snow-fir, snow-fir, snowdrift]
  litter: drift
  barriers: [snowballs, fallen-log]
snowy-slope:
  like: snowfield
  colours: {slope: "f3f9ff e8f2fc dcebfa d1e4f7 c6dcf5 bbd5f2", rock: "9fb0cf"}
  palette: {ground: mountains}
  view: hillside
frozen-coast:
  like: snowfield
  colours: {water: "3f86c6", sand: "ffffff"}
  view: coast
  seen: above
  afloat: [orca 0.7, whale 0.7]
snowy-woods:
  like: snowfield
  view: open
  seen: above
  cover: 1
winter-burrow:
  like: burrow
  colours: {turf: "f7fbff"}
open-water:
  trees: []
  cover: 0
  litter: bubbles
  barriers: rockfall
reef:
  like: open-water
  palette: {land: "#9fe0dc"}
  view: open
  seen: above
  trees: [kelp, sea-fan, sponge]
  cover: 0.8
  litter: [bubbles, ripple]
trench:
  like: reef
  colours: {slope: "a8e3ea 8fd3e6 78c2e0 66b0d9 5a9fd1 528fc7", rock: "6f8fb5"}
  view: hillside
  seen: level
  cover: 0.5
sea-lanes:
  like: open-water
  colours: {turf: "a5d977", water: "4fb8e3"}
  view: isles
  seen: above
  path: current
  trees: [palm, palm, boulder]
  cover: 0.9
  litter: []
sea-cave:
  like: burrow
  colours: {earth: "8f9fbf 7f8fb5 737fa8 68709a", turf: "f6dfa4"}
  trees: [fossil, chest, crystals, barrel]
  sleepers: []
starfield:
  like: open-water
  colours: {rock: "8d8aa8"}
  litter: [speck, speck, twinkle]
moon-valley:
  like: starfield
  colours: {slope: "cfcce0 c4c0d9 b9b6cf ada9c7 a19cbd 9690b3", rock: "7d7899"}
  palette: {ground: craters, land: "#b9b6cf", far: "#8d8aa8"}
  view: hillside
  refuses: planets
  trees: [crystals, boulder, dome]
  cover: 0.4
  litter: [crater, pebbles]
red-plain:
  like: moon-valley
  colours: {rock: "b5654a"}
  palette: {land: "#e79a6b", far: "#c4623f"}
  view: open
  seen: above
  trees: [crag, boulder, pod]
moon-mine:
  like: sea-cave
  colours: {earth: "a19cbd 908aad 807a9e 706a8f", turf: "cfcce0"}
  palette: {ground: craters, land: "#b9b6cf", far: "#8d8aa8"}
  trees: [crystals, fossil, boulder]
  refuses: [outdoors, planets]
tree-farm:
  like: snowfield
  trees: [trimmed-fir, snow-fir, snow-fir, street-lamp]
  cover: 0.7
sweet-land:
  like: snowy-woods
  seen: [above, level]
  trees: [sugar-cane, sweet-tree, gumdrops, ginger-house]
  sleepers: []
churchyard:
  like: meadow
  colours: {bark: "7a5f66"}
  trees: [dead-tree, old-stones, jack, dead-tree]
  cover: 0.8
  litter: tuft
  barriers: [gate, fallen-log, rockfall]
dark-wood:
  like: churchyard
  view: open
  seen: [above, level]
  trees: [dead-tree, fir, toadstool, dead-tree]
  cover: 1
pumpkin-fields:
  like: fields
  colours: {crop: "e8c97a d9a866 c9b86a e0b890 b5b56a", bark: "7a5f66"}
  trees: [gourds, haystack, jack, dead-tree]
  cover: 0.7
haunted-hill:
  like: churchyard
  colours: {slope: "d9d0e8 cdc2e0 c2b5d9 b7a8d1 ac9cc9 a190c2", rock: "8a7fa3"}
  palette: {ground: mountains}
  view: hillside
  refuses: fins
catacombs:
  like: burrow
  colours: {earth: "9a86ad 8c789f 7f6b94 725f87", turf: "8fa86a"}
  trees: [old-bone, chest, cauldron, jack]
  sleepers: []
egg-hunt:
  like: meadow
  trees: [egg-tree, dyed-eggs, tulips, blossom-tree]
  cover: 0.8
tulip-fields:
  like: fields
  colours: {crop: "f9c4d8 b5df7f fbe89a d9c9f2 9fd182"}
  trees: [tulips, blossom-tree, tulips]
  cover: 0.6
heart-grove:
  like: meadow
  trees: [heart-tree, rose-bush, heart-tree, sweetheart]
  cover: 0.8
  litter: [tuft, little-heart]
rosy-hills:
  like: heart-grove
  colours: {slope: "fde3ec fbd5e3 f9c7da f7b9d1 f2abc9 eb9dc0", rock: "d9a8bf"}
  palette: {ground: hills}
  view: hillside
  refuses: fins
