"""Custom ops with one fault each, which differ in how much harm they do and in whose they are."""

import torch

library = torch.library.Library("ranked", "DEF")


def define(name, kernel, meta=torch.empty_like):
    library.define(f"{name}(Tensor x) -> Tensor")
    library.impl(name, kernel, "CPU")
    library.impl(name, meta, "Meta")


def doubled(x):
    return x.contiguous() * 2


def like_doubled(x):
    return x.new_empty(x.shape, dtype=torch.result_type(x, 2))


def checked(x):
    if x.dim() == 0 or x.numel() == 0 or x.is_complex():
        raise ValueError(f"no {'complex' if x.is_complex() else 'small'} tensors")
    return doubled(x)


def meta_without_checks(x):
    return like_doubled(x)


def meta_that_raises(x):
    raise ValueError("planted")


def one_more(x):
    return like_doubled(x)[None]


def another_more(x):
    return like_doubled(x)[None]


def reads_storage_in_order(x):
    if x.dim() == 2 and x.t().is_contiguous():
        x = x.t().reshape(x.shape)
    return doubled(x)


define("unchecked", checked, meta_without_checks)
define("unchecked_too", checked, meta_without_checks)
define("raises", doubled, meta_that_raises)
define("misshapen", doubled, one_more)
define("misshapen_too", doubled, another_more)
define("ignores_strides", reads_storage_in_order, like_doubled)
