# These lie on the top of a wall, with their middle at the origin. Their 100 units are its thickness.
leaves: |
  top+ solid M-20 8 Q-24 -14 -4 -18 Q2 2 -20 8Z, M2 16 Q4 -4 24 -4 Q22 16 2 16Z
curl: |
  top-- line M-22 0 q10 20 22 4 q12 14 22 -6
bloom: |
  petal disc -11 -6 11, disc 11 -6 11, disc 0 -14 11, disc -7 8 11, disc 7 8 11
  orange solid disc 0 -1 6
cob: |
  top- M0 20 Q-34 10 -38 -22 Q-8 -14 0 20Z, M0 20 Q34 10 38 -22 Q8 -14 0 20Z
  yellow oval 0 -12 11 25
cane: |
  top+ disc 0 0 27
  top-- line disc 0 0 14
polyp: |
  top+ disc -10 -4 14, disc 16 10 9
  top-- solid disc -10 -4 5
facet: |
  top++ M0 -34 L20 -6 L0 22 L-20 -6Z
  top tone M0 -34 L22 -6 L0 24Z
glint: |
  paper line M-16 12 L12 -14, M2 16 L18 2
slab: |
  top+ box -30 -19 60 38 10
nail: |
  top-- solid disc 0 0 8
lamp: |
  glow disc 0 0 17
wisp: |
  top-- line M-22 8 l18 -18, M0 12 l20 -18
# These grow on an island.
sprout: |
  leaf+ M0 0 Q-22 -2 -22 -20 Q-4 -20 0 0Z, M0 0 Q22 -2 22 -20 Q4 -20 0 0Z, M0 0 Q-9 -16 0 -30 Q9 -16 0 0Z
water-lily: |
  like flower
  petal+ M0 0 Q-24 0 -24 -16 Q-6 -18 0 0Z, M0 0 Q24 0 24 -16 Q6 -18 0 0Z
  petal M0 0 Q-16 -14 0 -30 Q16 -14 0 0Z
crack: |
  side line M-18 -4 l9 -9 l8 6 l10 -12 l8 3
dimple: |
  side+ oval 0 -10 16 10
  side tone oval 0 -15 15 8
scallop: |
  like shell
  petal+ M-4 0 L-16 -14 Q0 -34 16 -14 L4 0Z
  petal line M0 -2 V-22, M-2 -2 L-9 -18, M2 -2 L9 -18
iceberg: |
  snow M-34 0 L-22 -30 L-10 -24 L4 -58 L20 -26 L34 0Z
  glass tone M4 -60 L2 -26 L12 2 H38Z
lily-leaf: |
  leaf M0 -12 L26 -20 A30 14 0 1 0 29 -9Z
