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
lettering:
  - {font: noto-sans-black, colours: ["#ffd629"], edge: "#1a4a24", bounce: true}
  - {font: baloo, colours: ["#ff9a3a", "#ffe066"], edge: "#3f1f0f", bounce: true}
  - {font: playpen-sans-bold, colours: ["#b9f25a"], edge: "#1f3f1a"}
stories:  # These, and the tasks, are model-written.
  - {title: "Going Bananas", text: "This one is ripe and already peeled.", start: monkey, goal: banana}
  - {title: "Bath Time", text: "There is plenty of room in the waterhole.", start: elephant, goal: pond}
  - {title: "A Golden Mango", text: "It is so ripe that it drips.", start: parrot, goal: mango}
  - {title: "An Afternoon Nap", text: "It is cool and quiet in the cave.", start: tiger, goal: cave, sky: day}
  - {title: "Something Is Hatching", text: "A squeak is coming from the egg.",
     start: crocodile, goal: egg, path: river}
  - {title: "A Tall Order", text: "The best leaves grow at the very top.", start: giraffe, goal: tree}
  - {title: "One Big Bite", text: "The melon is red, sweet and full of pips.",
     start: hippo, goal: watermelon, path: river}
  - {title: "King of the Jungle", text: "Whoever finds the crown may wear it.", start: lion, goal: crown}
  - {title: "A Sunny Spot", text: "The rock is still warm from the sun.", start: snake, goal: rock, sky: day}
  - {title: "A Hard Nut to Crack", text: "There is sweet milk inside.", start: gorilla, goal: coconut}
  - {title: "No Hurry", text: "The palm tree is not going anywhere.", start: sloth, goal: palm-tree}
  - {title: "Back to Camp", text: "The explorers have put up their tent.", start: jeep, goal: tent}
  - {title: "The Village Feast", text: "Everyone is gathering at the big hut.", start: canoe, goal: hut, path: river}
  - {title: "Black or White?", text: "The zebra is counting its stripes.", start: leopard, goal: zebra}
  - {title: "A Floating Flower", text: "The lotus opens with the morning sun.",
     start: frog, goal: lotus, path: river, sky: day}
  - {title: "Pineapple Party", text: "It is spiky outside and sweet inside.", start: rhino, goal: pineapple}
  - {title: "The Explorer’s Map", text: "A cheeky monkey ran off with it.", start: girl, goal: map}
  - {title: "The Temple Treasure", text: "It has been hidden for a thousand years.", start: boy, goal: treasure}
  - {title: "Boom, Boom, Boom!", text: "The jungle dance begins with the drum.", start: monkey, goal: drum}
  - {title: "A Jungle Shower", text: "The waterfall never runs dry.", start: elephant, goal: waterfall}
  - {title: "Flying Colours", text: "The rarest butterfly has stopped for a rest.", start: lizard, goal: butterfly}
  - {title: "What a Show-Off!", text: "The peacock has spread its tail.", start: tiger, goal: peacock}
  - {title: "Crack and Crunch", text: "There are two nuts in every shell.", start: parrot, goal: peanuts}
  - {title: "The Lost Camera", text: "It is full of pictures of animals.", start: gorilla, goal: camera}
  - {title: "What Is in the Basket?", text: "The lid has come off. Take a peek!",
     start: snake, goal: basket, path: tunnel}
  - {title: "Rain in the Rainforest", text: "It pours every day at four o’clock.",
     start: frog, goal: umbrella, sky: rain}
  - {title: "Hello! Hello!", text: "The parrot repeats every word.", start: girl, goal: parrot}
  - {title: "Still Asleep", text: "The sloth has missed breakfast again.", start: boy, goal: sloth}
  - {title: "A Tickly Feather", text: "It could make even a lion laugh.", start: leopard, goal: feather}
  - {title: "Who Took My Glasses?", text: "The explorer cannot see a thing.", start: monkey, goal: glasses}
  - {title: "Hello Up There!", text: "The giraffe can see over everything.", start: zebra, goal: giraffe}
  - {title: "The Empty Canoe", text: "It has drifted off without a paddle.",
     start: crocodile, goal: canoe, path: river}
  - {title: "Sweet Dreams", text: "It has been a long day in the jungle.", start: lion, goal: bed, sky: night}
  - {title: "Think Pink", text: "Shrimps are what make flamingos pink.", start: flamingo, goal: shrimp}
  - {title: "The Jungle Jewel", text: "It glows even in the dark.", start: lizard, goal: gem, path: tunnel}
  - {title: "Bright as a Flame", text: "This flower lasts for only one day.", start: sloth, goal: hibiscus}
  - {title: "On One Leg", text: "The flamingo is giving balancing lessons.", start: hippo, goal: flamingo}
  - {title: "Tender Shoots", text: "They have grown since yesterday.", start: panda, goal: herb}
  - {title: "From Bean to Bar", text: "Chocolate begins on a jungle tree.", start: monkey, goal: chocolate}
  - {title: "The Sleeping Volcano", text: "It has not rumbled for a hundred years.", start: jeep, goal: volcano}
  - {title: "Shake, Shake, Shake", text: "The carnival is about to begin.", start: gorilla, goal: maracas}
  - {title: "Monkey Business", text: "The monkey has thought of a new game.", start: tiger, goal: monkey}
  - {title: "The Painted Pot", text: "Who made it, so long ago?", start: snake, goal: vase, path: tunnel}
  - {title: "A Trunk Call", text: "The baby elephant is trumpeting for help.", start: girl, goal: elephant}
  - {title: "Lost and Found", text: "The explorer dropped her compass yesterday.", start: boy, goal: compass}
  - {title: "Green and Creamy", text: "It has a big round stone in the middle.", start: parrot, goal: avocado}
  - {title: "A Mighty Yawn", text: "The tiger is bored and wants company.", start: leopard, goal: tiger}
  - {title: "Juice for Breakfast", text: "An orange has rolled off its tree.", start: frog, goal: orange, sky: day}
