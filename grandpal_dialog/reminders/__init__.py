"""Reminders: understanding requests for them, keeping them, and saying them when they are due."""
