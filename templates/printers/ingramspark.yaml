# IngramSpark. It publishes no least line, type or tint, so KDP's are used.
name: "IngramSpark"
inks: [black, colour, premium-colour]
least_pages: {white: 18, cream: 18, colour: 18, premium-colour: 18}
trims:
  - sizes: [[5, 8], [5.5, 8.5], [5.83, 8.27], [6, 9], [7, 10], [8.5, 11], [8.27, 11.69]]
    most_pages: {white: 1200, cream: 1050, colour: 1200, premium-colour: 1200}
# The list above is not complete, so another trim gets a warning.
trims_complete: false
empty_last_page: true
margin: 0.5
margin_with_bleed: 0.5
inside_margins: {1200: 0.5}
least_line: 0.75
least_type: 7
least_tint: 0.1
colour_spaces: [cmyk]
most_ink: 2.4
pdfx: true
note: "IngramSpark may refuse mass-produced content, and books in which over 10% of the pages are blank."
cover:
  # No page_thickness: the spine comes only from IngramSpark's own calculator.
  spine_text_from: 48
  spine_gap: 0.0625
  barcode: [1.75, 1]
# Lulu lists these as not printed on cream here; IngramSpark's own list was not found.
doubtful_in_cream: [[7, 10], [7.44, 9.68], [8.5, 8.5], [8.5, 11], [8.27, 11.69]]
bindings:
  hardcover:
    name: "IngramSpark in hardcover"
    # Only the limit at 7x10 was found, and it stands for the others.
    trims:
      - sizes: [[5, 8], [5.5, 8.5], [5.83, 8.27], [6, 9], [7, 10], [8.5, 11]]
        most_pages: {white: 840, cream: 840, colour: 840, premium-colour: 840}
    cover:
      board: [0.315, 0.25]  # 0.185 narrower than the page, with a hinge of 0.5
      beyond: 0.625
      from_fold: 0.5
      least_spine: 0.25
      spine_text_from: 0
      barcode_gaps: [0.75, 0.375]
