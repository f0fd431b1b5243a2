"""How European and how polite the robot's Portuguese is.

The detectors are plain patterns that share no code or word list with the rewriting rules, so they can
catch what the rules miss. They flag some correct sentences too: the references' own rate is the floor.
"""

import re
import time
import zlib
from collections.abc import Callable, Sequence

from grandpal_dialog import UserError
from grandpal_dialog.portuguese.variety import Variety
from grandpal_dialog.research.evaluation.bootstrap import percent

Figures = dict[str, float | None]
_MARKERS = {
    "voce": r"\bvocês?\b",
    "gerund": r"\best(?:ou|ás?|amos|ão|ava[sm]?|ávamos|ive(?:r|ram|sse)?|eve|ar(?:ei|á|ia)?|eja|ado)"
    r"(?: (?:me|te|se|nos|lhe|sempre|apenas|só|\w+mente))* (?!quando|lindo)\w+[aeio]ndo\b",
    "clitic": r"(?:^|[.!?] )(?:me|te|lhe) \w"
    r"|(?:^|[.!?] )(?:eu|ele|ela|nós|eles|elas|você|isso|(?-i:(?:[OA] )?[A-Z]\w+(?<!Não)(?<!Nunca)))"
    r"(?<!já)(?<!que)(?<!quem)(?<!como)(?<!onde)(?<!quando)(?<!ninguém)(?<!nada)(?<!tudo)(?<!todos)(?<!só)"
    r"(?<!também)(?<!ainda)(?<!sempre)(?<!talvez)(?<!alguém)(?<!se)(?<!nem)(?<!para)(?<!deus)(?<!por)"
    r" (?:me|te|lhe) \w"
    r"|(?:^|[.!?] )(?:ele|ela|eles|elas|você|nós) (?:se|nos) \w"
    r"|\b(?:vou|vai|vamos|vão|posso|pode|podemos|quero|quer|deve|devo) (?:me|te|se|lhe|nos) \w+[aei]r\b",
    "words": r"\b(?:ônibus|tre(?:m|ns)|celular(?:es)?|banheiros?|geladeiras?|café da manhã|sorvetes?|sucos?"
    r"|xícaras?|esportes?|equipes?|times?|garotas?|cachorros?|conosco|bebês?|todo mundo|planej\w+|contatos?"
    r"|registr\w+|usuários?|gols?|goleiros?|açougues?|cardápios?|garço\w+|aposentadoria|metrô|mamãe|papai"
    r"|caminhão|carona|dezesseis|dezessete|dezenove|estress\w+|úmid[oa]s?|terno|marrom|pra|bagunça|machuc\w+"
    r"|\w+ômic[oa]s?|\w+ôni[oa]s?|\w+ônic[oa]s?|gêneros?|prêmios?|tênis)\b",
}
_TU = (
    r"\b(?:tu|te|ti|contigo|teus?|tuas?|és|estás|tens|vais|queres|podes|sabes|fazes|dizes|vês|vens|dás|achas"
    r"|gostas|precisas|pensas|deves|consegues|conheces|pareces|sentes|ficas|andas|vives|moras|preferes"
    r"|costumas|lembras|importas|estavas|eras|tinhas|ias|podias|devias|querias|sabias|sejas|estejas|tenhas"
    r"|faças|digas|vás|possas|queiras|fores|tiveres|quiseres|puderes|estiveres|fizeres|teres|foste|viste"
    r"|(?:tiv|estiv|fiz|diss|soub|pud|quis|vi|troux|pus|perd|com|receb|conhec|esquec|aprend|escrev)este"
    r"|(?:ouv|consegu|dorm|sent|ped|decid|descobr|divert|part)iste|(?!contr|desg|arr|guind)\w{3,}aste"
    r"|\w{3,}(?<!escr)(?<!oit)avas|\w{2,}(?:arás|erás|irás)|(?:gost|pod|dev|f|s|t)[ae]rias"
    r"|(?:não|nunca) (?:me |lhe )?(?!lhes|apenas|mais|el[ae]s|antes|es[st]as|todas|muitas|três|duas)"
    r"\w{2,}[ae]s)\b"
    r"|(?:^|[.!?] )(?:(?:diz|dá|deixa|conta|mostra|ajuda|traz|passa|leva|liga)-me|olha|ouve|anda cá|vem|toma"
    r"|esquece|espera|desculpa|tem cuidado|sê)\b"
)


_POLITE = r"\b(?:senhora?|si|seus?|suas?)\b|^(?:não )?\w+[ae]-se\b|^não se\b"
_NOT_ORDERS = set(re.findall(r"\w+", "i we he she it they the a an this that there my his her in at all not"))


def markers(sentence: str) -> list[str]:
    """The kinds of Brazilian marker in a sentence."""
    return [kind for kind, pattern in _MARKERS.items() if re.search(pattern, sentence, re.I)]


def uses_tu(sentence: str) -> bool:
    """Whether a sentence addresses someone as "tu"."""
    return bool(re.search(_TU, sentence, re.I))


def held_out(english: str) -> bool:
    """Whether a sentence is in the three tenths of any corpus that the rules are not developed on."""
    return zlib.crc32(english.encode()) % 10 < 3


def marker_figures(sentences: Sequence[str], sources: Sequence[str] = ()) -> Figures:
    """Percentages of sentences with a Brazilian marker and with "tu", before and after the layer."""
    return _rewrite(sentences, sources)[1]


def variety_figures(translate: Callable[[str], str], pairs: Sequence[tuple[str, str]]) -> Figures:
    """Marker figures and chrF of a bare English-to-Portuguese translator, before and after the layer.

    `pairs` are English sentences with European references. `unchanged_unflagged` is the percentage that
    the layer leaves alone of the references that neither detector flags. Those still hold orders and rarer
    verbs for "tu", which should change, so `unchanged` counts only the ones that are surely polite.
    """
    from sacrebleu.metrics import CHRF

    sources, references = [english for english, _ in pairs], [reference for _, reference in pairs]
    before = [translate(english) for english in sources]
    after, figures = _rewrite(before, sources)
    chrf = CHRF(references=[references])
    variety = Variety()
    unflagged = [(english, text) for english, text in pairs if not markers(text) and not uses_tu(text)]
    kept = [variety.outbound(text, english) == text for english, text in unflagged]
    verbs = set(re.findall(r"(?:n't|\b(?:will|can|should|please)) ([a-z]+)", " ".join(sources).lower()))
    polite = [same for same, pair in zip(kept, unflagged, strict=True) if _surely_polite(*pair, verbs)]
    return figures | {
        "chrf_before": round(chrf.corpus_score(before, None).score, 2),
        "chrf_after": round(chrf.corpus_score(after, None).score, 2),
        "brazilian_references": percent([bool(markers(text)) for text in references]),
        "polite_references": len(polite),
        "unchanged": percent(polite),
        "unchanged_unflagged": percent(kept),
    }


def _surely_polite(english: str, portuguese: str, verbs: set[str]) -> bool:
    """Either the English addresses nobody, or the Portuguese shows that it does so politely."""
    openings = re.findall(r"(?:^|[.!?,] )\W*([a-z']+)", english.lower())
    order = any(word in verbs - _NOT_ORDERS or word in ("don't", "please") for word in openings)
    if order or re.search(r"\b(?:you|your|yours|yourself|thanks)\b", english, re.I):
        return bool(re.search(_POLITE, portuguese, re.I))
    return True


def _rewrite(before: Sequence[str], sources: Sequence[str]) -> tuple[list[str], Figures]:
    if not before:
        raise UserError("There are no sentences to measure. Give a file with at least one.")
    variety = Variety()
    pairs = list(zip(before, sources or [""] * len(before), strict=True))
    start = time.perf_counter()
    after = [variety.outbound(text, english) for text, english in pairs]
    elapsed = time.perf_counter() - start
    return after, {
        "sentences": len(before),
        "brazilian_before": percent([bool(markers(text)) for text in before]),
        "brazilian_after": percent([bool(markers(text)) for text in after]),
        "tu_before": percent([uses_tu(text) for text in before]),
        "tu_after": percent([uses_tu(text) for text in after]),
        "ms_per_sentence": round(1000 * elapsed / len(before), 3),
    }
