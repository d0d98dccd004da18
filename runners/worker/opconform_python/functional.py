"""`functionalize_func` and `functionalize_mode`."""

from __future__ import annotations

from typing import Any

import torch

from .errors import Declined, OpRaised
from .program import Outcome, Program, attempt, map_leaves


def functionalize_func(program: Program) -> Outcome:
    # It wraps each input on its own, so it cannot know that a write to one changes another.
    if program.module["WRITES_SHARED_STORAGE"]:
        raise Declined("overlapping_view")
    return program.call(torch.func.functionalize(program.function), program.arguments())


def functionalize_mode(program: Program) -> Outcome:
    from torch._subclasses.functional_tensor import FunctionalTensor, FunctionalTensorMode

    def synced_wrapper(value: Any) -> Any:
        if not isinstance(value, FunctionalTensor):
            return value
        torch._sync(value)
        return value.elem

    # Ops with side effects need a token, which AOTAutograd also lets the mode make up.
    with FunctionalTensorMode(_allow_token_discovery=True):
        arguments = attempt(program.arguments, FunctionalTensor.to_functional)
        outcome = program.call(program.function, arguments)
        try:
            return Outcome(*map_leaves(synced_wrapper, [outcome.result, outcome.inputs]))
        except Exception as error:
            raise OpRaised(error, on_sync=True) from None
