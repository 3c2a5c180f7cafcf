"""This package turns pages into PDF, SVG, PNG or terminal text. No other package imports ReportLab."""
