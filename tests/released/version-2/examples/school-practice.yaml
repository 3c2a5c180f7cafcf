# Worksheets that practise spelling, tables and sums. For a different set for each pupil, of the same level:
#   mazebook run configs/school-practice.yaml --names class.txt -o class
title: "Practice Mazes"
seed: "practice"
template: worksheet
art: line
front_matter: []

page:
  size: a4

answers:
  placement: separate

batches:
  - name: "Spelling"
    rule: {word: [BECAUSE, FRIEND, PEOPLE, SCHOOL]}
    size: 10x7
    count: 4
    per_page: 2

  - name: "Times tables"
    rule: [{multiples: 3}, {multiples: 4}, {multiples: 7}]
    difficulty: 100..150
    count: 3

  - name: "Number bonds"
    rule: [{sums: 10}, {sums: 20}]
    size: 8x9
    count: 2

  - name: "Think ahead"
    rule: [which-way, one-way, collect, keys]
    grid: [square, square, circle, contour]
    size: 11x12
    count: 4
