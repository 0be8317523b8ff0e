# evenmatch's controller of a player's share of wins, with no dependencies. MIT licence.
# Generated from evenmatch/runtime/wins.py, which explains it, by tools/generate_engines.py: do not edit it.
# For Godot 3 and 4. Bad input pushes an error and returns null.


# What is known of a player who has not played. Keep it with their save.
static func newcomer():
	return {"offset": 0.0, "surplus": 0.0, "reversals": 0.0, "last_error": 0.0, "stuck": 0.0}


# What is known after a round. The player's result is 1, 0.5 or 0, and the aim is their share of wins.
static func after_round(wins: Dictionary, result: float, aim: float):
	if not (result >= 0 and result <= 1):
		push_error("the result must be in 0..1")
		return null
	if not (aim >= 0 and aim <= 1):
		push_error("the aim must be in 0..1")
		return null
	var v0 = 0.04 * wins["surplus"]
	var v1 = wins["offset"] - v0
	var v2 = 0.5 - v1
	var v3 = v2 if v2 > 0.0 else 0.0
	var v4 = v3 if v3 < 1.0 else 1.0
	var v5 = 2.0 * v4
	var v6 = v5 - 1.0
	var v7 = v6 > 0.999999999
	var v8 = v6 < -0.999999999
	var v9 = -1.0 if v8 else 0.0
	var v10 = 1.0 if v7 else v9
	var v11 = result - aim
	var v12 = v10 * v11
	var v13 = v12 > 0.0
	var v14 = v11 * wins["last_error"]
	var v15 = v14 < 0.0
	var v16 = 1.0 if v15 else 0.0
	var v17 = 0.0 if v13 else v16
	var v18 = wins["reversals"] + v17
	var v19 = v18 if v18 < 8.0 else 8.0
	var v20 = 4.0 * v19
	var v21 = 1.6666666666666667 + v20
	var v22 = v11 / v21
	var v23 = 0.0 if v13 else v22
	var v24 = wins["offset"] - v23
	var v25 = v24 if v24 > -0.5 else -0.5
	var v26 = v25 if v25 < 0.5 else 0.5
	var v27 = wins["surplus"] + v11
	var v28 = v27 if v27 > -5.0 else -5.0
	var v29 = v28 if v28 < 5.0 else 5.0
	var v30 = v11 * v11
	var v31 = v30 > 0.0
	var v32 = v11 if v31 else wins["last_error"]
	var v33 = v10 if v13 else 0.0
	var v34 = wins["stuck"] * v33
	var v35 = v34 > 0.0
	var v36 = wins["stuck"] if v35 else 0.0
	var v37 = v36 + v33
	var v38 = v37 if v37 > -3.0 else -3.0
	var v39 = v38 if v38 < 3.0 else 3.0
	return {"offset": v26, "surplus": v29, "reversals": v19, "last_error": v32, "stuck": v39}


# The band and the strength to give an exported model in the next round. The rout is in its metadata.
static func goal(wins: Dictionary, rout: float):
	if not (rout >= 0 and rout <= 1e+30):
		push_error("the rout must be in 0..1e+30")
		return null
	var v0 = 0.04 * wins["surplus"]
	var v1 = wins["offset"] - v0
	var v2 = 0.5 - v1
	var v3 = v2 if v2 > 0.0 else 0.0
	var v4 = v3 if v3 < 1.0 else 1.0
	var v5 = 10.0 * v4
	var v6 = -0.5 + v5
	var v7 = -rout
	var v8 = v6 if v6 < 1.0 else 1.0
	var v9 = rout * v8
	return {"low": v7, "high": v9, "strength": v4}
