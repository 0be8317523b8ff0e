// The page's Phaser scene: it reads the player's input, asks the rival for its action, and steps the rules.

import * as Phaser from "phaser";
import { Career } from "./career.mjs";
import { Court, HEIGHT, WIDTH, courtY } from "./court.mjs";
import { CPU, DOWN, HUMAN, Match, PADDLE_SPEED, POINTS, STAY, STEP_MS, UP } from "./rules.mjs";

const SERVE_MS = 900; // after a serve, time gathers pace for this long, so that the player can find the ball
const LONGEST_FRAME_MS = 100; // a stalled frame must not cost a point
const PITCHES = { wall: 330, return: 520, point: 180 };

class Pong extends Phaser.Scene {
  preload() {
    this.load.json("rival", "rival.json");
  }

  create() {
    this.career = new Career(this.cache.json.get("rival"));
    this.court = new Court(this);
    this.listen();
    this.newMatch();
    this.wait(`First to ${POINTS}`, "Click or press Space. The rival finds your level.");
  }

  listen() {
    const { keyboard } = this.input;
    this.keys = keyboard.addKeys("UP,DOWN,W,S,SPACE");
    this.pointerY = null;
    keyboard.on("keydown", () => (this.pointerY = null));
    keyboard.on("keydown-M", () => (this.muted = !this.muted));
    this.keys.SPACE.on("down", () => (this.playing ? this.pause() : this.play()));
    this.input.on("pointermove", (pointer) => (this.pointerY = courtY(pointer.y)));
    this.input.on("pointerdown", (pointer) => {
      this.pointerY = courtY(pointer.y);
      if (!this.playing) this.play();
    });
    this.game.events.on("blur", () => this.playing && this.pause());
  }

  newMatch() {
    this.match = new Match();
    this.court.begin(this.match);
    this.court.showCareer(this.career);
    this.unplayedMs = 0;
  }

  play() {
    if (this.match.over) this.newMatch();
    [this.playing, this.sinceServeMs] = [true, 0];
    this.court.say();
  }

  pause() {
    this.wait("Paused", "Click or press Space.");
  }

  wait(title, hint) {
    this.playing = false;
    this.court.say(title, hint);
  }

  /** The rules keep their own pace, whatever the screen's, and the court is drawn between their steps. */
  update(_, delta) {
    if (this.playing) {
      this.sinceServeMs += delta;
      this.unplayedMs += Math.min(delta, LONGEST_FRAME_MS) * Math.min(this.sinceServeMs / SERVE_MS, 1);
    }
    for (; this.playing && this.unplayedMs >= STEP_MS; this.unplayedMs -= STEP_MS) this.step();
    this.court.draw(Math.min(this.unplayedMs / STEP_MS, 1), delta);
  }

  step() {
    const { match } = this;
    const rivals = this.career.rival.act(match.observation(CPU), match.lead(CPU));
    const event = match.step([rivals, this.playersAction()]);
    this.court.follow(match, event);
    if (event) this.beep(PITCHES[event]);
    if (event === "point") this.sinceServeMs = 0;
    if (match.over) this.finish();
  }

  playersAction() {
    if (this.pointerY !== null) {
      const gap = this.pointerY - this.match.paddles[HUMAN];
      return Math.abs(gap) <= PADDLE_SPEED / 2 ? STAY : gap > 0 ? UP : DOWN;
    }
    const held = (...names) => names.some((name) => this.keys[name].isDown);
    return STAY + held("UP", "W") - held("DOWN", "S");
  }

  finish() {
    const { match, career } = this;
    career.finish(match.lead(CPU));
    this.court.showCareer(career);
    const result = ["The rival wins", "A draw", "You win"][Math.sign(match.lead(HUMAN)) + 1];
    this.wait(`${result}, ${match.points[HUMAN]}–${match.points[CPU]}`, "Click or press Space for another match.");
  }

  beep(pitch) {
    const audio = this.sound.context;
    if (this.muted || audio?.state !== "running") return;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const volume = new GainNode(audio, { gain: 0.15 });
    volume.gain.setTargetAtTime(0, audio.currentTime, 0.04);
    tone.connect(volume).connect(audio.destination);
    tone.start();
    tone.stop(audio.currentTime + 0.25);
  }
}

export const game = new Phaser.Game({
  width: WIDTH,
  height: HEIGHT,
  backgroundColor: "#0b1020",
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  fps: { smoothStep: false }, // smoothing would slow the game down on a slow screen
  banner: false,
  scene: Pong,
});
