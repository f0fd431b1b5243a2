"""All that the robot knows about the conversation."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime

from grandpal_dialog.care.phrases import Phrases
from grandpal_dialog.dialogue.history import History
from grandpal_dialog.people.person import Person
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.turns.records import OpenQuestion


@dataclass(frozen=True)
class DialogueState:
    """Never changed in place, so a draft can be answered from it on any thread, and then thrown away."""

    phrases: Phrases
    history: History = field(default_factory=History)
    person: Person = field(default_factory=Person)
    person_name: str = ""
    person_gender: str = ""
    """These two are the profile's, unless a parameter has been set since."""
    clock: Callable[[], datetime] = datetime.now
    """The local time."""
    open_question: OpenQuestion | None = None
    """What a behaviour has asked, while it waits for the answer."""
    generator_is_slow: bool = False
    generator_follows_the_talk: bool = False
    generator_writes_freely: bool = False
    """These three are the generator's own properties."""

    def phrase(self, name: str) -> tuple[str, ...]:
        """The sentences of a fixed reply, in this robot's own wording."""
        return tuple(split_sentences(self.phrases.say(name, self.clock())))
