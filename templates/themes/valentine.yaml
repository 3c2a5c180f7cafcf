version: 1
summary: "Hearts, roses and best friends"
palettes:
  - {ground: hills, texture: grass, sky: "#ffdfe8", far: "#f2a8c4", land: "#fbd0dc", accent: "#b5174a",
     leaves: "#f7b0c9"}
  - {ground: woods, texture: grass, sky: "#d5eefb", far: "#f2b5cf", land: "#c9eab0", accent: "#c21f55",
     leaves: "#f7a8c4"}
  - {ground: hills, texture: grass, weather: sunset, sky: "#ffb5a8", far: "#c98ab0", land: "#f5cfd0", accent: "#8f1745"}
  - {ground: fields, texture: grass, sky: "#f0e0fb", far: "#c4a8e8", land: "#e3d0f5", accent: "#8a2490",
     leaves: "#e8b5e8"}
  - {ground: hills, texture: grass, weather: rainbow, sky: "#d9f2fb", far: "#9fd9b0", land: "#cdeec0", accent: "#c21f55"}
  - {ground: town, texture: grass, sky: "#fff0d9", far: "#e8b0b5", land: "#f9dcd0", accent: "#b5173a",
     leaves: "#f5c2d9"}
  - {ground: night, texture: grass, sky: "#45256b", far: "#7a4a8f", land: "#cfa8d1", accent: "#ffc4dc"}
  - {ground: woods, texture: grass, weather: sun, sky: "#c4e8fa", far: "#8fcf9f", land: "#bfe8c4", accent: "#a8176b"}
  - {ground: hills, texture: grass, weather: rain, sky: "#dcd0e8", far: "#c4a0c4", land: "#ecd5e3", accent: "#8f1f5a"}
paths: [stones, track, stones]
walls: [hedge, fence]
places:
  ramparts: [sugar, palace, brick]
  streets: [heart-village, canals, village, toadstools]
  rooms: [rose-cottage, tree-house, liner, burrow]
  hedges: [blossom, roses, icing]
  islands: [rosy-clouds, lilies, cocoa]
  tangle: [hearts, wool, leads, roots]
  trails: [heart-grove, rosy-hills, orchard, valley, tulip-fields, burrow]
landmarks:
  - {picture: cherry-tree, size: 1.1}
  - {picture: cottage, size: 1.05}
  - {picture: fountain, size: 0.9}
  - {picture: carousel, size: 0.9}
  - {picture: castle, size: 1.15}
  - {picture: postbox, size: 0.6}
props:
  - {picture: lovebirds, size: 0.5}
  - {picture: rabbit, size: 0.4}
  - {picture: swan, size: 0.55}
  - {picture: hedgehog, size: 0.38}
  - {picture: cat, size: 0.48}
  - {picture: teddy-bear, size: 0.48}
  - {picture: butterfly, size: 0.32}
  - {picture: heart-balloon, size: 0.48}
  - {picture: present, size: 0.34}
plants:
  - {picture: rose, size: 0.34}
  - {picture: heart, size: 0.22}
  - {picture: tulip, size: 0.28}
  - {picture: cherry-blossom, size: 0.22}
  - {picture: bush, size: 0.48}
horizon:
  - {picture: cherry-tree, size: 0.56}
  - {picture: castle, size: 0.6}
  - {picture: cottage, size: 0.5}
  - {picture: cherry-tree, size: 0.44}
sky: [hot-air-balloon, heart-balloon, dove]
tasks:
  - {picture: heart, text: "Find {count} hearts."}
  - {picture: love-letter, text: "Find {count} letters."}
  - {picture: rose, text: "Find {count} roses.", also_in: [bouquet]}
collect: [heart, rose, love-letter]
avoid: [thunder, cactus]
lettering:
  - {font: playpen-sans-bold, colours: ["#ffffff"], edge: "#c4174f", bounce: true}
  - {font: baloo, colours: ["#ffb8d0", "#ffffff"], edge: "#9a1040", bounce: true}
  - {font: playfair-display-bold, colours: ["#ffe3ec"], edge: "#a81045"}
stories:  # These, and the tasks, are model-written.
  - {title: "A Great Big Heart", text: "There is room in it for everyone.", start: teddy-bear, goal: heart}
  - {title: "Sealed with a Heart", text: "Who is it from? There is no name.", start: dove, goal: love-letter}
  - {title: "Up in the Air", text: "The heart balloon is tugging at its string.", start: girl, goal: heart-balloon}
  - {title: "A Box of Chocolates", text: "They taste best when they are shared.", start: boy, goal: chocolate-box}
  - {title: "Roses Are Red", text: "This one is for somebody special.", start: bee, goal: rose}
  - {title: "Two Little Lovebirds", text: "They always sing the same song.", start: cat, goal: lovebirds}
  - {title: "Baked with Love", text: "It has pink icing and sprinkles.",
     start: mouse, goal: heart-biscuit, path: tunnel}
  - {title: "Flowers for Grandma", text: "Pink ones are her favourite.", start: grandpa, goal: bouquet}
  - {title: "A Cuddle, Please", text: "The teddy has not had a hug all day.", start: dog, goal: teddy-bear}
  - {title: "Sweet as Honey", text: "A friend has left a little present.", start: bear, goal: honey}
  - {title: "Post It Today", text: "The card must arrive by the fourteenth.", start: rabbit, goal: postbox}
  - {title: "A Graceful Friend", text: "The swan has saved the next dance.", start: duck, goal: swan, path: river}
  - {title: "Shaped like a Heart", text: "Have you ever looked closely at a strawberry?",
     start: hedgehog, goal: strawberry}
  - {title: "The Perfect Pebble", text: "Penguins give pebbles to those they love.", start: penguin, goal: rock}
  - {title: "Cupid’s Bow", text: "He cannot work without it.", start: fairy, goal: bow}
  - {title: "A Sparkling Question", text: "The ring was here a moment ago!", start: prince, goal: ring}
  - {title: "Make a Card", text: "It needs one more big red heart.", start: girl, goal: crayon}
  - {title: "Paper Hearts", text: "Fold the paper, and snip, snip, snip.", start: boy, goal: scissors}
  - {title: "A Cupcake for Two", text: "Who gets the top, and who gets the bottom?", start: panda, goal: cupcake}
  - {title: "A Ride in the Sky", text: "The basket has room for two.", start: unicorn, goal: hot-air-balloon}
  - {title: "Will You Dance?", text: "The princess is looking for a partner.",
     start: frog, goal: princess, path: river}
  - {title: "Just for You", text: "It is tied with a big red bow.", start: fox, goal: present}
  - {title: "A Warm Gift", text: "This wool will make a scarf for a friend.", start: cat, goal: wool}
  - {title: "My Very Best Acorn", text: "It is being saved for a very best friend.",
     start: squirrel, goal: acorn, path: tunnel}
  - {title: "A Cup of Kindness", text: "It warms you from the inside.", start: grandma, goal: cocoa}
  - {title: "A Keepsake", text: "This shell is a memory of a happy day.", start: otter, goal: shell, path: river}
  - {title: "Loves Me, Loves Me Not", text: "The last petal will tell.", start: butterfly, goal: flower}
  - {title: "Hugs All Round", text: "The panda has both arms open.", start: koala, goal: panda}
  - {title: "Looking Smart", text: "A new bow is just right for the party.", start: teddy-bear, goal: ribbon}
  - {title: "The Key to My Heart", text: "It is small, golden and easy to lose.", start: mouse, goal: key}
  - {title: "Puppy Love", text: "The poodle is wagging her tail.", start: dog, goal: poodle}
  - {title: "A Serenade", text: "A love song needs a guitar.", start: bird, goal: guitar}
  - {title: "Better Together", text: "Cherries like to come in pairs.", start: rabbit, goal: cherries}
  - {title: "Two Spoons, Please", text: "This sundae is too big for one.", start: penguin, goal: sundae}
  - {title: "I Love You, Grandma", text: "She has no idea that a visitor is coming.", start: girl, goal: grandma}
  - {title: "A Surprise for Grandpa", text: "He thinks that everyone has forgotten.", start: boy, goal: grandpa}
  - {title: "A Picture of Us", text: "Squeeze in, everybody!", start: bear, goal: camera}
  - {title: "Tickled Pink", text: "Even the tulip is blushing.", start: ladybird, goal: tulip}
  - {title: "A Little Poem", text: "What rhymes with “love”? The book knows.", start: owl, goal: book}
  - {title: "Sweets for the Sweet", text: "This lollipop has every colour in it.", start: hamster, goal: lollipop}
  - {title: "Meet Me at the Fountain", text: "A friend will be waiting there at three.",
     start: swan, goal: fountain, path: river, sky: day}
  - {title: "A Careful Hug", text: "Even a hedgehog needs one now and then.", start: fox, goal: hedgehog}
  - {title: "The Friendship Party", text: "There is a slice for every friend.", start: princess, goal: cake}
  - {title: "The Missing Piece", text: "Some things just belong together.", start: robot, goal: jigsaw}
  - {title: "Unlikely Friends", text: "A small friend can have a big heart.", start: elephant, goal: mouse}
  - {title: "Room for Two", text: "Friends share an umbrella when it rains.", start: snail, goal: umbrella, sky: rain}
  - {title: "A Wish for You", text: "The first star of the evening is out.",
     start: fairy, goal: bright-star, sky: night}
  - {title: "Where the Heart Is", text: "There is no place like home.", start: teddy-bear, goal: cottage}
