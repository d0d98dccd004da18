"""Includes run only in the directions of the table in docs/architecture.md."""

import re
import unittest

from support import ROOT

MAY_INCLUDE = {
    "core": [],
    "opdb": ["core"],
    "generators": ["core", "opdb"],
    "runners": ["core"],
    "reports": ["core"],
    "harness": ["core", "opdb", "generators", "reports"],
}
# A room may include only those before it in its folder.
ROOMS = {
    "core": ["util", "facts", "case", "source", "oracle", "wire", "results"],
    "generators": ["random", "constraints", "single_op", "programs", "graphs", "examples"],
    "runners": ["worker", "cuda"],
    "reports": ["words", "json", "repro", "expectations", "text", "html", "folder"],
    "harness": ["system", "workers", "triage", "expectations", "campaign", "cli"],
}
# The worker is compiled on the user's machine, where only PyTorch's headers are.
LIBRARIES = {"core": ["sys"], "runners": ["sys", "ATen", "c10", "torch"]}


def sources():
    for folder in MAY_INCLUDE:
        for file in sorted((ROOT / folder).rglob("*")):
            if file.suffix in (".h", ".cpp", ".cu"):
                yield file.relative_to(ROOT).as_posix(), file.read_text()


def wrong_includes(path, text):
    folder, room = path.split("/")[:2]
    rooms = ROOMS.get(folder, [room])
    own = [f"{folder}/{name}/" for name in rooms[: rooms.index(room) + 1]]
    allowed = (*(own if folder in ROOMS else [folder]), *MAY_INCLUDE[folder])
    wrong = [h for h in re.findall(r'^#include "(.*)"', text, re.M) if not h.startswith(allowed)]
    for top in re.findall(r"^#include <([\w-]+)/", text, re.M):
        if top not in LIBRARIES[folder] if folder in LIBRARIES else top in LIBRARIES["runners"][1:]:
            wrong.append(top)
    return wrong


class Layers(unittest.TestCase):
    def test_includes_run_one_way(self):
        self.assertGreater(len(list(sources())), 200)
        for path, text in sources():
            with self.subTest(path):
                self.assertEqual(wrong_includes(path, text), [])

    def test_an_include_the_other_way_is_noticed(self):
        for line in ['"core/oracle/judge.h"', '"opdb/yaml.h"', "<ATen/ATen.h>"]:
            self.assertTrue(wrong_includes("core/case/case.h", f"#include {line}"), line)

    def test_no_cpp_knows_an_executor_by_name(self):
        # `eager` is every executor's reference, and `meta` a device. The others are plain words.
        files = (ROOT / "runners/executors").glob("*.py")
        names = {file.stem for file in files} - {
            "eager",
            "meta",
            "compile",
            "transform",
            "backward",
            "reference",
            "schema",
        }
        names |= {"compile:", "reference:", "transform:"}
        for path, text in sources():
            code = re.sub(r"//.*", "", text)
            with self.subTest(path):
                self.assertEqual([name for name in names if f'"{name}"' in code], [])


if __name__ == "__main__":
    unittest.main()
