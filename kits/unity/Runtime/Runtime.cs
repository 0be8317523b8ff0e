// Generated from evenmatch's Python runtime by tools/generate_kits.py: do not edit. MIT licence.
#pragma warning disable
using System;
using Items = System.Collections.Generic.List<object>;

namespace Evenmatch {
internal static partial class Runtime {
internal static object ATrialLater(object values = null, object covariance = null, object trials = null, object surprise = null) {
	object always = null, at_first = null, alarm = null, share = null, alarming = null, t = null, t1 = null;
	t = Each(At(((Instance)values).each, "wander"));
	always = Item(t, 0d);
	at_first = Item(t, 1d);
	t1 = Each(At(((Instance)values).each, "alarm"));
	alarm = Item(t1, 0d);
	share = Add(always, Mul(Exp(Div(Mul(-1d, trials), 20d)), at_first));
	alarming = Less(5d, Mul(surprise, surprise));
	if ((bool)Truthy(ArrayAny(alarming))) share = Add(share, Mul(Mul(alarming, Sub(Mul(surprise, surprise), 5d)), alarm));
	return Add(covariance, Mul(Minimum(share, 0.5d), Sub(((Instance)SkillNewcomer(values)).covariance, Mul(0.5d, covariance))));
}
internal static object Absolute(object x) {
	if (!(x is Instance)) { var a = (double)ToFloat(x); return Math.Abs(a); }
	return NdArray(((Instance)x).shape, Each1(((Instance)x).data, a => Math.Abs(a)));
}
internal static object Actions(object names = null, object branches = null, object low = null, object high = null) {
	object self = null, t = null;
	if (high == null) high = K_HIGH;
	if (low == null) low = K_HIGH;
	if (branches == null) branches = K_HIGH;
	self = new Actions_();
	((Instance)self).names = names;
	((Instance)self).branches = branches;
	((Instance)self).low = low;
	((Instance)self).high = high;
	t = ((Instance)self).__post_init__();
	return self;
}
internal static object Add(object x, object y) {
	if (x is double && y is double) { double a = (double)x, b = (double)y; return a + b; }
	var pair = Paired(x, y, "float");
	return pair == null ? AddOthers(x, y) : Each2(pair, (a, b) => a + b);
}
internal static object AddOthers(object a = null, object b = null) {
	if ((bool)IsList(a)) return Chained(new Items { a, b });
	return ((bool)IsText(a) ? (object)("" + ToText(a) + ToText(b)) : Add(ToFloat(a), ToFloat(b)));
}
internal static object AddScore(object player = null, object score = null) {
	object step = null;
	step = Mul(0.3d, Sub(score, ((Instance)player).aim));
	((Instance)player).trim = Add(((Instance)player).trim, Mul(step, Where(Less(step, 0d), ((Instance)player).may_fall, ((Instance)player).may_rise)));
	((Instance)player).may_fall = 0.0d;
	((Instance)player).may_rise = 0.0d;
	return null;
}
internal static object Advance(object player = null, object now = null, object dated = null) {
	object latest = null, known = null, jump = null, returning = null, passed = null, away = null, believed = null, t = null, t1 = null;
	latest = ((Instance)player).at;
	known = Less(0d, ((Instance)player).trials);
	jump = Mul(Maximum(Sub(now, latest), 0.0d), known);
	returning = Less(3600d, jump);
	if ((bool)Truthy(ArrayAny(returning))) {
		t = new Items {  };
		foreach (var either in (Items)Zipped(new Items { ((Instance)player).progress, ((Instance)player).earlier })) {
			t1 = Chained(new Items { new Items { returning }, either });
			Append(t, Where(Nth(t1, 0d), Nth(t1, 1d), Nth(t1, 2d)));
		}
		((Instance)player).earlier = t;
		((Instance)player).in_session = Where(returning, 0.0d, ((Instance)player).in_session);
	}
	passed = Mul(jump, Either(AtMost(1000000000.0d, latest), Less(now, 1000000000.0d)));
	away = Mul(passed, Less(3600d, passed));
	((Instance)player).clock = Add(((Instance)player).clock, Where(Both(dated, Less(0d, passed)), passed, Add(away, 10d)));
	believed = Either(Either(AtMost(latest, Add(Now(), 86400d)), AtMost(Sub(latest, 3600d), now)), Less(now, 1000000000.0d));
	((Instance)player).at = Where(Both(known, believed), Maximum(latest, now), now);
	((Instance)player).dated = Where(dated, 1.0d, ((Instance)player).dated);
	return away;
}
internal static object AfterAbsence(object values = null, object belief = null, object seconds = null) {
	object mean = null, covariance = null, start = null, spread = null, away = null, share = null, lost = null, doubt = null, t = null, t1 = null, t2 = null;
	t = ((Instance)SkillNewcomer(values)).matrices();
	t1 = Each(((Instance)belief).matrices());
	mean = Item(t1, 0d);
	covariance = Item(t1, 1d);
	t2 = Each(t);
	start = Item(t2, 0d);
	spread = Item(t2, 1d);
	away = At(NewArray(seconds, null, 1d), K_INDEX22);
	share = Div(away, Add(away, At(values, "absence")));
	lost = Mul(share, Add(Maximum(Sub(mean, start), 0d), Mul(At(values, "rust"), Sqrt(At(values, "variance")))));
	doubt = Add(Mul(At(share, K_INDEX26), Sub(Mul(1.1d, spread), covariance)), Mul(Mul(0.03d, At(lost, K_INDEX26)), At(lost, K_INDEX34)));
	return SkillBeliefOfMatrices(Sub(mean, lost), Add(covariance, doubt));
}
internal static object AgentInit(object self = null, object name = null, object header = null) {
	((Instance)self).name = name;
	((Instance)self).header = header;
	return null;
}
internal static object AgentOf(object name = null, object policy = null, object shipped = null) {
	if (shipped == null) shipped = false;
	if ((bool)Truthy(((Instance)((Instance)policy).header).values_moves)) return ValuingAgent(name, policy, shipped);
	if ((bool)Identical(((Instance)((Instance)policy).header).game, "fight")) return TrainedFighter(name, policy, shipped);
	return PolicyAgent(name, policy, shipped);
}
internal static object AimedAnew(object wins = null) {
	object t = null;
	t = ((Instance)wins)._copy();
	((Instance)t).surplus = 0.0d;
	((Instance)t).stuck = 0d;
	return t;
}
internal static object AllOf(object values = null) {
	object t = null;
	t = new Items {  };
	foreach (var value_ in (Items)Each(values)) {
		if ((bool)Truthy(value_)) continue;
		Append(t, true);
	}
	return !(bool)Truthy(t);
}
internal static object Along(object part = null, object size = null, object stride = null, object shape = null) {
	object ends = null;
	if ((bool)IsNumber(part)) return Filled(1d, ((double)(((bool)((double)(part) < (double)(0d)) ? (object)((double)(part) + (double)(size)) : part)) * (double)(stride)));
	if ((bool)IsText(part) || (part is Slice_)) {
		ends = ((bool)IsText(part) ? (object)new Items { 0d, size } : ((Instance)part).ends(size));
		Append(shape, ((double)(Item(ends, 1d)) - (double)(Item(ends, 0d))));
		return Counting(((double)(Item(ends, 1d)) - (double)(Item(ends, 0d))), ((double)(Item(ends, 0d)) * (double)(stride)), stride);
	}
	part = Asarray(part);
	part = ((bool)Identical(((Instance)part).dtype, "bool") ? (object)Nonzero(part) : part);
	Append(shape, ((Instance)part).size);
	return ((bool)((double)(stride) == (double)(1d)) ? (object)((Instance)part).data : ((Instance)Mul(part, stride)).data);
}
internal static object AnyOf(object values = null) {
	object t = null;
	t = new Items {  };
	foreach (var value_ in (Items)Each(values)) {
		if (!(bool)Truthy(value_)) continue;
		Append(t, true);
	}
	return Truthy(t);
}
internal static object Arange(object size = null) {
	return NdArray(new Items { size }, Counting(size, 0d, 1d), "int");
}
internal static object Arcsinh(object values = null) {
	return Mul(Sign(values), Log(Add(Absolute(values), Sqrt(Add(Mul(values, values), 1d)))));
}
internal static object Argmax(object values = null, object axis = null, object keepdims = null) {
	object best = null;
	best = GreatestAt(((Instance)values).data, 0d, ((Instance)values).size);
	return ((bool)Truthy(keepdims) ? (object)Full(1d, best) : best);
}
internal static object Argmin(object values = null) {
	return Argmax(Mul(-1d, values));
}
internal static object Argsort(object values = null, object kind = null) {
	object order = null, least = null;
	values = Add(values, 0.0d);
	order = new Items {  };
	foreach (var _ in (Items)Numbers(Length(values))) {
		least = Argmin(values);
		Append(order, least);
		SetAt(values, least, double.PositiveInfinity);
	}
	return Cast(Asarray(order), "int");
}
internal static object ArrayAll(object values = null, object axis = null) {
	return Equal(ArraySum(Equal(Asarray(values), 0d), axis), 0d);
}
internal static object ArrayAny(object values = null, object axis = null) {
	return ((bool)IsReal(values) ? (object)Truthy(values) : Less(0d, ArraySum(Unequal(Asarray(values), 0d), axis)));
}
internal static object ArrayMax(object values = null, object axis = null, object keepdims = null) {
	object array = null, size = null, best = null, t = null;
	array = AxisLast(values, axis);
	size = Item(((Instance)array).shape, ((double)(Count(((Instance)array).shape)) - (double)(1d)));
	t = new Items {  };
	for (var row = (double)(0d); row < (double)(Math.Floor((double)(((Instance)array).size) / (double)(size))); row++) Append(t, GreatestAt(((Instance)array).data, ((double)(row) * (double)(size)), size));
	best = t;
	return Reduced(array, Gather(((Instance)array).data, BufferOf(best)), keepdims);
}
internal static object ArrayMin(object values = null) {
	return Mul(-1d, ArrayMax(Mul(-1d, Asarray(values))));
}
internal static object ArraySum(object values = null, object axis = null, object keepdims = null) {
	object array = null, size = null, rows = null;
	array = AxisLast(values, axis);
	size = Item(((Instance)array).shape, ((double)(Count(((Instance)array).shape)) - (double)(1d)));
	rows = ((bool)((double)(size) > (double)(0d)) ? (object)Math.Floor((double)(((Instance)array).size) / (double)(size)) : Product(At(((Instance)array).shape, K_INDEX6)));
	return Reduced(array, Products(((Instance)array).data, Filled(size, 1d), 1d, rows, size, 1d), keepdims);
}
internal static object ArraysUnwrapped(object array = null) {
	return ((bool)((double)(Count(((Instance)array).shape)) > (double)(0d)) ? (object)array : Element(array, 0d));
}
internal static object AsScripted(object actions = null) {
	object self = null;
	self = new AsScripted_();
	((Instance)self)._actions = actions;
	return self;
}
internal static object Asarray(object value_ = null) {
	object values = null, data = null, logical = null, rows = null, t = null, t1 = null, t2 = null, t3 = null, t4 = null;
	if (value_ is NdArray_) return value_;
	values = ((bool)IsList(value_) ? (object)value_ : new Items { value_ });
	data = BufferOf(values);
	if (data != null) {
		t = ((double)(Count(values)) > (double)(0d));
		logical = ((bool)Truthy(t) ? (object)IsBool(Item(values, 0d)) : t);
		return NdArray(((bool)IsList(value_) ? (object)new Items { Count(values) } : new Items {  }), data, ((bool)Truthy(logical) ? (object)"bool" : "float"));
	}
	if ((bool)IsList(value_)) {
		t1 = new Items {  };
		foreach (var row in (Items)value_) Append(t1, Asarray(row));
		t2 = t1;
	}
	else {
		t2 = new Items { null };
	}
	rows = t2;
	foreach (var row1 in (Items)rows) if ((row1 == null) || !(bool)Same(((Instance)row1).shape, ((Instance)Item(rows, 0d)).shape)) return null;
	t4 = Chained(new Items { new Items { Count(rows) }, ((Instance)Item(rows, 0d)).shape });
	t3 = new Items {  };
	foreach (var row2 in (Items)rows) Append(t3, ((Instance)row2).data);
	return NdArray(t4, EndToEnd(t3), ((Instance)Item(rows, 0d)).dtype);
}
internal static object Asked(object aim = null, object at = null, object position = null, object dated = null) {
	object self = null;
	if (dated == null) dated = false;
	self = new Asked_();
	((Instance)self).aim = aim;
	((Instance)self).at = at;
	((Instance)self).position_ = position;
	((Instance)self).dated = dated;
	return self;
}
internal static object Asymptotes(object values = null) {
	object guessing = null, slip = null, t = null, t1 = null;
	t = Each(At(((Instance)values).each, "guessing"));
	guessing = Item(t, 0d);
	t1 = Each(At(((Instance)values).each, "slip"));
	slip = Item(t1, 0d);
	return new Items { guessing, Sub(1d, Mul(Sub(1d, guessing), slip)) };
}
internal static object At(object value_ = null, object index = null) {
	object ends = null, t = null;
	if ((bool)IsList(value_)) {
		if ((bool)IsNumber(index)) return Item(value_, ((bool)((double)(index) < (double)(0d)) ? (object)((double)(index) + (double)(Count(value_))) : index));
		ends = ((Instance)index).ends(Count(value_));
		t = new Items {  };
		for (var i = (double)(Item(ends, 0d)); i < (double)(Item(ends, 1d)); i++) Append(t, Item(value_, i));
		return t;
	}
	if ((bool)IsDict(value_)) return Lookup(value_, index);
	return ((bool)IsReal(value_) ? (object)value_ : ((Instance)value_).__getitem__(index));
}
internal static object AtLeast2d(object values = null) {
	return NewArray(values, null, 2d);
}
internal static object AtLimit(object wins = null) {
	if ((bool)Less(Absolute(((Instance)wins).stuck), 3d)) return null;
	return ((bool)Less(0d, ((Instance)wins).stuck) ? (object)"hardest" : "easiest");
}
internal static object AtMost(object x, object y) {
	if (x is double && y is double) { double a = (double)x, b = (double)y; return a <= b; }
	var pair = Paired(x, y, "bool");
	return pair == null ? AtMost(ToFloat(x), ToFloat(y)) : Each2(pair, (a, b) => a <= b ? 1 : 0);
}
internal static object AudienceOf(object stored = null) {
	object numbers = null, every = null, level = null, spread = null, slope = null, doubt = null, scale = null, t = null;
	numbers = CheckedAt(stored, "newcomer");
	if (!(bool)Equal(Length(numbers), 5d)) throw (ArgumentException)Failure("the newcomer in this state is damaged");
	t = Unpacked(numbers, 5d);
	every = Item(t, 0d);
	level = Item(t, 1d);
	spread = Item(t, 2d);
	slope = Item(t, 3d);
	doubt = Item(t, 4d);
	RequireNoNegatives("newcomer's numbers", new Items { new Items { spread, Sub(100d, spread), Sub(slope, 0.01d), Sub(100d, slope), doubt, Sub(1d, doubt) } });
	scale = ScaleOf(CheckedAt(stored, "scale"), null, Get(stored, "log"));
	return new Items { scale, Newcomer(CheckedEvery(every), level, spread, slope, doubt) };
}
internal static object AwaitingScore(object model = null, object now = null, object band = null, object record = null) {
	if ((bool)Equal(Rarity(band), 1d)) {
		SetAt(record, "may_fall", 0d);
		SetAt(record, "may_rise", 0d);
		return record;
	}
	SetAt(record, "may_fall", Unequal(Limit(model, now, band, 1.0d), "easiest"));
	SetAt(record, "may_rise", Unequal(Limit(model, now, band, -1.0d), "hardest"));
	SetAt(record, "trim", Mul(At(record, "trim"), Equal(At(record, "aim"), ((Instance)band).middle)));
	SetAt(record, "aim", ((Instance)band).middle);
	return record;
}
internal static object Axes(object parts = null) {
	object self = null;
	self = new Axes_();
	((Instance)self).parts = parts;
	return self;
}
internal static object AxisLast(object values = null, object axis = null) {
	object array = null, rank = null, t = null;
	array = Asarray(values);
	if (axis == null) return NdArray(new Items { ((Instance)array).size }, ((Instance)array).data);
	rank = Count(((Instance)array).shape);
	if ((bool)((double)(axis) == (double)(-1d)) || (bool)((double)(axis) == (double)(((double)(rank) - (double)(1d))))) return array;
	t = new Items {  };
	for (var other = (double)(0d); other < (double)(rank); other++) {
		if (!!(bool)((double)(other) == (double)(axis))) continue;
		Append(t, other);
	}
	return Moved(array, Chained(new Items { t, new Items { axis } }));
}
internal static object Backwards(object values = null) {
	object t = null;
	values = Each(values);
	t = new Items {  };
	foreach (var i in (Items)Numbers(Count(values))) Append(t, Item(values, Sub(Sub(Count(values), 1d), i)));
	return t;
}
internal static object Band(object low = null, object high = null) {
	object self = null, t = null;
	self = new Band_();
	((Instance)self).low = low;
	((Instance)self).high = high;
	t = ((Instance)self).__post_init__();
	return self;
}
internal static object BandInputs(object scale = null, object lead = null, object low = null, object high = null) {
	object over = null, under = null;
	over = Sub(lead, low);
	under = Sub(high, lead);
	return new Items { Zone(lead, low, high), Tanh(Div(over, scale)), Tanh(Div(under, scale)), Tanh(Div(Sub(over, under), Add(Sub(high, low), Div(scale, 10d)))), Sub(Mul(2d, Less(Div(Add(low, high), 2d), lead)), 1d), Tanh(Div(Div(low, 2d), scale)), Tanh(Div(Div(high, 2d), scale)) };
}
internal static object BandOf(object band = null) {
	object ends = null, t = null;
	if (band is Band_) return band;
	ends = TwoOf(band);
	if (ends == null) throw (ArgumentException)Failure(("a band is two numbers, written LOW:HIGH or (low, high), not " + Shown(band)));
	t = Chained(new Items { ends });
	return Band(Nth(t, 0d), Nth(t, 1d));
}
internal static object Bayes(object setup = null) {
	object self = null, t = null;
	self = new Bayes_();
	((Instance)self).settings = K_HIGH;
	((Instance)self)._tries_other_levels = true;
	((Instance)self)._holds_any_band = true;
	((Instance)self).name = "bayes-1";
	ScaleControllerInit(self, setup);
	((Instance)self)._tuning = TuningFor(((Instance)self)._rarity);
	((Instance)self)._belief = Prior(((Instance)self)._tuning);
	if (((Instance)setup).start_ == null) {
		((Instance)self)._position = Clipped(((Instance)self)._choice());
	}
	else {
		t = ((Instance)((Instance)self)._belief)._copy();
		((Instance)t).skill = Sub(Add(((Instance)((Instance)self)._belief).skill, ((Instance)setup).start_), ((Instance)self)._choice());
		((Instance)self)._belief = t;
	}
	return self;
}
internal static object Begun(object controller = null) {
	object t = null;
	t = ((Instance)controller)._require_its_band();
	return controller;
}
internal static object Belief(object weight = null, object skill = null, object drift = null, object skill_variance = null, object covariance = null, object drift_variance = null, object lapses = null, object trials = null, object surprise = null) {
	object self = null;
	self = new Belief_();
	((Instance)self).weight = weight;
	((Instance)self).skill = skill;
	((Instance)self).drift = drift;
	((Instance)self).skill_variance = skill_variance;
	((Instance)self).covariance = covariance;
	((Instance)self).drift_variance = drift_variance;
	((Instance)self).lapses = lapses;
	((Instance)self).trials = trials;
	((Instance)self).surprise = surprise;
	return self;
}
internal static object BeliefATrialLater(object belief = null, object tuning = null) {
	object alarm = null, kept = null, forgotten = null, skill = null, bounded = null, variance = null, narrowed = null, t = null;
	alarm = Maximum(Sub(Power(((Instance)belief).surprise, 2d), 1d), 0d);
	kept = Sub(1d, ((Instance)tuning).fade_);
	forgotten = Add(Mul(0.001d, Power(((Instance)tuning).rarity, 2d)), Mul(0.05d, alarm));
	skill = Add(((Instance)belief).skill, ((Instance)belief).drift);
	bounded = Clip(skill, Sub(-0.05d, Mul(4d, K_INVERSE_DISCRIMINATION)), Add(1.05d, Mul(4d, K_INVERSE_DISCRIMINATION)));
	variance = Add(Add(Add(((Instance)belief).skill_variance, Mul(2d, ((Instance)belief).covariance)), ((Instance)belief).drift_variance), Power(((Instance)tuning).wander, 2d));
	variance = Add(variance, Mul(0.01d, alarm));
	narrowed = Minimum(Div(0.09d, variance), 1d);
	t = ((Instance)belief)._copy();
	((Instance)t).weight = Add(Mul(Sub(1d, forgotten), ((Instance)belief).weight), Mul(forgotten, K_PRIOR));
	((Instance)t).skill = bounded;
	((Instance)t).drift = Where(Equal(bounded, skill), Mul(kept, ((Instance)belief).drift), 0.0d);
	((Instance)t).skill_variance = Mul(variance, narrowed);
	((Instance)t).covariance = Mul(Mul(kept, Add(((Instance)belief).covariance, ((Instance)belief).drift_variance)), narrowed);
	((Instance)t).drift_variance = Add(Mul(Power(kept, 2d), ((Instance)belief).drift_variance), Mul(Sub(1d, Power(kept, 2d)), Power(((Instance)tuning).drift_spread, 2d)));
	return t;
}
internal static object Bell(object x = null) {
	return Exp(((double)(((double)(((double)(-1d) * (double)(x))) * (double)(x))) / (double)(2d)));
}
internal static object Both(object x, object y) {
	if (x is double && y is double) { double a = (double)x, b = (double)y; return a != 0 && b != 0; }
	var pair = Paired(x, y, "bool");
	return pair == null ? Both(ToFloat(x), ToFloat(y)) : Each2(pair, (a, b) => a != 0 && b != 0 ? 1 : 0);
}
internal static object BroadcastShape(object a = null, object b = null) {
	object t = null, t1 = null;
	t = Padded(b, Count(a));
	a = Padded(a, Count(b));
	b = t;
	t1 = new Items {  };
	for (var axis = (double)(0d); axis < (double)(Count(a)); axis++) Append(t1, ((bool)((double)(Item(a, axis)) == (double)(1d)) ? (object)Item(b, axis) : Item(a, axis)));
	return t1;
}
internal static object BroadcastTo(object values = null, object size = null) {
	return Add(Zeros(size), values);
}
internal static object Bursts(object bursts = null, object followers = null, object quiet = null, object room = null) {
	object self = null;
	if (room == null) room = 0.0d;
	if (quiet == null) quiet = 0.75d;
	if (followers == null) followers = 0.0d;
	if (bursts == null) bursts = 0.0d;
	self = new Bursts_();
	((Instance)self).bursts = bursts;
	((Instance)self).followers = followers;
	((Instance)self).quiet = quiet;
	((Instance)self).room = room;
	return self;
}
internal static object CallAsarray() {
	object self = null;
	self = new CallAsarray_();
	return self;
}
internal static object CallExp() {
	object self = null;
	self = new CallExp_();
	return self;
}
internal static object CallMatmul() {
	object self = null;
	self = new CallMatmul_();
	return self;
}
internal static object CallQuirk() {
	object self = null;
	self = new CallQuirk_();
	return self;
}
internal static object CallRestored() {
	object self = null;
	self = new CallRestored_();
	return self;
}
internal static object CallSigmoid() {
	object self = null;
	self = new CallSigmoid_();
	return self;
}
internal static object CallSwish() {
	object self = null;
	self = new CallSwish_();
	return self;
}
internal static object CallTanh() {
	object self = null;
	self = new CallTanh_();
	return self;
}
internal static object CallTeachNothing() {
	object self = null;
	self = new CallTeachNothing_();
	return self;
}
internal static object Campaign(object dial = null, object chance = null) {
	object self = null;
	self = new Campaign_();
	ItemsInit(self, CampaignModel(((Instance)dial).scales, chance));
	((Instance)self).dial = dial;
	return self;
}
internal static object CampaignModel(object scales = null, object chance = null) {
	object self = null, knobs = null, pieces = null, steps = null, own = null, last_try = null, t = null, t1 = null, t2 = null, t3 = null, t4 = null;
	self = new CampaignModel_();
	((Instance)self).has_outliers = true;
	((Instance)self).skills = 1d;
	((Instance)self).enough_trials = 200000d;
	ItemModelInit(self, chance);
	knobs = Length(scales);
	t = new Items {  };
	foreach (var scale in (Items)Each(scales)) Append(t, ((scale is Levels_) ? (object)Least(((Instance)scale).span, 8d) : 4d));
	pieces = t;
	((Instance)self)._knob = Repeat(Arange(knobs), pieces);
	((Instance)self)._width = Div(1d, At(NewArray(pieces, "float"), ((Instance)self)._knob));
	t1 = new Items {  };
	foreach (var count in (Items)Each(pieces)) Append(t1, Div(Arange(count), count));
	((Instance)self)._left = Concatenate(t1);
	steps = Listed(Linspace(0d, 1d, 101d));
	t2 = new Items {  };
	foreach (var step in (Items)Each(steps)) {
		t3 = new Items {  };
		foreach (var scale1 in (Items)Each(scales)) Append(t3, ((Instance)scale1).snapped(step));
		Append(t2, t3);
	}
	((Instance)self)._settings = NewArray(t2);
	own = DictOf(new Items { "reach", Sizes(Mul(new Items { Div(3.5d, knobs) }, knobs), 0.6d), "steepness", Sizes(Mul(new Items { 1d }, Length(((Instance)self)._knob)), 0.3d) });
	((Instance)self).priors = Either(Either(DictOf(new Items {  }), ((Instance)self).priors), Either(DictOf(new Items {  }), own));
	last_try = RecordType(DictOf(new Items { "player", new Items {  }, "item", new Items {  }, "score", new Items {  }, "failures", new Items {  }, "positions", new Items { knobs } }));
	t4 = Meetings(last_try, new Items { "failures", "positions" });
	SetAt(((Instance)self).meetings, "last_tries", t4);
	((Instance)self)._last_tries = t4;
	((Instance)self).first_tries = Records(RecordType(DictOf(new Items { "trials", new Items {  }, "scores", new Items {  }, "positions", new Items { knobs }, "ends", new Items { 2d } })));
	((Instance)self)._played = Records(RecordType(DictOf(new Items { "weight", new Items {  }, "effect", new Items {  }, "covered", new Items { Length(((Instance)self)._knob) } })));
	((Instance)self).item_tables = Add(((Instance)self).item_tables, new Items { ((Instance)self).first_tries, ((Instance)self)._played });
	return self;
}
internal static object Carried(object digits = null, object carry = null) {
	object found = null;
	if (carry == null) carry = 0d;
	found = new Items {  };
	foreach (var digit in (Items)digits) {
		Append(found, ((double)(((double)(digit) + (double)(carry))) % (double)(65536d)));
		carry = Math.Floor((double)(((double)(digit) + (double)(carry))) / (double)(65536d));
	}
	return found;
}
internal static object Cast(object array = null, object dtype = null) {
	if ((bool)Identical(dtype, "float32")) {
		array = Single(array);
	}
	else {
		if ((bool)Identical(dtype, "bool")) {
			array = Unequal(array, 0d);
		}
		else {
			array = ((bool)Identical(dtype, "int") ? (object)Floor(array) : Add(array, 0.0d));
		}
	}
	return NdArray(((Instance)array).shape, ((Instance)array).data, dtype);
}
internal static object Chained(object lists = null) {
	object t = null;
	t = new Items {  };
	foreach (var values in (Items)Each(lists)) foreach (var one in (Items)Each(values)) Append(t, one);
	return t;
}
internal static object Checked(object steps = null) {
	object sizes = null, t = null;
	t = new Items {  };
	foreach (var step in (Items)CheckedEach((((bool)IsIterable(steps) && !(bool)IsText(steps)) ? (object)steps : new Items { steps }))) Append(t, Finite(step, "a step"));
	sizes = t;
	if (!(bool)Truthy(sizes) || (bool)AtMost(Least(sizes), 0d)) throw (ArgumentException)Failure(("steps are one or more sizes above 0, not " + Shown(steps)));
	return sizes;
}
internal static object CheckedAt(object value_ = null, object index = null) {
	if ((bool)IsDict(value_)) {
		if (!(bool)Has(value_, index)) throw (ArgumentException)Failure(Shown(index), "KeyError");
	}
	else {
		if (!((bool)IsInstance(value_) || ((bool)IsList(value_) && ((bool)IsNumber(index) && (bool)Less(index, Count(value_)))))) throw (ArgumentException)Failure(("" + Shown(value_) + " has no " + Shown(index)), "TypeError");
	}
	return At(value_, index);
}
internal static object CheckedChance(object chance = null) {
	return ((chance == null) ? (object)null : Within(chance, "chance, the score of guessing,", 0d, 0.9d));
}
internal static object CheckedEach(object value_ = null) {
	if (!(bool)IsIterable(value_)) throw (ArgumentException)Failure(("" + Shown(value_) + " is not a list"), "TypeError");
	return Each(value_);
}
internal static object CheckedEvery(object every = null) {
	return Within(every, "every, the seconds between setbacks,", 0.001d, 1000000000.0d);
}
internal static object CheckedMasks(object header = null, object masks = null) {
	object actions = null, layout = null, shape = null, flat = null, allowed = null, t = null, t1 = null, t2 = null;
	actions = ((Instance)header).actions;
	if (!(bool)Truthy(((Instance)actions).branches)) throw (ArgumentException)Failure("this game gives an action mask, but its actions are continuous: remove the mask");
	layout = CheckedAt(((Instance)header).spaces, "action");
	shape = new Items { Length(((Instance)actions).names) };
	try {
		t = new Items {  };
		foreach (var mask in (Items)CheckedEach(masks)) Append(t, ((bool)Equal(((mask is NdArray_) ? (object)((Instance)mask).shape : null), shape) ? (object)mask : FlatMask(layout, mask)));
		flat = t;
	}
	catch (ArgumentException error) {
		if ((bool)Contains(new Items { "InputError", "ValueError", "KeyError", "TypeError" }, FailureKind(error))) {
			throw (ArgumentException)Failure(("the action mask does not fit the game's action space: " + Shown(FailureText(error))));
		}
		else {
			throw (ArgumentException)error;
		}
	}
	t1 = new Items {  };
	foreach (var one in (Items)CheckedEach(flat)) Append(t1, Length(one));
	foreach (var size in (Items)CheckedEach(FromKeys(t1))) if (!(bool)Equal(size, Length(((Instance)actions).names))) throw (ArgumentException)Failure(("the action mask has " + ToText(size) + " entries, but there are " + ToText(Length(((Instance)actions).names)) + " choices"));
	allowed = Unequal(NewArray(flat), 0d);
	t2 = new Items {  };
	foreach (var part in (Items)CheckedEach(((Instance)actions).split(allowed))) Append(t2, ArrayAll(ArrayAny(part, 1d)));
	if (!(bool)AllOf(t2)) throw (ArgumentException)Failure("the action mask forbids every choice: allow at least one until the round ends");
	return allowed;
}
internal static object CheckedObservations(object header = null, object observations = null, object largest = null) {
	object values = null, fit = null, first = null, limit = null, name = null;
	if (largest == null) largest = double.PositiveInfinity;
	try {
		values = Flatten(CheckedAt(((Instance)header).spaces, "observation"), observations);
	}
	catch (ArgumentException error) {
		if ((bool)Contains(new Items { "InputError", "ValueError", "KeyError", "TypeError" }, FailureKind(error))) {
			throw (ArgumentException)Failure(("the observation does not fit the game's observation space: " + ToText(FailureText(error))));
		}
		else {
			throw (ArgumentException)error;
		}
	}
	fit = Less(Absolute(values), largest);
	if ((bool)Less(CountNonzero(fit), ((Instance)values).size)) {
		first = ToInt(Argmin(fit));
		limit = Mul((", within ±" + SixDigits(largest)), Less(largest, double.PositiveInfinity));
		name = CheckedAt(((Instance)header).observations, Modulo(first, At(((Instance)values).shape, 1d)));
		throw (ArgumentException)Failure(("" + ToText(name) + " is " + SixDigits(CheckedAt(Ravel(values), first)) + ": make the game give finite observations" + ToText(limit)));
	}
	return values;
}
internal static object CheckedRavel(object values = null) {
	return Ravel(NewArray(values));
}
internal static object CheckedStretch(object seconds = null, object setbacks = null) {
	seconds = Within(seconds, "seconds", 0d, 1000000000.0d);
	return new Items { seconds, Whole(Finite(setbacks, "setbacks"), "setbacks", 0d, 1000000d) };
}
internal static object Choice(object belief = null, object aim = null, object tuning = null) {
	object mean = null, deviation = null, t = null;
	if (tuning == null) tuning = K_TUNING;
	t = Each(InBandAt(belief, aim, tuning));
	mean = Item(t, 0d);
	deviation = Item(t, 1d);
	return Sub(mean, Mul(Mul(((Instance)tuning).caution, deviation), Log(Div(Add(aim, 0.05d), Sub(1.05d, aim)))));
}
internal static object Choices(object layout = null) {
	object t = null, _ = null, part = null, t2 = null, t3 = null;
	if ((bool)Contains(layout, "parts")) {
		t = new Items {  };
		foreach (var t1 in (Items)CheckedEach(CheckedAt(layout, "parts"))) {
			t2 = Unpacked(t1, 2d);
			part = Item(t2, 1d);
			Append(t, Choices(part));
		}
		t3 = Total(t);
	}
	else {
		t3 = Total(CheckedAt(layout, "sizes"));
	}
	return t3;
}
internal static object Cholesky(object matrices = null) {
	object size = null, square = null, root = null, column = null;
	size = At(((Instance)matrices).shape, -1d);
	square = Reshaped(matrices, new Items { size, size });
	root = Zeros(new Items { size, size });
	foreach (var j in (Items)Numbers(size)) {
		column = Sub(At(square, Axes(new Items { Slice(), j })), Matmul(root, At(root, j)));
		SetAt(root, Axes(new Items { Slice(), j }), Where(AtMost(j, Arange(size)), Div(column, Sqrt(At(column, j))), 0d));
	}
	return Reshaped(root, new Items { ((Instance)matrices).shape });
}
internal static object Chosen(object options = null, object known = null) {
	object t = null;
	options = ((options == null) ? (object)DictOf(new Items {  }) : options);
	if (!(bool)IsDict(options)) throw (ArgumentException)Failure(("the options are given by name, not as " + Shown(options)));
	foreach (var name in (Items)Each(options)) if (!(bool)Contains(known, name)) throw (ArgumentException)Unknown("option", name, known);
	t = new Items {  };
	foreach (var name1 in (Items)Each(known)) Append(t, Get(options, name1));
	return t;
}
internal static object Clear(object mapping = null) {
	foreach (var key in (Items)Each(mapping)) Remove(mapping, key);
	return null;
}
internal static object Clip(object values = null, object low = null, object high = null) {
	return Minimum(Maximum((((bool)IsList(values) || (bool)IsList(low)) ? (object)Asarray(values) : values), low), high);
}
internal static object Clipped(object position = null) {
	return Least(Greatest(ToFloat(position), 0.0d), 1.0d);
}
internal static object ColumnOf(object array = null) {
	return ((bool)Equal(((Instance)array).size, 1d) ? (object)Only(array) : array);
}
internal static object ColumnStack(object columns = null, object axis = null) {
	if (axis == null) axis = -1d;
	return ((Instance)Asarray(columns)).T;
}
internal static object ColumnsOf(object array = null) {
	return ((bool)Equal(Length(array), 1d) ? (object)Listed(At(array, 0d)) : ToList(((Instance)array).T));
}
internal static object Concatenate(object parts = null, object axis = null, object dtype = null) {
	object first = null, t = null, t1 = null, t2 = null, t3 = null, t4 = null;
	if (axis == null) axis = 0d;
	t = new Items {  };
	foreach (var part in (Items)Each(parts)) Append(t, Asarray(part));
	parts = t;
	if (!(bool)Truthy(parts)) throw (ArgumentException)Failure("there is nothing to join", "ValueError");
	first = At(parts, 0d);
	if ((bool)Truthy(axis) && (bool)Less(1d, Count(((Instance)first).shape))) {
		t1 = new Items {  };
		foreach (var part1 in (Items)Each(parts)) Append(t1, ((Instance)part1).T);
		return ((Instance)Concatenate(t1, 0d, dtype)).T;
	}
	t2 = new Items {  };
	foreach (var part2 in (Items)Each(parts)) Append(t2, Length(part2));
	t4 = Chained(new Items { new Items { Total(t2) }, At(((Instance)first).shape, K_INDEX7) });
	t3 = new Items {  };
	foreach (var part3 in (Items)Each(parts)) Append(t3, ((Instance)part3).data);
	return NdArray(t4, EndToEnd(t3), ((bool)Truthy(dtype) ? (object)dtype : ((Instance)first).dtype));
}
internal static object Conform(object value_ = null, object options = null, object source = null, object where = null) {
	object prefix = null, fitting = null, _ = null, inner = null, fields = null, closed = null, name = null, t = null, t1 = null, t2 = null, t3 = null, t4 = null, t5 = null;
	if (where == null) where = "";
	if (options == null) return null;
	t1 = ("" + ToText(source) + " is damaged: " + ToText(((bool)Truthy(where) ? (object)where : "it")));
	t = new Items {  };
	foreach (var one in (Items)Each(options)) {
		if (!(bool)Fits(value_, At(one, 0d))) continue;
		Append(t, one);
	}
	prefix = t1;
	fitting = t;
	if (!(bool)Truthy(fitting)) {
		t3 = ToText(prefix);
		t2 = new Items {  };
		foreach (var one1 in (Items)Each(options)) Append(t2, At(one1, 0d));
		throw (ArgumentException)Failure(("" + t3 + " must be " + ToText(Joined(" or ", t2)) + ", not " + Shown(value_)));
	}
	t4 = Each(At(Chained(new Items { At(fitting, 0d), new Items { null }, new Items { null }, new Items { null } }), K_INDEX2));
	inner = Item(t4, 1d);
	fields = Item(t4, 2d);
	closed = Item(t4, 3d);
	if ((bool)Truthy(inner)) {
		foreach (var one2 in (Items)Each(((bool)IsList(value_) ? (object)value_ : ValuesOf(value_)))) Conform(one2, inner, source, ("" + ToText(where) + "[]"));
	}
	foreach (var name1 in (Items)Each(((bool)Truthy(closed) ? (object)value_ : new Items {  }))) if (!(bool)Contains(fields, name1) && !(bool)Contains(fields, ("" + ToText(name1) + "?"))) throw (ArgumentException)Failure(("" + ToText(prefix) + " has the unknown field " + Shown(name1)));
	foreach (var key in (Items)Each(((bool)Truthy(fields) ? (object)fields : new Items {  }))) {
		t5 = new Items {  };
		foreach (var character in (Items)Each(key)) {
			if (!!(bool)Identical(character, "?")) continue;
			Append(t5, character);
		}
		name = Joined("", t5);
		if ((bool)Contains(value_, name)) {
			Conform(At(value_, name), At(fields, key), source, ((bool)Truthy(where) ? (object)("" + ToText(where) + "." + ToText(name)) : name));
		}
		else {
			if ((bool)Equal(name, key)) throw (ArgumentException)Failure(("" + ToText(prefix) + " lacks " + Shown(name)));
		}
	}
	return null;
}
internal static object Contains(object container = null, object value_ = null) {
	object t = null;
	if ((bool)IsDict(container)) return Has(container, value_);
	t = IsIterable(container);
	return ((bool)Truthy(t) ? (object)AtMost(0d, Position(Each(container), value_)) : t);
}
internal static object Controller(object name = null, object options = null) {
	object settings = null, band = null, seed = null, scale = null, levels = null, log = null, start = null, own = null, units = null, setup = null, steps = null, up = null, down = null, initial_rule = null, t = null, t1 = null;
	if (name == null) name = "auto";
	if (!(bool)Contains(K_CONTROLLERS, name)) throw (ArgumentException)Unknown("controller", name, K_CONTROLLERS);
	settings = ((bool)Identical(name, "staircase") ? (object)K_SETTINGS : new Items {  });
	t = Each(Chosen(options, Chained(new Items { new Items { "band" }, new Items { "seed" }, new Items { "scale" }, new Items { "levels" }, new Items { "log" }, new Items { "start" }, settings })));
	band = Item(t, 0d);
	seed = Item(t, 1d);
	scale = Item(t, 2d);
	levels = Item(t, 3d);
	log = Item(t, 4d);
	start = Item(t, 5d);
	own = At(t, Slice(6d));
	units = ScaleOf(scale, levels, log);
	WarnOfDecades(units, log);
	setup = Setup(ScoreBand(band), SeedOrFresh(seed), units, ((start == null) ? (object)null : ((Instance)units).position(start, "the start")));
	if (!(bool)Truthy(settings)) return Bayes(setup);
	t1 = Each(own);
	steps = Item(t1, 0d);
	up = Item(t1, 1d);
	down = Item(t1, 2d);
	initial_rule = Item(t1, 3d);
	return Begun(Staircase(setup, steps, up, down, ((initial_rule == null) ? (object)true : initial_rule)));
}
internal static object Copied(object array = null) {
	return Cast(array, ((Instance)array).dtype);
}
internal static object Cos(object x) {
	if (!(x is Instance)) { var a = (double)ToFloat(x); return Math.Cos(a); }
	return NdArray(((Instance)x).shape, Each1(((Instance)x).data, a => Math.Cos(a)));
}
internal static object CountNonzero(object values = null) {
	object found = null;
	found = 0d;
	for (var i = (double)(0d); i < (double)(((Instance)values).size); i++) found = ((double)(found) + (double)(((bool)((double)(Read(((Instance)values).data, i)) == (double)(0d)) ? (object)0d : 1d)));
	return found;
}
internal static object Counts(object values = null, object visits = null) {
	object counts = null, t = null, t1 = null;
	if (!(bool)IsDict(visits) || !(bool)SameKeys(visits, values)) throw (ArgumentException)Failure("the visits must be a dict of the same moves as the values");
	t = new Items {  };
	foreach (var move in (Items)Each(values)) Append(t, ((bool)Equal(At(visits, move), double.PositiveInfinity) ? (object)1e+200d : At(visits, move)));
	counts = t;
	t1 = new Items {  };
	foreach (var count in (Items)Each(counts)) Append(t1, Within(count, "each number of visits", 0d, 1e+200d));
	return NewArray(t1);
}
internal static object Crc32(object data = null) {
	object crc = null;
	crc = 4294967295d;
	foreach (var byte_ in (Items)data) {
		crc = Xor(crc, byte_);
		for (var _ = (double)(0d); _ < (double)(8d); _++) crc = Xor(Math.Floor((double)(crc) / (double)(2d)), ((double)(((double)(crc) % (double)(2d))) * (double)(3988292384d)));
	}
	return ((double)(4294967295d) - (double)(crc));
}
internal static object Cumsum(object values = null, object axis = null) {
	object data = null;
	data = ((Instance)Asarray(values)).data;
	data = PartOf(data, 0d, BufferSize(data));
	for (var i = (double)(1d); i < (double)(BufferSize(data)); i++) Write(data, i, ((double)(Read(data, ((double)(i) - (double)(1d)))) + (double)(Read(data, i))));
	return NdArray(new Items { BufferSize(data) }, data);
}
internal static object Decimal(object digits = null) {
	object text = null, rest = null, t = null;
	text = "";
	digits = ToList(digits);
	while (true) {
		if (!(bool)AnyOf(digits)) break;
		rest = 0d;
		foreach (var i in (Items)Backwards(Numbers(8d))) {
			t = ((double)(((double)(((double)(rest) * (double)(65536d))) + (double)(Item(digits, i)))) % (double)(10d));
			SetItem(digits, i, Math.Floor((double)(((double)(((double)(rest) * (double)(65536d))) + (double)(Item(digits, i)))) / (double)(10d)));
			rest = t;
		}
		text = ("" + ToText(rest) + ToText(text));
	}
	return ((bool)Truthy(text) ? (object)text : "0");
}
internal static object Decoded(object source = null, object dtype = null) {
	object data = null, row = null;
	if (source is NdArray_) return source;
	data = FromBase64(source, Width(dtype));
	row = ((bool)IsText(dtype) ? (object)new Items {  } : new Items { ((Instance)dtype).width });
	if ((data == null) || (bool)Truthy(Modulo(BufferSize(data), Product(row)))) throw (ArgumentException)Failure("these are not whole records", "ValueError");
	return NdArray(Chained(new Items { new Items { FloorDivide(BufferSize(data), Product(row)) }, row }), data, dtype);
}
internal static object Described(object actions = null) {
	object low = null, high = null, listed = null, sizes = null, shape = null, t = null, t1 = null, t2 = null, t3 = null, t4 = null, least = null, most = null, t6 = null, t7 = null, t8 = null, t9 = null;
	if ((bool)IsDict(actions) && ((bool)Contains(actions, "low") && (bool)Contains(actions, "high"))) {
		t = new Items {  };
		foreach (var side in (Items)new Items { "low", "high" }) {
			t1 = new Items {  };
			foreach (var end in (Items)CheckedEach(CheckedAt(actions, side))) Append(t1, Finite(end, "an action's bound"));
			Append(t, t1);
		}
		t2 = Unpacked(t, 2d);
		low = Item(t2, 0d);
		high = Item(t2, 1d);
		t3 = Length(low);
		t7 = !((bool)Less(0d, t3) && (bool)Equal(t3, Length(high)));
		if (!(bool)t7) {
			t4 = new Items {  };
			foreach (var t5 in (Items)Zipped(new Items { low, high })) {
				t6 = Unpacked(t5, 2d);
				least = Item(t6, 0d);
				most = Item(t6, 1d);
				Append(t4, Sub(most, least));
			}
			t7 = (bool)Less(Least(t4), 0d);
		}
		if ((bool)t7) throw (ArgumentException)Failure("the actions need a high for each low, and none below it");
		return new Items { DictOf(new Items { "shape", new Items { Length(low) }, "dtype", "float32" }), Actions(Mul(new Items { "" }, Length(low)), new Items {  }, ToList(low), ToList(high)) };
	}
	t8 = (bool)IsList(actions);
	listed = ((bool)Truthy(t8) ? (object)Less(0d, Length(actions)) : t8);
	t9 = new Items {  };
	foreach (var size in (Items)CheckedEach(((bool)Truthy(listed) ? (object)actions : new Items { actions }))) Append(t9, Whole(size, "the number of choices", 1d, 4096d));
	sizes = t9;
	shape = DictOf(new Items { "shape", ((bool)Truthy(listed) ? (object)new Items { Length(sizes) } : new Items {  }), "dtype", "int64", "starts", Mul(new Items { 0d }, Length(sizes)), "sizes", sizes });
	return new Items { shape, Actions(Mul(new Items { "" }, Total(sizes)), ToList(sizes)) };
}
internal static object Descriptions() {
	object self = null, t = null, t1 = null;
	self = new Descriptions_();
	t = Records(K_SUMS);
	((Instance)self).items_ = Records(K_DESCRIPTION);
	((Instance)self)._sums = t;
	t1 = ((Instance)((Instance)self)._sums).add();
	((Instance)self).names = DictOf(new Items {  });
	((Instance)self).in_use_ = false;
	((Instance)self)._members = new Items {  };
	return self;
}
internal static object Diagonal(object square = null) {
	return At(Ravel(square), Mul(Arange(Length(square)), Add(Length(square), 1d)));
}
internal static object Dials(object agent = null, object rout = null) {
	object self = null, t = null;
	self = new Dials_();
	((Instance)self)._agent = agent;
	((Instance)self)._header = ((Instance)agent).header;
	((Instance)self)._band = ((Instance)((Instance)agent).header).band;
	((Instance)self)._wins = Wins();
	((Instance)self).player_wins = null;
	t = ((Instance)self)._set_rout(rout);
	((Instance)self)._widest = Widest(((Instance)agent).header);
	((Instance)self)._doubted = false;
	return self;
}
internal static object DialsFor(object agent = null, object band = null, object player_wins = null, object seed = null, object rout = null) {
	object dials = null, t = null;
	if ((rout != null) && ((agent is ValuingAgent_) || !(bool)Truthy(((Instance)((Instance)agent).header).takes_strength))) throw (ArgumentException)Failure(("" + ToText(((Instance)agent).name) + " has no strength, so a rout cannot ease it"));
	dials = ((agent is ValuingAgent_) ? (object)HandicapDials(agent, seed) : Dials(agent, rout));
	t = ((Instance)dials).turn(band, player_wins);
	return dials;
}
internal static object DialsIn(object space = null) {
	return ((space is Campaign_) ? (object)((Instance)space).dial : ((space is Items_) ? (object)null : space));
}
internal static object DictOf(object flat = null) {
	object made = null;
	made = NewDict();
	for (var i = (double)(0d); i < (double)(Math.Floor((double)(Count(flat)) / (double)(2d))); i++) Put(made, Item(flat, ((double)(2d) * (double)(i))), Item(flat, ((double)(((double)(2d) * (double)(i))) + (double)(1d))));
	return made;
}
internal static object Director(object options = null) {
	object every = null, scale = null, log = null, start = null, speed = null, units = null, t = null;
	t = Each(Chosen(options, new Items { "every", "scale", "log", "start", "speed" }));
	every = Item(t, 0d);
	scale = Item(t, 1d);
	log = Item(t, 2d);
	start = Item(t, 3d);
	speed = Item(t, 4d);
	units = ScaleOf(scale, null, log);
	WarnOfDecades(units, log);
	return DirectorBegun(units, null, every, speed, start);
}
internal static object DirectorBegun(object scale = null, object known = null, object every = null, object speed = null, object start = null) {
	object newcomer = null, t = null;
	every = ((every == null) ? (object)30.0d : CheckedEvery(every));
	newcomer = ((known == null) ? (object)Newcomer(every) : ((Instance)known).aiming_at(every));
	if (start != null) {
		t = ((Instance)newcomer)._copy();
		((Instance)t).level = ((Instance)scale).position(start, "the start");
		newcomer = t;
	}
	return DirectorDirector(scale, newcomer, every, ((speed == null) ? (object)0.03d : speed));
}
internal static object DirectorDirector(object scale = null, object newcomer = null, object every = null, object speed = null) {
	object self = null, t = null, t1 = null, t2 = null;
	self = new Director_();
	((Instance)self).name = "director";
	((Instance)self).every = every;
	((Instance)self).speed = speed;
	t = RateBelief(newcomer);
	t1 = Bursts();
	t2 = t1;
	((Instance)self)._scale = scale;
	((Instance)self)._belief = t;
	((Instance)self)._bursts = t2;
	((Instance)self)._position = Clipped(((Instance)newcomer).level);
	((Instance)self)._velocity = 0.0d;
	((Instance)self)._elapsed = 0.0d;
	((Instance)self)._usual = 0.0d;
	((Instance)self)._doubted = 0.0d;
	return self;
}
internal static object DirectorRestored(object state = null) {
	object fields = null, director = null, shape = null, chances = null, velocity = null, elapsed = null, usual = null, doubted = null, bursts = null, followers = null, quiet = null, room = null, margins = null, t = null, t1 = null, t2 = null;
	fields = ((Instance)K_FORMAT3).fields(state, "this state");
	Conform(fields, K_STATE, "this state");
	t = Chained(new Items { AudienceOf(fields), new Items { CheckedAt(fields, "every") }, new Items { CheckedAt(fields, "speed") } });
	director = DirectorDirector(Nth(t, 0d), Nth(t, 1d), Nth(t, 2d), Nth(t, 3d));
	shape = ((Instance)((Instance)((Instance)director)._belief).chances).shape;
	chances = Reshaped(PackingUnpacked(CheckedAt(fields, "chances"), "float", Mul(At(shape, 0d), At(shape, 1d)), "chances"), Chained(new Items { shape }));
	t1 = Unpacked(CheckedAt(fields, "motion"), 4d);
	velocity = Item(t1, 0d);
	elapsed = Item(t1, 1d);
	usual = Item(t1, 2d);
	doubted = Item(t1, 3d);
	t2 = Unpacked(CheckedAt(fields, "bursts"), 4d);
	bursts = Item(t2, 0d);
	followers = Item(t2, 1d);
	quiet = Item(t2, 2d);
	room = Item(t2, 3d);
	margins = new Items { Sub(1e-06d, Absolute(Sub(ArraySum(chances), 1d))), Sub(1d, Absolute(velocity)), elapsed, Sub(0.5d, elapsed), usual, doubted };
	RequireNoNegatives("chances", new Items { chances, margins, CheckedAt(fields, "bursts") });
	((Instance)director)._position = Within(CheckedAt(fields, "position"), "the state's position", 0d, 1d);
	((Instance)((Instance)director)._belief).chances = chances;
	((Instance)director)._velocity = velocity;
	((Instance)director)._elapsed = elapsed;
	((Instance)director)._usual = usual;
	((Instance)director)._doubted = doubted;
	((Instance)director)._bursts = Bursts(bursts, followers, quiet, room);
	return director;
}
internal static object Discounted(object leads = null, object visits = null) {
	object chances = null, proven = null, weights = null, mean = null, pooled = null, doubt = null;
	chances = Div(Add(1d, Tanh(Div(leads, 2d))), 2d);
	proven = AtMost(1e+200d, visits);
	weights = Where(proven, 0.0d, visits);
	mean = Div(Add(Matmul(weights, chances), 1d), Add(ArraySum(weights), 2d));
	pooled = Div(Add(Mul(weights, chances), Mul(4d, mean)), Add(weights, 4d));
	doubt = Mul(2.0d, Sub(Div(1d, Sqrt(Add(weights, 1d))), Div(1d, Sqrt(Add(MovesGreatest(weights), 1d)))));
	return Where(proven, leads, Sub(Log(Div(pooled, Sub(1d, pooled))), doubt));
}
internal static object Div(object x, object y) {
	if (x is double && y is double) { double a = (double)x, b = (double)y; return 1.0 * a / b; }
	var pair = Paired(x, y, "float");
	return pair == null ? Div(ToFloat(x), ToFloat(y)) : Each2(pair, (a, b) => 1.0 * a / b);
}
internal static object Each(object value_ = null) {
	if ((bool)IsList(value_)) return value_;
	if ((bool)IsDict(value_)) return Keys(value_);
	return ((bool)IsText(value_) ? (object)Characters(value_) : ((Instance)value_).__iter__());
}
internal static object Ease(object wins = null, object tuning = null) {
	return Sub(((Instance)wins).offset, Mul(((Instance)tuning).repaid, ((Instance)wins).surplus));
}
internal static object Either(object x, object y) {
	if (x is double && y is double) { double a = (double)x, b = (double)y; return a != 0 || b != 0; }
	var pair = Paired(x, y, "bool");
	return pair == null ? EitherOthers(x, y) : Each2(pair, (a, b) => a != 0 || b != 0 ? 1 : 0);
}
internal static object EitherOthers(object a = null, object b = null) {
	return ((bool)IsDict(a) ? (object)Updated(Updated(DictOf(new Items {  }), a), b) : Truthy(((bool)Truthy(a) ? (object)a : b)));
}
internal static object Element(object array = null, object index = null) {
	object value_ = null, dtype = null;
	value_ = Read(((Instance)array).data, index);
	dtype = ((Instance)array).dtype;
	if ((bool)Identical(dtype, "float") || (bool)Identical(dtype, "float32")) return value_;
	return ((bool)Identical(dtype, "bool") ? (object)((double)(value_) != (double)(0d)) : Truncated(value_));
}
internal static object Encoded(object array = null) {
	return ToBase64(((Instance)array).data, Width(((Instance)array).dtype));
}
internal static object EndAt(object hardness = null) {
	return Where(Less(0.999999999d, hardness), 1d, Where(Less(hardness, -0.999999999d), -1d, 0d));
}
internal static object Envelope(object kind = null, object version = null, object foreign = null) {
	object self = null;
	if (foreign == null) foreign = "";
	self = new Envelope_();
	((Instance)self).kind = kind;
	((Instance)self).version = version;
	((Instance)self).foreign = foreign;
	return self;
}
internal static object Enveloped(object state = null) {
	object settings = null, t = null, name = null, value_ = null, t2 = null;
	if (!(bool)IsDict(state) || !(bool)Truthy(state)) throw (ArgumentException)Failure("this is not a state: give the dict that state() returned");
	state = Either(DictOf(new Items { "format", ((bool)Contains(state, "opponent") ? (object)"evenmatch-opponent" : "evenmatch-controller") }), state);
	settings = Get(state, "settings");
	if ((bool)IsDict(settings) && (bool)Contains(settings, "log_steps")) {
		t = NewDict();
		foreach (var t1 in (Items)CheckedEach(((settings is Values_) ? (object)((Instance)settings).items() : ItemsOf(settings)))) {
			t2 = Unpacked(t1, 2d);
			name = Item(t2, 0d);
			value_ = Item(t2, 1d);
			if (!!(bool)Identical(name, "log_steps")) continue;
			Put(t, name, value_);
		}
		SetAt(state, "settings", t);
		if ((bool)Identical(CheckedAt(settings, "log_steps"), true) && !(bool)Truthy(Get(state, "log"))) state = Either(state, OnALogarithmicScale(Get(state, "scale"), Get(state, "difficulty")));
	}
	return state;
}
internal static object Equal(object x, object y) {
	if (x is double && y is double) { double a = (double)x, b = (double)y; return a == b; }
	var pair = Paired(x, y, "bool");
	return pair == null ? EqualOthers(x, y) : Each2(pair, (a, b) => a == b ? 1 : 0);
}
internal static object EqualOthers(object a = null, object b = null) {
	return Same(a, b);
}
internal static object Estimate(object difficulty = null, object low = null, object high = null) {
	object self = null;
	self = new Estimate_();
	((Instance)self).difficulty = difficulty;
	((Instance)self).low = low;
	((Instance)self).high = high;
	return self;
}
internal static object EstimateOf(object banked = null) {
	return (((banked is NdArray_) && (bool)Equal(((Instance)banked).ndim, 2d)) ? (object)ColumnOf(At(banked, 0d)) : banked);
}
internal static object Exp(object x) {
	if (!(x is Instance)) { var a = (double)ToFloat(x); return Math.Exp(a); }
	return NdArray(((Instance)x).shape, Each1(((Instance)x).data, a => Math.Exp(a)));
}
internal static object Expanded(object array = null, object shape = null) {
	object size = null;
	size = Product(shape);
	if ((bool)((double)(BufferSize(((Instance)array).data)) == (double)(size))) return ((Instance)array).data;
	if ((bool)((double)(BufferSize(((Instance)array).data)) == (double)(1d))) return Filled(size, Read(((Instance)array).data, 0d));
	return LaidOut(array, shape, Strides(Padded(((Instance)array).shape, Count(shape))));
}
internal static object Expected(object log_odds = null, object variance = null, object discrimination = null, object advantage = null, object doubt = null, object item = null, object start = null, object offsets = null, object loading = null, object own_doubt = null) {
	object self = null;
	self = new Expected_();
	((Instance)self).log_odds = log_odds;
	((Instance)self).variance = variance;
	((Instance)self).discrimination = discrimination;
	((Instance)self).advantage = advantage;
	((Instance)self).doubt = doubt;
	((Instance)self).item = item;
	((Instance)self).start_ = start;
	((Instance)self).offsets_ = offsets;
	((Instance)self).loading = loading;
	((Instance)self).own_doubt = own_doubt;
	return self;
}
internal static object Expm1(object values = null) {
	return Sub(Exp(values), 1d);
}
internal static object Eye(object size = null, object dtype = null) {
	if (dtype == null) dtype = "float";
	return Cast(Equal(At(Arange(size), K_INDEX8), Arange(size)), dtype);
}
internal static object FindMask(object observation = null, object info = null) {
	if (!(observation is NdArray_) && ((bool)IsDict(observation) && (bool)Contains(observation, "action_mask"))) return CheckedAt(observation, "action_mask");
	return Get(info, "action_mask");
}
internal static object Finite(object value_ = null, object what = null) {
	value_ = ((bool)IsNumber(value_) ? (object)value_ : Plain(value_));
	if (!(bool)IsReal(value_) || !(bool)AtMost(Absolute(value_), 1e+308d)) throw (ArgumentException)Failure(("" + ToText(what) + " must be a finite number, not " + Shown(value_)));
	return ToFloat(value_);
}
internal static object FirstOf(object values = null, object size = null) {
	return At(Each(values), Slice(null, size));
}
internal static object Fits(object value_ = null, object kind = null) {
	object found = null, t = null, t1 = null;
	if ((bool)Identical(kind, "a whole number")) {
		t = IsNumber(value_);
		return ((bool)Truthy(t) ? (object)IsWhole(value_) : t);
	}
	if ((bool)Identical(kind, "a finite number")) {
		t1 = IsNumber(value_);
		return ((bool)Truthy(t1) ? (object)Less(Absolute(value_), double.PositiveInfinity) : t1);
	}
	found = ((bool)IsText(value_) ? (object)"text" : ((bool)IsList(value_) ? (object)"a list" : ((bool)IsDict(value_) ? (object)"an object" : "null")));
	return Equal(kind, ((bool)IsBool(value_) ? (object)"true or false" : ((bool)IsNumber(value_) ? (object)null : found)));
}
internal static object FlatMask(object layout = null, object mask = null) {
	object nested = null, given = null, flat = null, t = null, t1 = null, t2 = null, t3 = null, t4 = null, key = null, _ = null, t6 = null, t7 = null, t8 = null, own = null, _1 = null, part1 = null, t10 = null, t11 = null;
	if (mask == null) return Ones(Choices(layout), "bool");
	t = (bool)IsList(mask);
	if ((bool)Truthy(t)) {
		t1 = new Items {  };
		foreach (var part in (Items)CheckedEach(mask)) {
			t2 = (part == null);
			Append(t1, ((bool)Truthy(t2) ? (object)t2 : IsIterable(part)));
		}
		t3 = AnyOf(t1);
	}
	else {
		t3 = t;
	}
	nested = t3;
	if ((bool)Contains(layout, "parts") && ((bool)Truthy(nested) || (bool)IsDict(mask))) {
		if ((bool)IsDict(mask)) {
			t4 = new Items {  };
			foreach (var t5 in (Items)CheckedEach(CheckedAt(layout, "parts"))) {
				t6 = Unpacked(t5, 2d);
				key = Item(t6, 0d);
				Append(t4, CheckedAt(mask, key));
			}
			t7 = t4;
		}
		else {
			t7 = mask;
		}
		given = t7;
		t8 = new Items {  };
		foreach (var t9 in (Items)Zipped(new Items { CheckedAt(layout, "parts"), given })) {
			t10 = Unpacked(t9, 2d);
			t11 = Unpacked(Item(t10, 0d), 2d);
			part1 = Item(t11, 1d);
			own = Item(t10, 1d);
			Append(t8, FlatMask(part1, own));
		}
		return Concatenate(t8);
	}
	flat = Leaves(mask);
	if ((bool)Truthy(Get(layout, "buttons")) && (bool)Equal(Length(flat), Length(CheckedAt(layout, "sizes")))) return Ravel(ColumnStack(new Items { Unequal(flat, 1d), Unequal(flat, 0d) }, 1d));
	return Unequal(flat, 0d);
}
internal static object Flatten(object layout = null, object observations = null) {
	object parts = null, values = null, hot = null, known = null, t = null, key = null, part = null, t2 = null, t3 = null, column = null, start = null, size = null, t5 = null;
	if ((bool)Contains(layout, "parts")) {
		t = new Items {  };
		foreach (var t1 in (Items)CheckedEach(CheckedAt(layout, "parts"))) {
			t2 = Unpacked(t1, 2d);
			key = Item(t2, 0d);
			part = Item(t2, 1d);
			t3 = new Items {  };
			foreach (var one in (Items)CheckedEach(observations)) Append(t3, CheckedAt(one, key));
			Append(t, Flatten(part, t3));
		}
		parts = t;
		return Concatenate(Chained(new Items { new Items { Zeros(new Items { Length(observations), 0d }, "float32") }, parts }), 1d);
	}
	values = NewArray(observations, "float32");
	if (!(bool)Equal(ToList(At(((Instance)values).shape, K_INDEX7)), CheckedAt(layout, "shape"))) throw (ArgumentException)Failure(("its shape is " + ToText(At(((Instance)values).shape, K_INDEX7)) + ", not " + ToText(ToList(CheckedAt(layout, "shape")))), "ValueError");
	values = Reshaped(values, new Items { Length(values), -1d });
	hot = new Items {  };
	if (!(bool)Contains(layout, "sizes")) return values;
	foreach (var t4 in (Items)Zipped(new Items { ((Instance)values).T, CheckedAt(layout, "starts"), CheckedAt(layout, "sizes") })) {
		t5 = Unpacked(t4, 3d);
		column = Item(t5, 0d);
		start = Item(t5, 1d);
		size = Item(t5, 2d);
		Append(hot, Equal(At(column, K_INDEX8), Add(start, Arange(size))));
		known = ArrayAny(At(hot, -1d), 1d);
		if (!(bool)Truthy(ArrayAll(known))) throw (ArgumentException)Failure(("a discrete value is " + SixDigits(At(CheckedAt(column, Unequal(known, true)), 0d)) + ", outside " + ToText(start) + ".." + ToText(Sub(Add(start, size), 1d))), "ValueError");
	}
	return Concatenate(hot, 1d, "float32");
}
internal static object Floor(object x) {
	if (!(x is Instance)) { var a = (double)ToFloat(x); return Math.Floor(a); }
	return NdArray(((Instance)x).shape, Each1(((Instance)x).data, a => Math.Floor(a)));
}
internal static object FloorDivide(object a = null, object b = null) {
	return Math.Floor((double)(a) / (double)(b));
}
internal static object FloorsAndCeiling(object tuning = null) {
	return new Items { Sub(K_GUESSING, Mul(0.01d, Sub(1d, ((Instance)tuning).rarity))), Sub(1d, Mul(0.005d, ((Instance)tuning).rarity)) };
}
internal static object Followed(object player = null, object earlier_odds = null, object update = null, object belief = null, object forecast = null) {
	object self = null;
	self = new Followed_();
	((Instance)self).player = player;
	((Instance)self).earlier_odds = earlier_odds;
	((Instance)self).update_ = update;
	((Instance)self).belief = belief;
	((Instance)self).forecast = forecast;
	return self;
}
internal static object Forecast(object means = null, object errors = null, object precisions = null) {
	object self = null;
	self = new Forecast_();
	((Instance)self).means = means;
	((Instance)self).errors = errors;
	((Instance)self).precisions = precisions;
	return self;
}
internal static object ForecastAt(object belief = null, object difficulty = null) {
	object lapse = null, means = null;
	lapse = LapseRate(belief);
	means = Add(Mul(Sub(1d, lapse), MeanScores(belief, difficulty, K_TUNING)), Mul(lapse, 0.22d));
	return ToFloat(Matmul(Matmul(((Instance)belief).weight, means), K_NODE_WEIGHTS));
}
internal static object Forward(object layers = null, object x = null, object product = null, object activation = null) {
	object weights = null, bias = null, weights1 = null, bias1 = null, t1 = null, t2 = null;
	if (activation == null) activation = "tanh";
	if (product == null) product = K_MATMUL;
	foreach (var t in (Items)Each(At(layers, K_INDEX6))) {
		t1 = Each(t);
		weights1 = Item(t1, 0d);
		bias1 = Item(t1, 1d);
		x = ((Instance)At(K_ACTIVATIONS, activation)).__call__(Add(((Instance)product).__call__(x, weights1), bias1));
	}
	t2 = Each(At(layers, -1d));
	weights = Item(t2, 0d);
	bias = Item(t2, 1d);
	return Add(((Instance)product).__call__(x, weights), bias);
}
internal static object FreshSeed() {
	return ToInt(Mul(FreshRandom(), 4294967295d));
}
internal static object FromDecimal(object text = null) {
	object digits = null, t = null, t1 = null, t2 = null, t3 = null;
	t1 = !(bool)IsText(text);
	if (!(bool)t1) {
		t = Length(text);
		t1 = !((bool)((double)(0d) < (double)(t)) && (bool)((double)(t) < (double)(40d)));
	}
	if ((bool)t1) throw (ArgumentException)Failure("this is not a number of 128 bits", "ValueError");
	digits = ToList(K_ZERO);
	foreach (var character in (Items)ToList(text)) {
		t2 = new Items {  };
		foreach (var digit in (Items)digits) Append(t2, ((double)(10d) * (double)(digit)));
		t3 = ToList("0123456789");
		digits = Carried(t2, ((t3 is LearnedGame_) ? (object)((Instance)t3).index(character) : IndexOf(t3, character)));
	}
	return digits;
}
internal static object FromElo(object state = null) {
	object rating = null, rounds = null, repaid = null, tuning = null, offset = null;
	rating = Within(CheckedAt(CheckedAt(state, "controller"), "difficulty"), "the state's difficulty", 0d, 1d);
	rounds = Whole(CheckedAt(CheckedAt(state, "controller"), "trials"), "the state's number of trials", 0d, 9.223372036854776e+18d);
	repaid = ((bool)Equal(Get(state, "pace"), 2d) ? (object)0.04d : 0.1d);
	tuning = K_STRENGTH;
	offset = Add(Sub(0.5d, rating), Mul(Sub(((Instance)tuning).repaid, repaid), CheckedAt(state, "surplus")));
	return Either(state, DictOf(new Items { "offset", Clip(offset, Mul(-1d, ((Instance)tuning).most_offset), ((Instance)tuning).most_offset), "reversals", Least(FloorDivide(rounds, 2d), 8d), "last_error", 0.0d }));
}
internal static object FromKeys(object members = null, object value_ = null) {
	object t = null;
	t = NewDict();
	foreach (var member in (Items)Each(members)) Put(t, member, value_);
	return t;
}
internal static object Full(object shape = null, object value_ = null, object dtype = null) {
	if (dtype == null) dtype = "float";
	shape = Chained(new Items { ((bool)IsList(shape) ? (object)shape : new Items { shape }), ((bool)IsText(dtype) ? (object)new Items {  } : new Items { ((Instance)dtype).width }) });
	return NdArray(shape, Filled(Product(shape), ToFloat(value_)), dtype);
}
internal static object GameAction(object layout = null, object action = null) {
	object ends = null, parts = null, t = null, _ = null, part = null, t2 = null, t3 = null, key = null, part1 = null, a = null, b = null, t5 = null, t6 = null, t7 = null;
	if ((bool)Contains(layout, "parts")) {
		t = new Items {  };
		foreach (var t1 in (Items)CheckedEach(CheckedAt(layout, "parts"))) {
			t2 = Unpacked(t1, 2d);
			part = Item(t2, 1d);
			Append(t, LayoutWidth(part));
		}
		ends = Pairwise(RunningSums(t, 0d));
		t3 = NewDict();
		foreach (var t4 in (Items)Zipped(new Items { CheckedAt(layout, "parts"), ends })) {
			t5 = Unpacked(t4, 2d);
			t6 = Unpacked(Item(t5, 0d), 2d);
			key = Item(t6, 0d);
			part1 = Item(t6, 1d);
			t7 = Unpacked(Item(t5, 1d), 2d);
			a = Item(t7, 0d);
			b = Item(t7, 1d);
			Put(t3, key, GameAction(part1, At(action, Slice(a, b))));
		}
		parts = t3;
		return ((bool)Truthy(CheckedAt(layout, "tuple")) ? (object)ToList(ValuesOf(parts)) : parts);
	}
	if ((bool)Contains(layout, "sizes") && !(bool)Truthy(CheckedAt(layout, "shape"))) return Add(ToInt(At(action, 0d)), At(CheckedAt(layout, "starts"), 0d));
	action = Reshaped(((bool)Contains(layout, "sizes") ? (object)Add(action, Asarray(CheckedAt(layout, "starts"))) : action), new Items { CheckedAt(layout, "shape") });
	return Cast(action, CheckedAt(layout, "dtype"));
}
internal static object Gaussian(object noise = null) {
	object radius = null, angle = null, t = null;
	t = Each(Halves(noise, 2d, -1d));
	radius = Item(t, 0d);
	angle = Item(t, 1d);
	return Mul(Sqrt(Mul(-2d, Log1p(Mul(-1d, radius)))), Cos(Mul(6.283185307179586d, angle)));
}
internal static object Generator(object seeds = null) {
	object self = null, digits = null, t = null, t1 = null;
	self = new Generator_();
	digits = SeedDigits(seeds);
	t = new Items {  };
	foreach (var digit in (Items)Each(Add(At(digits, K_INDEX3), At(digits, K_INDEX4)))) Append(t, Mul(2d, digit));
	((Instance)self).increment = Carried(t, 1d);
	((Instance)self).digits = Carried(ToList(Add(Asarray(Add(At(digits, K_INDEX5), At(digits, K_INDEX2))), ((Instance)self).increment)));
	((Instance)self).spare = null;
	t1 = ((Instance)self).next();
	return self;
}
internal static object GeneratorState(object generator = null) {
	return new Items { Decimal(((Instance)generator).digits), Decimal(((Instance)generator).increment) };
}
internal static object Get(object mapping = null, object key = null, object otherwise = null) {
	return ((bool)Contains(mapping, key) ? (object)At(mapping, key) : otherwise);
}
internal static object GivesAway(object position = null) {
	object deep = null, chances = null, now = null, both = null, obvious = null;
	deep = At(((Instance)position).leads, 0d);
	if (!(bool)Truthy(((Instance)position).has_short_look)) return Zeros(Length(deep), "bool");
	chances = Div(Tanh(Div(((Instance)position).leads, 2d)), 2d);
	now = At(chances, 1d);
	both = Add(At(chances, 0d), At(chances, 1d));
	obvious = Argmax(Less(Sub(MovesGreatest(both), 1e-09d), both));
	return Both(Less(0.15d, Sub(At(now, obvious), now)), AtMost(deep, At(deep, obvious)));
}
internal static object Goal(object low = null, object high = null, object strength = null) {
	object self = null;
	self = new Goal_();
	((Instance)self).low = low;
	((Instance)self).high = high;
	((Instance)self).strength = strength;
	return self;
}
internal static object Greatest(object a = null, object b = null) {
	object found = null;
	if (b != null) return Maximum(a, b);
	found = -double.PositiveInfinity;
	foreach (var one in (Items)Each(a)) found = ((bool)((double)(one) > (double)(found)) ? (object)one : found);
	return found;
}
internal static object GreatestAt(object data = null, object start = null, object size = null) {
	object best = null;
	best = start;
	for (var i = (double)(start); i < (double)(((double)(start) + (double)(size))); i++) if ((bool)((double)(Read(data, best)) < (double)(Read(data, i))) || !(bool)((double)(Read(data, i)) == (double)(Read(data, i)))) best = i;
	return best;
}
internal static object Guarded(object chances = null, object kinds = null, object most = null) {
	object of_kind = null, wanted = null, allowed = null;
	of_kind = Taken(K_ONE_HOT, kinds, 0d);
	wanted = Matmul(chances, of_kind);
	allowed = Minimum(wanted, Chained(new Items { most, new Items { 0.0d } }));
	SetAt(allowed, K_INDEX30, Maximum(Sub(1d, ArraySum(allowed, 1d)), 0.0d));
	return Mul(chances, Matmul(Div(allowed, Maximum(wanted, 1e-300d)), ((Instance)of_kind).T));
}
internal static object GuardedShare(object strength = null) {
	return Add(Add(0.1d, Mul(0.55d, strength)), Mul(0.35d, Power(strength, 8d)));
}
internal static object Halves(object values = null, object parts = null, object axis = null) {
	return new Items { At(values, Slice(null, FloorDivide(Length(values), 2d))), At(values, Slice(FloorDivide(Length(values), 2d))) };
}
internal static object Handicap(object options = null) {
	object player_wins = null, scale = null, seed = null, t = null;
	t = Each(Chosen(options, new Items { "player_wins", "scale", "seed" }));
	player_wins = Item(t, 0d);
	scale = Item(t, 1d);
	seed = Item(t, 2d);
	return HandicapHandicap(((player_wins == null) ? (object)0.5d : player_wins), scale, seed);
}
internal static object HandicapDials(object agent = null, object seed = null) {
	object self = null;
	self = new HandicapDials_();
	((Instance)self).goal = K_CLASS_GOAL;
	HandicapInit(self, null, 1.0986122886681098d, seed);
	((Instance)self)._agent = agent;
	return self;
}
internal static object HandicapHandicap(object player_wins = null, object scale = null, object seed = null) {
	object self = null, t = null, t1 = null, t2 = null;
	if (player_wins == null) player_wins = 0.5d;
	self = new Handicap_();
	((Instance)self)._scale = ((scale == null) ? (object)null : Finite(scale, "the scale"));
	if ((((Instance)self)._scale != null) && (bool)AtMost(((Instance)self)._scale, 0d)) throw (ArgumentException)Failure(("the scale is the lead that wins three games in four, so it is above 0, not " + Shown(scale)));
	((Instance)self)._seed = SeedOrFresh(seed);
	((Instance)self)._aim = 0.5d;
	t = Turns();
	t1 = Wins();
	t2 = t1;
	((Instance)self)._record = Record();
	((Instance)self)._turns = t;
	((Instance)self)._wins = t2;
	((Instance)self)._decisions = 0d;
	((Instance)self)._ahead = 0d;
	((Instance)self).player_wins = player_wins;
	return self;
}
internal static object HandicapInit(object self = null, object player_wins = null, object scale = null, object seed = null) {
	object t = null, t1 = null, t2 = null;
	if (player_wins == null) player_wins = 0.5d;
	((Instance)self)._scale = ((scale == null) ? (object)null : Finite(scale, "the scale"));
	if ((((Instance)self)._scale != null) && (bool)AtMost(((Instance)self)._scale, 0d)) throw (ArgumentException)Failure(("the scale is the lead that wins three games in four, so it is above 0, not " + Shown(scale)));
	((Instance)self)._seed = SeedOrFresh(seed);
	((Instance)self)._aim = 0.5d;
	t = Turns();
	t1 = Wins();
	t2 = t1;
	((Instance)self)._record = Record();
	((Instance)self)._turns = t;
	((Instance)self)._wins = t2;
	((Instance)self)._decisions = 0d;
	((Instance)self)._ahead = 0d;
	((Instance)self).player_wins = player_wins;
	return null;
}
internal static object HandicapRestored(object state = null) {
	object handicap = null, t = null;
	handicap = HandicapHandicap();
	t = ((Instance)handicap)._resume(state);
	return handicap;
}
internal static object HasStrength(object goal = null) {
	return Less(-0.5d, ((Instance)goal).strength);
}
internal static object Hash(object constant = null, object multiplier = null) {
	object self = null;
	self = new Hash_();
	((Instance)self).constant = constant;
	((Instance)self).multiplier = multiplier;
	return self;
}
internal static object Hazard(object log_odds = null, object skew = null) {
	return Mul(skew, LogAddExp(0d, Mul(-1d, log_odds)));
}
internal static object Header(object role = null, object game = null, object game_version = null, object observations = null, object inputs = null, object actions = null, object band = null, object band_limits = null, object lead_scale = null, object spaces = null, object decision_seconds = null, object seed = null, object training = null, object lateness = null, object least_sureness = null, object activation = null, object values_moves = null, object notes = null) {
	object self = null;
	if (notes == null) notes = K_NOTES;
	if (values_moves == null) values_moves = false;
	if (activation == null) activation = "tanh";
	if (least_sureness == null) least_sureness = 0.0d;
	if (training == null) training = K_NOTES;
	if (seed == null) seed = 0d;
	if (spaces == null) spaces = K_NOTES;
	if (lead_scale == null) lead_scale = 1.0d;
	self = new Header_();
	((Instance)self).role = role;
	((Instance)self).game = game;
	((Instance)self).game_version = game_version;
	((Instance)self).observations = observations;
	((Instance)self).inputs = inputs;
	((Instance)self).actions = actions;
	((Instance)self).band = band;
	((Instance)self).band_limits = band_limits;
	((Instance)self).lead_scale = lead_scale;
	((Instance)self).spaces = spaces;
	((Instance)self).decision_seconds = decision_seconds;
	((Instance)self).seed = seed;
	((Instance)self).training = training;
	((Instance)self).lateness = lateness;
	((Instance)self).least_sureness = least_sureness;
	((Instance)self).activation = activation;
	((Instance)self).values_moves = values_moves;
	((Instance)self).notes = notes;
	return self;
}
internal static object HeaderFromJson(object data = null, object source = null) {
	object fields = null, t = null, t1 = null, t2 = null, t3 = null, t4 = null;
	data = Migrated(data);
	Conform(data, K_CLS, source);
	fields = WithTuples(data);
	t = WithTuples(CheckedAt(data, "actions"));
	SetAt(fields, "actions", Actions(Get(t, "names"), Get(t, "branches"), Get(t, "low"), Get(t, "high")));
	t1 = CheckedAt(data, "band");
	SetAt(fields, "band", Band(Get(t1, "low"), Get(t1, "high")));
	t2 = CheckedAt(data, "band_limits");
	if ((bool)Truthy(t2)) {
		t3 = CheckedAt(data, "band_limits");
		t4 = Band(Get(t3, "low"), Get(t3, "high"));
	}
	else {
		t4 = t2;
	}
	SetAt(fields, "band_limits", t4);
	return Header(Get(fields, "role"), Get(fields, "game"), Get(fields, "game_version"), Get(fields, "observations"), Get(fields, "inputs"), Get(fields, "actions"), Get(fields, "band"), Get(fields, "band_limits"), Get(fields, "lead_scale"), Get(fields, "spaces"), Get(fields, "decision_seconds"), Get(fields, "seed"), Get(fields, "training"), Get(fields, "lateness"), Get(fields, "least_sureness"), Get(fields, "activation"), Get(fields, "values_moves"), Get(fields, "notes"));
}
internal static object Height(object log_odds = null, object skew = null) {
	return ((skew == null) ? (object)Sigmoid(log_odds) : Exp(Mul(-1d, Hazard(log_odds, skew))));
}
internal static object HoldsBack(object inner = null, object held = null) {
	object self = null;
	self = new HoldsBack_();
	((Instance)self).inner = inner;
	((Instance)self).held = held;
	return self;
}
internal static object IdText(object given = null, object what = null) {
	object text = null;
	given = IntIfWhole(Plain(given));
	if ((bool)IsBool(given) || (!((bool)IsText(given) || (bool)IsWhole(given)) || (bool)Identical(given, ""))) throw (ArgumentException)Failure(("" + ToText(what) + " is named by text or a whole number, not " + ToText(Shown(given))));
	if (!(bool)Truthy(((bool)IsText(given) ? (object)IsAscii(given) : Less(Absolute(given), 1.8446744073709552e+19d)))) Nothing(null, new Items { given, ("the name of " + ToText(what)) });
	text = ToText(given);
	if ((bool)Less(1000d, Length(text))) throw (ArgumentException)Failure(("the name of " + ToText(what) + " has more than " + ToText(1000d) + " characters"));
	return text;
}
internal static object IdsListed(object given = null, object what = null, object most = null) {
	object found = null, t = null;
	if ((bool)IsText(given) || !(bool)IsIterable(given)) throw (ArgumentException)Failure(("" + ToText(what) + " must be a list, not " + ToText(Shown(given))));
	found = ToList(FirstOf(given, Add(most, 1d)));
	if ((bool)Less(most, Length(found))) throw (ArgumentException)Failure(("" + ToText(what) + " may number at most " + ToText(most)));
	t = new Items {  };
	foreach (var one in (Items)CheckedEach(found)) Append(t, Plain(one));
	return ToList(t);
}
internal static object IfClicking(object forecast = null, object odds = null) {
	object total = null, kind = null, own = null, t1 = null;
	total = 1.0d;
	foreach (var t in (Items)Zipped(new Items { K_OUTLIERS, odds })) {
		t1 = Each(t);
		kind = Item(t1, 0d);
		own = Item(t1, 1d);
		if ((bool)Truthy(((Instance)kind).clicks)) {
			forecast = Add(forecast, Mul(own, ((Instance)kind).mean_score));
			total = Add(total, own);
		}
	}
	return Div(forecast, total);
}
internal static object InBandAt(object belief = null, object aim = null, object tuning = null) {
	object lapse = null, floors = null, ceiling = null, height = null, each = null, mean = null, t = null;
	if (tuning == null) tuning = K_TUNING;
	lapse = LapseRate(belief, tuning);
	t = Each(FloorsAndCeiling(tuning));
	floors = Item(t, 0d);
	ceiling = Item(t, 1d);
	height = Div(Sub(Div(Sub(aim, Mul(lapse, ((Instance)tuning).lapse_score)), Sub(1d, lapse)), floors), Sub(ceiling, floors));
	height = Clip(height, Mul(0.02d, ((Instance)tuning).rarity), Sub(1d, Mul(0.03d, ((Instance)tuning).rarity)));
	each = Sub(((Instance)belief).skill, Mul(K_INVERSE_DISCRIMINATION, Log(Div(height, Sub(1d, height)))));
	mean = MeanOf(belief, each);
	return new Items { mean, Sqrt(MeanOf(belief, Add(((Instance)belief).skill_variance, Power(Sub(each, mean), 2d)))) };
}
internal static object InOrder(object pair = null) {
	return ((bool)AtMost(At(pair, 0d), At(pair, 1d)) ? (object)ToList(pair) : new Items { At(pair, 1d), At(pair, 0d) });
}
internal static object Inattentive(object inner = null, object most = null) {
	object self = null;
	self = new Inattentive_();
	((Instance)self).inner = inner;
	((Instance)self).most = most;
	return self;
}
internal static object IndexOf(object values = null, object value_ = null) {
	object found = null;
	found = Position(values, value_);
	if ((bool)Less(found, 0d)) throw (ArgumentException)Failure(("" + Shown(value_) + " is not in the list"), "ValueError");
	return found;
}
internal static object IntIfWhole(object value_ = null) {
	return (((bool)IsNumber(value_) && ((bool)Truthy(IsWhole(value_)) && (bool)AtMost(Absolute(value_), 9007199254740992d))) ? (object)ToInt(value_) : value_);
}
internal static object Interpolated(object values = null, object known = null, object results = null) {
	object above = null, low = null, high = null, last = null, inside = null;
	above = Clip(ArraySum(AtMost(known, At(values, K_INDEX8)), -1d), 1d, Sub(Length(known), 1d));
	low = At(known, Sub(above, 1d));
	high = At(known, above);
	last = At(results, -1d);
	inside = Add(At(results, Sub(above, 1d)), Mul(Div(Sub(values, low), Sub(high, low)), Sub(At(results, above), At(results, Sub(above, 1d)))));
	return Where(Less(values, At(known, 0d)), At(results, 0d), Where(AtMost(At(known, -1d), values), last, inside));
}
internal static object IsAscii(object text = null) {
	return true;
}
internal static object IsClose(object a = null, object b = null) {
	return AtMost(Absolute(Sub(a, b)), Add(1e-08d, Mul(1e-05d, Absolute(b))));
}
internal static object IsDisjoint(object members = null, object others = null) {
	object t = null;
	members = ((bool)IsDict(members) ? (object)members : FromKeys(members));
	t = new Items {  };
	foreach (var other in (Items)Each(others)) Append(t, Has(members, other));
	return !(bool)AnyOf(t);
}
internal static object IsIn(object values = null, object members = null) {
	object t = null;
	members = FromKeys(members);
	t = new Items {  };
	foreach (var value_ in (Items)Each(values)) Append(t, (bool)Contains(members, value_));
	return Unequal(Asarray(t), 0d);
}
internal static object IsIterable(object value_ = null) {
	object t = null, t1 = null, t2 = null, t3 = null, t4 = null;
	t = IsList(value_);
	if ((bool)Truthy(t)) {
		t4 = t;
	}
	else {
		t1 = IsDict(value_);
		if ((bool)Truthy(t1)) {
			t3 = t1;
		}
		else {
			t2 = IsText(value_);
			t3 = ((bool)Truthy(t2) ? (object)t2 : IsInstance(value_));
		}
		t4 = t3;
	}
	return t4;
}
internal static object IsNan(object value_ = null) {
	return ((double)(value_) != (double)(value_));
}
internal static object IsOneScale(object space = null) {
	object t = null, t1 = null, t2 = null;
	t = (space is Knobs_);
	if ((bool)Truthy(t)) {
		t1 = !(bool)Truthy(((Instance)space).names);
		t2 = ((bool)Truthy(t1) ? (object)!(bool)Truthy(((Instance)space).counts_setbacks) : t1);
	}
	else {
		t2 = t;
	}
	return t2;
}
internal static object IsReal(object value_ = null) {
	object t = null;
	t = IsNumber(value_);
	return ((bool)Truthy(t) ? (object)t : IsBool(value_));
}
internal static object IsWhole(object value_ = null) {
	object t = null, t1 = null, t2 = null;
	t = IsReal(value_);
	if ((bool)Truthy(t)) {
		t1 = Less(Absolute(value_), double.PositiveInfinity);
		t2 = ((bool)Truthy(t1) ? (object)Equal(Floor(value_), value_) : t1);
	}
	else {
		t2 = t;
	}
	return t2;
}
internal static object ItemModel(object chance = null) {
	object self = null, means = null, deviations = null, t = null;
	self = new ItemModel_();
	((Instance)self).has_outliers = true;
	((Instance)self).skills = 1d;
	((Instance)self).enough_trials = 200000d;
	ItemTablesInit(self);
	t = Each(Zipped(Chained(new Items { ValuesOf(K_WEIGHTS) })));
	means = Item(t, 0d);
	deviations = Item(t, 1d);
	((Instance)self).priors = Either(Either(DictOf(new Items {  }), Priors(1d, 0.6d, 1.0d)), Either(Either(DictOf(new Items { "item_precision", Sizes(new Items { 0.8264462809917354d, 44.44444444444445d, 16.0d }, 1.0d), "history", ParametersPrior(means, deviations), "slowness", ParametersPrior(new Items { 0.0d, 0.0d }, 0.4d), "length", ParametersPrior(new Items { 0.0d, 0.0d }, new Items { 2.0d, 0.3d }), "guessing", ((chance == null) ? (object)Shares(new Items { 0.01d }, 1.2d) : Shares(new Items { Greatest(chance, 0.0001d) }, 0.001d)), "slip", Shares(new Items { 0.01d }, 1.0d) }), K_PRIORS), Either(DictOf(new Items {  }), K_PRIORS2)));
	return self;
}
internal static object ItemModelInit(object self = null, object chance = null) {
	object means = null, deviations = null, t = null;
	ItemTablesInit(self);
	t = Each(Zipped(Chained(new Items { ValuesOf(K_WEIGHTS) })));
	means = Item(t, 0d);
	deviations = Item(t, 1d);
	((Instance)self).priors = Either(Either(DictOf(new Items {  }), Priors(1d, 0.6d, 1.0d)), Either(Either(DictOf(new Items { "item_precision", Sizes(new Items { 0.8264462809917354d, 44.44444444444445d, 16.0d }, 1.0d), "history", ParametersPrior(means, deviations), "slowness", ParametersPrior(new Items { 0.0d, 0.0d }, 0.4d), "length", ParametersPrior(new Items { 0.0d, 0.0d }, new Items { 2.0d, 0.3d }), "guessing", ((chance == null) ? (object)Shares(new Items { 0.01d }, 1.2d) : Shares(new Items { Greatest(chance, 0.0001d) }, 0.001d)), "slip", Shares(new Items { 0.01d }, 1.0d) }), K_PRIORS), Either(DictOf(new Items {  }), K_PRIORS2)));
	return null;
}
internal static object ItemRecord(object precision = null, object pull = null, object trials = null, object scores = null, object timed = null, object log_seconds = null, object retired = null, object lately = null) {
	object self = null;
	if (lately == null) lately = K_LATELY;
	if (retired == null) retired = 0.0d;
	if (log_seconds == null) log_seconds = 0.0d;
	if (timed == null) timed = 0.0d;
	if (scores == null) scores = 0.0d;
	if (trials == null) trials = 0.0d;
	self = new ItemRecord_();
	((Instance)self).precision = precision;
	((Instance)self).pull = pull;
	((Instance)self).trials = trials;
	((Instance)self).scores = scores;
	((Instance)self).timed = timed;
	((Instance)self).log_seconds = log_seconds;
	((Instance)self).retired = retired;
	((Instance)self).lately = lately;
	return self;
}
internal static object ItemRecordOf(object columns = null) {
	object t = null;
	t = Chained(new Items { Chained(new Items { new Items { At(columns, K_INDEX37) }, new Items { At(columns, K_INDEX38) }, At(columns, K_INDEX39), new Items { At(columns, K_INDEX40) } }) });
	return ItemRecord(Nth(t, 0d), Nth(t, 1d), Nth(t, 2d), Nth(t, 3d), Nth(t, 4d), Nth(t, 5d), Nth(t, 6d), Nth(t, 7d));
}
internal static object ItemTablesInit(object self = null) {
	object t = null, t1 = null;
	t = Meetings(K_PAIR, new Items { "trials", "traces" });
	((Instance)self).items_ = Records(K_ITEM);
	((Instance)self)._history = t;
	t1 = TopicSkills();
	((Instance)self).descriptions = Descriptions();
	((Instance)self).topics = t1;
	((Instance)self).item_tables = new Items { ((Instance)self).items_, ((Instance)((Instance)self).descriptions).items_ };
	((Instance)self).meetings = DictOf(new Items { "histories", ((Instance)self)._history, "topic_skills", ((Instance)((Instance)self).topics).shown });
	((Instance)self)._log_seconds = new Items { 0.0d, 0.0d };
	((Instance)self)._open = Zeros(0d, "int");
	return null;
}
internal static object Items(object model = null) {
	object self = null, t = null;
	self = new Items_();
	t = ToDict();
	((Instance)self).ids = ToList();
	((Instance)self)._index = t;
	((Instance)self).model = model;
	return self;
}
internal static object ItemsInit(object self = null, object model = null) {
	object t = null;
	t = ToDict();
	((Instance)self).ids = ToList();
	((Instance)self)._index = t;
	((Instance)self).model = model;
	return null;
}
internal static object ItemsOf(object mapping = null) {
	object t = null;
	t = new Items {  };
	foreach (var key in (Items)Each(mapping)) Append(t, new Items { key, At(mapping, key) });
	return t;
}
internal static object Itself(object value_ = null) {
	return value_;
}
internal static object Joined(object separator = null, object parts = null) {
	object text = null;
	text = null;
	foreach (var part in (Items)Each(parts)) text = ((text == null) ? (object)part : ("" + ToText(text) + ToText(separator) + ToText(part)));
	return ((bool)Truthy(text) ? (object)text : "");
}
internal static object Kept(object x, object y) {
	if (x is double && y is double) { double a = (double)x, b = (double)y; return (a != 0 ? b : 0.0); }
	var pair = Paired(x, y, "float");
	return pair == null ? Kept(ToFloat(x), ToFloat(y)) : Each2(pair, (a, b) => (a != 0 ? b : 0.0));
}
internal static object KindsOf(object position = null, object at_once = null, object rarer = null) {
	object winning = null, losing = null, allows_a_loss = null, kinds = null;
	winning = At(((Instance)position).urgency, 0d);
	losing = At(((Instance)position).urgency, 1d);
	allows_a_loss = Both(AtMost(At(at_once, 1d), losing), Less(At(losing, Argmin(losing)), losing));
	if ((bool)AtMost(At(at_once, 0d), At(((Instance)position).plainest, 0d))) {
		kinds = Where(allows_a_loss, rarer, 0d);
		SetAt(kinds, Equal(winning, At(((Instance)position).plainest, 0d)), 3d);
	}
	else {
		kinds = Where(GivesAway(position), 2d, 3d);
		SetAt(kinds, allows_a_loss, 1d);
	}
	SetAt(kinds, ((Instance)position).best_, 3d);
	return kinds;
}
internal static object KnobModel(object scales = null, object chance = null) {
	object self = null, pieces = null, marks = null, t = null, t1 = null, t2 = null, t3 = null, s1 = null, count1 = null, t5 = null, t6 = null, t7 = null, t8 = null, t9 = null, t10 = null, t11 = null, t12 = null, t13 = null, t14 = null;
	self = new KnobModel_();
	((Instance)self).has_outliers = true;
	t = Length(scales);
	((Instance)self).scales = ToList(scales);
	((Instance)self).skills = t;
	t1 = new Items {  };
	foreach (var s in (Items)Each(scales)) Append(t1, ((s is Levels_) ? (object)Least(((Instance)s).span, 12d) : 6d));
	pieces = t1;
	((Instance)self)._knob = Repeat(Arange(((Instance)self).skills), pieces);
	((Instance)self)._width = Div(1d, At(NewArray(pieces, "float"), ((Instance)self)._knob));
	t2 = new Items {  };
	foreach (var count in (Items)Each(pieces)) Append(t2, Div(Arange(count), count));
	((Instance)self)._left = Concatenate(t2);
	((Instance)self)._owner = At(Eye(((Instance)self).skills), ((Instance)self)._knob);
	((Instance)self)._centring = Sub(Eye(Length(((Instance)self)._knob)), Mul(Matmul(((Instance)self)._owner, ((Instance)((Instance)self)._owner).T), ((Instance)self)._width));
	t3 = new Items {  };
	foreach (var t4 in (Items)Zipped(new Items { scales, pieces })) {
		t5 = Each(t4);
		s1 = Item(t5, 0d);
		count1 = Item(t5, 1d);
		Append(t3, Linspace(0d, 1d, (((bool)Equal(count1, ((Instance)s1).span) && (s1 is Levels_)) ? (object)Add(count1, 1d) : 2d)));
	}
	marks = t3;
	t8 = Concatenate(marks);
	t7 = Arange(((Instance)self).skills);
	t6 = new Items {  };
	foreach (var one in (Items)Each(marks)) Append(t6, Length(one));
	t9 = Repeat(t7, ToList(t6));
	((Instance)self)._marks = t8;
	((Instance)self)._marked = t9;
	t10 = ((Instance)self)._integrate_over(((bool)Less(1d, ((Instance)self).skills) ? (object)RoomForNodes(((Instance)self).skills) : At(Linspace(-3.6d, 3.6d, 25d), K_INDEX8)));
	((Instance)self).enough_trials = FloorDivide(60000d, ((Instance)self).skills);
	t14 = Either(DictOf(new Items {  }), Priors(((Instance)self).skills, 0.5d, 0.21d));
	t13 = Sizes(Mul(new Items { 7d }, ((Instance)self).skills), 0.8d);
	t12 = Mul(new Items { 0.0d }, Length(((Instance)self)._knob));
	t11 = new Items {  };
	foreach (var k in (Items)Each(Listed(((Instance)self)._knob))) Append(t11, ((At(scales, k) is Levels_) ? (object)0.7d : 0.35d));
	((Instance)self).priors = Either(t14, DictOf(new Items { "slope", t13, "spacing", ParametersPrior(t12, t11), "quirks", ParametersPrior(Mul(new Items { 0.0d }, Length(((Instance)self)._marks)), 1.3d, K_QUIRK), "skew", Sizes(new Items { 1d }, 0.6d), "guessing", ((chance == null) ? (object)Shares(new Items { 0.1d }, 1.5d) : Shares(new Items { Greatest(chance, 0.0001d) }, 0.001d)), "slip", Shares(new Items { 0.015d }, 1.2d), "lapse", Shares(new Items { 0.015d }, 1.2d), "sharpness", Sizes(new Items { 1.3d }, 0.7d) }));
	return self;
}
internal static object Knobs(object names = null, object scales = null, object chance = null) {
	object self = null, t = null, t1 = null;
	self = new Knobs_();
	((Instance)self).counts_setbacks = false;
	t = KnobModel(scales, chance);
	t1 = t;
	((Instance)self).names = names;
	((Instance)self).scales = scales;
	((Instance)self).model = t1;
	return self;
}
internal static object LaidOut(object array = null, object shape = null, object strides = null) {
	object offsets = null;
	offsets = Filled(1d, 0d);
	for (var axis = (double)(0d); axis < (double)(Count(shape)); axis++) offsets = OuterSum(offsets, Counting(Item(shape, axis), 0d, Item(strides, axis)));
	return Gather(((Instance)array).data, offsets);
}
internal static object LapseRate(object belief = null, object tuning = null) {
	object seen = null;
	if (tuning == null) tuning = K_TUNING;
	seen = Div(Add(Mul(((Instance)tuning).lapse, ((Instance)tuning).lapse_trials), ((Instance)belief).lapses), Add(((Instance)tuning).lapse_trials, ((Instance)belief).trials));
	return Minimum(seen, 0.15d);
}
internal static object Late(object inner = null, object lateness = null) {
	object self = null;
	self = new Late_();
	((Instance)self).inner = inner;
	((Instance)self).lateness = lateness;
	return self;
}
internal static object LayoutWidth(object layout = null) {
	object t = null, _ = null, part = null, t2 = null, t3 = null;
	if ((bool)Contains(layout, "parts")) {
		t = new Items {  };
		foreach (var t1 in (Items)CheckedEach(CheckedAt(layout, "parts"))) {
			t2 = Unpacked(t1, 2d);
			part = Item(t2, 1d);
			Append(t, LayoutWidth(part));
		}
		t3 = Total(t);
	}
	else {
		t3 = Product(CheckedAt(layout, "shape"));
	}
	return t3;
}
internal static object Leads(object values = null, object scale = null) {
	object chances = null;
	if (scale == null) {
		chances = MovesClip(values, 0.0d, 1.0d);
		return Log(Div(Add(chances, 1e-12d), Add(Sub(1d, chances), 1e-12d)));
	}
	return MovesClip(Mul(Div(values, scale), 1.0986122886681098d), -1e+200d, 1e+200d);
}
internal static object LearnedGame(object space = null, object chance = null, object seed = null, object tracker = null) {
	object self = null;
	self = new LearnedGame_();
	((Instance)self).space = space;
	((Instance)self).chance = chance;
	((Instance)self).seed = seed;
	((Instance)self).tracker = tracker;
	((Instance)self).players = DictOf(new Items {  });
	((Instance)self).asked = DictOf(new Items {  });
	((Instance)self).first = DictOf(new Items {  });
	return self;
}
internal static object Least(object a = null, object b = null) {
	object t = null, t1 = null;
	if (b == null) {
		t = new Items {  };
		foreach (var one in (Items)Each(a)) Append(t, ((double)(-1d) * (double)(one)));
		t1 = ((double)(-1d) * (double)(Greatest(t)));
	}
	else {
		t1 = Minimum(a, b);
	}
	return t1;
}
internal static object LeastVariance(object covariances = null) {
	return ((!(bool)Truthy(Length(covariances)) || (bool)Truthy(ArrayAll(AtMost(0d, Power(Ravel(Cholesky(covariances)), 2d))))) ? (object)1d : -1d);
}
internal static object Leaves(object mask = null) {
	object t = null, t1 = null;
	if ((bool)IsList(mask)) {
		t = new Items {  };
		foreach (var part in (Items)CheckedEach(mask)) Append(t, Leaves(part));
		t1 = Concatenate(t);
	}
	else {
		t1 = CheckedRavel(mask);
	}
	return t1;
}
internal static object Length(object value_ = null) {
	if ((bool)IsList(value_)) return Count(value_);
	if (value_ is NdArray_) return Item(((Instance)value_).shape, 0d);
	return ((bool)IsDict(value_) ? (object)Entries(value_) : Count(Each(value_)));
}
internal static object Lenience(object hesitant = null, object unguarded = null) {
	object self = null;
	self = new Lenience_();
	((Instance)self).hesitant = hesitant;
	((Instance)self).unguarded = unguarded;
	return self;
}
internal static object Lenient(object inner = null, object header = null, object exchanges = null) {
	object self = null;
	self = new Lenient_();
	((Instance)self).inner = inner;
	((Instance)self).header = header;
	((Instance)self).exchanges = exchanges;
	return self;
}
internal static object Less(object x, object y) {
	if (x is double && y is double) { double a = (double)x, b = (double)y; return a < b; }
	var pair = Paired(x, y, "bool");
	return pair == null ? Less(ToFloat(x), ToFloat(y)) : Each2(pair, (a, b) => a < b ? 1 : 0);
}
internal static object Levels(object levels = null) {
	object self = null;
	self = new Levels_();
	((Instance)self).levels = levels;
	return self;
}
internal static object Likelihood(object score = null, object mean = null, object dispersion = null) {
	object missed = null, ratio = null;
	missed = Sub(1d, score);
	ratio = Div(Mul(Power(mean, score), Power(Sub(1d, mean), missed)), Mul(Power(score, score), Power(missed, missed)));
	return Add(Mul(Power(ratio, Div(1d, dispersion)), Power(dispersion, -0.5d)), Mul(0.01d, Sub(1d, dispersion)));
}
internal static object Likelihoods(object mean = null, object score = null) {
	object graded = null, right = null, entropy = null, fit = null, density = null, attentive = null, lapsed = null, t = null;
	graded = Both(Less(0d, score), Less(score, 1d));
	right = At(score, K_INDEX26);
	t = new Items {  };
	foreach (var share in (Items)new Items { right, Sub(1d, right) }) Append(t, Mul(share, Log(Maximum(share, 1e-12d))));
	entropy = Mul(-1d, Total(t));
	fit = Exp(Mul(At(K_ITEMS, K_INDEX8), Add(Add(entropy, Mul(right, Log(mean))), Mul(Sub(1d, right), Log(Sub(1d, mean))))));
	density = Sqrt(Div(K_ITEMS, Mul(6.283185307179586d, Add(Mul(score, Sub(1d, score)), Div(1d, Mul(6d, K_ITEMS))))));
	attentive = Where(graded, Where(Less(1d, K_ITEMS), density, 0.001d), 1.0d);
	lapsed = Where(graded, Where(Less(1d, K_ITEMS), Sub(1.35d, Mul(1.3d, score)), 0.001d), 0.0d);
	lapsed = Add(lapsed, Where(graded, 0.0d, Where(Less(1d, K_ITEMS), Sub(0.3d, Mul(0.299d, score)), Sub(0.75d, Mul(0.5d, score)))));
	return new Items { Mul(At(attentive, K_INDEX26), fit), lapsed };
}
internal static object Limit(object model = null, object now = null, object band = null, object more = null) {
	object aim = null, t = null, t1 = null, t2 = null, t3 = null;
	if (more == null) more = 0d;
	t = Each(Steered(model, now, band, more));
	now = Item(t, 0d);
	aim = Item(t, 1d);
	t2 = new Items { band };
	t1 = new Items {  };
	foreach (var mean in (Items)Each(((Instance)model).extremes(now))) Append(t1, Add(mean, Sub(((Instance)band).middle, aim)));
	t3 = Chained(new Items { t2, t1 });
	return ScoreLimit(Nth(t3, 0d), Nth(t3, 1d), Nth(t3, 2d));
}
internal static object Linspace(object start = null, object stop = null, object size = null) {
	return Add(start, Mul(Div(Arange(size), Greatest(Sub(size, 1d), 1d)), Sub(stop, start)));
}
internal static object Listed(object value_ = null) {
	object t = null, t1 = null;
	if (!(value_ is NdArray_) || (bool)((double)(Count(((Instance)value_).shape)) == (double)(0d))) return Only(value_);
	if ((bool)((double)(Count(((Instance)value_).shape)) == (double)(1d))) {
		t1 = ((Instance)value_).__iter__();
	}
	else {
		t = new Items {  };
		foreach (var row in (Items)((Instance)value_).__iter__()) Append(t, Listed(row));
		t1 = t;
	}
	return t1;
}
internal static object Load(object model = null, object options = null) {
	object found = null, band = null, seed = null, player = null, every = null, start = null, speed = null, scale = null, newcomer = null, player_wins = null, rout = null, t = null, t1 = null, t2 = null, t3 = null;
	found = Opened(model);
	if (found is LearnedGame_) {
		t = Unpacked(Chosen(options, new Items { "band", "seed", "player" }), 3d);
		band = Item(t, 0d);
		seed = Item(t, 1d);
		player = Item(t, 2d);
		seed = SeedOrFresh(seed);
		return PopulationController(found, IdText(((player == null) ? (object)seed : player), "a player"), ScoreBand(band));
	}
	if ((bool)IsDict(found)) {
		t1 = Unpacked(Chosen(options, new Items { "every", "start", "speed" }), 3d);
		every = Item(t1, 0d);
		start = Item(t1, 1d);
		speed = Item(t1, 2d);
		t2 = Unpacked(AudienceOf(found), 2d);
		scale = Item(t2, 0d);
		newcomer = Item(t2, 1d);
		return DirectorBegun(scale, newcomer, every, speed, start);
	}
	t3 = Unpacked(Chosen(options, new Items { "band", "player_wins", "rout", "seed" }), 4d);
	band = Item(t3, 0d);
	player_wins = Item(t3, 1d);
	rout = Item(t3, 2d);
	seed = Item(t3, 3d);
	return OpponentBegun(found, band, seed, player_wins, rout);
}
internal static object Log(object x) {
	if (!(x is Instance)) { var a = (double)ToFloat(x); return Math.Log(a); }
	return NdArray(((Instance)x).shape, Each1(((Instance)x).data, a => Math.Log(a)));
}
internal static object Log10(object values = null) {
	return Div(Log(values), 2.302585092994046d);
}
internal static object Log1p(object values = null) {
	return Log(Add(1d, values));
}
internal static object LogAddExp(object a = null, object b = null) {
	return Add(Maximum(a, b), Log1p(Exp(Mul(-1d, Absolute(Sub(a, b))))));
}
internal static object LogHint(object scale = null, object option = null) {
	object low = null, high = null, t = null;
	if ((scale is Range_) && !(bool)Truthy(((Instance)scale).log)) {
		t = Each(InOrder(new Items { ((Instance)scale).easiest, ((Instance)scale).hardest }));
		low = Item(t, 0d);
		high = Item(t, 1d);
		if ((bool)Less(0d, low) && (bool)AtMost(1000d, Div(high, low))) return ("The scale " + SixDigits(low) + " to " + SixDigits(high) + " spans decades: if equal ratios are equal steps on it, give " + ToText(option) + ".");
	}
	return null;
}
internal static object LogLoss(object score = null, object forecast = null) {
	object missed = null, least = null;
	missed = Sub(1d, score);
	least = Add(Mul(score, Log(Add(score, 1e-300d))), Mul(missed, Log(Add(missed, 1e-300d))));
	return Sub(Sub(least, Mul(score, Log(forecast))), Mul(missed, Log1p(Mul(-1d, forecast))));
}
internal static object LogOdds(object share = null) {
	return Log(Div(Add(share, 0.0001d), Add(Sub(1d, share), 0.0001d)));
}
internal static object Logits(object actions = null, object outputs = null, object step = null, object repeated = null) {
	if (repeated != null) outputs = Add(outputs, Mul(1000.0d, Both(repeated, ((Instance)actions).one_hot(((Instance)step).last_action))));
	return Masked(outputs, ((Instance)step).mask);
}
internal static object Losses(object leads = null) {
	object worth = null;
	worth = Arcsinh(MovesClip(leads, -10.0d, 10.0d));
	return Sub(ArrayMax(worth, 1d, true), worth);
}
internal static object Masked(object logits = null, object mask = null) {
	return ((mask == null) ? (object)logits : Where(mask, logits, -1000000000.0d));
}
internal static object Matmul(object a = null, object b = null) {
	object shape = null, inner = null, columns = null, data = null, batch = null, rows = null, left = null, right = null;
	a = Asarray(a);
	b = Asarray(b);
	if ((bool)Identical(((Instance)b).dtype, "float32") && (bool)((double)(Count(((Instance)a).shape)) == (double)(1d))) return NdArray(new Items { Item(((Instance)b).shape, 1d) }, Through(((Instance)b).layer, ((Instance)a).data, Item(((Instance)b).shape, 1d)));
	shape = At(((Instance)a).shape, K_INDEX6);
	inner = Item(((Instance)a).shape, ((double)(Count(((Instance)a).shape)) - (double)(1d)));
	columns = Item(((Instance)b).shape, ((double)(Count(((Instance)b).shape)) - (double)(1d)));
	if ((bool)((double)(Count(((Instance)b).shape)) <= (double)(2d))) {
		data = Products(((Instance)a).data, ((Instance)b).data, 1d, Product(shape), inner, ((bool)((double)(Count(((Instance)b).shape)) == (double)(2d)) ? (object)columns : 1d));
		if ((bool)((double)(Count(((Instance)b).shape)) == (double)(2d))) Append(shape, columns);
		return ArraysUnwrapped(NdArray(shape, data));
	}
	batch = BroadcastShape(At(((Instance)a).shape, K_INDEX9), At(((Instance)b).shape, K_INDEX9));
	rows = Item(shape, ((double)(Count(shape)) - (double)(1d)));
	left = Expanded(a, Chained(new Items { batch, new Items { rows }, new Items { inner } }));
	right = Expanded(b, Chained(new Items { batch, new Items { inner }, new Items { columns } }));
	return NdArray(Chained(new Items { batch, new Items { rows }, new Items { columns } }), Products(left, right, Product(batch), rows, inner, columns));
}
internal static object Maximum(object x, object y) {
	if (x is double && y is double) { double a = (double)x, b = (double)y; return (a > b ? a : b); }
	var pair = Paired(x, y, "float");
	return pair == null ? Maximum(ToFloat(x), ToFloat(y)) : Each2(pair, (a, b) => (a > b ? a : b));
}
internal static object MeanOf(object belief = null, object values = null) {
	return ArraySum(Mul(((Instance)belief).weight, values), -1d, true);
}
internal static object MeanScore(object values = null, object expected = null, object harder = null) {
	object guessing = null, ceiling = null, damping = null, damped = null, height = null, rise = null, t = null;
	t = Each(Asymptotes(values));
	guessing = Item(t, 0d);
	ceiling = Item(t, 1d);
	damping = Power(Add(1d, Mul(0.39269908169872414d, ((Instance)expected).variance)), -0.5d);
	damped = Mul(damping, Sub(((Instance)expected).log_odds, harder));
	height = Sigmoid(damped);
	rise = Mul(Sub(ceiling, guessing), height);
	return new Items { Add(guessing, rise), Mul(Mul(rise, Sub(1d, height)), damping) };
}
internal static object MeanScores(object belief = null, object difficulty = null, object tuning = null) {
	object margin = null, height = null, floors = null, ceiling = null, t = null;
	margin = Add(At(Sub(((Instance)belief).skill, difficulty), K_INDEX26), Mul(At(Sqrt(((Instance)belief).skill_variance), K_INDEX26), K_NODES));
	height = Add(0.5d, Mul(0.5d, Tanh(Div(margin, Mul(2d, At(K_INVERSE_DISCRIMINATION, K_INDEX8))))));
	t = Each(FloorsAndCeiling(tuning));
	floors = Item(t, 0d);
	ceiling = Item(t, 1d);
	return Add(At(floors, K_INDEX8), Mul(Sub(ceiling, At(floors, K_INDEX8)), height));
}
internal static object Meetings(object kind = null, object counts = null) {
	object self = null, t = null, t1 = null, t2 = null;
	self = new Meetings_();
	t = ToList();
	t1 = t;
	((Instance)self).table = Records(kind);
	((Instance)self)._counts = counts;
	((Instance)self)._free = t1;
	t2 = ((Instance)((Instance)self).table).add();
	((Instance)self)._rows = DictOf(new Items {  });
	return self;
}
internal static object Migrated(object data = null) {
	object notes = null, t = null, t1 = null, name1 = null, value_ = null, t3 = null, t4 = null;
	t = NewDict();
	foreach (var name in (Items)CheckedEach(K_NOTES_BEFORE_VERSION_3)) {
		if (!(bool)Truthy(Get(data, name))) continue;
		Put(t, name, CheckedAt(data, name));
	}
	notes = t;
	t4 = DictOf(new Items { "notes", notes });
	t1 = NewDict();
	foreach (var t2 in (Items)CheckedEach(((data is Values_) ? (object)((Instance)data).items() : ItemsOf(data)))) {
		t3 = Unpacked(t2, 2d);
		name1 = Item(t3, 0d);
		value_ = Item(t3, 1d);
		if (!!(bool)Contains(K_NOTES_BEFORE_VERSION_3, name1)) continue;
		Put(t1, name1, value_);
	}
	return Either(t4, t1);
}
internal static object Minimum(object x, object y) {
	if (x is double && y is double) { double a = (double)x, b = (double)y; return (a < b ? a : b); }
	var pair = Paired(x, y, "float");
	return pair == null ? Minimum(ToFloat(x), ToFloat(y)) : Each2(pair, (a, b) => (a < b ? a : b));
}
internal static object MissingMask() {
	return Failure(("this game has action masks, but " + Shown("action_mask") + " is missing: give one at every step"));
}
internal static object ModelUpdate(object belief = null, object forecasts = null, object teach = null) {
	object self = null;
	if (teach == null) teach = K_TEACH;
	self = new Update_();
	((Instance)self).belief = belief;
	((Instance)self).forecasts = forecasts;
	((Instance)self).teach = teach;
	return self;
}
internal static object Modulo(object a = null, object b = null) {
	return ((double)(a) - (double)(((double)(b) * (double)(Math.Floor((double)(a) / (double)(b))))));
}
internal static object Moved(object array = null, object axes = null) {
	object shape = null, strides = null, t = null, t1 = null;
	t = new Items {  };
	foreach (var axis in (Items)axes) Append(t, Item(((Instance)array).shape, axis));
	shape = t;
	strides = Strides(((Instance)array).shape);
	t1 = new Items {  };
	foreach (var axis1 in (Items)axes) Append(t1, Item(strides, axis1));
	return NdArray(shape, LaidOut(array, shape, t1), ((Instance)array).dtype);
}
internal static object MovesClip(object values = null, object low = null, object high = null) {
	return Minimum(Maximum(values, low), high);
}
internal static object MovesGreatest(object values = null) {
	return ToFloat(At(values, Argmax(values)));
}
internal static object MovesNumbers(object looks = null, object scale = null) {
	object values = null, place = null, furthest = null, what = null, given = null, what1 = null, t1 = null;
	foreach (var t in (Items)Zipped(new Items { looks, K_LOOK_NAMES })) {
		t1 = Unpacked(t, 2d);
		given = Item(t1, 0d);
		what1 = Item(t1, 1d);
		foreach (var value_ in (Items)CheckedEach(given)) if (!(bool)IsNumber(value_) && !(bool)IsReal(Plain(value_))) throw (ArgumentException)Failure(("each " + ToText(what1) + " must be a number, not " + ToText(Shown(value_))));
	}
	try {
		values = NewArray(looks, "float");
	}
	catch (ArgumentException error) {
		if ((bool)Contains(new Items {  }, FailureKind(error))) {
			throw (ArgumentException)Failure("a value is too large a number: for a sure win, give infinity");
		}
		else {
			throw (ArgumentException)error;
		}
	}
	place = ToInt(Argmax(Absolute(Sub(values, 0.5d))));
	furthest = CheckedAt(Ravel(values), place);
	what = CheckedAt(K_LOOK_NAMES, FloorDivide(place, Length(At(looks, 0d))));
	if ((bool)IsNan(furthest)) throw (ArgumentException)Failure(("each " + ToText(what) + " must be a number, not nan"));
	if ((scale == null) && !((bool)AtMost(-1e-06d, furthest) && (bool)AtMost(furthest, 1.000001d))) throw (ArgumentException)Failure(("each " + ToText(what) + " must be a chance in 0..1, not " + SixDigits(furthest) + ": for your AI's own units, give a scale"));
	return values;
}
internal static object MovesPosition(object leads = null, object losses = null, object urgency = null, object plainest = null, object best = null) {
	object self = null;
	self = new Position_();
	((Instance)self).leads = leads;
	((Instance)self).losses = losses;
	((Instance)self).urgency = urgency;
	((Instance)self).plainest = plainest;
	((Instance)self).best_ = best;
	return self;
}
internal static object Mul(object x, object y) {
	if (x is double && y is double) { double a = (double)x, b = (double)y; return a * b; }
	var pair = Paired(x, y, "float");
	return pair == null ? MulOthers(x, y) : Each2(pair, (a, b) => a * b);
}
internal static object MulOthers(object a = null, object b = null) {
	object t = null;
	if ((bool)IsList(a)) {
		t = new Items {  };
		foreach (var _ in (Items)Numbers(ToInt(b))) foreach (var one in (Items)Each(a)) Append(t, one);
		return t;
	}
	return ((bool)IsText(a) ? (object)((bool)Truthy(b) ? (object)a : "") : Mul(ToFloat(a), ToFloat(b)));
}
internal static object Murmur(object word = null) {
	return Stirred(Times(Stirred(Times(Stirred(word, 16d), 2246822507d), 13d), 3266489909d), 16d);
}
internal static object NdArray(object shape = null, object data = null, object dtype = null) {
	object self = null;
	if (dtype == null) dtype = "float";
	self = new NdArray_();
	((Instance)self).shape = shape;
	((Instance)self).data = data;
	((Instance)self).dtype = dtype;
	return self;
}
internal static object NetworkInputs(object header = null, object step = null, object goal = null) {
	object columns = null, cue_count = null, cues = null, added = null, observed = null, t = null, t1 = null, t2 = null;
	t = Each(((Instance)header).columns_);
	columns = Item(t, 0d);
	cue_count = Item(t, 1d);
	t1 = new Items {  };
	t2 = ((Instance)step).cues;
	foreach (var cue in (Items)Each(((bool)Truthy(t2) ? (object)t2 : Mul(new Items { 0d }, cue_count)))) Append(t1, Add(Mul(0d, ((Instance)step).lead), cue));
	cues = t1;
	if ((bool)IsNumber(((Instance)step).lead)) {
		added = Add(BandInputs(((Instance)header).lead_scale, ((Instance)step).lead, ((Instance)goal).low, ((Instance)goal).high), cues);
	}
	else {
		added = ColumnStack(Add(BandInputs(((Instance)header).lead_scale, ((Instance)step).lead, ((Instance)goal).low, ((Instance)goal).high), cues), -1d);
	}
	observed = At(((Instance)step).observation, Axes(new Items { "...", Slice(0d, Length(((Instance)header).observations)) }));
	return At(Concatenate(new Items { observed, added }, -1d, "float32"), Axes(new Items { "...", columns }));
}
internal static object NewArray(object value_ = null, object dtype = null, object ndmin = null) {
	object array = null;
	if (ndmin == null) ndmin = 0d;
	array = Asarray(value_);
	if (array == null) throw (ArgumentException)Failure("it must be numbers, in lists of equal lengths", "ValueError");
	array = Cast(array, ((bool)Truthy(dtype) ? (object)dtype : ((Instance)array).dtype));
	return NdArray(((bool)Truthy(ndmin) ? (object)Padded(((Instance)array).shape, ndmin) : ((Instance)array).shape), ((Instance)array).data, ((Instance)array).dtype);
}
internal static object Newcomer(object every = null, object level = null, object spread = null, object slope = null, object slope_doubt = null) {
	object self = null;
	if (slope_doubt == null) slope_doubt = 0.6d;
	if (slope == null) slope = 7.0d;
	if (spread == null) spread = 0.27d;
	if (level == null) level = 0.5d;
	self = new Newcomer_();
	((Instance)self).every = every;
	((Instance)self).level = level;
	((Instance)self).spread = spread;
	((Instance)self).slope = slope;
	((Instance)self).slope_doubt = slope_doubt;
	return self;
}
internal static object Nonzero(object values = null) {
	object t = null;
	t = new Items {  };
	for (var i = (double)(0d); i < (double)(((Instance)values).size); i++) {
		if (!!(bool)((double)(Read(((Instance)values).data, i)) == (double)(0d))) continue;
		Append(t, i);
	}
	return Cast(Asarray(t), "int");
}
internal static object Nothing(object n = null, object arguments = null) {
	return null;
}
internal static object Nth(object values = null, object index = null) {
	return ((bool)((double)(index) < (double)(Count(values))) ? (object)Item(values, index) : null);
}
internal static object NumberType(object dtype = null) {
	return ((bool)IsText(dtype) ? (object)dtype : ((Instance)dtype).base_);
}
internal static object Numbered(object values = null) {
	return Zipped(new Items { Numbers(Length(values)), values });
}
internal static object Numbers(object start = null, object stop = null) {
	object found = null;
	if (stop == null) return Numbers(0d, start);
	found = new Items {  };
	while (true) {
		if (!(bool)((double)(start) < (double)(stop))) break;
		Append(found, start);
		start = ((double)(start) + (double)(1d));
	}
	return found;
}
internal static object Offset(object topics = null, object share = null, object mean = null, object variance = null, object tie = null, object practice = null, object shown = null, object leanings = null) {
	object self = null;
	self = new Offset_();
	((Instance)self).topics = topics;
	((Instance)self).share = share;
	((Instance)self).mean = mean;
	((Instance)self).variance = variance;
	((Instance)self).tie = tie;
	((Instance)self).practice = practice;
	((Instance)self).shown = shown;
	((Instance)self).leanings = leanings;
	return self;
}
internal static object OnALogarithmicScale(object ends = null, object position = null) {
	object linear = null, least = null, scale = null, value_ = null, t = null, t1 = null, t2 = null;
	linear = ScaleOf(ends);
	least = Mul(1e-12d, Greatest(((Instance)linear).easiest, ((Instance)linear).hardest));
	t = ((Instance)linear).easiest;
	t2 = ((bool)Truthy(t) ? (object)t : least);
	t1 = ((Instance)linear).hardest;
	ends = new Items { t2, ((bool)Truthy(t1) ? (object)t1 : least) };
	scale = ScaleOf(ends, null, true);
	value_ = ((Instance)linear).value_(Within(position, "the state's difficulty", 0d, 1d));
	return Either(((Instance)scale).to_json(), DictOf(new Items { "difficulty", ((Instance)scale).position(Greatest(value_, Least(ends)), "the state's difficulty") }));
}
internal static object Ones(object shape = null, object dtype = null) {
	return Full(shape, 1d, dtype);
}
internal static object Only(object value_ = null) {
	return ((value_ is NdArray_) ? (object)Element(value_, 0d) : value_);
}
internal static object Opened(object model = null) {
	object fields = null;
	fields = ((Instance)K_MODEL).fields(model, "this model");
	Conform(fields, K_MODEL2, "this model");
	try {
		if ((bool)Contains(fields, "policy")) return AgentOf(CheckedAt(fields, "name"), PolicyFromJson(CheckedAt(fields, "policy"), "this model"), true);
		return ((bool)Contains(fields, "audience") ? (object)CheckedAt(fields, "audience") : Thawed(CheckedAt(fields, "population")));
	}
	catch (ArgumentException error) {
		if ((bool)Contains(new Items { "KeyError" }, FailureKind(error))) {
			throw (ArgumentException)Failure(("this model is damaged: it lacks " + ToText(FailureText(error))));
		}
		else {
			throw (ArgumentException)error;
		}
	}
	return null;
}
internal static object Opponent(object options = null) {
	object actions = null, player_wins = null, rout = null, seed = null, shape = null, flat = null, t = null, t1 = null;
	t = Each(Chosen(options, new Items { "actions", "player_wins", "rout", "seed" }));
	actions = Item(t, 0d);
	player_wins = Item(t, 1d);
	rout = Item(t, 2d);
	seed = Item(t, 3d);
	t1 = Each(Described(actions));
	shape = Item(t1, 0d);
	flat = Item(t1, 1d);
	return OpponentOpponent(ScriptAgent(shape, flat), null, seed, player_wins, rout);
}
internal static object OpponentBegun(object agent = null, object band = null, object seed = null, object player_wins = null, object rout = null) {
	object made = null;
	made = OpponentOpponent(agent, band, seed, player_wins, rout);
	if ((band != null) || (player_wins != null)) WarnOfNoDials(agent);
	return made;
}
internal static object OpponentOpponent(object agent = null, object band = null, object seed = null, object player_wins = null, object rout = null) {
	object self = null, t = null, t1 = null, t2 = null, t3 = null;
	self = new Opponent_();
	t = SeedOrFresh(seed);
	t1 = t;
	((Instance)self)._agent = agent;
	((Instance)self)._header = ((Instance)agent).header;
	seed = t1;
	if ((bool)Identical(((Instance)((Instance)agent).header).game, "script") && ((band == null) && (player_wins == null))) player_wins = 0.5d;
	t2 = Generator(new Items { seed });
	((Instance)self)._dials = DialsFor(agent, band, player_wins, seed, rout);
	((Instance)self)._rng = t2;
	t3 = ((Instance)self)._begin_round();
	return self;
}
internal static object OpponentRestored(object agent = null, object state = null) {
	object opponent = null, place = null, increment = null, t = null, t1 = null, t2 = null, t3 = null, t4 = null, t5 = null, t6 = null;
	t = ((Instance)K_FORMAT2).fields(state, "this state");
	opponent = OpponentOpponent(agent);
	state = ((bool)Contains(state, "seats") ? (object)state : WithOneSeat(state));
	t1 = ((Instance)((Instance)opponent)._dials).resume(CheckedAt(state, "dials"));
	t2 = NewDict();
	foreach (var name in (Items)new Items { "seats", "last_actions", "turned" }) Put(t2, name, CheckedAt(state, name));
	Conform(t2, K_MIDROUND, "this state");
	t3 = new Items {  };
	foreach (var seat in (Items)CheckedEach(CheckedAt(state, "seats"))) Append(t3, SeatRestored(seat));
	((Instance)opponent)._seats = t3;
	((Instance)opponent)._turned = CheckedAt(state, "turned");
	t4 = new Items {  };
	foreach (var action in (Items)CheckedEach(CheckedAt(state, "last_actions"))) Append(t4, NewArray(action));
	((Instance)opponent)._last_actions = t4;
	t5 = new Items {  };
	foreach (var action1 in (Items)CheckedEach(((Instance)opponent)._last_actions)) Append(t5, Length(action1));
	if (!(bool)Equal(t5, Mul(new Items { Length(((Instance)((Instance)((Instance)agent).header).actions).none) }, Length(((Instance)opponent)._seats)))) throw (ArgumentException)Failure("the last action in this state is not one of its game's");
	t6 = Unpacked(CheckedAt(state, "generator"), 2d);
	place = Item(t6, 0d);
	increment = Item(t6, 1d);
	ResumeGenerator(((Instance)opponent)._rng, place, increment);
	return opponent;
}
internal static object OrNewcomer(object values = null, object belief = null, object new_ = null) {
	object t = null, t1 = null, t2 = null;
	t = new Items {  };
	foreach (var either in (Items)Zipped(new Items { SkillNewcomer(values), belief })) {
		t1 = Chained(new Items { new Items { new_ }, either });
		Append(t, Where(Nth(t1, 0d), Nth(t1, 1d), Nth(t1, 2d)));
	}
	t2 = Chained(new Items { t });
	return SkillBelief(Nth(t2, 0d), Nth(t2, 1d));
}
internal static object OutOfReach(object header = null) {
	return Mul(10000.0d, ((Instance)header).lead_scale);
}
internal static object Outer(object a = null, object b = null) {
	return Mul(At(Asarray(a), K_INDEX8), b);
}
internal static object Outlier(object mean_score = null, object clicks = null, object prior_players = null, object greatest_odds = null) {
	object self = null;
	self = new Outlier_();
	((Instance)self).mean_score = mean_score;
	((Instance)self).clicks = clicks;
	((Instance)self).prior_players = prior_players;
	((Instance)self).greatest_odds = greatest_odds;
	return self;
}
internal static object Outliers() {
	object self = null;
	self = new Outliers_();
	((Instance)self).players = Mul(new Items { 0.0d }, 5d);
	return self;
}
internal static object Packed(object array = null) {
	return Itself(Encoded(Itself(array)));
}
internal static object PackingUnpacked(object text = null, object kind = null, object count = null, object what = null) {
	object array = null;
	try {
		array = Copied(Decoded(Itself(text), kind));
	}
	catch (ArgumentException error) {
		if ((bool)Contains(new Items { "InputError", "ValueError" }, FailureKind(error))) {
			array = null;
		}
		else {
			throw (ArgumentException)error;
		}
	}
	if ((array == null) || (!(bool)Contains(new Items { null, Length(array) }, count) || !(bool)Truthy(ArrayAll(Less(Absolute(Viewed(array, NumberType(kind))), 10000000000000.0d))))) throw (ArgumentException)Failure(("the stored " + ToText(what) + " are cut off or damaged"));
	return array;
}
internal static object Padded(object shape = null, object rank = null) {
	object added = null, t = null, t1 = null;
	added = ((double)(rank) - (double)(Count(shape)));
	if ((bool)((double)(added) <= (double)(0d))) {
		t1 = shape;
	}
	else {
		t = new Items {  };
		for (var axis = (double)(0d); axis < (double)(rank); axis++) Append(t, ((bool)((double)(axis) < (double)(added)) ? (object)1d : Item(shape, ((double)(axis) - (double)(added)))));
		t1 = t;
	}
	return t1;
}
internal static object Pair(object clock = null, object trials = null, object last = null, object slowness = null, object right = null, object recent = null, object errors = null, object variances = null, object traces = null) {
	object self = null;
	if (traces == null) traces = K_TRACES;
	if (variances == null) variances = 0.0d;
	if (errors == null) errors = 0.0d;
	if (recent == null) recent = 0.0d;
	if (right == null) right = 0.0d;
	if (slowness == null) slowness = 0.0d;
	if (last == null) last = 0.0d;
	if (trials == null) trials = 0.0d;
	if (clock == null) clock = 0.0d;
	self = new Pair_();
	((Instance)self).clock = clock;
	((Instance)self).trials = trials;
	((Instance)self).last = last;
	((Instance)self).slowness = slowness;
	((Instance)self).right = right;
	((Instance)self).recent = recent;
	((Instance)self).errors = errors;
	((Instance)self).variances = variances;
	((Instance)self).traces = traces;
	return self;
}
internal static object PairOf(object columns = null) {
	object t = null;
	if (columns == null) return K_UNMET;
	t = Chained(new Items { Chained(new Items { At(columns, K_INDEX36), new Items { ToList(At(columns, K_INDEX33)) } }) });
	return Pair(Nth(t, 0d), Nth(t, 1d), Nth(t, 2d), Nth(t, 3d), Nth(t, 4d), Nth(t, 5d), Nth(t, 6d), Nth(t, 7d), Nth(t, 8d));
}
internal static object Paired(object a = null, object b = null, object dtype = null) {
	object shape = null, t = null, t1 = null, t2 = null;
	if (a is NdArray_) {
		if ((b is NdArray_) && ((bool)((double)(BufferSize(((Instance)b).data)) == (double)(1d)) && (bool)((double)(Count(((Instance)b).shape)) <= (double)(Count(((Instance)a).shape))))) b = Read(((Instance)b).data, 0d);
		if ((bool)IsNumber(b)) return new Items { NdArray(((Instance)a).shape, null, dtype), ((Instance)a).data, Filled(BufferSize(((Instance)a).data), b) };
		t2 = (b is NdArray_);
		if ((bool)t2) {
			t1 = (bool)((double)(Count(((Instance)b).shape)) == (double)(1d));
			if ((bool)t1) {
				t = BufferSize(((Instance)a).data);
				t1 = ((bool)((double)(Item(((Instance)b).shape, 0d)) == (double)(t)) && (bool)((double)(t) == (double)(Item(((Instance)a).shape, ((double)(Count(((Instance)a).shape)) - (double)(1d))))));
			}
			t2 = (bool)t1;
		}
		if ((bool)t2) return new Items { NdArray(((Instance)a).shape, null, dtype), ((Instance)a).data, ((Instance)b).data };
	}
	else {
		if (!(b is NdArray_)) {
			return null;
		}
		else {
			if ((bool)IsNumber(a)) return new Items { NdArray(((Instance)b).shape, null, dtype), Filled(BufferSize(((Instance)b).data), a), ((Instance)b).data };
		}
	}
	a = Asarray(a);
	b = Asarray(b);
	shape = BroadcastShape(((Instance)a).shape, ((Instance)b).shape);
	return new Items { NdArray(shape, null, dtype), Expanded(a, shape), Expanded(b, shape) };
}
internal static object Pairwise(object values = null) {
	object t = null;
	t = new Items {  };
	foreach (var i in (Items)Numbers(1d, Count(values))) Append(t, new Items { At(values, Sub(i, 1d)), At(values, i) });
	return t;
}
internal static object Parameters(object priors = null) {
	object self = null, ends = null, t = null, t1 = null, t2 = null, i = null, name = null, t4 = null, t5 = null, t6 = null, t7 = null, t8 = null;
	self = new Parameters_();
	t1 = new Items { 0d };
	t = new Items {  };
	foreach (var prior in (Items)Each(ValuesOf(priors))) Append(t, Length(((Instance)prior).means));
	ends = Listed(Cumsum(Chained(new Items { t1, t })));
	t2 = NewDict();
	foreach (var t3 in (Items)Numbered(priors)) {
		t4 = Each(t3);
		i = Item(t4, 0d);
		name = Item(t4, 1d);
		t5 = Chained(new Items { At(ends, Slice(i, Add(i, 2d))) });
		Put(t2, name, new Items { Slice(Nth(t5, 0d), Nth(t5, 1d)), ((Instance)At(priors, name)).link });
	}
	((Instance)self)._parts = t2;
	t6 = new Items {  };
	foreach (var prior1 in (Items)Each(ValuesOf(priors))) Append(t6, ((Instance)prior1).means);
	((Instance)self)._means_ = Concatenate(t6);
	t7 = new Items {  };
	foreach (var p in (Items)Each(ValuesOf(priors))) Append(t7, BroadcastTo(((Instance)p).deviations, Length(((Instance)p).means)));
	((Instance)self)._deviations = Concatenate(t7);
	((Instance)self)._nudges = Vstack(new Items { Zeros(At(ends, -1d)), Mul(0.0001d, Eye(At(ends, -1d))) });
	t8 = ((Instance)self).move_to(Zeros(At(ends, -1d)));
	return self;
}
internal static object ParametersPrior(object means = null, object deviations = null, object link = null) {
	object self = null;
	if (link == null) link = K_LINK;
	self = new Prior_();
	((Instance)self).means = means;
	((Instance)self).deviations = deviations;
	((Instance)self).link = link;
	return self;
}
internal static object Pick(object logits = null, object noise = null) {
	object cumulative = null;
	cumulative = Cumsum(Exp(Sub(logits, ArrayMax(logits, -1d, true))), -1d);
	return ArraySum(AtMost(At(cumulative, K_INDEX31), Mul(noise, At(cumulative, K_INDEX32))), -1d, true);
}
internal static object PickOne(object logits = null, object noise = null) {
	object greatest = null, cumulative = null, t = null, t1 = null;
	greatest = Greatest(logits);
	t = new Items {  };
	foreach (var logit in (Items)Each(logits)) Append(t, Exp(Sub(logit, greatest)));
	cumulative = ToList(RunningSums(t));
	t1 = new Items {  };
	foreach (var total in (Items)Each(At(cumulative, K_INDEX6))) {
		if (!(bool)AtMost(total, Mul(noise, At(cumulative, -1d)))) continue;
		Append(t1, total);
	}
	return Length(t1);
}
internal static object Plain(object value_ = null) {
	return value_;
}
internal static object PlayerRecord(object belief = null, object trials = null, object in_session = null, object surprise = null, object clock = null, object at = null, object dated = null, object slot = null, object odds = null, object earlier = null, object trim = null, object aim = null, object may_fall = null, object may_rise = null) {
	object self = null;
	self = new PlayerRecord_();
	((Instance)self).belief = belief;
	((Instance)self).trials = trials;
	((Instance)self).in_session = in_session;
	((Instance)self).surprise = surprise;
	((Instance)self).clock = clock;
	((Instance)self).at = at;
	((Instance)self).dated = dated;
	((Instance)self).slot = slot;
	((Instance)self).odds = odds;
	((Instance)self).earlier = earlier;
	((Instance)self).trim = trim;
	((Instance)self).aim = aim;
	((Instance)self).may_fall = may_fall;
	((Instance)self).may_rise = may_rise;
	return self;
}
internal static object PlayerRecordOf(object columns = null, object skills = null) {
	object width = null, odds = null, earlier = null, own = null, t = null;
	width = Add(skills, Mul(skills, skills));
	odds = Add(width, 7d);
	earlier = Add(odds, 4d);
	own = Chained(new Items { new Items { At(columns, Slice(null, width)) }, At(columns, Slice(width, odds)), new Items { At(columns, Slice(odds, earlier)) }, new Items { At(columns, Slice(earlier, -4d)) }, At(columns, K_INDEX33) });
	t = Chained(new Items { own });
	return PlayerRecord(Nth(t, 0d), Nth(t, 1d), Nth(t, 2d), Nth(t, 3d), Nth(t, 4d), Nth(t, 5d), Nth(t, 6d), Nth(t, 7d), Nth(t, 8d), Nth(t, 9d), Nth(t, 10d), Nth(t, 11d), Nth(t, 12d), Nth(t, 13d));
}
internal static object PlayerResult(object final_lead = null) {
	return Div(Sub(1d, Sign(final_lead)), 2d);
}
internal static object PlayerType(object skills = null) {
	object belief = null;
	belief = new Items { Add(skills, Mul(skills, skills)) };
	return RecordType(Either(Either(Either(DictOf(new Items { "belief", belief, "counts", new Items { 2d } }), FromKeys(new Items { "surprise", "clock", "at", "dated", "slot" }, new Items {  })), DictOf(new Items { "odds", new Items { 4d }, "earlier_belief", belief, "earlier_counts", new Items { 2d } })), FromKeys(new Items { "earlier_clock", "earlier_at", "trim", "aim", "may_fall", "may_rise" }, new Items {  })));
}
internal static object PlaysToWin(object inner = null, object out_of_reach = null) {
	object self = null;
	self = new PlaysToWin_();
	((Instance)self).inner = inner;
	((Instance)self).out_of_reach = out_of_reach;
	return self;
}
internal static object Policy(object header = null, object layers = null, object log_std = null, object moments = null) {
	object self = null;
	self = new Policy_();
	((Instance)self).header = header;
	((Instance)self).layers = layers;
	((Instance)self).log_std = log_std;
	((Instance)self).moments = moments;
	return self;
}
internal static object PolicyAgent(object name = null, object policy = null, object shipped = null, object network = null) {
	object self = null, header = null, weakened = null, t = null;
	if (shipped == null) shipped = false;
	self = new PolicyAgent_();
	header = ((Instance)policy).header;
	t = ((Instance)header).require_role(name, "opponent");
	AgentInit(self, name, header);
	((Instance)self).policy = policy;
	((Instance)self).shipped = shipped;
	((Instance)self).behaviour = ((bool)Truthy(network) ? (object)network : Unwrapped(policy));
	if (((Instance)header).lateness != null) {
		weakened = Late(Unsure(((Instance)self).behaviour, ((Instance)header).least_sureness), ((Instance)header).lateness);
		((Instance)self).behaviour = PlaysToWin(weakened, OutOfReach(header));
	}
	return self;
}
internal static object PolicyAgentInit(object self = null, object name = null, object policy = null, object shipped = null, object network = null) {
	object header = null, weakened = null, t = null;
	if (shipped == null) shipped = false;
	header = ((Instance)policy).header;
	t = ((Instance)header).require_role(name, "opponent");
	AgentInit(self, name, header);
	((Instance)self).policy = policy;
	((Instance)self).shipped = shipped;
	((Instance)self).behaviour = ((bool)Truthy(network) ? (object)network : Unwrapped(policy));
	if (((Instance)header).lateness != null) {
		weakened = Late(Unsure(((Instance)self).behaviour, ((Instance)header).least_sureness), ((Instance)header).lateness);
		((Instance)self).behaviour = PlaysToWin(weakened, OutOfReach(header));
	}
	return null;
}
internal static object PolicyFromJson(object data = null, object source = null) {
	object header = null, layers = null, width = null, moments = null, bias = null, weights = null, biases = null, t1 = null;
	header = HeaderFromJson(CheckedAt(data, "header"), source);
	layers = new Items {  };
	width = Length(((Instance)header).inputs);
	moments = ((bool)Truthy(CheckedAt(data, "moments")) ? (object)Reshaped(PackingUnpacked(CheckedAt(data, "moments"), "float32", Mul(2d, width), "weights"), new Items { 2d, -1d }) : null);
	foreach (var t in (Items)Zipped(new Items { CheckedAt(data, "weights"), CheckedAt(data, "biases") })) {
		t1 = Unpacked(t, 2d);
		weights = Item(t1, 0d);
		biases = Item(t1, 1d);
		bias = PackingUnpacked(biases, "float32", null, "weights");
		Append(layers, new Items { Reshaped(PackingUnpacked(weights, "float32", Mul(width, Length(bias)), "weights"), new Items { width, Length(bias) }), bias });
		width = Length(bias);
	}
	if (!(bool)Equal(width, Mul(Length(((Instance)((Instance)header).actions).names), Add(1d, ((Instance)header).values_moves))) || !(bool)Contains(K_ACTIVATIONS, ((Instance)header).activation)) throw (ArgumentException)Failure(("" + ToText(source) + " is damaged: its network does not match its header"));
	return Policy(header, layers, PackingUnpacked(CheckedAt(data, "log_std"), "float32", null, "weights"), moments);
}
internal static object PolicyTanh(object x = null) {
	return Tanh(x);
}
internal static object Pop(object container = null, object key = null, object otherwise = null) {
	object found = null;
	if ((bool)IsList(container)) return RemoveLast(container);
	found = Get(container, key, otherwise);
	Remove(container, key);
	return found;
}
internal static object PopulationController(object game = null, object player = null, object band = null) {
	object self = null;
	self = new PopulationController_();
	((Instance)self).name = "population";
	((Instance)self)._game = game;
	((Instance)self)._player = player;
	((Instance)self)._band = band;
	return self;
}
internal static object Position(object values = null, object value_ = null) {
	for (var i = (double)(0d); i < (double)(Count(values)); i++) if ((bool)Identical(Item(values, i), value_) || (!(bool)IsText(value_) && (bool)Same(Item(values, i), value_))) return i;
	return -1d;
}
internal static object PositionOf(object values = null, object shallow = null, object scale = null, object visits = null) {
	object looks = null, leads = null, urgency = null, plainest = null, tied = null, t = null;
	if (!(bool)IsDict(values) || !(bool)Truthy(values)) throw (ArgumentException)Failure(("the values must be a dict from each legal move to a number, not " + ToText(Shown(values))));
	looks = new Items { ToList(ValuesOf(values)) };
	if (shallow != null) {
		if (!(bool)IsDict(shallow) || !(bool)SameKeys(shallow, values)) throw (ArgumentException)Failure("the shallow values must be a dict of the same moves as the values");
		t = new Items {  };
		foreach (var move in (Items)Each(values)) Append(t, At(shallow, move));
		Append(looks, t);
	}
	leads = Leads(MovesNumbers(looks, scale), scale);
	if (visits != null) SetAt(leads, 0d, Discounted(At(leads, 0d), Counts(values, visits)));
	urgency = Urgency(leads);
	plainest = new Items { MovesGreatest(At(urgency, 0d)), MovesGreatest(At(urgency, 1d)) };
	tied = Where(Equal(At(leads, 0d), MovesGreatest(At(leads, 0d))), At(leads, -1d), -double.PositiveInfinity);
	return MovesPosition(leads, Losses(leads), urgency, plainest, Equal(tied, MovesGreatest(tied)));
}
internal static object Power(object x, object y) {
	if (x is double && y is double) { double a = (double)x, b = (double)y; return Math.Pow(a, b); }
	var pair = Paired(x, y, "float");
	return pair == null ? Power(ToFloat(x), ToFloat(y)) : Each2(pair, (a, b) => Math.Pow(a, b));
}
internal static object Prior(object tuning = null) {
	object zeros = null, zero = null, skill = null, t = null;
	if (tuning == null) tuning = K_TUNING;
	zeros = Zeros(Length(K_PRIOR));
	zero = Zeros(1d);
	skill = Add(((Instance)tuning).centre, Mul(K_INVERSE_DISCRIMINATION, 0.8472978603872037d));
	t = Chained(new Items { new Items { Asarray(K_PRIOR) }, new Items { skill }, new Items { zeros }, new Items { Add(zeros, Power(((Instance)tuning).spread, 2d)) }, new Items { zeros }, new Items { Add(zeros, Power(((Instance)tuning).drift_spread, 2d)) }, Mul(new Items { zero }, 3d) });
	return Belief(Nth(t, 0d), Nth(t, 1d), Nth(t, 2d), Nth(t, 3d), Nth(t, 4d), Nth(t, 5d), Nth(t, 6d), Nth(t, 7d), Nth(t, 8d));
}
internal static object Priors(object k = null, object start = null, object spread = null) {
	return DictOf(new Items { "start", ParametersPrior(Mul(new Items { start }, k), spread), "variance", Sizes(Mul(new Items { Power(spread, 2d) }, k), 1.0d), "correlation", Shares(Mul(new Items { 0.4d }, Less(1d, k)), 1.2d), "trend", ParametersPrior(Mul(new Items { 0.0d }, 5d), Mul(0.3d, spread)), "wander", Sizes(new Items { 0.0016d, 0.0016d }, 1.6d), "alarm", Sizes(new Items { 0.05d }, 1.0d), "absence", Sizes(new Items { 432000d }, 1.2d), "rust", ParametersPrior(new Items { 0.9d }, 0.6d) });
}
internal static object Product(object values = null) {
	object found = null;
	found = 1d;
	foreach (var value_ in (Items)values) found = ((double)(found) * (double)(value_));
	return found;
}
internal static object PutRows(object array = null, object rows = null, object values = null) {
	SetAt(array, rows, values);
	return null;
}
internal static object PythonWithin(object end = null, object size = null) {
	return ((bool)((double)(end) > (double)(size)) ? (object)size : ((bool)((double)(end) >= (double)(0d)) ? (object)end : ((bool)((double)(((double)(end) + (double)(size))) > (double)(0d)) ? (object)((double)(end) + (double)(size)) : 0d)));
}
internal static object Quirk(object heavy_tailed = null) {
	return Mul(0.1d, Sinh(heavy_tailed));
}
internal static object Range(object scale = null, object log = null) {
	object pair = null, ends = null, t = null;
	pair = TwoOf(scale);
	if (pair == null) throw (ArgumentException)Failure(("a scale is two numbers, the easiest and the hardest, not " + Shown(scale)));
	ends = ScaleRange(Finite(At(pair, 0d), "the scale's easiest end"), Finite(At(pair, 1d), "the scale's hardest end"), log);
	if ((bool)Truthy(log) && (bool)AtMost(Least(((Instance)ends).easiest, ((Instance)ends).hardest), 0d)) throw (ArgumentException)Failure(("a logarithmic scale needs two ends above 0, not " + Shown(scale)));
	t = ((Instance)ends).span;
	if (!((bool)Less(0d, t) && (bool)Less(t, double.PositiveInfinity))) throw (ArgumentException)Failure(("a scale's ends must differ, by a finite amount, unlike " + Shown(scale)));
	return ends;
}
internal static object Rarity(object band = null) {
	if ((bool)Truthy(((Instance)K_ORDINARY).contains(((Instance)band).middle))) return 1.0d;
	return Greatest(Least(Div(((Instance)band).middle, 0.2d), Div(Sub(1d, ((Instance)band).middle), 0.15000000000000002d)), 0.001d);
}
internal static object RateBelief(object newcomer = null) {
	object self = null, distance = null, rows = null, t = null;
	self = new RateBelief_();
	((Instance)self).newcomer = newcomer;
	((Instance)self)._slopes = Mul(((Instance)newcomer).slope, Exp(Mul(((Instance)newcomer).slope_doubt, K_SLOPE_DEVIATIONS)));
	distance = Sub(K_HEIGHTS, Mul(((Instance)self)._slopes, Sub(0.5d, Least(Greatest(((Instance)newcomer).level, -0.5d), 1.5d))));
	rows = Add(Exp(Div(Div(Mul(Mul(-1d, distance), distance), 2d), Add(Power(Mul(((Instance)self)._slopes, ((Instance)newcomer).spread), 2d), 0.25d))), 1e-12d);
	rows = Mul(rows, Div(Exp(Div(Mul(-1d, Power(K_SLOPE_DEVIATIONS, 2d)), 2d)), ArraySum(rows, 1d, true)));
	t = Div(rows, ArraySum(rows));
	((Instance)self).chances = t;
	((Instance)self)._prior = t;
	((Instance)self)._rates = Div(Exp(K_HEIGHTS), ((Instance)newcomer).every);
	((Instance)self)._spilling = Div(Add(0.0025000000000000005d, Power(Mul(0.012d, ((Instance)self)._slopes), 2d)), 0.5d);
	return self;
}
internal static object Ravel(object values = null) {
	return Reshaped(values, new Items { -1d });
}
internal static object Record() {
	object self = null;
	self = new Record_2();
	((Instance)self).observed = 0.0d;
	((Instance)self).settled = null;
	((Instance)self).lost = 0.0d;
	((Instance)self).expected_ = Zeros(22d);
	((Instance)self).extremes_ = new Items { 3.0d, 3.0d };
	((Instance)self).wins = new Items { 0.0d, 0.0d, 0.0d };
	((Instance)self).occasions = Mul(new Items { 0.0d }, 3d);
	((Instance)self).blunders = Mul(new Items { 0.0d }, 3d);
	((Instance)self).rated = new Items { 0.0d, 0.0d };
	return self;
}
internal static object RecordChecked(object name = null, object given = null, object fresh = null) {
	object numbers = null;
	if (given == null) return fresh;
	numbers = NewArray(given, "float");
	if (!(bool)Equal(((Instance)numbers).shape, ShapeOf(((bool)Truthy(fresh) ? (object)fresh : 0d))) || !(bool)Truthy(ArrayAll(Both(AtMost(0d, numbers), AtMost(numbers, 2e+18d))))) throw (ArgumentException)Failure(("this handicap's state is damaged: its " + Shown(name) + " is not as state() gave it"));
	return Listed(numbers);
}
internal static object RecordType(object fields = null, object number = null) {
	object self = null, name = null, shape = null, t1 = null;
	if (number == null) number = "<f8";
	self = new RecordType_();
	((Instance)self).base_ = ((bool)Identical(number, "<f4") ? (object)"float32" : "float");
	((Instance)self).width = 0d;
	((Instance)self).places = DictOf(new Items {  });
	foreach (var t in (Items)Each(((fields is Values_) ? (object)((Instance)fields).items() : ItemsOf(fields)))) {
		t1 = Each(t);
		name = Item(t1, 0d);
		shape = Item(t1, 1d);
		SetAt(((Instance)self).places, name, ((bool)Truthy(shape) ? (object)Slice(((Instance)self).width, Add(((Instance)self).width, At(shape, 0d))) : ((Instance)self).width));
		((Instance)self).width = Add(((Instance)self).width, Product(shape));
	}
	return self;
}
internal static object Records(object kind = null) {
	object self = null, t = null;
	self = new Records_();
	((Instance)self).count_ = 0d;
	t = ((Instance)self)._keep(Zeros(8d, kind));
	return self;
}
internal static object Reduced(object array = null, object data = null, object keepdims = null) {
	object shape = null, t = null;
	t = new Items {  };
	for (var axis = (double)(0d); axis < (double)(((double)(Count(((Instance)array).shape)) - (double)(1d))); axis++) Append(t, Item(((Instance)array).shape, axis));
	shape = t;
	if ((bool)Truthy(keepdims)) Append(shape, 1d);
	return ArraysUnwrapped(NdArray(shape, data));
}
internal static object Repeat(object values = null, object times = null) {
	object t = null, value_ = null, own = null, t2 = null;
	t = new Items {  };
	foreach (var t1 in (Items)Zipped(new Items { values, times })) {
		t2 = Each(t1);
		value_ = Item(t2, 0d);
		own = Item(t2, 1d);
		foreach (var _ in (Items)Numbers(own)) Append(t, value_);
	}
	return Asarray(t);
}
internal static object RequireNoNegatives(object what = null, object arrays = null) {
	object t = null;
	t = new Items {  };
	foreach (var one in (Items)Each(arrays)) Append(t, ArrayAny(Less(Asarray(one), 0d)));
	if ((bool)AnyOf(t)) throw (ArgumentException)Failure(("the " + ToText(what) + " in this state are damaged"));
	return null;
}
internal static object RequireRuleCanHold(object name = null, object band = null) {
	if (!(bool)Truthy(((Instance)K_RULE_MIDDLES).contains(((Instance)band).middle))) throw (ArgumentException)Failure(("" + ToText(name) + " cannot hold the band " + ToText(band) + ", whose middle is outside " + ToText(K_RULE_MIDDLES) + ": use auto, elo, or staircase with no up or down"));
	return null;
}
internal static object Reshaped(object value_ = null, object shape = null) {
	object array = null, known = null, t = null;
	array = Asarray(value_);
	shape = ((bool)IsList(Item(shape, 0d)) ? (object)Item(shape, 0d) : shape);
	known = ((double)(-1d) * (double)(Product(shape)));
	t = new Items {  };
	foreach (var size in (Items)shape) Append(t, ((bool)((double)(size) >= (double)(0d)) ? (object)size : ((bool)((double)(known) > (double)(0d)) ? (object)Math.Floor((double)(((Instance)array).size) / (double)(known)) : 0d)));
	return NdArray(t, ((Instance)array).data, ((Instance)array).dtype);
}
internal static object ResponseMeanScore(object height = null, object guessing = null, object ceiling = null, object attention = null) {
	if (attention == null) attention = 1d;
	return Add(guessing, Mul(attention, Mul(Sub(ceiling, guessing), height)));
}
internal static object Restore(object save = null, object model = null) {
	return StatesOpened(K_RESTORED, Enveloped(save), model);
}
internal static object Restored(object save = null, object model = null) {
	object kind = null, found = null, t = null;
	kind = CheckedAt(save, "format");
	if ((bool)Identical(kind, "evenmatch-controller")) return RestoredController(((Instance)K_FORMAT4).fields(save, "this state"));
	if ((bool)Identical(kind, "evenmatch-director")) return DirectorRestored(save);
	if ((bool)Identical(kind, "evenmatch-handicap")) return HandicapRestored(save);
	if (!(bool)Contains(new Items { "evenmatch-opponent", "evenmatch-player" }, kind)) throw (ArgumentException)Failure(("a kit opens the save of a controller, director, handicap, rival or player, not " + Shown(kind)));
	if ((bool)Contains(save, "actions")) return OpponentRestored(ScriptRestored(CheckedAt(save, "actions")), save);
	if (model == null) throw (ArgumentException)Failure("this save holds the player alone: give restore the model too");
	found = Opened(model);
	if ((bool)IsDict(found)) throw (ArgumentException)Failure("this model is a director's, and this save is not");
	if (!(bool)Equal((found is LearnedGame_), Equal(kind, "evenmatch-player"))) throw (ArgumentException)Failure("of this save and this model, one is a rival's and the other a population's");
	if (found is LearnedGame_) {
		t = Chained(new Items { new Items { found }, SavesLoad(save, found) });
		return PopulationController(Nth(t, 0d), Nth(t, 1d), Nth(t, 2d));
	}
	return OpponentRestored(found, save);
}
internal static object RestoredController(object state = null) {
	object name = null, units = null, setup = null, steps = null, up = null, down = null, initial_rule = null, t = null, t1 = null;
	name = CheckedAt(state, "controller");
	if (!(bool)Contains(new Items { "bayes-1", "staircase" }, name)) throw (ArgumentException)Unknown("controller in this state,", name, new Items { "bayes-1", "staircase" }, ", which are those of a kit");
	units = ScaleOf(Get(state, "scale"), Get(state, "levels"), Get(state, "log"));
	setup = Setup(ScoreBand(CheckedAt(state, "band")), SeedOrFresh(CheckedAt(state, "seed")), units);
	if ((bool)Identical(name, "bayes-1")) return Resume(Bayes(setup), state);
	t = new Items {  };
	foreach (var setting in (Items)CheckedEach(K_SETTINGS)) Append(t, CheckedAt(CheckedAt(state, "settings"), setting));
	t1 = Unpacked(t, 4d);
	steps = Item(t1, 0d);
	up = Item(t1, 1d);
	down = Item(t1, 2d);
	initial_rule = Item(t1, 3d);
	return Resume(Staircase(setup, steps, up, down, initial_rule), state);
}
internal static object Resume(object controller = null, object state = null) {
	object t = null;
	t = ((Instance)controller)._resume(state);
	return controller;
}
internal static object ResumeGenerator(object generator = null, object state = null, object increment = null) {
	object t = null;
	t = FromDecimal(increment);
	((Instance)generator).digits = FromDecimal(state);
	((Instance)generator).increment = t;
	return null;
}
internal static object ResumedAsk(object game = null, object stored = null) {
	object aim = null, position = null;
	aim = Within(CheckedAt(stored, "aim"), "an aim", 0d, 1d);
	position = ((Instance)((Instance)game).space).position(CheckedAt(stored, "difficulty"));
	return Asked(aim, CheckedAt(stored, "at"), position, Get(stored, "dated", false));
}
internal static object ResumedFirst(object game = null, object state = null) {
	try {
		if (!(((Instance)game).space is Items_)) return Resume(Bayes(Setup(ScoreBand(CheckedAt(state, "band")), ((Instance)game).seed, At(((Instance)((Instance)game).space).scales, 0d))), state);
	}
	catch (ArgumentException error) {
		if ((bool)Contains(new Items { "KeyError", "TypeError" }, FailureKind(error))) {
		}
		else {
			throw (ArgumentException)error;
		}
	}
	throw (ArgumentException)Failure("a player's first controller in this state is damaged");
}
internal static object RoomForNodes(object k = null) {
	return Zeros(new Items { Mul(2d, Add(16d, Mul(8d, k))), k });
}
internal static object RoundDown(object value_ = null) {
	return ToInt(Floor(value_));
}
internal static object RoundUp(object value_ = null) {
	return Mul(-1d, RoundDown(Mul(-1d, value_)));
}
internal static object Rounded(object value_ = null, object digits = null) {
	object scaled = null;
	scaled = Mul(value_, Power(10d, digits));
	return ((bool)Less(Absolute(scaled), double.PositiveInfinity) ? (object)Div(Floor(Add(scaled, 0.5d)), Power(10d, digits)) : value_);
}
internal static object RowsOf(object values = null) {
	object t = null;
	t = new Items {  };
	foreach (var value_ in (Items)Each(values)) Append(t, ToFloat(value_));
	return Asarray(new Items { t });
}
internal static object RungFor(object share = null, object expected = null) {
	object loss = null, rung = null;
	loss = Mul(share, Add(At(expected, 5d), 1e-12d));
	if ((bool)AtMost(loss, 0d)) return 21d;
	rung = ToInt(Argmax(Less(expected, loss)));
	if ((bool)Equal(rung, 0d)) return 0d;
	return ToFloat(Sub(rung, Div(Sub(loss, At(expected, rung)), Sub(At(expected, Sub(rung, 1d)), At(expected, rung)))));
}
internal static object RunningMaximum(object table = null) {
	object width = null, t = null;
	t = At(((Instance)table).shape, 1d);
	table = Add(table, 0.0d);
	width = t;
	foreach (var i in (Items)Numbers(width, ((Instance)table).size)) Write(((Instance)table).data, i, Greatest(Read(((Instance)table).data, Sub(i, width)), Read(((Instance)table).data, i)));
	return table;
}
internal static object RunningSums(object values = null, object initial = null) {
	object sums = null, so_far = null;
	sums = ((initial == null) ? (object)new Items {  } : new Items { initial });
	so_far = ((initial == null) ? (object)0d : initial);
	foreach (var value_ in (Items)Each(values)) {
		so_far = ((double)(so_far) + (double)(value_));
		Append(sums, so_far);
	}
	return sums;
}
internal static object Same(object a = null, object b = null) {
	object t = null, t1 = null, t2 = null, t3 = null, t4 = null, t5 = null, t6 = null;
	if ((bool)IsList(a) && (bool)IsList(b)) {
		t = Equal(Count(a), Count(b));
		if ((bool)Truthy(t)) {
			t1 = new Items {  };
			foreach (var i in (Items)Numbers(Count(a))) Append(t1, Equal(At(a, i), At(b, i)));
			t2 = AllOf(t1);
		}
		else {
			t2 = t;
		}
		return t2;
	}
	if ((bool)IsDict(a) && (bool)IsDict(b)) {
		t3 = Equal(Length(a), Length(b));
		if ((bool)Truthy(t3)) {
			t4 = new Items {  };
			foreach (var key in (Items)Each(a)) {
				t5 = Has(b, key);
				Append(t4, ((bool)Truthy(t5) ? (object)Equal(At(a, key), At(b, key)) : t5));
			}
			t6 = AllOf(t4);
		}
		else {
			t6 = t3;
		}
		return t6;
	}
	if ((bool)IsInstance(a) && (bool)IsInstance(b)) return Same(Each(a), Each(b));
	return (((bool)IsReal(a) && (bool)IsReal(b)) ? (object)Equal(ToFloat(a), ToFloat(b)) : Identical(a, b));
}
internal static object SameKeys(object mapping = null, object keys = null) {
	object t = null, t1 = null, t2 = null;
	t = Equal(Length(mapping), Length(keys));
	if ((bool)Truthy(t)) {
		t1 = new Items {  };
		foreach (var key in (Items)Each(keys)) Append(t1, (bool)Contains(mapping, key));
		t2 = AllOf(t1);
	}
	else {
		t2 = t;
	}
	return t2;
}
internal static object Sample(object actions = null, object tendency = null, object step = null, object noise = null) {
	object draws = null, repeated = null, chosen = null, t = null;
	if (((Instance)tendency).repeats == null) {
		draws = ((Instance)noise).__call__(((Instance)actions).draws);
		repeated = null;
	}
	else {
		draws = ((Instance)noise).__call__(Add(((Instance)actions).draws, 1d));
		t = Less(At(draws, K_INDEX32), ((Instance)tendency).repeats);
		draws = At(draws, K_INDEX31);
		repeated = t;
	}
	if ((bool)Truthy(((Instance)actions).branches)) return ((Instance)actions).sample(Logits(actions, ((Instance)tendency).outputs_, step, repeated), draws);
	chosen = ((Instance)actions).bounded(Add(((Instance)tendency).outputs_, Mul(((Instance)tendency).spread, Gaussian(draws))));
	return ((repeated == null) ? (object)chosen : Where(repeated, ((Instance)step).last_action, chosen));
}
internal static object Save(object player = null, object band = null, object record = null, object units = null, object asked = null, object first = null, object items = null, object topics = null, object histories = null, object last_tries = null, object topic_skills = null) {
	object self = null;
	if (topic_skills == null) topic_skills = "";
	if (last_tries == null) last_tries = "";
	if (histories == null) histories = "";
	if (topics == null) topics = K_TOPICS;
	if (items == null) items = K_TOPICS;
	self = new Save_();
	((Instance)self).player = player;
	((Instance)self).band = band;
	((Instance)self).record_ = record;
	((Instance)self).units = units;
	((Instance)self).asked = asked;
	((Instance)self).first = first;
	((Instance)self).items_ = items;
	((Instance)self).topics = topics;
	((Instance)self).histories = histories;
	((Instance)self).last_tries = last_tries;
	((Instance)self).topic_skills = topic_skills;
	return self;
}
internal static object SaveOf(object game = null, object player = null, object band = null) {
	object index = null, asked = null, first = null, record = null, fields = null, bank = null, met = null, pairs = null, topics = null, t = null, name = null, table = null, t2 = null, t3 = null, t4 = null;
	index = Get(((Instance)game).players, player, 0d);
	asked = Get(((Instance)game).asked, player);
	first = Get(((Instance)game).first, player);
	record = Taken(((Instance)((Instance)((Instance)game).tracker).players).rows, new Items { index });
	SetAt(record, "slot", 0d);
	fields = DictOf(new Items { "player", player, "band", Chained(new Items { band }), "units", Units(game), "record", Packed(record) });
	bank = ((Instance)game).space;
	if (bank is Items_) {
		t = ((Instance)((Instance)bank).model).meetings;
		foreach (var t1 in (Items)Each(((t is Values_) ? (object)((Instance)t).items() : ItemsOf(t)))) {
			t2 = Each(t1);
			name = Item(t2, 0d);
			table = Item(t2, 1d);
			pairs = ((Instance)table).pairs(new Items { index });
			met = Listed(Cast(At(pairs, "item"), "int"));
			if ((bool)Identical(name, "topic_skills")) {
				topics = ToList(((Instance)((Instance)((Instance)bank).model).descriptions).names);
				t3 = new Items {  };
				foreach (var number in (Items)Each(met)) Append(t3, At(topics, Sub(number, 1d)));
				SetAt(fields, "topics", t3);
			}
			else {
				t4 = new Items {  };
				foreach (var number1 in (Items)Each(met)) Append(t4, At(((Instance)bank).ids, number1));
				SetAt(fields, "items", t4);
			}
			SetAt(pairs, "item", Arange(Length(pairs)));
			SetAt(fields, name, Packed(pairs));
		}
	}
	return ((Instance)K_FORMAT5).stamped(Either(fields, DictOf(new Items { "asked", ((bool)Truthy(asked) ? (object)StoredAsk(game, asked) : asked), "first", ((bool)Truthy(first) ? (object)((Instance)first).state() : first) })));
}
internal static object SavesLoad(object save = null, object game = null) {
	object fields = null, saved = null, tracker = null, name = null, band = null, record = null, meetings = null, asked = null, first = null, index = null, t = null, t1 = null, table = null, pairs = null, t3 = null, t4 = null, t5 = null;
	fields = ((Instance)K_FORMAT5).fields(save, "this state");
	Conform(fields, K_SAVE, "this save");
	saved = Save(Get(fields, "player"), Get(fields, "band"), Get(fields, "record"), Get(fields, "units"), Get(fields, "asked"), Get(fields, "first"), Get(fields, "items"), Get(fields, "topics"), Get(fields, "histories"), Get(fields, "last_tries"), Get(fields, "topic_skills"));
	tracker = ((Instance)game).tracker;
	if (!(bool)Equal(((Instance)saved).units, Units(game)) || !(bool)Equal((bool)Contains(fields, "histories"), (((Instance)game).space is Items_))) throw (ArgumentException)Failure("this save is from a game with other difficulties");
	name = IdText(((Instance)saved).player, "a player");
	band = ScoreBand(((Instance)saved).band);
	record = PackingUnpacked(((Instance)saved).record_, ((Instance)((Instance)((Instance)tracker).players).rows).dtype, 1d, "beliefs");
	t = ((Instance)tracker).require_sound(record);
	meetings = SavesMeetings(fields, ((Instance)game).space);
	asked = ((bool)Truthy(((Instance)saved).asked) ? (object)DictOf(new Items { name, ResumedAsk(game, ((Instance)saved).asked) }) : DictOf(new Items {  }));
	first = ((bool)Truthy(((Instance)saved).first) ? (object)DictOf(new Items { name, ResumedFirst(game, ((Instance)saved).first) }) : DictOf(new Items {  }));
	Pop(((Instance)game).first, name);
	Pop(((Instance)game).asked, name);
	if ((bool)Truthy(At(CheckedAt(record, "counts"), K_INDEX27))) {
		index = ((game is LearnedGame_) ? (object)((Instance)game).index(name) : IndexOf(game, name));
		SetAt(record, "slot", CheckedAt(CheckedAt(((Instance)((Instance)tracker).players).rows, "slot"), index));
		SetAt(((Instance)((Instance)tracker).players).rows, index, At(record, 0d));
		t1 = ((Instance)((Instance)tracker).model).forget(index);
		foreach (var t2 in (Items)CheckedEach(meetings)) {
			t3 = Unpacked(t2, 2d);
			table = Item(t3, 0d);
			pairs = Item(t3, 1d);
			t4 = ((Instance)table).add(pairs, index);
		}
	}
	else {
		t5 = ((Instance)game).delete(name);
	}
	((Instance)game).asked = Either(((Instance)game).asked, asked);
	((Instance)game).first = Either(((Instance)game).first, first);
	return new Items { name, band };
}
internal static object SavesMeetings(object fields = null, object bank = null) {
	object found = null, items = null, topics = null, numbers = null, pairs = null, t = null, t1 = null, t2 = null, name = null, table = null, t4 = null;
	found = new Items {  };
	if (bank is Items_) {
		t = new Items {  };
		foreach (var item in (Items)CheckedEach(Get(fields, "items", new Items {  }))) Append(t, ((Instance)bank).number(item));
		items = t;
		t1 = new Items {  };
		foreach (var topic in (Items)CheckedEach(Get(fields, "topics", new Items {  }))) Append(t1, ((Instance)((Instance)((Instance)bank).model).descriptions).number(topic));
		topics = t1;
		t2 = ((Instance)((Instance)bank).model).meetings;
		foreach (var t3 in (Items)CheckedEach(((t2 is Values_) ? (object)((Instance)t2).items() : ItemsOf(t2)))) {
			t4 = Unpacked(t3, 2d);
			name = Item(t4, 0d);
			table = Item(t4, 1d);
			numbers = ((bool)Identical(name, "topic_skills") ? (object)topics : items);
			pairs = ((Instance)table).stored(Get(fields, name, ""), 1d, Length(numbers));
			SetAt(pairs, "item", CheckedAt(NewArray(numbers), Cast(CheckedAt(pairs, "item"), "int")));
			Append(found, new Items { table, pairs });
		}
	}
	return found;
}
internal static object ScaleControllerInit(object self = null, object setup = null) {
	((Instance)self)._band = ((Instance)setup).band;
	((Instance)self)._seed = ((Instance)setup).seed;
	((Instance)self)._scale = ((Instance)setup).scale;
	((Instance)self)._trials = 0d;
	((Instance)self)._position = ((((Instance)setup).start_ == null) ? (object)0.5d : ((Instance)setup).start_);
	((Instance)self)._once = null;
	((Instance)self)._scores_at_limit = new Items {  };
	((Instance)self)._beyond_band = 0d;
	((Instance)self)._rarity = ((bool)Truthy(((Instance)self)._holds_any_band) ? (object)Rarity(((Instance)setup).band) : 1.0d);
	((Instance)self)._trim = 0.0d;
	return null;
}
internal static object ScaleOf(object scale = null, object levels = null, object log = null) {
	object listed = null, t = null;
	if ((log != null) && !(bool)IsBool(Plain(log))) throw (ArgumentException)Failure(("log is True or False, not " + Shown(log)));
	if (levels == null) return Range(((scale == null) ? (object)new Items { 0d, 1d } : scale), Truthy(log));
	if (scale != null) throw (ArgumentException)Failure("give either a scale or levels, not both");
	if (((bool)IsText(levels) || (bool)IsDict(levels)) || !(bool)IsIterable(levels)) throw (ArgumentException)Failure(("levels are a list of names or numbers, easiest first, not " + Shown(levels)));
	t = new Items {  };
	foreach (var one in (Items)CheckedEach(levels)) Append(t, Plain(one));
	listed = ToList(t);
	foreach (var level in (Items)CheckedEach(listed)) if (!(bool)IsText(level)) Finite(level, "a level that is not text");
	if ((bool)Less(Length(listed), 2d) || (bool)Less(Length(FromKeys(listed)), Length(listed))) throw (ArgumentException)Failure(("give at least two levels, and each of them once, not " + Shown(ToList(listed))));
	return Levels(listed);
}
internal static object ScaleRange(object easiest = null, object hardest = null, object log = null) {
	object self = null;
	if (log == null) log = false;
	if (hardest == null) hardest = 1.0d;
	if (easiest == null) easiest = 0.0d;
	self = new Range_();
	((Instance)self).easiest = easiest;
	((Instance)self).hardest = hardest;
	((Instance)self).log = log;
	return self;
}
internal static object ScoreBand(object band = null) {
	return ((band == null) ? (object)K_SCORE_BAND : ((Instance)BandOf(band)).inside(Band(0d, 1d), "since scores do"));
}
internal static object ScoreForecast(object means = null, object score = null, object dispersion = null) {
	object mean = null;
	mean = EstimateOf(means);
	return Forecast(means, Sub(score, mean), Div(1d, Mul(dispersion, Add(Mul(mean, Sub(1d, mean)), 0.005d))));
}
internal static object ScoreLimit(object band = null, object at_easiest = null, object at_hardest = null) {
	object t = null, t1 = null, t2 = null, t3 = null;
	t1 = (at_easiest != null);
	if ((bool)t1) {
		t = Chained(new Items { new Items { at_easiest }, band });
		t1 = (bool)Less(Zone(Nth(t, 0d), Nth(t, 1d), Nth(t, 2d)), 0d);
	}
	if ((bool)t1) return "easiest";
	t3 = (at_hardest != null);
	if ((bool)t3) {
		t2 = Chained(new Items { new Items { at_hardest }, band });
		t3 = (bool)Less(0d, Zone(Nth(t2, 0d), Nth(t2, 1d), Nth(t2, 2d)));
	}
	return ((bool)t3 ? (object)"hardest" : null);
}
internal static object ScoreSums(object squared_errors = null, object binomial = null, object graded = null, object scores = null) {
	object self = null;
	if (scores == null) scores = 0.0d;
	if (graded == null) graded = 0.0d;
	if (binomial == null) binomial = 1.5d;
	if (squared_errors == null) squared_errors = 0.3d;
	self = new ScoreSums_();
	((Instance)self).squared_errors = squared_errors;
	((Instance)self).binomial = binomial;
	((Instance)self).graded = graded;
	((Instance)self).scores = scores;
	return self;
}
internal static object ScriptAgent(object action = null, object actions = null, object script = null) {
	object self = null, spaces = null, header = null, inexact = null;
	self = new ScriptAgent_();
	spaces = DictOf(new Items { "observation", action, "action", action, "masked", false });
	header = Header("opponent", "script", 0d, ((Instance)actions).names, new Items {  }, actions, Band(0d, 0d), Band(0d, 0d), 1.0d, spaces, null, null, null, 0d);
	AgentInit(self, "script", header);
	((Instance)self).script = script;
	inexact = Unsure(AsScripted(actions), ((bool)Truthy(((Instance)actions).branches) ? (object)0.0d : 0.45d));
	((Instance)self)._behaviour = Inattentive(Late(inexact, 3d), 0.5d);
	return self;
}
internal static object ScriptRestored(object state = null, object script = null) {
	object t = null, t1 = null;
	t1 = CheckedAt(state, "layout");
	t = CheckedAt(state, "branches");
	return ScriptAgent(t1, At(Described(((bool)Truthy(t) ? (object)t : state)), 1d), script);
}
internal static object SearchSorted(object ordered = null, object value_ = null, object side = null) {
	return CountNonzero(AtMost(ordered, value_));
}
internal static object Seat(object steps = null, object lead = null, object conceded = null, object credit = null, object easing = null, object eased = null) {
	object self = null;
	if (eased == null) eased = false;
	if (easing == null) easing = false;
	if (credit == null) credit = 0.0d;
	if (conceded == null) conceded = 0d;
	if (lead == null) lead = 0.0d;
	if (steps == null) steps = 0d;
	self = new Seat_();
	((Instance)self).steps = steps;
	((Instance)self).lead = lead;
	((Instance)self).conceded = conceded;
	((Instance)self).credit = credit;
	((Instance)self).easing = easing;
	((Instance)self).eased = eased;
	return self;
}
internal static object SeatRestored(object state = null) {
	object steps = null, lead = null, credit = null, conceded = null, easing = null, eased = null, t = null;
	Whole(Length(state), "the length of a seat in this state", 6d, 6d);
	t = Unpacked(state, 6d);
	steps = Item(t, 0d);
	lead = Item(t, 1d);
	credit = Item(t, 2d);
	conceded = Item(t, 3d);
	easing = Item(t, 4d);
	eased = Item(t, 5d);
	return Seat(Whole(steps, "the state's steps", 0d, 9007199254740992d), lead, ToInt(conceded), credit, Equal(easing, 1d), Equal(eased, 1d));
}
internal static object SeedDigits(object seeds = null) {
	object mixing = null, drawing = null, pool = null, mixed = null, t = null, t1 = null;
	mixing = Hash(1135663077d, 2468251765d);
	drawing = Hash(2337405405d, 1492356589d);
	t = new Items {  };
	foreach (var seed in (Items)At(Chained(new Items { seeds, new Items { 0d }, new Items { 0d }, new Items { 0d } }), K_INDEX2)) Append(t, ((Instance)mixing).of(seed));
	pool = t;
	for (var source = (double)(0d); source < (double)(4d); source++) {
		for (var other = (double)(0d); other < (double)(4d); other++) {
			if (!(bool)((double)(other) == (double)(source))) {
				mixed = ((double)(Times(3389127133d, Item(pool, other))) - (double)(Times(1232336661d, ((Instance)mixing).of(Item(pool, source)))));
				SetItem(pool, other, Stirred(((double)(((double)(mixed) + (double)(4294967296d))) % (double)(4294967296d)), 16d));
			}
		}
	}
	t1 = new Items {  };
	for (var i = (double)(0d); i < (double)(8d); i++) foreach (var digit in (Items)Carried(new Items { ((Instance)drawing).of(Item(pool, ((double)(i) % (double)(4d)))), 0d })) Append(t1, digit);
	return t1;
}
internal static object SeedOrFresh(object seed = null) {
	return ((seed == null) ? (object)FreshSeed() : Whole(seed, "the seed", 0d, 4294967295d));
}
internal static object Selected(object array = null, object index = null, object shape = null) {
	object parts = null, strides = null, offsets = null, axis = null, spare = null, part = null;
	if ((index is NdArray_) && (bool)((double)(Count(((Instance)index).shape)) > (double)(1d))) return Selected(Ravel(array), Ravel(index), shape);
	if ((bool)IsText(index)) index = Axes(new Items { "...", Lookup(((Instance)((Instance)array).dtype).places, index) });
	parts = ((index is Axes_) ? (object)((Instance)index).parts : new Items { index });
	strides = Strides(((Instance)array).shape);
	offsets = Filled(1d, 0d);
	axis = 0d;
	spare = Count(strides);
	foreach (var part1 in (Items)parts) spare = ((double)(spare) - (double)((((part1 == null) || (bool)IsText(part1)) ? (object)0d : 1d)));
	for (var place = (double)(0d); place < (double)(((double)(Count(parts)) + (double)(1d))); place++) {
		part = ((bool)((double)(place) < (double)(Count(parts))) ? (object)Item(parts, place) : "...");
		if (part == null) {
			Append(shape, 1d);
			continue;
		}
		for (var _ = (double)(0d); _ < (double)(((bool)IsText(part) ? (object)spare : 1d)); _++) {
			offsets = OuterSum(offsets, Along(part, Item(((Instance)array).shape, axis), Item(strides, axis), shape));
			axis = ((double)(axis) + (double)(1d));
		}
		spare = ((bool)IsText(part) ? (object)0d : spare);
	}
	return offsets;
}
internal static object SetAt(object value_ = null, object index = null, object new_ = null) {
	object t = null;
	if ((bool)IsDict(value_)) {
		Put(value_, index, new_);
	}
	else {
		if ((bool)IsList(value_)) {
			SetItem(value_, ((bool)Less(index, 0d) ? (object)Add(index, Count(value_)) : index), new_);
		}
		else {
			t = ((Instance)value_).__setitem__(index, new_);
		}
	}
	return null;
}
internal static object SetDefault(object mapping = null, object key = null, object value_ = null) {
	Put(mapping, key, Get(mapping, key, value_));
	return At(mapping, key);
}
internal static object Setup(object band = null, object seed = null, object scale = null, object start = null) {
	object self = null;
	self = new Setup_();
	((Instance)self).band = band;
	((Instance)self).seed = seed;
	((Instance)self).scale = scale;
	((Instance)self).start_ = start;
	return self;
}
internal static object ShapeOf(object values = null) {
	return ((Instance)Asarray(values)).shape;
}
internal static object Shares(object medians = null, object deviation = null) {
	object t = null;
	t = new Items {  };
	foreach (var median in (Items)Each(medians)) Append(t, Log(Div(median, Sub(1d, median))));
	return ParametersPrior(t, deviation, K_SIGMOID);
}
internal static object Shown(object value_ = null) {
	object text = null, t = null, t1 = null;
	if ((bool)IsNumber(value_)) return NumberText(value_);
	if ((value_ == null) || (bool)IsBool(value_)) return ((value_ == null) ? (object)"null" : ((bool)Truthy(value_) ? (object)"true" : "false"));
	if ((bool)IsText(value_)) {
		text = ("'" + ToText(value_) + "'");
	}
	else {
		if ((bool)IsList(value_)) {
			t = new Items {  };
			foreach (var one in (Items)Each(At(value_, K_INDEX))) Append(t, Shown(one));
			text = ("[" + ToText(Joined(", ", t)) + "]");
		}
		else {
			if ((bool)IsDict(value_)) {
				t1 = new Items {  };
				foreach (var key in (Items)Each(At(Each(value_), K_INDEX))) Append(t1, ("" + Shown(key) + ": " + Shown(At(value_, key))));
				text = ("{" + ToText(Joined(", ", t1)) + "}");
			}
			else {
				text = ((bool)IsInstance(value_) ? (object)((Instance)value_).__str__() : "an object");
			}
		}
	}
	return ((bool)AtMost(Length(text), 80d) ? (object)text : ("" + ToText(Joined("", At(Each(text), K_INDEX))) + "..."));
}
internal static object Sigmoid(object x = null) {
	return Add(0.5d, Mul(0.5d, Tanh(Div(x, 2d))));
}
internal static object Sign(object values = null) {
	return Sub(Less(0d, values), Less(values, 0d));
}
internal static object Single(object x) {
	if (!(x is Instance)) { var a = (double)ToFloat(x); return (double)(float)a; }
	return NdArray(((Instance)x).shape, Each1(((Instance)x).data, a => (double)(float)a));
}
internal static object Sinh(object values = null) {
	return Div(Sub(Exp(values), Exp(Mul(-1d, values))), 2d);
}
internal static object Situation(object values = null, object belief = null, object trend = null, object player = null, object index = null, object dispersion = null, object among = null) {
	object self = null;
	self = new Situation_();
	((Instance)self).values_ = values;
	((Instance)self).belief = belief;
	((Instance)self).trend = trend;
	((Instance)self).player = player;
	((Instance)self).index_ = index;
	((Instance)self).dispersion_ = dispersion;
	((Instance)self).among_ = among;
	return self;
}
internal static object SixDigits(object value_ = null) {
	object t = null;
	t = Absolute(value_);
	return Shown((((bool)Less(1e-15d, t) && (bool)Less(t, 1000000000000000.0d)) ? (object)Rounded(value_, Sub(5d, RoundDown(Log10(Absolute(value_))))) : value_));
}
internal static object Sizes(object medians = null, object deviation = null) {
	object t = null;
	t = new Items {  };
	foreach (var median in (Items)Each(medians)) Append(t, Log(median));
	return ParametersPrior(t, deviation, K_EXP);
}
internal static object SkillBelief(object mean = null, object covariance = null) {
	object self = null;
	self = new SkillBelief_();
	((Instance)self).mean = mean;
	((Instance)self).covariance = covariance;
	return self;
}
internal static object SkillBeliefOf(object flat = null) {
	object k = null, array = null, t = null;
	if ((bool)Equal(Length(flat), 2d)) {
		t = Chained(new Items { flat });
		return SkillBelief(Nth(t, 0d), Nth(t, 1d));
	}
	k = WholeRoot(Length(flat));
	array = Reshaped(NewArray(flat), Chained(new Items { new Items { Length(flat) }, ((Instance)AtLeast2d(At(flat, 0d))).shape }));
	return SkillBelief(At(array, Slice(null, k)), Reshaped(At(array, Slice(k)), Chained(new Items { new Items { k }, new Items { k }, At(((Instance)array).shape, K_INDEX7) })));
}
internal static object SkillBeliefOfMatrices(object mean = null, object covariance = null) {
	if ((bool)Equal(At(((Instance)mean).shape, -1d), 1d)) return SkillBelief(ColumnOf(At(((Instance)mean).T, 0d)), ColumnOf(At(((Instance)covariance).T, K_INDEX27)));
	return SkillBelief(((Instance)mean).T, ((Instance)covariance).T);
}
internal static object SkillNewcomer(object values = null) {
	object start = null, variance = null, k = null, deviation = null, alike = null;
	start = At(((Instance)values).each, "start");
	variance = At(((Instance)values).each, "variance");
	k = Length(start);
	if ((bool)Equal(k, 1d)) return SkillBelief(At(start, 0d), At(variance, 0d));
	deviation = At(Sqrt(((Instance)At(values, "variance")).T), K_INDEX26);
	alike = Where(At(Eye(k, "bool"), K_INDEX35), 1d, At(values, "correlation"));
	return SkillBelief(At(((Instance)At(values, "start")).T, K_INDEX26), Mul(Mul(deviation, At(deviation, K_INDEX8)), alike));
}
internal static object Slice(object start = null, object stop = null) {
	object self = null;
	self = new Slice_();
	((Instance)self).start_ = start;
	((Instance)self).stop = stop;
	return self;
}
internal static object Sqrt(object x) {
	if (!(x is Instance)) { var a = (double)ToFloat(x); return Math.Sqrt(a); }
	return NdArray(((Instance)x).shape, Each1(((Instance)x).data, a => Math.Sqrt(a)));
}
internal static object Staircase(object setup = null, object steps = null, object up = null, object down = null, object initial_rule = null) {
	object self = null, t = null, t1 = null, name = null, n = null, t3 = null, t4 = null;
	if (initial_rule == null) initial_rule = true;
	self = new Staircase_();
	((Instance)self).settings = K_SETTINGS;
	((Instance)self)._tries_other_levels = true;
	((Instance)self)._holds_any_band = false;
	((Instance)self).name = "staircase";
	t = ((bool)Identical(up, down) && (down == null));
	((Instance)self)._holds_any_band = t;
	((Instance)self)._tries_other_levels = t;
	ScaleControllerInit(self, setup);
	if (!((bool)Identical(up, down) && (down == null))) {
		t1 = new Items {  };
		foreach (var t2 in (Items)new Items { new Items { "up", up }, new Items { "down", down } }) {
			t3 = Unpacked(t2, 2d);
			name = Item(t3, 0d);
			n = Item(t3, 1d);
			Append(t1, Whole(((n == null) ? (object)1d : n), name, 1d, 1000d));
		}
		t4 = Unpacked(t1, 2d);
		up = Item(t4, 0d);
		down = Item(t4, 1d);
	}
	if (!(bool)IsBool(initial_rule)) throw (ArgumentException)Failure("initial_rule is True or False");
	((Instance)self)._up = up;
	((Instance)self)._down = down;
	((Instance)self)._initial_rule = initial_rule;
	((Instance)self)._steps = ((steps == null) ? (object)((Instance)self)._usual_steps() : Checked(steps));
	((Instance)self)._reversals = 0d;
	((Instance)self)._direction = 0d;
	((Instance)self)._streak = 0d;
	return self;
}
internal static object Stamped(object fields = null) {
	return Either(((Instance)K_FORMAT4).stamped(fields), DictOf(new Items { "version", (((bool)Contains(fields, "log") || (bool)Contains(fields, "population")) ? (object)2d : 1d) }));
}
internal static object Standardised(object x = null, object moments = null) {
	return ((moments == null) ? (object)x : Clip(Div(Sub(x, At(moments, 0d)), Sqrt(Add(At(moments, 1d), 1e-08d))), -10d, 10d));
}
internal static object Standings(object model = null, object tracker = null, object now = null) {
	object rows = null, topics = null, offsets = null, means = null, variances = null, trials = null, usual = null, index = null, count = null, expected = null, harder = null, known = null, mean = null, low = null, high = null, lead = null, standing = null, row = null, scores = null, t = null, t1 = null, t2 = null, t3 = null, name = null, topic = null, t5 = null, t6 = null, t7 = null, t8 = null, t9 = null;
	rows = new Items {  };
	topics = At(Arange(Add(Length(((Instance)((Instance)model).descriptions).names), 1d)), K_INDEX7);
	t = Each(((Instance)((Instance)model).topics).offsets(now, new Items { topics }, new Items { 1.0d }));
	offsets = Item(t, 0d);
	t1 = new Items {  };
	foreach (var one in (Items)new Items { ((Instance)offsets).mean, ((Instance)offsets).variance, ((Instance)((Instance)offsets).shown).trials }) Append(t1, Add(one, Mul(0d, topics)));
	t2 = Each(t1);
	means = Item(t2, 0d);
	variances = Item(t2, 1d);
	trials = Item(t2, 2d);
	usual = Div(ArraySum(Div(means, variances)), ArraySum(Div(1d, variances)));
	t3 = ((Instance)((Instance)model).descriptions).names;
	foreach (var t4 in (Items)Each(((t3 is Values_) ? (object)((Instance)t3).items() : ItemsOf(t3)))) {
		t5 = Each(t4);
		name = Item(t5, 0d);
		topic = Item(t5, 1d);
		index = ((Instance)model).open_in(topic);
		if ((bool)Truthy(Length(index))) {
			count = Least(Length(index), 100d);
			expected = ((Instance)model).expected(now, At(index, Cast(Div(Mul(Arange(count), Length(index)), count), "int")));
			harder = Mul(Mul(K_SIDES, ((Instance)expected).discrimination), Sqrt(((Instance)expected).own_doubt));
			t6 = ((Instance)expected)._copy();
			((Instance)t6).variance = Sub(((Instance)expected).variance, Mul(Power(((Instance)expected).discrimination, 2d), ((Instance)expected).own_doubt));
			known = t6;
			mean = ((Instance)tracker).hedged(Div(ArraySum(At(MeanScore(((Instance)now).values_, expected, 0.0d), 0d)), count), ((Instance)now).player);
			t7 = Each(Listed(Div(ArraySum(At(MeanScore(((Instance)now).values_, known, harder), 0d), 1d), count)));
			low = Item(t7, 0d);
			high = Item(t7, 1d);
			lead = Div(Sub(At(means, Sub(topic, 1d)), usual), Sqrt(At(variances, Sub(topic, 1d))));
			standing = ((bool)Less(1.645d, lead) ? (object)"strong" : ((bool)Less(lead, -1.645d) ? (object)"weak" : null));
			row = DictOf(new Items { "topic", name, "expected_score", ToFloat(mean), "interval", new Items { Least(low, ToFloat(mean)), Greatest(high, ToFloat(mean)) } });
			Append(rows, Either(row, DictOf(new Items { "trials", ToInt(At(trials, Sub(topic, 1d))), "standing", standing })));
		}
	}
	t8 = new Items {  };
	foreach (var row1 in (Items)Each(rows)) Append(t8, At(row1, "expected_score"));
	scores = NewArray(t8);
	t9 = new Items {  };
	foreach (var place in (Items)Each(Listed(Argsort(scores, "stable")))) Append(t9, At(rows, place));
	return t9;
}
internal static object StateOf(object header = null) {
	object actions = null, bounds = null;
	actions = ((Instance)header).actions;
	bounds = DictOf(new Items { "low", ToList(((Instance)actions).low), "high", ToList(((Instance)actions).high) });
	return Either(DictOf(new Items { "layout", At(((Instance)header).spaces, "action"), "branches", ToList(((Instance)actions).branches) }), bounds);
}
internal static object StatesOpened(object open_it = null, object state = null, object model = null) {
	try {
		return ((Instance)open_it).__call__(state, model);
	}
	catch (ArgumentException error) {
		if ((bool)Contains(new Items { "InputError" }, FailureKind(error))) {
			throw (ArgumentException)error;
		}
		else {
			if ((bool)Contains(new Items { "KeyError" }, FailureKind(error))) {
				throw (ArgumentException)Failure(("this is not a whole state: it lacks " + ToText(FailureText(error))));
			}
			else {
				if ((bool)Contains(new Items { "InputError", "ValueError", "TypeError" }, FailureKind(error))) {
					throw (ArgumentException)Failure("this state is damaged: give the dict that state() returned");
				}
				else {
					throw (ArgumentException)error;
				}
			}
		}
	}
	return null;
}
internal static object Steered(object model = null, object now = null, object band = null, object more = null) {
	object aim = null, offset = null, t = null, t1 = null;
	if (more == null) more = 0d;
	if ((bool)Equal(Rarity(band), 1d)) return new Items { now, ((Instance)band).middle };
	aim = Least(Greatest(((Instance)band).middle, 0.2d), 0.9d);
	offset = Add(Add(Sub(LogOdds(aim), LogOdds(((Instance)band).middle)), Mul(((Instance)((Instance)now).player).trim, Equal(((Instance)((Instance)now).player).aim, ((Instance)band).middle))), more);
	t = ((Instance)((Instance)now).belief)._copy();
	((Instance)t).mean = Add(((Instance)((Instance)now).belief).mean, Div(offset, ((Instance)model).slopes(((Instance)now).values_)));
	t1 = ((Instance)now)._copy();
	((Instance)t1).belief = t;
	return new Items { t1, aim };
}
internal static object Stirred(object word = null, object shift = null) {
	return Xor(word, Math.Floor((double)(word) / (double)(Math.Pow((double)(2d), (double)(shift)))));
}
internal static object StoredAsk(object game = null, object asked = null) {
	return DictOf(new Items { "aim", ((Instance)asked).aim, "at", ((Instance)asked).at, "difficulty", ((Instance)((Instance)game).space).value_(((Instance)asked).position_), "dated", ((Instance)asked).dated });
}
internal static object StoredDials(object units = null, object chance = null) {
	object knobs = null, scales = null, t = null, t1 = null, t2 = null;
	knobs = Get(units, "knobs", new Items { units });
	t = Length(knobs);
	if (!((bool)AtMost(1d, t) && (bool)AtMost(t, 8d))) throw (ArgumentException)Failure(("a game has 1 to " + ToText(8d) + " knobs"));
	t1 = new Items {  };
	foreach (var own in (Items)CheckedEach(knobs)) Append(t1, ScaleOf(Get(own, "scale"), Get(own, "levels"), Get(own, "log")));
	scales = t1;
	t2 = new Items {  };
	foreach (var own1 in (Items)CheckedEach(Get(units, "knobs", new Items {  }))) Append(t2, CheckedAt(own1, "name"));
	return Knobs(t2, scales, chance);
}
internal static object StoredSpace(object units = null, object chance = null) {
	object has_a_dial = null, bank = null, t = null, t1 = null, t2 = null, t3 = null;
	if (!(bool)Contains(units, "items")) return StoredDials(units, chance);
	t = (bool)Contains(units, "scale");
	if ((bool)Truthy(t)) {
		t2 = t;
	}
	else {
		t1 = (bool)Contains(units, "levels");
		t2 = ((bool)Truthy(t1) ? (object)t1 : (bool)Contains(units, "knobs"));
	}
	has_a_dial = t2;
	bank = ((bool)Truthy(has_a_dial) ? (object)Campaign(StoredDials(units, chance), chance) : Items(ItemModel(chance)));
	t3 = ((Instance)bank).add_ids(CheckedAt(units, "items"));
	return bank;
}
internal static object Streak(object stuck = null, object side = null) {
	return Clip(Add(Where(Less(0d, Mul(stuck, side)), stuck, 0d), side), -3d, 3d);
}
internal static object Strength(object wins = null) {
	return Clip(Sub(0.5d, Ease(wins, K_STRENGTH)), 0.0d, 1.0d);
}
internal static object Strides(object shape = null) {
	object strides = null, stride = null, t = null;
	t = new Items {  };
	foreach (var _ in (Items)shape) Append(t, 0d);
	strides = t;
	stride = 1d;
	for (var back = (double)(1d); back < (double)(((double)(Count(shape)) + (double)(1d))); back++) {
		SetItem(strides, ((double)(Count(shape)) - (double)(back)), ((bool)((double)(Item(shape, ((double)(Count(shape)) - (double)(back)))) == (double)(1d)) ? (object)0d : stride));
		stride = ((double)(stride) * (double)(Item(shape, ((double)(Count(shape)) - (double)(back)))));
	}
	return strides;
}
internal static object Sub(object x, object y) {
	if (x is double && y is double) { double a = (double)x, b = (double)y; return a - b; }
	var pair = Paired(x, y, "float");
	return pair == null ? Sub(ToFloat(x), ToFloat(y)) : Each2(pair, (a, b) => a - b);
}
internal static object SurpriseAfter(object surprise = null, object deviations = null) {
	return Add(Mul(0.8d, surprise), Mul(1.6d, Tanh(Div(deviations, 2.4d))));
}
internal static object Swish(object x = null) {
	return Mul(x, Add(0.5d, Mul(0.5d, Tanh(Div(x, 2d)))));
}
internal static object TakeBackAFalseJump(object player = null, object now = null) {
	object jumped = null, false_ = null, t = null, t1 = null;
	jumped = Both(Both(Equal(((Instance)player).in_session, 1d), Less(1d, ((Instance)player).trials)), Equal(((Instance)player).earlier_trials, Sub(((Instance)player).trials, 1d)));
	false_ = Both(jumped, Less(now, Sub(((Instance)player).at, 3600d)));
	if ((bool)Truthy(ArrayAny(false_))) {
		t = new Items {  };
		foreach (var either in (Items)Zipped(new Items { ((Instance)player).earlier, ((Instance)player).progress })) {
			t1 = Chained(new Items { new Items { false_ }, either });
			Append(t, Where(Nth(t1, 0d), Nth(t1, 1d), Nth(t1, 2d)));
		}
		((Instance)player).progress = t;
	}
	return null;
}
internal static object Taken(object array = null, object rows = null, object axis = null) {
	if (axis == null) axis = 0d;
	return At(array, rows);
}
internal static object Tanh(object x) {
	if (!(x is Instance)) { var a = (double)ToFloat(x); return Math.Tanh(a); }
	return NdArray(((Instance)x).shape, Each1(((Instance)x).data, a => Math.Tanh(a)));
}
internal static object Tastes(object position = null) {
	object weights = null, chances = null;
	weights = Exp(Mul(K_SHARPNESS, Mul(-1d, At(Sqrt(((Instance)position).losses), K_INDEX8))));
	weights = Mul(weights, Div(((bool)Truthy(((Instance)position).has_short_look) ? (object)K_LOOKS : 1d), ArraySum(weights, -1d, true)));
	chances = Zeros(new Items { 22d, Length(((Instance)position).best_) });
	SetAt(chances, K_INDEX29, ArraySum(weights, 0d));
	SetAt(chances, 21d, Div(((Instance)position).best_, CountNonzero(((Instance)position).best_)));
	return chances;
}
internal static object TeachNothing(object weight = null) {
	return null;
}
internal static object Tendency(object outputs = null, object spread = null, object repeats = null) {
	object self = null;
	if (spread == null) spread = 0.0d;
	self = new Tendency_();
	((Instance)self).outputs_ = outputs;
	((Instance)self).spread = spread;
	((Instance)self).repeats = repeats;
	return self;
}
internal static object Thawed(object stored = null) {
	object chance = null, space = null, tracker = null, t = null, t1 = null;
	chance = CheckedChance(CheckedAt(stored, "chance"));
	space = StoredSpace(CheckedAt(stored, "units"), chance);
	tracker = Tracker(((Instance)space).model, Parameters(((Instance)((Instance)space).model).priors));
	t = ((Instance)tracker).resume_shared(stored);
	t1 = ((Instance)((Instance)space).model).thaw(stored);
	return LearnedGame(space, chance, SeedOrFresh(CheckedAt(stored, "seed")), tracker);
}
internal static object TimeOf(object player = null, object at = null) {
	object own_clock = null;
	own_clock = Both(Less(0d, ((Instance)player).dated), Less(((Instance)player).at, 1000000000.0d));
	return Where(Equal(at, at), at, Where(own_clock, ((Instance)player).at, Mul(FloorDivide(Now(), 3600d), 3600d)));
}
internal static object TimeStep(object observation = null, object lead = null, object mask = null, object terminated = null, object truncated = null, object to_play = null, object raw = null, object last_action = null, object seed = null, object tick = null, object cues = null) {
	object self = null;
	if (cues == null) cues = K_HIGH;
	if (to_play == null) to_play = true;
	if (truncated == null) truncated = false;
	if (terminated == null) terminated = false;
	self = new TimeStep_();
	((Instance)self).observation = observation;
	((Instance)self).lead = lead;
	((Instance)self).mask = mask;
	((Instance)self).terminated = terminated;
	((Instance)self).truncated = truncated;
	((Instance)self).to_play = to_play;
	((Instance)self).raw = raw;
	((Instance)self).last_action = last_action;
	((Instance)self).seed = seed;
	((Instance)self).tick = tick;
	((Instance)self).cues = cues;
	return self;
}
internal static object Times(object a = null, object b = null) {
	return ((double)(((double)(((double)(((double)(((double)(Math.Floor((double)(a) / (double)(65536d))) * (double)(b))) % (double)(65536d))) * (double)(65536d))) + (double)(((double)(((double)(a) % (double)(65536d))) * (double)(b))))) % (double)(4294967296d));
}
internal static object ToDict(object pairs = null) {
	object made = null;
	made = NewDict();
	foreach (var pair in (Items)Each(((pairs == null) ? (object)new Items {  } : pairs))) Put(made, At(pair, 0d), At(pair, 1d));
	return made;
}
internal static object ToFloat(object value_ = null) {
	if ((bool)IsNumber(value_)) return ((double)(1.0d) * (double)(value_));
	return ((bool)IsInstance(value_) ? (object)ToFloat(Only(value_)) : ((bool)Truthy(value_) ? (object)1.0d : 0.0d));
}
internal static object ToInt(object value_ = null) {
	return Truncated(ToFloat(value_));
}
internal static object ToList(object values = null) {
	object t = null, t1 = null;
	if (values == null) {
		t1 = new Items {  };
	}
	else {
		t = new Items {  };
		foreach (var one in (Items)Each(values)) Append(t, one);
		t1 = t;
	}
	return t1;
}
internal static object ToText(object value_ = null) {
	return ((bool)IsText(value_) ? (object)value_ : Shown(value_));
}
internal static object TopicSkills() {
	object self = null, t = null;
	self = new TopicSkills_();
	((Instance)self).shown = Meetings(K_SHOWN, new Items { "trials", "information" });
	t = ((Instance)self)._relate(Zeros(new Items { 2d, 1d, 1d }, "float32"));
	return self;
}
internal static object TopicsShown(object trials = null, object information = null, object pull = null, object leaning = null, object skill = null, object all_trials = null, object clock = null) {
	object self = null;
	if (clock == null) clock = 0.0d;
	if (all_trials == null) all_trials = 0.0d;
	if (skill == null) skill = 0.0d;
	if (leaning == null) leaning = 0.0d;
	if (pull == null) pull = 0.0d;
	if (information == null) information = 0.0d;
	if (trials == null) trials = 0.0d;
	self = new Shown_();
	((Instance)self).trials = trials;
	((Instance)self).information = information;
	((Instance)self).pull = pull;
	((Instance)self).leaning = leaning;
	((Instance)self).skill = skill;
	((Instance)self).all_trials = all_trials;
	((Instance)self).clock = clock;
	return self;
}
internal static object Total(object values = null) {
	object found = null;
	found = 0d;
	foreach (var value_ in (Items)Each(values)) found = Add(found, value_);
	return found;
}
internal static object Tracker(object model = null, object parameters = null) {
	object self = null, t = null, t1 = null, t2 = null;
	self = new Tracker_();
	((Instance)self).model = model;
	((Instance)self).parameters = parameters;
	t = ToList();
	((Instance)self).players = Records(PlayerType(((Instance)model).skills));
	((Instance)self)._free = t;
	t1 = ((Instance)((Instance)self).players).add();
	t2 = ScoreSums();
	((Instance)self).outliers = Outliers();
	((Instance)self).sums = t2;
	((Instance)self).trials = 0.0d;
	return self;
}
internal static object TrainedFighter(object name = null, object policy = null, object shipped = null) {
	object self = null, header = null, exchanges = null, held_back = null, t = null, t1 = null;
	if (shipped == null) shipped = false;
	self = new TrainedFighter_();
	PolicyAgentInit(self, name, policy, shipped);
	header = ((Instance)self).header;
	if ((bool)Identical(((Instance)header).game, "fight") || !(bool)Truthy(Nothing(null, new Items { header }))) t = ((Instance)header).require_game(name, "fight", 2d);
	Conform(((Instance)header).notes, K_FIGHTNOTES, ("the policy " + ToText(name)));
	exchanges = Get(((Instance)header).notes, "exchanges");
	if ((bool)Truthy(exchanges)) {
		t1 = new Items {  };
		foreach (var name1 in (Items)Each(exchanges)) Append(t1, !(bool)Contains(((Instance)header).observations, name1));
		if ((bool)AnyOf(t1)) throw (ArgumentException)Failure(("the policy " + ToText(name) + " is damaged: its exchanges are not among its observations"));
		((Instance)self).behaviour = Lenient(((Instance)self).behaviour, header, exchanges);
	}
	held_back = Get(((Instance)header).notes, "held_back");
	if ((bool)Truthy(held_back)) ((Instance)self).behaviour = HoldsBack(((Instance)self).behaviour, IsIn(K_ACTIONS, held_back));
	return self;
}
internal static object Trend(object values = null, object trials = null, object in_session = null) {
	object parts = null, t = null, t1 = null;
	t = new Items {  };
	foreach (var span in (Items)Each(K_PRACTICE_TRIALS)) Append(t, Sub(1d, Exp(Div(Mul(-1d, trials), span))));
	parts = t;
	t1 = new Items {  };
	foreach (var span1 in (Items)Each(K_SESSION_TRIALS)) Append(t1, Sub(1d, Exp(Div(Mul(-1d, in_session), span1))));
	parts = Add(parts, t1);
	return ((Instance)values).weighted_sum("trend", parts);
}
internal static object Trials(object player = null, object difficulty = null, object score = null, object seconds = null, object at = null, object cause = null, object weight = null, object setbacks = null) {
	object self = null;
	self = new Trials_();
	((Instance)self).player = player;
	((Instance)self).difficulty = difficulty;
	((Instance)self).score = score;
	((Instance)self).seconds = seconds;
	((Instance)self).at = at;
	((Instance)self).cause_ = cause;
	((Instance)self).weight = weight;
	((Instance)self).setbacks = setbacks;
	return self;
}
internal static object Truthy(object value_ = null) {
	object t = null, t1 = null, t2 = null;
	if ((bool)IsBool(value_)) return value_;
	if ((bool)IsNumber(value_)) return ((double)(value_) != (double)(0d));
	if (value_ is NdArray_) return Truthy(Only(value_));
	t = (value_ != null);
	if ((bool)Truthy(t)) {
		t1 = !((bool)IsList(value_) || ((bool)IsDict(value_) || (bool)IsText(value_)));
		t2 = ((bool)Truthy(t1) ? (object)t1 : ((double)(Length(value_)) > (double)(0d)));
	}
	else {
		t2 = t;
	}
	return t2;
}
internal static object Tuning(object centre = null, object spread = null, object drift_spread = null, object fade = null, object wander = null, object lapse = null, object lapse_trials = null, object lapse_score = null, object caution = null, object rarity = null) {
	object self = null;
	if (rarity == null) rarity = 1.0d;
	if (caution == null) caution = 0.096d;
	if (lapse_score == null) lapse_score = 0.22d;
	if (lapse_trials == null) lapse_trials = 5.9d;
	if (lapse == null) lapse = 0.024d;
	if (wander == null) wander = 0.0085d;
	if (fade == null) fade = 0.035d;
	if (drift_spread == null) drift_spread = 0.0037d;
	if (spread == null) spread = 0.21d;
	if (centre == null) centre = 0.48d;
	self = new Tuning_();
	((Instance)self).centre = centre;
	((Instance)self).spread = spread;
	((Instance)self).drift_spread = drift_spread;
	((Instance)self).fade_ = fade;
	((Instance)self).wander = wander;
	((Instance)self).lapse = lapse;
	((Instance)self).lapse_trials = lapse_trials;
	((Instance)self).lapse_score = lapse_score;
	((Instance)self).caution = caution;
	((Instance)self).rarity = rarity;
	return self;
}
internal static object TuningFor(object rarity = null) {
	object t = null;
	t = ((Instance)K_TUNING)._copy();
	((Instance)t).rarity = rarity;
	((Instance)t).lapse = Mul(0.024d, rarity);
	((Instance)t).drift_spread = Mul(0.0037d, rarity);
	((Instance)t).wander = Mul(0.0085d, rarity);
	return t;
}
internal static object Turns() {
	object self = null;
	self = new Turns_();
	((Instance)self)._mover = 0d;
	((Instance)self)._turns = 0d;
	((Instance)self)._menu = 0d;
	((Instance)self)._opened = Mul(new Items { 0d }, 4d);
	return self;
}
internal static object TwoOf(object given = null) {
	return (((bool)IsList(given) && (bool)Equal(Length(given), 2d)) ? (object)given : null);
}
internal static object Unequal(object a = null, object b = null) {
	object equal = null;
	equal = Equal(a, b);
	return ((bool)IsBool(equal) ? (object)!(bool)Truthy(equal) : Equal(equal, 0d));
}
internal static object Uniform(object seed = null, object counter = null, object streams = null) {
	object mixed = null, t = null;
	mixed = Murmur(((double)(((double)(seed) + (double)(Murmur(counter)))) % (double)(4294967296d)));
	t = new Items {  };
	foreach (var stream in (Items)streams) Append(t, ((double)(Math.Floor((double)(Murmur(Xor(mixed, Times(stream, 2654435769d)))) / (double)(256d))) / (double)(16777216d)));
	return t;
}
internal static object Units(object game = null) {
	object dials = null;
	dials = DialsIn(((Instance)game).space);
	return ((bool)Truthy(dials) ? (object)((Instance)dials).to_json() : null);
}
internal static object UnixSeconds(object at = null) {
	object seconds = null;
	if (at == null) return double.NaN;
	if ((bool)IsBool(at) || !(bool)IsReal(Plain(at))) throw (ArgumentException)Failure(("at is a datetime or Unix seconds, not " + Shown(at)));
	seconds = at;
	return Within(seconds, "at, in Unix seconds and not milliseconds,", -100000000000.0d, 100000000000.0d);
}
internal static object Unknown(object kind = null, object name = null, object known = null, object otherwise = null) {
	object names = null, close = null, hint = null;
	if (otherwise == null) otherwise = "";
	names = ToList(known);
	close = Nothing(1d, new Items { ToText(name), names });
	hint = ((bool)Truthy(close) ? (object)(" (did you mean " + Shown(At(close, 0d)) + "?)") : "");
	return Failure(("unknown " + ToText(kind) + " " + Shown(name) + ToText(hint) + ": choose from " + ToText(Joined(", ", names)) + ToText(otherwise)));
}
internal static object Unpacked(object value_ = null, object size = null) {
	object values = null;
	values = CheckedEach(value_);
	if (!(bool)((double)(Count(values)) == (double)(size))) throw (ArgumentException)Failure(("" + ToText(size) + " values were expected, not " + ToText(Count(values))), "ValueError");
	return values;
}
internal static object Unsure(object inner = null, object least_sureness = null) {
	object self = null;
	if (least_sureness == null) least_sureness = 0.0d;
	self = new Unsure_();
	((Instance)self).inner = inner;
	((Instance)self).least_sureness = least_sureness;
	return self;
}
internal static object Unwrapped(object policy = null) {
	object self = null;
	self = new Unwrapped_();
	((Instance)self).policy = policy;
	return self;
}
internal static object Update(object belief = null, object difficulty = null, object score = null, object tuning = null) {
	object deviation = null, lapse = null, mean = null, attentive = null, lapsed = null, chances = null, evidence = null, shift = null, shrink = null, forecasts = null, forecast = null, doubt = null, total = null, learnt = null, t = null;
	if (tuning == null) tuning = K_TUNING;
	deviation = Sqrt(((Instance)belief).skill_variance);
	lapse = LapseRate(belief, tuning);
	mean = MeanScores(belief, difficulty, tuning);
	t = Each(Likelihoods(mean, score));
	attentive = Item(t, 0d);
	lapsed = Item(t, 1d);
	chances = Mul(Add(Mul(Sub(1d, At(lapse, K_INDEX26)), attentive), At(Mul(lapse, lapsed), K_INDEX26)), K_NODE_WEIGHTS);
	evidence = ArraySum(chances, -1d);
	shift = Div(Matmul(chances, K_NODES), evidence);
	shrink = Sub(1d, Maximum(Sub(Div(Matmul(chances, Power(K_NODES, 2d)), evidence), Power(shift, 2d)), 0.03d));
	forecasts = Matmul(mean, K_NODE_WEIGHTS);
	forecast = MeanOf(belief, forecasts);
	doubt = Sub(MeanOf(belief, Matmul(Add(Power(mean, 2d), Div(Mul(mean, Sub(1d, mean)), At(K_ITEMS, K_INDEX8))), K_NODE_WEIGHTS)), Power(forecast, 2d));
	total = MeanOf(belief, evidence);
	learnt = Belief(Div(Mul(((Instance)belief).weight, evidence), total), Add(((Instance)belief).skill, Mul(shift, deviation)), Add(((Instance)belief).drift, Div(Mul(shift, ((Instance)belief).covariance), deviation)), Mul(((Instance)belief).skill_variance, Sub(1d, shrink)), Mul(((Instance)belief).covariance, Sub(1d, shrink)), Sub(((Instance)belief).drift_variance, Div(Mul(shrink, Power(((Instance)belief).covariance, 2d)), ((Instance)belief).skill_variance)), Add(Mul(0.98d, ((Instance)belief).lapses), Div(MeanOf(belief, Mul(lapse, lapsed)), total)), Add(Mul(0.98d, ((Instance)belief).trials), 1d), Add(Mul(0.7d, ((Instance)belief).surprise), Mul(0.3d, Clip(Div(Sub(score, forecast), Sqrt(doubt)), -2d, 2d))));
	return BeliefATrialLater(learnt, tuning);
}
internal static object Updated(object mapping = null, object more = null) {
	foreach (var key in (Items)Each(more)) Put(mapping, key, At(more, key));
	return mapping;
}
internal static object Urgency(object leads = null) {
	object both_ways = null, urgency = null, seen = null;
	both_ways = Mul(At(leads, K_INDEX8), K_SIGNS);
	urgency = At(both_ways, 0d);
	seen = At(both_ways, -1d);
	if ((bool)Less(1d, Length(leads))) {
		urgency = Minimum(urgency, 500000000.0d);
		SetAt(urgency, AtMost(3.0d, seen), 1000000000.0d);
		SetAt(urgency, AtMost(6.9d, seen), 2000000000.0d);
	}
	return Where(AtMost(25.0d, seen), Mul(1000000000.0d, seen), urgency);
}
internal static object UsualRout(object header = null) {
	return ((bool)Truthy(Widest(header)) ? (object)Greatest(Div(Widest(header), 2d), ((Instance)header).lead_scale) : double.PositiveInfinity);
}
internal static object Values(object numbers = null) {
	object self = null, t = null, name = null, own = null, t2 = null, t3 = null;
	self = new Values_();
	t = NewDict();
	foreach (var t1 in (Items)Each(((numbers is Values_) ? (object)((Instance)numbers).items() : ItemsOf(numbers)))) {
		t2 = Each(t1);
		name = Item(t2, 0d);
		own = Item(t2, 1d);
		Put(t, name, Listed(At(own, 0d)));
	}
	t3 = t;
	((Instance)self).numbers = numbers;
	((Instance)self).each = t3;
	return self;
}
internal static object ValuesOf(object mapping = null) {
	object t = null;
	t = new Items {  };
	foreach (var key in (Items)Each(mapping)) Append(t, At(mapping, key));
	return t;
}
internal static object ValuingAgent(object name = null, object policy = null, object shipped = null, object network = null) {
	object self = null, header = null, weakened = null, t = null;
	if (shipped == null) shipped = false;
	self = new ValuingAgent_();
	header = ((Instance)policy).header;
	t = ((Instance)header).require_role(name, "opponent");
	AgentInit(self, name, header);
	((Instance)self).policy = policy;
	((Instance)self).shipped = shipped;
	((Instance)self).behaviour = ((bool)Truthy(network) ? (object)network : Unwrapped(policy));
	if (((Instance)header).lateness != null) {
		weakened = Late(Unsure(((Instance)self).behaviour, ((Instance)header).least_sureness), ((Instance)header).lateness);
		((Instance)self).behaviour = PlaysToWin(weakened, OutOfReach(header));
	}
	return self;
}
internal static object Viewed(object array = null, object dtype = null) {
	return NdArray(((Instance)array).shape, ((Instance)array).data, dtype);
}
internal static object Vstack(object parts = null) {
	object t = null;
	t = new Items {  };
	foreach (var part in (Items)Each(parts)) Append(t, AtLeast2d(part));
	return Concatenate(t);
}
internal static object WarnOfDecades(object scale = null, object log = null) {
	object hint = null, t = null;
	t = (log == null);
	if ((bool)t) {
		hint = LogHint(scale, "log=True (else log=False)");
		t = (bool)Truthy(hint);
	}
	if ((bool)t) Warn(hint);
	return null;
}
internal static object WarnOfNoDials(object agent = null, object stacklevel = null) {
	object message = null;
	if (stacklevel == null) stacklevel = 3d;
	if (!(bool)Truthy(((Instance)agent).has_dials)) {
		message = ("" + ToText(((Instance)agent).name) + " has no dials: it plays the same whatever its band or player_wins");
		Warn(message);
	}
	return null;
}
internal static object Weakness(object goal = null) {
	return At(Sub(1d, Minimum(Maximum(((Instance)goal).strength, 0d), 1d)), K_INDEX26);
}
internal static object Where(object condition = null, object then = null, object otherwise = null) {
	if ((bool)IsReal(condition)) return ((bool)Truthy(condition) ? (object)then : otherwise);
	condition = Asarray(condition);
	return Add(Kept(condition, then), Kept(Equal(condition, 0d), otherwise));
}
internal static object Whole(object value_ = null, object what = null, object low = null, object high = null) {
	value_ = IntIfWhole(Plain(value_));
	if ((bool)IsBool(value_) || (!(bool)IsWhole(value_) || !((bool)AtMost(low, value_) && (bool)AtMost(value_, high)))) throw (ArgumentException)Failure(("" + ToText(what) + " must be a whole number in " + ToText(low) + ".." + ToText(high) + ", not " + Shown(value_)));
	return value_;
}
internal static object WholeRoot(object value_ = null) {
	return ToInt(Sqrt(value_));
}
internal static object Widest(object header = null) {
	object low = null, high = null, t = null, t1 = null;
	t = ((Instance)header).band_limits;
	t1 = Each(((bool)Truthy(t) ? (object)t : ((Instance)header).band));
	low = Item(t1, 0d);
	high = Item(t1, 1d);
	return Greatest(Mul(-1d, low), high);
}
internal static object Width(object dtype = null) {
	return ((bool)Identical(NumberType(dtype), "float32") ? (object)4d : 8d);
}
internal static object Wins(object offset = null, object surplus = null, object reversals = null, object last_error = null, object stuck = null) {
	object self = null;
	if (stuck == null) stuck = 0d;
	if (last_error == null) last_error = 0.0d;
	if (reversals == null) reversals = 0d;
	if (surplus == null) surplus = 0.0d;
	if (offset == null) offset = 0.0d;
	self = new Wins_();
	((Instance)self).offset = offset;
	((Instance)self).surplus = surplus;
	((Instance)self).reversals = reversals;
	((Instance)self).last_error = last_error;
	((Instance)self).stuck = stuck;
	return self;
}
internal static object WinsRestored(object state = null, object tuning = null) {
	return Wins(Within(CheckedAt(state, "offset"), "the state's offset", Mul(-1d, ((Instance)tuning).most_offset), ((Instance)tuning).most_offset), Within(CheckedAt(state, "surplus"), "the state's surplus", Mul(-1d, ((Instance)tuning).most_surplus), ((Instance)tuning).most_surplus), Whole(CheckedAt(state, "reversals"), "the state's reversals", 0d, 8d), Within(CheckedAt(state, "last_error"), "the state's last_error", -1d, 1d), Whole(CheckedAt(state, "stuck"), "the state's stuck", -3d, 3d));
}
internal static object WinsStateOf(object wins = null) {
	return ToDict(Zipped(new Items { K_FIELDS2, wins }));
}
internal static object WinsTuning(object inertia = null, object inertia_per_reversal = null, object repaid = null, object most_surplus = null, object most_offset = null) {
	object self = null;
	self = new WinsTuning_();
	((Instance)self).inertia = inertia;
	((Instance)self).inertia_per_reversal = inertia_per_reversal;
	((Instance)self).repaid = repaid;
	((Instance)self).most_surplus = most_surplus;
	((Instance)self).most_offset = most_offset;
	return self;
}
internal static object WinsUpdate(object wins = null, object result = null, object aim = null, object end = null, object tuning = null, object weight = null) {
	object error = null, blocked = null, turned = null, reversals = null, weighed = null, step = null;
	if (weight == null) weight = 1d;
	error = Sub(result, aim);
	blocked = Less(0d, Mul(end, error));
	turned = Where(Less(Mul(error, ((Instance)wins).last_error), 0d), 1d, 0d);
	reversals = Minimum(Add(((Instance)wins).reversals, Where(blocked, 0d, turned)), 8d);
	weighed = Mul(error, Add(1d, Div(Sub(weight, 1d), Add(1d, Div(reversals, 2d)))));
	step = Where(blocked, 0.0d, Div(weighed, Add(((Instance)tuning).inertia, Mul(((Instance)tuning).inertia_per_reversal, reversals))));
	return Wins(Clip(Sub(((Instance)wins).offset, step), Mul(-1d, ((Instance)tuning).most_offset), ((Instance)tuning).most_offset), Clip(Add(((Instance)wins).surplus, error), Mul(-1d, ((Instance)tuning).most_surplus), ((Instance)tuning).most_surplus), reversals, Where(Less(0d, Mul(error, error)), error, ((Instance)wins).last_error), Streak(((Instance)wins).stuck, Where(blocked, end, 0d)));
}
internal static object Wish(object exclude = null, object item = null, object topic = null, object band = null) {
	object self = null;
	if (exclude == null) exclude = K_HIGH;
	self = new Wish_();
	((Instance)self).exclude = exclude;
	((Instance)self).item = item;
	((Instance)self).topic = topic;
	((Instance)self).band = band;
	return self;
}
internal static object WithLapses(object attentive = null, object lapsed = null, object lapse_rate = null) {
	return Add(attentive, Mul(lapse_rate, Sub(lapsed, attentive)));
}
internal static object WithOneSeat(object state = null) {
	object seat = null;
	if (CheckedAt(state, "last_lead") == null) return Either(state, DictOf(new Items { "seats", new Items {  }, "last_actions", new Items {  }, "turned", false }));
	seat = Seat(1d, CheckedAt(state, "last_lead"), 1d);
	return Either(state, DictOf(new Items { "seats", new Items { ((Instance)seat).state() }, "last_actions", new Items { CheckedAt(state, "last_action") }, "turned", false }));
}
internal static object WithTuples(object data = null) {
	object t = null, name = null, value_ = null, t2 = null;
	t = NewDict();
	foreach (var t1 in (Items)CheckedEach(((data is Values_) ? (object)((Instance)data).items() : ItemsOf(data)))) {
		t2 = Unpacked(t1, 2d);
		name = Item(t2, 0d);
		value_ = Item(t2, 1d);
		Put(t, name, ((bool)IsList(value_) ? (object)ToList(value_) : value_));
	}
	return t;
}
internal static object Within(object value_ = null, object what = null, object low = null, object high = null) {
	object number = null;
	number = Finite(value_, what);
	if (!((bool)AtMost(low, number) && (bool)AtMost(number, high))) throw (ArgumentException)Failure(("" + ToText(what) + " must be in " + SixDigits(low) + ".." + SixDigits(high) + ", not " + Shown(number)));
	return number;
}
internal static object Zeros(object shape = null, object dtype = null) {
	return Full(shape, 0d, dtype);
}
internal static object Zipped(object lists = null) {
	object size = null, t = null, t1 = null, t2 = null;
	t = new Items {  };
	foreach (var one in (Items)lists) Append(t, Each(one));
	lists = t;
	size = Count(Item(lists, 0d));
	foreach (var one1 in (Items)lists) size = ((bool)((double)(size) < (double)(Count(one1))) ? (object)size : Count(one1));
	t1 = new Items {  };
	for (var i = (double)(0d); i < (double)(size); i++) {
		t2 = new Items {  };
		foreach (var one2 in (Items)lists) Append(t2, Item(one2, i));
		Append(t1, t2);
	}
	return t1;
}
internal static object Zone(object signal = null, object low = null, object high = null) {
	return Sub(Mul(1d, Less(Add(high, 1e-06d), signal)), Mul(1d, Less(signal, Sub(low, 1e-06d))));
}
internal abstract class Instance {
	internal virtual object T { get => throw new MissingMemberException(); set { } }
	internal virtual object __places_kept { get => throw new MissingMemberException(); set { } }
	internal virtual object _actions { get => throw new MissingMemberException(); set { } }
	internal virtual object _agent { get => throw new MissingMemberException(); set { } }
	internal virtual object _ahead { get => throw new MissingMemberException(); set { } }
	internal virtual object _aim { get => throw new MissingMemberException(); set { } }
	internal virtual object _band { get => throw new MissingMemberException(); set { } }
	internal virtual object _behaviour { get => throw new MissingMemberException(); set { } }
	internal virtual object _belief { get => throw new MissingMemberException(); set { } }
	internal virtual object _beyond_band { get => throw new MissingMemberException(); set { } }
	internal virtual object _bursts { get => throw new MissingMemberException(); set { } }
	internal virtual object _centring { get => throw new MissingMemberException(); set { } }
	internal virtual object _columns_kept { get => throw new MissingMemberException(); set { } }
	internal virtual object _counts { get => throw new MissingMemberException(); set { } }
	internal virtual object _decisions { get => throw new MissingMemberException(); set { } }
	internal virtual object _deviations { get => throw new MissingMemberException(); set { } }
	internal virtual object _dials { get => throw new MissingMemberException(); set { } }
	internal virtual object _direction { get => throw new MissingMemberException(); set { } }
	internal virtual object _doubted { get => throw new MissingMemberException(); set { } }
	internal virtual object _down { get => throw new MissingMemberException(); set { } }
	internal virtual object _elapsed { get => throw new MissingMemberException(); set { } }
	internal virtual object _every { get => throw new MissingMemberException(); set { } }
	internal virtual object _evidence { get => throw new MissingMemberException(); set { } }
	internal virtual object _extreme { get => throw new MissingMemberException(); set { } }
	internal virtual object _free { get => throw new MissingMemberException(); set { } }
	internal virtual object _game { get => throw new MissingMemberException(); set { } }
	internal virtual object _header { get => throw new MissingMemberException(); set { } }
	internal virtual object _history { get => throw new MissingMemberException(); set { } }
	internal virtual object _holds_any_band { get => throw new MissingMemberException(); set { } }
	internal virtual object _index { get => throw new MissingMemberException(); set { } }
	internal virtual object _initial_rule { get => throw new MissingMemberException(); set { } }
	internal virtual object _knob { get => throw new MissingMemberException(); set { } }
	internal virtual object _last_actions { get => throw new MissingMemberException(); set { } }
	internal virtual object _last_tries { get => throw new MissingMemberException(); set { } }
	internal virtual object _layer_kept { get => throw new MissingMemberException(); set { } }
	internal virtual object _left { get => throw new MissingMemberException(); set { } }
	internal virtual object _log_seconds { get => throw new MissingMemberException(); set { } }
	internal virtual object _marked { get => throw new MissingMemberException(); set { } }
	internal virtual object _marks { get => throw new MissingMemberException(); set { } }
	internal virtual object _means_ { get => throw new MissingMemberException(); set { } }
	internal virtual object _members { get => throw new MissingMemberException(); set { } }
	internal virtual object _menu { get => throw new MissingMemberException(); set { } }
	internal virtual object _mover { get => throw new MissingMemberException(); set { } }
	internal virtual object _none_kept { get => throw new MissingMemberException(); set { } }
	internal virtual object _nudges { get => throw new MissingMemberException(); set { } }
	internal virtual object _numbers { get => throw new MissingMemberException(); set { } }
	internal virtual object _once { get => throw new MissingMemberException(); set { } }
	internal virtual object _open { get => throw new MissingMemberException(); set { } }
	internal virtual object _opened { get => throw new MissingMemberException(); set { } }
	internal virtual object _owner { get => throw new MissingMemberException(); set { } }
	internal virtual object _parts { get => throw new MissingMemberException(); set { } }
	internal virtual object _places { get => throw new MissingMemberException(); set { } }
	internal virtual object _played { get => throw new MissingMemberException(); set { } }
	internal virtual object _player { get => throw new MissingMemberException(); set { } }
	internal virtual object _points { get => throw new MissingMemberException(); set { } }
	internal virtual object _position { get => throw new MissingMemberException(); set { } }
	internal virtual object _prior { get => throw new MissingMemberException(); set { } }
	internal virtual object _rarity { get => throw new MissingMemberException(); set { } }
	internal virtual object _rates { get => throw new MissingMemberException(); set { } }
	internal virtual object _record { get => throw new MissingMemberException(); set { } }
	internal virtual object _reversals { get => throw new MissingMemberException(); set { } }
	internal virtual object _rng { get => throw new MissingMemberException(); set { } }
	internal virtual object _rout { get => throw new MissingMemberException(); set { } }
	internal virtual object _rows { get => throw new MissingMemberException(); set { } }
	internal virtual object _scale { get => throw new MissingMemberException(); set { } }
	internal virtual object _scores_at_limit { get => throw new MissingMemberException(); set { } }
	internal virtual object _seats { get => throw new MissingMemberException(); set { } }
	internal virtual object _seed { get => throw new MissingMemberException(); set { } }
	internal virtual object _settings { get => throw new MissingMemberException(); set { } }
	internal virtual object _slopes { get => throw new MissingMemberException(); set { } }
	internal virtual object _speed { get => throw new MissingMemberException(); set { } }
	internal virtual object _spilling { get => throw new MissingMemberException(); set { } }
	internal virtual object _squares { get => throw new MissingMemberException(); set { } }
	internal virtual object _steps { get => throw new MissingMemberException(); set { } }
	internal virtual object _streak { get => throw new MissingMemberException(); set { } }
	internal virtual object _sums { get => throw new MissingMemberException(); set { } }
	internal virtual object _trials { get => throw new MissingMemberException(); set { } }
	internal virtual object _tries_other_levels { get => throw new MissingMemberException(); set { } }
	internal virtual object _trim { get => throw new MissingMemberException(); set { } }
	internal virtual object _tuning { get => throw new MissingMemberException(); set { } }
	internal virtual object _turned { get => throw new MissingMemberException(); set { } }
	internal virtual object _turns { get => throw new MissingMemberException(); set { } }
	internal virtual object _up { get => throw new MissingMemberException(); set { } }
	internal virtual object _usual { get => throw new MissingMemberException(); set { } }
	internal virtual object _velocity { get => throw new MissingMemberException(); set { } }
	internal virtual object _weights { get => throw new MissingMemberException(); set { } }
	internal virtual object _widest { get => throw new MissingMemberException(); set { } }
	internal virtual object _width { get => throw new MissingMemberException(); set { } }
	internal virtual object _wins { get => throw new MissingMemberException(); set { } }
	internal virtual object act_ { get => throw new MissingMemberException(); set { } }
	internal virtual object actions { get => throw new MissingMemberException(); set { } }
	internal virtual object activation { get => throw new MissingMemberException(); set { } }
	internal virtual object advantage { get => throw new MissingMemberException(); set { } }
	internal virtual object aim { get => throw new MissingMemberException(); set { } }
	internal virtual object all_trials { get => throw new MissingMemberException(); set { } }
	internal virtual object among_ { get => throw new MissingMemberException(); set { } }
	internal virtual object ask_ { get => throw new MissingMemberException(); set { } }
	internal virtual object asked { get => throw new MissingMemberException(); set { } }
	internal virtual object at { get => throw new MissingMemberException(); set { } }
	internal virtual object at_limit { get => throw new MissingMemberException(); set { } }
	internal virtual object band { get => throw new MissingMemberException(); set { } }
	internal virtual object band_limits { get => throw new MissingMemberException(); set { } }
	internal virtual object bank { get => throw new MissingMemberException(); set { } }
	internal virtual object base_ { get => throw new MissingMemberException(); set { } }
	internal virtual object behaviour { get => throw new MissingMemberException(); set { } }
	internal virtual object belief { get => throw new MissingMemberException(); set { } }
	internal virtual object best_ { get => throw new MissingMemberException(); set { } }
	internal virtual object binomial { get => throw new MissingMemberException(); set { } }
	internal virtual object blunder_rates { get => throw new MissingMemberException(); set { } }
	internal virtual object blunders { get => throw new MissingMemberException(); set { } }
	internal virtual object branches { get => throw new MissingMemberException(); set { } }
	internal virtual object bursts { get => throw new MissingMemberException(); set { } }
	internal virtual object cause_ { get => throw new MissingMemberException(); set { } }
	internal virtual object caution { get => throw new MissingMemberException(); set { } }
	internal virtual object centre { get => throw new MissingMemberException(); set { } }
	internal virtual object chance { get => throw new MissingMemberException(); set { } }
	internal virtual object chances { get => throw new MissingMemberException(); set { } }
	internal virtual object choose_ { get => throw new MissingMemberException(); set { } }
	internal virtual object clicks { get => throw new MissingMemberException(); set { } }
	internal virtual object clock { get => throw new MissingMemberException(); set { } }
	internal virtual object columns_ { get => throw new MissingMemberException(); set { } }
	internal virtual object conceded { get => throw new MissingMemberException(); set { } }
	internal virtual object constant { get => throw new MissingMemberException(); set { } }
	internal virtual object count_ { get => throw new MissingMemberException(); set { } }
	internal virtual object counts_setbacks { get => throw new MissingMemberException(); set { } }
	internal virtual object covariance { get => throw new MissingMemberException(); set { } }
	internal virtual object credit { get => throw new MissingMemberException(); set { } }
	internal virtual object cues { get => throw new MissingMemberException(); set { } }
	internal virtual object data { get => throw new MissingMemberException(); set { } }
	internal virtual object dated { get => throw new MissingMemberException(); set { } }
	internal virtual object decision_seconds { get => throw new MissingMemberException(); set { } }
	internal virtual object descriptions { get => throw new MissingMemberException(); set { } }
	internal virtual object deviations { get => throw new MissingMemberException(); set { } }
	internal virtual object dial { get => throw new MissingMemberException(); set { } }
	internal virtual object difficulty { get => throw new MissingMemberException(); set { } }
	internal virtual object digits { get => throw new MissingMemberException(); set { } }
	internal virtual object discrimination { get => throw new MissingMemberException(); set { } }
	internal virtual object dispersion_ { get => throw new MissingMemberException(); set { } }
	internal virtual object doubt { get => throw new MissingMemberException(); set { } }
	internal virtual object draws { get => throw new MissingMemberException(); set { } }
	internal virtual object drift { get => throw new MissingMemberException(); set { } }
	internal virtual object drift_spread { get => throw new MissingMemberException(); set { } }
	internal virtual object drift_variance { get => throw new MissingMemberException(); set { } }
	internal virtual object dtype { get => throw new MissingMemberException(); set { } }
	internal virtual object each { get => throw new MissingMemberException(); set { } }
	internal virtual object earlier { get => throw new MissingMemberException(); set { } }
	internal virtual object earlier_odds { get => throw new MissingMemberException(); set { } }
	internal virtual object earlier_trials { get => throw new MissingMemberException(); set { } }
	internal virtual object eased { get => throw new MissingMemberException(); set { } }
	internal virtual object easiest { get => throw new MissingMemberException(); set { } }
	internal virtual object easing { get => throw new MissingMemberException(); set { } }
	internal virtual object enough_trials { get => throw new MissingMemberException(); set { } }
	internal virtual object errors { get => throw new MissingMemberException(); set { } }
	internal virtual object estimate_ { get => throw new MissingMemberException(); set { } }
	internal virtual object every { get => throw new MissingMemberException(); set { } }
	internal virtual object exchanges { get => throw new MissingMemberException(); set { } }
	internal virtual object exclude { get => throw new MissingMemberException(); set { } }
	internal virtual object expected_ { get => throw new MissingMemberException(); set { } }
	internal virtual object extremes_ { get => throw new MissingMemberException(); set { } }
	internal virtual object fade_ { get => throw new MissingMemberException(); set { } }
	internal virtual object finish_ { get => throw new MissingMemberException(); set { } }
	internal virtual object first { get => throw new MissingMemberException(); set { } }
	internal virtual object first_tries { get => throw new MissingMemberException(); set { } }
	internal virtual object followers { get => throw new MissingMemberException(); set { } }
	internal virtual object forecast { get => throw new MissingMemberException(); set { } }
	internal virtual object forecasts { get => throw new MissingMemberException(); set { } }
	internal virtual object foreign { get => throw new MissingMemberException(); set { } }
	internal virtual object game { get => throw new MissingMemberException(); set { } }
	internal virtual object game_version { get => throw new MissingMemberException(); set { } }
	internal virtual object goal { get => throw new MissingMemberException(); set { } }
	internal virtual object graded { get => throw new MissingMemberException(); set { } }
	internal virtual object greatest_odds { get => throw new MissingMemberException(); set { } }
	internal virtual object hardest { get => throw new MissingMemberException(); set { } }
	internal virtual object has_dials { get => throw new MissingMemberException(); set { } }
	internal virtual object has_outliers { get => throw new MissingMemberException(); set { } }
	internal virtual object has_short_look { get => throw new MissingMemberException(); set { } }
	internal virtual object header { get => throw new MissingMemberException(); set { } }
	internal virtual object held { get => throw new MissingMemberException(); set { } }
	internal virtual object hesitant { get => throw new MissingMemberException(); set { } }
	internal virtual object high { get => throw new MissingMemberException(); set { } }
	internal virtual object histories { get => throw new MissingMemberException(); set { } }
	internal virtual object ids { get => throw new MissingMemberException(); set { } }
	internal virtual object in_session { get => throw new MissingMemberException(); set { } }
	internal virtual object in_use_ { get => throw new MissingMemberException(); set { } }
	internal virtual object increment { get => throw new MissingMemberException(); set { } }
	internal virtual object index_ { get => throw new MissingMemberException(); set { } }
	internal virtual object inertia { get => throw new MissingMemberException(); set { } }
	internal virtual object inertia_per_reversal { get => throw new MissingMemberException(); set { } }
	internal virtual object information { get => throw new MissingMemberException(); set { } }
	internal virtual object inner { get => throw new MissingMemberException(); set { } }
	internal virtual object inputs { get => throw new MissingMemberException(); set { } }
	internal virtual object item { get => throw new MissingMemberException(); set { } }
	internal virtual object item_tables { get => throw new MissingMemberException(); set { } }
	internal virtual object items_ { get => throw new MissingMemberException(); set { } }
	internal virtual object kind { get => throw new MissingMemberException(); set { } }
	internal virtual object lapse { get => throw new MissingMemberException(); set { } }
	internal virtual object lapse_score { get => throw new MissingMemberException(); set { } }
	internal virtual object lapse_trials { get => throw new MissingMemberException(); set { } }
	internal virtual object lapses { get => throw new MissingMemberException(); set { } }
	internal virtual object last { get => throw new MissingMemberException(); set { } }
	internal virtual object last_action { get => throw new MissingMemberException(); set { } }
	internal virtual object last_error { get => throw new MissingMemberException(); set { } }
	internal virtual object last_tries { get => throw new MissingMemberException(); set { } }
	internal virtual object lately { get => throw new MissingMemberException(); set { } }
	internal virtual object lateness { get => throw new MissingMemberException(); set { } }
	internal virtual object layer { get => throw new MissingMemberException(); set { } }
	internal virtual object layers { get => throw new MissingMemberException(); set { } }
	internal virtual object lead { get => throw new MissingMemberException(); set { } }
	internal virtual object lead_scale { get => throw new MissingMemberException(); set { } }
	internal virtual object leads { get => throw new MissingMemberException(); set { } }
	internal virtual object leaning { get => throw new MissingMemberException(); set { } }
	internal virtual object leanings { get => throw new MissingMemberException(); set { } }
	internal virtual object least_sureness { get => throw new MissingMemberException(); set { } }
	internal virtual object level { get => throw new MissingMemberException(); set { } }
	internal virtual object levels { get => throw new MissingMemberException(); set { } }
	internal virtual object link { get => throw new MissingMemberException(); set { } }
	internal virtual object loading { get => throw new MissingMemberException(); set { } }
	internal virtual object log { get => throw new MissingMemberException(); set { } }
	internal virtual object log_odds { get => throw new MissingMemberException(); set { } }
	internal virtual object log_seconds { get => throw new MissingMemberException(); set { } }
	internal virtual object log_std { get => throw new MissingMemberException(); set { } }
	internal virtual object losses { get => throw new MissingMemberException(); set { } }
	internal virtual object lost { get => throw new MissingMemberException(); set { } }
	internal virtual object low { get => throw new MissingMemberException(); set { } }
	internal virtual object mT { get => throw new MissingMemberException(); set { } }
	internal virtual object mask { get => throw new MissingMemberException(); set { } }
	internal virtual object may_fall { get => throw new MissingMemberException(); set { } }
	internal virtual object may_rise { get => throw new MissingMemberException(); set { } }
	internal virtual object mean { get => throw new MissingMemberException(); set { } }
	internal virtual object mean_score { get => throw new MissingMemberException(); set { } }
	internal virtual object means { get => throw new MissingMemberException(); set { } }
	internal virtual object meetings { get => throw new MissingMemberException(); set { } }
	internal virtual object middle { get => throw new MissingMemberException(); set { } }
	internal virtual object model { get => throw new MissingMemberException(); set { } }
	internal virtual object moments { get => throw new MissingMemberException(); set { } }
	internal virtual object most { get => throw new MissingMemberException(); set { } }
	internal virtual object most_offset { get => throw new MissingMemberException(); set { } }
	internal virtual object most_surplus { get => throw new MissingMemberException(); set { } }
	internal virtual object multiplier { get => throw new MissingMemberException(); set { } }
	internal virtual object name { get => throw new MissingMemberException(); set { } }
	internal virtual object names { get => throw new MissingMemberException(); set { } }
	internal virtual object ndim { get => throw new MissingMemberException(); set { } }
	internal virtual object newcomer { get => throw new MissingMemberException(); set { } }
	internal virtual object none { get => throw new MissingMemberException(); set { } }
	internal virtual object notes { get => throw new MissingMemberException(); set { } }
	internal virtual object numbers { get => throw new MissingMemberException(); set { } }
	internal virtual object observation { get => throw new MissingMemberException(); set { } }
	internal virtual object observations { get => throw new MissingMemberException(); set { } }
	internal virtual object observe_ { get => throw new MissingMemberException(); set { } }
	internal virtual object observed { get => throw new MissingMemberException(); set { } }
	internal virtual object occasions { get => throw new MissingMemberException(); set { } }
	internal virtual object odds { get => throw new MissingMemberException(); set { } }
	internal virtual object offset { get => throw new MissingMemberException(); set { } }
	internal virtual object offsets_ { get => throw new MissingMemberException(); set { } }
	internal virtual object out_of_reach { get => throw new MissingMemberException(); set { } }
	internal virtual object outliers { get => throw new MissingMemberException(); set { } }
	internal virtual object outputs_ { get => throw new MissingMemberException(); set { } }
	internal virtual object own_doubt { get => throw new MissingMemberException(); set { } }
	internal virtual object parameters { get => throw new MissingMemberException(); set { } }
	internal virtual object parts { get => throw new MissingMemberException(); set { } }
	internal virtual object places { get => throw new MissingMemberException(); set { } }
	internal virtual object plainest { get => throw new MissingMemberException(); set { } }
	internal virtual object player { get => throw new MissingMemberException(); set { } }
	internal virtual object player_wins { get => throw new MissingMemberException(); set { } }
	internal virtual object players { get => throw new MissingMemberException(); set { } }
	internal virtual object policy { get => throw new MissingMemberException(); set { } }
	internal virtual object position_ { get => throw new MissingMemberException(); set { } }
	internal virtual object practice { get => throw new MissingMemberException(); set { } }
	internal virtual object precision { get => throw new MissingMemberException(); set { } }
	internal virtual object precisions { get => throw new MissingMemberException(); set { } }
	internal virtual object prior_players { get => throw new MissingMemberException(); set { } }
	internal virtual object priors { get => throw new MissingMemberException(); set { } }
	internal virtual object progress { get => throw new MissingMemberException(); set { } }
	internal virtual object pull { get => throw new MissingMemberException(); set { } }
	internal virtual object quiet { get => throw new MissingMemberException(); set { } }
	internal virtual object random { get => throw new MissingMemberException(); set { } }
	internal virtual object rarity { get => throw new MissingMemberException(); set { } }
	internal virtual object rated { get => throw new MissingMemberException(); set { } }
	internal virtual object raw { get => throw new MissingMemberException(); set { } }
	internal virtual object recent { get => throw new MissingMemberException(); set { } }
	internal virtual object record_ { get => throw new MissingMemberException(); set { } }
	internal virtual object repaid { get => throw new MissingMemberException(); set { } }
	internal virtual object repeats { get => throw new MissingMemberException(); set { } }
	internal virtual object report_ { get => throw new MissingMemberException(); set { } }
	internal virtual object reset_ { get => throw new MissingMemberException(); set { } }
	internal virtual object retired { get => throw new MissingMemberException(); set { } }
	internal virtual object reversals { get => throw new MissingMemberException(); set { } }
	internal virtual object right { get => throw new MissingMemberException(); set { } }
	internal virtual object role { get => throw new MissingMemberException(); set { } }
	internal virtual object room { get => throw new MissingMemberException(); set { } }
	internal virtual object rows { get => throw new MissingMemberException(); set { } }
	internal virtual object scale { get => throw new MissingMemberException(); set { } }
	internal virtual object scales { get => throw new MissingMemberException(); set { } }
	internal virtual object score { get => throw new MissingMemberException(); set { } }
	internal virtual object scores { get => throw new MissingMemberException(); set { } }
	internal virtual object script { get => throw new MissingMemberException(); set { } }
	internal virtual object seconds { get => throw new MissingMemberException(); set { } }
	internal virtual object seed { get => throw new MissingMemberException(); set { } }
	internal virtual object setbacks { get => throw new MissingMemberException(); set { } }
	internal virtual object settings { get => throw new MissingMemberException(); set { } }
	internal virtual object settled { get => throw new MissingMemberException(); set { } }
	internal virtual object shape { get => throw new MissingMemberException(); set { } }
	internal virtual object share { get => throw new MissingMemberException(); set { } }
	internal virtual object shipped { get => throw new MissingMemberException(); set { } }
	internal virtual object shown { get => throw new MissingMemberException(); set { } }
	internal virtual object size { get => throw new MissingMemberException(); set { } }
	internal virtual object skill { get => throw new MissingMemberException(); set { } }
	internal virtual object skill_variance { get => throw new MissingMemberException(); set { } }
	internal virtual object skills { get => throw new MissingMemberException(); set { } }
	internal virtual object slope { get => throw new MissingMemberException(); set { } }
	internal virtual object slope_doubt { get => throw new MissingMemberException(); set { } }
	internal virtual object slot { get => throw new MissingMemberException(); set { } }
	internal virtual object slowness { get => throw new MissingMemberException(); set { } }
	internal virtual object space { get => throw new MissingMemberException(); set { } }
	internal virtual object spaces { get => throw new MissingMemberException(); set { } }
	internal virtual object span { get => throw new MissingMemberException(); set { } }
	internal virtual object spare { get => throw new MissingMemberException(); set { } }
	internal virtual object speed { get => throw new MissingMemberException(); set { } }
	internal virtual object spread { get => throw new MissingMemberException(); set { } }
	internal virtual object squared_errors { get => throw new MissingMemberException(); set { } }
	internal virtual object start_ { get => throw new MissingMemberException(); set { } }
	internal virtual object state_ { get => throw new MissingMemberException(); set { } }
	internal virtual object steps { get => throw new MissingMemberException(); set { } }
	internal virtual object stop { get => throw new MissingMemberException(); set { } }
	internal virtual object strength { get => throw new MissingMemberException(); set { } }
	internal virtual object stuck { get => throw new MissingMemberException(); set { } }
	internal virtual object sums { get => throw new MissingMemberException(); set { } }
	internal virtual object surplus { get => throw new MissingMemberException(); set { } }
	internal virtual object surprise { get => throw new MissingMemberException(); set { } }
	internal virtual object table { get => throw new MissingMemberException(); set { } }
	internal virtual object takes_strength { get => throw new MissingMemberException(); set { } }
	internal virtual object teach { get => throw new MissingMemberException(); set { } }
	internal virtual object tell_ { get => throw new MissingMemberException(); set { } }
	internal virtual object terminated { get => throw new MissingMemberException(); set { } }
	internal virtual object tick { get => throw new MissingMemberException(); set { } }
	internal virtual object tie { get => throw new MissingMemberException(); set { } }
	internal virtual object timed { get => throw new MissingMemberException(); set { } }
	internal virtual object to_play { get => throw new MissingMemberException(); set { } }
	internal virtual object topic { get => throw new MissingMemberException(); set { } }
	internal virtual object topic_skills { get => throw new MissingMemberException(); set { } }
	internal virtual object topics { get => throw new MissingMemberException(); set { } }
	internal virtual object traces { get => throw new MissingMemberException(); set { } }
	internal virtual object tracker { get => throw new MissingMemberException(); set { } }
	internal virtual object training { get => throw new MissingMemberException(); set { } }
	internal virtual object trend { get => throw new MissingMemberException(); set { } }
	internal virtual object trials { get => throw new MissingMemberException(); set { } }
	internal virtual object trim { get => throw new MissingMemberException(); set { } }
	internal virtual object truncated { get => throw new MissingMemberException(); set { } }
	internal virtual object unguarded { get => throw new MissingMemberException(); set { } }
	internal virtual object units { get => throw new MissingMemberException(); set { } }
	internal virtual object update_ { get => throw new MissingMemberException(); set { } }
	internal virtual object urgency { get => throw new MissingMemberException(); set { } }
	internal virtual object used { get => throw new MissingMemberException(); set { } }
	internal virtual object values_ { get => throw new MissingMemberException(); set { } }
	internal virtual object values_moves { get => throw new MissingMemberException(); set { } }
	internal virtual object variance { get => throw new MissingMemberException(); set { } }
	internal virtual object variances { get => throw new MissingMemberException(); set { } }
	internal virtual object version { get => throw new MissingMemberException(); set { } }
	internal virtual object wander { get => throw new MissingMemberException(); set { } }
	internal virtual object weight { get => throw new MissingMemberException(); set { } }
	internal virtual object width { get => throw new MissingMemberException(); set { } }
	internal virtual object wins { get => throw new MissingMemberException(); set { } }
	internal virtual object __call__(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object __getitem__(object _0 = null) => throw new MissingMemberException();
	internal virtual object __iter__() => throw new MissingMemberException();
	internal virtual object __post_init__() => throw new MissingMemberException();
	internal virtual object __setitem__(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object __str__() => throw new MissingMemberException();
	internal virtual object _after(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object _after_another(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object _allowed(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object _askable(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object _at_once(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object _axis(object _0 = null) => throw new MissingMemberException();
	internal virtual object _begin_round() => throw new MissingMemberException();
	internal virtual object _between_bursts() => throw new MissingMemberException();
	internal virtual object _candidates(object _0 = null, object _1 = null, object _2 = null, object _3 = null) => throw new MissingMemberException();
	internal virtual object _chances(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object _choice() => throw new MissingMemberException();
	internal virtual object _chosen(object _0 = null, object _1 = null, object _2 = null, object _3 = null) => throw new MissingMemberException();
	internal virtual object _copy() => throw new MissingMemberException();
	internal virtual object _covered(object _0 = null) => throw new MissingMemberException();
	internal virtual object _dial(object _0 = null) => throw new MissingMemberException();
	internal virtual object _draw(object _0 = null) => throw new MissingMemberException();
	internal virtual object _due() => throw new MissingMemberException();
	internal virtual object _effect_of(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object _find__places() => throw new MissingMemberException();
	internal virtual object _find_columns() => throw new MissingMemberException();
	internal virtual object _find_layer() => throw new MissingMemberException();
	internal virtual object _find_none() => throw new MissingMemberException();
	internal virtual object _first_controller(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object _follow(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object _follow_topics(object _0 = null, object _1 = null, object _2 = null, object _3 = null, object _4 = null) => throw new MissingMemberException();
	internal virtual object _graded(object _0 = null, object _1 = null, object _2 = null, object _3 = null) => throw new MissingMemberException();
	internal virtual object _groups(object _0 = null) => throw new MissingMemberException();
	internal virtual object _harder_by(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object _hardness(object _0 = null) => throw new MissingMemberException();
	internal virtual object _hazards(object _0 = null, object _1 = null, object _2 = null, object _3 = null) => throw new MissingMemberException();
	internal virtual object _integrate_over(object _0 = null) => throw new MissingMemberException();
	internal virtual object _is_plain(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object _keep(object _0 = null) => throw new MissingMemberException();
	internal virtual object _learn(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object _looseness(object _0 = null) => throw new MissingMemberException();
	internal virtual object _may_ask(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object _means(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object _miss(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object _move_on_from_a_level(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object _moved_last(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object _nearest(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object _offset(object _0 = null, object _1 = null, object _2 = null, object _3 = null) => throw new MissingMemberException();
	internal virtual object _play_at(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object _playable(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object _position_for(object _0 = null) => throw new MissingMemberException();
	internal virtual object _possible_means(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object _quirks(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object _rates_at(object _0 = null) => throw new MissingMemberException();
	internal virtual object _recalled(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object _relate(object _0 = null) => throw new MissingMemberException();
	internal virtual object _require_its_band() => throw new MissingMemberException();
	internal virtual object _resume(object _0 = null) => throw new MissingMemberException();
	internal virtual object _seemed_idle(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object _set_rout(object _0 = null) => throw new MissingMemberException();
	internal virtual object _shape(object _0 = null) => throw new MissingMemberException();
	internal virtual object _share(object _0 = null) => throw new MissingMemberException();
	internal virtual object _share_of_a_step(object _0 = null) => throw new MissingMemberException();
	internal virtual object _shown(object _0 = null) => throw new MissingMemberException();
	internal virtual object _steer(object _0 = null) => throw new MissingMemberException();
	internal virtual object _step(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object _stored() => throw new MissingMemberException();
	internal virtual object _think(object _0 = null) => throw new MissingMemberException();
	internal virtual object _traces_at(object _0 = null) => throw new MissingMemberException();
	internal virtual object _trimmed(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object _turn(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object _usual_steps() => throw new MissingMemberException();
	internal virtual object _without_a_pause(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object act(object _0 = null, object _1 = null, object _2 = null, object _3 = null) => throw new MissingMemberException();
	internal virtual object add(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object add_ids(object _0 = null) => throw new MissingMemberException();
	internal virtual object add_own(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object add_players(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object after(object _0 = null, object _1 = null, object _2 = null, object _3 = null) => throw new MissingMemberException();
	internal virtual object aiming_at(object _0 = null) => throw new MissingMemberException();
	internal virtual object among(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object as_last_seen(object _0 = null) => throw new MissingMemberException();
	internal virtual object ask(object _0 = null, object _1 = null, object _2 = null, object _3 = null, object _4 = null) => throw new MissingMemberException();
	internal virtual object begun_by(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object best(object _0 = null) => throw new MissingMemberException();
	internal virtual object bounded(object _0 = null) => throw new MissingMemberException();
	internal virtual object cause(object _0 = null) => throw new MissingMemberException();
	internal virtual object chance_of_more(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object checked_(object _0 = null, object _1 = null, object _2 = null, object _3 = null, object _4 = null) => throw new MissingMemberException();
	internal virtual object checked_band(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object choose(object _0 = null, object _1 = null, object _2 = null, object _3 = null) => throw new MissingMemberException();
	internal virtual object columns() => throw new MissingMemberException();
	internal virtual object contains(object _0 = null) => throw new MissingMemberException();
	internal virtual object delete(object _0 = null) => throw new MissingMemberException();
	internal virtual object dirichlet(object _0 = null) => throw new MissingMemberException();
	internal virtual object dispersion(object _0 = null) => throw new MissingMemberException();
	internal virtual object double_() => throw new MissingMemberException();
	internal virtual object effect(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object end_game() => throw new MissingMemberException();
	internal virtual object ends(object _0 = null) => throw new MissingMemberException();
	internal virtual object estimate() => throw new MissingMemberException();
	internal virtual object expected(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object extremes(object _0 = null) => throw new MissingMemberException();
	internal virtual object fade(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object features(object _0 = null) => throw new MissingMemberException();
	internal virtual object fields(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object finish(object _0 = null) => throw new MissingMemberException();
	internal virtual object flat() => throw new MissingMemberException();
	internal virtual object follow(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object forget(object _0 = null) => throw new MissingMemberException();
	internal virtual object gamma(object _0 = null) => throw new MissingMemberException();
	internal virtual object gumbel(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object hedged(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object in_band_at(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object index(object _0 = null) => throw new MissingMemberException();
	internal virtual object indices(object _0 = null) => throw new MissingMemberException();
	internal virtual object inside(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object items() => throw new MissingMemberException();
	internal virtual object items_in(object _0 = null) => throw new MissingMemberException();
	internal virtual object join() => throw new MissingMemberException();
	internal virtual object judge(object _0 = null) => throw new MissingMemberException();
	internal virtual object judged(object _0 = null, object _1 = null, object _2 = null, object _3 = null, object _4 = null) => throw new MissingMemberException();
	internal virtual object known_part(object _0 = null) => throw new MissingMemberException();
	internal virtual object latest(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object learn(object _0 = null, object _1 = null, object _2 = null, object _3 = null, object _4 = null) => throw new MissingMemberException();
	internal virtual object longer_than(object _0 = null) => throw new MissingMemberException();
	internal virtual object margins(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object matrices() => throw new MissingMemberException();
	internal virtual object mean_size() => throw new MissingMemberException();
	internal virtual object members(object _0 = null) => throw new MissingMemberException();
	internal virtual object move_to(object _0 = null) => throw new MissingMemberException();
	internal virtual object next() => throw new MissingMemberException();
	internal virtual object normal() => throw new MissingMemberException();
	internal virtual object not_ours(object _0 = null) => throw new MissingMemberException();
	internal virtual object note_played(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object number(object _0 = null) => throw new MissingMemberException();
	internal virtual object number_at(object _0 = null) => throw new MissingMemberException();
	internal virtual object observe(object _0 = null, object _1 = null, object _2 = null, object _3 = null) => throw new MissingMemberException();
	internal virtual object of(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object offsets(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object one_hot(object _0 = null) => throw new MissingMemberException();
	internal virtual object open_in(object _0 = null) => throw new MissingMemberException();
	internal virtual object outputs(object _0 = null) => throw new MissingMemberException();
	internal virtual object pair_of(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object pairs(object _0 = null) => throw new MissingMemberException();
	internal virtual object position(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object positions(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object predict(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object read(object _0 = null) => throw new MissingMemberException();
	internal virtual object record(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object report() => throw new MissingMemberException();
	internal virtual object require_game(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object require_role(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object require_sound(object _0 = null) => throw new MissingMemberException();
	internal virtual object require_variances(object _0 = null) => throw new MissingMemberException();
	internal virtual object reset(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object resume(object _0 = null) => throw new MissingMemberException();
	internal virtual object resume_shared(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object retire(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object rows_of(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object sample(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object single() => throw new MissingMemberException();
	internal virtual object situation(object _0 = null, object _1 = null, object _2 = null, object _3 = null) => throw new MissingMemberException();
	internal virtual object slopes(object _0 = null) => throw new MissingMemberException();
	internal virtual object snapped(object _0 = null) => throw new MissingMemberException();
	internal virtual object spaced(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object split(object _0 = null) => throw new MissingMemberException();
	internal virtual object stamped(object _0 = null) => throw new MissingMemberException();
	internal virtual object start(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object state() => throw new MissingMemberException();
	internal virtual object stored(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object stored_policy() => throw new MissingMemberException();
	internal virtual object tell(object _0 = null, object _1 = null, object _2 = null, object _3 = null, object _4 = null, object _5 = null) => throw new MissingMemberException();
	internal virtual object thaw(object _0 = null) => throw new MissingMemberException();
	internal virtual object to_json() => throw new MissingMemberException();
	internal virtual object topics_of(object _0 = null) => throw new MissingMemberException();
	internal virtual object trait(object _0 = null, object _1 = null, object _2 = null) => throw new MissingMemberException();
	internal virtual object turn(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object update(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object value_(object _0 = null) => throw new MissingMemberException();
	internal virtual object values(object _0 = null) => throw new MissingMemberException();
	internal virtual object waiting() => throw new MissingMemberException();
	internal virtual object watch(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object weighted_sum(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object without_passing(object _0 = null, object _1 = null) => throw new MissingMemberException();
	internal virtual object write(object _0 = null, object _1 = null) => throw new MissingMemberException();
}
internal class RecordType_ : Instance {
	internal override object base_ { get; set; }
	internal override object width { get; set; }
	internal override object places { get; set; }
}
internal class LearnedGame_ : Instance {
	internal override object players { get; set; }
	internal override object asked { get; set; }
	internal override object first { get; set; }
	internal override object space { get; set; }
	internal override object chance { get; set; }
	internal override object seed { get; set; }
	internal override object tracker { get; set; }
	internal override object situation(object name = null, object at = null, object _2 = null, object _3 = null) {
		if (at == null) at = double.NaN;
		return ((Instance)this.tracker).situation(NewArray(new Items { Get(this.players, name, 0d) }), NewArray(new Items { at }));
	}
	internal override object as_last_seen(object name = null) {
		object record = null, asked = null, now = null, t = null;
		record = At(((Instance)((Instance)this.tracker).players).rows, Get(this.players, name, 0d));
		asked = Get(this.asked, name);
		now = this.situation(name, ((bool)Truthy(At(record, "dated")) ? (object)((bool)Truthy(asked) ? (object)((Instance)asked).at : At(record, "at")) : double.NaN));
		if ((bool)Truthy(asked) && (this.space is Campaign_)) {
			t = ((Instance)now)._copy();
			((Instance)t).among_ = NewArray(new Items { ((Instance)this.space).number_at(((Instance)asked).position_) });
			return t;
		}
		return now;
	}
	internal override object position(object difficulty = null, object item = null) {
		if (item == null) return ((Instance)this.space).position(difficulty);
		if (!(this.space is Campaign_)) throw (ArgumentException)Failure("only a campaign, which has items and a dial, takes an item beside the difficulty");
		return ((Instance)this.space).position(DictOf(new Items { "item", item, "difficulty", difficulty }));
	}
	internal override object predict(object name = null, object position = null, object at = null) {
		object now = null;
		now = this.situation(name, UnixSeconds(at));
		return ((Instance)this.tracker).hedged(Only(((Instance)((Instance)this.space).model).predict(now, NewArray(new Items { position }))), ((Instance)now).player);
	}
	internal override object ask(object name = null, object band = null, object wish = null, object at = null, object _4 = null) {
		object unwanted = null, excluded = null, now = null, asked = null, once = null, waiting = null, first = null, position = null, t = null, t1 = null, t2 = null, t3 = null, t4 = null;
		unwanted = IdsListed(((Instance)wish).exclude, "what is excluded", 1000000d);
		if ((bool)Truthy(unwanted) && (this.space is Campaign_)) throw (ArgumentException)Failure("in a campaign, the game says which item is played, so nothing can be excluded");
		t = new Items {  };
		foreach (var one in (Items)Each(unwanted)) Append(t, ((Instance)this.space).position(one));
		excluded = t;
		t1 = ((Instance)this.situation(name, UnixSeconds(at)))._copy();
		((Instance)t1).among_ = ((Instance)this.space).among(((Instance)wish).item, ((Instance)wish).topic);
		now = t1;
		asked = Get(this.asked, name);
		once = ((((Instance)wish).band == null) ? (object)band : ScoreBand(((Instance)wish).band));
		if ((bool)Truthy(asked)) {
			t2 = Equal(((Instance)asked).aim, ((Instance)once).middle);
			t3 = ((bool)Truthy(t2) ? (object)AtMost(Absolute(Sub(((Instance)((Instance)now).player).at, ((Instance)asked).at)), 3600d) : t2);
		}
		else {
			t3 = asked;
		}
		waiting = t3;
		if ((bool)Truthy(asked) && ((bool)Truthy(waiting) && (bool)Truthy(this._may_ask(((Instance)asked).position_, now, excluded)))) return ((Instance)asked).position_;
		first = this._first_controller(name, band, now);
		t4 = (bool)Truthy(first);
		if ((bool)t4) {
			position = ((Instance)this.space).position(((Instance)first).ask(once));
			t4 = (bool)Truthy(this._may_ask(position, now, excluded));
		}
		if (!(bool)t4) position = this._chosen(name, once, now, excluded);
		SetAt(this.asked, name, Asked(((Instance)once).middle, ((Instance)((Instance)now).player).at, position, (at != null)));
		return position;
	}
	internal override object _chosen(object name = null, object band = null, object now = null, object excluded = null) {
		object seeds = null, model = null, rng = null, chosen = null, rows = null, index = null, t = null;
		seeds = new Items { this.seed, Crc32(Utf8(name)), Modulo(ToInt(((Instance)((Instance)now).player).trials), 4294967296d) };
		model = ((Instance)this.space).model;
		rng = Generator(seeds);
		t = Chained(new Items { Steered(model, now, band), new Items { NewArray(excluded) }, new Items { rng } });
		chosen = ((Instance)model).choose(Nth(t, 0d), Nth(t, 1d), Nth(t, 2d), Nth(t, 3d));
		if ((bool)Contains(this.players, name)) {
			rows = ((Instance)((Instance)this.tracker).players).rows;
			index = CheckedAt(this.players, name);
			SetAt(rows, index, AwaitingScore(model, now, band, CheckedAt(rows, index)));
		}
		return ((Instance)this.space).position(((Instance)this.space).value_(chosen));
	}
	internal override object _may_ask(object position = null, object now = null, object excluded = null) {
		object item = null;
		if (this.space is Items_) {
			item = ((Instance)this.space).number_at(position);
			if ((bool)Truthy(((((Instance)now).among_ == null) ? (object)CheckedAt(CheckedAt(((Instance)((Instance)((Instance)this.space).model).items_).rows, "retired"), item) : !(bool)Truthy(ArrayAny(Equal(((Instance)now).among_, item)))))) return false;
		}
		return !(bool)Contains(excluded, position);
	}
	internal override object _first_controller(object name = null, object band = null, object now = null) {
		object first = null;
		if ((bool)AtMost(200d, ((Instance)this.tracker).trials) || !(bool)Truthy(IsOneScale(this.space))) return null;
		if (!(bool)Equal(((Instance)((Instance)now).player).trials, ((Instance)((Instance)now).player).in_session)) return null;
		if (!(bool)Truthy(((Instance)((Instance)now).player).trials)) SetAt(this.first, name, Bayes(Setup(band, this.seed, At(((Instance)this.space).scales, 0d))));
		first = Get(this.first, name);
		return (((bool)Truthy(first) && (bool)Equal(((Instance)first).band, band)) ? (object)first : null);
	}
	internal override object checked_(object position = null, object score = null, object seconds = null, object at = null, object cause = null) {
		object knob = null, fields = null, t = null, t1 = null;
		score = Within(score, "the score", 0d, 1d);
		seconds = ((seconds == null) ? (object)double.NaN : Within(seconds, "seconds", 0d, 1000000000.0d));
		knob = ((cause == null) ? (object)-1d : ((Instance)this.space).cause(cause));
		fields = new Items { 0d, position, score, seconds, UnixSeconds(at), ((bool)Less(score, 1d) ? (object)knob : -1d), 1.0d, 0.0d };
		t = new Items {  };
		foreach (var field in (Items)CheckedEach(fields)) Append(t, NewArray(new Items { field }));
		t1 = Chained(new Items { t });
		return Trials(Nth(t1, 0d), Nth(t1, 1d), Nth(t1, 2d), Nth(t1, 3d), Nth(t1, 4d), Nth(t1, 5d), Nth(t1, 6d), Nth(t1, 7d));
	}
	internal override object tell(object names = null, object trials = null, object _2 = null, object _3 = null, object _4 = null, object _5 = null) {
		object t = null, t1 = null, i = null, name = null, t3 = null, t4 = null;
		t = ((Instance)trials)._copy();
		((Instance)t).player = this.indices(names);
		t1 = ((Instance)this.tracker).learn(t);
		if ((bool)AtMost(200d, ((Instance)this.tracker).trials)) Clear(this.first);
		foreach (var t2 in (Items)Numbered(names)) {
			t3 = Each(t2);
			i = Item(t3, 0d);
			name = Item(t3, 1d);
			Pop(this.asked, name);
			if ((bool)Contains(this.first, name)) t4 = ((Instance)At(this.first, name)).tell(ToFloat(At(((Instance)trials).score, i)), ((Instance)this.space).value_(At(((Instance)trials).difficulty, i)));
		}
		return null;
	}
	internal override object index(object name = null) {
		if (!(bool)Contains(this.players, name)) SetAt(this.players, name, ((Instance)this.tracker).join());
		return At(this.players, name);
	}
	internal override object indices(object names = null) {
		object t = null;
		t = new Items {  };
		foreach (var name in (Items)Each(names)) Append(t, this.index(name));
		return NewArray(t, "int");
	}
	internal override object delete(object name = null) {
		object index = null, t = null;
		Pop(this.asked, name);
		Pop(this.first, name);
		index = Pop(this.players, name, 0d);
		if ((bool)Truthy(index)) t = ((Instance)this.tracker).forget(index);
		return Unequal(index, 0d);
	}
}
internal class Slice_ : Instance {
	internal override object start_ { get; set; }
	internal override object stop { get; set; }
	internal override object ends(object size = null) {
		object first = null, stop = null;
		first = ((this.start_ == null) ? (object)0d : PythonWithin(this.start_, size));
		stop = ((this.stop == null) ? (object)size : PythonWithin(this.stop, size));
		return new Items { first, ((bool)((double)(stop) > (double)(first)) ? (object)stop : first) };
	}
}
internal class Setup_ : Instance {
	internal override object band { get; set; }
	internal override object seed { get; set; }
	internal override object scale { get; set; }
	internal override object start_ { get; set; }
}
internal class NdArray_ : Instance {
	internal override object _layer_kept { get; set; }
	internal override object shape { get; set; }
	internal override object data { get; set; }
	internal override object dtype { get; set; }
	object get_layer_() {
		if (this._layer_kept == null) this._layer_kept = this._find_layer();
		return this._layer_kept;
	}
	internal override object layer { get => get_layer_(); }
	object get_size_() {
		return BufferSize(this.data);
	}
	internal override object size { get => get_size_(); }
	object get_ndim_() {
		return Count(this.shape);
	}
	internal override object ndim { get => get_ndim_(); }
	object get_T_() {
		return Moved(this, Backwards(Numbers(Count(this.shape))));
	}
	internal override object T { get => get_T_(); }
	object get_mT_() {
		object rank = null;
		rank = Count(this.shape);
		return Moved(this, Chained(new Items { Numbers(Sub(rank, 2d)), new Items { Sub(rank, 1d) }, new Items { Sub(rank, 2d) } }));
	}
	internal override object mT { get => get_mT_(); }
	internal override object _find_layer() {
		return LayerOf(this.data, At(this.shape, 0d), At(this.shape, 1d));
	}
	internal override object __iter__() {
		object t = null, t1 = null;
		if ((bool)((double)(Count(this.shape)) == (double)(1d))) {
			t = new Items {  };
			for (var i = (double)(0d); i < (double)(Item(this.shape, 0d)); i++) Append(t, Element(this, i));
			return t;
		}
		t1 = new Items {  };
		for (var i1 = (double)(0d); i1 < (double)(Item(this.shape, 0d)); i1++) Append(t1, this.__getitem__(i1));
		return t1;
	}
	internal override object __str__() {
		return Shown(Listed(this));
	}
	internal override object __getitem__(object index = null) {
		object width = null, last = null, ends = null, shape = null, data = null, t = null, t1 = null;
		if ((bool)IsNumber(index) && (bool)((double)(Count(this.shape)) == (double)(1d))) return Element(this, ((bool)((double)(index) < (double)(0d)) ? (object)((double)(index) + (double)(this.size)) : index));
		if ((bool)IsNumber(index) && ((bool)((double)(Count(this.shape)) == (double)(2d)) && (bool)((double)(index) >= (double)(0d)))) {
			width = Item(this.shape, 1d);
			return NdArray(new Items { width }, PartOf(this.data, ((double)(index) * (double)(width)), ((double)(((double)(index) + (double)(1d))) * (double)(width))), this.dtype);
		}
		t1 = (bool)((double)(Count(this.shape)) == (double)(1d));
		if ((bool)t1) {
			t = (index is Axes_);
			if ((bool)t) {
				last = Item(((Instance)index).parts, 1d);
				t = (last is Slice_);
			}
			t1 = (bool)t;
		}
		if ((bool)t1) {
			ends = ((Instance)last).ends(Item(this.shape, 0d));
			return NdArray(new Items { ((double)(Item(ends, 1d)) - (double)(Item(ends, 0d))) }, PartOf(this.data, Item(ends, 0d), Item(ends, 1d)), this.dtype);
		}
		shape = new Items {  };
		data = Gather(this.data, Selected(this, index, shape));
		return ArraysUnwrapped(NdArray(shape, data, ((bool)IsText(index) ? (object)NumberType(this.dtype) : this.dtype)));
	}
	internal override object __setitem__(object index = null, object value_ = null) {
		object shape = null, offsets = null;
		shape = new Items {  };
		offsets = Selected(this, index, shape);
		Scatter(this.data, offsets, Expanded(Cast(Asarray(value_), NumberType(this.dtype)), shape));
		return null;
	}
}
internal class Controller_ : Instance {
	internal override object name { get; set; }
	internal override object _band { get; set; }
	object get_band_() {
		return this._band;
	}
	internal override object band { get => get_band_(); }
	object get_at_limit_() {
		return null;
	}
	internal override object at_limit { get => get_at_limit_(); }
	internal override object ask(object band = null, object _1 = null, object _2 = null, object _3 = null, object _4 = null) {
		return null;
	}
	internal override object waiting() {
		return this.ask();
	}
	internal override object tell(object score = null, object difficulty = null, object _2 = null, object _3 = null, object _4 = null, object _5 = null) {
		return null;
	}
	internal override object state() {
		return null;
	}
}
internal class ScaleController_ : Controller_ {
	internal override object settings { get; set; }
	internal override object _tries_other_levels { get; set; }
	internal override object _holds_any_band { get; set; }
	internal override object _trials { get; set; }
	internal override object _position { get; set; }
	internal override object _once { get; set; }
	internal override object _scores_at_limit { get; set; }
	internal override object _beyond_band { get; set; }
	internal override object _rarity { get; set; }
	internal override object _trim { get; set; }
	internal override object _seed { get; set; }
	internal override object _scale { get; set; }
	object get__extreme_() {
		return Less(this._rarity, 1d);
	}
	internal override object _extreme { get => get__extreme_(); }
	object get_at_limit_() {
		object scores = null, mean = null, t = null;
		scores = this._scores_at_limit;
		if ((bool)Less(Length(scores), 3d)) return null;
		mean = Div(Total(scores), Length(scores));
		t = Chained(new Items { new Items { this._band }, ((bool)Truthy(((Instance)this._scale).snapped(this._position)) ? (object)new Items { null, mean } : new Items { mean, null }) });
		return ScoreLimit(Nth(t, 0d), Nth(t, 1d), Nth(t, 2d));
	}
	internal override object at_limit { get => get_at_limit_(); }
	internal override object _require_its_band() {
		if (!(bool)Truthy(this._holds_any_band)) RequireRuleCanHold(this.name, this._band);
		return null;
	}
	internal override object ask(object band = null, object _1 = null, object _2 = null, object _3 = null, object _4 = null) {
		object once = null;
		once = ((band == null) ? (object)null : ScoreBand(band));
		this._once = ((bool)Equal(once, this._band) ? (object)null : once);
		return this.waiting();
	}
	internal override object waiting() {
		return ((Instance)this._scale).value_(this._due());
	}
	internal override object _due() {
		return ((bool)Truthy(this._once) ? (object)Clipped(this._position_for(this._once)) : this._position);
	}
	internal override object _position_for(object band = null) {
		return Add(this._position, Div(Sub(LogOdds(((Instance)this._band).middle), LogOdds(((Instance)band).middle)), 8d));
	}
	internal override object _after_another(object band = null, object position = null, object score = null) {
		object own = null, offset = null, wanted = null;
		own = this._band;
		offset = Sub(this._position, Clipped(this._position_for(band)));
		this._band = band;
		wanted = this._after(Add(position, offset), score);
		this._band = own;
		return wanted;
	}
	internal override object tell(object score = null, object difficulty = null, object _2 = null, object _3 = null, object _4 = null, object _5 = null) {
		object played = null, position = null, stood = null, was = null, wanted = null, stays = null, remembered = null, t = null, t1 = null, t2 = null, t3 = null;
		score = Within(score, "the score", 0d, 1d);
		played = this._due();
		if (difficulty != null) {
			position = ((Instance)this._scale).position(difficulty, "the difficulty");
			played = ((bool)Equal(((Instance)this._scale).value_(position), this.waiting()) ? (object)played : position);
		}
		if ((bool)Truthy(this._once)) {
			stood = this._position;
			this._position = Clipped(this._after_another(this._once, played, score));
			this._once = null;
			this._trials = Add(this._trials, 1d);
			this._scores_at_limit = ((bool)Equal(this._position, stood) ? (object)this._scores_at_limit : new Items {  });
			return null;
		}
		was = ((Instance)this._scale).snapped(this._position);
		wanted = this._after(played, score);
		this._position = Clipped(((bool)Truthy(this._extreme) ? (object)this._trimmed(wanted, played, score) : wanted));
		this._trials = Add(this._trials, 1d);
		if ((bool)Truthy(this._tries_other_levels) && ((this._scale is Levels_) && !(bool)Truthy(this._extreme))) {
			t = Chained(new Items { new Items { score }, this._band });
			this._move_on_from_a_level(was, Zone(Nth(t, 0d), Nth(t, 1d), Nth(t, 2d)));
		}
		t1 = (bool)Contains(new Items { 0d, 1d }, was);
		if ((bool)Truthy(t1)) {
			t2 = ((Instance)this._scale).snapped(played);
			t3 = ((bool)Equal(was, t2) && (bool)Equal(t2, ((Instance)this._scale).snapped(this._position)));
		}
		else {
			t3 = t1;
		}
		stays = t3;
		remembered = ((bool)Truthy(this._extreme) ? (object)300d : 10d);
		this._scores_at_limit = ((bool)Truthy(stays) ? (object)At(Chained(new Items { this._scores_at_limit, new Items { score } }), Slice(Mul(-1d, remembered))) : new Items {  });
		return null;
	}
	internal override object _trimmed(object wanted = null, object played = null, object score = null) {
		wanted = Add(wanted, this._trim);
		this._trim = Least(Greatest(Sub(wanted, Clipped(wanted)), -0.1d), 0.1d);
		return wanted;
	}
	internal override object _move_on_from_a_level(object level = null, object side = null) {
		this._beyond_band = Add(side, Mul(this._beyond_band, Less(0d, Mul(this._beyond_band, side))));
		if (!(bool)Equal(((Instance)this._scale).snapped(this._position), level)) {
			this._beyond_band = 0d;
		}
		else {
			if ((bool)AtMost(8d, Absolute(this._beyond_band))) {
				this._position = Clipped(Add(level, Div(side, ((Instance)this._scale).span)));
				this._beyond_band = 0d;
			}
		}
		return null;
	}
	internal override object _after(object position = null, object score = null) {
		return null;
	}
	internal override object state() {
		object setup = null, progress = null, once = null;
		setup = Either(Either(DictOf(new Items { "controller", this.name, "band", Chained(new Items { this._band }) }), ((Instance)this._scale).to_json()), DictOf(new Items { "seed", this._seed }));
		progress = DictOf(new Items { "trials", this._trials, "difficulty", this._position, "scores_at_limit", ToList(this._scores_at_limit), "beyond_band", this._beyond_band });
		once = ((bool)Truthy(this._once) ? (object)DictOf(new Items { "once", Chained(new Items { this._once }) }) : DictOf(new Items {  }));
		return Stamped(Either(Either(Either(setup, progress), once), ((bool)Truthy(this._extreme) ? (object)DictOf(new Items { "trim", this._trim }) : DictOf(new Items {  }))));
	}
	internal override object _resume(object state = null) {
		object t = null;
		this._trials = Whole(CheckedAt(state, "trials"), "the state's number of trials", 0d, 9.223372036854776e+18d);
		this._position = Within(CheckedAt(state, "difficulty"), "the state's difficulty", 0d, 1d);
		t = new Items {  };
		foreach (var s in (Items)CheckedEach(Get(state, "scores_at_limit", new Items {  }))) Append(t, Within(s, "a score in the state", 0d, 1d));
		this._scores_at_limit = t;
		this._beyond_band = Whole(Get(state, "beyond_band", 0d), "the state's beyond_band", -8d, 8d);
		this._once = ((bool)Contains(state, "once") ? (object)ScoreBand(CheckedAt(state, "once")) : null);
		this._trim = Mul(Within(Get(state, "trim", 0d), "the state's trim", -1d, 1d), this._extreme);
		return null;
	}
}
internal class Bayes_ : ScaleController_ {
	internal override object _tuning { get; set; }
	internal override object _belief { get; set; }
	internal override object _choice() {
		return ToFloat(At(Choice(this._belief, ((Instance)this.band).middle, this._tuning), 0d));
	}
	internal override object _position_for(object band = null) {
		return this._playable(ToFloat(At(Choice(this._belief, ((Instance)band).middle, this._tuning), 0d)), ((Instance)band).middle);
	}
	internal override object _after_another(object band = null, object position = null, object score = null) {
		return Add(this._after(position, score), this._trim);
	}
	internal override object _after(object position = null, object score = null) {
		object played = null;
		played = NewArray(new Items { ((Instance)this._scale).snapped(position) });
		this._belief = Update(this._belief, played, NewArray(new Items { score }), this._tuning);
		return ((bool)Truthy(this._extreme) ? (object)this._choice() : this._playable(this._choice(), ((Instance)this.band).middle));
	}
	internal override object _trimmed(object wanted = null, object played = null, object score = null) {
		object gain = null, step = null, position = null, past_the_end = null;
		gain = ((this._scale is Range_) ? (object)0.02d : Greatest(0.02d, Div(0.25d, ((Instance)this._scale).span)));
		step = Mul(gain, Sub(score, ((Instance)this.band).middle));
		position = Add(wanted, this._trim);
		past_the_end = ((bool)Less(0d, step) ? (object)Less(1.1d, position) : Less(position, -0.1d));
		if (!(bool)Truthy(past_the_end) && (bool)AtMost(Absolute(Sub(played, this._position)), 0.05d)) this._trim = Least(Greatest(Add(this._trim, step), -1d), 1d);
		return Add(wanted, this._trim);
	}
	internal override object _playable(object choice = null, object aim = null) {
		object span = null, around = null, easier = null, harder = null, t = null, t1 = null;
		choice = Clipped(choice);
		span = ((Instance)this._scale).span;
		if (this._scale is Range_) return choice;
		around = new Items { Div(RoundDown(Mul(choice, span)), span), Div(RoundUp(Mul(choice, span)), span) };
		t = new Items {  };
		foreach (var level in (Items)Each(around)) Append(t, Absolute(Sub(ForecastAt(this._belief, level), aim)));
		t1 = Each(t);
		easier = Item(t1, 0d);
		harder = Item(t1, 1d);
		return At(around, ((bool)Less(harder, easier) ? (object)1d : 0d));
	}
	internal override object estimate() {
		object mean = null, deviation = null, half = null, at = null, ends = null, t = null, t1 = null, t2 = null, t3 = null;
		t = Each(InBandAt(this._belief, ((Instance)this.band).middle, this._tuning));
		mean = Item(t, 0d);
		deviation = Item(t, 1d);
		mean = Add(mean, this._trim);
		half = Mul(deviation, Add(1.13d, Mul(0.6d, Exp(Div(Mul(-1d, ((Instance)this._belief).trials), 11d)))));
		t1 = new Items {  };
		foreach (var position in (Items)new Items { mean, Sub(mean, half), Add(mean, half) }) Append(t1, ((Instance)this._scale).value_(Clipped(At(position, 0d))));
		t2 = Each(t1);
		at = Item(t2, 0d);
		ends = At(t2, Slice(1d));
		t3 = Chained(new Items { new Items { at }, ((this._scale is Range_) ? (object)InOrder(ends) : ends) });
		return Estimate(Nth(t3, 0d), Nth(t3, 1d), Nth(t3, 2d));
	}
	internal override object state() {
		object t = null, t1 = null;
		t1 = base.state();
		t = new Items {  };
		foreach (var one in (Items)Each(this._belief)) Append(t, Listed(one));
		return Either(t1, DictOf(new Items { "belief", ToDict(Zipped(new Items { K_FIELDS, t })) }));
	}
	internal override object _resume(object state = null) {
		object damaged = null, stored = null, positive = null, t = null, t1 = null, t2 = null, t3 = null;
		base._resume(state);
		damaged = Failure("the belief in this state is cut off or damaged");
		try {
			t = new Items {  };
			foreach (var name in (Items)CheckedEach(K_FIELDS)) Append(t, NewArray(CheckedAt(CheckedAt(state, "belief"), name), "float"));
			t1 = Chained(new Items { t });
			stored = Belief(Nth(t1, 0d), Nth(t1, 1d), Nth(t1, 2d), Nth(t1, 3d), Nth(t1, 4d), Nth(t1, 5d), Nth(t1, 6d), Nth(t1, 7d), Nth(t1, 8d));
		}
		catch (ArgumentException error) {
			if ((bool)Contains(new Items { "InputError", "ValueError" }, FailureKind(error))) {
				throw (ArgumentException)damaged;
			}
			else {
				throw (ArgumentException)error;
			}
		}
		t2 = new Items {  };
		foreach (var values in (Items)CheckedEach(stored)) Append(t2, ((Instance)values).shape);
		t3 = new Items {  };
		foreach (var values1 in (Items)CheckedEach(this._belief)) Append(t3, ((Instance)values1).shape);
		if (!(bool)Equal(t2, t3)) throw (ArgumentException)damaged;
		positive = Concatenate(new Items { ((Instance)stored).weight, ((Instance)stored).skill_variance, ((Instance)stored).drift_variance, Add(1d, ((Instance)stored).trials) });
		if (!(bool)Truthy(ArrayAll(Less(Absolute(Concatenate(stored)), 100d))) || ((bool)AtMost(ArrayMin(positive), 0d) || (bool)Less(0.01d, Absolute(Sub(ArraySum(((Instance)stored).weight), 1d))))) throw (ArgumentException)damaged;
		this._belief = stored;
		return null;
	}
}
internal class Staircase_ : ScaleController_ {
	internal override object _steps { get; set; }
	internal override object _reversals { get; set; }
	internal override object _direction { get; set; }
	internal override object _streak { get; set; }
	internal override object _up { get; set; }
	internal override object _down { get; set; }
	internal override object _initial_rule { get; set; }
	internal override object _usual_steps() {
		object least = null, t = null, t1 = null;
		if (this._up == null) {
			t = new Items {  };
			foreach (var step in (Items)Each(K_STEPS)) Append(t, Mul(step, ((Instance)this._scale).span));
			return t;
		}
		least = ((this._scale is Range_) ? (object)0d : 1d);
		t1 = new Items {  };
		foreach (var step1 in (Items)Each(K_STEPS)) Append(t1, Greatest(Mul(Div(step1, 2d), ((Instance)this._scale).span), least));
		return t1;
	}
	internal override object _after(object position = null, object score = null) {
		object share = null, direction = null;
		share = this._share_of_a_step(score);
		if ((bool)Equal(share, 0d)) return position;
		direction = ((bool)Less(0d, share) ? (object)1d : -1d);
		this._reversals = Add(this._reversals, Equal(this._direction, Mul(-1d, direction)));
		this._direction = direction;
		this._streak = 0d;
		return Add(position, Div(Mul(share, At(this._steps, Least(this._reversals, Sub(Length(this._steps), 1d)))), ((Instance)this._scale).span));
	}
	internal override object _after_another(object band = null, object position = null, object score = null) {
		return ((this._up == null) ? (object)base._after_another(band, position, score) : this._position);
	}
	internal override object _share_of_a_step(object score = null) {
		object aim = null, side = null, moves = null, t = null, t1 = null, t2 = null;
		aim = Rounded(((Instance)this.band).middle, 12d);
		if (this._up == null) return Div(Sub(score, aim), Greatest(aim, Sub(1d, aim)));
		side = ((bool)AtMost(aim, score) ? (object)1d : -1d);
		this._streak = ((bool)Less(0d, Mul(this._streak, side)) ? (object)Add(this._streak, side) : side);
		t = (bool)Contains(new Items { this._down, Mul(-1d, this._up) }, this._streak);
		if ((bool)Truthy(t)) {
			t2 = t;
		}
		else {
			t1 = this._initial_rule;
			t2 = ((bool)Truthy(t1) ? (object)Equal(this._reversals, 0d) : t1);
		}
		moves = t2;
		return Mul(side, moves);
	}
	internal override object state() {
		object values = null, counts = null;
		values = new Items { ToList(this._steps), this._up, this._down, this._initial_rule };
		counts = DictOf(new Items { "reversals", this._reversals, "direction", this._direction, "streak", this._streak });
		return Either(Either(base.state(), DictOf(new Items { "settings", ToDict(Zipped(new Items { this.settings, values })) })), counts);
	}
	internal override object _resume(object state = null) {
		base._resume(state);
		this._reversals = Whole(CheckedAt(state, "reversals"), "the state's reversals", 0d, 9.223372036854776e+18d);
		this._direction = Whole(CheckedAt(state, "direction"), "the state's direction", -1d, 1d);
		this._streak = Whole(CheckedAt(state, "streak"), "the state's streak", -1000d, 1000d);
		return null;
	}
}
internal class Handicap_ : Instance {
	internal override object _scale { get; set; }
	internal override object _decisions { get; set; }
	internal override object _ahead { get; set; }
	internal override object _wins { get; set; }
	internal override object _seed { get; set; }
	internal override object _aim { get; set; }
	internal override object _record { get; set; }
	internal override object _turns { get; set; }
	object get_player_wins_() {
		return this._aim;
	}
	object set_player_wins_(object share = null) {
		object t = null;
		share = Within(share, "the player's win rate", 0d, 1d);
		if (!(bool)Equal(share, this._aim)) {
			t = AimedAnew(this._wins);
			this._aim = share;
			this._wins = t;
		}
		return null;
	}
	internal override object player_wins { get => get_player_wins_(); set => set_player_wins_(value); }
	object get_skill_() {
		return ((bool)Truthy(((Instance)this._record).observed) ? (object)((Instance)this._record).skill : null);
	}
	internal override object skill { get => get_skill_(); }
	object get_at_limit_() {
		return AtLimit(this._wins);
	}
	internal override object at_limit { get => get_at_limit_(); }
	internal override object choose(object values = null, object shallow = null, object visits = null, object _3 = null) {
		object position = null, kinds = null, tastes = null, keeps_lead = null, keeping = null, most_keep = null, ahead = null, chances = null, chosen = null, t = null, t1 = null, t2 = null, t3 = null;
		position = PositionOf(values, shallow, this._scale, visits);
		kinds = ((Instance)this._record).judge(position);
		tastes = Tastes(position);
		t = ((Instance)this._record).add_own(position, kinds, tastes);
		keeps_lead = Less(1.4d, At(((Instance)position).leads, 0d));
		keeping = CountNonzero(keeps_lead);
		most_keep = Less(Length(kinds), Mul(2d, keeping));
		if ((bool)Truthy(most_keep)) {
			t2 = most_keep;
		}
		else {
			t1 = this._ahead;
			t2 = ((bool)Truthy(t1) ? (object)keeping : t1);
		}
		ahead = t2;
		this._ahead = ((bool)Truthy(ahead) ? (object)Least(Add(this._ahead, 1d), 1000d) : 0d);
		chances = this._chances(tastes, kinds);
		if ((bool)Truthy(most_keep)) chances = Mul(chances, Either(keeps_lead, Both(Equal(kinds, 3d), Less(this._ahead, 3d))));
		chosen = this._draw(((Instance)this._turns).without_passing(chances, ((Instance)position).best_));
		t3 = ((Instance)this._record).note_played(position, chosen);
		return At(ToList(values), chosen);
	}
	internal override object _chances(object tastes = null, object kinds = null) {
		object share = null, looseness = null, most_blunders = null, rung = null, below = null, pair = null, t = null;
		share = this._share(Mul(0.3d, this._ahead));
		if ((bool)Less(this._ahead, 3d)) {
			looseness = this._looseness(share);
			t = new Items {  };
			foreach (var rate in (Items)Each(((Instance)this._record).blunder_rates)) Append(t, Add(rate, looseness));
			most_blunders = t;
		}
		else {
			share = Least(share, Sub(1d, Div(this._ahead, 8d)));
			most_blunders = Mul(new Items { 0.0d }, 3d);
		}
		rung = RungFor(share, ((Instance)this._record).expected_);
		below = Least(ToInt(rung), 20d);
		pair = Guarded(At(tastes, Slice(below, Add(below, 2d))), kinds, most_blunders);
		return Add(At(pair, 0d), Mul(Sub(rung, below), Sub(At(pair, 1d), At(pair, 0d))));
	}
	internal override object _draw(object chances = null) {
		object uniform = null, total = null, t = null;
		t = Each(Uniform(this._seed, this._decisions, new Items { 0d }));
		uniform = Item(t, 0d);
		this._decisions = Modulo(Add(this._decisions, 1d), 4294967296d);
		total = Cumsum(chances);
		return ToInt(SearchSorted(total, Mul(uniform, At(total, -1d)), "right"));
	}
	internal override object observe(object values = null, object move = null, object shallow = null, object visits = null) {
		object position = null, legal = null, played = null, t = null, t1 = null, t2 = null;
		position = PositionOf(values, shallow, this._scale, visits);
		legal = ToList(values);
		try {
			played = ((legal is LearnedGame_) ? (object)((Instance)legal).index(move) : IndexOf(legal, move));
		}
		catch (ArgumentException error) {
			if ((bool)Contains(new Items { "InputError", "ValueError" }, FailureKind(error))) {
				throw (ArgumentException)Failure(("the move " + ToText(Shown(move)) + " is not among those valued: " + ToText(Shown(legal))));
			}
			else {
				throw (ArgumentException)error;
			}
		}
		t = ((Instance)this._record).add_players(position, ((Instance)this._record).judge(position), played);
		t1 = ((Instance)this._record).note_played(position, played);
		t2 = ((Instance)this._turns).add_players(Length(legal), played);
		return null;
	}
	internal override object finish(object result = null) {
		object share = null, end = null, tuning = null, t = null, t1 = null;
		result = Within(result, "the player's result", 0d, 1d);
		share = this._share(0d);
		end = Sub(AtMost(share, 0d), AtMost(3d, share));
		tuning = ((bool)Truthy(((Instance)this._record).observed) ? (object)K_OBSERVED_LOG_ODDS : K_LOG_ODDS);
		this._wins = WinsUpdate(this._wins, result, this._aim, end, tuning);
		this._ahead = 0d;
		t = ((Instance)this._record).end_game();
		t1 = ((Instance)this._turns).end_game();
		return null;
	}
	internal override object _share(object closing = null) {
		object aim = null, record = null, theirs = null, ease = null, unseen = null;
		if (!(bool)Truthy(this._aim)) return 0d;
		aim = Least(this._aim, 0.99d);
		record = this._record;
		theirs = ((((Instance)record).settled == null) ? (object)((Instance)record).share : ((Instance)record).settled);
		ease = Sub(Add(Log(Div(aim, Sub(1d, aim))), Ease(this._wins, K_LOG_ODDS)), closing);
		unseen = Add(0.03d, Mul(0.75d, theirs));
		return Sub(Mul(Add(theirs, unseen), Exp(Mul(0.35d, Least(ease, 30d)))), unseen);
	}
	internal override object _looseness(object share = null) {
		object far_behind = null, strict = null, t = null, t1 = null, t2 = null;
		far_behind = AtMost(((Instance)this._wins).surplus, -3d);
		t = AtMost(this._aim, 0.5d);
		if ((bool)Truthy(t)) {
			t1 = ((Instance)this._record).observed;
			t2 = ((bool)Truthy(t1) ? (object)!(bool)Truthy(far_behind) : t1);
		}
		else {
			t2 = t;
		}
		strict = t2;
		return ((bool)Truthy(strict) ? (object)0d : Greatest(Sub(share, 0.9d), 0d));
	}
	internal override object state() {
		object setup = null, progress = null;
		setup = DictOf(new Items { "player_wins", this._aim, "scale", this._scale, "seed", this._seed });
		progress = DictOf(new Items { "record", ((Instance)this._record).state(), "decisions", this._decisions, "ahead", this._ahead });
		SetAt(progress, "turns", ((Instance)this._turns).state());
		return ((Instance)K_FORMAT).stamped(Either(Either(setup, progress), WinsStateOf(this._wins)));
	}
	internal override object _resume(object state = null) {
		object t = null, t1 = null, t2 = null;
		t = ((Instance)K_FORMAT).fields(state, "this state");
		Conform(state, K_HANDICAPSTATE, "this handicap's state");
		HandicapInit(this, CheckedAt(state, "player_wins"), CheckedAt(state, "scale"), CheckedAt(state, "seed"));
		this._decisions = Whole(CheckedAt(state, "decisions"), "the state's decisions", 0d, 4294967295d);
		this._ahead = Whole(CheckedAt(state, "ahead"), "the state's ahead", 0d, 1000d);
		this._wins = WinsRestored(state, K_LOG_ODDS);
		t1 = ((Instance)this._record).resume(CheckedAt(state, "record"));
		if ((bool)Contains(state, "turns")) t2 = ((Instance)this._turns).resume(CheckedAt(state, "turns"));
		return null;
	}
}
internal class PopulationController_ : Controller_ {
	internal override object _game { get; set; }
	internal override object _player { get; set; }
	object get_at_limit_() {
		object now = null;
		now = ((Instance)this._game).as_last_seen(this._player);
		return ((bool)AtMost(3d, ((Instance)((Instance)now).player).trials) ? (object)Limit(((Instance)((Instance)this._game).space).model, now, this._band) : null);
	}
	internal override object at_limit { get => get_at_limit_(); }
	internal override object ask(object band = null, object exclude = null, object at = null, object item = null, object topic = null) {
		if (exclude == null) exclude = new Items {  };
		return this._shown(((Instance)this._game).ask(this._player, this._band, Wish(exclude, item, topic, band), at));
	}
	internal override object _shown(object position = null) {
		object value_ = null;
		value_ = ((Instance)((Instance)this._game).space).value_(position);
		return ((((Instance)this._game).space is Campaign_) ? (object)CheckedAt(value_, "difficulty") : value_);
	}
	internal override object waiting() {
		object asked = null;
		asked = Get(((Instance)this._game).asked, this._player);
		return ((bool)Truthy(asked) ? (object)this._shown(((Instance)asked).position_) : this.ask());
	}
	internal override object tell(object score = null, object difficulty = null, object seconds = null, object at = null, object cause = null, object item = null) {
		object game = null, asked = null, waiting = null, position = null, t = null, t1 = null;
		game = this._game;
		asked = Get(((Instance)this._game).asked, this._player);
		at = (((at == null) && ((bool)Truthy(asked) && (bool)Truthy(((Instance)asked).dated))) ? (object)((Instance)asked).at : at);
		if ((bool)Truthy(asked) && (((Instance)game).space is Campaign_)) {
			waiting = ((Instance)((Instance)game).space).number_at(((Instance)asked).position_);
			item = ((item == null) ? (object)CheckedAt(((Instance)((Instance)game).space).ids, waiting) : item);
			asked = ((bool)Equal(((Instance)((Instance)game).space).number(item), waiting) ? (object)asked : null);
		}
		if (difficulty != null) {
			position = ((Instance)game).position(difficulty, item);
		}
		else {
			if ((bool)Truthy(asked) && ((item == null) || (((Instance)game).space is Campaign_))) {
				position = ((Instance)asked).position_;
			}
			else {
				t = ((Instance)game).checked_(0d, score, seconds, at, cause);
				position = ((Instance)game).ask(this._player, this._band, Wish(null, item), at);
			}
		}
		t1 = ((Instance)game).tell(new Items { this._player }, ((Instance)game).checked_(position, score, seconds, at, cause));
		return null;
	}
	internal override object estimate() {
		object space = null, now = null, aim = null, found = null, falling = null, t = null, t1 = null, t2 = null, t3 = null, t4 = null, t5 = null;
		space = ((Instance)this._game).space;
		t = Each(Steered(((Instance)space).model, ((Instance)this._game).as_last_seen(this._player), this._band));
		now = Item(t, 0d);
		aim = Item(t, 1d);
		found = ((Instance)((Instance)space).model).in_band_at(now, aim, K_NINETY);
		if (space is Items_) {
			t1 = Chained(new Items { Listed(found) });
			return Estimate(Nth(t1, 0d), Nth(t1, 1d), Nth(t1, 2d));
		}
		t2 = new Items {  };
		foreach (var scale in (Items)Each(((Instance)space).scales)) {
			t3 = (scale is Range_);
			Append(t2, ((bool)Truthy(t3) ? (object)Less(((Instance)scale).hardest, ((Instance)scale).easiest) : t3));
		}
		falling = t2;
		t4 = new Items {  };
		foreach (var one in (Items)Each(Where(falling, At(found, new Items { 0d, 2d, 1d }), found))) Append(t4, ((Instance)space).value_(one));
		t5 = Chained(new Items { t4 });
		return Estimate(Nth(t5, 0d), Nth(t5, 1d), Nth(t5, 2d));
	}
	internal override object report() {
		object bank = null;
		bank = ((Instance)this._game).space;
		if (!(bank is Items_) || !(bool)Truthy(((Instance)((Instance)((Instance)bank).model).descriptions).names)) throw (ArgumentException)Failure("a player's report is of their topics, and no item of this game has one");
		return Standings(((Instance)bank).model, ((Instance)this._game).tracker, ((Instance)this._game).as_last_seen(this._player));
	}
	internal override object state() {
		return SaveOf(this._game, this._player, this._band);
	}
}
internal class Agent_ : Instance {
	internal override object name { get; set; }
	internal override object header { get; set; }
	object get_has_dials_() {
		return false;
	}
	internal override object has_dials { get => get_has_dials_(); }
	internal override object act(object step = null, object goal = null, object noise = null, object _3 = null) {
		return null;
	}
	internal override object known_part(object observation = null) {
		return observation;
	}
	internal override object read(object observation = null) {
		return At(CheckedObservations(this.header, new Items { this.known_part(observation) }), 0d);
	}
	internal override object stored_policy() {
		return null;
	}
}
internal class ScriptAgent_ : Agent_ {
	internal override object script { get; set; }
	internal override object _behaviour { get; set; }
	object get_has_dials_() {
		return true;
	}
	internal override object has_dials { get => get_has_dials_(); }
	internal override object read(object observation = null) {
		object chosen = null, values = null;
		chosen = this.known_part(observation);
		try {
			values = At(Flatten(CheckedAt(((Instance)this.header).spaces, "action"), new Items { chosen }), 0d);
		}
		catch (ArgumentException error) {
			if ((bool)Contains(new Items { "InputError", "ValueError", "KeyError", "TypeError" }, FailureKind(error))) {
				throw (ArgumentException)Failure(("the script's action does not fit the action space: " + ToText(FailureText(error))));
			}
			else {
				throw (ArgumentException)error;
			}
		}
		Finite(ToFloat(ArrayMax(Absolute(values))), "the script's action");
		return values;
	}
	internal override object known_part(object observation = null) {
		return observation;
	}
	internal override object act(object step = null, object goal = null, object noise = null, object _3 = null) {
		return Sample(((Instance)this.header).actions, ((Instance)this._behaviour).__call__(step, goal), step, noise);
	}
}
internal class Opponent_ : Instance {
	internal override object _seats { get; set; }
	internal override object _last_actions { get; set; }
	internal override object _turned { get; set; }
	internal override object _agent { get; set; }
	internal override object _header { get; set; }
	internal override object _dials { get; set; }
	internal override object _rng { get; set; }
	object get_name_() {
		return ((Instance)this._agent).name;
	}
	internal override object name { get => get_name_(); }
	object get_band_() {
		object t = null;
		t = Chained(new Items { At(((Instance)this._dials).goal, K_INDEX10) });
		return Band(Nth(t, 0d), Nth(t, 1d));
	}
	object set_band_(object band = null) {
		this._turn(BandOf(band), null);
		WarnOfNoDials(this._agent);
		return null;
	}
	internal override object band { get => get_band_(); set => set_band_(value); }
	object get_player_wins_() {
		return ((Instance)this._dials).player_wins;
	}
	object set_player_wins_(object share = null) {
		object least = null, most = null, t = null, t1 = null;
		if (share == null) {
			t = ((Instance)this._header).band_limits;
			t1 = Each(((bool)Truthy(t) ? (object)t : this.band));
			least = Item(t1, 0d);
			most = Item(t1, 1d);
			this._turn(Listed(Clip(Chained(new Items { this.band }), least, most)), null);
		}
		else {
			this._turn(null, share);
			WarnOfNoDials(this._agent);
		}
		return null;
	}
	internal override object player_wins { get => get_player_wins_(); set => set_player_wins_(value); }
	object get_strength_() {
		return ((Instance)((Instance)this._dials).goal).strength;
	}
	internal override object strength { get => get_strength_(); }
	object get_at_limit_() {
		return ((Instance)this._dials).at_limit;
	}
	internal override object at_limit { get => get_at_limit_(); }
	internal override object _begin_round() {
		this._seats = new Items {  };
		this._last_actions = new Items {  };
		this._turned = false;
		return null;
	}
	internal override object _turn(object band = null, object player_wins = null) {
		object had_a_band = null, t = null, t1 = null, t2 = null, t3 = null, t4 = null;
		had_a_band = (this.player_wins == null);
		t = ((Instance)this._dials).turn(band, player_wins);
		t1 = this._turned;
		if ((bool)Truthy(t1)) {
			t4 = t1;
		}
		else {
			if ((bool)Truthy(had_a_band)) {
				t2 = (player_wins != null);
				t3 = ((bool)Truthy(t2) ? (object)Less(0d, Length(this._seats)) : t2);
			}
			else {
				t3 = had_a_band;
			}
			t4 = t3;
		}
		this._turned = t4;
		return null;
	}
	internal override object reset(object final_lead = null, object idle = null, object unnamed = null) {
		object last_lead = null, result = null, t = null, t1 = null, t2 = null;
		if (!(bool)Contains(new Items { null, true, false }, idle)) throw (ArgumentException)Failure(("idle is true or false, not " + Shown(idle)));
		if ((bool)Truthy(unnamed)) throw (ArgumentException)Failure("write reset(final_lead=...): it takes the opponent's lead, which is above 0 if the opponent won and 0 for a draw, where a handicap's finish takes the player's result");
		if ((bool)Truthy(this._seats)) {
			t = new Items {  };
			foreach (var seat in (Items)Each(this._seats)) Append(t, ((Instance)seat).lead);
			t1 = Greatest(t);
		}
		else {
			t1 = null;
		}
		last_lead = t1;
		result = ((final_lead == null) ? (object)last_lead : Finite(final_lead, "the final lead"));
		if ((bool)Truthy(((Instance)this._header).values_moves) && ((result != null) && ((final_lead == null) || (bool)Equal(result, 0.5d)))) throw (ArgumentException)Failure("give reset the opponent's result: final_lead=1 for its win, 0 for a draw, -1 for a loss");
		if ((final_lead == null) && ((result != null) && (this.player_wins != null))) throw (ArgumentException)Failure("with player_wins, give reset the opponent's final_lead, which says who won the round");
		if (result != null) t2 = ((Instance)this._dials).tell(result, this._seats, ((bool)Truthy(this._turned) ? (object)true : idle));
		this._begin_round();
		return null;
	}
	internal override object act(object observation = null, object lead = null, object mask = null, object seat = null) {
		object needs_none = null, step = null, t = null, t1 = null;
		if (seat == null) seat = 0d;
		t = ((Instance)this._header).values_moves;
		needs_none = ((bool)Truthy(t) ? (object)t : Equal(((Instance)this._header).game, "script"));
		lead = (((lead == null) && (bool)Truthy(needs_none)) ? (object)0.0d : Finite(lead, "the lead"));
		step = this._step(observation, lead, mask);
		seat = Whole(seat, "the seat", 0d, 63d);
		while (true) {
			if (!(bool)AtMost(Length(this._seats), seat)) break;
			Append(this._seats, Seat());
			Append(this._last_actions, ((Instance)((Instance)this._header).actions).none);
		}
		t1 = ((Instance)step)._copy();
		((Instance)t1).last_action = CheckedAt(this._last_actions, seat);
		((Instance)t1).tick = Add(((Instance)CheckedAt(this._seats, seat)).steps, Mul(21d, seat));
		step = t1;
		SetAt(this._last_actions, seat, ((Instance)this._dials).act(step, CheckedAt(this._seats, seat), ((Instance)this._rng).random));
		return GameAction(CheckedAt(((Instance)this._header).spaces, "action"), CheckedAt(this._last_actions, seat));
	}
	internal override object observe(object observation = null, object action = null, object mask = null, object _3 = null) {
		object step = null, first = null, index = null, t = null;
		if (!((bool)Truthy(((Instance)this._header).values_moves) && (bool)Truthy(CheckedAt(((Instance)this._header).spaces, "any_side")))) throw (ArgumentException)Failure(("" + ToText(this.name) + " cannot value the player's moves: that takes a turn-based game with no lead, whose sides have the same spaces"));
		step = this._step(observation, 0.0d, mask);
		first = At(CheckedAt(CheckedAt(((Instance)this._header).spaces, "action"), "starts"), 0d);
		index = Sub(Whole(action, "the player's action", first, Sub(Add(first, Length(((Instance)((Instance)this._header).actions).names)), 1d)), first);
		if ((((Instance)step).mask != null) && !(bool)Truthy(CheckedAt(((Instance)step).mask, index))) throw (ArgumentException)Failure(("the mask forbids the action " + ToText(action) + ": give the observation from before their move"));
		t = ((Instance)this._dials).watch(step, index);
		return null;
	}
	internal override object _step(object observation = null, object lead = null, object mask = null) {
		object header = null, values = null, allowed = null, t = null;
		header = this._header;
		values = ((Instance)this._agent).read(observation);
		t = (mask == null);
		if ((bool)t) {
			mask = FindMask(observation, DictOf(new Items {  }));
			t = ((mask == null) && (bool)Truthy(CheckedAt(((Instance)header).spaces, "masked")));
		}
		if ((bool)t) throw (ArgumentException)MissingMask();
		allowed = ((mask == null) ? (object)null : At(CheckedMasks(header, new Items { mask }), 0d));
		return TimeStep(values, lead, allowed);
	}
	internal override object state() {
		object fields = null, t = null, t1 = null, t2 = null, t3 = null, t4 = null;
		t1 = this.name;
		t2 = ((Instance)this._agent).stored_policy();
		t3 = ((Instance)this._dials).state();
		t = new Items {  };
		foreach (var seat in (Items)Each(this._seats)) Append(t, ((Instance)seat).state());
		t4 = new Items {  };
		foreach (var action in (Items)Each(this._last_actions)) Append(t4, Listed(action));
		fields = DictOf(new Items { "opponent", t1, "policy", t2, "dials", t3, "seats", t, "last_actions", t4, "turned", this._turned, "generator", GeneratorState(this._rng) });
		if ((bool)Identical(((Instance)this._header).game, "script")) SetAt(fields, "actions", StateOf(this._header));
		return ((Instance)K_FORMAT2).stamped(fields);
	}
}
internal class Levels_ : Instance {
	internal override object levels { get; set; }
	object get_span_() {
		return Sub(Length(this.levels), 1d);
	}
	internal override object span { get => get_span_(); }
	internal override object value_(object position = null) {
		return At(this.levels, RoundDown(Add(Mul(position, this.span), 0.5d)));
	}
	internal override object position(object value_ = null, object what = null) {
		object t = null, t1 = null, t2 = null;
		value_ = Plain(value_);
		if (!((bool)IsReal(value_) || (bool)IsText(value_)) || !(bool)Contains(this.levels, value_)) {
			t1 = ("level as " + ToText(what) + ",");
			t = new Items {  };
			foreach (var one in (Items)CheckedEach(this.levels)) Append(t, Shown(one));
			throw (ArgumentException)Unknown(t1, value_, t);
		}
		t2 = this.levels;
		return Div(((t2 is LearnedGame_) ? (object)((Instance)t2).index(value_) : IndexOf(t2, value_)), this.span);
	}
	internal override object snapped(object position = null) {
		return Div(RoundDown(Add(Mul(position, this.span), 0.5d)), this.span);
	}
	internal override object to_json() {
		return DictOf(new Items { "levels", ToList(this.levels) });
	}
}
internal class Range_ : Instance {
	internal override object easiest { get; set; }
	internal override object hardest { get; set; }
	internal override object log { get; set; }
	object get_span_() {
		return Absolute(Sub(this._axis(this.hardest), this._axis(this.easiest)));
	}
	internal override object span { get => get_span_(); }
	internal override object _axis(object value_ = null) {
		return ((bool)Truthy(this.log) ? (object)Log10(value_) : value_);
	}
	internal override object values(object positions = null) {
		object exact = null;
		exact = Add(this._axis(this.easiest), Mul(positions, Sub(this._axis(this.hardest), this._axis(this.easiest))));
		return ((bool)Truthy(this.log) ? (object)Power(10d, exact) : exact);
	}
	internal override object value_(object position = null) {
		object low = null, high = null, exact = null, t = null;
		if ((bool)Contains(new Items { 0d, 1d }, position)) return ((bool)Truthy(position) ? (object)this.hardest : this.easiest);
		t = Each(InOrder(new Items { this.easiest, this.hardest }));
		low = Item(t, 0d);
		high = Item(t, 1d);
		exact = this.values(position);
		return Add(Least(Greatest(Rounded(exact, Sub(12d, RoundDown(Log10(((bool)Truthy(this.log) ? (object)exact : this.span))))), low), high), 0.0d);
	}
	internal override object position(object value_ = null, object what = null) {
		object number = null, t = null;
		t = Chained(new Items { new Items { value_ }, new Items { what }, InOrder(new Items { this.easiest, this.hardest }) });
		number = Within(Nth(t, 0d), Nth(t, 1d), Nth(t, 2d), Nth(t, 3d));
		return Div(Absolute(Sub(this._axis(number), this._axis(this.easiest))), this.span);
	}
	internal override object snapped(object position = null) {
		return position;
	}
	internal override object to_json() {
		return Either(DictOf(new Items { "scale", new Items { this.easiest, this.hardest } }), ((bool)Truthy(this.log) ? (object)DictOf(new Items { "log", true }) : DictOf(new Items {  })));
	}
}
internal class Band_ : Instance {
	internal override object low { get; set; }
	internal override object high { get; set; }
	object get_middle_() {
		return Div(Add(this.low, this.high), 2d);
	}
	internal override object middle { get => get_middle_(); }
	internal override object __post_init__() {
		this.low = Finite(this.low, "a band's low end");
		this.high = Finite(this.high, "a band's high end");
		if ((bool)Less(this.high, this.low)) throw (ArgumentException)Failure(("the band " + ToText(this) + " is back to front: write the low end first"));
		return null;
	}
	internal override object inside(object limits = null, object why = null) {
		if ((bool)Less(this.low, ((Instance)limits).low) || (bool)Less(((Instance)limits).high, this.high)) throw (ArgumentException)Failure(("the band " + ToText(this) + " must lie within " + ToText(limits) + ", " + ToText(why)));
		return this;
	}
	internal override object contains(object signal = null) {
		return Equal(Zone(signal, this.low, this.high), 0d);
	}
	internal override object __iter__() {
		return Each(new Items { this.low, this.high });
	}
	internal override object __str__() {
		return ("" + SixDigits(this.low) + ":" + SixDigits(this.high));
	}
}
internal class Record_ : Instance {
	internal override object __iter__() {
		return null;
	}
	internal override object __getitem__(object index = null) {
		return At(this.__iter__(), index);
	}
}
internal class Newcomer_ : Record_ {
	internal override object every { get; set; }
	internal override object level { get; set; }
	internal override object spread { get; set; }
	internal override object slope { get; set; }
	internal override object slope_doubt { get; set; }
	internal override object aiming_at(object every = null) {
		object t = null;
		t = this._copy();
		((Instance)t).every = every;
		((Instance)t).level = Add(this.level, Div(Log(Div(this.every, every)), this.slope));
		return t;
	}
	internal override object __iter__() {
		return new Items { this.every, this.level, this.spread, this.slope, this.slope_doubt };
	}
	internal override object _copy() {
		return Newcomer(this.every, this.level, this.spread, this.slope, this.slope_doubt);
	}
}
internal class Director_ : Instance {
	internal override object name { get; set; }
	internal override object _position { get; set; }
	internal override object _velocity { get; set; }
	internal override object _elapsed { get; set; }
	internal override object _usual { get; set; }
	internal override object _doubted { get; set; }
	internal override object _every { get; set; }
	internal override object _speed { get; set; }
	internal override object _scale { get; set; }
	internal override object _belief { get; set; }
	internal override object _bursts { get; set; }
	object get_every_() {
		return this._every;
	}
	object set_every_(object every = null) {
		this._every = CheckedEvery(every);
		return null;
	}
	internal override object every { get => get_every_(); set => set_every_(value); }
	object get_speed_() {
		return this._speed;
	}
	object set_speed_(object speed = null) {
		this._speed = Within(speed, "the speed, a share of the scale each second,", 0d, 1d);
		return null;
	}
	internal override object speed { get => get_speed_(); set => set_speed_(value); }
	object get_at_limit_() {
		object every = null;
		every = this._between_bursts();
		if ((bool)Less(0.8d, ((Instance)this._belief).chance_of_more(0d, Div(every, 1.3d)))) return "easiest";
		return ((bool)Less(((Instance)this._belief).chance_of_more(1d, Mul(every, 1.3d)), 0.19999999999999996d) ? (object)"hardest" : null);
	}
	internal override object at_limit { get => get_at_limit_(); }
	internal override object _between_bursts() {
		return Mul(this._every, ((Instance)this._bursts).mean_size());
	}
	internal override object _dial(object share = null) {
		if (share == null) share = 1.0d;
		return Clipped(Add(this._position, Mul(Mul(this._velocity, this._elapsed), share)));
	}
	internal override object ask(object _0 = null, object _1 = null, object _2 = null, object _3 = null, object _4 = null) {
		return ((Instance)this._scale).value_(this._dial());
	}
	internal override object tell(object seconds = null, object setbacks = null, object difficulty = null, object _3 = null, object _4 = null, object _5 = null) {
		object played = null, left = null, bursts = null, t = null;
		if (setbacks == null) setbacks = 0d;
		t = Each(CheckedStretch(seconds, setbacks));
		seconds = Item(t, 0d);
		setbacks = Item(t, 1d);
		played = ((difficulty == null) ? (object)null : ((Instance)this._scale).position(difficulty, "the difficulty"));
		seconds = this._without_a_pause(seconds, setbacks);
		if ((bool)Less(1.0d, seconds) || (played != null)) {
			this._play_at(((played == null) ? (object)this._dial() : played), seconds, setbacks);
			return null;
		}
		left = seconds;
		while (true) {
			if (!(bool)AtMost(0.499999999d, Add(this._elapsed, left))) break;
			left = Greatest(Sub(left, Sub(0.5d, this._elapsed)), 0.0d);
			this._elapsed = 0.5d;
			this._think(0d);
		}
		this._elapsed = Add(this._elapsed, left);
		bursts = ((Instance)this._bursts).begun_by(seconds, setbacks, this._every);
		if ((bool)Truthy(setbacks)) this._think(bursts);
		return null;
	}
	internal override object _without_a_pause(object seconds = null, object setbacks = null) {
		object newcomer = null, usual = null;
		if (!(bool)Truthy(seconds)) return 0.0d;
		if (!(bool)Truthy(this._usual)) {
			this._usual = seconds;
			this._doubted = (((bool)Truthy(setbacks) || (bool)AtMost(seconds, 1.0d)) ? (object)0.0d : seconds);
			return ((bool)AtMost(Mul(10d, this._every), this._doubted) ? (object)0.0d : seconds);
		}
		if ((bool)AtMost(Mul(100d, seconds), this._doubted)) {
			newcomer = ((Instance)this._belief).newcomer;
			this._belief = RateBelief(newcomer);
			this._position = Clipped(((Instance)newcomer).level);
			this._velocity = 0.0d;
			this._usual = seconds;
		}
		usual = Greatest(this._usual, 0.01d);
		this._doubted = 0.0d;
		if ((bool)Less(Mul(100d, usual), seconds)) {
			this._usual = Mul(2d, usual);
			return 0.0d;
		}
		this._usual = Add(seconds, Mul(0.9d, Sub(this._usual, seconds)));
		return seconds;
	}
	internal override object _learn(object position = null, object seconds = null, object bursts = null) {
		object t = null, t1 = null;
		t = ((Instance)this._belief).learn(position, seconds, bursts, this._between_bursts());
		t1 = ((Instance)this._bursts).fade(seconds, this._every);
		return null;
	}
	internal override object _think(object bursts = null) {
		this._learn(this._dial(0.5d), this._elapsed, bursts);
		this._position = this._dial();
		this._elapsed = 0.0d;
		this._steer(2.0d);
		return null;
	}
	internal override object _play_at(object position = null, object seconds = null, object setbacks = null) {
		if ((bool)Truthy(this._elapsed)) this._think(0d);
		this._learn(position, seconds, ((Instance)this._bursts).begun_by(seconds, setbacks, this._every));
		this._steer(Greatest(seconds, 2.0d));
		this._position = Clipped(Add(this._position, Mul(this._velocity, seconds)));
		this._steer(2.0d);
		return null;
	}
	internal override object _steer(object seconds = null) {
		object wanted = null;
		wanted = Div(Sub(((Instance)this._belief).best(this._between_bursts()), this._position), seconds);
		this._velocity = Least(Greatest(wanted, Mul(-1d, this._speed)), this._speed);
		return null;
	}
	internal override object state() {
		object settings = null, own = null, motion = null, progress = null;
		settings = DictOf(new Items { "newcomer", ToList(((Instance)this._belief).newcomer), "every", this._every, "speed", this._speed });
		own = this._bursts;
		motion = new Items { this._velocity, this._elapsed, this._usual, this._doubted };
		progress = DictOf(new Items { "position", this._position, "motion", motion, "bursts", new Items { ((Instance)own).bursts, ((Instance)own).followers, ((Instance)own).quiet, ((Instance)own).room } });
		return ((Instance)K_FORMAT3).stamped(Either(Either(Either(((Instance)this._scale).to_json(), settings), progress), DictOf(new Items { "chances", Packed(((Instance)this._belief).chances) })));
	}
}
internal class Record_2 : Instance {
	internal override object observed { get; set; }
	internal override object settled { get; set; }
	internal override object lost { get; set; }
	internal override object expected_ { get; set; }
	internal override object extremes_ { get; set; }
	internal override object wins { get; set; }
	internal override object occasions { get; set; }
	internal override object blunders { get; set; }
	internal override object rated { get; set; }
	object get_share_() {
		return ToFloat(Div(Add(this.lost, 3e-13d), Add(At(this.expected_, 5d), 1e-12d)));
	}
	internal override object share { get => get_share_(); }
	object get_skill_() {
		object theirs = null, at_random = null, t = null;
		t = Each(this.rated);
		theirs = Item(t, 0d);
		at_random = Item(t, 1d);
		return Greatest(Sub(1d, Div(Add(theirs, 3e-13d), Add(at_random, 1e-12d))), 0d);
	}
	internal override object skill { get => get_skill_(); }
	object get_blunder_rates_() {
		object rates = null, t = null, made = null, could = null, t2 = null, t3 = null;
		t = new Items {  };
		foreach (var t1 in (Items)Zipped(new Items { this.blunders, this.occasions })) {
			t2 = Each(t1);
			made = Item(t2, 0d);
			could = Item(t2, 1d);
			Append(t, Div(made, Add(could, 1d)));
		}
		rates = t;
		t3 = new Items {  };
		foreach (var rate in (Items)Each(rates)) Append(t3, Mul(rate, Least(Div(rate, 0.35d), 1d)));
		return t3;
	}
	internal override object blunder_rates { get => get_blunder_rates_(); }
	internal override object judge(object position = null) {
		object plainest = null, last = null, went_on = null, ended = null, rates = null, rarer = null, t = null, t1 = null;
		foreach (var side in (Items)new Items { 0d, 1d }) {
			plainest = Least(At(((Instance)position).plainest, side), 1e+18d);
			if ((bool)Less(At(this.extremes_, side), Mul(plainest, 0.999999999d))) {
				SetAt(this.extremes_, side, plainest);
				SetAt(this.occasions, side, 0.0d);
				SetAt(this.blunders, side, 0.0d);
			}
		}
		t = Each(this.wins);
		last = Item(t, 0d);
		went_on = Item(t, 1d);
		ended = Item(t, 2d);
		this.wins = new Items { last, Greatest(last, went_on), ended };
		rates = this.blunder_rates;
		rarer = ((bool)Less(At(rates, 1d), At(rates, 0d)) ? (object)1d : 0d);
		t1 = new Items {  };
		foreach (var extreme in (Items)Each(this.extremes_)) Append(t1, this._at_once(position, extreme));
		return KindsOf(position, t1, rarer);
	}
	internal override object _at_once(object position = null, object extreme = null) {
		object least = null, _ = null, went_on = null, ended = null, t = null, t1 = null;
		if ((bool)Truthy(((Instance)position).has_short_look)) return Mul(0.999999999d, Least(extreme, 2000000000.0d));
		least = Clip(Div(extreme, 2d), 3.0d, 6.9d);
		t = Each(this.wins);
		went_on = Item(t, 1d);
		ended = Item(t, 2d);
		t1 = Mul(0.999999999d, At(this.extremes_, 0d));
		if ((bool)Less(went_on, t1) && (bool)AtMost(t1, ended)) least = Greatest(least, Div(went_on, 0.9999999980000001d));
		return Mul(0.999999999d, Least(extreme, least));
	}
	internal override object add_players(object position = null, object kinds = null, object played = null) {
		object kind = null, losses = null;
		foreach (var possible in (Items)Each(FromKeys(Listed(kinds)))) if (!(bool)Equal(possible, 3d)) SetAt(this.occasions, possible, Add(At(this.occasions, possible), 1d));
		kind = ToInt(At(kinds, played));
		if (!(bool)Equal(kind, 3d) && (bool)Truthy(this._is_plain(position, kind, played))) SetAt(this.blunders, kind, Add(At(this.blunders, kind), 1d));
		losses = At(((Instance)position).losses, 0d);
		this.expected_ = Add(this.expected_, Matmul(Guarded(Tastes(position), kinds, this.blunder_rates), losses));
		this.lost = Add(this.lost, ToFloat(At(losses, played)));
		SetAt(this.rated, 0d, Add(At(this.rated, 0d), ToFloat(At(losses, played))));
		SetAt(this.rated, 1d, Add(At(this.rated, 1d), Div(ToFloat(ArraySum(losses)), Length(losses))));
		this.observed = Add(this.observed, 1d);
		return null;
	}
	internal override object _is_plain(object position = null, object kind = null, object played = null) {
		object t = null, t1 = null;
		if ((bool)Equal(kind, 0d)) {
			t = Mul(0.999999999d, At(this.extremes_, 0d));
			return Truthy(((bool)Less(At(((Instance)position).urgency, Axes(new Items { 0d, played })), t) && (bool)AtMost(t, At(((Instance)position).plainest, 0d))));
		}
		if ((bool)Equal(kind, 1d)) {
			t1 = Mul(0.999999999d, At(this.extremes_, 1d));
			return Truthy(((bool)Less(ArrayMin(At(((Instance)position).urgency, 1d)), t1) && (bool)AtMost(t1, At(((Instance)position).urgency, Axes(new Items { 1d, played })))));
		}
		return true;
	}
	internal override object add_own(object position = null, object kinds = null, object tastes = null) {
		object expected = null;
		expected = Div(Matmul(Guarded(tastes, kinds, this.blunder_rates), At(((Instance)position).losses, 0d)), Add(1d, this.observed));
		this.expected_ = Add(this.expected_, expected);
		this.lost = Add(this.lost, Mul(0.3d, ToFloat(At(expected, 5d))));
		return null;
	}
	internal override object note_played(object position = null, object move = null) {
		object urgency = null;
		urgency = Least(ToFloat(At(((Instance)position).urgency, Axes(new Items { 0d, move }))), 1e+18d);
		SetAt(this.wins, 0d, ((bool)AtMost(3.0d, urgency) ? (object)urgency : 0.0d));
		return null;
	}
	internal override object end_game() {
		object last = null, went_on = null, ended = null, fading = null, t = null, t1 = null, t2 = null, t3 = null;
		t = Each(this.wins);
		last = Item(t, 0d);
		went_on = Item(t, 1d);
		ended = Item(t, 2d);
		if ((bool)Truthy(last)) this.wins = new Items { 0.0d, went_on, Least(((bool)Truthy(ended) ? (object)ended : last), last) };
		this.settled = ((bool)Truthy(this.observed) ? (object)this.share : null);
		this.lost = Mul(this.lost, 0.85d);
		this.expected_ = Mul(this.expected_, 0.85d);
		fading = new Items { this.occasions, this.blunders, this.rated };
		t1 = new Items {  };
		foreach (var sums in (Items)Each(fading)) {
			t2 = new Items {  };
			foreach (var one in (Items)Each(sums)) Append(t2, Mul(0.85d, one));
			Append(t1, t2);
		}
		t3 = Each(t1);
		this.occasions = Item(t3, 0d);
		this.blunders = Item(t3, 1d);
		this.rated = Item(t3, 2d);
		return null;
	}
	internal override object _stored() {
		object sums = null, t = null, t1 = null, t2 = null, t3 = null, t4 = null;
		sums = new Items { this.extremes_, this.wins, this.occasions, this.blunders, this.rated };
		t1 = new Items { this.observed };
		t2 = new Items { this.settled };
		t3 = new Items { this.lost };
		t4 = new Items { Listed(this.expected_) };
		t = new Items {  };
		foreach (var one in (Items)Each(sums)) Append(t, ToList(one));
		return Chained(new Items { t1, t2, t3, t4, t });
	}
	internal override object state() {
		return ToDict(Zipped(new Items { K_STORED, this._stored() }));
	}
	internal override object resume(object state = null) {
		object fields = null, expected = null, sums = null, t = null, name = null, fresh = null, t2 = null, t3 = null, t4 = null;
		t = new Items {  };
		foreach (var t1 in (Items)Zipped(new Items { K_STORED, this._stored() })) {
			t2 = Unpacked(t1, 2d);
			name = Item(t2, 0d);
			fresh = Item(t2, 1d);
			Append(t, RecordChecked(name, Get(state, name), fresh));
		}
		fields = t;
		t3 = Each(fields);
		this.observed = Item(t3, 0d);
		this.settled = Item(t3, 1d);
		this.lost = Item(t3, 2d);
		expected = Item(t3, 3d);
		sums = At(t3, Slice(4d));
		this.expected_ = NewArray(expected);
		t4 = Unpacked(sums, 5d);
		this.extremes_ = Item(t4, 0d);
		this.wins = Item(t4, 1d);
		this.occasions = Item(t4, 2d);
		this.blunders = Item(t4, 3d);
		this.rated = Item(t4, 4d);
		if ((bool)Truthy(At(this.expected_, 21d))) throw (ArgumentException)Failure("this handicap's state is damaged: its 'expected' is not as state() gave it");
		return null;
	}
}
internal class Turns_ : Instance {
	internal override object _opened { get; set; }
	internal override object _mover { get; set; }
	internal override object _turns { get; set; }
	internal override object _menu { get; set; }
	internal override object add_players(object menu = null, object played = null, object _2 = null) {
		if ((bool)Equal(this._mover, 2d)) {
			this._turns = 7d;
		}
		else {
			this._turns = Add(this._turns, Less(this._turns, 6d));
			if ((bool)AtMost(menu, 4d) && (bool)Contains(new Items { 0d, menu }, this._menu)) {
				this._menu = menu;
				SetAt(this._opened, played, 1d);
			}
		}
		this._mover = 2d;
		return null;
	}
	internal override object without_passing(object chances = null, object best = null) {
		object opens = null;
		opens = Unequal(this._mover, 1d);
		this._mover = 1d;
		if (!(bool)Truthy(opens) || ((bool)Equal(this._turns, 6d) || !(bool)Equal(Length(chances), this._menu))) return chances;
		return Mul(Add(chances, Mul(1e-09d, best)), Either(best, Less(0d, NewArray(At(this._opened, Slice(null, this._menu))))));
	}
	internal override object end_game() {
		this._mover = 0d;
		return null;
	}
	internal override object state() {
		return Chained(new Items { new Items { this._mover }, new Items { this._turns }, new Items { this._menu }, this._opened });
	}
	internal override object resume(object state = null) {
		object most = null, known = null, t = null, one = null, limit = null, t2 = null, t3 = null;
		most = Chained(new Items { new Items { 2d }, new Items { 7d }, new Items { 4d }, Mul(new Items { 1d }, 4d) });
		t = new Items {  };
		foreach (var t1 in (Items)Zipped(new Items { state, most })) {
			t2 = Each(t1);
			one = Item(t2, 0d);
			limit = Item(t2, 1d);
			Append(t, Whole(one, "each of the state's turns", 0d, limit));
		}
		known = t;
		t3 = Each(known);
		this._mover = Item(t3, 0d);
		this._turns = Item(t3, 1d);
		this._menu = Item(t3, 2d);
		this._opened = At(t3, Slice(3d));
		return null;
	}
}
internal class Wins_ : Record_ {
	internal override object offset { get; set; }
	internal override object surplus { get; set; }
	internal override object reversals { get; set; }
	internal override object last_error { get; set; }
	internal override object stuck { get; set; }
	internal override object __iter__() {
		return new Items { this.offset, this.surplus, this.reversals, this.last_error, this.stuck };
	}
	internal override object _copy() {
		return Wins(this.offset, this.surplus, this.reversals, this.last_error, this.stuck);
	}
}
internal class Actions_ : Instance {
	internal override object names { get; set; }
	internal override object branches { get; set; }
	internal override object low { get; set; }
	internal override object high { get; set; }
	internal override object _none_kept { get; set; }
	internal override object __places_kept { get; set; }
	object get_draws_() {
		object t = null;
		t = Length(this.branches);
		return ((bool)Truthy(t) ? (object)t : Mul(2d, Length(this.low)));
	}
	internal override object draws { get => get_draws_(); }
	object get_none_() {
		if (this._none_kept == null) this._none_kept = this._find_none();
		return this._none_kept;
	}
	internal override object none { get => get_none_(); }
	object get__places_() {
		if (this.__places_kept == null) this.__places_kept = this._find__places();
		return this.__places_kept;
	}
	internal override object _places { get => get__places_(); }
	internal override object __post_init__() {
		object described = null, t = null, t1 = null;
		t = Total(this.branches);
		described = ((bool)Truthy(t) ? (object)t : Length(this.low));
		t1 = Length(this.names);
		if (!((bool)Less(0d, t1) && (bool)Equal(t1, described)) || !(bool)Equal(Length(this.low), Length(this.high))) throw (ArgumentException)Failure("the actions' names do not match their branches or bounds", "ValueError");
		return null;
	}
	internal override object _find_none() {
		return ((bool)Truthy(this.branches) ? (object)Full(Length(this.branches), -1d, "int") : Cast(Clip(0d, this.low, this.high), "f"));
	}
	internal override object _find__places() {
		object branches = null, t = null;
		branches = Repeat(Arange(Length(this.branches)), this.branches);
		t = new Items {  };
		foreach (var size in (Items)Each(this.branches)) Append(t, Arange(size));
		return new Items { branches, Concatenate(t) };
	}
	internal override object one_hot(object indices = null) {
		object branches = null, choices = null, t = null;
		t = Each(this._places);
		branches = Item(t, 0d);
		choices = Item(t, 1d);
		return Equal(At(indices, Axes(new Items { "...", branches })), choices);
	}
	internal override object split(object outputs = null) {
		object ends = null, t = null, size = null, end = null, t2 = null;
		ends = RunningSums(this.branches);
		t = new Items {  };
		foreach (var t1 in (Items)Zipped(new Items { this.branches, ends })) {
			t2 = Each(t1);
			size = Item(t2, 0d);
			end = Item(t2, 1d);
			Append(t, At(outputs, Axes(new Items { "...", Slice(Sub(end, size), end) })));
		}
		return t;
	}
	internal override object sample(object logits = null, object noise = null, object mask = null) {
		object each = null, ends = null, draws = null, t = null, t1 = null, size = null, end = null, draw = null, t3 = null, t4 = null, i = null, part = null, t6 = null;
		logits = Masked(logits, mask);
		t = ((Instance)noise).ndim;
		if ((bool)Equal(((Instance)logits).ndim, t) && (bool)Equal(t, 1d)) {
			each = Listed(logits);
			ends = RunningSums(this.branches);
			draws = Zipped(new Items { this.branches, ends, Listed(noise) });
			t1 = new Items {  };
			foreach (var t2 in (Items)Each(draws)) {
				t3 = Each(t2);
				size = Item(t3, 0d);
				end = Item(t3, 1d);
				draw = Item(t3, 2d);
				Append(t1, PickOne(At(each, Slice(Sub(end, size), end)), draw));
			}
			return NewArray(t1);
		}
		if ((bool)Equal(Length(this.branches), 1d)) return Pick(logits, noise);
		t4 = new Items {  };
		foreach (var t5 in (Items)Numbered(this.split(logits))) {
			t6 = Each(t5);
			i = Item(t6, 0d);
			part = Item(t6, 1d);
			Append(t4, Pick(part, At(noise, Axes(new Items { "...", Slice(i, Add(i, 1d)) }))));
		}
		return Concatenate(t4, -1d);
	}
	internal override object bounded(object raw = null) {
		object low = null, high = null;
		low = Asarray(this.low);
		high = Asarray(this.high);
		return Add(low, Mul(Div(Add(Clip(raw, -1d, 1d), 1d), 2d), Sub(high, low)));
	}
}
internal class Header_ : Instance {
	internal override object role { get; set; }
	internal override object game { get; set; }
	internal override object game_version { get; set; }
	internal override object observations { get; set; }
	internal override object inputs { get; set; }
	internal override object actions { get; set; }
	internal override object band { get; set; }
	internal override object band_limits { get; set; }
	internal override object lead_scale { get; set; }
	internal override object spaces { get; set; }
	internal override object decision_seconds { get; set; }
	internal override object seed { get; set; }
	internal override object training { get; set; }
	internal override object lateness { get; set; }
	internal override object least_sureness { get; set; }
	internal override object activation { get; set; }
	internal override object values_moves { get; set; }
	internal override object notes { get; set; }
	internal override object _columns_kept { get; set; }
	object get_takes_strength_() {
		object t = null;
		t = (this.lateness != null);
		return ((bool)Truthy(t) ? (object)(this.band_limits != null) : t);
	}
	internal override object takes_strength { get => get_takes_strength_(); }
	object get_columns__() {
		if (this._columns_kept == null) this._columns_kept = this._find_columns();
		return this._columns_kept;
	}
	internal override object columns_ { get => get_columns__(); }
	internal override object _find_columns() {
		object known = null, cues = null, index = null, t = null, t1 = null, i = null, name1 = null, t3 = null, t4 = null;
		known = FromKeys(Add(this.observations, K_BAND_INPUTS));
		t = new Items {  };
		foreach (var name in (Items)Each(this.inputs)) {
			if (!!(bool)Contains(known, name)) continue;
			Append(t, name);
		}
		cues = ToList(t);
		t1 = NewDict();
		foreach (var t2 in (Items)Numbered(Add(Add(this.observations, K_BAND_INPUTS), cues))) {
			t3 = Each(t2);
			i = Item(t3, 0d);
			name1 = Item(t3, 1d);
			Put(t1, name1, i);
		}
		index = t1;
		t4 = new Items {  };
		foreach (var name2 in (Items)Each(this.inputs)) Append(t4, At(index, name2));
		return new Items { NewArray(t4), Length(cues) };
	}
	internal override object checked_band(object name = null, object band = null) {
		band = ((band == null) ? (object)this.band : BandOf(band));
		if ((bool)Truthy(this.band_limits)) return ((Instance)band).inside(this.band_limits, ("which is what " + ToText(name) + " was made for"));
		if (!(bool)Equal(band, this.band)) throw (ArgumentException)Failure(("" + ToText(name) + " was trained for the band " + ToText(this.band) + " alone, not for " + ToText(band)));
		return band;
	}
	internal override object require_role(object name = null, object role = null) {
		if (!(bool)Equal(this.role, role)) throw (ArgumentException)Failure(("" + ToText(name) + " is the " + ToText(this.game) + " game's " + ToText(this.role) + ", so it cannot be used as " + ToText(role)));
		return null;
	}
	internal override object require_game(object name = null, object game = null, object version = null) {
		if (!(bool)Equal(this.game, game)) throw (ArgumentException)Failure(("" + ToText(name) + " was trained on the game " + ToText(this.game) + ", not on " + ToText(game)));
		if ((bool)Less(version, this.game_version)) throw (ArgumentException)Failure(("" + ToText(name) + " was trained on a newer version of the " + ToText(game) + " game: upgrade evenmatch"));
		return null;
	}
}
internal class AsScripted_ : Instance {
	internal override object _actions { get; set; }
	internal override object __call__(object step = null, object goal = null) {
		object low = null, high = null;
		if ((bool)Truthy(((Instance)this._actions).branches)) return Tendency(Mul(12d, ((Instance)step).observation));
		low = Asarray(((Instance)this._actions).low);
		high = Asarray(((Instance)this._actions).high);
		return Tendency(Div(Sub(Sub(Mul(2d, ((Instance)step).observation), low), high), Maximum(Sub(high, low), 1e-12d)));
	}
}
internal class Unsure_ : Instance {
	internal override object inner { get; set; }
	internal override object least_sureness { get; set; }
	internal override object __call__(object step = null, object goal = null) {
		object tendency = null, sureness = null, poor = null, factor = null, t = null;
		tendency = ((Instance)this.inner).__call__(step, goal);
		if (((Instance)goal).strength == null) return tendency;
		sureness = Power(Sub(1d, Weakness(goal)), 2d);
		sureness = Add(sureness, Mul(this.least_sureness, Sub(1d, sureness)));
		poor = Div(Maximum(Sub(Weakness(goal), 0.85d), 0d), 0.15d);
		factor = Sub(sureness, Mul(Mul(Sub(1d, this.least_sureness), poor), Add(sureness, 0.5d)));
		t = ((Instance)tendency)._copy();
		((Instance)t).outputs_ = Mul(((Instance)tendency).outputs_, factor);
		((Instance)t).spread = Add(((Instance)tendency).spread, Div(Sub(1d, sureness), 2d));
		return t;
	}
}
internal class Late_ : Instance {
	internal override object inner { get; set; }
	internal override object lateness { get; set; }
	internal override object __call__(object step = null, object goal = null) {
		object tendency = null, delay = null, t = null;
		tendency = ((Instance)this.inner).__call__(step, goal);
		if (((Instance)goal).strength == null) return tendency;
		delay = Mul(this.lateness, Power(Weakness(goal), 2d));
		t = ((Instance)tendency)._copy();
		((Instance)t).repeats = Div(delay, Add(1d, delay));
		return t;
	}
}
internal class Inattentive_ : Instance {
	internal override object inner { get; set; }
	internal override object most { get; set; }
	internal override object __call__(object step = null, object goal = null) {
		object tendency = null, turns = null, lapsing = null, t = null;
		tendency = ((Instance)this.inner).__call__(step, goal);
		if (((Instance)goal).strength == null) return tendency;
		turns = Add(0.9d, Mul(0.6180339887498949d, Floor(Div(((Instance)step).tick, 8d))));
		lapsing = Less(Sub(turns, Floor(turns)), Mul(this.most, Power(Weakness(goal), 2d)));
		t = ((Instance)tendency)._copy();
		((Instance)t).repeats = Where(lapsing, 1.0d, ((Instance)tendency).repeats);
		return t;
	}
}
internal class PolicyAgent_ : Agent_ {
	internal override object behaviour { get; set; }
	internal override object policy { get; set; }
	internal override object shipped { get; set; }
	object get_has_dials_() {
		object t = null;
		t = ((Instance)this.header).takes_strength;
		return ((bool)Truthy(t) ? (object)t : !(bool)Truthy(IsDisjoint(FromKeys(K_BAND_INPUTS), ((Instance)this.header).inputs)));
	}
	internal override object has_dials { get => get_has_dials_(); }
	internal override object act(object step = null, object goal = null, object noise = null, object _3 = null) {
		return Sample(((Instance)this.header).actions, ((Instance)this.behaviour).__call__(step, goal), step, noise);
	}
	internal override object stored_policy() {
		return null;
	}
}
internal class ValuingAgent_ : PolicyAgent_ {
	object get_has_dials_() {
		return true;
	}
	internal override object has_dials { get => get_has_dials_(); }
	internal override object act(object step = null, object goal = null, object noise = null, object _3 = null) {
		object deep = null;
		deep = At(((Instance)this.policy).outputs(((Instance)step).observation), Axes(new Items { "...", Slice(null, Length(((Instance)((Instance)this.header).actions).names)) }));
		return Argmax(Masked(deep, ((Instance)step).mask), -1d, true);
	}
	internal override object values(object step = null) {
		object looks = null, allowed = null, t = null;
		looks = Reshaped(((Instance)this.policy).outputs(((Instance)step).observation), new Items { 2d, -1d });
		allowed = ((((Instance)step).mask == null) ? (object)Arange(At(((Instance)looks).shape, 1d)) : Nonzero(((Instance)step).mask));
		t = new Items {  };
		foreach (var look in (Items)Each(Listed(At(looks, Axes(new Items { Slice(), allowed }))))) Append(t, ToDict(Zipped(new Items { Listed(allowed), look })));
		return t;
	}
}
internal class Generator_ : Instance {
	internal override object increment { get; set; }
	internal override object digits { get; set; }
	internal override object spare { get; set; }
	object get_random_() {
		return this;
	}
	internal override object random { get => get_random_(); }
	internal override object next() {
		object sums = null, state = null, turn = null, folded = null, whole = null, part = null, t = null, t1 = null, t2 = null, t3 = null, t4 = null;
		sums = Products(BufferOf(this.digits), ((Instance)K_TIMES_MULTIPLIER).data, 1d, 1d, 8d, 8d);
		t = new Items {  };
		for (var i = (double)(0d); i < (double)(8d); i++) Append(t, ((double)(Read(sums, i)) + (double)(Item(this.increment, i))));
		t1 = Carried(t);
		this.digits = t1;
		state = t1;
		t3 = Math.Floor((double)(Item(state, 7d)) / (double)(1024d));
		t2 = new Items {  };
		for (var i1 = (double)(0d); i1 < (double)(4d); i1++) Append(t2, Xor(Item(state, i1), Item(state, ((double)(i1) + (double)(4d)))));
		turn = t3;
		folded = t2;
		whole = Math.Floor((double)(turn) / (double)(16d));
		part = Math.Pow((double)(2d), (double)(((double)(turn) % (double)(16d))));
		t4 = new Items {  };
		for (var i2 = (double)(0d); i2 < (double)(4d); i2++) Append(t4, ((double)(Math.Floor((double)(((double)(Item(folded, ((double)(((double)(i2) + (double)(whole))) % (double)(4d)))) + (double)(((double)(65536d) * (double)(Item(folded, ((double)(((double)(((double)(i2) + (double)(whole))) + (double)(1d))) % (double)(4d)))))))) / (double)(part))) % (double)(65536d)));
		return t4;
	}
	internal override object double_() {
		object bits = null;
		bits = this.next();
		return ((double)(((double)(Math.Floor((double)(Item(bits, 0d)) / (double)(2048d))) + (double)(((double)(32d) * (double)(((double)(Item(bits, 1d)) + (double)(((double)(65536d) * (double)(((double)(Item(bits, 2d)) + (double)(((double)(65536d) * (double)(Item(bits, 3d)))))))))))))) / (double)(9007199254740992d));
	}
	internal override object single() {
		object bits = null, t = null;
		t = this.spare;
		bits = ((bool)Truthy(t) ? (object)t : this.next());
		this.spare = ((bool)Truthy(this.spare) ? (object)null : At(bits, K_INDEX20));
		return ((double)(((double)(Math.Floor((double)(Item(bits, 0d)) / (double)(256d))) + (double)(((double)(256d) * (double)(Item(bits, 1d)))))) / (double)(16777216d));
	}
	internal override object __call__(object size = null, object dtype = null) {
		object t = null;
		if (size == null) return this.double_();
		t = new Items {  };
		foreach (var _ in (Items)Numbers(size)) Append(t, ((bool)Truthy(dtype) ? (object)this.single() : this.double_()));
		return Asarray(t);
	}
	internal override object gumbel(object middle = null, object scale = null, object size = null) {
		return Sub(middle, Mul(scale, Log(Mul(-1d, Log(Sub(1d, ((Instance)this.random).__call__(size)))))));
	}
	internal override object normal() {
		object bits = null, layer = null, sign = null, share = null, inner = null, edge = null, value_ = null, beyond = null;
		while (true) {
			bits = this.next();
			layer = ((double)(Item(bits, 0d)) % (double)(256d));
			sign = ((double)(1d) - (double)(((double)(((double)(Math.Floor((double)(Item(bits, 0d)) / (double)(256d))) % (double)(2d))) * (double)(2d))));
			share = ((double)(((double)(Math.Floor((double)(Item(bits, 0d)) / (double)(512d))) + (double)(((double)(128d) * (double)(((double)(Item(bits, 1d)) + (double)(((double)(65536d) * (double)(((double)(Item(bits, 2d)) + (double)(((double)(65536d) * (double)(((double)(Item(bits, 3d)) % (double)(8192d))))))))))))))) / (double)(4503599627370496d));
			inner = 3.654152885361009d;
			edge = 3.654152885361009d;
			for (var _ = (double)(0d); _ < (double)(((bool)Truthy(layer) ? (object)((double)(256d) - (double)(layer)) : 0d)); _++) {
				edge = inner;
				inner = Sqrt(Greatest(((double)(-2d) * (double)(Log(((double)(((double)(0.004928673233974655d) / (double)(inner))) + (double)(Bell(inner)))))), 0d));
			}
			value_ = ((double)(share) * (double)(((bool)Truthy(layer) ? (object)edge : ((double)(0.004928673233974655d) / (double)(Bell(3.654152885361009d))))));
			if ((bool)((double)(value_) < (double)(inner))) return ((double)(sign) * (double)(value_));
			while (true) {
				if ((bool)Truthy(layer)) break;
				beyond = ((double)(((double)(-1d) * (double)(Log(((double)(1d) - (double)(this.double_())))))) / (double)(3.654152885361009d));
				if ((bool)((double)(((double)(-2d) * (double)(Log(((double)(1d) - (double)(this.double_())))))) > (double)(((double)(beyond) * (double)(beyond))))) return ((double)(((double)(3.654152885361009d) + (double)(beyond))) * (double)(((double)(1d) - (double)(((double)(((double)(Math.Floor((double)(Item(bits, 1d)) / (double)(2d))) % (double)(2d))) * (double)(2d))))));
			}
			if ((bool)((double)(((double)(((double)(((double)(Bell(inner)) - (double)(Bell(edge)))) * (double)(this.double_()))) + (double)(Bell(edge)))) < (double)(Bell(value_)))) return ((double)(sign) * (double)(value_));
		}
		return null;
	}
	internal override object gamma(object shape = null) {
		object scale = null, x = null, cube = null;
		scale = ((double)(shape) - (double)(0.3333333333333333d));
		while (true) {
			x = this.normal();
			cube = Math.Pow((double)(((double)(1d) + (double)(((double)(x) / (double)(Sqrt(((double)(9d) * (double)(scale)))))))), (double)(3d));
			if ((bool)((double)(cube) > (double)(0d)) && (bool)((double)(Log(this.double_())) < (double)(((double)(((double)(((double)(x) * (double)(x))) / (double)(2d))) + (double)(((double)(scale) * (double)(((double)(((double)(1d) - (double)(cube))) + (double)(Log(cube)))))))))) return ((double)(scale) * (double)(cube));
		}
		return null;
	}
	internal override object dirichlet(object shapes = null) {
		object parts = null, t = null;
		t = new Items {  };
		foreach (var shape in (Items)Each(shapes)) Append(t, this.gamma(shape));
		parts = Asarray(t);
		return Div(parts, ArraySum(parts));
	}
}
internal class Belief_ : Record_ {
	internal override object weight { get; set; }
	internal override object skill { get; set; }
	internal override object drift { get; set; }
	internal override object skill_variance { get; set; }
	internal override object covariance { get; set; }
	internal override object drift_variance { get; set; }
	internal override object lapses { get; set; }
	internal override object trials { get; set; }
	internal override object surprise { get; set; }
	internal override object __iter__() {
		return new Items { this.weight, this.skill, this.drift, this.skill_variance, this.covariance, this.drift_variance, this.lapses, this.trials, this.surprise };
	}
	internal override object _copy() {
		return Belief(this.weight, this.skill, this.drift, this.skill_variance, this.covariance, this.drift_variance, this.lapses, this.trials, this.surprise);
	}
}
internal class RateBelief_ : Instance {
	internal override object newcomer { get; set; }
	internal override object _slopes { get; set; }
	internal override object chances { get; set; }
	internal override object _prior { get; set; }
	internal override object _rates { get; set; }
	internal override object _spilling { get; set; }
	internal override object _rates_at(object position = null) {
		return Mul(Exp(Mul(this._slopes, Sub(position, 0.5d))), this._rates);
	}
	internal override object learn(object position = null, object seconds = null, object setbacks = null, object every = null, object _4 = null) {
		object rates = null, fit = null, chances = null, edged = null, spilt = null, changed = null;
		rates = Add(this._rates_at(position), Div(0.02d, every));
		fit = ((bool)Truthy(setbacks) ? (object)Sub(Mul(setbacks, Log(rates)), Mul(rates, seconds)) : Mul(rates, Mul(-1d, seconds)));
		chances = Add(Mul(this.chances, Exp(Sub(fit, ArrayMax(fit)))), 1e-200d);
		edged = Concatenate(new Items { At(chances, K_INDEX11), chances, At(chances, K_INDEX12) }, 1d);
		spilt = Minimum(Mul(this._spilling, Div(seconds, every)), 0.3d);
		chances = Add(chances, Mul(spilt, Sub(Add(At(edged, K_INDEX13), At(edged, K_INDEX14)), Mul(2d, chances))));
		changed = Sub(1d, Exp(Div(Mul(-0.003d, seconds), every)));
		this.chances = Add(Mul(chances, Div(Sub(1d, changed), ArraySum(chances))), Mul(changed, this._prior));
		return null;
	}
	internal override object best(object every = null) {
		object height = null, slope = null;
		height = ArraySum(Matmul(this.chances, K_HEIGHTS));
		slope = Matmul(ArraySum(this.chances, 1d), At(this._slopes, K_INDEX15));
		return ToFloat(Add(0.5d, Div(Sub(Sub(Log(Div(((Instance)this.newcomer).every, every)), 0.07d), height), slope)));
	}
	internal override object chance_of_more(object position = null, object every = null) {
		return ToFloat(ArraySum(Mul(this.chances, Less(1d, Mul(this._rates_at(position), every)))));
	}
}
internal class Bursts_ : Instance {
	internal override object bursts { get; set; }
	internal override object followers { get; set; }
	internal override object quiet { get; set; }
	internal override object room { get; set; }
	internal override object mean_size() {
		return Add(1d, Div(this.followers, Add(this.bursts, 1.5d)));
	}
	internal override object fade(object seconds = null, object every = null) {
		object kept = null;
		kept = Exp(Div(Div(Mul(-1d, seconds), every), 20d));
		this.bursts = Mul(kept, this.bursts);
		this.followers = Mul(kept, this.followers);
		return null;
	}
	internal override object begun_by(object seconds = null, object setbacks = null, object every = null) {
		object gap = null, begun = null, room = null, followers = null, t = null, t1 = null, t2 = null;
		this.quiet = Add(this.quiet, seconds);
		if (!(bool)Truthy(setbacks)) return 0.0d;
		gap = Least(Mul(0.03333333333333333d, every), 0.75d);
		begun = ((bool)AtMost(gap, this.quiet) ? (object)Least(setbacks, Add(1d, Div(Mul(3d, seconds), every))) : 0.0d);
		t = Mul(9d, begun);
		room = ((bool)Truthy(t) ? (object)t : Add(this.room, Div(this.quiet, gap)));
		followers = Least(Sub(setbacks, begun), room);
		t1 = Least(Sub(room, followers), 9d);
		t2 = t1;
		this.bursts = Add(this.bursts, begun);
		this.quiet = 0.0d;
		this.room = t2;
		this.followers = Least(Add(this.followers, followers), Mul(9d, Add(this.bursts, 1.5d)));
		return begun;
	}
}
internal class Policy_ : Instance {
	internal override object header { get; set; }
	internal override object layers { get; set; }
	internal override object log_std { get; set; }
	internal override object moments { get; set; }
	internal override object outputs(object inputs = null) {
		return Forward(this.layers, Standardised(inputs, this.moments), null, ((Instance)this.header).activation);
	}
}
internal class TrainedFighter_ : PolicyAgent_ {
	internal override object known_part(object seen = null) {
		object whole = null, t = null;
		t = ((bool)IsList(seen) || (seen is NdArray_));
		whole = ((bool)Truthy(t) ? (object)Equal(Length(seen), 46d) : t);
		return ((bool)Truthy(whole) ? (object)At(seen, Slice(null, Length(((Instance)this.header).observations))) : seen);
	}
}
internal class Parameters_ : Instance {
	internal override object _parts { get; set; }
	internal override object _means_ { get; set; }
	internal override object _deviations { get; set; }
	internal override object _nudges { get; set; }
	internal override object estimate_ { get; set; }
	internal override object bank { get; set; }
	internal override object values_ { get; set; }
	internal override object move_to(object estimate = null) {
		object bank = null, t = null, t1 = null, name = null, part = null, link = null, t3 = null, t4 = null, t5 = null, t6 = null, name1 = null, numbers = null, t8 = null;
		this.estimate_ = Clip(estimate, -6d, 6d);
		bank = Add(this._means_, Mul(this._deviations, Add(this.estimate_, this._nudges)));
		t = NewDict();
		t1 = this._parts;
		foreach (var t2 in (Items)Each(((t1 is Values_) ? (object)((Instance)t1).items() : ItemsOf(t1)))) {
			t3 = Each(t2);
			name = Item(t3, 0d);
			t4 = Each(Item(t3, 1d));
			part = Item(t4, 0d);
			link = Item(t4, 1d);
			Put(t, name, ((Instance)link).__call__(At(bank, Axes(new Items { Slice(), part }))));
		}
		this.bank = Values(t);
		t5 = NewDict();
		t6 = this.bank;
		foreach (var t7 in (Items)Each(((t6 is Values_) ? (object)((Instance)t6).items() : ItemsOf(t6)))) {
			t8 = Each(t7);
			name1 = Item(t8, 0d);
			numbers = Item(t8, 1d);
			Put(t5, name1, At(numbers, K_INDEX16));
		}
		this.values_ = Values(t5);
		return null;
	}
}
internal class Tracker_ : Instance {
	internal override object trials { get; set; }
	internal override object model { get; set; }
	internal override object parameters { get; set; }
	internal override object players { get; set; }
	internal override object _free { get; set; }
	internal override object outliers { get; set; }
	internal override object sums { get; set; }
	internal override object join() {
		return ((bool)Truthy(this._free) ? (object)Pop(this._free) : ((Instance)this.players).add());
	}
	internal override object forget(object player = null) {
		object t = null;
		SetAt(((Instance)this.players).rows, player, 0d);
		t = ((Instance)this.model).forget(player);
		Append(this._free, player);
		return null;
	}
	internal override object dispersion(object graded = null) {
		if (graded == null) graded = false;
		if ((bool)Truthy(graded) || (bool)Less(0.01d, ((Instance)this.sums).graded)) return Least(Greatest(Div(((Instance)this.sums).squared_errors, ((Instance)this.sums).binomial), 0.01d), 0.99d);
		return 1.0d;
	}
	internal override object hedged(object forecast = null, object player = null) {
		object share = null, mean_score = null;
		forecast = IfClicking(forecast, ((Instance)player).odds);
		share = Div(0.6d, Power(Add(1d, Div(this.trials, 40d)), 3d));
		mean_score = Div(Add(((Instance)this.sums).scores, 1.3d), Add(this.trials, 2d));
		return Add(forecast, Mul(share, Sub(mean_score, forecast)));
	}
	internal override object situation(object index = null, object at = null, object nudged = null, object graded = null) {
		object values = null, player = null, now = null, belief = null, new_ = null, away = null, trend = null;
		if (graded == null) graded = false;
		if (nudged == null) nudged = false;
		values = ((bool)Truthy(nudged) ? (object)((Instance)this.parameters).bank : ((Instance)this.parameters).values_);
		player = PlayerRecordOf(((Instance)this.players).read(index), ((Instance)this.model).skills);
		at = ColumnOf(at);
		now = TimeOf(player, at);
		TakeBackAFalseJump(player, now);
		belief = SkillBeliefOf(this._recalled(player, values));
		new_ = Equal(((Instance)player).trials, 0d);
		if ((bool)Truthy(ArrayAny(new_))) belief = OrNewcomer(values, belief, new_);
		away = Advance(player, now, Equal(at, at));
		if ((bool)Truthy(ArrayAny(away))) belief = AfterAbsence(values, belief, away);
		trend = Trend(values, ((Instance)player).trials, ((Instance)player).in_session);
		belief = SkillBelief(Add(((Instance)belief).mean, trend), ((Instance)belief).covariance);
		return Situation(values, belief, trend, player, index, this.dispersion(graded));
	}
	internal override object _recalled(object player = null, object values = null) {
		return ((Instance)player).belief;
	}
	internal override object learn(object trials = null, object _1 = null, object _2 = null, object _3 = null, object _4 = null) {
		return NewArray(((Instance)this._follow(trials, false)).forecast, null, 1d);
	}
	internal override object _follow(object trials = null, object nudged = null) {
		object score = null, now = null, update = null, player = null, means = null, error = null, precision = null, mean = null, odds = null, forecast = null, covariance = null, belief = null, t = null, t1 = null, t2 = null, t3 = null;
		score = ColumnOf(((Instance)trials).score);
		now = this.situation(((Instance)trials).player, ((Instance)trials).at, nudged, Truthy(ArrayAny(Modulo(score, 1d))));
		update = ((Instance)this.model).update(now, trials);
		player = ((Instance)now).player;
		t = Each(At(((Instance)update).forecasts, 0d));
		means = Item(t, 0d);
		error = Item(t, 1d);
		precision = Item(t, 2d);
		mean = EstimateOf(means);
		odds = ((Instance)player).odds;
		forecast = this.hedged(mean, player);
		if ((bool)Truthy(((Instance)this.model).has_outliers)) ((Instance)player).odds = ((Instance)this.outliers).judged(odds, Equal(((Instance)player).trials, 0d), score, mean, ((Instance)now).dispersion_);
		((Instance)player).surprise = SurpriseAfter(((Instance)player).surprise, Mul(error, Sqrt(precision)));
		covariance = ATrialLater(((Instance)now).values_, ((Instance)((Instance)update).belief).covariance, ((Instance)player).trials, ((Instance)player).surprise);
		belief = ((Instance)SkillBelief(Sub(((Instance)((Instance)update).belief).mean, ((Instance)now).trend), covariance)).flat();
		t1 = new Items {  };
		foreach (var one in (Items)Each(belief)) Append(t1, EstimateOf(one));
		((Instance)player).belief = ToList(t1);
		t2 = Add(((Instance)player).in_session, 1d);
		((Instance)player).trials = Add(((Instance)player).trials, 1d);
		((Instance)player).in_session = t2;
		AddScore(player, score);
		t3 = ((Instance)this.players).write(((Instance)trials).player, ((Instance)player).columns());
		return Followed(player, odds, update, belief, forecast);
	}
	internal override object require_sound(object records = null) {
		object counts = null, t = null;
		foreach (var prefix in (Items)new Items { "", "earlier_" }) this.require_variances(At(At(records, ("" + ToText(prefix) + "belief")), Less(0d, At(At(records, ("" + ToText(prefix) + "counts")), K_INDEX15))));
		t = new Items {  };
		foreach (var name in (Items)new Items { "counts", "earlier_counts", "odds", "slot" }) Append(t, At(records, name));
		counts = t;
		RequireNoNegatives("beliefs", Chained(new Items { counts }));
		return null;
	}
	internal override object require_variances(object beliefs = null) {
		object k = null;
		k = ((Instance)this.model).skills;
		RequireNoNegatives("beliefs", new Items { Sub(LeastVariance(Reshaped(At(beliefs, Axes(new Items { "...", Slice(k) })), new Items { -1d, k, k })), 1e-12d) });
		return null;
	}
	internal override object resume_shared(object state = null, object _1 = null) {
		object estimate = null, sums = null, trials = null, kinds = null, sizes = null, t = null, t1 = null, t2 = null;
		estimate = PackingUnpacked(CheckedAt(state, "estimate"), "float", Length(((Instance)this.parameters).estimate_), "parameters");
		t = Chained(new Items { Listed(PackingUnpacked(CheckedAt(state, "noise"), "float", Length(this.sums), "parameters")) });
		sums = ScoreSums(Nth(t, 0d), Nth(t, 1d), Nth(t, 2d), Nth(t, 3d));
		trials = CheckedAt(state, "trials");
		kinds = ((Instance)this.outliers).players;
		if ((bool)Contains(state, "kinds")) kinds = Listed(PackingUnpacked(CheckedAt(state, "kinds"), "float", Length(kinds), "parameters"));
		sizes = new Items { trials, Sub(10000000000000.0d, trials), Sub(((Instance)sums).binomial, 1e-09d), Sub(Add(trials, 1d), ((Instance)sums).scores) };
		RequireNoNegatives("parameters", new Items { Chained(new Items { sizes, kinds, sums }) });
		t1 = ((Instance)this.parameters).move_to(estimate);
		this.trials = trials;
		this.sums = sums;
		((Instance)this.outliers).players = kinds;
		t2 = ((Instance)this.model).resume_shared(state);
		return null;
	}
}
internal class HandicapDials_ : Handicap_ {
	internal override object goal { get; set; }
	internal override object _agent { get; set; }
	internal override object turn(object band = null, object player_wins = null) {
		if (band != null) throw (ArgumentException)Failure(("" + ToText(((Instance)this._agent).name) + " is for a game with no lead, so it takes no band: give it player_wins"));
		if (player_wins != null) this.player_wins = player_wins;
		return null;
	}
	internal override object follow(object seat = null, object lead = null) {
		object t = null;
		t = ((Instance)seat).follow(lead, double.PositiveInfinity);
		return this.goal;
	}
	internal override object act(object step = null, object seat = null, object noise = null, object _3 = null) {
		object t = null;
		this.follow(seat, ((Instance)step).lead);
		t = Chained(new Items { ((Instance)this._agent).values(step) });
		return NewArray(new Items { this.choose(Nth(t, 0d), Nth(t, 1d), Nth(t, 2d), Nth(t, 3d)) });
	}
	internal override object watch(object step = null, object index = null) {
		object deep = null, shallow = null, t = null;
		t = Each(((Instance)this._agent).values(step));
		deep = Item(t, 0d);
		shallow = Item(t, 1d);
		this.observe(deep, index, shallow);
		return null;
	}
	internal override object tell(object final_lead = null, object seats = null, object idle = null, object _3 = null, object _4 = null, object _5 = null) {
		if ((bool)Truthy(idle)) {
			this._ahead = 0d;
		}
		else {
			this.finish(PlayerResult(final_lead));
		}
		return null;
	}
	internal override object resume(object state = null) {
		this._resume(state);
		return null;
	}
}
internal class Dials_ : Instance {
	internal override object _band { get; set; }
	internal override object _wins { get; set; }
	internal override object player_wins { get; set; }
	internal override object _widest { get; set; }
	internal override object _doubted { get; set; }
	internal override object _rout { get; set; }
	internal override object _agent { get; set; }
	internal override object _header { get; set; }
	object get_goal_() {
		object rout = null, scale = null, middle = null, t = null;
		if (this.player_wins == null) {
			t = Chained(new Items { this._band });
			return Goal(Nth(t, 0d), Nth(t, 1d), Nth(t, 2d));
		}
		if ((bool)Truthy(((Instance)this._header).takes_strength)) {
			rout = ((bool)Equal(this._rout, double.PositiveInfinity) ? (object)OutOfReach(this._header) : this._rout);
			return Goal(Mul(-1d, rout), rout, Strength(this._wins));
		}
		scale = ((Instance)this._header).lead_scale;
		middle = this._hardness(this.player_wins);
		return Goal(Mul(scale, Sub(middle, 0.5d)), Mul(scale, Add(middle, 0.5d)));
	}
	internal override object goal { get => get_goal_(); }
	object get_at_limit_() {
		return AtLimit(this._wins);
	}
	internal override object at_limit { get => get_at_limit_(); }
	internal override object _set_rout(object rout = null) {
		this._rout = ((rout == null) ? (object)UsualRout(this._header) : rout);
		if (!(bool)Equal(this._rout, double.PositiveInfinity)) this._rout = Within(this._rout, "the lead that makes a rout", 0d, 1000000000000000.0d);
		return null;
	}
	internal override object turn(object band = null, object player_wins = null) {
		object name = null, header = null, t = null, t1 = null;
		name = ((Instance)this._agent).name;
		header = this._header;
		if (!(bool)Truthy(((Instance)header).inputs) && ((bool)Truthy(((Instance)header).takes_strength) && (player_wins == null))) throw (ArgumentException)Failure("a script cannot hold a band: give it player_wins");
		if ((band != null) && (player_wins != null)) throw (ArgumentException)Failure("give an opponent a band or a win rate for the player, not both");
		if (player_wins != null) {
			if (!(bool)Truthy(((Instance)header).band_limits)) throw (ArgumentException)Failure(("" + ToText(name) + " holds only the band " + ToText(((Instance)header).band) + ", so it cannot aim at a win rate: train with no band"));
			player_wins = Within(player_wins, "the player's win rate", 0d, 1d);
		}
		band = ((Instance)header).checked_band(name, band);
		if (!(bool)Equal(new Items { band, player_wins }, new Items { this._band, this.player_wins })) {
			t = AimedAnew(this._wins);
			t1 = t;
			this._band = band;
			this.player_wins = player_wins;
			this._wins = t1;
		}
		return null;
	}
	internal override object _hardness(object aim = null) {
		if ((bool)Truthy(((Instance)this._header).takes_strength)) return ToFloat(Sub(Mul(2d, Strength(this._wins)), 1d));
		return ToFloat(Clip(Add(Sub(0.5d, aim), Mul(0.5d, ((Instance)this._wins).surplus)), -1d, 1d));
	}
	internal override object follow(object seat = null, object lead = null) {
		object goal = null, strength = null, gives_way = null, t = null;
		goal = this.goal;
		t = ((Instance)seat).follow(lead, ((((Instance)goal).strength == null) ? (object)double.PositiveInfinity : this._rout));
		if (((Instance)goal).strength == null) return goal;
		strength = (!(bool)Truthy(((Instance)seat).easing) ? (object)((Instance)goal).strength : ((bool)Truthy(this._doubted) ? (object)0.0d : Greatest(Sub(((Instance)goal).strength, 0.25d), 0.0d)));
		gives_way = Less(Sub(((Instance)seat).steps, ((Instance)seat).conceded), Mul(40d, Sub(1d, Div(strength, 0.15d))));
		if ((bool)Truthy(gives_way) && ((bool)Truthy(((Instance)seat).conceded) && (bool)Truthy(((Instance)this._header).inputs))) return Goal(Mul(-1d, OutOfReach(this._header)), Mul(-1d, OutOfReach(this._header)));
		return Goal(((Instance)goal).low, ((Instance)goal).high, strength);
	}
	internal override object act(object step = null, object seat = null, object noise = null, object _3 = null) {
		return ((Instance)this._agent).act(step, this.follow(seat, ((Instance)step).lead), noise);
	}
	internal override object watch(object step = null, object index = null) {
		return null;
	}
	internal override object tell(object final_lead = null, object seats = null, object idle = null, object _3 = null, object _4 = null, object _5 = null) {
		object too_easy = null, weight = null, end = null, result = null, t = null, t1 = null, t2 = null, t3 = null, t4 = null;
		t = (idle == null);
		this._doubted = ((bool)Truthy(t) ? (object)this._seemed_idle(final_lead, seats) : t);
		if ((bool)Truthy(idle) || (bool)Truthy(this._doubted)) return null;
		if (this.player_wins == null) {
			t1 = Chained(new Items { new Items { final_lead }, this._band });
			too_easy = Mul(-1d, Zone(Nth(t1, 0d), Nth(t1, 1d), Nth(t1, 2d)));
			t2 = ((Instance)this._wins)._copy();
			((Instance)t2).stuck = Streak(((Instance)this._wins).stuck, too_easy);
			this._wins = t2;
			return null;
		}
		if (!(bool)Truthy(Widest(this._header))) this._widest = Greatest(this._widest, Mul(1.5d, Absolute(final_lead)));
		t4 = Absolute(final_lead);
		t3 = this._widest;
		weight = Add(0.4d, Mul(1.2000000000000002d, Least(Div(t4, ((bool)Truthy(t3) ? (object)t3 : 1d)), 1d)));
		end = EndAt(this._hardness(this.player_wins));
		result = ToFloat(PlayerResult(final_lead));
		this._wins = WinsUpdate(this._wins, result, this.player_wins, end, K_STRENGTH, weight);
		return null;
	}
	internal override object _seemed_idle(object final_lead = null, object seats = null) {
		object conceded = null, eased = null, t = null, t1 = null, t2 = null, t3 = null, t4 = null, t5 = null, t6 = null;
		t = new Items {  };
		foreach (var seat in (Items)Each(seats)) Append(t, Less(0d, ((Instance)seat).conceded));
		t2 = AnyOf(t);
		t1 = new Items {  };
		foreach (var seat1 in (Items)Each(seats)) Append(t1, ((Instance)seat1).eased);
		conceded = t2;
		eased = AnyOf(t1);
		if ((bool)Truthy(eased)) {
			t3 = !(bool)Truthy(conceded);
			if ((bool)Truthy(t3)) {
				t4 = Mul(0.8d, Widest(this._header));
				t5 = ((bool)AtMost(t4, final_lead) && (bool)Less(0d, t4));
			}
			else {
				t5 = t3;
			}
			t6 = t5;
		}
		else {
			t6 = eased;
		}
		return t6;
	}
	internal override object state() {
		object band = null, rout = null, own = null;
		band = ((this.player_wins == null) ? (object)Chained(new Items { this._band }) : null);
		rout = ((bool)Equal(this._rout, double.PositiveInfinity) ? (object)null : this._rout);
		own = DictOf(new Items { "rout", rout, "widest", this._widest, "doubted", this._doubted });
		return Either(Either(DictOf(new Items { "band", band, "player_wins", this.player_wins }), own), Either(DictOf(new Items {  }), WinsStateOf(this._wins)));
	}
	internal override object resume(object state = null) {
		this.turn(CheckedAt(state, "band"), CheckedAt(state, "player_wins"));
		this._wins = WinsRestored(((bool)Contains(state, "controller") ? (object)FromElo(state) : state), K_STRENGTH);
		if ((bool)Contains(state, "rout")) {
			this._set_rout(((CheckedAt(state, "rout") == null) ? (object)double.PositiveInfinity : CheckedAt(state, "rout")));
			this._widest = Within(CheckedAt(state, "widest"), "the state's widest", 0d, 1e+308d);
			this._doubted = Equal(CheckedAt(state, "doubted"), 1d);
		}
		return null;
	}
}
internal class Unwrapped_ : Instance {
	internal override object policy { get; set; }
	internal override object __call__(object step = null, object goal = null) {
		object outputs = null;
		outputs = ((Instance)this.policy).outputs(NetworkInputs(((Instance)this.policy).header, step, goal));
		return Tendency(outputs, Exp(((Instance)this.policy).log_std));
	}
}
internal class PlaysToWin_ : Instance {
	internal override object inner { get; set; }
	internal override object out_of_reach { get; set; }
	internal override object __call__(object step = null, object goal = null) {
		object free = null, low = null, high = null, t = null, t1 = null;
		if (((Instance)goal).strength == null) return ((Instance)this.inner).__call__(step, goal);
		free = HasStrength(goal);
		t = new Items {  };
		foreach (var end in (Items)new Items { ((Instance)goal).low, ((Instance)goal).high }) Append(t, Where(free, this.out_of_reach, end));
		t1 = Each(t);
		low = Item(t1, 0d);
		high = Item(t1, 1d);
		return ((Instance)this.inner).__call__(step, Goal(low, high, Where(free, ((Instance)goal).strength, 1d)));
	}
}
internal class Lenient_ : Instance {
	internal override object inner { get; set; }
	internal override object header { get; set; }
	internal override object exchanges { get; set; }
	internal override object __call__(object step = null, object goal = null) {
		object starts_on_floor = null, low = null, free = null, names = null, turns = null, unguarded = null, t = null, t1 = null, name = null, own = null, t3 = null, t4 = null;
		starts_on_floor = Both(Both(Less(-5d, ((Instance)goal).low), Less(((Instance)goal).low, 1d)), Less(1d, ((Instance)goal).high));
		low = Where(starts_on_floor, 1d, ((Instance)goal).low);
		if (((Instance)goal).strength == null) return ((Instance)this.inner).__call__(step, Goal(low, ((Instance)goal).high));
		free = HasStrength(goal);
		names = ((Instance)this.header).observations;
		t = new Items {  };
		t1 = this.exchanges;
		foreach (var t2 in (Items)Each(((t1 is Values_) ? (object)((Instance)t1).items() : ItemsOf(t1)))) {
			t3 = Each(t2);
			name = Item(t3, 0d);
			own = Item(t3, 1d);
			Append(t, Mul(own, At(((Instance)step).observation, Axes(new Items { "...", ((names is LearnedGame_) ? (object)((Instance)names).index(name) : IndexOf(names, name)) }))));
		}
		turns = Mul(0.6180339887498949d, Total(t));
		unguarded = Less(GuardedShare(Maximum(((Instance)goal).strength, 0d)), Sub(turns, Floor(turns)));
		t4 = ((Instance)step)._copy();
		((Instance)t4).cues = Lenience(free, Both(free, unguarded));
		return ((Instance)this.inner).__call__(t4, Goal(low, ((Instance)goal).high, ((Instance)goal).strength));
	}
}
internal class HoldsBack_ : Instance {
	internal override object inner { get; set; }
	internal override object held { get; set; }
	internal override object __call__(object step = null, object goal = null) {
		object tendency = null, above = null, held = null, t = null;
		tendency = ((Instance)this.inner).__call__(step, goal);
		above = Less(((Instance)goal).high, ((Instance)step).lead);
		if (((Instance)goal).strength != null) above = Both(above, Less(((Instance)goal).strength, 0d));
		held = Both(((bool)IsBool(above) ? (object)above : At(above, K_INDEX26)), this.held);
		t = ((Instance)tendency)._copy();
		((Instance)t).outputs_ = Where(held, -10000.0d, ((Instance)tendency).outputs_);
		return t;
	}
}
internal class Items_ : Instance {
	internal override object _index { get; set; }
	internal override object ids { get; set; }
	internal override object model { get; set; }
	internal override object add_ids(object ids = null) {
		object given = null, text = null, new_ = null, indices = null, t = null, t1 = null, i = null, text2 = null, t3 = null, t4 = null, t5 = null, t6 = null, t7 = null, t8 = null, t9 = null;
		given = DictOf(new Items {  });
		foreach (var item in (Items)Each(IdsListed(ids, "the items", 1000000d))) {
			text = IdText(item, "an item");
			if ((bool)Contains(given, text)) throw (ArgumentException)Failure(("the item " + Shown(item) + " is given twice"));
			SetAt(given, text, IntIfWhole(item));
		}
		t = new Items {  };
		foreach (var text1 in (Items)Each(given)) {
			if (!!(bool)Contains(this._index, text1)) continue;
			Append(t, text1);
		}
		new_ = t;
		if ((bool)Less(1000000d, Add(Length(this.ids), Length(new_)))) throw (ArgumentException)Failure(("the items may number at most " + ToText(1000000d)));
		if (!(bool)Truthy(this.ids) && !(bool)Truthy(new_)) throw (ArgumentException)Failure("give at least one item");
		t4 = this._index;
		t1 = NewDict();
		foreach (var t2 in (Items)Numbered(new_)) {
			t3 = Each(t2);
			i = Item(t3, 0d);
			text2 = Item(t3, 1d);
			Put(t1, text2, Add(Length(this.ids), i));
		}
		this._index = Either(t4, t1);
		t6 = this.ids;
		t5 = new Items {  };
		foreach (var text3 in (Items)Each(new_)) Append(t5, At(given, text3));
		this.ids = Add(t6, t5);
		foreach (var table in (Items)Each(((Instance)this.model).item_tables)) t7 = ((Instance)table).add(Length(new_));
		t8 = new Items {  };
		foreach (var text4 in (Items)Each(given)) Append(t8, At(this._index, text4));
		indices = t8;
		t9 = ((Instance)this.model).retire(indices, false);
		return indices;
	}
	internal override object number(object item = null) {
		object text = null, close = null;
		text = IdText(item, "an item");
		if (!(bool)Contains(this._index, text)) {
			close = Nothing(1d, new Items { text, At(ToList(this._index), K_INDEX17) });
			throw (ArgumentException)Failure(("unknown item " + Shown(item) + ToText(((bool)Truthy(close) ? (object)(" (did you mean " + Shown(At(close, 0d)) + "?)") : "")) + ": add it first"));
		}
		return CheckedAt(this._index, text);
	}
	internal override object number_at(object position = null) {
		return ToInt(position);
	}
	internal override object position(object difficulty = null, object _1 = null) {
		return this.number(difficulty);
	}
	internal override object value_(object position = null) {
		return At(this.ids, position);
	}
	internal override object among(object item = null, object topic = null) {
		if ((item != null) && (topic != null)) throw (ArgumentException)Failure("ask for either an item or a topic, not both");
		if (item != null) return NewArray(new Items { this.number(item) });
		return ((topic == null) ? (object)null : ((Instance)this.model).open_in(((Instance)((Instance)this.model).descriptions).number(topic)));
	}
	internal override object cause(object knob = null) {
		throw (ArgumentException)Failure("a cause is one of a game's knobs, and this game has items");
	}
	internal override object to_json() {
		return DictOf(new Items { "items", ToList(this.ids) });
	}
}
internal class Campaign_ : Items_ {
	internal override object dial { get; set; }
	internal override object number_at(object position = null) {
		return ToInt(At(position, 0d));
	}
	internal override object position(object difficulty = null, object _1 = null) {
		if (!(bool)IsDict(difficulty) || !(bool)SameKeys(difficulty, new Items { "item", "difficulty" })) throw (ArgumentException)Failure("a campaign's trial is a difficulty within an item: give the item too");
		return Chained(new Items { new Items { this.number(CheckedAt(difficulty, "item")) }, ((Instance)this.dial).position(CheckedAt(difficulty, "difficulty")) });
	}
	internal override object value_(object position = null) {
		return DictOf(new Items { "item", At(this.ids, ToInt(At(position, 0d))), "difficulty", ((Instance)this.dial).value_(At(position, K_INDEX7)) });
	}
	internal override object among(object item = null, object topic = null) {
		if (item == null) throw (ArgumentException)Failure("in a campaign, the game says which item is played: give the item to ask");
		return base.among(item, topic);
	}
	internal override object cause(object knob = null) {
		throw (ArgumentException)Failure("a campaign's knobs are turned together, so it takes no cause");
	}
	internal override object to_json() {
		return Either(base.to_json(), ((Instance)this.dial).to_json());
	}
}
internal class ResponseModel_ : Instance {
	internal override object skills { get; set; }
	internal override object priors { get; set; }
	internal override object enough_trials { get; set; }
	internal override object has_outliers { get; set; }
	internal override object predict(object now = null, object difficulty = null, object _2 = null) {
		return null;
	}
	internal override object update(object now = null, object trials = null) {
		return null;
	}
	internal override object forget(object player = null) {
		return null;
	}
	internal override object resume_shared(object state = null, object _1 = null) {
		return null;
	}
	internal override object thaw(object state = null) {
		return null;
	}
}
internal class ChoosingModel_ : ResponseModel_ {
	internal override object choose(object now = null, object aim = null, object excluded = null, object rng = null) {
		return null;
	}
	internal override object slopes(object values = null) {
		return 1.0d;
	}
	internal override object extremes(object now = null) {
		return null;
	}
	internal override object in_band_at(object now = null, object aim = null, object deviations = null) {
		return null;
	}
}
internal class ItemTables_ : ChoosingModel_ {
	internal override object item_tables { get; set; }
	internal override object meetings { get; set; }
	internal override object _log_seconds { get; set; }
	internal override object _open { get; set; }
	internal override object items_ { get; set; }
	internal override object _history { get; set; }
	internal override object descriptions { get; set; }
	internal override object topics { get; set; }
	internal override object retire(object items = null, object retired = null) {
		object records = null;
		records = At(((Instance)this.items_).rows, items);
		SetAt(records, "retired", retired);
		SetAt(((Instance)this.items_).rows, items, records);
		this._open = Nonzero(Equal(At(((Instance)this.items_).used, "retired"), 0d));
		return null;
	}
	internal override object open_in(object topic = null) {
		object members = null;
		members = ((Instance)this.descriptions).members(topic);
		return At(members, Equal(At(Taken(((Instance)this.items_).rows, members), "retired"), 0d));
	}
	internal override object latest(object player = null, object count = null) {
		return ((Instance)this._history).latest(player, count);
	}
	internal override object pair_of(object now = null, object index = null) {
		return PairOf(((Instance)this._history).of(Listed(((Instance)now).index_), Listed(index)));
	}
	internal override object forget(object player = null) {
		object t = null;
		foreach (var table in (Items)Each(ValuesOf(this.meetings))) t = ((Instance)table).forget(player);
		return null;
	}
	internal override object resume_shared(object state = null, object _1 = null) {
		object total = null, timed = null, t = null, t1 = null, t2 = null;
		t = Unpacked(Listed(PackingUnpacked(CheckedAt(state, "log_seconds"), "float", 2d, "items")), 2d);
		total = Item(t, 0d);
		timed = Item(t, 1d);
		RequireNoNegatives("items", new Items { timed });
		this._log_seconds = new Items { total, timed };
		if ((bool)Contains(state, "topics")) {
			t1 = ((Instance)this.descriptions).resume_shared(state);
			t2 = ((Instance)this.topics).resume_shared(state, Length(((Instance)this.descriptions).names));
		}
		return null;
	}
	internal override object thaw(object state = null) {
		object items = null, t = null, t1 = null;
		items = PackingUnpacked(CheckedAt(state, "traits"), K_ITEM, ((Instance)this.items_).count_, "items");
		t = new Items {  };
		foreach (var name in (Items)new Items { "precision", "trials", "timed" }) Append(t, CheckedAt(items, name));
		RequireNoNegatives("items", Chained(new Items { t }));
		SetAt(((Instance)this.items_).rows, Slice(null, Length(items)), items);
		this.retire(new Items {  }, true);
		if ((bool)Truthy(((Instance)this.descriptions).in_use_)) t1 = ((Instance)this.descriptions).thaw(CheckedAt(state, "described"));
		return null;
	}
}
internal class ItemModel_ : ItemTables_ {
	internal override object start(object index = null, object values = null) {
		return ((Instance)this.descriptions).start(index, values);
	}
	internal override object items_in(object difficulty = null) {
		return difficulty;
	}
	internal override object _harder_by(object values = null, object difficulty = null) {
		return 0.0d;
	}
	internal override object expected(object now = null, object index = null, object pair = null) {
		object values = null, item = null, offsets = null, own = null, own_doubt = null, loading = null, start = null, difficulty = null, doubt = null, sharper = null, sharper_doubt = null, advantage = null, discrimination = null, log_odds = null, variance = null, met = null, on_repeats = null, repeats_doubt = null, total = null, timed = null, at_first = null, always = null, t = null, t1 = null, t2 = null, t3 = null, t4 = null, t5 = null, t6 = null, t7 = null, t8 = null, t9 = null, t10 = null, t11 = null, t12 = null;
		values = ((Instance)now).values_;
		item = ItemRecordOf(((Instance)this.items_).read(index));
		pair = ((pair == null) ? (object)this.pair_of(now, index) : pair);
		if ((bool)Truthy(((Instance)this.descriptions).names)) {
			t = Chained(new Items { new Items { now }, ((Instance)this.descriptions).topics_of(index) });
			t1 = ((Instance)this.topics).offsets(Nth(t, 0d), Nth(t, 1d), Nth(t, 2d));
		}
		else {
			t1 = new Items {  };
		}
		offsets = t1;
		t2 = this.start(index, values);
		t3 = Each(((Instance)now).belief);
		own = Item(t3, 0d);
		own_doubt = Item(t3, 1d);
		loading = 1.0d;
		start = t2;
		if ((bool)Truthy(offsets)) {
			t4 = new Items {  };
			foreach (var one in (Items)Each(offsets)) Append(t4, Mul(((Instance)one).share, Add(((Instance)one).mean, ((Instance)one).practice)));
			own = Add(own, Total(t4));
			t5 = new Items {  };
			foreach (var one1 in (Items)Each(offsets)) Append(t5, Mul(((Instance)one1).share, ((Instance)one1).tie));
			loading = Sub(1d, Total(t5));
			t7 = Mul(Mul(loading, loading), own_doubt);
			t6 = new Items {  };
			foreach (var one2 in (Items)Each(offsets)) Append(t6, Mul(Power(((Instance)one2).share, 2d), ((Instance)one2).variance));
			own_doubt = Add(t7, Total(t6));
		}
		t8 = Each(((Instance)item).trait(0d, values, start));
		difficulty = Item(t8, 0d);
		doubt = Item(t8, 1d);
		t9 = Each(((Instance)item).trait(1d, values));
		sharper = Item(t9, 0d);
		sharper_doubt = Item(t9, 1d);
		advantage = Sub(own, At(At(((Instance)values).each, "start"), 0d));
		discrimination = Add(1d, sharper);
		log_odds = Add(Sub(own, difficulty), Mul(advantage, sharper));
		variance = Add(Add(Mul(Mul(discrimination, discrimination), own_doubt), doubt), Mul(Mul(advantage, advantage), sharper_doubt));
		met = Less(0d, ((Instance)pair).trials);
		if ((bool)Truthy(ArrayAny(met))) {
			t10 = Each(((Instance)item).trait(2d, values));
			on_repeats = Item(t10, 0d);
			repeats_doubt = Item(t10, 1d);
			log_odds = Add(log_odds, Mul(met, Sub(((Instance)values).weighted_sum("history", ((Instance)pair).features(((Instance)((Instance)now).player).clock)), on_repeats)));
			variance = Add(variance, Mul(met, repeats_doubt));
		}
		t11 = Each(this._log_seconds);
		total = Item(t11, 0d);
		timed = Item(t11, 1d);
		if ((bool)Truthy(timed)) {
			t12 = Each(At(((Instance)values).each, "length"));
			at_first = Item(t12, 0d);
			always = Item(t12, 1d);
			log_odds = Add(log_odds, Mul(((Instance)item).longer_than(Div(total, timed)), Add(Mul(at_first, doubt), always)));
		}
		return Expected(log_odds, variance, discrimination, advantage, doubt, item, start, offsets, loading, own_doubt);
	}
	internal override object predict(object now = null, object difficulty = null, object _2 = null) {
		object expected = null;
		expected = this.expected(now, this.items_in(difficulty));
		return CheckedRavel(At(MeanScore(((Instance)now).values_, expected, this._harder_by(((Instance)now).values_, difficulty)), 0d));
	}
	internal override object extremes(object now = null) {
		object index = null, items = null, start = null, difficulty = null, means = null;
		index = ((((Instance)now).among_ == null) ? (object)this._open : ((Instance)now).among_);
		if (!(bool)Truthy(Length(index))) return new Items { 0.0d, 1.0d };
		items = ((Instance)this.items_).used;
		start = this.start(index, ((Instance)now).values_);
		difficulty = Div(Add(At(At(At(items, "pull"), K_INDEX15), index), start), Add(At(At(At(items, "precision"), K_INDEX15), index), 1d));
		means = this.predict(now, At(index, new Items { Argmin(difficulty), Argmax(difficulty) }));
		return new Items { ToFloat(ArrayMax(means)), ToFloat(ArrayMin(means)) };
	}
	internal override object update(object now = null, object trials = null) {
		object values = null, dispersion = null, score = null, pair = null, index = null, item = null, expected = null, mean = null, slope = null, noise = null, gain = null, pull = null, information = null, seconds = null, timed = null, log_seconds = null, slowness = null, shown = null, usual = null, always = null, if_right = null, after = null, teach = null, own = null, own_doubt = null, moves = null, belief = null, t = null, t1 = null, t2 = null, t3 = null;
		values = ((Instance)now).values_;
		dispersion = ((Instance)now).dispersion_;
		score = ColumnOf(((Instance)trials).score);
		index = this.items_in(((Instance)trials).difficulty);
		pair = this.pair_of(now, index);
		expected = this.expected(now, index, pair);
		item = ((Instance)expected).item;
		t = Each(MeanScore(values, expected, this._harder_by(values, ((Instance)trials).difficulty)));
		mean = Item(t, 0d);
		slope = Item(t, 1d);
		noise = Mul(mean, Sub(1d, mean));
		if ((bool)Less(dispersion, 1d)) noise = Add(Mul(dispersion, noise), Mul(Mul(Sub(1d, dispersion), Power(slope, 2d)), ((Instance)expected).variance));
		gain = Div(slope, noise);
		pull = Mul(gain, Sub(score, mean));
		information = Mul(gain, slope);
		seconds = ColumnOf(((Instance)trials).seconds);
		timed = AtMost(0d, seconds);
		log_seconds = Mul(timed, Log(Add(0.1d, Where(timed, seconds, 0.0d))));
		slowness = 0.0d;
		shown = pull;
		if ((bool)Truthy(ArrayAny(timed))) {
			usual = Div(Add(At(this._log_seconds, 0d), ArraySum(log_seconds)), Add(At(this._log_seconds, 1d), ArraySum(timed)));
			slowness = Mul(Mul(2d, Tanh(Div(Sub(Sub(log_seconds, usual), ((Instance)item).longer_than(usual)), 2d))), timed);
			t1 = Each(At(((Instance)values).each, "slowness"));
			always = Item(t1, 0d);
			if_right = Item(t1, 1d);
			shown = Add(Add(pull, Mul(slowness, always)), Mul(Mul(slowness, score), if_right));
		}
		after = ((Instance)pair).after(score, EstimateOf(mean), slowness, ((Instance)((Instance)now).player).clock);
		t2 = ((Instance)this._history).record(((Instance)now).index_, index, ((Instance)after).columns());
		t3 = Each(((Instance)now).belief);
		own = Item(t3, 0d);
		own_doubt = Item(t3, 1d);
		moves = Mul(Mul(((Instance)expected).discrimination, ((Instance)expected).loading), own_doubt);
		this._follow_topics(now, expected, shown, information, moves);
		belief = SkillBelief(Add(own, Mul(moves, shown)), Sub(own_doubt, Mul(Mul(information, moves), moves)));
		return ModelUpdate(belief, new Items { ScoreForecast(mean, score, dispersion) }, teach);
	}
	internal override object _follow_topics(object now = null, object expected = null, object pull = null, object information = null, object moves = null) {
		object known = null, slope = null, doubt = null, noise = null, t = null;
		foreach (var offset in (Items)Each(((Instance)expected).offsets_)) {
			known = Add(Mul(Power(((Instance)expected).loading, 2d), ((Instance)((Instance)now).belief).covariance), Mul(Power(((Instance)offset).share, 2d), ((Instance)offset).variance));
			slope = EstimateOf(((Instance)expected).discrimination);
			doubt = Div(1d, Add(Mul(Mul(EstimateOf(information), slope), slope), 1e-09d));
			noise = Maximum(Sub(doubt, EstimateOf(known)), Mul(0.05d, doubt));
			t = ((Instance)this.topics).learn(now, offset, Mul(Mul(EstimateOf(pull), slope), doubt), noise, EstimateOf(Mul(moves, pull)));
		}
		return null;
	}
	internal override object _miss(object values = null, object log_odds = null, object aim = null) {
		object guessing = null, ceiling = null, t = null;
		t = Each(Asymptotes(values));
		guessing = Item(t, 0d);
		ceiling = Item(t, 1d);
		return Mul(Sub(ceiling, guessing), Matmul(K_EVENLY, Absolute(Sub(Height(log_odds), Div(Sub(aim, guessing), Sub(ceiling, guessing))))));
	}
	internal override object choose(object now = null, object aim = null, object excluded = null, object rng = null) {
		object offered = null, player = null, allowed = null, rest = null, latest = null, own = null, index = null, item = null, expected = null, variance = null, miss = null, cost = null, aimed = null, doubt = null, best = null, t = null;
		offered = ((((Instance)now).among_ == null) ? (object)this._open : ((Instance)now).among_);
		player = Only(((Instance)now).index_);
		allowed = ((bool)Truthy(Length(excluded)) ? (object)At(offered, Unequal(IsIn(offered, excluded), true)) : offered);
		if (!(bool)Truthy(Length(allowed))) throw (ArgumentException)Failure("no item is left to ask for: all are retired or excluded");
		rest = Least(FloorDivide(Length(offered), 2d), 50d);
		if (((Instance)now).among_ == null) {
			latest = this.latest(player, rest);
		}
		else {
			own = FromKeys(Listed(offered));
			t = new Items {  };
			foreach (var item1 in (Items)Each(this.latest(player, 2000d))) {
				if (!(bool)Contains(own, item1)) continue;
				Append(t, item1);
			}
			latest = At(t, Slice(null, rest));
		}
		index = this._candidates(allowed, latest, excluded, rng);
		expected = this.expected(now, index);
		item = ((Instance)expected).item;
		variance = Add(Mul(0.15d, ((Instance)expected).variance), Mul(0.85d, ((Instance)((Instance)now).belief).covariance));
		miss = this._miss(((Instance)now).values_, Add(((Instance)expected).log_odds, Mul(Sqrt(variance), K_FIFTHS)), aim);
		cost = Sub(Add(miss, Mul(0.008d, Log1p(((Instance)item).trials))), ((Instance)rng).gumbel(0d, 0.004d, Length(index)));
		aimed = Log(Div(Add(aim, 0.01d), Sub(1.01d, aim)));
		if ((bool)Less(((Instance)((Instance)rng).random).__call__(), 0.05d)) {
			doubt = Sqrt(((Instance)expected).doubt);
			cost = Sub(cost, Mul(Mul(0.35d, doubt), Less(Absolute(Sub(CheckedRavel(((Instance)expected).log_odds), aimed)), Mul(2.0d, doubt))));
		}
		best = Argmin(cost);
		if ((bool)Less(0.45d, At(miss, best)) && (bool)Less(0.45d, ArrayMin(miss))) return this._nearest(now, aimed, Chained(new Items { this._askable(latest, excluded), new Items { At(index, best) } }));
		return At(index, best);
	}
	internal override object _candidates(object allowed = null, object resting = null, object excluded = null, object rng = null) {
		object count = null, unrested = null, drawn = null, t = null, t1 = null;
		t = Length(allowed);
		count = Add(180d, Length(resting));
		if ((bool)Less(count, t)) allowed = At(allowed, Cast(Mul(Add(Arange(count), ((Instance)((Instance)rng).random).__call__(count, "float32")), Div(Length(allowed), count)), "int"));
		unrested = FromKeys(resting);
		drawn = Listed(allowed);
		if ((bool)Truthy(IsDisjoint(unrested, drawn))) return allowed;
		t1 = new Items {  };
		foreach (var item in (Items)Each(drawn)) {
			if (!!(bool)Contains(unrested, item)) continue;
			Append(t1, item);
		}
		return NewArray(((bool)Truthy(t1) ? (object)t1 : At(this._askable(resting, excluded), K_INDEX18)));
	}
	internal override object _askable(object items = null, object excluded = null) {
		object t = null;
		t = new Items {  };
		foreach (var item in (Items)Each(items)) {
			if (!(!(bool)Contains(excluded, item) && !(bool)Truthy(At(At(((Instance)this.items_).rows, "retired"), item)))) continue;
			Append(t, item);
		}
		return t;
	}
	internal override object _nearest(object now = null, object aimed = null, object index = null) {
		object log_odds = null;
		log_odds = ((Instance)this.expected(now, NewArray(index), K_UNMET)).log_odds;
		return At(index, Argmin(Add(Absolute(Sub(log_odds, aimed)), Linspace(0.5d, 0d, Length(index)))));
	}
	internal override object in_band_at(object now = null, object aim = null, object deviations = null) {
		object mean = null, covariance = null, guessing = null, ceiling = null, height = null, t = null, t1 = null, t2 = null;
		t = Asymptotes(((Instance)now).values_);
		t1 = Each(((Instance)now).belief);
		mean = Item(t1, 0d);
		covariance = Item(t1, 1d);
		t2 = Each(t);
		guessing = Item(t2, 0d);
		ceiling = Item(t2, 1d);
		height = Clip(Div(Sub(aim, guessing), Sub(ceiling, guessing)), 0.02d, 0.98d);
		return Ravel(Add(Sub(mean, Log(Div(height, Sub(1d, height)))), Mul(deviations, Sqrt(covariance))));
	}
}
internal class Records_ : Instance {
	internal override object count_ { get; set; }
	internal override object rows { get; set; }
	internal override object _numbers { get; set; }
	object get_used_() {
		return At(this.rows, Slice(null, this.count_));
	}
	internal override object used { get => get_used_(); }
	internal override object _keep(object rows = null) {
		object t = null;
		t = Reshaped(Viewed(rows, NumberType(((Instance)rows).dtype)), new Items { Length(rows), -1d });
		this.rows = rows;
		this._numbers = t;
		return null;
	}
	internal override object add(object count = null, object _1 = null) {
		object first = null, old = null;
		if (count == null) count = 1d;
		first = this.count_;
		this.count_ = Add(this.count_, count);
		if ((bool)Less(Length(this.rows), this.count_)) {
			old = this.rows;
			this._keep(Zeros(Add(this.count_, FloorDivide(this.count_, 2d)), ((Instance)old).dtype));
			SetAt(this.rows, Slice(null, first), At(old, Slice(null, first)));
		}
		return first;
	}
	internal override object read(object index = null) {
		if ((bool)Equal(Length(index), 1d)) return Listed(At(this._numbers, At(index, 0d)));
		return ToList(Cast(((Instance)Taken(this._numbers, index, 0d)).T, "float"));
	}
	internal override object write(object index = null, object columns = null) {
		if ((bool)Equal(Length(index), 1d)) {
			SetAt(this._numbers, At(index, 0d), columns);
		}
		else {
			SetAt(this._numbers, index, RowsOf(columns));
		}
		return null;
	}
}
internal class Outliers_ : Instance {
	internal override object players { get; set; }
	internal override object judged(object odds = null, object new_ = null, object score = null, object forecast = null, object dispersion = null) {
		object after = null, anyone_new = null, as_earnest = null, usual = null, own = null, scatter = null, kind = null, own1 = null, count = null, t1 = null;
		after = new Items {  };
		anyone_new = ArrayAny(new_);
		as_earnest = Likelihood(score, Clip(forecast, 0.005d, 0.995d), dispersion);
		foreach (var t in (Items)Zipped(new Items { K_OUTLIERS, odds, At(this.players, K_INDEX7) })) {
			t1 = Each(t);
			kind = Item(t1, 0d);
			own1 = Item(t1, 1d);
			count = Item(t1, 2d);
			if ((bool)Truthy(anyone_new)) {
				usual = Div(Add(((Instance)kind).prior_players, count), Add(20.0d, At(this.players, 0d)));
				own1 = Where(new_, Least(usual, ((Instance)kind).greatest_odds), own1);
			}
			scatter = ((bool)Truthy(((Instance)kind).clicks) ? (object)Greatest(dispersion, 0.3333333333333333d) : dispersion);
			Append(after, Minimum(Div(Mul(own1, Likelihood(score, ((Instance)kind).mean_score, scatter)), as_earnest), 1000000000.0d));
		}
		return after;
	}
}
internal class ScoreSums_ : Record_ {
	internal override object squared_errors { get; set; }
	internal override object binomial { get; set; }
	internal override object graded { get; set; }
	internal override object scores { get; set; }
	internal override object __iter__() {
		return new Items { this.squared_errors, this.binomial, this.graded, this.scores };
	}
}
internal class Hash_ : Instance {
	internal override object constant { get; set; }
	internal override object multiplier { get; set; }
	internal override object of(object word = null, object _1 = null) {
		word = Xor(word, this.constant);
		this.constant = Times(this.constant, this.multiplier);
		return Stirred(Times(word, this.constant), 16d);
	}
}
internal class Knobs_ : Instance {
	internal override object counts_setbacks { get; set; }
	internal override object names { get; set; }
	internal override object scales { get; set; }
	internal override object model { get; set; }
	internal override object position(object difficulty = null, object _1 = null) {
		object t = null, name = null, scale = null, t2 = null;
		if (!(bool)Truthy(this.names)) return new Items { ((Instance)At(this.scales, 0d)).position(difficulty, "the difficulty") };
		if (!(bool)IsDict(difficulty) || !(bool)SameKeys(difficulty, this.names)) throw (ArgumentException)Failure(("the difficulty is a dict of " + ToText(Joined(", ", this.names)) + ", not " + ToText(Shown(difficulty))));
		t = new Items {  };
		foreach (var t1 in (Items)Zipped(new Items { this.names, this.scales })) {
			t2 = Unpacked(t1, 2d);
			name = Item(t2, 0d);
			scale = Item(t2, 1d);
			Append(t, ((Instance)scale).position(CheckedAt(difficulty, name), name));
		}
		return t;
	}
	internal override object value_(object position = null) {
		object values = null, t = null, scale = null, own = null, t2 = null;
		t = new Items {  };
		foreach (var t1 in (Items)Zipped(new Items { this.scales, position })) {
			t2 = Each(t1);
			scale = Item(t2, 0d);
			own = Item(t2, 1d);
			Append(t, ((Instance)scale).value_(ToFloat(own)));
		}
		values = t;
		return ((bool)Truthy(this.names) ? (object)ToDict(Zipped(new Items { this.names, values })) : At(values, 0d));
	}
	internal override object among(object item = null, object topic = null) {
		if ((item != null) || (topic != null)) throw (ArgumentException)Failure("this game has no items, so it has no item or topic to give");
		return null;
	}
	internal override object cause(object knob = null) {
		object t = null;
		if (!(bool)Truthy(this.names)) throw (ArgumentException)Failure("a cause is one of a game's knobs, and this game has none");
		if (!(bool)IsText(knob) || !(bool)Contains(this.names, knob)) throw (ArgumentException)Unknown("knob as the cause,", knob, this.names);
		t = this.names;
		return ((t is LearnedGame_) ? (object)((Instance)t).index(knob) : IndexOf(t, knob));
	}
	internal override object to_json() {
		object units = null, t = null, t1 = null, name = null, own = null, t3 = null, t4 = null;
		t = new Items {  };
		foreach (var scale in (Items)Each(this.scales)) Append(t, ((Instance)scale).to_json());
		units = t;
		if ((bool)Truthy(this.names)) {
			t1 = new Items {  };
			foreach (var t2 in (Items)Zipped(new Items { this.names, units })) {
				t3 = Each(t2);
				name = Item(t3, 0d);
				own = Item(t3, 1d);
				Append(t1, Either(DictOf(new Items { "name", name }), own));
			}
			t4 = DictOf(new Items { "knobs", t1 });
		}
		else {
			t4 = At(units, 0d);
		}
		return t4;
	}
}
internal class CampaignModel_ : ItemModel_ {
	internal override object _knob { get; set; }
	internal override object _width { get; set; }
	internal override object _left { get; set; }
	internal override object _settings { get; set; }
	internal override object _last_tries { get; set; }
	internal override object first_tries { get; set; }
	internal override object _played { get; set; }
	internal override object _covered(object positions = null) {
		return Sub(Clip(Sub(At(positions, Axes(new Items { Slice(), this._knob })), this._left), 0d, this._width), Clip(Sub(0.5d, this._left), 0d, this._width));
	}
	internal override object _effect_of(object values = null, object covered = null) {
		return ColumnOf(Matmul(Mul(At(At(values, "reach"), Axes(new Items { Slice(), this._knob })), At(values, "steepness")), ((Instance)covered).T));
	}
	internal override object effect(object values = null, object positions = null) {
		return this._effect_of(values, this._covered(positions));
	}
	internal override object start(object index = null, object values = null) {
		object weight = null, believed = null, revised = null, evidence = null, t = null;
		t = Each(At(((Instance)this._played).read(index), K_INDEX10));
		weight = Item(t, 0d);
		believed = Item(t, 1d);
		revised = Div(Sub(believed, this._effect_of(values, At(Taken(((Instance)this._played).rows, index), "covered"))), Add(weight, 1e-09d));
		evidence = Mul(ColumnOf(At(At(Taken(((Instance)this.items_).rows, index), "precision"), K_INDEX15)), revised);
		return Add(base.start(index, values), Div(evidence, At(At(((Instance)values).each, "item_precision"), 0d)));
	}
	internal override object items_in(object difficulty = null) {
		return Cast(At(difficulty, K_INDEX15), "int");
	}
	internal override object _harder_by(object values = null, object difficulty = null) {
		return this.effect(values, At(difficulty, K_INDEX19));
	}
	internal override object extremes(object now = null) {
		object item = null, easiest = null, hardest = null, t = null, t1 = null, t2 = null, t3 = null;
		if (((Instance)now).among_ == null) {
			t = this.latest(Only(((Instance)now).index_), 1d);
			t1 = At(((bool)Truthy(t) ? (object)t : new Items { 0d }), 0d);
		}
		else {
			t1 = At(((Instance)now).among_, 0d);
		}
		item = t1;
		t2 = new Items {  };
		foreach (var end in (Items)new Items { 0d, -1d }) Append(t2, Chained(new Items { new Items { item }, At(this._settings, end) }));
		t3 = Each(Listed(this.predict(now, NewArray(t2))));
		easiest = Item(t3, 0d);
		hardest = Item(t3, 1d);
		return new Items { easiest, hardest };
	}
	internal override object update(object now = null, object trials = null) {
		object index = null, positions = null, score = null, last = null, first = null, update = null, failures = null, teach = null, t = null, t1 = null;
		index = this.items_in(((Instance)trials).difficulty);
		positions = At(((Instance)trials).difficulty, K_INDEX19);
		score = ColumnOf(((Instance)trials).score);
		last = ((Instance)this._last_tries).of(Listed(((Instance)now).index_), Listed(index));
		first = Mul(Mul(1.0d, Less(0d, ColumnOf(((Instance)trials).weight))), Equal(((Instance)this.pair_of(now, index)).trials, 0d));
		update = base.update(now, trials);
		failures = Mul(Add(1d, ((bool)Truthy(last) ? (object)At(last, 1d) : 0d)), AtMost(score, Mul(0.5d, EstimateOf(((Instance)At(((Instance)update).forecasts, 0d)).means))));
		t = ((Instance)this._last_tries).record(((Instance)now).index_, index, Chained(new Items { new Items { score }, new Items { failures }, ColumnsOf(positions) }));
		t1 = ((Instance)update)._copy();
		((Instance)t1).teach = teach;
		return t1;
	}
	internal override object choose(object now = null, object aim = null, object excluded = null, object rng = null) {
		object last = null, expected = null, settings = null, log_odds = null;
		last = ((Instance)this._last_tries).of(Listed(((Instance)now).index_), Listed(((Instance)now).among_));
		expected = this.expected(now, ((Instance)now).among_);
		settings = this._allowed(now, aim, last);
		log_odds = Add(Sub(((Instance)expected).log_odds, this.effect(((Instance)now).values_, settings)), Mul(Sqrt(((Instance)expected).variance), K_FIFTHS));
		if ((bool)Truthy(last) && (bool)Truthy(At(last, 1d))) log_odds = Add(log_odds, Mul(0.6d, Sub(Mul(2d, ((Instance)((Instance)rng).random).__call__()), 1d)));
		return NewArray(Chained(new Items { new Items { At(((Instance)now).among_, 0d) }, At(settings, Argmin(this._miss(((Instance)now).values_, log_odds, aim))) }));
	}
	internal override object _allowed(object now = null, object aim = null, object last = null) {
		object failures = null, positions = null, settings = null, easier = null;
		if (!(bool)Truthy(last) || ((bool)AtMost(aim, At(last, 0d)) && !(bool)Truthy(At(last, 1d)))) return this._settings;
		failures = At(last, 1d);
		positions = NewArray(new Items { At(last, K_INDEX20) });
		settings = Minimum(this._settings, positions);
		if ((bool)Less(failures, 4d) && ((bool)Less(failures, 2d) || (bool)AtMost(0.1d, Power(Sub(1d, aim), failures)))) return settings;
		easier = AtMost(CheckedRavel(this.effect(((Instance)now).values_, settings)), Sub(this.effect(((Instance)now).values_, positions), 0.3d));
		return At(settings, Slice(null, Greatest(CountNonzero(easier), 1d)));
	}
	internal override object thaw(object state = null) {
		object sums = null;
		base.thaw(state);
		sums = PackingUnpacked(CheckedAt(state, "played"), ((Instance)((Instance)this._played).rows).dtype, ((Instance)this.items_).count_, "items");
		RequireNoNegatives("items", new Items { CheckedAt(sums, "weight") });
		SetAt(((Instance)this._played).rows, Slice(null, Length(sums)), sums);
		return null;
	}
}
internal class Prior_ : Record_ {
	internal override object means { get; set; }
	internal override object deviations { get; set; }
	internal override object link { get; set; }
	internal override object __iter__() {
		return new Items { this.means, this.deviations, this.link };
	}
}
internal class KnobModel_ : ChoosingModel_ {
	internal override object _knob { get; set; }
	internal override object _width { get; set; }
	internal override object _left { get; set; }
	internal override object _owner { get; set; }
	internal override object _centring { get; set; }
	internal override object _squares { get; set; }
	internal override object scales { get; set; }
	internal override object _marks { get; set; }
	internal override object _marked { get; set; }
	internal override object _points { get; set; }
	internal override object _weights { get; set; }
	internal override object _integrate_over(object points = null) {
		object weights = null, t = null;
		weights = ((bool)Equal(this.skills, 1d) ? (object)Exp(Div(Mul(-1d, Power(At(points, K_INDEX15), 2d)), 2d)) : Ones(Length(points)));
		t = Div(weights, ArraySum(weights));
		this._points = points;
		this._weights = t;
		this._squares = Reshaped(Mul(At(points, K_INDEX21), At(points, K_INDEX8)), new Items { Length(points), -1d });
		return null;
	}
	internal override object thaw(object state = null) {
		this._integrate_over(Reshaped(PackingUnpacked(CheckedAt(state, "nodes"), "float", ((Instance)this._points).size, "nodes"), new Items { -1d, this.skills }));
		return null;
	}
	internal override object spaced(object values = null, object positions = null) {
		object covered = null;
		covered = Sub(Clip(Sub(At(positions, Axes(new Items { Slice(), this._knob })), this._left), 0d, this._width), Clip(Sub(0.5d, this._left), 0d, this._width));
		return Add(At(positions, K_INDEX8), Matmul(Mul(At(covered, K_INDEX8), Matmul(At(values, "spacing"), this._centring)), this._owner));
	}
	internal override object _shape(object values = null) {
		object skew = null;
		skew = At(values, "skew");
		return new Items { At(values, "slope"), skew, Mul(-1d, Log(Expm1(Div(Div(0.2876820724517809d, this.skills), skew)))) };
	}
	internal override object _hazards(object values = null, object mean = null, object roots = null, object positions = null) {
		object slope = null, skew = null, offset = null, log_odds = null, t = null;
		t = Each(this._shape(values));
		slope = Item(t, 0d);
		skew = Item(t, 1d);
		offset = Item(t, 2d);
		log_odds = Add(Mul(slope, Sub(mean, this.spaced(values, positions))), offset);
		return Hazard(Add(At(log_odds, K_INDEX34), Matmul(this._points, ((Instance)Mul(At(slope, K_INDEX26), roots)).mT)), At(skew, K_INDEX26));
	}
	internal override object _quirks(object values = null, object positions = null) {
		return At(Exp(Matmul(Less(Absolute(Sub(At(positions, Axes(new Items { Slice(), this._marked })), this._marks)), 1e-09d), ((Instance)At(values, "quirks")).T)), K_INDEX26);
	}
	internal override object _means(object values = null, object hazards = null, object quirks = null) {
		object guessing = null, slip = null, lapse = null, height = null, attentive = null;
		if (quirks == null) quirks = 1.0d;
		guessing = At(values, "guessing");
		slip = At(values, "slip");
		lapse = At(values, "lapse");
		height = Exp(Matmul(Mul(-1d, hazards), Ones(this.skills)));
		attentive = ResponseMeanScore(height, guessing, Sub(1d, Mul(Sub(1d, guessing), slip)));
		attentive = Div(Mul(attentive, quirks), Add(1d, Mul(attentive, Sub(quirks, 1d))));
		return new Items { attentive, WithLapses(attentive, 0.02d, lapse) };
	}
	internal override object _possible_means(object now = null, object positions = null) {
		object mean = null, covariance = null, hazards = null, t = null;
		t = Each(((Instance)((Instance)now).belief).matrices());
		mean = Item(t, 0d);
		covariance = Item(t, 1d);
		hazards = this._hazards(((Instance)now).values_, mean, Cholesky(covariance), positions);
		return At(At(this._means(((Instance)now).values_, hazards, this._quirks(((Instance)now).values_, positions)), 1d), K_INDEX15);
	}
	internal override object predict(object now = null, object difficulty = null, object _2 = null) {
		return Matmul(this._possible_means(now, difficulty), this._weights);
	}
	internal override object slopes(object values = null) {
		return ColumnOf(At(((Instance)At(values, "slope")).T, K_INDEX26));
	}
	internal override object extremes(object now = null) {
		object easiest = null, hardest = null, t = null;
		t = Each(Listed(this.predict(now, Outer(new Items { 0.0d, 1.0d }, Ones(this.skills)))));
		easiest = Item(t, 0d);
		hardest = Item(t, 1d);
		return new Items { easiest, hardest };
	}
	internal override object update(object now = null, object trials = null) {
		object values = null, dispersion = null, mean = null, covariance = null, roots = null, hazards = null, attentive = null, means = null, score = null, forecasts = null, chances = null, more = null, known = null, blame = null, blamed = null, causes = null, shift = null, spread = null, after = null, t = null, t1 = null, t2 = null, share = null, named = null, t4 = null;
		values = ((Instance)now).values_;
		dispersion = ((Instance)now).dispersion_;
		t = Each(((Instance)((Instance)now).belief).matrices());
		mean = Item(t, 0d);
		covariance = Item(t, 1d);
		roots = Cholesky(covariance);
		hazards = this._hazards(values, mean, roots, ((Instance)trials).difficulty);
		t1 = Each(this._means(values, hazards, this._quirks(values, ((Instance)trials).difficulty)));
		attentive = Item(t1, 0d);
		means = Item(t1, 1d);
		score = At(((Instance)trials).score, K_INDEX22);
		forecasts = new Items { ScoreForecast(((Instance)Matmul(means, this._weights)).T, ColumnOf(((Instance)trials).score), dispersion) };
		if ((bool)Equal(dispersion, 1d)) {
			chances = Mul(Mul(Power(means, score), Power(Sub(1d, means), Sub(1d, score))), this._weights);
		}
		else {
			t2 = Each(this._graded(values, Div(dispersion, At(values, "sharpness")), attentive, score));
			chances = Item(t2, 0d);
			more = Item(t2, 1d);
			forecasts = Add(forecasts, more);
		}
		known = AtMost(0d, ((Instance)trials).cause_);
		if ((bool)Truthy(ArrayAny(known))) {
			blame = Div(Add(hazards, 0.001d), ArraySum(Add(hazards, 0.001d), -1d, true));
			blamed = At(Eye(this.skills), ((Instance)trials).cause_);
			chances = Div(chances, ArraySum(chances, -1d, true));
			causes = At(Matmul(At(chances, K_INDEX21), blame), K_INDEX23);
			foreach (var t3 in (Items)Zipped(new Items { ((Instance)causes).T, ((Instance)blamed).T })) {
				t4 = Each(t3);
				share = Item(t4, 0d);
				named = Item(t4, 1d);
				Append(forecasts, Forecast(share, Sub(named, At(share, 0d)), Div(known, Add(At(share, 0d), 0.01d))));
			}
			chances = Mul(chances, Where(At(known, K_INDEX22), Add(At(Matmul(blame, At(blamed, K_INDEX24)), K_INDEX25), 0.01d), 1d));
		}
		chances = Div(chances, ArraySum(chances, -1d, true));
		shift = At(Matmul(chances, this._points), K_INDEX26);
		spread = Sub(Reshaped(Matmul(chances, this._squares), Chained(new Items { At(((Instance)chances).shape, K_INDEX10), new Items { this.skills }, new Items { this.skills } })), Mul(shift, ((Instance)shift).mT));
		spread = Add(Mul(0.995d, spread), Mul(0.005d, Eye(this.skills)));
		after = SkillBeliefOfMatrices(Clip(Add(mean, At(Matmul(roots, shift), K_INDEX25)), -2d, 3d), Matmul(Matmul(roots, spread), ((Instance)roots).mT));
		return ModelUpdate(after, forecasts);
	}
	internal override object _graded(object values = null, object noise = null, object attentive = null, object score = null) {
		object fit = null, lapsed = null, chances = null, total = null, mean = null, ones = null, heeded = null, binomial = null, squares = null, expected = null, scatter = null, t = null, t1 = null, t2 = null, t3 = null;
		t = new Items {  };
		foreach (var mean1 in (Items)new Items { attentive, 0.02d }) Append(t, Exp(Div(Mul(-1d, LogLoss(score, mean1)), At(noise, 0d))));
		t1 = Each(t);
		fit = Item(t1, 0d);
		lapsed = Item(t1, 1d);
		chances = Mul(Add(WithLapses(fit, lapsed, At(values, "lapse")), 0.001d), this._weights);
		total = ArraySum(chances, -1d);
		mean = At(attentive, K_INDEX15);
		ones = Ones(Length(score));
		heeded = Div(Mul(Mul(Sub(1d, At(At(values, "lapse"), 0d)), At(fit, K_INDEX15)), this._weights), At(total, K_INDEX11));
		t2 = new Items {  };
		foreach (var one in (Items)new Items { Mul(mean, Sub(1d, mean)), Power(Sub(At(score, K_INDEX15), mean), 2d) }) Append(t2, ArraySum(Mul(heeded, one), -1d));
		t3 = Each(t2);
		binomial = Item(t3, 0d);
		squares = Item(t3, 1d);
		expected = Mul(At(binomial, K_INDEX8), ((Instance)noise).T);
		scatter = Forecast(((Instance)expected).T, Sub(squares, At(expected, K_INDEX15)), Div(ones, Mul(3d, Power(Mul(0.16d, At(noise, 0d)), 2d))));
		return new Items { chances, new Items { Forecast(((Instance)Log(total)).T, ones, Mul(0.5d, ones)), scatter } };
	}
	internal override object positions(object values = null, object hardness = null) {
		object knots = null, table = null, t = null, own = null, known = null, t2 = null;
		knots = Linspace(0d, 1d, 61d);
		table = RunningMaximum(At(this.spaced(values, Outer(knots, Ones(this.skills))), K_INDEX15));
		t = new Items {  };
		foreach (var t1 in (Items)Zipped(new Items { ((Instance)hardness).T, ((Instance)table).T })) {
			t2 = Each(t1);
			own = Item(t2, 0d);
			known = Item(t2, 1d);
			Append(t, Interpolated(own, known, knots));
		}
		return ColumnStack(t);
	}
	internal override object margins(object values = null, object aim = null, object parts = null) {
		object top = null, bottom = null, slope = null, skew = null, offset = null, hazard = null, t = null, t1 = null;
		t = Each(Ravel(At(this._means(values, Outer(new Items { 0.0d, 50.0d }, Ones(this.skills))), 1d)));
		top = Item(t, 0d);
		bottom = Item(t, 1d);
		t1 = Each(this._shape(values));
		slope = Item(t1, 0d);
		skew = Item(t1, 1d);
		offset = Item(t1, 2d);
		hazard = Mul(Mul(-1d, Log(Clip(Div(Sub(aim, bottom), Sub(top, bottom)), 0.02d, 0.97d))), parts);
		return At(Div(Sub(Mul(-1d, Log(Expm1(Div(hazard, skew)))), offset), slope), 0d);
	}
	internal override object choose(object now = null, object aim = null, object excluded = null, object rng = null) {
		object values = null, mean = null, covariance = null, parts = null, reach = null, steps = null, options = null, t = null, t1 = null, t2 = null, knob = null, scale = null, t4 = null, t5 = null;
		t1 = ((Instance)now).values_;
		t = new Items {  };
		foreach (var part in (Items)Each(((Instance)((Instance)now).belief).matrices())) Append(t, At(part, K_INDEX27));
		values = t1;
		t2 = Each(t);
		mean = Item(t2, 0d);
		covariance = Item(t2, 1d);
		parts = ((bool)Less(1d, this.skills) ? (object)((Instance)rng).dirichlet(Mul(new Items { 12d }, this.skills)) : Ones(1d));
		reach = Add(Sqrt(Diagonal(covariance)), Div(Less(1d, this.skills), At(At(values, "slope"), 0d)));
		steps = Div(At(Sinh(Linspace(-2.4d, 2.4d, 33d)), K_INDEX8), 2d);
		options = this.positions(values, Add(Sub(mean, this.margins(values, aim, parts)), Mul(steps, reach)));
		foreach (var t3 in (Items)Numbered(this.scales)) {
			t4 = Each(t3);
			knob = Item(t4, 0d);
			scale = Item(t4, 1d);
			if (scale is Levels_) {
				SetAt(options, Axes(new Items { Slice(), knob }), Div(Floor(Add(Mul(At(options, Axes(new Items { Slice(), knob })), ((Instance)scale).span), ((Instance)((Instance)rng).random).__call__())), ((Instance)scale).span));
				if ((bool)Equal(this.skills, 1d) && ((bool)Truthy(Length(excluded)) || (bool)Less(((Instance)scale).span, Length(options)))) options = Div(At(Arange(Add(((Instance)scale).span, 1d)), K_INDEX8), ((Instance)scale).span);
			}
		}
		t5 = (bool)Truthy(Length(excluded));
		if ((bool)t5) {
			options = At(options, Unequal(ArrayAny(ArrayAll(IsClose(At(options, K_INDEX8), excluded), 2d), 1d), true));
			t5 = !(bool)Truthy(Length(options));
		}
		if ((bool)t5) throw (ArgumentException)Failure("every difficulty that could be asked for is excluded");
		return At(options, Argmin(Matmul(Absolute(Sub(this._possible_means(now, options), aim)), this._weights)));
	}
	internal override object in_band_at(object now = null, object aim = null, object deviations = null) {
		object mean = null, covariance = null, margins = null, t = null, t1 = null;
		t = new Items {  };
		foreach (var part in (Items)Each(((Instance)((Instance)now).belief).matrices())) Append(t, At(part, K_INDEX27));
		t1 = Each(t);
		mean = Item(t1, 0d);
		covariance = Item(t1, 1d);
		margins = this.margins(((Instance)now).values_, aim, Full(this.skills, Div(1d, this.skills)));
		return this.positions(((Instance)now).values_, Add(Sub(mean, margins), Outer(deviations, Sqrt(Diagonal(covariance)))));
	}
}
internal class Meetings_ : Instance {
	internal override object _rows { get; set; }
	internal override object _free { get; set; }
	internal override object table { get; set; }
	internal override object _counts { get; set; }
	internal override object rows_of(object player = null, object items = null) {
		object met = null, t = null;
		met = Get(this._rows, player, DictOf(new Items {  }));
		t = new Items {  };
		foreach (var item in (Items)Each(items)) Append(t, Get(met, item, 0d));
		return t;
	}
	internal override object of(object players = null, object items = null) {
		object rows = null, t = null, player = null, item = null, t2 = null;
		if ((bool)Less(1d, Length(players))) {
			t = new Items {  };
			foreach (var t1 in (Items)Zipped(new Items { players, items })) {
				t2 = Each(t1);
				player = Item(t2, 0d);
				item = Item(t2, 1d);
				Append(t, Get(Get(this._rows, player, DictOf(new Items {  })), item, 0d));
			}
			rows = t;
		}
		else {
			if ((bool)Truthy(IsDisjoint(Keys(Get(this._rows, At(players, 0d), DictOf(new Items {  }))), items))) {
				return null;
			}
			else {
				rows = this.rows_of(At(players, 0d), items);
			}
		}
		return At(((Instance)this.table).read(rows), K_INDEX20);
	}
	internal override object latest(object player = null, object count = null) {
		return ToList(FirstOf(Backwards(Get(this._rows, player, DictOf(new Items {  }))), count));
	}
	internal override object record(object players = null, object items = null, object columns = null) {
		object rows = null, t = null;
		rows = this._moved_last(Listed(players), Listed(items));
		t = ((Instance)this.table).write(rows, Chained(new Items { new Items { ColumnOf(players) }, new Items { ColumnOf(items) }, columns }));
		return null;
	}
	internal override object _moved_last(object players = null, object items = null) {
		object rows = null, own = null, player = null, item = null, t1 = null, t2 = null;
		rows = new Items {  };
		foreach (var t in (Items)Zipped(new Items { players, items })) {
			t1 = Each(t);
			player = Item(t1, 0d);
			item = Item(t1, 1d);
			own = SetDefault(this._rows, player, DictOf(new Items {  }));
			t2 = Pop(own, item, 0d);
			SetAt(own, item, ((bool)Truthy(t2) ? (object)t2 : ((bool)Truthy(this._free) ? (object)Pop(this._free) : ((Instance)this.table).add())));
			Append(rows, At(own, item));
		}
		return rows;
	}
	internal override object forget(object player = null) {
		object rows = null;
		rows = ToList(ValuesOf(Pop(this._rows, player, DictOf(new Items {  }))));
		SetAt(((Instance)this.table).rows, rows, 0d);
		this._free = Add(this._free, rows);
		return null;
	}
	internal override object pairs(object players = null) {
		object rows = null, pairs = null, t = null, t1 = null, t2 = null;
		t = new Items {  };
		foreach (var player in (Items)Each(players)) Append(t, ValuesOf(Get(this._rows, player, DictOf(new Items {  }))));
		rows = t;
		pairs = Taken(((Instance)this.table).rows, NewArray(Chained(rows), "int"));
		t2 = Arange(Length(rows));
		t1 = new Items {  };
		foreach (var one in (Items)Each(rows)) Append(t1, Length(one));
		SetAt(pairs, "player", Repeat(t2, ToList(t1)));
		return pairs;
	}
	internal override object stored(object text = null, object players = null, object items = null) {
		object pairs = null, counts = null, t = null;
		pairs = PackingUnpacked(text, ((Instance)((Instance)this.table).rows).dtype, null, "players' histories");
		t = new Items {  };
		foreach (var name in (Items)Chained(new Items { new Items { "player" }, new Items { "item" }, this._counts })) Append(t, At(pairs, name));
		counts = t;
		RequireNoNegatives("players' histories", Chained(new Items { counts, new Items { Sub(Sub(players, 1d), At(pairs, "player")) }, new Items { Sub(Sub(items, 1d), At(pairs, "item")) } }));
		return pairs;
	}
	internal override object add(object pairs = null, object first = null) {
		object players = null, items = null, rows = null;
		players = Listed(Add(Cast(At(pairs, "player"), "int"), first));
		items = Listed(Cast(At(pairs, "item"), "int"));
		rows = this._moved_last(players, items);
		PutRows(((Instance)this.table).rows, rows, pairs);
		return null;
	}
}
internal class Descriptions_ : Instance {
	internal override object names { get; set; }
	internal override object in_use_ { get; set; }
	internal override object _members { get; set; }
	internal override object items_ { get; set; }
	internal override object _sums { get; set; }
	internal override object number(object topic = null) {
		object name = null, t = null;
		name = IdText(topic, "a topic");
		if (!(bool)Contains(this.names, name)) {
			t = At(ToList(this.names), K_INDEX28);
			throw (ArgumentException)Unknown("topic", topic, ((bool)Truthy(t) ? (object)t : new Items { "none, as no item has one" }));
		}
		return CheckedAt(this.names, name);
	}
	internal override object members(object topic = null) {
		object t = null, item = null, topics = null, t2 = null;
		if (!(bool)Truthy(this._members)) {
			t = new Items {  };
			foreach (var _ in (Items)Numbers(Add(Length(this.names), 1d))) Append(t, new Items {  });
			this._members = t;
			foreach (var t1 in (Items)Numbered(Listed(Cast(At(((Instance)this.items_).used, "topics"), "int")))) {
				t2 = Each(t1);
				item = Item(t2, 0d);
				topics = Item(t2, 1d);
				foreach (var own in (Items)Each(topics)) if ((bool)Truthy(own)) Append(At(this._members, own), item);
			}
		}
		return NewArray(At(this._members, topic), "int");
	}
	internal override object topics_of(object index = null) {
		object topics = null, counts = null, slots = null, t = null, t1 = null;
		topics = Cast(At(Taken(((Instance)this.items_).rows, index), "topics"), "int");
		counts = ArraySum(Less(0d, topics), 1d);
		t = new Items {  };
		foreach (var slot in (Items)Numbers(ToInt(ArrayMax(counts)))) Append(t, At(topics, Axes(new Items { Slice(), slot })));
		slots = t;
		t1 = new Items {  };
		foreach (var own in (Items)Each(slots)) Append(t1, ColumnOf(Div(Less(0d, own), Maximum(counts, 1d))));
		return new Items { slots, t1 };
	}
	internal override object start(object index = null, object values = null) {
		object guess = null, guessed = null, start = null, weight = null, difficulty = null, guesses = null, if_guessed = null, t = null, topics = null, share = null, t2 = null, t3 = null;
		if (!(bool)Truthy(this.in_use_)) return 0.0d;
		t = Each(At(((Instance)this.items_).read(index), K_INDEX10));
		guess = Item(t, 0d);
		guessed = Item(t, 1d);
		start = guess;
		foreach (var t1 in (Items)Each(this._groups(index))) {
			t2 = Each(t1);
			topics = Item(t2, 0d);
			share = Item(t2, 1d);
			t3 = Each(((Instance)this._sums).read(topics));
			weight = Item(t3, 0d);
			difficulty = Item(t3, 1d);
			guesses = Item(t3, 2d);
			if_guessed = Sub(Mul(At(At(((Instance)values).each, "distrust"), 0d), Sub(guesses, Mul(weight, guess))), guesses);
			start = Add(start, Div(Mul(share, Add(difficulty, Mul(guessed, if_guessed))), Add(weight, 1.6666666666666667d)));
		}
		return start;
	}
	internal override object _groups(object index = null) {
		object slots = null, shares = null, described = null, alone = null, t = null;
		t = Each(this.topics_of(index));
		slots = Item(t, 0d);
		shares = Item(t, 1d);
		described = Taken(((Instance)this.items_).rows, index);
		alone = Mul(At(described, "guessed"), Equal(At(At(described, "topics"), K_INDEX15), 0d));
		return Chained(new Items { Zipped(new Items { slots, shares }), ((bool)Truthy(ArrayAny(alone)) ? (object)new Items { new Items { Mul(0d, index), ColumnOf(alone) } } : new Items {  }) });
	}
	internal override object resume_shared(object state = null, object _1 = null) {
		object names = null, sums = null, t = null, number = null, name = null, t2 = null, t3 = null, t4 = null, t5 = null;
		t = NewDict();
		foreach (var t1 in (Items)Numbered(CheckedAt(state, "topics"))) {
			t2 = Unpacked(t1, 2d);
			number = Item(t2, 0d);
			name = Item(t2, 1d);
			Put(t, name, Add(number, 1d));
		}
		names = t;
		sums = PackingUnpacked(CheckedAt(state, "topic_sums"), K_SUMS, Add(Length(names), 1d), "topics");
		RequireNoNegatives("topics", new Items { Add(CheckedAt(sums, "weight"), 1e-06d), Sub(Length(names), Length(CheckedAt(state, "topics"))) });
		t3 = Records(K_SUMS);
		t4 = t3;
		this.names = names;
		this.in_use_ = true;
		this._sums = t4;
		t5 = ((Instance)this._sums).add(Length(sums));
		SetAt(((Instance)this._sums).rows, Slice(null, Length(sums)), sums);
		return null;
	}
	internal override object thaw(object text = null) {
		object items = null;
		items = PackingUnpacked(text, K_DESCRIPTION, ((Instance)this.items_).count_, "topics");
		RequireNoNegatives("topics", new Items { At(items, "topics"), Sub(Length(this.names), At(items, "topics")) });
		SetAt(((Instance)this.items_).rows, Slice(null, Length(items)), items);
		return null;
	}
}
internal class TopicSkills_ : Instance {
	internal override object shown { get; set; }
	internal override object _weights { get; set; }
	internal override object _evidence { get; set; }
	internal override object _relate(object evidence = null) {
		object information = null, pull = null, variance = null, odds = null, t = null, t1 = null;
		t = Cast(evidence, "float");
		this._evidence = evidence;
		t1 = Each(t);
		information = Item(t1, 0d);
		pull = Item(t1, 1d);
		variance = Div(1d, Add(information, 4.0d));
		odds = Add(Log(Mul(Div(variance, 0.25d), Power(Div(1.0d, Length(pull)), 2d))), Mul(Mul(pull, pull), variance));
		this._weights = Mul(Mul(pull, variance), Sigmoid(Div(odds, 2d)));
		return null;
	}
	internal override object offsets(object now = null, object topics = null, object shares = null) {
		object players = null, related = null, rows = null, leanings = null, t = null, t1 = null, own = null, share = null, t3 = null;
		players = Listed(((Instance)now).index_);
		related = Numbers(Length(this._weights));
		t = new Items {  };
		foreach (var player in (Items)Each(players)) foreach (var row in (Items)Each(((Instance)this.shown).rows_of(player, related))) Append(t, row);
		rows = t;
		leanings = Reshaped(At(Taken(((Instance)((Instance)this.shown).table).rows, rows), "leaning"), new Items { Length(players), -1d });
		t1 = new Items {  };
		foreach (var t2 in (Items)Zipped(new Items { topics, shares })) {
			t3 = Each(t2);
			own = Item(t3, 0d);
			share = Item(t3, 1d);
			Append(t1, this._offset(now, own, share, leanings));
		}
		return t1;
	}
	internal override object _offset(object now = null, object topics = null, object share = null, object leanings = null) {
		object shown = null, each = null, expected = null, since = null, gap = null, tied = null, pull = null, precision = null, variance = null, met = null, history = null, practice = null, mean = null, t = null, t1 = null, t2 = null, t3 = null;
		t = ((Instance)this.shown).of(Listed(((Instance)now).index_), Listed(topics));
		t1 = Chained(new Items { ((bool)Truthy(t) ? (object)t : new Items {  }) });
		shown = TopicsShown(Nth(t1, 0d), Nth(t1, 1d), Nth(t1, 2d), Nth(t1, 3d), Nth(t1, 4d), Nth(t1, 5d), Nth(t1, 6d));
		each = ((Instance)((Instance)now).values_).each;
		expected = ColumnOf(ArraySum(Mul(At(this._weights, Mul(topics, Less(topics, Length(this._weights)))), leanings), 1d));
		since = Div(Absolute(Sub(((Instance)((Instance)now).player).trials, ((Instance)shown).all_trials)), 100d);
		gap = Absolute(Sub(((Instance)((Instance)now).player).clock, ((Instance)shown).clock));
		tied = Div(((Instance)shown).information, Add(Add(1d, since), Div(gap, At(At(each, "absence"), 0d))));
		pull = Sub(((Instance)shown).pull, Mul(tied, Sub(Sub(((Instance)((Instance)now).belief).mean, ((Instance)now).trend), ((Instance)shown).skill)));
		precision = Div(1d, At(At(each, "topic_variance"), 0d));
		variance = Div(1d, Add(precision, ((Instance)shown).information));
		met = Less(0d, ((Instance)shown).trials);
		history = new Items { Log1p(((Instance)shown).trials), Div(met, Sqrt(Add(1d, Div(gap, 10d)))), Mul(met, Log1p(Div(gap, 600d))) };
		practice = ((Instance)((Instance)now).values_).weighted_sum("topic_history", history);
		t3 = Mul(variance, Add(pull, Mul(precision, expected)));
		t2 = ((Instance)shown)._copy();
		((Instance)t2).pull = EstimateOf(pull);
		mean = t3;
		shown = t2;
		return Offset(topics, share, mean, variance, Mul(variance, tied), practice, shown, leanings);
	}
	internal override object learn(object now = null, object offset = null, object surprise = null, object noise = null, object moved = null) {
		object shown = null, share = null, added = null, information = null, pull = null, kept = null, leaning = null, skill = null, counts = null, has = null, own = null, t = null, t1 = null, t2 = null;
		shown = ((Instance)offset).shown;
		share = ((Instance)offset).share;
		added = Div(Mul(share, share), noise);
		information = Add(((Instance)shown).information, added);
		pull = Sub(Add(Add(((Instance)shown).pull, Mul(added, EstimateOf(((Instance)offset).mean))), Div(Mul(share, surprise), noise)), Mul(information, moved));
		kept = Div(1d, Add(1d, Mul(0.004d, information)));
		leaning = Div(pull, Add(information, Div(1d, At(At(((Instance)now).values_, "topic_variance"), K_INDEX27))));
		skill = Add(EstimateOf(Sub(((Instance)((Instance)now).belief).mean, ((Instance)now).trend)), moved);
		counts = new Items { Add(((Instance)shown).trials, 1d), Mul(information, kept), Mul(pull, kept), leaning, skill, ((Instance)((Instance)now).player).trials, ((Instance)((Instance)now).player).clock };
		if ((bool)Equal(Length(((Instance)now).index_), 1d)) {
			if ((bool)Truthy(share)) t = ((Instance)this.shown).record(((Instance)now).index_, ((Instance)offset).topics, counts);
		}
		else {
			has = Less(0d, ((Instance)offset).topics);
			if ((bool)Truthy(ArrayAny(has))) {
				t1 = new Items {  };
				foreach (var one in (Items)Each(counts)) Append(t1, ColumnOf(At(BroadcastTo(one, ((Instance)has).shape), has)));
				own = t1;
				t2 = ((Instance)this.shown).record(At(((Instance)now).index_, has), At(((Instance)offset).topics, has), own);
			}
		}
		return null;
	}
	internal override object resume_shared(object state = null, object topics = null) {
		object size = null, evidence = null;
		size = Add(Least(topics, 64d), 1d);
		evidence = Reshaped(PackingUnpacked(CheckedAt(state, "relations"), "float32", Mul(Mul(2d, size), size), "topics"), new Items { 2d, size, size });
		RequireNoNegatives("topics", new Items { At(evidence, 0d) });
		this._relate(evidence);
		return null;
	}
}
internal class Asked_ : Record_ {
	internal override object aim { get; set; }
	internal override object at { get; set; }
	internal override object position_ { get; set; }
	internal override object dated { get; set; }
	internal override object __iter__() {
		return new Items { this.aim, this.at, this.position_, this.dated };
	}
}
internal class Axes_ : Instance {
	internal override object parts { get; set; }
}
internal class Estimate_ : Record_ {
	internal override object difficulty { get; set; }
	internal override object low { get; set; }
	internal override object high { get; set; }
	internal override object __iter__() {
		return new Items { this.difficulty, this.low, this.high };
	}
}
internal class Wish_ : Record_ {
	internal override object exclude { get; set; }
	internal override object item { get; set; }
	internal override object topic { get; set; }
	internal override object band { get; set; }
	internal override object __iter__() {
		return new Items { this.exclude, this.item, this.topic, this.band };
	}
}
internal class Seat_ : Instance {
	internal override object steps { get; set; }
	internal override object lead { get; set; }
	internal override object conceded { get; set; }
	internal override object credit { get; set; }
	internal override object easing { get; set; }
	internal override object eased { get; set; }
	internal override object follow(object lead = null, object rout = null) {
		object t = null, t1 = null, t2 = null;
		if ((bool)Less(lead, this.lead)) this.conceded = this.steps;
		this.credit = Add(this.credit, ((bool)Truthy(this.easing) ? (object)-1d : 0.3333333333333333d));
		t = Less(rout, lead);
		this.easing = ((bool)Truthy(t) ? (object)AtMost(((bool)Truthy(this.easing) ? (object)1d : 15d), this.credit) : t);
		t2 = Add(this.steps, 1d);
		t1 = this.eased;
		this.steps = t2;
		this.lead = lead;
		this.eased = ((bool)Truthy(t1) ? (object)t1 : this.easing);
		return null;
	}
	internal override object state() {
		return new Items { this.steps, this.lead, this.credit, this.conceded, ToInt(this.easing), ToInt(this.eased) };
	}
}
internal class TimeStep_ : Record_ {
	internal override object observation { get; set; }
	internal override object lead { get; set; }
	internal override object mask { get; set; }
	internal override object terminated { get; set; }
	internal override object truncated { get; set; }
	internal override object to_play { get; set; }
	internal override object raw { get; set; }
	internal override object last_action { get; set; }
	internal override object seed { get; set; }
	internal override object tick { get; set; }
	internal override object cues { get; set; }
	internal override object __iter__() {
		return new Items { this.observation, this.lead, this.mask, this.terminated, this.truncated, this.to_play, this.raw, this.last_action, this.seed, this.tick, this.cues };
	}
	internal override object _copy() {
		return TimeStep(this.observation, this.lead, this.mask, this.terminated, this.truncated, this.to_play, this.raw, this.last_action, this.seed, this.tick, this.cues);
	}
}
internal class Values_ : Instance {
	internal override object numbers { get; set; }
	internal override object each { get; set; }
	internal override object __getitem__(object name = null) {
		return At(this.numbers, name);
	}
	internal override object items() {
		object t = null;
		t = this.numbers;
		return ((t is Values_) ? (object)((Instance)t).items() : ItemsOf(t));
	}
	internal override object weighted_sum(object name = null, object values = null) {
		object t = null, weight = null, value_ = null, t2 = null;
		t = new Items {  };
		foreach (var t1 in (Items)Zipped(new Items { At(this.each, name), values })) {
			t2 = Each(t1);
			weight = Item(t2, 0d);
			value_ = Item(t2, 1d);
			Append(t, Mul(weight, value_));
		}
		return Total(t);
	}
}
internal class SkillBelief_ : Record_ {
	internal override object mean { get; set; }
	internal override object covariance { get; set; }
	internal override object flat() {
		object t = null;
		t = this.mean;
		if ((bool)Less(((t is NdArray_) ? (object)((Instance)t).ndim : 0d), 3d)) return new Items { this.mean, this.covariance };
		return Chained(new Items { this.mean, Reshaped(this.covariance, Chained(new Items { new Items { -1d }, At(((Instance)this.covariance).shape, K_INDEX20) })) });
	}
	internal override object matrices() {
		return new Items { ((Instance)NewArray(this.mean, null, 3d)).T, ((Instance)NewArray(this.covariance, null, 4d)).T };
	}
	internal override object __iter__() {
		return new Items { this.mean, this.covariance };
	}
	internal override object _copy() {
		return SkillBelief(this.mean, this.covariance);
	}
}
internal class Situation_ : Record_ {
	internal override object values_ { get; set; }
	internal override object belief { get; set; }
	internal override object trend { get; set; }
	internal override object player { get; set; }
	internal override object index_ { get; set; }
	internal override object dispersion_ { get; set; }
	internal override object among_ { get; set; }
	internal override object __iter__() {
		return new Items { this.values_, this.belief, this.trend, this.player, this.index_, this.dispersion_, this.among_ };
	}
	internal override object _copy() {
		return Situation(this.values_, this.belief, this.trend, this.player, this.index_, this.dispersion_, this.among_);
	}
}
internal class Followed_ : Record_ {
	internal override object player { get; set; }
	internal override object earlier_odds { get; set; }
	internal override object update_ { get; set; }
	internal override object belief { get; set; }
	internal override object forecast { get; set; }
	internal override object __iter__() {
		return new Items { this.player, this.earlier_odds, this.update_, this.belief, this.forecast };
	}
	internal override object _copy() {
		return Followed(this.player, this.earlier_odds, this.update_, this.belief, this.forecast);
	}
}
internal class Goal_ : Record_ {
	internal override object low { get; set; }
	internal override object high { get; set; }
	internal override object strength { get; set; }
	internal override object __iter__() {
		return new Items { this.low, this.high, this.strength };
	}
}
internal class Update_ : Record_ {
	internal override object belief { get; set; }
	internal override object forecasts { get; set; }
	internal override object teach { get; set; }
	internal override object __iter__() {
		return new Items { this.belief, this.forecasts, this.teach };
	}
	internal override object _copy() {
		return ModelUpdate(this.belief, this.forecasts, this.teach);
	}
}
internal class Forecast_ : Record_ {
	internal override object means { get; set; }
	internal override object errors { get; set; }
	internal override object precisions { get; set; }
	internal override object __iter__() {
		return new Items { this.means, this.errors, this.precisions };
	}
}
internal class CallRestored_ : Instance {
	internal override object __call__(object save = null, object model = null) {
		return Restored(save, model);
	}
}
internal class Envelope_ : Instance {
	internal override object kind { get; set; }
	internal override object version { get; set; }
	internal override object foreign { get; set; }
	internal override object stamped(object fields = null) {
		return Either(DictOf(new Items { "format", ("evenmatch-" + ToText(this.kind)), "version", this.version }), fields);
	}
	internal override object fields(object document = null, object source = null) {
		object version = null, t = null, name = null, value_ = null, t2 = null;
		if (!(bool)IsDict(document) || !(bool)Equal(Get(document, "format"), ("evenmatch-" + ToText(this.kind)))) throw (ArgumentException)this.not_ours(source);
		version = Get(document, "version", 0d);
		if ((bool)IsBool(version) || (!(bool)IsReal(version) || (!(bool)Equal(Modulo(version, 1d), 0d) || (bool)Less(version, 1d)))) throw (ArgumentException)Failure(("" + ToText(source) + " is damaged: its version must be a whole number from 1"));
		if ((bool)Less(this.version, version)) throw (ArgumentException)Failure(("" + ToText(source) + " is a version " + SixDigits(version) + " " + ToText(this.kind) + " file, from a newer release; this one reads up to version " + ToText(this.version) + ": upgrade evenmatch"));
		t = NewDict();
		foreach (var t1 in (Items)CheckedEach(((document is Values_) ? (object)((Instance)document).items() : ItemsOf(document)))) {
			t2 = Unpacked(t1, 2d);
			name = Item(t2, 0d);
			value_ = Item(t2, 1d);
			if (!!(bool)Contains(new Items { "format", "version" }, name)) continue;
			Put(t, name, value_);
		}
		return t;
	}
	internal override object not_ours(object source = null) {
		object t = null, t1 = null;
		t1 = ToText(source);
		t = this.foreign;
		return Failure(("" + t1 + " " + ToText(((bool)Truthy(t) ? (object)t : ("is not an evenmatch " + ToText(this.kind) + " file")))));
	}
}
internal class Tuning_ : Record_ {
	internal override object centre { get; set; }
	internal override object spread { get; set; }
	internal override object drift_spread { get; set; }
	internal override object fade_ { get; set; }
	internal override object wander { get; set; }
	internal override object lapse { get; set; }
	internal override object lapse_trials { get; set; }
	internal override object lapse_score { get; set; }
	internal override object caution { get; set; }
	internal override object rarity { get; set; }
	internal override object __iter__() {
		return new Items { this.centre, this.spread, this.drift_spread, this.fade_, this.wander, this.lapse, this.lapse_trials, this.lapse_score, this.caution, this.rarity };
	}
	internal override object _copy() {
		return Tuning(this.centre, this.spread, this.drift_spread, this.fade_, this.wander, this.lapse, this.lapse_trials, this.lapse_score, this.caution, this.rarity);
	}
}
internal class CallTanh_ : Instance {
	internal override object __call__(object x = null, object _1 = null) {
		return PolicyTanh(x);
	}
}
internal class CallSwish_ : Instance {
	internal override object __call__(object x = null, object _1 = null) {
		return Swish(x);
	}
}
internal class CallExp_ : Instance {
	internal override object __call__(object a = null, object _1 = null) {
		return Exp(a);
	}
}
internal class CallAsarray_ : Instance {
	internal override object __call__(object value_ = null, object _1 = null) {
		return Asarray(value_);
	}
}
internal class CallSigmoid_ : Instance {
	internal override object __call__(object x = null, object _1 = null) {
		return Sigmoid(x);
	}
}
internal class CallQuirk_ : Instance {
	internal override object __call__(object heavy_tailed = null, object _1 = null) {
		return Quirk(heavy_tailed);
	}
}
internal class WinsTuning_ : Record_ {
	internal override object inertia { get; set; }
	internal override object inertia_per_reversal { get; set; }
	internal override object repaid { get; set; }
	internal override object most_surplus { get; set; }
	internal override object most_offset { get; set; }
	internal override object __iter__() {
		return new Items { this.inertia, this.inertia_per_reversal, this.repaid, this.most_surplus, this.most_offset };
	}
}
internal class Outlier_ : Record_ {
	internal override object mean_score { get; set; }
	internal override object clicks { get; set; }
	internal override object prior_players { get; set; }
	internal override object greatest_odds { get; set; }
	internal override object __iter__() {
		return new Items { this.mean_score, this.clicks, this.prior_players, this.greatest_odds };
	}
}
internal class Position_ : Record_ {
	internal override object leads { get; set; }
	internal override object losses { get; set; }
	internal override object urgency { get; set; }
	internal override object plainest { get; set; }
	internal override object best_ { get; set; }
	object get_has_short_look_() {
		return Less(1d, Length(this.leads));
	}
	internal override object has_short_look { get => get_has_short_look_(); }
	internal override object __iter__() {
		return new Items { this.leads, this.losses, this.urgency, this.plainest, this.best_ };
	}
}
internal class PlayerRecord_ : Instance {
	internal override object belief { get; set; }
	internal override object trials { get; set; }
	internal override object in_session { get; set; }
	internal override object surprise { get; set; }
	internal override object clock { get; set; }
	internal override object at { get; set; }
	internal override object dated { get; set; }
	internal override object slot { get; set; }
	internal override object odds { get; set; }
	internal override object earlier { get; set; }
	internal override object trim { get; set; }
	internal override object aim { get; set; }
	internal override object may_fall { get; set; }
	internal override object may_rise { get; set; }
	object get_progress_() {
		return Chained(new Items { this.belief, new Items { this.trials }, new Items { this.in_session }, new Items { this.clock }, new Items { this.at } });
	}
	object set_progress_(object columns = null) {
		object t = null;
		t = Each(columns);
		this.belief = At(t, Slice(0d, -4d));
		this.trials = At(t, -4d);
		this.in_session = At(t, -3d);
		this.clock = At(t, -2d);
		this.at = At(t, -1d);
		return null;
	}
	internal override object progress { get => get_progress_(); set => set_progress_(value); }
	object get_earlier_trials_() {
		return At(this.earlier, Length(this.belief));
	}
	internal override object earlier_trials { get => get_earlier_trials_(); }
	internal override object columns() {
		object own = null;
		own = new Items { this.trials, this.in_session, this.surprise, this.clock, this.at, this.dated, this.slot };
		return Chained(new Items { this.belief, own, this.odds, this.earlier, new Items { this.trim }, new Items { this.aim }, new Items { this.may_fall }, new Items { this.may_rise } });
	}
}
internal class Trials_ : Record_ {
	internal override object player { get; set; }
	internal override object difficulty { get; set; }
	internal override object score { get; set; }
	internal override object seconds { get; set; }
	internal override object at { get; set; }
	internal override object cause_ { get; set; }
	internal override object weight { get; set; }
	internal override object setbacks { get; set; }
	internal override object __iter__() {
		return new Items { this.player, this.difficulty, this.score, this.seconds, this.at, this.cause_, this.weight, this.setbacks };
	}
	internal override object _copy() {
		return Trials(this.player, this.difficulty, this.score, this.seconds, this.at, this.cause_, this.weight, this.setbacks);
	}
}
internal class Tendency_ : Record_ {
	internal override object outputs_ { get; set; }
	internal override object spread { get; set; }
	internal override object repeats { get; set; }
	internal override object __iter__() {
		return new Items { this.outputs_, this.spread, this.repeats };
	}
	internal override object _copy() {
		return Tendency(this.outputs_, this.spread, this.repeats);
	}
}
internal class Lenience_ : Record_ {
	internal override object hesitant { get; set; }
	internal override object unguarded { get; set; }
	internal override object __iter__() {
		return new Items { this.hesitant, this.unguarded };
	}
}
internal class Expected_ : Record_ {
	internal override object log_odds { get; set; }
	internal override object variance { get; set; }
	internal override object discrimination { get; set; }
	internal override object advantage { get; set; }
	internal override object doubt { get; set; }
	internal override object item { get; set; }
	internal override object start_ { get; set; }
	internal override object offsets_ { get; set; }
	internal override object loading { get; set; }
	internal override object own_doubt { get; set; }
	internal override object __iter__() {
		return new Items { this.log_odds, this.variance, this.discrimination, this.advantage, this.doubt, this.item, this.start_, this.offsets_, this.loading, this.own_doubt };
	}
	internal override object _copy() {
		return Expected(this.log_odds, this.variance, this.discrimination, this.advantage, this.doubt, this.item, this.start_, this.offsets_, this.loading, this.own_doubt);
	}
}
internal class Shown_ : Record_ {
	internal override object trials { get; set; }
	internal override object information { get; set; }
	internal override object pull { get; set; }
	internal override object leaning { get; set; }
	internal override object skill { get; set; }
	internal override object all_trials { get; set; }
	internal override object clock { get; set; }
	internal override object __iter__() {
		return new Items { this.trials, this.information, this.pull, this.leaning, this.skill, this.all_trials, this.clock };
	}
	internal override object _copy() {
		return TopicsShown(this.trials, this.information, this.pull, this.leaning, this.skill, this.all_trials, this.clock);
	}
}
internal class Offset_ : Record_ {
	internal override object topics { get; set; }
	internal override object share { get; set; }
	internal override object mean { get; set; }
	internal override object variance { get; set; }
	internal override object tie { get; set; }
	internal override object practice { get; set; }
	internal override object shown { get; set; }
	internal override object leanings { get; set; }
	internal override object __iter__() {
		return new Items { this.topics, this.share, this.mean, this.variance, this.tie, this.practice, this.shown, this.leanings };
	}
	internal override object _copy() {
		return Offset(this.topics, this.share, this.mean, this.variance, this.tie, this.practice, this.shown, this.leanings);
	}
}
internal class CallMatmul_ : Instance {
	internal override object __call__(object a = null, object b = null) {
		return Matmul(a, b);
	}
}
internal class CallTeachNothing_ : Instance {
	internal override object __call__(object weight = null, object _1 = null) {
		return TeachNothing(weight);
	}
}
internal class Pair_ : Record_ {
	internal override object clock { get; set; }
	internal override object trials { get; set; }
	internal override object last { get; set; }
	internal override object slowness { get; set; }
	internal override object right { get; set; }
	internal override object recent { get; set; }
	internal override object errors { get; set; }
	internal override object variances { get; set; }
	internal override object traces { get; set; }
	internal override object columns() {
		return Chained(new Items { At(this, K_INDEX6), this.traces });
	}
	internal override object _traces_at(object clock = null) {
		object gap = null, t = null, trace = null, seconds = null, t2 = null;
		gap = Absolute(Sub(clock, this.clock));
		t = new Items {  };
		foreach (var t1 in (Items)Zipped(new Items { this.traces, K_TRACE_SECONDS })) {
			t2 = Each(t1);
			trace = Item(t2, 0d);
			seconds = Item(t2, 1d);
			Append(t, Mul(trace, Exp(Div(Mul(-1d, gap), seconds))));
		}
		return t;
	}
	internal override object features(object clock = null) {
		object gap = null, fresh = null, away = null, counts = null, scores = null, times = null, t = null;
		gap = Absolute(Sub(clock, this.clock));
		fresh = Div(1d, Sqrt(Add(1d, Div(gap, 10d))));
		away = Log1p(Div(gap, 600d));
		counts = new Items { Less(0d, this.trials), Log1p(this.right), Log1p(this.trials) };
		scores = new Items { this.last, this.recent, Div(this.errors, Add(1d, this.variances)), Mul(this.slowness, this.last), this.slowness };
		times = new Items { fresh, Mul(fresh, this.last), away, Mul(away, this.recent) };
		t = new Items {  };
		foreach (var one in (Items)Each(this._traces_at(clock))) Append(t, Log1p(one));
		return Chained(new Items { counts, scores, times, t });
	}
	internal override object after(object score = null, object forecast = null, object slowness = null, object clock = null) {
		object t = null, t1 = null, t2 = null, t3 = null, t4 = null, t5 = null;
		t1 = Add(this.trials, 1d);
		t2 = Add(this.right, score);
		t3 = Add(Mul(0.7d, this.recent), Sub(score, 0.5d));
		t4 = Add(Mul(0.9d, this.errors), Sub(score, forecast));
		t5 = Add(Mul(0.9d, this.variances), Mul(forecast, Sub(1d, forecast)));
		t = new Items {  };
		foreach (var trace in (Items)Each(this._traces_at(clock))) Append(t, Add(trace, 1d));
		return Pair(clock, t1, score, slowness, t2, t3, t4, t5, ToList(t));
	}
	internal override object __iter__() {
		return new Items { this.clock, this.trials, this.last, this.slowness, this.right, this.recent, this.errors, this.variances, this.traces };
	}
}
internal class ItemRecord_ : Record_ {
	internal override object precision { get; set; }
	internal override object pull { get; set; }
	internal override object trials { get; set; }
	internal override object scores { get; set; }
	internal override object timed { get; set; }
	internal override object log_seconds { get; set; }
	internal override object retired { get; set; }
	internal override object lately { get; set; }
	internal override object columns() {
		return Chained(new Items { this.precision, this.pull, At(this, K_INDEX41), this.lately });
	}
	internal override object trait(object trait = null, object values = null, object start = null) {
		object prior = null, variance = null;
		prior = At(At(((Instance)values).each, "item_precision"), trait);
		variance = Div(1d, Add(At(this.precision, trait), prior));
		return new Items { Mul(((start == null) ? (object)At(this.pull, trait) : Add(At(this.pull, trait), Mul(prior, start))), variance), variance };
	}
	internal override object longer_than(object usual = null) {
		return Div(Sub(this.log_seconds, Mul(usual, this.timed)), Add(this.timed, 1d));
	}
	internal override object __iter__() {
		return new Items { this.precision, this.pull, this.trials, this.scores, this.timed, this.log_seconds, this.retired, this.lately };
	}
	internal override object _copy() {
		return ItemRecord(this.precision, this.pull, this.trials, this.scores, this.timed, this.log_seconds, this.retired, this.lately);
	}
}
internal class Save_ : Instance {
	internal override object player { get; set; }
	internal override object band { get; set; }
	internal override object record_ { get; set; }
	internal override object units { get; set; }
	internal override object asked { get; set; }
	internal override object first { get; set; }
	internal override object items_ { get; set; }
	internal override object topics { get; set; }
	internal override object histories { get; set; }
	internal override object last_tries { get; set; }
	internal override object topic_skills { get; set; }
}
static readonly object K_CONTROLLERS = new Items { "auto", "bayes", "bayes-1", "staircase" };
static readonly object K_SETTINGS = new Items { "steps", "up", "down", "initial_rule" };
static readonly object K_RESTORED = CallRestored();
static readonly object K_SCORE_BAND = Band(0.7d, 0.9d);
static readonly object K_MODEL = Envelope("kit", 1d, "is not what `evenmatch export --format kit` writes");
static readonly object K_MODEL2 = new Items { new Items { "an object", null, DictOf(new Items { "name", new Items { new Items { "text" } }, "policy?", new Items { new Items { "an object", null, DictOf(new Items { "header", new Items { new Items { "an object", null } }, "weights", new Items { new Items { "a list", new Items { new Items { "text" } } } }, "biases", new Items { new Items { "a list", new Items { new Items { "text" } } } }, "log_std", new Items { new Items { "text" } }, "moments", new Items { new Items { "text" }, new Items { "null" } } }), false } }, "population?", new Items { new Items { "an object", null, DictOf(new Items { "units", new Items { new Items { "an object", null, DictOf(new Items { "scale?", new Items { new Items { "a list", new Items { new Items { "a finite number" } } } }, "levels?", new Items { new Items { "a list", new Items { new Items { "text" }, new Items { "a finite number" } } } }, "log?", new Items { new Items { "true or false" } }, "items?", new Items { new Items { "a list", new Items { new Items { "text" }, new Items { "a whole number" } } } }, "knobs?", new Items { new Items { "a list", new Items { new Items { "an object", null, DictOf(new Items { "scale?", new Items { new Items { "a list", new Items { new Items { "a finite number" } } } }, "levels?", new Items { new Items { "a list", new Items { new Items { "text" }, new Items { "a finite number" } } } }, "log?", new Items { new Items { "true or false" } }, "name", new Items { new Items { "text" } } }), false } } } } }), false } }, "chance", new Items { new Items { "a finite number" }, new Items { "null" } }, "seed", new Items { new Items { "a whole number" } }, "trials", new Items { new Items { "a finite number" } }, "estimate", new Items { new Items { "text" } }, "noise", new Items { new Items { "text" } }, "kinds", new Items { new Items { "text" } }, "log_seconds?", new Items { new Items { "text" } }, "traits?", new Items { new Items { "text" } }, "topics?", new Items { new Items { "a list", new Items { new Items { "text" } } } }, "topic_sums?", new Items { new Items { "text" } }, "relations?", new Items { new Items { "text" } }, "described?", new Items { new Items { "text" } }, "played?", new Items { new Items { "text" } }, "nodes?", new Items { new Items { "text" } } }), false } }, "audience?", new Items { new Items { "an object", null, DictOf(new Items { "scale", new Items { new Items { "a list", new Items { new Items { "a finite number" } } } }, "log?", new Items { new Items { "true or false" } }, "newcomer", new Items { new Items { "a list", new Items { new Items { "a finite number" } } } } }), false } } }), false } };
static readonly object K_INDEX = Slice(null, 80d);
static readonly object K_TUNING = Tuning(0.48d, 0.21d, 0.0037d, 0.035d, 0.0085d, 0.024d, 5.9d, 0.22d, 0.096d, 1.0d);
static readonly object K_PRIOR = NdArray(new Items { 30d }, BufferOf(new Items { 0.01859d, 0.01001d, 0.06721d, 0.03619d, 0.0572d, 0.0308d, 0.00676d, 0.00364d, 0.02444d, 0.01316d, 0.0208d, 0.0112d, 0.021125d, 0.011375d, 0.076375d, 0.041125d, 0.065d, 0.035d, 0.02366d, 0.01274d, 0.08554d, 0.04606d, 0.0728d, 0.0392d, 0.014365d, 0.007735d, 0.051935d, 0.027965d, 0.0442d, 0.0238d }), "float");
static readonly object K_INVERSE_DISCRIMINATION = NdArray(new Items { 30d }, BufferOf(new Items { 0.04d, 0.04d, 0.09d, 0.09d, 0.2d, 0.2d, 0.04d, 0.04d, 0.09d, 0.09d, 0.2d, 0.2d, 0.04d, 0.04d, 0.09d, 0.09d, 0.2d, 0.2d, 0.04d, 0.04d, 0.09d, 0.09d, 0.2d, 0.2d, 0.04d, 0.04d, 0.09d, 0.09d, 0.2d, 0.2d }), "float");
static readonly object K_INDEX2 = Slice(null, 4d);
static readonly object K_ACTIVATIONS = DictOf(new Items { "tanh", CallTanh(), "swish", CallSwish() });
static readonly object K_HIGH = new Items {  };
static readonly object K_NOTES = DictOf(new Items {  });
static readonly object K_INDEX3 = Slice(12d, null);
static readonly object K_INDEX4 = Slice(8d, 12d);
static readonly object K_INDEX5 = Slice(4d, 8d);
static readonly object K_ORDINARY = Band(0.2d, 0.85d);
static readonly object K_SLOPE_DEVIATIONS = NdArray(new Items { 6d, 1d }, BufferOf(new Items { -2d, -1.2d, -0.4d, 0.4d, 1.2d, 2d }), "float");
static readonly object K_HEIGHTS = NdArray(new Items { 65d }, BufferOf(new Items { -16d, -15.5d, -15d, -14.5d, -14d, -13.5d, -13d, -12.5d, -12d, -11.5d, -11d, -10.5d, -10d, -9.5d, -9d, -8.5d, -8d, -7.5d, -7d, -6.5d, -6d, -5.5d, -5d, -4.5d, -4d, -3.5d, -3d, -2.5d, -2d, -1.5d, -1d, -0.5d, 0d, 0.5d, 1d, 1.5d, 2d, 2.5d, 3d, 3.5d, 4d, 4.5d, 5d, 5.5d, 6d, 6.5d, 7d, 7.5d, 8d, 8.5d, 9d, 9.5d, 10d, 10.5d, 11d, 11.5d, 12d, 12.5d, 13d, 13.5d, 14d, 14.5d, 15d, 15.5d, 16d }), "float");
static readonly object K_CLS = new Items { new Items { "an object", null, DictOf(new Items { "role", new Items { new Items { "text" } }, "game", new Items { new Items { "text" } }, "game_version", new Items { new Items { "a whole number" } }, "observations", new Items { new Items { "a list", new Items { new Items { "text" } } } }, "inputs", new Items { new Items { "a list", new Items { new Items { "text" } } } }, "actions", new Items { new Items { "an object", null, DictOf(new Items { "names", new Items { new Items { "a list", new Items { new Items { "text" } } } }, "branches?", new Items { new Items { "a list", new Items { new Items { "a whole number" } } } }, "low?", new Items { new Items { "a list", new Items { new Items { "a finite number" } } } }, "high?", new Items { new Items { "a list", new Items { new Items { "a finite number" } } } } }), true } }, "band", new Items { new Items { "an object", null, DictOf(new Items { "low", new Items { new Items { "a finite number" } }, "high", new Items { new Items { "a finite number" } } }), true } }, "band_limits?", new Items { new Items { "an object", null, DictOf(new Items { "low", new Items { new Items { "a finite number" } }, "high", new Items { new Items { "a finite number" } } }), true }, new Items { "null" } }, "lead_scale?", new Items { new Items { "a finite number" } }, "spaces?", new Items { new Items { "an object", null } }, "decision_seconds?", new Items { new Items { "a finite number" }, new Items { "null" } }, "seed?", new Items { new Items { "a whole number" } }, "training?", new Items { new Items { "an object", null } }, "lateness?", new Items { new Items { "a finite number" }, new Items { "null" } }, "least_sureness?", new Items { new Items { "a finite number" } }, "activation?", new Items { new Items { "text" } }, "values_moves?", new Items { new Items { "true or false" } }, "notes?", new Items { new Items { "an object", null } } }), true } };
static readonly object K_FIGHTNOTES = new Items { new Items { "an object", null, DictOf(new Items { "held_back?", new Items { new Items { "a list", new Items { new Items { "text" } } } }, "exchanges?", new Items { new Items { "an object", new Items { new Items { "a finite number" } } } } }), false } };
static readonly object K_ACTIONS = new Items { "idle", "forward", "backward", "duck", "punch", "kick" };
static readonly object K_INDEX6 = Slice(null, -1d);
static readonly object K_NOTES_BEFORE_VERSION_3 = new Items { "held_back", "exchanges" };
static readonly object K_WEIGHTS = DictOf(new Items { "met", new Items { 0.2d, 0.5d }, "right", new Items { 0.3d, 0.4d }, "trials", new Items { 0.0d, 0.4d }, "last", new Items { 0.0d, 0.5d }, "recent", new Items { 0.0d, 0.3d }, "residual", new Items { 0.5d, 0.4d }, "slowly right", new Items { 0.0d, 0.3d }, "slowly", new Items { 0.0d, 0.3d }, "just met", new Items { 0.3d, 1.5d }, "just right", new Items { 0.0d, 0.7d }, "away", new Items { 0.0d, 0.15d }, "away, by success", new Items { 0.0d, 0.1d }, "trace 0", new Items { 0.0d, 0.3d }, "trace 1", new Items { 0.0d, 0.3d }, "trace 2", new Items { 0.0d, 0.3d }, "trace 3", new Items { 0.0d, 0.3d } });
static readonly object K_PRIORS = DictOf(new Items { "topic_variance", ParametersPrior(new Items { -0.7133498878774649d }, 1.3d, CallExp()), "topic_history", ParametersPrior(new Items { 0.0d, 0.0d, 0.0d }, new Items { 0.2d, 0.5d, 0.1d }, CallAsarray()) });
static readonly object K_PRIORS2 = DictOf(new Items { "distrust", ParametersPrior(new Items { 0.25d }, 0.3d, CallAsarray()) });
static readonly object K_INDEX7 = Slice(1d, null);
static readonly object K_INDEX8 = Axes(new Items { Slice(null, null), null });
static readonly object K_ITEM = RecordType(DictOf(new Items { "precision", new Items { 3d }, "pull", new Items { 3d }, "trials", new Items {  }, "scores", new Items {  }, "timed", new Items {  }, "log_seconds", new Items {  }, "retired", new Items {  }, "lately", new Items { 2d } }), "<f8");
static readonly object K_PAIR = RecordType(DictOf(new Items { "player", new Items {  }, "item", new Items {  }, "clock", new Items {  }, "trials", new Items {  }, "last", new Items {  }, "slowness", new Items {  }, "sums", new Items { 4d }, "traces", new Items { 4d } }), "<f4");
static readonly object K_EXP = CallExp();
static readonly object K_LINK = CallAsarray();
static readonly object K_SIGMOID = CallSigmoid();
static readonly object K_QUIRK = CallQuirk();
static readonly object K_DESCRIPTION = RecordType(DictOf(new Items { "guess", new Items {  }, "guessed", new Items {  }, "topics", new Items { 6d } }), "<f8");
static readonly object K_SUMS = RecordType(DictOf(new Items { "weight", new Items {  }, "difficulty", new Items {  }, "guess", new Items {  } }), "<f8");
static readonly object K_SHOWN = RecordType(DictOf(new Items { "player", new Items {  }, "item", new Items {  }, "trials", new Items {  }, "information", new Items {  }, "pull", new Items {  }, "leaning", new Items {  }, "skill", new Items {  }, "all_trials", new Items {  }, "clock", new Items {  } }), "<f4");
static readonly object K_INDEX9 = Slice(null, -2d);
static readonly object K_FIELDS = new Items { "weight", "skill", "drift", "skill_variance", "covariance", "drift_variance", "lapses", "trials", "surprise" };
static readonly object K_STEPS = new Items { 0.24d, 0.2d, 0.16d, 0.13d, 0.11d, 0.09d, 0.08d, 0.07d, 0.06d, 0.05d, 0.045d, 0.04d };
static readonly object K_OBSERVED_LOG_ODDS = WinsTuning(0.8417159763313609d, 0.5d, 0.7d, 3d, 1000000000.0d);
static readonly object K_LOG_ODDS = WinsTuning(0.3611111111111111d, 0.5d, 0.7d, 3d, 1000000000.0d);
static readonly object K_FORMAT = Envelope("handicap", 1d, "");
static readonly object K_NINETY = NdArray(new Items { 3d }, BufferOf(new Items { 0d, -1.645d, 1.645d }), "float");
static readonly object K_INDEX10 = Slice(null, 2d);
static readonly object K_FORMAT2 = Envelope("opponent", 3d, "");
static readonly object K_FORMAT3 = Envelope("director", 1d, "is not a director's state");
static readonly object K_STORED = new Items { "observed", "settled", "lost", "expected", "extremes", "wins", "occasions", "blunders", "rated" };
static readonly object K_BAND_INPUTS = new Items { "band_zone", "lead_over_low", "lead_under_high", "band_offset", "over_middle", "band_low", "band_high" };
static readonly object K_TIMES_MULTIPLIER = NdArray(new Items { 8d, 8d }, BufferOf(new Items { 63045d, 40908d, 57188d, 17285d, 23972d, 8134d, 60677d, 9056d, 0d, 63045d, 40908d, 57188d, 17285d, 23972d, 8134d, 60677d, 0d, 0d, 63045d, 40908d, 57188d, 17285d, 23972d, 8134d, 0d, 0d, 0d, 63045d, 40908d, 57188d, 17285d, 23972d, 0d, 0d, 0d, 0d, 63045d, 40908d, 57188d, 17285d, 0d, 0d, 0d, 0d, 0d, 63045d, 40908d, 57188d, 0d, 0d, 0d, 0d, 0d, 0d, 63045d, 40908d, 0d, 0d, 0d, 0d, 0d, 0d, 0d, 63045d }), "float");
static readonly object K_INDEX11 = Axes(new Items { Slice(null, null), Slice(null, 1d) });
static readonly object K_INDEX12 = Axes(new Items { Slice(null, null), Slice(-1d, null) });
static readonly object K_INDEX13 = Axes(new Items { Slice(null, null), Slice(null, -2d) });
static readonly object K_INDEX14 = Axes(new Items { Slice(null, null), Slice(2d, null) });
static readonly object K_INDEX15 = Axes(new Items { Slice(null, null), 0d });
static readonly object K_INDEX16 = Slice(null, 1d);
static readonly object K_STRENGTH = WinsTuning(1.6666666666666667d, 4d, 0.04d, 5d, 0.5d);
static readonly object K_INDEX17 = Slice(null, 1000d);
static readonly object K_FIFTHS = NdArray(new Items { 5d, 1d }, BufferOf(new Items { -1.28d, -0.52d, 0d, 0.52d, 1.28d }), "float");
static readonly object K_INDEX18 = Slice(-1d, null);
static readonly object K_OUTLIERS = new Items { Outlier(0.005d, false, 0.5d, 10.0d), Outlier(0.25d, true, 0.2d, 0.15d), Outlier(0.5d, true, 0.2d, 0.15d), Outlier(0.995d, false, 0.3d, 0.15d) };
static readonly object K_INDEX19 = Axes(new Items { Slice(null, null), Slice(1d, null) });
static readonly object K_INDEX20 = Slice(2d, null);
static readonly object K_INDEX21 = Axes(new Items { Slice(null, null), Slice(null, null), null });
static readonly object K_INDEX22 = Axes(new Items { Slice(null, null), null, null });
static readonly object K_INDEX23 = Axes(new Items { Slice(null, null), Slice(null, null), 0d });
static readonly object K_INDEX24 = Axes(new Items { Slice(null, null), null, Slice(null, null), null });
static readonly object K_INDEX25 = Axes(new Items { "...", 0d });
static readonly object K_INDEX26 = Axes(new Items { "...", null });
static readonly object K_INDEX27 = Axes(new Items { 0d, 0d });
static readonly object K_INDEX28 = Slice(null, 30d);
static readonly object K_CLASS_GOAL = Goal(-1.0d, 1.0d, null);
static readonly object K_RULE_MIDDLES = Band(0.1d, 0.9d);
static readonly object K_FORMAT4 = Envelope("controller", 2d, "is not a controller's state");
static readonly object K_NODE_WEIGHTS = NdArray(new Items { 25d }, BufferOf(new Items { 4.46113427726e-05d, 0.000160094765892d, 0.000514107605822d, 0.0014773247784d, 0.00379876994031d, 0.00874087804769d, 0.0179975001909d, 0.0331599884209d, 0.0546715782457d, 0.0806591998988d, 0.106485694027d, 0.12579798346d, 0.132984538551d, 0.12579798346d, 0.106485694027d, 0.0806591998988d, 0.0546715782457d, 0.0331599884209d, 0.0179975001909d, 0.00874087804769d, 0.00379876994031d, 0.0014773247784d, 0.000514107605822d, 0.000160094765892d, 4.46113427726e-05d }), "float");
static readonly object K_NODES = NdArray(new Items { 25d }, BufferOf(new Items { -4d, -3.66666666667d, -3.33333333333d, -3d, -2.66666666667d, -2.33333333333d, -2d, -1.66666666667d, -1.33333333333d, -1d, -0.666666666667d, -0.333333333333d, 0d, 0.333333333333d, 0.666666666667d, 1d, 1.33333333333d, 1.66666666667d, 2d, 2.33333333333d, 2.66666666667d, 3d, 3.33333333333d, 3.66666666667d, 4d }), "float");
static readonly object K_ITEMS = NdArray(new Items { 30d }, BufferOf(new Items { 1d, 1d, 1d, 1d, 1d, 1d, 3d, 3d, 3d, 3d, 3d, 3d, 6d, 6d, 6d, 6d, 6d, 6d, 12d, 12d, 12d, 12d, 12d, 12d, 24d, 24d, 24d, 24d, 24d, 24d }), "float");
static readonly object K_SHARPNESS = NdArray(new Items { 21d, 1d }, BufferOf(new Items { -8d, -4d, -2d, -1d, -0.5d, 0d, 0.5d, 0.75d, 1.125d, 1.6875d, 2.53125d, 3.796875d, 5.6953125d, 8.54296875d, 12.814453125d, 19.2216796875d, 28.8325195312d, 43.2487792969d, 64.8731689453d, 97.309753418d, 145.964630127d }), "float");
static readonly object K_LOOKS = NdArray(new Items { 2d, 21d, 1d }, BufferOf(new Items { 1d, 1d, 1d, 1d, 1d, 1d, 0.111111111111d, 0.157894736842d, 0.219512195122d, 0.296703296703d, 0.387559808612d, 0.486973947896d, 0.587429492345d, 0.681096231704d, 0.762109420374d, 0.827747171874d, 0.878169569162d, 0.915341728199d, 0.941922230946d, 0.960517128262d, 0.973327043873d, 0d, 0d, 0d, 0d, 0d, 0d, 0.888888888889d, 0.842105263158d, 0.780487804878d, 0.703296703297d, 0.612440191388d, 0.513026052104d, 0.412570507655d, 0.318903768296d, 0.237890579626d, 0.172252828126d, 0.121830430838d, 0.0846582718014d, 0.0580777690537d, 0.0394828717379d, 0.0266729561271d }), "float");
static readonly object K_INDEX29 = Slice(null, 21d);
static readonly object K_ONE_HOT = NdArray(new Items { 4d, 4d }, BufferOf(new Items { 1d, 0d, 0d, 0d, 0d, 1d, 0d, 0d, 0d, 0d, 1d, 0d, 0d, 0d, 0d, 1d }), "float");
static readonly object K_INDEX30 = Axes(new Items { Slice(null, null), 3d });
static readonly object K_SIDES = NdArray(new Items { 2d, 1d }, BufferOf(new Items { 2.25d, -2.25d }), "float");
static readonly object K_FORMAT5 = Envelope("player", 1d, "is not the save of a population's player");
static readonly object K_INDEX31 = Axes(new Items { "...", Slice(null, -1d) });
static readonly object K_INDEX32 = Axes(new Items { "...", Slice(-1d, null) });
static readonly object K_MATMUL = CallMatmul();
static readonly object K_INDEX33 = Slice(-4d, null);
static readonly object K_INDEX34 = Axes(new Items { "...", null, Slice(null, null) });
static readonly object K_PRACTICE_TRIALS = new Items { 10d, 100d };
static readonly object K_SESSION_TRIALS = new Items { 3d, 10d, 30d };
static readonly object K_FIELDS2 = new Items { "offset", "surplus", "reversals", "last_error", "stuck" };
static readonly object K_TEACH = CallTeachNothing();
static readonly object K_GUESSING = NdArray(new Items { 30d }, BufferOf(new Items { 0.01d, 0.35d, 0.01d, 0.35d, 0.01d, 0.35d, 0.01d, 0.35d, 0.01d, 0.35d, 0.01d, 0.35d, 0.01d, 0.35d, 0.01d, 0.35d, 0.01d, 0.35d, 0.01d, 0.35d, 0.01d, 0.35d, 0.01d, 0.35d, 0.01d, 0.35d, 0.01d, 0.35d, 0.01d, 0.35d }), "float");
static readonly object K_LOOK_NAMES = new Items { "value", "shallow value" };
static readonly object K_SIGNS = NdArray(new Items { 2d, 1d }, BufferOf(new Items { 1d, -1d }), "float");
static readonly object K_INDEX35 = Axes(new Items { "...", null, null });
static readonly object K_EVENLY = NdArray(new Items { 5d }, BufferOf(new Items { 0.2d, 0.2d, 0.2d, 0.2d, 0.2d }), "float");
static readonly object K_UNMET = Pair(0.0d, 0.0d, 0.0d, 0.0d, 0.0d, 0.0d, 0.0d, 0.0d, new Items { 0.0d, 0.0d, 0.0d, 0.0d });
static readonly object K_INDEX36 = Slice(null, -4d);
static readonly object K_INDEX37 = Slice(null, 3d);
static readonly object K_INDEX38 = Slice(3d, 6d);
static readonly object K_INDEX39 = Slice(6d, -2d);
static readonly object K_INDEX40 = Slice(-2d, null);
static readonly object K_TRACES = new Items { 0.0d, 0.0d, 0.0d, 0.0d };
static readonly object K_LATELY = new Items { 0.0d, 0.0d };
static readonly object K_STATE = new Items { new Items { "an object", null, DictOf(new Items { "scale", new Items { new Items { "a list", new Items { new Items { "a finite number" } } } }, "log?", new Items { new Items { "true or false" } }, "newcomer", new Items { new Items { "a list", new Items { new Items { "a finite number" } } } }, "every", new Items { new Items { "a finite number" } }, "speed", new Items { new Items { "a finite number" } }, "position", new Items { new Items { "a finite number" } }, "motion", new Items { new Items { "a list", new Items { new Items { "a finite number" } } } }, "bursts", new Items { new Items { "a list", new Items { new Items { "a finite number" } } } }, "chances", new Items { new Items { "text" } } }), false } };
static readonly object K_MIDROUND = new Items { new Items { "an object", null, DictOf(new Items { "seats", new Items { new Items { "a list", new Items { new Items { "a list", new Items { new Items { "a finite number" } } } } } }, "last_actions", new Items { new Items { "a list", new Items { new Items { "a list", new Items { new Items { "a finite number" } } } } } }, "turned", new Items { new Items { "true or false" } } }), false } };
static readonly object K_SAVE = new Items { new Items { "an object", null, DictOf(new Items { "player", new Items { new Items { "text" } }, "band", new Items { new Items { "a list", new Items { new Items { "a finite number" } } } }, "record", new Items { new Items { "text" } }, "units?", new Items { new Items { "an object", null }, new Items { "null" } }, "asked?", new Items { new Items { "an object", null, DictOf(new Items { "aim", new Items { new Items { "a finite number" } }, "at", new Items { new Items { "a finite number" } }, "difficulty", null, "dated?", new Items { new Items { "true or false" } } }), false }, new Items { "null" } }, "first?", new Items { new Items { "an object", null }, new Items { "null" } }, "items?", new Items { new Items { "a list", new Items { new Items { "text" }, new Items { "a whole number" } } } }, "topics?", new Items { new Items { "a list", new Items { new Items { "text" } } } }, "histories?", new Items { new Items { "text" } }, "last_tries?", new Items { new Items { "text" } }, "topic_skills?", new Items { new Items { "text" } } }), true } };
static readonly object K_TOPICS = new Items {  };
static readonly object K_ZERO = new Items { 0d, 0d, 0d, 0d, 0d, 0d, 0d, 0d };
static readonly object K_HANDICAPSTATE = new Items { new Items { "an object", null, DictOf(new Items { "format", new Items { new Items { "text" } }, "version", new Items { new Items { "a whole number" } }, "player_wins", new Items { new Items { "a finite number" } }, "scale", new Items { new Items { "a finite number" }, new Items { "null" } }, "seed", new Items { new Items { "a whole number" } }, "decisions", new Items { new Items { "a whole number" } }, "ahead", new Items { new Items { "a whole number" } }, "offset", new Items { new Items { "a finite number" } }, "surplus", new Items { new Items { "a finite number" } }, "reversals", new Items { new Items { "a whole number" } }, "last_error", new Items { new Items { "a finite number" } }, "stuck", new Items { new Items { "a whole number" } }, "record", new Items { new Items { "an object", null, DictOf(new Items { "observed", new Items { new Items { "a finite number" } }, "settled", new Items { new Items { "a finite number" }, new Items { "null" } }, "lost", new Items { new Items { "a finite number" } }, "expected", new Items { new Items { "a list", new Items { new Items { "a finite number" } } } }, "extremes", new Items { new Items { "a list", new Items { new Items { "a finite number" } } } }, "wins?", new Items { new Items { "a list", new Items { new Items { "a finite number" } } } }, "occasions", new Items { new Items { "a list", new Items { new Items { "a finite number" } } } }, "blunders", new Items { new Items { "a list", new Items { new Items { "a finite number" } } } }, "rated", new Items { new Items { "a list", new Items { new Items { "a finite number" } } } } }), false } }, "turns?", new Items { new Items { "a list", new Items { new Items { "a whole number" } } } } }), false } };
static readonly object K_INDEX41 = Slice(2d, -1d);
static readonly object K_TRACE_SECONDS = new Items { 100.0d, 3000.0d, 100000.0d, 3000000.0d };
}
}
