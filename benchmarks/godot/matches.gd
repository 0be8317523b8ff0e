## A simulated newcomer plays the example's main scene. Prints the rival's lead and strength in each match, as JSON.
##
## godot --headless --fixed-fps 60 -s matches.gd -- KIND SEED MATCHES SHARE
extends SceneTree

const Player := preload("player.gd")


func _initialize() -> void:
	var given := OS.get_cmdline_user_args()
	var player := Player.new(given[0], int(given[1]))
	var main: Node2D = load("res://main.tscn").instantiate()
	var rival := main.get_node("Rival")
	var played := {"leads": [], "strengths": [], "frames": 0}
	seed(int(given[1]))
	rival.fixed_seed = int(given[1])
	rival.player_wins = float(given[3])
	rival.save_path = ""
	rival.round_ended.connect(func(lead: float) -> void: played.leads.append(lead))
	main.breather = 0.0
	main.visible = DisplayServer.get_name() != "headless"
	root.add_child(main)
	await physics_frame
	for _match in int(given[2]):
		played.strengths.append(rival.strength())
		main.start_match()
		while main.bout:
			player.watch(main.bout)
			played.frames += 1
			await physics_frame
	print(JSON.stringify(played))
	quit()
