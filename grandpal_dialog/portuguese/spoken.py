"""Figures and abbreviations as they are said in Portugal."""


def spoken_form(text: str) -> str:
    """`text` as it should be read aloud."""
    return text.replace("Sr.", "senhor")
