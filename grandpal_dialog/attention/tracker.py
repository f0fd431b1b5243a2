"""Follows whether the robot is in a conversation, and whether the talk that it hears responds to it."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass

from grandpal_dialog.attention.calls import Call, RobotName
from grandpal_dialog.attention.talk_kinds import TalkKinds
from grandpal_dialog.settings import Settings
from grandpal_dialog.turns.records import Intent, Reply, UserTurn

OVERHEARD = Reply(Intent.NONE, "overheard")
"""The reply to talk that is not for the robot. For taking turns, such talk is a mere sound."""

_WAITS = (0.0, 0.0, 3.0, 5.0, 6.0)
"""Seconds of silence that must end a turn, by the doubt that the talk responds to the robot."""
_MUCH_DOUBT = 2
_MOST_DOUBT = len(_WAITS) - 1
_NO_TIME_TO_LISTEN = 0.5
"""Seconds. Talk that is heard so soon after the robot stops was probably going on all the while."""
_INTERJECTION = 5
"""Words. So few, said over the robot, are a reaction to it."""
_STOP_WORDS = 2
"""The same while others are talking, when it leaves room for little more than "Pára"."""
_LONGEST_MONOLOGUE = 300.0
"""Seconds for which talk keeps a conversation open if the robot never gets a word in."""
_BACKGROUND_WORDS = 12
_BACKGROUND_PAUSE = 10.0
"""So many overheard words, with no pause of so many seconds, show that others are talking in the room."""


@dataclass(frozen=True)
class Address:
    """Whom a turn is for, and its words without the robot's name."""

    is_for_robot: bool
    text: str
    request: str
    """The part of `text` that is for the robot. It is empty if that was only its name."""
    is_call: bool = False


class Attention:
    """One conversation's. `address`, `least_wait` and the other questions change nothing.

    Its doubt rises with each turn that runs over the robot's speech or sounds like a broadcast, and falls
    with each that does neither.
    """

    def __init__(self, settings: Settings, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        """Seconds."""
        self.kinds: TalkKinds | None = None
        """Until its model is loaded, only the name and the timing count."""
        self._is_held = self._robot_is_speaking = False
        self._robot_stopped = -math.inf
        self.configure(settings)
        self.reset()

    def configure(self, settings: Settings) -> None:
        self._needs_name = settings.attention == "name"
        self.names = settings.robot_names
        self._name = RobotName(settings.robot_names)
        self._timeout = settings.attention_timeout

    def reset(self) -> None:
        """The conversation is over."""
        self._last_exchange = self._last_contact = self._last_overheard = -math.inf
        self._doubt = self._overheard_words = 0
        self._last_was_broadcast = False
        self._began: float | None = None
        self._overlaps_robot = self._was_held = False

    # Questions.

    def address(self, turn: UserTurn, is_asking: bool = False) -> Address:
        """`is_asking` is true while a behaviour's question awaits its answer."""
        if call := self._name.call_in(turn.text):
            request = call.request if self._is_amid_talk(call) else call.text
            return Address(True, call.text or turn.text, request, is_call=True)
        return Address(self._is_for_robot(turn, is_asking), turn.text, turn.text)

    def is_called_over_talk(self, text: str) -> bool:
        """Whether unfinished talk holds a call that others are talking around, so no pause will end it."""
        call = self._name.call_in(text)
        return call is not None and self._is_amid_talk(call)

    def least_wait(self, draft: UserTurn) -> float:
        """The silence that must follow a draft. A person waits for an answer, and a television does not."""
        wait = _WAITS[min(self._doubt + self._runs_over_robot(draft), _MOST_DOUBT)]
        is_chat = draft.intent is Intent.CHAT or draft.reply.name == "unsure"
        if not (wait and is_chat) or self._is_held or self._name.call_in(draft.text):
            return 0.0
        return 0.0 if self.kinds and self.kinds.is_summons(draft.text) else wait

    @property
    def others_are_talking(self) -> bool:
        return self.has_just_overheard and self._overheard_words >= _BACKGROUND_WORDS

    @property
    def has_just_overheard(self) -> bool:
        return self._turn_start - self._last_overheard < _BACKGROUND_PAUSE

    # Events.

    def hold(self, is_held: bool) -> None:
        """A behaviour knows that someone is addressing the robot, or no longer does."""
        self._is_held = is_held
        self._was_held |= is_held and self._began is not None

    def invite(self) -> None:
        """The robot is about to say something of its own accord that may get an answer."""
        self._last_exchange = self._last_contact = self.clock()
        self._doubt = 0

    def robot_speaking(self, is_speaking: bool) -> None:
        if is_speaking == self._robot_is_speaking:
            return
        now = self.clock()
        if self._is_open(now):
            self._last_exchange = self._last_contact = now
        else:
            self._last_exchange = -math.inf
        self._robot_is_speaking, self._robot_stopped = is_speaking, now
        self._overlaps_robot |= is_speaking and self._began is not None

    def sound_began(self) -> None:
        """Saying so again before the turn ends changes nothing."""
        if self._began is None:
            now = self.clock()
            if now - max(self._last_exchange, self._last_overheard) > self._timeout:
                self._doubt = 0
            self._began, self._was_held = now, self._is_held
            self._overlaps_robot = self._robot_is_speaking or now - self._robot_stopped < _NO_TIME_TO_LISTEN

    def turn_ended(self, turn: UserTurn, address: Address) -> None:
        now = self.clock()
        if turn.reply == OVERHEARD:
            if self._is_drowned_out(turn):
                self._last_exchange = -math.inf
            self._overhear(len(turn.text.split()), now)
        elif address.is_call or self._is_held or turn.intent in (Intent.ALERT, Intent.CARE):
            if others_words := len(address.text.split()) - len((address.request or address.text).split()):
                self._overhear(others_words, now)
            self.invite()
            self._last_was_broadcast = self.others_are_talking
        elif turn.text:
            self._last_was_broadcast = self._is_broadcast(turn.text)
            self._doubt = min(max(self._doubt + self._change_of_doubt(turn), 0), _MOST_DOUBT)
            if turn.typed or not self._is_open(self._turn_start):
                self._last_contact = now
            self._last_exchange = now
        self._began, self._overlaps_robot, self._was_held = None, False, False

    def _overhear(self, words: int, now: float) -> None:
        if not self.has_just_overheard:
            self._overheard_words = 0
        self._overheard_words += words
        self._last_overheard = now

    # Rules.

    @property
    def _turn_start(self) -> float:
        return self.clock() if self._began is None else self._began

    def _is_open(self, moment: float) -> bool:
        if self._robot_is_speaking and self._last_exchange > -math.inf:
            return True
        is_recent = moment - self._last_exchange < self._timeout
        return is_recent and moment - self._last_contact < max(_LONGEST_MONOLOGUE, self._timeout)

    def _is_for_robot(self, turn: UserTurn, is_asking: bool) -> bool:
        if self._is_held or self._was_held:
            return True
        if not self._needs_name:
            return self._doubt < _MUCH_DOUBT or not self._broadcast_goes_on(turn)
        if self._is_open(self._turn_start) and not self._is_drowned_out(turn):
            return not self._broadcast_goes_on(turn)
        return is_asking and not self._is_broadcast(turn.text)

    def _broadcast_goes_on(self, turn: UserTurn) -> bool:
        """People too say something like the news now and then, but seldom twice running."""
        return self._last_was_broadcast and self._is_broadcast(turn.text)

    def _is_drowned_out(self, turn: UserTurn) -> bool:
        """Whether this turn shows that the talk takes no notice of the robot."""
        if self.others_are_talking:
            return self._overlaps_robot and len(turn.text.split()) > _STOP_WORDS
        return self._doubt == _MOST_DOUBT and self._runs_over_robot(turn)

    def _is_amid_talk(self, call: Call) -> bool:
        before = " ".join(call.before)
        if self.others_are_talking or (self._doubt >= _MUCH_DOUBT and self._is_broadcast(before)):
            return True
        is_unbidden = self._needs_name and not (self._is_held or self._is_open(self._turn_start))
        return is_unbidden and len(before.split()) >= _BACKGROUND_WORDS

    def _change_of_doubt(self, turn: UserTurn) -> int:
        """A few words over the robot show nothing either way."""
        grounds = self._runs_over_robot(turn) + self._is_broadcast(turn.text) + turn.cut
        return grounds if grounds or (self._overlaps_robot and not turn.typed) else -1

    def _runs_over_robot(self, turn: UserTurn) -> bool:
        return self._overlaps_robot and not turn.typed and len(turn.text.split()) > _INTERJECTION

    def _is_broadcast(self, text: str) -> bool:
        return bool(self.kinds and self.kinds.is_broadcast(text))
