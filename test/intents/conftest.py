from pathlib import Path

import pytest

from grandpal_dialog.intents.requests import Intents
from grandpal_dialog.runtime.embedder import load_embedder


@pytest.fixture(scope="session")
def example_file():
    return Path(__file__).parents[2] / "examples" / "intents.yaml"


@pytest.fixture(scope="session")
def intents(example_file):
    return Intents.load(example_file, load_embedder())
