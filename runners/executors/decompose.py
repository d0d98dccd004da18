"""`decompose`: Inductor's decompositions on real tensors, with nothing traced or compiled."""

from __future__ import annotations

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from opconform_python import lowerings
from opconform_python.program import Outcome, Program

RULE = """
layer: the decomposition
strides: none
aliasing: not_mutated
identity: false
storage_addressing: false
overlapping_writes: false
random_values: false
own_kernels: true
"""


def warm_up(_: Path | None) -> float:
    lowerings.warm_up()
    return 0


def run(program: Program) -> Outcome:
    program.parts = []
    return program.run(functools.partial(transform, met=lowerings.Survey(program.parts).add))


# Repros embed the rest of this file.


def transform(
    fn: Callable[..., Any], inputs: list[Any], met: Callable[..., None] = lambda *call: None
) -> Callable[..., Any]:
    from torch._inductor.decomposition import select_decomp_table
    from torch.utils._python_dispatch import TorchDispatchMode

    table = select_decomp_table()
    outer: list[Any] = []

    class Decomposing(TorchDispatchMode):  # type: ignore[misc]
        def __torch_dispatch__(self, op: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
            kwargs = kwargs or {}
            outer.append(op)
            try:
                with self:
                    result = table.get(op, op.decompose)(*args, **kwargs)
            finally:
                outer.pop()
            if result is NotImplemented:
                result = op(*args, **kwargs)
                met(outer, op, args, kwargs, result, any(one in table for one in outer))
            return result

    def decomposed(*inputs: Any) -> Any:
        with torch._dispatch.python.enable_python_dispatcher(), Decomposing():
            return fn(*inputs)

    return decomposed
