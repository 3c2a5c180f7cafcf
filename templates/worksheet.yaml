summary: "Loose sheets for the classroom, with lines for name and date"
extend: base
type_size: 12pt
walls:
  thinnest: 0.75pt
frame: line
captions:
  page_references: false
name_line: true
gutter: 0in
answers:
  per_page: 6
cover:
  background: "#5b2a86"
  pattern: "#6f3d9b"
