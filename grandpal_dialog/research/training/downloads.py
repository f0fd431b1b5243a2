"""The public corpora, fetched once into the cache."""

import http.client
import logging
import urllib.request
from pathlib import Path

from filelock import FileLock

from grandpal_dialog import UserError
from grandpal_dialog.research.training.saving import replacing
from grandpal_dialog.runtime import cache, manifest

_DAILYDIALOG = "https://huggingface.co/datasets/roskoN/dailydialog/resolve/main"
_TOPICAL_CHAT = "https://raw.githubusercontent.com/alexa/Topical-Chat/7c939229cbcf6f55f6977b341a5a2f2fe982d53f/conversations"
CORPORA = {
    "dailydialog": [f"{_DAILYDIALOG}/{split}.zip" for split in ("train", "validation", "test")],
    "topical-chat": [
        f"{_TOPICAL_CHAT}/{split}.json"
        for split in ("train", "valid_freq", "valid_rare", "test_freq", "test_rare")
    ],
}
log = logging.getLogger(__name__)


def download_corpus(name: str) -> list[Path]:
    folder = cache.entry("corpora", name)
    folder.mkdir(parents=True, exist_ok=True)
    files = {folder / url.rpartition("/")[2]: url for url in CORPORA[name]}
    with FileLock(folder / ".lock"):
        for path, url in files.items():
            if path.exists() and not manifest.is_blank(path):
                continue
            log.info("Downloading %s", url)
            try:
                with urllib.request.urlopen(url, timeout=30) as response, replacing(path) as file:
                    file.write(response.read())
            except (OSError, http.client.HTTPException) as error:
                raise UserError(
                    f"Cannot download {url} ({error}). Put that file in {folder}, "
                    f"or give the folder that holds the corpus in place of `{name}`."
                ) from None
    return list(files)
