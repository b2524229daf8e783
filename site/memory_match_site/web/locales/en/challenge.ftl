### A friend's result to beat.
