// A client for `evenmatch serve`, with no dependencies. MIT licence.
//
//   const run = await Run.start("http://localhost:8000", { player: "ada", scale: [1000, 100] });
//   const difficulty = run.ask();
//   await run.tell(0.75);
//
// Every request is safe to repeat, and is tried `attempts` times, with longer and longer waits.
//
// In a `game`, a returning player needs proof, so the id of their last run is kept: in a browser's localStorage, or
// under Node in the folder ~/.evenmatch/runs. To keep it elsewhere, give `storage`: anything with getItem and setItem.

// Our own server never asks for a longer wait than this. If another does, the call fails at once, and nothing is lost.
const DEFAULTS = { attempts: 6, firstWaitMs: 250, longestWaitMs: 60_000, timeoutMs: 10_000 };

/** The server refused the request, so repeating it is of no use. */
export class Refusal extends Error {}

/** Retry-After is a number of seconds, or a date by the server's clock. */
function askedWaitMs(headers) {
  const after = headers.get("retry-after"), now = Date.parse(headers.get("date")) || Date.now();
  return (Number.isNaN(Number(after)) ? Date.parse(after) - now : 1000 * after) || 0;
}

async function call(url, body, settings, headers = {}) {
  if (settings.token) headers = { ...headers, authorization: `Bearer ${settings.token}` };
  const post = body && { method: "POST", body, headers: { "content-type": "application/json", ...headers } };
  for (let attempt = 1; ; attempt++) {
    let waitMs = settings.firstWaitMs * 2 ** (attempt - 1) * (0.5 + Math.random());
    try {
      const response = await fetch(url, { ...post, signal: AbortSignal.timeout(settings.timeoutMs) });
      if (response.ok) return await response.json();
      waitMs = Math.max(waitMs, askedWaitMs(response.headers));
      const passing = response.status >= 500 || [408, 429].includes(response.status);
      throw new (passing ? Error : Refusal)(`${response.status}: ${await response.text()}`);
    } catch (error) {
      if (error instanceof Refusal || attempt >= settings.attempts || waitMs > settings.longestWaitMs) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, waitMs));
  }
}

async function defaultStorage() {
  if (!globalThis.process?.versions?.node || globalThis.localStorage?.getItem) return globalThis.localStorage;
  const load = (name) => import(/* webpackIgnore: true */ /* @vite-ignore */ `node:${name}`);
  const [fs, os, { createHash }] = await Promise.all(["fs/promises", "os", "crypto"].map(load));
  const folder = `${os.homedir()}/.evenmatch/runs`;
  const file = (name) => `${folder}/${createHash("sha256").update(name).digest("hex")}`;
  return {
    getItem: (name) => fs.readFile(file(name), "utf8"),
    async setItem(name, text) {
      const partial = file(name + newKey());
      await fs.mkdir(folder, { recursive: true, mode: 0o700 });
      await fs.writeFile(partial, text);
      await fs.rename(partial, file(name));
    },
  };
}

/** One player's proof in one game: their last `run`, and the `key` of any start whose answer has not come. */
class Proof {
  static #all = new Map();
  #name; #unsaved; #turn = Promise.resolve();

  static of(server, game, player) {
    const name = `evenmatch ${JSON.stringify([runsAt(server), game, String(player)])}`;
    if (!Proof.#all.has(name)) Proof.#all.set(name, new Proof(name));
    return Proof.#all.get(name);
  }

  constructor(name) {
    this.#name = name;
  }

  async #read(storage) {
    try {
      return this.#unsaved ?? JSON.parse(await (storage ?? (await defaultStorage())).getItem(this.#name)) ?? {};
    } catch {
      return {};
    }
  }

  async keep(storage, proof) {
    try {
      await (storage ?? (await defaultStorage())).setItem(this.#name, JSON.stringify(proof));
      this.#unsaved = undefined;
    } catch (error) {
      if (!this.#unsaved) console.warn(`evenmatch: this player can return only until the game is closed: ${error}`);
      this.#unsaved = proof;
    }
  }

  /** `post` starts a run from an earlier one, with a key. Starts take turns, since each is the proof for the next. */
  start(storage, given, post) {
    const start = async () => {
      let { run, key } = given ? { run: given } : await this.#read(storage);
      try {
        if (key) run = (await post(run, key)).id;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      key = newKey();
      if (!given) await this.keep(storage, { run, key });
      const started = await post(run, key);
      await this.keep(storage, { run: started.id });
      return started;
    };
    return (this.#turn = this.#turn.then(start, start));
  }
}

export class Run {
  #url; #settings; #due;
  refusals = [];
  #unsent = []; #sending = Promise.resolve();

  constructor(server, id, due, settings) {
    [this.id, this.arm] = [id, due?.arm ?? null];
    [this.#url, this.#due, this.#settings] = [`${runsAt(server)}/${encodeURIComponent(id)}`, due, settings];
  }

  /**
   * `options` is the body of POST /v1/runs, such as { player, game }. The player's `arm` is then a property.
   * `settings` may have any of DEFAULTS, a `storage`, or on your own backend the owner's `token`, which needs no proof.
   */
  static async start(server, options, settings = {}) {
    settings = { ...DEFAULTS, ...settings };
    const post = (continue_from, key) =>
      call(runsAt(server), JSON.stringify({ ...options, continue_from }), settings, { "idempotency-key": key });
    const started = await (options.game && !settings.token
      ? Proof.of(server, options.game, options.player).start(settings.storage, options.continue_from, post)
      : post(options.continue_from, newKey()));
    return new Run(server, started.id, started, settings);
  }

  /** Go on with the run that has this `id`, as after a crash. */
  static async resume(server, id, settings = {}) {
    const run = new Run(server, id, null, (settings = { ...DEFAULTS, ...settings }));
    const { arm = null, game, player } = (run.#due = await call(run.#url, undefined, settings));
    if (game && !settings.token) await Proof.of(server, game, player).keep(settings.storage, { run: id });
    return Object.assign(run, { arm });
  }

  /** The latest difficulty that the server gave: a number, a level, an item, or an object of knobs. */
  ask() {
    return this.#due.difficulty;
  }

  get item() {
    return this.#due.item ?? null;
  }

  /** Has the trial that is due chosen again, by { item, topic, band } or a director's { every }, and gives it. */
  async askFor(wish) {
    await this.flush();
    const ask = async () => (this.#due = await call(`${this.#url}/ask`, JSON.stringify({ trial: this.#due.trial, ...wish }), this.#settings));
    return (await (this.#sending = this.#sending.then(ask, ask))).difficulty;
  }

  get atLimit() {
    return this.#due.at_limit ?? null;
  }

  /**
   * Report one trial. A null score voids it. Tell each trial once: if the server cannot be reached, this throws,
   * but the trial is kept, and goes with the next `tell` or `flush`. Only a trial that gets a Refusal is dropped.
   * A `tell` throws its own trial's Refusal alone. That of a kept trial is added to `refusals`.
   * `seconds` is how long the answer took, and `cause` the knob that beat the player.
   * A director's game has a null score, with `seconds` and `setbacks`.
   */
  async tell(score, { difficulty = this.ask(), item = this.#due.item, data, seconds, setbacks, cause } = {}) {
    // As JSON, a NaN would become null.
    for (const [name, value] of Object.entries({ score, setbacks })) {
      if (Number.isNaN(value) || Math.abs(value) === Infinity) throw new Refusal(`the ${name} is ${value}`);
    }
    const trial = { fields: JSON.parse(JSON.stringify({ score, difficulty, item, data, seconds, setbacks, cause })) };
    this.#unsent.push(trial);
    try {
      await this.#send(trial);
    } catch (error) {
      trial.kept = true;
      throw error;
    }
    if (trial.refusal) throw trial.refusal;
  }

  /** Send the trials that are kept, in order. */
  flush() {
    return this.#send(this.#unsent.at(-1));
  }

  #send(last) {
    const send = async () => {
      for (; this.#unsent.includes(last); this.#unsent.shift()) {
        const [trial] = this.#unsent, body = JSON.stringify({ trial: this.#due.trial, ...trial.fields });
        try {
          this.#due = await call(`${this.#url}/trials`, body, this.#settings);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          if (trial.kept) this.refusals.push(error);
          else trial.refusal = error;
        }
      }
    };
    return (this.#sending = this.#sending.then(send, send));
  }
}

const runsAt = (server) => `${String(server).replace(/\/+$/, "")}/v1/runs`;
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
