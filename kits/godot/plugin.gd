@tool
extends EditorPlugin
## Godot finds the addon's classes and nodes by their names, so they work whether or not this is enabled.
