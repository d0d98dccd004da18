"""Follows docs/tutorial.md. manual_test.py runs its `opconform` commands, and ci/install-check
its installation."""

import re
import sys
import unittest
from pathlib import Path

from support import OPCONFORM, ROOT, run, scratch

PAGE = (ROOT / "docs/tutorial.md").read_text()
BLOCKS = re.findall(r"^```(\w*)\n(.*?)^```", PAGE, re.M | re.S)


class Tutorial(unittest.TestCase):
    def test_the_check_fails_as_shown_and_passes_after_the_fix(self):
        file = scratch(self.addCleanup) / re.search(r"Save it as `(.*?)`", PAGE)[1]
        package = Path(OPCONFORM).parents[1] / "share/opconform/harness/python"
        statuses = []
        for language, text in BLOCKS:
            first, *rest = text.splitlines()
            if language == "python":
                file.write_text(text)
            elif language == "diff":
                file.write_text(file.read_text().replace(first[1:], rest[0][1:]))
            elif first.startswith("$ pytest"):
                words = first.split()[1:]
                done = run(sys.executable, "-m", *words, cwd=file.parent, PYTHONPATH=package)
                statuses.append(done.returncode)
                for line in rest:
                    self.assertIn(line.strip(), done.stdout)
        self.assertEqual(statuses, [1, 0])


if __name__ == "__main__":
    unittest.main()
