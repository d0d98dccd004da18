// The search box and the filters beside it.

import { button, byId, fill, h } from "opconform/dom.js";
import { NO_FILTERS, state, update } from "opconform/state.js";
import { number } from "opconform/words.js";

export const searchBox = h("input", {
  id: "search",
  type: "search",
  "aria-label": "Search",
  spellcheck: "false",
  autocomplete: "off",
  oninput: () => update({ q: searchBox.value, id: "" }),
});

const filterControls = h("div.controls");

/** A menu of the values in the Map `counts`. */
export function filterMenu(name, label, counts) {
  const values = [...new Set([...counts.keys(), state[name]])].filter(Boolean).sort();
  const option = (value) =>
    h(
      "option",
      { value, selected: value === state[name] },
      `${value} (${number(counts.get(value) ?? 0)})`,
    );
  const onchange = (event) => update({ [name]: event.target.value, id: "" });
  return h(
    state[name] ? "select.on" : "select",
    { id: `filter-${name}`, "aria-label": label, onchange },
    h("option", { value: "" }, `Any ${label}`),
    values.map(option),
  );
}

/** A button that turns one value of a filter on and off. */
export function filterChip(name, value, hint, ...children) {
  const isOn = state[name] === value;
  return h(
    "button.chip",
    {
      id: `filter-${name}-${value}`,
      type: "button",
      title: hint,
      "aria-pressed": String(isOn),
      onclick: () => update({ [name]: isOn ? "" : value, id: "" }),
    },
    children,
  );
}

export const clearFilters = () => update({ ...NO_FILTERS, id: "" });

/** The search box is never rebuilt, which would lose its caret. */
export function showFilterBar(placeholder, menus, chips) {
  const bar = byId("filters");
  if (!searchBox.isConnected) fill(bar, searchBox, filterControls);
  bar.hidden = false;
  searchBox.placeholder = placeholder;
  if (searchBox.value !== state.q) searchBox.value = state.q;
  const isFiltered = Object.keys(NO_FILTERS).some((name) => state[name]);
  fill(
    filterControls,
    menus,
    isFiltered && button(".quiet", clearFilters, "Clear filters"),
    h("div.chips", null, chips),
  );
}

export function hideFilterBar() {
  byId("filters").hidden = true;
}
