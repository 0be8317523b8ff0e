class_name EvenmatchLink
extends Node
## Lets [code]evenmatch train custom --command[/code] play a scene, to train a rival in it.
##
## Make this the root of a scene of its own, and have the command run that scene headless. Each
## round is a new instance of [member game], with a physics world of its own. Many run at once, as
## fast as they can, so keep the rules in [code]_physics_process[/code], and none in an autoload.
## The link sets the pace itself: leave [member Engine.time_scale] alone, and give no [code]--fixed-fps[/code].
## [br][br]
## The root of [member game] has these methods. Side 0 is the rival, and side 1 the player.
## [codeblock]
## func actions(side)      # 3 for 0, 1 or 2; [3, 2] for two choices; {low = [-1], high = [1]} for values
## func observe(side)      # an array of numbers, from that side's point of view
## func act(side, action)  # it holds until the next
## func lead()             # how far side 0 is ahead
## func is_over()
## func is_truncated()     # optional: whether a time limit has cut the round short
## func mask(side)         # optional: for each choice, whether it is allowed
## [/codeblock]

const Round := preload("../round.gd")

const _VERSION := 1
const _STEP := -1.0
const _CONNECT_SECONDS := 10.0
# More than any machine reaches. As a power of two, it leaves each frame's delta exactly as it was.
const _SPEED_UP := 1024
# Godot smooths a change of pace over a few frames, whose idle deltas are wrong.
const _SETTLING_FRAMES := 30

## One round of the game.
@export var game: PackedScene
## The names that [code]--agent[/code] knows. Give one alone if the game itself plays the other side.
@export var sides := PackedStringArray(["rival", "player"])
## The physics frames for which an action holds. The model remembers it.
@export_range(1, 60, 1, "or_greater") var frames_per_decision := 6

var _socket := StreamPeerTCP.new()
var _sides: Array[Dictionary] = []
var _request_width := 2
var _rounds := {}
var _worlds := {}
var _failed := false


func _ready() -> void:
	if not OS.has_environment("EVENMATCH_LINK_PORT"):
		_fail('run this scene by: evenmatch train custom --command "godot --headless --path PROJECT SCENE"')
		return
	await get_tree().physics_frame
	if not (_describe_sides() and _connect()):
		return
	await _run_flat_out()
	while not _failed:
		var request := _receive()
		if request.is_empty():
			get_tree().quit()
			return
		var reply := await _answer(request)
		if not _failed:
			_send(reply.to_byte_array())


# Learn each side's spaces from a round that is then thrown away.
func _describe_sides() -> bool:
	if game == null:
		return _fail("the link has no game: give it the scene of one round")
	var sample := _start(0, 0)
	var problem := Round.missing_method(sample)
	if problem:
		return _fail(problem)
	var masked := sample.has_method("mask")
	for side in sides.size():
		var seen: Variant = sample.call("observe", side)
		if not Round.is_list(seen):
			return _fail("observe(%d) must give an array of numbers, not %s" % [side, seen])
		var actions: Variant = sample.call("actions", side)
		_sides.append({"name": sides[side], "observations": len(seen), "actions": actions, "masked": masked})
		_request_width += Round.action_width(actions)
	_end(0)
	return true


func _connect() -> bool:
	var port := OS.get_environment("EVENMATCH_LINK_PORT").to_int()
	var deadline := Time.get_ticks_msec() + 1000 * _CONNECT_SECONDS
	_socket.connect_to_host("127.0.0.1", port)
	while _socket.get_status() == StreamPeerTCP.STATUS_CONNECTING and Time.get_ticks_msec() < deadline:
		OS.delay_msec(1)
		_socket.poll()
	if _socket.get_status() != StreamPeerTCP.STATUS_CONNECTED:
		return _fail("no trainer is listening on port %d" % port)
	_socket.set_no_delay(true)
	var hello := {
		"link": _VERSION,
		"token": OS.get_environment("EVENMATCH_LINK_TOKEN"),
		"name": game.resource_path.get_file().get_basename(),
		"decision_seconds": float(frames_per_decision) / Engine.physics_ticks_per_second,
		"sides": _sides,
	}
	_send(JSON.stringify(hello).to_utf8_buffer())
	return true


# Never wait for the clock, and have one idle frame to each physics frame, as in play.
func _run_flat_out() -> void:
	Engine.physics_ticks_per_second *= _SPEED_UP
	Engine.time_scale = _SPEED_UP
	Engine.max_physics_steps_per_frame = 1
	Engine.max_fps = 0
	OS.low_processor_usage_mode_sleep_usec = 0
	for frame in _SETTLING_FRAMES:
		await get_tree().process_frame
	await get_tree().physics_frame


func _answer(request: PackedFloat32Array) -> PackedFloat32Array:
	var playing := {}
	for at in range(0, request.size(), _request_width):
		if request[at + 1] == _STEP:
			var number := int(request[at])
			playing[number] = _rounds[number]
			_act(_rounds[number], request, at + 2)
	var last_rows := await _play(playing)
	var reply := PackedFloat32Array()
	for at in range(0, request.size(), _request_width):
		var number := int(request[at])
		if request[at + 1] != _STEP:
			_start(number, int(request[at + 1]))
		reply.append_array(last_rows[number] if number in last_rows else _row(_rounds[number], Round.GOING_ON))
	return reply


func _act(scene: Node, request: PackedFloat32Array, at: int) -> void:
	for side in _sides.size():
		var actions: Variant = _sides[side].actions
		var end := at + Round.action_width(actions)
		scene.call("act", side, Round.action_from(request.slice(at, end), actions))
		at = end


# Run those rounds for one decision, while the others stand still. Gives the last row of each that ends.
func _play(playing: Dictionary) -> Dictionary:
	var last_rows := {}
	if playing.is_empty():
		return last_rows
	for number: int in _rounds:
		_worlds[number].process_mode = PROCESS_MODE_INHERIT if number in playing else PROCESS_MODE_DISABLED
	for frame in frames_per_decision:
		await get_tree().physics_frame
		for number: int in playing.keys():
			var ending := Round.ending(playing[number])
			if ending != Round.GOING_ON:
				last_rows[number] = _row(playing[number], ending)
				playing.erase(number)
				_end(number)
	return last_rows


func _row(scene: Node, ending: int) -> PackedFloat32Array:
	var lead: Variant = scene.call("lead")
	if not (lead is int or lead is float):
		_fail("lead() must give a number, not %s" % [lead])
		return PackedFloat32Array()
	var row := PackedFloat32Array([ending, lead])
	for side in _sides.size():
		row.append_array(_numbers(scene, "observe", side, _sides[side].observations))
		if _sides[side].masked:
			row.append_array(_numbers(scene, "mask", side, Round.choice_count(_sides[side].actions)))
	return row


func _numbers(scene: Node, method: String, side: int, count: int) -> PackedFloat32Array:
	var given: Variant = scene.call(method, side)
	if Round.is_numbers(given) and len(given) == count:
		return given if given is PackedFloat32Array else PackedFloat32Array(Array(given))
	_fail("%s(%d) must give an array of %d numbers, not %s" % [method, side, count, given])
	return PackedFloat32Array()


func _start(number: int, round_seed: int) -> Node:
	_end(number)
	if number not in _worlds:
		var world := SubViewport.new()
		world.own_world_3d = true
		world.size = get_window().content_scale_size
		world.render_target_update_mode = SubViewport.UPDATE_DISABLED
		add_child(world)
		_worlds[number] = world
	seed(round_seed)
	_rounds[number] = game.instantiate()
	_worlds[number].add_child(_rounds[number])
	return _rounds[number]


func _end(number: int) -> void:
	if number in _rounds:
		_rounds[number].free()
		_rounds.erase(number)


# Waits for a request. It is empty once the trainer has gone.
func _receive() -> PackedFloat32Array:
	var head := _socket.get_data(4)
	if head[0] != OK:
		return PackedFloat32Array()
	var body := _socket.get_data(head[1].decode_u32(0))
	return body[1].to_float32_array() if body[0] == OK else PackedFloat32Array()


func _send(body: PackedByteArray) -> void:
	var head := PackedByteArray([0, 0, 0, 0])
	head.encode_u32(0, body.size())
	_socket.put_data(head + body)


# The trainer shows the end of what a game printed before it failed.
func _fail(problem: String) -> bool:
	if not _failed:
		printerr("evenmatch: " + problem)
		get_tree().quit(1)
	_failed = true
	return false
