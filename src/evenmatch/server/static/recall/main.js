// A run of the memory game, from the first board to the chart.

import { drawChart } from "../chart.js";
import { $, outbox, percent, slot, studyVisit, wait, watchFocus } from "../page.js";
import { insist, newKey, resumeOnReturn } from "../send.js";
import { Board } from "./board.js";

const API = "../play/recall";
const READY_MS = 600;
const FEEDBACK_MS = 1000;
const DESCRIPTIONS = {
  auto: "Our best controller",
  bayes: "The Bayesian player model",
  ppo: "The paper's trained controller",
  rule1: "Rule 1: one hexagon more or fewer",
  rule2: "Rule 2: a step harder or easier",
  proportional: "The proportional rule",
  staircase: "A staircase",
  elo: "An Elo rating",
  fixed: "Nobody: always medium",
  random: "Nobody: at random",
};
const board = new Board($("board"));
/** This tab's game, for a reload: { run, name, controller, guest }. */
const saved = slot("sessionStorage", "evenmatch recall");
const save = (changes) => saved.write({ ...saved.read(), ...changes });
const guest = saved.read()?.guest ?? `guest-${newKey().slice(20)}`;

const urlOf = (id) => `${API}/runs/${encodeURIComponent(id)}`;
const answersOf = (id) => outbox(`${urlOf(id)}/trials`);

let lost_focus = false;
watchFocus(() => (lost_focus = true));

async function playTrial(run) {
  const trial = run.played + 1;
  const say = (text) => ($("prompt").textContent = text);
  $("count").textContent = `Board ${trial} of ${run.length}`;
  Object.assign($("progress"), { max: run.length, value: trial - 1 });
  board.clear("ready");
  say("Get ready");
  await wait(READY_MS);
  const { cells, board: dealt } = await insist(`${urlOf(run.id)}/boards`, { trial });
  say("Remember these");
  lost_focus = document.hidden || !document.hasFocus();
  const shown_ms = await board.show(cells, run.show_ms);
  const clicks = await board.collect(cells, (left) => say(`Pick ${left}${left < cells.length ? " more" : ""}`));
  const right = clicks.filter(({ cell }) => cells.includes(cell)).length;
  say(right === cells.length ? "Perfect!" : `${right} of ${cells.length} right`);
  const stored = answersOf(run.id).send({ trial, board: dealt, clicks, shown_ms, lost_focus });
  await wait(FEEDBACK_MS);
  return stored;
}

async function play(run) {
  $("setup").hidden = $("result").hidden = $("gone").hidden = true;
  $("game").hidden = false;
  while (run.played < run.length) run = await playTrial(run);
  return run;
}

function showResult({ trials, band }) {
  const scores = trials.map((trial) => trial.score);
  const inBand = scores.filter((score) => band[0] <= score && score <= band[1]).length;
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  $("summary").textContent =
    `You found ${percent(mean)} of the hexagons on average. The aim was to keep you between ` +
    `${percent(band[0])} and ${percent(band[1])}, and ${inBand} of your ${trials.length} scores were.`;
  $("start").textContent = "Play again";
  $("game").hidden = $("rules").hidden = true;
  $("result").hidden = $("setup").hidden = false;
  drawChart($("chart"), {
    xs: trials.map((trial) => trial.trial),
    bands: trials.map(() => band),
    series: [
      { name: "score", colour: "var(--player)", values: scores, dots: true },
      { name: "difficulty", colour: "var(--yellow)", values: trials.map((trial) => trial.difficulty), dashed: true },
    ],
    xTicks: [1, 5, 10, 15, 20],
    yTicks: [0, 0.25, 0.5, 0.75, 1],
    xLabel: "board",
    yFormat: percent,
    height: 300,
  });
  $("done").focus();
}

async function findRun(id) {
  await answersOf(id).flush();
  return insist(urlOf(id), null, { optional: true });
}

async function playInStudy({ run: id, back }) {
  const run = await findRun(id);
  if (run) await play(run);
  location.replace(back);
}

async function playFreely({ run: id, name = "", controller }) {
  $("setup").hidden = Boolean(id);
  $("name").value = name;
  const { controllers } = await insist(`${API}/options`);
  $("controller").append(...controllers.map((one) => new Option(DESCRIPTIONS[one] ?? one, one, false, one === controller)));
  $("start").disabled = $("quit").hidden = false;
  if (!id) return;
  const run = await findRun(id);
  if (run) return showResult(await play(run));
  save({ run: null });
  $("setup").hidden = $("gone").hidden = false;
}

$("setup").addEventListener("submit", async (event) => {
  event.preventDefault();
  $("setup").hidden = $("result").hidden = true;
  const [name, controller] = [$("name").value.trim(), $("controller").value];
  const run = await insist(`${API}/runs`, { player: name || guest, controller });
  save({ run: run.id, name, controller, guest });
  showResult(await play(run));
});

$("quit").addEventListener("click", () => {
  if (!confirm("Quit this game? You cannot go back to it.")) return;
  save({ run: null });
  location.reload();
});

resumeOnReturn();
const study = studyVisit();
await (study ? playInStudy(study) : playFreely(saved.read() ?? {}));
