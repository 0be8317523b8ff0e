// A game that uses the HTTP client. test_clients.py says what the network does to it.
import { Refusal, Run } from "../../../kits/web/client.mjs";

const [server, player, options] = process.argv.slice(2);
const patience = { attempts: 4, firstWaitMs: 5 };
const outcome = (telling) => telling.then(() => "sent", (error) => (error instanceof Refusal ? "refused" : "kept"));

const run = await Run.start(server, { player, ...JSON.parse(options) }, patience);
console.log(await outcome(run.tell(1)));
console.log(await outcome(run.tell(7)));
console.log(await outcome(run.tell(NaN)));
console.log(await outcome(run.tell(0.25, { data: "outage" })));
await Promise.all([run.tell(1), run.tell(1), run.tell(null)]);
const resumed = await Run.resume(server, run.id, patience);
await resumed.tell(0.5);
console.log(resumed.ask());
