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
lettering:
  - {font: baloo, colours: ["#ff9ec4", "#ffe066", "#a8e87a", "#c9a8ff"], edge: "#3f2a66", bounce: true}
  - {font: playpen-sans-bold, colours: ["#ffffff"], edge: "#1f7a4a"}
  - {font: playpen-sans-bold, colours: ["#ffe066"], edge: "#a8246b", bounce: true}
stories:  # These, and the tasks, are model-written.
  - {title: "The First Tulip", text: "A pink tulip has opened in the night.", start: butterfly, goal: tulip}
  - {title: "Slow and Steady", text: "A fresh lettuce is worth a long journey.", start: snail, goal: lettuce}
  - {title: "Honey Time", text: "The whole hive is humming.", start: bee, goal: beehive}
  - {title: "Munch, Munch!", text: "Nobody has taken a bite of this pear yet.", start: caterpillar, goal: pear}
  - {title: "A Windfall", text: "An apple has dropped from the tree.", start: worm, goal: apple, path: tunnel}
  - {title: "A Thirsty Seedling", text: "The little plant needs a drink.", start: girl, goal: seedling, sky: day}
  - {title: "After the Picnic", text: "Someone has forgotten a slice of cake.", start: ant, goal: cake-slice}
  - {title: "Plip, Plop!", text: "The rain has filled the pond to the brim.",
     start: frog, goal: pond, path: river, sky: rain}
  - {title: "Berry Nice", text: "This strawberry is as red as can be.", start: hedgehog, goal: strawberry}
  - {title: "Home Sweet Nest", text: "Two blue eggs are snug in the nest.", start: bird, goal: nest}
  - {title: "A Spot of Shade", text: "A toadstool makes a fine sunshade.", start: ladybird, goal: mushroom, sky: day}
  - {title: "All Unravelled", text: "The wool has tumbled out of the basket.", start: cat, goal: wool}
  - {title: "Buried Treasure", text: "Who buried a bone in the garden?", start: dog, goal: bone, path: tunnel}
  - {title: "Cherry Picking", text: "The last two cherries are the sweetest.", start: blackbird, goal: cherries}
  - {title: "The Red Rose", text: "It smells lovely, but mind the thorns!", start: fairy, goal: rose}
  - {title: "A Juicy Treat", text: "A cold slice of melon is waiting.", start: turtle, goal: watermelon}
  - {title: "A Room to Let", text: "The new birdhouse is still empty.", start: robin, goal: birdhouse}
  - {title: "Sprinkle, Sprinkle", text: "The flowers are drooping. Where is the can?",
     start: grandpa, goal: watering-can, sky: day}
  - {title: "Over the Fence", text: "What a kick! The ball flew far away.", start: boy, goal: ball}
  - {title: "Tea in the Garden", text: "The tea is hot, and the cups are ready.",
     start: grandma, goal: teapot, sky: day}
  - {title: "The Evening Concert", text: "The band cannot start without a violin.",
     start: grasshopper, goal: violin, sky: night}
  - {title: "Sweet Peas", text: "Five little peas are tucked up in a pod.", start: mouse, goal: peas, path: tunnel}
  - {title: "Who Spilled the Nuts?", text: "They have fallen off the bird table.", start: squirrel, goal: peanuts}
  - {title: "Splish, Splash!", text: "The fountain has just been turned on.", start: duck, goal: fountain, path: river}
  - {title: "The Bug Hotel", text: "There is always room in the old log.", start: beetle, goal: log}
  - {title: "Heave-Ho!", text: "This carrot needs a good, hard pull.", start: rabbit, goal: carrot, path: tunnel}
  - {title: "Brand New Wings", text: "The caterpillar has become a butterfly!", start: girl, goal: butterfly}
  - {title: "Pitter, Patter", text: "Here comes the rain! There is one umbrella.",
     start: snail, goal: umbrella, sky: rain}
  - {title: "Blossom Time", text: "The cherry tree has its very first flower.", start: bee, goal: cherry-blossom}
  - {title: "A Windy Day", text: "The string snapped, and the kite came down.", start: boy, goal: kite, sky: day}
  - {title: "Time to Dig", text: "The spade is not where it should be.", start: grandpa, goal: spade}
  - {title: "Sticky Business", text: "A lollipop is melting in the sun.", start: ant, goal: lollipop, sky: day}
  - {title: "Washing Day", text: "Two socks have blown off the line.", start: cat, goal: socks, sky: day}
  - {title: "A Leafy Bed", text: "Dry leaves make the best bed of all.", start: hedgehog, goal: autumn-leaves}
  - {title: "Count the Petals", text: "This daisy has more petals than any other.", start: ladybird, goal: flower}
  - {title: "The Water Lily", text: "It opens only when the sun is out.",
     start: frog, goal: lotus, path: river, sky: day}
  - {title: "Soup for Lunch", text: "The soup needs one more tomato.", start: grandma, goal: tomato, sky: day}
  - {title: "Up, Up, Up", text: "The sunflower is taller than the shed.", start: butterfly, goal: sunflower}
  - {title: "Second Helpings", text: "The youngest leaves are the tastiest.", start: caterpillar, goal: green-leaves}
  - {title: "Fetch!", text: "The flying disc has landed at last.", start: dog, goal: frisbee}
  - {title: "A Bumpy Ride", text: "The wheelbarrow is about to set off.", start: worm, goal: wheelbarrow}
  - {title: "A Drop of Dew", text: "It sparkles like a tiny diamond.", start: fairy, goal: drop}
  - {title: "A Closer Look", text: "Tiny things look huge through this glass.", start: mouse, goal: magnifier}
  - {title: "Little and Blue", text: "The blueberries are ripe today.", start: bird, goal: blueberries}
  - {title: "Cool as a Cucumber", text: "It has been hiding under a big leaf.", start: turtle, goal: cucumber}
  - {title: "A Silver Trail", text: "A snail has been out walking all night.", start: girl, goal: snail}
  - {title: "The Climbing Tree", text: "From the top, you can see the whole garden.", start: squirrel, goal: tree}
  - {title: "Camping Out", text: "Tonight, bedtime is in a tent!", start: boy, goal: tent, sky: night}
