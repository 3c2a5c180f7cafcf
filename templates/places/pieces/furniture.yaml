# Furniture stands on the floor, or hangs above it. A room is about 100 units high.
bed: |
  wood box -48 -44 7 44 3, box 41 -30 7 30 3
  paper box -41 -24 82 14 3
  paper box -39 -34 24 11 5
  cloth box -18 -28 59 21 5
  cloth+ tone box -18 -28 12 21
cot: |
  cloth box -24 -26 48 12 4
  wood+ bar 4 M-27 -2 V-42, bar 4 M27 -2 V-42, bar 3 M-27 -36 H27, bar 3 M-27 -13 H27, bar 2 M-14 -36 V-13, bar 2 M0 -36 V-13, bar 2 M14 -36 V-13
wardrobe: |
  wood box -20 -74 40 70 2, box -17 -5 5 5, box 12 -5 5 5, box -23 -77 46 5
  wood-- line M0 -70 V-8, M-4 -42 v7, M4 -42 v7
night-lamp: |
  wood box -12 -24 24 24 2
  wood-- line M-12 -13 h24, M-2 -18 h4, M0 -24 V-36
  glow M-7 -50 H7 L11 -35 H-11Z
floor-lamp: |
  wood bar 2.5 M0 0 V-56, oval 0 -1 9 2.5
  glow M-8 -72 H8 L14 -53 H-14Z
sofa: |
  cloth box -36 -42 72 30 9
  cloth+ box -32 -22 32 11 3, box 0 -22 32 11 3
  cloth box -43 -30 12 27 5, box 31 -30 12 27 5, box -36 -12 72 9
  paper box -28 -36 15 14 4
armchair: |
  cloth box -16 -48 32 36 10
  cloth+ box -14 -22 28 10 3
  cloth box -23 -30 10 28 4, box 13 -30 10 28 4, box -16 -13 32 11
bookcase: |
  wood box -22 -72 44 72 2
  paper box -18 -68 36 19, box -18 -46 36 19, box -18 -24 36 19
  cloth box -17 -65 6 16, box -4 -63 6 14, box 2 -42 6 15, box 11 -44 6 17, box -17 -20 7 15
  blue box -11 -66 7 17, box -16 -42 7 15, box -10 -21 6 16, box 6 -10 11 5
fireplace: |
  brick+ box -26 -46 52 46
  metal M-16 0 V-22 Q0 -40 16 -22 V0Z
  orange M-9 0 Q-14 -12 -4 -16 Q0 -22 1 -26 Q14 -12 9 0Z
  wood box -30 -51 60 6 2
  paper box -20 -62 4 11, disc 12 -58 7
stove: |
  paper box -19 -38 38 38 2
  glass box -13 -26 26 18 3
  metal- line M-19 -31 h38, M-10 -34.5 h2, M0 -34.5 h2, M9 -34.5 h2
  cloth box -14 -50 20 12 3, box 6 -48 10 3
  metal M-20 -66 L-9 -82 H9 L20 -66Z
kitchen-sink: |
  cloth+ box -24 -34 48 34
  cloth- line M0 -32 V-2, M-5 -22 v6, M5 -22 v6
  paper box -26 -38 52 5 1
  metal bar 3 M-6 -39 V-50 Q2 -56 4 -47
  wood box -22 -68 44 3
  paper disc -12 -75 7, disc 4 -75 7, box 14 -77 7 9
fridge: |
  paper box -15 -66 30 66 4
  metal- line M-15 -44 h30, M-10 -56 v8, M-10 -39 v11
dining-table: |
  wood- bar 3 M-40 0 V-42, bar 3 M-40 -18 H-26 V0, bar 3 M40 0 V-42, bar 3 M40 -18 H26 V0
  wood box -20 -28 4 28, box 16 -28 4 28
  paper M-26 -33 H26 L28 -21 H-28Z
  cloth oval -6 -40 9 7, box 10 -41 7 8 2
bathtub: |
  metal bar 3 M-32 -30 V-66 Q-22 -76 -16 -64, box -24 -6 6 6, box 18 -6 6 6
  glass disc -10 -33 7, disc 2 -36 9, disc 15 -33 7
  paper M-36 -28 H36 Q34 -4 20 -4 H-20 Q-34 -4 -36 -28Z, box -39 -32 78 5 2
washbasin: |
  glass oval 0 -62 11 14
  paper box -4 -26 8 26, M-15 -36 H15 Q14 -23 0 -23 Q-14 -23 -15 -36Z
  metal bar 2.5 M0 -37 V-42 h5
towel: |
  metal bar 2 M-14 -58 H14
  cloth box -10 -60 20 28 2
  paper tone box -10 -42 20 4
piano: |
  wood box -28 -52 56 46 2, box -26 -8 5 8, box 21 -8 5 8
  paper box -30 -30 60 7, box -9 -47 18 14
  metal- line M-20 -30 v7, M-10 -30 v7, M0 -30 v7, M10 -30 v7, M20 -30 v7
rocking-horse: |
  wood bar 3 M-26 -9 Q0 6 26 -9
  paper box -16 -30 32 13 6, bar 4 M-11 -20 L-15 -5, bar 4 M11 -20 L15 -5, bar 9 M-12 -26 L-16 -42 L-25 -37
  cloth box -4 -32 11 9 2, bar 4 M16 -26 Q24 -26 23 -15
toy-blocks: |
  cloth box -16 -14 14 14 1
  yellow box 0 -14 14 14 1
  blue box -8 -28 14 14 1
pot-plant: |
  use fronds 0 -14 0.42
  brick M-9 -16 H9 L6 0 H-6Z
picture: |
  wood box -15 -74 30 24
  glass box -12 -71 24 18
  green tone M-12 -53 L-4 -64 L2 -58 L6 -62 L12 -53Z
wall-clock: |
  paper disc 0 -66 10
  metal-- line M0 -73 V-66 H5
curtained-window: |
  glass box -14 -76 28 32
  paper line M0 -76 V-44, M-14 -60 H14
  cloth M-18 -78 H-4 Q-8 -60 -13 -56 V-40 H-18Z, M18 -78 H4 Q8 -60 13 -56 V-40 H18Z
barn-window: |
  wood box -14 -76 28 26
  glass box -11 -73 22 20
  wood line M0 -73 V-53, M-11 -63 H11
arched-window: |
  stone M-12 -42 V-66 Q0 -88 12 -66 V-42Z
  glass M-8 -45 V-65 Q0 -80 8 -65 V-45Z
porthole: |
  metal disc 0 -60 13
  glass disc 0 -60 9
attic-window: |
  paper disc 0 -20 17
  glass disc 0 -20 12
  paper line M0 -32 V-8, M-12 -20 H12
hay-bales: |
  like hay
  straw box -32 -20 32 20 3
  straw box 0 -20 32 20 3
  straw box -17 -40 32 20 3
  wood- line M-22 -20 v20, M-10 -20 v20, M10 -20 v20, M22 -20 v20, M-7 -40 v20, M5 -40 v20
sacks: |
  sand M-24 0 Q-28 -22 -17 -30 l-3 -7 h16 l-3 7 Q4 -22 1 0Z
  sand- M0 0 Q-2 -18 7 -24 l-2 -6 h14 l-2 6 Q27 -18 24 0Z
  wood- line M-17 -30 h10, M7 -24 h10
churns: |
  metal+ M-20 0 V-22 L-16 -30 V-37 H-6 V-30 L-2 -22 V0Z, M2 0 V-22 L6 -30 V-37 H16 V-30 L20 -22 V0Z
  metal- line M-20 -20 h18, M2 -20 h18, M-16 -33 h10, M6 -33 h10
trough: |
  straw M-26 -22 Q-20 -36 -8 -30 Q0 -40 10 -30 Q22 -34 26 -22Z
  wood M-32 -24 H32 L26 -7 H-26Z, box -22 -8 5 8, box 17 -8 5 8
nest-boxes: |
  wood box -28 -52 56 24, box -26 -28 4 28, box 22 -28 4 28
  straw box -24 -48 22 16 3, box 2 -48 22 16 3
  straw-- line M-24 -36 q11 5 22 0, M2 -36 q11 5 22 0
tools: |
  wood bar 2.5 M-9 -10 V-66, bar 2.5 M9 -16 V-66
  metal bar 2 M-16 -82 V-68 H-2 V-82, bar 2 M-9 -68 V-82, M2 -18 H16 V-5 Q9 3 2 -5Z
wheelbarrow: |
  wood bar 3 M34 -28 L10 -16 L14 0
  straw M-22 -30 Q-4 -48 16 -30Z
  cloth M-28 -31 H22 L12 -13 H-16Z
  metal disc -20 -9 9
cartwheel: |
  wood bar 2 M-18 -20 H18, bar 2 M0 -38 V-2, bar 2 M-13 -33 L13 -7, bar 2 M13 -33 L-13 -7, bar 4 M-18 -20 A18 18 0 1 1 18 -20 A18 18 0 1 1 -18 -20
barrel: |
  wood M-12 0 Q-19 -19 -12 -38 H12 Q19 -19 12 0Z
  metal-- line M-15 -9 h30, M-15 -29 h30
crates: |
  wood box -24 -26 26 26
  wood+ box 2 -20 22 20, box -18 -46 20 20
  wood-- line M-24 -26 L2 0, M2 -26 L-24 0, M2 -10 h22, M-18 -36 h20
jars: |
  wood box -24 -36 48 3, box -24 -60 48 3
  cloth box -20 -50 11 14 3, box 8 -74 11 14 3
  yellow box -5 -50 11 14 3, box -20 -73 11 13 3
  green box 10 -48 11 12 3, box -6 -75 11 15 3
throne: |
  yellow M-17 0 V-58 L-10 -52 L0 -70 L10 -52 L17 -58 V0Z
  cloth box -11 -48 22 28 5
  yellow box -22 -30 7 30 2, box 15 -30 7 30 2
  cloth+ box -15 -22 30 8 3
banner: |
  wood bar 2 M-14 -80 H14
  cloth M-11 -80 H11 V-38 L0 -46 L-11 -38Z
  yellow M0 -72 L6 -62 L0 -53 L-6 -62Z
chest: |
  wood M-22 0 V-20 Q-22 -32 -10 -32 H10 Q22 -32 22 -20 V0Z
  wood-- line M-22 -19 h44, M-12 -32 V0, M12 -32 V0
  yellow box -4 -23 8 9 2
cauldron: |
  green+ disc -6 -33 6, disc 7 -35 8, disc 2 -50 3.5
  metal M-17 -30 Q-26 -4 0 -4 Q26 -4 17 -30Z, box -20 -33 40 5 2, box -13 -7 4 7, box 9 -7 4 7
hammock: |
  wood- line M-44 -80 L-36 -50, M44 -80 L36 -50
  cloth M-37 -52 Q0 -30 37 -52 Q0 -6 -37 -52Z
ships-wheel: |
  wood- box -4 -34 8 34
  wood bar 3 M-21 -42 H21, bar 3 M0 -63 V-21, bar 3 M-15 -57 L15 -27, bar 3 M15 -57 L-15 -27, bar 4 M-14 -42 A14 14 0 1 1 14 -42 A14 14 0 1 1 -14 -42
life-ring: |
  paper bar 8 M-11 -58 A11 11 0 1 1 11 -58 A11 11 0 1 1 -11 -58
  red tone box -4 -76 8 36, box -18 -62 36 8
chart: |
  sand box -20 -76 40 28
  wood-- line M-14 -56 q6 -14 14 -6 q6 6 10 -4, M8 -71 l6 6, M14 -71 l-6 6
console: |
  metal M-28 0 V-26 L-24 -34 H24 L28 -26 V0Z
  metal+ box -22 -68 44 30 3
  glass box -18 -64 36 22 2
  green line M-15 -52 h7 l3 -7 l5 13 l3 -6 h12
  cloth disc -16 -20 3.5, disc -5 -20 3.5, box 5 -23 16 6 2
bunks: |
  metal box -34 -70 4 70, box 30 -70 4 70
  paper box -30 -18 60 8 3, box -30 -54 60 8 3
  cloth box -12 -23 42 11 4, box -12 -59 42 11 4
air-tanks: |
  cloth box -18 -48 16 48 8, box 2 -48 16 48 8
  metal box -13 -54 6 7, box 7 -54 6 7, box -20 -30 40 4
grow-tube: |
  glass box -14 -64 28 54 10
  use fronds 0 -12 0.3
  metal box -17 -12 34 12 3, box -12 -68 24 7 3
workbench: |
  wood box -34 -30 68 6, box -30 -24 5 24, box 25 -24 5 24, box -28 -11 56 3
  use toy-blocks -14 -30 0.7
  metal M8 -72 h22 v6 l-22 5Z, box -18 -74 12 5, box -13.5 -69 3 14
presents: |
  like present
  cloth box -24 -24 26 24, box -14 -42 20 18
  yellow box 2 -16 20 16
  paper line M-11 -24 V0, M-4 -42 V-24, M12 -16 V0, M-4 -42 q-9 -9 -8 0, M-4 -42 q9 -9 8 0
leaf-bed: |
  straw M-34 0 Q-40 -20 -24 -18 H24 Q40 -20 34 0Z
  leaf+ M-14 -14 Q8 -36 36 -14 Q10 -4 -14 -14Z
  paper oval -22 -20 10 6
stump-table: |
  bark+ M-14 0 Q-9 -8 -10 -22 H10 Q9 -8 14 0Z
  wood+ box -22 -27 44 6 3
  cloth oval -4 -33 8 6
  use toadstool -30 0 0.32, toadstool 30 0 0.32
lantern: |
  metal- line M0 -90 V-72
  glow box -7 -70 14 17 4
  metal M-8 -70 L0 -76 L8 -70Z
cave-painting: |
  brick line M-18 -46 v-12 h22 v12, M4 -58 l7 -9 l7 3, M-18 -58 l-6 -5, M-10 -46 v-12, M-3 -46 v-12
# These stand on a roof, or hang under a space station.
chimney: |
  brick box -9 -84 18 84
  brick- box -12 -90 24 8
weathervane: |
  ink line M0 0 V-94, M-14 -84 H14
  yellow M14 -90 L24 -84 L14 -78Z, M-10 -84 L-20 -91 V-77Z
pennant: |
  bark bar 2.5 M0 0 V-98
  cloth M1 -98 Q18 -100 36 -88 Q18 -86 1 -76Z
sail: |
  bark bar 3.5 M0 0 V-98
  paper M-34 -84 H34 Q42 -52 36 -22 Q0 -32 -36 -22 Q-26 -52 -34 -84Z
  cloth tone M-14 -84 h10 q6 30 0 60 h-10 q6 -30 0 -60Z, M12 -84 h10 q6 30 0 60 h-10 q6 -30 0 -60Z
  cloth M1 -99 L18 -94 L1 -88Z
thruster: |
  orange M-16 -56 Q-20 -24 0 0 Q20 -24 16 -56Z
  glow M-8 -56 Q-10 -36 0 -22 Q10 -36 8 -56Z
  metal M-14 -100 H14 L24 -56 H-24Z
old-bone: |
  like bone
  paper bar 8 M-16 -6 L16 -16, disc -20 -9 6, disc -17 -1 6, disc 17 -21 6, disc 20 -13 6
fossil: |
  like shell
  sand disc 0 -16 17
  earth line M0 -16 a3 3 0 0 1 5 2 a7 7 0 0 1 -12 1 a11 11 0 0 1 19 -10
buried-stones: |
  earth+ oval -8 -6 14 9, oval 16 0 7 5
