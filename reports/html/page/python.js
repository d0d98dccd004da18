import { h } from "opconform/dom.js";

const PYTHON_TOKEN =
  /(?<comment>#.*)|(?<string>"(?:[^"\\\n]|\\.)*")|(?<op>\btorch\.ops\.[\w.]+)|(?<keyword>\b(?:def|return|import|from|if|else|not|for|in|try|except|as|lambda|with|None|True|False)\b)|(?<number>\b\d[\d.]*(?:e[-+]?\d+)?j?)/g;

/** Longer source is left plain: a large tensor would become thousands of elements. */
const MOST_HIGHLIGHTED = 20000;

/** Python source, highlighted. */
export function pythonBlock(text) {
  const source = text.trimEnd();
  const parts = [];
  let done = 0;
  for (const match of source.length <= MOST_HIGHLIGHTED ? source.matchAll(PYTHON_TOKEN) : []) {
    const [style] = Object.entries(match.groups).find(([, text]) => text !== undefined);
    parts.push(source.slice(done, match.index), h(`span.py-${style}`, null, match[0]));
    done = match.index + match[0].length;
  }
  return h("pre.python", { tabindex: 0 }, parts, source.slice(done));
}
