# A picture book in colour, for Amazon KDP.
title: "Mazes on the Farm"
subtitle: "60 picture mazes for ages 5 to 10"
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

front_matter: [title, copyright, belongs-to, instructions, progress]
certificate: true

cover:
  blurb: "The chick has lost its mother, and the cow wants her hay. Can you find the way? Sixty mazes that grow with you."
  points: ["A story on every page", "Things to find and count", "Answers at the back"]

defaults:
  grid: trails

batches:
  - name: "In the Farmyard"
    difficulty: beginner
    count: 16

  - name: "Over the Fields"
    difficulty: 60..120
    rule: [none, collect, none, avoid]
    count: 18

  - name: "Hedges and Fences"
    grid: [square, circle, hex]
    difficulty: 90..150
    decoys: 2
    count: 9

  - name: "Over the Bridge"
    weave: 0.8
    difficulty: 120..180
    count: 7

  - name: "The Long Way Home"
    size: 14x15..18x20
    rule: [keys, none, one-way, none, which-way]
    count: 10
