// The support matrix: a row for each op, and a column for each dtype.

import { findingsOfRow, page } from "opconform/data.js";
import { byId, emptyNote, h } from "opconform/dom.js";
import { filterChip, showFilterBar } from "opconform/filter_bar.js";
import { LongList } from "opconform/long_list.js";
import { queryTest } from "opconform/search.js";
import { linkTo, linkWith, state } from "opconform/state.js";
import { number, percent, shortOp } from "opconform/words.js";

/** In display order: a sign that does without colour, and a name. */
const SUPPORT = new Map([
  ["wrong", ["✕", "wrong"]],
  ["missing", ["∅", "missing"]],
  ["passes", ["✓", "passes"]],
  ["untested", ["?", "untested"]],
  ["not_claimed", ["–", "not claimed"]],
]);

const SETS = { core_aten: "Core ATen", recorded: "Recorded calls" };

let parsed = null;

function matrixData() {
  if (parsed) return parsed;
  parsed = JSON.parse(byId("data-matrix").textContent);
  const rows = new Map(parsed.rows.map((row) => [`${row.op} ${row.executor}`, row]));
  for (const move of parsed.moves) {
    const row = rows.get(`${move.op} ${move.executor}`);
    row.cells[move.dtype].old = move.old;
    row.moved = true;
  }
  return parsed;
}

const ulpsText = (ulps) =>
  ulps >= 1e4 ? ulps.toExponential(0).replace("+", "") : number(Math.ceil(ulps));

function cellText({ state: support, passes, wrong, missing, ulps }) {
  const counts = passes === undefined ? "" : `: ${passes} pass, ${wrong} wrong, ${missing} missing`;
  return `${SUPPORT.get(support)[1]}${counts}${ulps > 0 ? `; worst error ${ulpsText(ulps)} ULPs` : ""}`;
}

function matrixCell(row, dtype) {
  const cell = row.cells[dtype];
  if (!cell)
    return h("span.support", {
      role: "cell",
      title: `${dtype}: eager rejects it, or no case had it`,
    });
  const was = cell.old ? `. It was ${cellText(cell.old)}` : "";
  return h(
    `span.support.${cell.state}${cell.old ? ".moved" : ""}`,
    { role: "cell", title: `${dtype} ${cellText(cell)}${was}` },
    cell.old && `${SUPPORT.get(cell.old.state)[0]}→`,
    SUPPORT.get(cell.state)[0],
    cell.ulps > 0 && h("small", null, ulpsText(cell.ulps)),
  );
}

function matrixRow(row, dtypes, namesExecutor) {
  const [found] = findingsOfRow({ ...row, run: page.runs.length - 1 });
  const name = h("code", null, shortOp(row.op));
  return h(
    "div.matrix-row",
    { role: "row" },
    h(
      "span",
      { role: "rowheader" },
      found ? h("a", { href: linkTo({ q: row.op, id: found.id }) }, name) : name,
      namesExecutor && ` ${row.executor}`,
    ),
    dtypes.map((dtype) => matrixCell(row, dtype)),
  );
}

function coverageLine(coverage) {
  const all = [...SUPPORT.keys()].reduce((sum, key) => sum + coverage[key].length, 0);
  const link = (outcome, text) =>
    h("a", { href: linkWith({ family: coverage.of, executor: coverage.executor, outcome }) }, text);
  return h(
    "p.covers",
    null,
    h("b", null, link("", `${SETS[coverage.of]} under ${coverage.executor}`)),
    h("span", null, `${percent(coverage.passes.length, all)} of ${number(all)} overloads pass`),
    [...SUPPORT].map(
      ([key, [sign, name]]) =>
        coverage[key].length > 0 && link(key, `${sign} ${number(coverage[key].length)} ${name}`),
    ),
  );
}

export function matrixView() {
  const { dtypes, rows, coverage } = matrixData();
  const matches = queryTest(state.q);
  const set = coverage.find((one) => one.of === state.family && one.executor === state.executor);
  const inSet =
    set && new Map([...SUPPORT.keys()].flatMap((key) => set[key].map((op) => [op, key])));
  const found = rows.filter(
    (row) =>
      matches(row.op.toLowerCase()) &&
      (!set || (row.executor === set.executor && inSet.has(row.op))),
  );
  const has = (row, outcome) => {
    if (outcome === "moved") return row.moved;
    if (set) return inSet.get(row.op) === outcome;
    return (
      row.state === outcome ||
      (outcome === "missing" && Object.values(row.cells).some((cell) => cell.state === outcome))
    );
  };
  const chips = [["moved", ["→", "moved"]], ...SUPPORT].map(([key, [sign, name]]) => {
    const count = found.filter((row) => has(row, key)).length;
    return count > 0 && filterChip("outcome", key, null, `${sign} ${name} `, number(count));
  });
  showFilterBar("Search ops", [], chips.filter(Boolean));
  const order = [...SUPPORT.keys()];
  const shown = found
    .filter((row) => !state.outcome || has(row, state.outcome))
    .sort(
      (a, b) =>
        Boolean(b.moved) - Boolean(a.moved) || order.indexOf(a.state) - order.indexOf(b.state),
    );
  const namesExecutor = rows.some((row) => row.executor !== rows[0].executor);
  const heads = ["op", ...dtypes].map((name) => h("span", { role: "columnheader" }, name));
  const element = h(
    "div.pane.matrix",
    { tabindex: 0 },
    coverage.map(coverageLine),
    h(
      "p.covers.aside",
      null,
      "A number is the worst error against eager, in ULPs. In a blank cell, eager rejects the dtype or no case had it.",
    ),
    h(
      "div",
      { role: "table", "aria-label": "Ops by dtypes" },
      h("div.matrix-row.heads", { role: "row" }, heads),
      shown.length > 0
        ? new LongList(shown, (row) => matrixRow(row, dtypes, namesExecutor)).element
        : emptyNote("No op matches."),
    ),
  );
  element.style.setProperty("--dtypes", dtypes.length);
  return { element };
}
