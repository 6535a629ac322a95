"""The packs of cards, one module each."""
