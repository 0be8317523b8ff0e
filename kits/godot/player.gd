extends "adaptive.gd"
## One player of a game that has been learned from many. [method Evenmatch.load] makes one.

## The least and the greatest mean score that are wanted.
var band: Array:
	get:
		return _Bridge.read(_core, "band")


## The next difficulty: a number, a level, an item, or a Dictionary of knobs. It is the same until
## [method tell]. The [param options] are a list to [code]exclude[/code], and [code]at[/code]: when it
## will be played, in Unix seconds; a [code]band[/code] for this trial alone; and the
## [code]topic[/code] that the item must have. A campaign needs the [code]item[/code], and gives its dial.
func ask(options := {}) -> Variant:
	return _with_options("ask", [], options, ["band", "exclude", "at", "item", "topic"])


## Reports a trial: its score, in 0..1 or a bool, and the difficulty played if it was not the one
## asked for. The [param options] are the [code]seconds[/code] that the answer took, [code]at[/code],
## and [code]cause[/code]: the knob that beat the player; and in a campaign, the [code]item[/code].
func tell(score: Variant, difficulty: Variant = null, options := {}) -> bool:
	_with_options("tell", [score, difficulty], options, ["seconds", "at", "cause", "item"])
	return not error


## The [code]difficulty[/code] at which this player is in the band, with a 90% interval from
## [code]low[/code] to [code]high[/code]. For knobs, each is a Dictionary.
func estimate() -> Variant:
	return _estimate()


## Their topics, the weakest first. Each has its [code]topic[/code], [code]expected_score[/code],
## [code]interval[/code], [code]trials[/code], and [code]standing[/code]: "strong", "weak" or null.
func report() -> Variant:
	return _ask("report")
