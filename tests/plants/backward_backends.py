"""Backends for torch.compile whose forward is right, and whose backward goes wrong in one way."""

import torch
from torch._dynamo import register_backend
from torch._dynamo.backends.common import aot_autograd
from torch._functorch.aot_autograd import make_boxed_func


def backend(name, change):
    def compile_backward(graph, _):
        def run(*inputs):
            return [g if g is None else change(g, inputs) for g in graph(*inputs)]

        return make_boxed_func(run)

    forward = lambda graph, _: make_boxed_func(graph)  # noqa: E731
    register_backend(aot_autograd(fw_compiler=forward, bw_compiler=compile_backward), name=name)


def fail(*_):
    raise RuntimeError("no backward today")


def all_to_the_first(gradient, _):
    flat = torch.zeros(gradient.numel(), dtype=gradient.dtype)
    flat[(gradient != 0).flatten().int().argmax()] = gradient.sum()
    return flat.view(gradient.shape)


backend("sound_backward", lambda gradient, _: gradient)
backend("doubles", lambda gradient, _: 2 * gradient)
backend("fails", fail)
backend("makes_nan", lambda gradient, _: gradient * torch.nan)
backend("splits_otherwise", all_to_the_first)


def detaches(graph, _):
    return lambda *inputs: [result.detach() for result in graph.forward(*inputs)]


def keeps_no_version(graph, _):
    class Alias(torch.autograd.Function):
        forward = staticmethod(lambda _, x: x.data)
        backward = staticmethod(lambda _, gradient: gradient)

    return lambda *inputs: graph.forward(
        *(Alias.apply(x) if torch.is_tensor(x) else x for x in inputs)
    )


register_backend(detaches, name="detaches")
register_backend(keeps_no_version, name="keeps_no_version")
