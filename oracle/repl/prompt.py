"""The full prompt. What is not needed to draw it for the first time is imported afterwards."""

import asyncio
import sys
import threading
from collections.abc import Callable, Iterable
from importlib import import_module

from prompt_toolkit import PromptSession
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, is_done
from prompt_toolkit.formatted_text import FormattedText, StyleAndTextTuples
from prompt_toolkit.layout import ConditionalContainer, FormattedTextControl, HSplit, Window
from prompt_toolkit.lexers import Lexer
from prompt_toolkit.renderer import CPR_Support, print_formatted_text
from prompt_toolkit.styles import Style

from oracle.files import clean_text
from oracle.framework.reply import Styled
from oracle.game import RunningGame
from oracle.repl.history import CampaignHistory
from oracle.repl.keys import join_halves, key_bindings
from oracle.repl.soft_wrap import SoftWrap
from oracle.repl.toolbar import toolbar
from oracle.repl.wrapping import wrapped

_MARK = "› "
_MARGIN = " " * len(_MARK)
_DRAFT_PAUSE = 0.5  # seconds from a key to the draft being kept

# The terminal's own sixteen colours, which its owner has chosen to suit a light or a dark ground.
_STYLE = Style(
    [
        ("mark", "ansicyan bold"),
        ("question", "ansicyan bold"),
        ("modifier", "ansimagenta"),
        ("command", "ansibrightblue bold"),
        ("yes", "ansigreen bold"),
        ("no", "ansired bold"),
        ("kept", "bold"),
        ("result", "bold"),
        ("narrator", "ansimagenta bold"),
        ("heading", "bold underline"),
        ("faint", "dim"),
        ("hint", "dim italic"),
        ("warning", "ansiyellow bold"),
        ("refusal", "ansired bold"),
    ]
)


class Prompt:
    def __init__(self, running: RunningGame) -> None:
        self._running = running
        self._warming: threading.Thread | None = None
        self._saving: asyncio.TimerHandle | None = None
        self._open()
        if sys.platform == "win32":
            from oracle.repl.pasting import marking_pastes

            keyboard = self._session.input
            keyboard.read_keys = marking_pastes(keyboard.read_keys)  # type: ignore[method-assign]

    def ask(self, start: str) -> str:
        if self._history.folder != self._running.campaign.folder:
            self._open()
        start = start or self._history.draft()
        self._history.keep_draft(start)
        try:
            line = self._session.prompt(default=start, pre_run=self._warm_up_soon)
        except BaseException:
            self._keep_draft()
            raise
        self._saving = None
        if line.strip():
            echo = wrapped(self._highlighted(clean_text(line).strip()), self._columns, _MARGIN)
            self._print([("mark", _MARK), *echo[1:]])
        return line

    def show(self, text: Styled) -> None:
        # By now the line is either on disk or about to come back.
        self._history.keep_draft("")
        if text:
            self._print(wrapped([(style, clean_text(words)) for style, words in text], self._columns, _MARGIN))
        self._print([])

    def _open(self) -> None:
        self._history = CampaignHistory(self._running.campaign.folder)
        self._session: PromptSession[str] = PromptSession(
            _formatted([("mark", _MARK)]),
            prompt_continuation=_MARGIN,
            history=self._history,
            completer=_Completer(self._running),
            lexer=_Lexer(self._highlighted),
            input_processors=[SoftWrap(len(_MARK))],
            key_bindings=key_bindings(len(_MARK), lambda: "detail" in self._running.open_choices()),
            style=_STYLE,
            include_default_pygments_style=False,
            reserve_space_for_menu=5,
            enable_suspend=True,
            erase_when_done=True,  # The line is printed again, broken between words.
        )
        _add_toolbar(self._session, self._toolbar)
        self._session.default_buffer.on_text_changed += lambda _: self._keep_draft_soon()
        for buffer in (self._session.default_buffer, self._session.search_buffer):
            buffer.on_text_insert += join_halves

    @property
    def _columns(self) -> int:
        return self._session.output.get_size().columns

    def _print(self, text: Styled) -> None:
        print_formatted_text(self._session.output, _formatted([*text, ("", "\n")]), _STYLE)

    def _highlighted(self, text: str) -> Styled:
        if not text:
            return []
        from oracle.repl.preview import highlighted

        return highlighted(self._running, text)

    def _toolbar(self) -> FormattedText:
        return _formatted(toolbar(self._running, self._session.default_buffer.text, self._columns))

    def _keep_draft_soon(self) -> None:
        if self._saving is None and (loop := self._session.app.loop):
            self._saving = loop.call_later(_DRAFT_PAUSE, self._keep_draft)

    def _keep_draft(self) -> None:
        self._saving = None
        # Looking through the history does not replace the draft.
        if (text := self._session.default_buffer.text) not in self._history.get_strings():
            self._history.keep_draft(text)

    def _warm_up_soon(self) -> None:
        if self._warming is None:
            self._warming = threading.Thread(target=_warm_up, args=[self._running])
            asyncio.get_running_loop().call_later(0.05, self._warming.start)


def _add_toolbar(session: PromptSession[str], text: Callable[[], FormattedText]) -> None:
    """Unlike the stock toolbar, this one shows, and Enter is not kept waiting, where the cursor cannot be asked for."""
    renderer, buffer, root = session.app.renderer, session.default_buffer, session.layout.container
    accept = buffer.accept_handler
    assert isinstance(root, HSplit) and accept

    def accept_at_once(buffer: Buffer) -> bool:
        if renderer.waiting_for_cpr and renderer.cpr_support != CPR_Support.SUPPORTED:
            renderer.report_absolute_cursor_row(renderer.output.get_size().rows)
            renderer.cpr_support = CPR_Support.NOT_SUPPORTED
        return accept(buffer)

    placed = Condition(lambda: renderer.height_is_known or renderer.cpr_support != CPR_Support.SUPPORTED)
    window = Window(FormattedTextControl(text), dont_extend_height=True)
    root.children.append(ConditionalContainer(window, placed & ~is_done))
    buffer.accept_handler, renderer.cpr_not_supported_callback = accept_at_once, None


def _warm_up(running: RunningGame) -> None:
    """Load the game while the player is reading the recap, so that the first line is as quick as the rest."""
    for module in ("oracle.repl.preview", "oracle.repl.completion", "oracle.dispatch"):
        import_module(module)
    import_module("oracle.framework.registry").commands()
    # On the very first run, this reads the built-in tables into the cache. A library of its own keeps threads apart.
    home, layers = running.campaign.home, running.campaign.layers("tables")
    library = import_module("oracle.tables.library").Library(layers, home.cache)
    import_module("oracle.tables.topics.lexicon").lexicon_of(library)
    running.warm = True


class _Completer(Completer):
    def __init__(self, running: RunningGame) -> None:
        self._running = running

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterable[Completion]:
        from oracle.repl.completion import suggestions

        for each in suggestions(self._running, document.text_before_cursor, complete_event.completion_requested):
            yield Completion(each.text, -each.replaces, display=each.label, display_meta=each.help)


class _Lexer(Lexer):
    def __init__(self, highlighted: Callable[[str], Styled]) -> None:
        self._highlighted = highlighted

    def lex_document(self, document: Document) -> Callable[[int], StyleAndTextTuples]:
        rows = document.lines
        return lambda at: _formatted(
            self._highlighted(rows[0]) if len(rows) == 1 else [("", "".join(rows[at : at + 1]))]
        )


def _formatted(text: Styled) -> FormattedText:
    return FormattedText([(style and f"class:{style}", words) for style, words in text])
