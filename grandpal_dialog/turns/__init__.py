"""The rules of taking turns: standard library only, no threads, no clock."""
