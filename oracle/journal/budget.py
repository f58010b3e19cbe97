"""Templates that are not ours run in a process of their own, which the system stops when its time or memory runs out.

No counting inside Jinja could do that, since one call of a filter or a string's method can take any amount of either.
"""

import atexit
import faulthandler
import json
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any, NamedTuple

from oracle.narration.phrases import Phrases

SECONDS = 2
MEMORY = 300_000_000  # bytes
# A book's template has more of both, by the characters that it may write.
_CHARACTERS_A_SECOND = 20_000_000
_BYTES_FOR_EACH = 8

_PROGRAM = "import sys; sys.path[:] = sys.argv[1:]; from oracle.journal.budget import serve; serve()"
_turn = threading.Lock()


class Job(NamedTuple):
    name: str
    variables: Mapping[str, Any]
    longest: int
    autoescape: bool
    phrases: Mapping[str, Any]
    cache: str | None


class Rendering(NamedTuple):
    text: str = ""
    cause: str = ""  # of its failure
    place: str = ""
    was_stopped: bool = False


def render(job: Job, find: Callable[[str], tuple[str, str] | None]) -> Rendering:
    """`find` gives a template's path and text, since the other process reads no file of the player's."""
    with _turn:
        if _process(os.getpid()).poll() is not None:
            _process.cache_clear()
        process = _process(os.getpid())
        assert process.stdin and process.stdout
        try:
            with suppress(OSError, ValueError):
                _send(process, job)
                # What comes back is JSON, which can do no harm even if a template has escaped the sandbox.
                while isinstance(said := json.loads(process.stdout.readline()), str):
                    _send(process, find(said))
                return Rendering(*said)
        except BaseException:
            _stop(process)
            raise
        _stop(process)
        return Rendering(cause="it takes too long, or needs too much memory", was_stopped=True)


@cache
def _process(owner: int) -> "subprocess.Popen[bytes]":
    """One serves every line. -I keeps a module in the current folder from being run."""
    command = [sys.executable, "-I", "-c", _PROGRAM, *map(os.path.abspath, sys.path)]
    pipe, elsewhere = subprocess.PIPE, os.path.dirname(sys.executable)
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, cwd=elsewhere)
    atexit.register(lambda: _stop(process) if os.getpid() == owner else None)
    return process


def _send(process: "subprocess.Popen[bytes]", value: object) -> None:
    assert process.stdin
    process.stdin.write(pickle.dumps(value))
    process.stdin.flush()


def _stop(process: "subprocess.Popen[bytes]") -> None:
    process.kill()
    with suppress(OSError), process:
        pass


class SentPhrases(Phrases):
    def __init__(self) -> None:
        self.sent: dict[str, Any] = {}

    def as_dict(self) -> dict[str, Any]:
        return self.sent


def serve() -> None:
    """The other process, which ends when its input does."""
    from oracle.journal.sandbox import Sandbox, cause_of, place_of

    def say(value: object) -> None:
        sys.stdout.buffer.write(json.dumps(value).encode() + b"\n")
        sys.stdout.buffer.flush()

    def find(name: str) -> Any:
        say(str(name)[:1_000])
        return pickle.load(sys.stdin.buffer)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    phrase = SentPhrases()
    sandbox = cache(lambda autoescape, folder: Sandbox(find, phrase, autoescape, folder))
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        job: Job = pickle.load(sys.stdin.buffer)
        phrase.sent = dict(job.phrases)
        try:
            with _limited(SECONDS + job.longest / _CHARACTERS_A_SECOND, MEMORY + job.longest * _BYTES_FOR_EACH):
                rendering = Rendering(sandbox(job.autoescape, job.cache).rendered(job.name, job.variables, job.longest))
        except Exception as error:  # A template can raise anything.
            rendering = Rendering(cause=cause_of(error), place=place_of(error))
        say(rendering)


@contextmanager
def _limited(seconds: float, memory: int) -> Iterator[None]:
    # This watchdog needs no turn of the interpreter's, so it can end the process in the middle of any call.
    faulthandler.dump_traceback_later(seconds, exit=True)
    _limit_memory(memory)
    try:
        yield
    finally:
        _limit_memory(1 << 46)
        faulthandler.cancel_dump_traceback_later()


if sys.platform == "win32":
    import ctypes

    _KERNEL = ctypes.WinDLL("kernel32")
    _KERNEL.CreateJobObjectW.restype = ctypes.c_void_p

    class JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with the fields that are not needed run together."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", ctypes.c_uint32),
            ("working_set", ctypes.c_size_t * 4),
            ("classes", ctypes.c_uint32 * 2),
            ("counters", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    @cache
    def _job() -> ctypes.c_void_p:
        job = ctypes.c_void_p(_KERNEL.CreateJobObjectW(None, None))
        _KERNEL.AssignProcessToJobObject(job, ctypes.c_void_p(-1))  # -1 is this process
        return job

    def _limit_memory(size: int) -> None:
        limits, extended = JobLimits(flags=0x100), 9  # JOB_OBJECT_LIMIT_PROCESS_MEMORY
        limits.memory[0] = min(size, sys.maxsize)
        _KERNEL.SetInformationJobObject(_job(), extended, ctypes.byref(limits), ctypes.sizeof(limits))

else:

    def _limit_memory(size: int) -> None:
        import resource

        most = resource.getrlimit(resource.RLIMIT_DATA)[1]
        # macOS may refuse this, and then the time limit is what bounds the memory.
        with suppress(ValueError, OSError, OverflowError):
            resource.setrlimit(
                resource.RLIMIT_DATA, (size if most == resource.RLIM_INFINITY else min(size, most), most)
            )
