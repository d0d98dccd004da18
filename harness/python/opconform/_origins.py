"""Which modules a repro, or a new Python, must import to have an op."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import torch


class Needs(NamedTuple):
    modules: list[str]
    is_importable: bool  # Those are all that is needed.


def modules_defining(op: str) -> set[str]:
    """`__main__` stands for a script or a notebook."""
    name = op.partition(".")[0]
    if name.startswith("aten::"):
        return set()
    decorated = getattr(torch._library.custom_ops, "OPDEFS", {}).get(name)
    if decorated is not None:
        return {decorated._init_fn.__module__}
    files = set(re.findall(r"registered at (.*?\.py):\d+", torch._C._dispatch_dump(op)))
    found = {
        module_name
        for module_name, module in list(sys.modules.items())
        if getattr(module, "__dict__", {}).get("__file__") in files
        and module_name.partition(".")[0] != "torch"
    }
    # A C++ extension is mostly loaded by the package that its namespace is named for.
    return found or {name.partition("::")[0]} & set(sys.modules) or {"__main__"}


def recorded_in(folder: Path) -> list[str]:
    """The ops outside aten whose names are in the recordings there."""
    recorded = b"".join(file.read_bytes().replace(b"\0" * 64, b"") for file in folder.iterdir())
    ops = torch._C._dispatch_get_all_op_names()
    return [op for op in ops if not op.startswith("aten::") and op.encode() in recorded]


def needs_of(ops: Iterable[str]) -> Needs:
    modules = set().union(*map(modules_defining, ops))
    usable = [
        name for name in modules if re.fullmatch(r"(?!__\w*main__)[A-Za-z_][\w.]*", name, re.A)
    ]
    return Needs(sorted(usable), len(usable) == len(modules))
