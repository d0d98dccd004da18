"""Runs the examples of the manual: `manual_test.py [PAGE...]`.

Each page's commands run in order in an empty folder. A sweep of all ops is narrowed to two. Builds,
installs, Slurm and the GPU check have tests of their own.
"""

import json
import re
import shlex
import sys
import unittest
from pathlib import Path

from support import OPCONFORM, ROOT, run, scratch

NEEDS_TORCHVISION = ROOT / "docs/custom-ops.md"
PAGES = [Path(page).resolve() for page in sys.argv[1:]] or [
    page for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")] if page != NEEDS_TORCHVISION
]
OURS = re.compile(r"(opconform |\./dev run|python opconform-out/|flags=)")
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.M | re.S)
NEEDS_A_DEVICE = re.compile(r"--device (cuda|mine)")


def blocks(page, language):
    return [text for name, text in re.findall(BLOCK, page.read_text()) if name == language]


def examples(page):
    """Each command, with the output that the page shows for it."""
    found = []
    for language, text in re.findall(BLOCK, page.read_text()):
        if language == "sh":
            found += [(line, "") for line in text.splitlines()]
        elif not language:
            found += re.findall(r'^\$ (\w+="[^"]*"|.*)\n((?:(?!\$ ).*\n)*)', text, re.M)
    return [(command, shown) for command, shown in found if OURS.match(command)]


def narrowed(words):
    if words[1] != "run" or "--op" in words:
        return words
    if "--time" in words:
        del words[words.index("--time") : words.index("--time") + 2]
    if "--all" in words:
        return [*words, "--op", "aminmax.out", "--executor", "functionalize", "--cases", "12"]
    if {"--programs", "--graphs"} & set(words):
        return [*words, "--op", "select.int", "--cases", "3"]
    chosen = [] if "--family" in words else ["--op", "aminmax.out", "--op", "select.int"]
    return [*words, *chosen, "--cases", "3"]


def status_of(command, shown, words):
    """What the page says, apart from what narrowing changes."""
    if words[1] == "diff" or {"--programs", "--graphs"} & set(words):
        return 0  # Both PyTorches are one here, and three programs on one view find nothing.
    if stated := re.search(r"# exits (\d)", command):
        return int(stated[1])
    sweeps_all = words[1] == "run" and "--op" not in words and "--expect" not in words
    # A page that shows a finding, or a repro's two sides, says that the status is 1.
    return int(
        sweeps_all or words[0] == "python" or bool(re.search(r"^\w+: .*\n    ", shown, re.M))
    )


class Manual(unittest.TestCase):
    def test_commands_do_what_their_page_says(self):
        self.assertTrue(any(map(examples, PAGES)))
        for page in PAGES:
            folder = scratch(self.addCleanup)
            (folder / "examples").symlink_to(ROOT / "examples")
            (folder / "torch-2.4").symlink_to(sys.prefix)
            flags = ""
            for command, shown in examples(page):
                if command.startswith("flags="):
                    flags = shlex.split(command)[0].removeprefix("flags=")
                    continue
                with self.subTest(page=page.name, command=command):
                    self.check(command.replace("$flags", flags), shown, folder)

    def check(self, command, shown, folder):
        words = shlex.split(command.replace("./dev run", "opconform run"), comments=True)
        if ">" in words:
            del words[words.index(">") :]
        program = OPCONFORM if words[0] == "opconform" else sys.executable
        if NEEDS_A_DEVICE.search(command):
            # Only its flags can be checked, which come before the Python is started.
            done = run(program, *words[1:], "--python", "/dev/null/python", cwd=folder)
            return self.assertIn("/dev/null/python", done.stdout)
        whole = narrowed(list(words))
        done = run(program, *whole[1:], cwd=folder)
        self.assertEqual(done.returncode, status_of(command, shown, words), done.stdout)
        if whole == words and words[1] != "diff":
            for line in shown.splitlines():
                self.assertIn(line.strip(), done.stdout)

    def test_files_are_accepted(self):
        folder = scratch(self.addCleanup)
        for page in PAGES:
            for text in blocks(page, "yaml"):
                if not text.startswith("format:"):
                    continue
                with self.subTest(page=page.name):
                    (folder / "given.yaml").write_text(text)
                    flag = "--expect" if "expectations:" in text else "--db"
                    flags = ["--op", "addmm", "--op", "kthvalue", "--cases", "5"]
                    done = run(OPCONFORM, "run", flag, "given.yaml", *flags, cwd=folder)
                    self.assertEqual(
                        done.returncode,
                        1
                        if json.loads((folder / "opconform-out/report.json").read_text())[
                            "findings"
                        ]
                        else 0,
                        done.stdout,
                    )

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target in re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text()):
                name, _, anchor = target.partition("#")
                file = page.parent / name if name else page
                with self.subTest(page=page.name, link=target):
                    self.assertTrue(file.exists())
                    if anchor:
                        titles = re.findall(r"^#+ (.*)", file.read_text(), re.M)
                        plain = (re.sub(r"[^\w -]", "", title).lower() for title in titles)
                        self.assertIn(anchor, [title.replace(" ", "-") for title in plain])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
