"""The topics that ship with the bank, and their exchanges."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from grandpal_dialog import CONFIG
from grandpal_dialog.tables import read_yaml

FOLDER = CONFIG / "bank"


@dataclass(frozen=True)
class Exchange:
    """Ways of saying one thing, and replies that suit them all. Care staff's exchanges have no topic."""

    say: tuple[str, ...]
    reply: tuple[str, ...]
    mood: str = "neutral"
    topic: str = ""


@dataclass(frozen=True)
class Topic:
    """A file of exchanges, the words that bring its subject up, and follow-ups by mood."""

    name: str
    exchanges: tuple[Exchange, ...]
    words: str = ""
    follow_ups: Mapping[str, list[str]] = field(default_factory=dict)
    courtesy: bool = False
    """Whether its phrases, such as "olá" and "sim", give way to anything else said in the same turn."""


def shipped_topics() -> list[Topic]:
    topics = []
    for path in sorted((FOLDER / "topics").glob("*.yaml")):
        content = read_yaml(path)
        exchanges = tuple(
            Exchange(tuple(entry["say"]), tuple(entry["reply"]), entry.get("mood", "neutral"), path.stem)
            for entry in content.pop("exchanges")
        )
        topics.append(Topic(path.stem, exchanges, **content))
    return topics
