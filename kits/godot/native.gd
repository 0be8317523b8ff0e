## What runtime.gd needs of GDScript. tools/translator/library/native.py describes each function. MIT licence.
##
## The simplest, such as `is_list` and `count`, are not here: they are written in place.
extends RefCounted

const DEEPEST := 32

## GDScript has no exceptions. A call that fails leaves [message, kind] here, and whoever takes it sets it to null.
static var failed = null


static func IsInstance(value) -> bool:
	return typeof(value) == TYPE_OBJECT and value.has_method("IsInstance")


static func Truncated(number):
	return int(number) if absf(number) < 9e18 else number


static func Xor(a, b) -> int:
	return int(a) ^ int(b)


static func NumberText(number) -> String:
	return str(_key(number))


static func Characters(text: String) -> Array:
	return Array(text.split("")) if text else []


static func Utf8(text: String) -> Array:
	return Array(text.to_utf8_buffer())


static func SetItem(items: Array, index, value) -> void:
	items[index] = value


static func RemoveLast(items: Array):
	return items.pop_back()


## A Dictionary tells 1.0 from 1, and Python does not.
static func _key(key):
	return int(key) if key is float and absf(key) < 9e15 and key == floorf(key) else key


static func NewDict() -> Dictionary:
	return {}


static func Entries(mapping: Dictionary) -> int:
	return mapping.size()


static func Has(mapping: Dictionary, key) -> bool:
	return mapping.has(_key(key))


static func Lookup(mapping: Dictionary, key):
	return mapping.get(_key(key))


static func Put(mapping: Dictionary, key, value) -> void:
	mapping[_key(key)] = value


static func Remove(mapping: Dictionary, key) -> void:
	mapping.erase(_key(key))


static func Keys(mapping: Dictionary) -> Array:
	return mapping.keys()


static func Filled(size: int, value: float) -> PackedFloat64Array:
	var out := PackedFloat64Array()
	out.resize(size)
	out.fill(value)
	return out


static func Counting(size: int, start: float, step: float) -> PackedFloat64Array:
	var out := Filled(size, start)
	for i in size:
		out[i] = start + i * step
	return out


static func BufferOf(values: Array):
	for value in values:
		if not (value is float or value is int or value is bool):
			return null
	return PackedFloat64Array(values)


static func Write(buffer: PackedFloat64Array, index: int, value: float) -> void:
	buffer[index] = value


static func Gather(buffer: PackedFloat64Array, indices: PackedFloat64Array) -> PackedFloat64Array:
	var out := indices.duplicate()
	for i in indices.size():
		out[i] = buffer[int(indices[i])]
	return out


static func Scatter(buffer: PackedFloat64Array, indices: PackedFloat64Array, values: PackedFloat64Array) -> void:
	for i in indices.size():
		buffer[int(indices[i])] = values[i]


static func EndToEnd(buffers: Array) -> PackedFloat64Array:
	var out := PackedFloat64Array()
	for buffer in buffers:
		out.append_array(buffer)
	return out


static func OuterSum(a: PackedFloat64Array, b: PackedFloat64Array) -> PackedFloat64Array:
	if a.size() == 1 and a[0] == 0:
		return b
	var out := PackedFloat64Array()
	for first in a:
		for second in b:
			out.append(first + second)
	return out


static func Products(
	a: PackedFloat64Array, b: PackedFloat64Array, batch: int, rows: int, inner: int, columns: int
) -> PackedFloat64Array:
	var out := PackedFloat64Array()
	for matrix in batch:
		for row in range(matrix * rows, (matrix + 1) * rows):
			var left := a.slice(row * inner, (row + 1) * inner)
			for column in columns:
				var sum := 0.0
				var at := matrix * inner * columns + column
				for factor in left:
					sum += factor * b[at]
					at += columns
				out.append(sum)
	return out


## The four numbers from `start`, with zeros for any at or past `end`.
static func _four(buffer: PackedFloat64Array, start: int, end: int) -> Vector4:
	if start + 4 <= end:
		return Vector4(buffer[start], buffer[start + 1], buffer[start + 2], buffer[start + 3])
	var out := Vector4.ZERO
	for i in end - start:
		out[i] = buffer[start + i]
	return out


## As 4 × 4 blocks, since the engine multiplies one of those ten times as fast as a script can.
static func LayerOf(weights: PackedFloat64Array, inputs: int, outputs: int) -> Array[Projection]:
	var blocks: Array[Projection] = []
	for column in range(0, outputs, 4):
		for row in range(0, inputs, 4):
			var block := Projection.ZERO
			for i in mini(4, inputs - row):
				block[i] = _four(weights, (row + i) * outputs + column, (row + i + 1) * outputs)
			blocks.append(block)
	return blocks


static func Through(blocks: Array[Projection], values: PackedFloat64Array, outputs: int) -> PackedFloat64Array:
	var fours: Array[Vector4] = []
	for start in range(0, values.size(), 4):
		fours.append(_four(values, start, values.size()))
	var out := PackedFloat64Array()
	var at := 0
	while out.size() < outputs:
		var sum := Vector4.ZERO
		for four in fours:
			sum += blocks[at] * four
			at += 1
		out.append_array([sum.x, sum.y, sum.z, sum.w])
	return out.slice(0, outputs)


static func ToBase64(buffer: PackedFloat64Array, width: int) -> String:
	var bytes := PackedFloat32Array(Array(buffer)).to_byte_array() if width == 4 else buffer.to_byte_array()
	return Marshalls.raw_to_base64(bytes) if bytes else ""


static func FromBase64(text: String, width: int):
	# Godot reports an error of its own for anything else.
	if text.length() % 4 or not RegEx.create_from_string("^[A-Za-z0-9+/]*+={0,2}\\z").search(text):
		return null
	var bytes := Marshalls.base64_to_raw(text) if text else PackedByteArray()
	if bytes.size() % width:
		return null
	return PackedFloat64Array(Array(bytes.to_float32_array())) if width == 4 else bytes.to_float64_array()


static func Failure(message: String, kind = null) -> Array:
	return [message, kind if kind else "InputError"]


static func FailureText(error: Array) -> String:
	return error[0]


static func FailureKind(error: Array) -> String:
	return error[1]


static func Warn(message: String) -> void:
	push_warning("evenmatch: " + message)


static func Now() -> float:
	return Time.get_unix_time_from_system()


## It leaves the game's own random numbers alone.
static func FreshRandom() -> float:
	return Crypto.new().generate_random_bytes(4).decode_u32(0) / 4294967296.0


## A game's value, as the runtime takes it. It sets `failed` if the value is nested too deep.
static func inward(value, depth := 0):
	if value is StringName:
		return String(value)
	if typeof(value) < TYPE_DICTIONARY or failed:
		return value
	if depth > DEEPEST:
		failed = Failure("this value is nested more than %d deep" % DEEPEST)
		return null
	if value is Dictionary:
		var mapping := {}
		for key in value:
			Put(mapping, String(key) if key is StringName else key, inward(value[key], depth + 1))
		return mapping
	var items := []
	for part in value:
		items.append(part if part is float else inward(part, depth + 1))
	return items


## The runtime's value, as plain data. An array, a band or an estimate becomes an Array.
static func outward(value):
	if value is Dictionary:
		var mapping := {}
		for key in value:
			mapping[key] = outward(value[key])
		return mapping
	if IsInstance(value):
		value = value.__iter__()
	return value.map(func(part): return outward(part)) if value is Array else value
