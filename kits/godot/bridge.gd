# The one way into the generated runtime. It converts values in and out, and collects the runtime's errors.
#
# A call that fails gives null, and leaves a message which `report` must then take.

const Runtime := preload("runtime.gd").Instance

# Beyond this, not every whole number has a float of its own.
const _EXACT := 9e15


static func controller(method: String, options: Variant) -> Object:
	return _called(Runtime.Controller, [method, _options(options)])


static func director(options: Variant) -> Object:
	return _called(Runtime.Director, [_options(options)])


static func handicap(options: Variant) -> Object:
	return _called(Runtime.Handicap, [_options(options)])


static func open(model: Variant, options: Variant) -> Object:
	return _called(Runtime.Load, [document(model), _options(options)])


static func opponent(options: Variant) -> Object:
	return _called(Runtime.Opponent, [_options(options)])


static func restore(save: Variant, model: Variant) -> Object:
	var core: Object = _called(Runtime.Restore, [document(save), null if model is Callable else document(model)])
	if core and (model is Callable) != invoke(core, "state", []).has("actions"):
		refuse("your own AI is a function, which its save needs again, and no other does")
		return null
	return core


static func invoke(core: Object, method: String, arguments: Array) -> Variant:
	return Runtime.outward(_called(Callable(core, method), Runtime.inward(arguments)))


static func read(core: Object, property: String) -> Variant:
	return Runtime.outward(core.get(property))


static func write(core: Object, property: String, value: Variant) -> void:
	var given: Variant = Runtime.inward(pair(value))
	if not Runtime.failed:
		core.set(property, given)


static func format_of(core: Object) -> String:
	return invoke(core, "state", []).format


static func refuse(problem: String) -> void:
	Runtime.failed = Runtime.Failure(problem)


# Pushes the error that the last call left, and gives its message; or gives "".
static func report() -> String:
	if not Runtime.failed:
		return ""
	var problem: String = Runtime.FailureText(Runtime.failed)
	Runtime.failed = null
	push_error("evenmatch: " + problem)
	return problem


static func _called(function: Callable, arguments: Array) -> Variant:
	var answer: Variant = null if Runtime.failed else function.callv(arguments)
	return null if Runtime.failed else answer


static func _options(given: Variant) -> Variant:
	var options: Variant = Runtime.inward(given)
	if options is Dictionary:
		for key: Variant in options:
			options[key] = pair(options[key])
	return options


# A Vector2 may stand for a band or a scale. It holds 0.7 as 0.69999999, so its ends are rounded.
static func pair(value: Variant) -> Variant:
	if value is Vector2 or value is Vector2i:
		return [float(String.num(value.x, 6)), float(String.num(value.y, 6))]
	return value


# A model or a save, from a JSON resource, JSON text or a Dictionary.
static func document(given: Variant) -> Variant:
	if given is String:
		var json := JSON.new()
		if json.parse(given) != OK:
			refuse("a model or a save that is given as text must be JSON, not a path: " + json.get_error_message())
		given = json
	var fields: Variant = Runtime.inward(given.data if given is JSON else given)
	var was_json: bool = fields is Dictionary and fields.get("version") is float
	return _with_integers(fields) if was_json else fields


# Godot's JSON reads every number as a float, and `match` tells 2.0 from 2. So whole numbers become
# integers again, but for those in a list that also has a fraction.
static func _with_integers(value: Variant) -> Variant:
	if value is Dictionary:
		for key: Variant in value:
			value[key] = _with_integers(value[key])
	elif value is Array:
		var has_fraction: bool = value.any(func(item: Variant) -> bool: return item is float and not _is_whole(item))
		for i: int in value.size():
			if not (has_fraction and value[i] is float):
				value[i] = _with_integers(value[i])
	return int(value) if value is float and _is_whole(value) else value


static func _is_whole(number: float) -> bool:
	return number == floorf(number) and absf(number) < _EXACT
