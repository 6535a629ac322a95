"""The shape of a pack file, as pydantic models made from each game's forms. docs/pack.schema.json is `schema()`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import cache, reduce
from typing import Annotated, Any, Literal
from unicodedata import normalize

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, TypeAdapter, create_model
from pydantic import Field as Described

from ...domain import titles
from ...domain.core.definition import GameDefinition
from ...domain.core.errata import MAX_NAME, is_name
from ...domain.core.expressions import MAX_LENGTH
from ...domain.core.packs import Field
from ...domain.core.vocabulary import MAX_AMOUNT
from ...domain.core.words import LANGUAGES
from ...projections.printable import UNSAFE
from ..notation.record import CUT

MAX_CARDS = 300
MAX_TEXT = 600  # characters
MAX_LIST = 8
MAX_LOAD = 20
ID = r"[a-z][a-z0-9-]{1,39}"


def _one_line(text: str) -> str:
    line = normalize("NFC", " ".join(re.sub("[\ufeff\u200b]", "", text).split()))
    if UNSAFE.search(line) or CUT in line:
        raise ValueError
    return line


def _name(text: str) -> str:
    if not is_name(text):
        raise ValueError
    return text


def _digits(value: object) -> object:
    typed = normalize("NFKC", value).strip() if isinstance(value, str) else ""
    return int(typed) if re.fullmatch("[0-9]{1,3}", typed) else value


def _lower(value: object) -> object:
    return normalize("NFKC", value).strip().lower() if isinstance(value, str) else value


def _upper(value: object) -> object:
    return normalize("NFKC", value).strip().upper() if isinstance(value, str) else value


def _number(least: int = 0) -> Any:
    return Annotated[int, Described(ge=least, le=MAX_AMOUNT), BeforeValidator(_digits)]


def _listed(item: Any) -> Any:
    return Annotated[list[item], Described(max_length=MAX_LIST)]


def _one_of(*choices: str) -> Any:
    return Literal[choices]  # pyright: ignore[reportInvalidTypeForm]


def _any_of(kinds: Iterable[Any]) -> Any:
    return reduce(lambda one, other: one | other, kinds)


def _model(name: str, fields: Mapping[str, tuple[Any, str, bool]], base: Any = None) -> type[BaseModel]:
    """Each field has its type, what it says and whether it is required."""
    own: dict[str, Any] = {
        key: (
            kind,
            Described(description=about) if required else Described(default_factory=lambda: None, description=about),
        )
        for key, (kind, about, required) in fields.items()
    }
    return create_model(name, __base__=base or _Table, **own)


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


_LINE: Any = Annotated[str, Described(min_length=1, max_length=MAX_TEXT), AfterValidator(_one_line)]
_NAME: Any = Annotated[str, Described(max_length=MAX_NAME), AfterValidator(_one_line), AfterValidator(_name)]
_EXPRESSION: Any = Annotated[str, Described(max_length=MAX_LENGTH), AfterValidator(_one_line)]
_KEY: Any = Annotated[str, Described(max_length=MAX_NAME), BeforeValidator(_lower), AfterValidator(_one_line)]
_NUMBER: Any = _number()
_TEXTS: Any = _LINE | _model("Texts", {each: (_LINE, f"In {each}.", False) for each in LANGUAGES})
_NAMES = _model("Names", {each: (_NAME, f"In {each}.", False) for each in LANGUAGES})
_NAMING = {
    "name": (_NAME | _NAMES, "The printed name: one, or one for each language.", False),
    "translated": (_NAMES, "Names that are not printed on any card.", False),
    "also": (_listed(_NAME), "Further names that it answers to.", False),
}
_POWER = {
    "like": (_KEY | _listed(_KEY), "It works as another power does, or as several together: CARD.PLACE.", False),
    "does": (_EXPRESSION, "What it does, in the vocabulary.", False),
    "lasting": (_EXPRESSION, "The abilities of the lasting effect that it leaves.", False),
    "text": (_TEXTS, "Its words. With neither `like` nor `does`, they are shown and not checked.", False),
    "reading": (_TEXTS, "What was decided where the card leaves a question open.", False),
    "answer": (_LINE, "The clauses that it asks for, as an example.", False),
}


class _Numbered(_Table):
    """Any other key changes a number of the power, as errata do: amount = 3."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, _NUMBER | dict[str, _NUMBER]]  # pyright: ignore


_A_POWER = _model("Power", _POWER, _Numbered)


def _type_of(field: Field) -> Any:
    number = _number(field.least)
    if field.unknown:
        number = number | Annotated[_one_of(field.unknown), BeforeValidator(_upper)]
    if field.choices:
        return Annotated[_one_of(*field.choices), BeforeValidator(_lower)]
    load = _one_of(*map(str, range(1, MAX_LOAD + 1)))
    kinds = {
        "number": number,
        "flag": bool,
        "numbers": _listed(number),
        "texts": _listed(_KEY),
        "table": dict[load, number],
    }
    return kinds.get(field.type, _KEY if field.refers else _LINE)


@cache
def card_model(title: GameDefinition, kind: str, *, patch: bool) -> type[BaseModel]:
    """In a printing, a card is a `patch`, and nothing is required of it."""
    forms = title.pack_format().forms
    form, name = forms[kind], kind.title() + "Patch" * patch

    def own(side: str) -> dict[str, tuple[Any, str, bool]]:
        fields = (each for each in form.fields if each.key.rpartition(".")[0] == side)
        return _NAMING | {
            each.key.rpartition(".")[2]: (_type_of(each), each.about, each.example is not None and not patch)
            for each in fields
        }

    def power(place: str) -> type[BaseModel]:
        timings = {
            key: (Annotated[_one_of(*values), BeforeValidator(_lower)], "The rival's deed that sets it off.", False)
            for key, values in title.pack_format().timings(place).items()
        }
        return _model(name + place.title(), timings | _POWER, _Numbered) if timings else _A_POWER

    fields = {"kind": (Annotated[_one_of(kind), BeforeValidator(_lower)], "What it is.", len(forms) > 1 and not patch)}
    fields |= own("") | {place: (power(place), f"Its {place} power.", False) for place in form.places}
    for side in form.sides:
        fields[side] = (_model(name + side.title(), own(side) | _POWER, _Numbered), f"Its {side} side.", False)
    return _model(name, fields)


def _file_model(name: str, game: Any, pack: str, card: Any) -> type[BaseModel]:
    named = Annotated[str, Described(pattern=f"^{pack}$"), BeforeValidator(_lower)]
    cards = Annotated[dict[str, card], Described(min_length=1, max_length=MAX_CARDS)]
    fields = {
        "game": (game, "The game that the cards are for.", True),
        "pack": (named, "Its name, which is also that of its file. PACK@NAME corrects the cards of PACK.", True),
        "source": (_TEXTS, "Where the data comes from, and how far to rely on it.", True),
        "invented": (bool, "The cards are in no box.", False),
        "cards": (cards, "Each card, under the id by which records name it.", True),
    }
    return _model(name, fields)


HEADING = _file_model("Pack", str, f"{ID}(@{ID})?", dict[str, Any])


def schema() -> dict[str, Any]:
    files = [
        _file_model(
            title.display_name.title().replace(" ", "") + ("Printing" if patch else "Pack"),
            _one_of(title.name),
            f"{ID}@{ID}" if patch else ID,
            _any_of(card_model(title, kind, patch=patch) for kind in title.pack_format().forms),
        )
        for title in map(titles.title, titles.NAMES)
        for patch in (False, True)
    ]
    whole = TypeAdapter[Any](_any_of(files)).json_schema()
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "gibo pack", **whole}
