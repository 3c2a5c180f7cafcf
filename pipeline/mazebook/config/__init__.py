"""YAML in; a validated Book out, or all its errors with their lines."""
