extends Node
## What the addon's nodes share: each holds one player's state, and can keep it in a file.
##
## A node reads its properties and its save once, when it is first used. Bad input changes nothing:
## the call pushes an error, keeps it in [member error], and returns false or null.

const Kit := preload("../evenmatch.gd")
const SaveFile := preload("../save_file.gd")

## Where to keep what is known of the player, such as [code]user://rival.save[/code]. It is written
## after each result. A file that cannot be read is renamed, never overwritten, and the player starts
## afresh. Leave it empty to keep [method state] with a save of your own.
@export var save_path := ""
## Any seed from 0 makes a newcomer's play repeat. With -1, it differs each time.
@export var fixed_seed := -1

## Why the last call failed, or "".
var error := ""

var _held: Kit.Adaptive
var _may_save := true


## "easiest" or "hardest" if the player is beyond what it can do for them, and otherwise null.
func at_limit() -> Variant:
	return _held.at_limit() if _open() else null


## All that is known of the player, for [method restore].
func state() -> Dictionary:
	return _held.state() if _open() else {}


## Goes on from a [method state] of this kind of node, from any of evenmatch's kits or from Python.
func restore(stored: Variant) -> bool:
	if not (_open() and _passed(_held.restore(stored))):
		return false
	_turn_dials()
	return true


## Writes the player's state to [member save_path] now. Returns whether it was written.
func save() -> bool:
	if not _open():
		return false
	if not _may_save:
		return _accept("%s could not be read, so it is not overwritten" % save_path)
	var written := SaveFile.write(save_path, _held.state()) if save_path else ERR_FILE_BAD_PATH
	return _accept("" if written == OK else 'cannot write the save "%s": %s' % [save_path, error_string(written)])


# A newcomer, from the node's properties; or null.
func _newcomer(_options: Dictionary) -> Kit.Adaptive:
	return null


# Give a restored player those of the node's properties that are the designer's to change.
func _turn_dials() -> void:
	pass


func _made(newcomer: Kit.Adaptive) -> Kit.Adaptive:
	error = Kit.error
	return newcomer


func _loaded(model: JSON, options: Dictionary, kind: Script, described: String) -> Kit.Adaptive:
	var newcomer := _made(Kit.load(model, options)) if model else null
	if model == null or (newcomer and newcomer.get_script() != kind):
		_accept("the model of %s must be %s, from evenmatch export --format kit" % [name, described])
		return null
	return newcomer


func _open() -> bool:
	if _held:
		return true
	_held = _newcomer({"seed": fixed_seed} if fixed_seed >= 0 else {})
	if _held == null:
		return false
	if save_path and FileAccess.file_exists(save_path):
		_read_save()
	return true


func _read_save() -> void:
	var stored := SaveFile.read(save_path)
	if stored and restore(stored):
		return
	var kept := SaveFile.set_aside(save_path)
	_may_save = kept != ""
	var problem := error if stored else "it is damaged"
	_accept("cannot go on from %s: %s. It is kept as %s" % [save_path, problem, kept if kept else save_path])


# Passes on what a call gave, and keeps its error.
func _passed(answer: Variant) -> Variant:
	error = _held.error
	return answer


# After a result has been told. It has counted, even if the save then fails and sets `error`.
func _saved(told: bool) -> bool:
	if _passed(told) and save_path:
		save()
	return told


func _accept(problem: String) -> bool:
	error = problem
	if problem:
		push_error("evenmatch: " + problem)
	return not problem
