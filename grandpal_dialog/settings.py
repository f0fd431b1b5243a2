"""Every setting, once: launch arguments, node parameters and command options are all made from this."""

import difflib
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from grandpal_dialog import CONFIG, UserError

MODEL_SETTINGS = ("stt_model", "pt_en_model", "dialog_model", "en_pt_model", "voice")
CHAT_MODEL = "HuggingFaceTB/SmolLM3-3B"
"""System 2's dialogue model unless the model set names another. The listener's adapter is trained on it."""
_SYSTEM2_MODEL = "system2_model"
"""In a model set, another dialogue model for System 2, or `none`."""
_FOR_CHAT_MODELS = {"context": 50, "history_tokens": 1200, "temperature": 0.2}
"""The other defaults are the paper's, for DialoGPT."""
NODES = ("stt", "pt_en", "dialog", "en_pt", "tts", "microphone", "speaker")
_MODELLED = "stt pt_en dialog en_pt tts"
_NAME = re.compile(r"(?=.*[a-zà-ÿ])[a-zà-ÿ\d\u0300-\u036f .'’-]{2,40}", re.I)
# Small models follow examples far better than instructions. Model-written.
_PERSONA = (CONFIG / "persona.txt").read_text("utf-8").strip()


def _setting(default: Any, nodes: str, meaning: str, **rules: Any) -> Any:
    """`rules` are `choices`, `limits` (lowest, highest), `live` (may change while running), `is_name` and
    `keywords` (words that mean something of their own, in any letter case, where other text is a path)."""
    return field(default=default, metadata={"nodes": nodes.split(), "meaning": meaning, **rules})


def is_server(spec: str) -> bool:
    """Whether a dialogue model's name is the address of a server, and not of a zip file to download."""
    return spec.lower().startswith(("http://", "https://")) and not spec.lower().endswith(".zip")


def is_gguf(spec: str) -> bool:
    return spec.lower().endswith(".gguf")


def paths_in(names: str) -> list[Path]:
    """The files of a comma-separated setting."""
    return [Path(name.strip()).expanduser() for name in names.split(",") if name.strip()]


def is_adapter(spec: str) -> bool:
    return bool(spec) and Path(spec, "adapter_config.json").expanduser().is_file()


@dataclass(frozen=True)
class Settings:
    """The value of every setting. Each field also says which nodes have it, and what it may be."""

    system: str = _setting("system1", _MODELLED, "Set by the launch file", choices=("system1", "system2"))
    models: str = _setting("default", _MODELLED, "default, paper, test, or the path of a YAML model set")
    device: str = _setting("auto", _MODELLED, "Where the models run", choices=("auto", "cpu", "cuda"))
    inference_timeout: float = _setting(
        20.0, _MODELLED, "Seconds before model work is given up", limits=(1, 600)
    )
    network: str = _setting(
        "local",
        " ".join(NODES),
        "local: only this computer and any ROS_STATIC_PEERS can discover the nodes",
        choices=("local", "environment"),
    )

    stt_model: str = _setting("", "stt", "The recogniser: Whisper or Vosk")
    vad_model: str = _setting("", "stt", "Silero's voice activity model")
    turn_model: str = _setting("", "stt", "The Smart Turn model")
    audio_in: str = _setting(
        "microphone",
        "stt tts",
        "microphone, topic, none, or an audio file or folder",
        keywords=("microphone", "topic", "none"),
    )
    audio_in_rate: int = _setting(16000, "stt microphone", "Sample rate of audio_in", limits=(8000, 96000))
    input_device: str = _setting("", "stt microphone", "Part of the microphone's name; empty for the default")
    patience: float = _setting(1.0, "stt", "Multiplies every wait for more words", limits=(0.3, 5), live=True)
    barge_in: bool = _setting(True, "stt", "Listen while the robot speaks, where its echo allows", live=True)
    attention: str = _setting(
        "always",
        "stt",
        "name: converse only once called, or while dialog/attention is true",
        choices=("always", "name"),
        live=True,
    )
    robot_name: str = _setting(
        "Sebastião", "stt", "What people call the robot; commas part several names", is_name=True, live=True
    )
    attention_timeout: float = _setting(
        30.0, "stt", "Quiet seconds after which the name is needed again", limits=(1, 3600), live=True
    )
    idle_reset: float = _setting(
        900.0,
        "stt",
        "Forget the conversation after this many quiet seconds; 0: never",
        limits=(0, 1e6),
        live=True,
    )
    bank: bool = _setting(True, "stt dialog", "Answer from the phrase bank")
    bank_files: str = _setting("", "stt", "The home's answers, weekly grids and notes: comma-separated files")

    activity_files: str = _setting("", "stt", "Your own riddles, quizzes and stories: comma-separated files")
    intents_file: str = _setting("", "stt", "A YAML file of what people may ask the robot to do")
    tracker_file: str = _setting("", "stt", "What grandpal adapt learnt about the slots of intents_file")
    database: str = _setting("", "stt", "People, memories, reminders and alerts; empty: the console's")
    person: str = _setting("", "stt", "The id of whoever is there at the start")

    pt_en_model: str = _setting("", "pt_en", "Portuguese to English: OPUS-MT or Bergamot")
    en_pt_model: str = _setting("", "en_pt", "English to Portuguese: OPUS-MT or Bergamot")
    translation_beams: int = _setting(1, "pt_en en_pt", "OPUS-MT's beam width", limits=(1, 10))
    variety: bool = _setting(True, "stt pt_en en_pt", "Keep to polite European Portuguese")
    person_name: str = _setting("", "stt en_pt", "What the person likes to be called", live=True)
    person_gender: str = _setting("", "stt en_pt", "For agreement", choices=("", "female", "male"), live=True)

    dialog_model: str = _setting(
        "", "dialog", "A causal model, a GGUF file, an OpenAI-compatible server, or none", keywords=("none",)
    )
    persona: str = _setting(
        _PERSONA, "dialog", "For a chat template: the system prompt, then Person: and Robot: example lines"
    )
    reply_rules: str = _setting(
        "safety", "dialog", "strict also keeps a weak model to the point", choices=("safety", "strict")
    )
    context: int = _setting(7, "dialog", "Utterances that the model sees", limits=(1, 50), live=True)
    history_tokens: int = _setting(128, "dialog", "Tokens kept of earlier turns", limits=(0, 2000), live=True)
    temperature: float = _setting(0.7, "dialog", "0 is greedy", limits=(0, 2), live=True)
    top_k: int = _setting(50, "dialog", "0 is no limit", limits=(0, 100000), live=True)
    top_p: float = _setting(0.92, "dialog", "Nucleus size", limits=(0.01, 1), live=True)
    no_repeat_ngram: int = _setting(3, "dialog", "No such n-gram twice in a reply", limits=(0, 10), live=True)
    max_sentences: int = _setting(2, "dialog", "Longest generated reply", limits=(1, 10), live=True)
    generation_timeout: float = _setting(
        7.0, "dialog", "Seconds that a chat model has for a reply", limits=(0.5, 600), live=True
    )
    beams: int = _setting(1, "dialog", "Above 1, beam search replaces sampling", limits=(1, 20), live=True)
    ranker: str = _setting("", "dialog", "DialogRPT, a reverse model or PLATO, to choose a reply")
    candidates: int = _setting(5, "dialog", "Replies sampled for the ranker", limits=(1, 20), live=True)
    seed: int = _setting(-1, "dialog", "Of the sampling; -1 is random", limits=(-1, 2**31))

    voice: str = _setting("", "tts", "A Piper voice, or espeak-ng")
    audio_out: str = _setting(
        "speaker",
        "tts",
        "speaker, topic, none, or a folder to write WAV files to",
        keywords=("speaker", "topic", "none"),
    )
    audio_out_rate: int = _setting(16000, "tts speaker", "Sample rate of audio_out", limits=(8000, 48000))
    output_device: str = _setting("", "tts speaker", "Part of the speaker's name; empty for the default")
    volume: float = _setting(1.0, "tts", "2 is full scale", limits=(0, 2), live=True)
    speaking_rate: float = _setting(1.0, "tts", "Below 1 is slower", limits=(0.5, 2), live=True)
    reply_timeout: float = _setting(
        8.0, "tts", "Seconds to wait for a sentence", limits=(0.5, 600), live=True
    )
    phrases_file: str = _setting("", "tts", "Your own wording of the fixed replies")

    @property
    def bank_paths(self) -> list[Path]:
        return paths_in(self.bank_files)

    @property
    def robot_names(self) -> list[str]:
        return [name.strip() for name in self.robot_name.split(",")]

    @property
    def phrases_path(self) -> Path | None:
        return Path(self.phrases_file).expanduser() if self.phrases_file else None


FIELDS = {setting.name: setting for setting in fields(Settings)}


def resolve(given: Mapping[str, Any]) -> Settings:
    """The defaults, under the model set, under what was `given`. An empty model name is not given."""
    given = {name: check(name, value) for name, value in given.items()}
    given = {name: value for name, value in given.items() if value or name not in MODEL_SETTINGS}
    chosen = _model_set(given.get("models") or "default")
    values = _model_set("default") | chosen
    system2_model = values.pop(_SYSTEM2_MODEL, CHAT_MODEL)
    own_model = values["dialog_model"]
    # A set with translators has an English dialogue model, of no use to System 2.
    if given.get("system") == "system2" and ("en_pt_model" in chosen or "dialog_model" not in chosen):
        values["dialog_model"] = system2_model
    model = given.get("dialog_model", values["dialog_model"])
    if model != own_model or ("dialog_model" in chosen and "reply_rules" not in chosen):
        values.pop("reply_rules", None)  # A set's rules are for its own dialogue model.
    if is_server(model) or is_gguf(model) or is_adapter(model) or model == CHAT_MODEL:
        values = _FOR_CHAT_MODELS | values
    values |= given
    values["dialog_model"] = "" if model == "none" else model
    return Settings(**values)


def check(name: str, value: Any) -> Any:
    """`value` in the setting's own type, whether it came typed or as the text of an argument."""
    if name not in FIELDS:
        hint = f"Did you mean {meant}?" if (meant := similar(name)) else "See docs/interface.md."
        raise UserError(f"There is no setting called {name}. {hint}")
    rules = FIELDS[name].metadata
    kind: Any = type(FIELDS[name].default)
    if isinstance(value, list | dict):
        raise UserError(f"{name} takes one value, not a list or a table.")
    text = "" if value is None else str(value)
    if kind is bool:
        return _choice(name, text, ("true", "false", "yes", "no")) in ("true", "yes")
    if text.strip().lower() in rules.get("keywords", ()):
        return text.strip().lower()
    if rules.get("is_name") and not all(_NAME.fullmatch(part.strip()) for part in text.split(",")):
        raise UserError(
            f"{name} must be a name of 2 to 40 Latin letters, or several with commas, not {text!r}."
        )
    if kind is str:
        return _choice(name, text, rules["choices"]) if "choices" in rules else text.strip()
    low, high = rules["limits"]
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        number = math.nan
    if not low <= number <= high or kind(number) != number:
        noun = "a whole number" if kind is int else "a number"
        raise UserError(f"{name} must be {noun} from {low:g} to {high:g}, not {text!r}.")
    return kind(number)


def similar(name: str) -> str:
    """The setting that `name` is, or is a slip for; otherwise empty."""
    return "".join(difflib.get_close_matches(name.lower(), FIELDS, 1, 0.8))


def _choice(name: str, text: str, choices: tuple[str, ...]) -> str:
    if (word := text.strip().lower()) not in choices:
        raise UserError(f"{name} must be one of {', '.join(map(repr, choices))}, not {text!r}.")
    return word


def _model_set(name: str) -> dict[str, Any]:
    import yaml

    shipped = {path.stem: path for path in (CONFIG / "models").glob("*.yaml")}
    if path := shipped.get(name.strip().lower()):  # `ros2 launch` runs in a Python that may have only PyYAML.
        return yaml.safe_load(path.read_bytes())
    from grandpal_dialog.tables import read_yaml

    path = Path(name).expanduser()
    if not path.is_file():
        raise UserError(
            f"There is no model set {name}. Use {', '.join(sorted(shipped))} or a YAML file's path."
        )
    content = read_yaml(path)
    if not isinstance(content, dict):
        raise UserError(f"{path} must have one model a line, such as `stt_model: openai/whisper-base`.")
    try:
        values = {}
        for written, value in content.items():
            key = str(written).strip().lower()
            values[key] = check("dialog_model" if key == _SYSTEM2_MODEL else key, value)
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    for key in values.keys() & {*MODEL_SETTINGS, "vad_model", "turn_model", "ranker", _SYSTEM2_MODEL}:
        names = filter(None, map(str.strip, values.pop(key).split("|")))
        beside = (str((path.parent / n).absolute()) if (path.parent / n).exists() else n for n in names)
        if spec := " | ".join(beside):
            values[key] = spec
    return values
