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
stories:  # These, and the tasks, are model-written.
  - title: "Off to School"
    text: "Drive the bus to the school."
    start: bus
    goal: school
    path: road
  - title: "Fire, Fire!"
    text: "Get the fire engine to the fire."
    start: fire-engine
    goal: flame
    path: road
  - title: "Nee-Naw!"
    text: "Drive the ambulance to the hospital."
    start: ambulance
    goal: hospital
    path: road
  - title: "All Aboard!"
    text: "Take the train to the seaside."
    start: train
    goal: beach
    path: rails
  - title: "Special Delivery"
    text: "Drive the parcel van to the post office."
    start: truck
    goal: post-office
    path: road
  - title: "Pizza Night"
    text: "Ride the scooter to the pizza."
    start: moped
    goal: pizza
    path: road
  - title: "Running on Empty"
    text: "Help the car find the petrol pump."
    start: car
    goal: petrol-pump
    path: road
  - title: "Taxi, Please!"
    text: "Drive the taxi to the museum."
    start: taxi
    goal: museum
    path: road
  - title: "Ding, Ding!"
    text: "Take the tram to the circus."
    start: tram
    goal: circus
    path: rails
  - title: "The Lost Teddy"
    text: "Help the police car find the teddy bear."
    start: police-car
    goal: teddy-bear
    path: road
  - title: "To the Playground"
    text: "Ride the bicycle to the slide."
    start: bicycle
    goal: slide
  - title: "A Hot Day"
    text: "Help the boy find the ice cream."
    start: boy
    goal: ice-cream
    path: stones
  - title: "First Place"
    text: "Steer the racing car to the trophy."
    start: racing-car
    goal: trophy
    path: road
  - title: "Walkies!"
    text: "Take the poodle to the fountain in the park."
    start: poodle
    goal: fountain
    path: stones
  - title: "Bricks Wanted"
    text: "Drive the lorry to the pile of bricks."
    start: lorry
    goal: bricks
    path: road
  - title: "A Letter for You"
    text: "Take the letter to the right house."
    start: letter
    goal: house
  - title: "Bedtime, Teddy!"
    text: "Help the girl find her teddy bear."
    start: girl
    goal: teddy-bear
  - title: "The Birthday Cake"
    text: "Help the cook get to the cake."
    start: cook
    goal: cake
  - title: "Kitten Rescue"
    text: "Help the firefighter reach the kitten."
    start: firefighter
    goal: cat
  - title: "Time for Work"
    text: "Help the builder find the toolbox."
    start: builder
    goal: toolbox
  - title: "Grandma’s Glasses"
    text: "Help Grandma find her glasses."
    start: grandma
    goal: glasses
