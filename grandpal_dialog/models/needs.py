"""Which models the nodes of a system need, and getting them all before anything starts."""

from collections.abc import Iterable

from grandpal_dialog import UserError
from grandpal_dialog.asr.default_model import AUTO, choose_recogniser, explain_default
from grandpal_dialog.generation.chat_model import llama_files, llama_files_are_ready
from grandpal_dialog.generation.loading import arrives_later, runs_in_llama_cpp
from grandpal_dialog.graph import SYSTEMS
from grandpal_dialog.runtime import cache, embedder, manifest
from grandpal_dialog.runtime.networks import choose_device, conversion_entry, convert, model_type, verdict
from grandpal_dialog.runtime.store import Damaged, ModelUnavailable, NotDownloaded, choose, download
from grandpal_dialog.settings import Settings, is_server
from grandpal_dialog.tts.voices import ESPEAK, open_voice


def needs(settings: Settings, node: str) -> dict[str, str]:
    """Each model that `node` loads, by the name of its setting."""
    names = {
        "stt": ("stt_model", "vad_model", "turn_model") * (settings.audio_in != "none"),
        "pt_en": ("pt_en_model",),
        "dialog": ("dialog_model", "ranker"),
        "en_pt": ("en_pt_model",),
        "tts": ("voice",) * (settings.audio_out != "none"),
    }.get(node, ())
    models = {name: spec for name in names if (spec := getattr(settings, name))}
    return models | ({"embeddings": embedder.MODEL} if node == "stt" else {})


def system_needs(settings: Settings) -> dict[str, str]:
    return {name: spec for node in SYSTEMS[settings.system] for name, spec in needs(settings, node).items()}


def get_all(wanted: Iterable[tuple[Settings, str]], everything: bool = False) -> None:
    """Download everything, then convert it. One error names every model that cannot be had.

    `everything` also asks again for what was refused, and gets the model that the robot can start without.
    """
    missing, checkpoints = [], []
    for settings, node in wanted:
        for name, spec in needs(settings, node).items():
            if name == "dialog_model" and (is_server(spec) or (arrives_later(settings) and not everything)):
                continue
            try:
                is_recogniser = name == "stt_model"
                chosen = (
                    choose_recogniser(settings, everything) if is_recogniser else choose(spec, everything)
                )
                if chosen == ESPEAK:
                    open_voice(chosen)
                elif name == "dialog_model" and runs_in_llama_cpp(chosen, settings):
                    llama_files(chosen, settings)
                elif _converts(name, chosen):
                    checkpoints.append((chosen, _device(name, settings)))
            except ModelUnavailable as error:
                missing.append(f"{name}: {error}")
    if missing:
        raise ModelUnavailable("\n".join(missing))
    for checkpoint, device in checkpoints:
        convert(checkpoint, device)


def at_hand(spec: str) -> str:
    """The first of "A | B" that is on this computer. Makes no request."""
    *preferred, last = (name.strip() for name in spec.split("|"))
    for name in preferred:
        try:
            download(name, online=False)
        except Damaged:
            raise
        except ModelUnavailable:
            continue
        return name
    if last != ESPEAK:
        download(last, online=False)
    return last


def survey(settings: Settings) -> list[dict[str, str]]:
    """A row for each model of the system: ok, missing (not downloaded) or failed. Loads nothing."""
    rows = []
    for name, spec in system_needs(settings).items():
        model, why = spec, ""
        if name == "dialog_model" and (row := _chat_model_row(spec, settings)):
            rows.append({"name": name, "model": spec} | row)
            continue
        try:
            if name == "stt_model" and spec == AUTO:
                spec, why = explain_default(settings)
            model, status, detail = at_hand(spec), "ok", "ready"
            if model != ESPEAK and _converts(name, model):
                folder = conversion_entry(model, _device(name, settings))
                detail = verdict(folder) if manifest.is_sound(folder) else "to be converted on first use"
            if name == "embeddings":
                _discard_damaged_arrays()
        except UserError as error:
            status, detail = "missing" if isinstance(error, NotDownloaded) else "failed", str(error)
        if status == "ok" and model != (best := spec.partition("|")[0].strip()):
            status, detail = "warning", f"in place of {best}, which `grandpal models get` asks for"
        rows.append({"name": name, "status": status, "model": model, "detail": detail})
        if why:
            rows[-1]["why"] = why
    return rows


def _chat_model_row(spec: str, settings: Settings) -> dict[str, str] | None:
    """The status of a dialogue model that a server runs. None for any other."""
    if is_server(spec):
        return {"status": "ok", "detail": "on a server"}
    if llama_files_are_ready(spec, settings):
        return {"status": "ok", "detail": "ready for llama.cpp"}
    if arrives_later(settings):
        return {"status": "warning", "detail": "the phrase bank answers until the robot has downloaded it"}
    return None


def _discard_damaged_arrays() -> None:
    """What was worked out from the embeddings is made again by the next start."""
    try:
        cache.discard_damaged("embeddings")
        cache.discard_damaged("care")
    except OSError as error:
        raise ModelUnavailable(f"Cannot repair the cache ({error}). Let it be written.") from None


def _device(name: str, settings: Settings) -> str:
    return "cpu" if name == "embeddings" else choose_device(settings.device)


def _converts(name: str, model: str) -> bool:
    return bool(model_type(download(model))) and name != "ranker"
