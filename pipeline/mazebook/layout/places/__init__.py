"""The painters of the places. Each is drawn from a `MazeGeometry`, in an outfit, and changes nothing of the maze."""
