# Each of these is tied to a string, which comes up to the origin and runs on behind it.
ring: |
  paper disc 0 36 22
kite: |
  cloth- line M-6 -18 Q-22 -6 -30 -16 T-52 -22
  yellow M-22 -11 l-5 -8 h10Z, M-22 -11 l-5 8 h10Z, M-42 -25 l-4 -8 l9 1Z, M-42 -25 l-6 7 l10 1Z
  cloth M0 -8 L-34 -64 L0 -100 L34 -64Z
  paper tone M0 -100 L0 -64 L-36 -64Z, M0 -8 L0 -64 L36 -64Z
  cloth--- line M0 -8 V-100, M-34 -64 H34
round-balloon: |
  cloth M-6 -14 L0 -24 L6 -14Z
  cloth M0 -22 C-22 -28 -35 -48 -35 -64 A35 35 0 0 1 35 -64 C35 -48 22 -28 0 -22Z
  paper line M-24 -66 q2 -16 14 -21
  cloth- tone M20 -96 Q36 -50 -4 -22 L40 -20 L44 -90Z
heart-balloon: |
  cloth M-6 -14 L0 -24 L6 -14Z
  cloth M0 -22 C-60 -58 -34 -112 0 -82 C34 -112 60 -58 0 -22Z
  paper line M-27 -68 q0 -12 10 -14
wool-ball: |
  cloth disc 0 -54 33
  cloth--- line M-30 -66 Q0 -70 22 -30, M-22 -78 Q12 -78 30 -42, M-8 -86 Q24 -82 33 -56, M-32 -48 Q-18 -56 -10 -62, M-26 -34 Q-8 -42 2 -54, M-14 -24 Q4 -32 12 -44
rowing-boat: |
  bark bar 3 M0 -40 V-98
  paper M3 -96 L36 -48 H3Z
  cloth+ M-3 -88 L-28 -48 H-3Z
  cloth M-44 -42 H44 Q38 -18 24 -18 H-24 Q-38 -18 -44 -42Z
buoy: |
  ink solid box -1.5 -96 3 30
  cloth M1 -97 L26 -89 L1 -80Z
  paper M-18 -36 L-10 -72 H10 L18 -36Z
  cloth tone box -20 -60 40 12
  cloth oval 0 -30 32 13
sputnik: |
  blue box -48 -66 26 24, box 22 -66 26 24
  paper line M-35 -66 v24, M35 -66 v24, M-48 -54 h26, M22 -54 h26
  metal- bar 3 M0 -76 V-94
  cloth box -18 -80 36 56 14
  glass disc 0 -58 9
  red disc 0 -95 4.5
tall-flower: |
  leaf bar 5 M0 -14 V-56, M0 -20 Q-24 -20 -28 -40 Q-6 -40 0 -20Z, M0 -20 Q24 -20 28 -40 Q6 -40 0 -20Z
  cloth disc 0 -88 12, disc 17 -76 12, disc 11 -57 12, disc -11 -57 12, disc -17 -76 12
  glow disc 0 -71 10
puppy: |
  fur bar 7 M36 -46 Q48 -52 46 -68
  fur box -10 -52 50 26 13, bar 10 M8 -34 V-12, bar 10 M32 -34 V-12
  red bar 6 M-12 -46 Q2 -42 8 -56, bar 4 M0 -44 V-8
  fur disc -8 -66 18, oval -22 -60 13 9
  fur--- oval 4 -66 7 14
  ink solid disc -13 -71 2.6, disc -33 -63 3.8
