# Build this book with "mazebook build" and this file's name. Keep text in "double quotes".
title: "My Big Activity Book"
subtitle: "Mazes, dots, words and more"
# author: "Your Name"
seed: "FRESH-SEED"  # decides every puzzle: keep it to reprint, change it for new ones
ages: 4-8           # sets the size of the type, and how hard an activity may be
template: storybook
theme: jungle       # see: mazebook list themes
# art: line         # outlines to colour in; or colour, grey

page:
  size: letter      # or a4, 8.5x8.5in

print:
  printer: home     # or kdp, ingramspark, lulu, with ink: premium-colour or black
  bleed: false      # true runs the scenery to the edge of the page

front_matter: [title, copyright, belongs-to, map]
certificate: true

cover:
  blurb: "Find the way, join the dots, spot what has changed and hunt for words. No two pages are alike!"

defaults:
  grid: places
  count: 10

batches:
  - name: "In the Jungle"
    activity: [maze, dot-to-dot, shadows, maze, differences, colouring, maze, word-search, dot-to-dot, maze]
    difficulty: beginner  # beginner, easy, medium, hard, expert

  - name: "Under the Sea"
    theme: ocean
    activity: [maze, differences, dot-to-dot, maze, word-search, colouring, maze, shadows, differences, maze]
    difficulty: 45..70

  - name: "Among the Dinosaurs"
    theme: dinosaurs
    activity: [maze, shadows, word-search, maze, dot-to-dot, colouring, maze, differences]
    grid: [trails, ramparts, hedges]
    difficulty: 70..110
    count: 8
    # subjects: [t-rex, volcano, my-drawing.png]  # your own pictures for the activities
    # words: [ROAR, STOMP, CLAW]                  # and your own words, or words: list.txt

  - name: "Count and Spell"
    theme: garden
    grid: trails
    rule: [{sequence: 1..10}, {sums: {to: 6, use: add}}, {sequence: {from: 2, to: 20, by: 2}}, {sequence: A..M}]
    count: 4
