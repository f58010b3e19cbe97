import os
from base64 import b64encode

import pytest
from pypdf import PdfReader

from oracle.export.picture_kinds import Unfit, identified
from oracle.export.publish import FORMATS


@pytest.mark.parametrize(
    ("place", "typed"),
    [
        ("journals/test/map.png", "![A map](map.png)"),
        ("art/old map.png", "![A map](../../art/old%20map.png)"),
        ("art/old map.png", "![A map](<art/old map.png>)"),
        ("art/deep/map.png", "![[map.png|A map]]"),
        ("journals/test/map.jpg", "![A map][m]\n\n[m]: map.jpg"),
    ],
)
def test_a_picture_in_the_home_is_embedded(press, home, png, place, typed):
    (home / place).parent.mkdir(parents=True, exist_ok=True)
    (home / place).write_bytes(png())
    press.play(typed)
    assert f'<img src="data:image/png;base64,{b64encode(png()).decode()}" alt="A map"/>' in press.source()
    assert f"![A map](../{place.replace(' ', '%20')})" in press.source("md")
    assert press.warnings == []


@pytest.mark.parametrize("format", FORMATS)
def test_any_other_picture_is_its_alt_text(press, tmp_path, png, format):
    (tmp_path / "outside.png").write_bytes(png())
    (press.folder / "cut.png").write_bytes(png()[:-20])
    (press.folder / "live.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"><script>x()</script></svg>')
    causes = {
        "https://example.invalid/a.png": "nothing is fetched",
        "../../../outside.png": "outside the home",
        (tmp_path / "outside.png").as_posix(): "outside the home",
        "nosuch.png": "no such file",
        "cut.png": "damaged",
        "record.jsonl": "not a PNG",
        "live.svg": "has scripts",
    }
    press.play(*(f"![Alt {at}](<{address}>)" for at, address in enumerate(causes)))
    source = press.source(format)
    assert all(f"Alt {at}" in source for at in range(len(causes)))
    assert "<img" not in source
    assert "![" not in source
    assert all(cause in warning for cause, warning in zip(causes.values(), press.warnings, strict=True))


def test_a_link_does_not_bring_a_picture_into_the_home(press, tmp_path, png):
    (tmp_path / "outside.png").write_bytes(png())
    try:
        os.symlink(tmp_path / "outside.png", press.folder / "map.png")
    except OSError:
        pytest.skip("links cannot be made here")
    press.play("![](map.png) ![[map.png]]")
    assert "<p>map.png map.png</p>" in press.source()
    assert "outside the home" in press.warnings[0]


def test_a_picture_that_typst_cannot_decode_does_not_sink_the_pdf(press, png):
    (press.folder / "good.png").write_bytes(png())
    (press.folder / "bad.png").write_bytes(png(pixels=b"not deflate"))
    press.play("![Bad one](bad.png)", "![Good one](good.png)")
    pages = PdfReader(press.export(format="pdf").path).pages
    assert sum(len(page.images) for page in pages) == 1
    assert "Bad one" in pages[-1].extract_text()
    assert press.warnings == ['The picture "bad.png" is left out: it is damaged. Save it again.']


@pytest.mark.parametrize(
    ("data", "ending"),
    [
        (b"\xff\xd8\xff\xc0\x00\x02\xff\xda\x00\x02scan\xff\xd9", "jpeg"),
        (b"GIF89a\x01\x00\x01\x00\x00\x00\x00,\x00\x00\x00\x00\x01\x00\x01\x00\x00\x02\x01\x44\x00;", "gif"),
        (b"RIFF\x14\x00\x00\x00WEBPVP8 \x08\x00\x00\x0012345678", "webp"),
    ],
)
def test_a_picture_that_is_cut_short_is_damaged(data, ending):
    assert identified(data)[0] == ending
    with pytest.raises(Unfit, match="damaged"):
        identified(data[:-2])
