version: 1
summary: "Fish, reefs and sunken treasure"
palettes:
  - {ground: sea, texture: bubbles, sky: "#c9f1fb", far: "#f6dfa4", land: "#7fd2ee", accent: "#0e5fa8"}
  - {ground: sea, texture: bubbles, weather: sunset, sky: "#ffbf9a", far: "#f0cf9a", land: "#7fb8e0", accent: "#8f2a3f"}
  - {ground: sea, texture: bubbles, sky: "#d8f8f0", far: "#f9e6b8", land: "#7edbd0", accent: "#d9482f"}
  - {ground: sea, texture: bubbles, weather: sun, sky: "#a8e3fa", far: "#f9e6b8", land: "#6fcfe0", accent: "#c2381f"}
  - {ground: sea, texture: bubbles, sky: "#bfe3ff", far: "#efd39a", land: "#6db8ee", accent: "#23408f"}
  - {ground: sea, texture: bubbles, weather: rainbow, sky: "#d5f0fb", far: "#f6dfa4", land: "#8fd0f0", accent: "#6a3fb0"}
  - {ground: sea, texture: bubbles, sky: "#1d4f91", far: "#c9b98a", land: "#3583c4", accent: "#ffe066"}
paths: [current, track, current]
walls: [coral]
places:
  ramparts: [sunken, sand]
  streets: [seabed, canals]
  rooms: [wreck, ship, liner]
  hedges: [coral, kelp]
  islands: [desert, floes]
  tangle: [fishing, hoses]
  trails: [open-water, reef, sea-lanes, trench, sea-cave]
landmarks:
  - {picture: coral, size: 1}
  - {picture: blue-whale, size: 1.2}
  - {picture: shark, size: 1}
  - {picture: submarine, size: 1}
  - {picture: anchor, size: 0.8}
  - {picture: treasure, size: 0.8}
props:
  - {picture: turtle, size: 0.6}
  - {picture: octopus, size: 0.6}
  - {picture: dolphin, size: 0.75}
  - {picture: jellyfish, size: 0.46}
  - {picture: pufferfish, size: 0.4}
  - {picture: squid, size: 0.5}
  - {picture: crab, size: 0.36}
  - {picture: lobster, size: 0.44}
plants:
  - {picture: seaweed, size: 0.48}
  - {picture: tropical-fish, size: 0.34}
  - {picture: fish, size: 0.34}
  - {picture: coral, size: 0.42}
  - {picture: bubbles, size: 0.26}
horizon:
  - {picture: sailboat, size: 0.55}
  - {picture: island, size: 0.62}
  - {picture: lighthouse, size: 0.62}
sky: []
tasks:
  - {picture: starfish, text: "Find {count} starfish.", also_in: [coral]}
  - {picture: shell, text: "Find {count} shells.", also_in: [beach]}
  - {picture: shrimp, text: "Find {count} shrimps.", also_in: [lobster]}
collect: [starfish, coin]
avoid: [shark, jellyfish]
lettering:
  - {font: baloo, colours: ["#ffe066"], edge: "#0f3f7a", bounce: true}
  - {font: playpen-sans-bold, colours: ["#ffffff"], edge: "#0b5a9a", bounce: true}
  - {font: baloo, colours: ["#ff9a85", "#ffe066", "#8ff0dc"], edge: "#143a6b"}
stories:  # These, and the tasks, are model-written.
  - {title: "Sunken Treasure", text: "The old chest is full of pirate gold.", start: octopus, goal: treasure}
  - {title: "Hide and Seek", text: "The coral is the best hiding place of all.", start: tropical-fish, goal: coral}
  - {title: "A New Home", text: "Nobody lives in this shell yet.", start: crab, goal: shell}
  - {title: "Play Ball!", text: "The ball has bounced into the sea.", start: seal, goal: basketball}
  - {title: "The Lost Anchor", text: "The chain broke, and down it went.", start: submarine, goal: anchor}
  - {title: "Land Ahoy!", text: "There is an island with a single palm tree.", start: turtle, goal: island}
  - {title: "A Sparkling Gem", text: "Something blue is glittering over there.", start: mermaid, goal: gem}
  - {title: "Whale Song", text: "The great blue whale is singing.", start: whale, goal: blue-whale}
  - {title: "Race the Boat", text: "The wind is up, and the boat is fast.", start: dolphin, goal: sailboat}
  - {title: "Home to Port", text: "The lighthouse is blinking hello.", start: ship, goal: lighthouse}
  - {title: "Star of the Sea", text: "The starfish is waving all five arms.", start: jellyfish, goal: starfish}
  - {title: "Pizza Overboard!", text: "A sailor has dropped his lunch.", start: shark, goal: pizza}
  - {title: "The Sea King’s Crown", text: "A big wave knocked it off his head.", start: lobster, goal: crown}
  - {title: "Seaweed Salad", text: "It is green, wavy and rather salty.", start: pufferfish, goal: seaweed}
  - {title: "The Secret Cave", text: "Nobody knows what is inside.", start: squid, goal: cave}
  - {title: "Catch Me If You Can", text: "The blue fish wants to play tag.", start: penguin, goal: fish}
  - {title: "The Perfect Pearl", text: "The shell opens only once a day.", start: seahorse, goal: pearl}
  - {title: "King of the Castle", text: "The sandcastle will be gone by high tide.", start: crab, goal: sandcastle}
  - {title: "A Message in a Bottle", text: "Who sent it, and what does it say?", start: octopus, goal: bottle}
  - {title: "The Old Wreck", text: "It sank three hundred years ago.", start: submarine, goal: shipwreck}
  - {title: "Round and Red", text: "The lifebuoy has floated away.", start: seal, goal: lifebuoy}
  - {title: "Giddy-Up!", text: "The seahorse is the slowest horse of all.", start: turtle, goal: seahorse}
  - {title: "A Rusty Key", text: "Which treasure chest does it open?", start: lobster, goal: old-key}
  - {title: "Open Wide", text: "The oyster is keeping a secret.", start: otter, goal: oyster}
  - {title: "Surf’s Up!", text: "Here comes the biggest wave of the day.", start: dolphin, goal: wave}
  - {title: "Music of the Deep", text: "The harp plays whenever the tide turns.", start: mermaid, goal: harp}
  - {title: "A Seaside Treat", text: "Hurry, before the ice cream melts!", start: penguin, goal: ice-cream, sky: day}
  - {title: "X Marks the Spot", text: "The pirates have lost their map.", start: starfish, goal: map}
  - {title: "Blub, Blub, Blub", text: "Who is blowing all those bubbles?", start: shrimp, goal: bubbles}
  - {title: "Bucket and Spade", text: "The tide has carried the bucket off.", start: crab, goal: bucket}
  - {title: "Two Down, Six to Go", text: "An octopus needs a lot of gloves.", start: octopus, goal: gloves}
  - {title: "Eight Hugs at Once", text: "The octopus is expecting a visitor.", start: fish, goal: octopus}
  - {title: "Ready to Dive", text: "A diver has lost her mask.", start: seal, goal: snorkel}
  - {title: "A Day at the Beach", text: "The sand is warm, and the sunshade is up.",
     start: turtle, goal: beach, sky: day}
  - {title: "A Piece of Gold", text: "One coin slipped out of the pirate’s pocket.", start: lobster, goal: coin}
  - {title: "Toot, Toot!", text: "Everyone on the ship is waving.", start: orca, goal: ship}
  - {title: "Off Course", text: "The captain is lost without a compass.", start: otter, goal: compass}
  - {title: "What a Catch!", text: "That is no fish. It is an old boot!", start: shark, goal: boot}
  - {title: "The Mermaid’s Tale", text: "She knows all the stories of the sea.", start: starfish, goal: mermaid}
  - {title: "The Captain’s Spyglass", text: "It can spot a whale a mile away.", start: penguin, goal: telescope}
  - {title: "The Ancient Jar", text: "It fell off a ship long, long ago.", start: shrimp, goal: vase}
  - {title: "The Ocean Band", text: "The band still needs a trumpet.", start: whale, goal: trumpet}
  - {title: "Snip, Snap!", text: "The crab is teaching a sideways dance.", start: seahorse, goal: crab}
  - {title: "Up Periscope!", text: "A yellow submarine has come to visit.", start: crab, goal: submarine}
  - {title: "The Lost Ring", text: "It slipped off a swimmer’s finger.", start: octopus, goal: ring}
  - {title: "All Puffed Up", text: "The pufferfish has had a fright.", start: tropical-fish, goal: pufferfish}
  - {title: "Leap and Spin", text: "The dolphin has learned a new trick.", start: seal, goal: dolphin}
  - {title: "Bobbing Along", text: "This coconut has crossed a whole ocean.", start: turtle, goal: coconut}
