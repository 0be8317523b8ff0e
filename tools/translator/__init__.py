"""Translates the Python runtime into JavaScript, C# and GDScript. docs/architecture.md says what Python it takes."""
