// Plays the shared vectors through the kit's public names. tests/kit_vectors.py describes them.
import { readFileSync, writeFileSync } from "node:fs";
import { controller, director, handicap, load, opponent, restore } from "../../../kits/web/index.mjs";

const { models, vectors } = JSON.parse(readFileSync(process.argv[2], "utf8"));
models.script = (shown) => shown;
const model = (given) => (typeof given === "string" ? models[given] : given);
const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const camels = (options) => Object.fromEntries(Object.entries(options).map(([name, value]) => [camel(name), value]));

function play(steps) {
  let made;
  const verbs = {
    controller: (name, options) => void (made = controller(name, camels(options))),
    director: (options) => void (made = director(options)),
    handicap: (options) => void (made = handicap(camels(options))),
    load: (name, options) => void (made = load(model(name), camels(options))),
    opponent: (options) => void (made = opponent(models.script, camels(options))),
    restore: (save, name) => void (made = restore(save, model(name))),
    again: (name) => verbs.restore(`\ufeff${JSON.stringify(made.state())}`, name),
    get: (name) => made[camel(name)],
    set: (name, value) => void (made[camel(name)] = value),
    ask: (exclude, at, item, topic, band) => made.ask(made.report ? { exclude, at, item, topic, band } : { band }),
    tell: (score, difficulty, seconds, at, cause, item) => made.tell(score, difficulty, "every" in made ? seconds : { seconds, at, cause, item }),
    report: () => made.report().map(({ expectedScore, ...row }) => ({ ...row, expected_score: expectedScore })),
    reset: (finalLead, idle) => made.reset({ finalLead, idle }),
    estimate() {
      const { difficulty, low, high } = made.estimate();
      return [difficulty, low, high];
    },
  };
  return steps.map(([verb, ...given]) => {
    try {
      return (verbs[verb] ?? made[verb]).apply(made, given) ?? null;
    } catch (error) {
      return error instanceof RangeError ? { error: error.message } : { crash: error.stack };
    }
  });
}

writeFileSync("answers.json", JSON.stringify(vectors.map(play)));
