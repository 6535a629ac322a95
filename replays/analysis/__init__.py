"""Studying a game: its missed wins, threats, chances and mistakes, and the player that plans whole turns."""
