"""A backend that bakes in the integer of its first call, and asks for the guard too late."""

import torch


@torch._dynamo.register_backend
def bakes_integers(graph, example_inputs):
    examples = [node.meta.get("example_value") for node in graph.graph.nodes]
    symbols = [one for one in examples if isinstance(one, torch.SymInt)]
    first = []

    def run(*arguments):
        # Dynamo has made its guards by now.
        for symbol in symbols[:1]:
            bool(symbol % 97 == 96)
        first[:] = first or arguments
        return graph(*(new if torch.is_tensor(new) else old for old, new in zip(first, arguments)))

    return run
