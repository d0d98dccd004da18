"""Measures how long a report.html or the page of a diff takes to open and to answer, in Chromium.

Each time runs until the frame after the change is painted, and is the median over new tabs.
"""

from __future__ import annotations

import argparse
import shutil
import statistics
from pathlib import Path

from playwright.sync_api import (  # type: ignore[import-not-found, unused-ignore]
    Browser,
    sync_playwright,
)

# Runs in the page: the milliseconds to go to a fragment, or with none, those since opening.
TIME_TO_PAINT = """async (fragment) => {
  const start = fragment ? performance.now() : 0;
  if (fragment) {
    location.hash = fragment;
    await new Promise((done) => addEventListener("hashchange", done, { once: true }));
  }
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}"""

STEPS = {
    "open": "",
    "first search": "q=out",
    "next search": "q=expected dtype",
    "filter by kind": "kind=stride",
    "coverage map": "tab=coverage",
}


def measure(browser: Browser, file: Path) -> tuple[str, dict[str, float]]:
    page = browser.new_page(viewport={"width": 1440, "height": 900})
    page.goto(file.resolve().as_uri())
    times = {name: page.evaluate(TIME_TO_PAINT, fragment) for name, fragment in STEPS.items()}
    findings = page.inner_text("#tab-Findings span")
    page.close()
    return findings, times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--chromium", default=shutil.which("chromium"))
    options = parser.parse_args()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=options.chromium)
        runs = [measure(browser, options.file) for _ in range(options.repeats)]
        megabytes = options.file.stat().st_size / 1e6
        print(f"{runs[0][0]} findings, {megabytes:.1f} MB, Chromium {browser.version}")
    for name in STEPS:
        times = [run[name] for _, run in runs]
        print(f"{name}: {statistics.median(times):.0f} ms ({min(times):.0f} to {max(times):.0f})")


if __name__ == "__main__":
    main()
