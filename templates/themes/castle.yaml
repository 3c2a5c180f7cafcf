version: 1
summary: "Dragons, wizards and unicorns"
palettes:
  - {ground: mountains, texture: grass, sky: "#dfe3ff", far: "#a59be0", land: "#b6e19b", accent: "#7a35b8"}
  - {ground: hills, texture: grass, weather: sunset, sky: "#ffb88f", far: "#9a8f6a", land: "#d5d480", accent: "#8f2a3f"}
  - {ground: hills, texture: grass, sky: "#ffe3ef", far: "#9bd39a", land: "#c5eab0", accent: "#c72f77"}
  - {ground: hills, texture: grass, weather: rainbow, sky: "#c9ecfb", far: "#86c977", land: "#b0e08f", accent: "#6a3fb0"}
  - {ground: woods, texture: grass, sky: "#fff0c9", far: "#69ad78", land: "#b9dd8a", accent: "#b5401f"}
  - {ground: hills, texture: grass, weather: rain, sky: "#c4d1e0", far: "#6fa583", land: "#9fcf94", accent: "#1f4f8f"}
  - {ground: night, texture: grass, sky: "#2f2a6e", far: "#1f4a55", land: "#86b79a", accent: "#ffd95a"}
  - {ground: hills, texture: grass, weather: sun, sky: "#a8defa", far: "#7cc46e", land: "#c2e68a", accent: "#c2381f"}
  - {ground: mountains, texture: grass, sky: "#c9ecfb", far: "#86a9cf", land: "#a6dc96", accent: "#1f55ad"}
paths: [stones, track, stones]
walls: [stone, hedge]
places:
  ramparts: [castle, palace, brick, ice]
  streets: [market, village, canals, toadstools]
  rooms: [castle, tree-house, ship, cave]
  hedges: [roses, hedge, stone, beech]
  islands: [clouds, lilies, lava, marsh]
  tangle: [royal-kites, wool, fishing, balloons]
  trails: [meadow, forest, valley, hillside, coast, burrow]
landmarks:
  - {picture: castle, size: 1.25}
  - {picture: tower, size: 1.1}
  - {picture: tree, size: 1.05}
  - {picture: well, size: 0.8}
  - {picture: fountain, size: 0.9}
  - {picture: windmill, size: 1.05}
props:
  - {picture: horse, size: 0.7}
  - {picture: swan, size: 0.5}
  - {picture: owl, size: 0.38}
  - {picture: fairy, size: 0.48}
  - {picture: shield, size: 0.36}
  - {picture: tent, size: 0.62}
  - {picture: flag, size: 0.34}
  - {picture: rabbit, size: 0.36}
  - {picture: dove, size: 0.36}
plants:
  - {picture: rose, size: 0.32}
  - {picture: bush, size: 0.48}
  - {picture: mushroom, size: 0.28}
  - {picture: fir-tree, size: 0.62}
  - {picture: tulip, size: 0.26}
horizon:
  - {picture: castle, size: 0.68}
  - {picture: tower, size: 0.62}
  - {picture: fir-tree, size: 0.48}
  - {picture: tree, size: 0.48}
sky: [sun, dove]
tasks:
  - {picture: gem, text: "Find {count} gems.", also_in: [treasure, crown, princess, prince]}
  - {picture: key, text: "Find {count} keys.", also_in: [old-key]}
  - {picture: crown, text: "Find {count} crowns.", also_in: [princess, prince, treasure]}
collect: [gem, coin, crown]
avoid: [ghost, dragon-face]
stories:  # These, and the tasks, are model-written.
  - title: "Home to the Castle"
    text: "Help the princess find her castle."
    start: princess
    goal: castle
  - title: "The Dragon’s Gold"
    text: "Lead the dragon to its treasure."
    start: dragon
    goal: treasure
  - title: "Abracadabra!"
    text: "Help the wizard find his wand."
    start: wizard
    goal: wand
  - title: "Over the Rainbow"
    text: "Lead the unicorn to the rainbow."
    start: unicorn
    goal: rainbow
  - title: "The Missing Crown"
    text: "Help the prince find his crown."
    start: prince
    goal: crown
  - title: "The Frog Prince"
    text: "Help the frog hop to the princess."
    start: frog
    goal: princess
  - title: "Make a Wish"
    text: "Fly the fairy to the wishing well."
    start: fairy
    goal: well
  - title: "Boo!"
    text: "Guide the little ghost to the tower."
    start: ghost
    goal: tower
  - title: "The Secret Passage"
    text: "Help the mouse find the old key."
    start: mouse
    goal: old-key
    path: tunnel
  - title: "Royal Post"
    text: "Help the owl deliver the letter."
    start: owl
    goal: letter
  - title: "Swan Lake"
    text: "Help the swan glide to the fountain."
    start: swan
    goal: fountain
    path: river
  - title: "The Lost Slipper"
    text: "Help the princess find her shoe."
    start: princess
    goal: slipper
  - title: "The Book of Spells"
    text: "Lead the black cat to the magic book."
    start: black-cat
    goal: book
  - title: "Troll’s Supper"
    text: "Help the troll find the pot of stew."
    start: troll
    goal: stew
  - title: "Gallop Away!"
    text: "Ride the horse to the knight’s shield."
    start: horse
    goal: shield
  - title: "The Royal Feast"
    text: "Help the cook get to the cake."
    start: cook
    goal: cake
