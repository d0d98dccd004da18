"""`opconform.check`, on ops that are defined here."""

import ctypes
import os
import re
import subprocess
import sys

import opconform
import pytest
import torch
from torch import Tensor

LIBRARY = torch.library.Library("here", "DEF")
X = torch.arange(24.0).view(4, 6).sin()


def define(schema, kernel, fake=lambda x, *_: x.new_empty(x.shape)):
    name = schema.partition("(")[0]
    LIBRARY.define(schema)
    LIBRARY.impl(name, kernel, "CPU")
    if fake:
        torch.library.register_fake(f"here::{name}", fake, lib=LIBRARY)
    return getattr(torch.ops.here, name)


@torch.library.custom_op("here::scale", mutates_args=())
def scale(x: Tensor, by: float = 2.0) -> Tensor:
    return (x * by).contiguous()


scale.register_fake(lambda x, by=2.0: x.new_empty(x.shape))
scale.register_autograd(
    lambda ctx, grad: (grad * ctx.by, None),
    setup_context=lambda ctx, inputs, output: setattr(ctx, "by", inputs[1]),
)


def failure(*args, **kwargs):
    with pytest.raises(opconform.Mismatch) as caught:
        opconform.check(*args, **kwargs)
    return caught.value


def found(error):
    return {(one["executor"], one["kind"], *one["trigger"]) for one in error.findings}


def run_repro(error):
    script, paths = re.search(r"That is (\S+)\.(?: .*PYTHONPATH=(\S+)\.)?", str(error)).groups()
    environment = {**os.environ, "PYTHONPATH": paths or ""}
    return subprocess.run([sys.executable, script], env=environment, cwd="/").returncode


def test_a_sound_op_passes_under_each_default_executor_and_keeps_its_arguments():
    x = X.clone()
    result = opconform.check(scale, (x,), {"by": 3.0}, reference=lambda x, by=2.0: x * by)
    assert {name.partition(":")[0] for name in result.tested} == {
        *("schema", "layout", "fake", "functionalize_mode"),
        *("aot_eager_dynamic", "backward", "reference"),
    }
    assert result.tested["fake"] > 90
    assert torch.equal(x, X)


HIDDEN_WRITE = define("hidden_write(Tensor x) -> Tensor", lambda x: x.mul_(2).clone())
SHORTCUT = define("shortcut(Tensor x, float by) -> Tensor", lambda x, by: x if by == 1 else x * by)
UNWRITTEN = define("unwritten(Tensor x) -> Tensor", lambda x: x.new_empty(x.shape).add_(x))


@pytest.mark.parametrize(
    ("op", "args", "kind", "aspect"),
    [
        (HIDDEN_WRITE, (X,), "mutation", "undeclared"),
        (SHORTCUT, (X, 0.5), "aliasing", "undeclared"),
        (UNWRITTEN, (X,), "value", "unwritten"),
    ],
)
def test_an_op_that_is_wrong_by_itself_is_the_culprit_and_its_repro_shows_it(
    op, args, kind, aspect
):
    error = failure(op, args, executors=["schema", "functionalize_mode"], cases=40)
    assert isinstance(error, AssertionError)
    assert {(one["kind"], one["aspect"]) for one in error.findings} == {(kind, aspect)}
    assert "functionalize_mode" not in {one["executor"] for one in error.findings}
    assert f"torch.ops.here.{op.__name__}" in str(error)
    assert run_repro(error) == 1


def test_layouts_sizes_dtypes_and_flags_are_varied():
    def kernel(x, flag):
        is_wrong = flag or x.storage_offset() > 0 or x.shape[1] > 32 or x.dtype == torch.bfloat16
        return (x + is_wrong).contiguous()

    op = define("varied(Tensor x, bool flag) -> Tensor", kernel)
    error = failure(op, (X, False), reference=lambda x, flag: x.clone(), executors=["fake"])
    triggers = {one[2:] for one in found(error)}
    assert triggers >= {("offset",), ("large",), ("dtype:half",), ("argument:flag",)}


def test_equal_sizes_change_together_and_indices_stay_in_range():
    def kernel(table, ids, weights):
        is_valid = ids.shape == weights.shape and all(0 <= i < len(table) for i in ids.tolist())
        return (table[ids] * weights[:, None]).contiguous() if is_valid else ctypes.string_at(0)

    def fake(table, ids, weights):
        return table.new_empty(ids.shape[0], table.shape[1])

    op = define("lookup(Tensor table, Tensor ids, Tensor weights) -> Tensor", kernel, fake)
    args = (torch.randn(9, 4), torch.tensor([8, 0, 3]), torch.randn(3))
    assert opconform.check(op, args, executors=["fake"]).tested["fake"] > 90


def test_a_crash_does_not_take_the_caller_down():
    op = define("crashes(Tensor x) -> Tensor", lambda x: x + 1 if len(x) else ctypes.string_at(0))
    assert ("eager", "crash", "empty") in found(failure(op, (X,), executors=["schema"]))


def test_a_fake_kernel_is_held_to_other_sizes():
    op = define(
        "narrow(Tensor x) -> Tensor", lambda x: x.contiguous() + 1, lambda x: x.new_empty(len(x), 6)
    )
    assert ("fake", "shape", "other_size") in found(failure(op, (X,), executors=["fake"]))


def test_having_tested_nothing_raises():
    rejects = define("rejects(Tensor x) -> Tensor", lambda x: x @ x)
    unfaked = define("unfaked(Tensor x) -> Tensor", lambda x: x + 1, None)
    for subject, reason in [
        (rejects, "eager rejects the example"),
        (unfaked, "no fake kernel"),
        (lambda x: None, "returns no tensor"),
    ]:
        with pytest.raises(opconform.Untested, match=reason):
            opconform.check(subject, (X,), executors=["schema", "fake"], cases=2)


def test_a_function_is_held_to_its_reference_and_its_gradient():
    class Square(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x):
            ctx.save_for_backward(x)
            return x * x

        @staticmethod
        def backward(ctx, grad):
            return grad * ctx.saved_tensors[0]

    error = failure(Square.apply, (X,), reference=torch.abs, executors=["backward"], cases=10)
    assert {one["kind"] for one in error.findings} == {"gradient", "value"}


def test_a_module_passes_and_is_left_as_it_was():
    torch.manual_seed(0)
    module = torch.nn.Sequential(torch.nn.Linear(6, 3), torch.nn.BatchNorm1d(3))
    result = opconform.check(module, (X,), executors=["layout", "backward"], cases=20)
    assert result.tested["backward"] > 10
    assert module[1].num_batches_tracked == 0


def test_mistakes_are_refused():
    with pytest.raises(TypeError, match="one argument is written"):
        opconform.check(scale, X)
    with pytest.raises(ValueError, match="did you mean 'fake'"):
        opconform.check(scale, (X,), executors=["faek"])
