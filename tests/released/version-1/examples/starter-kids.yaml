# Build this book with "mazebook build" and this file's name. Keep text in "double quotes".
title: "My Big Book of Mazes"
subtitle: "For ages 5 to 9"
# author: "Your Name"
seed: "FRESH-SEED"  # decides every maze: keep it to reprint, change it for new ones
template: kids

page:
  size: letter        # or a4, 8.5x8.5in
  single_sided: true  # markers cannot bleed into the next maze

print:
  printer: home       # or kdp, ingramspark, lulu

front_matter: [title, copyright, belongs-to, instructions]
certificate: true

cover:
  blurb: "Can you find the way? The mazes start small and grow with you."

batches:
  - name: "First Steps"
    difficulty: beginner  # beginner, easy, medium, hard, expert
    count: 10

  - name: "Busy Bees"
    grid: hex
    difficulty: easy
    count: 8
    start_icon: 🐝  # any emoji, a built-in name, or your own image
    goal_icon: 🌼

  - name: "Animals"
    shape: [dinosaur, cat, duck]  # see: mazebook list shapes
    size: 18x22
    count: 6
