"""Uses the HTML report in Chromium, from file:// as a downloaded artifact is.

SAMPLE_PAGES names the program that writes the pages, and CHROMIUM the browser if it is not on PATH.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SKIPPED = 77
CHROMIUM = shutil.which(os.environ.get("CHROMIUM", "chromium"))
if CHROMIUM is None:
    print("Skipped: Chromium is not installed (apt-get install chromium, or set CHROMIUM).")
    sys.exit(SKIPPED)
try:
    from playwright.sync_api import expect, sync_playwright
except ImportError:
    print("Skipped: this Python has no Playwright; environment.yml lists it.")
    sys.exit(SKIPPED)

HOSTILE = (
    b"<!--<script></script><img src=x onerror=alert(1)>\"'&amp; \xe2\x80\xa8 \xff "
    b"${script_hash} <!--data--> $& @someone\n````\n# [x](javascript:alert(1)) \\"
)
HOSTILE_TEXT = HOSTILE.decode(errors="replace")


def setUpModule():
    global folder, context
    scratch = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(scratch.cleanup)
    folder = Path(scratch.name)
    subprocess.run([os.environ["SAMPLE_PAGES"], folder, HOSTILE], check=True)
    playwright = sync_playwright().start()
    unittest.addModuleCleanup(playwright.stop)
    browser = playwright.chromium.launch(executable_path=CHROMIUM)
    context = browser.new_context(offline=True, permissions=["clipboard-read", "clipboard-write"])
    context.new_page()
    expect.set_options(timeout=15_000)


def outside_code(markdown):
    """What is left without fenced blocks and code spans, which end as CommonMark says."""
    fence, kept = None, []
    for line in markdown.split("\n"):
        ticks = re.match(r" {0,3}(`{3,})([^`]*)$", line)
        if fence is None and ticks:
            fence = ticks[1]
        elif fence is None:
            kept.append(re.sub(r"(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)", "", line))
        elif ticks and len(ticks[1]) >= len(fence) and not ticks[2].strip():
            fence = None
    assert fence is None, "a fence is left open"
    return "\n".join(kept)


class PageTest(unittest.TestCase):
    """Any error, policy violation, dialog or request for another file fails a test."""

    def setUp(self):
        # One tab for all tests: a new one costs more than most of them.
        self.page = context.pages[0]
        self.page.set_viewport_size({"width": 1300, "height": 800})
        self.page.emulate_media(color_scheme="light")
        self.problems = []
        listeners = {
            "pageerror": lambda error: self.problems.append(str(error)),
            "console": lambda line: line.type == "error" and self.problems.append(line.text),
            "dialog": lambda dialog: (self.problems.append(dialog.message), dialog.dismiss()),
            "request": lambda r: r.is_navigation_request() or self.problems.append(r.url),
        }
        for event, listener in listeners.items():
            self.page.on(event, listener)
            self.addCleanup(self.page.remove_listener, event, listener)

    def tearDown(self):
        self.assertEqual(self.problems, [])

    def open(self, name, fragment=""):
        self.page.goto((folder / f"{name}.html").as_uri() + f"?{self.id()}#{fragment}")
        self.assertEqual(self.texts("#unstarted"), [], self.problems)

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    def shows(self, selector, texts):
        expect(self.page.locator(selector)).to_have_text(texts)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def clipboard(self, what):
        self.shows("#toast", f"Copied the {what}")
        return self.page.evaluate("navigator.clipboard.readText()")


class Overview(PageTest):
    def test_counts_come_first_and_new_causes_before_known_ones(self):
        self.open("sample")
        self.assertEqual(self.page.title(), "7 new · PyTorch 2.14.1 · opconform")
        self.shows(".tile .label", ["New", "Known", "Fixed", "Tested", "Untested", "Skipped"])
        self.shows(".tile .count", ["7", "1", "1", "10", "2", "2"])
        self.shows(".causes h2", ["● New7 findings in 5 causes", "○ Known1 finding in 1 cause"])
        kinds = ["mutation", "value", "shape", "missing_error", "stride", "missing_error"]
        self.shows(".cause .kind", kinds)
        self.shows(".cause .tag", ["torch.compile", "torch.compile", "+1 known"])
        self.shows(".alarm", [])

    def test_a_run_that_is_incomplete_or_tested_nothing_says_so(self):
        for name, label in [("incomplete", "Incomplete"), ("nothing", "Nothing tested")]:
            self.open(name)
            self.shows("[role=alert] strong", [label])
            self.assertTrue(self.page.title().startswith(label.upper()))
        self.shows(".causes", "No findings, but nothing was tested.")

    def test_a_file_that_is_cut_short_says_so(self):
        whole = (folder / "sample.html").read_bytes()
        (folder / "cut.html").write_bytes(whole[: len(whole) // 2])
        self.page.goto((folder / "cut.html").as_uri())
        self.assertIn("cut short", self.page.inner_text("body"))

    def test_the_map_shows_what_was_not_tested(self):
        self.open("sample", "tab=coverage")
        cell = self.page.locator("#cell-indexing-meta")
        words = "1 undecided, 1 rejected, 1 clean, 1 skipped; 33% of cases undecided"
        expect(cell).to_have_attribute("aria-label", f"indexing, meta: {words}")
        cell.click()
        self.shows(".op code", ["nonzero", "take", "gather", "put"])
        self.assertIn("data_dependent 10", self.texts(".op p")[0])
        self.page.click("#tile-gaps")
        self.shows(".op code", ["nonzero", "take"])
        self.page.click("#tile-skipped")
        self.shows(".op p", ["needs gradients", "takes an hour"])

    def test_expectations_lead_to_their_findings(self):
        self.open("sample")
        self.page.click("#tile-fixed")
        self.shows(".expectation .aside", ["known.yaml:9 · 1 stored case passed"])
        self.press("x")
        self.page.get_by_role("link", name="1 finding", exact=True).click()
        self.shows(".cause code", ["neg.out"])
        self.shows(".reason p", "Reported upstream")
        link = self.page.locator(".reason a")
        expect(link).to_have_attribute("href", "https://example.org/issues/1")

    def test_a_crash_of_eager_has_its_repro(self):
        self.open("sample", "tab=incidents")
        self.shows(".sentence", "eager was killed by SIGSEGV")
        self.press("r")
        self.assertIn("torch.ops.aten.neg.out(x)", self.clipboard("repro"))

    def test_a_diff_tells_fixed_from_no_longer_tested(self):
        self.open("diff")
        self.shows(".run-line strong", ["PyTorch 2.4.1", "PyTorch 2.14.1"])
        ops = {
            "new": "add_.Tensor",
            "uncovered": "unfold",
            "fixed": "gather",
            "untested": "nonzero",
        }
        for status, op in ops.items():
            self.page.click(f"#tile-{status}")
            self.shows(".cause-ops code", [op])
        self.shows("#tile-both .count", "6")
        self.press("m")
        self.assertIn("PyTorch version: 2.4.1", self.clipboard("bug report"))
        self.page.click("#tile-gaps")
        self.shows(".op code", ["nonzero"])


class Finding(PageTest):
    def test_differing_elements_and_overlaps_are_marked(self):
        self.open("sample", "q=add_")
        self.shows(".side mark", ["10.0", "13.0"])
        self.shows(".subject .elements th", ["[0, 0]", "[1, 0]"])
        rows = self.page.locator(".storage tr").evaluate_all(
            "rows => rows.map(row => [...row.cells].map(cell => cell.textContent).join('|'))"
        )
        expected = [
            "x|·|0,0|·|1,0|·|0,1|·|1,1",
            "other|·|·|·|0 ×3|·|·|·|·",
            "shared||||▲||||",
            "differs||||||||≠",
        ]
        self.assertEqual(rows[2:], expected)
        self.shows(".storage .tag", ["written", "has gaps", "not in row-major order", "expanded"])

    def test_differing_words_are_marked_where_there_are_no_elements(self):
        self.open("sample", "kind=stride")
        self.shows(".side mark", ["2", "1", "1", "2"])
        self.shows(".storage", [])
        self.open("sample", "kind=shape")
        self.shows(".side mark", [",", "1"])

    def test_the_call_and_the_message_may_name_a_tensor_differently(self):
        self.open("sample", "q=add_")
        self.assertIn("self is x in the call.", self.page.inner_text(".detail"))

    def test_a_long_tensor_is_abridged_in_the_call_but_whole_in_the_repro(self):
        self.open("sample", "q=tanh")
        call, repro = self.texts(".python")
        self.assertRegex(call, r"\[0.0, 1.0, .{,200}, \.\.\., .{,200} 499.0\]")
        self.assertIn(str([float(i) for i in range(500)]), repro)

    def test_a_program_shows_its_failing_binding_and_the_compilers_warnings(self):
        self.open("sample", "trigger=view:unfold")
        detail = self.page.inner_text(".detail")
        for text in ["inputs 2 of 2", "served 2 sets", "Ignored guard", "69 to 71 of 300"]:
            self.assertIn(text, detail)
        self.shows(".subject .elements th", ["[6, 9]", "[7, 0]"])
        positions = self.texts(".positions td")
        self.assertLess(len(positions), 50)
        self.assertLessEqual({"0", "100", "103", "997", "999", "⋯"}, set(positions))
        self.assertEqual(self.texts(".tensor td")[positions.index("997")], "299")

    def test_replays_are_told_from_other_cases_of_the_op(self):
        self.open("sample", "q=add_")
        self.shows(".replayed b", ["◆ eager", "✕ functionalize", "✕ aot_eager", "✓ fake"])
        self.shows(".swept li", ["✓ metano finding in 10 cases"])
        self.open("sample", "q=abs&executor=meta")
        self.page.click(".swept a")
        self.shows(".replayed b", ["◆ eager", "✕ functionalize"])

    def test_a_finding_whose_case_is_lost_offers_only_what_it_has(self):
        self.open("sample", "q=cos")
        self.assertIn("cases/gone.json", self.page.inner_text(".detail .notice"))
        self.shows(".actions button", ["Bug reportm", "Linkl"])

    def test_buttons_copy(self):
        self.open("sample", "q=add_")
        copied = {}
        for what in ["repro", "replay command", "expectation", "bug report", "link"]:
            self.page.locator(".actions").get_by_role("button", name=what).click()
            copied[what] = self.clipboard(what)
        compile(copied["repro"], "repro", "exec")
        self.assertIn("torch.ops.aten.add_.Tensor(x, other)", copied["repro"])
        found = re.search(r"id=(\w+)", copied["link"])[1]
        self.assertEqual(copied["replay command"], f"opconform replay cases/{found}.json")
        self.assertRegex(copied["expectation"], r"(?s)^- reason: .*mutation.*add_\.Tensor")
        self.assertIn(f"```python\n{copied['repro']}```", copied["bug report"])
        self.assertIn("functionalize: self holds [4.0, 8.0, 6.0, 13.0]", copied["bug report"])

    def test_copying_falls_back(self):
        self.open("sample", "q=tanh")
        self.page.evaluate("navigator.clipboard.writeText = undefined")
        self.press("r")
        self.assertIn("aten.tanh", self.clipboard("repro"))
        self.page.evaluate("() => { document.execCommand = () => false }")
        self.press("c")
        expect(self.page.locator("dialog textarea")).to_be_focused()
        self.assertRegex(self.page.evaluate("String(getSelection())"), r"^opconform replay \S+$")


class Navigation(PageTest):
    def test_the_url_keeps_search_filters_and_the_open_finding(self):
        self.open("sample")
        self.page.fill("#search", '"out dtype" -neg')
        self.shows(".cause-ops code", ["abs.out, sin.out"])
        self.assertEqual(len(self.texts(".member")), 3)
        self.page.select_option("#filter-executor", "meta")
        self.page.locator(".member").last.click()
        self.page.reload()
        self.shows(".cause-ops code", ["abs.out, sin.out"])
        self.shows(".detail h2", "aten::sin.out")
        expect(self.page.locator("#search")).to_have_value('"out dtype" -neg')
        self.page.click("#tab-Run")
        self.shows(".shares th:has-text('sets')", ["2 sets of inputs"])
        self.page.go_back()
        self.shows(".detail h2", "aten::sin.out")

    def test_a_stale_or_mangled_link_says_so(self):
        self.open("sample", "id=nope&tab=constructor&%zz")
        self.shows(".detail .empty", "This report has nothing with the id nope.")
        self.open("sample", "kind=__proto__")
        self.shows(".causes .empty p", "None of the 8 findings matches.")

    def test_keys(self):
        self.open("sample")
        self.press("j", "j", "j", "n")
        self.shows(".detail h2", "aten::sin.out")
        expect(self.page.locator(".member[aria-current]")).to_be_focused()
        expect(self.page.locator(":focus")).to_have_css("outline-style", "solid")
        self.press("k")
        self.shows(".detail h2", "aten::cos")
        self.press("/", *"aten.tanh", "Enter", "?")
        self.shows(".detail h2", "aten::tanh")
        self.shows("dialog[open] h2", "Keys")
        self.press("Escape", "2")
        self.shows("#tabs [aria-current]", "Coverage")

    def test_long_lists_are_drawn_as_needed(self):
        self.open("many")
        self.assertEqual(len(self.texts(".cause-head")), 25)
        self.page.locator(".folded").first.click()
        self.shows(".folded", [])
        drawn = len(self.texts(".cause"))
        self.assertLess(drawn, 200)
        self.page.locator(".causes .more").last.scroll_into_view_if_needed()
        expect(self.page.locator(".cause").nth(drawn)).to_be_attached()
        self.press("x")
        self.page.fill("#search", "op599 fake")
        self.press("Enter", "o")
        found = re.search(r"id=(\w+)", self.page.evaluate("location.hash"))[1]
        self.open("many", f"id={found}")
        self.page.reload()
        expect(self.page.locator(".member[aria-current]")).to_be_in_viewport()
        self.assertIn("aten.op599.default", self.texts(".python")[0])
        self.assertLess(len(self.texts(".cause, .member")), 200)

    def test_dark_follows_the_system_until_switched(self):
        self.open("sample")
        body = self.page.locator("body")
        expect(body).to_have_css("background-color", "rgb(245, 246, 248)")
        self.page.emulate_media(color_scheme="dark")
        expect(body).to_have_css("background-color", "rgb(16, 19, 24)")
        self.press("t")
        expect(body).to_have_css("background-color", "rgb(245, 246, 248)")

    def test_a_narrow_window_shows_the_list_or_the_finding_and_never_scrolls_sideways(self):
        self.page.set_viewport_size({"width": 360, "height": 700})
        self.open("sample")
        width = "document.documentElement.scrollWidth"
        expect(self.page.locator(".detail")).to_be_hidden()
        self.page.locator(".cause-head").first.click()
        expect(self.page.locator(".detail h2")).to_be_in_viewport()
        self.assertEqual(self.page.evaluate(width), 360)
        self.page.click(".back")
        expect(self.page.locator(".cause-head").first).to_be_focused()
        for tab in ["Coverage", "Incidents", "Expectations", "Run"]:
            self.page.click(f"#tab-{tab}")
            self.shows("#tabs [aria-current]", re.compile(tab))
            self.assertEqual(self.page.evaluate(width), 360, tab)


class Text(PageTest):
    def test_hostile_text_stays_text(self):
        places = {
            "q=evil": [
                ".detail h2",
                ".reference p",
                ".reason p",
                ".warnings",
                ".command",
                ".title",
            ],
            "tab=coverage": [".map", ".ops"],
            "tab=incidents": [".sentence"],
            "tab=expectations": ["#view"],
            "tab=run": [".facts"],
        }
        for fragment, selectors in places.items():
            self.open("hostile", fragment)
            for selector in selectors:
                expect(self.page.locator(selector).first).to_contain_text(HOSTILE_TEXT)
            self.shows("img, #app script, a:not([href^='#'])", [])

    def test_hostile_text_stays_text_in_markdown(self):
        self.open("hostile", "q=evil")
        self.press("m")
        markdown = self.clipboard("bug report")
        self.assertIn(f"eager: {HOSTILE_TEXT}", markdown)
        self.assertNotRegex(outside_code(markdown), r"[<>\[\]@$&\\`]")

    def test_the_policy_allows_no_other_script_and_no_markup_from_strings(self):
        page = (folder / "sample.html").read_text()
        planted = "<script>window.ran = true</script></body>"
        (folder / "planted.html").write_text(page.replace("</body>", planted))
        self.open("planted")
        self.assertIsNone(self.page.evaluate("window.ran"))
        with self.assertRaisesRegex(Exception, "TrustedHTML"):
            self.page.evaluate("document.body.innerHTML = '<b>'")
        self.assertIn("Content Security Policy", self.problems[0])
        self.problems.clear()


if __name__ == "__main__":
    unittest.main()
