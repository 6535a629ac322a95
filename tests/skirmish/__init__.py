"""Skirmish, a game invented for the tests. It shows all that a game needs, and touches nothing outside this folder.

Each player has 6 life and a deck of twelve cards. In a turn they play one card or pass, and then draw a card.
"""

from gibo.domain import titles

titles.register("skirmish", __name__, "sk")
