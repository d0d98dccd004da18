"""`export`: torch.export, decomposed to core ATen."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch

RULE = """
layer: torch.export
built_on: [functionalize, meta]
compiles: true
stand_in: functionalize
strides: none
aliasing: none
identity: false
overlapping_writes: false  # It assumes that inputs share nothing.
own_kernels: true
random_values: false
devices: true
refuses:
  overlapping_view: write_through_overlap
  data_dependent: needs_data
"""


def warm_up(cache: Path | None) -> None:
    # What fails here fails again in the control case, which reports it.
    with contextlib.suppress(Exception):
        transform(torch.sin, [torch.ones(2)])


# Repros embed the rest of this file.


def transform(fn: Callable[..., Any], inputs: list[Any]) -> Any:
    class Program(torch.nn.Module):  # type: ignore[misc]
        def forward(self, *given: Any) -> Any:
            return fn(*given)

    return torch.export.export(Program(), tuple(inputs)).run_decompositions().module()
