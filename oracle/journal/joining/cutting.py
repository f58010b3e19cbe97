"""A merged page cut at its comments, with each block matched to its entry although the numbers are doubled."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from oracle.journal.blocks import block_start
from oracle.journal.joining.history import Version
from oracle.journal.markup import COMMENT, as_block, without_front_matter


class Alias(NamedTuple):
    """A number that a block has, or has had, on some side."""

    number: int
    identity: str
    version: Version | None  # None for a number given by a join that was cut short


@dataclass
class Cutting:
    number: int  # as found
    body: str
    tie: str  # the space between the body and its comment
    below: str = ""  # what follows the comment, as far as the next block
    alias: Alias | None = None
    reworded: bool = True


@dataclass
class CutPage:
    number: int
    front_matter: str
    head: str = ""  # what comes before the first block
    cuttings: list[Cutting] = field(default_factory=list)


class Cutter:
    def __init__(self, versions: Iterable[Version], earlier_tries: Iterable[tuple[int, str]]) -> None:
        self.texts: dict[str, list[str]] = {}  # all that each block has said, by its entry's identity
        self.pages: dict[str, set[int]] = {}
        self._aliases: dict[int, list[Alias]] = {}
        self._undone: set[Version] = set()
        self._renumbered: dict[str, Alias] = {}  # by text
        self._claimed: set[Alias] = set()
        for version in versions:
            self._learn(version)
        for number, identity in earlier_tries:
            if identity in self.texts and all(each.identity != identity for each in self._aliases.get(number, ())):
                self._aliases.setdefault(number, []).append(Alias(number, identity, None))

    def _learn(self, version: Version) -> None:
        edit = version.entry.edit
        if not (edit and (block := version.numbered(edit.block))):
            return
        texts = self.texts.setdefault(block.identity, [])
        texts += [edit.new.text] if edit.new and edit.new.text not in texts else []
        self.pages.setdefault(block.identity, set()).add(edit.page)
        (self._undone.discard if edit.new else self._undone.add)(block)
        if block is version:
            self._aliases.setdefault(edit.block, []).append(Alias(edit.block, block.identity, block))
        if block.rewritten and edit.new:
            self._renumbered[edit.new.text] = Alias(0, block.identity, None)

    def cut(self, number: int, text: str) -> CutPage:
        story = without_front_matter(text)
        page = CutPage(number, text[: len(text) - len(story)])
        *parts, rest = re.split(COMMENT, story)
        for before, digits in zip(parts[::2], parts[1::2], strict=True):
            words = before.rstrip()
            page.cuttings.append(Cutting(int(digits), words, before[len(words) :]))
        taken: set[Alias] = set()
        # The blocks that are as written come first, since they narrow down what a reworded one can be.
        for match in (self._match_exactly, self._match_roughly):
            for at, cutting in enumerate(page.cuttings):
                if cutting.alias is None:
                    match(cutting, page.cuttings[at - 1] if at else None, number, taken)
                    taken.update(filter(None, [cutting.alias]))
        self._claimed |= taken
        between, above = [], 0
        for cutting in page.cuttings:
            start = self._start(cutting, begins_a_side=cutting.number <= above)
            between.append(cutting.body[:start])
            cutting.body, above = cutting.body[start:], cutting.number
            cutting.reworded = cutting.reworded and not self._mixed_by_git(cutting)
        page.head, *belows = *between, rest
        for cutting, below in zip(page.cuttings, belows, strict=True):
            cutting.below = below
        return page

    def _match_exactly(self, cutting: Cutting, above: Cutting | None, page: int, taken: set[Alias]) -> None:
        fitting = [each for each in self._aliases.get(cutting.number, ()) if self._ending(cutting.body, each)]
        if fitting:
            cutting.alias = max(
                fitting,
                key=lambda each: (
                    len(self._ending(cutting.body, each)),
                    each not in taken,
                    self._fit(each, above, page),
                ),
            )
            cutting.reworded = False

    def _match_roughly(self, cutting: Cutting, above: Cutting | None, page: int, taken: set[Alias]) -> None:
        last = cutting.body[block_start(cutting.body, None) :].strip("\n")
        # A page may come late, with numbers that a join has since changed and that no record in the folder has.
        if (late := self._renumbered.get(last)) and all(each.identity != late.identity for each in taken):
            cutting.alias, cutting.reworded = late, False
        elif aliases := self._aliases.get(cutting.number):

            def score(alias: Alias) -> float:
                texts = self.texts[alias.identity]
                ends = ((end, each) for each in texts for end in (last, cutting.body[-len(each) - len(last) :]))
                like = max((likeness(*each) for each in ends), default=0)
                return like + self._fit(alias, above, page) - (alias in taken)

            cutting.alias = max(aliases, key=score)

    def _fit(self, alias: Alias, above: Cutting | None, page: int) -> float:
        """How well a block suits a place, whatever its words."""
        same_side = False
        if above and above.alias:
            earlier, version = above.alias.version, alias.version
            same_side = version.numbered(earlier.entry.n) is earlier if earlier and version else earlier is version
        elsewhere = page not in self.pages[alias.identity]
        return 0.3 * (same_side - elsewhere) - 0.2 * ((alias.version in self._undone) + (alias in self._claimed))

    def _ending(self, text: str, alias: Alias) -> str:
        """The longest of the block's texts that `text` ends with, from the start of a line."""
        whole = (each for each in self.texts[alias.identity] if text.endswith(each))
        return max((each for each in whole if text[: -len(each)][-1:] in "\n"), key=len, default="")

    def _start(self, cutting: Cutting, begins_a_side: bool) -> int:
        """Where a block starts. A reworded one is taken to have as many paragraphs as it was written with."""
        text, alias = cutting.body, cutting.alias
        if alias and (ending := self._ending(text, alias)):
            return len(text) - len(ending)
        if cutting.tie.count("\n") > 1:
            return len(text)
        written, start = self.texts[alias.identity][-1:] if alias else [], len(text)
        for paragraph in reversed(paragraphs(text)[-max([1, *(len(paragraphs(each)) for each in written)]) :]):
            start = text.rindex(paragraph, 0, start)
        # git leaves no blank line between the last thing that one side typed and the other's first block.
        for each in written if begins_a_side else ():
            as_long = "\n".join(text[start:].split("\n")[-each.count("\n") - 1 :])
            if likeness(as_long, each) > likeness(text[start:], each) and "```" not in as_long:
                return len(text) - len(as_long)
        return start

    def _mixed_by_git(self, cutting: Cutting) -> bool:
        """Where two blocks with one number begin or end with the same lines, git writes those once."""
        texts = {text for each in self._aliases.get(cutting.number, ()) for text in self.texts[each.identity]}
        if len(texts) < 2 or not cutting.body:
            return False
        counts = Counter(line for text in texts for line in set(lines_of([text])))
        lines = set(lines_of([cutting.body]))
        lacking = (set(lines_of([text])) - lines for text in texts)
        return lines <= counts.keys() and any(all(counts[line] > 1 for line in each) for each in lacking)


def paragraphs(text: str) -> list[str]:
    """Runs of lines with words. A code fence is never cut, whatever blank lines it has."""
    found: list[list[str]] = []
    fence, is_apart = "", True
    for line in text.split("\n"):
        if line.strip() or fence:
            if is_apart:
                found.append([])
            found[-1].append(line)
            if "```" in line or "~~~" in line:
                # as_block closes a fence that is still open, and so shows whether one is.
                so_far = f"{fence}\n{line}".strip("\n").rstrip()
                fence = as_block(so_far).removeprefix(so_far).strip()
        is_apart = not (line.strip() or fence)
    return ["\n".join(lines).rstrip("\n") for lines in found]


def likeness(one: str, other: str) -> float:
    """The share of their words that two texts have in common."""
    ones, others = (set(re.findall(r"\w+", each.lower())) for each in (one, other))
    return len(ones & others) / (len(ones | others) or 1)


def lines_of(texts: Sequence[str]) -> list[str]:
    return [line.strip() for text in texts for line in text.split("\n") if line.strip()]
