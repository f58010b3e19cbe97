"""Finding the tables in a tree, whether they stand alone, in groups or in several documents, and naming them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from oracle.names import brief
from oracle.tables.model import (
    STAT_TABLES,
    TOPIC,
    Problem,
    has_parts,
    key_of,
    name_from,
    slug,
    unused,
)
from oracle.tables.readers.ranges import bounds_of
from oracle.tables.readers.tree import (
    BODY_KEYS,
    CREDIT_KEYS,
    FALSE,
    NOTE_KEYS,
    TABLE_KEYS,
    TRUE,
    Branch,
    Pair,
    is_remark,
    keyed,
    remark,
    word_of,
)
from oracle.tables.readers.tree_rows import RowRewriter, by_column, has_text
from oracle.tables.readers.tree_shapes import (
    WRAPPERS,
    Path,
    body_of,
    dice_of,
    has_rows,
    held_by,
    is_group,
    is_list_of_tables,
    is_table,
    is_topic,
    named_body,
    path_below,
    setting_of,
    settings_of,
    title_of,
)


class Grouped(NamedTuple):
    name: str
    line: int
    node: Branch  # in our own format
    path: Path


class Finder:
    def __init__(self, stem: str, naming: Callable[[str], str] | None) -> None:
        """`naming` makes a name of each key of a foreign file. In our own format, a key is the name."""
        self.found: list[Grouped] = []
        self.credit: list[str] = []
        self.notes: list[Problem] = []
        self._stem = stem
        self._naming = naming
        self._nameless = 0
        self._has_groups = False
        self._rewriter = RowRewriter(self.notes, is_foreign=naming is not None)

    def search(self, roots: Sequence[Branch]) -> None:
        go_by_titles = self._naming is not None or sum(bool(title_of(root)) for root in roots) > 1
        for root in roots:
            if root.pairs is None:
                self._visit((), root.line, root)
            elif len(roots) > 1 and all(is_remark(*pair) and "<" not in remark(*pair) for pair in root.pairs):
                self.credit += [remark(*pair) for pair in root.pairs]
            else:
                self._document(root, root.pairs, go_by_titles, is_alone=len(roots) == 1)

    def _document(self, root: Branch, pairs: list[Pair], go_by_titles: bool, is_alone: bool) -> None:
        """At the margin of a player's file any word may name a table, so there few keys are taken for remarks."""
        title, held = title_of(root), held_by(root)
        own = [pair for pair in pairs if self._is_nameless(*pair)]
        has_entries = any(not setting_of(*pair) for pair in own)
        if has_entries:
            own = [
                pair for pair in pairs if (setting_of(*pair) and word_of(pair[0]) != "deck") or self._is_nameless(*pair)
            ]
        is_one_table = len(held) == 1 and word_of(held[0][0]) in BODY_KEYS and bool(title or settings_of(root))
        if (is_one_table and (go_by_titles or not has_entries)) or (
            go_by_titles and title and not is_alone and not own
        ):
            if not go_by_titles and title:
                cure = "To make each key a table, put a dash before that name, on a line of its own."
                self.notes.append(Problem(root.line, f"this is read as one table, named {brief(title)}. {cure}"))
            self._visit((name_from(title),) if title else (), root.line, root)
            return
        is_foreign = go_by_titles or bool(held and not own and all(is_group(value) for _, value in held))
        is_wrapped = any(word_of(key) in WRAPPERS and is_group(value) for key, value in held)
        mine = {id(key) for key, _ in own}
        for key, value in (pair for pair in pairs if id(pair[0]) not in mine):
            is_credit = value.text and (
                word_of(key) in (NOTE_KEYS if own else CREDIT_KEYS) or (is_foreign and is_wrapped)
            )
            if is_credit or (is_remark(key, value) and (value.pairs or (is_foreign and value.items is None))):
                self.credit.append(remark(key, value))
            else:
                self._visit(path_below((), key, value), key.line, value)
        if own:
            self._visit(
                (name_from(title),) if go_by_titles and title else (), own[0][0].line, Branch(root.line, pairs=own)
            )

    def _is_nameless(self, key: Branch, value: Branch) -> bool:
        """Whether a pair at the margin is part of a table that is named after the file."""
        word = word_of(key)
        if word == "entries" or (key_of(self._stem) in STAT_TABLES and value.text and not self._naming):
            return True
        if word in TABLE_KEYS:
            return word_of(value) in (*TRUE, *FALSE) if word == "deck" else value.text is not None
        is_entry = value.text is not None or has_text(value) or bool(self._naming and value.pairs)
        return is_entry and bounds_of(word) is not None

    def _visit(self, path: Path, line: int, node: Branch, settings: Sequence[Pair] = ()) -> None:
        """`settings` are the dice and the like that were given further out."""
        name = " ".join(path) if path else self._stem
        has_stats = key_of(name) in STAT_TABLES and not self._naming
        if len(path) < 2 and (has_parts(name) or has_stats):
            self.found.append(Grouped(name, line, node, path))
        elif len(path) < 2 and name and is_topic(node, is_foreign=bool(self._naming)):
            self.found.append(Grouped(TOPIC + name, line, node, path))
        elif is_list_of_tables(node):
            self._list_of_tables(path, node.items or [], settings)
        elif body := body_of(node):
            dice = [keyed("dice", body[0])] if dice_of(body[0], bare=False) else []
            self.credit += [remark(*pair) for pair in node.pairs or [] if pair is not body and not setting_of(*pair)]
            self._visit(path, line, body[1], [*settings, *settings_of(node), *dice])
        elif is_group(node):
            self._group(path, line, node, [*settings, *settings_of(node)])
        elif columns := by_column(node.items or []):
            for column, rows in columns.items():
                self._table((*path, column), line, Branch(line, items=rows), settings)
        else:
            self._table(path or (self._next_nameless(line),), line, node, settings)

    def _list_of_tables(self, path: Path, items: Sequence[Branch], settings: Sequence[Pair]) -> None:
        taken: set[str] = set()
        for number, item in enumerate(items, 1):
            title = title_of(item, "table", "id") or ("" if len(item.pairs or []) == 1 else f"{self._stem} {number}")
            if body := named_body(item):
                name = unused(name_from(title), taken)
                for key, value in item.pairs or []:
                    if value is not body[1] and value.text != title and not setting_of(key, value):
                        self.credit.append(remark(key, value))
                        if not is_remark(key, value):
                            message = f'"{brief(key.text or "")}" is kept as a note, and does nothing to {name}.'
                            self.notes.append(Problem(key.line, f"{message} Write it into the entries if it matters."))
                self._visit((*path, name), item.line, body[1], [*settings, *settings_of(item)])
            elif is_table(item):
                self._visit((*path, name_from(title)) if title else path, item.line, item, settings)
            else:
                cure = 'To have it, give it a "table" for its name and a "result" with its entries.'
                self.notes.append(Problem(item.line, f"this item is no table, so it is passed over. {cure}"))

    def _group(self, path: Path, line: int, node: Branch, settings: Sequence[Pair]) -> None:
        for key, value in node.pairs or []:
            if is_remark(key, value) and (value.items is None or title_of(node)):
                self.credit.append(remark(key, value))
            elif not setting_of(key, value):
                self._visit(path_below(path, key, value), key.line, value, settings)

    def _next_nameless(self, line: int) -> str:
        self._nameless += 1
        if self._nameless == 1:
            return self._stem
        name = f"{self._stem}-{self._nameless}"
        cure = 'To join it to the one before, take out the "---". To name it, indent it under a name and ":".'
        self.notes.append(Problem(line, f"this document is read as a table of its own, {name}. {cure}"))
        return name

    def _table(self, path: Path, line: int, node: Branch, settings: Sequence[Pair]) -> None:
        name = "-".join(filter(None, map(slug, path)))[-100:].strip("-") if len(path) > 1 else path[0]
        name = self._naming(name) if self._naming else name
        if len(path) > 1 and not self._has_groups:
            self._has_groups = True
            cure = "For a shorter name, move it out of the group."
            self.notes.append(Problem(line, f"a table in a group is named after both, as {name} is. {cure}"))
        self.found.append(Grouped(name, line, node, path))
        at = len(self.found) - 1
        node = self._in_our_format((*path[:-1], name if len(path) == 1 else path[-1]), node)
        given = {word_of(key) for key, _ in node.pairs or []}
        if lacking := {word_of(pair[0]): pair for pair in settings if word_of(pair[0]) not in given}:
            node = Branch(node.line, node.text, node.items, [*lacking.values(), *(node.pairs or [])])
        self.found[at] = self.found[at]._replace(node=node)

    def _in_our_format(self, path: Path, node: Branch) -> Branch:
        if node.items:
            entries, rows = self._rewriter.rows(node.items)
            return Branch(node.line, items=entries, pairs=rows)
        pairs = []
        for key, value in node.pairs or []:
            if value.text is not None:
                pairs.append(setting_of(key, value) or (key, value))
            elif word_of(key) == "entries":
                pairs.append((key, self._in_our_format(path, value)))
            elif not bounds_of(word_of(key)):
                pairs.append((key, value))
            elif value.items or has_rows(value) or body_of(value):
                # A row that holds a table is a roll on that table.
                at = len(self.found)
                self._visit((*path, word_of(key).replace("-", " minus ", word_of(key)[0] == "-")), key.line, value)
                pairs.append((key, Branch(key.line, "; ".join(f"<{it.name}>" for it in self.found[at : at + 1]))))
            else:
                pairs.append((key, self._rewriter.entry(value, has_range=True)))
        return Branch(node.line, pairs=pairs) if pairs else node
