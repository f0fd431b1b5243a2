"""The layer around the translators that keeps the conversation in polite European Portuguese."""

import re


class Variety:
    """Rewrites sentences for one person."""

    def __init__(self, name: str = "", gender: str = "") -> None:
        self.name, self.gender = name, gender

    def outbound(self, sentence: str, source: str = "") -> str:
        """Machine-translated Portuguese as polite European Portuguese."""
        return re.sub(r"(?<=\w) você (?=\w)", " ", sentence)

    def inbound(self, sentence: str) -> str:
        """European usage reworded so that translators read it rightly."""
        return re.sub(r"(?<=bem )consigo\b", "com você", sentence)
