"""Reading clock times and delays. `days.py` reads days, and `numbers.py` numbers.

Each reader takes a whole turn, with or without accents and capitals, and finds the expressions in it.
"""

import re
from dataclasses import dataclass
from datetime import time, timedelta

from grandpal_dialog.portuguese.numbers import WHOLE, Found, searchable, whole_value

_HOUR = (
    r"(?:\d\d?(?!\d)|(?:vinte e (?:uma|duas|tres|quatro)|vinte|zero|uma|duas|tres|quatro|cinco|seis|sete|oito"
    r"|nove|dez|onze|doze|treze|(?:ca|qua)torze|quinze|dez[ae](?:sseis|ssete|nove)|dezoito"
    r"|meio dia|meia noite)\b)"
)
_FRACTIONS = {"meia": 30, "meio": 30, "um quarto": 15, "1 quarto": 15, "quarto": 15, "tres quartos": 45}
_MINUTES = rf"(?:(?:{'|'.join(_FRACTIONS)})\b|{WHOLE})"
_MINUTE_UNIT = r"(?: ?(?:minutos?|min|m)\b)?"
_PERIOD = "madrugada|manha|tarde|noite"
_TIME = re.compile(
    r"\b(?P<lead>(?:(?:la |ai )?(?:por volta|perto|cerca|a partir) d|(?:la |ai )?(?:para|ate) |pel|d)?"
    r"(?:as|ao|a|o) |(?:(?<=quando )|(?<=que ))(?:for|forem|fossem|der|derem) (?:as |a |o )?)?"
    rf"(?:(?<!dia )(?P<before>{_MINUTES}){_MINUTE_UNIT} (?:para (?:as|a|o)|pr[ao]s?) )?(?P<hour>{_HOUR})"
    r"(?:(?P<mark>[:.]| ?h ?)(?P<digits>\d\d)(?!\d)(?::00)?(?: ?(?:horas|h|min|m)\b)?"
    rf"|(?P<unit> ?(?:horas?|hs?)\b)?(?: (?P<sign>e|menos) (?P<minutes>{_MINUTES}){_MINUTE_UNIT})?)"
    rf"(?P<sharp> em ponto)?(?:,? (?:da|de|a) (?P<period>{_PERIOD})\b)?(?![\w/]|[:,.]\d)"
)
_PART_OF_DAY = re.compile(
    rf"\b(?:(?:ao (?:fim|final|inicio|principio)|a meio) da|de|pela|(?:logo |para )?a|n?esta"
    rf"|(?:da|na) parte da) (?:({_PERIOD})(?:zinha)?|(noit|tard)inha)\b"
)
_LEADS_TO_AN_HOUR = re.compile(r"(?:as|pela|for|forem|fossem|der|derem|(?:para|ate|volta) d?a|\ba) $")
# After a bare hour, any other plural shows that things are being counted: "às duas netas".
_PLURAL = re.compile(
    r" (?!(?:[dn]?[ao]s|aos|mas|mais|menos|pois|depois|antes|tod[ao]s|cert[ao]s|tens|podes|vais|fazes|dizes"
    r"|lembras|avisas|acordas|chamas)\b)[a-z]+s\b"
)
_AFTER_ONE = re.compile(r" *(?:$|[,.?!;]|(?:de|que|para|e|por|se|ou|mais|lembr\w+|avis\w+)\b)")
_DELAY = re.compile(
    r"\b(?:(?:daqui|de aqui) (?:a|por|ha)|daqui|dentro de|em|passad[ao]s?) (?:(?:cerca de|uns|umas|mais) )?"
    rf"(?:(?P<fraction>{'|'.join(_FRACTIONS)}) (?:de )?hor(?:a|inha)"
    rf"|(?:(?P<hours>{WHOLE}) ?|(?=hora e))(?:horas?|horinhas?|h)"
    rf"(?:(?: e )?(?P<more>{_MINUTES}){_MINUTE_UNIT})?"
    rf"|(?P<minutes>{WHOLE}) ?(?:minutos?|minutinhos?|min))\b"
)


@dataclass(frozen=True)
class ClockTime:
    """A time of day. "Às cinco" has two readings, the morning's first; "às cinco da tarde" has one."""

    readings: tuple[time, ...]

    @property
    def likely(self) -> time:
        """The reading between seven in the morning and seven in the evening, if there are two."""
        return self.readings[0] if self.readings[0].hour >= 7 else self.readings[-1]

    def within(self, part_of_day: str) -> "ClockTime":
        """With only the reading that falls in the `madrugada`, `manha`, `tarde` or `noite`."""
        early = part_of_day in ("madrugada", "manha") or (
            part_of_day == "noite" and self.readings[0].hour < 5
        )
        return ClockTime((self.readings[0 if early else -1],))


def find_times(text: str, bare: bool = False) -> list[Found[ClockTime]]:
    """Every clock time in `text`. With `bare`, as after "A que horas?", a number alone is an hour too."""
    words = searchable(text)
    for delay in find_delays(text):  # "Daqui a uma hora" holds no time.
        words = words[: delay.start] + " " * (delay.end - delay.start) + words[delay.end :]
    elsewhere = find_parts_of_day(text)
    found = []
    for match in _TIME.finditer(words):
        if _is_time(match, bare) and (clock := _clock_time(match)):
            part = match["period"] or (elsewhere[-1].value if elsewhere else "")
            found.append(Found(clock.within(part) if part else clock, *match.span()))
    return found


def read_time(text: str, bare: bool = False) -> ClockTime | None:
    """The first of `find_times`."""
    return next((found.value for found in find_times(text, bare)), None)


def find_parts_of_day(text: str) -> list[Found[str]]:
    """Each "de manhã", "logo à tarde" or "esta noite", as `madrugada`, `manha`, `tarde` or `noite`."""
    matches = _PART_OF_DAY.finditer(searchable(text))
    return [Found(match[1] or f"{match[2]}e", *match.span()) for match in matches]


def find_delays(text: str) -> list[Found[timedelta]]:
    """Every delay in minutes or hours: "daqui a meia hora". A delay in days or weeks is read as a day."""
    found = []
    for match in _DELAY.finditer(searchable(text)):
        if in_minutes := match["fraction"] or match["minutes"]:
            minutes = _minutes(in_minutes)
        else:
            minutes = 60 * whole_value(match["hours"] or "1") + _minutes(match["more"] or "0")
        found.append(Found(timedelta(minutes=minutes), *match.span()))
    return found


def read_delay(text: str) -> timedelta | None:
    """The first of `find_delays`."""
    return next((found.value for found in find_delays(text)), None)


def _minutes(words: str) -> int:
    return _FRACTIONS.get(words) or whole_value(words)


def _is_time(match: re.Match[str], bare: bool) -> bool:
    """Whether a match tells the time, and does not count something or give a date."""
    before, after, lead = match.string[: match.start()], match.string[match.end() :], match["lead"] or ""
    if re.search(r"\d[/:.,-]$", before) or (not lead and re.search(r"\bdia $", before)):
        return False
    marked = (
        match["period"] or match["sharp"] or match["before"] or (match["digits"] and match["mark"] != ".")
    )
    if marked or match["hour"].startswith("mei") or (match["unit"] or "").strip() == "h":
        return True
    if not (bare or _LEADS_TO_AN_HOUR.search(lead) or match["minutes"] in ("meia", "um quarto")):
        return False
    if lead == "a " and match["hour"] not in ("uma", "1") and not (bare or match["unit"]):
        return False
    if match["unit"] or match["minutes"] or match["digits"]:
        return True
    return bool(_AFTER_ONE.match(after)) if match["hour"] == "uma" else not _PLURAL.match(after)


def _clock_time(match: re.Match[str]) -> ClockTime | None:
    said = match["hour"]
    hour = {"meio dia": 12, "meia noite": 24}.get(said) or whole_value(said)
    minutes = _minutes(match["before"] or match["digits"] or match["minutes"] or "0")
    if hour > 24 or minutes > 59:
        return None
    if hour == 12 and match["period"] in ("noite", "madrugada"):
        hour = 0
    if match["before"] or match["sign"] == "menos":
        minutes = -minutes
    hours = (hour, hour + 12) if 0 < hour < 12 and not said.startswith("0") else (hour,)
    return ClockTime(tuple(time(*divmod((60 * each + minutes) % (24 * 60), 60)) for each in hours))
