summary: "Type of 16 pt and more, heavy walls, large keys, no pale text"
extend: base
type_size: 20pt
least_type: 16pt
colours:
  muted: "#000000"
walls:
  weight: 0.13
  thinnest: 1.5pt
  thickest: 5pt
  outline: 1.3
full_page: true
least_corridor: 7mm
answers:
  least_corridor: 4mm
cover:
  background: "#17472f"
  pattern: "#235c3f"
  accent: "#f6d365"
  route: "#d9381e"
