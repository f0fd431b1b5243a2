"""Adapts the tracker of the intents' slots by reinforcement, and measures that on two corpora."""
