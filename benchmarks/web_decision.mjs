// Times one policy's decisions in the web kit and in onnxruntime-web, for web_kit.py.

import * as ort from "./node_modules/onnxruntime-web/dist/ort.wasm.min.mjs";
import { CPU, Match, seeded } from "./rules.mjs";
import { load } from "./vendor/evenmatch/index.mjs";

const [DECISIONS, WARM_UPS, TURNS] = [5000, 2, 15];

/** Positions from random play, as [observation, lead]. */
function positions() {
  const random = seeded(0);
  let match = new Match(random);
  return Array.from({ length: DECISIONS }, () => {
    if (match.over) match = new Match(random);
    match.step([random(), random()].map((draw) => Math.floor(3 * draw)));
    return [match.observation(CPU), match.lead(CPU)];
  });
}

async function microsecondsEach(decideAll) {
  const start = performance.now();
  await decideAll();
  return (1000 * (performance.now() - start)) / DECISIONS;
}

/** Returns [the kit's, onnxruntime-web's] microseconds a decision, for each of their turns. */
export async function race() {
  ort.env.wasm.numThreads = 1; // more only slow so small a network down
  const session = await ort.InferenceSession.create("timed.onnx");
  const rival = load(await (await fetch("timed.json")).json(), { playerWins: 0.5, seed: 0 });
  const [seen, dials, times] = [positions(), [...rival.band, rival.strength], []];
  const kit = () => seen.forEach(([observation, lead]) => rival.act(observation, lead));
  const peer = async () => {
    let action = -1;
    for (const [observation, lead] of seen) {
      const fed = new Float32Array([...observation, lead, ...dials, action]);
      const { actions } = await session.run({ obs: new ort.Tensor("float32", fed, [1, fed.length]) }, ["actions"]);
      action = Number(actions.data[0]);
    }
  };
  while (times.length < WARM_UPS + TURNS) times.push([await microsecondsEach(kit), await microsecondsEach(peer)]);
  return times.slice(WARM_UPS);
}
