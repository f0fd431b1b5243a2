"""Hides telephone numbers and e-mail addresses, whether typed or spoken."""

import re

from grandpal_dialog.portuguese.numbers import WHOLE, searchable, whole_value

TELEPHONE = "900 000 000"
_EMAIL = re.compile(
    r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+|\b(?:\w+ ponto )*\w+ arroba \w+(?:(?: ponto |\.)\w+)+", re.I
)
_GROUP = re.compile(rf"\d+|\b{WHOLE}")
_RUN = re.compile(
    rf"(?P<plus>\(?\+ ?|\bmais )?(?:{_GROUP.pattern})(?:(?:[ ,.…()/–-]{{1,4}}(?:e )?)(?:{_GROUP.pattern}))*"
)
# Portuguese numbers, with or without the country's code; then foreign ones, dialled from here or at home.
_NUMBER = re.compile(r"(?:351)?[239]\d{8}|00[1-9]\d{7,13}|0[1-9]\d{8,9}")
_LONGEST = 17
_DICTATED = 6
"""This many single digits in a row are part of a number, unless they count up or down."""


def hide_contacts(text: str) -> str:
    """`text` must be in its NFC form."""
    text = _EMAIL.sub("nome@example.org", text)
    for run in reversed(list(_RUN.finditer(searchable(text)))):
        for start, end in reversed(_telephones(run)):
            text = text[:start] + TELEPHONE + text[end:]
    return text


def _telephones(run: re.Match[str]) -> list[tuple[int, int]]:
    """The spans of the telephone numbers in a run of numbers."""
    groups = list(_GROUP.finditer(run.string, *run.span()))
    digits = [group[0] if group[0].isdigit() else str(whole_value(group[0])) for group in groups]
    whole = "".join(digits)
    if whole in "012345678910" or whole in "109876543210":
        return []
    if run["plus"] and len(whole) >= 9:
        return [run.span()]
    if len(digits) == len(whole) >= _DICTATED:
        return [(groups[0].start(), run.end())]
    spans, first = [], 0
    while first < len(groups):
        ends = range(min(len(groups), first + _LONGEST), first, -1)
        if end := next((end for end in ends if _NUMBER.fullmatch("".join(digits[first:end]))), 0):
            spans.append((groups[first].start(), groups[end - 1].end()))
        first = end or first + 1
    return spans
