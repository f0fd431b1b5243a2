"""The word rules in config/reminders/rules.yaml."""

import re
from functools import cache

from grandpal_dialog.care.rules import Rules
from grandpal_dialog.reminders.wording import FOLDER


@cache
def rules() -> Rules:
    return Rules(str(FOLDER / "rules.yaml"))


@cache
def rule(section: str) -> re.Pattern[str]:
    return rules().pattern(section)
