version: 1
summary: "Snow, sledges and polar animals"
palettes:
  - {ground: mountains, texture: snow, sky: "#bfe0f7", far: "#9bbfe0", land: "#cfe6f8", accent: "#c62f3b"}
  - {ground: mountains, texture: snow, weather: snow, sky: "#a9c4e8", far: "#8fa9d1", land: "#dceaf8", accent: "#8f1f35"}
  - {ground: woods, texture: snow, sky: "#ffe0dc", far: "#8fb5c9", land: "#d6e3f5", accent: "#1f5fa8"}
  - {ground: hills, texture: snow, weather: sunset, sky: "#ffc2b0", far: "#b9a9d6", land: "#e8dff3", accent: "#6a2f8f"}
  - {ground: night, texture: snow, sky: "#22306b", far: "#6f8cc4", land: "#a9c3e8", accent: "#ffe066"}
  - {ground: woods, texture: snow, weather: sun, sky: "#9fd9fa", far: "#7fb0c4", land: "#d9eefb", accent: "#c2381f"}
  - {ground: hills, texture: snow, sky: "#d9ecff", far: "#b4d3ef", land: "#c9e8f2", accent: "#17756b"}
paths: [ice, ice, stones]
walls: [ice]
places:
  ramparts: [ice, snow-fort]
  streets: [snowy, igloos]
  rooms: [workshop, ice-castle, liner]
  hedges: [snow, ice]
  islands: [floes, clouds]
  tangle: [snow-kites, wool, fishing]
  trails: [snowfield, snowy-slope, frozen-coast, snowy-woods, winter-burrow]
landmarks:
  - {picture: snowy-tree, size: 1.15}
  - {picture: igloo, size: 0.95}
  - {picture: house, size: 1}
  - {picture: snowy-mountain, size: 1.15}
  - {picture: snowman, size: 0.85}
props:
  - {picture: penguin, size: 0.52}
  - {picture: deer, size: 0.7}
  - {picture: rabbit, size: 0.38}
  - {picture: seal, size: 0.56}
  - {picture: sledge, size: 0.48}
  - {picture: owl, size: 0.38}
  - {picture: snowman, size: 0.58}
  - {picture: log, size: 0.34}
plants:
  - {picture: snowy-tree, size: 0.68}
  - {picture: snowflake, size: 0.26}
  - {picture: snowy-tree, size: 0.46}
  - {picture: rock, size: 0.26}
horizon:
  - {picture: snowy-tree, size: 0.58}
  - {picture: house, size: 0.5}
  - {picture: snowy-tree, size: 0.42}
sky: [sun, snowflake]
tasks:
  - {picture: present, text: "Find {count} presents."}
  - {picture: bell, text: "Find {count} bells."}
  - {picture: candle, text: "Find {count} candles."}
collect: [present, snowflake]
avoid: [flame, wolf]
stories:  # These, and the tasks, are model-written.
  - title: "A Nose for the Snowman"
    text: "Help the snowman find the carrot."
    start: snowman
    goal: carrot
  - title: "Waddle Home"
    text: "Lead the penguin to the igloo."
    start: penguin
    goal: igloo
  - title: "Polar Picnic"
    text: "Help the polar bear find the fish."
    start: polar-bear
    goal: fish
  - title: "Whoosh!"
    text: "Steer the sledge down to the cottage."
    start: sledge
    goal: cottage
  - title: "Hot Chocolate"
    text: "Help the girl find her warm drink."
    start: girl
    goal: cocoa
  - title: "The Lost Gloves"
    text: "Help the boy find his gloves."
    start: boy
    goal: gloves
  - title: "The Snow Express"
    text: "Drive the train to the snowy mountain."
    start: train
    goal: snowy-mountain
    path: rails
  - title: "Jingle, Jingle"
    text: "Lead the deer to the golden bell."
    start: deer
    goal: bell
  - title: "Santa’s Round"
    text: "Help Santa reach the Christmas tree."
    start: santa
    goal: christmas-tree
  - title: "Wrap Up Warm"
    text: "Help the rabbit find the scarf."
    start: rabbit
    goal: scarf
  - title: "Slip and Slide"
    text: "Help the seal slide over to the penguin."
    start: seal
    goal: penguin
  - title: "Where Did I Put It?"
    text: "Help the squirrel dig up its acorn."
    start: squirrel
    goal: acorn
    path: tunnel
  - title: "A Surprise"
    text: "Lead the puppy to the present."
    start: dog
    goal: present
  - title: "Hats Off!"
    text: "Help the snowman get his hat back."
    start: snowman
    goal: top-hat
  - title: "A Light in the Dark"
    text: "Fly the owl to the candle."
    start: owl
    goal: candle
  - title: "On the Ice"
    text: "Help the fox find the ice skate."
    start: fox
    goal: ice-skate
