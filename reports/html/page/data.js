// The report, from the JSON that reports/html/report_html.cpp puts in the page.

import { byId } from "opconform/dom.js";

/** The rows of a table of reports/html/packed_table.h, as objects. */
function readTable(script) {
  const { keys, strings, rows } = JSON.parse(script.textContent);
  const unpack = (value) => {
    if (typeof value === "number") return value < 0 ? strings[-1 - value] : value;
    return Array.isArray(value) ? value.map(unpack) : value;
  };
  return rows.map((values) => {
    const row = {};
    for (let i = 0; i < keys.length; i++) row[keys[i]] = unpack(values[i] ?? null);
    return row;
  });
}

/** A Map from each key to the items that have it, in their order. */
export function groupBy(list, keyOf) {
  const groups = new Map();
  for (const item of list) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key).push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const page = JSON.parse(byId("data-page").textContent);

/** A diff has two runs, old and new. Coverage and incidents are those of the last. */
export const isDiff = page.runs.length === 2;
export const lastRun = page.runs.at(-1);

/** One row for each overload and executor of each run. */
const allOps = readTable(byId("data-ops"));
export const ops = allOps.filter((row) => row.run === page.runs.length - 1);
export const skipped = readTable(byId("data-skipped"));
export const expectations = readTable(byId("data-expectations"));

/** In a diff: the rows of the old run that were tested there and not in the new one. */
export const dropped = allOps.filter((row) => row.dropped);

/** Findings and incidents. */
export const items = readTable(byId("data-items"));

const opsByName = groupBy(allOps, (row) => row.op);
const itemsByOp = groupBy(items, (item) => item.op);

items.forEach((item, index) => {
  item.index = index;
  item.topic = opsByName.get(item.op)?.[0].topic ?? "";
  item.isIncident = item.status === "reference_crash" || item.status === "incident";
});

export const itemsById = new Map(items.map((item) => [item.id, item]));
for (const entry of expectations) {
  for (const id of entry.findings) {
    if (itemsById.has(id)) itemsById.get(id).entry = String(entry.line);
  }
}

export const findings = items.filter((item) => !item.isIncident);
export const incidents = items.filter((item) => item.isIncident);

/** How each executor of a run fared on an op. */
export const rowsOfOp = (op, run) => (opsByName.get(op) ?? []).filter((row) => row.run === run);

/** The findings that the run of `row` has on its op and executor. */
export const findingsOfRow = (row) =>
  (itemsByOp.get(row.op) ?? []).filter(
    (item) =>
      !item.isIncident &&
      item.executor === row.executor &&
      (item.run === row.run || item.status === "both"),
  );

/** An op whose cases were all rejected or undecided is untested. */
export const isTested = (counts) => counts.agree + counts.mismatch > 0;

const detailScripts = document.querySelectorAll("script.data-details");
const detailTables = [];

/** What only an open item needs. It is most of the file, so it is parsed a table at a time. */
export function detailsOf(item) {
  const table = Math.floor(item.index / page.details_per_table);
  detailTables[table] ??= readTable(detailScripts[table]);
  const row = detailTables[table][item.index % page.details_per_table];
  return {
    ...row,
    listing: row.listing.join(""),
    repro: row.repro.join(""),
    entry: row.entry.join(""),
    issue: row.issue.map((piece) => (piece === true ? row.repro.join("") : piece)).join(""),
  };
}
