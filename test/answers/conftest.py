import pytest

from grandpal_dialog.answers.chooser import Chooser
from grandpal_dialog.runtime.embedder import load_embedder


@pytest.fixture(scope="session")
def choose():
    return Chooser(load_embedder())
