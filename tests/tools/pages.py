"""The pages of the manual that are generated from the code. Run it to write them again."""

from collections import Counter

from gibo.domain import titles
from gibo.domain.core.words import OURS, language_of
from gibo.replays.notation import words
from gibo.replays.notation.remedies import REMEDIES
from support import ROOT

TITLES = [titles.title(name) for name in titles.NAMES]


def _table(heads, rows):
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (heads, ["---"] * len(heads), *rows))


def _spelt(*tables):
    rows = []
    for word, others in (row for table in tables for row in table.items()):
        cells = [[each for each in others if language_of(each) == language] for language in ("en", "ko", "ja")]
        if cells[1] or cells[2]:
            english = ", ".join(f"`{each}`" for each in (word, *cells[0]))
            rows.append((english, *(", ".join(cell).replace(OURS, "†") for cell in cells[1:])))
    return _table(("English", "Korean", "Japanese"), rows)


def words_page():
    parts = [
        "# Words",
        "A record may mix these freely, and `gibo fmt --lang` writes the first spelling of each. † marks a word\n"
        "that no rulebook has: it is our own choice, model-translated. `game:` may be 게임: or ゲーム:.",
        "Cards answer to their printed Korean and Japanese names where those are known. All Pixel Tactics names\n"
        "in these languages, and most Korean names of Gun and Gun cards, are ours and model-translated. `gibo\n"
        "cards NAME --lang ko` shows them.",
        "## Both games",
        "### Statements, marks and results",
        _spelt(words.STATEMENTS, REMEDIES, words.MARKS, words.OUTCOMES, words.MANNERS),
        "### Clauses",
        _spelt(words.CLAUSES),
        "### Other words",
        _spelt(words.TERMS),
    ]
    for title in TITLES:
        own = title.words
        parts += [f"## {title.display_name}", f"It is also {', '.join(titles.NAMES[title.name])}."]
        parts += [f"{word} may be one of several moves, which the card that follows settles." for word in own.homonyms]
        clauses = {word: others for word, others in own.clauses.items() if word not in own.verbs}
        parts += ["### Moves and clauses", _spelt(own.verbs, clauses), "### Other words", _spelt(own.terms)]
    return "\n\n".join(parts) + "\n"


def _pack_row(title, name):
    pack = title.pack(name)
    cards = pack.replaced or pack.cards
    powers = [power for card in cards for power in card.powers.values()]
    checked = Counter(getattr(card, "checked", "") for card in cards)
    second = "" if checked[""] else " / ".join(str(checked[level]) for level in ("full", "part", "none"))
    readings = sum(bool(power.reading) for power in powers)
    return title.display_name, f"`{name}`", len(cards), len(powers), readings, second or "-", pack.trust


def cards_page():
    heads = ("Game", "Pack", "Cards", "Powers", "Our readings", "Second source: full / part / none", "Source")
    parts = [
        "# Cards",
        "With no `cards` header a record has every printed pack. Invented cards and earlier printings\n"
        "(`PACK@PRINTING`) load only when the header names them; for a printing, the row counts the cards that it\n"
        "changes. A power has our reading where the card leaves a question open, and `gibo cards NAME` shows it.",
        _table(heads, [_pack_row(title, name) for title in TITLES for name in title.own_packs]),
        "Pixel Tactics boxes 3 to 5 and Deluxe, and the solo mode of Gun and Gun, are not covered. A record can\n"
        "declare such a card and state what it did; see [the notation](notation.md#other-statements).",
    ]
    return "\n\n".join(parts) + "\n"


PAGES = {ROOT / "docs" / "words.md": words_page, ROOT / "docs" / "cards.md": cards_page}

if __name__ == "__main__":
    for path, page in PAGES.items():
        path.write_text(page(), encoding="utf-8")
