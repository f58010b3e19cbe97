"""What kind of picture some bytes are, whatever the file is called, and whether they are all there."""

import re
from xml.etree import ElementTree

_SVG = "{http://www.w3.org/2000/svg}"
_HELD_INSIDE = r"\s*(#|data:image/(png|jpeg|gif|webp)[;,])"


class Unfit(Exception):
    """Why a picture is left out, and the way to have it in."""


def identified(data: bytes) -> tuple[str, str, bytes]:
    """The file ending, the media type and the bytes to embed. A picture is whole if it has its closing mark."""
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        ending, whole = "png", b"IEND\xaeB`\x82" in data
    elif data.startswith(b"\xff\xd8\xff"):
        ending, whole = "jpeg", b"\xff\xd9" in data.partition(b"\xff\xda")[2]
    elif data.startswith((b"GIF87a", b"GIF89a")):
        ending, whole = "gif", data.rstrip(b"\0\r\n").endswith(b";")
    elif data.startswith(b"RIFF") and data[8:15] == b"WEBPVP8":
        ending, whole = "webp", 20 < int.from_bytes(data[4:8], "little") + 8 <= len(data)
    elif b"<svg" in data[:4096]:
        return "svg", "image/svg+xml", _still_svg(data)
    else:
        raise Unfit("it is damaged, or is not a PNG, JPEG, GIF, WebP or SVG. Save it again as one of those")
    if not whole:
        raise Unfit("it is damaged. Save it again")
    return ending, f"image/{ending}", data


def _still_svg(data: bytes) -> bytes:
    """An SVG is a document, which an e-reader may run. One that could do anything but draw is left out."""
    active = Unfit("it has scripts or refers to other files. Save it as a PNG")
    if b"<!ENTITY" in data or b"<?xml-stylesheet" in data:
        raise active
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise Unfit("it is damaged. Save it again") from error
    if root.tag != _SVG + "svg":
        raise Unfit("it is damaged. Save it again")
    for element in root.iter():
        if element.tag.rpartition("}")[2] in ("script", "foreignObject", "set", "animate") or "xhtml}" in element.tag:
            raise active
        for name, value in element.items():
            if name.startswith("on") or (name.endswith("href") and not re.match(_HELD_INSIDE, value)):
                raise active
        sheet = "".join(element.itertext()) if element.tag == _SVG + "style" else ""
        styles = " ".join([*element.attrib.values(), sheet])
        if re.search(rf"(?i)@import|image-set|\\\w*\s?\w*\(|url\((?![\s\"']*{_HELD_INSIDE})", styles):
            raise active
    # EPUB forbids the DOCTYPE that older drawing programs write.
    return re.sub(rb"<!DOCTYPE[^>\[]*>", b"", data, count=1)
