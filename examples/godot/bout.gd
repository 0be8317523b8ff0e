extends Node2D
## The rules of one match: push the other wrestler out of a shrinking ring, three times.
##
## The last five methods are all that evenmatch needs, both to train a rival and to play it.

signal bumped(place: Vector2, speed: float)
signal scored(winner: int)

const Wrestler := preload("wrestler.gd")

const POINTS_TO_WIN := 3
const RING_RADIUS := 260.0
## In pixels a second. Every point ends, since at last the ring has no room for two.
const SHRINKING := 20.0
const BOUNCE := 0.9
const TOP_SPEED := 500.0

var ring := RING_RADIUS

## The rival, then the player.
@onready var wrestlers: Array[Wrestler] = [$Rival, $Player]


func _ready() -> void:
	_line_up()


func _physics_process(delta: float) -> void:
	if is_over():
		return
	var rival := wrestlers[0]
	var player := wrestlers[1]
	ring -= SHRINKING * delta
	rival.move(delta)
	player.move(delta)
	if rival.position.distance_to(player.position) < 2 * Wrestler.RADIUS:
		_collide(rival, player)
	if maxf(rival.position.length(), player.position.length()) > ring:
		var winner := 0 if rival.position.length() < player.position.length() else 1
		wrestlers[winner].points += 1
		scored.emit(winner)
		_line_up()


func _line_up() -> void:
	ring = RING_RADIUS
	for side in 2:
		wrestlers[side].stand_at(Vector2(110 - 220 * side, randf_range(-50, 50)))


func _collide(one: Wrestler, other: Wrestler) -> void:
	var normal := one.position.direction_to(other.position)
	var middle := (one.position + other.position) / 2
	var closing := maxf((one.velocity - other.velocity).dot(normal), 0.0)
	one.position = middle - normal * Wrestler.RADIUS
	other.position = middle + normal * Wrestler.RADIUS
	one.velocity -= normal * closing * (1 + BOUNCE) / 2
	other.velocity += normal * closing * (1 + BOUNCE) / 2
	bumped.emit(middle, closing)


# A side sees and steers as if it faced the other along x, so that what it learns holds all round the ring.
func _facing(side: int) -> float:
	return wrestlers[side].position.angle_to_point(wrestlers[1 - side].position)


## Three choices at once: back, still or forward; left, still or right; and whether to dash.
func actions(_side: int) -> Array:
	return [3, 3, 2]


func act(side: int, action: Array) -> void:
	wrestlers[side].steering = Vector2(action[0] - 1, action[1] - 1).normalized().rotated(_facing(side))
	wrestlers[side].wants_dash = action[2] == 1


func observe(side: int) -> PackedFloat32Array:
	var turn := -_facing(side)
	var seen := PackedFloat32Array([ring / RING_RADIUS])
	for wrestler: Wrestler in [wrestlers[side], wrestlers[1 - side]]:
		var place := wrestler.position.rotated(turn) / RING_RADIUS
		var speed := wrestler.velocity.rotated(turn) / TOP_SPEED
		var room := ring / RING_RADIUS - place.length()
		seen.append_array([place.x, place.y, speed.x, speed.y, room, wrestler.charge()])
	return seen


func lead() -> int:
	return wrestlers[0].points - wrestlers[1].points


func is_over() -> bool:
	return wrestlers[0].points == POINTS_TO_WIN or wrestlers[1].points == POINTS_TO_WIN
