version: 1
summary: "Dragons, wizards and unicorns"
palettes:
  - {ground: mountains, texture: grass, sky: "#dfe3ff", far: "#a59be0", land: "#b6e19b", accent: "#7a35b8"}
  - {ground: hills, texture: grass, weather: sunset, sky: "#ffb88f", far: "#9a8f6a", land: "#d5d480", accent: "#8f2a3f"}
  - {ground: hills, texture: grass, sky: "#ffe3ef", far: "#9bd39a", land: "#c5eab0", accent: "#c72f77"}
  - {ground: hills, texture: grass, weather: rainbow, sky: "#c9ecfb", far: "#86c977", land: "#b0e08f", accent: "#6a3fb0"}
  - {ground: woods, texture: grass, sky: "#fff0c9", far: "#69ad78", land: "#b9dd8a", accent: "#b5401f"}
  - {ground: hills, texture: grass, weather: rain, sky: "#c4d1e0", far: "#6fa583", land: "#9fcf94", accent: "#1f4f8f"}
  - {ground: night, texture: grass, sky: "#2f2a6e", far: "#1f4a55", land: "#86b79a", accent: "#ffd95a"}
  - {ground: hills, texture: grass, weather: sun, sky: "#a8defa", far: "#7cc46e", land: "#c2e68a", accent: "#c2381f"}
  - {ground: mountains, texture: grass, sky: "#c9ecfb", far: "#86a9cf", land: "#a6dc96", accent: "#1f55ad"}
paths: [stones, track, stones]
walls: [stone, hedge]
places:
  ramparts: [castle, palace, brick, ice]
  streets: [market, village, canals, toadstools]
  rooms: [castle, tree-house, ship, cave]
  hedges: [roses, hedge, stone, beech]
  islands: [clouds, lilies, lava, marsh]
  tangle: [royal-kites, wool, fishing, balloons]
  trails: [meadow, forest, valley, hillside, coast, burrow]
landmarks:
  - {picture: castle, size: 1.25}
  - {picture: tower, size: 1.1}
  - {picture: tree, size: 1.05}
  - {picture: well, size: 0.8}
  - {picture: fountain, size: 0.9}
  - {picture: windmill, size: 1.05}
props:
  - {picture: horse, size: 0.7}
  - {picture: swan, size: 0.5}
  - {picture: owl, size: 0.38}
  - {picture: fairy, size: 0.48}
  - {picture: shield, size: 0.36}
  - {picture: tent, size: 0.62}
  - {picture: flag, size: 0.34}
  - {picture: rabbit, size: 0.36}
  - {picture: dove, size: 0.36}
plants:
  - {picture: rose, size: 0.32}
  - {picture: bush, size: 0.48}
  - {picture: mushroom, size: 0.28}
  - {picture: fir-tree, size: 0.62}
  - {picture: tulip, size: 0.26}
horizon:
  - {picture: castle, size: 0.68}
  - {picture: tower, size: 0.62}
  - {picture: fir-tree, size: 0.48}
  - {picture: tree, size: 0.48}
sky: [sun, dove]
tasks:
  - {picture: gem, text: "Find {count} gems.", also_in: [treasure, crown, princess, prince]}
  - {picture: key, text: "Find {count} keys.", also_in: [old-key]}
  - {picture: crown, text: "Find {count} crowns.", also_in: [princess, prince, treasure]}
collect: [gem, coin, crown]
avoid: [ghost, dragon-face]
lettering:
  - {font: playfair-display-bold, colours: ["#ffdc6a"], edge: "#4a1f7a"}
  - {font: baloo, colours: ["#ffb8dc", "#ffffff"], edge: "#6a1f6b", bounce: true}
  - {font: playpen-sans-bold, colours: ["#ffe9a8"], edge: "#24337a"}
stories:  # These, and the tasks, are model-written.
  - {title: "Home to the Castle", text: "The drawbridge goes up at sunset.", start: princess, goal: castle, sky: day}
  - {title: "A Heap of Gold", text: "The treasure chest will not even shut.", start: dragon, goal: treasure}
  - {title: "Abracadabra!", text: "No spell will work without the wand.", start: wizard, goal: wand}
  - {title: "Over the Rainbow", text: "They say that wishes come true at its end.",
     start: unicorn, goal: rainbow, sky: day}
  - {title: "The Missing Crown", text: "The king has looked everywhere for it.", start: knight, goal: crown}
  - {title: "A Royal Invitation", text: "The princess is holding a party.", start: frog, goal: princess}
  - {title: "Make a Wish", text: "The wishing well grants one wish a day.", start: fairy, goal: well}
  - {title: "The Tallest Tower", text: "It has a hundred steps and one small window.", start: ghost, goal: tower}
  - {title: "The Secret Passage", text: "This key opens a door that nobody knows.",
     start: mouse, goal: old-key, path: tunnel}
  - {title: "Royal Post", text: "The queen has written an important letter.", start: owl, goal: letter}
  - {title: "The Silver Fountain", text: "Its water sparkles day and night.", start: swan, goal: fountain, path: river}
  - {title: "The Lost Slipper", text: "It was left behind at midnight.", start: prince, goal: slipper}
  - {title: "The Book of Spells", text: "It keeps turning its own pages.", start: black-cat, goal: spell-book}
  - {title: "Soup for a Giant", text: "The pot is big enough to bathe in.", start: troll, goal: stew}
  - {title: "The Tournament", text: "The champion needs a shield.", start: horse, goal: shield}
  - {title: "The Royal Feast", text: "The cake has come out perfectly.", start: cook, goal: cake}
  - {title: "A Friendly Dragon", text: "It only breathes fire to make toast.", start: knight, goal: dragon}
  - {title: "Just One Kiss", text: "Is that frog really a prince?", start: princess, goal: frog}
  - {title: "Bull’s-Eye!", text: "The archery contest starts at noon.", start: elf, goal: bow, sky: day}
  - {title: "What Will Tomorrow Bring?", text: "The crystal ball is starting to glow.",
     start: wizard, goal: crystal-ball}
  - {title: "Saddle Up", text: "The fastest horse in the kingdom is ready.", start: prince, goal: horse}
  - {title: "The Enchanted Rose", text: "It blooms even in winter.", start: fairy, goal: rose}
  - {title: "The Royal Pantry", text: "Somebody forgot to lock the cheese away.", start: mouse, goal: cheese}
  - {title: "A Dragon’s Egg", text: "It is warm, and it has begun to wobble.", start: dragon, goal: dinosaur-egg}
  - {title: "The Bridge Toll", text: "It costs one gold coin to cross.", start: troll, goal: coin, path: tunnel}
  - {title: "A Silver Horn", text: "A unicorn has been seen at last.", start: princess, goal: unicorn}
  - {title: "A Flicker in the Dark", text: "One candle is still burning.", start: ghost, goal: candle, sky: night}
  - {title: "Ta-Ta-Taa!", text: "The king cannot come in without a fanfare.", start: knight, goal: trumpet}
  - {title: "The Magic Harp", text: "It plays all by itself.", start: elf, goal: harp}
  - {title: "The Golden Egg", text: "The goose has laid another one.", start: cook, goal: golden-egg}
  - {title: "One Little Sip", text: "This potion makes you invisible.", start: black-cat, goal: potion}
  - {title: "The Queen’s Ring", text: "A magpie flew off with it.", start: prince, goal: ring}
  - {title: "Before the Sand Runs Out", text: "The spell lasts for only one hour.", start: wizard, goal: hourglass}
  - {title: "Hear Ye, Hear Ye!", text: "The scroll says that today is a holiday.", start: owl, goal: scroll}
  - {title: "The Shiniest Apple", text: "It comes from the queen’s own tree.", start: unicorn, goal: apple}
  - {title: "Twenty Mattresses", text: "Who could feel a pea under all those?", start: princess, goal: peas}
  - {title: "Three Wishes", text: "The genie is out of the lamp.", start: girl, goal: genie}
  - {title: "Clink, Clank!", text: "The knight needs help with his armour.", start: boy, goal: knight}
  - {title: "The Grand Ball", text: "The ball gown is finished just in time.", start: fairy, goal: dress, sky: night}
  - {title: "The Crown Jewel", text: "It is as big as a fist.", start: dragon, goal: gem, path: tunnel}
  - {title: "The Runaway Ball", text: "The princess threw it much too far.", start: frog, goal: ball, path: river}
  - {title: "Raise the Flag", text: "The queen is coming home today.", start: knight, goal: flag}
  - {title: "The Seven-League Boot", text: "One step in it goes a very long way.", start: troll, goal: boot}
  - {title: "Magic Beans", text: "By morning they will reach the clouds.", start: elf, goal: beans}
  - {title: "A Muddled Spell", text: "The wizard has forgotten the last word.", start: mouse, goal: wizard}
  - {title: "The Knights’ Camp", text: "The flags are flying over the tents.", start: horse, goal: tent}
  - {title: "A Pie Fit for a King", text: "Listen! Is something singing inside it?", start: boy, goal: pie}
  - {title: "A Hundred Years’ Sleep", text: "This is the softest bed in the castle.", start: girl, goal: bed}
