// evenmatch's controller `bayes-1`, with no dependencies. MIT licence.
//
//   const controller = new Bayes({ band: [0.7, 0.9], scale: [1000, 100] }); // or levels: ["easy", "hard"]
//   const difficulty = controller.ask();
//   controller.tell(0.75);
//   const again = Bayes.restore(controller.state()); // plain JSON data, the same as in Python
//
// Bad input throws a RangeError and changes nothing. evenmatch/runtime/controllers/belief.py explains the model.

const NAME = "bayes-1";
const [SLIP, LEAST_FLOOR] = [0.005, 0.01];
const [CENTRE, SPREAD, DRIFT_SPREAD, FADE, WANDER] = [0.48, 0.21, 0.0037, 0.035, 0.0085];
const [LAPSE, LAPSE_TRIALS, LAPSE_SCORE, CAUTION] = [0.024, 5.9, 0.22, 0.096];
const [STUCK_AFTER, REMEMBERED, PATIENCE] = [3, 10, 8];
const [ORDINARY, REMEMBERED_IF_EXTREME, OVERSHOOT] = [[0.2, 0.85], 300, 0.1];
const [TRIM_GAIN, TRIM_GAIN_IN_LEVELS, AS_ASKED] = [0.02, 0.25, 0.05];

const sum = (values) => values.reduce((total, value) => total + value, 0);
const clamp = (value, low = 0, high = 1) => Math.min(Math.max(value, low), high);

// Each hypothesis has a noisiness, a width and a floor, listed here with their prior chances.
const HYPOTHESES = [[1, 0.22], [3, 0.08], [6, 0.25], [12, 0.28], [24, 0.17]].flatMap(([items, a]) =>
  [[0.04, 0.13], [0.09, 0.47], [0.2, 0.4]].flatMap(([width, b]) =>
    [[LEAST_FLOOR, 0.65], [0.35, 0.35]].map(([floor, c]) => ({ items, width, floor, prior: a * b * c }))));
const NODES = Array.from({ length: 25 }, (_, k) => k / 3 - 4);
const NODE_WEIGHTS = NODES.map((node) => Math.exp(-(node ** 2) / 2)).map((weight, _, all) => weight / sum(all));

/** 1 for an ordinary band. For one near 0 or 1, how rare its passes or failures are. It is `r` below. */
function rarityOf(aim) {
  const [low, high] = ORDINARY;
  return low - 1e-6 <= aim && aim <= high + 1e-6 ? 1 : Math.max(Math.min(aim / low, (1 - aim) / (1 - high)), 0.001);
}

function priorBelief(r) {
  return {
    weight: HYPOTHESES.map(({ prior }) => prior),
    skill: HYPOTHESES.map(({ width }) => CENTRE + width * Math.log(0.7 / 0.3)),
    drift: HYPOTHESES.map(() => 0),
    skill_variance: HYPOTHESES.map(() => SPREAD ** 2),
    covariance: HYPOTHESES.map(() => 0),
    drift_variance: HYPOTHESES.map(() => (DRIFT_SPREAD * r) ** 2),
    lapses: [0],
    trials: [0],
    surprise: [0],
  };
}

const meanOf = (b, value) => sum(b.weight.map((weight, h) => weight * value(h)));
const overNodes = (values) => sum(values.map((value, k) => value * NODE_WEIGHTS[k]));
const lapseRate = (b, r) => Math.min((LAPSE * r * LAPSE_TRIALS + b.lapses[0]) / (LAPSE_TRIALS + b.trials[0]), 0.15);
const floorAndCeiling = (h, r) => [HYPOTHESES[h].floor - LEAST_FLOOR * (1 - r), 1 - SLIP * r];

/** The mean score under hypothesis h, at each node of its skill. */
function meanScores(b, r, h, position) {
  const [{ width }, [floor, ceiling]] = [HYPOTHESES[h], floorAndCeiling(h, r)];
  return NODES.map((node) => {
    const margin = b.skill[h] - position + Math.sqrt(b.skill_variance[h]) * node;
    return floor + (ceiling - floor) * (0.5 + 0.5 * Math.tanh(margin / (2 * width)));
  });
}

function forecastAt(b, r, position) {
  return (1 - lapseRate(b, r)) * meanOf(b, (h) => overNodes(meanScores(b, r, h, position))) + lapseRate(b, r) * LAPSE_SCORE;
}

/** The position at which the mean score is `aim`: its mean and deviation. */
function inBandAt(b, r, aim) {
  const attentive = (aim - lapseRate(b, r) * LAPSE_SCORE) / (1 - lapseRate(b, r));
  const each = HYPOTHESES.map(({ width }, h) => {
    const [floor, ceiling] = floorAndCeiling(h, r);
    const height = clamp((attentive - floor) / (ceiling - floor), 0.02 * r, 1 - 0.03 * r);
    return b.skill[h] - width * Math.log(height / (1 - height));
  });
  const mean = meanOf(b, (h) => each[h]);
  return [mean, Math.sqrt(meanOf(b, (h) => b.skill_variance[h] + (each[h] - mean) ** 2))];
}

function choice(b, r, aim) {
  const [mean, deviation] = inBandAt(b, r, aim);
  return mean - CAUTION * deviation * Math.log((aim + 0.05) / (1.05 - aim));
}

/** How likely the score is, with attention (but for its fit to the mean score) and in a lapse. */
function likelihoods(items, score) {
  if (score === 0 || score === 1) return [1, items > 1 ? 0.3 - 0.299 * score : 0.75 - 0.5 * score];
  if (items === 1) return [1e-3, 1e-3];
  return [Math.sqrt(items / (2 * Math.PI * (score * (1 - score) + 1 / (6 * items)))), 1.35 - 1.3 * score];
}

function learn(b, r, position, score) {
  const lapse = lapseRate(b, r);
  const entropy = -sum([score, 1 - score].map((share) => share * Math.log(Math.max(share, 1e-12))));
  let [forecast, square, lapses] = [0, 0, 0];
  HYPOTHESES.forEach(({ items }, h) => {
    const means = meanScores(b, r, h, position);
    const [attentive, lapsed] = likelihoods(items, score);
    const chances = means.map((mean) => {
      const fit = Math.exp(items * (entropy + score * Math.log(mean) + (1 - score) * Math.log(1 - mean)));
      return (1 - lapse) * attentive * fit + lapse * lapsed;
    });
    const evidence = overNodes(chances);
    const moment = (power) => overNodes(chances.map((chance, k) => chance * NODES[k] ** power)) / evidence;
    const [shift, deviation] = [moment(1), Math.sqrt(b.skill_variance[h])];
    const shrink = 1 - Math.max(moment(2) - shift ** 2, 0.03);
    forecast += b.weight[h] * overNodes(means);
    square += b.weight[h] * overNodes(means.map((mean) => mean ** 2 + (mean * (1 - mean)) / items));
    lapses += b.weight[h] * lapse * lapsed;
    b.weight[h] *= evidence;
    b.skill[h] += shift * deviation;
    b.drift[h] += (shift * b.covariance[h]) / deviation;
    b.drift_variance[h] -= (shrink * b.covariance[h] ** 2) / b.skill_variance[h];
    b.skill_variance[h] *= 1 - shrink;
    b.covariance[h] *= 1 - shrink;
  });
  const total = sum(b.weight);
  b.weight = b.weight.map((weight) => weight / total);
  b.lapses[0] = 0.98 * b.lapses[0] + lapses / total;
  b.trials[0] = 0.98 * b.trials[0] + 1;
  b.surprise[0] = 0.7 * b.surprise[0] + 0.3 * clamp((score - forecast) / Math.sqrt(square - forecast ** 2), -2, 2);
}

function letATrialPass(b, r) {
  const [alarm, kept] = [Math.max(b.surprise[0] ** 2 - 1, 0), 1 - FADE];
  const forgotten = 0.001 * r ** 2 + 0.05 * alarm;
  HYPOTHESES.forEach(({ width, prior }, h) => {
    const skill = b.skill[h] + b.drift[h];
    const variance = b.skill_variance[h] + 2 * b.covariance[h] + b.drift_variance[h] + (WANDER * r) ** 2 + 0.01 * alarm;
    const narrowed = Math.min(0.09 / variance, 1);
    b.weight[h] = (1 - forgotten) * b.weight[h] + forgotten * prior;
    b.skill[h] = clamp(skill, -0.05 - 4 * width, 1.05 + 4 * width);
    b.drift[h] = b.skill[h] === skill ? kept * b.drift[h] : 0;
    b.skill_variance[h] = variance * narrowed;
    b.covariance[h] = kept * (b.covariance[h] + b.drift_variance[h]) * narrowed;
    b.drift_variance[h] = kept ** 2 * b.drift_variance[h] + (1 - kept ** 2) * (DRIFT_SPREAD * r) ** 2;
  });
}

function demand(holds, message) {
  if (!holds) throw new RangeError(message);
}

const isWithin = (value, low, high) => typeof value === "number" && low <= value && value <= high;
const isPair = (pair) => Array.isArray(pair) && pair.length === 2 && pair.every(Number.isFinite);

export class Bayes {
  // A position runs from 0, the easiest, to 1, whatever the scale.
  #band; #scale; #levels; #position; #rarity; #belief;
  #trim = 0; #seed = 0; #trials = 0; #scoresAtLimit = []; #beyondBand = 0;

  /** `scale` is [easiest, hardest]; `levels` are names or numbers, easiest first; `start` is the first difficulty. */
  constructor({ band = [0.7, 0.9], scale, levels, start, ...others } = {}) {
    demand(!Object.keys(others).length, `unknown option ${Object.keys(others)}: choose from band, scale, levels, start`);
    demand(isPair(band) && isWithin(band[0], 0, band[1]) && band[1] <= 1, "a band is [low, high], within 0..1");
    if (levels == null) {
      scale ??= [0, 1];
      demand(isPair(scale) && scale[0] !== scale[1], "a scale is two different numbers, the easiest and the hardest");
    } else {
      demand(scale == null, "give either a scale or levels, not both");
      const listed = Array.isArray(levels) && levels.every((level) => typeof level === "string" || Number.isFinite(level));
      demand(listed && levels.length > 1 && new Set(levels).size === levels.length, "give at least two levels, each once");
    }
    [this.#band, this.#scale, this.#levels] = [band, scale, levels].map((list) => list && [...list]);
    this.#rarity = rarityOf(this.#aim);
    this.#belief = priorBelief(this.#rarity);
    const first = choice(this.#belief, this.#rarity, this.#aim);
    this.#position = start == null ? clamp(first) : this.#positionOf(start, "the start");
    if (start != null) this.#belief.skill = this.#belief.skill.map((skill) => skill + this.#position - first);
  }

  /** The next difficulty. It changes only on `tell`. */
  ask() {
    return this.#valueAt(this.#position);
  }

  /** Give the score, 0..1 or a boolean, and the difficulty played if it was not the one asked for. */
  tell(score, difficulty) {
    if (typeof score === "boolean") score = Number(score);
    demand(isWithin(score, 0, 1), `the score must be a number in 0..1, not ${score}`);
    const given = difficulty == null ? this.#position : this.#positionOf(difficulty, "the difficulty");
    const was = this.#snapped(this.#position);
    const [asAsked, extreme] = [this.#valueAt(given) === this.ask(), this.#rarity < 1];
    const played = asAsked ? was : given;
    learn(this.#belief, this.#rarity, played, score);
    letATrialPass(this.#belief, this.#rarity);
    const wanted = choice(this.#belief, this.#rarity, this.#aim);
    if (extreme && (asAsked || Math.abs(given - this.#position) <= AS_ASKED)) this.#moveTheTrim(wanted, score);
    this.#position = clamp(wanted + this.#trim);
    this.#trials += 1;
    if (this.#levels && !extreme) this.#chooseALevel(was, this.#side(score));
    const stays = (was === 0 || was === 1) && was === played && was === this.#snapped(this.#position);
    this.#scoresAtLimit = stays ? [...this.#scoresAtLimit, score].slice(extreme ? -REMEMBERED_IF_EXTREME : -REMEMBERED) : [];
  }

  /** null, or "easiest" or "hardest" if the player is stuck there. */
  get atLimit() {
    if (this.#scoresAtLimit.length < STUCK_AFTER) return null;
    const side = this.#side(sum(this.#scoresAtLimit) / this.#scoresAtLimit.length);
    if (this.#snapped(this.#position) > 0) return side > 0 ? "hardest" : null;
    return side < 0 ? "easiest" : null;
  }

  /** Where this player is in the band, with a 90% interval. */
  estimate() {
    const [mean, deviation] = inBandAt(this.#belief, this.#rarity, this.#aim);
    const half = deviation * (1.13 + 0.6 * Math.exp(-this.#belief.trials[0] / 11));
    const [difficulty, ...ends] = [mean, mean - half, mean + half].map((position) => this.#valueAt(clamp(position + this.#trim)));
    const [low, high] = this.#levels ? ends : ends.sort((a, b) => a - b);
    return { difficulty, low, high };
  }

  state() {
    const state = {
      format: "evenmatch-controller",
      version: 1,
      controller: NAME,
      band: this.#band,
      ...(this.#levels ? { levels: this.#levels } : { scale: this.#scale }),
      seed: this.#seed,
      trials: this.#trials,
      difficulty: this.#position,
      scores_at_limit: this.#scoresAtLimit,
      beyond_band: this.#beyondBand,
      ...(this.#rarity < 1 && { trim: this.#trim }),
      belief: this.#belief,
    };
    return JSON.parse(JSON.stringify(state));
  }

  static restore(state) {
    demand(state?.version === 1 && state.controller === NAME, `this is not a version 1 state of ${NAME}`);
    const controller = new Bayes({ band: state.band ?? null, scale: state.scale, levels: state.levels });
    const check = (holds) => demand(holds, "this state is cut off or damaged");
    const numbers = (list, low, high) => Array.isArray(list) && list.every((value) => isWithin(value, low, high));
    for (const [name, { length }] of Object.entries(controller.#belief)) {
      const stored = state.belief?.[name];
      const least = /weight|skill_variance|drift_variance/.test(name) ? Number.MIN_VALUE : name === "trials" ? 0 : -100;
      check(numbers(stored, least, 100) && stored.length === length);
      controller.#belief[name] = [...stored];
    }
    check(numbers([state.seed, state.trials], 0, Infinity) && isWithin(state.beyond_band, -PATIENCE, PATIENCE));
    check(numbers(state.scores_at_limit, 0, 1) && isWithin(state.difficulty, 0, 1) && isWithin(state.trim ?? 0, -1, 1));
    if (controller.#rarity < 1) controller.#trim = state.trim ?? 0;
    [controller.#seed, controller.#trials, controller.#position] = [state.seed, state.trials, state.difficulty];
    [controller.#scoresAtLimit, controller.#beyondBand] = [[...state.scores_at_limit], state.beyond_band];
    return controller;
  }

  /** Near 0 and 1, the trim adds up how far scores are from the band's middle, unless an end of the scale is why. */
  #moveTheTrim(wanted, score) {
    const gain = Math.max(TRIM_GAIN, this.#levels ? TRIM_GAIN_IN_LEVELS / this.#span : 0);
    const [step, position] = [gain * (score - this.#aim), wanted + this.#trim];
    if (step > 0 ? position <= 1 + OVERSHOOT : position >= -OVERSHOOT) this.#trim = clamp(this.#trim + step, -1, 1);
  }

  /** Of the two levels around the position, the one with the better forecast; or the next, after a long wait. */
  #chooseALevel(was, side) {
    const [easier, harder] = [Math.floor, Math.ceil].map((round) => round(this.#position * this.#span) / this.#span);
    const miss = (level) => Math.abs(forecastAt(this.#belief, this.#rarity, level) - this.#aim);
    this.#position = miss(harder) < miss(easier) ? harder : easier;
    this.#beyondBand = this.#position !== was ? 0 : side + (this.#beyondBand * side > 0 ? this.#beyondBand : 0);
    if (Math.abs(this.#beyondBand) >= PATIENCE) [this.#position, this.#beyondBand] = [clamp(was + side / this.#span), 0];
  }

  get #aim() {
    return (this.#band[0] + this.#band[1]) / 2;
  }

  get #span() {
    return this.#levels ? this.#levels.length - 1 : Math.abs(this.#scale[1] - this.#scale[0]);
  }

  #side(score) {
    return (score > this.#band[1] + 1e-6) - (score < this.#band[0] - 1e-6);
  }

  #snapped(position) {
    return this.#levels ? Math.floor(position * this.#span + 0.5) / this.#span : position;
  }

  #valueAt(position) {
    if (this.#levels) return this.#levels[Math.floor(position * this.#span + 0.5)];
    const [easiest, hardest] = this.#scale;
    if (position === 0 || position === 1) return position ? hardest : easiest;
    const unit = 10 ** (12 - Math.floor(Math.log10(this.#span)));
    const rounded = Math.round((easiest + position * (hardest - easiest)) * unit) / unit;
    return clamp(rounded, Math.min(easiest, hardest), Math.max(easiest, hardest));
  }

  #positionOf(value, what) {
    if (this.#levels) {
      demand(this.#levels.includes(value), `${what} must be one of the levels ${this.#levels}, not ${value}`);
      return this.#levels.indexOf(value) / this.#span;
    }
    const [low, high] = [Math.min(...this.#scale), Math.max(...this.#scale)];
    demand(isWithin(value, low, high), `${what} must be a number in ${low}..${high}, not ${value}`);
    return Math.abs(value - this.#scale[0]) / this.#span;
  }
}
