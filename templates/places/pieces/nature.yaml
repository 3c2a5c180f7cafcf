oak: |
  bark M-6 -45 L6 -45 Q6 -12 12 0 L-12 0 Q-6 -12 -6 -45Z
  leaf disc 0 -74 26, disc -25 -56 19, disc 25 -56 19, disc -10 -44 16, disc 12 -44 16, disc -19 -76 15, disc 20 -75 15
  leaf- tone M-50 -50 Q-20 -30 5 -45 Q32 -48 36 -90 L60 -60 L40 -20 L-40 -20Z
  leaf+ line M-22 -68 q4 -9 13 -8, M2 -84 q7 -3 12 3, M-2 -58 q6 4 12 0
apple-tree: |
  like apple
  use oak 0 0 1
  red disc -20 -58 4.5, disc 4 -72 4.5, disc 22 -54 4.5, disc -4 -46 4.5, disc -12 -84 4.5
blossom-tree: |
  bark M-5 -45 L5 -45 Q5 -12 10 0 L-10 0 Q-5 -12 -5 -45Z
  blossom disc 0 -74 25, disc -24 -57 19, disc 24 -57 19, disc 0 -50 19
  blossom++ tone disc -20 -60 4, disc 4 -78 4, disc 22 -56 4, disc -2 -48 4, disc -10 -70 3, disc 14 -68 3
poplar: |
  bark box -3.5 -22 7 22
  leaf M0 -100 C14 -90 22 -55 19 -36 Q15 -14 0 -14 Q-15 -14 -19 -36 C-22 -55 -14 -90 0 -100Z
  leaf- tone M3 -100 Q14 -50 -2 -14 L30 -10 L30 -100Z
  leaf- line M0 -18 V-62, M0 -32 l-8 -9, M0 -44 l7 -8
fir: |
  bark box -4.5 -16 9 16
  needle M0 -70 L32 -16 Q0 -6 -32 -16Z
  needle- tone M0 -70 L8 0 L40 0Z
  needle M0 -86 L25 -40 Q0 -31 -25 -40Z
  needle- tone M0 -86 L7 -30 L34 -30Z
  needle M0 -100 L17 -63 Q0 -56 -17 -63Z
  needle- tone M0 -100 L5 -55 L24 -55Z
snow-fir: |
  use fir 0 0 1
  snow M0 -101 L12 -75 Q7 -70 3 -76 Q-2 -68 -6 -76 Q-9 -72 -12 -75Z, M-14 -60 Q0 -54 14 -60 L19 -50 Q12 -45 8 -50 Q0 -43 -6 -50 Q-13 -45 -19 -50Z, M-20 -37 Q0 -30 20 -37 L26 -26 Q17 -21 11 -26 Q0 -18 -9 -26 Q-18 -21 -26 -26Z
palm: |
  bark M-6 0 Q-6 -40 3 -70 L9 -68 Q3 -36 7 0Z
  bark- line M-5 -14 h10, M-4 -28 h9, M-2 -42 h8, M0 -55 h7
  leaf- M6 -72 Q-22 -76 -30 -44 Q-14 -62 6 -68Z, M6 -72 Q34 -74 38 -42 Q24 -62 6 -68Z
  leaf M6 -70 Q-16 -98 -42 -70 Q-16 -78 6 -68Z, M6 -70 Q26 -98 48 -68 Q26 -78 6 -68Z
  leaf M6 -68 Q-12 -84 -8 -102 Q8 -92 7 -76 Q12 -96 26 -100 Q24 -80 6 -68Z
  bark- disc 2 -66 4, disc 10 -65 4
bush: |
  leaf M-32 0 A15 15 0 0 1 -24 -28 A18 18 0 0 1 8 -36 A16 16 0 0 1 29 -22 A12 12 0 0 1 30 0Z
  leaf- tone M-40 -6 Q10 -4 22 -34 L50 -20 L40 4 L-40 4Z
  leaf+ line M-18 -22 q3 -7 10 -7
  leaf--- line M-2 0 V-18, M-2 -6 l-11 -7, M-2 -9 l11 -10, M3 -13 l9 1
rose-bush: |
  like flower
  use bush 0 0 1
  petal disc -18 -14 4.5, disc -4 -30 4.5, disc 6 -13 4.5, disc 20 -22 4.5
topiary: |
  bark box -2.5 -45 5 30
  brick M-13 -18 H13 L9 0 H-9Z
  leaf disc 0 -56 21
  leaf- tone M-24 -48 Q10 -40 14 -78 L30 -50 L10 -30 L-20 -30Z
fronds: |
  leaf- M0 0 Q-30 -10 -42 -30 Q-14 -34 0 0Z, M0 0 Q30 -10 42 -30 Q14 -34 0 0Z
  leaf M0 0 Q-30 -26 -28 -54 Q-4 -40 0 0Z, M0 0 Q30 -26 28 -54 Q4 -40 0 0Z
  leaf M0 0 Q-16 -36 0 -66 Q16 -36 0 0Z
  leaf+ line M0 -6 V-52, M-4 -10 L-22 -42, M4 -10 L22 -42
bamboo: |
  leaf+ box -17 -80 7 80 2, box -3 -100 7 100 2, box 11 -68 7 68 2
  leaf- line M-17 -20 h7, M-17 -42 h7, M-17 -62 h7, M-3 -26 h7, M-3 -52 h7, M-3 -78 h7, M11 -22 h7, M11 -46 h7
  leaf M4 -78 Q16 -92 30 -86 Q18 -78 4 -78Z, M-17 -62 Q-26 -76 -38 -68 Q-28 -60 -17 -62Z, M18 -46 Q26 -58 38 -52 Q28 -44 18 -46Z
reeds: |
  leaf M-4 0 Q-8 -26 -22 -40 Q-2 -32 1 0Z, M2 0 Q8 -24 22 -34 Q10 -18 7 0Z, bar 2.5 M-3 0 L-7 -44, bar 2.5 M3 0 L7 -52
  bark bar 7 M-7 -40 L-8 -52, bar 7 M7 -48 L8 -60
maize: |
  like corn
  leaf bar 3.5 M0 0 V-70, M0 -14 Q-14 -42 -28 -26 Q-14 -32 0 -8Z, M0 -28 Q14 -56 28 -40 Q14 -46 0 -22Z, M0 -44 Q-12 -70 -24 -58 Q-12 -62 0 -38Z
  yellow oval 7 -54 4.5 11
  straw line M0 -70 v-10, M0 -70 l-6 -8, M0 -70 l6 -8
sunflowers: |
  like flower
  leaf bar 3 M-12 0 V-42, bar 3 M12 0 V-56, oval -20 -18 8 4, oval 20 -28 8 4, oval 4 -16 8 4
  yellow disc -12 -46 12, disc 12 -62 12
  bark disc -12 -46 5.5, disc 12 -62 5.5
toadstool: |
  like mushroom
  paper M-7 -24 H7 L9 0 H-9Z
  red M-26 -22 Q-22 -52 0 -52 Q22 -52 26 -22 Q0 -16 -26 -22Z
  paper disc -11 -33 4, disc 5 -42 4, disc 14 -29 3.5
boulder: |
  like rock
  rock M-30 0 L-26 -20 L-12 -36 L10 -34 L24 -18 L28 0Z
  rock- tone M10 -36 L6 -14 L-6 2 L34 2 L30 -22Z
  rock M16 0 L20 -13 L32 -16 L40 -6 L39 0Z
crag: |
  rock M-34 0 L-24 -44 L-12 -50 L-6 -84 L8 -90 L18 -52 L26 -46 L34 0Z
  rock- tone M8 -92 L4 -50 L12 -30 L6 2 L40 2 L30 -60Z
  rock- line M-12 -50 L-8 -30, M-22 -18 l10 -4
crystals: |
  like gem
  crystal M-8 0 L-30 -34 L-28 -48 L-15 -42 L2 -4Z, M6 0 L30 -26 L31 -40 L18 -37 L-2 -4Z
  crystal M-9 0 L-11 -56 L0 -72 L11 -56 L9 0Z
  crystal+ tone M0 -72 L-2 0 L-14 0 L-14 -60Z
kelp: |
  leaf M-4 0 C-20 -24 2 -40 -12 -62 Q-16 -76 -8 -90 C-4 -70 10 -60 2 -38 Q-2 -20 4 0Z
  leaf- M6 0 C4 -20 22 -28 16 -46 Q16 -58 24 -64 C24 -48 34 -38 24 -24 Q14 -12 14 0Z, M-14 0 Q-30 -16 -28 -44 Q-16 -26 -8 0Z
sea-fan: |
  like coral
  petal bar 9 M0 0 V-30 Q-18 -36 -18 -56, bar 9 M0 -30 Q6 -44 2 -66, bar 9 M0 -16 Q22 -20 22 -48, bar 8 M0 -10 Q-26 -14 -29 -32
  petal+ tone disc -18 -54 2, disc 2 -62 2, disc 22 -44 2, disc 0 -22 2, disc -26 -26 2
sponge: |
  crystal M-22 0 L-25 -34 H-9 L-8 0Z, M8 0 L10 -28 H25 L21 0Z
  crystal M-8 0 L-10 -52 H10 L8 0Z
  crystal-- oval 0 -52 10 3.5, oval -17 -34 8 3, oval 17.5 -28 7.5 3
haystack: |
  like hay
  straw M-30 0 Q-30 -46 0 -54 Q30 -46 30 0Z
  straw- tone M8 -54 Q22 -26 14 2 L36 2 L36 -54Z
  straw-- line M-16 -8 q0 -10 3 -16, M-2 -22 q0 -10 1 -16, M4 -4 v-10, M16 -16 q0 -8 -4 -16
snowdrift: |
  snow M-36 0 Q-26 -24 -6 -22 Q6 -34 20 -18 Q32 -14 36 0Z
  glass tone M-40 -3 Q10 -2 22 -20 L40 0 L0 4Z
cloud: |
  like cloud
  paper M-38 0 A13 13 0 0 1 -32 -25 A17 17 0 0 1 -2 -36 A18 18 0 0 1 28 -24 A12 12 0 0 1 36 0Z
  glass+ tone box -50 -7 100 9
fence: |
  like fence
  wood box -34 -24 68 5, box -34 -12 68 5
  wood+ box -30 -30 7 30 2, box -3.5 -30 7 30 2, box 23 -30 7 30 2
tuft: |
  land--- line M-6 0 q-1 -10 -8 -16, M0 0 q0 -14 2 -24, M6 0 q1 -8 9 -13
daisies: |
  like flower
  land--- line M-10 0 v-12, M9 2 v-18
  petal disc -10 -16 6.5, disc 9 -21 6.5
  orange solid disc -10 -16 2.2, disc 9 -21 2.2
pebbles: |
  like rock
  land-- oval -6 -5 11 6.5, oval 13 -1 6 4
crater: |
  land- oval 0 -6 30 10
  land-- tone oval 0 -2 26 9
drift: |
  land--- line M-22 0 q12 -12 26 -4 q8 -3 16 4
ripple: |
  land-- line M-20 0 q10 -7 20 0 q10 7 20 0
twinkle: |
  like star
  glow M0 -30 Q2 -17 13 -15 Q2 -13 0 0 Q-2 -13 -13 -15 Q-2 -17 0 -30Z
speck: |
  paper disc 0 -4 4
bubbles: |
  like bubbles
  paper line disc -5 -8 7, disc 8 -24 4.5
