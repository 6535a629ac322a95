"""For judges: is it legal, how did it come about, and what was decided."""
