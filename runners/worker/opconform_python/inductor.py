"""Gives Inductor caches of its own, and fills them before any worker starts.

Inductor writes its libraries and precompiled headers in place. A run that ends in the middle of
one would leave a piece of it in the user's cache, for every later program to load.
"""

from __future__ import annotations

import contextlib
import fcntl
import hashlib
import json
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import sympy
import torch

from . import kernels, parts, patterns
from .internals import patch, wrap

CACHE = "TORCHINDUCTOR_CACHE_DIR"
KERNELS = "OPCONFORM_KERNELS"
MOST_ENTRIES = 512


def install(shared: Path) -> None:
    # These go to the user's folder whatever the variable says.
    for name, folder in [("_HEADER_DIR", "headers"), ("_HEADER_LOCK_DIR", "locks")]:
        patch("torch._inductor.codecache", name, f"{shared}/{folder}", since="2.8")
    kernels.install()
    parts.install()
    wrap("sympy", "simplify", simplifying, since="2.4")


def warm_up(cache: Path | None) -> float:
    """Probes the processor and precompiles headers. Returns the seconds that no later run needs."""
    # A case must be compiled from scratch, as its repro will be.
    os.environ["TORCHINDUCTOR_FX_GRAPH_CACHE"] = os.environ["TORCHINDUCTOR_AUTOGRAD_CACHE"] = "0"
    patch("torch._inductor.config", "fx_graph_cache", False, since="2.4")
    if cache is None:
        install(Path(os.environ[CACHE]))
        return 0
    build = hashlib.sha256(os.fsencode(f"{torch.__version__} {torch.__file__} {sys.version}"))
    shared = cache / f"inductor-{build.hexdigest()[:16]}"
    whole = shared / "whole"
    start = time.monotonic()
    with open(f"{shared}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        was_whole = whole.exists()
        if was_whole:
            whole.unlink()
        else:
            shutil.rmtree(shared, ignore_errors=True)
            shared.mkdir(exist_ok=True)
        os.environ[CACHE] = str(shared)
        install(shared)
        # What fails here fails again in the executor's control case, which reports it.
        with contextlib.suppress(Exception):
            torch.compile(lambda x: x.sin(), backend="inductor")(torch.ones(2))
            was_whole &= not kernels.prepare(shared)
            whole.touch()
        os.environ[KERNELS] = new_kernel_folder(cache)
    return 0 if was_whole else time.monotonic() - start


def simplifying(simplify: Any, index: Any, *given: Any, **more: Any) -> Any:
    """Inductor asks sympy to simplify each index, though most are sums of multiples already."""
    is_linear = (
        kernels.BUILDER.is_active
        and not given
        and not more
        and all(
            term.is_Atom
            or (
                term.is_Mul
                and len(term.args) == 2
                and term.args[0].is_Integer
                and term.args[1].is_Symbol
            )
            for term in sympy.Add.make_args(index)
        )
    )
    return index if is_linear else simplify(index, *given, **more)


def aims() -> Any:
    """What `patterns.aims` gives, which takes seconds and changes only with its sources."""
    sources = b"".join(Path(module.__file__ or "").read_bytes() for module in (parts, patterns))
    file = Path(os.environ[CACHE], f"aims-{hashlib.sha256(sources).hexdigest()[:16]}.json")
    if not file.exists():
        partial = file.with_suffix(f".{os.getpid()}")
        partial.write_text(json.dumps(patterns.aims()), encoding="utf-8")
        partial.replace(file)
    return json.loads(file.read_text(encoding="utf-8"))


@contextlib.contextmanager
def tuned(tuning: set[str], reached: list[str]) -> Iterator[None]:
    """Without `quick`, Inductor works as it does for a user. With it, `reached` gets what ran."""
    if "quick" in tuning and KERNELS in os.environ:
        with kernels.together(), parts.watching(tuning, reached):
            yield
    else:
        yield


def new_kernel_folder(cache: Path) -> str:
    """A folder that stays locked while this process lives. Those of ended runs are removed."""
    with open(cache / "kernels.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        folder = tempfile.mkdtemp(prefix="kernels-", dir=cache)
        fcntl.flock(os.open(folder, os.O_RDONLY), fcntl.LOCK_EX)
        for other in cache.glob("kernels-*"):
            with contextlib.suppress(OSError), contextlib.ExitStack() as stack:
                descriptor = os.open(other, os.O_RDONLY)
                stack.callback(os.close, descriptor)
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                shutil.rmtree(other)
    return folder


def use_folder_of_job() -> None:
    """The workers of one job take turns, so one may clear the folder that they share."""
    if KERNELS not in os.environ:
        return
    folder = Path(os.environ[KERNELS], str(os.getppid()))
    if folder.exists() and len(os.listdir(folder)) > MOST_ENTRIES:
        shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True, exist_ok=True)
    os.environ[CACHE] = str(folder)
