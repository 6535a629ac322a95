"""Effects that load and fire guns. Their loads are outside the load limit (GG-6.2.4)."""

from ...core.powers import effect
from ...core.questions import Pick
from ...core.rules import Breach
from .. import hits, piles
from ..abilities import BULLET
from ..act import Act
from ..questions import Aside, Load, Take, against_text


def _guns(act: Act) -> tuple[str, ...]:
    return act.position.sides[act.seat].guns


def _unseated(word: str) -> list[str]:
    return [word[2:]]


@effect
def load_from_deck(act: Act, amount: int, *, may: bool = False) -> None:
    question = Load(piles.from_decks(act.table, act.seat, amount), _guns(act))
    question.optional = may
    piles.load(act.table, question)


@effect
def load_each_gun_from_deck(act: Act, amount: int, *, may: bool = False) -> None:
    guns = list(_guns(act))
    for _ in _guns(act):
        question = Load(piles.from_decks(act.table, act.seat, amount), guns)
        question.optional = may
        gun, _ = piles.load(act.table, question)
        if gun not in guns:
            return
        guns.remove(gun)


@effect
def load_one_gun_from_deck(act: Act, up_to: int) -> None:
    """GG-6.4.3, GG-6.4.4. Later parts of the effect speak of the same gun."""
    table = act.table
    picked = table.ask(Aside("target", act.seat, _guns(act), rule="GG-1.13", means=_unseated))
    number = piles.stated_number(table, act.seat, up_to, rule="GG-1.13")
    count = up_to if number is None else number
    take = piles.from_decks(table, act.seat, count, number or 0)
    gun = piles.load(table, Load(take, picked or _guns(act)))[0] if count else ""
    act.gun = gun or "".join((picked or ())[:1])


@effect
def may_fire_that_gun(act: Act) -> None:
    """GG-7.4.2 to GG-7.4.4."""
    table = act.table

    def fault(gun: str) -> Breach | None:
        if act.gun not in ("", gun):
            return against_text("only {:card} may fire", act.gun)
        return next(iter(hits.shot_faults(table, act.seat, gun)), None)

    question = Pick("fire", act.seat, _guns(act), fault, rule="GG-1.13", means=_unseated)
    question.optional = True
    for gun in (table.ask(question) or ())[:1]:
        hits.shoot(table, act.seat, gun, counts=table.options["granted_shot"] == "uses_shot")


@effect
def load_from_discard(act: Act, amount: int, *, face_up_bullet: bool = False) -> None:
    take = Take(act.table, "load", [act.own("discard")], amount, rule="GG-1.13")
    take.sort = piles.of_kind(BULLET) if face_up_bullet else None
    piles.load(act.table, Load(take, _guns(act), face_up=face_up_bullet))


@effect
def load_self(act: Act) -> None:
    """GG-5.4.11."""
    question = Load(Take(act.table, "load", [act.own("resolving")], 1, rule="GG-1.13"), _guns(act))
    question.words += ("target",)
    piles.load(act.table, question)
