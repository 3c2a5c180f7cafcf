"""Units, geometry, marks, ink and type: what any page is made of. It knows nothing of mazes or configs."""
