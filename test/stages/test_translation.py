import pytest
from simulation import Phrases

from grandpal_dialog.core.gate import Gate
from grandpal_dialog.core.records import Line
from grandpal_dialog.settings import resolve
from grandpal_dialog.stages.translation import Translation, load_translation


def scripted(reply, to="en"):
    """A stage whose translator is `reply`, and the list of what that was given."""
    given = []

    def translator(sentence):
        given.append(sentence)
        return reply(sentence)

    translator.runtime = "cpu"
    return Translation(translator, to, resolve({"variety": False})), given


FOUR = ["Bom dia.", "Dormi mal.", "O Sr. Silva vem hoje.", "Que horas são?"]


def test_each_sentence_goes_to_the_model_alone():
    translate, given = scripted(str.upper)
    assert translate(" ".join(FOUR)) == " ".join(FOUR).upper()
    assert given == FOUR


def test_a_real_model_translates_all_four():
    english = load_translation(resolve({"models": "test"}), "en")(" ".join(FOUR))
    assert all(word in english for word in ("morning", "slept", "Silva", "time"))


@pytest.mark.parametrize("text", ["", " ", "-", "...", ":)", "😀"])
def test_text_with_no_words_never_reaches_the_model(text):
    translate, given = scripted(lambda _: "Invented.")
    assert (translate(text), given) == ("", [])


@pytest.mark.parametrize(
    "loop", ["no " * 30, "It is very, very, very, very, very, very", "I am sorry. " * 6, "connect" * 20]
)
def test_a_loop_is_never_passed_on(loop):
    translate, _ = scripted(lambda sentence: loop if "mal" in sentence else "Good morning.")
    assert translate("Bom dia. Dormi mal.") == "Good morning."
    assert translate.line(Line("1", "Dormi mal.")).intent == "failed"


def test_repetition_that_the_person_made_is_kept():
    translate, _ = scripted(lambda _: "No, no, no, no, no.")
    assert translate("Não, não, não, não, não.") == "No, no, no, no, no."


def test_a_turn_with_no_full_stop_is_given_in_parts_and_loses_nothing():
    translate, given = scripted(str)
    text = " ".join(f"palavra{number}" for number in range(300))
    assert translate(text) == text
    assert max(map(len, given)) <= 400


@pytest.mark.parametrize(("lost", "said"), [("One.", ["bank/1"]), ("Two.", ["One."])])
@pytest.mark.parametrize("instead", ["", "Tome dois comprimidos."], ids=["blank", "unfit"])
def test_a_reply_ends_where_a_sentence_is_lost_in_translation(lost, said, instead):
    translate, _ = scripted(lambda sentence: instead if sentence == lost else sentence, to="pt")
    spoken = []
    gate = Gate(Phrases(), lambda topic, value: topic == "robot_utterance" and spoken.append(value))
    gate.heard(Line("1", "Olá.", final=True))
    for index, text in enumerate(["One.", "Two.", "Three.", ""]):
        gate.generated(translate.line(Line("1", text, index=index, final=not text)))
    while gate.current:
        gate.started()
        gate.finished()
    assert spoken == said
