"""Reads an organiser's choice of points and tie-breaks."""

from __future__ import annotations

import re
from fractions import Fraction

from ...domain.core.moves import Unreadable, one_of
from ...domain.core.text import say
from ...projections.statistics.standings import TIEBREAKS, USUAL, Scoring
from ..notation.scanner import plain

_NUMBER = re.compile(r"[0-9]{1,4}(\.[0-9]{1,4})?")


def read_scoring(points: str = "", tiebreaks: str = "", floor: str = "") -> Scoring:
    """`points` is `WIN,DRAW[,LOSS[,BYE]]`, and `floor` a percentage. What is left empty stays as usual."""
    scoring = USUAL
    if points:
        typed = re.split(r"\s*[,/]\s*", plain(points).strip())
        if not 2 <= len(typed) <= 4 or not all(map(_NUMBER.fullmatch, typed)) or not Fraction(typed[0]):
            hint = say("Give the points for a win, a draw, a loss and a bye, such as 3,1,0,3")
            raise Unreadable("`{}` is not a list of points", points, hint=hint)
        given = dict(zip(("win", "draw", "loss", "bye"), map(Fraction, typed), strict=False))
        scoring = Scoring(given["win"], given["draw"], given.get("loss", USUAL.loss), given.get("bye", given["win"]))
    if tiebreaks:
        keys = [each.strip().replace("-", "_") for each in plain(tiebreaks).casefold().split(",")]
        for key in keys:
            if key not in (*TIEBREAKS, "none"):
                raise Unreadable("there is no tie-break `{}`", key, hint=one_of(key, [*TIEBREAKS, "none"]))
        scoring = scoring._replace(tiebreaks=tuple(dict.fromkeys(key for key in keys if key != "none")))
    if floor:
        percent = plain(floor).strip().removesuffix("%")
        if not _NUMBER.fullmatch(percent) or Fraction(percent) > 100 or 0 < Fraction(percent) < 1:
            raise Unreadable("`{}` is not a percentage, such as 33", floor)
        scoring = scoring._replace(floor=Fraction(percent) / 100)
    return scoring
