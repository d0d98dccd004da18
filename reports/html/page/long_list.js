// A list that makes elements only for the part that is looked at.

import { button, h } from "opconform/dom.js";
import { number } from "opconform/words.js";

export class LongList {
  /** `draw(entry, index)` makes an entry's element. With `onScroll`, the end grows when seen. */
  constructor(entries, draw, { step = 60, onScroll = true } = {}) {
    Object.assign(this, { entries, draw, step, first: 0, end: 0 });
    this.body = h("div.entries");
    this.earlier = button(".more", () => this.showEarlier());
    this.later = button(".more", () => this.showUpTo(this.end + Math.max(step, 100)));
    this.element = h("div", null, this.earlier, this.body, this.later);
    this.showUpTo(step);
    if (!onScroll) return;
    const grow = (changes) => changes.at(-1).isIntersecting && this.showUpTo(this.end + step);
    new IntersectionObserver(grow).observe(this.later);
  }

  /** The element of an entry, which is made if need be. */
  reveal(index) {
    if (index < this.first - this.step || index >= this.end + this.step) {
      this.body.replaceChildren();
      this.first = this.end = Math.max(0, index - Math.floor(this.step / 4));
    }
    if (index < this.first) this.showEarlier();
    if (index >= this.end) this.showUpTo(index + this.step);
    return this.body.children[index - this.first];
  }

  showEarlier() {
    const first = Math.max(0, this.first - this.step);
    this.body.prepend(...this.drawRange(first, this.first));
    this.first = first;
    this.label();
  }

  showUpTo(wanted) {
    const end = Math.min(wanted, this.entries.length);
    this.body.append(...this.drawRange(this.end, end));
    this.end = end;
    this.label();
  }

  drawRange(first, end) {
    return this.entries.slice(first, end).map((entry, i) => this.draw(entry, first + i));
  }

  label() {
    this.earlier.hidden = this.first === 0;
    this.earlier.textContent = `${number(this.first)} earlier`;
    this.later.hidden = this.end === this.entries.length;
    this.later.textContent = `${number(this.entries.length - this.end)} more`;
  }
}
