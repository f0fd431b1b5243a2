import numpy as np
import pytest

from grandpal_dialog.home import Home
from grandpal_dialog.home.vectors import vectors_of
from grandpal_dialog.runtime.embedder import load_embedder


class Embedder:
    """Keeps whole lists, as the disk cache does, and counts the texts that it had to embed."""

    def __init__(self):
        self.kept, self.embedded = set(), 0

    def cached(self, texts):
        self.embedded += len(texts) * (tuple(texts) not in self.kept)
        self.kept.add(tuple(texts))
        return np.array([[int(text.split()[1])] for text in texts])


def test_a_restart_embeds_nothing_and_a_new_first_row_embeds_little():
    embed, texts = Embedder(), [f"Frase {number}" for number in range(1, 4900)]
    known = vectors_of(texts, embed, {})
    embed.embedded = 0
    vectors = vectors_of(["Frase 0", *texts], embed, known)
    assert [vector[0] for vector in vectors.values()] == list(range(4900))
    assert 0 < embed.embedded < 300
    embed.embedded = 0
    vectors_of(["Frase 0", *texts], embed, {})
    assert embed.embedded == 0


@pytest.mark.parametrize("removal", ["while running", "while off", "emptied", "with its file"])
def test_a_removed_row_leaves_no_vector_on_disk_and_another_robot_keeps_its_own(
    tmp_path, monkeypatch, removal
):
    def is_on_disk(text):
        rows = [row for file in (tmp_path / "cache").rglob("*.npy") for row in np.load(file)]
        return any(np.allclose(row, embed([text])[0]) for row in rows)

    embed = load_embedder()
    monkeypatch.setenv("GRANDPAL_CACHE", str(tmp_path / "cache"))
    removed, kept, others = "A dona Rosa está no hospital.", "A capela fica no sótão.", "O bar tem café."
    (notes := tmp_path / "notas.txt").write_text(f"{removed}\n{kept}", "utf-8")
    (tmp_path / "outras.txt").write_text(others, "utf-8")
    Home(embed, [tmp_path / "outras.txt"])
    home = Home(embed, [notes])
    assert is_on_disk(removed)

    notes.write_text("" if removal == "emptied" else kept, "utf-8")
    if removal == "while running":
        home.refresh()
    else:
        Home(embed, [notes.rename(tmp_path / "novas.txt") if removal == "with its file" else notes])
        assert is_on_disk(kept) == (removal != "emptied")
    assert not is_on_disk(removed) and is_on_disk(others)
