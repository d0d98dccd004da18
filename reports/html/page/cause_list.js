// The list of causes. The one that holds the open item lists its ops.

import { findings, groupBy, page } from "opconform/data.js";
import { h } from "opconform/dom.js";
import { LongList } from "opconform/long_list.js";
import { linkWith, state } from "opconform/state.js";
import { countOf, gravity, number, STATUSES, shortOp, statusText } from "opconform/words.js";

export const kindBadge = (kind) => h(`span.kind.${gravity(kind)}`, null, kind);

/** The op family that a title may start with is set apart from its sentence. */
function causeTitle(title) {
  const [, family, sentence] = title.match(/^(?:(\S+::\S+): )?(.*)$/s);
  return h("span.title", null, family && [h("code", null, shortOp(family)), ": "], sentence);
}

const knownByCause = groupBy(
  findings.filter((item) => item.status === "known" || item.status === "both"),
  (item) => item.cause,
);

/** A new finding is less of a surprise where others of its cause are not new. */
function knownTag(item) {
  const known = item.status === "new" && knownByCause.get(item.cause);
  return (
    known &&
    h(
      "span.tag",
      null,
      `+${number(known.length)} ${known[0].status === "both" ? "in both" : "known"}`,
    )
  );
}

const TOP = 25;

/** The classes of a long tail, each with its count. Nothing is folded once the reader narrows it. */
function foldedTail(causes) {
  const tail = causes.slice(TOP);
  const isNarrowed = ["q", "class", "kind", "executor", "family", "trigger", "entry"].some(
    (name) => state[name],
  );
  if (isNarrowed || tail.length <= TOP || causes[0][0].isIncident) return [];
  const byClass = groupBy(tail, (list) => list[0].class);
  return page.classes
    .filter((name) => byClass.has(name))
    .map((name) => [name, byClass.get(name).length]);
}

const drawFolded = (classes, status) => [
  h("h2.status", null, "The other causes", h("span", null, "by class")),
  classes.map(([name, count]) =>
    h(
      "div.cause",
      null,
      h(
        "a.folded",
        { href: linkWith({ class: name, status, id: "" }) },
        name,
        h("span.size", null, countOf(count, "cause")),
      ),
    ),
  ),
];

export class CauseList {
  /** A cause with items of two statuses is under both. `open(item)` is called on a click. */
  constructor(shown, noun, open) {
    Object.assign(this, { noun, open, opened: null });
    const byStatus = groupBy(shown, (item) => item.status);
    this.groups = [...STATUSES.keys()].flatMap((status) => {
      const members = byStatus.get(status) ?? [];
      const causes = [...groupBy(members, (item) => item.cause).values()];
      const heading =
        countOf(members.length, noun) +
        (members[0]?.isIncident ? "" : ` in ${countOf(causes.length, "cause")}`);
      const tail = foldedTail(causes);
      return (tail.length > 0 ? causes.slice(0, TOP) : causes).map((list, i) => ({
        items: list,
        heading: i === 0 && heading,
        tail: i === TOP - 1 && tail.length > 0 && tail,
      }));
    });
    this.list = new LongList(this.groups, (group) => this.drawCause(group));
    this.element = this.list.element;
  }

  link(classes, item, ...children) {
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.open(item);
    };
    return h(`a${classes}`, { href: linkWith({ id: item.id }), onclick }, children);
  }

  drawCause({ items: members, heading, tail }) {
    const first = members[0];
    const names = [...new Set(members.slice(0, 12).map((item) => shortOp(item.op)))];
    return h(
      "div",
      null,
      heading &&
        h(`h2.status.${first.status}`, null, statusText(first.status), h("span", null, heading)),
      h(
        "div.cause",
        null,
        this.link(
          ".cause-head",
          first,
          causeTitle(first.title),
          h("span.size", { title: countOf(members.length, this.noun) }, number(members.length)),
          h(
            "span.cause-ops",
            null,
            kindBadge(first.kind),
            members.some((item) => item.compile) && h("span.tag", null, "torch.compile"),
            knownTag(first),
            h("code", null, names.join(", ")),
          ),
          first.why && h("span.cause-why", null, first.why),
        ),
      ),
      tail && drawFolded(tail, first.status),
    );
  }

  drawMember(item) {
    const note = (item.isIncident ? item.trigger : [item.executor, ...item.trigger]).join(", ");
    return this.link(".member", item, h("code", null, shortOp(item.op)), h("span", null, note));
  }

  /** The item that is some causes, or some items, away from `item`. */
  neighbour(item, causes, steps) {
    const at = this.groups.findIndex((group) => group.items.includes(item));
    if (at < 0) return this.groups[0]?.items[0];
    if (causes !== 0) return this.groups[at + causes]?.items[0] ?? item;
    const members = this.groups[at].items;
    const across = this.groups[at + steps]?.items.at(steps > 0 ? 0 : -1);
    return members[members.indexOf(item) + steps] ?? across ?? item;
  }

  /** Marks `item` and returns its link, or null if it is not in the list. */
  select(item) {
    const at = this.groups.findIndex((group) => group.items.includes(item));
    const cause = at < 0 ? null : this.list.reveal(at).querySelector(".cause");
    this.element.querySelector("[aria-current]")?.removeAttribute("aria-current");
    if (this.opened?.cause !== cause) {
      this.opened?.cause.classList.remove("open");
      this.opened?.members?.element.remove();
      this.opened = cause && this.expand(cause, this.groups[at].items);
    }
    if (!cause) return null;
    const link =
      this.opened.members?.reveal(this.groups[at].items.indexOf(item)) ?? cause.firstChild;
    link.setAttribute("aria-current", "true");
    return link;
  }

  expand(cause, list) {
    cause.classList.add("open");
    if (list.length === 1) return { cause };
    const members = new LongList(list, (item) => this.drawMember(item), {
      step: 8,
      onScroll: false,
    });
    members.element.className = "members";
    cause.append(members.element);
    return { cause, members };
  }
}
