"""The translation node, started twice: as `pt_en` and as `en_pt`."""

from collections.abc import Callable
from dataclasses import replace

from grandpal_dialog.core.records import Line
from grandpal_dialog.core.relay import Relay
from grandpal_dialog.engines.job import Job
from grandpal_dialog.nodes.base import DialogNode
from grandpal_dialog.nodes.process import run
from grandpal_dialog.stages.translation import Translation, load_translation


class TranslateNode(DialogNode):
    def __init__(self) -> None:
        super().__init__("pt_en", "en_pt")
        self._turns, self._reports = Relay(), Relay()
        if self.role == "pt_en":
            self.publishes("dialog/prompt", "dialog/said", readers=1)
            self.on_line("dialog/heard", lambda line: self._turn(line, "dialog/prompt"))
            self.on_line("dialog/spoken", self._spoken)
        else:
            self.publishes("dialog/speech", readers=1)
            self.on_line("dialog/reply", lambda line: self._turn(line, "dialog/speech"))

    def load(self) -> None:
        self._translation = load_translation(self.settings, to=self.role[-2:])
        self.model, self.runtime = self._translation.model, self._translation.runtime

    def unload(self) -> None:
        self.__dict__.pop("_translation", None)

    def reconfigure(self) -> None:
        if self.model:
            self._translation.configure(self.settings)

    def _turn(self, line: Line, topic: str) -> None:
        self._turns.supersede(line)
        self._turns.add(line, self._pass(line, Translation.line, topic).cancel)

    def _spoken(self, line: Line) -> None:
        self._reports.add(line, self._pass(line, Translation.spoken, "dialog/said").cancel)

    def _pass(self, line: Line, translate: Callable[[Translation, Line], Line], topic: str) -> Job:
        return self.worker.submit(
            lambda: self.emit(topic, translate(self._translation, line)),
            lambda: self.emit(topic, replace(line, text="", intent="failed")),
        )


def main() -> None:
    run(TranslateNode)


if __name__ == "__main__":
    main()
