"""Ops with one planted fault each, and some with none that could be taken for faulty."""

import itertools

import torch

library = torch.library.Library("faulty", "DEF")


def define(schema, cpu, functionalize=None, meta=None):
    name = schema.split("(")[0]
    library.define(schema)
    library.impl(name, cpu, "CPU")
    library.impl(name, meta or cpu, "Meta")
    if functionalize:
        library.impl(name, functionalize, "Functionalize")


def copy(x):
    return x.clone(memory_format=torch.contiguous_format)


def refuse_empty(x):
    if x.numel() == 0:
        raise ValueError("no <empty> tensors\n\033[31m")
    return copy(x)


def zero_quietly(x):
    result = copy(x)
    x.zero_()
    return result


def fill(value):
    def kernel(x):
        x.fill_(value)

    return kernel


def column_major(x):
    return x.mT.contiguous().mT.clone() if x.dim() == 2 else copy(x)


def needs_small_values(x):
    if (x.to(torch.complex128).abs() > 1).any():
        raise ValueError("too large")
    return copy(x)


calls = itertools.count()

define("correct(Tensor x) -> Tensor", copy)
define("uninitialised(Tensor x) -> Tensor", torch.empty_like, torch.zeros_like)
define(
    "unstable(Tensor x) -> Tensor",
    lambda x: torch.full((2,), next(calls)),
    meta=lambda x: x.new_empty(2, dtype=torch.int64),
)
define("checks_values(Tensor x) -> Tensor", needs_small_values, meta=copy)
define("honest_write(Tensor(a!) x) -> ()", fill(1))

define(
    "value(Tensor x) -> Tensor",
    copy,
    lambda x: copy(x) + 1 if x.dtype == torch.float32 else copy(x),
)
define(
    "loses_nan(Tensor x) -> Tensor",
    copy,
    lambda x: copy(torch.where(x != x, torch.zeros_like(x), x)),
)
define("mutation(Tensor(a!) x) -> ()", fill(1), fill(0))
define("hidden_write(Tensor x) -> Tensor", zero_quietly)
define("aliasing(Tensor x) -> Tensor", copy, meta=lambda x: x.view_as(x))
define("identity(Tensor(a!) x) -> Tensor(a!)", lambda x: x, lambda x: x.view_as(x))
define(
    "two_strides(Tensor x, Tensor y) -> (Tensor, Tensor)",
    lambda x, y: (x.clone(), y.clone()),
    meta=lambda x, y: (x.new_empty(x.shape), y.new_empty(y.shape)),
)
define("spurious_error(Tensor x) -> Tensor", copy, meta=refuse_empty)
define("missing_error(Tensor x) -> Tensor", refuse_empty, meta=copy)
define(
    "shape(Tensor x) -> Tensor",
    copy,
    meta=lambda x: copy(x).reshape(1) if x.dim() == 0 else copy(x),
)
define(
    "dtype(Tensor x) -> Tensor",
    copy,
    meta=lambda x: copy(x).long() if x.dtype == torch.bool else copy(x),
)
define("stride(Tensor x) -> Tensor", copy, meta=column_major)
