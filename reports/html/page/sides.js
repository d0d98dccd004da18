// The two sides of a finding next to each other, with what differs marked.

import { h } from "opconform/dom.js";
import { countOf, listText, number } from "opconform/words.js";

const WORD = /[-+]?\d[\d.]*(?:e[-+]?\d+)?j?|-?\w+|\s+|./gsu;
const MOST_WORDS = 600;

/** For each of two lists, which of its words are in their longest common subsequence. */
function commonWords(a, b) {
  const longest = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      longest[i][j] =
        a[i] === b[j] ? longest[i + 1][j + 1] + 1 : Math.max(longest[i + 1][j], longest[i][j + 1]);
    }
  }
  const common = [a.map(() => false), b.map(() => false)];
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    if (a[i] === b[j]) common[0][i++] = common[1][j++] = true;
    else if (longest[i + 1][j] >= longest[i][j + 1]) i++;
    else j++;
  }
  return common;
}

/** Two texts with their differences marked, unless they differ from the first word on. */
function markedTexts(texts) {
  const [a, b] = texts.map((text) => text.match(WORD) ?? []);
  if (a[0] !== b[0] || Math.max(a.length, b.length) > MOST_WORDS) return texts;
  // Lists of one length are compared by position: in [1, 2] and [2, 1] both numbers differ.
  const inPlace = a.map((word, i) => word === b[i]);
  const common = a.length === b.length ? [inPlace, inPlace] : commonWords(a, b);
  return [a, b].map((words, side) =>
    words.map((word, i) => (common[side][i] || !word.trim() ? word : h("mark", null, word))),
  );
}

/** The subscripts of the element that is `index`th in row-major order. */
export function subscripts(sizes, index) {
  let rest = index;
  const digits = sizes.toReversed().map((size) => {
    const digit = rest % size;
    rest = Math.floor(rest / size);
    return digit;
  });
  return digits.reverse();
}

/** Rows follow the last dimension, wrapped to fit half of the pane. */
function excerptTable({ sizes, first, differing }, values, longestValue) {
  const fits = longestValue > 16 ? 1 : longestValue > 9 ? 2 : longestValue > 4 ? 4 : 8;
  const last = sizes.at(-1) ?? 1;
  const rows = [];
  values.forEach((value, i) => {
    const place = listText(subscripts(sizes, first + i));
    if (i === 0 || ((first + i) % last) % fits === 0) rows.push([h("th", { scope: "row" }, place)]);
    rows
      .at(-1)
      .push(h("td", { title: place }, differing.includes(i) ? h("mark", null, value) : value));
  });
  const body = rows.map((cells) => h("tr", null, cells));
  return h("div.scroll", null, h("table.elements", null, body));
}

function excerptCaption({ sizes, first, differing }, shown) {
  const total = sizes.reduce((product, size) => product * size, 1);
  const verb = differing.length === 1 ? "differs" : "differ";
  const among =
    shown === total
      ? countOf(total, "element")
      : `elements ${number(first)} to ${number(first + shown - 1)} of ${number(total)}`;
  return `${number(differing.length)} of ${among} ${verb}. The sizes are ${listText(sizes)}.`;
}

const COMPARED_AS = {
  magnitudes: "These are magnitudes, as the signs are free. ",
  sorted: "These are sorted, as the order is free. ",
};

/** What a reader who is new to these reports would wonder about. */
function readingHints(details) {
  const [reference, subject] = details.texts;
  const shown = [reference, subject, details.reference_values, details.subject_values].join(" ");
  const self = shown.match(/\bself(\d*)\b/);
  const hasFiller = /(?<![\d.-])77(\.0)?(?![\d.])/.test(shown) && reference.includes(" holds ");
  return [
    self && details.listing.includes(`x${self[1]} = `) && `${self[0]} is x${self[1]} in the call. `,
    hasFiller && "out= tensors and gaps start full of 77, so a 77 was probably never written.",
  ];
}

export function sidesOf(details) {
  const { texts, wrong } = details;
  const values = [details.reference_values, details.subject_values];
  const excerpt = { sizes: details.sizes, first: details.first, differing: details.differing };
  const hasExcerpt = values[0].length > 0;
  const longest = Math.max(0, ...values.flat().map((value) => value.length));
  // The table says more exactly what the list at the end of "result holds [...]" does.
  const words = hasExcerpt
    ? texts.map((text) => text.replace(/(?<= holds) \[.*$/, ""))
    : markedTexts(texts);
  const roles = ["reference", "subject"];
  const side = (name, i) =>
    h(
      `div.side.${roles[i]}${wrong === roles[i] ? ".at-fault" : ""}`,
      null,
      h(
        "h4",
        null,
        name,
        h("span", null, wrong === "neither" ? "undecided" : wrong === roles[i] && "at fault"),
      ),
      h("p", null, words[i]),
      hasExcerpt && excerptTable(excerpt, values[i], longest),
    );
  return [
    h("div.sides", null, details.sides.map(side)),
    h(
      "p.aside",
      null,
      hasExcerpt && `${excerptCaption(excerpt, values[0].length)} `,
      hasExcerpt && COMPARED_AS[details.aspect],
      readingHints(details),
    ),
  ];
}

/** Sentences on which call went wrong, where the case makes several. */
export function compilerFacts({ binding, bindings, served }) {
  return [
    bindings > 1 && `It shows with inputs ${binding + 1} of ${bindings}, which run in order.`,
    served > 0 && `The compiled graph that ran had served ${countOf(served, "set")} of inputs.`,
  ].filter(Boolean);
}
