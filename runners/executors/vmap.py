"""`vmap`: the case as one member of a batch, whose other members have other values."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch
from opconform_python.errors import Declined
from opconform_python.program import Outcome, Program

RULE = """
layer: the batching rule
variants: 1000
autocast: true
reference: a loop
strides: none
aliasing: none
identity: false
storage: none
storage_addressing: false
overlapping_writes: false
random_values: false
own_kernels: true
refuses:
  no_batching_rule:
  - {says: Batching rule not implemented, probe: "torch.vmap(lambda y: torch.sin(y, out=y))(x)"}
  - {says: vmap, unless: INTERNAL ASSERT, probe: "torch.vmap(torch.nonzero)(x)"}
  - says: got a batched tensor
    probe: "torch.vmap(F.batch_norm, (0, None, None))(x[None], *x, training=True)"
"""


def run(program: Program) -> Outcome:
    if not any(map(torch.is_tensor, program.new_arguments())):
        raise Declined("not_batched")
    # The fallback is itself a loop, and would have eager meet itself.
    torch._C._functorch._set_vmap_fallback_enabled(False)
    try:
        return program.run(transform)
    finally:
        torch._C._functorch._set_vmap_fallback_enabled(True)


# Repros embed the rest of this file.


def transform(fn: Callable[..., Any], inputs: list[Any], variant: int) -> Callable[..., Any]:
    import contextlib
    import random

    pick = random.Random(variant).choice if variant else lambda choices: choices[0]
    size = pick([3, 2, 1, 4])
    place = pick(range(size))
    ranks = {i: x.dim() for i, x in enumerate(inputs) if torch.is_tensor(x)}
    with contextlib.suppress(Exception):
        fn(*inputs)  # What it writes must be batched.
    surely = [pick(list(ranks)), *(i for i in ranks if inputs[i]._version)]
    dims = {i: pick(range(rank + 1)) for i, rank in ranks.items() if i in surely or pick([1, 1, 0])}

    def batch(x: Any, dim: int, spread: int) -> Any:  # Each member is laid out like x.
        offset, is_real = x.storage_offset(), x.is_floating_point() or x.is_complex()
        n = offset + (x.numel() and 1 + sum((n - 1) * s for n, s in zip(x.shape, x.stride())))
        own, can_roll = x.as_strided([n], [1], 0), n == x.numel()
        steps = [i * spread for i in (1, 2, 3)]
        others = [own * (1 - i / 8) if is_real else own.roll(i * can_roll) for i in steps]
        members = torch.stack([*others[:place], own, *others[place : size - 1]])
        members = members.conj_physical().conj() if x.is_conj() else members
        members = members.neg()._neg_view() if x.is_neg() else members
        return members.as_strided([size, *x.shape], [n, *x.stride()], offset).movedim(0, dim)

    def member(*given: Any) -> Any:
        tree = torch.utils._pytree
        kept: list[Any] = []

        def tensors_of(*batched: Any) -> Any:
            arguments = {**dict(enumerate(given)), **dict(zip(dims, batched))}
            kept[:] = tree.tree_flatten((fn(*arguments.values()), batched))
            return [t for t in kept[0] if torch.is_tensor(t)]

        vmapped = torch.vmap(tensors_of, tuple(dims.values()), randomness="different")
        try:
            batches = iter(vmapped(*(batch(given[i], dim, 1) for i, dim in dims.items())))
        except Exception:  # A loop too might refuse the other members, so they become copies.
            batches = iter(vmapped(*(batch(given[i], dim, 0) for i, dim in dims.items())))
        leaves = [next(batches) if torch.is_tensor(t) else t for t in kept[0]]
        leaves = [t[place] if torch.is_tensor(t) and len(t) == size else t for t in leaves]
        result, afterwards = tree.tree_unflatten(leaves, kept[1])
        for i, x in zip(dims, afterwards):
            given[i].data = x
        return result

    return member
