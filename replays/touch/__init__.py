"""Entering a move by touch: each touch picks one choice of a prompt, and together they make a line of notation."""
