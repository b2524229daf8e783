"""Rendering the game, the odds page and the app's files."""
