// What is written over the stage: health, stamina, the clock, and what the opponent aims at.

import { $, percent } from "../page.js";
import { bandIn, bandText, signed } from "./aims.js";

function aimText(frame, band) {
  if (frame.strength !== null) return `Its strength: ${percent(frame.strength)}`;
  if (!band) return "";
  const place = frame.lead < band[0] ? "below" : frame.lead > band[1] ? "above" : "in";
  return `Its lead ${signed(frame.lead)} is ${place} the band ${bandText(band)}`;
}

/** `choice` is null in a study, which shows nothing of the aim. Gives whether the lead is in a band that is in force. */
export function showScores(frame, choice) {
  for (const side of ["player", "opponent"]) {
    const { health, stamina } = frame[side];
    const [healthBar, staminaBar] = $(side).children;
    healthBar.setAttribute("aria-valuenow", health);
    healthBar.firstChild.style.width = `${health}%`;
    staminaBar.firstChild.style.width = `${stamina}%`;
    staminaBar.hidden = !choice?.stamina;
    $(side).querySelector("b").textContent = health;
  }
  $("clock").textContent = Math.ceil(frame.seconds_left);
  const band = bandIn(frame, choice?.opponent);
  const balanced = Boolean(band) && band[0] <= frame.lead && frame.lead <= band[1];
  $("zone").textContent = aimText(frame, band);
  $("ring").dataset.balanced = balanced;
  return balanced;
}

/** `frame` with a `choice` that the server has yet to act on. For a share of wins, its band and strength are unknown. */
export function foreseen(frame, choice) {
  const band = choice && choice.aim.player_wins === undefined ? (choice.aim.band ?? choice.opponent.band) : null;
  return { ...frame, band, strength: null };
}
