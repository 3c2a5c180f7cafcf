summary: "A PDF to sell as a download: no gutter, no blank pages, and links to click"
extend: base
type_size: 12pt
colours:
  accent: "#0f6d75"
  tint: "#cfe6e8"
  walls: "#1d2b36"
  route: "#e23d6d"
walls:
  thinnest: 0.75pt
captions:
  number: badge
right_hand_starts: false
facing_pages: false
links: true
gutter: 0in
cover:
  background: "#0f6d75"
  pattern: "#1f838b"
