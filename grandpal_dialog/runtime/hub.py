"""Downloads from the Hugging Face hub. The files stay in its own cache and are linked."""

import hashlib
import re
import shutil
from contextlib import suppress
from pathlib import Path

from grandpal_dialog.runtime import manifest
from grandpal_dialog.runtime.pins import pins

NAME = re.compile(r"(\w[\w.-]*/\w[\w.-]*)(?:@([\w.-]+))?(?:/(.+))?")
"""owner/repository, then optionally @revision, then optionally /file."""
# Repositories also hold TensorFlow, Flax and ONNX copies, and often both kinds of PyTorch weights.
_SETTINGS = ["*.json", "*.txt", "*.spm", "*.model", "*.jinja"]
_WEIGHTS = (["model*.safetensors"], ["pytorch_model*.bin", "model.bin"])
_LONGEST_TIMEOUT = 24 * 3600
"""Seconds. People set a huge time-out to mean none, and the hub's client crashes on one of over 24 days."""


def fetch(name: str, target: Path) -> None:
    from huggingface_hub import constants, snapshot_download
    from huggingface_hub.errors import RemoteEntryNotFoundError

    constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, _LONGEST_TIMEOUT)
    match = NAME.fullmatch(name)
    assert match
    repository, revision, file = match.groups()
    revision = revision or pins()["revisions"].get(name)
    if file:
        target.symlink_to(_sound_file(repository, file, revision))
        with suppress(RemoteEntryNotFoundError):  # A Piper voice has its settings beside it.
            shutil.copy(_sound_file(repository, f"{file}.json", revision), f"{target}.json")
        return
    for weights in _WEIGHTS:
        patterns = _SETTINGS + weights
        folder = Path(
            snapshot_download(repository, revision=revision, allow_patterns=patterns, ignore_patterns="*/*")
        )
        if any(any(folder.glob(pattern)) for pattern in weights):
            for path in manifest.files(folder):
                if is_damaged(path):
                    _sound_file(repository, str(path.relative_to(folder)), revision=folder.name)
            target.symlink_to(folder)
            return
    raise FileNotFoundError("the repository has no PyTorch weights")


def is_damaged(file: Path) -> bool:
    """The hub's client never looks at a file again, but it links each to a blob named by its checksum."""
    if not file.is_file():
        return True
    blob = file
    while blob.is_symlink() and blob.parent.name != "blobs":
        blob = blob.parent / blob.readlink()
    if re.fullmatch("[0-9a-f]{64}", blob.name):
        digest = hashlib.sha256()
    elif re.fullmatch("[0-9a-f]{40}", blob.name):  # A small file has git's kind of checksum.
        digest = hashlib.sha1(f"blob {file.stat().st_size}\0".encode())
    else:
        return manifest.is_blank(file)
    for block in manifest.blocks(file):
        digest.update(block)
    return digest.hexdigest() != blob.name


def _sound_file(repository: str, file: str, revision: str | None) -> Path:
    from huggingface_hub import hf_hub_download

    path = Path(hf_hub_download(repository, file, revision=revision))
    if is_damaged(path):
        path = Path(hf_hub_download(repository, file, revision=revision, force_download=True))
        if is_damaged(path):
            raise OSError(f"{file} arrived damaged")
    return path
