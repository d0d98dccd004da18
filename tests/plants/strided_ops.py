"""Kernels that take their input's layout for granted, and sound ones."""

import torch

library = torch.library.Library("strided", "DEF")


def define(name, kernel):
    library.define(f"{name}(Tensor x) -> Tensor")
    library.impl(name, kernel, "CPU")


def ignores_strides(x):
    is_in_bounds = x.numel() > 0 and 0 not in x.stride()
    return (x.as_strided(x.shape, torch.empty(x.shape).stride()) if is_in_bounds else x).clone()


def refusing(message):
    def kernel(x):
        if not x.is_contiguous():
            raise RuntimeError(message)
        return x.clone()

    return kernel


def slightly_off(factor):
    return lambda x: (x if x.is_contiguous() or x.dtype != torch.float32 else x * factor).clone()


define("sound", torch.clone)
define("ignores_strides", ignores_strides)
define("ignores_offset", lambda x: x.as_strided(x.shape, x.stride(), 0).clone())
define("ignores_neg", lambda x: (x._neg_view() if x.is_neg() else x).clone())
library.impl("ignores_neg", torch.library.fallthrough_kernel, "Negative")
define("says_what_it_needs", refusing("x must be contiguous"))
define("trips", refusing("index 7 is out of range"))
define("rounds_otherwise", slightly_off(1 + 2**-23))
define("loses_digits", slightly_off(1.001))
