// A participant's way through a study. The server says which step is due, so a reload lands on the same one.

import { $, element, wait } from "../page.js";
import { insist, resumeOnReturn } from "../send.js";
import { Visitor } from "./visitor.js";

const API = "../play/study";
const about = await insist(API);
const visitor = new Visitor(about);
const send = (route, more) => insist(`${API}/${route}`, { ...visitor.credentials, ...more });

/** Show a screen. Resolves to true for its main button, and false for the other. `html` is the server's own. */
function show({ heading = about.title, html = "", content = [], go, other }) {
  $("heading").textContent = heading;
  $("text").innerHTML = html;
  $("text").append(...content);
  for (const link of $("text").querySelectorAll("a")) link.target ||= "_blank";
  Object.assign($("go"), { textContent: go, hidden: !go });
  Object.assign($("other"), { textContent: other, hidden: !other });
  Object.assign($("step"), { hidden: false, inert: false, onchange: null });
  $("heading").focus();
  scrollTo(0, 0);
  return new Promise((resolve) => {
    $("other").onclick = () => resolve(false);
    $("step").onsubmit = (event) => {
      event.preventDefault();
      $("step").inert = true;
      resolve(true);
    };
  });
}

const paragraph = (text) => element("p", {}, text);
const LONGEST_WAIT_MS = 3_600_000;

function partOf({ block, blocks, part = block, session, sessions }) {
  if (!block) return "Practice";
  return session ? `Session ${session} of ${sessions}${blocks > 1 ? `, part ${part} of ${blocks}` : ""}` : `Part ${part} of ${blocks}`;
}

/** Each shows its step, and gives the next one, if there is one on this page. */
const STEPS = {
  async consent({ html }) {
    const agreed = await show({ html, go: "I agree to take part", other: "I do not agree" });
    return agreed ? send("consent", visitor.consent()) : { step: "closed", message: about.declined };
  },

  async instructions({ html }) {
    await show({ heading: "How it works", html, go: "Continue" });
    return send("instructed");
  },

  async task(step) {
    const fresh = step.block ? "Start when you are ready." : "A few trials to get used to it. They do not count.";
    const content = [paragraph(step.played ? "You will go on from where you stopped." : fresh)];
    await show({ heading: partOf(step), content, go: step.played ? "Continue" : "Start" });
    const task = new URL(step.url, location);
    task.searchParams.set("run", step.run);
    task.searchParams.set("return", visitor.linkWith("ticket"));
    location.assign(task);
  },

  async questionnaire(step) {
    const drafts = visitor.slot("sessionStorage");
    const draft = drafts.read()?.[step.block] ?? {};
    const choice = (name) => (label, value) => {
      const input = element("input", { type: "radio", name, value, required: true, checked: draft[name] === `${value}` });
      return element("label", {}, input, label);
    };
    const items = step.items.map((text, item) => {
      const choices = element("div", { className: "choices" }, ...step.labels.map(choice(`item${item}`)));
      return element("fieldset", {}, element("legend", {}, text), choices);
    });
    const ticks = () => Object.fromEntries(new FormData($("step")));
    const sent = show({ heading: `${partOf(step)}: how was it?`, content: [paragraph(step.prompt), ...items], go: "Send" });
    $("step").onchange = () => drafts.write({ [step.block]: ticks() });
    await sent;
    const next = await send("answers", { block: step.block, values: Object.values(ticks()).map(Number) });
    drafts.write(null);
    return next;
  },

  async wait({ session, sessions, until, seconds }) {
    const minute = new Date(Math.ceil(Date.parse(until) / 60_000) * 60_000);
    const when = minute.toLocaleString("en-GB", { dateStyle: "full", timeStyle: "short" });
    const content = [paragraph(`Thank you. The next session opens on ${when}.`), paragraph("Then come back to this page in this browser, or open your private link.")];
    show({ heading: `Session ${session - 1} of ${sessions} is done`, content });
    $("private").open = true;
    await wait(Math.min(1000 * (seconds + 1), LONGEST_WAIT_MS));
    return send("arrive");
  },

  done({ html, redirect }) {
    visitor.unfinished.write(null);
    const link = element("a", { className: "go", href: redirect, target: "_self" }, "Return to the site that sent you");
    show({ html, content: redirect ? [paragraph("When you have read this, go back to have your part recorded."), link] : [] });
    $("private").open = true;
  },

  closed({ message }) {
    show({ content: [paragraph(message)] });
  },
};

/** Only whoever holds the key can withdraw. Anyone else who is taking part is told how. */
function showWaysOut({ key, ticket }) {
  $("withdraw").hidden = $("private").hidden = !key;
  $("elsewhere").hidden = Boolean(key || !ticket);
  $("link").value = key ? visitor.linkWith("key") : "";
}

async function follow(step) {
  while (step) {
    if (step.ticket) visitor.keep(step);
    showWaysOut(step);
    Object.assign($("notice"), { textContent: step.notice, hidden: !step.notice });
    step = await STEPS[step.step](step);
  }
}

// A browser shows the first skipped choice, but not the wording above it.
$("step").addEventListener("invalid", () => $("step").querySelector("fieldset:invalid").scrollIntoView(), true);
$("link").onfocus = () => $("link").select();
$("withdraw").onclick = async () => {
  if (!confirm("Withdraw from the study? All your data will be deleted, and you cannot take part again.")) return;
  $("withdraw").hidden = $("step").inert = true;
  const last = await send("withdraw");
  visitor.forget();
  follow(last);
};

document.title = about.title;
resumeOnReturn();
addEventListener("hashchange", () => location.reload());
const earlier = !visitor.id && visitor.unfinished.read();
// An id is noted before its consent is sent, so only the server knows whether it ever enrolled.
const began = earlier && (await insist(`${API}/arrive`, visitor.credentialsOf(earlier))).ticket;
const content = [paragraph("Someone began this study in this browser, and did not finish.")];
if (began && (await show({ content, go: "That was me: continue", other: "I am someone else" }))) visitor.become(earlier);
follow(await send("arrive"));
