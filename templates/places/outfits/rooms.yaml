# Each of `rooms` lists the furniture of one sort of room, the most telling piece first.
house:
  colours:
    beam: "6a4a5a"
    siding: "f3dcb8"
    ladder: "dba055"
    boards: "e8c99a"
    wallpaper: "fde9b5 fbd3d6 cfe4fa d6efc6 e4d8f7 ffdfba c9efe9"
  stands: garden
  roofs: gables
  ornaments: chimney
  papers: [stripes, dado, plain]
  rooms:
    - bed night-lamp wardrobe
    - stove kitchen-sink fridge
    - sofa floor-lamp fireplace
    - bathtub washbasin towel
    - rocking-horse cot toy-blocks
    - dining-table jars wall-clock
    - bookcase armchair floor-lamp
    - piano pot-plant armchair
  oddments: [picture, curtained-window, wall-clock, pot-plant, curtained-window]
  trees: [oak, poplar]
  beds: [rose-bush, bush]
  litter: [tuft, daisies]
  refuses: [wheels, fins, wings, hooves, outdoors]
farmhouse:
  like: house
  colours: {roof: "edc763", siding: "ffffff", beam: "5e4030"}
  roofs: thatch
  trees: [apple-tree, oak]
  beds: sunflowers
barn:
  like: house
  colours: {beam: "7a2f28", siding: "d9534a", roof: "8a93a8", wallpaper: "fbe2b5 f8d3b0 fdf0c9 e6e8bf", boards: "f5dc94"}
  roofs: barn
  ornaments: weathervane
  papers: boards
  rooms:
    - hay-bales tools sacks
    - trough churns
    - nest-boxes sacks
    - wheelbarrow cartwheel tools
    - crates barrel jars
    - churns hay-bales
  oddments: [barn-window, lantern, barrel, tools]
  trees: [silo, oak]
  beds: [haystack, sunflowers]
  refuses: [wheels, fins, wings, outdoors]
castle:
  like: house
  colours: {beam: "4f4a66", siding: "c4bfcc", wallpaper: "e4dfee f3e4c6 d6e0f3 f3d9e0 dcebd6", boards: "d5cfd9"}
  roofs: battlements
  ornaments: [pennant, turret]
  papers: [bricks, bricks, plain]
  rooms:
    - throne banner chest
    - dining-table fireplace
    - bed chest
    - cauldron jars bookcase
    - chest banner bookcase
    - barrel sacks crates
  oddments: [arched-window, banner, arched-window, lantern]
  trees: [fir, poplar]
  refuses: [wheels, fins, wings, outdoors]
ship:
  like: house
  colours: {beam: "54331f", siding: "c98f55", hull: "a86a3f", roof: "d9604c", wallpaper: "fbe6c4 e0f0f5 fdf0d5 f8dcb5", water: "4aaee0"}
  palette: {ground: sea}
  stands: sea
  roofs: flat
  ornaments: sail
  papers: boards
  rooms:
    - hammock chest
    - barrel crates sacks
    - ships-wheel chart
    - stove dining-table
    - bunks life-ring
    - chest barrel chart
  oddments: [porthole, porthole, life-ring, lantern]
liner:
  like: ship
  colours: {beam: "23406f", siding: "ffffff", hull: "d9534a", roof: "4f9be0", wallpaper: "e0f0fa fdf0d0 dff5ec fbe3e0"}
  ornaments: [chimney, pennant]
  papers: [dado, plain]
  rooms: [bunks towel, sofa floor-lamp, dining-table piano, ships-wheel console, bathtub washbasin, stove fridge]
tree-house:
  like: house
  colours: {beam: "54331f", siding: "c98f55", roof: "d9a566", wallpaper: "fbe2b0 dcefb8 fdf0d0 f8d3b8 cdebdc"}
  stands: tree
  roofs: []
  papers: boards
  rooms:
    - hammock lantern
    - stump-table jars
    - leaf-bed night-lamp
    - bookcase armchair
    - rocking-horse toy-blocks
    - crates sacks barrel
  oddments: [barn-window, lantern, pot-plant, chart]
  trees: [fir]
  beds: [toadstool, fronds, bush]
jungle-house:
  like: tree-house
  colours: {leaf: "3fa36b"}
  trees: palm
  beds: [fronds, bamboo]
burrow:
  like: tree-house
  colours: {beam: "4a2f1f", earth: "b07f52", turf: "7cc25a", wallpaper: "f8dcb0 fbedc4 e3e6b8 fbd5c4 e8d9e8"}
  stands: earth
  papers: [plain, dado]
  rooms: [leaf-bed night-lamp, stump-table jars, sacks barrel jars, armchair fireplace, bathtub towel, cot toy-blocks]
  oddments: [lantern, picture, pot-plant]
  buried: [buried-stones, buried-stones, fossil]
  path: tunnel
cave:
  like: burrow
  colours: {beam: "453a4a", earth: "a08c94", wallpaper: "f3dcc9 e0d8ee f5e8c4 d5e8dc", boards: "dccfc4"}
  papers: plain
  rooms: [leaf-bed cave-painting, boulder fronds, crystals cave-painting, cauldron old-bone, stump-table fossil]
  oddments: [cave-painting, fossil, pot-plant]
  buried: [buried-stones, old-bone, fossil]
  refuses: [wheels, fins, wings, outdoors]
station:
  like: house
  colours: {beam: "2f3570", siding: "c9d3e8", roof: "ff8a5c", ladder: "9fb0d6", boards: "ccd5e8", wallpaper: "e0e8fb cff0ee e8dafa fde8cc"}
  palette: {ground: space, land: "#2a3178", far: "#8f86d9"}
  stands: space
  roofs: flat
  ornaments: [mast, solar-panels]
  papers: [dado, plain]
  rooms: [console air-tanks, bunks grow-tube, grow-tube air-tanks, dining-table fridge, console wall-clock, crates air-tanks]
  oddments: [porthole, porthole, air-tanks]
  litter: [twinkle, speck, speck]
  refuses: [wheels, fins, wings, outdoors, planets]
moon-house:
  like: station
  colours: {roof: "6fd0c4", siding: "f0e0f5", beam: "45306a"}
  palette: {ground: craters, land: "#b9b6cf", far: "#8d8aa8"}
  stands: garden
  ornaments: [dome, mast]
  trees: crag
  beds: [crystals, boulder]
  litter: crater
workshop:
  like: house
  colours: {beam: "5e2f28", siding: "c98f55", roof: "c94a45", wallpaper: "fdf0d0 fbdfdc dff0df fbe6c4"}
  snowy: yes
  papers: [boards, stripes]
  rooms: [workbench toy-blocks, presents rocking-horse, fireplace armchair, bunks night-lamp, sacks presents, stove jars]
  trees: snow-fir
  beds: [snowdrift, snow-fir]
  litter: drift
ice-castle:
  like: castle
  colours: {beam: "2f5a94", siding: "bfe3f7", wallpaper: "d5ebfb dfe0fa f3f9ff d5f3f0", boards: "cfe3f5"}
  ornaments: ice-spire
  trees: snow-fir
  beds: snowdrift
  litter: drift
wreck:
  like: ship
  colours: {siding: "8f9a80", roof: "7fa58f", beam: "2f4a4f", wallpaper: "d5f0ec cfe8f3 e0f3e3", boards: "e8dcb0"}
  palette: {ground: hills, weather: underwater, sky: "#8fd6ec", far: "#5fb5d6", accent: "#17507f", land: "#f0dfa8"}
  stands: garden
  ornaments: [kelp, sea-fan]
  oddments: [porthole, kelp, porthole, sponge]
  trees: kelp
  beds: [sea-fan, kelp]
  litter: ripple
  guests: [crab 0.4, starfish 0.34]
  refuses: [hulls, outdoors]
festive-house:
  like: house
  colours: {beam: "2f5a4a", siding: "fdf0d5", roof: "c94a45", wallpaper: "fde9b5 fbd9d6 dcefd6 fff3e0 d5e8f7"}
  snowy: yes
  rooms:
    - fireplace presents armchair
    - presents rocking-horse toy-blocks
    - bed night-lamp wardrobe
    - stove jars kitchen-sink
    - dining-table piano
    - sofa presents floor-lamp
  oddments: [garland, curtained-window, garland, wall-clock]
  trees: trimmed-fir
  beds: [snowdrift, sugar-cane]
  litter: drift
haunted:
  like: house
  colours: {beam: "3a2f55", siding: "a99cc4", roof: "5b4499", wallpaper: "e0d5f5 fbdcb5 d5ebcc ecd9ec d9dff2", bark: "7a5f66"}
  ornaments: [turret, chimney, weathervane]
  rooms: [cauldron jars bookcase, piano jack, bed wardrobe, armchair fireplace, chest crates, dining-table jack, bathtub towel]
  oddments: [hanging-web, arched-window, hanging-web, lantern, picture]
  trees: dead-tree
  beds: [gourds, old-stones]
  litter: tuft
crypt:
  like: burrow
  colours: {beam: "352a45", earth: "85739a", turf: "8fa86a", wallpaper: "e0d5f5 fbdcb5 d5ebcc d9dff2", bark: "7a5f66"}
  papers: [bricks, plain]
  rooms: [cauldron jars, chest old-bone, throne jack, barrel sacks, bookcase armchair]
  oddments: [hanging-web, lantern]
  buried: [old-bone, buried-stones]
  trees: dead-tree
  beds: [old-stones, jack]
egg-workshop:
  like: burrow
  colours: {wallpaper: "fde3ec fff3c4 d9f0fa e6dcf7 dff3d0"}
  rooms: [workbench dyed-eggs, nest-boxes sacks, dyed-eggs jars crates, leaf-bed night-lamp, wheelbarrow dyed-eggs, stove jars]
  trees: egg-tree
  beds: [tulips, dyed-eggs]
rose-cottage:
  like: house
  colours: {beam: "7a2f4f", siding: "fff0f0", roof: "e2607f", wallpaper: "fbd9e3 fff0d5 ecdcf7 fde3d9 dff0f0"}
  oddments: [heart-picture, curtained-window, heart-picture, pot-plant]
  trees: heart-tree
  beds: rose-bush
