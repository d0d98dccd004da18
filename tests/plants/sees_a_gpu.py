"""A GPU as Dynamo meets it: asking for its generator starts CUDA, which no fork can then use."""

import os

import torch

owner = None


def generator_state(*_):
    global owner
    owner = owner or os.getpid()
    if owner != os.getpid():
        raise RuntimeError("Cannot re-initialize CUDA in forked subprocess")
    return torch.zeros(16, dtype=torch.uint8)


torch.cuda.is_available = lambda: os.environ.get("CUDA_VISIBLE_DEVICES") != ""
torch.cuda.get_rng_state = generator_state
torch.cuda.set_rng_state = lambda *_: None
