summary: "Playful type, bold round walls, and a mouse looking for cheese"
extend: base
fonts:
  regular: playpen-sans
  bold: playpen-sans-bold
type_size: 13pt
colours:
  accent: "#0b6e8a"
  tint: "#bfe3ec"
  walls: "#14213d"
  route: "#f4884a"
  start: "#14213d"
  goal: "#14213d"
walls:
  weight: 0.14
  thinnest: 1pt
  thickest: 7pt
  outline: 1.3
frame: rounded
captions:
  number: badge
start_icon: 🐭
goal_icon: 🧀
margin: 0.55in
section_openers: true
least_corridor: 4mm
cover:
  background: "#0b8fac"
  pattern: "#2aa5bf"
  accent: "#ffd23f"
  route: "#f0532d"
