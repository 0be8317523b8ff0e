# What godot3.gd does, in Godot 4.
extends SceneTree


func _init():
	var results = []
	for one in parsed(FileAccess.get_file_as_string("res://cases.json")):
		results.append(call("play", one))
	print(JSON.stringify(results, "", false, true))
	quit()


func parsed(text):
	return JSON.parse_string(text)


func saved(value):
	return bytes_to_var(var_to_bytes(value))
