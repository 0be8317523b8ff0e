// The controllers of a dial.
import { inward, outward } from "./native.mjs";
import { Controller } from "./runtime.mjs";
import { Adaptive, INNER, named, restoredAs, settings } from "./shell.mjs";

export class Dial extends Adaptive {
  get band() { return outward(this[INNER].band); }
  ask(options) { return outward(this[INNER].ask(...named(options, "band"))); }
  tell(score, difficulty) { this[INNER].tell(inward(score), inward(difficulty)); }
}

export class Estimating extends Dial {
  estimate() {
    const [difficulty, low, high] = outward(this[INNER].estimate());
    return { difficulty, low, high };
  }
}

export class Bayes extends Estimating {
  constructor(options) {
    super();
    this[INNER] = Controller("bayes-1", settings(options));
  }

  static restore(save) { return restoredAs(Bayes, save, "controller", "bayes-1"); }
}
