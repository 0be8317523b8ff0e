"""What each command does, as a Python call. Each loads what it needs when it is called."""
