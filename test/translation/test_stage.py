import pytest

from grandpal_dialog.settings import resolve
from grandpal_dialog.translation.stage import Translation, load_translation
from grandpal_dialog.turns.records import Action, Message, ReplyEnd, ReplyRequest, ReplySentence, Speaker


def scripted(reply, to="en"):
    """A stage whose translator is `reply`, and the list of what that was given."""
    given = []

    def translator(sentence):
        given.append(sentence)
        return reply(sentence)

    translator.runtime = "cpu"
    return Translation(translator, to, resolve({"variety": False})), given


def request(text, *earlier):
    return ReplyRequest(Action.GENERATE, "1", (*earlier, Message(Speaker.PERSON, text)))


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
    assert translate.translate_request(request("Dormi mal.")) == ReplyEnd("1", failed=True)


def test_repetition_that_the_person_made_is_kept():
    translate, _ = scripted(lambda _: "No, no, no, no, no.")
    assert translate("Não, não, não, não, não.") == "No, no, no, no, no."


def test_a_turn_with_no_full_stop_is_given_in_parts_and_loses_nothing():
    translate, given = scripted(str)
    text = " ".join(f"palavra{number}" for number in range(300))
    assert translate(text) == text
    assert max(map(len, given)) <= 400


def test_a_generated_sentence_that_is_lost_in_part_comes_out_blank():
    translate, _ = scripted(lambda sentence: "" if sentence == "One." else "Dois.", to="pt")
    assert translate.translate_part(ReplySentence("1", 0, "One. Two.")).text == ""


def test_a_conversation_is_translated_once_and_generated_sentences_not_at_all():
    translate, given = scripted(str.upper)
    earlier = (Message(Speaker.PERSON, "Bom dia."), Message(Speaker.ROBOT, "Olá.", english="Hello."))
    translate.translate_request(ReplyRequest(Action.PREPARE, messages=earlier))
    english = translate.translate_request(request("Dormi mal.", *earlier))
    assert [message.text for message in english.messages] == ["BOM DIA.", "Hello.", "DORMI MAL."]
    assert given == ["Bom dia.", "Dormi mal."]
