"""The events of Gun and Gun."""
