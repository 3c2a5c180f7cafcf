window: |
  glass box -6 -14 12 14 1
  paper line M0 -14 V0, M-6 -7 H6
doorway: |
  door M-7 0 V-18 Q0 -27 7 -18 V0Z
  glow solid disc 3.5 -10 1.3
townhouse: |
  like house
  brick box 10 -96 8 20
  wall box -24 -68 48 68
  roof M-29 -66 L0 -98 L29 -66Z
  use window -11 -42 1, window 11 -42 1, window 11 -12 1, doorway -11 0 1.1
gabled-house: |
  like house
  wall M-21 0 V-70 h6 v-10 h6 v-10 h5 v-8 h8 v8 h5 v10 h6 v10 h6 V0Z
  use window -10 -46 0.9, window 10 -46 0.9, window 0 -70 0.8, window 10 -14 0.9, doorway -9 0 1.1
cottage: |
  like house
  brick box -24 -76 9 20
  wall box -34 -40 68 40
  roof M-40 -38 L-28 -66 H28 L40 -38Z
  roof- line M-35 -48 H35, M-31 -57 H31
  use window -21 -14 1, window 21 -14 1, doorway 0 0 1.2
shop: |
  like shop
  wall box -32 -72 64 72
  roof box -35 -78 70 8
  use window -18 -50 0.9, window 0 -50 0.9, window 18 -50 0.9, doorway 19 0 1.1
  glass box -26 -26 32 20
  paper M-32 -42 H32 L36 -28 H-36Z
  cloth tone M-32 -42 h9 l-3 14 h-10Z, M-14 -42 h9 l-1 14 h-10Z, M5 -42 h9 l2 14 h-10Z, M23 -42 h9 l4 14 h-10Z
flats: |
  wall box -25 -94 50 94
  roof box -28 -99 56 7
  use window -12 -72 0.9, window 12 -72 0.9, window -12 -50 0.9, window 12 -50 0.9, window -12 -28 0.9, window 12 -28 0.9, doorway 0 0 0.9
clock-tower: |
  wall box -44 -40 88 40
  roof M-48 -38 L-40 -54 H40 L48 -38Z
  wall+ box -14 -76 28 76
  roof M-18 -75 L0 -100 L18 -75Z
  paper disc 0 -60 9
  ink line M0 -66 V-60 H5
  use window -29 -14 1, window 29 -14 1, doorway 0 0 1.3
red-barn: |
  like barn
  red M-36 0 V-42 L-24 -66 L0 -78 L24 -66 L36 -42 V0Z
  red- line M-24 0 V-56, M24 0 V-56
  paper bar 5 M-39 -40 L-26 -67 L0 -80 L26 -67 L39 -40
  red- box -15 -32 30 32
  paper bar 3 M-15 -1 V-32 H15 V-1, bar 2.5 M-15 -32 L15 -1, bar 2.5 M15 -32 L-15 -1
  use window 0 -46 1
thatched-cottage: |
  like house
  paper box -32 -36 64 36
  bark line M-32 -10 H-10, M10 -10 H32, M-11 -34 V0, M11 -34 V0
  straw M-39 -30 Q-36 -66 -20 -68 H20 Q36 -66 39 -30 Q0 -37 -39 -30Z
  straw-- line M-24 -40 l3 -14, M-8 -44 l1 -16, M10 -42 l-1 -14, M25 -40 l-3 -14
  use window -21 -13 0.9, window 21 -13 0.9, doorway 0 0 1.1
hen-house: |
  bark box -18 -14 4 14, box 14 -14 4 14
  wall box -22 -42 44 30
  wall- line M-22 -32 h44, M-22 -22 h44
  roof M-28 -40 L0 -60 L28 -40Z
  use slit 0 -14 1.6
mill: |
  like windmill
  wall M-20 0 L-12 -62 H12 L20 0Z
  roof M-15 -60 Q0 -84 15 -60Z
  use doorway 0 0 1
  bark bar 2.5 M-26 -92 L26 -40, bar 2.5 M26 -92 L-26 -40
  paper M-26 -92 l-7 7 l19 19 l7 -7Z, M26 -40 l7 -7 l-19 -19 l-7 7Z, M26 -92 l-7 -7 l-19 19 l7 7Z, M-26 -40 l7 7 l19 -19 l-7 -7Z
cabbages: |
  earth box -36 -26 72 26 5
  leaf+ disc -24 -19 6.5, disc -8 -19 6.5, disc 8 -19 6.5, disc 24 -19 6.5
  leaf disc -24 -7 6.5, disc -8 -7 6.5, disc 8 -7 6.5, disc 24 -7 6.5
chalet: |
  like house
  brick box 14 -80 9 24
  wood M-30 0 V-44 L0 -72 L30 -44 V0Z
  wood-- line M-30 -10 H30, M-30 -20 H30, M-30 -30 H30, M-30 -40 H30
  snow bar 11 M-34 -42 L0 -74 L34 -42, oval 18.5 -81 7 3.5
  use window 0 -42 1, window 15 -12 1, doorway -12 0 1.1
snowy-house: |
  use townhouse 0 0 1
  snow M-31 -66 L0 -101 L31 -66 Q24 -62 18 -72 Q10 -70 6 -80 Q0 -72 -6 -80 Q-10 -68 -18 -72 Q-24 -62 -31 -66Z
igloo: |
  like igloo
  snow M-36 0 A36 42 0 0 1 36 0Z
  glass- line M-34 -14 H34, M-26 -28 H26, M-20 0 v-14, M20 0 v-14, M-10 -28 v14, M12 -28 v14, M0 -28 v-13
  blue M-9 0 V-10 Q0 -24 9 -10 V0Z
timbered-house: |
  like house
  stone box -21 -32 42 32
  paper box -26 -64 52 32
  bark bar 2.6 M-26 -32 H26, bar 2.6 M-26 -32 L-10 -64 V-32, bar 2.6 M26 -32 L10 -64 V-32
  roof M-31 -62 L0 -99 L31 -62Z
  use window 0 -40 1, doorway 0 0 1.1
stall: |
  bark box -26 -44 3 44, box 23 -44 3 44
  orange disc -14 -21 5, disc -4 -21 5
  green disc 7 -21 5, disc 16 -21 5
  wood box -28 -19 56 19
  paper M-24 -58 H24 L32 -40 H-32Z
  cloth tone M-24 -58 h10 l-5 18 h-13Z, M-5 -58 h10 l1 18 h-12Z, M14 -58 h10 l8 18 h-13Z
round-hut: |
  like hut
  wood+ box -24 -34 48 34
  wood- line M-16 -34 V0, M16 -34 V0
  straw M-34 -28 L0 -74 L34 -28 Q0 -36 -34 -28Z
  straw-- line M-16 -36 L-5 -60, M0 -38 V-58, M16 -36 L5 -60
  use slit 0 0 2
stilt-hut: |
  bark box -22 -24 4 24, box 18 -24 4 24, box -30 -27 60 4
  use round-hut 0 -26 0.95
  bark line M-5 0 V-24, M5 0 V-24, M-5 -6 h10, M-5 -15 h10
toadstool-house: |
  like mushroom
  paper M-20 0 Q-24 -24 -16 -46 H16 Q24 -24 20 0Z
  roof M-38 -42 Q-32 -88 0 -88 Q32 -88 38 -42 Q0 -32 -38 -42Z
  paper disc -18 -56 6, disc 4 -74 6, disc 20 -54 5, disc 1 -52 3.5
  use doorway -6 0 1.1, window 11 -20 0.7
stump-house: |
  bark+ M-32 0 Q-22 -10 -22 -56 H22 Q22 -10 32 0Z
  bark line M-15 -44 v14, M16 -20 v14
  wood+ oval 0 -56 22 7
  wood- line oval 0 -56 12 3.5
  use doorway -5 0 1.2, window 10 -30 0.8
cave-house: |
  like cave
  rock M-42 0 L-36 -30 L-16 -56 L12 -60 L34 -36 L42 0Z
  rock- tone M12 -62 L18 -30 L26 2 H46 L40 -40Z
  ink M-14 0 Q-14 -32 0 -32 Q14 -32 14 0Z
  rock- line M-30 -20 l8 -4, M-10 -46 l10 -2
shell-house: |
  like shell
  wall M-28 0 Q-34 -30 -20 -40 Q-20 -60 -10 -66 Q-6 -84 0 -92 Q6 -84 10 -66 Q20 -60 20 -40 Q34 -30 28 0Z
  wall-- line M-20 -40 Q4 -36 20 -48, M-10 -66 Q2 -62 10 -70
  use doorway -8 0 1.1
  glass disc 14 -22 6, disc 0 -53 4.5
dome: |
  glass M-32 -12 A32 38 0 0 1 32 -12Z
  paper line M-14 -12 Q-14 -40 0 -50 Q14 -40 14 -12, M-28 -30 H28
  metal+ box -36 -14 72 14 3
  use doorway 0 0 0.8
pod: |
  metal- bar 3 M-18 0 L-12 -16, bar 3 M18 0 L12 -16, bar 2 M12 -46 V-64
  wall box -32 -48 64 36 16
  cloth tone box -34 -22 68 5
  glass disc -14 -33 6.5, disc 0 -33 6.5, disc 14 -33 6.5
  red disc 12 -66 3.5
solar-panels: |
  metal- box -20 -14 3 14, box 17 -14 3 14
  blue M-34 -12 L-26 -38 H34 L26 -12Z
  paper line M-30 -25 H30, M-14 -12 L-6 -38, M6 -12 L14 -38
fountain: |
  like fountain
  water M-3 -60 Q-22 -76 -26 -26 H26 Q22 -76 3 -60Z
  paper line M-4 -54 Q-16 -58 -18 -32, M4 -54 Q16 -58 18 -32
  stone+ box -4 -50 8 36, oval 0 -48 13 4
  stone+ M-36 -22 H36 Q34 0 22 0 H-22 Q-34 0 -36 -22Z
  stone line M-34 -15 H34
gazebo: |
  paper box -28 -48 4 48, box -10 -48 4 48, box 6 -48 4 48, box 24 -48 4 48, box -28 -18 56 3, box -32 -5 64 5
  roof M-36 -46 Q-10 -54 0 -78 Q10 -54 36 -46Z
  glow disc 0 -79 3.5
scarecrow: |
  bark bar 4 M0 0 V-60, bar 3 M-30 -50 H30
  cloth M-24 -56 H24 V-44 H11 V-22 H-11 V-44 H-24Z
  straw disc 0 -66 10
  ink solid disc -3.5 -66 1.3, disc 3.5 -66 1.3
  bark M-16 -71 H16 L8 -75 L5 -86 H-5 L-8 -75Z
