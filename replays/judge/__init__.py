"""The judge's desk: is it legal, how did it come about, and what was decided."""
