import os
from pathlib import Path

import pytest

os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"


@pytest.fixture(scope="session", autouse=True)
def data_folder(tmp_path_factory):
    """Where the default database goes, so that no test touches the user's own."""
    os.environ["XDG_DATA_HOME"] = str(tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="session")
def shared_data():
    """The public corpora and recordings kept beside the clone."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs the public data in ../shared/data")
    return folder


@pytest.fixture(scope="session")
def pipeline():
    """System 2 on the phrase bank. Each `Conversation` made from it starts afresh."""
    from grandpal_dialog.dialogue.conversation import Pipeline
    from grandpal_dialog.settings import resolve

    return Pipeline(resolve({"system": "system2", "dialog_model": "none"}))
