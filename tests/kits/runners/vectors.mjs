// Plays each case in the file given, and prints what the controller did. test_ports.py describes both.
import { readFileSync } from "node:fs";
import { Bayes } from "../../../kits/web/bayes.mjs";
import { refusing } from "./refusing.mjs";

function play({ options, state, trials }) {
  let controller = options ? new Bayes(options) : Bayes.restore(JSON.parse(state));
  const look = () => [controller.ask(), controller.atLimit, ...Object.values(controller.estimate())];
  const seen = [look()];
  for (const [score, difficulty] of trials) {
    seen.push(refusing(() => controller.tell(score, difficulty)) ?? look());
    if (seen.length % 7 === 0) controller = Bayes.restore(JSON.parse(JSON.stringify(controller.state())));
  }
  return { seen, state: controller.state() };
}

console.log(JSON.stringify(JSON.parse(readFileSync(process.argv[2], "utf8")).map((one) => refusing(() => play(one)))));
