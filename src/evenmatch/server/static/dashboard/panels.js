// One function for each panel. Each takes the server's figures for one game, and the choices in the page's address.

import { drawChart } from "../chart.js";
import { $, addSvg, clamp, element } from "../page.js";
import { NONE, SHARES, ago, brief, choice, count, counted, day, fillBars, fillPager, fillTable, fixed, share, ticks } from "./parts.js";

const [BLUE, GREEN, ORANGE, GREY] = ["player", "green", "opponent", "soft"].map((name) => `var(--${name})`);
const KNOB_COLOURS = [ORANGE, "var(--yellow)", "var(--red)", "var(--text)"];
const points = (value) => fixed(100 * value, 1);
const OUTCOMES = {
  in_band: ["In band, first day", share, points, " points"],
  trials_a_session: ["Trials a session, first day", (value) => fixed(value, 1), (value) => fixed(value, 1), ""],
  return_after_1_day: ["Back after 1 day", share, points, " points"],
  return_after_7_days: ["Back after 7 days", share, points, " points"],
};
const roomFor = (svg, letters = 0) => Math.max(Math.floor(svg.getBoundingClientRect().width / Math.max(75, 10 * letters)), 2);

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
      { name: "mean score", colour: BLUE, dots: xs.length < 20, values: points.map(({ mean_score }) => mean_score) },
      { name: "in band", colour: GREEN, dashed: true, values: points.map(({ in_band }) => in_band) },
    ],
  });
}

function outcome(name, { players, mean, baseline, difference, verdict }, ended) {
  const [title, format, change, unit] = OUTCOMES[name];
  const signed = (value) => (value > 0 ? "+" : "") + change(unit ? clamp(value, -1, 1) : value).replace("-", "−");
  const open = verdict?.includes(" ");
  const said = verdict ? [element("span", { className: open ? "" : verdict }, open && ended ? "not settled" : verdict)] : [];
  if (difference) said.push(`: ${difference.map(signed).join(" to ")}${unit}`);
  const against = baseline?.players ? [element("small", {}, `against ${format(baseline.mean)} of ${count(baseline.players)}`)] : [];
  return [
    [title, element("small", {}, ...said)],
    [format(mean), element("span", { className: "soft" }, ` of ${count(players)}`), ...against],
  ];
}

const stretch = ([from, to]) => (to === null ? `since ${day(from)}` : `${day(from)} to ${day(to)}`);
const isOffered = (arm) => arm.offered.at(-1)?.[1] === null;

function armCard(arm, ended) {
  const table = element("table");
  fillTable(table, null, Object.keys(OUTCOMES).map((name) => outcome(name, arm.outcomes[name], ended)));
  const start = (arm.start ?? null) === null ? "" : `, start ${JSON.stringify(arm.start)}`;
  const lines = [
    arm.band ? `${arm.controller}, band ${arm.band.join(" to ")}${start}` : "settings unknown",
    `offered ${arm.offered.map(stretch).join(", and ")}`,
    `${counted(arm.players, "player")}, mean score ${fixed(arm.mean_score)}`,
  ];
  const about = element("p", { className: "soft" }, ...lines.flatMap((line) => [line, element("br")]));
  return element("div", {}, element("h3", {}, arm.name, ended || isOffered(arm) ? "" : " (paused)"), about, table);
}

export function arms({ tests }, chosen) {
  if (($("arms").hidden = !tests.length)) return;
  const test = tests.find(({ number }) => number === Number(chosen.get("test"))) ?? tests.at(-1);
  const ended = test.ended_at !== null;
  const button = ({ number }) => choice("test", number, `Test ${number}`, { ariaPressed: number === test.number });
  $("tests").replaceChildren(...(tests.length > 1 ? tests.map(button) : []));
  $("dates").textContent = `Test ${test.number} ${ended ? "has ended. It ran from" : "has been running"} ${stretch([test.began_at, test.ended_at])}.`;
  $("arms").querySelector(".charts").replaceChildren(...test.arms.map((arm) => armCard(arm, ended)));
}

const knobsOf = (curves) => [...new Set(curves.map(({ knob }) => knob))].map((knob) => curves.filter((row) => row.knob === knob));

function curveChart(rows, svg) {
  const labels = rows.map(({ difficulty }) => brief(difficulty));
  return {
    ...SHARES,
    xs: rows.map((_, i) => i),
    xTicks: ticks(0, rows.length - 1, roomFor(svg, Math.max(...labels.map(({ length }) => length)))),
    xFormat: (i) => labels[i],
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
  const [box, groups] = [panel.querySelector(".charts"), curves ? knobsOf(curves) : items.length ? [items] : []];
  $("find-item").hidden = Boolean(curves);
  panel.querySelector("h2").textContent = curves ? "The learned curve" : `Items by difficulty${flagged ? `: ${count(flagged)} odd` : ""}`;
  while (box.children.length > groups.length) box.lastChild.remove();
  while (box.children.length < groups.length) addSvg(box, "svg", { class: "chart", role: "img", "aria-label": "What has been learned" });
  groups.forEach((rows, i) => drawChart(box.children[i], (curves ? curveChart : itemsChart)(rows, box.children[i])));
  const rows = listed.map((row) => [
    [String(row.item), ...row.flags.map((flag) => element("small", { className: "flag" }, flag))],
    row.retired ? "retired" : row.rank ? count(row.rank) : "untried",
    row.trials ? `${fixed(row.difficulty, 1)} ± ${fixed(row.interval[1] - row.difficulty, 1)}` : NONE,
    count(row.trials),
    fixed(row.mean_score),
  ]);
  fillTable(panel.querySelector("table"), ["Item", "Rank", "Difficulty", "Trials", "Mean score"], rows);
  fillPager(panel, "items", learned, rows.length);
  if (learned.count === 0) panel.querySelector(".pager").append("No item matches.");
}

export function leaving({ leaving: { by_trial, by_difficulty } }) {
  fillBars($("by-trial"), by_trial.map(({ label, players, reached }) => [label, players, `${count(players)} (${share(players / reached)})`]));
  const group = ({ knob, bars }) => [
    knob === null ? "" : element("h3", {}, knob),
    fillBars(element("div", { className: "bars" }), bars.map(({ label, players, rest }) => [label, rest ? 0 : players, count(players)])),
  ];
  $("by-difficulty").replaceChildren(...by_difficulty.flatMap(group));
}

/** A player whose arm is no longer offered plays by the game's own settings. */
const armOf = ({ arm }, arms) => (arms.some((one) => one.name === arm && isOffered(one)) ? `arm ${arm}` : `was in arm ${arm}`);

function fillPlayers(name, page, { now, arms }) {
  const about = (one) => [one.arm && armOf(one, arms), one.difficulty && `last at ${one.difficulty}`];
  const rows = (page?.latest ?? []).map((one) => [
    [choice("player", one.player, one.player), element("small", {}, about(one).filter(Boolean).join("; "))],
    count(one.trials),
    fixed(one.mean_score),
    ago(now - one.last_at),
  ]);
  fillTable($(name).querySelector("table"), ["Player", "Trials", "Score", "Seen"], rows);
  fillPager($(name), name, page ?? {}, rows.length);
}

export function players(figures) {
  fillPlayers("latest", figures.latest, figures);
  fillPlayers("found", figures.found?.count > 1 ? figures.found : null, figures);
  for (const [end, page] of Object.entries(figures.stuck)) {
    $(end).querySelector("h2").textContent = `Stuck at the ${end}: ${page.count ? count(page.count) : "nobody"}`;
    fillPlayers(end, page, figures);
  }
}

function caption({ trace, found, arms }) {
  if (!trace) return found ? "No player of this game has such a name." : "";
  const [first, last] = [trace.trials[0], trace.trials.at(-1)];
  const which = !last ? "no trials yet" : first === last ? `trial ${count(last.trial)}` : `trials ${count(first.trial)} to ${count(last.trial)}`;
  const others = found?.count > 1 ? ` ${count(found.count)} names match.` : "";
  return `${trace.player}${trace.arm ? ` (${armOf(trace, arms)})` : ""}: ${which}${last?.difficulty ? `, ending at ${last.difficulty}` : ""}.${others}`;
}

export function trace(figures) {
  const svg = $("trace").querySelector("svg");
  const trials = figures.trace?.trials ?? [];
  $("traced").textContent = caption(figures);
  svg.toggleAttribute("hidden", !trials.length);
  if (!trials.length) return;
  const recent = trials.map((_, i) => {
    const scores = trials.slice(Math.max(i - 9, 0), i + 1).map(({ score }) => score).filter((score) => score !== null);
    return scores.length ? scores.reduce((sum, score) => sum + score) / scores.length : null;
  });
  const knobs = Object.keys(trials[0].positions).map((name, i) => ({
    name,
    colour: KNOB_COLOURS[i % KNOB_COLOURS.length],
    dashed: i >= KNOB_COLOURS.length,
    values: trials.map(({ positions }) => positions[name]),
  }));
  drawChart(svg, {
    ...SHARES,
    xs: trials.map(({ trial }) => trial),
    xTicks: ticks(trials[0].trial, trials.at(-1).trial, roomFor(svg)),
    xLabel: "trial",
    bands: trials.map(({ band }) => band),
    series: [
      { name: "", colour: GREY, line: false, dots: true, values: trials.map(({ score }) => score) },
      { name: "score", colour: BLUE, values: recent },
      ...knobs.filter(({ values }) => values.some((value) => value !== null)),
    ],
  });
}
