// What an opponent does with its dials, and the words for it. An aim is { player_wins }, { band } or {}.

import { percent } from "../page.js";

export const signed = (lead) => (lead > 0 ? `+${Math.round(lead)}` : `${Math.round(lead)}`.replace("-", "−"));
export const bandText = ([low, high]) => `${signed(low)} to ${signed(high)}`;

export const hasDials = ({ limits, holds_band }) => Boolean(limits) && holds_band;

/** The band that the opponent steers by in this frame, or null. With a strength, it has none. */
export const bandIn = (frame, opponent) => (opponent?.holds_band && frame.strength === null ? frame.band : null);

export function describe({ opponent, aim }) {
  if (aim.player_wins !== undefined) {
    const how = opponent.takes_strength
      ? "It plays to win, at a strength that it sets between rounds. Far ahead, it eases off for moments."
      : "It picks a band for its lead in health, then fights harder or eases off to stay in it.";
    return `This opponent adapts, so that you win about ${percent(aim.player_wins)} of rounds. ${how}`;
  }
  if (!opponent.holds_band) return "This opponent does not adapt to you.";
  const band = aim.band ?? opponent.band;
  const winner = band[0] >= 0 ? " That favours it." : band[1] <= 0 ? " That favours you." : "";
  const fixed = opponent.limits ? "" : " It was trained for this band alone.";
  return `This opponent fights harder or eases off, to keep its lead in health from ${bandText(band)}.${winner}${fixed}`;
}

/** The settings in a few words, for a result. */
export function named({ opponent, aim, stamina }) {
  const dial = aim.band ? `the band ${bandText(aim.band)}` : aim.player_wins ? `${percent(aim.player_wins)} wins for you` : "";
  return [`Against ${opponent.name}`, dial, stamina && "with stamina"].filter(Boolean).join(", ");
}
