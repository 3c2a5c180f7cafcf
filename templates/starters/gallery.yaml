# Build this book with "mazebook build" and this file's name. Keep text in "double quotes".
title: "Mazes Worth Framing"
subtitle: "Flowing labyrinths for slow afternoons"
# author: "Your Name"
seed: "FRESH-SEED"  # decides every maze: keep it to reprint, change it for new ones
template: gallery

page:
  size: letter      # or a4, 8x10in

print:
  printer: home     # or kdp, ingramspark, lulu, with ink: premium-colour or black

front_matter: [title, copyright, instructions, contents]

cover:
  blurb: "Mazes that are as good to look at as they are to solve."

defaults:
  decoys: 3         # long false paths from each end

batches:
  - name: "Currents"
    grid: [swirl, contour, organic]  # a list is used in turn
    size: 22x28..38x48               # corridors across and down; they grow through the batch
    count: 6

  - name: "Portraits"
    illustration: [turtle, rooster, bear, parrot, sunflower, owl]  # see: mazebook list illustrations
    size: 32x40..42x52
    count: 6
