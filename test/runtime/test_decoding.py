import numpy as np
import pytest
from transformers import WhisperFeatureExtractor

from grandpal_dialog.audio.mel import log_mel
from grandpal_dialog.runtime.decoding import Sampling, loop_start, mask_reply, repeats


@pytest.mark.parametrize(
    ("tokens", "cut"),
    [([1, 2, *[3] * 12], 3), ([9, *[1, 2, 3, 4, 5] * 3], 6), ([1, 2, 1, 2, 1, 2], None), ([], None)],
)
def test_a_loop_is_cut_after_its_first_round_and_saying_no_three_times_is_not_one(tokens, cut):
    assert loop_start(tokens) == cut


def test_repeats_bans_what_would_complete_a_seen_ngram():
    assert repeats([1, 2, 3, 1, 2, 4, 1, 2], 3) == [3, 4]
    assert repeats([1, 2, 3, 1, 2], 0) == []


@pytest.mark.parametrize(
    ("sampling", "drawn"),
    [(Sampling(0, 50, 1), {2}), (Sampling(1, 2, 1), {0, 2}), (Sampling(1, 0, 0.9), {0, 2, 3})],
)
def test_sampling_keeps_to_top_k_and_the_nucleus(sampling, drawn):
    logits, random = np.log([0.3, 0.05, 0.5, 0.15]), np.random.default_rng(0)
    assert {sampling.draw(logits, random.random())[0] for _ in range(300)} == drawn


def test_a_seed_draws_what_numpy_would_from_the_nucleus():
    logits = np.log([0.3, 0.05, 0.5, 0.15])
    chances = {2: 0.5 / 0.95, 0: 0.3 / 0.95, 3: 0.15 / 0.95}
    ours, numpys = np.random.default_rng(0), np.random.default_rng(0)
    for _ in range(300):
        token = numpys.choice(list(chances), p=list(chances.values()))
        assert Sampling(1, 0, 0.9).draw(logits, ours.random()) == (token, pytest.approx(chances[token]))


@pytest.mark.parametrize(("reply", "banned"), [([], [0]), ([1], []), ([1, 2, 3, 1, 2], [3])])
def test_a_reply_neither_ends_at_once_nor_repeats_itself(reply, banned):
    logits = np.zeros(5)
    mask_reply(logits, reply, {0}, 3)
    assert np.flatnonzero(np.isneginf(logits)).tolist() == banned


@pytest.mark.parametrize("bands", [80, 128])
def test_the_spectrogram_is_whispers(bands):
    audio = np.random.default_rng(0).normal(0, 0.1, 16000).astype(np.float32)
    extractor = WhisperFeatureExtractor(feature_size=bands, chunk_length=1)
    assert np.allclose(
        log_mel(audio, bands), extractor(audio, sampling_rate=16000).input_features[0], atol=1e-3
    )
