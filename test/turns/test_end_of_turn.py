from dataclasses import replace

import pytest

from grandpal_dialog.turns.end_of_turn import Cues, EndOfTurnWait

HESITATION = 1.5


@pytest.mark.parametrize(
    "cues",
    [
        Cues("Ontem fui ao médico com a", 0.99, 0.9),
        Cues("Ontem fui ao médico e...", 0.99, 0.0),
        Cues("Ontem fui ao médico.", 0.99, 0.5),
        Cues("Ontem fui ao médico.", 0.1, 0.75),
        Cues("Ontem fui ao médio.", 0.9, 0.85, last_word=0.2),
        Cues("Ontem fui ao médico com.", 0.99, None),
        Cues("Ontem fui ao médico", 0.7, None),
        Cues("Bom dia,", 0.9, 0.0, familiar=True),
    ],
)
def test_any_sign_of_an_unfinished_sentence_outwaits_a_hesitation(cues):
    assert EndOfTurnWait().seconds(cues) > HESITATION


@pytest.mark.parametrize(
    "cues",
    [
        Cues("Ontem fui ao médico.", 0.95, 0.95),
        Cues("Ontem fui ao médico.", 0.95, None),
        Cues("Ontem fui buscá-lo e ajudei-a.", 0.95, 0.95),
        Cues("Isso dói-me muito na mão.", 0.95, 0.95),
        Cues("Sim.", 0.3, 0.6, familiar=True),
    ],
)
def test_a_finished_sentence_is_answered_within_a_second(cues):
    assert EndOfTurnWait().seconds(cues) < 1


def test_a_full_stop_that_the_voice_does_not_confirm_waits_a_little_longer():
    sure, likely = (EndOfTurnWait().seconds(Cues("Ontem fui ao médico.", tone, 0.85)) for tone in (0.95, 0.2))
    assert sure < likely < HESITATION


def test_a_clear_last_word_and_the_voice_make_up_for_a_doubtful_full_stop():
    assert EndOfTurnWait().seconds(Cues("Ontem fui ao médico.", 0.9, 0.76, last_word=0.99)) < HESITATION


@pytest.mark.parametrize(
    ("change", "sooner"),
    [
        ({}, True),
        ({"asked": False, "familiar": True}, True),
        ({"asked": False}, False),
        ({"text": "Gosto muito do azul"}, False),
        ({"text": "Gosto do"}, False),
        ({"tone": 0.2}, False),
        ({"p_end_of_turn": 0.7}, False),
    ],
)
def test_a_short_answer_to_a_question_needs_no_full_stop(change, sooner):
    answer = Cues("Azul", 0.9, 0.3, last_word=0.5, p_end_of_turn=0.95, asked=True)
    assert (EndOfTurnWait().seconds(replace(answer, **change)) < HESITATION) == sooner


@pytest.mark.parametrize(("closed", "matters"), [(0.97, False), (0.8, True), (0.4, False), (None, True)])
def test_the_intonation_is_only_judged_when_it_could_change_the_wait(closed, matters):
    assert Cues("Ontem fui ao médico.", 1.0, closed).tone_matters == matters


def test_it_waits_longer_for_someone_it_has_cut_off_and_slowly_relaxes():
    patience, cues = EndOfTurnWait(), Cues("Fui ao médico.", 0.95, 0.95)
    usual = patience.seconds(cues)
    patience.began(0.3)
    longer = patience.seconds(cues)
    patience.began(8)
    assert usual < patience.seconds(cues) < longer
    for _ in range(50):
        patience.began(8)
    assert patience.seconds(cues) == usual
