"""The real program, with the Nth change to a campaign's files going wrong: faulty.py kill|full N ARGUMENTS…

A write that goes wrong puts down half of its bytes first, as a real one may.
"""

import errno
import os
import sys

from oracle.cli import main

fault, left = sys.argv[1], int(sys.argv[2])


def failing(name):
    real = getattr(os, name)

    def call(*arguments, **named):
        global left
        left -= 1
        if left == 0:
            print("fault", file=sys.stderr, flush=True)
            if name == "write":
                real(arguments[0], arguments[1][: len(arguments[1]) // 2])
            if fault == "kill":
                os._exit(9)
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return real(*arguments, **named)

    setattr(os, name, call)


for name in ("write", "fsync", "replace"):
    failing(name)
sys.exit(main(sys.argv[3:]))
