version: 1
summary: "Streets, shops and things that go"
palettes:
  - {ground: town, texture: grass, sky: "#cdeafd", far: "#9db8d9", land: "#b9e094", accent: "#d63b30"}
  - {ground: town, texture: grass, weather: sunset, sky: "#ffb88f", far: "#9a8f6a", land: "#d5d480", accent: "#8f2a3f"}
  - {ground: town, texture: pebbles, sky: "#ffe7c2", far: "#e0a98f", land: "#dfe6b0", accent: "#1f63b0"}
  - {ground: town, texture: grass, weather: rainbow, sky: "#c9ecfb", far: "#86c977", land: "#b0e08f", accent: "#6a3fb0"}
  - {ground: town, texture: grass, sky: "#e6e0fb", far: "#ab9fdb", land: "#aee0ae", accent: "#b02f7a"}
  - {ground: town, texture: grass, weather: rain, sky: "#c4d1e0", far: "#6fa583", land: "#9fcf94", accent: "#1f4f8f"}
  - {ground: hills, texture: grass, sky: "#d5f2fa", far: "#8ccb84", land: "#c8e8a0", accent: "#e06a10"}
  - {ground: town, texture: grass, weather: sun, sky: "#a8defa", far: "#7cc46e", land: "#c2e68a", accent: "#c2381f"}
  - {ground: town, texture: grass, sky: "#2b3470", far: "#7a85c9", land: "#86b893", accent: "#ffd95a"}
  - {ground: woods, texture: grass, weather: fair, sky: "#fbe6c9", far: "#d98e45", land: "#e3d184", accent: "#9a3a1f",
     leaves: "#e8933a"}
  - {ground: night, texture: grass, sky: "#26336b", far: "#3f4a80", land: "#86a89a", accent: "#ffd95a"}
paths: [road, road, stones]
walls: [stone, hedge]
places:
  ramparts: [brick, castle, palace]
  streets: [town, village, canals, market]
  rooms: [house, liner, farmhouse, castle]
  hedges: [hedge, stone, roses, beech]
  islands: [marsh, desert, lilies, clouds]
  tangle: [balloons, leads, kites, wool]
  trails: [park, harbour, valley, hillside, fields, burrow]
landmarks:
  - {picture: school, size: 1.1}
  - {picture: house, size: 1}
  - {picture: post-office, size: 1.05}
  - {picture: fountain, size: 0.9}
  - {picture: circus, size: 1.05}
  - {picture: office, size: 1.1}
  - {picture: cottage, size: 1}
  - {picture: museum, size: 1}
props:
  - {picture: house, size: 0.72}
  - {picture: car, size: 0.55}
  - {picture: bus, size: 0.66}
  - {picture: taxi, size: 0.55}
  - {picture: bicycle, size: 0.46}
  - {picture: slide, size: 0.55}
  - {picture: traffic-light, size: 0.36}
  - {picture: postbox, size: 0.32}
  - {picture: dog, size: 0.36}
  - {picture: cat, size: 0.32}
  - {picture: roadworks, size: 0.38}
plants:
  - {picture: tree, size: 0.6}
  - {picture: bush, size: 0.42}
  - {picture: tulip, size: 0.24}
  - {picture: flower, size: 0.22}
horizon:
  - {picture: house, size: 0.5}
  - {picture: office, size: 0.6}
  - {picture: tree, size: 0.45}
  - {picture: church, size: 0.62}
  - {picture: houses, size: 0.52}
sky: [sun, helicopter]
tasks:
  - {picture: balloon, text: "Find {count} balloons."}
  - {picture: letter, text: "Find {count} envelopes.", also_in: [postbox, post-office]}
  - {picture: bird, text: "Find {count} birds."}
collect: [letter, coin, parcel]
avoid: [roadworks, thunder]
lettering:
  - {font: noto-sans-black, colours: ["#ffffff"], edge: "#c4281f"}
  - {font: baloo, colours: ["#ff6f61", "#ffd629", "#5fc9ff", "#7fdc6a"], edge: "#1f2f5a", bounce: true}
  - {font: noto-sans-black, colours: ["#ffd629"], edge: "#1f2f5a"}
stories:  # These, and the tasks, are model-written.
  - {title: "Off to School", text: "The bell rings in five minutes.", start: bus, goal: school, path: road, sky: day}
  - {title: "Fire, Fire!", text: "A bonfire has grown too big.", start: fire-engine, goal: flame, path: road}
  - {title: "Nee-Naw!", text: "The doctors are ready and waiting.", start: ambulance, goal: hospital, path: road}
  - {title: "All Aboard!", text: "The last stop is the seaside.", start: train, goal: beach, path: rails}
  - {title: "Special Delivery", text: "The post office closes at noon.",
     start: truck, goal: post-office, path: road, sky: day}
  - {title: "Pizza Night", text: "It is hot, cheesy and ready to go.",
     start: moped, goal: pizza, path: road, sky: night}
  - {title: "Running on Empty", text: "There is only one pump in town.", start: car, goal: petrol-pump, path: road}
  - {title: "A Trip to the Museum", text: "Today, everyone gets in free.", start: taxi, goal: museum, path: road}
  - {title: "Roll Up, Roll Up!", text: "The circus has come to town.", start: tram, goal: circus, path: rails}
  - {title: "The Lost Teddy", text: "He was last seen on the number 9 bus.", start: police-officer, goal: teddy-bear}
  - {title: "To the Playground", text: "There is no queue for the slide.", start: bicycle, goal: slide, sky: day}
  - {title: "A Hot Day", text: "One vanilla cone, coming up!", start: boy, goal: ice-cream, sky: day}
  - {title: "First Place", text: "The cup is waiting at the finish line.", start: racing-car, goal: trophy, path: road}
  - {title: "In the Square", text: "Everyone meets at the fountain.", start: poodle, goal: fountain, path: stones}
  - {title: "Bricks Wanted", text: "The new wall is only half built.", start: lorry, goal: bricks, path: road}
  - {title: "The Last Post", text: "The postbox is emptied at five.", start: girl, goal: postbox}
  - {title: "The Birthday Cake", text: "The candles are lit. Quick!", start: cook, goal: cake}
  - {title: "Kitten Rescue", text: "Miaow! The kitten cannot get down.", start: firefighter, goal: cat}
  - {title: "Time for Work", text: "Nothing gets built without tools.", start: builder, goal: toolbox}
  - {title: "Grandma’s Glasses", text: "She put them down somewhere safe.", start: grandma, goal: glasses}
  - {title: "At the Bakery", text: "The bread is still warm and crusty.", start: grandpa, goal: baguette}
  - {title: "Library Day", text: "There are three new books to borrow.", start: girl, goal: books}
  - {title: "Hold On Tight!", text: "A red balloon has slipped away.", start: boy, goal: balloon}
  - {title: "Something Smells Good", text: "It is coming from the sausage stall.", start: dog, goal: hot-dog}
  - {title: "Red, Amber, Green", text: "The traffic light is stuck on red.",
     start: police-car, goal: traffic-light, path: road}
  - {title: "The Next Ferry", text: "It leaves when the horn blows.", start: duck, goal: ferry, path: river}
  - {title: "Market Day", text: "The fish stall has just opened.", start: cat, goal: fish, sky: day}
  - {title: "Up We Go", text: "The roof is too high without a ladder.", start: builder, goal: ladder}
  - {title: "Breakfast at the Café", text: "There is just one croissant left.", start: cook, goal: croissant, sky: day}
  - {title: "At the Cinema", text: "The film is about to start.", start: mouse, goal: popcorn, path: tunnel}
  - {title: "Round and Round", text: "The best horse on the carousel is free.", start: girl, goal: carousel}
  - {title: "The Big Match", text: "The crowd is already cheering.", start: boy, goal: stadium}
  - {title: "The Flower Stall", text: "This is the prettiest bunch of all.", start: grandma, goal: bouquet}
  - {title: "Clouds Overhead", text: "The umbrella was left on a bench.", start: grandpa, goal: umbrella, sky: rain}
  - {title: "Locked Out!", text: "The baker has dropped her key.", start: police-officer, goal: key}
  - {title: "Sound the Alarm", text: "It is only a practice today.", start: firefighter, goal: bell}
  - {title: "A Parcel for You", text: "It rattles. What can it be?", start: dog, goal: parcel}
  - {title: "To the Airport", text: "The plane will not wait.", start: minibus, goal: airplane, path: road}
  - {title: "A Smart Haircut", text: "The hairdresser has lost his scissors.", start: poodle, goal: scissors}
  - {title: "Ready to Roll", text: "The skateboard has rolled off by itself.", start: girl, goal: skateboard}
  - {title: "The Boating Lake", text: "A little red boat has lost its way.", start: swan, goal: sailboat, path: river}
  - {title: "Forgot Something?", text: "The homework is in the backpack.", start: boy, goal: backpack}
  - {title: "Street Music", text: "Somebody is about to play a tune.", start: cat, goal: saxophone}
  - {title: "Lunch Break", text: "The whistle has blown. Time to eat!", start: builder, goal: sandwich, sky: day}
  - {title: "Pocket Money", text: "A coin has rolled out of sight.", start: mouse, goal: coin, path: tunnel}
  - {title: "Off on Holiday", text: "The suitcase is packed and ready.", start: grandma, goal: suitcase}
  - {title: "Home at Last", text: "Someone is waving from the window.", start: taxi, goal: house, path: road}
  - {title: "The Art Class", text: "Today we are painting the whole town.", start: girl, goal: palette}
