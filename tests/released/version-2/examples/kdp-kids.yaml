# A children's paperback, with its cover, for Amazon KDP.
# Check it with: mazebook check output/kdp-kids.pdf --printer kdp
title: "Amazing Animal Mazes"
subtitle: "Puzzles for curious kids, ages 6 to 10"
author: "The mazebook project"
year: 2026
seed: "animals"
template: kids

page:
  size: 8.5x11in
  single_sided: true

print:
  printer: kdp

front_matter: [title, copyright, belongs-to, instructions, contents]
certificate: true

cover:
  blurb: |
    Lead the mouse to the cheese, the bee to the flower and the dog to its bone!
    The mazes start small and grow with you. Each has a page to itself, so markers cannot spoil the next one.

batches:
  - name: "Little Steps"
    difficulty: beginner
    count: 10

  - name: "Busy Bees"
    grid: [hex, circle]
    difficulty: 60..110
    count: 10
    start_icon: 🐝
    goal_icon: 🌼

  - name: "Bridges"
    weave: 0.5
    difficulty: 110..150
    count: 6
    start_icon: 🐶
    goal_icon: bone

  - name: "At the Zoo"
    shape: [duck, rabbit, elephant, fish, dinosaur, squirrel, rhino, cat]
    difficulty: 150..330
    count: 16
    start_icon: none
    goal_icon: none
