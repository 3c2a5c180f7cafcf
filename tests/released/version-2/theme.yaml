# A version 1 theme with every key. Never edit this file.
version: 1
summary: "Kites"
extend: farm
palettes:
  - {ground: hills, texture: grass, sky: "#cdeafe", far: "#6fbf7a", land: "#9fd98c", accent: "#2a6fb0"}
paths: [stones, river]
walls: [hedge]
landmarks: [{picture: windmill, size: 1.1}]
props: [sheep, {picture: kite.svg, size: 0.5, floats: false}]
plants: [tulip]
horizon: [tree]
sky: [kite.svg]
tasks: [{picture: egg, text: "Find {count} eggs.", also_in: [nest]}]
stories: [{title: "Away It Flies", text: "Help the dog find the kite.", start: dog, goal: kite.svg, path: track}]
collect: [apple]
avoid: [fox]
background: none
