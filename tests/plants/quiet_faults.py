"""Faults in places that are easy to leave uncompared, and sound twins that only look like them."""

import ctypes

import torch
from torch._dynamo import register_backend

library = torch.library.Library("quiet", "DEF")


def plain(x):
    return x.clone(memory_format=torch.contiguous_format)


def define(schema, cpu, fake=lambda x: x.new_empty(x.shape), **kernels):
    name = schema.split("(")[0]
    library.define(schema)
    library.impl(name, cpu, "CPU")
    if fake:
        torch.library.register_fake(f"quiet::{name}", fake, lib=library)
    for key, kernel in kernels.items():
        library.impl(name, kernel, key)


def unwrapped(kernel):
    def functionalized(x):
        torch._sync(x)
        inner = torch._from_functional_tensor(x)
        with torch._C._ExcludeDispatchKeyGuard(
            torch._C.DispatchKeySet(torch._C.DispatchKey.Functionalize)
        ):
            return kernel(inner)

    return functionalized


# Results that are not plain strided tensors. Functionalized, the faulty ones hold other values.
for name, convert in {
    "float8": lambda x: x.to(torch.float8_e5m2),
    "sparse": lambda x: x.to_sparse(),
    "quantized": lambda x: torch.quantize_per_tensor(x, 0.25, 0, torch.qint8),
    "nested": lambda x: torch.nested.nested_tensor([x, x[:1]]),
}.items():
    for prefix, shift in [("exotic", 1), ("sound_exotic", 0)]:
        define(
            f"{prefix}_{name}(Tensor x) -> Tensor",
            lambda x, convert=convert: convert(torch.arange(2.0 + x.dim())),
            None,
            Functionalize=unwrapped(
                lambda x, c=convert, s=shift: c(torch.arange(2.0 + x.dim()) + s)
            ),
        )


def never_valid(_):
    raise ValueError("no input will do")


define("rejects_everything(Tensor x) -> Tensor", never_valid, never_valid)


def refusing_half(error):
    def fake(x):
        if x.dtype in (torch.float16, torch.bfloat16):
            raise error
        return x.new_empty(x.shape)

    return fake


# Fake kernels that are wrong, though nothing in the graph depends on them.
define("traced_shape(Tensor x) -> Tensor", plain, lambda x: x.new_empty(x.numel() + 1))
define("traced_dtype(Tensor x) -> Tensor", plain, lambda x: x.new_empty(x.shape, dtype=torch.int16))
define("traced_argument(Tensor x) -> Tensor", plain, refusing_half(TypeError("a bad argument")))
define("traced_gap(Tensor x) -> Tensor", plain, refusing_half(NotImplementedError("no half")))
define("traced_soundly(Tensor x) -> Tensor", plain)


def with_tangent(name, tangent_of):
    class Magnitude(torch.autograd.Function):
        @staticmethod
        def forward(x):
            if not x.is_floating_point():
                raise TypeError("it takes floats")
            return plain(x.abs())

        @staticmethod
        def setup_context(context, inputs, _):
            context.save_for_forward(*inputs)

        @staticmethod
        def jvp(context, tangent):
            return tangent_of(*context.saved_tensors, tangent)

    define(f"{name}(Tensor x) -> Tensor", Magnitude.forward, Autograd=Magnitude.apply)


with_tangent("tangent_sound", lambda x, t: t * x.sign())
with_tangent("tangent_beside_kink", lambda x, t: t * x.sign() * (1 + ((x == 0) & (t != 0)).any()))
with_tangent("tangent_beside_nan", lambda x, t: t * x.sign() * (1 + x.isnan().any()))
with_tangent(
    "tangent_in_float32", lambda x, t: t * x.sign() * (2 if x.dtype == torch.float32 else 1)
)


def accumulate(x, total):
    total.copy_(total.abs() + x.sum())


define("keyword_state(Tensor x, *, Tensor(a!) total) -> ()", accumulate, lambda x, total: None)
library.define("tagged(Tensor x, *, Tensor(a!) result) -> Tensor(a!)", tags=[torch.Tag.out])
library.impl("tagged", lambda x, result: result.resize_(x.shape).copy_(x), "CPU")


def backend(name, word, change):
    def compile_graph(graph, _):
        if word not in graph.code:
            return graph.forward
        return lambda *inputs: change(*graph.forward(*inputs))

    register_backend(compile_graph, name=name)


def overrun(result):
    if result.dtype == torch.float32 and result.numel() > 0:
        storage = result.untyped_storage()
        ctypes.memset(storage.data_ptr() + storage.nbytes(), 1, 4)
    return [result]


def change_default_dtype(result):
    torch.set_default_dtype(torch.float64)
    return [result]


def lack_a_lowering(_):
    raise NotImplementedError("no lowering")


calls = 0


def wrong_now_and_then(result):
    global calls
    calls += 1
    return [torch.ones_like(result) if calls % 4 == 0 else result]


def flip_zeros(result):
    if result.is_floating_point():
        result.data.copy_(result.where(result != 0, -result).data)
    return [result]


def other_indices(pick):
    """Gives each run of equal values the indices that `pick` makes of its own."""

    def change(values, indices):
        indices = indices.clone()
        if values.dim() == 1:
            for value in values.unique():
                indices[values == value] = pick(indices[values == value])
        return [values, indices]

    return change


backend("overruns", "neg", overrun)
backend("changes_default_dtype", "neg", change_default_dtype)
backend("lacks_a_lowering", "neg", lack_a_lowering)
backend("wrong_now_and_then", "neg", wrong_now_and_then)
backend("flips_zeros", "neg", flip_zeros)
backend("flips_zero_sums", "sum", flip_zeros)
backend("reverses_ties", "sort", other_indices(lambda tied: tied.flip(0)))
backend("repeats_ties", "sort", other_indices(lambda tied: tied[0]))
backend("draws_again", "rand_like", lambda drawn: [torch.rand_like(drawn)])
backend("draws_one_number", "rand_like", lambda drawn: [drawn.fill_(0.5)])
