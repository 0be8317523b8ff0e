# Plays the shared vectors through the addon's public names. tests/kit_vectors.py describes them.
extends SceneTree

const Kit = preload("res://addons/evenmatch/evenmatch.gd")

# The methods that take their last arguments as options, after so many others.
const OPTIONS = {"ask": [0, ["exclude", "at", "item", "topic", "band"]], "tell": [2, ["seconds", "at", "cause", "item"]]}

var models
var made
var error


func _init():
	var text = FileAccess.get_file_as_string("res://cases.json")
	models = JSON.parse_string(text).models  # With floats for integers, as a game gets them.
	models["script"] = func(shown): return shown
	var played = []
	for steps in whole(JSON.parse_string(text).vectors):
		played.append([])
		for step in steps:
			error = ""
			var found = answer(step[0], step.slice(1))
			played[-1].append({"error": error} if error else found)
	FileAccess.open("res://answers.json", FileAccess.WRITE).store_string(JSON.stringify(played, "", false, true))
	quit()


func whole(value):
	if value is Dictionary:
		for key in value:
			value[key] = whole(value[key])
	elif value is Array:
		return value.map(whole)
	return int(value) if value is float and value == floor(value) and abs(value) < 9e15 else value


func model(given):
	return models[given] if given is String else given


func make(object):
	error = Kit.error
	made = object if object else made


func answer(verb, given):
	match verb:
		"controller":
			make(Kit.controller(given[0], given[1]))
		"director":
			make(Kit.director(given[0]))
		"handicap":
			make(Kit.handicap(given[0]))
		"load":
			make(Kit.load(model(given[0]), given[1]))
		"opponent":
			make(Kit.opponent(models["script"], given[0]))
		"restore":
			make(Kit.restore(given[0], model(given[1])))
		"again":
			make(Kit.restore(JSON.stringify(made.state(), "", false, true), model(given[0])))
		"set":
			made.set(given[0], given[1])
			error = made.error
		"get":
			return made.call(given[0]) if made.has_method(given[0]) else made.get(given[0])
		"state":
			return made.state()
		_:
			return called(verb, given)


func called(method, given):
	if made is Kit.Controller and method == "ask" and given:
		given = [{"band": given[4]}]
	elif made is Kit.Player and method in OPTIONS and given.size() > OPTIONS[method][0]:
		var options = {}
		for i in range(OPTIONS[method][0], given.size()):
			options[OPTIONS[method][1][i - OPTIONS[method][0]]] = given[i]
		given = given.slice(0, OPTIONS[method][0]) + [options]
	var found = made.callv(method, given)
	error = made.error
	if method == "estimate" and found:
		return [found.difficulty, found.low, found.high]
	return null if method in ["tell", "observe", "finish", "reset"] else found
