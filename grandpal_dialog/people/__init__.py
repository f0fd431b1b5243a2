"""The database of participants and their recorded talks."""
