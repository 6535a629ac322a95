"""The games that gibo knows. A game is one folder and one line here; it loads when first used."""

from importlib import import_module

from .core.title import Title

# The folder of each game, and the names that it answers to.
NAMES = {
    "pixel-tactics": ("pt", "픽셀 택틱스", "ピクセルタクティクス"),
    "gun-and-gun": ("gg", "건나건", "ガンナガン"),
}


def title(name: str) -> Title:
    return import_module(f"{__package__}.{name.replace('-', '_')}.title").TITLE
