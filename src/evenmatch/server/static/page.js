// Small things that both pages use.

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
  if (!response.ok) throw new Error(answer.detail ?? `The server failed (${response.status}).`);
  return answer;
}
