"""Looking things up: `cards`, `rules`, `words` and `vocabulary`."""

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from pathlib import Path

import click

from ...domain.core.definition import GameDefinition
from ...domain.core.moves import Unreadable
from ...domain.core.text import say
from ...projections.languages import localised, translate
from ...replays.cards.lookup import (
    MAX_QUERY,
    Matches,
    Printed,
    PrintedPower,
    find_cards,
    find_powers,
    find_rules,
    titles_named,
)
from ...replays.cards.pack_templates import new_pack
from ...replays.notation.packs import PackText, own_folder, pack_files
from .. import options
from ..render import cards as render
from ..render.findings import rule_lines
from ..render.terminal import bold, columns, dim, echo, echo_json, echo_record, notice, wrap

game_option = click.option("--game", "kind", metavar="KIND", help="Only this game.")


def say_if_near(read_as: str) -> None:
    if read_as:
        notice(localised("Nothing is spelt that way. The nearest is: {}", read_as))


def look_up(query: str, kind: str | None, packs: tuple[PackText, ...]) -> Matches[Printed]:
    """A name that is none of ours may be that of a card in one of the user's pack files."""
    with suppress(Unreadable):
        if not (found := find_cards(query, kind, packs)).read_as:
            return found
    if pack_files(Path(), own_folder()):
        from ...replays.cards.packs import pack_having  # loaded here, as pydantic is slow to load

        packs += tuple(pack_having(query))
    found = find_cards(query, kind, packs)
    say_if_near(found.read_as)
    return found


@click.command()
@click.argument("name", nargs=-1, metavar="[NAME]")
@game_option
@options.errata
@options.pack
@click.option("--new", metavar="KIND", help="Print a pack file to start from, for a game or a kind of card.")
@click.option("--check", metavar="FILE", help="Name each mistake in a pack file, then play simulated games with it.")
@click.option("--schema", is_flag=True, help="Print the JSON Schema of pack files.")
@options.as_json
def cards(
    name: tuple[str, ...],
    kind: str | None,
    errata: tuple[str, ...],
    pack: tuple[str, ...],
    new: str | None,
    check: str | None,
    schema: bool,
    as_json: bool,
) -> None:
    """Look up a card by name, words of its text or a near spelling. With no name, list them all.

    Each power comes with our reading of what it leaves open, an example line, and the `like` that gives a card in
    your own pack file the same power.

    \b
    Examples:
      gibo cards dragon mage
      gibo cards --new pixel-tactics > my-box.toml
      gibo cards --check my-box.toml
    """
    if sum((bool(name), new is not None, check is not None, schema)) > 1:
        raise click.UsageError(localised("give only one of NAME, --new, --check and --schema"))
    if new is not None:
        return echo_record(new_pack(new))
    if schema:
        from ...replays.cards import pack_models  # loaded here, as pydantic is slow to load

        return click.echo(json.dumps(pack_models.schema(), indent=1))
    if check is not None:
        return _check(check, as_json=as_json)
    query, packs = " ".join(name), options.packs_in(pack)
    found, named, read_as = look_up(query, kind, packs)
    if errata:
        from ...replays.cards.errata import card_under, read_errata  # loaded here, as pydantic is slow to load

        changes = read_errata(*errata, packs=packs)
        found = [each._replace(card=card_under(changes, each.title, each.card)) for each in found]
    if as_json:
        from ...replays.service.lookup import CardResult

        return echo_json([*map(CardResult.of, found)])
    if named or len(found) == 1:
        return echo([line for each in found for line in ("", *render.card_lines(*each))][1:])
    lines: list[str] = []
    powers = find_powers(read_as or query, kind, packs)
    keys = {each.power.key for each in powers.matches if query and not powers.read_as}
    for (title, own), group in groupby(found, lambda each: each[:2]):
        lines += ["", *render.pack_heading(title, own)]
        for card in (each.card for each in group):
            lines.append(render.card_line(title, card))
            matching = (PrintedPower(Printed(title, own, card), *each) for each in card.powers.items())
            lines += [line for each in matching if each.power.key in keys for line in render.power_lines(each)]
    echo(lines[1:])


def _check(file: str, *, as_json: bool) -> None:
    from ...replays.cards.packs import text_of  # loaded here, as pydantic is slow to load
    from ...replays.service.lookup import checked_pack

    result = checked_pack(text_of(file))
    if as_json:
        echo_json(result)
    else:
        echo(render.check_lines(file, result))
    click.get_current_context().exit(0 if result.ok else 2)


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
        from ...replays.service.lookup import OptionResult

        echo_json([OptionResult.of(title, option) for title in titles_named(kind) for option in title.options])
    elif list_options:
        echo([line for title in titles_named(kind) for line in ("", *_option_lines(title))][1:])
    else:
        found, _, read_as = find_rules(" ".join(words), kind)
        say_if_near(read_as)
        if as_json:
            from ...replays.service.lookup import RuleResult

            return echo_json([*map(RuleResult.copied, found)])
        echo(line for rule in found for line in rule_lines(rule))


def _echo_found(lines: list[str], typed: tuple[str, ...]) -> None:
    if not lines:
        raise Unreadable("no word matches `{}`", " ".join(typed)[:MAX_QUERY], hint=say("Try fewer words"))
    echo(lines[1:])


@click.command()
@click.argument("typed", nargs=-1, metavar="[WORD]")
@game_option
def words(typed: tuple[str, ...], kind: str | None) -> None:
    """List the words of the notation in English, Korean and Japanese.

    A record may mix them freely, and `gibo fmt --lang` writes the first spelling of each. For the names of a card,
    use `gibo cards`.

    \b
    Examples:
      gibo words --game gg
      gibo words recruit
    """
    from ...replays.notation.glossary import shared_words, words_of
    from ..render.reference import glossary_lines

    lines = [*glossary_lines(localised("Both games"), shared_words(), typed)]
    for title in titles_named(kind):
        lines += glossary_lines(translate(title.display_name), words_of(title), typed)
    _echo_found(lines, typed)
    echo(["", *map(dim, wrap(localised("† marks a word that no rulebook has. It is ours, and model-translated.")))])


@click.command()
@click.argument("typed", nargs=-1, metavar="[WORDS]")
@game_option
def vocabulary(typed: tuple[str, ...], kind: str | None) -> None:
    """List the words in which a pack file says what a power does.

    They are grouped by the kind of value that they give, and each comes with a power that uses it. A parameter shows
    the kind that it takes. One with `*` takes any number of values, and those after a `*` are written `name=value`.

    \b
    Examples:
      gibo vocabulary armour
      gibo vocabulary selector --game pt
    """
    from ...replays.cards.vocabulary import kinds_of_value
    from ..render.reference import vocabulary_lines

    lines: list[str] = []
    for title in titles_named(kind):
        lines += vocabulary_lines(translate(title.display_name), kinds_of_value(title), typed)
    _echo_found(lines, typed)
