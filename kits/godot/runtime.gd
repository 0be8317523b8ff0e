# Generated from evenmatch's Python runtime by tools/generate_kits.py: do not edit. MIT licence.
class Instance extends "native.gd":
	static func ATrialLater(belief = null, tuning = null):
		var alarm; var kept; var forgotten; var skill; var bounded; var variance; var narrowed; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28; var t29; var t30
		alarm = Maximum(Sub(Power(belief.surprise, 2), 1), 0)
		kept = Sub(1, tuning.fade)
		t = Mul(0.001, Power(tuning.rarity, 2))
		if failed: return
		t1 = Mul(0.05, alarm)
		if failed: return
		t2 = Add(t, t1)
		if failed: return
		forgotten = t2
		t3 = belief.skill
		if failed: return
		t4 = Add(t3, belief.drift)
		if failed: return
		skill = t4
		t5 = Mul(4, K_INVERSE_DISCRIMINATION)
		if failed: return
		t8 = Sub(-0.05, t5)
		t6 = Mul(4, K_INVERSE_DISCRIMINATION)
		if failed: return
		t7 = Add(1.05, t6)
		if failed: return
		t9 = Clip(skill, t8, t7)
		if failed: return
		bounded = t9
		t11 = belief.skill_variance
		t10 = Mul(2, belief.covariance)
		if failed: return
		t12 = Add(t11, t10)
		if failed: return
		t13 = Add(t12, belief.drift_variance)
		if failed: return
		t14 = Add(t13, Power(tuning.wander, 2))
		if failed: return
		variance = t14
		t15 = Mul(0.01, alarm)
		if failed: return
		t16 = Add(variance, t15)
		if failed: return
		variance = t16
		narrowed = Minimum(Div(0.09, variance), 1)
		t17 = Mul(Sub(1, forgotten), belief.weight)
		if failed: return
		t18 = Mul(forgotten, K_PRIOR)
		if failed: return
		t19 = Add(t17, t18)
		if failed: return
		t20 = Equal(bounded, skill)
		if failed: return
		t21 = Mul(kept, belief.drift)
		if failed: return
		t22 = Where(t20, t21, 0.0)
		if failed: return
		t23 = Mul(variance, narrowed)
		if failed: return
		t24 = Add(belief.covariance, belief.drift_variance)
		if failed: return
		t25 = Mul(kept, t24)
		if failed: return
		t26 = Mul(t25, narrowed)
		if failed: return
		t27 = Mul(Power(kept, 2), belief.drift_variance)
		if failed: return
		t28 = Mul(Sub(1, Power(kept, 2)), Power(tuning.drift_spread, 2))
		if failed: return
		t29 = Add(t27, t28)
		if failed: return
		t30 = belief._copy()
		t30.weight = t19
		t30.skill = bounded
		t30.drift = t22
		t30.skill_variance = t23
		t30.covariance = t26
		t30.drift_variance = t29
		return t30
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
		if high == null: high = K_CLASS_SETTINGS
		if low == null: low = K_CLASS_SETTINGS
		if branches == null: branches = K_CLASS_SETTINGS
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
		var t; var t1; var t2; var t3; var t4; var t5; var t6
		if typeof(a) == TYPE_ARRAY:
			t = Chained([a, b])
			if failed: return
			return t
		if typeof(a) == TYPE_STRING:
			t1 = ToText(a)
			if failed: return
			t2 = ToText(b)
			if failed: return
			t6 = ("" + t1 + t2)
		else:
			t3 = ToFloat(a)
			if failed: return
			t4 = ToFloat(b)
			if failed: return
			t5 = Add(t3, t4)
			if failed: return
			t6 = t5
		return t6
	static func AddScore(player = null, score = null):
		var step; var t; var t1; var t2; var t3; var t4
		t = Mul(0.3, Sub(score, player.aim))
		if failed: return
		step = t
		t3 = player.trim
		t1 = Where(Less(step, 0), player.may_fall, player.may_rise)
		if failed: return
		t2 = Mul(step, t1)
		if failed: return
		t4 = Add(t3, t2)
		if failed: return
		player.trim = t4
		player.may_fall = 0.0
		player.may_rise = 0.0
	static func Advance(player = null, now = null, dated = null):
		var latest; var known; var jump; var returning; var passed; var away; var believed; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21
		latest = player.at
		known = Less(0, player.trials)
		t = Mul(Maximum(Sub(now, latest), 0.0), known)
		if failed: return
		jump = t
		returning = Less(3600, jump)
		t1 = ArrayAny(returning)
		if failed: return
		t2 = Truthy(t1)
		if failed: return
		if t2:
			t3 = []
			t4 = player.progress
			if failed: return
			t5 = Zipped([t4, player.earlier])
			if failed: return
			for either in t5:
				t6 = Chained([[returning], either])
				if failed: return
				t7 = Where(Nth(t6, 0), Nth(t6, 1), Nth(t6, 2))
				if failed: return
				t3.append(t7)
			player.earlier = t3
			t8 = Where(returning, 0.0, player.in_session)
			if failed: return
			player.in_session = t8
		t9 = Either(AtMost(1000000000.0, latest), Less(now, 1000000000.0))
		if failed: return
		t10 = Mul(jump, t9)
		if failed: return
		passed = t10
		t11 = Mul(passed, Less(3600, passed))
		if failed: return
		away = t11
		t15 = player.clock
		t13 = Both(dated, Less(0, passed))
		t12 = Add(away, 10)
		if failed: return
		t14 = Where(t13, passed, t12)
		if failed: return
		t16 = Add(t15, t14)
		if failed: return
		player.clock = t16
		t17 = Add(Now(), 86400)
		if failed: return
		t18 = Either(AtMost(latest, t17), AtMost(Sub(latest, 3600), now))
		if failed: return
		t19 = Either(t18, Less(now, 1000000000.0))
		if failed: return
		believed = t19
		t20 = Where(Both(known, believed), Maximum(latest, now), now)
		if failed: return
		player.at = t20
		t21 = Where(dated, 1.0, player.dated)
		if failed: return
		player.dated = t21
		return away
	static func AfterAbsence(values = null, belief = null, seconds = null):
		var mean; var covariance; var start; var spread; var away; var share; var lost; var doubt; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28
		t = belief.matrices()
		if failed: return
		t1 = Newcomer(values)
		if failed: return
		t2 = t1.matrices()
		if failed: return
		t3 = t2
		t4 = Each(t)
		if failed: return
		t5 = t4
		mean = t5[0]
		covariance = t5[1]
		t6 = Each(t3)
		if failed: return
		t7 = t6
		start = t7[0]
		spread = t7[1]
		t8 = NewArray(seconds, null, 1)
		if failed: return
		t9 = At(t8, Axes([Slice(), null, null]))
		if failed: return
		away = t9
		t10 = At(values, "absence")
		if failed: return
		t11 = Add(away, t10)
		if failed: return
		share = Div(away, t11)
		t15 = Maximum(Sub(mean, start), 0)
		t12 = At(values, "rust")
		if failed: return
		t13 = At(values, "variance")
		if failed: return
		t14 = Mul(t12, Sqrt(t13))
		if failed: return
		t16 = Add(t15, t14)
		if failed: return
		t17 = Mul(share, t16)
		if failed: return
		lost = t17
		t18 = At(share, Axes(["...", null]))
		if failed: return
		t19 = Mul(1.1, spread)
		if failed: return
		t20 = Mul(t18, Sub(t19, covariance))
		if failed: return
		t21 = At(lost, Axes(["...", null]))
		if failed: return
		t22 = Mul(0.03, t21)
		if failed: return
		t23 = At(lost, Axes(["...", null, Slice()]))
		if failed: return
		t24 = Mul(t22, t23)
		if failed: return
		t25 = Add(t20, t24)
		if failed: return
		doubt = t25
		t27 = Sub(mean, lost)
		t26 = Add(covariance, doubt)
		if failed: return
		t28 = SkillBeliefOfMatrices(t27, t26)
		if failed: return
		return t28
	static func AgentInit(self_ = null, name = null, header = null):
		self_.name = name
		self_.header = header
	static func AgentOf(name = null, policy = null, shipped = null):
		var t; var t1; var t2; var t3
		if shipped == null: shipped = false
		t = Truthy(policy.header.values_moves)
		if failed: return
		if t:
			t1 = ValuingAgent(name, policy, shipped)
			if failed: return
			return t1
		if is_same(policy.header.game, "fight"):
			t2 = TrainedFighter(name, policy, shipped)
			if failed: return
			return t2
		t3 = PolicyAgent(name, policy, shipped)
		if failed: return
		return t3
	static func AgentsUnwrapped(policy = null):
		var self_
		self_ = Unwrapped_.new()
		self_.policy = policy
		return self_
	static func AimedAnew(wins = null):
		var t
		t = wins._copy()
		t.surplus = 0.0
		t.stuck = 0
		return t
	static func AllOf(values = null):
		var t; var t1; var t2; var t3
		t = []
		t1 = Each(values)
		if failed: return
		for value in t1:
			t2 = Truthy(value)
			if failed: return
			if t2: continue
			t.append(true)
		t3 = Truthy(t)
		if failed: return
		return !t3
	static func Along(part = null, size = null, stride = null, shape = null):
		var ends; var t; var t1; var t2; var t3; var t4
		if typeof(part) | 1 == TYPE_FLOAT: return Filled(1, (((part + size) if (part < 0) else part) * stride))
		if (typeof(part) == TYPE_STRING) || (part is Slice_):
			ends = ([0, size] if (typeof(part) == TYPE_STRING) else part.ends(size))
			shape.append((ends[1] - ends[0]))
			return Counting((ends[1] - ends[0]), (ends[0] * stride), stride)
		t = Asarray(part)
		if failed: return
		part = t
		if is_same(part.dtype, "bool"):
			t1 = Nonzero(part)
			if failed: return
			t2 = t1
		else:
			t2 = part
		part = t2
		shape.append(part.size)
		if stride == 1:
			t4 = part.data
		else:
			t3 = Mul(part, stride)
			if failed: return
			t4 = t3.data
		return t4
	static func AnyOf(values = null):
		var t; var t1; var t2; var t3
		t = []
		t1 = Each(values)
		if failed: return
		for value in t1:
			t2 = Truthy(value)
			if failed: return
			if !t2: continue
			t.append(true)
		t3 = Truthy(t)
		if failed: return
		return t3
	static func Arange(size = null):
		return NdArray([size], Counting(size, 0, 1), "int")
	static func Arcsinh(values = null):
		var t; var t1; var t2; var t3; var t4; var t5
		t4 = Sign(values)
		t2 = Absolute(values)
		t = Mul(values, values)
		if failed: return
		t1 = Add(t, 1)
		if failed: return
		t3 = Add(t2, Sqrt(t1))
		if failed: return
		t5 = Mul(t4, Log(t3))
		if failed: return
		return t5
	static func Argmax(values = null, axis = null, keepdims = null):
		var best; var t; var t1; var t2
		best = GreatestAt(values.data, 0, values.size)
		t = Truthy(keepdims)
		if failed: return
		if t:
			t1 = Full(1, best)
			if failed: return
			t2 = t1
		else:
			t2 = best
		return t2
	static func Argmin(values = null):
		var t; var t1
		t = Mul(-1, values)
		if failed: return
		t1 = Argmax(t)
		if failed: return
		return t1
	static func ArrayAll(values = null, axis = null):
		var t; var t1; var t2; var t3
		t = Asarray(values)
		if failed: return
		t1 = Equal(t, 0)
		if failed: return
		t2 = ArraySum(t1, axis)
		if failed: return
		t3 = Equal(t2, 0)
		if failed: return
		return t3
	static func ArrayAny(values = null, axis = null):
		var t; var t1; var t2; var t3; var t4; var t5
		t = IsReal(values)
		if failed: return
		if t:
			t1 = Truthy(values)
			if failed: return
			t5 = t1
		else:
			t2 = Asarray(values)
			if failed: return
			t3 = Unequal(t2, 0)
			if failed: return
			t4 = ArraySum(t3, axis)
			if failed: return
			t5 = Less(0, t4)
		return t5
	static func ArrayMax(values = null, axis = null, keepdims = null):
		var array; var size; var best; var t; var t1; var t2; var t3; var t4; var t5
		t = AxisLast(values, axis)
		if failed: return
		array = t
		t1 = At(array.shape, -1)
		if failed: return
		size = t1
		t2 = []
		for row in Numbers(FloorDivide(array.size, size)):
			t4 = array.data
			t3 = Mul(row, size)
			if failed: return
			t2.append(GreatestAt(t4, t3, size))
		best = t2
		t5 = Reduced(array, Gather(array.data, BufferOf(best)), keepdims)
		if failed: return
		return t5
	static func ArrayMin(values = null):
		var t; var t1; var t2; var t3
		t = Asarray(values)
		if failed: return
		t1 = Mul(-1, t)
		if failed: return
		t2 = ArrayMax(t1)
		if failed: return
		t3 = Mul(-1, t2)
		if failed: return
		return t3
	static func ArraySum(values = null, axis = null, keepdims = null):
		var array; var size; var rows; var t; var t1; var t2; var t3
		t = AxisLast(values, axis)
		if failed: return
		array = t
		t1 = At(array.shape, -1)
		if failed: return
		t2 = At(array.shape, Slice(null, -1))
		if failed: return
		size = t1
		rows = Product(t2)
		t3 = Reduced(array, Products(array.data, Filled(size, 1), 1, rows, size, 1), keepdims)
		if failed: return
		return t3
	static func ArraysListed(value = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7
		t1 = !(value is NdArray_)
		if !t1:
			t = Truthy(value.shape)
			if failed: return
			t1 = !t
		if t1: return Only(value)
		t2 = Equal(value.shape.size(), 1)
		if failed: return
		if t2:
			t3 = ToList(value)
			if failed: return
			t7 = t3
		else:
			t4 = []
			t5 = Each(value)
			if failed: return
			for row in t5:
				t6 = ArraysListed(row)
				if failed: return
				t4.append(t6)
			t7 = t4
		return t7
	static func ArraysWidth(dtype = null):
		return (4 if is_same(NumberType(dtype), "float32") else 8)
	static func Asarray(value = null):
		var values; var data; var logical; var rows; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10
		if value is NdArray_: return value
		values = (value if (typeof(value) == TYPE_ARRAY) else [value])
		data = BufferOf(values)
		if data != null:
			t = (values.size() > 0)
			t1 = Truthy(t)
			if failed: return
			logical = ((typeof(values[0]) == TYPE_BOOL) if t1 else t)
			t3 = ([values.size()] if (typeof(value) == TYPE_ARRAY) else [])
			t2 = Truthy(logical)
			if failed: return
			return NdArray(t3, data, ("bool" if t2 else "float"))
		if typeof(value) == TYPE_ARRAY:
			t4 = []
			for row in value:
				t5 = Asarray(row)
				if failed: return
				t4.append(t5)
			t6 = t4
		else:
			t6 = [null]
		rows = t6
		for row1 in rows:
			t8 = (row1 == null)
			if !t8:
				t7 = Same(row1.shape, rows[0].shape)
				if failed: return
				t8 = !t7
			if t8: return null
		t9 = Chained([[rows.size()], rows[0].shape])
		if failed: return
		t10 = []
		for row2 in rows:
			t10.append(row2.data)
		return NdArray(t9, EndToEnd(t10), rows[0].dtype)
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
		var guessing; var slip; var t; var t1; var t2; var t3; var t4; var t5; var t6
		t = At(values.each, "guessing")
		if failed: return
		t1 = At(values.each, "slip")
		if failed: return
		t2 = Each(t)
		if failed: return
		t3 = t2
		guessing = t3[0]
		t4 = Each(t1)
		if failed: return
		t5 = t4
		slip = t5[0]
		t6 = Mul(Sub(1, guessing), slip)
		if failed: return
		return [guessing, Sub(1, t6)]
	static func At(value = null, index = null):
		var ends; var t; var t1; var t2; var t3
		if typeof(value) == TYPE_ARRAY:
			if typeof(index) | 1 == TYPE_FLOAT: return value[((index + value.size()) if (index < 0) else index)]
			ends = index.ends(value.size())
			t = []
			for i in range(ends[0], ends[1]):
				t.append(value[i])
			return t
		if typeof(value) == TYPE_DICTIONARY: return Lookup(value, index)
		if IsInstance(value):
			t2 = value
		else:
			t1 = Asarray(value)
			if failed: return
			t2 = t1
		t3 = t2.__getitem__(index)
		if failed: return
		return t3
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
	static func AwaitingScore(model = null, now = null, band = null, record = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17
		t = Rarity(band)
		if failed: return
		t1 = Equal(t, 1)
		if failed: return
		if t1:
			t2 = SetAt(record, "may_fall", 0)
			if failed: return
			t2
			t3 = SetAt(record, "may_rise", 0)
			if failed: return
			t3
			return record
		t4 = Limit(model, now, band, 1.0)
		if failed: return
		t5 = Unequal(t4, "easiest")
		if failed: return
		t6 = SetAt(record, "may_fall", t5)
		if failed: return
		t6
		t7 = Limit(model, now, band, -1.0)
		if failed: return
		t8 = Unequal(t7, "hardest")
		if failed: return
		t9 = SetAt(record, "may_rise", t8)
		if failed: return
		t9
		t10 = At(record, "trim")
		if failed: return
		t11 = At(record, "aim")
		if failed: return
		t12 = band.middle
		if failed: return
		t13 = Equal(t11, t12)
		if failed: return
		t14 = Mul(t10, t13)
		if failed: return
		t15 = band.middle
		if failed: return
		t16 = SetAt(record, "trim", t14)
		if failed: return
		t16
		t17 = SetAt(record, "aim", t15)
		if failed: return
		t17
		return record
	static func Axes(parts = null):
		var self_
		self_ = Axes_.new()
		self_.parts = parts
		return self_
	static func AxisLast(values = null, axis = null):
		var array; var rank; var t; var t1; var t2
		t = Asarray(values)
		if failed: return
		array = t
		if axis == null: return NdArray([array.size], array.data)
		rank = array.shape.size()
		if (axis == -1) || (axis == (rank - 1)): return array
		t1 = []
		for other in range(0, rank):
			if !!(other == axis): continue
			t1.append(other)
		t2 = Chained([t1, [axis]])
		if failed: return
		return Moved(array, t2)
	static func Backwards(values = null):
		var t; var t1
		t = Each(values)
		if failed: return
		values = t
		t1 = []
		for i in Numbers(values.size()):
			t1.append(values[Sub(Sub(values.size(), 1), i)])
		return t1
	static func Band(low = null, high = null):
		var self_; var t
		self_ = Band_.new()
		self_.low = low
		self_.high = high
		t = self_.__post_init__()
		if failed: return
		return self_
	static func BandInputs(scale = null, lead = null, low = null, high = null):
		var over; var under; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7
		over = Sub(lead, low)
		under = Sub(high, lead)
		t = Zone(lead, low, high)
		if failed: return
		t3 = Tanh(Div(over, scale))
		t4 = Tanh(Div(under, scale))
		t2 = Sub(over, under)
		t1 = Add(Sub(high, low), Div(scale, 10))
		if failed: return
		t7 = Tanh(Div(t2, t1))
		t5 = Add(low, high)
		if failed: return
		t6 = Mul(2, Less(Div(t5, 2), lead))
		if failed: return
		return [t, t3, t4, t7, Sub(t6, 1), Tanh(Div(Div(low, 2), scale)), Tanh(Div(Div(high, 2), scale))]
	static func BandOf(band = null):
		var ends; var t; var t1; var t2; var t3
		if band is Band_: return band
		t = TwoOf(band)
		if failed: return
		ends = t
		if ends == null:
			t1 = Shown(band)
			if failed: return
			failed = Failure(("a band is two numbers, written LOW:HIGH or (low, high), not " + t1))
			return
		t2 = Chained([ends])
		if failed: return
		t3 = Band(Nth(t2, 0), Nth(t2, 1))
		if failed: return
		return t3
	static func Bayes(setup = null):
		var self_; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9
		self_ = Bayes_.new()
		self_.settings = K_CLASS_SETTINGS
		self_._tries_other_levels = true
		self_._holds_any_band = true
		self_.name = "bayes-1"
		t = ScaleControllerInit(self_, setup)
		if failed: return
		t1 = TuningFor(self_._rarity)
		if failed: return
		self_._tuning = t1
		t2 = Prior(self_._tuning)
		if failed: return
		self_._belief = t2
		if setup.start == null:
			t3 = self_._choice()
			if failed: return
			t4 = Clipped(t3)
			if failed: return
			self_._position = t4
		else:
			t8 = self_._belief
			t5 = self_._belief.skill
			if failed: return
			t6 = Add(t5, setup.start)
			if failed: return
			t7 = self_._choice()
			if failed: return
			t9 = t8._copy()
			t9.skill = Sub(t6, t7)
			self_._belief = t9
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
		var t; var t1
		t = Zeros(size)
		if failed: return
		t1 = Add(t, values)
		if failed: return
		return t1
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
	static func Carried(digits = null, carry = null):
		var found
		if carry == null: carry = 0
		found = []
		for digit in digits:
			found.append(fposmod((digit + carry), 65536))
			carry = floori(1.0 * (digit + carry) / 65536)
		return found
	static func Cast(array = null, dtype = null):
		var t; var t1; var t2
		if is_same(dtype, "float32"):
			array = Single(array)
		else:
			if is_same(dtype, "bool"):
				t = Unequal(array, 0)
				if failed: return
				array = t
			else:
				if is_same(dtype, "int"):
					t2 = Floor(array)
				else:
					t1 = Add(array, 0.0)
					if failed: return
					t2 = t1
				array = t2
		return NdArray(array.shape, array.data, dtype)
	static func Chained(lists = null):
		var t; var t1; var t2
		t = []
		t1 = Each(lists)
		if failed: return
		for values in t1:
			t2 = Each(values)
			if failed: return
			for one in t2:
				t.append(one)
		return t
	static func Checked(steps = null):
		var sizes; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7
		t = []
		t1 = IsIterable(steps)
		if failed: return
		t2 = CheckedEach((steps if (t1 && !(typeof(steps) == TYPE_STRING)) else [steps]))
		if failed: return
		for step in t2:
			t3 = Finite(step, "a step")
			if failed: return
			t.append(t3)
		sizes = t
		t4 = Truthy(sizes)
		if failed: return
		t6 = !t4
		if !t6:
			t5 = Least(sizes)
			if failed: return
			t6 = AtMost(t5, 0)
		if t6:
			t7 = Shown(steps)
			if failed: return
			failed = Failure(("steps are one or more sizes above 0, not " + t7))
			return
		return sizes
	static func CheckedAt(value = null, index = null):
		var t; var t1; var t2; var t3
		if typeof(value) == TYPE_DICTIONARY:
			if !Has(value, index):
				t = Shown(index)
				if failed: return
				failed = Failure(t, "KeyError")
				return
		else:
			if !(IsInstance(value) || ((typeof(value) == TYPE_ARRAY) && ((typeof(index) | 1 == TYPE_FLOAT) && Less(index, value.size())))):
				t1 = Shown(value)
				if failed: return
				t2 = Shown(index)
				if failed: return
				failed = Failure(("" + t1 + " has no " + t2), "TypeError")
				return
		t3 = At(value, index)
		if failed: return
		return t3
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
		var t; var t1; var t2
		t = IsIterable(value)
		if failed: return
		if !t:
			t1 = Shown(value)
			if failed: return
			failed = Failure(("" + t1 + " is not a list"), "TypeError")
			return
		t2 = Each(value)
		if failed: return
		return t2
	static func CheckedMasks(header = null, masks = null):
		var actions; var layout; var shape; var flat; var allowed; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var error; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27
		actions = header.actions
		t = Truthy(actions.branches)
		if failed: return
		if !t:
			failed = Failure("this game gives an action mask, but its actions are continuous: remove the mask")
			return
		t1 = CheckedAt(header.spaces, "action")
		if failed: return
		t2 = Length(actions.names)
		if failed: return
		layout = t1
		shape = [t2]
		while true:
			t3 = []
			t4 = CheckedEach(masks)
			if failed: break
			for mask in t4:
				t5 = Equal((mask.shape if (mask is NdArray_) else null), shape)
				if failed: break
				if t5:
					t7 = mask
				else:
					t6 = FlatMask(layout, mask)
					if failed: break
					t7 = t6
				t3.append(t7)
			if failed: break
			flat = t3
			break
		if failed:
			error = failed
			failed = null
			t8 = Contains(["InputError", "ValueError", "KeyError", "TypeError"], FailureKind(error))
			if failed: return
			if t8:
				t9 = Shown(FailureText(error))
				if failed: return
				failed = Failure(("the action mask does not fit the game's action space: " + t9))
				return
			else:
				failed = error
				return
		t10 = []
		t11 = CheckedEach(flat)
		if failed: return
		for one in t11:
			t12 = Length(one)
			if failed: return
			t10.append(t12)
		t13 = FromKeys(t10)
		if failed: return
		t14 = CheckedEach(t13)
		if failed: return
		for size in t14:
			t15 = Length(actions.names)
			if failed: return
			t16 = Equal(size, t15)
			if failed: return
			if !t16:
				t17 = ToText(size)
				if failed: return
				t18 = Length(actions.names)
				if failed: return
				t19 = ToText(t18)
				if failed: return
				failed = Failure(("the action mask has " + t17 + " entries, but there are " + t19 + " choices"))
				return
		t20 = NewArray(flat)
		if failed: return
		t21 = Unequal(t20, 0)
		if failed: return
		allowed = t21
		t22 = []
		t23 = actions.split(allowed)
		if failed: return
		t24 = CheckedEach(t23)
		if failed: return
		for part in t24:
			t25 = ArrayAny(part, 1)
			if failed: return
			t26 = ArrayAll(t25)
			if failed: return
			t22.append(t26)
		t27 = AllOf(t22)
		if failed: return
		if !t27:
			failed = Failure("the action mask forbids every choice: allow at least one until the round ends")
			return
		return allowed
	static func CheckedObservations(header = null, observations = null, largest = null):
		var values; var fit; var first; var limit; var name; var t; var t1; var error; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14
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
			t2 = Contains(["InputError", "ValueError", "KeyError", "TypeError"], FailureKind(error))
			if failed: return
			if t2:
				t3 = ToText(FailureText(error))
				if failed: return
				failed = Failure(("the observation does not fit the game's observation space: " + t3))
				return
			else:
				failed = error
				return
		fit = Less(Absolute(values), largest)
		if Less(CountNonzero(fit), values.size):
			t4 = Argmin(fit)
			if failed: return
			t5 = ToInt(t4)
			if failed: return
			t6 = SixDigits(largest)
			if failed: return
			t7 = Mul((", within ±" + t6), Less(largest, INF))
			if failed: return
			first = t5
			limit = t7
			t9 = header.observations
			t8 = At(values.shape, 1)
			if failed: return
			t10 = CheckedAt(t9, Modulo(first, t8))
			if failed: return
			name = t10
			t11 = ToText(name)
			if failed: return
			t12 = CheckedAt(values.flat, first)
			if failed: return
			t13 = SixDigits(t12)
			if failed: return
			t14 = ToText(limit)
			if failed: return
			failed = Failure(("" + t11 + " is " + t13 + ": make the game give finite observations" + t14))
			return
		return values
	static func Choice(belief = null, aim = null, tuning = null):
		var mean; var deviation; var t; var t1; var t2; var t3; var t4; var t5
		if tuning == null: tuning = K_TUNING
		t = InBandAt(belief, aim, tuning)
		if failed: return
		t1 = Each(t)
		if failed: return
		t2 = t1
		mean = t2[0]
		deviation = t2[1]
		t3 = Mul(tuning.caution, deviation)
		if failed: return
		t4 = Add(aim, 0.05)
		if failed: return
		t5 = Mul(t3, Log(Div(t4, Sub(1.05, aim))))
		if failed: return
		return Sub(mean, t5)
	static func Choices(layout = null):
		var t; var t1; var t2; var t3; var __; var part; var t5; var t6; var t7; var t8; var t9; var t10; var t11
		t = Contains(layout, "parts")
		if failed: return
		if t:
			t1 = []
			t2 = CheckedAt(layout, "parts")
			if failed: return
			t3 = CheckedEach(t2)
			if failed: return
			for t4 in t3:
				t5 = Unpacked(t4, 2)
				if failed: return
				t6 = t5
				part = t6[1]
				t7 = Choices(part)
				if failed: return
				t1.append(t7)
			t8 = Total(t1)
			if failed: return
			t11 = t8
		else:
			t9 = CheckedAt(layout, "sizes")
			if failed: return
			t10 = Total(t9)
			if failed: return
			t11 = t10
		return t11
	static func Cholesky(matrices = null):
		var size; var square; var root; var column; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10
		t = At(matrices.shape, -1)
		if failed: return
		size = t
		t1 = Reshaped(matrices, [size, size])
		if failed: return
		t2 = Zeros([size, size])
		if failed: return
		square = t1
		root = t2
		for j in Numbers(size):
			t3 = At(square, Axes([Slice(), j]))
			if failed: return
			t4 = At(root, j)
			if failed: return
			t5 = Matmul(root, t4)
			if failed: return
			column = Sub(t3, t5)
			t7 = AtMost(j, Arange(size))
			t6 = At(column, j)
			if failed: return
			t8 = Where(t7, Div(column, Sqrt(t6)), 0)
			if failed: return
			t9 = SetAt(root, Axes([Slice(), j]), t8)
			if failed: return
			t9
		t10 = Reshaped(root, [matrices.shape])
		if failed: return
		return t10
	static func Chosen(options = null, known = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6
		options = (DictOf([]) if (options == null) else options)
		if !(typeof(options) == TYPE_DICTIONARY):
			t = Shown(options)
			if failed: return
			failed = Failure(("the options are given by name, not as " + t))
			return
		t1 = Each(options)
		if failed: return
		for name in t1:
			t2 = Contains(known, name)
			if failed: return
			if !t2:
				t3 = Unknown("option", name, known)
				if failed: return
				failed = t3
				return
		t4 = []
		t5 = Each(known)
		if failed: return
		for name1 in t5:
			t6 = Get(options, name1)
			if failed: return
			t4.append(t6)
		return t4
	static func Clear(mapping = null):
		var t
		t = Each(mapping)
		if failed: return
		for key in t:
			Remove(mapping, key)
	static func Clip(values = null, low = null, high = null):
		var t; var t1
		if (typeof(values) == TYPE_ARRAY) || (typeof(low) == TYPE_ARRAY):
			t = Asarray(values)
			if failed: return
			t1 = t
		else:
			t1 = values
		return Minimum(Maximum(t1, low), high)
	static func Clipped(position = null):
		var t; var t1; var t2
		t = ToFloat(position)
		if failed: return
		t1 = Greatest(t, 0.0)
		if failed: return
		t2 = Least(t1, 1.0)
		if failed: return
		return t2
	static func ColumnOf(array = null):
		var t
		t = Equal(array.size, 1)
		if failed: return
		return (Only(array) if t else array)
	static func ColumnStack(columns = null, axis = null):
		var t; var t1
		if axis == null: axis = -1
		t = Asarray(columns)
		if failed: return
		t1 = t.T
		if failed: return
		return t1
	static func Concatenate(parts = null, axis = null, dtype = null):
		var first; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20
		if axis == null: axis = 0
		t = []
		t1 = Each(parts)
		if failed: return
		for part in t1:
			t2 = Asarray(part)
			if failed: return
			t.append(t2)
		parts = t
		t3 = At(parts, 0)
		if failed: return
		first = t3
		t4 = Truthy(axis)
		if failed: return
		if t4 && Less(1, first.shape.size()):
			t5 = []
			t6 = Each(parts)
			if failed: return
			for part1 in t6:
				t7 = part1.T
				if failed: return
				t5.append(t7)
			t8 = Concatenate(t5, 0, dtype)
			if failed: return
			t9 = t8.T
			if failed: return
			return t9
		t10 = []
		t11 = Each(parts)
		if failed: return
		for part2 in t11:
			t12 = Length(part2)
			if failed: return
			t10.append(t12)
		t13 = Total(t10)
		if failed: return
		t15 = [t13]
		t14 = At(first.shape, Slice(1))
		if failed: return
		t16 = Chained([t15, t14])
		if failed: return
		t17 = []
		t18 = Each(parts)
		if failed: return
		for part3 in t18:
			t17.append(part3.data)
		t20 = EndToEnd(t17)
		t19 = Truthy(dtype)
		if failed: return
		return NdArray(t16, t20, (dtype if t19 else first.dtype))
	static func Conform(value = null, options = null, source = null, where = null):
		var prefix; var fitting; var __; var inner; var fields; var closed; var name; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28; var t29; var t30; var t31; var t32; var t33; var t34; var t35; var t36; var t37; var t38; var t39; var t40; var t41; var t42; var t43; var t44; var t45; var t46; var t47; var t48; var t49; var t50
		if where == null: where = ""
		if options == null: return null
		t = ToText(source)
		if failed: return
		t1 = Truthy(where)
		if failed: return
		t2 = ToText((where if t1 else "it"))
		if failed: return
		t7 = ("" + t + " is damaged: " + t2)
		t3 = []
		t4 = Each(options)
		if failed: return
		for one in t4:
			t5 = At(one, 0)
			if failed: return
			t6 = Fits(value, t5)
			if failed: return
			if !t6: continue
			t3.append(one)
		prefix = t7
		fitting = t3
		t8 = Truthy(fitting)
		if failed: return
		if !t8:
			t9 = ToText(prefix)
			if failed: return
			t10 = []
			t11 = Each(options)
			if failed: return
			for one1 in t11:
				t12 = At(one1, 0)
				if failed: return
				t10.append(t12)
			t13 = Joined(" or ", t10)
			if failed: return
			t14 = ToText(t13)
			if failed: return
			t15 = Shown(value)
			if failed: return
			failed = Failure(("" + t9 + " must be " + t14 + ", not " + t15))
			return
		t16 = At(fitting, 0)
		if failed: return
		t17 = Chained([t16, [null], [null], [null]])
		if failed: return
		t18 = At(t17, Slice(null, 4))
		if failed: return
		t19 = Each(t18)
		if failed: return
		t20 = t19
		inner = t20[1]
		fields = t20[2]
		closed = t20[3]
		t21 = Truthy(inner)
		if failed: return
		if t21:
			if typeof(value) == TYPE_ARRAY:
				t23 = value
			else:
				t22 = ValuesOf(value)
				if failed: return
				t23 = t22
			t24 = Each(t23)
			if failed: return
			for one2 in t24:
				t25 = ToText(where)
				if failed: return
				t26 = Conform(one2, inner, source, ("" + t25 + "[]"))
				if failed: return
		t27 = Truthy(closed)
		if failed: return
		t28 = Each((value if t27 else []))
		if failed: return
		for name1 in t28:
			t29 = Contains(fields, name1)
			if failed: return
			t32 = !t29
			if t32:
				t30 = ToText(name1)
				if failed: return
				t31 = Contains(fields, ("" + t30 + "?"))
				if failed: return
				t32 = !t31
			if t32:
				t33 = ToText(prefix)
				if failed: return
				t34 = Shown(name1)
				if failed: return
				failed = Failure(("" + t33 + " has the unknown field " + t34))
				return
		t35 = Truthy(fields)
		if failed: return
		t36 = Each((fields if t35 else []))
		if failed: return
		for key in t36:
			t37 = []
			t38 = Each(key)
			if failed: return
			for character in t38:
				if !!is_same(character, "?"): continue
				t37.append(character)
			t39 = Joined("", t37)
			if failed: return
			name = t39
			t40 = Contains(value, name)
			if failed: return
			if t40:
				t41 = At(value, name)
				if failed: return
				t42 = At(fields, key)
				if failed: return
				t43 = Truthy(where)
				if failed: return
				if t43:
					t44 = ToText(where)
					if failed: return
					t45 = ToText(name)
					if failed: return
					t46 = ("" + t44 + "." + t45)
				else:
					t46 = name
				t47 = Conform(t41, t42, source, t46)
				if failed: return
			else:
				t48 = Equal(name, key)
				if failed: return
				if t48:
					t49 = ToText(prefix)
					if failed: return
					t50 = Shown(name)
					if failed: return
					failed = Failure(("" + t49 + " lacks " + t50))
					return
	static func Contains(container = null, value = null):
		var t; var t1; var t2; var t3; var t4
		if typeof(container) == TYPE_DICTIONARY: return Has(container, value)
		t = IsIterable(container)
		if failed: return
		t1 = Truthy(t)
		if failed: return
		if t1:
			t2 = Each(container)
			if failed: return
			t3 = Position(t2, value)
			if failed: return
			t4 = AtMost(0, t3)
		else:
			t4 = t
		return t4
	static func Controller(name = null, options = null):
		var settings; var band; var seed; var scale; var levels; var log; var start; var own; var units; var setup; var steps; var up; var down; var initial_rule; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18
		if name == null: name = "auto"
		t = Contains(K_CONTROLLERS, name)
		if failed: return
		if !t:
			t1 = Unknown("controller", name, K_CONTROLLERS)
			if failed: return
			failed = t1
			return
		settings = (K_SETTINGS if is_same(name, "staircase") else [])
		t2 = Chained([["band"], ["seed"], ["scale"], ["levels"], ["log"], ["start"], settings])
		if failed: return
		t3 = Chosen(options, t2)
		if failed: return
		t4 = Each(t3)
		if failed: return
		t5 = t4
		band = t5[0]
		seed = t5[1]
		scale = t5[2]
		levels = t5[3]
		log = t5[4]
		start = t5[5]
		t6 = At(t5, Slice(6))
		if failed: return
		own = t6
		t7 = ScaleOf(scale, levels, log)
		if failed: return
		units = t7
		t8 = ScoreBand(band)
		if failed: return
		t9 = SeedOrFresh(seed)
		if failed: return
		if start == null:
			t11 = null
		else:
			t10 = units.position(start, "the start")
			if failed: return
			t11 = t10
		t12 = Setup(t8, t9, units, t11)
		if failed: return
		setup = t12
		t13 = Truthy(settings)
		if failed: return
		if !t13:
			t14 = Bayes(setup)
			if failed: return
			return t14
		t15 = Each(own)
		if failed: return
		t16 = t15
		steps = t16[0]
		up = t16[1]
		down = t16[2]
		initial_rule = t16[3]
		t17 = Staircase(setup, steps, up, down, (true if (initial_rule == null) else initial_rule))
		if failed: return
		t18 = Begun(t17)
		if failed: return
		return t18
	static func Copied(array = null):
		var t
		t = Cast(array, array.dtype)
		if failed: return
		return t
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
	static func Crc32(data = null):
		var crc
		crc = 4294967295
		for byte in data:
			crc = Xor(crc, byte)
			for __ in range(0, 8):
				crc = Xor(floori(1.0 * crc / 2), (fposmod(crc, 2) * 3988292384))
		return (4294967295 - crc)
	static func Cumsum(values = null, axis = null):
		var data; var t; var t1
		t = Asarray(values)
		if failed: return
		t1 = Cast(t, "float")
		if failed: return
		data = t1.data
		for i in range(1, data.size()):
			Write(data, i, (data[(i - 1)] + data[i]))
		return NdArray([data.size()], data)
	static func Decimal(digits = null):
		var text; var rest; var t; var t1; var t2; var t3; var t4; var t5; var t6
		t = ToList(digits)
		if failed: return
		text = ""
		digits = t
		while true:
			t1 = AnyOf(digits)
			if failed: return
			if !t1: break
			rest = 0
			t2 = Backwards(Numbers(8))
			if failed: return
			for i in t2:
				t3 = fposmod(((rest * 65536) + digits[i]), 10)
				SetItem(digits, i, floori(1.0 * ((rest * 65536) + digits[i]) / 10))
				rest = t3
			t4 = ToText(rest)
			if failed: return
			t5 = ToText(text)
			if failed: return
			text = ("" + t4 + t5)
		t6 = Truthy(text)
		if failed: return
		return (text if t6 else "0")
	static func Decoded(source = null, dtype = null):
		var data; var row; var t; var t1; var t2
		if source is NdArray_: return source
		data = FromBase64(source, ArraysWidth(dtype))
		row = ([] if (typeof(dtype) == TYPE_STRING) else [dtype.width])
		t1 = (data == null)
		if !t1:
			t = Truthy(Modulo(data.size(), Product(row)))
			if failed: return
			t1 = t
		if t1:
			failed = Failure("these are not whole records", "ValueError")
			return
		t2 = Chained([[FloorDivide(data.size(), Product(row))], row])
		if failed: return
		return NdArray(t2, data, dtype)
	static func Diagonal(square = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6
		t = Ravel(square)
		if failed: return
		t1 = Length(square)
		if failed: return
		t4 = Arange(t1)
		t2 = Length(square)
		if failed: return
		t3 = Add(t2, 1)
		if failed: return
		t5 = Mul(t4, t3)
		if failed: return
		t6 = At(t, t5)
		if failed: return
		return t6
	static func Dials(agent = null):
		var self_; var t
		self_ = Dials_.new()
		self_._agent = agent
		self_._header = agent.header
		t = agent.header.band
		if failed: return
		self_._band = t
		self_._wins = Wins()
		self_.player_wins = null
		if failed: return
		return self_
	static func DialsFor(agent = null, band = null, player_wins = null, seed = null):
		var dials; var t; var t1; var t2; var t3
		if agent is ValuingAgent_:
			t = HandicapDials(agent, seed)
			if failed: return
			t2 = t
		else:
			t1 = Dials(agent)
			if failed: return
			t2 = t1
		dials = t2
		t3 = dials.turn(band, player_wins)
		if failed: return
		return dials
	static func DictOf(flat = null):
		var made
		made = NewDict()
		for i in range(0, floori(1.0 * flat.size() / 2)):
			Put(made, flat[(2 * i)], flat[((2 * i) + 1)])
		return made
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
		var t; var t1
		if typeof(value) == TYPE_ARRAY: return value
		if typeof(value) == TYPE_DICTIONARY: return Keys(value)
		if typeof(value) == TYPE_STRING:
			t1 = Characters(value)
		else:
			t = value.__iter__()
			if failed: return
			t1 = t
		return t1
	static func Ease(wins = null, tuning = null):
		var t; var t1
		t1 = wins.offset
		t = Mul(tuning.repaid, wins.surplus)
		if failed: return
		return Sub(t1, t)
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
		var t; var t1; var t2; var t3; var t4
		if typeof(a) == TYPE_DICTIONARY:
			t = Updated(DictOf([]), a)
			if failed: return
			t1 = Updated(t, b)
			if failed: return
			t4 = t1
		else:
			t2 = Truthy(a)
			if failed: return
			t3 = Truthy((a if t2 else b))
			if failed: return
			t4 = t3
		return t4
	static func Element(array = null, index = null):
		var value; var dtype
		value = array.data[index]
		dtype = array.dtype
		if is_same(dtype, "float") || is_same(dtype, "float32"): return value
		return ((value != 0) if is_same(dtype, "bool") else Truncated(value))
	static func Encoded(array = null):
		return ToBase64(array.data, ArraysWidth(array.dtype))
	static func EndAt(hardness = null):
		var t; var t1; var t2
		t1 = Less(0.999999999, hardness)
		t = Where(Less(hardness, -0.999999999), -1, 0)
		if failed: return
		t2 = Where(t1, 1, t)
		if failed: return
		return t2
	static func Envelope(kind = null, version = null, foreign = null):
		var self_
		if foreign == null: foreign = ""
		self_ = Envelope_.new()
		self_.kind = kind
		self_.version = version
		self_.foreign = foreign
		return self_
	static func Enveloped(state = null):
		var settings; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var name; var value; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21
		if !(typeof(state) == TYPE_DICTIONARY):
			failed = Failure("this is not a state: give the dict that state() returned")
			return
		t = Contains(state, "opponent")
		if failed: return
		t1 = Either(DictOf(["format", ("evenmatch-opponent" if t else "evenmatch-controller")]), state)
		if failed: return
		state = t1
		t2 = Get(state, "settings")
		if failed: return
		settings = t2
		t4 = (typeof(settings) == TYPE_DICTIONARY)
		if t4:
			t3 = Contains(settings, "log_steps")
			if failed: return
			t4 = t3
		if t4:
			t5 = NewDict()
			if settings is Values_:
				t6 = settings.items()
				if failed: return
				t8 = t6
			else:
				t7 = ItemsOf(settings)
				if failed: return
				t8 = t7
			t9 = CheckedEach(t8)
			if failed: return
			for t10 in t9:
				t11 = Unpacked(t10, 2)
				if failed: return
				t12 = t11
				name = t12[0]
				value = t12[1]
				if !!is_same(name, "log_steps"): continue
				Put(t5, name, value)
			t13 = SetAt(state, "settings", t5)
			if failed: return
			t13
			t14 = CheckedAt(settings, "log_steps")
			if failed: return
			t17 = is_same(t14, true)
			if t17:
				t15 = Get(state, "log")
				if failed: return
				t16 = Truthy(t15)
				if failed: return
				t17 = !t16
			if t17:
				t18 = Get(state, "scale")
				if failed: return
				t19 = Get(state, "difficulty")
				if failed: return
				t20 = OnALogarithmicScale(t18, t19)
				if failed: return
				t21 = Either(state, t20)
				if failed: return
				state = t21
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
		var t
		t = Same(a, b)
		if failed: return
		return t
	static func Estimate(difficulty = null, low = null, high = null):
		var self_
		self_ = Estimate_.new()
		self_.difficulty = difficulty
		self_.low = low
		self_.high = high
		return self_
	static func EstimateOf(banked = null):
		var t; var t1; var t2; var t3; var t4
		t1 = (banked is NdArray_)
		if t1:
			t = Equal(banked.ndim, 2)
			if failed: return
			t1 = t
		if t1:
			t2 = At(banked, 0)
			if failed: return
			t3 = ColumnOf(t2)
			if failed: return
			t4 = t3
		else:
			t4 = banked
		return t4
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
	static func Expected(log_odds = null, variance = null, discrimination = null, advantage = null, doubt = null):
		var self_
		self_ = Expected_.new()
		self_.log_odds = log_odds
		self_.variance = variance
		self_.discrimination = discrimination
		self_.advantage = advantage
		self_.doubt = doubt
		return self_
	static func Expm1(values = null):
		return Sub(Exp(values), 1)
	static func Eye(size = null, dtype = null):
		var t; var t1; var t2
		if dtype == null: dtype = "float"
		t = At(Arange(size), Axes([Slice(), null]))
		if failed: return
		t1 = Equal(t, Arange(size))
		if failed: return
		t2 = Cast(t1, dtype)
		if failed: return
		return t2
	static func FindMask(observation = null, info = null):
		var t; var t1; var t2; var t3; var t4
		t2 = !(observation is NdArray_)
		if t2:
			t1 = (typeof(observation) == TYPE_DICTIONARY)
			if t1:
				t = Contains(observation, "action_mask")
				if failed: return
				t1 = t
			t2 = t1
		if t2:
			t3 = CheckedAt(observation, "action_mask")
			if failed: return
			return t3
		t4 = Get(info, "action_mask")
		if failed: return
		return t4
	static func Finite(value = null, what = null):
		var t; var t1; var t2; var t3
		value = (value if (typeof(value) | 1 == TYPE_FLOAT) else Plain(value))
		t = IsReal(value)
		if failed: return
		if !t || !AtMost(Absolute(value), 1e+308):
			t1 = ToText(what)
			if failed: return
			t2 = Shown(value)
			if failed: return
			failed = Failure(("" + t1 + " must be a finite number, not " + t2))
			return
		t3 = ToFloat(value)
		if failed: return
		return t3
	static func FirstOf(values = null, size = null):
		var t; var t1
		t = Each(values)
		if failed: return
		t1 = At(t, Slice(null, size))
		if failed: return
		return t1
	static func Fits(value = null, kind = null):
		var found; var t; var t1; var t2; var t3; var t4; var t5; var t6
		if is_same(kind, "a whole number"):
			t = (typeof(value) | 1 == TYPE_FLOAT)
			t1 = Truthy(t)
			if failed: return
			if t1:
				t2 = IsWhole(value)
				if failed: return
				t3 = t2
			else:
				t3 = t
			return t3
		if is_same(kind, "a finite number"):
			t4 = (typeof(value) | 1 == TYPE_FLOAT)
			t5 = Truthy(t4)
			if failed: return
			return (Less(Absolute(value), INF) if t5 else t4)
		found = ("text" if (typeof(value) == TYPE_STRING) else ("a list" if (typeof(value) == TYPE_ARRAY) else ("an object" if (typeof(value) == TYPE_DICTIONARY) else "null")))
		t6 = Equal(kind, ("true or false" if (typeof(value) == TYPE_BOOL) else (null if (typeof(value) | 1 == TYPE_FLOAT) else found)))
		if failed: return
		return t6
	static func FlatMask(layout = null, mask = null):
		var nested; var given; var flat; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var key; var __; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var own; var __1; var part1; var t27; var t28; var t29; var t30; var t31; var t32; var t33; var t34; var t35; var t36; var t37; var t38; var t39; var t40; var t41; var t42; var t43; var t44; var t45
		if mask == null:
			t = Choices(layout)
			if failed: return
			t1 = Ones(t, "bool")
			if failed: return
			return t1
		t2 = (typeof(mask) == TYPE_ARRAY)
		t3 = Truthy(t2)
		if failed: return
		if t3:
			t4 = []
			t5 = CheckedEach(mask)
			if failed: return
			for part in t5:
				t6 = (part == null)
				t7 = Truthy(t6)
				if failed: return
				if t7:
					t9 = t6
				else:
					t8 = IsIterable(part)
					if failed: return
					t9 = t8
				t4.append(t9)
			t10 = AnyOf(t4)
			if failed: return
			t11 = t10
		else:
			t11 = t2
		nested = t11
		t12 = Contains(layout, "parts")
		if failed: return
		t14 = t12
		if t14:
			t13 = Truthy(nested)
			if failed: return
			t14 = (t13 || (typeof(mask) == TYPE_DICTIONARY))
		if t14:
			if typeof(mask) == TYPE_DICTIONARY:
				t15 = []
				t16 = CheckedAt(layout, "parts")
				if failed: return
				t17 = CheckedEach(t16)
				if failed: return
				for t18 in t17:
					t19 = Unpacked(t18, 2)
					if failed: return
					t20 = t19
					key = t20[0]
					t21 = CheckedAt(mask, key)
					if failed: return
					t15.append(t21)
				t22 = t15
			else:
				t22 = mask
			given = t22
			t23 = []
			t24 = CheckedAt(layout, "parts")
			if failed: return
			t25 = Zipped([t24, given])
			if failed: return
			for t26 in t25:
				t27 = Unpacked(t26, 2)
				if failed: return
				t28 = t27
				t29 = Unpacked(t28[0], 2)
				if failed: return
				t30 = t29
				part1 = t30[1]
				own = t28[1]
				t31 = FlatMask(part1, own)
				if failed: return
				t23.append(t31)
			t32 = Concatenate(t23)
			if failed: return
			return t32
		t33 = Leaves(mask)
		if failed: return
		flat = t33
		t34 = Get(layout, "buttons")
		if failed: return
		t35 = Truthy(t34)
		if failed: return
		t40 = t35
		if t40:
			t36 = Length(flat)
			if failed: return
			t37 = CheckedAt(layout, "sizes")
			if failed: return
			t38 = Length(t37)
			if failed: return
			t39 = Equal(t36, t38)
			if failed: return
			t40 = t39
		if t40:
			t41 = Unequal(flat, 1)
			if failed: return
			t42 = Unequal(flat, 0)
			if failed: return
			t43 = ColumnStack([t41, t42], 1)
			if failed: return
			t44 = Ravel(t43)
			if failed: return
			return t44
		t45 = Unequal(flat, 0)
		if failed: return
		return t45
	static func Flatten(layout = null, observations = null):
		var parts; var values; var hot; var known; var t; var t1; var t2; var t3; var key; var part; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28; var t29; var t30; var t31; var column; var start; var size; var t33; var t34; var t35; var t36; var t37; var t38; var t39; var t40; var t41; var t42; var t43; var t44; var t45; var t46; var t47; var t48; var t49
		t = Contains(layout, "parts")
		if failed: return
		if t:
			t1 = []
			t2 = CheckedAt(layout, "parts")
			if failed: return
			t3 = CheckedEach(t2)
			if failed: return
			for t4 in t3:
				t5 = Unpacked(t4, 2)
				if failed: return
				t6 = t5
				key = t6[0]
				part = t6[1]
				t7 = []
				t8 = CheckedEach(observations)
				if failed: return
				for one in t8:
					t9 = CheckedAt(one, key)
					if failed: return
					t7.append(t9)
				t10 = Flatten(part, t7)
				if failed: return
				t1.append(t10)
			parts = t1
			t11 = Length(observations)
			if failed: return
			t12 = Zeros([t11, 0], "float32")
			if failed: return
			t13 = Chained([[t12], parts])
			if failed: return
			t14 = Concatenate(t13, 1)
			if failed: return
			return t14
		t15 = NewArray(observations, "float32")
		if failed: return
		values = t15
		t16 = At(values.shape, Slice(1))
		if failed: return
		t17 = ToList(t16)
		if failed: return
		t18 = CheckedAt(layout, "shape")
		if failed: return
		t19 = Equal(t17, t18)
		if failed: return
		if !t19:
			t20 = At(values.shape, Slice(1))
			if failed: return
			t21 = ToText(t20)
			if failed: return
			t22 = CheckedAt(layout, "shape")
			if failed: return
			t23 = ToList(t22)
			if failed: return
			t24 = ToText(t23)
			if failed: return
			failed = Failure(("its shape is " + t21 + ", not " + t24), "ValueError")
			return
		t25 = Length(values)
		if failed: return
		t26 = Reshaped(values, [t25, -1])
		if failed: return
		values = t26
		hot = []
		t27 = Contains(layout, "sizes")
		if failed: return
		if !t27: return values
		t28 = values.T
		if failed: return
		t29 = CheckedAt(layout, "starts")
		if failed: return
		t30 = CheckedAt(layout, "sizes")
		if failed: return
		t31 = Zipped([t28, t29, t30])
		if failed: return
		for t32 in t31:
			t33 = Unpacked(t32, 3)
			if failed: return
			t34 = t33
			column = t34[0]
			start = t34[1]
			size = t34[2]
			t35 = At(column, Axes([Slice(), null]))
			if failed: return
			t36 = Add(start, Arange(size))
			if failed: return
			t37 = Equal(t35, t36)
			if failed: return
			hot.append(t37)
			t38 = At(hot, -1)
			if failed: return
			t39 = ArrayAny(t38, 1)
			if failed: return
			known = t39
			t40 = ArrayAll(known)
			if failed: return
			t41 = Truthy(t40)
			if failed: return
			if !t41:
				t42 = Unequal(known, true)
				if failed: return
				t43 = CheckedAt(column, t42)
				if failed: return
				t44 = At(t43, 0)
				if failed: return
				t45 = SixDigits(t44)
				if failed: return
				t46 = ToText(start)
				if failed: return
				t47 = Add(start, size)
				if failed: return
				t48 = ToText(Sub(t47, 1))
				if failed: return
				failed = Failure(("a discrete value is " + t45 + ", outside " + t46 + ".." + t48), "ValueError")
				return
		t49 = Concatenate(hot, 1, "float32")
		if failed: return
		return t49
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
		var t; var t1; var t2
		t = Mul(0.01, Sub(1, tuning.rarity))
		if failed: return
		t2 = Sub(K_GUESSING, t)
		t1 = Mul(0.005, tuning.rarity)
		if failed: return
		return [t2, Sub(1, t1)]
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
		var lapse; var means; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8
		t = LapseRate(belief)
		if failed: return
		lapse = t
		t2 = Sub(1, lapse)
		t1 = MeanScores(belief, difficulty, K_TUNING)
		if failed: return
		t3 = Mul(t2, t1)
		if failed: return
		t4 = Mul(lapse, 0.22)
		if failed: return
		t5 = Add(t3, t4)
		if failed: return
		means = t5
		t6 = Matmul(belief.weight, means)
		if failed: return
		t7 = Matmul(t6, K_NODE_WEIGHTS)
		if failed: return
		t8 = ToFloat(t7)
		if failed: return
		return t8
	static func Forward(layers = null, x = null, product = null, activation = null):
		var weights; var bias; var t; var t1; var weights1; var bias1; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13
		if activation == null: activation = "tanh"
		if product == null: product = K_MATMUL
		t = At(layers, Slice(null, -1))
		if failed: return
		t1 = Each(t)
		if failed: return
		for t2 in t1:
			t3 = Each(t2)
			if failed: return
			t4 = t3
			weights1 = t4[0]
			bias1 = t4[1]
			t5 = At(K_ACTIVATIONS, activation)
			if failed: return
			t6 = product.__call__(x, weights1)
			if failed: return
			t7 = Add(t6, bias1)
			if failed: return
			t8 = t5.__call__(t7)
			if failed: return
			x = t8
		t9 = At(layers, -1)
		if failed: return
		t10 = Each(t9)
		if failed: return
		t11 = t10
		weights = t11[0]
		bias = t11[1]
		t12 = product.__call__(x, weights)
		if failed: return
		t13 = Add(t12, bias)
		if failed: return
		return t13
	static func FreshSeed():
		var t; var t1
		t = Mul(FreshRandom(), 4294967295)
		if failed: return
		t1 = ToInt(t)
		if failed: return
		return t1
	static func FromDecimal(text = null):
		var digits; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8
		t1 = !(typeof(text) == TYPE_STRING)
		if !t1:
			t = Length(text)
			if failed: return
			t1 = !((0 < t) && (t < 40))
		if t1:
			failed = Failure("this is not a number of 128 bits", "ValueError")
			return
		t2 = ToList(K_ZERO)
		if failed: return
		digits = t2
		t3 = ToList(text)
		if failed: return
		for character in t3:
			t4 = []
			for digit in digits:
				t4.append((10 * digit))
			t5 = ToList("0123456789")
			if failed: return
			if t5 is LearnedGame_:
				t6 = t5.index(character)
				if failed: return
				t8 = t6
			else:
				t7 = IndexOf(t5, character)
				if failed: return
				t8 = t7
			digits = Carried(t4, t8)
		return digits
	static func FromElo(state = null):
		var rating; var rounds; var repaid; var tuning; var offset; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16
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
		t6 = Get(state, "pace")
		if failed: return
		t7 = Equal(t6, 2)
		if failed: return
		repaid = (0.04 if t7 else 0.1)
		tuning = K_STRENGTH
		t11 = Sub(0.5, rating)
		t9 = Sub(tuning.repaid, repaid)
		t8 = CheckedAt(state, "surplus")
		if failed: return
		t10 = Mul(t9, t8)
		if failed: return
		t12 = Add(t11, t10)
		if failed: return
		offset = t12
		t13 = Mul(-1, tuning.most_offset)
		if failed: return
		t14 = Clip(offset, t13, tuning.most_offset)
		if failed: return
		t15 = Least(FloorDivide(rounds, 2), 8)
		if failed: return
		t16 = Either(state, DictOf(["offset", t14, "reversals", t15, "last_error", 0.0]))
		if failed: return
		return t16
	static func FromKeys(members = null, value = null):
		var t; var t1
		t = NewDict()
		t1 = Each(members)
		if failed: return
		for member in t1:
			Put(t, member, value)
		return t
	static func Full(shape = null, value = null, dtype = null):
		var t; var t1; var t2
		if dtype == null: dtype = "float"
		t = Chained([(shape if (typeof(shape) == TYPE_ARRAY) else [shape]), ([] if (typeof(dtype) == TYPE_STRING) else [dtype.width])])
		if failed: return
		shape = t
		t2 = Product(shape)
		t1 = ToFloat(value)
		if failed: return
		return NdArray(shape, Filled(t2, t1), dtype)
	static func GameAction(layout = null, action = null):
		var ends; var parts; var t; var t1; var t2; var t3; var __; var part; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var key; var part1; var a; var b; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28; var t29; var t30; var t31; var t32; var t33; var t34; var t35; var t36; var t37; var t38; var t39; var t40; var t41; var t42; var t43; var t44
		t = Contains(layout, "parts")
		if failed: return
		if t:
			t1 = []
			t2 = CheckedAt(layout, "parts")
			if failed: return
			t3 = CheckedEach(t2)
			if failed: return
			for t4 in t3:
				t5 = Unpacked(t4, 2)
				if failed: return
				t6 = t5
				part = t6[1]
				t7 = Width(part)
				if failed: return
				t1.append(t7)
			t8 = RunningSums(t1, 0)
			if failed: return
			t9 = Pairwise(t8)
			if failed: return
			ends = t9
			t10 = NewDict()
			t11 = CheckedAt(layout, "parts")
			if failed: return
			t12 = Zipped([t11, ends])
			if failed: return
			for t13 in t12:
				t14 = Unpacked(t13, 2)
				if failed: return
				t15 = t14
				t16 = Unpacked(t15[0], 2)
				if failed: return
				t17 = t16
				key = t17[0]
				part1 = t17[1]
				t18 = Unpacked(t15[1], 2)
				if failed: return
				t19 = t18
				a = t19[0]
				b = t19[1]
				t20 = At(action, Slice(a, b))
				if failed: return
				t21 = GameAction(part1, t20)
				if failed: return
				Put(t10, key, t21)
			parts = t10
			t22 = CheckedAt(layout, "tuple")
			if failed: return
			t23 = Truthy(t22)
			if failed: return
			if t23:
				t24 = ValuesOf(parts)
				if failed: return
				t25 = ToList(t24)
				if failed: return
				t26 = t25
			else:
				t26 = parts
			return t26
		t27 = Contains(layout, "sizes")
		if failed: return
		t30 = t27
		if t30:
			t28 = CheckedAt(layout, "shape")
			if failed: return
			t29 = Truthy(t28)
			if failed: return
			t30 = !t29
		if t30:
			t31 = At(action, 0)
			if failed: return
			t32 = ToInt(t31)
			if failed: return
			t33 = CheckedAt(layout, "starts")
			if failed: return
			t34 = At(t33, 0)
			if failed: return
			t35 = Add(t32, t34)
			if failed: return
			return t35
		t36 = Contains(layout, "sizes")
		if failed: return
		if t36:
			t37 = CheckedAt(layout, "starts")
			if failed: return
			t38 = Asarray(t37)
			if failed: return
			t39 = Add(action, t38)
			if failed: return
			t40 = t39
		else:
			t40 = action
		t41 = CheckedAt(layout, "shape")
		if failed: return
		t42 = Reshaped(t40, [t41])
		if failed: return
		action = t42
		t43 = CheckedAt(layout, "dtype")
		if failed: return
		t44 = Cast(action, t43)
		if failed: return
		return t44
	static func Gaussian(noise = null):
		var radius; var angle; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8
		t = Halves(noise, 2, -1)
		if failed: return
		t1 = Each(t)
		if failed: return
		t2 = t1
		radius = t2[0]
		angle = t2[1]
		t3 = Mul(-1, radius)
		if failed: return
		t4 = Log1p(t3)
		if failed: return
		t5 = Mul(-2, t4)
		if failed: return
		t7 = Sqrt(t5)
		t6 = Mul(6.283185307179586, angle)
		if failed: return
		t8 = Mul(t7, Cos(t6))
		if failed: return
		return t8
	static func Generator(seeds = null):
		var self_; var digits; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12
		self_ = Generator_.new()
		t = SeedDigits(seeds)
		if failed: return
		digits = t
		t1 = []
		t2 = At(digits, Slice(12))
		if failed: return
		t3 = At(digits, Slice(8, 12))
		if failed: return
		t4 = Add(t2, t3)
		if failed: return
		t5 = Each(t4)
		if failed: return
		for digit in t5:
			t6 = Mul(2, digit)
			if failed: return
			t1.append(t6)
		self_.increment = Carried(t1, 1)
		t7 = At(digits, Slice(4, 8))
		if failed: return
		t8 = At(digits, Slice(null, 4))
		if failed: return
		t9 = Add(t7, t8)
		if failed: return
		t10 = Asarray(t9)
		if failed: return
		t11 = Add(t10, self_.increment)
		if failed: return
		t12 = ToList(t11)
		if failed: return
		self_.digits = Carried(t12)
		self_.spare = null
		self_.next()
		return self_
	static func GeneratorState(generator = null):
		var t; var t1
		t = Decimal(generator.digits)
		if failed: return
		t1 = Decimal(generator.increment)
		if failed: return
		return [t, t1]
	static func Get(mapping = null, key = null, otherwise = null):
		var t; var t1; var t2
		t = Contains(mapping, key)
		if failed: return
		if t:
			t1 = At(mapping, key)
			if failed: return
			t2 = t1
		else:
			t2 = otherwise
		return t2
	static func GivesAway(position = null):
		var deep; var chances; var now; var both; var obvious; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13
		t = At(position.leads, 0)
		if failed: return
		deep = t
		t1 = position.has_short_look
		if failed: return
		t2 = Truthy(t1)
		if failed: return
		if !t2:
			t3 = Length(deep)
			if failed: return
			t4 = Zeros(t3, "bool")
			if failed: return
			return t4
		chances = Div(Tanh(Div(position.leads, 2)), 2)
		t5 = At(chances, 1)
		if failed: return
		t6 = At(chances, 0)
		if failed: return
		t7 = At(chances, 1)
		if failed: return
		t8 = Add(t6, t7)
		if failed: return
		now = t5
		both = t8
		t9 = MovesGreatest(both)
		if failed: return
		t10 = Argmax(Less(Sub(t9, 1e-09), both))
		if failed: return
		obvious = t10
		t11 = At(now, obvious)
		if failed: return
		t13 = Less(0.15, Sub(t11, now))
		t12 = At(deep, obvious)
		if failed: return
		return Both(t13, AtMost(deep, t12))
	static func Goal(low = null, high = null, strength = null):
		var self_
		self_ = Goal_.new()
		self_.low = low
		self_.high = high
		self_.strength = strength
		return self_
	static func GoalAt(strength = null, rout = null):
		var ceiling; var t; var t1; var t2; var t3
		t = Mul(10.0, strength)
		if failed: return
		t1 = Add(-0.5, t)
		if failed: return
		ceiling = t1
		t2 = Mul(-1, rout)
		if failed: return
		t3 = Mul(rout, Minimum(ceiling, 1))
		if failed: return
		return Goal(t2, t3, strength)
	static func Greatest(a = null, b = null):
		var t; var t1
		if b == null:
			t = ArrayMax(a)
			if failed: return
			t1 = t
		else:
			t1 = Maximum(a, b)
		return t1
	static func GreatestAt(data = null, start = null, size = null):
		var best
		best = start
		for i in range(start, (start + size)):
			if (data[best] < data[i]) || !(data[i] == data[i]): best = i
		return best
	static func Guarded(chances = null, kinds = null, most = null):
		var of_kind; var wanted; var allowed; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7
		t = Taken(K_ONE_HOT, kinds, 0)
		if failed: return
		of_kind = t
		t1 = Matmul(chances, of_kind)
		if failed: return
		wanted = t1
		t2 = Chained([most, [0.0]])
		if failed: return
		allowed = Minimum(wanted, t2)
		t3 = ArraySum(allowed, 1)
		if failed: return
		t4 = SetAt(allowed, Axes([Slice(), 3]), Maximum(Sub(1, t3), 0.0))
		if failed: return
		t4
		t5 = of_kind.T
		if failed: return
		t6 = Matmul(Div(allowed, Maximum(wanted, 1e-300)), t5)
		if failed: return
		t7 = Mul(chances, t6)
		if failed: return
		return t7
	static func GuardedShare(strength = null):
		var t; var t1; var t2; var t3
		t = Mul(0.55, strength)
		if failed: return
		t1 = Add(0.1, t)
		if failed: return
		t2 = Mul(0.35, Power(strength, 8))
		if failed: return
		t3 = Add(t1, t2)
		if failed: return
		return t3
	static func Halves(values = null, parts = null, axis = null):
		var t; var t1; var t2; var t3
		t = Length(values)
		if failed: return
		t1 = At(values, Slice(null, FloorDivide(t, 2)))
		if failed: return
		t2 = Length(values)
		if failed: return
		t3 = At(values, Slice(FloorDivide(t2, 2)))
		if failed: return
		return [t1, t3]
	static func Handicap(options = null):
		var player_wins; var scale; var seed; var t; var t1; var t2; var t3
		t = Chosen(options, ["player_wins", "scale", "seed"])
		if failed: return
		t1 = Each(t)
		if failed: return
		t2 = t1
		player_wins = t2[0]
		scale = t2[1]
		seed = t2[2]
		t3 = HandicapHandicap((0.5 if (player_wins == null) else player_wins), scale, seed)
		if failed: return
		return t3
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
			t2 = Shown(scale)
			if failed: return
			failed = Failure(("the scale is the lead that wins three games in four, so it is above 0, not " + t2))
			return
		t3 = SeedOrFresh(seed)
		if failed: return
		self_._seed = t3
		self_._aim = 0.5
		t4 = Record()
		if failed: return
		t5 = Wins()
		self_._record = t4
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
			t2 = Shown(scale)
			if failed: return
			failed = Failure(("the scale is the lead that wins three games in four, so it is above 0, not " + t2))
			return
		t3 = SeedOrFresh(seed)
		if failed: return
		self_._seed = t3
		self_._aim = 0.5
		t4 = Record()
		if failed: return
		t5 = Wins()
		self_._record = t4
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
		var t
		t = goal.strength
		if failed: return
		return Less(-0.5, t)
	static func Hash(constant = null, multiplier = null):
		var self_
		self_ = Hash_.new()
		self_.constant = constant
		self_.multiplier = multiplier
		return self_
	static func Hazard(log_odds = null, skew = null):
		var t; var t1; var t2
		t = Mul(-1, log_odds)
		if failed: return
		t1 = LogAddExp(0, t)
		if failed: return
		t2 = Mul(skew, t1)
		if failed: return
		return t2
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
		var fields; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28; var t29; var t30; var t31; var t32; var t33; var t34; var t35; var t36; var t37; var t38; var t39; var t40; var t41; var t42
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
		t5 = Get(t4, "names")
		if failed: return
		t6 = Get(t4, "branches")
		if failed: return
		t7 = Get(t4, "low")
		if failed: return
		t8 = Get(t4, "high")
		if failed: return
		t9 = Actions(t5, t6, t7, t8)
		if failed: return
		t10 = SetAt(fields, "actions", t9)
		if failed: return
		t10
		t11 = CheckedAt(data, "band")
		if failed: return
		t12 = Get(t11, "low")
		if failed: return
		t13 = Get(t11, "high")
		if failed: return
		t14 = Band(t12, t13)
		if failed: return
		t15 = SetAt(fields, "band", t14)
		if failed: return
		t15
		t16 = CheckedAt(data, "band_limits")
		if failed: return
		t17 = Truthy(t16)
		if failed: return
		if t17:
			t18 = CheckedAt(data, "band_limits")
			if failed: return
			t19 = Get(t18, "low")
			if failed: return
			t20 = Get(t18, "high")
			if failed: return
			t21 = Band(t19, t20)
			if failed: return
			t22 = t21
		else:
			t22 = t16
		t23 = SetAt(fields, "band_limits", t22)
		if failed: return
		t23
		t24 = Get(fields, "role")
		if failed: return
		t25 = Get(fields, "game")
		if failed: return
		t26 = Get(fields, "game_version")
		if failed: return
		t27 = Get(fields, "observations")
		if failed: return
		t28 = Get(fields, "inputs")
		if failed: return
		t29 = Get(fields, "actions")
		if failed: return
		t30 = Get(fields, "band")
		if failed: return
		t31 = Get(fields, "band_limits")
		if failed: return
		t32 = Get(fields, "lead_scale")
		if failed: return
		t33 = Get(fields, "spaces")
		if failed: return
		t34 = Get(fields, "decision_seconds")
		if failed: return
		t35 = Get(fields, "seed")
		if failed: return
		t36 = Get(fields, "training")
		if failed: return
		t37 = Get(fields, "lateness")
		if failed: return
		t38 = Get(fields, "least_sureness")
		if failed: return
		t39 = Get(fields, "activation")
		if failed: return
		t40 = Get(fields, "values_moves")
		if failed: return
		t41 = Get(fields, "notes")
		if failed: return
		t42 = Header(t24, t25, t26, t27, t28, t29, t30, t31, t32, t33, t34, t35, t36, t37, t38, t39, t40, t41)
		if failed: return
		return t42
	static func Height(log_odds = null, skew = null):
		var t; var t1; var t2; var t3
		if skew == null:
			t = Sigmoid(log_odds)
			if failed: return
			t3 = t
		else:
			t1 = Hazard(log_odds, skew)
			if failed: return
			t2 = Mul(-1, t1)
			if failed: return
			t3 = Exp(t2)
		return t3
	static func History():
		var self_; var t; var t1; var t2; var t3
		self_ = History_.new()
		t = Records(K_PAIR)
		if failed: return
		t1 = ToList()
		if failed: return
		t2 = t1
		self_._pairs = t
		self_._free = t2
		t3 = self_._pairs.add()
		if failed: return
		self_._rows = DictOf([])
		return self_
	static func HoldsBack(inner = null, held = null):
		var self_
		self_ = HoldsBack_.new()
		self_.inner = inner
		self_.held = held
		return self_
	static func IdText(given = null, what = null):
		var text; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12
		t = IntIfWhole(Plain(given))
		if failed: return
		given = t
		t3 = (typeof(given) == TYPE_BOOL)
		if !t3:
			t2 = (typeof(given) == TYPE_STRING)
			if !t2:
				t1 = IsWhole(given)
				if failed: return
				t2 = t1
			t3 = (!t2 || is_same(given, ""))
		if t3:
			t4 = ToText(what)
			if failed: return
			t5 = Shown(given)
			if failed: return
			t6 = ToText(t5)
			if failed: return
			failed = Failure(("" + t4 + " is named by text or a whole number, not " + t6))
			return
		t7 = Truthy((IsAscii(given) if (typeof(given) == TYPE_STRING) else Less(Absolute(given), 1.8446744073709552e+19)))
		if failed: return
		if !t7:
			t8 = ToText(what)
			if failed: return
			Nothing(null, [given, ("the name of " + t8)])
		t9 = ToText(given)
		if failed: return
		text = t9
		t10 = Length(text)
		if failed: return
		if Less(1000, t10):
			t11 = ToText(what)
			if failed: return
			t12 = ToText(1000)
			if failed: return
			failed = Failure(("the name of " + t11 + " has more than " + t12 + " characters"))
			return
		return text
	static func IfClicking(forecast = null, odds = null):
		var total; var t; var kind; var own; var t2; var t3; var t4; var t5; var t6; var t7
		total = 1.0
		t = Zipped([K_OUTLIERS, odds])
		if failed: return
		for t1 in t:
			t2 = Each(t1)
			if failed: return
			t3 = t2
			kind = t3[0]
			own = t3[1]
			t4 = Truthy(kind.clicks)
			if failed: return
			if t4:
				t5 = Mul(own, kind.mean_score)
				if failed: return
				t6 = Add(forecast, t5)
				if failed: return
				t7 = Add(total, own)
				if failed: return
				forecast = t6
				total = t7
		return Div(forecast, total)
	static func InBandAt(belief = null, aim = null, tuning = null):
		var lapse; var floors; var ceiling; var height; var each; var mean; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12
		if tuning == null: tuning = K_TUNING
		t = LapseRate(belief, tuning)
		if failed: return
		t1 = FloorsAndCeiling(tuning)
		if failed: return
		lapse = t
		t2 = Each(t1)
		if failed: return
		t3 = t2
		floors = t3[0]
		ceiling = t3[1]
		t4 = Mul(lapse, tuning.lapse_score)
		if failed: return
		height = Div(Sub(Div(Sub(aim, t4), Sub(1, lapse)), floors), Sub(ceiling, floors))
		t5 = Mul(0.02, tuning.rarity)
		if failed: return
		t6 = Mul(0.03, tuning.rarity)
		if failed: return
		t7 = Clip(height, t5, Sub(1, t6))
		if failed: return
		height = t7
		t8 = belief.skill
		if failed: return
		t9 = Mul(K_INVERSE_DISCRIMINATION, Log(Div(height, Sub(1, height))))
		if failed: return
		each = Sub(t8, t9)
		t10 = MeanOf(belief, each)
		if failed: return
		mean = t10
		t11 = Add(belief.skill_variance, Power(Sub(each, mean), 2))
		if failed: return
		t12 = MeanOf(belief, t11)
		if failed: return
		return [mean, Sqrt(t12)]
	static func InOrder(pair = null):
		var t; var t1; var t2; var t3; var t4; var t5
		t = At(pair, 0)
		if failed: return
		t1 = At(pair, 1)
		if failed: return
		if AtMost(t, t1):
			t2 = ToList(pair)
			if failed: return
			t5 = t2
		else:
			t3 = At(pair, 1)
			if failed: return
			t4 = At(pair, 0)
			if failed: return
			t5 = [t3, t4]
		return t5
	static func IndexOf(values = null, value = null):
		var found; var t; var t1
		t = Position(values, value)
		if failed: return
		found = t
		if Less(found, 0):
			t1 = Shown(value)
			if failed: return
			failed = Failure(("" + t1 + " is not in the list"), "ValueError")
			return
		return found
	static func IntIfWhole(value = null):
		var t; var t1; var t2; var t3; var t4
		t2 = (typeof(value) | 1 == TYPE_FLOAT)
		if t2:
			t = IsWhole(value)
			if failed: return
			t1 = Truthy(t)
			if failed: return
			t2 = (t1 && AtMost(Absolute(value), 9007199254740992))
		if t2:
			t3 = ToInt(value)
			if failed: return
			t4 = t3
		else:
			t4 = value
		return t4
	static func Interpolated(values = null, known = null, results = null):
		var above; var low; var high; var last; var inside; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18
		t = At(values, Axes([Slice(), null]))
		if failed: return
		t1 = ArraySum(AtMost(known, t), -1)
		if failed: return
		t2 = Length(known)
		if failed: return
		t3 = Clip(t1, 1, Sub(t2, 1))
		if failed: return
		above = t3
		t4 = At(known, Sub(above, 1))
		if failed: return
		t5 = At(known, above)
		if failed: return
		t6 = At(results, -1)
		if failed: return
		low = t4
		high = t5
		last = t6
		t7 = At(results, Sub(above, 1))
		if failed: return
		t10 = Div(Sub(values, low), Sub(high, low))
		t8 = At(results, above)
		if failed: return
		t9 = At(results, Sub(above, 1))
		if failed: return
		t11 = Mul(t10, Sub(t8, t9))
		if failed: return
		t12 = Add(t7, t11)
		if failed: return
		inside = t12
		t13 = At(known, 0)
		if failed: return
		t15 = Less(values, t13)
		t14 = At(results, 0)
		if failed: return
		t16 = At(known, -1)
		if failed: return
		t17 = Where(AtMost(t16, values), last, inside)
		if failed: return
		t18 = Where(t15, t14, t17)
		if failed: return
		return t18
	static func IsAscii(text = null):
		return true
	static func IsClose(a = null, b = null):
		var t; var t1; var t2
		t2 = Absolute(Sub(a, b))
		t = Mul(1e-05, Absolute(b))
		if failed: return
		t1 = Add(1e-08, t)
		if failed: return
		return AtMost(t2, t1)
	static func IsDisjoint(members = null, others = null):
		var t; var t1; var t2; var t3; var t4
		if typeof(members) == TYPE_DICTIONARY:
			t1 = members
		else:
			t = FromKeys(members)
			if failed: return
			t1 = t
		members = t1
		t2 = []
		t3 = Each(others)
		if failed: return
		for other in t3:
			t2.append(Has(members, other))
		t4 = AnyOf(t2)
		if failed: return
		return !t4
	static func IsIn(values = null, members = null):
		var t; var t1; var t2; var t3; var t4; var t5
		t = FromKeys(members)
		if failed: return
		members = t
		t1 = []
		t2 = Each(values)
		if failed: return
		for value in t2:
			t3 = Contains(members, value)
			if failed: return
			t1.append(t3)
		t4 = Asarray(t1)
		if failed: return
		t5 = Unequal(t4, 0)
		if failed: return
		return t5
	static func IsIterable(value = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7
		t = (typeof(value) == TYPE_ARRAY)
		t1 = Truthy(t)
		if failed: return
		if t1:
			t7 = t
		else:
			t2 = (typeof(value) == TYPE_DICTIONARY)
			t3 = Truthy(t2)
			if failed: return
			if t3:
				t6 = t2
			else:
				t4 = (typeof(value) == TYPE_STRING)
				t5 = Truthy(t4)
				if failed: return
				t6 = (t4 if t5 else IsInstance(value))
			t7 = t6
		return t7
	static func IsNan(value = null):
		return (value != value)
	static func IsOneScale(space = null):
		var t; var t1; var t2; var t3
		t = (space is Knobs_)
		t1 = Truthy(t)
		if failed: return
		if t1:
			t2 = Truthy(space.names)
			if failed: return
			t3 = !t2
		else:
			t3 = t
		return t3
	static func IsReal(value = null):
		var t; var t1
		t = (typeof(value) | 1 == TYPE_FLOAT)
		t1 = Truthy(t)
		if failed: return
		return (t if t1 else (typeof(value) == TYPE_BOOL))
	static func IsWhole(value = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6
		t = IsReal(value)
		if failed: return
		t1 = Truthy(t)
		if failed: return
		if t1:
			t2 = Less(Absolute(value), INF)
			t3 = Truthy(t2)
			if failed: return
			if t3:
				t4 = Equal(Floor(value), value)
				if failed: return
				t5 = t4
			else:
				t5 = t2
			t6 = t5
		else:
			t6 = t
		return t6
	static func ItemModel(chance = null):
		var self_; var means; var deviations; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21
		self_ = ItemModel_.new()
		self_.skills = 1
		self_.enough_trials = 200000
		t = Records(K_ITEM)
		if failed: return
		t1 = History()
		if failed: return
		t2 = t1
		self_.items = t
		self_._history = t2
		self_._log_seconds = [0.0, 0.0]
		t3 = Zeros(0, "int")
		if failed: return
		self_._open = t3
		t4 = ValuesOf(K_WEIGHTS)
		if failed: return
		t5 = Chained([t4])
		if failed: return
		t6 = Zipped(t5)
		if failed: return
		t7 = Each(t6)
		if failed: return
		t8 = t7
		means = t8[0]
		deviations = t8[1]
		t10 = DictOf([])
		t9 = Priors(1, 0.6, 1.0)
		if failed: return
		t11 = Either(t10, t9)
		if failed: return
		t12 = Sizes([0.8264462809917354, 44.44444444444445, 16.0], 1.0)
		if failed: return
		t17 = ParametersPrior(means, deviations)
		t18 = ParametersPrior([0.0, 0.0], 0.4)
		t19 = ParametersPrior([0.0, 0.0], [2.0, 0.3])
		if chance == null:
			t13 = Shares([0.01], 1.2)
			if failed: return
			t16 = t13
		else:
			t14 = Greatest(chance, 0.0001)
			if failed: return
			t15 = Shares([t14], 0.001)
			if failed: return
			t16 = t15
		t20 = Shares([0.01], 1.0)
		if failed: return
		t21 = Either(t11, DictOf(["item_precision", t12, "history", t17, "slowness", t18, "length", t19, "guessing", t16, "slip", t20]))
		if failed: return
		self_.priors = t21
		return self_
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
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7
		t = At(columns, Slice(null, 3))
		if failed: return
		t2 = [t]
		t1 = At(columns, Slice(3, 6))
		if failed: return
		t4 = [t1]
		t3 = At(columns, Slice(6, -2))
		if failed: return
		t5 = At(columns, Slice(-2))
		if failed: return
		t6 = Chained([t2, t4, t3, [t5]])
		if failed: return
		t7 = Chained([t6])
		if failed: return
		return ItemRecord(Nth(t7, 0), Nth(t7, 1), Nth(t7, 2), Nth(t7, 3), Nth(t7, 4), Nth(t7, 5), Nth(t7, 6), Nth(t7, 7))
	static func Items(ids = null, chance = null):
		var self_; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7
		self_ = Items_.new()
		t = ToList()
		if failed: return
		t1 = ToDict()
		if failed: return
		t2 = ItemModel(chance)
		if failed: return
		t3 = t1
		t4 = t2
		t5 = t4
		self_.ids = t
		self_._index = t3
		self_.model = t5
		t6 = self_.add(ids)
		if failed: return
		t7 = Truthy(self_.ids)
		if failed: return
		if !t7:
			failed = Failure("give at least one item")
			return
		return self_
	static func ItemsOf(mapping = null):
		var t; var t1; var t2
		t = []
		t1 = Each(mapping)
		if failed: return
		for key in t1:
			t2 = At(mapping, key)
			if failed: return
			t.append([key, t2])
		return t
	static func Itself(value = null):
		return value
	static func Joined(separator = null, parts = null):
		var text; var t; var t1; var t2; var t3; var t4; var t5
		text = null
		t = Each(parts)
		if failed: return
		for part in t:
			if text == null:
				t4 = part
			else:
				t1 = ToText(text)
				if failed: return
				t2 = ToText(separator)
				if failed: return
				t3 = ToText(part)
				if failed: return
				t4 = ("" + t1 + t2 + t3)
			text = t4
		t5 = Truthy(text)
		if failed: return
		return (text if t5 else "")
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
		var winning; var losing; var allows_a_loss; var kinds; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15
		t = At(position.urgency, 0)
		if failed: return
		t1 = At(position.urgency, 1)
		if failed: return
		winning = t
		losing = t1
		t2 = At(at_once, 1)
		if failed: return
		t5 = AtMost(t2, losing)
		t3 = Argmin(losing)
		if failed: return
		t4 = At(losing, t3)
		if failed: return
		allows_a_loss = Both(t5, Less(t4, losing))
		t6 = At(position.plainest, 0)
		if failed: return
		t7 = At(at_once, 0)
		if failed: return
		if AtMost(t7, t6):
			t8 = Where(allows_a_loss, rarer, 0)
			if failed: return
			kinds = t8
			t9 = At(position.plainest, 0)
			if failed: return
			t10 = Equal(winning, t9)
			if failed: return
			t11 = SetAt(kinds, t10, 3)
			if failed: return
			t11
		else:
			t12 = GivesAway(position)
			if failed: return
			t13 = Where(t12, 2, 3)
			if failed: return
			kinds = t13
			t14 = SetAt(kinds, allows_a_loss, 1)
			if failed: return
			t14
		t15 = SetAt(kinds, position.best, 3)
		if failed: return
		t15
		return kinds
	static func KnobModel(scales = null, chance = null):
		var self_; var pieces; var marks; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var s1; var count1; var t25; var t26; var t27; var t28; var t29; var t30; var t31; var t32; var t33; var t34; var t35; var t36; var t37; var t38; var t39; var t40; var t41; var t42; var t43; var t44; var t45; var t46; var t47; var t48; var t49; var t50; var t51; var t52; var t53; var t54; var t55; var t56; var t57; var t58; var t59; var t60; var t61; var t62; var t63; var t64; var t65; var t66; var t67; var t68; var t69; var t70
		self_ = KnobModel_.new()
		t = ToList(scales)
		if failed: return
		t1 = Length(scales)
		if failed: return
		t2 = t1
		self_.scales = t
		self_.skills = t2
		t3 = []
		t4 = Each(scales)
		if failed: return
		for s in t4:
			if s is Levels_:
				t5 = s.span
				if failed: return
				t6 = Least(t5, 12)
				if failed: return
				t7 = t6
			else:
				t7 = 6
			t3.append(t7)
		pieces = t3
		t8 = Repeat(Arange(self_.skills), pieces)
		if failed: return
		self_._knob = t8
		t9 = NewArray(pieces, "float")
		if failed: return
		t10 = At(t9, self_._knob)
		if failed: return
		self_._width = Div(1, t10)
		t11 = []
		t12 = Each(pieces)
		if failed: return
		for count in t12:
			t11.append(Div(Arange(count), count))
		t13 = Concatenate(t11)
		if failed: return
		self_._left = t13
		t14 = Eye(self_.skills)
		if failed: return
		t15 = At(t14, self_._knob)
		if failed: return
		self_._owner = t15
		t16 = Length(self_._knob)
		if failed: return
		t17 = Eye(t16)
		if failed: return
		t19 = self_._owner
		t18 = self_._owner.T
		if failed: return
		t20 = Matmul(t19, t18)
		if failed: return
		t21 = Mul(t20, self_._width)
		if failed: return
		self_._centring = Sub(t17, t21)
		t22 = []
		t23 = Zipped([scales, pieces])
		if failed: return
		for t24 in t23:
			t25 = Each(t24)
			if failed: return
			t26 = t25
			s1 = t26[0]
			count1 = t26[1]
			t27 = s1.span
			if failed: return
			t28 = Equal(count1, t27)
			if failed: return
			if t28 && (s1 is Levels_):
				t29 = Add(count1, 1)
				if failed: return
				t30 = t29
			else:
				t30 = 2
			t31 = Linspace(0, 1, t30)
			if failed: return
			t22.append(t31)
		marks = t22
		t32 = Concatenate(marks)
		if failed: return
		t37 = Arange(self_.skills)
		t33 = []
		t34 = Each(marks)
		if failed: return
		for one in t34:
			t35 = Length(one)
			if failed: return
			t33.append(t35)
		t36 = ToList(t33)
		if failed: return
		t38 = Repeat(t37, t36)
		if failed: return
		t39 = t38
		self_._marks = t32
		self_._marked = t39
		if Less(1, self_.skills):
			t40 = RoomForNodes(self_.skills)
			if failed: return
			t43 = t40
		else:
			t41 = Linspace(-3.6, 3.6, 25)
			if failed: return
			t42 = At(t41, Axes([Slice(), null]))
			if failed: return
			t43 = t42
		t44 = self_._integrate_over(t43)
		if failed: return
		self_.enough_trials = FloorDivide(60000, self_.skills)
		t46 = DictOf([])
		t45 = Priors(self_.skills, 0.5, 0.21)
		if failed: return
		t47 = Either(t46, t45)
		if failed: return
		t48 = Mul([7], self_.skills)
		if failed: return
		t49 = Sizes(t48, 0.8)
		if failed: return
		t51 = [0.0]
		t50 = Length(self_._knob)
		if failed: return
		t52 = Mul(t51, t50)
		if failed: return
		t53 = []
		t54 = ArraysListed(self_._knob)
		if failed: return
		t55 = Each(t54)
		if failed: return
		for k in t55:
			t56 = At(scales, k)
			if failed: return
			t53.append((0.7 if (t56 is Levels_) else 0.35))
		t60 = ParametersPrior(t52, t53)
		t58 = [0.0]
		t57 = Length(self_._marks)
		if failed: return
		t59 = Mul(t58, t57)
		if failed: return
		t62 = ParametersPrior(t59, 1.3, K_QUIRK)
		t61 = Sizes([1], 0.6)
		if failed: return
		if chance == null:
			t63 = Shares([0.1], 1.5)
			if failed: return
			t66 = t63
		else:
			t64 = Greatest(chance, 0.0001)
			if failed: return
			t65 = Shares([t64], 0.001)
			if failed: return
			t66 = t65
		t67 = Shares([0.015], 1.2)
		if failed: return
		t68 = Shares([0.015], 1.2)
		if failed: return
		t69 = Sizes([1.3], 0.7)
		if failed: return
		t70 = Either(t47, DictOf(["slope", t49, "spacing", t60, "quirks", t62, "skew", t61, "guessing", t66, "slip", t67, "lapse", t68, "sharpness", t69]))
		if failed: return
		self_.priors = t70
		return self_
	static func Knobs(names = null, scales = null, chance = null):
		var self_; var t; var t1; var t2
		self_ = Knobs_.new()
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
		var seen; var t; var t1; var t2
		if tuning == null: tuning = K_TUNING
		t = Mul(tuning.lapse, tuning.lapse_trials)
		if failed: return
		t1 = Add(t, belief.lapses)
		if failed: return
		t2 = Add(tuning.lapse_trials, belief.trials)
		if failed: return
		seen = Div(t1, t2)
		return Minimum(seen, 0.15)
	static func Late(inner = null, lateness = null):
		var self_
		self_ = Late_.new()
		self_.inner = inner
		self_.lateness = lateness
		return self_
	static func Leads(values = null, scale = null):
		var chances; var t; var t1; var t2
		if scale == null:
			chances = MovesClip(values, 0.0, 1.0)
			t = Add(chances, 1e-12)
			if failed: return
			t1 = Add(Sub(1, chances), 1e-12)
			if failed: return
			return Log(Div(t, t1))
		t2 = Mul(Div(values, scale), 1.0986122886681098)
		if failed: return
		return MovesClip(t2, -1e+200, 1e+200)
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
			t = ArrayMin(a)
			if failed: return
			t1 = t
		else:
			t1 = Minimum(a, b)
		return t1
	static func LeastVariance(covariances = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6
		t = Length(covariances)
		if failed: return
		t1 = Truthy(t)
		if failed: return
		t6 = !t1
		if !t6:
			t2 = Cholesky(covariances)
			if failed: return
			t3 = Ravel(t2)
			if failed: return
			t4 = ArrayAll(AtMost(0, Power(t3, 2)))
			if failed: return
			t5 = Truthy(t4)
			if failed: return
			t6 = t5
		return (1 if t6 else -1)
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
			t4 = Ravel(mask)
			if failed: return
			t5 = t4
		return t5
	static func Length(value = null):
		var t; var t1
		if typeof(value) == TYPE_ARRAY: return value.size()
		if value is NdArray_: return value.shape[0]
		if typeof(value) == TYPE_DICTIONARY:
			t1 = Entries(value)
		else:
			t = Each(value)
			if failed: return
			t1 = t.size()
		return t1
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
		var missed; var ratio; var t; var t1; var t2; var t3; var t4
		missed = Sub(1, score)
		t = Mul(Power(mean, score), Power(Sub(1, mean), missed))
		if failed: return
		t1 = Mul(Power(score, score), Power(missed, missed))
		if failed: return
		ratio = Div(t, t1)
		t2 = Mul(Power(ratio, Div(1, dispersion)), Power(dispersion, -0.5))
		if failed: return
		t3 = Mul(0.01, Sub(1, dispersion))
		if failed: return
		t4 = Add(t2, t3)
		if failed: return
		return t4
	static func Likelihoods(mean = null, score = null):
		var graded; var right; var entropy; var fit; var density; var attentive; var lapsed; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28; var t29; var t30
		t1 = Both(Less(0, score), Less(score, 1))
		t = At(score, Axes(["...", null]))
		if failed: return
		graded = t1
		right = t
		t2 = []
		for share in [right, Sub(1, right)]:
			t3 = Mul(share, Log(Maximum(share, 1e-12)))
			if failed: return
			t2.append(t3)
		t4 = Total(t2)
		if failed: return
		t5 = Mul(-1, t4)
		if failed: return
		entropy = t5
		t6 = At(K_ITEMS, Axes([Slice(), null]))
		if failed: return
		t7 = Mul(right, Log(mean))
		if failed: return
		t8 = Add(entropy, t7)
		if failed: return
		t9 = Mul(Sub(1, right), Log(Sub(1, mean)))
		if failed: return
		t10 = Add(t8, t9)
		if failed: return
		t11 = Mul(t6, t10)
		if failed: return
		fit = Exp(t11)
		t12 = Mul(score, Sub(1, score))
		if failed: return
		t13 = Mul(6, K_ITEMS)
		if failed: return
		t14 = Add(t12, Div(1, t13))
		if failed: return
		t15 = Mul(6.283185307179586, t14)
		if failed: return
		density = Sqrt(Div(K_ITEMS, t15))
		t16 = Where(Less(1, K_ITEMS), density, 0.001)
		if failed: return
		t17 = Where(graded, t16, 1.0)
		if failed: return
		attentive = t17
		t19 = Less(1, K_ITEMS)
		t18 = Mul(1.3, score)
		if failed: return
		t20 = Where(t19, Sub(1.35, t18), 0.001)
		if failed: return
		t21 = Where(graded, t20, 0.0)
		if failed: return
		lapsed = t21
		t23 = Less(1, K_ITEMS)
		t22 = Mul(0.299, score)
		if failed: return
		t25 = Sub(0.3, t22)
		t24 = Mul(0.5, score)
		if failed: return
		t26 = Where(t23, t25, Sub(0.75, t24))
		if failed: return
		t27 = Where(graded, 0.0, t26)
		if failed: return
		t28 = Add(lapsed, t27)
		if failed: return
		lapsed = t28
		t29 = At(attentive, Axes(["...", null]))
		if failed: return
		t30 = Mul(t29, fit)
		if failed: return
		return [t30, lapsed]
	static func Limit(model = null, now = null, band = null, more = null):
		var aim; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10
		if more == null: more = 0
		t = Steered(model, now, band, more)
		if failed: return
		t1 = Each(t)
		if failed: return
		t2 = t1
		now = t2[0]
		aim = t2[1]
		t8 = [band]
		t3 = []
		t4 = model.extremes(now)
		if failed: return
		t5 = Each(t4)
		if failed: return
		for mean in t5:
			t6 = band.middle
			if failed: return
			t7 = Add(mean, Sub(t6, aim))
			if failed: return
			t3.append(t7)
		t9 = Chained([t8, t3])
		if failed: return
		t10 = ScoreLimit(Nth(t9, 0), Nth(t9, 1), Nth(t9, 2))
		if failed: return
		return t10
	static func Linspace(start = null, stop = null, size = null):
		var t; var t1; var t2; var t3
		t1 = Arange(size)
		t = Greatest(Sub(size, 1), 1)
		if failed: return
		t2 = Mul(Div(t1, t), Sub(stop, start))
		if failed: return
		t3 = Add(start, t2)
		if failed: return
		return t3
	static func Listed(given = null, what = null, most = null):
		var found; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13
		t1 = (typeof(given) == TYPE_STRING)
		if !t1:
			t = IsIterable(given)
			if failed: return
			t1 = !t
		if t1:
			t2 = ToText(what)
			if failed: return
			t3 = Shown(given)
			if failed: return
			t4 = ToText(t3)
			if failed: return
			failed = Failure(("" + t2 + " must be a list, not " + t4))
			return
		t5 = Add(most, 1)
		if failed: return
		t6 = FirstOf(given, t5)
		if failed: return
		t7 = ToList(t6)
		if failed: return
		found = t7
		t8 = Length(found)
		if failed: return
		if Less(most, t8):
			t9 = ToText(what)
			if failed: return
			t10 = ToText(most)
			if failed: return
			failed = Failure(("" + t9 + " may number at most " + t10))
			return
		t11 = []
		t12 = CheckedEach(found)
		if failed: return
		for one in t12:
			t11.append(Plain(one))
		t13 = ToList(t11)
		if failed: return
		return t13
	static func Load(model = null, options = null):
		var found; var band; var seed; var player; var player_wins; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10
		t = Opened(model)
		if failed: return
		found = t
		if found is LearnedGame_:
			t1 = Chosen(options, ["band", "seed", "player"])
			if failed: return
			t2 = Unpacked(t1, 3)
			if failed: return
			t3 = t2
			band = t3[0]
			seed = t3[1]
			player = t3[2]
			t4 = SeedOrFresh(seed)
			if failed: return
			seed = t4
			t5 = IdText((seed if (player == null) else player), "a player")
			if failed: return
			t6 = ScoreBand(band)
			if failed: return
			return PopulationController(found, t5, t6)
		t7 = Chosen(options, ["band", "player_wins", "seed"])
		if failed: return
		t8 = Unpacked(t7, 3)
		if failed: return
		t9 = t8
		band = t9[0]
		player_wins = t9[1]
		seed = t9[2]
		t10 = OpponentBegun(found, band, seed, player_wins)
		if failed: return
		return t10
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
		var t
		t = Add(1, values)
		if failed: return
		return Log(t)
	static func LogAddExp(a = null, b = null):
		var t; var t1; var t2; var t3
		t2 = Maximum(a, b)
		t = Mul(-1, Absolute(Sub(a, b)))
		if failed: return
		t1 = Log1p(Exp(t))
		if failed: return
		t3 = Add(t2, t1)
		if failed: return
		return t3
	static func LogLoss(score = null, forecast = null):
		var missed; var least; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9
		missed = Sub(1, score)
		t = Add(score, 1e-300)
		if failed: return
		t1 = Mul(score, Log(t))
		if failed: return
		t2 = Add(missed, 1e-300)
		if failed: return
		t3 = Mul(missed, Log(t2))
		if failed: return
		t4 = Add(t1, t3)
		if failed: return
		least = t4
		t5 = Mul(score, Log(forecast))
		if failed: return
		t9 = Sub(least, t5)
		t6 = Mul(-1, forecast)
		if failed: return
		t7 = Log1p(t6)
		if failed: return
		t8 = Mul(missed, t7)
		if failed: return
		return Sub(t9, t8)
	static func LogOdds(share = null):
		var t; var t1
		t = Add(share, 0.0001)
		if failed: return
		t1 = Add(Sub(1, share), 0.0001)
		if failed: return
		return Log(Div(t, t1))
	static func Logits(actions = null, outputs = null, step = null, repeated = null):
		var t; var t1; var t2; var t3
		if repeated != null:
			t = actions.one_hot(step.last_action)
			if failed: return
			t1 = Mul(1000.0, Both(repeated, t))
			if failed: return
			t2 = Add(outputs, t1)
			if failed: return
			outputs = t2
		t3 = Masked(outputs, step.mask)
		if failed: return
		return t3
	static func Losses(leads = null):
		var worth; var t; var t1
		t = Arcsinh(MovesClip(leads, -10.0, 10.0))
		if failed: return
		worth = t
		t1 = ArrayMax(worth, 1, true)
		if failed: return
		return Sub(t1, worth)
	static func Masked(logits = null, mask = null):
		var t; var t1
		if mask == null:
			t1 = logits
		else:
			t = Where(mask, logits, -1000000000.0)
			if failed: return
			t1 = t
		return t1
	static func Matmul(a = null, b = null):
		var shape; var inner; var columns; var data; var batch; var rows; var left; var right; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8
		t = Asarray(a)
		if failed: return
		t1 = Asarray(b)
		if failed: return
		a = t
		b = t1
		t2 = At(a.shape, Slice(null, -1))
		if failed: return
		shape = t2
		inner = a.shape[(a.shape.size() - 1)]
		columns = b.shape[(b.shape.size() - 1)]
		if b.shape.size() <= 2:
			data = Products(a.data, b.data, 1, Product(shape), inner, (columns if (b.shape.size() == 2) else 1))
			if b.shape.size() == 2: shape.append(columns)
			return Unwrapped(NdArray(shape, data))
		t3 = At(a.shape, Slice(null, -2))
		if failed: return
		t4 = At(b.shape, Slice(null, -2))
		if failed: return
		batch = BroadcastShape(t3, t4)
		rows = shape[(shape.size() - 1)]
		t5 = Chained([batch, [rows], [inner]])
		if failed: return
		t7 = Expanded(a, t5)
		t6 = Chained([batch, [inner], [columns]])
		if failed: return
		left = t7
		right = Expanded(b, t6)
		t8 = Chained([batch, [rows], [columns]])
		if failed: return
		return NdArray(t8, Products(left, right, Product(batch), rows, inner, columns))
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
	static func Mean(values = null, expected = null):
		var guessing; var ceiling; var damping; var height; var rise; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10
		t = Asymptotes(values)
		if failed: return
		t1 = Mul(0.39269908169872414, expected.variance)
		if failed: return
		t2 = Add(1, t1)
		if failed: return
		t3 = Each(t)
		if failed: return
		t4 = t3
		guessing = t4[0]
		ceiling = t4[1]
		damping = Power(t2, -0.5)
		t5 = Mul(damping, expected.log_odds)
		if failed: return
		t6 = Sigmoid(t5)
		if failed: return
		height = t6
		t7 = Mul(Sub(ceiling, guessing), height)
		if failed: return
		rise = t7
		t8 = Add(guessing, rise)
		if failed: return
		t9 = Mul(rise, Sub(1, height))
		if failed: return
		t10 = Mul(t9, damping)
		if failed: return
		return [t8, t10]
	static func MeanOf(belief = null, values = null):
		var t; var t1
		t = Mul(belief.weight, values)
		if failed: return
		t1 = ArraySum(t, -1, true)
		if failed: return
		return t1
	static func MeanScore(height = null, guessing = null, ceiling = null, attention = null):
		var t; var t1; var t2
		if attention == null: attention = 1
		t = Mul(Sub(ceiling, guessing), height)
		if failed: return
		t1 = Mul(attention, t)
		if failed: return
		t2 = Add(guessing, t1)
		if failed: return
		return t2
	static func MeanScores(belief = null, difficulty = null, tuning = null):
		var margin; var height; var floors; var ceiling; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15
		t = belief.skill
		if failed: return
		t1 = At(Sub(t, difficulty), Axes(["...", null]))
		if failed: return
		t2 = At(Sqrt(belief.skill_variance), Axes(["...", null]))
		if failed: return
		t3 = Mul(t2, K_NODES)
		if failed: return
		t4 = Add(t1, t3)
		if failed: return
		margin = t4
		t5 = At(K_INVERSE_DISCRIMINATION, Axes([Slice(), null]))
		if failed: return
		t6 = Mul(2, t5)
		if failed: return
		t7 = Mul(0.5, Tanh(Div(margin, t6)))
		if failed: return
		t8 = Add(0.5, t7)
		if failed: return
		height = t8
		t9 = FloorsAndCeiling(tuning)
		if failed: return
		t10 = Each(t9)
		if failed: return
		t11 = t10
		floors = t11[0]
		ceiling = t11[1]
		t12 = At(floors, Axes([Slice(), null]))
		if failed: return
		t13 = At(floors, Axes([Slice(), null]))
		if failed: return
		t14 = Mul(Sub(ceiling, t13), height)
		if failed: return
		t15 = Add(t12, t14)
		if failed: return
		return t15
	static func Migrated(data = null):
		var notes; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var name1; var value; var t11; var t12; var t13; var t14; var t15
		t = NewDict()
		t1 = CheckedEach(K_NOTES_BEFORE_VERSION_3)
		if failed: return
		for name in t1:
			t2 = Get(data, name)
			if failed: return
			t3 = Truthy(t2)
			if failed: return
			if !t3: continue
			t4 = CheckedAt(data, name)
			if failed: return
			Put(t, name, t4)
		notes = t
		t14 = DictOf(["notes", notes])
		t5 = NewDict()
		if data is Values_:
			t6 = data.items()
			if failed: return
			t8 = t6
		else:
			t7 = ItemsOf(data)
			if failed: return
			t8 = t7
		t9 = CheckedEach(t8)
		if failed: return
		for t10 in t9:
			t11 = Unpacked(t10, 2)
			if failed: return
			t12 = t11
			name1 = t12[0]
			value = t12[1]
			t13 = Contains(K_NOTES_BEFORE_VERSION_3, name1)
			if failed: return
			if !!t13: continue
			Put(t5, name1, value)
		t15 = Either(t14, t5)
		if failed: return
		return t15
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
		var t
		t = Shown("action_mask")
		if failed: return
		return Failure(("this game has action masks, but " + t + " is missing: give one at every step"))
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
		var t; var t1; var t2
		t = Argmax(values)
		if failed: return
		t1 = At(values, t)
		if failed: return
		t2 = ToFloat(t1)
		if failed: return
		return t2
	static func MovesNumbers(looks = null, scale = null):
		var values; var place; var furthest; var what; var t; var given; var what1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var error; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21
		t = Zipped([looks, K_LOOK_NAMES])
		if failed: return
		for t1 in t:
			t2 = Unpacked(t1, 2)
			if failed: return
			t3 = t2
			given = t3[0]
			what1 = t3[1]
			t4 = CheckedEach(given)
			if failed: return
			for value in t4:
				t6 = !(typeof(value) | 1 == TYPE_FLOAT)
				if t6:
					t5 = IsReal(Plain(value))
					if failed: return
					t6 = !t5
				if t6:
					t7 = ToText(what1)
					if failed: return
					t8 = Shown(value)
					if failed: return
					t9 = ToText(t8)
					if failed: return
					failed = Failure(("each " + t7 + " must be a number, not " + t9))
					return
		while true:
			t10 = NewArray(looks, "float")
			if failed: break
			values = t10
			break
		if failed:
			error = failed
			failed = null
			t11 = Contains([], FailureKind(error))
			if failed: return
			if t11:
				failed = Failure("a value is too large a number: for a sure win, give infinity")
				return
			else:
				failed = error
				return
		t12 = Argmax(Absolute(Sub(values, 0.5)))
		if failed: return
		t13 = ToInt(t12)
		if failed: return
		place = t13
		t14 = Ravel(values)
		if failed: return
		t15 = CheckedAt(t14, place)
		if failed: return
		t16 = At(looks, 0)
		if failed: return
		t17 = Length(t16)
		if failed: return
		t18 = CheckedAt(K_LOOK_NAMES, FloorDivide(place, t17))
		if failed: return
		furthest = t15
		what = t18
		if IsNan(furthest):
			t19 = ToText(what)
			if failed: return
			failed = Failure(("each " + t19 + " must be a number, not nan"))
			return
		if (scale == null) && !(AtMost(-1e-06, furthest) && AtMost(furthest, 1.000001)):
			t20 = ToText(what)
			if failed: return
			t21 = SixDigits(furthest)
			if failed: return
			failed = Failure(("each " + t20 + " must be a chance in 0..1, not " + t21 + ": for your AI's own units, give a scale"))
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
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7
		if typeof(a) == TYPE_ARRAY:
			t = []
			t1 = ToInt(b)
			if failed: return
			for __ in Numbers(t1):
				t2 = Each(a)
				if failed: return
				for one in t2:
					t.append(one)
			return t
		if typeof(a) == TYPE_STRING:
			t3 = Truthy(b)
			if failed: return
			t7 = (a if t3 else "")
		else:
			t4 = ToFloat(a)
			if failed: return
			t5 = ToFloat(b)
			if failed: return
			t6 = Mul(t4, t5)
			if failed: return
			t7 = t6
		return t7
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
		var columns; var cue_count; var cues; var added; var observed; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20
		t = header.columns
		if failed: return
		t1 = Each(t)
		if failed: return
		t2 = t1
		columns = t2[0]
		cue_count = t2[1]
		t3 = []
		t4 = step.cues
		t5 = Truthy(t4)
		if failed: return
		if t5:
			t7 = t4
		else:
			t6 = Mul([0], cue_count)
			if failed: return
			t7 = t6
		t8 = Each(t7)
		if failed: return
		for cue in t8:
			t9 = Mul(0, step.lead)
			if failed: return
			t10 = Add(t9, cue)
			if failed: return
			t3.append(t10)
		cues = t3
		if typeof(step.lead) | 1 == TYPE_FLOAT:
			t11 = BandInputs(header.lead_scale, step.lead, goal.low, goal.high)
			if failed: return
			t12 = Add(t11, cues)
			if failed: return
			added = t12
		else:
			t13 = BandInputs(header.lead_scale, step.lead, goal.low, goal.high)
			if failed: return
			t14 = Add(t13, cues)
			if failed: return
			t15 = ColumnStack(t14, -1)
			if failed: return
			added = t15
		t17 = step.observation
		t16 = Length(header.observations)
		if failed: return
		t18 = At(t17, Axes(["...", Slice(0, t16)]))
		if failed: return
		observed = t18
		t19 = Concatenate([observed, added], -1, "float32")
		if failed: return
		t20 = At(t19, Axes(["...", columns]))
		if failed: return
		return t20
	static func NewArray(value = null, dtype = null, ndmin = null):
		var array; var t; var t1; var t2; var t3
		if ndmin == null: ndmin = 0
		t = Asarray(value)
		if failed: return
		array = t
		if array == null:
			failed = Failure("it must be numbers, in lists of equal lengths", "ValueError")
			return
		t1 = Truthy(dtype)
		if failed: return
		t2 = Cast(array, (dtype if t1 else array.dtype))
		if failed: return
		array = t2
		t3 = Truthy(ndmin)
		if failed: return
		return NdArray((Padded(array.shape, ndmin) if t3 else array.shape), array.data, array.dtype)
	static func Newcomer(values = null):
		var start; var variance; var k; var deviation; var alike; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18
		t = At(values.each, "start")
		if failed: return
		t1 = At(values.each, "variance")
		if failed: return
		start = t
		variance = t1
		t2 = Length(start)
		if failed: return
		k = t2
		t3 = Equal(k, 1)
		if failed: return
		if t3:
			t4 = At(start, 0)
			if failed: return
			t5 = At(variance, 0)
			if failed: return
			return SkillBelief(t4, t5)
		t6 = At(values, "variance")
		if failed: return
		t7 = t6.T
		if failed: return
		t8 = At(Sqrt(t7), Axes(["...", null]))
		if failed: return
		deviation = t8
		t9 = Eye(k, "bool")
		if failed: return
		t10 = At(t9, Axes(["...", null, null]))
		if failed: return
		t11 = At(values, "correlation")
		if failed: return
		t12 = Where(t10, 1, t11)
		if failed: return
		alike = t12
		t13 = At(values, "start")
		if failed: return
		t14 = t13.T
		if failed: return
		t15 = At(t14, Axes(["...", null]))
		if failed: return
		t16 = At(deviation, Axes([Slice(), null]))
		if failed: return
		t17 = Mul(deviation, t16)
		if failed: return
		t18 = Mul(t17, alike)
		if failed: return
		return SkillBelief(t15, t18)
	static func Nonzero(values = null):
		var t; var t1; var t2
		t = []
		for i in range(0, values.size):
			if !!(values.data[i] == 0): continue
			t.append(i)
		t1 = Asarray(t)
		if failed: return
		t2 = Cast(t1, "int")
		if failed: return
		return t2
	static func Nothing(n = null, arguments = null):
		pass
	static func Nth(values = null, index = null):
		return (values[index] if (index < values.size()) else null)
	static func NumberType(dtype = null):
		return (dtype if (typeof(dtype) == TYPE_STRING) else dtype.base)
	static func Numbered(values = null):
		var t; var t1
		t = Length(values)
		if failed: return
		t1 = Zipped([Numbers(t), values])
		if failed: return
		return t1
	static func Numbers(start = null, stop = null):
		var found
		if stop == null: return Numbers(0, start)
		found = []
		while true:
			if !(start < stop): break
			found.append(start)
			start = (start + 1)
		return found
	static func OnALogarithmicScale(ends = null, position = null):
		var linear; var least; var scale; var value; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15
		t = ScaleOf(ends)
		if failed: return
		linear = t
		t1 = Greatest(linear.easiest, linear.hardest)
		if failed: return
		t2 = Mul(1e-12, t1)
		if failed: return
		least = t2
		t3 = linear.easiest
		t4 = Truthy(t3)
		if failed: return
		t7 = (t3 if t4 else least)
		t5 = linear.hardest
		t6 = Truthy(t5)
		if failed: return
		ends = [t7, (t5 if t6 else least)]
		t8 = ScaleOf(ends, null, true)
		if failed: return
		scale = t8
		t9 = Within(position, "the state's difficulty", 0, 1)
		if failed: return
		t10 = linear.value(t9)
		if failed: return
		value = t10
		t11 = scale.to_json()
		if failed: return
		t12 = Least(ends)
		if failed: return
		t13 = Greatest(value, t12)
		if failed: return
		t14 = scale.position(t13, "the state's difficulty")
		if failed: return
		t15 = Either(t11, DictOf(["difficulty", t14]))
		if failed: return
		return t15
	static func Ones(shape = null, dtype = null):
		var t
		t = Full(shape, 1, dtype)
		if failed: return
		return t
	static func Only(value = null):
		return (Element(value, 0) if (value is NdArray_) else value)
	static func Opened(model = null):
		var fields; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var error; var t9; var t10
		t = K_MODEL.fields(model, "this model")
		if failed: return
		fields = t
		t1 = Conform(fields, K_MODEL2, "this model")
		if failed: return
		while true:
			t2 = Contains(fields, "policy")
			if failed: break
			if t2:
				t3 = CheckedAt(fields, "name")
				if failed: break
				t4 = CheckedAt(fields, "policy")
				if failed: break
				t5 = PolicyFromJson(t4, "this model")
				if failed: break
				t6 = AgentOf(t3, t5, true)
				if failed: break
				return t6
			t7 = CheckedAt(fields, "population")
			if failed: break
			t8 = Thawed(t7)
			if failed: break
			return t8
			break
		if failed:
			error = failed
			failed = null
			t9 = Contains(["KeyError"], FailureKind(error))
			if failed: return
			if t9:
				t10 = ToText(FailureText(error))
				if failed: return
				failed = Failure(("this model is damaged: it lacks " + t10))
				return
			else:
				failed = error
				return
	static func Opponent(agent = null, band = null, seed = null, player_wins = null):
		var self_; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7
		self_ = Opponent_.new()
		t1 = agent.header
		t = SeedOrFresh(seed)
		if failed: return
		t2 = t
		t3 = t2
		self_._agent = agent
		self_._header = t1
		seed = t3
		t4 = DialsFor(agent, band, player_wins, seed)
		if failed: return
		t5 = Generator([seed])
		if failed: return
		t6 = t5
		self_._dials = t4
		self_._rng = t6
		self_._last_lead = null
		t7 = self_._header.actions.none
		if failed: return
		self_._last_action = t7
		return self_
	static func OpponentBegun(agent = null, band = null, seed = null, player_wins = null):
		var made; var t; var t1
		t = Opponent(agent, band, seed, player_wins)
		if failed: return
		made = t
		if (band != null) || (player_wins != null):
			t1 = WarnOfNoDials(agent)
			if failed: return
		return made
	static func OpponentRestored(agent = null, state = null):
		var opponent; var none; var place; var increment; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18
		t = K_FORMAT4.fields(state, "this state")
		if failed: return
		t1 = Opponent(agent)
		if failed: return
		t2 = agent.header.actions.none
		if failed: return
		opponent = t1
		none = t2
		t3 = CheckedAt(state, "dials")
		if failed: return
		t4 = opponent._dials.resume(t3)
		if failed: return
		t5 = CheckedAt(state, "last_lead")
		if failed: return
		if t5 == null:
			t8 = null
		else:
			t6 = CheckedAt(state, "last_lead")
			if failed: return
			t7 = Finite(t6, "the state's last lead")
			if failed: return
			t8 = t7
		opponent._last_lead = t8
		t9 = []
		t10 = CheckedAt(state, "last_action")
		if failed: return
		t11 = CheckedEach(t10)
		if failed: return
		for value in t11:
			t12 = Finite(value, "the state's last action")
			if failed: return
			t9.append(t12)
		t13 = NewArray(t9)
		if failed: return
		opponent._last_action = t13
		t14 = Equal(opponent._last_action.shape, none.shape)
		if failed: return
		if !t14:
			failed = Failure("the last action in this state is not one of its game's")
			return
		t15 = CheckedAt(state, "generator")
		if failed: return
		t16 = Unpacked(t15, 2)
		if failed: return
		t17 = t16
		place = t17[0]
		increment = t17[1]
		t18 = ResumeGenerator(opponent._rng, place, increment)
		if failed: return
		return opponent
	static func OrNewcomer(values = null, belief = null, new = null):
		var t; var t1; var t2; var t3; var t4; var t5
		t = []
		t1 = Newcomer(values)
		if failed: return
		t2 = Zipped([t1, belief])
		if failed: return
		for either in t2:
			t3 = Chained([[new], either])
			if failed: return
			t4 = Where(Nth(t3, 0), Nth(t3, 1), Nth(t3, 2))
			if failed: return
			t.append(t4)
		t5 = Chained([t])
		if failed: return
		return SkillBelief(Nth(t5, 0), Nth(t5, 1))
	static func OutOfReach(header = null):
		var t
		t = Mul(10000.0, header.lead_scale)
		if failed: return
		return t
	static func Outer(a = null, b = null):
		var t; var t1; var t2
		t = Asarray(a)
		if failed: return
		t1 = At(t, Axes([Slice(), null]))
		if failed: return
		t2 = Mul(t1, b)
		if failed: return
		return t2
	static func Outlier(mean_score = null, clicks = null, prior_players = null, greatest_odds = null):
		var self_
		self_ = Outlier_.new()
		self_.mean_score = mean_score
		self_.clicks = clicks
		self_.prior_players = prior_players
		self_.greatest_odds = greatest_odds
		return self_
	static func Outliers():
		var self_; var t
		self_ = Outliers_.new()
		t = Mul([0.0], 5)
		if failed: return
		self_.players = t
		return self_
	static func Packed(array = null):
		return Itself(Encoded(Itself(array)))
	static func PackingUnpacked(text = null, kind = null, count = null, what = null):
		var array; var t; var t1; var error; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9
		while true:
			t = Decoded(Itself(text), kind)
			if failed: break
			t1 = Copied(t)
			if failed: break
			array = t1
			break
		if failed:
			error = failed
			failed = null
			t2 = Contains(["InputError", "ValueError"], FailureKind(error))
			if failed: return
			if t2:
				array = null
			else:
				failed = error
				return
		t8 = (array == null)
		if !t8:
			t3 = Length(array)
			if failed: return
			t4 = Contains([null, t3], count)
			if failed: return
			t7 = !t4
			if !t7:
				t5 = ArrayAll(Less(Absolute(Viewed(array, NumberType(kind))), 10000000000000.0))
				if failed: return
				t6 = Truthy(t5)
				if failed: return
				t7 = !t6
			t8 = t7
		if t8:
			t9 = ToText(what)
			if failed: return
			failed = Failure(("the stored " + t9 + " are cut off or damaged"))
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
	static func Paired(a = null, b = null, dtype = null):
		var shape; var t; var t1
		if a is NdArray_:
			if typeof(b) | 1 == TYPE_FLOAT: return [NdArray(a.shape, null, dtype), a.data, Filled(a.data.size(), b)]
		else:
			if !(b is NdArray_):
				return null
			else:
				if typeof(a) | 1 == TYPE_FLOAT: return [NdArray(b.shape, null, dtype), Filled(b.data.size(), a), b.data]
		t = Asarray(a)
		if failed: return
		t1 = Asarray(b)
		if failed: return
		a = t
		b = t1
		shape = BroadcastShape(a.shape, b.shape)
		return [NdArray(shape, null, dtype), Expanded(a, shape), Expanded(b, shape)]
	static func Pairwise(values = null):
		var t; var t1; var t2
		t = []
		for i in Numbers(1, values.size()):
			t1 = At(values, Sub(i, 1))
			if failed: return
			t2 = At(values, i)
			if failed: return
			t.append([t1, t2])
		return t
	static func Parameters(priors = null):
		var self_; var ends; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var i; var name; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28; var t29; var t30; var t31; var t32; var t33; var t34; var t35; var t36; var t37
		self_ = Parameters_.new()
		t4 = [0]
		t = []
		t1 = ValuesOf(priors)
		if failed: return
		t2 = Each(t1)
		if failed: return
		for prior in t2:
			t3 = Length(prior.means)
			if failed: return
			t.append(t3)
		t5 = Chained([t4, t])
		if failed: return
		t6 = Cumsum(t5)
		if failed: return
		t7 = ArraysListed(t6)
		if failed: return
		ends = t7
		t8 = NewDict()
		t9 = Numbered(priors)
		if failed: return
		for t10 in t9:
			t11 = Each(t10)
			if failed: return
			t12 = t11
			i = t12[0]
			name = t12[1]
			t13 = Add(i, 2)
			if failed: return
			t14 = At(ends, Slice(i, t13))
			if failed: return
			t15 = Chained([t14])
			if failed: return
			t17 = Slice(Nth(t15, 0), Nth(t15, 1))
			t16 = At(priors, name)
			if failed: return
			Put(t8, name, [t17, t16.link])
		self_._parts = t8
		t18 = []
		t19 = ValuesOf(priors)
		if failed: return
		t20 = Each(t19)
		if failed: return
		for prior1 in t20:
			t18.append(prior1.means)
		t21 = Concatenate(t18)
		if failed: return
		self_._means = t21
		t22 = []
		t23 = ValuesOf(priors)
		if failed: return
		t24 = Each(t23)
		if failed: return
		for p in t24:
			t26 = p.deviations
			t25 = Length(p.means)
			if failed: return
			t27 = BroadcastTo(t26, t25)
			if failed: return
			t22.append(t27)
		t28 = Concatenate(t22)
		if failed: return
		self_._deviations = t28
		t29 = At(ends, -1)
		if failed: return
		t30 = Zeros(t29)
		if failed: return
		t31 = At(ends, -1)
		if failed: return
		t32 = Eye(t31)
		if failed: return
		t33 = Mul(0.0001, t32)
		if failed: return
		t34 = Vstack([t30, t33])
		if failed: return
		self_._nudges = t34
		t35 = At(ends, -1)
		if failed: return
		t36 = Zeros(t35)
		if failed: return
		t37 = self_.move_to(t36)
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
		var cumulative; var t; var t1; var t2; var t3; var t4; var t5
		t = ArrayMax(logits, -1, true)
		if failed: return
		t1 = Cumsum(Exp(Sub(logits, t)), -1)
		if failed: return
		cumulative = t1
		t2 = At(cumulative, Axes(["...", Slice(null, -1)]))
		if failed: return
		t3 = At(cumulative, Axes(["...", Slice(-1)]))
		if failed: return
		t4 = Mul(noise, t3)
		if failed: return
		t5 = ArraySum(AtMost(t2, t4), -1, true)
		if failed: return
		return t5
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
		var width; var odds; var earlier; var own; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13
		t = Mul(skills, skills)
		if failed: return
		t1 = Add(skills, t)
		if failed: return
		width = t1
		t2 = Add(width, 7)
		if failed: return
		odds = t2
		t3 = Add(odds, 4)
		if failed: return
		earlier = t3
		t4 = At(columns, Slice(null, width))
		if failed: return
		t6 = [t4]
		t5 = At(columns, Slice(width, odds))
		if failed: return
		t7 = At(columns, Slice(odds, earlier))
		if failed: return
		t9 = [t7]
		t8 = At(columns, Slice(earlier, -4))
		if failed: return
		t11 = [t8]
		t10 = At(columns, Slice(-4))
		if failed: return
		t12 = Chained([t6, t5, t9, t11, t10])
		if failed: return
		own = t12
		t13 = Chained([own])
		if failed: return
		return PlayerRecord(Nth(t13, 0), Nth(t13, 1), Nth(t13, 2), Nth(t13, 3), Nth(t13, 4), Nth(t13, 5), Nth(t13, 6), Nth(t13, 7), Nth(t13, 8), Nth(t13, 9), Nth(t13, 10), Nth(t13, 11), Nth(t13, 12), Nth(t13, 13))
	static func PlayerResult(final_lead = null):
		return Div(Sub(1, Sign(final_lead)), 2)
	static func PlayerType(skills = null):
		var belief; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8
		t = Mul(skills, skills)
		if failed: return
		t1 = Add(skills, t)
		if failed: return
		belief = [t1]
		t3 = DictOf(["belief", belief, "counts", [2]])
		t2 = FromKeys(["surprise", "clock", "at", "dated", "slot"], [])
		if failed: return
		t4 = Either(t3, t2)
		if failed: return
		t5 = Either(t4, DictOf(["odds", [4], "earlier_belief", belief, "earlier_counts", [2]]))
		if failed: return
		t6 = FromKeys(["earlier_clock", "earlier_at", "trim", "aim", "may_fall", "may_rise"], [])
		if failed: return
		t7 = Either(t5, t6)
		if failed: return
		t8 = RecordType(t7)
		if failed: return
		return t8
	static func Policy(header = null, layers = null, log_std = null, moments = null):
		var self_
		self_ = Policy_.new()
		self_.header = header
		self_.layers = layers
		self_.log_std = log_std
		self_.moments = moments
		return self_
	static func PolicyAgent(name = null, policy = null, shipped = null, network = null):
		var self_; var header; var weakened; var t; var t1; var t2
		if shipped == null: shipped = false
		self_ = PolicyAgent_.new()
		header = policy.header
		t = header.require_role(name, "opponent")
		if failed: return
		AgentInit(self_, name, header)
		self_.policy = policy
		self_.shipped = shipped
		t1 = Truthy(network)
		if failed: return
		self_.behaviour = (network if t1 else AgentsUnwrapped(policy))
		if header.lateness != null:
			weakened = Late(Unsure(self_.behaviour, header.least_sureness), header.lateness)
			t2 = OutOfReach(header)
			if failed: return
			self_.behaviour = StopsRouts(weakened, t2)
		return self_
	static func PolicyAgentInit(self_ = null, name = null, policy = null, shipped = null, network = null):
		var header; var weakened; var t; var t1; var t2
		if shipped == null: shipped = false
		header = policy.header
		t = header.require_role(name, "opponent")
		if failed: return
		AgentInit(self_, name, header)
		self_.policy = policy
		self_.shipped = shipped
		t1 = Truthy(network)
		if failed: return
		self_.behaviour = (network if t1 else AgentsUnwrapped(policy))
		if header.lateness != null:
			weakened = Late(Unsure(self_.behaviour, header.least_sureness), header.lateness)
			t2 = OutOfReach(header)
			if failed: return
			self_.behaviour = StopsRouts(weakened, t2)
	static func PolicyFromJson(data = null, source = null):
		var header; var layers; var width; var moments; var bias; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var weights; var biases; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28; var t29; var t30; var t31
		t = CheckedAt(data, "header")
		if failed: return
		t1 = HeaderFromJson(t, source)
		if failed: return
		header = t1
		layers = []
		t2 = Length(header.inputs)
		if failed: return
		width = t2
		t3 = CheckedAt(data, "moments")
		if failed: return
		t4 = Truthy(t3)
		if failed: return
		if t4:
			t5 = CheckedAt(data, "moments")
			if failed: return
			t6 = Mul(2, width)
			if failed: return
			t7 = PackingUnpacked(t5, "float32", t6, "weights")
			if failed: return
			t8 = Reshaped(t7, [2, -1])
			if failed: return
			t9 = t8
		else:
			t9 = null
		moments = t9
		t10 = CheckedAt(data, "weights")
		if failed: return
		t11 = CheckedAt(data, "biases")
		if failed: return
		t12 = Zipped([t10, t11])
		if failed: return
		for t13 in t12:
			t14 = Unpacked(t13, 2)
			if failed: return
			t15 = t14
			weights = t15[0]
			biases = t15[1]
			t16 = PackingUnpacked(biases, "float32", null, "weights")
			if failed: return
			bias = t16
			t17 = Length(bias)
			if failed: return
			t18 = Mul(width, t17)
			if failed: return
			t19 = PackingUnpacked(weights, "float32", t18, "weights")
			if failed: return
			t20 = Length(bias)
			if failed: return
			t21 = Reshaped(t19, [width, t20])
			if failed: return
			layers.append([t21, bias])
			t22 = Length(bias)
			if failed: return
			width = t22
		t23 = Length(header.actions.names)
		if failed: return
		t24 = Add(1, header.values_moves)
		if failed: return
		t25 = Mul(t23, t24)
		if failed: return
		t26 = Equal(width, t25)
		if failed: return
		t28 = !t26
		if !t28:
			t27 = Contains(K_ACTIVATIONS, header.activation)
			if failed: return
			t28 = !t27
		if t28:
			t29 = ToText(source)
			if failed: return
			failed = Failure(("" + t29 + " is damaged: its network does not match its header"))
			return
		t30 = CheckedAt(data, "log_std")
		if failed: return
		t31 = PackingUnpacked(t30, "float32", null, "weights")
		if failed: return
		return Policy(header, layers, t31, moments)
	static func PolicyTanh(x = null):
		return Tanh(x)
	static func Pop(container = null, key = null, otherwise = null):
		var found; var t
		if typeof(container) == TYPE_ARRAY: return RemoveLast(container)
		t = Get(container, key, otherwise)
		if failed: return
		found = t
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
		var t; var t1; var t2
		for i in range(0, values.size()):
			t2 = is_same(values[i], value)
			if !t2:
				t1 = !(typeof(value) == TYPE_STRING)
				if t1:
					t = Same(values[i], value)
					if failed: return
					t1 = t
				t2 = t1
			if t2: return i
		return -1
	static func PositionOf(values = null, shallow = null, scale = null):
		var looks; var leads; var urgency; var plainest; var tied; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26
		t1 = !(typeof(values) == TYPE_DICTIONARY)
		if !t1:
			t = Truthy(values)
			if failed: return
			t1 = !t
		if t1:
			t2 = Shown(values)
			if failed: return
			t3 = ToText(t2)
			if failed: return
			failed = Failure(("the values must be a dict from each legal move to a number, not " + t3))
			return
		t4 = ValuesOf(values)
		if failed: return
		t5 = ToList(t4)
		if failed: return
		looks = [t5]
		if shallow != null:
			t7 = !(typeof(shallow) == TYPE_DICTIONARY)
			if !t7:
				t6 = SameKeys(shallow, values)
				if failed: return
				t7 = !t6
			if t7:
				failed = Failure("the shallow values must be a dict of the same moves as the values")
				return
			t8 = []
			t9 = CheckedEach(values)
			if failed: return
			for move in t9:
				t10 = CheckedAt(shallow, move)
				if failed: return
				t8.append(t10)
			looks.append(t8)
		t11 = MovesNumbers(looks, scale)
		if failed: return
		t12 = Leads(t11, scale)
		if failed: return
		leads = t12
		t13 = Urgency(leads)
		if failed: return
		urgency = t13
		t14 = At(urgency, 0)
		if failed: return
		t15 = MovesGreatest(t14)
		if failed: return
		t16 = At(urgency, 1)
		if failed: return
		t17 = MovesGreatest(t16)
		if failed: return
		plainest = [t15, t17]
		t18 = At(leads, 0)
		if failed: return
		t19 = At(leads, 0)
		if failed: return
		t20 = MovesGreatest(t19)
		if failed: return
		t21 = Equal(t18, t20)
		if failed: return
		t22 = At(leads, -1)
		if failed: return
		t23 = Where(t21, t22, -INF)
		if failed: return
		tied = t23
		t24 = Losses(leads)
		if failed: return
		t25 = MovesGreatest(tied)
		if failed: return
		t26 = Equal(tied, t25)
		if failed: return
		return MovesPosition(leads, t24, urgency, plainest, t26)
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
		var zeros; var zero; var skill; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15
		if tuning == null: tuning = K_TUNING
		t = Zeros(30)
		if failed: return
		t1 = Zeros(1)
		if failed: return
		zeros = t
		zero = t1
		t3 = tuning.centre
		t2 = Mul(K_INVERSE_DISCRIMINATION, 0.8472978603872037)
		if failed: return
		t4 = Add(t3, t2)
		if failed: return
		skill = t4
		t5 = Asarray(K_PRIOR)
		if failed: return
		t7 = [t5]
		t8 = [skill]
		t9 = [zeros]
		t6 = Add(zeros, Power(tuning.spread, 2))
		if failed: return
		t11 = [t6]
		t12 = [zeros]
		t10 = Add(zeros, Power(tuning.drift_spread, 2))
		if failed: return
		t14 = [t10]
		t13 = Mul([zero], 3)
		if failed: return
		t15 = Chained([t7, t8, t9, t11, t12, t14, t13])
		if failed: return
		return Belief(Nth(t15, 0), Nth(t15, 1), Nth(t15, 2), Nth(t15, 3), Nth(t15, 4), Nth(t15, 5), Nth(t15, 6), Nth(t15, 7), Nth(t15, 8))
	static func Priors(k = null, start = null, spread = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11
		t = Mul([start], k)
		if failed: return
		t3 = ParametersPrior(t, spread)
		t1 = Mul([Power(spread, 2)], k)
		if failed: return
		t2 = Sizes(t1, 1.0)
		if failed: return
		t4 = Mul([0.4], Less(1, k))
		if failed: return
		t5 = Shares(t4, 1.2)
		if failed: return
		t6 = Mul([0.0], 5)
		if failed: return
		t7 = Mul(0.3, spread)
		if failed: return
		t9 = ParametersPrior(t6, t7)
		t8 = Sizes([0.0016, 0.0016], 1.6)
		if failed: return
		t10 = Sizes([0.05], 1.0)
		if failed: return
		t11 = Sizes([432000], 1.2)
		if failed: return
		return DictOf(["start", t3, "variance", t2, "correlation", t5, "trend", t9, "wander", t8, "alarm", t10, "absence", t11, "rust", ParametersPrior([0.9], 0.6)])
	static func Product(values = null):
		var found
		found = 1
		for value in values:
			found = (found * value)
		return found
	static func PutRows(array = null, rows = null, values = null):
		var t
		t = SetAt(array, rows, values)
		if failed: return
		t
	static func PythonWithin(end = null, size = null):
		return (size if (end > size) else (end if (end >= 0) else ((end + size) if ((end + size) > 0) else 0)))
	static func Quirk(heavy_tailed = null):
		var t; var t1
		t = Sinh(heavy_tailed)
		if failed: return
		t1 = Mul(0.1, t)
		if failed: return
		return t1
	static func Range_(scale = null, log = null):
		var pair; var ends; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11
		t = TwoOf(scale)
		if failed: return
		pair = t
		if pair == null:
			t1 = Shown(scale)
			if failed: return
			failed = Failure(("a scale is two numbers, the easiest and the hardest, not " + t1))
			return
		t2 = At(pair, 0)
		if failed: return
		t3 = Finite(t2, "the scale's easiest end")
		if failed: return
		t4 = At(pair, 1)
		if failed: return
		t5 = Finite(t4, "the scale's hardest end")
		if failed: return
		ends = ScaleRange(t3, t5, log)
		t6 = Truthy(log)
		if failed: return
		t8 = t6
		if t8:
			t7 = Least(ends.easiest, ends.hardest)
			if failed: return
			t8 = AtMost(t7, 0)
		if t8:
			t9 = Shown(scale)
			if failed: return
			failed = Failure(("a logarithmic scale needs two ends above 0, not " + t9))
			return
		t10 = ends.span
		if failed: return
		if !(Less(0, t10) && Less(t10, INF)):
			t11 = Shown(scale)
			if failed: return
			failed = Failure(("a scale's ends must differ, by a finite amount, unlike " + t11))
			return
		return ends
	static func Rarity(band = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7
		t = band.middle
		if failed: return
		t1 = K_ORDINARY.contains(t)
		if failed: return
		t2 = Truthy(t1)
		if failed: return
		if t2: return 1.0
		t3 = band.middle
		if failed: return
		t5 = Div(t3, 0.2)
		t4 = band.middle
		if failed: return
		t6 = Least(t5, Div(Sub(1, t4), 0.15000000000000002))
		if failed: return
		t7 = Greatest(t6, 0.001)
		if failed: return
		return t7
	static func Ravel(values = null):
		var t
		t = Reshaped(values, [-1])
		if failed: return
		return t
	static func Record():
		var self_; var t; var t1; var t2
		self_ = Record_2.new()
		self_.observed = 0.0
		self_.settled = null
		self_.lost = 0.0
		t = Zeros(22)
		if failed: return
		self_.expected = t
		self_.extremes = [3.0, 3.0]
		self_.wins = [0.0, 0.0, 0.0]
		t1 = Mul([0.0], 3)
		if failed: return
		self_.occasions = t1
		t2 = Mul([0.0], 3)
		if failed: return
		self_.blunders = t2
		self_.rated = [0.0, 0.0]
		return self_
	static func RecordType(fields = null, number = null):
		var self_; var t; var t1; var t2; var t3; var name; var shape; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14
		if number == null: number = "<f8"
		self_ = RecordType_.new()
		self_.base = ("float32" if is_same(number, "<f4") else "float")
		self_.width = 0
		self_.places = DictOf([])
		if fields is Values_:
			t = fields.items()
			if failed: return
			t2 = t
		else:
			t1 = ItemsOf(fields)
			if failed: return
			t2 = t1
		t3 = Each(t2)
		if failed: return
		for t4 in t3:
			t5 = Each(t4)
			if failed: return
			t6 = t5
			name = t6[0]
			shape = t6[1]
			t7 = Truthy(shape)
			if failed: return
			if t7:
				t11 = self_.width
				t9 = self_.width
				t8 = At(shape, 0)
				if failed: return
				t10 = Add(t9, t8)
				if failed: return
				t12 = Slice(t11, t10)
			else:
				t12 = self_.width
			t13 = SetAt(self_.places, name, t12)
			if failed: return
			t13
			t14 = Add(self_.width, Product(shape))
			if failed: return
			self_.width = t14
		return self_
	static func Records(kind = null):
		var self_; var t; var t1
		self_ = Records_.new()
		self_.count = 0
		t = Zeros(8, kind)
		if failed: return
		t1 = self_._keep(t)
		if failed: return
		return self_
	static func Reduced(array = null, data = null, keepdims = null):
		var shape; var t; var t1
		t = At(array.shape, Slice(null, -1))
		if failed: return
		shape = t
		t1 = Truthy(keepdims)
		if failed: return
		if t1: shape.append(1)
		return Unwrapped(NdArray(shape, data))
	static func Repeat(values = null, times = null):
		var t; var t1; var value; var own; var t3; var t4; var t5
		t = []
		t1 = Zipped([values, times])
		if failed: return
		for t2 in t1:
			t3 = Each(t2)
			if failed: return
			t4 = t3
			value = t4[0]
			own = t4[1]
			for __ in Numbers(own):
				t.append(value)
		t5 = Asarray(t)
		if failed: return
		return t5
	static func RequireNoMapping(given = null, what = null):
		var t
		if typeof(given) == TYPE_DICTIONARY:
			t = ToText(what)
			if failed: return
			failed = Failure(("" + t + " must be a list, not a dict, whose values would be lost: give list(...) of its keys"))
			return
	static func RequireNoNegatives(what = null, arrays = null):
		var t; var t1; var t2; var t3; var t4; var t5
		t = []
		t1 = Each(arrays)
		if failed: return
		for one in t1:
			t2 = Asarray(one)
			if failed: return
			t3 = ArrayAny(Less(t2, 0))
			if failed: return
			t.append(t3)
		t4 = AnyOf(t)
		if failed: return
		if t4:
			t5 = ToText(what)
			if failed: return
			failed = Failure(("the " + t5 + " in this state are damaged"))
			return
	static func RequireRuleCanHold(name = null, band = null):
		var t; var t1; var t2; var t3; var t4; var t5
		t = band.middle
		if failed: return
		t1 = K_RULE_MIDDLES.contains(t)
		if failed: return
		t2 = Truthy(t1)
		if failed: return
		if !t2:
			t3 = ToText(name)
			if failed: return
			t4 = ToText(band)
			if failed: return
			t5 = ToText(K_RULE_MIDDLES)
			if failed: return
			failed = Failure(("" + t3 + " cannot hold the band " + t4 + ", whose middle is outside " + t5 + ": use auto, elo, or staircase with no up or down"))
			return
	static func RequireSound(pairs = null, players = null, items = null):
		var counts; var beyond; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10
		t = []
		for name in ["player", "item", "trials", "traces"]:
			t1 = At(pairs, name)
			if failed: return
			t.append(t1)
		counts = t
		t3 = Sub(players, 1)
		t2 = At(pairs, "player")
		if failed: return
		t6 = Sub(t3, t2)
		t5 = Sub(items, 1)
		t4 = At(pairs, "item")
		if failed: return
		beyond = [t6, Sub(t5, t4)]
		t7 = At(pairs, "sums")
		if failed: return
		t8 = At(t7, Axes([Slice(), [0, 3]]))
		if failed: return
		t9 = Chained([counts, [t8], beyond])
		if failed: return
		t10 = RequireNoNegatives("players' histories", t9)
		if failed: return
	static func Reshaped(value = null, shape = null):
		var array; var known; var t; var t1
		t = Asarray(value)
		if failed: return
		array = t
		shape = (shape[0] if (typeof(shape[0]) == TYPE_ARRAY) else shape)
		known = (-1 * Product(shape))
		t1 = []
		for size in shape:
			t1.append((size if (size >= 0) else (floori(1.0 * array.size / known) if (known > 0) else 0)))
		return NdArray(t1, array.data, array.dtype)
	static func Restore(save = null, model = null):
		var t; var t1
		t = Enveloped(save)
		if failed: return
		t1 = StatesOpened(K_RESTORED, t, model)
		if failed: return
		return t1
	static func Restored(save = null, model = null):
		var kind; var found; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13
		t = CheckedAt(save, "format")
		if failed: return
		kind = t
		if is_same(kind, "evenmatch-controller"):
			t1 = K_FORMAT2.fields(save, "this state")
			if failed: return
			t2 = RestoredController(t1)
			if failed: return
			return t2
		if is_same(kind, "evenmatch-handicap"):
			t3 = HandicapRestored(save)
			if failed: return
			return t3
		t4 = Contains(["evenmatch-opponent", "evenmatch-player"], kind)
		if failed: return
		if !t4:
			t5 = Shown(kind)
			if failed: return
			failed = Failure(("a kit opens the save of a controller, a handicap, a rival or a player, not " + t5))
			return
		if model == null:
			failed = Failure("this save holds the player alone: give restore the model too")
			return
		t6 = Opened(model)
		if failed: return
		found = t6
		t8 = (found is LearnedGame_)
		t7 = Equal(kind, "evenmatch-player")
		if failed: return
		t9 = Equal(t8, t7)
		if failed: return
		if !t9:
			failed = Failure("of this save and this model, one is a rival's and the other a population's")
			return
		if found is LearnedGame_:
			t11 = [found]
			t10 = SavesLoad(save, found)
			if failed: return
			t12 = Chained([t11, t10])
			if failed: return
			return PopulationController(Nth(t12, 0), Nth(t12, 1), Nth(t12, 2))
		t13 = OpponentRestored(found, save)
		if failed: return
		return t13
	static func RestoredController(state = null):
		var name; var units; var setup; var steps; var up; var down; var initial_rule; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21
		t = CheckedAt(state, "controller")
		if failed: return
		name = t
		t1 = Contains(["bayes-1", "staircase"], name)
		if failed: return
		if !t1:
			t2 = Unknown("controller in this state,", name, ["bayes-1", "staircase"], ", which are those of a kit")
			if failed: return
			failed = t2
			return
		t3 = Get(state, "scale")
		if failed: return
		t4 = Get(state, "levels")
		if failed: return
		t5 = Get(state, "log")
		if failed: return
		t6 = ScaleOf(t3, t4, t5)
		if failed: return
		units = t6
		t7 = CheckedAt(state, "band")
		if failed: return
		t8 = ScoreBand(t7)
		if failed: return
		t9 = CheckedAt(state, "seed")
		if failed: return
		t10 = SeedOrFresh(t9)
		if failed: return
		t11 = Setup(t8, t10, units)
		if failed: return
		setup = t11
		if is_same(name, "bayes-1"):
			t12 = Bayes(setup)
			if failed: return
			t13 = Resume(t12, state)
			if failed: return
			return t13
		t14 = []
		t15 = CheckedEach(K_SETTINGS)
		if failed: return
		for setting in t15:
			t16 = CheckedAt(state, "settings")
			if failed: return
			t17 = CheckedAt(t16, setting)
			if failed: return
			t14.append(t17)
		t18 = Unpacked(t14, 4)
		if failed: return
		t19 = t18
		steps = t19[0]
		up = t19[1]
		down = t19[2]
		initial_rule = t19[3]
		t20 = Staircase(setup, steps, up, down, initial_rule)
		if failed: return
		t21 = Resume(t20, state)
		if failed: return
		return t21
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
		var aim; var position; var t; var t1; var t2; var t3; var t4; var t5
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
		t5 = Get(stored, "dated", false)
		if failed: return
		return Asked(aim, t4, position, t5)
	static func ResumedFirst(game = null, state = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var error; var t7
		while true:
			if !(game.space is Items_):
				t = CheckedAt(state, "band")
				if failed: break
				t1 = ScoreBand(t)
				if failed: break
				t3 = game.seed
				t2 = At(game.space.scales, 0)
				if failed: break
				t4 = Setup(t1, t3, t2)
				if failed: break
				t5 = Bayes(t4)
				if failed: break
				t6 = Resume(t5, state)
				if failed: break
				return t6
			break
		if failed:
			error = failed
			failed = null
			t7 = Contains(["KeyError", "TypeError"], FailureKind(error))
			if failed: return
			if t7:
				pass
			else:
				failed = error
				return
		failed = Failure("a player's first controller in this state is damaged")
		return
	static func RoomForNodes(k = null):
		var t; var t1; var t2; var t3
		t = Mul(8, k)
		if failed: return
		t1 = Add(16, t)
		if failed: return
		t2 = Mul(2, t1)
		if failed: return
		t3 = Zeros([t2, k])
		if failed: return
		return t3
	static func RoundDown(value = null):
		var t
		t = ToInt(Floor(value))
		if failed: return
		return t
	static func RoundUp(value = null):
		var t; var t1; var t2
		t = Mul(-1, value)
		if failed: return
		t1 = RoundDown(t)
		if failed: return
		t2 = Mul(-1, t1)
		if failed: return
		return t2
	static func Rounded(value = null, digits = null):
		var scaled; var t; var t1; var t2
		t = Mul(value, Power(10, digits))
		if failed: return
		scaled = t
		if Less(Absolute(scaled), INF):
			t1 = Add(scaled, 0.5)
			if failed: return
			t2 = Div(Floor(t1), Power(10, digits))
		else:
			t2 = value
		return t2
	static func Rout(header = null):
		var scale; var low; var high; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9
		t4 = header.lead_scale
		t = header.band_limits
		t1 = Truthy(t)
		if failed: return
		if t1:
			t3 = t
		else:
			t2 = header.band
			if failed: return
			t3 = t2
		scale = t4
		t5 = Each(t3)
		if failed: return
		t6 = t5
		low = t6[0]
		high = t6[1]
		t7 = Greatest(Div(Sub(high, low), 4), scale)
		if failed: return
		t8 = Mul(1.5, scale)
		if failed: return
		t9 = Least(t7, t8)
		if failed: return
		return t9
	static func RowsOf(values = null):
		var t; var t1; var t2; var t3
		t = []
		t1 = Each(values)
		if failed: return
		for value in t1:
			t2 = ToFloat(value)
			if failed: return
			t.append(t2)
		t3 = Asarray([t])
		if failed: return
		return t3
	static func RungFor(share = null, expected = null):
		var loss; var rung; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10
		t = At(expected, 5)
		if failed: return
		t1 = Add(t, 1e-12)
		if failed: return
		t2 = Mul(share, t1)
		if failed: return
		loss = t2
		if AtMost(loss, 0): return 21
		t3 = Argmax(Less(expected, loss))
		if failed: return
		t4 = ToInt(t3)
		if failed: return
		rung = t4
		t5 = Equal(rung, 0)
		if failed: return
		if t5: return 0
		t6 = At(expected, rung)
		if failed: return
		t9 = Sub(loss, t6)
		t7 = At(expected, Sub(rung, 1))
		if failed: return
		t8 = At(expected, rung)
		if failed: return
		t10 = ToFloat(Sub(rung, Div(t9, Sub(t7, t8))))
		if failed: return
		return t10
	static func RunningMaximum(table = null):
		var width; var t; var t1; var t2; var t3; var t4
		t = Add(table, 0.0)
		if failed: return
		t1 = At(table.shape, 1)
		if failed: return
		t2 = t1
		table = t
		width = t2
		for i in Numbers(width, table.size):
			t4 = table.data
			t3 = Greatest(table.data[Sub(i, width)], table.data[i])
			if failed: return
			Write(t4, i, t3)
		return table
	static func RunningSums(values = null, initial = null):
		var sums; var t; var t1; var t2; var t3; var t4
		sums = ([] if (initial == null) else [initial])
		t = Each(values)
		if failed: return
		for value in t:
			t1 = Truthy(sums)
			if failed: return
			if t1:
				t2 = At(sums, -1)
				if failed: return
				t3 = Add(t2, value)
				if failed: return
				t4 = t3
			else:
				t4 = value
			sums.append(t4)
		return sums
	static func Same(a = null, b = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28; var t29; var t30; var t31
		if (typeof(a) == TYPE_ARRAY) && (typeof(b) == TYPE_ARRAY):
			t = Equal(a.size(), b.size())
			if failed: return
			t1 = Truthy(t)
			if failed: return
			if t1:
				t2 = []
				for i in Numbers(a.size()):
					t3 = At(a, i)
					if failed: return
					t4 = At(b, i)
					if failed: return
					t5 = Equal(t3, t4)
					if failed: return
					t2.append(t5)
				t6 = AllOf(t2)
				if failed: return
				t7 = t6
			else:
				t7 = t
			return t7
		if (typeof(a) == TYPE_DICTIONARY) && (typeof(b) == TYPE_DICTIONARY):
			t8 = Length(a)
			if failed: return
			t9 = Length(b)
			if failed: return
			t10 = Equal(t8, t9)
			if failed: return
			t11 = Truthy(t10)
			if failed: return
			if t11:
				t12 = []
				t13 = Each(a)
				if failed: return
				for key in t13:
					t14 = Has(b, key)
					t15 = Truthy(t14)
					if failed: return
					if t15:
						t16 = At(a, key)
						if failed: return
						t17 = At(b, key)
						if failed: return
						t18 = Equal(t16, t17)
						if failed: return
						t19 = t18
					else:
						t19 = t14
					t12.append(t19)
				t20 = AllOf(t12)
				if failed: return
				t21 = t20
			else:
				t21 = t10
			return t21
		if IsInstance(a) && IsInstance(b):
			t22 = Each(a)
			if failed: return
			t23 = Each(b)
			if failed: return
			t24 = Same(t22, t23)
			if failed: return
			return t24
		t25 = IsReal(a)
		if failed: return
		t27 = t25
		if t27:
			t26 = IsReal(b)
			if failed: return
			t27 = t26
		if t27:
			t28 = ToFloat(a)
			if failed: return
			t29 = ToFloat(b)
			if failed: return
			t30 = Equal(t28, t29)
			if failed: return
			t31 = t30
		else:
			t31 = is_same(a, b)
		return t31
	static func SameKeys(mapping = null, keys = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8
		t = Length(mapping)
		if failed: return
		t1 = Length(keys)
		if failed: return
		t2 = Equal(t, t1)
		if failed: return
		t3 = Truthy(t2)
		if failed: return
		if t3:
			t4 = []
			t5 = Each(keys)
			if failed: return
			for key in t5:
				t6 = Contains(mapping, key)
				if failed: return
				t4.append(t6)
			t7 = AllOf(t4)
			if failed: return
			t8 = t7
		else:
			t8 = t2
		return t8
	static func Sample(actions = null, tendency = null, step = null, noise = null):
		var draws; var repeated; var chosen; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18
		if tendency.repeats == null:
			t = actions.draws
			if failed: return
			t1 = noise.__call__(t)
			if failed: return
			draws = t1
			repeated = null
		else:
			t2 = actions.draws
			if failed: return
			t3 = Add(t2, 1)
			if failed: return
			t4 = noise.__call__(t3)
			if failed: return
			draws = t4
			t5 = At(draws, Axes(["...", Slice(null, -1)]))
			if failed: return
			t6 = At(draws, Axes(["...", Slice(-1)]))
			if failed: return
			t7 = Less(t6, tendency.repeats)
			draws = t5
			repeated = t7
		t8 = Truthy(actions.branches)
		if failed: return
		if t8:
			t9 = Logits(actions, tendency.outputs, step, repeated)
			if failed: return
			t10 = actions.sample(t9, draws)
			if failed: return
			return t10
		t14 = tendency.outputs
		t12 = tendency.spread
		t11 = Gaussian(draws)
		if failed: return
		t13 = Mul(t12, t11)
		if failed: return
		t15 = Add(t14, t13)
		if failed: return
		t16 = actions.bounded(t15)
		if failed: return
		chosen = t16
		if repeated == null:
			t18 = chosen
		else:
			t17 = Where(repeated, step.last_action, chosen)
			if failed: return
			t18 = t17
		return t18
	static func Save(player = null, band = null, record = null, units = null, asked = null, first = null, items = null, histories = null):
		var self_
		if histories == null: histories = ""
		if items == null: items = K_ITEMS2
		self_ = Save_.new()
		self_.player = player
		self_.band = band
		if failed: return
		self_.record = record
		self_.units = units
		self_.asked = asked
		self_.first = first
		self_.items = items
		self_.histories = histories
		return self_
	static func SaveOf(game = null, player = null, band = null):
		var index; var asked; var first; var record; var fields; var bank; var pairs; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25
		t = Get(game.players, player, 0)
		if failed: return
		t1 = Get(game.asked, player)
		if failed: return
		t2 = Get(game.first, player)
		if failed: return
		index = t
		asked = t1
		first = t2
		t3 = Taken(game.tracker.players.rows, [index])
		if failed: return
		record = t3
		t4 = SetAt(record, "slot", 0)
		if failed: return
		t4
		t5 = Chained([band])
		if failed: return
		t6 = Units(game)
		if failed: return
		fields = DictOf(["player", player, "band", t5, "units", t6, "record", Packed(record)])
		bank = game.space
		if bank is Items_:
			t7 = bank.model.pairs_of(index)
			if failed: return
			pairs = t7
			t8 = []
			t9 = At(pairs, "item")
			if failed: return
			t10 = Each(t9)
			if failed: return
			for item in t10:
				t12 = bank.ids
				t11 = ToInt(item)
				if failed: return
				t13 = At(t12, t11)
				if failed: return
				t8.append(t13)
			t14 = SetAt(fields, "items", t8)
			if failed: return
			t14
			t15 = Length(pairs)
			if failed: return
			t16 = SetAt(pairs, "item", Arange(t15))
			if failed: return
			t16
			t17 = SetAt(fields, "histories", Packed(pairs))
			if failed: return
			t17
		t18 = Truthy(asked)
		if failed: return
		if t18:
			t19 = StoredAsk(game, asked)
			if failed: return
			t20 = t19
		else:
			t20 = asked
		t21 = Truthy(first)
		if failed: return
		if t21:
			t22 = first.state()
			if failed: return
			t23 = t22
		else:
			t23 = first
		t24 = Either(fields, DictOf(["asked", t20, "first", t23]))
		if failed: return
		t25 = K_FORMAT3.stamped(t24)
		if failed: return
		return t25
	static func SavesLoad(save = null, game = null):
		var fields; var saved; var tracker; var name; var band; var record; var pairs; var asked; var first; var index; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28; var t29; var t30; var t31; var t32; var t33; var t34; var t35; var t36; var t37; var t38; var t39; var t40; var t41; var t42; var t43; var t44; var t45; var t46; var t47; var t48; var t49; var t50; var t51; var t52; var t53; var t54
		t = K_FORMAT3.fields(save, "this state")
		if failed: return
		fields = t
		t1 = Conform(fields, K_SAVE, "this save")
		if failed: return
		t2 = Get(fields, "player")
		if failed: return
		t3 = Get(fields, "band")
		if failed: return
		t4 = Get(fields, "record")
		if failed: return
		t5 = Get(fields, "units")
		if failed: return
		t6 = Get(fields, "asked")
		if failed: return
		t7 = Get(fields, "first")
		if failed: return
		t8 = Get(fields, "items")
		if failed: return
		t9 = Get(fields, "histories")
		if failed: return
		t10 = Save(t2, t3, t4, t5, t6, t7, t8, t9)
		if failed: return
		saved = t10
		tracker = game.tracker
		t12 = saved.units
		t11 = Units(game)
		if failed: return
		t13 = Equal(t12, t11)
		if failed: return
		if !t13:
			failed = Failure("this save is from a game with other difficulties")
			return
		t14 = IdText(saved.player, "a player")
		if failed: return
		t15 = saved.band
		if failed: return
		t16 = ScoreBand(t15)
		if failed: return
		name = t14
		band = t16
		t17 = PackingUnpacked(saved.record, tracker.players.rows.dtype, 1, "beliefs")
		if failed: return
		record = t17
		t18 = tracker.require_sound(record)
		if failed: return
		t19 = PackingUnpacked(saved.histories, K_PAIR, null, "histories")
		if failed: return
		pairs = t19
		t20 = Length(saved.items)
		if failed: return
		t21 = RequireSound(pairs, 1, t20)
		if failed: return
		t22 = []
		t23 = CheckedEach(saved.items)
		if failed: return
		for one in t23:
			t24 = game.space.position(one)
			if failed: return
			t22.append(t24)
		t25 = ToList(t22)
		if failed: return
		t26 = NewArray(t25)
		if failed: return
		t27 = CheckedAt(pairs, "item")
		if failed: return
		t28 = Cast(t27, "int")
		if failed: return
		t29 = CheckedAt(t26, t28)
		if failed: return
		t30 = SetAt(pairs, "item", t29)
		if failed: return
		t30
		t31 = Truthy(saved.asked)
		if failed: return
		if t31:
			t32 = ResumedAsk(game, saved.asked)
			if failed: return
			t33 = DictOf([name, t32])
		else:
			t33 = DictOf([])
		asked = t33
		t34 = Truthy(saved.first)
		if failed: return
		if t34:
			t35 = ResumedFirst(game, saved.first)
			if failed: return
			t36 = DictOf([name, t35])
		else:
			t36 = DictOf([])
		first = t36
		t37 = Pop(game.first, name)
		if failed: return
		t38 = Pop(game.asked, name)
		if failed: return
		t39 = CheckedAt(record, "counts")
		if failed: return
		t40 = At(t39, Axes([0, 0]))
		if failed: return
		t41 = Truthy(t40)
		if failed: return
		if t41:
			if game is LearnedGame_:
				t42 = game.index(name)
				if failed: return
				t44 = t42
			else:
				t43 = IndexOf(game, name)
				if failed: return
				t44 = t43
			index = t44
			t45 = CheckedAt(tracker.players.rows, "slot")
			if failed: return
			t46 = CheckedAt(t45, index)
			if failed: return
			t47 = SetAt(record, "slot", t46)
			if failed: return
			t47
			t48 = At(record, 0)
			if failed: return
			t49 = SetAt(tracker.players.rows, index, t48)
			if failed: return
			t49
			t50 = tracker.model.forget(index)
			if failed: return
			t51 = tracker.model.resume_player(index, Itself(pairs))
			if failed: return
		else:
			t52 = game.delete(name)
			if failed: return
		t53 = Either(game.asked, asked)
		if failed: return
		game.asked = t53
		t54 = Either(game.first, first)
		if failed: return
		game.first = t54
		return [name, band]
	static func ScaleControllerInit(self_ = null, setup = null):
		var t; var t1; var t2; var t3; var t4
		t = setup.band
		if failed: return
		self_._band = t
		self_._seed = setup.seed
		self_._scale = setup.scale
		self_._trials = 0
		self_._position = (0.5 if (setup.start == null) else setup.start)
		self_._scores_at_limit = []
		self_._beyond_band = 0
		t1 = Truthy(self_._holds_any_band)
		if failed: return
		if t1:
			t2 = setup.band
			if failed: return
			t3 = Rarity(t2)
			if failed: return
			t4 = t3
		else:
			t4 = 1.0
		self_._rarity = t4
		self_._trim = 0.0
	static func ScaleOf(scale = null, levels = null, log = null):
		var listed; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18
		if (log != null) && !(typeof(Plain(log)) == TYPE_BOOL):
			t = Shown(log)
			if failed: return
			failed = Failure(("log is True or False, not " + t))
			return
		if levels == null:
			t2 = ([0, 1] if (scale == null) else scale)
			t1 = Truthy(log)
			if failed: return
			t3 = Range_(t2, t1)
			if failed: return
			return t3
		if scale != null:
			failed = Failure("give either a scale or levels, not both")
			return
		t5 = ((typeof(levels) == TYPE_STRING) || (typeof(levels) == TYPE_DICTIONARY))
		if !t5:
			t4 = IsIterable(levels)
			if failed: return
			t5 = !t4
		if t5:
			t6 = Shown(levels)
			if failed: return
			failed = Failure(("levels are a list of names or numbers, easiest first, not " + t6))
			return
		t7 = []
		t8 = CheckedEach(levels)
		if failed: return
		for one in t8:
			t7.append(Plain(one))
		t9 = ToList(t7)
		if failed: return
		listed = t9
		t10 = CheckedEach(listed)
		if failed: return
		for level in t10:
			if !(typeof(level) == TYPE_STRING):
				t11 = Finite(level, "a level that is not text")
				if failed: return
		t12 = Length(listed)
		if failed: return
		t16 = Less(t12, 2)
		if !t16:
			t13 = FromKeys(listed)
			if failed: return
			t14 = Length(t13)
			if failed: return
			t15 = Length(listed)
			if failed: return
			t16 = Less(t14, t15)
		if t16:
			t17 = ToList(listed)
			if failed: return
			t18 = Shown(t17)
			if failed: return
			failed = Failure(("give at least two levels, and each of them once, not " + t18))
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
		var mean; var t; var t1; var t2; var t3; var t4
		t = EstimateOf(means)
		if failed: return
		mean = t
		t4 = Sub(score, mean)
		t1 = Mul(mean, Sub(1, mean))
		if failed: return
		t2 = Add(t1, 0.005)
		if failed: return
		t3 = Mul(dispersion, t2)
		if failed: return
		return Forecast(means, t4, Div(1, t3))
	static func ScoreLimit(band = null, at_easiest = null, at_hardest = null):
		var t; var t1; var t2; var t3; var t4; var t5
		t2 = (at_easiest != null)
		if t2:
			t = Chained([[at_easiest], band])
			if failed: return
			t1 = Zone(Nth(t, 0), Nth(t, 1), Nth(t, 2))
			if failed: return
			t2 = Less(t1, 0)
		if t2: return "easiest"
		t5 = (at_hardest != null)
		if t5:
			t3 = Chained([[at_hardest], band])
			if failed: return
			t4 = Zone(Nth(t3, 0), Nth(t3, 1), Nth(t3, 2))
			if failed: return
			t5 = Less(0, t4)
		return ("hardest" if t5 else null)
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
	static func SearchSorted(ordered = null, value = null, side = null):
		return CountNonzero(AtMost(ordered, value))
	static func SeedDigits(seeds = null):
		var mixing; var drawing; var pool; var mixed; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7
		mixing = Hash(1135663077, 2468251765)
		drawing = Hash(2337405405, 1492356589)
		t = []
		t1 = Chained([seeds, [0], [0], [0]])
		if failed: return
		t2 = At(t1, Slice(null, 4))
		if failed: return
		for seed in t2:
			t3 = mixing.of(seed)
			if failed: return
			t.append(t3)
		pool = t
		for source in range(0, 4):
			for other in range(0, 4):
				if !(other == source):
					t5 = Times(3389127133, pool[other])
					t4 = mixing.of(pool[source])
					if failed: return
					mixed = (t5 - Times(1232336661, t4))
					SetItem(pool, other, Stirred(fposmod((mixed + 4294967296), 4294967296), 16))
		t6 = []
		for i in range(0, 8):
			t7 = drawing.of(pool[fposmod(i, 4)])
			if failed: return
			for digit in Carried([t7, 0]):
				t6.append(digit)
		return t6
	static func SeedOrFresh(seed = null):
		var t; var t1; var t2
		if seed == null:
			t = FreshSeed()
			if failed: return
			t2 = t
		else:
			t1 = Whole(seed, "the seed", 0, 4294967295)
			if failed: return
			t2 = t1
		return t2
	static func Selected(array = null, index = null, shape = null):
		var parts; var strides; var offsets; var axis; var spare; var part; var t; var t1; var t2; var t3
		if (index is NdArray_) && (index.shape.size() > 1):
			t = Ravel(array)
			if failed: return
			t1 = Ravel(index)
			if failed: return
			t2 = Selected(t, t1, shape)
			if failed: return
			return t2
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
				t3 = Along(part, array.shape[axis], strides[axis], shape)
				if failed: return
				offsets = OuterSum(offsets, t3)
				axis = (axis + 1)
			spare = (0 if (typeof(part) == TYPE_STRING) else spare)
		return offsets
	static func SetAt(value = null, index = null, new = null):
		var t; var t1; var t2
		if typeof(value) == TYPE_DICTIONARY:
			Put(value, index, new)
		else:
			if typeof(value) == TYPE_ARRAY:
				if Less(index, 0):
					t = Add(index, value.size())
					if failed: return
					t1 = t
				else:
					t1 = index
				SetItem(value, t1, new)
			else:
				t2 = value.__setitem__(index, new)
				if failed: return
	static func SetDefault(mapping = null, key = null, value = null):
		var t; var t1
		t = Get(mapping, key, value)
		if failed: return
		Put(mapping, key, t)
		t1 = At(mapping, key)
		if failed: return
		return t1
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
		var t
		t = Asarray(values)
		if failed: return
		return t.shape
	static func Shares(medians = null, deviation = null):
		var t; var t1
		t = []
		t1 = Each(medians)
		if failed: return
		for median in t1:
			t.append(Log(Div(median, Sub(1, median))))
		return ParametersPrior(t, deviation, K_SIGMOID)
	static func Shown(value = null):
		var text; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25
		if typeof(value) | 1 == TYPE_FLOAT: return NumberText(value)
		if (value == null) || (typeof(value) == TYPE_BOOL):
			if value == null:
				t1 = "null"
			else:
				t = Truthy(value)
				if failed: return
				t1 = ("true" if t else "false")
			return t1
		if typeof(value) == TYPE_STRING:
			t2 = ToText(value)
			if failed: return
			text = ("'" + t2 + "'")
		else:
			if typeof(value) == TYPE_ARRAY:
				t3 = []
				t4 = At(value, Slice(null, 80))
				if failed: return
				t5 = Each(t4)
				if failed: return
				for one in t5:
					t6 = Shown(one)
					if failed: return
					t3.append(t6)
				t7 = Joined(", ", t3)
				if failed: return
				t8 = ToText(t7)
				if failed: return
				text = ("[" + t8 + "]")
			else:
				if typeof(value) == TYPE_DICTIONARY:
					t9 = []
					t10 = Each(value)
					if failed: return
					t11 = At(t10, Slice(null, 80))
					if failed: return
					t12 = Each(t11)
					if failed: return
					for key in t12:
						t13 = Shown(key)
						if failed: return
						t14 = At(value, key)
						if failed: return
						t15 = Shown(t14)
						if failed: return
						t9.append(("" + t13 + ": " + t15))
					t16 = Joined(", ", t9)
					if failed: return
					t17 = ToText(t16)
					if failed: return
					text = ("{" + t17 + "}")
				else:
					if IsInstance(value):
						t18 = value.__str__()
						if failed: return
						t19 = t18
					else:
						t19 = "an object"
					text = t19
		t20 = Length(text)
		if failed: return
		if AtMost(t20, 80):
			t25 = text
		else:
			t21 = Each(text)
			if failed: return
			t22 = At(t21, Slice(null, 80))
			if failed: return
			t23 = Joined("", t22)
			if failed: return
			t24 = ToText(t23)
			if failed: return
			t25 = ("" + t24 + "...")
		return t25
	static func Sigmoid(x = null):
		var t; var t1
		t = Mul(0.5, Tanh(Div(x, 2)))
		if failed: return
		t1 = Add(0.5, t)
		if failed: return
		return t1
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
		var t; var t1
		t1 = Exp(values)
		t = Mul(-1, values)
		if failed: return
		return Div(Sub(t1, Exp(t)), 2)
	static func Situation(values = null, belief = null, trend = null, player = null, index = null, dispersion = null):
		var self_
		self_ = Situation_.new()
		self_.values = values
		self_.belief = belief
		self_.trend = trend
		self_.player = player
		self_.index = index
		self_.dispersion = dispersion
		return self_
	static func SixDigits(value = null):
		var t; var t1; var t2; var t3; var t4
		t = Absolute(value)
		if Less(1e-15, t) && Less(t, 1000000000000000.0):
			t1 = RoundDown(Log10(Absolute(value)))
			if failed: return
			t2 = Rounded(value, Sub(5, t1))
			if failed: return
			t3 = t2
		else:
			t3 = value
		t4 = Shown(t3)
		if failed: return
		return t4
	static func Sizes(medians = null, deviation = null):
		var t; var t1
		t = []
		t1 = Each(medians)
		if failed: return
		for median in t1:
			t.append(Log(median))
		return ParametersPrior(t, deviation, K_EXP)
	static func SkillATrialLater(values = null, covariance = null, trials = null, surprise = null):
		var always; var at_first; var alarm; var share; var alarming; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21
		t = At(values.each, "wander")
		if failed: return
		t1 = At(values.each, "alarm")
		if failed: return
		t2 = Each(t)
		if failed: return
		t3 = t2
		always = t3[0]
		at_first = t3[1]
		t4 = Each(t1)
		if failed: return
		t5 = t4
		alarm = t5[0]
		t6 = Mul(-1, trials)
		if failed: return
		t7 = Mul(Exp(Div(t6, 20)), at_first)
		if failed: return
		t8 = Add(always, t7)
		if failed: return
		share = t8
		t9 = Mul(surprise, surprise)
		if failed: return
		alarming = Less(5, t9)
		t10 = ArrayAny(alarming)
		if failed: return
		t11 = Truthy(t10)
		if failed: return
		if t11:
			t12 = Mul(surprise, surprise)
			if failed: return
			t13 = Mul(alarming, Sub(t12, 5))
			if failed: return
			t14 = Mul(t13, alarm)
			if failed: return
			t15 = Add(share, t14)
			if failed: return
			share = t15
		t19 = Minimum(share, 0.5)
		t16 = Newcomer(values)
		if failed: return
		t18 = t16.covariance
		t17 = Mul(0.5, covariance)
		if failed: return
		t20 = Mul(t19, Sub(t18, t17))
		if failed: return
		t21 = Add(covariance, t20)
		if failed: return
		return t21
	static func SkillBelief(mean = null, covariance = null):
		var self_
		self_ = SkillBelief_.new()
		self_.mean = mean
		self_.covariance = covariance
		return self_
	static func SkillBeliefOf(flat = null):
		var k; var array; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18
		t = Length(flat)
		if failed: return
		t1 = Equal(t, 2)
		if failed: return
		if t1:
			t2 = Chained([flat])
			if failed: return
			return SkillBelief(Nth(t2, 0), Nth(t2, 1))
		t3 = Length(flat)
		if failed: return
		t4 = WholeRoot(t3)
		if failed: return
		t5 = NewArray(flat)
		if failed: return
		t6 = Length(flat)
		if failed: return
		t9 = [t6]
		t7 = At(flat, 0)
		if failed: return
		t8 = AtLeast2d(t7)
		if failed: return
		t10 = Chained([t9, t8.shape])
		if failed: return
		t11 = Reshaped(t5, t10)
		if failed: return
		k = t4
		array = t11
		t12 = At(array, Slice(null, k))
		if failed: return
		t13 = At(array, Slice(k))
		if failed: return
		t15 = [k]
		t16 = [k]
		t14 = At(array.shape, Slice(1))
		if failed: return
		t17 = Chained([t15, t16, t14])
		if failed: return
		t18 = Reshaped(t13, t17)
		if failed: return
		return SkillBelief(t12, t18)
	static func SkillBeliefOfMatrices(mean = null, covariance = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9
		t = At(mean.shape, -1)
		if failed: return
		t1 = Equal(t, 1)
		if failed: return
		if t1:
			t2 = mean.T
			if failed: return
			t3 = At(t2, 0)
			if failed: return
			t4 = ColumnOf(t3)
			if failed: return
			t5 = covariance.T
			if failed: return
			t6 = At(t5, Axes([0, 0]))
			if failed: return
			t7 = ColumnOf(t6)
			if failed: return
			return SkillBelief(t4, t7)
		t8 = mean.T
		if failed: return
		t9 = covariance.T
		if failed: return
		return SkillBelief(t8, t9)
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
		var self_; var t; var t1; var t2; var name; var n; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11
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
				t5 = t4
				name = t5[0]
				n = t5[1]
				t6 = Whole((1 if (n == null) else n), name, 1, 1000)
				if failed: return
				t2.append(t6)
			t7 = Unpacked(t2, 2)
			if failed: return
			t8 = t7
			up = t8[0]
			down = t8[1]
		if !(typeof(initial_rule) == TYPE_BOOL):
			failed = Failure("initial_rule is True or False")
			return
		self_._up = up
		self_._down = down
		self_._initial_rule = initial_rule
		if steps == null:
			t9 = self_._usual_steps()
			if failed: return
			t11 = t9
		else:
			t10 = Checked(steps)
			if failed: return
			t11 = t10
		self_._steps = t11
		self_._reversals = 0
		self_._direction = 0
		self_._streak = 0
		return self_
	static func Stamped(fields = null):
		var t; var t1; var t2; var t3; var t4
		t = K_FORMAT2.stamped(fields)
		if failed: return
		t1 = Contains(fields, "log")
		if failed: return
		t3 = t1
		if !t3:
			t2 = Contains(fields, "population")
			if failed: return
			t3 = t2
		t4 = Either(t, DictOf(["version", (2 if t3 else 1)]))
		if failed: return
		return t4
	static func Standardised(x = null, moments = null):
		var t; var t1; var t2; var t3; var t4; var t5
		if moments == null:
			t5 = x
		else:
			t = At(moments, 0)
			if failed: return
			t3 = Sub(x, t)
			t1 = At(moments, 1)
			if failed: return
			t2 = Add(t1, 1e-08)
			if failed: return
			t4 = Clip(Div(t3, Sqrt(t2)), -10, 10)
			if failed: return
			t5 = t4
		return t5
	static func StateOf(wins = null):
		var t; var t1
		t = Zipped([K_FIELDS2, wins])
		if failed: return
		t1 = ToDict(t)
		if failed: return
		return t1
	static func StatesOpened(open_it = null, state = null, model = null):
		var t; var error; var t1; var t2; var t3; var t4
		while true:
			t = open_it.__call__(state, model)
			if failed: break
			return t
			break
		if failed:
			error = failed
			failed = null
			t4 = Contains(["InputError"], FailureKind(error))
			if failed: return
			if t4:
				failed = error
				return
			else:
				t2 = Contains(["KeyError"], FailureKind(error))
				if failed: return
				if t2:
					t3 = ToText(FailureText(error))
					if failed: return
					failed = Failure(("this is not a whole state: it lacks " + t3))
					return
				else:
					t1 = Contains(["InputError", "ValueError", "TypeError"], FailureKind(error))
					if failed: return
					if t1:
						failed = Failure("this state is damaged: give the dict that state() returned")
						return
					else:
						failed = error
						return
	static func Steered(model = null, now = null, band = null, more = null):
		var aim; var offset; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22
		if more == null: more = 0
		t = Rarity(band)
		if failed: return
		t1 = Equal(t, 1)
		if failed: return
		if t1:
			t2 = band.middle
			if failed: return
			return [now, t2]
		t3 = band.middle
		if failed: return
		t4 = Greatest(t3, 0.2)
		if failed: return
		t5 = Least(t4, 0.9)
		if failed: return
		aim = t5
		t6 = LogOdds(aim)
		if failed: return
		t7 = band.middle
		if failed: return
		t8 = LogOdds(t7)
		if failed: return
		t14 = Sub(t6, t8)
		t12 = now.player.trim
		t10 = now.player.aim
		t9 = band.middle
		if failed: return
		t11 = Equal(t10, t9)
		if failed: return
		t13 = Mul(t12, t11)
		if failed: return
		t15 = Add(t14, t13)
		if failed: return
		t16 = Add(t15, more)
		if failed: return
		offset = t16
		t20 = now.belief
		t18 = now.belief.mean
		t17 = model.slopes(now.values)
		if failed: return
		t19 = Add(t18, Div(offset, t17))
		if failed: return
		t21 = t20._copy()
		t21.mean = t19
		t22 = now._copy()
		t22.belief = t21
		return [t22, aim]
	static func Stirred(word = null, shift = null):
		return Xor(word, floori(1.0 * word / pow(2, shift)))
	static func StopsRouts(inner = null, out_of_reach = null):
		var self_
		self_ = StopsRouts_.new()
		self_.inner = inner
		self_.out_of_reach = out_of_reach
		return self_
	static func StoredAsk(game = null, asked = null):
		var t; var t1; var t2
		t1 = asked.aim
		t2 = asked.at
		t = game.space.value(asked.position)
		if failed: return
		return DictOf(["aim", t1, "at", t2, "difficulty", t, "dated", asked.dated])
	static func StoredSpace(units = null, chance = null):
		var knobs; var scales; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16
		t = Contains(units, "items")
		if failed: return
		if t:
			t1 = CheckedAt(units, "items")
			if failed: return
			t2 = Items(t1, chance)
			if failed: return
			return t2
		t3 = Get(units, "knobs", [units])
		if failed: return
		knobs = t3
		t4 = Length(knobs)
		if failed: return
		if !(AtMost(1, t4) && AtMost(t4, 8)):
			t5 = ToText(8)
			if failed: return
			failed = Failure(("a game has 1 to " + t5 + " knobs"))
			return
		t6 = []
		t7 = CheckedEach(knobs)
		if failed: return
		for own in t7:
			t8 = Get(own, "scale")
			if failed: return
			t9 = Get(own, "levels")
			if failed: return
			t10 = Get(own, "log")
			if failed: return
			t11 = ScaleOf(t8, t9, t10)
			if failed: return
			t6.append(t11)
		scales = t6
		t12 = []
		t13 = Get(units, "knobs", [])
		if failed: return
		t14 = CheckedEach(t13)
		if failed: return
		for own1 in t14:
			t15 = CheckedAt(own1, "name")
			if failed: return
			t12.append(t15)
		t16 = Knobs(t12, scales, chance)
		if failed: return
		return t16
	static func Streak(stuck = null, side = null):
		var t; var t1; var t2; var t3
		t = Mul(stuck, side)
		if failed: return
		t1 = Where(Less(0, t), stuck, 0)
		if failed: return
		t2 = Add(t1, side)
		if failed: return
		t3 = Clip(t2, -3, 3)
		if failed: return
		return t3
	static func Strength(wins = null):
		var t; var t1
		t = Ease(wins, K_STRENGTH)
		if failed: return
		t1 = Clip(Sub(0.5, t), 0.0, 1.0)
		if failed: return
		return t1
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
		var t; var t1; var t2
		t = Mul(0.8, surprise)
		if failed: return
		t1 = Mul(1.6, Tanh(Div(deviations, 2.4)))
		if failed: return
		t2 = Add(t, t1)
		if failed: return
		return t2
	static func Swish(x = null):
		var t; var t1; var t2
		t = Mul(0.5, Tanh(Div(x, 2)))
		if failed: return
		t1 = Add(0.5, t)
		if failed: return
		t2 = Mul(x, t1)
		if failed: return
		return t2
	static func TakeBackAFalseJump(player = null, now = null):
		var jumped; var false_; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11
		t = Equal(player.in_session, 1)
		if failed: return
		t3 = Both(t, Less(1, player.trials))
		t1 = player.earlier_trials
		if failed: return
		t2 = Equal(t1, Sub(player.trials, 1))
		if failed: return
		jumped = Both(t3, t2)
		false_ = Both(jumped, Less(now, Sub(player.at, 3600)))
		t4 = ArrayAny(false_)
		if failed: return
		t5 = Truthy(t4)
		if failed: return
		if t5:
			t6 = []
			t8 = player.earlier
			t7 = player.progress
			if failed: return
			t9 = Zipped([t8, t7])
			if failed: return
			for either in t9:
				t10 = Chained([[false_], either])
				if failed: return
				t11 = Where(Nth(t10, 0), Nth(t10, 1), Nth(t10, 2))
				if failed: return
				t6.append(t11)
			player.progress = t6
			if failed: return
	static func Taken(array = null, rows = null, axis = null):
		var t
		if axis == null: axis = 0
		t = At(array, rows)
		if failed: return
		return t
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
		var weights; var chances; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12
		t = At(Sqrt(position.losses), Axes([Slice(), null]))
		if failed: return
		t1 = Mul(-1, t)
		if failed: return
		t2 = Mul(K_SHARPNESS, t1)
		if failed: return
		weights = Exp(t2)
		t3 = position.has_short_look
		if failed: return
		t4 = Truthy(t3)
		if failed: return
		t6 = (K_LOOKS if t4 else 1)
		t5 = ArraySum(weights, -1, true)
		if failed: return
		t7 = Mul(weights, Div(t6, t5))
		if failed: return
		weights = t7
		t8 = Length(position.best)
		if failed: return
		t9 = Zeros([22, t8])
		if failed: return
		chances = t9
		t10 = ArraySum(weights, 0)
		if failed: return
		t11 = SetAt(chances, Slice(null, 21), t10)
		if failed: return
		t11
		t12 = SetAt(chances, 21, Div(position.best, CountNonzero(position.best)))
		if failed: return
		t12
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
		var chance; var space; var tracker; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10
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
		t6 = Tracker(t5, t4)
		if failed: return
		tracker = t6
		t7 = tracker.resume_shared(stored)
		if failed: return
		t8 = space.model.thaw(stored)
		if failed: return
		t9 = CheckedAt(stored, "seed")
		if failed: return
		t10 = SeedOrFresh(t9)
		if failed: return
		return LearnedGame(space, chance, t10, tracker)
	static func TimeOf(player = null, at = null):
		var own_clock; var t; var t1; var t2; var t3; var t4
		own_clock = Both(Less(0, player.dated), Less(player.at, 1000000000.0))
		t = Equal(at, at)
		if failed: return
		t2 = player.at
		t1 = Mul(FloorDivide(Now(), 3600), 3600)
		if failed: return
		t3 = Where(own_clock, t2, t1)
		if failed: return
		t4 = Where(t, at, t3)
		if failed: return
		return t4
	static func TimeStep(observation = null, lead = null, mask = null, terminated = null, truncated = null, to_play = null, raw = null, last_action = null, seed = null, cues = null):
		var self_
		if cues == null: cues = K_CLASS_SETTINGS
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
		self_.cues = cues
		return self_
	static func Times(a = null, b = null):
		return fposmod(((fposmod((floori(1.0 * a / 65536) * b), 65536) * 65536) + (fposmod(a, 65536) * b)), 4294967296)
	static func ToDict(pairs = null):
		var made; var t; var t1; var t2
		made = NewDict()
		t = Each(([] if (pairs == null) else pairs))
		if failed: return
		for pair in t:
			t1 = At(pair, 0)
			if failed: return
			t2 = At(pair, 1)
			if failed: return
			Put(made, t1, t2)
		return made
	static func ToFloat(value = null):
		var t; var t1; var t2
		if typeof(value) | 1 == TYPE_FLOAT: return (1.0 * value)
		if IsInstance(value):
			t = ToFloat(Only(value))
			if failed: return
			t2 = t
		else:
			t1 = Truthy(value)
			if failed: return
			t2 = (1.0 if t1 else 0.0)
		return t2
	static func ToInt(value = null):
		var t
		t = ToFloat(value)
		if failed: return
		return Truncated(t)
	static func ToList(values = null):
		var t; var t1; var t2
		if values == null:
			t2 = []
		else:
			t = []
			t1 = Each(values)
			if failed: return
			for one in t1:
				t.append(one)
			t2 = t
		return t2
	static func ToText(value = null):
		var t; var t1
		if typeof(value) == TYPE_STRING:
			t1 = value
		else:
			t = Shown(value)
			if failed: return
			t1 = t
		return t1
	static func Total(values = null):
		var found; var t; var t1
		found = 0
		t = Each(values)
		if failed: return
		for value in t:
			t1 = Add(found, value)
			if failed: return
			found = t1
		return found
	static func Tracker(model = null, parameters = null):
		var self_; var t; var t1; var t2; var t3; var t4; var t5; var t6
		self_ = Tracker_.new()
		self_.model = model
		self_.parameters = parameters
		t = PlayerType(model.skills)
		if failed: return
		t1 = Records(t)
		if failed: return
		t2 = ToList()
		if failed: return
		t3 = t2
		self_.players = t1
		self_._free = t3
		t4 = self_.players.add()
		if failed: return
		t5 = Outliers()
		if failed: return
		t6 = ScoreSums()
		self_.outliers = t5
		self_.sums = t6
		self_.trials = 0.0
		return self_
	static func TrainedFighter(name = null, policy = null, shipped = null):
		var self_; var header; var exchanges; var held_back; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17
		if shipped == null: shipped = false
		self_ = TrainedFighter_.new()
		t = PolicyAgentInit(self_, name, policy, shipped)
		if failed: return
		header = self_.header
		t2 = is_same(header.game, "fight")
		if !t2:
			t1 = Truthy(Nothing(null, [header]))
			if failed: return
			t2 = !t1
		if t2:
			t3 = header.require_game(name, "fight", 1)
			if failed: return
		t5 = header.notes
		t4 = ToText(name)
		if failed: return
		t6 = Conform(t5, K_FIGHTNOTES, ("the policy " + t4))
		if failed: return
		t7 = Get(header.notes, "exchanges")
		if failed: return
		exchanges = t7
		t8 = Truthy(exchanges)
		if failed: return
		if t8:
			t9 = []
			t10 = Each(exchanges)
			if failed: return
			for name1 in t10:
				t11 = Contains(header.observations, name1)
				if failed: return
				t9.append(!t11)
			t12 = AnyOf(t9)
			if failed: return
			if t12:
				t13 = ToText(name)
				if failed: return
				failed = Failure(("the policy " + t13 + " is damaged: its exchanges are not among its observations"))
				return
			self_.behaviour = Lenient(self_.behaviour, header, exchanges)
		t14 = Get(header.notes, "held_back")
		if failed: return
		held_back = t14
		t15 = Truthy(held_back)
		if failed: return
		if t15:
			t17 = self_.behaviour
			t16 = IsIn(K_ACTIONS, held_back)
			if failed: return
			self_.behaviour = HoldsBack(t17, t16)
		return self_
	static func Trend(values = null, trials = null, in_session = null):
		var parts; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7
		t = []
		t1 = Each(K_PRACTICE_TRIALS)
		if failed: return
		for span in t1:
			t2 = Mul(-1, trials)
			if failed: return
			t.append(Sub(1, Exp(Div(t2, span))))
		parts = t
		t3 = []
		t4 = Each(K_SESSION_TRIALS)
		if failed: return
		for span1 in t4:
			t5 = Mul(-1, in_session)
			if failed: return
			t3.append(Sub(1, Exp(Div(t5, span1))))
		t6 = Add(parts, t3)
		if failed: return
		parts = t6
		t7 = values.weighted_sum("trend", parts)
		if failed: return
		return t7
	static func Trials(player = null, difficulty = null, score = null, seconds = null, at = null, cause = null, weight = null):
		var self_
		self_ = Trials_.new()
		self_.player = player
		self_.difficulty = difficulty
		self_.score = score
		self_.seconds = seconds
		self_.at = at
		self_.cause = cause
		self_.weight = weight
		return self_
	static func Truthy(value = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7
		if typeof(value) == TYPE_BOOL: return value
		if typeof(value) | 1 == TYPE_FLOAT: return (value != 0)
		if value is NdArray_:
			t = Truthy(Only(value))
			if failed: return
			return t
		t1 = (value != null)
		t2 = Truthy(t1)
		if failed: return
		if t2:
			t3 = !((typeof(value) == TYPE_ARRAY) || ((typeof(value) == TYPE_DICTIONARY) || (typeof(value) == TYPE_STRING)))
			t4 = Truthy(t3)
			if failed: return
			if t4:
				t6 = t3
			else:
				t5 = Length(value)
				if failed: return
				t6 = (t5 > 0)
			t7 = t6
		else:
			t7 = t1
		return t7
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
		var t; var t1; var t2; var t3
		t = Mul(0.024, rarity)
		if failed: return
		t1 = Mul(0.0037, rarity)
		if failed: return
		t2 = Mul(0.0085, rarity)
		if failed: return
		t3 = K_TUNING._copy()
		t3.rarity = rarity
		t3.lapse = t
		t3.drift_spread = t1
		t3.wander = t2
		return t3
	static func TwoOf(given = null):
		var t; var t1; var t2
		t2 = (typeof(given) == TYPE_ARRAY)
		if t2:
			t = Length(given)
			if failed: return
			t1 = Equal(t, 2)
			if failed: return
			t2 = t1
		return (given if t2 else null)
	static func Unequal(a = null, b = null):
		var equal; var t; var t1; var t2; var t3
		t = Equal(a, b)
		if failed: return
		equal = t
		if typeof(equal) == TYPE_BOOL:
			t1 = Truthy(equal)
			if failed: return
			t3 = !t1
		else:
			t2 = Equal(equal, 0)
			if failed: return
			t3 = t2
		return t3
	static func Uniform(seed = null, counter = null, streams = null):
		var mixed; var t
		mixed = Murmur(fposmod((seed + Murmur(counter)), 4294967296))
		t = []
		for stream in streams:
			t.append((1.0 * floori(1.0 * Murmur(Xor(mixed, Times(stream, 2654435769))) / 256) / 16777216))
		return t
	static func Units(game = null):
		var t; var t1
		if game.space is Items_:
			t1 = null
		else:
			t = game.space.to_json()
			if failed: return
			t1 = t
		return t1
	static func UnixSeconds(at = null):
		var seconds; var t; var t1; var t2; var t3
		if at == null: return NAN
		t1 = (typeof(at) == TYPE_BOOL)
		if !t1:
			t = IsReal(Plain(at))
			if failed: return
			t1 = !t
		if t1:
			t2 = Shown(at)
			if failed: return
			failed = Failure(("at is a datetime or Unix seconds, not " + t2))
			return
		seconds = at
		t3 = Within(seconds, "at, in Unix seconds and not milliseconds,", -100000000000.0, 100000000000.0)
		if failed: return
		return t3
	static func Unknown(kind = null, name = null, known = null, otherwise = null):
		var names; var close; var hint; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11
		if otherwise == null: otherwise = ""
		t = ToList(known)
		if failed: return
		names = t
		t1 = ToText(name)
		if failed: return
		close = Nothing(1, [t1, names])
		t2 = Truthy(close)
		if failed: return
		if t2:
			t3 = At(close, 0)
			if failed: return
			t4 = Shown(t3)
			if failed: return
			t5 = (" (did you mean " + t4 + "?)")
		else:
			t5 = ""
		hint = t5
		t6 = ToText(kind)
		if failed: return
		t7 = Shown(name)
		if failed: return
		t8 = ToText(hint)
		if failed: return
		t9 = Joined(", ", names)
		if failed: return
		t10 = ToText(t9)
		if failed: return
		t11 = ToText(otherwise)
		if failed: return
		return Failure(("unknown " + t6 + " " + t7 + t8 + ": choose from " + t10 + t11))
	static func Unpacked(value = null, size = null):
		var values; var t; var t1; var t2
		t = CheckedEach(value)
		if failed: return
		values = t
		if !(values.size() == size):
			t1 = ToText(size)
			if failed: return
			t2 = ToText(values.size())
			if failed: return
			failed = Failure(("" + t1 + " values were expected, not " + t2), "ValueError")
			return
		return values
	static func Unsure(inner = null, least_sureness = null):
		var self_
		if least_sureness == null: least_sureness = 0.0
		self_ = Unsure_.new()
		self_.inner = inner
		self_.least_sureness = least_sureness
		return self_
	static func Unwrapped(array = null):
		return (array if (array.shape.size() > 0) else Element(array, 0))
	static func Update(belief = null, difficulty = null, score = null, tuning = null):
		var deviation; var lapse; var mean; var attentive; var lapsed; var chances; var evidence; var shift; var shrink; var forecasts; var forecast; var doubt; var total; var learnt; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28; var t29; var t30; var t31; var t32; var t33; var t34; var t35; var t36; var t37; var t38; var t39; var t40; var t41; var t42; var t43; var t44; var t45; var t46; var t47
		if tuning == null: tuning = K_TUNING
		t1 = Sqrt(belief.skill_variance)
		t = LapseRate(belief, tuning)
		if failed: return
		deviation = t1
		lapse = t
		t2 = MeanScores(belief, difficulty, tuning)
		if failed: return
		mean = t2
		t3 = Likelihoods(mean, score)
		if failed: return
		t4 = Each(t3)
		if failed: return
		t5 = t4
		attentive = t5[0]
		lapsed = t5[1]
		t6 = At(lapse, Axes(["...", null]))
		if failed: return
		t7 = Mul(Sub(1, t6), attentive)
		if failed: return
		t8 = Mul(lapse, lapsed)
		if failed: return
		t9 = At(t8, Axes(["...", null]))
		if failed: return
		t10 = Add(t7, t9)
		if failed: return
		t11 = Mul(t10, K_NODE_WEIGHTS)
		if failed: return
		chances = t11
		t12 = ArraySum(chances, -1)
		if failed: return
		evidence = t12
		t13 = Matmul(chances, K_NODES)
		if failed: return
		shift = Div(t13, evidence)
		t14 = Matmul(chances, Power(K_NODES, 2))
		if failed: return
		shrink = Sub(1, Maximum(Sub(Div(t14, evidence), Power(shift, 2)), 0.03))
		t15 = Matmul(mean, K_NODE_WEIGHTS)
		if failed: return
		forecasts = t15
		t16 = MeanOf(belief, forecasts)
		if failed: return
		forecast = t16
		t19 = Power(mean, 2)
		t17 = Mul(mean, Sub(1, mean))
		if failed: return
		t18 = At(K_ITEMS, Axes([Slice(), null]))
		if failed: return
		t20 = Add(t19, Div(t17, t18))
		if failed: return
		t21 = Matmul(t20, K_NODE_WEIGHTS)
		if failed: return
		t22 = MeanOf(belief, t21)
		if failed: return
		doubt = Sub(t22, Power(forecast, 2))
		t23 = MeanOf(belief, evidence)
		if failed: return
		total = t23
		t24 = Mul(belief.weight, evidence)
		if failed: return
		t28 = Div(t24, total)
		t25 = belief.skill
		if failed: return
		t26 = Mul(shift, deviation)
		if failed: return
		t27 = Add(t25, t26)
		if failed: return
		t30 = belief.drift
		t29 = Mul(shift, belief.covariance)
		if failed: return
		t31 = Add(t30, Div(t29, deviation))
		if failed: return
		t32 = Mul(belief.skill_variance, Sub(1, shrink))
		if failed: return
		t33 = Mul(belief.covariance, Sub(1, shrink))
		if failed: return
		t35 = belief.drift_variance
		t34 = Mul(shrink, Power(belief.covariance, 2))
		if failed: return
		t40 = Sub(t35, Div(t34, belief.skill_variance))
		t36 = Mul(0.98, belief.lapses)
		if failed: return
		t37 = Mul(lapse, lapsed)
		if failed: return
		t38 = MeanOf(belief, t37)
		if failed: return
		t39 = Add(t36, Div(t38, total))
		if failed: return
		t41 = Mul(0.98, belief.trials)
		if failed: return
		t42 = Add(t41, 1)
		if failed: return
		t43 = Mul(0.7, belief.surprise)
		if failed: return
		t44 = Clip(Div(Sub(score, forecast), Sqrt(doubt)), -2, 2)
		if failed: return
		t45 = Mul(0.3, t44)
		if failed: return
		t46 = Add(t43, t45)
		if failed: return
		learnt = Belief(t28, t27, t31, t32, t33, t40, t39, t42, t46)
		t47 = ATrialLater(learnt, tuning)
		if failed: return
		return t47
	static func Updated(mapping = null, more = null):
		var t; var t1
		t = Each(more)
		if failed: return
		for key in t:
			t1 = At(more, key)
			if failed: return
			Put(mapping, key, t1)
		return mapping
	static func Urgency(leads = null):
		var both_ways; var urgency; var seen; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9
		t = At(leads, Axes([Slice(), null]))
		if failed: return
		t1 = Mul(t, K_SIGNS)
		if failed: return
		both_ways = t1
		t2 = At(both_ways, 0)
		if failed: return
		t3 = At(both_ways, -1)
		if failed: return
		urgency = t2
		seen = t3
		t4 = Length(leads)
		if failed: return
		if Less(1, t4):
			urgency = Minimum(urgency, 500000000.0)
			t5 = SetAt(urgency, AtMost(3.0, seen), 1000000000.0)
			if failed: return
			t5
			t6 = SetAt(urgency, AtMost(6.9, seen), 2000000000.0)
			if failed: return
			t6
		t8 = AtMost(25.0, seen)
		t7 = Mul(1000000000.0, seen)
		if failed: return
		t9 = Where(t8, t7, urgency)
		if failed: return
		return t9
	static func Values(numbers = null):
		var self_; var t; var t1; var t2; var t3; var t4; var name; var own; var t6; var t7; var t8; var t9; var t10
		self_ = Values_.new()
		t = NewDict()
		if numbers is Values_:
			t1 = numbers.items()
			if failed: return
			t3 = t1
		else:
			t2 = ItemsOf(numbers)
			if failed: return
			t3 = t2
		t4 = Each(t3)
		if failed: return
		for t5 in t4:
			t6 = Each(t5)
			if failed: return
			t7 = t6
			name = t7[0]
			own = t7[1]
			t8 = At(own, 0)
			if failed: return
			t9 = ArraysListed(t8)
			if failed: return
			Put(t, name, t9)
		t10 = t
		self_.numbers = numbers
		self_.each = t10
		return self_
	static func ValuesOf(mapping = null):
		var t; var t1; var t2
		t = []
		t1 = Each(mapping)
		if failed: return
		for key in t1:
			t2 = At(mapping, key)
			if failed: return
			t.append(t2)
		return t
	static func ValuingAgent(name = null, policy = null, shipped = null, network = null):
		var self_; var header; var weakened; var t; var t1; var t2
		if shipped == null: shipped = false
		self_ = ValuingAgent_.new()
		header = policy.header
		t = header.require_role(name, "opponent")
		if failed: return
		AgentInit(self_, name, header)
		self_.policy = policy
		self_.shipped = shipped
		t1 = Truthy(network)
		if failed: return
		self_.behaviour = (network if t1 else AgentsUnwrapped(policy))
		if header.lateness != null:
			weakened = Late(Unsure(self_.behaviour, header.least_sureness), header.lateness)
			t2 = OutOfReach(header)
			if failed: return
			self_.behaviour = StopsRouts(weakened, t2)
		return self_
	static func Viewed(array = null, dtype = null):
		return NdArray(array.shape, array.data, dtype)
	static func Vstack(parts = null):
		var t; var t1; var t2; var t3
		t = []
		t1 = Each(parts)
		if failed: return
		for part in t1:
			t2 = AtLeast2d(part)
			if failed: return
			t.append(t2)
		t3 = Concatenate(t)
		if failed: return
		return t3
	static func WarnOfNoDials(agent = null, stacklevel = null):
		var message; var t; var t1; var t2
		if stacklevel == null: stacklevel = 3
		t = agent.has_dials
		if failed: return
		t1 = Truthy(t)
		if failed: return
		if !t1:
			t2 = ToText(agent.name)
			if failed: return
			message = ("" + t2 + " has no dials: it plays the same whatever its band or player_wins")
			Warn(message)
	static func Weakness(goal = null):
		var t; var t1
		t = goal.strength
		if failed: return
		t1 = At(Sub(1, Minimum(Maximum(t, 0), 1)), Axes(["...", null]))
		if failed: return
		return t1
	static func Where(condition = null, then = null, otherwise = null):
		var t; var t1; var t2; var t3; var t4; var t5
		t = IsReal(condition)
		if failed: return
		if t:
			t1 = Truthy(condition)
			if failed: return
			return (then if t1 else otherwise)
		t2 = Asarray(condition)
		if failed: return
		condition = t2
		t4 = Kept(condition, then)
		t3 = Equal(condition, 0)
		if failed: return
		t5 = Add(t4, Kept(t3, otherwise))
		if failed: return
		return t5
	static func Whole(value = null, what = null, low = null, high = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6
		t = IntIfWhole(Plain(value))
		if failed: return
		value = t
		t2 = (typeof(value) == TYPE_BOOL)
		if !t2:
			t1 = IsWhole(value)
			if failed: return
			t2 = (!t1 || !(AtMost(low, value) && AtMost(value, high)))
		if t2:
			t3 = ToText(what)
			if failed: return
			t4 = ToText(low)
			if failed: return
			t5 = ToText(high)
			if failed: return
			t6 = Shown(value)
			if failed: return
			failed = Failure(("" + t3 + " must be a whole number in " + t4 + ".." + t5 + ", not " + t6))
			return
		return value
	static func WholeRoot(value = null):
		var t
		t = ToInt(Sqrt(value))
		if failed: return
		return t
	static func Width(layout = null):
		var t; var t1; var t2; var t3; var __; var part; var t5; var t6; var t7; var t8; var t9; var t10
		t = Contains(layout, "parts")
		if failed: return
		if t:
			t1 = []
			t2 = CheckedAt(layout, "parts")
			if failed: return
			t3 = CheckedEach(t2)
			if failed: return
			for t4 in t3:
				t5 = Unpacked(t4, 2)
				if failed: return
				t6 = t5
				part = t6[1]
				t7 = Width(part)
				if failed: return
				t1.append(t7)
			t8 = Total(t1)
			if failed: return
			t10 = t8
		else:
			t9 = CheckedAt(layout, "shape")
			if failed: return
			t10 = Product(t9)
		return t10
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
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11
		t = CheckedAt(state, "offset")
		if failed: return
		t1 = Mul(-1, tuning.most_offset)
		if failed: return
		t2 = Within(t, "the state's offset", t1, tuning.most_offset)
		if failed: return
		t3 = CheckedAt(state, "surplus")
		if failed: return
		t4 = Mul(-1, tuning.most_surplus)
		if failed: return
		t5 = Within(t3, "the state's surplus", t4, tuning.most_surplus)
		if failed: return
		t6 = CheckedAt(state, "reversals")
		if failed: return
		t7 = Whole(t6, "the state's reversals", 0, 8)
		if failed: return
		t8 = CheckedAt(state, "last_error")
		if failed: return
		t9 = Within(t8, "the state's last_error", -1, 1)
		if failed: return
		t10 = CheckedAt(state, "stuck")
		if failed: return
		t11 = Whole(t10, "the state's stuck", -3, 3)
		if failed: return
		return Wins(t2, t5, t7, t9, t11)
	static func WinsTuning(inertia = null, inertia_per_reversal = null, repaid = null, most_surplus = null, most_offset = null):
		var self_
		self_ = WinsTuning_.new()
		self_.inertia = inertia
		self_.inertia_per_reversal = inertia_per_reversal
		self_.repaid = repaid
		self_.most_surplus = most_surplus
		self_.most_offset = most_offset
		return self_
	static func WinsUpdate(wins = null, result = null, aim = null, end = null, tuning = null):
		var error; var blocked; var turned; var reversals; var step; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20
		error = Sub(result, aim)
		t = Mul(end, error)
		if failed: return
		blocked = Less(0, t)
		t1 = Mul(error, wins.last_error)
		if failed: return
		t2 = Where(Less(t1, 0), 1, 0)
		if failed: return
		turned = t2
		t4 = wins.reversals
		t3 = Where(blocked, 0, turned)
		if failed: return
		t5 = Add(t4, t3)
		if failed: return
		reversals = Minimum(t5, 8)
		t7 = tuning.inertia
		t6 = Mul(tuning.inertia_per_reversal, reversals)
		if failed: return
		t8 = Add(t7, t6)
		if failed: return
		t9 = Where(blocked, 0.0, Div(error, t8))
		if failed: return
		step = t9
		t11 = Sub(wins.offset, step)
		t10 = Mul(-1, tuning.most_offset)
		if failed: return
		t12 = Clip(t11, t10, tuning.most_offset)
		if failed: return
		t13 = Add(wins.surplus, error)
		if failed: return
		t14 = Mul(-1, tuning.most_surplus)
		if failed: return
		t15 = Clip(t13, t14, tuning.most_surplus)
		if failed: return
		t16 = Mul(error, error)
		if failed: return
		t17 = Where(Less(0, t16), error, wins.last_error)
		if failed: return
		t19 = wins.stuck
		t18 = Where(blocked, end, 0)
		if failed: return
		t20 = Streak(t19, t18)
		if failed: return
		return Wins(t12, t15, reversals, t17, t20)
	static func WithLapses(attentive = null, lapsed = null, lapse_rate = null):
		var t; var t1
		t = Mul(lapse_rate, Sub(lapsed, attentive))
		if failed: return
		t1 = Add(attentive, t)
		if failed: return
		return t1
	static func WithTuples(data = null):
		var t; var t1; var t2; var t3; var t4; var name; var value; var t6; var t7; var t8; var t9
		t = NewDict()
		if data is Values_:
			t1 = data.items()
			if failed: return
			t3 = t1
		else:
			t2 = ItemsOf(data)
			if failed: return
			t3 = t2
		t4 = CheckedEach(t3)
		if failed: return
		for t5 in t4:
			t6 = Unpacked(t5, 2)
			if failed: return
			t7 = t6
			name = t7[0]
			value = t7[1]
			if typeof(value) == TYPE_ARRAY:
				t8 = ToList(value)
				if failed: return
				t9 = t8
			else:
				t9 = value
			Put(t, name, t9)
		return t
	static func Within(value = null, what = null, low = null, high = null):
		var number; var t; var t1; var t2; var t3; var t4
		t = Finite(value, what)
		if failed: return
		number = t
		if !(AtMost(low, number) && AtMost(number, high)):
			t1 = ToText(what)
			if failed: return
			t2 = SixDigits(low)
			if failed: return
			t3 = SixDigits(high)
			if failed: return
			t4 = Shown(number)
			if failed: return
			failed = Failure(("" + t1 + " must be in " + t2 + ".." + t3 + ", not " + t4))
			return
		return number
	static func Zeros(shape = null, dtype = null):
		var t
		t = Full(shape, 0, dtype)
		if failed: return
		return t
	static func Zipped(lists = null):
		var size; var t; var t1; var t2; var t3
		t = []
		for one in lists:
			t1 = Each(one)
			if failed: return
			t.append(t1)
		lists = t
		size = lists[0].size()
		for one1 in lists:
			size = (size if (size < one1.size()) else one1.size())
		t2 = []
		for i in range(0, size):
			t3 = []
			for one2 in lists:
				t3.append(one2[i])
			t2.append(t3)
		return t2
	static func Zone(signal_ = null, low = null, high = null):
		var t; var t1; var t2
		t = Add(high, 1e-06)
		if failed: return
		t1 = Mul(1, Less(t, signal_))
		if failed: return
		t2 = Mul(1, Less(signal_, Sub(low, 1e-06)))
		if failed: return
		return Sub(t1, t2)
	static var K_CONTROLLERS = ["auto", "bayes", "bayes-1", "staircase"]
	static var K_SETTINGS = ["steps", "up", "down", "initial_rule"]
	static var K_RESTORED = CallRestored()
	static var K_MODEL = Envelope("kit", 1, "is not what `evenmatch export --format kit` writes")
	static var K_MODEL2 = [["an object", null, DictOf(["name", [["text"]], "policy?", [["an object", null, DictOf(["header", [["an object", null]], "weights", [["a list", [["text"]]]], "biases", [["a list", [["text"]]]], "log_std", [["text"]], "moments", [["text"], ["null"]]]), false]], "population?", [["an object", null, DictOf(["units", [["an object", null, DictOf(["scale?", [["a list", [["a finite number"]]]], "levels?", [["a list", [["text"], ["a finite number"]]]], "log?", [["true or false"]], "items?", [["a list", [["text"], ["a whole number"]]]], "knobs?", [["a list", [["an object", null, DictOf(["scale?", [["a list", [["a finite number"]]]], "levels?", [["a list", [["text"], ["a finite number"]]]], "log?", [["true or false"]], "name", [["text"]]]), false]]]]]), false]], "chance", [["a finite number"], ["null"]], "seed", [["a whole number"]], "trials", [["a finite number"]], "estimate", [["text"]], "noise", [["text"]], "kinds", [["text"]], "log_seconds?", [["text"]], "traits?", [["text"]], "nodes?", [["text"]]]), false]]]), false]]
	static var K_SCORE_BAND = Band(0.7, 0.9)
	static var K_FIELDS = ["weight", "skill", "drift", "skill_variance", "covariance", "drift_variance", "lapses", "trials", "surprise"]
	static var K_TIMES_MULTIPLIER = NdArray([8, 8], BufferOf([63045, 40908, 57188, 17285, 23972, 8134, 60677, 9056, 0, 63045, 40908, 57188, 17285, 23972, 8134, 60677, 0, 0, 63045, 40908, 57188, 17285, 23972, 8134, 0, 0, 0, 63045, 40908, 57188, 17285, 23972, 0, 0, 0, 0, 63045, 40908, 57188, 17285, 0, 0, 0, 0, 0, 63045, 40908, 57188, 0, 0, 0, 0, 0, 0, 63045, 40908, 0, 0, 0, 0, 0, 0, 0, 63045]), "float")
	static var K_OBSERVED_LOG_ODDS = WinsTuning(0.8417159763313609, 0.5, 0.7, 3, 1000000000.0)
	static var K_LOG_ODDS = WinsTuning(0.3611111111111111, 0.5, 0.7, 3, 1000000000.0)
	static var K_FORMAT = Envelope("handicap", 1, "")
	static var K_STEPS = [0.24, 0.2, 0.16, 0.13, 0.11, 0.09, 0.08, 0.07, 0.06, 0.05, 0.045, 0.04]
	static var K_CLASS_SETTINGS = []
	static var K_TUNING = Tuning(0.48, 0.21, 0.0037, 0.035, 0.0085, 0.024, 5.9, 0.22, 0.096, 1.0)
	static var K_NODE_WEIGHTS = NdArray([25], BufferOf([4.4611342772649e-05, 0.00016009476589198, 0.00051410760582197, 0.0014773247784004, 0.0037987699403055, 0.0087408780476913, 0.017997500190861, 0.033159988420867, 0.054671578245654, 0.080659199898787, 0.10648569402724, 0.12579798346031, 0.13298453855078, 0.12579798346031, 0.10648569402724, 0.080659199898787, 0.054671578245654, 0.033159988420867, 0.017997500190861, 0.0087408780476913, 0.0037987699403055, 0.0014773247784004, 0.00051410760582197, 0.00016009476589198, 4.4611342772649e-05]), "float")
	static var K_ONE_HOT = NdArray([4, 4], BufferOf([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]), "float")
	static var K_INVERSE_DISCRIMINATION = NdArray([30], BufferOf([0.04, 0.04, 0.09, 0.09, 0.2, 0.2, 0.04, 0.04, 0.09, 0.09, 0.2, 0.2, 0.04, 0.04, 0.09, 0.09, 0.2, 0.2, 0.04, 0.04, 0.09, 0.09, 0.2, 0.2, 0.04, 0.04, 0.09, 0.09, 0.2, 0.2]), "float")
	static var K_ACTIVATIONS = DictOf(["tanh", CallTanh(), "swish", CallSwish()])
	static var K_PRIOR = NdArray([30], BufferOf([0.01859, 0.01001, 0.06721, 0.03619, 0.0572, 0.0308, 0.00676, 0.00364, 0.02444, 0.01316, 0.0208, 0.0112, 0.021125, 0.011375, 0.076375, 0.041125, 0.065, 0.035, 0.02366, 0.01274, 0.08554, 0.04606, 0.0728, 0.0392, 0.014365, 0.007735, 0.051935, 0.027965, 0.0442, 0.0238]), "float")
	static var K_ORDINARY = Band(0.2, 0.85)
	static var K_RULE_MIDDLES = Band(0.1, 0.9)
	static var K_FORMAT2 = Envelope("controller", 2, "is not a controller's state")
	static var K_FORMAT3 = Envelope("player", 1, "is not the save of a population's player")
	static var K_SHARPNESS = NdArray([21, 1], BufferOf([-8, -4, -2, -1, -0.5, 0, 0.5, 0.75, 1.125, 1.6875, 2.53125, 3.796875, 5.6953125, 8.54296875, 12.814453125, 19.2216796875, 28.83251953125, 43.248779296875, 64.873168945312, 97.309753417969, 145.96463012695]), "float")
	static var K_LOOKS = NdArray([2, 21, 1], BufferOf([1, 1, 1, 1, 1, 1, 0.11111111111111, 0.15789473684211, 0.21951219512195, 0.2967032967033, 0.38755980861244, 0.48697394789579, 0.58742949234488, 0.68109623170352, 0.76210942037403, 0.82774717187434, 0.87816956916167, 0.91534172819858, 0.94192223094633, 0.9605171282621, 0.97332704387285, 0, 0, 0, 0, 0, 0, 0.88888888888889, 0.84210526315789, 0.78048780487805, 0.7032967032967, 0.61244019138756, 0.51302605210421, 0.41257050765512, 0.31890376829648, 0.23789057962597, 0.17225282812566, 0.12183043083833, 0.084658271801417, 0.058077769053666, 0.039482871737901, 0.026672956127147]), "float")
	static var K_NODES = NdArray([25], BufferOf([-4, -3.6666666666667, -3.3333333333333, -3, -2.6666666666667, -2.3333333333333, -2, -1.6666666666667, -1.3333333333333, -1, -0.66666666666667, -0.33333333333333, 0, 0.33333333333333, 0.66666666666667, 1, 1.3333333333333, 1.6666666666667, 2, 2.3333333333333, 2.6666666666667, 3, 3.3333333333333, 3.6666666666667, 4]), "float")
	static var K_ITEMS = NdArray([30], BufferOf([1, 1, 1, 1, 1, 1, 3, 3, 3, 3, 3, 3, 6, 6, 6, 6, 6, 6, 12, 12, 12, 12, 12, 12, 24, 24, 24, 24, 24, 24]), "float")
	static var K_FORMAT4 = Envelope("opponent", 2, "")
	static var K_STORED = ["observed", "settled", "lost", "expected", "extremes", "wins", "occasions", "blunders", "rated"]
	static var K_GUESSING = NdArray([30], BufferOf([0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35]), "float")
	static var K_CLS = [["an object", null, DictOf(["role", [["text"]], "game", [["text"]], "game_version", [["a whole number"]], "observations", [["a list", [["text"]]]], "inputs", [["a list", [["text"]]]], "actions", [["an object", null, DictOf(["names", [["a list", [["text"]]]], "branches?", [["a list", [["a whole number"]]]], "low?", [["a list", [["a finite number"]]]], "high?", [["a list", [["a finite number"]]]]]), true]], "band", [["an object", null, DictOf(["low", [["a finite number"]], "high", [["a finite number"]]]), true]], "band_limits?", [["an object", null, DictOf(["low", [["a finite number"]], "high", [["a finite number"]]]), true], ["null"]], "lead_scale?", [["a finite number"]], "spaces?", [["an object", null]], "decision_seconds?", [["a finite number"], ["null"]], "seed?", [["a whole number"]], "training?", [["an object", null]], "lateness?", [["a finite number"], ["null"]], "least_sureness?", [["a finite number"]], "activation?", [["text"]], "values_moves?", [["true or false"]], "notes?", [["an object", null]]]), true]]
	static var K_LOOK_NAMES = ["value", "shallow value"]
	static var K_SAVE = [["an object", null, DictOf(["player", [["text"]], "band", [["a list", [["a finite number"]]]], "record", [["text"]], "units?", [["an object", null], ["null"]], "asked?", [["an object", null, DictOf(["aim", [["a finite number"]], "at", [["a finite number"]], "difficulty", null, "dated?", [["true or false"]]]), false], ["null"]], "first?", [["an object", null], ["null"]], "items?", [["a list", [["text"], ["a whole number"]]]], "histories?", [["text"]]]), true]]
	static var K_PAIR = RecordType(DictOf(["player", [], "item", [], "clock", [], "trials", [], "last", [], "slowness", [], "sums", [4], "traces", [4]]), "<f4")
	static var K_FIELDS2 = ["offset", "surplus", "reversals", "last_error", "stuck"]
	static var K_FIGHTNOTES = [["an object", null, DictOf(["held_back?", [["a list", [["text"]]]], "exchanges?", [["an object", [["a finite number"]]]]]), false]]
	static var K_ACTIONS = ["idle", "forward", "backward", "duck", "punch", "kick"]
	static var K_SIGNS = NdArray([2, 1], BufferOf([1, -1]), "float")
	static var K_HANDICAPSTATE = [["an object", null, DictOf(["format", [["text"]], "version", [["a whole number"]], "player_wins", [["a finite number"]], "scale", [["a finite number"], ["null"]], "seed", [["a whole number"]], "decisions", [["a whole number"]], "ahead", [["a whole number"]], "offset", [["a finite number"]], "surplus", [["a finite number"]], "reversals", [["a whole number"]], "last_error", [["a finite number"]], "stuck", [["a whole number"]], "record", [["an object", null, DictOf(["observed", [["a finite number"]], "settled", [["a finite number"], ["null"]], "lost", [["a finite number"]], "expected", [["a list", [["a finite number"]]]], "extremes", [["a list", [["a finite number"]]]], "wins?", [["a list", [["a finite number"]]]], "occasions", [["a list", [["a finite number"]]]], "blunders", [["a list", [["a finite number"]]]], "rated", [["a list", [["a finite number"]]]]]), false]]]), false]]
	static var K_BAND_INPUTS = ["band_zone", "lead_over_low", "lead_under_high", "band_offset", "over_middle", "band_low", "band_high"]
	static var K_MATMUL = CallMatmul()
	static var K_CLASS_GOAL = Goal(-1.0, 1.0, null)
	static var K_NOTES = DictOf([])
	static var K_NOTES_BEFORE_VERSION_3 = ["held_back", "exchanges"]
	static var K_ITEMS2 = []
	static var K_PRACTICE_TRIALS = [10, 100]
	static var K_SESSION_TRIALS = [3, 10, 30]
	static var K_STRENGTH = WinsTuning(1.6666666666666667, 4, 0.04, 5, 0.5)
	static var K_OUTLIERS = [Outlier(0.005, false, 0.5, 10.0), Outlier(0.25, true, 0.2, 0.15), Outlier(0.5, true, 0.2, 0.15), Outlier(0.995, false, 0.3, 0.15)]
	static var K_ZERO = [0, 0, 0, 0, 0, 0, 0, 0]
	static var K_ITEM = RecordType(DictOf(["precision", [3], "pull", [3], "trials", [], "scores", [], "timed", [], "log_seconds", [], "retired", [], "lately", [2]]), "<f8")
	static var K_WEIGHTS = DictOf(["met", [0.2, 0.5], "right", [0.3, 0.4], "trials", [0.0, 0.4], "last", [0.0, 0.5], "recent", [0.0, 0.3], "residual", [0.5, 0.4], "slowly right", [0.0, 0.3], "slowly", [0.0, 0.3], "just met", [0.3, 1.5], "just right", [0.0, 0.7], "away", [0.0, 0.15], "away, by success", [0.0, 0.1], "trace 0", [0.0, 0.3], "trace 1", [0.0, 0.3], "trace 2", [0.0, 0.3], "trace 3", [0.0, 0.3]])
	static var K_QUIRK = CallQuirk()
	static var K_NINETY = NdArray([3], BufferOf([0, -1.645, 1.645]), "float")
	static var K_FIFTHS = NdArray([5, 1], BufferOf([-1.28, -0.52, 0, 0.52, 1.28]), "float")
	static var K_EVENLY = NdArray([5], BufferOf([0.2, 0.2, 0.2, 0.2, 0.2]), "float")
	static var K_UNMET = Pair(0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, [0.0, 0.0, 0.0, 0.0])
	static var K_TEACH = CallTeachNothing()
	static var K_TRACES = [0.0, 0.0, 0.0, 0.0]
	static var K_LINK = CallAsarray()
	static var K_SIGMOID = CallSigmoid()
	static var K_EXP = CallExp()
	static var K_LATELY = [0.0, 0.0]
	static var K_TRACE_SECONDS = [100.0, 3000.0, 100000.0, 3000000.0]
class LearnedGame_ extends Instance:
	var players
	var asked
	var first
	var space
	var chance
	var seed
	var tracker
	func situation(name = null, at = null, _2 = null, _3 = null):
		var t; var t1; var t2; var t3
		if at == null: at = NAN
		t = Get(self.players, name, 0)
		if failed: return
		t1 = NewArray([t])
		if failed: return
		t2 = NewArray([at])
		if failed: return
		t3 = self.tracker.situation(t1, t2)
		if failed: return
		return t3
	func as_last_seen(name = null):
		var record; var asked; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10
		t1 = self.tracker.players.rows
		t = Get(self.players, name, 0)
		if failed: return
		t2 = At(t1, t)
		if failed: return
		t3 = Get(self.asked, name)
		if failed: return
		record = t2
		asked = t3
		t4 = At(record, "dated")
		if failed: return
		t5 = Truthy(t4)
		if failed: return
		if t5:
			t6 = Truthy(asked)
			if failed: return
			if t6:
				t8 = asked.at
			else:
				t7 = At(record, "at")
				if failed: return
				t8 = t7
			t9 = t8
		else:
			t9 = NAN
		t10 = self.situation(name, t9)
		if failed: return
		return t10
	func predict(name = null, difficulty = null, at = null):
		var position; var now; var t; var t1; var t2; var t3; var t4; var t5
		t = self.space.position(difficulty)
		if failed: return
		t1 = NewArray([t])
		if failed: return
		position = t1
		t2 = UnixSeconds(at)
		if failed: return
		t3 = self.situation(name, t2)
		if failed: return
		now = t3
		t4 = self.space.model.predict(now, position)
		if failed: return
		t5 = self.tracker.hedged(Only(t4), now.player)
		if failed: return
		return t5
	func ask(name = null, band = null, exclude = null, at = null):
		var excluded; var now; var asked; var waiting; var first; var position; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28
		if exclude == null: exclude = []
		t = []
		t1 = Listed(exclude, "what is excluded", 1000000)
		if failed: return
		t2 = CheckedEach(t1)
		if failed: return
		for one in t2:
			t3 = self.space.position(one)
			if failed: return
			t.append(t3)
		excluded = t
		t4 = UnixSeconds(at)
		if failed: return
		t5 = self.situation(name, t4)
		if failed: return
		t6 = Get(self.asked, name)
		if failed: return
		now = t5
		asked = t6
		t7 = Truthy(asked)
		if failed: return
		if t7:
			t9 = asked.aim
			t8 = band.middle
			if failed: return
			t10 = Equal(t9, t8)
			if failed: return
			t11 = Truthy(t10)
			if failed: return
			t12 = (AtMost(Absolute(Sub(now.player.at, asked.at)), 3600) if t11 else t10)
		else:
			t12 = asked
		waiting = t12
		t13 = Truthy(asked)
		if failed: return
		t18 = t13
		if t18:
			t14 = Truthy(waiting)
			if failed: return
			t17 = t14
			if t17:
				t15 = self._may_ask(asked.position, excluded)
				if failed: return
				t16 = Truthy(t15)
				if failed: return
				t17 = t16
			t18 = t17
		if t18: return asked.position
		t19 = self._first_controller(name, band, now)
		if failed: return
		first = t19
		t20 = Truthy(first)
		if failed: return
		t25 = t20
		if t25:
			t21 = first.ask()
			if failed: return
			t22 = self.space.position(t21)
			if failed: return
			position = t22
			t23 = self._may_ask(position, excluded)
			if failed: return
			t24 = Truthy(t23)
			if failed: return
			t25 = t24
		if !t25:
			t26 = self._chosen(name, band, now, excluded)
			if failed: return
			position = t26
		t27 = band.middle
		if failed: return
		t28 = SetAt(self.asked, name, Asked(t27, now.player.at, position, (at != null)))
		if failed: return
		t28
		return position
	func _chosen(name = null, band = null, now = null, excluded = null):
		var seeds; var model; var rng; var chosen; var rows; var index; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16
		t1 = self.seed
		t2 = Crc32(Utf8(name))
		t = ToInt(now.player.trials)
		if failed: return
		seeds = [t1, t2, Modulo(t, 4294967296)]
		t4 = self.space.model
		t3 = Generator(seeds)
		if failed: return
		model = t4
		rng = t3
		t5 = Steered(model, now, band)
		if failed: return
		t6 = NewArray(excluded)
		if failed: return
		t7 = Chained([t5, [t6], [rng]])
		if failed: return
		t8 = model.choose(Nth(t7, 0), Nth(t7, 1), Nth(t7, 2), Nth(t7, 3))
		if failed: return
		chosen = t8
		t9 = Contains(self.players, name)
		if failed: return
		if t9:
			t11 = self.tracker.players.rows
			t10 = CheckedAt(self.players, name)
			if failed: return
			rows = t11
			index = t10
			t12 = CheckedAt(rows, index)
			if failed: return
			t13 = AwaitingScore(model, now, band, t12)
			if failed: return
			t14 = SetAt(rows, index, t13)
			if failed: return
			t14
		t15 = self.space.value(chosen)
		if failed: return
		t16 = self.space.position(t15)
		if failed: return
		return t16
	func _may_ask(position = null, excluded = null):
		var retired; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9
		t = (self.space is Items_)
		t1 = Truthy(t)
		if failed: return
		if t1:
			t2 = CheckedAt(self.space.model.items.rows, "retired")
			if failed: return
			t3 = CheckedAt(t2, position)
			if failed: return
			t4 = t3
		else:
			t4 = t
		retired = t4
		t5 = Truthy(retired)
		if failed: return
		t6 = !t5
		t7 = Truthy(t6)
		if failed: return
		if t7:
			t8 = Contains(excluded, position)
			if failed: return
			t9 = !t8
		else:
			t9 = t6
		return t9
	func _first_controller(name = null, band = null, now = null):
		var first; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14
		t2 = AtMost(200, self.tracker.trials)
		if !t2:
			t = IsOneScale(self.space)
			if failed: return
			t1 = Truthy(t)
			if failed: return
			t2 = !t1
		if t2: return null
		t3 = Equal(now.player.trials, now.player.in_session)
		if failed: return
		if !t3: return null
		t4 = Truthy(now.player.trials)
		if failed: return
		if !t4:
			t6 = self.seed
			t5 = At(self.space.scales, 0)
			if failed: return
			t7 = Setup(band, t6, t5)
			if failed: return
			t8 = Bayes(t7)
			if failed: return
			t9 = SetAt(self.first, name, t8)
			if failed: return
			t9
		t10 = Get(self.first, name)
		if failed: return
		first = t10
		t11 = Truthy(first)
		if failed: return
		t14 = t11
		if t14:
			t12 = first.band
			if failed: return
			t13 = Equal(t12, band)
			if failed: return
			t14 = t13
		return (first if t14 else null)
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
		fields = [0, position, score, seconds, t5, (knob if Less(score, 1) else -1), 1.0]
		t6 = []
		t7 = CheckedEach(fields)
		if failed: return
		for field in t7:
			t8 = NewArray([field])
			if failed: return
			t6.append(t8)
		t9 = Chained([t6])
		if failed: return
		return Trials(Nth(t9, 0), Nth(t9, 1), Nth(t9, 2), Nth(t9, 3), Nth(t9, 4), Nth(t9, 5), Nth(t9, 6))
	func tell(names = null, trials = null, _2 = null, _3 = null, _4 = null):
		var t; var t1; var t2; var t3; var t4; var i; var name; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15
		t = self.indices(names)
		if failed: return
		t1 = trials._copy()
		t1.player = t
		t2 = self.tracker.learn(t1)
		if failed: return
		if AtMost(200, self.tracker.trials):
			t3 = Clear(self.first)
			if failed: return
		t4 = Numbered(names)
		if failed: return
		for t5 in t4:
			t6 = Each(t5)
			if failed: return
			t7 = t6
			i = t7[0]
			name = t7[1]
			t8 = Pop(self.asked, name)
			if failed: return
			t9 = Contains(self.first, name)
			if failed: return
			if t9:
				t10 = At(self.first, name)
				if failed: return
				t11 = At(trials.score, i)
				if failed: return
				t12 = ToFloat(t11)
				if failed: return
				t13 = At(trials.difficulty, i)
				if failed: return
				t14 = self.space.value(t13)
				if failed: return
				t15 = t10.tell(t12, t14)
				if failed: return
	func index(name = null):
		var t; var t1; var t2; var t3
		t = Contains(self.players, name)
		if failed: return
		if !t:
			t1 = self.tracker.join()
			if failed: return
			t2 = SetAt(self.players, name, t1)
			if failed: return
			t2
		t3 = At(self.players, name)
		if failed: return
		return t3
	func indices(names = null):
		var t; var t1; var t2; var t3
		t = []
		t1 = Each(names)
		if failed: return
		for name in t1:
			t2 = self.index(name)
			if failed: return
			t.append(t2)
		t3 = NewArray(t, "int")
		if failed: return
		return t3
	func delete(name = null):
		var index; var t; var t1; var t2; var t3; var t4; var t5
		t = Pop(self.asked, name)
		if failed: return
		t1 = Pop(self.first, name)
		if failed: return
		t2 = Pop(self.players, name, 0)
		if failed: return
		index = t2
		t3 = Truthy(index)
		if failed: return
		if t3:
			t4 = self.tracker.forget(index)
			if failed: return
		t5 = Unequal(index, 0)
		if failed: return
		return t5
class Items_ extends Instance:
	var _index
	var ids
	var model
	func add(ids = null, _1 = null):
		var given; var text; var new; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var i; var text2; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28; var t29; var t30; var t31; var t32; var t33; var t34
		t = RequireNoMapping(ids, "the items")
		if failed: return
		given = DictOf([])
		t1 = Listed(ids, "the items", 1000000)
		if failed: return
		t2 = Each(t1)
		if failed: return
		for item in t2:
			t3 = IdText(item, "an item")
			if failed: return
			text = t3
			t4 = Contains(given, text)
			if failed: return
			if t4:
				t5 = Shown(item)
				if failed: return
				failed = Failure(("the item " + t5 + " is given twice"))
				return
			t6 = IntIfWhole(item)
			if failed: return
			t7 = SetAt(given, text, t6)
			if failed: return
			t7
		t8 = []
		t9 = Each(given)
		if failed: return
		for text1 in t9:
			t10 = Contains(self._index, text1)
			if failed: return
			if !!t10: continue
			t8.append(text1)
		new = t8
		t11 = Length(self.ids)
		if failed: return
		t12 = Length(new)
		if failed: return
		t13 = Add(t11, t12)
		if failed: return
		if Less(1000000, t13):
			t14 = ToText(1000000)
			if failed: return
			failed = Failure(("the items may number at most " + t14))
			return
		t22 = self._index
		t15 = NewDict()
		t16 = Numbered(new)
		if failed: return
		for t17 in t16:
			t18 = Each(t17)
			if failed: return
			t19 = t18
			i = t19[0]
			text2 = t19[1]
			t20 = Length(self.ids)
			if failed: return
			t21 = Add(t20, i)
			if failed: return
			Put(t15, text2, t21)
		t23 = Either(t22, t15)
		if failed: return
		self._index = t23
		t27 = self.ids
		t24 = []
		t25 = Each(new)
		if failed: return
		for text3 in t25:
			t26 = At(given, text3)
			if failed: return
			t24.append(t26)
		t28 = Add(t27, t24)
		if failed: return
		self.ids = t28
		t29 = Length(new)
		if failed: return
		t30 = self.model.items.add(t29)
		if failed: return
		t31 = []
		t32 = Each(given)
		if failed: return
		for text4 in t32:
			t33 = At(self._index, text4)
			if failed: return
			t31.append(t33)
		t34 = self.model.retire(t31, false)
		if failed: return
	func position(item = null, _1 = null):
		var text; var close; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10
		t = IdText(item, "an item")
		if failed: return
		text = t
		t1 = Contains(self._index, text)
		if failed: return
		if !t1:
			t2 = ToList(self._index)
			if failed: return
			t3 = At(t2, Slice(null, 1000))
			if failed: return
			close = Nothing(1, [text, t3])
			t4 = Shown(item)
			if failed: return
			t5 = Truthy(close)
			if failed: return
			if t5:
				t6 = At(close, 0)
				if failed: return
				t7 = Shown(t6)
				if failed: return
				t8 = (" (did you mean " + t7 + "?)")
			else:
				t8 = ""
			t9 = ToText(t8)
			if failed: return
			failed = Failure(("unknown item " + t4 + t9 + ": add it first"))
			return
		t10 = CheckedAt(self._index, text)
		if failed: return
		return t10
	func value(position = null):
		var t
		t = At(self.ids, position)
		if failed: return
		return t
	func cause(knob = null):
		failed = Failure("a cause is one of a game's knobs, and this game has items")
		return
	func to_json():
		var t
		t = ToList(self.ids)
		if failed: return
		return DictOf(["items", t])
class Record_ extends Instance:
	func __iter__():
		pass
	func __getitem__(index = null):
		var t; var t1
		t = self.__iter__()
		if failed: return
		t1 = At(t, index)
		if failed: return
		return t1
class Asked_ extends Record_:
	var aim
	var at
	var position
	var dated
	func __iter__():
		return [self.aim, self.at, self.position, self.dated]
class Controller_ extends Instance:
	var name
	var _band
	func get_band_():
		return self._band
	var band: get = get_band_
	func get_at_limit_():
		pass
	var at_limit: get = get_at_limit_
	func ask(_0 = null, _1 = null, _2 = null, _3 = null):
		pass
	func tell(score = null, difficulty = null, _2 = null, _3 = null, _4 = null):
		pass
	func state():
		pass
class ScaleController_ extends Controller_:
	var settings
	var _tries_other_levels
	var _holds_any_band
	var _trials
	var _position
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
		var scores; var mean; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7
		scores = self._scores_at_limit
		t = Length(scores)
		if failed: return
		if Less(t, 3): return null
		t1 = Total(scores)
		if failed: return
		t2 = Length(scores)
		if failed: return
		mean = Div(t1, t2)
		t5 = [self._band]
		t3 = self._scale.snapped(self._position)
		if failed: return
		t4 = Truthy(t3)
		if failed: return
		t6 = Chained([t5, ([null, mean] if t4 else [mean, null])])
		if failed: return
		t7 = ScoreLimit(Nth(t6, 0), Nth(t6, 1), Nth(t6, 2))
		if failed: return
		return t7
	func _require_its_band():
		var t; var t1
		t = Truthy(self._holds_any_band)
		if failed: return
		if !t:
			t1 = RequireRuleCanHold(self.name, self._band)
			if failed: return
	func ask(_0 = null, _1 = null, _2 = null, _3 = null):
		var t
		t = self._scale.value(self._position)
		if failed: return
		return t
	func tell(score = null, difficulty = null, _2 = null, _3 = null, _4 = null):
		var played; var position; var was; var wanted; var stays; var remembered; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28; var t29; var t30; var t31; var t32
		t = Within(score, "the score", 0, 1)
		if failed: return
		score = t
		played = self._position
		if difficulty != null:
			t1 = self._scale.position(difficulty, "the difficulty")
			if failed: return
			position = t1
			t2 = self._scale.value(position)
			if failed: return
			t3 = self.ask()
			if failed: return
			t4 = Equal(t2, t3)
			if failed: return
			played = (played if t4 else position)
		t5 = self._scale.snapped(self._position)
		if failed: return
		t6 = self._after(played, score)
		if failed: return
		was = t5
		wanted = t6
		t7 = Truthy(self._extreme)
		if failed: return
		if t7:
			t8 = self._trimmed(wanted, played, score)
			if failed: return
			t9 = t8
		else:
			t9 = wanted
		t10 = Clipped(t9)
		if failed: return
		self._position = t10
		t11 = Add(self._trials, 1)
		if failed: return
		self._trials = t11
		t12 = Truthy(self._tries_other_levels)
		if failed: return
		t15 = t12
		if t15:
			t14 = (self._scale is Levels_)
			if t14:
				t13 = Truthy(self._extreme)
				if failed: return
				t14 = !t13
			t15 = t14
		if t15:
			t16 = Chained([[score], self._band])
			if failed: return
			t17 = Zone(Nth(t16, 0), Nth(t16, 1), Nth(t16, 2))
			if failed: return
			t18 = self._move_on_from_a_level(was, t17)
			if failed: return
		t19 = Contains([0, 1], was)
		if failed: return
		t20 = Truthy(t19)
		if failed: return
		if t20:
			t21 = self._scale.snapped(played)
			if failed: return
			t22 = self._scale.snapped(self._position)
			if failed: return
			t23 = Equal(was, t21)
			if failed: return
			t25 = t23
			if t25:
				t24 = Equal(t21, t22)
				if failed: return
				t25 = t24
			t26 = t25
		else:
			t26 = t19
		stays = t26
		t27 = Truthy(self._extreme)
		if failed: return
		remembered = (300 if t27 else 10)
		t28 = Truthy(stays)
		if failed: return
		if t28:
			t29 = Chained([self._scores_at_limit, [score]])
			if failed: return
			t30 = Mul(-1, remembered)
			if failed: return
			t31 = At(t29, Slice(t30))
			if failed: return
			t32 = t31
		else:
			t32 = []
		self._scores_at_limit = t32
	func _trimmed(wanted = null, played = null, score = null):
		var t; var t1; var t2; var t3
		t = Add(wanted, self._trim)
		if failed: return
		wanted = t
		t1 = Clipped(wanted)
		if failed: return
		t2 = Greatest(Sub(wanted, t1), -0.1)
		if failed: return
		t3 = Least(t2, 0.1)
		if failed: return
		self._trim = t3
		return wanted
	func _move_on_from_a_level(level = null, side = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8
		t1 = self._beyond_band
		t = Mul(self._beyond_band, side)
		if failed: return
		t2 = Mul(t1, Less(0, t))
		if failed: return
		t3 = Add(side, t2)
		if failed: return
		self._beyond_band = t3
		t4 = self._scale.snapped(self._position)
		if failed: return
		t5 = Equal(t4, level)
		if failed: return
		if !t5:
			self._beyond_band = 0
		else:
			if AtMost(8, Absolute(self._beyond_band)):
				t6 = self._scale.span
				if failed: return
				t7 = Add(level, Div(side, t6))
				if failed: return
				t8 = Clipped(t7)
				if failed: return
				self._position = t8
				self._beyond_band = 0
	func _after(position = null, score = null):
		pass
	func state():
		var setup; var progress; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12
		t1 = self.name
		t = Chained([self._band])
		if failed: return
		t3 = DictOf(["controller", t1, "band", t])
		t2 = self._scale.to_json()
		if failed: return
		t4 = Either(t3, t2)
		if failed: return
		t5 = Either(t4, DictOf(["seed", self._seed]))
		if failed: return
		setup = t5
		t7 = self._trials
		t8 = self._position
		t6 = ToList(self._scores_at_limit)
		if failed: return
		progress = DictOf(["trials", t7, "difficulty", t8, "scores_at_limit", t6, "beyond_band", self._beyond_band])
		t9 = Either(setup, progress)
		if failed: return
		t10 = Truthy(self._extreme)
		if failed: return
		t11 = Either(t9, (DictOf(["trim", self._trim]) if t10 else DictOf([])))
		if failed: return
		t12 = Stamped(t11)
		if failed: return
		return t12
	func _resume(state = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12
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
		t5 = Get(state, "scores_at_limit", [])
		if failed: return
		t6 = CheckedEach(t5)
		if failed: return
		for s in t6:
			t7 = Within(s, "a score in the state", 0, 1)
			if failed: return
			t4.append(t7)
		self._scores_at_limit = t4
		t8 = Get(state, "beyond_band", 0)
		if failed: return
		t9 = Whole(t8, "the state's beyond_band", -8, 8)
		if failed: return
		self._beyond_band = t9
		t10 = Get(state, "trim", 0)
		if failed: return
		t11 = Within(t10, "the state's trim", -1, 1)
		if failed: return
		t12 = Mul(t11, self._extreme)
		if failed: return
		self._trim = t12
class Bayes_ extends ScaleController_:
	var _tuning
	var _belief
	func _choice():
		var t; var t1; var t2; var t3; var t4; var t5
		t2 = self._belief
		t = self.band
		if failed: return
		t1 = t.middle
		if failed: return
		t3 = Choice(t2, t1, self._tuning)
		if failed: return
		t4 = At(t3, 0)
		if failed: return
		t5 = ToFloat(t4)
		if failed: return
		return t5
	func _after(position = null, score = null):
		var played; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9
		t = self._scale.snapped(position)
		if failed: return
		t1 = NewArray([t])
		if failed: return
		played = t1
		t3 = self._belief
		t2 = NewArray([score])
		if failed: return
		t4 = Update(t3, played, t2, self._tuning)
		if failed: return
		self._belief = t4
		t5 = Truthy(self._extreme)
		if failed: return
		if t5:
			t6 = self._choice()
			if failed: return
			t9 = t6
		else:
			t7 = self._choice()
			if failed: return
			t8 = self._playable(t7)
			if failed: return
			t9 = t8
		return t9
	func _trimmed(wanted = null, played = null, score = null):
		var gain; var step; var position; var past_the_end; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11
		if self._scale is Range_2:
			t2 = 0.02
		else:
			t = self._scale.span
			if failed: return
			t1 = Greatest(0.02, Div(0.25, t))
			if failed: return
			t2 = t1
		gain = t2
		t3 = self.band
		if failed: return
		t4 = t3.middle
		if failed: return
		t5 = Mul(gain, Sub(score, t4))
		if failed: return
		t6 = Add(wanted, self._trim)
		if failed: return
		step = t5
		position = t6
		past_the_end = (Less(1.1, position) if Less(0, step) else Less(position, -0.1))
		t7 = Truthy(past_the_end)
		if failed: return
		if !t7 && AtMost(Absolute(Sub(played, self._position)), 0.05):
			t8 = Add(self._trim, step)
			if failed: return
			t9 = Greatest(t8, -1)
			if failed: return
			t10 = Least(t9, 1)
			if failed: return
			self._trim = t10
		t11 = Add(wanted, self._trim)
		if failed: return
		return t11
	func _playable(choice = null):
		var span; var around; var easier; var harder; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14
		t = Clipped(choice)
		if failed: return
		t1 = self._scale.span
		if failed: return
		choice = t
		span = t1
		if self._scale is Range_2: return choice
		t2 = Mul(choice, span)
		if failed: return
		t3 = RoundDown(t2)
		if failed: return
		t6 = Div(t3, span)
		t4 = Mul(choice, span)
		if failed: return
		t5 = RoundUp(t4)
		if failed: return
		around = [t6, Div(t5, span)]
		t7 = []
		t8 = Each(around)
		if failed: return
		for level in t8:
			t9 = ForecastAt(self._belief, level)
			if failed: return
			t10 = self.band
			if failed: return
			t11 = t10.middle
			if failed: return
			t7.append(Absolute(Sub(t9, t11)))
		t12 = Each(t7)
		if failed: return
		t13 = t12
		easier = t13[0]
		harder = t13[1]
		t14 = At(around, (1 if Less(harder, easier) else 0))
		if failed: return
		return t14
	func estimate():
		var mean; var deviation; var half; var at; var ends; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23
		t2 = self._belief
		t = self.band
		if failed: return
		t1 = t.middle
		if failed: return
		t3 = InBandAt(t2, t1, self._tuning)
		if failed: return
		t4 = Each(t3)
		if failed: return
		t5 = t4
		mean = t5[0]
		deviation = t5[1]
		t6 = Add(mean, self._trim)
		if failed: return
		mean = t6
		t7 = Mul(-1, self._belief.trials)
		if failed: return
		t8 = Mul(0.6, Exp(Div(t7, 11)))
		if failed: return
		t9 = Add(1.13, t8)
		if failed: return
		t10 = Mul(deviation, t9)
		if failed: return
		half = t10
		t11 = []
		t13 = Sub(mean, half)
		t12 = Add(mean, half)
		if failed: return
		for position in [mean, t13, t12]:
			t14 = At(position, 0)
			if failed: return
			t15 = Clipped(t14)
			if failed: return
			t16 = self._scale.value(t15)
			if failed: return
			t11.append(t16)
		t17 = Each(t11)
		if failed: return
		t18 = t17
		at = t18[0]
		t19 = At(t18, Slice(1))
		if failed: return
		ends = t19
		t22 = [at]
		if self._scale is Range_2:
			t20 = InOrder(ends)
			if failed: return
			t21 = t20
		else:
			t21 = ends
		t23 = Chained([t22, t21])
		if failed: return
		return Estimate(Nth(t23, 0), Nth(t23, 1), Nth(t23, 2))
	func state():
		var t; var t1; var t2; var t3; var t4; var t5; var t6
		t = super.state()
		if failed: return
		t1 = []
		t2 = Each(self._belief)
		if failed: return
		for one in t2:
			t3 = ArraysListed(one)
			if failed: return
			t1.append(t3)
		t4 = Zipped([K_FIELDS, t1])
		if failed: return
		t5 = ToDict(t4)
		if failed: return
		t6 = Either(t, DictOf(["belief", t5]))
		if failed: return
		return t6
	func _resume(state = null):
		var damaged; var stored; var positive; var t; var t1; var t2; var t3; var t4; var t5; var t6; var error; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24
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
			if failed: break
			stored = Belief(Nth(t6, 0), Nth(t6, 1), Nth(t6, 2), Nth(t6, 3), Nth(t6, 4), Nth(t6, 5), Nth(t6, 6), Nth(t6, 7), Nth(t6, 8))
			break
		if failed:
			error = failed
			failed = null
			t7 = Contains(["InputError", "ValueError"], FailureKind(error))
			if failed: return
			if t7:
				failed = damaged
				return
			else:
				failed = error
				return
		t8 = []
		t9 = CheckedEach(stored)
		if failed: return
		for values in t9:
			t8.append(values.shape)
		t10 = []
		t11 = CheckedEach(self._belief)
		if failed: return
		for values1 in t11:
			t10.append(values1.shape)
		t12 = Equal(t8, t10)
		if failed: return
		if !t12:
			failed = damaged
			return
		t14 = stored.weight
		t15 = stored.skill_variance
		t16 = stored.drift_variance
		t13 = Add(1, stored.trials)
		if failed: return
		t17 = Concatenate([t14, t15, t16, t13])
		if failed: return
		positive = t17
		t18 = Concatenate(stored)
		if failed: return
		t19 = ArrayAll(Less(Absolute(t18), 100))
		if failed: return
		t20 = Truthy(t19)
		if failed: return
		t24 = !t20
		if !t24:
			t21 = ArrayMin(positive)
			if failed: return
			t23 = AtMost(t21, 0)
			if !t23:
				t22 = ArraySum(stored.weight)
				if failed: return
				t23 = Less(0.01, Absolute(Sub(t22, 1)))
			t24 = t23
		if t24:
			failed = damaged
			return
		self._belief = stored
class CallRestored_ extends Instance:
	func __call__(save = null, model = null):
		var t
		t = Restored(save, model)
		if failed: return
		return t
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
		var bits; var t; var t1; var t2; var t3; var t4
		t = self.spare
		t1 = Truthy(t)
		if failed: return
		bits = (t if t1 else self.next())
		t2 = Truthy(self.spare)
		if failed: return
		if t2:
			t4 = null
		else:
			t3 = At(bits, Slice(2))
			if failed: return
			t4 = t3
		self.spare = t4
		return (1.0 * (floori(1.0 * bits[0] / 256) + (256 * bits[1])) / 16777216)
	func __call__(size = null, dtype = null):
		var t; var t1; var t2; var t3; var t4
		if size == null: return self.double()
		t = []
		for __ in Numbers(size):
			t1 = Truthy(dtype)
			if failed: return
			if t1:
				t2 = self.single()
				if failed: return
				t3 = t2
			else:
				t3 = self.double()
			t.append(t3)
		t4 = Asarray(t)
		if failed: return
		return t4
	func gumbel(middle = null, scale = null, size = null):
		var t; var t1; var t2
		t = self.random.__call__(size)
		if failed: return
		t1 = Mul(-1, Log(Sub(1, t)))
		if failed: return
		t2 = Mul(scale, Log(t1))
		if failed: return
		return Sub(middle, t2)
	func normal():
		var bits; var layer; var sign; var share; var inner; var edge; var value; var beyond; var t; var t1; var t2; var t3
		while true:
			bits = self.next()
			layer = fposmod(bits[0], 256)
			sign = (1 - (fposmod(floori(1.0 * bits[0] / 256), 2) * 2))
			share = (1.0 * (floori(1.0 * bits[0] / 512) + (128 * (bits[1] + (65536 * (bits[2] + (65536 * fposmod(bits[3], 8192))))))) / 4503599627370496)
			inner = 3.654152885361009
			edge = 3.654152885361009
			t = Truthy(layer)
			if failed: return
			for __ in range(0, ((256 - layer) if t else 0)):
				t1 = Greatest((-2 * Log(((1.0 * 0.004928673233974655 / inner) + Bell(inner)))), 0)
				if failed: return
				edge = inner
				inner = Sqrt(t1)
			t2 = Truthy(layer)
			if failed: return
			value = (share * (edge if t2 else (1.0 * 0.004928673233974655 / Bell(3.654152885361009))))
			if value < inner: return (sign * value)
			while true:
				t3 = Truthy(layer)
				if failed: return
				if t3: break
				beyond = (1.0 * (-1 * Log((1 - self.double()))) / 3.654152885361009)
				if (-2 * Log((1 - self.double()))) > (beyond * beyond): return ((3.654152885361009 + beyond) * (1 - (fposmod(floori(1.0 * bits[1] / 2), 2) * 2)))
			if (((Bell(inner) - Bell(edge)) * self.double()) + Bell(edge)) < Bell(value): return (sign * value)
	func gamma(shape = null):
		var scale; var x; var cube; var t
		scale = (shape - 0.3333333333333333)
		while true:
			t = self.normal()
			if failed: return
			x = t
			cube = pow((1 + (1.0 * x / Sqrt((9 * scale)))), 3)
			if (cube > 0) && (Log(self.double()) < ((1.0 * (x * x) / 2) + (scale * ((1 - cube) + Log(cube))))): return (scale * cube)
	func dirichlet(shapes = null):
		var parts; var t; var t1; var t2; var t3; var t4
		t = []
		t1 = Each(shapes)
		if failed: return
		for shape in t1:
			t2 = self.gamma(shape)
			if failed: return
			t.append(t2)
		t3 = Asarray(t)
		if failed: return
		parts = t3
		t4 = ArraySum(parts)
		if failed: return
		return Div(parts, t4)
class Handicap_ extends Instance:
	var _scale
	var _decisions
	var _ahead
	var _wins
	var _seed
	var _aim
	var _record
	func get_player_wins_():
		return self._aim
	func set_player_wins_(share = null):
		var t; var t1; var t2
		t = Within(share, "the player's win rate", 0, 1)
		if failed: return
		share = t
		t1 = Equal(share, self._aim)
		if failed: return
		if !t1:
			t2 = AimedAnew(self._wins)
			self._aim = share
			self._wins = t2
	var player_wins: get = get_player_wins_, set = set_player_wins_
	func get_skill_():
		var t; var t1; var t2
		t = Truthy(self._record.observed)
		if failed: return
		if t:
			t1 = self._record.skill
			if failed: return
			t2 = t1
		else:
			t2 = null
		return t2
	var skill: get = get_skill_
	func get_at_limit_():
		return AtLimit(self._wins)
	var at_limit: get = get_at_limit_
	func choose(values = null, shallow = null, _2 = null, _3 = null):
		var position; var kinds; var tastes; var keeps_lead; var keeping; var most_keep; var ahead; var chances; var chosen; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23
		t = PositionOf(values, shallow, self._scale)
		if failed: return
		position = t
		t1 = self._record.judge(position)
		if failed: return
		t2 = Tastes(position)
		if failed: return
		kinds = t1
		tastes = t2
		t3 = self._record.add_own(position, kinds, tastes)
		if failed: return
		t4 = At(position.leads, 0)
		if failed: return
		keeps_lead = Less(1.4, t4)
		keeping = CountNonzero(keeps_lead)
		t5 = Mul(2, keeping)
		if failed: return
		t6 = Length(kinds)
		if failed: return
		most_keep = Less(t6, t5)
		t7 = Truthy(most_keep)
		if failed: return
		if t7:
			t10 = most_keep
		else:
			t8 = self._ahead
			t9 = Truthy(t8)
			if failed: return
			t10 = (keeping if t9 else t8)
		ahead = t10
		t11 = Truthy(ahead)
		if failed: return
		if t11:
			t12 = Add(self._ahead, 1)
			if failed: return
			t13 = Least(t12, 1000)
			if failed: return
			t14 = t13
		else:
			t14 = 0
		self._ahead = t14
		t15 = self._chances(tastes, kinds)
		if failed: return
		chances = t15
		t16 = Truthy(most_keep)
		if failed: return
		if t16:
			t17 = Equal(kinds, 3)
			if failed: return
			t18 = Either(keeps_lead, Both(t17, Less(self._ahead, 3)))
			if failed: return
			t19 = Mul(chances, t18)
			if failed: return
			chances = t19
		t20 = self._draw(chances)
		if failed: return
		chosen = t20
		t21 = self._record.note_played(position, chosen)
		if failed: return
		t22 = ToList(values)
		if failed: return
		t23 = At(t22, chosen)
		if failed: return
		return t23
	func _chances(tastes = null, kinds = null):
		var share; var looseness; var most_blunders; var rung; var below; var pair; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20
		t = Mul(0.3, self._ahead)
		if failed: return
		t1 = self._share(t)
		if failed: return
		share = t1
		if Less(self._ahead, 3):
			t2 = self._looseness(share)
			if failed: return
			looseness = t2
			t3 = []
			t4 = self._record.blunder_rates
			if failed: return
			t5 = Each(t4)
			if failed: return
			for rate in t5:
				t6 = Add(rate, looseness)
				if failed: return
				t3.append(t6)
			most_blunders = t3
		else:
			t7 = Least(share, Sub(1, Div(self._ahead, 8)))
			if failed: return
			t8 = Mul([0.0], 3)
			if failed: return
			share = t7
			most_blunders = t8
		t9 = RungFor(share, self._record.expected)
		if failed: return
		rung = t9
		t10 = ToInt(rung)
		if failed: return
		t11 = Least(t10, 20)
		if failed: return
		below = t11
		t12 = Add(below, 2)
		if failed: return
		t13 = At(tastes, Slice(below, t12))
		if failed: return
		t14 = Guarded(t13, kinds, most_blunders)
		if failed: return
		pair = t14
		t15 = At(pair, 0)
		if failed: return
		t18 = Sub(rung, below)
		t16 = At(pair, 1)
		if failed: return
		t17 = At(pair, 0)
		if failed: return
		t19 = Mul(t18, Sub(t16, t17))
		if failed: return
		t20 = Add(t15, t19)
		if failed: return
		return t20
	func _draw(chances = null):
		var uniform; var total; var t; var t1; var t2; var t3; var t4; var t5; var t6
		t = Each(Uniform(self._seed, self._decisions, [0]))
		if failed: return
		t1 = t
		uniform = t1[0]
		t2 = Add(self._decisions, 1)
		if failed: return
		self._decisions = Modulo(t2, 4294967296)
		t3 = Cumsum(chances)
		if failed: return
		total = t3
		t4 = At(total, -1)
		if failed: return
		t5 = Mul(uniform, t4)
		if failed: return
		t6 = ToInt(SearchSorted(total, t5, "right"))
		if failed: return
		return t6
	func observe(values = null, move = null, shallow = null):
		var position; var legal; var played; var t; var t1; var t2; var t3; var t4; var error; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12
		t = PositionOf(values, shallow, self._scale)
		if failed: return
		t1 = ToList(values)
		if failed: return
		position = t
		legal = t1
		while true:
			if legal is LearnedGame_:
				t2 = legal.index(move)
				if failed: break
				t4 = t2
			else:
				t3 = IndexOf(legal, move)
				if failed: break
				t4 = t3
			played = t4
			break
		if failed:
			error = failed
			failed = null
			t5 = Contains(["InputError", "ValueError"], FailureKind(error))
			if failed: return
			if t5:
				t6 = Shown(move)
				if failed: return
				t7 = ToText(t6)
				if failed: return
				t8 = Shown(legal)
				if failed: return
				t9 = ToText(t8)
				if failed: return
				failed = Failure(("the move " + t7 + " is not among those valued: " + t9))
				return
			else:
				failed = error
				return
		t10 = self._record.judge(position)
		if failed: return
		t11 = self._record.add_players(position, t10, played)
		if failed: return
		t12 = self._record.note_played(position, played)
		if failed: return
	func finish(result = null):
		var share; var end; var tuning; var t; var t1; var t2; var t3; var t4
		t = Within(result, "the player's result", 0, 1)
		if failed: return
		t1 = self._share(0)
		if failed: return
		result = t
		share = t1
		end = Sub(AtMost(share, 0), AtMost(3, share))
		t2 = Truthy(self._record.observed)
		if failed: return
		tuning = (K_OBSERVED_LOG_ODDS if t2 else K_LOG_ODDS)
		t3 = WinsUpdate(self._wins, result, self._aim, end, tuning)
		if failed: return
		self._wins = t3
		self._ahead = 0
		t4 = self._record.end_game()
		if failed: return
	func _share(closing = null):
		var aim; var record; var theirs; var ease; var unseen; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12
		t = Truthy(self._aim)
		if failed: return
		if !t: return 0
		t1 = Least(self._aim, 0.99)
		if failed: return
		aim = t1
		record = self._record
		if record.settled == null:
			t2 = record.share
			if failed: return
			t3 = t2
		else:
			t3 = record.settled
		theirs = t3
		t5 = Log(Div(aim, Sub(1, aim)))
		t4 = Ease(self._wins, K_LOG_ODDS)
		if failed: return
		t6 = Add(t5, t4)
		if failed: return
		ease = Sub(t6, closing)
		t7 = Mul(0.75, theirs)
		if failed: return
		t8 = Add(0.03, t7)
		if failed: return
		unseen = t8
		t9 = Add(theirs, unseen)
		if failed: return
		t10 = Least(ease, 30)
		if failed: return
		t11 = Mul(0.35, t10)
		if failed: return
		t12 = Mul(t9, Exp(t11))
		if failed: return
		return Sub(t12, unseen)
	func _looseness(share = null):
		var far_behind; var strict; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9
		far_behind = AtMost(self._wins.surplus, -3)
		t = AtMost(self._aim, 0.5)
		t1 = Truthy(t)
		if failed: return
		if t1:
			t2 = self._record.observed
			t3 = Truthy(t2)
			if failed: return
			if t3:
				t4 = Truthy(far_behind)
				if failed: return
				t5 = !t4
			else:
				t5 = t2
			t6 = t5
		else:
			t6 = t
		strict = t6
		t7 = Truthy(strict)
		if failed: return
		if t7:
			t9 = 0
		else:
			t8 = Greatest(Sub(share, 0.9), 0)
			if failed: return
			t9 = t8
		return t9
	func state():
		var setup; var progress; var t; var t1; var t2; var t3; var t4
		setup = DictOf(["player_wins", self._aim, "scale", self._scale, "seed", self._seed])
		t = self._record.state()
		if failed: return
		progress = DictOf(["record", t, "decisions", self._decisions, "ahead", self._ahead])
		t1 = Either(setup, progress)
		if failed: return
		t2 = StateOf(self._wins)
		if failed: return
		t3 = Either(t1, t2)
		if failed: return
		t4 = K_FORMAT.stamped(t3)
		if failed: return
		return t4
	func _resume(state = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12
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
class Knobs_ extends Instance:
	var names
	var scales
	var model
	func position(difficulty = null, _1 = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var name; var scale; var t12; var t13; var t14; var t15
		t = Truthy(self.names)
		if failed: return
		if !t:
			t1 = At(self.scales, 0)
			if failed: return
			t2 = t1.position(difficulty, "the difficulty")
			if failed: return
			return [t2]
		t4 = !(typeof(difficulty) == TYPE_DICTIONARY)
		if !t4:
			t3 = SameKeys(difficulty, self.names)
			if failed: return
			t4 = !t3
		if t4:
			t5 = Joined(", ", self.names)
			if failed: return
			t6 = ToText(t5)
			if failed: return
			t7 = Shown(difficulty)
			if failed: return
			t8 = ToText(t7)
			if failed: return
			failed = Failure(("the difficulty is a dict of " + t6 + ", not " + t8))
			return
		t9 = []
		t10 = Zipped([self.names, self.scales])
		if failed: return
		for t11 in t10:
			t12 = Unpacked(t11, 2)
			if failed: return
			t13 = t12
			name = t13[0]
			scale = t13[1]
			t14 = CheckedAt(difficulty, name)
			if failed: return
			t15 = scale.position(t14, name)
			if failed: return
			t9.append(t15)
		return t9
	func value(position = null):
		var values; var t; var t1; var scale; var own; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11
		t = []
		t1 = Zipped([self.scales, position])
		if failed: return
		for t2 in t1:
			t3 = Each(t2)
			if failed: return
			t4 = t3
			scale = t4[0]
			own = t4[1]
			t5 = ToFloat(own)
			if failed: return
			t6 = scale.value(t5)
			if failed: return
			t.append(t6)
		values = t
		t7 = Truthy(self.names)
		if failed: return
		if t7:
			t8 = Zipped([self.names, values])
			if failed: return
			t9 = ToDict(t8)
			if failed: return
			t11 = t9
		else:
			t10 = At(values, 0)
			if failed: return
			t11 = t10
		return t11
	func cause(knob = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7
		t = Truthy(self.names)
		if failed: return
		if !t:
			failed = Failure("a cause is one of a game's knobs, and this game has none")
			return
		t2 = !(typeof(knob) == TYPE_STRING)
		if !t2:
			t1 = Contains(self.names, knob)
			if failed: return
			t2 = !t1
		if t2:
			t3 = Unknown("knob as the cause,", knob, self.names)
			if failed: return
			failed = t3
			return
		t4 = self.names
		if t4 is LearnedGame_:
			t5 = t4.index(knob)
			if failed: return
			t7 = t5
		else:
			t6 = IndexOf(t4, knob)
			if failed: return
			t7 = t6
		return t7
	func to_json():
		var units; var t; var t1; var t2; var t3; var t4; var t5; var name; var own; var t7; var t8; var t9; var t10; var t11
		t = []
		t1 = Each(self.scales)
		if failed: return
		for scale in t1:
			t2 = scale.to_json()
			if failed: return
			t.append(t2)
		units = t
		t3 = Truthy(self.names)
		if failed: return
		if t3:
			t4 = []
			t5 = Zipped([self.names, units])
			if failed: return
			for t6 in t5:
				t7 = Each(t6)
				if failed: return
				t8 = t7
				name = t8[0]
				own = t8[1]
				t9 = Either(DictOf(["name", name]), own)
				if failed: return
				t4.append(t9)
			t11 = DictOf(["knobs", t4])
		else:
			t10 = At(units, 0)
			if failed: return
			t11 = t10
		return t11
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
	func ask(exclude = null, at = null, _2 = null, _3 = null):
		var t; var t1
		if exclude == null: exclude = []
		t = self._game.ask(self._player, self._band, exclude, at)
		if failed: return
		t1 = self._game.space.value(t)
		if failed: return
		return t1
	func tell(score = null, difficulty = null, seconds = null, at = null, cause = null):
		var game; var asked; var position; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15
		t1 = self._game
		t = Get(self._game.asked, self._player)
		if failed: return
		game = t1
		asked = t
		t5 = (at == null)
		if t5:
			t2 = Truthy(asked)
			if failed: return
			t4 = t2
			if t4:
				t3 = Truthy(asked.dated)
				if failed: return
				t4 = t3
			t5 = t4
		at = (asked.at if t5 else at)
		t7 = (difficulty == null)
		if t7:
			t6 = Truthy(asked)
			if failed: return
			t7 = !t6
		if t7:
			t8 = game.checked(0, score, seconds, at, cause)
			if failed: return
			t9 = game.ask(self._player, self._band, null, at)
			if failed: return
		if difficulty == null:
			t10 = CheckedAt(game.asked, self._player)
			if failed: return
			t12 = t10.position
		else:
			t11 = game.space.position(difficulty)
			if failed: return
			t12 = t11
		position = t12
		t14 = [self._player]
		t13 = game.checked(position, score, seconds, at, cause)
		if failed: return
		t15 = game.tell(t14, t13)
		if failed: return
	func estimate():
		var space; var now; var aim; var found; var falling; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17
		space = self._game.space
		t1 = space.model
		t = self._game.as_last_seen(self._player)
		if failed: return
		t2 = Steered(t1, t, self._band)
		if failed: return
		t3 = Each(t2)
		if failed: return
		t4 = t3
		now = t4[0]
		aim = t4[1]
		t5 = space.model.in_band_at(now, aim, K_NINETY)
		if failed: return
		found = t5
		if space is Items_:
			t6 = ArraysListed(found)
			if failed: return
			t7 = Chained([t6])
			if failed: return
			return Estimate(Nth(t7, 0), Nth(t7, 1), Nth(t7, 2))
		t8 = []
		t9 = Each(space.scales)
		if failed: return
		for scale in t9:
			t10 = (scale is Range_2)
			t11 = Truthy(t10)
			if failed: return
			t8.append((Less(scale.hardest, scale.easiest) if t11 else t10))
		falling = t8
		t12 = []
		t13 = At(found, [0, 2, 1])
		if failed: return
		t14 = Where(falling, t13, found)
		if failed: return
		t15 = Each(t14)
		if failed: return
		for one in t15:
			t16 = space.value(one)
			if failed: return
			t12.append(t16)
		t17 = Chained([t12])
		if failed: return
		return Estimate(Nth(t17, 0), Nth(t17, 1), Nth(t17, 2))
	func state():
		var t
		t = SaveOf(self._game, self._player, self._band)
		if failed: return
		return t
class Setup_ extends Instance:
	var band
	var seed
	var scale
	var start
class Slice_ extends Instance:
	var start
	var stop
	func ends(size = null):
		var first; var stop
		first = (0 if (self.start == null) else PythonWithin(self.start, size))
		stop = (size if (self.stop == null) else PythonWithin(self.stop, size))
		return [first, (stop if (stop > first) else first)]
class Staircase_ extends ScaleController_:
	var _steps
	var _reversals
	var _direction
	var _streak
	var _up
	var _down
	var _initial_rule
	func _usual_steps():
		var least; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9
		if self._up == null:
			t = []
			t1 = Each(K_STEPS)
			if failed: return
			for step in t1:
				t2 = self._scale.span
				if failed: return
				t3 = Mul(step, t2)
				if failed: return
				t.append(t3)
			return t
		least = (0 if (self._scale is Range_2) else 1)
		t4 = []
		t5 = Each(K_STEPS)
		if failed: return
		for step1 in t5:
			t7 = Div(step1, 2)
			t6 = self._scale.span
			if failed: return
			t8 = Mul(t7, t6)
			if failed: return
			t9 = Greatest(t8, least)
			if failed: return
			t4.append(t9)
		return t4
	func _after(position = null, score = null):
		var share; var direction; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14
		t = self._share_of_a_step(score)
		if failed: return
		share = t
		t1 = Equal(share, 0)
		if failed: return
		if t1: return position
		direction = (1 if Less(0, share) else -1)
		t5 = self._reversals
		t3 = self._direction
		t2 = Mul(-1, direction)
		if failed: return
		t4 = Equal(t3, t2)
		if failed: return
		t6 = Add(t5, t4)
		if failed: return
		self._reversals = t6
		self._direction = direction
		self._streak = 0
		t10 = self._steps
		t8 = self._reversals
		t7 = Length(self._steps)
		if failed: return
		t9 = Least(t8, Sub(t7, 1))
		if failed: return
		t11 = At(t10, t9)
		if failed: return
		t12 = Mul(share, t11)
		if failed: return
		t13 = self._scale.span
		if failed: return
		t14 = Add(position, Div(t12, t13))
		if failed: return
		return t14
	func _share_of_a_step(score = null):
		var aim; var side; var moves; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18
		t = self.band
		if failed: return
		t1 = t.middle
		if failed: return
		t2 = Rounded(t1, 12)
		if failed: return
		aim = t2
		if self._up == null:
			t4 = Sub(score, aim)
			t3 = Greatest(aim, Sub(1, aim))
			if failed: return
			return Div(t4, t3)
		side = (1 if AtMost(aim, score) else -1)
		t5 = Mul(self._streak, side)
		if failed: return
		if Less(0, t5):
			t6 = Add(self._streak, side)
			if failed: return
			t7 = t6
		else:
			t7 = side
		self._streak = t7
		t10 = self._streak
		t9 = self._down
		t8 = Mul(-1, self._up)
		if failed: return
		t11 = Contains([t9, t8], t10)
		if failed: return
		t12 = Truthy(t11)
		if failed: return
		if t12:
			t17 = t11
		else:
			t13 = self._initial_rule
			t14 = Truthy(t13)
			if failed: return
			if t14:
				t15 = Equal(self._reversals, 0)
				if failed: return
				t16 = t15
			else:
				t16 = t13
			t17 = t16
		moves = t17
		t18 = Mul(side, moves)
		if failed: return
		return t18
	func state():
		var values; var counts; var t; var t1; var t2; var t3; var t4; var t5
		t = ToList(self._steps)
		if failed: return
		values = [t, self._up, self._down, self._initial_rule]
		counts = DictOf(["reversals", self._reversals, "direction", self._direction, "streak", self._streak])
		t1 = super.state()
		if failed: return
		t2 = Zipped([self.settings, values])
		if failed: return
		t3 = ToDict(t2)
		if failed: return
		t4 = Either(t1, DictOf(["settings", t3]))
		if failed: return
		t5 = Either(t4, counts)
		if failed: return
		return t5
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
class NdArray_ extends Instance:
	var shape
	var data
	var dtype
	func get_size_():
		return self.data.size()
	var size: get = get_size_
	func get_ndim_():
		return self.shape.size()
	var ndim: get = get_ndim_
	func get_T_():
		var t
		t = Backwards(Numbers(self.shape.size()))
		if failed: return
		return Moved(self, t)
	var T: get = get_T_
	func get_mT_():
		var rank; var t
		rank = self.shape.size()
		t = Chained([Numbers(Sub(rank, 2)), [Sub(rank, 1)], [Sub(rank, 2)]])
		if failed: return
		return Moved(self, t)
	var mT: get = get_mT_
	func __iter__():
		var t; var t1
		t = []
		for i in range(0, self.shape[0]):
			t1 = self.__getitem__(i)
			if failed: return
			t.append(t1)
		return t
	func __str__():
		var t; var t1
		t = ArraysListed(self)
		if failed: return
		t1 = Shown(t)
		if failed: return
		return t1
	func __getitem__(index = null):
		var shape; var data; var t; var t1
		if (typeof(index) | 1 == TYPE_FLOAT) && (self.shape.size() == 1): return Element(self, ((index + self.size) if (index < 0) else index))
		shape = []
		t1 = self.data
		t = Selected(self, index, shape)
		if failed: return
		data = Gather(t1, t)
		return Unwrapped(NdArray(shape, data, (NumberType(self.dtype) if (typeof(index) == TYPE_STRING) else self.dtype)))
	func __setitem__(index = null, value = null):
		var shape; var offsets; var t; var t1; var t2; var t3
		shape = []
		t = Selected(self, index, shape)
		if failed: return
		offsets = t
		t3 = self.data
		t1 = Asarray(value)
		if failed: return
		t2 = Cast(t1, NumberType(self.dtype))
		if failed: return
		Scatter(t3, offsets, Expanded(t2, shape))
class Levels_ extends Instance:
	var levels
	func get_span_():
		var t
		t = Length(self.levels)
		if failed: return
		return Sub(t, 1)
	var span: get = get_span_
	func value(position = null):
		var t; var t1; var t2; var t3; var t4; var t5
		t4 = self.levels
		t = self.span
		if failed: return
		t1 = Mul(position, t)
		if failed: return
		t2 = Add(t1, 0.5)
		if failed: return
		t3 = RoundDown(t2)
		if failed: return
		t5 = At(t4, t3)
		if failed: return
		return t5
	func position(value = null, what = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13
		value = Plain(value)
		t = IsReal(value)
		if failed: return
		t2 = !(t || (typeof(value) == TYPE_STRING))
		if !t2:
			t1 = Contains(self.levels, value)
			if failed: return
			t2 = !t1
		if t2:
			t3 = ToText(what)
			if failed: return
			t7 = ("level as " + t3 + ",")
			t4 = []
			t5 = CheckedEach(self.levels)
			if failed: return
			for one in t5:
				t6 = Shown(one)
				if failed: return
				t4.append(t6)
			t8 = Unknown(t7, value, t4)
			if failed: return
			failed = t8
			return
		t9 = self.levels
		if t9 is LearnedGame_:
			t10 = t9.index(value)
			if failed: return
			t12 = t10
		else:
			t11 = IndexOf(t9, value)
			if failed: return
			t12 = t11
		t13 = self.span
		if failed: return
		return Div(t12, t13)
	func snapped(position = null):
		var t; var t1; var t2; var t3; var t4
		t = self.span
		if failed: return
		t1 = Mul(position, t)
		if failed: return
		t2 = Add(t1, 0.5)
		if failed: return
		t3 = RoundDown(t2)
		if failed: return
		t4 = self.span
		if failed: return
		return Div(t3, t4)
	func to_json():
		var t
		t = ToList(self.levels)
		if failed: return
		return DictOf(["levels", t])
class Range_2 extends Instance:
	var easiest
	var hardest
	var log
	func get_span_():
		var t; var t1
		t = self._axis(self.hardest)
		if failed: return
		t1 = self._axis(self.easiest)
		if failed: return
		return Absolute(Sub(t, t1))
	var span: get = get_span_
	func _axis(value = null):
		var t
		t = Truthy(self.log)
		if failed: return
		return (Log10(value) if t else value)
	func values(positions = null):
		var exact; var t; var t1; var t2; var t3; var t4; var t5
		t = self._axis(self.easiest)
		if failed: return
		t1 = self._axis(self.hardest)
		if failed: return
		t2 = self._axis(self.easiest)
		if failed: return
		t3 = Mul(positions, Sub(t1, t2))
		if failed: return
		t4 = Add(t, t3)
		if failed: return
		exact = t4
		t5 = Truthy(self.log)
		if failed: return
		return (Power(10, exact) if t5 else exact)
	func value(position = null):
		var low; var high; var exact; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13
		t = Contains([0, 1], position)
		if failed: return
		if t:
			t1 = Truthy(position)
			if failed: return
			return (self.hardest if t1 else self.easiest)
		t2 = InOrder([self.easiest, self.hardest])
		if failed: return
		t3 = Each(t2)
		if failed: return
		t4 = t3
		low = t4[0]
		high = t4[1]
		t5 = self.values(position)
		if failed: return
		exact = t5
		t6 = Truthy(self.log)
		if failed: return
		if t6:
			t8 = exact
		else:
			t7 = self.span
			if failed: return
			t8 = t7
		t9 = RoundDown(Log10(t8))
		if failed: return
		t10 = Rounded(exact, Sub(12, t9))
		if failed: return
		t11 = Greatest(t10, low)
		if failed: return
		t12 = Least(t11, high)
		if failed: return
		t13 = Add(t12, 0.0)
		if failed: return
		return t13
	func position(value = null, what = null):
		var number; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8
		t1 = [value]
		t2 = [what]
		t = InOrder([self.easiest, self.hardest])
		if failed: return
		t3 = Chained([t1, t2, t])
		if failed: return
		t4 = Within(Nth(t3, 0), Nth(t3, 1), Nth(t3, 2), Nth(t3, 3))
		if failed: return
		number = t4
		t5 = self._axis(number)
		if failed: return
		t6 = self._axis(self.easiest)
		if failed: return
		t8 = Absolute(Sub(t5, t6))
		t7 = self.span
		if failed: return
		return Div(t8, t7)
	func snapped(position = null):
		return position
	func to_json():
		var t; var t1; var t2
		t1 = DictOf(["scale", [self.easiest, self.hardest]])
		t = Truthy(self.log)
		if failed: return
		t2 = Either(t1, (DictOf(["log", true]) if t else DictOf([])))
		if failed: return
		return t2
class Band_ extends Instance:
	var low
	var high
	func get_middle_():
		var t
		t = Add(self.low, self.high)
		if failed: return
		return Div(t, 2)
	var middle: get = get_middle_
	func __post_init__():
		var t; var t1; var t2
		t = Finite(self.low, "a band's low end")
		if failed: return
		self.low = t
		t1 = Finite(self.high, "a band's high end")
		if failed: return
		self.high = t1
		if Less(self.high, self.low):
			t2 = ToText(self)
			if failed: return
			failed = Failure(("the band " + t2 + " is back to front: write the low end first"))
			return
	func inside(limits = null, why = null):
		var t; var t1; var t2
		if Less(self.low, limits.low) || Less(limits.high, self.high):
			t = ToText(self)
			if failed: return
			t1 = ToText(limits)
			if failed: return
			t2 = ToText(why)
			if failed: return
			failed = Failure(("the band " + t + " must lie within " + t1 + ", " + t2))
			return
		return self
	func contains(signal_ = null):
		var t; var t1
		t = Zone(signal_, self.low, self.high)
		if failed: return
		t1 = Equal(t, 0)
		if failed: return
		return t1
	func __iter__():
		var t
		t = CheckedEach([self.low, self.high])
		if failed: return
		return t
	func __str__():
		var t; var t1
		t = SixDigits(self.low)
		if failed: return
		t1 = SixDigits(self.high)
		if failed: return
		return ("" + t + ":" + t1)
class Envelope_ extends Instance:
	var kind
	var version
	var foreign
	func stamped(fields = null):
		var t; var t1
		t = ToText(self.kind)
		if failed: return
		t1 = Either(DictOf(["format", ("evenmatch-" + t), "version", self.version]), fields)
		if failed: return
		return t1
	func fields(document = null, source = null):
		var version; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var name; var value; var t22; var t23; var t24
		t3 = !(typeof(document) == TYPE_DICTIONARY)
		if !t3:
			t = Get(document, "format")
			if failed: return
			t1 = ToText(self.kind)
			if failed: return
			t2 = Equal(t, ("evenmatch-" + t1))
			if failed: return
			t3 = !t2
		if t3:
			t4 = self.not_ours(source)
			if failed: return
			failed = t4
			return
		t5 = Get(document, "version", 0)
		if failed: return
		version = t5
		t9 = (typeof(version) == TYPE_BOOL)
		if !t9:
			t6 = IsReal(version)
			if failed: return
			t8 = !t6
			if !t8:
				t7 = Equal(Modulo(version, 1), 0)
				if failed: return
				t8 = (!t7 || Less(version, 1))
			t9 = t8
		if t9:
			t10 = ToText(self.kind)
			if failed: return
			t11 = ToText(source)
			if failed: return
			failed = Failure(("the " + t10 + " file " + t11 + " is damaged: its version must be a whole number from 1"))
			return
		if Less(self.version, version):
			t12 = ToText(source)
			if failed: return
			t13 = SixDigits(version)
			if failed: return
			t14 = ToText(self.kind)
			if failed: return
			t15 = ToText(self.version)
			if failed: return
			failed = Failure(("" + t12 + " is a version " + t13 + " " + t14 + " file, from a newer release; this one reads up to version " + t15 + ": upgrade evenmatch"))
			return
		t16 = NewDict()
		if document is Values_:
			t17 = document.items()
			if failed: return
			t19 = t17
		else:
			t18 = ItemsOf(document)
			if failed: return
			t19 = t18
		t20 = CheckedEach(t19)
		if failed: return
		for t21 in t20:
			t22 = Unpacked(t21, 2)
			if failed: return
			t23 = t22
			name = t23[0]
			value = t23[1]
			t24 = Contains(["format", "version"], name)
			if failed: return
			if !!t24: continue
			Put(t16, name, value)
		return t16
	func not_ours(source = null):
		var t; var t1; var t2; var t3; var t4; var t5
		t = ToText(source)
		if failed: return
		t1 = self.foreign
		t2 = Truthy(t1)
		if failed: return
		if t2:
			t4 = t1
		else:
			t3 = ToText(self.kind)
			if failed: return
			t4 = ("is not an evenmatch " + t3 + " file")
		t5 = ToText(t4)
		if failed: return
		return Failure(("" + t + " " + t5))
class Estimate_ extends Record_:
	var difficulty
	var low
	var high
	func __iter__():
		return [self.difficulty, self.low, self.high]
class Opponent_ extends Instance:
	var _last_lead
	var _last_action
	var _agent
	var _header
	var _dials
	var _rng
	func get_name_():
		return self._agent.name
	var name: get = get_name_
	func get_band_():
		var t; var t1; var t2; var t3
		t = self._dials.goal
		if failed: return
		t1 = At(t, Slice(null, 2))
		if failed: return
		t2 = Chained([t1])
		if failed: return
		t3 = Band(Nth(t2, 0), Nth(t2, 1))
		if failed: return
		return t3
	func set_band_(band = null):
		var t; var t1; var t2
		t = BandOf(band)
		if failed: return
		t1 = self._dials.turn(t, null)
		if failed: return
		t2 = WarnOfNoDials(self._agent)
		if failed: return
	var band: get = get_band_, set = set_band_
	func get_player_wins_():
		return self._dials.player_wins
	func set_player_wins_(share = null):
		var least; var most; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12
		if share == null:
			t = self._header.band_limits
			t1 = Truthy(t)
			if failed: return
			if t1:
				t3 = t
			else:
				t2 = self.band
				if failed: return
				t3 = t2
			t4 = Each(t3)
			if failed: return
			t5 = t4
			least = t5[0]
			most = t5[1]
			t6 = self.band
			if failed: return
			t7 = Chained([t6])
			if failed: return
			t8 = Clip(t7, least, most)
			if failed: return
			t9 = ArraysListed(t8)
			if failed: return
			t10 = self._dials.turn(t9, null)
			if failed: return
		else:
			t11 = self._dials.turn(null, share)
			if failed: return
			t12 = WarnOfNoDials(self._agent)
			if failed: return
	var player_wins: get = get_player_wins_, set = set_player_wins_
	func get_strength_():
		var t; var t1
		t = self._dials.goal
		if failed: return
		t1 = t.strength
		if failed: return
		return t1
	var strength: get = get_strength_
	func get_at_limit_():
		var t
		t = self._dials.at_limit
		if failed: return
		return t
	var at_limit: get = get_at_limit_
	func reset(final_lead = null, unnamed = null):
		var result; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9
		t = Truthy(unnamed)
		if failed: return
		if t:
			failed = Failure("write reset(final_lead=...): it takes the opponent's lead, which is above 0 if the opponent won and 0 for a draw, where a handicap's finish takes the player's result")
			return
		if final_lead == null:
			t2 = self._last_lead
		else:
			t1 = Finite(final_lead, "the final lead")
			if failed: return
			t2 = t1
		result = t2
		t3 = Truthy(self._header.values_moves)
		if failed: return
		t7 = t3
		if t7:
			t6 = (result != null)
			if t6:
				t5 = (final_lead == null)
				if !t5:
					t4 = Equal(result, 0.5)
					if failed: return
					t5 = t4
				t6 = t5
			t7 = t6
		if t7:
			failed = Failure("give reset the opponent's result: final_lead=1 for its win, 0 for a draw, -1 for a loss")
			return
		if (final_lead == null) && ((result != null) && (self.player_wins != null)):
			failed = Failure("with player_wins, give reset the opponent's final_lead, which says who won the round")
			return
		if result != null:
			t8 = self._dials.tell(result)
			if failed: return
		t9 = self._header.actions.none
		if failed: return
		self._last_lead = null
		self._last_action = t9
	func act(observation = null, lead = null, mask = null):
		var action; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7
		t1 = (lead == null)
		if t1:
			t = Truthy(self._header.values_moves)
			if failed: return
			t1 = t
		if t1:
			t3 = 0.0
		else:
			t2 = Finite(lead, "the lead")
			if failed: return
			t3 = t2
		lead = t3
		t4 = self._step(observation, lead, mask)
		if failed: return
		t5 = self._dials.act(t4, self._rng.random)
		if failed: return
		action = t5
		self._last_lead = lead
		self._last_action = action
		t6 = CheckedAt(self._header.spaces, "action")
		if failed: return
		t7 = GameAction(t6, action)
		if failed: return
		return t7
	func observe(observation = null, action = null, mask = null):
		var step; var first; var index; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16
		t = Truthy(self._header.values_moves)
		if failed: return
		t3 = t
		if t3:
			t1 = CheckedAt(self._header.spaces, "any_side")
			if failed: return
			t2 = Truthy(t1)
			if failed: return
			t3 = t2
		if !t3:
			t4 = ToText(self.name)
			if failed: return
			failed = Failure(("" + t4 + " cannot value the player's moves: that takes a turn-based game with no lead, whose sides have the same spaces"))
			return
		t5 = self._step(observation, 0.0, mask)
		if failed: return
		t6 = CheckedAt(self._header.spaces, "action")
		if failed: return
		t7 = CheckedAt(t6, "starts")
		if failed: return
		t8 = At(t7, 0)
		if failed: return
		step = t5
		first = t8
		t9 = Length(self._header.actions.names)
		if failed: return
		t10 = Add(first, t9)
		if failed: return
		t11 = Whole(action, "the player's action", first, Sub(t10, 1))
		if failed: return
		index = Sub(t11, first)
		t14 = (step.mask != null)
		if t14:
			t12 = CheckedAt(step.mask, index)
			if failed: return
			t13 = Truthy(t12)
			if failed: return
			t14 = !t13
		if t14:
			t15 = ToText(action)
			if failed: return
			failed = Failure(("the mask forbids the action " + t15 + ": give the observation from before their move"))
			return
		t16 = self._dials.watch(step, index)
		if failed: return
	func _step(observation = null, lead = null, mask = null):
		var header; var values; var allowed; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11
		header = self._header
		t = self._agent.known_part(observation)
		if failed: return
		t1 = CheckedObservations(header, [t])
		if failed: return
		t2 = At(t1, 0)
		if failed: return
		values = t2
		t7 = (mask == null)
		if t7:
			t3 = FindMask(observation, DictOf([]))
			if failed: return
			mask = t3
			t6 = (mask == null)
			if t6:
				t4 = CheckedAt(header.spaces, "masked")
				if failed: return
				t5 = Truthy(t4)
				if failed: return
				t6 = t5
			t7 = t6
		if t7:
			t8 = MissingMask()
			if failed: return
			failed = t8
			return
		if mask == null:
			t11 = null
		else:
			t9 = CheckedMasks(header, [mask])
			if failed: return
			t10 = At(t9, 0)
			if failed: return
			t11 = t10
		allowed = t11
		return TimeStep(values, lead, allowed, null, null, null, null, self._last_action)
	func state():
		var fields; var t; var t1; var t2; var t3; var t4; var t5; var t6
		t1 = self.name
		t2 = self._agent.stored_policy()
		t = self._dials.state()
		if failed: return
		t4 = self._last_lead
		t3 = ArraysListed(self._last_action)
		if failed: return
		t5 = GeneratorState(self._rng)
		if failed: return
		fields = DictOf(["opponent", t1, "policy", t2, "dials", t, "last_lead", t4, "last_action", t3, "generator", t5])
		t6 = K_FORMAT4.stamped(fields)
		if failed: return
		return t6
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
		var t; var t1; var t2; var t3
		t = Add(self.lost, 3e-13)
		if failed: return
		t1 = At(self.expected, 5)
		if failed: return
		t2 = Add(t1, 1e-12)
		if failed: return
		t3 = ToFloat(Div(t, t2))
		if failed: return
		return t3
	var share: get = get_share_
	func get_skill_():
		var theirs; var at_random; var t; var t1; var t2; var t3; var t4
		t = Each(self.rated)
		if failed: return
		t1 = t
		theirs = t1[0]
		at_random = t1[1]
		t2 = Add(theirs, 3e-13)
		if failed: return
		t3 = Add(at_random, 1e-12)
		if failed: return
		t4 = Greatest(Sub(1, Div(t2, t3)), 0)
		if failed: return
		return t4
	var skill: get = get_skill_
	func get_blunder_rates_():
		var rates; var t; var t1; var made; var could; var t3; var t4; var t5; var t6; var t7; var t8; var t9
		t = []
		t1 = Zipped([self.blunders, self.occasions])
		if failed: return
		for t2 in t1:
			t3 = Each(t2)
			if failed: return
			t4 = t3
			made = t4[0]
			could = t4[1]
			t5 = Add(could, 1)
			if failed: return
			t.append(Div(made, t5))
		rates = t
		t6 = []
		t7 = Each(rates)
		if failed: return
		for rate in t7:
			t8 = Least(Div(rate, 0.35), 1)
			if failed: return
			t9 = Mul(rate, t8)
			if failed: return
			t6.append(t9)
		return t6
	var blunder_rates: get = get_blunder_rates_
	func judge(position = null):
		var plainest; var last; var went_on; var ended; var rates; var rarer; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16
		for side in [0, 1]:
			t = At(position.plainest, side)
			if failed: return
			t1 = Least(t, 1e+18)
			if failed: return
			plainest = t1
			t2 = Mul(plainest, 0.999999999)
			if failed: return
			t3 = At(self.extremes, side)
			if failed: return
			if Less(t3, t2):
				t4 = SetAt(self.extremes, side, plainest)
				if failed: return
				t4
				t5 = SetAt(self.occasions, side, 0.0)
				if failed: return
				t5
				t6 = SetAt(self.blunders, side, 0.0)
				if failed: return
				t6
		t7 = Each(self.wins)
		if failed: return
		t8 = t7
		last = t8[0]
		went_on = t8[1]
		ended = t8[2]
		t9 = Greatest(last, went_on)
		if failed: return
		self.wins = [last, t9, ended]
		t10 = self.blunder_rates
		if failed: return
		rates = t10
		t11 = At(rates, 1)
		if failed: return
		t12 = At(rates, 0)
		if failed: return
		rarer = (1 if Less(t11, t12) else 0)
		t13 = []
		t14 = Each(self.extremes)
		if failed: return
		for extreme in t14:
			t15 = self._at_once(position, extreme)
			if failed: return
			t13.append(t15)
		t16 = KindsOf(position, t13, rarer)
		if failed: return
		return t16
	func _at_once(position = null, extreme = null):
		var least; var __; var went_on; var ended; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11
		t = position.has_short_look
		if failed: return
		t1 = Truthy(t)
		if failed: return
		if t1:
			t2 = Least(extreme, 2000000000.0)
			if failed: return
			t3 = Mul(0.999999999, t2)
			if failed: return
			return t3
		t4 = Clip(Div(extreme, 2), 3.0, 6.9)
		if failed: return
		least = t4
		t5 = Each(self.wins)
		if failed: return
		t6 = t5
		went_on = t6[1]
		ended = t6[2]
		t7 = At(self.extremes, 0)
		if failed: return
		t8 = Mul(0.999999999, t7)
		if failed: return
		if Less(went_on, t8) && AtMost(t8, ended):
			t9 = Greatest(least, Div(went_on, 0.9999999980000001))
			if failed: return
			least = t9
		t10 = Least(extreme, least)
		if failed: return
		t11 = Mul(0.999999999, t10)
		if failed: return
		return t11
	func add_players(position = null, kinds = null, played = null):
		var kind; var losses; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28; var t29; var t30; var t31; var t32; var t33; var t34; var t35; var t36; var t37; var t38
		t = ArraysListed(kinds)
		if failed: return
		t1 = FromKeys(t)
		if failed: return
		t2 = Each(t1)
		if failed: return
		for possible in t2:
			t3 = Equal(possible, 3)
			if failed: return
			if !t3:
				t4 = At(self.occasions, possible)
				if failed: return
				t5 = Add(t4, 1)
				if failed: return
				t6 = SetAt(self.occasions, possible, t5)
				if failed: return
				t6
		t7 = At(kinds, played)
		if failed: return
		t8 = ToInt(t7)
		if failed: return
		kind = t8
		t9 = Equal(kind, 3)
		if failed: return
		t12 = !t9
		if t12:
			t10 = self._is_plain(position, kind, played)
			if failed: return
			t11 = Truthy(t10)
			if failed: return
			t12 = t11
		if t12:
			t13 = At(self.blunders, kind)
			if failed: return
			t14 = Add(t13, 1)
			if failed: return
			t15 = SetAt(self.blunders, kind, t14)
			if failed: return
			t15
		t16 = At(position.losses, 0)
		if failed: return
		losses = t16
		t21 = self.expected
		t17 = Tastes(position)
		if failed: return
		t18 = self.blunder_rates
		if failed: return
		t19 = Guarded(t17, kinds, t18)
		if failed: return
		t20 = Matmul(t19, losses)
		if failed: return
		t22 = Add(t21, t20)
		if failed: return
		self.expected = t22
		t25 = self.lost
		t23 = At(losses, played)
		if failed: return
		t24 = ToFloat(t23)
		if failed: return
		t26 = Add(t25, t24)
		if failed: return
		self.lost = t26
		t27 = At(self.rated, 0)
		if failed: return
		t28 = At(losses, played)
		if failed: return
		t29 = ToFloat(t28)
		if failed: return
		t30 = Add(t27, t29)
		if failed: return
		t31 = SetAt(self.rated, 0, t30)
		if failed: return
		t31
		t32 = At(self.rated, 1)
		if failed: return
		t33 = ArraySum(losses)
		if failed: return
		t34 = ToFloat(t33)
		if failed: return
		t35 = Length(losses)
		if failed: return
		t36 = Add(t32, Div(t34, t35))
		if failed: return
		t37 = SetAt(self.rated, 1, t36)
		if failed: return
		t37
		t38 = Add(self.observed, 1)
		if failed: return
		self.observed = t38
	func _is_plain(position = null, kind = null, played = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12
		t = Equal(kind, 0)
		if failed: return
		if t:
			t1 = At(position.urgency, Axes([0, played]))
			if failed: return
			t2 = At(self.extremes, 0)
			if failed: return
			t3 = Mul(0.999999999, t2)
			if failed: return
			t4 = At(position.plainest, 0)
			if failed: return
			t5 = Truthy((Less(t1, t3) && AtMost(t3, t4)))
			if failed: return
			return t5
		t6 = Equal(kind, 1)
		if failed: return
		if t6:
			t7 = At(position.urgency, 1)
			if failed: return
			t8 = ArrayMin(t7)
			if failed: return
			t9 = At(self.extremes, 1)
			if failed: return
			t10 = Mul(0.999999999, t9)
			if failed: return
			t11 = At(position.urgency, Axes([1, played]))
			if failed: return
			t12 = Truthy((Less(t8, t10) && AtMost(t10, t11)))
			if failed: return
			return t12
		return true
	func add_own(position = null, kinds = null, tastes = null):
		var expected; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10
		t = self.blunder_rates
		if failed: return
		t1 = Guarded(tastes, kinds, t)
		if failed: return
		t2 = At(position.losses, 0)
		if failed: return
		t3 = Matmul(t1, t2)
		if failed: return
		t4 = Add(1, self.observed)
		if failed: return
		expected = Div(t3, t4)
		t5 = Add(self.expected, expected)
		if failed: return
		self.expected = t5
		t9 = self.lost
		t6 = At(expected, 5)
		if failed: return
		t7 = ToFloat(t6)
		if failed: return
		t8 = Mul(0.3, t7)
		if failed: return
		t10 = Add(t9, t8)
		if failed: return
		self.lost = t10
	func note_played(position = null, move = null):
		var urgency; var t; var t1; var t2; var t3
		t = At(position.urgency, Axes([0, move]))
		if failed: return
		t1 = ToFloat(t)
		if failed: return
		t2 = Least(t1, 1e+18)
		if failed: return
		urgency = t2
		t3 = SetAt(self.wins, 0, (urgency if AtMost(3.0, urgency) else 0.0))
		if failed: return
		t3
	func end_game():
		var last; var went_on; var ended; var fading; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16
		t = Each(self.wins)
		if failed: return
		t1 = t
		last = t1[0]
		went_on = t1[1]
		ended = t1[2]
		t2 = Truthy(last)
		if failed: return
		if t2:
			t3 = Truthy(ended)
			if failed: return
			t4 = Least((ended if t3 else last), last)
			if failed: return
			self.wins = [0.0, went_on, t4]
		t5 = Truthy(self.observed)
		if failed: return
		if t5:
			t6 = self.share
			if failed: return
			t7 = t6
		else:
			t7 = null
		self.settled = t7
		t8 = Mul(self.lost, 0.85)
		if failed: return
		self.lost = t8
		t9 = Mul(self.expected, 0.85)
		if failed: return
		self.expected = t9
		fading = [self.occasions, self.blunders, self.rated]
		t10 = []
		t11 = Each(fading)
		if failed: return
		for sums in t11:
			t12 = []
			t13 = Each(sums)
			if failed: return
			for one in t13:
				t14 = Mul(0.85, one)
				if failed: return
				t12.append(t14)
			t10.append(t12)
		t15 = Each(t10)
		if failed: return
		t16 = t15
		self.occasions = t16[0]
		self.blunders = t16[1]
		self.rated = t16[2]
	func _stored():
		var sums; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8
		sums = [self.extremes, self.wins, self.occasions, self.blunders, self.rated]
		t1 = [self.observed]
		t2 = [self.settled]
		t3 = [self.lost]
		t = ArraysListed(self.expected)
		if failed: return
		t7 = [t]
		t4 = []
		t5 = Each(sums)
		if failed: return
		for one in t5:
			t6 = ToList(one)
			if failed: return
			t4.append(t6)
		t8 = Chained([t1, t2, t3, t7, t4])
		if failed: return
		return t8
	func state():
		var t; var t1; var t2
		t = self._stored()
		if failed: return
		t1 = Zipped([K_STORED, t])
		if failed: return
		t2 = ToDict(t1)
		if failed: return
		return t2
	func resume(state = null):
		var fields; var given; var fits; var expected; var sums; var t; var t1; var name; var fresh; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28; var t29; var t30
		fields = []
		t = self._stored()
		if failed: return
		t1 = Zipped([K_STORED, t])
		if failed: return
		for t2 in t1:
			t3 = Unpacked(t2, 2)
			if failed: return
			t4 = t3
			name = t4[0]
			fresh = t4[1]
			t5 = Get(state, name)
			if failed: return
			if t5 == null:
				t7 = 0
			else:
				t6 = CheckedAt(state, name)
				if failed: return
				t7 = t6
			t8 = NewArray(t7, "float")
			if failed: return
			given = t8
			t11 = given.shape
			t9 = Truthy(fresh)
			if failed: return
			t10 = ShapeOf((fresh if t9 else 0))
			if failed: return
			t12 = Equal(t11, t10)
			if failed: return
			t13 = Truthy(t12)
			if failed: return
			if t13:
				t14 = ArrayAll(Both(AtMost(0, given), AtMost(given, 2e+18)))
				if failed: return
				t15 = t14
			else:
				t15 = t12
			fits = t15
			t16 = Get(state, name)
			if failed: return
			t18 = (t16 != null)
			if t18:
				t17 = Truthy(fits)
				if failed: return
				t18 = !t17
			if t18:
				t19 = Shown(name)
				if failed: return
				failed = Failure(("this handicap's state is damaged: its " + t19 + " is not as state() gave it"))
				return
			t20 = Get(state, name)
			if failed: return
			if t20 == null:
				t22 = fresh
			else:
				t21 = ArraysListed(given)
				if failed: return
				t22 = t21
			fields.append(t22)
		t23 = Each(fields)
		if failed: return
		t24 = t23
		self.observed = t24[0]
		self.settled = t24[1]
		self.lost = t24[2]
		expected = t24[3]
		t25 = At(t24, Slice(4))
		if failed: return
		sums = t25
		t26 = NewArray(expected)
		if failed: return
		self.expected = t26
		t27 = Unpacked(sums, 5)
		if failed: return
		t28 = t27
		self.extremes = t28[0]
		self.wins = t28[1]
		self.occasions = t28[2]
		self.blunders = t28[3]
		self.rated = t28[4]
		t29 = At(self.expected, 21)
		if failed: return
		t30 = Truthy(t29)
		if failed: return
		if t30:
			failed = Failure("this handicap's state is damaged: its 'expected' is not as state() gave it")
			return
class Axes_ extends Instance:
	var parts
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
class WinsTuning_ extends Record_:
	var inertia
	var inertia_per_reversal
	var repaid
	var most_surplus
	var most_offset
	func __iter__():
		return [self.inertia, self.inertia_per_reversal, self.repaid, self.most_surplus, self.most_offset]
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
		var t; var t1
		t1 = self.weight
		t = self.skill
		if failed: return
		return [t1, t, self.drift, self.skill_variance, self.covariance, self.drift_variance, self.lapses, self.trials, self.surprise]
	func _copy():
		var t; var t1
		t1 = self.weight
		t = self.skill
		if failed: return
		return Belief(t1, t, self.drift, self.skill_variance, self.covariance, self.drift_variance, self.lapses, self.trials, self.surprise)
class CallSwish_ extends Instance:
	func __call__(x = null, _1 = null):
		var t
		t = Swish(x)
		if failed: return
		return t
class CallTanh_ extends Instance:
	func __call__(x = null, _1 = null):
		return PolicyTanh(x)
class Agent_ extends Instance:
	var name
	var header
	func get_has_dials_():
		return false
	var has_dials: get = get_has_dials_
	func act(step = null, goal = null, noise = null):
		pass
	func known_part(observation = null):
		return observation
	func stored_policy():
		return null
class PolicyAgent_ extends Agent_:
	var behaviour
	var policy
	var shipped
	func get_has_dials_():
		var t; var t1; var t2; var t3; var t4; var t5
		t = self.header.takes_strength
		if failed: return
		t1 = Truthy(t)
		if failed: return
		if t1:
			t5 = t
		else:
			t2 = FromKeys(K_BAND_INPUTS)
			if failed: return
			t3 = IsDisjoint(t2, self.header.inputs)
			if failed: return
			t4 = Truthy(t3)
			if failed: return
			t5 = !t4
		return t5
	func act(step = null, goal = null, noise = null):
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
	func act(step = null, goal = null, noise = null):
		var deep; var t; var t1; var t2; var t3; var t4
		t = self.policy.outputs(step.observation)
		if failed: return
		t1 = Length(self.header.actions.names)
		if failed: return
		t2 = At(t, Axes(["...", Slice(null, t1)]))
		if failed: return
		deep = t2
		t3 = Masked(deep, step.mask)
		if failed: return
		t4 = Argmax(t3, -1, true)
		if failed: return
		return t4
	func values(step = null):
		var looks; var allowed; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11
		t = self.policy.outputs(step.observation)
		if failed: return
		t1 = Reshaped(t, [2, -1])
		if failed: return
		looks = t1
		if step.mask == null:
			t2 = At(looks.shape, 1)
			if failed: return
			t4 = Arange(t2)
		else:
			t3 = Nonzero(step.mask)
			if failed: return
			t4 = t3
		allowed = t4
		t5 = []
		t6 = At(looks, Axes([Slice(), allowed]))
		if failed: return
		t7 = ArraysListed(t6)
		if failed: return
		t8 = Each(t7)
		if failed: return
		for look in t8:
			t9 = ArraysListed(allowed)
			if failed: return
			t10 = Zipped([t9, look])
			if failed: return
			t11 = ToDict(t10)
			if failed: return
			t5.append(t11)
		return t5
class Hash_ extends Instance:
	var constant
	var multiplier
	func of(word = null, _1 = null):
		word = Xor(word, self.constant)
		self.constant = Times(self.constant, self.multiplier)
		return Stirred(Times(word, self.constant), 16)
class Position_ extends Record_:
	var leads
	var losses
	var urgency
	var plainest
	var best
	func get_has_short_look_():
		var t
		t = Length(self.leads)
		if failed: return
		return Less(1, t)
	var has_short_look: get = get_has_short_look_
	func __iter__():
		return [self.leads, self.losses, self.urgency, self.plainest, self.best]
class Parameters_ extends Instance:
	var _parts
	var _means
	var _deviations
	var _nudges
	var estimate
	var bank
	var values
	func move_to(estimate = null):
		var bank; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var name; var part; var link; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var name1; var numbers; var t27; var t28; var t29; var t30
		t = Clip(estimate, -6, 6)
		if failed: return
		self.estimate = t
		t4 = self._means
		t2 = self._deviations
		t1 = Add(self.estimate, self._nudges)
		if failed: return
		t3 = Mul(t2, t1)
		if failed: return
		t5 = Add(t4, t3)
		if failed: return
		bank = t5
		t6 = NewDict()
		t7 = self._parts
		if t7 is Values_:
			t8 = t7.items()
			if failed: return
			t10 = t8
		else:
			t9 = ItemsOf(t7)
			if failed: return
			t10 = t9
		t11 = Each(t10)
		if failed: return
		for t12 in t11:
			t13 = Each(t12)
			if failed: return
			t14 = t13
			name = t14[0]
			t15 = Each(t14[1])
			if failed: return
			t16 = t15
			part = t16[0]
			link = t16[1]
			t17 = At(bank, Axes([Slice(), part]))
			if failed: return
			t18 = link.__call__(t17)
			if failed: return
			Put(t6, name, t18)
		t19 = Values(t6)
		if failed: return
		self.bank = t19
		t20 = NewDict()
		t21 = self.bank
		if t21 is Values_:
			t22 = t21.items()
			if failed: return
			t24 = t22
		else:
			t23 = ItemsOf(t21)
			if failed: return
			t24 = t23
		t25 = Each(t24)
		if failed: return
		for t26 in t25:
			t27 = Each(t26)
			if failed: return
			t28 = t27
			name1 = t28[0]
			numbers = t28[1]
			t29 = At(numbers, Slice(null, 1))
			if failed: return
			Put(t20, name1, t29)
		t30 = Values(t20)
		if failed: return
		self.values = t30
class Policy_ extends Instance:
	var header
	var layers
	var log_std
	var moments
	func outputs(inputs = null):
		var t; var t1; var t2
		t1 = self.layers
		t = Standardised(inputs, self.moments)
		if failed: return
		t2 = Forward(t1, t, null, self.header.activation)
		if failed: return
		return t2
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
	var cues
	func __iter__():
		return [self.observation, self.lead, self.mask, self.terminated, self.truncated, self.to_play, self.raw, self.last_action, self.seed, self.cues]
	func _copy():
		return TimeStep(self.observation, self.lead, self.mask, self.terminated, self.truncated, self.to_play, self.raw, self.last_action, self.seed, self.cues)
class Tracker_ extends Instance:
	var trials
	var model
	var parameters
	var players
	var _free
	var outliers
	var sums
	func join():
		var t; var t1; var t2; var t3
		t = Truthy(self._free)
		if failed: return
		if t:
			t1 = Pop(self._free)
			if failed: return
			t3 = t1
		else:
			t2 = self.players.add()
			if failed: return
			t3 = t2
		return t3
	func forget(player = null):
		var t; var t1
		t = SetAt(self.players.rows, player, 0)
		if failed: return
		t
		t1 = self.model.forget(player)
		if failed: return
		self._free.append(player)
	func dispersion(graded = null):
		var t; var t1; var t2
		if graded == null: graded = false
		t = Truthy(graded)
		if failed: return
		if t || Less(0.01, self.sums.graded):
			t1 = Greatest(Div(self.sums.squared_errors, self.sums.binomial), 0.01)
			if failed: return
			t2 = Least(t1, 0.99)
			if failed: return
			return t2
		return 1.0
	func hedged(forecast = null, player = null):
		var share; var mean_score; var t; var t1; var t2; var t3; var t4; var t5; var t6
		t = IfClicking(forecast, player.odds)
		if failed: return
		forecast = t
		t1 = Add(1, Div(self.trials, 40))
		if failed: return
		t4 = Div(0.6, Power(t1, 3))
		t2 = Add(self.sums.scores, 1.3)
		if failed: return
		t3 = Add(self.trials, 2)
		if failed: return
		share = t4
		mean_score = Div(t2, t3)
		t5 = Mul(share, Sub(mean_score, forecast))
		if failed: return
		t6 = Add(forecast, t5)
		if failed: return
		return t6
	func situation(index = null, at = null, nudged = null, graded = null):
		var values; var player; var now; var belief; var new; var away; var trend; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18
		if graded == null: graded = false
		if nudged == null: nudged = false
		t = Truthy(nudged)
		if failed: return
		values = (self.parameters.bank if t else self.parameters.values)
		t1 = self.players.read(index)
		if failed: return
		t2 = PlayerRecordOf(t1, self.model.skills)
		if failed: return
		t3 = ColumnOf(at)
		if failed: return
		player = t2
		at = t3
		t4 = TimeOf(player, at)
		if failed: return
		now = t4
		t5 = TakeBackAFalseJump(player, now)
		if failed: return
		t6 = SkillBeliefOf(self._recalled(player, values))
		if failed: return
		belief = t6
		t7 = Equal(player.trials, 0)
		if failed: return
		new = t7
		t8 = ArrayAny(new)
		if failed: return
		t9 = Truthy(t8)
		if failed: return
		if t9:
			t10 = OrNewcomer(values, belief, new)
			if failed: return
			belief = t10
		t11 = Equal(at, at)
		if failed: return
		t12 = Advance(player, now, t11)
		if failed: return
		away = t12
		t13 = ArrayAny(away)
		if failed: return
		t14 = Truthy(t13)
		if failed: return
		if t14:
			t15 = AfterAbsence(values, belief, away)
			if failed: return
			belief = t15
		t16 = Trend(values, player.trials, player.in_session)
		if failed: return
		trend = t16
		t17 = Add(belief.mean, trend)
		if failed: return
		belief = SkillBelief(t17, belief.covariance)
		t18 = self.dispersion(graded)
		if failed: return
		return Situation(values, belief, trend, player, index, t18)
	func _recalled(player = null, values = null):
		return player.belief
	func learn(trials = null):
		var t; var t1
		t = self._follow(trials, false)
		if failed: return
		t1 = NewArray(t.forecast, null, 1)
		if failed: return
		return t1
	func _follow(trials = null, nudged = null):
		var score; var now; var update; var player; var means; var error; var precision; var mean; var odds; var forecast; var covariance; var belief; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28; var t29
		t = ColumnOf(trials.score)
		if failed: return
		score = t
		t3 = trials.player
		t4 = trials.at
		t1 = ArrayAny(Modulo(score, 1))
		if failed: return
		t2 = Truthy(t1)
		if failed: return
		t5 = self.situation(t3, t4, nudged, t2)
		if failed: return
		now = t5
		t6 = self.model.update(now, trials)
		if failed: return
		update = t6
		player = now.player
		t7 = At(update.forecasts, 0)
		if failed: return
		t8 = Each(t7)
		if failed: return
		t9 = t8
		means = t9[0]
		error = t9[1]
		precision = t9[2]
		t10 = EstimateOf(means)
		if failed: return
		mean = t10
		odds = player.odds
		t11 = self.hedged(mean, player)
		if failed: return
		forecast = t11
		t12 = Equal(player.trials, 0)
		if failed: return
		t13 = self.outliers.judged(odds, t12, score, mean, now.dispersion)
		if failed: return
		player.odds = t13
		t15 = player.surprise
		t14 = Mul(error, Sqrt(precision))
		if failed: return
		t16 = SurpriseAfter(t15, t14)
		if failed: return
		player.surprise = t16
		t17 = SkillATrialLater(now.values, update.belief.covariance, player.trials, player.surprise)
		if failed: return
		covariance = t17
		t18 = SkillBelief(Sub(update.belief.mean, now.trend), covariance).flat()
		if failed: return
		belief = t18
		t19 = []
		t20 = Each(belief)
		if failed: return
		for one in t20:
			t21 = EstimateOf(one)
			if failed: return
			t19.append(t21)
		t22 = ToList(t19)
		if failed: return
		player.belief = t22
		t23 = Add(player.trials, 1)
		if failed: return
		t24 = Add(player.in_session, 1)
		if failed: return
		t25 = t24
		player.trials = t23
		player.in_session = t25
		t26 = AddScore(player, score)
		if failed: return
		t28 = trials.player
		t27 = player.columns()
		if failed: return
		t29 = self.players.write(t28, t27)
		if failed: return
		return Followed(player, odds, update, belief, forecast)
	func require_sound(records = null):
		var counts; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10
		for prefix in ["", "earlier_"]:
			t = ToText(prefix)
			if failed: return
			t1 = At(records, ("" + t + "belief"))
			if failed: return
			t2 = ToText(prefix)
			if failed: return
			t3 = At(records, ("" + t2 + "counts"))
			if failed: return
			t4 = At(t3, Axes([Slice(), 0]))
			if failed: return
			t5 = At(t1, Less(0, t4))
			if failed: return
			t6 = self.require_variances(t5)
			if failed: return
		t7 = []
		for name in ["counts", "earlier_counts", "odds", "slot"]:
			t8 = At(records, name)
			if failed: return
			t7.append(t8)
		counts = t7
		t9 = Chained([counts])
		if failed: return
		t10 = RequireNoNegatives("beliefs", t9)
		if failed: return
	func require_variances(beliefs = null):
		var k; var t; var t1; var t2; var t3
		k = self.model.skills
		t = At(beliefs, Axes(["...", Slice(k)]))
		if failed: return
		t1 = Reshaped(t, [-1, k, k])
		if failed: return
		t2 = LeastVariance(t1)
		if failed: return
		t3 = RequireNoNegatives("beliefs", [Sub(t2, 1e-12)])
		if failed: return
	func resume_shared(state = null):
		var estimate; var sums; var trials; var kinds; var sizes; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20
		t = CheckedAt(state, "estimate")
		if failed: return
		t1 = Length(self.parameters.estimate)
		if failed: return
		t2 = PackingUnpacked(t, "float", t1, "parameters")
		if failed: return
		estimate = t2
		t3 = CheckedAt(state, "noise")
		if failed: return
		t4 = Length(self.sums)
		if failed: return
		t5 = PackingUnpacked(t3, "float", t4, "parameters")
		if failed: return
		t6 = ArraysListed(t5)
		if failed: return
		t7 = Chained([t6])
		if failed: return
		sums = ScoreSums(Nth(t7, 0), Nth(t7, 1), Nth(t7, 2), Nth(t7, 3))
		t8 = CheckedAt(state, "trials")
		if failed: return
		trials = t8
		kinds = self.outliers.players
		t9 = Contains(state, "kinds")
		if failed: return
		if t9:
			t10 = CheckedAt(state, "kinds")
			if failed: return
			t11 = Length(kinds)
			if failed: return
			t12 = PackingUnpacked(t10, "float", t11, "parameters")
			if failed: return
			t13 = ArraysListed(t12)
			if failed: return
			kinds = t13
		t15 = Sub(10000000000000.0, trials)
		t16 = Sub(sums.binomial, 1e-09)
		t14 = Add(trials, 1)
		if failed: return
		sizes = [trials, t15, t16, Sub(t14, sums.scores)]
		t17 = Chained([sizes, kinds, sums])
		if failed: return
		t18 = RequireNoNegatives("parameters", [t17])
		if failed: return
		t19 = self.parameters.move_to(estimate)
		if failed: return
		self.trials = trials
		self.sums = sums
		self.outliers.players = kinds
		t20 = self.model.resume_shared(state)
		if failed: return
class TrainedFighter_ extends PolicyAgent_:
	func known_part(seen = null):
		var whole; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8
		t = ((typeof(seen) == TYPE_ARRAY) || (seen is NdArray_))
		t1 = Truthy(t)
		if failed: return
		if t1:
			t2 = Length(seen)
			if failed: return
			t3 = Equal(t2, 46)
			if failed: return
			t4 = t3
		else:
			t4 = t
		whole = t4
		t5 = Truthy(whole)
		if failed: return
		if t5:
			t6 = Length(self.header.observations)
			if failed: return
			t7 = At(seen, Slice(null, t6))
			if failed: return
			t8 = t7
		else:
			t8 = seen
		return t8
class Trials_ extends Record_:
	var player
	var difficulty
	var score
	var seconds
	var at
	var cause
	var weight
	func __iter__():
		return [self.player, self.difficulty, self.score, self.seconds, self.at, self.cause, self.weight]
	func _copy():
		return Trials(self.player, self.difficulty, self.score, self.seconds, self.at, self.cause, self.weight)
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
class Actions_ extends Instance:
	var names
	var branches
	var low
	var high
	var _none_kept
	func get_draws_():
		var t; var t1; var t2; var t3; var t4
		t = Length(self.branches)
		if failed: return
		t1 = Truthy(t)
		if failed: return
		if t1:
			t4 = t
		else:
			t2 = Length(self.low)
			if failed: return
			t3 = Mul(2, t2)
			if failed: return
			t4 = t3
		return t4
	var draws: get = get_draws_
	func get_none_():
		var t
		if self._none_kept == null:
			t = self._find_none()
			if failed: return
			self._none_kept = t
		return self._none_kept
	var none: get = get_none_
	func __post_init__():
		var described; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10
		t = Total(self.branches)
		if failed: return
		t1 = Truthy(t)
		if failed: return
		if t1:
			t3 = t
		else:
			t2 = Length(self.low)
			if failed: return
			t3 = t2
		described = t3
		t4 = Length(self.names)
		if failed: return
		t6 = Less(0, t4)
		if t6:
			t5 = Equal(t4, described)
			if failed: return
			t6 = t5
		t10 = !t6
		if !t10:
			t7 = Length(self.low)
			if failed: return
			t8 = Length(self.high)
			if failed: return
			t9 = Equal(t7, t8)
			if failed: return
			t10 = !t9
		if t10:
			failed = Failure("the actions' names do not match their branches or bounds", "ValueError")
			return
	func _find_none():
		var t; var t1; var t2; var t3; var t4; var t5
		t = Truthy(self.branches)
		if failed: return
		if t:
			t1 = Length(self.branches)
			if failed: return
			t2 = Full(t1, -1, "int")
			if failed: return
			t5 = t2
		else:
			t3 = Clip(0, self.low, self.high)
			if failed: return
			t4 = Cast(t3, "f")
			if failed: return
			t5 = t4
		return t5
	func one_hot(indices = null):
		var spread; var t; var t1; var i; var size; var t3; var t4; var t5; var t6; var t7; var t8
		t = []
		t1 = Numbered(self.branches)
		if failed: return
		for t2 in t1:
			t3 = Each(t2)
			if failed: return
			t4 = t3
			i = t4[0]
			size = t4[1]
			t5 = Add(i, 1)
			if failed: return
			t6 = At(indices, Axes(["...", Slice(i, t5)]))
			if failed: return
			t.append(Sub(t6, Arange(size)))
		t7 = Concatenate(t, -1)
		if failed: return
		spread = t7
		t8 = Equal(spread, 0)
		if failed: return
		return t8
	func split(outputs = null):
		var ends; var t; var t1; var t2; var size; var end; var t4; var t5; var t6
		t = RunningSums(self.branches)
		if failed: return
		ends = t
		t1 = []
		t2 = Zipped([self.branches, ends])
		if failed: return
		for t3 in t2:
			t4 = Each(t3)
			if failed: return
			t5 = t4
			size = t5[0]
			end = t5[1]
			t6 = At(outputs, Axes(["...", Slice(Sub(end, size), end)]))
			if failed: return
			t1.append(t6)
		return t1
	func sample(logits = null, noise = null, mask = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var i; var part; var t8; var t9; var t10; var t11; var t12; var t13
		t = Masked(logits, mask)
		if failed: return
		logits = t
		t1 = Length(self.branches)
		if failed: return
		t2 = Equal(t1, 1)
		if failed: return
		if t2:
			t3 = Pick(logits, noise)
			if failed: return
			return t3
		t4 = []
		t5 = self.split(logits)
		if failed: return
		t6 = Numbered(t5)
		if failed: return
		for t7 in t6:
			t8 = Each(t7)
			if failed: return
			t9 = t8
			i = t9[0]
			part = t9[1]
			t10 = Add(i, 1)
			if failed: return
			t11 = At(noise, Axes(["...", Slice(i, t10)]))
			if failed: return
			t12 = Pick(part, t11)
			if failed: return
			t4.append(t12)
		t13 = Concatenate(t4, -1)
		if failed: return
		return t13
	func bounded(raw = null):
		var low; var high; var t; var t1; var t2; var t3; var t4; var t5
		t = Asarray(self.low)
		if failed: return
		t1 = Asarray(self.high)
		if failed: return
		low = t
		high = t1
		t2 = Clip(raw, -1, 1)
		if failed: return
		t3 = Add(t2, 1)
		if failed: return
		t4 = Mul(Div(t3, 2), Sub(high, low))
		if failed: return
		t5 = Add(low, t4)
		if failed: return
		return t5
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
class Dials_ extends Instance:
	var _band
	var _wins
	var player_wins
	var _agent
	var _header
	func get_goal_():
		var scale; var middle; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10
		if self.player_wins == null:
			t = Chained([self._band])
			if failed: return
			return Goal(Nth(t, 0), Nth(t, 1), Nth(t, 2))
		t1 = self._header.takes_strength
		if failed: return
		t2 = Truthy(t1)
		if failed: return
		if t2:
			t3 = Strength(self._wins)
			if failed: return
			t4 = Rout(self._header)
			if failed: return
			t5 = GoalAt(t3, t4)
			if failed: return
			return t5
		t7 = self._header.lead_scale
		t6 = self._hardness(self.player_wins)
		if failed: return
		scale = t7
		middle = t6
		t8 = Mul(scale, Sub(middle, 0.5))
		if failed: return
		t9 = Add(middle, 0.5)
		if failed: return
		t10 = Mul(scale, t9)
		if failed: return
		return Goal(t8, t10)
	var goal: get = get_goal_
	func get_at_limit_():
		return AtLimit(self._wins)
	var at_limit: get = get_at_limit_
	func turn(band = null, player_wins = null):
		var name; var header; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8
		name = self._agent.name
		header = self._header
		if (band != null) && (player_wins != null):
			failed = Failure("give an opponent a band or a win rate for the player, not both")
			return
		if player_wins != null:
			t = Truthy(header.band_limits)
			if failed: return
			if !t:
				t1 = ToText(name)
				if failed: return
				t2 = header.band
				if failed: return
				t3 = ToText(t2)
				if failed: return
				failed = Failure(("" + t1 + " holds only the band " + t3 + ", so it cannot aim at a win rate: train with no band"))
				return
			t4 = Within(player_wins, "the player's win rate", 0, 1)
			if failed: return
			player_wins = t4
		t5 = header.checked_band(name, band)
		if failed: return
		band = t5
		t6 = Equal([band, player_wins], [self._band, self.player_wins])
		if failed: return
		if !t6:
			t7 = AimedAnew(self._wins)
			t8 = t7
			self._band = band
			self.player_wins = player_wins
			if failed: return
			self._wins = t8
	func _hardness(aim = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9
		t = self._header.takes_strength
		if failed: return
		t1 = Truthy(t)
		if failed: return
		if t1:
			t2 = Strength(self._wins)
			if failed: return
			t3 = Mul(2, t2)
			if failed: return
			t4 = ToFloat(Sub(t3, 1))
			if failed: return
			return t4
		t6 = Sub(0.5, aim)
		t5 = Mul(0.5, self._wins.surplus)
		if failed: return
		t7 = Add(t6, t5)
		if failed: return
		t8 = Clip(t7, -1, 1)
		if failed: return
		t9 = ToFloat(t8)
		if failed: return
		return t9
	func act(step = null, noise = null, _2 = null):
		var t; var t1
		t = self.goal
		if failed: return
		t1 = self._agent.act(step, t, noise)
		if failed: return
		return t1
	func watch(step = null, index = null):
		pass
	func tell(final_lead = null, _1 = null, _2 = null, _3 = null, _4 = null):
		var too_easy; var end; var result; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9
		if self.player_wins == null:
			t = Chained([[final_lead], self._band])
			if failed: return
			t1 = Zone(Nth(t, 0), Nth(t, 1), Nth(t, 2))
			if failed: return
			t2 = Mul(-1, t1)
			if failed: return
			too_easy = t2
			t4 = self._wins
			t3 = Streak(self._wins.stuck, too_easy)
			if failed: return
			t5 = t4._copy()
			t5.stuck = t3
			self._wins = t5
		else:
			t6 = self._hardness(self.player_wins)
			if failed: return
			t7 = EndAt(t6)
			if failed: return
			end = t7
			t8 = ToFloat(PlayerResult(final_lead))
			if failed: return
			result = t8
			t9 = WinsUpdate(self._wins, result, self.player_wins, end, K_STRENGTH)
			if failed: return
			self._wins = t9
	func state():
		var band; var t; var t1; var t2; var t3; var t4
		if self.player_wins == null:
			t = Chained([self._band])
			if failed: return
			t1 = t
		else:
			t1 = null
		band = t1
		t3 = DictOf(["band", band, "player_wins", self.player_wins])
		t2 = StateOf(self._wins)
		if failed: return
		t4 = Either(t3, t2)
		if failed: return
		return t4
	func resume(state = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6
		t = CheckedAt(state, "band")
		if failed: return
		t1 = CheckedAt(state, "player_wins")
		if failed: return
		t2 = self.turn(t, t1)
		if failed: return
		t3 = Contains(state, "controller")
		if failed: return
		if t3:
			t4 = FromElo(state)
			if failed: return
			t5 = t4
		else:
			t5 = state
		t6 = WinsRestored(t5, K_STRENGTH)
		if failed: return
		self._wins = t6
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
class HandicapDials_ extends Handicap_:
	var goal
	var _agent
	func turn(band = null, player_wins = null):
		var t
		if band != null:
			t = ToText(self._agent.name)
			if failed: return
			failed = Failure(("" + t + " is for a game with no lead, so it takes no band: give it player_wins"))
			return
		if player_wins != null:
			self.player_wins = player_wins
			if failed: return
	func act(step = null, noise = null, _2 = null):
		var t; var t1; var t2; var t3
		t = self._agent.values(step)
		if failed: return
		t1 = Chained([t])
		if failed: return
		t2 = self.choose(Nth(t1, 0), Nth(t1, 1), Nth(t1, 2), Nth(t1, 3))
		if failed: return
		t3 = NewArray([t2])
		if failed: return
		return t3
	func watch(step = null, index = null):
		var deep; var shallow; var t; var t1; var t2; var t3
		t = self._agent.values(step)
		if failed: return
		t1 = Each(t)
		if failed: return
		t2 = t1
		deep = t2[0]
		shallow = t2[1]
		t3 = self.observe(deep, index, shallow)
		if failed: return
	func tell(final_lead = null, _1 = null, _2 = null, _3 = null, _4 = null):
		var t
		t = self.finish(PlayerResult(final_lead))
		if failed: return
	func resume(state = null):
		var t
		t = self._resume(state)
		if failed: return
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
		var t; var t1
		t = (self.lateness != null)
		t1 = Truthy(t)
		if failed: return
		return ((self.band_limits != null) if t1 else t)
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
		var known; var cues; var index; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var i; var name1; var t11; var t12; var t13; var t14; var t15; var t16; var t17
		t = Add(self.observations, K_BAND_INPUTS)
		if failed: return
		t1 = FromKeys(t)
		if failed: return
		known = t1
		t2 = []
		t3 = Each(self.inputs)
		if failed: return
		for name in t3:
			t4 = Contains(known, name)
			if failed: return
			if !!t4: continue
			t2.append(name)
		t5 = ToList(t2)
		if failed: return
		cues = t5
		t6 = NewDict()
		t7 = Add(self.observations, K_BAND_INPUTS)
		if failed: return
		t8 = Add(t7, cues)
		if failed: return
		t9 = Numbered(t8)
		if failed: return
		for t10 in t9:
			t11 = Each(t10)
			if failed: return
			t12 = t11
			i = t12[0]
			name1 = t12[1]
			Put(t6, name1, i)
		index = t6
		t13 = []
		t14 = Each(self.inputs)
		if failed: return
		for name2 in t14:
			t15 = At(index, name2)
			if failed: return
			t13.append(t15)
		t16 = NewArray(t13)
		if failed: return
		t17 = Length(cues)
		if failed: return
		return [t16, t17]
	func checked_band(name = null, band = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12
		if band == null:
			t = self.band
			if failed: return
			t2 = t
		else:
			t1 = BandOf(band)
			if failed: return
			t2 = t1
		band = t2
		t3 = Truthy(self.band_limits)
		if failed: return
		if t3:
			t5 = self.band_limits
			t4 = ToText(name)
			if failed: return
			t6 = band.inside(t5, ("which is what " + t4 + " was made for"))
			if failed: return
			return t6
		t7 = self.band
		if failed: return
		t8 = Equal(band, t7)
		if failed: return
		if !t8:
			t9 = ToText(name)
			if failed: return
			t10 = self.band
			if failed: return
			t11 = ToText(t10)
			if failed: return
			t12 = ToText(band)
			if failed: return
			failed = Failure(("" + t9 + " was trained for the band " + t11 + " alone, not for " + t12))
			return
		return band
	func require_role(name = null, role = null):
		var t; var t1; var t2; var t3; var t4
		t = Equal(self.role, role)
		if failed: return
		if !t:
			t1 = ToText(name)
			if failed: return
			t2 = ToText(self.game)
			if failed: return
			t3 = ToText(self.role)
			if failed: return
			t4 = ToText(role)
			if failed: return
			failed = Failure(("" + t1 + " is the " + t2 + " game's " + t3 + ", so it cannot be used as " + t4))
			return
	func require_game(name = null, game = null, version = null):
		var t; var t1; var t2; var t3; var t4; var t5
		t = Equal(self.game, game)
		if failed: return
		if !t:
			t1 = ToText(name)
			if failed: return
			t2 = ToText(self.game)
			if failed: return
			t3 = ToText(game)
			if failed: return
			failed = Failure(("" + t1 + " was trained on the game " + t2 + ", not on " + t3))
			return
		if Less(version, self.game_version):
			t4 = ToText(name)
			if failed: return
			t5 = ToText(game)
			if failed: return
			failed = Failure(("" + t4 + " was trained on a newer version of the " + t5 + " game: upgrade evenmatch"))
			return
class HoldsBack_ extends Instance:
	var inner
	var held
	func __call__(step = null, goal = null):
		var tendency; var above; var held; var t; var t1; var t2; var t3; var t4
		t = self.inner.__call__(step, goal)
		if failed: return
		tendency = t
		above = Less(goal.high, step.lead)
		if typeof(above) == TYPE_BOOL:
			t2 = above
		else:
			t1 = At(above, Axes(["...", null]))
			if failed: return
			t2 = t1
		held = Both(t2, self.held)
		t3 = Where(held, -10000.0, tendency.outputs)
		if failed: return
		t4 = tendency._copy()
		t4.outputs = t3
		return t4
class Late_ extends Instance:
	var inner
	var lateness
	func __call__(step = null, goal = null):
		var tendency; var delay; var t; var t1; var t2; var t3; var t4; var t5; var t6
		t = self.inner.__call__(step, goal)
		if failed: return
		tendency = t
		t1 = goal.strength
		if failed: return
		if t1 == null: return tendency
		t3 = self.lateness
		t2 = Weakness(goal)
		if failed: return
		t4 = Mul(t3, Power(t2, 2))
		if failed: return
		delay = t4
		t5 = Add(1, delay)
		if failed: return
		t6 = tendency._copy()
		t6.repeats = Div(delay, t5)
		return t6
class Lenient_ extends Instance:
	var inner
	var header
	var exchanges
	func __call__(step = null, goal = null):
		var starts_on_floor; var low; var beyond; var close; var far_behind; var names; var turns; var unguarded; var high; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var name; var own; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28; var t29; var t30; var t31; var t32; var t33; var t34
		starts_on_floor = Both(Both(Less(-5, goal.low), Less(goal.low, 1)), Less(1, goal.high))
		t = Where(starts_on_floor, 1, goal.low)
		if failed: return
		low = t
		t1 = goal.strength
		if failed: return
		if t1 == null:
			t2 = self.inner.__call__(step, Goal(low, goal.high))
			if failed: return
			return t2
		t3 = Zone(step.lead, low, goal.high)
		if failed: return
		beyond = t3
		t4 = HasStrength(goal)
		if failed: return
		t5 = Equal(beyond, 0)
		if failed: return
		t7 = Both(t4, t5)
		t6 = HasStrength(goal)
		if failed: return
		close = t7
		far_behind = Both(t6, Less(beyond, 0))
		names = self.header.observations
		t8 = []
		t9 = self.exchanges
		if t9 is Values_:
			t10 = t9.items()
			if failed: return
			t12 = t10
		else:
			t11 = ItemsOf(t9)
			if failed: return
			t12 = t11
		t13 = Each(t12)
		if failed: return
		for t14 in t13:
			t15 = Each(t14)
			if failed: return
			t16 = t15
			name = t16[0]
			own = t16[1]
			t20 = step.observation
			if names is LearnedGame_:
				t17 = names.index(name)
				if failed: return
				t19 = t17
			else:
				t18 = IndexOf(names, name)
				if failed: return
				t19 = t18
			t21 = At(t20, Axes(["...", t19]))
			if failed: return
			t22 = Mul(own, t21)
			if failed: return
			t8.append(t22)
		t23 = Total(t8)
		if failed: return
		t24 = Mul(0.6180339887498949, t23)
		if failed: return
		turns = t24
		t25 = goal.strength
		if failed: return
		t26 = GuardedShare(Maximum(t25, 0))
		if failed: return
		unguarded = Less(t26, Sub(turns, Floor(turns)))
		t27 = []
		for end in [low, goal.high]:
			t28 = OutOfReach(self.header)
			if failed: return
			t29 = Where(far_behind, t28, end)
			if failed: return
			t27.append(t29)
		t30 = Each(t27)
		if failed: return
		t31 = t30
		low = t31[0]
		high = t31[1]
		t32 = step._copy()
		t32.cues = Lenience(close, Both(close, unguarded))
		t33 = goal.strength
		if failed: return
		t34 = self.inner.__call__(t32, Goal(low, high, t33))
		if failed: return
		return t34
class Outliers_ extends Instance:
	var players
	func judged(odds = null, new = null, score = null, forecast = null, dispersion = null):
		var after; var anyone_new; var as_earnest; var usual; var own; var scatter; var t; var t1; var t2; var t3; var t4; var kind; var own1; var count; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18
		after = []
		t = ArrayAny(new)
		if failed: return
		t1 = Clip(forecast, 0.005, 0.995)
		if failed: return
		t2 = Likelihood(score, t1, dispersion)
		if failed: return
		anyone_new = t
		as_earnest = t2
		t3 = At(self.players, Slice(1))
		if failed: return
		t4 = Zipped([K_OUTLIERS, odds, t3])
		if failed: return
		for t5 in t4:
			t6 = Each(t5)
			if failed: return
			t7 = t6
			kind = t7[0]
			own1 = t7[1]
			count = t7[2]
			t8 = Truthy(anyone_new)
			if failed: return
			if t8:
				t9 = Add(kind.prior_players, count)
				if failed: return
				t10 = At(self.players, 0)
				if failed: return
				t11 = Add(20.0, t10)
				if failed: return
				usual = Div(t9, t11)
				t12 = Least(usual, kind.greatest_odds)
				if failed: return
				t13 = Where(new, t12, own1)
				if failed: return
				own1 = t13
			t14 = Truthy(kind.clicks)
			if failed: return
			if t14:
				t15 = Greatest(dispersion, 0.3333333333333333)
				if failed: return
				t16 = t15
			else:
				t16 = dispersion
			scatter = t16
			t17 = Likelihood(score, kind.mean_score, scatter)
			if failed: return
			t18 = Mul(own1, t17)
			if failed: return
			after.append(Minimum(Div(t18, as_earnest), 1000000000.0))
		return after
class RecordType_ extends Instance:
	var base
	var width
	var places
class Records_ extends Instance:
	var count
	var rows
	var _numbers
	func get_used_():
		var t
		t = At(self.rows, Slice(null, self.count))
		if failed: return
		return t
	var used: get = get_used_
	func _keep(rows = null):
		var t; var t1; var t2
		t = Length(rows)
		if failed: return
		t1 = Reshaped(Viewed(rows, NumberType(rows.dtype)), [t, -1])
		if failed: return
		t2 = t1
		self.rows = rows
		self._numbers = t2
	func add(count = null, _1 = null):
		var first; var old; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8
		if count == null: count = 1
		t1 = self.count
		t = Add(self.count, count)
		if failed: return
		first = t1
		self.count = t
		t3 = self.count
		t2 = Length(self.rows)
		if failed: return
		if Less(t2, t3):
			old = self.rows
			t4 = Add(self.count, FloorDivide(self.count, 2))
			if failed: return
			t5 = Zeros(t4, old.dtype)
			if failed: return
			t6 = self._keep(t5)
			if failed: return
			t7 = At(old, Slice(null, first))
			if failed: return
			t8 = SetAt(self.rows, Slice(null, first), t7)
			if failed: return
			t8
		return first
	func read(index = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9
		t = Length(index)
		if failed: return
		t1 = Equal(t, 1)
		if failed: return
		if t1:
			t3 = self._numbers
			t2 = At(index, 0)
			if failed: return
			t4 = At(t3, t2)
			if failed: return
			t5 = ArraysListed(t4)
			if failed: return
			return t5
		t6 = Taken(self._numbers, index, 0)
		if failed: return
		t7 = t6.T
		if failed: return
		t8 = Cast(t7, "float")
		if failed: return
		t9 = ToList(t8)
		if failed: return
		return t9
	func write(index = null, columns = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6
		t = Length(index)
		if failed: return
		t1 = Equal(t, 1)
		if failed: return
		if t1:
			t3 = self._numbers
			t2 = At(index, 0)
			if failed: return
			t4 = SetAt(t3, t2, columns)
			if failed: return
			t4
		else:
			t5 = RowsOf(columns)
			if failed: return
			t6 = SetAt(self._numbers, index, t5)
			if failed: return
			t6
class Save_ extends Instance:
	var player
	var band
	var record
	var units
	var asked
	var first
	var items
	var histories
class ScoreSums_ extends Record_:
	var squared_errors
	var binomial
	var graded
	var scores
	func __iter__():
		return [self.squared_errors, self.binomial, self.graded, self.scores]
class Situation_ extends Record_:
	var values
	var belief
	var trend
	var player
	var index
	var dispersion
	func __iter__():
		return [self.values, self.belief, self.trend, self.player, self.index, self.dispersion]
	func _copy():
		return Situation(self.values, self.belief, self.trend, self.player, self.index, self.dispersion)
class SkillBelief_ extends Record_:
	var mean
	var covariance
	func flat():
		var t; var t1; var t2; var t3; var t4; var t5; var t6
		t = self.mean
		if Less((t.ndim if (t is NdArray_) else 0), 3): return [self.mean, self.covariance]
		t5 = self.mean
		t2 = [-1]
		t1 = At(self.covariance.shape, Slice(2))
		if failed: return
		t3 = Chained([t2, t1])
		if failed: return
		t4 = Reshaped(self.covariance, t3)
		if failed: return
		t6 = Chained([t5, t4])
		if failed: return
		return t6
	func matrices():
		var t; var t1; var t2; var t3
		t = NewArray(self.mean, null, 3)
		if failed: return
		t1 = t.T
		if failed: return
		t2 = NewArray(self.covariance, null, 4)
		if failed: return
		t3 = t2.T
		if failed: return
		return [t1, t3]
	func __iter__():
		return [self.mean, self.covariance]
	func _copy():
		return SkillBelief(self.mean, self.covariance)
class StopsRouts_ extends Instance:
	var inner
	var out_of_reach
	func __call__(step = null, goal = null):
		var close; var low; var high; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11
		t = goal.strength
		if failed: return
		if t == null:
			t1 = self.inner.__call__(step, goal)
			if failed: return
			return t1
		t2 = HasStrength(goal)
		if failed: return
		t3 = Zone(step.lead, goal.low, goal.high)
		if failed: return
		t4 = Equal(t3, 0)
		if failed: return
		close = Both(t2, t4)
		t5 = []
		for end in [goal.low, goal.high]:
			t6 = Where(close, self.out_of_reach, end)
			if failed: return
			t5.append(t6)
		t7 = Each(t5)
		if failed: return
		t8 = t7
		low = t8[0]
		high = t8[1]
		t9 = goal.strength
		if failed: return
		t10 = Where(close, t9, 1)
		if failed: return
		t11 = self.inner.__call__(step, Goal(low, high, t10))
		if failed: return
		return t11
class Unsure_ extends Instance:
	var inner
	var least_sureness
	func __call__(step = null, goal = null):
		var tendency; var sureness; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7
		t = self.inner.__call__(step, goal)
		if failed: return
		tendency = t
		t1 = goal.strength
		if failed: return
		if t1 == null: return tendency
		t2 = Weakness(goal)
		if failed: return
		sureness = Power(Sub(1, t2), 2)
		t3 = Mul(self.least_sureness, Sub(1, sureness))
		if failed: return
		t4 = Add(sureness, t3)
		if failed: return
		sureness = t4
		t5 = Mul(tendency.outputs, sureness)
		if failed: return
		t6 = Add(tendency.spread, Div(Sub(1, sureness), 2))
		if failed: return
		t7 = tendency._copy()
		t7.outputs = t5
		t7.spread = t6
		return t7
class Values_ extends Instance:
	var numbers
	var each
	func __getitem__(name = null):
		var t
		t = At(self.numbers, name)
		if failed: return
		return t
	func items():
		var t; var t1; var t2; var t3
		t = self.numbers
		if t is Values_:
			t1 = t.items()
			if failed: return
			t3 = t1
		else:
			t2 = ItemsOf(t)
			if failed: return
			t3 = t2
		return t3
	func weighted_sum(name = null, values = null):
		var t; var t1; var t2; var weight; var value; var t4; var t5; var t6; var t7
		t = []
		t1 = At(self.each, name)
		if failed: return
		t2 = Zipped([t1, values])
		if failed: return
		for t3 in t2:
			t4 = Each(t3)
			if failed: return
			t5 = t4
			weight = t5[0]
			value = t5[1]
			t6 = Mul(weight, value)
			if failed: return
			t.append(t6)
		t7 = Total(t)
		if failed: return
		return t7
class CallMatmul_ extends Instance:
	func __call__(a = null, b = null):
		var t
		t = Matmul(a, b)
		if failed: return
		return t
class Goal_ extends Record_:
	var low
	var high
	var strength
	func __iter__():
		var t; var t1; var t2
		t1 = self.low
		t2 = self.high
		t = self.strength
		if failed: return
		return [t1, t2, t]
class ResponseModel_ extends Instance:
	var skills
	var priors
	var enough_trials
	func predict(now = null, difficulty = null, _2 = null):
		pass
	func update(now = null, trials = null):
		pass
	func choose(now = null, aim = null, excluded = null, rng = null):
		pass
	func slopes(values = null):
		return 1.0
	func extremes(now = null):
		pass
	func in_band_at(now = null, aim = null, deviations = null):
		pass
	func forget(player = null):
		return null
	func resume_shared(state = null):
		return null
	func thaw(state = null):
		return null
	func resume_player(player = null, data = null):
		return null
class ItemModel_ extends ResponseModel_:
	var _log_seconds
	var _open
	var items
	var _history
	func retire(items = null, retired = null):
		var records; var t; var t1; var t2; var t3; var t4; var t5; var t6
		t = At(self.items.rows, items)
		if failed: return
		records = t
		t1 = SetAt(records, "retired", retired)
		if failed: return
		t1
		t2 = SetAt(self.items.rows, items, records)
		if failed: return
		t2
		t3 = self.items.used
		if failed: return
		t4 = At(t3, "retired")
		if failed: return
		t5 = Equal(t4, 0)
		if failed: return
		t6 = Nonzero(t5)
		if failed: return
		self._open = t6
	func _expected(now = null, item = null, pair = null):
		var values; var own; var own_doubt; var difficulty; var doubt; var sharper; var sharper_doubt; var advantage; var discrimination; var log_odds; var variance; var met; var on_repeats; var repeats_doubt; var total; var timed; var at_first; var always; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28; var t29; var t30; var t31; var t32; var t33; var t34; var t35; var t36; var t37; var t38; var t39; var t40; var t41; var t42
		values = now.values
		t = Each(now.belief)
		if failed: return
		t1 = t
		own = t1[0]
		own_doubt = t1[1]
		t2 = item.trait_(0, values)
		if failed: return
		t3 = Each(t2)
		if failed: return
		t4 = t3
		difficulty = t4[0]
		doubt = t4[1]
		t5 = item.trait_(1, values)
		if failed: return
		t6 = Each(t5)
		if failed: return
		t7 = t6
		sharper = t7[0]
		sharper_doubt = t7[1]
		t8 = At(values.each, "start")
		if failed: return
		t9 = At(t8, 0)
		if failed: return
		t11 = Sub(own, t9)
		t10 = Add(1, sharper)
		if failed: return
		advantage = t11
		discrimination = t10
		t13 = Sub(own, difficulty)
		t12 = Mul(advantage, sharper)
		if failed: return
		t14 = Add(t13, t12)
		if failed: return
		log_odds = t14
		t15 = Mul(discrimination, discrimination)
		if failed: return
		t16 = Mul(t15, own_doubt)
		if failed: return
		t17 = Add(t16, doubt)
		if failed: return
		t18 = Mul(advantage, advantage)
		if failed: return
		t19 = Mul(t18, sharper_doubt)
		if failed: return
		t20 = Add(t17, t19)
		if failed: return
		variance = t20
		met = Less(0, pair.trials)
		t21 = ArrayAny(met)
		if failed: return
		t22 = Truthy(t21)
		if failed: return
		if t22:
			t23 = item.trait_(2, values)
			if failed: return
			t24 = Each(t23)
			if failed: return
			t25 = t24
			on_repeats = t25[0]
			repeats_doubt = t25[1]
			t26 = pair.features(now.player.clock)
			if failed: return
			t27 = values.weighted_sum("history", t26)
			if failed: return
			t28 = Mul(met, Sub(t27, on_repeats))
			if failed: return
			t29 = Add(log_odds, t28)
			if failed: return
			log_odds = t29
			t30 = Mul(met, repeats_doubt)
			if failed: return
			t31 = Add(variance, t30)
			if failed: return
			variance = t31
		t32 = Each(self._log_seconds)
		if failed: return
		t33 = t32
		total = t33[0]
		timed = t33[1]
		t34 = Truthy(timed)
		if failed: return
		if t34:
			t35 = At(values.each, "length")
			if failed: return
			t36 = Each(t35)
			if failed: return
			t37 = t36
			at_first = t37[0]
			always = t37[1]
			t38 = item.longer_than(Div(total, timed))
			if failed: return
			t39 = Mul(at_first, doubt)
			if failed: return
			t40 = Add(t39, always)
			if failed: return
			t41 = Mul(t38, t40)
			if failed: return
			t42 = Add(log_odds, t41)
			if failed: return
			log_odds = t42
		return Expected(log_odds, variance, discrimination, advantage, doubt)
	func predict(now = null, difficulty = null, _2 = null):
		var pair; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9
		t = ArraysListed(now.index)
		if failed: return
		t1 = ArraysListed(difficulty)
		if failed: return
		t2 = self._history.of(t, t1)
		if failed: return
		pair = t2
		t6 = now.values
		t3 = self.items.read(difficulty)
		if failed: return
		t4 = ItemRecordOf(t3)
		if failed: return
		t5 = self._expected(now, t4, pair)
		if failed: return
		t7 = Mean(t6, t5)
		if failed: return
		t8 = At(t7, 0)
		if failed: return
		t9 = Ravel(t8)
		if failed: return
		return t9
	func extremes(now = null):
		var items; var difficulty; var means; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17
		t = Length(self._open)
		if failed: return
		t1 = Truthy(t)
		if failed: return
		if !t1: return [0.0, 1.0]
		t2 = self.items.used
		if failed: return
		items = t2
		t3 = At(items, "pull")
		if failed: return
		t4 = At(t3, Axes([Slice(), 0]))
		if failed: return
		t5 = At(items, "precision")
		if failed: return
		t6 = At(t5, Axes([Slice(), 0]))
		if failed: return
		t7 = Add(t6, 1)
		if failed: return
		t8 = At(Div(t4, t7), self._open)
		if failed: return
		difficulty = t8
		t11 = self._open
		t9 = Argmin(difficulty)
		if failed: return
		t10 = Argmax(difficulty)
		if failed: return
		t12 = At(t11, [t9, t10])
		if failed: return
		t13 = self.predict(now, t12)
		if failed: return
		means = t13
		t14 = ArrayMax(means)
		if failed: return
		t15 = ToFloat(t14)
		if failed: return
		t16 = ArrayMin(means)
		if failed: return
		t17 = ToFloat(t16)
		if failed: return
		return [t15, t17]
	func update(now = null, trials = null):
		var values; var dispersion; var index; var score; var item; var pair; var expected; var mean; var slope; var noise; var gain; var pull; var information; var seconds; var timed; var log_seconds; var slowness; var shown; var usual; var always; var if_right; var teach; var own; var own_doubt; var moves; var after; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28; var t29; var t30; var t31; var t32; var t33; var t34; var t35; var t36; var t37; var t38; var t39; var t40; var t41; var t42; var t43; var t44; var t45; var t46; var t47; var t48; var t49; var t50; var t51; var t52; var t53; var t54; var t55
		t1 = now.values
		t2 = now.dispersion
		t3 = trials.difficulty
		t = ColumnOf(trials.score)
		if failed: return
		values = t1
		dispersion = t2
		index = t3
		score = t
		t4 = self.items.read(index)
		if failed: return
		t5 = ItemRecordOf(t4)
		if failed: return
		t6 = ArraysListed(now.index)
		if failed: return
		t7 = ArraysListed(index)
		if failed: return
		t8 = self._history.of(t6, t7)
		if failed: return
		item = t5
		pair = t8
		t9 = self._expected(now, item, pair)
		if failed: return
		expected = t9
		t10 = Mean(values, expected)
		if failed: return
		t11 = Each(t10)
		if failed: return
		t12 = t11
		mean = t12[0]
		slope = t12[1]
		t13 = Mul(mean, Sub(1, mean))
		if failed: return
		noise = t13
		if Less(dispersion, 1):
			t14 = Mul(dispersion, noise)
			if failed: return
			t15 = Mul(Sub(1, dispersion), Power(slope, 2))
			if failed: return
			t16 = Mul(t15, expected.variance)
			if failed: return
			t17 = Add(t14, t16)
			if failed: return
			noise = t17
		gain = Div(slope, noise)
		t18 = Mul(gain, Sub(score, mean))
		if failed: return
		t19 = Mul(gain, slope)
		if failed: return
		pull = t18
		information = t19
		t20 = ColumnOf(trials.seconds)
		if failed: return
		seconds = t20
		timed = AtMost(0, seconds)
		t21 = Where(timed, seconds, 0.0)
		if failed: return
		t22 = Add(0.1, t21)
		if failed: return
		t23 = Mul(timed, Log(t22))
		if failed: return
		log_seconds = t23
		slowness = 0.0
		shown = pull
		t24 = ArrayAny(timed)
		if failed: return
		t25 = Truthy(t24)
		if failed: return
		if t25:
			t26 = At(self._log_seconds, 0)
			if failed: return
			t27 = ArraySum(log_seconds)
			if failed: return
			t28 = Add(t26, t27)
			if failed: return
			t29 = At(self._log_seconds, 1)
			if failed: return
			t30 = ArraySum(timed)
			if failed: return
			t31 = Add(t29, t30)
			if failed: return
			usual = Div(t28, t31)
			t33 = Sub(log_seconds, usual)
			t32 = item.longer_than(usual)
			if failed: return
			t34 = Mul(2, Tanh(Div(Sub(t33, t32), 2)))
			if failed: return
			t35 = Mul(t34, timed)
			if failed: return
			slowness = t35
			t36 = At(values.each, "slowness")
			if failed: return
			t37 = Each(t36)
			if failed: return
			t38 = t37
			always = t38[0]
			if_right = t38[1]
			t39 = Mul(slowness, always)
			if failed: return
			t40 = Add(pull, t39)
			if failed: return
			t41 = Mul(slowness, score)
			if failed: return
			t42 = Mul(t41, if_right)
			if failed: return
			t43 = Add(t40, t42)
			if failed: return
			shown = t43
		t46 = now.index
		t44 = EstimateOf(mean)
		if failed: return
		t45 = pair.after(score, t44, slowness, now.player.clock)
		if failed: return
		t47 = self._history.record(t46, index, t45)
		if failed: return
		t48 = Each(now.belief)
		if failed: return
		t49 = t48
		own = t49[0]
		own_doubt = t49[1]
		t50 = Mul(expected.discrimination, own_doubt)
		if failed: return
		moves = t50
		t51 = Mul(moves, shown)
		if failed: return
		t52 = Add(own, t51)
		if failed: return
		t53 = Mul(information, moves)
		if failed: return
		t54 = Mul(t53, moves)
		if failed: return
		after = SkillBelief(t52, Sub(own_doubt, t54))
		t55 = ScoreForecast(mean, score, dispersion)
		if failed: return
		return ModelUpdate(after, [t55], teach)
	func choose(now = null, aim = null, excluded = null, rng = null):
		var latest; var index; var item; var expected; var variance; var heights; var guessing; var ceiling; var miss; var cost; var aimed; var doubt; var best; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28; var t29; var t30; var t31; var t32; var t33; var t34; var t35; var t36; var t37; var t38; var t39; var t40; var t41; var t42; var t43; var t44
		t2 = Only(now.index)
		t = Length(self._open)
		if failed: return
		t1 = Least(FloorDivide(t, 2), 50)
		if failed: return
		t3 = self._history.latest(t2, t1)
		if failed: return
		latest = t3
		t4 = self._candidates(latest, excluded, rng)
		if failed: return
		index = t4
		t5 = self.items.read(index)
		if failed: return
		t6 = ItemRecordOf(t5)
		if failed: return
		item = t6
		t7 = ArraysListed(now.index)
		if failed: return
		t8 = ArraysListed(index)
		if failed: return
		t9 = self._history.of(t7, t8)
		if failed: return
		t10 = self._expected(now, item, t9)
		if failed: return
		expected = t10
		t11 = Mul(0.15, expected.variance)
		if failed: return
		t12 = Mul(0.85, now.belief.covariance)
		if failed: return
		t13 = Add(t11, t12)
		if failed: return
		variance = t13
		t15 = expected.log_odds
		t14 = Mul(Sqrt(variance), K_FIFTHS)
		if failed: return
		t16 = Add(t15, t14)
		if failed: return
		t17 = Height(t16)
		if failed: return
		heights = t17
		t18 = Asymptotes(now.values)
		if failed: return
		t19 = Each(t18)
		if failed: return
		t20 = t19
		guessing = t20[0]
		ceiling = t20[1]
		t22 = Sub(ceiling, guessing)
		t21 = Matmul(K_EVENLY, Absolute(Sub(heights, Div(Sub(aim, guessing), Sub(ceiling, guessing)))))
		if failed: return
		t23 = Mul(t22, t21)
		if failed: return
		miss = t23
		t24 = Log1p(item.trials)
		if failed: return
		t25 = Mul(0.008, t24)
		if failed: return
		t26 = Add(miss, t25)
		if failed: return
		t27 = Length(index)
		if failed: return
		t28 = rng.gumbel(0, 0.004, t27)
		if failed: return
		cost = Sub(t26, t28)
		t29 = Add(aim, 0.01)
		if failed: return
		aimed = Log(Div(t29, Sub(1.01, aim)))
		t30 = rng.random.__call__()
		if failed: return
		if Less(t30, 0.05):
			doubt = Sqrt(expected.doubt)
			t31 = Mul(0.35, doubt)
			if failed: return
			t32 = Ravel(expected.log_odds)
			if failed: return
			t34 = Absolute(Sub(t32, aimed))
			t33 = Mul(2.0, doubt)
			if failed: return
			t35 = Mul(t31, Less(t34, t33))
			if failed: return
			cost = Sub(cost, t35)
		t36 = Argmin(cost)
		if failed: return
		best = t36
		t37 = At(miss, best)
		if failed: return
		t39 = Less(0.45, t37)
		if t39:
			t38 = ArrayMin(miss)
			if failed: return
			t39 = Less(0.45, t38)
		if t39:
			t40 = self._askable(latest, excluded)
			if failed: return
			t41 = At(index, best)
			if failed: return
			t42 = Chained([t40, [t41]])
			if failed: return
			t43 = self._nearest(now, aimed, t42)
			if failed: return
			return t43
		t44 = At(index, best)
		if failed: return
		return t44
	func _candidates(resting = null, excluded = null, rng = null):
		var allowed; var count; var unrested; var drawn; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28; var t29; var t30
		t = Length(excluded)
		if failed: return
		t1 = Truthy(t)
		if failed: return
		if t1:
			t4 = self._open
			t2 = IsIn(self._open, excluded)
			if failed: return
			t3 = Unequal(t2, true)
			if failed: return
			t5 = At(t4, t3)
			if failed: return
			t6 = t5
		else:
			t6 = self._open
		allowed = t6
		t7 = Length(allowed)
		if failed: return
		t8 = Truthy(t7)
		if failed: return
		if !t8:
			failed = Failure("no item is left to ask for: all are retired or excluded")
			return
		t9 = Length(allowed)
		if failed: return
		t10 = Length(resting)
		if failed: return
		t11 = Add(180, t10)
		if failed: return
		count = t11
		if Less(count, t9):
			t13 = Arange(count)
			t12 = rng.random.__call__(count, "float32")
			if failed: return
			t14 = Add(t13, t12)
			if failed: return
			t15 = Length(allowed)
			if failed: return
			t16 = Mul(t14, Div(t15, count))
			if failed: return
			t17 = Cast(t16, "int")
			if failed: return
			t18 = At(allowed, t17)
			if failed: return
			allowed = t18
		t19 = FromKeys(resting)
		if failed: return
		unrested = t19
		t20 = ArraysListed(allowed)
		if failed: return
		drawn = t20
		t21 = IsDisjoint(unrested, drawn)
		if failed: return
		t22 = Truthy(t21)
		if failed: return
		if t22: return allowed
		t23 = []
		t24 = Each(drawn)
		if failed: return
		for item in t24:
			t25 = Contains(unrested, item)
			if failed: return
			if !!t25: continue
			t23.append(item)
		t26 = Truthy(t23)
		if failed: return
		if t26:
			t29 = t23
		else:
			t27 = self._askable(resting, excluded)
			if failed: return
			t28 = At(t27, Slice(-1))
			if failed: return
			t29 = t28
		t30 = NewArray(t29)
		if failed: return
		return t30
	func _askable(items = null, excluded = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6
		t = []
		t1 = Each(items)
		if failed: return
		for item in t1:
			t2 = Contains(excluded, item)
			if failed: return
			t6 = !t2
			if t6:
				t3 = At(self.items.rows, "retired")
				if failed: return
				t4 = At(t3, item)
				if failed: return
				t5 = Truthy(t4)
				if failed: return
				t6 = !t5
			if !t6: continue
			t.append(item)
		return t
	func _nearest(now = null, aimed = null, index = null):
		var log_odds; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8
		t = self.items.read(index)
		if failed: return
		t1 = ItemRecordOf(t)
		if failed: return
		t2 = self._expected(now, t1, K_UNMET)
		if failed: return
		log_odds = t2.log_odds
		t5 = Absolute(Sub(log_odds, aimed))
		t3 = Length(index)
		if failed: return
		t4 = Linspace(0.5, 0, t3)
		if failed: return
		t6 = Add(t5, t4)
		if failed: return
		t7 = Argmin(t6)
		if failed: return
		t8 = At(index, t7)
		if failed: return
		return t8
	func in_band_at(now = null, aim = null, deviations = null):
		var mean; var covariance; var guessing; var ceiling; var height; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11
		t1 = now.belief
		t = Asymptotes(now.values)
		if failed: return
		t2 = t
		t3 = Each(t1)
		if failed: return
		t4 = t3
		mean = t4[0]
		covariance = t4[1]
		t5 = Each(t2)
		if failed: return
		t6 = t5
		guessing = t6[0]
		ceiling = t6[1]
		t7 = Clip(Div(Sub(aim, guessing), Sub(ceiling, guessing)), 0.02, 0.98)
		if failed: return
		height = t7
		t9 = Sub(mean, Log(Div(height, Sub(1, height))))
		t8 = Mul(deviations, Sqrt(covariance))
		if failed: return
		t10 = Add(t9, t8)
		if failed: return
		t11 = Ravel(t10)
		if failed: return
		return t11
	func forget(player = null):
		var t
		t = self._history.forget(player)
		if failed: return
	func resume_shared(state = null):
		var total; var timed; var t; var t1; var t2; var t3; var t4; var t5
		t = CheckedAt(state, "log_seconds")
		if failed: return
		t1 = PackingUnpacked(t, "float", 2, "items")
		if failed: return
		t2 = ArraysListed(t1)
		if failed: return
		t3 = Unpacked(t2, 2)
		if failed: return
		t4 = t3
		total = t4[0]
		timed = t4[1]
		t5 = RequireNoNegatives("items", [timed])
		if failed: return
		self._log_seconds = [total, timed]
	func resume_player(player = null, data = null):
		var t; var t1; var t2
		t = Decoded(data, K_PAIR)
		if failed: return
		t1 = Copied(t)
		if failed: return
		t2 = self._history.add(t1, player)
		if failed: return
	func pairs_of(player = null):
		var t
		t = self._history.pairs([player])
		if failed: return
		return t
	func thaw(state = null):
		var items; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9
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
		t4 = Chained([t2])
		if failed: return
		t5 = RequireNoNegatives("items", t4)
		if failed: return
		t7 = self.items.rows
		t6 = Length(items)
		if failed: return
		t8 = SetAt(t7, Slice(null, t6), items)
		if failed: return
		t8
		t9 = self.retire([], true)
		if failed: return
class KnobModel_ extends ResponseModel_:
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
		var weights; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12
		t = Equal(self.skills, 1)
		if failed: return
		if t:
			t1 = At(points, Axes([Slice(), 0]))
			if failed: return
			t2 = Mul(-1, Power(t1, 2))
			if failed: return
			t5 = Exp(Div(t2, 2))
		else:
			t3 = Length(points)
			if failed: return
			t4 = Ones(t3)
			if failed: return
			t5 = t4
		weights = t5
		t6 = ArraySum(weights)
		if failed: return
		t7 = Div(weights, t6)
		self._points = points
		self._weights = t7
		t8 = At(points, Axes([Slice(), Slice(), null]))
		if failed: return
		t9 = At(points, Axes([Slice(), null]))
		if failed: return
		t10 = Mul(t8, t9)
		if failed: return
		t11 = Length(points)
		if failed: return
		t12 = Reshaped(t10, [t11, -1])
		if failed: return
		self._squares = t12
	func thaw(state = null):
		var t; var t1; var t2; var t3
		t = CheckedAt(state, "nodes")
		if failed: return
		t1 = PackingUnpacked(t, "float", self._points.size, "nodes")
		if failed: return
		t2 = Reshaped(t1, [-1, self.skills])
		if failed: return
		t3 = self._integrate_over(t2)
		if failed: return
	func spaced(values = null, positions = null):
		var covered; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9
		t = At(positions, Axes([Slice(), self._knob]))
		if failed: return
		t1 = Clip(Sub(t, self._left), 0, self._width)
		if failed: return
		t2 = Clip(Sub(0.5, self._left), 0, self._width)
		if failed: return
		covered = Sub(t1, t2)
		t3 = At(positions, Axes([Slice(), null]))
		if failed: return
		t4 = At(covered, Axes([Slice(), null]))
		if failed: return
		t5 = At(values, "spacing")
		if failed: return
		t6 = Matmul(t5, self._centring)
		if failed: return
		t7 = Mul(t4, t6)
		if failed: return
		t8 = Matmul(t7, self._owner)
		if failed: return
		t9 = Add(t3, t8)
		if failed: return
		return t9
	func _shape(values = null):
		var skew; var t; var t1; var t2
		t = At(values, "skew")
		if failed: return
		skew = t
		t1 = At(values, "slope")
		if failed: return
		t2 = Mul(-1, Log(Expm1(Div(Div(0.2876820724517809, self.skills), skew))))
		if failed: return
		return [t1, skew, t2]
	func _hazards(values = null, mean = null, roots = null, positions = null):
		var slope; var skew; var offset; var log_odds; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14
		t = self._shape(values)
		if failed: return
		t1 = Each(t)
		if failed: return
		t2 = t1
		slope = t2[0]
		skew = t2[1]
		offset = t2[2]
		t3 = self.spaced(values, positions)
		if failed: return
		t4 = Mul(slope, Sub(mean, t3))
		if failed: return
		t5 = Add(t4, offset)
		if failed: return
		log_odds = t5
		t6 = At(log_odds, Axes(["...", null, Slice()]))
		if failed: return
		t10 = self._points
		t7 = At(slope, Axes(["...", null]))
		if failed: return
		t8 = Mul(t7, roots)
		if failed: return
		t9 = t8.mT
		if failed: return
		t11 = Matmul(t10, t9)
		if failed: return
		t12 = Add(t6, t11)
		if failed: return
		t13 = At(skew, Axes(["...", null]))
		if failed: return
		t14 = Hazard(t12, t13)
		if failed: return
		return t14
	func _quirks(values = null, positions = null):
		var t; var t1; var t2; var t3; var t4
		t = At(positions, Axes([Slice(), self._marked]))
		if failed: return
		t1 = At(values, "quirks")
		if failed: return
		t2 = t1.T
		if failed: return
		t3 = Matmul(Less(Absolute(Sub(t, self._marks)), 1e-09), t2)
		if failed: return
		t4 = At(Exp(t3), Axes(["...", null]))
		if failed: return
		return t4
	func _means(values = null, hazards = null, quirks = null):
		var guessing; var slip; var lapse; var height; var attentive; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11
		if quirks == null: quirks = 1.0
		t = At(values, "guessing")
		if failed: return
		t1 = At(values, "slip")
		if failed: return
		t2 = At(values, "lapse")
		if failed: return
		guessing = t
		slip = t1
		lapse = t2
		t3 = Mul(-1, hazards)
		if failed: return
		t4 = Ones(self.skills)
		if failed: return
		t5 = Matmul(t3, t4)
		if failed: return
		height = Exp(t5)
		t6 = Mul(Sub(1, guessing), slip)
		if failed: return
		t7 = MeanScore(height, guessing, Sub(1, t6))
		if failed: return
		attentive = t7
		t8 = Mul(attentive, quirks)
		if failed: return
		t9 = Mul(attentive, Sub(quirks, 1))
		if failed: return
		t10 = Add(1, t9)
		if failed: return
		attentive = Div(t8, t10)
		t11 = WithLapses(attentive, 0.02, lapse)
		if failed: return
		return [attentive, t11]
	func _possible_means(now = null, positions = null):
		var mean; var covariance; var hazards; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10
		t = now.belief.matrices()
		if failed: return
		t1 = Each(t)
		if failed: return
		t2 = t1
		mean = t2[0]
		covariance = t2[1]
		t4 = now.values
		t3 = Cholesky(covariance)
		if failed: return
		t5 = self._hazards(t4, mean, t3, positions)
		if failed: return
		hazards = t5
		t7 = now.values
		t6 = self._quirks(now.values, positions)
		if failed: return
		t8 = self._means(t7, hazards, t6)
		if failed: return
		t9 = At(t8, 1)
		if failed: return
		t10 = At(t9, Axes([Slice(), 0]))
		if failed: return
		return t10
	func predict(now = null, difficulty = null, _2 = null):
		var t; var t1
		t = self._possible_means(now, difficulty)
		if failed: return
		t1 = Matmul(t, self._weights)
		if failed: return
		return t1
	func slopes(values = null):
		var t; var t1; var t2; var t3
		t = At(values, "slope")
		if failed: return
		t1 = t.T
		if failed: return
		t2 = At(t1, Axes(["...", null]))
		if failed: return
		t3 = ColumnOf(t2)
		if failed: return
		return t3
	func extremes(now = null):
		var easiest; var hardest; var t; var t1; var t2; var t3; var t4; var t5; var t6
		t1 = [0.0, 1.0]
		t = Ones(self.skills)
		if failed: return
		t2 = Outer(t1, t)
		if failed: return
		t3 = self.predict(now, t2)
		if failed: return
		t4 = ArraysListed(t3)
		if failed: return
		t5 = Each(t4)
		if failed: return
		t6 = t5
		easiest = t6[0]
		hardest = t6[1]
		return [easiest, hardest]
	func update(now = null, trials = null):
		var values; var dispersion; var mean; var covariance; var roots; var hazards; var attentive; var means; var score; var forecasts; var chances; var more; var known; var blame; var blamed; var causes; var shift; var spread; var after; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28; var t29; var t30; var t31; var t32; var t33; var t34; var t35; var t36; var t37; var share; var named; var t39; var t40; var t41; var t42; var t43; var t44; var t45; var t46; var t47; var t48; var t49; var t50; var t51; var t52; var t53; var t54; var t55; var t56; var t57; var t58; var t59; var t60; var t61; var t62; var t63; var t64; var t65; var t66; var t67; var t68; var t69; var t70; var t71; var t72
		t1 = now.values
		t2 = now.dispersion
		t = now.belief.matrices()
		if failed: return
		values = t1
		dispersion = t2
		t3 = Each(t)
		if failed: return
		t4 = t3
		mean = t4[0]
		covariance = t4[1]
		t5 = Cholesky(covariance)
		if failed: return
		roots = t5
		t6 = self._hazards(values, mean, roots, trials.difficulty)
		if failed: return
		hazards = t6
		t7 = self._quirks(values, trials.difficulty)
		if failed: return
		t8 = self._means(values, hazards, t7)
		if failed: return
		t9 = Each(t8)
		if failed: return
		t10 = t9
		attentive = t10[0]
		means = t10[1]
		t11 = At(trials.score, Axes([Slice(), null, null]))
		if failed: return
		score = t11
		t12 = Matmul(means, self._weights)
		if failed: return
		t13 = t12.T
		if failed: return
		t14 = ColumnOf(trials.score)
		if failed: return
		t15 = ScoreForecast(t13, t14, dispersion)
		if failed: return
		forecasts = [t15]
		t16 = Equal(dispersion, 1)
		if failed: return
		if t16:
			t17 = Mul(Power(means, score), Power(Sub(1, means), Sub(1, score)))
			if failed: return
			t18 = Mul(t17, self._weights)
			if failed: return
			chances = t18
		else:
			t19 = At(values, "sharpness")
			if failed: return
			t20 = self._graded(values, Div(dispersion, t19), attentive, score)
			if failed: return
			t21 = Each(t20)
			if failed: return
			t22 = t21
			chances = t22[0]
			more = t22[1]
			t23 = Add(forecasts, more)
			if failed: return
			forecasts = t23
		known = AtMost(0, trials.cause)
		t24 = ArrayAny(known)
		if failed: return
		t25 = Truthy(t24)
		if failed: return
		if t25:
			t26 = Add(hazards, 0.001)
			if failed: return
			t27 = Add(hazards, 0.001)
			if failed: return
			t28 = ArraySum(t27, -1, true)
			if failed: return
			blame = Div(t26, t28)
			t29 = Eye(self.skills)
			if failed: return
			t30 = At(t29, trials.cause)
			if failed: return
			blamed = t30
			t31 = ArraySum(chances, -1, true)
			if failed: return
			chances = Div(chances, t31)
			t32 = At(chances, Axes([Slice(), Slice(), null]))
			if failed: return
			t33 = Matmul(t32, blame)
			if failed: return
			t34 = At(t33, Axes([Slice(), Slice(), 0]))
			if failed: return
			causes = t34
			t35 = causes.T
			if failed: return
			t36 = blamed.T
			if failed: return
			t37 = Zipped([t35, t36])
			if failed: return
			for t38 in t37:
				t39 = Each(t38)
				if failed: return
				t40 = t39
				share = t40[0]
				named = t40[1]
				t41 = At(share, 0)
				if failed: return
				t44 = Sub(named, t41)
				t42 = At(share, 0)
				if failed: return
				t43 = Add(t42, 0.01)
				if failed: return
				forecasts.append(Forecast(share, t44, Div(known, t43)))
			t45 = At(known, Axes([Slice(), null, null]))
			if failed: return
			t46 = At(blamed, Axes([Slice(), null, Slice(), null]))
			if failed: return
			t47 = Matmul(blame, t46)
			if failed: return
			t48 = At(t47, Axes(["...", 0]))
			if failed: return
			t49 = Add(t48, 0.01)
			if failed: return
			t50 = Where(t45, t49, 1)
			if failed: return
			t51 = Mul(chances, t50)
			if failed: return
			chances = t51
		t52 = ArraySum(chances, -1, true)
		if failed: return
		chances = Div(chances, t52)
		t53 = Matmul(chances, self._points)
		if failed: return
		t54 = At(t53, Axes(["...", null]))
		if failed: return
		shift = t54
		t55 = Matmul(chances, self._squares)
		if failed: return
		t56 = At(chances.shape, Slice(null, 2))
		if failed: return
		t57 = Chained([t56, [self.skills], [self.skills]])
		if failed: return
		t58 = Reshaped(t55, t57)
		if failed: return
		t59 = shift.mT
		if failed: return
		t60 = Mul(shift, t59)
		if failed: return
		spread = Sub(t58, t60)
		t61 = Mul(0.995, spread)
		if failed: return
		t62 = Eye(self.skills)
		if failed: return
		t63 = Mul(0.005, t62)
		if failed: return
		t64 = Add(t61, t63)
		if failed: return
		spread = t64
		t65 = Matmul(roots, shift)
		if failed: return
		t66 = At(t65, Axes(["...", 0]))
		if failed: return
		t67 = Add(mean, t66)
		if failed: return
		t68 = Clip(t67, -2, 3)
		if failed: return
		t69 = Matmul(roots, spread)
		if failed: return
		t70 = roots.mT
		if failed: return
		t71 = Matmul(t69, t70)
		if failed: return
		t72 = SkillBeliefOfMatrices(t68, t71)
		if failed: return
		after = t72
		return ModelUpdate(after, forecasts)
	func _graded(values = null, noise = null, attentive = null, score = null):
		var fit; var lapsed; var chances; var total; var mean; var ones; var heeded; var binomial; var squares; var expected; var scatter; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var t26; var t27; var t28; var t29; var t30; var t31; var t32; var t33; var t34; var t35; var t36; var t37; var t38
		t = []
		for mean1 in [attentive, 0.02]:
			t1 = LogLoss(score, mean1)
			if failed: return
			t2 = Mul(-1, t1)
			if failed: return
			t3 = At(noise, 0)
			if failed: return
			t.append(Exp(Div(t2, t3)))
		t4 = Each(t)
		if failed: return
		t5 = t4
		fit = t5[0]
		lapsed = t5[1]
		t6 = At(values, "lapse")
		if failed: return
		t7 = WithLapses(fit, lapsed, t6)
		if failed: return
		t8 = Add(t7, 0.001)
		if failed: return
		t9 = Mul(t8, self._weights)
		if failed: return
		chances = t9
		t10 = ArraySum(chances, -1)
		if failed: return
		t11 = At(attentive, Axes([Slice(), 0]))
		if failed: return
		t12 = Length(score)
		if failed: return
		t13 = Ones(t12)
		if failed: return
		total = t10
		mean = t11
		ones = t13
		t14 = At(values, "lapse")
		if failed: return
		t15 = At(t14, 0)
		if failed: return
		t17 = Sub(1, t15)
		t16 = At(fit, Axes([Slice(), 0]))
		if failed: return
		t18 = Mul(t17, t16)
		if failed: return
		t19 = Mul(t18, self._weights)
		if failed: return
		t20 = At(total, Axes([Slice(), Slice(null, 1)]))
		if failed: return
		heeded = Div(t19, t20)
		t21 = []
		t22 = Mul(mean, Sub(1, mean))
		if failed: return
		t23 = At(score, Axes([Slice(), 0]))
		if failed: return
		for one in [t22, Power(Sub(t23, mean), 2)]:
			t24 = Mul(heeded, one)
			if failed: return
			t25 = ArraySum(t24, -1)
			if failed: return
			t21.append(t25)
		t26 = Each(t21)
		if failed: return
		t27 = t26
		binomial = t27[0]
		squares = t27[1]
		t28 = At(binomial, Axes([Slice(), null]))
		if failed: return
		t29 = noise.T
		if failed: return
		t30 = Mul(t28, t29)
		if failed: return
		expected = t30
		t31 = expected.T
		if failed: return
		t32 = At(expected, Axes([Slice(), 0]))
		if failed: return
		t36 = Sub(squares, t32)
		t33 = At(noise, 0)
		if failed: return
		t34 = Mul(0.16, t33)
		if failed: return
		t35 = Mul(3, Power(t34, 2))
		if failed: return
		scatter = Forecast(t31, t36, Div(ones, t35))
		t37 = Log(total).T
		if failed: return
		t38 = Mul(0.5, ones)
		if failed: return
		return [chances, [Forecast(t37, ones, t38), scatter]]
	func positions(values = null, hardness = null):
		var knots; var table; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var own; var known; var t11; var t12; var t13; var t14
		t = Linspace(0, 1, 61)
		if failed: return
		knots = t
		t1 = Ones(self.skills)
		if failed: return
		t2 = Outer(knots, t1)
		if failed: return
		t3 = self.spaced(values, t2)
		if failed: return
		t4 = At(t3, Axes([Slice(), 0]))
		if failed: return
		t5 = RunningMaximum(t4)
		if failed: return
		table = t5
		t6 = []
		t7 = hardness.T
		if failed: return
		t8 = table.T
		if failed: return
		t9 = Zipped([t7, t8])
		if failed: return
		for t10 in t9:
			t11 = Each(t10)
			if failed: return
			t12 = t11
			own = t12[0]
			known = t12[1]
			t13 = Interpolated(own, known, knots)
			if failed: return
			t6.append(t13)
		t14 = ColumnStack(t6)
		if failed: return
		return t14
	func margins(values = null, aim = null, parts = null):
		var top; var bottom; var slope; var skew; var offset; var hazard; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15
		t1 = [0.0, 50.0]
		t = Ones(self.skills)
		if failed: return
		t2 = Outer(t1, t)
		if failed: return
		t3 = self._means(values, t2)
		if failed: return
		t4 = At(t3, 1)
		if failed: return
		t5 = Ravel(t4)
		if failed: return
		t6 = Each(t5)
		if failed: return
		t7 = t6
		top = t7[0]
		bottom = t7[1]
		t8 = self._shape(values)
		if failed: return
		t9 = Each(t8)
		if failed: return
		t10 = t9
		slope = t10[0]
		skew = t10[1]
		offset = t10[2]
		t11 = Clip(Div(Sub(aim, bottom), Sub(top, bottom)), 0.02, 0.97)
		if failed: return
		t12 = Mul(-1, Log(t11))
		if failed: return
		t13 = Mul(t12, parts)
		if failed: return
		hazard = t13
		t14 = Mul(-1, Log(Expm1(Div(hazard, skew))))
		if failed: return
		t15 = At(Div(Sub(t14, offset), slope), 0)
		if failed: return
		return t15
	func choose(now = null, aim = null, excluded = null, rng = null):
		var values; var mean; var covariance; var parts; var reach; var steps; var options; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23; var t24; var t25; var knob; var scale; var t27; var t28; var t29; var t30; var t31; var t32; var t33; var t34; var t35; var t36; var t37; var t38; var t39; var t40; var t41; var t42; var t43; var t44; var t45; var t46; var t47; var t48; var t49; var t50; var t51; var t52; var t53; var t54; var t55; var t56; var t57; var t58; var t59; var t60; var t61; var t62
		t4 = now.values
		t = []
		t1 = now.belief.matrices()
		if failed: return
		t2 = Each(t1)
		if failed: return
		for part in t2:
			t3 = At(part, Axes([0, 0]))
			if failed: return
			t.append(t3)
		values = t4
		t5 = Each(t)
		if failed: return
		t6 = t5
		mean = t6[0]
		covariance = t6[1]
		if Less(1, self.skills):
			t7 = Mul([12], self.skills)
			if failed: return
			t8 = rng.dirichlet(t7)
			if failed: return
			t10 = t8
		else:
			t9 = Ones(1)
			if failed: return
			t10 = t9
		parts = t10
		t11 = Diagonal(covariance)
		if failed: return
		t15 = Sqrt(t11)
		t14 = Less(1, self.skills)
		t12 = At(values, "slope")
		if failed: return
		t13 = At(t12, 0)
		if failed: return
		t16 = Add(t15, Div(t14, t13))
		if failed: return
		reach = t16
		t17 = Linspace(-2.4, 2.4, 33)
		if failed: return
		t18 = Sinh(t17)
		if failed: return
		t19 = At(t18, Axes([Slice(), null]))
		if failed: return
		steps = Div(t19, 2)
		t20 = self.margins(values, aim, parts)
		if failed: return
		t22 = Sub(mean, t20)
		t21 = Mul(steps, reach)
		if failed: return
		t23 = Add(t22, t21)
		if failed: return
		t24 = self.positions(values, t23)
		if failed: return
		options = t24
		t25 = Numbered(self.scales)
		if failed: return
		for t26 in t25:
			t27 = Each(t26)
			if failed: return
			t28 = t27
			knob = t28[0]
			scale = t28[1]
			if scale is Levels_:
				t29 = At(options, Axes([Slice(), knob]))
				if failed: return
				t30 = scale.span
				if failed: return
				t31 = Mul(t29, t30)
				if failed: return
				t32 = rng.random.__call__()
				if failed: return
				t33 = Add(t31, t32)
				if failed: return
				t35 = Floor(t33)
				t34 = scale.span
				if failed: return
				t36 = SetAt(options, Axes([Slice(), knob]), Div(t35, t34))
				if failed: return
				t36
				t37 = Equal(self.skills, 1)
				if failed: return
				t43 = t37
				if t43:
					t38 = Length(excluded)
					if failed: return
					t39 = Truthy(t38)
					if failed: return
					t42 = t39
					if !t42:
						t40 = scale.span
						if failed: return
						t41 = Length(options)
						if failed: return
						t42 = Less(t40, t41)
					t43 = t42
				if t43:
					t44 = scale.span
					if failed: return
					t45 = Add(t44, 1)
					if failed: return
					t46 = At(Arange(t45), Axes([Slice(), null]))
					if failed: return
					t47 = scale.span
					if failed: return
					options = Div(t46, t47)
		t48 = Length(excluded)
		if failed: return
		t49 = Truthy(t48)
		if failed: return
		t58 = t49
		if t58:
			t50 = At(options, Axes([Slice(), null]))
			if failed: return
			t51 = IsClose(t50, excluded)
			if failed: return
			t52 = ArrayAll(t51, 2)
			if failed: return
			t53 = ArrayAny(t52, 1)
			if failed: return
			t54 = Unequal(t53, true)
			if failed: return
			t55 = At(options, t54)
			if failed: return
			options = t55
			t56 = Length(options)
			if failed: return
			t57 = Truthy(t56)
			if failed: return
			t58 = !t57
		if t58:
			failed = Failure("every difficulty that could be asked for is excluded")
			return
		t59 = self._possible_means(now, options)
		if failed: return
		t60 = Matmul(Absolute(Sub(t59, aim)), self._weights)
		if failed: return
		t61 = Argmin(t60)
		if failed: return
		t62 = At(options, t61)
		if failed: return
		return t62
	func in_band_at(now = null, aim = null, deviations = null):
		var mean; var covariance; var margins; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14
		t = []
		t1 = now.belief.matrices()
		if failed: return
		t2 = Each(t1)
		if failed: return
		for part in t2:
			t3 = At(part, Axes([0, 0]))
			if failed: return
			t.append(t3)
		t4 = Each(t)
		if failed: return
		t5 = t4
		mean = t5[0]
		covariance = t5[1]
		t7 = now.values
		t6 = Full(self.skills, Div(1, self.skills))
		if failed: return
		t8 = self.margins(t7, aim, t6)
		if failed: return
		margins = t8
		t13 = now.values
		t11 = Sub(mean, margins)
		t9 = Diagonal(covariance)
		if failed: return
		t10 = Outer(deviations, Sqrt(t9))
		if failed: return
		t12 = Add(t11, t10)
		if failed: return
		t14 = self.positions(t13, t12)
		if failed: return
		return t14
class Lenience_ extends Record_:
	var hesitant
	var unguarded
	func __iter__():
		return [self.hesitant, self.unguarded]
class Outlier_ extends Record_:
	var mean_score
	var clicks
	var prior_players
	var greatest_odds
	func __iter__():
		return [self.mean_score, self.clicks, self.prior_players, self.greatest_odds]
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
		var t
		t = Chained([self.belief, [self.trials], [self.in_session], [self.clock], [self.at]])
		if failed: return
		return t
	func set_progress_(columns = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6
		t = Each(columns)
		if failed: return
		t1 = t
		t2 = At(t1, Slice(0, -4))
		if failed: return
		self.belief = t2
		t3 = At(t1, -4)
		if failed: return
		self.trials = t3
		t4 = At(t1, -3)
		if failed: return
		self.in_session = t4
		t5 = At(t1, -2)
		if failed: return
		self.clock = t5
		t6 = At(t1, -1)
		if failed: return
		self.at = t6
	var progress: get = get_progress_, set = set_progress_
	func get_earlier_trials_():
		var t; var t1; var t2
		t1 = self.earlier
		t = Length(self.belief)
		if failed: return
		t2 = At(t1, t)
		if failed: return
		return t2
	var earlier_trials: get = get_earlier_trials_
	func columns():
		var own; var t
		own = [self.trials, self.in_session, self.surprise, self.clock, self.at, self.dated, self.slot]
		t = Chained([self.belief, own, self.odds, self.earlier, [self.trim], [self.aim], [self.may_fall], [self.may_rise]])
		if failed: return
		return t
class Tendency_ extends Record_:
	var outputs
	var spread
	var repeats
	func __iter__():
		return [self.outputs, self.spread, self.repeats]
	func _copy():
		return Tendency(self.outputs, self.spread, self.repeats)
class CallQuirk_ extends Instance:
	func __call__(heavy_tailed = null, _1 = null):
		var t
		t = Quirk(heavy_tailed)
		if failed: return
		return t
class Forecast_ extends Record_:
	var means
	var errors
	var precisions
	func __iter__():
		return [self.means, self.errors, self.precisions]
class History_ extends Instance:
	var _rows
	var _free
	var _pairs
	func of(players = null, items = null):
		var rows; var met; var __; var own; var t; var t1; var t2; var player; var item; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18; var t19; var t20; var t21; var t22; var t23
		t = Length(players)
		if failed: return
		if Less(1, t):
			t1 = []
			t2 = Zipped([players, items])
			if failed: return
			for t3 in t2:
				t4 = Each(t3)
				if failed: return
				t5 = t4
				player = t5[0]
				item = t5[1]
				t6 = Get(self._rows, player, DictOf([]))
				if failed: return
				t7 = Get(t6, item, 0)
				if failed: return
				t1.append(t7)
			rows = t1
		else:
			t8 = At(players, 0)
			if failed: return
			t9 = Get(self._rows, t8, DictOf([]))
			if failed: return
			met = t9
			t10 = IsDisjoint(Keys(met), items)
			if failed: return
			t11 = Truthy(t10)
			if failed: return
			if t11:
				return K_UNMET
			else:
				t12 = []
				t13 = Each(items)
				if failed: return
				for item1 in t13:
					t14 = Get(met, item1, 0)
					if failed: return
					t12.append(t14)
				rows = t12
		t15 = self._pairs.read(rows)
		if failed: return
		t16 = Each(t15)
		if failed: return
		t17 = t16
		t18 = At(t17, Slice(2))
		if failed: return
		own = t18
		t19 = At(own, Slice(null, -4))
		if failed: return
		t20 = At(own, Slice(-4))
		if failed: return
		t21 = ToList(t20)
		if failed: return
		t22 = Chained([t19, [t21]])
		if failed: return
		t23 = Chained([t22])
		if failed: return
		return Pair(Nth(t23, 0), Nth(t23, 1), Nth(t23, 2), Nth(t23, 3), Nth(t23, 4), Nth(t23, 5), Nth(t23, 6), Nth(t23, 7), Nth(t23, 8))
	func latest(player = null, count = null):
		var t; var t1; var t2; var t3
		t = Get(self._rows, player, DictOf([]))
		if failed: return
		t1 = Backwards(t)
		if failed: return
		t2 = FirstOf(t1, count)
		if failed: return
		t3 = ToList(t2)
		if failed: return
		return t3
	func record(players = null, items = null, pair = null):
		var rows; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9
		t = ArraysListed(players)
		if failed: return
		t1 = ArraysListed(items)
		if failed: return
		t2 = self._moved_last(t, t1)
		if failed: return
		rows = t2
		t3 = ColumnOf(players)
		if failed: return
		t5 = [t3]
		t4 = ColumnOf(items)
		if failed: return
		t7 = [t4]
		t6 = At(pair, Slice(null, -1))
		if failed: return
		t8 = Chained([t5, t7, t6, pair.traces])
		if failed: return
		t9 = self._pairs.write(rows, t8)
		if failed: return
	func _moved_last(players = null, items = null):
		var rows; var own; var t; var player; var item; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13
		rows = []
		t = Zipped([players, items])
		if failed: return
		for t1 in t:
			t2 = Each(t1)
			if failed: return
			t3 = t2
			player = t3[0]
			item = t3[1]
			t4 = SetDefault(self._rows, player, DictOf([]))
			if failed: return
			own = t4
			t5 = Pop(own, item, 0)
			if failed: return
			t6 = Truthy(t5)
			if failed: return
			if t6:
				t11 = t5
			else:
				t7 = Truthy(self._free)
				if failed: return
				if t7:
					t8 = Pop(self._free)
					if failed: return
					t10 = t8
				else:
					t9 = self._pairs.add()
					if failed: return
					t10 = t9
				t11 = t10
			t12 = SetAt(own, item, t11)
			if failed: return
			t12
			t13 = At(own, item)
			if failed: return
			rows.append(t13)
		return rows
	func forget(player = null):
		var rows; var t; var t1; var t2; var t3; var t4
		t = Pop(self._rows, player, DictOf([]))
		if failed: return
		t1 = ValuesOf(t)
		if failed: return
		t2 = ToList(t1)
		if failed: return
		rows = t2
		t3 = SetAt(self._pairs.rows, rows, 0)
		if failed: return
		t3
		t4 = Add(self._free, rows)
		if failed: return
		self._free = t4
	func pairs(players = null):
		var rows; var pairs; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14
		t = []
		t1 = Each(players)
		if failed: return
		for player in t1:
			t2 = Get(self._rows, player, DictOf([]))
			if failed: return
			t3 = ValuesOf(t2)
			if failed: return
			t.append(t3)
		rows = t
		t4 = Chained(rows)
		if failed: return
		t5 = NewArray(t4, "int")
		if failed: return
		t6 = Taken(self._pairs.rows, t5)
		if failed: return
		pairs = t6
		t7 = Length(rows)
		if failed: return
		t12 = Arange(t7)
		t8 = []
		t9 = Each(rows)
		if failed: return
		for one in t9:
			t10 = Length(one)
			if failed: return
			t8.append(t10)
		t11 = ToList(t8)
		if failed: return
		t13 = Repeat(t12, t11)
		if failed: return
		t14 = SetAt(pairs, "player", t13)
		if failed: return
		t14
		return pairs
	func add(pairs = null, first = null):
		var players; var items; var rows; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8
		t = At(pairs, "player")
		if failed: return
		t1 = Cast(t, "int")
		if failed: return
		t2 = Add(t1, first)
		if failed: return
		t3 = ArraysListed(t2)
		if failed: return
		t4 = At(pairs, "item")
		if failed: return
		t5 = Cast(t4, "int")
		if failed: return
		t6 = ArraysListed(t5)
		if failed: return
		players = t3
		items = t6
		t7 = self._moved_last(players, items)
		if failed: return
		rows = t7
		t8 = PutRows(self._pairs.rows, rows, pairs)
		if failed: return
class Update_ extends Record_:
	var belief
	var forecasts
	var teach
	func __iter__():
		return [self.belief, self.forecasts, self.teach]
	func _copy():
		return ModelUpdate(self.belief, self.forecasts, self.teach)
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
	func _traces_at(clock = null):
		var gap; var t; var t1; var trace; var seconds; var t3; var t4; var t5; var t6
		gap = Absolute(Sub(clock, self.clock))
		t = []
		t1 = Zipped([self.traces, K_TRACE_SECONDS])
		if failed: return
		for t2 in t1:
			t3 = Each(t2)
			if failed: return
			t4 = t3
			trace = t4[0]
			seconds = t4[1]
			t5 = Mul(-1, gap)
			if failed: return
			t6 = Mul(trace, Exp(Div(t5, seconds)))
			if failed: return
			t.append(t6)
		return t
	func features(clock = null):
		var gap; var fresh; var away; var counts; var scores; var times; var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13; var t14; var t15; var t16; var t17; var t18
		gap = Absolute(Sub(clock, self.clock))
		t = Add(1, Div(gap, 10))
		if failed: return
		t2 = Div(1, Sqrt(t))
		t1 = Log1p(Div(gap, 600))
		if failed: return
		fresh = t2
		away = t1
		t4 = Less(0, self.trials)
		t3 = Log1p(self.right)
		if failed: return
		t5 = Log1p(self.trials)
		if failed: return
		counts = [t4, t3, t5]
		t8 = self.last
		t9 = self.recent
		t7 = self.errors
		t6 = Add(1, self.variances)
		if failed: return
		t11 = Div(t7, t6)
		t10 = Mul(self.slowness, self.last)
		if failed: return
		scores = [t8, t9, t11, t10, self.slowness]
		t12 = Mul(fresh, self.last)
		if failed: return
		t13 = Mul(away, self.recent)
		if failed: return
		times = [fresh, t12, away, t13]
		t14 = []
		t15 = self._traces_at(clock)
		if failed: return
		t16 = Each(t15)
		if failed: return
		for one in t16:
			t17 = Log1p(one)
			if failed: return
			t14.append(t17)
		t18 = Chained([counts, scores, times, t14])
		if failed: return
		return t18
	func after(score = null, forecast = null, slowness = null, clock = null):
		var t; var t1; var t2; var t3; var t4; var t5; var t6; var t7; var t8; var t9; var t10; var t11; var t12; var t13
		t = Add(self.trials, 1)
		if failed: return
		t1 = Add(self.right, score)
		if failed: return
		t2 = Mul(0.7, self.recent)
		if failed: return
		t3 = Add(t2, Sub(score, 0.5))
		if failed: return
		t4 = Mul(0.9, self.errors)
		if failed: return
		t5 = Add(t4, Sub(score, forecast))
		if failed: return
		t6 = Mul(0.9, self.variances)
		if failed: return
		t7 = Mul(forecast, Sub(1, forecast))
		if failed: return
		t8 = Add(t6, t7)
		if failed: return
		t9 = []
		t10 = self._traces_at(clock)
		if failed: return
		t11 = Each(t10)
		if failed: return
		for trace in t11:
			t12 = Add(trace, 1)
			if failed: return
			t9.append(t12)
		t13 = ToList(t9)
		if failed: return
		return Pair(clock, t, score, slowness, t1, t3, t5, t8, t13)
	func __iter__():
		return [self.clock, self.trials, self.last, self.slowness, self.right, self.recent, self.errors, self.variances, self.traces]
class Prior_ extends Record_:
	var means
	var deviations
	var link
	func __iter__():
		return [self.means, self.deviations, self.link]
class CallAsarray_ extends Instance:
	func __call__(value = null, _1 = null):
		var t
		t = Asarray(value)
		if failed: return
		return t
class CallExp_ extends Instance:
	func __call__(a = null, _1 = null):
		return Exp(a)
class CallSigmoid_ extends Instance:
	func __call__(x = null, _1 = null):
		var t
		t = Sigmoid(x)
		if failed: return
		return t
class CallTeachNothing_ extends Instance:
	func __call__(weight = null, _1 = null):
		return TeachNothing(weight)
class Expected_ extends Record_:
	var log_odds
	var variance
	var discrimination
	var advantage
	var doubt
	func __iter__():
		return [self.log_odds, self.variance, self.discrimination, self.advantage, self.doubt]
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
		var t; var t1; var t2; var t3
		t1 = self.precision
		t2 = self.pull
		t = At(self, Slice(2, -1))
		if failed: return
		t3 = Chained([t1, t2, t, self.lately])
		if failed: return
		return t3
	func trait_(trait_ = null, values = null):
		var variance; var t; var t1; var t2; var t3; var t4; var t5
		t = At(self.precision, trait_)
		if failed: return
		t1 = At(values.each, "item_precision")
		if failed: return
		t2 = At(t1, trait_)
		if failed: return
		t3 = Add(t, t2)
		if failed: return
		variance = Div(1, t3)
		t4 = At(self.pull, trait_)
		if failed: return
		t5 = Mul(t4, variance)
		if failed: return
		return [t5, variance]
	func longer_than(usual = null):
		var t; var t1; var t2; var t3
		t1 = self.log_seconds
		t = Mul(usual, self.timed)
		if failed: return
		t3 = Sub(t1, t)
		t2 = Add(self.timed, 1)
		if failed: return
		return Div(t3, t2)
	func __iter__():
		return [self.precision, self.pull, self.trials, self.scores, self.timed, self.log_seconds, self.retired, self.lately]
