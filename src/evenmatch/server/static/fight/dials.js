// The settings: who the opponent is, and what it aims at. They outlast a change of opponent, and a reload.

import { $, clamp, percent } from "../page.js";
import { describe, hasDials, signed } from "./aims.js";
import { forgetPlayer, guestName, savedSettings, saveSettings, watchOtherTabs } from "./saved.js";

const STEP = 5;
const TITLES = {
  fight: "The trained opponent",
  strongest: "The strongest",
  "rubber-band": "Rubber band: a script",
  idle: "Idle: stands still",
  random: "Random: any move",
};

/** What was saved may be damaged, or from a server that had other opponents. */
function checked({ opponent, name, stamina, byBand, wins, band }, opponents) {
  const isBand = Array.isArray(band) && band.length === 2 && band.every(Number.isFinite) && band[0] <= band[1];
  return {
    opponent: opponents.some((each) => each.name === opponent) ? opponent : opponents[0].name,
    name: typeof name === "string" ? name.slice(0, 200) : "",
    stamina: stamina === true,
    byBand: byBand === true,
    wins: Number.isFinite(wins) ? clamp(Math.round(10 * wins), 1, 9) / 10 : 0.5,
    band: isBand ? band : null,
  };
}

/** The player's band, moved inside the opponent's limits, or else the opponent's own. */
function bandFor({ limits, band: own }, band) {
  if (!band || !limits) return own;
  const width = Math.min(band[1] - band[0], limits[1] - limits[0]);
  const low = clamp(band[0], limits[0], limits[1] - width);
  return [low, low + width];
}

/** Calls `onClose` when the player leaves the settings, here or in another tab unless `isBusy()`. Gives a function for { opponent, aim, stamina, player }. */
export function setUpDials(opponents, onClose, isBusy) {
  const [low, high, wins] = [$("low"), $("high"), $("wins")];
  let settings = checked(savedSettings(), opponents);

  const choice = () => {
    if (!isBusy()) settings = checked(savedSettings(), opponents);
    const opponent = opponents.find(({ name }) => name === settings.opponent);
    const wanted = settings.byBand ? { band: bandFor(opponent, settings.band) } : { player_wins: settings.wins };
    const aim = hasDials(opponent) ? wanted : {};
    return { opponent, aim, stamina: settings.stamina, player: () => settings.name.trim() || guestName() };
  };

  const show = () => {
    const { opponent } = choice();
    const [band, [min, max]] = [bandFor(opponent, settings.band), opponent.limits ?? opponent.band];
    const step = [min, ...band].some((lead) => lead % STEP) ? "any" : STEP;
    [low, high].forEach((dial, end) => {
      Object.assign(dial, { min, max, step, value: band[end] });
      dial.previousElementSibling.value = signed(band[end]);
    });
    wins.value = settings.wins;
    wins.previousElementSibling.value = percent(settings.wins);
    $("who").value = settings.opponent;
    if ($("name").value !== settings.name) $("name").value = settings.name;
    $("tiring").checked = settings.stamina;
    $(settings.byBand ? "by-band" : "by-wins").checked = true;
    $("dials").hidden = !hasDials(opponent);
    $("hint").textContent = describe(choice());
  };

  /** One end pushes the other along, so that the band stays wide enough to hold a kick. */
  const pushed = (dial) => {
    const [least, most, width] = [+dial.min, +dial.max, Math.min(2 * STEP, dial.max - dial.min)];
    const lead = STEP * Math.round(dial.value / STEP);
    const end = dial === low ? clamp(lead, least, most - width) : clamp(lead, least + width, most);
    return dial === low ? [end, Math.max(+high.value, end + width)] : [Math.min(+low.value, end - width), end];
  };

  $("who").append(...opponents.map(({ name }) => new Option(Object.hasOwn(TITLES, name) ? TITLES[name] : name, name)));
  $("settings").addEventListener("input", ({ target }) => {
    settings = { ...settings, opponent: $("who").value, name: $("name").value, stamina: $("tiring").checked, byBand: $("by-band").checked };
    if (target === wins) Object.assign(settings, { byBand: false, wins: +wins.value });
    if (target === low || target === high) Object.assign(settings, { byBand: true, band: pushed(target) });
    saveSettings(settings);
    show();
  });
  $("forget").addEventListener("click", () => {
    if (!confirm("Forget your name, settings, rounds and strength in this browser? The server keeps its records.")) return;
    forgetPlayer();
    location.reload();
  });
  watchOtherTabs(() => isBusy() || (show(), onClose()), () => location.reload());
  $("adjust").addEventListener("click", () => (show(), $("settings").showModal()));
  $("settings").addEventListener("close", onClose);
  show();
  return choice;
}
