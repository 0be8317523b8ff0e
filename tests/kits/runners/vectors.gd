# Plays the shared vectors. tests/kit_vectors.py describes them.
extends SceneTree

const Runtime = preload("res://addons/evenmatch/runtime.gd").Instance

var models
var made


func whole(value):
	if value is Dictionary:
		for key in value:
			value[key] = whole(value[key])
	elif value is Array:
		return value.map(whole)
	return int(value) if value is float and value == floor(value) and abs(value) < 9e15 else value


func model(given):
	return Runtime.inward(models[given] if given is String else given)


func make(object):
	if not Runtime.failed:
		made = object


func answer(step):
	var given = Runtime.inward(step.slice(1))
	match step[0]:
		"controller":
			make(Runtime.Controller(given[0], given[1]))
		"handicap":
			make(Runtime.Handicap(given[0]))
		"load":
			make(Runtime.Load(model(given[0]), given[1]))
		"restore":
			make(Runtime.Restore(given[0], model(given[1])))
		"again":
			answer(["restore", whole(JSON.parse_string(JSON.stringify(answer(["state"]), "", false, true))), given[0]])
		"set":
			made.set(given[0], given[1])
		"get":
			return Runtime.outward(made.get(given[0]))
		_:
			return Runtime.outward(made.callv(step[0], given))


func _init():
	var cases = whole(JSON.parse_string(FileAccess.get_file_as_string("res://cases.json")))
	models = cases.models
	var played = []
	for steps in cases.vectors:
		played.append([])
		for step in steps:
			var found = answer(step)
			played[-1].append({"error": Runtime.failed[0]} if Runtime.failed else found)
			Runtime.failed = null
	FileAccess.open("res://answers.json", FileAccess.WRITE).store_string(JSON.stringify(played, "", false, true))
	quit()
