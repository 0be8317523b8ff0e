// The course of a round: the count, the fight, a pause, and each way in which it can end.

import { $, insist, request, studyVisit, wait, watchFocus } from "../page.js";
import { hideCard, showCard } from "./card.js";
import { Connection } from "./connection.js";
import { isPlain, watchControls } from "./controls.js";
import { setUpDials } from "./dials.js";
import { foreseen, showScores } from "./hud.js";
import { showProgress } from "./progress.js";
import { showRecap, strengthOf } from "./recap.js";
import * as saved from "./saved.js";
import { play, playTick, showMuted, toggleMuted } from "./sound.js";
import { Stage } from "./stage.js";

const API = "../play/fight";
// Seconds of silence that end a round. After its last tick the server stores it, which can take longer.
const PATIENCE = { running: 5, storing: 15 };

const study = studyVisit();
const options = await insist(`${API}/rules`);
const LOSSES = {
  refused: "The server cannot be reached, or has as many fights as it can run.",
  closed: "The connection to the server was lost.",
  silent: "The server stopped answering.",
  idle: `A round can be paused for ${options.pause_seconds / 60} minutes in all.`,
};
const stage = new Stage($("stage"), options);

/** "ready", "counting", "running", "paused", "ending" or, once a study's run is over, "done". */
let state;
/** Rises with each change of state, so that whatever was waiting in an earlier one can tell. */
let changes = 0;
/** From the first count to the end: { connection, frames, sent, id }. `sent` is the choice that the server has. */
let round = null;
/** The choice that the card was written for. */
let onCard;
/** The version of the rules in a study. Otherwise each opponent has its own. */
let studysRules;

const choice = study ? () => null : setUpDials(await insist(`${API}/opponents`), onSettings, () => round !== null);
const rules = () => choice()?.opponent.rules ?? studysRules ?? options.newest;
const firstFrame = () => options.versions[rules()].first_frame;
const welcome = () => ({ headline: "The fight", go: "Fight", moves: rules() });
const isLive = () => state === "counting" || state === "running";
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const held = watchControls($("pad"), isLive, (action) => state === "running" && round.connection.send({ type: "hold", action }));

/** `shown` is the choice that the card is about. */
function enter(next, card, shown = choice()) {
  $("game").dataset.state = state = next;
  changes += 1;
  $("banner").textContent = "";
  $("delay").hidden = true;
  $("pause").hidden = Boolean(study) || !isLive();
  card ? showCard(card, (onCard = shown)) : hideCard();
}

/** Gives whether the state is still the same after `ms`. */
async function lasts(ms) {
  const before = changes;
  await wait(ms);
  return changes === before;
}

function showFrame(frame) {
  stage.green = showScores(frame, choice());
}

function clearStage() {
  stage.reset(firstFrame());
  showFrame(foreseen(firstFrame(), choice()));
}

/** Starts a round, or goes on with a paused one. */
async function fight() {
  if (!round) {
    const connection = new Connection(API, {
      onMessage: (message) => ({ tick: onTick, end: onEnd, error: onError })[message.type]?.(message),
      onDelay: (delayed) => ($("delay").hidden = !delayed),
      onLoss: (why) => breakOff("Interrupted", LOSSES[why]),
    });
    round = { connection, frames: [], sent: undefined };
    clearStage();
  }
  enter("counting");
  for (const count of ["3", "2", "1"]) {
    $("banner").textContent = count;
    stage.wake();
    play("count");
    if (!(await lasts(500))) return;
  }
  enter("running");
  play("go");
  const { connection, sent } = round;
  const now = (round.sent = choice());
  if (sent === undefined) {
    connection.send({ type: "start", ...(study ? { run: study.run } : opening(now)) });
  } else if (!same(sent.aim, now.aim)) {
    connection.send({ type: "dial", ...(Object.keys(now.aim).length ? now.aim : { band: now.opponent.band }) });
  }
  connection.send({ type: "hold", action: held() });
  if (sent !== undefined) connection.send({ type: "resume" });
  connection.expect(PATIENCE.running);
}

function opening({ player, opponent, aim, stamina }) {
  return { player: player(), opponent: opponent.name, ...aim, stamina, memory: saved.memoryOf(opponent) };
}

const pausedCard = () => ({ headline: "Paused", summary: `${LOSSES.idle} If you quit, it does not count.`, go: "Resume", paused: true });

function pause() {
  if (study || !isLive()) return;
  if (state === "running") round.connection.send({ type: "pause" });
  round.connection.expect(null);
  enter("paused", pausedCard());
}

function onSettings() {
  if (same(onCard, choice())) return;
  if (state === "paused") {
    showFrame(foreseen(round.frames.at(-1) ?? firstFrame(), choice()));
    enter("paused", pausedCard());
  } else if (state === "ready") {
    clearStage();
    enter("ready", welcome());
  }
}

function onTick(frame) {
  playTick(round.frames.at(-1) ?? frame, frame, options.versions[frame.rules].attacks);
  if (round.frames.push(frame) === 1) {
    saved.markUnderWay(true);
    round.id = round.sent && saved.beginRound(round.sent);
  }
  stage.show(frame);
  showFrame(frame);
  if (!(frame.seconds_left && frame.player.health && frame.opponent.health)) round.connection.expect(PATIENCE.storing);
}

/** Closing the connection is also how the server learns that a round was quit. */
function closeRound() {
  const closed = round;
  round = null;
  closed.connection.close();
  saved.markUnderWay(false);
  return closed;
}

function breakOff(headline, why = "") {
  const { frames } = closeRound();
  const summary = frames.length && !study ? `${why} The round does not count.` : why;
  clearStage();
  enter("ready", { headline, summary, go: "Fight again" });
}

function onError({ message, forget }) {
  if (forget) saved.saveMemory(round.sent.opponent, {});
  const why = forget ? "What this browser kept of your level does not fit this opponent, so it will start afresh." : `The server refused: ${message}.`;
  breakOff(round.frames.length ? "Interrupted" : "The round could not start", why);
  if (study) leaveIfDone();
}

/** Why a round that was played to its end is left out of the tally and the strength, or "". */
function notCounted({ turned, attacked }) {
  if (turned) return "The settings changed part-way, so this round does not count.";
  return attacked ? "" : "You did not attack, so this round does not count.";
}

async function onEnd(end) {
  const { frames, sent, id } = closeRound();
  const margin = end.player_health - end.opponent_health;
  const [result, why] = [margin > 0 ? "won" : margin < 0 ? "lost" : "drawn", sent ? notCounted(end.data) : ""];
  if (sent) {
    saved.saveMemory(sent.opponent, end);
    saved.endRound(sent.opponent, id, !why && { result, strength: strengthOf(frames) });
  }
  play(result);
  $("settings").close();
  enter("ending");
  stage.finish();
  $("banner").textContent = end.ending === "knockout" ? "Knockout" : "Time";
  await wait(1600);
  enter(end.finished ? "done" : "ready", {
    headline: margin ? `${margin > 0 ? "You win" : "The opponent wins"} by ${Math.abs(margin)}` : "A draw",
    summary: end.length ? `That was round ${end.played} of ${end.length}.` : why,
    problem: end.stored ? "" : "The server could not store this round.",
    go: end.finished ? "Continue" : "Fight again",
    charts: !study,
    result: true,
  }, sent);
  if (study) return;
  showProgress(saved.roundsWith(sent), end);
  showRecap(frames, sent.opponent, options);
}

/** The study knows what comes next, if this run is over or gone. Gives whether it is. */
async function leaveIfDone() {
  const { finished, rules } = await request(`${API}/runs/${encodeURIComponent(study.run)}`).catch(({ status }) => ({ finished: status === 404 }));
  studysRules ??= rules;
  if (finished) location.replace(study.back);
  return finished;
}

$("start").addEventListener("click", () => (state === "done" ? location.replace(study.back) : fight()));
$("pause").addEventListener("click", pause);
$("mute").addEventListener("click", () => (toggleMuted(), isLive() && $("ring").focus()));
$("history").addEventListener("click", () => {
  enter("ready", { headline: "Your progress", go: "Fight", charts: true });
  showProgress(saved.roundsWith(onCard), saved.outlookOf(onCard.opponent));
});
$("quit").addEventListener("click", () => breakOff("You quit the round"));
addEventListener("keydown", (event) => {
  if (event.repeat || !isPlain(event) || $("settings").open) return;
  if (event.code === "KeyM") toggleMuted();
  if (["KeyP", "Escape"].includes(event.code)) state === "paused" ? fight() : pause();
});
watchFocus(() => {
  if (state === "running") round.connection.send({ type: "blur" });
  pause();
});

const reloaded = saved.wasUnderWay();
saved.markUnderWay(false);
showMuted();
addEventListener("storage", showMuted);
if (!(study && (await leaveIfDone()))) {
  clearStage();
  const summary = "The page was reloaded or left in mid-round. The round does not count.";
  enter("ready", reloaded ? { headline: "Interrupted", summary, go: "Fight" } : welcome());
}
