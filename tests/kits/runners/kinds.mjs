// A campaign and a director's game that use the HTTP client.
import { Run } from "../../../kits/web/client.mjs";

const campaign = await Run.start(process.argv[2], { player: "ada", game: "campaign" });
await campaign.tell(1);
await campaign.askFor({ item: "boss", band: [0, 0.1] });
console.log(campaign.item, campaign.ask());
await campaign.tell(0);
await campaign.tell(1, { item: 1 });
const runner = await Run.start(process.argv[2], { player: "ada", game: "runner" });
await runner.askFor({ every: 5 });
await runner.tell(null, { seconds: 2.5, setbacks: 1 });
