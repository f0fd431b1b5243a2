"""Decides, at each pause, how long the robot waits for more words."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from grandpal_dialog.asr.transcript import Transcript
from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.people.pauses import PauseStore
from grandpal_dialog.people.person import Person
from grandpal_dialog.turns.end_of_turn import AFTER_SENTENCE, Cues, EndOfTurnWait
from grandpal_dialog.turns.records import Intent, UserTurn
from grandpal_dialog.turns.stories import PauseHabit, least_story_wait, story_wait
from grandpal_dialog.turns.turn_detector import VoicedSpan

_LONGEST_FAMILIAR = 4.0
"""Seconds. Longer talk gets a storyteller's wait even if a responder knows what to do with it."""


@dataclass(frozen=True)
class Wait:
    """The seconds of silence that end the turn, and whether a story is being told."""

    seconds: float
    in_story: bool = False


class TurnEnding:
    """Weighs the sentence, the story and the person's own pauses. `store` keeps those of known people."""

    def __init__(self, store: PauseStore | None = None) -> None:
        self._store = store
        self._habits: dict[int | None, PauseHabit] = {}
        self._sentence_wait = EndOfTurnWait()

    def wait(
        self,
        draft: UserTurn,
        transcript: Transcript,
        span: VoicedSpan,
        state: DialogueState,
        tone: Callable[[], float],
    ) -> Wait:
        """`tone` judges the intonation, which is slow, and is called only if that could change the wait."""
        if not draft.has_words:  # The talk is not for the robot.
            return Wait(AFTER_SENTENCE)
        cues = Cues(
            draft.text,
            tone=1.0,
            p_full_stop=transcript.p_full_stop,
            last_word=transcript.last_word,
            p_end_of_turn=transcript.p_end_of_turn,
            familiar=_is_familiar(draft),
            asked=state.history.robot_asked,
        )
        story = 0.0
        if not (draft.alert or (cues.familiar and span.spoken < _LONGEST_FAMILIAR)):
            prompt = "".join(state.history.last_speech[-1:])
            story = story_wait(draft.text, span.spoken, prompt, self._habit(state.person, span))
        if cues.tone_matters and self._sentence_wait.seconds(replace(cues, tone=0.0)) > story:
            cues = replace(cues, tone=tone())
        return Wait(max(self._sentence_wait.seconds(cues), story), in_story=story > AFTER_SENTENCE)

    def least_wait(self, span: VoicedSpan, person: Person) -> float:
        """The least that `wait` gives to any words for the robot but a cry for help."""
        if span.spoken < _LONGEST_FAMILIAR:
            return AFTER_SENTENCE
        return max(AFTER_SENTENCE, least_story_wait(span.spoken, self._habit(person, span)))

    def learn(self, span: VoicedSpan, person: Person, since_last_turn: float) -> Callable[[], None] | None:
        """Take in a finished turn. Returns the work of saving what was learnt, if there is any to save."""
        self._sentence_wait.began(since_last_turn)
        before, store, number = self._habit(person), self._store, person.number
        habit = self._habits[number] = before.after(span.silences)
        if store is None or number is None or habit == before:
            return None
        return lambda: store.save(number, habit)

    def forget(self) -> None:
        """The conversation is over. Only what the store keeps outlasts it."""
        self._habits = {}
        self._sentence_wait = EndOfTurnWait()

    def _habit(self, person: Person, span: VoicedSpan | None = None) -> PauseHabit:
        """With the pauses of the turn under way."""
        if (habit := self._habits.get(person.number)) is None:
            habit = self._store.load(person.number) if self._store and person.number else PauseHabit()
            self._habits[person.number] = habit
        return habit.after(span.silences) if span else habit


def _is_familiar(draft: UserTurn) -> bool:
    """Whether the words are a whole command, call for help or short everyday phrase."""
    if draft.intent in (Intent.CHAT, Intent.ANSWER):
        return not draft.reply.generated and draft.text.count(" ") < 3
    return draft.reply.name not in ("unsure", "check")
