/** One of so many choices, from 0; one choice from each of several branches; or values between these bounds. */
export type Actions = number | readonly number[] | { low: readonly number[]; high: readonly number[] };

export type Sides = Record<string, { actions: Actions }>;

/** What each side chose: a number for a single choice, and otherwise an array. */
export type Chosen<S extends Sides> = { [Name in keyof S]: S[Name]["actions"] extends number ? number : number[] };

/** A game's rules. Many rounds run at once, so all that changes belongs in the `Round`. */
export interface Game<Round extends object, S extends Sides> {
  /** Two sides, which act at once; or one, if the game plays the other itself. `--agent` names the opponent's. */
  sides: S;
  /** Returns a new round, whose chance is drawn from `seed`, a whole number below 2 ** 24. */
  start(seed: number): Round;
  /** Plays one decision, by changing `round`. */
  step(round: Round, actions: Chosen<S>): void;
  /** Returns what `side` sees, from its own point of view: always as many numbers, and as `rival.act` will get them. */
  observe(round: Round, side: keyof S & string): ArrayLike<number>;
  /** Returns how far the first side is ahead. */
  lead(round: Round): number;
  /** Returns whether the round has ended by the game's rules. */
  over(round: Round): boolean;
  /** Returns whether to cut the round short, as at a time limit. */
  truncated?(round: Round): boolean;
  /** Returns whether each choice is allowed, branch after branch; or always nothing, for a side with no mask. */
  mask?(round: Round, side: keyof S & string): ArrayLike<boolean | number> | null | undefined;
  /** The game time between two decisions. */
  decisionSeconds?: number;
  /** What the policy's file calls the game. */
  name?: string;
}

/**
 * Serves `game` to the `evenmatch train custom --command` that started this process, and exits when that is done.
 * With no trainer, it says what to run. Throws TypeError if a part of `game` is missing. For Node alone.
 */
export function link<Round extends object, S extends Sides>(game: Game<Round, S>): void;
