"""One run of the driver on recorded calls, in a folder that is kept if it shows a fault."""

from __future__ import annotations

import contextlib
import os
import shlex
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from . import _hosting
from ._function import MODULE
from ._origins import Needs
from ._results import Mismatch, Report, Untested

# More would only wait for the slowest executor.
MOST_JOBS = 4


@contextlib.contextmanager
def scratch() -> Iterator[Path]:
    folder = Path(tempfile.mkdtemp(prefix="opconform-"))
    is_of_use = False
    try:
        yield folder
    except Mismatch as error:
        is_of_use = not isinstance(error, Untested)
        raise
    finally:
        if not is_of_use:
            shutil.rmtree(folder, ignore_errors=True)


def folders_of(modules: list[str]) -> list[str]:
    """Those that Python would not look in by itself."""
    files = [getattr(sys.modules.get(name.partition(".")[0]), "__file__", None) for name in modules]
    tops = [Path(file).parents[Path(file).stem == "__init__"] for file in files if file]
    return sorted({str(top) for top in tops if not str(top).startswith(sys.prefix)})


def how_to_run(folder: Path, needs: Needs) -> str:
    if not needs.is_importable:
        return "To run it, put it after the definitions of what it calls."
    paths = [str(folder)] * (MODULE in needs.modules) + folders_of(needs.modules)
    # Such modules may import this package.
    paths += folders_of([__name__]) if paths else []
    return f"Run it with PYTHONPATH={shlex.quote(os.pathsep.join(paths))}." if paths else ""


def run(
    folder: Path, flags: list[str], needs: Needs, device: str, with_reference: Needs | None = None
) -> Report:
    """Checks the calls in `folder`/calls."""
    whole = with_reference or needs
    if device != "cpu" and not whole.is_importable:
        raise ValueError(
            f"workers on {device} are new Pythons, so define the op or function, and any reference,"
            " at the top of a module that they can import"
        )
    is_new = device != "cpu" or (whole.is_importable and not _hosting.fork_can_differentiate())
    flags = [*flags, f"--recorded={folder / 'calls'}", f"--out={folder}", f"--device={device}"]
    flags += [f"--jobs={min(len(os.sched_getaffinity(0)), MOST_JOBS)}"]
    flags += [f"--import={name}" for name in (whole if is_new else needs).modules]
    _hosting.run_driver(flags, [str(folder), *map(os.path.abspath, sys.path)], is_new)
    shutil.rmtree(folder / "calls")
    return Report(folder, lambda script: how_to_run(folder, whole if MODULE in script else needs))
