"""The odds for a player who never forgets: the calculation and its command."""
