"""Reading a power's expression, such as `intercept(), armour(SELF, 2)`.

It has Python's syntax and is never run as Python: it can only call the game's words, with what each declares.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable, Mapping
from types import ModuleType
from typing import Any, Final

from .moves import Unreadable, nearest
from .text import Text, say
from .vocabulary import MAX_AMOUNT, NUMBER, Parameter, Word, flattened

MAX_LENGTH: Final = 600  # characters
MAX_DEPTH: Final = 12
ABILITY: Final = "ability"
_SELECTOR: Final = "selector"
_OPERATORS: Final[Mapping[type, Callable[[Any, Any], Any]]] = {
    ast.BitAnd: lambda one, two: one & two,
    ast.BitOr: lambda one, two: one | two,
    ast.Sub: lambda one, two: one - two,
}


class Vocabulary:
    """One game's words, and the names that stand for a value.

    `names` and `quoted` give each kind of value its members: those that the modules define, such as `HEROES`, and
    those that are written in quotes. `also` says which kind may stand for which other.
    """

    def __init__(
        self,
        modules: Iterable[ModuleType],
        names: Mapping[str, str],
        quoted: Mapping[str, Iterable[str]],
        also: Mapping[str, str],
    ) -> None:
        members = [member for module in modules for member in vars(module).items()]
        defined = dict(members)
        words = {each.name: each for _, each in members if isinstance(each, Word) and each.name[0] != "_"}
        self.words = dict(sorted(words.items()))  # a compiled module holds its members in another order
        self.names = {kind: {name: defined[name] for name in listed.split()} for kind, listed in names.items()}
        self.quoted = {kind: tuple(texts) for kind, texts in quoted.items()}
        self.also = also

    def abilities(self, expression: str) -> tuple[Any, ...]:
        tree = _parsed(expression)
        nodes = tree.elts if isinstance(tree, ast.Tuple) and tree.elts else [tree]
        return flattened([self._value(node, (ABILITY,), 1) for node in nodes])

    def value(self, expression: str, kind: str) -> Any:
        return self._value(_parsed(expression), (kind,), 1)

    def _value(self, node: ast.expr, wanted: tuple[str, ...], depth: int) -> Any:
        if depth > MAX_DEPTH:
            raise Unreadable("the expression is nested more than {} deep", MAX_DEPTH)
        kinds = (*wanted, *[kind for kind, other in self.also.items() if other in wanted])
        if isinstance(node, ast.Name):
            for kind in kinds:
                if node.id in self.names.get(kind, ()):
                    return self.names[kind][node.id]
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            if (word := self.words.get(node.func.id)) and word.gives in kinds:
                return self._call(word, node, depth + 1)
        elif isinstance(node, ast.BinOp) and type(node.op) in _OPERATORS:
            if _SELECTOR in kinds:
                one, two = [self._value(each, (_SELECTOR,), depth + 1) for each in (node.left, node.right)]
                return _OPERATORS[type(node.op)](one, two)
        elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
            if "change" in kinds:
                return -self._value(node.operand, (NUMBER,), depth + 1)
        elif isinstance(node, ast.Constant) and self._fits(node.value, kinds):
            return node.value
        raise self._misfit(node, kinds)

    def _fits(self, value: object, kinds: tuple[str, ...]) -> bool:
        if isinstance(value, bool):
            return "flag" in kinds
        if isinstance(value, int):
            return NUMBER in kinds and value <= MAX_AMOUNT
        if isinstance(value, str):
            return "text" in kinds or any(value in self.quoted.get(kind, ()) for kind in kinds)
        return value is None and "unknown" in kinds

    def _call(self, word: Word, node: ast.Call, depth: int) -> Any:
        hint = say("Write {}", word.declaration.partition(" -> ")[0])
        waiting = [each for each in word.parameters if not each.by_name]
        given: list[Parameter] = []
        for _ in node.args:
            if not waiting:
                raise Unreadable("`{}` is given too many values", word.name, word=word.name, hint=hint)
            given.append(waiting[0] if waiting[0].repeats else waiting.pop(0))
        args = [self._value(each, parameter.kinds, depth) for each, parameter in zip(node.args, given, strict=True)]
        for each in waiting:
            if each.repeats and each not in given and each.kinds[0] not in ("effect", "text"):
                raise Unreadable("`{}` needs its `{}`", word.name, each.name, word=word.name, hint=hint)
        rest = {each.name: each for each in word.parameters if not each.repeats and each not in given}
        keywords: dict[str, Any] = {}
        for each in node.keywords:
            if each.arg not in rest:
                raise Unreadable("`{}` takes no further `{}`", word.name, each.arg or "**", hint=hint)
            keywords[each.arg] = self._value(each.value, rest.pop(each.arg).kinds, depth)
        for name, parameter in rest.items():
            if not parameter.default:
                raise Unreadable("`{}` needs its `{}`", word.name, name, word=word.name, hint=hint)
        return word(*args, **keywords)

    def members(self, kinds: Iterable[str]) -> list[str]:
        """What can be written where one of these kinds is wanted."""
        found: list[str] = []
        for kind in kinds:
            found += {NUMBER: [f"0…{MAX_AMOUNT}"], "flag": ["True", "False"]}.get(kind, [])
            found += [*self.names.get(kind, ()), *[f"'{each}'" for each in self.quoted.get(kind, ())]]
            found += [f"{word.name}(…)" for word in self.words.values() if word.gives == kind]
        return found

    def timing_words(self) -> list[Word]:
        """The abilities that take effects, and say when those happen."""
        return [word for word in self.words.values() if word.gives == ABILITY and "*effects: " in word.declaration]

    def _misfit(self, node: ast.expr, kinds: tuple[str, ...]) -> Unreadable:
        called = node.func if isinstance(node, ast.Call) else node
        typed = called.id if isinstance(called, ast.Name) else ast.unparse(node)[:40]
        gives = self.words[typed].gives if typed in self.words else ""
        if gives in kinds:
            return Unreadable("`{}` needs its brackets", typed, word=typed, hint=say("Write {}", f"{typed}(…)"))
        if gives == "effect" and ABILITY in kinds:
            hint = say("Put it inside a word such as: {:list}", tuple([word.name for word in self.timing_words()[:6]]))
            return Unreadable("`{}` does not say when it happens", typed, word=typed, hint=hint)
        members = self.members(kinds)
        listed: Text = say("Use one of: {:list}", tuple(members))
        if len(members) > 20:
            listed = say("`gibo vocabulary` lists the words, and `gibo cards WORDS` finds a power to copy")
        known = gives or any(typed in names for names in self.names.values())
        if isinstance(called, ast.Name) and not known:
            near = nearest(typed, [each.removesuffix("(…)") for each in members])
            return Unreadable("there is no word `{}`", typed, word=typed, hint=near or listed)
        return Unreadable("`{}` cannot stand where `{}` is wanted", typed, kinds[0], word=typed, hint=listed)


def _parsed(expression: str) -> ast.expr:
    if len(expression) > MAX_LENGTH:
        raise Unreadable("the expression is longer than {} characters", MAX_LENGTH)
    try:
        return ast.parse(" ".join(expression.split()), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        hint = say("Check its brackets, commas and quotes")
        raise Unreadable("`{}` cannot be read as an expression", expression[:60], hint=hint) from error
