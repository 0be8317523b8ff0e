// The fight's sounds. They are made here, so there are no files to load.

import { $ } from "../page.js";
import { isMuted, saveMuted } from "./saved.js";

// Each is a list of notes: [shape, first pitch, last pitch, seconds, loudness, delay].
const SOUNDS = {
  count: [["sine", 440, 440, 0.12, 0.15]],
  go: [["sine", 880, 880, 0.3, 0.15]],
  // The opponent's wind-ups can be told apart by ear: a punch chirps, and a kick swells.
  punch: [["triangle", 700, 1100, 0.09, 0.07]],
  kick: [["sawtooth", 130, 330, 0.45, 0.05]],
  ducked: [["sine", 1400, 500, 0.12, 0.08]],
  dealt: [["square", 260, 70, 0.1, 0.16], ["sine", 150, 45, 0.2, 0.4]],
  taken: [["sawtooth", 120, 40, 0.18, 0.2], ["sine", 90, 35, 0.28, 0.45]],
  won: [523, 659, 784, 1047].map((pitch, i) => ["triangle", pitch, pitch, 0.3, 0.18, 0.12 * i]),
  lost: [392, 330, 262].map((pitch, i) => ["triangle", pitch, pitch, 0.35, 0.18, 0.2 * i]),
  drawn: [0, 0.2].map((delay) => ["triangle", 440, 440, 0.25, 0.18, delay]),
};

/** Browsers allow one only after a press, so it is made for the first sound. */
let context;

export function play(name) {
  if (isMuted()) return;
  context ??= new AudioContext();
  context.resume();
  for (const [type, from, to, seconds, loudness, delay = 0] of SOUNDS[name]) {
    const [tone, volume, start] = [new OscillatorNode(context, { type }), new GainNode(context), context.currentTime + delay];
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
    volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.002, start + seconds);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

/** Plays what happened between two ticks. */
export function playTick(before, { player, opponent }, attacks) {
  if (opponent.move in attacks && opponent.age === 1) play(opponent.move);
  if (opponent.health < before.opponent.health) play("dealt");
  if (player.health < before.player.health) play("taken");
  if (player.move === "duck" && opponent.move === "punch" && opponent.age === attacks.punch.lands) play("ducked");
}

export function showMuted() {
  $("mute").setAttribute("aria-pressed", isMuted());
}

export function toggleMuted() {
  saveMuted(!isMuted());
  showMuted();
}
