from datetime import datetime

import pytest

from grandpal_dialog.home import Home
from grandpal_dialog.runtime.embedder import load_embedder

WEDNESDAY = datetime(2027, 1, 6, 10, 30)


@pytest.fixture(scope="session")
def asker(tmp_path_factory):
    """Writes files, and gives a function from turns to the fact that the last one gets."""

    def make(**files):
        folder = tmp_path_factory.mktemp("home")
        paths = [folder / name.replace("_", ".") for name in files]
        for path, content in zip(paths, files.values(), strict=True):
            content.save(path) if hasattr(content, "save") else path.write_text(content, "utf-8")
        home = Home(load_embedder(), paths)
        assert home.problems == []

        def ask(*turns, now=WEDNESDAY):
            answer = None
            for turn in turns:
                answer = home.answer(turn, now, answer.slots if answer else {})
            return answer and (answer.replies[0] if answer.known else "unknown")

        return ask

    return make
