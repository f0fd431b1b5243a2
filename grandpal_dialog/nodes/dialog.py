"""The dialogue node."""

import threading
from dataclasses import replace

from rclpy.lifecycle import LifecycleState, TransitionCallbackReturn

from grandpal_dialog.core.history import History
from grandpal_dialog.core.records import Line, new_id
from grandpal_dialog.core.replier import Replier
from grandpal_dialog.engines.job import Job, cancellable
from grandpal_dialog.nodes.base import DialogNode
from grandpal_dialog.nodes.process import run
from grandpal_dialog.stages.dialogue import load_dialogue

HEAD_START = 0.5
"""The first sentence has the cores to itself until it is played, or for this many seconds."""


class DialogueNode(DialogNode):
    def __init__(self) -> None:
        super().__init__("dialog")
        translated = self.settings.system == "system1"
        prompt, said, self._reply = (
            ("dialog/prompt", "dialog/said", "dialog/reply")
            if translated
            else ("dialog/heard", "dialog/spoken", "dialog/speech")
        )
        self._replier, self._job = Replier(self._start, self.pause), Job()
        self._go_on = threading.Event()
        self.publishes(self._reply, readers=1)
        self.on_line(prompt, self._heard)
        self.on_line(said, self._said)

    def load(self) -> None:
        self._dialogue = load_dialogue(self.settings)
        self.model, self.runtime = self._dialogue.model, self._dialogue.runtime

    def unload(self) -> None:
        self.__dict__.pop("_dialogue", None)

    def reconfigure(self) -> None:
        if self.model and self._dialogue.generator:
            self._dialogue.generator.settings = self.settings

    def pause(self) -> None:
        self._job.cancel()
        self._go_on.set()

    def on_activate(self, state: LifecycleState) -> TransitionCallbackReturn:
        self._replier.history = History()  # It may have missed a reset meanwhile.
        return super().on_activate(state)

    def _heard(self, line: Line) -> None:
        self._replier.heard(line)
        if (
            not line.text
            and not line.final
            and (generator := self._dialogue.generator)
            and not self.worker.backlog
        ):
            turns = self._replier.history.turns(line)
            self.worker.submit(lambda: generator.prime(turns))

    def _said(self, line: Line) -> None:
        self._replier.history.spoken(line)
        self._go_on.set()

    def _start(self, prompt: Line, turns: list[str]) -> None:
        go_on = self._go_on = threading.Event()
        attempt = new_id()

        def reply() -> None:
            for line in self._dialogue.lines(prompt, turns):
                with cancellable():
                    self.emit(self._reply, replace(line, attempt=attempt))
                if line.text and not line.index:
                    go_on.wait(HEAD_START)

        def failed() -> None:
            self.emit(self._reply, Line(prompt.turn, final=True, intent="failed"))

        if prompt.intent == "failed":
            failed()
        elif not prompt.intent:
            self._job = self.worker.submit(reply, failed)


def main() -> None:
    run(DialogueNode)


if __name__ == "__main__":
    main()
