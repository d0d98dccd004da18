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
# The worker is compiled on the user's machine, where only PyTorch's headers are.
LIBRARIES = {"core": ["sys"], "runners": ["sys", "ATen", "c10", "torch"]}


class Layers(unittest.TestCase):
    def test_includes_run_one_way(self):
        for folder, others in MAY_INCLUDE.items():
            files = [f for f in (ROOT / folder).rglob("*") if f.suffix in (".h", ".cpp", ".cu")]
            self.assertTrue(files)
            for file in files:
                for quote, top in re.findall(r'^#include ([<"])([\w-]+)/', file.read_text(), re.M):
                    with self.subTest(file=str(file.relative_to(ROOT))):
                        if quote == '"':
                            self.assertIn(top, [folder, *others])
                        elif folder in LIBRARIES:
                            self.assertIn(top, LIBRARIES[folder])
                        else:
                            self.assertNotIn(top, ["ATen", "c10", "torch"])


if __name__ == "__main__":
    unittest.main()
