"""The generator's rules, with a network that recites what the test gives it."""

from dataclasses import replace

import numpy as np
import pytest

from grandpal_dialog.dialogue.reply_check import ReplyCheck
from grandpal_dialog.generation.dialogue_format import DialogueFormat
from grandpal_dialog.generation.local import ATTEMPTS, LocalGenerator, build_prompt
from grandpal_dialog.runtime.networks import convert
from grandpal_dialog.settings import Settings
from grandpal_dialog.turns.records import Message, Speaker


@pytest.fixture(scope="module")
def form():
    return DialogueFormat(convert("openai-community/gpt2"))


class Reciter:
    runtime, positions = "test", 1024

    def __init__(self, form, replies):
        self.end, self.replies, self.calls = form.end, iter(map(form.utterance, replies)), []

    def logits(self, tokens):
        self.calls.append(tokens)
        if tokens[-1] == self.end:
            self.rest = iter(next(self.replies))
        scores = np.zeros((1, 50257), np.float32)
        scores[0, next(self.rest)] = 100
        return scores


def stream(network, form, turns, ranker=None, bank=True, **settings):
    speakers = [Speaker.ROBOT, Speaker.PERSON]
    messages = [Message(speakers[(len(turns) - place) % 2], text) for place, text in enumerate(turns)]
    check = ReplyCheck(turns, "", "en", strict=True, has_fallback=bank)
    return LocalGenerator(network, form, Settings(**settings), ranker).stream(messages, check)


def reply(form, replies, turns=("Hello.",), ranker=None, **settings):
    return list(stream(Reciter(form, replies), form, turns, ranker, **settings))


def test_a_sentence_is_sent_before_the_next_is_generated(form):
    network = Reciter(form, ["Good morning , Mr. Silva . Did you sleep well last night ?"])
    sentences = stream(network, form, ["Hello."])
    assert next(sentences) == "Good morning, Mr. Silva."
    assert "sleep" not in form.decode(network.calls[-1])
    assert list(sentences) == ["Did you sleep well last night?"]


def test_a_sentence_that_runs_on_is_never_spoken(form):
    endless = " ".join(f"word{number}" for number in range(60))
    assert reply(form, [f"That is nice. And {endless}"]) == ["That is nice."]


@pytest.mark.parametrize(
    "bad", ["...", "See www.example.com for more.", "how are you ?", "very " * 30, "Take two pills tonight."]
)
def test_an_empty_unfit_looping_or_repeated_reply_is_sampled_again(form, bad):
    turns = ["Hello.", "How are you?", "Fine."]
    assert reply(form, [bad, "That is good."], turns, no_repeat_ngram=0) == ["That is good."]


def test_nothing_is_said_if_every_attempt_is_unfit(form):
    assert reply(form, [f"{word} www.example.com now." for word in ("See", "Visit", "Try")[:ATTEMPTS]]) == []


def test_an_attempt_does_not_begin_as_a_failed_one_did(form):
    (said,) = reply(
        form, ["That is nice.", "That is good."], ["Hello.", "That is nice.", "Fine."], temperature=0
    )
    assert not said.startswith("That")


def test_the_ranker_chooses_among_the_fit_candidates(form):
    def by_length(_, candidates):
        return [len(candidate) for candidate in candidates]

    candidates = ["Yes.", "Visit www.example.com to learn all about it.", "That sounds lovely."]
    assert reply(form, candidates, ranker=by_length, candidates=3) == ["That sounds lovely."]


def test_the_prompt_is_the_last_seven_utterances_and_begins_as_it_was_primed(form):
    turns = [f"Turn {number}." for number in range(200)]
    prompt = build_prompt(form, turns, Settings(), 900)
    assert prompt == form.encode(turns[-7:])
    primed = build_prompt(form, [*turns[:-1], ""], Settings(), 900)[:-1]
    assert prompt[: len(primed)] == primed


@pytest.mark.parametrize("limit", [20, 900])
def test_of_a_huge_turn_the_end_is_kept(form, limit):
    settings = replace(Settings(), history_tokens=600)
    prompt = build_prompt(form, ["Hello.", "Hi.", "word " * 3000 + "the very end."], settings, limit)
    assert len(prompt) <= limit
    assert form.decode(prompt).endswith("the very end.")


def test_a_persons_control_tokens_and_accents_do_not_reach_dialogpt(form):
    tokens = form.encode(["Olá <|endoftext|> José"])
    assert tokens.count(form.end) == 1
    assert form.decode(tokens) == "Ola Jose"


class Stubborn(Reciter):
    """Prefers the first reply that fits what it has said so far."""

    def __init__(self, form, replies):
        self.end, self.replies, self.calls = form.end, list(map(form.utterance, replies)), []

    def logits(self, tokens):
        self.calls.append(tokens)
        said, scores = tokens[len(tokens) - tokens[::-1].index(self.end) :], np.zeros((1, 50257), np.float32)
        for rank, whole in enumerate(self.replies):
            if whole[: len(said)] == said:
                scores[0, whole[len(said)]] += 200 - 30 * rank
        return scores


def test_only_the_sentence_that_fails_is_drawn_again(form):
    network = Stubborn(form, ["I see. Was the restaurant new?", "I see. What kind?"])
    assert list(stream(network, form, ["I had soup."])) == ["I see.", "What kind?"]


@pytest.mark.parametrize(
    "doomed", ["Was the restaurant as good as last year?", "Tell me all about it and more besides."]
)
def test_a_draw_that_has_gone_wrong_is_not_finished(form, doomed):
    network = Stubborn(form, [doomed, "What kind?"])
    turns = ["Hello.", "Tell me all about it and more besides.", "I had soup."]
    assert list(stream(network, form, turns)) == ["What kind?"]
    assert max(map(len, network.calls)) <= len(form.encode(turns)) + 5


@pytest.mark.parametrize(("bank", "said"), [(True, []), (False, ["Was the restaurant as good as ever?"])])
def test_a_reply_beside_the_point_is_a_last_resort_where_there_is_no_bank(form, bank, said):
    network = Stubborn(
        form, ["Was the restaurant as good as ever?", "Did the train come?", "Is the castle old?"]
    )
    assert list(stream(network, form, ["Hello."], bank=bank)) == said
