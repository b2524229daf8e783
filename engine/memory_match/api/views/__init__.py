"""Turning the engine's values into messages."""
