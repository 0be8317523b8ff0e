// index.d.mts describes each call.
import { Bayes, Dial, Estimating } from "./bayes.mjs";
import { Handicap } from "./handicap.mjs";
import { inward, outward } from "./native.mjs";
import { Controller, Director as NewDirector, Load, Opponent, Restore } from "./runtime.mjs";
import { Adaptive, INNER, json, named, settings, wrapped } from "./shell.mjs";

export { Refusal, Run } from "./client.mjs";
export { Bayes, Handicap };

class Player extends Estimating {
  ask(options) { return outward(this[INNER].ask(...named(options, "band", "exclude", "at", "item", "topic"))); }

  tell(score, difficulty, options) {
    this[INNER].tell(inward(score), inward(difficulty), ...named(options, "seconds", "at", "cause", "item"));
  }

  report() {
    return outward(this[INNER].report()).map(({ expected_score, ...row }) => ({ ...row, expectedScore: expected_score }));
  }
}

class Director extends Adaptive {
  get every() { return this[INNER].every; }
  set every(seconds) { this[INNER].every = inward(seconds); }
  get speed() { return this[INNER].speed; }
  set speed(share) { this[INNER].speed = inward(share); }
  ask() { return this[INNER].ask(); }
  tell(seconds, setbacks, difficulty) { this[INNER].tell(inward(seconds), inward(setbacks), inward(difficulty)); }
}

const SCRIPT = Symbol();

class Rival extends Adaptive {
  get band() { return outward(this[INNER].band); }
  set band(band) { this[INNER].band = inward(band); }
  get playerWins() { return outward(this[INNER].player_wins); }
  set playerWins(share) { this[INNER].player_wins = inward(share); }
  get strength() { return outward(this[INNER].strength); }
  act(observation, lead, mask, seat) {
    const seen = this[SCRIPT] ? this[SCRIPT](observation) : observation;
    return outward(this[INNER].act(...[seen, lead, mask, seat].map((value) => inward(value))));
  }

  observe(observation, action, mask) { this[INNER].observe(inward(observation), inward(action), inward(mask)); }
  reset(options) { this[INNER].reset(...named(options, "finalLead", "idle")); }
}

/** Its save says what kind of thing the runtime made. */
function held(inner) {
  const { format, controller } = outward(inner.state());
  const kinds = { director: Director, handicap: Handicap, opponent: Rival, player: Player };
  return wrapped(kinds[format.split("-")[1]] ?? (controller === "staircase" ? Dial : Bayes), inner);
}

export const controller = (name, options) => held(Controller(inward(name ?? "auto"), settings(options)));
export const director = (options) => wrapped(Director, NewDirector(settings(options)));
export const handicap = (options) => new Handicap(options);
export const load = (model, options) => held(Load(json(model, "model"), settings(options)));
export const opponent = (script, options) => scripted(held(Opponent(settings(options))), script);

export function restore(save, model) {
  const isScript = typeof model === "function", made = held(Restore(json(save, "save"), isScript ? null : json(model, "model")));
  return isScript || made.state().actions ? scripted(made, model) : made;
}

function scripted(rival, script) {
  if (typeof script === "function" && rival.state().actions) return Object.assign(rival, { [SCRIPT]: script });
  throw new RangeError("your own AI is a function, which its save needs again, and no other does");
}
