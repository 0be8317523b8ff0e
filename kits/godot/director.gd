extends "adaptive.gd"
## Turns a dial while the game runs, to hold one player's rate of setbacks. [method Evenmatch.director] makes one.

## The seconds between setbacks that it aims at. Set it at any time, for a peak or a breather.
var every: float:
	get:
		return _Bridge.read(_core, "every")
	set(seconds):
		_turn("every", seconds)

## The most that the dial moves in a second, as a share of its scale.
var speed: float:
	get:
		return _Bridge.read(_core, "speed")
	set(share):
		_turn("speed", share)


## The dial, on its scale.
func ask() -> float:
	return _ask("ask")


## Call it on each frame, with the seconds played and the deaths or hits in them. [param difficulty]
## is the dial as they were played, if that was not as asked.
func tell(seconds: Variant, setbacks: Variant = 0, difficulty: Variant = null) -> bool:
	return _do("tell", [seconds, setbacks, difficulty])
