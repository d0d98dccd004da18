// Pictures of storages: a column for each position, and a row for each tensor that lies there.

import { h } from "opconform/dom.js";
import { subscripts } from "opconform/sides.js";
import { countOf, listText, number } from "opconform/words.js";

const MOST_POSITIONS = 40;

const elementCount = (tensor) => tensor.sizes.reduce((product, size) => product * size, 1);

const lastPosition = ({ sizes, strides, offset }) =>
  sizes.reduce((position, size, d) => position + (size - 1) * strides[d], offset);

/** All positions of a small storage. Of a large one, those around where things start and end. */
function positionsToDraw({ size, tensors, differing }) {
  if (size <= MOST_POSITIONS) return Array.from({ length: size }, (_, position) => position);
  const filled = tensors.filter((tensor) => elementCount(tensor) > 0);
  const steps = filled.flatMap(({ offset, sizes, strides }) =>
    strides.filter((_, d) => sizes[d] > 1).map((stride) => offset + stride),
  );
  const starts = filled.map((tensor) => tensor.offset);
  const anchors = [
    ...differing.slice(0, 1),
    ...starts,
    ...filled.map(lastPosition),
    0,
    size - 1,
    ...steps,
  ];
  const chosen = new Set();
  for (let distance = 0; chosen.size < MOST_POSITIONS - 12; distance++) {
    for (const position of anchors.flatMap((anchor) => [anchor + distance, anchor - distance])) {
      if (position >= 0 && position < size && chosen.size < MOST_POSITIONS) chosen.add(position);
    }
  }
  return [...chosen].sort((a, b) => a - b);
}

/** For each position, how many elements of the tensor lie there, and the first of them. */
function occupants(tensor, positions) {
  const { sizes, strides } = tensor;
  const found = new Map(positions.map((position) => [position, { count: 0, first: 0 }]));
  const digits = sizes.map(() => 0);
  let position = tensor.offset;
  for (let index = 0, total = elementCount(tensor); index < total; index++) {
    const here = found.get(position);
    if (here && here.count++ === 0) here.first = index;
    for (let d = sizes.length - 1; d >= 0; d--) {
      position += strides[d];
      if (++digits[d] < sizes[d]) break;
      position -= strides[d] * sizes[d];
      digits[d] = 0;
    }
  }
  return found;
}

/** What is unusual in how a tensor lies, in words. */
function peculiarities(tensor) {
  const { sizes, strides, offset } = tensor;
  const count = elementCount(tensor);
  const steps = strides.filter((_, d) => sizes[d] > 1);
  const moving = steps.filter((stride) => stride > 0);
  const distinct = elementCount({ sizes: sizes.filter((_, d) => strides[d] > 0) });
  return [
    tensor.written && "written",
    count === 0 && "empty",
    count > 0 && steps.includes(0) && "expanded",
    count > 0 && lastPosition(tensor) - offset + 1 > distinct && "has gaps",
    count > 0 && moving.some((stride, i) => stride > moving[i - 1]) && "not in row-major order",
    tensor.conj && "conj bit",
    tensor.neg && "neg bit",
  ].filter(Boolean);
}

function elementCell(tensor, index, { count, first }) {
  if (count === 0) return h("td.gap", null, "·");
  const place = subscripts(tensor.sizes, first);
  const others = count > 1 ? ` and ${countOf(count - 1, "other element")}` : "";
  return h(
    `td.element.tone-${index % 4}`,
    { title: `${tensor.name}${listText(place)}${others}` },
    place.join(",") || "()",
    count > 1 && h("b", null, ` ×${number(count)}`),
  );
}

function storagePicture(storage) {
  const { tensors, values, differing } = storage;
  const positions = positionsToDraw(storage);
  const found = tensors.map((tensor) => occupants(tensor, positions));
  const isShared = (p) => found.reduce((sum, counts) => sum + counts.get(p).count, 0) > 1;
  const row = (classes, name, cellAt) =>
    h(
      `tr${classes}`,
      null,
      h("th", { scope: "row" }, name),
      positions.map((p, i) => [
        p > (positions[i - 1] ?? -1) + 1 && h("td.cut", null, "⋯"),
        cellAt(p),
      ]),
    );
  const signs = (name, sign, applies) =>
    positions.some(applies) && row(`.${name}`, name, (p) => h("td", null, applies(p) && sign));
  const legend = (tensor) =>
    h(
      "li",
      null,
      h("code", null, tensor.name),
      ` sizes ${listText(tensor.sizes)}, strides ${listText(tensor.strides)}, offset ${tensor.offset} `,
      peculiarities(tensor).map((text) => h("span.tag", null, text)),
    );
  return h(
    "figure.storage",
    null,
    h("figcaption", null, `A storage of ${countOf(storage.size, `${storage.dtype} element`)}`),
    h(
      "div.scroll",
      { tabindex: 0 },
      h(
        "table",
        null,
        row(".positions", "position", (p) => h("td", null, String(p))),
        values.length > 0 && row(".values", "before", (p) => h("td", null, values[p])),
        tensors.map((tensor, t) =>
          row(".tensor", tensor.name, (p) => elementCell(tensor, t, found[t].get(p))),
        ),
        signs("shared", "▲", isShared),
        signs("differs", "≠", (p) => differing.includes(p)),
      ),
    ),
    h("ul", null, tensors.map(legend)),
  );
}

export function storagePictures(details) {
  const tensorOf = ([name, sizes, strides, offset, conj, neg, written]) => ({
    name,
    sizes,
    strides,
    offset,
    conj,
    neg,
    written,
  });
  const pictures = details.storages.map(([dtype, size, values, differing, tensors]) =>
    storagePicture({ dtype, size, values, differing, tensors: tensors.map(tensorOf) }),
  );
  const key =
    "A tensor's row gives the subscripts of its element at each position, before the call.";
  return [h("div.storages", null, pictures), h("p.aside", null, key)];
}
