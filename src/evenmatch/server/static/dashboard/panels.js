// One function for each panel. Each takes the server's figures for one game.

import { drawChart } from "../chart.js";
import { $, addSvg, clamp, element } from "../page.js";
import { NONE, SHARES, ago, brief, count, fillBars, fillTable, fixed, share, ticks } from "./parts.js";

const [BLUE, GREEN, ORANGE, GREY] = ["player", "green", "opponent", "soft"].map((name) => `var(--${name})`);
const points = (value) => fixed(100 * value, 1);
const OUTCOMES = {
  in_band: ["In band, first day", share, points, " points"],
  trials_a_session: ["Trials a session, first day", (value) => fixed(value, 1), (value) => fixed(value, 1), ""],
  return_after_1_day: ["Back after 1 day", share, points, " points"],
  return_after_7_days: ["Back after 7 days", share, points, " points"],
};
const roomFor = (svg) => Math.max(Math.floor(svg.getBoundingClientRect().width / 75), 2);

export function headline({ games, name, players, trials, mean_score, in_band }) {
  const figures = {
    "Playing now": count(games.find((game) => game.name === name).playing),
    Players: count(players),
    Trials: count(trials),
    "Mean score": fixed(mean_score),
    "In band": share(in_band),
  };
  const card = ([term, value]) => element("div", { className: "panel" }, element("dt", {}, term), element("dd", {}, value));
  $("headline").replaceChildren(...Object.entries(figures).map(card));
}

export function overTime({ over_time: { step, points } }) {
  const svg = $("over-time");
  // A line or a band needs two ends.
  if (points.length === 1) points = [points[0], { ...points[0], at: points[0].at + step }];
  const xs = points.map(({ at }) => at / step);
  const span = (xs.at(-1) - xs[0]) * step;
  const days = span > 3 * 86_400 && Math.floor(span / 86_400);
  const parts = days ? { month: "short", day: "numeric" } : { hour: "2-digit", minute: "2-digit", ...(span > 72_000 && { weekday: "short" }) };
  drawChart(svg, {
    ...SHARES,
    xs: xs.length ? xs : [0],
    xTicks: xs.length ? ticks(xs[0], xs.at(-1), Math.min(roomFor(svg), days || Infinity)) : [],
    xFormat: (x) => new Date(1000 * x * step).toLocaleString("en-GB", parts),
    xLabel: xs.length ? "" : "No trials yet",
    bands: points.map(({ band }) => band),
    series: [
      { name: "mean score", colour: BLUE, dots: xs.length < 20, values: points.map(({ score }) => score) },
      { name: "in band", colour: GREEN, dashed: true, values: points.map(({ in_band }) => in_band) },
    ],
  });
}

function outcome(name, { players, mean, difference, verdict }) {
  const [title, format, change, unit] = OUTCOMES[name];
  const signed = (value) => (value > 0 ? "+" : "") + change(unit ? clamp(value, -1, 1) : value).replace("-", "−");
  const said = verdict ? [element("span", { className: verdict.includes(" ") ? "" : verdict }, verdict)] : [];
  if (difference) said.push(`: ${difference.map(signed).join(" to ")}${unit}`);
  return [
    [title, element("small", {}, ...said)],
    [format(mean), element("small", {}, `of ${count(players)}`)],
  ];
}

export function arms({ arms }) {
  $("arms").hidden = !arms.length;
  const card = (arm) => {
    const table = element("table");
    fillTable(table, null, Object.keys(OUTCOMES).map((name) => outcome(name, arm.outcomes[name])));
    const about = arm.band ? `${arm.controller}, band ${arm.band.join(" to ")}` : "no longer offered";
    const played = `${count(arm.players)} players, mean score ${fixed(arm.mean_score)}`;
    return element("div", {}, element("h3", {}, arm.name), element("p", { className: "soft" }, about, element("br"), played), table);
  };
  $("arms").querySelector(".charts").replaceChildren(...arms.map(card));
}

const knobsOf = (curves) => [...new Set(curves.map(({ knob }) => knob))].map((knob) => curves.filter((row) => row.knob === knob));

function curveChart(rows, svg) {
  return {
    ...SHARES,
    xs: rows.map((_, i) => i),
    xTicks: ticks(0, rows.length - 1, roomFor(svg)),
    xFormat: (i) => brief(rows[i].difficulty).slice(0, 12),
    xLabel: rows[0].knob ?? "difficulty",
    series: [{ name: "a newcomer's expected score", colour: BLUE, dots: true, values: rows.map((row) => row.expected_score) }],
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

export function learned({ learned }) {
  const panel = $("learned");
  if ((panel.hidden = !learned)) return;
  const { curves, items, listed = [], flagged } = learned;
  const [box, groups] = [panel.querySelector(".charts"), curves ? knobsOf(curves) : [items]];
  panel.querySelector("h2").textContent = curves ? "The learned curve" : `Items by difficulty${flagged ? `: ${count(flagged)} odd` : ""}`;
  while (box.children.length > groups.length) box.lastChild.remove();
  while (box.children.length < groups.length) addSvg(box, "svg", { class: "chart", role: "img", "aria-label": "What has been learned" });
  groups.forEach((rows, i) => drawChart(box.children[i], (curves ? curveChart : itemsChart)(rows, box.children[i])));
  const rows = listed.map((row) => [
    [String(row.item), ...row.flags.map((flag) => element("small", { className: "flag" }, flag))],
    count(row.rank),
    `${fixed(row.difficulty, 1)} ± ${fixed(row.interval[1] - row.difficulty, 1)}`,
    count(row.trials),
    fixed(row.mean_score),
  ]);
  fillTable(panel.querySelector("table"), ["Item", "Rank", "Difficulty", "Trials", "Mean score"], rows);
}

export function leaving({ leaving: { by_trial, by_position, by_difficulty } }) {
  fillBars($("by-trial"), by_trial.map(({ label, players, reached }) => [label, players, `${count(players)} (${share(players / reached)})`]));
  const tenth = (i) => ["easiest tenth", ...Array.from("23456789", (n) => `${n}/10`), "hardest tenth"][i];
  const rows = by_position?.map((players, i) => ({ label: tenth(i), players })) ?? by_difficulty;
  fillBars($("by-difficulty"), rows.map(({ label, players }) => [label, players, count(players)]));
}

function fillPlayers(panel, players, now) {
  const rows = players.map((one) => [
    element("button", { type: "button", name: "player", value: one.player }, one.player),
    count(one.trials),
    fixed(one.mean_score),
    one.difficulty ?? NONE,
    ago(now - one.last_at),
  ]);
  fillTable(panel.querySelector("table"), ["Player", "Trials", "Score", "Difficulty", "Seen"], rows);
}

export function players({ stuck, latest, now }) {
  fillPlayers($("latest"), latest, now);
  for (const [end, found] of Object.entries(stuck)) {
    $(end).querySelector("h2").textContent = `Stuck at the ${end}: ${found.count ? count(found.count) : "nobody"}`;
    fillPlayers($(end), found.latest.slice(0, 5), now);
  }
}

export function trace({ trace }) {
  const svg = $("trace").querySelector("svg");
  const trials = trace?.trials ?? [];
  const last = trials.at(-1)?.difficulty;
  $("traced").textContent = !trace ? "" : `${trace.player}: ${trials.length ? `the last ${trials.length} trials${last ? `, ending at ${last}` : ""}` : "no trials in this game"}.`;
  svg.toggleAttribute("hidden", !trials.length);
  if (!trials.length) return;
  const recent = trials.map((_, i) => {
    const scores = trials.slice(Math.max(i - 9, 0), i + 1).map(({ score }) => score).filter((score) => score !== null);
    return scores.length ? scores.reduce((sum, score) => sum + score) / scores.length : null;
  });
  const positions = trials.map(({ position }) => position);
  drawChart(svg, {
    ...SHARES,
    xs: trials.map((_, i) => i + 1),
    xTicks: ticks(1, trials.length, roomFor(svg)),
    xLabel: "trial",
    bands: trials.map(({ band }) => band),
    series: [
      { name: "", colour: GREY, line: false, dots: true, values: trials.map(({ score }) => score) },
      { name: "score", colour: BLUE, values: recent },
      ...(positions.some((position) => position !== null) ? [{ name: "difficulty", colour: ORANGE, values: positions }] : []),
    ],
  });
}
