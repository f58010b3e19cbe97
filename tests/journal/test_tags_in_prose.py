"""Words in angle brackets must not vanish in a viewer."""

import pytest

from oracle.journal.markup import as_prose


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("It said <no entry>.", "It said \\<no entry>."),
        ("<details>", "\\<details>"),
        ("<DIV", "\\<DIV"),
        ("a </details> b <hr/>", "a \\</details> b \\<hr/>"),
        ('<b style="display:none">x', '\\<b style="display:none">x'),
        ("x<y and y>z", "x\\<y and y>z"),
        ("<no\nentry>", "\\<no\nentry>"),
        ("<b>\n<details>", "\\<b>\n\\<details>"),
        ("`a` <big> `b", "`a` \\<big> `b"),
        ("\\`<big>`", "\\`\\<big>`"),
        ("a `\n\n<big> `", "a `\n\n\\<big> `"),
        ("a](<details>)", "a](\\<details>)"),
        ("[^1]: a\n\n    <big>", "[^1]: a\n\n    \\<big>"),
        ("a<!-- b", "a<\\!-- b"),
    ],
)
def test_what_would_be_a_tag_is_escaped_once(typed, written):
    assert as_prose(typed) == as_prose(written) == written


@pytest.mark.parametrize(
    "typed",
    [
        "a < b, 3<4, <3, <-, x<y",
        "<https://example.com/a?b> <bo@example.com> <obsidian://open>",
        "`<details>` and `` ` <details> ``",
        "~~~\n<details>\n~~~",
        "- a\n  ```\n  <details>\n  ```",
        "a\n\n    <details>",
        '![A map](<old map.png>) [b](<a b.md> "c")',
        "<b>a</b> <I>b</I> <u>c</u><br>\n<br/> <sub>d</sub> <sup>e</sup> <mark>f</mark>",
    ],
)
def test_what_hides_nothing_stays_as_typed(typed):
    assert as_prose(typed) == typed
