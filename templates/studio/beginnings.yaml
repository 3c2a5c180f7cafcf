# A book from three questions. The reader chooses one of the `books`, and the subject and the printer fill in its $words.
# Each has pages enough for every printer here. A choice is shown by its `sample`: a kind of picker, and a name in it.

readers:
  little: {title: "Ages 3 to 5", summary: "Broad paths to trace", sample: [ages, 3-5], about: scenery}
  young: {title: "Ages 4 to 8", summary: "Mazes, dots, words and more", sample: [ages, 4-8], about: scenery}
  older: {title: "Ages 8 to 12", summary: "Places to explore, and things to do", sample: [ages, 8-12], about: scenery}
  adults: {title: "Adults", summary: "From easy to hard", sample: [grid, swirl], about: style}
  large-print: {title: "Large print", summary: "Wide paths and bold type", sample: [template, large-print], about: large}

subjects:
  scenery:
    farm: {title: "The farm", name: "Farm"}
    ocean: {title: "The sea", name: "Ocean"}
    dinosaurs: {title: "Dinosaurs", name: "Dinosaur"}
    space: {title: "Space", name: "Space"}
    castle: {title: "Castles", name: "Castle"}
    jungle: {title: "The jungle", name: "Jungle"}
    forest: {title: "The forest", name: "Woodland"}
    garden: {title: "The garden", name: "Garden"}
    town: {title: "The town", name: "Busy Town"}
    winter: {title: "Winter", name: "Winter"}
    christmas: {title: "Christmas", name: "Christmas"}
    halloween: {title: "Halloween", name: "Halloween"}
    easter: {title: "Easter", name: "Easter"}
    valentine: {title: "Valentine’s Day", name: "Valentine"}
  style:
    classic: &classic
      title: "Classic mazes"
      sample: [grid, square]
      name: "Classic"
      design: bold
      mazes: "grid: square"
    varied:
      title: "Circles and honeycombs"
      sample: [grid, circle]
      name: "All Sorts of"
      design: cards
      mazes: "grid: [circle, square, hex]"
    flowing: &flowing
      title: "Flowing lines"
      sample: [grid, contour]
      name: "Flowing"
      design: gallery
      mazes: "grid: [swirl, contour, organic]"
  large:
    classic: &large {<<: *classic, gentle: 10x12..13x16, more: 14x17..17x21}
    round:
      <<: *large
      title: "Round and square"
      sample: [grid, circle]
      name: "Round and Square"
      design: cards
      mazes: "grid: [circle, square]"
    flowing: {<<: *flowing, gentle: 8x10..10x12, more: 10x13..11x14}  # these narrow where they bend

# IngramSpark is not among these, since only its own calculator knows the width of a cover's spine.
printers:
  kdp: {title: "Amazon KDP", summary: "A paperback, 8.5 × 11 in", printer: kdp, size: letter}
  lulu: {title: "Lulu", summary: "A paperback, 8.5 × 11 in", printer: lulu, size: letter}
  home-letter: {title: "At home, on letter", summary: "Or to sell as a download", printer: home, size: letter}
  home-a4: {title: "At home, on A4", summary: "Or to sell as a download", printer: home, size: a4}

books:
  little: |
    title: "My First $name Mazes"
    subtitle: "Big paths for little hands"
    seed: "FRESH-SEED"  # decides every maze: keep it to reprint, change it for new ones
    ages: 3-5
    template: storybook
    theme: $subject
    page:
      size: $size
    print:
      printer: $printer
      ink: $colour
      bleed: $is_bound
    front_matter: [title, copyright, belongs-to, progress]
    section_openers: false
    answers: none
    certificate: true
    cover:
      blurb: "Trace a dotted line, and then choose a way. Each page is one small step on from the last."
    defaults:
      grid: first
      level: none
    batches:
      - {name: "Follow the Dots", forks: 0, count: 6}
      - {name: "Which Way?", forks: 1, count: 8}
      - {name: "Look Ahead", forks: 2, count: 8}
      - {name: "Maze Explorer", forks: 3, count: 6}
  young: |
    title: "My $name Activity Book"
    subtitle: "Mazes, dots, words and more"
    seed: "FRESH-SEED"  # decides every puzzle: keep it to reprint, change it for new ones
    ages: 4-8
    template: storybook
    theme: $subject
    page:
      size: $size
    print:
      printer: $printer
      ink: $colour
      bleed: $is_bound
    front_matter: [title, copyright, belongs-to, map]
    section_openers: false
    certificate: true
    cover:
      blurb: "Find the way, join the dots, spot what has changed and hunt for words. No two pages are alike!"
    defaults:
      grid: places
    batches:
      - name: "Off We Go"
        activity: [maze, dot-to-dot, maze, shadows, maze, differences, maze, colouring, maze, word-search]
        difficulty: beginner
        count: 10
      - name: "Further Afield"
        activity: [maze, differences, maze, dot-to-dot, maze, word-search, maze, shadows, maze, colouring]
        difficulty: 45..70
        count: 10
      - name: "Nearly There"
        grid: [trails, ramparts, hedges]  # these keep their paths wide enough for the youngest
        activity: [maze, word-search, maze, dot-to-dot, maze, differences, maze, maze]
        difficulty: 70..110
        count: 8
  older: |
    title: "The Great $name Maze Book"
    subtitle: "Can you get through them all?"
    seed: "FRESH-SEED"  # decides every puzzle: keep it to reprint, change it for new ones
    ages: 8-12
    template: storybook
    theme: $subject
    page:
      size: $size
    print:
      printer: $printer
      ink: $colour
      bleed: $is_bound
    front_matter: [title, copyright, instructions, map]
    section_openers: false
    certificate: true
    cover:
      blurb: "Every page is another place to get lost in, and each is a little harder than the last."
    batches:
      - name: "Explorer"
        grid: places
        activity: [maze, maze, maze, word-search, maze, maze, maze, differences]
        difficulty: easy
        count: 12
      - name: "Missions"
        grid: [square, circle, hex, square]
        rule: [collect, avoid, keys, one-way]
        size: 12x14
        count: 4
      - name: "Pathfinder"
        grid: places
        activity: [maze, maze, maze, dot-to-dot, maze, maze, maze, word-search]
        difficulty: 150..280
        count: 12
  adults: |
    title: "$name Mazes"
    subtitle: "From a warm-up to a real challenge"
    seed: "FRESH-SEED"  # decides every maze: keep it to reprint, change it for new ones
    template: classic
    page:
      size: $size
    print:
      printer: $printer
    front_matter: [title, copyright, instructions, contents]
    cover:
      design: $design
      blurb: "Each maze is a little harder than the last."
    defaults:
      $mazes
    batches:
      - {name: "Warm-up", size: 16x20..22x27, count: 12}
      - {name: "In Your Stride", size: 23x29..30x37, count: 12}
      - {name: "The Challenge", size: 31x39..40x50, decoys: 3, count: 12}
  large-print: |
    title: "$name Mazes in Large Print"
    subtitle: "Wide paths and bold lines"
    seed: "FRESH-SEED"  # decides every maze: keep it to reprint, change it for new ones
    template: large-print
    page:
      size: $size
    print:
      printer: $printer
    front_matter: [title, copyright, instructions]
    cover:
      design: $design
      blurb: "Relaxing mazes that are easy on the eyes."
    defaults:
      $mazes
    batches:
      - {name: "Gentle", size: $gentle, count: 15}
      - {name: "A Little More", size: $more, count: 15}
