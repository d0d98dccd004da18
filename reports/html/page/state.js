// What is shown. All of it is kept in the URL's fragment, so that a link shows the same.

export const NO_FILTERS = {
  q: "",
  status: "",
  kind: "",
  class: "",
  executor: "",
  family: "",
  trigger: "",
  compile: "",
  outcome: "",
  entry: "",
};

const DEFAULT_STATE = { tab: "", ...NO_FILTERS, id: "" };

export const state = { ...DEFAULT_STATE };

let onStateChange = () => {};

/** The link to the default state with these changes. */
export function linkTo(changes) {
  const pairs = Object.entries({ ...DEFAULT_STATE, ...changes }).filter(([, value]) => value);
  return `#${new URLSearchParams(pairs)}`;
}

/** The link to the present state with these changes. */
export const linkWith = (changes) => linkTo({ ...state, ...changes });

/** Changes the state without a step in the browser's history, as suits typing and moving. */
export function update(changes) {
  Object.assign(state, changes);
  try {
    history.replaceState(null, "", linkTo(state));
  } catch {
    // Browsers refuse this in sandboxed frames and when it comes too fast. The page still works.
  }
  onStateChange();
}

/** Calls `render` now and after every change. */
export function watchState(render) {
  onStateChange = render;
  const read = () => {
    const given = new URLSearchParams(location.hash.slice(1));
    for (const name of Object.keys(state)) state[name] = given.get(name) ?? "";
    render();
  };
  addEventListener("hashchange", read);
  read();
}

/** The same for two states that differ only in which item is open. */
export const filterKey = () => linkWith({ id: "" });
