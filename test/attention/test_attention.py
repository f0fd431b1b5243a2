"""Conversations in simulated time. The talk in them is model-written."""

from dataclasses import replace

import pytest

from grandpal_dialog.attention.tracker import OVERHEARD
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.dialogue.stores import Stores
from grandpal_dialog.research.bench.attention import Bystander, talk_figures
from grandpal_dialog.research.bench.conversations import Row
from grandpal_dialog.turns.records import Intent, OpenQuestion, Reset, UserTurn, new_id

NEWS = (
    "O ministro das Finanças apresentou hoje no parlamento o orçamento para o próximo ano.",
    "Os trabalhadores do metro anunciaram uma nova greve, confirmou fonte sindical.",
    "A Proteção Civil emitiu um aviso para os distritos do litoral.",
)
STORY = "A minha mãe cozia o pão ao sábado e nós íamos à lenha."


class Robot:
    """The real responders, with a clock that only the test moves."""

    def __init__(self, pipeline, attention):
        settings = replace(pipeline.settings, attention=attention)
        self.stores = Stores()
        self.manager = DialogueManager(
            pipeline.responders.in_order(self.stores), settings, lambda request: None
        )
        self.attention, self.now = self.manager.attention, 0.0
        self.attention.clock, self.attention.kinds = lambda: self.now, pipeline.responders.talk_kinds
        self.manager.begin()

    def hear(self, text, after=1.0, lasting=3.0):
        """With `after` under 0, the turn begins while the robot is still speaking."""
        self.now += 2
        if after >= 0:
            self.attention.robot_speaking(False)
            self.now += after
        self.manager.heard(UserTurn(new_id()))
        self.attention.robot_speaking(False)
        self.now += lasting
        turn = self.manager.propose(UserTurn(new_id(), text, final=True))
        self.waited = self.attention.least_wait(turn)
        if turn.alert:
            self.stores.keeper.raise_alert(turn.alert, text, self.manager.state.person)
        self.manager.heard(turn)
        self.attention.robot_speaking(turn.has_words)
        return turn.reply


@pytest.fixture
def by_name(pipeline):
    return Robot(pipeline, "name")


@pytest.fixture
def always(pipeline):
    return Robot(pipeline, "always")


def test_it_converses_from_a_call_until_the_talk_lapses(by_name):
    assert by_name.hear("Que horas são?") == OVERHEARD
    assert by_name.hear("Sebastião, que horas são?").name == "time"
    assert by_name.hear("E que dia é hoje?", after=25).name == "day"
    assert by_name.hear(STORY, after=25, lasting=100).intent is Intent.CHAT
    assert by_name.hear("Que horas são?", after=35) == OVERHEARD
    heard = [exchange.heard for exchange in by_name.manager.state.history.exchanges]
    assert heard == ["Que horas são?", "E que dia é hoje?", STORY]


@pytest.mark.parametrize("attention", ["name", "always"])
def test_the_name_alone_gets_a_short_answer(pipeline, attention):
    robot = Robot(pipeline, attention)
    assert robot.hear("Ó Sebastião!").sentences == ("Sim?", "Estou a ouvir.")
    assert robot.hear("Mais alto.").adjustments


def test_what_was_overheard_is_not_remembered(by_name):
    by_name.hear("A minha neta chama-se Rita.")
    assert "Rita" not in " ".join(by_name.hear("Sebastião, como se chama a minha neta?").sentences)
    by_name.hear("A minha neta chama-se Clara, Sebastião.")
    assert by_name.hear("Como se chama a minha neta?").sentences == (
        "Disse-me que a sua neta se chama Clara.",
    )


def test_it_apologises_for_a_failed_recognition_only_in_a_conversation(by_name):
    assert not by_name.manager.propose_apology(UserTurn("lost")).has_words
    by_name.hear("Sebastião!")
    assert by_name.manager.propose_apology(UserTurn("lost")).reply.name == "failed"


def test_a_reset_ends_the_talk(by_name):
    by_name.hear("Sebastião!")
    by_name.manager.reset(Reset(new_id()))
    assert by_name.hear("Que horas são?") == OVERHEARD


def test_a_behaviour_can_hold_its_attention(by_name):
    by_name.attention.hold(True)
    assert by_name.hear("Que horas são?", after=600).name == "time"
    by_name.attention.hold(False)
    assert by_name.hear("Que horas são?", after=35) == OVERHEARD


def test_a_question_takes_its_answer_without_the_name_but_not_from_the_news(by_name):
    by_name.manager.update(open_question=OpenQuestion("tea", ("Quer chá?",), "yes_no"))
    assert by_name.hear(NEWS[0]) == OVERHEARD
    assert by_name.hear("Quero, sim.").slots["choice"] == "yes"


def test_a_cry_needs_no_name_even_across_a_pause_and_the_talk_goes_on(by_name):
    assert by_name.hear("Não consigo") == OVERHEARD
    assert by_name.hear("respirar").name == "medical"
    assert by_name.hear("Vem alguém?", after=200).name == "unanswered"


@pytest.mark.parametrize(
    "news",
    [
        "Há um incêndio na serra da Estrela e as chamas ameaçam uma aldeia.",
        "Notícia de última hora, há um fogo num hospital de Coimbra.",
    ],
)
def test_news_of_a_fire_is_no_cry(by_name, news):
    assert by_name.hear(news) == OVERHEARD
    assert by_name.hear("Há fogo no meu quarto!").name == "fire"


def test_the_news_does_not_keep_the_talk_alive(by_name):
    by_name.hear("Sebastião, bom dia.")
    assert [by_name.hear(news, lasting=15) == OVERHEARD for news in NEWS] == [False, True, True]
    assert by_name.hear("Mais alto.") == OVERHEARD


def test_of_a_turn_that_others_talk_in_only_the_call_is_taken(by_name):
    turn = f"{NEWS[0]} Sebastião, que dia é hoje? Fale mais alto."
    assert by_name.attention.is_called_over_talk(turn)
    assert not by_name.attention.is_called_over_talk(f"Sebastião, vou contar-lhe uma coisa. {STORY}")
    assert by_name.hear(turn).name == "day"
    assert by_name.hear(STORY, after=-1) == OVERHEARD


def test_talk_that_was_there_before_the_call_and_goes_on_over_the_reply_is_ignored(by_name):
    for _ in range(2):
        by_name.hear(STORY)
    by_name.hear("Sebastião, que horas são?")
    assert [by_name.hear(STORY, after=-1), by_name.hear(STORY)] == [OVERHEARD] * 2


def test_talk_that_runs_over_every_reply_lapses(by_name):
    by_name.hear("Sebastião, bom dia.")
    replies = [by_name.hear(STORY, after=-1) for _ in range(6)]
    assert replies[0].intent is Intent.CHAT and replies[-2:] == [OVERHEARD] * 2


def test_by_default_it_stops_answering_the_news_and_still_answers_a_person(always):
    assert [always.hear(news, after=-1) == OVERHEARD for news in NEWS] == [False, False, True]
    assert always.hear("Que horas são?").name == "time"


def test_by_default_someone_who_talks_over_it_is_always_answered_once_they_wait(always):
    waits = []
    for _ in range(8):
        assert always.hear(STORY, after=-1).intent is Intent.CHAT
        waits.append(always.waited)
    assert waits[0] == 0 and 3 <= waits[-1] <= 6
    assert always.hear(f"{STORY} Então, não me diz nada?", after=-1) != OVERHEARD
    assert always.waited == 0
    for _ in range(4):
        always.hear(STORY)
    assert always.waited == 0


def test_the_benchmark_counts_false_starts_and_replies(pipeline):
    talk = [Row(5.0 * place, 5.0 * place + 4, "guest", STORY) for place in range(30)]
    talk[20] = replace(talk[20], text="Sebastião, anda cá.")
    figures = talk_figures(pipeline.responders, pipeline.settings, [talk])
    assert (figures["false_starts"], figures["false_starts_an_hour"]) == (1, 30)
    assert figures["replies_an_hour_by_default"] < figures["pauses_an_hour"] / 4
    assert len(list(Bystander(pipeline.responders, pipeline.settings).replies(talk[:20]))) == 3
