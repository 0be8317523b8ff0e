// Draws a match with Phaser. The player is on the left.

import { CPU, HUMAN, PADDLE } from "./rules.mjs";

export const [WIDTH, HEIGHT] = [1280, 800];
const [LEFT, RIGHT, TOP, BOTTOM] = [90, 1190, 140, 720]; // how far the ball's centre goes
const [RADIUS, THICKNESS, TRAIL, METER] = [11, 18, 10, 240];
const GLIDE_MS = 140;
const [NIGHT, FLOOR, LINE, WHITE] = [0x0b1020, 0x141c36, 0x2c3a66, 0xffffff];
const COLOURS = { [HUMAN]: 0x4fd6ff, [CPU]: 0xff8a5c };
const LIMITS = { hardest: "This is its best", easiest: "This is its gentlest" };

const screenX = (x) => RIGHT - x * (RIGHT - LEFT);
const screenY = (y) => BOTTOM - y * (BOTTOM - TOP);
export const courtY = (pixel) => (BOTTOM - pixel) / (BOTTOM - TOP);
const placesIn = ({ x, y, vx, vy, paddles }) => ({ x, y, vx, vy, paddles: [...paddles] });

export class Court {
  constructor({ add }) {
    const text = (x, y, size, colour = WHITE, origin = 0.5) => {
      const color = `#${colour.toString(16)}`;
      return add.text(x, y, "", { font: `600 ${size}px system-ui, sans-serif`, color }).setOrigin(origin, 0.5);
    };
    const [top, bottom, middle] = [TOP - RADIUS, BOTTOM + RADIUS, (TOP + BOTTOM) / 2];
    add.rectangle(WIDTH / 2, middle, WIDTH, bottom - top, FLOOR);
    for (let y = top + 21; y < bottom; y += 40) add.rectangle(WIDTH / 2, y, 4, 20, LINE);

    const dot = (_, age) => add.circle(0, 0, RADIUS - age / 2, WHITE, 0.25 * (1 - age / TRAIL));
    this.trail = Array.from({ length: TRAIL }, dot);
    this.missed = add.circle(0, 0, RADIUS, WHITE).setAlpha(0);
    this.ball = add.circle(0, 0, RADIUS, WHITE);
    this.aim = add.triangle(0, 0, 0, 0, 16, 9, 0, 18, WHITE);
    const behind = RADIUS + THICKNESS / 2;
    this.paddles = [RIGHT + behind, LEFT - behind].map((x, side) =>
      add.rectangle(x, middle, THICKNESS, 2 * PADDLE * (BOTTOM - TOP), COLOURS[side]).setRounded(THICKNESS / 2));

    // These hide the part of a paddle that is past a wall.
    add.rectangle(0, 0, WIDTH, top, NIGHT).setOrigin(0);
    add.rectangle(0, bottom, WIDTH, HEIGHT - bottom, NIGHT).setOrigin(0);
    for (const y of [top - 2, bottom + 2]) add.rectangle(WIDTH / 2, y, WIDTH, 4, LINE);

    this.scores = [70, -70].map((offset, side) => text(WIDTH / 2 + offset, 64, 80, COLOURS[side]));
    text(LEFT, 48, 28, COLOURS[HUMAN], 0).setText("You");
    this.record = text(LEFT, 84, 22, 0x9aa7cf, 0);
    this.strength = text(RIGHT, 48, 28, COLOURS[CPU], 1);
    add.rectangle(RIGHT - METER, 84, METER, 10, LINE).setOrigin(0, 0.5);
    this.meter = add.rectangle(RIGHT - METER, 84, METER, 10, COLOURS[CPU]).setOrigin(0, 0.5);
    text(WIDTH / 2, 767, 22, 0x9aa7cf).setText("Move with the pointer, ↑ ↓ or W S   ·   Space pauses   ·   M mutes");

    [this.title, this.hint] = [text(0, -28, 60), text(0, 42, 26, 0x9aa7cf)];
    const panel = add.rectangle(0, 0, 820, 210, NIGHT, 0.92).setRounded(20);
    this.notice = add.container(WIDTH / 2, middle, [panel, this.title, this.hint]);
  }

  /** Shows a notice over the court, or with no title takes it away. */
  say(title = "", hint = "") {
    this.notice.setVisible(Boolean(title));
    this.title.setText(title);
    this.hint.setText(hint);
    document.querySelector("#status").textContent = title && `${title}. ${hint}`;
  }

  showCareer({ rival, won, lost }) {
    this.record.setText(`${won} won, ${lost} lost`);
    this.strength.setText(LIMITS[rival.atLimit] ?? `Rival's strength ${Math.round(100 * rival.strength)}%`);
    this.meter.scaleX = rival.strength;
  }

  /** Call at each serve. */
  begin(match) {
    this.before = this.now = placesIn(match);
    this.scores.forEach((score, side) => score.setText(match.points[side]));
    for (const dot of this.trail) dot.setPosition(screenX(match.x), screenY(match.y));
    for (const part of [this.ball, ...this.trail]) part.setVisible(!match.over);
    const angle = Math.atan2(screenY(match.vy) - screenY(0), screenX(match.vx) - screenX(0));
    this.aim.setPosition(screenX(match.x) + 60 * Math.cos(angle), screenY(match.y) + 60 * Math.sin(angle));
    this.aim.setRotation(angle).setAlpha(match.over ? 0 : 1);
  }

  /** Call after each step of the rules, with what the ball did. */
  follow(match, event) {
    [this.before, this.now] = [this.now, placesIn(match)];
    const side = this.before.vx < 0 ? CPU : HUMAN;
    if (event === "return") this.paddles[side].scaleX = 1.8;
    if (event !== "point") return;
    this.missed.setPosition(this.ball.x, this.ball.y).setAlpha(1);
    this.leaving = this.before;
    this.scores[1 - side].setScale(1.4);
    this.begin(match);
  }

  /** Call at each frame, which is a `share` of the way from one step to the next, and `ms` after the last frame. */
  draw(share, ms) {
    const { before, now, ball, trail, missed, leaving } = this;
    const between = (from, to) => from + share * (to - from);
    for (let age = TRAIL - 1; age >= 0; age--) trail[age].copyPosition(trail[age - 1] ?? ball);
    ball.setPosition(screenX(between(before.x, now.x)), screenY(between(before.y, now.y)));

    const left = Math.exp(-ms / 120); // of each effect, which dies away
    this.paddles.forEach((paddle, side) => {
      // The rival fidgets, so its paddle glides: less and less as the ball comes near, where its place matters.
      const lag = side === CPU ? Math.exp(-ms / (1 + GLIDE_MS * now.x)) : 0;
      paddle.y += (1 - lag) * (screenY(between(before.paddles[side], now.paddles[side])) - paddle.y);
      paddle.scaleX = 1 + (paddle.scaleX - 1) * left;
    });
    for (const score of this.scores) score.setScale(1 + (score.scaleX - 1) * left);
    if (before !== now) this.aim.alpha *= left;
    if (leaving) {
      missed.setPosition(missed.x - 20 * leaving.vx * ms, missed.y - 10 * leaving.vy * ms);
      missed.alpha *= left;
    }
  }
}
