## Times a rival node's whole decisions. Prints the mean microseconds of one in each batch, as JSON.
##
## godot --headless -s decisions.gd -- MODEL POSITIONS, where POSITIONS is JSON of [observation, lead] pairs.
extends SceneTree

const BATCHES := 15


func _initialize() -> void:
	var given := OS.get_cmdline_user_args()
	var rival: Node = load("res://addons/evenmatch/nodes/rival.gd").new()
	rival.model = load(given[0])
	var positions: Array = load(given[1]).data
	var began := Time.get_ticks_usec()
	rival.strength()
	var timed := {"loading": Time.get_ticks_usec() - began, "decisions": []}
	for batch in BATCHES:
		began = Time.get_ticks_usec()
		for position: Array in positions:
			rival.act(position[0], position[1])
		timed.decisions.append(float(Time.get_ticks_usec() - began) / positions.size())
	print(JSON.stringify(timed))
	rival.free()
	quit()
