"""The games that gibo knows. A game is one folder and one call of `register`; it loads when first used."""

from importlib import import_module

from .core.definition import GameDefinition

NAMES: dict[str, tuple[str, ...]] = {}  # each game, with the other names that it answers to
_PACKAGES: dict[str, str] = {}


def register(name: str, package: str, *other_names: str) -> None:
    """The package has a module `title`, which defines `TITLE`."""
    NAMES[name], _PACKAGES[name] = other_names, package


def title(name: str) -> GameDefinition:
    return import_module(f"{_PACKAGES[name]}.title").TITLE


register("pixel-tactics", "gibo.domain.pixel_tactics", "pt", "픽셀 택틱스", "픽택", "ピクセルタクティクス", "ピクタク")
register("gun-and-gun", "gibo.domain.gun_and_gun", "gg", "건나건", "ガンナガン")
