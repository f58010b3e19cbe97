"""What Wine lacks. A test is skipped, with the reason, at the moment that it first asks for one of these."""

import os
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest


def skip_what_is_lacking():
    if not _has_symlinks():

        def symlink(_, link, *__, **___):
            # pytest links its own latest folder as "…current", and does without if it must.
            if not str(link).endswith("current"):
                pytest.skip("symlinks cannot be made here")

        os.symlink = symlink
    try:
        import_module("typst")
    except ImportError:
        sys.meta_path.insert(0, SimpleNamespace(find_spec=_skip_for_typst))


def _has_symlinks():
    """Wine says that it has made one, and makes nothing."""
    with TemporaryDirectory() as folder:
        try:
            Path(folder, "link").symlink_to(folder, target_is_directory=True)
        except OSError:
            return False
        return Path(folder, "link").is_symlink()


def _skip_for_typst(name, *_):
    if name == "typst":
        pytest.skip("typst does not load here")
