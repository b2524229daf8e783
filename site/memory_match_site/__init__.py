"""The generator: it turns the engine, the templates and the art into one static folder."""

from pathlib import Path

SOURCES = Path(__file__).resolve().parent
WEB = SOURCES / "web"
"""All that the browser gets."""
