// The card that shows whenever no round runs. Each showing sets all of it, so nothing stale is left.

import { $, report } from "../page.js";
import { describe, named } from "./aims.js";
import { strengthsIn, tallyText } from "./progress.js";
import { outlookOf, roundsWith } from "./saved.js";

/** `go` names the main button, and `moves` is the version of the rules to explain. `choice` is null in a study, which has no settings and no tally. */
export function showCard({ headline, summary = "", problem = "", go, moves = null, charts = false, result = false, paused = false }, choice) {
  const rounds = choice ? roundsWith(choice) : [];
  $("game").classList.toggle("result", result);
  $("round").hidden = !result;
  $("headline").textContent = headline;
  $("summary").textContent = summary;
  report(problem);
  $("moves").hidden = !moves;
  for (const line of $("moves").querySelectorAll("[data-rules]")) line.hidden = +line.dataset.rules !== moves;
  $("charts").hidden = !charts;
  $("plan").textContent = choice && !charts ? describe(choice) : "";
  $("tally").textContent = choice && !paused ? tallyText(rounds, named(choice)) || (result ? `${named(choice)}.` : "") : "";
  Object.assign($("start"), { textContent: go, hidden: false });
  $("quit").hidden = !paused;
  $("history").hidden = charts || paused || !strengthsIn(rounds).length || !Number.isFinite(outlookOf(choice.opponent).next_strength);
  $("adjust").hidden = !choice;
  // In mid-round, only the dials can be changed.
  $("cast").disabled = $("forget").hidden = paused;
  $("card").hidden = false;
  $("card").querySelector(".text").scrollTop = 0;
  $("start").focus();
}

export function hideCard() {
  $("card").hidden = true;
  $("game").classList.remove("result");
  $("ring").focus();
}
