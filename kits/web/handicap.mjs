// evenmatch's handicap for an AI that values its moves, with no dependencies. MIT licence.
//
//   const rival = new Handicap({ playerWins: 0.5, scale: 300 }); // with no scale, values are chances of winning
//   const move = rival.choose(values, shallow); // each is a Map or an object from moves to values, or an array
//   rival.observe(values, playersMove, shallow); // optional, as shallow is
//   rival.finish(1); // the player's result
//   const again = Handicap.restore(rival.state()); // plain JSON data, the same as in Python
//
// Bad input throws a RangeError and changes nothing. evenmatch/runtime/handicap/ explains the method.

const FORMAT = "evenmatch-handicap";
const [PASSES_A_WIN, ALLOWS_A_LOSS, GIVES_AWAY, SOUND] = [0, 1, 2, 3];
const [DECIDED, OVER, MATE, SURE, MOST_URGENT, HUGE, COUNTED, GIVEN_AWAY] = [3, 6.9, 25, 1e9, 1e18, 1e200, 10, 0.15];
const SHARPNESS = [-8, -4, -2, -1, -0.5, 0, ...Array.from({ length: 15 }, (_, step) => 0.5 * 1.5 ** step)];
const [RANDOM, TOP] = [5, SHARPNESS.length];
const [NEWCOMER, NEARLY, OFTEN, KEPT] = [0.3, 1 - 1e-9, 0.35, 0.85];
const [PACE, UNSEEN, UNSEEN_SHARE, DOUBT, BLIND_DOUBT, MOST_REVERSALS] = [0.35, 0.03, 0.75, 1.3, 3, 8];
const [REPAID, MOST_SURPLUS, STUCK_AFTER, CARELESS, WEAKEST] = [0.7, 3, 3, 0.9, 3];
const [AHEAD, CLOSING, PATIENCE, FINISHING] = [1.4, 0.3, 3, 8];
const MOST_SEED = 2 ** 32 - 1;
const RANGES = {
  decisions: [0, MOST_SEED], ahead: [0, 1000], offset: [-1e9, 1e9], surplus: [-MOST_SURPLUS, MOST_SURPLUS],
  reversals: [0, MOST_REVERSALS], last_error: [-1, 1], stuck: [-STUCK_AFTER, STUCK_AFTER],
};

const sum = (values) => values.reduce((total, value) => total + value, 0);
const largest = (values) => values.reduce((most, value) => Math.max(most, value));
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const isWithin = (value, low, high) => typeof value === "number" && low <= value && value <= high;

function demand(holds, message) {
  if (!holds) throw new RangeError(message);
}

function uniform(seed, counter) {
  const mix = (x) => {
    x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
    x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
    return (x ^ (x >>> 16)) >>> 0;
  };
  return (mix(mix(seed + mix(counter))) >>> 8) / 2 ** 24;
}

// ---- One position

function asMap(values) {
  demand(typeof values === "object" && values, "values are a Map, an object or an array");
  return new Map(values instanceof Map ? values : Array.isArray(values) ? values.entries() : Object.entries(values));
}

/** In log-odds of winning. */
function lead(value, scale) {
  demand(isWithin(value, -Infinity, Infinity), `each value must be a number, not ${value}`);
  if (scale !== null) return clamp((value / scale) * Math.log(3), -HUGE, HUGE);
  demand(Math.abs(value - 0.5) <= 0.500001, `each value must be a chance in 0..1, not ${value}: or give a scale`);
  return Math.log((clamp(value, 0, 1) + 1e-12) / (1 - clamp(value, 0, 1) + 1e-12));
}

function positionOf(values, quick, scale) {
  const [given, near] = [asMap(values), quick == null ? null : asMap(quick)];
  const moves = [...given.keys()];
  demand(moves.length, "give the value of each legal move");
  demand(!near || (near.size === moves.length && moves.every((move) => near.has(move))), "shallow must have the same moves");
  const deep = moves.map((move) => lead(given.get(move), scale));
  const shallow = near ? moves.map((move) => lead(near.get(move), scale)) : deep;
  const top = largest(deep);
  const tieBreak = largest(shallow.filter((_, i) => deep[i] === top));
  return { moves, deep, shallow, best: deep.map((value, i) => value === top && shallow[i] === tieBreak) };
}

function losses(leads) {
  const worth = leads.map((value) => Math.asinh(clamp(value, -COUNTED, COUNTED)));
  const top = largest(worth);
  return worth.map((value) => top - value);
}

/** How plainly each move wins, and how plainly it loses. The short look outweighs the deep one. */
function urgencyOf({ deep, shallow }) {
  return [1, -1].map((sign) => deep.map((value, i) => {
    const seen = sign * shallow[i];
    if (seen >= MATE) return SURE * seen;
    return shallow !== deep && seen >= DECIDED ? SURE * (1 + (seen >= OVER)) : Math.min(sign * value, SURE / 2);
  }));
}

function kindsOf({ deep, shallow, best }, [winning, losing], atOnce, rarer) {
  const [quickest, slowest] = [Math.max(atOnce[0], largest(winning)), -largest(losing.map((value) => -value))];
  const wins = winning.map((value) => value >= quickest);
  const [now, later] = [shallow, deep].map((leads) => leads.map((value) => Math.tanh(value / 2) / 2));
  const both = now.map((value, i) => value + later[i]);
  const nearly = largest(both) - 1e-9;
  const [obvious, canWin] = [both.findIndex((value) => value > nearly), wins.includes(true)];
  return deep.map((value, i) => {
    if (wins[i] || best[i]) return SOUND;
    if (losing[i] >= atOnce[1] && losing[i] > slowest) return canWin ? rarer : ALLOWS_A_LOSS;
    if (canWin) return PASSES_A_WIN;
    return shallow !== deep && now[obvious] - now[i] > GIVEN_AWAY && value <= deep[obvious] ? GIVES_AWAY : SOUND;
  });
}

// ---- The ladder

function softmax(roots, sharpness) {
  const top = sharpness < 0 ? -sharpness * largest(roots) : 0;
  const weights = roots.map((root) => Math.exp(-sharpness * root - top));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

function tastesOf({ deep, shallow, best }) {
  const roots = [deep, shallow].map((leads) => losses(leads).map(Math.sqrt));
  const tied = sum(best);
  const rungs = SHARPNESS.map((sharpness) => {
    const [far, near] = roots.map((own) => softmax(own, sharpness));
    const sight = sharpness > 0 ? sharpness / (sharpness + 4) : 1;
    return far.map((chance, i) => sight * chance + (1 - sight) * near[i]);
  });
  return [...rungs, best.map((is) => is / tied)];
}

function guarded(chances, kinds, most) {
  const wanted = [0, 0, 0, 0];
  kinds.forEach((kind, i) => (wanted[kind] += chances[i]));
  const allowed = most.map((cap, kind) => Math.min(wanted[kind], cap));
  allowed.push(Math.max(1 - sum(allowed), 0));
  return kinds.map((kind, i) => chances[i] * (allowed[kind] / Math.max(wanted[kind], 1e-300)));
}

function rungFor(share, expected) {
  const loss = share * (expected[RANDOM] + 1e-12);
  if (loss <= 0) return TOP;
  const rung = expected.findIndex((value) => value < loss);
  return rung && rung - (loss - expected[rung]) / (expected[rung - 1] - expected[rung]);
}

// ---- What is known of the player

const shareOf = (r) => (r.lost + 1e-12 * NEWCOMER) / (r.expected[RANDOM] + 1e-12);
const blunderRates = (r) =>
  r.blunders.map((count, kind) => count / (r.occasions[kind] + 1)).map((rate) => rate * Math.min(rate / OFTEN, 1));

/** The least urgency that may win at once, and that may lose at once. Play may show that lesser mate scores are later. */
function atOnce({ extremes, wins: [, wentOn, ended] }, looked) {
  const later = wentOn < NEARLY * extremes[0] && NEARLY * extremes[0] <= ended ? wentOn / NEARLY ** 2 : 0;
  return extremes.map((top) => NEARLY * Math.min(top, looked ? 2 * SURE : Math.max(clamp(top / 2, DECIDED, OVER), later)));
}

function notePlayed(r, position, move) {
  const urgency = Math.min(urgencyOf(position)[0][move], MOST_URGENT);
  r.wins[0] = urgency >= DECIDED ? urgency : 0;
}

/** With no move `played`, it is the AI's own position. */
function add(r, position, played) {
  const { deep, shallow } = position;
  const urgencies = urgencyOf(position);
  const [wins, loses] = urgencies.map((urgency, side) => {
    const top = Math.min(largest(urgency), MOST_URGENT);
    if (top * NEARLY > r.extremes[side]) [r.extremes[side], r.occasions[side], r.blunders[side]] = [top, 0, 0];
    return urgency.map((value) => value >= NEARLY * r.extremes[side]);
  });
  const [passes, allows] = blunderRates(r);
  r.wins[1] = Math.max(r.wins[0], r.wins[1]);
  const kinds = kindsOf(position, urgencies, atOnce(r, shallow !== deep), allows < passes ? ALLOWS_A_LOSS : PASSES_A_WIN);
  const [tastes, lost, observed] = [tastesOf(position), losses(deep), played !== undefined];
  const charged = [wins.includes(true) && !wins[played], loses[played] && loses.includes(false), true];
  for (let kind = 0; observed && kind < SOUND; kind++) {
    r.occasions[kind] += kinds.includes(kind);
    r.blunders[kind] += kinds[played] === kind && charged[kind];
  }
  const rates = blunderRates(r);
  const expected = tastes.map((taste) =>
    sum(guarded(taste, kinds, rates).map((chance, i) => chance * lost[i])) / (observed ? 1 : 1 + r.observed));
  r.expected = r.expected.map((value, rung) => value + expected[rung]);
  r.lost += observed ? lost[played] : NEWCOMER * expected[RANDOM];
  if (observed) r.rated = [r.rated[0] + lost[played], r.rated[1] + sum(lost) / lost.length];
  r.observed += observed;
  return [tastes, kinds];
}

export class Handicap {
  #s;

  /** `scale` is the lead, in your AI's units, that wins three games in four. */
  constructor({ playerWins = 0.5, scale = null, seed = Math.floor(Math.random() * MOST_SEED), ...others } = {}) {
    demand(!Object.keys(others).length, `unknown option ${Object.keys(others)}: choose from playerWins, scale, seed`);
    demand(scale === null || isWithin(scale, Number.MIN_VALUE, Number.MAX_VALUE), "the scale is a number above 0");
    demand(Number.isInteger(seed) && isWithin(seed, 0, MOST_SEED), `the seed is a whole number in 0..${MOST_SEED}`);
    const record = {
      observed: 0, settled: null, lost: 0, expected: Array(TOP + 1).fill(0), extremes: [DECIDED, DECIDED],
      wins: [0, 0, 0], occasions: [0, 0, 0], blunders: [0, 0, 0], rated: [0, 0],
    };
    this.#s = { format: FORMAT, version: 1, player_wins: 0.5, scale, seed, record };
    for (const name in RANGES) this.#s[name] = 0;
    this.playerWins = playerWins;
  }

  get playerWins() {
    return this.#s.player_wins;
  }

  /** At 0 it plays at full strength. Changing it keeps what is known of the player, and counts their wins anew. */
  set playerWins(share) {
    demand(isWithin(share, 0, 1), `playerWins must be a number in 0..1, not ${share}`);
    if (share !== this.playerWins) Object.assign(this.#s, { player_wins: share, surplus: 0, stuck: 0 });
  }

  /** By the player's moves: 0 for random play, and 1 for your AI's own. null if none were observed. */
  get skill() {
    const { observed, rated } = this.#s.record;
    return observed ? Math.max(1 - (rated[0] + 1e-12 * NEWCOMER) / (rated[1] + 1e-12), 0) : null;
  }

  /** null, or "hardest" if the player is too good for it, or "easiest" if too weak. */
  get atLimit() {
    return Math.abs(this.#s.stuck) < STUCK_AFTER ? null : this.#s.stuck > 0 ? "hardest" : "easiest";
  }

  /** On your AI's turn: the move to play. */
  choose(values, shallow) {
    const s = this.#s;
    const position = positionOf(values, shallow, s.scale);
    const [tastes, kinds] = add(s.record, position);
    const keeping = position.deep.filter((value) => value > AHEAD).length;
    s.ahead = 2 * keeping > (s.ahead ? 0 : kinds.length) ? Math.min(s.ahead + 1, 1000) : 0;
    const share = Math.min(this.#share(CLOSING * s.ahead), s.ahead < PATIENCE ? Infinity : 1 - s.ahead / FINISHING);
    const rung = rungFor(share, s.record.expected);
    const strict = s.player_wins <= 0.5 && s.record.observed && s.surplus > -MOST_SURPLUS;
    const looseness = strict ? 0 : Math.max(share - CARELESS, 0);
    const most = blunderRates(s.record).map((rate) => (s.ahead < PATIENCE ? rate + looseness : 0));
    const below = Math.min(Math.floor(rung), TOP - 1);
    const [lower, upper] = [below, below + 1].map((one) => guarded(tastes[one], kinds, most));
    const allowed = (i) => 2 * keeping <= kinds.length || position.deep[i] > AHEAD || (kinds[i] === SOUND && s.ahead < PATIENCE);
    let total = 0;
    const totals = lower.map((chance, i) => (total += allowed(i) ? chance + (rung - below) * (upper[i] - chance) : 0));
    const drawn = uniform(s.seed, s.decisions) * total;
    s.decisions = (s.decisions + 1) >>> 0;
    const chosen = totals.findIndex((value) => value > drawn);
    notePlayed(s.record, position, chosen);
    return position.moves[chosen];
  }

  /** On the player's turn: the move that they played, with the values of all of theirs, from their side. */
  observe(values, move, shallow) {
    const position = positionOf(values, shallow, this.#s.scale);
    const played = position.moves.indexOf(values instanceof Map || Array.isArray(values) ? move : String(move));
    demand(played >= 0, `the move ${move} is not among those valued`);
    add(this.#s.record, position, played);
    notePlayed(this.#s.record, position, played);
  }

  /** After each game: the player's result, which is 1, 0.5 or 0. */
  finish(result) {
    if (typeof result === "boolean") result = Number(result);
    demand(isWithin(result, 0, 1), `the player's result must be a number in 0..1, not ${result}`);
    const [s, r, share] = [this.#s, this.#s.record, this.#share(0)];
    const [error, end] = [result - s.player_wins, share <= 0 ? 1 : share >= WEAKEST ? -1 : 0];
    if (end * error > 0) {
      s.stuck = end * Math.min(Math.max(end * s.stuck, 0) + 1, STUCK_AFTER);
    } else {
      [s.stuck, s.reversals] = [0, Math.min(s.reversals + (error * s.last_error < 0), MOST_REVERSALS)];
      s.offset -= error / ((r.observed ? DOUBT : BLIND_DOUBT) ** -2 + 0.25 + s.reversals / 2);
    }
    [s.surplus, s.last_error, s.ahead] = [clamp(s.surplus + error, -MOST_SURPLUS, MOST_SURPLUS), error || s.last_error, 0];
    if (r.wins[0]) r.wins = [0, r.wins[1], Math.min(r.wins[2] || Infinity, r.wins[0])];
    [r.settled, r.lost] = [r.observed ? shareOf(r) : null, r.lost * KEPT];
    for (const name of ["expected", "occasions", "blunders", "rated"]) r[name] = r[name].map((value) => value * KEPT);
  }

  state() {
    return JSON.parse(JSON.stringify(this.#s));
  }

  static restore(state) {
    demand(state?.format === FORMAT && state.version === 1, "this is not a version 1 state of a handicap");
    const check = (holds) => demand(holds, "this state is cut off or damaged");
    check(["player_wins", "scale", "seed"].every((name) => name in state));
    const handicap = new Handicap({ playerWins: state.player_wins, scale: state.scale, seed: state.seed });
    for (const [name, [low, high]] of Object.entries(RANGES)) {
      check(isWithin(state[name], low, high));
      handicap.#s[name] = state[name];
    }
    for (const [name, fresh] of Object.entries(handicap.#s.record)) {
      const stored = name === "wins" ? state.record?.wins ?? fresh : state.record?.[name];
      const numbers = Array.isArray(fresh) ? Array.isArray(stored) && stored.length === fresh.length && stored : [stored];
      check((fresh === null && stored === null) || (numbers && numbers.every((value) => isWithin(value, 0, 2 * MOST_URGENT))));
      handicap.#s.record[name] = Array.isArray(fresh) ? [...stored] : stored;
    }
    check(state.record.expected[TOP] === 0);
    return handicap;
  }

  /** The loss that it should make now, as a share of random play's. */
  #share(closing) {
    const s = this.#s;
    if (!s.player_wins) return 0;
    const [aim, theirs] = [Math.min(s.player_wins, 0.99), s.record.settled ?? shareOf(s.record)];
    const ease = Math.log(aim / (1 - aim)) + s.offset - REPAID * s.surplus - closing;
    const unseen = UNSEEN + UNSEEN_SHARE * theirs;
    return (theirs + unseen) * Math.exp(PACE * Math.min(ease, 30)) - unseen;
  }
}
