// The runner's page: a director from the web kit sets the speed, and its dial is drawn as the race goes on.

import { drawChart } from "../chart.js";
import { director, restore } from "../kit/index.mjs";
import { $, clamp, slot, watchFocus } from "../page.js";
import { LANES, SPEEDS, newRace, step } from "./rules.js";
import { drawRace } from "./track.js";

const LONGEST_FRAME = 0.1;
/** A rush is the last seconds of each cycle, in which crashes are aimed at so many times as often. */
const RUSH = { cycle: 45, seconds: 9, times: 3 };
const CHART = { seconds: 120, step: 0.25 };
const LIMITS = { easiest: "This is as slow as it goes.", hardest: "This is as fast as it goes: you are beyond the dial." };

const saved = slot("localStorage", "evenmatch runner");
const newcomer = () => director({ every: 15, scale: SPEEDS, log: true, start: 13, speed: 0.06 });
let pace, race, points, seconds, crashes, best, lastFrame;

function begin(save) {
  try {
    pace = save ? restore(save) : newcomer();
  } catch {
    pace = newcomer();
  }
  [race, points, seconds, crashes, best] = [newRace(), [], 0, 0, 0];
  chart(false);
  drawRace($("track"), race, { best });
}

function chart(crashed) {
  points.push({ at: seconds, speed: pace.ask(), crashed });
  points = points.filter(({ at }) => at > seconds - CHART.seconds);
  // The axis keeps its length, so the line is seen to grow.
  const [first, shown] = [Math.max(seconds - CHART.seconds, 0), (value) => [null, ...points.map(value), null]];
  drawChart($("dial"), {
    height: 190,
    xs: [first, ...points.map(({ at }) => at), first + CHART.seconds],
    xTicks: [0, 30, 60, 90].map((tick) => tick + 30 * Math.ceil(first / 30)),
    xLabel: "seconds run",
    yTicks: [0, 10, 20, 30, 40],
    series: [
      { name: "metres a second; a dot is a crash", colour: "var(--green)", values: shown(({ speed }) => speed) },
      { name: "", colour: "var(--red)", line: false, dots: true, radius: 5, values: shown((one) => (one.crashed ? one.speed : null)) },
    ],
  });
  $("speed").value = `${pace.ask().toFixed(1)} m/s`;
  $("tally").textContent = `${crashes} ${crashes === 1 ? "crash" : "crashes"} in ${Math.floor(seconds)} s`;
  $("limit").textContent = LIMITS[pace.atLimit] ?? "";
}

function frame(now) {
  requestAnimationFrame(frame);
  const passed = Math.min((now - (lastFrame ?? now)) / 1000, LONGEST_FRAME);
  lastFrame = now;
  if (!$("cover").hidden) return;
  const [rush, stumbling] = [$("rushes").checked && seconds % RUSH.cycle > RUSH.cycle - RUSH.seconds, race.stumble > 0];
  const crashed = step(race, passed, pace.ask());
  // A stumble cannot end in a crash, so it is no time survived.
  if (!stumbling) {
    pace.every = $("every").value / (rush ? RUSH.times : 1);
    pace.tell(passed, crashed);
    [seconds, crashes, best] = [seconds + passed, crashes + crashed, Math.max(best, race.sinceCrash)];
  }
  if (crashed) saved.write(pace);
  if (crashed || seconds - points.at(-1).at >= CHART.step) chart(crashed);
  drawRace($("track"), race, { rush, best });
}

function pause() {
  if (!$("cover").hidden) return;
  [$("cover").hidden, $("title").textContent, $("start").textContent] = [false, "Paused", "Go on"];
  $("start").focus();
  saved.write(pace);
}

$("start").addEventListener("click", () => ($("cover").hidden = true));
$("every").addEventListener("change", () => $("every").blur());
$("forget").addEventListener("click", () => {
  pause();
  saved.write(null);
  begin(null);
});
$("track").addEventListener("pointerdown", ({ offsetY }) => {
  race.wanted = clamp(Math.floor((LANES * offsetY) / $("track").clientHeight), 0, LANES - 1);
});
addEventListener("keydown", (event) => {
  const move = { ArrowUp: -1, KeyW: -1, ArrowDown: 1, KeyS: 1 }[event.code];
  if (!$("cover").hidden || !(move || event.code === "Space")) return;
  event.preventDefault();
  if (!move) pause();
  else if (!event.repeat) race.wanted = clamp(race.wanted + move, 0, LANES - 1);
});
watchFocus(pause);

begin(saved.read());
$("start").focus();
requestAnimationFrame(frame);

/** For a simulated player. */
export const currentRace = () => race;
