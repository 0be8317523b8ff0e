"""Policies as ONNX models for game engines. It needs the extra `export`."""
