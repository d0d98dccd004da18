"""Faults of the kinds that ports have, planted in the toy device."""

import os
import warnings

import torch
import toy

warnings.simplefilter("ignore")
library = torch.library.Library("aten", "IMPL")
aten = torch.ops.aten


def replaces(name):
    return lambda kernel: library.impl(name, kernel, "PrivateUse1")


@replaces("cos")
def wrong_value(x):
    result = x.cpu().cos()
    return (result + 0.01 if x.dtype == torch.float32 else result).to("toy")


@replaces("zero_")
def writes_past_the_view(x):
    x.fill_(0)
    end = x.storage_offset() + x.numel()
    if x.is_contiguous() and x.numel() and end * x.element_size() < x.untyped_storage().nbytes():
        x.as_strided((1,), (1,), end).fill_(0)
    return x


@replaces("trace")
def ignores_strides(x):
    fits = (x.storage_offset() + x.numel()) * x.element_size() <= x.untyped_storage().nbytes()
    if x.dim() == 2 and fits:
        x = x.as_strided(x.shape, (x.shape[1], 1))
    return x.cpu().trace().to("toy")


@replaces("softshrink")
def misses_a_check(x, lambd=0.5):
    return aten.softshrink(x.cpu(), 0 if lambd.real < 0 else lambd).to("toy")


@replaces("sinh")
def crashes(x):
    if x.dim() == 0:
        os.abort()
    return x.cpu().sinh().to("toy")


@replaces("tanh")
def fails_later(x):
    result = x.cpu().tanh().to("toy")
    if x.dim() == 0:
        toy.library.toy_fail()
    return result


@replaces("index_select")
def asserts_on_a_bad_index(x, dim, index):
    try:
        return aten.index_select(x.cpu(), dim, index.cpu()).to("toy")
    except IndexError:
        toy.library.toy_fail()
        return x


@replaces("sigmoid_backward")
def wrong_gradient(gradient, result):
    return (gradient.cpu() * result.cpu()).to("toy")
