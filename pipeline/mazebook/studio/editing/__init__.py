"""A config is edited as a careful person would do it, by changing only the characters that must change."""
