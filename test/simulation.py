"""System 1's real rules around fake models, on topics that each keep their order but overtake one another."""

import random
from collections import defaultdict, deque
from dataclasses import replace
from itertools import count

from grandpal_dialog.care.phrases import Phrases
from grandpal_dialog.dialogue import responders
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.dialogue.responders.question import OpenQuestionResponder
from grandpal_dialog.settings import Settings
from grandpal_dialog.turns.latest_work import LatestWork
from grandpal_dialog.turns.pending_requests import LOST, PendingRequests
from grandpal_dialog.turns.records import (
    Action,
    Intent,
    OpenQuestion,
    Reply,
    ReplyEnd,
    ReplySentence,
    Reset,
    SpokenSentence,
    UserTurn,
)
from grandpal_dialog.turns.requests import URGENT, Request
from grandpal_dialog.turns.scheduler import SpeechScheduler

SENTENCES = 3
INTENTS = {"bank": Intent.CHAT, "fall": Intent.ALERT, "help": Intent.ALERT, "dose": Intent.CARE}
INTENTS |= {"repeat": Intent.REPAIR, "stop": Intent.STOP, "time": Intent.COMMAND}
PHRASES = Phrases()


def planned(turn, name):
    """A reply whose sentence is its name and its turn. The name "talk" leaves it to the generator."""
    if name == "talk":
        return Reply(Intent.CHAT, sentences=(f"bank/{turn}",), generated=True, apology=(f"failed/{turn}",))
    return Reply(INTENTS[name], name, () if name == "stop" else (f"{name}/{turn}",))


def turn_of(identity, name="", text="", **fields):
    reply = planned(identity, name) if name else Reply()
    return UserTurn(identity, text or name, reply=reply, **fields)


def choose(question, choices, text, now):
    """Only a turn of the bank's kind makes a choice, which names the question that it was read against."""
    return question.partition("/")[0] if text.startswith("bank") else None


class Driven(SpeechScheduler):
    """A scheduler that keeps what it publishes."""

    def __init__(self):
        self.out = defaultdict(list)
        super().__init__(lambda topic, value: self.out[topic].append(value))

    @property
    def events(self):
        return [(event["id"], event["event"]) for event in self.out["dialog/events"]]

    def say(self, name, **fields):
        return self.request(Request(name, **fields), [name])

    def play(self):
        while self.current:
            self.started()
            self.finished()
        return self.out["robot_utterance"]


class Responder(responders.Responder):
    """Replies to the turns whose text begins with one of its names."""

    def __init__(self, *names):
        self.names = names

    def propose(self, state, turn):
        name = turn.text.partition("-")[0]
        return planned(turn.id, name) if name in self.names else None


class Translator:
    """Passes records on, and cancels them as the translation nodes do."""

    def __init__(self, send):
        self.send, self.jobs = send, deque()
        self.replying, self.preparing = LatestWork(), LatestWork()

    def receive(self, record):
        action = getattr(record, "action", None)
        work = self.preparing if action is Action.PREPARE else self.replying
        work.begin(None if action else record.turn)
        self.jobs.append(job := [record])
        work.add(job.clear)

    def work(self):
        for record in self.jobs.popleft():
            self.send(record)


class Generator:
    def __init__(self, send, ids):
        self.send, self.ids, self.jobs = send, ids, deque()

    def receive(self, request):
        if request.action is not Action.PREPARE:
            self.jobs.clear()
        if request.action is Action.GENERATE:
            prompt, attempt = request.messages[-1].text, next(self.ids)
            self.jobs += [ReplySentence(request.turn, i, f"{prompt}/{attempt}/{i}") for i in range(SENTENCES)]
            self.jobs.append(ReplyEnd(request.turn, SENTENCES))

    def work(self):
        self.send(self.jobs.popleft())


class Robot:
    """`published[topic]` lists what the outside saw. `mortal` names the nodes that restart at random."""

    def __init__(self, seed, mortal=()):
        self.random, self.mortal = random.Random(seed), mortal
        self.ids = map(str, count())
        self.wires, self.published = defaultdict(deque), defaultdict(list)
        self.turn, self.confirmed, self.requests, self.pending = None, [], [], PendingRequests()
        self.question = OpenQuestion()
        chosen = [
            Responder("fall", "stop", "repeat"),
            OpenQuestionResponder(choose),
            Responder("bank", "talk"),
        ]
        settings = Settings(variety=False, context=50)
        self.manager = DialogueManager(chosen, settings, self.wires["pt_en", "request"].append, PHRASES)
        for name in ("pt_en", "dialog", "en_pt", "tts"):
            self.start(name)

    def start(self, name):
        """What was on its way to the old process is lost."""
        for wire in [wire for wire in self.wires if wire[0] == name]:
            self.wires[wire].clear()
        if name == "dialog":
            self.dialog = Generator(self.wires["en_pt", "reply"].append, self.ids)
        elif name == "tts":
            self.scheduler = SpeechScheduler(self.emit)
        else:
            onward = ("dialog", "prompt") if name == "pt_en" else ("stt", "generated")
            setattr(self, name, Translator(self.wires[onward].append))

    def emit(self, topic, value):
        self.published[topic].append(value)
        if topic == "dialog/spoken":
            if isinstance(value, SpokenSentence) and not value.sentence.text.startswith("say"):
                assert value.sentence.turn in self.confirmed_turns(), "a draft was spoken"
            self.wires["stt", "spoken"].append(value)
        elif topic in ("dialog/events", "answer"):
            self.pending.closed(topic, value["id"])

    def confirmed_turns(self):
        return [record.id for record in self.confirmed]

    def hear(self, turn):
        self.turn = None if turn.final else turn
        if turn.final and turn.text:
            self.confirmed.append(turn)
        self.wires["tts", "heard"].append(turn)
        self.manager.heard(turn)

    def person(self):
        """Begins, pauses, goes on or finishes. A sound that ends with no text is a cough."""
        turn, choose = self.turn, self.random.choice
        step = choose(["pause", "pause", "go on", "finish"]) if turn else "go on"
        if step == "go on":
            self.hear(UserTurn(next(self.ids)))
        elif step == "pause" and not turn.text:
            name = choose(["talk"] * 5 + ["bank", "fall", "stop", "repeat"])
            self.hear(self.manager.propose(replace(turn, text=f"{name}-{turn.id}")))
        else:
            self.hear(replace(turn, final=True))

    def behaviour(self):
        choose, name = self.random.choice, f"say{next(self.ids)}"
        action = choose(["say", "say", "ask", "ask", "stop", "reset", "cancel"])
        if action == "stop":
            self.scheduler.stop()
        elif action == "cancel":
            self.scheduler.cancel(choose(self.requests[-3:]).id if self.requests else name)
        elif action == "reset":
            self.turn, reset = None, Reset(next(self.ids))
            self.confirmed.append(reset)
            self.manager.reset(reset)
            self.wires["tts", "heard"].append(reset)
        else:
            request = Request(name, name, choose([0, 0, 10, URGENT]), timeout=3 if action == "ask" else None)
            request = replace(request, choices=choose(["", "yes_no"]))
            self.requests.append(request)
            self.scheduler.request(request, [f"{name}/-/{index}" for index in range(2)])
            self.pending.listed(self.scheduler.pending)

    def deliver(self, wire):
        record, manager = self.wires[wire].popleft(), self.manager
        is_reset = isinstance(record, Reset)
        receive = {
            ("pt_en", "request"): self.pt_en.receive,
            ("dialog", "prompt"): self.dialog.receive,
            ("en_pt", "reply"): self.en_pt.receive,
            ("stt", "generated"): lambda part: self.wires["tts", "speech"].append(manager.output(part)),
            ("stt", "spoken"): manager.confirm_reset if is_reset else manager.commit,
            ("stt", "question"): lambda asked: manager.update(open_question=asked if asked.id else None),
            ("tts", "heard"): self.scheduler.reset if is_reset else self.scheduler.heard,
            ("tts", "speech"): self.scheduler.generated,
        }
        receive[wire](record)

    def play(self):
        speech = self.scheduler.speech
        self.scheduler.finished() if speech.started > speech.finished else self.scheduler.started()

    def elapse(self, seconds=0.5):
        self.scheduler.elapse(seconds)
        self.pending.listed(self.scheduler.pending)
        for topic, record in self.pending.elapse(seconds):
            self.published[topic].append(record)

    def step(self):
        """One thing that is ready to happen, if there is any."""
        if self.question != self.scheduler.open_question:
            self.question = self.scheduler.open_question
            self.wires["stt", "question"].append(self.question)
        ready = [lambda wire=wire: self.deliver(wire) for wire, records in self.wires.items() if records]
        ready += [node.work for node in (self.pt_en, self.dialog, self.en_pt) if node.jobs]
        if self.scheduler.current:
            ready.append(self.play)
        if ready:
            self.random.choice(ready)()
        return bool(ready)

    def settle(self):
        if self.turn:
            self.hear(replace(self.turn, final=True))
        while self.step() or self.scheduler.speech or self.scheduler.pending:
            self.elapse(0.01 if any(self.wires.values()) else 0.1)
        self.elapse(LOST)

    def converse(self, steps=400):
        def restart():
            self.start(self.random.choice(self.mortal))

        actions = [self.step, self.person, self.behaviour, self.elapse, restart]
        restarts = self.random.choice([1, 8]) if self.mortal else 0
        weights = [100, self.random.choice([4, 12, 30]), 2, 2, restarts]
        for action in self.random.choices(actions, weights, k=steps):
            action()
        self.settle()
        return self
