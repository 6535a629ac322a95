"""What organisers publish: each game is folded to a score sheet, and the sheets are summed into tables."""
