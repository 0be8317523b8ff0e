"""When players leave a game, learned from its log, and how long they would stay in each band."""
