import pytest

from grandpal_dialog.care.alerts import Alerts
from grandpal_dialog.care.commands import Commands
from grandpal_dialog.runtime.embedder import load_embedder


@pytest.fixture(scope="session")
def alerts():
    return Alerts(load_embedder())


@pytest.fixture(scope="session")
def commands():
    return Commands(load_embedder())
