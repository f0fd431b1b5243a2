"""The time and the date in the words used in Portugal."""

from datetime import datetime

from grandpal_dialog.portuguese.spoken import spoken_form

_WEEKDAYS = (
    "segunda-feira",
    "terça-feira",
    "quarta-feira",
    "quinta-feira",
    "sexta-feira",
    "sábado",
    "domingo",
)
_MONTHS = (
    *("janeiro", "fevereiro", "março", "abril", "maio", "junho"),
    *("julho", "agosto", "setembro", "outubro", "novembro", "dezembro"),
)
_HOURS = ("uma", "duas", "três", "quatro", "cinco", "seis", "sete", "oito", "nove", "dez", "onze")
_PAST = {0: "", 1: " e um minuto", 2: " e dois minutos", 15: " e um quarto", 30: " e meia"}
_TO = {40: " menos vinte", 45: " menos um quarto", 50: " menos dez", 55: " menos cinco"}


def clock_words(now: datetime) -> dict[str, str]:
    """What a phrase may put in braces."""
    return {
        "time": _time(now.hour, now.minute),
        "weekday": _WEEKDAYS[now.weekday()],
        "day": str(now.day),
        "month": _MONTHS[now.month - 1],
        "year": str(now.year),
    }


def _time(hour: int, minute: int) -> str:
    """A whole clause, since the verb agrees with the hour: "É uma e meia da tarde"."""
    if minute in _TO:
        hour = (hour + 1) % 24
    minutes = (_PAST | _TO).get(minute, f" e {spoken_form(str(minute))}")
    if hour % 12 == 0:
        return f"É {'meio-dia' if hour else 'meia-noite'}{minutes}"
    verb, unit = ("É", " hora") if hour % 12 == 1 else ("São", " horas")
    return f"{verb} {_HOURS[hour % 12 - 1]}{minutes or unit} da {_period(hour)}"


def _period(hour: int) -> str:
    if hour < 6:
        return "madrugada"
    if hour < 12:
        return "manhã"
    return "tarde" if hour < 20 else "noite"
