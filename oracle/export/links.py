"""Which addresses an export keeps, and which lines define them."""

import ipaddress
import re
from urllib.parse import quote

from markdown_it.common.utils import normalizeReference

from oracle.journal.markup import COMMENT

PICTURE_NAME = r"(?i).*\.(png|jpe?g|gif|webp|svg|bmp|avif|tiff?|heic)"
DEFINITION = r"""(?m)^ {0,3}\[([^\[\]\\\n^]{1,200})\]:[ \t]*<?([^\s<>]+)>?(?:[ \t]+"([^"<\n]*)")?[ \t]*$"""

_LABEL = r"[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?"


def web_address(typed: str) -> str | None:
    """A link to the web or to a mailbox, spelt as strictly as EPUB asks. Anything else is no link."""
    if re.fullmatch(r"(?i)mailto:[\w.+-]+@[\w.-]+(\?\S*)?", typed):
        return "mailto:" + _escaped(typed[7:])
    found = re.fullmatch(r"(?is)(https?)://([^/?#:@]+)(:[0-9]{1,5})?([/?][^#]*)?(?:#(.*))?", typed)
    if not found or not (host := _host(found[2])) or int((found[3] or ":0")[1:]) > 65_535:
        return None
    fragment = f"#{_escaped(found[5])}" if found[5] else ""
    return f"{found[1].lower()}://{host}{found[3] or ''}{_escaped(found[4] or '')}{fragment}"


def definitions(page: str) -> dict[str, str]:
    """The page's `[label]: address` lines that a link or a picture uses. Any other, as `[note]: gone`, is prose."""
    if "]:" not in page:
        return {}
    page = re.sub(COMMENT, "", page)
    used = {normalizeReference(label) for label in re.findall(r"\[([^\[\]\n]{1,200})\](?![:(])", page)}
    found: dict[str, str] = {}
    for label, address, _ in re.findall(DEFINITION, page):
        if normalizeReference(label) in used and (web_address(address) or re.fullmatch(PICTURE_NAME, address)):
            found.setdefault(normalizeReference(label), address)
    return found


def titles(page: str) -> dict[str, str]:
    """The titles that the page's definitions give, by label."""
    lines = re.findall(DEFINITION, page) if "]:" in page else []
    return {normalizeReference(label): title for label, _, title in reversed(lines)}


def defines(line: str, known: dict[str, str]) -> bool:
    """Whether this line is one of the page's `definitions`."""
    found = re.fullmatch(DEFINITION, line)
    return found is not None and known.get(normalizeReference(found[1])) == found[2]


def _host(typed: str) -> str | None:
    try:
        host = typed.encode("idna").decode().lower()
        if not host.rstrip(".").rpartition(".")[2][:1].isalpha():
            return str(ipaddress.IPv4Address(host))
    except ValueError:
        return None
    return host if re.fullmatch(rf"{_LABEL}(\.{_LABEL})*\.?", host) else None


def _escaped(text: str) -> str:
    return quote(re.sub("%(?![0-9A-Fa-f]{2})", "%25", text), safe="%/?:@!$&'()*+,;=")
