# One player's proof in one game: their last `run`, and the `key` of any start whose answer has not come.

const Request := preload("request.gd")
const SaveFile := preload("../save_file.gd")

# The paths of the proofs whose players are starting a run now.
static var _starting := {}
# The proofs that could not be written, by path.
static var _unsaved := {}

var _path: String


func _init(folder: String, url: String, game: Variant, player: Variant) -> void:
	# To the service, the players 7, 7.0 and "7" are one.
	var name := str(int(player) if player is float and player == floorf(player) else player)
	_path = folder.path_join(JSON.stringify([url, str(game), name]).sha256_text())


static func new_key() -> String:
	return Crypto.new().generate_random_bytes(16).hex_encode()


func keep(proof: Dictionary) -> void:
	if SaveFile.write(_path, proof) == OK:
		_unsaved.erase(_path)
		return
	if _path not in _unsaved:
		push_warning("evenmatch: this player can return only until the game is closed: cannot write " + _path)
	_unsaved[_path] = proof


# `post` starts a run from an earlier one, with a key. Starts take turns, since each is the proof for the next.
func start(given: Variant, post: Callable) -> Request.Answer:
	while _path in _starting:
		await Request.tree().process_frame
	_starting[_path] = true
	var answer := await _start(given, post)
	_starting.erase(_path)
	return answer


func _start(given: Variant, post: Callable) -> Request.Answer:
	var known: Dictionary = {"run": given} if given else _read()
	var run: Variant = known.get("run")
	var answer: Request.Answer
	if known.get("key"):
		answer = await post.call(run, known.key)
		if answer.problem and not answer.refused:
			return answer
		run = answer.body.get("id", run)
	var key := new_key()
	if not given:
		keep({"run": run, "key": key})
	answer = await post.call(run, key)
	if not answer.problem:
		keep({"run": answer.body.get("id")})
	return answer


func _read() -> Dictionary:
	if _path in _unsaved:
		return _unsaved[_path]
	var known := SaveFile.read(_path)
	if known.is_empty() and FileAccess.file_exists(_path):
		push_warning("evenmatch: this player's proof is damaged, and is kept as " + SaveFile.set_aside(_path))
	return known
