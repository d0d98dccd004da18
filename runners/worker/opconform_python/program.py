"""A printed case, ready to run."""

from __future__ import annotations

import dataclasses
import linecache
import sys
import types
from collections.abc import Callable
from typing import Any

import torch

from .errors import OpRaised

# Dynamo imports the module of a function by its name, and expects the same one each time.
MODULE = sys.modules["opconform_case"] = types.ModuleType("opconform_case")
FILE = "opconform_case.py"


@dataclasses.dataclass
class Outcome:
    result: Any
    inputs: list[Any]
    tangents: Any = None
    traced: Any = None
    graph: int = 0
    warnings: list[str] = dataclasses.field(default_factory=list)


def attempt(function: Callable[..., Any], *arguments: Any) -> Any:
    try:
        return function(*arguments)
    except Exception as error:
        raise OpRaised(error) from None


def map_leaves(function: Callable[[Any], Any], value: Any) -> Any:
    if isinstance(value, (tuple, list)):
        return [map_leaves(function, item) for item in value]
    return function(value)


class Program:
    """`PythonSource` in core/ says what the two sources define."""

    def __init__(
        self, inputs: str, function: str, layout: str, running: Callable[[], None]
    ) -> None:
        self.key = function + layout
        self.running = running
        self.module: dict[str, Any] = vars(MODULE)
        self.module["torch"] = torch
        exec(inputs, self.module)
        # Dynamo 2.4 traces a function with no source through a wrapper, unlike a repro's.
        linecache.cache[FILE] = (len(function), None, function.splitlines(keepends=True), FILE)
        exec(compile(function, FILE, "exec"), self.module)
        self.function = self.module["fn"]
        self.roots: list[Any] = self.module["roots"]()
        # `set_` can take a root off its storage, but not these.
        self.storages = [root.detach() for root in self.roots]

    def arguments(self, wrap: Callable[[Any], Any] | None = None) -> list[Any]:
        """The arguments of `function`, of which the inputs come first."""
        pairs = zip(self.roots, self.module["HOLDS_INPUTS"])
        roots = [wrap(root) if wrap and holds_inputs else root for root, holds_inputs in pairs]
        return list(self.module["arguments"](*roots))

    def call(self, function: Callable[..., Any], arguments: list[Any]) -> Outcome:
        return Outcome(attempt(function, *arguments), arguments[: self.module["INPUTS"]])


def eager(program: Program) -> Outcome:
    arguments = program.arguments()
    program.running()
    return program.call(program.function, arguments)
