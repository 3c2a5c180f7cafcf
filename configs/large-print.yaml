# Large type and wide corridors, as PDF/X-1a for IngramSpark.
# Check it with: mazebook check output/large-print.pdf --printer ingramspark
title: "Large Print Mazes"
subtitle: "Calm puzzles that are easy on the eyes"
author: "The mazebook project"
year: 2026
seed: "large print"
template: large-print

page:
  size: 8.5x11in

print:
  printer: ingramspark

front_matter: [title, copyright, instructions, contents]

cover:
  design: minimal
  blurb: "Forty mazes with wide paths and bold lines, one to a page. The answers are large too."
  isbn: 978-0-306-40615-7  # the standard's own example; use your book's
  spine: 0.15in            # from IngramSpark's calculator, for your page count and paper

batches:
  - name: "Gentle"
    difficulty: easy
    count: 20

  - name: "A Little More"
    grid: [square, circle]
    difficulty: 150..260
    count: 20
