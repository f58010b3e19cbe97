"""One piece of Markdown as a small tree. It holds only what is safe to set, so no format has to check again."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from oracle.export.links import PICTURE_NAME, defines, web_address
from oracle.export.pictures import Pictures

EMBED = re.compile(r"!\[\[([^\[\]|\n]{1,500}?)(?:\\?\|([^\[\]\n]{0,500}))?\]\]")

_DEEPEST = 20  # markdown-it drops whatever is nested deeper
# A line that starts so begins no list, heading, quote, fence or table rule.
_ORDINARY = r"(?:[^\W\d_]|[\"'“‘«(—…]|\*{1,3}[^\s*]|\d+[^\W\d])[^\n]*(?<!\s)"
_PARAGRAPH = re.compile(_ORDINARY)
_QUOTE = re.compile(rf"> {_ORDINARY}(?:\n> {_ORDINARY})*")
_SIGN = re.compile(r"[\n\\`*_~\[<&]")
_PLAIN_MARKUP = re.compile(r"(?<![^ \n])(\*\*?)(?!\s)([^\n\\`*_~\[<&]+)(?<!\s)\1(?![^ .,\\])|\\\n(?![ \t])")


class Node(NamedTuple):
    """`tag` is HTML's, or one of "roll", "basis", "dice", "die" and "kept".

    `value` is a link's address, a picture's name, a list's start, a cell's alignment, a heading's id, a roll's
    outcome, or "pips" for a die that has them.
    """

    tag: str
    children: "list[Node | str]"
    value: str = ""


Nodes = list[Node | str]


class AsTyped(MarkdownIt):
    """Hands every address over untouched, to be judged by `web_address` and `Pictures`."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url


class Parser:
    def __init__(self, pictures: Pictures) -> None:
        self.pictures = pictures
        self.markdown = AsTyped("commonmark", {"html": False, "maxNesting": _DEEPEST})
        self.markdown.enable(["table", "strikethrough"]).disable(["html_block", "html_inline"])
        self.markdown.block.ruler.at("reference", _definition)
        self.markdown.inline.ruler.before("image", "embed", _embed)
        self.turn_to({})

    def turn_to(self, definitions: dict[str, str]) -> None:
        """Start on a page that has these link definitions."""
        references = {label: {"href": address, "title": ""} for label, address in definitions.items()}
        self.env: dict[str, Any] = {"definitions": definitions, "references": references}

    def parse(self, text: str) -> Nodes:
        """Nearly every piece is one paragraph or one quote, and skipping the block parser for those halves the time."""
        if _PARAGRAPH.fullmatch(text):
            return [Node("p", self._inline(text))]
        if _QUOTE.fullmatch(text):
            return [Node("blockquote", [Node("p", self._inline(text[2:].replace("\n> ", "\n")))])]
        return self.parse_fully(text)

    def parse_fully(self, text: str) -> Nodes:
        tokens, lines = self.markdown.parse(text, self.env), text.split("\n")
        if _drops_words(tokens, lines):
            return [Node("p", [line]) for line in lines if line.strip()]
        return self._tree(tokens)

    def _inline(self, text: str) -> Nodes:
        """A roll has only line breaks and emphasis between spaces, which a pattern reads in a tenth of the time."""
        parts = _PLAIN_MARKUP.split(text)
        if any(map(_SIGN.search, parts[::3])):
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
                flat = opening.hidden or len(above) > _DEEPEST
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
                address = str(token.attrs["src"])
                alt = text_of(self._tree(token.children)) if token.children else token.content
                if picture := self.pictures.find(address, anywhere=token.type == "embed"):
                    return [Node("img", [alt], picture.name)]
                return [alt or self.pictures.stand_in(address)]
            case _:
                return [Node(token.tag, [])]


def text_of(nodes: Nodes) -> str:
    return "".join(
        each if isinstance(each, str) else text_of(each.children) + (" " if each.tag == "br" else "") for each in nodes
    )


def embed_alt(option: str | None) -> str:
    """What follows the bar in ![[map.png|…]] is a size, or else alt text."""
    return re.sub(r"(^|\|)\d+(x\d+)?$", "", option or "")


def has_words_on_fence(token: Token) -> bool:
    """What follows an opening fence is never shown. That suits a language's name, but not a typed sentence."""
    return bool(token.info.strip()) and not (token.content.strip() and re.fullmatch(r"\s*[\w+#.-]+\s*", token.info))


def _branch(token: Token, children: Nodes) -> Nodes:
    if token.tag == "a":
        return _link(token, children)
    value = token.attrs.get("start", token.attrs.get("style", ""))
    return [Node(token.tag, children, str(value).removeprefix("text-align:"))]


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


def _drops_words(tokens: Sequence[Token], lines: Sequence[str]) -> bool:
    """Whether markdown-it skipped text: too deep a nest, or a table's row with more cells than its head."""
    columns = 0
    for token in tokens:
        if token.level >= _DEEPEST - 1:
            return True
        if token.type == "table_open":
            columns = 0
        elif token.type == "th_open":
            columns += 1
        elif token.type == "tr_open" and token.map and columns:
            cells = re.split(r"(?<!\\)\|", lines[token.map[0]].lstrip("> \t").removeprefix("|"))
            if "".join(cells[columns:]).strip():
                return True
    return False


def _definition(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """In place of markdown-it's rule, which takes any `[word]: word` out of the text."""
    if not defines(state.src[state.bMarks[line] : state.eMarks[line]], state.env["definitions"]):
        return False
    state.line = line + 1
    return True


def _embed(state: StateInline, silent: bool) -> bool:
    """Obsidian's ![[map.png]]."""
    found = state.src[state.pos] == "!" and EMBED.match(state.src, state.pos, state.posMax)
    if not (found and re.fullmatch(PICTURE_NAME, found[1].strip())):
        return False
    if not silent:
        token = state.push("embed", "img", 0)
        token.attrs, token.content = {"src": found[1].strip()}, embed_alt(found[2])
    state.pos = found.end()
    return True
