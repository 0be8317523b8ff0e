# Gives the goal after each result of a case. test_generated.py describes the cases.
extends "runner.gd"

const Wins = preload("wins.gd")


func play(one):
	var wins = Wins.newcomer()
	var seen = []
	for result in one.results:
		var after = Wins.after_round(wins, result, one.aim)
		if after == null:
			seen.append("refused")
			continue
		wins = after
		var both = Wins.goal(wins, one.rout)
		for key in wins:
			both[key] = wins[key]
		seen.append(both)
	return seen
