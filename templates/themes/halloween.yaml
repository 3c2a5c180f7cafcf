version: 1
summary: "Witches, pumpkins and friendly ghosts"
palettes:
  - {ground: night, texture: grass, sky: "#2e2160", far: "#453a78", land: "#9a94c4", accent: "#ffb03a"}
  - {ground: woods, texture: grass, weather: sunset, sky: "#ffab66", far: "#8a5a78", land: "#d9bd7a", accent: "#5b2a86",
     leaves: "#e8833a"}
  - {ground: hills, texture: grass, sky: "#d9c9f2", far: "#8f7fbf", land: "#b9c78f", accent: "#5b2a86",
     leaves: "#d9703a"}
  - {ground: night, texture: grass, sky: "#16384a", far: "#2a5f5f", land: "#86b08f", accent: "#ffc94a"}
  - {ground: fields, texture: grass, sky: "#ffdfa8", far: "#d9903f", land: "#e8c982", accent: "#a8400f",
     leaves: "#e8933a"}
  - {ground: town, texture: pebbles, weather: sunset, sky: "#f59a8a", far: "#6f5590", land: "#c4b0cf", accent: "#4a1f70",
     leaves: "#c9603a"}
  - {ground: woods, texture: grass, weather: rain, sky: "#b9bfd6", far: "#6a7590", land: "#a8b894", accent: "#7a2f8f",
     leaves: "#d9903f"}
  - {ground: mountains, texture: pebbles, sky: "#dcefb0", far: "#8a84b0", land: "#cbbfe0", accent: "#6a2f9a",
     leaves: "#e8a03f"}
  - {ground: night, texture: grass, sky: "#4a1f52", far: "#6b3a66", land: "#bf9fb0", accent: "#b9f27c"}
paths: [track, stones, track]
walls: [fence, stone]
places:
  ramparts: [haunted, tomb, timber]
  streets: [spooky-town, pumpkin-lanes, toadstools]
  rooms: [haunted, crypt, castle]
  hedges: [brambles, pumpkin-patch, beech]
  islands: [slime, bog]
  tangle: [threads, vines]
  trails: [churchyard, dark-wood, pumpkin-fields, haunted-hill, catacombs]
landmarks:
  - {picture: haunted-house, size: 1.2}
  - {picture: bare-tree, size: 1.1}
  - {picture: cauldron, size: 0.75}
  - {picture: scarecrow, size: 0.9}
  - {picture: tower, size: 1.05}
  - {picture: well, size: 0.8}
props:
  - {picture: ghost, size: 0.55}
  - {picture: black-cat, size: 0.48}
  - {picture: owl, size: 0.4}
  - {picture: spider, size: 0.3}
  - {picture: rat, size: 0.34}
  - {picture: monster, size: 0.55}
  - {picture: skeleton, size: 0.6}
  - {picture: bat, size: 0.42}
  - {picture: pumpkin, size: 0.42}
  - {picture: broom, size: 0.45}
plants:
  - {picture: big-pumpkin, size: 0.36}
  - {picture: mushroom, size: 0.26}
  - {picture: autumn-leaves, size: 0.26}
  - {picture: brown-mushroom, size: 0.24}
  - {picture: bare-tree, size: 0.6}
horizon:
  - {picture: bare-tree, size: 0.58}
  - {picture: haunted-house, size: 0.62}
  - {picture: castle, size: 0.58}
  - {picture: bare-tree, size: 0.44}
sky: [bat, witch, ghost]
tasks:
  - {picture: spider, text: "Find {count} spiders.", also_in: [cobweb]}
  - {picture: candy, text: "Find {count} sweets.", also_in: [treat-bucket]}
  - {picture: bat, text: "Find {count} bats.", also_in: [vampire]}
collect: [candy, pumpkin, lollipop]
avoid: [spider, ghost]
lettering:
  - {font: baloo, colours: ["#ff9a1f"], edge: "#2a1445", bounce: true}
  - {font: playpen-sans-bold, colours: ["#a8f25a"], edge: "#3a1459", bounce: true}
  - {font: noto-sans-black, colours: ["#ffb03a", "#c9a0ff"], edge: "#24143a", bounce: true}
stories:  # These, and the tasks, are model-written.
  - {title: "Bubble, Bubble", text: "The green soup is about to boil over.", start: witch, goal: cauldron}
  - {title: "The House on the Hill", text: "The door creaks open all by itself.", start: ghost, goal: haunted-house}
  - {title: "Trick or Treat!", text: "The bucket is full to the top.", start: girl, goal: treat-bucket}
  - {title: "Hold On to Your Hat", text: "It blew off in mid-air.", start: black-cat, goal: witch-hat}
  - {title: "A Silver Web", text: "It took all night to spin.", start: spider, goal: cobweb}
  - {title: "A Toothy Grin", text: "The pumpkin lantern is ready to glow.", start: boy, goal: pumpkin, sky: night}
  - {title: "A Bone to Spare", text: "Somebody rattled a little too hard.", start: skeleton, goal: bone, path: tunnel}
  - {title: "A Red Supper", text: "Tomato juice is a vampire’s favourite drink.", start: vampire, goal: tomato}
  - {title: "All Tangled Up", text: "There are bandages everywhere!", start: mummy, goal: scissors}
  - {title: "Sticky Teeth", text: "The toffee is still warm.", start: monster, goal: toffee-apple}
  - {title: "Upside-Down Bedtime", text: "The bats are all going home to sleep.", start: bat, goal: cave}
  - {title: "Hocus Pocus", text: "The best spell is on the last page.", start: owl, goal: spell-book}
  - {title: "The Runaway Broom", text: "It has flown off without a rider.", start: wizard, goal: broom}
  - {title: "Awoooo!", text: "The Moon is out, and it is time to howl.", start: wolf, goal: moon-face, sky: night}
  - {title: "Fizz and Sparkle", text: "One drop turns a frog into a prince.", start: frog, goal: potion, path: river}
  - {title: "A Dropped Sweet", text: "It fell through a hole in somebody’s bag.",
     start: mouse, goal: candy, path: tunnel}
  - {title: "The Pumpkin Patch", text: "The biggest one has not been picked yet.", start: scarecrow, goal: big-pumpkin}
  - {title: "Boo!", text: "This little ghost is scared of the dark.", start: girl, goal: ghost, sky: night}
  - {title: "Under the Bed", text: "The monster only wants to be friends.", start: boy, goal: monster}
  - {title: "A Flying Lesson", text: "There is room for one more on the broom.", start: black-cat, goal: witch}
  - {title: "Two Yellow Eyes", text: "A black cat is hard to find at night.",
     start: witch, goal: black-cat, sky: night}
  - {title: "Flicker, Flicker", text: "Who keeps blowing out the candle?", start: ghost, goal: candle, sky: night}
  - {title: "The Bone Dance", text: "The skeleton needs a dancing partner.", start: monster, goal: skeleton}
  - {title: "The Pharaoh’s Gold", text: "Nobody has opened this chest for ages.",
     start: mummy, goal: treasure, path: tunnel}
  - {title: "Home before Dawn", text: "The sun will be up very soon.", start: vampire, goal: castle, sky: night}
  - {title: "The Midnight Band", text: "The ghosts want something to dance to.",
     start: skeleton, goal: violin, sky: night}
  - {title: "Four Pairs, Please", text: "A spider’s feet get cold in October.", start: spider, goal: socks}
  - {title: "A Toothache", text: "The vampire has eaten too many sweets.", start: bat, goal: vampire}
  - {title: "Zip, Zap, Zoom!", text: "The wand is shooting sparks again.", start: witch, goal: wand}
  - {title: "What Was That Noise?", text: "Everything is less scary with a torch.",
     start: girl, goal: torch, sky: night}
  - {title: "Bobbing for Apples", text: "No hands allowed!", start: boy, goal: apple}
  - {title: "The Whispering Tree", text: "Its branches creak, even with no wind.", start: owl, goal: bare-tree}
  - {title: "A Monster Appetite", text: "There is one cupcake left at the party.", start: monster, goal: cupcake}
  - {title: "The Locked Attic", text: "Something up there is going bump.", start: ghost, goal: old-key}
  - {title: "Swirling Mist", text: "A face is appearing in the crystal ball.", start: wizard, goal: crystal-ball}
  - {title: "Wakey, Wakey!", text: "The mummy has overslept by 3,000 years.", start: mouse, goal: mummy}
  - {title: "The Secret Ingredient", text: "The spell calls for one spotty toadstool.", start: frog, goal: mushroom}
  - {title: "Best Costume", text: "The scarecrow did not even dress up.", start: blackbird, goal: scarecrow}
  - {title: "Dressed for the Party", text: "A tall hat makes anyone look smart.", start: skeleton, goal: top-hat}
  - {title: "The Stroke of Midnight", text: "The party starts when the clock strikes.",
     start: mummy, goal: clock, sky: night}
  - {title: "Flitter, Flutter", text: "The smallest bat has lost the others.", start: vampire, goal: bat}
  - {title: "Ribbit!", text: "Oops! That was the wrong spell.", start: witch, goal: frog}
  - {title: "Pumpkin Pie", text: "It is cooling on the windowsill.", start: black-cat, goal: pie}
  - {title: "Wash Day for Ghosts", text: "Every sheet must be white by tonight.", start: ghost, goal: bath, sky: day}
  - {title: "A Swirly Treat", text: "It turns your tongue bright green.", start: monster, goal: lollipop}
  - {title: "Eight Hairy Legs", text: "The spider is more ticklish than scary.",
     start: rat, goal: spider, path: tunnel}
  - {title: "Who? Who?", text: "The owl has seen something spooky.", start: wolf, goal: owl}
  - {title: "Rustle, Rustle", text: "Is something hiding in those leaves?", start: scarecrow, goal: autumn-leaves}
