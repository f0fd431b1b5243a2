"""The models of a whole system: which it needs, and whether they work."""
