// The grid of hexagons: showing targets, and taking picks by mouse, touch or keyboard.

import { addSvg, clamp, wait } from "../page.js";

const SIDE = 6;
const RADIUS = 50;
const WIDTH = Math.sqrt(3) * RADIUS;
const MARKS = { right: "M-17 1l12 13 23-27", wrong: "M-14-14l28 28m0-28l-28 28", missed: "M-13 0a13 13 0 1 0 26 0a13 13 0 1 0-26 0" };
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const nextFrame = () => new Promise(requestAnimationFrame);

export class Board {
  #svg;
  #cells = [];
  #cursor = 2 * SIDE + 2;
  #onPick = null;

  constructor(svg) {
    this.#svg = svg;
    svg.setAttribute("viewBox", `0 0 ${(SIDE + 0.5) * WIDTH} ${(1.5 * SIDE + 0.5) * RADIUS}`);
    const corners = [0, 1, 2, 3, 4, 5].map((i) => [Math.sin, Math.cos].map((f) => (RADIUS - 4) * f((i * Math.PI) / 3)));
    for (let cell = 0; cell < SIDE * SIDE; cell++) {
      const [row, column] = [Math.floor(cell / SIDE), cell % SIDE];
      const transform = `translate(${(column + 1 - (row % 2) / 2) * WIDTH} ${(1 + 1.5 * row) * RADIUS})`;
      const group = addSvg(svg, "g", { class: "cell", role: "button", tabindex: -1, "data-cell": cell, transform });
      addSvg(group, "polygon", { points: corners.join(" ") });
      addSvg(group, "path");
      group.addEventListener("click", () => {
        this.#moveTo(cell);
        this.#onPick?.(cell);
      });
      this.#cells.push(group);
    }
    document.addEventListener("keydown", (event) => this.#onKey(event));
  }

  #onKey(event) {
    if (!this.#svg.checkVisibility() || event.target.closest("a, button")) return;
    if (event.key in ARROWS) {
      const [down, across] = ARROWS[event.key];
      const row = clamp(Math.floor(this.#cursor / SIDE) + down, 0, SIDE - 1);
      this.#moveTo(row * SIDE + clamp((this.#cursor % SIDE) + across, 0, SIDE - 1));
    } else if (event.key === " " || event.key === "Enter") {
      this.#onPick?.(this.#cursor);
    } else {
      return;
    }
    event.preventDefault();
  }

  #moveTo(cell) {
    this.#cells[this.#cursor].tabIndex = -1;
    this.#cursor = cell;
    this.#cells[cell].tabIndex = 0;
    this.#cells[cell].focus({ preventScroll: true });
  }

  #set(cell, state) {
    const group = this.#cells[cell];
    group.dataset.state = state;
    group.setAttribute("aria-label", `Row ${Math.floor(cell / SIDE) + 1}, column ${(cell % SIDE) + 1} ${state}`);
    group.lastChild.setAttribute("d", MARKS[state] ?? "");
  }

  clear(phase) {
    this.#svg.dataset.phase = phase;
    this.#cells.forEach((_, cell) => this.#set(cell, ""));
  }

  /** Show the targets by the clock, not by a count of frames. Resolves to the milliseconds that they were up. */
  async show(targets, ms) {
    await nextFrame(); // a hidden tab waits here, so a board is not spent on nobody
    const began = performance.now();
    this.clear("show");
    targets.forEach((cell) => this.#set(cell, "target"));
    await wait(ms);
    this.clear("recall");
    return performance.now() - began;
  }

  /** Resolves to [{ cell, ms }] after as many different picks as targets. Calls `onCount` with how many are left. */
  collect(targets, onCount) {
    const began = performance.now();
    const clicks = [];
    const picked = (cell) => clicks.some((click) => click.cell === cell);
    this.#moveTo(this.#cursor);
    onCount(targets.length);
    return new Promise((resolve) => {
      this.#onPick = (cell) => {
        if (picked(cell)) return;
        clicks.push({ cell, ms: Math.round(performance.now() - began) });
        this.#set(cell, targets.includes(cell) ? "right" : "wrong");
        if (clicks.length < targets.length) return onCount(targets.length - clicks.length);
        this.#onPick = null;
        this.#svg.dataset.phase = "feedback";
        targets.filter((target) => !picked(target)).forEach((target) => this.#set(target, "missed"));
        resolve(clicks);
      };
    });
  }
}
