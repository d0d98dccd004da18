import { byId, h, showDialog } from "opconform/dom.js";

let toastTimer = 0;

function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 2000);
}

/** For pages without the Clipboard API, such as artifacts served over plain HTTP. */
function copyBySelection(text) {
  const focused = document.activeElement;
  const area = h("textarea.offscreen", null, text);
  document.body.append(area);
  area.select();
  const isCopied = document.execCommand("copy");
  area.remove();
  focused?.focus({ preventScroll: true });
  return isCopied;
}

/** Where the browser allows no copying at all, shows the text selected. */
export async function copyText(what, text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelection(text)) {
      const area = h("textarea", { readonly: true, rows: 16, "aria-label": what }, text);
      showDialog(`Press Ctrl+C to copy the ${what}`, area);
      area.select();
      return;
    }
  }
  toast(`Copied the ${what}`);
}
