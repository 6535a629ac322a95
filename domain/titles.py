"""The games that gibo knows. A game is one folder and one line here; it loads when first used."""

from importlib import import_module
from types import ModuleType

from .core.definition import GameDefinition

# The folder of each game, and the names that it answers to.
NAMES = {
    "pixel-tactics": ("pt", "픽셀 택틱스", "ピクセルタクティクス"),
    "gun-and-gun": ("gg", "건나건", "ガンナガン"),
}


def module_of(package: str | None, name: str, part: str = "") -> ModuleType:
    """A game's own module in a package, which goes by the game's name; or one `part` of it, such as `.title`."""
    return import_module(f"{package}.{name.replace('-', '_')}{part}")


def title(name: str) -> GameDefinition:
    return module_of(__package__, name, ".title").TITLE
