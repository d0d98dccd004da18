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
    ("eager_crashes", lambda _: ctypes.string_at(0), "CPU"),
    ("eager_allocates", allocate_without_end, "CPU"),
    ("eager_overflows", write_past_the_end, "CPU"),
]:
    library.define(f"{name}(Tensor x) -> Tensor")
    library.impl(name, on_zero_dim(action), key)
    library.impl(name, harmless, "CPU" if key == "Meta" else "Meta")

library.define("always_aborts(Tensor x) -> Tensor")
library.impl("always_aborts", lambda _: os.abort(), "CPU")
