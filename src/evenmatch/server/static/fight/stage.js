// The stage, drawn at the screen's rate from the server's ticks. It holds no rules.

import { clamp } from "../page.js";
import { Camera } from "./camera.js";
import { drawFigure, drawOnFloor } from "./figure.js";
import { mix, targetPose } from "./pose.js";

const SIDES = { player: { facing: 1, hue: 206 }, opponent: { facing: -1, hue: 22, warns: true } };
const HALF_DEPTH = 130;
const APRON = 70;
const HIT_MS = 700;
const SETTLE_MS = 1200;

export class Stage {
  #camera;
  #options;
  #frame;
  #arrived = 0;
  #drawn = 0;
  #figures = {};
  #hits = [];
  #ending = {};
  #view = { green: 0 };
  #green = false;
  #restsAt = 0;
  #drawing = false;

  constructor(canvas, options) {
    this.#camera = new Camera(canvas);
    this.#options = options;
    this.reset();
    new ResizeObserver(() => this.wake()).observe(canvas);
  }

  /** Draw until everything has come to rest. A still stage costs no battery. */
  wake() {
    this.#restsAt = performance.now() + SETTLE_MS;
    if (!this.#drawing) requestAnimationFrame(() => this.#draw());
    this.#drawing = true;
  }

  /** Whether the floor is green. */
  set green(green) {
    this.#green = green;
    this.wake();
  }

  get #rules() {
    return this.#options.versions[this.#frame.rules];
  }

  reset(frame = this.#options.versions[this.#options.newest].first_frame) {
    this.wake();
    this.#frame = frame;
    this.#ending = {};
    for (const [side, look] of Object.entries(SIDES)) {
      const { x } = this.#frame[side];
      this.#figures[side] = { ...look, x, from: x };
    }
  }

  show(frame) {
    this.wake();
    this.#arrived = performance.now();
    for (const [side, figure] of Object.entries(this.#figures)) {
      const damage = this.#frame[side].health - frame[side].health;
      if (damage > 0) this.#hits.push({ damage, x: figure.x + 14 * figure.facing, at: this.#arrived });
      figure.from = figure.x;
    }
    this.#frame = frame;
  }

  /** Leave the fighters as the last tick's health says that the round ended. */
  finish() {
    this.wake();
    const { player, opponent } = this.#frame;
    const ending = (own, other) => (own.health === 0 ? "down" : own.health > other.health ? "cheer" : "idle");
    this.#ending = { player: ending(player, opponent), opponent: ending(opponent, player) };
  }

  #draw() {
    const now = performance.now();
    const ease = (ms) => 1 - Math.exp((this.#drawn - now) / ms);
    const share = clamp(((now - this.#arrived) * this.#options.ticks_per_second) / 1000, 0, 1);
    const { attacks, stage } = this.#rules;
    const { player, opponent } = this.#figures;
    const gap = opponent.x - player.x;
    for (const [side, figure] of Object.entries(this.#figures)) {
      const { x, move, age } = this.#frame[side];
      // Places trail the server by a tick, to be smooth. Wind-ups run ahead of it, to land on time.
      Object.assign(figure, { x: figure.from + (x - figure.from) * share, move: this.#ending[side] ?? move, age: age + share });
      const target = targetPose({ ...figure, walked: figure.x * figure.facing, gap, seconds: now / 1000 + figure.hue }, attacks);
      figure.pose = mix(figure.pose ?? target, target, ease(side in this.#ending ? 160 : 28));
    }
    const view = { x: (player.x + opponent.x) / 2, span: Math.max(400, gap + 220), green: +this.#green };
    this.#view = mix({ ...view, ...this.#view }, view, ease(200));
    this.#camera.aim(this.#view.x, this.#view.span, 0.16 + (this.#view.x - stage / 2) / 4000);

    this.#drawHall();
    this.#drawPlatform();
    for (const figure of [player, opponent]) drawOnFloor(this.#camera, figure, attacks);
    const attackerLast = player.move in attacks ? [opponent, player] : [player, opponent];
    for (const figure of attackerLast) drawFigure(this.#camera, figure, attacks);
    this.#drawHits(now);
    this.#drawn = now;
    this.#drawing = now < this.#restsAt;
    if (this.#drawing) requestAnimationFrame(() => this.#draw());
  }

  #drawHall() {
    const camera = this.#camera;
    const sky = camera.context.createLinearGradient(0, 0, 0, camera.height);
    ["#090d1a", "#1d2547", "#0a0e1b"].forEach((colour, i) => sky.addColorStop(i / 2, colour));
    camera.context.fillStyle = sky;
    camera.context.fillRect(0, 0, camera.width, camera.height);
    for (let x = -1000; x <= 2000; x += 200) {
      camera.face([[x - 22, -60, -620], [x + 22, -60, -620], [x + 22, 500, -620], [x - 22, 500, -620]], "#8fa5ff0c");
      camera.ball([x + 100, 60, -620], 26, "#a9bcff55", "#a9bcff00", 0);
    }
  }

  #drawPlatform() {
    const camera = this.#camera;
    const { green } = this.#view;
    const tone = (lightness) => `hsl(${225 - 77 * green} ${16 + 42 * green}% ${lightness}%)`;
    const [left, right, back, front] = [-APRON, this.#rules.stage + APRON, -HALF_DEPTH, HALF_DEPTH];
    const top = [[left, 0, back], [right, 0, back], [right, 0, front], [left, 0, front]];
    camera.face([top[3], top[2], [right, -30, front], [left, -30, front]], tone(16));
    camera.face(top, tone(30));
    for (let x = 0; x <= this.#rules.stage; x += 50) camera.line([[x, 0, back], [x, 0, front]], 1, tone(37));
    for (let z = -100; z <= 100; z += 50) camera.line([[left, 0, z], [right, 0, z]], 0.8, tone(37));
    camera.line([...top, top[0]], 3, tone(58));
    for (const x of [left, right]) {
      camera.line([[x, 0, back], [x, 125, back]], 9, "#7280a5");
      for (const y of [45, 80, 115]) camera.line([[x, y, back], [x, y, front]], 2.5, "#b8c3e0");
      camera.line([[x, 0, front], [x, 125, front]], 9, "#8d9bc0");
    }
  }

  #drawHits(now) {
    this.#hits = this.#hits.filter(({ at }) => now - at < HIT_MS);
    for (const { damage, x, at } of this.#hits) {
      const spent = (now - at) / HIT_MS;
      if (spent < 0.3) this.#camera.ball([x, 130, 16], 18 + 110 * spent, `rgb(255 255 255 / ${1 - spent / 0.3})`, "#fff0", 0);
      this.#camera.label(`−${damage}`, [x, 175 + 40 * spent, 16], 20, `rgb(255 255 255 / ${1 - spent ** 3})`);
    }
  }
}
