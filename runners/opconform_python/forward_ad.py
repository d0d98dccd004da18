"""`forward_ad`: dual tensors."""

from __future__ import annotations

from typing import Any

import torch
from torch.autograd import forward_ad as dual

from .errors import Declined
from .program import Outcome, Program, attempt, map_leaves


def with_memory(tangent: Any) -> Any:
    is_zero_tensor = isinstance(tangent, torch.Tensor) and tangent._is_zerotensor()
    return (
        torch.zeros(tangent.shape, dtype=tangent.dtype, device=tangent.device)
        if is_zero_tensor
        else tangent
    )


def tangent_of(value: Any) -> Any:
    is_strided = (
        isinstance(value, torch.Tensor) and value.layout == torch.strided and not value.is_nested
    )
    return with_memory(attempt(dual.unpack_dual, value).tangent) if is_strided else None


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
    return outcome


def nested(program: Program, arguments: list[Any], tangents: dict[int, Any]) -> Outcome:
    """The function is itself a derivative, and only torch.func can differentiate that."""

    def of_primals(*primals: Any) -> Any:
        replaced = dict(zip(tangents, primals))
        return program.function(*(replaced.get(i, given) for i, given in enumerate(arguments)))

    primals = tuple(arguments[i] for i in tangents)
    result, tangent = attempt(torch.func.jvp, of_primals, primals, tuple(tangents.values()))
    return Outcome(result, arguments[: program.module["INPUTS"]], map_leaves(with_memory, tangent))
