"""The pages of the manual that are generated from the code. Run it to write them again."""

import json
from collections import Counter

from gibo.domain import titles
from gibo.replays.cards.pack_models import schema
from support import ROOT

TITLES = [titles.title(name) for name in titles.NAMES]


def _table(heads, rows):
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (heads, ["---"] * len(heads), *rows))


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
        "Pixel Tactics boxes 3 to 5 and Deluxe, and the solo mode of Gun and Gun, are not covered. If you own\n"
        "them, you can [type them into a pack file](box-owners.md).",
    ]
    return "\n\n".join(parts) + "\n"


def pack_schema():
    return json.dumps(schema(), indent=1) + "\n"


PAGES = {
    ROOT / "docs" / "pack.schema.json": pack_schema,
    ROOT / "docs" / "cards.md": cards_page,
}

if __name__ == "__main__":
    for path, page in PAGES.items():
        path.write_text(page(), encoding="utf-8")
