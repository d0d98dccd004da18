// A finding as Markdown. Text from the run is fenced or escaped, so that it stays text.

import { compilerFacts, sideNames } from "opconform/sides.js";

/** More backticks than `text` has in a row. */
function backticksFor(text, atLeast) {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(atLeast, longest + 1));
}

function fenced(language, text) {
  const fence = backticksFor(text, 3);
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

function codeSpan(text) {
  const line = text.replace(/\s+/g, " ");
  const ticks = backticksFor(line, 1);
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `${ticks}${line}${ticks}`;
}

/** Words with signs that mean something to Markdown or GitHub become code spans. */
const prose = (text) =>
  text
    .split(/\s+/)
    .map((word) => (/^[a-z\d'(),=-]*$/i.test(word) ? word : codeSpan(word)))
    .join(" ");

export function bugReport(item, details, run) {
  const [reference, subject] = sideNames(item);
  const outcome = item.isIncident
    ? `${item.executor} ${item.subject}`
    : `${reference}: ${item.reference}\n${subject}: ${item.subject}`;
  const script = details.repro || details.listing;
  const versions = [
    `PyTorch: ${run.torch}`,
    `device: ${[item.device, ...run.device_description].join("; ")}`,
    `found by: ${run.command}`,
    `id: ${item.id} (${[item.kind, ...item.trigger].join(", ")})`,
  ];
  const blocks = [
    `## ${codeSpan(item.op)}: ${prose(details.sentence)}`,
    fenced("text", outcome),
    ...compilerFacts(details),
    ...(details.warnings.length > 0
      ? ["The compiler warned:", fenced("text", details.warnings.join("\n"))]
      : []),
    ...(details.confirmations.length > 0
      ? ["The same case on other executors:", fenced("text", details.row)]
      : []),
    ...(script ? ["### To reproduce", fenced("python", script)] : []),
    "### Versions",
    fenced("text", versions.join("\n")),
  ];
  return `${blocks.join("\n\n")}\n`;
}
