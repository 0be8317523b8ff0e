extends RefCounted
## One player's trials on [code]evenmatch serve[/code].
##
## [codeblock]
## var run := Evenmatch.Run.new("http://localhost:8000")
## if await run.start({player = "ada", scale = [1000, 100]}):
##     print(run.ask())
##     await run.tell(0.75)
## [/codeblock]
## Every request is safe to repeat, and is tried [member attempts] times, with longer and longer
## waits. It goes on through a pause or a change of scene. A call that fails pushes an error, keeps
## it in [member error], and returns false.

const Proof := preload("proof.gd")
const Request := preload("request.gd")

const _TRIAL_FIELDS: Array[String] = ["difficulty", "item", "data", "seconds", "setbacks", "cause"]

## Why the last call failed, or "".
var error := ""
## Whether the last call failed because the service said no, so that to try again is of no use.
var refused := false
## Why the service refused each trial that had been kept.
var refusals: Array[String] = []
## The key to this run, for [method resume].
var id := ""
## In a game with arms, this player's. Otherwise null.
var arm: Variant

## How often a request is tried.
var attempts := 6
## The seconds before the second try. Each later wait is about twice as long.
var first_wait := 0.25
## If the server asks for more seconds than this, the call fails at once, and nothing is lost.
var longest_wait := 60.0
## The seconds that one try may take.
var timeout := 10.0
## Where the id of each player's last run in a game is kept, as their proof when they return.
var folder := "user://evenmatch/runs"
## The owner's token, which needs no proof. It is for your own backend: never ship it in a game.
var token := ""

var _url: String
var _due := {}
var _unsent: Array[Trial] = []
var _sending := false


class Trial:
	var fields: Dictionary
	var kept := false
	var refusal: Request.Answer


func _init(server: String) -> void:
	_url = server.rstrip("/") + "/v1/runs"


## Starts the run. [param options] is the body of POST /v1/runs, such as [code]{player = "ada", game = "quiz"}[/code].
func start(options: Dictionary) -> bool:
	if id:
		return _refuse("this run has started: make a new Run for another")
	var _alive := self  # A start that was dropped half way would keep the player's next one waiting.
	var post := _post_start.bind(options.duplicate(true))
	if options.get("game") and not token:
		var proof := Proof.new(folder, _url, options.game, options.get("player"))
		return _begin(await proof.start(options.get("continue_from"), post))
	return _begin(await post.call(options.get("continue_from"), Proof.new_key()))


## In place of [method start]: goes on with an earlier run, as after a crash.
func resume(run_id: String) -> bool:
	if id:
		return _refuse("this run has started: make a new Run for another")
	if not _begin(await _send(_url + "/" + run_id.uri_encode(), ""), run_id):
		return false
	if _due.get("game") and not token:
		Proof.new(folder, _url, _due.game, _due.get("player")).keep({"run": id})
	return true


## The latest difficulty that the service gave: a number, a level, an item, or a Dictionary of knobs.
## It is null until the run has started.
func ask() -> Variant:
	var difficulty: Variant = _due.get("difficulty")
	return difficulty.duplicate() if difficulty is Dictionary else difficulty


## In a campaign, the item that the difficulty is within. Otherwise null.
func item() -> Variant:
	return _due.get("item")


## Has the trial that is due chosen again, for [method ask] to give. The [param wish] has an [code]item[/code],
## a [code]topic[/code] or a [code]band[/code] for that trial alone, or a director's [code]every[/code].
func ask_for(wish: Dictionary) -> bool:
	if not id:
		return _refuse("start or resume the run first")
	var fields := wish.duplicate(true)
	if not await flush():
		return false
	_sending = true
	fields["trial"] = _due.get("trial")
	var answer := await _send("%s/%s/ask" % [_url, id.uri_encode()], _json(fields))
	_due = _due if answer.problem else answer.body
	_sending = false
	return _accept(answer)


## "easiest" or "hardest" if the player is stuck there, and otherwise null.
func at_limit() -> Variant:
	return _due.get("at_limit")


## Reports one trial. A null score voids it. Tell each trial once: if the service cannot be reached,
## this returns false, but the trial is kept, and goes with the next [method tell] or [method flush].
## Only a trial that is [member refused] is dropped.
## [br][br]
## [param more] may have the [code]difficulty[/code] as played, the [code]seconds[/code] that the answer
## took, the knob that was the [code]cause[/code] of a loss, and any JSON as [code]data[/code].
## A director's game has a null score, with [code]seconds[/code] and [code]setbacks[/code].
func tell(score: Variant, more := {}) -> bool:
	if not id:
		return _refuse("start or resume the run first")
	if score is float and not is_finite(score):  # As JSON, it would become null.
		return _refuse("the score is %s" % score)
	var trial := Trial.new()
	trial.fields = {"score": score, "difficulty": ask()}
	if item() != null:
		trial.fields["item"] = item()
	var given := more.duplicate(true)
	for key: Variant in given:
		if str(key) not in _TRIAL_FIELDS:
			return _refuse("unknown field %s: choose from %s" % [key, ", ".join(_TRIAL_FIELDS)])
		trial.fields[str(key)] = given[key]
	_unsent.append(trial)
	var answer := await _send_up_to(trial)
	trial.kept = true
	return _accept(trial.refusal if trial.refusal else answer)


## Sends the trials that are kept, in order.
func flush() -> bool:
	return _accept(await _send_up_to(_unsent.back() if _unsent else null))


# Gives the answer that stopped it, or one with no problem.
func _send_up_to(last: Trial) -> Request.Answer:
	var _alive := self  # The game may let go of this run while it sends.
	while _sending:
		await Request.tree().process_frame
	_sending = true
	var stopped := Request.Answer.new()
	while last in _unsent:
		var trial := _unsent[0]
		trial.fields["trial"] = _due.get("trial")
		var answer := await _send("%s/%s/trials" % [_url, id.uri_encode()], _json(trial.fields))
		if not answer.problem:
			_due = answer.body
		elif not answer.refused:
			stopped = answer
			break
		elif trial.kept:
			refusals.append(answer.problem)
		else:
			trial.refusal = answer
		_unsent.pop_front()
	_sending = false
	return stopped


func _post_start(continue_from: Variant, key: String, options: Dictionary) -> Request.Answer:
	options.erase("continue_from")
	if continue_from:
		options["continue_from"] = continue_from
	return await _send(_url, _json(options), key)


func _send(url: String, body: String, key := "") -> Request.Answer:
	var settings := {
		"attempts": attempts, "first_wait": first_wait, "longest_wait": longest_wait, "timeout": timeout, "token": token
	}
	return await Request.send(url, body, settings, key)


func _begin(answer: Request.Answer, known_id := "") -> bool:
	if not answer.problem:
		_due = answer.body
		id = _due.get("id", known_id)
		arm = _due.get("arm")
	return _accept(answer)


func _refuse(problem: String) -> bool:
	var answer := Request.Answer.new()
	answer.problem = problem
	answer.refused = true
	return _accept(answer)


func _accept(answer: Request.Answer) -> bool:
	error = answer.problem
	refused = answer.refused
	if error:
		push_error("evenmatch: " + error)
	return not error


static func _json(fields: Dictionary) -> String:
	return JSON.stringify(fields, "", false, true)
