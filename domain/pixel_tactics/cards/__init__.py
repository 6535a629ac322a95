"""One module for each pack of cards."""
