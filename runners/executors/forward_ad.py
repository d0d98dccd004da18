"""`forward_ad`: dual tensors."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from opconform_python.errors import Declined
from opconform_python.program import Outcome, Program, leaves, map_leaves

RULE = """
layer: the forward formula
takes_storages: true
tangents: true
strides: none
aliasing: none
identity: false
own_kernels: true
refuses:
  no_forward_formula:
  - {type: NotImplementedError, probe: "jvp(lambda x: x.igamma(x))"}
  - {says: forward AD, probe: "jvp(lambda x: x.igamma(x))"}
  - not_differentiable
  - {says: During a grad, probe: "jvp(lambda y: x.add_(y))"}
  - {says: "jvp(f, primals, tangents)", probe: "jvp(lambda x: 1)"}
  missing_kernel: missing_kernel
"""


def warm_up(cache: Path) -> None:
    torch.func.jvp(torch.sin, (torch.ones(2),), (torch.ones(2),))


def is_differentiable(value: Any) -> bool:
    return (
        isinstance(value, torch.Tensor)
        and value.layout == torch.strided
        and not value.is_nested
        and (value.is_floating_point() or value.is_complex())
    )


def requires_grad(program: Program) -> list[bool]:
    """For each leaf of the result, whether reverse mode differentiates it."""
    arguments = program.new_arguments()
    try:
        with torch.enable_grad():
            for primal in program.settings["tangents"]:
                arguments[primal] = arguments[primal].requires_grad_().clone()
            recorded = program.function(*arguments)[0]
    except Exception:
        return []
    return [getattr(leaf, "requires_grad", False) for leaf in leaves(recorded)]


def run(program: Program) -> Outcome:
    """`jvp` reads no tangent as zero. That is by design only if reverse mode stops there too."""
    if not program.settings["tangents"]:
        raise Declined("not_differentiable")
    outcome = program.run(transform)
    *outcome.inputs, tangents = outcome.inputs
    pairs = list(zip(leaves(outcome.result), leaves(tangents)))
    lacks_some = any(tangent is None and is_differentiable(result) for result, tangent in pairs)
    lost = iter(requires_grad(program) if lacks_some else [])
    results = iter(leaves(outcome.result))

    def in_memory(tangent: Any) -> Any:
        result, is_lost = next(results), next(lost, False)
        if is_differentiable(result) and (is_lost if tangent is None else tangent._is_zerotensor()):
            like = result if tangent is None else tangent
            return torch.zeros(like.shape, dtype=like.dtype, device=like.device)
        return tangent

    outcome.tangents = map_leaves(in_memory, tangents)
    return outcome


# Repros embed the rest of this file.


def transform(
    fn: Callable[..., Any], inputs: list[Any], tangents: dict[int, int], nested: bool = False
) -> Callable[..., Any]:
    """Adds the tangents of the result to what `fn` returns. They start from those in `inputs`."""
    from torch.autograd import forward_ad as dual

    def tangent_of(t: Any) -> Any:
        is_plain = torch.is_tensor(t) and t.layout == torch.strided and not t.is_nested
        return dual.unpack_dual(t).tangent if is_plain else None

    def with_duals(*given: Any) -> Any:
        with dual.dual_level():
            results = fn(
                *(
                    dual.make_dual(x, inputs[tangents[i]]) if i in tangents else x
                    for i, x in enumerate(given)
                )
            )
            return *results, torch.utils._pytree.tree_map(tangent_of, results[0])

    def with_jvp(*given: Any) -> Any:  # Only torch.func can differentiate a derivative.
        results, along = torch.func.jvp(
            lambda primals: fn(*(primals.get(i, x) for i, x in enumerate(given))),
            ({i: given[i] for i in tangents},),
            ({i: inputs[j] for i, j in tangents.items()},),
        )
        return *results, along[0]

    return with_jvp if nested else with_duals
