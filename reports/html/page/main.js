// Starts the page.

import { coverageView } from "opconform/coverage.js";
import { expectations, findings, incidents, isDiff, itemsById, page } from "opconform/data.js";
import { button, byId, fill, h } from "opconform/dom.js";
import { expectationsView } from "opconform/expectations.js";
import { markTile, showHeader } from "opconform/header.js";
import { ItemsView } from "opconform/items_view.js";
import { listenToKeys, showKeyHelp, switchTheme } from "opconform/keys.js";
import { matrixView } from "opconform/matrix.js";
import { runView } from "opconform/run_view.js";
import { filterKey, linkTo, state, watchState } from "opconform/state.js";
import { number } from "opconform/words.js";

const TABS = [
  { tab: "", name: "Findings", list: findings, make: () => new ItemsView(findings, "finding") },
  { tab: "coverage", name: "Coverage", make: coverageView },
  {
    tab: "incidents",
    name: "Incidents",
    list: incidents,
    make: () => new ItemsView(incidents, "incident"),
  },
  { tab: "expectations", name: "Expectations", list: expectations, make: expectationsView },
  { tab: "run", name: "Run", make: runView },
  page.has_matrix && { tab: "matrix", name: "Support matrix", make: matrixView },
].filter((one) => one && (!isDiff || one.tab !== "expectations"));

let shownView = null;
let shownKey = null;

function showTab() {
  const current = TABS.find(({ tab }) => tab === state.tab) ?? TABS[0];
  const focused = document.activeElement?.id;
  const mapScroll = [byId("map")?.scrollLeft, byId("map")?.scrollTop];
  const link = ({ tab, name, list }) =>
    h(
      "a",
      { href: linkTo({ tab }), id: `tab-${name}`, "aria-current": tab === current.tab && "page" },
      name,
      list && h("span", null, number(list.length)),
    );
  fill(byId("tabs"), TABS.map(link));
  markTile();
  shownView = current.make();
  fill(byId("view"), shownView.element);
  byId("map")?.scrollTo(...mapScroll);
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

function renderPage() {
  const named = itemsById.get(state.id);
  if (named) state.tab = named.isIncident ? "incidents" : "";
  if (shownKey !== filterKey()) showTab();
  shownKey = filterKey();
  shownView.refresh?.();
}

showHeader([
  button(".quiet", switchTheme, "Theme"),
  button(".quiet", showKeyHelp, "Keys", h("kbd", { "aria-hidden": "true" }, "?")),
]);
byId("app").hidden = false;
watchState(renderPage);
listenToKeys(() => shownView);
byId("unstarted").remove();
