// Which items the search box and the filters let through.

import { state } from "opconform/state.js";

/** A test of lower-case text: it has every word or "phrase", and none that follows a minus. */
export function queryTest(query) {
  const terms = [...query.toLowerCase().matchAll(/(-?)(?:"([^"]*)"?|(\S+))/g)]
    .map(([, minus, phrase, word]) => ({ wanted: !minus, text: phrase ?? word }))
    .filter(({ text }) => text !== "" && text !== "-")
    .map((term) => ({ ...term, asOp: term.text.replace(/^(torch\.ops\.)?(\w+)\./, "$2::") }));
  return (text) =>
    terms.every((term) => (text.includes(term.text) || text.includes(term.asOp)) === term.wanted);
}

function searchText(item) {
  item.searchText ??= [
    [item.id, item.cause, item.op, item.title, item.executor, item.kind, item.topic],
    [item.reference, item.subject, item.reason, item.where, item.trigger, item.calls],
  ]
    .flat(2)
    .join("\n")
    .toLowerCase();
  return item.searchText;
}

/** For each filter, the values under which it shows an item. */
const FACETS = {
  status: (item) => [item.status],
  kind: (item) => [item.kind],
  class: (item) => (item.class ? [item.class] : []),
  executor: (item) => [item.executor],
  family: (item) => [item.topic],
  trigger: (item) => (item.trigger.length > 0 ? item.trigger : ["none"]),
  entry: (item) => [item.entry],
  compile: (item) => (item.compile ? ["yes"] : []),
};

/** Returns what passes, and for each filter how many each of its values would show. */
export function filterItems(list) {
  const facets = Object.entries(FACETS);
  const active = facets.filter(([name]) => state[name]);
  const counts = Object.fromEntries(facets.map(([name]) => [name, new Map()]));
  const matches = queryTest(state.q);
  const shown = [];
  for (const item of list) {
    if (state.q && !matches(searchText(item))) continue;
    const failed = active.filter(([name, valuesOf]) => !valuesOf(item).includes(state[name]));
    if (failed.length === 0) shown.push(item);
    if (failed.length > 1) continue;
    for (const [name, valuesOf] of failed.length === 0 ? facets : failed) {
      for (const value of valuesOf(item))
        counts[name].set(value, (counts[name].get(value) ?? 0) + 1);
    }
  }
  return { shown, counts };
}
