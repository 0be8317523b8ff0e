// The chart that ends each game: lines against a band.

import { addSvg } from "./page.js";

const MARGIN = { left: 42, right: 14, top: 28, bottom: 38 };

/**
 * `xs` are the points' positions; `bands` holds [low, high] for each; `series` holds
 * { name, colour, values, dashed, dots }. The first and last of `yTicks` are the ends of that axis.
 */
export function drawChart(svg, { xs, bands, series, xTicks, yTicks, xLabel, yFormat = String, height = 240 }) {
  const width = svg.getBoundingClientRect().width;
  const scale = (from, to, start, end) => (value) => start + ((value - from) / (to - from || 1)) * (end - start);
  const x = scale(xs[0], xs.at(-1), MARGIN.left, width - MARGIN.right);
  const y = scale(yTicks[0], yTicks.at(-1), height - MARGIN.bottom, MARGIN.top);
  const points = (values) => values.map((value, i) => `${x(xs[i])},${y(value)}`);
  svg.replaceChildren();
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);

  for (const tick of yTicks) {
    addSvg(svg, "line", { class: "grid", x1: MARGIN.left, x2: width - MARGIN.right, y1: y(tick), y2: y(tick) });
    addSvg(svg, "text", { x: MARGIN.left - 6, y: y(tick) + 4, "text-anchor": "end" }, yFormat(tick));
  }
  for (const tick of xTicks) addSvg(svg, "text", { x: x(tick), y: height - 21, "text-anchor": "middle" }, tick);
  addSvg(svg, "text", { x: width / 2, y: height - 4, "text-anchor": "middle" }, xLabel);
  const [lows, highs] = [0, 1].map((end) => points(bands.map((band) => band[end])));
  addSvg(svg, "polygon", { class: "band", points: [...lows, ...highs.reverse()].join(" ") });

  let legend = MARGIN.left;
  const name = (text) => {
    legend += 40 + addSvg(svg, "text", { x: legend + 26, y: 14 }, text).getComputedTextLength();
  };
  for (const line of series) {
    const look = { class: "series", stroke: line.colour, "stroke-dasharray": line.dashed ? "6 4" : "none" };
    addSvg(svg, "polyline", { ...look, "data-series": line.name, points: points(line.values).join(" ") });
    if (line.dots) line.values.forEach((v, i) => addSvg(svg, "circle", { cx: x(xs[i]), cy: y(v), r: 3.5, fill: line.colour }));
    addSvg(svg, "line", { ...look, x1: legend, x2: legend + 20, y1: 10, y2: 10 });
    name(line.name);
  }
  addSvg(svg, "rect", { class: "band", x: legend, y: 4, width: 20, height: 12 });
  name("band");
}
