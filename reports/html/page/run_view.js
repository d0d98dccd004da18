// The tab with all that is known of each run.

import { isDiff, page } from "opconform/data.js";
import { facts, h, section } from "opconform/dom.js";
import { hideFilterBar } from "opconform/filter_bar.js";
import { countOf, duration, number, percent } from "opconform/words.js";

/** [name, count] pairs, each with its share of `whole`. */
const shares = (pairs, whole) =>
  h(
    "table.shares",
    null,
    pairs.map(([name, count]) =>
      h(
        "tr",
        null,
        h("th", { scope: "row" }, name),
        h("td", null, number(count)),
        h("td", null, percent(count, whole)),
      ),
    ),
  );

function runFacts(run, index) {
  const { totals } = run;
  const verdicts = ["agree", "both_reject", "mismatch", "undecided"];
  const served = totals.served.map(([sets, count]) => [`${countOf(sets, "set")} of inputs`, count]);
  const programs = served.reduce((sum, [, count]) => sum + count, 0);
  return h(
    "div",
    null,
    section(
      isDiff ? ["Old run", "New run"][index] : "Run",
      facts([
        ["PyTorch", run.torch],
        ["Python", run.python],
        ["Command", h("code", null, run.command)],
        ["Seed", run.seed],
        ["Device", [run.device, ...run.device_description].join("; ")],
        ["Reduced precision", run.device !== "cpu" && (run.reduced_precision ? "on" : "off")],
        ["Expectations", run.expectations_file],
        ["Merged from", run.merged_shards > 0 && countOf(run.merged_shards, "shard")],
        ["Reached", run.reach],
        ["opconform", run.version],
        ["Time", duration(run.seconds)],
        ["Complete", run.complete ? "yes" : "no"],
      ]),
    ),
    section(
      countOf(totals.cases, "case"),
      shares(
        verdicts.map((name) => [name, totals[name]]),
        totals.cases,
      ),
    ),
    totals.undecided > 0 &&
      section(
        "Why cases were undecided",
        shares(
          totals.reasons.toSorted((a, b) => b[1] - a[1]),
          totals.undecided,
        ),
      ),
    programs > 0 &&
      section("Programs, by the most that one compiled graph served", shares(served, programs)),
  );
}

export function runView() {
  hideFilterBar();
  return { element: h("div.pane.sheet.run-facts", { tabindex: 0 }, page.runs.map(runFacts)) };
}
