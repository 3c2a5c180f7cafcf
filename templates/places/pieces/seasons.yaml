# These are for Christmas.
trimmed-fir: |
  like christmas-tree
  use fir 0 0 0.92
  red disc -14 -20 4.5, disc 9 -42 4.2
  yellow disc 15 -21 4.5, disc -8 -41 4.2
  blue disc 0 -27 4, disc 0 -65 3.8
  yellow M0 -104 l3.2 6.5 l7.2 1 l-5.2 5 l1.2 7.2 l-6.4 -3.4 l-6.4 3.4 l1.2 -7.2 l-5.2 -5 l7.2 -1Z
sugar-cane: |
  like candy-cane
  paper bar 12 M8 -6 V-58 A13 13 0 0 0 -18 -58
  red M2 -8 l12 -7 v8 l-12 7Z, M2 -25 l12 -7 v8 l-12 7Z, M2 -42 l12 -7 v8 l-12 7Z, M1 -61 l10 -8 l3 8 l-12 6Z, M-8 -64 l-3 -12 h9 l-1 11Z
sweet-tree: |
  like lollipop
  paper box -3 -44 6 44
  cloth disc 0 -62 23
  paper line M0 -62 a4 4 0 0 1 8 0 a8 8 0 0 1 -16 0 a12 12 0 0 1 24 0 a16 16 0 0 1 -32 0
gumdrops: |
  like candy
  cloth M-26 0 Q-26 -28 -11 -28 Q4 -28 4 0Z
  petal M0 0 Q0 -20 13 -20 Q26 -20 26 0Z
gumdrop: |
  cloth M-8 2 Q-8 -14 0 -15 Q8 -14 8 2 Q0 6 -8 2Z
ginger-house: |
  like gingerbread-house
  wood- M-30 0 V-44 L0 -72 L30 -44 V0Z
  paper bar 11 M-34 -42 L0 -74 L34 -42
  cloth disc -27 -49 3.6, disc 0 -74 3.6, disc 27 -49 3.6
  red disc -14 -61 3.6, disc 14 -61 3.6, disc 0 -46 6
  use window -19 -14 0.9, window 19 -14 0.9, doorway 0 0 1.2
lit-house: |
  like house
  wall box -32 -42 64 42
  brick box -24 -78 10 22
  roof M-38 -40 L-27 -68 H27 L38 -40Z
  snow M-34 -54 L-28 -71 H28 L34 -54 Q26 -48 18 -55 Q8 -47 0 -55 Q-10 -47 -18 -55 Q-26 -48 -34 -54Z, oval -19 -79 7 3.5
  red disc -28 -38 3.2, disc 0 -38 3.2, disc 28 -38 3.2
  glow disc -14 -37 3.2, disc 14 -37 3.2
  use window -20 -12 1, window 20 -12 1, doorway 0 0 1.15
street-lamp: |
  metal-- box -2.5 -66 5 66, box -7 -6 14 6
  glow M-7 -64 L-11 -84 H11 L7 -64Z
  snow M-14 -83 Q0 -102 14 -83Z
  red M0 -54 l-12 -7 v14Z, M0 -54 l12 -7 v14Z
garland: |
  like wreath
  needle bar 9 M-11 -64 A11 11 0 1 1 11 -64 A11 11 0 1 1 -11 -64
  red M0 -53 l-9 -5 v11Z, M0 -53 l9 -5 v11Z, disc -10 -69 2.6, disc 10 -69 2.6, disc 0 -76 2.6
berries: |
  top+ M0 4 Q-26 6 -30 -12 Q-8 -16 0 4Z, M0 4 Q26 6 30 -12 Q8 -16 0 4Z
  red disc -8 4 9, disc 9 6 9
sprinkles: |
  cloth bar 10 M-22 6 l10 -10
  paper bar 10 M8 -6 l12 9
tied-bauble: |
  yellow box -8 -26 16 16 2
  cloth disc 0 -56 34
  paper bar 7 M-30 -52 l10 -10 l10 10 l10 -10 l10 10 l10 -10 l10 10
tied-present: |
  cloth box -30 -68 60 52 2
  paper box -6 -68 12 52, M0 -68 C-36 -104 -38 -62 0 -68Z, M0 -68 C36 -104 38 -62 0 -68Z
# These are for Halloween.
dead-tree: |
  like bare-tree
  bark M-16 0 Q-6 -12 -8 -52 H8 Q6 -12 16 0Z, bar 8 M-3 -46 Q-10 -62 -26 -66, bar 8 M3 -50 Q4 -70 -2 -82, bar 7 M4 -40 Q18 -46 24 -62, bar 4.5 M-26 -66 Q-36 -68 -34 -80, bar 4.5 M-18 -64 l-2 -16, bar 4.5 M-2 -82 Q-4 -94 6 -97, bar 4.5 M2 -72 l12 -10, bar 4.5 M24 -62 Q28 -76 38 -72, bar 4 M18 -50 l15 0
  bark-- oval 0 -30 3.5 6
gourd: |
  like pumpkin
  leaf- box -3 -44 7 12 2
  orange oval -12 -17 15 17, oval 12 -17 15 17
  orange oval 0 -18 14 18
gourds: |
  like pumpkin
  use gourd -12 0 1, gourd 24 0 0.66
  leaf M-40 0 Q-52 -14 -38 -18 Q-28 -10 -40 0Z
jack: |
  like pumpkin
  leaf- box -3 -48 7 12 2
  orange oval -11 -20 18 20, oval 11 -20 18 20
  bark-- solid M-17 -21 l6 -10 l6 10Z, M17 -21 l-6 -10 l-6 10Z, M-18 -15 Q0 -10 18 -15 Q12 -4 0 -4 Q-12 -4 -18 -15Z
old-stones: |
  rock M-28 0 V-30 A14 14 0 0 1 0 -30 V0Z
  rock- M6 0 L9 -22 A10 10 0 0 1 29 -19 L26 0Z
  rock--- line M-21 -28 h14, M-21 -20 h14, M-19 -12 h10
crooked-house: |
  like haunted-house
  brick M14 -88 l10 2 l-3 26 h-10Z
  wall M-22 0 L-29 -56 H29 L21 0Z
  roof M-37 -54 Q-12 -64 -6 -100 Q8 -66 37 -56Z
  use window -13 -32 1, window 14 -34 1, window -1 -61 0.7, doorway 0 0 1.1
gourd-house: |
  like pumpkin
  use gourd 0 0 1.6, doorway 0 0 1.1, window -27 -22 0.8, window 27 -22 0.8
hanging-web: |
  like cobweb
  metal--- line M-22 -88 L0 -66 L22 -88, M0 -88 V-44, M-26 -66 H26, M-16 -50 L0 -66 L16 -50, M0 -86 Q6 -78 14 -80 Q12 -72 21 -66 Q12 -62 13 -53 Q6 -54 0 -47 Q-6 -54 -13 -53 Q-12 -62 -21 -66 Q-12 -72 -14 -80 Q-6 -78 0 -86, M0 -76 L7 -73 L10 -66 L7 -59 L0 -56 L-7 -59 L-10 -66 L-7 -73Z
tied-spider: |
  ink line M-18 -62 l-16 -14 l-10 8, M-20 -54 l-18 -5 l-9 12, M-20 -46 l-16 4 l-6 14, M-14 -38 l-12 8 l-2 12, M18 -62 l16 -14 l10 8, M20 -54 l18 -5 l9 12, M20 -46 l16 4 l6 14, M14 -38 l12 8 l2 12
  cloth disc 0 -50 26
  paper disc -9 -56 8, disc 9 -56 8
  ink solid disc -8 -54 3.5, disc 8 -54 3.5
  ink line M-8 -40 q8 7 16 0
tied-pumpkin: |
  use jack 0 -14 1.45
# These are for Easter.
dyed-egg: |
  like egg
  cloth M0 -52 C13 -52 20 -30 20 -19 A20 19 0 0 1 -20 -19 C-20 -30 -13 -52 0 -52Z
  paper bar 5 M-17 -22 l7 -6 l7 6 l6 -6 l7 6 l7 -6, disc 0 -40 3, disc -7 -10 3, disc 7 -10 3
dyed-eggs: |
  like egg
  use dyed-egg -10 0 0.9
  petal M20 -34 C29 -34 33 -20 33 -12 A13 12 0 0 1 7 -12 C7 -20 11 -34 20 -34Z
  leaf M-32 0 l3 -12 l5 8 l5 -9 l5 9 l6 -8 l5 8 l6 -8 l5 8 l6 -8 l5 8 l7 -8 l5 8 l5 -8 l2 12Z
egg-tree: |
  like egg
  use oak 0 0 1
  petal oval -22 -56 5.5 7, oval 8 -80 5.5 7
  cloth oval 22 -56 5.5 7, oval -14 -78 5.5 7
  paper oval 0 -52 5.5 7
egg-house: |
  like egg
  wall M0 -84 C22 -84 32 -50 32 -30 Q32 -8 20 0 H-20 Q-32 -8 -32 -30 C-32 -50 -22 -84 0 -84Z
  cloth M0 -84 C14 -84 23 -70 28 -54 l-9 6 l-9 -8 l-10 8 l-10 -8 l-9 8 l-9 -6 C-23 -70 -14 -84 0 -84Z
  use doorway -9 0 1.15, window 14 -20 0.9
tulips: |
  like flower
  leaf bar 3 M-13 0 V-30, bar 3 M12 0 V-40, M-13 0 Q-28 -8 -28 -24 Q-16 -18 -13 0Z, M12 0 Q28 -10 27 -28 Q15 -20 12 0Z, M0 0 Q-6 -14 0 -26 Q6 -14 0 0Z
  petal M-23 -48 l6 5 l4 -7 l4 7 l6 -5 Q0 -28 -13 -28 Q-26 -28 -23 -48Z
  yellow M2 -58 l6 5 l4 -7 l4 7 l6 -5 Q25 -38 12 -38 Q-1 -38 2 -58Z
tied-egg: |
  use dyed-egg 0 -12 1.6
# These are for Valentine's Day.
sweetheart: |
  like heart
  blossom M0 0 C-36 -22 -20 -54 0 -36 C20 -54 36 -22 0 0Z
little-heart: |
  like heart
  petal M0 0 C-22 -13 -12 -33 0 -22 C12 -33 22 -13 0 0Z
heart-tree: |
  like heart
  bark M-4 -40 H4 Q4 -10 9 0 H-9 Q-4 -10 -4 -40Z
  blossom M0 -26 C-66 -66 -36 -118 0 -86 C36 -118 66 -66 0 -26Z
  blossom- tone M24 -100 Q34 -56 -4 -26 L50 -26 L50 -100Z
  paper line M-27 -72 q0 -13 11 -14
heart-house: |
  like house
  wall M-28 0 V-44 L0 -72 L28 -44 V0Z
  roof bar 10 M-32 -42 L0 -75 L32 -42
  red M0 -36 C-18 -47 -10 -63 0 -54 C10 -63 18 -47 0 -36Z
  use window 15 -12 1, doorway -11 0 1.1
cake-house: |
  like cupcake
  wall M-22 0 L-30 -40 H30 L22 0Z
  blossom M-34 -38 Q-40 -56 -22 -60 Q-18 -78 0 -76 Q18 -78 22 -60 Q40 -56 34 -38 Q24 -32 16 -39 Q8 -30 0 -38 Q-8 -30 -16 -39 Q-24 -32 -34 -38Z
  red disc 0 -80 7
  use doorway -7 0 1.05, window 13 -14 0.75
heart-picture: |
  like heart
  paper box -15 -78 30 28
  red M0 -54 C-18 -65 -10 -81 0 -72 C10 -81 18 -65 0 -54Z
