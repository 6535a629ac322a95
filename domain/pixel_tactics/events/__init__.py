"""The events of Pixel Tactics."""
