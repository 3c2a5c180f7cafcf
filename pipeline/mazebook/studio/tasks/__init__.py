"""What the helpers do. Each task takes a Reporter first."""
