# Build these sheets with "mazebook build" and this file's name. Keep text in "double quotes".
# For a different set for each pupil, list their names in class.txt, one to a line, and run:
#   mazebook run THIS-FILE --names class.txt -o class
title: "Maze Worksheets"
seed: "FRESH-SEED"  # decides every maze: keep it to reprint, change it for new ones
template: worksheet
language: en        # see: mazebook list languages
front_matter: []

page:
  size: a4          # or letter

answers:
  placement: separate  # a file of their own, for the teacher

defaults:
  decoys: 1         # at least one long false path from each end

batches:
  - name: "Warm-up"
    difficulty: beginner  # beginner, easy, medium, hard, expert
    count: 4
    per_page: 4

  - name: "Challenge"
    grid: [square, circle]
    difficulty: easy
    count: 2
    per_page: 2
