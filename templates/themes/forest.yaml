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
lettering:
  - {font: playpen-sans-bold, colours: ["#ffe9a8"], edge: "#3f2a14"}
  - {font: baloo, colours: ["#ffa84a", "#ffd95a"], edge: "#1f4f2f", bounce: true}
  - {font: baloo, colours: ["#c9f27a"], edge: "#24502a"}
stories:  # These, and the tasks, are model-written.
  - {title: "A Winter Store", text: "One more acorn, and the store is full.", start: squirrel, goal: acorn}
  - {title: "Sticky Paws", text: "Somebody has left the lid off the honey.", start: bear, goal: honey}
  - {title: "The Old Oak", text: "It is the oldest tree in the whole forest.", start: owl, goal: tree}
  - {title: "Mending the Dam", text: "This log is just the right size.", start: beaver, goal: log, path: river}
  - {title: "Red with White Spots", text: "A toadstool is for looking at, not for eating.",
     start: hedgehog, goal: mushroom}
  - {title: "A Cool Drink", text: "The forest pool is clear and still.", start: deer, goal: pond}
  - {title: "Sweet or Sour?", text: "There is only one way to find out.", start: fox, goal: grapes}
  - {title: "Purple Tongues", text: "The blueberries are plump and juicy.",
     start: badger, goal: blueberries, path: tunnel}
  - {title: "Dark and Snug", text: "The cave is a quiet place for a nap.", start: bat, goal: cave}
  - {title: "Who Is in the Tent?", text: "Somebody in there is snoring.", start: raccoon, goal: tent}
  - {title: "A Flash of Silver", text: "A fish has just leapt out of the water.",
     start: otter, goal: fish, path: river}
  - {title: "Wild Strawberries", text: "They are small, but oh, so sweet.", start: rabbit, goal: strawberry}
  - {title: "Off to Grandma’s", text: "Smoke is curling from the cottage chimney.", start: girl, goal: cottage}
  - {title: "Above the Trees", text: "There is a fine echo on the mountain.", start: wolf, goal: mountain}
  - {title: "Smooth and Shiny", text: "A chestnut has burst out of its prickly coat.", start: mouse, goal: chestnut}
  - {title: "Best Friends", text: "The squirrel wants somebody to play with.", start: skunk, goal: squirrel}
  - {title: "Which Way Is North?", text: "The compass knows, but it has been dropped.", start: boy, goal: compass}
  - {title: "Bonk!", text: "A pine cone has fallen from the tallest tree.", start: squirrel, goal: pine-cone}
  - {title: "Time for a Long Sleep", text: "Winter is coming, and the bed is made.", start: bear, goal: bed}
  - {title: "Whose Feather?", text: "It came floating down from high above.", start: fox, goal: feather}
  - {title: "Rush and Roar", text: "You can hear the waterfall from far away.", start: deer, goal: waterfall}
  - {title: "A Prickly Friend", text: "The hedgehog has just woken up.", start: rabbit, goal: hedgehog}
  - {title: "It Is Getting Dark", text: "A torch would be very useful now.",
     start: badger, goal: torch, path: tunnel, sky: night}
  - {title: "The Forgotten Lunch", text: "A walker has left a sandwich behind.",
     start: raccoon, goal: sandwich, sky: day}
  - {title: "Ready to Paddle", text: "There is room for one more in the canoe.", start: frog, goal: canoe, path: river}
  - {title: "Sniff, Sniff!", text: "A fat brown mushroom came up in the night.", start: boar, goal: brown-mushroom}
  - {title: "Ask the Owl", text: "The wise old owl knows every answer.", start: mouse, goal: owl}
  - {title: "A Picnic in the Woods", text: "The blanket is out, but where is the basket?",
     start: girl, goal: basket, sky: day}
  - {title: "Who Went This Way?", text: "These paw prints are still fresh.", start: boy, goal: paw-prints}
  - {title: "Curl and Uncurl", text: "A new fern is unrolling its leaves.", start: snail, goal: fern}
  - {title: "The First Red Leaf", text: "Autumn has come to the forest.", start: hedgehog, goal: leaf}
  - {title: "A Bedtime Story", text: "Everyone is waiting to hear the ending.", start: owl, goal: book, sky: night}
  - {title: "Knock, Knock!", text: "The tree house needs one more nail.", start: beaver, goal: hammer}
  - {title: "Songs by the Fire", text: "It is time for a song. Who has the guitar?",
     start: wolf, goal: guitar, sky: night}
  - {title: "The Busy Beaver", text: "The beaver could do with some help.", start: otter, goal: beaver, path: river}
  - {title: "Twig by Twig", text: "The new nest is finished at last.", start: bird, goal: empty-nest}
  - {title: "What a Lovely Smell!", text: "Someone has picked a bunch of wild flowers.", start: skunk, goal: bouquet}
  - {title: "The Secret Map", text: "It shows a path that nobody knows.", start: fox, goal: map, path: tunnel}
  - {title: "Buzz, Buzz!", text: "The wild bees are very busy today.", start: bear, goal: beehive}
  - {title: "A Crab Apple", text: "It is small, green and very sour.", start: ant, goal: green-apple}
  - {title: "The Shy Deer", text: "Hush! Go quietly, or it will run away.", start: rabbit, goal: deer}
  - {title: "A Long Hike", text: "All the snacks are in the backpack.", start: grandpa, goal: backpack}
  - {title: "A Woodland Birthday", text: "All the animals are invited.", start: squirrel, goal: cake}
  - {title: "Supper Is Ready", text: "The pot has been bubbling all afternoon.", start: badger, goal: stew}
  - {title: "Tiny Wings", text: "They say that a fairy lives in this forest.", start: mouse, goal: fairy}
  - {title: "Green All Year", text: "The fir tree never loses its coat.", start: boar, goal: fir-tree}
  - {title: "Smile, Please!", text: "The animals are ready for their photo.", start: grandma, goal: camera}
  - {title: "A Big Bear Hug", text: "The bear gives the best hugs of all.", start: raccoon, goal: bear}
