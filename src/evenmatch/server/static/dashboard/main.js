// The dashboard: which game and player are shown, and asking the server again every few seconds.

import { $, report, request } from "../page.js";
import { address } from "./actions.js";
import * as panels from "./panels.js";
import { choice } from "./parts.js";

const EVERY_MS = 5000;
let [timer, asked] = [null, 0];

/** The choice is kept in the address, so that a reload or a bookmark shows the same. */
const chosen = () => new URLSearchParams(location.hash.slice(1));

/** An empty value takes that choice away. */
function choose(changes, kept = chosen()) {
  const choices = Object.entries({ ...Object.fromEntries(kept), ...changes });
  location.hash = new URLSearchParams(choices.filter(([, value]) => value));
}

function show(figures) {
  const { games, name } = figures;
  [$("empty").hidden, $("board").hidden] = [games.length > 0, !games.length];
  if (!games.length) return;
  // Or a game that is played more lately would take this one's place.
  if (!chosen().has("game")) history.replaceState(null, "", `#${new URLSearchParams([["game", name], ...chosen()])}`);
  const focused = document.activeElement;
  const names = games.map((game) => game.name).sort();
  $("games").replaceChildren(...names.map((value) => choice("game", value, value, { ariaPressed: value === name })));
  $("board").classList.toggle("missing", !name);
  Object.assign($("missing"), { hidden: Boolean(name), textContent: name ? "" : `There is no game named ${chosen().get("game")}.` });
  $("simulated").hidden = !figures.simulated;
  if (name) for (const panel of Object.values(panels)) panel(figures, chosen());
  if (focused.isConnected) return;
  const same = (button) => (focused.ariaLabel ? button.ariaLabel === focused.ariaLabel : button.value === focused.value);
  [...(focused.name ? document.getElementsByName(focused.name) : document.querySelectorAll(".action"))].find(same)?.focus({ preventScroll: true });
}

/** Drawing again would clear any text that is selected, so that waits unless the owner has `chosenAnew`. */
async function refresh(chosenAnew = false) {
  clearTimeout(timer);
  const turn = ++asked;
  const figures = await request(address(`dashboard/figures?${chosen()}`)).catch((error) => error);
  if (turn !== asked) return;
  if (!document.hidden) timer = setTimeout(refresh, EVERY_MS);
  if (figures instanceof Error) return report(`${figures.message} Trying again…`);
  report();
  if (!chosenAnew && !getSelection().isCollapsed) return void ($("updated").textContent = "Paused while text is selected");
  $("updated").textContent = `Updated at ${new Date().toLocaleTimeString("en-GB")}`;
  show(figures);
}

$("board").addEventListener("click", ({ target: { name, value } }) => {
  if (name) choose({ [name]: value }, name === "game" ? [] : chosen());
  if (name === "player") $("trace").scrollIntoView({ block: "nearest" });
});
for (const [name, pages] of Object.entries({ player: "found", item: "items" })) {
  $(name).form.addEventListener("submit", (event) => {
    event.preventDefault();
    choose({ [name]: $(name).value, [pages]: "" });
  });
}

function follow() {
  for (const name of ["player", "item"]) $(name).value = chosen().get(name) ?? "";
  refresh(true);
}

addEventListener("hashchange", follow);
addEventListener("acted", () => refresh(true));
document.addEventListener("visibilitychange", () => document.hidden || refresh());
follow();
