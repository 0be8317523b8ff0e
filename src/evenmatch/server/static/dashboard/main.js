// The dashboard: which game and player are shown, and asking the server again every few seconds.

import { $, element, report, request } from "../page.js";
import * as panels from "./panels.js";

const EVERY_MS = 5000;
let [timer, asked] = [null, 0];

/** The choice is kept in the address, so that a reload or a bookmark shows the same. */
const chosen = () => new URLSearchParams(location.hash.slice(1));

function choose(choice) {
  location.hash = new URLSearchParams(Object.entries(choice).filter(([, value]) => value));
}

function show(figures) {
  const { games, name } = figures;
  [$("empty").hidden, $("board").hidden] = [games.length > 0, !games.length];
  if (!games.length) return;
  // Or a game that is played more lately would take this one's place.
  if (chosen().get("game") !== name) history.replaceState(null, "", `#${new URLSearchParams({ game: name })}`);
  const focused = document.activeElement;
  const names = games.map((game) => game.name).sort();
  $("games").replaceChildren(...names.map((value) => element("button", { type: "button", name: "game", value, ariaPressed: value === name }, value)));
  $("simulated").hidden = !figures.simulated;
  for (const panel of Object.values(panels)) panel(figures);
  if (focused.isConnected) return;
  [...document.getElementsByName(focused.name)].find(({ value }) => value === focused.value)?.focus({ preventScroll: true });
}

async function refresh() {
  clearTimeout(timer);
  const turn = ++asked;
  // A browser refuses to fetch from an address that has a password in it, as this page's may.
  const url = new URL(`dashboard/figures?${chosen()}`, location.origin + location.pathname);
  const figures = await request(url).catch((error) => error);
  if (turn !== asked) return;
  if (!document.hidden) timer = setTimeout(refresh, EVERY_MS);
  if (figures instanceof Error) return report(`${figures.message} Trying again…`);
  report();
  $("updated").textContent = `Updated at ${new Date().toLocaleTimeString("en-GB")}`;
  show(figures);
}

$("board").addEventListener("click", ({ target: { name, value } }) => {
  if (name === "game") choose({ game: value });
  if (name !== "player") return;
  choose({ game: chosen().get("game"), player: value });
  $("trace").scrollIntoView({ block: "nearest" });
});
$("find").addEventListener("submit", (event) => {
  event.preventDefault();
  choose({ game: chosen().get("game"), player: $("player").value });
});
addEventListener("hashchange", refresh);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
refresh();
