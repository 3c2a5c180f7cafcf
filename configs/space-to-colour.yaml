# Mazes to solve and then colour in, printed in black ink.
title: "Space Mazes to Colour"
subtitle: "Find the way, then colour the page"
author: "The mazebook project"
year: 2026
seed: "space"
ages: 5-10
template: storybook
theme: space

page:
  size: 8.5x11in
  single_sided: true  # markers cannot bleed into the next maze

print:
  printer: kdp
  ink: black  # so the pictures are outlines; "art: grey" would shade them

front_matter: [title, copyright, belongs-to, instructions, progress]
certificate: true

cover:
  blurb: "Fly the rocket, meet the alien and land on the Moon. Then get out your crayons!"

batches:
  - grid: trails
    difficulty: 15..80
    count: 16
  - grid: trails
    difficulty: 80..150
    rule: [collect, none, avoid, none]
    count: 16
