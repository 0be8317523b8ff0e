// The one way in which pages call the server: with a time limit, word of a delay, and a way on after any failure.

const TIMEOUT_MS = 10_000;
const SLOW_MS = 700;
const AGAIN_MS = 5000;
const REFUSALS = {
  404: "What this page was working on is no longer stored.",
  409: "This page is out of date. Is it open in another tab?",
  429: "The server is busy.",
};

let ownNotice = null;
const notice = () => ownNotice ?? { text: document.getElementById("problem"), button: document.getElementById("retry") };

/** For a page that has no #problem and #retry: the elements to use in their place. */
export function noticesIn(text, button) {
  ownNotice = { text, button };
}

/** Show a problem to the player, or clear it. A `calm` one is only a delay. */
export function report(problem = "", calm = false) {
  const { text } = notice();
  Object.assign(text, { textContent: problem, hidden: !problem });
  text.classList.toggle("calm", calm);
}

/** 128 random bits, in hexadecimal. */
export const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** GET, or POST if there is a body. Throws an Error that a player can read, with any `status`. */
export async function request(url, body, key = newKey()) {
  const headers = { "content-type": "application/json", "idempotency-key": key };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  let response;
  try {
    response = await fetch(url, { ...post, cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (response.ok) return await response.json();
  } catch (error) {
    throw new Error(error.name === "TypeError" ? "The server cannot be reached." : "The server did not answer.");
  }
  // The server's own words are for whoever wrote the page.
  console.warn(url, response.status, await response.text().catch(() => ""));
  const { status } = response;
  const message = REFUSALS[status] ?? (status < 500 ? "The server could not accept this." : "The server has a problem.");
  throw Object.assign(new Error(message), { status });
}

/** Wait for the player's button. With `unasked`, also go on when the network returns, or after a while. */
async function ask(problem, action, unasked) {
  const { button } = notice();
  report(problem);
  Object.assign(button, { textContent: action, hidden: false }).focus();
  let timer;
  const waiting = new AbortController();
  await new Promise((resolve) => {
    button.addEventListener("click", resolve, { signal: waiting.signal });
    if (!unasked) return;
    addEventListener("online", resolve, { signal: waiting.signal });
    timer = setInterval(resolve, AGAIN_MS);
  });
  waiting.abort();
  clearInterval(timer);
  button.hidden = true;
  report();
}

async function withWordOfDelay(pending, word) {
  let shown = false;
  const timer = setTimeout(() => report(word, (shown = true)), SLOW_MS);
  try {
    return await pending;
  } finally {
    clearTimeout(timer);
    if (shown) report();
  }
}

/**
 * A request that is repeated until it succeeds, so that nothing is lost. Every try has the same key, by which
 * the server knows a repeat. If what it asks for is `optional`, a 404 gives null. `onRefusal` is called if it can never
 * succeed.
 */
export async function insist(url, body, { optional = false, onRefusal } = {}) {
  for (const key = newKey(); ; ) {
    try {
      return await withWordOfDelay(request(url, body, key), body ? "Saving…" : "Loading…");
    } catch ({ message, status }) {
      if (optional && status === 404) return null;
      const refused = status < 500 && status !== 408 && status !== 429;
      if (refused) onRefusal?.();
      await ask(message, refused ? "Continue" : "Try again", !refused);
      // The same request would be refused again. Every page resumes from what the server has.
      if (refused) await new Promise(() => location.reload());
    }
  }
}

/** The Back button can bring a page out of the browser's cache, at a point that is over. */
export function resumeOnReturn() {
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
