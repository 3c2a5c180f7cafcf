"""This package reads YAML into a validated Book, or reports all its errors with their lines."""
