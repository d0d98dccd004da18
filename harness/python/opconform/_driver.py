"""Finds the driver, and the library that records calls. It imports nothing of its package."""

from __future__ import annotations

import contextlib
import ctypes
import functools
import importlib.metadata
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path


@functools.cache
def program() -> Path:
    # Links are not followed, since a build folder has those to its sources.
    folders = Path(os.path.abspath(__file__)).parents
    found = [folders[5] / "bin/opconform"] if folders[2].name == "harness" else []
    with contextlib.suppress(importlib.metadata.PackageNotFoundError):
        files = importlib.metadata.files("opconform") or []
        found += [Path(file.locate()) for file in files if file.match("bin/opconform")]
    for path in found:
        if path.is_file():
            return path.resolve()
    raise RuntimeError("this package lacks its program; install opconform whole, with pip or CMake")


def home() -> Path:
    return program().parent.parent / "share/opconform"


def environment() -> dict[str, str]:
    """For the driver, whose own calls no recording is to have."""
    return {name: text for name, text in os.environ.items() if name != "OPCONFORM_RECORD"}


def complaint(output: str) -> str:
    """Why the driver gave up."""
    return output.partition("error: ")[2].strip() or output.strip()


@functools.cache
def library_file() -> str:
    """The first call for a PyTorch compiles it."""
    command = [str(program()), "_library", "--python", sys.executable]
    done = subprocess.run(command, env=environment(), capture_output=True)
    if done.returncode != 0:
        raise RuntimeError(complaint(os.fsdecode(done.stderr)))
    return os.fsdecode(done.stdout)


def through_dispatcher() -> Callable[[], None]:
    """From 2.14, a `custom_op` may go round the dispatcher. Returns what lets it do so again."""
    torch = sys.modules["torch"]
    overload = torch._ops.OpOverload
    enable = getattr(overload, "_enable_pyobj_dispatch", None)
    if enable is None:
        return lambda: None
    wanting = [op._opoverload for op in torch._library.custom_ops.OPDEFS.values()]
    wanting = [op for op in wanting if op._is_pyobj_dispatcher_enabled()]
    for op in wanting:
        enable(op, False)
    overload._enable_pyobj_dispatch = lambda op, wants=True: wanting.extend([op] if wants else [])

    def undo() -> None:
        overload._enable_pyobj_dispatch = enable
        for op in wanting:
            enable(op, True)

    return undo


def start_recording(
    library: str, folder: str | Path, values: bool, aten: bool, rehearsal: bool = False
) -> Callable[[], None]:
    """runners/worker/recorder.cpp says what these mean. Returns as `through_dispatcher` does."""
    flags = map(ctypes.c_bool, (values, aten, rehearsal))
    ctypes.CDLL(library).opconform_record(os.fsencode(folder), *flags)
    return through_dispatcher()


def stop_recording() -> bool:
    """Returns whether there was one to stop."""
    stop = ctypes.CDLL(library_file()).opconform_stop_recording
    stop.restype = ctypes.c_bool
    return bool(stop())


@contextlib.contextmanager
def recording(folder: Path, aten: bool, rehearsal: bool = False) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    undo = start_recording(library_file(), folder, True, aten, rehearsal)
    try:
        yield
    finally:
        stop_recording()
        undo()
