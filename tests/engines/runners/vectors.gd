# For Godot 3. Plays each case in cases.json, and prints what the controller did. test_ports.py describes both.
extends SceneTree

const Bayes = preload("bayes.gd")


func _init():
	var file = File.new()
	file.open("res://cases.json", File.READ)
	var results = []
	for one in parse_json(file.get_as_text()):
		results.append(play(one))
	print(written(results))
	quit()


func look(controller):
	var estimate = controller.estimate()
	return [controller.ask(), controller.at_limit(), estimate.difficulty, estimate.low, estimate.high]


func play(one):
	var controller = Bayes.new(one.get("options", {}))
	if controller.error != "" or (one.has("state") and not controller.restore(parse_json(one.state))):
		return "refused"
	var seen = [look(controller)]
	for trial in one.trials:
		seen.append(look(controller) if controller.tell(trial[0], trial[1]) else "refused")
		if seen.size() % 7 == 0:
			var saved = var2bytes(controller.state())
			controller = Bayes.new()
			controller.restore(bytes2var(saved))
	return {"seen": seen, "state": controller.state()}


# Godot 3's own JSON keeps six decimals.
func written(value):
	var parts = PoolStringArray()
	if value is Dictionary:
		for key in value:
			parts.append(to_json(key) + ":" + written(value[key]))
		return "{" + parts.join(",") + "}"
	if value is Array:
		for item in value:
			parts.append(written(item))
		return "[" + parts.join(",") + "]"
	return "%.15f" % value if value is float else to_json(value)
