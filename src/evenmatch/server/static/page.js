// Small things that all the pages use.

import { insist } from "./send.js";

export { insist, report, request } from "./send.js";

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

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** One JSON value in "localStorage" or "sessionStorage". Null is none, and so is storage that the browser refuses. */
export function slot(storage, name) {
  const attempt = (action) => {
    try {
      return action(window[storage]);
    } catch {
      return null;
    }
  };
  return {
    read: () => attempt((items) => JSON.parse(items.getItem(name))),
    write: (value) => attempt((items) => (value === null ? items.removeItem(name) : items.setItem(name, JSON.stringify(value)))),
  };
}

/**
 * For the answers that a run posts to `url`. The browser keeps each until the server has it, so that a reload or a
 * closed tab loses none. Call `flush` before reading the run: it sends what an earlier page could not.
 */
export function outbox(url) {
  const kept = slot("localStorage", `evenmatch unsent ${new URL(url, location)}`);
  const forget = () => kept.write(null);
  async function send(body, optional = false) {
    kept.write(body);
    const answer = await insist(url, body, { optional, onRefusal: forget });
    forget();
    return answer;
  }
  return { send, flush: async () => kept.read() && send(kept.read(), true) };
}

/** If a study sent the player here: { run, back }. The page's own `links` then give way to one that goes back. */
export function studyVisit(links = document.querySelector("nav")) {
  const query = new URLSearchParams(location.search);
  if (!query.has("run")) return null;
  const study = new URL("study/", import.meta.url);
  const given = new URL(query.get("return") ?? study, location);
  const back = (given.origin === study.origin ? given : study).href;
  links.replaceChildren(element("a", { href: back }, "Pause or withdraw"));
  return { run: query.get("run"), back };
}

/** Calls `onLoss` whenever the tab loses focus or is hidden. */
export function watchFocus(onLoss) {
  addEventListener("blur", onLoss);
  document.addEventListener("visibilitychange", () => document.hidden && onLoss());
}
