## A simulated player of examples/godot, who sees the ring late, aims roughly, and presses its keys.
##
## Training never meets these, and they share no code with the league.

const FPS := 60.0
const KEYS := {"ui_left": Vector2.LEFT, "ui_right": Vector2.RIGHT, "ui_up": Vector2.UP, "ui_down": Vector2.DOWN}

## reaction: how old their view of the rival is, in seconds. pace: the seconds between their choices.
## aim: the standard deviation of their direction, in radians. foresight: the share of the delay that they allow for.
## care: the chance that they mind the edge, sidestep a dash, or hold back a rash dash of their own.
const KINDS := {
	"weak": {"reaction": 0.40, "pace": 0.30, "aim": 0.45, "foresight": 0.0, "care": 0.3},
	"middling": {"reaction": 0.28, "pace": 0.18, "aim": 0.25, "foresight": 0.5, "care": 0.65},
	"strong": {"reaction": 0.18, "pace": 0.10, "aim": 0.10, "foresight": 1.0, "care": 0.95},
}

var _kind: Dictionary
var _random := RandomNumberGenerator.new()
var _views := []
var _until_choice := 0.0


func _init(kind: String, player_seed: int) -> void:
	_kind = KINDS[kind]
	_random.seed = player_seed


## Call it at each physics frame of a match.
func watch(bout: Node) -> void:
	var me: Node2D = bout.wrestlers[1]
	var rival: Node2D = bout.wrestlers[0]
	_views.append({
		"ring": bout.ring, "me": me.position, "my_speed": me.velocity, "ready": me.charge() == 1,
		"rival": rival.position, "rival_speed": rival.velocity,
	})
	if _views.size() > _kind.reaction * FPS:
		_views.pop_front()
	_until_choice -= 1 / FPS
	if _until_choice <= 0:
		_until_choice = _kind.pace * _random.randf_range(0.7, 1.3)
		_choose(_views[0])


func _choose(view: Dictionary) -> void:
	var ahead: float = _kind.foresight * _kind.reaction
	var me: Vector2 = view.me + ahead * view.my_speed
	var rival: Vector2 = view.rival + ahead * view.rival_speed
	var towards := me.direction_to(rival)
	var gap := me.distance_to(rival)
	var careful: bool = _random.randf() < _kind.care
	if careful and (me + 0.3 * view.my_speed).length() > view.ring - 30:
		_press(-me, false)
	elif careful and gap < 220 and view.rival_speed.dot(-towards) > 330:
		_press(towards.orthogonal() * (1 if towards.orthogonal().dot(me) < 0 else -1), false)
	elif careful and gap > 150:
		_press(rival * 0.3 - me, false)  # Take the middle, on the rival's side of it.
	else:
		var rash: bool = (me + 150 * towards).length() > view.ring and gap > 90
		_press(towards, view.ready and gap < 150 and not (careful and rash))


# The nearest of a keyboard's eight directions.
func _press(wanted: Vector2, dash: bool) -> void:
	var direction := Vector2.from_angle(wanted.angle() + _random.randfn(0, _kind.aim))
	for key: String in KEYS:
		_hold(key, direction.dot(KEYS[key]) > sin(PI / 8))
	_hold("ui_select", dash)


func _hold(key: String, down: bool) -> void:
	if down:
		Input.action_press(key)
	else:
		Input.action_release(key)
