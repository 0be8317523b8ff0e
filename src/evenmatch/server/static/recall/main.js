// A run of the memory game, from the first board to the chart.

import { drawChart } from "../chart.js";
import { $, insist, percent, studyVisit, wait, watchFocus } from "../page.js";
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

let lost_focus = false;
watchFocus(() => (lost_focus = true));

async function playTrial(run) {
  const trial = run.trials.length + 1;
  const say = (text) => ($("prompt").textContent = text);
  $("count").textContent = `Board ${trial} of ${run.length}`;
  Object.assign($("progress"), { max: run.length, value: trial - 1 });
  board.clear("ready");
  say("Get ready");
  await wait(READY_MS);
  const { cells, board: dealt } = await insist(`${API}/runs/${run.id}/boards`, { trial });
  say("Remember these");
  lost_focus = document.hidden || !document.hasFocus();
  const shown_ms = await board.show(cells, run.show_ms);
  const clicks = await board.collect(cells, (left) => say(`Pick ${left}${left < cells.length ? " more" : ""}`));
  const after = await insist(`${API}/runs/${run.id}/trials`, { trial, board: dealt, clicks, shown_ms, lost_focus });
  const { score } = after.trials[trial - 1];
  say(score === 1 ? "Perfect!" : `${Math.round(score * cells.length)} of ${cells.length} right`);
  await wait(FEEDBACK_MS);
  return after;
}

async function play(run) {
  $("game").hidden = false;
  while (run.trials.length < run.length) run = await playTrial(run);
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
}

$("setup").addEventListener("submit", async (event) => {
  event.preventDefault();
  $("setup").hidden = $("result").hidden = true;
  showResult(await play(await insist(`${API}/runs`, { player: $("name").value || "guest", controller: $("controller").value })));
});

const study = studyVisit();
if (study) {
  await play(await insist(`${API}/runs/${encodeURIComponent(study.run)}`));
  location.replace(study.back);
} else {
  $("setup").hidden = false;
  const { controllers } = await insist(`${API}/options`);
  $("controller").append(...controllers.map((name) => new Option(DESCRIPTIONS[name] ?? name, name)));
  $("start").disabled = false;
}
