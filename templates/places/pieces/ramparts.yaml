# A merlon stands at each step along the edge of a wall.
merlon: |
  stone M-11 -12 L0 -5 V8 L-11 1Z
  stone-- M11 -12 L0 -5 V8 L11 1Z
  stone++ M-11 -12 L0 -19 L11 -12 L0 -5Z
post: |
  bark box -4.5 -16 9 19 2
  wood+ oval 0 -16 4.5 2.8
beacon: |
  metal- box -2 -12 4 14
  glow disc 0 -13 4.5
knob: |
  stone M-8 2 Q-8 -14 0 -15 Q8 -14 8 2 Q0 6 -8 2Z
spike: |
  stone+ M-7 1 L0 -22 L7 1 L0 5Z
  stone- tone M0 -22 L8 1 L0 6Z
slit: |
  ink solid M-3 0 V-9 Q0 -15 3 -9 V0Z
turret: |
  like tower
  stone M-15 -54 H15 V-2 Q0 3 -15 -2Z
  stone-- tone box 6 -56 12 60
  stone-- line M-15 -14 h9, M-2 -20 h10, M-12 -44 h8, M4 -8 h9
  use slit 0 -28 1
  bark line M0 -86 V-100
  cloth M0 -100 L14 -96 L0 -91Z
  roof M-20 -53 Q-7 -66 0 -88 Q7 -66 20 -53 Q0 -47 -20 -53Z
  roof- tone M0 -88 L7 -46 L24 -50Z
round-tower: |
  like tower
  bark line M0 -76 V-100
  cloth M0 -100 L16 -95 L0 -89Z
  stone M-16 -62 H16 V-2 Q0 3 -16 -2Z
  stone-- tone box 7 -64 12 68
  stone+ M-21 -78 h9 v6 h7 v-6 h10 v6 h7 v-6 h9 v14 l-5 5 h-32 l-5 -5Z
  stone-- line M-16 -14 h9, M-2 -22 h10, M-12 -50 h8, M4 -8 h9
  use slit 0 -34 1
pyramid: |
  stone box -30 -18 60 18
  stone box -24 -36 48 18
  stone box -18 -54 36 18
  stone+ box -12 -74 24 20
  stone- box -15 -80 30 7
  stone++ M-6 -54 H6 L9 0 H-9Z
  stone-- line M-7 -45 h14, M-7 -36 h14, M-8 -27 h16, M-8 -18 h16, M-8 -9 h16
  use slit 0 -56 1
silo: |
  metal+ box -17 -74 34 74
  metal tone box 7 -76 12 78
  metal- line M-17 -56 h34, M-17 -38 h34, M-17 -19 h34
  red M-19 -74 Q-17 -96 0 -96 Q17 -96 19 -74Z
  bark line M-11 0 V-70, M-5 0 V-70, M-11 -10 h6, M-11 -28 h6, M-11 -46 h6, M-11 -64 h6
ice-spire: |
  stone M-20 0 L-18 -44 L-12 -62 L-5 -44 V0Z, M20 0 L19 -34 L13 -52 L6 -34 V0Z
  stone+ M-10 0 V-64 L0 -100 L10 -64 V0Z
  stone tone M0 -100 L3 0 H12 V-66Z
  blue M-3.5 -30 V-42 L0 -48 L3.5 -42 V-30Z
sand-tower: |
  bark line M0 -66 V-96
  cloth M0 -96 L18 -90 L0 -83Z
  stone M-24 0 L-18 -68 h8 v7 h6 v-7 h8 v7 h6 v-7 h8 L24 0Z
  stone-- tone M9 -70 L13 2 H28 L22 -70Z
  stone-- line M-22 -16 h44, M-20 -48 h40
  paper M-7 -28 Q-8 -40 0 -40 Q8 -40 7 -28 L2 -24 H-2Z
mast: |
  metal M-12 0 L-3 -70 H3 L12 0 H6 L0 -46 L-6 0Z
  metal- line M-9 -18 h18, M-6 -36 h12, M0 -84 V-98
  metal+ oval 0 -74 20 11
  glass box -13 -78 26 6 3
  red disc 0 -97 3.5
lookout: |
  bark bar 5 M-14 0 L-11 -56, bar 5 M14 0 L11 -56, bar 3 M-13 -8 L11 -40, bar 3 M13 -8 L-11 -40, bar 3 M-13 -56 V-76, bar 3 M13 -56 V-76
  wood box -18 -62 36 16
  wood-- line M-9 -62 v16, M0 -62 v16, M9 -62 v16
  straw M-24 -74 L0 -98 L24 -74Z
volcano: |
  like volcano
  rock M-40 0 Q-16 -30 -10 -62 H10 Q16 -30 40 0Z
  rock- tone M4 -62 Q8 -26 18 2 H44 L14 -62Z
  orange M-10 -62 H10 L13 -48 Q8 -42 5 -52 Q0 -36 -4 -52 Q-10 -44 -13 -48Z
  paper disc 0 -74 7, disc 8 -84 9, disc -4 -90 8
# These lie on the top of a wall.
flagstones: |
  way-- line M-20 -2 l13 -8 l13 8 l-13 8Z, M2 8 l10 -6 l10 6
stubble: |
  way--- line M-20 -4 l10 6, M-4 -12 l12 7, M-2 6 l10 6, M14 -2 l8 5
