// The tab with how each entry of the expectations file fared.

import { expectations, groupBy, lastRun } from "opconform/data.js";
import { emptyNote, h, webLink } from "opconform/dom.js";
import { filterChip, showFilterBar } from "opconform/filter_bar.js";
import { LongList } from "opconform/long_list.js";
import { queryTest } from "opconform/search.js";
import { linkTo, state } from "opconform/state.js";
import { countOf, number, shortOp } from "opconform/words.js";

/** Those that need someone to act come first: a name, and what it means. */
const ENTRY_STATES = new Map([
  ["fixed", ["✓ Fixed", "Its stored cases pass; opconform expect update removes it."]],
  ["not_replayed", ["? Not replayed", "No finding matches, but no stored case shows a fix."]],
  ["skipped", ["– Skip", "It kept ops from running."]],
  ["known", ["○ Known", "It still fails."]],
  ["not_covered", ["· Not covered", "It is about other ops, executors, devices or versions."]],
]);

const MOST_OPS_NAMED = 12;

function expectationEntry(entry) {
  const names = entry.ops.slice(0, MOST_OPS_NAMED).map(shortOp).join(", ") || "any op";
  const unnamed = entry.ops.length - MOST_OPS_NAMED;
  const evidence = [
    `${lastRun.expectations_file}:${entry.line}`,
    entry.failing > 0 && `${countOf(entry.failing, "stored case")} failed`,
    entry.passing > 0 && `${countOf(entry.passing, "stored case")} passed`,
    ...entry.undecided.map((text) => `undecided on ${text}`),
    entry.skipped > 0 && `${number(entry.skipped)} op × executor skipped`,
  ];
  const href = linkTo({ entry: String(entry.line) });
  return h(
    "div.expectation",
    null,
    h(
      "div.badges",
      null,
      h(`span.status.${entry.state}`, null, ENTRY_STATES.get(entry.state)[0]),
      h("b", null, entry.title),
      entry.findings.length > 0 && h("a", { href }, countOf(entry.findings.length, "finding")),
    ),
    h("code", null, names, unnamed > 0 && ` and ${number(unnamed)} more`),
    h("p", null, entry.reason),
    entry.links.map(webLink),
    h("p.aside", null, evidence.filter(Boolean).join(" · ")),
  );
}

export function expectationsView() {
  const matches = queryTest(state.q);
  const found = expectations.filter((entry) =>
    matches([entry.title, entry.reason, entry.ops, entry.links].join("\n").toLowerCase()),
  );
  const byState = groupBy(found, (entry) => entry.state);
  const chips = [...ENTRY_STATES].map(([key, [name, hint]]) =>
    filterChip("status", key, hint, `${name} ${number(byState.get(key)?.length ?? 0)}`),
  );
  showFilterBar("Search ops and reasons", [], chips);
  const listed = [...ENTRY_STATES.keys()]
    .filter((key) => !state.status || key === state.status)
    .flatMap((key) => byState.get(key) ?? []);
  const nothing =
    expectations.length > 0
      ? "No entry matches."
      : "The run had no expectations (--expect), so every finding is new.";
  const list =
    listed.length > 0 ? new LongList(listed, expectationEntry).element : emptyNote(nothing);
  return { element: h("div.pane", { tabindex: 0 }, list) };
}
