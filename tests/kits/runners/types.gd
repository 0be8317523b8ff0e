# For Godot 4: the types that a game there gives, and those that it gets back. test_godot_types.py has the cases.
extends "runner.gd"

const Bayes = preload("bayes.gd")
const Handicap = preload("handicap.gd")


func through_json(from, into):
	into.restore(parsed(JSON.stringify(from.state(), "", true, true)))
	return into


func through_bytes(from):
	var into = Bayes.new()
	into.restore(saved(from.state()))
	return into


func asked(controller, difficulty = null):
	controller.tell(0.8, difficulty)
	return controller.error if controller.error != "" else var_to_str(controller.ask())


func play(one):
	var names = ["easy", "normal", "hard"]
	match one:
		"StringName levels":
			return asked(Bayes.new({levels = [&"easy", &"normal", &"hard"], start = &"normal"}), &"normal")
		"PackedStringArray levels":
			return asked(Bayes.new({"levels": PackedStringArray(names), "start": "normal"}))
		"packed numbers":
			var band = PackedFloat64Array([0.7, 0.9])
			return asked(Bayes.new({"levels": PackedInt32Array([1, 2, 3]), "band": band, "start": 2}))
		"integers through JSON":
			return asked(through_json(Bayes.new({"levels": [1, 2, 3], "start": 2}), Bayes.new()))
		"fractions through JSON":
			return asked(through_json(Bayes.new({"levels": [1.5, 2.0, 2.5], "start": 2}), Bayes.new()))
		"whole floats through bytes":
			return asked(through_bytes(Bayes.new({"levels": [1.0, 2.0, 3.0], "start": 2})))
		"whole floats through JSON, into the same levels":
			var options = {"levels": [1.0, 2.0, 3.0], "start": 2}
			return asked(through_json(Bayes.new(options), Bayes.new(options)))
		"packed values":
			return var_to_str(Handicap.new({player_wins = 0}).choose(PackedFloat32Array([0.1, 0.2, 0.9]), [0, 0, 1]))
		"StringName moves":
			var rival = Handicap.new({player_wins = 0})
			rival.observe({&"left": 0.1, &"right": 0.9}, "left")
			return rival.error + var_to_str(rival.choose({&"left": 0.1, &"right": 0.9}))
