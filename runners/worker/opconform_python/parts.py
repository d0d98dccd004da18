"""Sees which parts of Inductor run, and switches them off.

A part is named KIND:NAME, as `lowering:aten::sum.dim_IntList`, `pattern:pointless_view`,
`decomposition:aten::silu`, `pass:remove_noop_ops` or `option:fusion`.
"""

from __future__ import annotations

import contextlib
import dataclasses
import functools
import importlib
import inspect
import re
from collections.abc import Callable, Iterator
from typing import Any

import torch

from .internals import wrap

# From the most telling to the least: a fallback for its lowering cures almost any fault of an op.
KINDS = ["pattern", "pass", "decomposition", "option", "lowering"]
PASSES = {
    "joint_graph": ["constant_fold_uniform_value"],
    "post_grad": ["remove_noop_ops", "reinplace_inplaceable_ops", "reorder_for_locality"],
}
OPTIONS: dict[str, dict[str, Any]] = {
    "option:index_propagation": {"constant_and_index_propagation": False},
    "option:buffer_reuse": {"allow_buffer_reuse": False, "inplace_buffers": False},
    "option:fusion": {"max_fusion_size": 1},
    "option:vectorization": {"cpp.simdlen": 1},
}


@dataclasses.dataclass
class Watch:
    off: set[str] = dataclasses.field(default_factory=set)
    reached: set[str] = dataclasses.field(default_factory=set)
    functions: dict[str, Any] = dataclasses.field(default_factory=dict)

    def lets(self, name: str, function: Any) -> bool:
        self.functions[name] = function
        self.reached.add(name)
        return name not in self.off


WATCH = Watch()


def code_of_part(names: set[str]) -> Any:
    """The code of one of these parts that has run or was switched off, or None."""
    function: Any = next((WATCH.functions[name] for name in names if name in WATCH.functions), None)
    function = inspect.unwrap(getattr(function, "func", function))
    return getattr(function, "__code__", None)


def inductor(module: str) -> Any:
    return importlib.import_module(f"torch._inductor.{module}")


def is_overload(target: Any) -> bool:
    return isinstance(target, torch._ops.OpOverload)


def name_of_pattern(entry: Any) -> str:
    name = getattr(entry, "pattern_name", None) or getattr(entry, "handler", None)
    # One pattern is registered for each mode, and for some dtypes and sizes.
    whole = str(getattr(name, "__name__", name or "replacement")).replace(" ", "_")
    return "pattern:" + re.sub(r"_(half|bs1|mask_fp32|training|inference)", "", whole)


def applying(apply: Callable[..., None], entry: Any, *given: Any) -> None:
    if WATCH.lets(name_of_pattern(entry), getattr(entry, "handler", None)):
        apply(entry, *given)


def passing(name: str, run: Callable[..., Any], *given: Any, **more: Any) -> Any:
    WATCH.functions[name] = run
    if name in WATCH.off:
        return None
    graph = getattr(given[-1], "graph", given[-1])
    before = [(node, node.target) for node in graph.nodes]
    result = run(*given, **more)
    if before != [(node, node.target) for node in graph.nodes]:
        WATCH.reached.add(name)
    return result


def decomposing(name: str, decompose: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(decompose)
    def run(*given: Any, **more: Any) -> Any:
        WATCH.functions[name] = decompose
        result = NotImplemented if name in WATCH.off else decompose(*given, **more)
        if result is not NotImplemented:
            WATCH.reached.add(name)
        return result

    return run


def lowering(lower: Callable[..., Any], graph: Any, target: Any, given: Any, more: Any) -> Any:
    if is_overload(target):
        tables = inductor("lowering")
        is_whole = f"decomposition:{target.name()}" in WATCH.off and target not in tables.lowerings
        has_one = target in tables.lowerings and target not in tables.fallbacks
        name = f"lowering:{target.name()}"
        if is_whole or (has_one and not WATCH.lets(name, tables.lowerings[target])):
            return tables.fallback_handler(target, add_to_fallback_set=False)(*given, **more)
    return lower(graph, target, given, more)


@functools.cache
def install() -> None:
    for kind in ("Lowering", "Graph", "Replacement"):
        wrap(f"torch._inductor.pattern_matcher:{kind}PatternEntry", "apply", applying, since="2.4")
    for module, names in PASSES.items():
        for name in names:
            around = functools.partial(passing, f"pass:{name}")
            wrap(f"torch._inductor.fx_passes.{module}", name, around, since="2.4")
    around = functools.partial(passing, "pass:remove_noop_ops")
    wrap("torch._inductor.fx_passes.joint_graph", "remove_noop_ops", around, since="99")
    wrap("torch._inductor.graph:GraphLowering", "call_function", lowering, since="2.4")
    table = inductor("decomposition").decompositions
    for op in filter(is_overload, list(table)):
        table[op] = decomposing(f"decomposition:{op.name()}", table[op])
    inductor("decomposition").fast_random_decomps.cache_clear()


def of_ops() -> list[str]:
    """The decompositions and lowerings of aten's ops that can run, as their `out=` forms cannot."""
    tables = inductor("lowering")
    decomposed = inductor("decomposition").decompositions
    lowered = [op for op in tables.lowerings if op not in tables.fallbacks and op not in decomposed]
    known = set(torch._C._dispatch_get_all_op_names())
    return sorted(
        f"{kind}:{op.name()}"
        for kind, ops in [("decomposition", decomposed), ("lowering", lowered)]
        for op in filter(is_overload, ops)
        if op.namespace == "aten"
        and op.name() in known
        and not op._schema.is_mutable
        and not torch._C._dispatch_has_kernel_for_dispatch_key(
            op.name(), "CompositeImplicitAutograd"
        )
    )


@contextlib.contextmanager
def watching(off: set[str], reached: list[str]) -> Iterator[None]:
    """Adds to `reached` what runs meanwhile, and keeps it in the order of KINDS."""
    WATCH.off, WATCH.reached = off, set(reached)
    settings = {key: value for name in off & set(OPTIONS) for key, value in OPTIONS[name].items()}
    try:
        with inductor("config").patch(settings):
            yield
    finally:
        if any(name.startswith("lowering:") for name in WATCH.reached):
            WATCH.reached.update(OPTIONS)
        reached[:] = sorted(WATCH.reached, key=lambda n: (KINDS.index(n.partition(":")[0]), n))
        WATCH.off = set()
