"""The words that powers are written in. Each declares its parameters, and what it makes remembers the call.

So the numbers of a power are read from its expression, and errata make the power again with other numbers.
A number's key is `WORD.PARAMETER`, and `WORD_2.PARAMETER` for the word's second use. Keys are stored in records:
a declaration may gain an optional parameter, but its key and its parameters' names never change.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, Final, NamedTuple, TypeAlias, TypeVar, cast

from mypy_extensions import mypyc_attr

F = TypeVar("F", bound=Callable[..., object])
Amount: TypeAlias = int | None  # None where the data has no value
NUMBER: Final = "number"
MAX_AMOUNT: Final = 200  # also the most cards that a zone can hold


class Parameter(NamedTuple):
    name: str
    kinds: tuple[str, ...]  # what it takes, such as `number` or `selector`
    default: str  # as it is written; empty if the parameter is required
    repeats: bool  # it takes all the remaining arguments
    by_name: bool  # it must be given as `name=value`


class Call:
    """How a part of a power was made."""

    __slots__ = ("args", "keywords", "maker")

    def __init__(self, maker: Callable[..., Any], args: tuple[Any, ...], keywords: Mapping[str, Any]) -> None:
        self.maker = maker
        self.args = args
        self.keywords = keywords

    @property
    def name(self) -> str:
        """That of the word, if a word made the part."""
        return _WORDS[self.maker].name if self.maker in _WORDS else ""


@mypyc_attr(allow_interpreted_subclasses=True)
class Expression:
    """What a word makes: an ability, an effect, a selector."""

    call: Call | None = None


class Formula(Expression):
    """A plain function that a word made."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function

    def __call__(self, *args: Any) -> Any:
        return self.function(*args)


_WORDS: Final[dict[object, Word]] = {}


class Word:
    """A function and its declaration, such as `armour(who: selector, amount: number, *, floor: number = 0) -> ability`.

    `key` is the word's name in errata keys, where that is not its own. `about` stands in for the function's docstring.
    """

    def __init__(
        self, declaration: str, make: Callable[..., Any], key: str = "", source: object = None, about: str = ""
    ) -> None:
        self.declaration = declaration
        self.name = declaration[: declaration.index("(")]
        self.make = make
        self.key = key or self.name.lower()
        self.source = source or make  # the function whose docstring describes it
        self.about = about
        self._parameters: list[Parameter] | None = None
        _WORDS[self] = _WORDS[make] = self

    def __call__(self, *args: Any, **keywords: Any) -> Any:
        made = self.make(*args, **keywords)
        if not isinstance(made, Expression) and callable(made):
            made = Formula(made)
        call = Call(self, args, keywords)
        for part in [made] if isinstance(made, Expression) else made:
            part.call = call
        return made

    @property
    def gives(self) -> str:
        return self.declaration.partition(" -> ")[2] or "effect"

    @property
    def parameters(self) -> list[Parameter]:
        if self._parameters is None:
            self._parameters, by_name = [], False
            for each in filter(None, self.declaration[len(self.name) + 1 : self.declaration.rindex(")")].split(", ")):
                head, _, default = each.partition(" = ")
                name, _, kinds = head.partition(": ")
                if name != "*":
                    repeats = name[0] == "*"
                    self._parameters.append(
                        Parameter(name.lstrip("*"), (*kinds.split(" | "),), default, repeats, by_name)
                    )
                by_name = by_name or name[0] == "*"
        return self._parameters


def word(declaration: str, key: str = "") -> Callable[[F], F]:
    """Declare a function as a word. It returns an `Expression`, a tuple of them, or a plain function."""

    def declare(make: F) -> F:
        return cast("F", Word(declaration, make, key))

    return declare


def word_of(part: Expression) -> str:
    """The name of the word that made a part, if one did."""
    return part.call.name if part.call else ""


def calls_in(values: Iterable[object]) -> Iterator[Call]:
    """The calls that made some parts and all that is inside them, in written order."""
    for value in values:
        if type(value) is tuple:
            yield from calls_in(cast("tuple[object, ...]", value))
        elif isinstance(value, Expression) and (call := value.call):
            yield call
            yield from calls_in((*call.args, *call.keywords.values()))


class Number(NamedTuple):
    """One number in an expression."""

    call: Call
    slot: int | str  # the argument's position, or its keyword
    value: Amount

    @property
    def printed(self) -> Amount:
        return self.value and abs(self.value)

    def changed_to(self, printed: int) -> Number:
        return Number(self.call, self.slot, -printed if self.value and self.value < 0 else printed)


def _own_numbers(call: Call, word: Word) -> dict[str, Number]:
    """The numbers that are written, and the defaults other than 0."""
    found: dict[str, Number] = {}
    for index, parameter in enumerate(word.parameters):
        if NUMBER not in parameter.kinds or parameter.repeats:
            continue
        positional = index < len(call.args) and not parameter.by_name
        if positional or parameter.name in call.keywords:
            value = call.args[index] if positional else call.keywords[parameter.name]
            if value is None or type(value) is int:
                found[parameter.name] = Number(call, index if positional else parameter.name, value)
        elif parameter.default.isdigit() and parameter.default != "0":
            found[parameter.name] = Number(call, parameter.name, int(parameter.default))
    return found


def numbers_in(parts: Iterable[Expression]) -> dict[str, Number]:
    """Every number of an expression by its key, in written order."""
    found: dict[str, Number] = {}
    uses: dict[str, int] = {}
    for call in dict.fromkeys(calls_in(parts)):
        if (word := _WORDS.get(call.maker)) and (own := _own_numbers(call, word)):
            use = uses[word.key] = uses.get(word.key, 0) + 1
            prefix = word.key if use == 1 else f"{word.key}_{use}"
            found.update({f"{prefix}.{name}": number for name, number in own.items()})
    return found


class Remaker:
    """Makes parts again, with other values for some of their numbers."""

    def __init__(self, changes: Iterable[Number]) -> None:
        self._changes = {(each.call, each.slot): each.value for each in changes}
        self._made: dict[Call, Any] = {}

    def parts(self, parts: Iterable[Any]) -> tuple[Any, ...]:
        """One call may have made several of them."""
        each_once = {
            (part.call if isinstance(part, Expression) else None) or index: part for index, part in enumerate(parts)
        }
        return flattened([self._value(part) for part in each_once.values()])

    def _value(self, value: Any) -> Any:
        if type(value) is tuple:
            return tuple([self._value(each) for each in cast("tuple[Any, ...]", value)])
        if not isinstance(value, Expression) or not (call := value.call):
            return value
        if call not in self._made:
            args = [self._changes.get((call, index), self._value(each)) for index, each in enumerate(call.args)]
            keywords = {name: self._value(each) for name, each in call.keywords.items()}
            keywords |= {slot: new for (of, slot), new in self._changes.items() if of is call and isinstance(slot, str)}
            self._made[call] = call.maker(*args, **keywords)
        return self._made[call]


def flattened(made: Iterable[Any]) -> tuple[Any, ...]:
    """The parts that several words made, where some made more than one."""
    parts: list[Any] = []
    for each in made:
        parts += cast("tuple[Any, ...]", each) if type(each) is tuple else (each,)
    return tuple(parts)


def shortest(key: str, keys: Collection[str]) -> str:
    """A key without its word, where that is enough."""
    last = key.rpartition(".")[2]
    return last if keys_meant(last, keys) == [key] else key


def keys_meant(typed: str, keys: Iterable[str]) -> list[str]:
    """The keys that a typed one can mean. It may leave out its place or its word."""
    *path, last = typed.split(".")

    def fits(full: str) -> bool:
        *parts, end = full.split(".")
        rest = iter(parts)
        return end == last and all(part in rest for part in path)

    fitting = [full for full in keys if fits(full)]
    return [typed] if typed in fitting else fitting
