class_name EvenmatchDirector
extends "saved.gd"
## Turns a dial while the game runs, so that the player has a setback about [member every] so many seconds.
##
## [codeblock]
## func _physics_process(delta):
##     $Director.tell(delta, died)
##     speed = $Director.ask()
## [/codeblock]
## It is saved at each setback. Call [method save] when the player leaves, to keep the time since.

## The seconds between setbacks. Change it at any time, for a peak or a breather.
@export_range(0.1, 600.0, 0.1, "or_greater", "suffix:s") var every := 30.0:
	set(seconds):
		if _held:
			(_held as Kit.Director).every = seconds
			error = _held.error
		every = (_held as Kit.Director).every if _held else seconds
## The most that the dial moves in a second, as a share of its scale.
@export_range(0.0, 1.0, 0.005) var speed := 0.03:
	set(share):
		if _held:
			(_held as Kit.Director).speed = share
			error = _held.error
		speed = (_held as Kit.Director).speed if _held else share
## What other players have shown, from [code]evenmatch export runner.fit --format kit[/code]. It has its own scale.
@export var model: JSON

@export_group("With no model")
## The easy end of the dial, in your units.
@export var easiest := 0.0
## The hard end, which may be the smaller.
@export var hardest := 1.0
## Whether equal ratios on the dial, not equal differences, are equal steps.
@export var logarithmic := false


## The dial, on its scale.
func ask() -> Variant:
	if not _open():
		return null
	return (_held as Kit.Director).ask()


## Call it on each frame, with the seconds played and the deaths or hits in them.
func tell(seconds: float, setbacks: Variant = 0) -> bool:
	if not _open():
		return false
	var told := (_held as Kit.Director).tell(seconds, setbacks)
	return _saved(told) if setbacks else _passed(told)


func _newcomer(_options: Dictionary) -> Kit.Adaptive:
	var options := {"every": every, "speed": speed}
	if model:
		return _loaded(model, options, Kit.Director, "a director's fit")
	options.merge({"scale": [easiest, hardest], "log": logarithmic})
	return _made(Kit.director(options))


func _turn_dials() -> void:
	(_held as Kit.Director).every = every
	(_held as Kit.Director).speed = speed
