"""What the listener may say, whatever its model writes."""

import pytest

from grandpal_dialog.dialogue.reply_check import ReplyCheck
from grandpal_dialog.generation.interface import utterances
from grandpal_dialog.generation.invitations import Invitations
from grandpal_dialog.turns.records import Message, Speaker

STORY = "Éramos doze irmãos lá em casa, e o meu pai tinha uma azenha, não é?"


def reply(turn, subject="a azenha.", mood="neutral", before=(), example=""):
    """From a model that ends any invitation with `subject`."""

    def complete(said, beginning):
        return f"{beginning} {subject}"

    messages = [*before, Message(Speaker.PERSON, turn, example=example)]
    return list(Invitations().reply(messages, ReplyCheck(utterances(messages), mood, "pt"), complete))


def test_a_story_gets_an_invitation():
    (invitation,) = reply(STORY)
    assert invitation.endswith(" a azenha.")


@pytest.mark.parametrize("subject", ["a sua viagem.", "isso.", "a azenha que ardeu."])
def test_a_subject_that_nobody_named_is_left_to_the_bank(subject):
    assert reply(STORY, subject) == []


def test_bad_news_gets_sympathy_first():
    news = "A minha irmã morreu no inverno passado, lá na terra."
    sympathy, invitation = reply(news, "a sua irmã.", "bad")
    assert (sympathy, invitation.endswith(" a sua irmã.")) == ("Lamento muito.", True)


def test_questions_and_short_turns_that_the_bank_knows_are_left_to_it():
    assert reply("Onde fica a azenha?") == reply("Gostava da azenha.", example="E ainda lá vai?") == []


def test_a_short_answer_is_not_followed_by_the_same_subject_again():
    before = [Message(Speaker.PERSON, STORY), Message(Speaker.ROBOT, "Conte-me mais sobre a azenha.")]
    assert reply("Pois.", before=before) == []
    assert reply("Pois.", subject="os seus irmãos.", before=before)


def test_the_beginnings_take_turns():
    talk = []
    for _ in range(6):
        (invitation,) = reply(STORY, before=talk)
        talk += [Message(Speaker.PERSON, STORY), Message(Speaker.ROBOT, invitation)]
    assert len({message.text for message in talk[1::2]}) == 6
