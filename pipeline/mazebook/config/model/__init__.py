"""The keys of configs and templates. One model validates them, and gives editors their schema and hover help."""
