# What a theme starts from, and what a batch with stories or a background has if it has no theme.
version: 1
palettes:
  - {ground: paper, texture: none, sky: white, far: white, land: white, accent: "#0b6e8a"}
paths: [track]
walls: [hedge]
places:
  ramparts: [castle]
  streets: [town]
  rooms: [house]
  hedges: [hedge]
  islands: [desert]
  tangle: [kites]
collect: [apple, gem]
avoid: [spider, ghost]
