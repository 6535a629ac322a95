"""The words of the notation that all games share. Each map is from a canonical word to its other spellings."""

from collections.abc import Mapping

Spellings = Mapping[str, tuple[str, ...]]

STATEMENTS: Spellings = dict.fromkeys(("set", "see", "gap", "ruling", "card", "label", "variation", "result"), ())
END_VARIATION = ("end variation",)

CLAUSES: Spellings = dict.fromkeys(
    ("pay", "target", "choose", "use", "decline", "draw", "discard", "take", "return", "top", "show", "do"), ()
)
RULING_CLAUSES: Spellings = dict.fromkeys(("fix", "backup", "penalty"), ())
TERMS: Spellings = dict.fromkeys(
    ("none", "yes", "no", "turn", "winner", "draw", "count", "hand", "deck", "discard"), ()
)

HEADERS = ("id", "event", "date", "video", "player A", "player B", "first", "rules", "option", "cards")
FORK_HEADERS = ("fork of", "fork at")

# A line with one of these continues the move above it, however it is indented.
CONTINUING = ("react", "reveal")
# These take facts, and these a list with commas.
WITH_FACTS = ("set", "see", "gap", "fix", "do")
WITH_LISTS = ("pay", "target", "draw", "discard", "take", "return", "top", "show", "hand", "arrange", "load")
# With these, even a list of unseen cards says something that leaving the clause out would not.
COUNTED = ("pay", "return", "target")
