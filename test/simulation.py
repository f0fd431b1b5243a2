"""System 1's real rules around fake models, on topics that each keep their order but overtake one another."""

import random
from collections import defaultdict, deque
from dataclasses import replace
from itertools import count

from grandpal_dialog.core.debts import LOST, Debts
from grandpal_dialog.core.gate import Gate
from grandpal_dialog.core.records import Line
from grandpal_dialog.core.relay import Relay
from grandpal_dialog.core.replier import Replier
from grandpal_dialog.core.requests import URGENT, Request

SENTENCES = 3


class Phrases:
    """A script whose replies name their intent."""

    def reply(self, heard):
        return [] if heard.intent == "stop" else [f"{heard.intent}/{heard.turn}"]

    def obey(self, heard): ...

    def remember(self, speech): ...


class Translator:
    def __init__(self, send):
        self.send, self.relay, self.jobs = send, Relay(), deque()

    def receive(self, line):
        job = [line]
        self.relay.supersede(line)
        self.relay.add(line, job.clear)
        self.jobs.append(job)

    def work(self):
        for line in self.jobs.popleft():
            self.send(line)


class Dialog:
    def __init__(self, send, ids):
        self.send, self.ids, self.jobs = send, ids, deque()
        self.replier = Replier(self.start, self.jobs.clear)

    def start(self, prompt, turns):
        if not prompt.intent:
            reply = Line(prompt.turn, attempt=next(self.ids))
            texts = [f"{prompt.text}/{reply.attempt}/{index}" for index in range(SENTENCES)]
            self.jobs.extend(replace(reply, text=t, index=i, final=not t) for i, t in enumerate([*texts, ""]))

    def work(self):
        self.send(self.jobs.popleft())


class Robot:
    """`published[topic]` lists what the outside saw. `mortal` names the nodes that restart at random."""

    def __init__(self, seed, mortal=()):
        self.random, self.mortal = random.Random(seed), mortal
        self.ids = map(str, count())
        self.wires, self.published = defaultdict(deque), defaultdict(list)
        self.turn, self.confirmed, self.requests, self.debts = None, [], [], Debts()
        for name in ("pt_en", "dialog", "en_pt", "tts"):
            self.start(name)

    def start(self, name):
        """What was on its way to the old process is lost."""
        for wire in [wire for wire in self.wires if wire[0] == name]:
            self.wires[wire].clear()
        if name == "dialog":
            self.dialog = Dialog(self.wires["en_pt", "reply"].append, self.ids)
        elif name == "tts":
            self.gate = Gate(Phrases(), self.emit)
        else:
            onward = ("dialog", "prompt") if name == "pt_en" else ("tts", "speech")
            setattr(self, name, Translator(self.wires[onward].append))

    def emit(self, topic, value):
        self.published[topic].append(value)
        if topic == "dialog/spoken":
            assert value.turn in self.confirmed_turns() or value.text[:3] in ("say", ""), "a draft was spoken"
            self.wires["dialog", "said"].append(value)
        elif topic in ("dialog/events", "answer"):
            self.debts.paid(topic, value["id"])

    def confirmed_turns(self):
        return [line.turn for line in self.confirmed]

    def hear(self, line):
        self.turn = None if line.final else line
        if line.final and (line.text or line.intent):
            self.confirmed.append(line)
        for node in ("pt_en", "tts"):
            self.wires[node, "heard"].append(line)

    def person(self):
        """Begins, pauses, goes on or finishes. A sound that ends with no text is a cough."""
        turn, choose = self.turn, self.random.choice
        step = choose(["pause", "pause", "go on", "finish"]) if turn else "go on"
        if step == "go on":
            self.hear(Line(next(self.ids)))
        elif step == "pause" and not turn.text:
            intent = choose(["", "", "", "", "", "bank", "fall", "stop", "unsure"])
            self.hear(replace(turn, text=f"words{turn.turn}", intent=intent))
        else:
            self.hear(replace(turn, final=True))

    def behaviour(self):
        choose, name = self.random.choice, f"say{next(self.ids)}"
        action = choose(["say", "say", "ask", "ask", "stop", "reset"])
        if action == "stop":
            self.gate.stop()
        elif action == "reset":
            self.hear(Line(next(self.ids), final=True, intent="reset"))
        else:
            request = Request(
                name, priority=choose([0, 0, 10, URGENT]), timeout=3 if action == "ask" else None
            )
            self.requests.append(request)
            self.gate.request(request, [f"{name}/-/{index}" for index in range(2)])
            self.debts.owed(self.gate.owed)

    def deliver(self, wire):
        receive = {
            ("pt_en", "heard"): self.pt_en.receive,
            ("dialog", "prompt"): self.dialog.replier.heard,
            ("dialog", "said"): self.dialog.replier.history.spoken,
            ("en_pt", "reply"): self.en_pt.receive,
            ("tts", "heard"): self.gate.heard,
            ("tts", "speech"): self.gate.generated,
        }
        receive[wire](self.wires[wire].popleft())

    def play(self):
        speech = self.gate.speech
        self.gate.finished() if speech.started > speech.finished else self.gate.started()

    def elapse(self, seconds=0.5):
        self.gate.elapse(seconds)
        self.debts.owed(self.gate.owed)
        for topic, record in self.debts.elapse(seconds):
            self.published[topic].append(record)

    def step(self):
        """One thing that is ready to happen, if there is any."""
        ready = [lambda wire=wire: self.deliver(wire) for wire, lines in self.wires.items() if lines]
        ready += [node.work for node in (self.pt_en, self.dialog, self.en_pt) if node.jobs]
        ready += [self.play] * bool(self.gate.current)
        if ready:
            self.random.choice(ready)()
        return bool(ready)

    def settle(self):
        if self.turn:
            self.hear(replace(self.turn, final=True))
        while self.step() or self.gate.speech or self.gate.owed:
            self.elapse(0.01 if any(self.wires.values()) else 0.1)
        self.elapse(LOST)

    def converse(self, steps=400):
        def restart():
            self.start(self.random.choice(self.mortal))

        actions = [self.step, self.person, self.behaviour, self.elapse, restart]
        weights = [100, self.random.choice([4, 12, 30]), 2, 2, self.random.choice([1, 8]) * bool(self.mortal)]
        for action in self.random.choices(actions, weights, k=steps):
            action()
        self.settle()
        return self
