import os

import pytest

from oracle.tables.folder import Watch, scan

CHANGES = {
    "edited": lambda folder: (folder / "deep/b.yaml").write_text("- longer"),
    "added": lambda folder: (folder / "c.yaml").write_text("- c"),
    "added to an empty folder": lambda folder: (folder / "empty/c.yaml").write_text("- c"),
    "deleted": lambda folder: (folder / "a.yaml").unlink(),
    "renamed": lambda folder: (folder / "deep").rename(folder / "deeper"),
}


@pytest.mark.skipif(os.name == "nt", reason="Windows scans every time")
@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_watch_is_quiet_until_anything_changes(tmp_path, change):
    for name in ("deep", "empty"):
        (tmp_path / name).mkdir()
    for name in ("a.yaml", "deep/b.yaml"):
        (tmp_path / name).write_text("- x")
    listings = {}
    watch = Watch(str(tmp_path), scan(str(tmp_path), listings=listings), listings)
    assert watch.quiet()
    change(tmp_path)
    assert not watch.quiet()
