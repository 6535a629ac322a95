"""Constructed disputes, each model-labelled from the rules and the cards before it was run.

A line is the verdict, what decides it, the facts and the moves. An illegal move names a rule that it breaks, and one
that depends names the facts to ask for.
"""

import pytest
from gibo.replays import ask, sketch

GUN_AND_GUN = """
depends | A.life | A.skill=maximum-reload A.voltage=?x6 A.enra.fired=yes | A skill; load enra from datara; fire enra
depends | A.life A.voltage.count | | A skill maximum-reload; load enra from datara; fire enra
depends | A.gunner | A.hand.count=0 | A end; draw enra ?x5
depends | A.gunner A.hand.count | | A end; draw enra ?x4
depends | A.hand.count | A.gunner=hibana | A end; draw enra ?x2
depends | A.gunner | | A end; load enra from enra
depends | A.hand.count | | B play leveling; A discard hand smoke, chaff
depends | A.enra.count | | A fire enra
depends | A.nue.count | | A fire nue
depends | A.voltage.count | A.skill=punch | A skill
depends | A.life | A.skill=do-my-best A.voltage=?x6 | A skill
depends | A.gunner | | A ability; take enra ?x2
depends | A.hand.count | | A play auto-cannon
depends | A.nue.count | A.hand=thunder-cannon,?x2 | A play thunder-cannon
depends | B.set.count | A.enra=?x2 | A fire enra; B react emergency-dodge
depends | A.voltage.count | | A play cool-down; take ?
depends | B.set.count | | A play demolition; B discard set ?
depends | A.life | A.discard=comeback,slam,slam | A play fighting-spirit; take comeback, slam; load kasane slam
depends | B.field | B.guns=hakumen,nue | A play blasting-beam; B discard field spiral-shooter
depends | A.datara.count | A.datara.fired=no | A load datara | A fire datara
legal   | | A.hand=smoke,?x3 | A load enra | A play smoke
legal   | | | B play smoke
legal   | | B.nue=?x4 | B fire nue
legal   | | A.enra.loaded=1 | A load enra
legal   | | A.enra.loaded=2 A.enra=?x2 | A play rapid-charge; load enra from nue; draw nue
legal   | | A.enra.fired=yes | A load enra
legal   | | A.enra=?x2 B.effects=freeze-bullet | A fire enra
legal   | | B.effects=freeze-bullet | A play rapid-charge; load nue from nue; draw nue
legal   | | A.enra=?x2 A.datara=?x2 A.datara.effects=slam | A fire enra
legal   | | A.enra=?x2 B.set=? B.guns=nue,? | A fire enra; B react emergency-dodge
legal   | | A.voltage=?x8 | A skill shadow-lurk
legal   | | A.enra=?x2 | A load enra double-bullet
illegal | GG-6.2.1 | A.enra.loaded=2 | A load enra
illegal | GG-6.2.1 | | A load nue | A load nue
illegal | GG-6.2.3 | A.enra=?x3 | A load enra
illegal | GG-6.5.4 | A.enra=?x2 | A load enra +double-bullet
illegal | GG-6.3.4 | A.played=double-bullet | A load datara +double-bullet
illegal | GG-6.2.5 | B.effects=freeze-bullet | A load enra
illegal | GG-1.14 | B.effects=paralyze-bullet | A play recycle
illegal | GG-1.14 | A.datara=?x2 A.datara.effects=slam | A fire datara
illegal | GG-1.14 | A.enra=? A.effects=shadow-lurk | A fire enra; B react emergency-dodge
illegal | GG-1.14 | | A fire datara; B react emergency-dodge
illegal | GG-1.13 | A.played=overboost | A play overboost; draw enra
illegal | GG-4.2.5 | A.gunner=hibana A.ability.used=yes | A ability; take enra ?x2
illegal | GG-7.1.2 | A.enra.fired=yes | A fire enra
illegal | GG-7.2.1 | A.nue=?x3 | A fire nue
illegal | GG-8.1.4 | A.skill=punch A.skill.used=yes | A skill
illegal | GG-8.1.1 | A.skill=do-my-best A.voltage=?x5 | A skill
illegal | GG-4.2.1 | turn=A | B load enra
illegal | GG-5.4.1 | | A play emergency-dodge
illegal | GG-5.4.5 | A.enra=?x3 | A fire enra; B react emergency-dodge; B react emergency-dodge
illegal | GG-9.2 | A.hand=none A.gunner=hibana | A end; draw enra ?x2; draw datara ?
illegal | GG-4.3.1 | A.hand=none | A end; draw enra ?x9
illegal | GG-5.1.2 | A.hand=smoke,?x2 A.voltage=?x3 | A play smoke; pay voltage ?x2
illegal | GG-4.2.1 | A.enra=?x3 | A fire enra; take enra ?x2
illegal | GG-4.2.1 | A.guns=enra,datara A.hand=none A.gunner=hibana | A end; draw B.enra
illegal | GG-5.4.2 | A.enra=?x2 A.set=intercept | A fire enra; A react intercept
illegal | GG-5.4.2 | A.enra=?x2 A.set=intercept B.set=? | A fire enra; A react intercept
illegal | GG-1.13 | A.life=16 A.discard=comeback,slam | A play fighting-spirit; take comeback, slam
illegal | GG-1.13 | A.guns=nue,enra A.discard=recycle | A play rapid-charge; load nue discard recycle; draw nue
illegal | GG-11.7 | A.enra=?x2 B.gunner=natori | A fire enra; B decline natori
illegal | GG-2.1.1 | A.gunner=ran A.skill=doping A.voltage=?x6 | A skill
illegal | GG-2.1.4 | A.guns=enra,nue A.hand=smoke,?x2 | A play smoke
illegal | GG-2.1.4 | A.guns=enra,nue | A play smoke
illegal | GG-1.5 | A.hand=smoke,?x2 A.discard=smoke,smoke | A play smoke
illegal | GG-5.4.8 | A.enra=? B.set=smoke | A fire enra
"""

PIXEL_TACTICS = """
depends | A.leader | | A leader-action
depends | B.v1 | A.v1=fighter | A attack v1 B.v1
depends | A.v1 B.v1 | | A attack v1 B.v1
depends | A.v1 | | A spell v1
depends | A.v1 | B.v1=dragon-mage B.r1=witch | A attack v1 B.r1
depends | A.leader | B.v1=dragon-mage B.r1=witch | A attack leader B.r1 ranged
depends | A.v1 | | A clear v1
depends | B.v3 | | B order priestess; target B.v3
depends | A.v1 A.r2 | | A switch v1 r2
depends | actions | | A draw | B draw
depends | B.v2 | A.v1=dragon-mage | A spell v1; target B.v2
depends | A.r1 B.v1 | A.r2=overlord A.v1=empty A.f1=empty | A spell r2; attack r1 B.v1
legal   | | round=1 | A trap ?
legal   | | | A recruit knight v1
legal   | | | B recruit knight r3
legal   | | A.r1=gunner | A attack r1 B.leader
legal   | | A.v1=? B.v1=? | A attack v1 B.v1
legal   | | A.v1=fighter B.v1.damage=3 | A attack v1 B.v1
legal   | | A.v1=gunner B.v2=corpse | A attack v1 B.leader ranged
legal   | | A.v1=knight B.v1=knight | A attack v1 B.v1
legal   | | A.v1=fighter A.v1.effects=sniper B.v1=witch B.r1=oracle | A attack v1 B.r1
legal   | | A.leader=overlord A.v1=knight A.hand=knight | A recruit knight v2
legal   | | A.v1=fighter wave=rear | A move v1 r1
illegal | PT-4.8.1.2 | A.v1=fighter A.v1.recruited=yes | A attack v1 B.leader
illegal | PT-4.8.1.2 | A.v1.recruited=yes | A move v1 v2
illegal | PT-4.8.1.2 | A.hand=fighter B.v1=knight | A recruit fighter v1; attack v1 B.v1
illegal | PT-4.8.1.2 | | A recruit fighter v1 | A attack v1 B.v1
illegal | PT-4.8.1.3 | A.v1=fighter A.v1.revived=yes | A attack v1 B.v1
illegal | PT-4.8.0.1 | A.v1.acted=yes | A attack v1 B.v1
illegal | PT-5.2 | round=1 | A attack v1 B.v1
illegal | PT-5.4 | round=1 | A order knight
illegal | PT-4.0.3 | wave=flank | A attack v1 B.v1
illegal | PT-3.3 | turn=A | B draw
illegal | PT-4.8.3.2 | A.v1=fighter B.v1=? | A attack v1 B.r1
illegal | PT-4.8.3.2 | B.v1=fighter B.r1=witch | A attack v1 B.r1
illegal | PT-6.1.1 | A.r1=gunner B.v1=knight | A attack r1 B.r1
illegal | PT-4.8.1.1 | A.v1=? | A recruit knight v1
illegal | PT-4.8.2.2 | | A move leader v1
illegal | PT-4.0.1 | actions=1 | A switch v1 r2
illegal | PT-4.1.2 | A.hand.count=5 | A draw
illegal | PT-1.12 | B.leader=dragon-mage | A clear v1
illegal | PT-1.12 | A.v1=fighter A.v1.effects=warlock | A attack v1 B.leader
illegal | PT-4.8.5.1 | A.leader=knight | A leader-action
illegal | PT-4.8.4.1 | A.v1=knight | A spell v1
illegal | PT-1.11 | A.v1=dragon-mage | A spell v1; target B.leader
illegal | PT-1.11 | A.v1=dragon-mage B.v1=? | A spell v1; target B.r1
illegal | PT-8.7 | A.v1=fighter B.v1=knight | A attack v1 B.v1; B decline knight
illegal | PT-4.0.6 | A.v1=fighter B.v1=knight | A attack v1 B.v1; B discard ?
illegal | PT-4.0.6 | A.r2=overlord A.v1=fighter A.v3=witch | A spell r2; attack v1 B.leader; attack v3 B.leader
illegal | PT-4.0.6 | A.v1=fighter B.v1=knight | A attack v1 B.v1; B attack v1 A.v1
illegal | PT-1.3 | A.v1=knight A.hand=knight | A recruit knight v2
illegal | PT-2.3.2 | A.reserve=knight | A draw
"""

DISPUTES = [
    pytest.param(kind, *(part.strip() for part in line.split("|", 3)), id=f"{kind} {' '.join(line.split())}")
    for kind, table in (("gg", GUN_AND_GUN), ("pt", PIXEL_TACTICS))
    for line in table.strip().splitlines()
]


@pytest.mark.parametrize(("kind", "verdict", "decides", "facts", "moves"), DISPUTES)
def test_dispute(kind, verdict, decides, facts, moves):
    answer = ask(sketch(kind, facts), *moves.split("|"))
    asked = {each.path for each in answer.questions if each.decides == "verdict"}
    assert ("depends" if asked else answer.verdict) == verdict, list(map(str, answer.reasons))
    if verdict == "depends":
        assert (answer.status, asked) == (3, set(decides.split()))
    elif verdict == "illegal":
        assert decides in answer.rules, list(map(str, answer.reasons))
