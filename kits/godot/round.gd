# What the link and the rival's node ask of the scene of one round. nodes/link.gd describes its methods.

enum { GOING_ON, OVER, TRUNCATED }

const METHODS: Array[String] = ["actions", "observe", "act", "lead", "is_over"]


# A message that names a method which the scene lacks, or "" if it has them all.
static func missing_method(scene: Node) -> String:
	for method in METHODS:
		if not scene.has_method(method):
			return "%s has no method %s(): a round needs %s" % [scene.name, method, ", ".join(METHODS)]
	return ""


static func ending(scene: Node) -> int:
	if scene.call("is_over"):
		return OVER
	return TRUNCATED if scene.has_method("is_truncated") and scene.call("is_truncated") else GOING_ON


static func is_list(value: Variant) -> bool:
	return typeof(value) >= TYPE_ARRAY


static func is_numbers(value: Variant) -> bool:
	if value is Array:
		for item: Variant in value:
			if not (item is float or item is int or item is bool):
				return false
	return TYPE_ARRAY <= typeof(value) and typeof(value) <= TYPE_PACKED_FLOAT64_ARRAY


# How many numbers make one action, for what the scene's actions() gave. The trainer checks its form.
static func action_width(actions: Variant) -> int:
	var parts: Variant = actions.get("low") if actions is Dictionary else actions
	return len(parts) if is_list(parts) else 1


# How many entries a mask has.
static func choice_count(actions: Variant) -> int:
	var count := 0
	for choices: int in actions if is_list(actions) else [actions]:
		count += choices
	return count


# The action as a rival's act() gives it: an int, an Array of ints, or an Array of floats.
static func action_from(numbers: PackedFloat32Array, actions: Variant) -> Variant:
	if actions is Dictionary:
		return Array(numbers)
	if is_list(actions):
		return Array(PackedInt32Array(Array(numbers)))
	return int(numbers[0])
