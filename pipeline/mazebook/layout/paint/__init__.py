"""The tools that scenes and places are painted with."""
