class_name EvenmatchRival
extends "saved.gd"
## A rival, which lets the player win a share of the rounds, or holds its lead in a band.
##
## Give [method play] a round of the scene in which it was trained, and it does the rest. Or call
## [method act] and [method reset] yourself.

## A round that was given to [method play] has ended, and has been counted. Above 0, the rival won.
signal round_ended(final_lead: float)

enum Aim {
	SHARE_OF_WINS,  ## It plays to win, at a strength that moves between rounds.
	BAND,  ## It holds its lead between two ends, and gives points away to do so.
}

const Round := preload("../round.gd")

## From [code]evenmatch export rival.policy --format kit[/code].
@export var model: JSON
## Which of the two dials is in force. This and both dials can be set at any time.
@export var aim := Aim.SHARE_OF_WINS:
	set(new_aim):
		if _turn(new_aim, player_wins, band):
			aim = new_aim
## The share of rounds that the player should win.
@export_range(0.0, 1.0) var player_wins := 0.5:
	set(share):
		if _turn(aim, share, band):
			player_wins = share
## The least lead, x, and the greatest, y.
@export var band := Vector2(-1, 1):
	set(ends):
		if _turn(aim, player_wins, ends):
			band = ends
## The lead beyond which it eases for a while. Leave 0 for the model's own, or give INF for none.
@export var rout := 0.0

## In place of a [member model]: your own AI, from an observation to an action. Set it before the first round.
var ai: Callable
## What [member ai] can do, as [EvenmatchLink] describes it.
var actions: Variant

var _round: Node
var _side := 0
var _frames := 0
var _frames_per_decision := 1


func _init() -> void:
	process_physics_priority = -1  # It decides before the round moves, as in training.


## Plays one [param side] of a round until it ends, and then counts the result. The [param scene] has
## the methods that [EvenmatchLink] lists. The rival decides as often as in training, and pauses with
## the scene. A round that is freed or replaced before its end does not count.
func play(scene: Node, side := 0) -> bool:
	if not (_open() and _accept(Round.missing_method(scene))):
		return false
	_round = scene
	_side = side
	_frames = 0
	var seconds: Variant = 0 if ai.is_valid() else model.data.policy.header.get("decision_seconds")
	_frames_per_decision = maxi(roundi(seconds * Engine.physics_ticks_per_second), 1) if seconds else 1
	return true


## The next action, for what the rival sees and how far it is ahead. See [code]Evenmatch.Rival.act[/code].
func act(observation: Variant, lead: Variant = null, mask: Variant = null, seat: Variant = 0) -> Variant:
	return _passed((_held as Kit.Rival).act(observation, lead, mask, seat)) if _open() else null


## In a turn-based game with no lead: what the player saw, and the action that they took.
func observe(observation: Variant, action: Variant, mask: Variant = null) -> bool:
	return _open() and _passed((_held as Kit.Rival).observe(observation, action, mask))


## After each round: the rival's lead at its end, which is above 0 if the rival won.
func reset(final_lead: Variant = null, idle: Variant = null) -> bool:
	return _open() and _saved((_held as Kit.Rival).reset(final_lead, idle))


## How well it plays this round, in 0..1. It is null while it holds a band.
func strength() -> Variant:
	return (_held as Kit.Rival).strength() if _open() else null


func _physics_process(_delta: float) -> void:
	if not is_instance_valid(_round) or not _round.is_inside_tree():
		return
	if Round.ending(_round) != Round.GOING_ON:
		var final_lead := _lead()
		_round = null
		reset(final_lead)
		round_ended.emit(final_lead)
	elif _round.can_process():
		if _frames % _frames_per_decision == 0:
			_decide()
		_frames += 1


func _decide() -> void:
	var mask: Variant = _round.call("mask", _side) if _round.has_method("mask") else null
	var action: Variant = act(_round.call("observe", _side), _lead(), mask)
	if action != null:
		_round.call("act", _side, action)


func _lead() -> float:
	return _round.call("lead") * (1 if _side == 0 else -1)


func _newcomer(options: Dictionary) -> Kit.Adaptive:
	options.merge({"band": band} if aim == Aim.BAND else {"player_wins": player_wins})
	if rout:
		options["rout"] = rout
	if ai.is_valid():
		options["actions"] = actions
		return _made(Kit.opponent(ai, options))
	return _loaded(model, options, Kit.Rival, "a trained rival")


func _turn_dials() -> void:
	_turn(aim, player_wins, band)


func _turn(to: Aim, share: float, ends: Vector2) -> bool:
	var rival := _held as Kit.Rival
	return rival == null or _passed(rival.set_band(ends) if to == Aim.BAND else rival.set_player_wins(share))
