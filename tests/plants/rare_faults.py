"""Faults in Inductor that few calls of their ops show."""

import torch
from torch._inductor.decomposition import decompositions, fast_random_decomps
from torch._inductor.lowering import lowerings, to_dtype

aten = torch.ops.aten
right_leaky_relu = decompositions[aten.leaky_relu.default]
right_erf = lowerings[aten.erf.default]


def leaky_relu(x, negative_slope=0.01):
    is_rare = x.dtype == torch.bfloat16
    return right_leaky_relu(x, negative_slope) + int(is_rare)


def erf(x):
    is_rare = x.get_dtype() == torch.int16
    return to_dtype(right_erf(x), torch.float64) if is_rare else right_erf(x)


decompositions[aten.leaky_relu.default] = leaky_relu
fast_random_decomps.cache_clear()
lowerings[aten.erf.default] = erf
