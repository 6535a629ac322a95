"""What many games add up to."""
