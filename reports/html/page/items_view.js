// The tabs of findings and of incidents: causes on one side, the open item on the other.

import { CauseList, kindBadge } from "opconform/cause_list.js";
import { isTested, itemsById, lastRun } from "opconform/data.js";
import { itemDetail } from "opconform/detail.js";
import { button, emptyNote, fill, h } from "opconform/dom.js";
import { clearFilters, filterChip, filterMenu, showFilterBar } from "opconform/filter_bar.js";
import { filterItems } from "opconform/search.js";
import { state, update } from "opconform/state.js";
import { countOf, KINDS, number } from "opconform/words.js";

function showItemFilters(counts) {
  const kinds = [...new Set([...KINDS.keys(), ...counts.kind.keys()])].filter(
    (kind) => counts.kind.has(kind) || kind === state.kind,
  );
  const kindChip = (kind) =>
    filterChip(
      "kind",
      kind,
      KINDS.get(kind)?.[1],
      kindBadge(kind),
      number(counts.kind.get(kind) ?? 0),
    );
  const compiled = counts.compile.get("yes") ?? 0;
  const hint = "Found or confirmed under torch.compile.";
  showFilterBar(
    "Search ops, messages and ids; -word excludes",
    [
      filterMenu("status", "status", counts.status),
      counts.class.size > 0 && filterMenu("class", "class", counts.class),
      filterMenu("executor", "executor", counts.executor),
      filterMenu("family", "family", counts.family),
      filterMenu("trigger", "trigger", counts.trigger),
    ],
    [
      (compiled > 0 || state.compile) &&
        filterChip("compile", "yes", hint, h("span.tag", null, "torch.compile"), number(compiled)),
      state.entry && filterChip("entry", state.entry, null, `Expectation on line ${state.entry}`),
      ...kinds.map(kindChip),
    ].filter(Boolean),
  );
}

function nothingShown(all, noun) {
  if (all.length > 0) {
    const text = `None of the ${countOf(all.length, noun)} matches.`;
    return emptyNote(h("p", null, text), button("", clearFilters, "Clear filters"));
  }
  if (!isTested(lastRun.totals)) return emptyNote(`No ${noun}s, but nothing was tested.`);
  if (!lastRun.complete) return emptyNote(`No ${noun}s in the part of the run that finished.`);
  return emptyNote(`No ${noun}s in ${countOf(lastRun.totals.cases, "case")}.`);
}

export class ItemsView {
  constructor(all, noun) {
    const { shown, counts } = filterItems(all);
    showItemFilters(counts);
    this.causes = new CauseList(shown, noun, (item) => this.open(item));
    this.detail = h("article.pane.detail", { tabindex: 0, "aria-label": `The open ${noun}` });
    this.isEmpty = shown.length === 0;
    const list = this.isEmpty ? nothingShown(all, noun) : this.causes.element;
    this.element = h("div.split.items", null, h("div.pane.causes", null, list), this.detail);
  }

  open(item) {
    update({ id: item.id });
    // A narrow window shows either the list or the item.
    if (!this.link?.offsetParent) this.detail.focus({ preventScroll: true });
  }

  close() {
    const link = this.link;
    if (link?.offsetParent) return link.focus();
    update({ id: "" });
    link?.focus();
  }

  /** Shows the item that the URL names, else the first. */
  refresh() {
    const named = itemsById.get(state.id);
    this.item = named ?? (state.id ? undefined : this.causes.neighbour(null));
    this.element.classList.toggle("has-item", state.id !== "");
    this.element.classList.toggle("is-empty", this.isEmpty && state.id === "");
    this.link = this.causes.select(this.item);
    if (named) this.link?.scrollIntoView({ block: "nearest" });
    fill(
      this.detail,
      button(".back", () => this.close(), "← Back to the list"),
      named && !this.link && h("p.notice", null, "The list has this filtered out or folded away."),
      this.item
        ? itemDetail(this.item)
        : emptyNote(`This report has nothing with the id ${state.id}.`),
    );
    this.detail.scrollTop = 0;
    if (named && !this.link?.offsetParent) this.detail.scrollIntoView();
  }

  move(causes, steps) {
    const next = this.causes.neighbour(this.item, causes, steps);
    if (!next) return;
    this.open(next);
    this.link?.focus({ preventScroll: true });
  }
}
