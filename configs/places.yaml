# A picture book in which every page is another place.
title: "Round the Farm and Far Away"
subtitle: "48 places to find your way through"
author: "The mazebook project"
year: 2026
seed: "farm"
ages: 5-10
template: storybook
theme: farm

page:
  size: 8.5x11in

print:
  printer: kdp
  ink: premium-colour
  bleed: true

front_matter: [title, copyright, belongs-to, instructions]
certificate: true

cover:
  blurb: "Climb the hay bales, cross the marsh and find out whose kite is whose."

batches:
  - {grid: places, difficulty: beginner..medium, count: 48}
