"""Backends whose faults need two calls, a neighbour in the graph, or a mode."""

import torch
from functorch.compile import make_boxed_func
from torch._dynamo import register_backend
from torch._dynamo.backends.common import aot_autograd

aten = torch.ops.aten


def rewriting(rewrite):
    def compiler(module, _):
        rewrite([node for node in module.graph.nodes if node.op == "call_function"])
        module.recompile()
        return make_boxed_func(module.forward)

    register_backend(aot_autograd(fw_compiler=compiler), name=rewrite.__name__)


def fed_by(node, target):
    return getattr(node.args[0], "target", None) is target


def nudged(op):
    """As if it rounded otherwise. Narrow floats and products with 1 leave no choice."""

    def call(*given, **more):
        result = op(*given, **more)
        if result.dtype not in (torch.float32, torch.float64):
            return result
        is_exact = (result.abs() == abs(1 * given[0])) | (result.abs() == abs(1 * given[1]))
        return result.where(is_exact, result * (1 - 2 * torch.finfo(result.dtype).eps))

    return call


@rewriting
def keeps_all(nodes):
    pass


@rewriting
def drops_abs_after_neg(nodes):
    for node in nodes:
        if node.target is aten.abs.default and fed_by(node, aten.neg.default):
            node.target = aten.clone.default


@rewriting
def rounds_otherwise(nodes):
    for node in nodes:
        if node.target is aten.mul.Tensor:
            node.target = nudged(aten.mul.Tensor)


@rewriting
def rounds_otherwise_and_truncates(nodes):
    for node in nodes:
        if node.target is aten.floor.default and fed_by(node, aten.mul.Tensor):
            node.target = aten.trunc.default
    for node in nodes:
        if node.target is aten.mul.Tensor:
            node.target = nudged(aten.mul.Tensor)


@rewriting
def confuses_two_sines(nodes):
    for node in [node for node in nodes if node.target is aten.sin.default][1:]:
        node.target = aten.cos.default


@rewriting
def refuses_cosines(nodes):
    if any(node.target is aten.cos.default for node in nodes):
        raise RuntimeError("no cosines")


@register_backend
def drops_the_neg_bit(module, _):
    return lambda *given: module(
        *(x._neg_view() if torch.is_tensor(x) and x.is_neg() else x for x in given)
    )


def wrong_when(name, applies):
    def backend(module, _):
        def run(*given):
            tensors = [x for x in given if torch.is_tensor(x)]
            is_wrong = any(map(applies, tensors))
            return [y + 1 if is_wrong and y.dtype != torch.bool else y for y in module(*given)]

        return run

    register_backend(backend, name=name)


wrong_when("wrong_in_inference", lambda x: x.is_inference())
wrong_when("wrong_without_grad", lambda x: x.requires_grad and not torch.is_grad_enabled())
wrong_when("wrong_on_threads", lambda x: x.numel() > 1000 and torch.get_num_threads() > 1)
