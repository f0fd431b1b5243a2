"""A mistake in an intents file names its line."""

import pytest

from grandpal_dialog import UserError
from grandpal_dialog.intents.file import MAX_INTENTS, MAX_TEXT, MAX_VALUES, read_intents
from grandpal_dialog.intents.schema import IntentSchema, Slot

CALL = "call:\n  examples: [Ligue à filha]\n"
MANY_INTENTS = "".join(f"i{n}: {{examples: [texto {n}]}}\n" for n in range(MAX_INTENTS + 1))
MANY_VALUES = ", ".join(f"v{n}" for n in range(MAX_VALUES + 1))


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "intents.yaml").write_text(text, encoding)
    return read_intents(tmp_path / "intents.yaml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
def test_a_file_is_read_however_it_was_saved(tmp_path, encoding):
    text = CALL + '  slots:\n    who: &who [irmã, "2"]\n    cc: *who\n  ask: {who: A quem?}\n  reply:\n'
    slots = (Slot("who", ("irmã", "2"), "A quem?"), Slot("cc", ("irmã", "2")))
    assert read(tmp_path, text, encoding) == [IntentSchema("call", ("Ligue à filha",), slots)]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (CALL + "  replies: Já vou\n", 3, "unknown key 'replies'"),
        (CALL + "  slots: {who: [filha]}\n  ask:\n    whom: A quem?\n", 5, "'whom', which is no slot"),
        (CALL + "tea:\n  reply: Já vou\n", 3, "'tea' has no examples"),
        (CALL + "tea:\n  examples: []\n", 3, "'tea' has no examples"),
        (CALL + "tea:\n", 3, "'tea' has no examples"),
        (CALL + "\n" + CALL, 4, "already on line 1"),
        (CALL + "ring:\n  examples:\n    - ligue a filha!\n", 5, "an example of 'call' too"),
        (CALL + "  slots:\n    state:\n      - sim\n      - off\n", 6, "reads off as true or false"),
        (CALL + "  slots:\n    floor: [1, 2]\n", 4, "reads 1 as a number"),
        (CALL + "  slots:\n    time: [10:30]\n", 4, 'in quotes: "10:30"'),
        (CALL + "  slots:\n    who: filha\n", 4, "must be a list"),
        (CALL + "  slots: [who]\n", 3, "must hold names"),
        ("call:\n  examples:\n    - Diga: olá\n", 3, "Put quotes"),
        ("call:\n  examples:\n    - Ligue\n    -\n", 4, "a text is missing"),
        ("- call\n", 1, "must hold names"),
        (CALL + "\treply: Já vou\n", 3, "not valid YAML"),
        pytest.param(CALL + f"  reply: {'a' * (MAX_TEXT + 1)}\n", 3, "at most", id="long text"),
        pytest.param(CALL + f"  slots:\n    who: [{MANY_VALUES}]\n", 4, "at most", id="many values"),
        pytest.param(MANY_INTENTS, MAX_INTENTS + 1, "at most", id="many intents"),
    ],
)
def test_a_mistake_names_its_line(tmp_path, text, line, cause):
    with pytest.raises(UserError, match=f"intents.yaml, line {line}: .*{cause}"):
        read(tmp_path, text)


def test_an_empty_file_is_refused(tmp_path):
    with pytest.raises(UserError, match="declares no intent"):
        read(tmp_path, "# To do\n")
