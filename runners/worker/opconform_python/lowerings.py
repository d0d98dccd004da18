"""Says which parts of Inductor's lowerings a call would run, at a hundredth of compiling it.

Nothing here is judged. It only chooses the cases that Inductor gets.
"""

from __future__ import annotations

import contextlib
import functools
import sys
from collections.abc import Iterator
from types import FrameType
from typing import Any, ClassVar

import torch
from torch.utils._pytree import tree_leaves, tree_map_only

from .parts import inductor

# harness/campaign knows this name, and this start of a name.
DECOMPOSED = "decomposed"
SUSPECT = "suspect:"
MOST_OUTLINES = 5000


def warm_up() -> None:
    inductor("decomposition").select_decomp_table()
    empty_module()
    inductor("graph")


@functools.cache
def empty_module() -> Any:
    return torch.fx.symbolic_trace(lambda: None)


def kind_of(value: Any) -> str:
    """What code for an operand may depend on, though the lowering's own lines do not."""
    if isinstance(value, torch.Tensor):
        return str(value.dtype).removeprefix("torch.")
    if isinstance(value, (int, float)):
        return type(value).__name__ + (str(int(value)) if value in (0, 1) else "")
    return ""


@contextlib.contextmanager
def lines_of(file: str, lines: set[int]) -> Iterator[None]:
    def on_line(frame: FrameType, *_: Any) -> Any:
        lines.add(frame.f_lineno)
        return on_line

    earlier = sys.gettrace()
    sys.settrace(lambda frame, *_: on_line if frame.f_code.co_filename == file else None)
    try:
        yield
    finally:
        sys.settrace(earlier)


def lower(op: Any, args: Any, kwargs: Any, result: Any) -> Any:
    ir, virtual = inductor("ir"), inductor("virtualized").V
    graph = inductor("graph").GraphLowering(empty_module())
    nodes = torch.fx.Graph()

    def node_of(tensor: Any) -> Any:
        node = nodes.placeholder("x")
        node.meta["val"] = tensor
        return node

    def box_of(tensor: Any) -> Any:
        layout = ir.FixedLayout(tensor.device, tensor.dtype, [*tensor.shape], [*tensor.stride()])
        name = f"x{len(graph.graph_inputs)}"
        graph.graph_inputs[name] = ir.TensorBox.create(ir.InputBuffer(name=name, layout=layout))
        return graph.graph_inputs[name]

    node = nodes.call_function(op, *tree_map_only(torch.Tensor, node_of, (tuple(args), kwargs)))
    node.meta["val"], graph.current_node = result, node
    with virtual.set_graph_handler(graph), virtual.set_current_node(node):
        boxes, named = tree_map_only(torch.Tensor, box_of, (args, kwargs))
        return [
            (box.get_dtype(), [*box.get_size()])
            for box in tree_leaves(inductor("lowering").lowerings[op](*boxes, **named))
            if isinstance(box, ir.TensorBox)
        ]


def outline_of(value: Any) -> Any:
    if isinstance(value, torch.Tensor):
        return value.dtype, min(value.dim(), 2), min(value.numel(), 2), value.is_contiguous()
    if isinstance(value, (list, tuple)):
        return tuple(map(outline_of, value[:2]))
    return (kind_of(value), value < 0) if isinstance(value, (int, float)) else str(value)


def parts_of(op: Any, args: Any, kwargs: Any, result: Any) -> list[str]:
    kinds = [kind_of(value) for value in (*args, *kwargs.values())]
    parts = [f"{op} {place} {kind}" for place, kind in enumerate(kinds) if kind]
    lines: set[int] = set()
    # Some lowerings need more of a graph than there is here.
    with contextlib.suppress(Exception), lines_of(inductor("lowering").__file__, lines):
        eager = [(t.dtype, [*t.shape]) for t in tree_leaves(result) if torch.is_tensor(t)]
        if lower(op, args, kwargs, result) != eager:
            parts.append(f"{SUSPECT}{op} {kinds}")
    return [*parts, *map(str, lines)]


class Survey:
    """Adds to `parts` a name for each thing that the calls of one case meet."""

    # Lowering costs ten times what the call does, so calls with one outline stand for each other.
    known: ClassVar[dict[Any, list[str]]] = {}

    def __init__(self, parts: list[str]) -> None:
        self.parts = parts

    def add(
        self, outer: list[Any], op: Any, args: Any, kwargs: Any, result: Any, by_table: bool
    ) -> None:
        """`op` has given `result`, and `outer` are the ops that were decomposed on the way.

        `by_table` says whether one of those decompositions is Inductor's, and not eager's own.
        """
        if by_table:
            self.parts.append(DECOMPOSED)
        lowering = inductor("lowering").lowerings.get(op)
        if lowering is None or hasattr(lowering, "_is_fallback_handler"):
            return
        if outer:
            self.parts += [f"{op} {kind_of(first)}" for first in args[:1]]
            return
        outline = op, *map(outline_of, (*args, *kwargs.values()))
        if outline not in self.known:
            if len(self.known) > MOST_OUTLINES:
                self.known.clear()
            self.known[outline] = parts_of(op, args, kwargs, result)
        self.parts += self.known[outline]
