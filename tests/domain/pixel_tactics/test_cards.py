"""The boxes against their transcriptions."""

import pytest
from gibo.domain import titles

PT = titles.title("pixel-tactics")

# id: hero name, attack, life, leader name, attack, life
BOX_1 = {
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
BOX_2 = {
    "chronicler": ("Chronicler", 1, 4, "Dravil Coldwater", 4, 15),
    "curse-knight": ("Curse Knight", 3, 6, "Baenvier Marlgrove", 4, 23),
    "diabolist": ("Diabolist", 1, 3, "Sera Malephaise", 4, 22),
    "divinity": ("Divinity", 2, 4, "Saint Mikhail Isen", 4, 19),
    "druid": ("Druid", 2, 5, "Pendros Schalla", 4, 22),
    "immortal": ("Immortal", 3, 2, "Byron Krane", 6, 5),
    "inventor": ("Inventor", 1, 5, "Clive Melmont", 3, 18),
    "lorekeeper": ("Lorekeeper", 2, 4, "Marmelee Greyheart", 2, 20),
    "magical-knight": ("Magical Knight", 2, 4, "Irialandradayamorella", 1, 22),
    "mastermind": ("Mastermind", 3, 6, "Malandrax Mecchi", 4, 20),
    "monster-hunter": ("Monster Hunter", 3, 5, "Joal Kalmor", 2, 20),
    "necromancer": ("Necromancer", 2, 6, "Voco Astrum", 4, 21),
    "operative": ("Operative", 2, 5, "Clinhyde Eight", 2, 20),
    "plaguebearer": ("Plaguebearer", 3, 4, "Kajia Septie Salix", 4, 12),
    "planebinder": ("Planebinder", 2, 5, "Kaitlyn Van Sorrel", 2, 16),
    "puppeteer": ("Puppeteer", 2, 4, "Tanis Trilives", 3, 14),
    "relic-hunter": ("Relic Hunter", 3, 7, "César Grist", 4, 24),
    "sage": ("Sage", 0, 4, "Iaxus the Shattered", 3, 23),
    "sniper": ("Sniper", 6, 3, "Ottavia Six", 7, 14),
    "supervillain": ("Supervillain", 0, 3, "Bors Vilnar", 0, 13),
    "tactician": ("Tactician", 0, 4, "Amon Elcela", 0, 34),
    "technologist": ("Technologist", 3, 3, "Sarafina Vanedran", 5, 20),
    "warlock": ("Warlock", 2, 3, "Jasper Haekel", 5, 19),
    "warmage": ("Warmage", 4, 3, "Larimore Burman", 4, 20),
    "werewolf": ("Werewolf", 3, 5, "Karin Brandtford", 4, 18),
}
EARLY_LEADERS = {
    "alchemist": ("Lixis Ran Kanda", 2, 14),
    "dragon-mage": ("Adjenna Callista", 3, 17),
    "healer": ("Kavri Shi Shorec", 0, 15),
    "homunculus": ("Kehrolyn Ross", 0, 36),
    "mascot": ("Borneo", 1, 20),
    "paladin": ("Vanaah Kalmor", 3, 20),
}
EARLY = {id: (*row[:3], *EARLY_LEADERS.get(id, row[3:])) for id, row in BOX_1.items()}


@pytest.mark.parametrize(("pack", "printed"), [("box-1", BOX_1), ("box-2", BOX_2), ("box-1@early-en", EARLY)])
def test_names_and_numbers(pack, printed):
    cards = PT.pack(pack).cards
    assert {card.id: (card.name, card.attack, card.life, *card.leader[:3]) for card in cards} == printed


def test_the_operations_of_box_2():
    operations = [card.id for card in PT.pack("box-2").cards if card.operation and not card.order]
    assert operations == ["curse-knight", "druid", "mastermind", "tactician", "technologist", "warlock"]
