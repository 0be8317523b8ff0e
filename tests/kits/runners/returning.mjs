// One visit to a game, by a player who may have been before. It prints how each step went.
import { Refusal, Run } from "../../../kits/web/client.mjs";

const outcome = (step) => step.then(() => "sent", (error) => (error instanceof Refusal ? "refused" : "kept"));
const start = () => Run.start(process.argv[2], { player: "ada", game: "a" }, { attempts: 2, firstWaitMs: 5 });

const starting = Promise.all([start(), start()]);
const outcomes = [await outcome(starting)];
if (outcomes[0] === "sent") {
  const [run] = await starting;
  outcomes.push(await outcome(run.tell(7, { data: "tomorrow" })), await outcome(run.tell(1, { data: "soon" })));
  outcomes.push(run.refusals.length);
}
console.log(outcomes.join(" "));
