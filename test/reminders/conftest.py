import pytest

from grandpal_dialog.people.database import Database
from grandpal_dialog.people.profiles import Profiles
from grandpal_dialog.reminders.requests import Requests
from grandpal_dialog.runtime.embedder import load_embedder


@pytest.fixture(scope="session")
def requests():
    return Requests(load_embedder())


@pytest.fixture
def database():
    """With Ana as number 1 and Rui as number 2."""
    database = Database(None)
    for name in ("Ana", "Rui"):
        Profiles(database).add(name.lower(), {"name": name})
    return database
