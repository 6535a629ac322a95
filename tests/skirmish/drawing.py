"""The board in a terminal."""


def lines(board, position):
    for seat in "BA":
        hand = position.zone(f"{seat}.hand")
        yield board.player(seat, f"life {position.life[seat]} · hand {hand.size}")
        yield from board.listing("hand", hand.cards)
