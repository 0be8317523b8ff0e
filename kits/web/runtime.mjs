// Generated from evenmatch's Python runtime, which explains it, by tools/generate_kits.py: do not edit. MIT licence.
import { Append, BufferOf, BufferSize, Characters, Count, Counting, Entries, Failure, FailureKind, FailureText, Filled, FreshRandom, FromBase64, Gather, Has, Identical, IsBool, IsDict, IsInstance, IsList, IsNumber, IsText, Item, Keys, Lookup, NewDict, Now, NumberText, OuterSum, Products, Put, Read, Remove, RemoveLast, Scatter, SetItem, ToBase64, Truncated, Utf8, Warn, Write, Xor, Instance, each2 } from "./native.mjs";
function ATrialLater(belief, tuning) {
	let alarm, kept, forgotten, skill, bounded, variance, narrowed, t;
	alarm = Maximum(Sub(Power(belief.surprise, 2), 1), 0);
	kept = Sub(1, tuning.fade);
	forgotten = Add(Mul(0.001, Power(tuning.rarity, 2)), Mul(0.05, alarm));
	skill = Add(belief.skill, belief.drift);
	bounded = Clip(skill, Sub(-0.05, Mul(4, K_INVERSE_DISCRIMINATION)), Add(1.05, Mul(4, K_INVERSE_DISCRIMINATION)));
	variance = Add(Add(Add(belief.skill_variance, Mul(2, belief.covariance)), belief.drift_variance), Power(tuning.wander, 2));
	variance = Add(variance, Mul(0.01, alarm));
	narrowed = Minimum(Div(0.09, variance), 1);
	t = belief._copy();
	t.weight = Add(Mul(Sub(1, forgotten), belief.weight), Mul(forgotten, K_PRIOR));
	t.skill = bounded;
	t.drift = Where(Equal(bounded, skill), Mul(kept, belief.drift), 0.0);
	t.skill_variance = Mul(variance, narrowed);
	t.covariance = Mul(Mul(kept, Add(belief.covariance, belief.drift_variance)), narrowed);
	t.drift_variance = Add(Mul(Power(kept, 2), belief.drift_variance), Mul(Sub(1, Power(kept, 2)), Power(tuning.drift_spread, 2)));
	return t;
}
const Absolute = (a) => typeof a == 'number' ? Math.abs(a) : NdArray(a.shape, a.data.map((a) => Math.abs(a)));
function Actions(names, branches, low, high) {
	let self;
	high ??= K_CLASS_SETTINGS;
	low ??= K_CLASS_SETTINGS;
	branches ??= K_CLASS_SETTINGS;
	self = new Actions_();
	self.names = names;
	self.branches = branches;
	self.low = low;
	self.high = high;
	self.__post_init__();
	return self;
}
const Add = (a, b, p) => typeof a == 'number' && typeof b == 'number' ? a + b : (p = Paired(a, b, "float")) ? each2(p, (a, b) => a + b) : AddOthers(a, b);
function AddOthers(a, b) {
	if (IsList(a)) return Chained([a, b]);
	return (IsText(a) ? ("" + ToText(a) + ToText(b)) : Add(ToFloat(a), ToFloat(b)));
}
function AddScore(player, score) {
	let step;
	step = Mul(0.3, Sub(score, player.aim));
	player.trim = Add(player.trim, Mul(step, Where(Less(step, 0), player.may_fall, player.may_rise)));
	player.may_fall = 0.0;
	player.may_rise = 0.0;
}
function Advance(player, now, dated) {
	let latest, known, jump, returning, passed, away, believed, t, t1;
	latest = player.at;
	known = Less(0, player.trials);
	jump = Mul(Maximum(Sub(now, latest), 0.0), known);
	returning = Less(3600, jump);
	if (Truthy(ArrayAny(returning))) {
		t = [];
		for (let either of Each(Zipped([player.progress, player.earlier]))) {
			t1 = Chained([[returning], either]);
			Append(t, Where(Nth(t1, 0), Nth(t1, 1), Nth(t1, 2)));
		}
		player.earlier = t;
		player.in_session = Where(returning, 0.0, player.in_session);
	}
	passed = Mul(jump, Either(AtMost(1000000000.0, latest), Less(now, 1000000000.0)));
	away = Mul(passed, Less(3600, passed));
	player.clock = Add(player.clock, Where(Both(dated, Less(0, passed)), passed, Add(away, 10)));
	believed = Either(Either(AtMost(latest, Add(Now(), 86400)), AtMost(Sub(latest, 3600), now)), Less(now, 1000000000.0));
	player.at = Where(Both(known, believed), Maximum(latest, now), now);
	player.dated = Where(dated, 1.0, player.dated);
	return away;
}
function AfterAbsence(values, belief, seconds) {
	let mean, covariance, start, spread, away, share, lost, doubt, t, t1, t2;
	t = Newcomer(values).matrices();
	t1 = Unpacked(belief.matrices(), 2);
	mean = At(t1, 0);
	covariance = At(t1, 1);
	t2 = Unpacked(t, 2);
	start = At(t2, 0);
	spread = At(t2, 1);
	away = At(NewArray(seconds, null, 1), [Slice(), null, null]);
	share = Div(away, Add(away, CheckedAt(values, "absence")));
	lost = Mul(share, Add(Maximum(Sub(mean, start), 0), Mul(CheckedAt(values, "rust"), Sqrt(CheckedAt(values, "variance")))));
	doubt = Add(Mul(At(share, ["...", null]), Sub(Mul(1.1, spread), covariance)), Mul(Mul(0.03, At(lost, ["...", null])), At(lost, ["...", null, Slice()])));
	return SkillBeliefOfMatrices(Sub(mean, lost), Add(covariance, doubt));
}
function AgentInit(self, name, header) {
	self.name = name;
	self.header = header;
}
function AgentOf(name, policy, shipped) {
	shipped ??= false;
	if (Truthy(policy.header.values_moves)) return ValuingAgent(name, policy, shipped);
	if (Identical(policy.header.game, "fight")) return TrainedFighter(name, policy, shipped);
	return PolicyAgent(name, policy, shipped);
}
function AimedAnew(wins) {
	let t;
	t = wins._copy();
	t.surplus = 0.0;
	t.stuck = 0;
	return t;
}
function AllOf(values) {
	let t;
	t = [];
	for (let value of Each(values)) {
		if ((!(!Truthy(value)))) continue;
		Append(t, true);
	}
	return (!Truthy(t));
}
function Along(part, size, stride, shape) {
	let start, stop, t;
	if (IsNumber(part)) return Filled(1, Mul((Less(part, 0) ? Add(part, size) : part), stride));
	if ((IsText(part) || (part instanceof Slice_))) {
		t = Each((IsText(part) ? [0, size] : part.ends(size)));
		start = At(t, 0);
		stop = At(t, 1);
		Append(shape, Sub(stop, start));
		return Counting(Sub(stop, start), Mul(start, stride), stride);
	}
	part = Asarray(part);
	part = (Identical(part.dtype, "bool") ? Nonzero(part) : part);
	Append(shape, part.size);
	return (Equal(stride, 1) ? part.data : Mul(part, stride).data);
}
function AnyOf(values) {
	let t;
	t = [];
	for (let value of Each(values)) {
		if ((!Truthy(value))) continue;
		Append(t, true);
	}
	return Truthy(t);
}
function Arange(size) {
	return NdArray([size], Counting(size, 0, 1), "int");
}
function Arcsinh(values) {
	return Mul(Sign(values), Log(Add(Absolute(values), Sqrt(Add(Mul(values, values), 1)))));
}
function Argmax(values, axis, keepdims) {
	let best;
	best = GreatestAt(values.data, 0, values.size);
	return (Truthy(keepdims) ? Full(1, best) : best);
}
function Argmin(values) {
	return Argmax(Mul(-1, values));
}
function ArrayAll(values, axis) {
	return Equal(ArraySum(Equal(Asarray(values), 0), axis), 0);
}
function ArrayAny(values, axis) {
	return (IsReal(values) ? Truthy(values) : Less(0, ArraySum(Unequal(Asarray(values), 0), axis)));
}
function ArrayMax(values, axis, keepdims) {
	let array, size, best, t;
	array = AxisLast(values, axis);
	size = At(array.shape, -1);
	t = [];
	for (let row of Each(Numbers(Div(array.size, size)))) Append(t, GreatestAt(array.data, Mul(row, size), size));
	best = t;
	return Reduced(array, Gather(array.data, BufferOf(best)), keepdims);
}
function ArrayMin(values) {
	return Mul(-1, ArrayMax(Mul(-1, Asarray(values))));
}
function ArraySum(values, axis, keepdims) {
	let array, size, rows;
	array = AxisLast(values, axis);
	size = At(array.shape, -1);
	rows = Product(At(array.shape, Slice(null, -1)));
	return Reduced(array, Products(array.data, Filled(size, 1), 1, rows, size, 1), keepdims);
}
function ArraysListed(value) {
	let t, t1;
	if (((!(value instanceof NdArray_)) || (!Truthy(value.shape)))) return Only(value);
	if (Equal(Count(value.shape), 1)) {
		t1 = ToList(value);
	}
	else {
		t = [];
		for (let row of Each(value)) Append(t, ArraysListed(row));
		t1 = t;
	}
	return t1;
}
function ArraysWidth(dtype) {
	return (Identical(NumberType(dtype), "float32") ? 4 : 8);
}
function Asarray(value) {
	let values, data, logical, rows, t, t1, t2;
	if ((value instanceof NdArray_)) return value;
	values = (IsList(value) ? value : [value]);
	data = BufferOf(values);
	if ((data != null)) {
		t = Less(0, Count(values));
		logical = (Truthy(t) ? IsBool(Item(values, 0)) : t);
		return NdArray((IsList(value) ? [Count(values)] : []), data, (Truthy(logical) ? "bool" : "float"));
	}
	if (IsList(value)) {
		t1 = [];
		for (let row of Each(value)) Append(t1, Asarray(row));
		t2 = t1;
	}
	else {
		t2 = [null];
	}
	rows = t2;
	for (let row1 of Each(rows)) if (((row1 == null) || (!Equal(row1.shape, Item(rows, 0).shape)))) return null;
	return NdArray(Chained([[Count(rows)], Item(rows, 0).shape]), EndToEnd(rows), Item(rows, 0).dtype);
}
function Asked(aim, at, position, dated) {
	let self;
	dated ??= false;
	self = new Asked_();
	self.aim = aim;
	self.at = at;
	self.position = position;
	self.dated = dated;
	return self;
}
function Asymptotes(values) {
	let guessing, slip, t, t1;
	t = Unpacked(CheckedAt(values.each, "guessing"), 1);
	guessing = At(t, 0);
	t1 = Unpacked(CheckedAt(values.each, "slip"), 1);
	slip = At(t1, 0);
	return [guessing, Sub(1, Mul(Sub(1, guessing), slip))];
}
function At(value, index) {
	let start, stop, t, t1;
	if (IsList(value)) {
		if (IsNumber(index)) return Item(value, (Less(index, 0) ? Add(index, Count(value)) : index));
		t = Each(index.ends(Count(value)));
		start = At(t, 0);
		stop = At(t, 1);
		t1 = [];
		for (let i of Each(Numbers(start, stop))) Append(t1, Item(value, i));
		return t1;
	}
	return (IsDict(value) ? Lookup(value, index) : value.__getitem__(index));
}
function AtLeast2d(values) {
	return NewArray(values, null, 2);
}
function AtLimit(wins) {
	if (Less(Absolute(wins.stuck), 3)) return null;
	return (Less(0, wins.stuck) ? "hardest" : "easiest");
}
const AtMost = (a, b, p) => typeof a == 'number' && typeof b == 'number' ? a <= b : (p = Paired(a, b, "bool")) ? each2(p, (a, b) => +(a <= b)) : AtMost(ToFloat(a), ToFloat(b));
function AwaitingScore(model, now, band, record) {
	if (Equal(Rarity(band), 1)) {
		SetAt(record, "may_fall", 0);
		SetAt(record, "may_rise", 0);
		return record;
	}
	SetAt(record, "may_fall", Unequal(Limit(model, now, band, 1.0), "easiest"));
	SetAt(record, "may_rise", Unequal(Limit(model, now, band, -1.0), "hardest"));
	SetAt(record, "trim", Mul(CheckedAt(record, "trim"), Equal(CheckedAt(record, "aim"), band.middle)));
	SetAt(record, "aim", band.middle);
	return record;
}
function AxisLast(values, axis) {
	let array, rank, t;
	array = Asarray(values);
	if ((axis == null)) return NdArray([array.size], array.data);
	rank = Count(array.shape);
	if ((Equal(axis, -1) || Equal(axis, Sub(rank, 1)))) return array;
	t = [];
	for (let other of Each(Numbers(rank))) {
		if ((!(!Equal(other, axis)))) continue;
		Append(t, other);
	}
	return Moved(array, Chained([t, [axis]]));
}
function Backwards(values) {
	let t;
	values = Each(values);
	t = [];
	for (let i of Each(Numbers(Count(values)))) Append(t, Item(values, Sub(Sub(Count(values), 1), i)));
	return t;
}
function Band(low, high) {
	let self;
	self = new Band_();
	self.low = low;
	self.high = high;
	self.__post_init__();
	return self;
}
function BandInputs(scale, lead, low, high) {
	let over, under;
	over = Sub(lead, low);
	under = Sub(high, lead);
	return [Zone(lead, low, high), Tanh(Div(over, scale)), Tanh(Div(under, scale)), Tanh(Div(Sub(over, under), Add(Sub(high, low), Div(scale, 10)))), Sub(Mul(2, Less(Div(Add(low, high), 2), lead)), 1), Tanh(Div(Div(low, 2), scale)), Tanh(Div(Div(high, 2), scale))];
}
function BandOf(band) {
	let ends, t;
	if ((band instanceof Band_)) return band;
	ends = TwoOf(band);
	if ((ends == null)) throw Failure(("a band is two numbers, written LOW:HIGH or (low, high), not " + Shown(band)), null);
	t = Chained([ends]);
	return Band(Nth(t, 0), Nth(t, 1));
}
function Bayes(setup) {
	let self, t;
	self = new Bayes_();
	self.settings = K_CLASS_SETTINGS;
	self._tries_other_levels = true;
	self._holds_any_band = true;
	self.name = "bayes-1";
	ScaleControllerInit(self, setup);
	self._tuning = TuningFor(self._rarity);
	self._belief = Prior(self._tuning);
	if ((setup.start == null)) {
		self._position = Clipped(self._choice());
	}
	else {
		t = self._belief._copy();
		t.skill = Sub(Add(self._belief.skill, setup.start), self._choice());
		self._belief = t;
	}
	return self;
}
function Begun(controller) {
	controller._require_its_band();
	return controller;
}
function Belief(weight, skill, drift, skill_variance, covariance, drift_variance, lapses, trials, surprise) {
	let self;
	self = new Belief_();
	self.weight = weight;
	self.skill = skill;
	self.drift = drift;
	self.skill_variance = skill_variance;
	self.covariance = covariance;
	self.drift_variance = drift_variance;
	self.lapses = lapses;
	self.trials = trials;
	self.surprise = surprise;
	return self;
}
function Bell(x) {
	return Exp(Div(Mul(Mul(-1, x), x), 2));
}
const Both = (a, b, p) => typeof a == 'number' && typeof b == 'number' ? a != 0 && b != 0 : (p = Paired(a, b, "bool")) ? each2(p, (a, b) => +(a != 0 && b != 0)) : Both(ToFloat(a), ToFloat(b));
function BroadcastShape(a, b) {
	let rank, t, one, other, t2;
	if ((Equal(Count(a), 1) && Equal(Count(b), 1))) return (Equal(Item(a, 0), 1) ? b : a);
	rank = Greatest(Count(a), Count(b));
	t = [];
	for (let t1 of Each(Zipped([Padded(a, rank), Padded(b, rank)]))) {
		t2 = Each(t1);
		one = At(t2, 0);
		other = At(t2, 1);
		Append(t, (Equal(one, 1) ? other : one));
	}
	return t;
}
function BroadcastTo(values, size) {
	return Add(Zeros(size), values);
}
function CallAsarray() {
	let self;
	self = new CallAsarray_();
	return self;
}
function CallExp() {
	let self;
	self = new CallExp_();
	return self;
}
function CallMatmul() {
	let self;
	self = new CallMatmul_();
	return self;
}
function CallQuirk() {
	let self;
	self = new CallQuirk_();
	return self;
}
function CallRestored() {
	let self;
	self = new CallRestored_();
	return self;
}
function CallSigmoid() {
	let self;
	self = new CallSigmoid_();
	return self;
}
function CallSwish() {
	let self;
	self = new CallSwish_();
	return self;
}
function CallTanh() {
	let self;
	self = new CallTanh_();
	return self;
}
function CallTeachNothing() {
	let self;
	self = new CallTeachNothing_();
	return self;
}
function Carried(digits, carry) {
	let found;
	carry ??= 0;
	found = [];
	for (let digit of Each(digits)) {
		Append(found, Modulo(Add(digit, carry), 65536));
		carry = FloorDivide(Add(digit, carry), 65536);
	}
	return found;
}
function Cast(array, dtype) {
	if (Identical(dtype, "float32")) {
		array = Single(array);
	}
	else {
		if (Identical(dtype, "bool")) {
			array = Unequal(array, 0);
		}
		else {
			array = (Identical(dtype, "int") ? Floor(array) : Add(array, 0.0));
		}
	}
	return NdArray(array.shape, array.data, dtype);
}
function Chained(lists) {
	let t;
	t = [];
	for (let values of Each(lists)) for (let one of Each(values)) Append(t, one);
	return t;
}
function Checked(steps) {
	let sizes, t;
	t = [];
	for (let step of CheckedEach(((IsIterable(steps) && (!IsText(steps))) ? steps : [steps]))) Append(t, Finite(step, "a step"));
	sizes = t;
	if (((!Truthy(sizes)) || AtMost(Least(sizes), 0))) throw Failure(("steps are one or more sizes above 0, not " + Shown(steps)), null);
	return sizes;
}
function CheckedAt(value, index) {
	if (IsDict(value)) {
		if ((!Has(value, index))) throw Failure(Shown(index), "KeyError");
	}
	else {
		if ((!(IsInstance(value) || (IsList(value) && (IsNumber(index) && Less(index, Count(value))))))) throw Failure(("" + Shown(value) + " has no " + Shown(index)), "TypeError");
	}
	return At(value, index);
}
function CheckedChance(chance) {
	return ((chance == null) ? null : Within(chance, "chance, the score of guessing,", 0, 0.9));
}
function CheckedEach(value) {
	if ((!IsIterable(value))) throw Failure(("" + Shown(value) + " is not a list"), "TypeError");
	return Each(value);
}
function CheckedMasks(header, masks) {
	let actions, layout, shape, flat, allowed, t, t1, t2;
	actions = header.actions;
	if ((!Truthy(actions.branches))) throw Failure("this game gives an action mask, but its actions are continuous: remove the mask", null);
	layout = CheckedAt(header.spaces, "action");
	shape = [Length(actions.names)];
	try {
		t = [];
		for (let mask of CheckedEach(masks)) Append(t, (Equal(((mask instanceof NdArray_) ? mask.shape : null), shape) ? mask : FlatMask(layout, mask)));
		flat = t;
	}
	catch (error) {
		if (Contains(["InputError", "ValueError", "KeyError", "TypeError"], FailureKind(error))) {
			throw Failure(("the action mask does not fit the game's action space: " + Shown(FailureText(error))), null);
		}
		else {
			throw error;
		}
	}
	t1 = [];
	for (let one of CheckedEach(flat)) Append(t1, Length(one));
	for (let size of Each(FromKeys(t1))) if ((!Equal(size, Length(actions.names)))) throw Failure(("the action mask has " + ToText(size) + " entries, but there are " + ToText(Length(actions.names)) + " choices"), null);
	allowed = Unequal(NewArray(flat), 0);
	t2 = [];
	for (let part of Each(actions.split(allowed))) Append(t2, ArrayAll(ArrayAny(part, 1)));
	if ((!AllOf(t2))) throw Failure("the action mask forbids every choice: allow at least one until the round ends", null);
	return allowed;
}
function CheckedObservations(header, observations, largest) {
	let values, fit, first, limit, name;
	largest ??= Infinity;
	try {
		values = Flatten(CheckedAt(header.spaces, "observation"), observations);
	}
	catch (error) {
		if (Contains(["InputError", "ValueError", "KeyError", "TypeError"], FailureKind(error))) {
			throw Failure(("the observation does not fit the game's observation space: " + ToText(FailureText(error))), null);
		}
		else {
			throw error;
		}
	}
	fit = Less(Absolute(values), largest);
	if (Less(CountNonzero(fit), values.size)) {
		first = ToInt(Argmin(fit));
		limit = Mul((", within ±" + SixDigits(largest)), Less(largest, Infinity));
		name = CheckedAt(header.observations, Modulo(first, At(values.shape, 1)));
		throw Failure(("" + ToText(name) + " is " + SixDigits(CheckedAt(values.flat, first)) + ": make the game give finite observations" + ToText(limit)), null);
	}
	return values;
}
function Choice(belief, aim, tuning) {
	let mean, deviation, t;
	tuning ??= K_TUNING;
	t = Unpacked(InBandAt(belief, aim, tuning), 2);
	mean = At(t, 0);
	deviation = At(t, 1);
	return Sub(mean, Mul(Mul(tuning.caution, deviation), Log(Div(Add(aim, 0.05), Sub(1.05, aim)))));
}
function Choices(layout) {
	let t, _, part, t2, t3;
	if (Contains(layout, "parts")) {
		t = [];
		for (let t1 of CheckedEach(CheckedAt(layout, "parts"))) {
			t2 = Unpacked(t1, 2);
			part = At(t2, 1);
			Append(t, Choices(part));
		}
		t3 = Total(t);
	}
	else {
		t3 = Total(CheckedAt(layout, "sizes"));
	}
	return t3;
}
function Cholesky(matrices) {
	let size, square, root, column;
	size = At(matrices.shape, -1);
	square = Reshaped(matrices, [size, size]);
	root = Zeros([size, size]);
	for (let j of Each(Numbers(size))) {
		column = Sub(At(square, [Slice(), j]), Matmul(root, At(root, j)));
		SetAt(root, [Slice(), j], Where(AtMost(j, Arange(size)), Div(column, Sqrt(At(column, j))), 0));
	}
	return Reshaped(root, [matrices.shape]);
}
function Chosen(options, known) {
	let t;
	options = ((options == null) ? DictOf([]) : options);
	if ((!IsDict(options))) throw Failure(("the options are given by name, not as " + Shown(options)), null);
	for (let name of CheckedEach(options)) if ((!Contains(known, name))) throw Unknown("option", name, known);
	t = [];
	for (let name1 of CheckedEach(known)) Append(t, Get(options, name1));
	return t;
}
function Clear(mapping) {
	for (let key of Each(mapping)) Remove(mapping, key);
}
function Clip(values, low, high) {
	return Minimum(Maximum((IsList(values) ? Asarray(values) : values), low), high);
}
function Clipped(position) {
	return Least(Greatest(ToFloat(position), 0.0), 1.0);
}
function ColumnOf(array) {
	return (Equal(array.size, 1) ? Only(array) : array);
}
function ColumnStack(columns, axis) {
	axis ??= -1;
	return Asarray(columns).T;
}
function Concatenate(parts, axis, dtype) {
	let first, t, t1, t2;
	axis ??= 0;
	t = [];
	for (let part of Each(parts)) Append(t, Asarray(part));
	parts = t;
	first = At(parts, 0);
	if ((Truthy(axis) && Less(1, Count(first.shape)))) {
		t1 = [];
		for (let part1 of Each(parts)) Append(t1, part1.T);
		return Concatenate(t1, 0, dtype).T;
	}
	t2 = [];
	for (let part2 of Each(parts)) Append(t2, Length(part2));
	return NdArray(Chained([[Total(t2)], At(first.shape, Slice(1))]), EndToEnd(parts), (Truthy(dtype) ? dtype : first.dtype));
}
function Conform(value, options, source, where) {
	let prefix, fitting, _, inner, fields, closed, name, t, t1, t2, t3, t4, t5;
	where ??= "";
	if ((options == null)) return null;
	t1 = ("" + ToText(source) + " is damaged: " + ToText((Truthy(where) ? where : "it")));
	t = [];
	for (let one of Each(options)) {
		if ((!Fits(value, At(one, 0)))) continue;
		Append(t, one);
	}
	prefix = t1;
	fitting = t;
	if ((!Truthy(fitting))) {
		t3 = ToText(prefix);
		t2 = [];
		for (let one1 of Each(options)) Append(t2, At(one1, 0));
		throw Failure(("" + t3 + " must be " + ToText(Joined(" or ", t2)) + ", not " + Shown(value)), null);
	}
	t4 = Each(At(Chained([At(fitting, 0), [null], [null], [null]]), Slice(null, 4)));
	inner = At(t4, 1);
	fields = At(t4, 2);
	closed = At(t4, 3);
	if (Truthy(inner)) {
		for (let one2 of Each((IsList(value) ? value : ValuesOf(value)))) Conform(one2, inner, source, ("" + ToText(where) + "[]"));
	}
	for (let name1 of Each((Truthy(closed) ? value : []))) if (((!Contains(fields, name1)) && (!Contains(fields, ("" + ToText(name1) + "?"))))) throw Failure(("" + ToText(prefix) + " has the unknown field " + Shown(name1)), null);
	for (let key of Each((Truthy(fields) ? fields : []))) {
		t5 = [];
		for (let character of Each(key)) {
			if ((!(!Identical(character, "?")))) continue;
			Append(t5, character);
		}
		name = Joined("", t5);
		if (Contains(value, name)) {
			Conform(At(value, name), At(fields, key), source, (Truthy(where) ? ("" + ToText(where) + "." + ToText(name)) : name));
		}
		else {
			if (Equal(name, key)) throw Failure(("" + ToText(prefix) + " lacks " + Shown(name)), null);
		}
	}
}
function Contains(container, value) {
	let t;
	if (IsDict(container)) return Has(container, value);
	t = IsIterable(container);
	return (Truthy(t) ? AtMost(0, Position(Each(container), value)) : t);
}
function Controller(name, options) {
	let settings, band, seed, scale, levels, log, start, own, units, setup, steps, up, down, initial_rule, t, t1;
	name ??= "auto";
	if ((!Contains(K_CONTROLLERS, name))) throw Unknown("controller", name, K_CONTROLLERS);
	settings = (Identical(name, "staircase") ? K_SETTINGS : []);
	t = Each(Chosen(options, Chained([["band"], ["seed"], ["scale"], ["levels"], ["log"], ["start"], settings])));
	band = At(t, 0);
	seed = At(t, 1);
	scale = At(t, 2);
	levels = At(t, 3);
	log = At(t, 4);
	start = At(t, 5);
	own = At(t, Slice(6));
	units = ScaleOf(scale, levels, log);
	setup = Setup(ScoreBand(band), SeedOrFresh(seed), units, ((start == null) ? null : units.position(start, "the start")));
	if ((!Truthy(settings))) return Bayes(setup);
	t1 = Unpacked(own, 4);
	steps = At(t1, 0);
	up = At(t1, 1);
	down = At(t1, 2);
	initial_rule = At(t1, 3);
	return Begun(Staircase(setup, steps, up, down, ((initial_rule == null) ? true : initial_rule)));
}
function Copied(array) {
	return Cast(array, array.dtype);
}
const Cos = (a) => typeof a == 'number' ? Math.cos(a) : NdArray(a.shape, a.data.map((a) => Math.cos(a)));
function CountNonzero(values) {
	return ToInt(ArraySum(Unequal(values, 0)));
}
function Crc32(data) {
	let crc;
	crc = 4294967295;
	for (let byte of Each(data)) {
		crc = Xor(crc, byte);
		for (let _ of Each(Numbers(8))) crc = Xor(FloorDivide(crc, 2), Mul(Modulo(crc, 2), 3988292384));
	}
	return Sub(4294967295, crc);
}
function Cumsum(values, axis) {
	let data;
	data = Add(Asarray(values), 0.0).data;
	for (let i of Each(Numbers(1, BufferSize(data)))) Write(data, i, Add(Read(data, Sub(i, 1)), Read(data, i)));
	return NdArray([BufferSize(data)], data);
}
function Decimal(digits) {
	let text, rest, t;
	text = "";
	digits = ToList(digits);
	while (true) {
		if ((!AnyOf(digits))) break;
		rest = 0;
		for (let i of Each(Backwards(Numbers(8)))) {
			t = Modulo(Add(Mul(rest, 65536), At(digits, i)), 10);
			SetAt(digits, i, FloorDivide(Add(Mul(rest, 65536), At(digits, i)), 10));
			rest = t;
		}
		text = ("" + ToText(rest) + ToText(text));
	}
	return (Truthy(text) ? text : "0");
}
function Decoded(source, dtype) {
	let data, row;
	if ((source instanceof NdArray_)) return source;
	data = FromBase64(source, ArraysWidth(dtype));
	row = (IsText(dtype) ? [] : [dtype.width]);
	if (((data == null) || Truthy(Modulo(BufferSize(data), Product(row))))) throw Failure("these are not whole records", "ValueError");
	return NdArray(Chained([[FloorDivide(BufferSize(data), Product(row))], row]), data, dtype);
}
function Diagonal(square) {
	return At(Ravel(square), Mul(Arange(Length(square)), Add(Length(square), 1)));
}
function Dials(agent) {
	let self;
	self = new Dials_();
	self._agent = agent;
	self._header = agent.header;
	self._band = agent.header.band;
	self._wins = Wins();
	self.player_wins = null;
	return self;
}
function DialsFor(agent, band, player_wins, seed) {
	let dials;
	dials = ((agent instanceof ValuingAgent_) ? HandicapDials(agent, seed) : Dials(agent));
	dials.turn(band, player_wins);
	return dials;
}
function DictOf(flat) {
	let made;
	made = NewDict();
	for (let i of Each(Numbers(Div(Count(flat), 2)))) Put(made, Item(flat, Mul(2, i)), Item(flat, Add(Mul(2, i), 1)));
	return made;
}
const Div = (a, b, p) => typeof a == 'number' && typeof b == 'number' ? 1.0 * a / b : (p = Paired(a, b, "float")) ? each2(p, (a, b) => 1.0 * a / b) : Div(ToFloat(a), ToFloat(b));
function Each(value) {
	if (IsList(value)) return value;
	if (IsDict(value)) return Keys(value);
	return (IsText(value) ? Characters(value) : value.__iter__());
}
function Ease(wins, tuning) {
	return Sub(wins.offset, Mul(tuning.repaid, wins.surplus));
}
const Either = (a, b, p) => typeof a == 'number' && typeof b == 'number' ? a != 0 || b != 0 : (p = Paired(a, b, "bool")) ? each2(p, (a, b) => +(a != 0 || b != 0)) : EitherOthers(a, b);
function EitherOthers(a, b) {
	return (IsDict(a) ? Updated(Updated(DictOf([]), a), b) : Truthy((Truthy(a) ? a : b)));
}
function Element(array, index) {
	let value, dtype;
	value = Read(array.data, index);
	dtype = array.dtype;
	if ((Identical(dtype, "float") || Identical(dtype, "float32"))) return value;
	return (Identical(dtype, "bool") ? Unequal(value, 0) : ToInt(value));
}
function Encoded(array) {
	return ToBase64(array.data, ArraysWidth(array.dtype));
}
function EndAt(hardness) {
	return Where(Less(0.999999999, hardness), 1, Where(Less(hardness, -0.999999999), -1, 0));
}
function EndToEnd(arrays) {
	let data, start, t;
	t = [];
	for (let one of Each(arrays)) Append(t, one.size);
	data = Filled(Total(t), 0);
	start = 0;
	for (let one1 of Each(arrays)) {
		Scatter(data, Counting(one1.size, start, 1), one1.data);
		start = Add(start, one1.size);
	}
	return data;
}
function Envelope(kind, version, foreign) {
	let self;
	foreign ??= "";
	self = new Envelope_();
	self.kind = kind;
	self.version = version;
	self.foreign = foreign;
	return self;
}
function Enveloped(state) {
	let settings, t, name, value, t2;
	if ((!IsDict(state))) throw Failure("this is not a state: give the dict that state() returned", null);
	state = Either(DictOf(["format", (Contains(state, "opponent") ? "evenmatch-opponent" : "evenmatch-controller")]), state);
	settings = Get(state, "settings");
	if ((IsDict(settings) && Contains(settings, "log_steps"))) {
		t = NewDict();
		for (let t1 of Each(ItemsOf(settings))) {
			t2 = Unpacked(t1, 2);
			name = At(t2, 0);
			value = At(t2, 1);
			if ((!(!Identical(name, "log_steps")))) continue;
			Put(t, name, value);
		}
		SetAt(state, "settings", t);
		if ((Identical(CheckedAt(settings, "log_steps"), true) && (!Truthy(Get(state, "log"))))) state = Either(state, OnALogarithmicScale(Get(state, "scale"), Get(state, "difficulty")));
	}
	return state;
}
const Equal = (a, b, p) => typeof a == 'number' && typeof b == 'number' ? a == b : (p = Paired(a, b, "bool")) ? each2(p, (a, b) => +(a == b)) : EqualOthers(a, b);
function EqualOthers(a, b) {
	return Same(a, b);
}
function Estimate(difficulty, low, high) {
	let self;
	self = new Estimate_();
	self.difficulty = difficulty;
	self.low = low;
	self.high = high;
	return self;
}
function EstimateOf(banked) {
	return (((banked instanceof NdArray_) && Equal(banked.ndim, 2)) ? ColumnOf(At(banked, 0)) : banked);
}
const Exp = (a) => typeof a == 'number' ? Math.exp(a) : NdArray(a.shape, a.data.map((a) => Math.exp(a)));
function Expanded(array, shape) {
	let size, own, t, one, stride, t2;
	size = Product(shape);
	if (Equal(array.size, size)) return array.data;
	if (Equal(array.size, 1)) return Filled(size, Read(array.data, 0));
	own = Padded(array.shape, Count(shape));
	t = [];
	for (let t1 of Each(Zipped([own, Strides(own)]))) {
		t2 = Each(t1);
		one = At(t2, 0);
		stride = At(t2, 1);
		Append(t, Mul(stride, Less(1, one)));
	}
	return LaidOut(array, shape, t);
}
function Expected(log_odds, variance, discrimination, advantage, doubt) {
	let self;
	self = new Expected_();
	self.log_odds = log_odds;
	self.variance = variance;
	self.discrimination = discrimination;
	self.advantage = advantage;
	self.doubt = doubt;
	return self;
}
function Expm1(values) {
	return Sub(Exp(values), 1);
}
function Eye(size, dtype) {
	dtype ??= "float";
	return Cast(Equal(At(Arange(size), [Slice(), null]), Arange(size)), dtype);
}
function FindMask(observation, info) {
	if (((!(observation instanceof NdArray_)) && (IsDict(observation) && Contains(observation, "action_mask")))) return CheckedAt(observation, "action_mask");
	return Get(info, "action_mask");
}
function Finite(value, what) {
	value = (IsNumber(value) ? value : Plain(value));
	if (((!IsReal(value)) || (!AtMost(Absolute(value), 1e+308)))) throw Failure(("" + ToText(what) + " must be a finite number, not " + Shown(value)), null);
	return ToFloat(value);
}
function FirstOf(values, size) {
	return At(Each(values), Slice(null, size));
}
function Fits(value, kind) {
	let found, t, t1;
	if (Identical(kind, "a whole number")) {
		t = IsNumber(value);
		return (Truthy(t) ? IsWhole(value) : t);
	}
	if (Identical(kind, "a finite number")) {
		t1 = IsNumber(value);
		return (Truthy(t1) ? Less(Absolute(value), Infinity) : t1);
	}
	found = (IsText(value) ? "text" : (IsList(value) ? "a list" : (IsDict(value) ? "an object" : "null")));
	return Equal(kind, (IsBool(value) ? "true or false" : (IsNumber(value) ? null : found)));
}
function FlatMask(layout, mask) {
	let nested, given, flat, t, t1, t2, t3, t4, key, _, t6, t7, t8, own, _1, part1, t10, t11;
	if ((mask == null)) return Ones(Choices(layout), "bool");
	t = IsList(mask);
	if (Truthy(t)) {
		t1 = [];
		for (let part of CheckedEach(mask)) {
			t2 = (part == null);
			Append(t1, (Truthy(t2) ? t2 : IsIterable(part)));
		}
		t3 = AnyOf(t1);
	}
	else {
		t3 = t;
	}
	nested = t3;
	if ((Contains(layout, "parts") && (Truthy(nested) || IsDict(mask)))) {
		if (IsDict(mask)) {
			t4 = [];
			for (let t5 of CheckedEach(CheckedAt(layout, "parts"))) {
				t6 = Unpacked(t5, 2);
				key = At(t6, 0);
				Append(t4, CheckedAt(mask, key));
			}
			t7 = t4;
		}
		else {
			t7 = mask;
		}
		given = t7;
		t8 = [];
		for (let t9 of Each(Zipped([CheckedAt(layout, "parts"), given]))) {
			t10 = Unpacked(t9, 2);
			t11 = Unpacked(At(t10, 0), 2);
			part1 = At(t11, 1);
			own = At(t10, 1);
			Append(t8, FlatMask(part1, own));
		}
		return Concatenate(t8);
	}
	flat = Leaves(mask);
	if ((Truthy(Get(layout, "buttons")) && Equal(Length(flat), Length(CheckedAt(layout, "sizes"))))) return Ravel(ColumnStack([Unequal(flat, 1), Unequal(flat, 0)], 1));
	return Unequal(flat, 0);
}
function Flatten(layout, observations) {
	let parts, values, hot, known, t, key, part, t2, t3, column, start, size, t5;
	if (Contains(layout, "parts")) {
		t = [];
		for (let t1 of CheckedEach(CheckedAt(layout, "parts"))) {
			t2 = Unpacked(t1, 2);
			key = At(t2, 0);
			part = At(t2, 1);
			t3 = [];
			for (let one of CheckedEach(observations)) Append(t3, CheckedAt(one, key));
			Append(t, Flatten(part, t3));
		}
		parts = t;
		return Concatenate(Chained([[Zeros([Length(observations), 0], "float32")], parts]), 1);
	}
	values = NewArray(observations, "float32");
	if ((!Equal(ToList(At(values.shape, Slice(1))), CheckedAt(layout, "shape")))) throw Failure(("its shape is " + ToText(At(values.shape, Slice(1))) + ", not " + ToText(ToList(CheckedAt(layout, "shape")))), "ValueError");
	values = Reshaped(values, [Length(values), -1]);
	hot = [];
	if ((!Contains(layout, "sizes"))) return values;
	for (let t4 of Each(Zipped([values.T, CheckedAt(layout, "starts"), CheckedAt(layout, "sizes")]))) {
		t5 = Unpacked(t4, 3);
		column = At(t5, 0);
		start = At(t5, 1);
		size = At(t5, 2);
		Append(hot, Equal(At(column, [Slice(), null]), Add(start, Arange(size))));
		known = ArrayAny(At(hot, -1), 1);
		if ((!Truthy(ArrayAll(known)))) throw Failure(("a discrete value is " + SixDigits(At(CheckedAt(column, Unequal(known, true)), 0)) + ", outside " + ToText(start) + ".." + ToText(Sub(Add(start, size), 1))), "ValueError");
	}
	return Concatenate(hot, 1, "float32");
}
const Floor = (a) => typeof a == 'number' ? Math.floor(a) : NdArray(a.shape, a.data.map((a) => Math.floor(a)));
function FloorDivide(a, b) {
	return RoundDown(Div(a, b));
}
function FloorsAndCeiling(tuning) {
	return [Sub(K_GUESSING, Mul(0.01, Sub(1, tuning.rarity))), Sub(1, Mul(0.005, tuning.rarity))];
}
function Followed(player, earlier_odds, update, belief, forecast) {
	let self;
	self = new Followed_();
	self.player = player;
	self.earlier_odds = earlier_odds;
	self.update = update;
	self.belief = belief;
	self.forecast = forecast;
	return self;
}
function Forecast(means, errors, precisions) {
	let self;
	self = new Forecast_();
	self.means = means;
	self.errors = errors;
	self.precisions = precisions;
	return self;
}
function ForecastAt(belief, difficulty) {
	let lapse, means;
	lapse = LapseRate(belief);
	means = Add(Mul(Sub(1, lapse), MeanScores(belief, difficulty, K_TUNING)), Mul(lapse, 0.22));
	return ToFloat(Matmul(Matmul(belief.weight, means), K_NODE_WEIGHTS));
}
function Forward(layers, x, product, activation) {
	let weights, bias, weights1, bias1, t1, t2;
	activation ??= "tanh";
	product ??= K_MATMUL;
	for (let t of CheckedEach(At(layers, Slice(null, -1)))) {
		t1 = Unpacked(t, 2);
		weights1 = At(t1, 0);
		bias1 = At(t1, 1);
		x = CheckedAt(K_ACTIVATIONS, activation).__call__(Add(product.__call__(x, weights1), bias1));
	}
	t2 = Unpacked(At(layers, -1), 2);
	weights = At(t2, 0);
	bias = At(t2, 1);
	return Add(product.__call__(x, weights), bias);
}
function FreshSeed() {
	return ToInt(Mul(FreshRandom(), 4294967295));
}
function FromDecimal(text) {
	let digits, t, t1, t2, t3;
	t1 = (!IsText(text));
	if ((!t1)) {
		t = Length(text);
		t1 = (!(Less(0, t) && Less(t, 40)));
	}
	if (t1) throw Failure("this is not a number of 128 bits", "ValueError");
	digits = Mul([0], 8);
	for (let character of Each(text)) {
		t2 = [];
		for (let digit of Each(digits)) Append(t2, Mul(10, digit));
		t3 = ToList("0123456789");
		digits = Carried(t2, ((t3 instanceof LearnedGame_) ? t3.index(character) : IndexOf(t3, character)));
	}
	return digits;
}
function FromElo(state) {
	let rating, rounds, repaid, tuning, offset;
	rating = Within(CheckedAt(CheckedAt(state, "controller"), "difficulty"), "the state's difficulty", 0, 1);
	rounds = Whole(CheckedAt(CheckedAt(state, "controller"), "trials"), "the state's number of trials", 0, 9.223372036854776e+18);
	repaid = (Equal(Get(state, "pace"), 2) ? 0.04 : 0.1);
	tuning = K_STRENGTH;
	offset = Add(Sub(0.5, rating), Mul(Sub(tuning.repaid, repaid), CheckedAt(state, "surplus")));
	return Either(state, DictOf(["offset", Clip(offset, Mul(-1, tuning.most_offset), tuning.most_offset), "reversals", Least(FloorDivide(rounds, 2), 8), "last_error", 0.0]));
}
function FromKeys(members, value) {
	let t;
	t = NewDict();
	for (let member of Each(members)) Put(t, member, value);
	return t;
}
function Full(shape, value, dtype) {
	dtype ??= "float";
	shape = Chained([(IsList(shape) ? shape : [shape]), (IsText(dtype) ? [] : [dtype.width])]);
	return NdArray(shape, Filled(Product(shape), ToFloat(value)), dtype);
}
function GameAction(layout, action) {
	let ends, parts, t, _, part, t2, t3, key, part1, a, b, t5, t6, t7;
	if (Contains(layout, "parts")) {
		t = [];
		for (let t1 of CheckedEach(CheckedAt(layout, "parts"))) {
			t2 = Unpacked(t1, 2);
			part = At(t2, 1);
			Append(t, Width(part));
		}
		ends = Pairwise(RunningSums(t, 0));
		t3 = NewDict();
		for (let t4 of Each(Zipped([CheckedAt(layout, "parts"), ends]))) {
			t5 = Unpacked(t4, 2);
			t6 = Unpacked(At(t5, 0), 2);
			key = At(t6, 0);
			part1 = At(t6, 1);
			t7 = Unpacked(At(t5, 1), 2);
			a = At(t7, 0);
			b = At(t7, 1);
			Put(t3, key, GameAction(part1, At(action, Slice(a, b))));
		}
		parts = t3;
		return (Truthy(CheckedAt(layout, "tuple")) ? ToList(ValuesOf(parts)) : parts);
	}
	if ((Contains(layout, "sizes") && (!Truthy(CheckedAt(layout, "shape"))))) return Add(ToInt(At(action, 0)), At(CheckedAt(layout, "starts"), 0));
	action = Reshaped((Contains(layout, "sizes") ? Add(action, Asarray(CheckedAt(layout, "starts"))) : action), [CheckedAt(layout, "shape")]);
	return Cast(action, CheckedAt(layout, "dtype"));
}
function Gaussian(noise) {
	let radius, angle, t;
	t = Unpacked(Halves(noise, 2, -1), 2);
	radius = At(t, 0);
	angle = At(t, 1);
	return Mul(Sqrt(Mul(-2, Log1p(Mul(-1, radius)))), Cos(Mul(6.283185307179586, angle)));
}
function Generator(seeds) {
	let self, digits, t;
	self = new Generator_();
	digits = SeedDigits(seeds);
	t = [];
	for (let digit of Each(Add(At(digits, Slice(12)), At(digits, Slice(8, 12))))) Append(t, Mul(2, digit));
	self.increment = Carried(t, 1);
	self.digits = Carried(Add(Asarray(Add(At(digits, Slice(4, 8)), At(digits, Slice(null, 4)))), self.increment));
	self.spare = null;
	self.next();
	return self;
}
function GeneratorState(generator) {
	return [Decimal(generator.digits), Decimal(generator.increment)];
}
function Get(mapping, key, otherwise) {
	return (Contains(mapping, key) ? At(mapping, key) : otherwise);
}
function GivesAway(position) {
	let deep, chances, now, both, obvious;
	deep = At(position.leads, 0);
	if ((!Truthy(position.has_short_look))) return Zeros(Length(deep), "bool");
	chances = Div(Tanh(Div(position.leads, 2)), 2);
	now = At(chances, 1);
	both = Add(At(chances, 0), At(chances, 1));
	obvious = Argmax(Less(Sub(MovesGreatest(both), 1e-09), both));
	return Both(Less(0.15, Sub(CheckedAt(now, obvious), now)), AtMost(deep, CheckedAt(deep, obvious)));
}
function Goal(low, high, strength) {
	let self;
	self = new Goal_();
	self.low = low;
	self.high = high;
	self.strength = strength;
	return self;
}
function GoalAt(strength, rout) {
	let ceiling;
	ceiling = Add(-0.5, Mul(10.0, strength));
	return Goal(Mul(-1, rout), Mul(rout, Minimum(ceiling, 1)), strength);
}
function Greatest(a, b) {
	return ((b == null) ? ArrayMax(a) : Maximum(a, b));
}
function GreatestAt(data, start, size) {
	let best;
	best = start;
	for (let i of Each(Numbers(start, Add(start, size)))) if ((Less(Read(data, best), Read(data, i)) || IsNan(Read(data, i)))) best = i;
	return best;
}
function Guarded(chances, kinds, most) {
	let of_kind, wanted, allowed;
	of_kind = Taken(K_ONE_HOT, kinds, 0);
	wanted = Matmul(chances, of_kind);
	allowed = Minimum(wanted, Chained([most, [0.0]]));
	SetAt(allowed, [Slice(), 3], Maximum(Sub(1, ArraySum(allowed, 1)), 0.0));
	return Mul(chances, Matmul(Div(allowed, Maximum(wanted, 1e-300)), of_kind.T));
}
function GuardedShare(strength) {
	return Add(Add(0.1, Mul(0.55, strength)), Mul(0.35, Power(strength, 8)));
}
function Halves(values, parts, axis) {
	return [At(values, Slice(null, FloorDivide(Length(values), 2))), At(values, Slice(FloorDivide(Length(values), 2)))];
}
function Handicap(options) {
	let player_wins, scale, seed, t;
	t = Unpacked(Chosen(options, ["player_wins", "scale", "seed"]), 3);
	player_wins = At(t, 0);
	scale = At(t, 1);
	seed = At(t, 2);
	return HandicapHandicap(((player_wins == null) ? 0.5 : player_wins), scale, seed);
}
function HandicapDials(agent, seed) {
	let self;
	self = new HandicapDials_();
	self.goal = K_CLASS_GOAL;
	HandicapInit(self, null, 1.0986122886681098, seed);
	self._agent = agent;
	return self;
}
function HandicapHandicap(player_wins, scale, seed) {
	let self, t;
	player_wins ??= 0.5;
	self = new Handicap_();
	self._scale = ((scale == null) ? null : Finite(scale, "the scale"));
	if (((self._scale != null) && AtMost(self._scale, 0))) throw Failure(("the scale is the lead that wins three games in four, so it is above 0, not " + Shown(scale)), null);
	self._seed = SeedOrFresh(seed);
	self._aim = 0.5;
	t = Wins();
	self._record = Record();
	self._wins = t;
	self._decisions = 0;
	self._ahead = 0;
	self.player_wins = player_wins;
	return self;
}
function HandicapInit(self, player_wins, scale, seed) {
	let t;
	player_wins ??= 0.5;
	self._scale = ((scale == null) ? null : Finite(scale, "the scale"));
	if (((self._scale != null) && AtMost(self._scale, 0))) throw Failure(("the scale is the lead that wins three games in four, so it is above 0, not " + Shown(scale)), null);
	self._seed = SeedOrFresh(seed);
	self._aim = 0.5;
	t = Wins();
	self._record = Record();
	self._wins = t;
	self._decisions = 0;
	self._ahead = 0;
	self.player_wins = player_wins;
}
function HandicapRestored(state) {
	let handicap;
	handicap = HandicapHandicap();
	handicap._resume(state);
	return handicap;
}
function HasStrength(goal) {
	return Less(-0.5, goal.strength);
}
function Hash(constant, multiplier) {
	let self;
	self = new Hash_();
	self.constant = constant;
	self.multiplier = multiplier;
	return self;
}
function Hazard(log_odds, skew) {
	return Mul(skew, LogAddExp(0, Mul(-1, log_odds)));
}
function Header(role, game, game_version, observations, inputs, actions, band, band_limits, lead_scale, spaces, decision_seconds, seed, training, lateness, least_sureness, activation, values_moves, notes) {
	let self;
	notes ??= K_NOTES;
	values_moves ??= false;
	activation ??= "tanh";
	least_sureness ??= 0.0;
	training ??= K_NOTES;
	seed ??= 0;
	spaces ??= K_NOTES;
	lead_scale ??= 1.0;
	self = new Header_();
	self.role = role;
	self.game = game;
	self.game_version = game_version;
	self.observations = observations;
	self.inputs = inputs;
	self.actions = actions;
	self.band = band;
	self.band_limits = band_limits;
	self.lead_scale = lead_scale;
	self.spaces = spaces;
	self.decision_seconds = decision_seconds;
	self.seed = seed;
	self.training = training;
	self.lateness = lateness;
	self.least_sureness = least_sureness;
	self.activation = activation;
	self.values_moves = values_moves;
	self.notes = notes;
	return self;
}
function HeaderFromJson(data, source) {
	let fields, t, t1, t2, t3, t4;
	data = Migrated(data);
	Conform(data, K_CLS, source);
	fields = WithTuples(data);
	t = WithTuples(CheckedAt(data, "actions"));
	SetAt(fields, "actions", Actions(Get(t, "names"), Get(t, "branches"), Get(t, "low"), Get(t, "high")));
	t1 = CheckedAt(data, "band");
	SetAt(fields, "band", Band(Get(t1, "low"), Get(t1, "high")));
	t2 = CheckedAt(data, "band_limits");
	if (Truthy(t2)) {
		t3 = CheckedAt(data, "band_limits");
		t4 = Band(Get(t3, "low"), Get(t3, "high"));
	}
	else {
		t4 = t2;
	}
	SetAt(fields, "band_limits", t4);
	return Header(Get(fields, "role"), Get(fields, "game"), Get(fields, "game_version"), Get(fields, "observations"), Get(fields, "inputs"), Get(fields, "actions"), Get(fields, "band"), Get(fields, "band_limits"), Get(fields, "lead_scale"), Get(fields, "spaces"), Get(fields, "decision_seconds"), Get(fields, "seed"), Get(fields, "training"), Get(fields, "lateness"), Get(fields, "least_sureness"), Get(fields, "activation"), Get(fields, "values_moves"), Get(fields, "notes"));
}
function Height(log_odds, skew) {
	return ((skew == null) ? Sigmoid(log_odds) : Exp(Mul(-1, Hazard(log_odds, skew))));
}
function History() {
	let self, t;
	self = new History_();
	t = ToList();
	self._pairs = Records(K_PAIR);
	self._free = t;
	self._pairs.add();
	self._rows = DictOf([]);
	return self;
}
function HoldsBack(inner, held) {
	let self;
	self = new HoldsBack_();
	self.inner = inner;
	self.held = held;
	return self;
}
function IdText(given, what) {
	let text;
	given = IntIfWhole(Plain(given));
	if ((IsBool(given) || ((!(IsText(given) || IsWhole(given))) || Identical(given, "")))) throw Failure(("" + ToText(what) + " is named by text or a whole number, not " + ToText(Shown(given))), null);
	if ((!Truthy((IsText(given) ? IsAscii(given) : Less(Absolute(given), 1.8446744073709552e+19))))) Nothing(null, [given, ("the name of " + ToText(what))]);
	text = ToText(given);
	if (Less(1000, Length(text))) throw Failure(("the name of " + ToText(what) + " has more than " + ToText(1000) + " characters"), null);
	return text;
}
function IfClicking(forecast, odds) {
	let total, kind, own, t1;
	total = 1.0;
	for (let t of Each(Zipped([K_OUTLIERS, odds]))) {
		t1 = Unpacked(t, 2);
		kind = At(t1, 0);
		own = At(t1, 1);
		if (Truthy(kind.clicks)) {
			forecast = Add(forecast, Mul(own, kind.mean_score));
			total = Add(total, own);
		}
	}
	return Div(forecast, total);
}
function InBandAt(belief, aim, tuning) {
	let lapse, floors, ceiling, height, each, mean, t;
	tuning ??= K_TUNING;
	lapse = LapseRate(belief, tuning);
	t = Unpacked(FloorsAndCeiling(tuning), 2);
	floors = At(t, 0);
	ceiling = At(t, 1);
	height = Div(Sub(Div(Sub(aim, Mul(lapse, tuning.lapse_score)), Sub(1, lapse)), floors), Sub(ceiling, floors));
	height = Clip(height, Mul(0.02, tuning.rarity), Sub(1, Mul(0.03, tuning.rarity)));
	each = Sub(belief.skill, Mul(K_INVERSE_DISCRIMINATION, Log(Div(height, Sub(1, height)))));
	mean = MeanOf(belief, each);
	return [mean, Sqrt(MeanOf(belief, Add(belief.skill_variance, Power(Sub(each, mean), 2))))];
}
function InOrder(pair) {
	return (AtMost(At(pair, 0), At(pair, 1)) ? ToList(pair) : [At(pair, 1), At(pair, 0)]);
}
function IndexOf(values, value) {
	let found;
	found = Position(values, value);
	if (Less(found, 0)) throw Failure(("" + Shown(value) + " is not in the list"), "ValueError");
	return found;
}
function IntIfWhole(value) {
	return ((IsNumber(value) && (Truthy(IsWhole(value)) && AtMost(Absolute(value), 9007199254740992))) ? ToInt(value) : value);
}
function Interpolated(values, known, results) {
	let above, low, high, last, inside;
	above = Clip(ArraySum(AtMost(known, At(values, [Slice(), null])), -1), 1, Sub(Length(known), 1));
	low = At(known, Sub(above, 1));
	high = At(known, above);
	last = At(results, -1);
	inside = Add(At(results, Sub(above, 1)), Mul(Div(Sub(values, low), Sub(high, low)), Sub(At(results, above), At(results, Sub(above, 1)))));
	return Where(Less(values, At(known, 0)), At(results, 0), Where(AtMost(At(known, -1), values), last, inside));
}
function IsAscii(text) {
	return true;
}
function IsClose(a, b) {
	return AtMost(Absolute(Sub(a, b)), Add(1e-08, Mul(1e-05, Absolute(b))));
}
function IsDisjoint(members, others) {
	let t;
	members = (IsDict(members) ? members : FromKeys(members));
	t = [];
	for (let other of Each(others)) Append(t, Has(members, other));
	return (!AnyOf(t));
}
function IsIn(values, members) {
	let t;
	members = FromKeys(members);
	t = [];
	for (let value of Each(values)) Append(t, Contains(members, value));
	return Unequal(Asarray(t), 0);
}
function IsIterable(value) {
	let t, t1, t2, t3, t4;
	t = IsList(value);
	if (Truthy(t)) {
		t4 = t;
	}
	else {
		t1 = IsDict(value);
		if (Truthy(t1)) {
			t3 = t1;
		}
		else {
			t2 = IsText(value);
			t3 = (Truthy(t2) ? t2 : IsInstance(value));
		}
		t4 = t3;
	}
	return t4;
}
function IsNan(value) {
	return Unequal(value, value);
}
function IsOneScale(space) {
	let t;
	t = (space instanceof Knobs_);
	return (Truthy(t) ? (!Truthy(space.names)) : t);
}
function IsReal(value) {
	let t;
	t = IsNumber(value);
	return (Truthy(t) ? t : IsBool(value));
}
function IsWhole(value) {
	let t, t1, t2;
	t = IsReal(value);
	if (Truthy(t)) {
		t1 = Less(Absolute(value), Infinity);
		t2 = (Truthy(t1) ? Equal(Floor(value), value) : t1);
	}
	else {
		t2 = t;
	}
	return t2;
}
function ItemModel(chance) {
	let self, means, deviations, t, t1;
	self = new ItemModel_();
	self.skills = 1;
	self.enough_trials = 200000;
	t = History();
	self.items = Records(K_ITEM);
	self._history = t;
	self._log_seconds = [0.0, 0.0];
	self._open = Zeros(0, "int");
	t1 = Unpacked(Zipped(Chained([ValuesOf(K_WEIGHTS)])), 2);
	means = At(t1, 0);
	deviations = At(t1, 1);
	self.priors = Either(Either(DictOf([]), Priors(1, 0.6, 1.0)), DictOf(["item_precision", Sizes([0.8264462809917354, 44.44444444444445, 16.0], 1.0), "history", ParametersPrior(means, deviations), "slowness", ParametersPrior([0.0, 0.0], 0.4), "length", ParametersPrior([0.0, 0.0], [2.0, 0.3]), "guessing", ((chance == null) ? Shares([0.01], 1.2) : Shares([Greatest(chance, 0.0001)], 0.001)), "slip", Shares([0.01], 1.0)]));
	return self;
}
function ItemRecord(precision, pull, trials, scores, timed, log_seconds, retired, lately) {
	let self;
	lately ??= K_LATELY;
	retired ??= 0.0;
	log_seconds ??= 0.0;
	timed ??= 0.0;
	scores ??= 0.0;
	trials ??= 0.0;
	self = new ItemRecord_();
	self.precision = precision;
	self.pull = pull;
	self.trials = trials;
	self.scores = scores;
	self.timed = timed;
	self.log_seconds = log_seconds;
	self.retired = retired;
	self.lately = lately;
	return self;
}
function ItemRecordOf(columns) {
	let t;
	t = Chained([Chained([[At(columns, Slice(null, 3))], [At(columns, Slice(3, 6))], At(columns, Slice(6, -2)), [At(columns, Slice(-2))]])]);
	return ItemRecord(Nth(t, 0), Nth(t, 1), Nth(t, 2), Nth(t, 3), Nth(t, 4), Nth(t, 5), Nth(t, 6), Nth(t, 7));
}
function Items(ids, chance) {
	let self, t, t1, t2;
	self = new Items_();
	t = ToDict();
	t1 = ItemModel(chance);
	t2 = t1;
	self.ids = ToList();
	self._index = t;
	self.model = t2;
	self.add(ids);
	if ((!Truthy(self.ids))) throw Failure("give at least one item", null);
	return self;
}
function ItemsOf(mapping) {
	let t;
	t = [];
	for (let key of Each(mapping)) Append(t, [key, At(mapping, key)]);
	return t;
}
function Itself(value) {
	return value;
}
function Joined(separator, parts) {
	let text;
	text = null;
	for (let part of Each(parts)) text = ((text == null) ? part : ("" + ToText(text) + ToText(separator) + ToText(part)));
	return (Truthy(text) ? text : "");
}
const Kept = (a, b, p) => typeof a == 'number' && typeof b == 'number' ? (a != 0 ? b : 0.0) : (p = Paired(a, b, "float")) ? each2(p, (a, b) => (a != 0 ? b : 0.0)) : Kept(ToFloat(a), ToFloat(b));
function KindsOf(position, at_once, rarer) {
	let winning, losing, allows_a_loss, kinds;
	winning = At(position.urgency, 0);
	losing = At(position.urgency, 1);
	allows_a_loss = Both(AtMost(At(at_once, 1), losing), Less(CheckedAt(losing, Argmin(losing)), losing));
	if (AtMost(At(at_once, 0), At(position.plainest, 0))) {
		kinds = Where(allows_a_loss, rarer, 0);
		SetAt(kinds, Equal(winning, At(position.plainest, 0)), 3);
	}
	else {
		kinds = Where(GivesAway(position), 2, 3);
		SetAt(kinds, allows_a_loss, 1);
	}
	SetAt(kinds, position.best, 3);
	return kinds;
}
function KnobModel(scales, chance) {
	let self, pieces, marks, t, t1, t2, t3, s1, count1, t5, t6, t7, t8, t9, t10, t11, t12, t13;
	self = new KnobModel_();
	t = Length(scales);
	self.scales = ToList(scales);
	self.skills = t;
	t1 = [];
	for (let s of CheckedEach(scales)) Append(t1, ((s instanceof Levels_) ? Least(s.span, 12) : 6));
	pieces = t1;
	self._knob = Repeat(Arange(self.skills), pieces);
	self._width = Div(1, CheckedAt(NewArray(pieces, "float"), self._knob));
	t2 = [];
	for (let count of CheckedEach(pieces)) Append(t2, Div(Arange(count), count));
	self._left = Concatenate(t2);
	self._owner = CheckedAt(Eye(self.skills), self._knob);
	self._centring = Sub(Eye(Length(self._knob)), Mul(Matmul(self._owner, self._owner.T), self._width));
	t3 = [];
	for (let t4 of Each(Zipped([scales, pieces]))) {
		t5 = Unpacked(t4, 2);
		s1 = At(t5, 0);
		count1 = At(t5, 1);
		Append(t3, Linspace(0, 1, ((Equal(count1, s1.span) && (s1 instanceof Levels_)) ? Add(count1, 1) : 2)));
	}
	marks = t3;
	t8 = Concatenate(marks);
	t7 = Arange(self.skills);
	t6 = [];
	for (let one of CheckedEach(marks)) Append(t6, Length(one));
	t9 = Repeat(t7, ToList(t6));
	self._marks = t8;
	self._marked = t9;
	self._integrate_over((Less(1, self.skills) ? RoomForNodes(self.skills) : At(Linspace(-3.6, 3.6, 25), [Slice(), null])));
	self.enough_trials = FloorDivide(60000, self.skills);
	t13 = Either(DictOf([]), Priors(self.skills, 0.5, 0.21));
	t12 = Sizes(Mul([7], self.skills), 0.8);
	t11 = Mul([0.0], Length(self._knob));
	t10 = [];
	for (let k of Each(ArraysListed(self._knob))) Append(t10, ((CheckedAt(scales, k) instanceof Levels_) ? 0.7 : 0.35));
	self.priors = Either(t13, DictOf(["slope", t12, "spacing", ParametersPrior(t11, t10), "quirks", ParametersPrior(Mul([0.0], Length(self._marks)), 1.3, K_QUIRK), "skew", Sizes([1], 0.6), "guessing", ((chance == null) ? Shares([0.1], 1.5) : Shares([Greatest(chance, 0.0001)], 0.001)), "slip", Shares([0.015], 1.2), "lapse", Shares([0.015], 1.2), "sharpness", Sizes([1.3], 0.7)]));
	return self;
}
function Knobs(names, scales, chance) {
	let self, t, t1;
	self = new Knobs_();
	t = KnobModel(scales, chance);
	t1 = t;
	self.names = names;
	self.scales = scales;
	self.model = t1;
	return self;
}
function LaidOut(array, shape, strides) {
	let offsets;
	offsets = Filled(1, 0);
	for (let axis of Each(Numbers(Count(shape)))) offsets = OuterSum(offsets, Counting(Item(shape, axis), 0, Item(strides, axis)));
	return Gather(array.data, offsets);
}
function LapseRate(belief, tuning) {
	let seen;
	tuning ??= K_TUNING;
	seen = Div(Add(Mul(tuning.lapse, tuning.lapse_trials), belief.lapses), Add(tuning.lapse_trials, belief.trials));
	return Minimum(seen, 0.15);
}
function Late(inner, lateness) {
	let self;
	self = new Late_();
	self.inner = inner;
	self.lateness = lateness;
	return self;
}
function Leads(values, scale) {
	let chances;
	if ((scale == null)) {
		chances = MovesClip(values, 0.0, 1.0);
		return Log(Div(Add(chances, 1e-12), Add(Sub(1, chances), 1e-12)));
	}
	return MovesClip(Mul(Div(values, scale), 1.0986122886681098), -1e+200, 1e+200);
}
function LearnedGame(space, chance, seed, tracker) {
	let self;
	self = new LearnedGame_();
	self.space = space;
	self.chance = chance;
	self.seed = seed;
	self.tracker = tracker;
	self.players = DictOf([]);
	self.asked = DictOf([]);
	self.first = DictOf([]);
	return self;
}
function Least(a, b) {
	return ((b == null) ? ArrayMin(a) : Minimum(a, b));
}
function LeastVariance(covariances) {
	return (((!Truthy(Length(covariances))) || Truthy(ArrayAll(AtMost(0, Power(Ravel(Cholesky(covariances)), 2))))) ? 1 : -1);
}
function Leaves(mask) {
	let t, t1;
	if (IsList(mask)) {
		t = [];
		for (let part of CheckedEach(mask)) Append(t, Leaves(part));
		t1 = Concatenate(t);
	}
	else {
		t1 = Ravel(mask);
	}
	return t1;
}
function Length(value) {
	if (IsList(value)) return Count(value);
	if ((value instanceof NdArray_)) return Item(value.shape, 0);
	return (IsDict(value) ? Entries(value) : Count(Each(value)));
}
function Lenience(hesitant, unguarded) {
	let self;
	self = new Lenience_();
	self.hesitant = hesitant;
	self.unguarded = unguarded;
	return self;
}
function Lenient(inner, header, exchanges) {
	let self;
	self = new Lenient_();
	self.inner = inner;
	self.header = header;
	self.exchanges = exchanges;
	return self;
}
const Less = (a, b, p) => typeof a == 'number' && typeof b == 'number' ? a < b : (p = Paired(a, b, "bool")) ? each2(p, (a, b) => +(a < b)) : Less(ToFloat(a), ToFloat(b));
function Levels(levels) {
	let self;
	self = new Levels_();
	self.levels = levels;
	return self;
}
function Likelihood(score, mean, dispersion) {
	let missed, ratio;
	missed = Sub(1, score);
	ratio = Div(Mul(Power(mean, score), Power(Sub(1, mean), missed)), Mul(Power(score, score), Power(missed, missed)));
	return Add(Mul(Power(ratio, Div(1, dispersion)), Power(dispersion, -0.5)), Mul(0.01, Sub(1, dispersion)));
}
function Likelihoods(mean, score) {
	let graded, right, entropy, fit, density, attentive, lapsed, t;
	graded = Both(Less(0, score), Less(score, 1));
	right = At(score, ["...", null]);
	t = [];
	for (let share of Each([right, Sub(1, right)])) Append(t, Mul(share, Log(Maximum(share, 1e-12))));
	entropy = Mul(-1, Total(t));
	fit = Exp(Mul(At(K_ITEMS, [Slice(), null]), Add(Add(entropy, Mul(right, Log(mean))), Mul(Sub(1, right), Log(Sub(1, mean))))));
	density = Sqrt(Div(K_ITEMS, Mul(6.283185307179586, Add(Mul(score, Sub(1, score)), Div(1, Mul(6, K_ITEMS))))));
	attentive = Where(graded, Where(Less(1, K_ITEMS), density, 0.001), 1.0);
	lapsed = Where(graded, Where(Less(1, K_ITEMS), Sub(1.35, Mul(1.3, score)), 0.001), 0.0);
	lapsed = Add(lapsed, Where(graded, 0.0, Where(Less(1, K_ITEMS), Sub(0.3, Mul(0.299, score)), Sub(0.75, Mul(0.5, score)))));
	return [Mul(At(attentive, ["...", null]), fit), lapsed];
}
function Limit(model, now, band, more) {
	let aim, t, t1, t2, t3;
	more ??= 0;
	t = Unpacked(Steered(model, now, band, more), 2);
	now = At(t, 0);
	aim = At(t, 1);
	t2 = [band];
	t1 = [];
	for (let mean of Each(model.extremes(now))) Append(t1, Add(mean, Sub(band.middle, aim)));
	t3 = Chained([t2, t1]);
	return ScoreLimit(Nth(t3, 0), Nth(t3, 1), Nth(t3, 2));
}
function Linspace(start, stop, size) {
	return Add(start, Mul(Div(Arange(size), Greatest(Sub(size, 1), 1)), Sub(stop, start)));
}
function Listed(given, what, most) {
	let found, t;
	if ((IsText(given) || (!IsIterable(given)))) throw Failure(("" + ToText(what) + " must be a list, not " + ToText(Shown(given))), null);
	found = ToList(FirstOf(given, Add(most, 1)));
	if (Less(most, Length(found))) throw Failure(("" + ToText(what) + " may number at most " + ToText(most)), null);
	t = [];
	for (let one of CheckedEach(found)) Append(t, Plain(one));
	return ToList(t);
}
function Load(model, options) {
	let found, band, seed, player, player_wins, t, t1;
	found = Opened(model);
	if ((found instanceof LearnedGame_)) {
		t = Unpacked(Chosen(options, ["band", "seed", "player"]), 3);
		band = At(t, 0);
		seed = At(t, 1);
		player = At(t, 2);
		seed = SeedOrFresh(seed);
		return PopulationController(found, IdText(((player == null) ? seed : player), "a player"), ScoreBand(band));
	}
	t1 = Unpacked(Chosen(options, ["band", "player_wins", "seed"]), 3);
	band = At(t1, 0);
	player_wins = At(t1, 1);
	seed = At(t1, 2);
	return OpponentBegun(found, band, seed, player_wins);
}
const Log = (a) => typeof a == 'number' ? Math.log(a) : NdArray(a.shape, a.data.map((a) => Math.log(a)));
function Log10(values) {
	return Div(Log(values), 2.302585092994046);
}
function Log1p(values) {
	return Log(Add(1, values));
}
function LogAddExp(a, b) {
	return Add(Maximum(a, b), Log1p(Exp(Mul(-1, Absolute(Sub(a, b))))));
}
function LogLoss(score, forecast) {
	let missed, least;
	missed = Sub(1, score);
	least = Add(Mul(score, Log(Add(score, 1e-300))), Mul(missed, Log(Add(missed, 1e-300))));
	return Sub(Sub(least, Mul(score, Log(forecast))), Mul(missed, Log1p(Mul(-1, forecast))));
}
function LogOdds(share) {
	return Log(Div(Add(share, 0.0001), Add(Sub(1, share), 0.0001)));
}
function Logits(actions, outputs, step, repeated) {
	if ((repeated != null)) outputs = Add(outputs, Mul(1000.0, Both(repeated, actions.one_hot(step.last_action))));
	return Masked(outputs, step.mask);
}
function Losses(leads) {
	let worth;
	worth = Arcsinh(MovesClip(leads, -10.0, 10.0));
	return Sub(ArrayMax(worth, 1, true), worth);
}
function Masked(logits, mask) {
	return ((mask == null) ? logits : Where(mask, logits, -1000000000.0));
}
function Matmul(a, b) {
	let inner, columns, shape, batch, rows, left, right;
	a = Asarray(a);
	b = Asarray(b);
	inner = At(a.shape, -1);
	columns = (Less(1, Count(b.shape)) ? At(b.shape, Slice(-1)) : []);
	if (AtMost(Count(b.shape), 2)) {
		shape = At(a.shape, Slice(null, -1));
		return Unwrapped(NdArray(Add(shape, columns), Products(a.data, b.data, 1, Product(shape), inner, Product(columns))));
	}
	batch = BroadcastShape(At(a.shape, Slice(null, -2)), At(b.shape, Slice(null, -2)));
	rows = At(a.shape, -2);
	left = Expanded(a, Chained([batch, [rows], [inner]]));
	right = Expanded(b, Chained([batch, [inner], columns]));
	return NdArray(Chained([batch, [rows], columns]), Products(left, right, Product(batch), rows, inner, At(columns, 0)));
}
const Maximum = (a, b, p) => typeof a == 'number' && typeof b == 'number' ? (a > b ? a : b) : (p = Paired(a, b, "float")) ? each2(p, (a, b) => (a > b ? a : b)) : Maximum(ToFloat(a), ToFloat(b));
function Mean(values, expected) {
	let guessing, ceiling, damping, height, rise, t;
	t = Unpacked(Asymptotes(values), 2);
	guessing = At(t, 0);
	ceiling = At(t, 1);
	damping = Power(Add(1, Mul(0.39269908169872414, expected.variance)), -0.5);
	height = Sigmoid(Mul(damping, expected.log_odds));
	rise = Mul(Sub(ceiling, guessing), height);
	return [Add(guessing, rise), Mul(Mul(rise, Sub(1, height)), damping)];
}
function MeanOf(belief, values) {
	return ArraySum(Mul(belief.weight, values), -1, true);
}
function MeanScore(height, guessing, ceiling, attention) {
	attention ??= 1;
	return Add(guessing, Mul(attention, Mul(Sub(ceiling, guessing), height)));
}
function MeanScores(belief, difficulty, tuning) {
	let margin, height, floors, ceiling, t;
	margin = Add(At(Sub(belief.skill, difficulty), ["...", null]), Mul(At(Sqrt(belief.skill_variance), ["...", null]), K_NODES));
	height = Add(0.5, Mul(0.5, Tanh(Div(margin, Mul(2, At(K_INVERSE_DISCRIMINATION, [Slice(), null]))))));
	t = Unpacked(FloorsAndCeiling(tuning), 2);
	floors = At(t, 0);
	ceiling = At(t, 1);
	return Add(At(floors, [Slice(), null]), Mul(Sub(ceiling, At(floors, [Slice(), null])), height));
}
function Migrated(data) {
	let notes, t, t1, name1, value, t3, t4;
	t = NewDict();
	for (let name of CheckedEach(K_NOTES_BEFORE_VERSION_3)) {
		if ((!Truthy(Get(data, name)))) continue;
		Put(t, name, CheckedAt(data, name));
	}
	notes = t;
	t4 = DictOf(["notes", notes]);
	t1 = NewDict();
	for (let t2 of Each(ItemsOf(data))) {
		t3 = Unpacked(t2, 2);
		name1 = At(t3, 0);
		value = At(t3, 1);
		if ((!(!Contains(K_NOTES_BEFORE_VERSION_3, name1)))) continue;
		Put(t1, name1, value);
	}
	return Either(t4, t1);
}
const Minimum = (a, b, p) => typeof a == 'number' && typeof b == 'number' ? (a < b ? a : b) : (p = Paired(a, b, "float")) ? each2(p, (a, b) => (a < b ? a : b)) : Minimum(ToFloat(a), ToFloat(b));
function MissingMask() {
	return Failure(("this game has action masks, but " + Shown("action_mask") + " is missing: give one at every step"), null);
}
function ModelUpdate(belief, forecasts, teach) {
	let self;
	teach ??= K_TEACH;
	self = new Update_();
	self.belief = belief;
	self.forecasts = forecasts;
	self.teach = teach;
	return self;
}
function Modulo(a, b) {
	return Sub(a, Mul(b, RoundDown(Div(a, b))));
}
function Moved(array, axes) {
	let shape, strides, t, t1;
	t = [];
	for (let axis of Each(axes)) Append(t, At(array.shape, axis));
	shape = t;
	strides = Strides(array.shape);
	t1 = [];
	for (let axis1 of Each(axes)) Append(t1, At(strides, axis1));
	return NdArray(shape, LaidOut(array, shape, t1), array.dtype);
}
function MovesClip(values, low, high) {
	return Minimum(Maximum(values, low), high);
}
function MovesGreatest(values) {
	return ToFloat(CheckedAt(values, Argmax(values)));
}
function MovesNumbers(looks, scale) {
	let values, place, furthest, what, given, what1, t1;
	for (let t of Each(Zipped([looks, K_LOOK_NAMES]))) {
		t1 = Unpacked(t, 2);
		given = At(t1, 0);
		what1 = At(t1, 1);
		for (let value of CheckedEach(given)) if (((!IsNumber(value)) && (!IsReal(Plain(value))))) throw Failure(("each " + ToText(what1) + " must be a number, not " + ToText(Shown(value))), null);
	}
	try {
		values = NewArray(looks, "float");
	}
	catch (error) {
		if (Contains([], FailureKind(error))) {
			throw Failure("a value is too large a number: for a sure win, give infinity", null);
		}
		else {
			throw error;
		}
	}
	place = ToInt(Argmax(Absolute(Sub(values, 0.5))));
	furthest = CheckedAt(Ravel(values), place);
	what = CheckedAt(K_LOOK_NAMES, FloorDivide(place, Length(At(looks, 0))));
	if (IsNan(furthest)) throw Failure(("each " + ToText(what) + " must be a number, not nan"), null);
	if (((scale == null) && (!(AtMost(-1e-06, furthest) && AtMost(furthest, 1.000001))))) throw Failure(("each " + ToText(what) + " must be a chance in 0..1, not " + SixDigits(furthest) + ": for your AI's own units, give a scale"), null);
	return values;
}
function MovesPosition(leads, losses, urgency, plainest, best) {
	let self;
	self = new Position_();
	self.leads = leads;
	self.losses = losses;
	self.urgency = urgency;
	self.plainest = plainest;
	self.best = best;
	return self;
}
const Mul = (a, b, p) => typeof a == 'number' && typeof b == 'number' ? a * b : (p = Paired(a, b, "float")) ? each2(p, (a, b) => a * b) : MulOthers(a, b);
function MulOthers(a, b) {
	let t;
	if (IsList(a)) {
		t = [];
		for (let _ of Each(Numbers(ToInt(b)))) for (let one of Each(a)) Append(t, one);
		return t;
	}
	return (IsText(a) ? (Truthy(b) ? a : "") : Mul(ToFloat(a), ToFloat(b)));
}
function Murmur(word) {
	return Stirred(Times(Stirred(Times(Stirred(word, 16), 2246822507), 13), 3266489909), 16);
}
function NdArray(shape, data, dtype) {
	let self;
	dtype ??= "float";
	self = new NdArray_();
	self.shape = shape;
	self.data = data;
	self.dtype = dtype;
	return self;
}
function Network(policy) {
	let self;
	self = new Network_();
	self.policy = policy;
	return self;
}
function NetworkInputs(header, step, goal) {
	let columns, cue_count, cues, added, observed, t, t1, t2;
	t = Unpacked(header.columns, 2);
	columns = At(t, 0);
	cue_count = At(t, 1);
	t1 = [];
	t2 = step.cues;
	for (let cue of CheckedEach((Truthy(t2) ? t2 : Mul([0], cue_count)))) Append(t1, Add(Mul(0, step.lead), cue));
	cues = t1;
	if (IsNumber(step.lead)) {
		added = Add(BandInputs(header.lead_scale, step.lead, goal.low, goal.high), cues);
	}
	else {
		added = ColumnStack(Add(BandInputs(header.lead_scale, step.lead, goal.low, goal.high), cues), -1);
	}
	observed = At(step.observation, ["...", Slice(0, Length(header.observations))]);
	return At(Concatenate([observed, added], -1, "float32"), ["...", columns]);
}
function NewArray(value, dtype, ndmin) {
	let array;
	ndmin ??= 0;
	array = Asarray(value);
	if ((array == null)) throw Failure("it must be numbers, in lists of equal lengths", "ValueError");
	array = Cast(array, (Truthy(dtype) ? dtype : array.dtype));
	return NdArray((Truthy(ndmin) ? Padded(array.shape, ndmin) : array.shape), array.data, array.dtype);
}
function Newcomer(values) {
	let start, variance, k, deviation, alike;
	start = CheckedAt(values.each, "start");
	variance = CheckedAt(values.each, "variance");
	k = Length(start);
	if (Equal(k, 1)) return SkillBelief(At(start, 0), At(variance, 0));
	deviation = At(Sqrt(CheckedAt(values, "variance").T), ["...", null]);
	alike = Where(At(Eye(k, "bool"), ["...", null, null]), 1, CheckedAt(values, "correlation"));
	return SkillBelief(At(CheckedAt(values, "start").T, ["...", null]), Mul(Mul(deviation, At(deviation, [Slice(), null])), alike));
}
function Nonzero(values) {
	let t;
	t = [];
	for (let i of Each(Numbers(values.size))) {
		if ((!(!Equal(Read(values.data, i), 0)))) continue;
		Append(t, i);
	}
	return Cast(Asarray(t), "int");
}
function Nothing(n, arguments_) {
}
function Nth(values, index) {
	return (Less(index, Count(values)) ? Item(values, index) : null);
}
function NumberType(dtype) {
	return (IsText(dtype) ? dtype : dtype.base);
}
function Numbered(values) {
	return Zipped([Numbers(Length(values)), values]);
}
function Numbers(start, stop) {
	let found;
	if ((stop == null)) return Numbers(0, start);
	found = [];
	while (true) {
		if ((!Less(start, stop))) break;
		Append(found, start);
		start = Add(start, 1);
	}
	return found;
}
function OnALogarithmicScale(ends, position) {
	let linear, least, scale, value, t, t1, t2;
	linear = ScaleOf(ends);
	least = Mul(1e-12, Greatest(linear.easiest, linear.hardest));
	t = linear.easiest;
	t2 = (Truthy(t) ? t : least);
	t1 = linear.hardest;
	ends = [t2, (Truthy(t1) ? t1 : least)];
	scale = ScaleOf(ends, null, true);
	value = linear.value(Within(position, "the state's difficulty", 0, 1));
	return Either(scale.to_json(), DictOf(["difficulty", scale.position(Greatest(value, Least(ends)), "the state's difficulty")]));
}
function Ones(shape, dtype) {
	return Full(shape, 1, dtype);
}
function Only(value) {
	return ((value instanceof NdArray_) ? Element(value, 0) : value);
}
function Opened(model) {
	let fields;
	fields = K_MODEL.fields(model, "this model");
	Conform(fields, K_MODEL2, "this model");
	try {
		if (Contains(fields, "policy")) return AgentOf(CheckedAt(fields, "name"), PolicyFromJson(CheckedAt(fields, "policy"), "this model"), true);
		return Thawed(CheckedAt(fields, "population"));
	}
	catch (error) {
		if (Contains(["KeyError"], FailureKind(error))) {
			throw Failure(("this model is damaged: it lacks " + ToText(FailureText(error))), null);
		}
		else {
			throw error;
		}
	}
}
function Opponent(agent, band, seed, player_wins) {
	let self, t, t1, t2;
	self = new Opponent_();
	t = SeedOrFresh(seed);
	t1 = t;
	self._agent = agent;
	self._header = agent.header;
	seed = t1;
	t2 = Generator([seed]);
	self._dials = DialsFor(agent, band, player_wins, seed);
	self._rng = t2;
	self._last_lead = null;
	self._last_action = self._header.actions.none;
	return self;
}
function OpponentBegun(agent, band, seed, player_wins) {
	let made;
	made = Opponent(agent, band, seed, player_wins);
	if (((band != null) || (player_wins != null))) WarnOfNoDials(agent);
	return made;
}
function OpponentRestored(agent, state) {
	let opponent, none, place, increment, t, t1;
	K_FORMAT4.fields(state, "this state");
	opponent = Opponent(agent);
	none = agent.header.actions.none;
	opponent._dials.resume(CheckedAt(state, "dials"));
	opponent._last_lead = ((CheckedAt(state, "last_lead") == null) ? null : Finite(CheckedAt(state, "last_lead"), "the state's last lead"));
	t = [];
	for (let value of CheckedEach(CheckedAt(state, "last_action"))) Append(t, Finite(value, "the state's last action"));
	opponent._last_action = NewArray(t);
	if ((!Equal(opponent._last_action.shape, none.shape))) throw Failure("the last action in this state is not one of its game's", null);
	t1 = Unpacked(CheckedAt(state, "generator"), 2);
	place = At(t1, 0);
	increment = At(t1, 1);
	ResumeGenerator(opponent._rng, place, increment);
	return opponent;
}
function OrNewcomer(values, belief, new_) {
	let t, t1, t2;
	t = [];
	for (let either of Each(Zipped([Newcomer(values), belief]))) {
		t1 = Chained([[new_], either]);
		Append(t, Where(Nth(t1, 0), Nth(t1, 1), Nth(t1, 2)));
	}
	t2 = Chained([t]);
	return SkillBelief(Nth(t2, 0), Nth(t2, 1));
}
function OutOfReach(header) {
	return Mul(10000.0, header.lead_scale);
}
function Outer(a, b) {
	return Mul(At(Asarray(a), [Slice(), null]), b);
}
function Outlier(mean_score, clicks, prior_players, greatest_odds) {
	let self;
	self = new Outlier_();
	self.mean_score = mean_score;
	self.clicks = clicks;
	self.prior_players = prior_players;
	self.greatest_odds = greatest_odds;
	return self;
}
function Outliers() {
	let self;
	self = new Outliers_();
	self.players = Mul([0.0], 5);
	return self;
}
function Packed(array) {
	return Itself(Encoded(Itself(array)));
}
function PackingUnpacked(text, kind, count, what) {
	let array;
	try {
		array = Copied(Decoded(Itself(text), kind));
	}
	catch (error) {
		if (Contains(["InputError", "ValueError"], FailureKind(error))) {
			array = null;
		}
		else {
			throw error;
		}
	}
	if (((array == null) || ((!Contains([null, Length(array)], count)) || (!Truthy(ArrayAll(Less(Absolute(Viewed(array, NumberType(kind))), 10000000000000.0))))))) throw Failure(("the stored " + ToText(what) + " are cut off or damaged"), null);
	return array;
}
function Padded(shape, rank) {
	return Add(Mul([1], Sub(rank, Count(shape))), shape);
}
function Pair(clock, trials, last, slowness, right, recent, errors, variances, traces) {
	let self;
	traces ??= K_TRACES;
	variances ??= 0.0;
	errors ??= 0.0;
	recent ??= 0.0;
	right ??= 0.0;
	slowness ??= 0.0;
	last ??= 0.0;
	trials ??= 0.0;
	clock ??= 0.0;
	self = new Pair_();
	self.clock = clock;
	self.trials = trials;
	self.last = last;
	self.slowness = slowness;
	self.right = right;
	self.recent = recent;
	self.errors = errors;
	self.variances = variances;
	self.traces = traces;
	return self;
}
function Paired(a, b, dtype) {
	let shape;
	if ((a instanceof NdArray_)) {
		if (IsNumber(b)) return [NdArray(a.shape, null, dtype), a.data, Filled(a.size, b)];
	}
	else {
		if ((!(b instanceof NdArray_))) {
			return null;
		}
		else {
			if (IsNumber(a)) return [NdArray(b.shape, null, dtype), Filled(b.size, a), b.data];
		}
	}
	a = Asarray(a);
	b = Asarray(b);
	shape = BroadcastShape(a.shape, b.shape);
	return [NdArray(shape, null, dtype), Expanded(a, shape), Expanded(b, shape)];
}
function Pairwise(values) {
	let t;
	t = [];
	for (let i of Each(Numbers(1, Count(values)))) Append(t, [At(values, Sub(i, 1)), At(values, i)]);
	return t;
}
function Parameters(priors) {
	let self, ends, t, t1, t2, i, name, t4, t5, t6, t7;
	self = new Parameters_();
	t1 = [0];
	t = [];
	for (let prior of Each(ValuesOf(priors))) Append(t, Length(prior.means));
	ends = ArraysListed(Cumsum(Chained([t1, t])));
	t2 = NewDict();
	for (let t3 of Each(Numbered(priors))) {
		t4 = Unpacked(t3, 2);
		i = At(t4, 0);
		name = At(t4, 1);
		t5 = Chained([At(ends, Slice(i, Add(i, 2)))]);
		Put(t2, name, [Slice(Nth(t5, 0), Nth(t5, 1)), CheckedAt(priors, name).link]);
	}
	self._parts = t2;
	t6 = [];
	for (let prior1 of Each(ValuesOf(priors))) Append(t6, prior1.means);
	self._means = Concatenate(t6);
	t7 = [];
	for (let p of Each(ValuesOf(priors))) Append(t7, BroadcastTo(p.deviations, Length(p.means)));
	self._deviations = Concatenate(t7);
	self._nudges = Concatenate([Zeros(At(ends, -1)), Mul(0.0001, Eye(At(ends, -1)))]);
	self.move_to(Zeros(At(ends, -1)));
	return self;
}
function ParametersPrior(means, deviations, link) {
	let self;
	link ??= K_LINK;
	self = new Prior_();
	self.means = means;
	self.deviations = deviations;
	self.link = link;
	return self;
}
function Pick(logits, noise) {
	let cumulative;
	cumulative = Cumsum(Exp(Sub(logits, ArrayMax(logits, -1, true))), -1);
	return ArraySum(AtMost(At(cumulative, ["...", Slice(null, -1)]), Mul(noise, At(cumulative, ["...", Slice(-1)]))), -1, true);
}
function Plain(value) {
	return value;
}
function PlayerRecord(belief, trials, in_session, surprise, clock, at, dated, slot, odds, earlier, trim, aim, may_fall, may_rise) {
	let self;
	self = new PlayerRecord_();
	self.belief = belief;
	self.trials = trials;
	self.in_session = in_session;
	self.surprise = surprise;
	self.clock = clock;
	self.at = at;
	self.dated = dated;
	self.slot = slot;
	self.odds = odds;
	self.earlier = earlier;
	self.trim = trim;
	self.aim = aim;
	self.may_fall = may_fall;
	self.may_rise = may_rise;
	return self;
}
function PlayerRecordOf(columns, skills) {
	let width, odds, earlier, own, t;
	width = Add(skills, Mul(skills, skills));
	odds = Add(width, 7);
	earlier = Add(odds, 4);
	own = Chained([[At(columns, Slice(null, width))], At(columns, Slice(width, odds)), [At(columns, Slice(odds, earlier))], [At(columns, Slice(earlier, -4))], At(columns, Slice(-4))]);
	t = Chained([own]);
	return PlayerRecord(Nth(t, 0), Nth(t, 1), Nth(t, 2), Nth(t, 3), Nth(t, 4), Nth(t, 5), Nth(t, 6), Nth(t, 7), Nth(t, 8), Nth(t, 9), Nth(t, 10), Nth(t, 11), Nth(t, 12), Nth(t, 13));
}
function PlayerResult(final_lead) {
	return Div(Sub(1, Sign(final_lead)), 2);
}
function PlayerType(skills) {
	let belief;
	belief = [Add(skills, Mul(skills, skills))];
	return RecordType(Either(Either(Either(DictOf(["belief", belief, "counts", [2]]), FromKeys(["surprise", "clock", "at", "dated", "slot"], [])), DictOf(["odds", [4], "earlier_belief", belief, "earlier_counts", [2]])), FromKeys(["earlier_clock", "earlier_at", "trim", "aim", "may_fall", "may_rise"], [])));
}
function Policy(header, layers, log_std, moments) {
	let self;
	self = new Policy_();
	self.header = header;
	self.layers = layers;
	self.log_std = log_std;
	self.moments = moments;
	return self;
}
function PolicyAgent(name, policy, shipped, network) {
	let self, header, weakened;
	shipped ??= false;
	self = new PolicyAgent_();
	header = policy.header;
	header.require_role(name, "opponent");
	AgentInit(self, name, header);
	self.policy = policy;
	self.shipped = shipped;
	self.behaviour = (Truthy(network) ? network : Network(policy));
	if ((header.lateness != null)) {
		weakened = Late(Unsure(self.behaviour, header.least_sureness), header.lateness);
		self.behaviour = StopsRouts(weakened, OutOfReach(header));
	}
	return self;
}
function PolicyAgentInit(self, name, policy, shipped, network) {
	let header, weakened;
	shipped ??= false;
	header = policy.header;
	header.require_role(name, "opponent");
	AgentInit(self, name, header);
	self.policy = policy;
	self.shipped = shipped;
	self.behaviour = (Truthy(network) ? network : Network(policy));
	if ((header.lateness != null)) {
		weakened = Late(Unsure(self.behaviour, header.least_sureness), header.lateness);
		self.behaviour = StopsRouts(weakened, OutOfReach(header));
	}
}
function PolicyFromJson(data, source) {
	let header, layers, width, moments, bias, weights, biases, t1;
	header = HeaderFromJson(CheckedAt(data, "header"), source);
	layers = [];
	width = Length(header.inputs);
	moments = (Truthy(CheckedAt(data, "moments")) ? Reshaped(PackingUnpacked(CheckedAt(data, "moments"), "float32", Mul(2, width), "weights"), [2, -1]) : null);
	for (let t of Each(Zipped([CheckedAt(data, "weights"), CheckedAt(data, "biases")]))) {
		t1 = Unpacked(t, 2);
		weights = At(t1, 0);
		biases = At(t1, 1);
		bias = PackingUnpacked(biases, "float32", null, "weights");
		Append(layers, [Reshaped(PackingUnpacked(weights, "float32", Mul(width, Length(bias)), "weights"), [width, Length(bias)]), bias]);
		width = Length(bias);
	}
	if (((!Equal(width, Mul(Length(header.actions.names), Add(1, header.values_moves)))) || (!Contains(K_ACTIVATIONS, header.activation)))) throw Failure(("" + ToText(source) + " is damaged: its network does not match its header"), null);
	return Policy(header, layers, PackingUnpacked(CheckedAt(data, "log_std"), "float32", null, "weights"), moments);
}
function PolicyTanh(x) {
	return Tanh(x);
}
function Pop(container, key, otherwise) {
	let found;
	if (IsList(container)) return RemoveLast(container);
	found = Get(container, key, otherwise);
	Remove(container, key);
	return found;
}
function PopulationController(game, player, band) {
	let self;
	self = new PopulationController_();
	self.name = "population";
	self._game = game;
	self._player = player;
	self._band = band;
	return self;
}
function Position(values, value) {
	for (let i of Each(Numbers(Count(values)))) if ((Identical(Item(values, i), value) || Equal(Item(values, i), value))) return i;
	return -1;
}
function PositionOf(values, shallow, scale) {
	let looks, leads, urgency, plainest, tied, t;
	if (((!IsDict(values)) || (!Truthy(values)))) throw Failure(("the values must be a dict from each legal move to a number, not " + ToText(Shown(values))), null);
	looks = [ToList(ValuesOf(values))];
	if ((shallow != null)) {
		if (((!IsDict(shallow)) || (!SameKeys(shallow, values)))) throw Failure("the shallow values must be a dict of the same moves as the values", null);
		t = [];
		for (let move of CheckedEach(values)) Append(t, CheckedAt(shallow, move));
		Append(looks, t);
	}
	leads = Leads(MovesNumbers(looks, scale), scale);
	urgency = Urgency(leads);
	plainest = [MovesGreatest(At(urgency, 0)), MovesGreatest(At(urgency, 1))];
	tied = Where(Equal(At(leads, 0), MovesGreatest(At(leads, 0))), At(leads, -1), -Infinity);
	return MovesPosition(leads, Losses(leads), urgency, plainest, Equal(tied, MovesGreatest(tied)));
}
const Power = (a, b, p) => typeof a == 'number' && typeof b == 'number' ? Math.pow(a, b) : (p = Paired(a, b, "float")) ? each2(p, (a, b) => Math.pow(a, b)) : Power(ToFloat(a), ToFloat(b));
function Prior(tuning) {
	let zeros, zero, skill, t;
	tuning ??= K_TUNING;
	zeros = Zeros(30);
	zero = Zeros(1);
	skill = Add(tuning.centre, Mul(K_INVERSE_DISCRIMINATION, 0.8472978603872037));
	t = Chained([[Asarray(K_PRIOR)], [skill], [zeros], [Add(zeros, Power(tuning.spread, 2))], [zeros], [Add(zeros, Power(tuning.drift_spread, 2))], Mul([zero], 3)]);
	return Belief(Nth(t, 0), Nth(t, 1), Nth(t, 2), Nth(t, 3), Nth(t, 4), Nth(t, 5), Nth(t, 6), Nth(t, 7), Nth(t, 8));
}
function Priors(k, start, spread) {
	return DictOf(["start", ParametersPrior(Mul([start], k), spread), "variance", Sizes(Mul([Power(spread, 2)], k), 1.0), "correlation", Shares(Mul([0.4], Less(1, k)), 1.2), "trend", ParametersPrior(Mul([0.0], 5), Mul(0.3, spread)), "wander", Sizes([0.0016, 0.0016], 1.6), "alarm", Sizes([0.05], 1.0), "absence", Sizes([432000], 1.2), "rust", ParametersPrior([0.9], 0.6)]);
}
function Product(values) {
	let found;
	found = 1;
	for (let value of Each(values)) found = Mul(found, value);
	return found;
}
function PutRows(array, rows, values) {
	SetAt(array, Asarray(rows), values);
}
function PythonWithin(end, size) {
	return (Less(end, 0) ? Greatest(Add(end, size), 0) : Least(end, size));
}
function Quirk(heavy_tailed) {
	return Mul(0.1, Sinh(heavy_tailed));
}
function Range(scale, log) {
	let pair, ends, t;
	pair = TwoOf(scale);
	if ((pair == null)) throw Failure(("a scale is two numbers, the easiest and the hardest, not " + Shown(scale)), null);
	ends = ScaleRange(Finite(At(pair, 0), "the scale's easiest end"), Finite(At(pair, 1), "the scale's hardest end"), log);
	if ((Truthy(log) && AtMost(Least(ends.easiest, ends.hardest), 0))) throw Failure(("a logarithmic scale needs two ends above 0, not " + Shown(scale)), null);
	t = ends.span;
	if ((!(Less(0, t) && Less(t, Infinity)))) throw Failure(("a scale's ends must differ, by a finite amount, unlike " + Shown(scale)), null);
	return ends;
}
function Rarity(band) {
	if (Truthy(K_ORDINARY.contains(band.middle))) return 1.0;
	return Greatest(Least(Div(band.middle, 0.2), Div(Sub(1, band.middle), 0.15000000000000002)), 0.001);
}
function Ravel(values) {
	return Reshaped(values, [-1]);
}
function Record() {
	let self;
	self = new Record_2();
	self.observed = 0.0;
	self.settled = null;
	self.lost = 0.0;
	self.expected = Zeros(22);
	self.extremes = [3.0, 3.0];
	self.wins = [0.0, 0.0, 0.0];
	self.occasions = Mul([0.0], 3);
	self.blunders = Mul([0.0], 3);
	self.rated = [0.0, 0.0];
	return self;
}
function RecordType(fields, number) {
	let self, name, shape, t1;
	number ??= "<f8";
	self = new RecordType_();
	self.base = (Identical(number, "<f4") ? "float32" : "float");
	self.width = 0;
	self.places = DictOf([]);
	for (let t of Each(ItemsOf(fields))) {
		t1 = Each(t);
		name = At(t1, 0);
		shape = At(t1, 1);
		SetAt(self.places, name, (Truthy(shape) ? Slice(self.width, Add(self.width, At(shape, 0))) : self.width));
		self.width = Add(self.width, Product(shape));
	}
	return self;
}
function Records(kind) {
	let self;
	self = new Records_();
	self.count = 0;
	self._keep(Zeros(8, kind));
	return self;
}
function Reduced(array, data, keepdims) {
	return Unwrapped(NdArray(Add(At(array.shape, Slice(null, -1)), (Truthy(keepdims) ? [1] : [])), data));
}
function Repeat(values, times) {
	let t, value, own, t2;
	t = [];
	for (let t1 of Each(Zipped([values, times]))) {
		t2 = Each(t1);
		value = At(t2, 0);
		own = At(t2, 1);
		for (let _ of Each(Numbers(own))) Append(t, value);
	}
	return Asarray(t);
}
function RequireNoMapping(given, what) {
	if (IsDict(given)) throw Failure(("" + ToText(what) + " must be a list, not a dict, whose values would be lost: give list(...) of its keys"), null);
}
function RequireNoNegatives(what, arrays) {
	let t;
	t = [];
	for (let one of CheckedEach(arrays)) Append(t, ArrayAny(Less(Asarray(one), 0)));
	if (AnyOf(t)) throw Failure(("the " + ToText(what) + " in this state are damaged"), null);
}
function RequireRuleCanHold(name, band) {
	if ((!Truthy(K_RULE_MIDDLES.contains(band.middle)))) throw Failure(("" + ToText(name) + " cannot hold the band " + ToText(band) + ", whose middle is outside " + ToText(K_RULE_MIDDLES) + ": use auto, elo, or staircase with no up or down"), null);
}
function RequireSound(pairs, players, items) {
	let counts, beyond, t;
	t = [];
	for (let name of Each(["player", "item", "trials", "traces"])) Append(t, CheckedAt(pairs, name));
	counts = t;
	beyond = [Sub(Sub(players, 1), CheckedAt(pairs, "player")), Sub(Sub(items, 1), CheckedAt(pairs, "item"))];
	RequireNoNegatives("players' histories", Chained([counts, [At(CheckedAt(pairs, "sums"), [Slice(), [0, 3]])], beyond]));
}
function Reshaped(value, shape) {
	let array, known, t, t1;
	array = Asarray(value);
	shape = (IsList(At(shape, 0)) ? At(shape, 0) : shape);
	t = [];
	for (let size of Each(shape)) {
		if ((!AtMost(0, size))) continue;
		Append(t, size);
	}
	known = Product(t);
	t1 = [];
	for (let size1 of Each(shape)) Append(t1, (AtMost(0, size1) ? size1 : FloorDivide(array.size, (Truthy(known) ? known : 1))));
	return NdArray(t1, array.data, array.dtype);
}
function Restore(save, model) {
	return StatesOpened(K_RESTORED, Enveloped(save), model);
}
function Restored(save, model) {
	let kind, found, t;
	kind = CheckedAt(save, "format");
	if (Identical(kind, "evenmatch-controller")) return RestoredController(K_FORMAT2.fields(save, "this state"));
	if (Identical(kind, "evenmatch-handicap")) return HandicapRestored(save);
	if ((!Contains(["evenmatch-opponent", "evenmatch-player"], kind))) throw Failure(("a kit opens the save of a controller, a handicap, a rival or a player, not " + Shown(kind)), null);
	if ((model == null)) throw Failure("this save holds the player alone: give restore the model too", null);
	found = Opened(model);
	if ((!Equal((found instanceof LearnedGame_), Equal(kind, "evenmatch-player")))) throw Failure("of this save and this model, one is a rival's and the other a population's", null);
	if ((found instanceof LearnedGame_)) {
		t = Chained([[found], SavesLoad(save, found)]);
		return PopulationController(Nth(t, 0), Nth(t, 1), Nth(t, 2));
	}
	return OpponentRestored(found, save);
}
function RestoredController(state) {
	let name, units, setup, steps, up, down, initial_rule, t, t1;
	name = CheckedAt(state, "controller");
	if ((!Contains(["bayes-1", "staircase"], name))) throw Unknown("controller in this state,", name, ["bayes-1", "staircase"], ", which are those of a kit");
	units = ScaleOf(Get(state, "scale"), Get(state, "levels"), Get(state, "log"));
	setup = Setup(ScoreBand(CheckedAt(state, "band")), SeedOrFresh(CheckedAt(state, "seed")), units);
	if (Identical(name, "bayes-1")) return Resume(Bayes(setup), state);
	t = [];
	for (let setting of CheckedEach(K_SETTINGS)) Append(t, CheckedAt(CheckedAt(state, "settings"), setting));
	t1 = Unpacked(t, 4);
	steps = At(t1, 0);
	up = At(t1, 1);
	down = At(t1, 2);
	initial_rule = At(t1, 3);
	return Resume(Staircase(setup, steps, up, down, initial_rule), state);
}
function Resume(controller, state) {
	controller._resume(state);
	return controller;
}
function ResumeGenerator(generator, state, increment) {
	let t;
	t = FromDecimal(increment);
	generator.digits = FromDecimal(state);
	generator.increment = t;
}
function ResumedAsk(game, stored) {
	let aim, position;
	aim = Within(CheckedAt(stored, "aim"), "an aim", 0, 1);
	position = game.space.position(CheckedAt(stored, "difficulty"));
	return Asked(aim, CheckedAt(stored, "at"), position, Get(stored, "dated", false));
}
function ResumedFirst(game, state) {
	try {
		if ((!(game.space instanceof Items_))) return Resume(Bayes(Setup(ScoreBand(CheckedAt(state, "band")), game.seed, At(game.space.scales, 0))), state);
	}
	catch (error) {
		if (Contains(["KeyError", "TypeError"], FailureKind(error))) {
		}
		else {
			throw error;
		}
	}
	throw Failure("a player's first controller in this state is damaged", null);
}
function RoomForNodes(k) {
	return Zeros([Mul(2, Add(16, Mul(8, k))), k]);
}
function RoundDown(value) {
	return ToInt(Floor(value));
}
function RoundUp(value) {
	return Mul(-1, RoundDown(Mul(-1, value)));
}
function Rounded(value, digits) {
	let scaled;
	scaled = Mul(value, Power(10, digits));
	return (Less(Absolute(scaled), Infinity) ? Div(Floor(Add(scaled, 0.5)), Power(10, digits)) : value);
}
function Rout(header) {
	let scale, low, high, t, t1, t2;
	t1 = header.lead_scale;
	t = header.band_limits;
	scale = t1;
	t2 = Unpacked((Truthy(t) ? t : header.band), 2);
	low = At(t2, 0);
	high = At(t2, 1);
	return Least(Greatest(Div(Sub(high, low), 4), scale), Mul(1.5, scale));
}
function RowsOf(values) {
	let t;
	t = [];
	for (let value of Each(values)) Append(t, ToFloat(value));
	return Asarray([t]);
}
function RungFor(share, expected) {
	let loss, rung;
	loss = Mul(share, Add(At(expected, 5), 1e-12));
	if (AtMost(loss, 0)) return 21;
	rung = ToInt(Argmax(Less(expected, loss)));
	if (Equal(rung, 0)) return 0;
	return ToFloat(Sub(rung, Div(Sub(loss, CheckedAt(expected, rung)), Sub(CheckedAt(expected, Sub(rung, 1)), CheckedAt(expected, rung)))));
}
function RunningMaximum(table) {
	let width, t;
	t = At(table.shape, 1);
	table = Add(table, 0.0);
	width = t;
	for (let i of Each(Numbers(width, table.size))) Write(table.data, i, Greatest(Read(table.data, Sub(i, width)), Read(table.data, i)));
	return table;
}
function RunningSums(values, initial) {
	let sums;
	sums = ((initial == null) ? [] : [initial]);
	for (let value of Each(values)) Append(sums, (Truthy(sums) ? Add(At(sums, -1), value) : value));
	return sums;
}
function Same(a, b) {
	let t, t1, t2, t3, t4, t5, t6;
	if ((IsList(a) && IsList(b))) {
		t = Equal(Count(a), Count(b));
		if (Truthy(t)) {
			t1 = [];
			for (let i of Each(Numbers(Count(a)))) Append(t1, Equal(At(a, i), At(b, i)));
			t2 = AllOf(t1);
		}
		else {
			t2 = t;
		}
		return t2;
	}
	if ((IsDict(a) && IsDict(b))) {
		t3 = Equal(Length(a), Length(b));
		if (Truthy(t3)) {
			t4 = [];
			for (let key of Each(a)) {
				t5 = Has(b, key);
				Append(t4, (Truthy(t5) ? Equal(At(a, key), At(b, key)) : t5));
			}
			t6 = AllOf(t4);
		}
		else {
			t6 = t3;
		}
		return t6;
	}
	if ((IsInstance(a) && IsInstance(b))) return Same(Each(a), Each(b));
	return ((IsReal(a) && IsReal(b)) ? Equal(ToFloat(a), ToFloat(b)) : Identical(a, b));
}
function SameKeys(mapping, keys) {
	let t, t1, t2;
	t = Equal(Length(mapping), Length(keys));
	if (Truthy(t)) {
		t1 = [];
		for (let key of Each(keys)) Append(t1, Contains(mapping, key));
		t2 = AllOf(t1);
	}
	else {
		t2 = t;
	}
	return t2;
}
function Sample(actions, tendency, step, noise) {
	let draws, repeated, chosen, t;
	if ((tendency.repeats == null)) {
		draws = noise.__call__(actions.draws);
		repeated = null;
	}
	else {
		draws = noise.__call__(Add(actions.draws, 1));
		t = Less(At(draws, ["...", Slice(-1)]), tendency.repeats);
		draws = At(draws, ["...", Slice(null, -1)]);
		repeated = t;
	}
	if (Truthy(actions.branches)) return actions.sample(Logits(actions, tendency.outputs, step, repeated), draws);
	chosen = actions.bounded(Add(tendency.outputs, Mul(tendency.spread, Gaussian(draws))));
	return ((repeated == null) ? chosen : Where(repeated, step.last_action, chosen));
}
function Save(player, band, record, units, asked, first, items, histories) {
	let self;
	histories ??= "";
	items ??= K_ITEMS2;
	self = new Save_();
	self.player = player;
	self.band = band;
	self.record = record;
	self.units = units;
	self.asked = asked;
	self.first = first;
	self.items = items;
	self.histories = histories;
	return self;
}
function SaveOf(game, player, band) {
	let index, asked, first, record, fields, bank, pairs, t;
	index = Get(game.players, player, 0);
	asked = Get(game.asked, player);
	first = Get(game.first, player);
	record = Taken(game.tracker.players.rows, [index]);
	SetAt(record, "slot", 0);
	fields = DictOf(["player", player, "band", Chained([band]), "units", Units(game), "record", Packed(record)]);
	bank = game.space;
	if ((bank instanceof Items_)) {
		pairs = bank.model.pairs_of(index);
		t = [];
		for (let item of CheckedEach(CheckedAt(pairs, "item"))) Append(t, CheckedAt(bank.ids, ToInt(item)));
		SetAt(fields, "items", t);
		SetAt(pairs, "item", Arange(Length(pairs)));
		SetAt(fields, "histories", Packed(pairs));
	}
	return K_FORMAT3.stamped(Either(fields, DictOf(["asked", (Truthy(asked) ? StoredAsk(game, asked) : asked), "first", (Truthy(first) ? first.state() : first)])));
}
function SavesLoad(save, game) {
	let fields, saved, tracker, name, band, record, pairs, asked, first, index, t;
	fields = K_FORMAT3.fields(save, "this state");
	Conform(fields, K_SAVE, "this save");
	saved = Save(Get(fields, "player"), Get(fields, "band"), Get(fields, "record"), Get(fields, "units"), Get(fields, "asked"), Get(fields, "first"), Get(fields, "items"), Get(fields, "histories"));
	tracker = game.tracker;
	if ((!Equal(saved.units, Units(game)))) throw Failure("this save is from a game with other difficulties", null);
	name = IdText(saved.player, "a player");
	band = ScoreBand(saved.band);
	record = PackingUnpacked(saved.record, tracker.players.rows.dtype, 1, "beliefs");
	tracker.require_sound(record);
	pairs = PackingUnpacked(saved.histories, K_PAIR, null, "histories");
	RequireSound(pairs, 1, Length(saved.items));
	t = [];
	for (let one of CheckedEach(saved.items)) Append(t, game.space.position(one));
	SetAt(pairs, "item", CheckedAt(NewArray(ToList(t)), Cast(CheckedAt(pairs, "item"), "int")));
	asked = (Truthy(saved.asked) ? DictOf([name, ResumedAsk(game, saved.asked)]) : DictOf([]));
	first = (Truthy(saved.first) ? DictOf([name, ResumedFirst(game, saved.first)]) : DictOf([]));
	Pop(game.first, name);
	Pop(game.asked, name);
	if (Truthy(At(CheckedAt(record, "counts"), [0, 0]))) {
		index = ((game instanceof LearnedGame_) ? game.index(name) : IndexOf(game, name));
		SetAt(record, "slot", CheckedAt(CheckedAt(tracker.players.rows, "slot"), index));
		SetAt(tracker.players.rows, index, At(record, 0));
		tracker.model.forget(index);
		tracker.model.resume_player(index, Itself(pairs));
	}
	else {
		game.delete_(name);
	}
	game.asked = Either(game.asked, asked);
	game.first = Either(game.first, first);
	return [name, band];
}
function ScaleControllerInit(self, setup) {
	self._band = setup.band;
	self._seed = setup.seed;
	self._scale = setup.scale;
	self._trials = 0;
	self._position = ((setup.start == null) ? 0.5 : setup.start);
	self._scores_at_limit = [];
	self._beyond_band = 0;
	self._rarity = (Truthy(self._holds_any_band) ? Rarity(setup.band) : 1.0);
	self._trim = 0.0;
}
function ScaleOf(scale, levels, log) {
	let listed, t;
	if (((log != null) && (!IsBool(Plain(log))))) throw Failure(("log is True or False, not " + Shown(log)), null);
	if ((levels == null)) return Range(((scale == null) ? [0, 1] : scale), Truthy(log));
	if ((scale != null)) throw Failure("give either a scale or levels, not both", null);
	if (((IsText(levels) || IsDict(levels)) || (!IsIterable(levels)))) throw Failure(("levels are a list of names or numbers, easiest first, not " + Shown(levels)), null);
	t = [];
	for (let one of CheckedEach(levels)) Append(t, Plain(one));
	listed = ToList(t);
	for (let level of CheckedEach(listed)) if ((!IsText(level))) Finite(level, "a level that is not text");
	if ((Less(Length(listed), 2) || Less(Length(FromKeys(listed)), Length(listed)))) throw Failure(("give at least two levels, and each of them once, not " + Shown(ToList(listed))), null);
	return Levels(listed);
}
function ScaleRange(easiest, hardest, log) {
	let self;
	log ??= false;
	hardest ??= 1.0;
	easiest ??= 0.0;
	self = new Range_();
	self.easiest = easiest;
	self.hardest = hardest;
	self.log = log;
	return self;
}
function ScoreBand(band) {
	return ((band == null) ? K_SCORE_BAND : BandOf(band).inside(Band(0, 1), "since scores do"));
}
function ScoreForecast(means, score, dispersion) {
	let mean;
	mean = EstimateOf(means);
	return Forecast(means, Sub(score, mean), Div(1, Mul(dispersion, Add(Mul(mean, Sub(1, mean)), 0.005))));
}
function ScoreLimit(band, at_easiest, at_hardest) {
	let t, t1, t2, t3;
	t1 = (at_easiest != null);
	if (t1) {
		t = Chained([[at_easiest], band]);
		t1 = Less(Zone(Nth(t, 0), Nth(t, 1), Nth(t, 2)), 0);
	}
	if (t1) return "easiest";
	t3 = (at_hardest != null);
	if (t3) {
		t2 = Chained([[at_hardest], band]);
		t3 = Less(0, Zone(Nth(t2, 0), Nth(t2, 1), Nth(t2, 2)));
	}
	return (t3 ? "hardest" : null);
}
function ScoreSums(squared_errors, binomial, graded, scores) {
	let self;
	scores ??= 0.0;
	graded ??= 0.0;
	binomial ??= 1.5;
	squared_errors ??= 0.3;
	self = new ScoreSums_();
	self.squared_errors = squared_errors;
	self.binomial = binomial;
	self.graded = graded;
	self.scores = scores;
	return self;
}
function SearchSorted(ordered, value, side) {
	return CountNonzero(AtMost(ordered, value));
}
function SeedDigits(seeds) {
	let mixing, drawing, pool, mixed, t, t1;
	mixing = Hash(1135663077, 2468251765);
	drawing = Hash(2337405405, 1492356589);
	t = [];
	for (let seed of Each(At(Chained([seeds, [0], [0], [0]]), Slice(null, 4)))) Append(t, mixing.of(seed));
	pool = t;
	for (let source of Each(Numbers(4))) {
		for (let other of Each(Numbers(4))) {
			if ((!Equal(other, source))) {
				mixed = Sub(Times(3389127133, At(pool, other)), Times(1232336661, mixing.of(At(pool, source))));
				SetAt(pool, other, Stirred(Modulo(mixed, 4294967296), 16));
			}
		}
	}
	t1 = [];
	for (let i of Each(Numbers(8))) for (let digit of Each(Carried([drawing.of(At(pool, Modulo(i, 4))), 0]))) Append(t1, digit);
	return t1;
}
function SeedOrFresh(seed) {
	return ((seed == null) ? FreshSeed() : Whole(seed, "the seed", 0, 4294967295));
}
function Selection(array, index) {
	let parts, shape, offsets, axis, strides, axes, t, t1, t2, t3;
	if (IsText(index)) index = ["...", At(array.dtype.places, index)];
	parts = (IsList(index) ? index : [index]);
	t = [];
	for (let part of Each(parts)) Append(t, IsText(part));
	if ((!AnyOf(t))) parts = Chained([parts, ["..."]]);
	shape = [];
	offsets = Filled(1, 0);
	axis = 0;
	strides = Strides(array.shape);
	for (let part1 of Each(parts)) {
		if ((part1 == null)) {
			Append(shape, 1);
			continue;
		}
		if (IsText(part1)) {
			t2 = Add(Count(strides), 1);
			t1 = [];
			for (let one of Each(parts)) {
				if ((!(one != null))) continue;
				Append(t1, true);
			}
			t3 = Sub(t2, Count(t1));
		}
		else {
			t3 = 1;
		}
		axes = t3;
		for (let _ of Each(Numbers(axes))) {
			offsets = OuterSum(offsets, Along(part1, Item(array.shape, axis), Item(strides, axis), shape));
			axis = Add(axis, 1);
		}
	}
	return [shape, offsets];
}
function SetAt(value, index, new_) {
	if (IsDict(value)) {
		Put(value, index, new_);
	}
	else {
		if (IsList(value)) {
			SetItem(value, (Less(index, 0) ? Add(index, Count(value)) : index), new_);
		}
		else {
			value.__setitem__(index, new_);
		}
	}
}
function SetDefault(mapping, key, value) {
	Put(mapping, key, Get(mapping, key, value));
	return At(mapping, key);
}
function Setup(band, seed, scale, start) {
	let self;
	self = new Setup_();
	self.band = band;
	self.seed = seed;
	self.scale = scale;
	self.start = start;
	return self;
}
function ShapeOf(values) {
	return Asarray(values).shape;
}
function Shares(medians, deviation) {
	let t;
	t = [];
	for (let median of CheckedEach(medians)) Append(t, Log(Div(median, Sub(1, median))));
	return ParametersPrior(t, deviation, K_SIGMOID);
}
function Shown(value) {
	let text, t, t1;
	if (IsNumber(value)) return NumberText(value);
	if (((value == null) || IsBool(value))) return ((value == null) ? "null" : (Truthy(value) ? "true" : "false"));
	if (IsText(value)) {
		text = ("'" + ToText(value) + "'");
	}
	else {
		if (IsList(value)) {
			t = [];
			for (let one of Each(At(value, Slice(null, 80)))) Append(t, Shown(one));
			text = ("[" + ToText(Joined(", ", t)) + "]");
		}
		else {
			if (IsDict(value)) {
				t1 = [];
				for (let key of Each(At(Each(value), Slice(null, 80)))) Append(t1, ("" + Shown(key) + ": " + Shown(At(value, key))));
				text = ("{" + ToText(Joined(", ", t1)) + "}");
			}
			else {
				text = (IsInstance(value) ? value.__str__() : "an object");
			}
		}
	}
	return (AtMost(Length(text), 80) ? text : ("" + ToText(Joined("", At(Each(text), Slice(null, 80)))) + "..."));
}
function Sigmoid(x) {
	return Add(0.5, Mul(0.5, Tanh(Div(x, 2))));
}
function Sign(values) {
	return Sub(Less(0, values), Less(values, 0));
}
const Single = (a) => typeof a == 'number' ? Math.fround(a) : NdArray(a.shape, a.data.map((a) => Math.fround(a)));
function Sinh(values) {
	return Div(Sub(Exp(values), Exp(Mul(-1, values))), 2);
}
function Situation(values, belief, trend, player, index, dispersion) {
	let self;
	self = new Situation_();
	self.values = values;
	self.belief = belief;
	self.trend = trend;
	self.player = player;
	self.index = index;
	self.dispersion = dispersion;
	return self;
}
function SixDigits(value) {
	let t;
	t = Absolute(value);
	return Shown(((Less(1e-15, t) && Less(t, 1000000000000000.0)) ? Rounded(value, Sub(5, RoundDown(Log10(Absolute(value))))) : value));
}
function Sizes(medians, deviation) {
	let t;
	t = [];
	for (let median of CheckedEach(medians)) Append(t, Log(median));
	return ParametersPrior(t, deviation, K_EXP);
}
function SkillATrialLater(values, covariance, trials, surprise) {
	let always, at_first, alarm, share, alarming, t, t1;
	t = Unpacked(CheckedAt(values.each, "wander"), 2);
	always = At(t, 0);
	at_first = At(t, 1);
	t1 = Unpacked(CheckedAt(values.each, "alarm"), 1);
	alarm = At(t1, 0);
	share = Add(always, Mul(Exp(Div(Mul(-1, trials), 20)), at_first));
	alarming = Less(5, Mul(surprise, surprise));
	if (Truthy(ArrayAny(alarming))) share = Add(share, Mul(Mul(alarming, Sub(Mul(surprise, surprise), 5)), alarm));
	return Add(covariance, Mul(Minimum(share, 0.5), Sub(Newcomer(values).covariance, Mul(0.5, covariance))));
}
function SkillBelief(mean, covariance) {
	let self;
	self = new SkillBelief_();
	self.mean = mean;
	self.covariance = covariance;
	return self;
}
function SkillBeliefOf(flat) {
	let k, array, t;
	if (Equal(Length(flat), 2)) {
		t = Chained([flat]);
		return SkillBelief(Nth(t, 0), Nth(t, 1));
	}
	k = WholeRoot(Length(flat));
	array = Reshaped(NewArray(flat), Chained([[Length(flat)], AtLeast2d(At(flat, 0)).shape]));
	return SkillBelief(At(array, Slice(null, k)), Reshaped(At(array, Slice(k)), Chained([[k], [k], At(array.shape, Slice(1))])));
}
function SkillBeliefOfMatrices(mean, covariance) {
	if (Equal(At(mean.shape, -1), 1)) return SkillBelief(ColumnOf(At(mean.T, 0)), ColumnOf(At(covariance.T, [0, 0])));
	return SkillBelief(mean.T, covariance.T);
}
function Slice(start, stop) {
	let self;
	self = new Slice_();
	self.start = start;
	self.stop = stop;
	return self;
}
const Sqrt = (a) => typeof a == 'number' ? Math.sqrt(a) : NdArray(a.shape, a.data.map((a) => Math.sqrt(a)));
function Staircase(setup, steps, up, down, initial_rule) {
	let self, t, t1, name, n, t3, t4;
	initial_rule ??= true;
	self = new Staircase_();
	self.settings = K_SETTINGS;
	self._tries_other_levels = true;
	self._holds_any_band = false;
	self.name = "staircase";
	t = (Identical(up, down) && (down == null));
	self._holds_any_band = t;
	self._tries_other_levels = t;
	ScaleControllerInit(self, setup);
	if ((!(Identical(up, down) && (down == null)))) {
		t1 = [];
		for (let t2 of Each([["up", up], ["down", down]])) {
			t3 = Unpacked(t2, 2);
			name = At(t3, 0);
			n = At(t3, 1);
			Append(t1, Whole(((n == null) ? 1 : n), name, 1, 1000));
		}
		t4 = Unpacked(t1, 2);
		up = At(t4, 0);
		down = At(t4, 1);
	}
	if ((!IsBool(initial_rule))) throw Failure("initial_rule is True or False", null);
	self._up = up;
	self._down = down;
	self._initial_rule = initial_rule;
	self._steps = ((steps == null) ? self._usual_steps() : Checked(steps));
	self._reversals = 0;
	self._direction = 0;
	self._streak = 0;
	return self;
}
function Stamped(fields) {
	return Either(K_FORMAT2.stamped(fields), DictOf(["version", ((Contains(fields, "log") || Contains(fields, "population")) ? 2 : 1)]));
}
function Standardised(x, moments) {
	return ((moments == null) ? x : Clip(Div(Sub(x, At(moments, 0)), Sqrt(Add(At(moments, 1), 1e-08))), -10, 10));
}
function StateOf(wins) {
	return ToDict(Zipped([K_FIELDS2, wins]));
}
function StatesOpened(open_it, state, model) {
	try {
		return open_it.__call__(state, model);
	}
	catch (error) {
		if (Contains(["InputError"], FailureKind(error))) {
			throw error;
		}
		else {
			if (Contains(["KeyError"], FailureKind(error))) {
				throw Failure(("this is not a whole state: it lacks " + ToText(FailureText(error))), null);
			}
			else {
				if (Contains(["InputError", "ValueError", "TypeError"], FailureKind(error))) {
					throw Failure("this state is damaged: give the dict that state() returned", null);
				}
				else {
					throw error;
				}
			}
		}
	}
}
function Steered(model, now, band, more) {
	let aim, offset, t, t1;
	more ??= 0;
	if (Equal(Rarity(band), 1)) return [now, band.middle];
	aim = Least(Greatest(band.middle, 0.2), 0.9);
	offset = Add(Add(Sub(LogOdds(aim), LogOdds(band.middle)), Mul(now.player.trim, Equal(now.player.aim, band.middle))), more);
	t = now.belief._copy();
	t.mean = Add(now.belief.mean, Div(offset, model.slopes(now.values)));
	t1 = now._copy();
	t1.belief = t;
	return [t1, aim];
}
function Stirred(word, shift) {
	return Xor(word, FloorDivide(word, Power(2, shift)));
}
function StopsRouts(inner, out_of_reach) {
	let self;
	self = new StopsRouts_();
	self.inner = inner;
	self.out_of_reach = out_of_reach;
	return self;
}
function StoredAsk(game, asked) {
	return DictOf(["aim", asked.aim, "at", asked.at, "difficulty", game.space.value(asked.position), "dated", asked.dated]);
}
function StoredSpace(units, chance) {
	let knobs, scales, t, t1, t2;
	if (Contains(units, "items")) return Items(CheckedAt(units, "items"), chance);
	knobs = Get(units, "knobs", [units]);
	t = Length(knobs);
	if ((!(AtMost(1, t) && AtMost(t, 8)))) throw Failure(("a game has 1 to " + ToText(8) + " knobs"), null);
	t1 = [];
	for (let own of CheckedEach(knobs)) Append(t1, ScaleOf(Get(own, "scale"), Get(own, "levels"), Get(own, "log")));
	scales = t1;
	t2 = [];
	for (let own1 of Each(Get(units, "knobs", []))) Append(t2, CheckedAt(own1, "name"));
	return Knobs(t2, scales, chance);
}
function Streak(stuck, side) {
	return Clip(Add(Where(Less(0, Mul(stuck, side)), stuck, 0), side), -3, 3);
}
function Strength(wins) {
	return Clip(Sub(0.5, Ease(wins, K_STRENGTH)), 0.0, 1.0);
}
function Strides(shape) {
	let t, t1;
	if (Equal(Count(shape), 1)) {
		t1 = [1];
	}
	else {
		t = [];
		for (let axis of Each(Numbers(Count(shape)))) Append(t, Product(At(shape, Slice(Add(axis, 1)))));
		t1 = t;
	}
	return t1;
}
const Sub = (a, b, p) => typeof a == 'number' && typeof b == 'number' ? a - b : (p = Paired(a, b, "float")) ? each2(p, (a, b) => a - b) : Sub(ToFloat(a), ToFloat(b));
function SurpriseAfter(surprise, deviations) {
	return Add(Mul(0.8, surprise), Mul(1.6, Tanh(Div(deviations, 2.4))));
}
function Swish(x) {
	return Mul(x, Add(0.5, Mul(0.5, Tanh(Div(x, 2)))));
}
function TakeBackAFalseJump(player, now) {
	let jumped, false, t, t1;
	jumped = Both(Both(Equal(player.in_session, 1), Less(1, player.trials)), Equal(player.earlier_trials, Sub(player.trials, 1)));
	false = Both(jumped, Less(now, Sub(player.at, 3600)));
	if (Truthy(ArrayAny(false))) {
		t = [];
		for (let either of Each(Zipped([player.earlier, player.progress]))) {
			t1 = Chained([[false], either]);
			Append(t, Where(Nth(t1, 0), Nth(t1, 1), Nth(t1, 2)));
		}
		player.progress = t;
	}
}
function Taken(array, rows, axis) {
	axis ??= 0;
	return At(array, Asarray(rows));
}
const Tanh = (a) => typeof a == 'number' ? Math.tanh(a) : NdArray(a.shape, a.data.map((a) => Math.tanh(a)));
function Tastes(position) {
	let weights, chances;
	weights = Exp(Mul(K_SHARPNESS, Mul(-1, At(Sqrt(position.losses), [Slice(), null]))));
	weights = Mul(weights, Div((Truthy(position.has_short_look) ? K_LOOKS : 1), ArraySum(weights, -1, true)));
	chances = Zeros([22, Length(position.best)]);
	SetAt(chances, Slice(null, 21), ArraySum(weights, 0));
	SetAt(chances, 21, Div(position.best, CountNonzero(position.best)));
	return chances;
}
function TeachNothing(weight) {
}
function Tendency(outputs, spread, repeats) {
	let self;
	spread ??= 0.0;
	self = new Tendency_();
	self.outputs = outputs;
	self.spread = spread;
	self.repeats = repeats;
	return self;
}
function Thawed(stored) {
	let chance, space, tracker;
	chance = CheckedChance(CheckedAt(stored, "chance"));
	space = StoredSpace(CheckedAt(stored, "units"), chance);
	tracker = Tracker(space.model, Parameters(space.model.priors));
	tracker.resume_shared(stored);
	space.model.thaw(stored);
	return LearnedGame(space, chance, SeedOrFresh(CheckedAt(stored, "seed")), tracker);
}
function TimeOf(player, at) {
	let own_clock;
	own_clock = Both(Less(0, player.dated), Less(player.at, 1000000000.0));
	return Where(Equal(at, at), at, Where(own_clock, player.at, Mul(FloorDivide(Now(), 3600), 3600)));
}
function TimeStep(observation, lead, mask, terminated, truncated, to_play, raw, last_action, seed, cues) {
	let self;
	cues ??= K_CLASS_SETTINGS;
	to_play ??= true;
	truncated ??= false;
	terminated ??= false;
	self = new TimeStep_();
	self.observation = observation;
	self.lead = lead;
	self.mask = mask;
	self.terminated = terminated;
	self.truncated = truncated;
	self.to_play = to_play;
	self.raw = raw;
	self.last_action = last_action;
	self.seed = seed;
	self.cues = cues;
	return self;
}
function Times(a, b) {
	return Modulo(Add(Mul(Modulo(Mul(FloorDivide(a, 65536), b), 65536), 65536), Mul(Modulo(a, 65536), b)), 4294967296);
}
function ToDict(pairs) {
	let made;
	made = NewDict();
	for (let pair of Each(((pairs == null) ? [] : pairs))) Put(made, At(pair, 0), At(pair, 1));
	return made;
}
function ToFloat(value) {
	if (IsNumber(value)) return Mul(1.0, value);
	return (IsInstance(value) ? ToFloat(Only(value)) : (Truthy(value) ? 1.0 : 0.0));
}
function ToInt(value) {
	return Truncated(ToFloat(value));
}
function ToList(values) {
	let t, t1;
	if ((values == null)) {
		t1 = [];
	}
	else {
		t = [];
		for (let one of Each(values)) Append(t, one);
		t1 = t;
	}
	return t1;
}
function ToText(value) {
	return (IsText(value) ? value : Shown(value));
}
function Total(values) {
	let found;
	found = 0;
	for (let value of Each(values)) found = Add(found, value);
	return found;
}
function Tracker(model, parameters) {
	let self, t, t1;
	self = new Tracker_();
	self.model = model;
	self.parameters = parameters;
	t = ToList();
	self.players = Records(PlayerType(model.skills));
	self._free = t;
	self.players.add();
	t1 = ScoreSums();
	self.outliers = Outliers();
	self.sums = t1;
	self.trials = 0.0;
	return self;
}
function TrainedFighter(name, policy, shipped) {
	let self, header, exchanges, held_back, t;
	shipped ??= false;
	self = new TrainedFighter_();
	PolicyAgentInit(self, name, policy, shipped);
	header = self.header;
	if ((Identical(header.game, "fight") || (!Truthy(Nothing(null, [header]))))) header.require_game(name, "fight", 1);
	Conform(header.notes, K_FIGHTNOTES, ("the policy " + ToText(name)));
	exchanges = Get(header.notes, "exchanges");
	if (Truthy(exchanges)) {
		t = [];
		for (let name1 of CheckedEach(exchanges)) Append(t, (!Contains(header.observations, name1)));
		if (AnyOf(t)) throw Failure(("the policy " + ToText(name) + " is damaged: its exchanges are not among its observations"), null);
		self.behaviour = Lenient(self.behaviour, header, exchanges);
	}
	held_back = Get(header.notes, "held_back");
	if (Truthy(held_back)) self.behaviour = HoldsBack(self.behaviour, IsIn(K_ACTIONS, held_back));
	return self;
}
function Trend(values, trials, in_session) {
	let parts, t, t1;
	t = [];
	for (let span of CheckedEach(K_PRACTICE_TRIALS)) Append(t, Sub(1, Exp(Div(Mul(-1, trials), span))));
	parts = t;
	t1 = [];
	for (let span1 of CheckedEach(K_SESSION_TRIALS)) Append(t1, Sub(1, Exp(Div(Mul(-1, in_session), span1))));
	parts = Add(parts, t1);
	return values.weighted_sum("trend", parts);
}
function Trials(player, difficulty, score, seconds, at, cause, weight) {
	let self;
	self = new Trials_();
	self.player = player;
	self.difficulty = difficulty;
	self.score = score;
	self.seconds = seconds;
	self.at = at;
	self.cause = cause;
	self.weight = weight;
	return self;
}
function Truthy(value) {
	let t, t1, t2;
	if (IsBool(value)) return value;
	if (IsNumber(value)) return Unequal(value, 0);
	if ((value instanceof NdArray_)) return Truthy(Only(value));
	t = (value != null);
	if (Truthy(t)) {
		t1 = (!(IsList(value) || (IsDict(value) || IsText(value))));
		t2 = (Truthy(t1) ? t1 : Less(0, Length(value)));
	}
	else {
		t2 = t;
	}
	return t2;
}
function Tuning(centre, spread, drift_spread, fade, wander, lapse, lapse_trials, lapse_score, caution, rarity) {
	let self;
	rarity ??= 1.0;
	caution ??= 0.096;
	lapse_score ??= 0.22;
	lapse_trials ??= 5.9;
	lapse ??= 0.024;
	wander ??= 0.0085;
	fade ??= 0.035;
	drift_spread ??= 0.0037;
	spread ??= 0.21;
	centre ??= 0.48;
	self = new Tuning_();
	self.centre = centre;
	self.spread = spread;
	self.drift_spread = drift_spread;
	self.fade = fade;
	self.wander = wander;
	self.lapse = lapse;
	self.lapse_trials = lapse_trials;
	self.lapse_score = lapse_score;
	self.caution = caution;
	self.rarity = rarity;
	return self;
}
function TuningFor(rarity) {
	let t;
	t = K_TUNING._copy();
	t.rarity = rarity;
	t.lapse = Mul(0.024, rarity);
	t.drift_spread = Mul(0.0037, rarity);
	t.wander = Mul(0.0085, rarity);
	return t;
}
function TwoOf(given) {
	return ((IsList(given) && Equal(Length(given), 2)) ? given : null);
}
function Unequal(a, b) {
	let equal;
	equal = Equal(a, b);
	return (IsBool(equal) ? (!Truthy(equal)) : Equal(equal, 0));
}
function Uniform(seed, counter, streams) {
	let mixed, t;
	mixed = Murmur(Modulo(Add(seed, Murmur(counter)), 4294967296));
	t = [];
	for (let stream of Each(streams)) Append(t, Div(FloorDivide(Murmur(Xor(mixed, Times(stream, 2654435769))), 256), 16777216));
	return t;
}
function Units(game) {
	return ((game.space instanceof Items_) ? null : game.space.to_json());
}
function UnixSeconds(at) {
	let seconds;
	if ((at == null)) return NaN;
	if ((IsBool(at) || (!IsReal(Plain(at))))) throw Failure(("at is a datetime or Unix seconds, not " + Shown(at)), null);
	seconds = at;
	return Within(seconds, "at, in Unix seconds and not milliseconds,", -100000000000.0, 100000000000.0);
}
function Unknown(kind, name, known, otherwise) {
	let names, close, hint;
	otherwise ??= "";
	names = ToList(known);
	close = Nothing(1, [ToText(name), names]);
	hint = (Truthy(close) ? (" (did you mean " + Shown(At(close, 0)) + "?)") : "");
	return Failure(("unknown " + ToText(kind) + " " + Shown(name) + ToText(hint) + ": choose from " + ToText(Joined(", ", names)) + ToText(otherwise)), null);
}
function Unpacked(value, size) {
	let values;
	values = CheckedEach(value);
	if ((!Equal(Count(values), size))) throw Failure(("" + ToText(size) + " values were expected, not " + ToText(Count(values))), "ValueError");
	return values;
}
function Unsure(inner, least_sureness) {
	let self;
	least_sureness ??= 0.0;
	self = new Unsure_();
	self.inner = inner;
	self.least_sureness = least_sureness;
	return self;
}
function Unwrapped(array) {
	return (Truthy(Count(array.shape)) ? array : Element(array, 0));
}
function Update(belief, difficulty, score, tuning) {
	let deviation, lapse, mean, attentive, lapsed, chances, evidence, shift, shrink, forecasts, forecast, doubt, total, learnt, t;
	tuning ??= K_TUNING;
	deviation = Sqrt(belief.skill_variance);
	lapse = LapseRate(belief, tuning);
	mean = MeanScores(belief, difficulty, tuning);
	t = Unpacked(Likelihoods(mean, score), 2);
	attentive = At(t, 0);
	lapsed = At(t, 1);
	chances = Mul(Add(Mul(Sub(1, At(lapse, ["...", null])), attentive), At(Mul(lapse, lapsed), ["...", null])), K_NODE_WEIGHTS);
	evidence = ArraySum(chances, -1);
	shift = Div(Matmul(chances, K_NODES), evidence);
	shrink = Sub(1, Maximum(Sub(Div(Matmul(chances, Power(K_NODES, 2)), evidence), Power(shift, 2)), 0.03));
	forecasts = Matmul(mean, K_NODE_WEIGHTS);
	forecast = MeanOf(belief, forecasts);
	doubt = Sub(MeanOf(belief, Matmul(Add(Power(mean, 2), Div(Mul(mean, Sub(1, mean)), At(K_ITEMS, [Slice(), null]))), K_NODE_WEIGHTS)), Power(forecast, 2));
	total = MeanOf(belief, evidence);
	learnt = Belief(Div(Mul(belief.weight, evidence), total), Add(belief.skill, Mul(shift, deviation)), Add(belief.drift, Div(Mul(shift, belief.covariance), deviation)), Mul(belief.skill_variance, Sub(1, shrink)), Mul(belief.covariance, Sub(1, shrink)), Sub(belief.drift_variance, Div(Mul(shrink, Power(belief.covariance, 2)), belief.skill_variance)), Add(Mul(0.98, belief.lapses), Div(MeanOf(belief, Mul(lapse, lapsed)), total)), Add(Mul(0.98, belief.trials), 1), Add(Mul(0.7, belief.surprise), Mul(0.3, Clip(Div(Sub(score, forecast), Sqrt(doubt)), -2, 2))));
	return ATrialLater(learnt, tuning);
}
function Updated(mapping, more) {
	for (let key of Each(more)) Put(mapping, key, At(more, key));
	return mapping;
}
function Urgency(leads) {
	let both_ways, urgency, seen;
	both_ways = Mul(At(leads, [Slice(), null]), K_SIGNS);
	urgency = At(both_ways, 0);
	seen = At(both_ways, -1);
	if (Less(1, Length(leads))) {
		urgency = Minimum(urgency, 500000000.0);
		SetAt(urgency, AtMost(3.0, seen), 1000000000.0);
		SetAt(urgency, AtMost(6.9, seen), 2000000000.0);
	}
	return Where(AtMost(25.0, seen), Mul(1000000000.0, seen), urgency);
}
function Values(numbers) {
	let self, t, name, own, t2, t3;
	self = new Values_();
	t = NewDict();
	for (let t1 of Each(ItemsOf(numbers))) {
		t2 = Each(t1);
		name = At(t2, 0);
		own = At(t2, 1);
		Put(t, name, ArraysListed(At(own, 0)));
	}
	t3 = t;
	self.numbers = numbers;
	self.each = t3;
	return self;
}
function ValuesOf(mapping) {
	let t;
	t = [];
	for (let key of Each(mapping)) Append(t, At(mapping, key));
	return t;
}
function ValuingAgent(name, policy, shipped, network) {
	let self, header, weakened;
	shipped ??= false;
	self = new ValuingAgent_();
	header = policy.header;
	header.require_role(name, "opponent");
	AgentInit(self, name, header);
	self.policy = policy;
	self.shipped = shipped;
	self.behaviour = (Truthy(network) ? network : Network(policy));
	if ((header.lateness != null)) {
		weakened = Late(Unsure(self.behaviour, header.least_sureness), header.lateness);
		self.behaviour = StopsRouts(weakened, OutOfReach(header));
	}
	return self;
}
function Viewed(array, dtype) {
	return NdArray(array.shape, array.data, dtype);
}
function WarnOfNoDials(agent, stacklevel) {
	let message;
	stacklevel ??= 3;
	if ((!Truthy(agent.has_dials))) {
		message = ("" + ToText(agent.name) + " has no dials: it plays the same whatever its band or player_wins");
		Warn(message);
	}
}
function Weakness(goal) {
	return At(Sub(1, Minimum(Maximum(goal.strength, 0), 1)), ["...", null]);
}
function Where(condition, then, otherwise) {
	if (IsReal(condition)) return (Truthy(condition) ? then : otherwise);
	condition = Asarray(condition);
	return Add(Kept(condition, then), Kept(Equal(condition, 0), otherwise));
}
function Whole(value, what, low, high) {
	value = IntIfWhole(Plain(value));
	if ((IsBool(value) || ((!IsWhole(value)) || (!(AtMost(low, value) && AtMost(value, high)))))) throw Failure(("" + ToText(what) + " must be a whole number in " + ToText(low) + ".." + ToText(high) + ", not " + Shown(value)), null);
	return value;
}
function WholeRoot(value) {
	return ToInt(Sqrt(value));
}
function Width(layout) {
	let t, _, part, t2, t3;
	if (Contains(layout, "parts")) {
		t = [];
		for (let t1 of CheckedEach(CheckedAt(layout, "parts"))) {
			t2 = Unpacked(t1, 2);
			part = At(t2, 1);
			Append(t, Width(part));
		}
		t3 = Total(t);
	}
	else {
		t3 = Product(CheckedAt(layout, "shape"));
	}
	return t3;
}
function Wins(offset, surplus, reversals, last_error, stuck) {
	let self;
	stuck ??= 0;
	last_error ??= 0.0;
	reversals ??= 0;
	surplus ??= 0.0;
	offset ??= 0.0;
	self = new Wins_();
	self.offset = offset;
	self.surplus = surplus;
	self.reversals = reversals;
	self.last_error = last_error;
	self.stuck = stuck;
	return self;
}
function WinsRestored(state, tuning) {
	return Wins(Within(CheckedAt(state, "offset"), "the state's offset", Mul(-1, tuning.most_offset), tuning.most_offset), Within(CheckedAt(state, "surplus"), "the state's surplus", Mul(-1, tuning.most_surplus), tuning.most_surplus), Whole(CheckedAt(state, "reversals"), "the state's reversals", 0, 8), Within(CheckedAt(state, "last_error"), "the state's last_error", -1, 1), Whole(CheckedAt(state, "stuck"), "the state's stuck", -3, 3));
}
function WinsTuning(inertia, inertia_per_reversal, repaid, most_surplus, most_offset) {
	let self;
	self = new WinsTuning_();
	self.inertia = inertia;
	self.inertia_per_reversal = inertia_per_reversal;
	self.repaid = repaid;
	self.most_surplus = most_surplus;
	self.most_offset = most_offset;
	return self;
}
function WinsUpdate(wins, result, aim, end, tuning) {
	let error, blocked, turned, reversals, step;
	error = Sub(result, aim);
	blocked = Less(0, Mul(end, error));
	turned = Where(Less(Mul(error, wins.last_error), 0), 1, 0);
	reversals = Minimum(Add(wins.reversals, Where(blocked, 0, turned)), 8);
	step = Where(blocked, 0.0, Div(error, Add(tuning.inertia, Mul(tuning.inertia_per_reversal, reversals))));
	return Wins(Clip(Sub(wins.offset, step), Mul(-1, tuning.most_offset), tuning.most_offset), Clip(Add(wins.surplus, error), Mul(-1, tuning.most_surplus), tuning.most_surplus), reversals, Where(Less(0, Mul(error, error)), error, wins.last_error), Streak(wins.stuck, Where(blocked, end, 0)));
}
function WithLapses(attentive, lapsed, lapse_rate) {
	return Add(attentive, Mul(lapse_rate, Sub(lapsed, attentive)));
}
function WithTuples(data) {
	let t, name, value, t2;
	t = NewDict();
	for (let t1 of Each(ItemsOf(data))) {
		t2 = Unpacked(t1, 2);
		name = At(t2, 0);
		value = At(t2, 1);
		Put(t, name, (IsList(value) ? ToList(value) : value));
	}
	return t;
}
function Within(value, what, low, high) {
	let number;
	number = Finite(value, what);
	if ((!(AtMost(low, number) && AtMost(number, high)))) throw Failure(("" + ToText(what) + " must be in " + SixDigits(low) + ".." + SixDigits(high) + ", not " + Shown(number)), null);
	return number;
}
function Zeros(shape, dtype) {
	return Full(shape, 0, dtype);
}
function Zipped(lists) {
	let t, t1, t2, t3;
	t = [];
	for (let one of Each(lists)) Append(t, Each(one));
	lists = t;
	t1 = [];
	t2 = [];
	for (let one1 of Each(lists)) Append(t2, Count(one1));
	for (let i of Each(Numbers(Least(t2)))) {
		t3 = [];
		for (let one2 of Each(lists)) Append(t3, Item(one2, i));
		Append(t1, t3);
	}
	return t1;
}
function Zone(signal, low, high) {
	return Sub(Mul(1, Less(Add(high, 1e-06), signal)), Mul(1, Less(signal, Sub(low, 1e-06))));
}
class LearnedGame_ extends Instance {
	situation(name, at) {
		at ??= NaN;
		return this.tracker.situation(NewArray([Get(this.players, name, 0)]), NewArray([at]));
	}
	as_last_seen(name) {
		let record, asked;
		record = CheckedAt(this.tracker.players.rows, Get(this.players, name, 0));
		asked = Get(this.asked, name);
		return this.situation(name, (Truthy(CheckedAt(record, "dated")) ? (Truthy(asked) ? asked.at : CheckedAt(record, "at")) : NaN));
	}
	predict(name, difficulty, at) {
		let position, now;
		position = NewArray([this.space.position(difficulty)]);
		now = this.situation(name, UnixSeconds(at));
		return this.tracker.hedged(Only(this.space.model.predict(now, position)), now.player);
	}
	ask(name, band, exclude, at) {
		let excluded, now, asked, waiting, first, position, t, t1, t2, t3;
		exclude ??= [];
		t = [];
		for (let one of Each(Listed(exclude, "what is excluded", 1000000))) Append(t, this.space.position(one));
		excluded = t;
		now = this.situation(name, UnixSeconds(at));
		asked = Get(this.asked, name);
		if (Truthy(asked)) {
			t1 = Equal(asked.aim, band.middle);
			t2 = (Truthy(t1) ? AtMost(Absolute(Sub(now.player.at, asked.at)), 3600) : t1);
		}
		else {
			t2 = asked;
		}
		waiting = t2;
		if ((Truthy(asked) && (Truthy(waiting) && Truthy(this._may_ask(asked.position, excluded))))) return asked.position;
		first = this._first_controller(name, band, now);
		t3 = Truthy(first);
		if (t3) {
			position = this.space.position(first.ask());
			t3 = Truthy(this._may_ask(position, excluded));
		}
		if ((!t3)) position = this._chosen(name, band, now, excluded);
		SetAt(this.asked, name, Asked(band.middle, now.player.at, position, (at != null)));
		return position;
	}
	_chosen(name, band, now, excluded) {
		let seeds, model, rng, chosen, rows, index, t;
		seeds = [this.seed, Crc32(Utf8(name)), Modulo(ToInt(now.player.trials), 4294967296)];
		model = this.space.model;
		rng = Generator(seeds);
		t = Chained([Steered(model, now, band), [NewArray(excluded)], [rng]]);
		chosen = model.choose(Nth(t, 0), Nth(t, 1), Nth(t, 2), Nth(t, 3));
		if (Contains(this.players, name)) {
			rows = this.tracker.players.rows;
			index = CheckedAt(this.players, name);
			SetAt(rows, index, AwaitingScore(model, now, band, CheckedAt(rows, index)));
		}
		return this.space.position(this.space.value(chosen));
	}
	_may_ask(position, excluded) {
		let retired, t, t1;
		t = (this.space instanceof Items_);
		retired = (Truthy(t) ? CheckedAt(CheckedAt(this.space.model.items.rows, "retired"), position) : t);
		t1 = (!Truthy(retired));
		return (Truthy(t1) ? (!Contains(excluded, position)) : t1);
	}
	_first_controller(name, band, now) {
		let first;
		if ((AtMost(200, this.tracker.trials) || (!Truthy(IsOneScale(this.space))))) return null;
		if ((!Equal(now.player.trials, now.player.in_session))) return null;
		if ((!Truthy(now.player.trials))) SetAt(this.first, name, Bayes(Setup(band, this.seed, At(this.space.scales, 0))));
		first = Get(this.first, name);
		return ((Truthy(first) && Equal(first.band, band)) ? first : null);
	}
	checked(position, score, seconds, at, cause) {
		let knob, fields, t, t1;
		score = Within(score, "the score", 0, 1);
		seconds = ((seconds == null) ? NaN : Within(seconds, "seconds", 0, 1000000000.0));
		knob = ((cause == null) ? -1 : this.space.cause(cause));
		fields = [0, position, score, seconds, UnixSeconds(at), (Less(score, 1) ? knob : -1), 1.0];
		t = [];
		for (let field of CheckedEach(fields)) Append(t, NewArray([field]));
		t1 = Chained([t]);
		return Trials(Nth(t1, 0), Nth(t1, 1), Nth(t1, 2), Nth(t1, 3), Nth(t1, 4), Nth(t1, 5), Nth(t1, 6));
	}
	tell(names, trials) {
		let t, i, name, t2;
		t = trials._copy();
		t.player = this.indices(names);
		this.tracker.learn(t);
		if (AtMost(200, this.tracker.trials)) Clear(this.first);
		for (let t1 of Each(Numbered(names))) {
			t2 = Unpacked(t1, 2);
			i = At(t2, 0);
			name = At(t2, 1);
			Pop(this.asked, name);
			if (Contains(this.first, name)) CheckedAt(this.first, name).tell(ToFloat(CheckedAt(trials.score, i)), this.space.value(CheckedAt(trials.difficulty, i)));
		}
	}
	index(name) {
		if ((!Contains(this.players, name))) SetAt(this.players, name, this.tracker.join());
		return CheckedAt(this.players, name);
	}
	indices(names) {
		let t;
		t = [];
		for (let name of CheckedEach(names)) Append(t, this.index(name));
		return NewArray(t, "int");
	}
	delete_(name) {
		let index;
		Pop(this.asked, name);
		Pop(this.first, name);
		index = Pop(this.players, name, 0);
		if (Truthy(index)) this.tracker.forget(index);
		return Unequal(index, 0);
	}
}
class Items_ extends Instance {
	add(ids) {
		let given, text, new_, t, t1, i, text2, t3, t4, t5, t6, t7;
		RequireNoMapping(ids, "the items");
		given = DictOf([]);
		for (let item of Each(Listed(ids, "the items", 1000000))) {
			text = IdText(item, "an item");
			if (Contains(given, text)) throw Failure(("the item " + Shown(item) + " is given twice"), null);
			SetAt(given, text, IntIfWhole(item));
		}
		t = [];
		for (let text1 of CheckedEach(given)) {
			if ((!(!Contains(this._index, text1)))) continue;
			Append(t, text1);
		}
		new_ = t;
		if (Less(1000000, Add(Length(this.ids), Length(new_)))) throw Failure(("the items may number at most " + ToText(1000000)), null);
		t4 = this._index;
		t1 = NewDict();
		for (let t2 of Each(Numbered(new_))) {
			t3 = Unpacked(t2, 2);
			i = At(t3, 0);
			text2 = At(t3, 1);
			Put(t1, text2, Add(Length(this.ids), i));
		}
		this._index = Either(t4, t1);
		t6 = this.ids;
		t5 = [];
		for (let text3 of CheckedEach(new_)) Append(t5, CheckedAt(given, text3));
		this.ids = Add(t6, t5);
		this.model.items.add(Length(new_));
		t7 = [];
		for (let text4 of CheckedEach(given)) Append(t7, CheckedAt(this._index, text4));
		this.model.retire(t7, false);
	}
	position(item) {
		let text, close;
		text = IdText(item, "an item");
		if ((!Contains(this._index, text))) {
			close = Nothing(1, [text, At(ToList(this._index), Slice(null, 1000))]);
			throw Failure(("unknown item " + Shown(item) + ToText((Truthy(close) ? (" (did you mean " + Shown(At(close, 0)) + "?)") : "")) + ": add it first"), null);
		}
		return CheckedAt(this._index, text);
	}
	value(position) {
		return CheckedAt(this.ids, position);
	}
	cause(knob) {
		throw Failure("a cause is one of a game's knobs, and this game has items", null);
	}
	to_json() {
		return DictOf(["items", ToList(this.ids)]);
	}
}
class Record_ extends Instance {
	__getitem__(index) {
		return At(this.__iter__(), index);
	}
}
class Asked_ extends Record_ {
	__iter__() {
		return [this.aim, this.at, this.position, this.dated];
	}
}
class Controller_ extends Instance {
	get band() {
		return this._band;
	}
	get at_limit() {
	}
	ask() {
	}
	tell(score, difficulty) {
	}
	state() {
	}
}
class ScaleController_ extends Controller_ {
	get _extreme() {
		return Less(this._rarity, 1);
	}
	get at_limit() {
		let scores, mean, t;
		scores = this._scores_at_limit;
		if (Less(Length(scores), 3)) return null;
		mean = Div(Total(scores), Length(scores));
		t = Chained([[this._band], (Truthy(this._scale.snapped(this._position)) ? [null, mean] : [mean, null])]);
		return ScoreLimit(Nth(t, 0), Nth(t, 1), Nth(t, 2));
	}
	_require_its_band() {
		if ((!Truthy(this._holds_any_band))) RequireRuleCanHold(this.name, this._band);
	}
	ask() {
		return this._scale.value(this._position);
	}
	tell(score, difficulty) {
		let played, position, was, wanted, stays, remembered, t, t1, t2, t3;
		score = Within(score, "the score", 0, 1);
		played = this._position;
		if ((difficulty != null)) {
			position = this._scale.position(difficulty, "the difficulty");
			played = (Equal(this._scale.value(position), this.ask()) ? played : position);
		}
		was = this._scale.snapped(this._position);
		wanted = this._after(played, score);
		this._position = Clipped((Truthy(this._extreme) ? this._trimmed(wanted, played, score) : wanted));
		this._trials = Add(this._trials, 1);
		if ((Truthy(this._tries_other_levels) && ((this._scale instanceof Levels_) && (!Truthy(this._extreme))))) {
			t = Chained([[score], this._band]);
			this._move_on_from_a_level(was, Zone(Nth(t, 0), Nth(t, 1), Nth(t, 2)));
		}
		t1 = Contains([0, 1], was);
		if (Truthy(t1)) {
			t2 = this._scale.snapped(played);
			t3 = (Equal(was, t2) && Equal(t2, this._scale.snapped(this._position)));
		}
		else {
			t3 = t1;
		}
		stays = t3;
		remembered = (Truthy(this._extreme) ? 300 : 10);
		this._scores_at_limit = (Truthy(stays) ? At(Chained([this._scores_at_limit, [score]]), Slice(Mul(-1, remembered))) : []);
	}
	_trimmed(wanted, played, score) {
		wanted = Add(wanted, this._trim);
		this._trim = Least(Greatest(Sub(wanted, Clipped(wanted)), -0.1), 0.1);
		return wanted;
	}
	_move_on_from_a_level(level, side) {
		this._beyond_band = Add(side, Mul(this._beyond_band, Less(0, Mul(this._beyond_band, side))));
		if ((!Equal(this._scale.snapped(this._position), level))) {
			this._beyond_band = 0;
		}
		else {
			if (AtMost(8, Absolute(this._beyond_band))) {
				this._position = Clipped(Add(level, Div(side, this._scale.span)));
				this._beyond_band = 0;
			}
		}
	}
	_after(position, score) {
	}
	state() {
		let setup, progress;
		setup = Either(Either(DictOf(["controller", this.name, "band", Chained([this._band])]), this._scale.to_json()), DictOf(["seed", this._seed]));
		progress = DictOf(["trials", this._trials, "difficulty", this._position, "scores_at_limit", ToList(this._scores_at_limit), "beyond_band", this._beyond_band]);
		return Stamped(Either(Either(setup, progress), (Truthy(this._extreme) ? DictOf(["trim", this._trim]) : DictOf([]))));
	}
	_resume(state) {
		let t;
		this._trials = Whole(CheckedAt(state, "trials"), "the state's number of trials", 0, 9.223372036854776e+18);
		this._position = Within(CheckedAt(state, "difficulty"), "the state's difficulty", 0, 1);
		t = [];
		for (let s of Each(Get(state, "scores_at_limit", []))) Append(t, Within(s, "a score in the state", 0, 1));
		this._scores_at_limit = t;
		this._beyond_band = Whole(Get(state, "beyond_band", 0), "the state's beyond_band", -8, 8);
		this._trim = Mul(Within(Get(state, "trim", 0), "the state's trim", -1, 1), this._extreme);
	}
}
class Bayes_ extends ScaleController_ {
	_choice() {
		return ToFloat(At(Choice(this._belief, this.band.middle, this._tuning), 0));
	}
	_after(position, score) {
		let played;
		played = NewArray([this._scale.snapped(position)]);
		this._belief = Update(this._belief, played, NewArray([score]), this._tuning);
		return (Truthy(this._extreme) ? this._choice() : this._playable(this._choice()));
	}
	_trimmed(wanted, played, score) {
		let gain, step, position, past_the_end;
		gain = ((this._scale instanceof Range_) ? 0.02 : Greatest(0.02, Div(0.25, this._scale.span)));
		step = Mul(gain, Sub(score, this.band.middle));
		position = Add(wanted, this._trim);
		past_the_end = (Less(0, step) ? Less(1.1, position) : Less(position, -0.1));
		if (((!Truthy(past_the_end)) && AtMost(Absolute(Sub(played, this._position)), 0.05))) this._trim = Least(Greatest(Add(this._trim, step), -1), 1);
		return Add(wanted, this._trim);
	}
	_playable(choice) {
		let span, around, easier, harder, t, t1;
		choice = Clipped(choice);
		span = this._scale.span;
		if ((this._scale instanceof Range_)) return choice;
		around = [Div(RoundDown(Mul(choice, span)), span), Div(RoundUp(Mul(choice, span)), span)];
		t = [];
		for (let level of CheckedEach(around)) Append(t, Absolute(Sub(ForecastAt(this._belief, level), this.band.middle)));
		t1 = Unpacked(t, 2);
		easier = At(t1, 0);
		harder = At(t1, 1);
		return CheckedAt(around, (Less(harder, easier) ? 1 : 0));
	}
	estimate() {
		let mean, deviation, half, at, ends, t, t1, t2, t3;
		t = Unpacked(InBandAt(this._belief, this.band.middle, this._tuning), 2);
		mean = At(t, 0);
		deviation = At(t, 1);
		mean = Add(mean, this._trim);
		half = Mul(deviation, Add(1.13, Mul(0.6, Exp(Div(Mul(-1, this._belief.trials), 11)))));
		t1 = [];
		for (let position of Each([mean, Sub(mean, half), Add(mean, half)])) Append(t1, this._scale.value(Clipped(At(position, 0))));
		t2 = Each(t1);
		at = At(t2, 0);
		ends = At(t2, Slice(1));
		t3 = Chained([[at], ((this._scale instanceof Range_) ? InOrder(ends) : ends)]);
		return Estimate(Nth(t3, 0), Nth(t3, 1), Nth(t3, 2));
	}
	state() {
		let t, t1;
		t1 = super.state();
		t = [];
		for (let one of CheckedEach(this._belief)) Append(t, ArraysListed(one));
		return Either(t1, DictOf(["belief", ToDict(Zipped([K_FIELDS, t]))]));
	}
	_resume(state) {
		let damaged, stored, positive, t, t1, t2, t3;
		super._resume(state);
		damaged = Failure("the belief in this state is cut off or damaged", null);
		try {
			t = [];
			for (let name of CheckedEach(K_FIELDS)) Append(t, NewArray(CheckedAt(CheckedAt(state, "belief"), name), "float"));
			t1 = Chained([t]);
			stored = Belief(Nth(t1, 0), Nth(t1, 1), Nth(t1, 2), Nth(t1, 3), Nth(t1, 4), Nth(t1, 5), Nth(t1, 6), Nth(t1, 7), Nth(t1, 8));
		}
		catch (error) {
			if (Contains(["InputError", "ValueError"], FailureKind(error))) {
				throw damaged;
			}
			else {
				throw error;
			}
		}
		t2 = [];
		for (let values of CheckedEach(stored)) Append(t2, values.shape);
		t3 = [];
		for (let values1 of CheckedEach(this._belief)) Append(t3, values1.shape);
		if ((!Equal(t2, t3))) throw damaged;
		positive = Concatenate([stored.weight, stored.skill_variance, stored.drift_variance, Add(1, stored.trials)]);
		if (((!Truthy(ArrayAll(Less(Absolute(Concatenate(stored)), 100)))) || (AtMost(ArrayMin(positive), 0) || Less(0.01, Absolute(Sub(ArraySum(stored.weight), 1)))))) throw damaged;
		this._belief = stored;
	}
}
class CallRestored_ extends Instance {
	__call__(save, model) {
		return Restored(save, model);
	}
}
class Generator_ extends Instance {
	get random() {
		return this;
	}
	next() {
		let state, turn, folded, whole, part, t, t1, t2, t3;
		t = Carried(Add(Matmul(this.digits, K_TIMES_MULTIPLIER), this.increment));
		this.digits = t;
		state = t;
		t2 = FloorDivide(At(state, 7), 1024);
		t1 = [];
		for (let i of Each(Numbers(4))) Append(t1, Xor(At(state, i), At(state, Add(i, 4))));
		turn = t2;
		folded = t1;
		whole = FloorDivide(turn, 16);
		part = Power(2, Modulo(turn, 16));
		t3 = [];
		for (let i1 of Each(Numbers(4))) Append(t3, Modulo(FloorDivide(Add(At(folded, Modulo(Add(i1, whole), 4)), Mul(65536, At(folded, Modulo(Add(Add(i1, whole), 1), 4)))), part), 65536));
		return t3;
	}
	double() {
		let bits;
		bits = this.next();
		return Div(Add(FloorDivide(At(bits, 0), 2048), Mul(32, Add(At(bits, 1), Mul(65536, Add(At(bits, 2), Mul(65536, At(bits, 3))))))), 9007199254740992);
	}
	single() {
		let bits, t;
		t = this.spare;
		bits = (Truthy(t) ? t : this.next());
		this.spare = (Truthy(this.spare) ? null : At(bits, Slice(2)));
		return Div(Add(FloorDivide(At(bits, 0), 256), Mul(256, At(bits, 1))), 16777216);
	}
	__call__(size, dtype) {
		let t;
		if ((size == null)) return this.double();
		t = [];
		for (let _ of Each(Numbers(size))) Append(t, (Truthy(dtype) ? this.single() : this.double()));
		return Asarray(t);
	}
	gumbel(middle, scale, size) {
		return Sub(middle, Mul(scale, Log(Mul(-1, Log(Sub(1, this.random.__call__(size)))))));
	}
	normal() {
		let bits, layer, sign, share, inner, edge, value, beyond;
		while (true) {
			bits = this.next();
			layer = Modulo(At(bits, 0), 256);
			sign = Sub(1, Mul(Modulo(FloorDivide(At(bits, 0), 256), 2), 2));
			share = Div(Add(FloorDivide(At(bits, 0), 512), Mul(128, Add(At(bits, 1), Mul(65536, Add(At(bits, 2), Mul(65536, Modulo(At(bits, 3), 8192))))))), 4503599627370496);
			inner = 3.654152885361009;
			edge = 3.654152885361009;
			for (let _ of Each(Numbers((Truthy(layer) ? Sub(256, layer) : 0)))) {
				edge = inner;
				inner = Sqrt(Greatest(Mul(-2, Log(Add(Div(0.004928673233974655, inner), Bell(inner)))), 0));
			}
			value = Mul(share, (Truthy(layer) ? edge : Div(0.004928673233974655, Bell(3.654152885361009))));
			if (Less(value, inner)) return Mul(sign, value);
			while (true) {
				if ((!(!Truthy(layer)))) break;
				beyond = Div(Mul(-1, Log(Sub(1, this.double()))), 3.654152885361009);
				if (Less(Mul(beyond, beyond), Mul(-2, Log(Sub(1, this.double()))))) return Mul(Add(3.654152885361009, beyond), Sub(1, Mul(Modulo(FloorDivide(At(bits, 1), 2), 2), 2)));
			}
			if (Less(Add(Mul(Sub(Bell(inner), Bell(edge)), this.double()), Bell(edge)), Bell(value))) return Mul(sign, value);
		}
	}
	gamma(shape) {
		let scale, x, cube;
		scale = Sub(shape, 0.3333333333333333);
		while (true) {
			x = this.normal();
			cube = Power(Add(1, Div(x, Sqrt(Mul(9, scale)))), 3);
			if ((Less(0, cube) && Less(Log(this.double()), Add(Div(Mul(x, x), 2), Mul(scale, Add(Sub(1, cube), Log(cube))))))) return Mul(scale, cube);
		}
	}
	dirichlet(shapes) {
		let parts, t;
		t = [];
		for (let shape of Each(shapes)) Append(t, this.gamma(shape));
		parts = Asarray(t);
		return Div(parts, ArraySum(parts));
	}
}
class Handicap_ extends Instance {
	get player_wins() {
		return this._aim;
	}
	set player_wins(share) {
		let t;
		share = Within(share, "the player's win rate", 0, 1);
		if ((!Equal(share, this._aim))) {
			t = AimedAnew(this._wins);
			this._aim = share;
			this._wins = t;
		}
	}
	get skill() {
		return (Truthy(this._record.observed) ? this._record.skill : null);
	}
	get at_limit() {
		return AtLimit(this._wins);
	}
	choose(values, shallow) {
		let position, kinds, tastes, keeps_lead, keeping, most_keep, ahead, chances, chosen, t, t1;
		position = PositionOf(values, shallow, this._scale);
		kinds = this._record.judge(position);
		tastes = Tastes(position);
		this._record.add_own(position, kinds, tastes);
		keeps_lead = Less(1.4, At(position.leads, 0));
		keeping = CountNonzero(keeps_lead);
		most_keep = Less(Length(kinds), Mul(2, keeping));
		if (Truthy(most_keep)) {
			t1 = most_keep;
		}
		else {
			t = this._ahead;
			t1 = (Truthy(t) ? keeping : t);
		}
		ahead = t1;
		this._ahead = (Truthy(ahead) ? Least(Add(this._ahead, 1), 1000) : 0);
		chances = this._chances(tastes, kinds);
		if (Truthy(most_keep)) chances = Mul(chances, Either(keeps_lead, Both(Equal(kinds, 3), Less(this._ahead, 3))));
		chosen = this._draw(chances);
		this._record.note_played(position, chosen);
		return CheckedAt(ToList(values), chosen);
	}
	_chances(tastes, kinds) {
		let share, looseness, most_blunders, rung, below, pair, t;
		share = this._share(Mul(0.3, this._ahead));
		if (Less(this._ahead, 3)) {
			looseness = this._looseness(share);
			t = [];
			for (let rate of CheckedEach(this._record.blunder_rates)) Append(t, Add(rate, looseness));
			most_blunders = t;
		}
		else {
			share = Least(share, Sub(1, Div(this._ahead, 8)));
			most_blunders = Mul([0.0], 3);
		}
		rung = RungFor(share, this._record.expected);
		below = Least(ToInt(rung), 20);
		pair = Guarded(At(tastes, Slice(below, Add(below, 2))), kinds, most_blunders);
		return Add(At(pair, 0), Mul(Sub(rung, below), Sub(At(pair, 1), At(pair, 0))));
	}
	_draw(chances) {
		let uniform, total, t;
		t = Unpacked(Uniform(this._seed, this._decisions, [0]), 1);
		uniform = At(t, 0);
		this._decisions = Modulo(Add(this._decisions, 1), 4294967296);
		total = Cumsum(chances);
		return ToInt(SearchSorted(total, Mul(uniform, At(total, -1)), "right"));
	}
	observe(values, move, shallow) {
		let position, legal, played;
		position = PositionOf(values, shallow, this._scale);
		legal = ToList(values);
		try {
			played = ((legal instanceof LearnedGame_) ? legal.index(move) : IndexOf(legal, move));
		}
		catch (error) {
			if (Contains(["InputError", "ValueError"], FailureKind(error))) {
				throw Failure(("the move " + ToText(Shown(move)) + " is not among those valued: " + ToText(Shown(legal))), null);
			}
			else {
				throw error;
			}
		}
		this._record.add_players(position, this._record.judge(position), played);
		this._record.note_played(position, played);
	}
	finish(result) {
		let share, end, tuning;
		result = Within(result, "the player's result", 0, 1);
		share = this._share(0);
		end = Sub(AtMost(share, 0), AtMost(3, share));
		tuning = (Truthy(this._record.observed) ? K_OBSERVED_LOG_ODDS : K_LOG_ODDS);
		this._wins = WinsUpdate(this._wins, result, this._aim, end, tuning);
		this._ahead = 0;
		this._record.end_game();
	}
	_share(closing) {
		let aim, record, theirs, ease, unseen;
		if ((!Truthy(this._aim))) return 0;
		aim = Least(this._aim, 0.99);
		record = this._record;
		theirs = ((record.settled == null) ? record.share : record.settled);
		ease = Sub(Add(Log(Div(aim, Sub(1, aim))), Ease(this._wins, K_LOG_ODDS)), closing);
		unseen = Add(0.03, Mul(0.75, theirs));
		return Sub(Mul(Add(theirs, unseen), Exp(Mul(0.35, Least(ease, 30)))), unseen);
	}
	_looseness(share) {
		let far_behind, strict, t, t1, t2;
		far_behind = AtMost(this._wins.surplus, -3);
		t = AtMost(this._aim, 0.5);
		if (Truthy(t)) {
			t1 = this._record.observed;
			t2 = (Truthy(t1) ? (!Truthy(far_behind)) : t1);
		}
		else {
			t2 = t;
		}
		strict = t2;
		return (Truthy(strict) ? 0 : Greatest(Sub(share, 0.9), 0));
	}
	state() {
		let setup, progress;
		setup = DictOf(["player_wins", this._aim, "scale", this._scale, "seed", this._seed]);
		progress = DictOf(["record", this._record.state(), "decisions", this._decisions, "ahead", this._ahead]);
		return K_FORMAT.stamped(Either(Either(setup, progress), StateOf(this._wins)));
	}
	_resume(state) {
		K_FORMAT.fields(state, "this state");
		Conform(state, K_HANDICAPSTATE, "this handicap's state");
		HandicapInit(this, CheckedAt(state, "player_wins"), CheckedAt(state, "scale"), CheckedAt(state, "seed"));
		this._decisions = Whole(CheckedAt(state, "decisions"), "the state's decisions", 0, 4294967295);
		this._ahead = Whole(CheckedAt(state, "ahead"), "the state's ahead", 0, 1000);
		this._wins = WinsRestored(state, K_LOG_ODDS);
		this._record.resume(CheckedAt(state, "record"));
	}
}
class Knobs_ extends Instance {
	position(difficulty) {
		let t, name, scale, t2;
		if ((!Truthy(this.names))) return [At(this.scales, 0).position(difficulty, "the difficulty")];
		if (((!IsDict(difficulty)) || (!SameKeys(difficulty, this.names)))) throw Failure(("the difficulty is a dict of " + ToText(Joined(", ", this.names)) + ", not " + ToText(Shown(difficulty))), null);
		t = [];
		for (let t1 of Each(Zipped([this.names, this.scales]))) {
			t2 = Unpacked(t1, 2);
			name = At(t2, 0);
			scale = At(t2, 1);
			Append(t, scale.position(CheckedAt(difficulty, name), name));
		}
		return t;
	}
	value(position) {
		let values, t, scale, own, t2;
		t = [];
		for (let t1 of Each(Zipped([this.scales, position]))) {
			t2 = Unpacked(t1, 2);
			scale = At(t2, 0);
			own = At(t2, 1);
			Append(t, scale.value(ToFloat(own)));
		}
		values = t;
		return (Truthy(this.names) ? ToDict(Zipped([this.names, values])) : At(values, 0));
	}
	cause(knob) {
		let t;
		if ((!Truthy(this.names))) throw Failure("a cause is one of a game's knobs, and this game has none", null);
		if (((!IsText(knob)) || (!Contains(this.names, knob)))) throw Unknown("knob as the cause,", knob, this.names);
		t = this.names;
		return ((t instanceof LearnedGame_) ? t.index(knob) : IndexOf(t, knob));
	}
	to_json() {
		let units, t, t1, name, own, t3, t4;
		t = [];
		for (let scale of CheckedEach(this.scales)) Append(t, scale.to_json());
		units = t;
		if (Truthy(this.names)) {
			t1 = [];
			for (let t2 of Each(Zipped([this.names, units]))) {
				t3 = Unpacked(t2, 2);
				name = At(t3, 0);
				own = At(t3, 1);
				Append(t1, Either(DictOf(["name", name]), own));
			}
			t4 = DictOf(["knobs", t1]);
		}
		else {
			t4 = At(units, 0);
		}
		return t4;
	}
}
class PopulationController_ extends Controller_ {
	get at_limit() {
		let now;
		now = this._game.as_last_seen(this._player);
		return (AtMost(3, now.player.trials) ? Limit(this._game.space.model, now, this._band) : null);
	}
	ask(exclude, at) {
		exclude ??= [];
		return this._game.space.value(this._game.ask(this._player, this._band, exclude, at));
	}
	tell(score, difficulty, seconds, at, cause) {
		let game, asked, position;
		game = this._game;
		asked = Get(this._game.asked, this._player);
		at = (((at == null) && (Truthy(asked) && Truthy(asked.dated))) ? asked.at : at);
		if (((difficulty == null) && (!Truthy(asked)))) {
			game.checked(0, score, seconds, at, cause);
			game.ask(this._player, this._band, null, at);
		}
		position = ((difficulty == null) ? CheckedAt(game.asked, this._player).position : game.space.position(difficulty));
		game.tell([this._player], game.checked(position, score, seconds, at, cause));
	}
	estimate() {
		let space, now, aim, found, falling, t, t1, t2, t3, t4, t5;
		space = this._game.space;
		t = Unpacked(Steered(space.model, this._game.as_last_seen(this._player), this._band), 2);
		now = At(t, 0);
		aim = At(t, 1);
		found = space.model.in_band_at(now, aim, K_NINETY);
		if ((space instanceof Items_)) {
			t1 = Chained([ArraysListed(found)]);
			return Estimate(Nth(t1, 0), Nth(t1, 1), Nth(t1, 2));
		}
		t2 = [];
		for (let scale of CheckedEach(space.scales)) {
			t3 = (scale instanceof Range_);
			Append(t2, (Truthy(t3) ? Less(scale.hardest, scale.easiest) : t3));
		}
		falling = t2;
		t4 = [];
		for (let one of Each(Where(falling, CheckedAt(found, [0, 2, 1]), found))) Append(t4, space.value(one));
		t5 = Chained([t4]);
		return Estimate(Nth(t5, 0), Nth(t5, 1), Nth(t5, 2));
	}
	state() {
		return SaveOf(this._game, this._player, this._band);
	}
}
class Setup_ extends Instance {
}
class Slice_ extends Instance {
	ends(size) {
		let first;
		first = ((this.start == null) ? 0 : PythonWithin(this.start, size));
		return [first, ((this.stop == null) ? size : Greatest(PythonWithin(this.stop, size), first))];
	}
}
class Staircase_ extends ScaleController_ {
	_usual_steps() {
		let least, t, t1;
		if ((this._up == null)) {
			t = [];
			for (let step of CheckedEach(K_STEPS)) Append(t, Mul(step, this._scale.span));
			return t;
		}
		least = ((this._scale instanceof Range_) ? 0 : 1);
		t1 = [];
		for (let step1 of CheckedEach(K_STEPS)) Append(t1, Greatest(Mul(Div(step1, 2), this._scale.span), least));
		return t1;
	}
	_after(position, score) {
		let share, direction;
		share = this._share_of_a_step(score);
		if (Equal(share, 0)) return position;
		direction = (Less(0, share) ? 1 : -1);
		this._reversals = Add(this._reversals, Equal(this._direction, Mul(-1, direction)));
		this._direction = direction;
		this._streak = 0;
		return Add(position, Div(Mul(share, CheckedAt(this._steps, Least(this._reversals, Sub(Length(this._steps), 1)))), this._scale.span));
	}
	_share_of_a_step(score) {
		let aim, side, moves, t, t1, t2;
		aim = Rounded(this.band.middle, 12);
		if ((this._up == null)) return Div(Sub(score, aim), Greatest(aim, Sub(1, aim)));
		side = (AtMost(aim, score) ? 1 : -1);
		this._streak = (Less(0, Mul(this._streak, side)) ? Add(this._streak, side) : side);
		t = Contains([this._down, Mul(-1, this._up)], this._streak);
		if (Truthy(t)) {
			t2 = t;
		}
		else {
			t1 = this._initial_rule;
			t2 = (Truthy(t1) ? Equal(this._reversals, 0) : t1);
		}
		moves = t2;
		return Mul(side, moves);
	}
	state() {
		let values, counts;
		values = [ToList(this._steps), this._up, this._down, this._initial_rule];
		counts = DictOf(["reversals", this._reversals, "direction", this._direction, "streak", this._streak]);
		return Either(Either(super.state(), DictOf(["settings", ToDict(Zipped([this.settings, values]))])), counts);
	}
	_resume(state) {
		super._resume(state);
		this._reversals = Whole(CheckedAt(state, "reversals"), "the state's reversals", 0, 9.223372036854776e+18);
		this._direction = Whole(CheckedAt(state, "direction"), "the state's direction", -1, 1);
		this._streak = Whole(CheckedAt(state, "streak"), "the state's streak", -1000, 1000);
	}
}
class NdArray_ extends Instance {
	get size() {
		return BufferSize(this.data);
	}
	get ndim() {
		return Count(this.shape);
	}
	get T() {
		return Moved(this, Backwards(Numbers(Count(this.shape))));
	}
	get mT() {
		let rank;
		rank = Count(this.shape);
		return Moved(this, Chained([Numbers(Sub(rank, 2)), [Sub(rank, 1)], [Sub(rank, 2)]]));
	}
	__iter__() {
		let t;
		t = [];
		for (let i of Each(Numbers(Length(this)))) Append(t, At(this, i));
		return t;
	}
	__str__() {
		return Shown(ArraysListed(this));
	}
	__getitem__(index) {
		let shape, offsets, dtype, t;
		if ((IsNumber(index) && Equal(Count(this.shape), 1))) return Element(this, (Less(index, 0) ? Add(index, this.size) : index));
		t = Each(Selection(this, index));
		shape = At(t, 0);
		offsets = At(t, 1);
		dtype = (IsText(index) ? NumberType(this.dtype) : this.dtype);
		return Unwrapped(NdArray(shape, Gather(this.data, offsets), dtype));
	}
	__setitem__(index, value) {
		let shape, offsets, t;
		t = Each(Selection(this, index));
		shape = At(t, 0);
		offsets = At(t, 1);
		Scatter(this.data, offsets, Expanded(Cast(Asarray(value), NumberType(this.dtype)), shape));
	}
}
class Levels_ extends Instance {
	get span() {
		return Sub(Length(this.levels), 1);
	}
	value(position) {
		return CheckedAt(this.levels, RoundDown(Add(Mul(position, this.span), 0.5)));
	}
	position(value, what) {
		let t, t1, t2;
		value = Plain(value);
		if (((!(IsReal(value) || IsText(value))) || (!Contains(this.levels, value)))) {
			t1 = ("level as " + ToText(what) + ",");
			t = [];
			for (let one of CheckedEach(this.levels)) Append(t, Shown(one));
			throw Unknown(t1, value, t);
		}
		t2 = this.levels;
		return Div(((t2 instanceof LearnedGame_) ? t2.index(value) : IndexOf(t2, value)), this.span);
	}
	snapped(position) {
		return Div(RoundDown(Add(Mul(position, this.span), 0.5)), this.span);
	}
	to_json() {
		return DictOf(["levels", ToList(this.levels)]);
	}
}
class Range_ extends Instance {
	get span() {
		return Absolute(Sub(this._axis(this.hardest), this._axis(this.easiest)));
	}
	_axis(value) {
		return (Truthy(this.log) ? Log10(value) : value);
	}
	values(positions) {
		let exact;
		exact = Add(this._axis(this.easiest), Mul(positions, Sub(this._axis(this.hardest), this._axis(this.easiest))));
		return (Truthy(this.log) ? Power(10, exact) : exact);
	}
	value(position) {
		let low, high, exact, t;
		if (Contains([0, 1], position)) return (Truthy(position) ? this.hardest : this.easiest);
		t = Unpacked(InOrder([this.easiest, this.hardest]), 2);
		low = At(t, 0);
		high = At(t, 1);
		exact = this.values(position);
		return Add(Least(Greatest(Rounded(exact, Sub(12, RoundDown(Log10((Truthy(this.log) ? exact : this.span))))), low), high), 0.0);
	}
	position(value, what) {
		let number, t;
		t = Chained([[value], [what], InOrder([this.easiest, this.hardest])]);
		number = Within(Nth(t, 0), Nth(t, 1), Nth(t, 2), Nth(t, 3));
		return Div(Absolute(Sub(this._axis(number), this._axis(this.easiest))), this.span);
	}
	snapped(position) {
		return position;
	}
	to_json() {
		return Either(DictOf(["scale", [this.easiest, this.hardest]]), (Truthy(this.log) ? DictOf(["log", true]) : DictOf([])));
	}
}
class Band_ extends Instance {
	get middle() {
		return Div(Add(this.low, this.high), 2);
	}
	__post_init__() {
		this.low = Finite(this.low, "a band's low end");
		this.high = Finite(this.high, "a band's high end");
		if (Less(this.high, this.low)) throw Failure(("the band " + ToText(this) + " is back to front: write the low end first"), null);
	}
	inside(limits, why) {
		if ((Less(this.low, limits.low) || Less(limits.high, this.high))) throw Failure(("the band " + ToText(this) + " must lie within " + ToText(limits) + ", " + ToText(why)), null);
		return this;
	}
	contains(signal) {
		return Equal(Zone(signal, this.low, this.high), 0);
	}
	__iter__() {
		return CheckedEach([this.low, this.high]);
	}
	__str__() {
		return ("" + SixDigits(this.low) + ":" + SixDigits(this.high));
	}
}
class Envelope_ extends Instance {
	stamped(fields) {
		return Either(DictOf(["format", ("evenmatch-" + ToText(this.kind)), "version", this.version]), fields);
	}
	fields(document, source) {
		let version, t, name, value, t2;
		if (((!IsDict(document)) || (!Equal(Get(document, "format"), ("evenmatch-" + ToText(this.kind)))))) throw this.not_ours(source);
		version = Get(document, "version", 0);
		if ((IsBool(version) || ((!IsReal(version)) || ((!Equal(Modulo(version, 1), 0)) || Less(version, 1))))) throw Failure(("the " + ToText(this.kind) + " file " + ToText(source) + " is damaged: its version must be a whole number from 1"), null);
		if (Less(this.version, version)) throw Failure(("" + ToText(source) + " is a version " + SixDigits(version) + " " + ToText(this.kind) + " file, from a newer release; this one reads up to version " + ToText(this.version) + ": upgrade evenmatch"), null);
		t = NewDict();
		for (let t1 of Each(ItemsOf(document))) {
			t2 = Unpacked(t1, 2);
			name = At(t2, 0);
			value = At(t2, 1);
			if ((!(!Contains(["format", "version"], name)))) continue;
			Put(t, name, value);
		}
		return t;
	}
	not_ours(source) {
		let t, t1;
		t1 = ToText(source);
		t = this.foreign;
		return Failure(("" + t1 + " " + ToText((Truthy(t) ? t : ("is not an evenmatch " + ToText(this.kind) + " file")))), null);
	}
}
class Estimate_ extends Record_ {
	__iter__() {
		return [this.difficulty, this.low, this.high];
	}
}
class Opponent_ extends Instance {
	get name() {
		return this._agent.name;
	}
	get band() {
		let t;
		t = Chained([At(this._dials.goal, Slice(null, 2))]);
		return Band(Nth(t, 0), Nth(t, 1));
	}
	set band(band) {
		this._dials.turn(BandOf(band), null);
		WarnOfNoDials(this._agent);
	}
	get player_wins() {
		return this._dials.player_wins;
	}
	set player_wins(share) {
		let least, most, t, t1;
		if ((share == null)) {
			t = this._header.band_limits;
			t1 = Unpacked((Truthy(t) ? t : this.band), 2);
			least = At(t1, 0);
			most = At(t1, 1);
			this._dials.turn(ArraysListed(Clip(Chained([this.band]), least, most)), null);
		}
		else {
			this._dials.turn(null, share);
			WarnOfNoDials(this._agent);
		}
	}
	get strength() {
		return this._dials.goal.strength;
	}
	get at_limit() {
		return this._dials.at_limit;
	}
	reset(final_lead, unnamed) {
		let result;
		if (Truthy(unnamed)) throw Failure("write reset(final_lead=...): it takes the opponent's lead, which is above 0 if the opponent won and 0 for a draw, where a handicap's finish takes the player's result", null);
		result = ((final_lead == null) ? this._last_lead : Finite(final_lead, "the final lead"));
		if ((Truthy(this._header.values_moves) && ((result != null) && ((final_lead == null) || Equal(result, 0.5))))) throw Failure("give reset the opponent's result: final_lead=1 for its win, 0 for a draw, -1 for a loss", null);
		if (((final_lead == null) && ((result != null) && (this.player_wins != null)))) throw Failure("with player_wins, give reset the opponent's final_lead, which says who won the round", null);
		if ((result != null)) this._dials.tell(result);
		this._last_lead = null;
		this._last_action = this._header.actions.none;
	}
	act(observation, lead, mask) {
		let action;
		lead = (((lead == null) && Truthy(this._header.values_moves)) ? 0.0 : Finite(lead, "the lead"));
		action = this._dials.act(this._step(observation, lead, mask), this._rng.random);
		this._last_lead = lead;
		this._last_action = action;
		return GameAction(CheckedAt(this._header.spaces, "action"), action);
	}
	observe(observation, action, mask) {
		let step, first, index;
		if ((!(Truthy(this._header.values_moves) && Truthy(CheckedAt(this._header.spaces, "any_side"))))) throw Failure(("" + ToText(this.name) + " cannot value the player's moves: that takes a turn-based game with no lead, whose sides have the same spaces"), null);
		step = this._step(observation, 0.0, mask);
		first = At(CheckedAt(CheckedAt(this._header.spaces, "action"), "starts"), 0);
		index = Sub(Whole(action, "the player's action", first, Sub(Add(first, Length(this._header.actions.names)), 1)), first);
		if (((step.mask != null) && (!Truthy(CheckedAt(step.mask, index))))) throw Failure(("the mask forbids the action " + ToText(action) + ": give the observation from before their move"), null);
		this._dials.watch(step, index);
	}
	_step(observation, lead, mask) {
		let header, values, allowed, t;
		header = this._header;
		values = At(CheckedObservations(header, [this._agent.known_part(observation)]), 0);
		t = (mask == null);
		if (t) {
			mask = FindMask(observation, DictOf([]));
			t = ((mask == null) && Truthy(CheckedAt(header.spaces, "masked")));
		}
		if (t) throw MissingMask();
		allowed = ((mask == null) ? null : At(CheckedMasks(header, [mask]), 0));
		return TimeStep(values, lead, allowed, null, null, null, null, this._last_action);
	}
	state() {
		let fields;
		fields = DictOf(["opponent", this.name, "policy", this._agent.stored_policy(), "dials", this._dials.state(), "last_lead", this._last_lead, "last_action", ArraysListed(this._last_action), "generator", GeneratorState(this._rng)]);
		return K_FORMAT4.stamped(fields);
	}
}
class Record_2 extends Instance {
	get share() {
		return ToFloat(Div(Add(this.lost, 3e-13), Add(At(this.expected, 5), 1e-12)));
	}
	get skill() {
		let theirs, at_random, t;
		t = Unpacked(this.rated, 2);
		theirs = At(t, 0);
		at_random = At(t, 1);
		return Greatest(Sub(1, Div(Add(theirs, 3e-13), Add(at_random, 1e-12))), 0);
	}
	get blunder_rates() {
		let rates, t, made, could, t2, t3;
		t = [];
		for (let t1 of Each(Zipped([this.blunders, this.occasions]))) {
			t2 = Unpacked(t1, 2);
			made = At(t2, 0);
			could = At(t2, 1);
			Append(t, Div(made, Add(could, 1)));
		}
		rates = t;
		t3 = [];
		for (let rate of CheckedEach(rates)) Append(t3, Mul(rate, Least(Div(rate, 0.35), 1)));
		return t3;
	}
	judge(position) {
		let plainest, last, went_on, ended, rates, rarer, t, t1;
		for (let side of Each([0, 1])) {
			plainest = Least(CheckedAt(position.plainest, side), 1e+18);
			if (Less(CheckedAt(this.extremes, side), Mul(plainest, 0.999999999))) {
				SetAt(this.extremes, side, plainest);
				SetAt(this.occasions, side, 0.0);
				SetAt(this.blunders, side, 0.0);
			}
		}
		t = Unpacked(this.wins, 3);
		last = At(t, 0);
		went_on = At(t, 1);
		ended = At(t, 2);
		this.wins = [last, Greatest(last, went_on), ended];
		rates = this.blunder_rates;
		rarer = (Less(At(rates, 1), At(rates, 0)) ? 1 : 0);
		t1 = [];
		for (let extreme of CheckedEach(this.extremes)) Append(t1, this._at_once(position, extreme));
		return KindsOf(position, t1, rarer);
	}
	_at_once(position, extreme) {
		let least, _, went_on, ended, t, t1;
		if (Truthy(position.has_short_look)) return Mul(0.999999999, Least(extreme, 2000000000.0));
		least = Clip(Div(extreme, 2), 3.0, 6.9);
		t = Unpacked(this.wins, 3);
		went_on = At(t, 1);
		ended = At(t, 2);
		t1 = Mul(0.999999999, At(this.extremes, 0));
		if ((Less(went_on, t1) && AtMost(t1, ended))) least = Greatest(least, Div(went_on, 0.9999999980000001));
		return Mul(0.999999999, Least(extreme, least));
	}
	add_players(position, kinds, played) {
		let kind, losses;
		for (let possible of Each(FromKeys(ArraysListed(kinds)))) if ((!Equal(possible, 3))) SetAt(this.occasions, possible, Add(CheckedAt(this.occasions, possible), 1));
		kind = ToInt(CheckedAt(kinds, played));
		if (((!Equal(kind, 3)) && Truthy(this._is_plain(position, kind, played)))) SetAt(this.blunders, kind, Add(CheckedAt(this.blunders, kind), 1));
		losses = At(position.losses, 0);
		this.expected = Add(this.expected, Matmul(Guarded(Tastes(position), kinds, this.blunder_rates), losses));
		this.lost = Add(this.lost, ToFloat(CheckedAt(losses, played)));
		SetAt(this.rated, 0, Add(At(this.rated, 0), ToFloat(CheckedAt(losses, played))));
		SetAt(this.rated, 1, Add(At(this.rated, 1), Div(ToFloat(ArraySum(losses)), Length(losses))));
		this.observed = Add(this.observed, 1);
	}
	_is_plain(position, kind, played) {
		let t, t1;
		if (Equal(kind, 0)) {
			t = Mul(0.999999999, At(this.extremes, 0));
			return Truthy((Less(At(position.urgency, [0, played]), t) && AtMost(t, At(position.plainest, 0))));
		}
		if (Equal(kind, 1)) {
			t1 = Mul(0.999999999, At(this.extremes, 1));
			return Truthy((Less(ArrayMin(At(position.urgency, 1)), t1) && AtMost(t1, At(position.urgency, [1, played]))));
		}
		return true;
	}
	add_own(position, kinds, tastes) {
		let expected;
		expected = Div(Matmul(Guarded(tastes, kinds, this.blunder_rates), At(position.losses, 0)), Add(1, this.observed));
		this.expected = Add(this.expected, expected);
		this.lost = Add(this.lost, Mul(0.3, ToFloat(At(expected, 5))));
	}
	note_played(position, move) {
		let urgency;
		urgency = Least(ToFloat(At(position.urgency, [0, move])), 1e+18);
		SetAt(this.wins, 0, (AtMost(3.0, urgency) ? urgency : 0.0));
	}
	end_game() {
		let last, went_on, ended, fading, t, t1, t2, t3;
		t = Unpacked(this.wins, 3);
		last = At(t, 0);
		went_on = At(t, 1);
		ended = At(t, 2);
		if (Truthy(last)) this.wins = [0.0, went_on, Least((Truthy(ended) ? ended : last), last)];
		this.settled = (Truthy(this.observed) ? this.share : null);
		this.lost = Mul(this.lost, 0.85);
		this.expected = Mul(this.expected, 0.85);
		fading = [this.occasions, this.blunders, this.rated];
		t1 = [];
		for (let sums of CheckedEach(fading)) {
			t2 = [];
			for (let one of CheckedEach(sums)) Append(t2, Mul(0.85, one));
			Append(t1, t2);
		}
		t3 = Unpacked(t1, 3);
		this.occasions = At(t3, 0);
		this.blunders = At(t3, 1);
		this.rated = At(t3, 2);
	}
	_stored() {
		let sums, t, t1, t2, t3, t4;
		sums = [this.extremes, this.wins, this.occasions, this.blunders, this.rated];
		t1 = [this.observed];
		t2 = [this.settled];
		t3 = [this.lost];
		t4 = [ArraysListed(this.expected)];
		t = [];
		for (let one of CheckedEach(sums)) Append(t, ToList(one));
		return Chained([t1, t2, t3, t4, t]);
	}
	state() {
		return ToDict(Zipped([K_STORED, this._stored()]));
	}
	resume(state) {
		let fields, given, fits, expected, sums, name, fresh, t1, t2, t3, t4;
		fields = [];
		for (let t of Each(Zipped([K_STORED, this._stored()]))) {
			t1 = Unpacked(t, 2);
			name = At(t1, 0);
			fresh = At(t1, 1);
			given = NewArray(((Get(state, name) == null) ? 0 : CheckedAt(state, name)), "float");
			t2 = Equal(given.shape, ShapeOf((Truthy(fresh) ? fresh : 0)));
			fits = (Truthy(t2) ? ArrayAll(Both(AtMost(0, given), AtMost(given, 2e+18))) : t2);
			if (((Get(state, name) != null) && (!Truthy(fits)))) throw Failure(("this handicap's state is damaged: its " + Shown(name) + " is not as state() gave it"), null);
			Append(fields, ((Get(state, name) == null) ? fresh : ArraysListed(given)));
		}
		t3 = Each(fields);
		this.observed = At(t3, 0);
		this.settled = At(t3, 1);
		this.lost = At(t3, 2);
		expected = At(t3, 3);
		sums = At(t3, Slice(4));
		this.expected = NewArray(expected);
		t4 = Unpacked(sums, 5);
		this.extremes = At(t4, 0);
		this.wins = At(t4, 1);
		this.occasions = At(t4, 2);
		this.blunders = At(t4, 3);
		this.rated = At(t4, 4);
		if (Truthy(At(this.expected, 21))) throw Failure("this handicap's state is damaged: its 'expected' is not as state() gave it", null);
	}
}
class Wins_ extends Record_ {
	__iter__() {
		return [this.offset, this.surplus, this.reversals, this.last_error, this.stuck];
	}
	_copy() {
		return Wins(this.offset, this.surplus, this.reversals, this.last_error, this.stuck);
	}
}
class WinsTuning_ extends Record_ {
	__iter__() {
		return [this.inertia, this.inertia_per_reversal, this.repaid, this.most_surplus, this.most_offset];
	}
}
class Belief_ extends Record_ {
	__iter__() {
		return [this.weight, this.skill, this.drift, this.skill_variance, this.covariance, this.drift_variance, this.lapses, this.trials, this.surprise];
	}
	_copy() {
		return Belief(this.weight, this.skill, this.drift, this.skill_variance, this.covariance, this.drift_variance, this.lapses, this.trials, this.surprise);
	}
}
class CallSwish_ extends Instance {
	__call__(x) {
		return Swish(x);
	}
}
class CallTanh_ extends Instance {
	__call__(x) {
		return PolicyTanh(x);
	}
}
class Agent_ extends Instance {
	get has_dials() {
		return false;
	}
	act(step, goal, noise) {
	}
	known_part(observation) {
		return observation;
	}
	stored_policy() {
		return null;
	}
}
class PolicyAgent_ extends Agent_ {
	get has_dials() {
		let t;
		t = this.header.takes_strength;
		return (Truthy(t) ? t : (!Truthy(IsDisjoint(FromKeys(K_BAND_INPUTS), this.header.inputs))));
	}
	act(step, goal, noise) {
		return Sample(this.header.actions, this.behaviour.__call__(step, goal), step, noise);
	}
	stored_policy(n, arguments_) {
		let this;
	}
}
class ValuingAgent_ extends PolicyAgent_ {
	get has_dials() {
		return true;
	}
	act(step, goal, noise) {
		let deep;
		deep = At(this.policy.outputs(step.observation), ["...", Slice(null, Length(this.header.actions.names))]);
		return Argmax(Masked(deep, step.mask), -1, true);
	}
	values(step) {
		let looks, allowed, t;
		looks = Reshaped(this.policy.outputs(step.observation), [2, -1]);
		allowed = ((step.mask == null) ? Arange(At(looks.shape, 1)) : Nonzero(step.mask));
		t = [];
		for (let look of Each(ArraysListed(At(looks, [Slice(), allowed])))) Append(t, ToDict(Zipped([ArraysListed(allowed), look])));
		return t;
	}
}
class Hash_ extends Instance {
	of(word) {
		word = Xor(word, this.constant);
		this.constant = Times(this.constant, this.multiplier);
		return Stirred(Times(word, this.constant), 16);
	}
}
class Position_ extends Record_ {
	get has_short_look() {
		return Less(1, Length(this.leads));
	}
	__iter__() {
		return [this.leads, this.losses, this.urgency, this.plainest, this.best];
	}
}
class Parameters_ extends Instance {
	move_to(estimate) {
		let bank, t, name, part, link, t2, t3, t4, name1, numbers, t6;
		this.estimate = Clip(estimate, -6, 6);
		bank = Add(this._means, Mul(this._deviations, Add(this.estimate, this._nudges)));
		t = NewDict();
		for (let t1 of Each(ItemsOf(this._parts))) {
			t2 = Unpacked(t1, 2);
			name = At(t2, 0);
			t3 = Unpacked(At(t2, 1), 2);
			part = At(t3, 0);
			link = At(t3, 1);
			Put(t, name, link.__call__(At(bank, [Slice(), part])));
		}
		this.bank = Values(t);
		t4 = NewDict();
		for (let t5 of Each(ItemsOf(this.bank))) {
			t6 = Unpacked(t5, 2);
			name1 = At(t6, 0);
			numbers = At(t6, 1);
			Put(t4, name1, At(numbers, Slice(null, 1)));
		}
		this.values = Values(t4);
	}
}
class Policy_ extends Instance {
	outputs(inputs) {
		return Forward(this.layers, Standardised(inputs, this.moments), null, this.header.activation);
	}
}
class TimeStep_ extends Record_ {
	__iter__() {
		return [this.observation, this.lead, this.mask, this.terminated, this.truncated, this.to_play, this.raw, this.last_action, this.seed, this.cues];
	}
	_copy() {
		return TimeStep(this.observation, this.lead, this.mask, this.terminated, this.truncated, this.to_play, this.raw, this.last_action, this.seed, this.cues);
	}
}
class Tracker_ extends Instance {
	join() {
		return (Truthy(this._free) ? Pop(this._free) : this.players.add());
	}
	forget(player) {
		SetAt(this.players.rows, player, 0);
		this.model.forget(player);
		Append(this._free, player);
	}
	dispersion(graded) {
		graded ??= false;
		if ((Truthy(graded) || Less(0.01, this.sums.graded))) return Least(Greatest(Div(this.sums.squared_errors, this.sums.binomial), 0.01), 0.99);
		return 1.0;
	}
	hedged(forecast, player) {
		let share, mean_score;
		forecast = IfClicking(forecast, player.odds);
		share = Div(0.6, Power(Add(1, Div(this.trials, 40)), 3));
		mean_score = Div(Add(this.sums.scores, 1.3), Add(this.trials, 2));
		return Add(forecast, Mul(share, Sub(mean_score, forecast)));
	}
	situation(index, at, nudged, graded) {
		let values, player, now, belief, new_, away, trend;
		graded ??= false;
		nudged ??= false;
		values = (Truthy(nudged) ? this.parameters.bank : this.parameters.values);
		player = PlayerRecordOf(this.players.read(index), this.model.skills);
		at = ColumnOf(at);
		now = TimeOf(player, at);
		TakeBackAFalseJump(player, now);
		belief = SkillBeliefOf(this._recalled(player, values));
		new_ = Equal(player.trials, 0);
		if (Truthy(ArrayAny(new_))) belief = OrNewcomer(values, belief, new_);
		away = Advance(player, now, Equal(at, at));
		if (Truthy(ArrayAny(away))) belief = AfterAbsence(values, belief, away);
		trend = Trend(values, player.trials, player.in_session);
		belief = SkillBelief(Add(belief.mean, trend), belief.covariance);
		return Situation(values, belief, trend, player, index, this.dispersion(graded));
	}
	_recalled(player, values) {
		return player.belief;
	}
	learn(trials) {
		return NewArray(this._follow(trials, false).forecast, null, 1);
	}
	_follow(trials, nudged) {
		let score, now, update, player, means, error, precision, mean, odds, forecast, covariance, belief, t, t1, t2;
		score = ColumnOf(trials.score);
		now = this.situation(trials.player, trials.at, nudged, Truthy(ArrayAny(Modulo(score, 1))));
		update = this.model.update(now, trials);
		player = now.player;
		t = Unpacked(At(update.forecasts, 0), 3);
		means = At(t, 0);
		error = At(t, 1);
		precision = At(t, 2);
		mean = EstimateOf(means);
		odds = player.odds;
		forecast = this.hedged(mean, player);
		player.odds = this.outliers.judged(odds, Equal(player.trials, 0), score, mean, now.dispersion);
		player.surprise = SurpriseAfter(player.surprise, Mul(error, Sqrt(precision)));
		covariance = SkillATrialLater(now.values, update.belief.covariance, player.trials, player.surprise);
		belief = SkillBelief(Sub(update.belief.mean, now.trend), covariance).flat();
		t1 = [];
		for (let one of CheckedEach(belief)) Append(t1, EstimateOf(one));
		player.belief = ToList(t1);
		t2 = Add(player.in_session, 1);
		player.trials = Add(player.trials, 1);
		player.in_session = t2;
		AddScore(player, score);
		this.players.write(trials.player, player.columns());
		return Followed(player, odds, update, belief, forecast);
	}
	require_sound(records) {
		let counts, t;
		for (let prefix of Each(["", "earlier_"])) this.require_variances(CheckedAt(CheckedAt(records, ("" + ToText(prefix) + "belief")), Less(0, At(CheckedAt(records, ("" + ToText(prefix) + "counts")), [Slice(), 0]))));
		t = [];
		for (let name of Each(["counts", "earlier_counts", "odds", "slot"])) Append(t, CheckedAt(records, name));
		counts = t;
		RequireNoNegatives("beliefs", Chained([counts]));
	}
	require_variances(beliefs) {
		let k;
		k = this.model.skills;
		RequireNoNegatives("beliefs", [Sub(LeastVariance(Reshaped(At(beliefs, ["...", Slice(k)]), [-1, k, k])), 1e-12)]);
	}
	resume_shared(state) {
		let estimate, sums, trials, kinds, sizes, t;
		estimate = PackingUnpacked(CheckedAt(state, "estimate"), "float", Length(this.parameters.estimate), "parameters");
		t = Chained([ArraysListed(PackingUnpacked(CheckedAt(state, "noise"), "float", Length(this.sums), "parameters"))]);
		sums = ScoreSums(Nth(t, 0), Nth(t, 1), Nth(t, 2), Nth(t, 3));
		trials = CheckedAt(state, "trials");
		kinds = this.outliers.players;
		if (Contains(state, "kinds")) kinds = ArraysListed(PackingUnpacked(CheckedAt(state, "kinds"), "float", Length(kinds), "parameters"));
		sizes = [trials, Sub(10000000000000.0, trials), Sub(sums.binomial, 1e-09), Sub(Add(trials, 1), sums.scores)];
		RequireNoNegatives("parameters", [Chained([sizes, kinds, sums])]);
		this.parameters.move_to(estimate);
		this.trials = trials;
		this.sums = sums;
		this.outliers.players = kinds;
		this.model.resume_shared(state);
	}
}
class TrainedFighter_ extends PolicyAgent_ {
	known_part(seen) {
		let whole, t;
		t = (IsList(seen) || (seen instanceof NdArray_));
		whole = (Truthy(t) ? Equal(Length(seen), 46) : t);
		return (Truthy(whole) ? At(seen, Slice(null, Length(this.header.observations))) : seen);
	}
}
class Trials_ extends Record_ {
	__iter__() {
		return [this.player, this.difficulty, this.score, this.seconds, this.at, this.cause, this.weight];
	}
	_copy() {
		return Trials(this.player, this.difficulty, this.score, this.seconds, this.at, this.cause, this.weight);
	}
}
class Tuning_ extends Record_ {
	__iter__() {
		return [this.centre, this.spread, this.drift_spread, this.fade, this.wander, this.lapse, this.lapse_trials, this.lapse_score, this.caution, this.rarity];
	}
	_copy() {
		return Tuning(this.centre, this.spread, this.drift_spread, this.fade, this.wander, this.lapse, this.lapse_trials, this.lapse_score, this.caution, this.rarity);
	}
}
class Actions_ extends Instance {
	get draws() {
		let t;
		t = Length(this.branches);
		return (Truthy(t) ? t : Mul(2, Length(this.low)));
	}
	get none() {
		if ((this._none_kept == null)) this._none_kept = this._find_none();
		return this._none_kept;
	}
	__post_init__() {
		let described, t, t1;
		t = Total(this.branches);
		described = (Truthy(t) ? t : Length(this.low));
		t1 = Length(this.names);
		if (((!(Less(0, t1) && Equal(t1, described))) || (!Equal(Length(this.low), Length(this.high))))) throw Failure("the actions' names do not match their branches or bounds", "ValueError");
	}
	_find_none() {
		return (Truthy(this.branches) ? Full(Length(this.branches), -1, "int") : Cast(Clip(0, this.low, this.high), "f"));
	}
	one_hot(indices) {
		let spread, t, i, size, t2;
		t = [];
		for (let t1 of Each(Numbered(this.branches))) {
			t2 = Unpacked(t1, 2);
			i = At(t2, 0);
			size = At(t2, 1);
			Append(t, Sub(At(indices, ["...", Slice(i, Add(i, 1))]), Arange(size)));
		}
		spread = Concatenate(t, -1);
		return Equal(spread, 0);
	}
	split(outputs) {
		let ends, t, size, end, t2;
		ends = RunningSums(this.branches);
		t = [];
		for (let t1 of Each(Zipped([this.branches, ends]))) {
			t2 = Unpacked(t1, 2);
			size = At(t2, 0);
			end = At(t2, 1);
			Append(t, At(outputs, ["...", Slice(Sub(end, size), end)]));
		}
		return t;
	}
	sample(logits, noise, mask) {
		let t, i, part, t2;
		logits = Masked(logits, mask);
		if (Equal(Length(this.branches), 1)) return Pick(logits, noise);
		t = [];
		for (let t1 of Each(Numbered(this.split(logits)))) {
			t2 = Unpacked(t1, 2);
			i = At(t2, 0);
			part = At(t2, 1);
			Append(t, Pick(part, At(noise, ["...", Slice(i, Add(i, 1))])));
		}
		return Concatenate(t, -1);
	}
	bounded(raw) {
		let low, high;
		low = Asarray(this.low);
		high = Asarray(this.high);
		return Add(low, Mul(Div(Add(Clip(raw, -1, 1), 1), 2), Sub(high, low)));
	}
}
class Dials_ extends Instance {
	get goal() {
		let scale, middle, t;
		if ((this.player_wins == null)) {
			t = Chained([this._band]);
			return Goal(Nth(t, 0), Nth(t, 1), Nth(t, 2));
		}
		if (Truthy(this._header.takes_strength)) return GoalAt(Strength(this._wins), Rout(this._header));
		scale = this._header.lead_scale;
		middle = this._hardness(this.player_wins);
		return Goal(Mul(scale, Sub(middle, 0.5)), Mul(scale, Add(middle, 0.5)));
	}
	get at_limit() {
		return AtLimit(this._wins);
	}
	turn(band, player_wins) {
		let name, header, t, t1;
		name = this._agent.name;
		header = this._header;
		if (((band != null) && (player_wins != null))) throw Failure("give an opponent a band or a win rate for the player, not both", null);
		if ((player_wins != null)) {
			if ((!Truthy(header.band_limits))) throw Failure(("" + ToText(name) + " holds only the band " + ToText(header.band) + ", so it cannot aim at a win rate: train with no band"), null);
			player_wins = Within(player_wins, "the player's win rate", 0, 1);
		}
		band = header.checked_band(name, band);
		if ((!Equal([band, player_wins], [this._band, this.player_wins]))) {
			t = AimedAnew(this._wins);
			t1 = t;
			this._band = band;
			this.player_wins = player_wins;
			this._wins = t1;
		}
	}
	_hardness(aim) {
		if (Truthy(this._header.takes_strength)) return ToFloat(Sub(Mul(2, Strength(this._wins)), 1));
		return ToFloat(Clip(Add(Sub(0.5, aim), Mul(0.5, this._wins.surplus)), -1, 1));
	}
	act(step, noise) {
		return this._agent.act(step, this.goal, noise);
	}
	watch(step, index) {
	}
	tell(final_lead) {
		let too_easy, end, result, t, t1;
		if ((this.player_wins == null)) {
			t = Chained([[final_lead], this._band]);
			too_easy = Mul(-1, Zone(Nth(t, 0), Nth(t, 1), Nth(t, 2)));
			t1 = this._wins._copy();
			t1.stuck = Streak(this._wins.stuck, too_easy);
			this._wins = t1;
		}
		else {
			end = EndAt(this._hardness(this.player_wins));
			result = ToFloat(PlayerResult(final_lead));
			this._wins = WinsUpdate(this._wins, result, this.player_wins, end, K_STRENGTH);
		}
	}
	state() {
		let band;
		band = ((this.player_wins == null) ? Chained([this._band]) : null);
		return Either(DictOf(["band", band, "player_wins", this.player_wins]), StateOf(this._wins));
	}
	resume(state) {
		this.turn(CheckedAt(state, "band"), CheckedAt(state, "player_wins"));
		this._wins = WinsRestored((Contains(state, "controller") ? FromElo(state) : state), K_STRENGTH);
	}
}
class Followed_ extends Record_ {
	__iter__() {
		return [this.player, this.earlier_odds, this.update, this.belief, this.forecast];
	}
	_copy() {
		return Followed(this.player, this.earlier_odds, this.update, this.belief, this.forecast);
	}
}
class HandicapDials_ extends Handicap_ {
	turn(band, player_wins) {
		if ((band != null)) throw Failure(("" + ToText(this._agent.name) + " is for a game with no lead, so it takes no band: give it player_wins"), null);
		if ((player_wins != null)) this.player_wins = player_wins;
	}
	act(step, noise) {
		let t;
		t = Chained([this._agent.values(step)]);
		return NewArray([this.choose(Nth(t, 0), Nth(t, 1), Nth(t, 2), Nth(t, 3))]);
	}
	watch(step, index) {
		let deep, shallow, t;
		t = Unpacked(this._agent.values(step), 2);
		deep = At(t, 0);
		shallow = At(t, 1);
		this.observe(deep, index, shallow);
	}
	tell(final_lead) {
		this.finish(PlayerResult(final_lead));
	}
	resume(state) {
		this._resume(state);
	}
}
class Header_ extends Instance {
	get takes_strength() {
		let t;
		t = (this.lateness != null);
		return (Truthy(t) ? (this.band_limits != null) : t);
	}
	get columns() {
		if ((this._columns_kept == null)) this._columns_kept = this._find_columns();
		return this._columns_kept;
	}
	_find_columns() {
		let known, cues, index, t, t1, i, name1, t3, t4;
		known = FromKeys(Add(this.observations, K_BAND_INPUTS));
		t = [];
		for (let name of CheckedEach(this.inputs)) {
			if ((!(!Contains(known, name)))) continue;
			Append(t, name);
		}
		cues = ToList(t);
		t1 = NewDict();
		for (let t2 of Each(Numbered(Add(Add(this.observations, K_BAND_INPUTS), cues)))) {
			t3 = Unpacked(t2, 2);
			i = At(t3, 0);
			name1 = At(t3, 1);
			Put(t1, name1, i);
		}
		index = t1;
		t4 = [];
		for (let name2 of CheckedEach(this.inputs)) Append(t4, CheckedAt(index, name2));
		return [NewArray(t4), Length(cues)];
	}
	checked_band(name, band) {
		band = ((band == null) ? this.band : BandOf(band));
		if (Truthy(this.band_limits)) return band.inside(this.band_limits, ("which is what " + ToText(name) + " was made for"));
		if ((!Equal(band, this.band))) throw Failure(("" + ToText(name) + " was trained for the band " + ToText(this.band) + " alone, not for " + ToText(band)), null);
		return band;
	}
	require_role(name, role) {
		if ((!Equal(this.role, role))) throw Failure(("" + ToText(name) + " is the " + ToText(this.game) + " game's " + ToText(this.role) + ", so it cannot be used as " + ToText(role)), null);
	}
	require_game(name, game, version) {
		if ((!Equal(this.game, game))) throw Failure(("" + ToText(name) + " was trained on the game " + ToText(this.game) + ", not on " + ToText(game)), null);
		if (Less(version, this.game_version)) throw Failure(("" + ToText(name) + " was trained on a newer version of the " + ToText(game) + " game: upgrade evenmatch"), null);
	}
}
class HoldsBack_ extends Instance {
	__call__(step, goal) {
		let tendency, above, held, t;
		tendency = this.inner.__call__(step, goal);
		above = Less(goal.high, step.lead);
		held = Both((IsBool(above) ? above : At(above, ["...", null])), this.held);
		t = tendency._copy();
		t.outputs = Where(held, -10000.0, tendency.outputs);
		return t;
	}
}
class Late_ extends Instance {
	__call__(step, goal) {
		let tendency, delay, t;
		tendency = this.inner.__call__(step, goal);
		if ((goal.strength == null)) return tendency;
		delay = Mul(this.lateness, Power(Weakness(goal), 2));
		t = tendency._copy();
		t.repeats = Div(delay, Add(1, delay));
		return t;
	}
}
class Lenient_ extends Instance {
	__call__(step, goal) {
		let starts_on_floor, low, beyond, close, far_behind, names, turns, unguarded, high, t, name, own, t2, t3, t4, t5;
		starts_on_floor = Both(Both(Less(-5, goal.low), Less(goal.low, 1)), Less(1, goal.high));
		low = Where(starts_on_floor, 1, goal.low);
		if ((goal.strength == null)) return this.inner.__call__(step, Goal(low, goal.high));
		beyond = Zone(step.lead, low, goal.high);
		close = Both(HasStrength(goal), Equal(beyond, 0));
		far_behind = Both(HasStrength(goal), Less(beyond, 0));
		names = this.header.observations;
		t = [];
		for (let t1 of Each(ItemsOf(this.exchanges))) {
			t2 = Unpacked(t1, 2);
			name = At(t2, 0);
			own = At(t2, 1);
			Append(t, Mul(own, At(step.observation, ["...", ((names instanceof LearnedGame_) ? names.index(name) : IndexOf(names, name))])));
		}
		turns = Mul(0.6180339887498949, Total(t));
		unguarded = Less(GuardedShare(Maximum(goal.strength, 0)), Sub(turns, Floor(turns)));
		t3 = [];
		for (let end of Each([low, goal.high])) Append(t3, Where(far_behind, OutOfReach(this.header), end));
		t4 = Unpacked(t3, 2);
		low = At(t4, 0);
		high = At(t4, 1);
		t5 = step._copy();
		t5.cues = Lenience(close, Both(close, unguarded));
		return this.inner.__call__(t5, Goal(low, high, goal.strength));
	}
}
class Network_ extends Instance {
	__call__(step, goal) {
		let outputs;
		outputs = this.policy.outputs(NetworkInputs(this.policy.header, step, goal));
		return Tendency(outputs, Exp(this.policy.log_std));
	}
}
class Outliers_ extends Instance {
	judged(odds, new_, score, forecast, dispersion) {
		let after, anyone_new, as_earnest, usual, own, scatter, kind, own1, count, t1;
		after = [];
		anyone_new = ArrayAny(new_);
		as_earnest = Likelihood(score, Clip(forecast, 0.005, 0.995), dispersion);
		for (let t of Each(Zipped([K_OUTLIERS, odds, At(this.players, Slice(1))]))) {
			t1 = Unpacked(t, 3);
			kind = At(t1, 0);
			own1 = At(t1, 1);
			count = At(t1, 2);
			if (Truthy(anyone_new)) {
				usual = Div(Add(kind.prior_players, count), Add(20.0, At(this.players, 0)));
				own1 = Where(new_, Least(usual, kind.greatest_odds), own1);
			}
			scatter = (Truthy(kind.clicks) ? Greatest(dispersion, 0.3333333333333333) : dispersion);
			Append(after, Minimum(Div(Mul(own1, Likelihood(score, kind.mean_score, scatter)), as_earnest), 1000000000.0));
		}
		return after;
	}
}
class RecordType_ extends Instance {
}
class Records_ extends Instance {
	get used() {
		return At(this.rows, Slice(null, this.count));
	}
	_keep(rows) {
		let t;
		t = Reshaped(Viewed(rows, NumberType(rows.dtype)), [Length(rows), -1]);
		this.rows = rows;
		this._numbers = t;
	}
	add(count) {
		let first, old;
		count ??= 1;
		first = this.count;
		this.count = Add(this.count, count);
		if (Less(Length(this.rows), this.count)) {
			old = this.rows;
			this._keep(Zeros(Add(this.count, FloorDivide(this.count, 2)), old.dtype));
			SetAt(this.rows, Slice(null, first), At(old, Slice(null, first)));
		}
		return first;
	}
	read(index) {
		if (Equal(Length(index), 1)) return ArraysListed(CheckedAt(this._numbers, At(index, 0)));
		return ToList(Cast(Taken(this._numbers, index, 0).T, "float"));
	}
	write(index, columns) {
		if (Equal(Length(index), 1)) {
			SetAt(this._numbers, At(index, 0), columns);
		}
		else {
			SetAt(this._numbers, index, RowsOf(columns));
		}
	}
}
class Save_ extends Instance {
}
class ScoreSums_ extends Record_ {
	__iter__() {
		return [this.squared_errors, this.binomial, this.graded, this.scores];
	}
}
class Situation_ extends Record_ {
	__iter__() {
		return [this.values, this.belief, this.trend, this.player, this.index, this.dispersion];
	}
	_copy() {
		return Situation(this.values, this.belief, this.trend, this.player, this.index, this.dispersion);
	}
}
class SkillBelief_ extends Record_ {
	flat() {
		let t;
		t = this.mean;
		if (Less(((t instanceof NdArray_) ? t.ndim : 0), 3)) return [this.mean, this.covariance];
		return Chained([this.mean, Reshaped(this.covariance, Chained([[-1], At(this.covariance.shape, Slice(2))]))]);
	}
	matrices() {
		return [NewArray(this.mean, null, 3).T, NewArray(this.covariance, null, 4).T];
	}
	__iter__() {
		return [this.mean, this.covariance];
	}
	_copy() {
		return SkillBelief(this.mean, this.covariance);
	}
}
class StopsRouts_ extends Instance {
	__call__(step, goal) {
		let close, low, high, t, t1;
		if ((goal.strength == null)) return this.inner.__call__(step, goal);
		close = Both(HasStrength(goal), Equal(Zone(step.lead, goal.low, goal.high), 0));
		t = [];
		for (let end of Each([goal.low, goal.high])) Append(t, Where(close, this.out_of_reach, end));
		t1 = Unpacked(t, 2);
		low = At(t1, 0);
		high = At(t1, 1);
		return this.inner.__call__(step, Goal(low, high, Where(close, goal.strength, 1)));
	}
}
class Unsure_ extends Instance {
	__call__(step, goal) {
		let tendency, sureness, t;
		tendency = this.inner.__call__(step, goal);
		if ((goal.strength == null)) return tendency;
		sureness = Power(Sub(1, Weakness(goal)), 2);
		sureness = Add(sureness, Mul(this.least_sureness, Sub(1, sureness)));
		t = tendency._copy();
		t.outputs = Mul(tendency.outputs, sureness);
		t.spread = Add(tendency.spread, Div(Sub(1, sureness), 2));
		return t;
	}
}
class Values_ extends Instance {
	__getitem__(name) {
		return At(this.numbers, name);
	}
	weighted_sum(name, values) {
		let t, weight, value, t2;
		t = [];
		for (let t1 of Each(Zipped([At(this.each, name), values]))) {
			t2 = Each(t1);
			weight = At(t2, 0);
			value = At(t2, 1);
			Append(t, Mul(weight, value));
		}
		return Total(t);
	}
}
class CallMatmul_ extends Instance {
	__call__(a, b) {
		return Matmul(a, b);
	}
}
class Goal_ extends Record_ {
	__iter__() {
		return [this.low, this.high, this.strength];
	}
}
class ResponseModel_ extends Instance {
	predict(now, difficulty) {
	}
	update(now, trials) {
	}
	choose(now, aim, excluded, rng) {
	}
	slopes(values) {
		return 1.0;
	}
	extremes(now) {
	}
	in_band_at(now, aim, deviations) {
	}
	forget(player) {
		return null;
	}
	resume_shared(state) {
		return null;
	}
	thaw(state) {
		return null;
	}
	resume_player(player, data) {
		return null;
	}
}
class ItemModel_ extends ResponseModel_ {
	retire(items, retired) {
		let records;
		records = CheckedAt(this.items.rows, items);
		SetAt(records, "retired", retired);
		SetAt(this.items.rows, items, records);
		this._open = Nonzero(Equal(CheckedAt(this.items.used, "retired"), 0));
	}
	_expected(now, item, pair) {
		let values, own, own_doubt, difficulty, doubt, sharper, sharper_doubt, advantage, discrimination, log_odds, variance, met, on_repeats, repeats_doubt, total, timed, at_first, always, t, t1, t2, t3, t4, t5;
		values = now.values;
		t = Unpacked(now.belief, 2);
		own = At(t, 0);
		own_doubt = At(t, 1);
		t1 = Unpacked(item.trait(0, values), 2);
		difficulty = At(t1, 0);
		doubt = At(t1, 1);
		t2 = Unpacked(item.trait(1, values), 2);
		sharper = At(t2, 0);
		sharper_doubt = At(t2, 1);
		advantage = Sub(own, At(CheckedAt(values.each, "start"), 0));
		discrimination = Add(1, sharper);
		log_odds = Add(Sub(own, difficulty), Mul(advantage, sharper));
		variance = Add(Add(Mul(Mul(discrimination, discrimination), own_doubt), doubt), Mul(Mul(advantage, advantage), sharper_doubt));
		met = Less(0, pair.trials);
		if (Truthy(ArrayAny(met))) {
			t3 = Unpacked(item.trait(2, values), 2);
			on_repeats = At(t3, 0);
			repeats_doubt = At(t3, 1);
			log_odds = Add(log_odds, Mul(met, Sub(values.weighted_sum("history", pair.features(now.player.clock)), on_repeats)));
			variance = Add(variance, Mul(met, repeats_doubt));
		}
		t4 = Unpacked(this._log_seconds, 2);
		total = At(t4, 0);
		timed = At(t4, 1);
		if (Truthy(timed)) {
			t5 = Unpacked(CheckedAt(values.each, "length"), 2);
			at_first = At(t5, 0);
			always = At(t5, 1);
			log_odds = Add(log_odds, Mul(item.longer_than(Div(total, timed)), Add(Mul(at_first, doubt), always)));
		}
		return Expected(log_odds, variance, discrimination, advantage, doubt);
	}
	predict(now, difficulty) {
		let pair;
		pair = this._history.of(ArraysListed(now.index), ArraysListed(difficulty));
		return Ravel(At(Mean(now.values, this._expected(now, ItemRecordOf(this.items.read(difficulty)), pair)), 0));
	}
	extremes(now) {
		let items, difficulty, means;
		if ((!Truthy(Length(this._open)))) return [0.0, 1.0];
		items = this.items.used;
		difficulty = CheckedAt(Div(At(CheckedAt(items, "pull"), [Slice(), 0]), Add(At(CheckedAt(items, "precision"), [Slice(), 0]), 1)), this._open);
		means = this.predict(now, CheckedAt(this._open, [Argmin(difficulty), Argmax(difficulty)]));
		return [ToFloat(ArrayMax(means)), ToFloat(ArrayMin(means))];
	}
	update(now, trials) {
		let values, dispersion, index, score, item, pair, expected, mean, slope, noise, gain, pull, information, seconds, timed, log_seconds, slowness, shown, usual, always, if_right, teach, own, own_doubt, moves, after, t, t1, t2;
		values = now.values;
		dispersion = now.dispersion;
		index = trials.difficulty;
		score = ColumnOf(trials.score);
		item = ItemRecordOf(this.items.read(index));
		pair = this._history.of(ArraysListed(now.index), ArraysListed(index));
		expected = this._expected(now, item, pair);
		t = Unpacked(Mean(values, expected), 2);
		mean = At(t, 0);
		slope = At(t, 1);
		noise = Mul(mean, Sub(1, mean));
		if (Less(dispersion, 1)) noise = Add(Mul(dispersion, noise), Mul(Mul(Sub(1, dispersion), Power(slope, 2)), expected.variance));
		gain = Div(slope, noise);
		pull = Mul(gain, Sub(score, mean));
		information = Mul(gain, slope);
		seconds = ColumnOf(trials.seconds);
		timed = AtMost(0, seconds);
		log_seconds = Mul(timed, Log(Add(0.1, Where(timed, seconds, 0.0))));
		slowness = 0.0;
		shown = pull;
		if (Truthy(ArrayAny(timed))) {
			usual = Div(Add(At(this._log_seconds, 0), ArraySum(log_seconds)), Add(At(this._log_seconds, 1), ArraySum(timed)));
			slowness = Mul(Mul(2, Tanh(Div(Sub(Sub(log_seconds, usual), item.longer_than(usual)), 2))), timed);
			t1 = Unpacked(CheckedAt(values.each, "slowness"), 2);
			always = At(t1, 0);
			if_right = At(t1, 1);
			shown = Add(Add(pull, Mul(slowness, always)), Mul(Mul(slowness, score), if_right));
		}
		this._history.record(now.index, index, pair.after(score, EstimateOf(mean), slowness, now.player.clock));
		t2 = Unpacked(now.belief, 2);
		own = At(t2, 0);
		own_doubt = At(t2, 1);
		moves = Mul(expected.discrimination, own_doubt);
		after = SkillBelief(Add(own, Mul(moves, shown)), Sub(own_doubt, Mul(Mul(information, moves), moves)));
		return ModelUpdate(after, [ScoreForecast(mean, score, dispersion)], teach);
	}
	choose(now, aim, excluded, rng) {
		let latest, index, item, expected, variance, heights, guessing, ceiling, miss, cost, aimed, doubt, best, t;
		latest = this._history.latest(Only(now.index), Least(FloorDivide(Length(this._open), 2), 50));
		index = this._candidates(latest, excluded, rng);
		item = ItemRecordOf(this.items.read(index));
		expected = this._expected(now, item, this._history.of(ArraysListed(now.index), ArraysListed(index)));
		variance = Add(Mul(0.15, expected.variance), Mul(0.85, now.belief.covariance));
		heights = Height(Add(expected.log_odds, Mul(Sqrt(variance), K_FIFTHS)));
		t = Unpacked(Asymptotes(now.values), 2);
		guessing = At(t, 0);
		ceiling = At(t, 1);
		miss = Mul(Sub(ceiling, guessing), Matmul(K_EVENLY, Absolute(Sub(heights, Div(Sub(aim, guessing), Sub(ceiling, guessing))))));
		cost = Sub(Add(miss, Mul(0.008, Log1p(item.trials))), rng.gumbel(0, 0.004, Length(index)));
		aimed = Log(Div(Add(aim, 0.01), Sub(1.01, aim)));
		if (Less(rng.random.__call__(), 0.05)) {
			doubt = Sqrt(expected.doubt);
			cost = Sub(cost, Mul(Mul(0.35, doubt), Less(Absolute(Sub(Ravel(expected.log_odds), aimed)), Mul(2.0, doubt))));
		}
		best = Argmin(cost);
		if ((Less(0.45, CheckedAt(miss, best)) && Less(0.45, ArrayMin(miss)))) return this._nearest(now, aimed, Chained([this._askable(latest, excluded), [CheckedAt(index, best)]]));
		return CheckedAt(index, best);
	}
	_candidates(resting, excluded, rng) {
		let allowed, count, unrested, drawn, t, t1;
		allowed = (Truthy(Length(excluded)) ? CheckedAt(this._open, Unequal(IsIn(this._open, excluded), true)) : this._open);
		if ((!Truthy(Length(allowed)))) throw Failure("no item is left to ask for: all are retired or excluded", null);
		t = Length(allowed);
		count = Add(180, Length(resting));
		if (Less(count, t)) allowed = CheckedAt(allowed, Cast(Mul(Add(Arange(count), rng.random.__call__(count, "float32")), Div(Length(allowed), count)), "int"));
		unrested = FromKeys(resting);
		drawn = ArraysListed(allowed);
		if (Truthy(IsDisjoint(unrested, drawn))) return allowed;
		t1 = [];
		for (let item of CheckedEach(drawn)) {
			if ((!(!Contains(unrested, item)))) continue;
			Append(t1, item);
		}
		return NewArray((Truthy(t1) ? t1 : At(this._askable(resting, excluded), Slice(-1))));
	}
	_askable(items, excluded) {
		let t;
		t = [];
		for (let item of CheckedEach(items)) {
			if ((!((!Contains(excluded, item)) && (!Truthy(CheckedAt(CheckedAt(this.items.rows, "retired"), item)))))) continue;
			Append(t, item);
		}
		return t;
	}
	_nearest(now, aimed, index) {
		let log_odds;
		log_odds = this._expected(now, ItemRecordOf(this.items.read(index)), K_UNMET).log_odds;
		return CheckedAt(index, Argmin(Add(Absolute(Sub(log_odds, aimed)), Linspace(0.5, 0, Length(index)))));
	}
	in_band_at(now, aim, deviations) {
		let mean, covariance, guessing, ceiling, height, t, t1, t2;
		t = Asymptotes(now.values);
		t1 = Unpacked(now.belief, 2);
		mean = At(t1, 0);
		covariance = At(t1, 1);
		t2 = Unpacked(t, 2);
		guessing = At(t2, 0);
		ceiling = At(t2, 1);
		height = Clip(Div(Sub(aim, guessing), Sub(ceiling, guessing)), 0.02, 0.98);
		return Ravel(Add(Sub(mean, Log(Div(height, Sub(1, height)))), Mul(deviations, Sqrt(covariance))));
	}
	forget(player) {
		this._history.forget(player);
	}
	resume_shared(state) {
		let total, timed, t;
		t = Unpacked(ArraysListed(PackingUnpacked(CheckedAt(state, "log_seconds"), "float", 2, "items")), 2);
		total = At(t, 0);
		timed = At(t, 1);
		RequireNoNegatives("items", [timed]);
		this._log_seconds = [total, timed];
	}
	resume_player(player, data) {
		this._history.add(Copied(Decoded(data, K_PAIR)), player);
	}
	pairs_of(player) {
		return this._history.pairs([player]);
	}
	thaw(state) {
		let items, t;
		items = PackingUnpacked(CheckedAt(state, "traits"), K_ITEM, this.items.count, "items");
		t = [];
		for (let name of Each(["precision", "trials", "timed"])) Append(t, CheckedAt(items, name));
		RequireNoNegatives("items", Chained([t]));
		SetAt(this.items.rows, Slice(null, Length(items)), items);
		this.retire([], true);
	}
}
class KnobModel_ extends ResponseModel_ {
	_integrate_over(points) {
		let weights, t;
		weights = (Equal(this.skills, 1) ? Exp(Div(Mul(-1, Power(At(points, [Slice(), 0]), 2)), 2)) : Ones(Length(points)));
		t = Div(weights, ArraySum(weights));
		this._points = points;
		this._weights = t;
		this._squares = Reshaped(Mul(At(points, [Slice(), Slice(), null]), At(points, [Slice(), null])), [Length(points), -1]);
	}
	thaw(state) {
		this._integrate_over(Reshaped(PackingUnpacked(CheckedAt(state, "nodes"), "float", this._points.size, "nodes"), [-1, this.skills]));
	}
	spaced(values, positions) {
		let covered;
		covered = Sub(Clip(Sub(At(positions, [Slice(), this._knob]), this._left), 0, this._width), Clip(Sub(0.5, this._left), 0, this._width));
		return Add(At(positions, [Slice(), null]), Matmul(Mul(At(covered, [Slice(), null]), Matmul(CheckedAt(values, "spacing"), this._centring)), this._owner));
	}
	_shape(values) {
		let skew;
		skew = CheckedAt(values, "skew");
		return [CheckedAt(values, "slope"), skew, Mul(-1, Log(Expm1(Div(Div(0.2876820724517809, this.skills), skew))))];
	}
	_hazards(values, mean, roots, positions) {
		let slope, skew, offset, log_odds, t;
		t = Unpacked(this._shape(values), 3);
		slope = At(t, 0);
		skew = At(t, 1);
		offset = At(t, 2);
		log_odds = Add(Mul(slope, Sub(mean, this.spaced(values, positions))), offset);
		return Hazard(Add(At(log_odds, ["...", null, Slice()]), Matmul(this._points, Mul(At(slope, ["...", null]), roots).mT)), At(skew, ["...", null]));
	}
	_quirks(values, positions) {
		return At(Exp(Matmul(Less(Absolute(Sub(At(positions, [Slice(), this._marked]), this._marks)), 1e-09), CheckedAt(values, "quirks").T)), ["...", null]);
	}
	_means(values, hazards, quirks) {
		let guessing, slip, lapse, height, attentive;
		quirks ??= 1.0;
		guessing = CheckedAt(values, "guessing");
		slip = CheckedAt(values, "slip");
		lapse = CheckedAt(values, "lapse");
		height = Exp(Matmul(Mul(-1, hazards), Ones(this.skills)));
		attentive = MeanScore(height, guessing, Sub(1, Mul(Sub(1, guessing), slip)));
		attentive = Div(Mul(attentive, quirks), Add(1, Mul(attentive, Sub(quirks, 1))));
		return [attentive, WithLapses(attentive, 0.02, lapse)];
	}
	_possible_means(now, positions) {
		let mean, covariance, hazards, t;
		t = Unpacked(now.belief.matrices(), 2);
		mean = At(t, 0);
		covariance = At(t, 1);
		hazards = this._hazards(now.values, mean, Cholesky(covariance), positions);
		return At(At(this._means(now.values, hazards, this._quirks(now.values, positions)), 1), [Slice(), 0]);
	}
	predict(now, difficulty) {
		return Matmul(this._possible_means(now, difficulty), this._weights);
	}
	slopes(values) {
		return ColumnOf(At(CheckedAt(values, "slope").T, ["...", null]));
	}
	extremes(now) {
		let easiest, hardest, t;
		t = Unpacked(ArraysListed(this.predict(now, Outer([0.0, 1.0], Ones(this.skills)))), 2);
		easiest = At(t, 0);
		hardest = At(t, 1);
		return [easiest, hardest];
	}
	update(now, trials) {
		let values, dispersion, mean, covariance, roots, hazards, attentive, means, score, forecasts, chances, more, known, blame, blamed, causes, shift, spread, after, t, t1, t2, share, named, t4;
		values = now.values;
		dispersion = now.dispersion;
		t = Unpacked(now.belief.matrices(), 2);
		mean = At(t, 0);
		covariance = At(t, 1);
		roots = Cholesky(covariance);
		hazards = this._hazards(values, mean, roots, trials.difficulty);
		t1 = Unpacked(this._means(values, hazards, this._quirks(values, trials.difficulty)), 2);
		attentive = At(t1, 0);
		means = At(t1, 1);
		score = At(trials.score, [Slice(), null, null]);
		forecasts = [ScoreForecast(Matmul(means, this._weights).T, ColumnOf(trials.score), dispersion)];
		if (Equal(dispersion, 1)) {
			chances = Mul(Mul(Power(means, score), Power(Sub(1, means), Sub(1, score))), this._weights);
		}
		else {
			t2 = Unpacked(this._graded(values, Div(dispersion, CheckedAt(values, "sharpness")), attentive, score), 2);
			chances = At(t2, 0);
			more = At(t2, 1);
			forecasts = Add(forecasts, more);
		}
		known = AtMost(0, trials.cause);
		if (Truthy(ArrayAny(known))) {
			blame = Div(Add(hazards, 0.001), ArraySum(Add(hazards, 0.001), -1, true));
			blamed = CheckedAt(Eye(this.skills), trials.cause);
			chances = Div(chances, ArraySum(chances, -1, true));
			causes = At(Matmul(At(chances, [Slice(), Slice(), null]), blame), [Slice(), Slice(), 0]);
			for (let t3 of Each(Zipped([causes.T, blamed.T]))) {
				t4 = Unpacked(t3, 2);
				share = At(t4, 0);
				named = At(t4, 1);
				Append(forecasts, Forecast(share, Sub(named, At(share, 0)), Div(known, Add(At(share, 0), 0.01))));
			}
			chances = Mul(chances, Where(At(known, [Slice(), null, null]), Add(At(Matmul(blame, At(blamed, [Slice(), null, Slice(), null])), ["...", 0]), 0.01), 1));
		}
		chances = Div(chances, ArraySum(chances, -1, true));
		shift = At(Matmul(chances, this._points), ["...", null]);
		spread = Sub(Reshaped(Matmul(chances, this._squares), Chained([At(chances.shape, Slice(null, 2)), [this.skills], [this.skills]])), Mul(shift, shift.mT));
		spread = Add(Mul(0.995, spread), Mul(0.005, Eye(this.skills)));
		after = SkillBeliefOfMatrices(Clip(Add(mean, At(Matmul(roots, shift), ["...", 0])), -2, 3), Matmul(Matmul(roots, spread), roots.mT));
		return ModelUpdate(after, forecasts);
	}
	_graded(values, noise, attentive, score) {
		let fit, lapsed, chances, total, mean, ones, heeded, binomial, squares, expected, scatter, t, t1, t2, t3;
		t = [];
		for (let mean1 of Each([attentive, 0.02])) Append(t, Exp(Div(Mul(-1, LogLoss(score, mean1)), At(noise, 0))));
		t1 = Unpacked(t, 2);
		fit = At(t1, 0);
		lapsed = At(t1, 1);
		chances = Mul(Add(WithLapses(fit, lapsed, CheckedAt(values, "lapse")), 0.001), this._weights);
		total = ArraySum(chances, -1);
		mean = At(attentive, [Slice(), 0]);
		ones = Ones(Length(score));
		heeded = Div(Mul(Mul(Sub(1, At(CheckedAt(values, "lapse"), 0)), At(fit, [Slice(), 0])), this._weights), At(total, [Slice(), Slice(null, 1)]));
		t2 = [];
		for (let one of Each([Mul(mean, Sub(1, mean)), Power(Sub(At(score, [Slice(), 0]), mean), 2)])) Append(t2, ArraySum(Mul(heeded, one), -1));
		t3 = Unpacked(t2, 2);
		binomial = At(t3, 0);
		squares = At(t3, 1);
		expected = Mul(At(binomial, [Slice(), null]), noise.T);
		scatter = Forecast(expected.T, Sub(squares, At(expected, [Slice(), 0])), Div(ones, Mul(3, Power(Mul(0.16, At(noise, 0)), 2))));
		return [chances, [Forecast(Log(total).T, ones, Mul(0.5, ones)), scatter]];
	}
	positions(values, hardness) {
		let knots, table, t, own, known, t2;
		knots = Linspace(0, 1, 61);
		table = RunningMaximum(At(this.spaced(values, Outer(knots, Ones(this.skills))), [Slice(), 0]));
		t = [];
		for (let t1 of Each(Zipped([hardness.T, table.T]))) {
			t2 = Unpacked(t1, 2);
			own = At(t2, 0);
			known = At(t2, 1);
			Append(t, Interpolated(own, known, knots));
		}
		return ColumnStack(t);
	}
	margins(values, aim, parts) {
		let top, bottom, slope, skew, offset, hazard, t, t1;
		t = Unpacked(Ravel(At(this._means(values, Outer([0.0, 50.0], Ones(this.skills))), 1)), 2);
		top = At(t, 0);
		bottom = At(t, 1);
		t1 = Unpacked(this._shape(values), 3);
		slope = At(t1, 0);
		skew = At(t1, 1);
		offset = At(t1, 2);
		hazard = Mul(Mul(-1, Log(Clip(Div(Sub(aim, bottom), Sub(top, bottom)), 0.02, 0.97))), parts);
		return At(Div(Sub(Mul(-1, Log(Expm1(Div(hazard, skew)))), offset), slope), 0);
	}
	choose(now, aim, excluded, rng) {
		let values, mean, covariance, parts, reach, steps, options, t, t1, t2, knob, scale, t4, t5;
		t1 = now.values;
		t = [];
		for (let part of Each(now.belief.matrices())) Append(t, At(part, [0, 0]));
		values = t1;
		t2 = Unpacked(t, 2);
		mean = At(t2, 0);
		covariance = At(t2, 1);
		parts = (Less(1, this.skills) ? rng.dirichlet(Mul([12], this.skills)) : Ones(1));
		reach = Add(Sqrt(Diagonal(covariance)), Div(Less(1, this.skills), At(CheckedAt(values, "slope"), 0)));
		steps = Div(At(Sinh(Linspace(-2.4, 2.4, 33)), [Slice(), null]), 2);
		options = this.positions(values, Add(Sub(mean, this.margins(values, aim, parts)), Mul(steps, reach)));
		for (let t3 of Each(Numbered(this.scales))) {
			t4 = Unpacked(t3, 2);
			knob = At(t4, 0);
			scale = At(t4, 1);
			if ((scale instanceof Levels_)) {
				SetAt(options, [Slice(), knob], Div(Floor(Add(Mul(At(options, [Slice(), knob]), scale.span), rng.random.__call__())), scale.span));
				if ((Equal(this.skills, 1) && (Truthy(Length(excluded)) || Less(scale.span, Length(options))))) options = Div(At(Arange(Add(scale.span, 1)), [Slice(), null]), scale.span);
			}
		}
		t5 = Truthy(Length(excluded));
		if (t5) {
			options = CheckedAt(options, Unequal(ArrayAny(ArrayAll(IsClose(At(options, [Slice(), null]), excluded), 2), 1), true));
			t5 = (!Truthy(Length(options)));
		}
		if (t5) throw Failure("every difficulty that could be asked for is excluded", null);
		return CheckedAt(options, Argmin(Matmul(Absolute(Sub(this._possible_means(now, options), aim)), this._weights)));
	}
	in_band_at(now, aim, deviations) {
		let mean, covariance, margins, t, t1;
		t = [];
		for (let part of Each(now.belief.matrices())) Append(t, At(part, [0, 0]));
		t1 = Unpacked(t, 2);
		mean = At(t1, 0);
		covariance = At(t1, 1);
		margins = this.margins(now.values, aim, Full(this.skills, Div(1, this.skills)));
		return this.positions(now.values, Add(Sub(mean, margins), Outer(deviations, Sqrt(Diagonal(covariance)))));
	}
}
class Lenience_ extends Record_ {
	__iter__() {
		return [this.hesitant, this.unguarded];
	}
}
class Outlier_ extends Record_ {
	__iter__() {
		return [this.mean_score, this.clicks, this.prior_players, this.greatest_odds];
	}
}
class PlayerRecord_ extends Instance {
	get progress() {
		return Chained([this.belief, [this.trials], [this.in_session], [this.clock], [this.at]]);
	}
	set progress(columns) {
		let t;
		t = Each(columns);
		this.belief = At(t, Slice(0, -4));
		this.trials = At(t, -4);
		this.in_session = At(t, -3);
		this.clock = At(t, -2);
		this.at = At(t, -1);
	}
	get earlier_trials() {
		return CheckedAt(this.earlier, Length(this.belief));
	}
	columns() {
		let own;
		own = [this.trials, this.in_session, this.surprise, this.clock, this.at, this.dated, this.slot];
		return Chained([this.belief, own, this.odds, this.earlier, [this.trim], [this.aim], [this.may_fall], [this.may_rise]]);
	}
}
class Tendency_ extends Record_ {
	__iter__() {
		return [this.outputs, this.spread, this.repeats];
	}
	_copy() {
		return Tendency(this.outputs, this.spread, this.repeats);
	}
}
class CallQuirk_ extends Instance {
	__call__(heavy_tailed) {
		return Quirk(heavy_tailed);
	}
}
class Forecast_ extends Record_ {
	__iter__() {
		return [this.means, this.errors, this.precisions];
	}
}
class History_ extends Instance {
	of(players, items) {
		let rows, met, _, own, t, player, item, t2, t3, t4, t5;
		if (Less(1, Length(players))) {
			t = [];
			for (let t1 of Each(Zipped([players, items]))) {
				t2 = Unpacked(t1, 2);
				player = At(t2, 0);
				item = At(t2, 1);
				Append(t, Get(Get(this._rows, player, DictOf([])), item, 0));
			}
			rows = t;
		}
		else {
			met = Get(this._rows, At(players, 0), DictOf([]));
			if (Truthy(IsDisjoint(Keys(met), items))) {
				return K_UNMET;
			}
			else {
				t3 = [];
				for (let item1 of CheckedEach(items)) Append(t3, Get(met, item1, 0));
				rows = t3;
			}
		}
		t4 = Each(this._pairs.read(rows));
		own = At(t4, Slice(2));
		t5 = Chained([Chained([At(own, Slice(null, -4)), [ToList(At(own, Slice(-4)))]])]);
		return Pair(Nth(t5, 0), Nth(t5, 1), Nth(t5, 2), Nth(t5, 3), Nth(t5, 4), Nth(t5, 5), Nth(t5, 6), Nth(t5, 7), Nth(t5, 8));
	}
	latest(player, count) {
		return ToList(FirstOf(Backwards(Get(this._rows, player, DictOf([]))), count));
	}
	record(players, items, pair) {
		let rows;
		rows = this._moved_last(ArraysListed(players), ArraysListed(items));
		this._pairs.write(rows, Chained([[ColumnOf(players)], [ColumnOf(items)], At(pair, Slice(null, -1)), pair.traces]));
	}
	_moved_last(players, items) {
		let rows, own, player, item, t1, t2;
		rows = [];
		for (let t of Each(Zipped([players, items]))) {
			t1 = Unpacked(t, 2);
			player = At(t1, 0);
			item = At(t1, 1);
			own = SetDefault(this._rows, player, DictOf([]));
			t2 = Pop(own, item, 0);
			SetAt(own, item, (Truthy(t2) ? t2 : (Truthy(this._free) ? Pop(this._free) : this._pairs.add())));
			Append(rows, CheckedAt(own, item));
		}
		return rows;
	}
	forget(player) {
		let rows;
		rows = ToList(ValuesOf(Pop(this._rows, player, DictOf([]))));
		SetAt(this._pairs.rows, rows, 0);
		this._free = Add(this._free, rows);
	}
	pairs(players) {
		let rows, pairs, t, t1, t2;
		t = [];
		for (let player of CheckedEach(players)) Append(t, ValuesOf(Get(this._rows, player, DictOf([]))));
		rows = t;
		pairs = Taken(this._pairs.rows, NewArray(Chained(rows), "int"));
		t2 = Arange(Length(rows));
		t1 = [];
		for (let one of CheckedEach(rows)) Append(t1, Length(one));
		SetAt(pairs, "player", Repeat(t2, ToList(t1)));
		return pairs;
	}
	add(pairs, first) {
		let players, items, rows;
		players = ArraysListed(Add(Cast(CheckedAt(pairs, "player"), "int"), first));
		items = ArraysListed(Cast(CheckedAt(pairs, "item"), "int"));
		rows = this._moved_last(players, items);
		PutRows(this._pairs.rows, rows, pairs);
	}
}
class Update_ extends Record_ {
	__iter__() {
		return [this.belief, this.forecasts, this.teach];
	}
	_copy() {
		return ModelUpdate(this.belief, this.forecasts, this.teach);
	}
}
class Pair_ extends Record_ {
	_traces_at(clock) {
		let gap, t, trace, seconds, t2;
		gap = Absolute(Sub(clock, this.clock));
		t = [];
		for (let t1 of Each(Zipped([this.traces, K_TRACE_SECONDS]))) {
			t2 = Unpacked(t1, 2);
			trace = At(t2, 0);
			seconds = At(t2, 1);
			Append(t, Mul(trace, Exp(Div(Mul(-1, gap), seconds))));
		}
		return t;
	}
	features(clock) {
		let gap, fresh, away, counts, scores, times, t;
		gap = Absolute(Sub(clock, this.clock));
		fresh = Div(1, Sqrt(Add(1, Div(gap, 10))));
		away = Log1p(Div(gap, 600));
		counts = [Less(0, this.trials), Log1p(this.right), Log1p(this.trials)];
		scores = [this.last, this.recent, Div(this.errors, Add(1, this.variances)), Mul(this.slowness, this.last), this.slowness];
		times = [fresh, Mul(fresh, this.last), away, Mul(away, this.recent)];
		t = [];
		for (let one of Each(this._traces_at(clock))) Append(t, Log1p(one));
		return Chained([counts, scores, times, t]);
	}
	after(score, forecast, slowness, clock) {
		let t, t1, t2, t3, t4, t5;
		t1 = Add(this.trials, 1);
		t2 = Add(this.right, score);
		t3 = Add(Mul(0.7, this.recent), Sub(score, 0.5));
		t4 = Add(Mul(0.9, this.errors), Sub(score, forecast));
		t5 = Add(Mul(0.9, this.variances), Mul(forecast, Sub(1, forecast)));
		t = [];
		for (let trace of Each(this._traces_at(clock))) Append(t, Add(trace, 1));
		return Pair(clock, t1, score, slowness, t2, t3, t4, t5, ToList(t));
	}
	__iter__() {
		return [this.clock, this.trials, this.last, this.slowness, this.right, this.recent, this.errors, this.variances, this.traces];
	}
}
class Prior_ extends Record_ {
	__iter__() {
		return [this.means, this.deviations, this.link];
	}
}
class CallAsarray_ extends Instance {
	__call__(value) {
		return Asarray(value);
	}
}
class CallExp_ extends Instance {
	__call__(a) {
		return Exp(a);
	}
}
class CallSigmoid_ extends Instance {
	__call__(x) {
		return Sigmoid(x);
	}
}
class CallTeachNothing_ extends Instance {
	__call__(weight) {
		return TeachNothing(weight);
	}
}
class Expected_ extends Record_ {
	__iter__() {
		return [this.log_odds, this.variance, this.discrimination, this.advantage, this.doubt];
	}
}
class ItemRecord_ extends Record_ {
	columns() {
		return Chained([this.precision, this.pull, At(this, Slice(2, -1)), this.lately]);
	}
	trait(trait, values) {
		let variance;
		variance = Div(1, Add(CheckedAt(this.precision, trait), CheckedAt(CheckedAt(values.each, "item_precision"), trait)));
		return [Mul(CheckedAt(this.pull, trait), variance), variance];
	}
	longer_than(usual) {
		return Div(Sub(this.log_seconds, Mul(usual, this.timed)), Add(this.timed, 1));
	}
	__iter__() {
		return [this.precision, this.pull, this.trials, this.scores, this.timed, this.log_seconds, this.retired, this.lately];
	}
}
const K_CONTROLLERS = ["auto", "bayes", "bayes-1", "staircase"];
const K_SETTINGS = ["steps", "up", "down", "initial_rule"];
const K_RESTORED = CallRestored();
const K_MODEL = Envelope("kit", 1, "is not what `evenmatch export --format kit` writes");
const K_MODEL2 = [["an object", null, DictOf(["name", [["text"]], "policy?", [["an object", null, DictOf(["header", [["an object", null]], "weights", [["a list", [["text"]]]], "biases", [["a list", [["text"]]]], "log_std", [["text"]], "moments", [["text"], ["null"]]]), false]], "population?", [["an object", null, DictOf(["units", [["an object", null, DictOf(["scale?", [["a list", [["a finite number"]]]], "levels?", [["a list", [["text"], ["a finite number"]]]], "log?", [["true or false"]], "items?", [["a list", [["text"], ["a whole number"]]]], "knobs?", [["a list", [["an object", null, DictOf(["scale?", [["a list", [["a finite number"]]]], "levels?", [["a list", [["text"], ["a finite number"]]]], "log?", [["true or false"]], "name", [["text"]]]), false]]]]]), false]], "chance", [["a finite number"], ["null"]], "seed", [["a whole number"]], "trials", [["a finite number"]], "estimate", [["text"]], "noise", [["text"]], "kinds", [["text"]], "log_seconds?", [["text"]], "traits?", [["text"]], "nodes?", [["text"]]]), false]]]), false]];
const K_SCORE_BAND = Band(0.7, 0.9);
const K_FIELDS = ["weight", "skill", "drift", "skill_variance", "covariance", "drift_variance", "lapses", "trials", "surprise"];
const K_TIMES_MULTIPLIER = NdArray([8, 8], BufferOf([63045, 40908, 57188, 17285, 23972, 8134, 60677, 9056, 0, 63045, 40908, 57188, 17285, 23972, 8134, 60677, 0, 0, 63045, 40908, 57188, 17285, 23972, 8134, 0, 0, 0, 63045, 40908, 57188, 17285, 23972, 0, 0, 0, 0, 63045, 40908, 57188, 17285, 0, 0, 0, 0, 0, 63045, 40908, 57188, 0, 0, 0, 0, 0, 0, 63045, 40908, 0, 0, 0, 0, 0, 0, 0, 63045]), "float");
const K_OBSERVED_LOG_ODDS = WinsTuning(0.8417159763313609, 0.5, 0.7, 3, 1000000000.0);
const K_LOG_ODDS = WinsTuning(0.3611111111111111, 0.5, 0.7, 3, 1000000000.0);
const K_FORMAT = Envelope("handicap", 1, "");
const K_STEPS = [0.24, 0.2, 0.16, 0.13, 0.11, 0.09, 0.08, 0.07, 0.06, 0.05, 0.045, 0.04];
const K_CLASS_SETTINGS = [];
const K_TUNING = Tuning(0.48, 0.21, 0.0037, 0.035, 0.0085, 0.024, 5.9, 0.22, 0.096, 1.0);
const K_NODE_WEIGHTS = NdArray([25], BufferOf([4.4611342772649e-05, 0.00016009476589198, 0.00051410760582197, 0.0014773247784004, 0.0037987699403055, 0.0087408780476913, 0.017997500190861, 0.033159988420867, 0.054671578245654, 0.080659199898787, 0.10648569402724, 0.12579798346031, 0.13298453855078, 0.12579798346031, 0.10648569402724, 0.080659199898787, 0.054671578245654, 0.033159988420867, 0.017997500190861, 0.0087408780476913, 0.0037987699403055, 0.0014773247784004, 0.00051410760582197, 0.00016009476589198, 4.4611342772649e-05]), "float");
const K_ONE_HOT = NdArray([4, 4], BufferOf([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]), "float");
const K_INVERSE_DISCRIMINATION = NdArray([30], BufferOf([0.04, 0.04, 0.09, 0.09, 0.2, 0.2, 0.04, 0.04, 0.09, 0.09, 0.2, 0.2, 0.04, 0.04, 0.09, 0.09, 0.2, 0.2, 0.04, 0.04, 0.09, 0.09, 0.2, 0.2, 0.04, 0.04, 0.09, 0.09, 0.2, 0.2]), "float");
const K_ACTIVATIONS = DictOf(["tanh", CallTanh(), "swish", CallSwish()]);
const K_PRIOR = NdArray([30], BufferOf([0.01859, 0.01001, 0.06721, 0.03619, 0.0572, 0.0308, 0.00676, 0.00364, 0.02444, 0.01316, 0.0208, 0.0112, 0.021125, 0.011375, 0.076375, 0.041125, 0.065, 0.035, 0.02366, 0.01274, 0.08554, 0.04606, 0.0728, 0.0392, 0.014365, 0.007735, 0.051935, 0.027965, 0.0442, 0.0238]), "float");
const K_ORDINARY = Band(0.2, 0.85);
const K_RULE_MIDDLES = Band(0.1, 0.9);
const K_FORMAT2 = Envelope("controller", 2, "is not a controller's state");
const K_FORMAT3 = Envelope("player", 1, "is not the save of a population's player");
const K_SHARPNESS = NdArray([21, 1], BufferOf([-8, -4, -2, -1, -0.5, 0, 0.5, 0.75, 1.125, 1.6875, 2.53125, 3.796875, 5.6953125, 8.54296875, 12.814453125, 19.2216796875, 28.83251953125, 43.248779296875, 64.873168945312, 97.309753417969, 145.96463012695]), "float");
const K_LOOKS = NdArray([2, 21, 1], BufferOf([1, 1, 1, 1, 1, 1, 0.11111111111111, 0.15789473684211, 0.21951219512195, 0.2967032967033, 0.38755980861244, 0.48697394789579, 0.58742949234488, 0.68109623170352, 0.76210942037403, 0.82774717187434, 0.87816956916167, 0.91534172819858, 0.94192223094633, 0.9605171282621, 0.97332704387285, 0, 0, 0, 0, 0, 0, 0.88888888888889, 0.84210526315789, 0.78048780487805, 0.7032967032967, 0.61244019138756, 0.51302605210421, 0.41257050765512, 0.31890376829648, 0.23789057962597, 0.17225282812566, 0.12183043083833, 0.084658271801417, 0.058077769053666, 0.039482871737901, 0.026672956127147]), "float");
const K_NODES = NdArray([25], BufferOf([-4, -3.6666666666667, -3.3333333333333, -3, -2.6666666666667, -2.3333333333333, -2, -1.6666666666667, -1.3333333333333, -1, -0.66666666666667, -0.33333333333333, 0, 0.33333333333333, 0.66666666666667, 1, 1.3333333333333, 1.6666666666667, 2, 2.3333333333333, 2.6666666666667, 3, 3.3333333333333, 3.6666666666667, 4]), "float");
const K_ITEMS = NdArray([30], BufferOf([1, 1, 1, 1, 1, 1, 3, 3, 3, 3, 3, 3, 6, 6, 6, 6, 6, 6, 12, 12, 12, 12, 12, 12, 24, 24, 24, 24, 24, 24]), "float");
const K_FORMAT4 = Envelope("opponent", 2, "");
const K_STORED = ["observed", "settled", "lost", "expected", "extremes", "wins", "occasions", "blunders", "rated"];
const K_GUESSING = NdArray([30], BufferOf([0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35, 0.01, 0.35]), "float");
const K_CLS = [["an object", null, DictOf(["role", [["text"]], "game", [["text"]], "game_version", [["a whole number"]], "observations", [["a list", [["text"]]]], "inputs", [["a list", [["text"]]]], "actions", [["an object", null, DictOf(["names", [["a list", [["text"]]]], "branches?", [["a list", [["a whole number"]]]], "low?", [["a list", [["a finite number"]]]], "high?", [["a list", [["a finite number"]]]]]), true]], "band", [["an object", null, DictOf(["low", [["a finite number"]], "high", [["a finite number"]]]), true]], "band_limits?", [["an object", null, DictOf(["low", [["a finite number"]], "high", [["a finite number"]]]), true], ["null"]], "lead_scale?", [["a finite number"]], "spaces?", [["an object", null]], "decision_seconds?", [["a finite number"], ["null"]], "seed?", [["a whole number"]], "training?", [["an object", null]], "lateness?", [["a finite number"], ["null"]], "least_sureness?", [["a finite number"]], "activation?", [["text"]], "values_moves?", [["true or false"]], "notes?", [["an object", null]]]), true]];
const K_LOOK_NAMES = ["value", "shallow value"];
const K_SAVE = [["an object", null, DictOf(["player", [["text"]], "band", [["a list", [["a finite number"]]]], "record", [["text"]], "units?", [["an object", null], ["null"]], "asked?", [["an object", null, DictOf(["aim", [["a finite number"]], "at", [["a finite number"]], "difficulty", null, "dated?", [["true or false"]]]), false], ["null"]], "first?", [["an object", null], ["null"]], "items?", [["a list", [["text"], ["a whole number"]]]], "histories?", [["text"]]]), true]];
const K_PAIR = RecordType(DictOf(["player", [], "item", [], "clock", [], "trials", [], "last", [], "slowness", [], "sums", [4], "traces", [4]]), "<f4");
const K_FIELDS2 = ["offset", "surplus", "reversals", "last_error", "stuck"];
const K_FIGHTNOTES = [["an object", null, DictOf(["held_back?", [["a list", [["text"]]]], "exchanges?", [["an object", [["a finite number"]]]]]), false]];
const K_ACTIONS = ["idle", "forward", "backward", "duck", "punch", "kick"];
const K_SIGNS = NdArray([2, 1], BufferOf([1, -1]), "float");
const K_HANDICAPSTATE = [["an object", null, DictOf(["format", [["text"]], "version", [["a whole number"]], "player_wins", [["a finite number"]], "scale", [["a finite number"], ["null"]], "seed", [["a whole number"]], "decisions", [["a whole number"]], "ahead", [["a whole number"]], "offset", [["a finite number"]], "surplus", [["a finite number"]], "reversals", [["a whole number"]], "last_error", [["a finite number"]], "stuck", [["a whole number"]], "record", [["an object", null, DictOf(["observed", [["a finite number"]], "settled", [["a finite number"], ["null"]], "lost", [["a finite number"]], "expected", [["a list", [["a finite number"]]]], "extremes", [["a list", [["a finite number"]]]], "wins?", [["a list", [["a finite number"]]]], "occasions", [["a list", [["a finite number"]]]], "blunders", [["a list", [["a finite number"]]]], "rated", [["a list", [["a finite number"]]]]]), false]]]), false]];
const K_BAND_INPUTS = ["band_zone", "lead_over_low", "lead_under_high", "band_offset", "over_middle", "band_low", "band_high"];
const K_MATMUL = CallMatmul();
const K_CLASS_GOAL = Goal(-1.0, 1.0, null);
const K_NOTES = DictOf([]);
const K_NOTES_BEFORE_VERSION_3 = ["held_back", "exchanges"];
const K_ITEMS2 = [];
const K_PRACTICE_TRIALS = [10, 100];
const K_SESSION_TRIALS = [3, 10, 30];
const K_STRENGTH = WinsTuning(1.6666666666666667, 4, 0.04, 5, 0.5);
const K_OUTLIERS = [Outlier(0.005, false, 0.5, 10.0), Outlier(0.25, true, 0.2, 0.15), Outlier(0.5, true, 0.2, 0.15), Outlier(0.995, false, 0.3, 0.15)];
const K_ITEM = RecordType(DictOf(["precision", [3], "pull", [3], "trials", [], "scores", [], "timed", [], "log_seconds", [], "retired", [], "lately", [2]]), "<f8");
const K_WEIGHTS = DictOf(["met", [0.2, 0.5], "right", [0.3, 0.4], "trials", [0.0, 0.4], "last", [0.0, 0.5], "recent", [0.0, 0.3], "residual", [0.5, 0.4], "slowly right", [0.0, 0.3], "slowly", [0.0, 0.3], "just met", [0.3, 1.5], "just right", [0.0, 0.7], "away", [0.0, 0.15], "away, by success", [0.0, 0.1], "trace 0", [0.0, 0.3], "trace 1", [0.0, 0.3], "trace 2", [0.0, 0.3], "trace 3", [0.0, 0.3]]);
const K_QUIRK = CallQuirk();
const K_NINETY = NdArray([3], BufferOf([0, -1.645, 1.645]), "float");
const K_FIFTHS = NdArray([5, 1], BufferOf([-1.28, -0.52, 0, 0.52, 1.28]), "float");
const K_EVENLY = NdArray([5], BufferOf([0.2, 0.2, 0.2, 0.2, 0.2]), "float");
const K_UNMET = Pair(0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, [0.0, 0.0, 0.0, 0.0]);
const K_TEACH = CallTeachNothing();
const K_TRACES = [0.0, 0.0, 0.0, 0.0];
const K_LINK = CallAsarray();
const K_SIGMOID = CallSigmoid();
const K_EXP = CallExp();
const K_LATELY = [0.0, 0.0];
const K_TRACE_SECONDS = [100.0, 3000.0, 100000.0, 3000000.0];
export { Controller, Handicap, Load, Restore };
