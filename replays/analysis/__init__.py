"""Searching a game for the wins that its players had."""
