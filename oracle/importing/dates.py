"""The day on which a file or a session was played."""

import re
from contextlib import suppress
from datetime import date

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]{{0,6}}"
# 03/04/2025 is left out, since it is another day on each side of the Atlantic.
_FORMS = (
    rf"{_YEAR}[-_./ ](?P<month>\d\d?)[-_./ ]{_DAY}",
    rf"{_YEAR}(?P<month>\d\d)(?P<day>\d\d)",
    rf"{_DAY}\.(?P<month>\d\d?)\.{_YEAR}",
    rf"{_DAY}[-_ ]{_MONTH},?[-_ ]{_YEAR}",
    rf"\b{_MONTH}[-_ ]{_DAY},?[-_ ]{_YEAR}",
)


def date_in(text: str) -> str:
    """In ISO form, or empty."""
    for form in _FORMS:
        if found := re.search(rf"(?<!\d){form}(?!\d)", text.lower()):
            month = _MONTHS.index(found["month"]) + 1 if found["month"] in _MONTHS else int(found["month"])
            with suppress(ValueError):
                return date(int(found["year"]), month, int(found["day"])).isoformat()
    return ""


def date_line(text: str) -> str:
    """What Lonelog's `*Date: …*` or `[Date] …` gives, near the start of the text."""
    found = re.search(r"(?im)^[*_\[]{0,2}date[*_]{0,2}[:\]](.*)", text[:1000])
    return date_in(found[1]) if found else ""
