"""What kind of picture some bytes are, whatever the file is called, and whether they are all there."""

import re
from xml.etree import ElementTree
from zlib import crc32

_SVG = "{http://www.w3.org/2000/svg}"
_HELD_INSIDE = r"\s*(#|data:image/(png|jpeg|gif|webp)[;,])"


class Unfit(Exception):
    """Why a picture is left out, and the way to have it in."""


def identified(data: bytes) -> tuple[str, str, bytes]:
    """The file ending, the media type and the bytes to embed."""
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        ending, whole = "png", _whole_png(data)
    elif data.startswith(b"\xff\xd8\xff"):
        ending, whole = "jpeg", _whole_jpeg(data)
    elif data.startswith((b"GIF87a", b"GIF89a")):
        ending, whole = "gif", _whole_gif(data)
    elif data.startswith(b"RIFF") and data[8:15] == b"WEBPVP8":
        ending, whole = "webp", 20 < int.from_bytes(data[4:8], "little") + 8 <= len(data)
    elif b"<svg" in data[:4096]:
        return "svg", "image/svg+xml", _still_svg(data)
    else:
        raise Unfit("it is damaged, or is not a PNG, JPEG, GIF, WebP or SVG. Save it again as one of those")
    if not whole:
        raise Unfit("it is damaged. Save it again")
    return ending, f"image/{ending}", data


def _whole_png(data: bytes) -> bool:
    at, chunks = 8, list[bytes]()
    while chunks[-1:] != [b"IEND"]:
        end = at + 8 + int.from_bytes(data[at : at + 4])
        if data[end : end + 4] != crc32(data[at + 4 : end]).to_bytes(4):
            return False
        chunks.append(data[at + 4 : at + 8])
        at = end + 4
    return chunks[0] == b"IHDR" and b"IDAT" in chunks and bytes(4) not in (data[16:20], data[20:24])


def _whole_jpeg(data: bytes) -> bool:
    at, sized = 2, False
    while at + 4 < len(data) and data[at] == 0xFF:
        marker = data[at + 1]
        if marker == 0xDA:
            return sized and data.find(b"\xff\xd9", at) > 0
        sized = sized or marker in (0xC0, 0xC1, 0xC2)
        at += 1 if marker == 0xFF else 2 + int.from_bytes(data[at + 2 : at + 4])
    return False


def _whole_gif(data: bytes) -> bool:
    def palette(flags: int) -> int:
        return 6 << (flags & 7) if flags & 0x80 else 0

    try:
        at, frames = 13 + palette(data[10]), 0
        while data[at] in b"!,":
            frames += data[at] == ord(",")
            at += 11 + palette(data[at + 9]) if data[at] == ord(",") else 2
            while data[at]:
                at += 1 + data[at]
            at += 1
    except IndexError:
        return False
    return frames > 0 and data[at] == ord(";")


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
        styles = " ".join([*element.attrib.values(), "".join(element.itertext()) * (element.tag == _SVG + "style")])
        if re.search(rf"(?i)@import|image-set|\\\w*\s?\w*\(|url\((?![\s\"']*{_HELD_INSIDE})", styles):
            raise active
    # EPUB forbids the DOCTYPE that older drawing programs write.
    return re.sub(rb"<!DOCTYPE[^>\[]*>", b"", data, count=1)
