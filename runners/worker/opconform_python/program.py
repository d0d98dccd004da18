"""A printed case, ready to run."""

from __future__ import annotations

import ctypes
import dataclasses
import functools
import linecache
import re
import sys
import types
from collections.abc import Callable
from typing import Any

import torch

from .errors import OpRaised
from .gradients import vjp

# Dynamo imports the module of a function by its name, and expects the same one each time.
MODULE = sys.modules["opconform_case"] = types.ModuleType("opconform_case")
FILE = "opconform_case.py"


@dataclasses.dataclass
class Outcome:
    result: Any
    inputs: list[Any]
    tangents: Any = None
    traced: Any = None
    gradients: Any = None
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


def leaves(value: Any) -> list[Any]:
    found: list[Any] = []
    map_leaves(found.append, value)
    return found


def copied(address: int, sizes: tuple[int, ...], dtype: Any) -> Any:
    """A new tensor with the bytes there. Parsing them as a literal takes longer than most ops."""
    tensor = torch.empty(sizes, dtype=dtype)
    ctypes.memmove(tensor.data_ptr(), address, tensor.nbytes)
    return tensor


@functools.lru_cache(maxsize=32)
def code_of(definition: str) -> types.CodeType:
    """Cases with only other values share all but their roots."""
    return compile(definition, "<string>", "exec")


class Program:
    """`PythonSource` in core/source says what the two sources define."""

    # The key of the last case that was dear to transform, and what became of it.
    kept: tuple[str, Any] = ("", None)

    def __init__(
        self, inputs: str, function: str, layout: str, tuning: str, running: Callable[[], None]
    ) -> None:
        self.key = function + layout + tuning
        # "quick", "pack", and the parts of the compiler to switch off.
        self.tuning = set(tuning.split())
        # What a compiler can tell of its run, whether that fails or not.
        self.parts: list[str] | None = None
        self.failed_line = 0
        self.switched_off: types.CodeType | None = None
        self.running = running
        self._module: dict[str, Any] = vars(MODULE)
        self._module.update(torch=torch, vjp=vjp, copied=copied)
        self._source = function
        for definition in re.split(r"\n(?=\S)", inputs):
            exec(code_of(definition), self._module)
        self.settings: dict[str, Any] = self._module["SETTINGS"]
        self._roots: list[Any] = self._module["roots"]()
        # `set_` can take a root off its storage, but not these.
        self.storages = [root.detach() for root in self._roots]

    @functools.cached_property
    def function(self) -> Any:
        source = self._source
        # Dynamo 2.4 traces a function with no source through a wrapper, unlike a repro's.
        linecache.cache[FILE] = (len(source), None, source.splitlines(keepends=True), FILE)
        exec(compile(source, FILE, "exec"), self._module)
        return self._module["fn"]

    def new_arguments(self) -> list[Any]:
        """Arguments for `function` that share no memory with those that are compared."""
        return list(self._module["arguments"](*self._module["roots"]()))

    def call(self, function: Callable[..., Any]) -> Outcome:
        if differentiate := self._module["differentiate"]:
            result, gradients, inputs = attempt(differentiate, function, *self._roots)
            return Outcome(result, inputs, gradients=gradients)
        arguments = self._module["arguments"](*self._roots)
        returned = attempt(function, *arguments)
        if self._module["RETURNS_INPUTS"]:
            return Outcome(returned[0], list(returned[1:]))
        return Outcome(returned, arguments[: self._module["INPUTS"]])

    def run(self, transform: Callable[..., Any] | None) -> Outcome:
        """Calls what `transform` makes of the function. Cases with only other values share that."""
        key, subject = Program.kept
        if transform is None:
            subject = self.function
        elif key != self.key:
            examples = self.new_arguments()
            subject = attempt(lambda: transform(self.function, examples, **self.settings))
            if self._module["COMPILES"]:
                Program.kept = (self.key, subject)
        self.running()
        return self.call(subject)
