// The player over many rounds: their tally, and whether the strength that suits them has been rising.

import { drawChart } from "../chart.js";
import { $, percent } from "../page.js";

// In the first rounds the opponent is still searching, so a rise there is no sign of anything.
const SEARCHING = 5;
const LEAST_ROUNDS = 15;
// Luck alone gives a gap as large up to one time in ten, to a simulated player whose skill stays the same.
const CLEAR_GAP = 0.17;

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** `settings` names them. */
export function tallyText(rounds, settings) {
  if (!rounds.length) return "";
  const count = (wanted) => rounds.filter(({ result }) => result === wanted).length;
  const unfinished = count("unfinished") ? `, ${count("unfinished")} unfinished` : "";
  return `${settings}: ${count("won")} won, ${count("drawn")} drawn, ${count("lost")} lost${unfinished}.`;
}

function trend(strengths) {
  if (strengths.length < LEAST_ROUNDS) {
    return `Too early to say: a few rounds prove little. It takes ${LEAST_ROUNDS}, and you have played ${strengths.length}.`;
  }
  const half = Math.floor((strengths.length - SEARCHING) / 2);
  const [earlier, later] = [strengths.slice(-2 * half, -half), strengths.slice(-half)].map(mean);
  const figures = `Its strength averaged ${percent(later)} in your last ${half} rounds, and ${percent(earlier)} in the ${half} before.`;
  if (Math.abs(later - earlier) < CLEAR_GAP) return `No clear change. ${figures} Luck moves it that much.`;
  return `${later > earlier ? "Probably" : "Not lately"}. ${figures} Luck seldom moves it that much.`;
}

const LIMITS = { hardest: " You keep beating it at its best.", easiest: " It is already as easy as it can be." };

export const strengthsIn = (rounds) => rounds.map(({ strength }) => strength).filter(Number.isFinite);

/** The second argument is what the server said of the player after their last round. */
export function showProgress(rounds, { next_strength, at_limit }) {
  const strengths = strengthsIn(rounds);
  const count = strengths.length;
  $("progress").hidden = !count || !Number.isFinite(next_strength);
  if ($("progress").hidden) return;
  const question = Object.assign(document.createElement("b"), { textContent: "Are you improving? " });
  $("verdict").replaceChildren(question, trend(strengths) + (LIMITS[at_limit] ?? ""));
  const xs = Array.from({ length: count + 1 }, (_, i) => i + 1);
  const every = [1, 2, 5, 10, 20, 50, 100].find((step) => count <= 6 * step);
  drawChart($("strengths"), {
    xs,
    series: [
      { name: "its strength", colour: "var(--yellow)", values: [...strengths, null], dots: count <= 40 },
      { name: `next: ${percent(next_strength)}`, colour: "var(--soft)", values: [...Array(count - 1).fill(null), strengths.at(-1), next_strength], dashed: true },
    ],
    xTicks: xs.filter((round) => round % every === 0),
    yTicks: [0, 0.5, 1],
    xLabel: "round",
    yFormat: percent,
  });
}
