"""Ops that end or stall their process when they get a 0-dim tensor."""

import ctypes
import os
import time

import torch

library = torch.library.Library("deadly", "DEF")


def harmless(x):
    print("junk on stdout")
    return x.clone()


def on_zero_dim(action):
    def kernel(x):
        if x.dim() == 0:
            action(x)
        return x.clone()

    return kernel


def allocate_without_end(_):
    kept = []
    while True:
        kept.append(torch.empty(1 << 24))


def write_past_the_end(x):
    storage = x.untyped_storage()
    ctypes.memset(storage.data_ptr() + storage.nbytes(), 7, 4)


for name, action, key in [
    ("meta_aborts", lambda _: os.abort(), "Meta"),
    ("meta_hangs", lambda _: time.sleep(1000), "Meta"),
    ("meta_exits", lambda _: os._exit(7), "Meta"),
    ("eager_exits", lambda _: ctypes.CDLL(None).exit(0), "CPU"),
    ("sets_dtype", lambda _: torch.set_default_dtype(torch.float64), "CPU"),
    ("sets_grad_mode", lambda _: torch.set_grad_enabled(False), "Meta"),
    ("eager_crashes", lambda _: ctypes.string_at(0), "CPU"),
    ("eager_allocates", allocate_without_end, "CPU"),
    ("eager_overflows", write_past_the_end, "CPU"),
]:
    library.define(f"{name}(Tensor x) -> Tensor")
    library.impl(name, on_zero_dim(action), key)
    library.impl(name, harmless, "CPU" if key == "Meta" else "Meta")

library.define("always_aborts(Tensor x) -> Tensor")
library.impl("always_aborts", lambda _: os.abort(), "CPU")

damaged = False


def damage_or_die(x):
    """An empty tensor leaves the process in a state in which the next plain one kills it."""
    global damaged
    if damaged and x.dim() > 0 and x.numel() > 0:
        ctypes.string_at(0)
    damaged |= x.numel() == 0
    return x.clone()


library.define("damages(Tensor x) -> Tensor")
library.impl("damages", damage_or_die, "CPU")
library.impl("damages", harmless, "Meta")


calls = 0


def die_when_warm(x):
    """As a stray read does, it needs what earlier calls have left in the heap."""
    global calls
    calls += 1
    if calls > 12 and x.dim() == 0:
        ctypes.string_at(0)
    return x.clone()


library.define("dies_erratically(Tensor x) -> Tensor")
library.impl("dies_erratically", die_when_warm, "CPU")
library.impl("dies_erratically", harmless, "Meta")
