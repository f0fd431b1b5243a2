"""Where sentences end, and which mark they end with."""

import re

from grandpal_dialog.portuguese.text import capitalise, fold

# Something always follows these, so their full stop never ends a sentence.
_TITLES = re.compile(
    r"sra?s?|srta|dra?s?|profa?|enga?|enfa?|exm[oa]s?|st[oa]?|av|mrs?|ms|mt|vs|p\.ex|e\.g|i\.e", re.I
)
_BEFORE_NUMBER = re.compile(r"(?:n|no|nr|tel|p|pp|pág|art|cap|séc|aprox|jan|feb|aug|sept?|oct|nov|dec)", re.I)
_SHORTENED = re.compile(r"etc|ex|min|seg|[a-z]\.[a-z]|jr|inc|ltd|lda", re.I)
_LETTER_FOLLOWS = re.compile(
    r"\b(?:vitaminas?|vitamins?|plano|plan|letras?|letter|hepatites?|raios?|tipo|blocos?|alas?|sala|porta"
    r"|piso|fila|grupo|turma|classe|série|opção|alínea|complexo)"
    r"(?: [A-Z]\d*(?:,| e| ou| and| or))*[ -]$",
    re.I,
)
_STOP = re.compile(r"(?P<marks>[.!?…]+)[\"'”’»)\]]*(?:\s+|(?<=[a-zà-ú]{2}[.!?])(?=[A-ZÀ-Ú][a-zà-ú ]))")
_LAST_WORD = re.compile(r"(?:\b\w\.)?\w*$")

ANSWERING_NO = re.compile(
    r"\b(?:n[ãa]o|nunca)(?=(?: ?[,;:.!…–—]| -)+ *(?!obrigad|senhor|n[ãa]o\b|nunca\b)\w)", re.I
)
"""The "não" of "Não, dormi bem", which denies nothing that follows although it could without its comma."""

_SHORTEST_STORY = 12  # words
_TAG = re.compile(
    r"(?:, *(?:sabe|percebe|entende\w*|est[áa] a ver|viu)"
    r"|(?<=\w),? (?:n[ãa]o [ée](?: certo| verdade)?|n[ée]))\?",
    re.I,
)
_BARE_TAG = re.compile(r", n[ée]\?", re.I)
_ASIDE = re.compile(r"((?:^|[.!?…] )(?!Onde|Quem|Quando|Qual|Que )\w+(?:,? \w+){,2})\?(?= \w)")
"""A question of up to three words that the teller goes on from: "A escola? Ficava longe"."""
_OPENING = r"(?:(?:e|mas|entao|ola|olh[ae]|bom\ dia|boa\ (?:tarde|noite)|afinal|desculpe|robo)\ )*"
_QUESTION = re.compile(
    _OPENING
    + r"""(?:
        (?:(?:a|de|em|com|para|por|ate|desde|ha)\ )?
            (?:qual|quais|quem|[ad]?onde|quant[oa]s?(?!\ (?:ao?|mais|menos)\b)|porque(?:\ e\ que|$))\b
        | (?:a|de|em|com|para|por|ate|desde|o)\ que\b(?!\ eu\b)
        | que\ (?:e|horas|tal|idade|tempo|(?:dia|mes|ano)\ e|\w+\ e\ que|fazes|faz|achas|acha)\b
        | (?:como|quando)\ (?:e|foi|sera|esta[so]?|vais?|vao|vem|chega|te|se|tem|tens|correu|assim)\b
        | (?:sera\ que|tudo\ bem\ (?:contigo|consigo)|ainda\ (?:estas|esta\ ai))\b
        | (?:(?:tu|voce)\ )?(?:nao\ )?(?:me\ )?
            (?:podes|podias?|queres|sabes|sabias|gostas|conheces|consegues|achas|lembras|tens(?!\ razao))\b
        | (?:tu|voce)$
    ) | .*\b(?:nao\ e(?:\ verdade)?|nao\ achas?|pois\ nao|e\ tu|e\ voce|o\ que|ou\ nao)$""",
    re.X,
)


def split_sentences(text: str) -> list[str]:
    """The sentences of Portuguese or English text, without pieces that hold no letter or digit.

    A break depends only on the text before it and the first characters after it, so on text that is
    still growing every piece but the last is final.
    """
    pieces = []
    for line in text.splitlines():
        start = 0
        for stop in _STOP.finditer(line):
            before = line[max(start, stop.start() - 30) : stop.start()]
            if _ends_sentence(before, stop.group().strip(), line[stop.end() : stop.end() + 1]):
                pieces.append(line[start : stop.end()])
                start = stop.end()
        pieces.append(line[start:])
    return [piece.strip() for piece in pieces if any(c.isalnum() for c in piece)]


def without_tags(text: str) -> str:
    """With a full stop for each ", não é?" and the like, which in a story only keep the listener listening.

    A short "Hoje é domingo, não é?" does ask, and is left alone.
    """
    if len(text.split()) < _SHORTEST_STORY:
        return _BARE_TAG.sub(".", text)
    return _ASIDE.sub(r"\1.", _TAG.sub(".", text))


def expects_letter(before: str) -> bool:
    """Whether a capital after this text is a letter, as in "vitamina D", and not an initial or a title."""
    return bool(_LETTER_FOLLOWS.search(before[-40:]))


def _ends_sentence(before: str, marks: str, following: str) -> bool:
    if marks != ".":
        # A pause, or a quotation, may be followed by more of its sentence.
        return not following.islower() or not marks.strip("!?")
    word = _LAST_WORD.findall(before)[0]
    if _TITLES.fullmatch(word) or (word.isdigit() and len(word) < 3 and word == before.strip()):
        return False
    if len(word) == 1 and word.isupper() and word != "I":
        return expects_letter(before[:-1])
    if _BEFORE_NUMBER.fullmatch(word) and following.isdigit():
        return False
    return not (_SHORTENED.fullmatch(word) and not following.isupper())


def punctuate(text: str) -> str:
    """Give a recogniser's bare Portuguese its capital and final mark. Punctuated text is left alone."""
    bare = text.strip()
    if not bare or not bare[-1].isalnum() or re.search(r"[.!?…]\s", bare):
        return text
    asks = _QUESTION.match(" ".join(re.findall(r"\w+", fold(bare))))
    return capitalise(bare) + ("?" if asks else ".")
