version: 1
summary: "Dinosaurs, eggs and volcanoes"
palettes:
  - {ground: mountains, texture: grass, sky: "#ffe2b0", far: "#c98a6b", land: "#c3d97c", accent: "#c93f1d"}
  - {ground: mountains, texture: grass, weather: sunset, sky: "#ffb88f", far: "#9a8f6a", land: "#d5d480", accent: "#8f2a3f"}
  - {ground: jungle, texture: grass, sky: "#d2f0ee", far: "#4aa57a", land: "#a3d880", accent: "#7a3fb0"}
  - {ground: mountains, texture: grass, weather: rainbow, sky: "#c9ecfb", far: "#86c977", land: "#b0e08f", accent: "#6a3fb0"}
  - {ground: mountains, texture: pebbles, sky: "#ffd0b8", far: "#b0708a", land: "#ecc98a", accent: "#9c2f4f"}
  - {ground: mountains, texture: grass, weather: rain, sky: "#c4d1e0", far: "#6fa583", land: "#9fcf94", accent: "#1f4f8f"}
  - {ground: hills, texture: grass, sky: "#cfeaff", far: "#7cbf6a", land: "#c9e58a", accent: "#e2601a"}
  - {ground: mountains, texture: grass, weather: sun, sky: "#a8defa", far: "#7cc46e", land: "#c2e68a", accent: "#c2381f"}
  - {ground: night, texture: grass, weather: fair, sky: "#26336b", far: "#2f5a5f", land: "#6fa583", accent: "#ffd95a"}
paths: [track, stones, track]
walls: [stone, hedge]
places:
  ramparts: [rock, temple, stockade]
  streets: [caves, waterways, huts]
  rooms: [cave, jungle-house, burrow]
  hedges: [ferns, bamboo]
  islands: [lava, swamp, desert, mud]
  tangle: [dinosaur-balloons, dinosaur-kites, fishing]
  trails: [glade, canyon, jungle-river, lost-island, rainforest, dig]
landmarks:
  - {picture: volcano, size: 1.25}
  - {picture: palm-tree, size: 1.15}
  - {picture: cave, size: 0.95}
  - {picture: pond, size: 0.95}
  - {picture: dinosaur, size: 1.1}
props:
  - {picture: stegosaurus, size: 0.78}
  - {picture: triceratops, size: 0.78}
  - {picture: t-rex, size: 0.8}
  - {picture: pterosaur, size: 0.6}
  - {picture: lizard, size: 0.32}
  - {picture: turtle, size: 0.38}
  - {picture: rock, size: 0.42}
  - {picture: nest, size: 0.38}
plants:
  - {picture: fern, size: 0.52}
  - {picture: palm-tree, size: 0.72}
  - {picture: rock, size: 0.26}
  - {picture: herb, size: 0.3}
  - {picture: bush, size: 0.48}
horizon:
  - {picture: volcano, size: 0.68}
  - {picture: palm-tree, size: 0.55}
  - {picture: dinosaur, size: 0.55}
  - {picture: palm-tree, size: 0.42}
sky: [sun, pterosaur]
tasks:
  - {picture: dinosaur-egg, text: "Find {count} dinosaur eggs.", also_in: [nest]}
  - {picture: bone, text: "Find {count} bones.", also_in: [meat]}
  - {picture: shell, text: "Find {count} shells."}
collect: [dinosaur-egg, bone]
avoid: [flame, t-rex]
stories:  # These, and the tasks, are model-written.
  - title: "The Lost Egg"
    text: "Help the dinosaur find her egg."
    start: dinosaur
    goal: dinosaur-egg
  - title: "Roar!"
    text: "Lead the hungry T. rex to its dinner."
    start: t-rex
    goal: meat
  - title: "Fern Feast"
    text: "Help the stegosaurus find the fern."
    start: stegosaurus
    goal: fern
  - title: "Three Horns"
    text: "Lead the triceratops to the waterhole."
    start: triceratops
    goal: pond
  - title: "High Flyer"
    text: "Fly the pterosaur back to its nest."
    start: pterosaur
    goal: nest
  - title: "A Long Neck"
    text: "Help the dinosaur reach the palm tree."
    start: dinosaur
    goal: palm-tree
  - title: "Rumble, Rumble"
    text: "Take the T. rex to see the volcano."
    start: t-rex
    goal: volcano
  - title: "Come and Play!"
    text: "Help the triceratops find the stegosaurus."
    start: triceratops
    goal: stegosaurus
  - title: "Out of the Rain"
    text: "Lead the stegosaurus to the cave."
    start: stegosaurus
    goal: cave
  - title: "Catch of the Day"
    text: "Help the pterosaur catch the fish."
    start: pterosaur
    goal: fish
    path: river
  - title: "Dig It Up!"
    text: "Dig down to the old dinosaur bone."
    start: spade
    goal: bone
    path: tunnel
  - title: "Happy Birthday, Rex!"
    text: "Help the T. rex find its birthday cake."
    start: t-rex
    goal: cake
  - title: "A Woolly Visitor"
    text: "Lead the mammoth to the snowy mountain."
    start: mammoth
    goal: snowy-mountain
  - title: "Berries for Breakfast"
    text: "Help the triceratops find the berry bush."
    start: triceratops
    goal: bush
  - title: "Big and Small"
    text: "Help the little lizard visit the big dinosaur."
    start: lizard
    goal: dinosaur
  - title: "River Crossing"
    text: "Help the crocodile swim to the island."
    start: crocodile
    goal: island
    path: river
