"""The panel in which a move is entered by touch, for the studio and the desk."""

from __future__ import annotations

from typing import NamedTuple

from markupsafe import Markup

from ...domain.core.moves import Move
from ...domain.core.seats import RIVAL, SEATS
from ...domain.core.text import Text, say
from ...domain.core.zones import UNKNOWN
from ...projections.headlines import Commentator
from ...projections.languages import language
from ...replays.notation.lexicon import lexicon
from ...replays.notation.localising import local_facts, local_move
from ...replays.notation.translation import Speller
from ...replays.playing.sight import Sight
from ...replays.service.gate import Shown
from ...replays.touch.entering import enter
from ...replays.touch.prompts import DONE, MORE, NONE, OTHER, REST_UNSEEN, Choice, Input, Prompt
from .desk_sheet import Labels
from .routes import Visit

FINDER_FROM = 7  # cards
# A touch of this place on the board stands for the verb.
_VERB_PLACES = {
    "draw": "{seat}.deck",
    "fire": "{rival}.gunner",
    "skill": "{seat}.skill",
    "ability": "{seat}.gunner",
    "set": "{seat}.set",
    "trap": "{seat}.reserve",
}


class Button(NamedTuple):
    choice: Choice
    label: str
    paths: str  # the places on the board that press it; `A.hand:knight` is one card of a zone
    names: str = ""  # for the finder


class Panel:
    """A prompt in the reader's words."""

    def __init__(self, sight: Sight, prompt: Prompt) -> None:
        self.sight, self.prompt = sight, prompt
        self.narrator = Commentator.of(sight.game)
        self.speller = Speller(lexicon(sight.rules), language())
        self.labels = Labels(self.narrator)
        verbs = list(sight.rules.title.words.verbs)
        buttons = sorted(map(self._button, prompt.choices), key=lambda each: _rank(verbs, each.choice))
        cards = [each for each in buttons if each.choice.kind == "card" and not each.choice.aside]
        self.found = sorted(cards, key=lambda each: (each.choice.forbidden, each.label)) * (len(cards) >= FINDER_FROM)
        self.buttons = [each for each in buttons if each not in self.found]

    @property
    def said(self) -> str:
        """Nothing while the heading says as much."""
        said = self.prompt.said
        is_more = said[1:] or any(arg != UNKNOWN for clause in said for arg in clause.args)
        return local_move(Move(said), self.sight.rules) if is_more else ""

    @property
    def power(self) -> str:
        power = self.sight.rules.powers.get(self.prompt.power)
        return self.narrator.text_of(power) if power and self.prompt.kind != "move" else ""

    @property
    def heading(self) -> str:
        return self.narrator.say(self._heading())

    def _heading(self) -> Text:
        kind, seat, _, said, *_ = self.prompt
        verb = self._verb(said[-1].word) if said and kind != "surprise" else ""
        if not seat and kind != "more":
            return say("Who moves?") if self.prompt.choices[1:] else say("No move is left to make")
        headings = {
            "move": say("{}: {:verbatim}", seat, verb) if verb else say("{} to move", seat),
            "name": say("{}: {:verbatim}. Which card?", seat, verb),
            "offer": say("{}: {:verbatim}?", seat, verb),
            "order": say("Which of {}'s effects resolves first?", seat),
            "surprise": say("Does {} turn up a card?", seat),
            "more": say("Is that the whole move?"),
        }
        return headings.get(kind, headings["move"])

    @property
    def asker(self) -> str:
        return self.narrator.card(self.prompt.asker) if self.prompt.asker else ""

    def _verb(self, word: str) -> str:
        return self.speller.verb(word, move=len(self.prompt.said) < 2).replace("-", " ").capitalize()

    def _card(self, choice: Choice) -> Button:
        id, said = choice.value.removeprefix("+"), self.prompt.said
        role = "leader" if said and said[-1].word == "leader" else ""
        name, zone = self.labels.of(id, role), choice.path or f"{self.prompt.seat}.hand"
        label = name if id == choice.value else self.narrator.say(say("{:verbatim}, face up", name))
        return Button(choice, label, f"{zone}:{id}", self.labels.names(id, role))

    def _place(self, path: str) -> str:
        seat, name = path.split(".")
        if name in self.sight.rules.cards:
            label = self.narrator.card(name)
        else:
            held = self.sight.position.facts()[path]
            card = self.narrator.card(held, name) if isinstance(held, str) and held in self.sight.rules.cards else ""
            label = " · ".join(filter(None, (local_facts(name, self.sight.rules), card)))
        return label if seat == self.prompt.seat else f"{seat}: {label}"

    def _control(self, value: str) -> Text:
        kind = self.prompt.kind
        return {
            DONE: say("Done"),
            MORE: say("Add to the move…"),
            NONE: say("In the usual order") if kind == "order" else say("No"),
            OTHER: say("Another move…") if kind == "move" else say("Another answer…"),
            REST_UNSEEN: say("None of the rest was seen"),
        }[value]

    def _word(self, value: str) -> str:
        """Such as `ranged`, `B.rear`, `A.enra.deck`, or the share `*3`."""
        parts = value.replace("*", "×").split(".")
        rules = self.sight.rules
        return " ".join(self.narrator.card(each) if each in rules.cards else local_facts(each, rules) for each in parts)

    def _button(self, choice: Choice) -> Button:
        value, seat, say_it = choice.value, self.prompt.seat, self.narrator.say
        match choice.kind:
            case "verb":
                place = _VERB_PLACES.get(value, "") if self.prompt.kind == "move" and seat else ""
                return Button(choice, self._verb(value), place.format(seat=seat, rival=RIVAL.get(seat)))
            case "card":
                return self._card(choice)
            case "place":
                label = "→ " * value.startswith(">") + self._place(choice.path)
                return Button(choice, label, f"{choice.path} {choice.path}.deck")
            case "deck":
                return Button(choice, say_it(say("From the {:card} deck", value)), f"{choice.path} {choice.path}.deck")
            case "seat":
                return Button(choice, say_it(say("{}", value)), value)
            case "unseen":
                count = int(value[2:] or 1)
                unseen = say("Not seen") if self.prompt.kind == "name" else say("{0} card{0:s}", count)
                return Button(choice, say_it(unseen), "")
            case "control":
                return Button(choice, say_it(self._control(value)), "")
            case _:
                return Button(choice, self._word(value), value * (value[0] in SEATS))


def _rank(verbs: list[str], choice: Choice) -> int:
    """Each verb keeps its place from move to move, and the controls come last."""
    return verbs.index(choice.value) if choice.value in verbs else len(verbs) + (choice.kind == "control")


def panel(visit: Visit, game: Shown, given: Input, *, begun: bool = False) -> Markup | str:
    """At the end of a game: the HTML of the next prompt, as `Markup`, or else the whole move as a line of notation.

    A move that is `begun` can be cancelled before its first touch.
    """
    sight = Sight(game.game, game.viewer, game.gate.may_offer)
    if isinstance(found := enter(sight, given), str):
        return found
    begun = begun or bool(found.touched or given.typed)
    return Markup(visit.html("entry.html", panel=Panel(sight, found), free=given.free, begun=begun))
