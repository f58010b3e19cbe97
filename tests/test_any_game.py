"""Whatever is played, in whatever order, these things hold."""

import shutil
import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from playing import files, journal, play, restarted, state

from oracle import Game
from oracle.framework.registry import commands
from oracle.journal.record import Record
from oracle.journal.replay import Replay
from oracle.repl.completion import suggestions
from oracle.repl.preview import highlighted
from oracle.repl.toolbar import toolbar
from oracle.rules.settings import MEANINGS


def lines(*slots):
    return st.tuples(*(st.just(each) if isinstance(each, str) else st.sampled_from(each) for each in slots)).map(
        " ".join
    )


WHO = ["", "", "@Mara", "@Ida", "@Bo", "@Orc"]
MODIFIERS = [["", "", "@Thief", "@Poet", "@Ida", "@Bo"], ["", "+1", "-2", "+fu"], ["", "", "with @Bo", "with @Ida"]]
ROUNDS = lines(["/attack", "/defend"], *MODIFIERS) | st.sampled_from(["/attack [6]", "/attack [6 1]", "/attack"])
FIGHTS = lines(
    "/fight",
    [
        "Ninja (3)",
        "Rat (1); Rat (1) #chase",
        "orc",
        "ogre; orc",
        "2 wolves #stamina",
        "Ida",
        "Bo",
        "Kage: Spy (2), stamina 3",
    ],
)
INSTEADS = st.sampled_from(
    [*(f"/instead {each}" for each in ("double", "graze", "condition", "detail", "event", "calm", "-1")), "/reroll"]
)
OTHERS = st.one_of(
    lines("Do I?", *MODIFIERS, ["", "vs Ida", "vs 4"]),
    lines(["/harm", "/heal"], WHO, ["1", "4", "30", "Thief"]),
    lines(["/rest", "/point"], WHO),
    lines(["/condition", "/clear"], WHO, ["Wet", "Lame: major", "w", "s"]),
    lines(["/equip", "/unequip", "/drop"], WHO, ["Battle axe", "shield", "Hide: natural light armour", "Poet"]),
    st.sampled_from([f"/rules {name} {value}" for name, values in MEANINGS.items() for value in values]),
    st.sampled_from(
        [
            *("/scene Next", "/session", "/end", "/undo", "/redo", "The rain went on.", "/risk 5 Do I?", "/twist"),
            *("/pc Mara: Thief (1), stamina 2", "/pc Ida", "/pc Mara", "/raise Thief", "/npc Orc", "/retire Ida"),
            *(
                "/rename Bo: Bob",
                "/rename Bob: Bo",
                "/thread Debt",
                "/many Bo",
                "/thread close Debt",
                "/clock Doom 2",
                "/clock Doom",
                *("/clock Tide 1: it turns", "/scene [1]", "/scene [3]", "Is it? [6]", "/start", "/keep", "/epilogue"),
            ),
        ]
    ),
)


class AnyGame(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 1000), lively=st.booleans())
    def sit_down(self, seed, lively):
        self.home = Path(tempfile.mkdtemp())
        self.game = Game("test", home=self.home, seed=seed)
        play(
            self.game, "/pc Mara: Thief (3), Poet (2)", "/pc Ida: Scout (4), stamina 5", "/npc Bo: Smith (2), stamina 4"
        )
        if lively:
            play(self.game, "/rules narrator wild", "/rules foes active", "/scene")

    def teardown(self):
        if hasattr(self, "game"):
            self.replay()
            assert play(self.game, "/check").problems == []
            shutil.rmtree(self.home)

    def attempt(self, line):
        before = state(self.game), journal(self.game), files(self.game)
        reply = self.game.play(line)
        assert reply.warnings == []
        if not reply.ok:
            assert (state(self.game), journal(self.game), files(self.game)) == before
        elif files(self.game) != before[2] and line not in ("/undo", "/redo"):
            after = state(self.game), journal(self.game)
            play(self.game, "/undo")
            assert (state(self.game), journal(self.game)) == before[:2]
            play(self.game, "/redo")
            assert (state(self.game), journal(self.game)) == after

    @rule(foes=FIGHTS, rounds=st.lists(ROUNDS | INSTEADS, max_size=6))
    def fight(self, foes, rounds):
        for line in [foes, *rounds, "/odds"]:
            self.attempt(line)
            self.everything_is_within_bounds()

    @rule(line=OTHERS | ROUNDS | INSTEADS)
    def play_a_line(self, line):
        self.attempt(line)

    @rule()
    def replay(self):
        live = state(self.game)
        replayed = Replay(Record(self.game.folder / "record.jsonl"), cache=None)
        replayed.catch_up()
        self.game = restarted(self.game)
        assert (replayed.state, replayed.damage, state(self.game)) == (live, [], live)

    @invariant()
    def everything_is_within_bounds(self):
        now = state(self.game)
        for who in now.characters.values():
            assert all(0 <= each.left <= each.dice for each in who.cliches)
            assert who.stamina is None or 0 <= who.stamina.left <= who.stamina.start
            assert who.points >= 0
            assert who.out or not who.spent
            assert len({each.name for each in who.conditions}) == len(who.conditions)
            for cliche in who.cliches:
                assert sum(each.cliche == cliche.name for each in who.conditions) <= cliche.dice - cliche.left
        assert now.fight is None or not all(foe.out for foe in now.foes)


AnyGame.TestCase.settings = settings(max_examples=40, stateful_step_count=25)
TestAnyGame = AnyGame.TestCase

# These start programs, or write outside the campaign.
ELSEWHERE = ("edit", "export", "tables", "campaign")
SCRAPS = [
    *'@:;#?？[](),"\\/+- \t\n*`',
    "vs ",
    "with @",
    "likely",
    "Mara",
    "Thief",
    "Ninja",
    "stamina ",
    "heavy weapon",
    "d6",
]
SCRAPS += [
    "0",
    "3",
    "²",
    "٣",
    "9" * 5000,
    "<!--1-->",
    "{{",
    "\x00",
    "\x1b[2J",
    "\ud800",
    "\udce9",
    "close ",
    "drop ",
    "detail ",
]
SCRAPS = st.lists(st.sampled_from(SCRAPS) | st.text(max_size=3), max_size=8).map("".join)
OPENINGS = st.sampled_from(["", "Is it? ", *(f"/{name} " for name in commands() if name not in ELSEWHERE)])


@settings(max_examples=150)
@given(
    st.lists(st.tuples(OPENINGS, SCRAPS).map("".join), min_size=8, max_size=12), st.sampled_from(["Ninja (3)", "orc"])
)
def test_any_line_gives_a_result_or_a_refusal(typed, foe):
    with tempfile.TemporaryDirectory() as home:
        game = Game("test", home=home, seed=1)
        play(game, "/pc Mara: Thief (3)", f"/fight {foe}", "/attack")
        for line in typed:
            toolbar(game._running, line, 80)
            suggestions(game._running, line)
            assert "".join(text for _, text in highlighted(game._running, line)) == line
            before = files(game)
            reply = game.play(line)
            assert reply.ok or (reply.text and files(game) == before)
            assert reply.warnings == []
        assert play(game, "/check").problems == []
