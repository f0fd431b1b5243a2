"""Small helpers for comparing and respelling words."""

import re
import unicodedata


def fold(text: str) -> str:
    """Lower case without accents, so that "Não" and "nao" compare equal."""
    return "".join(c for c in unicodedata.normalize("NFD", text.lower()) if not unicodedata.combining(c))


def plain(text: str) -> str:
    """The form that rules are written in: lower-case words with no accents, one space apart."""
    return " ".join(re.findall(r"[a-z0-9]+", fold(text)))


def capitalise(text: str) -> str:
    """Upper-case the first letter and, unlike `str.capitalize`, leave the rest alone."""
    return text[:1].upper() + text[1:]


def cased_like(model: str, text: str) -> str:
    """`text`, with a capital if `model` starts with one."""
    return capitalise(text) if model[:1].isupper() else text
