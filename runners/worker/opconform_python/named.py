"""Functions by their dotted names."""

from __future__ import annotations

import functools
import inspect
import sys


def missing_function(role: str, function: str) -> str | None:
    module, _, name = function.rpartition(".")
    if module not in sys.modules:
        return f"its {role} '{function}' would import {module}; add --import {module}"
    found = callable(getattr(sys.modules[module], name, None))
    return None if found else f"the module {module} has no function '{name}'"


def documented_in(modules: list[str]) -> list[str]:
    """The public functions and operators of these parts of PyTorch that its manual has."""
    names = []
    for module in (module for module in modules if "._" not in module):
        owner = functools.reduce(getattr, module.split(".")[1:], sys.modules["torch"])
        for name in dir(owner):
            function = inspect.getattr_static(owner, name, None)
            if name.endswith("__") or (name[0] != "_" and getattr(function, "__doc__", None)):
                names.append(f"{module}.{name}")
    return names
