"""A backend that bakes in the integer of its first call, as one does that ignores a guard."""

import logging

import torch


@torch._dynamo.register_backend
def bakes_integers(graph, example_inputs):
    logging.getLogger("torch.fx.experimental.symbolic_shapes").warning("Ignored guard %s", "s0")
    first = []

    def run(*arguments):
        first[:] = first or arguments
        return graph(*(new if torch.is_tensor(new) else old for old, new in zip(first, arguments)))

    return run
