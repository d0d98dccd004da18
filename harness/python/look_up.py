"""Looks for the backends and functions that a stored case names, among the user's modules.

The argument is a JSON object of `imports`, `backends`, `functions`, and whether the user `chose`
the backends. If one is lacking, the last line of output says so and the status is LACKING.
"""

from __future__ import annotations

import functools
import importlib
import importlib.metadata
import json
import os
import sys

import torch._dynamo

LACKING = 3


def backend_problem(name: str, chosen: bool) -> str | None:
    # Dynamo imports the module of an installed backend as soon as it is asked for the name.
    for distribution in importlib.metadata.distributions():
        for point in distribution.entry_points:
            if (point.group, point.name) != ("torch_dynamo_backends", name):
                continue
            if chosen or point.module in sys.modules:
                return None
            return f"its backend '{name}' would import {point.module}; add --import {point.module}"
    known = name in torch._dynamo.list_backends(exclude_tags=())
    return None if known else f"this PyTorch has no backend '{name}'"


def function_problem(name: str) -> str | None:
    root, *path = name.split(".")
    try:
        functools.reduce(getattr, path, sys.modules[root])
    except AttributeError:
        return f"the imported modules have no function {name}"
    return None


def main() -> None:
    asked = json.loads(sys.argv[1])
    sys.path.insert(0, os.getcwd())
    for module in asked["imports"]:
        importlib.import_module(module)
    problems = [backend_problem(name, asked["chose"]) for name in asked["backends"]]
    problems += map(function_problem, asked["functions"])
    problem = next(filter(None, problems), "")
    print(f"\n{problem}", end="", flush=True)
    # The modules may print more at a normal exit.
    os._exit(LACKING if problem else 0)


main()
