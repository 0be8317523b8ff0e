import type { Difficulty, Level, Limit, Pair } from "./index.mjs";

/** The body of POST /v1/runs. */
export interface RunOptions {
  player: string; game?: string; controller?: string; continue_from?: string; settings?: object;
  band?: Pair; scale?: Pair; levels?: readonly Level[]; log?: boolean; start?: Level; seed?: number;
}
export interface RunSettings {
  attempts?: number; firstWaitMs?: number; longestWaitMs?: number; timeoutMs?: number;
  /** Where to keep each player's proof. */
  storage?: { getItem(name: string): unknown; setItem(name: string, text: string): unknown };
  /** The owner's, for your own backend alone. */
  token?: string;
}

/** The server refused the request, so repeating it is of no use. */
export class Refusal extends Error {}

/** One player's trials on `evenmatch serve`. */
export class Run<D = Difficulty> {
  private constructor();
  static start<D = Difficulty>(server: string, options: RunOptions, settings?: RunSettings): Promise<Run<D>>;
  /** Goes on with a run, as after a crash. */
  static resume<D = Difficulty>(server: string, id: string, settings?: RunSettings): Promise<Run<D>>;
  readonly id: string;
  readonly arm: string | null;
  readonly atLimit: Limit;
  /** Those of trials that were kept, and sent later. */
  readonly refusals: Refusal[];
  /** In a campaign, the one that the difficulty is within. */
  readonly item: Level | null;
  ask(): D;
  askFor(wish: { item?: Level; topic?: Level; band?: Pair; every?: number }): Promise<D>;
  /** A null score voids the trial. If the server is away this throws, and the trial is kept for the next call. */
  tell(score: number | boolean | null, options?: { difficulty?: D; item?: Level; data?: unknown; seconds?: number; setbacks?: number; cause?: string }): Promise<void>;
  /** Sends the trials that are kept. */
  flush(): Promise<void>;
}
