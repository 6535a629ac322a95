"""The disputes of docs/judges.md on a phone, from the start page to the verdict."""

import pytest
from playwright.sync_api import expect
from support.web import PHONE, TABLE_3

MOST_TOUCHES = 15


class Judge:
    """A word is a place on the board (`@A.v1`), a value (`A.life=15`), a touch of a move (`>fire`) or a label."""

    def __init__(self, page):
        self.page, self.touches = page, 0

    def touch(self, *words):
        for word in words:
            if word[0] == "@":
                found = self.page.locator(f'#board [data-path="{word[1:]}"] > rect')
            elif word[0] == ">":
                found = self.page.locator(f'[data-touch="{word[1:]}"]')
            elif "=" in word:
                found = self.page.locator(f'[data-fact="{word}"]')
            else:
                found = self.page.get_by_text(word, exact=True)
            self.page.wait_for_timeout(320)  # or it could be a double tap
            self.page.wait_for_selector("main:not(:has([aria-busy=true]))")
            found.locator("visible=true").first.tap(force=word[0] == "@")
            self.touches += 1

    def is_told(self, verdict, *texts):
        """On the first screen."""
        expect(self.page.locator(".verdict h2")).to_have_text(verdict)
        for text in texts:
            expect(self.page.locator("#verdict").get_by_text(text).first).to_be_in_viewport()


DISPUTES = {
    "lethal damage": (
        [
            "Pixel Tactics",
            "@B.f1",
            "Fighter",
            "B.f1.damage=9",
            "@A.v1",
            "Knight",
            "B moves",
            "@B.f1",
            "@A.v1",
            ">melee",
        ],
        ["Legal", "PT-7.1.4"],
    ),
    "interceptor": (
        ["Pixel Tactics", "@A.v1", "Gunner", "@B.v2", "Knight", "A moves", "@A.v1", "@B.leader", ">ranged"],
        ["Illegal", "PT-6.1.2"],
    ),
    "operation": (
        ["Pixel Tactics", "Which cards are in A's reserve?", "Banner*", "A.banner.markers=1", "A moves", ">pass"],
        ["Legal", "time marker"],
    ),
    "smoke": (
        [
            *("Gun and Gun", "@B.gunner", "Which of B's effects are in force?", "Smoke", "@A.skill", "Shadow Lurk"),
            *("@A.enra", "A.enra.count=2", "A moves", ">skill", "A.voltage.count=8", "Next move", "@A.enra", ">fire"),
        ],
        ["Legal", "B takes 5 HIT"],
    ),
    "second shot": (
        [
            *("Gun and Gun", "@A.skill", "Maximum Reload", "@A.enra", "A.enra.fired=yes", "@A.gunner", "A.life=15"),
            *("A moves", ">skill", "A.voltage.count=6", "@A.enra", "@A.datara", ">?x3", "@A.enra"),
        ],
        ["Legal", "fire enra"],
    ),
    "load limit": (
        ["Gun and Gun", "@A.enra", "A.enra.loaded=2", "A moves", "@A.enra", ">load", ">?"],
        ["Illegal", "GG-6.2.1"],
    ),
}


@pytest.mark.parametrize(
    "name", [pytest.param(each, marks=() if each == "interceptor" else pytest.mark.long) for each in DISPUTES]
)
def test_a_dispute_takes_few_touches(visit, name):
    judge, (words, told) = Judge(visit("/", "judge", **PHONE)), DISPUTES[name]
    judge.touch(*words)
    judge.is_told(*told)
    assert judge.touches <= MOST_TOUCHES
    judge.page.reload()
    judge.is_told(*told)


@pytest.mark.long
def test_a_move_stays_the_same_when_a_fact_is_changed(visit):
    judge = Judge(visit("/", "judge", **PHONE))
    judge.touch(*DISPUTES["second shot"][0], "Place cards", "@A.gunner", "A.life=16", "The move")
    judge.is_told("Illegal", "no effect grants this shot")


@pytest.mark.long
def test_a_ruling_is_made_by_keyboard_and_every_step_passes_axe(visit, served, axe):
    served.add(TABLE_3)
    page = visit("/desk", "judge", **PHONE)
    axe(page)
    page.get_by_role("link", name="Red – Blue").press("Enter")
    page.get_by_role("button", name="load limit").press("Enter")
    expect(page.locator("#verdict")).to_be_focused()
    axe(page)
    page.get_by_role("button", name="Remedies and ruling").press("Enter")
    expect(page.locator("#remedies")).to_contain_text("by the rules")
    page.get_by_label("back up").press("Space")
    page.get_by_label("Judge", exact=True).fill("<b>Head")
    page.reload()
    expect(page.get_by_label("Reason")).to_have_value("Enra has reached its load limit of 2 in this turn")
    axe(page)
    page.get_by_label("Judge", exact=True).press("Enter")
    expect(page.locator("#slip")).to_contain_text("Judge: <b>Head")
    expect(page.locator("#slip")).to_contain_text("Moves undone: 3-6.")
    axe(page)
    page = visit("/desk?title=pt&lang=ko", "judge", color_scheme="dark")
    page.locator('[data-path="A.v1"]').press("Enter")
    expect(page.locator("#panel .finder input")).to_have_count(1)  # the panel of that place has come
    page.locator("#panel .finder input").fill("기사")
    page.keyboard.press("Enter")
    expect(page.locator('[data-path="A.v1"]')).to_have_attribute("data-card", "knight")
    axe(page)
