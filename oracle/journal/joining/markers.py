"""The markers that git leaves on a page, and the versions of the page that they stand for."""

import re
from collections.abc import Iterable, Sequence

_MARKER = r"(?m)^(?:[<|>]{7}(?<=<{7}|\|{7}|>{7})(?: .*)?|={7})$"
_START, _BASE, _MIDDLE, _END = "<|=>"
_MASK = "\ud800"  # No text that was read from a file has a lone surrogate.
_DEEPEST = 8  # merges within merges


def first_marker(text: str, blocks: Iterable[str]) -> int | None:
    """The line on which the first conflict starts. The text of `blocks` is the player's, whatever it looks like."""
    if "<<<<<<< " not in text:
        return None
    lines = _masked(text, blocks).split("\n")
    return next((at for at, line in enumerate(lines, 1) if line.startswith("<<<<<<< ")), None)


def sides(text: str, blocks: Iterable[str]) -> list[str]:
    """The page as each side had it, or just the page if it has no conflict."""
    if not re.search(r"(?m)^(<{7}|>{7}) ", text):
        return [text]
    return ["\n".join(lines).replace(_MASK, "") for lines in _split(_masked(text, blocks).split("\n"), _DEEPEST)]


def _masked(text: str, blocks: Iterable[str]) -> str:
    for block in blocks:
        if re.search(r"(?m)^(<{7}|>{7}|={7}|\|{7})", block):
            for after in (" <!--", "\n<!--"):
                text = text.replace(f"\n{block}{after}", f"\n{block}".replace("\n", f"\n{_MASK}") + after)
    return text


def _sign(line: str) -> str:
    return line[0] if re.fullmatch(_MARKER, line) else ""


def _split(lines: Sequence[str], depth: int) -> list[Sequence[str]]:
    if not any(_sign(line) in (_START, _END) for line in lines):
        return [lines]
    ours, theirs, conflict, open_ = list[str](), list[str](), list[str](), 0
    for line in lines:
        open_ += {_START: 1, _END: -1}.get(_sign(line), 0)
        if open_ < 0:
            break
        if open_ or conflict:
            conflict.append(line)
            if not open_:
                one, other = _halves(conflict[1:-1])
                ours += one
                theirs += other
                conflict = []
        else:
            ours.append(line)
            theirs.append(line)
    if open_ or not depth:
        # Some of the markers were deleted, so the rest go too, and both sides stay on one page.
        return [[line for line in lines if not _sign(line)]]
    return [*_split(ours, depth - 1), *_split(theirs, depth - 1)]


def _halves(lines: Sequence[str]) -> tuple[Sequence[str], Sequence[str]]:
    """What is between a conflict's outer markers, without the common ancestor that diff3 adds."""
    signs, open_ = list[tuple[str, int]](), 0
    for at, line in enumerate(lines):
        open_ += {_START: 1, _END: -1}.get(_sign(line), 0)
        signs += [(_sign(line), at)] if not open_ else []
    base = next((at for sign, at in signs if sign == _BASE), None)
    middles = [at for sign, at in signs if sign == _MIDDLE and at > (-1 if base is None else base)]
    if not middles:
        return [line for at, line in enumerate(lines) if at != base], []
    # Seven equals signs may also underline a heading, which is short and ends in no comment or full stop.
    middle = max(middles, key=lambda at: not at or lines[at - 1][-1:] in ">.!?=" or at - 1 == base)
    return lines[: middle if base is None else base], lines[middle + 1 :]
