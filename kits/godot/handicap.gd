# evenmatch's handicap for an AI that values its moves, with no dependencies, for Godot 3 and 4. MIT licence.
#
#   const Handicap = preload("res://handicap.gd")
#   var rival = Handicap.new({"player_wins": 0.5, "scale": 300})  # with no scale, values are chances
#   var move = rival.choose(values, shallow)  # each is a Dictionary from moves to values, or an Array
#   rival.observe(values, players_move, shallow)  # optional, as shallow is
#   rival.finish(1)  # the player's result
#   var again = Handicap.new()
#   again.restore(rival.state())  # a Dictionary, the same as in Python
#
# Bad input changes nothing: the call pushes an error, keeps it in `error`, and returns false, or null
# for a move. After bad options, a handicap has the default ones.
# evenmatch/runtime/handicap/ explains the method.

enum { PASSES_A_WIN, ALLOWS_A_LOSS, GIVES_AWAY, SOUND }

const FORMAT = "evenmatch-handicap"
const DECIDED = 3.0
const OVER = 6.9
const MATE = 25.0
const SURE = 1e9
const MOST_URGENT = 1e18
const HUGE = 1e200
const COUNTED = 10.0
const GIVEN_AWAY = 0.15
const RANDOM = 5
const TOP = 21
const NEWCOMER = 0.3
const NEARLY = 1.0 - 1e-9
const OFTEN = 0.35
const KEPT = 0.85
const PACE = 0.35
const UNSEEN = 0.03
const UNSEEN_SHARE = 0.75
const DOUBT = 1.3
const BLIND_DOUBT = 3.0
const REPAID = 0.7
const CARELESS = 0.9
const WEAKEST = 3.0
const AHEAD = 1.4
const CLOSING = 0.3
const PATIENCE = 3
const FINISHING = 8
const MOST_REVERSALS = 8
const MOST_SURPLUS = 3.0
const STUCK_AFTER = 3
const MOST_SEED = 4294967295
# The ends of each field of a state. It is a whole number if they are.
const RANGES = {
	"decisions": [0, MOST_SEED],
	"ahead": [0, 1000],
	"offset": [-1e9, 1e9],
	"surplus": [-MOST_SURPLUS, MOST_SURPLUS],
	"reversals": [0, MOST_REVERSALS],
	"last_error": [-1.0, 1.0],
	"stuck": [-STUCK_AFTER, STUCK_AFTER],
}

var error = ""

var _s = {"format": FORMAT, "version": 1, "player_wins": 0.5, "scale": null, "seed": 0}
var _record = {"observed": 0.0, "settled": null, "lost": 0.0, "extremes": [DECIDED, DECIDED]}
var _sharpness = [-8.0, -4.0, -2.0, -1.0, -0.5, 0.0]


# The options are "player_wins", "seed", and "scale": the lead that wins three games in four.
func _init(options = {}):
	for step in TOP - RANDOM - 1:
		_sharpness.append(0.5 * pow(1.5, step))
	for key in RANGES:
		_s[key] = 0 if RANGES[key][0] is int else 0.0
	_record["expected"] = _zeros(TOP + 1)
	_record["wins"] = _zeros(3)
	_record["occasions"] = _zeros(SOUND)
	_record["blunders"] = _zeros(SOUND)
	_record["rated"] = _zeros(2)
	var generator = RandomNumberGenerator.new()
	generator.randomize()
	_s["seed"] = generator.randi()
	var problem = _wrong_with_options(options)
	for key in options if problem == "" else []:
		if not ["player_wins", "scale", "seed"].has(str(key)):
			problem = "unknown option " + str(key) + ": choose from player_wins, scale, seed"
	if _accept(problem):
		_take_options(options)


# At 0 it plays at full strength. Changing it keeps what is known of the player.
func set_player_wins(share):
	if not _accept(_wrong_with_options({"player_wins": share})):
		return false
	if share != _s.player_wins:
		_s.player_wins = float(share)
		_s.surplus = 0.0
		_s.stuck = 0
	return true


# By the player's moves: 0 for random play, and 1 for your AI's own. null if none were observed.
func skill():
	var share = (_record.rated[0] + 1e-12 * NEWCOMER) / (_record.rated[1] + 1e-12)
	return _clamp(1.0 - share, 0.0, 1.0) if _record.observed > 0 else null


# null, or "hardest" if the player is too good for it, or "easiest" if too weak.
func at_limit():
	return {STUCK_AFTER: "hardest", -STUCK_AFTER: "easiest"}.get(_s.stuck)


# On your AI's turn: the move to play.
func choose(values, shallow = null):
	if not _accept(_wrong_with_values(values, shallow)):
		return null
	var at = _position(values, shallow)
	_add(at, -1)
	var winning = 0
	for lead in at.deep:
		winning += int(lead > AHEAD)
	var needed = 0 if _s.ahead > 0 else at.deep.size()
	_s.ahead = _clamp(_s.ahead + 1, 0, 1000) if 2 * winning > needed else 0
	var share = _share(CLOSING * _s.ahead)
	if _s.ahead >= PATIENCE:
		share = _clamp(share, -INF, 1.0 - float(_s.ahead) / FINISHING)
	var rung = _rung_for(share * (_record.expected[RANDOM] + 1e-12))
	var strict = _s.player_wins <= 0.5 and _record.observed > 0 and _s.surplus > -MOST_SURPLUS
	var looseness = 0.0 if strict else _clamp(share - CARELESS, 0.0, INF)
	var most = _zeros(SOUND)
	for kind in SOUND if _s.ahead < PATIENCE else 0:
		most[kind] = _blunder_rate(kind) + looseness
	var below = _clamp(int(rung), 0, TOP - 1)
	var chances = _guarded(at.tastes[below], at.kinds, most)
	var upper = _guarded(at.tastes[below + 1], at.kinds, most)
	for i in chances.size():
		chances[i] += (rung - below) * (upper[i] - chances[i])
		var may_slip = at.kinds[i] == SOUND and _s.ahead < PATIENCE
		if 2 * winning > chances.size() and at.deep[i] <= AHEAD and not may_slip:
			chances[i] = 0.0
	var word = _mix(_mix((_s["seed"] + _mix(_s.decisions)) & MOST_SEED))
	var drawn = (word >> 8) / 16777216.0 * _sum(chances)
	_s.decisions = (_s.decisions + 1) & MOST_SEED
	var chosen = 0
	var total = chances[0]
	while total <= drawn:
		chosen += 1
		total += chances[chosen]
	_note_played(at, chosen)
	return at.moves[chosen]


# On the player's turn: the move that they played, with the values of all of theirs, from their side.
func observe(values, move, shallow = null):
	if not _accept(_wrong_with_values(values, shallow)):
		return false
	var at = _position(values, shallow)
	if not at.moves.has(move):
		return _accept("the move " + str(move) + " is not among those valued")
	_add(at, at.moves.find(move))
	_note_played(at, at.moves.find(move))
	return true


# After each game: the player's result, which is 1, 0.5 or 0.
func finish(result):
	if typeof(result) == TYPE_BOOL:
		result = float(result)
	if not _is_within(result, 0.0, 1.0):
		return _accept("the player's result must be a number in 0..1, not " + str(result))
	var miss = result - _s.player_wins
	var share = _share(0.0)
	var end = int(share <= 0) - int(share >= WEAKEST)
	if end * miss > 0:
		_s.stuck = end * _clamp(end * _s.stuck + 1, 1, STUCK_AFTER)
	else:
		_s.stuck = 0
		_s.reversals = _clamp(_s.reversals + int(miss * _s.last_error < 0), 0, MOST_REVERSALS)
		var doubt = DOUBT if _record.observed > 0 else BLIND_DOUBT
		_s.offset -= miss / (pow(doubt, -2.0) + 0.25 + _s.reversals / 2.0)
	_s.surplus = _clamp(_s.surplus + miss, -MOST_SURPLUS, MOST_SURPLUS)
	_s.last_error = miss if miss != 0 else _s.last_error
	_s.ahead = 0
	_record.settled = _their_share() if _record.observed > 0 else null
	var wins = _record.wins
	if wins[0] > 0:
		_record.wins = [0.0, wins[1], wins[2] if 0 < wins[2] and wins[2] < wins[0] else wins[0]]
	_record.lost *= KEPT
	for sums in [_record.expected, _record.occasions, _record.blunders, _record.rated]:
		for i in sums.size():
			sums[i] *= KEPT
	return _accept("")


func state():
	var whole = _s.duplicate()
	whole["record"] = _record.duplicate(true)
	return whole


# Become the handicap whose state this is.
func restore(stored):
	if not _accept(_wrong_with_state(stored)):
		return false
	_take_options(stored)
	for key in RANGES:
		_s[key] = int(stored[key]) if RANGES[key][0] is int else float(stored[key])
	for key in _record.keys():
		var given = stored["record"].get(key, _zeros(3))
		if given is Array:
			for i in given.size():
				_record[key][i] = float(given[i])
		else:
			_record[key] = null if given == null else float(given)
	return true


func _take_options(options):
	_s.player_wins = float(options.get("player_wins", 0.5))
	_s["scale"] = null if options.get("scale") == null else float(options["scale"])
	_s["seed"] = int(options.get("seed", _s["seed"]))


# The loss that it should make now, as a share of random play's.
func _share(closing):
	if _s.player_wins == 0:
		return 0.0
	var aim = _clamp(_s.player_wins, 0.0, 0.99)
	var theirs = _their_share() if _record.settled == null else _record.settled
	var easing = log(aim / (1.0 - aim)) + _s.offset - REPAID * _s.surplus - closing
	var unseen = UNSEEN + UNSEEN_SHARE * theirs
	return (theirs + unseen) * exp(PACE * _clamp(easing, -INF, 30.0)) - unseen


# ---- What is known of the player


func _their_share():
	return (_record.lost + 1e-12 * NEWCOMER) / (_record.expected[RANDOM] + 1e-12)


func _blunder_rate(kind):
	var rate = _record.blunders[kind] / (_record.occasions[kind] + 1.0)
	return rate * _clamp(rate / OFTEN, 0.0, 1.0)


# With a move `played` of -1, it is the AI's own position. Gives `at` its kinds and tastes.
func _add(at, played):
	var wins = _marked(at, 0)
	var loses = _marked(at, 1)
	var rarer = int(_blunder_rate(ALLOWS_A_LOSS) < _blunder_rate(PASSES_A_WIN))
	_record.wins[1] = _clamp(_record.wins[0], _record.wins[1], INF)
	at["kinds"] = _kinds(at, _at_once(at, 0), _at_once(at, 1), rarer)
	at["tastes"] = _tastes(at)
	var charged = [wins.has(true) and not wins[played], loses[played] and loses.has(false), true]
	var rates = []
	for kind in SOUND:
		if played >= 0:
			_record.occasions[kind] += float(at.kinds.has(kind))
			_record.blunders[kind] += float(at.kinds[played] == kind and charged[kind])
		rates.append(_blunder_rate(kind))
	var losses = _losses(at.deep)
	for rung in TOP + 1:
		var chances = _guarded(at.tastes[rung], at.kinds, rates)
		var loss = 0.0
		for i in losses.size():
			loss += chances[i] * losses[i]
		loss /= 1.0 if played >= 0 else 1.0 + _record.observed
		_record.expected[rung] += loss
		if rung == RANDOM:
			_record.lost += losses[played] if played >= 0 else NEWCOMER * loss
	if played >= 0:
		_record.observed += 1.0
		_record.rated[0] += losses[played]
		_record.rated[1] += _sum(losses) / losses.size()


# The least urgency that may win at once, for a `side` of 0; or lose at once, for 1. Play may show
# that lesser mate scores are later.
func _at_once(at, side):
	var least = _clamp(_record.extremes[side] / 2.0, DECIDED, OVER)
	if _record.wins[1] < NEARLY * _record.extremes[0] and NEARLY * _record.extremes[0] <= _record.wins[2]:
		least = _clamp(_record.wins[1] / (NEARLY * NEARLY), least, INF)
	return NEARLY * _clamp(_record.extremes[side], 0.0, 2.0 * SURE if at.looked else least)


func _note_played(at, move):
	var urgency = _clamp(_urgency(at, 0)[move], 0.0, MOST_URGENT)
	_record.wins[0] = urgency if urgency >= DECIDED else 0.0


# Which moves win as plainly as any so far, for a `side` of 0; or lose so, for 1.
func _marked(at, side):
	var urgency = _urgency(at, side)
	var plainest = _clamp(urgency.max(), 0.0, MOST_URGENT)
	if plainest * NEARLY > _record.extremes[side]:
		_record.extremes[side] = plainest
		_record.occasions[side] = 0.0
		_record.blunders[side] = 0.0
	var marked = []
	for value in urgency:
		marked.append(value >= NEARLY * _record.extremes[side])
	return marked


# ---- One position


func _moves(values):
	return values.keys() if values is Dictionary else range(values.size())


func _position(values, shallow):
	var at = {"moves": _moves(values), "deep": [], "shallow": [], "best": [], "looked": shallow != null}
	for move in at.moves:
		at.deep.append(_lead(values[move]))
		at.shallow.append(_lead(shallow[move] if at.looked else values[move]))
	var top = at.deep.max()
	var tie_break = -INF
	for i in at.deep.size():
		if at.deep[i] == top and at.shallow[i] > tie_break:
			tie_break = at.shallow[i]
	for i in at.deep.size():
		at.best.append(at.deep[i] == top and at.shallow[i] == tie_break)
	return at


# In log-odds of winning.
func _lead(value):
	if _s["scale"] != null:
		return _clamp(value / _s["scale"] * log(3.0), -HUGE, HUGE)
	var chance = _clamp(value, 0.0, 1.0)
	return log((chance + 1e-12) / (1.0 - chance + 1e-12))


func _losses(leads):
	var worth = []
	for lead in leads:
		var way = 1.0 if lead > 0 else -1.0
		var size = _clamp(way * lead, 0.0, COUNTED)
		worth.append(way * log(size + sqrt(size * size + 1.0)))
	var top = worth.max()
	for i in worth.size():
		worth[i] = top - worth[i]
	return worth


# How plainly each move wins, for a `side` of 0; or loses, for 1. The short look outweighs the deep one.
func _urgency(at, side):
	var way = 1.0 - 2.0 * side
	var urgency = []
	for i in at.deep.size():
		var seen = way * at.shallow[i]
		if seen >= MATE:
			urgency.append(SURE * seen)
		elif at.looked and seen >= DECIDED:
			urgency.append(SURE * (1 + int(seen >= OVER)))
		else:
			urgency.append(_clamp(way * at.deep[i], -INF, SURE / 2.0))
	return urgency


func _kinds(at, wins_at_once, loses_at_once, rarer):
	var now = []
	var both = []
	for i in at.deep.size():
		now.append(tanh(at.shallow[i] / 2.0) / 2.0)
		both.append(now[i] + tanh(at.deep[i] / 2.0) / 2.0)
	var nearly = both.max() - 1e-9
	var obvious = 0
	while both[obvious] <= nearly:
		obvious += 1
	var winning = _urgency(at, 0)
	var losing = _urgency(at, 1)
	var quickest = _clamp(winning.max(), wins_at_once, INF)
	var slowest = losing.min()
	var can_win = winning.max() >= quickest
	var kinds = []
	for i in at.deep.size():
		if winning[i] >= quickest or at.best[i]:
			kinds.append(SOUND)
		elif losing[i] >= loses_at_once and losing[i] > slowest:
			kinds.append(rarer if can_win else ALLOWS_A_LOSS)
		elif can_win:
			kinds.append(PASSES_A_WIN)
		elif at.looked and now[obvious] - now[i] > GIVEN_AWAY and at.deep[i] <= at.deep[obvious]:
			kinds.append(GIVES_AWAY)
		else:
			kinds.append(SOUND)
	return kinds


# ---- The ladder


func _tastes(at):
	var deep = _losses(at.deep)
	var quick = _losses(at.shallow)
	var tastes = []
	for sharpness in _sharpness:
		var far = _softmax(deep, sharpness)
		var near = _softmax(quick, sharpness)
		var sight = sharpness / (sharpness + 4.0) if sharpness > 0 else 1.0
		for i in far.size():
			far[i] = sight * far[i] + (1.0 - sight) * near[i]
		tastes.append(far)
	var tied = at.best.count(true)
	tastes.append([])
	for best in at.best:
		tastes[TOP].append(float(best) / tied)
	return tastes


func _softmax(losses, sharpness):
	var top = -sharpness * sqrt(losses.max()) if sharpness < 0 else 0.0
	var weights = []
	for loss in losses:
		weights.append(exp(-sharpness * sqrt(loss) - top))
	var total = _sum(weights)
	for i in weights.size():
		weights[i] /= total
	return weights


func _guarded(chances, kinds, most):
	var wanted = _zeros(SOUND + 1)
	for i in kinds.size():
		wanted[kinds[i]] += chances[i]
	var allowed = []
	for kind in SOUND:
		allowed.append(_clamp(wanted[kind], 0.0, most[kind]))
	allowed.append(_clamp(1.0 - _sum(allowed), 0.0, 1.0))
	var kept = []
	for i in kinds.size():
		kept.append(chances[i] * (allowed[kinds[i]] / _clamp(wanted[kinds[i]], 1e-300, INF)))
	return kept


func _rung_for(loss):
	var expected = _record.expected
	for rung in TOP + 1:
		if expected[rung] < loss:
			return rung - (loss - expected[rung]) / (expected[rung - 1] - expected[rung]) if rung > 0 else 0.0
	return float(TOP)


# ---- Checks. Each `_wrong_with` gives a message, or "" if nothing is wrong.


func _accept(problem):
	error = problem
	if problem != "":
		push_error("evenmatch: " + problem)
	return problem == ""


func _wrong_with_options(options):
	if typeof(options) != TYPE_DICTIONARY:
		return "the options are a Dictionary"
	if not _is_within(options.get("player_wins", 0.5), 0.0, 1.0):
		return "player_wins is a number in 0..1"
	if options.get("scale") != null and not _is_within(options["scale"], 1e-300, 1e300):
		return "the scale is a number above 0"
	return "" if _is_within(options.get("seed", 0), 0, MOST_SEED) else "the seed is a whole number from 0"


func _wrong_with_values(values, shallow):
	for look in [values] if shallow == null else [values, shallow]:
		if not (look is Dictionary or typeof(look) >= TYPE_ARRAY) or look.size() == 0:  # or a packed one
			return "values are a Dictionary from each legal move to a number, or an Array"
		if (look is Dictionary) != (values is Dictionary) or look.size() != values.size():
			return "the shallow values must be of the same moves"
		for move in _moves(values):
			var value = look.get(move) if look is Dictionary else look[move]
			if not _is_within(value, -INF, INF):
				return "the move " + str(move) + " needs a number for its value"
			if _s["scale"] == null and not _is_within(value - 0.5, -0.500001, 0.500001):
				return "each value must be a chance in 0..1, not " + str(value) + ": or give a scale"
	return ""


func _wrong_with_state(stored):
	var is_ours = stored is Dictionary and str(stored.get("format")) == FORMAT
	if not is_ours or not _is_within(stored.get("version"), 1, 1):
		return "this is not a version 1 state of a handicap"
	var whole = stored.has_all(["player_wins", "scale", "seed"]) and stored.get("record") is Dictionary
	for key in RANGES:
		whole = whole and _is_within(stored.get(key), RANGES[key][0], RANGES[key][1])
	for key in _record if whole else []:
		var given = stored["record"].get(key, _zeros(3) if key == "wins" else "")
		if _record[key] is Array:
			whole = whole and given is Array and given.size() == _record[key].size()
			for value in given if whole else []:
				whole = whole and _is_within(value, 0.0, 2.0 * MOST_URGENT)
		else:
			whole = whole and (_is_within(given, 0.0, 2.0 * MOST_URGENT) or (key == "settled" and given == null))
	whole = whole and stored["record"]["expected"][TOP] == 0
	return _wrong_with_options(stored) if whole else "this state is cut off or damaged"


# ---- Small helpers


func _is_within(value, least, most):
	return (value is int or value is float) and least <= value and value <= most


# In Godot 3, the built-in clamp, min and max round to single precision.
func _clamp(value, least, most):
	return least if value < least else (most if value > most else value)


# The finaliser of MurmurHash3. Each factor is taken in halves, so that no product overflows.
func _mix(x):
	for step in [[16, 0x85EB, 0xCA6B], [13, 0xC2B2, 0xAE35]]:
		x ^= x >> step[0]
		x = ((((x * step[1]) & 0xFFFF) << 16) + x * step[2]) & MOST_SEED
	return x ^ (x >> 16)


func _zeros(count):
	var zeros = []
	for _i in count:
		zeros.append(0.0)
	return zeros


func _sum(values):
	var total = 0.0
	for value in values:
		total += value
	return total
