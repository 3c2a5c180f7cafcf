# Sixty pages of places and activities in colour, for Amazon KDP.
title: "Fun on the Farm"
subtitle: "Mazes, dot-to-dots, word searches and more"
author: "The mazebook project"
year: 2026
seed: "farm"
ages: 5-10
template: storybook
theme: farm

page:
  size: 8.5x11in

print:
  printer: kdp
  ink: premium-colour
  bleed: true

front_matter: [title, copyright, belongs-to, instructions, map]
certificate: true

cover:
  blurb: "Climb the hay bales, join up the hen and find the goat among the letters. Sixty puzzles that grow with you."
  points: ["Something new on every page", "A map to colour as you go", "Answers at the back"]

defaults:
  grid: places
  count: 20

batches:
  - name: "In the Farmyard"
    activity: [maze, dot-to-dot, maze, shadows, maze, differences, maze, colouring, maze, word-search]
    difficulty: beginner

  - name: "Over the Fields"
    activity: [maze, differences, maze, word-search, maze, dot-to-dot, maze, colouring, maze, shadows]
    difficulty: 60..110

  - name: "The Long Way Home"
    activity: [maze, word-search, maze, colouring, maze, shadows, maze, dot-to-dot, maze, differences]
    difficulty: 110..190
