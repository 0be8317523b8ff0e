// A handicap for an AI that values its moves.
import { inward, outward } from "./native.mjs";
import * as runtime from "./runtime.mjs";
import { Adaptive, INNER, restoredAs, settings } from "./shell.mjs";

const isList = (values) => Array.isArray(values) || ArrayBuffer.isView(values);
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
  choose(values, shallow) { return this[INNER].choose(byMove(values), byMove(shallow)); }
  finish(result) { this[INNER].finish(inward(result)); }

  observe(values, move, shallow) {
    const keysAreText = !(values instanceof Map || isList(values));
    this[INNER].observe(byMove(values), keysAreText ? String(move) : move, byMove(shallow));
  }
}
