// The dashboard's tables, bars and figures. Everything is set as text, never as markup.

import { element, percent } from "../page.js";

export const NONE = "–";
export const count = (number) => number.toLocaleString("en");
export const share = (value) => (value === null ? NONE : percent(value));
export const fixed = (value, digits = 2) => (value === null ? NONE : value.toFixed(digits));
export const brief = (value) => (typeof value === "number" ? String(Number(value.toPrecision(3))) : value);
export const SHARES = { yTicks: [0, 0.25, 0.5, 0.75, 1], height: 230 };

/** A cell is text, an element, or a list of those. With no rows, there are no headings either. */
export function fillTable(table, headings, rows) {
  const row = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, ...[cell].flat())));
  table.replaceChildren(...(rows.length && headings ? [row("th", headings)] : []), ...rows.map((cells) => row("td", cells)));
}

/** Each row is [label, length, figure]. */
export function fillBars(box, rows) {
  const longest = Math.max(...rows.map(([, length]) => length));
  const bar = (length) => element("i", { style: `width: ${(100 * length) / longest}%` });
  const cells = rows.flatMap(([label, length, figure]) => [element("span", {}, label), bar(length), element("span", {}, figure)]);
  box.replaceChildren(...(longest > 0 ? cells : ["Nobody has left yet."]));
}

/** Up to `most` of the whole numbers from `first` to `last`, evenly spaced. */
export function ticks(first, last, most) {
  const step = Math.max(Math.ceil((last - first) / (most - 1)), 1);
  return Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, i) => first + i * step);
}

export function ago(seconds) {
  const [size, unit] = [[86_400, "d"], [3600, "h"], [60, "min"]].find(([size]) => seconds >= size) ?? [];
  return size ? `${Math.floor(seconds / size)} ${unit} ago` : "now";
}
