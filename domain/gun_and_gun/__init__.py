"""Gun and Gun."""
