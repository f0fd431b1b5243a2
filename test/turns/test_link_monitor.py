import pytest

from grandpal_dialog.turns.link_monitor import LinkMonitor
from grandpal_dialog.turns.records import Health


def restarts(received, seconds=60, reader_state=lambda now: "ready"):
    """The writer sends message 1 at 20 s and message 2 at 40 s. `received` gives the reader's last."""
    monitor, asked = LinkMonitor(), []
    for now in range(seconds):
        monitor.hear(Health("writer", "ready", now, sent={"topic": now // 20}))
        if state := reader_state(now):
            monitor.hear(Health("reader", state, now, received={"topic": received(now)}))
        asked += monitor.elapse(1)
    return asked


def test_a_dead_link_restarts_its_writer_and_then_its_reader():
    assert restarts(lambda now: 0) == ["writer", "reader"]


@pytest.mark.parametrize("delay", [-1, 0, 5])
def test_a_slow_link_is_left_alone(delay):
    assert restarts(lambda now: max(0, now - delay) // 20) == []


def test_another_writer_s_message_just_after_ours_is_no_fault():
    assert restarts(lambda now: 0 if now < 19 else 99, seconds=40) == []


@pytest.mark.parametrize("state", ["", "inactive", "loading"])
def test_a_reader_that_was_away_is_excused(state):
    assert restarts(lambda now: 0, 40, lambda now: state if 15 < now < 25 else "ready") == []
