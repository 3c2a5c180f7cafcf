"""This package gives a maze the shape of a figure.

A tiling is cut to a polygon: see `outline`, then `pieces`, `clipping` and `shaped_grid`. A flowing grid fills a
terrain of pixels instead, which `terrains` makes from a silhouette, and `parts` from a coloured picture.
"""
