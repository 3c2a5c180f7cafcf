# A hundred mazes that grow harder page by page. Build it with: mazebook build configs/book.yaml
version: 1
title: "Mazes for Rainy Days"
subtitle: "100 puzzles, from first steps to expert"
author: "The mazebook project"
year: 2026
seed: 2026
template: classic

page:
  size: letter

front_matter:
  - title
  - copyright
  - instructions
  - contents

answers:
  placement: back

cover:
  design: bold
  blurb: "A hundred mazes in five levels. Each is measured to be a little harder than the last, and every answer is at the back."

batches:
  - name: "First Steps"
    algorithm: kruskal
    difficulty: beginner
    count: 16
    per_page: 4

  - name: "Warming Up"
    algorithm: [eller, hunt-and-kill]
    difficulty: easy
    count: 20
    per_page: 4

  - name: "Finding Your Way"
    algorithm: wilson
    difficulty: 150..330
    count: 18

  - name: "Choose Your Own"
    algorithm: hunt-and-kill
    difficulty: 330..400
    count: 6
    start_goal: false

  - name: "Deep Woods"
    algorithm: growing-tree
    difficulty: hard
    count: 20

  - name: "The Long Way Home"
    algorithm: recursive-backtracker
    difficulty: expert
    count: 20
