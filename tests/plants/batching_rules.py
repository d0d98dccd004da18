"""Batching rules that are wrong in one way each, a sound one, and an op with none."""

import torch

library = torch.library.Library("batched", "DEF")


def kernel(x):
    return x.flip(list(range(x.dim())))


def sound(x, dim):
    return x.flip([d for d in range(x.dim()) if d != dim]), dim


def define(name, rule):
    library.define(f"{name}(Tensor x) -> Tensor")
    library.impl(name, kernel, "CPU")
    if rule:
        torch.library.register_vmap(f"batched::{name}", lambda _, dims, x: rule(x, dims[0]))


def fails_an_assert(x, dim):
    raise RuntimeError("INTERNAL ASSERT FAILED under vmap")


define("sound", sound)
define("has_no_rule", None)
define("assumes_dim_zero", lambda x, dim: (sound(x, 0)[0], dim))
define("mixes_members", lambda x, dim: (kernel(x), dim))
define("fails_an_assert", fails_an_assert)
