extends Node2D
## Draws a match. It changes nothing in it, so training goes without.

const Bout := preload("bout.gd")
const Wrestler := preload("wrestler.gd")

const COLOURS: Array[Color] = [Color("e2574c"), Color("3d8fe0")]
const CLAY := Color("e3c08d")
const ROPE := Color("fff4dc")
const SHADOW := Color(0, 0, 0, 0.2)
const HARD_BUMP := 150.0

var _bout: Bout
var _points := [0, 0]


func watch(bout: Bout) -> void:
	_bout = bout
	_points = [0, 0]
	bout.bumped.connect(_on_bumped)
	bout.scored.connect(_on_scored)


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	var playing := is_instance_valid(_bout)
	var ring := _bout.ring if playing else Bout.RING_RADIUS
	draw_circle(Vector2.ZERO, Bout.RING_RADIUS + 14, CLAY.darkened(0.7))
	draw_circle(Vector2.ZERO, ring, CLAY)
	draw_arc(Vector2.ZERO, ring, 0, TAU, 96, ROPE, 8, true)
	for side in 2:
		for point in Bout.POINTS_TO_WIN:
			var colour := COLOURS[side] if point < _points[side] else COLOURS[side].darkened(0.65)
			_disc(Vector2(380 - 760 * side, 50 - 50 * point), 16, colour)
		if playing:
			_draw_wrestler(_bout.wrestlers[side], _bout.wrestlers[1 - side].position, COLOURS[side])


func _draw_wrestler(wrestler: Wrestler, looking_at: Vector2, colour: Color) -> void:
	var place := wrestler.position
	if wrestler.since_dash < Wrestler.DASH_TIME:
		for ghost in range(1, 4):
			_disc(place - wrestler.velocity * 0.04 * ghost, Wrestler.RADIUS - 4 * ghost, Color(colour, 0.2))
	draw_circle(place + Vector2(3, 6), Wrestler.RADIUS, SHADOW)
	_disc(place, Wrestler.RADIUS, colour)
	# The belt fills as the next dash charges.
	var belt := Color.WHITE if wrestler.charge() == 1 else colour.lightened(0.4)
	draw_arc(place, Wrestler.RADIUS - 4, 0, TAU * wrestler.charge(), 40, belt, 3, true)
	var gaze := place.direction_to(looking_at)
	for turn: float in [-0.65, 0.65]:
		var eye := place + 15 * gaze.rotated(turn)
		_disc(eye, 7, Color.WHITE)
		_disc(eye + 3 * gaze, 3, Color.BLACK)


# A circle with a smooth edge.
func _disc(place: Vector2, radius: float, colour: Color) -> void:
	draw_circle(place, radius, colour)
	draw_arc(place, radius, 0, TAU, 40, colour, 1, true)


func _on_bumped(place: Vector2, speed: float) -> void:
	if speed > HARD_BUMP:
		_burst(place, Color.WHITE, speed / 2)


func _on_scored(winner: int) -> void:
	_points[winner] += 1
	_burst(_bout.wrestlers[1 - winner].position, COLOURS[1 - winner], 300)


func _burst(place: Vector2, colour: Color, speed: float) -> void:
	var sparks: CPUParticles2D = $Sparks
	sparks.position = place
	sparks.color = colour
	sparks.initial_velocity_max = speed
	sparks.restart()
