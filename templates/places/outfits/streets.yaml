town:
  colours: {way: "e4e7ee", kerb: "f3ead8", marking: "ffffff"}
  seen: [level, above]
  markings: dashes
  roundabout: yes
  barriers: [roadblock, roadworks]
  houses: [townhouse, townhouse, gabled-house, cottage, shop, flats]
  landmarks: [clock-tower, fountain, gazebo]
  gaps: 0.25
  trees: [oak, poplar, bush, blossom-tree]
  litter: [tuft, tuft, daisies]
  guests: [dog 0.6, cat 0.5, slide 0.9, bicycle 0.65]
  afloat: [sailboat 0.8, duck 0.55]
  refuses: fins
canals:
  like: town
  colours: {way: "c4ebfb", kerb: "e8c9a8", marking: "ffffff", water: "4aa6dd"}
  palette: {land: "#ecd9b8"}
  markings: wavelet
  roundabout: []
  barriers: boom
  houses: [gabled-house, gabled-house, townhouse, shop]
  landmarks: [mill, clock-tower, fountain]
  gaps: 0.03
  trees: [topiary, oak]
  litter: []
  guests: [cat 0.5, bicycle 0.65]
  only: swimmers
  refuses: []
  river: none
  path: river
lanes:
  colours: {way: "fbedc6", kerb: "d9bc84", marking: "e9d19a"}
  seen: [above, level]
  markings: ruts
  barriers: [gate, bales, gate]
  houses: [red-barn, thatched-cottage, hen-house, cabbages, cabbages, haystack, silo, maize]
  landmarks: [mill, red-barn, scarecrow]
  gaps: 0.4
  trees: [apple-tree, oak, sunflowers, bush]
  litter: [tuft, tuft, daisies]
  afloat: [duck 0.55, goose 0.6]
  refuses: fins
village:
  like: lanes
  colours: {way: "f1ece6", kerb: "c9bfb4", marking: "ddd5cc"}
  markings: cobbles
  roundabout: yes
  barriers: [gate, bales]
  houses: [thatched-cottage, cottage, cottage, stall, timbered-house]
  landmarks: [mill, clock-tower, gazebo]
  gaps: 0.4
  trees: [oak, poplar, rose-bush]
market:
  like: village
  barriers: [gate, fallen-log]
  houses: [timbered-house, timbered-house, stall, turret, thatched-cottage]
  landmarks: [round-tower, fountain, mill]
  gaps: 0.3
snowy:
  like: lanes
  colours: {way: "ffffff", kerb: "a9c4e6", marking: "d5e4f7", water: "8fd0f0"}
  markings: footprints
  barriers: [fallen-log, roadblock, snowballs]
  houses: [chalet, snowy-house, chalet]
  landmarks: [chalet, igloo]
  gaps: 0.4
  trees: [snow-fir, snow-fir, snowdrift]
  litter: drift
  afloat: []
igloos:
  like: snowy
  barriers: snowballs
  houses: [igloo, igloo, iceberg]
  landmarks: [ice-spire, igloo]
  gaps: 0.45
toadstools:
  like: lanes
  colours: {roof: "e2584f f0913f b77ad1 d9a03f"}
  markings: footprints
  barriers: [fallen-log, rockfall]
  houses: [toadstool-house, toadstool-house, stump-house]
  landmarks: [toadstool-house, stump-house]
  gaps: 0.6
  trees: [fronds, bush, fir]
huts:
  like: lanes
  barriers: [fallen-log, rockfall]
  houses: [round-hut, stilt-hut, round-hut, stall]
  landmarks: [pyramid, lookout]
  gaps: 0.6
  trees: [palm, fronds, bamboo]
  afloat: [crocodile 0.8, canoe 0.8]
waterways:
  like: huts
  colours: {way: "c9f2ee", kerb: "e8d49a", marking: "ffffff", water: "45b5b8"}
  markings: wavelet
  barriers: fallen-log
  houses: [stilt-hut, stilt-hut, reeds]
  only: swimmers
  refuses: []
  river: none
  path: river
caves:
  like: huts
  colours: {rock: "c9a08a b5989a d1b08f"}
  markings: footprints
  houses: [cave-house, cave-house, crag, boulder]
  landmarks: [volcano, crag]
  trees: [palm, fronds]
  afloat: [crocodile 0.8]
seabed:
  like: lanes
  colours: {way: "fffbe8", kerb: "e0c48f", marking: "ecdcb0", water: "3f9fd6"}
  palette: {land: "#8fd6dc"}
  seen: above
  markings: wavelet
  barriers: [rockfall, boom]
  houses: [shell-house, shell-house, sponge, cave-house]
  landmarks: [shell-house, sand-tower]
  gaps: 0.3
  trees: [kelp, sea-fan]
  litter: [bubbles, ripple]
  afloat: []
  refuses: []
  river: none
moon-base:
  colours: {way: "f1f2fc", kerb: "8f9fd1", marking: "b3bce8", water: "6a5bd0", sand: "8d8aa8", rock: "8d8aa8", brick: "b9c4d6"}
  palette: {ground: craters, land: "#b9b6cf", far: "#8d8aa8"}
  seen: level
  markings: dashes
  roundabout: yes
  barriers: [force-field, rockfall]
  houses: [dome, pod, pod, solar-panels, mast]
  landmarks: [dome, mast]
  gaps: 0.25
  trees: [boulder, crystals]
  litter: [crater, pebbles]
  river: none
  refuses: planets
mars-base:
  like: moon-base
  colours: {way: "fff0e3", kerb: "c4623f", marking: "f0c4a3", water: "a8452e", sand: "c4623f", rock: "b5654a"}
  palette: {land: "#e79a6b", far: "#c4623f"}
  seen: [above, level]
  markings: ruts
star-lanes:
  like: moon-base
  colours: {kerb: "6a5bd0"}
  palette: {ground: space, land: "#2a3178"}
  refuses: []
  barriers: force-field
  houses: [sputnik, pod, solar-panels]
  landmarks: [sputnik, pod]
  gaps: 0.6
  trees: []
  litter: [twinkle, speck, speck]
  guests: [ufo 0.9, comet 0.8]
lit-village:
  like: snowy
  colours: {roof: "c94a45 3f8a70 6f7fa3"}
  houses: [lit-house, lit-house, chalet, snowy-house, stall]
  landmarks: [trimmed-fir, clock-tower]
  gaps: 0.3
  trees: [trimmed-fir, snow-fir, street-lamp]
sweet-village:
  like: snowy
  colours: {kerb: "e8a0a8", marking: "f7d0d5"}
  barriers: [snowballs, roadblock]
  houses: [ginger-house, ginger-house, cake-house]
  landmarks: [ginger-house, trimmed-fir]
  trees: [sugar-cane, sweet-tree, gumdrops]
spooky-town:
  like: village
  colours: {wall: "cbbde8 f5d0a0 b9d1b5 d9c4d9", roof: "5b4499 7a3f6b 4a5578", kerb: "a99cc4", bark: "7a5f66"}
  barriers: [gate, fallen-log]
  houses: [crooked-house, crooked-house, timbered-house, turret]
  landmarks: [clock-tower, crooked-house]
  trees: [dead-tree, jack, old-stones]
  litter: tuft
  afloat: [frog 0.45]
pumpkin-lanes:
  like: lanes
  colours: {leaf: "e8a03f d9703a 8fa84a"}
  houses: [gourd-house, gourd-house, haystack, maize, thatched-cottage]
  landmarks: [scarecrow, mill]
  trees: [gourds, dead-tree, oak]
  litter: tuft
egg-village:
  like: lanes
  houses: [egg-house, egg-house, hen-house, thatched-cottage]
  landmarks: [egg-house, mill, gazebo]
  trees: [egg-tree, tulips, blossom-tree, dyed-eggs]
heart-village:
  like: village
  colours: {wall: "fff0f0 fbd3de fde9c4 e8d9f7", roof: "e2504a c2458c e87fa8", kerb: "f0b0c4", way: "fff7f5"}
  houses: [heart-house, heart-house, cake-house, shop]
  landmarks: [gazebo, fountain, cake-house]
  trees: [heart-tree, rose-bush]
