"""The person's turns, from speech and from text."""
