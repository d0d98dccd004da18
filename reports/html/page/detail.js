// One finding or incident.

import { kindBadge } from "opconform/cause_list.js";
import { copyText } from "opconform/clipboard.js";
import { detailsOf, isDiff } from "opconform/data.js";
import { button, h, section, webLink } from "opconform/dom.js";
import { executorRows } from "opconform/executors.js";
import { pythonBlock } from "opconform/python.js";
import { compilerFacts, sidesOf } from "opconform/sides.js";
import { linkTo, linkWith } from "opconform/state.js";
import { storagePictures } from "opconform/storage.js";
import { countOf, STATUSES, statusText } from "opconform/words.js";

/** What can be copied: a key, a name, and the text, which is empty if the report lacks it. */
export const COPIES = [
  ["m", "bug report", (_, details) => details.issue],
  ["r", "repro", (_, details) => details.repro],
  ["c", "replay command", (_, details) => details.replay],
  ["e", "expectation", (_, details) => details.entry],
  ["l", "link", (item) => location.href.split("#")[0] + linkWith({ id: item.id })],
];

export function copyFromItem(item, key) {
  const [, what, textOf] = COPIES.find((copy) => copy[0] === key);
  const text = textOf(item, detailsOf(item));
  if (text) copyText(what, text);
}

const copyButtons = (item, details) =>
  h(
    "div.actions",
    { role: "group", "aria-label": "Copy" },
    h("span", null, "Copy"),
    COPIES.filter(([, , textOf]) => textOf(item, details)).map(([key, what], i) =>
      button(
        i === 0 ? ".primary" : "",
        () => copyFromItem(item, key),
        what[0].toUpperCase() + what.slice(1),
        h("kbd", { "aria-hidden": "true" }, key),
      ),
    ),
  );

function itemHeading(item, details) {
  const triggerLink = (trigger) =>
    h("a.tag", { href: linkTo({ tab: item.isIncident ? "incidents" : "", trigger }) }, trigger);
  const meaning = STATUSES.get(item.status)[2];
  const origin = [
    isDiff && `from the ${item.run === 0 ? "old" : "new"} run`,
    !item.isIncident && `shown by ${countOf(item.count, "case")}`,
    details.recorded > 0 && countOf(details.recorded, "recorded call"),
    item.id,
  ];
  return [
    h(
      "div.badges",
      null,
      h(`span.status.${item.status}`, null, statusText(item.status)),
      kindBadge(item.kind),
      item.trigger.map(triggerLink),
      h("span.origin", null, origin.filter(Boolean).join(" · ")),
    ),
    h("h2", null, item.op),
    h("p.sentence", null, details.sentence),
    item.where && h("p.fact", null, h("b", null, "Where"), h("code", null, item.where)),
    details.stage && h("p.fact", null, h("b", null, "Stage"), details.stage),
    item.why && h("p.fact", null, h("b", null, "Its cause's rank"), item.why),
    meaning && h("p.aside", null, meaning),
  ];
}

const folded = (title, isOpen, body) =>
  h("details", { open: isOpen }, h("summary", null, title), body);

export function itemDetail(item) {
  const details = detailsOf(item);
  const hasCase = details.lost === "";
  const compiler = compilerFacts(details);
  const plain = (text) => h("pre", { tabindex: 0 }, text);
  return [
    itemHeading(item, details),
    (item.reason || details.links.length > 0) &&
      h("div.reason", null, h("p", null, item.reason), details.links.map(webLink)),
    copyButtons(item, details),
    section(
      "Minimal call",
      hasCase
        ? pythonBlock(details.listing)
        : h(
            "p.notice",
            null,
            `It calls ${item.calls.join(", ")}. Its case is lost: ${details.lost}`,
          ),
    ),
    !item.isIncident &&
      section(
        "What differs",
        sidesOf(details),
        details.votes.map((text) => h("p.vote", null, text)),
        compiler.map((text) => h("p.aside", null, text)),
        details.warnings.length > 0 &&
          h(
            "div.warnings",
            null,
            h("strong", null, "The compiler warned"),
            plain(details.warnings.join("\n")),
          ),
      ),
    details.storages.length > 0 && section("Inputs in their storage", storagePictures(details)),
    !item.isIncident && section("Executors", executorRows(item, details)),
    details.repro && folded("Repro script", !hasCase, pythonBlock(details.repro)),
    details.replay && folded("Replay command, for the output folder", false, plain(details.replay)),
    details.entry && folded("Expectation entry", false, plain(details.entry)),
  ];
}
