## A Dictionary kept in a file, which a crash cannot leave half written.
##
## It is in Godot's own binary form, since Godot's JSON loses the last digits of some numbers, and
## cannot tell 2 from 2.0.

const _CHECKSUM_BYTES := 32


## Replaces the file, and makes its folder if need be. Returns OK, or leaves the old file as it was.
static func write(path: String, contents: Dictionary) -> Error:
	var partial := path + ".partial"
	var body := var_to_bytes(contents)
	var whole := _checksum(body) + body
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	var file := FileAccess.open(partial, FileAccess.WRITE)
	if file == null:
		return FileAccess.get_open_error()
	file.store_buffer(whole)
	file.close()
	# A full disk may not show in any other way.
	if FileAccess.get_file_as_bytes(partial) != whole:
		return ERR_FILE_CANT_WRITE
	return DirAccess.rename_absolute(partial, path)


## What [method write] stored. It is empty if the file is missing or damaged.
static func read(path: String) -> Dictionary:
	var whole := FileAccess.get_file_as_bytes(path)
	var body := whole.slice(_CHECKSUM_BYTES)
	return bytes_to_var(body) if body and whole.slice(0, _CHECKSUM_BYTES) == _checksum(body) else {}


## Moves a file to a name that nothing has yet. Returns that name, or "" if it cannot be moved.
static func set_aside(path: String) -> String:
	var number := 1
	while FileAccess.file_exists("%s.unread-%d" % [path, number]):
		number += 1
	var kept := "%s.unread-%d" % [path, number]
	return kept if DirAccess.rename_absolute(path, kept) == OK else ""


static func _checksum(bytes: PackedByteArray) -> PackedByteArray:
	var hashing := HashingContext.new()
	hashing.start(HashingContext.HASH_SHA256)
	hashing.update(bytes)
	return hashing.finish()
