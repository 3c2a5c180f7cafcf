version: 1
summary: "Rockets, planets and friendly aliens"
palettes:
  - {ground: space, texture: stars, sky: "#1b2157", far: "#8f86d9", land: "#252c6e", accent: "#ffd23f"}
  - {ground: space, texture: stars, sky: "#2d1656", far: "#e08a6b", land: "#3d2272", accent: "#7fe7ff"}
  - {ground: space, texture: stars, sky: "#0d2f4d", far: "#9fc4d6", land: "#14446b", accent: "#ffb347"}
  - {ground: craters, texture: pebbles, sky: "#1d1f4f", far: "#8d8aa8", land: "#b9b6cf", accent: "#ffd23f"}
  - {ground: craters, texture: pebbles, sky: "#3a1a4f", far: "#c4623f", land: "#e79a6b", accent: "#ffe9a8"}
paths: [beam, current, beam, ice]
walls: [glow]
places:
  ramparts: [station, moon-fort]
  streets: [moon-base, star-lanes, mars-base]
  rooms: [station, moon-house]
  hedges: [crystal, force-field, glow]
  islands: [asteroids, lava]
  tangle: [tethers, space-balloons]
  trails: [starfield, moon-valley, red-plain, moon-mine]
landmarks:
  - {picture: radio-dish, size: 0.8}
  - {picture: rocket, size: 0.95}
  - {picture: saturn, size: 1.2, floats: true}
  - {picture: earth, size: 0.95, floats: true}
  - {picture: red-planet, size: 0.85, floats: true}
  - {picture: blue-planet, size: 0.9, floats: true}
  - {picture: full-moon, size: 0.8, floats: true}
  - {picture: satellite, size: 0.9, floats: true}
props:
  - {picture: ufo, size: 0.6}
  - {picture: comet, size: 0.52, floats: true}
  - {picture: satellite, size: 0.55, floats: true}
  - {picture: alien, size: 0.48}
  - {picture: astronaut, size: 0.55}
  - {picture: moon, size: 0.42, floats: true}
  - {picture: telescope, size: 0.45}
  - {picture: blue-planet, size: 0.42, floats: true}
plants:
  - {picture: asteroid, size: 0.32}
  - {picture: sparkles, size: 0.3, floats: true}
horizon:
  - {picture: radio-dish, size: 0.5}
  - {picture: rocket, size: 0.6}
  - {picture: telescope, size: 0.42}
sky: [saturn, comet]
tasks:
  - {picture: battery, text: "Find {count} batteries."}
  - {picture: gem, text: "Find {count} gems."}
  - {picture: cog, text: "Find {count} cogs."}
collect: [star, gem]
avoid: [space-monster, lightning]
lettering:
  - {font: noto-sans-black, colours: ["#ffffff"], edge: "#4a2fb5"}
  - {font: baloo, colours: ["#7ff0ff", "#ffffff"], edge: "#2a1f7a"}
  - {font: noto-sans-black, colours: ["#ffd629"], edge: "#b5246b", bounce: true}
stories:  # These, and the tasks, are model-written.
  - {title: "Blast Off!", text: "Next stop: the planet with the rings.", start: rocket, goal: saturn}
  - {title: "Ten, Nine, Eight…", text: "The rocket is about to leave.", start: astronaut, goal: rocket}
  - {title: "Wait for Me!", text: "The flying saucer is warming up.", start: alien, goal: ufo}
  - {title: "Hello, Earth!", text: "It is the only planet with ice cream.", start: ufo, goal: earth}
  - {title: "Low Battery", text: "Beep, beep! The power is running out.", start: robot, goal: battery}
  - {title: "Moon Landing", text: "There is no wind there, so footprints stay.", start: astronaut, goal: full-moon}
  - {title: "Can You Hear Me?", text: "The big dish is listening for a message.", start: satellite, goal: radio-dish}
  - {title: "Mission to Mars", text: "The red planet is covered in rusty dust.", start: rocket, goal: red-planet}
  - {title: "Our Own Star", text: "The Sun keeps all the planets warm.", start: comet, goal: sun-face}
  - {title: "Space Snack", text: "It looks like a planet with a hole in it.", start: alien, goal: doughnut}
  - {title: "Stargazing", text: "One star shines brighter than the rest.", start: girl, goal: bright-star}
  - {title: "A Quick Repair", text: "The satellite has stopped beeping.", start: robot, goal: satellite}
  - {title: "New Friends", text: "Somebody small and green is waving.", start: astronaut, goal: alien}
  - {title: "Far, Far Away", text: "Neptune is the windiest planet of all.", start: ufo, goal: blue-planet}
  - {title: "Made of Cheese?", text: "Could this be a piece of the Moon?", start: mouse, goal: cheese, path: tunnel}
  - {title: "Plant the Flag", text: "Nobody has ever been this far before.", start: rover, goal: flag}
  - {title: "The Giant Planet", text: "A thousand Earths would fit inside Jupiter.", start: rocket, goal: jupiter}
  - {title: "A Home in Orbit", text: "The crew is floating to the dinner table.",
     start: astronaut, goal: space-station}
  - {title: "Back to Base", text: "The lights are on inside the dome.", start: rover, goal: moon-base}
  - {title: "Suit Up!", text: "Nobody goes outside without a helmet.", start: boy, goal: space-helmet}
  - {title: "A Loose Bolt", text: "The spanner has floated out of reach.", start: robot, goal: spanner}
  - {title: "The Humming Crystal", text: "It sings when anyone comes near.", start: alien, goal: crystal, path: tunnel}
  - {title: "A Bone in Orbit", text: "Who threw it that high?", start: dog, goal: bone}
  - {title: "Delivery to the Stars", text: "The pizza has come a very long way.", start: space-monster, goal: pizza}
  - {title: "A Look at the Stars", text: "The sky is clear, and the telescope is set up.",
     start: girl, goal: telescope}
  - {title: "A Tail of Ice", text: "This comet comes by once in a lifetime.", start: ufo, goal: comet}
  - {title: "The Space Potato", text: "That lumpy rock is an asteroid.", start: rover, goal: asteroid}
  - {title: "Six Wheels", text: "The rover is stuck and needs a push.", start: boy, goal: rover}
  - {title: "The Missing Cog", text: "The engine will not turn without it.", start: robot, goal: cog, path: tunnel}
  - {title: "The First Space Garden", text: "A seed has sprouted, far from home.", start: astronaut, goal: seedling}
  - {title: "A Stowaway", text: "A teddy bear has sneaked on board.", start: alien, goal: teddy-bear}
  - {title: "The Milky Way", text: "So this is where all the milk went!", start: cat, goal: milk}
  - {title: "Happy Birthday, Moon!", text: "There is no room for all the candles.", start: space-monster, goal: cake}
  - {title: "Beep, Boop!", text: "The robot has learned to tell jokes.", start: girl, goal: robot}
  - {title: "Post from Home", text: "A letter has come all the way from Earth.", start: astronaut, goal: letter}
  - {title: "One Small Step", text: "Somebody has walked here before.", start: mouse, goal: footprints}
  - {title: "A Strong Pull", text: "The magnet has caught all the spoons.", start: robot, goal: magnet}
  - {title: "Goodnight Up There", text: "The man in the Moon is ready for bed.", start: rocket, goal: moon-face}
  - {title: "The Star Chart", text: "It shows the way to every planet.", start: alien, goal: map}
  - {title: "The Highest Kick", text: "In space, a ball just keeps on going.", start: boy, goal: ball}
  - {title: "Floating Laundry", text: "Two socks have drifted out of the hatch.", start: astronaut, goal: socks}
  - {title: "A Rock Star", text: "The whole galaxy has come to listen.", start: space-monster, goal: guitar}
  - {title: "A Walk in Space", text: "The astronaut would like some company.", start: dog, goal: astronaut}
  - {title: "The Big Experiment", text: "It has turned blue and started to fizz.", start: rover, goal: potion}
  - {title: "Lights Out!", text: "The spaceship needs a new bulb.", start: robot, goal: light-bulb}
  - {title: "Wish upon a Star", text: "A little star has fallen out of the sky.", start: cat, goal: star}
  - {title: "Not So Scary", text: "The space monster is only shy.", start: girl, goal: space-monster}
  - {title: "Holiday Snaps", text: "Nobody at home will believe this trip.", start: alien, goal: camera}
