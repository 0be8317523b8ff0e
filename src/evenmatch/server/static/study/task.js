// For a study's own task page. docs/studies.md describes it.

import { element, outbox, studyVisit } from "../page.js";
import { insist, noticesIn, resumeOnReturn } from "../send.js";

const BAR = "position: fixed; top: 0; right: 0; z-index: 9999; padding: .4rem .8rem; display: flex; flex-wrap: wrap;" +
  "gap: .8rem; align-items: center; font: 15px system-ui, sans-serif; color: CanvasText; background: Canvas";
const leave = (url) => new Promise(() => location.replace(url));

/**
 * The run that this page was opened for: { due, report(score, data), finish() }. `due` is the trial that comes next,
 * also after a reload. If none is left, the participant goes back to the study, and this never resolves.
 */
export async function joinStudy() {
  const [text, button] = [element("span", { role: "alert" }), element("button", { hidden: true })];
  const links = element("span");
  // Outside the body, which a task's library may take over.
  document.documentElement.append(element("div", { style: BAR }, text, button, links));
  noticesIn(text, button);
  resumeOnReturn();

  const visit = studyVisit(links);
  if (!visit) await leave(new URL("./", import.meta.url));
  const url = new URL(`../v1/runs/${encodeURIComponent(visit.run)}`, import.meta.url);
  const answers = outbox(`${url}/trials`);
  await answers.flush();
  const run = {
    due: await insist(url, null, { optional: true }),
    async report(score, data) {
      run.due = await answers.send({ trial: run.due.trial, score, data });
    },
    finish: () => leave(visit.back),
  };
  return run.due && !run.due.finished ? run : run.finish();
}
