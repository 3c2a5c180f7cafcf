# A body is 100 units from its neck to its feet. It is legs, a trunk and arms, so that it can take a few poses.
legs-stand: |
  trousers bar 21 M-13 -44 V-12, bar 21 M13 -44 V-12
  shoes oval -18 -6 16 8, oval 18 -6 16 8
legs-walk: |
  trousers- bar 21 M10 -44 L20 -28 L36 -17
  shoes- M34 -28 Q52 -22 44 -4 Q34 4 28 -10Z
  trousers bar 21 M-8 -44 L-22 -12
  shoes oval -29 -6 17 8
arms-stand: |
  skin disc -42 -50 9.5, disc 42 -50 9.5
  shirt bar 19 M-27 -92 L-40 -61, bar 19 M27 -92 L40 -61
arms-walk: |
  skin disc -58 -78 9.5, disc 48 -52 9.5
  shirt bar 19 M-25 -92 L-38 -70 L-48 -73, bar 19 M27 -92 L44 -76 L46 -63
arms-wave: |
  skin disc -42 -50 9.5, disc 68 -119 10
  shirt bar 19 M-27 -92 L-40 -61, bar 19 M26 -91 L52 -90 L63 -107
jumper: |
  shirt M-30 -102 H30 L29 -42 Q0 -36 -29 -42Z
  trim tone box -32 -78 64 9, box -32 -61 64 9
dress: |
  shirt M-27 -102 H27 L24 -74 L42 -34 Q0 -24 -42 -34 L-24 -74Z
  trim box -25 -78 50 8 3
  trim tone disc -20 -44 4, disc 0 -54 4, disc 20 -44 4, disc 0 -37 4
gown: |
  shirt M-28 -102 H28 L23 -72 Q48 -44 52 -8 Q0 4 -52 -8 Q-48 -44 -23 -72Z
  shirt+ M0 -72 L22 -3 Q0 0 -22 -3Z
  trim box -24 -77 48 8 3
tunic: |
  shirt M-32 -102 H32 L34 -36 Q0 -31 -34 -36Z
  trim box -34 -62 68 10 2
  yellow box -7 -64 14 14 2, disc 0 -76 3.5, disc 0 -89 3.5
dungarees: |
  shirt M-32 -102 H32 L29 -50 H-29Z
  trousers M-20 -102 h9 v14 h22 v-14 h9 v32 l9 8 v24 h-58 v-24 l9 -8Z
  trousers-- line M-9 -76 h18 v12 h-18Z
belly: |
  shirt oval 0 -66 35 40
  trim oval 0 -62 21 27
machine: |
  shirt box -33 -102 66 64 8
  paper box -20 -88 40 22 3
  trim disc -12 -52 5, disc 2 -52 5, box 11 -55 12 6 2
pony: |
  trim M74 -84 Q108 -84 100 -30 Q82 -44 76 -66Z
  shoes box -6 -12 19 12 3, box 56 -12 19 12 3
  shirt box -10 -98 92 58 28, box -6 -60 19 50, box 56 -60 19 50, box -4 -112 44 40
legs-leap: |
  trousers- bar 21 M10 -44 L30 -30 L52 -40
  shoes- oval 62 -32 9 17
  trousers bar 21 M-8 -46 L-34 -40 L-42 -18
  shoes oval -50 -11 17 8
