"""`reference:MODULE.FUNCTION`: an op against the plain version that its author keeps."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Callable
from typing import Any

import torch
from opconform_python.named import missing_function

RULE = """
parameter: function
imports: true
advice: FUNCTION must take the arguments of the op, and have its effects
subject_is_truth: true
strides: none
aliasing: none
identity: false
storage_addressing: false
overlapping_writes: false
own_kernels: true
random_values: false
"""


def missing(chosen: bool, function: str) -> str | None:
    return missing_function("reference", function)


# Repros embed the rest of this file.


def transform(fn: Callable[..., Any], inputs: list[Any], function: str) -> Callable[..., Any]:
    module, _, name = function.rpartition(".")
    reference = getattr(sys.modules[module], name)

    def instead(op: Any, args: Any, kwargs: Any) -> Any:
        # The reference may have other names for its parameters, and no defaults or fewer.
        given = dict(zip((one.name for one in op._schema.arguments), args), **kwargs)
        whole = [(one, given.get(one.name, one.default_value)) for one in op._schema.arguments]
        while True:
            args = tuple(value for one, value in whole if not one.kwarg_only)
            kwargs = {one.name: value for one, value in whole if one.kwarg_only}
            if not whole or whole[-1][0].name in given or takes(args, kwargs):
                result = reference(*args, **kwargs)
                return result if op._schema.returns else None
            whole.pop()

    def takes(args: Any, kwargs: Any) -> bool:
        try:
            return bool(inspect.signature(reference).bind(*args, **kwargs))
        except (TypeError, ValueError):
            return False

    class Swap(torch.overrides.TorchFunctionMode):  # type: ignore[misc]
        def __torch_function__(self, op: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
            return instead(op, args, kwargs or {})

    def swapped(*inputs: Any) -> Any:
        with Swap():
            return fn(*inputs)

    return swapped
