// Between a game's values and the generated runtime, which has all of the maths and the checks.
import { inward, outward } from "./native.mjs";
import { Restore } from "./runtime.mjs";

/** The key of the runtime's object, in the one that a game holds. */
export const INNER = Symbol();

export const wrapped = (Kind, inner) => Object.assign(Object.create(Kind.prototype), { [INNER]: inner });
export const typeOf = (value) => Object.prototype.toString.call(value).slice(8, -1);

/** With the names that the runtime has: player_wins for playerWins. */
export function settings(options) {
  const type = typeOf((options ??= {}));
  if (type !== "Object") throw new RangeError(`the options are a plain object, not of type ${type}`);
  const renamed = ([name, value]) => [name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`), value];
  return inward(new Map(Object.entries(options).map(renamed)));
}

/** The values of a method's options, in the order of their `names`. */
export function named(options, ...names) {
  const type = typeOf((options ??= {}));
  const wrong = type === "Object" ? Object.keys(options).find((name) => !names.includes(name)) : `of type ${type}`;
  if (wrong !== undefined) throw new RangeError(`the options are { ${names.join(", ")} }, not ${wrong}`);
  return names.map((name) => {
    const value = options[name], listed = typeof value === "object" && value?.[Symbol.iterator];
    return inward(value instanceof Date ? value / 1000 : listed ? [...value] : value);
  });
}

/** From text, which may begin with a byte order mark, or from what was parsed. */
export function json(given, what) {
  try {
    return inward(typeof given === "string" ? JSON.parse(given.trim()) : given);
  } catch (error) {
    throw new RangeError(`this ${what} is not JSON: ${error.message}`);
  }
}

export class Adaptive {
  get atLimit() { return outward(this[INNER].at_limit); }
  state() { return outward(this[INNER].state()); }
  toJSON() { return this.state(); }
}

/** Opens a save whose `field` must be `expected`. */
export function restoredAs(Kind, save, field, expected) {
  const made = wrapped(Kind, Restore(json(save, "save"), null)), found = made.state();
  if (found[field] === expected) return made;
  throw new RangeError(`this is a save of ${found.controller ?? found.format}, not of ${expected}`);
}
