import pytest

from grandpal_dialog.care.commands import Commands
from grandpal_dialog.runtime.embedder import load_embedder


@pytest.fixture(scope="session")
def alerts(pipeline):
    return pipeline.responders.alerts


@pytest.fixture(scope="session")
def commands():
    return Commands(load_embedder())
