# evenmatch's controller `bayes-1`, with no dependencies, for Godot 3 and 4. MIT licence.
#
#   const Bayes = preload("res://bayes.gd")
#   var controller = Bayes.new({"band": [0.7, 0.9], "scale": [1000, 100]})  # or "levels"; "start"
#   var difficulty = controller.ask()
#   controller.tell(0.75)
#   var again = Bayes.new()
#   again.restore(controller.state())  # a Dictionary, the same as in Python
#
# Keep a state with store_var, or as JSON at full precision: some of its numbers are very small.
# Bad input changes nothing: the call pushes an error, keeps it in `error`, and returns false.
# After bad options, a controller has the default ones.
# evenmatch/runtime/controllers/belief.py explains the model.

const NAME = "bayes-1"
const STUCK_AFTER = 3
const REMEMBERED = 10
const PATIENCE = 8

# For a band whose middle is not ordinary, but near 0 or 1.
const ORDINARY = [0.2, 0.85]
const REMEMBERED_IF_EXTREME = 300
const OVERSHOOT = 0.1
const TRIM_GAIN = 0.02
const TRIM_GAIN_IN_LEVELS = 0.25
const AS_ASKED = 0.05

const SLIP = 0.005
const CENTRE = 0.48
const SPREAD = 0.21
const DRIFT_SPREAD = 0.0037
const FADE = 0.035
const WANDER = 0.0085
const LAPSE = 0.024
const LAPSE_TRIALS = 5.9
const LAPSE_SCORE = 0.22
const CAUTION = 0.096

# Each hypothesis has a noisiness, a width and a floor, listed here with their prior chances.
const ITEMS = [[1.0, 0.22], [3.0, 0.08], [6.0, 0.25], [12.0, 0.28], [24.0, 0.17]]
const WIDTHS = [[0.04, 0.13], [0.09, 0.47], [0.2, 0.4]]
const FLOORS = [[0.01, 0.65], [0.35, 0.35]]

var error = ""

var _band = [0.7, 0.9]
var _scale = [0.0, 1.0]
var _levels = []
# From 0, the easiest, to 1, whatever the scale.
var _position = 0.5
var _trim = 0.0
# 1 for an ordinary band. For one near 0 or 1, how rare its passes or failures are.
var _rarity = 1.0
var _seed = 0
var _trials = 0
var _scores_at_limit = []
var _beyond_band = 0
var _belief = {"lapses": [0.0], "trials": [0.0], "surprise": [0.0]}
var _hypotheses = []
var _nodes = []
var _node_weights = []


func _init(options = {}):
	var start = null
	options = _plain(options)
	if _accept(_wrong_with_options(options)):
		_take_units(options)
		start = options.get("start")
	_begin_to_believe()
	var first = _choice()
	_position = _clamp(first, 0.0, 1.0)
	if start != null:
		_position = _position_of(start, options)
		for h in _hypotheses.size():
			_belief.skill[h] += _position - first


# The next difficulty. It changes only on `tell`.
func ask():
	return _value_at(_position)


# Give the score, 0..1 or a bool, and the difficulty played if it was not the one asked for.
func tell(score, difficulty = null):
	if typeof(score) == TYPE_BOOL:
		score = float(score)
	if not _are_within([score], 0.0, 1.0):
		return _accept("the score must be a number in 0..1, not " + str(score))
	var given = _position if difficulty == null else _position_of(_plain(difficulty), _units())
	if given < 0:
		return _accept("the difficulty " + str(difficulty) + " is not in " + str(_units()))
	var was = _snapped(_position)
	var as_asked = _same(_value_at(given), ask())
	var played = was if as_asked else given
	_learn(played, float(score))
	_let_a_trial_pass()
	var wanted = _choice()
	if _rarity < 1 and (as_asked or abs(given - _position) <= AS_ASKED):
		_move_the_trim(wanted, score)
	_position = _clamp(wanted + _trim, 0.0, 1.0)
	_trials += 1
	if _levels.size() > 0 and _rarity == 1:
		_choose_a_level(was, _side(score))
	if (was == 0 or was == 1) and was == played and was == _snapped(_position):
		_scores_at_limit.append(float(score))
	else:
		_scores_at_limit.clear()
	if _scores_at_limit.size() > (REMEMBERED_IF_EXTREME if _rarity < 1 else REMEMBERED):
		_scores_at_limit.pop_front()
	return _accept("")


# null, or "easiest" or "hardest" if the player is stuck there.
func at_limit():
	if _scores_at_limit.size() < STUCK_AFTER:
		return null
	var side = _side(_sum(_scores_at_limit) / _scores_at_limit.size())
	var hardest = _snapped(_position) > 0
	if side == (1 if hardest else -1):
		return "hardest" if hardest else "easiest"
	return null


# Where this player is in the band, with a 90% interval.
func estimate():
	var at = _in_band_at()
	at.mean += _trim
	var half = at.deviation * (1.13 + 0.6 * exp(-_belief.trials[0] / 11.0))
	var ends = []
	for end in [at.mean - half, at.mean + half]:
		ends.append(_value_at(_clamp(end, 0.0, 1.0)))
	if _levels.size() == 0:
		ends.sort()
	return {"difficulty": _value_at(_clamp(at.mean, 0.0, 1.0)), "low": ends[0], "high": ends[1]}


func state():
	var whole = _units()
	whole["format"] = "evenmatch-controller"
	whole["version"] = 1
	whole["controller"] = NAME
	whole["band"] = _band
	whole["seed"] = _seed
	whole["trials"] = _trials
	whole["difficulty"] = _position
	whole["scores_at_limit"] = _scores_at_limit
	whole["beyond_band"] = _beyond_band
	if _rarity < 1:
		whole["trim"] = _trim
	whole["belief"] = _belief
	return whole.duplicate(true)


# Become the controller whose state this is.
func restore(stored):
	stored = _plain(stored)
	if not _accept(_wrong_with_state(stored)):
		return false
	if stored.has("levels") and stored["version"] is float:
		stored["levels"] = _as_before_json(stored["levels"])
	_take_units(stored)
	_seed = int(stored["seed"])
	_trials = int(stored["trials"])
	_position = float(stored["difficulty"])
	_scores_at_limit = _floats(stored["scores_at_limit"])
	_beyond_band = int(stored["beyond_band"])
	_trim = float(stored.get("trim", 0.0)) if _rarity < 1 else 0.0
	for key in _belief.keys():
		_belief[key] = _floats(stored["belief"][key])
	return true


# Near 0 and 1, the trim adds up how far scores are from the band's middle, unless an end of the scale
# is why.
func _move_the_trim(wanted, score):
	var gain = TRIM_GAIN_IN_LEVELS / (_levels.size() - 1.0) if _levels.size() > 0 else 0.0
	var step = _clamp(gain, TRIM_GAIN, INF) * (score - _aim())
	var has_room = wanted + _trim <= 1.0 + OVERSHOOT if step > 0 else wanted + _trim >= -OVERSHOOT
	if has_room:
		_trim = _clamp(_trim + step, -1.0, 1.0)


# Of the two levels around the position, the one with the better forecast; or the next, after a wait.
func _choose_a_level(was, side):
	var span = _levels.size() - 1.0
	var easier = floor(_position * span) / span
	var harder = ceil(_position * span) / span
	_position = harder if _miss_at(harder) < _miss_at(easier) else easier
	_beyond_band = side + (_beyond_band if _beyond_band * side > 0 else 0)
	if _position != was:
		_beyond_band = 0
	elif abs(_beyond_band) >= PATIENCE:
		_position = _clamp(was + side / span, 0.0, 1.0)
		_beyond_band = 0


func _aim():
	return (_band[0] + _band[1]) / 2.0


func _side(score):
	return int(score > _band[1] + 1e-6) - int(score < _band[0] - 1e-6)


# ---- The user's units


func _units():
	return {"levels": _levels} if _levels.size() > 0 else {"scale": _scale}


func _take_units(options):
	_band = _floats(options.get("band", [0.7, 0.9]))
	_scale = _floats(options.get("scale", [0.0, 1.0]))
	_levels = options.get("levels", []).duplicate()
	_rarity = 1.0
	if _aim() < ORDINARY[0] - 1e-6:
		_rarity = _clamp(_aim() / ORDINARY[0], 0.001, 1.0)
	elif _aim() > ORDINARY[1] + 1e-6:
		_rarity = _clamp((1.0 - _aim()) / (1.0 - ORDINARY[1]), 0.001, 1.0)


# JSON makes every number a float, and `match` tells 2.0 from 2. So these are this controller's own
# levels, if they are the same; or else integers, if all the numbers among them are whole.
func _as_before_json(levels):
	var integers = []
	var are_own = levels.size() == _levels.size()
	var are_whole = true
	for i in levels.size():
		integers.append(int(levels[i]) if levels[i] is float else levels[i])
		are_own = are_own and _same(levels[i], _levels[i])
		are_whole = are_whole and _same(levels[i], integers[i])
	return _levels if are_own else (integers if are_whole else levels)


func _snapped(at):
	var span = _levels.size() - 1.0
	return floor(at * span + 0.5) / span if span > 0 else at


func _value_at(at):
	if _levels.size() > 0:
		return _levels[int(at * (_levels.size() - 1) + 0.5)]
	if at == 0 or at == 1:
		return _scale[int(at)]
	var unit = pow(10.0, 12 - floor(log(abs(_scale[1] - _scale[0])) / log(10.0) + 1e-12))
	var rounded = round((_scale[0] + at * (_scale[1] - _scale[0])) * unit) / unit
	return _clamp(rounded, _scale.min(), _scale.max())


# Negative for a value that is not among the levels, or on the scale, of `units`.
func _position_of(value, units):
	if units.has("levels"):
		for i in units["levels"].size():
			if _same(units["levels"][i], value):
				return i / (units["levels"].size() - 1.0)
		return -1.0
	var ends = _floats(units.get("scale", [0.0, 1.0]))
	if not _are_within([value], ends.min(), ends.max()):
		return -1.0
	return abs(value - ends[0]) / abs(ends[1] - ends[0])


# ---- The belief


func _begin_to_believe():
	for key in ["weight", "skill", "drift", "skill_variance", "covariance", "drift_variance"]:
		_belief[key] = []
	for items in ITEMS:
		for width in WIDTHS:
			for bottom in FLOORS:
				var prior = items[1] * width[1] * bottom[1]
				_hypotheses.append(
					{"items": items[0], "width": width[0], "bottom": bottom[0], "prior": prior}
				)
				_belief.weight.append(prior)
				_belief.skill.append(CENTRE + width[0] * log(0.7 / 0.3))
				_belief.drift.append(0.0)
				_belief.skill_variance.append(SPREAD * SPREAD)
				_belief.covariance.append(0.0)
				_belief.drift_variance.append(pow(DRIFT_SPREAD * _rarity, 2))
	for k in 25:
		_nodes.append(k / 3.0 - 4.0)
		_node_weights.append(exp(-_nodes[k] * _nodes[k] / 2.0))
	_node_weights = _shares(_node_weights)


func _lapse_rate():
	var seen = (LAPSE * _rarity * LAPSE_TRIALS + _belief.lapses[0]) / (LAPSE_TRIALS + _belief.trials[0])
	return _clamp(seen, -INF, 0.15)


# The least mean score under hypothesis h, and how far above that the greatest is.
func _floor_and_rise(h):
	var bottom = _hypotheses[h].bottom - FLOORS[0][0] * (1.0 - _rarity)
	return [bottom, 1.0 - SLIP * _rarity - bottom]


func _mean_score(h, k, at):
	var curve = _hypotheses[h]
	var margin = _belief.skill[h] - at + sqrt(_belief.skill_variance[h]) * _nodes[k]
	var ends = _floor_and_rise(h)
	return ends[0] + ends[1] * (0.5 + 0.5 * tanh(margin / (2.0 * curve.width)))


func _miss_at(at):
	var forecast = 0.0
	for h in _hypotheses.size():
		for k in _nodes.size():
			forecast += _belief.weight[h] * _node_weights[k] * _mean_score(h, k, at)
	return abs((1.0 - _lapse_rate()) * forecast + _lapse_rate() * LAPSE_SCORE - _aim())


# The position at which the mean score is the band's middle.
func _in_band_at():
	var attentive = (_aim() - _lapse_rate() * LAPSE_SCORE) / (1.0 - _lapse_rate())
	var each = []
	var mean = 0.0
	var variance = 0.0
	for h in _hypotheses.size():
		var curve = _hypotheses[h]
		var ends = _floor_and_rise(h)
		var height = _clamp((attentive - ends[0]) / ends[1], 0.02 * _rarity, 1.0 - 0.03 * _rarity)
		each.append(_belief.skill[h] - curve.width * log(height / (1.0 - height)))
		mean += _belief.weight[h] * each[h]
	for h in _hypotheses.size():
		variance += _belief.weight[h] * (_belief.skill_variance[h] + pow(each[h] - mean, 2))
	return {"mean": mean, "deviation": sqrt(variance)}


func _choice():
	var at = _in_band_at()
	return at.mean - CAUTION * at.deviation * log((_aim() + 0.05) / (1.05 - _aim()))


# How likely the score is, with attention (but for its fit to the mean score) and in a lapse.
func _likelihoods(items, score):
	if score == 0 or score == 1:
		return [1.0, 0.3 - 0.299 * score if items > 1 else 0.75 - 0.5 * score]
	if items == 1:
		return [1e-3, 1e-3]
	return [sqrt(items / (TAU * (score * (1.0 - score) + 1.0 / (6.0 * items)))), 1.35 - 1.3 * score]


func _learn(at, score):
	var b = _belief
	var lapse = _lapse_rate()
	var entropy = 0.0
	for share in [score, 1.0 - score]:
		entropy -= share * log(_clamp(share, 1e-12, 1.0))
	var forecast = 0.0
	var square = 0.0
	var lapsing = 0.0
	for h in _hypotheses.size():
		var items = _hypotheses[h].items
		var likely = _likelihoods(items, score)
		var moments = [0.0, 0.0, 0.0]
		for k in _nodes.size():
			var mean = _mean_score(h, k, at)
			var fit = exp(items * (entropy + score * log(mean) + (1.0 - score) * log(1.0 - mean)))
			var chance = ((1.0 - lapse) * likely[0] * fit + lapse * likely[1]) * _node_weights[k]
			moments[0] += chance
			moments[1] += chance * _nodes[k]
			moments[2] += chance * _nodes[k] * _nodes[k]
			forecast += b.weight[h] * _node_weights[k] * mean
			square += b.weight[h] * _node_weights[k] * (mean * mean + mean * (1.0 - mean) / items)
		var shift = moments[1] / moments[0]
		var shrink = 1.0 - _clamp(moments[2] / moments[0] - shift * shift, 0.03, INF)
		var deviation = sqrt(b.skill_variance[h])
		lapsing += b.weight[h] * lapse * likely[1]
		b.weight[h] *= moments[0]
		b.skill[h] += shift * deviation
		b.drift[h] += shift * b.covariance[h] / deviation
		b.drift_variance[h] -= shrink * b.covariance[h] * b.covariance[h] / b.skill_variance[h]
		b.skill_variance[h] *= 1.0 - shrink
		b.covariance[h] *= 1.0 - shrink
	var surprise = _clamp((score - forecast) / sqrt(square - forecast * forecast), -2.0, 2.0)
	b.lapses[0] = 0.98 * b.lapses[0] + lapsing / _sum(b.weight)
	b.trials[0] = 0.98 * b.trials[0] + 1.0
	b.surprise[0] = 0.7 * b.surprise[0] + 0.3 * surprise
	b.weight = _shares(b.weight)


func _let_a_trial_pass():
	var b = _belief
	var alarm = _clamp(b.surprise[0] * b.surprise[0] - 1.0, 0.0, INF)
	var forgotten = 0.001 * _rarity * _rarity + 0.05 * alarm
	var kept = 1.0 - FADE
	for h in _hypotheses.size():
		var reach = 4.0 * _hypotheses[h].width
		var skill = b.skill[h] + b.drift[h]
		var variance = b.skill_variance[h] + 2.0 * b.covariance[h] + b.drift_variance[h]
		variance += pow(WANDER * _rarity, 2) + 0.01 * alarm
		var narrowed = _clamp(0.09 / variance, 0.0, 1.0)
		b.weight[h] = (1.0 - forgotten) * b.weight[h] + forgotten * _hypotheses[h].prior
		b.skill[h] = _clamp(skill, -0.05 - reach, 1.05 + reach)
		b.drift[h] = kept * b.drift[h] if b.skill[h] == skill else 0.0
		b.skill_variance[h] = variance * narrowed
		b.covariance[h] = kept * (b.covariance[h] + b.drift_variance[h]) * narrowed
		b.drift_variance[h] *= kept * kept
		b.drift_variance[h] += (1.0 - kept * kept) * pow(DRIFT_SPREAD * _rarity, 2)


# ---- Checks. Each `_wrong_with` gives a message, or "" if nothing is wrong.


func _accept(problem):
	error = problem
	if problem != "":
		push_error("evenmatch: " + problem)
	return problem == ""


func _wrong_with_options(options):
	if typeof(options) != TYPE_DICTIONARY:
		return "the options are a Dictionary"
	for key in options:
		if not ["band", "scale", "levels", "start"].has(str(key)):
			return "unknown option " + str(key) + ": choose from band, scale, levels, start"
	var problem = _wrong_with_units(options)
	if problem == "" and options.get("start") != null and _position_of(options["start"], options) < 0:
		return "the start must be on the scale, or one of the levels"
	return problem


func _wrong_with_units(options):
	var band = options.get("band", [0.7, 0.9])
	var ends = options.get("scale", [0.0, 1.0])
	var levels = options.get("levels", [0, 1])
	if not _are_within(band, 0.0, 1.0) or band.size() != 2 or band[0] > band[1]:
		return "a band is [low, high], within 0..1"
	if not _are_within(ends, -1e300, 1e300) or ends.size() != 2 or ends[0] == ends[1]:
		return "a scale is two different numbers, the easiest and the hardest"
	if options.has("levels") and options.has("scale"):
		return "give either a scale or levels, not both"
	if typeof(levels) != TYPE_ARRAY or levels.size() < 2:
		return "levels are an Array of at least two names or numbers"
	for i in levels.size():
		if _position_of(levels[i], {"levels": levels}) != i / (levels.size() - 1.0):
			return "give each level once, as a name or a number"
	return ""


func _wrong_with_state(stored):
	var is_ours = typeof(stored) == TYPE_DICTIONARY and _same(stored.get("controller"), NAME)
	if not is_ours or not _same(stored.get("version"), 1):
		return "this is not a version 1 state of " + NAME
	var whole = stored.has("band") and typeof(stored.get("belief")) == TYPE_DICTIONARY
	for key in _belief:
		var least = 0.0 if key == "trials" else -100.0
		if key == "weight" or key.ends_with("_variance"):
			least = 1e-300
		whole = whole and _are_within(stored["belief"].get(key), least, 100.0)
		whole = whole and stored["belief"][key].size() == _belief[key].size()
	whole = whole and _are_within([stored.get("seed"), stored.get("trials")], 0.0, 1e18)
	whole = whole and _are_within([stored.get("beyond_band")], -PATIENCE, PATIENCE)
	whole = whole and _are_within([stored.get("trim", 0.0)], -1.0, 1.0)
	whole = whole and _are_within([stored.get("difficulty")], 0.0, 1.0)
	whole = whole and _are_within(stored.get("scores_at_limit"), 0.0, 1.0)
	return _wrong_with_units(stored) if whole else "this state is cut off or damaged"


# ---- Small helpers


# A copy, with packed arrays as Arrays, and each StringName as a String. Godot 3 has no names for those
# types, so they are told by their places in the list of types.
func _plain(value):
	if value is Dictionary:
		var fields = {}
		for key in value:
			fields[_plain(key)] = _plain(value[key])
		return fields
	if typeof(value) >= TYPE_ARRAY:
		var items = []
		for item in value:
			items.append(_plain(item))
		return items
	return str(value) if TYPE_COLOR < typeof(value) and typeof(value) < TYPE_NODE_PATH else value


func _are_within(values, least, most):
	if typeof(values) != TYPE_ARRAY:
		return false
	for value in values:
		if not (value is int or value is float) or not (least <= value and value <= most):
			return false
	return true


# Whether both are the same name, or the same number. Comparing a name with a number is an error.
func _same(a, b):
	return ((a is String and b is String) or _are_within([a, b], -1e300, 1e300)) and a == b


# In Godot 3, the built-in clamp, min and max round to single precision.
func _clamp(value, least, most):
	return least if value < least else (most if value > most else value)


func _floats(values):
	var floats = []
	for value in values:
		floats.append(float(value))
	return floats


func _sum(values):
	var total = 0.0
	for value in values:
		total += value
	return total


func _shares(values):
	var total = _sum(values)
	var shares = []
	for value in values:
		shares.append(value / total)
	return shares
