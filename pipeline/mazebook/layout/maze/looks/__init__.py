"""A look turns a maze into marks."""
