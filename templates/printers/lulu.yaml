# Lulu, perfect bound. It publishes no least line or type, so KDP's are used.
name: "Lulu"
inks: [black, colour, premium-colour]
least_pages: {white: 32, cream: 32, colour: 32, premium-colour: 32}
trims:
  - sizes: [[4.25, 6.875], [5, 8], [5.5, 8.5], [5.83, 8.27], [6, 9], [6.14, 9.21], [6.625, 10.25], [7, 10],
            [7.44, 9.68], [7.5, 7.5], [8.5, 8.5], [8.27, 11.69], [8.5, 11], [9, 7], [11, 8.5], [11.69, 8.27]]
    most_pages: {white: 800, cream: 800, colour: 800, premium-colour: 800}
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
