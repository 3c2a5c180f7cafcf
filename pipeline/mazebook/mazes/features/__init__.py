"""The code of each feature in the catalogue. A feature acts at one or two of the steps that make a maze.

- The outline: `shape` and `illustration` give the area that `ground.py` fills with cells, and `spread` parts it.
- The passages: `weave` and `picture` fix some before the algorithm carves the rest, and `loops` opens more after it.
- The design: `decoys` and `rule` rework a carved maze between its ends. They may find no room, and are tried again.

How a feature is graded is in `plan/`, and how it is drawn is a look in `layout/maze/looks/`.
"""
