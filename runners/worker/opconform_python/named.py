"""Functions that an executor's name gives as MODULE.FUNCTION."""

from __future__ import annotations

import sys


def missing_function(role: str, function: str) -> str | None:
    module, _, name = function.rpartition(".")
    if module not in sys.modules:
        return f"its {role} '{function}' would import {module}; add --import {module}"
    found = callable(getattr(sys.modules[module], name, None))
    return None if found else f"the module {module} has no function '{name}'"
