// What the owner can do from the page. Each action asks first, and then says how it went.

import { $, element } from "../page.js";
import { counted } from "./parts.js";

/** A browser refuses to fetch from an address that has a password in it, as this page's may. */
export const address = (path) => new URL(path, location.origin + location.pathname);
const ofGame = (game, path) => `v1/games/${encodeURIComponent(game)}/${path}`;

function say(text, calm = true) {
  Object.assign($("outcome"), { textContent: text, hidden: false, onclick: () => ($("outcome").hidden = true) });
  $("outcome").classList.toggle("calm", calm);
}

/** It has no time limit, since relearning takes as long as it takes. Throws the server's own words. */
async function send(method, path, body) {
  const response = await fetch(address(path), { method, body: body && JSON.stringify(body) }).catch(() => {
    throw new Error("The server cannot be reached, so this may not have been done.");
  });
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(`That did not work: ${answer.detail ?? response.statusText}`);
  return answer;
}

/** A button that asks a `question`, and then does the `work`, which gives what to say of it. */
function action(label, question, work, ariaLabel = label) {
  async function onclick() {
    if (!confirm(question)) return;
    say("Working…");
    await work().then(say, ({ message }) => say(message, false));
    dispatchEvent(new Event("acted"));
  }
  return element("button", { type: "button", className: "action", ariaLabel, onclick }, label);
}

export function download(game) {
  const question = `Download every trial of ${game}? The file holds the players' names.`;
  return action("Download this game's data", question, async () => {
    const query = new URLSearchParams({ game, table: game === "fight" ? "rounds" : "trials" });
    element("a", { href: address(`v1/export?${query}`), download: "" }).click();
    return `The data of ${game} is being downloaded.`;
  });
}

export function endTest(game, number) {
  const question = `End test ${number} of ${game} for good? Its results will stay as they are, and everyone will play by the game's own settings.`;
  return action("End this test", question, async () => {
    await send("POST", ofGame(game, `tests/${number}/end`));
    return `Test ${number} has ended. To keep an arm, make its settings the game's own in the file, and take the arms out.`;
  });
}

export function retire(game, item, retired) {
  const label = retired ? "Retire" : "Bring back";
  const question = retired ? `Retire ${item}? Nobody will be given it, until you bring it back.` : `Give ${item} to players again?`;
  const work = async () => {
    await send("POST", ofGame(game, "retire"), { item, retired });
    return `${item} is ${retired ? "retired" : "in use again"}.`;
  };
  return action(label, question, work, `${label} ${item}`);
}

export function relearn(game, player, leftOut) {
  const which = leftOut ? "with" : "without";
  const question = `Learn ${game} again ${which} ${player}? They keep their data and can play on. In a large game this takes some minutes.`;
  return action(`Relearn ${which} this player`, question, async () => {
    const { trials } = await send("POST", ofGame(game, "relearn"), { [leftOut ? "readmit" : "without"]: [player] });
    return `${game} has been learned again ${which} ${player}, from ${counted(trials, "trial")}.`;
  });
}

export function deletePlayer(player) {
  const question = `Delete all the data of ${player}, in every game and study on this server? This cannot be undone.`;
  return action("Delete this player", question, async () => {
    await send("DELETE", `v1/players?${new URLSearchParams({ player })}`);
    return `${player} has been deleted.`;
  });
}
