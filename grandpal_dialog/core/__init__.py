"""The rules of conversation: standard library only, no threads, no clock."""
