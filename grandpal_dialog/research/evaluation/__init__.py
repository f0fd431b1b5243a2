"""Figures for dialogue models, translators, recognisers and the Portuguese layers."""
