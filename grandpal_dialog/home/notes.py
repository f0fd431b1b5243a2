"""Plain notes, in a text or Markdown file."""

import re

from grandpal_dialog.bank.exchanges import Exchange
from grandpal_dialog.home.facts import Fact
from grandpal_dialog.home.words import read_words
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.portuguese.text import capitalise

_MARKS = re.compile(r"^(?:[#>]+|[-*•+–]|\d+[.)]|(?:P|R|Pergunta|Resposta)[:.]) +|\*+|__|`")
_SHORT_NOTE = 200
"""Up to this many characters, a note is said whole. Of a longer one, only the sentence that answers."""


def read_notes(text: str) -> tuple[list[Exchange], list[Fact]]:
    """Each line is a note, under the heading above it. A line that asks is answered by the next."""
    exchanges, notes = [], []
    heading = question = ""
    # A line that starts in lower case goes on from one that has not ended.
    text = re.sub(r"(?<=[\w,]) *\n *(?=[a-zà-ú])(?![^\n]*:)", " ", text) if re.search(r"\.\s", text) else text
    lines = [line.strip() for line in text.splitlines()]
    for line, previous in zip(lines, ["", *lines], strict=False):
        note = " ".join(_MARKS.sub("", line).split())
        if not re.search(r"\w", note):
            heading = heading if line or _is_heading(previous) else ""
        elif note.endswith("?"):
            question = note
        elif question:
            exchanges.append(Exchange((question,), (_sentence(note),)))
            question = ""
        elif _is_heading(line):
            heading = capitalise(note.rstrip(":").lower())
        else:
            notes += [_note(part, heading) for part in _parts(note)]
    return exchanges, notes


def _is_heading(line: str) -> bool:
    short = 0 < len(line.split()) < 5 and not re.search(r"[\d.:]|^[-*•] ", line)
    return (
        line.startswith("#")
        or line.rstrip("*").endswith(":")
        or (short and (line.isupper() or " " not in line))
    )


def _parts(note: str) -> list[str]:
    """A sentence that brings up a subject of its own is a note of its own: a guard reads all of a note."""
    parts: list[str] = []
    for sentence in split_sentences(note):
        opening = read_words(" ".join(sentence.split()[:3]))
        stands_alone = re.match(r"(?:[OA]s?|Há) ", sentence) and any(word.topics for word in opening)
        if parts and not stands_alone and len(parts[-1] + sentence) < _SHORT_NOTE:
            parts[-1] += f" {sentence}"
        else:
            parts.append(sentence)
    return parts


def _note(text: str, heading: str) -> Fact:
    """A note that is no whole sentence, such as "Às quintas, às 15h", is said after its heading."""
    if heading and not re.match(r"(?:[OA]s?|Há) (?!\d)", text):
        return Fact((f"{heading}: {_sentence(text)}",))
    return Fact((_sentence(text),))


def _sentence(text: str) -> str:
    return capitalise(text) + ("" if text[-1] in ".!…" else ".")
