"""The peak memory of a PDF of 10,000 entries: the program's and typst's, added together. It needs Linux or macOS.

Run it with: python tests/benchmarks/pdf_memory.py [ENTRIES]
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

BUDGET = 300  # megabytes

# A process inherits its parent's peak, so the playing and the export each have a fresh one.
PLAY = """
import sys
from pathlib import Path
from export import played
played(Path(sys.argv[1]), int(sys.argv[2]))
"""
EXPORT = """
import resource, runpy
try:
    runpy.run_module("oracle", run_name="__main__")
finally:
    print(*(resource.getrusage(who).ru_maxrss for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)))
"""


def peaks(home: str, campaign: str) -> tuple[float, float, float]:
    """Megabytes for the program and for the largest run of typst, and seconds for the export."""
    command = [sys.executable, "-c", EXPORT, "--home", home, "export", campaign, "--format", "pdf"]
    start = time.perf_counter()
    said = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    ours, typst = (int(each) * (1 if sys.platform == "darwin" else 1024) / 1e6 for each in said.split()[-2:])
    return ours, typst, time.perf_counter() - start


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["XDG_CACHE_HOME"] = os.path.join(home, "cache")
        entries = sys.argv[1] if len(sys.argv) > 1 else "10000"
        subprocess.run([sys.executable, "-c", PLAY, home, entries], cwd=Path(__file__).parent, check=True)
        ours, typst, seconds = peaks(home, "benchmark")
    print(f"program {ours:.0f} MB + typst {typst:.0f} MB = {ours + typst:.0f} MB (budget {BUDGET}), in {seconds:.1f} s")
    sys.exit(ours + typst > BUDGET)
