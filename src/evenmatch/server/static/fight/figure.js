// Drawing one fighter: its shadow, its body, and the warning of an attack.

import { joints } from "./pose.js";

const WARNINGS = { punch: "#ffd43b", kick: "#ff7ad9" };

/** `figure` has x, facing (±1), hue, pose, move and age. */
function placed(figure) {
  return ([x, y, z]) => [figure.x + figure.facing * x, y, z];
}

const windingUp = ({ move, age }, attacks) => move in attacks && age < attacks[move].lands + 0.5;

export function drawOnFloor(camera, figure, attacks) {
  const place = placed(figure);
  const oval = Array.from({ length: 24 }, (_, i) => (i * Math.PI) / 12);
  camera.face(oval.map((angle) => place([figure.pose.hipX + 46 * Math.cos(angle), 0, 26 * Math.sin(angle)])), "#0005");
  if (!windingUp(figure, attacks)) return;
  // The strip shows the attack's reach, and is full when the attack lands.
  const { reach, lands } = attacks[figure.move];
  const strip = (length) => [[0, 0, -34], [length, 0, -34], [length, 0, 34], [0, 0, 34]].map(place);
  camera.face(strip(reach), `${WARNINGS[figure.move]}30`);
  camera.face(strip(reach * Math.min(figure.age / lands, 1)), `${WARNINGS[figure.move]}70`);
}

export function drawFigure(camera, figure, attacks) {
  const place = placed(figure);
  const body = joints(figure.pose);
  const flash = figure.move === "reel" ? Math.max(0, 30 - 14 * (figure.age - 1)) : 0;
  const tone = (lightness, saturation = 90) => `hsl(${figure.hue} ${saturation}% ${lightness + flash}%)`;
  const shifted = ([x, y, z], dx, dy) => [x + dx, y + dy, z];
  const tube = (points, thickness, lightness, saturation) => {
    camera.line(points.map(place), thickness, tone(lightness - 14, saturation));
    camera.line(points.map((point) => shifted(place(point), -0.08 * thickness, 0.08 * thickness)), thickness * 0.68, tone(lightness, saturation));
  };
  const arm = (points, lightness) => {
    tube(points, 11, lightness);
    camera.ball(place(points[2]), 9.5, "#fff", tone(lightness + 8, 25));
  };
  const leg = ([hip, knee, ankle], lightness) => {
    const [dx, dy] = [ankle[0] - knee[0], ankle[1] - knee[1]];
    tube([knee, ankle], 13, lightness);
    tube([hip, knee], 18, lightness - 24, 55);
    tube([ankle, ankle[1] > 20 ? shifted(ankle, -dy / 4, dx / 4) : shifted(ankle, 12, 0)], 11, lightness + 30, 15);
  };

  arm(body.rearArm, 46);
  leg(body.rearLeg, 48);
  tube([body.hip, body.waist], 27, 34, 55);
  tube([body.waist, body.chest], 27, 58);
  camera.ball(place(body.chest), 17, tone(66), tone(48));
  camera.ball(place(body.head), 14, tone(76), tone(48));
  const ahead = (distance) => place(shifted(body.head, distance * Math.cos(body.lean), 2 - distance * Math.sin(body.lean)));
  camera.line([ahead(3), ahead(11)], 6, "#101729");
  leg(body.leg, 60);
  arm(body.arm, 62);

  if (!windingUp(figure, attacks)) return;
  const colour = WARNINGS[figure.move];
  const weapon = figure.move === "punch" ? body.arm[2] : body.leg[2];
  camera.ball(place(weapon), 20 + (12 * figure.age) / attacks[figure.move].lands, colour, `${colour}00`, 0);
  if (figure.warns) camera.label(figure.move.toUpperCase(), place([0, 192, 0]), 17, colour);
}
