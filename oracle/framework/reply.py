"""What a line gets back."""

from collections.abc import Iterable
from typing import Any

from oracle.files import clean_text

# (style, text) pairs, never markup, so that a player's brackets stay brackets.
Styled = list[tuple[str, str]]


class Reply:
    """`ok`, `text` and `warnings`, and as attributes the other fields of the JSON reply, such as `outcome`."""

    def __init__(
        self, shown: str | Styled = "", warnings: Iterable[str] = (), /, *, ok: bool = True, **fields: Any
    ) -> None:
        self.ok = ok
        self.warnings = list(warnings)
        self._fields = fields
        self._styled = [("", shown)] if isinstance(shown, str) else shown

    @property
    def text(self) -> str:
        return clean_text("".join(text for _, text in self._styled))

    def as_dict(self) -> dict[str, Any]:
        """The JSON reply."""
        warnings = {"warnings": [clean_text(each) for each in self.warnings]} if self.warnings else {}
        return {"ok": self.ok, "text": self.text, **self._fields, **warnings}

    def __getattr__(self, name: str) -> Any:
        try:
            return self.__dict__["_fields"][name]
        except KeyError:
            raise AttributeError(f"this reply has no {name}") from None

    def __repr__(self) -> str:
        return f"Reply({self.as_dict()})"


def styled(reply: Reply) -> Styled:
    return [(style, clean_text(text)) for style, text in reply._styled]


def lines(rows: Iterable[str | Styled]) -> Styled:
    """Rows, one under another."""
    joined: Styled = []
    for row in rows:
        joined += [("", "\n"), *([("", row)] if isinstance(row, str) else row)]
    return joined[1:]
