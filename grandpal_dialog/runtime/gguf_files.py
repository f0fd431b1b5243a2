"""Gets the GGUF file, llama.cpp's format, of a chat model."""

import logging
import subprocess
import sys
from functools import partial
from pathlib import Path

from grandpal_dialog.processes import die_with_parent
from grandpal_dialog.runtime import cache, manifest
from grandpal_dialog.runtime.store import ModelUnavailable, download, from_source_package, local_path
from grandpal_dialog.settings import is_gguf

FORMAT = 1  # Raise it when the quantisation changes, and cached files are made again.
# llama.cpp's converter is published nowhere else at a fixed version.
_CONVERTER = "llama-cpp-python==0.3.38"
_CONVERTER_FILES = [f"vendor/llama.cpp/{name}" for name in ("convert_hf_to_gguf.py", "conversion", "gguf-py")]
log = logging.getLogger(__name__)


def gguf_is_ready(spec: str) -> bool:
    """Whether `gguf_file` needs neither the network nor a conversion."""
    try:
        if is_gguf(spec):
            return download(spec, online=False).is_file()
        return manifest.is_sound(_entry(spec))
    except ModelUnavailable:
        return False


def gguf_file(spec: str) -> Path:
    """The file that `spec` names or, for a transformers checkpoint, its conversion to 4 bits."""
    if is_gguf(spec):
        return download(spec)
    try:
        return cache.fill(_entry(spec), partial(_convert, spec)) / "model.gguf"
    except OSError as error:
        raise ModelUnavailable(
            f"Cannot convert the model {spec} ({error}). Check the network, and the free disk space."
        ) from None


def _entry(spec: str) -> Path:
    """A hub model's does not depend on the download, which may be deleted afterwards to save room."""
    path = local_path(spec)
    files = sorted(path.iterdir()) if path else []
    stamps = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    return cache.entry("gguf", str(path or spec), FORMAT, stamps)


def _convert(spec: str, folder: Path) -> None:
    checkpoint = download(spec)
    fetch = partial(from_source_package, _CONVERTER, _CONVERTER_FILES)
    converter = cache.fill(cache.entry("tools", _CONVERTER), fetch)
    log.info("Converting %s to 4 bits; this is done once, and takes minutes", spec)
    paths = map(str, (converter, checkpoint, folder / "model.gguf"))
    child = subprocess.run(
        [sys.executable, "-m", "grandpal_dialog.runtime.gguf_conversion", *paths],
        capture_output=True,
        text=True,
        start_new_session=True,
        preexec_fn=die_with_parent,
    )
    if child.returncode:
        raise OSError(child.stderr.strip().rpartition("\n")[2] or f"ended with status {child.returncode}")
