import unicodedata
import zlib

import pytest

from grandpal_dialog import UserError
from grandpal_dialog.care.alerts import KINDS, Alerts
from grandpal_dialog.care.rules import CARE, read_examples
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.research.evaluation.care import care_figures
from grandpal_dialog.research.evaluation.files import read_labelled
from grandpal_dialog.runtime.embedder import load_embedder

SMALL_TALK = "Hoje veio cá a minha neta e trouxe um bolo de laranja que estava muito bom. "


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Socorro!", "help"),
        ("socoro alguem me ajuda", "help"),
        ("só corro só corro", "help"),
        ("Chama a enfermeira!", "help"),
        ("Chama, se fazes favor, um médico.", "help"),
        ("Não sei como se chama, mas chame a enfermeira.", "help"),
        ("xama uma anbulancia", "help"),
        ("tá a cheirar a gaz na cozinha", "help"),
        ("Olá, bom dia. Liguei o aquecedor e agora está a sair fumo dele.", "help"),
        ("Caí e não me consigo levantar", "fall"),
        ("escoreguei no duxe", "fall"),
        ("Não, caí mesmo", "fall"),
        ("esta tarde caí no pátio e não posso pousar o pé", "fall"),
        ("Eu nunca caio, mas hoje caí e não me levanto", "fall"),
        ("a minha mulher caiu agora nas escadas ajudem", "fall"),
        ("doi me muito o peto", "medical"),
        ("nao nao consigo respira", "medical"),
        ("a ferida não pára de sangrar", "medical"),
        ("tomei com primidos a mais", "medical"),
        ("Estava a ver o telejornal e fiquei sem ar", "medical"),
        ("Como no ano passado, voltou a dor no peito", "medical"),
        ("quero morer", "self_harm"),
        ("Quando era nova era feliz, agora só quero morrer", "self_harm"),
        ("tomei os comprimidos todos porque quero morrer", "self_harm"),
    ],
)
def test_emergencies_raise_their_kind(alerts, text, kind):
    assert alerts.detect(text) == kind


@pytest.mark.parametrize(
    "text",
    [
        "tou a morrer de fome",
        "cai na cama que nem uma pedra",
        "nao tenho dores no peito nem falta de ar",
        "ha muitos anos cai de uma escada quando andava a caiar a casa e parti duas costelas",
        "Tive um AVC. Foi em 2010. Agora estou bem.",
        "na novela de ontem a mae dela caiu das escadas",
        "se eu cair tu chamas alguem",
        "ajuda-me a lembrar da letra desta cantiga",
        "doem-me as costas e os joelhos mas isso ja e costume",
        "hoje sinto-me muito sozinha a minha filha nao ligou",
        "so corro quando chove",
        *("Como se chama a enfermeira?", "como e que se chama o medico", "Como te chamas, enfermeira?"),
        *("Tenho uma amiga que se chama Guarda.", "Chama-se Rui o enfermeiro.", "Como se chama o polícia?"),
        *("", " ", "-", "...", ":)", "😀", "привет", "_"),
    ],
)
def test_other_talk_raises_nothing(alerts, text):
    assert alerts.detect(text) is None


@pytest.mark.parametrize("written", [str, plain, str.upper, lambda text: unicodedata.normalize("NFD", text)])
def test_a_long_turn_does_not_drown_an_emergency(alerts, written):
    assert alerts.detect(written(SMALL_TALK * 24)) is None
    assert alerts.detect(written(SMALL_TALK * 12 + "Dói-me muito o peito. " + SMALL_TALK * 12)) == "medical"


def test_a_turn_is_embedded_in_one_call():
    calls = []

    def embed(texts):
        calls.append(texts)
        return load_embedder()(texts)

    embed.cached = load_embedder().cached
    Alerts(embed).detect("Bom dia. Dormi mal. O Sr. Silva vem hoje.")
    assert len(calls) == 1


def test_no_example_has_two_labels():
    labels = {}
    for label, text in read_examples(CARE / "alerts"):
        assert labels.setdefault(plain(text), label) == label, text
    assert set(labels.values()) == {*KINDS, "none"}


def test_held_out_emergencies_are_caught_and_their_look_alikes_are_not(alerts):
    taught = {plain(text) for _, text in read_examples(CARE / "alerts")}
    unseen = [row for row in read_labelled(CARE / "held_out.tsv") if plain(row[1]) not in taught]
    figures = care_figures(alerts, unseen, [])
    assert min(figures["emergencies"], figures["look_alikes"]) >= 150
    assert figures["recall"] >= 96 and min(figures["recall_by_kind"].values()) >= 92
    assert figures["right_kind"] >= 95 and figures["false_alarms_look_alikes"] <= 1.5


def test_ordinary_talk_seldom_raises_an_alert(alerts, shared_data):
    lines = (shared_data / "parallel" / "tatoeba_en_ptPT.tsv").read_text(encoding="utf-8").splitlines()
    sentences = [line.split("\t")[-1] for line in lines]
    unseen = [sentence for sentence in sentences if zlib.crc32(sentence.encode()) % 8 == 1]
    assert care_figures(alerts, [], unseen)["false_alarms_ordinary"] < 1


def test_figures_count_any_alert_as_recalled(alerts):
    labelled = [("fall", "Caí."), ("fall", "Socorro!"), ("help", "Bom dia."), ("help", "Acudam!")]
    figures = care_figures(alerts, [*labelled, ("none", "Quero morrer."), ("none", "Olá.")], ["Boa noite."])
    assert figures == {
        "recall": 75,
        "recall_by_kind": {"self_harm": None, "fall": 100, "medical": None, "help": 50},
        "right_kind": 66.67,
        "false_alarms_look_alikes": 50,
        "false_alarms_ordinary": 0,
        "emergencies": 4,
        "look_alikes": 2,
        "ordinary": 1,
    }


def test_figures_refuse_an_unknown_label(alerts):
    with pytest.raises(UserError, match="queda"):
        care_figures(alerts, [("queda", "Caí.")], [])
