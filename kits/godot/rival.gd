extends "adaptive.gd"
## A rival. Call [method act] at each decision, and [method reset] between rounds.
##
## [method Evenmatch.load] makes a trained one, and [method Evenmatch.opponent] one from your own AI.
## Either dial can be set at any time, and setting one ends the other.

## The least and the greatest lead that it keeps to. With [member player_wins], it is the rival's own choice.
var band: Variant:
	get:
		return _Bridge.read(_core, "band")
	set(ends):
		set_band(ends)

## The share of rounds that the player should win, or null while it holds a band.
var player_wins: Variant:
	get:
		return _Bridge.read(_core, "player_wins")
	set(share):
		set_player_wins(share)


## Sets [member band], from an Array or a Vector2, and returns whether it was taken.
func set_band(ends: Variant) -> bool:
	return _turn("band", ends)


## Sets [member player_wins], and returns whether it was taken. What is known of the player is kept.
func set_player_wins(share: Variant) -> bool:
	return _turn("player_wins", share)


## The next action, as the game gave them in training: an int, or an Array. The [param lead] is how
## far the rival is ahead. A game that was trained with a [param mask] must give it here too.
## Rivals that share one player's dial each have a [param seat], from 0.
func act(observation: Variant, lead: Variant = null, mask: Variant = null, seat: Variant = 0) -> Variant:
	var seen: Variant = (_model as Callable).call(observation) if _model is Callable else observation
	return _ask("act", [seen, lead, mask, seat])


## In a turn-based game with no lead: what the player saw, and the action that they took.
func observe(observation: Variant, action: Variant, mask: Variant = null) -> bool:
	return _do("observe", [observation, action, mask])


## After each round: the rival's lead at its end, which is above 0 if the rival won. In a game with
## no lead, give 1 for its win, 0 for a draw and -1 for its loss. If the player was [param idle], the
## round does not count.
func reset(final_lead: Variant = null, idle: Variant = null) -> bool:
	return _do("reset", [final_lead, idle])


## With [member player_wins]: how well it plays this round, in 0..1. Otherwise null.
func strength() -> Variant:
	return _Bridge.read(_core, "strength")
