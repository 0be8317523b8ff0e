extends RefCounted
## What a controller, a handicap, a rival and a learned game's player share.
##
## Bad input changes nothing: the call pushes an error, keeps it in [member error], and returns false or null.

const _Bridge := preload("bridge.gd")

## Why the last call failed, or "".
var error := ""

# The generated runtime's object, which does all the work.
var _core: Object
var _model: Variant


## "easiest" or "hardest" if the player is beyond what it can do for them, and otherwise null.
func at_limit() -> Variant:
	return _Bridge.read(_core, "at_limit")


## All that is known of the player, as plain data that any kit, and Python, can restore. Keep it with
## [method FileAccess.store_var], or as JSON at full precision: some of its numbers are very small.
func state() -> Dictionary:
	return _Bridge.invoke(_core, "state", [])


## Goes on from a [method state] of the same kind.
func restore(save: Variant) -> bool:
	var core := _Bridge.restore(save, _model)
	if core:
		var kinds := [_Bridge.format_of(_core), _Bridge.format_of(core)]
		if kinds[0] != kinds[1]:
			_Bridge.refuse("this takes the state of an %s, not of an %s" % kinds)
	return _become(core)


func _become(core: Object) -> bool:
	if _went_well():
		_core = core
	return not error


func _ask(method: String, arguments := []) -> Variant:
	var answer: Variant = _Bridge.invoke(_core, method, arguments)
	return answer if _went_well() else null


# The runtime takes options as further arguments, in the order of their names.
func _with_options(method: String, arguments: Array, options: Dictionary, names: Array) -> Variant:
	for key: Variant in options:
		if str(key) not in names:
			return _refuse("unknown option '%s': choose from %s" % [key, ", ".join(names)])
	return _ask(method, arguments + names.map(func(key: String) -> Variant: return _Bridge.pair(options.get(key))))


func _estimate() -> Variant:
	var found: Variant = _ask("estimate")
	if error:
		return null
	return {"difficulty": found[0], "low": found[1], "high": found[2]}


func _do(method: String, arguments: Array) -> bool:
	_Bridge.invoke(_core, method, arguments)
	return _went_well()


func _turn(dial: String, value: Variant) -> bool:
	_Bridge.write(_core, dial, value)
	return _went_well()


func _refuse(problem: String) -> Variant:
	_Bridge.refuse(problem)
	_went_well()
	return null


func _went_well() -> bool:
	error = _Bridge.report()
	return not error
