summary: "A picture book: every maze in a scene, with a hero and a story"
extend: kids
art: colour
theme: garden
right_hand_starts: false
margin: 0.45in
gutter: 0.1in
start_icon: rabbit
goal_icon: carrot
route:
  weight: 0.24
colours:
  route: "#e8452c"
least_corridor: 3.5mm
