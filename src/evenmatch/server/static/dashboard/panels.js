// One function for each panel. Each takes the server's figures for one game, and the choices in the page's address.

import { drawChart } from "../chart.js";
import { $, clamp, element } from "../page.js";
import { deletePlayer, download, endTest, relearn } from "./actions.js";
import { BLUE, GREEN, GREY, ORANGE, SHARES, ago, choice, count, counted, day, fillBars, fillPager, fillTable, fixed, roomFor, share, ticks } from "./parts.js";

export { learned } from "./learned.js";

const KNOB_COLOURS = [ORANGE, "var(--yellow)", "var(--red)", "var(--text)"];
const points = (value) => fixed(100 * value, 1);
const OUTCOMES = {
  in_band: ["In band, first day", share, points, " points"],
  trials_a_session: ["Trials a session, first day", (value) => fixed(value, 1), (value) => fixed(value, 1), ""],
  return_after_1_day: ["Back after 1 day", share, points, " points"],
  return_after_7_days: ["Back after 7 days", share, points, " points"],
};

/** What a game's scores are, and their axis. A director's are its setbacks, over those that it aims at. */
const measureOf = ({ learned }) => (learned?.rates ? RATES : SCORES);
const SCORES = {
  name: "mean score",
  short: "Score",
  title: "Scores against the band",
  about: "A player is in the band while the mean of their last ten scores is. In the fight, the score is the final margin, and the band is the lead's.",
  axis: SHARES,
};
const RATES = {
  name: "setbacks over the aim",
  short: "Setbacks",
  title: "Setbacks against the aim",
  about: "1 is as many setbacks as were aimed at. A player is in the band while their recent ones are within a factor of 1.5 of that.",
  axis: { ...SHARES, yTicks: [0, 0.5, 1, 1.5, 2, 2.5] },
};
const onAxis = ({ axis }, value) => value && Math.min(value, axis.yTicks.at(-1));

export function headline({ games, name, players, trials, mean_score, in_band, learned }) {
  const { name: measure } = measureOf({ learned });
  const figures = {
    "Playing now": count(games.find((game) => game.name === name).playing),
    Players: count(players),
    Trials: count(trials),
    [measure[0].toUpperCase() + measure.slice(1)]: fixed(mean_score),
    "In band": share(in_band),
  };
  const card = ([term, value]) => element("div", { className: "panel" }, element("dt", {}, term), element("dd", {}, value));
  $("headline").replaceChildren(...Object.entries(figures).map(card));
  $("of-the-game").replaceChildren(download(name));
}

export function overTime({ over_time: { step, points }, learned }) {
  const [svg, measure] = [$("over-time"), measureOf({ learned })];
  [$("against").textContent, $("in-band").textContent] = [measure.title, measure.about];
  // A line or a band needs two ends.
  if (points.length === 1) points = [points[0], { ...points[0], at: points[0].at + step }];
  const xs = points.map(({ at }) => at / step);
  const span = (xs.at(-1) - xs[0]) * step;
  const days = span > 3 * 86_400 && Math.floor(span / 86_400);
  const parts = days ? { month: "short", day: "numeric" } : { hour: "2-digit", minute: "2-digit", ...(span > 72_000 && { weekday: "short" }) };
  drawChart(svg, {
    ...measure.axis,
    xs: xs.length ? xs : [0],
    xTicks: xs.length ? ticks(xs[0], xs.at(-1), Math.min(roomFor(svg), days || Infinity)) : [],
    xFormat: (x) => new Date(1000 * x * step).toLocaleString("en-GB", parts),
    xLabel: xs.length ? "" : "No trials yet",
    bands: points.map(({ band }) => band),
    series: [
      { name: measure.name, colour: BLUE, dots: xs.length < 20, values: points.map(({ mean_score }) => onAxis(measure, mean_score)) },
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
    arm.band ? `${arm.controller}, ${arm.every ? `a setback every ${arm.every} s` : `band ${arm.band.join(" to ")}`}${start}` : "settings unknown",
    `offered ${arm.offered.map(stretch).join(", and ")}`,
    `${counted(arm.players, "player")}, ${(arm.every ? RATES : SCORES).name} ${fixed(arm.mean_score)}`,
    ...(arm.chance ? [`gets ${share(arm.chance)} of newcomers`] : []),
  ];
  const about = element("p", { className: "soft" }, ...lines.flatMap((line) => [line, element("br")]));
  return element("div", {}, element("h3", {}, arm.name, ended || isOffered(arm) ? "" : " (paused)"), about, table);
}

export function arms({ name, tests }, chosen) {
  if (($("arms").hidden = !tests.length)) return;
  const test = tests.find(({ number }) => number === Number(chosen.get("test"))) ?? tests.at(-1);
  const ended = test.ended_at !== null;
  const button = ({ number }) => choice("test", number, `Test ${number}`, { ariaPressed: number === test.number });
  $("tests").replaceChildren(...(tests.length > 1 ? tests.map(button) : []));
  $("dates").textContent = `Test ${test.number} ${ended ? "has ended. It ran from" : "has been running"} ${stretch([test.began_at, test.ended_at])}.`;
  if (test.favour) $("dates").append(` More newcomers ${ended ? "went" : "go"} to the arms that do better on “${OUTCOMES[test.favour][0]}”.`);
  $("of-the-test").replaceChildren(...(ended ? [] : [endTest(name, test.number)]));
  $("arms").querySelector(".charts").replaceChildren(...test.arms.map((arm) => armCard(arm, ended)));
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

function fillPlayers(name, page, { now, arms, learned }) {
  const about = (one) => [one.arm && armOf(one, arms), one.difficulty && `last at ${one.difficulty}`];
  const rows = (page?.latest ?? []).map((one) => [
    [choice("player", one.player, one.player), element("small", {}, about(one).filter(Boolean).join("; "))],
    count(one.trials),
    fixed(one.mean_score),
    ago(now - one.last_at),
  ]);
  fillTable($(name).querySelector("table"), ["Player", "Trials", measureOf({ learned }).short, "Seen"], rows);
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
  const leftOut = trace.left_out ? " The game does not learn from them." : "";
  return `${trace.player}${trace.arm ? ` (${armOf(trace, arms)})` : ""}: ${which}${last?.difficulty ? `, ending at ${last.difficulty}` : ""}.${leftOut}${others}`;
}

/** Over the last ten scores, or the time in which ten setbacks were aimed at. */
function recentMean(trials) {
  let [total, weights] = [0, 0];
  for (const { score, weight = 1 } of trials.toReversed()) if (score !== null && weights < 10) [total, weights] = [total + score, weights + weight];
  return weights ? total / weights : null;
}

export function topics({ topics }) {
  const rows = topics.map(({ topic, standing, expected_score, interval, trials }) => [
    [topic, element("small", { className: standing === "weak" ? "flag" : "" }, standing ?? "")],
    fixed(expected_score),
    interval.map((end) => fixed(end)).join(" to "),
    count(trials),
  ]);
  fillTable($("topics"), ["Topic, weakest first", "Expected score", "95% interval", "Trials"], rows);
}

export function trace(figures) {
  const svg = $("trace").querySelector("svg");
  const trials = figures.trace?.trials ?? [];
  $("traced").textContent = caption(figures);
  const { player, left_out } = figures.trace ?? {};
  $("of-the-player").replaceChildren(...(player ? [figures.learned ? relearn(figures.name, player, left_out) : "", deletePlayer(player)] : []));
  svg.toggleAttribute("hidden", !trials.length);
  if (!trials.length) return;
  const measure = measureOf(figures);
  const recent = trials.map((_, i) => onAxis(measure, recentMean(trials.slice(0, i + 1))));
  const knobs = Object.keys(trials[0].positions).map((name, i) => ({
    name,
    colour: KNOB_COLOURS[i % KNOB_COLOURS.length],
    dashed: i >= KNOB_COLOURS.length,
    values: trials.map(({ positions }) => positions[name]),
  }));
  drawChart(svg, {
    ...measure.axis,
    xs: trials.map(({ trial }) => trial),
    xTicks: ticks(trials[0].trial, trials.at(-1).trial, roomFor(svg)),
    xLabel: "trial",
    bands: trials.map(({ band }) => band),
    series: [
      { name: "", colour: GREY, line: false, dots: true, values: trials.map(({ score }) => onAxis(measure, score)) },
      { name: measure.short.toLowerCase(), colour: BLUE, values: recent },
      ...knobs.filter(({ values }) => values.some((value) => value !== null)),
    ],
  });
}
