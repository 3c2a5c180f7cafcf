version: 1
summary: "Flowers, bugs and vegetable beds"
palettes:
  - {ground: hills, texture: grass, sky: "#cdeefd", far: "#86cf7c", land: "#b7e495", accent: "#d1417a"}
  - {ground: hills, texture: grass, weather: sunset, sky: "#ffb88f", far: "#9a8f6a", land: "#d5d480", accent: "#8f2a3f"}
  - {ground: woods, texture: grass, sky: "#fff0c4", far: "#79bf72", land: "#c6e796", accent: "#e0662b"}
  - {ground: hills, texture: grass, weather: rainbow, sky: "#c9ecfb", far: "#86c977", land: "#b0e08f", accent: "#6a3fb0"}
  - {ground: fields, texture: pebbles, sky: "#e3f4ff", far: "#a5d47a", land: "#d9ecab", accent: "#7a4cc0"}
  - {ground: hills, texture: grass, weather: rain, sky: "#c4d1e0", far: "#6fa583", land: "#9fcf94", accent: "#1f4f8f"}
  - {ground: hills, texture: grass, sky: "#ffe0ea", far: "#8fd0a0", land: "#b9e8b4", accent: "#c23a6b"}
  - {ground: hills, texture: grass, weather: sun, sky: "#a8defa", far: "#7cc46e", land: "#c2e68a", accent: "#c2381f"}
  - {ground: night, texture: grass, sky: "#2c3a75", far: "#3f7a6a", land: "#7fbd8b", accent: "#ffd95a"}
  - {ground: woods, texture: grass, weather: fair, sky: "#fbe6c9", far: "#d98e45", land: "#e3d184", accent: "#9a3a1f",
     leaves: "#e8933a"}
paths: [track, stones, track]
walls: [hedge, fence]
places:
  ramparts: [brick, palace, timber, hay]
  streets: [toadstools, village, canals, town]
  rooms: [burrow, house, tree-house, farmhouse]
  hedges: [hedge, roses, beech, fence, stone]
  islands: [lilies, marsh, clouds, mud]
  tangle: [roots, balloons, wool, kites, fishing, leads]
  trails: [meadow, orchard, burrow, valley, fields, coast]
landmarks:
  - {picture: cottage, size: 1.1}
  - {picture: tree, size: 1.1}
  - {picture: fountain, size: 0.95}
  - {picture: pond, size: 1}
  - {picture: well, size: 0.8}
  - {picture: beehive, size: 0.7}
  - {picture: bush, size: 0.75}
props:
  - {picture: watering-can, size: 0.5}
  - {picture: hedgehog, size: 0.45}
  - {picture: bird, size: 0.38}
  - {picture: rabbit, size: 0.48}
  - {picture: butterfly, size: 0.36}
  - {picture: bee, size: 0.28}
  - {picture: caterpillar, size: 0.3}
  - {picture: fence, size: 0.6}
  - {picture: basket, size: 0.42}
  - {picture: cat, size: 0.52}
plants:
  - {picture: tulip, size: 0.36}
  - {picture: sunflower, size: 0.5}
  - {picture: rose, size: 0.34}
  - {picture: flower, size: 0.28}
  - {picture: bush, size: 0.55}
  - {picture: mushroom, size: 0.28}
  - {picture: seedling, size: 0.26}
  - {picture: cherry-blossom, size: 0.26}
horizon:
  - {picture: tree, size: 0.55}
  - {picture: cottage, size: 0.55}
  - {picture: bush, size: 0.32}
  - {picture: fence, size: 0.32}
sky: [sun-face, butterfly]
tasks:
  - {picture: ladybird, text: "Find {count} ladybirds."}
  - {picture: snail, text: "Find {count} snails."}
  - {picture: strawberry, text: "Find {count} strawberries.", also_in: [cake-slice]}
collect: [strawberry, cherries]
avoid: [spider, cat-face]
stories:  # These, and the tasks, are model-written.
  - title: "Flutter By"
    text: "Fly the butterfly to the tulip."
    start: butterfly
    goal: tulip
  - title: "Slow and Steady"
    text: "Help the snail reach the lettuce."
    start: snail
    goal: lettuce
  - title: "Honey Time"
    text: "Guide the bee home to the hive."
    start: bee
    goal: beehive
  - title: "Munch, Munch!"
    text: "Lead the caterpillar to the pear."
    start: caterpillar
    goal: pear
  - title: "Wiggly Worm"
    text: "Help the worm dig its way to the apple."
    start: worm
    goal: apple
    path: tunnel
  - title: "A Thirsty Seedling"
    text: "Take the watering can to the seedling."
    start: watering-can
    goal: seedling
  - title: "The Picnic Thief"
    text: "Help the ant find the slice of cake."
    start: ant
    goal: cake-slice
  - title: "Hop to It!"
    text: "Help the frog get to the pond."
    start: frog
    goal: pond
    path: river
  - title: "Berry Nice"
    text: "Lead the hedgehog to the strawberry."
    start: hedgehog
    goal: strawberry
  - title: "Home Sweet Nest"
    text: "Fly the bird back to its nest."
    start: bird
    goal: nest
  - title: "A Spot of Shade"
    text: "Help the ladybird reach the mushroom."
    start: ladybird
    goal: mushroom
  - title: "Playful Kitten"
    text: "Lead the kitten to the ball of wool."
    start: cat
    goal: wool
  - title: "Buried Treasure"
    text: "Help the dog dig up its bone."
    start: dog
    goal: bone
    path: tunnel
  - title: "Cherry Picking"
    text: "Show the blackbird where the cherries are."
    start: blackbird
    goal: cherries
  - title: "The Flower Fairy"
    text: "Fly the fairy to the red rose."
    start: fairy
    goal: rose
  - title: "A Juicy Treat"
    text: "Help the tortoise find the watermelon."
    start: turtle
    goal: watermelon
