"""One backward pass of a printed case. `backward.cpp` takes the same steps in C++."""

from __future__ import annotations

from typing import Any

import torch

# Repros embed the rest of this file.


def vjp(pairs: list[Any], leaves: list[Any], create_graph: bool = False) -> Any:
    used = [(y, cotangent) for y, cotangent in pairs if y is not None and y.requires_grad]
    if not used:
        return [None] * len(leaves)
    ys, cotangents = zip(*used)
    return torch.autograd.grad(ys, leaves, cotangents, create_graph=create_graph, allow_unused=True)
