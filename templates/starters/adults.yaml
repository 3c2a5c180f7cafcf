# Build this book with "mazebook build" and this file's name. Keep text in "double quotes".
title: "Mazes for Quiet Evenings"
subtitle: "From a warm-up to a real challenge"
# author: "Your Name"
seed: "FRESH-SEED"  # decides every maze: keep it to reprint, change it for new ones
template: classic   # see: mazebook list templates

page:
  size: letter      # or a4, 6x9in, 210x280mm

print:
  printer: home     # or kdp, ingramspark, lulu

front_matter: [title, copyright, instructions, contents]

cover:
  design: bold  # or scene, gallery, minimal, cards
  blurb: "Each maze is a little harder than the last."

defaults:
  decoys: 2         # long false paths from each end, so that working backwards is no short cut

batches:
  - name: "Warm-up"
    difficulty: easy  # beginner, easy, medium, hard, expert
    count: 12
    per_page: 4

  - name: "Round and About"
    grid: [square, circle, hex]  # a list is used in turn
    difficulty: medium
    count: 12

  - name: "Whirlpools"
    grid: swirl
    size: 24x30..28x35  # a size in place of a difficulty
    count: 3

  - name: "The Challenge"
    difficulty: hard
    decoys: 5
    count: 13
