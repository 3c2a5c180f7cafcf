# Build this book with "mazebook build" and this file's name. Keep text in "double quotes".
title: "My First Mazes"
subtitle: "Big paths for little hands"
# author: "Your Name"
seed: "FRESH-SEED"  # decides every maze: keep it to reprint, change it for new ones
ages: 3-5           # sets the size of the type, how quiet the scenery is, and the cover's badge
template: storybook
theme: farm         # see: mazebook list themes
# art: line         # outlines to colour in; or colour, grey

page:
  size: letter      # or a4

print:
  printer: home     # or kdp, ingramspark, lulu, with ink: premium-colour or black
  bleed: false      # true runs the scenery to the edge of the page

front_matter: [title, copyright, belongs-to, progress]
answers: none       # a grown-up sees the way at a glance
certificate: true

cover:
  blurb: "Trace a dotted line, and then choose a way. Each page is one small step on from the last."

defaults:
  grid: first
  level: none

batches:
  - name: "Follow the Dots"
    forks: 0        # wrong turns: 0 to 3, or a range such as 0..3
    count: 8

  - name: "Which Way?"
    theme: ocean
    forks: 1
    count: 8

  - name: "Look Ahead"
    theme: forest
    forks: 2
    count: 8

  - name: "Maze Explorer"
    theme: dinosaurs
    forks: 3
    count: 6
