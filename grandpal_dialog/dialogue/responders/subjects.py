"""The responder that takes up the subject of a turn, and follows it from question to question."""

from collections.abc import Iterator, Sequence

from grandpal_dialog.activities.subjects import touches
from grandpal_dialog.bank.answered import is_answered
from grandpal_dialog.bank.lookup import Match, tidy_turn
from grandpal_dialog.bank.subjects import LEAST_SCORE, Mention, Subject, Subjects
from grandpal_dialog.dialogue.responders import Responder
from grandpal_dialog.dialogue.responders.chat import SUGGESTIONS, Lookup
from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.portuguese.sentences import split_sentences, without_tags
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.portuguese.verbs import readings
from grandpal_dialog.turns.records import Intent, Reply, UserTurn

NAME = "subject"
SHORT_ANSWER = 7
"""Words, up to which a turn is taken to stay on the subject that the robot asked about."""
_STILL_ON_IT = 0.45
"""How like that subject a longer turn must be."""
_PLAINLY_ON_IT = 0.58
"""The score from which a remark on the subject will not seem beside the point."""
_QUESTIONS_IN_A_ROW = 3
_TROUBLED = ("bad", "uneasy")
_SORROWS, _SORROW_REACH = 2, 4  # turns
_LONGEST_ECHO = 4  # words


class SubjectResponder(Responder):
    """Reacts in a few words, and asks something on the subject that has been neither asked nor told.

    `before_the_generator`, it gives way to a model that writes questions of its own.
    """

    def __init__(self, subjects: Subjects, lookup: Lookup, before_the_generator: bool = False) -> None:
        self._subjects, self._lookup, self._before_the_generator = subjects, lookup, before_the_generator

    def propose(self, state: DialogueState, turn: UserTurn) -> Reply | None:
        text = without_tags(tidy_turn(turn.text))
        if "?" in text or (self._before_the_generator and state.generator_writes_freely):
            return None
        match = self._lookup(turn.text)
        if not (sentences := _Occasion(self._subjects, state, text, match).reply()):
            return None
        suggestions = (" ".join(sentences), *match.replies)[:SUGGESTIONS]
        return Reply(Intent.CHAT, NAME, sentences, suggestions=suggestions)


class _Occasion:
    """One turn, with the talk before it."""

    def __init__(self, subjects: Subjects, state: DialogueState, text: str, match: Match) -> None:
        self._subjects, self._text, self._match = subjects, text, match
        self._wording, self._history, self._avoid = subjects.wording, state.history, state.person.avoid
        self._said = [sentence for speech in self._history.speeches for sentence in speech]
        self._asked = self._history.last_speech[-1] if self._history.robot_asked else ""
        self._heard = [e.heard for e in self._history.exchanges[-2:] if e.intent is Intent.CHAT and e.heard]
        self._is_short = len(text.split()) <= SHORT_ANSWER

    def reply(self) -> tuple[str, ...]:
        """Empty where the phrase bank or a generator will do better."""
        current = self._current_subject()
        if self._says("your_choice"):
            return self._new_subject()
        if self._asked and self._says("spent"):
            return self._new_subject(self._least_recent("reassurances"))
        if self._match.close and (self._match.stands_alone or not current):
            return ()
        if self._is_grieving():
            return self._on_a_sorrow() or self._least_recent_reply(self._wording["comfort"])
        if self._match.may_be_sad:  # The listener is not asked either: it might pick a side detail.
            return self._on_a_sorrow() or self._least_recent_reply(self._match.replies)
        for mention in self._named_in(self._text):
            if sentences := self._on(mention.subject, mention):
                return sentences
        if (
            current
            and not self._is_denial()
            and (self._is_short or self._subjects.likeness(self._text, current) >= _STILL_ON_IT)
        ):
            if sentences := self._on(current):
                return sentences
            if self._is_short and self._match.mood not in _TROUBLED and current.mood != "bad":
                return self._new_subject(self._least_recent("changes_of_subject"))
        return ()

    def _is_grieving(self) -> bool:
        """Whether the last few turns told of several sorrows, and this one is no brighter."""
        latest = [exchange.heard for exchange in self._history.exchanges[-_SORROW_REACH:]]
        sorrows = sum(map(self._subjects.is_bad_news, latest))
        return (
            sorrows >= _SORROWS
            and not self._is_short
            and self._subjects.reader.read(self._text).mood != "good"
        )

    def _on_a_sorrow(self) -> tuple[str, ...]:
        """Someone who is pouring out a sorrow is not asked about the tram or the television in it."""
        for mention in self._named_in(self._text):
            is_of_the_heart = mention.subject.mood == "bad" or (mention.subject.sad and mention.is_troubled)
            if is_of_the_heart and (sentences := self._on(mention.subject, mention)):
                return sentences
        return ()

    def _is_denial(self) -> bool:
        """More than a plain no, as "Eu nunca lá fui" is: the robot's question has missed."""
        reading = self._subjects.reader.read(self._text)
        return reading.negated and len(reading.words) > 1

    def _says(self, kind: str) -> bool:
        """Whether a short turn has one of these sentences, and no bad news."""
        sentences = set(map(plain, split_sentences(self._text)))
        holds_one = not sentences.isdisjoint(map(plain, self._wording[kind]))
        return holds_one and self._is_short and (len(sentences) == 1 or self._match.mood != "bad")

    def _named_in(self, text: str) -> Iterator[Mention]:
        return (mention for mention in self._subjects.mentioned(text) if mention.score >= LEAST_SCORE)

    def _current_subject(self) -> Subject | None:
        if subject := self._subjects.asked_by(self._asked):
            return subject
        if self._heard and self._history.last_reply.intent is Intent.CHAT:
            return next((mention.subject for mention in self._named_in(self._heard[-1])), None)
        return None

    def _on(self, subject: Subject, mention: Mention | None = None) -> tuple[str, ...]:
        """The reply on one subject, which this turn may `mention`."""
        mood = self._match.mood
        is_bad_news = (mood == "bad" or self._match.may_be_sad) and subject.mood != "bad"
        if is_bad_news and mention and not mention.is_troubled:  # The sorrow is about something else.
            return ()
        if (subject.mood == "good" and mood in _TROUBLED) or self._is_worn_out(subject):
            return ()
        told = " ".join([*self._heard, self._text])
        questions = subject.sad if is_bad_news else self._questions(subject, is_named=bool(mention))
        unanswered = (q for q in self._fresh(questions) if not is_answered(q, told, self._subjects.reader))
        question = next(unanswered, "")
        if is_bad_news:
            return (self._least_recent("sympathy"), question) if question else ()
        is_plainly_on_it = mention and (mention.score >= _PLAINLY_ON_IT or subject.place)
        remark = next(self._fresh(subject.remarks), "") if is_plainly_on_it else ""
        if not remark or (mood == "uneasy" and subject.mood != "bad"):
            return (self._acknowledgement(), question) if question else ()
        return (remark, question) if question and not self._is_interrogating() else (remark,)

    def _is_worn_out(self, subject: Subject) -> bool:
        """Whether the robot has stayed on it long enough, which is less long if the answers are short."""
        enough = _QUESTIONS_IN_A_ROW - 1 if self._is_short else _QUESTIONS_IN_A_ROW
        latest = self._history.speeches[-enough:]
        return sum(self._subjects.asked_by(speech[-1]) is subject for speech in latest) == enough

    def _questions(self, subject: Subject, is_named: bool) -> Sequence[str]:
        """Those in the tense of the turn. A mere answer keeps the tense of the talk before it."""
        if self._was_mourned(subject):
            return (*subject.sad, *subject.past)
        tense = self._subjects.tense(self._text)
        if not (is_named and tense):
            earlier = map(self._subjects.tense, [self._asked, *reversed(self._heard)])
            tense = next(filter(None, earlier), tense)
        if tense == "past":
            return subject.past or (subject.present if subject.event else ())
        if tense == "future" and subject.future:
            return subject.future
        return subject.present or subject.past

    def _was_mourned(self, subject: Subject) -> bool:
        """Someone whose death has been told must not be asked about as if they lived."""
        told = (exchange.heard for exchange in self._history.exchanges)
        deaths = (text for text in told if self._subjects.reader.read(text).mourns)
        return bool(subject.sad) and any(subject.name in self._subjects.cued(text) for text in deaths)

    def _is_interrogating(self) -> bool:
        """Someone who is telling a story goes on without being asked."""
        latest = self._history.speeches[-_QUESTIONS_IN_A_ROW:]
        return (
            not self._is_short and sum(speech[-1].endswith("?") for speech in latest) == _QUESTIONS_IN_A_ROW
        )

    def _acknowledgement(self) -> str:
        """The answer itself if it is a bare name or number, such as "Em Viseu"."""
        words = self._text.rstrip(".!…").split()
        reading = self._subjects.reader.read(self._text)
        is_name = any(word[0].isupper() for word in words[1:]) or any(":" in stem for stem in reading.stems)
        has_verb = any(form.finite for word in words for form in readings(word.lower()))
        is_theirs = not {"meu", "minha", "meus", "minhas", "nosso", "nossa", "eu"}.isdisjoint(reading.words)
        is_bare = len(words) <= _LONGEST_ECHO and "".join(words).isalnum()
        if self._asked and is_name and is_bare and not (has_verb or is_theirs or reading.negated):
            return " ".join(words) + "."
        return self._least_recent("acknowledgements")

    def _new_subject(self, *reaction: str) -> tuple[str, ...]:
        discussed = {self._subjects.asked_by(sentence) for sentence in self._said}
        openers = (
            q for q in self._fresh(self._wording["openers"]) if self._subjects.asked_by(q) not in discussed
        )
        opener = next(openers, "")
        return (*reaction, opener) if opener else ()

    def _fresh(self, sentences: Sequence[str]) -> Iterator[str]:
        """Those not said yet, and on nothing that this person must be spared."""
        return (text for text in sentences if text not in self._said and not touches(text, self._avoid))

    def _least_recent(self, kind: str) -> str:
        return self._least_recent_reply(self._wording[kind])[0]

    def _least_recent_reply(self, replies: Sequence[str]) -> tuple[str, ...]:
        """The first of those whose opening was said longest ago, as sentences."""
        last_said = {sentence: place for place, sentence in enumerate(self._said)}
        split = (tuple(split_sentences(reply)) for reply in replies)
        return min(split, key=lambda sentences: last_said.get(sentences[0], -1))
