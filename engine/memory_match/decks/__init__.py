"""What a deck is, and its stored, linked and imported forms."""
