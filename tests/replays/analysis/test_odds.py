"""Each expectation is counted by hand from the deck lists."""

import pytest
from gibo.replays.analysis.odds import odds_at
from support import game

GUNS = "gun-and-gun"
OPENING = """lineup A: hibana-enra/nue(hazy-dash)
lineup B: kiruko-kasane/uwan(maximum-reload)
A draw nue
B draw uwan
"""


def odds(played, zone, viewer="P"):
    found = odds_at(played, zone, "end", viewer)
    return found and dict(found.cards)


def near(value):
    return pytest.approx(value, abs=0.03)


def copies(played, gun, kind=None):
    cards = [card for card in played.rules.playable if card.gun == gun and kind in (None, card.kind)]
    return {card.id: card.copies for card in cards}


def test_a_hand_holds_any_card_that_has_not_been_seen():
    played = game("cards: box-1\nset A.hand=?x3 A.discard=knight A.v1=healer A.leader=witch")
    found = odds(played, "A.hand")
    assert len(found) == 22 and not {"knight", "healer", "witch"} & set(found)
    assert set(found.values()) == {round(3 / 22, 3)}


def test_a_set_card_is_a_reaction_of_the_deck_that_was_drawn_from():
    played = game(f"{OPENING}A set ?", GUNS)
    reactions = copies(played, "nue", "reaction")
    assert odds(played, "A.set") == {card: near(count / sum(reactions.values())) for card, count in reactions.items()}


def test_the_next_draw_allows_for_a_card_that_was_drawn_unseen_and_shown_later():
    played = game(f"{OPENING}A play capacitor", GUNS)
    left = copies(played, "nue")
    left["capacitor"] -= 1
    assert odds(played, "A.nue.deck") == {card: near(count / 19) for card, count in left.items()}


def test_a_set_reaction_makes_the_others_in_the_deck_rarer():
    played = game(f"{OPENING}A set ?", GUNS)
    reactions, found = copies(played, "nue", "reaction"), odds(played, "A.nue.deck")
    assert sum(found[card] for card in reactions) == near((sum(reactions.values()) - 1) / 19)


def test_the_cards_that_a_view_did_not_see_change_nothing():
    one, other = (game(f"set B.guns=nue,datara B.set={card}", GUNS) for card in ("emergency-dodge", "layered-barrier"))
    assert odds(one, "B.set") == odds(other, "B.set") == odds(one, "B.set", "A")
    assert odds(one, "B.set", "B") is None


def test_a_fact_that_is_no_zone_has_no_odds():
    assert odds(game("set B.life=5", GUNS), "B.life") is None
