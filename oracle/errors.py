"""The one error that a player is meant to see."""


class Cause:
    """Why a rule refuses, by name. Rules know no commands, so framework/ways_out.py adds what to type next."""

    def __init__(self, name: str, /, **facts: str) -> None:
        self.name, self.facts = name, facts


class Refusal(Exception):
    """Something that cannot be done. The message says why, and nothing has changed."""

    def __init__(self, message: str = "", cause: Cause | None = None) -> None:
        super().__init__(message)
        self.cause = cause


def reason(error: OSError) -> str:
    """What the system said, in plain words and without its error number."""
    words = error.strerror or str(error)
    # macOS refuses with this number, EPERM, until the player lets the terminal into that folder.
    if error.errno == 1 and "Documents" in str(error.filename).split("/"):
        words += " (if macOS denies Documents, allow it in System Settings, or choose another folder with --home)"
    return words[:1].lower() + words[1:]
