"""The responders for a cry for help, and for what is said while its alert is open."""

from grandpal_dialog.answers.yes_no import YesNo
from grandpal_dialog.care.alert_keeper import AlertKeeper, Check
from grandpal_dialog.care.alerts import Alerts
from grandpal_dialog.care.classifier import Classifier
from grandpal_dialog.care.commands import Commands
from grandpal_dialog.care.cries import Cry
from grandpal_dialog.dialogue.responders import Responder
from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.turns.records import Intent, Reply, UserTurn

_QUESTION = "Precisa de ajuda?"
_SHORT = 6
"""Words. A longer turn with no distress in it is someone who is well enough to talk on."""
_LIKELY = 0.55


def alert_reply(state: DialogueState, detail: str) -> Reply:
    return Reply(Intent.ALERT, detail, state.phrase(detail))


class AlertResponder(Responder):
    """Answers a clear cry, and asks about a possible one. Whoever takes the turn in raises the alert."""

    def __init__(self, alerts: Alerts, yes_no: YesNo, keeper: AlertKeeper, commands: Commands) -> None:
        self._alerts, self._yes_no, self._keeper, self._commands = alerts, yes_no, keeper, commands

    def propose(self, state: DialogueState, turn: UserTurn) -> Reply | None:
        cry = self._alerts.find(turn.text, state.history.heard_since_alert)
        if check := self._keeper.check:
            return self._answered(state, turn, check, cry)
        if cry and not cry.is_clear:
            # A question about a dose may sound like an overdose, but it is owed its refusal all the same.
            refusal = state.phrase("dose") if self._commands.detect(turn.text) == "dose" else ()
            return Reply(Intent.CARE, "check", (*refusal, *state.phrase("check")), {"detail": cry.detail})
        return alert_reply(state, cry.detail) if cry else None

    def commit(self, state: DialogueState, turn: UserTurn) -> None:
        if turn.possible_alert:
            self._keeper.await_answer(Check(turn.possible_alert, turn.text, state.person))
        elif turn.reply.name == "check_again":
            self._keeper.await_answer(self._keeper.check)
        elif turn.has_words and turn.intent is not Intent.REPAIR and self._keeper.check:
            self._keeper.await_answer(None)

    def _answered(self, state: DialogueState, turn: UserTurn, check: Check, cry: Cry | None) -> Reply | None:
        answer = self._yes_no(_QUESTION, turn.text)
        is_short = len(turn.text.split()) <= _SHORT
        # The word "ajuda" in an answer says nothing new, whether that is a yes or a no.
        if cry and cry.is_clear and not (answer and cry.detail == "help"):
            return alert_reply(state, cry.detail)
        if answer == "no":
            return Reply(Intent.CARE, "all_well", state.phrase("all_well")) if is_short else None
        if answer or cry or (is_short and state.history.last_reply.name == "check_again"):
            return alert_reply(state, check.detail)
        return Reply(Intent.CARE, "check_again", state.phrase("check_again")) if is_short else None


class WaitingResponder(Responder):
    """After an alert, tells the truth about whether anyone is coming, and lets the person take it back."""

    def __init__(self, classifier: Classifier, alerts: Alerts, keeper: AlertKeeper) -> None:
        self._classifier, self._alerts, self._keeper = classifier, alerts, keeper

    def propose(self, state: DialogueState, turn: UserTurn) -> Reply | None:
        if not self._keeper.raised or self._keeper.check:
            return None
        (scores,) = self._classifier.scores([self._classifier.respell(turn.text)])
        name = self._classifier.labels[scores.argmax()]
        if scores.max() < _LIKELY or self._is_more_distress(turn):
            return None
        if name == "anyone_coming":
            name = "unanswered" if self._keeper.is_waiting else "acknowledged"
        elif not self._keeper.is_waiting:
            return None
        return Reply(Intent.CARE, name, state.phrase(name))

    def commit(self, state: DialogueState, turn: UserTurn) -> None:
        if turn.reply.name == "withdrawn":
            self._keeper.withdraw()

    def _is_more_distress(self, turn: UserTurn) -> bool:
        """ "A enfermeira já vem?" is none, though it would call a nurse if none had been called."""
        return self._alerts.detect(turn.text) not in (None, "nurse")
