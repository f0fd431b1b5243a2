"""What a turn names, as the robot says it back."""

import pytest

from grandpal_dialog.bank.noun_phrases import NounPhrases


@pytest.mark.parametrize(
    ("turn", "said_back"),
    [
        ("Fui com a minha irmã Custódia.", ["a sua irmã Custódia"]),
        ("Os meus cães dormiam numa eira.", ["os seus cães", "essa eira"]),
        ("Comprei uma máquina de costura em Vila Real.", ["essa máquina de costura", "Vila Real"]),
        ("Vinham das vindimas.", ["as vindimas"]),
        ("Ele pôs-se a cantar e nos deu que fazer.", []),
        ("A gente ia lá uma vez por outra.", []),
        ("", []),
    ],
)
def test_noun_phrases_are_found_and_change_person(turn, said_back):
    assert [phrase.text for phrase in NounPhrases().find(turn)] == said_back
