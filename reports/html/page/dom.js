// Building the page. Text only ever becomes text nodes; the page's policy forbids parsing any.

/** An element from "tag.class.class". Children that are null, false or "" are left out. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length > 0) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return fill(element, children);
}

/** Replaces the children of `element`. */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (child !== false && child != null && child !== "") element.append(child);
  }
  return element;
}

export const byId = (id) => document.getElementById(id);

export const button = (classes, onclick, ...children) =>
  h(`button${classes}`, { type: "button", onclick }, children);

export const section = (title, ...children) => h("section", null, h("h3", null, title), children);

export const emptyNote = (...children) => h("div.empty", null, children);

/** A description list of [name, value] pairs, without those that have no value. */
export const facts = (pairs) =>
  h(
    "dl.facts",
    null,
    pairs
      .filter(([, value]) => value)
      .map(([name, value]) => [h("dt", null, name), h("dd", null, value)]),
  );

/** A link if `address` is a web address, else text. */
export function webLink(address) {
  if (!/^https?:\/\/\S+$/i.test(address)) return h("span", null, address);
  return h("a", { href: address, target: "_blank", rel: "noopener noreferrer" }, address);
}

export function showDialog(title, ...children) {
  const dialog = byId("dialog");
  const close = button("", () => dialog.close(), "Close");
  fill(dialog, h("h2", { id: "dialog-title" }, title), children, close);
  if (!dialog.open) dialog.showModal();
}
