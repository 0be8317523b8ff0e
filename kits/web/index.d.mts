// Bad input throws a RangeError, and changes nothing.
export { Bayes } from "./bayes.mjs";
export { Refusal, Run } from "./client.mjs";
export { Handicap } from "./handicap.mjs";
import type { Handicap, HandicapOptions } from "./handicap.mjs";
import type { Actions } from "./link.mjs";

export type Pair = readonly [number, number];
export type Level = number | string;
/** A number, a level, an item, or an object of knobs. */
export type Difficulty = Level | Record<string, Level>;
/** Where a player is stuck: "hardest" if too good for the game, and "easiest" if too weak. */
export type Limit = "easiest" | "hardest" | null;
/** The file from `evenmatch export --format kit`, parsed or as text. */
export type Model = object | string;
export type Mask = ArrayLike<boolean | number> | object;

declare const kind: unique symbol;
/** Plain JSON, which `restore` opens in any of evenmatch's languages. */
export interface Save<T = unknown> { format: string; version: number; [kind]?: T }

export interface Adaptive {
  readonly atLimit: Limit;
  /** Returns the player's save, which JSON.stringify also writes. It holds no model. */
  state(): Save<this>;
}

export interface ControllerOptions<D = number> {
  /** Where the score should stay; by default [0.7, 0.9]. */
  band?: Pair;
  /** The easiest and the hardest difficulty; by default [0, 1]. */
  scale?: Pair;
  /** In place of a scale, easiest first. */
  levels?: readonly D[];
  /** Whether equal steps on the scale are equal ratios. */
  log?: boolean;
  /** The first difficulty. */
  start?: NoInfer<D>;
  seed?: number;
}

export interface StaircaseOptions<D = number> extends ControllerOptions<D> {
  /** Each reversal takes the next step. */
  steps?: number | readonly number[];
  /** So many wrong answers in a row make it easier. */
  up?: number;
  /** So many right answers in a row make it harder. */
  down?: number;
  /** Whether every answer moves it until the first reversal, as by default. */
  initialRule?: boolean;
}

export interface Staircase<D = number> extends Adaptive {
  readonly band: Pair;
  /** Returns the next difficulty, which changes only on `tell`. A `band` is for this trial alone. */
  ask(options?: { band?: Pair }): D;
  /** Takes the score, in 0..1, and the difficulty played if it was not the one asked for. */
  tell(score: number | boolean, difficulty?: D | null): void;
}

export interface Controller<D = number> extends Staircase<D> {
  /** Returns where the player is in the band, with a 90% interval. */
  estimate(): { difficulty: D; low: D; high: D };
}

/** One player of a learned game. A time, `at`, is a Date or Unix seconds; by default, now. */
export interface Player<D = Difficulty> extends Staircase<D> {
  /** A campaign needs the `item`, and gives its dial. A bank may be asked for a `topic`. */
  ask(options?: { band?: Pair; exclude?: Iterable<D> & object; at?: Date | number; item?: Level; topic?: Level }): D;
  /** `seconds` is how long the answer took, and `cause` the knob that beat the player. */
  tell(score: number | boolean, difficulty?: D | null, options?: { seconds?: number; at?: Date | number; cause?: string; item?: Level }): void;
  /** Returns their topics, the weakest first. */
  report(): { topic: string; expectedScore: number; interval: Pair; trials: number; standing: "strong" | "weak" | null }[];
  /** As a controller's; for items, in log-odds. */
  estimate(): { difficulty: Difficulty; low: Difficulty; high: Difficulty };
}

/** Turns a dial while a game runs, to hold one player's rate of setbacks. */
export interface Director extends Adaptive {
  /** The seconds between setbacks; by default 30. */
  every: number;
  /** The most that the dial moves in a second, as a share of its scale. */
  speed: number;
  ask(): number;
  /** Call on each frame, with the seconds played and the deaths or hits in them. */
  tell(seconds: number, setbacks?: number | boolean, difficulty?: number): void;
}
export interface DirectorOptions { every?: number; speed?: number; start?: number }

/** An opponent for one player. Setting one of its two dials ends the other. */
export interface Rival<Action = number> extends Adaptive {
  /** Where it holds its lead. */
  band: Pair;
  /** The share of rounds that the player should win. */
  playerWins: number | null;
  /** How well it plays this round, in 0..1; null with a band. */
  readonly strength: number | null;
  /** Returns its action, given what it saw in training, and how far it is ahead. Rivals that share the dial each have a `seat`. */
  act(observation: object | number, lead?: number | null, mask?: Mask | null, seat?: number): Action;
  /** In a turn-based game with no lead: what the player saw, and did. */
  observe(observation: object | number, action: number, mask?: Mask): void;
  /** Call after each round. `finalLead` is above 0 if the rival won. An `idle` player's round does not count. */
  reset(options?: { finalLead?: number; idle?: boolean }): void;
}

/** Makes a controller, which picks one player's next difficulty from their scores. */
export function controller<const D extends Level = number>(name?: "auto" | "bayes" | "bayes-1", options?: ControllerOptions<D>): Controller<D>;
export function controller<const D extends Level = number>(name: "staircase", options?: StaircaseOptions<D>): Staircase<D>;

export function director(options?: DirectorOptions & { scale?: Pair; log?: boolean }): Director;

/** Beyond a lead of `rout`, it eases for a while. */
export interface RivalOptions { playerWins?: number; rout?: number; seed?: number }

/** Makes your own AI a rival, with no training. */
export function opponent<Action>(script: (observation: any) => Action, options: RivalOptions & { actions: Actions }): Rival<Action>;

/** Makes a handicap, for an AI that values its moves. */
export function handicap(options?: HandicapOptions): Handicap;

/** Makes a rival, a learned game's player or a director: the model says which. Narrow it as `load<Player<string>>(quiz)`. */
export function load<T extends Rival<unknown> = Rival>(model: Model, options: RivalOptions & { playerWins: number; band?: never }): T;
export function load(model: Model, options: DirectorOptions & { every: number }): Director;
export function load<T extends Rival<unknown> | Player<unknown> = Rival & Player>(model: Model, options?: { band?: Pair; playerWins?: never; seed?: number; player?: string }): T;

/** Opens a save, parsed or as text. A rival's or a player's needs its model, or your AI. */
export function restore<T extends Adaptive = Rival & Player & Handicap & Director>(save: Save<T> | string, model?: Model): T;
