"""The names that the recogniser is told to expect."""

from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.portuguese.names import proper_names


def known_names(manager: DialogueManager) -> list[str]:
    """The robot's, the home's, and those in the profile of whoever is there now. Nothing is kept."""
    state = manager.state
    own_names = [word for word in state.person_name.split() if word.istitle() and word.isalpha()]
    others = [name for responder in manager.responders for name in responder.names()]
    return [*manager.attention.names, *own_names, *proper_names([state.person.about]), *others]
