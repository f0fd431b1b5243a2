"""The translation node, started twice: as `pt_en` and as `en_pt`."""

from collections.abc import Callable
from dataclasses import replace

from grandpal_dialog.core.records import Line
from grandpal_dialog.engines.job import Job
from grandpal_dialog.nodes.base import DialogNode
from grandpal_dialog.nodes.process import run
from grandpal_dialog.stages.translation import Translation, load_translation


class TranslateNode(DialogNode):
    def __init__(self) -> None:
        super().__init__("pt_en", "en_pt")
        self._drafts: list[tuple[Line, Job]] = []
        if self.role == "pt_en":
            self.publishes("dialog/prompt", "dialog/said", readers=1)
            self.on_line("dialog/heard", lambda line: self._turn(line, "dialog/prompt"))
            self.on_line("dialog/spoken", lambda line: self._pass(line, Translation.spoken, "dialog/said"))
        else:
            self.publishes("dialog/speech", readers=1)
            self.on_line("dialog/reply", lambda line: self._turn(line, "dialog/speech"))

    def load(self) -> None:
        self._translation = load_translation(self.settings, to=self.role[-2:])
        self.model, self.runtime = self._translation.model, self._translation.runtime

    def unload(self) -> None:
        vars(self).pop("_translation", None)

    def reconfigure(self) -> None:
        if self.model:
            self._translation.configure(self.settings)

    def _turn(self, line: Line, topic: str) -> None:
        """A newer turn cancels unfinished ones. Finished turns always pass: the history needs them."""
        for earlier, job in self._drafts:
            if earlier.turn != line.turn:
                job.cancel()
        self._drafts = [draft for draft in self._drafts[-20:] if draft[0].turn == line.turn]
        job = self._pass(line, Translation.line, topic)
        if not line.final:
            self._drafts.append((line, job))

    def _pass(self, line: Line, translate: Callable[[Translation, Line], Line], topic: str) -> Job:
        return self.worker.submit(
            lambda: self.emit(topic, translate(self._translation, line)),
            lambda: self.emit(topic, replace(line, text="", intent="failed")),
        )


def main() -> None:
    run(TranslateNode)


if __name__ == "__main__":
    main()
