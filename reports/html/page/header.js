// The top of the page: what ran, whether it can be trusted, and the counts.

import { copyText } from "opconform/clipboard.js";
import {
  dropped,
  expectations,
  findings,
  isDiff,
  isTested,
  lastRun,
  ops,
  page,
  skipped,
} from "opconform/data.js";
import { button, byId, fill, h } from "opconform/dom.js";
import { linkTo, state } from "opconform/state.js";
import { countOf, duration, number, percent, STATUSES } from "opconform/words.js";

const withStatus = (status) => findings.filter((item) => item.status === status);

const runName = (index) => (isDiff ? ["The old run", "The new run"][index] : "This run");

/** Why the counts do not mean what they seem to: a label, and a sentence. */
function alarms() {
  const incomplete = "stopped early. The ops that it did not reach may have findings too.";
  const untested = "tested nothing: no case ran on both sides. No findings does not mean no bugs.";
  return page.runs
    .flatMap((run, index) => [
      !run.complete && ["Incomplete", `${runName(index)} ${incomplete}`],
      !isTested(run.totals) && ["Nothing tested", `${runName(index)} ${untested}`],
      run.untested.length > 0 && ["Asked for, and not tested", run.untested.join(", ")],
    ])
    .filter(Boolean);
}

function runLine(run, index) {
  const device = [run.device, run.device_description[0]].filter(Boolean).join(", ");
  const cost = `${countOf(run.totals.cases, "case")} in ${duration(run.seconds)}`;
  const command = button(".command", () => copyText("command", run.command), run.command);
  command.title = `Copy: ${run.command}`;
  return h(
    "div.run-line",
    null,
    isDiff && h("span.age", null, ["old", "new"][index]),
    h("strong", null, `PyTorch ${run.torch}`),
    [device, `seed ${run.seed}`, cost].map((text) => h("span", null, text)),
    command,
  );
}

const tile = (style, link, count, label, note) =>
  h(
    `a.tile.${style}${count === 0 ? ".zero" : ""}`,
    { href: linkTo(link), id: `tile-${style}` },
    h("span.count", null, number(count)),
    h("span.label", null, label),
    h("span.note", null, note),
  );

function statusTile(status) {
  const list = withStatus(status);
  const causes = new Set(list.map((item) => item.cause)).size;
  const note = list.length === 0 ? "no findings" : `in ${countOf(causes, "cause")}`;
  return tile(status, { status }, list.length, STATUSES.get(status)[1], note);
}

function fixedTile() {
  const fixed = expectations.filter((entry) => entry.state === "fixed").length;
  const total = expectations.length;
  const note = total === 0 ? "no expectations" : `of ${countOf(total, "expectation")}`;
  return tile("fixed", { tab: "expectations", status: "fixed" }, fixed, "Fixed", note);
}

function coverageTiles() {
  const tested = ops.filter(isTested).length;
  const untested = ops.length - tested;
  const link = (outcome) => ({ tab: "coverage", outcome });
  if (isDiff) {
    const note = `op × executor; ${number(tested)} tested`;
    return tile("gaps", link("dropped"), dropped.length, "Coverage lost", note);
  }
  return [
    tile("tested", link(""), tested, "Tested", `${percent(tested, ops.length)} of op × executor`),
    tile("gaps", link("untested"), untested, "Untested", "no case was compared"),
    tile("skipped", link("skipped"), skipped.length, "Skipped", "each with a reason"),
  ];
}

export function showHeader(tools) {
  const problems = alarms();
  document.title = [
    ...new Set(problems.map(([label]) => label.toUpperCase())),
    `${number(withStatus("new").length)} new`,
    `PyTorch ${isDiff ? `${page.runs[0].torch} → ` : ""}${lastRun.torch}`,
    "opconform",
  ].join(" · ");
  const hasTile = (status) =>
    !["uncovered", "not_seen"].includes(status) || withStatus(status).length > 0;
  const statusTiles = isDiff
    ? ["new", "uncovered", "fixed", "not_seen", "untested", "both"].filter(hasTile).map(statusTile)
    : [statusTile("new"), statusTile("known"), fixedTile()];
  fill(
    byId("header"),
    h(
      "div.masthead",
      null,
      h("h1", null, "opconform", isDiff && h("span", null, " diff")),
      h("div.runs", null, page.runs.map(runLine)),
      h("div.tools", null, tools),
    ),
    problems.map(([label, text]) =>
      h("p.alarm", { role: "alert" }, h("strong", null, label), text),
    ),
    page.notes.map((text) => h("p.notice", null, text)),
    h("div.tiles", null, h("div", null, statusTiles), h("div", null, coverageTiles())),
  );
}

/** Marks the tile whose link is what is shown. */
export function markTile() {
  const here = linkTo({ tab: state.tab, status: state.status, outcome: state.outcome });
  for (const link of document.querySelectorAll(".tile")) {
    link.ariaCurrent = link.getAttribute("href") === here ? "true" : null;
  }
}
