summary: "One large maze a page, with the line of an ink pen, fine type and generous space"
extend: base
fonts:
  regular: playfair-display
  bold: playfair-display-bold
type_size: 10.5pt
colours:
  accent: "#333333"
  muted: "#606060"
  route: "#c8401e"
walls:
  weight: 0.115
  thinnest: 0.7pt
  thickest: 2.8pt
  outline: 1.7
  hand_drawn: true
captions:
  place: below
art: colour
margin: 0.75in
section_openers: true
running_heads: false
least_corridor: 1.6mm
answers:
  least_corridor: 1.2mm
cover:
  design: gallery
  background: "#1d2b2a"
  pattern: "#2a3d3b"
  text: "#f6f0e2"
  accent: "#d9b45b"
