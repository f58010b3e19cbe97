import pytest

from oracle.tables.folder import scan

CHANGES = {
    "edited": lambda folder: (folder / "deep/b.yaml").write_text("- longer"),
    "added": lambda folder: (folder / "c.yaml").write_text("- c"),
    "added to an empty folder": lambda folder: (folder / "empty/c.yaml").write_text("- c"),
    "deleted": lambda folder: (folder / "a.yaml").unlink(),
    "renamed": lambda folder: (folder / "deep").rename(folder / "deeper"),
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_scan_is_the_same_until_anything_changes(tmp_path, change):
    for name in ("deep", "empty"):
        (tmp_path / name).mkdir()
    for name in ("a.yaml", "deep/b.yaml"):
        (tmp_path / name).write_text("- x")
    before = scan(str(tmp_path))
    assert scan(str(tmp_path)) == before
    change(tmp_path)
    assert scan(str(tmp_path)) != before
