"""Looking things up: `cards` and `rules`."""

from collections.abc import Iterator
from itertools import groupby

import click

from ...domain.core.definition import GameDefinition
from ...projections.languages import localised, translate
from ...replays.cards.lookup import find_cards, find_rules, titles_named
from .. import options
from ..render import cards as render
from ..render.findings import rule_lines
from ..render.terminal import bold, columns, dim, echo, echo_json, notice

game_option = click.option("--game", "kind", metavar="KIND", help="Only this game.")


def say_if_near(read_as: str) -> None:

    if read_as:
        notice(localised("Nothing is spelt that way. The nearest is: {}", read_as))


@click.command()
@click.argument("name", nargs=-1, metavar="[NAME]")
@game_option
@options.errata
@options.as_json
def cards(name: tuple[str, ...], kind: str | None, errata: tuple[str, ...], as_json: bool) -> None:
    """Look up a card by name, words of its text or a near spelling. With no name, list them all.

    Each power comes with our reading of what it leaves open, and an example line.

    \b
    Example:
      gibo cards dragon mage
    """
    found, named, read_as = find_cards(" ".join(name), kind)
    say_if_near(read_as)
    if errata:
        from ...replays.cards.errata import card_under, read_errata  # loaded here, as pydantic is slow to load

        changes = read_errata(*errata)
        found = [each._replace(card=card_under(changes, each.title, each.card)) for each in found]
    if as_json:
        return echo_json([render.as_data(*each) for each in found])
    if named or len(found) == 1:
        return echo([line for each in found for line in ("", *render.card_lines(*each))][1:])
    lines: list[str] = []
    for (title, pack), group in groupby(found, lambda each: each[:2]):
        lines += ["", *render.pack_heading(title, pack), *(render.card_line(title, each.card) for each in group)]
    echo(lines[1:])


def _option_lines(title: GameDefinition) -> Iterator[str]:

    yield bold(localised("{}: options", translate(title.display_name)))
    rows = [
        (
            option.name,
            option.rule,
            *(profile.values[option.name] + " ?" * (option.name in profile.proposed) for profile in title.profiles),
            ", ".join(option.values),
        )
        for option in title.options
    ]
    head = (localised("option"), localised("rule"), *(each.name for each in title.profiles), localised("values"))
    yield from columns(head, rows)
    yield dim(localised("? marks a value that is our own proposal, with no source."))


@click.command()
@click.argument("words", nargs=-1, metavar="[ID or WORDS]")
@game_option
@click.option("--options", "list_options", is_flag=True, help="List the options, and each profile's values.")
@options.as_json
def rules(words: tuple[str, ...], kind: str | None, list_options: bool, as_json: bool) -> None:
    """Look up rules by id, by words or by a near spelling. Each comes with its authority.

    \b
    Examples:
      gibo rules PT-4.8.3
      gibo rules intercept ranged
    """
    if list_options and as_json:
        echo_json(
            [
                {
                    "game": title.name,
                    **option._asdict(),
                    "profiles": {each.name: each.values[option.name] for each in title.profiles},
                }
                for title in titles_named(kind)
                for option in title.options
            ]
        )
    elif list_options:
        echo([line for title in titles_named(kind) for line in ("", *_option_lines(title))][1:])
    else:
        found, _, read_as = find_rules(" ".join(words), kind)
        say_if_near(read_as)
        if as_json:
            return echo_json([rule._asdict() for rule in found])
        echo(line for rule in found for line in rule_lines(rule))
