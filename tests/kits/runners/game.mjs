// A game of knobs that uses the HTTP client.
import { Run } from "../../../kits/web/client.mjs";

const server = process.argv[2];
const first = await Run.start(server, { player: "ada", game: "a" });
await first.tell(0, { difficulty: { trial: 2, '"é}': "y}" }, seconds: 1.5, cause: "trial" });
const run = await Run.resume(server, first.id);
console.log([first.arm === run.arm && run.arm, run.ask().trial, run.ask()['"é}']].join("\n"));
await run.tell(1);
