"""Functions for `--executor transform:transforms.NAME`."""

import torch
from torch.fx.experimental.proxy_tensor import make_fx


def traces(fn, example_inputs):
    return make_fx(fn)(*example_inputs)


def swaps_operands(fn, example_inputs):
    graph = traces(fn, example_inputs)
    for node in graph.graph.find_nodes(op="call_function", target=torch.ops.aten.atan2.default):
        node.args = node.args[::-1]
    graph.recompile()
    return graph


def refusing(error):
    def transform(fn, example_inputs):
        graph = traces(fn, example_inputs)
        if "atan2" in graph.code:
            raise error
        return graph

    return transform


lacks_an_op = refusing(NotImplementedError("no atan2"))
breaks = refusing(KeyError("atan2"))
