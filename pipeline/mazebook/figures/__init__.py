"""This package turns a built-in name, an emoji, a word, an SVG or a raster image into art or into an area."""
