"""The pages of a site that are not replays: the index, the events and the players."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple
from urllib.parse import quote

from ...domain.core.definition import GameDefinition
from ...domain.core.seats import RIVAL, SEATS
from ...domain.core.text import Text, say
from ...projections.languages import localise, translate
from ...projections.narration import Narrator
from ...projections.players import player_key
from ...projections.statistics import cells
from ...projections.statistics.matches import Match
from ...projections.statistics.rounds import THIRD_PLACE
from ...projections.statistics.standings import Scoring, standings
from ...projections.statistics.tables import ENDINGS, standings_table, tables
from ...projections.statistics.tournaments import Stage, Tournament
from .site_map import INDEX, Listed, SiteMap
from .theme import asset, render, style_sheet
from .words import view_name, words


class Entrant(NamedTuple):
    """One player in one event."""

    event: Tournament
    link: str
    standing: str
    matches: list[tuple[Stage, Match, str]]  # each with its seats, this player's first


def _score(match: Match, seats: str) -> str:
    if figures := match.figures(seats):
        return "–".join(map(str, figures))
    return {seats[0]: "✓ –", seats[1]: "– ✓", "draw": "=", "": "·"}.get(match.result.winner, "– –")


def _remark(match: Match) -> str:
    """How a match ended, if not by its games, or that it has not."""
    key = match.result.manner if match.result.winner else "unfinished"
    return localise(ENDINGS[key]) if key else ""


def _summary(event: Tournament) -> str:
    parts = [say("Players: {}", len(event.names)), say("Rounds: {}", len(event.stages))]
    return " · ".join([translate(event.title.display_name), *map(localise, parts)])


def event_values(event: Tournament | None, scoring: Scoring) -> dict[str, object]:
    """What the templates event.html and pieces.html need, beside `site`, `words` and `sortable`."""
    return {
        "event": event,
        "standings": event and standings_table(event, scoring),
        "findings": [Narrator(event.title).say(each.tell()) for _, each in event.findings()] if event else [],
        "third_place": THIRD_PLACE,
        "say": localise,
        "translate": translate,
        "narrator_of": Narrator,
        "cells": cells,
        "score": _score,
        "remark": _remark,
        "summary": _summary,
    }


class SitePages:
    def __init__(self, site: SiteMap, view: str, scoring: Scoring, title: GameDefinition) -> None:
        self.site = site
        self.view = view
        self.scoring = scoring
        self.words = words(Narrator(title))

    def _render(
        self, template: str, heading: str, description: str, index: str, event: Tournament | None = None, **more: object
    ) -> str:
        return render(
            template,
            style=style_sheet("base.css", "site.css"),
            script=asset("site.js"),
            site=self.site,
            words=self.words,
            heading=heading,
            description=description,
            image="",
            index=index,
            view=self.view,
            view_name=localise(view_name(self.view)),
            sortable=True,
            **event_values(event, self.scoring),
            **more,
        )

    def _overview(self, file: str, events: Sequence[Tournament], games: Sequence[Listed]) -> str:
        event, names = self.site.events.get(file), {each.name for each in events}
        summed = (table for table in tables(events) if table.event is None)
        return self._render(
            "index.html",
            (event.name if event else names.pop() if len(names) == 1 else "") or self.words["replays"],
            _summary(event) if event else localise(say("Games: {}", len(games))),
            "" if file == INDEX else INDEX,
            event,
            games=games,
            sections=[(title, list(own)) for title, own in groupby(summed, lambda table: table.title)],
        )

    def _entries(self) -> dict[str, list[Entrant]]:
        entries = defaultdict[str, list[Entrant]](list)
        for file, event in self.site.events.items():
            ranked = standings(event, self.scoring)
            for each in ranked:
                parts: list[Text] = [say("Rank {} of {}", each.rank, len(ranked))]
                parts.append(say("Points: {}", f"{float(each.points):g}"))
                parts.append(say("won {}, lost {}, drawn {}", each.wins, each.losses, each.draws))
                entries[each.player].append(Entrant(event, quote(file), " · ".join(map(localise, parts)), []))
            for stage, match in ((each, match) for each in event.stages for match in each.matches):
                for seat in (seat for seat in SEATS if match.players[seat]):
                    entries[match.players[seat]][-1].matches.append((stage, match, seat + RIVAL[seat]))
        return entries

    def pages(self) -> Iterator[tuple[str, str]]:
        """Each file with its text."""
        site, entries = self.site, self._entries()
        yield INDEX, self._overview(INDEX, site.all_events, site.games)
        for file, event in site.events.items():
            if file != INDEX:
                yield file, self._overview(file, [event], [each for m in event.matches for each in site.games_of(m)])
        for key, file in site.players.items():
            own, games = entries[key], site.games_by_player[key]
            about = own[0].standing if len(own) == 1 else localise(say("Games: {}", len(games)))
            yield file, self._render("player.html", site.names[key], about, INDEX, entries=own, games=games)

    def links(self) -> Iterator[tuple[str, str]]:
        """For a game's file, the links to its round, the other games of its match, and its players."""
        site = self.site
        in_matches = (site.games_of(match) for event in site.events.values() for match in event.matches)
        others = {game.file: games for games in in_matches for game in games}
        for game in site.games:
            links = [(self.words["rounds"], game.round_link, False)] if game.round_link else []
            for each in own if len(own := others.get(game.file, ())) > 1 else ():
                links.append(
                    (localise(say("Game {}", each.number)) if each.number else each.name, each.link, each is game)
                )
            links += ((name, site.link_to(name), False) for name in game.players if player_key(name) in site.players)
            if links:
                yield game.file, render("links.html", words=self.words, links=links)
