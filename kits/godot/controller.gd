extends "adaptive.gd"
## Picks one player's next difficulty. Call [method ask], play the trial, then [method tell] the score.
##
## [method Evenmatch.controller] makes one.

## The least and the greatest mean score that are wanted.
var band: Array:
	get:
		return _Bridge.read(_core, "band")


## The next difficulty: a number on the scale, or one of the levels. It changes only on [method tell].
## The [param options] may have a [code]band[/code] for this trial alone.
func ask(options := {}) -> Variant:
	return _with_options("ask", [], options, ["band"])


## Reports a trial: its score, in 0..1 or a bool, and the difficulty played if it was not the one asked for.
func tell(score: Variant, difficulty: Variant = null) -> bool:
	return _do("tell", [score, difficulty])


## The [code]difficulty[/code] at which this player is in the band, with a 90% interval from
## [code]low[/code] to [code]high[/code]. A staircase has none.
func estimate() -> Variant:
	if not _core.has_method("estimate"):
		return _refuse("a staircase has no estimate: use auto")
	return _estimate()


## Goes on from a controller's [method state]. Through JSON, levels that are all whole come back as
## integers, unless they are this controller's own.
func restore(save: Variant) -> bool:
	var own: Array = state().get("levels", [])
	var stored: Variant = _Bridge.document(save)
	if stored is Dictionary and stored.get("levels") is Array and _as_json_reads(stored.levels) == _as_json_reads(own):
		stored.levels = own
	return super(stored)


static func _as_json_reads(levels: Array) -> Array:
	return levels.map(func(level: Variant) -> Variant: return float(level) if level is int else level)
