// Plays a model's players in the web kit, for kits.py: each line in is a call, and each line out its answer.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { load } from "../kits/web/index.mjs";

const model = JSON.parse(readFileSync(process.argv[2], "utf8"));
const players = new Map();

for await (const line of createInterface({ input: process.stdin })) {
  const [player, score, details] = JSON.parse(line);
  if (!players.has(player)) players.set(player, load(model, { player }));
  console.log(JSON.stringify((score === undefined ? players.get(player).ask() : players.get(player).tell(score, null, details)) ?? null));
}
