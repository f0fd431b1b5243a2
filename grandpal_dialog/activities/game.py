"""The rules: which step follows from the last step and the person's turn."""

from dataclasses import replace

from grandpal_dialog.activities.deck import Deck
from grandpal_dialog.activities.guesses import is_right, is_shaped_like_an_answer, own_words
from grandpal_dialog.activities.items import GUESSED, KINDS, Item
from grandpal_dialog.activities.library import Library
from grandpal_dialog.activities.script import Script, Stage, Step
from grandpal_dialog.activities.understanding import MAX_WORDS, chosen_kind
from grandpal_dialog.answers.meanings import NO, UNSURE, YES
from grandpal_dialog.care.commands import is_backchannel
from grandpal_dialog.portuguese.sentences import split_sentences

_GUESSING = (Stage.GUESS, Stage.SECOND_GUESS)
_SHORT = 8
"""The most words in a plain yes or no."""
_ADDED = 4
"""The most words of their own that a right guess adds to the answer."""


class Game:
    """Works out the reply to one turn, and changes nothing. None leaves the turn to other talk."""

    def __init__(self, library: Library, deck: Deck, script: Script, avoid: str) -> None:
        self._library, self._deck, self._script, self._avoid = library, deck, script, avoid

    def play(self, text: str, last: Step | None, interrupted: bool) -> Step | None:
        """`interrupted` means that other things have been said since the `last` step."""
        request = self._library.requests.detect(text)
        if last is None or len(text.split()) > MAX_WORDS:
            return self._serve(request)
        if last.item and last.stage in _GUESSING and not request and _solves(last.item, text, interrupted):
            return self._script.solve(last.item, "right")
        move = self._library.moves.detect(text)
        # "Outra pergunta" asks for more of the same, where the same is a question about their life.
        if request and not (request == "quiz" and last.kind == "reminiscence" and move == "another"):
            return self._serve(request) if interrupted else self._after_solution(last, self._serve(request))
        if move == "another" and last.kind:
            return self._after_solution(last, self._start(last.kind))
        if interrupted:
            return self._resume(last, move)
        if last.stage is Stage.NOTHING:
            return None
        if move == "enough":
            return self._after_solution(last, self._end(last.kind))
        if last.item and last.stage in _GUESSING:
            return self._guess(last, last.item, move, text)
        if last.item and last.stage is Stage.MEMORY:
            cannot_say = move == "hint" and self._agreement(last, move, text) == UNSURE
            return self._script.offer(last.item, self._script.say("never_mind")) if cannot_say else None
        return self._take_up(last, move, text)

    def _serve(self, request: str | None) -> Step | None:
        if request in KINDS:
            return self._start(request)
        return Step(Stage.CHOICE, self._script.say(request)) if request else None

    def _start(self, kind: str) -> Step:
        item = self._deck.next(kind, self._avoid)
        return self._script.start(item) if item else Step(Stage.NOTHING, self._script.say("nothing"))

    def _end(self, kind: str) -> Step:
        return Step(Stage.NOTHING, self._script.say("enough"), kind)

    def _after_solution(self, last: Step, step: Step | None) -> Step | None:
        """Nobody is left wondering about a riddle that they pass over."""
        if step and last.item and last.stage in _GUESSING:
            return replace(step, sentences=(*self._script.solution(last.item), *step.sentences))
        return step

    def _resume(self, last: Step, move: str) -> Step | None:
        if last.item and last.stage in _GUESSING and move == "give_up":
            return self._script.solve(last.item, "give_up")
        if last.item and last.stage is Stage.GO_ON and move == "go_on":
            return self._script.tell(last.item, last.told)
        return None

    def _guess(self, last: Step, item: Item, move: str, text: str) -> Step | None:
        script, first_try = self._script, last.stage is Stage.GUESS
        if move == "wait":
            return Step(Stage.THINKING, script.say("wait"))
        if move in ("give_up", "go_on"):
            return script.solve(item, "give_up")
        if move == "hint":
            return script.hint(item) if first_try else script.solve(item, "never_mind")
        if move == "guess" and is_shaped_like_an_answer(item, text):
            return script.hint(item, script.say("wrong")) if first_try else script.solve(item, "wrong_again")
        return None

    def _take_up(self, last: Step, move: str, text: str) -> Step | None:
        """The answer to an offer: of a choice, of another item, or of the rest of a story."""
        if last.stage is not Stage.GO_ON and (kind := chosen_kind(text)):
            return self._start(last.kind if (kind, last.kind) == ("quiz", "reminiscence") else kind)
        agreement = self._agreement(last, move, text)
        if agreement == NO:
            return self._end(last.kind)
        if last.item and last.stage is Stage.GO_ON:
            listening = agreement == YES or is_backchannel(text)
            return self._script.tell(last.item, last.told) if listening else None
        if agreement == YES or (agreement == UNSURE and last.stage is Stage.CHOICE):
            return self._start(last.kind or GUESSED[0])
        return None

    def _agreement(self, last: Step, move: str, text: str) -> str | None:
        """A yes or a no that goes on to something else, as in "Sim, a Rita vem logo", is neither."""
        words = len(text.split())
        if words > _SHORT or (move == "other" and words > 3):
            return None
        if move in ("go_on", "another"):
            return YES
        return self._library.yes_no(last.sentences[-1], text) or (YES if move == "give_up" else None)


def _solves(item: Item, text: str, interrupted: bool) -> bool:
    """After other talk, a turn that merely mentions the answer is no guess."""
    allowed = max(len(own_words(item, answer)) for answer in item.answers) + (0 if interrupted else _ADDED)
    # People answer first, and then say what they think of the riddle.
    guesses = [text] if interrupted else [text, *split_sentences(text)[:1]]
    return any(len(own_words(item, guess)) <= allowed and is_right(item, guess) for guess in guesses)
