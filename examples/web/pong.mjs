// Trains the rival on the rules that the page plays:
//
//   evenmatch train custom --command "node pong.mjs" --agent cpu --out rival.policy

import { CPU, HUMAN, Match, STEP_MS, seeded } from "./rules.mjs";
import { link } from "./vendor/evenmatch/link.mjs";

link({
  name: "pong",
  sides: { cpu: { actions: 3 }, human: { actions: 3 } },
  decisionSeconds: STEP_MS / 1000,
  start: (seed) => new Match(seeded(seed)),
  step: (match, { cpu, human }) => match.step([cpu, human]),
  observe: (match, side) => match.observation(side === "cpu" ? CPU : HUMAN),
  lead: (match) => match.lead(CPU),
  over: (match) => match.won,
  truncated: (match) => match.over,
});
