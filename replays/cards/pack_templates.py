"""A commented pack file to start from."""

from __future__ import annotations

from collections.abc import Iterator

from ...domain.core.definition import GameDefinition
from ...domain.core.moves import Unreadable, one_of
from ...domain.core.packs import PackFormat
from ...projections.languages import language, localised, translate
from ..notation.headers import title_named
from .lookup import titles_named
from .toml_text import write_value


def new_pack(wanted: str) -> str:
    """For a game, with a card of each kind; or for one kind, such as `gun` or `trap`, with its own cards."""
    typed, known = wanted.strip().casefold(), list[str]()
    for title in titles_named(None):
        known.append(title.name)
        for kind, form in title.pack_format().forms.items():
            known += [kind, *form.one_of]
            if typed in (kind, *form.one_of):
                return _file(title, [kind, *title.pack_format().members(kind)], typed)
    try:
        title = title_named(wanted)
    except Unreadable:
        raise Unreadable("there is no game or kind of card `{}`", wanted, hint=one_of(wanted, known)) from None
    return _file(title, list(title.pack_format().forms), "")


def _line(setting: str, about: str) -> str:
    return f"{setting:<44}  # {about}"


def _file(title: GameDefinition, kinds: list[str], place: str) -> str:
    forms = title.pack_format().forms
    lines = [
        "# " + localised("Save this as my-box.toml and change it. Then run: gibo cards --check my-box.toml"),
        "# " + localised("A line that begins with # does nothing. Remove the # to use it."),
        f'game = "{title.name}"',
        _line('pack = "my-box"', localised("The name of the file, without .toml.")),
        _line(f'source = "{localised("Typed from my own box.")}"', localised("Where the data comes from.")),
        "",
        "# "
        + localised("There are three ways to write a power. `gibo cards WORDS` finds one that works as yours does."),
        _line('#   { like = "CARD.PLACE" }', localised("It works as that power does.")),
        _line('#   { like = "CARD.PLACE", amount = 3 }', localised("The same, with another number.")),
        _line('#   { text = "…" }', localised("Words that gibo shows and does not check.")),
    ]
    for kind in kinds:
        lines += ["", _line(f"[cards.my-{kind}]", localised("The card's id. Copy this block for each card."))]
        lines += [f'kind = "{kind}"'] * (len(forms) > 1)
        lines += _card(kind, title.pack_format(), kinds, place)
    return "\n".join([*lines, ""])


def _card(kind: str, format: PackFormat, kinds: list[str], chosen: str) -> Iterator[str]:
    form = format.forms[kind]

    def name(side: str) -> str:
        english = f"My {side.title()}"
        own = {language(): localised("My {:word}", side)}
        return write_value(english if language() == "en" else {"en": english, **own})

    yield _line(f"name = {name(kind)}", localised("Or one for each language: {}", '{ en = "…", ko = "…", ja = "…" }'))
    yield from (f"{side}.name = {name(side)}" for side in form.sides)
    for field in form.fields:
        about = " ".join([translate(field.about), " / ".join(field.choices)]).strip()
        if field.example is not None:
            example = next((f"my-{each}" for each in field.refers if each in kinds), field.example)
            yield _line(f"{field.key} = {write_value(example)}", about)
        elif field.in_template:
            yield _line(f"# {field.key} = {'true' if field.type == 'flag' else 1}", about)
    chosen = chosen if chosen in form.one_of else "".join(form.one_of[:1])
    for place, like in form.examples.items():
        setting = f'{place}.like = "{like}"' if place in form.sides else f'{place} = {{ like = "{like}" }}'
        yield "# " * (place in form.one_of and place != chosen) + setting
        for key, values in format.timings(place).items():
            then = f', like = "{form.examples[form.one_of[0]]}"' * (key == "after")
            yield _line(f'# {place} = {{ {key} = "{values[0]}"{then} }}', " / ".join(values))
