"""Opening a real file in the player's editor. There is no copy to read back, so an editor may return at once."""

import os
import sys
from pathlib import Path

from oracle.errors import Refusal, reason
from oracle.framework.reply import Reply
from oracle.home import shown

# These editors open at the end, where the writing goes on, when given a line past it.
_GO_TO_A_LINE = ("vi", "vim", "nvim", "nano", "emacs", "emacsclient")


def open_in_editor(path: Path) -> Reply:
    import subprocess

    # When lines are piped in, the editor must neither eat them nor write among the replies.
    piped = not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
    program = _editor(path, piped)
    try:
        quiet = subprocess.DEVNULL if piped else None
        # A batch file, as "code" is on Windows, would cut the path of a campaign called D&D in two.
        folder = path.parent if program[0].lower().endswith((".cmd", ".bat")) else None
        last_line = ["+9999999"] if Path(program[0]).stem in _GO_TO_A_LINE else []
        command = [*program, *last_line, path.name if folder else str(path)]
        status = subprocess.run(command, stdin=quiet, stdout=quiet, cwd=folder, check=False).returncode
    except OSError as error:
        raise Refusal(f"Cannot start {program[0]}: {reason(error)}. Set VISUAL or EDITOR, or open {path}.") from error
    warnings = [f"{program[0]} ended with status {status}."] if status else []
    return Reply(f"Whatever you save in {shown(path)} counts at once.", warnings)


def _editor(path: Path, piped: bool) -> list[str]:
    import shlex
    import shutil

    chosen = os.environ.get("VISUAL", "").strip() or os.environ.get("EDITOR", "").strip()
    for name in [chosen] if chosen or piped else ["notepad", "nano", "vi"]:
        if found := shutil.which(name):
            return [found]
    try:
        # On Windows a backslash is part of a path, and "code" is code.cmd.
        words = [word.strip('"') for word in shlex.split(chosen, posix=os.name != "nt")]
    except ValueError:
        words = []
    if not words:
        raise Refusal(f"No editor was found. Set VISUAL or EDITOR, or open {path} in any program.")
    return [shutil.which(words[0]) or words[0], *words[1:]]
