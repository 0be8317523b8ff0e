// What an opponent does with its dials, and the words for it. An aim is { player_wins }, { band } or {}.

import { percent } from "../page.js";

export const signed = (lead) => (lead > 0 ? `+${Math.round(lead)}` : `${Math.round(lead)}`.replace("-", "−"));
export const bandText = ([low, high]) => `${signed(low)} to ${signed(high)}`;

export const hasDials = ({ limits, holds_band }) => Boolean(limits) && holds_band;

/** The band that the opponent steers by in this frame, or null. With a strength, its band only stops a rout. */
export const bandIn = (frame, opponent) => (opponent?.holds_band && frame.strength === null ? frame.band : null);

export function describe({ opponent, aim }) {
  if (aim.player_wins !== undefined) {
    const how = opponent.takes_strength
      ? "It sets its strength between rounds. Within a round, only a rout changes how hard it tries."
      : "It picks a band for its lead in health, then fights harder or eases off to stay in it.";
    return `This opponent adapts, so that you win about ${percent(aim.player_wins)} of rounds. ${how}`;
  }
  if (!opponent.holds_band) return "This opponent does not adapt to you.";
  const band = aim.band ?? opponent.band;
  const winner = band[0] >= 0 ? " That favours it." : band[1] <= 0 ? " That favours you." : "";
  const fixed = opponent.limits ? "" : " It was trained for this band alone.";
  return `This opponent fights harder or eases off, to keep its lead in health from ${bandText(band)}.${winner}${fixed}`;
}
