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
lettering:
  - {font: noto-sans-black, colours: ["#ff9a3a"], edge: "#4a1a0f", bounce: true}
  - {font: baloo, colours: ["#a8f25a"], edge: "#1f3f1a", bounce: true}
  - {font: noto-sans-black, colours: ["#ffe066"], edge: "#8a2415"}
stories:  # These, and the tasks, are model-written.
  - {title: "The Lost Egg", text: "A spotted egg has rolled out of the nest.", start: dinosaur, goal: dinosaur-egg}
  - {title: "Roar!", text: "Dinner is served, and it is enormous.", start: t-rex, goal: meat}
  - {title: "Fern Feast", text: "The ferns are fresh and green today.", start: stegosaurus, goal: fern}
  - {title: "At the Waterhole", text: "Everyone meets here when it is hot.", start: triceratops, goal: pond, sky: day}
  - {title: "High and Dry", text: "The eggs are safe in their nest.", start: pterosaur, goal: nest}
  - {title: "Out of Reach", text: "It takes a long neck to nibble this tree.", start: dinosaur, goal: palm-tree}
  - {title: "Rumble, Rumble", text: "Is that a tummy, or is it the volcano?", start: t-rex, goal: volcano}
  - {title: "Come and Play!", text: "The stegosaurus has nobody to play with.", start: triceratops, goal: stegosaurus}
  - {title: "Out of the Rain", text: "The cave is big enough for everyone.", start: stegosaurus, goal: cave, sky: rain}
  - {title: "Catch of the Day", text: "A big fish is splashing about.", start: pterosaur, goal: fish, path: river}
  - {title: "Dig It Up!", text: "This bone is millions of years old.", start: lizard, goal: bone, path: tunnel}
  - {title: "Happy Birthday, Rex!", text: "Who will help to blow out the candles?", start: t-rex, goal: cake}
  - {title: "The Big Freeze", text: "The first snow has fallen on the peak.", start: mammoth, goal: snowy-mountain}
  - {title: "Berries for Breakfast", text: "The bush is covered in them.", start: triceratops, goal: bush, sky: day}
  - {title: "Big and Small", text: "This giant is as gentle as a lamb.", start: lizard, goal: dinosaur}
  - {title: "The Lost Island", text: "No dinosaur has ever set foot on it.",
     start: crocodile, goal: island, path: river}
  - {title: "Hello, World!", text: "A baby dinosaur has just hatched.", start: ankylosaurus, goal: baby-dinosaur}
  - {title: "Set in Stone", text: "A curly shell is hidden in the rock.", start: girl, goal: fossil, path: tunnel}
  - {title: "Stomp, Stomp!", text: "Whose foot could be as big as that?", start: boy, goal: dinosaur-footprint}
  - {title: "The Thundering Falls", text: "The water is louder than any roar.",
     start: plesiosaur, goal: waterfall, path: river}
  - {title: "Three Horns", text: "The triceratops is keeping watch.", start: baby-dinosaur, goal: triceratops}
  - {title: "A Tail like a Club", text: "The ankylosaurus only uses it to wag.", start: turtle, goal: ankylosaurus}
  - {title: "Such Short Arms", text: "The T. rex has an itch that it cannot reach.", start: stegosaurus, goal: t-rex}
  - {title: "Flying Lessons", text: "The pterosaur will show how it is done.", start: baby-dinosaur, goal: pterosaur}
  - {title: "Four Flippers", text: "The plesiosaur is the best swimmer around.",
     start: frog, goal: plesiosaur, path: river}
  - {title: "Rock or Egg?", text: "It has not moved for days.", start: ankylosaurus, goal: rock}
  - {title: "A Ton of Salad", text: "A big dinosaur eats all day long.", start: dinosaur, goal: green-leaves}
  - {title: "The Dino Stomp", text: "The dance needs a good loud beat.", start: t-rex, goal: drum}
  - {title: "A Light in the Sky", text: "Something bright is whizzing past.", start: pterosaur, goal: comet}
  - {title: "The Big Dig", text: "No fossil hunter goes without a spade.", start: girl, goal: spade}
  - {title: "A Tiny Clue", text: "The smallest fossils need a closer look.", start: boy, goal: magnifier}
  - {title: "Older than Dinosaurs", text: "This crystal grew deep under the ground.",
     start: lizard, goal: crystal, path: tunnel}
  - {title: "The Very First Flower", text: "Nobody has ever seen such a thing.", start: triceratops, goal: flower}
  - {title: "Nap Time", text: "Even dinosaurs need something to cuddle.", start: baby-dinosaur, goal: teddy-bear}
  - {title: "Chomp!", text: "One slice will never be enough.", start: stegosaurus, goal: watermelon}
  - {title: "A Chilly Morning", text: "A long neck needs a long scarf.", start: mammoth, goal: scarf, sky: day}
  - {title: "Dino Football", text: "Tails are allowed, but teeth are not.", start: ankylosaurus, goal: ball}
  - {title: "Listen!", text: "You can hear the ancient sea in this shell.", start: turtle, goal: shell}
  - {title: "A Feathery Surprise", text: "Some dinosaurs had feathers, just like birds.", start: t-rex, goal: feather}
  - {title: "An Old Friend", text: "Turtles are as old as the dinosaurs.", start: crocodile, goal: turtle, path: river}
  - {title: "When the Storm Is Over", text: "The sky is full of colours.", start: dinosaur, goal: rainbow, sky: day}
  - {title: "Brush with Care", text: "Old bones must be dusted very gently.", start: girl, goal: paintbrush}
  - {title: "The Dinosaur Hall", text: "The biggest skeleton goes on show today.", start: boy, goal: museum}
  - {title: "A Crunchy Snack", text: "Dinosaurs ate pine cones whole.", start: pterosaur, goal: pine-cone}
  - {title: "Feeding Time", text: "The smallest dinosaur has the loudest cry.",
     start: baby-dinosaur, goal: baby-bottle}
  - {title: "The Loudest Roar", text: "Who will win the cup this year?", start: triceratops, goal: trophy}
  - {title: "Creepy-Crawly", text: "Beetles were here before the dinosaurs.", start: lizard, goal: beetle}
  - {title: "Watch Your Step", text: "A little mushroom is in danger of big feet.", start: stegosaurus, goal: mushroom}
