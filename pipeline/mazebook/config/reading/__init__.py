"""From files to plain values with their lines, and from those to parsed ones."""
