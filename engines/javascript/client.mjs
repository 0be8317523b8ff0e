// A client for `evenmatch serve`, with no dependencies. MIT licence.
//
//   const run = await Run.start("http://localhost:8000", { player: "ada", scale: [1000, 100] });
//   const difficulty = run.ask();
//   await run.tell(0.75);
//
// Every request is safe to repeat, and is tried `attempts` times, with longer and longer waits.

const PATIENCE = { attempts: 6, firstWaitMs: 250, timeoutMs: 10_000 };

/** The server refused the request, so repeating it is of no use. */
export class Refusal extends Error {}

async function call(url, body, patience, headers = {}) {
  const post = body && { method: "POST", body, headers: { "content-type": "application/json", ...headers } };
  for (let attempt = 1; ; attempt++) {
    let waitMs = patience.firstWaitMs * 2 ** (attempt - 1) * (0.5 + Math.random());
    try {
      const response = await fetch(url, { ...post, signal: AbortSignal.timeout(patience.timeoutMs) });
      if (response.ok) return await response.json();
      waitMs = Math.max(waitMs, 1000 * response.headers.get("retry-after") || 0);
      const passing = response.status >= 500 || [408, 429].includes(response.status);
      throw new (passing ? Error : Refusal)(`${response.status}: ${await response.text()}`);
    } catch (error) {
      if (error instanceof Refusal || attempt >= patience.attempts) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, waitMs));
  }
}

export class Run {
  #url; #patience; #due;
  #unsent = []; #sending = Promise.resolve();

  constructor(server, id, due, patience) {
    [this.id, this.arm] = [id, due?.arm ?? null];
    [this.#url, this.#due, this.#patience] = [`${runsAt(server)}/${encodeURIComponent(id)}`, due, patience];
  }

  /** `options` is the body of POST /v1/runs, such as { player, game }. The player's `arm` is then a property. */
  static async start(server, options, patience = {}) {
    patience = { ...PATIENCE, ...patience };
    const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
    const started = await call(runsAt(server), JSON.stringify(options), patience, { "idempotency-key": key });
    return new Run(server, started.id, started, patience);
  }

  /** Go on with the run that has this `id`, as after a crash. */
  static async resume(server, id, patience = {}) {
    const run = new Run(server, id, null, { ...PATIENCE, ...patience });
    run.#due = await call(run.#url, undefined, run.#patience);
    run.arm = run.#due.arm ?? null;
    return run;
  }

  /** The latest difficulty that the server gave: a number, a level, an item, or an object of knobs. */
  ask() {
    return this.#due.difficulty;
  }

  get atLimit() {
    return this.#due.at_limit ?? null;
  }

  /**
   * Report one trial. A null score voids it. Tell each trial once: if the server cannot be reached, this throws,
   * but the trial is kept, and goes with the next `tell` or `flush`. Only a trial that gets a Refusal is dropped.
   * `seconds` is how long the answer took, and `cause` the knob that beat the player.
   */
  async tell(score, { difficulty = this.ask(), data, seconds, cause } = {}) {
    // As JSON, a NaN would become null.
    if (Number.isNaN(score) || Math.abs(score) === Infinity) throw new Refusal(`the score is ${score}`);
    this.#unsent.push(JSON.parse(JSON.stringify({ score, difficulty, data, seconds, cause })));
    await this.flush();
  }

  /** Send the trials that are kept, in order. */
  flush() {
    const send = async () => {
      for (; this.#unsent.length; this.#unsent.shift()) {
        const body = JSON.stringify({ trial: this.#due.trial, ...this.#unsent[0] });
        this.#due = await call(`${this.#url}/trials`, body, this.#patience).catch((error) => {
          if (error instanceof Refusal) this.#unsent.shift();
          throw error;
        });
      }
    };
    return (this.#sending = this.#sending.then(send, send));
  }
}

const runsAt = (server) => `${String(server).replace(/\/+$/, "")}/v1/runs`;
