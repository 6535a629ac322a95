"""Pixel Tactics box 2, in an early English printing. The texts are our own statements of the cards' mechanics.

Its attack powers are spells here; the option `spell_is_attack` makes them count as attacks.
"""

from ...core.powers import Pack, Power
from ..abilities import (
    MELEE,
    RANGED,
    SPELL,
    Card,
    HandsOrdersOver,
    Leader,
    LeaderAction,
    LendsEveryRowsSpell,
    LendsPowersSetAside,
    LentSpell,
    Order,
    PicksPowerOnEntry,
    Spell,
    Undead,
    Watch,
)
from ..vocabulary.attacks import *
from ..vocabulary.borrowing import *
from ..vocabulary.forces import *
from ..vocabulary.hands import *
from ..vocabulary.harm import *
from ..vocabulary.modifiers import *
from ..vocabulary.selectors import *
from ..vocabulary.triggers import *

_SHIFT = "Shifted damage is neither dealt nor healed, so nothing lowers it, redirects it or reacts to it."
_CAP = "The limit applies after reductions."
_LASTS = "With a reserve it lasts by its time markers. With none it is played as an order, and lasts for the round."
_DESTROY = "The card says destroy, which we take to mean defeat."
_PLAY = "The order costs no action. With no `order` clause, none is played."
_EITHER = "It holds for both units, since the card names no side."

# fmt: off
CHRONICLER = Card(
    "Chronicler", attack=1, life=4,
    vanguard=Power("Spell: shift all the damage on this hero to another hero.",
                   Spell(shift_all_from_self(HEROES)), answer="target B.v1", reading=_SHIFT),
    flank=Power("Spell: shift any amount of damage from one of your heroes to another.",
                Spell(shift_any_between(OWN_HEROES)), answer="target A.v1, A.v2*1", reading=_SHIFT),
    rear=Power("Spell: shift 1 damage from your leader to this hero, and 1 to the enemy leader.",
               Spell(shift(1, OWN_LEADER, SELF), shift(1, OWN_LEADER, ENEMY & LEADERS)),
               reading="With only 1 damage on your leader, it goes to this hero."),
    order=Power("Shift up to 4 damage from your leader to one hero.",
                Order(shift_from_leader(4, HEROES)), answer="target A.leader, B.v1", reading=_SHIFT),
    leader=Leader("Dravil Coldwater", 4, 15, Power(
        "When a wave ends, you may shift 1 damage from any hero or leader to another.",
        at_wave_end(may_shift_between(1, CHARACTERS), asks=("target",)), answer="B pass; A target A.leader, B.v1",
        reading="It comes before the casualty check."), ("Dravil",)),
)

CURSE_KNIGHT = Card(
    "Curse Knight", attack=3, life=6,
    vanguard=Power("Intercept. Whoever deals attack damage to this hero takes as much.",
                   intercept(), after_damage_to(SELF, deal(as_much, THE_DEALER), attacks_only=True)),
    flank=Power("Whenever this hero takes damage, another hero takes as much.",
                after_damage_to(SELF, deal(as_much, one(HEROES - SELF)), asks=("target",)),
                answer="B order planestalker; A target B.v1",
                reading="It does not fire again in a chain that it started, so two of them hit each other once each."),
    rear=Power("A hero or leader that makes a melee attack on your unit takes 2 damage.",
               after_melee_attack(CHARACTERS, OWN, deal(2, THE_ATTACKER))),
    operation=Power("When the round ends, discard this card and defeat one hero.",
                    at_round_end(end_operation(), defeat(one(HEROES)), asks=("target",)),
                    reading="No printing with time markers was seen. We let it fire at the first end of a round that "
                            "finds it in the reserve. The `target` is a clause of the round's last move."),
    leader=Leader("Baenvier Marlgrove", 4, 23, Power(
        "When a round ends, this leader gains a curse counter. Leader action, free, once in a wave: spend a counter. "
        "For this wave your heroes get attack +2 and are left out of casualty checks.",
        at_round_end(gain_counter()), LeaderAction(for_this_wave(), cost=0, counters=1, uses=1),
        lasting=(attack_bonus(OWN_HEROES, 2), no_casualty(OWN_HEROES)),
        reading="The check is skipped for your heroes only. It does not use up the leader's one action."),
        ("Baenvier",)),
)

DIABOLIST = Card(
    "Diabolist", attack=1, life=3,
    vanguard=Power("A hero gets attack -3 in a melee attack on your unit.",
                   attack_bonus(ENEMY & HEROES, -3, in_melee_across),
                   attack_bonus(OWN_HEROES, -3, in_melee_on_own_unit)),
    flank=Power("Spell: clear one corpse. If you did, one hero takes 3 damage.",
                Spell(for_each(first_one(CORPSES), clear(IT), deal(3, one(HEROES)))),
                answer="target B.r3; target B.v1"),
    rear=Power("Spell: a random card of the rival's hand is laid in their unit as a corpse.",
               Spell(lay_rival_card_as_corpse()), answer="B discard ?; target B.r2",
               reading="You pick the slot. Only its owner knows the card, until it is shown: `B show knight`."),
    order=Power("Clear all your corpses. For each, a hero gets attack +1 for this wave.",
                Order(clear(OWN & CORPSES), split_for_this_wave(HEROES)), lasting=(attack_bonus(MARKED, 1),),
                answer="target A.v1", reading="The bonuses may go to different heroes."),
    leader=Leader("Sera Malephaise", 4, 22, Power(
        "Enemy heroes get attack -1 for each corpse in their unit. "
        "Your heroes get attack +1 for each of your corpses in their row.",
        attack_bonus(ENEMY & HEROES, per(ENEMY & CORPSES, -1)),
        *(attack_bonus(OWN_HEROES & row, per(OWN & CORPSES & row)) for row in (IN_VANGUARD, IN_FLANK, IN_REAR)),
        answer="A attack v1 B.v1"), ("Sera",)),
)

DIVINITY = Card(
    "Divinity", attack=2, life=4,
    vanguard=Power("Spell: heal one hero by 4.", Spell(heal(4, one_to_heal(HEROES))), answer="target A.v2"),
    flank=Power("Ranged attack. Whenever this hero deals damage, another hero heals as much.",
                ranged_attack(), after_damage_by(SELF, heal(as_much, one_to_heal(HEROES - SELF)), asks=("target",)),
                answer="A attack f1 B.v1; target A.v2"),
    rear=Power("Ranged attack. The target of this hero's attack has its casualty check at once.",
               ranged_attack(), *after_attack_on(CHARACTERS, SELF, check_casualty(THE_VICTIM)),
               reading="A leader can fall this way, which ends the game."),
    order=Power("Both players revive all their corpses. Whoever revived fewer draws the difference.",
                Order(revive_all_and_even_out())),
    leader=Leader("Saint Mikhail Isen", 4, 19, Power(
        "When a round ends, you may revive one of your corpses.",
        at_round_end(revive(perhaps_one(OWN & CORPSES)), asks=("target",)),
        answer="B pass; A target A.v3"), ("Mikhail",)),
)

DRUID = Card(
    "Druid", attack=2, life=5,
    vanguard=Power("Intercept. This hero is left out of every casualty check but the one that ends a round.",
                   intercept(), no_casualty(SELF - (AT_WAVE_END & IN_REAR_WAVE))),
    flank=Power("You skip the casualty check after a vanguard wave.",
                no_casualty(OWN & AT_WAVE_END & IN_VANGUARD_WAVE), reading="It covers your leader too."),
    rear=Power("Spell: revive one corpse with lethal damage. It is left out of this wave's casualty check.",
               Spell(revive_dying(one(CORPSES))), lasting=(no_casualty(MARKED),), answer="target A.v3",
               reading="Its damage equals its life, and does not count as dealt."),
    operation=Power("Your heroes are left out of the casualty checks that end the waves.",
                    no_casualty(OWN_HEROES & AT_WAVE_END), reading=_LASTS),
    leader=Leader("Pendros Schalla", 4, 22, Power(
        "As each of your heroes enters play, pick one of its three row powers. It has that one wherever it stands.",
        PicksPowerOnEntry(), answer="A recruit knight v3; choose flank",
        reading="A revived hero enters play, and one that changes sides does not. The pick is the fact `A.v3.power`."),
        ("Pendros",)),
)

IMMORTAL = Card(
    "Immortal", attack=3, life=2,
    vanguard=Power("Intercept. An attack deals at most 1 damage to this hero.",
                   intercept(), cap(SELF, 1), reading=_CAP),
    flank=Power("An attack deals at most 2 damage to your leader.", cap(OWN_LEADER, 2), reading=_CAP),
    rear=Power("Ranged attack. Attack +2 against a hero in a rear row.",
               ranged_attack(), attack_bonus(SELF, 2, against(HEROES & IN_REAR))),
    order=Power("Spread all the damage on one hero over other heroes, as you like.",
                Order(spread_all_from_one(HEROES)), answer="target A.v1, B.v1*2, B.v2*1", reading=_SHIFT),
    leader=Leader("Byron Krane", 6, 5, Power(
        "The life of your heroes is 2. Damage from any source to them or to this leader becomes 1.",
        life_becomes(OWN_HEROES, 2), cap(OWN_UNIT, 1, attacks_only=False), answer="B attack v1 A.v1",
        reading="Damage lowered to 0 stays 0, and shifted damage is not changed. "
                "The card image shows 6/5; a typed table beside it has 7/7."), ("Byron",)),
)

INVENTOR = Card(
    "Inventor", attack=1, life=5,
    vanguard=Power("Spell: play an order. Then this hero makes a melee attack with attack +2.",
                   Spell(play_an_order(), attacks(SELF, MELEE, bonus=2)), answer="order scientist; attack B.v1",
                   reading=_PLAY),
    flank=Power("Spell: play an order, and shuffle it into your deck instead of discarding it.",
                Spell(play_an_order(to_deck=True)), answer="order scientist",
                reading=f"{_PLAY} It goes to the deck even if it is cancelled, or would be handed to the rival."),
    rear=Power("Spell: play an order. Then a rival who holds that card discards it.",
               Spell(play_an_order_and_purge_it()), answer="order pyromancer; B discard pyromancer",
               reading=f"{_PLAY} With no `discard`, the record says that the rival did not hold it."),
    order=Power("Shuffle all your corpses into your deck.", Order(put_on_deck(OWN & CORPSES, shuffled=True)),
                reading="A corpse that the rival owns goes to their deck."),
    leader=Leader("Clive Melmont", 3, 18, Power(
        "When a round begins, turn up the top card of your deck and set it aside. Your heroes also have its hero "
        "powers. Discard it when the round ends.",
        at_round_start(set_top_aside()), LendsPowersSetAside(), at_round_end(discard_aside()),
        answer="B pass; A show knight",
        reading="Each hero gets the power for the row that it stands in. It starts in round 1. A hero with a spell of "
                "its own casts the other with `choose CARD`. The zone is `A.aside`."), ("Clive",)),
)

LOREKEEPER = Card(
    "Lorekeeper", attack=2, life=4,
    vanguard=Power("Attack +3 while you hold 4 or more cards.", attack_bonus(SELF & while_holding(least=4), 3)),
    flank=Power("Spell: look at the top 4 cards of your deck, put them back in any order, and draw 1.",
                Spell(reorder_top(4), draw(1)), answer="top pyromancer, ?x3"),
    rear=Power("Spell: show the top card of each deck. You may discard each. Then draw 1.",
               Spell(show_tops_and_may_discard(), draw(1)), answer="show pyromancer; B show knight; B discard knight"),
    order=Power("Draw up to 3 cards. The rival draws 1 fewer.",
                Order(draw_and_rival_draws(3, fewer=1)), answer="choose 3"),
    leader=Leader("Marmelee Greyheart", 2, 20, Power(
        "When a wave ends and you hold 3 cards or fewer, draw 1.",
        at_wave_end(draw(1), only=while_holding(most=3)), answer="B pass; A draw knight"), ("Marmelee",)),
)

MAGICAL_KNIGHT = Card(
    "Magical Knight", attack=2, life=4,
    vanguard=Power("Attack +5 against a hero whose attack is 5 or more.",
                   attack_bonus(SELF, 5, against_heroes_of_attack(5)),
                   reading="The target's bonuses count, except those that hold only in certain attacks."),
    flank=Power("An attack deals at most 3 damage to your leader.", cap(OWN_LEADER, 3), reading=_CAP),
    rear=Power("Ranged attack. The forerunner has intercept.", ranged_attack(), give_intercept(FORERUNNER)),
    order=Power("One hero takes 8 damage.", Order(deal(8, one(HEROES))), answer="target B.v1"),
    leader=Leader("Irialandradayamorella", 1, 22, Power(
        "For each of your heroes that is defeated, this leader gets attack +1 for the game and heals 3.",
        after_defeat_of(OWN, gain_counter(), heal(3, SELF)), attack_bonus(SELF, per_counter),
        answer="B order assassin; target A.v1",
        reading="The bonus is kept as counters. It cannot save a leader that falls in the same check.")),
)

MASTERMIND = Card(
    "Mastermind", attack=3, life=6,
    vanguard=Power("Attack +3 once either player has played an order in this wave.",
                   attack_bonus(SELF & AFTER_AN_ORDER, 3)),
    flank=Power("Spell: show a card with an order from your hand, and resolve that order. Then defeat this hero.",
                Spell(order_shown_from_own_hand(), defeat(SELF)), answer="show scientist",
                reading="`show none` says that you had no order to show."),
    rear=Power("The players can play only one order between them in each wave.",
               barred(LEADERS & AFTER_AN_ORDER, "order"),
               reading="An order that an effect plays counts, and one that is only resolved does not."),
    operation=Power("The rival may not play orders.", barred(ENEMY & LEADERS, "order"),
                    reading=f"It also stops an order that an effect would play. {_LASTS}"),
    leader=Leader("Malandrax Mecchi", 4, 20, Power(
        "When the rival plays an order, either discard a card to cancel it, or draw a card.",
        before_rival_order(may_pay(1, cancel_order(), otherwise=draw(1)), asks=("pay",)),
        answer="B order pyromancer; A pay knight", reading="With no `pay`, you draw, before the order resolves."),
        ("Malandrax",)),
)

MONSTER_HUNTER = Card(
    "Monster Hunter", attack=3, life=5,
    vanguard=Power("Once in each attack by this hero, you may discard a card to give it attack +3.",
                   during_own_attack(may_pay(1, boost(3)), asks=("pay",)), answer="A attack v1 B.v1; pay knight"),
    flank=Power("The forerunner gets attack +4 against a hero in a vanguard row.",
                attack_bonus(FORERUNNER, 4, against(HEROES & IN_VANGUARD))),
    rear=Power("Spell: clear one enemy corpse. Then draw 2 cards.",
               Spell(clear(one(ENEMY & CORPSES)), draw(2)), answer="target B.r3",
               reading="You draw even if there is no corpse."),
    order=Power("Clear every corpse in both units. Gain 1 action.", Order(clear(CORPSES), gain_actions(1))),
    leader=Leader("Joal Kalmor", 2, 20, Power(
        "While you hold more cards than the rival, your heroes and this leader get attack +3. "
        "While you hold fewer, attack damage to them is lowered by 1.",
        attack_bonus(OWN_UNIT & WITH_MORE_CARDS, 3), armour(OWN_UNIT & WITH_FEWER_CARDS, 1),
        answer="A attack v1 B.v1"), ("Joal",)),
)

NECROMANCER = Card(
    "Necromancer", attack=2, life=6,
    vanguard=Power("Attack +2 for each corpse in your vanguard row.",
                   attack_bonus(SELF, per(OWN & CORPSES & IN_VANGUARD, 2))),
    flank=Power("Your leader, the forerunner and the supporter get attack +2.",
                attack_bonus(OWN_LEADER | FORERUNNER | SUPPORTER, 2)),
    rear=Power("Ranged attack. Attack +1 for each corpse in your vanguard row.",
               ranged_attack(), attack_bonus(SELF, per(OWN & CORPSES & IN_VANGUARD)),
               reading="The card's words say +1 and its icon +2. We follow the words."),
    order=Power("Each of your corpses makes a melee attack of strength 3 on a hero. Then clear them.",
                Order(each_attacks(OWN & CORPSES, MELEE, heroes_only=True, strength=3), clear(OWN & CORPSES)),
                answer="attack v3 B.v1",
                reading="A corpse with something living in front of it does not attack, and is cleared all the same."),
    leader=Leader("Voco Astrum", 4, 21, Power(
        "Your corpses count as heroes with attack 2 and life 1, and block melee. "
        "One with lethal damage is cleared at once.",
        Watch(animate_own_corpses()), Undead(2, 1), *when_damage_lands_on(OWN & CORPSES, clear_if_lethal(THE_VICTIM)),
        answer="A attack v3 B.v1",
        reading="They have no powers, and are still corpses. Defeating one clears it, and nothing reacts to that."),
        ("Voco",)),
)

OPERATIVE = Card(
    "Operative", attack=2, life=5,
    vanguard=Power("The rival's orders and spells cannot pick this hero.", rival_cannot_pick(SELF),
                   reading="Those that pick a row, a column or nothing still reach it, as do granted attacks."),
    flank=Power("Spell: defeat another hero and this one.",
                Spell(defeat(together(one(HEROES - SELF), SELF))), answer="target B.v1", reading=_DESTROY),
    rear=Power("Ranged attack.", ranged_attack()),
    order=Power("Defeat one hero, and clear its corpse at once.",
                Order(for_each(one(HEROES), defeat(IT), clear(IT))), answer="target B.v1",
                reading=f"{_DESTROY} The corpse is gone before a reaction can revive it or have it attack."),
    leader=Leader("Clinhyde Eight", 2, 20, Power(
        "Leader action, free, twice in a wave: discard a card to gain 1 action.",
        LeaderAction(gain_actions(1), cost=0, discards=1, uses=2), answer="pay knight",
        reading="The card names no kind of action. It does not use up the leader's one action."), ("Clinhyde",)),
)

PLAGUEBEARER = Card(
    "Plaguebearer", attack=3, life=4,
    vanguard=Power("Spell: each hero in one enemy column takes 2 damage.",
                   Spell(deal(2, in_one_column(HEROES, rivals=True))), answer="choose B.1"),
    flank=Power("Spell: the enemy leader takes 2 damage.", Spell(deal(2, ENEMY & LEADERS))),
    rear=Power("Spell: each hero in one enemy row takes 2 damage.",
               Spell(deal(2, in_one_row(HEROES, rivals=True))), answer="choose B.vanguard"),
    order=Power("One hero takes 3 damage. Gain 1 action.",
                Order(deal(3, one(HEROES)), gain_actions(1)), answer="target B.v1"),
    leader=Leader("Kajia Septie Salix", 4, 12, Power(
        "When a wave ends, you may pick a hero. Shift 1 damage to it from this leader, and 1 from each of your heroes "
        "in that wave's row.",
        at_wave_end(shift(1, SELF | (OWN_HEROES & IN_ACTIVE_ROW), perhaps_one(HEROES)), asks=("target",)),
        answer="B pass; A target B.v1", reading="It comes before the casualty check."), ("Kajia",)),
)

PLANEBINDER = Card(
    "Planebinder", attack=2, life=5,
    vanguard=Power("Spell: one hero that is in melee moves to an empty slot of its unit, and takes 2 damage.",
                   Spell(for_each(first_one(HEROES & IN_MELEE, "arrange"), relocate(IT), deal(2, IT))),
                   answer="target B.v1; target B.r2",
                   reading="With no empty slot, it still takes the damage."),
    flank=Power("Spell: one hero moves to an empty slot of its unit.",
                Spell(relocate(first_one(HEROES, "arrange"))), answer="target B.v1; target B.r2"),
    rear=Power("Spell: each hero in the enemy rear row takes 2 damage.", Spell(deal(2, ENEMY & HEROES & IN_REAR))),
    order=Power("Put one hero on top of its owner's deck.", Order(put_on_deck(one(HEROES))), answer="target B.v1"),
    leader=Leader("Kaitlyn Van Sorrel", 2, 16, Power(
        "Your move action may also move an enemy hero inside its unit. With one that has intercept it costs 2 actions.",
        may_move(ENEMY & HEROES, with_intercept=2), answer="A move B.v1 B.r2",
        reading="It neither needs nor uses that hero's one action."), ("Kaitlyn",)),
)

PUPPETEER = Card(
    "Puppeteer", attack=2, life=4,
    vanguard=Power("Spell: this hero and another that is in melee exchange slots and controllers.",
                   Spell(change_places_with(one((HEROES & IN_MELEE) - SELF))), answer="target B.v1",
                   reading="Each keeps its damage, its owner and whether it has acted in this wave."),
    flank=Power("Spell: one hero takes damage equal to its forerunner's attack.",
                Spell(for_each(one(HEROES), deal(its_forerunners_attack, IT))), answer="target B.f1"),
    rear=Power("Spell: one hero takes damage equal to its supporter's attack.",
               Spell(for_each(one(HEROES), deal(its_supporters_attack, IT))), answer="target B.v1"),
    order=Power("Resolve the order printed on one of your heroes in the active row.",
                Order(order_printed_on(one(OWN_HEROES & IN_ACTIVE_ROW))), answer="target A.v2"),
    leader=Leader("Tanis Trilives", 3, 14, Power(
        "You may take the attack action with an enemy hero that is in melee, as if it were yours. "
        "That uses up its one action.",
        may_attack_with(ENEMY & HEROES & IN_MELEE), answer="A attack B.v1 B.v2",
        reading="It must be in the active row, and attacks another of its own unit with the strength that it has "
                "where it stands. It cannot be made to cast its spell. Its one action is that of the wave, so it "
                "must not have acted in it, and cannot act later in it."), ("Tanis",)),
)

RELIC_HUNTER = Card(
    "Relic Hunter", attack=3, life=7,
    vanguard=Power("Intercept. The rival's effects cannot defeat your vanguard heroes.",
                   intercept(), rival_cannot_defeat(OWN_HEROES & IN_VANGUARD),
                   reading="It also stops effects that say destroy. It does not stop a casualty check, "
                           "or a power that makes lethal damage defeat a hero at once."),
    flank=Power("Spell: each hero gets attack +2 through your next turn.",
                Spell(through_own_next_turn(HEROES)), lasting=(attack_bonus(MARKED, 2),),
                reading=f"{_EITHER} A hero that enters play later gets nothing."),
    rear=Power("Attack +5.", attack_bonus(SELF, 5)),
    order=Power("Turn up cards of your deck one at a time. Discard each, until you take one into your hand.",
                Order(dig()), answer="discard witch, oracle; take paladin"),
    leader=Leader("César Grist", 4, 24, Power(
        "When a round ends, this leader gains a threat counter. Your heroes and this leader get attack +2 for each. "
        "When you recruit or play an order, they are all lost.",
        at_round_end(gain_counter()), attack_bonus(OWN_UNIT, times(2, per_counter)),
        after_own_recruit(lose_counters()), before_own_order(lose_counters()), answer="A attack v1 B.v1",
        reading="Recruits and orders that an effect plays count too. They are lost before the order resolves."),
        ("César", "Cesar", "Cesar Grist")),
)

SAGE = Card(
    "Sage", attack=0, life=4,
    vanguard=Power("Intercept. When a wave ends, this hero heals 1 before the casualty check.",
                   intercept(), at_wave_end(heal(1, SELF))),
    flank=Power("Spell: one hero that is in melee goes to its owner's hand.",
                Spell(return_to_hand(one(HEROES & IN_MELEE))), answer="target B.v1"),
    rear=Power("When a rear wave ends, each hero that is in melee takes 3 damage.",
               at_wave_end(deal(3, HEROES & IN_MELEE), only=IN_REAR_WAVE),
               reading=f"{_EITHER} It comes before the casualty check."),
    order=Power("Each hero heals 4.", Order(heal(4, HEROES)), reading=_EITHER),
    leader=Leader("Iaxus the Shattered", 3, 23, Power(
        "An order that either player plays goes to the other's hand, and not to the discard pile. "
        "Your heroes get life +2.",
        HandsOrdersOver(), life_bonus(OWN_HEROES, 2), answer="A order scientist",
        reading="A cancelled order goes too. From then on the card counts as its new holder's own."), ("Iaxus",)),
)

SNIPER = Card(
    "Sniper", attack=6, life=3,
    vanguard=Power("Attack +4 against a hero with intercept.", attack_bonus(SELF, 4, against_interceptors)),
    flank=Power("Ranged attack. Spell: discard 2 cards to defeat one hero that has damage.",
                ranged_attack(), Spell(paying(2, defeat(one(HEROES & DAMAGED)))), answer="pay knight, ?; target B.v1",
                reading=_DESTROY),
    rear=Power("Ranged attack. Spell: the rival discards a random card.",
               ranged_attack(), Spell(rival_discards(1)), answer="B discard pyromancer"),
    order=Power("One hero gets attack +2 and ranged attack for this wave.", Order(for_this_wave(one(HEROES))),
                lasting=(attack_bonus(MARKED, 2), give_ranged_attack(MARKED)), answer="target A.v1"),
    leader=Leader("Ottavia Six", 7, 14, Power(
        "Ranged attack. Leader action, for 2 actions and a discarded card: defeat one hero.",
        ranged_attack(), LeaderAction(defeat(one(HEROES)), cost=2, discards=1), answer="pay knight; target B.v1"),
        ("Ottavia",)),
)

SUPERVILLAIN = Card(
    "Supervillain", attack=0, life=3,
    vanguard=Power("Spell: draw 3 cards.", Spell(draw(3)), answer="draw pyromancer, ?x2"),
    flank=Power("Spell: discard a card. One hero takes damage equal to that card's attack as a hero.",
                Spell(paying(1, deal(that_much, one(HEROES)), counting_attack=True)), answer="pay knight; target B.v1"),
    rear=Power("You may discard 2 cards to cancel an order.",
               before_rival_order(may_pay(2, cancel_order()), asks=("pay",)),
               answer="B order pyromancer; A pay knight, ?",
               reading="It is used as the rival plays the order, and not on one that is only resolved."),
    order=Power("Discard any number of cards. The rival discards as many random cards, plus 1.",
                Order(discard_and_rival_discards(more=1)), answer="pay knight; B discard pyromancer, ?"),
    leader=Leader("Bors Vilnar", 0, 13, Power(
        "Nothing else puts damage on this leader or takes it off. It takes 1 damage for each of your heroes that falls "
        "in a casualty check. If you have no hero when a round ends, you lose.",
        sealed(SELF), after_defeat_of(OWN, deal(1, SELF), casualties_only=True), at_round_end(lose_without(OWN_HEROES)),
        answer="B order knight",
        reading="Its damage comes after the check, and counts at the next. You can lose as round 1 ends."), ("Bors",)),
)

TACTICIAN = Card(
    "Tactician", attack=0, life=4,
    vanguard=Power("Intercept. An attack deals at most 2 damage to this hero.",
                   intercept(), cap(SELF, 2), reading=_CAP),
    flank=Power("Your vanguard heroes have intercept.", give_intercept(OWN_HEROES & IN_VANGUARD)),
    rear=Power("Attack damage to your vanguard heroes is lowered by 2, but not below 1.",
               armour(OWN_HEROES & IN_VANGUARD, 2, floor=1),
               reading="With other reductions, the minimum of 1 holds for their sum."),
    operation=Power("Attack damage to your heroes and your leader is lowered by 2.",
                    armour(OWN_UNIT, 2), reading=_LASTS),
    leader=Leader("Amon Elcela", 0, 34, Power(
        "Each of your heroes has a further spell: it heals 4, and this leader heals 1.",
        LentSpell(heal(4, SELF), heal(1, OWN_LEADER)), answer="A spell v1; choose tactician",
        reading="With no `choose`, a hero that has a spell of its own casts that one."), ("Amon",)),
)

TECHNOLOGIST = Card(
    "Technologist", attack=3, life=3,
    vanguard=Power("The intercept of enemy heroes does not stop ranged attacks.", intercept_fails(ENEMY & HEROES),
                   reading="They still count as having intercept."),
    flank=Power("Enemy heroes in the flank row may not cast spells.", barred(ENEMY & HEROES & IN_FLANK, SPELL)),
    rear=Power("Enemy heroes in the rear row may not make ranged attacks.", barred(ENEMY & HEROES & IN_REAR, RANGED),
               reading="It also stops those that an effect grants."),
    operation=Power("The rival has 1 action fewer in each wave.", rival_loses_actions(1), reading=_LASTS),
    leader=Leader("Sarafina Vanedran", 5, 20, Power(
        "When the rival picks a target for an order or a spell, you may pick it instead, in the unit that they name.",
        picks_for_rival(), answer="B order assassin; A use technologist; A target A.v2",
        reading="The record names the target that was finally picked, and not the unit that was named first."),
        ("Sarafina",)),
)

WARLOCK = Card(
    "Warlock", attack=2, life=3,
    vanguard=Power("When an enemy vanguard hero is defeated, heal all damage on one hero whose damage is not lethal.",
                   after_defeat_of(ENEMY & IN_VANGUARD, heal_fully(one_to_heal(HEROES, not_dying)), asks=("target",)),
                   answer="A order assassin; target B.v1; target A.v2",
                   reading="It does not fire if this hero falls at the same moment."),
    flank=Power("Spell: discard 2 cards to defeat one hero that has no forerunner and no supporter.",
                Spell(paying(2, defeat(one(HEROES & ALONE)))), answer="pay knight, ?; target B.v2", reading=_DESTROY),
    rear=Power("Ranged attack. A hero that this hero attacks may not attack for the rest of the wave.",
               ranged_attack(), *after_attack_on(HEROES, SELF, for_this_wave(THE_VICTIM)),
               lasting=(barred(MARKED, "attack"),), reading="It also stops attacks that an effect grants."),
    operation=Power("The rival may not take the recruit action.", rival_may_not("recruit"), reading=_LASTS),
    leader=Leader("Jasper Haekel", 5, 19, Power(
        "Leader action: defeat one of your heroes to defeat an enemy hero whose life left is no more than its attack.",
        LeaderAction(sacrifice(OWN_HEROES), defeat(one(ENEMY & HEROES, no_more_life_left_than_that))),
        answer="target A.v1; target B.v2", reading="Your hero's attack counts with its bonuses."), ("Jasper",)),
)

WARMAGE = Card(
    "Warmage", attack=4, life=3,
    vanguard=Power("Spell: each enemy hero that is in melee takes 3 damage.",
                   Spell(deal(3, ENEMY & HEROES & IN_MELEE))),
    flank=Power("Ranged attack.", ranged_attack()),
    rear=Power("Ranged attack. Attack +3. This hero's attack costs 2 actions.",
               ranged_attack(), attack_bonus(SELF, 3), attack_costs(SELF, 2),
               reading="An attack that is free, or that an effect grants, still costs nothing."),
    order=Power("Defeat one hero. The rival may then defeat one. If they do, you may defeat another.",
                Order(defeat_back_and_forth(HEROES)), answer="target B.v1; B target A.v1; target B.v2",
                reading="The rival's pick counts as their effect. Reactions wait until all three are done."),
    leader=Leader("Larimore Burman", 4, 20, Power(
        "Your heroes may cast any spell printed on them, whatever row they stand in.",
        LendsEveryRowsSpell(), answer="A spell v2; choose rear",
        reading="With no `choose`, a hero casts the spell of the row that it stands in."), ("Larimore",)),
)

WEREWOLF = Card(
    "Werewolf", attack=3, life=5,
    vanguard=Power("Spell: this hero makes a melee attack. Gain 1 action.",
                   Spell(attacks(SELF, MELEE), gain_actions(1)), answer="attack B.v1"),
    flank=Power("Spell: one of your vanguard heroes makes a melee attack. Gain 1 action.",
                Spell(one_attacks(OWN_HEROES & IN_VANGUARD, MELEE), gain_actions(1)),
                answer="target A.v2; attack B.v1"),
    rear=Power("Spell: defeat another hero and this one.",
               Spell(defeat(together(one(HEROES - SELF), SELF))), answer="target B.v1"),
    order=Power("Draw 3 cards, then discard 2.", Order(draw(3), discard(2)), answer="discard knight, ?"),
    leader=Leader("Karin Brandtford", 4, 18, Power(
        "Melee attacks cost you no action. Each of your heroes, and this leader, attacks at most once in a wave.",
        free(MELEE), barred(OWN_UNIT & ATTACKED_THIS_WAVE, "attack"), answer="A attack v1 B.v1",
        reading="Attacks that an effect grants count towards the limit, and are stopped by it."), ("Karin",)),
)
# fmt: on

PACK = Pack(
    "box-2",
    "Model-transcribed from images of an early English printing, and restated in our own words. "
    "No person has proofread it against a box, and the revised printing may differ on any card.",
    tuple(card for card in list(globals().values()) if isinstance(card, Card)),
)
