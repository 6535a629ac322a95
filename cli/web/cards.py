"""Cards: a form over a pack file. The page holds the file's tables, and the server checks, words and saves them."""

from __future__ import annotations

import json
from typing import Any

from starlette.responses import Response

from ...domain import titles
from ...domain.core.moves import Unreadable
from ...domain.core.text import say
from ...projections.languages import language, localise, translate
from ...projections.narration import Narrator
from ...replays.cards.packs import MAX_SIZE, check_pack, decoded, write_pack
from ...replays.notation.headers import title_named
from ...replays.service import boxes
from ...replays.service.lookup import checked_pack
from .routes import Data, Posted, Screen, Visit

screen = Screen(say("Cards"), "/cards")
MAX_BODY = 4 * MAX_SIZE


class PackForm(Posted):
    """`heading` has the keys above the cards. `card` is the id of the one that is on the screen."""

    heading: dict[str, Any]
    cards: dict[str, dict[str, Any]]
    card: str = ""
    version: str = ""  # of the saved file that it was opened from

    @property
    def text(self) -> str:
        return write_pack({**self.heading, "cards": self.cards})


class PowerSearch(Posted):
    game: str
    kind: str
    place: str
    words: str
    timing: dict[str, str]


@screen.get("/cards", "owner")
def page(visit: Visit) -> Response:
    benches = [boxes.Workbench(titles.title(name)) for name in titles.NAMES]
    return visit.page("cards-form.html", benches=benches, saved=boxes.saved_names(), translate=translate)


def _opened(text: str, version: str) -> Data:
    # TOML has dates and JSON has none. One that stands for a number or a text is marked like any other mistake.
    tables = json.loads(json.dumps(boxes.tables_of(text), default=str), parse_constant=str)
    return {"cards": tables.pop("cards"), "heading": tables, "version": version}


@screen.get("/cards/saved", "owner")
def saved(visit: Visit) -> Data:
    return _opened(text := boxes.saved_text(visit.query("pack")), boxes.version_of(text))


@screen.post("/cards/open", "owner", MAX_BODY)
def open_file(visit: Visit) -> Data:
    return _opened(decoded(visit.body, visit.query("name")[:80]), "")


def _card(draft: PackForm) -> Data:
    """How the card on the screen reads."""
    bench = boxes.Workbench(title_named(str(draft.heading.get("game"))))
    table = draft.cards.get(draft.card, {})
    kind = bench.kind_of(draft.card, table)
    drafts = {place: bench.draft(kind, place, table[place]) for place in bench.places(kind) if place in table}
    powers = {
        place: {
            "text": each.power.text_in(language()),
            "unchecked": each.power.unchecked,
            "numbers": each.numbers,
            "likes": [Narrator(bench.title).power(power.key) for power in each.likes],
        }
        for place, each in drafts.items()
        if each
    }
    return {"kind": kind, "powers": powers}


@screen.post("/cards/check", "owner", MAX_BODY)
def check(visit: Visit) -> Data:
    draft = visit.form(PackForm)
    mistakes = [
        {"key": each.key, "text": ". ".join(map(localise, filter(None, (each.text, each.hint))))}
        for each in check_pack(draft.text).problems
    ]
    return {"mistakes": mistakes, "text": draft.text, **_card(draft)}


@screen.post("/cards/powers", "owner")
def powers(visit: Visit) -> Data:
    search = visit.form(PowerSearch)
    bench = boxes.Workbench(title_named(search.game))
    if search.place not in bench.places(search.kind):
        raise Unreadable("there is no key `{}`", search.place[:40])
    narrator = Narrator(bench.title)
    found = bench.find(search.kind, search.place, search.words, search.timing)
    return {
        "found": [
            {"key": power.key, "name": narrator.power(power.key), "text": power.text_in(language())}
            for _, _, power in found
        ]
    }


@screen.post("/cards/save", "owner", MAX_BODY)
def save(visit: Visit) -> Data:
    draft = visit.form(PackForm)
    path, tried = boxes.save(text := draft.text, draft.version), checked_pack(text)
    pack = tried.checked.carried("")
    return {
        "version": boxes.version_of(text),
        "html": visit.html("cards-saved.html", path=path, tried=tried, pack=pack),
    }
