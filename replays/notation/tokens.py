"""The words of a sentence, without those that add nothing, and each in the sense that it has there."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

from ...domain.core.grammar import Story
from ...domain.core.seats import Seat
from ...domain.core.words import language_of
from .cutter import SIGNS as SIGNS
from .cutter import STOP, Cutter
from .cutter import Token as Token
from .lexicon import MAX_REMEMBERED
from .morphology import MORPHOLOGY, Morphology
from .scanner import name_key
from .vocabulary import PARTICLES, Dictionary, kind_of

TOLD = ("outcome", "damage", "points", "change", "heal")  # words that tell what a move did
PIECES = ("card", "slot", "gun", "skill", "gunner", "count", "up", "down")
_DESCRIBED = ("card", "filler", "bullet", "gun", "slot", "count", "corpse", "reaction", "seat")


def is_doing(token: Token) -> bool:
    """Whether a word can only be meant as the verb of a move or a clause."""
    if not token.verbs or token.verbs == ("perform",):
        return False
    return token.kind not in ("effect", "slot", "deck", "action", "own") and token.value != "hand"


def is_told(tokens: Iterable[Token]) -> bool:
    return any(each.kind in (*TOLD, "life", "left", "not") for each in tokens)


def morphology_of(word: str) -> Morphology:
    return MORPHOLOGY["ko" if language_of(word) == "ko" else "ja"]


def _verb(last: Token, token: Token, after: Token, word: str) -> list[Token]:
    """A verb that tells an outcome, that describes the next noun, or that says how things stand is no move."""
    if token.kind in ("outcome", "heading", "filler"):  # Korean takes damage with the verb that draws a card
        told = last.kind in (*TOLD, "life", "not") or (last.kind, last.cases[:1]) == ("card", ("by",))
        if token.kind == "outcome" and (told or (last.kind == "number" and last.cases)):
            return [token._replace(verbs=())]
        token = token._replace(kind="")
    table, state = morphology_of(word), Token("state", token.verbs[0], (), False, token.start, token.end)
    beside = after.kind in _DESCRIBED and after.start == token.end + len(table.space)
    if token.ended and beside and word.endswith(table.describing):
        if "set" in token.verbs:
            return [state._replace(kind="zone", value="set", cases=("of",))]
        return [] if token.verbs == ("perform",) else [state]
    return [state, Token("comma", "")] if any(each in word for each in table.standing) else [token]


def _in_its_sense(last: Token, token: Token, after: Token, word: str, vocabulary: Dictionary) -> list[Token]:
    if token.verbs:
        return _verb(last, token, after, word)
    kind = token.kind
    if kind == "given":
        kind = "comma"
    elif kind == "times" and word[0] in "x×" and last.kind in ("up", "down", "bullet", "gun", "deck"):
        kind = "count"
    elif kind == "total":
        kind = "left" if last.kind in ("open", "comma") else "filler"
    elif kind == "until":
        kind = kind if last.kind == "count" else "filler"
    elif kind == "unknown" and word.endswith(morphology_of(word).adverbs) and not vocabulary.may_hide_a_move(word):
        kind = "filler"
    return [token if kind == token.kind else token._replace(kind=kind)]


def _absorb(found: list[Token], token: Token) -> None:
    """A filler or a closing bracket leaves its particle to the word before it: "from the deck's top"."""
    at = max(index for index, each in enumerate(found) if each.kind != "close")
    owner = found[at]
    takes = token.kind != "filler" if owner.kind == "seat" else not owner.ended and owner.kind not in SIGNS
    if takes and owner.cases in ((), ("of",)):
        found[at] = owner._replace(cases=token.cases)
    if token.kind == "close":
        found.append(token._replace(cases=()))
    elif found[-1].kind not in SIGNS:
        found[-1] = found[-1]._replace(end=token.end)


def _joined(last: Token, token: Token, vocabulary: Dictionary) -> Token | None:
    """The one word that two make, if they do."""
    kind, before = token.kind, last.kind
    # A denial takes in its verb, and through "does not do" the verb before that.
    denies = kind == "not" and last.verbs and (token.value == "not" or (token.value == "perform" and not last.ended))
    if denies or (before == "never" and (token.verbs or kind in TOLD)):
        value = "perform" if "perform" in (last.verbs or token.verbs) else "denied"
        return Token("not", value, (), True, last.start, token.end)
    if before == "actions" and kind == "not":  # "does not use the rest"
        verb = "finish" if vocabulary.grammar.automatic else vocabulary.grammar.ending
        return Token("", verb, (verb,), True, last.start, token.end)
    if before == "not" and (kind == "not" or token.verbs == ("perform",)):
        return last._replace(end=token.end)
    compound = vocabulary.grammar.compounds.get((last.value, token.value))
    if compound and last.cases in ((), ("of",)) and kind != "count":
        return token._replace(kind=kind_of(compound, vocabulary.rules), value=compound, start=last.start)
    # "Spends two actions and …" adds nothing to the move.
    spends = before == "spent" and (kind in ("number", "count", "times") or {"perform", "pay"} & {*token.verbs})
    if spends or (kind == "spent" and before in ("number", "times", "heading")):
        return Token("spent", "spent", (), False, last.start, token.end)
    return None


@lru_cache(maxsize=MAX_REMEMBERED)
def tokens_of(text: str, vocabulary: Dictionary, players: tuple[tuple[str, Seat], ...]) -> Sequence[Token]:
    """A word that is not known is a token too."""
    cut, found = Cutter(text, vocabulary, dict(players)).cut(), [STOP]
    for each, after in zip(cut, [*cut[1:], STOP], strict=False):
        for token in _in_its_sense(found[-1], each, after, text[each.start : each.end], vocabulary):
            if token.kind in ("filler", "person") or (token.kind == "close" and token.cases):
                _absorb(found, token)
                continue
            # A dot may part the halves of a slot, and a colon a verb from its denial.
            if found[-1].value in ("・", "·") or (found[-1].kind == "colon" and token.kind == "not"):
                found = found[:-1] if _joined(found[-2], token, vocabulary) else found
            while joined := _joined(found[-1], token, vocabulary):
                token = joined
                found.pop()
            found.append(token)
    return tuple([each for each in found[1:] if each.kind != "spent"])


def _card_named(token: Token, story: Story) -> Token:
    """An unknown word is a card that the record has played, if it begins or ends the name of just one."""
    particle = max((each for each in PARTICLES if token.value.endswith(each)), key=len, default="")
    stem, played = token.value.removesuffix(particle), {arg.lstrip("+") for each in story.moves for arg in each.args}
    names = {id: name_key(card.name_in(language_of(stem))) for id in played if (card := story.card(id))}
    fitting = [id for id, name in names.items() if name.startswith(stem) or name.endswith(stem)]
    if len(stem) < 2 or len(fitting) != 1:
        return token
    return token._replace(kind=kind_of(fitting[0], story.rules), value=fitting[0], cases=PARTICLES.get(particle, ()))


def in_the_story(tokens: Sequence[Token], story: Story, mover: Seat) -> list[Token]:
    """With the cards and slots that only the record can name, as in "puts the Witch behind the Knight"."""
    found: list[Token] = []
    for token in tokens:
        token = _card_named(token, story) if token.kind == "unknown" else token
        mover = token.value if token.kind == "seat" else mover
        if token.kind in ("row", "side") and "to" in token.cases and len(found) > 1:
            put, card = found[-2:]
            relative = put.kind == card.kind == "card" and put.cases == ("object",) and card.cases in ((), ("of",))
            if relative and (slot := story.grammar.beside(card.value, token.value, mover, story)):
                token = token._replace(kind="slot", value=slot, start=found.pop().start)
        found.append(token)
    return found
