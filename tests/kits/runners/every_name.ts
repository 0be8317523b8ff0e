// Uses every name of the web kit, from an installed package. test_web_package.py type-checks this, and runs it.
import { Bayes, Handicap, Refusal, Run, controller, director, handicap, load, restore } from "evenmatch";
import type { Controller, Director, Limit, Pair, Player, Rival, Save, Staircase } from "evenmatch";
import { Bayes as ReleasedBayes } from "evenmatch/bayes.mjs";
import { Run as ReleasedRun } from "evenmatch/client.mjs";
import { Handicap as ReleasedHandicap } from "evenmatch/handicap.mjs";
import { link } from "evenmatch/link";
import quizJson from "./quiz.json" with { type: "json" };
import rivalJson from "./rival.json" with { type: "json" };

const dial: Controller = controller("auto", { band: [0.7, 0.9], scale: [1000, 100], log: true, start: 500, seed: 1 });
const first: number = dial.ask();
dial.tell(true);
dial.tell(0.5, 400);
const band: Pair = dial.band;
const { low, difficulty, high } = restore(dial.state()).estimate();

const levels = controller("staircase", { levels: ["easy", "hard"], start: "easy", steps: [1], up: 1, down: 2, initialRule: false });
levels.tell(1);
const level: "easy" | "hard" = levels.ask();
const save: Save<Staircase<"easy" | "hard">> = levels.state();

const even: Handicap = handicap({ playerWins: 0.5, scale: 300, seed: 1 });
even.observe({ e4: 30, a4: -80 }, "e4", { e4: 10, a4: 0 });
even.finish(1);
even.playerWins = 0;
const named: "e5" | "a5" = even.choose({ e5: 20, a5: -90 });
const index: number = Handicap.restore(even.state()).choose(new Float32Array([-90, 20]));
const keyed: { to: number } = even.choose(new Map([[{ to: 1 }, -90], [{ to: 2 }, 20]]));
const skill: number | null = even.skill;

const rival = load(rivalJson, { playerWins: 0.5, seed: 1 });
const action: number = rival.act(new Float32Array(8), 0);
rival.reset({ finalLead: -2 });
const again: Rival = restore(JSON.stringify(rival.state()), JSON.stringify(rivalJson));
const strength: number | null = again.strength;
again.band = [-2, 2];
const limit: Limit = again.atLimit;

const pupil = load(quizJson, { band: [0.7, 0.9], seed: 1, player: "ada" });
pupil.tell(true, pupil.ask(), { seconds: 3, at: new Date() });
const item: string = load<Player<string>>(quizJson).ask({ exclude: new Set(["a", "b"]), at: Date.now() / 1000 });
restore(pupil.state(), quizJson).estimate();

const pace: Director = director({ every: 30, scale: [150, 400], log: false, start: 200, speed: 0.1 });
pace.tell(1 / 60, true);
pace.every = restore(pace.state()).ask() / 20;
dial.ask({ band: [0.3, 0.4] });

const run = await Run.start<number>(server, { player: "ada", scale: [1000, 100] }, { attempts: 2 });
await run.tell(true, { difficulty: run.ask(), seconds: 1 });
await run.flush();
await run.askFor({ band: [0.7, 0.9] });
const refused = await run.tell(7).catch((error) => error instanceof Refusal);
const harder = (await Run.resume<number>(server, run.id)).ask() < new Bayes({ scale: [1000, 100] }).ask();

const same = ReleasedBayes === Bayes && ReleasedHandicap === Handicap && ReleasedRun === Run;
console.log(JSON.stringify({
  first, band, ordered: low < difficulty && difficulty < high, level, format: save.format, named, index, keyed,
  skilled: skill! > 0.5, acts: [0, 1, 2].includes(action), stronger: strength! > 0.5, limit, item, refused, harder, same,
  run: [run.arm, run.atLimit, run.refusals],
}));

/** The global that the test sets. */
declare const server: string;

export function neverCalled() {
  rival.observe([0], 1, [true, false]);
  pupil.tell(true, pupil.ask({ item: "1-2", band: [0.3, 0.4] }), { item: "1-2" });
  pupil.ask({ topic: pupil.report()[0]!.topic });
  load(quizJson, { every: 20 }).tell(0.5, 2);
  run.tell(null, { seconds: 2, setbacks: 1, item: run.item ?? 1 });
  link({
    sides: { cpu: { actions: 3 } },
    start: (seed) => ({ x: seed }),
    step: (round, { cpu }) => (round.x += cpu),
    observe: ({ x }) => [x],
    lead: ({ x }) => x,
    over: ({ x }) => x > 9,
  });

  // @ts-expect-error
  controller("nonesuch");
  // @ts-expect-error
  controller("auto", { band: [0.7] });
  // @ts-expect-error
  controller("auto", { up: 1 });
  // @ts-expect-error
  levels.estimate();
  // @ts-expect-error
  levels.tell(1, "medium");
  // @ts-expect-error
  dial.tell("1");
  // @ts-expect-error
  dial.atLimit = null;
  // @ts-expect-error
  restore(dial.state()).act([0], 0);
  // @ts-expect-error
  handicap({ player_wins: 0.5 });
  // @ts-expect-error
  even.observe({ e4: 30 }, "d4");
  // @ts-expect-error
  even.choose(["e4"]);
  // @ts-expect-error
  load(rivalJson, { playerWins: 0.5, band: [-2, 2] });
  // @ts-expect-error
  rival.ask();
  // @ts-expect-error
  rival.reset(-2);
  // @ts-expect-error
  rival.strength = 1;
  // @ts-expect-error
  pupil.ask({ exclude: "a" });
  // @ts-expect-error
  pupil.tell(true, null, { second: 3 });
  // @ts-expect-error
  Run.start(server, { game: "quiz" });
}
