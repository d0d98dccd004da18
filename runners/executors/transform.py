"""`transform:MODULE.FUNCTION`: whatever a user's function makes of the case."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any

import torch
from opconform_python.named import missing_function

RULE = """
parameter: function
imports: true
advice: FUNCTION(fn, example_inputs) must return a callable that takes the same tensors as fn
compiles: true
strides: none
aliasing: none
identity: false
storage_addressing: false
overlapping_writes: false
own_kernels: true
random_values: false
refuses:
  unsupported:
  - {type: NotImplementedError, probe: "x.to_sparse().cumsum(0)"}
"""


def missing(chosen: bool, function: str) -> str | None:
    return missing_function("transform", function)


# Repros embed the rest of this file.


def transform(fn: Callable[..., Any], inputs: list[Any], function: str) -> Callable[..., Any]:
    def of_tensors(*tensors: Any) -> Any:
        rest = iter(tensors)
        return fn(*(next(rest) if torch.is_tensor(x) else x for x in inputs))

    module, _, name = function.rpartition(".")
    subject = getattr(sys.modules[module], name)(of_tensors, tuple(filter(torch.is_tensor, inputs)))
    return lambda *given: subject(*filter(torch.is_tensor, given))
