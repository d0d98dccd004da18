// The keyboard, and its help.

import { COPIES, copyFromItem } from "opconform/detail.js";
import { byId, facts, h, showDialog } from "opconform/dom.js";
import { clearFilters, searchBox } from "opconform/filter_bar.js";

export function switchTheme() {
  const root = document.documentElement;
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme ?? preferred) === "dark" ? "light" : "dark";
}

export function showKeyHelp() {
  const entries = [
    ["j k", "Next and previous cause"],
    ["n p", "Next and previous op; ↓ and ↑ in the list"],
    ["o", "Go into the open finding; Esc comes back"],
    ["/", 'Search: every word and "phrase" must occur, no -word may'],
    ["x", "Clear the filters"],
    ...COPIES.map(([key, what]) => [key, `Copy the ${what}`]),
    ["1 2 …", "The tabs"],
    ["t", "Light or dark"],
    ["?", "This help"],
  ];
  const caps = (keys) => keys.split(" ").map((key) => h("kbd", null, key));
  showDialog("Keys", facts(entries.map(([keys, text]) => [caps(keys), text])));
}

function actionFor({ key, target }, view) {
  if (target === searchBox) {
    const leave = () => (view.link?.offsetParent ? view.link.focus() : searchBox.blur());
    return ["Enter", "Escape", "ArrowDown"].includes(key) && leave;
  }
  if (target.matches("select, textarea")) return null;
  if (/^[1-9]$/.test(key)) return () => byId("tabs").children[key - 1]?.click();
  if (view.item && COPIES.some((copy) => copy[0] === key))
    return () => copyFromItem(view.item, key);
  const inList = target.closest(".causes");
  const actions = {
    j: () => view.move?.(1, 0),
    k: () => view.move?.(-1, 0),
    n: () => view.move?.(0, 1),
    p: () => view.move?.(0, -1),
    ArrowDown: inList && (() => view.move(0, 1)),
    ArrowUp: inList && (() => view.move(0, -1)),
    o: () => {
      if (view.item) view.open(view.item);
      view.detail?.focus();
    },
    Escape: () => view.close?.(),
    "/": () => {
      searchBox.focus();
      searchBox.select();
    },
    x: clearFilters,
    t: switchTheme,
    "?": showKeyHelp,
  };
  return actions[key];
}

/** `currentView()` gives the view that is shown. */
export function listenToKeys(currentView) {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const action = !byId("dialog").open && actionFor(event, currentView());
    if (!action) return;
    event.preventDefault();
    action();
  });
}
