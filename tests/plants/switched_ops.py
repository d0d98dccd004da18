"""Ops whose Meta kernels get a 0-dim shape wrong, for those that FAULTY_OPS names."""

import os

import torch

library = torch.library.Library("switched", "DEF")
faulty = os.environ.get("FAULTY_OPS", "").split()


def copy(x):
    return x.clone(memory_format=torch.contiguous_format)


def copy_with_a_dimension(x):
    return copy(x).reshape(1) if x.dim() == 0 else copy(x)


for name in ["first", "second", "third", "left_out"]:
    library.define(f"{name}(Tensor x) -> Tensor")
    library.impl(name, copy, "CPU")
    library.impl(name, copy_with_a_dimension if name in faulty else copy, "Meta")
