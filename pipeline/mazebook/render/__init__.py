"""Pages in; PDF, SVG, PNG or terminal text out. Only this package imports ReportLab."""
