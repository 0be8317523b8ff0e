// Small things that all the pages use.

export const $ = (id) => document.getElementById(id);
export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
export const percent = (share) => `${Math.round(100 * share)}%`;
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export function addSvg(parent, tag, attributes = {}, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

/** Show a problem to the player, or clear it. */
export function report(problem = "") {
  $("problem").textContent = problem;
  $("problem").hidden = !problem;
}

/** GET, or POST if there is a body. Throws an Error that a player can read. */
export async function request(url, body) {
  const post = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(url, body && post).catch(() => {
    throw new Error("The server cannot be reached.");
  });
  const answer = await response.json().catch(() => ({}));
  if (response.ok) return answer;
  throw Object.assign(new Error(answer.detail ?? `The server failed (${response.status}).`), { status: response.status });
}

/** A request that the player can repeat until it succeeds, so that nothing is lost. */
export async function insist(url, body) {
  for (;;) {
    try {
      return await request(url, body);
    } catch (error) {
      report(error.message);
      $("retry").hidden = false;
      $("retry").focus();
      await new Promise((resolve) => $("retry").addEventListener("click", resolve, { once: true }));
      $("retry").hidden = true;
      report();
      // After a conflict, this page is out of date, and the same request would fail again.
      if (error.status === 409) await new Promise(() => location.reload());
    }
  }
}

/** If a study sent the player here: { run, back }. The page's own links then give way to one that goes back. */
export function studyVisit() {
  const query = new URLSearchParams(location.search);
  if (!query.has("run")) return null;
  const given = new URL(query.get("return") ?? "", location);
  const back = given.origin === location.origin && query.has("return") ? given.href : "../study/";
  const link = Object.assign(document.createElement("a"), { href: back, textContent: "Pause or withdraw" });
  document.querySelector("nav").replaceChildren(link);
  return { run: query.get("run"), back };
}

/** Calls `onLoss` whenever the tab loses focus or is hidden. */
export function watchFocus(onLoss) {
  addEventListener("blur", onLoss);
  document.addEventListener("visibilitychange", () => document.hidden && onLoss());
}
