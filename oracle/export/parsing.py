"""One piece of Markdown as a small tree. It holds only what is safe to set, so no format has to check again."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from markdown_it.token import Token

from oracle.export.grammar import DEEPEST, alt_and_width, book_markdown, drops_words, has_words_on_fence
from oracle.export.links import web_address
from oracle.export.pictures import Pictures

# A line that starts so begins no list, heading, quote, fence or table rule.
_ORDINARY = r"(?:[^\W\d_]|[\"'“‘«(—…]|\*{1,3}[^\s*]|\d+[^\W\d])[^\n]*(?<!\s)"
_PARAGRAPH = re.compile(_ORDINARY)
_QUOTE = re.compile(rf"> {_ORDINARY}(?:\n> {_ORDINARY})*")
_SIGN = re.compile(r"[\n\\`*_~\[<&]")
_PLAIN_MARKUP = re.compile(r"(?<![^ \n])(\*\*?)(?!\s)([^\n\\`*_~\[<&]+)(?<!\s)\1(?![^ .,\\])|\\\n(?![ \t])")


class Node(NamedTuple):
    """`tag` is HTML's, or one of "roll", "basis", "dice", "die" and "kept", or a vault's.

    `value` is a link's address, a picture's name, a list's start, a cell's alignment, a heading's id, a roll's
    outcome, or "pips" for a die that has them. A vault's nodes are:

    - "callout", whose value is its type. It starts with a "callout-title", which may be "folded" or "unfolded".
    - "footnote", whose value is its label. At its first reference it holds the note's blocks.
    - "task", first in its list item, and "done" or "open".
    - "sized", which holds an "img", and whose value is a width in pixels.
    - "figure", which holds an "img" or a "sized", and then a "caption".
    """

    tag: str
    children: "list[Node | str]"
    value: str = ""


Nodes = list[Node | str]


class Parser:
    def __init__(self, pictures: Pictures) -> None:
        self.pictures = pictures
        self.markdown = book_markdown()
        self.turn_to({}, {})

    def turn_to(self, definitions: dict[str, str], titles: Mapping[str, str]) -> None:
        """Start on a page that has these link definitions."""
        references = {label: {"href": href, "title": titles.get(label, "")} for label, href in definitions.items()}
        self.env: dict[str, Any] = {"definitions": definitions, "references": references}

    def parse(self, text: str) -> Nodes:
        """Nearly every piece is one paragraph or one quote, and skipping the block parser for those halves the time."""
        if _PARAGRAPH.fullmatch(text):
            return _paragraphs(self._inline(text))
        if _QUOTE.fullmatch(text):
            return [Node("blockquote", _paragraphs(self._inline(text[2:].replace("\n> ", "\n"))))]
        return self.parse_fully(text)

    def parse_fully(self, text: str) -> Nodes:
        tokens, lines = self.markdown.parse(text, self.env), text.split("\n")
        if drops_words(tokens, lines):
            return [Node("p", [line]) for line in lines if line.strip()]
        return self._tree(tokens)

    def _inline(self, text: str) -> Nodes:
        """A roll has only line breaks and emphasis between spaces, which a pattern reads in a tenth of the time."""
        parts = _PLAIN_MARKUP.split(text)
        if "==" in text or any(map(_SIGN.search, parts[::3])):
            return self._tree(self.markdown.inline.parse(text, self.markdown, self.env, []))
        nodes: Nodes = [parts[0]]
        for stars, words, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
            nodes += [Node("strong" if stars == "**" else "em", [words]) if stars else Node("br", []), after]
        return list(filter(None, nodes))

    def _tree(self, tokens: Sequence[Token]) -> Nodes:
        children: Nodes = []
        above: list[tuple[Token, Nodes]] = []
        for token in tokens:
            if token.type in ("text", "text_special"):
                if children and isinstance(children[-1], str):
                    children[-1] += token.content
                elif token.content:
                    children.append(token.content)
            elif token.nesting > 0:
                above.append((token, children))
                children = []
            elif token.nesting < 0:
                inner, (opening, children) = children, above.pop()
                # Emphasis can nest without limit, and the formats recurse.
                flat = opening.hidden or len(above) > DEEPEST
                children += inner if flat else _branch(opening, inner)
            else:
                children += self._leaf(token)
        return children

    def _leaf(self, token: Token) -> Nodes:
        match token.type:
            case "inline":
                return self._tree(token.children or ())
            case "softbreak":
                return [" "]
            case "code_inline":
                return [Node("code", [token.content])]
            case "fence" | "code_block":
                info = [token.info.strip()] if has_words_on_fence(token) else []
                return [Node("pre", ["\n".join([*info, token.content]).rstrip("\n")])]
            case "image" | "embed":
                return self._picture(token)
            case "footnote_ref":
                return [Node("footnote", [], token.meta["label"])]
            case "html_inline":  # Only the plugin for tasks makes these.
                return [Node("task", [], "done" if "checked" in token.content else "open")]
            case _:
                return [Node(token.tag, [])]

    def _picture(self, token: Token) -> Nodes:
        address, title = str(token.attrs["src"]), str(token.attrs.get("title", "")).strip()
        alt, width = alt_and_width(text_of(self._tree(token.children)) if token.children else token.content)
        if not (picture := self.pictures.find(address, anywhere=token.type == "embed")):
            words = alt or self.pictures.stand_in(address)
            return [f"{words} ", Node("em", [title])] if title else [words]
        node = Node("img", [alt], picture.name)
        node = Node("sized", [node], width) if width else node
        return [Node("figure", [node, Node("caption", [title])]) if title else node]


def text_of(nodes: Nodes) -> str:
    """The words, without their footnotes."""
    return "".join(
        each if isinstance(each, str) else text_of(each.children) + (" " if each.tag == "br" else "")
        for each in nodes
        if not _is(each, "footnote")
    )


def _is(node: Node | str, tag: str) -> bool:
    return isinstance(node, Node) and node.tag == tag


def _branch(token: Token, children: Nodes) -> Nodes:
    if token.tag == "p":
        return _paragraphs(children)
    if token.tag == "li":
        return [Node("li", _task_first(children))]
    if token.tag not in ("blockquote", "callout"):
        children = [part for each in children for part in _in_line(each)]
    if token.tag == "a":
        return _link(token, children)
    value = token.info if token.tag.startswith("callout") else token.attrs.get("start", token.attrs.get("style", ""))
    return [Node(token.tag, children, str(value).removeprefix("text-align:"))]


def _paragraphs(inline: Nodes) -> Nodes:
    """A figure is a block, so it cuts its paragraph in two."""
    if not any(type(each) is Node and each.tag == "figure" for each in inline):
        return [Node("p", inline)]
    blocks: Nodes = []
    for are_figures, group in groupby(inline, lambda each: _is(each, "figure")):
        run = list(group)
        if are_figures:
            blocks += run
        elif any(each.strip() if isinstance(each, str) else each.tag != "br" for each in run):
            blocks.append(Node("p", run))
    return blocks


def _in_line(node: Node | str) -> Nodes:
    """Where no block may stand, as in a heading or a link, a caption follows its picture as words."""
    if isinstance(node, Node) and node.tag == "figure":
        return [node.children[0], Node("em", [text_of(node.children[1:])])]
    return [node]


def _task_first(item: Nodes) -> Nodes:
    """In a list with blank lines, the box would be inside the item's first paragraph."""
    if (
        item
        and isinstance(first := item[0], Node)
        and first.tag == "p"
        and any(_is(it, "task") for it in first.children)
    ):
        return [*first.children, *item[1:]]
    return item


def _link(token: Token, children: Nodes) -> Nodes:
    typed = str(token.attrs["href"])
    if address := web_address(typed):
        return [Node("a", _unlinked(children) or [typed], address)]
    if token.markup == "autolink":
        return ["<", *children, ">"]
    if children and re.fullmatch(r"(?i)#.*|[^:]*\.md(#.*)?", typed):
        return children  # It leads to a note or a heading in the player's editor.
    title = f' "{token.attrs["title"]}"' if "title" in token.attrs else ""
    return ["[", *children, f"]({typed}{title})"]


def _unlinked(nodes: Nodes) -> Nodes:
    """A link inside a link is not valid HTML."""

    def unlinked(node: Node) -> Node | str:
        return text_of([node]) if node.tag == "a" else node._replace(children=_unlinked(node.children))

    return [each if isinstance(each, str) else unlinked(each) for each in nodes]
