"""`compile:BACKEND`: torch.compile."""

from __future__ import annotations

import importlib.metadata
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from opconform_python import dynamo, inductor
from opconform_python.program import Outcome, Program

RULE = """
called: torch.compile
built_on: [functionalize, meta]
parameter: backend
argument: inductor
advice: >-
  unset TORCHDYNAMO_DISABLE and TORCH_COMPILE_DISABLE, and use a Python that this PyTorch's Dynamo
  supports. Inductor needs a C++ compiler on PATH or in CXX, and Python's headers. For a backend of
  your own, --import the module that registers the backend
stand_in: functionalize
compiles: true
dynamo: true
symbols: true
strides: not_resized
own_kernels: true
random_values: false
devices: true
gradients: some
autocast: true
packs: true
stages:
- {name: Dynamo, executor: "compile:eager"}
- {name: AOTAutograd, executor: aot_eager}
- name: decompositions
  executor: "compile:aot_eager_decomp_partition"
  of: [inductor, aot_eager_decomp_partition]
- {name: Inductor, executor: "compile:inductor", of: inductor}
refuses:
  overlapping_view: write_through_overlap
  no_double_backward:
  - says: support double backward
    probe: "back(torch.compile(lambda x: x.cos(), backend='aot_eager'), 2)"
  - says: donated buffers
    torch: ">=2.6"
    probe: "f = torch.compile(lambda x: (x @ x).sin(), backend='aot_eager'); back(f); back(f, 2)"
"""


def warm_up(cache: Path | None, backend: str) -> float:
    dynamo.warm_up()
    return inductor.warm_up(cache) if backend == "inductor" else 0


def aims(_: None, backend: str) -> Any:
    return inductor.aims() if backend == "inductor" else None


def missing(chosen: bool, backend: str) -> str | None:
    # Dynamo imports the module of an installed backend as soon as it is asked for the name.
    for distribution in importlib.metadata.distributions():
        for point in distribution.entry_points:
            if (point.group, point.name) == ("torch_dynamo_backends", backend):
                if chosen or point.module in sys.modules:
                    return None
                module = point.module
                return f"its backend '{backend}' would import {module}; add --import {module}"
    known = backend in torch._dynamo.list_backends(exclude_tags=())
    return None if known else f"this PyTorch has no backend '{backend}'"


def run(program: Program) -> Outcome:
    return dynamo.run(program, transform)


# Repros embed the rest of this file.


def transform(fn: Callable[..., Any], inputs: list[Any], fullgraph: bool = True, **how: Any) -> Any:
    return torch.compile(fn, fullgraph=fullgraph, **how)
