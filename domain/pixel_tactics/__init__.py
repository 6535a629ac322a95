"""Pixel Tactics."""
