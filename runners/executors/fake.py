"""`fake`: FakeTensorMode."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch

RULE = """
layer: FakeTensorMode
built_on: meta
serves: [ops]
takes_storages: true
devices: true
values: false
strides: not_resized
storage: none
own_kernels: true
value_errors: false
refuses:
  data_dependent: needs_data
  missing_kernel: no_fake_kernel
"""

# Repros embed the rest of this file.


def transform(fn: Callable[..., Any], inputs: list[Any]) -> Callable[..., Any]:
    def faked(*inputs: Any, fallback: bool = False) -> Any:
        mode = torch._subclasses.FakeTensorMode(allow_fallback_kernels=fallback)
        fakes = [
            mode.from_tensor(torch.ByteTensor(x)).untyped_storage() if torch.is_storage(x) else x
            for x in inputs
        ]
        fakes = [mode.from_tensor(x) if torch.is_tensor(x) else x for x in fakes]
        try:
            with mode:
                return fn(*fakes)
        except torch._subclasses.fake_tensor.UnsupportedOperatorException as error:
            # In place of a meta kernel that failed, the fallback would have eager meet itself.
            if error.__context__ is not None or fallback:
                raise error.__context__ or error from None
        return faked(*inputs, fallback=True)

    return faked
