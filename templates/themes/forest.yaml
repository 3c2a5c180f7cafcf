version: 1
summary: "Woodland animals, by day and by night"
palettes:
  - {ground: woods, texture: grass, sky: "#d3eefa", far: "#4f9e6b", land: "#9fd182", accent: "#b8501e"}
  - {ground: woods, texture: grass, weather: sunset, sky: "#ffb88f", far: "#9a8f6a", land: "#d5d480", accent: "#8f2a3f"}
  - {ground: woods, texture: grass, sky: "#ffe6b3", far: "#d98e45", land: "#e9cf86", accent: "#a63d22"}
  - {ground: woods, texture: grass, weather: rainbow, sky: "#c9ecfb", far: "#86c977", land: "#b0e08f", accent: "#6a3fb0"}
  - {ground: mountains, texture: grass, sky: "#c9e6f7", far: "#7fa6b8", land: "#a9d68e", accent: "#1f6f54"}
  - {ground: woods, texture: grass, weather: rain, sky: "#c4d1e0", far: "#6fa583", land: "#9fcf94", accent: "#1f4f8f"}
  - {ground: night, texture: grass, sky: "#26336b", far: "#2f6660", land: "#6fae84", accent: "#ffd95a"}
  - {ground: woods, texture: grass, weather: sun, sky: "#a8defa", far: "#7cc46e", land: "#c2e68a", accent: "#c2381f"}
  - {ground: woods, texture: pebbles, sky: "#f0f7d4", far: "#6aa95c", land: "#c3dc8c", accent: "#8a3f8c"}
paths: [track, track, stones]
walls: [hedge, fence]
places:
  ramparts: [timber, dry-stone, castle, rock]
  streets: [toadstools, village, canals, lanes]
  rooms: [tree-house, burrow, farmhouse, cave]
  hedges: [hedge, beech, fence, stone]
  islands: [marsh, lilies, clouds, mud]
  tangle: [woodland-kites, roots, fishing, balloons]
  trails: [meadow, forest, valley, burrow, hillside, coast]
landmarks:
  - {picture: fir-tree, size: 1.15}
  - {picture: tree, size: 1.15}
  - {picture: cave, size: 0.95}
  - {picture: pond, size: 0.95}
  - {picture: tent, size: 0.9}
  - {picture: cottage, size: 1}
props:
  - {picture: deer, size: 0.75}
  - {picture: squirrel, size: 0.42}
  - {picture: owl, size: 0.42}
  - {picture: hedgehog, size: 0.38}
  - {picture: rabbit, size: 0.4}
  - {picture: badger, size: 0.52}
  - {picture: raccoon, size: 0.5}
  - {picture: log, size: 0.42}
  - {picture: rock, size: 0.4}
  - {picture: snail, size: 0.24}
plants:
  - {picture: fir-tree, size: 0.7}
  - {picture: bush, size: 0.5}
  - {picture: fern, size: 0.4}
  - {picture: mushroom, size: 0.28}
  - {picture: brown-mushroom, size: 0.26}
  - {picture: leaf, size: 0.24}
  - {picture: herb, size: 0.28}
horizon:
  - {picture: fir-tree, size: 0.62}
  - {picture: tree, size: 0.55}
  - {picture: fir-tree, size: 0.45}
sky: [sun, dove]
tasks:
  - {picture: acorn, text: "Find {count} acorns.", also_in: [squirrel, chestnut]}
  - {picture: ladybird, text: "Find {count} ladybirds."}
  - {picture: chestnut, text: "Find {count} chestnuts.", also_in: [acorn, squirrel]}
collect: [acorn, strawberry, mushroom]
avoid: [wolf, spider]
stories:  # These, and the tasks, are model-written.
  - title: "A Winter Store"
    text: "Help the squirrel find the acorn."
    start: squirrel
    goal: acorn
  - title: "Sticky Paws"
    text: "Lead the bear to the honey pot."
    start: bear
    goal: honey
  - title: "The Old Oak"
    text: "Fly the owl home to its tree."
    start: owl
    goal: tree
  - title: "The Busy Beaver"
    text: "Help the beaver swim to the log."
    start: beaver
    goal: log
    path: river
  - title: "Mushroom Hunt"
    text: "Lead the hedgehog to the mushroom."
    start: hedgehog
    goal: mushroom
  - title: "A Cool Drink"
    text: "Show the deer the way to the pond."
    start: deer
    goal: pond
  - title: "The Clever Fox"
    text: "Help the fox find the grapes."
    start: fox
    goal: grapes
  - title: "Badger’s Burrow"
    text: "Help the badger dig through to the blueberries."
    start: badger
    goal: blueberries
    path: tunnel
  - title: "Bedtime for Bat"
    text: "Fly the bat back to its cave."
    start: bat
    goal: cave
  - title: "Who’s at the Tent?"
    text: "Lead the curious raccoon to the tent."
    start: raccoon
    goal: tent
  - title: "Gone Fishing"
    text: "Help the otter catch the fish."
    start: otter
    goal: fish
    path: river
  - title: "Wild Strawberries"
    text: "Take the rabbit to the strawberry."
    start: rabbit
    goal: strawberry
  - title: "Off to Grandma’s"
    text: "Help the girl find the cottage in the woods."
    start: girl
    goal: cottage
  - title: "Howl at the Moon"
    text: "Lead the wolf to the top of the mountain."
    start: wolf
    goal: mountain
  - title: "A Tiny Feast"
    text: "Help the mouse find the chestnut."
    start: mouse
    goal: chestnut
  - title: "Best Friends"
    text: "Help the skunk visit the squirrel."
    start: skunk
    goal: squirrel
