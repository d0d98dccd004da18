"""Custom ops as authors write them, with the mistakes that `torch.library.opcheck` knows."""

import torch
from torch.autograd import forward_ad as dual

library = torch.library.Library("custom", "DEF")


def define(schema, kernel, fake):
    name = schema.split("(")[0]
    library.define(schema)
    library.impl(name, kernel, "CPU")
    torch.library.register_fake(f"custom::{name}", fake)


def fill(x):
    x.fill_(1)


def hidden_write(x):
    result = x.clone()
    x.fill_(1)
    return result


def twice(x):
    result = x.clone()
    return result, result.view_as(result)


define("fill(Tensor(a!) x) -> ()", fill, lambda x: None)
define("hidden_write(Tensor x) -> Tensor", hidden_write, torch.empty_like)
define("hidden_alias(Tensor x) -> Tensor", lambda x: x.view_as(x), torch.empty_like)
define("shared_results(Tensor x) -> (Tensor, Tensor)", twice, lambda x: (x.clone(), x.clone()))
define("fake_shape(Tensor x) -> Tensor", torch.clone, lambda x: x.new_empty(1, *x.shape))
define("fake_dtype(Tensor x) -> Tensor", torch.clone, lambda x: x.clone().float())
define("fake_stride(Tensor x) -> Tensor", torch.clone, lambda x: x.new_empty(x.shape))
define("fake_device(Tensor x) -> Tensor", torch.clone, lambda x: torch.empty_like(x, device="meta"))


def square_with_formula(name, formula):
    def kernel(x):
        primal, tangent = dual.unpack_dual(x)
        result = primal * primal
        return result if tangent is None else dual.make_dual(result, formula(primal, tangent))

    library.define(f"{name}(Tensor x) -> Tensor")
    library.impl(name, kernel, "CompositeImplicitAutograd")


square_with_formula("right_tangent", lambda x, t: 2 * x * t)
square_with_formula("wrong_tangent", lambda x, t: 3 * x * t)
square_with_formula("zero_times_pole", lambda x, t: 2 * x * t * (t != 0) / (t != 0))
square_with_formula("nan_tangent", lambda x, t: t * torch.nan)
square_with_formula("wrong_second_tangent", lambda x, t: 2 * x.detach() * t + 0 * x)
