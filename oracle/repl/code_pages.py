"""Piped lines on Windows: `echo` writes the console's code page, but a file holds UTF-8 or Windows-1252."""

import codecs
import re
import sys
from collections.abc import Callable, Iterable, Iterator

from oracle.files import decode

# What prose seldom has, but the wrong code page often makes.
_UNLIKELY = (
    r"[^\x00-\x7f\w‘’“”„«»…–—¡¿£€°·、。「」！？]"
    r"|[ƒˆŠŒŽžŸþðÝªº¹²³¼½¾ⁿµαΓπΣστΦΘΩδφε]"
    r"|(?<=[a-zß-ÿ])[À-Þ]|(?<=\w)[À-Þ](?=[a-z]|\b)|\b[ÓÚ]\b|\b[ÍÇ](?=\d|l|\b)|[úœ]\d"  # a capital out of place
    r"|(?<=[A-Za-z])[^\W\x00-\u024f]|[^\W\x00-\u024f](?=[A-Za-z])"  # two alphabets in one word
    r"|(?<=\w)[‘“„¡¿£€]|(?<=\w)[”…](?=\w)|[„“£¡](?![\w¿¡])|(?<!\S)[”…](?!\.)"  # a mark out of place
    r"|(?<![aeiouäöü])ß|(?<=[aeo])á|õ(?!e)|(?<![Ooi])ù|ù\w|\bû|\b[æÆ]\b|\b[ôò](?=[A-Z])"
    r"|(?<=\w)(?<!oil)(?<!\bl)(?<!tt)(?<![jr])à"  # These letters share their bytes with á, ä, dashes and dots.
)


def console_code_page() -> str:
    """The encoding that `echo` writes to a pipe."""
    if sys.platform == "win32":
        from ctypes import windll

        number = windll.kernel32.GetConsoleOutputCP() or windll.kernel32.GetOEMCP()
        try:
            return codecs.lookup(f"cp{number}").name
        except LookupError:
            pass
    return "utf-8"


def decoded(lines: Iterable[bytes], code_page: str, from_a_file: bool) -> Iterator[str]:
    """A pipe does not say who wrote to it, so a line that is not UTF-8 is read in whichever way looks like prose."""
    readings: list[Callable[[bytes], str]] = [decode, lambda line: decode(line.decode(code_page, "replace").encode())]
    if not from_a_file:
        readings.reverse()
    for line in lines:
        if code_page == "utf-8" or line.decode("utf-8", "ignore").encode() == line:
            yield decode(line)
        else:
            # The sort is stable, so a line that could be either is read as the one before it was.
            readings.sort(key=lambda read: len(re.findall(_UNLIKELY, read(line))))
            yield readings[0](line)
