"""Games to look at and to play on: legal moves, entering a move, simulation."""
