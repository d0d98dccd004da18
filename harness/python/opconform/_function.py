"""Makes a function or a module an op, whose arguments are the tensors and numbers that it gets."""

from __future__ import annotations

import contextlib
import dataclasses
import inspect
import keyword
import pickle
import re
import sys
import types
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import torch

# The namespace of such ops, and the module that has their functions and any reference.
MODULE = "checked"
# The driver leaves the layouts of the arguments whose names start so as they are.
STATE = "module_"
TYPES = {bool: "bool", int: "int", float: "float"}


@dataclasses.dataclass
class Hole:
    """Stands for an argument of the op within those of the function."""

    index: int


def filled(outline: Any, flat: tuple[Any, ...]) -> Any:
    if isinstance(outline, Hole):
        return flat[outline.index]
    if type(outline) in (list, tuple):
        return type(outline)([filled(item, flat) for item in outline])
    if type(outline) is dict:
        return {key: filled(item, flat) for key, item in outline.items()}
    return outline


def tensors_in(result: Any) -> list[Any]:
    if isinstance(result, torch.Tensor):
        return [result]
    if isinstance(result, (bool, int, float, torch.SymInt)):
        return [torch.tensor(result)]
    if isinstance(result, dict):
        result = list(result.values())
    elif not isinstance(result, (list, tuple)) and dataclasses.is_dataclass(result):
        result = [getattr(result, field.name) for field in dataclasses.fields(result)]
    is_sequence = isinstance(result, (list, tuple))
    return [tensor for item in result for tensor in tensors_in(item)] if is_sequence else []


def plain_name(text: str) -> str:
    name = re.sub(r"\W+", "_", text, flags=re.ASCII).strip("_")
    return name if name.isidentifier() and not keyword.iskeyword(name) else f"x{name}"


@dataclasses.dataclass
class Function:
    """A function, with how to make its arguments from those of its op."""

    subject: Callable[..., Any]
    name: str
    args: Any = ()
    kwargs: Any = None
    state: Any = None  # The parameters and buffers of a module, if they are arguments.
    parameters: dict[str, str] = dataclasses.field(default_factory=dict)  # Names and types.

    def call(self, subject: Callable[..., Any], flat: tuple[Any, ...]) -> list[Any]:
        args, kwargs = filled(self.args, flat), filled(self.kwargs, flat)
        if self.state:
            state = filled(self.state, flat)
            return tensors_in(torch.func.functional_call(subject, state, args, kwargs))
        return tensors_in(subject(*args, **kwargs))

    def flat(self, subject: Callable[..., Any]) -> Callable[..., list[Any]]:
        return lambda *flat: self.call(subject, flat)

    def declare_written(self, indices: list[int]) -> None:
        for index in indices:
            self.parameters[list(self.parameters)[index]] = f"Tensor(a{index}!)"


def as_function(
    subject: Callable[..., Any], args: Any, kwargs: Any, lifts_state: bool
) -> tuple[Function, list[Any]]:
    """Also returns the arguments of the op."""
    title = getattr(subject, "__name__", type(subject).__name__).replace("<lambda>", "function")
    function = Function(subject, plain_name(title).replace("reference", "function"))
    flat: list[Any] = []

    def outline(value: Any, name: str) -> Any:
        if type(value) in (list, tuple):
            return type(value)(outline(item, f"{name}_{i}") for i, item in enumerate(value))
        if type(value) is dict:
            return {key: outline(item, f"{name}_{key}") for key, item in value.items()}
        if not isinstance(value, torch.Tensor) and type(value) not in TYPES:
            return value
        name = plain_name(name)
        while name in function.parameters:
            name += "_"
        function.parameters[name] = TYPES.get(type(value), "Tensor")
        flat.append(value)
        return Hole(len(flat) - 1)

    is_module = isinstance(subject, torch.nn.Module)
    names: list[str] = []
    with contextlib.suppress(TypeError, ValueError):
        names = list(inspect.signature(getattr(subject, "forward", subject)).parameters)
    names += [f"x{i}" for i in range(len(names), len(args))]
    function.args = tuple(map(outline, args, names))
    function.kwargs = {name: outline(value, name) for name, value in kwargs.items()}
    if is_module and lifts_state:
        module: Any = subject
        state = [*module.named_parameters(), *module.named_buffers()]
        function.state = {name: outline(value, STATE + name) for name, value in state}
    return function, flat


def effects_of(function: Function, flat: list[Any]) -> tuple[bool, list[int]]:
    """Calls it on copies. Returns whether it has results, and which arguments it writes."""
    given = [x.detach().clone() if torch.is_tensor(x) else x for x in flat]
    with torch.no_grad():
        results = function.call(function.subject, tuple(given))

    def has_changed(before: Any, after: Any) -> bool:
        # Batch norm, for one, writes without raising a version.
        is_same = before.shape == after.shape and ((before == after) | (after != after)).all()
        return after._version > 0 or not is_same

    written = [i for i, x in enumerate(flat) if torch.is_tensor(x) and has_changed(x, given[i])]
    return bool(results), written


def define(module: Any, function: Function | None, reference: Any) -> None:
    module.reference = function.flat(reference) if function and reference else reference
    if function:
        setattr(module, function.name, function.flat(function.subject))
        parameters = ", ".join(f"{kind} {name}" for name, kind in function.parameters.items())
        module.library = library = torch.library.Library(MODULE, "FRAGMENT")
        library.define(f"{function.name}({parameters}) -> Tensor[]")
        library.impl(function.name, getattr(module, function.name), "CompositeImplicitAutograd")


@contextlib.contextmanager
def defined(function: Function | None, reference: Any) -> Iterator[None]:
    hidden = sys.modules.get(MODULE)
    module: Any = types.ModuleType(MODULE)
    try:
        sys.modules[MODULE] = module
        define(module, function, reference)
        yield
    finally:
        sys.modules.pop(MODULE)
        if hidden is not None:
            sys.modules[MODULE] = hidden
        if hasattr(module, "library"):
            module.library._destroy()


def save(folder: Path, function: Function | None, reference: Any) -> bool:
    """Writes the module for another Python to import, unless that could not find all it needs."""
    try:
        saved = pickle.dumps((function, reference))
    except Exception:
        return False
    if b"__main__" in saved:
        return False
    (folder / f"{MODULE}.pickle").write_bytes(saved)
    loader = f"from {__name__} import load\n\nload(__name__, __file__)\n"
    (folder / f"{MODULE}.py").write_text(loader, encoding="utf-8")
    return True


def load(name: str, file: str) -> None:
    define(sys.modules[name], *pickle.loads(Path(file).with_suffix(".pickle").read_bytes()))
