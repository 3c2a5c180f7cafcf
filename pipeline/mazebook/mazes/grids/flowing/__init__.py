"""A flowing grid has long curved walls. It is a mesh whose faces are the cells, and `laying` builds it.

A *post* is a corner of cells, and a *side* is the line between two posts. Posts are set about a cell apart along the
borders of the terrain, and along *guides*: the streamlines or spirals that the walls should follow. A *gate* is a side
that an algorithm may open. Few sides along the guides are gates, so any algorithm leaves long walls. Lengths are in
cells, and all that decides a cell is whole numbers or `+ - * /` and roots, which every platform rounds alike.
"""
