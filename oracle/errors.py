"""The one error that a player is meant to see."""


class Refusal(Exception):
    """Something that cannot be done. The message names the cause and the way out, and nothing has changed."""


def reason(error: OSError) -> str:
    """What the system said, in plain words and without its error number."""
    words = error.strerror or str(error)
    return words[:1].lower() + words[1:]
