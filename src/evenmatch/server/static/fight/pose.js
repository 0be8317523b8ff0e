// A fighter's joints, from its move. Centimetres: x towards the other fighter, y up, z towards the viewer.

import { clamp } from "../page.js";

const THIGH = 46;
const UPPER_ARM = 31;
const SPINE = 50;

// Hands are placed from the neck, and feet from the fighter's place on the floor.
const STANCE = { hipX: -2, hipY: 86, lean: 0.12, handX: 34, handY: -4, rearHandX: 20, rearHandY: 0, footX: 22, footY: 0, rearFootX: -26, rearFootY: 0 };
const pose = (changes) => ({ ...STANCE, ...changes });
const DUCKING = pose({ hipX: -16, hipY: 48, lean: 0.85, handX: 24, handY: 8, rearHandX: 16, rearHandY: 12 });
const REELING = pose({ hipX: -8, hipY: 82, lean: -0.45, handX: 30, handY: -22, rearHandX: -22, rearHandY: -30, footY: 8 });
const DOWN = pose({ hipX: -10, hipY: 12, lean: -1.5, handX: 40, handY: -8, rearHandX: 30, rearHandY: 6, footX: 62, rearFootX: 46 });
const CHEERING = pose({ hipY: 90, lean: 0, handX: 22, handY: 52, rearHandX: -16, rearHandY: 54, footX: 16, rearFootX: -18 });

export const mix = (from, to, share) =>
  Object.fromEntries(Object.keys(from).map((key) => [key, from[key] + (to[key] - from[key]) * clamp(share, 0, 1)]));

/** An attack draws far back for all of its wind-up, so that it can be read, and snaps out at the end. */
function attacking(move, age, { lands, ticks }, gap) {
  const lunge = move === "punch" ? clamp(gap - 92, -14, 20) : clamp(gap - 106, -22, 64);
  const [drawn, struck] = move === "punch"
    ? [
        pose({ hipX: -12, hipY: 82, lean: -0.22, handX: -30, handY: 4, rearHandX: 34, rearHandY: -8 }),
        pose({ hipX: lunge, hipY: 84, lean: 0.3, handX: 61, handY: 10, rearHandX: 10, rearHandY: -12, footX: 30 + lunge / 2 }),
      ]
    : [
        pose({ hipX: -20, hipY: 90, lean: -0.35, handX: 26, handY: -6, footX: 4, footY: 66, rearFootX: -20 }),
        pose({ hipX: lunge, hipY: 90, lean: -0.7, handX: 20, handY: -20, rearHandX: -30, rearHandY: -24, footX: lunge + 90, footY: 100, rearFootX: lunge - 16 }),
      ];
  if (age < lands - 0.7) return mix(STANCE, drawn, (age - 0.5) / 1.2);
  if (age < lands + 1) return mix(drawn, struck, (age - lands + 0.7) / 0.5);
  return mix(struck, STANCE, (age - lands - 1) / (ticks - lands));
}

/** `age` is in ticks, with its fraction; `walked` is the fighter's place, and times its steps. */
export function targetPose({ move, age, walked, gap, seconds }, attacks) {
  if (move in attacks) return attacking(move, age, attacks[move], gap);
  if (move === "forward" || move === "backward") {
    const [swing, lift] = [Math.sin(walked / 11), Math.cos(walked / 11)];
    return pose({
      lean: move === "forward" ? 0.22 : -0.02,
      hipY: 85 + 2 * Math.abs(lift),
      footX: 18 + 12 * swing, footY: Math.max(0, 8 * lift),
      rearFootX: -22 - 12 * swing, rearFootY: Math.max(0, -8 * lift),
    });
  }
  const breath = Math.sin(seconds * 6);
  return { duck: DUCKING, reel: REELING, down: DOWN, cheer: CHEERING }[move] ?? pose({ hipY: 85 + 1.6 * breath, handY: -4 - 2 * breath });
}

/** [root, middle, end] of a limb of two equal bones that reaches for `goal`, bent to one side. */
function limb(root, goal, bone, bend) {
  const [dx, dy] = [goal[0] - root[0], goal[1] - root[1]];
  const length = Math.min(Math.hypot(dx, dy), 2 * bone);
  const heading = Math.atan2(dy, dx);
  const along = (angle, distance, z) => [root[0] + distance * Math.cos(angle), root[1] + distance * Math.sin(angle), z];
  return [root, along(heading + bend * Math.acos(length / (2 * bone)), bone, goal[2] * 1.3), along(heading, length, goal[2])];
}

export function joints(p) {
  const up = (distance, z = 0) => [p.hipX + distance * Math.sin(p.lean), p.hipY + distance * Math.cos(p.lean), z];
  const neck = up(SPINE);
  const arm = (x, y, z) => limb(up(SPINE - 4, z), [neck[0] + x, neck[1] + y, z], UPPER_ARM, x < -10 && y < 30 ? 1 : -1);
  const leg = (x, y, z) => limb(up(0, z * 0.7), [x, y + 6, z], THIGH, 1);
  return {
    hip: up(0), waist: up(12), chest: up(SPINE - 12), head: up(SPINE + 19), lean: p.lean,
    arm: arm(p.handX, p.handY, 16), rearArm: arm(p.rearHandX, p.rearHandY, -16),
    leg: leg(p.footX, p.footY, 13), rearLeg: leg(p.rearFootX, p.rearFootY, -13),
  };
}
