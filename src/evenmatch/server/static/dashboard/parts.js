// The dashboard's tables, bars and figures. Everything is set as text, never as markup.

import { element, percent } from "../page.js";

export const NONE = "–";
export const count = (number) => number.toLocaleString("en");
export const counted = (number, noun) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
export const day = (seconds) => new Date(1000 * seconds).toLocaleDateString("en-GB", { dateStyle: "medium" });
export const share = (value) => (value === null ? NONE : percent(value));
export const fixed = (value, digits = 2) => (value === null ? NONE : value.toFixed(digits));
export const brief = (value) => (typeof value === "number" ? String(Number(value.toPrecision(3))) : value);
export const [BLUE, GREEN, ORANGE, GREY] = ["player", "green", "opponent", "soft"].map((name) => `var(--${name})`);
export const roomFor = (svg, letters = 0) => Math.max(Math.floor(svg.getBoundingClientRect().width / Math.max(75, 10 * letters)), 2);
export const SHARES = { yTicks: [0, 0.25, 0.5, 0.75, 1], height: 230 };

/** A cell is text, an element, or a list of those. With no rows, there are no headings either. */
export function fillTable(table, headings, rows) {
  const row = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, ...[cell].flat())));
  table.replaceChildren(...(rows.length && headings ? [row("th", headings)] : []), ...rows.map((cells) => row("td", cells)));
}

/** A button that sets one part of the page's address. */
export const choice = (name, value, text, more = {}) => element("button", { type: "button", name, value, ...more }, text);

/** The buttons under a table, which turn its pages. */
export function fillPager(panel, name, { count: all = 0, page, pages = 1, first }, shown) {
  const turn = (text, ariaLabel, to) => choice(name, to, text, { ariaLabel, disabled: to === page || to < 1 || to > pages });
  const buttons = [turn("«", "First page", 1), turn("‹", "Previous page", page - 1), turn("›", "Next page", page + 1), turn("»", "Last page", pages)];
  panel.querySelector(".pager").replaceChildren(...(pages > 1 ? [...buttons, `${count(first + 1)} to ${count(first + shown)} of ${count(all)}`] : []));
}

/** Each row is [label, length, figure]. */
export function fillBars(box, rows) {
  const longest = Math.max(...rows.map(([, length]) => length));
  const bar = (length) => element("i", { style: `width: ${(100 * length) / longest}%` });
  const cells = rows.flatMap(([label, length, figure]) => [element("span", {}, label), bar(length), element("span", {}, figure)]);
  box.replaceChildren(...(longest > 0 ? cells : ["Nobody has left yet."]));
  return box;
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
