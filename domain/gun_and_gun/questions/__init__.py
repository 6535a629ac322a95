"""The questions that only Gun and Gun asks."""
