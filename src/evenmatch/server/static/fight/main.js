// Rounds of the fight: the connection, the score display and the result.

import { drawChart } from "../chart.js";
import { $, percent, report, request, studyVisit, wait, watchFocus } from "../page.js";
import { watchControls } from "./controls.js";
import { setUpDials, signed } from "./dials.js";
import { Stage } from "./stage.js";

const API = "../play/fight";
const study = studyVisit();
const [options, opponents] = await Promise.all([request(`${API}/rules`), study || request(`${API}/opponents`)]).catch((error) => {
  report(`${error.message} Reload the page to try again.`);
  throw error;
});
const stage = new Stage($("stage"), options);
const tally = { rounds: 0, won: 0 };
let socket = null;
let live = false;

const send = (message) => socket?.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
const held = watchControls($("pad"), () => live, (action) => send({ type: "hold", action }));
const aim = study ? null : setUpDials(opponents, (turned) => live && send({ type: "dial", ...turned }));
watchFocus(() => live && send({ type: "blur" }));
// In a study, the page shows nothing of the opponent's aim.
$("settings").hidden = $("zone").hidden = $("floor").hidden = Boolean(study);

function setLive(now) {
  live = $("card").hidden = $("cast").disabled = now;
  $("ring").dataset.live = now;
  $("banner").textContent = "";
  if (!now) $("start").focus({ preventScroll: true });
}

function showScores(frame) {
  for (const side of ["player", "opponent"]) {
    const { health, stamina } = frame[side];
    const [healthBar, staminaBar] = $(side).children;
    healthBar.setAttribute("aria-valuenow", health);
    healthBar.firstChild.style.width = `${health}%`;
    staminaBar.firstChild.style.width = `${stamina}%`;
    staminaBar.hidden = !$("tiring").checked;
    $(side).querySelector("b").textContent = health;
  }
  $("clock").textContent = Math.ceil(frame.seconds_left);
  if (study) return;
  $("ring").dataset.balanced = frame.balanced;
  $("zone").textContent = frame.balanced ? "balanced" : frame.lead < frame.band[0] ? "below the band" : "above the band";
}

async function showResult({ ending, player_health, opponent_health, seconds, bcm, stored, data, played, length, finished }) {
  const margin = player_health - opponent_health;
  stage.finish();
  $("banner").textContent = ending === "knockout" ? "Knockout" : "Time";
  await wait(1600);
  tally.rounds += 1;
  tally.won += margin > 0;
  $("headline").textContent = margin ? `${margin > 0 ? "You win" : "The opponent wins"} by ${Math.abs(margin)}` : "A draw";
  $("start").textContent = finished ? "Continue" : "Fight again";
  tally.finished = finished;
  setLive(false);
  if (!stored) report("The server could not store this round.");
  if (study) {
    $("summary").textContent = length ? `That was round ${played} of ${length}.` : "";
    return;
  }
  $("summary").textContent =
    `The fight was balanced for ${percent(bcm)} of its ${Math.round(seconds)} seconds. ` +
    `Rounds won: ${tally.won} of ${tally.rounds}.`;
  $("chart").removeAttribute("hidden");
  const reach = 20 * Math.ceil((Math.max(...[...data.leads, ...data.bands.flat()].map(Math.abs)) + 1) / 20);
  const every = seconds > 40 ? 10 : 5;
  drawChart($("chart"), {
    xs: [0, ...data.leads.map((_, tick) => (tick + 1) / options.ticks_per_second)],
    bands: [data.bands[0], ...data.bands],
    series: [{ name: "the opponent's lead", colour: "var(--opponent)", values: [0, ...data.leads] }],
    xTicks: Array.from({ length: Math.floor(seconds / every) + 1 }, (_, i) => i * every),
    yTicks: [-reach, -reach / 2, 0, reach / 2, reach],
    xLabel: "seconds",
    yFormat: signed,
    height: 220,
  });
}

function onMessage({ data }) {
  const message = JSON.parse(data);
  if (message.type === "tick") {
    stage.show(message);
    showScores(message);
  } else if (message.type === "end") {
    showResult(message);
  } else {
    report(message.message);
    if (study) setLive(false);
  }
}

function connect() {
  socket = new WebSocket(new URL(API, location).href.replace(/^http/, "ws"));
  socket.addEventListener("message", onMessage);
  socket.addEventListener("close", () => {
    socket = null;
    if (!live) return;
    report("The connection to the server was lost, or the server is full. Start another round to try again.");
    setLive(false);
  });
}

$("start").addEventListener("click", async () => {
  if (tally.finished) return location.replace(study.back);
  report();
  setLive(true);
  stage.reset();
  showScores(options.first_frame);
  if (!socket) connect();
  for (const count of ["3", "2", "1"]) {
    $("banner").textContent = count;
    await wait(500);
    if (!live) return;
  }
  while (socket?.readyState === WebSocket.CONNECTING) await wait(50);
  $("banner").textContent = "";
  const chosen = () => ({ player: $("name").value || "guest", opponent: $("who").value, stamina: $("tiring").checked, ...aim() });
  send({ type: "start", ...(study ? { run: study.run } : chosen()) });
  send({ type: "hold", action: held() });
});

showScores(options.first_frame);
$("start").disabled = false;
setLive(false);
