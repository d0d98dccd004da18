"""Finds the driver, and the library that records calls. It imports nothing of its package."""

from __future__ import annotations

import contextlib
import ctypes
import functools
import importlib.metadata
import os
import subprocess
import sys
from collections.abc import Iterator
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


def start_recording(
    library: str, folder: str | Path, values: bool, aten: bool, rehearsal: bool = False
) -> None:
    """runners/worker/recorder.cpp says what these mean. PyTorch must have been imported."""
    flags = map(ctypes.c_bool, (values, aten, rehearsal))
    ctypes.CDLL(library).opconform_record(os.fsencode(folder), *flags)


def stop_recording() -> bool:
    """Returns whether there was one to stop."""
    stop = ctypes.CDLL(library_file()).opconform_stop_recording
    stop.restype = ctypes.c_bool
    return bool(stop())


@contextlib.contextmanager
def recording(folder: Path, aten: bool, rehearsal: bool = False) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    start_recording(library_file(), folder, True, aten, rehearsal)
    try:
        yield
    finally:
        stop_recording()
