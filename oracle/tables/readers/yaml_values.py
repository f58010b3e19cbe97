"""Telling the values that are proper YAML from prose that only starts like them, and quoting the prose."""

import json
import re

from oracle.tables.model import Unreadable

DEEPEST = 20
TOO_DEEP = f"this is nested more than {DEEPEST} deep. A table is a name with a list or ranges under it."

_ESCAPE = r"""[0abtnvfre "/\\N_LP\t\n]|x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U00(?:0[0-9a-fA-F]|10)[0-9a-fA-F]{4}"""
QUOTED = r""" "(?:[^"\\]|\\(?s:.))*+" | '(?:[^']|'')*+' """
_JSON = json.JSONEncoder(ensure_ascii=False)
_QUOTED = re.compile(QUOTED, re.VERBOSE)
_WELL_ESCAPED = re.compile(rf"(?:[^\\]|\\(?:{_ESCAPE}))*+")
_LINE_END = re.compile(r"(?:[ \t]++#.*|[ \t]*+)(?=\n|\Z)")
_FLOW_TOKEN = re.compile(
    rf"""
    (?P<space> [ \t]+ | \n | (?<!\S)\#(?!\S).* )
  | (?P<mark> [\[\]{{}},] | :(?=[\s\[\]{{}},"']) | (?<=["']): | [&*][A-Za-z0-9_-]+(?=[\s\]}},]) )
  | (?P<tag> !!(?:str|int|float|bool|seq|map)(?=\s) | !(?=\s++["']) )
  | (?P<quoted> (?:{QUOTED}) (?=\s*+[\]}},:\#]) )
  | (?P<plain> (?: [^\s\[\]{{}},:] | :(?![\s\[\]{{}},]) | \s++(?![\[\]{{}},]|:\s|\#(?!\S)) )++ )
    """,
    re.VERBOSE,
)


def quote(text: str) -> str:
    return _JSON.encode(text)


def uncommented(text: str) -> str:
    """A comment has a space after its #, so that "Cell #4" is whole."""
    comment = re.search(r"(?<!\S)#(?!\S)", text) if "#" in text else None
    return (text[: comment.start()] if comment else text).strip()


def folded(lines: list[str]) -> str:
    """Wrapped lines as YAML joins them: with a space, or a line break for each blank line."""
    return re.sub(r"\n+", lambda breaks: breaks[0][1:] or " ", "\n".join(line.strip() for line in lines).strip())


def is_closed(text: str) -> bool:
    return _QUOTED.match(text) is not None


def quoted(text: str) -> str | None:
    """The YAML for a value that is all in quotes. None for one such as `"Halt!" she cries`."""
    found = _QUOTED.match(text)
    return _portable(found[0]) if found and _LINE_END.match(text, found.end()) else None


def _portable(scalar: str) -> str:
    """A quoted value in a form that the C and Python loaders both take, and take alike."""
    if scalar[0] == "'" or "\\" not in scalar:
        return scalar
    if not _WELL_ESCAPED.fullmatch(scalar):
        return quote(folded(scalar[1:-1].split("\n"))) + "\n" * scalar.count("\n")
    return re.sub(r"\\\\|(?:\\(?:u|U0000)[dD][89a-fA-F]..)+", _whole_characters, scalar)


def _whole_characters(found: re.Match[str]) -> str:
    """JSON writes an emoji as two halves, which only the Python loader lets through."""
    if found[0] == "\\\\":
        return found[0]
    halves = "".join(chr(int(code[1:], 16)) for code in found[0].split("\\")[1:])
    return halves.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


class Unclosed(Exception):
    """A bracket opens and never closes."""


def flow(text: str, anchors: set[str], line: int) -> str | None:
    """The YAML for a [list] or {mapping}, on as many lines, with its words quoted. None for `[2d6] rats`."""
    pieces = []
    depth = position = 0
    while token := _FLOW_TOKEN.match(text, position):
        piece = token[0]
        position = token.end()
        if token.lastgroup == "plain" and piece[0] == "#" and _ends_line(text, token.start()):
            position = text.index("\n", token.start())
        elif token.lastgroup == "plain" or (piece[0] == "*" and piece[1:] not in anchors):
            pieces.append(quote(folded(piece.split("\n"))) + "\n" * piece.count("\n"))
        elif token.lastgroup == "quoted":
            pieces.append(_portable(piece))
        elif token.lastgroup == "mark":
            pieces.append(piece + " ")
            if piece in "[{":
                depth += 1
            elif piece in "]}":
                depth -= 1
            if depth > DEEPEST:
                raise Unreadable(line, TOO_DEEP)
            if piece[0] == "&":
                anchors.add(piece[1:])
            if depth == 0:
                return "".join(pieces) if _LINE_END.match(text, position) else None
        elif piece == "\n":
            pieces.append(piece)
    raise Unclosed


def _ends_line(text: str, start: int) -> bool:
    """Whether a # with no space after it is a comment all the same, and not a tag as in [#chase, #fight]."""
    return re.compile(r"#[^\n\]},]*+\n").match(text, start) is not None
