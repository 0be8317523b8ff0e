# For Godot 3. Prints what the `play` of a script that extends this gives for each case in cases.json.
extends SceneTree


func _init():
	var file = File.new()
	file.open("res://cases.json", File.READ)
	var results = []
	for one in parsed(file.get_as_text()):
		results.append(call("play", one))
	print(written(results))
	quit()


func parsed(text):
	return parse_json(text)


func saved(value):
	return bytes2var(var2bytes(value))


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
