"""Backends for torch.compile: a sound one, and others that go wrong in one way each."""

import uuid

import torch
from torch._dynamo import register_backend
from torch._inductor.exc import CppCompileError


def changing(change):
    """A backend that passes the results of graphs with `neg` in them through `change`."""

    def backend(graph, _):
        if "neg" not in graph.code:
            return graph.forward
        return lambda *inputs: [change(result) for result in graph.forward(*inputs)]

    return backend


def refuses(*_):
    raise RuntimeError("this backend cannot start")


def gives_up_quietly(graph, _):
    if "neg" in graph.code:
        raise torch._dynamo.exc.SkipFrame
    return graph.forward


def writes_bad_code(graph, _):
    if "neg" not in graph.code:
        return graph.forward
    path = f"/tmp/{uuid.uuid4()}.cpp"
    raise CppCompileError(["g++", path], f"{path}:3:1: error: no match for call\n")


def wants_source(graph, _):
    """Some releases of Dynamo trace a function whose source they cannot find in another way."""
    traces = [node.stack_trace or "" for node in graph.graph.nodes]
    if "neg" in graph.code and not any("return torch.ops.aten.neg" in text for text in traces):
        raise RuntimeError("the function has no source")
    return graph.forward


def keeps_first(kind):
    """A backend whose graphs go on using the first value that they get for each symbol."""

    def backend(graph, _):
        first = []

        def run(*inputs):
            first.append(inputs)
            stale = [old if type(old) is kind else new for old, new in zip(first[0], inputs)]
            return graph.forward(*stale)

        return run if "tril" in graph.code else graph.forward

    return backend


def drops_clones(graph, _):
    """Copies straight from the source of a clone, which is wrong only if the two overlap."""
    for node in list(graph.graph.nodes):
        if node.target == "clone" and all(user.target == "copy_" for user in node.users):
            node.replace_all_uses_with(node.args[0])
            graph.graph.erase_node(node)
    graph.recompile()
    return graph.forward


register_backend(drops_clones, name="drops_clones")
register_backend(keeps_first(int), name="stale_integers")
register_backend(keeps_first(torch.Tensor), name="stale_tensors")
register_backend(wants_source, name="wants_source")
register_backend(writes_bad_code, name="writes_bad_code")
register_backend(changing(lambda result: result), name="sound")
register_backend(
    changing(lambda result: torch.where(result != result, 0, result).to(result.dtype)),
    name="drops_nan",
)
register_backend(refuses, name="refuses")
register_backend(gives_up_quietly, name="gives_up_quietly")
