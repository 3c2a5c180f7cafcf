# A barrier is seen from above. It lies across its way from x = -50 to 50, with its middle at the origin.
roadblock: |
  paper box -52 -17 104 34 4
  red solid M-34 -14 h14 l-12 28 h-14Z, M-6 -14 h14 l-12 28 h-14Z, M22 -14 h14 l-12 28 h-14Z
  orange disc -50 0 14, disc 50 0 14
roadworks: |
  yellow box -54 -17 108 34 4
  ink solid M-38 -17 h12 l-12 34 h-12Z, M-12 -17 h12 l-12 34 h-12Z, M14 -17 h12 l-12 34 h-12Z, M40 -17 h12 l-12 34 h-12Z
gate: |
  paper box -48 -19 96 8, box -48 -4 96 8, box -48 11 96 8, bar 7 M-42 14 L42 -14
  bark+ box -55 -25 14 50 4, box 41 -25 14 50 4
fallen-log: |
  bark box -52 -14 100 28 8, bar 9 M-12 -8 L-24 -25
  bark-- line M-40 -4 h26, M-4 5 h30, M4 -6 h20
  wood+ oval 46 0 9 14
  wood- line oval 46 0 4 7
rockfall: |
  rock M-54 12 L-50 -10 L-34 -18 L-16 -8 V16 L-38 21Z, M16 -12 L38 -19 L54 -4 L50 16 L30 20 L16 10Z
  rock M-22 -6 L-10 -21 L12 -20 L23 -2 L14 19 L-13 18Z
  rock+ tone M-22 -6 L-10 -21 L12 -20 L4 -4Z
bales: |
  straw box -53 -16 54 32 5
  straw box -1 -16 54 32 5
  bark line M-36 -11 v22, M-18 -11 v22, M17 -11 v22, M35 -11 v22
snowballs: |
  glass- disc -33 0 20, disc 33 0 20
  glass disc 0 0 22
  paper tone disc -6 -7 10
boom: |
  ink solid box -50 -5 100 10
  red disc -42 0 13, disc 0 0 13, disc 42 0 13
  yellow disc -21 0 11, disc 21 0 11
force-field: |
  red box -48 -15 96 30
  yellow solid bar 4 M-36 0 l9 -6 l9 12 l9 -12 l9 12 l9 -12 l9 12 l9 -12 l9 6
  metal box -56 -18 18 36 5, box 38 -18 18 36 5
no-entry: |
  paper disc 0 0 25
  red solid disc 0 0 20
  paper blank bar 9 M-10 0 H10
# These lie on a road.
wavelet: |
  marking line M-18 -2 q5 7 9 0 q5 7 9 0 q5 7 9 0 q5 7 9 0
cobbles: |
  marking oval -12 -6 9 6, oval 9 -4 8 5.5, oval -2 8 9 6
footprints: |
  marking oval -10 -6 6 3.5, oval 8 5 6 3.5
# These stand in the country.
sleeping-fox: |
  like fox
  orange oval 4 -20 34 20
  orange+ M36 -20 Q44 2 6 2 Q-8 2 -16 -4 Q14 -4 22 -18Z
  paper M-20 -5 Q-6 -9 2 -7 L-2 -3 L3 1 Q-10 3 -20 -5Z
  orange M-34 -30 L-36 -50 L-22 -39 H-14 L-2 -50 L-2 -30 Q2 -18 -18 -8 Q-38 -18 -34 -30Z
  paper tone M-38 -24 Q-22 -24 -18 -12 Q-14 -24 2 -24 L-18 0Z
  ink line M-29 -28 q3 4 7 0, M-15 -28 q3 4 7 0
  ink solid disc -18 -10 2.6
roots: |
  sand bar 5 M0 0 Q-6 30 4 52, bar 3 M4 52 Q10 66 4 80, bar 3 M-2 20 Q-20 28 -24 48, bar 3 M0 36 Q18 38 26 58
compass: |
  paper bar 3 M-28 -50 A28 28 0 1 1 28 -50 A28 28 0 1 1 -28 -50
  paper M0 -96 L9 -59 L46 -50 L9 -41 L0 -4 L-9 -41 L-46 -50 L-9 -59Z
  red tone M0 -96 V-50 L10 -59Z, M46 -50 H0 L9 -40Z, M0 -4 V-50 L-10 -41Z, M-46 -50 H0 L-9 -60Z
