// A handicap for an AI that values its moves.
import { inward, outward } from "./native.mjs";
import * as runtime from "./runtime.mjs";
import { Adaptive, INNER, restoredAs, settings, typeOf } from "./shell.mjs";

const isList = (values) => typeOf(values).endsWith("Array");
const byMove = (values) => inward(isList(values) ? new Map(values.entries()) : values);

export class Handicap extends Adaptive {
  constructor(options) {
    super();
    this[INNER] = runtime.Handicap(settings(options));
  }

  static restore(save) { return restoredAs(Handicap, save, "format", "evenmatch-handicap"); }
  get playerWins() { return this[INNER].player_wins; }
  set playerWins(share) { this[INNER].player_wins = inward(share); }
  get skill() { return outward(this[INNER].skill); }
  choose(values, shallow, visits) { return this[INNER].choose(...[values, shallow, visits].map(byMove)); }
  finish(result) { this[INNER].finish(inward(result)); }

  observe(values, move, shallow, visits) {
    const key = typeOf(values) === "Object" && typeof move === "number" ? String(move) : move;
    this[INNER].observe(byMove(values), key, byMove(shallow), byMove(visits));
  }
}
