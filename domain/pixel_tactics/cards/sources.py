"""The packs whose every card was read from an image of it, or is the same in two sources."""

CORROBORATED = ("box-1", "box-2")
