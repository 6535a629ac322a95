"""The rest of the desk: the remedies, the ruling and its slip, and looking up rules and cards."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import Literal

from starlette.responses import Response

from ...domain.core.moves import Unreadable
from ...domain.core.rules import Rule
from ...domain.core.seats import SEATS, SPECTATOR
from ...projections.board import position_at
from ...projections.headlines import Commentator, summary
from ...projections.narration import Narrator
from ...replays.cards.lookup import Matches, Printed, find_cards, find_rules, titles_named
from ...replays.judge.deciding import Decision
from ...replays.service import boxes, rulings
from ..page.scene import Scene
from ..render import ruling as worded
from .boards import board
from .desk import dispute_of, number_in
from .desk_sheet import Labels, PagePrintout
from .routes import Data, Posted, Screen, Visit, address

screen = Screen()
MOST_FOUND = 12  # cards, and as many rules


class RulingForm(Posted):
    """The dispute is in the address. A position that is not stored gets the `id`, the event and the players."""

    judge: str = ""
    reason: str = ""
    remedy: Literal["", "stand", "backup", "fix"] = ""
    fix: str = ""
    penalised: Literal["", "A", "B"] = ""
    penalty: str = ""
    overturns: str = ""
    event: str = ""
    A: str = ""
    B: str = ""
    id: str = ""
    version: str = ""  # this and `backup` are as the remedies gave them
    backup: str = ""

    @property
    def headers(self) -> list[tuple[str, str]]:
        return [("event", self.event), *((f"player {seat}", getattr(self, seat)) for seat in SEATS)]


@screen.post("/desk/remedies", "judge")
def remedies(visit: Visit) -> Data:
    """It writes nothing."""
    dispute, form = dispute_of(visit), visit.form(RulingForm)
    if questions := dispute.unsettled():
        narrator = Narrator.of(dispute.sketch())
        return {"asked": visit.html("desk-unsettled.html", questions=questions, labels=Labels(narrator))}
    found = dispute.preview(form.fix if form.remedy == "fix" else "", form.headers)
    sheet = PagePrintout(found.narrator, unfolded=True)
    public, _ = replace(dispute, service=visit.service.in_view("public")).answer()  # the reason goes on the slip
    standing = (
        [each for each in rulings.listed(visit.service, dispute.game) if not each.overturned_by] if dispute.game else []
    )
    return {
        "remedies": "".join(worded.remedies(sheet, found.preview)),
        "penalties": "".join(worded.penalty_lines(found.earlier_penalties, sheet)),
        "reason": sheet.words(public.reasons[0]) if public.verdict == "illegal" else "",
        "overturnable": [[each.ruling, each.reason] for each in standing if dispute.about in each.answers],
        "backup": str(found.preview.backup),
        "version": dispute.version(),
    }


@screen.post("/desk/ruling", "judge")
def rule(visit: Visit) -> Data:
    dispute, form = dispute_of(visit), visit.form(RulingForm)
    if not (form.remedy or form.penalised or form.overturns):
        raise Unreadable("a ruling needs a remedy")
    decision = Decision(
        form.judge,
        form.reason,
        stand=form.remedy == "stand",
        fix=form.fix if form.remedy == "fix" else "",
        backup=form.backup if form.remedy == "backup" else None,
        penalties=[f"{form.penalised} {form.penalty}"] if form.penalised else [],
        overturns=[number_in(form.overturns)] if form.overturns else [],
    )
    slip = dispute.decide(decision, form.version, form.id, form.headers)
    return {"slip": address("/desk/slip", game=slip.id, ruling=slip.ruling)}


@screen.get("/desk/slip", "judge")
def slip(visit: Visit) -> Response:
    made = rulings.slip(visit.service, visit.query("game"), number_in(visit.query("ruling", "1"))).slip
    game, sheet = made.game, PagePrintout(Narrator.of(made.game), unfolded=True)
    drawn = board(Scene(game, Commentator.of(game)), position_at(game, made.point, SPECTATOR))
    lines = worded.slip_lines(made, sheet, drawn)
    given = rulings.earlier_penalties(visit.service, visit.query("game"))
    earlier = worded.penalty_lines(
        [each for each in given if (each.game, each.ruling) != (game.id, made.ruling.number)], sheet
    )
    return visit.page("desk-slip.html", slip=made, lines=lines, earlier=list(earlier))


@screen.get("/desk/lookup", "judge")
def lookup(visit: Visit) -> Data:
    words, title = visit.query("words").strip(), visit.query("title") or None
    cards, rules = Matches[Printed]([]), list[Rule]()
    if words:
        with suppress(Unreadable):
            cards = find_cards(words, title, [each for each in boxes.saved() if each.name == visit.query("pack")])
        with suppress(Unreadable):
            rules = find_rules(words, title).matches
    html = visit.html(
        "desk-lookup.html",
        words=words,
        cards=[(PagePrintout(Narrator(title)), pack, card) for title, pack, card in cards.matches[:MOST_FOUND]],
        rules=rules[:MOST_FOUND],
        more=max(len(cards.matches), len(rules)) > MOST_FOUND,
        rule_sheet=PagePrintout(Narrator(titles_named(title)[0])),
        summary=summary,
    )
    return {"html": html}
