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
stories:  # These, and the tasks, are model-written.
  - title: "Blast Off!"
    text: "Fly the rocket to the ringed planet."
    start: rocket
    goal: saturn
  - title: "A Walk in Space"
    text: "Help the astronaut get back to the rocket."
    start: astronaut
    goal: rocket
  - title: "Wait for Me!"
    text: "Lead the alien to its flying saucer."
    start: alien
    goal: ufo
  - title: "Hello, Earth!"
    text: "Guide the flying saucer to Earth."
    start: ufo
    goal: earth
  - title: "Low Battery"
    text: "Help the robot find a new battery."
    start: robot
    goal: battery
  - title: "Moon Landing"
    text: "Take the astronaut to the Moon."
    start: astronaut
    goal: full-moon
  - title: "Can You Hear Me?"
    text: "Send the satellite’s message to the dish."
    start: satellite
    goal: radio-dish
  - title: "Mission to Mars"
    text: "Fly the rocket to the red planet."
    start: rocket
    goal: red-planet
  - title: "A Fiery Tail"
    text: "Guide the comet to the Sun."
    start: comet
    goal: sun-face
  - title: "Space Snack"
    text: "Help the hungry alien find the doughnut."
    start: alien
    goal: doughnut
  - title: "Stargazing"
    text: "Look through the telescope and find the brightest star."
    start: telescope
    goal: bright-star
  - title: "A Quick Repair"
    text: "Take the spanner to the broken satellite."
    start: spanner
    goal: satellite
  - title: "New Friends"
    text: "Help the astronaut meet the alien."
    start: astronaut
    goal: alien
  - title: "The Blue Planet"
    text: "Steer the flying saucer to the blue planet."
    start: ufo
    goal: blue-planet
  - title: "Made of Cheese?"
    text: "Help the space mouse reach the Moon."
    start: mouse
    goal: moon-face
  - title: "Plant the Flag"
    text: "Help the robot find the flag."
    start: robot
    goal: flag
