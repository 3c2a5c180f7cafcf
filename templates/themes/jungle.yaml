version: 1
summary: "Monkeys, big cats and winding rivers"
palettes:
  - {ground: jungle, texture: grass, sky: "#d6f3d9", far: "#3f9e63", land: "#8fd070", accent: "#d9531e"}
  - {ground: jungle, texture: grass, weather: sunset, sky: "#ffb88f", far: "#9a8f6a", land: "#d5d480", accent: "#8f2a3f"}
  - {ground: jungle, texture: grass, sky: "#fff1b8", far: "#5aa84f", land: "#b4dc6e", accent: "#b3306b"}
  - {ground: jungle, texture: grass, weather: rainbow, sky: "#c9ecfb", far: "#86c977", land: "#b0e08f", accent: "#6a3fb0"}
  - {ground: mountains, texture: grass, sky: "#c8eef5", far: "#5fae8f", land: "#9edb8c", accent: "#e06a10"}
  - {ground: jungle, texture: grass, weather: rain, sky: "#c4d1e0", far: "#6fa583", land: "#9fcf94", accent: "#1f4f8f"}
  - {ground: hills, texture: pebbles, sky: "#ffdfae", far: "#d9b24f", land: "#ead98a", accent: "#a8401c"}
  - {ground: jungle, texture: grass, weather: sun, sky: "#a8defa", far: "#7cc46e", land: "#c2e68a", accent: "#c2381f"}
  - {ground: night, texture: grass, sky: "#232f66", far: "#256a55", land: "#5fae78", accent: "#ffd95a"}
paths: [track, track, stones]
walls: [hedge, fence]
places:
  ramparts: [temple, stockade, rock]
  streets: [huts, waterways, caves]
  rooms: [jungle-house, cave, ship]
  hedges: [bamboo, ferns]
  islands: [swamp, lilies, desert, lava]
  tangle: [jungle-balloons, fishing, roots]
  trails: [glade, rainforest, jungle-river, lost-island, canyon, dig]
landmarks:
  - {picture: palm-tree, size: 1.2}
  - {picture: hut, size: 0.95}
  - {picture: elephant, size: 1.1}
  - {picture: giraffe, size: 1.15}
  - {picture: pond, size: 0.95}
  - {picture: tree, size: 1.1}
props:
  - {picture: monkey, size: 0.52}
  - {picture: parrot, size: 0.44}
  - {picture: snake, size: 0.46}
  - {picture: tiger, size: 0.7}
  - {picture: leopard, size: 0.66}
  - {picture: flamingo, size: 0.58}
  - {picture: lizard, size: 0.34}
  - {picture: zebra, size: 0.72}
  - {picture: gorilla, size: 0.68}
  - {picture: rock, size: 0.38}
plants:
  - {picture: palm-tree, size: 0.75}
  - {picture: fern, size: 0.46}
  - {picture: hibiscus, size: 0.3}
  - {picture: herb, size: 0.32}
  - {picture: bush, size: 0.5}
horizon:
  - {picture: palm-tree, size: 0.62}
  - {picture: palm-tree, size: 0.48}
  - {picture: hut, size: 0.42}
  - {picture: tree, size: 0.5}
sky: [sun, parrot]
tasks:
  - {picture: butterfly, text: "Find {count} butterflies."}
  - {picture: banana, text: "Find {count} bananas."}
  - {picture: beetle, text: "Find {count} beetles."}
collect: [banana, pineapple]
avoid: [snake, spider]
stories:  # These, and the tasks, are model-written.
  - title: "Going Bananas"
    text: "Help the monkey find the banana."
    start: monkey
    goal: banana
  - title: "Bath Time"
    text: "Lead the elephant to the waterhole."
    start: elephant
    goal: pond
  - title: "Pretty Parrot"
    text: "Fly the parrot to the mango."
    start: parrot
    goal: mango
  - title: "Tiger’s Nap"
    text: "Help the tiger get back to its cave."
    start: tiger
    goal: cave
  - title: "Snap, Snap!"
    text: "Help the crocodile swim to its egg."
    start: crocodile
    goal: egg
    path: river
  - title: "A Tall Order"
    text: "Lead the giraffe to the tall tree."
    start: giraffe
    goal: tree
  - title: "Hungry Hippo"
    text: "Help the hippo reach the watermelon."
    start: hippo
    goal: watermelon
    path: river
  - title: "King of the Jungle"
    text: "Help the lion find his crown."
    start: lion
    goal: crown
  - title: "Slither Along"
    text: "Guide the snake to the warm rock."
    start: snake
    goal: rock
  - title: "The Coconut Hunt"
    text: "Lead the gorilla to the coconut."
    start: gorilla
    goal: coconut
  - title: "No Hurry"
    text: "Help the sleepy sloth reach the palm tree."
    start: sloth
    goal: palm-tree
  - title: "On Safari"
    text: "Drive the jeep to the camp."
    start: jeep
    goal: tent
  - title: "Down the River"
    text: "Paddle the canoe to the hut."
    start: canoe
    goal: hut
    path: river
  - title: "Spots and Stripes"
    text: "Help the leopard visit the zebra."
    start: leopard
    goal: zebra
  - title: "A Lily Pad"
    text: "Help the frog hop to the water lily."
    start: frog
    goal: lotus
    path: river
  - title: "Pineapple Party"
    text: "Lead the rhino to the pineapple."
    start: rhino
    goal: pineapple
