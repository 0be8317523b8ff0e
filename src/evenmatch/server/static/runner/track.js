// Drawing the race.

import { AHEAD, LANES } from "./rules.js";

const BEHIND = 4;
const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
const COLOURS = Object.fromEntries(["panel", "line", "player", "opponent", "red", "text", "yellow"].map((name) => [name, colour(name)]));

export function drawRace(canvas, race, { rush, best }) {
  const [pen, { width, height }] = [canvas.getContext("2d"), canvas];
  const [metre, lane] = [width / (BEHIND + AHEAD), height / LANES];
  const x = (at) => (at - race.metres + BEHIND) * metre;
  const box = (fill, ...place) => {
    pen.fillStyle = fill;
    pen.beginPath();
    pen.roundRect(...place, 7);
    pen.fill();
  };
  box(rush ? "#2a1f33" : COLOURS.panel, 0, 0, width, height);
  for (let at = 3 * Math.floor((race.metres - BEHIND) / 3); at < race.metres + AHEAD; at += 3) {
    for (let line = 1; line < LANES; line++) box(COLOURS.line, x(at), line * lane - 2, 1.4 * metre, 4);
  }
  for (const { at, gap, broken } of race.walls) {
    pen.globalAlpha = broken ? 0.25 : 1;
    for (let own = 0; own < LANES; own++) if (own !== gap) box(COLOURS.opponent, x(at) + 14, own * lane + 6, 26, lane - 12);
  }
  pen.globalAlpha = 1;
  drawRunner(pen, x(race.metres), (race.lane + 0.5) * lane, race);
  Object.assign(pen, { font: "700 20px system-ui, sans-serif", textAlign: "right", fillStyle: COLOURS.text });
  pen.fillText(`${Math.floor(race.sinceCrash)} m · best ${Math.floor(best)} m`, width - 16, 30);
  Object.assign(pen, { textAlign: "center", fillStyle: COLOURS.yellow });
  if (rush) pen.fillText("Rush!", width / 2, 30);
}

function drawRunner(pen, x, y, { metres, stumble }) {
  const [swing, lift] = [16 * Math.sin(metres * 1.3), 9 * Math.cos(metres * 1.3)];
  pen.save();
  pen.translate(x, y);
  pen.rotate(0.2 - 7 * stumble);
  Object.assign(pen, { strokeStyle: stumble ? COLOURS.red : COLOURS.player, lineWidth: 7, lineCap: "round", lineJoin: "round" });
  const [head, body] = ["M0-32a4 4 0 1 0 .1 0", "M0-16V10"];
  const limbs = (side) => `M0 10l${side * swing + 5} 12l${side * lift - 9} 12M0-10l${-side * swing - 3} 11l11 ${side * lift / 2}`;
  pen.stroke(new Path2D(head + body + limbs(1) + limbs(-1)));
  pen.restore();
}
