"""Each repro of docs/findings.md shows on this PyTorch just if the page says so."""

import re
import unittest

import torch
from support import ROOT
from torch._inductor import config

# Probing the processor and precompiling headers would take far longer than the one kernel here.
config.cpp.vec_isa_ok = False
config.cpp_cache_precompile_headers = False
config.compile_threads = 1

SECTION = re.compile(r"^### (.*?)\n\nShows on (.*?)\.\s.*?^```python\n(.*?)^```", re.M | re.S)


def shows(source):
    torch._dynamo.reset()
    try:
        exec(source, {"torch": torch})
    except AssertionError as error:
        # PyTorch's own asserts are no sign of a wrong result.
        if error.__traceback__.tb_next.tb_next is not None:
            raise
        return True
    return False


class Findings(unittest.TestCase):
    def test_each_shows_where_the_page_says(self):
        page = (ROOT / "docs/findings.md").read_text()
        sections = SECTION.findall(page)
        self.assertEqual(len(sections), page.count("\n### "))
        version = torch.__version__.split("+")[0]
        for title, versions, source in sections:
            with self.subTest(title):
                listed = version in versions.split(" and ")
                self.assertEqual(shows(source), listed)


if __name__ == "__main__":
    unittest.main()
