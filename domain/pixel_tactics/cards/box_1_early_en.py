"""Box 1 in its early English printing: the cards that play differently from the revised ones."""

from ...core.powers import Power
from ..abilities import MELEE, RANGED, Card, Leader, NoData, Order, Spell
from ..vocabulary.attacks import *
from ..vocabulary.borrowing import *
from ..vocabulary.forces import *
from ..vocabulary.harm import *
from ..vocabulary.modifiers import *
from ..vocabulary.selectors import *
from ..vocabulary.triggers import *
from . import box_1

_UNKNOWN = "The only source has a copying error here. Its player's moves are `unchecked`; `do` states what it did."
_COPY = "A spell that a power lends counts too. A copy that comes round to the same card again does nothing."


def _leader(card: Card, attack: int, life: int, power: Power | None = None) -> Leader:
    return card.leader._replace(attack=attack, life=life, power=power or card.leader.power)


def _power(card: Card, power: Power) -> Leader:
    return card.leader._replace(power=power)


# fmt: off
CARDS = (
    box_1.ALCHEMIST.but(
        vanguard=Power("Intercept. Attack damage to this hero is lowered by 2.", intercept(), armour(SELF, 2)),
        flank=Power("Attack damage to your leader is lowered by 2.", armour(OWN_LEADER, 2)),
        leader=_leader(box_1.ALCHEMIST, 2, 14, Power(
            "When a wave ends, each enemy hero takes 1 damage before the casualty check.",
            at_wave_end(deal(1, ENEMY & HEROES)), answer="B pass"))),
    box_1.ASSASSIN.but(
        vanguard=Power("Against a leader, this hero's attack counts twice.", double_attack(SELF, against_leaders),
                       reading="Its bonuses are doubled too."),
        leader=_power(box_1.ASSASSIN, Power(
            "An enemy hero is defeated as soon as its damage is lethal.",
            *when_damage_lands_on(ENEMY & HEROES, defeat_if_lethal(THE_VICTIM)), answer="A order pyromancer"))),
    box_1.BERSERKER.but(
        rear=Power("When you play your first order of a rear wave, this hero makes a ranged attack.",
                   on_first_order_of_turn(attacks(SELF, RANGED), asks=("attack",), only=IN_REAR_WAVE),
                   answer="A order scientist; attack r1 B.v1",
                   reading="The attack is compulsory and comes after the order, even a cancelled one."),
        order=Power("Your foremost hero in each column makes a melee attack.",
                    Order(each_attacks(OWN_HEROES & IN_MELEE, MELEE)), answer="attack v1 B.v1; attack v2 B.v2",
                    reading="You pick the order. A hero behind your leader is not in melee, and does not attack.")),
    box_1.DOPPELGANGER.but(
        vanguard=Power("Spell: resolve a spell of another hero in a vanguard row.",
                       Spell(copy_any_spell((HEROES & IN_VANGUARD) - SELF)), answer="target B.v2", reading=_COPY),
        flank=Power("Spell: resolve a spell of another hero in a flank row.",
                    Spell(copy_any_spell((HEROES & IN_FLANK) - SELF)), answer="target B.f1", reading=_COPY),
        rear=Power("Spell: resolve a spell of another hero in a rear row.",
                   Spell(copy_any_spell((HEROES & IN_REAR) - SELF)), answer="target B.r1", reading=_COPY)),
    box_1.DRAGON_MAGE.but(leader=_leader(box_1.DRAGON_MAGE, 3, 17)),
    box_1.FIGHTER.but(leader=_power(box_1.FIGHTER, Power(
        "Your heroes get attack +2 in melee attacks.", attack_bonus(OWN_HEROES, 2, in_melee),
        answer="A attack v1 B.v1"))),
    box_1.GUNNER.but(order=Power("Each hero in both rear rows takes 4 damage.", Order(deal(4, HEROES & IN_REAR)))),
    box_1.HEALER.but(
        rear=Power("Spell: up to 3 different heroes heal 2 each.",
                   Spell(heal(2, up_to(3, HEROES))), answer="target A.v1, A.v2"),
        leader=_leader(box_1.HEALER, 0, 15, Power(
            "When a wave ends, each of your heroes and leader in its row heals 2 before the casualty check.",
            at_wave_end(heal(2, OWN_UNIT & IN_ACTIVE_ROW)), answer="B pass"))),
    box_1.HOMUNCULUS.but(leader=_leader(box_1.HOMUNCULUS, 0, 36)),
    box_1.KNIGHT.but(rear=Power(
        "This hero may take damage that is meant for one of your heroes.", may_stand_in_for(OWN_HEROES - SELF),
        answer="B attack v1 A.v1; A use knight",
        reading="It takes all of that damage or none. Where several heroes are hit at once, write `use` or `decline` "
                "for each, from v1 to r3.")),
    box_1.MASCOT.but(leader=_leader(box_1.MASCOT, 1, 20)._replace(name="Borneo", other_names=("Juto",))),
    box_1.MYSTIC.but(
        order=Power("Play as many orders from your hand as you like.", Order(play_any_orders()),
                    answer="order scientist; order pyromancer", reading="They cost no action."),
        leader=_power(box_1.MYSTIC, Power("Orders cost you no action.", free("order"), answer="A order pyromancer"))),
    box_1.PALADIN.but(
        order=Power("Rearrange the heroes and corpses in one enemy column.",
                    Order(rearrange_one_column(rivals=True)), answer="arrange B.v2>B.r2",
                    reading="They stay in that column, and may take its empty slots."),
        leader=_leader(box_1.PALADIN, 3, 20)),
    box_1.PRIESTESS.but(leader=_power(box_1.PRIESTESS, Power(
        "Not known.", NoData(), answer="A pass; do A.leader.markers+=1", reading=_UNKNOWN))),
    box_1.PYROMANCER.but(vanguard=Power(
        "This hero's attack strikes each enemy hero and leader that is in melee.", strikes_all_in_melee(SELF),
        answer="A attack v1 B.v1",
        reading="It holds in melee attacks. The record names one target, and only that one counts as attacked.")),
    box_1.SCIENTIST.but(vanguard=Power(
        "Spell: the rival has 1 action fewer in the next wave.",
        Spell(on_rival_through_next_wave()), lasting=(rival_has_fewer_actions(1),))),
    box_1.SUMMONER.but(leader=_power(box_1.SUMMONER, Power(
        "Not known.", NoData(), answer="A recruit knight v3; do actions+=1", reading=_UNKNOWN))),
    box_1.TEMPLAR.but(
        flank=Power("Attacks that are aimed at the supporter deal no damage to it.", immune(SUPPORTER, as_the_target)),
        rear=Power("Spell: this hero exchanges slots with another of yours, then makes a melee attack.",
                   Spell(swap_and_attack(OWN_HEROES - SELF)), answer="target A.v2; attack B.v1",
                   reading="It attacks with the power of its new row, and only if it is in melee there.")),
    box_1.VAMPIRE.but(leader=_power(box_1.VAMPIRE, Power(
        "Whenever one of your heroes or this leader deals damage to an enemy hero, it heals as much.",
        after_damage_by(OWN_UNIT, heal(as_much, THE_DEALER), to=ENEMY & HEROES), answer="A attack v1 B.v1"))),
    box_1.WITCH.but(leader=_power(box_1.WITCH, Power(
        "Your corpses can attack, with strength 3. They are not heroes, and do not block melee.",
        may_attack_with(OWN & CORPSES, strength=3), answer="A attack v3 B.v1",
        reading="It is the attack action, so the corpse must be in the active row, and attacks once in a wave."))),
)
# fmt: on

PACK = box_1.PACK.printing(
    "early-en",
    "Rests on one source: a fan transcription of the early English cards, which has known copying errors. "
    "Model-restated in our own words. The leader powers of the Priestess and the Summoner are not known. "
    "Where only the wording differs, the revised card stands.",
    *CARDS,
)
