// What the executors did: with this very case, and with the op's other cases.

import { findingsOfRow, isTested, rowsOfOp } from "opconform/data.js";
import { h } from "opconform/dom.js";
import { linkTo } from "opconform/state.js";
import { countOf, reasonsText } from "opconform/words.js";

const VERDICT_SIGNS = { same: "✓", differs: "✕", unknown: "?", baseline: "◆" };

const verdictCard = (style, name, ...text) =>
  h(
    `li.verdict.${style}`,
    null,
    h("b", null, `${VERDICT_SIGNS[style]} ${name}`),
    h("span", null, text),
  );

function replayCard([executor, verdict, detail]) {
  if (verdict === "agree") return verdictCard("same", executor, "agrees with eager");
  if (verdict === "both_reject") return verdictCard("same", executor, "raises, as eager does");
  if (verdict !== "mismatch") return verdictCard("unknown", executor, `undecided: ${detail}`);
  const words = new Map([
    ["missing_error", "does not raise"],
    ["spurious_error", "raises"],
    ["mutation", "leaves an input wrong"],
    ["crash", "crashes"],
    ["hang", "hangs"],
  ]);
  return verdictCard("differs", executor, words.get(detail) ?? `another ${detail}`);
}

function sweepCard(item, row) {
  const others = findingsOfRow(row).filter((other) => other !== item);
  if (others.length > 0) {
    const trigger = item.trigger.join();
    const twin = others.find(
      (other) => other.kind === item.kind && other.trigger.join() === trigger,
    );
    const count = countOf(
      others.length,
      row.executor === item.executor ? "other finding" : "finding",
    );
    const href = linkTo({ q: item.op, executor: row.executor, id: (twin ?? others[0]).id });
    return verdictCard("differs", row.executor, h("a", { href }, count), twin && ", one like this");
  }
  if (row.executor === item.executor) return null;
  // What an audit finds is filed under eager.
  if (item.executor === "eager" && row.mismatch > 0)
    return verdictCard(
      "differs",
      row.executor,
      `a fault of the op in ${countOf(row.mismatch, "case")}`,
    );
  const broken = new Map(row.reasons).get("breaks_schema");
  if (broken)
    return verdictCard(
      "unknown",
      row.executor,
      `the op broke its schema in ${countOf(broken, "case")}`,
    );
  if (isTested(row))
    return verdictCard("same", row.executor, `no finding in ${countOf(row.cases, "case")}`);
  const why = row.note || reasonsText(row.reasons) || "eager rejected every case";
  return verdictCard("unknown", row.executor, `untested: ${why}`);
}

export function executorRows(item, details) {
  const replays = [[item.executor, "mismatch", item.kind], ...details.confirmations];
  const sweeps = rowsOfOp(item.op, item.run)
    .map((row) => sweepCard(item, row))
    .filter(Boolean);
  const eager = verdictCard(
    "baseline",
    item.device === "cpu" ? "eager" : `eager on ${item.executor === "eager" ? "cpu" : item.device}`,
    details.eager_raises ? "raises" : "returns",
  );
  return [
    h("h4", null, "On this very case"),
    h("ul.verdicts.replayed", null, eager, replays.map(replayCard)),
    sweeps.length > 0 && [
      h("h4", null, "On other cases of this op", h("span", null, "not a replay of this one")),
      h("ul.verdicts.swept", null, sweeps),
    ],
  ];
}
