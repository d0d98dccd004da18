"""`forward_ad`: dual tensors."""

from __future__ import annotations

from typing import Any

import torch
from torch.autograd import forward_ad as dual

from .errors import Declined
from .program import Outcome, Program, attempt, map_leaves


def is_strided(value: Any) -> bool:
    return isinstance(value, torch.Tensor) and value.layout == torch.strided and not value.is_nested


def zeros_for(tensor: Any) -> Any:
    return torch.zeros(tensor.shape, dtype=tensor.dtype, device=tensor.device)


def with_memory(tangent: Any) -> Any:
    is_zero_tensor = isinstance(tangent, torch.Tensor) and tangent._is_zerotensor()
    return zeros_for(tangent) if is_zero_tensor else tangent


def tangent_of(value: Any) -> Any:
    return with_memory(attempt(dual.unpack_dual, value).tangent) if is_strided(value) else None


def forward_ad(program: Program) -> Outcome:
    pairs: dict[int, int] = program.module["TANGENTS"]
    if not pairs:
        raise Declined("not_differentiable")
    arguments = program.arguments()
    # An in-place op writes its tangent too, which eager has no counterpart of. So these are copies.
    copies = program.module["arguments"](*program.module["roots"]())
    tangents = {primal: copies[tangent] for primal, tangent in pairs.items()}
    if program.module["SECOND_ORDER"]:
        return nested(program, arguments, tangents)
    with dual.dual_level():
        for primal, tangent in tangents.items():
            arguments[primal] = attempt(dual.make_dual, arguments[primal], tangent)
        outcome = program.call(program.function, arguments)
        outcome.tangents = map_leaves(tangent_of, outcome.result)
    if any(map(lacks_tangent, leaves(outcome.result), leaves(outcome.tangents))):
        zero_lost_tangents(program, outcome)
    return outcome


def leaves(value: Any) -> list[Any]:
    found: list[Any] = []
    map_leaves(found.append, value)
    return found


def lacks_tangent(result: Any, tangent: Any) -> bool:
    return (
        tangent is None
        and is_strided(result)
        and (result.is_floating_point() or result.is_complex())
    )


def zero_lost_tangents(program: Program, outcome: Outcome) -> None:
    """`jvp` reads no tangent as zero. That is by design only if reverse mode stops there too."""
    arguments = program.module["arguments"](*program.module["roots"]())
    try:
        with torch.enable_grad():
            for primal in program.module["TANGENTS"]:
                arguments[primal] = arguments[primal].requires_grad_().clone()
            recorded = leaves(program.function(*arguments))
    except Exception:
        return
    if len(recorded) != len(leaves(outcome.result)):
        return
    pairs = zip(leaves(outcome.result), recorded)

    def completed(tangent: Any) -> Any:
        result, in_reverse = next(pairs)
        is_lost = lacks_tangent(result, tangent) and getattr(in_reverse, "requires_grad", False)
        return zeros_for(result) if is_lost else tangent

    outcome.tangents = map_leaves(completed, outcome.tangents)


def nested(program: Program, arguments: list[Any], tangents: dict[int, Any]) -> Outcome:
    """The function is itself a derivative, and only torch.func can differentiate that."""

    def of_primals(*primals: Any) -> Any:
        replaced = dict(zip(tangents, primals))
        return program.function(*(replaced.get(i, given) for i, given in enumerate(arguments)))

    primals = tuple(arguments[i] for i in tangents)
    result, tangent = attempt(torch.func.jvp, of_primals, primals, tuple(tangents.values()))
    return Outcome(result, arguments[: program.module["INPUTS"]], map_leaves(with_memory, tangent))
