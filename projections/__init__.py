"""Folds over events: the board for each viewer, narration, and the search for identities of unseen cards."""
