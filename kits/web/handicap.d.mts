import type { Adaptive, Save } from "./index.mjs";

export interface HandicapOptions {
  /** The share of games that the player should win; by default 0.5. */
  playerWins?: number;
  /** The lead, in your AI's units, that wins three games in four. With none, values are chances of winning. */
  scale?: number | null;
  seed?: number;
}
/** The value of each legal move, to the mover. In an array, a move is an index. */
export type Values = ReadonlyMap<unknown, number> | ArrayLike<number> | Record<string, number>;
export type Move<V> = V extends ReadonlyMap<infer M, number> ? M : V extends ArrayLike<number> ? number : `${keyof V & (string | number)}`;

export interface Handicap extends Adaptive {}
/** Plays your AI's moves about as well as one player plays theirs. `shallow` values the same moves by a short look, and `visits` counts a search's. */
export class Handicap {
  constructor(options?: HandicapOptions);
  static restore(save: Save | string): Handicap;
  playerWins: number;
  /** The player's: 0 for random play, 1 for your AI's own, and null until a move is observed. */
  readonly skill: number | null;
  /** On your AI's turn: returns the move to play. */
  choose<V extends Values>(values: V, shallow?: Values | null, visits?: Values): Move<V>;
  /** On the player's turn: the move that they played. */
  observe<V extends Values>(values: V, move: Move<V>, shallow?: Values | null, visits?: Values): void;
  /** After each game: the player's result, which is 1, 0.5 or 0. */
  finish(result: number | boolean): void;
}
