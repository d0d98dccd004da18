"""`pytest --opconform`, in a project of its own."""

import json
import re
import subprocess
import sys

import pytest

OPS = """
import torch

library = torch.library.Library("mine", "DEF")
for name, kernel in [("sound", lambda x: x.contiguous() + 1), ("uncalled", torch.sin),
                     ("scratch", lambda x: x.add_(1).clone())]:
    library.define(f"{name}(Tensor x) -> Tensor")
    library.impl(name, kernel, "CompositeExplicitAutograd")
"""
TESTS = """
import torch, my_ops

def test_sound():
    assert torch.ops.mine.sound(torch.zeros(2, 3)).sum() == 6

def test_scratch():
    assert torch.ops.mine.scratch(torch.zeros(2, 3)).sum() == 6
"""


@pytest.fixture
def run_pytest(tmp_path):
    (tmp_path / "my_ops.py").write_text(OPS)
    (tmp_path / "test_mine.py").write_text(TESTS)

    def run(*flags):
        command = [sys.executable, "-m", "pytest", "-ra", "--opconform-executor=schema", *flags]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run


def test_a_fault_fails_until_it_is_expected(run_pytest, tmp_path):
    red = run_pytest("--opconform", "mine::*", "--junit-xml", "results.xml")
    assert red.returncode == 1, red.stdout
    assert "FAILED opconform::mine.scratch" in red.stdout
    assert "mine::uncalled: no call of it was recorded" in red.stdout
    assert "1 failed, 3 passed, 1 skipped" in red.stdout
    assert 'name="mine.scratch"' in (tmp_path / "results.xml").read_text()

    folder = re.search(r"The report is (\S+)/report.html", red.stdout)[1]
    with open(f"{folder}/report.json") as file:
        assert json.load(file)["run"]["recorded"] == {"mine::scratch": 1, "mine::sound": 1}
    subprocess.run(["opconform", "expect", "update", tmp_path / "known.yaml", folder], check=True)
    green = run_pytest("--opconform", "mine::*", "--opconform-expect", "known.yaml", "-n", "2")
    assert green.returncode == 0, green.stdout
    assert "3 passed, 1 skipped, 1 xfailed" in green.stdout


def test_checking_nothing_fails(run_pytest):
    done = run_pytest("--opconform", "mine::uncalled")
    assert done.returncode == 1, done.stdout
    assert "no test called an op of mine::uncalled" in done.stdout
