from collections import Counter

from gibo.domain.core.zones import Zone
from hypothesis import given, settings
from hypothesis import strategies as st


def test_when_an_unseen_card_leaves_any_card_may_have_left():
    hand = Zone.of(("smoke", "smoke", "chaff", "?")).without(("?",))
    assert (hand.size, hand.sure) == (3, ("smoke",))
    assert (hand.holds("smoke"), hand.holds("chaff")) == (True, None)


def test_a_hand_that_is_all_known_holds_nothing_else():
    assert Zone.of(("smoke",)).holds("chaff") is False


def test_the_last_cards_to_leave_are_the_known_ones():
    assert Zone.of(("smoke", "?")).identify(("?", "?")) == ("smoke", "?")
    assert Zone.of(("smoke", "?")).identify(("?",)) == ("?",)


def test_a_known_top_and_bottom_are_drawn_in_order():
    deck = Zone(1).stacking(("smoke",)).stacking(("chaff",), under=True)
    assert deck.identify(("?", "?", "?")) == ("smoke", "?", "chaff")
    assert deck.without(("?", "?")).identify(("?",)) == ("chaff",)
    assert deck.shuffled().identify(("?",)) == ("?",)


@settings(max_examples=300)
@given(st.data())
def test_what_a_zone_claims_to_know_is_always_true(data):
    """A real deck, topmost first, beside a zone that is told of only some of its cards."""
    card = st.sampled_from("abc")

    def as_seen(cards):
        return tuple(each if data.draw(st.booleans()) else "?" for each in cards)

    real = data.draw(st.lists(card, max_size=6))
    zone = Zone.of(as_seen(real))
    for _ in range(8):
        count, new = data.draw(st.integers(0, min(len(real), 3))), data.draw(card)
        match data.draw(st.sampled_from(["draw", "top", "under", "arrange", "shuffle"])):
            case "draw":
                zone, real = zone.without(as_seen(real[:count])), real[count:]
            case "top":
                zone, real = zone.stacking(as_seen([new])), [new, *real]
            case "under":
                zone, real = zone.stacking(as_seen([new]), under=True), [*real, new]
            case "arrange":
                real = [*data.draw(st.permutations(real[:count])), *real[count:]]
                zone = zone.arranged(as_seen(real[:count]))
            case _:
                zone, real = zone.shuffled(), data.draw(st.permutations(real))
        assert zone.size == len(real)
        assert not Counter(zone.known) - Counter(real)
        assert all(known in ("?", true) for known, true in zip(zone.upper(zone.size), real, strict=True))
