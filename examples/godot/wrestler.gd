extends Node2D
## One wrestler: a disc that slides, and can dash. Lengths are in pixels, and times in seconds.

const RADIUS := 34.0
const ACCELERATION := 900.0
const DRAG := 3.2
const DASH_SPEED := 420.0
## For this long after a dash, the wrestler cannot steer. So a dash that misses is dangerous.
const DASH_TIME := 0.3
const DASH_RECHARGE := 1.5

var velocity := Vector2.ZERO
var since_dash := DASH_RECHARGE
var points := 0

## The controls: which way to push, with a length of at most 1, and whether to dash that way.
var steering := Vector2.ZERO
var wants_dash := false


func stand_at(place: Vector2) -> void:
	position = place
	velocity = Vector2.ZERO
	since_dash = DASH_RECHARGE


func move(delta: float) -> void:
	since_dash += delta
	if wants_dash and since_dash >= DASH_RECHARGE and steering:
		velocity += DASH_SPEED * steering.normalized()
		since_dash = 0.0
	elif since_dash >= DASH_TIME:
		velocity += ACCELERATION * delta * steering
	velocity *= 1.0 - DRAG * delta
	position += velocity * delta


## From 0 just after a dash, to 1 when the next is ready.
func charge() -> float:
	return minf(since_dash / DASH_RECHARGE, 1.0)
