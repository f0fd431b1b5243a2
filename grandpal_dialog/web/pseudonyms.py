"""Other names for the people in a transcript."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from sqlite3 import Row

from grandpal_dialog.people.database import Database
from grandpal_dialog.people.participants import People
from grandpal_dialog.portuguese.sentences import expects_letter
from grandpal_dialog.web.contacts import hide_contacts
from grandpal_dialog.web.names import WORD, folded, gender_of, is_first_name, is_ordinary, listed, names_of
from grandpal_dialog.web.stand_ins import StandIns

_NEXT_PART = re.compile(rf"(?P<link>[ -](?:d[aeo]s? )?)(?P<word>{WORD.pattern})")
_NOT_A_PERSON = re.compile(r"(?:\b(?:São|Sant[oa]|[Ee]m)|(?:Senhora|[Ss]antuário) d[aeo]s?) $")
_NAMING = re.compile(r"\b(?:chamo[- ]me|me chamo|chama(?:va)?[- ]se|se chama(?:va)?|nome e) $")


@dataclass(frozen=True)
class _Name:
    """Someone's whole name, and the participant on whose list it is or who said it."""

    parts: tuple[str, ...]
    holder: Row
    gender: str
    listed: bool


class Pseudonyms:
    """Every participant's names are replaced in every talk, because residents talk of each other."""

    def __init__(self, database: Database) -> None:
        self._names: dict[str, list[_Name]] = defaultdict(list)
        for person in sorted(People(database).everyone(), key=lambda person: person["id"]):
            for place, parts in enumerate(names_of(person)):
                for part in parts:
                    gender = (not place and person["gender"]) or gender_of(parts[0])
                    self._names[part].append(_Name(parts, person, gender, listed=True))
        self._stand_ins = StandIns(database, set(self._names))

    def __call__(self, text: str, speaker: Row) -> str:
        text = hide_contacts(unicodedata.normalize("NFC", text))
        pieces, done = [], 0
        for word in WORD.finditer(text):
            if word.start() >= done and (found := self._name_at(word, speaker)):
                name, end = found
                stand_in = self._stand_ins.of(name.holder, " ".join(name.parts), name.gender, name.listed)
                pieces += [text[done : word.start()], stand_in]
                done = end
        return "".join(pieces) + text[done:]

    def _name_at(self, word: re.Match[str], speaker: Row) -> tuple[_Name, int] | None:
        """The name that begins at this word, and where it ends."""
        key = folded(word[0])
        if names := self._names.get(key):
            # The name that goes on furthest; among equals, the speaker's own, and then a first name.
            name = max(
                names,
                key=lambda one: (
                    _end(word, one.parts),
                    one.holder["id"] == speaker["id"],
                    one.parts[0] == key,
                ),
            )
            if _end(word, name.parts) > word.end() or _is_used_as_name(word, key == name.parts[0], True):
                return name, _end(word, name.parts, surnames=True)
        elif _is_unlisted_name(word):
            end = _end(word, (), surnames=True)
            parts = tuple(folded(word.string[word.start() : end]).split())
            return _Name(parts, speaker, gender_of(key), listed=False), end
        return None


def _end(word: re.Match[str], parts: tuple[str, ...], surnames: bool = False) -> int:
    """Where a name ends: after more of its `parts` and, with `surnames`, after what looks like one."""
    end, last = word.end(), folded(word[0])
    while following := _NEXT_PART.match(word.string, end):
        part = following["word"]
        later = parts[parts.index(last) + 1 :] if last in parts else parts
        # After "de" comes a place as often as a surname.
        capital = part.istitle() and (len(following["link"]) == 1 or is_first_name(part))
        if not (folded(part) in later or (surnames and (capital or folded(part) in listed("surnames")))):
            break
        end, last = following.end(), folded(part)
    return end


def _is_unlisted_name(word: re.Match[str]) -> bool:
    first_name = is_first_name(word[0])
    if not (first_name or word[0].istitle()) or _NOT_A_PERSON.search(_before(word)):
        return False
    if first_name:
        return _is_used_as_name(word, is_first=True, is_listed=False)
    return _is_introduced(word) and folded(word[0]) not in listed("titles", "relations", "not_names")


def _is_used_as_name(word: re.Match[str], is_first: bool, is_listed: bool) -> bool:
    """An ordinary word needs a sign: a capital that no sentence explains, a title, or a surname after it."""
    if not is_ordinary(word[0]):
        return True
    has_surname = _end(word, (), surnames=True) > word.end()
    if word[0][0].isupper():
        opens_sentence = _before(word).rstrip()[-1:] in ".!?…" and not _is_introduced(word)
        return has_surname or not opens_sentence or (is_first and is_listed and is_first_name(word[0]))
    return is_first and is_first_name(word[0]) and (has_surname or _is_introduced(word))


def _is_introduced(word: re.Match[str]) -> bool:
    """As in "dona Rosa", "Dr. Lobo", "o meu neto Kevin" and "chamo-me Rosa"."""
    before = folded(_before(word))
    last = re.search(r"(?:(\w+)|\b(d|[sd]ra?)\.) $", before)
    if last and last[2] == "d":
        return not expects_letter(_before(word)[:-3])
    return bool(_NAMING.search(before) or (last and (last[1] or last[2]) in listed("titles", "relations")))


def _before(word: re.Match[str]) -> str:
    return word.string[max(0, word.start() - 40) : word.start()]
