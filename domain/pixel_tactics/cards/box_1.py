"""Pixel Tactics box 1, in its revised printing. The texts are our own statements of the cards' mechanics."""

from ...core.powers import Pack, Power
from ..abilities import MELEE, RANGED, Card, CopiesRivalLeader, Leader, LeaderAction, Order, Spell, Watch
from ..grid import FLANK, REAR, VANGUARD
from ..vocabulary.attacks import *
from ..vocabulary.borrowing import *
from ..vocabulary.forces import *
from ..vocabulary.hands import *
from ..vocabulary.harm import *
from ..vocabulary.modifiers import *
from ..vocabulary.selectors import *
from ..vocabulary.triggers import *

_FLOOR = "With other reductions, the minimum of 1 holds for their sum."
_COPY = "The spell resolves as this hero's own. A copy that comes round to the same card again does nothing."
_SHIFT = "Shifted damage is neither dealt nor healed, so nothing lowers it, redirects it or reacts to it."

# fmt: off
ALCHEMIST = Card(
    "Alchemist", attack=2, life=4,
    vanguard=Power("Intercept. Attack damage to this hero is lowered by 2, but not below 1.",
                   intercept(), armour(SELF, 2, floor=1), reading=_FLOOR),
    flank=Power("Attack damage to your leader is lowered by 2, but not below 1.",
                armour(OWN_LEADER, 2, floor=1), reading=_FLOOR),
    rear=Power("Spell: up to 5 different heroes take 1 damage each.",
               Spell(deal(1, up_to(5, HEROES))), answer="target B.v1, B.v2"),
    order=Power("Split 7 damage among heroes as you like.",
                Order(split_damage(7, HEROES)), answer="target B.v1*3, B.v2*4", reading="All 7 must be dealt."),
    leader=Leader("Lixis Ran Kanda", 2, 17, Power(
        "When your turn ends, each enemy hero and the enemy leader take 1 damage. Not in the ceasefire.",
        at_own_turn_end(deal(1, ENEMY & CHARACTERS), in_ceasefire=False),
        answer="A pass"), ("Lixis",)),
)

ASSASSIN = Card(
    "Assassin", attack=3, life=1,
    vanguard=Power("Against a leader, this hero's base attack counts twice.",
                   double_base_attack(SELF, against_leaders)),
    flank=Power("Against a hero, the forerunner's base attack counts twice.",
                double_base_attack(FORERUNNER, against_heroes)),
    rear=Power("Spell: the enemy leader takes 3 damage.", Spell(deal(3, ENEMY & LEADERS))),
    order=Power("Defeat one hero.", Order(defeat(one(HEROES))), answer="target B.v1"),
    leader=Leader("Regicide Heketch", 8, 15, Power(
        "A hero to which this leader or one of your heroes deals lethal damage is defeated at once.",
        after_damage_by(OWN_UNIT, defeat_if_lethal(THE_VICTIM)), answer="A attack v1 B.v1",
        reading="Attacks, spells and powers count, and orders do not. The victim may be your own hero."), ("Heketch",)),
)

BERSERKER = Card(
    "Berserker", attack=3, life=6,
    vanguard=Power("Attack +2. Attack damage to this hero is lowered by 1.", attack_bonus(SELF, 2), armour(SELF, 1)),
    flank=Power("A hero that makes a melee attack on your unit takes 2 damage.",
                after_melee_attack(HEROES, OWN, deal(2, THE_ATTACKER))),
    rear=Power("When you play your first order of a turn, this hero makes a ranged attack.",
               on_first_order_of_turn(attacks(SELF, RANGED), asks=("attack",)),
               answer="A order scientist; attack r1 B.v1",
               reading="The attack is compulsory and comes after the order, even a cancelled one."),
    order=Power("Your foremost hero in each column makes a melee attack on a hero.",
                Order(each_attacks(OWN_HEROES & IN_MELEE, MELEE, heroes_only=True)),
                answer="attack v1 B.v1; attack v2 B.v2",
                reading="You pick the order. A hero behind your leader is not in melee, and does not attack."),
    leader=Leader("Shekhtur Lenmorre", 4, 19, Power(
        "Each of your heroes that is defeated makes a melee attack at once; at the end of a wave, after the check.",
        after_defeat_of(OWN, strikes_as_it_falls(THAT_HERO), asks=("attack",)),
        answer="B order assassin; target A.v1; A attack v1 B.v1",
        reading="It has the strength that it had as it fell, and needs nothing living in front of it."), ("Shekhtur",)),
)

DOPPELGANGER = Card(
    "Doppelganger", attack=3, life=5,
    vanguard=Power("Spell: resolve the vanguard spell of another hero in a vanguard row.",
                   Spell(copy_spell((HEROES & IN_VANGUARD) - SELF, VANGUARD)), answer="target B.v2", reading=_COPY),
    flank=Power("Spell: resolve the flank spell of another hero in a flank row.",
                Spell(copy_spell((HEROES & IN_FLANK) - SELF, FLANK)), answer="target B.f1", reading=_COPY),
    rear=Power("Spell: resolve the rear spell of another hero in a rear row.",
               Spell(copy_spell((HEROES & IN_REAR) - SELF, REAR)), answer="target B.r1", reading=_COPY),
    order=Power("Show a card with an order from your hand, and resolve that order.",
                Order(order_shown_from_own_hand()), answer="show pyromancer",
                reading="The shown card stays in your hand. `show none` says that you had no order to show."),
    leader=Leader("Sagas Seities", 2, 18, Power(
        "This leader has the enemy leader's powers, attack and life.", CopiesRivalLeader(),
        answer="A attack leader B.v1",
        reading="Against another Sagas it is 2/18 with no power."), ("Sagas",)),
)

DRAGON_MAGE = Card(
    "Dragon Mage", attack=6, life=3,
    vanguard=Power("Spell: defeat one hero that is in melee.",
                   Spell(defeat(one(HEROES & IN_MELEE))), answer="target B.v1"),
    flank=Power("The supporter gets attack +3.", attack_bonus(SUPPORTER, 3)),
    rear=Power("Ranged attack.", ranged_attack()),
    order=Power("One hero gets attack +5 for the rest of this wave.",
                Order(for_this_wave(one(HEROES))), lasting=(attack_bonus(MARKED, 5),), answer="target A.v1"),
    leader=Leader("Adjenna Callista", 4, 17, Power(
        "The rival may not take the action of clearing a corpse.", rival_may_not("clear"),
        answer="B clear r3 !retracted PT-1.12",
        reading="The ban also holds in the ceasefire, since it changes nothing in the rival's unit."), ("Adjenna",)),
)

FIGHTER = Card(
    "Fighter", attack=4, life=8,
    vanguard=Power("Intercept.", intercept()),
    flank=Power("Attack +2.", attack_bonus(SELF, 2)),
    rear=Power("Attack +4.", attack_bonus(SELF, 4)),
    order=Power("Pick a column. Each hero in it, in both units, takes 5 damage.",
                Order(deal(5, in_facing_columns(HEROES))), answer="choose B.1"),
    leader=Leader("Hikaru Sorayama", 4, 23, Power(
        "Your heroes and this leader get attack +3 in melee attacks.",
        attack_bonus(OWN_UNIT, 3, in_melee),
        answer="A attack v1 B.v1"), ("Hikaru",)),
)

GUNNER = Card(
    "Gunner", attack=5, life=4,
    vanguard=Power("Ranged attack. Attack +3 against a hero with intercept.",
                   ranged_attack(), attack_bonus(SELF, 3, against_interceptors)),
    flank=Power("Ranged attack. The supporter has ranged attack.", ranged_attack(), give_ranged_attack(SUPPORTER)),
    rear=Power("Ranged attack.", ranged_attack()),
    order=Power("Each hero in both rear rows takes 5 damage.", Order(deal(5, HEROES & IN_REAR))),
    leader=Leader("Rukyuk Amberdeen", 5, 18, Power(
        "Ranged attack. After an order that you played has resolved, one hero takes 3 damage.",
        ranged_attack(), after_own_order(deal(3, one(HEROES)), asks=("target",)),
        answer="A order scientist; target B.v1",
        reading="It is compulsory, even if only your own heroes can be picked."), ("Rukyuk",)),
)

HEALER = Card(
    "Healer", attack=1, life=4,
    vanguard=Power("Intercept. Attack damage to this hero is lowered by 2.", intercept(), armour(SELF, 2)),
    flank=Power("Spell: heal one hero by up to 4.", Spell(heal_at_most(4, HEROES)), answer="target A.v1"),
    rear=Power("Spell: heal 3 different heroes by up to 2 each.",
               Spell(heal_at_most(2, HEROES, picks=3)), answer="target A.v1, A.v2",
               reading="Picking fewer is the same as healing the others by 0."),
    order=Power("Heal heroes by up to 10 in all, split as you like.",
                Order(heal_at_most(10, HEROES, split=True)), answer="target A.v1*2, A.v2*1"),
    leader=Leader("Kavri Shi Shorec", 5, 18, Power(
        "When your turn ends, each of your heroes and leader in the active row heals 2.",
        at_own_turn_end(heal(2, OWN_UNIT & IN_ACTIVE_ROW)), answer="A pass",
        reading="5/18 is what the Russian card shows. The early English printing has 0/15."), ("Kavri",)),
)

HOMUNCULUS = Card(
    "Homunculus", attack=3, life=7,
    vanguard=Power("Intercept. Attack +2.", intercept(), attack_bonus(SELF, 2)),
    flank=Power("Spell: shift up to 7 damage in all from your heroes to this hero.",
                Spell(shift_to_self(7, OWN_HEROES - SELF)), answer="target A.v1*2, A.v2*1", reading=_SHIFT),
    rear=Power("This hero may take damage that is meant for one of your rear heroes.",
               may_stand_in_for((OWN_HEROES & IN_REAR) - SELF), answer="B order gunner; A use homunculus",
               reading="It takes all of that damage or none."),
    order=Power("Rearrange the heroes and corpses of your unit as you like.",
                Order(rearrange_own_unit()), answer="arrange v1>v2, v2>v1"),
    leader=Leader("Kehrolyn Ross", 1, 36, Power(
        "Damage that would be lethal to your hero leaves it 1 short of its life, and this leader takes the rest.",
        takes_lethal_damage_for(OWN_HEROES), answer="B attack v1 A.v1",
        reading="It comes after any other redirection."), ("Kehrolyn",)),
)

ILLUSIONIST = Card(
    "Illusionist", attack=4, life=5,
    vanguard=Power("Spell: one of your heroes goes to its owner's hand.",
                   Spell(return_to_hand(one(OWN_HEROES))), answer="target A.v2"),
    flank=Power("Spell: the rival shows a card of their hand and keeps it. You resolve its order.",
                Spell(order_shown_by_rival()), answer="B show pyromancer"),
    rear=Power("Spell: recruit a hero. It attacks or casts its spell, and is then discarded.",
               Spell(recruit_for_one_deed()), answer="recruit knight v3; attack v3 B.v1",
               reading="It may go to any empty slot of yours. If it is defeated meanwhile, its corpse stays."),
    order=Power("Take a random card from the rival's hand, resolve its order, and discard it.",
                Order(order_taken_from_rival()), answer="B discard pyromancer"),
    leader=Leader("Arec Russel Zane", 4, 15, Power(
        "You pick the target of each melee attack by an enemy hero or leader, among the legal ones.",
        picks_melee_targets_of(ENEMY & CHARACTERS), answer="B attack v1 A.v2",
        reading="The record names the target that was finally picked."), ("Arec",)),
)

KNIGHT = Card(
    "Knight", attack=3, life=10,
    vanguard=Power("Intercept. A hero that attacks this hero takes 2 damage.",
                   intercept(), *after_attack_on(SELF, HEROES, deal(2, THE_ATTACKER))),
    flank=Power("Ranged attacks deal no damage to your leader.", immune(OWN_LEADER, at_range)),
    rear=Power("Spell: shift up to 6 damage in all from your heroes to this hero.",
               Spell(shift_to_self(6, OWN_HEROES - SELF)), answer="target A.v1*2, A.v2*1", reading=_SHIFT),
    order=Power("Each enemy hero and leader that is in melee takes 4 damage.", Order(deal(4, ENEMY & IN_MELEE))),
    leader=Leader("Cadenza", 4, 20, Power(
        "Attack damage to your heroes and this leader is lowered by 1.", armour(OWN_UNIT, 1),
        answer="B attack v1 A.v1")),
)

MASCOT = Card(
    "Mascot", attack=1, life=4,
    vanguard=Power("Spell: another of your vanguard heroes makes a melee attack.",
                   Spell(one_attacks((OWN_HEROES & IN_VANGUARD) - SELF, MELEE)), answer="target A.v2; attack B.v1"),
    flank=Power("Spell: another of your flank heroes makes a ranged attack.",
                Spell(one_attacks((OWN_HEROES & IN_FLANK) - SELF, RANGED)), answer="target A.f3; attack B.v1"),
    rear=Power("Spell: another of your rear heroes makes a ranged attack.",
               Spell(one_attacks((OWN_HEROES & IN_REAR) - SELF, RANGED)), answer="target A.r3; attack B.v1"),
    order=Power("Resolve the order printed on your leader's card.", Order(order_of_own_leader()),
                reading="The revised card does not say whose leader; the early English one says your own."),
    leader=Leader("Juto", 2, 17, Power(
        "A hero that you have just recruited may attack or cast its spell at once. Not in the ceasefire.",
        after_own_recruit(may_attack_or_cast(THAT_HERO), asks=("attack", "spell")),
        answer="A recruit knight v3; attack v3 B.v1",
        reading="Heroes recruited by an effect count too."), ("Borneo",)),
)

MYSTIC = Card(
    "Mystic", attack=1, life=7,
    vanguard=Power("Intercept. Spell: heal all damage on this hero.", intercept(), Spell(heal_fully(SELF))),
    flank=Power("The forerunner gets attack +2, and attack damage to it is lowered by 1.",
                attack_bonus(FORERUNNER, 2), armour(FORERUNNER, 1)),
    rear=Power("Spell: draw a card. You may play it as an order at once.",
               Spell(draw_and_may_order()), answer="draw pyromancer; order pyromancer",
               reading="Playing it costs no action."),
    order=Power("Gain 3 actions that can be spent only on orders, operations and traps.",
                Order(gain_actions(3, for_orders=True)), reading="They are spent before your ordinary actions."),
    leader=Leader("Tatsumi Nuoc", 1, 19, Power(
        "Your first 2 orders, operations or traps of each turn cost no action.",
        free("order", "operation", "trap", first=2), answer="A order pyromancer",
        reading="An order that an effect lets you play counts as one of the 2."), ("Tatsumi",)),
)

ORACLE = Card(
    "Oracle", attack=2, life=4,
    vanguard=Power("Spell: look at the rival's hand, and pick a card for them to discard.",
                   Spell(see_rival_hand(), rival_discards(1)), answer="B discard pyromancer"),
    flank=Power("Spell: look at the top 5 cards of your deck, and put them back in any order.",
                Spell(reorder_top(5)), answer="top pyromancer, ?x4"),
    rear=Power("You may see the top card of your deck at all times.",
               Watch(see_top_card()), answer="A draw; show pyromancer"),
    order=Power("Discard your hand, then draw as many cards plus 1.", Order(redraw_hand(plus=1))),
    leader=Leader("Seth Cremmul", 3, 20, Power(
        "The rival's hand lies face up.", Watch(open_rival_hand()), answer="B draw knight",
        reading="Traps stay face down. Where the ceasefire suspends passive powers, it starts in round 2."), ("Seth",)),
)

OVERLORD = Card(
    "Overlord", attack=3, life=7,
    vanguard=Power("Intercept.", intercept()),
    flank=Power("Spell: your leader makes a melee attack.", Spell(attacks(OWN_LEADER, MELEE)), answer="attack B.v1",
                reading="The leader must be in melee."),
    rear=Power("Spell: one of your heroes makes a melee attack.",
               Spell(one_attacks(OWN_HEROES, MELEE)), answer="target A.v2; attack B.v1"),
    order=Power("Recruit any number of heroes into one of your rows.",
                Order(recruit_into_one_row()), answer="recruit knight r2; recruit pyromancer r3"),
    leader=Leader("Cairngort Rexan", 4, 17, Power(
        "When an enemy hero is defeated, you may revive it in an empty slot of yours. "
        "Its life is then 1, and when it is defeated again it is discarded.",
        after_defeat_of(ENEMY, may_enlist(THAT_HERO), asks=("target",)),
        lasting=(life_becomes(MARKED, 1), leaves_no_corpse(MARKED)),
        answer="A order assassin; target B.v1; target A.r2",
        reading="Heroes that fall together are offered from vanguard to rear; `decline overlord` skips one."),
        ("Rexan",)),
)

PALADIN = Card(
    "Paladin", attack=4, life=6,
    vanguard=Power("Intercept.", intercept()),
    flank=Power("Spell: two of your heroes or corpses exchange slots.",
                Spell(swap_two(OWN - LEADERS)), answer="target A.v1, A.v2"),
    rear=Power("Spell: two enemy heroes or corpses exchange slots.",
               Spell(swap_two(ENEMY - LEADERS, rivals=True)), answer="target B.v1, B.v2"),
    order=Power("Rearrange the heroes and corpses in one column of one unit.",
                Order(rearrange_one_column()), answer="arrange B.v2>B.r2",
                reading="They stay in that column, and may take its empty slots."),
    leader=Leader("Vanaah Kalmor", 4, 17, Power(
        "Moving a hero and clearing a corpse cost you no action.", free("move", "clear"),
        answer="A move v1 r2"), ("Vanaah",)),
)

PLANESTALKER = Card(
    "Planestalker", attack=3, life=7,
    vanguard=Power("Intercept. Ranged attack.", intercept(), ranged_attack()),
    flank=Power("The forerunner and the supporter have ranged attack.", give_ranged_attack(FORERUNNER | SUPPORTER)),
    rear=Power("Ranged attack.", ranged_attack()),
    order=Power("Each hero in both flank rows takes 5 damage.", Order(deal(5, HEROES & IN_FLANK))),
    leader=Leader("Zaamassal Kett", 4, 19, Power(
        "Ranged attack. Your heroes have ranged attack.",
        ranged_attack(), give_ranged_attack(OWN_HEROES),
        answer="A attack v1 B.r1 ranged"), ("Zaamassal",)),
)

PRIESTESS = Card(
    "Priestess", attack=1, life=7,
    vanguard=Power("Spell: heal one hero by up to 4.", Spell(heal_at_most(4, HEROES)), answer="target A.v2"),
    flank=Power("Spell: heal your leader by up to 2.", Spell(heal_at_most(2, OWN_LEADER))),
    rear=Power("Spell: revive one corpse. This hero takes damage equal to its base life.",
               Spell(revive(one(CORPSES), paying_its_life=True)), answer="target B.r3",
               reading="The corpse may be in either unit."),
    order=Power("Revive one corpse.", Order(revive(one(CORPSES))), answer="target B.r3",
                reading="The corpse may be in either unit."),
    leader=Leader("Magdelina Larington", 0, 19, Power(
        "When a round ends, this leader gains a level counter. Your heroes get attack +1 for each. "
        "Not in the ceasefire.",
        at_round_end(gain_counter(), from_round=2), attack_bonus(OWN_HEROES - IN_CEASEFIRE, per_counter),
        answer="B pass",
        reading="The ceasefire round gives no counter."), ("Magdelina",)),
)

PYROMANCER = Card(
    "Pyromancer", attack=3, life=3,
    vanguard=Power("Spell: each enemy hero and leader that is in melee takes 3 damage.",
                   Spell(deal(3, ENEMY & IN_MELEE))),
    flank=Power("Ranged attack. The forerunner has ranged attack.", ranged_attack(), give_ranged_attack(FORERUNNER)),
    rear=Power("Ranged attack.", ranged_attack()),
    order=Power("Each hero in both vanguard rows takes 7 damage.", Order(deal(7, HEROES & IN_VANGUARD))),
    leader=Leader("Kallistar Flarechild", 6, 17, Power(
        "Ranged attack. While you are first player, your heroes get attack +3; "
        "while you are not, attack damage to them is lowered by 1.",
        ranged_attack(), attack_bonus(OWN_HEROES & WHILE_FIRST_PLAYER, 3),
        armour(OWN_HEROES - WHILE_FIRST_PLAYER, 1),
        answer="A attack v1 B.v1"), ("Kallistar",)),
)

SCIENTIST = Card(
    "Scientist", attack=2, life=5,
    vanguard=Power("Spell: the rival has 1 action fewer in the next wave, but at least 1.",
                   Spell(on_rival_through_next_wave()), lasting=(rival_has_fewer_actions(1, floor=1),)),
    flank=Power("Spell: draw 2 cards.", Spell(draw(2)), answer="draw pyromancer, ?"),
    rear=Power("Spell: another of your heroes makes a melee attack.",
               Spell(one_attacks(OWN_HEROES - SELF, MELEE)), answer="target A.v2; attack B.v1"),
    order=Power("Gain 3 actions in this wave.", Order(gain_actions(3))),
    leader=Leader("Luc Von Gott", 1, 17, Power(
        "You have 1 more action in every wave.", more_actions(1), answer="B pass"), ("Luc",)),
)

SUMMONER = Card(
    "Summoner", attack=2, life=5,
    vanguard=Power("Spell: one hero that is in melee goes to its owner's hand.",
                   Spell(return_to_hand(one(HEROES & IN_MELEE))), answer="target B.v1"),
    flank=Power("Spell: recruit a hero into any empty slot of yours.",
                Spell(recruit_anywhere()), answer="recruit knight r2"),
    rear=Power("Spell: take the top 3 cards of your deck. One goes to your hand, one back on top, one is discarded.",
               Spell(sort_top_three()), answer="take pyromancer; top ?; discard knight",
               reading="With fewer than 3 cards, they are assigned in that order."),
    order=Power("Name a card. If it is in your deck, show it and take it into your hand. Shuffle your deck.",
                Order(search_deck()), answer="choose pyromancer; take pyromancer",
                reading="`take none` says that it was not there."),
    leader=Leader("Lesandra Machan", 1, 21, Power(
        "Recruiting costs you no action.", free("recruit"), answer="A recruit knight v3"), ("Lesandra",)),
)

TEMPLAR = Card(
    "Templar", attack=1, life=6,
    vanguard=Power("Attack +1 for each damage on this hero.", attack_bonus(SELF, per_own_damage)),
    flank=Power("Attacks deal no damage to the supporter.", immune(SUPPORTER)),
    rear=Power("Spell: this hero exchanges slots with another of yours that is in melee, then makes a melee attack.",
               Spell(swap_and_attack((OWN_HEROES & IN_MELEE) - SELF)), answer="target A.v2; attack B.v1",
               reading="It attacks with the power of its new row. With no partner it attacks if it is in melee."),
    order=Power("Defeat each hero that has made a melee attack on your unit in this wave, or makes one later in it.",
                Order(defeat(HEROES & STRUCK_US_THIS_WAVE), for_this_wave()),
                lasting=(after_melee_attack(HEROES, OWN, defeat(THE_ATTACKER)),),
                reading="A later attacker deals its damage before it is defeated."),
    leader=Leader("Eligor Larington", 4, 23, Power(
        "Each of your heroes that has taken damage in this wave gets attack +5.",
        attack_bonus(OWN_HEROES & HURT_THIS_WAVE, 5), answer="A attack v1 B.v1",
        reading="Damage that was lowered to 0, or shifted to the hero, does not count."), ("Eligor",)),
)

TRAPPER = Card(
    "Trapper", attack=4, life=5,
    vanguard=Power("Intercept. Ranged attacks deal no damage to this hero.", intercept(), immune(SELF, at_range)),
    flank=Power("The forerunner has intercept. The supporter has ranged attack.",
                give_intercept(FORERUNNER), give_ranged_attack(SUPPORTER)),
    rear=Power("Spell: the rival discards a random card.", Spell(rival_discards(1)), answer="B discard pyromancer"),
    order=Power("The rival discards 3 random cards.", Order(rival_discards(3)), answer="B discard pyromancer, ?x2"),
    leader=Leader("Khadath Ahemusei", 5, 19, Power(
        "Ranged attack. Your heroes have intercept.", ranged_attack(), give_intercept(OWN_HEROES),
        answer="A attack leader B.r1 ranged"), ("Khadath",)),
)

VAMPIRE = Card(
    "Vampire", attack=2, life=6,
    vanguard=Power("Whenever this hero deals damage, it heals as much.", after_damage_by(SELF, heal(as_much, SELF))),
    flank=Power("This hero may take damage that is meant for the forerunner.",
                may_stand_in_for(FORERUNNER), answer="B attack v1 A.v1; A use vampire",
                reading="It takes all of that damage or none, after the forerunner's reductions."),
    rear=Power("Spell: shift up to 2 damage from your leader to one hero.",
               Spell(shift_from_leader(2, HEROES)), answer="target A.leader, B.v1", reading=_SHIFT),
    order=Power("Shift all the damage on one hero to another.",
                Order(shift_all_between(HEROES)), answer="target A.v1, B.v1", reading=_SHIFT),
    leader=Leader("Demitras Denigrande", 3, 18, Power(
        "Whenever one of your heroes or this leader attacks, it heals as much as the attack dealt.",
        after_damage_by(OWN_UNIT, heal(as_much, THE_DEALER), attacks_only=True), answer="A attack v1 B.v1",
        reading="Damage beyond the target's life counts, and so does damage that another card took for it."),
        ("Demitras",)),
)

WITCH = Card(
    "Witch", attack=1, life=5,
    vanguard=Power("Attack +1 for each corpse in both units.", attack_bonus(SELF, per_corpse)),
    flank=Power("Attack +4 while a corpse lies directly ahead.", attack_bonus(SELF & BEHIND_A_CORPSE, 4)),
    rear=Power("Spell: clear every corpse in one row of one unit.",
               Spell(clear(in_one_row(CORPSES))), answer="choose B.rear"),
    order=Power("Every corpse in one row goes to its owner's hand.",
                Order(return_to_hand(in_one_row(CORPSES))), answer="choose B.rear",
                reading="The row is taken in one unit, not in both."),
    leader=Leader("Hepzibah Culotre", 3, 20, Power(
        "Leader action: one of your corpses makes a melee attack of strength 3.",
        LeaderAction(one_attacks(OWN & CORPSES, MELEE, strength=3)), answer="target A.v3; attack B.v1",
        reading="The corpse needs nothing living in front of it, and gets no bonus."), ("Hepzibah",)),
)
# fmt: on

PACK = Pack(
    "box-1",
    "Model-transcribed from photographs of the revised Russian printing, and restated in our own words. "
    "No person has proofread it against a box, and the English and Korean printings may differ.",
    tuple(card for card in list(globals().values()) if isinstance(card, Card)),
)
