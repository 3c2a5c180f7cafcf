"""Pictures from any source (a built-in name, an emoji, a word, an SVG, a raster image), as art and as an area."""
