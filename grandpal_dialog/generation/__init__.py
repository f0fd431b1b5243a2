"""Dialogue models: messages in, sentences out."""
