"""A dozen custom ops of the kind that inference servers have, each sound and with planted faults.

`python bench/beside_opcheck.py` checks each from its one ordinary example.
"""

from __future__ import annotations

import ctypes
import dataclasses
from collections.abc import Callable
from typing import Any

import torch
import torch.nn.functional as F

Function = Callable[..., Any]
LIBRARY = torch.library.Library("serving", "DEF")


@dataclasses.dataclass
class Op:
    """`backward(grad, *arguments)` gives a gradient or None for each argument."""

    name: str
    schema: str
    kernel: Function
    fake: Function
    reference: Function
    example: Callable[[], tuple[Any, ...]]
    backward: Function | None = None
    fault: str = ""

    def define(self) -> Op:
        qualified = f"serving::{self.name}"
        LIBRARY.define(self.name + self.schema)
        LIBRARY.impl(self.name, self.kernel, "CompositeExplicitAutograd")
        torch.library.register_fake(qualified, self.fake, lib=LIBRARY)
        if backward := self.backward:

            def save(ctx: Any, inputs: Any, output: Any) -> None:
                ctx.others = [None if torch.is_tensor(x) else x for x in inputs]
                ctx.save_for_backward(*(x if torch.is_tensor(x) else None for x in inputs))

            def differentiate(ctx: Any, grad: Any) -> Any:
                pairs = zip(ctx.saved_tensors, ctx.others)
                return backward(grad, *(other if x is None else x for x, other in pairs))

            torch.library.register_autograd(
                qualified, differentiate, setup_context=save, lib=LIBRARY
            )
        OPS.append(self)
        return self

    def plant(self, name: str, fault: str, **parts: Any) -> None:
        dataclasses.replace(self, name=f"{self.name}_{name}", fault=fault, **parts).define()

    @property
    def op(self) -> Any:
        return getattr(torch.ops.serving, self.name).default


OPS: list[Op] = []


def like(x: Any, *_: Any) -> Any:
    return x.new_empty(x.shape)


def nothing(*_: Any) -> None:
    return None


def as_if_dense(x: Any) -> Any:
    """What a kernel that takes `data_ptr` and ignores strides reads."""
    is_within = x.storage_offset() + x.numel() <= x.untyped_storage().nbytes() // x.element_size()
    return x.as_strided((x.numel(),), (1,)).view(x.shape) if is_within else x


def normed(x: Any, weight: Any, eps: float) -> Any:
    wide = x.float()
    scaled = wide * torch.rsqrt(wide.square().mean(-1, keepdim=True) + eps)
    return (scaled * weight).to(x.dtype).contiguous()


def normed_plainly(x: Any, weight: Any, eps: float) -> Any:
    return (x.double() / (x.double().pow(2).mean(-1, keepdim=True) + eps).sqrt() * weight).to(
        x.dtype
    )


def normed_backward(grad: Any, x: Any, weight: Any, eps: float, whole: bool = True) -> Any:
    wide, pulled = x.float(), grad.float() * weight
    scale = torch.rsqrt(wide.square().mean(-1, keepdim=True) + eps)
    along = wide * scale**3 * (pulled * wide).mean(-1, keepdim=True) if whole else 0
    return (pulled * scale - along).to(x.dtype), (grad * wide * scale).sum(0).to(weight.dtype), None


rms_norm = Op(
    "rms_norm",
    "(Tensor x, Tensor weight, float eps) -> Tensor",
    normed,
    like,
    normed_plainly,
    lambda: (torch.randn(4, 32, requires_grad=True), torch.randn(32), 1e-6),
    normed_backward,
).define()
rms_norm.plant("dense", "ignores strides", kernel=lambda x, w, eps: normed(as_if_dense(x), w, eps))
rms_norm.plant(
    "narrow",
    "squares in half precision",
    kernel=lambda x, w, eps: (
        (x * torch.rsqrt(x.square().float().mean(-1, keepdim=True) + eps) * w)
        .to(x.dtype)
        .contiguous()
    ),
)
rms_norm.plant(
    "formula",
    "a term of the gradient is missing",
    backward=lambda grad, x, weight, eps: normed_backward(grad, x, weight, eps, False),
)


def add_and_norm(x: Any, residual: Any, weight: Any, eps: float) -> None:
    x.copy_(normed(residual.add_(x), weight, eps))


fused_norm = Op(
    "add_rms_norm",
    "(Tensor(a!) x, Tensor(b!) residual, Tensor weight, float eps) -> ()",
    add_and_norm,
    nothing,
    lambda x, residual, weight, eps: x.copy_(normed_plainly(residual.add_(x), weight, eps)),
    lambda: (torch.randn(4, 32), torch.randn(4, 32), torch.randn(32), 1e-6),
).define()
fused_norm.plant(
    "silent",
    "the schema omits a write",
    schema="(Tensor(a!) x, Tensor residual, Tensor weight, float eps) -> ()",
)
fused_norm.plant(
    "copy",
    "writes to a contiguous copy",
    kernel=lambda x, residual, *rest: add_and_norm(x, residual.contiguous(), *rest),
)


def gated(x: Any) -> Any:
    half = x.shape[-1] // 2
    return (F.silu(x[..., :half]) * x[..., half:]).contiguous()


def gated_in_blocks(x: Any) -> Any:
    whole = gated(x)
    out, end = torch.empty_like(whole), whole.shape[-1] // 8 * 8
    out[..., :end] = whole[..., :end]
    return out


silu_and_mul = Op(
    "silu_and_mul",
    "(Tensor x) -> Tensor",
    gated,
    lambda x: x.new_empty((*x.shape[:-1], x.shape[-1] // 2)),
    lambda x: (lambda a, b: a * a.sigmoid() * b)(*x.chunk(2, -1)),
    lambda: (torch.randn(4, 32),),
).define()
silu_and_mul.plant("tail", "leaves the last partial vector unwritten", kernel=gated_in_blocks)
silu_and_mul.plant("shape", "the fake kernel has another shape", fake=like)


def rotate(positions: Any, query: Any, cache: Any, is_neox: bool) -> None:
    cos, sin = cache[positions][:, None].chunk(2, -1)
    a, b = query.chunk(2, -1) if is_neox else (query[..., ::2], query[..., 1::2])
    first, second = a * cos - b * sin, b * cos + a * sin
    a.copy_(first)
    b.copy_(second)


def rotate_plainly(positions: Any, query: Any, cache: Any, is_neox: bool) -> None:
    half = query.shape[-1] // 2
    for token, position in enumerate(positions.tolist()):
        pairs = query[token].unflatten(-1, (2, half) if is_neox else (half, 2))
        a, b = pairs.clone().unbind(-2 if is_neox else -1)
        cos, sin = cache[position, :half], cache[position, half:]
        pairs.copy_(torch.stack([a * cos - b * sin, b * cos + a * sin], -2 if is_neox else -1))


rotary = Op(
    "rotary",
    "(Tensor positions, Tensor(a!) query, Tensor cache, bool is_neox) -> ()",
    rotate,
    nothing,
    rotate_plainly,
    lambda: (torch.tensor([0, 1, 2, 3, 4]), torch.randn(5, 3, 16), torch.randn(64, 16), True),
).define()
rotary.plant("flag", "ignores a flag", kernel=lambda *a: rotate(a[0], a[1], a[2], True))
rotary.plant(
    "order",
    "takes the token's number for its position",
    kernel=lambda at, *rest: rotate(torch.arange(len(at)), *rest),
)


def store(key: Any, cache: Any, slots: Any, skips_padding: bool = True) -> None:
    real = (slots >= 0) | (not skips_padding)
    block = cache.shape[1]
    cache[slots[real] // block, slots[real] % block] = key[real]


def store_plainly(key: Any, cache: Any, slots: Any) -> None:
    for token, slot in enumerate(slots.tolist()):
        if slot >= 0:
            cache[divmod(slot, cache.shape[1])] = key[token]


write_cache = Op(
    "write_cache",
    "(Tensor key, Tensor(a!) cache, Tensor slots) -> ()",
    store,
    nothing,
    store_plainly,
    lambda: (torch.randn(5, 2, 8), torch.zeros(3, 16, 2, 8), torch.tensor([3, 17, 18, 40, -1])),
).define()
write_cache.plant(
    "padding", "writes the padding slot", kernel=lambda *a: store(a[0], a[1], a[2], False)
)
write_cache.plant(
    "offset",
    "ignores the storage offset",
    kernel=lambda key, *rest: store(key.as_strided(key.shape, key.stride(), 0), *rest),
)


def quantise(x: Any, least: float = 1e-8) -> Any:
    scale = (x.float().abs().amax(-1, keepdim=True) / 127).clamp_min(least)
    return (x.float() / scale).round().clamp(-127, 127).to(
        torch.int8
    ).contiguous(), scale.contiguous()


def quantise_plainly(x: Any) -> Any:
    scale = x.double().abs().amax(-1, keepdim=True).div(127).clamp_min(1e-8)
    return (x / scale).round().to(torch.int8), scale.float()


def quantised_like(x: Any, dtype: Any = torch.float32) -> Any:
    return x.new_empty(x.shape, dtype=torch.int8), x.new_empty((x.shape[0], 1), dtype=dtype)


int8_quant = Op(
    "int8_quant",
    "(Tensor x) -> (Tensor, Tensor)",
    quantise,
    quantised_like,
    quantise_plainly,
    lambda: (torch.randn(4, 32),),
).define()
int8_quant.plant(
    "dtype",
    "the fake kernel's scale has the input's dtype",
    fake=lambda x: quantised_like(x, x.dtype),
)


def multiply(a: Any, b: Any, scale: Any, bias: Any) -> Any:
    product = (a.float() @ b.float()) * scale
    return (product if bias is None else product + bias).to(scale.dtype).contiguous()


scaled_mm = Op(
    "scaled_mm",
    "(Tensor a, Tensor b, Tensor scale, Tensor? bias) -> Tensor",
    multiply,
    lambda a, b, scale, bias: scale.new_empty(a.shape[0], b.shape[1]),
    lambda a, b, scale, bias: (
        (a.long() @ b.long()) * scale.double() + (0 if bias is None else bias)
    ).to(scale.dtype),
    lambda: (
        torch.randint(-127, 128, (4, 32), dtype=torch.int8),
        torch.randint(-127, 128, (32, 12), dtype=torch.int8),
        torch.rand(4, 1) / 100,
        torch.randn(12),
    ),
).define()
scaled_mm.plant(
    "strides",
    "the fake kernel has other strides",
    fake=lambda a, b, scale, bias: scale.new_empty(b.shape[1], a.shape[0]).t(),
)
scaled_mm.plant(
    "depth",
    "stops after 256 terms",
    kernel=lambda a, b, *rest: multiply(a[:, :256], b[:256], *rest),
)


def route(logits: Any, k: int, renormalise: bool) -> Any:
    weights, experts = logits.float().softmax(-1).topk(k)
    return (weights / weights.sum(-1, keepdim=True) if renormalise else weights), experts.int()


def route_plainly(logits: Any, k: int, renormalise: bool, shift: bool = True) -> Any:
    weights = (logits.float() - (logits.amax(-1, keepdim=True) if shift else 0)).exp()
    weights, experts = (weights / weights.sum(-1, keepdim=True)).contiguous().topk(k)
    return (weights / weights.sum(-1, keepdim=True) if renormalise else weights), experts.int()


topk_softmax = Op(
    "topk_softmax",
    "(Tensor logits, int k, bool renormalise) -> (Tensor, Tensor)",
    route,
    lambda x, k, _: tuple(
        x.new_empty(x.shape[0], k, dtype=t) for t in (torch.float32, torch.int32)
    ),
    route_plainly,
    lambda: (torch.randn(6, 8), 2, False),
).define()
topk_softmax.plant(
    "overflow",
    "does not subtract the maximum",
    kernel=lambda *a: route_plainly(a[0], a[1], a[2], False),
)
topk_softmax.plant(
    "fixed",
    "the fake kernel takes k to be 2",
    fake=lambda x, _, flag: topk_softmax.fake(x, 2, flag),
)


def capped(x: Any, cap: float) -> Any:
    return (cap * torch.tanh(x / cap)).contiguous()


soft_cap = Op(
    "soft_cap",
    "(Tensor x, float cap) -> Tensor",
    capped,
    like,
    lambda x, cap: (cap * (x.double() / cap).tanh()).to(x.dtype),
    lambda: (torch.randn(4, 50) * 20, 30.0),
    lambda grad, x, cap: (grad * (1 - torch.tanh(x / cap) ** 2), None),
).define()
soft_cap.plant(
    "cotangent",
    "the backward ignores the cotangent's strides",
    backward=lambda grad, x, cap: (
        (as_if_dense(grad) if type(grad) is torch.Tensor else grad)
        * (1 - torch.tanh(x / cap) ** 2),
        None,
    ),
)
soft_cap.plant(
    "scratch",
    "uses its input as scratch space",
    kernel=lambda x, cap: (cap * x.div_(cap).tanh()).contiguous(),
)


def tempered(logits: Any, temperature: float) -> Any:
    return (logits / temperature).contiguous()


temperature = Op(
    "temperature",
    "(Tensor logits, float temperature) -> Tensor",
    tempered,
    like,
    lambda logits, temperature: logits * (1 / temperature),
    lambda: (torch.randn(4, 50), 0.7),
).define()
temperature.plant(
    "shortcut", "returns its input at 1", kernel=lambda x, t: x if t == 1 else tempered(x, t)
)
temperature.plant(
    "width", "the fake kernel has a fixed width", fake=lambda x, _: x.new_empty(len(x), 50)
)


def pool(x: Any, offsets: Any) -> Any:
    lengths = offsets.diff().long()
    owners = torch.repeat_interleave(torch.arange(len(lengths)), lengths)
    return (
        x.new_zeros(len(lengths), x.shape[1], dtype=torch.float32)
        .index_add_(0, owners, x.float())
        .to(x.dtype)
    )


def pool_into_junk(x: Any, offsets: Any) -> Any:
    return x.new_empty(len(offsets) - 1, x.shape[1]).add_(pool(x, offsets))


segment_sum = Op(
    "segment_sum",
    "(Tensor x, Tensor offsets) -> Tensor",
    pool,
    lambda x, offsets: x.new_empty(offsets.shape[0] - 1, x.shape[1]),
    lambda x, offsets: torch.stack([x[a:b].sum(0) for a, b in zip(offsets[:-1], offsets[1:])]),
    lambda: (torch.randn(10, 16), torch.tensor([0, 3, 4, 10], dtype=torch.int32)),
).define()
segment_sum.plant("junk", "adds to memory that it never cleared", kernel=pool_into_junk)


def scatter_back(grad: Any, table: Any, ids: Any, accumulate: bool = True) -> Any:
    return torch.zeros_like(table).index_put((ids.long(),), grad, accumulate), None


embed = Op(
    "embed",
    "(Tensor table, Tensor ids) -> Tensor",
    lambda table, ids: table.index_select(0, ids).contiguous(),
    lambda table, ids: table.new_empty(ids.shape[0], table.shape[1]),
    lambda table, ids: table[ids.long()],
    lambda: (torch.randn(20, 8, requires_grad=True), torch.tensor([4, 0, 19, 7, 11])),
    scatter_back,
).define()
embed.plant(
    "repeats",
    "the gradient loses repeated ids",
    backward=lambda *a: scatter_back(a[0], a[1], a[2], False),
)
embed.plant(
    "empty",
    "crashes on no ids",
    kernel=lambda table, ids: table[ids.long()].contiguous() if len(ids) else ctypes.string_at(0),
)
