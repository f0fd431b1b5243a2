"""Things to do together: riddles, proverbs, a quiz, stories and reminiscence."""

from grandpal_dialog import CONFIG

FOLDER = CONFIG / "activities"
