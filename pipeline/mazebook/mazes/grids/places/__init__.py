"""A place is a maze that is also a picture: a castle, a town, a house, a garden, islands or tangled strings.

Each file lays the ground of one. A ground says where the cells are and which of them a passage may join, so that any
choice of passages can be drawn. How the place looks is left to its painter in `layout/places/`.
"""
