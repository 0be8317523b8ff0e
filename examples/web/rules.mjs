// The rules of Pong, with no engine, so that the page and the training share them. They are those of ../pong.py.
// A match is to 7, on a court of 1 × 1, and the ball gets faster at every return.

export const [CPU, HUMAN] = [0, 1]; // the sides, whose ends are at x = 0 and x = 1
export const [DOWN, STAY, UP] = [0, 1, 2]; // the actions: UP is towards y = 1
export const [POINTS, LONGEST_MATCH] = [7, 6000];
export const STEP_MS = 40; // how long a step lasts when a person plays
export const [PADDLE, PADDLE_SPEED] = [0.1, 0.03]; // half its length, and how far it moves in a step
const [SERVE_SPEED, SPEED_UP, STEEPEST] = [0.03, 1.12, 1.1];

export class Match {
  paddles = [0.5, 0.5];
  points = [0, 0];
  steps = 0;
  #random;

  /** `random` gives numbers in 0..1. */
  constructor(random = Math.random) {
    this.#random = random;
    this.#serve(random() < 0.5 ? CPU : HUMAN);
  }

  get won() {
    return Math.max(...this.points) === POINTS;
  }

  get over() {
    return this.won || this.steps === LONGEST_MATCH;
  }

  /** A side's points, less the other's. */
  lead(side) {
    return this.points[side] - this.points[1 - side];
  }

  /** What a side sees, from its own end: the ball's place and velocity, both paddles, and both scores. */
  observation(side) {
    const { x, y, vx, vy, paddles, points } = this;
    const [away, speed] = side === CPU ? [x, vx] : [1 - x, -vx];
    return [away, y, speed, vy, paddles[side], paddles[1 - side], points[side], points[1 - side]];
  }

  /** Takes each side's action. Returns what the ball did: "wall", "return", "point" or null. */
  step(actions) {
    for (const side of [CPU, HUMAN]) {
      this.paddles[side] = Math.min(Math.max(this.paddles[side] + PADDLE_SPEED * (actions[side] - STAY), 0), 1);
    }
    this.x += this.vx;
    this.y += this.vy;
    this.steps += 1;
    const bounced = this.y < 0 || this.y > 1;
    if (bounced) [this.y, this.vy] = [this.y < 0 ? -this.y : 2 - this.y, -this.vy];
    if (this.x <= 0 || this.x >= 1) return this.#reach(this.x <= 0 ? CPU : HUMAN);
    return bounced ? "wall" : null;
  }

  #reach(side) {
    const offCentre = (this.y - this.paddles[side]) / PADDLE;
    if (Math.abs(offCentre) > 1) {
      this.points[1 - side] += 1;
      this.#serve(side);
      return "point";
    }
    [this.x, this.vx] = [side, -this.vx * SPEED_UP];
    this.vy = Math.abs(this.vx) * STEEPEST * (0.8 * offCentre + this.#between(-0.2, 0.2));
    return "return";
  }

  #serve(towards) {
    [this.x, this.y] = [0.5, this.#between(0.2, 0.8)];
    [this.vx, this.vy] = [SERVE_SPEED * (2 * towards - 1), SERVE_SPEED * this.#between(-0.6, 0.6)];
  }

  #between(low, high) {
    return low + (high - low) * this.#random();
  }
}

/** Returns a stand-in for Math.random that gives the same numbers for the same seed. */
export function seeded(seed) {
  return () => {
    let bits = (seed = (seed + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}
