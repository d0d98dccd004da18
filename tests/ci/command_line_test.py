"""Help, completion in real shells, NO_COLOR, and which Python an installed driver tests."""

import itertools
import os
import pty
import re
import select
import shlex
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from support import OPCONFORM, ROOT, run, scratch

DRIVER = Path(shutil.which(OPCONFORM)).resolve()
PATH = f"{DRIVER.parent}:{os.environ['PATH']}"


def on_terminal(command, keys="", cwd=None, **variables):
    """All that a command writes to its terminal, on which `keys` are typed."""
    ours, theirs = pty.openpty()
    environment = {**os.environ, "PATH": PATH, "TERM": "xterm", "NO_COLOR": "", **variables}
    ends = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    process = subprocess.Popen(["setsid", "--ctty", *command], cwd=cwd, env=environment, **ends)
    os.close(theirs)
    written = b""
    try:
        while select.select([ours], [], [], 300)[0]:
            written += os.read(ours, 65536)
            if keys and b"ready>" in written:
                os.write(ours, f"{keys}exit\n".encode())
                keys = ""
    except OSError:
        pass  # The command has closed the terminal.
    finally:
        process.kill()
        process.wait()
        os.close(ours)
    return written.decode(errors="replace")


def helps(*command):
    """The help of a command and of each below it, by their words."""
    text = run(DRIVER, *command, "--help").stdout
    found = {command: text}
    below = re.search(r"(?ims)^subcommands:\n(.*)^Examples:", text)
    for name in re.findall(r"(?m)^  (\w+)", below[1] if below else ""):
        found.update(helps(*command, name))
    return found


class Help(unittest.TestCase):
    def test_version_is_that_of_the_project(self):
        version = re.search(r"opconform VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[1]
        self.assertEqual(run(DRIVER, "--version").stdout, f"opconform {version}\n")

    def test_each_command_has_examples_with_only_its_own_flags(self):
        texts = helps()
        self.assertIn(("db", "lint"), texts)
        for command, text in texts.items():
            with self.subTest(command):
                examples = [shlex.split(line) for line in text.split("Examples:\n")[1].splitlines()]
                self.assertTrue(examples)
                for program, *words in examples:
                    self.assertEqual([program, *words[: len(command)]], ["opconform", *command])
                    own = texts.get(tuple(words[:2])) or texts[words[0],]
                    known = re.findall(r"--[\w-]+", own.split("Examples:")[0])
                    flags = itertools.takewhile("--".__ne__, words)
                    self.assertLessEqual({w for w in flags if w.startswith("--")}, set(known))


class Completion(unittest.TestCase):
    """Each case is what is typed before a tab, and what the last word then becomes."""

    CASES = [
        ("repl", "replay"),
        ("db sc", "scaffold"),
        ("expect ", "update"),
        ("run --case-t", "--case-timeout"),
        ("run --out db --resume --prog", "--programs"),
        ("report --prog", "--prog"),
        ("run --executor forw", "forward_ad"),
        ("run --confirm=forw", "--confirm=forward_ad"),
        ("doctor --executor compile:i", "compile:inductor"),
        ("run --compare d", "device"),
        ("completion z", "zsh"),
        ("run --expect kn", "known.yaml"),
        ("replay kn", "known.yaml"),
        ("run --out k", "kept"),
        ("diff kept k", "kept"),
        ("run --seed kn", "kn"),
    ]

    def setUp(self):
        self.folder = scratch(self.addCleanup)
        (self.folder / "kept").mkdir()
        (self.folder / "known.yaml").touch()

    def expect_completed(self, words):
        self.assertEqual([word.rstrip("/") for word in words], [last for _, last in self.CASES])

    def type_cases(self, shell, set_up):
        """Once the script is loaded, opconform becomes a function that shows its last word."""
        keys = f'{set_up}\nopconform() {{ printf "<%s>\\n" "${{@: -1}}" >>.words; }}\n'
        keys += "".join(f"opconform {typed}\t\n" for typed, _ in self.CASES)
        on_terminal(shell, keys, cwd=self.folder, PS1="ready>", HOME=self.folder)
        self.expect_completed(re.findall("<(.*)>", (self.folder / ".words").read_text()))

    def test_bash(self):
        self.type_cases(["bash", "--norc"], "source <(opconform completion bash)")

    @unittest.skipUnless(shutil.which("zsh"), "zsh is not installed")
    def test_zsh_sourced(self):
        set_up = "autoload compinit; compinit -u -D; source <(opconform completion zsh)"
        self.type_cases(["zsh", "-f"], set_up)

    @unittest.skipUnless(shutil.which("zsh"), "zsh is not installed")
    def test_zsh_from_fpath(self):
        (self.folder / "_opconform").write_text(run(DRIVER, "completion", "zsh").stdout)
        self.type_cases(["zsh", "-f"], "fpath+=($PWD); autoload compinit; compinit -u -D")

    @unittest.skipUnless(shutil.which("fish"), "fish is not installed")
    def test_fish(self):
        script = "opconform completion fish | source\n" + "".join(
            f"complete -C 'opconform {typed}' | cut -f1; echo ';'\n" for typed, _ in self.CASES
        )
        said = run("fish", "-Nc", script, cwd=self.folder, PATH=PATH, HOME=self.folder).stdout
        offered = [part.split() for part in said.split(";")]
        # The best offer comes first, and any others are fish's own loose matches.
        typed = [case.split(" ")[-1] for case, _ in self.CASES]
        self.expect_completed([(offered[i] or [word])[0] for i, word in enumerate(typed)])

    def test_has_every_flag_of_the_help(self):
        script = run(DRIVER, "completion", "bash").stdout
        for command, text in helps().items():
            for flag in re.findall(r"(?m)^ {2,10}(?:-\w, *)?(--[\w-]+)", text):
                self.assertIn(f"'{' '.join(['opconform', *command])}|{flag}|", script)

    def test_another_shell_is_refused(self):
        finished = run(DRIVER, "completion", "../csh")
        self.assertEqual(finished.returncode, 2)
        self.assertIn("takes bash, zsh or fish", finished.stdout)


class Escapes(unittest.TestCase):
    def test_no_color_turns_off_the_colour_and_the_bar_of_a_run(self):
        command = [DRIVER, "run", "--op", "aminmax.out", "--time", "8s", "--jobs", "1"]
        plain = on_terminal(command, cwd=scratch(self.addCleanup), NO_COLOR="1")
        self.assertIn("aten::aminmax.out", plain)
        self.assertNotIn("\033", plain)

    def test_only_a_capable_terminal_gets_colour(self):
        folder = shutil.copytree(
            ROOT / "tests/released/with-crash", scratch(self.addCleanup) / "run"
        )
        command = [DRIVER, "report", folder]
        self.assertIn("\033[1;31m", on_terminal(command))
        self.assertNotIn("\033", on_terminal(command, NO_COLOR="1"))
        self.assertNotIn("\033", on_terminal(command, TERM="dumb"))
        self.assertNotIn("\033", run(*command).stdout)


class DefaultPython(unittest.TestCase):
    """The driver as a wheel lays it out, in a venv whose `torch` only says that it was imported."""

    def setUp(self):
        self.venv = scratch(self.addCleanup)
        run(sys.executable, "-m", "venv", "--without-pip", self.venv).check_returncode()
        (self.site,) = self.venv.glob("lib/python*/site-packages")
        shutil.copy(ROOT / "ci/wheel/_opconform_python.py", self.site)
        shutil.copy(DRIVER, self.venv / "bin")
        (self.venv / "share").symlink_to(DRIVER.parents[1] / "share")
        (self.venv / "link").symlink_to("bin/opconform")
        self.python = self.venv / "bin/python"
        self.script = self.venv / "bin/_opconform-python"
        call = shlex.join([str(self.python), "-c", "import _opconform_python as m; m.main()"])
        self.script.write_text(f"#!/bin/sh\nexec {call}\n")
        self.script.chmod(0o755)

    def doctor(self, *flags, **variables):
        return run(self.venv / "link", "doctor", *flags, PYTHONPATH="", **variables).stdout

    def test_is_that_of_the_installation_unless_another_is_named(self):
        (self.site / "torch.py").write_text("raise ImportError('the venv')")
        self.assertIn(f"{self.python} cannot import torch", self.doctor())
        self.assertIn("cannot run /no/python", self.doctor("--python", "/no/python"))

    def test_is_not_replaced_by_another_if_it_has_no_pytorch(self):
        self.assertIn(f"{self.python}, which has no PyTorch; name the Python", self.doctor())

    def test_is_on_path_without_pip(self):
        self.script.unlink()
        self.assertIn("there is no python on PATH", self.doctor(PATH="/nowhere"))


if __name__ == "__main__":
    unittest.main()
