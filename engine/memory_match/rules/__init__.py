"""What the game is: boards, deals, modes and legal moves."""
