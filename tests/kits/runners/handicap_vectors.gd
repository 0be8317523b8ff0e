# Makes a case's calls, and gives what the handicap did. test_handicap_ports.py describes both.
extends "runner.gd"

const Handicap = preload("handicap.gd")


# Every other call has Dictionaries.
func formed(list, number):
	if list == null or number % 2 == 0:
		return list
	var values = {}
	for i in list.size():
		values[i] = list[i]
	return values


func play(one):
	var rival = Handicap.new(one.get("options", {}))
	if rival.error != "" or (one.has("state") and not rival.restore(parsed(one.state))):
		return "refused"
	var seen = []
	for made in one.calls:
		if seen.size() % 7 == 6:
			var state = saved(rival.state())
			rival = Handicap.new()
			rival.restore(state)
		var deep = formed(made[1], seen.size())
		var shallow = formed(made[2], seen.size())
		var move = null
		if made[0] == "choose":
			move = rival.choose(deep, shallow)
		elif made[0] == "observe":
			rival.observe(deep, int(made[3]), shallow)
		elif made[0] == "finish":
			rival.finish(made[3])
		else:
			rival.set_player_wins(made[3])
		seen.append([move, rival.skill(), rival.at_limit()] if rival.error == "" else "refused")
	return {"seen": seen, "state": rival.state()}
