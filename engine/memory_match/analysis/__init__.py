"""The mathematics of play: par, best moves, the opponent and the review."""
