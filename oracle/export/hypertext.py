"""What HTML and EPUB share: trees as markup that is both HTML and XML, and the templates' common variables."""

from collections.abc import Callable, Mapping, Sequence
from html import escape
from typing import Any

from markupsafe import Markup

from oracle.export.appendix import appendix
from oracle.export.book import Book
from oracle.export.note_markup import NoteMarkup
from oracle.export.parsing import Node, Nodes, text_of
from oracle.export.typeset import Heading, TypesetChapter, dates
from oracle.journal.templates import Templates
from oracle.rules.chart import OUTCOMES

_BLOCKS = {"p", "blockquote", "ul", "li", "pre", "thead", "tbody", "tr", "figure"}
_MANY_COLUMNS = 6
# The book's title is the only h1.
_DEMOTED = {"h1": "h3", "h2": "h3", "h3": "h4", "h4": "h5", "h5": "h6", "h6": "h6"}


class Hypertext:
    def __init__(self, source: Callable[[str], str], kept: str = "", *, epub: bool = True) -> None:
        """`source` gives the address of a picture, from its name. `kept` is the word for the die that counts.

        With `epub`, footnotes are marked as an e-reader's popups, and no callout starts folded.
        """
        self.source, self.kept, self.epub = source, escape(kept), epub
        self._notes = NoteMarkup(epub)

    def of(self, nodes: Nodes) -> str:
        """These blocks, and then the footnotes that they refer to."""
        return self._notes.below(self._markup(nodes), self._markup)

    def _markup(self, nodes: Nodes) -> str:
        return "".join([escape(each, quote=False) if isinstance(each, str) else self._element(each) for each in nodes])

    def head(self, part: TypesetChapter) -> str:
        label = f'<span class="label">{escape(part.label)}<span class="unseen">: </span></span>' if part.label else ""
        date = f'<p class="date">{escape(part.date)}</p>' if part.date else ""
        self._notes.begin_chapter(part.phrase)
        head = f'<header><h2 id="{part.heading.id}">{label}{self._markup(part.name)}</h2>{date}</header>\n'
        return head if part.body else head + self.of([])

    def _element(self, node: Node) -> str:
        tag, children, value = node
        if tag == "footnote":
            return self._notes.reference(value, children)
        if tag == "callout":
            return self._callout(node)
        inner = self._markup(children)
        if tag == "li" and children and isinstance(children[0], Node) and children[0].tag == "task":
            return f'<li class="task">{inner}</li>\n'
        if tag in _BLOCKS:
            return f"<{tag}>{inner}</{tag}>\n"
        match tag:
            case "strong" | "em" | "s" | "code" | "mark":
                return f"<{tag}>{inner}</{tag}>"
            case "br" | "hr":
                return f"<{tag}/>\n"
            case "die" | "kept":
                # The numeral is there for screen readers, for copying, and for e-readers that cannot draw the pips.
                classes = f"die d{inner}" if value else "die"
                if tag == "kept":
                    return f'<b class="{classes} kept" title="{self.kept}">{inner}</b>'
                return f'<span class="{classes}">{inner}</span>'
            case "basis" | "dice":
                return f'<span class="{tag}">{inner}</span>'
            case "roll":
                return f'<blockquote class="roll{f" {value}" if value in OUTCOMES else ""}">{inner}</blockquote>\n'
            case "a":
                return f'<a href="{escape(value)}">{inner}</a>'
            case "img":
                return f'<img src="{self.source(value)}" alt="{escape(text_of(children))}"/>'
            case "sized":
                return f'{inner.removesuffix("/>")} width="{value}"/>'
            case "caption":
                return f"<figcaption>{inner}</figcaption>"
            case "task":
                # An e-reader may draw no <input>, but all of them can draw a character.
                ticked, box = ("true", "☑\ufe0e") if value == "done" else ("false", "☐")
                return f'<span class="box" role="checkbox" aria-checked="{ticked}" aria-disabled="true">{box}</span>'
            case "ol":
                return f'<ol start="{value}">{inner}</ol>\n' if value else f"<ol>{inner}</ol>\n"
            case "table":
                crowded = " crowded" if inner.count("</th>") >= _MANY_COLUMNS else ""
                return f'<div class="wide{crowded}"><table>{inner}</table></div>\n'
            case "th" | "td":
                return f'<{tag} class="{value}">{inner}</{tag}>' if value else f"<{tag}>{inner}</{tag}>"
        tag = _DEMOTED[tag]
        return f'<{tag} id="{value}">{inner}</{tag}>\n' if value else f"<{tag}>{inner}</{tag}>\n"

    def _callout(self, node: Node) -> str:
        title, *blocks = node.children
        assert isinstance(title, Node)
        kind = f'class="callout" data-callout="{escape(node.value)}"'
        words, body = f"<strong>{self._markup(title.children)}</strong>", self._markup(blocks)
        if title.value and blocks:
            state = ' open="open"' if self.epub or title.value == "unfolded" else ""
            return f'<details {kind}{state}><summary class="callout-title">{words}</summary>{body}</details>\n'
        # A quote and bold words still stand out under a style sheet that knows no callouts.
        return f'<blockquote {kind}><p class="callout-title">{words}</p>\n{body}</blockquote>\n'


def contents(outline: Sequence[tuple[Heading, Sequence[Heading]]], files: Mapping[str, str]) -> Markup:
    """`files` says which file each heading is in, where there are several."""

    def link(heading: Heading) -> str:
        return f'<a href="{files.get(heading.id, "")}#{heading.id}">{escape(heading.text, quote=False)}</a>'

    def nested(scenes: Sequence[Heading]) -> str:
        return f"<ol>{''.join(f'<li>{link(each)}</li>' for each in scenes)}</ol>" if scenes else ""

    items = "".join(f"<li>{link(heading)}{nested(scenes)}</li>\n" for heading, scenes in outline)
    return Markup(f"<ol>\n{items}</ol>")


def common_variables(book: Book) -> dict[str, Any]:
    back = appendix(book)
    return {
        "title": book.title,
        "author": book.author,
        "lang": book.lang,
        "campaign": book.campaign.name,
        "span": book.span,
        "dates": dates(book),
        "story": book.story,
        "has_appendix": any(back.values()),
        **back,
    }


def templates_for(book: Book) -> Templates:
    return Templates(book.campaign.layers("templates"), book.phrase, autoescape=True)


def room_for(size: int) -> int:
    """How much a template may write, given this many characters of finished markup."""
    return 50_000_000 + 2 * size
