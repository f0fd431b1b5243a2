import pytest
import stand_ins

from grandpal_dialog.research.training import translate
from grandpal_dialog.research.training.corpus import Dialogue
from grandpal_dialog.runtime.torch_network import TorchNetwork
from grandpal_dialog.settings import Settings
from grandpal_dialog.translation.marian import Marian
from grandpal_dialog.translation.stage import Translation

BRAZILIAN = {"I am eating.": "Estou comendo.", "The bus came.": "O ônibus chegou.", "Yes.": "Sim.", "Hm.": ""}
TALKS = [
    Dialogue(("I am eating. The bus came.", "Yes.", "Hm.", "Yes.", "The bus came."), "test"),
    Dialogue(("Bom dia.", "Olá."), "train", "pt"),
]


class Phrasebook:
    runtime = "phrasebook"

    def __init__(self, dies_at=None):
        self.asked, self.dies_at = [], dies_at

    def __call__(self, sentence):
        if sentence == self.dies_at:
            raise KeyboardInterrupt
        self.asked.append(sentence)
        return BRAZILIAN[sentence]


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("GRANDPAL_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(translate, "BATCH", 2)
    (tmp_path / "model").mkdir()

    def run(translator, **settings):
        monkeypatch.setattr(translate, "open_translator", lambda *_: translator)
        return translate.translate_corpus(TALKS, Settings(en_pt_model=str(tmp_path / "model"), **settings))

    return run


def test_a_corpus_reads_as_the_robot_would_say_it_and_is_cut_at_a_lost_turn(run):
    first, second, untouched = run(Phrasebook())
    robot = Translation(Phrasebook(), "pt", Settings())
    assert first.turns == (robot(TALKS[0].turns[0]), "Sim.") == ("Estou a comer. O autocarro chegou.", "Sim.")
    assert second == Dialogue(("Sim.", "O autocarro chegou."), "test", "pt")
    assert untouched == TALKS[1]


def test_a_stopped_translation_resumes_and_the_cache_follows_the_model(run, tmp_path):
    with pytest.raises(KeyboardInterrupt):
        run(Phrasebook(dies_at="The bus came."))
    run(resumed := Phrasebook())
    assert resumed.asked == ["I am eating.", "The bus came."]
    assert run(cached := Phrasebook(), variety=False)[1].turns[1] == "O ônibus chegou."
    assert cached.asked == []
    (tmp_path / "model" / "weights").touch()
    run(changed := Phrasebook())
    assert sorted(changed.asked) == sorted(BRAZILIAN)


@pytest.mark.parametrize("beams", [1, 3])
def test_opus_mt_in_batches_gives_what_the_robots_engine_gives(monkeypatch, tmp_path, beams):
    folder = stand_ins.tc_big()
    monkeypatch.setenv("GRANDPAL_CACHE", str(tmp_path))
    english = tuple(sentence for sentence, _, _ in stand_ins.HELD_OUT[:8])
    settings = Settings(en_pt_model=str(folder), device="cpu", translation_beams=beams)
    robot = Translation(Marian(TorchNetwork(folder), folder, "pt", beams), "pt", settings)
    (translated,) = translate.translate_corpus([Dialogue(english)], settings)
    assert translated.turns == tuple(map(robot, english))
