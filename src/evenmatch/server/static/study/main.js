// A participant's way through a study. The server says which step is due, so a reload lands on the same one.

import { $, insist } from "../page.js";

const API = "../play/study";
const about = await insist(API);
const here = new URL(location);
const pilot = here.searchParams.get("pilot");
const memory = `evenmatch ${about.title} ${pilot ?? ""}`;
const visitor = () => ({ participant: here.searchParams.get(about.id_parameter)?.trim() || null, pilot });

/** A browser can refuse storage. Then only the link brings a participant back. */
function remember(action) {
  try {
    return action(localStorage);
  } catch {
    return null;
  }
}

/** For a link with no id: put ours in the address, so that a reload keeps it. */
function become(participant) {
  here.searchParams.set(about.id_parameter, participant);
  history.replaceState(null, "", here);
  remember((storage) => storage.setItem(memory, participant));
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Show a screen. Resolves to true for its main button, and false for the other. `html` is the server's own. */
function show({ heading = about.title, html = "", content = [], go, other }) {
  $("heading").textContent = heading;
  $("text").innerHTML = html;
  $("text").append(...content);
  for (const link of $("text").querySelectorAll("a")) link.target ||= "_blank";
  Object.assign($("go"), { textContent: go, hidden: !go, disabled: false });
  Object.assign($("other"), { textContent: other, hidden: !other });
  $("step").hidden = false;
  $("heading").focus();
  scrollTo(0, 0);
  return new Promise((resolve) => {
    $("other").onclick = () => resolve(false);
    $("step").onsubmit = (event) => {
      event.preventDefault();
      $("go").disabled = true;
      resolve(true);
    };
  });
}

const paragraph = (text) => element("p", {}, text);
const partOf = ({ block, blocks }) => (block ? `Part ${block} of ${blocks}` : "Practice");

/** Each shows its step, and gives the next one, if there is one on this page. */
const STEPS = {
  async consent({ html }) {
    if (!(await show({ html, go: "I agree to take part", other: "I do not agree" }))) {
      return { step: "closed", message: "You have not been enrolled, and nothing has been stored. You can close this tab." };
    }
    const random = () => [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => byte.toString(16).padStart(2, "0"));
    if (!visitor().participant) become(`p${random().join("")}`);
    return insist(`${API}/consent`, visitor());
  },

  async instructions({ html, key }) {
    await show({ heading: "How it works", html, go: "Continue" });
    return insist(`${API}/instructed`, { key });
  },

  async task(step) {
    const fresh = step.block ? "Start when you are ready." : "A few trials to get used to it. They do not count.";
    const content = [paragraph(step.played ? "You will go on from where you stopped." : fresh)];
    await show({ heading: partOf(step), content, go: step.played ? "Continue" : "Start" });
    const task = new URL(step.url, location);
    task.searchParams.set("run", step.run);
    task.searchParams.set("return", here);
    location.assign(task);
  },

  async questionnaire(step) {
    const choice = (item) => (label, value) =>
      element("label", {}, element("input", { type: "radio", name: `item${item}`, value, required: true }), label);
    const items = step.items.map((text, item) =>
      element("fieldset", {}, element("legend", {}, text), element("div", { className: "choices" }, ...step.labels.map(choice(item)))),
    );
    await show({ heading: `${partOf(step)}: how was it?`, content: [paragraph(step.prompt), ...items], go: "Send" });
    const values = [...new FormData($("step")).values()].map(Number);
    return insist(`${API}/answers`, { key: step.key, block: step.block, values });
  },

  done({ html, redirect }) {
    remember((storage) => storage.removeItem(memory));
    const link = redirect && element("p", {}, element("a", { href: redirect, target: "_self" }, "Return to the site that sent you"));
    show({ html, content: link ? [link] : [] });
    if (redirect) setTimeout(() => $("withdraw").hidden || location.assign(redirect), 2500);
  },

  closed({ message }) {
    show({ content: [paragraph(message)] });
  },
};

async function follow(step) {
  while (step) {
    const { key } = step;
    $("withdraw").hidden = !key;
    $("withdraw").onclick = async () => {
      if (!confirm("Withdraw from the study? All your data will be deleted, and you cannot take part again.")) return;
      $("withdraw").hidden = true;
      remember((storage) => storage.removeItem(memory));
      follow(await insist(`${API}/withdraw`, { key }));
    };
    step = await STEPS[step.step](step);
  }
}

document.title = about.title;
// The Back button can bring this page out of the browser's cache, at a step that is over.
addEventListener("pageshow", (event) => event.persisted && location.reload());
const earlier = !visitor().participant && remember((storage) => storage.getItem(memory));
const content = [paragraph("Someone began this study in this browser, and did not finish.")];
if (earlier && (await show({ content, go: "That was me: continue", other: "I am someone else" }))) become(earlier);
follow(await insist(`${API}/arrive`, visitor()));
