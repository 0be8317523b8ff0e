// The panel of what a hosted game has learned: its curves, its rates of setbacks, its items, or its campaign.

import { drawChart } from "../chart.js";
import { $, addSvg, element } from "../page.js";
import { retire } from "./actions.js";
import { BLUE, NONE, ORANGE, SHARES, brief, count, fillPager, fillTable, fixed, roomFor, share, ticks } from "./parts.js";

/** An axis with a place for each of `labels`. */
function along(labels, svg, xLabel) {
  const xTicks = ticks(0, labels.length - 1, roomFor(svg, Math.max(...labels.map(({ length }) => length))));
  return { xs: labels.map((_, i) => i), xTicks, xFormat: (i) => labels[i], xLabel };
}

const knobsOf = (curves) => [...new Set(curves.map(({ knob }) => knob))].map((knob) => curves.filter((row) => row.knob === knob));

function curveChart(rows, svg) {
  return {
    ...SHARES,
    ...along(rows.map(({ difficulty }) => brief(difficulty)), svg, rows[0].knob ?? "difficulty"),
    series: [{ name: "a newcomer's expected score", colour: BLUE, dots: true, values: rows.map((row) => row.expected_score) }],
  };
}

/** Its axis is in powers of ten. */
function ratesChart(rows, svg) {
  const bands = rows.map(({ interval }) => interval.map(Math.log10));
  const [low, high] = [Math.floor(Math.min(...bands.flat())), Math.ceil(Math.max(...bands.flat()))];
  return {
    height: 230,
    ...along(rows.map(({ difficulty }) => brief(difficulty)), svg, "the dial"),
    yTicks: Array.from({ length: high - low + 1 }, (_, i) => low + i),
    yFormat: (power) => (Math.abs(power) < 4 ? String(Number(`1e${power}`)) : `1e${power}`),
    bands,
    bandName: "eight in ten",
    series: [{ name: "a newcomer's seconds between setbacks", colour: BLUE, dots: true, values: rows.map((row) => Math.log10(row.every)) }],
  };
}

function campaignChart(rows, svg) {
  return {
    ...SHARES,
    ...along(rows.map(({ item }) => String(item)), svg, "level"),
    series: [
      { name: "score on first tries", colour: BLUE, dots: rows.length < 30, values: rows.map((row) => row.first_try_score) },
      { name: "their dial, from easiest (0) to hardest (1)", colour: ORANGE, values: rows.map((row) => row.position) },
    ],
  };
}

function itemsChart(rows, svg) {
  const reach = 2 * Math.ceil(Math.max(...rows.flatMap(({ interval }) => interval.map(Math.abs))) / 2);
  return {
    height: 230,
    xs: rows.map(({ rank }) => rank),
    xTicks: ticks(1, rows.at(-1).rank, roomFor(svg)),
    xLabel: "items, easiest first",
    yTicks: [-1, -0.5, 0, 0.5, 1].map((part) => part * reach),
    bands: rows.map(({ interval }) => interval),
    bandName: "95% interval",
    series: [{ name: "difficulty", colour: BLUE, dots: rows.length < 30, values: rows.map((row) => row.difficulty) }],
  };
}

/** The panel's title, the function that draws a chart, and the rows of each chart. */
function charts({ curves, rates, items, listed, flagged }) {
  if (curves) return ["The learned curve", curveChart, knobsOf(curves)];
  if (rates) return ["The learned rate of setbacks", ratesChart, [rates]];
  const [odd, groups] = [flagged ? `: ${count(flagged)} odd` : "", items.length ? [items] : []];
  const isCampaign = "first_tries" in (items[0] ?? listed[0] ?? {});
  return isCampaign ? [`The curve that players meet${odd}`, campaignChart, groups] : [`Items by difficulty${odd}`, itemsChart, groups];
}

const dialOf = (dial) => (typeof dial === "object" ? Object.entries(dial).map(([knob, value]) => `${knob} ${brief(value)}`).join(", ") : brief(dial));

/** One item's cells, by their headings. */
function cellsOf(row) {
  const notes = [...(row.topics?.length ? [element("small", {}, row.topics.join(", "))] : []), ...row.flags.map((flag) => element("small", { className: "flag" }, flag))];
  const cells = {
    Item: [String(row.item), ...notes],
    ["first_tries" in row ? "Place" : "Rank"]: row.retired ? "retired" : row.rank ? count(row.rank) : "untried",
    Difficulty: row.trials ? `${fixed(row.difficulty, 1)} ± ${fixed(row.interval[1] - row.difficulty, 1)}` : NONE,
    Trials: count(row.trials),
  };
  if (!("first_tries" in row)) return { ...cells, "Mean score": fixed(row.mean_score) };
  return { ...cells, "First try": fixed(row.first_try_score), Dial: row.dial === null ? NONE : dialOf(row.dial), "At easiest": share(row.at_easiest) };
}

export function learned({ name, learned }) {
  const panel = $("learned");
  if ((panel.hidden = !learned)) return;
  const [[title, chart, groups], box] = [charts(learned), panel.querySelector(".charts")];
  $("find-item").hidden = !learned.items;
  panel.querySelector("h2").textContent = title;
  while (box.children.length > groups.length) box.lastChild.remove();
  while (box.children.length < groups.length) addSvg(box, "svg", { class: "chart", role: "img", "aria-label": "What has been learned" });
  groups.forEach((rows, i) => drawChart(box.children[i], chart(rows, box.children[i])));
  const rows = (learned.listed ?? []).map((row) => ({ ...cellsOf(row), "": !row.retired || row.can_return ? retire(name, row.item, !row.retired) : "" }));
  fillTable(panel.querySelector("table"), Object.keys(rows[0] ?? {}), rows.map(Object.values));
  fillPager(panel, "items", learned, rows.length);
  if (learned.count === 0) panel.querySelector(".pager").append("No item matches.");
}
