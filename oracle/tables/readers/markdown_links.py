"""A Markdown cell as plain text, with links to tables and Obsidian's `dice:` rollers as references."""

import re
from collections import defaultdict
from collections.abc import Sequence
from urllib.parse import unquote

from oracle.names import brief
from oracle.tables.model import Problem, Table, key_of, name_from, slug
from oracle.tables.readers import markup
from oracle.tables.readers.captions import FileTables, is_vague, titled, without_dice
from oracle.tables.readers.markdown_blocks import MarkdownBlock
from oracle.tables.references import dice_in

_ROLLER = re.compile(r"`dice(?:-mod|[-+])?: ?([^`]+)`")
_TABLE_ROLLER = re.compile(r"([^\[\]]{0,20})(?:\[\[([^\[\]|]++)[^\[\]]*+\]\]|\[[^\[\]]*\]\(<?([^()<>]+)>?\))(.*)")
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|]+)(?:\|([^\[\]]+))?\]\]")
_FOR_SHOW = re.compile(
    r"(?i)(?:no)?(?:dice|form|render|parens?)|avg|none|round|floor|ceil|noround|signed|line|listitem|"
)
_MOST_REPEATS = 20


def is_made_up(block_id: str) -> bool:
    """Whether Obsidian chose this id, as it does "a1f9c2", so that it names nothing."""
    return re.fullmatch(r"[0-9a-f]{6}|(?=.*\d\D)[0-9a-z]{6}", block_id) is not None and not block_id.isalpha()


def _key(words: str) -> str:
    return key_of(slug(words))


class Links:
    def __init__(self, stem: str, text: str) -> None:
        self.elsewhere: dict[str, str] = {}
        self.were_met = False
        self._stem = _key(stem)
        # Each block's tables, as the name of each and the heading of its column.
        self._seen: list[tuple[MarkdownBlock, dict[str, str]]] = []
        self._targets: dict[str, dict[str, str]] = {}
        self._asked: dict[tuple[str, str], int] = {}  # the line that asks for a target's column
        self._granted: set[tuple[str, str]] = set()
        self._ids_of: defaultdict[str, set[str]] = defaultdict(set)
        for page, block_id in re.findall(r"\[\[([^\[\]#^|]+)(\^[\w-]+)", text):
            self._ids_of[page.strip()].add(block_id)
        for line, words in enumerate(text.split("\n") if "`dice" in text else [], 1):
            for code in _ROLLER.findall(words.replace("\\|", "|")):
                if link := _TABLE_ROLLER.fullmatch(code.strip()):
                    place = _key(re.split("[#^]", unquote(link[2] or link[3]))[-1])
                    self._asked |= {(place, _key(flag)): line for flag in link[4].split("|")[1:20]}
        self._found = FileTables()
        self._own_id = ""

    def start(self, block: MarkdownBlock, found: FileTables) -> None:
        self._found, self._own_id = found, _key(block.id)

    def finish(self, block: MarkdownBlock, tables: Sequence[Table], headings: Sequence[str]) -> None:
        named = {table.name: _key(heading) for table, heading in zip(tables, headings, strict=True) if table.entries}
        self._seen += [(block, named)] if named else []

    def learn_names(self) -> None:
        """Each table can now be found by its name, its heading or its block id."""
        self.elsewhere.clear()
        for _, tables in self._seen:
            self._targets |= {key_of(name): {name: column} for name, column in tables.items()}
        for block, tables in self._seen:
            for _, heading in block.headings[-1:]:
                self._targets.setdefault(_key(heading), tables)
            self._targets.setdefault(f"^{_key(block.id)}", tables)
        if len(self._seen) == 1:
            self._targets.setdefault(self._stem, self._seen[0][1])

    def column_asked(self, block: MarkdownBlock, header: Sequence[str]) -> int | None:
        """The line of a roller that asks for one of this table's columns, if any does."""
        columns = [(_key(block.id), _key(heading)) for heading in header if block.id and heading]
        self._granted.update(columns)
        return next(filter(None, map(self._asked.get, columns)), None)

    def words(self, cell: str) -> str:
        """A heading's words. A roller there is only a button for the table below."""
        cell = _ROLLER.sub(lambda code: "" if "[" in code[1] else code[1].partition("|")[0], markup.without_html(cell))
        return _unmarked(markup.with_links(_WIKI_LINK.sub(_wiki_words, cell), lambda words, _: words))

    def plain(self, cell: str, line: int) -> str:
        if not re.search(r"[\[`<&*_\\]", cell):
            return cell
        cell = _ROLLER.sub(lambda code: self._rolled(code[1].strip(), line), markup.without_html(cell))
        cell = _WIKI_LINK.sub(_wiki_words, cell)
        return _unmarked(markup.with_links(cell, self._link))

    def _rolled(self, code: str, line: int) -> str:
        code = code.replace("\\|", "|")
        link = _TABLE_ROLLER.fullmatch(code)
        formula, *flags = (part.strip() for part in (link[4] if link else code).split("|"))
        flags = [flag for flag in flags if not _FOR_SHOW.fullmatch(flag)]
        for flag in flags:
            if flag.startswith("text(") and re.search(r"[^\W\d_]", without_dice(flag[5:])):
                self._found.note(line, f'the roll is given in place of "{brief(flag)}". Write its words beside it too.')
        flags = [flag for flag in flags if not flag.startswith("text(")]
        if not link:
            return self._dice(formula, line)
        address = unquote(link[2] or link[3])
        page = re.split("[#^]", address)[0]
        result = self._table(page.strip(), address[len(page) :].rpartition("#")[2].strip(), flags, line)
        times = link[1].strip().removesuffix("d") or "1"
        if times.isdecimal() and 0 < int(times) <= _MOST_REPEATS:
            return ", ".join([result] * int(times))
        self._report(line, f"a table cannot be rolled {times} times, so one roll is given with the number.")
        return f"{self._dice(times, line) if not times.isdecimal() else times} × {result}"

    def _dice(self, formula: str, line: int) -> str:
        dice = re.sub(r"(?<=d66)%|(?<=d666)%|(?<=!)i", "", formula)
        if faces := re.fullmatch(r"1?d\[(\d{1,6}) ?[-,] ?(\d{1,6})\]", dice):
            dice = f"d{int(faces[2]) - int(faces[1]) + 1}{int(faces[1]) - 1:+}"
        if dice_in(dice):
            return f"<{dice}>"
        if not formula.isdecimal():
            self._report(line, f'"{brief(formula)}" cannot be rolled, and stays as text.')
        return formula

    def _table(self, page: str, place: str, flags: list[str], line: int) -> str:
        """A roll on the table at `place`, which is a heading or a ^block id, in the note `page`."""
        self.were_met = True
        note = page.rpartition("/")[2].removesuffix(".md")
        is_here = not note or _key(note) == self._stem
        is_id = place.startswith("^")
        words = place.lstrip("^") or note or "this note"
        tables = self._targets.get(f"^{_key(place)}") if is_id and (is_here or _key(place) != self._own_id) else None
        if not tables and (is_here or not is_id):
            tables = self._targets.get(_key(place or note))
        if not tables and is_here:
            self._report(line, f'"{brief(words)}" is no table in this note, and stays as text.')
            return words
        if not tables:
            # A note's only table is imported under the note's name, and not under its id.
            is_only = self._ids_of[page] == {place}
            words = note if is_id and (is_only or is_made_up(words) or is_vague(words)) else words
            name = name_from(words) if words == note else titled(words)
            self.elsewhere.setdefault(name, words)
            tables = {name: ""}
        elif not is_here and place:
            cure = "To roll the one there, change the id or the heading here."
            self._found.note(line, f'"{brief(words)}" is taken from this note, not from "{brief(note)}". {cure}')
        chosen = [name for name, column in tables.items() if column and column in map(_key, flags)]
        if flags and not chosen and (_key(place), _key(flags[0])) not in self._granted:
            self._report(line, f'"{brief(flags[0])}" is no column that can be rolled, so whole rows are.')
        return ", ".join(f"<{name}>" for name in chosen or list(tables)[:_MOST_REPEATS])

    def _link(self, words: str, address: str) -> str:
        page, _, heading = unquote(address).partition("#")
        if datasworn := re.match(r"(?:datasworn:)?(?:oracle_rollable:[^/]+|id:[^/]+/oracles)/(.+)", page):
            name = slug(datasworn[1])
        elif "://" not in page and (heading or page.lower().endswith(".md")):
            name = titled(heading) if slug(heading) else slug(page.rpartition("/")[2][:-3])
        else:
            return words
        self.were_met = True
        if tables := self._targets.get(f"^{_key(heading)}" if heading.startswith("^") else _key(heading or name)):
            return ", ".join(f"<{name}>" for name in list(tables)[:_MOST_REPEATS])
        if not name or not words or (heading and not page):
            return words
        self.elsewhere.setdefault(name, markup.without_emphasis(words))
        return f"<{name}>"

    def _report(self, line: int, fault: str) -> None:
        self._found.problems.append(Problem(line, f"{fault} Write dice such as <2d6>, or a table such as <weather>."))


def _wiki_words(link: re.Match[str]) -> str:
    is_picture = link[1] and re.search(r"(?i)\.(?:png|jpe?g|gif|webp|svg)\s*$", link[2])
    return "" if is_picture else (link[3] or link[2]).strip().rstrip("\\")


def _unmarked(cell: str) -> str:
    return markup.without_emphasis(re.sub(r"`([^`]+)`", r"\1", cell)).strip()
