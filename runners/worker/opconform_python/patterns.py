"""Reads the patterns that Inductor rewrites, as outlines of graphs for the driver to fill in.

An outline is a list of calls, each with its op and those arguments that the pattern fixes: a plain
value, `{"call": N}` for an earlier result, or `{"free": N}` for whatever is the same each time.
"""

from __future__ import annotations

import contextlib
import gc
import inspect
from collections.abc import Iterator
from typing import Any

import torch
from torch.fx.experimental.proxy_tensor import make_fx

from . import parts

Outline = dict[str, Any]


class Unreadable(Exception):
    """The pattern has something that no case can have."""


class Calls:
    def __init__(self) -> None:
        self.calls: list[dict[str, Any]] = []
        self._free: dict[Any, int] = {}

    def free(self, key: Any) -> dict[str, int]:
        return {"free": self._free.setdefault(key, len(self._free))}

    def add(self, op: Any, given: Any, named: dict[str, Any]) -> dict[str, int]:
        if op is torch.ops.prims.convert_element_type.default:
            op = torch.ops.aten.to.dtype
        if not parts.is_overload(op) or op.namespace != "aten":
            raise Unreadable
        names = [argument.name for argument in op._schema.arguments]
        self.calls.append({"op": op.name(), "arguments": {**dict(zip(names, given)), **named}})
        return {"call": len(self.calls) - 1}


def plain(value: Any) -> Any:
    """What cannot be written is left open."""
    is_plain = value is None or isinstance(value, (bool, int, str))
    if is_plain or (isinstance(value, float) and abs(value) < float("inf")):
        return value
    return str(value) if isinstance(value, torch.dtype) else {}


def from_expression(pattern: Any) -> Outline:
    matcher = parts.inductor("pattern_matcher")
    calls = Calls()
    made: dict[int, Any] = {}

    def read(node: Any) -> Any:
        if isinstance(node, (list, tuple)):
            return [read(item) for item in node]
        if isinstance(node, matcher.MultiOutputPattern):
            return read(node.outputs)
        if isinstance(node, matcher.ListOf):
            return [read(node.pattern), read(node.pattern)]
        if isinstance(node, (matcher.KeywordArg, matcher.ExclusiveKeywordArg)):
            return calls.free(node.name)
        if not isinstance(node, matcher._TargetExpr):
            return plain(node)
        if id(node) not in made:
            ops = [op for op in node.fns if parts.is_overload(op)] or node.fns
            named = {name: read(item) for name, item in getattr(node, "kwargs", {}).items()}
            given = read(getattr(node, "args", ()))
            is_item = getattr(ops[0], "__name__", "") == "getitem" and given
            made[id(node)] = given[0] if is_item else calls.add(ops[0], given, named)
        return made[id(node)]

    read(pattern)
    return {"calls": calls.calls, "rank": 0}


def from_function(function: Any, examples: Any, numbers: dict[str, Any] | None) -> Outline:
    """The calls as a user would write them. Decomposed, they have shapes that are hard to meet."""
    names = [name for name in inspect.signature(function).parameters if name not in (numbers or {})]
    # A number may stand where the example is a 0-dim tensor.
    fixed = {name: 2.0 for name, x in zip(names, examples) if x.dim() == 0} | (numbers or {})
    tensors = {n: torch.ones(x.shape, dtype=x.dtype) for n, x in zip(names, examples) if x.dim()}
    traced = make_fx(lambda given: function(**given, **fixed), pre_dispatch=True)(tensors)
    calls = Calls()
    made: dict[Any, Any] = {}

    def read(value: Any) -> Any:
        if isinstance(value, (list, tuple)):
            return [read(item) for item in value]
        return made.get(value, {}) if isinstance(value, torch.fx.Node) else plain(value)

    for node in traced.graph.nodes:
        if node.op == "placeholder":
            made[node] = calls.free(node)
        elif parts.is_overload(node.target):
            named = {name: read(item) for name, item in node.kwargs.items()}
            made[node] = calls.add(node.target, read(node.args), named)
    return {"calls": calls.calls, "rank": max((x.dim() for x in tensors.values()), default=0)}


def outlines() -> Iterator[tuple[str, Outline]]:
    matcher = parts.inductor("pattern_matcher")
    # The passes are in no one list, and the host has frozen its objects.
    gc.unfreeze()
    entries = [one for one in gc.get_objects() if issubclass(type(one), matcher.PatternEntry)]
    gc.freeze()
    functions = {}
    for known in matcher._known_precompiled_patterns:
        function, examples, _, numbers, pattern = getattr(known, "__dict__", {}).values() or known
        functions[id(pattern)] = (function, examples, numbers)
    read: dict[Any, Outline] = {}
    for entry in entries:
        # Tracing a user's way of writing it can fail in any way.
        with contextlib.suppress(Exception):
            if source := functions.get(id(entry.pattern)):
                if source[0] not in read:
                    read[source[0]] = from_function(*source)
                yield parts.name_of_pattern(entry), read[source[0]]
            else:
                yield parts.name_of_pattern(entry), from_expression(entry.pattern)


def aims() -> dict[str, Any]:
    """The parts that graphs could reach, and each distinct outline with its own parts."""
    patterns: dict[str, Outline] = {}
    for name, outline in sorted(outlines(), key=repr):
        if outline["calls"]:
            patterns.setdefault(repr(outline), {**outline, "parts": []})["parts"].append(name)
    names = {name for outline in patterns.values() for name in outline["parts"]}
    return {"parts": parts.of_ops() + sorted(names), "patterns": list(patterns.values())}
