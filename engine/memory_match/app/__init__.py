"""One open page: which game is on screen, and what each input does to it."""
