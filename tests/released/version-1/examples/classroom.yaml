# Worksheets, with the answers in a file of their own. For a different set for each pupil:
# mazebook run configs/classroom.yaml --names class.txt -o output/class
title: "Maze Week"
seed: "class 3b"
template: worksheet
front_matter: []

page:
  size: a4

answers:
  placement: separate

batches:
  - name: "Monday"
    difficulty: beginner
    count: 4
    per_page: 4

  - name: "Wednesday"
    grid: [hex, circle]
    difficulty: easy
    count: 2
    per_page: 2

  - name: "Friday"
    shape: rocket
    difficulty: 150..250
    caption: "Fly the rocket!"
