"""Backward formulas that are wrong in one way each, and sound ones that look like them."""

import torch

library = torch.library.Library("formula", "DEF")


def dense(x):
    return x.clone(memory_format=torch.contiguous_format)


def define(name, kernel, backward, save=lambda context, inputs: context.save_for_backward(*inputs)):
    arguments = ", ".join(f"Tensor {x}" for x in kernel.__code__.co_varnames)
    library.define(f"{name}({arguments}) -> Tensor")
    library.impl(name, lambda *inputs: dense(kernel(*inputs)), "CompositeExplicitAutograd")
    if backward:
        torch.library.register_autograd(
            f"formula::{name}",
            lambda context, g: backward(g, *(context.saved_tensors or context.kept)),
            setup_context=lambda ctx, inputs, output: save(ctx, inputs),
        )


def like(gradient, x):
    return gradient if x.is_complex() else gradient.real


def product(name, reduce):
    def backward(g, x, y):
        return like(reduce(g * y.conj(), x), x), like(reduce(g * x.conj(), y), y)

    define(name, lambda x, y: x * y, backward)


product("sound_product", lambda g, x: g.sum_to_size(x.shape))
product("averages_broadcast", lambda g, x: g.sum_to_size(x.shape) * x.numel() / max(g.numel(), 1))


def as_if_contiguous(g):
    is_in_bounds = g.numel() > 0 and 0 not in g.stride()
    return g.as_strided(g.shape, dense(g).stride()) if is_in_bounds else g


def square(name, backward, **more):
    define(name, lambda x: x * x, backward, **more)


def only_float32(x):
    if x.dtype != torch.float32:
        raise TypeError("it takes float32")
    return x


square("sound_square", lambda g, x: 2 * g * x.conj())
square("ignores_cotangent_strides", lambda g, x: 2 * as_if_contiguous(g) * x.conj())
square("wrong_second", lambda g, x: 2 * g * x.detach().conj())
square("wrong_third", lambda g, x: 2 * g * (x + (x - x.detach()) ** 2).conj())
square("forgets_conj", lambda g, x: 2 * g * x)
square("wrong_in_half", lambda g, x: (2 + (x.dtype.itemsize == 2)) * g * x.conj())
square("wrong_beside_nan", lambda g, x: (2 + x.isnan().any()) * g * x.conj())
square("raises", lambda g, x: g.view(-1, 7, 11, 13))
square(
    "hides_what_it_saved",
    lambda g, x: 2 * g * x.conj(),
    save=lambda context, inputs: setattr(context, "kept", inputs),
)
square("has_none", None)
torch.library.custom_op(
    "formula::has_none_either", dense, mutates_args=(), schema="(Tensor x) -> Tensor"
).register_fake(dense)

define("sound_float32", lambda x: only_float32(x).sin(), lambda g, x: g * x.cos())
define("wrong_float32", lambda x: only_float32(x).sin(), lambda g, x: 1.2 * g * x.cos())


def relu(name, slope):
    define(name, lambda x: x.relu(), lambda g, x: g * slope(x))


relu("sound_kink", lambda x: (x > 0) + 0.75 * (x == 0))
relu("no_subgradient", lambda x: (x > 0) + 3 * (x == 0))
relu("wrong_beside_kink", lambda x: (x > 0) * (1 + (x == 0).any()))


def maximum(name, share):
    def backward(g, x):
        return g * share((x == x.max()).flatten().to(x.dtype)).view(x.shape)

    define(name, lambda x: x.max(), backward)


maximum("sound_tie", lambda tied: tied * (tied.cumsum(0) == tied.sum()))
maximum("gives_each_tied_all", lambda tied: tied)
