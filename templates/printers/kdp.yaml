# Amazon KDP paperbacks. Lengths are inches, line weights and type sizes points.
name: "KDP"
inks: [black, colour, premium-colour]
# Page limits go by stock: the paper for black ink, otherwise the ink.
least_pages: {white: 24, cream: 24, colour: 72, premium-colour: 24}
trims:
  - sizes: [[5, 8], [5.06, 7.81], [5.25, 8], [5.5, 8.5], [6, 9], [6.14, 9.21], [6.69, 9.61], [7, 10],
            [7.44, 9.69], [7.5, 9.25], [8, 10]]
    most_pages: {white: 828, cream: 776, colour: 600, premium-colour: 828}
  - sizes: [[8.25, 6], [8.25, 8.25]]
    most_pages: {white: 800, cream: 750, colour: 600, premium-colour: 800}
  - sizes: [[8.5, 8.5], [8.5, 11]]
    most_pages: {white: 590, cream: 550, colour: 600, premium-colour: 590}
  - sizes: [[8.27, 11.69]]
    most_pages: {white: 780, cream: 730, premium-colour: 590}
# Other trims within these bounds take the page limits of the nearest listed one.
custom_trims: [[4, 6], [8.5, 11.69]]
margin: 0.25
margin_with_bleed: 0.375
inside_margins: {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}
least_line: 0.75
least_type: 7
least_tint: 0.1
colour_spaces: [rgb, cmyk]
most_blank_pages: 4
most_blank_pages_at_end: 10
most_megabytes: 650
cover:
  page_thickness: {white: 0.002252, cream: 0.0025, colour: 0.002252, premium-colour: 0.002347}
  spine_text_from: 80
  spine_gap: 0.0625
  barcode: [2, 1.2]
  margin: 0.125
# Each binding lists what differs from the paperback.
bindings:
  hardcover:
    name: "KDP in hardcover"
    least_pages: {white: 76, cream: 76, premium-colour: 76}
    trims:
      - sizes: [[5.5, 8.5], [6, 9], [6.14, 9.21], [7, 10], [8.25, 11]]
        most_pages: {white: 550, cream: 550, premium-colour: 550}
    custom_trims: []
    cover:
      # Fitted to KDP's calculator, in millimetres: 4.8, 5 by 6, 15 and 10.
      spine_extra: 0.188976
      board: [0.196850, 0.236220]
      beyond: 0.590551
      from_fold: 0.393701
      spine_text_from: 0
      # The calculator and the help page place the barcode differently, so both places are kept clear.
      barcode: [2, 1.585]
      barcode_gaps: [0.643701, 0.375]
