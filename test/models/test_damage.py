"""A file in the cache that is emptied or zeroed must never be used."""

import errno
import hashlib
import os
import shutil

import numpy as np
import pytest

from grandpal_dialog.care.classifier import Classifier
from grandpal_dialog.models import needs
from grandpal_dialog.runtime import cache, embedder, hub, manifest
from grandpal_dialog.runtime.pins import pins
from grandpal_dialog.runtime.store import Damaged, ModelUnavailable, download
from grandpal_dialog.settings import resolve

WEIGHTS = os.urandom(5000)
FILES = {
    "config.json": b"{}",
    "model.safetensors": WEIGHTS,
    "voice.onnx": WEIGHTS[::-1],
    "voice.onnx.json": b"[]",
}
DAMAGES = {
    "emptied": lambda content: b"",
    "zeroed": lambda content: bytes(len(content)),
    "zeroed at the end": lambda content: content[: len(content) // 2].ljust(len(content), b"\0"),
}


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GRANDPAL_CACHE", str(tmp_path / "cache"))


def spoil(file, change=DAMAGES["zeroed"]):
    """As a power cut does it: the date stays."""
    before = file.stat()
    file.write_bytes(change(file.read_bytes()))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.fixture(params=DAMAGES)
def damage(request):
    return lambda file: spoil(file, DAMAGES[request.param])


def refuse(*_, **__):
    raise OSError(errno.EROFS, os.strerror(errno.EROFS))


class Hub:
    """Keeps files as the hub's client does, and like it fetches none that it has unless forced to."""

    def __init__(self, folder):
        self.folder, self.fetched, self.revisions, self.online = folder, [], [], True
        self.snapshot = folder / "snapshots" / "commit"

    def file(self, repository, name, revision, force_download=False):
        content, link = FILES[name], self.snapshot / name
        if name.endswith(".json"):
            blob = hashlib.sha1(b"blob %d\0%b" % (len(content), content)).hexdigest()
        else:
            blob = hashlib.sha256(content).hexdigest()
        if force_download or not link.exists():
            if not self.online:
                raise ConnectionError("no network")
            self.fetched.append(name)
            self.revisions.append(revision)
            self.snapshot.mkdir(parents=True, exist_ok=True)
            (self.folder / "blobs").mkdir(exist_ok=True)
            (self.folder / "blobs" / blob).write_bytes(content)
            link.unlink(missing_ok=True)
            link.symlink_to(f"../../blobs/{blob}")
        return link

    def repository(self, repository, revision, **patterns):
        for name in ("config.json", "model.safetensors"):
            self.file(repository, name, revision)
        return self.snapshot


@pytest.fixture
def site(tmp_path, monkeypatch):
    site = Hub(tmp_path / "hub")
    monkeypatch.setattr("huggingface_hub.hf_hub_download", site.file)
    monkeypatch.setattr("huggingface_hub.snapshot_download", site.repository)
    return site


@pytest.mark.parametrize("name", ["weights", manifest.NAME])
def test_a_damaged_entry_is_made_again_and_a_sound_one_is_not(damage, name):
    entry, builds = cache.entry("converted", "model"), []

    def build(folder):
        builds.append((folder / "weights").write_bytes(WEIGHTS))

    damage(cache.fill(entry, build) / name)
    for _ in range(2):
        assert (cache.fill(entry, build) / "weights").read_bytes() == WEIGHTS
    assert len(builds) == 2


@pytest.mark.parametrize("from_old_release", [False, True])
@pytest.mark.parametrize("name", ["config.json", "model.safetensors"])
def test_only_the_damaged_file_of_a_hub_model_is_fetched_again(site, damage, name, from_old_release):
    model = download("owner/model")
    if from_old_release:
        (model.parent / manifest.NAME).unlink()
    damage(model / name)
    with pytest.raises(Damaged, match=f"{name} is damaged"):
        download("owner/model", online=False)
    site.fetched.clear()
    assert (download("owner/model") / name).read_bytes() == FILES[name]
    assert site.fetched == [name]


def test_a_large_linked_file_is_read_only_if_it_looks_changed(site, monkeypatch):
    monkeypatch.setattr(manifest, "LARGE", 1000)
    weights = download("owner/model") / "model.safetensors"
    blocks, read = manifest.blocks, []
    monkeypatch.setattr(manifest, "blocks", lambda file: read.append(file) or blocks(file))
    download("owner/model", online=False)
    assert weights not in read
    spoil(weights)
    with pytest.raises(Damaged):
        download("owner/model", online=False)
    weights.write_bytes(WEIGHTS[::-1])
    os.utime(weights, (1, 1))
    with pytest.raises(Damaged):
        download("owner/model", online=False)


def test_a_sound_download_of_an_old_release_works_offline(site):
    (download("owner/model").parent / manifest.NAME).unlink()
    site.online = False
    assert (download("owner/model", online=False) / "model.safetensors").read_bytes() == WEIGHTS


def test_an_emptied_hub_cache_is_filled_again(site):
    download("owner/model")
    shutil.rmtree(site.folder)
    assert (download("owner/model") / "model.safetensors").read_bytes() == WEIGHTS


def test_damage_that_cannot_be_repaired_fails_even_with_an_alternative(site, damage):
    damage(download("owner/voices/voice.onnx"))
    site.online = False
    with pytest.raises(ModelUnavailable, match="no network"):
        download("owner/voices/voice.onnx")
    voice = needs.survey(resolve({"voice": "owner/voices/voice.onnx | espeak-ng"}))[-1]
    assert (voice["name"], voice["status"]) == ("voice", "failed")


@pytest.mark.parametrize(
    ("name", "revision"),
    [
        ("microsoft/DialoGPT-small", "49c537161a457d5256512f9d2d38a87d81ae0f0e"),
        ("microsoft/DialoGPT-small@v1.0", "v1.0"),
        ("owner/voices@abc123/voice.onnx", "abc123"),
        ("owner/model", None),
    ],
)
def test_the_pinned_or_named_revision_is_asked_for(site, name, revision):
    download(name)
    assert set(site.revisions) == {revision}


def test_every_pin_is_a_whole_commit_or_checksum():
    assert all(hub.NAME.fullmatch(name) and len(commit) == 40 for name, commit in pins()["revisions"].items())
    assert {len(checksum) for checksums in pins()["wheels"].values() for checksum in checksums} == {64}


def embed(texts):
    return np.array([[1.0, 0.0] if "ajuda" in text else [0.0, 1.0] for text in texts], np.float32)


def score_of_a_cry():
    classifier = Classifier(embed, [("help", "preciso de ajuda"), ("none", "bom dia"), ("none", "boa noite")])
    return classifier.scores(["preciso de ajuda"])[0, 0]


def test_a_cry_is_recognised_after_its_coefficients_were_damaged(damage):
    score_of_a_cry()
    (coefficients,) = cache.root().glob("care/*/*.npy")
    damage(coefficients)
    assert score_of_a_cry() > 0.5


@pytest.mark.parametrize("step", ["pathlib.Path.mkdir", "numpy.save"])
def test_a_cry_is_recognised_when_the_cache_cannot_be_written(monkeypatch, step):
    monkeypatch.setattr(step, refuse)
    assert score_of_a_cry() > 0.5


def test_a_check_clears_damaged_coefficients_or_fails(site, monkeypatch):
    def status():
        settings = resolve({"stt_model": "openai/whisper-small"})  # `auto` would need a temporary folder.
        return next(row["status"] for row in needs.survey(settings) if row["name"] == "embeddings")

    download(embedder.MODEL)
    score_of_a_cry()
    (coefficients,) = cache.root().glob("care/*/*.npy")
    spoil(coefficients)
    with monkeypatch.context() as read_only:
        read_only.setattr(shutil, "rmtree", refuse)
        assert status() == "failed"
    assert status() == "ok"
    assert not coefficients.exists()
