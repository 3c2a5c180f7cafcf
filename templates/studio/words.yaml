# The studio's words. Every key of the config gets a field from the schema; this file only renames and arranges them.
#
# In a field: label, help, usual (what applies when it is left empty), names (for its values, in order), and kind:
#   long (several lines), picker or tiles (from pictures, with `from`), file (with `from`), list (with the `form` of an
#   entry). While it is empty, a field is shown only if the key that it `needs` is filled in, and none of `unless`.
# In a section: keys, in order; rest, the groups whose other keys go there; folded.

starters:
  kids: {title: "Picture book", summary: "Scenes and stories, for ages 4 to 8"}
  activity-book: {title: "Activity book", summary: "Mazes, dots, words and more, for ages 4 to 8"}
  first-mazes: {title: "First mazes", summary: "Broad paths to trace, for ages 3 to 5"}
  adventure: {title: "Adventure", summary: "One story from cover to cover, with double pages"}
  gift: {title: "Gift for one child", summary: "An adventure with the child as its hero"}
  adults: {title: "Puzzle book", summary: "Forty mazes, from easy to hard"}
  gallery: {title: "Art book", summary: "Flowing mazes, and mazes that are pictures"}
  large-print: {title: "Large print", summary: "Wide paths and bold lines"}
  classroom: {title: "Worksheets", summary: "A different set for every pupil"}

art:
  colour: "In full colour"
  grey: "In greys, for black ink"
  line: "As outlines, to colour in"
  plain: "Simple black icons"

choices:
  ages:
    3-5: {title: "3 to 5"}
    4-8: {title: "4 to 8"}
    6-10: {title: "6 to 10"}
    8-12: {title: "8 to 12"}
  activity:
    maze: {title: "Maze", summary: "From the start to the goal"}
    dot-to-dot: {title: "Dot to dot", summary: "Join the numbers to draw a picture"}
    word-search: {title: "Word search", summary: "The scenery's words, or your own"}
    differences: {title: "Spot the difference", summary: "Two pictures that are nearly alike"}
    shadows: {title: "Shadows", summary: "Match each picture to its shadow"}
    colouring: {title: "Colouring page", summary: "A large picture in outline"}
  spread:
    "false": {title: "On one page"}
    "true": {title: "Across two pages"}

# In messages, these words stand for the config's own.
terms:
  decoys: "long false paths"
  weave: "bridges"
  grid: "grid"
  theme: "scenery"
  themes: "sceneries"
  template: "page design"
  reroll: "replacing"
  edits: "changing"
  rule: "task"
  illustration: "filled picture"
  subjects: "pictures"
  algorithm: "texture"
  forks: "wrong turns"
  spread: "double page"
  spreads: "double pages"
  count: "count"
  avoid: "avoid"
  ends: "ends"
  size: "size"
  picture: "picture"
  shape: "shape"
  loops: "loops"
  manifest: "record"
  config: "book"

new_batches:
  - {title: "Classic mazes", sample: [grid, square], batch: {grid: square, difficulty: easy, count: 6}}
  - {title: "Places to explore", sample: [grid, ramparts], batch: {grid: places, difficulty: beginner..easy, decoys: 0, count: 7}}
  - {title: "First mazes", sample: [grid, first], batch: {grid: first, forks: 0..2, count: 9}}
  - {title: "Winding paths", sample: [grid, trails], batch: {grid: trails, difficulty: beginner, decoys: 0, count: 6}}
  - {title: "A double page", sample: [spread, "true"], batch: {grid: trails, spread: true, decoys: 0, count: 1}}
  - title: "Mixed activities"
    sample: [activity, dot-to-dot]
    batch: {activity: [dot-to-dot, word-search, shadows, colouring], count: 4}
  - {title: "Round mazes", sample: [grid, circle], batch: {grid: circle, difficulty: easy, count: 6}}
  - {title: "Flowing mazes", sample: [grid, swirl], batch: {grid: [swirl, contour, organic], size: 20x25, count: 3}}
  - {title: "Mazes in shapes", sample: [shape, rabbit], batch: {grid: square, shape: [heart, rabbit, star], size: 22x27, count: 3}}
  - {title: "Mazes in pictures", sample: [picture, turtle], batch: {grid: contour, illustration: [turtle, owl], size: 22x27, count: 2}}
  - {title: "Something to do", sample: [rule, collect], batch: {grid: square, rule: [collect, avoid, keys], size: 10x12, count: 3}}

# What a format begins with, if it is given one of these names.
new_formats:
  hardcover: {print: {binding: hardcover}}
  booklet: {page: {size: a5}, print: {printer: home, binding: booklet}}
  printable: {template: printable, print: {printer: home, binding: paperback}}
  a4: {page: {size: a4}}
  letter: {page: {size: letter}}

forms:
  book:
    book:
      - keys: [title, subtitle, author, volume, language, ages]
      - {heading: "Publisher", keys: [publisher, year, logo]}
      - {heading: "Which mazes", keys: [seed, edition, avoid], folded: true}
      - {heading: "Your own wording", rest: [strings], folded: true}
      - {heading: "More settings", folded: true}
    look:
      - keys: [template, theme, art]
    hero:
      - keys: [hero.name, hero.child, hero.skin, hero.hair, hero.picture, hero.photo]
    cover:
      - keys: [cover.design, cover.pictures, cover.blurb, cover.points, cover.ages]
      - {heading: "Your own art", keys: [cover.image, cover.title_over_image, cover.back_image], folded: true}
      - {heading: "More settings", rest: [cover], folded: true}
    pages:
      - keys: [front_matter, back_matter, certificate, section_openers]
      - {heading: "Answers", rest: [answers]}
    print:
      - keys: [print.printer, page.size, print.binding, print.ink, print.paper, print.bleed, page.single_sided]
      - {heading: "Margins and more", rest: [page, print], folded: true}
  batch:
    batch:
      - keys: [name, count, activity, per_page]
      - {heading: "The mazes", keys: [difficulty, size, grid, spread, shape, illustration, rule]}
      - {heading: "For other activities", keys: [subjects, words], folded: true}
      - {heading: "Scenery and stories", keys: [theme, stories, start_icon, goal_icon, caption, art, background], folded: true}
      - {heading: "Twists", keys: [forks, step, decoys, weave, loops, picture, ends, start_goal], folded: true}
      - {heading: "Pages before", keys: [pages_before], folded: true}
      - {heading: "More settings", folded: true}
  page:
    page:
      - keys: [title, text, markdown, pictures, theme, sky, image, qr, file]
  story:
    story:
      - keys: [title, text, question, start, goal, path, outfit, sky]

fields:
  book:
    version: {kind: hidden}
    batches: {kind: hidden}
    formats: {kind: hidden}
    title: {help: ""}
    subtitle: {help: ""}
    author: {help: ""}
    volume: {label: "Number in a series", help: ""}
    language: {kind: choice, help: "Of headings, instructions and stories."}
    ages: {label: "For ages", kind: tiles, from: ages, example: "Or others, as 5-7 or 8+", help: "Type, scenery and the badge on the cover follow."}
    publisher: {label: "Name"}
    year: {label: "Copyright year", help: ""}
    logo: {kind: file, from: art}
    seed: {kind: seed, help: "The same seed gives the same mazes, for good. Keep it to reprint."}
    avoid: {label: "Repeat no maze from", kind: file, from: earlier, help: "The records (manifests) of earlier books."}
    template: {label: "Page design", kind: picker, from: template, help: ""}
    theme: &theme {label: "Scenery", kind: picker, from: theme, none: "No scenery", help: "", usual: "the page design's"}
    art: &art {label: "Pictures print", kind: picker, from: art, help: "", usual: "the page design's"}
    hero.name: {help: "What the stories call the hero. Write {hero} for it in any text."}
    hero.child: {label: "A drawn child", help: "", usual: none}
    hero.skin: {help: "From 1, the lightest, to 5."}
    hero.hair: {help: "", usual: brown}
    hero.picture: {label: "Or a picture", kind: picker, from: picture, files: true, help: "", usual: none}
    hero.photo: {label: "Or a photograph", kind: file, from: art, help: "Of the face. It is cropped round and given a body."}
    front_matter: {label: "Before the mazes", kind: list, form: page, help: ""}
    back_matter: {label: "At the end", kind: list, form: page, help: ""}
    certificate: {label: "End with a certificate", help: ""}
    section_openers: {label: "An opening page for each batch", help: "", usual: "the page design's"}
    answers.placement:
      label: "Where they go"
      help: ""
      names: {back: "At the back", after-batch: "After each batch", separate: "In a file of their own", none: "No answers"}
    answers.per_page: {label: "Answers on a page", help: "", usual: "as many as stay legible"}
    cover.design: {kind: picker, from: cover, help: "", usual: "the page design's"}
    cover.pictures: {label: "Who is on it", kind: picker, from: picture, files: true, help: "The largest first.", usual: "the scenery's"}
    cover.blurb: {label: "Text on the back", kind: long, help: ""}
    cover.points: {label: "Selling points", help: "One on each line."}
    cover.feature: {label: "Maze on the front", help: "Its number."}
    cover.isbn: {label: "ISBN"}
    cover.image: {label: "Front image", kind: file, from: art}
    cover.title_over_image: {label: "Print the title over it", needs: image, help: ""}
    cover.back_image: {kind: file, from: art, help: ""}
    cover.spine: {label: "Spine width", help: "Only if your printer gives another, as 0.3in or 8mm."}
    page.size:
      label: "Page size"
      help: ""
      example: "7.5x9.25in, or 210x280mm"
      names:
        letter: "Letter, 8.5 × 11 in"
        a4: "A4"
        a5: "A5"
        8x10in: "8 × 10 in"
        8.5x8.5in: "Square, 8.5 × 8.5 in"
        8.25x11in: "8.25 × 11 in"
        7x10in: "7 × 10 in"
        6x9in: "6 × 9 in"
        5.5x8.5in: "Half letter, 5.5 × 8.5 in"
        5x8in: "Pocket, 5 × 8 in"
        letter landscape: "Letter, landscape"
        a4 landscape: "A4, landscape"
    page.margin: {help: "On every side, as 0.6in or 15mm.", usual: "the page design's"}
    page.inside_margin: {usual: "what the printer needs"}
    page.single_sided: {label: "Leave the back of each maze empty", help: ""}
    print.printer:
      label: "Printed by"
      help: ""
      names: {home: "Myself, or sold as a download", kdp: "Amazon KDP", ingramspark: "IngramSpark", lulu: "Lulu"}
    print.binding:
      help: "For a booklet, choose A5 pages to print on A4, or half letter to print on letter."
      names:
        paperback: "Paperback, or loose sheets"
        hardcover: "Hardcover"
        coil: "Coil (Lulu)"
        saddle: "Stapled (Lulu)"
        booklet: "Booklet to fold: two pages to a sheet"
    print.ink: {help: "", usual: "black from a printer, colour at home", names: {black: "Black", colour: "Standard colour"}}
    print.paper: {help: ""}
    print.bleed: {label: "Run pictures to the edge (bleed)", help: ""}
  batch:
    name: {label: "Heading", help: ""}
    count: {label: "How many", help: ""}
    per_page: {label: "Puzzles on a page", help: ""}
    activity: {label: "Kind of puzzle", kind: picker, from: activity, help: "", usual: maze}
    subjects: {label: "Pictures to use", kind: picker, from: picture, files: true, help: "", usual: "the scenery's"}
    words: {label: "Words to hide", kind: long, help: "One on each line."}
    spread: {label: "Each maze lies", kind: tiles, from: spread, help: ""}
    difficulty:
      help: ""
      usual: "whatever the size gives"
      example: "An effort, as 150..400"
      names:
        beginner: "Beginner"
        easy: "Easy"
        medium: "Medium"
        hard: "Hard"
        expert: "Expert"
        beginner..easy: "Beginner, rising to easy"
        beginner..medium: "Beginner, rising to medium"
        easy..medium: "Easy, rising to medium"
        easy..hard: "Easy, rising to hard"
        medium..hard: "Medium, rising to hard"
        medium..expert: "Medium, rising to expert"
        hard..expert: "Hard, rising to expert"
    size: {help: "Across and down, as 20x25; or growing, as 10x12..30x38.", usual: "to suit the difficulty"}
    grid: {label: "Kind of paths", kind: picker, from: grid, help: "", usual: square}
    shape: {kind: picker, from: shape, files: true, letters: true, none: "No shape", help: "", usual: none}
    illustration: {label: "Fill a picture", kind: picker, from: picture, files: true, none: "No picture", help: "", usual: none}
    rule: {label: "Something to do", kind: picker, from: rule, none: "Just find the way", help: "", usual: none}
    theme: {<<: *theme, usual: "the book's"}
    art: {<<: *art, usual: "the book's"}
    stories: {kind: list, form: story, help: "Used in turn. Without any, the scenery tells its own."}
    start_icon: &icon {label: "Picture at the start", kind: picker, from: picture, files: true, none: "An arrow", help: "", usual: "the story's"}
    goal_icon: {<<: *icon, label: "Picture at the goal", none: "A star"}
    caption: {help: "Under each maze. Several lines are used in turn."}
    background: {kind: file, from: art}
    forks: {label: "Wrong turns", help: "In a first maze: 0 to 3, or a range such as 0..3."}
    step: {label: "First step", help: "In first mazes, each step has another shape, and 1 is the gentlest."}
    decoys: {label: "Long false paths", help: "At least this many from each end."}
    weave: {label: "Bridges"}
    loops: {help: "The share of dead ends that are opened, from 0 to 1."}
    picture: {label: "Hidden picture", kind: picker, from: shape, files: true, letters: true, none: "No picture", help: "The way through, shaded in, draws it.", usual: none}
    ends: {label: "Start and goal", help: "", usual: opposite}
    start_goal: {label: "Mark a start and a goal", help: ""}
    pages_before: {label: "Your own pages, before this batch", kind: list, form: page, help: ""}
    algorithm: {label: "Texture", kind: picker, from: algorithm, help: "", usual: recursive-backtracker}
    options.pick: {kind: suggest, structured: true, example: "{newest: 3, random: 1}"}
    start: {label: "Exact start", help: "Column and row from the top left, as 3,4."}
    goal: {label: "Exact goal", help: ""}
    level: {label: "Level to print", help: "", usual: "the measured one"}
    seed: {kind: seed, help: "", usual: "from the book's"}
    edits: {kind: hidden}
    reroll: {label: "Replaced mazes", help: "Their places in this batch, one on each line."}
  page:
    page: {kind: hidden}
    title: {label: "Heading", help: ""}
    text: {kind: long, unless: [markdown, file], help: "Each line is a paragraph."}
    markdown: {label: "Or formatted text", kind: long, unless: [text, file], help: "With # headings, **bold**, *italic* and - lists."}
    image: {kind: file, from: art, unless: [file]}
    pictures: {label: "Make it a story page, with", unless: [file], kind: picker, from: picture, files: true, help: "", usual: none}
    theme: {<<: *theme, usual: "the book's", needs: pictures}
    sky: {help: "", needs: pictures, usual: day}
    qr: {label: "QR code", unless: [file]}
    file: {label: "Or a whole page", kind: file, unless: [text, markdown, image, pictures, qr], from: [art, pages]}
  story:
    title: {label: "Headline", help: ""}
    text: {label: "Sentence", help: ""}
    question: {label: "Close with a question", help: "Such as “Can the duck find the way?”"}
    start: {label: "Hero", kind: picker, from: picture, files: true, help: "", usual: "none"}
    goal: {kind: picker, from: picture, files: true, help: "", usual: "none"}
    path: {help: "", usual: "the scenery's"}
    outfit: {label: "Made of", help: "", usual: "the scenery's"}
