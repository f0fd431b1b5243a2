import numpy as np

from grandpal_dialog.home.vectors import vectors_of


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
