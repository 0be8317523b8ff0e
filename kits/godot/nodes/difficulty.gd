class_name EvenmatchDifficulty
extends "saved.gd"
## Chooses each trial's difficulty, so that the player's score stays in a band.
##
## [codeblock]
## var speed = $Difficulty.ask()
## $Difficulty.tell(survived)
## [/codeblock]
## A player's save keeps the band, scale and levels with which they began.

## A learned game, from [code]evenmatch export quiz.fit --format kit[/code]. It has its own scale,
## levels, items or knobs.
@export var model: JSON

@export_group("Band")
## The least mean score that is wanted.
@export_range(0.0, 1.0) var lowest_score := 0.7
## The greatest mean score that is wanted.
@export_range(0.0, 1.0) var highest_score := 0.9

@export_group("With no model")
@export_enum("auto", "staircase") var method := "auto"
## The easy end of the scale, in your units.
@export var easiest := 0.0
## The hard end, which may be the smaller.
@export var hardest := 1.0
## Whether equal ratios on the scale, not equal differences, are equal steps.
@export var logarithmic := false
## In place of a scale: numbers or names, from the easiest to the hardest.
@export var levels := []


## The next difficulty. The [param options] may have a [code]band[/code] for this trial alone. A learned
## game takes all those of [code]Evenmatch.Player.ask[/code], such as a campaign's [code]item[/code].
func ask(options := {}) -> Variant:
	return _passed(_held.call("ask", options)) if _open() else null


## Reports a trial: its score, in 0..1 or a bool, and the difficulty played if it was not the one
## asked for. A learned game takes the [param options] of [code]Evenmatch.Player.tell[/code].
func tell(score: Variant, difficulty: Variant = null, options := {}) -> bool:
	if not _open() or (options and not _takes_options()):
		return false
	if model:
		return _saved((_held as Kit.Player).tell(score, difficulty, options))
	return _saved((_held as Kit.Controller).tell(score, difficulty))


## The [code]difficulty[/code] at which this player is in the band, between [code]low[/code] and [code]high[/code].
func estimate() -> Variant:
	return _passed(_held.call("estimate")) if _open() else null


## In a learned game with topics, the player's, as [code]Evenmatch.Player.report[/code] gives them.
func report() -> Variant:
	if not _open() or not _accept("" if model else "only a node with a model has topics"):
		return null
	return _passed((_held as Kit.Player).report())


func _takes_options() -> bool:
	return _accept("" if model else "only a node with a model takes options")


func _newcomer(options: Dictionary) -> Kit.Adaptive:
	options["band"] = [lowest_score, highest_score]
	if model:
		return _loaded(model, options, Kit.Player, "a learned game")
	options.merge({"levels": levels} if levels else {"scale": [easiest, hardest], "log": logarithmic})
	return _made(Kit.controller(method, options))
