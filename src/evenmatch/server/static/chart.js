// The games' and the dashboard's charts: lines, against a band if there is one.

import { addSvg, clamp } from "./page.js";

const MARGIN = { left: 42, right: 14, top: 28, bottom: 38 };
const KEY_ROW = 16;
const charts = new WeakMap();
const resizes = new ResizeObserver((entries) => entries.forEach(({ target }) => draw(target, charts.get(target))));

/**
 * Draws now, and again whenever `svg` changes its size. `xs` are the points' positions; `bands` holds [low, high] for
 * each; `series` holds { name, colour, values, dashed, dots, radius, line }. A null band or value leaves a gap. The
 * first and last of `yTicks` are the ends of that axis. With no `height`, the style sheet must give one.
 */
export function drawChart(svg, chart) {
  if (chart.height) svg.style.height = `${chart.height}px`;
  charts.set(svg, chart);
  resizes.observe(svg);
  draw(svg, chart);
}

/** The indices of each stretch of `values` that has no null. */
function stretches(values) {
  const found = [];
  values.forEach((value, i) => {
    if (value === null) return;
    if (i === 0 || values[i - 1] === null) found.push([]);
    found.at(-1).push(i);
  });
  return found;
}

function draw(svg, { xs, bands = [], series, xTicks, yTicks, xLabel, xFormat = String, yFormat = String, bandName = "band" }) {
  const { width, height } = svg.getBoundingClientRect();
  const scale = (from, to, start, end) => (value) => start + ((value - from) / (to - from || 1)) * (end - start);
  const x = scale(xs[0], xs.at(-1), MARGIN.left, width - MARGIN.right);
  svg.replaceChildren();
  if (!width) return;
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);

  const look = ({ colour, dashed }) => ({ class: "series", stroke: colour, "stroke-dasharray": dashed ? "6 4" : "none" });
  let [left, down] = [MARGIN.left, 0];
  const key = (text, tag, attributes) => {
    const label = addSvg(svg, "text", { x: 26, y: 14 }, text);
    const length = 26 + label.getComputedTextLength();
    if (left > MARGIN.left && left + length > width) [left, down] = [MARGIN.left, down + KEY_ROW];
    for (const part of [label, addSvg(svg, tag, attributes)]) part.setAttribute("transform", `translate(${left} ${down})`);
    left += length + 14;
  };
  for (const one of series) if (one.line !== false) key(one.name, "line", { ...look(one), x2: 20, y1: 10, y2: 10 });
  if (bands.some(Boolean)) key(bandName, "rect", { class: "band", y: 4, width: 20, height: 12 });

  const y = scale(yTicks[0], yTicks.at(-1), height - MARGIN.bottom, MARGIN.top + down);
  const point = (i, value) => `${x(xs[i])},${y(value)}`;
  for (const tick of yTicks) {
    addSvg(svg, "line", { class: "grid", x1: MARGIN.left, x2: width - MARGIN.right, y1: y(tick), y2: y(tick) });
    addSvg(svg, "text", { x: MARGIN.left - 6, y: y(tick) + 4, "text-anchor": "end" }, yFormat(tick));
  }
  for (const tick of xTicks) {
    const label = addSvg(svg, "text", { y: height - 21, "text-anchor": "middle" }, xFormat(tick));
    const half = label.getComputedTextLength() / 2;
    label.setAttribute("x", clamp(x(tick), half, width - half));
  }
  addSvg(svg, "text", { x: width / 2, y: height - 4, "text-anchor": "middle" }, xLabel);
  for (const stretch of stretches(bands)) {
    const [lows, highs] = [0, 1].map((end) => stretch.map((i) => point(i, bands[i][end])));
    addSvg(svg, "polygon", { class: "band", points: [...lows, ...highs.reverse()].join(" ") });
  }
  for (const one of series) {
    const { name, colour, values, dots, line = true, radius = line ? 3.5 : 2 } = one;
    for (const stretch of stretches(values)) {
      if (line) addSvg(svg, "polyline", { ...look(one), "data-series": name, points: stretch.map((i) => point(i, values[i])).join(" ") });
      if (dots || stretch.length === 1) for (const i of stretch) addSvg(svg, "circle", { cx: x(xs[i]), cy: y(values[i]), r: radius, fill: colour });
    }
  }
}
