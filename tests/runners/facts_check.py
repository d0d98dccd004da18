"""Holds what opdb/facts, the executors' rules and the dtype table say against this PyTorch.

The argument, if there is one, is the dtype table as JSON.
"""

import fnmatch
import functools
import itertools
import json
import re
import sys
import unittest
import warnings
from pathlib import Path

import torch
import yaml
from torch._subclasses import FakeTensorMode
from torch.fx.experimental.symbolic_shapes import ShapeEnv

ROOT = Path(__file__).parents[2]
DTYPES = json.loads(sys.argv.pop(1)) if len(sys.argv) > 1 else []
library = torch.library.Library("probe", "FRAGMENT")
numbers = itertools.count()


def custom(signature, kernel=lambda x: None):
    """A new op that has only a CPU kernel."""
    name = f"op{next(numbers)}"
    library.define(name + signature)
    library.impl(name, kernel, "CPU")
    return getattr(torch.ops.probe, name)


def bare():
    """A new op with no formula."""
    name, schema = f"probe::op{next(numbers)}", "(Tensor x) -> Tensor"
    return torch.library.custom_op(name, lambda x: x.clone(), mutates_args=(), schema=schema)


def back(function, order=1):
    x = torch.ones(2, 2, requires_grad=True)
    y = function(x)
    for left in reversed(range(order)):
        (y,) = torch.autograd.grad(y.sum(), x, create_graph=left > 0)


def error_of(probe):
    x = torch.ones(2, 2)
    names = {
        "torch": torch,
        "aten": torch.ops.aten,
        "F": torch.nn.functional,
        "Fake": functools.partial(FakeTensorMode, allow_fallback_kernels=False),
        "ShapeEnv": ShapeEnv,
        "custom": custom,
        "bare": bare,
        "back": back,
        "jvp": lambda f: torch.func.jvp(f, (x + 1,), (x + 0,)),
        "x": x,
        "meta": x.to("meta"),
    }
    try:
        exec(probe, names)
    except Exception as error:
        return error
    return None


def patterns_in(node):
    if isinstance(node, dict) and "probe" in node:
        yield node
    elif isinstance(node, (dict, list)):
        for item in node.values() if isinstance(node, dict) else node:
            yield from patterns_in(item)


def is_for_this_torch(pattern):
    sign, release = re.fullmatch(r"(<|>=)(.*)", pattern.get("torch", ">=0")).groups()
    return (torch.__version__ < release) == (sign == "<")


def shows(pattern, error):
    has_type = pattern.get("type", type(error).__name__) == type(error).__name__
    return error is not None and has_type and pattern.get("says", "") in str(error)


class Facts(unittest.TestCase):
    def test_each_probe_raises_its_error(self):
        documents = [
            (ROOT / f"opdb/facts/{name}.yaml").read_text() for name in ("errors", "places")
        ]
        for file in (ROOT / "runners/executors").glob("*.py"):
            documents.append(file.read_text().split('RULE = """')[1].split('"""')[0])
        patterns = list(patterns_in([yaml.safe_load(text) for text in documents]))
        self.assertGreater(len(patterns), 30)
        for pattern in filter(is_for_this_torch, patterns):
            with self.subTest(pattern.get("says") or pattern["type"]):
                error = error_of(pattern["probe"])
                self.assertTrue(shows(pattern, error), repr(error)[:300])

    def test_a_phrase_that_has_changed_is_noticed(self):
        self.assertFalse(shows({"says": "no longer said"}, error_of("x.long().softmax(0)")))
        self.assertFalse(shows({"says": ""}, error_of("x")))

    def test_each_name_is_there(self):
        calls = yaml.safe_load((ROOT / "opdb/facts/calls.yaml").read_text())
        spelled = calls["spelled"]
        ops = [*itertools.chain(*calls["plainer"].values()), *calls["map_files"]]
        paths = ["torch.ops." + op.replace("::", ".") for op in ops] + calls["modules"]
        paths += [f"torch.{name}" for name in spelled["function"]]
        attributes = spelled["method"] + [name.removeprefix("set_") for name in spelled["property"]]
        paths += [f"torch.Tensor.{name}" for name in attributes]
        paths += [f"torch.ops.aten.{name}" for name in itertools.chain(*spelled.values())]
        paths += [f"torch.Tensor.{name}" for name in calls["operators"]]
        for path in paths:
            with self.subTest(path):
                functools.reduce(getattr, path.split(".")[1:], torch)

    def test_each_family_and_overload_of_the_samples_is_there(self):
        facts = yaml.safe_load((ROOT / "opdb/facts/sampling.yaml").read_text())
        for family in facts.pop("huge") + facts.pop("wide") + facts.pop("tf32"):
            self.assertTrue((ROOT / f"opdb/entries/{family}.yaml").exists(), family)
        known = set(torch._C._dispatch_get_all_op_names())
        self.assertEqual({f"aten::{op}" for ops in facts.values() for op in ops} - known, set())

    def test_each_file_op_and_function_of_the_places_is_there(self):
        places = yaml.safe_load((ROOT / "opdb/facts/places.yaml").read_text())
        for file in places["plumbing_files"]:
            self.assertTrue(Path(f"{Path(torch.__file__).parents[1]}{file}").exists(), file)
        known = {name.removeprefix("aten::") for name in torch._C._dispatch_get_all_op_names()}
        known |= {name.partition(".")[0] for name in known}
        lists = [places["plumbing_ops"], *places["twins"], *places["behind"].values()]
        for glob in itertools.chain(*lists):
            self.assertTrue(fnmatch.filter(known, glob), glob)
        for path in places["behind"]:
            functools.reduce(getattr, path.split(".")[1:], torch)

    def test_the_dtype_table_is_pytorchs(self):
        for row in DTYPES:
            with self.subTest(row["name"]):
                dtype = getattr(torch, row["name"])
                self.assertIs(getattr(torch, row["alias"] or row["name"]), dtype)
                self.assertEqual(
                    (dtype.itemsize, dtype.is_floating_point, dtype.is_complex, dtype.is_signed),
                    (row["size"], row["floating"], row["complex"], not row["unsigned"]),
                )
                if dtype.is_floating_point or dtype.is_complex:
                    limits = torch.finfo(dtype)
                    self.assertEqual((limits.eps, limits.max), (row["epsilon"], row["largest"]))
                    tolerance = torch.testing._comparison.default_tolerances(dtype)
                    self.assertEqual(list(tolerance), row["tolerance"])

    def test_the_precision_is_set_whatever_a_module_has_asked_for(self):
        sys.path.append(str(ROOT / "runners/worker"))
        from opconform_python.precision import set_precision

        matmul, cudnn = torch.backends.cuda.matmul, torch.backends.cudnn
        is_new = hasattr(torch.backends, "fp32_precision")
        switches = [matmul, cudnn.conv, cudnn.rnn] if is_new else []
        for reduced, asked, wanted in [(True, "ieee", "tf32"), (False, "tf32", "ieee")]:
            for switch in [torch.backends, *switches] if is_new else []:
                switch.fp32_precision = asked
            set_precision(reduced)
            self.assertEqual({switch.fp32_precision for switch in switches} - {wanted}, set())
            self.assertEqual((matmul.allow_tf32, cudnn.allow_tf32), (reduced, reduced))

    def test_a_patch_that_no_longer_applies_fails(self):
        sys.path.append(str(ROOT / "runners/worker"))
        from opconform_python.internals import patch

        patch("torch._dynamo.guards", "not_there_yet", None, since="99")
        with self.assertRaisesRegex(RuntimeError, "no torch._dynamo.guards.gone"):
            patch("torch._dynamo.guards", "gone", None, since="2.0")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    unittest.main()
