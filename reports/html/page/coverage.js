// The coverage tab: a map of op family by executor, and the ops behind the chosen part of it.

import { dropped, findingsOfRow, groupBy, isTested, ops, skipped } from "opconform/data.js";
import { emptyNote, h } from "opconform/dom.js";
import { filterChip, showFilterBar } from "opconform/filter_bar.js";
import { LongList } from "opconform/long_list.js";
import { queryTest } from "opconform/search.js";
import { linkTo, state, update } from "opconform/state.js";
import { countOf, number, percent, reasonsText, shortOp } from "opconform/words.js";

/** What can become of an op under an executor: a sign, a name, and what it means. */
const OUTCOMES = new Map([
  ["failing", ["✕", "with new findings", "It has a new finding."]],
  ["known", ["○", "with known findings", "It has findings, and none is new."]],
  ["dropped", ["↓", "no longer tested", "The old run tested it, and the new one did not."]],
  ["undecided", ["?", "undecided", "Untested: no case was compared, and some were undecided."]],
  ["rejected", ["∅", "rejected", "Untested: both sides rejected every case, or none ran."]],
  ["clean", ["✓", "clean", "It was tested and has no finding."]],
  ["skipped", ["–", "skipped", "It was left out, with a reason."]],
]);

function outcomeOf(row) {
  if (row.dropped) return "dropped";
  if (row.cases === undefined) return "skipped";
  const found = findingsOfRow(row);
  if (found.length > 0)
    return found.some((item) => ["new", "uncovered"].includes(item.status)) ? "failing" : "known";
  if (isTested(row)) return "clean";
  return row.undecided > 0 ? "undecided" : "rejected";
}

/** In a diff, the old run's row stands for an op that is no longer tested. */
function coverageRows() {
  const key = (row) => `${row.op} ${row.executor}`;
  const replaced = new Set(dropped.map(key));
  return [...[...ops, ...skipped].filter((row) => !replaced.has(key(row))), ...dropped];
}

const isUntested = (row) => row.outcome === "undecided" || row.outcome === "rejected";

const isGap = (row) => isUntested(row) || row.outcome === "dropped";

const outcomeSign = (outcome) => h(`span.sign.${outcome}`, null, OUTCOMES.get(outcome)[0]);

/** [outcome, rows] for those that occur, in display order. */
function byOutcome(rows) {
  const groups = groupBy(rows, (row) => row.outcome);
  return [...OUTCOMES.keys()].filter((key) => groups.has(key)).map((key) => [key, groups.get(key)]);
}

function mapCell(family, executor, rows) {
  if (rows.length === 0) return h("td.absent", null, "not run");
  const parts = byOutcome(rows);
  const segment = ([outcome, members]) => {
    const element = h(`span.${outcome}`);
    element.style.flexGrow = members.length;
    return element;
  };
  const sum = (name) =>
    rows.reduce((total, row) => total + (row.dropped ? 0 : (row[name] ?? 0)), 0);
  const share = percent(sum("undecided"), sum("cases"));
  const words = parts.map(([key, members]) => `${members.length} ${OUTCOMES.get(key)[1]}`);
  const label = `${family || "all"}, ${executor}: ${words.join(", ")}; ${share} of cases undecided`;
  return h(
    "td",
    null,
    cellButton(
      { family, executor, outcome: state.outcome === "skipped" ? "" : state.outcome },
      label,
      h("span.bar", null, parts.map(segment)),
      h(
        "span.figures",
        null,
        parts.map(([key, members]) => h("span", null, outcomeSign(key), number(members.length))),
        sum("undecided") > 0 && h("span.share", null, share, h("span", null, " undecided")),
      ),
    ),
  );
}

function cellButton(choice, label, ...children) {
  const isOn = Object.entries(choice).every(([name, value]) => state[name] === value);
  return h(
    "button.cell",
    {
      type: "button",
      id: `cell-${choice.family}-${choice.executor}`,
      title: label,
      "aria-label": label,
      "aria-pressed": String(isOn),
      onclick: () => update(isOn ? { family: "", executor: "", outcome: "" } : choice),
    },
    children,
  );
}

function coverageMap(rows) {
  const executors = [...new Set(coverageRows().map((row) => row.executor))].filter(Boolean);
  const families = [...groupBy(rows, (row) => row.topic)].sort(([a], [b]) => a.localeCompare(b));
  const line = ([family, members]) => {
    const cells = groupBy(members, (row) => row.executor);
    const left = cells.get("")?.length ?? 0;
    const choice = { family, executor: "", outcome: "skipped" };
    return h(
      "tr",
      null,
      h("th", { scope: "row" }, family || "all"),
      executors.map((executor) => mapCell(family, executor, cells.get(executor) ?? [])),
      h(
        "td.left-out",
        null,
        left > 0 && cellButton(choice, `${countOf(left, "op")} skipped`, number(left)),
      ),
    );
  };
  const heads = ["family", ...executors, "skipped"].map((name) => h("th", { scope: "col" }, name));
  return h(
    "table.map",
    null,
    h("caption", null, "Overloads by outcome, and the share of cases that were undecided"),
    h("thead", null, h("tr", null, heads)),
    h("tbody", null, [["", rows], ...families.filter(([family]) => family)].map(line)),
  );
}

function opEntry(row) {
  const found = row.outcome === "skipped" ? [] : findingsOfRow(row);
  const counts = [
    row.agree > 0 && `${number(row.agree)} agree`,
    row.mismatch > 0 && `${number(row.mismatch)} mismatch`,
    row.both_reject > 0 && `${number(row.both_reject)} both reject`,
    row.undecided > 0 && `${number(row.undecided)} undecided (${reasonsText(row.reasons)})`,
    ...(row.served ?? []).map(
      ([sets, count]) =>
        `${countOf(count, "program")} ran ${countOf(sets, "set")} of inputs on one graph`,
    ),
    row.cases === 0 && "no case ran",
    row.note,
  ];
  const href = found.length > 0 && linkTo({ q: row.op, executor: row.executor, id: found[0].id });
  return h(
    "div.op",
    null,
    outcomeSign(row.outcome),
    h("span", null, h("code", null, shortOp(row.op)), " ", row.executor),
    href
      ? h("a", { href }, countOf(found.length, "finding"))
      : h("span", null, OUTCOMES.get(row.outcome)[1]),
    h("p", null, row.dropped && "In the old run: ", counts.filter(Boolean).join(" · ")),
  );
}

function showOutcomeFilters(rows) {
  const chip = (outcome, label, hint, test) => {
    const count = rows.filter(test).length;
    return (
      (count > 0 || state.outcome === outcome) &&
      filterChip("outcome", outcome, hint, label, number(count))
    );
  };
  const chips = [...OUTCOMES].map(([key, [sign, name, hint]]) =>
    chip(key, [h(`span.swatch.${key}`), `${sign} ${name} `], hint, (row) => row.outcome === key),
  );
  const untested = chip("untested", "all untested ", "Undecided or rejected.", isUntested);
  showFilterBar("Search ops and reasons", [], [...chips, untested].filter(Boolean));
}

export function coverageView() {
  const matches = queryTest(state.q);
  const rows = coverageRows().filter((row) =>
    matches([row.op, row.topic, row.note, row.reasons].join("\n").toLowerCase()),
  );
  for (const row of rows) row.outcome ??= outcomeOf(row);
  const inCell = rows.filter(
    (row) =>
      (!state.family || row.topic === state.family) &&
      (!state.executor || row.executor === state.executor),
  );
  showOutcomeFilters(inCell);
  // Findings have a tab of their own, so what was not tested comes first here.
  const listed = byOutcome(inCell)
    .flatMap(([, members]) => members)
    .sort((a, b) => isGap(b) - isGap(a))
    .filter((row) =>
      state.outcome === "untested" ? isUntested(row) : [row.outcome, ""].includes(state.outcome),
    );
  const scope = [state.family || "All families", state.executor, state.outcome].filter(Boolean);
  const element = h(
    "div.split.coverage",
    null,
    h("div.pane", { id: "map" }, coverageMap(rows)),
    h(
      "div.pane.ops",
      { tabindex: 0, role: "region", "aria-label": "Ops" },
      h("h2.status", null, scope.join(" · "), h("span", null, number(listed.length))),
      listed.length > 0 ? new LongList(listed, opEntry).element : emptyNote("No op matches."),
    ),
  );
  return { element };
}
