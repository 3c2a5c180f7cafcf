title: "{hero} and Every New Key"
seed: "version 3"
ages: 5-8
template: storybook
theme: christmas
hero: {name: "Mia", child: girl, skin: 4, hair: black}
print: {printer: home, bleed: true}
front_matter:
  - title
  - {title: "One Night", text: "A star fell, and {hero} went to look.", pictures: [hero, bright-star], sky: night}
  - map
cover: {pictures: [hero, santa]}
batches:
  - {grid: first, forks: 0..1, step: 2, count: 2}
  - grid: places
    size: 7x8
    activity: [maze, dot-to-dot, word-search, differences, shadows, colouring]
    count: 7
    edits:
      1: {title: "Ours", text: "Off we go.", goal: cake, scenery: 1}
  - {theme: easter, activity: [word-search, shadows], words: [EGG, HEN, NEST, LAMB], subjects: [cat, hen, rabbit, turtle], count: 2}
  - {theme: halloween, grid: hedges, spread: true, size: 14x8}
  - theme: valentine
    grid: trails
    rule: [{sequence: 1..8}, {sums: {to: 6, use: add}}]
    count: 2
    stories: [{title: "Late", text: "It is dark.", goal: cake, question: true, sky: night, outfit: heart-grove}]
