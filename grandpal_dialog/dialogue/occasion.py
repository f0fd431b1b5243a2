"""Takes up the subject of a turn, and follows it from question to question."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from grandpal_dialog.activities.subjects import touches
from grandpal_dialog.bank.answered import is_answered
from grandpal_dialog.bank.chooser import Choice
from grandpal_dialog.bank.listening import Listening
from grandpal_dialog.bank.lookup import Match, main_sentence
from grandpal_dialog.bank.subjects import Subject
from grandpal_dialog.bank.turn_model import Guess
from grandpal_dialog.care.filter import unfit
from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.portuguese.sentences import split_sentences, without_tags
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.portuguese.verbs import readings
from grandpal_dialog.turns.records import Intent

SHORT_ANSWER = 7
"""Words, up to which a turn is taken to stay on the subject that the robot asked about."""
_APT_ENOUGH = 0.5
"""Below this aptness a plain "Conte-me mais" is the safer reply."""
APT_FOR_A_QUESTION = 0.3
"""The same after a question, where all that is left to say is "Não sei"."""
_APT_IF_PLAIN = 0.3
"""The same for an event that is named, and for whatever a short turn names: neither is a side detail."""
_POSSIBLE = 0.1
"""The same for a sorrow that a sad turn names, and for a short turn that nothing else would take up."""
_APT_IF_RISKY = 0.6
"""The same for a goodbye, and for an event or a change of subject that no word of the turn names."""
_SALIENT = 0.45
"""From this salience on, the robot asks for more about something that the turn names."""
_STAYING = 0.1
"""Added to the aptness of the subject in hand."""
_DELICATE, _STILL_LOW = 0.15, 0.05
"""So small a chance of sadness rules out a light question; and after several sorrows, a smaller one."""
_QUESTIONS_IN_A_ROW = 3
_LATELY = 20  # replies
_SORROWS = 2  # turns
_LONGEST_ECHO = 4  # words

Sentences = tuple[str, ...]


def situation_reply(subject: Subject, state: DialogueState) -> Sentences:
    """Empty for a subject that is no situation, and if all its replies have been said lately."""
    lately = {" ".join(speech) for speech in state.history.speeches[-_LATELY:]}
    replies = [r for r in subject.replies if r not in lately and not touches(r, state.person.avoid)]
    return state.history.least_recent(replies) if replies else ()


class Occasion:
    """One turn, with the talk before it."""

    def __init__(self, listening: Listening, state: DialogueState, text: str, match: Match) -> None:
        self._listening, self._state, self._text, self._match = listening, state, text, match
        self._wording, self._history, self._avoid = listening.wording, state.history, state.person.avoid
        self._said = {sentence for speech in self._history.speeches for sentence in speech}
        self._asked = self._history.last_speech[-1] if self._history.robot_asked else ""
        self._heard = [e.heard for e in self._history.exchanges[-2:] if e.intent is Intent.CHAT and e.heard]
        self._is_short = len(text.split()) <= SHORT_ANSWER
        self._asks = without_tags(text).endswith("?")

    @cached_property
    def _guess(self) -> Guess:
        """Worked out only if needed, so that a close match in the bank does not wait for it."""
        return self._listening.guess(self._text)

    @property
    def _is_sad(self) -> bool:
        return self._guess.is_sad or (self._is_short and self._match.mood == "bad")

    @cached_property
    def _heart(self) -> str:
        """The sentence that tells the sorrow. Whatever the others name is beside the point."""
        return main_sentence(split_sentences(self._text) or [""], self._listening.reader)

    def reply(self) -> Sentences:
        """Empty where the phrase bank or a generator will do better."""
        current = self._current_subject()
        if self._says("your_choice"):
            return self._new_subject()
        if self._asked and self._says("spent"):
            return self._new_subject("reassurances")
        if self._match.close and (self._match.stands_alone or not current):
            return ()
        is_grieving = self._is_grieving()
        is_delicate = self._is_sad or is_grieving or (self._guess.sad >= _DELICATE and not self._is_short)
        for choice in self._choices(current):
            if sentences := self._on(choice.subject, is_delicate):
                return sentences
        if self._asks:
            return ()
        if self._is_short and not self._is_sad:
            return self._after_a_short_answer(current)
        if sentences := self._invitation(is_delicate):
            return sentences
        if is_grieving:
            return self._history.least_recent(self._wording["comfort"])
        # The listener is not asked here, since it would pick a side detail.
        if is_delicate or self._listening.salient(self._text):
            return self._history.least_recent(self._match.replies)
        return ()

    def _on(self, subject: Subject, is_delicate: bool) -> Sentences:
        """The reply to a turn that is on this subject. Empty if none suits its mood, or all are spent."""
        if subject.mood == "good" and (is_delicate or self._match.mood == "bad"):
            return ()
        if subject.replies:
            return situation_reply(subject, self._state)
        if self._is_worn_out(subject):
            return ()
        if is_delicate and subject.mood != "bad":
            # Someone who is pouring out a sorrow is not asked about the tram or the television in it.
            if subject.name not in self._listening.named(self._heart):
                return ()
            question = self._unanswered(subject.sad)
            reaction = self._phrase("sympathy" if self._is_sad else "acknowledgements")
            return (*reaction, question) if question else ()
        question = self._unanswered(self._questions(subject))
        if not (remark := next(self._fresh(subject.remarks), "")):
            return (*self._acknowledgement(), question) if question else ()
        return (remark, question) if question and not self._is_interrogating() else (remark,)

    def _choices(self, current: Subject | None) -> list[Choice]:
        """Those that are apt enough, best first."""

        def aptness(choice: Choice) -> float:
            return choice.aptness + _STAYING * (choice.subject is current)

        choices = self._listening.ranked(self._text)
        if self._asks:  # A story before the question would drown it, so it is also read alone.
            alone = self._listening.ranked("".join(split_sentences(without_tags(self._text))[-1:]))
            choices = [*choices, *(choice for choice in alone if choice.subject.replies)]
        return sorted((c for c in choices if aptness(c) >= self._least_aptness(c)), key=aptness, reverse=True)

    def _least_aptness(self, choice: Choice) -> float:
        subject = choice.subject
        if subject.farewell:
            return _APT_IF_RISKY
        if self._asks:
            return APT_FOR_A_QUESTION
        if choice.is_named and subject.mood == "bad" and self._is_sad:
            return _POSSIBLE
        if choice.is_named:
            return _APT_IF_PLAIN if self._is_short or subject.event else _APT_ENOUGH
        is_a_mere_answer = self._is_short and self._asked and not subject.replies
        return _APT_IF_RISKY if subject.event or is_a_mere_answer else _APT_ENOUGH

    def _invitation(self, is_delicate: bool = False) -> Sentences:
        """To say more about something that the turn names. It assumes nothing, so it seldom misses."""
        if self._match.example or "?" in without_tags(self._text):  # There is something better to reply to.
            return ()
        said = " ".join(sentence for speech in self._history.speeches for sentence in speech)
        form = min(self._wording["invitations"], key=lambda form: said.rfind(form.partition("{}")[0]))
        for phrase, salience in self._listening.salient(self._text):
            invitation = form.format(phrase.text)
            is_worth_it = salience >= _SALIENT and f"sobre {phrase.text}" not in said
            is_of_the_heart = phrase.kind == "mine" and phrase.noun in self._heart
            is_tactful = (is_of_the_heart or not is_delicate) and not touches(phrase.text, self._avoid)
            if is_worth_it and is_tactful and not unfit(invitation, "pt"):
                return (*self._phrase("sympathy"), invitation) if self._is_sad else (invitation,)
        return ()

    def _after_a_short_answer(self, current: Subject | None) -> Sentences:
        """More on the subject in hand, or on what the turn names; or else a new subject."""
        if self._is_denial() or "?" in self._text:  # The robot's question has missed.
            return ()
        named = [
            c.subject for c in self._listening.ranked(self._text) if c.is_named and c.aptness >= _POSSIBLE
        ]
        # "De ovelha" only answers, where "Fui pastor" tells something new.
        subjects = [*named, current] if _has_verb(self._text) else [current, *(named if self._asked else ())]
        for subject in filter(None, subjects):
            if not self._is_worn_out(subject) and (question := self._unanswered(self._questions(subject))):
                return (*self._acknowledgement(), question)
        if _has_verb(self._text) and (sentences := self._invitation()):
            return sentences
        if self._match.mood == "uneasy" or (current and current.mood == "bad"):
            return ()
        has_run_dry = len(self._heard) > 1 and all(len(text.split()) <= SHORT_ANSWER for text in self._heard)
        return self._new_subject("changes_of_subject") if current or has_run_dry else ()

    def _is_grieving(self) -> bool:
        """Whether the last few turns were all sad, and this one has not moved on to other things."""
        sorrows = sum(map(self._listening.is_bad_news, self._heard))
        dwells = self._guess.sad >= _STILL_LOW
        return sorrows >= _SORROWS and dwells and not self._is_short

    def _is_denial(self) -> bool:
        """A no to "Quer falar sobre isso?"; or more than a plain no, as "Eu nunca lá fui" is."""
        reading = self._listening.reader.read(self._text)
        return reading.negated and (len(reading.words) > 1 or self._asked.startswith("Quer "))

    def _says(self, kind: str) -> bool:
        """Whether a short turn has one of these sentences, and no bad news."""
        sentences = set(map(plain, split_sentences(self._text)))
        holds_one = not sentences.isdisjoint(map(plain, self._wording[kind]))
        return holds_one and self._is_short and (len(sentences) == 1 or self._match.mood != "bad")

    def _current_subject(self) -> Subject | None:
        """That of the robot's last question or remark or, if it had none, of the turn before."""
        if subject := self._listening.subject_of(self._history.last_speech):
            return subject
        if self._heard and self._history.last_reply.intent is Intent.CHAT:
            earlier = self._listening.ranked(self._heard[-1])
            return next((c.subject for c in earlier if c.is_named and c.aptness >= _APT_IF_PLAIN), None)
        return None

    def _is_worn_out(self, subject: Subject) -> bool:
        """Whether the robot has stayed on it long enough, which is less long if the answers are short."""
        enough = _QUESTIONS_IN_A_ROW - 1 if self._is_short else _QUESTIONS_IN_A_ROW
        latest = self._history.speeches[-enough:]
        return sum(self._listening.subject_of(speech) is subject for speech in latest) == enough

    def _questions(self, subject: Subject) -> Sequence[str]:
        """Those for the time that the turn is about. A short answer keeps the time of the talk before it."""
        if self._was_mourned(subject):
            return (*subject.sad, *subject.past)
        time = self._guess.time
        if self._asked in subject.questions and (self._is_short or time == "none"):
            time = "past" if self._asked in subject.past else "now"
        if time == "past":
            return subject.past or (subject.present if subject.event else ())
        if time == "future" and subject.future:
            return subject.future
        return subject.present or subject.past

    def _unanswered(self, questions: Sequence[str]) -> str:
        told = " ".join([*self._heard, self._text])
        reader = self._listening.reader
        return next((q for q in self._fresh(questions) if not is_answered(q, told, reader)), "")

    def _was_mourned(self, subject: Subject) -> bool:
        """Someone whose death has been told must not be asked about as if they lived."""
        told = [*(exchange.heard for exchange in self._history.exchanges), self._text]
        return bool(subject.sad) and any(subject.name in self._listening.mourned(text) for text in told)

    def _is_interrogating(self) -> bool:
        """Someone who is telling a story goes on without being asked."""
        latest = self._history.speeches[-_QUESTIONS_IN_A_ROW:]
        return (
            not self._is_short and sum(speech[-1].endswith("?") for speech in latest) == _QUESTIONS_IN_A_ROW
        )

    def _acknowledgement(self) -> Sentences:
        """The answer itself if it is a bare name or number, such as "Em Viseu"."""
        words = self._text.rstrip(".!…").split()
        reading = self._listening.reader.read(self._text)
        is_name = any(word[0].isupper() for word in words[1:]) or any(":" in stem for stem in reading.stems)
        is_theirs = not {"meu", "minha", "meus", "minhas", "nosso", "nossa", "eu"}.isdisjoint(reading.words)
        is_bare = len(words) <= _LONGEST_ECHO and "".join(words).isalnum()
        if (
            self._asked
            and is_name
            and is_bare
            and not (_has_verb(self._text) or is_theirs or reading.negated)
        ):
            return (" ".join(words) + ".",)
        return self._phrase("acknowledgements")

    def _new_subject(self, reaction: str = "") -> Sentences:
        discussed = {self._listening.subject_of([sentence]) for sentence in self._said}
        openers = self._fresh(self._wording["openers"])
        if not (opener := next((q for q in openers if self._listening.subject_of([q]) not in discussed), "")):
            return ()
        return (*self._phrase(reaction), opener) if reaction else (opener,)

    def _fresh(self, sentences: Iterable[str]) -> Iterator[str]:
        """Those not said yet, and on nothing that this person must be spared."""
        return (text for text in sentences if text not in self._said and not touches(text, self._avoid))

    def _phrase(self, kind: str) -> Sentences:
        return self._history.least_recent(self._wording[kind])


def _has_verb(text: str) -> bool:
    return any(form.finite for word in re.findall(r"\w+", text.lower()) for form in readings(word))
