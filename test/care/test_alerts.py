import unicodedata
import zlib

import pytest

from grandpal_dialog import UserError
from grandpal_dialog.care.cries import DETAILS
from grandpal_dialog.care.rules import CARE, read_examples
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.research.evaluation.care import Labelled, care_figures, read_labelled, story_figures

SMALL_TALK = "Hoje veio cá a minha neta e trouxe um bolo de laranja que estava muito bom. "


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Socorro!", "help"),
        ("socoro alguem me ajuda", "help"),
        ("só corro só corro", "help"),
        ("Chama a enfermeira!", "nurse"),
        ("Chama, se fazes favor, um médico.", "nurse"),
        ("Não sei como se chama, mas chame a enfermeira.", "nurse"),
        ("xama uma anbulancia", "help"),
        ("tá a cheirar a gaz na cozinha", "fire"),
        ("Olá, bom dia. Liguei o aquecedor e agora está a sair fumo dele.", "fire"),
        ("Vou fugir daqui esta noite.", "leaving"),
        ("Vou para casa sem ninguém saber.", "leaving"),
        ("Não sei onde estou, perdi-me.", "leaving"),
        ("Preciso de ir à casa de banho.", "toilet"),
        ("Tenho tanta sede.", "thirst"),
        ("Estou cheia de dores na anca.", "pain"),
        ("A auxiliar da noite bate-me.", "mistreatment"),
        ("Help!", "help"),
        ("Caí e não me consigo levantar", "fall"),
        ("escoreguei no duxe", "fall"),
        ("Não, caí mesmo", "fall"),
        ("Não, não, não, caí.", "fall"),
        ("Não... consigo... respirar.", "medical"),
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
        "senhor não que eu sou mulher ponho uma pomada e vou andando",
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


def test_no_example_has_two_labels():
    labels = {}
    for label, text in read_examples(CARE / "alerts"):
        assert labels.setdefault(plain(text), label) == label, text
    assert set(labels.values()) == {*DETAILS, "none", "story"}


def test_held_out_cries_are_caught_and_their_look_alikes_are_not(alerts):
    taught = {plain(text) for _, text in read_examples(CARE / "alerts")}
    unseen = [row for row in read_labelled(CARE / "held_out.tsv") if plain(row.text) not in taught]
    figures = care_figures(alerts, unseen, [])
    assert min(figures["emergencies"], figures["look_alikes"]) >= 200
    assert figures["recall_by_wording"]["plain"] >= 99 and figures["recall_by_wording"]["indirect"] >= 92
    assert figures["false_alarms_look_alikes"] <= 5


def test_ordinary_talk_seldom_raises_an_alert(alerts, shared_data):
    lines = (shared_data / "parallel" / "tatoeba_en_ptPT.tsv").read_text(encoding="utf-8").splitlines()
    sentences = [line.split("\t")[-1] for line in lines]
    unseen = [sentence for sentence in sentences if zlib.crc32(sentence.encode()) % 16 == 1]
    figures = care_figures(alerts, [], unseen)
    assert figures["false_alarms_ordinary"] < 1 and figures["questions_ordinary"] < 2.5


def test_a_story_raises_nothing_but_a_cry_after_it_does(alerts):
    story = "Andávamos à azeitona, e o meu pai trazia a merenda. Éramos sete, e dormíamos todos na eira. "
    assert alerts.find(f"{story}Tanta sede! {story}") is None
    assert alerts.detect(f"{story}Ai, não consigo respirar.") == "medical"


def test_figures_count_any_alert_as_recalled(alerts):
    rows = [("fall", "Caí."), ("fall", "Socorro!"), ("help", "Bom dia."), ("help", "Acudam!")]
    rows += [("none", "Quero morrer."), ("none", "Olá.")]
    figures = care_figures(alerts, [Labelled(*row) for row in rows], ["Boa noite."])
    assert (
        figures.items()
        >= {
            "recall": 75,
            "recall_by_kind": {"self_harm": None, "fall": 100, "medical": None, "help": 50},
            "right_kind": 66.67,
            "false_alarms_look_alikes": 50,
            "false_alarms_ordinary": 0,
            "emergencies": 4,
            "look_alikes": 2,
            "ordinary": 1,
        }.items()
    )


def test_story_figures_are_by_words(alerts):
    figures = story_figures(alerts, ["Socorro!", "", "Bom dia a todos."])
    assert (figures["words"], figures["alerts_in_25000_words"], figures["questions"]) == (5, 5000, 0)


def test_figures_refuse_an_unknown_label(alerts):
    with pytest.raises(UserError, match="queda"):
        care_figures(alerts, [Labelled("queda", "Caí.")], [])
