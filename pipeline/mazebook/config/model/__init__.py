"""These models validate the keys of configs and templates, and give editors their schema and hover help."""
