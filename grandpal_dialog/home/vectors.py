"""Embeds staff's texts, and keeps the vectors on disk so that a long sheet does not delay each start."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from zlib import crc32

import numpy as np

from grandpal_dialog.bank.lookup import Embed
from grandpal_dialog.home.stale_vectors import keep_only

_MEAN_CHUNK = 64


def vectors_of(texts: Iterable[str], embed: Embed, known: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
    """A vector for each text. `known` has those of the last reading. Uses `embed.cached` if there is one."""
    vectors: dict[str, np.ndarray] = {}
    for chunk in _chunks(dict.fromkeys(texts)):
        if new := [text for text in chunk if text not in known]:
            # The next start asks the cache for the whole chunk.
            wanted = chunk if hasattr(embed, "cached") else new
            vectors.update(zip(wanted, getattr(embed, "cached", embed)(wanted), strict=True))
        vectors.update({text: known[text] for text in chunk if text not in vectors})
    return vectors


def forget_other_vectors(texts: Iterable[str], embed: Embed, files: Iterable[Path]) -> None:
    """These `texts` are all that the `files` hold now. The vectors of their earlier ones leave the disk."""
    if entry_of := getattr(embed, "cache_entry", None):
        keep_only([entry_of(chunk) for chunk in _chunks(dict.fromkeys(texts)) if chunk], files)


def _chunks(texts: Iterable[str]) -> Iterator[list[str]]:
    """A text's checksum, and not its place, ends a chunk. So a new row changes only its own."""
    chunk: list[str] = []
    for text in texts:
        chunk.append(text)
        if crc32(text.encode(errors="replace")) % _MEAN_CHUNK == 0:
            yield chunk
            chunk = []
    yield chunk
