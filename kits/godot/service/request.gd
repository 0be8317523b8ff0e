# One request to the service, tried again until it has an answer. run.gd describes the settings.

const _MONTHS: Array[String] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
const _PASSING_FAULTS: Array[int] = [HTTPClient.RESPONSE_REQUEST_TIMEOUT, HTTPClient.RESPONSE_TOO_MANY_REQUESTS]
# A whole number in JSON, outside any string.
const _INTEGER := r'"(?:[^"\\]++|\\.)*+"(*SKIP)(*FAIL)|(?<![\d.eE+-])-?\d++(?![.eE])'
const _INTEGER_TAG := "evenmatch:integer"


class Answer:
	var body := {}
	## Why there is no body, or "".
	var problem := ""
	## Whether the service said no, so that to try again is of no use.
	var refused := false
	var asked_wait := 0.0


# A GET if the body is empty, and otherwise a POST.
static func send(url: String, body: String, settings: Dictionary, key := "") -> Answer:
	var headers := PackedStringArray(["Content-Type: application/json"] if body else [])
	if key:
		headers.append("Idempotency-Key: " + key)
	if settings.token:
		headers.append("Authorization: Bearer " + settings.token)
	# Its own generator, so that a game's seeded randf() is not disturbed.
	var jitter := RandomNumberGenerator.new()
	var answer: Answer = null
	for attempt in maxi(settings.attempts, 1):
		if answer:
			var wait := maxf(settings.first_wait * 2 ** (attempt - 1) * jitter.randf_range(0.5, 1.5), answer.asked_wait)
			if wait > settings.longest_wait:
				break
			var until := _now() + wait
			while _now() < until:
				await tree().process_frame
		answer = await _try(url, headers, body, settings.timeout)
		if answer.refused or not answer.problem:
			break
	return answer


static func tree() -> SceneTree:
	return Engine.get_main_loop()


# Waits go by the clock, since a game may be paused or slowed.
static func _now() -> float:
	return Time.get_ticks_msec() / 1000.0


static func _try(url: String, headers: PackedStringArray, body: String, timeout: float) -> Answer:
	# The root outlives a change of scene, but takes no child while a scene is being added.
	await tree().process_frame
	var http := HTTPRequest.new()
	var outcome := []
	http.process_mode = Node.PROCESS_MODE_ALWAYS
	http.request_completed.connect(func(result, status, fields, bytes): outcome.assign([result, status, fields, bytes]))
	tree().root.add_child(http, false, Node.INTERNAL_MODE_BACK)
	var started := http.request(url, headers, HTTPClient.METHOD_POST if body else HTTPClient.METHOD_GET, body)
	var until := _now() + timeout
	while started == OK and outcome.is_empty() and _now() < until:
		await tree().process_frame
	http.queue_free()
	if outcome and outcome[0] == HTTPRequest.RESULT_SUCCESS:
		return _read(outcome[1], outcome[2], outcome[3].get_string_from_utf8())
	var answer := Answer.new()
	answer.problem = "no answer from " + url.get_slice("/v1/runs", 0)  # The rest is the key to a run.
	return answer


static func _read(status: int, headers: PackedStringArray, text: String) -> Answer:
	var answer := Answer.new()
	var json := JSON.new()
	# Godot would read the level 2 as 2.0, so integers go through its parser as text.
	var tagged := RegEx.create_from_string(_INTEGER).sub(text, '{"%s": "$0"}' % _INTEGER_TAG, true)
	if status < 300 and json.parse(tagged) == OK and json.data is Dictionary:
		answer.body = _untagged(json.data)
	else:
		answer.problem = "%d: %s" % [status, text]
		answer.refused = 300 <= status and status < 500 and status not in _PASSING_FAULTS
		answer.asked_wait = _asked_wait(headers)
	return answer


static func _untagged(value: Variant) -> Variant:
	if value is Array:
		return value.map(_untagged)
	if value is Dictionary:
		if _INTEGER_TAG in value:
			return int(value[_INTEGER_TAG])
		for key: String in value:
			value[key] = _untagged(value[key])
	return value


# Retry-After is a number of seconds, or a date by the server's clock.
static func _asked_wait(headers: PackedStringArray) -> float:
	var fields := {}
	for header in headers:
		fields[header.get_slice(":", 0).to_lower()] = header.substr(header.find(":") + 1).strip_edges()
	var after: String = fields.get("retry-after", "0")
	if after.is_valid_float():
		return after.to_float()
	return _unix_time(after, 0.0) - _unix_time(fields.get("date", ""), Time.get_unix_time_from_system())


# Of a date such as "Fri, 01 Jan 2021 00:00:00 GMT".
static func _unix_time(date: String, otherwise: float) -> float:
	var parts := date.split(" ")
	if parts.size() != 6 or parts[2] not in _MONTHS:
		return otherwise
	var month := _MONTHS.find(parts[2]) + 1
	return Time.get_unix_time_from_datetime_string("%s-%02d-%sT%s" % [parts[3], month, parts[1], parts[4]])
