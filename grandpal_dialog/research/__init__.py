"""Corpora, training, evaluation and the benchmark."""
