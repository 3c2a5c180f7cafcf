# A gift book for adults: flowing mazes and pictures, each with false paths that were laid on purpose.
title: "The Maze Gallery"
subtitle: "Fourteen labyrinths to get lost in"
author: "Your Name"
year: 2026
seed: "gallery"
template: gallery

front_matter: [title, copyright, instructions, contents]

cover:
  blurb: "Whirlpools, hills and coral; an owl, a fox and a wave. The path that looks right seldom is."

defaults:
  decoys: 4

batches:
  - name: "Currents"
    grid: [swirl, contour, organic]
    size: 28x35..44x55
    count: 6

  - name: "Portraits"
    illustration: [fox, rooster, mushroom, lion, wave, owl]
    size: 38x47..48x60
    count: 6

  - name: "The Deep End"
    grid: swirl
    shape: [circle, none]
    size: 54x66
    decoys: 8
    count: 2
