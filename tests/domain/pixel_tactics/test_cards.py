"""Box 1 against its transcription."""

import pytest
from gibo.domain.pixel_tactics.cards.box_1 import PACK

# id: hero name, attack, life, leader name, attack, life
PRINTED = {
    "alchemist": ("Alchemist", 2, 4, "Lixis Ran Kanda", 2, 17),
    "assassin": ("Assassin", 3, 1, "Regicide Heketch", 8, 15),
    "berserker": ("Berserker", 3, 6, "Shekhtur Lenmorre", 4, 19),
    "doppelganger": ("Doppelganger", 3, 5, "Sagas Seities", 2, 18),
    "dragon-mage": ("Dragon Mage", 6, 3, "Adjenna Callista", 4, 17),
    "fighter": ("Fighter", 4, 8, "Hikaru Sorayama", 4, 23),
    "gunner": ("Gunner", 5, 4, "Rukyuk Amberdeen", 5, 18),
    "healer": ("Healer", 1, 4, "Kavri Shi Shorec", 5, 18),
    "homunculus": ("Homunculus", 3, 7, "Kehrolyn Ross", 1, 36),
    "illusionist": ("Illusionist", 4, 5, "Arec Russel Zane", 4, 15),
    "knight": ("Knight", 3, 10, "Cadenza", 4, 20),
    "mascot": ("Mascot", 1, 4, "Juto", 2, 17),
    "mystic": ("Mystic", 1, 7, "Tatsumi Nuoc", 1, 19),
    "oracle": ("Oracle", 2, 4, "Seth Cremmul", 3, 20),
    "overlord": ("Overlord", 3, 7, "Cairngort Rexan", 4, 17),
    "paladin": ("Paladin", 4, 6, "Vanaah Kalmor", 4, 17),
    "planestalker": ("Planestalker", 3, 7, "Zaamassal Kett", 4, 19),
    "priestess": ("Priestess", 1, 7, "Magdelina Larington", 0, 19),
    "pyromancer": ("Pyromancer", 3, 3, "Kallistar Flarechild", 6, 17),
    "scientist": ("Scientist", 2, 5, "Luc Von Gott", 1, 17),
    "summoner": ("Summoner", 2, 5, "Lesandra Machan", 1, 21),
    "templar": ("Templar", 1, 6, "Eligor Larington", 4, 23),
    "trapper": ("Trapper", 4, 5, "Khadath Ahemusei", 5, 19),
    "vampire": ("Vampire", 2, 6, "Demitras Denigrande", 3, 18),
    "witch": ("Witch", 1, 5, "Hepzibah Culotre", 3, 20),
}


def test_the_box_holds_the_printed_cards():
    assert sorted(card.id for card in PACK.cards) == sorted(PRINTED)


@pytest.mark.parametrize("card", PACK.cards, ids=lambda card: card.id)
def test_names_and_numbers(card):
    leader = card.leader
    assert (card.name, card.attack, card.life, leader.name, leader.attack, leader.life) == PRINTED[card.id]
