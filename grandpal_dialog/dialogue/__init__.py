"""The owner of the conversation: its state, the responders that reply, and the checks on what is said."""
