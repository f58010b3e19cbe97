"""markdown-it as the book reads it: its plugins, and our rules for what no plugin has."""

import re
from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph
from markdown_it.rules_inline import StateInline
from markdown_it.rules_inline.state_inline import Delimiter
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

from oracle.export.links import PICTURE_NAME, defines

DEEPEST = 20  # markdown-it drops whatever is nested deeper
EMBED = re.compile(r"!\[\[([^\[\]|\n]{1,500}?)(?:\\?\|([^\[\]\n]{0,500}))?\]\]")

_CALLOUT = re.compile(r"\[!(\w[\w -]{0,50})(?:\|[^\[\]]{0,200})?\](?!\()([-+]?)(.*)")
_FOLDS = {"-": "folded", "+": "unfolded", "": ""}


class AsTyped(MarkdownIt):
    """Hands every address over untouched, to be judged by `web_address` and `Pictures`."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url


def book_markdown() -> MarkdownIt:
    markdown = AsTyped("commonmark", {"html": False, "maxNesting": DEEPEST})
    markdown.use(tasklists_plugin).use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    # `Vault` has taken the notes out, since a note and its reference may be in different pieces.
    markdown.enable(["table", "strikethrough"]).disable(["html_block", "html_inline", "footnote_def"])
    markdown.block.ruler.at("reference", _definition)
    markdown.block.ruler.before("table", "callout", _callout)
    markdown.inline.ruler.before("image", "embed", _embed)
    markdown.inline.ruler.before("emphasis", "highlight", _highlight)
    markdown.inline.ruler2.before("emphasis", "highlight", _pair_highlights)
    return markdown


def alt_and_width(label: str) -> tuple[str, str]:
    """A picture's label may end in its size: "A map|300", or "300x200" alone. The height follows from the width."""
    size = re.search(r"(?:^|\\?\|) ?([0-9]{1,5})(?:x[0-9]{1,5})? ?$", label)
    return (label[: size.start()].strip(), size[1].lstrip("0")) if size else (label, "")


def has_words_on_fence(token: Token) -> bool:
    """What follows an opening fence is never shown. That suits a language's name, but not a typed sentence."""
    return bool(token.info.strip()) and not (token.content.strip() and re.fullmatch(r"\s*[\w+#.-]+\s*", token.info))


def drops_words(tokens: Sequence[Token], lines: Sequence[str]) -> bool:
    """Whether markdown-it skipped text: too deep a nest, or a table's row with more cells than its head."""
    columns = 0
    for token in tokens:
        if token.level >= DEEPEST - 1:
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


def _callout(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """The first line of a quote, as in "> [!warning]- The tide". markdown-it's alerts have no titles."""
    if not state.tokens or state.tokens[-1].type != "blockquote_open" or state.is_code_block(line):
        return False
    if not (found := _CALLOUT.match(state.src, state.bMarks[line] + state.tShift[line], state.eMarks[line])):
        return False
    quote, kind = state.tokens[-1], found[1].strip().lower()
    quote.tag, quote.info = "callout", kind
    state.push("callout_title_open", "callout-title", 1).info = _FOLDS[found[2]]
    title = state.push("inline", "", 0)
    title.content, title.children = found[3].strip() or kind.replace("-", " ").capitalize(), []
    state.push("callout_title_close", "callout-title", -1)
    state.line = line + 1
    # A line that goes on without its ">" is still in the quote, but only a paragraph takes it.
    if state.line < end and state.sCount[state.line] < 0:
        paragraph(state, state.line, end, False)
    return True


def _embed(state: StateInline, silent: bool) -> bool:
    """Obsidian's ![[map.png]]."""
    found = state.src[state.pos] == "!" and EMBED.match(state.src, state.pos, state.posMax)
    if not (found and re.fullmatch(PICTURE_NAME, found[1].strip())):
        return False
    if not silent:
        token = state.push("embed", "img", 0)
        token.attrs, token.content = {"src": found[1].strip()}, (found[2] or "").replace("\\|", "|")
    state.pos = found.end()
    return True


def _highlight(state: StateInline, silent: bool) -> bool:
    """Two equals signs may open or close a highlight, as two stars do bold. Any other run of them is text."""
    if silent or not state.src.startswith("==", state.pos, state.posMax):
        return False
    run = state.scanDelims(state.pos, True)
    state.push("text", "", 0).content = "=" * run.length
    if run.length == 2:
        state.delimiters.append(Delimiter(ord("="), 0, len(state.tokens) - 1, -1, run.can_open, run.can_close))
    state.pos += run.length
    return True


def _pair_highlights(state: StateInline) -> None:
    for delimiters in (state.delimiters, *(meta["delimiters"] for meta in state.tokens_meta if meta)):
        for opening in delimiters:
            if opening.marker == ord("=") and opening.end >= 0:
                first, last = state.tokens[opening.token], state.tokens[delimiters[opening.end].token]
                first.type, first.tag, first.nesting, first.content = "mark_open", "mark", 1, ""
                last.type, last.tag, last.nesting, last.content = "mark_close", "mark", -1, ""
