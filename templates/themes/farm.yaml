version: 1
summary: "Barns, fields and farm animals"
palettes:
  - {ground: fields, texture: grass, sky: "#bfe7fb", far: "#8fcb6a", land: "#b5df7f", accent: "#d8432f"}
  - {ground: hills, texture: grass, weather: sunset, sky: "#ffb88f", far: "#9a8f6a", land: "#d5d480", accent: "#8f2a3f"}
  - {ground: hills, texture: grass, sky: "#ffe9b8", far: "#b9cf62", land: "#cfe48a", accent: "#c4571a"}
  - {ground: hills, texture: grass, weather: rainbow, sky: "#c9ecfb", far: "#86c977", land: "#b0e08f", accent: "#6a3fb0"}
  - {ground: fields, texture: grass, sky: "#d5f0f5", far: "#e9c85f", land: "#f3dd8b", accent: "#b8452c"}
  - {ground: hills, texture: grass, weather: rain, sky: "#c4d1e0", far: "#6fa583", land: "#9fcf94", accent: "#1f4f8f"}
  - {ground: hills, texture: grass, sky: "#cdeafe", far: "#6fbf7a", land: "#9fd98c", accent: "#2a6fb0"}
  - {ground: hills, texture: grass, weather: sun, sky: "#a8defa", far: "#7cc46e", land: "#c2e68a", accent: "#c2381f"}
  - {ground: woods, texture: grass, sky: "#ffd9c7", far: "#7db869", land: "#bfe08f", accent: "#a23c6c"}
  - {ground: night, texture: grass, weather: fair, sky: "#26336b", far: "#2f5a5f", land: "#6fa583", accent: "#ffd95a"}
  - {ground: woods, texture: grass, weather: fair, sky: "#fbe6c9", far: "#d98e45", land: "#e3d184", accent: "#9a3a1f",
     leaves: "#e8933a"}
paths: [track, track, stones]
walls: [fence, hedge]
places:
  ramparts: [hay, timber, barnyard, dry-stone]
  streets: [lanes, village, canals]
  rooms: [barn, farmhouse, tree-house, burrow]
  hedges: [maize, hedge, straw, stone, beech, fence]
  islands: [marsh, mud, lilies, clouds]
  tangle: [kites, wool, roots, balloons, leads, fishing]
  trails: [meadow, fields, valley, burrow, hillside, coast, orchard]
landmarks:
  - {picture: barn, size: 1.15}
  - {picture: windmill, size: 1.15}
  - {picture: tree, size: 1.1}
  - {picture: pond, size: 1}
  - {picture: cottage, size: 1.05}
  - {picture: hay, size: 0.75}
  - {picture: well, size: 0.8}
  - {picture: tractor, size: 0.85}
props:
  - {picture: cow, size: 0.8}
  - {picture: sheep, size: 0.62}
  - {picture: pig, size: 0.6}
  - {picture: goat, size: 0.62}
  - {picture: hen, size: 0.42}
  - {picture: rooster, size: 0.45}
  - {picture: duck, size: 0.42}
  - {picture: goose, size: 0.48}
  - {picture: rabbit, size: 0.38}
  - {picture: fence, size: 0.55}
  - {picture: bucket, size: 0.3}
  - {picture: chick, size: 0.26}
plants:
  - {picture: sunflower, size: 0.44}
  - {picture: wheat, size: 0.38}
  - {picture: bush, size: 0.5}
  - {picture: flower, size: 0.24}
  - {picture: tulip, size: 0.27}
  - {picture: clover, size: 0.22}
  - {picture: seedling, size: 0.24}
horizon:
  - {picture: tree, size: 0.55}
  - {picture: barn, size: 0.6}
  - {picture: windmill, size: 0.65}
  - {picture: cottage, size: 0.5}
  - {picture: hay, size: 0.32}
  - {picture: fir-tree, size: 0.5}
sky: [sun-face, dove]
tasks:
  - {picture: ladybird, text: "Find {count} ladybirds."}
  - {picture: egg, text: "Find {count} eggs.", also_in: [nest]}
  - {picture: apple, text: "Find {count} apples.", also_in: [bush]}
collect: [carrot, apple, egg]
avoid: [fox, wolf]
stories:  # These, and the tasks, are model-written.
  - title: "Home to the Barn"
    text: "Drive the tractor back to the barn."
    start: tractor
    goal: barn
  - title: "The Lost Chick"
    text: "Help the little chick find the hen."
    start: chick
    goal: hen
  - title: "A Crunchy Carrot"
    text: "Lead the rabbit to the carrot."
    start: rabbit
    goal: carrot
  - title: "Time for a Swim"
    text: "Help the duck get to the pond."
    start: duck
    goal: pond
    path: river
  - title: "Hay for Dinner"
    text: "Take the hungry cow to the hay."
    start: cow
    goal: hay
  - title: "An Apple a Day"
    text: "Help the horse reach the red apple."
    start: horse
    goal: apple
  - title: "Good Dog!"
    text: "Show the dog the way to its kennel."
    start: dog
    goal: kennel
  - title: "Say Cheese!"
    text: "Help the mouse sniff out the cheese."
    start: mouse
    goal: cheese
    path: tunnel
  - title: "Sweet Corn"
    text: "Lead the pig to the corn."
    start: pig
    goal: corn
  - title: "A Lucky Find"
    text: "Help the sheep find the four-leaf clover."
    start: sheep
    goal: clover
  - title: "Milk Time"
    text: "Take the thirsty cat to the milk."
    start: cat
    goal: milk
  - title: "Busy Bee"
    text: "Fly the bee to the sunflower."
    start: bee
    goal: sunflower
  - title: "Off to the Mill"
    text: "Help the donkey get to the windmill."
    start: donkey
    goal: windmill
  - title: "The Greedy Goat"
    text: "Help the goat find the lettuce."
    start: goat
    goal: lettuce
  - title: "Back to the Nest"
    text: "Lead the goose back to her eggs."
    start: goose
    goal: nest
  - title: "Pumpkin Day"
    text: "Drive the truck to the big pumpkin."
    start: pickup
    goal: pumpkin
    path: road
