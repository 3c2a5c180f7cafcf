# Every template key, with the value that other templates start from.
version: 1
fonts:
  regular: noto-sans
  bold: noto-sans-bold
type_size: 11pt
least_type: 6pt
colours:
  text: "#000000"
  muted: "#555555"
  accent: "#000000"
  tint: "#d9d9d9"
  walls: "#000000"
  route: "#8c8c8c"
  start: "#000000"
  goal: "#000000"
walls:
  weight: 0.1
  thinnest: 0.6pt
  thickest: 3.5pt
  outline: 1.5
  corners: round
  hand_drawn: false
route:
  style: solid
  weight: 0.36
frame: none
captions:
  number: plain
  place: above
  level: true
  page_references: true
art: plain
theme: none
right_hand_starts: true
facing_pages: true
links: false
name_line: false
start_icon: none
goal_icon: none
margin: 0.6in
gutter: 0.125in
section_openers: false
running_heads: true
full_page: false
least_corridor: 2.5mm
answers:
  per_page: 4
  packed: false
  least_corridor: 1.6mm
  dense_corridor: 3mm
cover:
  background: "#12355b"
  pattern: "#1f4b7a"
  text: "#ffffff"
  accent: "#ffc53d"
  route: "#e8452c"
