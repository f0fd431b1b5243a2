"""The layer around the translators that keeps the conversation in polite European Portuguese."""

import unicodedata

from grandpal_dialog import UserError
from grandpal_dialog.portuguese.agreement import agree_with_person
from grandpal_dialog.portuguese.articles import add_articles
from grandpal_dialog.portuguese.clitics import PERSONAL, place_clitics
from grandpal_dialog.portuguese.gender import Person
from grandpal_dialog.portuguese.inbound import name_the_addressee, restore_accents
from grandpal_dialog.portuguese.lexicon import words
from grandpal_dialog.portuguese.phrases import swap_phrases
from grandpal_dialog.portuguese.progressive import reword_gerunds
from grandpal_dialog.portuguese.tokens import Sentence
from grandpal_dialog.portuguese.tu import leave_tu, replace_te
from grandpal_dialog.portuguese.verbs import ELE, EU, NOS
from grandpal_dialog.portuguese.vocabulary import swap_words
from grandpal_dialog.portuguese.voce import leave_voce, mark_addressee


class Variety:
    """Rewrites sentences for one person.

    `name` is how they like to be called ("Dona Maria"). `gender` is "female", "male" or "" if unknown.
    """

    def __init__(self, name: str = "", gender: str = "") -> None:
        name = name.strip()
        gender = gender.strip().lower()
        if gender not in ("female", "male", ""):
            raise UserError(f'The gender is "{gender}". Use "female" or "male", or leave it empty.')
        title = name.lower().partition(" ")[0]
        if not gender and title in words("women_titles"):
            gender = "female"
        elif not gender and title in words("men_titles"):
            gender = "male"
        self.person = Person(name, gender)
        # Read the word lists now, so that the first reply does not wait for them.
        self.outbound(self.inbound("Você está bem?"))

    def outbound(self, sentence: str, source: str = "") -> str:
        """Machine-translated Portuguese as polite European Portuguese. `source` is the English, if known."""
        text = unicodedata.normalize("NFC", sentence).rstrip()
        s = Sentence(swap_phrases("before", swap_phrases("calques", text, source), source), source)
        swap_words(s)
        leave_tu(s)
        mark_addressee(s)
        reword_gerunds(s)
        place_clitics(s)
        replace_te(s, self.person)
        leave_voce(s, self.person)
        agree_with_person(s, self.person)
        add_articles(s, self.person)
        if str(s) == text:
            return sentence
        # What follows is allowed in Portugal but rare, so only a sentence that needed mending gets it.
        _drop_subjects(s)
        return swap_phrases("style", str(s), source)

    def inbound(self, sentence: str) -> str:
        """European usage reworded so that translators, which mostly learnt Brazilian, read it rightly."""
        text = restore_accents(unicodedata.normalize("NFC", sentence))
        return name_the_addressee(swap_phrases("inbound", text))


def _drop_subjects(s: Sentence) -> None:
    """Leave out "eu" and "nós" where the verb already says who."""
    for i in s.positions():
        if s[i].low not in ("eu", "nós") or (
            s[i - 1].is_word and s[i - 1].low not in words("clause_openers")
        ):
            continue
        j = i + 1
        while s[j].low in PERSONAL or s[j].low in ("não", "nunca", "já", "ainda", "só"):
            j += 1
        says_who = s[j].finite and s[j].form(person=EU if s[i].low == "eu" else NOS)
        if says_who and not s[j].form(person=ELE) and (s[j + 1].is_word or j > i + 1):
            s.replace(i, "")
