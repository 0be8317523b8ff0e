extends "controller.gd"
## The controller "bayes-1", made by [code]new()[/code].
##
## [codeblock]
## var controller = load("res://addons/evenmatch/bayes.gd").new({band = [0.7, 0.9], scale = [1000, 100]})
## [/codeblock]


## Takes the options of [method Evenmatch.controller]. After bad ones, it has the defaults, and an [member error].
func _init(options: Variant = {}) -> void:
	if not _become(_Bridge.controller("bayes-1", options)):
		_core = _Bridge.controller("bayes-1", {})
