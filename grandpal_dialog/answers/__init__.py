"""Understands answers to closed questions: yes or no, a number, a time, or one of a list."""

from grandpal_dialog import CONFIG

FOLDER = CONFIG / "answers"
