"""Mozilla's Bergamot translators, from a folder of their files."""

from pathlib import Path

from fxtranslate import Translator

from grandpal_dialog import UserError


def is_bergamot(folder: Path) -> bool:
    return any(folder.glob("model.*.bin")) and any(folder.glob("*vocab.*.spm"))


class Bergamot:
    """May be used only on the thread that made it."""

    runtime = "fxtranslate int8 on cpu"

    def __init__(self, folder: Path) -> None:
        def read(*patterns: str) -> bytes:
            return next((file.read_bytes() for pattern in patterns for file in folder.glob(pattern)), b"")

        source, target = (read(f"{side}vocab.*.spm", "vocab.*.spm") for side in ("src", "trg"))
        try:
            self._translator = Translator(read("model.*.bin"), source, target, read("lex.*.bin") or None)
        except (ValueError, RuntimeError) as error:
            raise UserError(f"The Bergamot model {folder} is damaged ({error}). Copy it again.") from None

    def __call__(self, sentence: str) -> str:
        return self._translator.translate(sentence).strip()
