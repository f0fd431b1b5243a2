"""The translation node, started twice: as `pt_en` and as `en_pt`."""

from grandpal_dialog.nodes.base import BaseNode
from grandpal_dialog.nodes.process import run
from grandpal_dialog.translation.stage import load_translation
from grandpal_dialog.turns.latest_work import LatestWork
from grandpal_dialog.turns.records import Action, ReplyEnd, ReplyPart, ReplyRequest


class TranslateNode(BaseNode):
    """`pt_en` translates the requests for the generator, and `en_pt` what it writes."""

    def __init__(self) -> None:
        super().__init__("pt_en", "en_pt")
        self._replying = LatestWork()
        self._preparing = LatestWork()
        if self.role == "pt_en":
            self.publishes("dialog/prompt", readers=1)
            self.on_record("dialog/request", self._request)
        else:
            self.publishes("dialog/generated", readers=1)
            self.on_record("dialog/reply", self._part)
        self.reconfigure()

    def load(self) -> None:
        self._translation = load_translation(self.settings, to=self.role[-2:])
        self.model = self._translation.model
        self.runtime = self._translation.runtime

    def unload(self) -> None:
        self.__dict__.pop("_translation", None)

    def reconfigure(self) -> None:
        if self.role == "en_pt":
            self.share("person_name", "person_gender", "variety")

    def _request(self, request: ReplyRequest) -> None:
        def work() -> None:
            self.emit("dialog/prompt", self._translation.translate_request(request))

        def failed() -> None:
            if request.action is Action.GENERATE:
                self.emit("dialog/prompt", ReplyEnd(request.turn, failed=True))

        jobs = self._preparing if request.action is Action.PREPARE else self._replying
        jobs.begin(None)
        jobs.add(self.worker.submit(work, failed).cancel)

    def _part(self, part: ReplyPart) -> None:
        def work() -> None:
            self.emit("dialog/generated", self._translation.translate_part(part))

        def failed() -> None:
            self.emit("dialog/generated", ReplyEnd(part.turn, failed=True))

        self._replying.begin(part.turn)
        self._replying.add(self.worker.submit(work, failed).cancel)


def main() -> None:
    run(TranslateNode)


if __name__ == "__main__":
    main()
