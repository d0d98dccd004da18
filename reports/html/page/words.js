// The page's vocabulary, and numbers as text.

/** Worst first: how grave each kind is, and what it means. */
export const KINDS = new Map([
  ["value", ["wrong", "A result has other values."]],
  ["mutation", ["wrong", "An input, or the storage around it, ends up with other values."]],
  ["tangent", ["wrong", "A forward derivative is wrong."]],
  ["gradient", ["wrong", "A gradient is wrong, lost or otherwise than eager's."]],
  ["aliasing", ["wrong", "Other tensors share a storage."]],
  ["identity", ["wrong", "The tensor that was written is not the one returned."]],
  ["stray_write", ["fatal", "Memory outside the tensors was written."]],
  ["crash", ["fatal", "The process died."]],
  ["hang", ["fatal", "The call passed the time limit."]],
  ["side_effect", ["fatal", "A global setting was left changed."]],
  ["spurious_error", ["error", "Only the executor raised."]],
  ["missing_error", ["error", "Only eager raised."]],
  ["shape", ["metadata", "A tensor has another shape."]],
  ["dtype", ["metadata", "A tensor has another dtype."]],
  ["stride", ["metadata", "A tensor has other strides or another offset."]],
]);

export const gravity = (kind) => KINDS.get(kind)?.[0] ?? "fatal";

/** In display order: a sign that does without colour, a name, and what it means if not plain. */
export const STATUSES = new Map([
  ["new", ["●", "New"]],
  ["uncovered", ["◐", "New, first tested", "New, in ops that the old run did not test."]],
  ["fixed", ["✓", "Fixed", "Gone, though the same samples were drawn again."]],
  ["not_seen", ["~", "Not seen again", "Gone, but the op got other samples or fewer."]],
  ["untested", ["?", "No longer tested", "Gone, as the op is no longer tested."]],
  ["known", ["○", "Known"]],
  ["both", ["=", "In both runs"]],
  ["reference_crash", ["!", "Eager itself died", "A crash or hang is among the findings too."]],
  ["incident", ["!", "Memory or device fault", "A stray write is among the findings too."]],
]);

export const statusText = (status) => STATUSES.get(status).slice(0, 2).join(" ");

const numberFormat = new Intl.NumberFormat("en-US");

export const number = (count) => numberFormat.format(count);

/** "1 case", "1,200 cases". */
export const countOf = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Never rounds some to none, or most to all. */
export function percent(part, whole) {
  const share = whole === 0 ? 0 : (100 * part) / whole;
  if (share > 0 && share < 1) return "<1%";
  return share > 99 && share < 100 ? ">99%" : `${Math.round(share)}%`;
}

export function duration(seconds) {
  if (seconds < 100) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

export const listText = (numbers) => `[${numbers.join(", ")}]`;

export const shortOp = (op) => op.replace(/^aten::/, "");

/** "graph_break 12, rounding 1", the most frequent first. */
export const reasonsText = (reasons) =>
  reasons
    .toSorted((a, b) => b[1] - a[1])
    .map(([reason, count]) => `${reason} ${number(count)}`)
    .join(", ");
