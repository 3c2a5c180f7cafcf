# Build this book with "mazebook build" and this file's name. Keep text in "double quotes".
title: "My Big Book of Mazes"
subtitle: "A story on every page"
# author: "Your Name"
seed: "FRESH-SEED"  # decides every maze: keep it to reprint, change it for new ones
ages: 4-8           # sets the size of the type, how quiet the scenery is, and the cover's badge
template: storybook
theme: farm         # see: mazebook list themes
# art: line         # outlines to colour in; or colour, grey

page:
  size: letter      # or a4, 8.5x8.5in

print:
  printer: home     # or kdp, ingramspark, lulu, with ink: premium-colour or black
  bleed: false      # true runs the scenery to the edge of the page

front_matter: [title, copyright, belongs-to, instructions, progress]
certificate: true

cover:
  blurb: "Can you find the way? The mazes start small and grow with you."

batches:
  - name: "On the Farm"
    grid: trails
    difficulty: beginner  # beginner, easy, medium, hard, expert
    count: 8

  - name: "Under the Sea"
    theme: ocean
    grid: trails
    difficulty: 60..100
    decoys: 1       # at least one long false path from each end
    count: 8

  - name: "Kings and Dragons"
    theme: castle
    grid: [square, circle]
    difficulty: 100..130
    decoys: 2
    count: 4

  - name: "Something to Do"
    theme: forest
    grid: trails
    size: 9x10
    rule: [collect, avoid, keys, {word: "ACORN"}]  # see: mazebook list rules
    count: 4

  - name: "Picture Mazes"
    theme: none
    illustration: [frog, fish, bear]  # see: mazebook list illustrations
    size: 15x18
    decoys: 1
    count: 3

  - name: "My Own Stories"
    theme: garden
    grid: trails
    difficulty: 130..170
    count: 2
    stories:  # see: mazebook list art; an emoji or your own image works too
      - {title: "Where Is Teddy?", text: "Help the puppy find the teddy bear.", start: dog, goal: teddy-bear}
      - {title: "Party Time", text: "Lead the hedgehog to the cake.", start: hedgehog, goal: cake}
