# Lulu, perfect bound. It publishes no least line or type, so KDP's are used.
name: "Lulu"
inks: [black, colour, premium-colour]
least_pages: {white: 32, cream: 32, colour: 32, premium-colour: 32}
trims:
  - sizes: &upright [[4.25, 6.875], [5, 8], [5.5, 8.5], [5.83, 8.27], [6, 9], [6.14, 9.21], [7, 10], [7.44, 9.68],
                     [7.5, 7.5], [8.5, 8.5], [8.27, 11.69], [8.5, 11]]
    most_pages: &all {white: 800, cream: 800, colour: 800, premium-colour: 800}
  - sizes: &landscape [[9, 7], [11, 8.5], [11.69, 8.27]]
    most_pages: {white: 250, cream: 250, colour: 250, premium-colour: 250}
  - sizes: [[6.625, 10.25]]
    most_pages: {premium-colour: 800}
    page_thickness: 0.002173913  # coated paper, 460 pages to the inch
margin: 0.5
margin_with_bleed: 0.5
inside_margins: {59: 0.5, 150: 0.625, 399: 1.0, 600: 1.125, 800: 1.25}
bleeds_inside: true
least_line: 0.75
least_type: 7
least_tint: 0.2
colour_spaces: [rgb, cmyk]
note: "Lulu prints puzzle books, but leaves them out of its retail distribution."
cover:
  page_thickness: {white: 0.002252252, cream: 0.002252252, colour: 0.002252252, premium-colour: 0.002252252}
  spine_extra: 0.06
  spine_text_from: 81
  spine_gap: 0.125
  margin: 0.5
  barcode: [3.625, 1.25]
  barcode_gaps: [0.5, 0.375]
bindings:
  hardcover:
    name: "Lulu in hardcover"
    least_pages: {white: 24, cream: 24, colour: 24, premium-colour: 24}
    trims: [{sizes: *upright, most_pages: *all}, {sizes: *landscape, most_pages: *all}]
    cover:
      # In sixteenths of an inch, by the most pages of each band.
      spine_bands: {84: 4, 140: 8, 168: 10, 194: 11, 222: 12, 250: 13, 278: 14, 306: 15, 334: 16, 360: 17, 388: 18,
                    416: 19, 444: 20, 472: 21, 500: 22, 528: 23, 556: 24, 582: 25, 610: 26, 638: 27, 666: 28, 694: 29,
                    722: 30, 750: 31, 778: 32, 799: 33, 800: 34}
      board: [0.125, 0.25]
      beyond: 0.75
      # Lulu's sources differ, and these meet them all.
      margin: 0.875
      from_fold: 0.75
      barcode: [3.625, 1.26]
      barcode_gaps: [0.75, 0.875]
  coil:
    name: "Lulu with a coil"
    least_pages: {white: 2, cream: 2, colour: 2, premium-colour: 2}
    trims:
      - {sizes: *upright, most_pages: &coiled {white: 470, cream: 470, colour: 470, premium-colour: 470}}
      - {sizes: *landscape, most_pages: *coiled}
    inside_margins: {470: 0.875}
    note: "Lulu sells coil-bound books in its own shop only."
    cover: {has_spine: false, from_fold: 0.875, barcode_gaps: [0.875, 0.5]}
  saddle:
    name: "Lulu with staples"
    page_multiple: 4
    least_pages: {white: 4, cream: 4, premium-colour: 4}
    trims:
      - {sizes: *upright, most_pages: {white: 48, cream: 48, premium-colour: 48}}
      - {sizes: [[6.625, 10.25]], most_pages: {premium-colour: 48}}
    cover: {has_spine: false}
