"""What Dynamo took the results of a graph to be, which is what the next line of a program sees."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch


def example_of(node: Any) -> Any:
    return getattr(node, "meta", {}).get("example_value")


def is_plain(value: Any) -> bool:
    return isinstance(value, torch.Tensor) and value.layout == torch.strided and not value.is_nested


class TracedGraph:
    """Must be made before the backend sees the graph, which may rewrite it."""

    def __init__(self, graph: Any) -> None:
        nodes = list(graph.graph.nodes)
        self._inputs = [example_of(node) for node in nodes if node.op == "placeholder"]
        self._outputs = [
            (value.shape, value.stride(), value.dtype) if is_plain(value) else None
            for value in map(example_of, nodes[-1].args[0])
        ]

    def results(self, arguments: Sequence[Any], results: Any) -> dict[int, tuple[Any, Any]]:
        """From the id of each result of one call to it, and a meta tensor like its traced one."""
        symbols = {
            example.node.expr: given
            for example, given in zip(self._inputs, arguments)
            if isinstance(example, torch.SymInt) and isinstance(given, int)
        }

        def bound(traced: Sequence[Any], real: Sequence[int]) -> Sequence[int]:
            numbers = [n if isinstance(n, int) else n.node.expr.subs(symbols) for n in traced]
            # A size that depends on the data was never claimed.
            known = all(isinstance(n, int) or n.is_Integer for n in numbers)
            return [max(int(n), 0) for n in numbers] if known else real

        found = {}
        for output, result in zip(self._outputs, results if isinstance(results, Sequence) else ()):
            if output is not None and is_plain(result):
                shape, strides = bound(output[0], result.shape), bound(output[1], result.stride())
                if len(shape) == len(strides):
                    like = torch.empty_strided(shape, strides, dtype=output[2], device="meta")
                    found[id(result)] = (result, like)
        return found
