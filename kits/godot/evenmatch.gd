class_name Evenmatch
extends RefCounted
## Makes all that plays: a controller, a director, a handicap, a trained rival, or one player of a learned game.
##
## [codeblock]
## var controller := Evenmatch.controller("auto", {band = [0.7, 0.9], scale = [1000, 100]})
## var rival: Evenmatch.Rival = Evenmatch.load(preload("rival.json"), {player_wins = 0.5})
## var again := Evenmatch.restore(rival.state(), preload("rival.json"))
## [/codeblock]
## For bad input, each of these pushes an error, keeps it in [member error], and returns null.
## [EvenmatchDifficulty], [EvenmatchDirector], [EvenmatchHandicap] and [EvenmatchRival] are the same things as nodes.

const Adaptive := preload("adaptive.gd")
const Controller := preload("controller.gd")
const Director := preload("director.gd")
const Handicap := preload("handicap.gd")
const Player := preload("player.gd")
const Rival := preload("rival.gd")
const Run := preload("service/run.gd")

const _Bridge := preload("bridge.gd")
const _KINDS := {
	"evenmatch-controller": Controller,
	"evenmatch-director": Director,
	"evenmatch-handicap": Handicap,
	"evenmatch-opponent": Rival,
	"evenmatch-player": Player,
}

## Why the last of these functions failed, or "".
static var error := ""


## A controller of one player's difficulty. The [param method] is "auto", "bayes" or "staircase".
## [br][br]
## The [param options] are the [code]band[/code] of scores; a [code]scale[/code] from easiest to
## hardest, which may be [code]log[/code], or else [code]levels[/code]; [code]start[/code] and
## [code]seed[/code]. A staircase also takes [code]steps[/code], [code]up[/code], [code]down[/code]
## and [code]initial_rule[/code].
static func controller(method := "auto", options := {}) -> Controller:
	return _wrapped(_Bridge.controller(method, options))


## A director, which turns a dial while the game runs. The [param options] are [code]every[/code]: the
## seconds between setbacks; a [code]scale[/code] from easiest to hardest, which may be
## [code]log[/code]; [code]start[/code] and [code]speed[/code].
static func director(options := {}) -> Director:
	return _wrapped(_Bridge.director(options))


## A handicap for an AI that values its moves. The [param options] are [code]player_wins[/code],
## [code]seed[/code], and [code]scale[/code]: the lead that wins three games in four, unless the
## values are chances of winning.
static func handicap(options := {}) -> Handicap:
	return _wrapped(_Bridge.handicap(options))


## Your own AI as a Rival, with no training. [param ai] takes an observation, and gives an action. The
## [param options] are its [code]actions[/code], as [EvenmatchLink] describes them;
## [code]player_wins[/code], [code]rout[/code] and [code]seed[/code].
static func opponent(ai: Callable, options := {}) -> Rival:
	return _wrapped(_Bridge.opponent(options), ai)


## A Rival, a Player or a Director, from what [code]evenmatch export --format kit[/code] wrote. The
## [param model] is that [JSON] resource, its text, or the Dictionary in it.
## [br][br]
## A rival's [param options] are [code]player_wins[/code] or a [code]band[/code] of leads; the lead
## that makes a [code]rout[/code]; and [code]seed[/code].
## A player's are a [code]band[/code] of scores, [code]seed[/code] and their
## name, as [code]player[/code]. A director's are [code]every[/code], [code]start[/code] and [code]speed[/code].
static func load(model: Variant, options := {}) -> Adaptive:
	return _wrapped(_Bridge.open(model, options), model)


## Goes on from a [code]state()[/code] of any kit's, or of Python's. A save holds the player alone, so
## that of a Rival or a Player needs its [param model] too, or your own AI.
static func restore(save: Variant, model: Variant = null) -> Adaptive:
	return _wrapped(_Bridge.restore(save, model), model)


static func _wrapped(core: Object, model: Variant = null) -> Adaptive:
	error = _Bridge.report()
	if error:
		return null
	var made: Adaptive = _KINDS[_Bridge.format_of(core)].new()
	made._core = core
	made._model = model
	return made
