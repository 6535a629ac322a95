"""The cards whose whole data is the same in two sources. Some or all of any other card's rests on one."""

CORROBORATED = (
    "kasane",
    "headlong-rush",
    "comeback",
    "demolition",
    "explosive-round",
    "fighting-spirit",
    "trade-blows",
    "slam",
)
