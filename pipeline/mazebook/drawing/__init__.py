"""This package holds what any page is made of: units, geometry, marks, ink and type. It knows no maze or config."""
