"""Small helpers for comparing and respelling words."""

import unicodedata


def fold(text: str) -> str:
    """Lower case without accents, so that "Não" and "nao" compare equal."""
    return "".join(c for c in unicodedata.normalize("NFD", text.lower()) if not unicodedata.combining(c))


def capitalise(text: str) -> str:
    """Upper-case the first letter and, unlike `str.capitalize`, leave the rest alone."""
    return text[:1].upper() + text[1:]


def cased_like(model: str, text: str) -> str:
    """`text`, with a capital if `model` starts with one."""
    return capitalise(text) if model[:1].isupper() else text
