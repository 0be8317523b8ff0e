extends "adaptive.gd"
## One player of a game that has been learned from many. [method Evenmatch.load] makes one.

## The least and the greatest mean score that are wanted.
var band: Array:
	get:
		return _Bridge.read(_core, "band")


## The next difficulty: a number, a level, an item, or a Dictionary of knobs. It is the same until
## [method tell]. The [param options] are a list to [code]exclude[/code], and [code]at[/code]: when it
## will be played, in Unix seconds.
func ask(options := {}) -> Variant:
	return _with_options("ask", [], options, ["exclude", "at"])


## Reports a trial: its score, in 0..1 or a bool, and the difficulty played if it was not the one
## asked for. The [param options] are the [code]seconds[/code] that the answer took, [code]at[/code],
## and [code]cause[/code]: the knob that beat the player.
func tell(score: Variant, difficulty: Variant = null, options := {}) -> bool:
	_with_options("tell", [score, difficulty], options, ["seconds", "at", "cause"])
	return not error


## The [code]difficulty[/code] at which this player is in the band, with a 90% interval from
## [code]low[/code] to [code]high[/code]. For knobs, each is a Dictionary.
func estimate() -> Variant:
	return _estimate()


# The runtime takes options as further arguments, in the order of their names.
func _with_options(method: String, arguments: Array, options: Dictionary, names: Array) -> Variant:
	for key: Variant in options:
		if str(key) not in names:
			return _refuse("unknown option '%s': choose from %s" % [key, ", ".join(names)])
	return _ask(method, arguments + names.map(func(key: String) -> Variant: return options.get(key)))
