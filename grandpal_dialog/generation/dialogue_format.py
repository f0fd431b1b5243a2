"""How a dialogue becomes tokens. Training, evaluation and the robot all use this one encoding."""

import json
import re
import unicodedata
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from jinja2 import TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from tokenizers import Tokenizer

from grandpal_dialog.generation.chat_prompt import split_persona

CONTEXT = 7
_PLAIN_PUNCTUATION = str.maketrans("‘’“”«»–—", '\'\'""""--')
_SPACED = re.compile(r"\s+(?=[.,!?;:%)]|(?:n't|'s|'m|'re|'ve|'ll|'d)\b)")


def tidy(text: str) -> str:
    """Close up the spaces that DialoGPT and DailyDialog put around punctuation."""
    text = re.sub(r"(?<=\w) ?[’'] (?=(?:s|t|m|re|ve|ll|d)\b)", "'", " ".join(text.split()))
    return _SPACED.sub("", text)


class DialogueFormat:
    """Turns ended by the end token, as DialoGPT has them, or the model's chat template if it has one.

    `folder` is what `tokenizer.save_pretrained` writes. `language` is "en" or "pt": English is folded to
    the ASCII that DialoGPT was trained on. Only a chat template has room for the `persona`: a system
    prompt, then any example turns, on lines that begin with "Person:" and "Robot:" by turns.
    """

    def __init__(self, folder: Path, language: str = "en", persona: str = "") -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        settings = json.loads((folder / "tokenizer_config.json").read_bytes())
        self._named_tokens = {key: value for key, value in settings.items() if key.endswith("_token")}
        self.end: int = self._tokenizer.token_to_id(settings["eos_token"])
        added = self._tokenizer.get_added_tokens_decoder()
        control = {index: token.content for index, token in added.items() if token.special}
        self.stops = frozenset({self.end, *control})
        self._control = re.compile("|".join(map(re.escape, [settings["eos_token"], *control.values()])))
        self._fold = language == "en"
        self._persona, self._examples, _ = split_persona(persona)
        template = folder / "chat_template.jinja"
        jinja = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
        )
        jinja.globals["strftime_now"] = lambda pattern: datetime.now().strftime(pattern)
        source = template.read_text("utf-8") if template.exists() else ""
        # transformers' own tag marks the replies for training, and changes no text.
        source = re.sub(r"(\{%-? *)generation", r"\1if true", source).replace("endgeneration", "endif")
        # DialoGPT ships a template that only joins turns: it would read the persona as something said.
        self._template = jinja.from_string(source) if "role" in source else None

    @property
    def is_chat(self) -> bool:
        return self._template is not None

    def utterance(self, text: str) -> list[int]:
        """One turn's tokens and the end token: what the model learns to produce after a prompt."""
        return [*self._tokens(self._clean(text)), self.end]

    def encode(self, turns: Sequence[str]) -> list[int]:
        """The prompt for the reply to `turns`, in which speakers alternate and the person speaks last."""
        if self._template is None:
            return [token for turn in turns for token in self.utterance(turn)]
        greeting = ["Hello."] if self._examples and len(turns) % 2 == 0 else []  # The robot spoke first.
        turns = [*self._examples, *greeting, *turns]
        messages = [
            {"role": "user" if (len(turns) - index) % 2 else "assistant", "content": self._clean(turn)}
            for index, turn in enumerate(turns)
        ]
        system = [{"role": "system", "content": self._persona}] if self._persona else []
        try:
            return self._render(system + messages)
        except TemplateError:  # Some templates allow no system message, and only the user to begin.
            first, *rest = messages[1 - len(messages) % 2 :]
            return self._render([{**first, "content": f"{self._persona}\n\n{first['content']}"}, *rest])

    def prompt(self, turns: Sequence[str], limit: int, context: int = CONTEXT) -> list[int]:
        """`encode` the last `context` turns, dropping the oldest text until `limit` tokens hold it."""
        turns = list(turns[-context:])
        while len(tokens := self.encode(turns)) > limit:
            if len(turns) > 1:
                del turns[0]
            elif turns[0]:
                turns[0] = self.decode(self.utterance(turns[0])[len(tokens) - limit :])
            else:
                return tokens[-limit:]
        return tokens

    def decode(self, tokens: Sequence[int]) -> str:
        return tidy(self._tokenizer.decode(list(tokens)))

    def _render(self, messages: list[dict[str, str]]) -> list[int]:
        assert self._template is not None
        text = self._template.render(
            messages=messages, add_generation_prompt=True, enable_thinking=False, **self._named_tokens
        )
        return self._tokens(text)

    def _tokens(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False).ids

    def _clean(self, text: str) -> str:
        if self._fold:
            text = unicodedata.normalize("NFKD", text.translate(_PLAIN_PUNCTUATION))
            text = text.encode("ascii", "ignore").decode()
        return " ".join(self._control.sub(" ", text).split())
