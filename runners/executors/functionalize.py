"""`functionalize`: the C++ Functionalize dispatch key.

For speed, the worker takes these same steps in C++, in runners/worker/functionalize.cpp.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch

RULE = """
layer: functionalization
built_on: functionalize
public_form: functionalize_func
default: 1
native: functionalized
settings: {views: kept}
takes_storages: true
strides: not_mutated
storage: unchanged  # Nothing is copied back.
refuses:
  overlapping_view: write_through_overlap
  missing_kernel: no_meta_kernel  # Functionalization asks the meta kernel first.
  write_after_set: write_after_set
  custom_mutation: custom_mutation
"""

# Repros embed the rest of this file.


def transform(fn: Callable[..., Any], inputs: list[Any], views: str) -> Callable[..., Any]:
    def functionalized(*inputs: Any) -> Any:
        wrapped = [torch._to_functional_tensor(x) if torch.is_tensor(x) else x for x in inputs]
        torch._enable_functionalization(reapply_views=views == "kept")
        try:
            results = fn(*wrapped)
            for t in torch.utils._pytree.tree_leaves(results):
                if torch.is_tensor(t) and torch._is_functional_tensor(t):
                    torch._sync(t)
            return results
        finally:
            torch._disable_functionalization()

    return functionalized
