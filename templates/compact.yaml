summary: "For pocket trims: narrow margins, small type, and keys packed close"
extend: base
type_size: 9pt
walls:
  thinnest: 0.5pt
right_hand_starts: false
margin: 0.4in
gutter: 0.05in
least_corridor: 2mm
answers:
  packed: true
  least_corridor: 1.22mm
cover:
  design: bold
  background: "#8c2f1b"
  pattern: "#a03c26"
  route: "#12355b"
