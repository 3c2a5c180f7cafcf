# Build this book with "mazebook build" and this file's name. Keep text in "double quotes".
title: "Large Print Mazes"
subtitle: "Wide paths and bold lines"
# author: "Your Name"
seed: "FRESH-SEED"  # decides every maze: keep it to reprint, change it for new ones
template: large-print

page:
  size: letter      # or a4

print:
  printer: home     # or kdp, ingramspark, lulu

front_matter: [title, copyright, instructions]

cover:
  design: bold  # or scene, gallery, minimal, cards
  blurb: "Relaxing mazes that are easy on the eyes."

defaults:
  decoys: 2         # long false paths from each end

batches:
  - name: "Gentle"
    difficulty: easy
    count: 20

  - name: "A Little More"
    difficulty: 150..250  # a range of effort; medium is 150..400
    count: 10
