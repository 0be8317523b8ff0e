// Plays the shared vectors. tests/kit_vectors.py describes them.
import { readFileSync, writeFileSync } from "node:fs";
import { inward, outward } from "../../../kits/web/native.mjs";
import * as runtime from "../../../kits/web/runtime.mjs";

const { models, vectors } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const model = (given) => inward(typeof given === "string" ? models[given] : given);

function play(steps) {
  let made;
  function answer(verb, a, b, ...rest) {
    if (verb === "controller") made = runtime.Controller(a, inward(b));
    else if (verb === "handicap") made = runtime.Handicap(inward(a));
    else if (verb === "load") made = runtime.Load(model(a), inward(b));
    else if (verb === "restore") made = runtime.Restore(inward(a), model(b));
    else if (verb === "again") answer("restore", JSON.parse(JSON.stringify(answer("state"))), a);
    else if (verb === "set") made[a] = inward(b);
    else return outward(verb === "get" ? made[a] : made[verb](...inward([a, b, ...rest])));
    return null;
  }
  return steps.map((step) => {
    try {
      return answer(...step);
    } catch (error) {
      return error instanceof RangeError ? { error: error.message } : { crash: error.stack };
    }
  });
}

writeFileSync("answers.json", JSON.stringify(vectors.map(play)));
