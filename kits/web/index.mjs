// evenmatch's web kit. index.d.mts describes each call.
import { Bayes, Dial, Estimating } from "./bayes.mjs";
import { Handicap } from "./handicap.mjs";
import { inward, outward } from "./native.mjs";
import { Controller, Load, Restore } from "./runtime.mjs";
import { Adaptive, INNER, json, settings, typeOf, wrapped } from "./shell.mjs";

export { Refusal, Run } from "./client.mjs";
export { Bayes, Handicap };

/** The values of a method's options, in the order of their `names`. */
function named(options, ...names) {
  const type = typeOf((options ??= {}));
  const wrong = type === "Object" ? Object.keys(options).find((name) => !names.includes(name)) : `of type ${type}`;
  if (wrong !== undefined) throw new RangeError(`the options are { ${names.join(", ")} }, not ${wrong}`);
  return names.map((name) => {
    const value = options[name], listed = typeof value === "object" && value?.[Symbol.iterator];
    return inward(value instanceof Date ? value / 1000 : listed ? [...value] : value);
  });
}

class Player extends Estimating {
  ask(options) { return outward(this[INNER].ask(...named(options, "exclude", "at"))); }

  tell(score, difficulty, options) {
    this[INNER].tell(inward(score), inward(difficulty), ...named(options, "seconds", "at", "cause"));
  }
}

class Rival extends Adaptive {
  get band() { return outward(this[INNER].band); }
  set band(band) { this[INNER].band = inward(band); }
  get playerWins() { return outward(this[INNER].player_wins); }
  set playerWins(share) { this[INNER].player_wins = inward(share); }
  get strength() { return outward(this[INNER].strength); }
  act(observation, lead, mask) { return outward(this[INNER].act(inward(observation), inward(lead), inward(mask))); }
  observe(observation, action, mask) { this[INNER].observe(inward(observation), inward(action), inward(mask)); }
  reset(options) { this[INNER].reset(...named(options, "finalLead")); }
}

/** Its save says what kind of thing the runtime made. */
function held(inner) {
  const { format, controller } = outward(inner.state());
  const kinds = { "evenmatch-handicap": Handicap, "evenmatch-opponent": Rival, "evenmatch-player": Player };
  return wrapped(kinds[format] ?? (controller === "staircase" ? Dial : Bayes), inner);
}

export const controller = (name, options) => held(Controller(inward(name ?? "auto"), settings(options)));
export const handicap = (options) => new Handicap(options);
export const load = (model, options) => held(Load(json(model, "model"), settings(options)));
export const restore = (save, model) => held(Restore(json(save, "save"), json(model, "model")));
