# Generated from evenmatch's Python runtime by tools/generate_kits.py: do not edit. MIT licence.
class Instance extends "native.gd":
	static func ATrialLater(values = null, covariance = null, trials = null, surprise = null):
		var always; var at_first; var alarm; var share; var alarming; var t; var t1
		t = Each(At(values.each, "wander"))
		always = t[0]
		at_first = t[1]
		t1 = Each(At(values.each, "alarm"))
		alarm = t1[0]
		share = Add(always, Mul(Exp(Div(Mul(-1, trials), 20)), at_first))
		alarming = Less(5, Mul(surprise, surprise))
		if Truthy(ArrayAny(alarming)): share = Add(share, Mul(Mul(alarming, Sub(Mul(surprise, surprise), 5)), alarm))
		return Add(covariance, Mul(Minimum(share, 0.5), Sub(SkillNewcomer(values).covariance, Mul(0.5, covariance))))
	static func Absolute(x):
		if not x is Object:
			var a := float(x)
			return abs(a)
		var data: PackedFloat64Array = x.data.duplicate()
		for i in data.size():
			var a := data[i]
			data[i] = abs(a)
		return NdArray(x.shape, data)
	static func Actions(names = null, branches = null, low = null, high = null):
		var self_; var t
		if high == null: high = K_HIGH
		if low == null: low = K_HIGH
		if branches == null: branches = K_HIGH
		self_ = Actions_.new()
		self_.names = names
		self_.branches = branches
		self_.low = low
		self_.high = high
		t = self_.__post_init__()
		if failed: return
		return self_
	static func Add(x, y):
		if (x is float or x is int) and (y is float or y is int):
			return x + y
		var pair = Paired(x, y, "float")
		if pair == null:
			return AddOthers(x, y)
		var data: PackedFloat64Array = pair[1].duplicate()
		var other: PackedFloat64Array = pair[2]
		for i in data.size():
			var a := data[i]
			var b := other[i]
			data[i] = a + b
		pair[0].data = data
		return pair[0]
	static func AddOthers(a = null, b = null):
		if typeof(a) == TYPE_ARRAY: return Chained([a, b])
		return (("" + ToText(a) + ToText(b)) if (typeof(a) == TYPE_STRING) else Add(ToFloat(a), ToFloat(b)))
	static func AddScore(player = null, score = null):
		var step
		step = Mul(0.3, Sub(score, player.aim))
		player.trim = Add(player.trim, Mul(step, Where(Less(step, 0), player.may_fall, player.may_rise)))
		player.may_fall = 0.0
		player.may_rise = 0.0
	static func Advance(player = null, now = null, dated = null):
		var latest; var known; var jump; var returning; var passed; var away; var believed; var t; var t1
		latest = player.at
		known = Less(0, player.trials)
		jump = Mul(Maximum(Sub(now, latest), 0.0), known)
		returning = Less(3600, jump)
		if Truthy(ArrayAny(returning)):
			t = []
			for either in Zipped([player.progress, player.earlier]):
				t1 = Chained([[returning], either])
				t.append(Where(Nth(t1, 0), Nth(t1, 1), Nth(t1, 2)))
			player.earlier = t
			player.in_session = Where(returning, 0.0, player.in_session)
		passed = Mul(jump, Either(AtMost(1000000000.0, latest), Less(now, 1000000000.0)))
		away = Mul(passed, Less(3600, passed))
		player.clock = Add(player.clock, Where(Both(dated, Less(0, passed)), passed, Add(away, 10)))
		believed = Either(Either(AtMost(latest, Add(Now(), 86400)), AtMost(Sub(latest, 3600), now)), Less(now, 1000000000.0))
		player.at = Where(Both(known, believed), Maximum(latest, now), now)
		player.dated = Where(dated, 1.0, player.dated)
		return away
	static func AfterAbsence(values = null, belief = null, seconds = null):
		var mean; var covariance; var start; var spread; var away; var share; var lost; var doubt; var t; var t1; var t2; var t3; var t4; var t5
		t = belief.matrices()
		if failed: return
		t1 = SkillNewcomer(values).matrices()
		if failed: return
		t2 = t1
		t3 = Each(t)
		mean = t3[0]
		covariance = t3[1]
		t4 = Each(t2)
		start = t4[0]
		spread = t4[1]
		t5 = NewArray(seconds, null, 1)
		if failed: return
		away = At(t5, K_INDEX22)
		share = Div(away, Add(away, At(values, "absence")))
		lost = Mul(share, Add(Maximum(Sub(mean, start), 0), Mul(At(values, "rust"), Sqrt(At(values, "variance")))))
		doubt = Add(Mul(At(share, K_INDEX26), Sub(Mul(1.1, spread), covariance)), Mul(Mul(0.03, At(lost, K_INDEX26)), At(lost, K_INDEX34)))
		return SkillBeliefOfMatrices(Sub(mean, lost), Add(covariance, doubt))
	static func AgentInit(self_ = null, name = null, header = null):
		self_.name = name
		self_.header = header
	static func AgentOf(name = null, policy = null, shipped = null):
		var t; var t1; var t2
		if shipped == null: shipped = false
		if Truthy(policy.header.values_moves):
			t = ValuingAgent(name, policy, shipped)
			if failed: return
			return t
		if is_same(policy.header.game, "fight"):
			t1 = TrainedFighter(name, policy, shipped)
			if failed: return
			return t1
		t2 = PolicyAgent(name, policy, shipped)
		if failed: return
		return t2
	static func AimedAnew(wins = null):
		var t
		t = wins._copy()
		t.surplus = 0.0
		t.stuck = 0
		return t
	static func AllOf(values = null):
		var t
		t = []
		for value in Each(values):
			if Truthy(value): continue
			t.append(true)
		return !Truthy(t)
	static func Along(part = null, size = null, stride = null, shape = null):
		var ends
		if typeof(part) | 1 == TYPE_FLOAT: return Filled(1, (((part + size) if (part < 0) else part) * stride))
		if (typeof(part) == TYPE_STRING) || (part is Slice_):
			ends = ([0, size] if (typeof(part) == TYPE_STRING) else part.ends(size))
			shape.append((ends[1] - ends[0]))
			return Counting((ends[1] - ends[0]), (ends[0] * stride), stride)
		part = Asarray(part)
		part = (Nonzero(part) if is_same(part.dtype, "bool") else part)
		shape.append(part.size)
		return (part.data if (stride == 1) else Mul(part, stride).data)
	static func AnyOf(values = null):
		var t
		t = []
		for value in Each(values):
			if !Truthy(value): continue
			t.append(true)
		return Truthy(t)
	static func Arange(size = null):
		return NdArray([size], Counting(size, 0, 1), "int")
	static func Arcsinh(values = null):
		return Mul(Sign(values), Log(Add(Absolute(values), Sqrt(Add(Mul(values, values), 1)))))
	static func Argmax(values = null, axis = null, keepdims = null):
		var best
		best = GreatestAt(values.data, 0, values.size)
		return (Full(1, best) if Truthy(keepdims) else best)
	static func Argmin(values = null):
		return Argmax(Mul(-1, values))
	static func Argsort(values = null, kind = null):
		var order; var least
		values = Add(values, 0.0)
		order = []
		for __ in Numbers(Length(values)):
			least = Argmin(values)
			order.append(least)
			SetAt(values, least, INF)
		return Cast(Asarray(order), "int")
	static func ArrayAll(values = null, axis = null):
		return Equal(ArraySum(Equal(Asarray(values), 0), axis), 0)
	static func ArrayAny(values = null, axis = null):
		return (Truthy(values) if IsReal(values) else Less(0, ArraySum(Unequal(Asarray(values), 0), axis)))
	static func ArrayMax(values = null, axis = null, keepdims = null):
		var array; var size; var best; var t
		array = AxisLast(values, axis)
		size = array.shape[(array.shape.size() - 1)]
		t = []
		for row in range(0, floori(1.0 * array.size / size)):
			t.append(GreatestAt(array.data, (row * size), size))
		best = t
		return Reduced(array, Gather(array.data, BufferOf(best)), keepdims)
	static func ArrayMin(values = null):
		return Mul(-1, ArrayMax(Mul(-1, Asarray(values))))
	static func ArraySum(values = null, axis = null, keepdims = null):
		var array; var size; var rows
		array = AxisLast(values, axis)
		size = array.shape[(array.shape.size() - 1)]
		rows = (floori(1.0 * array.size / size) if (size > 0) else Product(At(array.shape, K_INDEX6)))
		return Reduced(array, Products(array.data, Filled(size, 1), 1, rows, size, 1), keepdims)
	static func ArraysUnwrapped(array = null):
		return (array if (array.shape.size() > 0) else Element(array, 0))
	static func AsScripted(actions = null):
		var self_
		self_ = AsScripted_.new()
		self_._actions = actions
		return self_
	static func Asarray(value = null):
		var values; var data; var logical; var rows; var t; var t1; var t2; var t3; var t4
		if value is NdArray_: return value
		values = (value if (typeof(value) == TYPE_ARRAY) else [value])
		data = BufferOf(values)
		if data != null:
			t = (values.size() > 0)
			logical = ((typeof(values[0]) == TYPE_BOOL) if Truthy(t) else t)
			return NdArray(([values.size()] if (typeof(value) == TYPE_ARRAY) else []), data, ("bool" if Truthy(logical) else "float"))
		if typeof(value) == TYPE_ARRAY:
			t1 = []
			for row in value:
				t1.append(Asarray(row))
			t2 = t1
		else:
			t2 = [null]
		rows = t2
		for row1 in rows:
			if (row1 == null) || !Same(row1.shape, rows[0].shape): return null
		t4 = Chained([[rows.size()], rows[0].shape])
		t3 = []
		for row2 in rows:
			t3.append(row2.data)
		return NdArray(t4, EndToEnd(t3), rows[0].dtype)
	static func Asked(aim = null, at = null, position = null, dated = null):
		var self_
		if dated == null: dated = false
		self_ = Asked_.new()
		self_.aim = aim
		self_.at = at
		self_.position = position
		self_.dated = dated
		return self_
	static func Asymptotes(values = null):
		var guessing; var slip; var t; var t1
		t = Each(At(values.each, "guessing"))
		guessing = t[0]
		t1 = Each(At(values.each, "slip"))
		slip = t1[0]
		return [guessing, Sub(1, Mul(Sub(1, guessing), slip))]
	static func At(value = null, index = null):
		var ends; var t
		if typeof(value) == TYPE_ARRAY:
			if typeof(index) | 1 == TYPE_FLOAT: return value[((index + value.size()) if (index < 0) else index)]
			ends = index.ends(value.size())
			t = []
			for i in range(ends[0], ends[1]):
				t.append(value[i])
			return t
		if typeof(value) == TYPE_DICTIONARY: return Lookup(value, index)
		return (value if IsReal(value) else value.__getitem__(index))
	static func AtLeast2d(values = null):
		var t
		t = NewArray(values, null, 2)
		if failed: return
		return t
	static func AtLimit(wins = null):
		if Less(Absolute(wins.stuck), 3): return null
		return ("hardest" if Less(0, wins.stuck) else "easiest")
	static func AtMost(x, y):
		if (x is float or x is int) and (y is float or y is int):
			return x <= y
		var pair = Paired(x, y, "bool")
		if pair == null:
			return AtMost(ToFloat(x), ToFloat(y))
		var data: PackedFloat64Array = pair[1].duplicate()
		var other: PackedFloat64Array = pair[2]
		for i in data.size():
			var a := data[i]
			var b := other[i]
			data[i] = float(a <= b)
		pair[0].data = data
		return pair[0]
	static func AudienceOf(stored = null):
		var numbers; var every; var level; var spread; var slope; var doubt; var scale; var t; var t1; var t2; var t3; var t4; var t5; var t6
		t = CheckedAt(stored, "newcomer")
		if failed: return
		numbers = t
		if !Equal(Length(numbers), 5):
			failed = Failure("the newcomer in this state is damaged")
			return
		t1 = Unpacked(numbers, 5)
		if failed: return
		every = t1[0]
		level = t1[1]
		spread = t1[2]
		slope = t1[3]
		doubt = t1[4]
		t2 = RequireNoNegatives("newcomer's numbers", [[spread, Sub(100, spread), Sub(slope, 0.01), Sub(100, slope), doubt, Sub(1, doubt)]])
		if failed: return
		t3 = CheckedAt(stored, "scale")
		if failed: return
		t4 = ScaleOf(t3, null, Get(stored, "log"))
		if failed: return
		scale = t4
		t5 = CheckedEvery(every)
		if failed: return
		t6 = Newcomer(t5, level, spread, slope, doubt)
		if failed: return
		return [scale, t6]
	static func AwaitingScore(model = null, now = null, band = null, record = null):
		var t; var t1
		if Equal(Rarity(band), 1):
			SetAt(record, "may_fall", 0)
			SetAt(record, "may_rise", 0)
			return record
		t = Limit(model, now, band, 1.0)
		if failed: return
		SetAt(record, "may_fall", Unequal(t, "easiest"))
		t1 = Limit(model, now, band, -1.0)
		if failed: return
		SetAt(record, "may_rise", Unequal(t1, "hardest"))
		SetAt(record, "trim", Mul(At(record, "trim"), Equal(At(record, "aim"), band.middle)))
		SetAt(record, "aim", band.middle)
		return record
	static func Axes(parts = null):
		var self_
		self_ = Axes_.new()
		self_.parts = parts
		return self_
	static func AxisLast(values = null, axis = null):
		var array; var rank; var t
		array = Asarray(values)
		if axis == null: return NdArray([array.size], array.data)
		rank = array.shape.size()
		if (axis == -1) || (axis == (rank - 1)): return array
		t = []
		for other in range(0, rank):
			if !!(other == axis): continue
			t.append(other)
		return Moved(array, Chained([t, [axis]]))
	static func Backwards(values = null):
		var t
		values = Each(values)
		t = []
		for i in Numbers(values.size()):
			t.append(values[Sub(Sub(values.size(), 1), i)])
		return t
	static func Band(low = null, high = null):
		var self_; var t
		self_ = Band_.new()
		self_.low = low
		self_.high = high
		t = self_.__post_init__()
		if failed: return
		return self_
	static func BandInputs(scale = null, lead = null, low = null, high = null):
		var over; var under
		over = Sub(lead, low)
		under = Sub(high, lead)
		return [Zone(lead, low, high), Tanh(Div(over, scale)), Tanh(Div(under, scale)), Tanh(Div(Sub(over, under), Add(Sub(high, low), Div(scale, 10)))), Sub(Mul(2, Less(Div(Add(low, high), 2), lead)), 1), Tanh(Div(Div(low, 2), scale)), Tanh(Div(Div(high, 2), scale))]
	static func BandOf(band = null):
		var ends; var t; var t1
		if band is Band_: return band
		ends = TwoOf(band)
		if ends == null:
			failed = Failure(("a band is two numbers, written LOW:HIGH or (low, high), not " + Shown(band)))
			return
		t = Chained([ends])
		t1 = Band(Nth(t, 0), Nth(t, 1))
		if failed: return
		return t1
	static func Bayes(setup = null):
		var self_; var t; var t1; var t2; var t3; var t4; var t5
		self_ = Bayes_.new()
		self_.settings = K_HIGH
		self_._tries_other_levels = true
		self_._holds_any_band = true
		self_.name = "bayes-1"
		t = ScaleControllerInit(self_, setup)
		if failed: return
		self_._tuning = TuningFor(self_._rarity)
		self_._belief = Prior(self_._tuning)
		if setup.start == null:
			t1 = self_._choice()
			if failed: return
			self_._position = Clipped(t1)
		else:
			t4 = self_._belief
			t3 = Add(self_._belief.skill, setup.start)
			t2 = self_._choice()
			if failed: return
			t5 = t4._copy()
			t5.skill = Sub(t3, t2)
			self_._belief = t5
		return self_
	static func Begun(controller = null):
		var t
		t = controller._require_its_band()
		if failed: return
		return controller
	static func Belief(weight = null, skill = null, drift = null, skill_variance = null, covariance = null, drift_variance = null, lapses = null, trials = null, surprise = null):
		var self_
		self_ = Belief_.new()
		self_.weight = weight
		self_.skill = skill
		self_.drift = drift
		self_.skill_variance = skill_variance
		self_.covariance = covariance
		self_.drift_variance = drift_variance
		self_.lapses = lapses
		self_.trials = trials
		self_.surprise = surprise
		return self_
	static func BeliefATrialLater(belief = null, tuning = null):
		var alarm; var kept; var forgotten; var skill; var bounded; var variance; var narrowed; var t
		alarm = Maximum(Sub(Power(belief.surprise, 2), 1), 0)
		kept = Sub(1, tuning.fade)
		forgotten = Add(Mul(0.001, Power(tuning.rarity, 2)), Mul(0.05, alarm))
		skill = Add(belief.skill, belief.drift)
		bounded = Clip(skill, Sub(-0.05, Mul(4, K_INVERSE_DISCRIMINATION)), Add(1.05, Mul(4, K_INVERSE_DISCRIMINATION)))
		variance = Add(Add(Add(belief.skill_variance, Mul(2, belief.covariance)), belief.drift_variance), Power(tuning.wander, 2))
		variance = Add(variance, Mul(0.01, alarm))
		narrowed = Minimum(Div(0.09, variance), 1)
		t = belief._copy()
		t.weight = Add(Mul(Sub(1, forgotten), belief.weight), Mul(forgotten, K_PRIOR))
		t.skill = bounded
		t.drift = Where(Equal(bounded, skill), Mul(kept, belief.drift), 0.0)
		t.skill_variance = Mul(variance, narrowed)
		t.covariance = Mul(Mul(kept, Add(belief.covariance, belief.drift_variance)), narrowed)
		t.drift_variance = Add(Mul(Power(kept, 2), belief.drift_variance), Mul(Sub(1, Power(kept, 2)), Power(tuning.drift_spread, 2)))
		return t
	static func Bell(x = null):
		return Exp((1.0 * ((-1 * x) * x) / 2))
	static func Both(x, y):
		if (x is float or x is int) and (y is float or y is int):
			return x != 0 && y != 0
		var pair = Paired(x, y, "bool")
		if pair == null:
			return Both(ToFloat(x), ToFloat(y))
		var data: PackedFloat64Array = pair[1].duplicate()
		var other: PackedFloat64Array = pair[2]
		for i in data.size():
			var a := data[i]
			var b := other[i]
			data[i] = float(a != 0 && b != 0)
		pair[0].data = data
		return pair[0]
	static func BroadcastShape(a = null, b = null):
		var t; var t1
		t = Padded(b, a.size())
		a = Padded(a, b.size())
		b = t
		t1 = []
		for axis in range(0, a.size()):
			t1.append((b[axis] if (a[axis] == 1) else a[axis]))
		return t1
	static func BroadcastTo(values = null, size = null):
		return Add(Zeros(size), values)
	static func Bursts(bursts = null, followers = null, quiet = null, room = null):
		var self_
		if room == null: room = 0.0
		if quiet == null: quiet = 0.75
		if followers == null: followers = 0.0
		if bursts == null: bursts = 0.0
		self_ = Bursts_.new()
		self_.bursts = bursts
		self_.followers = followers
		self_.quiet = quiet
		self_.room = room
		return self_
	static func CallAsarray():
		var self_
		self_ = CallAsarray_.new()
		return self_
	static func CallExp():
		var self_
		self_ = CallExp_.new()
		return self_
	static func CallMatmul():
		var self_
		self_ = CallMatmul_.new()
		return self_
	static func CallQuirk():
		var self_
		self_ = CallQuirk_.new()
		return self_
	static func CallRestored():
		var self_
		self_ = CallRestored_.new()
		return self_
	static func CallSigmoid():
		var self_
		self_ = CallSigmoid_.new()
		return self_
	static func CallSwish():
		var self_
		self_ = CallSwish_.new()
		return self_
	static func CallTanh():
		var self_
		self_ = CallTanh_.new()
		return self_
	static func CallTeachNothing():
		var self_
		self_ = CallTeachNothing_.new()
		return self_
	static func Campaign(dial = null, chance = null):
		var self_; var t
		self_ = Campaign_.new()
		t = CampaignModel(dial.scales, chance)
		if failed: return
		ItemsInit(self_, t)
		self_.dial = dial
		return self_
	static func CampaignModel(scales = null, chance = null):
		var self_; var knobs; var pieces; var steps; var own; var last_try; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7
		self_ = CampaignModel_.new()
		self_.has_outliers = true
		self_.skills = 1
		self_.enough_trials = 200000
		ItemModelInit(self_, chance)
		knobs = Length(scales)
		t = []
		for scale in Each(scales):
			t.append((Least(scale.span, 8) if (scale is Levels_) else 4))
		pieces = t
		self_._knob = Repeat(Arange(knobs), pieces)
		t1 = NewArray(pieces, "float")
		if failed: return
		self_._width = Div(1, At(t1, self_._knob))
		t2 = []
		for count in Each(pieces):
			t2.append(Div(Arange(count), count))
		t3 = Concatenate(t2)
		if failed: return
		self_._left = t3
		steps = Listed(Linspace(0, 1, 101))
		t4 = []
		for step in Each(steps):
			t5 = []
			for scale1 in Each(scales):
				t5.append(scale1.snapped(step))
			t4.append(t5)
		t6 = NewArray(t4)
		if failed: return
		self_._settings = t6
		own = DictOf(["reach", Sizes(Mul([Div(3.5, knobs)], knobs), 0.6), "steepness", Sizes(Mul([1], Length(self_._knob)), 0.3)])
		self_.priors = Either(Either(DictOf([]), self_.priors), Either(DictOf([]), own))
		last_try = RecordType(DictOf(["player", [], "item", [], "score", [], "failures", [], "positions", [knobs]]))
		t7 = Meetings(last_try, ["failures", "positions"])
		SetAt(self_.meetings, "last_tries", t7)
		self_._last_tries = t7
		self_.first_tries = Records(RecordType(DictOf(["trials", [], "scores", [], "positions", [knobs], "ends", [2]])))
		self_._played = Records(RecordType(DictOf(["weight", [], "effect", [], "covered", [Length(self_._knob)]])))
		self_.item_tables = Add(self_.item_tables, [self_.first_tries, self_._played])
		return self_
	static func Carried(digits = null, carry = null):
		var found
		if carry == null: carry = 0
		found = []
		for digit in digits:
			found.append(fposmod((digit + carry), 65536))
			carry = floori(1.0 * (digit + carry) / 65536)
		return found
	static func Cast(array = null, dtype = null):
		if is_same(dtype, "float32"):
			array = Single(array)
		else:
			if is_same(dtype, "bool"):
				array = Unequal(array, 0)
			else:
				array = (Floor(array) if is_same(dtype, "int") else Add(array, 0.0))
		return NdArray(array.shape, array.data, dtype)
	static func Chained(lists = null):
		var t
		t = []
		for values in Each(lists):
			for one in Each(values):
				t.append(one)
		return t
	static func Checked(steps = null):
		var sizes; var t; var t1; var t2
		t = []
		t1 = CheckedEach((steps if (IsIterable(steps) && !(typeof(steps) == TYPE_STRING)) else [steps]))
		if failed: return
		for step in t1:
			t2 = Finite(step, "a step")
			if failed: return
			t.append(t2)
		sizes = t
		if !Truthy(sizes) || AtMost(Least(sizes), 0):
			failed = Failure(("steps are one or more sizes above 0, not " + Shown(steps)))
			return
		return sizes
	static func CheckedAt(value = null, index = null):
		if typeof(value) == TYPE_DICTIONARY:
			if !Has(value, index):
				failed = Failure(Shown(index), "KeyError")
				return
		else:
			if !(IsInstance(value) || ((typeof(value) == TYPE_ARRAY) && ((typeof(index) | 1 == TYPE_FLOAT) && Less(index, value.size())))):
				failed = Failure(("" + Shown(value) + " has no " + Shown(index)), "TypeError")
				return
		return At(value, index)
	static func CheckedChance(chance = null):
		var t; var t1
		if chance == null:
			t1 = null
		else:
			t = Within(chance, "chance, the score of guessing,", 0, 0.9)
			if failed: return
			t1 = t
		return t1
	static func CheckedEach(value = null):
		if !IsIterable(value):
			failed = Failure(("" + Shown(value) + " is not a list"), "TypeError")
			return
		return Each(value)
	static func CheckedEvery(every = null):
		var t
		t = Within(every, "every, the seconds between setbacks,", 0.001, 1000000000.0)
		if failed: return
		return t
	static func CheckedMasks(header = null, masks = null):
		var actions; var layout; var shape; var flat; var allowed; var t; var t1; var t2; var t3; var t4; var error; var t5; var t6; var t7; var t8; var t9; var t10
		actions = header.actions
		if !Truthy(actions.branches):
			failed = Failure("this game gives an action mask, but its actions are continuous: remove the mask")
			return
		t = CheckedAt(header.spaces, "action")
		if failed: return
		layout = t
		shape = [Length(actions.names)]
		while true:
			t1 = []
			t2 = CheckedEach(masks)
			if failed: break
			for mask in t2:
				if Equal((mask.shape if (mask is NdArray_) else null), shape):
					t4 = mask
				else:
					t3 = FlatMask(layout, mask)
					if failed: break
					t4 = t3
				t1.append(t4)
			if failed: break
			flat = t1
			break
		if failed:
			error = failed
			failed = null
			if Contains(["InputError", "ValueError", "KeyError", "TypeError"], FailureKind(error)):
				failed = Failure(("the action mask does not fit the game's action space: " + Shown(FailureText(error))))
				return
			else:
				failed = error
				return
		t5 = []
		t6 = CheckedEach(flat)
		if failed: return
		for one in t6:
			t5.append(Length(one))
		t7 = CheckedEach(FromKeys(t5))
		if failed: return
		for size in t7:
			if !Equal(size, Length(actions.names)):
				failed = Failure(("the action mask has " + ToText(size) + " entries, but there are " + ToText(Length(actions.names)) + " choices"))
				return
		t8 = NewArray(flat)
		if failed: return
		allowed = Unequal(t8, 0)
		t9 = []
		t10 = CheckedEach(actions.split(allowed))
		if failed: return
		for part in t10:
			t9.append(ArrayAll(ArrayAny(part, 1)))
		if !AllOf(t9):
			failed = Failure("the action mask forbids every choice: allow at least one until the round ends")
			return
		return allowed
	static func CheckedObservations(header = null, observations = null, largest = null):
		var values; var fit; var first; var limit; var name; var t; var t1; var error; var t2; var t3; var t4
		if largest == null: largest = INF
		while true:
			t = CheckedAt(header.spaces, "observation")
			if failed: break
			t1 = Flatten(t, observations)
			if failed: break
			values = t1
			break
		if failed:
			error = failed
			failed = null
			if Contains(["InputError", "ValueError", "KeyError", "TypeError"], FailureKind(error)):
				failed = Failure(("the observation does not fit the game's observation space: " + ToText(FailureText(error))))
				return
			else:
				failed = error
				return
		fit = Less(Absolute(values), largest)
		if Less(CountNonzero(fit), values.size):
			first = ToInt(Argmin(fit))
			limit = Mul((", within ±" + SixDigits(largest)), Less(largest, INF))
			t2 = CheckedAt(header.observations, Modulo(first, At(values.shape, 1)))
			if failed: return
			name = t2
			t4 = ToText(name)
			t3 = CheckedAt(Ravel(values), first)
			if failed: return
			failed = Failure(("" + t4 + " is " + SixDigits(t3) + ": make the game give finite observations" + ToText(limit)))
			return
		return values
	static func CheckedRavel(values = null):
		var t
		t = NewArray(values)
		if failed: return
		return Ravel(t)
	static func CheckedStretch(seconds = null, setbacks = null):
		var t; var t1; var t2
		t = Within(seconds, "seconds", 0, 1000000000.0)
		if failed: return
		seconds = t
		t1 = Finite(setbacks, "setbacks")
		if failed: return
		t2 = Whole(t1, "setbacks", 0, 1000000)
		if failed: return
		return [seconds, t2]
	static func Choice(belief = null, aim = null, tuning = null):
		var mean; var deviation; var t
		if tuning == null: tuning = K_TUNING
		t = Each(InBandAt(belief, aim, tuning))
		mean = t[0]
		deviation = t[1]
		return Sub(mean, Mul(Mul(tuning.caution, deviation), Log(Div(Add(aim, 0.05), Sub(1.05, aim)))))
	static func Choices(layout = null):
		var t; var t1; var t2; var __; var part; var t4; var t5; var t6; var t7
		if Contains(layout, "parts"):
			t = []
			t1 = CheckedAt(layout, "parts")
			if failed: return
			t2 = CheckedEach(t1)
			if failed: return
			for t3 in t2:
				t4 = Unpacked(t3, 2)
				if failed: return
				part = t4[1]
				t5 = Choices(part)
				if failed: return
				t.append(t5)
			t7 = Total(t)
		else:
			t6 = CheckedAt(layout, "sizes")
			if failed: return
			t7 = Total(t6)
		return t7
	static func Cholesky(matrices = null):
		var size; var square; var root; var column
		size = At(matrices.shape, -1)
		square = Reshaped(matrices, [size, size])
		root = Zeros([size, size])
		for j in Numbers(size):
			column = Sub(At(square, Axes([Slice(), j])), Matmul(root, At(root, j)))
			SetAt(root, Axes([Slice(), j]), Where(AtMost(j, Arange(size)), Div(column, Sqrt(At(column, j))), 0))
		return Reshaped(root, [matrices.shape])
	static func Chosen(options = null, known = null):
		var t
		options = (DictOf([]) if (options == null) else options)
		if !(typeof(options) == TYPE_DICTIONARY):
			failed = Failure(("the options are given by name, not as " + Shown(options)))
			return
		for name in Each(options):
			if !Contains(known, name):
				failed = Unknown("option", name, known)
				return
		t = []
		for name1 in Each(known):
			t.append(Get(options, name1))
		return t
	static func Clear(mapping = null):
		for key in Each(mapping):
			Remove(mapping, key)
	static func Clip(values = null, low = null, high = null):
		return Minimum(Maximum((Asarray(values) if ((typeof(values) == TYPE_ARRAY) || (typeof(low) == TYPE_ARRAY)) else values), low), high)
	static func Clipped(position = null):
		return Least(Greatest(ToFloat(position), 0.0), 1.0)
	static func ColumnOf(array = null):
		return (Only(array) if Equal(array.size, 1) else array)
	static func ColumnStack(columns = null, axis = null):
		if axis == null: axis = -1
		return Asarray(columns).T
	static func ColumnsOf(array = null):
		return (Listed(At(array, 0)) if Equal(Length(array), 1) else ToList(array.T))
	static func Concatenate(parts = null, axis = null, dtype = null):
		var first; var t; var t1; var t2; var t3; var t4; var t5
		if axis == null: axis = 0
		t = []
		for part in Each(parts):
			t.append(Asarray(part))
		parts = t
		if !Truthy(parts):
			failed = Failure("there is nothing to join", "ValueError")
			return
		first = At(parts, 0)
		if Truthy(axis) && Less(1, first.shape.size()):
			t1 = []
			for part1 in Each(parts):
				t1.append(part1.T)
			t2 = Concatenate(t1, 0, dtype)
			if failed: return
			return t2.T
		t3 = []
		for part2 in Each(parts):
			t3.append(Length(part2))
		t5 = Chained([[Total(t3)], At(first.shape, K_INDEX7)])
		t4 = []
		for part3 in Each(parts):
			t4.append(part3.data)
		return NdArray(t5, EndToEnd(t4), (dtype if Truthy(dtype) else first.dtype))
	static func Conform(value = null, options = null, source = null, where = null):
		var prefix; var fitting; var __; var inner; var fields; var closed; var name; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7
		if where == null: where = ""
		if options == null: return null
		t1 = ("" + ToText(source) + " is damaged: " + ToText((where if Truthy(where) else "it")))
		t = []
		for one in Each(options):
			if !Fits(value, At(one, 0)): continue
			t.append(one)
		prefix = t1
		fitting = t
		if !Truthy(fitting):
			t3 = ToText(prefix)
			t2 = []
			for one1 in Each(options):
				t2.append(At(one1, 0))
			failed = Failure(("" + t3 + " must be " + ToText(Joined(" or ", t2)) + ", not " + Shown(value)))
			return
		t4 = Each(At(Chained([At(fitting, 0), [null], [null], [null]]), K_INDEX2))
		inner = t4[1]
		fields = t4[2]
		closed = t4[3]
		if Truthy(inner):
			for one2 in Each((value if (typeof(value) == TYPE_ARRAY) else ValuesOf(value))):
				t5 = Conform(one2, inner, source, ("" + ToText(where) + "[]"))
				if failed: return
		for name1 in Each((value if Truthy(closed) else [])):
			if !Contains(fields, name1) && !Contains(fields, ("" + ToText(name1) + "?")):
				failed = Failure(("" + ToText(prefix) + " has the unknown field " + Shown(name1)))
				return
		for key in Each((fields if Truthy(fields) else [])):
			t6 = []
			for character in Each(key):
				if !!is_same(character, "?"): continue
				t6.append(character)
			name = Joined("", t6)
			if Contains(value, name):
				t7 = Conform(At(value, name), At(fields, key), source, (("" + ToText(where) + "." + ToText(name)) if Truthy(where) else name))
				if failed: return
			else:
				if Equal(name, key):
					failed = Failure(("" + ToText(prefix) + " lacks " + Shown(name)))
					return
	static func Contains(container = null, value = null):
		var t
		if typeof(container) == TYPE_DICTIONARY: return Has(container, value)
		t = IsIterable(container)
		return (AtMost(0, Position(Each(container), value)) if Truthy(t) else t)
	static func Controller(name = null, options = null):
		var settings; var band; var seed; var scale; var levels; var log; var start; var own; var units; var setup; var steps; var up; var down; var initial_rule; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11
		if name == null: name = "auto"
		if !Contains(K_CONTROLLERS, name):
			failed = Unknown("controller", name, K_CONTROLLERS)
			return
		settings = (K_SETTINGS if is_same(name, "staircase") else [])
		t = Chosen(options, Chained([["band"], ["seed"], ["scale"], ["levels"], ["log"], ["start"], settings]))
		if failed: return
		t1 = Each(t)
		band = t1[0]
		seed = t1[1]
		scale = t1[2]
		levels = t1[3]
		log = t1[4]
		start = t1[5]
		own = At(t1, Slice(6))
		t2 = ScaleOf(scale, levels, log)
		if failed: return
		units = t2
		WarnOfDecades(units, log)
		t3 = ScoreBand(band)
		if failed: return
		t4 = SeedOrFresh(seed)
		if failed: return
		if start == null:
			t6 = null
		else:
			t5 = units.position(start, "the start")
			if failed: return
			t6 = t5
		t7 = Setup(t3, t4, units, t6)
		if failed: return
		setup = t7
		if !Truthy(settings):
			t8 = Bayes(setup)
			if failed: return
			return t8
		t9 = Each(own)
		steps = t9[0]
		up = t9[1]
		down = t9[2]
		initial_rule = t9[3]
		t10 = Staircase(setup, steps, up, down, (true if (initial_rule == null) else initial_rule))
		if failed: return
		t11 = Begun(t10)
		if failed: return
		return t11
	static func Copied(array = null):
		return Cast(array, array.dtype)
	static func Cos(x):
		if not x is Object:
			var a := float(x)
			return cos(a)
		var data: PackedFloat64Array = x.data.duplicate()
		for i in data.size():
			var a := data[i]
			data[i] = cos(a)
		return NdArray(x.shape, data)
	static func CountNonzero(values = null):
		var found
		found = 0
		for i in range(0, values.size):
			found = (found + (0 if (values.data[i] == 0) else 1))
		return found
	static func Counts(values = null, visits = null):
		var counts; var t; var t1; var t2; var t3
		if !(typeof(visits) == TYPE_DICTIONARY) || !SameKeys(visits, values):
			failed = Failure("the visits must be a dict of the same moves as the values")
			return
		t = []
		for move in Each(values):
			t.append((1e+200 if Equal(At(visits, move), INF) else At(visits, move)))
		counts = t
		t1 = []
		for count in Each(counts):
			t2 = Within(count, "each number of visits", 0, 1e+200)
			if failed: return
			t1.append(t2)
		t3 = NewArray(t1)
		if failed: return
		return t3
	static func Crc32(data = null):
		var crc
		crc = 4294967295
		for byte in data:
			crc = Xor(crc, byte)
			for __ in range(0, 8):
				crc = Xor(floori(1.0 * crc / 2), (fposmod(crc, 2) * 3988292384))
		return (4294967295 - crc)
	static func Cumsum(values = null, axis = null):
		var data
		data = Asarray(values).data
		data = data.slice(0, data.size())
		for i in range(1, data.size()):
			Write(data, i, (data[(i - 1)] + data[i]))
		return NdArray([data.size()], data)
	static func Decimal(digits = null):
		var text; var rest; var t
		text = ""
		digits = ToList(digits)
		while true:
			if !AnyOf(digits): break
			rest = 0
			for i in Backwards(Numbers(8)):
				t = fposmod(((rest * 65536) + digits[i]), 10)
				SetItem(digits, i, floori(1.0 * ((rest * 65536) + digits[i]) / 10))
				rest = t
			text = ("" + ToText(rest) + ToText(text))
		return (text if Truthy(text) else "0")
	static func Decoded(source = null, dtype = null):
		var data; var row
		if source is NdArray_: return source
		data = FromBase64(source, Width(dtype))
		row = ([] if (typeof(dtype) == TYPE_STRING) else [dtype.width])
		if (data == null) || Truthy(Modulo(data.size(), Product(row))):
			failed = Failure("these are not whole records", "ValueError")
			return
		return NdArray(Chained([[FloorDivide(data.size(), Product(row))], row]), data, dtype)
	static func Described(actions = null):
		var low; var high; var listed; var sizes; var shape; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var least; var most; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17
		if (typeof(actions) == TYPE_DICTIONARY) && (Contains(actions, "low") && Contains(actions, "high")):
			t = []
			for side in ["low", "high"]:
				t1 = []
				t2 = CheckedAt(actions, side)
				if failed: return
				t3 = CheckedEach(t2)
				if failed: return
				for end in t3:
					t4 = Finite(end, "an action's bound")
					if failed: return
					t1.append(t4)
				t.append(t1)
			t5 = Unpacked(t, 2)
			if failed: return
			low = t5[0]
			high = t5[1]
			t6 = Length(low)
			t10 = !(Less(0, t6) && Equal(t6, Length(high)))
			if !t10:
				t7 = []
				for t8 in Zipped([low, high]):
					t9 = Unpacked(t8, 2)
					if failed: return
					least = t9[0]
					most = t9[1]
					t7.append(Sub(most, least))
				t10 = Less(Least(t7), 0)
			if t10:
				failed = Failure("the actions need a high for each low, and none below it")
				return
			t12 = DictOf(["shape", [Length(low)], "dtype", "float32"])
			t11 = Actions(Mul([""], Length(low)), [], ToList(low), ToList(high))
			if failed: return
			return [t12, t11]
		t13 = (typeof(actions) == TYPE_ARRAY)
		listed = (Less(0, Length(actions)) if Truthy(t13) else t13)
		t14 = []
		t15 = CheckedEach((actions if Truthy(listed) else [actions]))
		if failed: return
		for size in t15:
			t16 = Whole(size, "the number of choices", 1, 4096)
			if failed: return
			t14.append(t16)
		sizes = t14
		shape = DictOf(["shape", ([Length(sizes)] if Truthy(listed) else []), "dtype", "int64", "starts", Mul([0], Length(sizes)), "sizes", sizes])
		t17 = Actions(Mul([""], Total(sizes)), ToList(sizes))
		if failed: return
		return [shape, t17]
	static func Descriptions():
		var self_; var t
		self_ = Descriptions_.new()
		t = Records(K_SUMS)
		self_.items = Records(K_DESCRIPTION)
		self_._sums = t
		self_._sums.add()
		self_.names = DictOf([])
		self_.in_use = false
		self_._members = []
		return self_
	static func Diagonal(square = null):
		return At(Ravel(square), Mul(Arange(Length(square)), Add(Length(square), 1)))
	static func Dials(agent = null, rout = null):
		var self_; var t; var t1; var t2
		self_ = Dials_.new()
		self_._agent = agent
		self_._header = agent.header
		t = agent.header.band
		if failed: return
		self_._band = t
		self_._wins = Wins()
		self_.player_wins = null
		if failed: return
		t1 = self_._set_rout(rout)
		if failed: return
		t2 = Widest(agent.header)
		if failed: return
		self_._widest = t2
		self_._doubted = false
		return self_
	static func DialsFor(agent = null, band = null, player_wins = null, seed = null, rout = null):
		var dials; var t; var t1; var t2; var t3
		if (rout != null) && ((agent is ValuingAgent_) || !Truthy(agent.header.takes_strength)):
			failed = Failure(("" + ToText(agent.name) + " has no strength, so a rout cannot ease it"))
			return
		if agent is ValuingAgent_:
			t = HandicapDials(agent, seed)
			if failed: return
			t2 = t
		else:
			t1 = Dials(agent, rout)
			if failed: return
			t2 = t1
		dials = t2
		t3 = dials.turn(band, player_wins)
		if failed: return
		return dials
	static func DialsIn(space = null):
		return (space.dial if (space is Campaign_) else (null if (space is Items_) else space))
	static func DictOf(flat = null):
		var made
		made = NewDict()
		for i in range(0, floori(1.0 * flat.size() / 2)):
			Put(made, flat[(2 * i)], flat[((2 * i) + 1)])
		return made
	static func Director(options = null):
		var every; var scale; var log; var start; var speed; var units; var t; var t1; var t2; var t3
		t = Chosen(options, ["every", "scale", "log", "start", "speed"])
		if failed: return
		t1 = Each(t)
		every = t1[0]
		scale = t1[1]
		log = t1[2]
		start = t1[3]
		speed = t1[4]
		t2 = ScaleOf(scale, null, log)
		if failed: return
		units = t2
		WarnOfDecades(units, log)
		t3 = DirectorBegun(units, null, every, speed, start)
		if failed: return
		return t3
	static func DirectorBegun(scale = null, known = null, every = null, speed = null, start = null):
		var newcomer; var t; var t1; var t2; var t3; var t4; var t5; var t6
		if every == null:
			t1 = 30.0
		else:
			t = CheckedEvery(every)
			if failed: return
			t1 = t
		every = t1
		if known == null:
			t2 = Newcomer(every)
			if failed: return
			t3 = t2
		else:
			t3 = known.aiming_at(every)
		newcomer = t3
		if start != null:
			t4 = scale.position(start, "the start")
			if failed: return
			t5 = newcomer._copy()
			t5.level = t4
			newcomer = t5
		t6 = DirectorDirector(scale, newcomer, every, (0.03 if (speed == null) else speed))
		if failed: return
		return t6
	static func DirectorDirector(scale = null, newcomer = null, every = null, speed = null):
		var self_; var t; var t1; var t2
		self_ = Director_.new()
		self_.name = "director"
		self_.every = every
		if failed: return
		self_.speed = speed
		if failed: return
		t = RateBelief(newcomer)
		t1 = Bursts()
		t2 = t1
		self_._scale = scale
		self_._belief = t
		self_._bursts = t2
		self_._position = Clipped(newcomer.level)
		self_._velocity = 0.0
		self_._elapsed = 0.0
		self_._usual = 0.0
		self_._doubted = 0.0
		return self_
	static func DirectorRestored(state = null):
		var fields; var director; var shape; var chances; var velocity; var elapsed; var usual; var doubted; var bursts; var followers; var quiet; var room; var margins; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17
		t = K_FORMAT3.fields(state, "this state")
		if failed: return
		fields = t
		t1 = Conform(fields, K_STATE, "this state")
		if failed: return
		t2 = AudienceOf(fields)
		if failed: return
		t3 = CheckedAt(fields, "every")
		if failed: return
		t5 = [t3]
		t4 = CheckedAt(fields, "speed")
		if failed: return
		t6 = Chained([t2, t5, [t4]])
		t7 = DirectorDirector(Nth(t6, 0), Nth(t6, 1), Nth(t6, 2), Nth(t6, 3))
		if failed: return
		director = t7
		shape = director._belief.chances.shape
		t8 = CheckedAt(fields, "chances")
		if failed: return
		t9 = PackingUnpacked(t8, "float", Mul(At(shape, 0), At(shape, 1)), "chances")
		if failed: return
		chances = Reshaped(t9, Chained([shape]))
		t10 = CheckedAt(fields, "motion")
		if failed: return
		t11 = Unpacked(t10, 4)
		if failed: return
		velocity = t11[0]
		elapsed = t11[1]
		usual = t11[2]
		doubted = t11[3]
		t12 = CheckedAt(fields, "bursts")
		if failed: return
		t13 = Unpacked(t12, 4)
		if failed: return
		bursts = t13[0]
		followers = t13[1]
		quiet = t13[2]
		room = t13[3]
		margins = [Sub(1e-06, Absolute(Sub(ArraySum(chances), 1))), Sub(1, Absolute(velocity)), elapsed, Sub(0.5, elapsed), usual, doubted]
		t14 = CheckedAt(fields, "bursts")
		if failed: return
		t15 = RequireNoNegatives("chances", [chances, margins, t14])
		if failed: return
		t16 = CheckedAt(fields, "position")
		if failed: return
		t17 = Within(t16, "the state's position", 0, 1)
		if failed: return
		director._position = t17
		director._belief.chances = chances
		director._velocity = velocity
		director._elapsed = elapsed
		director._usual = usual
		director._doubted = doubted
		director._bursts = Bursts(bursts, followers, quiet, room)
		return director
	static func Discounted(leads = null, visits = null):
		var chances; var proven; var weights; var mean; var pooled; var doubt
		chances = Div(Add(1, Tanh(Div(leads, 2))), 2)
		proven = AtMost(1e+200, visits)
		weights = Where(proven, 0.0, visits)
		mean = Div(Add(Matmul(weights, chances), 1), Add(ArraySum(weights), 2))
		pooled = Div(Add(Mul(weights, chances), Mul(4, mean)), Add(weights, 4))
		doubt = Mul(2.0, Sub(Div(1, Sqrt(Add(weights, 1))), Div(1, Sqrt(Add(MovesGreatest(weights), 1)))))
		return Where(proven, leads, Sub(Log(Div(pooled, Sub(1, pooled))), doubt))
	static func Div(x, y):
		if (x is float or x is int) and (y is float or y is int):
			return 1.0 * x / y
		var pair = Paired(x, y, "float")
		if pair == null:
			return Div(ToFloat(x), ToFloat(y))
		var data: PackedFloat64Array = pair[1].duplicate()
		var other: PackedFloat64Array = pair[2]
		for i in data.size():
			var a := data[i]
			var b := other[i]
			data[i] = 1.0 * a / b
		pair[0].data = data
		return pair[0]
	static func Each(value = null):
		if typeof(value) == TYPE_ARRAY: return value
		if typeof(value) == TYPE_DICTIONARY: return Keys(value)
		return (Characters(value) if (typeof(value) == TYPE_STRING) else value.__iter__())
	static func Ease(wins = null, tuning = null):
		return Sub(wins.offset, Mul(tuning.repaid, wins.surplus))
	static func Either(x, y):
		if (x is float or x is int) and (y is float or y is int):
			return x != 0 || y != 0
		var pair = Paired(x, y, "bool")
		if pair == null:
			return EitherOthers(x, y)
		var data: PackedFloat64Array = pair[1].duplicate()
		var other: PackedFloat64Array = pair[2]
		for i in data.size():
			var a := data[i]
			var b := other[i]
			data[i] = float(a != 0 || b != 0)
		pair[0].data = data
		return pair[0]
	static func EitherOthers(a = null, b = null):
		return (Updated(Updated(DictOf([]), a), b) if (typeof(a) == TYPE_DICTIONARY) else Truthy((a if Truthy(a) else b)))
	static func Element(array = null, index = null):
		var value; var dtype
		value = array.data[index]
		dtype = array.dtype
		if is_same(dtype, "float") || is_same(dtype, "float32"): return value
		return ((value != 0) if is_same(dtype, "bool") else Truncated(value))
	static func Encoded(array = null):
		return ToBase64(array.data, Width(array.dtype))
	static func EndAt(hardness = null):
		return Where(Less(0.999999999, hardness), 1, Where(Less(hardness, -0.999999999), -1, 0))
	static func Envelope(kind = null, version = null, foreign = null):
		var self_
		if foreign == null: foreign = ""
		self_ = Envelope_.new()
		self_.kind = kind
		self_.version = version
		self_.foreign = foreign
		return self_
	static func Enveloped(state = null):
		var settings; var t; var t1; var name; var value; var t3; var t4; var t5
		if !(typeof(state) == TYPE_DICTIONARY) || !Truthy(state):
			failed = Failure("this is not a state: give the dict that state() returned")
			return
		state = Either(DictOf(["format", ("evenmatch-opponent" if Contains(state, "opponent") else "evenmatch-controller")]), state)
		settings = Get(state, "settings")
		if (typeof(settings) == TYPE_DICTIONARY) && Contains(settings, "log_steps"):
			t = NewDict()
			t1 = CheckedEach((settings.items() if (settings is Values_) else ItemsOf(settings)))
			if failed: return
			for t2 in t1:
				t3 = Unpacked(t2, 2)
				if failed: return
				name = t3[0]
				value = t3[1]
				if !!is_same(name, "log_steps"): continue
				Put(t, name, value)
			SetAt(state, "settings", t)
			t4 = CheckedAt(settings, "log_steps")
			if failed: return
			if is_same(t4, true) && !Truthy(Get(state, "log")):
				t5 = OnALogarithmicScale(Get(state, "scale"), Get(state, "difficulty"))
				if failed: return
				state = Either(state, t5)
		return state
	static func Equal(x, y):
		if (x is float or x is int) and (y is float or y is int):
			return x == y
		var pair = Paired(x, y, "bool")
		if pair == null:
			return EqualOthers(x, y)
		var data: PackedFloat64Array = pair[1].duplicate()
		var other: PackedFloat64Array = pair[2]
		for i in data.size():
			var a := data[i]
			var b := other[i]
			data[i] = float(a == b)
		pair[0].data = data
		return pair[0]
	static func EqualOthers(a = null, b = null):
		return Same(a, b)
	static func Estimate(difficulty = null, low = null, high = null):
		var self_
		self_ = Estimate_.new()
		self_.difficulty = difficulty
		self_.low = low
		self_.high = high
		return self_
	static func EstimateOf(banked = null):
		return (ColumnOf(At(banked, 0)) if ((banked is NdArray_) && Equal(banked.ndim, 2)) else banked)
	static func Exp(x):
		if not x is Object:
			var a := float(x)
			return exp(a)
		var data: PackedFloat64Array = x.data.duplicate()
		for i in data.size():
			var a := data[i]
			data[i] = exp(a)
		return NdArray(x.shape, data)
	static func Expanded(array = null, shape = null):
		var size
		size = Product(shape)
		if array.data.size() == size: return array.data
		if array.data.size() == 1: return Filled(size, array.data[0])
		return LaidOut(array, shape, Strides(Padded(array.shape, shape.size())))
	static func Expected(log_odds = null, variance = null, discrimination = null, advantage = null, doubt = null, item = null, start = null, offsets = null, loading = null, own_doubt = null):
		var self_
		self_ = Expected_.new()
		self_.log_odds = log_odds
		self_.variance = variance
		self_.discrimination = discrimination
		self_.advantage = advantage
		self_.doubt = doubt
		self_.item = item
		self_.start = start
		self_.offsets = offsets
		self_.loading = loading
		self_.own_doubt = own_doubt
		return self_
	static func Expm1(values = null):
		return Sub(Exp(values), 1)
	static func Eye(size = null, dtype = null):
		if dtype == null: dtype = "float"
		return Cast(Equal(At(Arange(size), K_INDEX8), Arange(size)), dtype)
	static func FindMask(observation = null, info = null):
		var t
		if !(observation is NdArray_) && ((typeof(observation) == TYPE_DICTIONARY) && Contains(observation, "action_mask")):
			t = CheckedAt(observation, "action_mask")
			if failed: return
			return t
		return Get(info, "action_mask")
	static func Finite(value = null, what = null):
		value = (value if (typeof(value) | 1 == TYPE_FLOAT) else Plain(value))
		if !IsReal(value) || !AtMost(Absolute(value), 1e+308):
			failed = Failure(("" + ToText(what) + " must be a finite number, not " + Shown(value)))
			return
		return ToFloat(value)
	static func FirstOf(values = null, size = null):
		return At(Each(values), Slice(null, size))
	static func Fits(value = null, kind = null):
		var found; var t; var t1
		if is_same(kind, "a whole number"):
			t = (typeof(value) | 1 == TYPE_FLOAT)
			return (IsWhole(value) if Truthy(t) else t)
		if is_same(kind, "a finite number"):
			t1 = (typeof(value) | 1 == TYPE_FLOAT)
			return (Less(Absolute(value), INF) if Truthy(t1) else t1)
		found = ("text" if (typeof(value) == TYPE_STRING) else ("a list" if (typeof(value) == TYPE_ARRAY) else ("an object" if (typeof(value) == TYPE_DICTIONARY) else "null")))
		return Equal(kind, ("true or false" if (typeof(value) == TYPE_BOOL) else (null if (typeof(value) | 1 == TYPE_FLOAT) else found)))
	static func FlatMask(layout = null, mask = null):
		var nested; var given; var flat; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var key; var __; var t10; var t11; var t12; var t13; var t14; var own; var __1; var part1; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23
		if mask == null:
			t = Choices(layout)
			if failed: return
			return Ones(t, "bool")
		t1 = (typeof(mask) == TYPE_ARRAY)
		if Truthy(t1):
			t2 = []
			t3 = CheckedEach(mask)
			if failed: return
			for part in t3:
				t4 = (part == null)
				t2.append((t4 if Truthy(t4) else IsIterable(part)))
			t5 = AnyOf(t2)
		else:
			t5 = t1
		nested = t5
		if Contains(layout, "parts") && (Truthy(nested) || (typeof(mask) == TYPE_DICTIONARY)):
			if typeof(mask) == TYPE_DICTIONARY:
				t6 = []
				t7 = CheckedAt(layout, "parts")
				if failed: return
				t8 = CheckedEach(t7)
				if failed: return
				for t9 in t8:
					t10 = Unpacked(t9, 2)
					if failed: return
					key = t10[0]
					t11 = CheckedAt(mask, key)
					if failed: return
					t6.append(t11)
				t12 = t6
			else:
				t12 = mask
			given = t12
			t13 = []
			t14 = CheckedAt(layout, "parts")
			if failed: return
			for t15 in Zipped([t14, given]):
				t16 = Unpacked(t15, 2)
				if failed: return
				t17 = Unpacked(t16[0], 2)
				if failed: return
				part1 = t17[1]
				own = t16[1]
				t18 = FlatMask(part1, own)
				if failed: return
				t13.append(t18)
			t19 = Concatenate(t13)
			if failed: return
			return t19
		t20 = Leaves(mask)
		if failed: return
		flat = t20
		t23 = Truthy(Get(layout, "buttons"))
		if t23:
			t22 = Length(flat)
			t21 = CheckedAt(layout, "sizes")
			if failed: return
			t23 = Equal(t22, Length(t21))
		if t23: return Ravel(ColumnStack([Unequal(flat, 1), Unequal(flat, 0)], 1))
		return Unequal(flat, 0)
	static func Flatten(layout = null, observations = null):
		var parts; var values; var hot; var known; var t; var t1; var t2; var key; var part; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var column; var start; var size; var t19; var t20; var t21
		if Contains(layout, "parts"):
			t = []
			t1 = CheckedAt(layout, "parts")
			if failed: return
			t2 = CheckedEach(t1)
			if failed: return
			for t3 in t2:
				t4 = Unpacked(t3, 2)
				if failed: return
				key = t4[0]
				part = t4[1]
				t5 = []
				t6 = CheckedEach(observations)
				if failed: return
				for one in t6:
					t7 = CheckedAt(one, key)
					if failed: return
					t5.append(t7)
				t8 = Flatten(part, t5)
				if failed: return
				t.append(t8)
			parts = t
			t9 = Concatenate(Chained([[Zeros([Length(observations), 0], "float32")], parts]), 1)
			if failed: return
			return t9
		t10 = NewArray(observations, "float32")
		if failed: return
		values = t10
		t12 = ToList(At(values.shape, K_INDEX7))
		t11 = CheckedAt(layout, "shape")
		if failed: return
		if !Equal(t12, t11):
			t14 = ToText(At(values.shape, K_INDEX7))
			t13 = CheckedAt(layout, "shape")
			if failed: return
			failed = Failure(("its shape is " + t14 + ", not " + ToText(ToList(t13))), "ValueError")
			return
		values = Reshaped(values, [Length(values), -1])
		hot = []
		if !Contains(layout, "sizes"): return values
		t16 = values.T
		t15 = CheckedAt(layout, "starts")
		if failed: return
		t17 = CheckedAt(layout, "sizes")
		if failed: return
		for t18 in Zipped([t16, t15, t17]):
			t19 = Unpacked(t18, 3)
			if failed: return
			column = t19[0]
			start = t19[1]
			size = t19[2]
			hot.append(Equal(At(column, K_INDEX8), Add(start, Arange(size))))
			known = ArrayAny(At(hot, -1), 1)
			if !Truthy(ArrayAll(known)):
				t20 = CheckedAt(column, Unequal(known, true))
				if failed: return
				failed = Failure(("a discrete value is " + SixDigits(At(t20, 0)) + ", outside " + ToText(start) + ".." + ToText(Sub(Add(start, size), 1))), "ValueError")
				return
		t21 = Concatenate(hot, 1, "float32")
		if failed: return
		return t21
	static func Floor(x):
		if not x is Object:
			var a := float(x)
			return floor(a)
		var data: PackedFloat64Array = x.data.duplicate()
		for i in data.size():
			var a := data[i]
			data[i] = floor(a)
		return NdArray(x.shape, data)
	static func FloorDivide(a = null, b = null):
		return floori(1.0 * a / b)
	static func FloorsAndCeiling(tuning = null):
		return [Sub(K_GUESSING, Mul(0.01, Sub(1, tuning.rarity))), Sub(1, Mul(0.005, tuning.rarity))]
	static func Followed(player = null, earlier_odds = null, update = null, belief = null, forecast = null):
		var self_
		self_ = Followed_.new()
		self_.player = player
		self_.earlier_odds = earlier_odds
		self_.update = update
		self_.belief = belief
		self_.forecast = forecast
		return self_
	static func Forecast(means = null, errors = null, precisions = null):
		var self_
		self_ = Forecast_.new()
		self_.means = means
		self_.errors = errors
		self_.precisions = precisions
		return self_
	static func ForecastAt(belief = null, difficulty = null):
		var lapse; var means
		lapse = LapseRate(belief)
		means = Add(Mul(Sub(1, lapse), MeanScores(belief, difficulty, K_TUNING)), Mul(lapse, 0.22))
		return ToFloat(Matmul(Matmul(belief.weight, means), K_NODE_WEIGHTS))
	static func Forward(layers = null, x = null, product = null, activation = null):
		var weights; var bias; var weights1; var bias1; var t1; var t2; var t3; var t4; var t5
		if activation == null: activation = "tanh"
		if product == null: product = K_MATMUL
		for t in Each(At(layers, K_INDEX6)):
			t1 = Each(t)
			weights1 = t1[0]
			bias1 = t1[1]
			t2 = product.__call__(x, weights1)
			if failed: return
			t3 = At(K_ACTIVATIONS, activation).__call__(Add(t2, bias1))
			if failed: return
			x = t3
		t4 = Each(At(layers, -1))
		weights = t4[0]
		bias = t4[1]
		t5 = product.__call__(x, weights)
		if failed: return
		return Add(t5, bias)
	static func FreshSeed():
		return ToInt(Mul(FreshRandom(), 4294967295))
	static func FromDecimal(text = null):
		var digits; var t; var t1; var t2; var t3; var t4; var t5
		t1 = !(typeof(text) == TYPE_STRING)
		if !t1:
			t = Length(text)
			t1 = !((0 < t) && (t < 40))
		if t1:
			failed = Failure("this is not a number of 128 bits", "ValueError")
			return
		digits = ToList(K_ZERO)
		for character in ToList(text):
			t2 = []
			for digit in digits:
				t2.append((10 * digit))
			t3 = ToList("0123456789")
			if t3 is LearnedGame_:
				t5 = t3.index(character)
			else:
				t4 = IndexOf(t3, character)
				if failed: return
				t5 = t4
			digits = Carried(t2, t5)
		return digits
	static func FromElo(state = null):
		var rating; var rounds; var repaid; var tuning; var offset; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8
		t = CheckedAt(state, "controller")
		if failed: return
		t1 = CheckedAt(t, "difficulty")
		if failed: return
		t2 = Within(t1, "the state's difficulty", 0, 1)
		if failed: return
		rating = t2
		t3 = CheckedAt(state, "controller")
		if failed: return
		t4 = CheckedAt(t3, "trials")
		if failed: return
		t5 = Whole(t4, "the state's number of trials", 0, 9.223372036854776e+18)
		if failed: return
		rounds = t5
		repaid = (0.04 if Equal(Get(state, "pace"), 2) else 0.1)
		tuning = K_STRENGTH
		t8 = Sub(0.5, rating)
		t7 = Sub(tuning.repaid, repaid)
		t6 = CheckedAt(state, "surplus")
		if failed: return
		offset = Add(t8, Mul(t7, t6))
		return Either(state, DictOf(["offset", Clip(offset, Mul(-1, tuning.most_offset), tuning.most_offset), "reversals", Least(FloorDivide(rounds, 2), 8), "last_error", 0.0]))
	static func FromKeys(members = null, value = null):
		var t
		t = NewDict()
		for member in Each(members):
			Put(t, member, value)
		return t
	static func Full(shape = null, value = null, dtype = null):
		if dtype == null: dtype = "float"
		shape = Chained([(shape if (typeof(shape) == TYPE_ARRAY) else [shape]), ([] if (typeof(dtype) == TYPE_STRING) else [dtype.width])])
		return NdArray(shape, Filled(Product(shape), ToFloat(value)), dtype)
	static func GameAction(layout = null, action = null):
		var ends; var parts; var t; var t1; var t2; var __; var part; var t4; var t5; var t6; var t7; var key; var part1; var a; var b; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21
		if Contains(layout, "parts"):
			t = []
			t1 = CheckedAt(layout, "parts")
			if failed: return
			t2 = CheckedEach(t1)
			if failed: return
			for t3 in t2:
				t4 = Unpacked(t3, 2)
				if failed: return
				part = t4[1]
				t5 = LayoutWidth(part)
				if failed: return
				t.append(t5)
			ends = Pairwise(RunningSums(t, 0))
			t6 = NewDict()
			t7 = CheckedAt(layout, "parts")
			if failed: return
			for t8 in Zipped([t7, ends]):
				t9 = Unpacked(t8, 2)
				if failed: return
				t10 = Unpacked(t9[0], 2)
				if failed: return
				key = t10[0]
				part1 = t10[1]
				t11 = Unpacked(t9[1], 2)
				if failed: return
				a = t11[0]
				b = t11[1]
				t12 = GameAction(part1, At(action, Slice(a, b)))
				if failed: return
				Put(t6, key, t12)
			parts = t6
			t13 = CheckedAt(layout, "tuple")
			if failed: return
			return (ToList(ValuesOf(parts)) if Truthy(t13) else parts)
		t15 = Contains(layout, "sizes")
		if t15:
			t14 = CheckedAt(layout, "shape")
			if failed: return
			t15 = !Truthy(t14)
		if t15:
			t17 = ToInt(At(action, 0))
			t16 = CheckedAt(layout, "starts")
			if failed: return
			return Add(t17, At(t16, 0))
		if Contains(layout, "sizes"):
			t18 = CheckedAt(layout, "starts")
			if failed: return
			t19 = Add(action, Asarray(t18))
		else:
			t19 = action
		t20 = CheckedAt(layout, "shape")
		if failed: return
		action = Reshaped(t19, [t20])
		t21 = CheckedAt(layout, "dtype")
		if failed: return
		return Cast(action, t21)
	static func Gaussian(noise = null):
		var radius; var angle; var t
		t = Each(Halves(noise, 2, -1))
		radius = t[0]
		angle = t[1]
		return Mul(Sqrt(Mul(-2, Log1p(Mul(-1, radius)))), Cos(Mul(6.283185307179586, angle)))
	static func Generator(seeds = null):
		var self_; var digits; var t; var t1
		self_ = Generator_.new()
		t = SeedDigits(seeds)
		if failed: return
		digits = t
		t1 = []
		for digit in Each(Add(At(digits, K_INDEX3), At(digits, K_INDEX4))):
			t1.append(Mul(2, digit))
		self_.increment = Carried(t1, 1)
		self_.digits = Carried(ToList(Add(Asarray(Add(At(digits, K_INDEX5), At(digits, K_INDEX2))), self_.increment)))
		self_.spare = null
		self_.next()
		return self_
	static func GeneratorState(generator = null):
		return [Decimal(generator.digits), Decimal(generator.increment)]
	static func Get(mapping = null, key = null, otherwise = null):
		return (At(mapping, key) if Contains(mapping, key) else otherwise)
	static func GivesAway(position = null):
		var deep; var chances; var now; var both; var obvious
		deep = At(position.leads, 0)
		if !Truthy(position.has_short_look): return Zeros(Length(deep), "bool")
		chances = Div(Tanh(Div(position.leads, 2)), 2)
		now = At(chances, 1)
		both = Add(At(chances, 0), At(chances, 1))
		obvious = Argmax(Less(Sub(MovesGreatest(both), 1e-09), both))
		return Both(Less(0.15, Sub(At(now, obvious), now)), AtMost(deep, At(deep, obvious)))
	static func Goal(low = null, high = null, strength = null):
		var self_
		self_ = Goal_.new()
		self_.low = low
		self_.high = high
		self_.strength = strength
		return self_
	static func Greatest(a = null, b = null):
		var found
		if b != null: return Maximum(a, b)
		found = -INF
		for one in Each(a):
			found = (one if (one > found) else found)
		return found
	static func GreatestAt(data = null, start = null, size = null):
		var best
		best = start
		for i in range(start, (start + size)):
			if (data[best] < data[i]) || !(data[i] == data[i]): best = i
		return best
	static func Guarded(chances = null, kinds = null, most = null):
		var of_kind; var wanted; var allowed
		of_kind = Taken(K_ONE_HOT, kinds, 0)
		wanted = Matmul(chances, of_kind)
		allowed = Minimum(wanted, Chained([most, [0.0]]))
		SetAt(allowed, K_INDEX30, Maximum(Sub(1, ArraySum(allowed, 1)), 0.0))
		return Mul(chances, Matmul(Div(allowed, Maximum(wanted, 1e-300)), of_kind.T))
	static func GuardedShare(strength = null):
		return Add(Add(0.1, Mul(0.55, strength)), Mul(0.35, Power(strength, 8)))
	static func Halves(values = null, parts = null, axis = null):
		return [At(values, Slice(null, FloorDivide(Length(values), 2))), At(values, Slice(FloorDivide(Length(values), 2)))]
	static func Handicap(options = null):
		var player_wins; var scale; var seed; var t; var t1; var t2
		t = Chosen(options, ["player_wins", "scale", "seed"])
		if failed: return
		t1 = Each(t)
		player_wins = t1[0]
		scale = t1[1]
		seed = t1[2]
		t2 = HandicapHandicap((0.5 if (player_wins == null) else player_wins), scale, seed)
		if failed: return
		return t2
	static func HandicapDials(agent = null, seed = null):
		var self_; var t
		self_ = HandicapDials_.new()
		self_.goal = K_CLASS_GOAL
		t = HandicapInit(self_, null, 1.0986122886681098, seed)
		if failed: return
		self_._agent = agent
		return self_
	static func HandicapHandicap(player_wins = null, scale = null, seed = null):
		var self_; var t; var t1; var t2; var t3; var t4; var t5
		if player_wins == null: player_wins = 0.5
		self_ = Handicap_.new()
		if scale == null:
			t1 = null
		else:
			t = Finite(scale, "the scale")
			if failed: return
			t1 = t
		self_._scale = t1
		if (self_._scale != null) && AtMost(self_._scale, 0):
			failed = Failure(("the scale is the lead that wins three games in four, so it is above 0, not " + Shown(scale)))
			return
		t2 = SeedOrFresh(seed)
		if failed: return
		self_._seed = t2
		self_._aim = 0.5
		t3 = Turns()
		t4 = Wins()
		t5 = t4
		self_._record = Record()
		self_._turns = t3
		self_._wins = t5
		self_._decisions = 0
		self_._ahead = 0
		self_.player_wins = player_wins
		if failed: return
		return self_
	static func HandicapInit(self_ = null, player_wins = null, scale = null, seed = null):
		var t; var t1; var t2; var t3; var t4; var t5
		if player_wins == null: player_wins = 0.5
		if scale == null:
			t1 = null
		else:
			t = Finite(scale, "the scale")
			if failed: return
			t1 = t
		self_._scale = t1
		if (self_._scale != null) && AtMost(self_._scale, 0):
			failed = Failure(("the scale is the lead that wins three games in four, so it is above 0, not " + Shown(scale)))
			return
		t2 = SeedOrFresh(seed)
		if failed: return
		self_._seed = t2
		self_._aim = 0.5
		t3 = Turns()
		t4 = Wins()
		t5 = t4
		self_._record = Record()
		self_._turns = t3
		self_._wins = t5
		self_._decisions = 0
		self_._ahead = 0
		self_.player_wins = player_wins
		if failed: return
	static func HandicapRestored(state = null):
		var handicap; var t; var t1
		t = HandicapHandicap()
		if failed: return
		handicap = t
		t1 = handicap._resume(state)
		if failed: return
		return handicap
	static func HasStrength(goal = null):
		return Less(-0.5, goal.strength)
	static func Hash(constant = null, multiplier = null):
		var self_
		self_ = Hash_.new()
		self_.constant = constant
		self_.multiplier = multiplier
		return self_
	static func Hazard(log_odds = null, skew = null):
		return Mul(skew, LogAddExp(0, Mul(-1, log_odds)))
	static func Header(role = null, game = null, game_version = null, observations = null, inputs = null, actions = null, band = null, band_limits = null, lead_scale = null, spaces = null, decision_seconds = null, seed = null, training = null, lateness = null, least_sureness = null, activation = null, values_moves = null, notes = null):
		var self_
		if notes == null: notes = K_NOTES
		if values_moves == null: values_moves = false
		if activation == null: activation = "tanh"
		if least_sureness == null: least_sureness = 0.0
		if training == null: training = K_NOTES
		if seed == null: seed = 0
		if spaces == null: spaces = K_NOTES
		if lead_scale == null: lead_scale = 1.0
		self_ = Header_.new()
		self_.role = role
		self_.game = game
		self_.game_version = game_version
		self_.observations = observations
		self_.inputs = inputs
		self_.actions = actions
		self_.band = band
		if failed: return
		self_.band_limits = band_limits
		self_.lead_scale = lead_scale
		self_.spaces = spaces
		self_.decision_seconds = decision_seconds
		self_.seed = seed
		self_.training = training
		self_.lateness = lateness
		self_.least_sureness = least_sureness
		self_.activation = activation
		self_.values_moves = values_moves
		self_.notes = notes
		return self_
	static func HeaderFromJson(data = null, source = null):
		var fields; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12
		t = Migrated(data)
		if failed: return
		data = t
		t1 = Conform(data, K_CLS, source)
		if failed: return
		t2 = WithTuples(data)
		if failed: return
		fields = t2
		t3 = CheckedAt(data, "actions")
		if failed: return
		t4 = WithTuples(t3)
		if failed: return
		t5 = Actions(Get(t4, "names"), Get(t4, "branches"), Get(t4, "low"), Get(t4, "high"))
		if failed: return
		SetAt(fields, "actions", t5)
		t6 = CheckedAt(data, "band")
		if failed: return
		t7 = Band(Get(t6, "low"), Get(t6, "high"))
		if failed: return
		SetAt(fields, "band", t7)
		t8 = CheckedAt(data, "band_limits")
		if failed: return
		if Truthy(t8):
			t9 = CheckedAt(data, "band_limits")
			if failed: return
			t10 = Band(Get(t9, "low"), Get(t9, "high"))
			if failed: return
			t11 = t10
		else:
			t11 = t8
		SetAt(fields, "band_limits", t11)
		t12 = Header(Get(fields, "role"), Get(fields, "game"), Get(fields, "game_version"), Get(fields, "observations"), Get(fields, "inputs"), Get(fields, "actions"), Get(fields, "band"), Get(fields, "band_limits"), Get(fields, "lead_scale"), Get(fields, "spaces"), Get(fields, "decision_seconds"), Get(fields, "seed"), Get(fields, "training"), Get(fields, "lateness"), Get(fields, "least_sureness"), Get(fields, "activation"), Get(fields, "values_moves"), Get(fields, "notes"))
		if failed: return
		return t12
	static func Height(log_odds = null, skew = null):
		return (Sigmoid(log_odds) if (skew == null) else Exp(Mul(-1, Hazard(log_odds, skew))))
	static func HoldsBack(inner = null, held = null):
		var self_
		self_ = HoldsBack_.new()
		self_.inner = inner
		self_.held = held
		return self_
	static func IdText(given = null, what = null):
		var text
		given = IntIfWhole(Plain(given))
		if (typeof(given) == TYPE_BOOL) || (!((typeof(given) == TYPE_STRING) || IsWhole(given)) || is_same(given, "")):
			failed = Failure(("" + ToText(what) + " is named by text or a whole number, not " + ToText(Shown(given))))
			return
		if !Truthy((IsAscii(given) if (typeof(given) == TYPE_STRING) else Less(Absolute(given), 1.8446744073709552e+19))): Nothing(null, [given, ("the name of " + ToText(what))])
		text = ToText(given)
		if Less(1000, Length(text)):
			failed = Failure(("the name of " + ToText(what) + " has more than " + ToText(1000) + " characters"))
			return
		return text
	static func IdsListed(given = null, what = null, most = null):
		var found; var t; var t1
		if (typeof(given) == TYPE_STRING) || !IsIterable(given):
			failed = Failure(("" + ToText(what) + " must be a list, not " + ToText(Shown(given))))
			return
		found = ToList(FirstOf(given, Add(most, 1)))
		if Less(most, Length(found)):
			failed = Failure(("" + ToText(what) + " may number at most " + ToText(most)))
			return
		t = []
		t1 = CheckedEach(found)
		if failed: return
		for one in t1:
			t.append(Plain(one))
		return ToList(t)
	static func IfClicking(forecast = null, odds = null):
		var total; var kind; var own; var t1
		total = 1.0
		for t in Zipped([K_OUTLIERS, odds]):
			t1 = Each(t)
			kind = t1[0]
			own = t1[1]
			if Truthy(kind.clicks):
				forecast = Add(forecast, Mul(own, kind.mean_score))
				total = Add(total, own)
		return Div(forecast, total)
	static func InBandAt(belief = null, aim = null, tuning = null):
		var lapse; var floors; var ceiling; var height; var each; var mean; var t
		if tuning == null: tuning = K_TUNING
		lapse = LapseRate(belief, tuning)
		t = Each(FloorsAndCeiling(tuning))
		floors = t[0]
		ceiling = t[1]
		height = Div(Sub(Div(Sub(aim, Mul(lapse, tuning.lapse_score)), Sub(1, lapse)), floors), Sub(ceiling, floors))
		height = Clip(height, Mul(0.02, tuning.rarity), Sub(1, Mul(0.03, tuning.rarity)))
		each = Sub(belief.skill, Mul(K_INVERSE_DISCRIMINATION, Log(Div(height, Sub(1, height)))))
		mean = MeanOf(belief, each)
		return [mean, Sqrt(MeanOf(belief, Add(belief.skill_variance, Power(Sub(each, mean), 2))))]
	static func InOrder(pair = null):
		return (ToList(pair) if AtMost(At(pair, 0), At(pair, 1)) else [At(pair, 1), At(pair, 0)])
	static func Inattentive(inner = null, most = null):
		var self_
		self_ = Inattentive_.new()
		self_.inner = inner
		self_.most = most
		return self_
	static func IndexOf(values = null, value = null):
		var found
		found = Position(values, value)
		if Less(found, 0):
			failed = Failure(("" + Shown(value) + " is not in the list"), "ValueError")
			return
		return found
	static func IntIfWhole(value = null):
		return (ToInt(value) if ((typeof(value) | 1 == TYPE_FLOAT) && (Truthy(IsWhole(value)) && AtMost(Absolute(value), 9007199254740992))) else value)
	static func Interpolated(values = null, known = null, results = null):
		var above; var low; var high; var last; var inside
		above = Clip(ArraySum(AtMost(known, At(values, K_INDEX8)), -1), 1, Sub(Length(known), 1))
		low = At(known, Sub(above, 1))
		high = At(known, above)
		last = At(results, -1)
		inside = Add(At(results, Sub(above, 1)), Mul(Div(Sub(values, low), Sub(high, low)), Sub(At(results, above), At(results, Sub(above, 1)))))
		return Where(Less(values, At(known, 0)), At(results, 0), Where(AtMost(At(known, -1), values), last, inside))
	static func IsAscii(text = null):
		return true
	static func IsClose(a = null, b = null):
		return AtMost(Absolute(Sub(a, b)), Add(1e-08, Mul(1e-05, Absolute(b))))
	static func IsDisjoint(members = null, others = null):
		var t
		members = (members if (typeof(members) == TYPE_DICTIONARY) else FromKeys(members))
		t = []
		for other in Each(others):
			t.append(Has(members, other))
		return !AnyOf(t)
	static func IsIn(values = null, members = null):
		var t
		members = FromKeys(members)
		t = []
		for value in Each(values):
			t.append(Contains(members, value))
		return Unequal(Asarray(t), 0)
	static func IsIterable(value = null):
		var t; var t1; var t2; var t3; var t4
		t = (typeof(value) == TYPE_ARRAY)
		if Truthy(t):
			t4 = t
		else:
			t1 = (typeof(value) == TYPE_DICTIONARY)
			if Truthy(t1):
				t3 = t1
			else:
				t2 = (typeof(value) == TYPE_STRING)
				t3 = (t2 if Truthy(t2) else IsInstance(value))
			t4 = t3
		return t4
	static func IsNan(value = null):
		return (value != value)
	static func IsOneScale(space = null):
		var t; var t1; var t2
		t = (space is Knobs_)
		if Truthy(t):
			t1 = !Truthy(space.names)
			t2 = (!Truthy(space.counts_setbacks) if Truthy(t1) else t1)
		else:
			t2 = t
		return t2
	static func IsReal(value = null):
		var t
		t = (typeof(value) | 1 == TYPE_FLOAT)
		return (t if Truthy(t) else (typeof(value) == TYPE_BOOL))
	static func IsWhole(value = null):
		var t; var t1; var t2
		t = IsReal(value)
		if Truthy(t):
			t1 = Less(Absolute(value), INF)
			t2 = (Equal(Floor(value), value) if Truthy(t1) else t1)
		else:
			t2 = t
		return t2
	static func ItemModel(chance = null):
		var self_; var means; var deviations; var t
		self_ = ItemModel_.new()
		self_.has_outliers = true
		self_.skills = 1
		self_.enough_trials = 200000
		ItemTablesInit(self_)
		t = Each(Zipped(Chained([ValuesOf(K_WEIGHTS)])))
		means = t[0]
		deviations = t[1]
		self_.priors = Either(Either(DictOf([]), Priors(1, 0.6, 1.0)), Either(Either(DictOf(["item_precision", Sizes([0.8264462809917354, 44.44444444444445, 16.0], 1.0), "history", ParametersPrior(means, deviations), "slowness", ParametersPrior([0.0, 0.0], 0.4), "length", ParametersPrior([0.0, 0.0], [2.0, 0.3]), "guessing", (Shares([0.01], 1.2) if (chance == null) else Shares([Greatest(chance, 0.0001)], 0.001)), "slip", Shares([0.01], 1.0)]), K_PRIORS), Either(DictOf([]), K_PRIORS2)))
		return self_
	static func ItemModelInit(self_ = null, chance = null):
		var means; var deviations; var t
		ItemTablesInit(self_)
		t = Each(Zipped(Chained([ValuesOf(K_WEIGHTS)])))
		means = t[0]
		deviations = t[1]
		self_.priors = Either(Either(DictOf([]), Priors(1, 0.6, 1.0)), Either(Either(DictOf(["item_precision", Sizes([0.8264462809917354, 44.44444444444445, 16.0], 1.0), "history", ParametersPrior(means, deviations), "slowness", ParametersPrior([0.0, 0.0], 0.4), "length", ParametersPrior([0.0, 0.0], [2.0, 0.3]), "guessing", (Shares([0.01], 1.2) if (chance == null) else Shares([Greatest(chance, 0.0001)], 0.001)), "slip", Shares([0.01], 1.0)]), K_PRIORS), Either(DictOf([]), K_PRIORS2)))
	static func ItemRecord(precision = null, pull = null, trials = null, scores = null, timed = null, log_seconds = null, retired = null, lately = null):
		var self_
		if lately == null: lately = K_LATELY
		if retired == null: retired = 0.0
		if log_seconds == null: log_seconds = 0.0
		if timed == null: timed = 0.0
		if scores == null: scores = 0.0
		if trials == null: trials = 0.0
		self_ = ItemRecord_.new()
		self_.precision = precision
		self_.pull = pull
		self_.trials = trials
		self_.scores = scores
		self_.timed = timed
		self_.log_seconds = log_seconds
		self_.retired = retired
		self_.lately = lately
		return self_
	static func ItemRecordOf(columns = null):
		var t
		t = Chained([Chained([[At(columns, K_INDEX37)], [At(columns, K_INDEX38)], At(columns, K_INDEX39), [At(columns, K_INDEX40)]])])
		return ItemRecord(Nth(t, 0), Nth(t, 1), Nth(t, 2), Nth(t, 3), Nth(t, 4), Nth(t, 5), Nth(t, 6), Nth(t, 7))
	static func ItemTablesInit(self_ = null):
		var t; var t1
		t = Meetings(K_PAIR, ["trials", "traces"])
		self_.items = Records(K_ITEM)
		self_._history = t
		t1 = TopicSkills()
		self_.descriptions = Descriptions()
		self_.topics = t1
		self_.item_tables = [self_.items, self_.descriptions.items]
		self_.meetings = DictOf(["histories", self_._history, "topic_skills", self_.topics.shown])
		self_._log_seconds = [0.0, 0.0]
		self_._open = Zeros(0, "int")
	static func Items(model = null):
		var self_; var t
		self_ = Items_.new()
		t = ToDict()
		self_.ids = ToList()
		self_._index = t
		self_.model = model
		return self_
	static func ItemsInit(self_ = null, model = null):
		var t
		t = ToDict()
		self_.ids = ToList()
		self_._index = t
		self_.model = model
	static func ItemsOf(mapping = null):
		var t
		t = []
		for key in Each(mapping):
			t.append([key, At(mapping, key)])
		return t
	static func Itself(value = null):
		return value
	static func Joined(separator = null, parts = null):
		var text
		text = null
		for part in Each(parts):
			text = (part if (text == null) else ("" + ToText(text) + ToText(separator) + ToText(part)))
		return (text if Truthy(text) else "")
	static func Kept(x, y):
		if (x is float or x is int) and (y is float or y is int):
			return (y if x != 0 else 0.0)
		var pair = Paired(x, y, "float")
		if pair == null:
			return Kept(ToFloat(x), ToFloat(y))
		var data: PackedFloat64Array = pair[1].duplicate()
		var other: PackedFloat64Array = pair[2]
		for i in data.size():
			var a := data[i]
			var b := other[i]
			data[i] = (b if a != 0 else 0.0)
		pair[0].data = data
		return pair[0]
	static func KindsOf(position = null, at_once = null, rarer = null):
		var winning; var losing; var allows_a_loss; var kinds
		winning = At(position.urgency, 0)
		losing = At(position.urgency, 1)
		allows_a_loss = Both(AtMost(At(at_once, 1), losing), Less(At(losing, Argmin(losing)), losing))
		if AtMost(At(at_once, 0), At(position.plainest, 0)):
			kinds = Where(allows_a_loss, rarer, 0)
			SetAt(kinds, Equal(winning, At(position.plainest, 0)), 3)
		else:
			kinds = Where(GivesAway(position), 2, 3)
			SetAt(kinds, allows_a_loss, 1)
		SetAt(kinds, position.best, 3)
		return kinds
	static func KnobModel(scales = null, chance = null):
		var self_; var pieces; var marks; var t; var t1; var t2; var t3; var t4; var t5; var s1; var count1; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15
		self_ = KnobModel_.new()
		self_.has_outliers = true
		t = Length(scales)
		self_.scales = ToList(scales)
		self_.skills = t
		t1 = []
		for s in Each(scales):
			t1.append((Least(s.span, 12) if (s is Levels_) else 6))
		pieces = t1
		self_._knob = Repeat(Arange(self_.skills), pieces)
		t2 = NewArray(pieces, "float")
		if failed: return
		self_._width = Div(1, At(t2, self_._knob))
		t3 = []
		for count in Each(pieces):
			t3.append(Div(Arange(count), count))
		t4 = Concatenate(t3)
		if failed: return
		self_._left = t4
		self_._owner = At(Eye(self_.skills), self_._knob)
		self_._centring = Sub(Eye(Length(self_._knob)), Mul(Matmul(self_._owner, self_._owner.T), self_._width))
		t5 = []
		for t6 in Zipped([scales, pieces]):
			t7 = Each(t6)
			s1 = t7[0]
			count1 = t7[1]
			t5.append(Linspace(0, 1, (Add(count1, 1) if (Equal(count1, s1.span) && (s1 is Levels_)) else 2)))
		marks = t5
		t8 = Concatenate(marks)
		if failed: return
		t10 = Arange(self_.skills)
		t9 = []
		for one in Each(marks):
			t9.append(Length(one))
		t11 = Repeat(t10, ToList(t9))
		self_._marks = t8
		self_._marked = t11
		self_._integrate_over((RoomForNodes(self_.skills) if Less(1, self_.skills) else At(Linspace(-3.6, 3.6, 25), K_INDEX8)))
		self_.enough_trials = FloorDivide(60000, self_.skills)
		t15 = Either(DictOf([]), Priors(self_.skills, 0.5, 0.21))
		t14 = Sizes(Mul([7], self_.skills), 0.8)
		t13 = Mul([0.0], Length(self_._knob))
		t12 = []
		for k in Each(Listed(self_._knob)):
			t12.append((0.7 if (At(scales, k) is Levels_) else 0.35))
		self_.priors = Either(t15, DictOf(["slope", t14, "spacing", ParametersPrior(t13, t12), "quirks", ParametersPrior(Mul([0.0], Length(self_._marks)), 1.3, K_QUIRK), "skew", Sizes([1], 0.6), "guessing", (Shares([0.1], 1.5) if (chance == null) else Shares([Greatest(chance, 0.0001)], 0.001)), "slip", Shares([0.015], 1.2), "lapse", Shares([0.015], 1.2), "sharpness", Sizes([1.3], 0.7)]))
		return self_
	static func Knobs(names = null, scales = null, chance = null):
		var self_; var t; var t1; var t2
		self_ = Knobs_.new()
		self_.counts_setbacks = false
		t = KnobModel(scales, chance)
		if failed: return
		t1 = t
		t2 = t1
		self_.names = names
		self_.scales = scales
		self_.model = t2
		return self_
	static func LaidOut(array = null, shape = null, strides = null):
		var offsets
		offsets = Filled(1, 0)
		for axis in range(0, shape.size()):
			offsets = OuterSum(offsets, Counting(shape[axis], 0, strides[axis]))
		return Gather(array.data, offsets)
	static func LapseRate(belief = null, tuning = null):
		var seen
		if tuning == null: tuning = K_TUNING
		seen = Div(Add(Mul(tuning.lapse, tuning.lapse_trials), belief.lapses), Add(tuning.lapse_trials, belief.trials))
		return Minimum(seen, 0.15)
	static func Late(inner = null, lateness = null):
		var self_
		self_ = Late_.new()
		self_.inner = inner
		self_.lateness = lateness
		return self_
	static func LayoutWidth(layout = null):
		var t; var t1; var t2; var __; var part; var t4; var t5; var t6; var t7
		if Contains(layout, "parts"):
			t = []
			t1 = CheckedAt(layout, "parts")
			if failed: return
			t2 = CheckedEach(t1)
			if failed: return
			for t3 in t2:
				t4 = Unpacked(t3, 2)
				if failed: return
				part = t4[1]
				t5 = LayoutWidth(part)
				if failed: return
				t.append(t5)
			t7 = Total(t)
		else:
			t6 = CheckedAt(layout, "shape")
			if failed: return
			t7 = Product(t6)
		return t7
	static func Leads(values = null, scale = null):
		var chances
		if scale == null:
			chances = MovesClip(values, 0.0, 1.0)
			return Log(Div(Add(chances, 1e-12), Add(Sub(1, chances), 1e-12)))
		return MovesClip(Mul(Div(values, scale), 1.0986122886681098), -1e+200, 1e+200)
	static func LearnedGame(space = null, chance = null, seed = null, tracker = null):
		var self_
		self_ = LearnedGame_.new()
		self_.space = space
		self_.chance = chance
		self_.seed = seed
		self_.tracker = tracker
		self_.players = DictOf([])
		self_.asked = DictOf([])
		self_.first = DictOf([])
		return self_
	static func Least(a = null, b = null):
		var t; var t1
		if b == null:
			t = []
			for one in Each(a):
				t.append((-1 * one))
			t1 = (-1 * Greatest(t))
		else:
			t1 = Minimum(a, b)
		return t1
	static func LeastVariance(covariances = null):
		return (1 if (!Truthy(Length(covariances)) || Truthy(ArrayAll(AtMost(0, Power(Ravel(Cholesky(covariances)), 2))))) else -1)
	static func Leaves(mask = null):
		var t; var t1; var t2; var t3; var t4; var t5
		if typeof(mask) == TYPE_ARRAY:
			t = []
			t1 = CheckedEach(mask)
			if failed: return
			for part in t1:
				t2 = Leaves(part)
				if failed: return
				t.append(t2)
			t3 = Concatenate(t)
			if failed: return
			t5 = t3
		else:
			t4 = CheckedRavel(mask)
			if failed: return
			t5 = t4
		return t5
	static func Length(value = null):
		if typeof(value) == TYPE_ARRAY: return value.size()
		if value is NdArray_: return value.shape[0]
		return (Entries(value) if (typeof(value) == TYPE_DICTIONARY) else Each(value).size())
	static func Lenience(hesitant = null, unguarded = null):
		var self_
		self_ = Lenience_.new()
		self_.hesitant = hesitant
		self_.unguarded = unguarded
		return self_
	static func Lenient(inner = null, header = null, exchanges = null):
		var self_
		self_ = Lenient_.new()
		self_.inner = inner
		self_.header = header
		self_.exchanges = exchanges
		return self_
	static func Less(x, y):
		if (x is float or x is int) and (y is float or y is int):
			return x < y
		var pair = Paired(x, y, "bool")
		if pair == null:
			return Less(ToFloat(x), ToFloat(y))
		var data: PackedFloat64Array = pair[1].duplicate()
		var other: PackedFloat64Array = pair[2]
		for i in data.size():
			var a := data[i]
			var b := other[i]
			data[i] = float(a < b)
		pair[0].data = data
		return pair[0]
	static func Levels(levels = null):
		var self_
		self_ = Levels_.new()
		self_.levels = levels
		return self_
	static func Likelihood(score = null, mean = null, dispersion = null):
		var missed; var ratio
		missed = Sub(1, score)
		ratio = Div(Mul(Power(mean, score), Power(Sub(1, mean), missed)), Mul(Power(score, score), Power(missed, missed)))
		return Add(Mul(Power(ratio, Div(1, dispersion)), Power(dispersion, -0.5)), Mul(0.01, Sub(1, dispersion)))
	static func Likelihoods(mean = null, score = null):
		var graded; var right; var entropy; var fit; var density; var attentive; var lapsed; var t
		graded = Both(Less(0, score), Less(score, 1))
		right = At(score, K_INDEX26)
		t = []
		for share in [right, Sub(1, right)]:
			t.append(Mul(share, Log(Maximum(share, 1e-12))))
		entropy = Mul(-1, Total(t))
		fit = Exp(Mul(At(K_ITEMS, K_INDEX8), Add(Add(entropy, Mul(right, Log(mean))), Mul(Sub(1, right), Log(Sub(1, mean))))))
		density = Sqrt(Div(K_ITEMS, Mul(6.283185307179586, Add(Mul(score, Sub(1, score)), Div(1, Mul(6, K_ITEMS))))))
		attentive = Where(graded, Where(Less(1, K_ITEMS), density, 0.001), 1.0)
		lapsed = Where(graded, Where(Less(1, K_ITEMS), Sub(1.35, Mul(1.3, score)), 0.001), 0.0)
		lapsed = Add(lapsed, Where(graded, 0.0, Where(Less(1, K_ITEMS), Sub(0.3, Mul(0.299, score)), Sub(0.75, Mul(0.5, score)))))
		return [Mul(At(attentive, K_INDEX26), fit), lapsed]
	static func Limit(model = null, now = null, band = null, more = null):
		var aim; var t; var t1; var t2; var t3; var t4
		if more == null: more = 0
		t = Each(Steered(model, now, band, more))
		now = t[0]
		aim = t[1]
		t3 = [band]
		t1 = []
		t2 = model.extremes(now)
		if failed: return
		for mean in Each(t2):
			t1.append(Add(mean, Sub(band.middle, aim)))
		t4 = Chained([t3, t1])
		return ScoreLimit(Nth(t4, 0), Nth(t4, 1), Nth(t4, 2))
	static func Linspace(start = null, stop = null, size = null):
		return Add(start, Mul(Div(Arange(size), Greatest(Sub(size, 1), 1)), Sub(stop, start)))
	static func Listed(value = null):
		var t; var t1
		if !(value is NdArray_) || (value.shape.size() == 0): return Only(value)
		if value.shape.size() == 1:
			t1 = value.__iter__()
		else:
			t = []
			for row in value.__iter__():
				t.append(Listed(row))
			t1 = t
		return t1
	static func Load(model = null, options = null):
		var found; var band; var seed; var player; var every; var start; var speed; var scale; var newcomer; var player_wins; var rout; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13
		t = Opened(model)
		if failed: return
		found = t
		if found is LearnedGame_:
			t1 = Chosen(options, ["band", "seed", "player"])
			if failed: return
			t2 = Unpacked(t1, 3)
			if failed: return
			band = t2[0]
			seed = t2[1]
			player = t2[2]
			t3 = SeedOrFresh(seed)
			if failed: return
			seed = t3
			t4 = IdText((seed if (player == null) else player), "a player")
			if failed: return
			t5 = ScoreBand(band)
			if failed: return
			return PopulationController(found, t4, t5)
		if typeof(found) == TYPE_DICTIONARY:
			t6 = Chosen(options, ["every", "start", "speed"])
			if failed: return
			t7 = Unpacked(t6, 3)
			if failed: return
			every = t7[0]
			start = t7[1]
			speed = t7[2]
			t8 = AudienceOf(found)
			if failed: return
			t9 = Unpacked(t8, 2)
			if failed: return
			scale = t9[0]
			newcomer = t9[1]
			t10 = DirectorBegun(scale, newcomer, every, speed, start)
			if failed: return
			return t10
		t11 = Chosen(options, ["band", "player_wins", "rout", "seed"])
		if failed: return
		t12 = Unpacked(t11, 4)
		if failed: return
		band = t12[0]
		player_wins = t12[1]
		rout = t12[2]
		seed = t12[3]
		t13 = OpponentBegun(found, band, seed, player_wins, rout)
		if failed: return
		return t13
	static func Log(x):
		if not x is Object:
			var a := float(x)
			return log(a)
		var data: PackedFloat64Array = x.data.duplicate()
		for i in data.size():
			var a := data[i]
			data[i] = log(a)
		return NdArray(x.shape, data)
	static func Log10(values = null):
		return Div(Log(values), 2.302585092994046)
	static func Log1p(values = null):
		return Log(Add(1, values))
	static func LogAddExp(a = null, b = null):
		return Add(Maximum(a, b), Log1p(Exp(Mul(-1, Absolute(Sub(a, b))))))
	static func LogHint(scale = null, option = null):
		var low; var high; var t
		if (scale is Range_2) && !Truthy(scale.log):
			t = Each(InOrder([scale.easiest, scale.hardest]))
			low = t[0]
			high = t[1]
			if Less(0, low) && AtMost(1000, Div(high, low)): return ("The scale " + SixDigits(low) + " to " + SixDigits(high) + " spans decades: if equal ratios are equal steps on it, give " + ToText(option) + ".")
		return null
	static func LogLoss(score = null, forecast = null):
		var missed; var least
		missed = Sub(1, score)
		least = Add(Mul(score, Log(Add(score, 1e-300))), Mul(missed, Log(Add(missed, 1e-300))))
		return Sub(Sub(least, Mul(score, Log(forecast))), Mul(missed, Log1p(Mul(-1, forecast))))
	static func LogOdds(share = null):
		return Log(Div(Add(share, 0.0001), Add(Sub(1, share), 0.0001)))
	static func Logits(actions = null, outputs = null, step = null, repeated = null):
		var t
		if repeated != null:
			t = actions.one_hot(step.last_action)
			if failed: return
			outputs = Add(outputs, Mul(1000.0, Both(repeated, t)))
		return Masked(outputs, step.mask)
	static func Losses(leads = null):
		var worth
		worth = Arcsinh(MovesClip(leads, -10.0, 10.0))
		return Sub(ArrayMax(worth, 1, true), worth)
	static func Masked(logits = null, mask = null):
		return (logits if (mask == null) else Where(mask, logits, -1000000000.0))
	static func Matmul(a = null, b = null):
		var shape; var inner; var columns; var data; var batch; var rows; var left; var right
		a = Asarray(a)
		b = Asarray(b)
		if is_same(b.dtype, "float32") && (a.shape.size() == 1): return NdArray([b.shape[1]], Through(b.layer, a.data, b.shape[1]))
		shape = At(a.shape, K_INDEX6)
		inner = a.shape[(a.shape.size() - 1)]
		columns = b.shape[(b.shape.size() - 1)]
		if b.shape.size() <= 2:
			data = Products(a.data, b.data, 1, Product(shape), inner, (columns if (b.shape.size() == 2) else 1))
			if b.shape.size() == 2: shape.append(columns)
			return ArraysUnwrapped(NdArray(shape, data))
		batch = BroadcastShape(At(a.shape, K_INDEX9), At(b.shape, K_INDEX9))
		rows = shape[(shape.size() - 1)]
		left = Expanded(a, Chained([batch, [rows], [inner]]))
		right = Expanded(b, Chained([batch, [inner], [columns]]))
		return NdArray(Chained([batch, [rows], [columns]]), Products(left, right, Product(batch), rows, inner, columns))
	static func Maximum(x, y):
		if (x is float or x is int) and (y is float or y is int):
			return (x if x > y else y)
		var pair = Paired(x, y, "float")
		if pair == null:
			return Maximum(ToFloat(x), ToFloat(y))
		var data: PackedFloat64Array = pair[1].duplicate()
		var other: PackedFloat64Array = pair[2]
		for i in data.size():
			var a := data[i]
			var b := other[i]
			data[i] = (a if a > b else b)
		pair[0].data = data
		return pair[0]
	static func MeanOf(belief = null, values = null):
		return ArraySum(Mul(belief.weight, values), -1, true)
	static func MeanScore(values = null, expected = null, harder = null):
		var guessing; var ceiling; var damping; var damped; var height; var rise; var t
		t = Each(Asymptotes(values))
		guessing = t[0]
		ceiling = t[1]
		damping = Power(Add(1, Mul(0.39269908169872414, expected.variance)), -0.5)
		damped = Mul(damping, Sub(expected.log_odds, harder))
		height = Sigmoid(damped)
		rise = Mul(Sub(ceiling, guessing), height)
		return [Add(guessing, rise), Mul(Mul(rise, Sub(1, height)), damping)]
	static func MeanScores(belief = null, difficulty = null, tuning = null):
		var margin; var height; var floors; var ceiling; var t
		margin = Add(At(Sub(belief.skill, difficulty), K_INDEX26), Mul(At(Sqrt(belief.skill_variance), K_INDEX26), K_NODES))
		height = Add(0.5, Mul(0.5, Tanh(Div(margin, Mul(2, At(K_INVERSE_DISCRIMINATION, K_INDEX8))))))
		t = Each(FloorsAndCeiling(tuning))
		floors = t[0]
		ceiling = t[1]
		return Add(At(floors, K_INDEX8), Mul(Sub(ceiling, At(floors, K_INDEX8)), height))
	static func Meetings(kind = null, counts = null):
		var self_; var t; var t1
		self_ = Meetings_.new()
		t = ToList()
		t1 = t
		self_.table = Records(kind)
		self_._counts = counts
		self_._free = t1
		self_.table.add()
		self_._rows = DictOf([])
		return self_
	static func Migrated(data = null):
		var notes; var t; var t1; var t2; var t3; var t4; var name1; var value; var t6; var t7
		t = NewDict()
		t1 = CheckedEach(K_NOTES_BEFORE_VERSION_3)
		if failed: return
		for name in t1:
			if !Truthy(Get(data, name)): continue
			t2 = CheckedAt(data, name)
			if failed: return
			Put(t, name, t2)
		notes = t
		t7 = DictOf(["notes", notes])
		t3 = NewDict()
		t4 = CheckedEach((data.items() if (data is Values_) else ItemsOf(data)))
		if failed: return
		for t5 in t4:
			t6 = Unpacked(t5, 2)
			if failed: return
			name1 = t6[0]
			value = t6[1]
			if !!Contains(K_NOTES_BEFORE_VERSION_3, name1): continue
			Put(t3, name1, value)
		return Either(t7, t3)
	static func Minimum(x, y):
		if (x is float or x is int) and (y is float or y is int):
			return (x if x < y else y)
		var pair = Paired(x, y, "float")
		if pair == null:
			return Minimum(ToFloat(x), ToFloat(y))
		var data: PackedFloat64Array = pair[1].duplicate()
		var other: PackedFloat64Array = pair[2]
		for i in data.size():
			var a := data[i]
			var b := other[i]
			data[i] = (a if a < b else b)
		pair[0].data = data
		return pair[0]
	static func MissingMask():
		return Failure(("this game has action masks, but " + Shown("action_mask") + " is missing: give one at every step"))
	static func ModelUpdate(belief = null, forecasts = null, teach = null):
		var self_
		if teach == null: teach = K_TEACH
		self_ = Update_.new()
		self_.belief = belief
		self_.forecasts = forecasts
		self_.teach = teach
		return self_
	static func Modulo(a = null, b = null):
		return (a - (b * floori(1.0 * a / b)))
	static func Moved(array = null, axes = null):
		var shape; var strides; var t; var t1
		t = []
		for axis in axes:
			t.append(array.shape[axis])
		shape = t
		strides = Strides(array.shape)
		t1 = []
		for axis1 in axes:
			t1.append(strides[axis1])
		return NdArray(shape, LaidOut(array, shape, t1), array.dtype)
	static func MovesClip(values = null, low = null, high = null):
		return Minimum(Maximum(values, low), high)
	static func MovesGreatest(values = null):
		return ToFloat(At(values, Argmax(values)))
	static func MovesNumbers(looks = null, scale = null):
		var values; var place; var furthest; var what; var given; var what1; var t1; var t2; var t3; var error; var t4; var t5
		for t in Zipped([looks, K_LOOK_NAMES]):
			t1 = Unpacked(t, 2)
			if failed: return
			given = t1[0]
			what1 = t1[1]
			t2 = CheckedEach(given)
			if failed: return
			for value in t2:
				if !(typeof(value) | 1 == TYPE_FLOAT) && !IsReal(Plain(value)):
					failed = Failure(("each " + ToText(what1) + " must be a number, not " + ToText(Shown(value))))
					return
		while true:
			t3 = NewArray(looks, "float")
			if failed: break
			values = t3
			break
		if failed:
			error = failed
			failed = null
			if Contains([], FailureKind(error)):
				failed = Failure("a value is too large a number: for a sure win, give infinity")
				return
			else:
				failed = error
				return
		place = ToInt(Argmax(Absolute(Sub(values, 0.5))))
		t4 = CheckedAt(Ravel(values), place)
		if failed: return
		t5 = CheckedAt(K_LOOK_NAMES, FloorDivide(place, Length(At(looks, 0))))
		if failed: return
		furthest = t4
		what = t5
		if IsNan(furthest):
			failed = Failure(("each " + ToText(what) + " must be a number, not nan"))
			return
		if (scale == null) && !(AtMost(-1e-06, furthest) && AtMost(furthest, 1.000001)):
			failed = Failure(("each " + ToText(what) + " must be a chance in 0..1, not " + SixDigits(furthest) + ": for your AI's own units, give a scale"))
			return
		return values
	static func MovesPosition(leads = null, losses = null, urgency = null, plainest = null, best = null):
		var self_
		self_ = Position_.new()
		self_.leads = leads
		self_.losses = losses
		self_.urgency = urgency
		self_.plainest = plainest
		self_.best = best
		return self_
	static func Mul(x, y):
		if (x is float or x is int) and (y is float or y is int):
			return x * y
		var pair = Paired(x, y, "float")
		if pair == null:
			return MulOthers(x, y)
		var data: PackedFloat64Array = pair[1].duplicate()
		var other: PackedFloat64Array = pair[2]
		for i in data.size():
			var a := data[i]
			var b := other[i]
			data[i] = a * b
		pair[0].data = data
		return pair[0]
	static func MulOthers(a = null, b = null):
		var t
		if typeof(a) == TYPE_ARRAY:
			t = []
			for __ in Numbers(ToInt(b)):
				for one in Each(a):
					t.append(one)
			return t
		return ((a if Truthy(b) else "") if (typeof(a) == TYPE_STRING) else Mul(ToFloat(a), ToFloat(b)))
	static func Murmur(word = null):
		return Stirred(Times(Stirred(Times(Stirred(word, 16), 2246822507), 13), 3266489909), 16)
	static func NdArray(shape = null, data = null, dtype = null):
		var self_
		if dtype == null: dtype = "float"
		self_ = NdArray_.new()
		self_.shape = shape
		self_.data = data
		self_.dtype = dtype
		return self_
	static func NetworkInputs(header = null, step = null, goal = null):
		var columns; var cue_count; var cues; var added; var observed; var t; var t1; var t2; var t3; var t4
		t = header.columns
		if failed: return
		t1 = Each(t)
		columns = t1[0]
		cue_count = t1[1]
		t2 = []
		t3 = step.cues
		for cue in Each((t3 if Truthy(t3) else Mul([0], cue_count))):
			t2.append(Add(Mul(0, step.lead), cue))
		cues = t2
		if typeof(step.lead) | 1 == TYPE_FLOAT:
			added = Add(BandInputs(header.lead_scale, step.lead, goal.low, goal.high), cues)
		else:
			added = ColumnStack(Add(BandInputs(header.lead_scale, step.lead, goal.low, goal.high), cues), -1)
		observed = At(step.observation, Axes(["...", Slice(0, Length(header.observations))]))
		t4 = Concatenate([observed, added], -1, "float32")
		if failed: return
		return At(t4, Axes(["...", columns]))
	static func NewArray(value = null, dtype = null, ndmin = null):
		var array
		if ndmin == null: ndmin = 0
		array = Asarray(value)
		if array == null:
			failed = Failure("it must be numbers, in lists of equal lengths", "ValueError")
			return
		array = Cast(array, (dtype if Truthy(dtype) else array.dtype))
		return NdArray((Padded(array.shape, ndmin) if Truthy(ndmin) else array.shape), array.data, array.dtype)
	static func Newcomer(every = null, level = null, spread = null, slope = null, slope_doubt = null):
		var self_
		if slope_doubt == null: slope_doubt = 0.6
		if slope == null: slope = 7.0
		if spread == null: spread = 0.27
		if level == null: level = 0.5
		self_ = Newcomer_.new()
		self_.every = every
		if failed: return
		self_.level = level
		self_.spread = spread
		self_.slope = slope
		self_.slope_doubt = slope_doubt
		return self_
	static func Nonzero(values = null):
		var t
		t = []
		for i in range(0, values.size):
			if !!(values.data[i] == 0): continue
			t.append(i)
		return Cast(Asarray(t), "int")
	static func Nothing(n = null, arguments = null):
		pass
	static func Nth(values = null, index = null):
		return (values[index] if (index < values.size()) else null)
	static func NumberType(dtype = null):
		return (dtype if (typeof(dtype) == TYPE_STRING) else dtype.base)
	static func Numbered(values = null):
		return Zipped([Numbers(Length(values)), values])
	static func Numbers(start = null, stop = null):
		var found
		if stop == null: return Numbers(0, start)
		found = []
		while true:
			if !(start < stop): break
			found.append(start)
			start = (start + 1)
		return found
	static func Offset(topics = null, share = null, mean = null, variance = null, tie = null, practice = null, shown = null, leanings = null):
		var self_
		self_ = Offset_.new()
		self_.topics = topics
		self_.share = share
		self_.mean = mean
		self_.variance = variance
		self_.tie = tie
		self_.practice = practice
		self_.shown = shown
		self_.leanings = leanings
		return self_
	static func OnALogarithmicScale(ends = null, position = null):
		var linear; var least; var scale; var value; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8
		t = ScaleOf(ends)
		if failed: return
		linear = t
		least = Mul(1e-12, Greatest(linear.easiest, linear.hardest))
		t1 = linear.easiest
		t3 = (t1 if Truthy(t1) else least)
		t2 = linear.hardest
		ends = [t3, (t2 if Truthy(t2) else least)]
		t4 = ScaleOf(ends, null, true)
		if failed: return
		scale = t4
		t5 = Within(position, "the state's difficulty", 0, 1)
		if failed: return
		t6 = linear.value(t5)
		if failed: return
		value = t6
		t8 = scale.to_json()
		t7 = scale.position(Greatest(value, Least(ends)), "the state's difficulty")
		if failed: return
		return Either(t8, DictOf(["difficulty", t7]))
	static func Ones(shape = null, dtype = null):
		return Full(shape, 1, dtype)
	static func Only(value = null):
		return (Element(value, 0) if (value is NdArray_) else value)
	static func Opened(model = null):
		var fields; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var error
		t = K_MODEL.fields(model, "this model")
		if failed: return
		fields = t
		t1 = Conform(fields, K_MODEL2, "this model")
		if failed: return
		while true:
			if Contains(fields, "policy"):
				t2 = CheckedAt(fields, "name")
				if failed: break
				t3 = CheckedAt(fields, "policy")
				if failed: break
				t4 = PolicyFromJson(t3, "this model")
				if failed: break
				t5 = AgentOf(t2, t4, true)
				if failed: break
				return t5
			if Contains(fields, "audience"):
				t6 = CheckedAt(fields, "audience")
				if failed: break
				t9 = t6
			else:
				t7 = CheckedAt(fields, "population")
				if failed: break
				t8 = Thawed(t7)
				if failed: break
				t9 = t8
			return t9
			break
		if failed:
			error = failed
			failed = null
			if Contains(["KeyError"], FailureKind(error)):
				failed = Failure(("this model is damaged: it lacks " + ToText(FailureText(error))))
				return
			else:
				failed = error
				return
	static func Opponent(options = null):
		var actions; var player_wins; var rout; var seed; var shape; var flat; var t; var t1; var t2; var t3; var t4; var t5
		t = Chosen(options, ["actions", "player_wins", "rout", "seed"])
		if failed: return
		t1 = Each(t)
		actions = t1[0]
		player_wins = t1[1]
		rout = t1[2]
		seed = t1[3]
		t2 = Described(actions)
		if failed: return
		t3 = Each(t2)
		shape = t3[0]
		flat = t3[1]
		t4 = ScriptAgent(shape, flat)
		if failed: return
		t5 = OpponentOpponent(t4, null, seed, player_wins, rout)
		if failed: return
		return t5
	static func OpponentBegun(agent = null, band = null, seed = null, player_wins = null, rout = null):
		var made; var t
		t = OpponentOpponent(agent, band, seed, player_wins, rout)
		if failed: return
		made = t
		if (band != null) || (player_wins != null): WarnOfNoDials(agent)
		return made
	static func OpponentOpponent(agent = null, band = null, seed = null, player_wins = null, rout = null):
		var self_; var t; var t1; var t2; var t3; var t4; var t5; var t6
		self_ = Opponent_.new()
		t1 = agent.header
		t = SeedOrFresh(seed)
		if failed: return
		t2 = t
		t3 = t2
		self_._agent = agent
		self_._header = t1
		seed = t3
		if is_same(agent.header.game, "script") && ((band == null) && (player_wins == null)): player_wins = 0.5
		t4 = DialsFor(agent, band, player_wins, seed, rout)
		if failed: return
		t5 = Generator([seed])
		if failed: return
		t6 = t5
		self_._dials = t4
		self_._rng = t6
		self_._begin_round()
		return self_
	static func OpponentRestored(agent = null, state = null):
		var opponent; var place; var increment; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22
		t = K_FORMAT2.fields(state, "this state")
		if failed: return
		t1 = OpponentOpponent(agent)
		if failed: return
		if Contains(state, "seats"):
			t3 = state
		else:
			t2 = WithOneSeat(state)
			if failed: return
			t3 = t2
		opponent = t1
		state = t3
		t4 = CheckedAt(state, "dials")
		if failed: return
		t5 = opponent._dials.resume(t4)
		if failed: return
		t6 = NewDict()
		for name in ["seats", "last_actions", "turned"]:
			t7 = CheckedAt(state, name)
			if failed: return
			Put(t6, name, t7)
		t8 = Conform(t6, K_MIDROUND, "this state")
		if failed: return
		t9 = []
		t10 = CheckedAt(state, "seats")
		if failed: return
		t11 = CheckedEach(t10)
		if failed: return
		for seat in t11:
			t12 = SeatRestored(seat)
			if failed: return
			t9.append(t12)
		t13 = CheckedAt(state, "turned")
		if failed: return
		opponent._seats = t9
		opponent._turned = t13
		t14 = []
		t15 = CheckedAt(state, "last_actions")
		if failed: return
		t16 = CheckedEach(t15)
		if failed: return
		for action in t16:
			t17 = NewArray(action)
			if failed: return
			t14.append(t17)
		opponent._last_actions = t14
		t18 = []
		t19 = CheckedEach(opponent._last_actions)
		if failed: return
		for action1 in t19:
			t18.append(Length(action1))
		if !Equal(t18, Mul([Length(agent.header.actions.none)], Length(opponent._seats))):
			failed = Failure("the last action in this state is not one of its game's")
			return
		t20 = CheckedAt(state, "generator")
		if failed: return
		t21 = Unpacked(t20, 2)
		if failed: return
		place = t21[0]
		increment = t21[1]
		t22 = ResumeGenerator(opponent._rng, place, increment)
		if failed: return
		return opponent
	static func OrNewcomer(values = null, belief = null, new = null):
		var t; var t1; var t2
		t = []
		for either in Zipped([SkillNewcomer(values), belief]):
			t1 = Chained([[new], either])
			t.append(Where(Nth(t1, 0), Nth(t1, 1), Nth(t1, 2)))
		t2 = Chained([t])
		return SkillBelief(Nth(t2, 0), Nth(t2, 1))
	static func OutOfReach(header = null):
		return Mul(10000.0, header.lead_scale)
	static func Outer(a = null, b = null):
		return Mul(At(Asarray(a), K_INDEX8), b)
	static func Outlier(mean_score = null, clicks = null, prior_players = null, greatest_odds = null):
		var self_
		self_ = Outlier_.new()
		self_.mean_score = mean_score
		self_.clicks = clicks
		self_.prior_players = prior_players
		self_.greatest_odds = greatest_odds
		return self_
	static func Outliers():
		var self_
		self_ = Outliers_.new()
		self_.players = Mul([0.0], 5)
		return self_
	static func Packed(array = null):
		return Itself(Encoded(Itself(array)))
	static func PackingUnpacked(text = null, kind = null, count = null, what = null):
		var array; var t; var error
		while true:
			t = Decoded(Itself(text), kind)
			if failed: break
			array = Copied(t)
			break
		if failed:
			error = failed
			failed = null
			if Contains(["InputError", "ValueError"], FailureKind(error)):
				array = null
			else:
				failed = error
				return
		if (array == null) || (!Contains([null, Length(array)], count) || !Truthy(ArrayAll(Less(Absolute(Viewed(array, NumberType(kind))), 10000000000000.0)))):
			failed = Failure(("the stored " + ToText(what) + " are cut off or damaged"))
			return
		return array
	static func Padded(shape = null, rank = null):
		var added; var t; var t1
		added = (rank - shape.size())
		if added <= 0:
			t1 = shape
		else:
			t = []
			for axis in range(0, rank):
				t.append((1 if (axis < added) else shape[(axis - added)]))
			t1 = t
		return t1
	static func Pair(clock = null, trials = null, last = null, slowness = null, right = null, recent = null, errors = null, variances = null, traces = null):
		var self_
		if traces == null: traces = K_TRACES
		if variances == null: variances = 0.0
		if errors == null: errors = 0.0
		if recent == null: recent = 0.0
		if right == null: right = 0.0
		if slowness == null: slowness = 0.0
		if last == null: last = 0.0
		if trials == null: trials = 0.0
		if clock == null: clock = 0.0
		self_ = Pair_.new()
		self_.clock = clock
		self_.trials = trials
		self_.last = last
		self_.slowness = slowness
		self_.right = right
		self_.recent = recent
		self_.errors = errors
		self_.variances = variances
		self_.traces = traces
		return self_
	static func PairOf(columns = null):
		var t
		if columns == null: return K_UNMET
		t = Chained([Chained([At(columns, K_INDEX36), [ToList(At(columns, K_INDEX33))]])])
		return Pair(Nth(t, 0), Nth(t, 1), Nth(t, 2), Nth(t, 3), Nth(t, 4), Nth(t, 5), Nth(t, 6), Nth(t, 7), Nth(t, 8))
	static func Paired(a = null, b = null, dtype = null):
		var shape; var t; var t1; var t2
		if a is NdArray_:
			if (b is NdArray_) && ((b.data.size() == 1) && (b.shape.size() <= a.shape.size())): b = b.data[0]
			if typeof(b) | 1 == TYPE_FLOAT: return [NdArray(a.shape, null, dtype), a.data, Filled(a.data.size(), b)]
			t2 = (b is NdArray_)
			if t2:
				t1 = (b.shape.size() == 1)
				if t1:
					t = a.data.size()
					t1 = ((b.shape[0] == t) && (t == a.shape[(a.shape.size() - 1)]))
				t2 = t1
			if t2: return [NdArray(a.shape, null, dtype), a.data, b.data]
		else:
			if !(b is NdArray_):
				return null
			else:
				if typeof(a) | 1 == TYPE_FLOAT: return [NdArray(b.shape, null, dtype), Filled(b.data.size(), a), b.data]
		a = Asarray(a)
		b = Asarray(b)
		shape = BroadcastShape(a.shape, b.shape)
		return [NdArray(shape, null, dtype), Expanded(a, shape), Expanded(b, shape)]
	static func Pairwise(values = null):
		var t
		t = []
		for i in Numbers(1, values.size()):
			t.append([At(values, Sub(i, 1)), At(values, i)])
		return t
	static func Parameters(priors = null):
		var self_; var ends; var t; var t1; var t2; var i; var name; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11
		self_ = Parameters_.new()
		t1 = [0]
		t = []
		for prior in Each(ValuesOf(priors)):
			t.append(Length(prior.means))
		ends = Listed(Cumsum(Chained([t1, t])))
		t2 = NewDict()
		for t3 in Numbered(priors):
			t4 = Each(t3)
			i = t4[0]
			name = t4[1]
			t5 = Chained([At(ends, Slice(i, Add(i, 2)))])
			Put(t2, name, [Slice(Nth(t5, 0), Nth(t5, 1)), At(priors, name).link])
		self_._parts = t2
		t6 = []
		for prior1 in Each(ValuesOf(priors)):
			t6.append(prior1.means)
		t7 = Concatenate(t6)
		if failed: return
		self_._means = t7
		t8 = []
		for p in Each(ValuesOf(priors)):
			t8.append(BroadcastTo(p.deviations, Length(p.means)))
		t9 = Concatenate(t8)
		if failed: return
		self_._deviations = t9
		t10 = Vstack([Zeros(At(ends, -1)), Mul(0.0001, Eye(At(ends, -1)))])
		if failed: return
		self_._nudges = t10
		t11 = self_.move_to(Zeros(At(ends, -1)))
		if failed: return
		return self_
	static func ParametersPrior(means = null, deviations = null, link = null):
		var self_
		if link == null: link = K_LINK
		self_ = Prior_.new()
		self_.means = means
		self_.deviations = deviations
		self_.link = link
		return self_
	static func Pick(logits = null, noise = null):
		var cumulative
		cumulative = Cumsum(Exp(Sub(logits, ArrayMax(logits, -1, true))), -1)
		return ArraySum(AtMost(At(cumulative, K_INDEX31), Mul(noise, At(cumulative, K_INDEX32))), -1, true)
	static func PickOne(logits = null, noise = null):
		var greatest; var cumulative; var t; var t1
		greatest = Greatest(logits)
		t = []
		for logit in Each(logits):
			t.append(Exp(Sub(logit, greatest)))
		cumulative = ToList(RunningSums(t))
		t1 = []
		for total in Each(At(cumulative, K_INDEX6)):
			if !AtMost(total, Mul(noise, At(cumulative, -1))): continue
			t1.append(total)
		return Length(t1)
	static func Plain(value = null):
		return value
	static func PlayerRecord(belief = null, trials = null, in_session = null, surprise = null, clock = null, at = null, dated = null, slot = null, odds = null, earlier = null, trim = null, aim = null, may_fall = null, may_rise = null):
		var self_
		self_ = PlayerRecord_.new()
		self_.belief = belief
		self_.trials = trials
		self_.in_session = in_session
		self_.surprise = surprise
		self_.clock = clock
		self_.at = at
		self_.dated = dated
		self_.slot = slot
		self_.odds = odds
		self_.earlier = earlier
		self_.trim = trim
		self_.aim = aim
		self_.may_fall = may_fall
		self_.may_rise = may_rise
		return self_
	static func PlayerRecordOf(columns = null, skills = null):
		var width; var odds; var earlier; var own; var t
		width = Add(skills, Mul(skills, skills))
		odds = Add(width, 7)
		earlier = Add(odds, 4)
		own = Chained([[At(columns, Slice(null, width))], At(columns, Slice(width, odds)), [At(columns, Slice(odds, earlier))], [At(columns, Slice(earlier, -4))], At(columns, K_INDEX33)])
		t = Chained([own])
		return PlayerRecord(Nth(t, 0), Nth(t, 1), Nth(t, 2), Nth(t, 3), Nth(t, 4), Nth(t, 5), Nth(t, 6), Nth(t, 7), Nth(t, 8), Nth(t, 9), Nth(t, 10), Nth(t, 11), Nth(t, 12), Nth(t, 13))
	static func PlayerResult(final_lead = null):
		return Div(Sub(1, Sign(final_lead)), 2)
	static func PlayerType(skills = null):
		var belief
		belief = [Add(skills, Mul(skills, skills))]
		return RecordType(Either(Either(Either(DictOf(["belief", belief, "counts", [2]]), FromKeys(["surprise", "clock", "at", "dated", "slot"], [])), DictOf(["odds", [4], "earlier_belief", belief, "earlier_counts", [2]])), FromKeys(["earlier_clock", "earlier_at", "trim", "aim", "may_fall", "may_rise"], [])))
	static func PlaysToWin(inner = null, out_of_reach = null):
		var self_
		self_ = PlaysToWin_.new()
		self_.inner = inner
		self_.out_of_reach = out_of_reach
		return self_
	static func Policy(header = null, layers = null, log_std = null, moments = null):
		var self_
		self_ = Policy_.new()
		self_.header = header
		self_.layers = layers
		self_.log_std = log_std
		self_.moments = moments
		return self_
	static func PolicyAgent(name = null, policy = null, shipped = null, network = null):
		var self_; var header; var weakened; var t
		if shipped == null: shipped = false
		self_ = PolicyAgent_.new()
		header = policy.header
		t = header.require_role(name, "opponent")
		if failed: return
		AgentInit(self_, name, header)
		self_.policy = policy
		self_.shipped = shipped
		self_.behaviour = (network if Truthy(network) else Unwrapped(policy))
		if header.lateness != null:
			weakened = Late(Unsure(self_.behaviour, header.least_sureness), header.lateness)
			self_.behaviour = PlaysToWin(weakened, OutOfReach(header))
		return self_
	static func PolicyAgentInit(self_ = null, name = null, policy = null, shipped = null, network = null):
		var header; var weakened; var t
		if shipped == null: shipped = false
		header = policy.header
		t = header.require_role(name, "opponent")
		if failed: return
		AgentInit(self_, name, header)
		self_.policy = policy
		self_.shipped = shipped
		self_.behaviour = (network if Truthy(network) else Unwrapped(policy))
		if header.lateness != null:
			weakened = Late(Unsure(self_.behaviour, header.least_sureness), header.lateness)
			self_.behaviour = PlaysToWin(weakened, OutOfReach(header))
	static func PolicyFromJson(data = null, source = null):
		var header; var layers; var width; var moments; var bias; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var weights; var biases; var t9; var t10; var t11; var t12; var t13
		t = CheckedAt(data, "header")
		if failed: return
		t1 = HeaderFromJson(t, source)
		if failed: return
		header = t1
		layers = []
		width = Length(header.inputs)
		t2 = CheckedAt(data, "moments")
		if failed: return
		if Truthy(t2):
			t3 = CheckedAt(data, "moments")
			if failed: return
			t4 = PackingUnpacked(t3, "float32", Mul(2, width), "weights")
			if failed: return
			t5 = Reshaped(t4, [2, -1])
		else:
			t5 = null
		moments = t5
		t6 = CheckedAt(data, "weights")
		if failed: return
		t7 = CheckedAt(data, "biases")
		if failed: return
		for t8 in Zipped([t6, t7]):
			t9 = Unpacked(t8, 2)
			if failed: return
			weights = t9[0]
			biases = t9[1]
			t10 = PackingUnpacked(biases, "float32", null, "weights")
			if failed: return
			bias = t10
			t11 = PackingUnpacked(weights, "float32", Mul(width, Length(bias)), "weights")
			if failed: return
			layers.append([Reshaped(t11, [width, Length(bias)]), bias])
			width = Length(bias)
		if !Equal(width, Mul(Length(header.actions.names), Add(1, header.values_moves))) || !Contains(K_ACTIVATIONS, header.activation):
			failed = Failure(("" + ToText(source) + " is damaged: its network does not match its header"))
			return
		t12 = CheckedAt(data, "log_std")
		if failed: return
		t13 = PackingUnpacked(t12, "float32", null, "weights")
		if failed: return
		return Policy(header, layers, t13, moments)
	static func PolicyTanh(x = null):
		return Tanh(x)
	static func Pop(container = null, key = null, otherwise = null):
		var found
		if typeof(container) == TYPE_ARRAY: return RemoveLast(container)
		found = Get(container, key, otherwise)
		Remove(container, key)
		return found
	static func PopulationController(game = null, player = null, band = null):
		var self_
		self_ = PopulationController_.new()
		self_.name = "population"
		self_._game = game
		self_._player = player
		self_._band = band
		return self_
	static func Position(values = null, value = null):
		for i in range(0, values.size()):
			if is_same(values[i], value) || (!(typeof(value) == TYPE_STRING) && Same(values[i], value)): return i
		return -1
	static func PositionOf(values = null, shallow = null, scale = null, visits = null):
		var looks; var leads; var urgency; var plainest; var tied; var t; var t1; var t2; var t3
		if !(typeof(values) == TYPE_DICTIONARY) || !Truthy(values):
			failed = Failure(("the values must be a dict from each legal move to a number, not " + ToText(Shown(values))))
			return
		looks = [ToList(ValuesOf(values))]
		if shallow != null:
			if !(typeof(shallow) == TYPE_DICTIONARY) || !SameKeys(shallow, values):
				failed = Failure("the shallow values must be a dict of the same moves as the values")
				return
			t = []
			for move in Each(values):
				t.append(At(shallow, move))
			looks.append(t)
		t1 = MovesNumbers(looks, scale)
		if failed: return
		leads = Leads(t1, scale)
		if visits != null:
			t3 = At(leads, 0)
			t2 = Counts(values, visits)
			if failed: return
			SetAt(leads, 0, Discounted(t3, t2))
		urgency = Urgency(leads)
		plainest = [MovesGreatest(At(urgency, 0)), MovesGreatest(At(urgency, 1))]
		tied = Where(Equal(At(leads, 0), MovesGreatest(At(leads, 0))), At(leads, -1), -INF)
		return MovesPosition(leads, Losses(leads), urgency, plainest, Equal(tied, MovesGreatest(tied)))
	static func Power(x, y):
		if (x is float or x is int) and (y is float or y is int):
			return pow(x, y)
		var pair = Paired(x, y, "float")
		if pair == null:
			return Power(ToFloat(x), ToFloat(y))
		var data: PackedFloat64Array = pair[1].duplicate()
		var other: PackedFloat64Array = pair[2]
		for i in data.size():
			var a := data[i]
			var b := other[i]
			data[i] = pow(a, b)
		pair[0].data = data
		return pair[0]
	static func Prior(tuning = null):
		var zeros; var zero; var skill; var t
		if tuning == null: tuning = K_TUNING
		zeros = Zeros(Length(K_PRIOR))
		zero = Zeros(1)
		skill = Add(tuning.centre, Mul(K_INVERSE_DISCRIMINATION, 0.8472978603872037))
		t = Chained([[Asarray(K_PRIOR)], [skill], [zeros], [Add(zeros, Power(tuning.spread, 2))], [zeros], [Add(zeros, Power(tuning.drift_spread, 2))], Mul([zero], 3)])
		return Belief(Nth(t, 0), Nth(t, 1), Nth(t, 2), Nth(t, 3), Nth(t, 4), Nth(t, 5), Nth(t, 6), Nth(t, 7), Nth(t, 8))
	static func Priors(k = null, start = null, spread = null):
		return DictOf(["start", ParametersPrior(Mul([start], k), spread), "variance", Sizes(Mul([Power(spread, 2)], k), 1.0), "correlation", Shares(Mul([0.4], Less(1, k)), 1.2), "trend", ParametersPrior(Mul([0.0], 5), Mul(0.3, spread)), "wander", Sizes([0.0016, 0.0016], 1.6), "alarm", Sizes([0.05], 1.0), "absence", Sizes([432000], 1.2), "rust", ParametersPrior([0.9], 0.6)])
	static func Product(values = null):
		var found
		found = 1
		for value in values:
			found = (found * value)
		return found
	static func PutRows(array = null, rows = null, values = null):
		SetAt(array, rows, values)
	static func PythonWithin(end = null, size = null):
		return (size if (end > size) else (end if (end >= 0) else ((end + size) if ((end + size) > 0) else 0)))
	static func Quirk(heavy_tailed = null):
		return Mul(0.1, Sinh(heavy_tailed))
	static func Range_(scale = null, log = null):
		var pair; var ends; var t; var t1; var t2
		pair = TwoOf(scale)
		if pair == null:
			failed = Failure(("a scale is two numbers, the easiest and the hardest, not " + Shown(scale)))
			return
		t = Finite(At(pair, 0), "the scale's easiest end")
		if failed: return
		t1 = Finite(At(pair, 1), "the scale's hardest end")
		if failed: return
		ends = ScaleRange(t, t1, log)
		if Truthy(log) && AtMost(Least(ends.easiest, ends.hardest), 0):
			failed = Failure(("a logarithmic scale needs two ends above 0, not " + Shown(scale)))
			return
		t2 = ends.span
		if !(Less(0, t2) && Less(t2, INF)):
			failed = Failure(("a scale's ends must differ, by a finite amount, unlike " + Shown(scale)))
			return
		return ends
	static func Rarity(band = null):
		if Truthy(K_ORDINARY.contains(band.middle)): return 1.0
		return Greatest(Least(Div(band.middle, 0.2), Div(Sub(1, band.middle), 0.15000000000000002)), 0.001)
	static func RateBelief(newcomer = null):
		var self_; var distance; var rows; var t
		self_ = RateBelief_.new()
		self_.newcomer = newcomer
		self_._slopes = Mul(newcomer.slope, Exp(Mul(newcomer.slope_doubt, K_SLOPE_DEVIATIONS)))
		distance = Sub(K_HEIGHTS, Mul(self_._slopes, Sub(0.5, Least(Greatest(newcomer.level, -0.5), 1.5))))
		rows = Add(Exp(Div(Div(Mul(Mul(-1, distance), distance), 2), Add(Power(Mul(self_._slopes, newcomer.spread), 2), 0.25))), 1e-12)
		rows = Mul(rows, Div(Exp(Div(Mul(-1, Power(K_SLOPE_DEVIATIONS, 2)), 2)), ArraySum(rows, 1, true)))
		t = Div(rows, ArraySum(rows))
		self_.chances = t
		self_._prior = t
		self_._rates = Div(Exp(K_HEIGHTS), newcomer.every)
		self_._spilling = Div(Add(0.0025000000000000005, Power(Mul(0.012, self_._slopes), 2)), 0.5)
		return self_
	static func Ravel(values = null):
		return Reshaped(values, [-1])
	static func Record():
		var self_
		self_ = Record_2.new()
		self_.observed = 0.0
		self_.settled = null
		self_.lost = 0.0
		self_.expected = Zeros(22)
		self_.extremes = [3.0, 3.0]
		self_.wins = [0.0, 0.0, 0.0]
		self_.occasions = Mul([0.0], 3)
		self_.blunders = Mul([0.0], 3)
		self_.rated = [0.0, 0.0]
		return self_
	static func RecordChecked(name = null, given = null, fresh = null):
		var numbers; var t
		if given == null: return fresh
		t = NewArray(given, "float")
		if failed: return
		numbers = t
		if !Equal(numbers.shape, ShapeOf((fresh if Truthy(fresh) else 0))) || !Truthy(ArrayAll(Both(AtMost(0, numbers), AtMost(numbers, 2e+18)))):
			failed = Failure(("this handicap's state is damaged: its " + Shown(name) + " is not as state() gave it"))
			return
		return Listed(numbers)
	static func RecordType(fields = null, number = null):
		var self_; var name; var shape; var t1
		if number == null: number = "<f8"
		self_ = RecordType_.new()
		self_.base = ("float32" if is_same(number, "<f4") else "float")
		self_.width = 0
		self_.places = DictOf([])
		for t in Each((fields.items() if (fields is Values_) else ItemsOf(fields))):
			t1 = Each(t)
			name = t1[0]
			shape = t1[1]
			SetAt(self_.places, name, (Slice(self_.width, Add(self_.width, At(shape, 0))) if Truthy(shape) else self_.width))
			self_.width = Add(self_.width, Product(shape))
		return self_
	static func Records(kind = null):
		var self_
		self_ = Records_.new()
		self_.count = 0
		self_._keep(Zeros(8, kind))
		return self_
	static func Reduced(array = null, data = null, keepdims = null):
		var shape; var t
		t = []
		for axis in range(0, (array.shape.size() - 1)):
			t.append(array.shape[axis])
		shape = t
		if Truthy(keepdims): shape.append(1)
		return ArraysUnwrapped(NdArray(shape, data))
	static func Repeat(values = null, times = null):
		var t; var value; var own; var t2
		t = []
		for t1 in Zipped([values, times]):
			t2 = Each(t1)
			value = t2[0]
			own = t2[1]
			for __ in Numbers(own):
				t.append(value)
		return Asarray(t)
	static func RequireNoNegatives(what = null, arrays = null):
		var t
		t = []
		for one in Each(arrays):
			t.append(ArrayAny(Less(Asarray(one), 0)))
		if AnyOf(t):
			failed = Failure(("the " + ToText(what) + " in this state are damaged"))
			return
	static func RequireRuleCanHold(name = null, band = null):
		if !Truthy(K_RULE_MIDDLES.contains(band.middle)):
			failed = Failure(("" + ToText(name) + " cannot hold the band " + ToText(band) + ", whose middle is outside " + ToText(K_RULE_MIDDLES) + ": use auto, elo, or staircase with no up or down"))
			return
	static func Reshaped(value = null, shape = null):
		var array; var known; var t
		array = Asarray(value)
		shape = (shape[0] if (typeof(shape[0]) == TYPE_ARRAY) else shape)
		known = (-1 * Product(shape))
		t = []
		for size in shape:
			t.append((size if (size >= 0) else (floori(1.0 * array.size / known) if (known > 0) else 0)))
		return NdArray(t, array.data, array.dtype)
	static func ResponseMeanScore(height = null, guessing = null, ceiling = null, attention = null):
		if attention == null: attention = 1
		return Add(guessing, Mul(attention, Mul(Sub(ceiling, guessing), height)))
	static func Restore(save = null, model = null):
		var t; var t1
		t = Enveloped(save)
		if failed: return
		t1 = StatesOpened(K_RESTORED, t, model)
		if failed: return
		return t1
	static func Restored(save = null, model = null):
		var kind; var found; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12
		t = CheckedAt(save, "format")
		if failed: return
		kind = t
		if is_same(kind, "evenmatch-controller"):
			t1 = K_FORMAT4.fields(save, "this state")
			if failed: return
			t2 = RestoredController(t1)
			if failed: return
			return t2
		if is_same(kind, "evenmatch-director"):
			t3 = DirectorRestored(save)
			if failed: return
			return t3
		if is_same(kind, "evenmatch-handicap"):
			t4 = HandicapRestored(save)
			if failed: return
			return t4
		if !Contains(["evenmatch-opponent", "evenmatch-player"], kind):
			failed = Failure(("a kit opens the save of a controller, director, handicap, rival or player, not " + Shown(kind)))
			return
		if Contains(save, "actions"):
			t5 = CheckedAt(save, "actions")
			if failed: return
			t6 = ScriptRestored(t5)
			if failed: return
			t7 = OpponentRestored(t6, save)
			if failed: return
			return t7
		if model == null:
			failed = Failure("this save holds the player alone: give restore the model too")
			return
		t8 = Opened(model)
		if failed: return
		found = t8
		if typeof(found) == TYPE_DICTIONARY:
			failed = Failure("this model is a director's, and this save is not")
			return
		if !Equal((found is LearnedGame_), Equal(kind, "evenmatch-player")):
			failed = Failure("of this save and this model, one is a rival's and the other a population's")
			return
		if found is LearnedGame_:
			t10 = [found]
			t9 = SavesLoad(save, found)
			if failed: return
			t11 = Chained([t10, t9])
			return PopulationController(Nth(t11, 0), Nth(t11, 1), Nth(t11, 2))
		t12 = OpponentRestored(found, save)
		if failed: return
		return t12
	static func RestoredController(state = null):
		var name; var units; var setup; var steps; var up; var down; var initial_rule; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15
		t = CheckedAt(state, "controller")
		if failed: return
		name = t
		if !Contains(["bayes-1", "staircase"], name):
			failed = Unknown("controller in this state,", name, ["bayes-1", "staircase"], ", which are those of a kit")
			return
		t1 = ScaleOf(Get(state, "scale"), Get(state, "levels"), Get(state, "log"))
		if failed: return
		units = t1
		t2 = CheckedAt(state, "band")
		if failed: return
		t3 = ScoreBand(t2)
		if failed: return
		t4 = CheckedAt(state, "seed")
		if failed: return
		t5 = SeedOrFresh(t4)
		if failed: return
		t6 = Setup(t3, t5, units)
		if failed: return
		setup = t6
		if is_same(name, "bayes-1"):
			t7 = Bayes(setup)
			if failed: return
			t8 = Resume(t7, state)
			if failed: return
			return t8
		t9 = []
		t10 = CheckedEach(K_SETTINGS)
		if failed: return
		for setting in t10:
			t11 = CheckedAt(state, "settings")
			if failed: return
			t12 = CheckedAt(t11, setting)
			if failed: return
			t9.append(t12)
		t13 = Unpacked(t9, 4)
		if failed: return
		steps = t13[0]
		up = t13[1]
		down = t13[2]
		initial_rule = t13[3]
		t14 = Staircase(setup, steps, up, down, initial_rule)
		if failed: return
		t15 = Resume(t14, state)
		if failed: return
		return t15
	static func Resume(controller = null, state = null):
		var t
		t = controller._resume(state)
		if failed: return
		return controller
	static func ResumeGenerator(generator = null, state = null, increment = null):
		var t; var t1; var t2
		t = FromDecimal(state)
		if failed: return
		t1 = FromDecimal(increment)
		if failed: return
		t2 = t1
		generator.digits = t
		generator.increment = t2
	static func ResumedAsk(game = null, stored = null):
		var aim; var position; var t; var t1; var t2; var t3; var t4
		t = CheckedAt(stored, "aim")
		if failed: return
		t1 = Within(t, "an aim", 0, 1)
		if failed: return
		t2 = CheckedAt(stored, "difficulty")
		if failed: return
		t3 = game.space.position(t2)
		if failed: return
		aim = t1
		position = t3
		t4 = CheckedAt(stored, "at")
		if failed: return
		return Asked(aim, t4, position, Get(stored, "dated", false))
	static func ResumedFirst(game = null, state = null):
		var t; var t1; var t2; var t3; var t4; var error
		while true:
			if !(game.space is Items_):
				t = CheckedAt(state, "band")
				if failed: break
				t1 = ScoreBand(t)
				if failed: break
				t2 = Setup(t1, game.seed, At(game.space.scales, 0))
				if failed: break
				t3 = Bayes(t2)
				if failed: break
				t4 = Resume(t3, state)
				if failed: break
				return t4
			break
		if failed:
			error = failed
			failed = null
			if Contains(["KeyError", "TypeError"], FailureKind(error)):
				pass
			else:
				failed = error
				return
		failed = Failure("a player's first controller in this state is damaged")
		return
	static func RoomForNodes(k = null):
		return Zeros([Mul(2, Add(16, Mul(8, k))), k])
	static func RoundDown(value = null):
		return ToInt(Floor(value))
	static func RoundUp(value = null):
		return Mul(-1, RoundDown(Mul(-1, value)))
	static func Rounded(value = null, digits = null):
		var scaled
		scaled = Mul(value, Power(10, digits))
		return (Div(Floor(Add(scaled, 0.5)), Power(10, digits)) if Less(Absolute(scaled), INF) else value)
	static func RowsOf(values = null):
		var t
		t = []
		for value in Each(values):
			t.append(ToFloat(value))
		return Asarray([t])
	static func RungFor(share = null, expected = null):
		var loss; var rung
		loss = Mul(share, Add(At(expected, 5), 1e-12))
		if AtMost(loss, 0): return 21
		rung = ToInt(Argmax(Less(expected, loss)))
		if Equal(rung, 0): return 0
		return ToFloat(Sub(rung, Div(Sub(loss, At(expected, rung)), Sub(At(expected, Sub(rung, 1)), At(expected, rung)))))
	static func RunningMaximum(table = null):
		var width; var t
		t = At(table.shape, 1)
		table = Add(table, 0.0)
		width = t
		for i in Numbers(width, table.size):
			Write(table.data, i, Greatest(table.data[Sub(i, width)], table.data[i]))
		return table
	static func RunningSums(values = null, initial = null):
		var sums; var so_far
		sums = ([] if (initial == null) else [initial])
		so_far = (0 if (initial == null) else initial)
		for value in Each(values):
			so_far = (so_far + value)
			sums.append(so_far)
		return sums
	static func Same(a = null, b = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6
		if (typeof(a) == TYPE_ARRAY) && (typeof(b) == TYPE_ARRAY):
			t = Equal(a.size(), b.size())
			if Truthy(t):
				t1 = []
				for i in Numbers(a.size()):
					t1.append(Equal(At(a, i), At(b, i)))
				t2 = AllOf(t1)
			else:
				t2 = t
			return t2
		if (typeof(a) == TYPE_DICTIONARY) && (typeof(b) == TYPE_DICTIONARY):
			t3 = Equal(Length(a), Length(b))
			if Truthy(t3):
				t4 = []
				for key in Each(a):
					t5 = Has(b, key)
					t4.append((Equal(At(a, key), At(b, key)) if Truthy(t5) else t5))
				t6 = AllOf(t4)
			else:
				t6 = t3
			return t6
		if IsInstance(a) && IsInstance(b): return Same(Each(a), Each(b))
		return (Equal(ToFloat(a), ToFloat(b)) if (IsReal(a) && IsReal(b)) else is_same(a, b))
	static func SameKeys(mapping = null, keys = null):
		var t; var t1; var t2
		t = Equal(Length(mapping), Length(keys))
		if Truthy(t):
			t1 = []
			for key in Each(keys):
				t1.append(Contains(mapping, key))
			t2 = AllOf(t1)
		else:
			t2 = t
		return t2
	static func Sample(actions = null, tendency = null, step = null, noise = null):
		var draws; var repeated; var chosen; var t; var t1; var t2; var t3; var t4
		if tendency.repeats == null:
			t = noise.__call__(actions.draws)
			if failed: return
			draws = t
			repeated = null
		else:
			t1 = noise.__call__(Add(actions.draws, 1))
			if failed: return
			draws = t1
			t2 = Less(At(draws, K_INDEX32), tendency.repeats)
			draws = At(draws, K_INDEX31)
			repeated = t2
		if Truthy(actions.branches):
			t3 = Logits(actions, tendency.outputs, step, repeated)
			if failed: return
			t4 = actions.sample(t3, draws)
			if failed: return
			return t4
		chosen = actions.bounded(Add(tendency.outputs, Mul(tendency.spread, Gaussian(draws))))
		return (chosen if (repeated == null) else Where(repeated, step.last_action, chosen))
	static func Save(player = null, band = null, record = null, units = null, asked = null, first = null, items = null, topics = null, histories = null, last_tries = null, topic_skills = null):
		var self_
		if topic_skills == null: topic_skills = ""
		if last_tries == null: last_tries = ""
		if histories == null: histories = ""
		if topics == null: topics = K_TOPICS
		if items == null: items = K_TOPICS
		self_ = Save_.new()
		self_.player = player
		self_.band = band
		if failed: return
		self_.record = record
		self_.units = units
		self_.asked = asked
		self_.first = first
		self_.items = items
		self_.topics = topics
		self_.histories = histories
		self_.last_tries = last_tries
		self_.topic_skills = topic_skills
		return self_
	static func SaveOf(game = null, player = null, band = null):
		var index; var asked; var first; var record; var fields; var bank; var met; var pairs; var topics; var t; var name; var table; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9
		index = Get(game.players, player, 0)
		asked = Get(game.asked, player)
		first = Get(game.first, player)
		record = Taken(game.tracker.players.rows, [index])
		SetAt(record, "slot", 0)
		fields = DictOf(["player", player, "band", Chained([band]), "units", Units(game), "record", Packed(record)])
		bank = game.space
		if bank is Items_:
			t = bank.model.meetings
			for t1 in Each((t.items() if (t is Values_) else ItemsOf(t))):
				t2 = Each(t1)
				name = t2[0]
				table = t2[1]
				t3 = table.pairs([index])
				if failed: return
				pairs = t3
				met = Listed(Cast(At(pairs, "item"), "int"))
				if is_same(name, "topic_skills"):
					topics = ToList(bank.model.descriptions.names)
					t4 = []
					for number in Each(met):
						t4.append(At(topics, Sub(number, 1)))
					SetAt(fields, "topics", t4)
				else:
					t5 = []
					for number1 in Each(met):
						t5.append(At(bank.ids, number1))
					SetAt(fields, "items", t5)
				SetAt(pairs, "item", Arange(Length(pairs)))
				SetAt(fields, name, Packed(pairs))
		if Truthy(asked):
			t6 = StoredAsk(game, asked)
			if failed: return
			t7 = t6
		else:
			t7 = asked
		if Truthy(first):
			t8 = first.state()
			if failed: return
			t9 = t8
		else:
			t9 = first
		return K_FORMAT5.stamped(Either(fields, DictOf(["asked", t7, "first", t9])))
	static func SavesLoad(save = null, game = null):
		var fields; var saved; var tracker; var name; var band; var record; var meetings; var asked; var first; var index; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var table; var pairs; var t20
		t = K_FORMAT5.fields(save, "this state")
		if failed: return
		fields = t
		t1 = Conform(fields, K_SAVE, "this save")
		if failed: return
		t2 = Save(Get(fields, "player"), Get(fields, "band"), Get(fields, "record"), Get(fields, "units"), Get(fields, "asked"), Get(fields, "first"), Get(fields, "items"), Get(fields, "topics"), Get(fields, "histories"), Get(fields, "last_tries"), Get(fields, "topic_skills"))
		if failed: return
		saved = t2
		tracker = game.tracker
		if !Equal(saved.units, Units(game)) || !Equal(Contains(fields, "histories"), (game.space is Items_)):
			failed = Failure("this save is from a game with other difficulties")
			return
		t3 = IdText(saved.player, "a player")
		if failed: return
		t4 = saved.band
		if failed: return
		t5 = ScoreBand(t4)
		if failed: return
		name = t3
		band = t5
		t6 = PackingUnpacked(saved.record, tracker.players.rows.dtype, 1, "beliefs")
		if failed: return
		record = t6
		t7 = tracker.require_sound(record)
		if failed: return
		t8 = SavesMeetings(fields, game.space)
		if failed: return
		meetings = t8
		if Truthy(saved.asked):
			t9 = ResumedAsk(game, saved.asked)
			if failed: return
			t10 = DictOf([name, t9])
		else:
			t10 = DictOf([])
		asked = t10
		if Truthy(saved.first):
			t11 = ResumedFirst(game, saved.first)
			if failed: return
			t12 = DictOf([name, t11])
		else:
			t12 = DictOf([])
		first = t12
		Pop(game.first, name)
		Pop(game.asked, name)
		t13 = CheckedAt(record, "counts")
		if failed: return
		if Truthy(At(t13, K_INDEX27)):
			if game is LearnedGame_:
				t15 = game.index(name)
			else:
				t14 = IndexOf(game, name)
				if failed: return
				t15 = t14
			index = t15
			t16 = CheckedAt(tracker.players.rows, "slot")
			if failed: return
			t17 = CheckedAt(t16, index)
			if failed: return
			SetAt(record, "slot", t17)
			SetAt(tracker.players.rows, index, At(record, 0))
			tracker.model.forget(index)
			t18 = CheckedEach(meetings)
			if failed: return
			for t19 in t18:
				t20 = Unpacked(t19, 2)
				if failed: return
				table = t20[0]
				pairs = t20[1]
				table.add(pairs, index)
		else:
			game.delete(name)
		game.asked = Either(game.asked, asked)
		game.first = Either(game.first, first)
		return [name, band]
	static func SavesMeetings(fields = null, bank = null):
		var found; var items; var topics; var numbers; var pairs; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var name; var table; var t9; var t10; var t11; var t12; var t13
		found = []
		if bank is Items_:
			t = []
			t1 = CheckedEach(Get(fields, "items", []))
			if failed: return
			for item in t1:
				t2 = bank.number(item)
				if failed: return
				t.append(t2)
			items = t
			t3 = []
			t4 = CheckedEach(Get(fields, "topics", []))
			if failed: return
			for topic in t4:
				t5 = bank.model.descriptions.number(topic)
				if failed: return
				t3.append(t5)
			topics = t3
			t6 = bank.model.meetings
			t7 = CheckedEach((t6.items() if (t6 is Values_) else ItemsOf(t6)))
			if failed: return
			for t8 in t7:
				t9 = Unpacked(t8, 2)
				if failed: return
				name = t9[0]
				table = t9[1]
				numbers = (topics if is_same(name, "topic_skills") else items)
				t10 = table.stored(Get(fields, name, ""), 1, Length(numbers))
				if failed: return
				pairs = t10
				t11 = NewArray(numbers)
				if failed: return
				t12 = CheckedAt(pairs, "item")
				if failed: return
				t13 = CheckedAt(t11, Cast(t12, "int"))
				if failed: return
				SetAt(pairs, "item", t13)
				found.append([table, pairs])
		return found
	static func ScaleControllerInit(self_ = null, setup = null):
		var t; var t1; var t2
		t = setup.band
		if failed: return
		self_._band = t
		self_._seed = setup.seed
		self_._scale = setup.scale
		self_._trials = 0
		self_._position = (0.5 if (setup.start == null) else setup.start)
		self_._once = null
		self_._scores_at_limit = []
		self_._beyond_band = 0
		if Truthy(self_._holds_any_band):
			t1 = setup.band
			if failed: return
			t2 = Rarity(t1)
		else:
			t2 = 1.0
		self_._rarity = t2
		self_._trim = 0.0
	static func ScaleOf(scale = null, levels = null, log = null):
		var listed; var t; var t1; var t2; var t3; var t4
		if (log != null) && !(typeof(Plain(log)) == TYPE_BOOL):
			failed = Failure(("log is True or False, not " + Shown(log)))
			return
		if levels == null:
			t = Range_(([0, 1] if (scale == null) else scale), Truthy(log))
			if failed: return
			return t
		if scale != null:
			failed = Failure("give either a scale or levels, not both")
			return
		if ((typeof(levels) == TYPE_STRING) || (typeof(levels) == TYPE_DICTIONARY)) || !IsIterable(levels):
			failed = Failure(("levels are a list of names or numbers, easiest first, not " + Shown(levels)))
			return
		t1 = []
		t2 = CheckedEach(levels)
		if failed: return
		for one in t2:
			t1.append(Plain(one))
		listed = ToList(t1)
		t3 = CheckedEach(listed)
		if failed: return
		for level in t3:
			if !(typeof(level) == TYPE_STRING):
				t4 = Finite(level, "a level that is not text")
				if failed: return
		if Less(Length(listed), 2) || Less(Length(FromKeys(listed)), Length(listed)):
			failed = Failure(("give at least two levels, and each of them once, not " + Shown(ToList(listed))))
			return
		return Levels(listed)
	static func ScaleRange(easiest = null, hardest = null, log = null):
		var self_
		if log == null: log = false
		if hardest == null: hardest = 1.0
		if easiest == null: easiest = 0.0
		self_ = Range_2.new()
		self_.easiest = easiest
		self_.hardest = hardest
		self_.log = log
		return self_
	static func ScoreBand(band = null):
		var t; var t1; var t2; var t3
		if band == null:
			t3 = K_SCORE_BAND
		else:
			t = BandOf(band)
			if failed: return
			t1 = Band(0, 1)
			if failed: return
			t2 = t.inside(t1, "since scores do")
			if failed: return
			t3 = t2
		return t3
	static func ScoreForecast(means = null, score = null, dispersion = null):
		var mean
		mean = EstimateOf(means)
		return Forecast(means, Sub(score, mean), Div(1, Mul(dispersion, Add(Mul(mean, Sub(1, mean)), 0.005))))
	static func ScoreLimit(band = null, at_easiest = null, at_hardest = null):
		var t; var t1; var t2; var t3
		t1 = (at_easiest != null)
		if t1:
			t = Chained([[at_easiest], band])
			t1 = Less(Zone(Nth(t, 0), Nth(t, 1), Nth(t, 2)), 0)
		if t1: return "easiest"
		t3 = (at_hardest != null)
		if t3:
			t2 = Chained([[at_hardest], band])
			t3 = Less(0, Zone(Nth(t2, 0), Nth(t2, 1), Nth(t2, 2)))
		return ("hardest" if t3 else null)
	static func ScoreSums(squared_errors = null, binomial = null, graded = null, scores = null):
		var self_
		if scores == null: scores = 0.0
		if graded == null: graded = 0.0
		if binomial == null: binomial = 1.5
		if squared_errors == null: squared_errors = 0.3
		self_ = ScoreSums_.new()
		self_.squared_errors = squared_errors
		self_.binomial = binomial
		self_.graded = graded
		self_.scores = scores
		return self_
	static func ScriptAgent(action = null, actions = null, script_ = null):
		var self_; var spaces; var header; var inexact; var t; var t1; var t2; var t3; var t4
		self_ = ScriptAgent_.new()
		spaces = DictOf(["observation", action, "action", action, "masked", false])
		t1 = actions.names
		t2 = []
		t = Band(0, 0)
		if failed: return
		t3 = Band(0, 0)
		if failed: return
		t4 = Header("opponent", "script", 0, t1, t2, actions, t, t3, 1.0, spaces, null, null, null, 0)
		if failed: return
		header = t4
		AgentInit(self_, "script", header)
		self_.script_ = script_
		inexact = Unsure(AsScripted(actions), (0.0 if Truthy(actions.branches) else 0.45))
		self_._behaviour = Inattentive(Late(inexact, 3), 0.5)
		return self_
	static func ScriptRestored(state = null, script_ = null):
		var t; var t1; var t2; var t3
		t = CheckedAt(state, "layout")
		if failed: return
		t1 = CheckedAt(state, "branches")
		if failed: return
		t2 = Described((t1 if Truthy(t1) else state))
		if failed: return
		t3 = ScriptAgent(t, At(t2, 1), script_)
		if failed: return
		return t3
	static func SearchSorted(ordered = null, value = null, side = null):
		return CountNonzero(AtMost(ordered, value))
	static func Seat(steps = null, lead = null, conceded = null, credit = null, easing = null, eased = null):
		var self_
		if eased == null: eased = false
		if easing == null: easing = false
		if credit == null: credit = 0.0
		if conceded == null: conceded = 0
		if lead == null: lead = 0.0
		if steps == null: steps = 0
		self_ = Seat_.new()
		self_.steps = steps
		self_.lead = lead
		self_.conceded = conceded
		self_.credit = credit
		self_.easing = easing
		self_.eased = eased
		return self_
	static func SeatRestored(state = null):
		var steps; var lead; var credit; var conceded; var easing; var eased; var t; var t1; var t2
		t = Whole(Length(state), "the length of a seat in this state", 6, 6)
		if failed: return
		t1 = Unpacked(state, 6)
		if failed: return
		steps = t1[0]
		lead = t1[1]
		credit = t1[2]
		conceded = t1[3]
		easing = t1[4]
		eased = t1[5]
		t2 = Whole(steps, "the state's steps", 0, 9007199254740992)
		if failed: return
		return Seat(t2, lead, ToInt(conceded), credit, Equal(easing, 1), Equal(eased, 1))
	static func SeedDigits(seeds = null):
		var mixing; var drawing; var pool; var mixed; var t; var t1; var t2; var t3; var t4; var t5
		mixing = Hash(1135663077, 2468251765)
		drawing = Hash(2337405405, 1492356589)
		t = []
		for seed in At(Chained([seeds, [0], [0], [0]]), K_INDEX2):
			t1 = mixing.of(seed)
			if failed: return
			t.append(t1)
		pool = t
		for source in range(0, 4):
			for other in range(0, 4):
				if !(other == source):
					t3 = Times(3389127133, pool[other])
					t2 = mixing.of(pool[source])
					if failed: return
					mixed = (t3 - Times(1232336661, t2))
					SetItem(pool, other, Stirred(fposmod((mixed + 4294967296), 4294967296), 16))
		t4 = []
		for i in range(0, 8):
			t5 = drawing.of(pool[fposmod(i, 4)])
			if failed: return
			for digit in Carried([t5, 0]):
				t4.append(digit)
		return t4
	static func SeedOrFresh(seed = null):
		var t; var t1
		if seed == null:
			t1 = FreshSeed()
		else:
			t = Whole(seed, "the seed", 0, 4294967295)
			if failed: return
			t1 = t
		return t1
	static func Selected(array = null, index = null, shape = null):
		var parts; var strides; var offsets; var axis; var spare; var part
		if (index is NdArray_) && (index.shape.size() > 1): return Selected(Ravel(array), Ravel(index), shape)
		if typeof(index) == TYPE_STRING: index = Axes(["...", Lookup(array.dtype.places, index)])
		parts = (index.parts if (index is Axes_) else [index])
		strides = Strides(array.shape)
		offsets = Filled(1, 0)
		axis = 0
		spare = strides.size()
		for part1 in parts:
			spare = (spare - (0 if ((part1 == null) || (typeof(part1) == TYPE_STRING)) else 1))
		for place in range(0, (parts.size() + 1)):
			part = (parts[place] if (place < parts.size()) else "...")
			if part == null:
				shape.append(1)
				continue
			for __ in range(0, (spare if (typeof(part) == TYPE_STRING) else 1)):
				offsets = OuterSum(offsets, Along(part, array.shape[axis], strides[axis], shape))
				axis = (axis + 1)
			spare = (0 if (typeof(part) == TYPE_STRING) else spare)
		return offsets
	static func SetAt(value = null, index = null, new = null):
		if typeof(value) == TYPE_DICTIONARY:
			Put(value, index, new)
		else:
			if typeof(value) == TYPE_ARRAY:
				SetItem(value, (Add(index, value.size()) if Less(index, 0) else index), new)
			else:
				value.__setitem__(index, new)
	static func SetDefault(mapping = null, key = null, value = null):
		Put(mapping, key, Get(mapping, key, value))
		return At(mapping, key)
	static func Setup(band = null, seed = null, scale = null, start = null):
		var self_
		self_ = Setup_.new()
		self_.band = band
		if failed: return
		self_.seed = seed
		self_.scale = scale
		self_.start = start
		return self_
	static func ShapeOf(values = null):
		return Asarray(values).shape
	static func Shares(medians = null, deviation = null):
		var t
		t = []
		for median in Each(medians):
			t.append(Log(Div(median, Sub(1, median))))
		return ParametersPrior(t, deviation, K_SIGMOID)
	static func Shown(value = null):
		var text; var t; var t1
		if typeof(value) | 1 == TYPE_FLOAT: return NumberText(value)
		if (value == null) || (typeof(value) == TYPE_BOOL): return ("null" if (value == null) else ("true" if Truthy(value) else "false"))
		if typeof(value) == TYPE_STRING:
			text = ("'" + ToText(value) + "'")
		else:
			if typeof(value) == TYPE_ARRAY:
				t = []
				for one in Each(At(value, K_INDEX)):
					t.append(Shown(one))
				text = ("[" + ToText(Joined(", ", t)) + "]")
			else:
				if typeof(value) == TYPE_DICTIONARY:
					t1 = []
					for key in Each(At(Each(value), K_INDEX)):
						t1.append(("" + Shown(key) + ": " + Shown(At(value, key))))
					text = ("{" + ToText(Joined(", ", t1)) + "}")
				else:
					text = (value.__str__() if IsInstance(value) else "an object")
		return (text if AtMost(Length(text), 80) else ("" + ToText(Joined("", At(Each(text), K_INDEX))) + "..."))
	static func Sigmoid(x = null):
		return Add(0.5, Mul(0.5, Tanh(Div(x, 2))))
	static func Sign(values = null):
		return Sub(Less(0, values), Less(values, 0))
	static func Single(x):
		if not x is Object:
			var a := float(x)
			return Vector2(a, 0).x
		var data: PackedFloat64Array = x.data.duplicate()
		for i in data.size():
			var a := data[i]
			data[i] = Vector2(a, 0).x
		return NdArray(x.shape, data)
	static func Sinh(values = null):
		return Div(Sub(Exp(values), Exp(Mul(-1, values))), 2)
	static func Situation(values = null, belief = null, trend = null, player = null, index = null, dispersion = null, among = null):
		var self_
		self_ = Situation_.new()
		self_.values = values
		self_.belief = belief
		self_.trend = trend
		self_.player = player
		self_.index = index
		self_.dispersion = dispersion
		self_.among = among
		return self_
	static func SixDigits(value = null):
		var t
		t = Absolute(value)
		return Shown((Rounded(value, Sub(5, RoundDown(Log10(Absolute(value))))) if (Less(1e-15, t) && Less(t, 1000000000000000.0)) else value))
	static func Sizes(medians = null, deviation = null):
		var t
		t = []
		for median in Each(medians):
			t.append(Log(median))
		return ParametersPrior(t, deviation, K_EXP)
	static func SkillBelief(mean = null, covariance = null):
		var self_
		self_ = SkillBelief_.new()
		self_.mean = mean
		self_.covariance = covariance
		return self_
	static func SkillBeliefOf(flat = null):
		var k; var array; var t; var t1; var t2; var t3; var t4
		if Equal(Length(flat), 2):
			t = Chained([flat])
			return SkillBelief(Nth(t, 0), Nth(t, 1))
		t4 = WholeRoot(Length(flat))
		t1 = NewArray(flat)
		if failed: return
		t3 = [Length(flat)]
		t2 = AtLeast2d(At(flat, 0))
		if failed: return
		k = t4
		array = Reshaped(t1, Chained([t3, t2.shape]))
		return SkillBelief(At(array, Slice(null, k)), Reshaped(At(array, Slice(k)), Chained([[k], [k], At(array.shape, K_INDEX7)])))
	static func SkillBeliefOfMatrices(mean = null, covariance = null):
		if Equal(At(mean.shape, -1), 1): return SkillBelief(ColumnOf(At(mean.T, 0)), ColumnOf(At(covariance.T, K_INDEX27)))
		return SkillBelief(mean.T, covariance.T)
	static func SkillNewcomer(values = null):
		var start; var variance; var k; var deviation; var alike
		start = At(values.each, "start")
		variance = At(values.each, "variance")
		k = Length(start)
		if Equal(k, 1): return SkillBelief(At(start, 0), At(variance, 0))
		deviation = At(Sqrt(At(values, "variance").T), K_INDEX26)
		alike = Where(At(Eye(k, "bool"), K_INDEX35), 1, At(values, "correlation"))
		return SkillBelief(At(At(values, "start").T, K_INDEX26), Mul(Mul(deviation, At(deviation, K_INDEX8)), alike))
	static func Slice(start = null, stop = null):
		var self_
		self_ = Slice_.new()
		self_.start = start
		self_.stop = stop
		return self_
	static func Sqrt(x):
		if not x is Object:
			var a := float(x)
			return sqrt(a)
		var data: PackedFloat64Array = x.data.duplicate()
		for i in data.size():
			var a := data[i]
			data[i] = sqrt(a)
		return NdArray(x.shape, data)
	static func Staircase(setup = null, steps = null, up = null, down = null, initial_rule = null):
		var self_; var t; var t1; var t2; var name; var n; var t4; var t5; var t6; var t7; var t8
		if initial_rule == null: initial_rule = true
		self_ = Staircase_.new()
		self_.settings = K_SETTINGS
		self_._tries_other_levels = true
		self_._holds_any_band = false
		self_.name = "staircase"
		t = (is_same(up, down) && (down == null))
		self_._holds_any_band = t
		self_._tries_other_levels = t
		t1 = ScaleControllerInit(self_, setup)
		if failed: return
		if !(is_same(up, down) && (down == null)):
			t2 = []
			for t3 in [["up", up], ["down", down]]:
				t4 = Unpacked(t3, 2)
				if failed: return
				name = t4[0]
				n = t4[1]
				t5 = Whole((1 if (n == null) else n), name, 1, 1000)
				if failed: return
				t2.append(t5)
			t6 = Unpacked(t2, 2)
			if failed: return
			up = t6[0]
			down = t6[1]
		if !(typeof(initial_rule) == TYPE_BOOL):
			failed = Failure("initial_rule is True or False")
			return
		self_._up = up
		self_._down = down
		self_._initial_rule = initial_rule
		if steps == null:
			t8 = self_._usual_steps()
		else:
			t7 = Checked(steps)
			if failed: return
			t8 = t7
		self_._steps = t8
		self_._reversals = 0
		self_._direction = 0
		self_._streak = 0
		return self_
	static func Stamped(fields = null):
		return Either(K_FORMAT4.stamped(fields), DictOf(["version", (2 if (Contains(fields, "log") || Contains(fields, "population")) else 1)]))
	static func Standardised(x = null, moments = null):
		return (x if (moments == null) else Clip(Div(Sub(x, At(moments, 0)), Sqrt(Add(At(moments, 1), 1e-08))), -10, 10))
	static func Standings(model = null, tracker = null, now = null):
		var rows; var topics; var offsets; var means; var variances; var trials; var usual; var index; var count; var expected; var harder; var known; var mean; var low; var high; var lead; var standing; var row; var scores; var t; var t1; var t2; var t3; var t4; var name; var topic; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13
		rows = []
		topics = At(Arange(Add(Length(model.descriptions.names), 1)), K_INDEX7)
		t = model.topics.offsets(now, [topics], [1.0])
		if failed: return
		t1 = Each(t)
		offsets = t1[0]
		t2 = []
		for one in [offsets.mean, offsets.variance, offsets.shown.trials]:
			t2.append(Add(one, Mul(0, topics)))
		t3 = Each(t2)
		means = t3[0]
		variances = t3[1]
		trials = t3[2]
		usual = Div(ArraySum(Div(means, variances)), ArraySum(Div(1, variances)))
		t4 = model.descriptions.names
		for t5 in Each((t4.items() if (t4 is Values_) else ItemsOf(t4))):
			t6 = Each(t5)
			name = t6[0]
			topic = t6[1]
			t7 = model.open_in(topic)
			if failed: return
			index = t7
			if Truthy(Length(index)):
				count = Least(Length(index), 100)
				t8 = model.expected(now, At(index, Cast(Div(Mul(Arange(count), Length(index)), count), "int")))
				if failed: return
				expected = t8
				harder = Mul(Mul(K_SIDES, expected.discrimination), Sqrt(expected.own_doubt))
				t9 = expected._copy()
				t9.variance = Sub(expected.variance, Mul(Power(expected.discrimination, 2), expected.own_doubt))
				known = t9
				mean = tracker.hedged(Div(ArraySum(At(MeanScore(now.values, expected, 0.0), 0)), count), now.player)
				t10 = Each(Listed(Div(ArraySum(At(MeanScore(now.values, known, harder), 0), 1), count)))
				low = t10[0]
				high = t10[1]
				lead = Div(Sub(At(means, Sub(topic, 1)), usual), Sqrt(At(variances, Sub(topic, 1))))
				standing = ("strong" if Less(1.645, lead) else ("weak" if Less(lead, -1.645) else null))
				row = DictOf(["topic", name, "expected_score", ToFloat(mean), "interval", [Least(low, ToFloat(mean)), Greatest(high, ToFloat(mean))]])
				rows.append(Either(row, DictOf(["trials", ToInt(At(trials, Sub(topic, 1))), "standing", standing])))
		t11 = []
		for row1 in Each(rows):
			t11.append(At(row1, "expected_score"))
		t12 = NewArray(t11)
		if failed: return
		scores = t12
		t13 = []
		for place in Each(Listed(Argsort(scores, "stable"))):
			t13.append(At(rows, place))
		return t13
	static func StateOf(header = null):
		var actions; var bounds
		actions = header.actions
		bounds = DictOf(["low", ToList(actions.low), "high", ToList(actions.high)])
		return Either(DictOf(["layout", At(header.spaces, "action"), "branches", ToList(actions.branches)]), bounds)
	static func StatesOpened(open_it = null, state = null, model = null):
		var t; var error
		while true:
			t = open_it.__call__(state, model)
			if failed: break
			return t
			break
		if failed:
			error = failed
			failed = null
			if Contains(["InputError"], FailureKind(error)):
				failed = error
				return
			else:
				if Contains(["KeyError"], FailureKind(error)):
					failed = Failure(("this is not a whole state: it lacks " + ToText(FailureText(error))))
					return
				else:
					if Contains(["InputError", "ValueError", "TypeError"], FailureKind(error)):
						failed = Failure("this state is damaged: give the dict that state() returned")
						return
					else:
						failed = error
						return
	static func Steered(model = null, now = null, band = null, more = null):
		var aim; var offset; var t; var t1
		if more == null: more = 0
		if Equal(Rarity(band), 1): return [now, band.middle]
		aim = Least(Greatest(band.middle, 0.2), 0.9)
		offset = Add(Add(Sub(LogOdds(aim), LogOdds(band.middle)), Mul(now.player.trim, Equal(now.player.aim, band.middle))), more)
		t = now.belief._copy()
		t.mean = Add(now.belief.mean, Div(offset, model.slopes(now.values)))
		t1 = now._copy()
		t1.belief = t
		return [t1, aim]
	static func Stirred(word = null, shift = null):
		return Xor(word, floori(1.0 * word / pow(2, shift)))
	static func StoredAsk(game = null, asked = null):
		var t; var t1; var t2
		t1 = asked.aim
		t2 = asked.at
		t = game.space.value(asked.position)
		if failed: return
		return DictOf(["aim", t1, "at", t2, "difficulty", t, "dated", asked.dated])
	static func StoredDials(units = null, chance = null):
		var knobs; var scales; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7
		knobs = Get(units, "knobs", [units])
		t = Length(knobs)
		if !(AtMost(1, t) && AtMost(t, 8)):
			failed = Failure(("a game has 1 to " + ToText(8) + " knobs"))
			return
		t1 = []
		t2 = CheckedEach(knobs)
		if failed: return
		for own in t2:
			t3 = ScaleOf(Get(own, "scale"), Get(own, "levels"), Get(own, "log"))
			if failed: return
			t1.append(t3)
		scales = t1
		t4 = []
		t5 = CheckedEach(Get(units, "knobs", []))
		if failed: return
		for own1 in t5:
			t6 = CheckedAt(own1, "name")
			if failed: return
			t4.append(t6)
		t7 = Knobs(t4, scales, chance)
		if failed: return
		return t7
	static func StoredSpace(units = null, chance = null):
		var has_a_dial; var bank; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8
		if !Contains(units, "items"):
			t = StoredDials(units, chance)
			if failed: return
			return t
		t1 = Contains(units, "scale")
		if Truthy(t1):
			t3 = t1
		else:
			t2 = Contains(units, "levels")
			t3 = (t2 if Truthy(t2) else Contains(units, "knobs"))
		has_a_dial = t3
		if Truthy(has_a_dial):
			t4 = StoredDials(units, chance)
			if failed: return
			t5 = Campaign(t4, chance)
			if failed: return
			t6 = t5
		else:
			t6 = Items(ItemModel(chance))
		bank = t6
		t7 = CheckedAt(units, "items")
		if failed: return
		t8 = bank.add_ids(t7)
		if failed: return
		return bank
	static func Streak(stuck = null, side = null):
		return Clip(Add(Where(Less(0, Mul(stuck, side)), stuck, 0), side), -3, 3)
	static func Strength(wins = null):
		return Clip(Sub(0.5, Ease(wins, K_STRENGTH)), 0.0, 1.0)
	static func Strides(shape = null):
		var strides; var stride; var t
		t = []
		for __ in shape:
			t.append(0)
		strides = t
		stride = 1
		for back in range(1, (shape.size() + 1)):
			SetItem(strides, (shape.size() - back), (0 if (shape[(shape.size() - back)] == 1) else stride))
			stride = (stride * shape[(shape.size() - back)])
		return strides
	static func Sub(x, y):
		if (x is float or x is int) and (y is float or y is int):
			return x - y
		var pair = Paired(x, y, "float")
		if pair == null:
			return Sub(ToFloat(x), ToFloat(y))
		var data: PackedFloat64Array = pair[1].duplicate()
		var other: PackedFloat64Array = pair[2]
		for i in data.size():
			var a := data[i]
			var b := other[i]
			data[i] = a - b
		pair[0].data = data
		return pair[0]
	static func SurpriseAfter(surprise = null, deviations = null):
		return Add(Mul(0.8, surprise), Mul(1.6, Tanh(Div(deviations, 2.4))))
	static func Swish(x = null):
		return Mul(x, Add(0.5, Mul(0.5, Tanh(Div(x, 2)))))
	static func TakeBackAFalseJump(player = null, now = null):
		var jumped; var false_; var t; var t1
		jumped = Both(Both(Equal(player.in_session, 1), Less(1, player.trials)), Equal(player.earlier_trials, Sub(player.trials, 1)))
		false_ = Both(jumped, Less(now, Sub(player.at, 3600)))
		if Truthy(ArrayAny(false_)):
			t = []
			for either in Zipped([player.earlier, player.progress]):
				t1 = Chained([[false_], either])
				t.append(Where(Nth(t1, 0), Nth(t1, 1), Nth(t1, 2)))
			player.progress = t
	static func Taken(array = null, rows = null, axis = null):
		if axis == null: axis = 0
		return At(array, rows)
	static func Tanh(x):
		if not x is Object:
			var a := float(x)
			return tanh(a)
		var data: PackedFloat64Array = x.data.duplicate()
		for i in data.size():
			var a := data[i]
			data[i] = tanh(a)
		return NdArray(x.shape, data)
	static func Tastes(position = null):
		var weights; var chances
		weights = Exp(Mul(K_SHARPNESS, Mul(-1, At(Sqrt(position.losses), K_INDEX8))))
		weights = Mul(weights, Div((K_LOOKS if Truthy(position.has_short_look) else 1), ArraySum(weights, -1, true)))
		chances = Zeros([22, Length(position.best)])
		SetAt(chances, K_INDEX29, ArraySum(weights, 0))
		SetAt(chances, 21, Div(position.best, CountNonzero(position.best)))
		return chances
	static func TeachNothing(weight = null):
		pass
	static func Tendency(outputs = null, spread = null, repeats = null):
		var self_
		if spread == null: spread = 0.0
		self_ = Tendency_.new()
		self_.outputs = outputs
		self_.spread = spread
		self_.repeats = repeats
		return self_
	static func Thawed(stored = null):
		var chance; var space; var tracker; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9
		t = CheckedAt(stored, "chance")
		if failed: return
		t1 = CheckedChance(t)
		if failed: return
		chance = t1
		t2 = CheckedAt(stored, "units")
		if failed: return
		t3 = StoredSpace(t2, chance)
		if failed: return
		space = t3
		t5 = space.model
		t4 = Parameters(space.model.priors)
		if failed: return
		tracker = Tracker(t5, t4)
		t6 = tracker.resume_shared(stored)
		if failed: return
		t7 = space.model.thaw(stored)
		if failed: return
		t8 = CheckedAt(stored, "seed")
		if failed: return
		t9 = SeedOrFresh(t8)
		if failed: return
		return LearnedGame(space, chance, t9, tracker)
	static func TimeOf(player = null, at = null):
		var own_clock
		own_clock = Both(Less(0, player.dated), Less(player.at, 1000000000.0))
		return Where(Equal(at, at), at, Where(own_clock, player.at, Mul(FloorDivide(Now(), 3600), 3600)))
	static func TimeStep(observation = null, lead = null, mask = null, terminated = null, truncated = null, to_play = null, raw = null, last_action = null, seed = null, tick = null, cues = null):
		var self_
		if cues == null: cues = K_HIGH
		if to_play == null: to_play = true
		if truncated == null: truncated = false
		if terminated == null: terminated = false
		self_ = TimeStep_.new()
		self_.observation = observation
		self_.lead = lead
		self_.mask = mask
		self_.terminated = terminated
		self_.truncated = truncated
		self_.to_play = to_play
		self_.raw = raw
		self_.last_action = last_action
		self_.seed = seed
		self_.tick = tick
		self_.cues = cues
		return self_
	static func Times(a = null, b = null):
		return fposmod(((fposmod((floori(1.0 * a / 65536) * b), 65536) * 65536) + (fposmod(a, 65536) * b)), 4294967296)
	static func ToDict(pairs = null):
		var made
		made = NewDict()
		for pair in Each(([] if (pairs == null) else pairs)):
			Put(made, At(pair, 0), At(pair, 1))
		return made
	static func ToFloat(value = null):
		if typeof(value) | 1 == TYPE_FLOAT: return (1.0 * value)
		return (ToFloat(Only(value)) if IsInstance(value) else (1.0 if Truthy(value) else 0.0))
	static func ToInt(value = null):
		return Truncated(ToFloat(value))
	static func ToList(values = null):
		var t; var t1
		if values == null:
			t1 = []
		else:
			t = []
			for one in Each(values):
				t.append(one)
			t1 = t
		return t1
	static func ToText(value = null):
		return (value if (typeof(value) == TYPE_STRING) else Shown(value))
	static func TopicSkills():
		var self_
		self_ = TopicSkills_.new()
		self_.shown = Meetings(K_SHOWN, ["trials", "information"])
		self_._relate(Zeros([2, 1, 1], "float32"))
		return self_
	static func TopicsShown(trials = null, information = null, pull = null, leaning = null, skill = null, all_trials = null, clock = null):
		var self_
		if clock == null: clock = 0.0
		if all_trials == null: all_trials = 0.0
		if skill == null: skill = 0.0
		if leaning == null: leaning = 0.0
		if pull == null: pull = 0.0
		if information == null: information = 0.0
		if trials == null: trials = 0.0
		self_ = Shown_.new()
		self_.trials = trials
		self_.information = information
		self_.pull = pull
		self_.leaning = leaning
		self_.skill = skill
		self_.all_trials = all_trials
		self_.clock = clock
		return self_
	static func Total(values = null):
		var found
		found = 0
		for value in Each(values):
			found = Add(found, value)
		return found
	static func Tracker(model = null, parameters = null):
		var self_; var t; var t1
		self_ = Tracker_.new()
		self_.model = model
		self_.parameters = parameters
		t = ToList()
		self_.players = Records(PlayerType(model.skills))
		self_._free = t
		self_.players.add()
		t1 = ScoreSums()
		self_.outliers = Outliers()
		self_.sums = t1
		self_.trials = 0.0
		return self_
	static func TrainedFighter(name = null, policy = null, shipped = null):
		var self_; var header; var exchanges; var held_back; var t; var t1; var t2; var t3
		if shipped == null: shipped = false
		self_ = TrainedFighter_.new()
		t = PolicyAgentInit(self_, name, policy, shipped)
		if failed: return
		header = self_.header
		if is_same(header.game, "fight") || !Truthy(Nothing(null, [header])):
			t1 = header.require_game(name, "fight", 2)
			if failed: return
		t2 = Conform(header.notes, K_FIGHTNOTES, ("the policy " + ToText(name)))
		if failed: return
		exchanges = Get(header.notes, "exchanges")
		if Truthy(exchanges):
			t3 = []
			for name1 in Each(exchanges):
				t3.append(!Contains(header.observations, name1))
			if AnyOf(t3):
				failed = Failure(("the policy " + ToText(name) + " is damaged: its exchanges are not among its observations"))
				return
			self_.behaviour = Lenient(self_.behaviour, header, exchanges)
		held_back = Get(header.notes, "held_back")
		if Truthy(held_back): self_.behaviour = HoldsBack(self_.behaviour, IsIn(K_ACTIONS, held_back))
		return self_
	static func Trend(values = null, trials = null, in_session = null):
		var parts; var t; var t1
		t = []
		for span in Each(K_PRACTICE_TRIALS):
			t.append(Sub(1, Exp(Div(Mul(-1, trials), span))))
		parts = t
		t1 = []
		for span1 in Each(K_SESSION_TRIALS):
			t1.append(Sub(1, Exp(Div(Mul(-1, in_session), span1))))
		parts = Add(parts, t1)
		return values.weighted_sum("trend", parts)
	static func Trials(player = null, difficulty = null, score = null, seconds = null, at = null, cause = null, weight = null, setbacks = null):
		var self_
		self_ = Trials_.new()
		self_.player = player
		self_.difficulty = difficulty
		self_.score = score
		self_.seconds = seconds
		self_.at = at
		self_.cause = cause
		self_.weight = weight
		self_.setbacks = setbacks
		return self_
	static func Truthy(value = null):
		var t; var t1; var t2
		if typeof(value) == TYPE_BOOL: return value
		if typeof(value) | 1 == TYPE_FLOAT: return (value != 0)
		if value is NdArray_: return Truthy(Only(value))
		t = (value != null)
		if Truthy(t):
			t1 = !((typeof(value) == TYPE_ARRAY) || ((typeof(value) == TYPE_DICTIONARY) || (typeof(value) == TYPE_STRING)))
			t2 = (t1 if Truthy(t1) else (Length(value) > 0))
		else:
			t2 = t
		return t2
	static func Tuning(centre = null, spread = null, drift_spread = null, fade = null, wander = null, lapse = null, lapse_trials = null, lapse_score = null, caution = null, rarity = null):
		var self_
		if rarity == null: rarity = 1.0
		if caution == null: caution = 0.096
		if lapse_score == null: lapse_score = 0.22
		if lapse_trials == null: lapse_trials = 5.9
		if lapse == null: lapse = 0.024
		if wander == null: wander = 0.0085
		if fade == null: fade = 0.035
		if drift_spread == null: drift_spread = 0.0037
		if spread == null: spread = 0.21
		if centre == null: centre = 0.48
		self_ = Tuning_.new()
		self_.centre = centre
		self_.spread = spread
		self_.drift_spread = drift_spread
		self_.fade = fade
		self_.wander = wander
		self_.lapse = lapse
		self_.lapse_trials = lapse_trials
		self_.lapse_score = lapse_score
		self_.caution = caution
		self_.rarity = rarity
		return self_
	static func TuningFor(rarity = null):
		var t
		t = K_TUNING._copy()
		t.rarity = rarity
		t.lapse = Mul(0.024, rarity)
		t.drift_spread = Mul(0.0037, rarity)
		t.wander = Mul(0.0085, rarity)
		return t
	static func Turns():
		var self_
		self_ = Turns_.new()
		self_._mover = 0
		self_._turns = 0
		self_._menu = 0
		self_._opened = Mul([0], 4)
		return self_
	static func TwoOf(given = null):
		return (given if ((typeof(given) == TYPE_ARRAY) && Equal(Length(given), 2)) else null)
	static func Unequal(a = null, b = null):
		var equal
		equal = Equal(a, b)
		return (!Truthy(equal) if (typeof(equal) == TYPE_BOOL) else Equal(equal, 0))
	static func Uniform(seed = null, counter = null, streams = null):
		var mixed; var t
		mixed = Murmur(fposmod((seed + Murmur(counter)), 4294967296))
		t = []
		for stream in streams:
			t.append((1.0 * floori(1.0 * Murmur(Xor(mixed, Times(stream, 2654435769))) / 256) / 16777216))
		return t
	static func Units(game = null):
		var dials
		dials = DialsIn(game.space)
		return (dials.to_json() if Truthy(dials) else null)
	static func UnixSeconds(at = null):
		var seconds; var t
		if at == null: return NAN
		if (typeof(at) == TYPE_BOOL) || !IsReal(Plain(at)):
			failed = Failure(("at is a datetime or Unix seconds, not " + Shown(at)))
			return
		seconds = at
		t = Within(seconds, "at, in Unix seconds and not milliseconds,", -100000000000.0, 100000000000.0)
		if failed: return
		return t
	static func Unknown(kind = null, name = null, known = null, otherwise = null):
		var names; var close; var hint
		if otherwise == null: otherwise = ""
		names = ToList(known)
		close = Nothing(1, [ToText(name), names])
		hint = ((" (did you mean " + Shown(At(close, 0)) + "?)") if Truthy(close) else "")
		return Failure(("unknown " + ToText(kind) + " " + Shown(name) + ToText(hint) + ": choose from " + ToText(Joined(", ", names)) + ToText(otherwise)))
	static func Unpacked(value = null, size = null):
		var values; var t
		t = CheckedEach(value)
		if failed: return
		values = t
		if !(values.size() == size):
			failed = Failure(("" + ToText(size) + " values were expected, not " + ToText(values.size())), "ValueError")
			return
		return values
	static func Unsure(inner = null, least_sureness = null):
		var self_
		if least_sureness == null: least_sureness = 0.0
		self_ = Unsure_.new()
		self_.inner = inner
		self_.least_sureness = least_sureness
		return self_
	static func Unwrapped(policy = null):
		var self_
		self_ = Unwrapped_.new()
		self_.policy = policy
		return self_
	static func Update(belief = null, difficulty = null, score = null, tuning = null):
		var deviation; var lapse; var mean; var attentive; var lapsed; var chances; var evidence; var shift; var shrink; var forecasts; var forecast; var doubt; var total; var learnt; var t
		if tuning == null: tuning = K_TUNING
		deviation = Sqrt(belief.skill_variance)
		lapse = LapseRate(belief, tuning)
		mean = MeanScores(belief, difficulty, tuning)
		t = Each(Likelihoods(mean, score))
		attentive = t[0]
		lapsed = t[1]
		chances = Mul(Add(Mul(Sub(1, At(lapse, K_INDEX26)), attentive), At(Mul(lapse, lapsed), K_INDEX26)), K_NODE_WEIGHTS)
		evidence = ArraySum(chances, -1)
		shift = Div(Matmul(chances, K_NODES), evidence)
		shrink = Sub(1, Maximum(Sub(Div(Matmul(chances, Power(K_NODES, 2)), evidence), Power(shift, 2)), 0.03))
		forecasts = Matmul(mean, K_NODE_WEIGHTS)
		forecast = MeanOf(belief, forecasts)
		doubt = Sub(MeanOf(belief, Matmul(Add(Power(mean, 2), Div(Mul(mean, Sub(1, mean)), At(K_ITEMS, K_INDEX8))), K_NODE_WEIGHTS)), Power(forecast, 2))
		total = MeanOf(belief, evidence)
		learnt = Belief(Div(Mul(belief.weight, evidence), total), Add(belief.skill, Mul(shift, deviation)), Add(belief.drift, Div(Mul(shift, belief.covariance), deviation)), Mul(belief.skill_variance, Sub(1, shrink)), Mul(belief.covariance, Sub(1, shrink)), Sub(belief.drift_variance, Div(Mul(shrink, Power(belief.covariance, 2)), belief.skill_variance)), Add(Mul(0.98, belief.lapses), Div(MeanOf(belief, Mul(lapse, lapsed)), total)), Add(Mul(0.98, belief.trials), 1), Add(Mul(0.7, belief.surprise), Mul(0.3, Clip(Div(Sub(score, forecast), Sqrt(doubt)), -2, 2))))
		return BeliefATrialLater(learnt, tuning)
	static func Updated(mapping = null, more = null):
		for key in Each(more):
			Put(mapping, key, At(more, key))
		return mapping
	static func Urgency(leads = null):
		var both_ways; var urgency; var seen
		both_ways = Mul(At(leads, K_INDEX8), K_SIGNS)
		urgency = At(both_ways, 0)
		seen = At(both_ways, -1)
		if Less(1, Length(leads)):
			urgency = Minimum(urgency, 500000000.0)
			SetAt(urgency, AtMost(3.0, seen), 1000000000.0)
			SetAt(urgency, AtMost(6.9, seen), 2000000000.0)
		return Where(AtMost(25.0, seen), Mul(1000000000.0, seen), urgency)
	static func UsualRout(header = null):
		var t; var t1; var t2
		t = Widest(header)
		if failed: return
		if Truthy(t):
			t1 = Widest(header)
			if failed: return
			t2 = Greatest(Div(t1, 2), header.lead_scale)
		else:
			t2 = INF
		return t2
	static func Values(numbers = null):
		var self_; var t; var name; var own; var t2; var t3
		self_ = Values_.new()
		t = NewDict()
		for t1 in Each((numbers.items() if (numbers is Values_) else ItemsOf(numbers))):
			t2 = Each(t1)
			name = t2[0]
			own = t2[1]
			Put(t, name, Listed(At(own, 0)))
		t3 = t
		self_.numbers = numbers
		self_.each = t3
		return self_
	static func ValuesOf(mapping = null):
		var t
		t = []
		for key in Each(mapping):
			t.append(At(mapping, key))
		return t
	static func ValuingAgent(name = null, policy = null, shipped = null, network = null):
		var self_; var header; var weakened; var t
		if shipped == null: shipped = false
		self_ = ValuingAgent_.new()
		header = policy.header
		t = header.require_role(name, "opponent")
		if failed: return
		AgentInit(self_, name, header)
		self_.policy = policy
		self_.shipped = shipped
		self_.behaviour = (network if Truthy(network) else Unwrapped(policy))
		if header.lateness != null:
			weakened = Late(Unsure(self_.behaviour, header.least_sureness), header.lateness)
			self_.behaviour = PlaysToWin(weakened, OutOfReach(header))
		return self_
	static func Viewed(array = null, dtype = null):
		return NdArray(array.shape, array.data, dtype)
	static func Vstack(parts = null):
		var t; var t1; var t2
		t = []
		for part in Each(parts):
			t1 = AtLeast2d(part)
			if failed: return
			t.append(t1)
		t2 = Concatenate(t)
		if failed: return
		return t2
	static func WarnOfDecades(scale = null, log = null):
		var hint; var t
		t = (log == null)
		if t:
			hint = LogHint(scale, "log=True (else log=False)")
			t = Truthy(hint)
		if t: Warn(hint)
	static func WarnOfNoDials(agent = null, stacklevel = null):
		var message
		if stacklevel == null: stacklevel = 3
		if !Truthy(agent.has_dials):
			message = ("" + ToText(agent.name) + " has no dials: it plays the same whatever its band or player_wins")
			Warn(message)
	static func Weakness(goal = null):
		return At(Sub(1, Minimum(Maximum(goal.strength, 0), 1)), K_INDEX26)
	static func Where(condition = null, then = null, otherwise = null):
		if IsReal(condition): return (then if Truthy(condition) else otherwise)
		condition = Asarray(condition)
		return Add(Kept(condition, then), Kept(Equal(condition, 0), otherwise))
	static func Whole(value = null, what = null, low = null, high = null):
		value = IntIfWhole(Plain(value))
		if (typeof(value) == TYPE_BOOL) || (!IsWhole(value) || !(AtMost(low, value) && AtMost(value, high))):
			failed = Failure(("" + ToText(what) + " must be a whole number in " + ToText(low) + ".." + ToText(high) + ", not " + Shown(value)))
			return
		return value
	static func WholeRoot(value = null):
		return ToInt(Sqrt(value))
	static func Widest(header = null):
		var low; var high; var t; var t1; var t2; var t3
		t = header.band_limits
		if Truthy(t):
			t2 = t
		else:
			t1 = header.band
			if failed: return
			t2 = t1
		t3 = Each(t2)
		low = t3[0]
		high = t3[1]
		return Greatest(Mul(-1, low), high)
	static func Width(dtype = null):
		return (4 if is_same(NumberType(dtype), "float32") else 8)
	static func Wins(offset = null, surplus = null, reversals = null, last_error = null, stuck = null):
		var self_
		if stuck == null: stuck = 0
		if last_error == null: last_error = 0.0
		if reversals == null: reversals = 0
		if surplus == null: surplus = 0.0
		if offset == null: offset = 0.0
		self_ = Wins_.new()
		self_.offset = offset
		self_.surplus = surplus
		self_.reversals = reversals
		self_.last_error = last_error
		self_.stuck = stuck
		return self_
	static func WinsRestored(state = null, tuning = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9
		t = CheckedAt(state, "offset")
		if failed: return
		t1 = Within(t, "the state's offset", Mul(-1, tuning.most_offset), tuning.most_offset)
		if failed: return
		t2 = CheckedAt(state, "surplus")
		if failed: return
		t3 = Within(t2, "the state's surplus", Mul(-1, tuning.most_surplus), tuning.most_surplus)
		if failed: return
		t4 = CheckedAt(state, "reversals")
		if failed: return
		t5 = Whole(t4, "the state's reversals", 0, 8)
		if failed: return
		t6 = CheckedAt(state, "last_error")
		if failed: return
		t7 = Within(t6, "the state's last_error", -1, 1)
		if failed: return
		t8 = CheckedAt(state, "stuck")
		if failed: return
		t9 = Whole(t8, "the state's stuck", -3, 3)
		if failed: return
		return Wins(t1, t3, t5, t7, t9)
	static func WinsStateOf(wins = null):
		return ToDict(Zipped([K_FIELDS2, wins]))
	static func WinsTuning(inertia = null, inertia_per_reversal = null, repaid = null, most_surplus = null, most_offset = null):
		var self_
		self_ = WinsTuning_.new()
		self_.inertia = inertia
		self_.inertia_per_reversal = inertia_per_reversal
		self_.repaid = repaid
		self_.most_surplus = most_surplus
		self_.most_offset = most_offset
		return self_
	static func WinsUpdate(wins = null, result = null, aim = null, end = null, tuning = null, weight = null):
		var error; var blocked; var turned; var reversals; var weighed; var step
		if weight == null: weight = 1
		error = Sub(result, aim)
		blocked = Less(0, Mul(end, error))
		turned = Where(Less(Mul(error, wins.last_error), 0), 1, 0)
		reversals = Minimum(Add(wins.reversals, Where(blocked, 0, turned)), 8)
		weighed = Mul(error, Add(1, Div(Sub(weight, 1), Add(1, Div(reversals, 2)))))
		step = Where(blocked, 0.0, Div(weighed, Add(tuning.inertia, Mul(tuning.inertia_per_reversal, reversals))))
		return Wins(Clip(Sub(wins.offset, step), Mul(-1, tuning.most_offset), tuning.most_offset), Clip(Add(wins.surplus, error), Mul(-1, tuning.most_surplus), tuning.most_surplus), reversals, Where(Less(0, Mul(error, error)), error, wins.last_error), Streak(wins.stuck, Where(blocked, end, 0)))
	static func Wish(exclude = null, item = null, topic = null, band = null):
		var self_
		if exclude == null: exclude = K_HIGH
		self_ = Wish_.new()
		self_.exclude = exclude
		self_.item = item
		self_.topic = topic
		self_.band = band
		if failed: return
		return self_
	static func WithLapses(attentive = null, lapsed = null, lapse_rate = null):
		return Add(attentive, Mul(lapse_rate, Sub(lapsed, attentive)))
	static func WithOneSeat(state = null):
		var seat; var t; var t1; var t2; var t3; var t4
		t = CheckedAt(state, "last_lead")
		if failed: return
		if t == null: return Either(state, DictOf(["seats", [], "last_actions", [], "turned", false]))
		t1 = CheckedAt(state, "last_lead")
		if failed: return
		seat = Seat(1, t1, 1)
		t2 = seat.state()
		if failed: return
		t4 = [t2]
		t3 = CheckedAt(state, "last_action")
		if failed: return
		return Either(state, DictOf(["seats", t4, "last_actions", [t3], "turned", false]))
	static func WithTuples(data = null):
		var t; var t1; var name; var value; var t3
		t = NewDict()
		t1 = CheckedEach((data.items() if (data is Values_) else ItemsOf(data)))
		if failed: return
		for t2 in t1:
			t3 = Unpacked(t2, 2)
			if failed: return
			name = t3[0]
			value = t3[1]
			Put(t, name, (ToList(value) if (typeof(value) == TYPE_ARRAY) else value))
		return t
	static func Within(value = null, what = null, low = null, high = null):
		var number; var t
		t = Finite(value, what)
		if failed: return
		number = t
		if !(AtMost(low, number) && AtMost(number, high)):
			failed = Failure(("" + ToText(what) + " must be in " + SixDigits(low) + ".." + SixDigits(high) + ", not " + Shown(number)))
			return
		return number
	static func Zeros(shape = null, dtype = null):
		return Full(shape, 0, dtype)
	static func Zipped(lists = null):
		var size; var t; var t1; var t2
		t = []
		for one in lists:
			t.append(Each(one))
		lists = t
		size = lists[0].size()
		for one1 in lists:
			size = (size if (size < one1.size()) else one1.size())
		t1 = []
		for i in range(0, size):
			t2 = []
			for one2 in lists:
				t2.append(one2[i])
			t1.append(t2)
		return t1
	static func Zone(signal_ = null, low = null, high = null):
		return Sub(Mul(1, Less(Add(high, 1e-06), signal_)), Mul(1, Less(signal_, Sub(low, 1e-06))))
	static var K_CONTROLLERS = ["auto", "bayes", "bayes-1", "staircase"]
	static var K_SETTINGS = ["steps", "up", "down", "initial_rule"]
	static var K_RESTORED = CallRestored()
	static var K_SCORE_BAND = Band(0.7, 0.9)
	static var K_MODEL = Envelope("kit", 1, "is not what `evenmatch export --format kit` writes")
	static var K_MODEL2 = [["an object", null, DictOf(["name", [["text"]], "policy?", [["an object", null, DictOf(["header", [["an object", null]], "weights", [["a list", [["text"]]]], "biases", [["a list", [["text"]]]], "log_std", [["text"]], "moments", [["text"], ["null"]]]), false]], "population?", [["an object", null, DictOf(["units", [["an object", null, DictOf(["scale?", [["a list", [["a finite number"]]]], "levels?", [["a list", [["text"], ["a finite number"]]]], "log?", [["true or false"]], "items?", [["a list", [["text"], ["a whole number"]]]], "knobs?", [["a list", [["an object", null, DictOf(["scale?", [["a list", [["a finite number"]]]], "levels?", [["a list", [["text"], ["a finite number"]]]], "log?", [["true or false"]], "name", [["text"]]]), false]]]]]), false]], "chance", [["a finite number"], ["null"]], "seed", [["a whole number"]], "trials", [["a finite number"]], "estimate", [["text"]], "noise", [["text"]], "kinds", [["text"]], "log_seconds?", [["text"]], "traits?", [["text"]], "topics?", [["a list", [["text"]]]], "topic_sums?", [["text"]], "relations?", [["text"]], "described?", [["text"]], "played?", [["text"]], "nodes?", [["text"]]]), false]], "audience?", [["an object", null, DictOf(["scale", [["a list", [["a finite number"]]]], "log?", [["true or false"]], "newcomer", [["a list", [["a finite number"]]]]]), false]]]), false]]
	static var K_INDEX = Slice(null, 80)
	static var K_TUNING = Tuning(0.48, 0.21, 0.0037, 0.035, 0.0085, 0.024, 5.9, 0.22, 0.096, 1.0)
	static var K_PRIOR = NdArray([30], BufferOf([0.01859, 0.01001, 0.06721, 0.03619, 0.0572, 0.0308, 0.00676, 0.00364, 0.02444, 0.01316, 0.0208, 0.0112, 0.021125, 0.011375, 0.076375, 0.041125, 0.065, 0.035, 0.02366, 0.01274, 0.08554, 0.04606, 0.0728, 0.0392, 0.014365, 0.007735, 0.051935, 0.027965, 0.0442, 0.0238]), "float")
	static var K_INVERSE_DISCRIMINATION = NdArray([30], BufferOf([0.04, 0.04, 0.09, 0.09, 0.2, 0.2, 0.04, 0.04, 0.09, 0.09, 0.2, 0.2, 0.04, 0.04, 0.09, 0.09, 0.2, 0.2, 0.04, 0.04, 0.09, 0.09, 0.2, 0.2, 0.04, 0.04, 0.09, 0.09, 0.2, 0.2]), "float")
	static var K_INDEX2 = Slice(null, 4)
	static var K_ACTIVATIONS = DictOf(["tanh", CallTanh(), "swish", CallSwish()])
	static var K_HIGH = []
	static var K_NOTES = DictOf([])
	static var K_INDEX3 = Slice(12, null)
	static var K_INDEX4 = Slice(8, 12)
	static var K_INDEX5 = Slice(4, 8)
	static var K_ORDINARY = Band(0.2, 0.85)
	static var K_SLOPE_DEVIATIONS = NdArray([6, 1], BufferOf([-2, -1.2, -0.4, 0.4, 1.2, 2]), "float")
	static var K_HEIGHTS = NdArray([65], BufferOf([-16, -15.5, -15, -14.5, -14, -13.5, -13, -12.5, -12, -11.5, -11, -10.5, -10, -9.5, -9, -8.5, -8, -7.5, -7, -6.5, -6, -5.5, -5, -4.5, -4, -3.5, -3, -2.5, -2, -1.5, -1, -0.5, 0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 6, 6.5, 7, 7.5, 8, 8.5, 9, 9.5, 10, 10.5, 11, 11.5, 12, 12.5, 13, 13.5, 14, 14.5, 15, 15.5, 16]), "float")
	static var K_CLS = [["an object", null, DictOf(["role", [["text"]], "game", [["text"]], "game_version", [["a whole number"]], "observations", [["a list", [["text"]]]], "inputs", [["a list", [["text"]]]], "actions", [["an object", null, DictOf(["names", [["a list", [["text"]]]], "branches?", [["a list", [["a whole number"]]]], "low?", [["a list", [["a finite number"]]]], "high?", [["a list", [["a finite number"]]]]]), true]], "band", [["an object", null, DictOf(["low", [["a finite number"]], "high", [["a finite number"]]]), true]], "band_limits?", [["an object", null, DictOf(["low", [["a finite number"]], "high", [["a finite number"]]]), true], ["null"]], "lead_scale?", [["a finite number"]], "spaces?", [["an object", null]], "decision_seconds?", [["a finite number"], ["null"]], "seed?", [["a whole number"]], "training?", [["an object", null]], "lateness?", [["a finite number"], ["null"]], "least_sureness?", [["a finite number"]], "activation?", [["text"]], "values_moves?", [["true or false"]], "notes?", [["an object", null]]]), true]]
	static var K_FIGHTNOTES = [["an object", null, DictOf(["held_back?", [["a list", [["text"]]]], "exchanges?", [["an object", [["a finite number"]]]]]), false]]
	static var K_ACTIONS = ["idle", "forward", "backward", "duck", "punch", "kick"]
	static var K_INDEX6 = Slice(null, -1)
	static var K_NOTES_BEFORE_VERSION_3 = ["held_back", "exchanges"]
	static var K_WEIGHTS = DictOf(["met", [0.2, 0.5], "right", [0.3, 0.4], "trials", [0.0, 0.4], "last", [0.0, 0.5], "recent", [0.0, 0.3], "residual", [0.5, 0.4], "slowly right", [0.0, 0.3], "slowly", [0.0, 0.3], "just met", [0.3, 1.5], "just right", [0.0, 0.7], "away", [0.0, 0.15], "away, by success", [0.0, 0.1], "trace 0", [0.0, 0.3], "trace 1", [0.0, 0.3], "trace 2", [0.0, 0.3], "trace 3", [0.0, 0.3]])
	static var K_PRIORS = DictOf(["topic_variance", ParametersPrior([-0.7133498878774649], 1.3, CallExp()), "topic_history", ParametersPrior([0.0, 0.0, 0.0], [0.2, 0.5, 0.1], CallAsarray())])
	static var K_PRIORS2 = DictOf(["distrust", ParametersPrior([0.25], 0.3, CallAsarray())])
	static var K_INDEX7 = Slice(1, null)
	static var K_INDEX8 = Axes([Slice(null, null), null])
	static var K_ITEM = RecordType(DictOf(["precision", [3], "pull", [3], "trials", [], "scores", [], "timed", [], "log_seconds", [], "retired", [], "lately", [2]]), "<f8")
	static var K_PAIR = RecordType(DictOf(["player", [], "item", [], "clock", [], "trials", [], "last", [], "slowness", [], "sums", [4], "traces", [4]]), "<f4")
	static var K_EXP = CallExp()
	static var K_LINK = CallAsarray()
	static var K_SIGMOID = CallSigmoid()
	static var K_QUIRK = CallQuirk()
	static var K_DESCRIPTION = RecordType(DictOf(["guess", [], "guessed", [], "topics", [6]]), "<f8")
	static var K_SUMS = RecordType(DictOf(["weight", [], "difficulty", [], "guess", []]), "<f8")
	static var K_SHOWN = RecordType(DictOf(["player", [], "item", [], "trials", [], "information", [], "pull", [], "leaning", [], "skill", [], "all_trials", [], "clock", []]), "<f4")
	static var K_INDEX9 = Slice(null, -2)
	static var K_FIELDS = ["weight", "skill", "drift", "skill_variance", "covariance", "drift_variance", "lapses", "trials", "surprise"]
	static var K_STEPS = [0.24, 0.2, 0.16, 0.13, 0.11, 0.09, 0.08, 0.07, 0.06, 0.05, 0.045, 0.04]
	static var K_OBSERVED_LOG_ODDS = WinsTuning(0.8417159763313609, 0.5, 0.7, 3, 1000000000.0)
	static var K_LOG_ODDS = WinsTuning(0.3611111111111111, 0.5, 0.7, 3, 1000000000.0)
	static var K_FORMAT = Envelope("handicap", 1, "")
	static var K_NINETY = NdArray([3], BufferOf([0, -1.645, 1.645]), "float")
	static var K_INDEX10 = Slice(null, 2)
	static var K_FORMAT2 = Envelope("opponent", 3, "")
	static var K_FORMAT3 = Envelope("director", 1, "is not a director's state")
	static var K_STORED = ["observed", "settled", "lost", "expected", "extremes", "wins", "occasions", "blunders", "rated"]
	static var K_BAND_INPUTS = ["band_zone", "lead_over_low", "lead_under_high", "band_offset", "over_middle", "band_low", "band_high"]
	static var K_TIMES_MULTIPLIER = NdArray([8, 8], BufferOf([63045, 40908, 57188, 17285, 23972, 8134, 60677, 9056, 0, 63045, 40908, 57188, 17285, 23972, 8134, 60677, 0, 0, 63045, 40908, 57188, 17285, 23972, 8134, 0, 0, 0, 63045, 40908, 57188, 17285, 23972, 0, 0, 0, 0, 63045, 40908, 57188, 17285, 0, 0, 0, 0, 0, 63045, 40908, 57188, 0, 0, 0, 0, 0, 0, 63045, 40908, 0, 0, 0, 0, 0, 0, 0, 63045]), "float")
	static var K_INDEX11 = Axes([Slice(null, null), Slice(null, 1)])
	static var K_INDEX12 = Axes([Slice(null, null), Slice(-1, null)])
	static var K_INDEX13 = Axes([Slice(null, null), Slice(null, -2)])
	static var K_INDEX14 = Axes([Slice(null, null), Slice(2, null)])
	static var K_INDEX15 = Axes([Slice(null, null), 0])
	static var K_INDEX16 = Slice(null, 1)
	static var K_STRENGTH = WinsTuning(1.6666666666666667, 4, 0.04, 5, 0.5)
	static var K_INDEX17 = Slice(null, 1000)
	static var K_FIFTHS = NdArray([5, 1], BufferOf([-1.28, -0.52, 0, 0.52, 1.28]), "float")
	static var K_INDEX18 = Slice(-1, null)
	static var K_UNMET = Pair(0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, [0.0, 0.0, 0.0, 0.0])
	static var K_OUTLIERS = [Outlier(0.005, false, 0.5, 10.0), Outlier(0.25, true, 0.2, 0.15), Outlier(0.5, true, 0.2, 0.15), Outlier(0.995, false, 0.3, 0.15)]
	static var K_INDEX19 = Axes([Slice(null, null), Slice(1, null)])
	static var K_INDEX20 = Slice(2, null)
	static var K_INDEX21 = Axes([Slice(null, null), Slice(null, null), null])
	static var K_INDEX22 = Axes([Slice(null, null), null, null])
	static var K_INDEX23 = Axes([Slice(null, null), Slice(null, null), 0])
	static var K_INDEX24 = Axes([Slice(null, null), null, Slice(null, null), null])
	static var K_INDEX25 = Axes(["...", 0])
	static var K_INDEX26 = Axes(["...", null])
	static var K_INDEX27 = Axes([0, 0])
	static var K_INDEX28 = Slice(null, 30)
	static var K_CLASS_GOAL = Goal(-1.0, 1.0, null)
	static var K_RULE_MIDDLES = Band(0.1, 0.9)
	static var K_FORMAT4 = Envelope("controller", 2, "is not a controller's state")
	static var K_NODE_WEIGHTS = NdArray([25], BufferOf([4.46113427726e-05, 0.000160094765892, 0.000514107605822, 0.0014773247784, 0.00379876994031, 0.00874087804769, 0.0179975001909, 0.0331599884209, 0.0546715782457, 0.0806591998988, 0.106485694027, 0.12579798346, 0.132984538551, 0.12579798346, 0.106485694027, 0.0806591998988, 0.0546715782457, 0.0331599884209, 0.0179975001909, 0.00874087804769, 0.00379876994031, 0.0014773247784, 0.000514107605822, 0.000160094765892, 4.46113427726e-05]), "float")
	static var K_NODES = NdArray([25], BufferOf([-4, -3.66666666667, -3.33333333333, -3, -2.66666666667, -2.33333333333, -2, -1.66666666667, -1.33333333333, -1, -0.666666666667, -0.333333333333, 0, 0.333333333333, 0.666666666667, 1, 1.33333333333, 1.66666666667, 2, 2.33333333333, 2.66666666667, 3, 3.33333333333, 3.66666666667, 4]), "float")
	static var K_ITEMS = NdArray([30], BufferOf([1, 1, 1, 1, 1, 1, 3, 3, 3, 3, 3, 3, 6, 6, 6, 6, 6, 6, 12, 12, 12, 12, 12, 12, 24, 24, 24, 24, 24, 24]), "float")
	static var K_SHARPNESS = NdArray([21, 1], BufferOf([-8, -4, -2, -1, -0.5, 0, 0.5, 0.75, 1.125, 1.6875, 2.53125, 3.796875, 5.6953125, 8.54296875, 12.814453125, 19.2216796875, 28.8325195312, 43.2487792969, 64.8731689453, 97.309753418, 145.964630127]), "float")
	static var K_LOOKS = NdArray([2, 21, 1], BufferOf([1, 1, 1, 1, 1, 1, 0.111111111111, 0.157894736842, 0.219512195122, 0.296703296703, 0.387559808612, 0.486973947896, 0.587429492345, 0.681096231704, 0.762109420374, 0.827747171874, 0.878169569162, 0.915341728199, 0.941922230946, 0.960517128262, 0.973327043873, 0, 0, 0, 0, 0, 0, 0.888888888889, 0.842105263158, 0.780487804878, 0.703296703297, 0.612440191388, 0.513026052104, 0.412570507655, 0.318903768296, 0.237890579626, 0.172252828126, 0.121830430838, 0.0846582718014, 0.0580777690537, 0.0394828717379, 0.0266729561271]), "float")
	static var K_INDEX29 = Slice(null, 21)
	static var K_ONE_HOT = NdArray([4, 4], BufferOf([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]), "float")
	static var K_INDEX30 = Axes([Slice(null, null), 3])
	static var K_SIDES = NdArray([2, 1], BufferOf([2.25, -2.25]), "float")
	static var K_FORMAT5 = Envelope("player", 1, "is not the save of a population's player")
	static var K_INDEX31 = Axes(["...", Slice(null, -1)])
	static var K_INDEX32 = Axes(["...", Slice(-1, null)])
	static var K_MATMUL = CallMatmul()
	static var K_INDEX33 = Slice(-4, null)
	static var K_INDEX34 = Axes(["...", null, Slice(null, null)])
	static var K_PRACTICE_TRIALS = [10, 100]
	static var K_SESSION_TRIALS = [3, 10, 30]
	static var K_FIELDS2 = ["offset", "surplus", "reversals", "last_error", "stuck"]
	static var K_TEACH = CallTeachNothing()
	static var K_TRACES = [0.0, 0.0, 0.0, 0.0]
	static var K_GUESSING = NdArray([30], BufferOf([0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35]), "float")
	static var K_LOOK_NAMES = ["value", "shallow value"]
	static var K_SIGNS = NdArray([2, 1], BufferOf([1, -1]), "float")
	static var K_INDEX35 = Axes(["...", null, null])
	static var K_EVENLY = NdArray([5], BufferOf([0.2, 0.2, 0.2, 0.2, 0.2]), "float")
	static var K_INDEX36 = Slice(null, -4)
	static var K_INDEX37 = Slice(null, 3)
	static var K_INDEX38 = Slice(3, 6)
	static var K_INDEX39 = Slice(6, -2)
	static var K_INDEX40 = Slice(-2, null)
	static var K_LATELY = [0.0, 0.0]
	static var K_STATE = [["an object", null, DictOf(["scale", [["a list", [["a finite number"]]]], "log?", [["true or false"]], "newcomer", [["a list", [["a finite number"]]]], "every", [["a finite number"]], "speed", [["a finite number"]], "position", [["a finite number"]], "motion", [["a list", [["a finite number"]]]], "bursts", [["a list", [["a finite number"]]]], "chances", [["text"]]]), false]]
	static var K_MIDROUND = [["an object", null, DictOf(["seats", [["a list", [["a list", [["a finite number"]]]]]], "last_actions", [["a list", [["a list", [["a finite number"]]]]]], "turned", [["true or false"]]]), false]]
	static var K_SAVE = [["an object", null, DictOf(["player", [["text"]], "band", [["a list", [["a finite number"]]]], "record", [["text"]], "units?", [["an object", null], ["null"]], "asked?", [["an object", null, DictOf(["aim", [["a finite number"]], "at", [["a finite number"]], "difficulty", null, "dated?", [["true or false"]]]), false], ["null"]], "first?", [["an object", null], ["null"]], "items?", [["a list", [["text"], ["a whole number"]]]], "topics?", [["a list", [["text"]]]], "histories?", [["text"]], "last_tries?", [["text"]], "topic_skills?", [["text"]]]), true]]
	static var K_TOPICS = []
	static var K_ZERO = [0, 0, 0, 0, 0, 0, 0, 0]
	static var K_HANDICAPSTATE = [["an object", null, DictOf(["format", [["text"]], "version", [["a whole number"]], "player_wins", [["a finite number"]], "scale", [["a finite number"], ["null"]], "seed", [["a whole number"]], "decisions", [["a whole number"]], "ahead", [["a whole number"]], "offset", [["a finite number"]], "surplus", [["a finite number"]], "reversals", [["a whole number"]], "last_error", [["a finite number"]], "stuck", [["a whole number"]], "record", [["an object", null, DictOf(["observed", [["a finite number"]], "settled", [["a finite number"], ["null"]], "lost", [["a finite number"]], "expected", [["a list", [["a finite number"]]]], "extremes", [["a list", [["a finite number"]]]], "wins?", [["a list", [["a finite number"]]]], "occasions", [["a list", [["a finite number"]]]], "blunders", [["a list", [["a finite number"]]]], "rated", [["a list", [["a finite number"]]]]]), false]], "turns?", [["a list", [["a whole number"]]]]]), false]]
	static var K_TRACE_SECONDS = [100.0, 3000.0, 100000.0, 3000000.0]
	static var K_INDEX41 = Slice(2, -1)
class RecordType_ extends Instance:
	var base
	var width
	var places
class LearnedGame_ extends Instance:
	var players
	var asked
	var first
	var space
	var chance
	var seed
	var tracker
	func situation(name = null, at = null, _2 = null, _3 = null):
		var t; var t1; var t2
		if at == null: at = NAN
		t = NewArray([Get(self.players, name, 0)])
		if failed: return
		t1 = NewArray([at])
		if failed: return
		t2 = self.tracker.situation(t, t1)
		if failed: return
		return t2
	func as_last_seen(name = null):
		var record; var asked; var now; var t; var t1; var t2
		record = At(self.tracker.players.rows, Get(self.players, name, 0))
		asked = Get(self.asked, name)
		t = self.situation(name, ((asked.at if Truthy(asked) else At(record, "at")) if Truthy(At(record, "dated")) else NAN))
		if failed: return
		now = t
		if Truthy(asked) && (self.space is Campaign_):
			t1 = NewArray([self.space.number_at(asked.position)])
			if failed: return
			t2 = now._copy()
			t2.among = t1
			return t2
		return now
	func position(difficulty = null, item = null):
		var t; var t1
		if item == null:
			t = self.space.position(difficulty)
			if failed: return
			return t
		if !(self.space is Campaign_):
			failed = Failure("only a campaign, which has items and a dial, takes an item beside the difficulty")
			return
		t1 = self.space.position(DictOf(["item", item, "difficulty", difficulty]))
		if failed: return
		return t1
	func predict(name = null, position = null, at = null):
		var now; var t; var t1; var t2; var t3
		t = UnixSeconds(at)
		if failed: return
		t1 = self.situation(name, t)
		if failed: return
		now = t1
		t2 = NewArray([position])
		if failed: return
		t3 = self.space.model.predict(now, t2)
		if failed: return
		return self.tracker.hedged(Only(t3), now.player)
	func ask(name = null, band = null, wish = null, at = null, _4 = null):
		var unwanted; var excluded; var now; var asked; var once; var waiting; var first; var position; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22
		t = IdsListed(wish.exclude, "what is excluded", 1000000)
		if failed: return
		unwanted = t
		if Truthy(unwanted) && (self.space is Campaign_):
			failed = Failure("in a campaign, the game says which item is played, so nothing can be excluded")
			return
		t1 = []
		for one in Each(unwanted):
			t2 = self.space.position(one)
			if failed: return
			t1.append(t2)
		excluded = t1
		t3 = UnixSeconds(at)
		if failed: return
		t4 = self.situation(name, t3)
		if failed: return
		t5 = self.space.among(wish.item, wish.topic)
		if failed: return
		t6 = t4._copy()
		t6.among = t5
		now = t6
		t11 = Get(self.asked, name)
		t7 = wish.band
		if failed: return
		if t7 == null:
			t10 = band
		else:
			t8 = wish.band
			if failed: return
			t9 = ScoreBand(t8)
			if failed: return
			t10 = t9
		asked = t11
		once = t10
		if Truthy(asked):
			t12 = Equal(asked.aim, once.middle)
			t13 = (AtMost(Absolute(Sub(now.player.at, asked.at)), 3600) if Truthy(t12) else t12)
		else:
			t13 = asked
		waiting = t13
		t16 = Truthy(asked)
		if t16:
			t15 = Truthy(waiting)
			if t15:
				t14 = self._may_ask(asked.position, now, excluded)
				if failed: return
				t15 = Truthy(t14)
			t16 = t15
		if t16: return asked.position
		t17 = self._first_controller(name, band, now)
		if failed: return
		first = t17
		t21 = Truthy(first)
		if t21:
			t18 = first.ask(once)
			if failed: return
			t19 = self.space.position(t18)
			if failed: return
			position = t19
			t20 = self._may_ask(position, now, excluded)
			if failed: return
			t21 = Truthy(t20)
		if !t21:
			t22 = self._chosen(name, once, now, excluded)
			if failed: return
			position = t22
		SetAt(self.asked, name, Asked(once.middle, now.player.at, position, (at != null)))
		return position
	func _chosen(name = null, band = null, now = null, excluded = null):
		var seeds; var model; var rng; var chosen; var rows; var index; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11
		seeds = [self.seed, Crc32(Utf8(name)), Modulo(ToInt(now.player.trials), 4294967296)]
		t1 = self.space.model
		t = Generator(seeds)
		if failed: return
		model = t1
		rng = t
		t3 = Steered(model, now, band)
		t2 = NewArray(excluded)
		if failed: return
		t4 = Chained([t3, [t2], [rng]])
		t5 = model.choose(Nth(t4, 0), Nth(t4, 1), Nth(t4, 2), Nth(t4, 3))
		if failed: return
		chosen = t5
		if Contains(self.players, name):
			t7 = self.tracker.players.rows
			t6 = CheckedAt(self.players, name)
			if failed: return
			rows = t7
			index = t6
			t8 = CheckedAt(rows, index)
			if failed: return
			t9 = AwaitingScore(model, now, band, t8)
			if failed: return
			SetAt(rows, index, t9)
		t10 = self.space.value(chosen)
		if failed: return
		t11 = self.space.position(t10)
		if failed: return
		return t11
	func _may_ask(position = null, now = null, excluded = null):
		var item; var t; var t1; var t2
		if self.space is Items_:
			item = self.space.number_at(position)
			if now.among == null:
				t = CheckedAt(self.space.model.items.rows, "retired")
				if failed: return
				t1 = CheckedAt(t, item)
				if failed: return
				t2 = t1
			else:
				t2 = !Truthy(ArrayAny(Equal(now.among, item)))
			if Truthy(t2): return false
		return !Contains(excluded, position)
	func _first_controller(name = null, band = null, now = null):
		var first; var t; var t1; var t2; var t3
		if AtMost(200, self.tracker.trials) || !Truthy(IsOneScale(self.space)): return null
		if !Equal(now.player.trials, now.player.in_session): return null
		if !Truthy(now.player.trials):
			t = Setup(band, self.seed, At(self.space.scales, 0))
			if failed: return
			t1 = Bayes(t)
			if failed: return
			SetAt(self.first, name, t1)
		first = Get(self.first, name)
		t3 = Truthy(first)
		if t3:
			t2 = first.band
			if failed: return
			t3 = Equal(t2, band)
		return (first if t3 else null)
	func checked(position = null, score = null, seconds = null, at = null, cause = null):
		var knob; var fields; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9
		t = Within(score, "the score", 0, 1)
		if failed: return
		score = t
		if seconds == null:
			t2 = NAN
		else:
			t1 = Within(seconds, "seconds", 0, 1000000000.0)
			if failed: return
			t2 = t1
		seconds = t2
		if cause == null:
			t4 = -1
		else:
			t3 = self.space.cause(cause)
			if failed: return
			t4 = t3
		knob = t4
		t5 = UnixSeconds(at)
		if failed: return
		fields = [0, position, score, seconds, t5, (knob if Less(score, 1) else -1), 1.0, 0.0]
		t6 = []
		t7 = CheckedEach(fields)
		if failed: return
		for field in t7:
			t8 = NewArray([field])
			if failed: return
			t6.append(t8)
		t9 = Chained([t6])
		return Trials(Nth(t9, 0), Nth(t9, 1), Nth(t9, 2), Nth(t9, 3), Nth(t9, 4), Nth(t9, 5), Nth(t9, 6), Nth(t9, 7))
	func tell(names = null, trials = null, _2 = null, _3 = null, _4 = null, _5 = null):
		var t; var t1; var t2; var i; var name; var t4; var t5; var t6; var t7
		t = self.indices(names)
		if failed: return
		t1 = trials._copy()
		t1.player = t
		t2 = self.tracker.learn(t1)
		if failed: return
		if AtMost(200, self.tracker.trials): Clear(self.first)
		for t3 in Numbered(names):
			t4 = Each(t3)
			i = t4[0]
			name = t4[1]
			Pop(self.asked, name)
			if Contains(self.first, name):
				t6 = ToFloat(At(trials.score, i))
				t5 = self.space.value(At(trials.difficulty, i))
				if failed: return
				t7 = At(self.first, name).tell(t6, t5)
				if failed: return
	func index(name = null):
		if !Contains(self.players, name): SetAt(self.players, name, self.tracker.join())
		return At(self.players, name)
	func indices(names = null):
		var t; var t1
		t = []
		for name in Each(names):
			t.append(self.index(name))
		t1 = NewArray(t, "int")
		if failed: return
		return t1
	func delete(name = null):
		var index
		Pop(self.asked, name)
		Pop(self.first, name)
		index = Pop(self.players, name, 0)
		if Truthy(index): self.tracker.forget(index)
		return Unequal(index, 0)
class Slice_ extends Instance:
	var start
	var stop
	func ends(size = null):
		var first; var stop
		first = (0 if (self.start == null) else PythonWithin(self.start, size))
		stop = (size if (self.stop == null) else PythonWithin(self.stop, size))
		return [first, (stop if (stop > first) else first)]
class Setup_ extends Instance:
	var band
	var seed
	var scale
	var start
class NdArray_ extends Instance:
	var _layer_kept
	var shape
	var data
	var dtype
	func get_layer_():
		if self._layer_kept == null: self._layer_kept = self._find_layer()
		return self._layer_kept
	var layer: get = get_layer_
	func get_size_():
		return self.data.size()
	var size: get = get_size_
	func get_ndim_():
		return self.shape.size()
	var ndim: get = get_ndim_
	func get_T_():
		return Moved(self, Backwards(Numbers(self.shape.size())))
	var T: get = get_T_
	func get_mT_():
		var rank
		rank = self.shape.size()
		return Moved(self, Chained([Numbers(Sub(rank, 2)), [Sub(rank, 1)], [Sub(rank, 2)]]))
	var mT: get = get_mT_
	func _find_layer():
		return LayerOf(self.data, At(self.shape, 0), At(self.shape, 1))
	func __iter__():
		var t; var t1
		if self.shape.size() == 1:
			t = []
			for i in range(0, self.shape[0]):
				t.append(Element(self, i))
			return t
		t1 = []
		for i1 in range(0, self.shape[0]):
			t1.append(self.__getitem__(i1))
		return t1
	func __str__():
		return Shown(Listed(self))
	func __getitem__(index = null):
		var width; var last; var ends; var shape; var data; var t; var t1
		if (typeof(index) | 1 == TYPE_FLOAT) && (self.shape.size() == 1): return Element(self, ((index + self.size) if (index < 0) else index))
		if (typeof(index) | 1 == TYPE_FLOAT) && ((self.shape.size() == 2) && (index >= 0)):
			width = self.shape[1]
			return NdArray([width], self.data.slice((index * width), ((index + 1) * width)), self.dtype)
		t1 = (self.shape.size() == 1)
		if t1:
			t = (index is Axes_)
			if t:
				last = index.parts[1]
				t = (last is Slice_)
			t1 = t
		if t1:
			ends = last.ends(self.shape[0])
			return NdArray([(ends[1] - ends[0])], self.data.slice(ends[0], ends[1]), self.dtype)
		shape = []
		data = Gather(self.data, Selected(self, index, shape))
		return ArraysUnwrapped(NdArray(shape, data, (NumberType(self.dtype) if (typeof(index) == TYPE_STRING) else self.dtype)))
	func __setitem__(index = null, value = null):
		var shape; var offsets
		shape = []
		offsets = Selected(self, index, shape)
		Scatter(self.data, offsets, Expanded(Cast(Asarray(value), NumberType(self.dtype)), shape))
class Controller_ extends Instance:
	var name
	var _band
	func get_band_():
		return self._band
	var band: get = get_band_
	func get_at_limit_():
		pass
	var at_limit: get = get_at_limit_
	func ask(band = null, _1 = null, _2 = null, _3 = null, _4 = null):
		pass
	func waiting():
		var t
		t = self.ask()
		if failed: return
		return t
	func tell(score = null, difficulty = null, _2 = null, _3 = null, _4 = null, _5 = null):
		pass
	func state():
		pass
class ScaleController_ extends Controller_:
	var settings
	var _tries_other_levels
	var _holds_any_band
	var _trials
	var _position
	var _once
	var _scores_at_limit
	var _beyond_band
	var _rarity
	var _trim
	var _seed
	var _scale
	func get__extreme_():
		return Less(self._rarity, 1)
	var _extreme: get = get__extreme_
	func get_at_limit_():
		var scores; var mean; var t
		scores = self._scores_at_limit
		if Less(Length(scores), 3): return null
		mean = Div(Total(scores), Length(scores))
		t = Chained([[self._band], ([null, mean] if Truthy(self._scale.snapped(self._position)) else [mean, null])])
		return ScoreLimit(Nth(t, 0), Nth(t, 1), Nth(t, 2))
	func _require_its_band():
		var t
		if !Truthy(self._holds_any_band):
			t = RequireRuleCanHold(self.name, self._band)
			if failed: return
	func ask(band = null, _1 = null, _2 = null, _3 = null, _4 = null):
		var once; var t; var t1; var t2
		if band == null:
			t1 = null
		else:
			t = ScoreBand(band)
			if failed: return
			t1 = t
		once = t1
		self._once = (null if Equal(once, self._band) else once)
		t2 = self.waiting()
		if failed: return
		return t2
	func waiting():
		var t
		t = self._scale.value(self._due())
		if failed: return
		return t
	func _due():
		return (Clipped(self._position_for(self._once)) if Truthy(self._once) else self._position)
	func _position_for(band = null):
		return Add(self._position, Div(Sub(LogOdds(self._band.middle), LogOdds(band.middle)), 8))
	func _after_another(band = null, position = null, score = null):
		var own; var offset; var wanted; var t
		own = self._band
		offset = Sub(self._position, Clipped(self._position_for(band)))
		self._band = band
		t = self._after(Add(position, offset), score)
		if failed: return
		wanted = t
		self._band = own
		return wanted
	func tell(score = null, difficulty = null, _2 = null, _3 = null, _4 = null, _5 = null):
		var played; var position; var stood; var was; var wanted; var stays; var remembered; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13
		t = Within(score, "the score", 0, 1)
		if failed: return
		score = t
		played = self._due()
		if difficulty != null:
			t1 = self._scale.position(difficulty, "the difficulty")
			if failed: return
			position = t1
			t2 = self._scale.value(position)
			if failed: return
			t3 = self.waiting()
			if failed: return
			played = (played if Equal(t2, t3) else position)
		if Truthy(self._once):
			t5 = self._position
			t4 = self._after_another(self._once, played, score)
			if failed: return
			stood = t5
			self._position = Clipped(t4)
			self._once = null
			self._trials = Add(self._trials, 1)
			self._scores_at_limit = (self._scores_at_limit if Equal(self._position, stood) else [])
			return null
		t7 = self._scale.snapped(self._position)
		t6 = self._after(played, score)
		if failed: return
		was = t7
		wanted = t6
		if Truthy(self._extreme):
			t8 = self._trimmed(wanted, played, score)
			if failed: return
			t9 = t8
		else:
			t9 = wanted
		self._position = Clipped(t9)
		self._trials = Add(self._trials, 1)
		if Truthy(self._tries_other_levels) && ((self._scale is Levels_) && !Truthy(self._extreme)):
			t10 = Chained([[score], self._band])
			self._move_on_from_a_level(was, Zone(Nth(t10, 0), Nth(t10, 1), Nth(t10, 2)))
		t11 = Contains([0, 1], was)
		if Truthy(t11):
			t12 = self._scale.snapped(played)
			t13 = (Equal(was, t12) && Equal(t12, self._scale.snapped(self._position)))
		else:
			t13 = t11
		stays = t13
		remembered = (300 if Truthy(self._extreme) else 10)
		self._scores_at_limit = (At(Chained([self._scores_at_limit, [score]]), Slice(Mul(-1, remembered))) if Truthy(stays) else [])
	func _trimmed(wanted = null, played = null, score = null):
		wanted = Add(wanted, self._trim)
		self._trim = Least(Greatest(Sub(wanted, Clipped(wanted)), -0.1), 0.1)
		return wanted
	func _move_on_from_a_level(level = null, side = null):
		self._beyond_band = Add(side, Mul(self._beyond_band, Less(0, Mul(self._beyond_band, side))))
		if !Equal(self._scale.snapped(self._position), level):
			self._beyond_band = 0
		else:
			if AtMost(8, Absolute(self._beyond_band)):
				self._position = Clipped(Add(level, Div(side, self._scale.span)))
				self._beyond_band = 0
	func _after(position = null, score = null):
		pass
	func state():
		var setup; var progress; var once
		setup = Either(Either(DictOf(["controller", self.name, "band", Chained([self._band])]), self._scale.to_json()), DictOf(["seed", self._seed]))
		progress = DictOf(["trials", self._trials, "difficulty", self._position, "scores_at_limit", ToList(self._scores_at_limit), "beyond_band", self._beyond_band])
		once = (DictOf(["once", Chained([self._once])]) if Truthy(self._once) else DictOf([]))
		return Stamped(Either(Either(Either(setup, progress), once), (DictOf(["trim", self._trim]) if Truthy(self._extreme) else DictOf([]))))
	func _resume(state = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11
		t = CheckedAt(state, "trials")
		if failed: return
		t1 = Whole(t, "the state's number of trials", 0, 9.223372036854776e+18)
		if failed: return
		self._trials = t1
		t2 = CheckedAt(state, "difficulty")
		if failed: return
		t3 = Within(t2, "the state's difficulty", 0, 1)
		if failed: return
		self._position = t3
		t4 = []
		t5 = CheckedEach(Get(state, "scores_at_limit", []))
		if failed: return
		for s in t5:
			t6 = Within(s, "a score in the state", 0, 1)
			if failed: return
			t4.append(t6)
		self._scores_at_limit = t4
		t7 = Whole(Get(state, "beyond_band", 0), "the state's beyond_band", -8, 8)
		if failed: return
		self._beyond_band = t7
		if Contains(state, "once"):
			t8 = CheckedAt(state, "once")
			if failed: return
			t9 = ScoreBand(t8)
			if failed: return
			t10 = t9
		else:
			t10 = null
		self._once = t10
		t11 = Within(Get(state, "trim", 0), "the state's trim", -1, 1)
		if failed: return
		self._trim = Mul(t11, self._extreme)
class Bayes_ extends ScaleController_:
	var _tuning
	var _belief
	func _choice():
		var t; var t1
		t1 = self._belief
		t = self.band
		if failed: return
		return ToFloat(At(Choice(t1, t.middle, self._tuning), 0))
	func _position_for(band = null):
		return self._playable(ToFloat(At(Choice(self._belief, band.middle, self._tuning), 0)), band.middle)
	func _after_another(band = null, position = null, score = null):
		var t
		t = self._after(position, score)
		if failed: return
		return Add(t, self._trim)
	func _after(position = null, score = null):
		var played; var t; var t1; var t2; var t3; var t4; var t5; var t6
		t = NewArray([self._scale.snapped(position)])
		if failed: return
		played = t
		t2 = self._belief
		t1 = NewArray([score])
		if failed: return
		self._belief = Update(t2, played, t1, self._tuning)
		if Truthy(self._extreme):
			t3 = self._choice()
			if failed: return
			t6 = t3
		else:
			t4 = self._choice()
			if failed: return
			t5 = self.band
			if failed: return
			t6 = self._playable(t4, t5.middle)
		return t6
	func _trimmed(wanted = null, played = null, score = null):
		var gain; var step; var position; var past_the_end; var t
		gain = (0.02 if (self._scale is Range_2) else Greatest(0.02, Div(0.25, self._scale.span)))
		t = self.band
		if failed: return
		step = Mul(gain, Sub(score, t.middle))
		position = Add(wanted, self._trim)
		past_the_end = (Less(1.1, position) if Less(0, step) else Less(position, -0.1))
		if !Truthy(past_the_end) && AtMost(Absolute(Sub(played, self._position)), 0.05): self._trim = Least(Greatest(Add(self._trim, step), -1), 1)
		return Add(wanted, self._trim)
	func _playable(choice = null, aim = null):
		var span; var around; var easier; var harder; var t; var t1
		choice = Clipped(choice)
		span = self._scale.span
		if self._scale is Range_2: return choice
		around = [Div(RoundDown(Mul(choice, span)), span), Div(RoundUp(Mul(choice, span)), span)]
		t = []
		for level in Each(around):
			t.append(Absolute(Sub(ForecastAt(self._belief, level), aim)))
		t1 = Each(t)
		easier = t1[0]
		harder = t1[1]
		return At(around, (1 if Less(harder, easier) else 0))
	func estimate():
		var mean; var deviation; var half; var at; var ends; var t; var t1; var t2; var t3; var t4; var t5; var t6
		t1 = self._belief
		t = self.band
		if failed: return
		t2 = Each(InBandAt(t1, t.middle, self._tuning))
		mean = t2[0]
		deviation = t2[1]
		mean = Add(mean, self._trim)
		half = Mul(deviation, Add(1.13, Mul(0.6, Exp(Div(Mul(-1, self._belief.trials), 11)))))
		t3 = []
		for position in [mean, Sub(mean, half), Add(mean, half)]:
			t4 = self._scale.value(Clipped(At(position, 0)))
			if failed: return
			t3.append(t4)
		t5 = Each(t3)
		at = t5[0]
		ends = At(t5, Slice(1))
		t6 = Chained([[at], (InOrder(ends) if (self._scale is Range_2) else ends)])
		return Estimate(Nth(t6, 0), Nth(t6, 1), Nth(t6, 2))
	func state():
		var t; var t1
		t = super.state()
		if failed: return
		t1 = []
		for one in Each(self._belief):
			t1.append(Listed(one))
		return Either(t, DictOf(["belief", ToDict(Zipped([K_FIELDS, t1]))]))
	func _resume(state = null):
		var damaged; var stored; var positive; var t; var t1; var t2; var t3; var t4; var t5; var t6; var error; var t7; var t8; var t9; var t10; var t11; var t12
		t = super._resume(state)
		if failed: return
		damaged = Failure("the belief in this state is cut off or damaged")
		while true:
			t1 = []
			t2 = CheckedEach(K_FIELDS)
			if failed: break
			for name in t2:
				t3 = CheckedAt(state, "belief")
				if failed: break
				t4 = CheckedAt(t3, name)
				if failed: break
				t5 = NewArray(t4, "float")
				if failed: break
				t1.append(t5)
			if failed: break
			t6 = Chained([t1])
			stored = Belief(Nth(t6, 0), Nth(t6, 1), Nth(t6, 2), Nth(t6, 3), Nth(t6, 4), Nth(t6, 5), Nth(t6, 6), Nth(t6, 7), Nth(t6, 8))
			break
		if failed:
			error = failed
			failed = null
			if Contains(["InputError", "ValueError"], FailureKind(error)):
				failed = damaged
				return
			else:
				failed = error
				return
		t7 = []
		t8 = CheckedEach(stored)
		if failed: return
		for values in t8:
			t7.append(values.shape)
		t9 = []
		t10 = CheckedEach(self._belief)
		if failed: return
		for values1 in t10:
			t9.append(values1.shape)
		if !Equal(t7, t9):
			failed = damaged
			return
		t11 = Concatenate([stored.weight, stored.skill_variance, stored.drift_variance, Add(1, stored.trials)])
		if failed: return
		positive = t11
		t12 = Concatenate(stored)
		if failed: return
		if !Truthy(ArrayAll(Less(Absolute(t12), 100))) || (AtMost(ArrayMin(positive), 0) || Less(0.01, Absolute(Sub(ArraySum(stored.weight), 1)))):
			failed = damaged
			return
		self._belief = stored
class Staircase_ extends ScaleController_:
	var _steps
	var _reversals
	var _direction
	var _streak
	var _up
	var _down
	var _initial_rule
	func _usual_steps():
		var least; var t; var t1
		if self._up == null:
			t = []
			for step in Each(K_STEPS):
				t.append(Mul(step, self._scale.span))
			return t
		least = (0 if (self._scale is Range_2) else 1)
		t1 = []
		for step1 in Each(K_STEPS):
			t1.append(Greatest(Mul(Div(step1, 2), self._scale.span), least))
		return t1
	func _after(position = null, score = null):
		var share; var direction; var t
		t = self._share_of_a_step(score)
		if failed: return
		share = t
		if Equal(share, 0): return position
		direction = (1 if Less(0, share) else -1)
		self._reversals = Add(self._reversals, Equal(self._direction, Mul(-1, direction)))
		self._direction = direction
		self._streak = 0
		return Add(position, Div(Mul(share, At(self._steps, Least(self._reversals, Sub(Length(self._steps), 1)))), self._scale.span))
	func _after_another(band = null, position = null, score = null):
		var t; var t1
		if self._up == null:
			t = super._after_another(band, position, score)
			if failed: return
			t1 = t
		else:
			t1 = self._position
		return t1
	func _share_of_a_step(score = null):
		var aim; var side; var moves; var t; var t1; var t2; var t3
		t = self.band
		if failed: return
		aim = Rounded(t.middle, 12)
		if self._up == null: return Div(Sub(score, aim), Greatest(aim, Sub(1, aim)))
		side = (1 if AtMost(aim, score) else -1)
		self._streak = (Add(self._streak, side) if Less(0, Mul(self._streak, side)) else side)
		t1 = Contains([self._down, Mul(-1, self._up)], self._streak)
		if Truthy(t1):
			t3 = t1
		else:
			t2 = self._initial_rule
			t3 = (Equal(self._reversals, 0) if Truthy(t2) else t2)
		moves = t3
		return Mul(side, moves)
	func state():
		var values; var counts; var t
		values = [ToList(self._steps), self._up, self._down, self._initial_rule]
		counts = DictOf(["reversals", self._reversals, "direction", self._direction, "streak", self._streak])
		t = super.state()
		if failed: return
		return Either(Either(t, DictOf(["settings", ToDict(Zipped([self.settings, values]))])), counts)
	func _resume(state = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6
		t = super._resume(state)
		if failed: return
		t1 = CheckedAt(state, "reversals")
		if failed: return
		t2 = Whole(t1, "the state's reversals", 0, 9.223372036854776e+18)
		if failed: return
		self._reversals = t2
		t3 = CheckedAt(state, "direction")
		if failed: return
		t4 = Whole(t3, "the state's direction", -1, 1)
		if failed: return
		self._direction = t4
		t5 = CheckedAt(state, "streak")
		if failed: return
		t6 = Whole(t5, "the state's streak", -1000, 1000)
		if failed: return
		self._streak = t6
class Handicap_ extends Instance:
	var _scale
	var _decisions
	var _ahead
	var _wins
	var _seed
	var _aim
	var _record
	var _turns
	func get_player_wins_():
		return self._aim
	func set_player_wins_(share = null):
		var t; var t1
		t = Within(share, "the player's win rate", 0, 1)
		if failed: return
		share = t
		if !Equal(share, self._aim):
			t1 = AimedAnew(self._wins)
			self._aim = share
			self._wins = t1
	var player_wins: get = get_player_wins_, set = set_player_wins_
	func get_skill_():
		return (self._record.skill if Truthy(self._record.observed) else null)
	var skill: get = get_skill_
	func get_at_limit_():
		return AtLimit(self._wins)
	var at_limit: get = get_at_limit_
	func choose(values = null, shallow = null, visits = null, _3 = null):
		var position; var kinds; var tastes; var keeps_lead; var keeping; var most_keep; var ahead; var chances; var chosen; var t; var t1; var t2; var t3
		t = PositionOf(values, shallow, self._scale, visits)
		if failed: return
		position = t
		kinds = self._record.judge(position)
		tastes = Tastes(position)
		self._record.add_own(position, kinds, tastes)
		keeps_lead = Less(1.4, At(position.leads, 0))
		keeping = CountNonzero(keeps_lead)
		most_keep = Less(Length(kinds), Mul(2, keeping))
		if Truthy(most_keep):
			t2 = most_keep
		else:
			t1 = self._ahead
			t2 = (keeping if Truthy(t1) else t1)
		ahead = t2
		self._ahead = (Least(Add(self._ahead, 1), 1000) if Truthy(ahead) else 0)
		chances = self._chances(tastes, kinds)
		if Truthy(most_keep): chances = Mul(chances, Either(keeps_lead, Both(Equal(kinds, 3), Less(self._ahead, 3))))
		t3 = self._turns.without_passing(chances, position.best)
		if failed: return
		chosen = self._draw(t3)
		self._record.note_played(position, chosen)
		return At(ToList(values), chosen)
	func _chances(tastes = null, kinds = null):
		var share; var looseness; var most_blunders; var rung; var below; var pair; var t
		share = self._share(Mul(0.3, self._ahead))
		if Less(self._ahead, 3):
			looseness = self._looseness(share)
			t = []
			for rate in Each(self._record.blunder_rates):
				t.append(Add(rate, looseness))
			most_blunders = t
		else:
			share = Least(share, Sub(1, Div(self._ahead, 8)))
			most_blunders = Mul([0.0], 3)
		rung = RungFor(share, self._record.expected)
		below = Least(ToInt(rung), 20)
		pair = Guarded(At(tastes, Slice(below, Add(below, 2))), kinds, most_blunders)
		return Add(At(pair, 0), Mul(Sub(rung, below), Sub(At(pair, 1), At(pair, 0))))
	func _draw(chances = null):
		var uniform; var total; var t
		t = Each(Uniform(self._seed, self._decisions, [0]))
		uniform = t[0]
		self._decisions = Modulo(Add(self._decisions, 1), 4294967296)
		total = Cumsum(chances)
		return ToInt(SearchSorted(total, Mul(uniform, At(total, -1)), "right"))
	func observe(values = null, move = null, shallow = null, visits = null):
		var position; var legal; var played; var t; var t1; var t2; var error
		t = PositionOf(values, shallow, self._scale, visits)
		if failed: return
		position = t
		legal = ToList(values)
		while true:
			if legal is LearnedGame_:
				t2 = legal.index(move)
			else:
				t1 = IndexOf(legal, move)
				if failed: break
				t2 = t1
			played = t2
			break
		if failed:
			error = failed
			failed = null
			if Contains(["InputError", "ValueError"], FailureKind(error)):
				failed = Failure(("the move " + ToText(Shown(move)) + " is not among those valued: " + ToText(Shown(legal))))
				return
			else:
				failed = error
				return
		self._record.add_players(position, self._record.judge(position), played)
		self._record.note_played(position, played)
		self._turns.add_players(Length(legal), played)
	func finish(result = null):
		var share; var end; var tuning; var t
		t = Within(result, "the player's result", 0, 1)
		if failed: return
		result = t
		share = self._share(0)
		end = Sub(AtMost(share, 0), AtMost(3, share))
		tuning = (K_OBSERVED_LOG_ODDS if Truthy(self._record.observed) else K_LOG_ODDS)
		self._wins = WinsUpdate(self._wins, result, self._aim, end, tuning)
		self._ahead = 0
		self._record.end_game()
		self._turns.end_game()
	func _share(closing = null):
		var aim; var record; var theirs; var ease; var unseen
		if !Truthy(self._aim): return 0
		aim = Least(self._aim, 0.99)
		record = self._record
		theirs = (record.share if (record.settled == null) else record.settled)
		ease = Sub(Add(Log(Div(aim, Sub(1, aim))), Ease(self._wins, K_LOG_ODDS)), closing)
		unseen = Add(0.03, Mul(0.75, theirs))
		return Sub(Mul(Add(theirs, unseen), Exp(Mul(0.35, Least(ease, 30)))), unseen)
	func _looseness(share = null):
		var far_behind; var strict; var t; var t1; var t2
		far_behind = AtMost(self._wins.surplus, -3)
		t = AtMost(self._aim, 0.5)
		if Truthy(t):
			t1 = self._record.observed
			t2 = (!Truthy(far_behind) if Truthy(t1) else t1)
		else:
			t2 = t
		strict = t2
		return (0 if Truthy(strict) else Greatest(Sub(share, 0.9), 0))
	func state():
		var setup; var progress; var t; var t1
		setup = DictOf(["player_wins", self._aim, "scale", self._scale, "seed", self._seed])
		t = self._record.state()
		if failed: return
		progress = DictOf(["record", t, "decisions", self._decisions, "ahead", self._ahead])
		t1 = self._turns.state()
		if failed: return
		SetAt(progress, "turns", t1)
		return K_FORMAT.stamped(Either(Either(setup, progress), WinsStateOf(self._wins)))
	func _resume(state = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14
		t = K_FORMAT.fields(state, "this state")
		if failed: return
		t1 = Conform(state, K_HANDICAPSTATE, "this handicap's state")
		if failed: return
		t2 = CheckedAt(state, "player_wins")
		if failed: return
		t3 = CheckedAt(state, "scale")
		if failed: return
		t4 = CheckedAt(state, "seed")
		if failed: return
		t5 = HandicapInit(self, t2, t3, t4)
		if failed: return
		t6 = CheckedAt(state, "decisions")
		if failed: return
		t7 = Whole(t6, "the state's decisions", 0, 4294967295)
		if failed: return
		self._decisions = t7
		t8 = CheckedAt(state, "ahead")
		if failed: return
		t9 = Whole(t8, "the state's ahead", 0, 1000)
		if failed: return
		self._ahead = t9
		t10 = WinsRestored(state, K_LOG_ODDS)
		if failed: return
		self._wins = t10
		t11 = CheckedAt(state, "record")
		if failed: return
		t12 = self._record.resume(t11)
		if failed: return
		if Contains(state, "turns"):
			t13 = CheckedAt(state, "turns")
			if failed: return
			t14 = self._turns.resume(t13)
			if failed: return
class PopulationController_ extends Controller_:
	var _game
	var _player
	func get_at_limit_():
		var now; var t; var t1; var t2
		t = self._game.as_last_seen(self._player)
		if failed: return
		now = t
		if AtMost(3, now.player.trials):
			t1 = Limit(self._game.space.model, now, self._band)
			if failed: return
			t2 = t1
		else:
			t2 = null
		return t2
	func ask(band = null, exclude = null, at = null, item = null, topic = null):
		var t; var t1; var t2; var t3; var t4
		if exclude == null: exclude = []
		t1 = self._player
		t2 = self._band
		t = Wish(exclude, item, topic, band)
		if failed: return
		t3 = self._game.ask(t1, t2, t, at)
		if failed: return
		t4 = self._shown(t3)
		if failed: return
		return t4
	func _shown(position = null):
		var value; var t; var t1; var t2
		t = self._game.space.value(position)
		if failed: return
		value = t
		if self._game.space is Campaign_:
			t1 = CheckedAt(value, "difficulty")
			if failed: return
			t2 = t1
		else:
			t2 = value
		return t2
	func waiting():
		var asked; var t; var t1; var t2
		asked = Get(self._game.asked, self._player)
		if Truthy(asked):
			t = self._shown(asked.position)
			if failed: return
			t2 = t
		else:
			t1 = self.ask()
			if failed: return
			t2 = t1
		return t2
	func tell(score = null, difficulty = null, seconds = null, at = null, cause = null, item = null):
		var game; var asked; var waiting; var position; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11
		game = self._game
		asked = Get(self._game.asked, self._player)
		at = (asked.at if ((at == null) && (Truthy(asked) && Truthy(asked.dated))) else at)
		if Truthy(asked) && (game.space is Campaign_):
			waiting = game.space.number_at(asked.position)
			if item == null:
				t = CheckedAt(game.space.ids, waiting)
				if failed: return
				t1 = t
			else:
				t1 = item
			item = t1
			t2 = game.space.number(item)
			if failed: return
			asked = (asked if Equal(t2, waiting) else null)
		if difficulty != null:
			t3 = game.position(difficulty, item)
			if failed: return
			position = t3
		else:
			if Truthy(asked) && ((item == null) || (game.space is Campaign_)):
				position = asked.position
			else:
				t4 = game.checked(0, score, seconds, at, cause)
				if failed: return
				t6 = self._player
				t7 = self._band
				t5 = Wish(null, item)
				if failed: return
				t8 = game.ask(t6, t7, t5, at)
				if failed: return
				position = t8
		t10 = [self._player]
		t9 = game.checked(position, score, seconds, at, cause)
		if failed: return
		t11 = game.tell(t10, t9)
		if failed: return
	func estimate():
		var space; var now; var aim; var found; var falling; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9
		space = self._game.space
		t1 = space.model
		t = self._game.as_last_seen(self._player)
		if failed: return
		t2 = Each(Steered(t1, t, self._band))
		now = t2[0]
		aim = t2[1]
		t3 = space.model.in_band_at(now, aim, K_NINETY)
		if failed: return
		found = t3
		if space is Items_:
			t4 = Chained([Listed(found)])
			return Estimate(Nth(t4, 0), Nth(t4, 1), Nth(t4, 2))
		t5 = []
		for scale in Each(space.scales):
			t6 = (scale is Range_2)
			t5.append((Less(scale.hardest, scale.easiest) if Truthy(t6) else t6))
		falling = t5
		t7 = []
		for one in Each(Where(falling, At(found, [0, 2, 1]), found)):
			t8 = space.value(one)
			if failed: return
			t7.append(t8)
		t9 = Chained([t7])
		return Estimate(Nth(t9, 0), Nth(t9, 1), Nth(t9, 2))
	func report():
		var bank; var t; var t1; var t2; var t3
		bank = self._game.space
		if !(bank is Items_) || !Truthy(bank.model.descriptions.names):
			failed = Failure("a player's report is of their topics, and no item of this game has one")
			return
		t1 = bank.model
		t2 = self._game.tracker
		t = self._game.as_last_seen(self._player)
		if failed: return
		t3 = Standings(t1, t2, t)
		if failed: return
		return t3
	func state():
		var t
		t = SaveOf(self._game, self._player, self._band)
		if failed: return
		return t
class Agent_ extends Instance:
	var name
	var header
	func get_has_dials_():
		return false
	var has_dials: get = get_has_dials_
	func act(step = null, goal = null, noise = null, _3 = null):
		pass
	func known_part(observation = null):
		return observation
	func read(observation = null):
		var t
		t = CheckedObservations(self.header, [self.known_part(observation)])
		if failed: return
		return At(t, 0)
	func stored_policy():
		return null
class ScriptAgent_ extends Agent_:
	var script_
	var _behaviour
	func get_has_dials_():
		return true
	func read(observation = null):
		var chosen; var values; var t; var t1; var error; var t2
		chosen = self.known_part(observation)
		while true:
			t = CheckedAt(self.header.spaces, "action")
			if failed: break
			t1 = Flatten(t, [chosen])
			if failed: break
			values = At(t1, 0)
			break
		if failed:
			error = failed
			failed = null
			if Contains(["InputError", "ValueError", "KeyError", "TypeError"], FailureKind(error)):
				failed = Failure(("the script's action does not fit the action space: " + ToText(FailureText(error))))
				return
			else:
				failed = error
				return
		t2 = Finite(ToFloat(ArrayMax(Absolute(values))), "the script's action")
		if failed: return
		return values
	func known_part(observation = null):
		return observation
	func act(step = null, goal = null, noise = null, _3 = null):
		var t; var t1; var t2
		t1 = self.header.actions
		t = self._behaviour.__call__(step, goal)
		if failed: return
		t2 = Sample(t1, t, step, noise)
		if failed: return
		return t2
class Opponent_ extends Instance:
	var _seats
	var _last_actions
	var _turned
	var _agent
	var _header
	var _dials
	var _rng
	func get_name_():
		return self._agent.name
	var name: get = get_name_
	func get_band_():
		var t; var t1
		t = Chained([At(self._dials.goal, K_INDEX10)])
		t1 = Band(Nth(t, 0), Nth(t, 1))
		if failed: return
		return t1
	func set_band_(band = null):
		var t; var t1
		t = BandOf(band)
		if failed: return
		t1 = self._turn(t, null)
		if failed: return
		WarnOfNoDials(self._agent)
	var band: get = get_band_, set = set_band_
	func get_player_wins_():
		return self._dials.player_wins
	func set_player_wins_(share = null):
		var least; var most; var t; var t1; var t2; var t3; var t4; var t5; var t6
		if share == null:
			t = self._header.band_limits
			if Truthy(t):
				t2 = t
			else:
				t1 = self.band
				if failed: return
				t2 = t1
			t3 = Each(t2)
			least = t3[0]
			most = t3[1]
			t4 = self.band
			if failed: return
			t5 = self._turn(Listed(Clip(Chained([t4]), least, most)), null)
			if failed: return
		else:
			t6 = self._turn(null, share)
			if failed: return
			WarnOfNoDials(self._agent)
	var player_wins: get = get_player_wins_, set = set_player_wins_
	func get_strength_():
		return self._dials.goal.strength
	var strength: get = get_strength_
	func get_at_limit_():
		var t
		t = self._dials.at_limit
		if failed: return
		return t
	var at_limit: get = get_at_limit_
	func _begin_round():
		self._seats = []
		self._last_actions = []
		self._turned = false
	func _turn(band = null, player_wins = null):
		var had_a_band; var t; var t1; var t2; var t3; var t4
		had_a_band = (self.player_wins == null)
		t = self._dials.turn(band, player_wins)
		if failed: return
		t1 = self._turned
		if Truthy(t1):
			t4 = t1
		else:
			if Truthy(had_a_band):
				t2 = (player_wins != null)
				t3 = (Less(0, Length(self._seats)) if Truthy(t2) else t2)
			else:
				t3 = had_a_band
			t4 = t3
		self._turned = t4
	func reset(final_lead = null, idle = null, unnamed = null):
		var last_lead; var result; var t; var t1; var t2; var t3; var t4
		if !Contains([null, true, false], idle):
			failed = Failure(("idle is true or false, not " + Shown(idle)))
			return
		if Truthy(unnamed):
			failed = Failure("write reset(final_lead=...): it takes the opponent's lead, which is above 0 if the opponent won and 0 for a draw, where a handicap's finish takes the player's result")
			return
		if Truthy(self._seats):
			t = []
			for seat in Each(self._seats):
				t.append(seat.lead)
			t1 = Greatest(t)
		else:
			t1 = null
		last_lead = t1
		if final_lead == null:
			t3 = last_lead
		else:
			t2 = Finite(final_lead, "the final lead")
			if failed: return
			t3 = t2
		result = t3
		if Truthy(self._header.values_moves) && ((result != null) && ((final_lead == null) || Equal(result, 0.5))):
			failed = Failure("give reset the opponent's result: final_lead=1 for its win, 0 for a draw, -1 for a loss")
			return
		if (final_lead == null) && ((result != null) && (self.player_wins != null)):
			failed = Failure("with player_wins, give reset the opponent's final_lead, which says who won the round")
			return
		if result != null:
			t4 = self._dials.tell(result, self._seats, (true if Truthy(self._turned) else idle))
			if failed: return
		self._begin_round()
	func act(observation = null, lead = null, mask = null, seat = null):
		var needs_none; var step; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12
		if seat == null: seat = 0
		t = self._header.values_moves
		needs_none = (t if Truthy(t) else Equal(self._header.game, "script"))
		if (lead == null) && Truthy(needs_none):
			t2 = 0.0
		else:
			t1 = Finite(lead, "the lead")
			if failed: return
			t2 = t1
		lead = t2
		t3 = self._step(observation, lead, mask)
		if failed: return
		t4 = Whole(seat, "the seat", 0, 63)
		if failed: return
		step = t3
		seat = t4
		while true:
			if !AtMost(Length(self._seats), seat): break
			self._seats.append(Seat())
			self._last_actions.append(self._header.actions.none)
		t5 = CheckedAt(self._last_actions, seat)
		if failed: return
		t6 = CheckedAt(self._seats, seat)
		if failed: return
		t7 = step._copy()
		t7.last_action = t5
		t7.tick = Add(t6.steps, Mul(21, seat))
		step = t7
		t8 = CheckedAt(self._seats, seat)
		if failed: return
		t9 = self._dials.act(step, t8, self._rng.random)
		if failed: return
		SetAt(self._last_actions, seat, t9)
		t10 = CheckedAt(self._header.spaces, "action")
		if failed: return
		t11 = CheckedAt(self._last_actions, seat)
		if failed: return
		t12 = GameAction(t10, t11)
		if failed: return
		return t12
	func observe(observation = null, action = null, mask = null, _3 = null):
		var step; var first; var index; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8
		t1 = Truthy(self._header.values_moves)
		if t1:
			t = CheckedAt(self._header.spaces, "any_side")
			if failed: return
			t1 = Truthy(t)
		if !t1:
			failed = Failure(("" + ToText(self.name) + " cannot value the player's moves: that takes a turn-based game with no lead, whose sides have the same spaces"))
			return
		t2 = self._step(observation, 0.0, mask)
		if failed: return
		t3 = CheckedAt(self._header.spaces, "action")
		if failed: return
		t4 = CheckedAt(t3, "starts")
		if failed: return
		step = t2
		first = At(t4, 0)
		t5 = Whole(action, "the player's action", first, Sub(Add(first, Length(self._header.actions.names)), 1))
		if failed: return
		index = Sub(t5, first)
		t7 = (step.mask != null)
		if t7:
			t6 = CheckedAt(step.mask, index)
			if failed: return
			t7 = !Truthy(t6)
		if t7:
			failed = Failure(("the mask forbids the action " + ToText(action) + ": give the observation from before their move"))
			return
		t8 = self._dials.watch(step, index)
		if failed: return
	func _step(observation = null, lead = null, mask = null):
		var header; var values; var allowed; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7
		t1 = self._header
		t = self._agent.read(observation)
		if failed: return
		header = t1
		values = t
		t5 = (mask == null)
		if t5:
			t2 = FindMask(observation, DictOf([]))
			if failed: return
			mask = t2
			t4 = (mask == null)
			if t4:
				t3 = CheckedAt(header.spaces, "masked")
				if failed: return
				t4 = Truthy(t3)
			t5 = t4
		if t5:
			failed = MissingMask()
			return
		if mask == null:
			t7 = null
		else:
			t6 = CheckedMasks(header, [mask])
			if failed: return
			t7 = At(t6, 0)
		allowed = t7
		return TimeStep(values, lead, allowed)
	func state():
		var fields; var t; var t1; var t2; var t3; var t4; var t5
		t1 = self.name
		t2 = self._agent.stored_policy()
		t = self._dials.state()
		if failed: return
		t3 = []
		for seat in Each(self._seats):
			t4 = seat.state()
			if failed: return
			t3.append(t4)
		t5 = []
		for action in Each(self._last_actions):
			t5.append(Listed(action))
		fields = DictOf(["opponent", t1, "policy", t2, "dials", t, "seats", t3, "last_actions", t5, "turned", self._turned, "generator", GeneratorState(self._rng)])
		if is_same(self._header.game, "script"): SetAt(fields, "actions", StateOf(self._header))
		return K_FORMAT2.stamped(fields)
class Levels_ extends Instance:
	var levels
	func get_span_():
		return Sub(Length(self.levels), 1)
	var span: get = get_span_
	func value(position = null):
		return At(self.levels, RoundDown(Add(Mul(position, self.span), 0.5)))
	func position(value = null, what = null):
		var t; var t1; var t2; var t3; var t4; var t5
		value = Plain(value)
		if !(IsReal(value) || (typeof(value) == TYPE_STRING)) || !Contains(self.levels, value):
			t2 = ("level as " + ToText(what) + ",")
			t = []
			t1 = CheckedEach(self.levels)
			if failed: return
			for one in t1:
				t.append(Shown(one))
			failed = Unknown(t2, value, t)
			return
		t3 = self.levels
		if t3 is LearnedGame_:
			t5 = t3.index(value)
		else:
			t4 = IndexOf(t3, value)
			if failed: return
			t5 = t4
		return Div(t5, self.span)
	func snapped(position = null):
		return Div(RoundDown(Add(Mul(position, self.span), 0.5)), self.span)
	func to_json():
		return DictOf(["levels", ToList(self.levels)])
class Range_2 extends Instance:
	var easiest
	var hardest
	var log
	func get_span_():
		return Absolute(Sub(self._axis(self.hardest), self._axis(self.easiest)))
	var span: get = get_span_
	func _axis(value = null):
		return (Log10(value) if Truthy(self.log) else value)
	func values(positions = null):
		var exact
		exact = Add(self._axis(self.easiest), Mul(positions, Sub(self._axis(self.hardest), self._axis(self.easiest))))
		return (Power(10, exact) if Truthy(self.log) else exact)
	func value(position = null):
		var low; var high; var exact; var t; var t1
		if Contains([0, 1], position): return (self.hardest if Truthy(position) else self.easiest)
		t = Each(InOrder([self.easiest, self.hardest]))
		low = t[0]
		high = t[1]
		t1 = self.values(position)
		if failed: return
		exact = t1
		return Add(Least(Greatest(Rounded(exact, Sub(12, RoundDown(Log10((exact if Truthy(self.log) else self.span))))), low), high), 0.0)
	func position(value = null, what = null):
		var number; var t; var t1
		t = Chained([[value], [what], InOrder([self.easiest, self.hardest])])
		t1 = Within(Nth(t, 0), Nth(t, 1), Nth(t, 2), Nth(t, 3))
		if failed: return
		number = t1
		return Div(Absolute(Sub(self._axis(number), self._axis(self.easiest))), self.span)
	func snapped(position = null):
		return position
	func to_json():
		return Either(DictOf(["scale", [self.easiest, self.hardest]]), (DictOf(["log", true]) if Truthy(self.log) else DictOf([])))
class Band_ extends Instance:
	var low
	var high
	func get_middle_():
		return Div(Add(self.low, self.high), 2)
	var middle: get = get_middle_
	func __post_init__():
		var t; var t1
		t = Finite(self.low, "a band's low end")
		if failed: return
		self.low = t
		t1 = Finite(self.high, "a band's high end")
		if failed: return
		self.high = t1
		if Less(self.high, self.low):
			failed = Failure(("the band " + ToText(self) + " is back to front: write the low end first"))
			return
	func inside(limits = null, why = null):
		if Less(self.low, limits.low) || Less(limits.high, self.high):
			failed = Failure(("the band " + ToText(self) + " must lie within " + ToText(limits) + ", " + ToText(why)))
			return
		return self
	func contains(signal_ = null):
		return Equal(Zone(signal_, self.low, self.high), 0)
	func __iter__():
		return Each([self.low, self.high])
	func __str__():
		return ("" + SixDigits(self.low) + ":" + SixDigits(self.high))
class Record_ extends Instance:
	func __iter__():
		pass
	func __getitem__(index = null):
		return At(self.__iter__(), index)
class Newcomer_ extends Record_:
	var every
	var level
	var spread
	var slope
	var slope_doubt
	func aiming_at(every = null):
		var t
		t = self._copy()
		t.every = every
		t.level = Add(self.level, Div(Log(Div(self.every, every)), self.slope))
		return t
	func __iter__():
		return [self.every, self.level, self.spread, self.slope, self.slope_doubt]
	func _copy():
		var t
		t = Newcomer(self.every, self.level, self.spread, self.slope, self.slope_doubt)
		if failed: return
		return t
class Director_ extends Instance:
	var name
	var _position
	var _velocity
	var _elapsed
	var _usual
	var _doubted
	var _every
	var _speed
	var _scale
	var _belief
	var _bursts
	func get_every_():
		return self._every
	func set_every_(every = null):
		var t
		t = CheckedEvery(every)
		if failed: return
		self._every = t
	var every: get = get_every_, set = set_every_
	func get_speed_():
		return self._speed
	func set_speed_(speed = null):
		var t
		t = Within(speed, "the speed, a share of the scale each second,", 0, 1)
		if failed: return
		self._speed = t
	var speed: get = get_speed_, set = set_speed_
	func get_at_limit_():
		var every
		every = self._between_bursts()
		if Less(0.8, self._belief.chance_of_more(0, Div(every, 1.3))): return "easiest"
		return ("hardest" if Less(self._belief.chance_of_more(1, Mul(every, 1.3)), 0.19999999999999996) else null)
	var at_limit: get = get_at_limit_
	func _between_bursts():
		return Mul(self._every, self._bursts.mean_size())
	func _dial(share = null):
		if share == null: share = 1.0
		return Clipped(Add(self._position, Mul(Mul(self._velocity, self._elapsed), share)))
	func ask(_0 = null, _1 = null, _2 = null, _3 = null, _4 = null):
		var t
		t = self._scale.value(self._dial())
		if failed: return
		return t
	func tell(seconds = null, setbacks = null, difficulty = null, _3 = null, _4 = null, _5 = null):
		var played; var left; var bursts; var t; var t1; var t2; var t3; var t4; var t5; var t6
		if setbacks == null: setbacks = 0
		t = CheckedStretch(seconds, setbacks)
		if failed: return
		t1 = Each(t)
		seconds = t1[0]
		setbacks = t1[1]
		if difficulty == null:
			t3 = null
		else:
			t2 = self._scale.position(difficulty, "the difficulty")
			if failed: return
			t3 = t2
		played = t3
		seconds = self._without_a_pause(seconds, setbacks)
		if Less(1.0, seconds) || (played != null):
			t4 = self._play_at((self._dial() if (played == null) else played), seconds, setbacks)
			if failed: return
			return null
		left = seconds
		while true:
			if !AtMost(0.499999999, Add(self._elapsed, left)): break
			left = Greatest(Sub(left, Sub(0.5, self._elapsed)), 0.0)
			self._elapsed = 0.5
			t5 = self._think(0)
			if failed: return
		self._elapsed = Add(self._elapsed, left)
		bursts = self._bursts.begun_by(seconds, setbacks, self._every)
		if Truthy(setbacks):
			t6 = self._think(bursts)
			if failed: return
	func _without_a_pause(seconds = null, setbacks = null):
		var newcomer; var usual
		if !Truthy(seconds): return 0.0
		if !Truthy(self._usual):
			self._usual = seconds
			self._doubted = (0.0 if (Truthy(setbacks) || AtMost(seconds, 1.0)) else seconds)
			return (0.0 if AtMost(Mul(10, self._every), self._doubted) else seconds)
		if AtMost(Mul(100, seconds), self._doubted):
			newcomer = self._belief.newcomer
			self._belief = RateBelief(newcomer)
			self._position = Clipped(newcomer.level)
			self._velocity = 0.0
			self._usual = seconds
		usual = Greatest(self._usual, 0.01)
		self._doubted = 0.0
		if Less(Mul(100, usual), seconds):
			self._usual = Mul(2, usual)
			return 0.0
		self._usual = Add(seconds, Mul(0.9, Sub(self._usual, seconds)))
		return seconds
	func _learn(position = null, seconds = null, bursts = null):
		var t
		t = self._belief.learn(position, seconds, bursts, self._between_bursts())
		if failed: return
		self._bursts.fade(seconds, self._every)
	func _think(bursts = null):
		var t
		t = self._learn(self._dial(0.5), self._elapsed, bursts)
		if failed: return
		self._position = self._dial()
		self._elapsed = 0.0
		self._steer(2.0)
	func _play_at(position = null, seconds = null, setbacks = null):
		var t; var t1
		if Truthy(self._elapsed):
			t = self._think(0)
			if failed: return
		t1 = self._learn(position, seconds, self._bursts.begun_by(seconds, setbacks, self._every))
		if failed: return
		self._steer(Greatest(seconds, 2.0))
		self._position = Clipped(Add(self._position, Mul(self._velocity, seconds)))
		self._steer(2.0)
	func _steer(seconds = null):
		var wanted
		wanted = Div(Sub(self._belief.best(self._between_bursts()), self._position), seconds)
		self._velocity = Least(Greatest(wanted, Mul(-1, self._speed)), self._speed)
	func state():
		var settings; var own; var motion; var progress
		settings = DictOf(["newcomer", ToList(self._belief.newcomer), "every", self._every, "speed", self._speed])
		own = self._bursts
		motion = [self._velocity, self._elapsed, self._usual, self._doubted]
		progress = DictOf(["position", self._position, "motion", motion, "bursts", [own.bursts, own.followers, own.quiet, own.room]])
		return K_FORMAT3.stamped(Either(Either(Either(self._scale.to_json(), settings), progress), DictOf(["chances", Packed(self._belief.chances)])))
class Record_2 extends Instance:
	var observed
	var settled
	var lost
	var expected
	var extremes
	var wins
	var occasions
	var blunders
	var rated
	func get_share_():
		return ToFloat(Div(Add(self.lost, 3e-13), Add(At(self.expected, 5), 1e-12)))
	var share: get = get_share_
	func get_skill_():
		var theirs; var at_random; var t
		t = Each(self.rated)
		theirs = t[0]
		at_random = t[1]
		return Greatest(Sub(1, Div(Add(theirs, 3e-13), Add(at_random, 1e-12))), 0)
	var skill: get = get_skill_
	func get_blunder_rates_():
		var rates; var t; var made; var could; var t2; var t3
		t = []
		for t1 in Zipped([self.blunders, self.occasions]):
			t2 = Each(t1)
			made = t2[0]
			could = t2[1]
			t.append(Div(made, Add(could, 1)))
		rates = t
		t3 = []
		for rate in Each(rates):
			t3.append(Mul(rate, Least(Div(rate, 0.35), 1)))
		return t3
	var blunder_rates: get = get_blunder_rates_
	func judge(position = null):
		var plainest; var last; var went_on; var ended; var rates; var rarer; var t; var t1
		for side in [0, 1]:
			plainest = Least(At(position.plainest, side), 1e+18)
			if Less(At(self.extremes, side), Mul(plainest, 0.999999999)):
				SetAt(self.extremes, side, plainest)
				SetAt(self.occasions, side, 0.0)
				SetAt(self.blunders, side, 0.0)
		t = Each(self.wins)
		last = t[0]
		went_on = t[1]
		ended = t[2]
		self.wins = [last, Greatest(last, went_on), ended]
		rates = self.blunder_rates
		rarer = (1 if Less(At(rates, 1), At(rates, 0)) else 0)
		t1 = []
		for extreme in Each(self.extremes):
			t1.append(self._at_once(position, extreme))
		return KindsOf(position, t1, rarer)
	func _at_once(position = null, extreme = null):
		var least; var __; var went_on; var ended; var t; var t1
		if Truthy(position.has_short_look): return Mul(0.999999999, Least(extreme, 2000000000.0))
		least = Clip(Div(extreme, 2), 3.0, 6.9)
		t = Each(self.wins)
		went_on = t[1]
		ended = t[2]
		t1 = Mul(0.999999999, At(self.extremes, 0))
		if Less(went_on, t1) && AtMost(t1, ended): least = Greatest(least, Div(went_on, 0.9999999980000001))
		return Mul(0.999999999, Least(extreme, least))
	func add_players(position = null, kinds = null, played = null):
		var kind; var losses
		for possible in Each(FromKeys(Listed(kinds))):
			if !Equal(possible, 3): SetAt(self.occasions, possible, Add(At(self.occasions, possible), 1))
		kind = ToInt(At(kinds, played))
		if !Equal(kind, 3) && Truthy(self._is_plain(position, kind, played)): SetAt(self.blunders, kind, Add(At(self.blunders, kind), 1))
		losses = At(position.losses, 0)
		self.expected = Add(self.expected, Matmul(Guarded(Tastes(position), kinds, self.blunder_rates), losses))
		self.lost = Add(self.lost, ToFloat(At(losses, played)))
		SetAt(self.rated, 0, Add(At(self.rated, 0), ToFloat(At(losses, played))))
		SetAt(self.rated, 1, Add(At(self.rated, 1), Div(ToFloat(ArraySum(losses)), Length(losses))))
		self.observed = Add(self.observed, 1)
	func _is_plain(position = null, kind = null, played = null):
		var t; var t1
		if Equal(kind, 0):
			t = Mul(0.999999999, At(self.extremes, 0))
			return Truthy((Less(At(position.urgency, Axes([0, played])), t) && AtMost(t, At(position.plainest, 0))))
		if Equal(kind, 1):
			t1 = Mul(0.999999999, At(self.extremes, 1))
			return Truthy((Less(ArrayMin(At(position.urgency, 1)), t1) && AtMost(t1, At(position.urgency, Axes([1, played])))))
		return true
	func add_own(position = null, kinds = null, tastes = null):
		var expected
		expected = Div(Matmul(Guarded(tastes, kinds, self.blunder_rates), At(position.losses, 0)), Add(1, self.observed))
		self.expected = Add(self.expected, expected)
		self.lost = Add(self.lost, Mul(0.3, ToFloat(At(expected, 5))))
	func note_played(position = null, move = null):
		var urgency
		urgency = Least(ToFloat(At(position.urgency, Axes([0, move]))), 1e+18)
		SetAt(self.wins, 0, (urgency if AtMost(3.0, urgency) else 0.0))
	func end_game():
		var last; var went_on; var ended; var fading; var t; var t1; var t2; var t3
		t = Each(self.wins)
		last = t[0]
		went_on = t[1]
		ended = t[2]
		if Truthy(last): self.wins = [0.0, went_on, Least((ended if Truthy(ended) else last), last)]
		self.settled = (self.share if Truthy(self.observed) else null)
		self.lost = Mul(self.lost, 0.85)
		self.expected = Mul(self.expected, 0.85)
		fading = [self.occasions, self.blunders, self.rated]
		t1 = []
		for sums in Each(fading):
			t2 = []
			for one in Each(sums):
				t2.append(Mul(0.85, one))
			t1.append(t2)
		t3 = Each(t1)
		self.occasions = t3[0]
		self.blunders = t3[1]
		self.rated = t3[2]
	func _stored():
		var sums; var t; var t1; var t2; var t3; var t4
		sums = [self.extremes, self.wins, self.occasions, self.blunders, self.rated]
		t1 = [self.observed]
		t2 = [self.settled]
		t3 = [self.lost]
		t4 = [Listed(self.expected)]
		t = []
		for one in Each(sums):
			t.append(ToList(one))
		return Chained([t1, t2, t3, t4, t])
	func state():
		return ToDict(Zipped([K_STORED, self._stored()]))
	func resume(state = null):
		var fields; var expected; var sums; var t; var name; var fresh; var t2; var t3; var t4; var t5; var t6
		t = []
		for t1 in Zipped([K_STORED, self._stored()]):
			t2 = Unpacked(t1, 2)
			if failed: return
			name = t2[0]
			fresh = t2[1]
			t3 = RecordChecked(name, Get(state, name), fresh)
			if failed: return
			t.append(t3)
		fields = t
		t4 = Each(fields)
		self.observed = t4[0]
		self.settled = t4[1]
		self.lost = t4[2]
		expected = t4[3]
		sums = At(t4, Slice(4))
		t5 = NewArray(expected)
		if failed: return
		self.expected = t5
		t6 = Unpacked(sums, 5)
		if failed: return
		self.extremes = t6[0]
		self.wins = t6[1]
		self.occasions = t6[2]
		self.blunders = t6[3]
		self.rated = t6[4]
		if Truthy(At(self.expected, 21)):
			failed = Failure("this handicap's state is damaged: its 'expected' is not as state() gave it")
			return
class Turns_ extends Instance:
	var _opened
	var _mover
	var _turns
	var _menu
	func add_players(menu = null, played = null, _2 = null):
		if Equal(self._mover, 2):
			self._turns = 7
		else:
			self._turns = Add(self._turns, Less(self._turns, 6))
			if AtMost(menu, 4) && Contains([0, menu], self._menu):
				self._menu = menu
				SetAt(self._opened, played, 1)
		self._mover = 2
	func without_passing(chances = null, best = null):
		var opens; var t; var t1
		opens = Unequal(self._mover, 1)
		self._mover = 1
		if !Truthy(opens) || (Equal(self._turns, 6) || !Equal(Length(chances), self._menu)): return chances
		t1 = Add(chances, Mul(1e-09, best))
		t = NewArray(At(self._opened, Slice(null, self._menu)))
		if failed: return
		return Mul(t1, Either(best, Less(0, t)))
	func end_game():
		self._mover = 0
	func state():
		return Chained([[self._mover], [self._turns], [self._menu], self._opened])
	func resume(state = null):
		var most; var known; var t; var one; var limit; var t2; var t3; var t4
		most = Chained([[2], [7], [4], Mul([1], 4)])
		t = []
		for t1 in Zipped([state, most]):
			t2 = Each(t1)
			one = t2[0]
			limit = t2[1]
			t3 = Whole(one, "each of the state's turns", 0, limit)
			if failed: return
			t.append(t3)
		known = t
		t4 = Each(known)
		self._mover = t4[0]
		self._turns = t4[1]
		self._menu = t4[2]
		self._opened = At(t4, Slice(3))
class Wins_ extends Record_:
	var offset
	var surplus
	var reversals
	var last_error
	var stuck
	func __iter__():
		return [self.offset, self.surplus, self.reversals, self.last_error, self.stuck]
	func _copy():
		return Wins(self.offset, self.surplus, self.reversals, self.last_error, self.stuck)
class Actions_ extends Instance:
	var names
	var branches
	var low
	var high
	var _none_kept
	var __places_kept
	func get_draws_():
		var t
		t = Length(self.branches)
		return (t if Truthy(t) else Mul(2, Length(self.low)))
	var draws: get = get_draws_
	func get_none_():
		if self._none_kept == null: self._none_kept = self._find_none()
		return self._none_kept
	var none: get = get_none_
	func get__places_():
		var t
		if self.__places_kept == null:
			t = self._find__places()
			if failed: return
			self.__places_kept = t
		return self.__places_kept
	var _places: get = get__places_
	func __post_init__():
		var described; var t; var t1
		t = Total(self.branches)
		described = (t if Truthy(t) else Length(self.low))
		t1 = Length(self.names)
		if !(Less(0, t1) && Equal(t1, described)) || !Equal(Length(self.low), Length(self.high)):
			failed = Failure("the actions' names do not match their branches or bounds", "ValueError")
			return
	func _find_none():
		return (Full(Length(self.branches), -1, "int") if Truthy(self.branches) else Cast(Clip(0, self.low, self.high), "f"))
	func _find__places():
		var branches; var t; var t1
		branches = Repeat(Arange(Length(self.branches)), self.branches)
		t = []
		for size in Each(self.branches):
			t.append(Arange(size))
		t1 = Concatenate(t)
		if failed: return
		return [branches, t1]
	func one_hot(indices = null):
		var branches; var choices; var t; var t1
		t = self._places
		if failed: return
		t1 = Each(t)
		branches = t1[0]
		choices = t1[1]
		return Equal(At(indices, Axes(["...", branches])), choices)
	func split(outputs = null):
		var ends; var t; var size; var end; var t2
		ends = RunningSums(self.branches)
		t = []
		for t1 in Zipped([self.branches, ends]):
			t2 = Each(t1)
			size = t2[0]
			end = t2[1]
			t.append(At(outputs, Axes(["...", Slice(Sub(end, size), end)])))
		return t
	func sample(logits = null, noise = null, mask = null):
		var each; var ends; var draws; var t; var t1; var size; var end; var draw; var t3; var t4; var t5; var i; var part; var t7; var t8
		logits = Masked(logits, mask)
		t = noise.ndim
		if Equal(logits.ndim, t) && Equal(t, 1):
			each = Listed(logits)
			ends = RunningSums(self.branches)
			draws = Zipped([self.branches, ends, Listed(noise)])
			t1 = []
			for t2 in Each(draws):
				t3 = Each(t2)
				size = t3[0]
				end = t3[1]
				draw = t3[2]
				t1.append(PickOne(At(each, Slice(Sub(end, size), end)), draw))
			t4 = NewArray(t1)
			if failed: return
			return t4
		if Equal(Length(self.branches), 1): return Pick(logits, noise)
		t5 = []
		for t6 in Numbered(self.split(logits)):
			t7 = Each(t6)
			i = t7[0]
			part = t7[1]
			t5.append(Pick(part, At(noise, Axes(["...", Slice(i, Add(i, 1))]))))
		t8 = Concatenate(t5, -1)
		if failed: return
		return t8
	func bounded(raw = null):
		var low; var high
		low = Asarray(self.low)
		high = Asarray(self.high)
		return Add(low, Mul(Div(Add(Clip(raw, -1, 1), 1), 2), Sub(high, low)))
class Header_ extends Instance:
	var role
	var game
	var game_version
	var observations
	var inputs
	var actions
	var band
	var band_limits
	var lead_scale
	var spaces
	var decision_seconds
	var seed
	var training
	var lateness
	var least_sureness
	var activation
	var values_moves
	var notes
	var _columns_kept
	func get_takes_strength_():
		var t
		t = (self.lateness != null)
		return ((self.band_limits != null) if Truthy(t) else t)
	var takes_strength: get = get_takes_strength_
	func get_columns_():
		var t
		if self._columns_kept == null:
			t = self._find_columns()
			if failed: return
			self._columns_kept = t
		return self._columns_kept
	var columns: get = get_columns_
	func _find_columns():
		var known; var cues; var index; var t; var t1; var i; var name1; var t3; var t4; var t5
		known = FromKeys(Add(self.observations, K_BAND_INPUTS))
		t = []
		for name in Each(self.inputs):
			if !!Contains(known, name): continue
			t.append(name)
		cues = ToList(t)
		t1 = NewDict()
		for t2 in Numbered(Add(Add(self.observations, K_BAND_INPUTS), cues)):
			t3 = Each(t2)
			i = t3[0]
			name1 = t3[1]
			Put(t1, name1, i)
		index = t1
		t4 = []
		for name2 in Each(self.inputs):
			t4.append(At(index, name2))
		t5 = NewArray(t4)
		if failed: return
		return [t5, Length(cues)]
	func checked_band(name = null, band = null):
		var t; var t1; var t2
		if band == null:
			t1 = self.band
		else:
			t = BandOf(band)
			if failed: return
			t1 = t
		band = t1
		if Truthy(self.band_limits):
			t2 = band.inside(self.band_limits, ("which is what " + ToText(name) + " was made for"))
			if failed: return
			return t2
		if !Equal(band, self.band):
			failed = Failure(("" + ToText(name) + " was trained for the band " + ToText(self.band) + " alone, not for " + ToText(band)))
			return
		return band
	func require_role(name = null, role = null):
		if !Equal(self.role, role):
			failed = Failure(("" + ToText(name) + " is the " + ToText(self.game) + " game's " + ToText(self.role) + ", so it cannot be used as " + ToText(role)))
			return
	func require_game(name = null, game = null, version = null):
		if !Equal(self.game, game):
			failed = Failure(("" + ToText(name) + " was trained on the game " + ToText(self.game) + ", not on " + ToText(game)))
			return
		if Less(version, self.game_version):
			failed = Failure(("" + ToText(name) + " was trained on a newer version of the " + ToText(game) + " game: upgrade evenmatch"))
			return
class AsScripted_ extends Instance:
	var _actions
	func __call__(step = null, goal = null):
		var low; var high
		if Truthy(self._actions.branches): return Tendency(Mul(12, step.observation))
		low = Asarray(self._actions.low)
		high = Asarray(self._actions.high)
		return Tendency(Div(Sub(Sub(Mul(2, step.observation), low), high), Maximum(Sub(high, low), 1e-12)))
class Unsure_ extends Instance:
	var inner
	var least_sureness
	func __call__(step = null, goal = null):
		var tendency; var sureness; var poor; var factor; var t; var t1
		t = self.inner.__call__(step, goal)
		if failed: return
		tendency = t
		if goal.strength == null: return tendency
		sureness = Power(Sub(1, Weakness(goal)), 2)
		sureness = Add(sureness, Mul(self.least_sureness, Sub(1, sureness)))
		poor = Div(Maximum(Sub(Weakness(goal), 0.85), 0), 0.15)
		factor = Sub(sureness, Mul(Mul(Sub(1, self.least_sureness), poor), Add(sureness, 0.5)))
		t1 = tendency._copy()
		t1.outputs = Mul(tendency.outputs, factor)
		t1.spread = Add(tendency.spread, Div(Sub(1, sureness), 2))
		return t1
class Late_ extends Instance:
	var inner
	var lateness
	func __call__(step = null, goal = null):
		var tendency; var delay; var t; var t1
		t = self.inner.__call__(step, goal)
		if failed: return
		tendency = t
		if goal.strength == null: return tendency
		delay = Mul(self.lateness, Power(Weakness(goal), 2))
		t1 = tendency._copy()
		t1.repeats = Div(delay, Add(1, delay))
		return t1
class Inattentive_ extends Instance:
	var inner
	var most
	func __call__(step = null, goal = null):
		var tendency; var turns; var lapsing; var t; var t1
		t = self.inner.__call__(step, goal)
		if failed: return
		tendency = t
		if goal.strength == null: return tendency
		turns = Add(0.9, Mul(0.6180339887498949, Floor(Div(step.tick, 8))))
		lapsing = Less(Sub(turns, Floor(turns)), Mul(self.most, Power(Weakness(goal), 2)))
		t1 = tendency._copy()
		t1.repeats = Where(lapsing, 1.0, tendency.repeats)
		return t1
class PolicyAgent_ extends Agent_:
	var behaviour
	var policy
	var shipped
	func get_has_dials_():
		var t
		t = self.header.takes_strength
		return (t if Truthy(t) else !Truthy(IsDisjoint(FromKeys(K_BAND_INPUTS), self.header.inputs)))
	func act(step = null, goal = null, noise = null, _3 = null):
		var t; var t1; var t2
		t1 = self.header.actions
		t = self.behaviour.__call__(step, goal)
		if failed: return
		t2 = Sample(t1, t, step, noise)
		if failed: return
		return t2
	func stored_policy():
		pass
class ValuingAgent_ extends PolicyAgent_:
	func get_has_dials_():
		return true
	func act(step = null, goal = null, noise = null, _3 = null):
		var deep; var t
		t = self.policy.outputs(step.observation)
		if failed: return
		deep = At(t, Axes(["...", Slice(null, Length(self.header.actions.names))]))
		return Argmax(Masked(deep, step.mask), -1, true)
	func values(step = null):
		var looks; var allowed; var t; var t1
		t = self.policy.outputs(step.observation)
		if failed: return
		looks = Reshaped(t, [2, -1])
		allowed = (Arange(At(looks.shape, 1)) if (step.mask == null) else Nonzero(step.mask))
		t1 = []
		for look in Each(Listed(At(looks, Axes([Slice(), allowed])))):
			t1.append(ToDict(Zipped([Listed(allowed), look])))
		return t1
class Generator_ extends Instance:
	var increment
	var digits
	var spare
	func get_random_():
		return self
	var random: get = get_random_
	func next():
		var sums; var state; var turn; var folded; var whole; var part; var t; var t1; var t2; var t3; var t4
		sums = Products(BufferOf(self.digits), K_TIMES_MULTIPLIER.data, 1, 1, 8, 8)
		t = []
		for i in range(0, 8):
			t.append((sums[i] + self.increment[i]))
		t1 = Carried(t)
		self.digits = t1
		state = t1
		t3 = floori(1.0 * state[7] / 1024)
		t2 = []
		for i1 in range(0, 4):
			t2.append(Xor(state[i1], state[(i1 + 4)]))
		turn = t3
		folded = t2
		whole = floori(1.0 * turn / 16)
		part = pow(2, fposmod(turn, 16))
		t4 = []
		for i2 in range(0, 4):
			t4.append(fposmod(floori(1.0 * (folded[fposmod((i2 + whole), 4)] + (65536 * folded[fposmod(((i2 + whole) + 1), 4)])) / part), 65536))
		return t4
	func double():
		var bits
		bits = self.next()
		return (1.0 * (floori(1.0 * bits[0] / 2048) + (32 * (bits[1] + (65536 * (bits[2] + (65536 * bits[3])))))) / 9007199254740992)
	func single():
		var bits; var t
		t = self.spare
		bits = (t if Truthy(t) else self.next())
		self.spare = (null if Truthy(self.spare) else At(bits, K_INDEX20))
		return (1.0 * (floori(1.0 * bits[0] / 256) + (256 * bits[1])) / 16777216)
	func __call__(size = null, dtype = null):
		var t
		if size == null: return self.double()
		t = []
		for __ in Numbers(size):
			t.append((self.single() if Truthy(dtype) else self.double()))
		return Asarray(t)
	func gumbel(middle = null, scale = null, size = null):
		var t
		t = self.random.__call__(size)
		if failed: return
		return Sub(middle, Mul(scale, Log(Mul(-1, Log(Sub(1, t))))))
	func normal():
		var bits; var layer; var sign; var share; var inner; var edge; var value; var beyond
		while true:
			bits = self.next()
			layer = fposmod(bits[0], 256)
			sign = (1 - (fposmod(floori(1.0 * bits[0] / 256), 2) * 2))
			share = (1.0 * (floori(1.0 * bits[0] / 512) + (128 * (bits[1] + (65536 * (bits[2] + (65536 * fposmod(bits[3], 8192))))))) / 4503599627370496)
			inner = 3.654152885361009
			edge = 3.654152885361009
			for __ in range(0, ((256 - layer) if Truthy(layer) else 0)):
				edge = inner
				inner = Sqrt(Greatest((-2 * Log(((1.0 * 0.004928673233974655 / inner) + Bell(inner)))), 0))
			value = (share * (edge if Truthy(layer) else (1.0 * 0.004928673233974655 / Bell(3.654152885361009))))
			if value < inner: return (sign * value)
			while true:
				if Truthy(layer): break
				beyond = (1.0 * (-1 * Log((1 - self.double()))) / 3.654152885361009)
				if (-2 * Log((1 - self.double()))) > (beyond * beyond): return ((3.654152885361009 + beyond) * (1 - (fposmod(floori(1.0 * bits[1] / 2), 2) * 2)))
			if (((Bell(inner) - Bell(edge)) * self.double()) + Bell(edge)) < Bell(value): return (sign * value)
	func gamma(shape = null):
		var scale; var x; var cube
		scale = (shape - 0.3333333333333333)
		while true:
			x = self.normal()
			cube = pow((1 + (1.0 * x / Sqrt((9 * scale)))), 3)
			if (cube > 0) && (Log(self.double()) < ((1.0 * (x * x) / 2) + (scale * ((1 - cube) + Log(cube))))): return (scale * cube)
	func dirichlet(shapes = null):
		var parts; var t
		t = []
		for shape in Each(shapes):
			t.append(self.gamma(shape))
		parts = Asarray(t)
		return Div(parts, ArraySum(parts))
class Belief_ extends Record_:
	var weight
	var skill
	var drift
	var skill_variance
	var covariance
	var drift_variance
	var lapses
	var trials
	var surprise
	func __iter__():
		return [self.weight, self.skill, self.drift, self.skill_variance, self.covariance, self.drift_variance, self.lapses, self.trials, self.surprise]
	func _copy():
		return Belief(self.weight, self.skill, self.drift, self.skill_variance, self.covariance, self.drift_variance, self.lapses, self.trials, self.surprise)
class RateBelief_ extends Instance:
	var newcomer
	var _slopes
	var chances
	var _prior
	var _rates
	var _spilling
	func _rates_at(position = null):
		return Mul(Exp(Mul(self._slopes, Sub(position, 0.5))), self._rates)
	func learn(position = null, seconds = null, setbacks = null, every = null, _4 = null):
		var rates; var fit; var chances; var edged; var spilt; var changed; var t
		rates = Add(self._rates_at(position), Div(0.02, every))
		fit = (Sub(Mul(setbacks, Log(rates)), Mul(rates, seconds)) if Truthy(setbacks) else Mul(rates, Mul(-1, seconds)))
		chances = Add(Mul(self.chances, Exp(Sub(fit, ArrayMax(fit)))), 1e-200)
		t = Concatenate([At(chances, K_INDEX11), chances, At(chances, K_INDEX12)], 1)
		if failed: return
		edged = t
		spilt = Minimum(Mul(self._spilling, Div(seconds, every)), 0.3)
		chances = Add(chances, Mul(spilt, Sub(Add(At(edged, K_INDEX13), At(edged, K_INDEX14)), Mul(2, chances))))
		changed = Sub(1, Exp(Div(Mul(-0.003, seconds), every)))
		self.chances = Add(Mul(chances, Div(Sub(1, changed), ArraySum(chances))), Mul(changed, self._prior))
	func best(every = null):
		var height; var slope
		height = ArraySum(Matmul(self.chances, K_HEIGHTS))
		slope = Matmul(ArraySum(self.chances, 1), At(self._slopes, K_INDEX15))
		return ToFloat(Add(0.5, Div(Sub(Sub(Log(Div(self.newcomer.every, every)), 0.07), height), slope)))
	func chance_of_more(position = null, every = null):
		return ToFloat(ArraySum(Mul(self.chances, Less(1, Mul(self._rates_at(position), every)))))
class Bursts_ extends Instance:
	var bursts
	var followers
	var quiet
	var room
	func mean_size():
		return Add(1, Div(self.followers, Add(self.bursts, 1.5)))
	func fade(seconds = null, every = null):
		var kept
		kept = Exp(Div(Div(Mul(-1, seconds), every), 20))
		self.bursts = Mul(kept, self.bursts)
		self.followers = Mul(kept, self.followers)
	func begun_by(seconds = null, setbacks = null, every = null):
		var gap; var begun; var room; var followers; var t; var t1; var t2
		self.quiet = Add(self.quiet, seconds)
		if !Truthy(setbacks): return 0.0
		gap = Least(Mul(0.03333333333333333, every), 0.75)
		begun = (Least(setbacks, Add(1, Div(Mul(3, seconds), every))) if AtMost(gap, self.quiet) else 0.0)
		t = Mul(9, begun)
		room = (t if Truthy(t) else Add(self.room, Div(self.quiet, gap)))
		followers = Least(Sub(setbacks, begun), room)
		t1 = Least(Sub(room, followers), 9)
		t2 = t1
		self.bursts = Add(self.bursts, begun)
		self.quiet = 0.0
		self.room = t2
		self.followers = Least(Add(self.followers, followers), Mul(9, Add(self.bursts, 1.5)))
		return begun
class Policy_ extends Instance:
	var header
	var layers
	var log_std
	var moments
	func outputs(inputs = null):
		var t
		t = Forward(self.layers, Standardised(inputs, self.moments), null, self.header.activation)
		if failed: return
		return t
class TrainedFighter_ extends PolicyAgent_:
	func known_part(seen = null):
		var whole; var t
		t = ((typeof(seen) == TYPE_ARRAY) || (seen is NdArray_))
		whole = (Equal(Length(seen), 46) if Truthy(t) else t)
		return (At(seen, Slice(null, Length(self.header.observations))) if Truthy(whole) else seen)
class Parameters_ extends Instance:
	var _parts
	var _means
	var _deviations
	var _nudges
	var estimate
	var bank
	var values
	func move_to(estimate = null):
		var bank; var t; var t1; var name; var part; var link; var t3; var t4; var t5; var t6; var t7; var name1; var numbers; var t9
		self.estimate = Clip(estimate, -6, 6)
		bank = Add(self._means, Mul(self._deviations, Add(self.estimate, self._nudges)))
		t = NewDict()
		t1 = self._parts
		for t2 in Each((t1.items() if (t1 is Values_) else ItemsOf(t1))):
			t3 = Each(t2)
			name = t3[0]
			t4 = Each(t3[1])
			part = t4[0]
			link = t4[1]
			t5 = link.__call__(At(bank, Axes([Slice(), part])))
			if failed: return
			Put(t, name, t5)
		self.bank = Values(t)
		t6 = NewDict()
		t7 = self.bank
		for t8 in Each((t7.items() if (t7 is Values_) else ItemsOf(t7))):
			t9 = Each(t8)
			name1 = t9[0]
			numbers = t9[1]
			Put(t6, name1, At(numbers, K_INDEX16))
		self.values = Values(t6)
class Tracker_ extends Instance:
	var trials
	var model
	var parameters
	var players
	var _free
	var outliers
	var sums
	func join():
		return (Pop(self._free) if Truthy(self._free) else self.players.add())
	func forget(player = null):
		SetAt(self.players.rows, player, 0)
		self.model.forget(player)
		self._free.append(player)
	func dispersion(graded = null):
		if graded == null: graded = false
		if Truthy(graded) || Less(0.01, self.sums.graded): return Least(Greatest(Div(self.sums.squared_errors, self.sums.binomial), 0.01), 0.99)
		return 1.0
	func hedged(forecast = null, player = null):
		var share; var mean_score
		forecast = IfClicking(forecast, player.odds)
		share = Div(0.6, Power(Add(1, Div(self.trials, 40)), 3))
		mean_score = Div(Add(self.sums.scores, 1.3), Add(self.trials, 2))
		return Add(forecast, Mul(share, Sub(mean_score, forecast)))
	func situation(index = null, at = null, nudged = null, graded = null):
		var values; var player; var now; var belief; var new; var away; var trend; var t; var t1; var t2
		if graded == null: graded = false
		if nudged == null: nudged = false
		values = (self.parameters.bank if Truthy(nudged) else self.parameters.values)
		t = self.players.read(index)
		if failed: return
		player = PlayerRecordOf(t, self.model.skills)
		at = ColumnOf(at)
		now = TimeOf(player, at)
		TakeBackAFalseJump(player, now)
		t1 = SkillBeliefOf(self._recalled(player, values))
		if failed: return
		belief = t1
		new = Equal(player.trials, 0)
		if Truthy(ArrayAny(new)): belief = OrNewcomer(values, belief, new)
		away = Advance(player, now, Equal(at, at))
		if Truthy(ArrayAny(away)):
			t2 = AfterAbsence(values, belief, away)
			if failed: return
			belief = t2
		trend = Trend(values, player.trials, player.in_session)
		belief = SkillBelief(Add(belief.mean, trend), belief.covariance)
		return Situation(values, belief, trend, player, index, self.dispersion(graded))
	func _recalled(player = null, values = null):
		return player.belief
	func learn(trials = null, _1 = null, _2 = null, _3 = null, _4 = null):
		var t; var t1
		t = self._follow(trials, false)
		if failed: return
		t1 = NewArray(t.forecast, null, 1)
		if failed: return
		return t1
	func _follow(trials = null, nudged = null):
		var score; var now; var update; var player; var means; var error; var precision; var mean; var odds; var forecast; var covariance; var belief; var t; var t1; var t2; var t3; var t4
		score = ColumnOf(trials.score)
		t = self.situation(trials.player, trials.at, nudged, Truthy(ArrayAny(Modulo(score, 1))))
		if failed: return
		now = t
		t1 = self.model.update(now, trials)
		if failed: return
		update = t1
		player = now.player
		t2 = Each(At(update.forecasts, 0))
		means = t2[0]
		error = t2[1]
		precision = t2[2]
		mean = EstimateOf(means)
		odds = player.odds
		forecast = self.hedged(mean, player)
		if Truthy(self.model.has_outliers): player.odds = self.outliers.judged(odds, Equal(player.trials, 0), score, mean, now.dispersion)
		player.surprise = SurpriseAfter(player.surprise, Mul(error, Sqrt(precision)))
		covariance = ATrialLater(now.values, update.belief.covariance, player.trials, player.surprise)
		belief = SkillBelief(Sub(update.belief.mean, now.trend), covariance).flat()
		t3 = []
		for one in Each(belief):
			t3.append(EstimateOf(one))
		player.belief = ToList(t3)
		t4 = Add(player.in_session, 1)
		player.trials = Add(player.trials, 1)
		player.in_session = t4
		AddScore(player, score)
		self.players.write(trials.player, player.columns())
		return Followed(player, odds, update, belief, forecast)
	func require_sound(records = null):
		var counts; var t; var t1; var t2
		for prefix in ["", "earlier_"]:
			t = self.require_variances(At(At(records, ("" + ToText(prefix) + "belief")), Less(0, At(At(records, ("" + ToText(prefix) + "counts")), K_INDEX15))))
			if failed: return
		t1 = []
		for name in ["counts", "earlier_counts", "odds", "slot"]:
			t1.append(At(records, name))
		counts = t1
		t2 = RequireNoNegatives("beliefs", Chained([counts]))
		if failed: return
	func require_variances(beliefs = null):
		var k; var t
		k = self.model.skills
		t = RequireNoNegatives("beliefs", [Sub(LeastVariance(Reshaped(At(beliefs, Axes(["...", Slice(k)])), [-1, k, k])), 1e-12)])
		if failed: return
	func resume_shared(state = null, _1 = null):
		var estimate; var sums; var trials; var kinds; var sizes; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10
		t = CheckedAt(state, "estimate")
		if failed: return
		t1 = PackingUnpacked(t, "float", Length(self.parameters.estimate), "parameters")
		if failed: return
		estimate = t1
		t2 = CheckedAt(state, "noise")
		if failed: return
		t3 = PackingUnpacked(t2, "float", Length(self.sums), "parameters")
		if failed: return
		t4 = Chained([Listed(t3)])
		sums = ScoreSums(Nth(t4, 0), Nth(t4, 1), Nth(t4, 2), Nth(t4, 3))
		t5 = CheckedAt(state, "trials")
		if failed: return
		trials = t5
		kinds = self.outliers.players
		if Contains(state, "kinds"):
			t6 = CheckedAt(state, "kinds")
			if failed: return
			t7 = PackingUnpacked(t6, "float", Length(kinds), "parameters")
			if failed: return
			kinds = Listed(t7)
		sizes = [trials, Sub(10000000000000.0, trials), Sub(sums.binomial, 1e-09), Sub(Add(trials, 1), sums.scores)]
		t8 = RequireNoNegatives("parameters", [Chained([sizes, kinds, sums])])
		if failed: return
		t9 = self.parameters.move_to(estimate)
		if failed: return
		self.trials = trials
		self.sums = sums
		self.outliers.players = kinds
		t10 = self.model.resume_shared(state)
		if failed: return
class HandicapDials_ extends Handicap_:
	var goal
	var _agent
	func turn(band = null, player_wins = null):
		if band != null:
			failed = Failure(("" + ToText(self._agent.name) + " is for a game with no lead, so it takes no band: give it player_wins"))
			return
		if player_wins != null:
			self.player_wins = player_wins
			if failed: return
	func follow(seat = null, lead = null):
		seat.follow(lead, INF)
		return self.goal
	func act(step = null, seat = null, noise = null, _3 = null):
		var t; var t1; var t2; var t3
		self.follow(seat, step.lead)
		t = self._agent.values(step)
		if failed: return
		t1 = Chained([t])
		t2 = self.choose(Nth(t1, 0), Nth(t1, 1), Nth(t1, 2), Nth(t1, 3))
		if failed: return
		t3 = NewArray([t2])
		if failed: return
		return t3
	func watch(step = null, index = null):
		var deep; var shallow; var t; var t1; var t2
		t = self._agent.values(step)
		if failed: return
		t1 = Each(t)
		deep = t1[0]
		shallow = t1[1]
		t2 = self.observe(deep, index, shallow)
		if failed: return
	func tell(final_lead = null, seats = null, idle = null, _3 = null, _4 = null, _5 = null):
		var t
		if Truthy(idle):
			self._ahead = 0
		else:
			t = self.finish(PlayerResult(final_lead))
			if failed: return
	func resume(state = null):
		var t
		t = self._resume(state)
		if failed: return
class Dials_ extends Instance:
	var _band
	var _wins
	var player_wins
	var _widest
	var _doubted
	var _rout
	var _agent
	var _header
	func get_goal_():
		var rout; var scale; var middle; var t
		if self.player_wins == null:
			t = Chained([self._band])
			return Goal(Nth(t, 0), Nth(t, 1), Nth(t, 2))
		if Truthy(self._header.takes_strength):
			rout = (OutOfReach(self._header) if Equal(self._rout, INF) else self._rout)
			return Goal(Mul(-1, rout), rout, Strength(self._wins))
		scale = self._header.lead_scale
		middle = self._hardness(self.player_wins)
		return Goal(Mul(scale, Sub(middle, 0.5)), Mul(scale, Add(middle, 0.5)))
	var goal: get = get_goal_
	func get_at_limit_():
		return AtLimit(self._wins)
	var at_limit: get = get_at_limit_
	func _set_rout(rout = null):
		var t; var t1; var t2
		if rout == null:
			t = UsualRout(self._header)
			if failed: return
			t1 = t
		else:
			t1 = rout
		self._rout = t1
		if !Equal(self._rout, INF):
			t2 = Within(self._rout, "the lead that makes a rout", 0, 1000000000000000.0)
			if failed: return
			self._rout = t2
	func turn(band = null, player_wins = null):
		var name; var header; var t; var t1; var t2; var t3; var t4; var t5
		name = self._agent.name
		header = self._header
		if !Truthy(header.inputs) && (Truthy(header.takes_strength) && (player_wins == null)):
			failed = Failure("a script cannot hold a band: give it player_wins")
			return
		if (band != null) && (player_wins != null):
			failed = Failure("give an opponent a band or a win rate for the player, not both")
			return
		if player_wins != null:
			if !Truthy(header.band_limits):
				t1 = ToText(name)
				t = header.band
				if failed: return
				failed = Failure(("" + t1 + " holds only the band " + ToText(t) + ", so it cannot aim at a win rate: train with no band"))
				return
			t2 = Within(player_wins, "the player's win rate", 0, 1)
			if failed: return
			player_wins = t2
		t3 = header.checked_band(name, band)
		if failed: return
		band = t3
		if !Equal([band, player_wins], [self._band, self.player_wins]):
			t4 = AimedAnew(self._wins)
			t5 = t4
			self._band = band
			self.player_wins = player_wins
			if failed: return
			self._wins = t5
	func _hardness(aim = null):
		if Truthy(self._header.takes_strength): return ToFloat(Sub(Mul(2, Strength(self._wins)), 1))
		return ToFloat(Clip(Add(Sub(0.5, aim), Mul(0.5, self._wins.surplus)), -1, 1))
	func follow(seat = null, lead = null):
		var goal; var strength; var gives_way
		goal = self.goal
		seat.follow(lead, (INF if (goal.strength == null) else self._rout))
		if goal.strength == null: return goal
		strength = (goal.strength if !Truthy(seat.easing) else (0.0 if Truthy(self._doubted) else Greatest(Sub(goal.strength, 0.25), 0.0)))
		gives_way = Less(Sub(seat.steps, seat.conceded), Mul(40, Sub(1, Div(strength, 0.15))))
		if Truthy(gives_way) && (Truthy(seat.conceded) && Truthy(self._header.inputs)): return Goal(Mul(-1, OutOfReach(self._header)), Mul(-1, OutOfReach(self._header)))
		return Goal(goal.low, goal.high, strength)
	func act(step = null, seat = null, noise = null, _3 = null):
		var t
		t = self._agent.act(step, self.follow(seat, step.lead), noise)
		if failed: return
		return t
	func watch(step = null, index = null):
		pass
	func tell(final_lead = null, seats = null, idle = null, _3 = null, _4 = null, _5 = null):
		var too_easy; var weight; var end; var result; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7
		t = (idle == null)
		if Truthy(t):
			t1 = self._seemed_idle(final_lead, seats)
			if failed: return
			t2 = t1
		else:
			t2 = t
		self._doubted = t2
		if Truthy(idle) || Truthy(self._doubted): return null
		if self.player_wins == null:
			t3 = Chained([[final_lead], self._band])
			too_easy = Mul(-1, Zone(Nth(t3, 0), Nth(t3, 1), Nth(t3, 2)))
			t4 = self._wins._copy()
			t4.stuck = Streak(self._wins.stuck, too_easy)
			self._wins = t4
			return null
		t5 = Widest(self._header)
		if failed: return
		if !Truthy(t5): self._widest = Greatest(self._widest, Mul(1.5, Absolute(final_lead)))
		t7 = Absolute(final_lead)
		t6 = self._widest
		weight = Add(0.4, Mul(1.2000000000000002, Least(Div(t7, (t6 if Truthy(t6) else 1)), 1)))
		end = EndAt(self._hardness(self.player_wins))
		result = ToFloat(PlayerResult(final_lead))
		self._wins = WinsUpdate(self._wins, result, self.player_wins, end, K_STRENGTH, weight)
	func _seemed_idle(final_lead = null, seats = null):
		var conceded; var eased; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7
		t = []
		for seat in Each(seats):
			t.append(Less(0, seat.conceded))
		t2 = AnyOf(t)
		t1 = []
		for seat1 in Each(seats):
			t1.append(seat1.eased)
		conceded = t2
		eased = AnyOf(t1)
		if Truthy(eased):
			t3 = !Truthy(conceded)
			if Truthy(t3):
				t4 = Widest(self._header)
				if failed: return
				t5 = Mul(0.8, t4)
				t6 = (AtMost(t5, final_lead) && Less(0, t5))
			else:
				t6 = t3
			t7 = t6
		else:
			t7 = eased
		return t7
	func state():
		var band; var rout; var own
		band = (Chained([self._band]) if (self.player_wins == null) else null)
		rout = (null if Equal(self._rout, INF) else self._rout)
		own = DictOf(["rout", rout, "widest", self._widest, "doubted", self._doubted])
		return Either(Either(DictOf(["band", band, "player_wins", self.player_wins]), own), Either(DictOf([]), WinsStateOf(self._wins)))
	func resume(state = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12
		t = CheckedAt(state, "band")
		if failed: return
		t1 = CheckedAt(state, "player_wins")
		if failed: return
		t2 = self.turn(t, t1)
		if failed: return
		if Contains(state, "controller"):
			t3 = FromElo(state)
			if failed: return
			t4 = t3
		else:
			t4 = state
		t5 = WinsRestored(t4, K_STRENGTH)
		if failed: return
		self._wins = t5
		if Contains(state, "rout"):
			t6 = CheckedAt(state, "rout")
			if failed: return
			if t6 == null:
				t8 = INF
			else:
				t7 = CheckedAt(state, "rout")
				if failed: return
				t8 = t7
			t9 = self._set_rout(t8)
			if failed: return
			t10 = CheckedAt(state, "widest")
			if failed: return
			t11 = Within(t10, "the state's widest", 0, 1e+308)
			if failed: return
			t12 = CheckedAt(state, "doubted")
			if failed: return
			self._widest = t11
			self._doubted = Equal(t12, 1)
class Unwrapped_ extends Instance:
	var policy
	func __call__(step = null, goal = null):
		var outputs; var t; var t1
		t = NetworkInputs(self.policy.header, step, goal)
		if failed: return
		t1 = self.policy.outputs(t)
		if failed: return
		outputs = t1
		return Tendency(outputs, Exp(self.policy.log_std))
class PlaysToWin_ extends Instance:
	var inner
	var out_of_reach
	func __call__(step = null, goal = null):
		var free_; var low; var high; var t; var t1; var t2; var t3
		if goal.strength == null:
			t = self.inner.__call__(step, goal)
			if failed: return
			return t
		free_ = HasStrength(goal)
		t1 = []
		for end in [goal.low, goal.high]:
			t1.append(Where(free_, self.out_of_reach, end))
		t2 = Each(t1)
		low = t2[0]
		high = t2[1]
		t3 = self.inner.__call__(step, Goal(low, high, Where(free_, goal.strength, 1)))
		if failed: return
		return t3
class Lenient_ extends Instance:
	var inner
	var header
	var exchanges
	func __call__(step = null, goal = null):
		var starts_on_floor; var low; var free_; var names; var turns; var unguarded; var t; var t1; var t2; var name; var own; var t4; var t5; var t6; var t7; var t8; var t9
		starts_on_floor = Both(Both(Less(-5, goal.low), Less(goal.low, 1)), Less(1, goal.high))
		low = Where(starts_on_floor, 1, goal.low)
		if goal.strength == null:
			t = self.inner.__call__(step, Goal(low, goal.high))
			if failed: return
			return t
		free_ = HasStrength(goal)
		names = self.header.observations
		t1 = []
		t2 = self.exchanges
		for t3 in Each((t2.items() if (t2 is Values_) else ItemsOf(t2))):
			t4 = Each(t3)
			name = t4[0]
			own = t4[1]
			t7 = step.observation
			if names is LearnedGame_:
				t6 = names.index(name)
			else:
				t5 = IndexOf(names, name)
				if failed: return
				t6 = t5
			t1.append(Mul(own, At(t7, Axes(["...", t6]))))
		turns = Mul(0.6180339887498949, Total(t1))
		unguarded = Less(GuardedShare(Maximum(goal.strength, 0)), Sub(turns, Floor(turns)))
		t8 = step._copy()
		t8.cues = Lenience(free_, Both(free_, unguarded))
		t9 = self.inner.__call__(t8, Goal(low, goal.high, goal.strength))
		if failed: return
		return t9
class HoldsBack_ extends Instance:
	var inner
	var held
	func __call__(step = null, goal = null):
		var tendency; var above; var held; var t; var t1
		t = self.inner.__call__(step, goal)
		if failed: return
		tendency = t
		above = Less(goal.high, step.lead)
		if goal.strength != null: above = Both(above, Less(goal.strength, 0))
		held = Both((above if (typeof(above) == TYPE_BOOL) else At(above, K_INDEX26)), self.held)
		t1 = tendency._copy()
		t1.outputs = Where(held, -10000.0, tendency.outputs)
		return t1
class Items_ extends Instance:
	var _index
	var ids
	var model
	func add_ids(ids = null):
		var given; var text; var new; var indices; var t; var t1; var t2; var t3; var i; var text2; var t5; var t6; var t7; var t8; var t9
		given = DictOf([])
		t = IdsListed(ids, "the items", 1000000)
		if failed: return
		for item in Each(t):
			t1 = IdText(item, "an item")
			if failed: return
			text = t1
			if Contains(given, text):
				failed = Failure(("the item " + Shown(item) + " is given twice"))
				return
			SetAt(given, text, IntIfWhole(item))
		t2 = []
		for text1 in Each(given):
			if !!Contains(self._index, text1): continue
			t2.append(text1)
		new = t2
		if Less(1000000, Add(Length(self.ids), Length(new))):
			failed = Failure(("the items may number at most " + ToText(1000000)))
			return
		if !Truthy(self.ids) && !Truthy(new):
			failed = Failure("give at least one item")
			return
		t6 = self._index
		t3 = NewDict()
		for t4 in Numbered(new):
			t5 = Each(t4)
			i = t5[0]
			text2 = t5[1]
			Put(t3, text2, Add(Length(self.ids), i))
		self._index = Either(t6, t3)
		t8 = self.ids
		t7 = []
		for text3 in Each(new):
			t7.append(At(given, text3))
		self.ids = Add(t8, t7)
		for table in Each(self.model.item_tables):
			table.add(Length(new))
		t9 = []
		for text4 in Each(given):
			t9.append(At(self._index, text4))
		indices = t9
		self.model.retire(indices, false)
		return indices
	func number(item = null):
		var text; var close; var t; var t1
		t = IdText(item, "an item")
		if failed: return
		text = t
		if !Contains(self._index, text):
			close = Nothing(1, [text, At(ToList(self._index), K_INDEX17)])
			failed = Failure(("unknown item " + Shown(item) + ToText(((" (did you mean " + Shown(At(close, 0)) + "?)") if Truthy(close) else "")) + ": add it first"))
			return
		t1 = CheckedAt(self._index, text)
		if failed: return
		return t1
	func number_at(position = null):
		return ToInt(position)
	func position(difficulty = null, _1 = null):
		var t
		t = self.number(difficulty)
		if failed: return
		return t
	func value(position = null):
		return At(self.ids, position)
	func among(item = null, topic = null):
		var t; var t1; var t2; var t3; var t4
		if (item != null) && (topic != null):
			failed = Failure("ask for either an item or a topic, not both")
			return
		if item != null:
			t = self.number(item)
			if failed: return
			t1 = NewArray([t])
			if failed: return
			return t1
		if topic == null:
			t4 = null
		else:
			t2 = self.model.descriptions.number(topic)
			if failed: return
			t3 = self.model.open_in(t2)
			if failed: return
			t4 = t3
		return t4
	func cause(knob = null):
		failed = Failure("a cause is one of a game's knobs, and this game has items")
		return
	func to_json():
		return DictOf(["items", ToList(self.ids)])
class Campaign_ extends Items_:
	var dial
	func number_at(position = null):
		return ToInt(At(position, 0))
	func position(difficulty = null, _1 = null):
		var t; var t1; var t2; var t3; var t4
		if !(typeof(difficulty) == TYPE_DICTIONARY) || !SameKeys(difficulty, ["item", "difficulty"]):
			failed = Failure("a campaign's trial is a difficulty within an item: give the item too")
			return
		t = CheckedAt(difficulty, "item")
		if failed: return
		t1 = self.number(t)
		if failed: return
		t4 = [t1]
		t2 = CheckedAt(difficulty, "difficulty")
		if failed: return
		t3 = self.dial.position(t2)
		if failed: return
		return Chained([t4, t3])
	func value(position = null):
		var t; var t1
		t1 = At(self.ids, ToInt(At(position, 0)))
		t = self.dial.value(At(position, K_INDEX7))
		if failed: return
		return DictOf(["item", t1, "difficulty", t])
	func among(item = null, topic = null):
		var t
		if item == null:
			failed = Failure("in a campaign, the game says which item is played: give the item to ask")
			return
		t = super.among(item, topic)
		if failed: return
		return t
	func cause(knob = null):
		failed = Failure("a campaign's knobs are turned together, so it takes no cause")
		return
	func to_json():
		return Either(super.to_json(), self.dial.to_json())
class ResponseModel_ extends Instance:
	var skills
	var priors
	var enough_trials
	var has_outliers
	func predict(now = null, difficulty = null, _2 = null):
		pass
	func update(now = null, trials = null):
		pass
	func forget(player = null):
		return null
	func resume_shared(state = null, _1 = null):
		return null
	func thaw(state = null):
		return null
class ChoosingModel_ extends ResponseModel_:
	func choose(now = null, aim = null, excluded = null, rng = null):
		pass
	func slopes(values = null):
		return 1.0
	func extremes(now = null):
		pass
	func in_band_at(now = null, aim = null, deviations = null):
		pass
class ItemTables_ extends ChoosingModel_:
	var item_tables
	var meetings
	var _log_seconds
	var _open
	var items
	var _history
	var descriptions
	var topics
	func retire(items = null, retired = null):
		var records
		records = At(self.items.rows, items)
		SetAt(records, "retired", retired)
		SetAt(self.items.rows, items, records)
		self._open = Nonzero(Equal(At(self.items.used, "retired"), 0))
	func open_in(topic = null):
		var members; var t
		t = self.descriptions.members(topic)
		if failed: return
		members = t
		return At(members, Equal(At(Taken(self.items.rows, members), "retired"), 0))
	func latest(player = null, count = null):
		return self._history.latest(player, count)
	func pair_of(now = null, index = null):
		var t
		t = self._history.of(Listed(now.index), Listed(index))
		if failed: return
		return PairOf(t)
	func forget(player = null):
		for table in Each(ValuesOf(self.meetings)):
			table.forget(player)
	func resume_shared(state = null, _1 = null):
		var total; var timed; var t; var t1; var t2; var t3; var t4; var t5
		t = CheckedAt(state, "log_seconds")
		if failed: return
		t1 = PackingUnpacked(t, "float", 2, "items")
		if failed: return
		t2 = Unpacked(Listed(t1), 2)
		if failed: return
		total = t2[0]
		timed = t2[1]
		t3 = RequireNoNegatives("items", [timed])
		if failed: return
		self._log_seconds = [total, timed]
		if Contains(state, "topics"):
			t4 = self.descriptions.resume_shared(state)
			if failed: return
			t5 = self.topics.resume_shared(state, Length(self.descriptions.names))
			if failed: return
	func thaw(state = null):
		var items; var t; var t1; var t2; var t3; var t4; var t5; var t6
		t = CheckedAt(state, "traits")
		if failed: return
		t1 = PackingUnpacked(t, K_ITEM, self.items.count, "items")
		if failed: return
		items = t1
		t2 = []
		for name in ["precision", "trials", "timed"]:
			t3 = CheckedAt(items, name)
			if failed: return
			t2.append(t3)
		t4 = RequireNoNegatives("items", Chained([t2]))
		if failed: return
		SetAt(self.items.rows, Slice(null, Length(items)), items)
		self.retire([], true)
		if Truthy(self.descriptions.in_use):
			t5 = CheckedAt(state, "described")
			if failed: return
			t6 = self.descriptions.thaw(t5)
			if failed: return
class ItemModel_ extends ItemTables_:
	func start(index = null, values = null):
		var t
		t = self.descriptions.start(index, values)
		if failed: return
		return t
	func items_in(difficulty = null):
		return difficulty
	func _harder_by(values = null, difficulty = null):
		return 0.0
	func expected(now = null, index = null, pair = null):
		var values; var item; var offsets; var own; var own_doubt; var loading; var start; var difficulty; var doubt; var sharper; var sharper_doubt; var advantage; var discrimination; var log_odds; var variance; var met; var on_repeats; var repeats_doubt; var total; var timed; var at_first; var always; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19
		t1 = now.values
		t = self.items.read(index)
		if failed: return
		values = t1
		item = ItemRecordOf(t)
		if pair == null:
			t2 = self.pair_of(now, index)
			if failed: return
			t3 = t2
		else:
			t3 = pair
		pair = t3
		if Truthy(self.descriptions.names):
			t4 = Chained([[now], self.descriptions.topics_of(index)])
			t5 = self.topics.offsets(Nth(t4, 0), Nth(t4, 1), Nth(t4, 2))
			if failed: return
			t6 = t5
		else:
			t6 = []
		offsets = t6
		t8 = now.belief
		t7 = self.start(index, values)
		if failed: return
		t9 = t7
		t10 = Each(t8)
		own = t10[0]
		own_doubt = t10[1]
		loading = 1.0
		start = t9
		if Truthy(offsets):
			t11 = []
			for one in Each(offsets):
				t11.append(Mul(one.share, Add(one.mean, one.practice)))
			own = Add(own, Total(t11))
			t12 = []
			for one1 in Each(offsets):
				t12.append(Mul(one1.share, one1.tie))
			loading = Sub(1, Total(t12))
			t14 = Mul(Mul(loading, loading), own_doubt)
			t13 = []
			for one2 in Each(offsets):
				t13.append(Mul(Power(one2.share, 2), one2.variance))
			own_doubt = Add(t14, Total(t13))
		t15 = Each(item.trait_(0, values, start))
		difficulty = t15[0]
		doubt = t15[1]
		t16 = Each(item.trait_(1, values))
		sharper = t16[0]
		sharper_doubt = t16[1]
		advantage = Sub(own, At(At(values.each, "start"), 0))
		discrimination = Add(1, sharper)
		log_odds = Add(Sub(own, difficulty), Mul(advantage, sharper))
		variance = Add(Add(Mul(Mul(discrimination, discrimination), own_doubt), doubt), Mul(Mul(advantage, advantage), sharper_doubt))
		met = Less(0, pair.trials)
		if Truthy(ArrayAny(met)):
			t17 = Each(item.trait_(2, values))
			on_repeats = t17[0]
			repeats_doubt = t17[1]
			log_odds = Add(log_odds, Mul(met, Sub(values.weighted_sum("history", pair.features(now.player.clock)), on_repeats)))
			variance = Add(variance, Mul(met, repeats_doubt))
		t18 = Each(self._log_seconds)
		total = t18[0]
		timed = t18[1]
		if Truthy(timed):
			t19 = Each(At(values.each, "length"))
			at_first = t19[0]
			always = t19[1]
			log_odds = Add(log_odds, Mul(item.longer_than(Div(total, timed)), Add(Mul(at_first, doubt), always)))
		return Expected(log_odds, variance, discrimination, advantage, doubt, item, start, offsets, loading, own_doubt)
	func predict(now = null, difficulty = null, _2 = null):
		var expected; var t; var t1
		t = self.expected(now, self.items_in(difficulty))
		if failed: return
		expected = t
		t1 = CheckedRavel(At(MeanScore(now.values, expected, self._harder_by(now.values, difficulty)), 0))
		if failed: return
		return t1
	func extremes(now = null):
		var index; var items; var start; var difficulty; var means; var t; var t1; var t2
		index = (self._open if (now.among == null) else now.among)
		if !Truthy(Length(index)): return [0.0, 1.0]
		t1 = self.items.used
		t = self.start(index, now.values)
		if failed: return
		items = t1
		start = t
		difficulty = Div(Add(At(At(At(items, "pull"), K_INDEX15), index), start), Add(At(At(At(items, "precision"), K_INDEX15), index), 1))
		t2 = self.predict(now, At(index, [Argmin(difficulty), Argmax(difficulty)]))
		if failed: return
		means = t2
		return [ToFloat(ArrayMax(means)), ToFloat(ArrayMin(means))]
	func update(now = null, trials = null):
		var values; var dispersion; var score; var pair; var index; var item; var expected; var mean; var slope; var noise; var gain; var pull; var information; var seconds; var timed; var log_seconds; var slowness; var shown; var usual; var always; var if_right; var after; var teach; var own; var own_doubt; var moves; var belief; var t; var t1; var t2; var t3; var t4; var t5
		values = now.values
		dispersion = now.dispersion
		score = ColumnOf(trials.score)
		index = self.items_in(trials.difficulty)
		t = self.pair_of(now, index)
		if failed: return
		pair = t
		t1 = self.expected(now, index, pair)
		if failed: return
		expected = t1
		item = expected.item
		t2 = Each(MeanScore(values, expected, self._harder_by(values, trials.difficulty)))
		mean = t2[0]
		slope = t2[1]
		noise = Mul(mean, Sub(1, mean))
		if Less(dispersion, 1): noise = Add(Mul(dispersion, noise), Mul(Mul(Sub(1, dispersion), Power(slope, 2)), expected.variance))
		gain = Div(slope, noise)
		pull = Mul(gain, Sub(score, mean))
		information = Mul(gain, slope)
		seconds = ColumnOf(trials.seconds)
		timed = AtMost(0, seconds)
		log_seconds = Mul(timed, Log(Add(0.1, Where(timed, seconds, 0.0))))
		slowness = 0.0
		shown = pull
		if Truthy(ArrayAny(timed)):
			usual = Div(Add(At(self._log_seconds, 0), ArraySum(log_seconds)), Add(At(self._log_seconds, 1), ArraySum(timed)))
			slowness = Mul(Mul(2, Tanh(Div(Sub(Sub(log_seconds, usual), item.longer_than(usual)), 2))), timed)
			t3 = Each(At(values.each, "slowness"))
			always = t3[0]
			if_right = t3[1]
			shown = Add(Add(pull, Mul(slowness, always)), Mul(Mul(slowness, score), if_right))
		after = pair.after(score, EstimateOf(mean), slowness, now.player.clock)
		self._history.record(now.index, index, after.columns())
		t4 = Each(now.belief)
		own = t4[0]
		own_doubt = t4[1]
		moves = Mul(Mul(expected.discrimination, expected.loading), own_doubt)
		t5 = self._follow_topics(now, expected, shown, information, moves)
		if failed: return
		belief = SkillBelief(Add(own, Mul(moves, shown)), Sub(own_doubt, Mul(Mul(information, moves), moves)))
		return ModelUpdate(belief, [ScoreForecast(mean, score, dispersion)], teach)
	func _follow_topics(now = null, expected = null, pull = null, information = null, moves = null):
		var known; var slope; var doubt; var noise; var t
		for offset in Each(expected.offsets):
			known = Add(Mul(Power(expected.loading, 2), now.belief.covariance), Mul(Power(offset.share, 2), offset.variance))
			slope = EstimateOf(expected.discrimination)
			doubt = Div(1, Add(Mul(Mul(EstimateOf(information), slope), slope), 1e-09))
			noise = Maximum(Sub(doubt, EstimateOf(known)), Mul(0.05, doubt))
			t = self.topics.learn(now, offset, Mul(Mul(EstimateOf(pull), slope), doubt), noise, EstimateOf(Mul(moves, pull)))
			if failed: return
	func _miss(values = null, log_odds = null, aim = null):
		var guessing; var ceiling; var t
		t = Each(Asymptotes(values))
		guessing = t[0]
		ceiling = t[1]
		return Mul(Sub(ceiling, guessing), Matmul(K_EVENLY, Absolute(Sub(Height(log_odds), Div(Sub(aim, guessing), Sub(ceiling, guessing))))))
	func choose(now = null, aim = null, excluded = null, rng = null):
		var offered; var player; var allowed; var rest; var latest; var own; var index; var item; var expected; var variance; var miss; var cost; var aimed; var doubt; var best; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8
		offered = (self._open if (now.among == null) else now.among)
		player = Only(now.index)
		allowed = (At(offered, Unequal(IsIn(offered, excluded), true)) if Truthy(Length(excluded)) else offered)
		if !Truthy(Length(allowed)):
			failed = Failure("no item is left to ask for: all are retired or excluded")
			return
		rest = Least(FloorDivide(Length(offered), 2), 50)
		if now.among == null:
			latest = self.latest(player, rest)
		else:
			own = FromKeys(Listed(offered))
			t = []
			for item1 in Each(self.latest(player, 2000)):
				if !Contains(own, item1): continue
				t.append(item1)
			latest = At(t, Slice(null, rest))
		t1 = self._candidates(allowed, latest, excluded, rng)
		if failed: return
		index = t1
		t2 = self.expected(now, index)
		if failed: return
		expected = t2
		item = expected.item
		variance = Add(Mul(0.15, expected.variance), Mul(0.85, now.belief.covariance))
		miss = self._miss(now.values, Add(expected.log_odds, Mul(Sqrt(variance), K_FIFTHS)), aim)
		t4 = Add(miss, Mul(0.008, Log1p(item.trials)))
		t3 = rng.gumbel(0, 0.004, Length(index))
		if failed: return
		cost = Sub(t4, t3)
		aimed = Log(Div(Add(aim, 0.01), Sub(1.01, aim)))
		t5 = rng.random.__call__()
		if failed: return
		if Less(t5, 0.05):
			doubt = Sqrt(expected.doubt)
			t7 = Mul(0.35, doubt)
			t6 = CheckedRavel(expected.log_odds)
			if failed: return
			cost = Sub(cost, Mul(t7, Less(Absolute(Sub(t6, aimed)), Mul(2.0, doubt))))
		best = Argmin(cost)
		if Less(0.45, At(miss, best)) && Less(0.45, ArrayMin(miss)):
			t8 = self._nearest(now, aimed, Chained([self._askable(latest, excluded), [At(index, best)]]))
			if failed: return
			return t8
		return At(index, best)
	func _candidates(allowed = null, resting = null, excluded = null, rng = null):
		var count; var unrested; var drawn; var t; var t1; var t2; var t3; var t4
		t = Length(allowed)
		count = Add(180, Length(resting))
		if Less(count, t):
			t2 = Arange(count)
			t1 = rng.random.__call__(count, "float32")
			if failed: return
			allowed = At(allowed, Cast(Mul(Add(t2, t1), Div(Length(allowed), count)), "int"))
		unrested = FromKeys(resting)
		drawn = Listed(allowed)
		if Truthy(IsDisjoint(unrested, drawn)): return allowed
		t3 = []
		for item in Each(drawn):
			if !!Contains(unrested, item): continue
			t3.append(item)
		t4 = NewArray((t3 if Truthy(t3) else At(self._askable(resting, excluded), K_INDEX18)))
		if failed: return
		return t4
	func _askable(items = null, excluded = null):
		var t
		t = []
		for item in Each(items):
			if !(!Contains(excluded, item) && !Truthy(At(At(self.items.rows, "retired"), item))): continue
			t.append(item)
		return t
	func _nearest(now = null, aimed = null, index = null):
		var log_odds; var t; var t1
		t = NewArray(index)
		if failed: return
		t1 = self.expected(now, t, K_UNMET)
		if failed: return
		log_odds = t1.log_odds
		return At(index, Argmin(Add(Absolute(Sub(log_odds, aimed)), Linspace(0.5, 0, Length(index)))))
	func in_band_at(now = null, aim = null, deviations = null):
		var mean; var covariance; var guessing; var ceiling; var height; var t; var t1; var t2
		t = Asymptotes(now.values)
		t1 = Each(now.belief)
		mean = t1[0]
		covariance = t1[1]
		t2 = Each(t)
		guessing = t2[0]
		ceiling = t2[1]
		height = Clip(Div(Sub(aim, guessing), Sub(ceiling, guessing)), 0.02, 0.98)
		return Ravel(Add(Sub(mean, Log(Div(height, Sub(1, height)))), Mul(deviations, Sqrt(covariance))))
class Records_ extends Instance:
	var count
	var rows
	var _numbers
	func get_used_():
		return At(self.rows, Slice(null, self.count))
	var used: get = get_used_
	func _keep(rows = null):
		var t
		t = Reshaped(Viewed(rows, NumberType(rows.dtype)), [Length(rows), -1])
		self.rows = rows
		self._numbers = t
	func add(count = null, _1 = null):
		var first; var old
		if count == null: count = 1
		first = self.count
		self.count = Add(self.count, count)
		if Less(Length(self.rows), self.count):
			old = self.rows
			self._keep(Zeros(Add(self.count, FloorDivide(self.count, 2)), old.dtype))
			SetAt(self.rows, Slice(null, first), At(old, Slice(null, first)))
		return first
	func read(index = null):
		if Equal(Length(index), 1): return Listed(At(self._numbers, At(index, 0)))
		return ToList(Cast(Taken(self._numbers, index, 0).T, "float"))
	func write(index = null, columns = null):
		if Equal(Length(index), 1):
			SetAt(self._numbers, At(index, 0), columns)
		else:
			SetAt(self._numbers, index, RowsOf(columns))
class Outliers_ extends Instance:
	var players
	func judged(odds = null, new = null, score = null, forecast = null, dispersion = null):
		var after; var anyone_new; var as_earnest; var usual; var own; var scatter; var kind; var own1; var count; var t1
		after = []
		anyone_new = ArrayAny(new)
		as_earnest = Likelihood(score, Clip(forecast, 0.005, 0.995), dispersion)
		for t in Zipped([K_OUTLIERS, odds, At(self.players, K_INDEX7)]):
			t1 = Each(t)
			kind = t1[0]
			own1 = t1[1]
			count = t1[2]
			if Truthy(anyone_new):
				usual = Div(Add(kind.prior_players, count), Add(20.0, At(self.players, 0)))
				own1 = Where(new, Least(usual, kind.greatest_odds), own1)
			scatter = (Greatest(dispersion, 0.3333333333333333) if Truthy(kind.clicks) else dispersion)
			after.append(Minimum(Div(Mul(own1, Likelihood(score, kind.mean_score, scatter)), as_earnest), 1000000000.0))
		return after
class ScoreSums_ extends Record_:
	var squared_errors
	var binomial
	var graded
	var scores
	func __iter__():
		return [self.squared_errors, self.binomial, self.graded, self.scores]
class Hash_ extends Instance:
	var constant
	var multiplier
	func of(word = null, _1 = null):
		word = Xor(word, self.constant)
		self.constant = Times(self.constant, self.multiplier)
		return Stirred(Times(word, self.constant), 16)
class Knobs_ extends Instance:
	var counts_setbacks
	var names
	var scales
	var model
	func position(difficulty = null, _1 = null):
		var t; var t1; var name; var scale; var t3; var t4; var t5
		if !Truthy(self.names):
			t = At(self.scales, 0).position(difficulty, "the difficulty")
			if failed: return
			return [t]
		if !(typeof(difficulty) == TYPE_DICTIONARY) || !SameKeys(difficulty, self.names):
			failed = Failure(("the difficulty is a dict of " + ToText(Joined(", ", self.names)) + ", not " + ToText(Shown(difficulty))))
			return
		t1 = []
		for t2 in Zipped([self.names, self.scales]):
			t3 = Unpacked(t2, 2)
			if failed: return
			name = t3[0]
			scale = t3[1]
			t4 = CheckedAt(difficulty, name)
			if failed: return
			t5 = scale.position(t4, name)
			if failed: return
			t1.append(t5)
		return t1
	func value(position = null):
		var values; var t; var scale; var own; var t2; var t3
		t = []
		for t1 in Zipped([self.scales, position]):
			t2 = Each(t1)
			scale = t2[0]
			own = t2[1]
			t3 = scale.value(ToFloat(own))
			if failed: return
			t.append(t3)
		values = t
		return (ToDict(Zipped([self.names, values])) if Truthy(self.names) else At(values, 0))
	func among(item = null, topic = null):
		if (item != null) || (topic != null):
			failed = Failure("this game has no items, so it has no item or topic to give")
			return
	func cause(knob = null):
		var t; var t1; var t2
		if !Truthy(self.names):
			failed = Failure("a cause is one of a game's knobs, and this game has none")
			return
		if !(typeof(knob) == TYPE_STRING) || !Contains(self.names, knob):
			failed = Unknown("knob as the cause,", knob, self.names)
			return
		t = self.names
		if t is LearnedGame_:
			t2 = t.index(knob)
		else:
			t1 = IndexOf(t, knob)
			if failed: return
			t2 = t1
		return t2
	func to_json():
		var units; var t; var t1; var name; var own; var t3; var t4
		t = []
		for scale in Each(self.scales):
			t.append(scale.to_json())
		units = t
		if Truthy(self.names):
			t1 = []
			for t2 in Zipped([self.names, units]):
				t3 = Each(t2)
				name = t3[0]
				own = t3[1]
				t1.append(Either(DictOf(["name", name]), own))
			t4 = DictOf(["knobs", t1])
		else:
			t4 = At(units, 0)
		return t4
class CampaignModel_ extends ItemModel_:
	var _knob
	var _width
	var _left
	var _settings
	var _last_tries
	var first_tries
	var _played
	func _covered(positions = null):
		return Sub(Clip(Sub(At(positions, Axes([Slice(), self._knob])), self._left), 0, self._width), Clip(Sub(0.5, self._left), 0, self._width))
	func _effect_of(values = null, covered = null):
		return ColumnOf(Matmul(Mul(At(At(values, "reach"), Axes([Slice(), self._knob])), At(values, "steepness")), covered.T))
	func effect(values = null, positions = null):
		return self._effect_of(values, self._covered(positions))
	func start(index = null, values = null):
		var weight; var believed; var revised; var evidence; var t; var t1; var t2
		t = self._played.read(index)
		if failed: return
		t1 = Each(At(t, K_INDEX10))
		weight = t1[0]
		believed = t1[1]
		revised = Div(Sub(believed, self._effect_of(values, At(Taken(self._played.rows, index), "covered"))), Add(weight, 1e-09))
		evidence = Mul(ColumnOf(At(At(Taken(self.items.rows, index), "precision"), K_INDEX15)), revised)
		t2 = super.start(index, values)
		if failed: return
		return Add(t2, Div(evidence, At(At(values.each, "item_precision"), 0)))
	func items_in(difficulty = null):
		return Cast(At(difficulty, K_INDEX15), "int")
	func _harder_by(values = null, difficulty = null):
		return self.effect(values, At(difficulty, K_INDEX19))
	func extremes(now = null):
		var item; var easiest; var hardest; var t; var t1; var t2; var t3; var t4; var t5
		if now.among == null:
			t = self.latest(Only(now.index), 1)
			t1 = At((t if Truthy(t) else [0]), 0)
		else:
			t1 = At(now.among, 0)
		item = t1
		t2 = []
		for end in [0, -1]:
			t2.append(Chained([[item], At(self._settings, end)]))
		t3 = NewArray(t2)
		if failed: return
		t4 = self.predict(now, t3)
		if failed: return
		t5 = Each(Listed(t4))
		easiest = t5[0]
		hardest = t5[1]
		return [easiest, hardest]
	func update(now = null, trials = null):
		var index; var positions; var score; var last; var first; var update; var failures; var teach; var t; var t1; var t2; var t3; var t4
		index = self.items_in(trials.difficulty)
		positions = At(trials.difficulty, K_INDEX19)
		score = ColumnOf(trials.score)
		t = self._last_tries.of(Listed(now.index), Listed(index))
		if failed: return
		last = t
		t2 = Mul(1.0, Less(0, ColumnOf(trials.weight)))
		t1 = self.pair_of(now, index)
		if failed: return
		first = Mul(t2, Equal(t1.trials, 0))
		t3 = super.update(now, trials)
		if failed: return
		update = t3
		failures = Mul(Add(1, (At(last, 1) if Truthy(last) else 0)), AtMost(score, Mul(0.5, EstimateOf(At(update.forecasts, 0).means))))
		self._last_tries.record(now.index, index, Chained([[score], [failures], ColumnsOf(positions)]))
		t4 = update._copy()
		t4.teach = teach
		return t4
	func choose(now = null, aim = null, excluded = null, rng = null):
		var last; var expected; var settings; var log_odds; var t; var t1; var t2; var t3; var t4
		t = self._last_tries.of(Listed(now.index), Listed(now.among))
		if failed: return
		last = t
		t1 = self.expected(now, now.among)
		if failed: return
		t2 = self._allowed(now, aim, last)
		if failed: return
		expected = t1
		settings = t2
		log_odds = Add(Sub(expected.log_odds, self.effect(now.values, settings)), Mul(Sqrt(expected.variance), K_FIFTHS))
		if Truthy(last) && Truthy(At(last, 1)):
			t3 = rng.random.__call__()
			if failed: return
			log_odds = Add(log_odds, Mul(0.6, Sub(Mul(2, t3), 1)))
		t4 = NewArray(Chained([[At(now.among, 0)], At(settings, Argmin(self._miss(now.values, log_odds, aim)))]))
		if failed: return
		return t4
	func _allowed(now = null, aim = null, last = null):
		var failures; var positions; var settings; var easier; var t; var t1; var t2
		if !Truthy(last) || (AtMost(aim, At(last, 0)) && !Truthy(At(last, 1))): return self._settings
		t1 = At(last, 1)
		t = NewArray([At(last, K_INDEX20)])
		if failed: return
		failures = t1
		positions = t
		settings = Minimum(self._settings, positions)
		if Less(failures, 4) && (Less(failures, 2) || AtMost(0.1, Power(Sub(1, aim), failures))): return settings
		t2 = CheckedRavel(self.effect(now.values, settings))
		if failed: return
		easier = AtMost(t2, Sub(self.effect(now.values, positions), 0.3))
		return At(settings, Slice(null, Greatest(CountNonzero(easier), 1)))
	func thaw(state = null):
		var sums; var t; var t1; var t2; var t3; var t4
		t = super.thaw(state)
		if failed: return
		t1 = CheckedAt(state, "played")
		if failed: return
		t2 = PackingUnpacked(t1, self._played.rows.dtype, self.items.count, "items")
		if failed: return
		sums = t2
		t3 = CheckedAt(sums, "weight")
		if failed: return
		t4 = RequireNoNegatives("items", [t3])
		if failed: return
		SetAt(self._played.rows, Slice(null, Length(sums)), sums)
class Prior_ extends Record_:
	var means
	var deviations
	var link
	func __iter__():
		return [self.means, self.deviations, self.link]
class KnobModel_ extends ChoosingModel_:
	var _knob
	var _width
	var _left
	var _owner
	var _centring
	var _squares
	var scales
	var _marks
	var _marked
	var _points
	var _weights
	func _integrate_over(points = null):
		var weights; var t
		weights = (Exp(Div(Mul(-1, Power(At(points, K_INDEX15), 2)), 2)) if Equal(self.skills, 1) else Ones(Length(points)))
		t = Div(weights, ArraySum(weights))
		self._points = points
		self._weights = t
		self._squares = Reshaped(Mul(At(points, K_INDEX21), At(points, K_INDEX8)), [Length(points), -1])
	func thaw(state = null):
		var t; var t1
		t = CheckedAt(state, "nodes")
		if failed: return
		t1 = PackingUnpacked(t, "float", self._points.size, "nodes")
		if failed: return
		self._integrate_over(Reshaped(t1, [-1, self.skills]))
	func spaced(values = null, positions = null):
		var covered
		covered = Sub(Clip(Sub(At(positions, Axes([Slice(), self._knob])), self._left), 0, self._width), Clip(Sub(0.5, self._left), 0, self._width))
		return Add(At(positions, K_INDEX8), Matmul(Mul(At(covered, K_INDEX8), Matmul(At(values, "spacing"), self._centring)), self._owner))
	func _shape(values = null):
		var skew
		skew = At(values, "skew")
		return [At(values, "slope"), skew, Mul(-1, Log(Expm1(Div(Div(0.2876820724517809, self.skills), skew))))]
	func _hazards(values = null, mean = null, roots = null, positions = null):
		var slope; var skew; var offset; var log_odds; var t
		t = Each(self._shape(values))
		slope = t[0]
		skew = t[1]
		offset = t[2]
		log_odds = Add(Mul(slope, Sub(mean, self.spaced(values, positions))), offset)
		return Hazard(Add(At(log_odds, K_INDEX34), Matmul(self._points, Mul(At(slope, K_INDEX26), roots).mT)), At(skew, K_INDEX26))
	func _quirks(values = null, positions = null):
		return At(Exp(Matmul(Less(Absolute(Sub(At(positions, Axes([Slice(), self._marked])), self._marks)), 1e-09), At(values, "quirks").T)), K_INDEX26)
	func _means(values = null, hazards = null, quirks = null):
		var guessing; var slip; var lapse; var height; var attentive
		if quirks == null: quirks = 1.0
		guessing = At(values, "guessing")
		slip = At(values, "slip")
		lapse = At(values, "lapse")
		height = Exp(Matmul(Mul(-1, hazards), Ones(self.skills)))
		attentive = ResponseMeanScore(height, guessing, Sub(1, Mul(Sub(1, guessing), slip)))
		attentive = Div(Mul(attentive, quirks), Add(1, Mul(attentive, Sub(quirks, 1))))
		return [attentive, WithLapses(attentive, 0.02, lapse)]
	func _possible_means(now = null, positions = null):
		var mean; var covariance; var hazards; var t; var t1
		t = now.belief.matrices()
		if failed: return
		t1 = Each(t)
		mean = t1[0]
		covariance = t1[1]
		hazards = self._hazards(now.values, mean, Cholesky(covariance), positions)
		return At(At(self._means(now.values, hazards, self._quirks(now.values, positions)), 1), K_INDEX15)
	func predict(now = null, difficulty = null, _2 = null):
		var t
		t = self._possible_means(now, difficulty)
		if failed: return
		return Matmul(t, self._weights)
	func slopes(values = null):
		return ColumnOf(At(At(values, "slope").T, K_INDEX26))
	func extremes(now = null):
		var easiest; var hardest; var t; var t1
		t = self.predict(now, Outer([0.0, 1.0], Ones(self.skills)))
		if failed: return
		t1 = Each(Listed(t))
		easiest = t1[0]
		hardest = t1[1]
		return [easiest, hardest]
	func update(now = null, trials = null):
		var values; var dispersion; var mean; var covariance; var roots; var hazards; var attentive; var means; var score; var forecasts; var chances; var more; var known; var blame; var blamed; var causes; var shift; var spread; var after; var t; var t1; var t2; var t3; var t4; var t5; var share; var named; var t7
		t1 = now.values
		t2 = now.dispersion
		t = now.belief.matrices()
		if failed: return
		values = t1
		dispersion = t2
		t3 = Each(t)
		mean = t3[0]
		covariance = t3[1]
		roots = Cholesky(covariance)
		hazards = self._hazards(values, mean, roots, trials.difficulty)
		t4 = Each(self._means(values, hazards, self._quirks(values, trials.difficulty)))
		attentive = t4[0]
		means = t4[1]
		score = At(trials.score, K_INDEX22)
		forecasts = [ScoreForecast(Matmul(means, self._weights).T, ColumnOf(trials.score), dispersion)]
		if Equal(dispersion, 1):
			chances = Mul(Mul(Power(means, score), Power(Sub(1, means), Sub(1, score))), self._weights)
		else:
			t5 = Each(self._graded(values, Div(dispersion, At(values, "sharpness")), attentive, score))
			chances = t5[0]
			more = t5[1]
			forecasts = Add(forecasts, more)
		known = AtMost(0, trials.cause)
		if Truthy(ArrayAny(known)):
			blame = Div(Add(hazards, 0.001), ArraySum(Add(hazards, 0.001), -1, true))
			blamed = At(Eye(self.skills), trials.cause)
			chances = Div(chances, ArraySum(chances, -1, true))
			causes = At(Matmul(At(chances, K_INDEX21), blame), K_INDEX23)
			for t6 in Zipped([causes.T, blamed.T]):
				t7 = Each(t6)
				share = t7[0]
				named = t7[1]
				forecasts.append(Forecast(share, Sub(named, At(share, 0)), Div(known, Add(At(share, 0), 0.01))))
			chances = Mul(chances, Where(At(known, K_INDEX22), Add(At(Matmul(blame, At(blamed, K_INDEX24)), K_INDEX25), 0.01), 1))
		chances = Div(chances, ArraySum(chances, -1, true))
		shift = At(Matmul(chances, self._points), K_INDEX26)
		spread = Sub(Reshaped(Matmul(chances, self._squares), Chained([At(chances.shape, K_INDEX10), [self.skills], [self.skills]])), Mul(shift, shift.mT))
		spread = Add(Mul(0.995, spread), Mul(0.005, Eye(self.skills)))
		after = SkillBeliefOfMatrices(Clip(Add(mean, At(Matmul(roots, shift), K_INDEX25)), -2, 3), Matmul(Matmul(roots, spread), roots.mT))
		return ModelUpdate(after, forecasts)
	func _graded(values = null, noise = null, attentive = null, score = null):
		var fit; var lapsed; var chances; var total; var mean; var ones; var heeded; var binomial; var squares; var expected; var scatter; var t; var t1; var t2; var t3
		t = []
		for mean1 in [attentive, 0.02]:
			t.append(Exp(Div(Mul(-1, LogLoss(score, mean1)), At(noise, 0))))
		t1 = Each(t)
		fit = t1[0]
		lapsed = t1[1]
		chances = Mul(Add(WithLapses(fit, lapsed, At(values, "lapse")), 0.001), self._weights)
		total = ArraySum(chances, -1)
		mean = At(attentive, K_INDEX15)
		ones = Ones(Length(score))
		heeded = Div(Mul(Mul(Sub(1, At(At(values, "lapse"), 0)), At(fit, K_INDEX15)), self._weights), At(total, K_INDEX11))
		t2 = []
		for one in [Mul(mean, Sub(1, mean)), Power(Sub(At(score, K_INDEX15), mean), 2)]:
			t2.append(ArraySum(Mul(heeded, one), -1))
		t3 = Each(t2)
		binomial = t3[0]
		squares = t3[1]
		expected = Mul(At(binomial, K_INDEX8), noise.T)
		scatter = Forecast(expected.T, Sub(squares, At(expected, K_INDEX15)), Div(ones, Mul(3, Power(Mul(0.16, At(noise, 0)), 2))))
		return [chances, [Forecast(Log(total).T, ones, Mul(0.5, ones)), scatter]]
	func positions(values = null, hardness = null):
		var knots; var table; var t; var own; var known; var t2
		knots = Linspace(0, 1, 61)
		table = RunningMaximum(At(self.spaced(values, Outer(knots, Ones(self.skills))), K_INDEX15))
		t = []
		for t1 in Zipped([hardness.T, table.T]):
			t2 = Each(t1)
			own = t2[0]
			known = t2[1]
			t.append(Interpolated(own, known, knots))
		return ColumnStack(t)
	func margins(values = null, aim = null, parts = null):
		var top; var bottom; var slope; var skew; var offset; var hazard; var t; var t1
		t = Each(Ravel(At(self._means(values, Outer([0.0, 50.0], Ones(self.skills))), 1)))
		top = t[0]
		bottom = t[1]
		t1 = Each(self._shape(values))
		slope = t1[0]
		skew = t1[1]
		offset = t1[2]
		hazard = Mul(Mul(-1, Log(Clip(Div(Sub(aim, bottom), Sub(top, bottom)), 0.02, 0.97))), parts)
		return At(Div(Sub(Mul(-1, Log(Expm1(Div(hazard, skew)))), offset), slope), 0)
	func choose(now = null, aim = null, excluded = null, rng = null):
		var values; var mean; var covariance; var parts; var reach; var steps; var options; var t; var t1; var t2; var t3; var knob; var scale; var t5; var t6; var t7; var t8; var t9
		t2 = now.values
		t = []
		t1 = now.belief.matrices()
		if failed: return
		for part in Each(t1):
			t.append(At(part, K_INDEX27))
		values = t2
		t3 = Each(t)
		mean = t3[0]
		covariance = t3[1]
		parts = (rng.dirichlet(Mul([12], self.skills)) if Less(1, self.skills) else Ones(1))
		reach = Add(Sqrt(Diagonal(covariance)), Div(Less(1, self.skills), At(At(values, "slope"), 0)))
		steps = Div(At(Sinh(Linspace(-2.4, 2.4, 33)), K_INDEX8), 2)
		options = self.positions(values, Add(Sub(mean, self.margins(values, aim, parts)), Mul(steps, reach)))
		for t4 in Numbered(self.scales):
			t5 = Each(t4)
			knob = t5[0]
			scale = t5[1]
			if scale is Levels_:
				t7 = Mul(At(options, Axes([Slice(), knob])), scale.span)
				t6 = rng.random.__call__()
				if failed: return
				SetAt(options, Axes([Slice(), knob]), Div(Floor(Add(t7, t6)), scale.span))
				if Equal(self.skills, 1) && (Truthy(Length(excluded)) || Less(scale.span, Length(options))): options = Div(At(Arange(Add(scale.span, 1)), K_INDEX8), scale.span)
		t8 = Truthy(Length(excluded))
		if t8:
			options = At(options, Unequal(ArrayAny(ArrayAll(IsClose(At(options, K_INDEX8), excluded), 2), 1), true))
			t8 = !Truthy(Length(options))
		if t8:
			failed = Failure("every difficulty that could be asked for is excluded")
			return
		t9 = self._possible_means(now, options)
		if failed: return
		return At(options, Argmin(Matmul(Absolute(Sub(t9, aim)), self._weights)))
	func in_band_at(now = null, aim = null, deviations = null):
		var mean; var covariance; var margins; var t; var t1; var t2
		t = []
		t1 = now.belief.matrices()
		if failed: return
		for part in Each(t1):
			t.append(At(part, K_INDEX27))
		t2 = Each(t)
		mean = t2[0]
		covariance = t2[1]
		margins = self.margins(now.values, aim, Full(self.skills, Div(1, self.skills)))
		return self.positions(now.values, Add(Sub(mean, margins), Outer(deviations, Sqrt(Diagonal(covariance)))))
class Meetings_ extends Instance:
	var _rows
	var _free
	var table
	var _counts
	func rows_of(player = null, items = null):
		var met; var t
		met = Get(self._rows, player, DictOf([]))
		t = []
		for item in Each(items):
			t.append(Get(met, item, 0))
		return t
	func of(players = null, items = null):
		var rows; var t; var player; var item; var t2; var t3
		if Less(1, Length(players)):
			t = []
			for t1 in Zipped([players, items]):
				t2 = Each(t1)
				player = t2[0]
				item = t2[1]
				t.append(Get(Get(self._rows, player, DictOf([])), item, 0))
			rows = t
		else:
			if Truthy(IsDisjoint(Keys(Get(self._rows, At(players, 0), DictOf([]))), items)):
				return null
			else:
				rows = self.rows_of(At(players, 0), items)
		t3 = self.table.read(rows)
		if failed: return
		return At(t3, K_INDEX20)
	func latest(player = null, count = null):
		return ToList(FirstOf(Backwards(Get(self._rows, player, DictOf([]))), count))
	func record(players = null, items = null, columns = null):
		var rows
		rows = self._moved_last(Listed(players), Listed(items))
		self.table.write(rows, Chained([[ColumnOf(players)], [ColumnOf(items)], columns]))
	func _moved_last(players = null, items = null):
		var rows; var own; var player; var item; var t1; var t2
		rows = []
		for t in Zipped([players, items]):
			t1 = Each(t)
			player = t1[0]
			item = t1[1]
			own = SetDefault(self._rows, player, DictOf([]))
			t2 = Pop(own, item, 0)
			SetAt(own, item, (t2 if Truthy(t2) else (Pop(self._free) if Truthy(self._free) else self.table.add())))
			rows.append(At(own, item))
		return rows
	func forget(player = null):
		var rows
		rows = ToList(ValuesOf(Pop(self._rows, player, DictOf([]))))
		SetAt(self.table.rows, rows, 0)
		self._free = Add(self._free, rows)
	func pairs(players = null):
		var rows; var pairs; var t; var t1; var t2; var t3
		t = []
		for player in Each(players):
			t.append(ValuesOf(Get(self._rows, player, DictOf([]))))
		rows = t
		t1 = NewArray(Chained(rows), "int")
		if failed: return
		pairs = Taken(self.table.rows, t1)
		t3 = Arange(Length(rows))
		t2 = []
		for one in Each(rows):
			t2.append(Length(one))
		SetAt(pairs, "player", Repeat(t3, ToList(t2)))
		return pairs
	func stored(text = null, players = null, items = null):
		var pairs; var counts; var t; var t1; var t2
		t = PackingUnpacked(text, self.table.rows.dtype, null, "players' histories")
		if failed: return
		pairs = t
		t1 = []
		for name in Chained([["player"], ["item"], self._counts]):
			t1.append(At(pairs, name))
		counts = t1
		t2 = RequireNoNegatives("players' histories", Chained([counts, [Sub(Sub(players, 1), At(pairs, "player"))], [Sub(Sub(items, 1), At(pairs, "item"))]]))
		if failed: return
		return pairs
	func add(pairs = null, first = null):
		var players; var items; var rows
		players = Listed(Add(Cast(At(pairs, "player"), "int"), first))
		items = Listed(Cast(At(pairs, "item"), "int"))
		rows = self._moved_last(players, items)
		PutRows(self.table.rows, rows, pairs)
class Descriptions_ extends Instance:
	var names
	var in_use
	var _members
	var items
	var _sums
	func number(topic = null):
		var name; var t; var t1; var t2
		t = IdText(topic, "a topic")
		if failed: return
		name = t
		if !Contains(self.names, name):
			t1 = At(ToList(self.names), K_INDEX28)
			failed = Unknown("topic", topic, (t1 if Truthy(t1) else ["none, as no item has one"]))
			return
		t2 = CheckedAt(self.names, name)
		if failed: return
		return t2
	func members(topic = null):
		var t; var item; var topics; var t2; var t3
		if !Truthy(self._members):
			t = []
			for __ in Numbers(Add(Length(self.names), 1)):
				t.append([])
			self._members = t
			for t1 in Numbered(Listed(Cast(At(self.items.used, "topics"), "int"))):
				t2 = Each(t1)
				item = t2[0]
				topics = t2[1]
				for own in Each(topics):
					if Truthy(own): At(self._members, own).append(item)
		t3 = NewArray(At(self._members, topic), "int")
		if failed: return
		return t3
	func topics_of(index = null):
		var topics; var counts; var slots; var t; var t1
		topics = Cast(At(Taken(self.items.rows, index), "topics"), "int")
		counts = ArraySum(Less(0, topics), 1)
		t = []
		for slot in Numbers(ToInt(ArrayMax(counts))):
			t.append(At(topics, Axes([Slice(), slot])))
		slots = t
		t1 = []
		for own in Each(slots):
			t1.append(ColumnOf(Div(Less(0, own), Maximum(counts, 1))))
		return [slots, t1]
	func start(index = null, values = null):
		var guess; var guessed; var start; var weight; var difficulty; var guesses; var if_guessed; var t; var t1; var topics; var share; var t3; var t4; var t5
		if !Truthy(self.in_use): return 0.0
		t = self.items.read(index)
		if failed: return
		t1 = Each(At(t, K_INDEX10))
		guess = t1[0]
		guessed = t1[1]
		start = guess
		for t2 in Each(self._groups(index)):
			t3 = Each(t2)
			topics = t3[0]
			share = t3[1]
			t4 = self._sums.read(topics)
			if failed: return
			t5 = Each(t4)
			weight = t5[0]
			difficulty = t5[1]
			guesses = t5[2]
			if_guessed = Sub(Mul(At(At(values.each, "distrust"), 0), Sub(guesses, Mul(weight, guess))), guesses)
			start = Add(start, Div(Mul(share, Add(difficulty, Mul(guessed, if_guessed))), Add(weight, 1.6666666666666667)))
		return start
	func _groups(index = null):
		var slots; var shares; var described; var alone; var t
		t = Each(self.topics_of(index))
		slots = t[0]
		shares = t[1]
		described = Taken(self.items.rows, index)
		alone = Mul(At(described, "guessed"), Equal(At(At(described, "topics"), K_INDEX15), 0))
		return Chained([Zipped([slots, shares]), ([[Mul(0, index), ColumnOf(alone)]] if Truthy(ArrayAny(alone)) else [])])
	func resume_shared(state = null, _1 = null):
		var names; var sums; var t; var t1; var number; var name; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12
		t = NewDict()
		t1 = CheckedAt(state, "topics")
		if failed: return
		for t2 in Numbered(t1):
			t3 = Unpacked(t2, 2)
			if failed: return
			number = t3[0]
			name = t3[1]
			Put(t, name, Add(number, 1))
		names = t
		t4 = CheckedAt(state, "topic_sums")
		if failed: return
		t5 = PackingUnpacked(t4, K_SUMS, Add(Length(names), 1), "topics")
		if failed: return
		sums = t5
		t6 = CheckedAt(sums, "weight")
		if failed: return
		t9 = Add(t6, 1e-06)
		t8 = Length(names)
		t7 = CheckedAt(state, "topics")
		if failed: return
		t10 = RequireNoNegatives("topics", [t9, Sub(t8, Length(t7))])
		if failed: return
		t11 = Records(K_SUMS)
		t12 = t11
		self.names = names
		self.in_use = true
		self._sums = t12
		self._sums.add(Length(sums))
		SetAt(self._sums.rows, Slice(null, Length(sums)), sums)
	func thaw(text = null):
		var items; var t; var t1
		t = PackingUnpacked(text, K_DESCRIPTION, self.items.count, "topics")
		if failed: return
		items = t
		t1 = RequireNoNegatives("topics", [At(items, "topics"), Sub(Length(self.names), At(items, "topics"))])
		if failed: return
		SetAt(self.items.rows, Slice(null, Length(items)), items)
class TopicSkills_ extends Instance:
	var shown
	var _weights
	var _evidence
	func _relate(evidence = null):
		var information; var pull; var variance; var odds; var t; var t1
		t = Cast(evidence, "float")
		self._evidence = evidence
		t1 = Each(t)
		information = t1[0]
		pull = t1[1]
		variance = Div(1, Add(information, 4.0))
		odds = Add(Log(Mul(Div(variance, 0.25), Power(Div(1.0, Length(pull)), 2))), Mul(Mul(pull, pull), variance))
		self._weights = Mul(Mul(pull, variance), Sigmoid(Div(odds, 2)))
	func offsets(now = null, topics = null, shares = null):
		var players; var related; var rows; var leanings; var t; var t1; var own; var share; var t3; var t4
		players = Listed(now.index)
		related = Numbers(Length(self._weights))
		t = []
		for player in Each(players):
			for row in Each(self.shown.rows_of(player, related)):
				t.append(row)
		rows = t
		leanings = Reshaped(At(Taken(self.shown.table.rows, rows), "leaning"), [Length(players), -1])
		t1 = []
		for t2 in Zipped([topics, shares]):
			t3 = Each(t2)
			own = t3[0]
			share = t3[1]
			t4 = self._offset(now, own, share, leanings)
			if failed: return
			t1.append(t4)
		return t1
	func _offset(now = null, topics = null, share = null, leanings = null):
		var shown; var each; var expected; var since; var gap; var tied; var pull; var precision; var variance; var met; var history; var practice; var mean; var t; var t1; var t2; var t3
		t = self.shown.of(Listed(now.index), Listed(topics))
		if failed: return
		t1 = Chained([(t if Truthy(t) else [])])
		shown = TopicsShown(Nth(t1, 0), Nth(t1, 1), Nth(t1, 2), Nth(t1, 3), Nth(t1, 4), Nth(t1, 5), Nth(t1, 6))
		each = now.values.each
		expected = ColumnOf(ArraySum(Mul(At(self._weights, Mul(topics, Less(topics, Length(self._weights)))), leanings), 1))
		since = Div(Absolute(Sub(now.player.trials, shown.all_trials)), 100)
		gap = Absolute(Sub(now.player.clock, shown.clock))
		tied = Div(shown.information, Add(Add(1, since), Div(gap, At(At(each, "absence"), 0))))
		pull = Sub(shown.pull, Mul(tied, Sub(Sub(now.belief.mean, now.trend), shown.skill)))
		precision = Div(1, At(At(each, "topic_variance"), 0))
		variance = Div(1, Add(precision, shown.information))
		met = Less(0, shown.trials)
		history = [Log1p(shown.trials), Div(met, Sqrt(Add(1, Div(gap, 10)))), Mul(met, Log1p(Div(gap, 600)))]
		practice = now.values.weighted_sum("topic_history", history)
		t3 = Mul(variance, Add(pull, Mul(precision, expected)))
		t2 = shown._copy()
		t2.pull = EstimateOf(pull)
		mean = t3
		shown = t2
		return Offset(topics, share, mean, variance, Mul(variance, tied), practice, shown, leanings)
	func learn(now = null, offset = null, surprise = null, noise = null, moved = null):
		var shown; var share; var added; var information; var pull; var kept; var leaning; var skill; var counts; var has; var own; var t
		shown = offset.shown
		share = offset.share
		added = Div(Mul(share, share), noise)
		information = Add(shown.information, added)
		pull = Sub(Add(Add(shown.pull, Mul(added, EstimateOf(offset.mean))), Div(Mul(share, surprise), noise)), Mul(information, moved))
		kept = Div(1, Add(1, Mul(0.004, information)))
		leaning = Div(pull, Add(information, Div(1, At(At(now.values, "topic_variance"), K_INDEX27))))
		skill = Add(EstimateOf(Sub(now.belief.mean, now.trend)), moved)
		counts = [Add(shown.trials, 1), Mul(information, kept), Mul(pull, kept), leaning, skill, now.player.trials, now.player.clock]
		if Equal(Length(now.index), 1):
			if Truthy(share): self.shown.record(now.index, offset.topics, counts)
		else:
			has = Less(0, offset.topics)
			if Truthy(ArrayAny(has)):
				t = []
				for one in Each(counts):
					t.append(ColumnOf(At(BroadcastTo(one, has.shape), has)))
				own = t
				self.shown.record(At(now.index, has), At(offset.topics, has), own)
	func resume_shared(state = null, topics = null):
		var size; var evidence; var t; var t1; var t2
		size = Add(Least(topics, 64), 1)
		t = CheckedAt(state, "relations")
		if failed: return
		t1 = PackingUnpacked(t, "float32", Mul(Mul(2, size), size), "topics")
		if failed: return
		evidence = Reshaped(t1, [2, size, size])
		t2 = RequireNoNegatives("topics", [At(evidence, 0)])
		if failed: return
		self._relate(evidence)
class Asked_ extends Record_:
	var aim
	var at
	var position
	var dated
	func __iter__():
		return [self.aim, self.at, self.position, self.dated]
class Axes_ extends Instance:
	var parts
class Estimate_ extends Record_:
	var difficulty
	var low
	var high
	func __iter__():
		return [self.difficulty, self.low, self.high]
class Wish_ extends Record_:
	var exclude
	var item
	var topic
	var band
	func __iter__():
		return [self.exclude, self.item, self.topic, self.band]
class Seat_ extends Instance:
	var steps
	var lead
	var conceded
	var credit
	var easing
	var eased
	func follow(lead = null, rout = null):
		var t; var t1; var t2
		if Less(lead, self.lead): self.conceded = self.steps
		self.credit = Add(self.credit, (-1 if Truthy(self.easing) else 0.3333333333333333))
		t = Less(rout, lead)
		self.easing = (AtMost((1 if Truthy(self.easing) else 15), self.credit) if Truthy(t) else t)
		t2 = Add(self.steps, 1)
		t1 = self.eased
		self.steps = t2
		self.lead = lead
		self.eased = (t1 if Truthy(t1) else self.easing)
	func state():
		return [self.steps, self.lead, self.credit, self.conceded, ToInt(self.easing), ToInt(self.eased)]
class TimeStep_ extends Record_:
	var observation
	var lead
	var mask
	var terminated
	var truncated
	var to_play
	var raw
	var last_action
	var seed
	var tick
	var cues
	func __iter__():
		return [self.observation, self.lead, self.mask, self.terminated, self.truncated, self.to_play, self.raw, self.last_action, self.seed, self.tick, self.cues]
	func _copy():
		return TimeStep(self.observation, self.lead, self.mask, self.terminated, self.truncated, self.to_play, self.raw, self.last_action, self.seed, self.tick, self.cues)
class Values_ extends Instance:
	var numbers
	var each
	func __getitem__(name = null):
		return At(self.numbers, name)
	func items():
		var t
		t = self.numbers
		return (t.items() if (t is Values_) else ItemsOf(t))
	func weighted_sum(name = null, values = null):
		var t; var weight; var value; var t2
		t = []
		for t1 in Zipped([At(self.each, name), values]):
			t2 = Each(t1)
			weight = t2[0]
			value = t2[1]
			t.append(Mul(weight, value))
		return Total(t)
class SkillBelief_ extends Record_:
	var mean
	var covariance
	func flat():
		var t
		t = self.mean
		if Less((t.ndim if (t is NdArray_) else 0), 3): return [self.mean, self.covariance]
		return Chained([self.mean, Reshaped(self.covariance, Chained([[-1], At(self.covariance.shape, K_INDEX20)]))])
	func matrices():
		var t; var t1; var t2
		t = NewArray(self.mean, null, 3)
		if failed: return
		t2 = t.T
		t1 = NewArray(self.covariance, null, 4)
		if failed: return
		return [t2, t1.T]
	func __iter__():
		return [self.mean, self.covariance]
	func _copy():
		return SkillBelief(self.mean, self.covariance)
class Situation_ extends Record_:
	var values
	var belief
	var trend
	var player
	var index
	var dispersion
	var among
	func __iter__():
		return [self.values, self.belief, self.trend, self.player, self.index, self.dispersion, self.among]
	func _copy():
		return Situation(self.values, self.belief, self.trend, self.player, self.index, self.dispersion, self.among)
class Followed_ extends Record_:
	var player
	var earlier_odds
	var update
	var belief
	var forecast
	func __iter__():
		return [self.player, self.earlier_odds, self.update, self.belief, self.forecast]
	func _copy():
		return Followed(self.player, self.earlier_odds, self.update, self.belief, self.forecast)
class Goal_ extends Record_:
	var low
	var high
	var strength
	func __iter__():
		return [self.low, self.high, self.strength]
class Update_ extends Record_:
	var belief
	var forecasts
	var teach
	func __iter__():
		return [self.belief, self.forecasts, self.teach]
	func _copy():
		return ModelUpdate(self.belief, self.forecasts, self.teach)
class Forecast_ extends Record_:
	var means
	var errors
	var precisions
	func __iter__():
		return [self.means, self.errors, self.precisions]
class CallRestored_ extends Instance:
	func __call__(save = null, model = null):
		var t
		t = Restored(save, model)
		if failed: return
		return t
class Envelope_ extends Instance:
	var kind
	var version
	var foreign
	func stamped(fields = null):
		return Either(DictOf(["format", ("evenmatch-" + ToText(self.kind)), "version", self.version]), fields)
	func fields(document = null, source = null):
		var version; var t; var t1; var name; var value; var t3
		if !(typeof(document) == TYPE_DICTIONARY) || !Equal(Get(document, "format"), ("evenmatch-" + ToText(self.kind))):
			failed = self.not_ours(source)
			return
		version = Get(document, "version", 0)
		if (typeof(version) == TYPE_BOOL) || (!IsReal(version) || (!Equal(Modulo(version, 1), 0) || Less(version, 1))):
			failed = Failure(("" + ToText(source) + " is damaged: its version must be a whole number from 1"))
			return
		if Less(self.version, version):
			failed = Failure(("" + ToText(source) + " is a version " + SixDigits(version) + " " + ToText(self.kind) + " file, from a newer release; this one reads up to version " + ToText(self.version) + ": upgrade evenmatch"))
			return
		t = NewDict()
		t1 = CheckedEach((document.items() if (document is Values_) else ItemsOf(document)))
		if failed: return
		for t2 in t1:
			t3 = Unpacked(t2, 2)
			if failed: return
			name = t3[0]
			value = t3[1]
			if !!Contains(["format", "version"], name): continue
			Put(t, name, value)
		return t
	func not_ours(source = null):
		var t; var t1
		t1 = ToText(source)
		t = self.foreign
		return Failure(("" + t1 + " " + ToText((t if Truthy(t) else ("is not an evenmatch " + ToText(self.kind) + " file")))))
class Tuning_ extends Record_:
	var centre
	var spread
	var drift_spread
	var fade
	var wander
	var lapse
	var lapse_trials
	var lapse_score
	var caution
	var rarity
	func __iter__():
		return [self.centre, self.spread, self.drift_spread, self.fade, self.wander, self.lapse, self.lapse_trials, self.lapse_score, self.caution, self.rarity]
	func _copy():
		return Tuning(self.centre, self.spread, self.drift_spread, self.fade, self.wander, self.lapse, self.lapse_trials, self.lapse_score, self.caution, self.rarity)
class CallTanh_ extends Instance:
	func __call__(x = null, _1 = null):
		return PolicyTanh(x)
class CallSwish_ extends Instance:
	func __call__(x = null, _1 = null):
		return Swish(x)
class CallExp_ extends Instance:
	func __call__(a = null, _1 = null):
		return Exp(a)
class CallAsarray_ extends Instance:
	func __call__(value = null, _1 = null):
		return Asarray(value)
class CallSigmoid_ extends Instance:
	func __call__(x = null, _1 = null):
		return Sigmoid(x)
class CallQuirk_ extends Instance:
	func __call__(heavy_tailed = null, _1 = null):
		return Quirk(heavy_tailed)
class WinsTuning_ extends Record_:
	var inertia
	var inertia_per_reversal
	var repaid
	var most_surplus
	var most_offset
	func __iter__():
		return [self.inertia, self.inertia_per_reversal, self.repaid, self.most_surplus, self.most_offset]
class Pair_ extends Record_:
	var clock
	var trials
	var last
	var slowness
	var right
	var recent
	var errors
	var variances
	var traces
	func columns():
		return Chained([At(self, K_INDEX6), self.traces])
	func _traces_at(clock = null):
		var gap; var t; var trace; var seconds; var t2
		gap = Absolute(Sub(clock, self.clock))
		t = []
		for t1 in Zipped([self.traces, K_TRACE_SECONDS]):
			t2 = Each(t1)
			trace = t2[0]
			seconds = t2[1]
			t.append(Mul(trace, Exp(Div(Mul(-1, gap), seconds))))
		return t
	func features(clock = null):
		var gap; var fresh; var away; var counts; var scores; var times; var t
		gap = Absolute(Sub(clock, self.clock))
		fresh = Div(1, Sqrt(Add(1, Div(gap, 10))))
		away = Log1p(Div(gap, 600))
		counts = [Less(0, self.trials), Log1p(self.right), Log1p(self.trials)]
		scores = [self.last, self.recent, Div(self.errors, Add(1, self.variances)), Mul(self.slowness, self.last), self.slowness]
		times = [fresh, Mul(fresh, self.last), away, Mul(away, self.recent)]
		t = []
		for one in Each(self._traces_at(clock)):
			t.append(Log1p(one))
		return Chained([counts, scores, times, t])
	func after(score = null, forecast = null, slowness = null, clock = null):
		var t; var t1; var t2; var t3; var t4; var t5
		t1 = Add(self.trials, 1)
		t2 = Add(self.right, score)
		t3 = Add(Mul(0.7, self.recent), Sub(score, 0.5))
		t4 = Add(Mul(0.9, self.errors), Sub(score, forecast))
		t5 = Add(Mul(0.9, self.variances), Mul(forecast, Sub(1, forecast)))
		t = []
		for trace in Each(self._traces_at(clock)):
			t.append(Add(trace, 1))
		return Pair(clock, t1, score, slowness, t2, t3, t4, t5, ToList(t))
	func __iter__():
		return [self.clock, self.trials, self.last, self.slowness, self.right, self.recent, self.errors, self.variances, self.traces]
class Outlier_ extends Record_:
	var mean_score
	var clicks
	var prior_players
	var greatest_odds
	func __iter__():
		return [self.mean_score, self.clicks, self.prior_players, self.greatest_odds]
class Position_ extends Record_:
	var leads
	var losses
	var urgency
	var plainest
	var best
	func get_has_short_look_():
		return Less(1, Length(self.leads))
	var has_short_look: get = get_has_short_look_
	func __iter__():
		return [self.leads, self.losses, self.urgency, self.plainest, self.best]
class PlayerRecord_ extends Instance:
	var belief
	var trials
	var in_session
	var surprise
	var clock
	var at
	var dated
	var slot
	var odds
	var earlier
	var trim
	var aim
	var may_fall
	var may_rise
	func get_progress_():
		return Chained([self.belief, [self.trials], [self.in_session], [self.clock], [self.at]])
	func set_progress_(columns = null):
		var t
		t = Each(columns)
		self.belief = At(t, Slice(0, -4))
		self.trials = At(t, -4)
		self.in_session = At(t, -3)
		self.clock = At(t, -2)
		self.at = At(t, -1)
	var progress: get = get_progress_, set = set_progress_
	func get_earlier_trials_():
		return At(self.earlier, Length(self.belief))
	var earlier_trials: get = get_earlier_trials_
	func columns():
		var own
		own = [self.trials, self.in_session, self.surprise, self.clock, self.at, self.dated, self.slot]
		return Chained([self.belief, own, self.odds, self.earlier, [self.trim], [self.aim], [self.may_fall], [self.may_rise]])
class Trials_ extends Record_:
	var player
	var difficulty
	var score
	var seconds
	var at
	var cause
	var weight
	var setbacks
	func __iter__():
		return [self.player, self.difficulty, self.score, self.seconds, self.at, self.cause, self.weight, self.setbacks]
	func _copy():
		return Trials(self.player, self.difficulty, self.score, self.seconds, self.at, self.cause, self.weight, self.setbacks)
class Tendency_ extends Record_:
	var outputs
	var spread
	var repeats
	func __iter__():
		return [self.outputs, self.spread, self.repeats]
	func _copy():
		return Tendency(self.outputs, self.spread, self.repeats)
class Lenience_ extends Record_:
	var hesitant
	var unguarded
	func __iter__():
		return [self.hesitant, self.unguarded]
class Expected_ extends Record_:
	var log_odds
	var variance
	var discrimination
	var advantage
	var doubt
	var item
	var start
	var offsets
	var loading
	var own_doubt
	func __iter__():
		return [self.log_odds, self.variance, self.discrimination, self.advantage, self.doubt, self.item, self.start, self.offsets, self.loading, self.own_doubt]
	func _copy():
		return Expected(self.log_odds, self.variance, self.discrimination, self.advantage, self.doubt, self.item, self.start, self.offsets, self.loading, self.own_doubt)
class Shown_ extends Record_:
	var trials
	var information
	var pull
	var leaning
	var skill
	var all_trials
	var clock
	func __iter__():
		return [self.trials, self.information, self.pull, self.leaning, self.skill, self.all_trials, self.clock]
	func _copy():
		return TopicsShown(self.trials, self.information, self.pull, self.leaning, self.skill, self.all_trials, self.clock)
class Offset_ extends Record_:
	var topics
	var share
	var mean
	var variance
	var tie
	var practice
	var shown
	var leanings
	func __iter__():
		return [self.topics, self.share, self.mean, self.variance, self.tie, self.practice, self.shown, self.leanings]
	func _copy():
		return Offset(self.topics, self.share, self.mean, self.variance, self.tie, self.practice, self.shown, self.leanings)
class CallMatmul_ extends Instance:
	func __call__(a = null, b = null):
		return Matmul(a, b)
class CallTeachNothing_ extends Instance:
	func __call__(weight = null, _1 = null):
		return TeachNothing(weight)
class ItemRecord_ extends Record_:
	var precision
	var pull
	var trials
	var scores
	var timed
	var log_seconds
	var retired
	var lately
	func columns():
		return Chained([self.precision, self.pull, At(self, K_INDEX41), self.lately])
	func trait_(trait_ = null, values = null, start = null):
		var prior; var variance
		prior = At(At(values.each, "item_precision"), trait_)
		variance = Div(1, Add(At(self.precision, trait_), prior))
		return [Mul((At(self.pull, trait_) if (start == null) else Add(At(self.pull, trait_), Mul(prior, start))), variance), variance]
	func longer_than(usual = null):
		return Div(Sub(self.log_seconds, Mul(usual, self.timed)), Add(self.timed, 1))
	func __iter__():
		return [self.precision, self.pull, self.trials, self.scores, self.timed, self.log_seconds, self.retired, self.lately]
	func _copy():
		return ItemRecord(self.precision, self.pull, self.trials, self.scores, self.timed, self.log_seconds, self.retired, self.lately)
class Save_ extends Instance:
	var player
	var band
	var record
	var units
	var asked
	var first
	var items
	var topics
	var histories
	var last_tries
	var topic_skills
