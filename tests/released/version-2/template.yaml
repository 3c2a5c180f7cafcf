# A template with the keys that version 2 adds. Never edit this file.
version: 1
extend: storybook
walls: {hand_drawn: true}
captions: {place: below}
art: colour
theme: ocean
right_hand_starts: false
facing_pages: true
links: false
running_heads: false
answers: {packed: true, dense_corridor: 3mm}
cover: {design: scene}
