class_name EvenmatchHandicap
extends "saved.gd"
## Weakens an AI that values its moves, so that the player wins a share of the games.
##
## [codeblock]
## var move = $Handicap.choose(values)
## $Handicap.finish(1)  # the player won
## [/codeblock]

## The share of games that the player should win. At 0, your AI plays at full strength.
@export_range(0.0, 1.0) var player_wins := 0.5:
	set(share):
		if _held == null or _passed((_held as Kit.Handicap).set_player_wins(share)):
			player_wins = share
## The lead, in your AI's values, that wins three games in four. Leave 0 if they are chances of winning.
@export var value_scale := 0.0


## On your AI's turn: the move to play. See [code]Evenmatch.Handicap.choose[/code].
func choose(values: Variant, shallow: Variant = null, visits: Variant = null) -> Variant:
	return _passed((_held as Kit.Handicap).choose(values, shallow, visits)) if _open() else null


## Optional, on the player's turn: the values of their moves, from their side, and the one that they played.
func observe(values: Variant, move: Variant, shallow: Variant = null, visits: Variant = null) -> bool:
	return _open() and _passed((_held as Kit.Handicap).observe(values, move, shallow, visits))


## After each game: the player's result, which is 1, 0.5 or 0.
func finish(result: Variant) -> bool:
	return _open() and _saved((_held as Kit.Handicap).finish(result))


## By the player's moves: 0 for random play, and 1 for your AI's own. It is null if none were observed.
func skill() -> Variant:
	return (_held as Kit.Handicap).skill() if _open() else null


func _newcomer(options: Dictionary) -> Kit.Adaptive:
	options["player_wins"] = player_wins
	if value_scale:
		options["scale"] = value_scale
	return _made(Kit.handicap(options))


func _turn_dials() -> void:
	(_held as Kit.Handicap).player_wins = player_wins
