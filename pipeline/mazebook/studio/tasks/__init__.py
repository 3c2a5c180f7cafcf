"""These tasks run in the helpers. Each takes a `Reporter` first."""
