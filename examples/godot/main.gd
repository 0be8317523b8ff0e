extends Node2D
## The game as it is played: the keys, one match after another, and the words on the screen.

const Bout := preload("bout.gd")
const BOUT := preload("bout.tscn")

## The seconds for which all stands still before each point.
@export var breather := 0.9

## The match that is under way, or null between matches.
var bout: Bout

var _won := 0
var _lost := 0


func _ready() -> void:
	_say("Push red out of the ring three times\nArrows move, Space dashes\n\nPress Enter")


func _unhandled_key_input(event: InputEvent) -> void:
	if bout == null and event.is_pressed() and event.keycode in [KEY_ENTER, KEY_KP_ENTER]:
		start_match()


func _physics_process(_delta: float) -> void:
	if bout:
		bout.wrestlers[1].steering = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
		bout.wrestlers[1].wants_dash = Input.is_action_pressed("ui_select")


func start_match() -> void:
	bout = BOUT.instantiate()
	add_child(bout)
	bout.scored.connect(_take_a_breather.unbind(1))
	$View.watch(bout)
	$Rival.play(bout)
	_say("")
	_take_a_breather()


func _take_a_breather() -> void:
	if breather > 0:
		bout.process_mode = PROCESS_MODE_DISABLED
		get_tree().create_timer(breather).timeout.connect(bout.set_process_mode.bind(PROCESS_MODE_INHERIT))


func _on_rival_round_ended(final_lead: float) -> void:
	_won += int(final_lead < 0)
	_lost += int(final_lead > 0)
	bout.queue_free()
	bout = null
	_say("%s\n\nPress Enter" % ("You win!" if final_lead < 0 else "Red wins"))


func _say(message: String) -> void:
	$Message.text = message
	if $Rival.strength() != null:
		$Record.text = "Won %d, lost %d\nRed's strength: %d%%" % [_won, _lost, roundi(100 * $Rival.strength())]
