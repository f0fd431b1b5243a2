"""The robot takes up what was said, with no dialogue model."""

import re
from dataclasses import replace

import numpy as np
import pytest

from grandpal_dialog.bank.chooser import CHOICE_MODEL
from grandpal_dialog.bank.exchanges import FOLDER
from grandpal_dialog.bank.subjects import shipped_subjects
from grandpal_dialog.care.filter import unfit
from grandpal_dialog.dialogue.conversation import Conversation
from grandpal_dialog.tables import read_yaml
from grandpal_dialog.turns.records import UserTurn

SUBJECTS = list(shipped_subjects().values())


@pytest.fixture
def say(pipeline):
    conversation = Conversation(pipeline)

    def say(text):
        return conversation.reply(text).text

    say.manager = conversation.manager
    return say


def test_every_subject_has_a_name_of_its_own_and_something_to_ask():
    files = [file for folder in ("subjects", "situations", "things") for file in (FOLDER / folder).iterdir()]
    assert sum(len(read_yaml(file)) for file in files) == len(SUBJECTS)
    assert [subject.name for subject in SUBJECTS if not (subject.questions or subject.replies)] == []
    assert [q for subject in SUBJECTS for q in subject.questions if not q.endswith("?")] == []


def test_the_weights_were_fitted_on_the_subjects_that_ship():
    assert set(np.load(CHOICE_MODEL)["subjects"]) == {subject.name for subject in SUBJECTS}


def test_every_sentence_is_polite_and_may_be_said():
    impolite = re.compile(r"\b(você|tu|te|ti|teu|tua|contigo|tens|estás|o senhor|a senhora)\b")
    sentences = [text for subject in SUBJECTS for text in (*subject.remarks, *subject.questions)]
    sentences += [reply for subject in SUBJECTS for reply in subject.replies]
    sentences = [text for text in sentences if "São Tomé" not in text]  # The filter reads "tome", a dose.
    assert [text for text in sentences if impolite.search(text) or unfit(text, "pt")] == []


@pytest.mark.parametrize(
    ("told", "taken_up"),
    [
        ("Só conheci o mar aos vinte anos, na Nazaré.", "mar|Nazaré"),
        ("Aos doze anos já eu andava atrás das ovelhas pela serra acima.", "rebanho|ovelha|gado"),
        ("a gente ia lavar a roupa ao rio e punha-a a corar na erva", "roupa|lava"),
    ],
)
def test_a_story_gets_a_question_on_its_subject(say, told, taken_up):
    reply = say(told)
    assert re.search(taken_up, reply) and reply.endswith("?")


def test_a_short_answer_stays_on_the_subject_and_then_leaves_it(say):
    replies = [say(text) for text in ("Andei vinte anos numa fábrica de rolhas.", "Duro.", "Pois.", "Sim.")]
    assert ["fábrica" in reply for reply in replies[:3]] == [True, True, False]
    assert len(set(replies)) == len(replies)


def test_when_talk_runs_dry_it_offers_a_subject_each_time(say):
    say("Andei vinte anos numa fábrica de rolhas.")
    offers = [say(text) for text in ("Sei lá.", "Já não me lembro.", "Pergunte você.")]
    assert len(set(offers)) == 3
    assert all(offer.endswith("?") and "outra coisa" not in offer for offer in offers)


def test_sympathy_is_not_given_for_the_wrong_person(say):
    reply = say("A minha neta vai casar em junho e está muito bonita. O Manel morreu sem a ver crescer.")
    assert "neta" not in reply


def test_someone_who_has_died_is_not_asked_about_as_if_alive(say):
    say("O meu irmão morreu o ano passado.")
    assert not re.search(r"\b(é|está|vive|faz) o seu irmão", say("Penso muito no meu irmão a toda a hora."))


def test_a_confused_belief_is_neither_confirmed_nor_denied(say):
    reply = say("A minha mãe deve estar a chegar com a burra, foi à feira.")
    assert "mãe" in reply and not re.search(r"cheg|vem\b|morr|não", reply)


def test_a_subject_to_avoid_is_not_taken_up(say):
    told = "Estive dois anos na guerra, na Guiné."
    assert re.search("guerra|Guiné", " ".join(say.manager.propose(UserTurn("draft", told)).reply.sentences))
    say.manager.update(person=replace(say.manager.state.person, avoid="a guerra na Guiné"))
    assert not re.search("guerra|Guiné", say(told))


def test_a_refusal_to_talk_of_a_death_is_respected(say):
    say("Ia à pesca com o meu irmão mais velho.")
    assert "irmão" not in say("Morreu afogado. Não quero falar nisso.")


def test_a_no_to_an_invitation_is_respected(say):
    assert "Quer " in say("O meu irmão Tonho. Já morreu.")
    assert "irmão" not in say("Não.")


def test_someone_who_grieves_is_not_asked_about_a_side_detail(say):
    detail = "Tinha um sofá grande, e sentava-se nele a ver a televisão até adormecer."
    taken_up = re.compile("televisão|sofá")
    assert taken_up.search(" ".join(say.manager.propose(UserTurn("draft", detail)).reply.sentences))
    say("O meu marido morreu em abril.")
    say("Choro todas as noites com saudades dele.")
    assert not taken_up.search(say(detail))


@pytest.mark.parametrize(
    ("told", "side_detail"),
    [
        ("O meu rapaz saiu de bicicleta naquela manhã e nunca mais o vi com vida.", "bicicleta"),
        ("Fazia sempre a sopa para os dois, e agora sobra-me metade da panela e a cadeira vazia.", "sopa"),
    ],
)
def test_bad_news_without_a_sad_word_gets_no_light_question(say, told, side_detail):
    assert side_detail not in say(told)


def test_what_no_subject_fits_is_asked_about_in_the_person_s_own_words_and_only_once(say):
    told = "Quem me arranjou aquilo tudo foi o meu amigo Gervásio, que tinha lá os conhecimentos dele."
    assert "amigo" in (first := say(told)) and "meu" not in first
    assert say(told) != first


@pytest.mark.parametrize(
    ("told", "expected"),
    [
        ("Eu cá sou de Lamego, e o senhor robô, de que terra é?", "robô"),
        ("A menina viu as minhas chaves? Estavam aqui no bolso.", "chaves"),
        ("Ó menina, a minha mãe já chegou?", "mãe"),
        ("Não me apetece falar mais nisso. Fale-me antes de outra coisa.", r"\?$|outra conversa"),
    ],
)
def test_a_situation_gets_a_reply_to_just_that(say, told, expected):
    reply = say(told)
    assert re.search(expected, reply) and not re.search("chegou|não me contou", reply)


def test_a_dead_husband_named_in_passing_gets_no_condolences(say):
    reply = say("Fazíamos uma açorda com muito alho, e o meu homem, que Deus tem, repetia sempre.")
    assert not re.search("Lamento|Sinto muito|custa", reply)


def test_an_answer_to_how_is_no_command_but_a_request_still_is(say):
    assert "Como" in say("Boa tarde.")
    names = [
        say.manager.propose(UserTurn("draft", text)).reply.name for text in ("Devagar.", "Mais devagar.")
    ]
    assert [name == "slower" for name in names] == [False, True]


def test_when_one_short_turn_follows_another_it_offers_a_subject(say):
    replies = [say(text) for text in ("Vai indo.", "Assim assim.", "É como calha.")]
    assert re.search("terra|trabalho", replies[-1])


@pytest.mark.parametrize(
    "text", ["?", "…", "😀 ?", "1 2 3", "Vi o {} e a {0} na feira com o meu {x}.", "o a " * 900], ids=range(6)
)
def test_odd_text_still_gets_a_reply(say, text, caplog):
    reply = say.manager.propose(UserTurn("draft", text)).reply
    assert reply.sentences and "{" not in "".join(reply.sentences)
    assert not caplog.records  # A responder that fails is logged, and the next one answers.
