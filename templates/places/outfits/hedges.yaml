# These also dress the walls of the grids that have walls, under a theme's `walls`.
hedge:
  colours: {top: "6cbb52", face: "3d8a42", lawn: "b5e08a"}
  seen: [level, above]
  edge: leafy
  sprigs: [leaves, curl, leaves]
  apart: 1.1
  landmarks: [fountain, gazebo, topiary]
  beds: [rose-bush, topiary]
  trees: [oak, poplar, blossom-tree, bush]
  litter: [tuft, tuft, daisies]
  refuses: fins
roses:
  like: hedge
  colours: {top: "4fa36b", face: "2f7355", way: "fdeee8", petal: "f58fb4 ffffff f7b8cf"}
  sprigs: [bloom, leaves, curl]
  trees: [blossom-tree, topiary, rose-bush]
beech:
  like: hedge
  colours: {top: "ee9b45", face: "b85c2e", lawn: "d9dc8a", leaf: "e8a03f d9703a c9b84a"}
  landmarks: [stump-house, gazebo]
  beds: [toadstool, bush]
  trees: [oak, fir, poplar]
maize:
  like: hedge
  colours: {top: "b5cc4a", face: "789c35", way: "fcebc4", lawn: "e8d98a"}
  joints: 0.4
  sprigs: cob
  apart: 0.85
  landmarks: [scarecrow, mill, haystack]
  beds: [sunflowers]
  trees: [sunflowers, maize, haystack]
straw:
  like: maize
  colours: {top: "f2cb5c", face: "c9963a", way: "fffbe8", lawn: "b5e08a"}
  edge: square
  joints: 1.8
  sprigs: wisp
  apart: 1
  trees: [apple-tree, oak, haystack]
fence:
  like: hedge
  colours: {top: "dfae70", face: "a06e42", way: "fbf6dc"}
  edge: square
  joints: 0.55
  sprigs: nail
  apart: 2
  landmarks: [hen-house, mill]
stone:
  like: hedge
  colours: {top: "c4bfc6", face: "8a8494", way: "fff6e0"}
  edge: square
  joints: 1.2
  sprigs: slab
  apart: 1.2
  landmarks: [fountain, round-tower]
bamboo:
  like: hedge
  colours: {top: "9ccf55", face: "5a9c3f", lawn: "c9e89a"}
  joints: 0.47
  sprigs: [cane, cane, leaves]
  apart: 0.8
  landmarks: [pyramid, round-hut]
  beds: [fronds]
  trees: [bamboo, palm, fronds]
ferns:
  like: bamboo
  colours: {top: "45b083", face: "287a62", petal: "f76f6f ffb84a"}
  joints: []
  sprigs: [leaves, curl, leaves, bloom]
  apart: 1.1
  landmarks: [crag, palm]
  trees: [palm, fronds, boulder]
coral:
  like: hedge
  colours: {top: "ff9585", face: "cc5062", way: "fffbe8", lawn: "9fe0e3"}
  palette: {land: "#7fd2e6"}
  seen: above
  sprigs: polyp
  landmarks: [shell-house, sea-fan]
  beds: [sponge, kelp]
  trees: [kelp, sea-fan, sponge]
  litter: [bubbles, ripple]
  refuses: []
kelp:
  like: coral
  colours: {top: "a58fe3", face: "6a55b0", way: "f3fdff"}
  palette: {land: "#6fc4c9"}
  sprigs: [polyp, curl]
snow:
  like: hedge
  colours: {top: "dcecfb", face: "3f8a70", way: "ffffff", lawn: "cfe6f8"}
  sprigs: curl
  apart: 2
  landmarks: [igloo, chalet]
  beds: [snow-fir]
  trees: [snow-fir, snow-fir, snowdrift]
  litter: drift
ice:
  like: snow
  colours: {top: "a5dcf7", face: "4f95d6"}
  edge: square
  joints: 1.5
  sprigs: glint
  landmarks: [ice-spire, igloo]
crystal:
  like: hedge
  colours: {top: "b9a2f5", face: "6f55c4", way: "f8f5ff", lawn: "cfcbe3", rock: "8d8aa8"}
  palette: {ground: craters, land: "#b9b6cf", far: "#8d8aa8"}
  edge: square
  joints: 0.9
  sprigs: [facet, glint]
  landmarks: [crystals, dome]
  beds: [crystals]
  trees: [crystals, crag, boulder]
  litter: [crater, pebbles]
  refuses: planets
glow:
  like: crystal
  colours: {top: "7fa3e0", face: "3d4f9e", lawn: "f0c4a3", rock: "b5654a"}
  palette: {land: "#e79a6b", far: "#c4623f"}
  joints: 2
  sprigs: lamp
  apart: 1.8
  landmarks: [mast, dome, pod]
force-field:
  like: glow
  colours: {top: "5fd6c4", face: "258a8f", lawn: "3a4294"}
  palette: {ground: space, land: "#2a3178"}
  seen: level
  refuses: []
  landmarks: [sputnik, pod]
  beds: twinkle
  trees: []
  litter: [twinkle, speck, speck]
  guests: [ufo 0.6, comet 0.5]
holly:
  like: snow
  colours: {top: "3fa36b", face: "256e4f"}
  sprigs: [berries, leaves, curl]
  apart: 1.1
  landmarks: [trimmed-fir, lit-house]
  beds: [street-lamp, snow-fir]
  trees: [trimmed-fir, snow-fir, snowdrift]
icing:
  like: snow
  colours: {top: "e0a464", face: "a8693a"}
  edge: square
  joints: 1.5
  sprigs: sprinkles
  apart: 1.2
  landmarks: [ginger-house, cake-house]
  beds: [gumdrops, sugar-cane]
  trees: [sugar-cane, sweet-tree, gumdrops]
brambles:
  like: hedge
  colours: {top: "9577c9", face: "5b4499", way: "f8f3e8", lawn: "b5c48a", bark: "7a5f66"}
  sprigs: [curl, leaves]
  landmarks: [crooked-house, dead-tree]
  beds: [old-stones, jack]
  trees: [dead-tree, old-stones, jack]
  litter: tuft
pumpkin-patch:
  like: maize
  colours: {top: "e8b54a", face: "b07a2e"}
  landmarks: [scarecrow, gourd-house]
  beds: [gourds, jack]
  trees: [gourds, maize, dead-tree]
  litter: tuft
spring:
  like: hedge
  colours: {top: "8fd166", face: "4f9e4f", petal: "ffd95a ffffff f7b8cf"}
  sprigs: [bloom, leaves]
  landmarks: [egg-house, gazebo]
  beds: [dyed-eggs, tulips]
  trees: [egg-tree, tulips, blossom-tree]
blossom:
  like: roses
  colours: {top: "f7a8c4", face: "c9608c", way: "fffaf0", petal: "ffffff ffe3ec"}
  landmarks: [gazebo, heart-house]
  beds: [sweetheart, rose-bush]
  trees: [heart-tree, rose-bush, topiary]
