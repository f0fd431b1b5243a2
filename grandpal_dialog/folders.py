"""The folders that running nodes write to."""

import os
from pathlib import Path

from grandpal_dialog import UserError

RUN_FOLDER = "GRANDPAL_RUN_FOLDER"
"""Names a folder that lasts as long as one launch, where a node keeps what must outlast a respawn."""


def log_folder() -> Path:
    """Where ROS will write its log. It aborts without one, and a service often has no HOME."""
    home = os.environ.get("ROS_HOME") or "~/.ros"
    try:
        folder = Path(os.environ.get("ROS_LOG_DIR") or Path(home, "log")).expanduser()
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, RuntimeError) as error:
        raise UserError(
            f"ROS has no folder for its log ({error}). Set HOME to a folder that this user can write to."
        ) from None
    return folder
