// The settings under the stage: who the opponent is, and what it aims at.

import { $, percent } from "../page.js";

const STEP = 5;
const DESCRIPTIONS = {
  fight: "The trained opponent",
  strongest: "Strongest: only tries to win",
  "rubber-band": "Rubber band: a script",
  idle: "Idle: does not adapt",
  random: "Random: does not adapt",
};

export const signed = (lead) => (lead > 0 ? `+${lead}` : `${lead}`.replace("-", "−"));

/** Calls `onTurn(aim)` when a dial moves. Gives a function for the aim: { band } or { player_wins }. */
export function setUpDials(opponents, onTurn) {
  const [low, high, wins] = [$("low"), $("high"), $("wins")];
  const aim = () => ($("by-wins").checked ? { player_wins: +wins.value } : { band: [+low.value, +high.value] });
  const label = () => {
    for (const dial of [low, high]) dial.previousElementSibling.value = signed(+dial.value);
    wins.previousElementSibling.value = percent(wins.value);
  };
  const choose = () => {
    const { band, limits } = opponents.find(({ name }) => name === $("who").value);
    const [min, max] = limits ?? band;
    [low, high].forEach((dial, end) => Object.assign(dial, { min, max, step: band.some((lead) => lead % STEP) || !limits ? "any" : STEP, value: band[end] }));
    $("by-band").checked = true;
    $("dials").disabled = !limits;
    $("hint").textContent = limits
      ? "A band below zero puts you ahead. You can turn either dial in mid-round."
      : "This opponent was trained for one band, so its dials are fixed.";
    label();
  };

  $("who").append(...opponents.map(({ name }) => new Option(DESCRIPTIONS[name] ?? name, name)));
  $("who").addEventListener("change", () => {
    choose();
    onTurn(aim());
  });
  $("dials").addEventListener("input", ({ target }) => {
    if (target === wins) $("by-wins").checked = true;
    if (target === low || target === high) {
      $("by-band").checked = true;
      target.step = STEP;
      // One end pushes the other along, so that the band stays wide enough to hold a kick.
      if (target === low) high.value = Math.max(high.value, +low.value + 2 * STEP);
      low.value = Math.min(low.value, high.value - 2 * STEP);
      high.value = Math.max(high.value, +low.value + 2 * STEP);
    }
    label();
    onTurn(aim());
  });
  $("settings").addEventListener("submit", (event) => event.preventDefault());
  choose();
  return aim;
}
