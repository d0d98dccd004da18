"""`functionalize_mode`: FunctionalTensorMode, as in AOTAutograd."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch
from opconform_python.program import Outcome, Program

RULE = """
layer: FunctionalTensorMode
built_on: [functionalize, meta]
serves: [custom_ops, ops]
takes_storages: true
strides: not_mutated
storage: unchanged
refuses:
  overlapping_view: write_through_overlap
  missing_kernel: no_meta_kernel  # Functionalization asks the meta kernel first.
  write_after_set: write_after_set
  custom_mutation: custom_mutation
"""


def run(program: Program) -> Outcome:
    if torch.__version__ >= "2.5":
        return program.run(transform)
    # There the mode itself leaves the dispatch keys changed, which is no side effect of the op.
    keys = torch._C._dispatch_tls_local_include_set(), torch._C._dispatch_tls_local_exclude_set()
    with torch._C._ForceDispatchKeyGuard(*keys):
        return program.run(transform)


# Repros embed the rest of this file.


def transform(fn: Callable[..., Any], inputs: list[Any]) -> Callable[..., Any]:
    from torch._subclasses.functional_tensor import FunctionalTensor, FunctionalTensorMode

    def synced(t: Any) -> Any:
        torch._sync(t)
        return t.elem

    def functionalized(*inputs: Any) -> Any:
        # Ops with side effects need a token, which AOTAutograd also lets the mode make up.
        with FunctionalTensorMode(_allow_token_discovery=True):
            results = fn(
                *(FunctionalTensor.to_functional(x) if torch.is_tensor(x) else x for x in inputs)
            )
            return torch.utils._pytree.tree_map_only(FunctionalTensor, synced, results)

    return functionalized
