# Every kind of maze that mazebook makes.
title: "Every Kind of Maze"
subtitle: "Grids, shapes, bridges and hidden pictures"
author: "The mazebook project"
seed: "showcase"
template: templates/fine-pen.yaml  # the word and the kite have narrow places
front_matter: [title, instructions, contents]
cover: true

batches:
  - name: "Eleven Algorithms"
    algorithm:
      - recursive-backtracker
      - hunt-and-kill
      - wilson
      - kruskal
      - eller
      - growing-tree
      - prim
      - aldous-broder
      - recursive-division
      - sidewinder
      - binary-tree
    size: 16x14
    count: 11
    per_page: 6

  - name: "Honeycomb"
    grid: hex
    size: 22x22

  - name: "Triangles"
    grid: triangle
    size: 35x23

  - name: "To the Centre"
    grid: circle
    size: 24
    ends: centre

  - name: "Shapes"
    shape: [elephant, rabbit, 🦕, heart]
    grid: [square, hex, square, circle]
    size: 26x32
    count: 4

  - name: "Words and Your Own Art"
    shape:
      - text: "HELLO"
      - {image: art/kite.svg}
    size: 62x36
    count: 2
    per_page: 2

  - name: "Over and Under"
    weave: 0.6
    shape: [none, apple]
    size: 18x21
    count: 2

  - name: "Many Ways"
    algorithm: wilson
    loops: 0.4
    size: 20x24

  - name: "Hidden Pictures"
    picture: [cat, anchor]
    size: 44x50
    count: 2

  - name: "Choose Your Own"
    grid: [square, hex, circle, square]
    shape: [none, none, none, star]
    size: 16x18
    start_goal: false
    count: 4
    per_page: 4
