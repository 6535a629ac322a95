"""The rules."""

from gibo.domain.core.rules import Catalogue

RULES = Catalogue()
SET_UP = RULES.traced("SK-1", "rulebook", "Each player starts with 6 life and a deck of three copies of each card.")
TURNS = RULES.traced("SK-2", "rulebook", "The players take turns. A turn is one move, after which its player draws.")
HELD = RULES.traced("SK-3", "rulebook", "A card is played from the hand, and is then discarded.")
DEFEAT = RULES.traced("SK-4", "rulebook", "A player with no life, or who cannot draw, loses.")
