"""Reads an intents file, and names the line of any mistake."""

from collections.abc import Collection
from pathlib import Path
from typing import NoReturn

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from grandpal_dialog import UserError
from grandpal_dialog.intents.schema import IntentSchema, Slot
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.tables import read_text, read_yaml

MAX_BYTES = 500_000
MAX_INTENTS = 100
MAX_EXAMPLES = 1000
"""In the whole file."""
MAX_SLOTS = 10
"""Of one intent."""
MAX_VALUES = 200
"""Of one slot."""
MAX_TEXT = 300
"""Characters."""

_KEYS = ("examples", "slots", "ask", "reply")
_READ_AS = {"bool": "true or false", "int": "a number", "float": "a number", "timestamp": "a date"}


def read_intents(path: Path | str) -> list[IntentSchema]:
    """Raises `UserError` for the first mistake."""
    text = read_text(path)
    if len(text.encode()) > MAX_BYTES:
        raise UserError(f"{path} holds more than {MAX_BYTES // 1000} kB. List fewer intents or values.")
    read_yaml(path)  # For its message on bad syntax. What it returns has no lines, and hides repeated keys.
    root = yaml.compose(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    if root is None or not root.value:
        raise UserError(f"{path} declares no intent. Give a name, and its `examples` under it.")
    return _Reader(path).intents(root)


class _Reader:
    """Turns YAML's nodes, which know their lines, into schemas."""

    def __init__(self, path: Path | str) -> None:
        self._path = path
        self._owners: dict[str, str] = {}
        """The intent of each example so far."""

    def intents(self, root: Node) -> list[IntentSchema]:
        entries = self._entries(root, "the file", "call_family:", MAX_INTENTS)
        return [self._intent(name, key, body) for name, (key, body) in entries.items()]

    def _intent(self, name: str, key: Node, body: Node) -> IntentSchema:
        entries = self._entries(body, repr(name), "examples: [...]", known=_KEYS)
        parts = {part: node for part, (_, node) in entries.items() if not _is_empty(node)}
        if "examples" not in parts:
            self._fail(key, f"{name!r} has no examples. List about three ways of asking under `examples`.")
        examples = self._texts(parts["examples"], f"the examples of {name!r}", MAX_EXAMPLES)
        for example, node in examples.items():
            if (owner := self._owners.setdefault(plain(example), name)) != name:
                self._fail(node, f"{example!r} is an example of {owner!r} too. Keep it in one of them.")
            if len(self._owners) > MAX_EXAMPLES:
                self._fail(node, f"the file has more than {MAX_EXAMPLES} examples. Keep a few an intent.")
        reply = self._text(parts["reply"]) if "reply" in parts else ""
        return IntentSchema(name, tuple(examples), self._slots(parts.get("slots"), parts.get("ask")), reply)

    def _slots(self, listed: Node | None, asked: Node | None) -> tuple[Slot, ...]:
        slots = self._entries(listed, "`slots`", "who: [filha, filho]", MAX_SLOTS)
        questions = self._entries(asked, "`ask`", 'who: "A quem?"')
        for name, (key, _) in questions.items():
            if name not in slots:
                self._fail(key, f"`ask` names {name!r}, which is no slot. List its values under `slots`.")
        return tuple(
            Slot(
                name,
                tuple(self._texts(values, f"the values of {name!r}", MAX_VALUES)),
                self._text(questions[name][1]) if name in questions else "",
            )
            for name, (_, values) in slots.items()
        )

    def _entries(
        self, node: Node | None, what: str, sample: str, limit: int = 0, known: Collection[str] = ()
    ) -> dict[str, tuple[Node, Node]]:
        """The key and the value of each name in a mapping."""
        if node is None or _is_empty(node):
            return {}
        if not isinstance(node, MappingNode):
            self._fail(node, f"{what} must hold names with a colon, such as `{sample}`.")
        entries: dict[str, tuple[Node, Node]] = {}
        for key, value in node.value:
            name = self._text(key)
            if known and name not in known:
                self._fail(key, f"unknown key {name!r} in {what}. Use {', '.join(known)}.")
            if name in entries:
                first = entries[name][0].start_mark.line + 1
                self._fail(key, f"{name!r} is already on line {first}. Join the two, or rename one.")
            if limit and len(entries) == limit:
                self._fail(key, f"{what} may have at most {limit} entries.")
            entries[name] = key, value
        return entries

    def _texts(self, node: Node, what: str, limit: int) -> dict[str, Node]:
        if not isinstance(node, SequenceNode) or not node.value:
            self._fail(node, f"{what} must be a list of one or more texts, such as [um, outro].")
        if len(node.value) > limit:
            self._fail(node.value[limit], f"{what} may be at most {limit}.")
        return {self._text(item): item for item in node.value}

    def _text(self, node: Node) -> str:
        if not isinstance(node, ScalarNode):
            self._fail(node, "a text is expected here. Put quotes around one that holds a colon or brackets.")
        if read_as := _READ_AS.get(node.tag.rpartition(":")[2]):
            self._fail(node, f'YAML reads {node.value} as {read_as}. Write it in quotes: "{node.value}".')
        if _is_empty(node) or not any(map(str.isalnum, node.value)):
            self._fail(node, "a text is missing here.")
        if len(node.value) > MAX_TEXT:
            self._fail(node, f"a text may have at most {MAX_TEXT} characters.")
        return " ".join(node.value.split())

    def _fail(self, node: Node, problem: str) -> NoReturn:
        raise UserError(f"{self._path}, line {node.start_mark.line + 1}: {problem}")


def _is_empty(node: Node) -> bool:
    return not node.value or node.tag.endswith(":null")
