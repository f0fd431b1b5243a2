"""The dialogue node, which runs the generator."""

import threading

from grandpal_dialog.dialogue.reply_writer import ReplyWriter, load_reply_writer
from grandpal_dialog.nodes.base import BaseNode
from grandpal_dialog.nodes.process import run
from grandpal_dialog.runtime.job import Job, cancellable
from grandpal_dialog.turns.records import Action, ReplyEnd, ReplyRequest, ReplySentence

HEAD_START = 0.5
"""The first sentence has the cores to itself until it is played, or for this many seconds."""


class GeneratorNode(BaseNode):
    """It keeps no conversation, so it forgets none when it is restarted."""

    def __init__(self) -> None:
        super().__init__("dialog")
        translated = self.settings.system == "system1"
        self._output = "dialog/reply" if translated else "dialog/generated"
        self._writing, self._preparing = Job(), Job()
        self._go_on = threading.Event()
        self.publishes(self._output, readers=1)
        self.on_record("dialog/prompt" if translated else "dialog/request", self._receive)
        self._writer = ReplyWriter(None, self.settings)
        self.reconfigure()

    def load(self) -> None:
        self._writer = load_reply_writer(self.settings)
        self.model, self.runtime = self._writer.model, self._writer.runtime

    def unload(self) -> None:
        self._writer = ReplyWriter(None, self.settings)

    def reconfigure(self) -> None:
        self._writer.configure(self.settings)
        self._share()

    def _share(self) -> None:
        self.share("context", **self._writer.traits)

    def tick(self, seconds: float) -> None:
        if self.active:  # The model may have arrived meanwhile.
            self.model, self.runtime = self._writer.model, self._writer.runtime
            self._share()

    def notice(self) -> str:
        return self._writer.problem if self.active else ""

    def pause(self) -> None:
        self._writing.cancel()
        self._go_on.set()

    def _receive(self, request: ReplyRequest | ReplyEnd) -> None:
        if isinstance(request, ReplyEnd):  # The translator failed.
            self.pause()
            self.emit(self._output, request)
        elif request.action is Action.PREPARE:
            self._go_on.set()  # One comes as each sentence starts to sound.
            self._preparing.cancel()
            self._preparing = self.worker.submit(lambda: self._writer.prepare(request))
        else:
            self.pause()
            if request.action is Action.GENERATE:
                # A slow model's time-out must start now, so that the bank answers before `tts` gives up.
                if self._writer.traits["generator_is_slow"]:
                    self._preparing.cancel()
                self._write(request)

    def _write(self, request: ReplyRequest) -> None:
        go_on = self._go_on = threading.Event()

        def work() -> None:
            for part in self._writer.write(request):
                with cancellable():
                    self.emit(self._output, part)
                if isinstance(part, ReplySentence) and part.index == 0:
                    go_on.wait(HEAD_START)

        def failed() -> None:
            self.emit(self._output, ReplyEnd(request.turn, failed=True))

        self._writing = self.worker.submit(work, failed)


def main() -> None:
    run(GeneratorNode)


if __name__ == "__main__":
    main()
