import pytest

from grandpal_dialog.turns.turn_detector import FRAME, Change, TurnDetector


def hear(detector, score, seconds, **options):
    changes = (detector.hear(score, **options) for _ in range(round(seconds / FRAME)))
    return [change for change in changes if change]


def test_a_pause_ends_the_turn_only_once_its_wait_is_known_and_over():
    detector = TurnDetector()
    assert hear(detector, 0.9, 1) == [Change.SPEAKING]
    assert hear(detector, 0.0, 0.3) == [Change.PAUSED]
    assert detector.wait(1.0) is None
    assert hear(detector, 0.0, 0.6) == []
    assert hear(detector, 0.0, 0.2)[0] is Change.FINISHED


def test_a_late_draft_ends_the_turn_at_once():
    detector = TurnDetector()
    hear(detector, 0.9, 1)
    assert hear(detector, 0.0, 10) == [Change.PAUSED]
    assert detector.wait(0.6) is Change.FINISHED


def test_going_on_after_a_pause_is_the_same_turn_and_voids_the_wait():
    detector = TurnDetector()
    hear(detector, 0.9, 1), hear(detector, 0.0, 0.5)
    turn = detector.span
    detector.wait(0.6)
    assert hear(detector, 0.9, 1) == [Change.SPEAKING]
    assert hear(detector, 0.0, 3) == [Change.PAUSED]
    assert detector.span is turn


def test_a_click_is_no_turn_and_it_takes_more_to_speak_over_the_robot():
    assert hear(TurnDetector(), 0.9, FRAME) == []
    assert hear(TurnDetector(), 0.9, 0.1) == [Change.SPEAKING]
    assert hear(TurnDetector(), 0.9, 0.1, robot_speaking=True) == []
    assert hear(TurnDetector(), 0.9, 0.25, robot_speaking=True) == [Change.SPEAKING]


@pytest.mark.parametrize(
    ("score", "power", "frames"),
    [(0.0, 1, 1), (0.7, 1, 1), (0.0, 100, 3), (0.95, 1, None)],
    ids=["a hush", "a hush that the score lags", "a whispered ending", "a closed mouth within a word"],
)
def test_the_draft_starts_as_soon_as_nothing_more_can_be_lost(score, power, frames):
    detector = TurnDetector()
    hear(detector, 0.9, 1, power=1e4)
    assert (
        next((n for n in range(1, 6) if detector.hear(score, power=power) is Change.PAUSED), None) == frames
    )


def silence_until_finished(detector, powers=(), patience=1):
    detector.wait(0.55, patience)
    for power in [*powers, *[1.0] * 50]:
        if detector.hear(0.0, power=power) is Change.FINISHED:
            break
    return detector.silence


@pytest.mark.parametrize(
    ("powers", "least", "most"),
    [([1.2, 0.8, 1.3], 0.55, 0.6), ([900, 90, 9], 0.55, 0.6), ([1, 1, 8, 9], 0.85, 0.95)],
    ids=["a steady room", "the voice dying away", "a breath"],
)
def test_only_a_sound_that_rises_out_of_the_pause_holds_the_turn(powers, least, most):
    detector = TurnDetector()
    hear(detector, 0.9, 1, power=1e4), hear(detector, 0.0, 0.1, power=1e3)
    assert least < silence_until_finished(detector, powers) < most


@pytest.mark.parametrize("patience", [0.5, 1.5])
def test_patience_scales_the_hold_for_a_breath(patience):
    detector = TurnDetector()
    hear(detector, 0.9, 1, power=1e4), hear(detector, 0.0, 0.1, power=1e3)
    assert silence_until_finished(detector, [1, 1, 8], patience) == pytest.approx(0.9 * patience, abs=FRAME)


@pytest.mark.parametrize(("paused", "least", "most"), [(0.2, 0.55, 0.6), (0.7, 0.7, 0.8), (2, 0.85, 0.95)])
def test_someone_who_has_paused_and_gone_on_gets_as_long_again(paused, least, most):
    detector = TurnDetector()
    for score, seconds in [(0.9, 1), (0.0, paused), (0.9, 1), (0.0, 0.1)]:
        hear(detector, score, seconds, power=1.0)
    assert least < silence_until_finished(detector) < most


@pytest.mark.parametrize(("later", "least", "most"), [(0.2, 0.85, 0.95), (3, 0.55, 0.6)])
def test_someone_just_cut_off_is_not_cut_off_by_the_same_pause_again(later, least, most):
    detector = TurnDetector()
    hear(detector, 0.9, 1), hear(detector, 0.0, 0.6)
    detector.clear()
    for score, seconds in [(0.0, later), (0.9, 1), (0.0, 0.1)]:
        hear(detector, score, seconds, power=1.0)
    assert least < silence_until_finished(detector) < most
