# Plays a case, and gives what the controller did. test_ports.py describes both.
extends "runner.gd"

const Bayes = preload("bayes.gd")


func look(controller):
	var estimate = controller.estimate()
	return [controller.ask(), controller.at_limit(), estimate.difficulty, estimate.low, estimate.high]


func play(one):
	var controller = Bayes.new(one.get("options", {}))
	if controller.error != "" or (one.has("state") and not controller.restore(parsed(one.state))):
		return "refused"
	var seen = [look(controller)]
	for trial in one.trials:
		seen.append(look(controller) if controller.tell(trial[0], trial[1]) else "refused")
		if seen.size() % 7 == 0:
			var state = saved(controller.state())
			controller = Bayes.new()
			controller.restore(state)
	return {"seen": seen, "state": controller.state()}
