# The hero sits behind each of these, facing left. 100 units are the radius of the whole figure.
hero-boat: |
  red M-96 -58 Q0 -42 92 -56 Q80 -4 50 -4 H-46 Q-82 -10 -96 -58Z
  paper bar 7 M-80 -40 Q0 -28 80 -39
  wood bar 6 M-18 -68 L26 -8, oval 30 -2 9 14
hero-car: |
  glass M-50 -56 L-38 -88 H-31 L-34 -56Z
  blue M-94 -20 Q-98 -52 -62 -58 H62 Q92 -56 90 -20Z
  glow disc -85 -42 7
  metal- disc -52 -17 19, disc 52 -17 19
  paper disc -52 -17 8, disc 52 -17 8
hero-engine: |
  yellow M-74 -62 L-80 -100 H-54 L-60 -62Z
  green box -92 -72 62 48 14
  red box -36 -58 112 40 5
  metal- disc -62 -14 14, disc -6 -17 17, disc 48 -17 17
  yellow disc -62 -14 5, disc -6 -17 6, disc 48 -17 6
hero-sledge: |
  wood bar 7 M-86 -34 Q-100 -4 -66 -4 H82, bar 7 M-40 -4 V-22, bar 7 M48 -4 V-22
  red M-78 -62 Q-56 -64 -50 -50 H46 Q54 -70 76 -68 Q78 -20 46 -20 H-44 Q-72 -22 -78 -62Z
  yellow bar 5 M-46 -33 H48
hero-saucer: |
  crystal- oval 0 -20 46 16
  metal+ oval 0 -40 96 22
  glow disc -58 -39 7, disc -20 -33 7, disc 20 -33 7, disc 58 -39 7
# These are carried on the back. Their units are those of a body.
hero-rucksack: |
  orange box 14 -104 40 56 13
hero-tanks: |
  orange box 16 -110 32 64 14
hero-cape: |
  red M-22 -102 H26 Q70 -92 88 -44 Q66 -46 60 -24 Q34 -34 8 -28Z
# These have the middle of the head at the origin, and 100 units are its radius.
hero-helmet: |
  paper disc 0 -4 116
  glass disc 0 -4 102
hero-hat: |
  paper disc 8 -122 19
  blue M-70 -48 Q-58 -112 4 -110 Q62 -108 70 -48Z
  paper box -76 -60 152 27 13
hero-lamp: |
  yellow M-74 -44 Q-66 -106 0 -106 Q66 -106 74 -44Z, box -86 -50 170 15 7
  paper disc -14 -74 18
