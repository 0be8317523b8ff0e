// How one round went: against the band if the opponent steered by one, and otherwise as both fighters' health.

import { drawChart } from "../chart.js";
import { $, percent } from "../page.js";
import { bandIn, signed } from "./aims.js";

function ofLead(frames, bands) {
  const leads = [0, ...frames.map(({ lead }) => lead)];
  const reach = 20 * Math.ceil((Math.max(...[...leads, ...bands.flat()].map(Math.abs)) + 1) / 20);
  return {
    bands: [bands[0], ...bands],
    series: [{ name: "its lead", colour: "var(--opponent)", values: leads }],
    yTicks: [-reach, 0, reach],
    yFormat: signed,
  };
}

function ofHealth(frames, first) {
  const line = (side, name) => ({ name, colour: `var(--${side})`, values: [first, ...frames].map((frame) => frame[side].health) });
  return { series: [line("player", "your health"), line("opponent", "its health")], yTicks: [0, 50, 100] };
}

function account(frames, bands, seconds) {
  const lasted = `lasted ${Math.round(seconds)} seconds`;
  if (bands.every(Boolean)) {
    const share = frames.filter(({ balanced }) => balanced).length / frames.length;
    return `${lasted}, and the opponent's lead was in its band for ${percent(share)} of them.`;
  }
  const strength = strengthOf(frames);
  return strength === null ? `${lasted}.` : `${lasted}, with the opponent at a strength of ${percent(strength)}.`;
}

/** The opponent's strength, if it held through the round: a dial can change it. */
export const strengthOf = (frames) => (frames.every(({ strength }) => strength === frames[0].strength) ? frames[0].strength : null);

export function showRecap(frames, opponent, { ticks_per_second, versions }) {
  const seconds = frames.length / ticks_per_second;
  const bands = frames.map((frame) => bandIn(frame, opponent));
  const every = seconds > 60 ? 20 : seconds > 30 ? 10 : seconds > 10 ? 5 : 1;
  const subject = Object.assign(document.createElement("b"), { textContent: "This round " });
  $("account").replaceChildren(subject, account(frames, bands, seconds));
  drawChart($("chart"), {
    ...(bands.some(Boolean) ? ofLead(frames, bands) : ofHealth(frames, versions[frames[0].rules].first_frame)),
    xs: Array.from({ length: frames.length + 1 }, (_, tick) => tick / ticks_per_second),
    xTicks: Array.from({ length: Math.floor(seconds / every) + 1 }, (_, i) => i * every),
    xLabel: "seconds",
  });
}
