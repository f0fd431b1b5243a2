"""Everyday exchanges in European Portuguese, and the choice of the one that fits what a person said."""

from grandpal_dialog.bank.lookup import Bank, Match

__all__ = ["Bank", "Match"]
