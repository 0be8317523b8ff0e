// The card that covers the stage whenever no round runs. Each showing sets all of it, so nothing stale is left.

import { $, report } from "../page.js";
import { describe } from "./aims.js";
import { tallyText } from "./progress.js";
import { roundsWith } from "./saved.js";

/** `go` names the main button. `choice` is null in a study, which has no settings and no tally. */
export function showCard({ headline, summary = "", problem = "", go, moves = false, charts = false, paused = false }, choice) {
  $("headline").textContent = headline;
  $("summary").textContent = summary;
  report(problem);
  $("moves").hidden = !moves;
  $("charts").hidden = !charts;
  $("plan").textContent = choice && !charts ? describe(choice) : "";
  $("tally").textContent = choice && !paused ? tallyText(roundsWith(choice)) : "";
  Object.assign($("start"), { textContent: go, hidden: false });
  $("quit").hidden = !paused;
  $("adjust").hidden = !choice;
  // In mid-round, only the dials can be changed.
  $("cast").disabled = $("forget").hidden = paused;
  $("card").hidden = false;
  $("card").firstElementChild.scrollTop = 0;
  $("start").focus();
}

export function hideCard() {
  $("card").hidden = true;
  $("ring").focus();
}
