"""`functionalize_func`: torch.func.functionalize."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch

RULE = """
layer: torch.func.functionalize
called: torch.func.functionalize
built_on: functionalize
# It neither returns a mutated input itself nor keeps its strides or aliases.
strides: not_mutated
aliasing: not_mutated
identity: false
overlapping_writes: false  # It wraps each input on its own.
refuses:
  overlapping_view: write_through_overlap
  missing_kernel: no_meta_kernel  # Functionalization asks the meta kernel first.
  write_after_set: write_after_set
  custom_mutation: custom_mutation
"""

# Repros embed the rest of this file.


def transform(fn: Callable[..., Any], inputs: list[Any]) -> Any:
    return torch.func.functionalize(fn)
