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
lettering:
  - {font: baloo, colours: ["#ffffff"], edge: "#1f5aa8", bounce: true}
  - {font: playpen-sans-bold, colours: ["#d5f2ff"], edge: "#243a8a"}
  - {font: baloo, colours: ["#ff7a6f", "#ffffff"], edge: "#243a6b"}
stories:  # These, and the tasks, are model-written.
  - {title: "A Carrot Nose", text: "No snowman is finished without one.", start: snowman, goal: carrot}
  - {title: "A House of Snow", text: "It is much warmer inside than you think.", start: penguin, goal: igloo}
  - {title: "Polar Picnic", text: "There is fresh fish for lunch.", start: polar-bear, goal: fish, sky: day}
  - {title: "Whoosh!", text: "A fire is crackling in the cottage.", start: dog, goal: cottage}
  - {title: "Hot Chocolate", text: "It is steaming, so do not be long.", start: girl, goal: cocoa}
  - {title: "Cold Fingers", text: "The gloves were dropped in a snowball fight.", start: boy, goal: gloves}
  - {title: "The Snow Express", text: "The last stop is high in the mountains.",
     start: train, goal: snowy-mountain, path: rails}
  - {title: "A Silvery Sound", text: "A bell is ringing in the frosty air.", start: deer, goal: bell}
  - {title: "Wrap Up Warm", text: "This scarf goes round three times.", start: rabbit, goal: scarf}
  - {title: "Slip and Slide", text: "The penguin has invented a new game.", start: seal, goal: penguin}
  - {title: "Where Did I Put It?", text: "The acorn was buried back in the autumn.",
     start: squirrel, goal: acorn, path: tunnel}
  - {title: "A Surprise", text: "Somebody has left a present in the snow.", start: dog, goal: present}
  - {title: "Hats Off!", text: "The wind has stolen a fine black hat.", start: snowman, goal: top-hat}
  - {title: "A Light in the Window", text: "The nights are long, but the candle is bright.",
     start: owl, goal: candle, sky: night}
  - {title: "On the Ice", text: "The pond has frozen, and one skate is missing.", start: fox, goal: ice-skate}
  - {title: "A Frosty Friend", text: "The snowman would love a visitor.", start: girl, goal: snowman}
  - {title: "Down the Hill", text: "The snow is just right for sledging.", start: boy, goal: sledge}
  - {title: "One of a Kind", text: "No two snowflakes are the same.", start: penguin, goal: snowflake}
  - {title: "Never Too Cold", text: "In winter, ice cream does not drip.", start: polar-bear, goal: ice-cream}
  - {title: "A Coat of White", text: "The fir tree is heavy with snow.", start: rabbit, goal: snowy-tree}
  - {title: "Knit One, Purl One", text: "The jumper needs one more ball of wool.", start: grandma, goal: wool}
  - {title: "Feed the Fire", text: "One more log will last until bedtime.", start: grandpa, goal: log}
  - {title: "Toasty Toes", text: "These socks are thick and woolly.", start: mouse, goal: socks, path: tunnel}
  - {title: "The Winter Café", text: "There are seeds for every hungry bird.", start: robin, goal: birdhouse}
  - {title: "Tracks in the Snow", text: "Somebody has been here in the night.", start: wolf, goal: paw-prints}
  - {title: "A Big Splash", text: "The orca has come up to say hello.", start: seal, goal: orca}
  - {title: "Deep in a Drift", text: "Only the top of the boot is showing.", start: dog, goal: boot}
  - {title: "Ready, Steady, Ski!", text: "The slope is smooth and white.", start: girl, goal: skis}
  - {title: "Up the Mountain", text: "The cable car is about to leave.", start: boy, goal: cable-car}
  - {title: "Something Warm", text: "A pot of soup is bubbling away.", start: fox, goal: stew}
  - {title: "Roast Chestnuts", text: "They warm your hands and then your tummy.", start: squirrel, goal: chestnut}
  - {title: "Winter Rations", text: "The ranger has put out some hay.", start: deer, goal: hay}
  - {title: "Sweep the Step", text: "It has snowed all night long.", start: snowman, goal: broom}
  - {title: "The Winter Games", text: "The fastest slider wins the gold.", start: penguin, goal: medal}
  - {title: "Whiskers and Flippers", text: "The seal has popped up for some air.", start: polar-bear, goal: seal}
  - {title: "Snowed In", text: "The door will not open without some digging.", start: grandpa, goal: spade}
  - {title: "Tea for Two", text: "The kettle has just boiled.", start: grandma, goal: teapot}
  - {title: "The Last Biscuit", text: "It is still at the bottom of the tin.", start: mouse, goal: biscuit}
  - {title: "A Tale by the Fire", text: "It is the perfect night for a story.", start: owl, goal: book, sky: night}
  - {title: "Frosted All Over", text: "The pine cone looks dipped in sugar.",
     start: rabbit, goal: pine-cone, path: tunnel}
  - {title: "Wake Me in Spring", text: "The quilt is thick, and the pillow is soft.", start: hedgehog, goal: bed}
  - {title: "The Last Apple", text: "One apple was saved for a snowy day.", start: robin, goal: apple}
  - {title: "The North Star", text: "It shows the way on the longest night.",
     start: wolf, goal: bright-star, sky: night}
  - {title: "Button Up", text: "It is far too cold to go out without a coat.", start: dog, goal: coat}
  - {title: "White on White", text: "A polar bear is hard to spot in the snow.", start: girl, goal: polar-bear}
  - {title: "Winter Sunshine", text: "An orange is like a little sun.", start: boy, goal: orange, sky: day}
  - {title: "A Hole in the Ice", text: "Something is tugging at the line.", start: seal, goal: fishing-rod}
  - {title: "Spring Is Coming", text: "The first flower has pushed through the snow.", start: fox, goal: daffodil}
