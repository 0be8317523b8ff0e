extends "adaptive.gd"
## Weakens an AI that values its moves, so that the player wins a share of the games.
##
## [codeblock]
## var rival := Evenmatch.handicap({player_wins = 0.5, scale = 300})
## var move = rival.choose(values)
## rival.finish(1)  # the player won
## [/codeblock]

## The share of games that the player should win. At 0, your AI plays at full strength.
var player_wins: float:
	get:
		return _Bridge.read(_core, "player_wins")
	set(share):
		set_player_wins(share)


## Takes the options of [method Evenmatch.handicap]. After bad ones, it has the defaults, and an [member error].
func _init(options: Variant = {}) -> void:
	if not _become(_Bridge.handicap(options)):
		_core = _Bridge.handicap({})


## Sets [member player_wins], and returns whether it was taken. What is known of the player is kept.
func set_player_wins(share: Variant) -> bool:
	return _turn("player_wins", share)


## On your AI's turn: the move to play. The [param values] are a Dictionary from moves to your AI's
## values, or an Array, whose moves are its indices. [param shallow] may give a quicker search's
## values, by which it tells a natural mistake from an absurd one. For a Monte Carlo search, give
## each move's [param visits].
func choose(values: Variant, shallow: Variant = null, visits: Variant = null) -> Variant:
	var chosen: Variant = _ask("choose", [_by_move(values), _by_move(shallow), _by_move(visits)])
	# The runtime has no StringName, so a move that was given as one is found again.
	for move: Variant in values if values is Dictionary and chosen is String else []:
		if move is StringName and move == chosen:
			return move
	return chosen


## Optional, on the player's turn: the values of their moves, from their side, and the one that they played.
func observe(values: Variant, move: Variant, shallow: Variant = null, visits: Variant = null) -> bool:
	return _do("observe", [_by_move(values), move, _by_move(shallow), _by_move(visits)])


## After each game: the player's result, which is 1, 0.5 or 0.
func finish(result: Variant) -> bool:
	return _do("finish", [result])


## By the player's moves: 0 for random play, and 1 for your AI's own. It is null if none were observed.
func skill() -> Variant:
	return _Bridge.read(_core, "skill")


static func _by_move(values: Variant) -> Variant:
	if typeof(values) < TYPE_ARRAY:
		return values
	var by_index := {}
	for i: int in values.size():
		by_index[i] = values[i]
	return by_index
