"""The rules of Gun and Gun, in our own words. Ids are stable: never renumber, only append.

The last field names the sources, which docs/rules.md lists.
"""

from typing import Final

from ..core.rules import Catalogue

RULES = Catalogue()
_rule, _traced = RULES.rule, RULES.traced

# fmt: off
# The game and its cards
_rule("GG-1.1", "rulebook", "Two players play; the box gives 10 to 30 minutes and ages 12 and up.")
_rule("GG-1.2", "rulebook", "Each player combines a gunner with two guns and tries to wear down the opponent's life.")
_rule("GG-1.3", "rulebook", "The base set has 4 gunners and 6 guns.")
R1_4: Final = _traced("GG-1.4", "rulebook", "One set serves both players from a shared pool, or each player brings a set and picks without regard to what the other takes.")
R1_5: Final = _traced("GG-1.5", "gap", "Each gunner has 3 skills and each gun has a fixed deck of 20 cards, with no deck building.", "component counts in ART1 and ART2; not in doubt")
_rule("GG-1.6", "rulebook", "A gunner card shows a speed and a hand size.")
_rule("GG-1.7", "rulebook", "A gun card shows a weight, a load limit, and a table that gives HIT by number of loads.")
_rule("GG-1.8", "ruling", "A gun also has a maximum load, which is a different number from its load limit.", "DG2")
_rule("GG-1.9", "gap", "Gunners and guns may carry effect text, and a row of a gun's table may carry an extra effect; all are in force from the start of the game.", "card texts in WK2 to WK7")
_rule("GG-1.10", "rulebook", "A deck card is one of four types: action, function, reaction, bullet.", "Q&A 1")
_rule("GG-1.11", "rulebook", "In card text, 【 】 encloses a card type and < > (printed 〈 〉) encloses a card name.", "Q&A 1")
_rule("GG-1.12", "rulebook", "A skill (技能) belongs to the gunner and is paid with voltage, while a function (機能) is a deck card paid from hand; neither ever counts as the other.", "Q&A 5")
R1_13: Final = _traced("GG-1.13", "gap", "Where card text contradicts a general rule, the card wins.")
R1_14: Final = _traced("GG-1.14", "gap", "Where one effect permits something and another forbids it, the ban wins.")

# Gun classes
_rule("GG-1.15.1", "rulebook", "A Light gun aims to finish fast by dealing many HIT.")
_rule("GG-1.15.2", "rulebook", "A Heavy gun aims to withstand attacks, build up, and then overpower.")
_rule("GG-1.15.3", "rulebook", "A Special gun aims to hinder the opponent and press the advantage this brings.")
_rule("GG-1.15.4", "rulebook", "The classes have good and bad match-ups against one another, which the rulebook offers as advice.")
_rule("GG-1.15.5", "gap", "A class gives no bonus and does not restrict which two guns may be paired.")
_rule("GG-1.15.6", "gap", "In the base set Enra and Kasane are Light, Nue and Hakumen are Heavy, Datara and Uwan are Special.", "FAN2, and the order of the pools in ART8; the data in FAN1 appears to swap Datara and Hakumen")

# Common to all modes
R2_1_1: Final = _traced("GG-2.1.1", "rulebook", "Each player ends up with one gunner, two guns of different kinds, and one skill of that gunner.")
_rule("GG-2.1.2", "rulebook", "Each player starts with 30 life, tracked on paper or a calculator.")
R2_1_3: Final = _traced("GG-2.1.3", "rulebook", "The chosen skill is not shown to the opponent.")
R2_1_4: Final = _traced("GG-2.1.4", "rulebook", "Each player takes the deck of each of their guns, shuffles it, and lays out the cards as in GG-3.")
R2_1_5: Final = _traced("GG-2.1.5", "ruling", "The order is: pick gunners and guns, settle the first player, pick skills, draw opening hands.", "WK1, QA3")
_rule("GG-2.1.6", "ruling", "A player may put either gun on the left, whichever was picked first.", "QA3")
_rule("GG-2.1.7", "ruling", "Left and right are fixed after the skills are picked.", "QA3; only the start of the answer was read")
_rule("GG-2.1.8", "gap", "Unpicked gunners, guns, decks and skills take no part in the game.")

# First game
_rule("GG-2.2.1", "rulebook", "For a first game the rulebook recommends fixed line-ups, however many sets are at hand.")
_rule("GG-2.2.2", "rulebook", "Player A takes Hibana, Enra, Nue and the skill Hazy Dash.", "KR")
_rule("GG-2.2.3", "rulebook", "Player B takes Ran, Hakumen and Uwan.", "KR; the text read breaks off inside Uwan's name")
_rule("GG-2.2.4", "gap", "Player B's recommended skill is unknown, so any of Ran's three is accepted.")

# One-set draft
_rule("GG-2.3.1", "rulebook", "All gunners and guns of the set are laid out in view.")
R2_3_2: Final = _traced("GG-2.3.2", "rulebook", "First, A picks a gunner.")
R2_3_3: Final = _traced("GG-2.3.3", "rulebook", "Second, B picks one of the remaining gunners.")
R2_3_4: Final = _traced("GG-2.3.4", "rulebook", "Third, A picks one gun.")
R2_3_5: Final = _traced("GG-2.3.5", "rulebook", "Fourth, B picks two of the remaining guns.")
R2_3_6: Final = _traced("GG-2.3.6", "rulebook", "Fifth, A picks one of the remaining guns.")
_rule("GG-2.3.7", "rulebook", "Last, both pick a skill in secret, take their decks and lay out their cards.")
_rule("GG-2.3.8", "gap", "Who is A is settled by agreement or at random, and has no bearing on who takes the first turn.")

# Two-set picks
_rule("GG-2.4.1", "rulebook", "Each player lays out all gunners and guns of their own set.")
R2_4_2: Final = _traced("GG-2.4.2", "rulebook", "Each picks a gunner from their own set, and both are revealed at once.")
R2_4_3: Final = _traced("GG-2.4.3", "rulebook", "Each then picks a first gun, and both are revealed at once.")
R2_4_4: Final = _traced("GG-2.4.4", "rulebook", "Each then picks a second gun, and both are revealed at once.")
_rule("GG-2.4.5", "rulebook", "Last, both pick a skill in secret, take their decks and lay out their cards.")
_rule("GG-2.4.6", "ruling", "The two players may have the same gunner, guns and skill.", "QA3 provides for a full tie; ART8 reports full mirrors")

# First player
R2_5_1: Final = _traced("GG-2.5.1", "rulebook", "The player whose gunner has the higher speed goes first.")
R2_5_2: Final = _traced("GG-2.5.2", "rulebook", "On equal speed, the player whose two guns have the lower total weight goes first.")
R2_5_3: Final = _traced("GG-2.5.3", "ruling", "If the weights also tie, a random method such as rock-paper-scissors decides, before skills are picked.", "QA3, WK1")
_rule("GG-2.5.4", "gap", "The random method names the first player outright; it does not give its winner a choice.")

# Opening hands
R2_6_1: Final = _traced("GG-2.6.1", "rulebook", "Each player draws up to the gunner's hand size, all from one of their two decks.")
R2_6_2: Final = _traced("GG-2.6.2", "ruling", "The first player draws first, then the second player.", "QA3, WK1")
R2_6_3: Final = _traced("GG-2.6.3", "gap", "There is no mulligan unless a card grants one, as Kiruko does.", "ART6 counts the mulligan among Kiruko's own strengths")
R2_6_4: Final = _traced("GG-2.6.4", "gap", "Start-of-game effects resolve after both hands are drawn, the first player's first.")

# Zones
_rule("GG-3.1", "rulebook", "The gunner zone holds the gunner.")
_rule("GG-3.2", "rulebook", "The gun zones hold the two guns.")
_rule("GG-3.3", "rulebook", "The deck zones hold the two gun decks.")
_rule("GG-3.4", "rulebook", "The skill zone holds the skill, face down until it is used.")
_rule("GG-3.5", "rulebook", "Beside each gun is its load zone, where loaded cards lie sideways.")
_rule("GG-3.6", "rulebook", "The voltage zone receives the cards that were in a gun when it fired.")
_rule("GG-3.7", "rulebook", "The discard pile receives used actions, used reactions and the like, and the voltage paid for a skill.")
_rule("GG-3.8", "rulebook", "The field is where cards are played, and where functions and set reactions stay.")
_rule("GG-3.9", "gap", "A player has one hand, one voltage zone, one discard pile and one field, each shared by the cards of both decks.")
_rule("GG-3.10", "gap", "Order matters only in the decks; a choice from any other zone may take any card in it.")
_rule("GG-3.11", "gap", "The hand, voltage zone, discard pile and field have no size limit.")
_rule("GG-3.12", "gap", "A card that leaves a zone goes to a zone of its owner unless the effect says otherwise.")

# The turn
R4_1_1: Final = _traced("GG-4.1.1", "rulebook", "The players alternate turns until one meets a victory condition.")
R4_1_2: Final = _traced("GG-4.1.2", "rulebook", "A turn is a main phase followed by a down phase.")
_rule("GG-4.1.3", "ruling", "Start-of-turn effects resolve in a step before the main phase.", "WK1")
_rule("GG-4.1.4", "ruling", "In that step all rule effects resolve first, then whatever they triggered, then card effects in any order.", "WK1")
R4_1_5: Final = _traced("GG-4.1.5", "gap", "No card is drawn at the start of a turn.", "the turn outline in WK1 has no such draw")
_rule("GG-4.1.6", "gap", "The first turn has no special limits: the first player may load, shoot and use a skill.", "one expansion card in WK3 prints its own first-turn ban")

# Main phase
R4_2_1: Final = _traced("GG-4.2.1", "rulebook", "The turn player has four basic actions: use a card, load, shoot, activate the skill.")
_rule("GG-4.2.2", "rulebook", "They may be taken in any order and as often as each one's own limits allow.")
_rule("GG-4.2.3", "gap", "No basic action is compulsory, and the turn player ends the phase at will.")
_rule("GG-4.2.4", "gap", "An action and everything it triggers finishes before the next action begins.")
R4_2_5: Final = _traced("GG-4.2.5", "gap", "A gunner's \"once per turn\" effect with no stated timing is optional, is used in its owner's main phase between actions, and opens no reaction window.", "ART8 shows one used in mid-turn")

# Down phase
R4_3_1: Final = _traced("GG-4.3.1", "rulebook", "First, the turn player draws until the hand reaches the gunner's hand size.")
R4_3_2: Final = _traced("GG-4.3.2", "rulebook", "Second, effects marked \"at end of turn\" resolve.")
_rule("GG-4.3.3", "rulebook", "If there are several, their player picks the order.")
_rule("GG-4.3.4", "rulebook", "The refill is a single draw, so it comes from one deck (GG-9.1).")
R4_3_5: Final = _traced("GG-4.3.5", "gap", "The refill is compulsory.")
R4_3_6: Final = _traced("GG-4.3.6", "gap", "A hand at or above the hand size draws nothing and discards nothing.")
_rule("GG-4.3.7", "gap", "The other player does not refill, so cards spent on reactions stay spent through that player's next main phase.")
_rule("GG-4.3.8", "gap", "An end-of-turn effect with a condition checks it when it resolves.")
_rule("GG-4.3.9", "gap", "Effects lasting \"this turn\" or \"until end of turn\" expire after all end-of-turn effects have resolved.")

# Extra and skipped turns
_rule("GG-4.4.1", "gap", "Per-turn counts (loads, shots, once-per-turn texts) reset whenever any turn begins, extra turns included.")
_rule("GG-4.4.2", "gap", "A skipped turn has no start step, main phase or down phase.")
_rule("GG-4.4.3", "gap", "An effect tied to a player's \"next turn\" waits for the next turn that player really takes.")

# Using a card
R5_1_1: Final = _traced("GG-5.1.1", "rulebook", "Using a card means activating an action from hand, activating a function from hand, or setting a reaction from hand face down on the field.")
R5_1_2: Final = _traced("GG-5.1.2", "rulebook", "To pay a deck card's cost, its player discards from hand as many cards as the printed number.")
_rule("GG-5.1.3", "gap", "The payer picks those cards, from either deck, and the card being activated cannot be one of them.", "FAN1 agrees")
R5_1_4: Final = _traced("GG-5.1.4", "gap", "A card whose cost cannot be paid in full cannot be activated.", "FAN1 agrees")
R5_1_5: Final = _traced("GG-5.1.5", "rulebook", "A card with an extra cost can be activated only if that extra cost is met too.", "glossary")
_rule("GG-5.1.6", "gap", "The cost and the extra cost are paid together, before the effect resolves.", "FAN1 agrees")
_rule("GG-5.1.7", "ruling", "An effect that activates a card without paying its cost does not waive the extra cost.", "DG4")
_rule("GG-5.1.8", "gap", "A card may be activated even when its text will do nothing, unless the text forbids the activation.")
R5_1_9: Final = _traced("GG-5.1.9", "gap", "A bullet card cannot be activated or set; it can be loaded or discarded as a cost.")

# Actions
R5_2_1: Final = _traced("GG-5.2.1", "rulebook", "An action is paid for, resolves, and only then goes to the discard pile.")
_rule("GG-5.2.2", "gap", "While it resolves it is in neither the hand nor the discard pile, but the cards that paid for it are already in the discard pile and can be chosen there.")

# Functions
_rule("GG-5.3.1", "rulebook", "A function is paid for once and stays on the field, where its text keeps working.")
_rule("GG-5.3.2", "rulebook", "When it moves from the field to the discard pile, its effect ends.")
_rule("GG-5.3.3", "gap", "Several functions with one name may be on the field, and each applies separately.")
_rule("GG-5.3.4", "gap", "A player cannot remove their own function or set card at will.")

# Reactions
R5_4_1: Final = _traced("GG-5.4.1", "rulebook", "A reaction must have been set before it can be activated.")
R5_4_2: Final = _traced("GG-5.4.2", "rulebook", "It is activated when the opponent declares a shot or a skill.", "DG3")
_rule("GG-5.4.3", "rulebook", "Its cost is paid from hand at activation, not when it is set.")
R5_4_4: Final = _traced("GG-5.4.4", "rulebook", "It resolves before the shot or skill does, and then goes to the discard pile.")
R5_4_5: Final = _traced("GG-5.4.5", "rulebook", "At most one reaction may be activated against one shot or one skill activation.")
R5_4_6: Final = _traced("GG-5.4.6", "gap", "Actions, functions, loading and setting open no reaction window.", "the rulebook names only shots and skills; FAN1 agrees")
_rule("GG-5.4.7", "gap", "Any number of reactions may be set, in one turn or in total.", "ART8 shows two set at once")
R5_4_8: Final = _traced("GG-5.4.8", "gap", "Only reaction cards may be set; setting another type as a bluff is illegal.")
_rule("GG-5.4.9", "gap", "Activating is optional, and a set reaction stays until it is used or removed.")
_rule("GG-5.4.10", "gap", "A reaction that tests \"would be dealt N or more HIT\" reads the pending HIT at the moment it resolves.", "QA2 rules this way for a similar test")
_rule("GG-5.4.11", "gap", "A reaction whose text loads it goes face down into a gun instead of to the discard pile, and is discarded if no gun can take it.")
_rule("GG-5.4.12", "gap", "A reaction changes only the shot or skill it answered.", "DG3 says so of Jamming")

# Loading
R6_1_1: Final = _traced("GG-6.1.1", "rulebook", "The load action puts any one card from hand face down beside one of the player's guns, as one load.")
_rule("GG-6.1.2", "rulebook", "A card from either deck may go into either gun.", "Q&A 6")
_rule("GG-6.1.3", "rulebook", "A loaded card stays, from turn to turn, until the gun fires or an effect moves it.", "glossary")
_rule("GG-6.1.4", "gap", "Loading has no cost, whatever number the card shows.")
_rule("GG-6.1.5", "gap", "A gun that has fired this turn may still be loaded, within its limits.")

# The two limits
R6_2_1: Final = _traced("GG-6.2.1", "rulebook", "A gun's load limit is how many cards may be loaded into it in one turn.")
_rule("GG-6.2.2", "rulebook", "The load limit is not a cap on how many cards the gun holds.")
R6_2_3: Final = _traced("GG-6.2.3", "ruling", "The cap is the maximum load: a gun that has reached it cannot be loaded by any means.", "DG2")
R6_2_4: Final = _traced("GG-6.2.4", "ruling", "Loads made by effects neither count against the load limit nor are restricted by it.", "DG2")
R6_2_5: Final = _traced("GG-6.2.5", "ruling", "Freeze Bullet stops only the load action, not loads by effects.", "DG2")
_rule("GG-6.2.6", "gap", "Firing a gun or losing its loads does not restore that turn's load limit.")

# Special bullets
R6_3_1: Final = _traced("GG-6.3.1", "rulebook", "A bullet card may be loaded face up, and then has its printed effect.")
_rule("GG-6.3.2", "rulebook", "A bullet card loaded face down is an ordinary load with no effect.", "Q&A 3")
_rule("GG-6.3.3", "gap", "A loaded card keeps its facing; it cannot be turned over later.")
R6_3_4: Final = _traced("GG-6.3.4", "gap", "A limit such as \"only one of this card may be loaded per turn\" counts face-up loads only, across both guns.")

# Loading by effect
R6_4_1: Final = _traced("GG-6.4.1", "rulebook", "A card loaded from the top of a deck goes face down, even if it is a bullet.", "Q&A 3; DG2 adds \"unless the text says otherwise\"")
_rule("GG-6.4.2", "ruling", "Unless the text names them, the player picks which deck and which gun, and they need not match.", "DG2")
R6_4_3: Final = _traced("GG-6.4.3", "ruling", "For an effect that loads several cards at once, the number and the deck are chosen when it resolves.", "DG2; the sentence read is cut short")
R6_4_4: Final = _traced("GG-6.4.4", "gap", "Such an effect takes all its cards from one deck and stops at the maximum load.")
R6_4_5: Final = _traced("GG-6.4.5", "gap", "An effect that loads from any other zone also loads face down unless it says face up.")

# Counting loads
_rule("GG-6.5.1", "ruling", "A gun's load count is 1 for each card, except that a face-up Double Bullet counts 2, including towards the maximum load.", "the Q&A quoted in DG1")
_rule("GG-6.5.2", "ruling", "While a loaded Double Bullet's effect is nullified it counts 1.", "the Q&A quoted in DG1; only the start of the answer was read")
_rule("GG-6.5.3", "gap", "Against the load limit, a Double Bullet is one card.", "the rulebook counts cards; ART10 recommends it for a gun whose limit is 1")
R6_5_4: Final = _traced("GG-6.5.4", "gap", "A load that would take the count above the maximum is illegal, so a Double Bullet fits the last free place only face down.", "FAN1 agrees")
_rule("GG-6.5.5", "gap", "If the count comes to exceed the maximum some other way, no card is discarded.", "implied by GG-7.2.3")
_rule("GG-6.5.6", "gap", "An extra cost of \"N loads\" is measured by load count, while an effect that removes \"N cards\" is measured in cards.")

# Shooting
R7_1_1: Final = _traced("GG-7.1.1", "rulebook", "To shoot, the turn player picks one of their guns and declares the shot.")
R7_1_2: Final = _traced("GG-7.1.2", "rulebook", "Each gun may take the shoot action once per turn.")
R7_1_3: Final = _traced("GG-7.1.3", "rulebook", "Every card loaded in that gun goes face down to the shooter's voltage, not to the discard pile.")
R7_1_4: Final = _traced("GG-7.1.4", "rulebook", "Once the opponent has finished with reactions, the opponent loses the HIT that the gun lists for the number of loads it held.")

# Which row applies
R7_2_1: Final = _traced("GG-7.2.1", "ruling", "A gun cannot fire, even for no damage, with fewer loads than the lowest row of its table.", "QA1, DG1")
_rule("GG-7.2.2", "ruling", "The load count is fixed at declaration; cards loaded during the shot do not add to it.", "QA4")
_rule("GG-7.2.3", "ruling", "A gun above its maximum load fires with the row for its maximum.", "DG1")
_rule("GG-7.2.4", "gap", "A count that falls between two rows uses the lower row, and all the cards still go to voltage.", "WK4 asks this; its answer was not read")

# Steps of a shot
_rule("GG-7.3.1", "ruling", "Step 1: declare the shot, move the loaded cards to voltage, and take the row's HIT as the pending HIT.", "QA1")
_rule("GG-7.3.2", "ruling", "Step 2: apply HIT changes from cards that are neither bullets nor reactions, the turn player's first.", "QA1, DG1; examples are Doping, Spiral Shooter, Bullet Catch. DG1 puts this just before the cards move, QA1 just after.")
_rule("GG-7.3.3", "ruling", "Step 3: resolve the \"when this gun fires\" (射撃時) effects of the face-up bullets fired, with their HIT changes.", "QA1, QA4, DG1")
_rule("GG-7.3.4", "ruling", "The shooter's other \"when firing\" triggers share step 3, in the order the shooter picks.", "DG4")
_rule("GG-7.3.5", "ruling", "The defender's \"when the opponent declares a shot\" triggers also belong to step 3, after all of the shooter's.", "QA2")
_rule("GG-7.3.6", "ruling", "Step 4: the defender may activate one reaction, which resolves with its HIT changes.", "QA1, DG1")
_rule("GG-7.3.7", "ruling", "Step 5: apply effects that replace the HIT with something else.", "QA1, DG1")
_rule("GG-7.3.8", "ruling", "Step 6: deal the HIT.", "QA1, DG1")
_rule("GG-7.3.9", "gap", "Step 7: if the game has not ended, resolve the row's extra effect (recoil, healing, milling and so on).", "FAN1 puts it with the damage")
_rule("GG-7.3.10", "gap", "Step 8: resolve \"if this gun fired\" (射撃した場合) bullet effects and the triggers caused by the damage.", "FAN1 puts those bullets last")

# Other points
R7_4_1: Final = _traced("GG-7.4.1", "gap", "A shot whose HIT falls to 0 has still been fired: voltage is gained, the gun's shot is spent, and bullet effects apply.")
R7_4_2: Final = _traced("GG-7.4.2", "rulebook", "Maximum Reload, activated at 15 life or less, lets a gun fire although it has already fired this turn.", "Q&A 4")
_rule("GG-7.4.3", "gap", "A shot granted by an effect follows all the steps, has its own reaction window, and deals shot HIT rather than skill HIT.")
R7_4_4: Final = _traced("GG-7.4.4", "gap", "A shot granted by an effect does not use up the gun's shoot action, but still needs the minimum load and obeys any ban on firing.")

# Skills and voltage
R8_1_1: Final = _traced("GG-8.1.1", "rulebook", "To activate a skill, its player moves as many cards as its VOLT from voltage to the discard pile and turns the skill face up.")
_rule("GG-8.1.2", "rulebook", "The opponent then gets to react, and after that the skill resolves.", "DG3 agrees")
_rule("GG-8.1.3", "rulebook", "The skill then stays face up.")
R8_1_4: Final = _traced("GG-8.1.4", "rulebook", "A face-up skill cannot be activated, so a skill normally works once per game.")
_rule("GG-8.1.5", "rulebook", "A skill that an effect has turned face down can be activated again.")
_rule("GG-8.1.6", "ruling", "Changes to a skill's cost apply when it is declared and paid for.", "DG3")
_rule("GG-8.1.7", "ruling", "A skill's choice between modes is made when it resolves, after any reaction.", "DG4, on one skill; generalised here")
R8_1_8: Final = _traced("GG-8.1.8", "gap", "The payer picks which voltage cards to pay, and cannot activate with too few.", "FAN1 agrees")
R8_1_9: Final = _traced("GG-8.1.9", "gap", "For a VOLT of X, the player names X at declaration, from 0 up to the voltage held.", "FAN1 agrees")
_rule("GG-8.1.10", "gap", "Voltage carries over between turns, and a card counts 1 there whatever its text.")
_rule("GG-8.1.11", "gap", "A used skill is not a function or a set card, so effects that clear those leave it alone.")
_rule("GG-8.2.1", "rulebook", "\"HIT dealt by a skill\" means only the HIT that the skill deals at once as it resolves.", "Q&A 5")
_rule("GG-8.2.2", "rulebook", "HIT from the effects of actions, functions, bullets, gunners or other cards is not skill HIT.", "Q&A 5")
_rule("GG-8.2.3", "gap", "A skill's HIT passes through the same stages as a shot's: standing changes, reaction, replacement, dealing.")

# Burst
_rule("GG-8.3.1", "rulebook", "A card marked Burst has a changed effect if the player activating it has 15 life or less.", "glossary")
_rule("GG-8.3.2", "gap", "The Burst text adds to the normal text unless it says \"instead\".", "DG3 calls it additional; FAN1 describes both kinds")
_rule("GG-8.3.3", "gap", "Life is checked at activation, so damage from a reaction does not switch Burst on.", "FAN1 agrees")

# Drawing and decks
R9_1: Final = _traced("GG-9.1", "rulebook", "For each draw, whatever causes it, the player picks one of their two decks and takes every card of that draw from it.")
R9_2: Final = _traced("GG-9.2", "rulebook", "A draw cannot be split: \"draw 3\" cannot be 2 from Enra and 1 from Nue.")
_rule("GG-9.3", "rulebook", "Taking cards from the other deck is a separate draw.")
R9_4: Final = _traced("GG-9.4", "rulebook", "The two decks are never mixed.")
R9_5: Final = _traced("GG-9.5", "rulebook", "A card that returns to a deck from the discard pile, voltage or field goes to the deck of its own gun.")
_rule("GG-9.6", "gap", "The same holds for a card returning from the hand or a load zone.")
_rule("GG-9.7", "gap", "If the chosen deck has too few cards, the player draws what is there and the rest of the draw is lost.", "from GG-9.2 and GG-11.4")
R9_8: Final = _traced("GG-9.8", "gap", "For a compulsory draw the player must pick a deck that has a card and may be drawn from, if there is one.")
_rule("GG-9.9", "gap", "The discard pile is never reshuffled by rule, though effects can refill an empty deck.")
_rule("GG-9.10", "ruling", "A ban on drawing from a deck does not stop effects that load from it or move its cards to voltage.", "QA4")
_rule("GG-9.11", "gap", "Taking a card into hand from the discard pile or voltage is not a draw.")
_rule("GG-9.12", "gap", "\"Return to the deck and shuffle\" shuffles each deck that received a card.")
_rule("GG-9.13", "gap", "Any other effect on \"the top of a deck\" uses one deck, picked by the effect's controller.")

# HIT and life
_rule("GG-10.1", "rulebook", "HIT is the unit of damage from shots and card effects.", "glossary")
R10_2: Final = _traced("GG-10.2", "rulebook", "The player who receives HIT loses that much life.")
R10_3: Final = _traced("GG-10.3", "rulebook", "\"Heal X\" raises its player's life by X.", "glossary")
_rule("GG-10.4", "gap", "Life has no cap and may pass 30.", "FAN1 says so outright")
_rule("GG-10.5", "gap", "Pending HIT may go negative while changes are applied, and is raised to 0 only when it is tested or dealt.")
R10_6: Final = _traced("GG-10.6", "gap", "While an effect such as Smoke makes all HIT to a player 0, the pending HIT is 0 at every step, whatever is added.", "ART6 treats Smoke as a sure extra turn")
_rule("GG-10.7", "gap", "Dealing 0 HIT does not count as dealing HIT.")
_rule("GG-10.8", "gap", "HIT that a player deals to themselves is HIT received, but does not come from \"the opponent's shot or skill\".")
R10_9: Final = _traced("GG-10.9", "gap", "\"Loses N life\" is not HIT, so HIT changes and HIT triggers ignore it.")
_rule("GG-10.10", "gap", "Life may fall below 0, which matters only while a player cannot lose.")

# Resolving effects
_rule("GG-11.1", "rulebook", "When both players have effects at the same timing, all of the turn player's resolve before any of the other player's.", "Q&A 7; QA2 agrees")
_rule("GG-11.2", "ruling", "A player orders their own simultaneous effects.", "WK1, DG4")
_rule("GG-11.3", "ruling", "The parts of one effect resolve in printed order.", "QA4")
_rule("GG-11.4", "ruling", "If part of an effect cannot be done, the rest is still done as far as possible.", "QA2")
_rule("GG-11.5", "ruling", "A part introduced by \"if you did\" needs the earlier part to have really happened.", "DG4")
_rule("GG-11.6", "gap", "An effect triggered in the middle of another waits until that one has finished.")
R11_7: Final = _traced("GG-11.7", "gap", "Effects are compulsory unless they say \"may\" or \"up to\", and \"up to\" allows zero.")
_rule("GG-11.8", "gap", "The controller of an effect makes its choices, except that a player told to discard picks their own cards.")
R11_9: Final = _traced("GG-11.9", "rulebook", "Shadow Lurk nullifies every effect of the opponent until end of turn, permanent and temporary alike, and so switches off Smoke.", "Q&A 2")
_rule("GG-11.10", "gap", "That includes the text of the opponent's gunner, guns and used skill, but not printed numbers.")
_rule("GG-11.11", "gap", "A nullified lasting effect resumes when the nullification ends, if its own time has not run out.")
_rule("GG-11.12", "ruling", "Text that compares gunners' speed or hand size reads the printed values, not the cards now in hand.", "WK3, on one card; generalised here")

# End of the game
R12_1: Final = _traced("GG-12.1", "rulebook", "A player wins at once when the opponent's life reaches 0.")
R12_2: Final = _traced("GG-12.2", "rulebook", "A player wins at once when the opponent has no cards left in both gun decks together.")
_rule("GG-12.3", "rulebook", "One empty deck does not end the game.")
_rule("GG-12.4", "rulebook", "The deck loss comes when the last card leaves, for any reason, not at a later failed draw.")
_rule("GG-12.5", "ruling", "Defeat is checked between the parts of an effect, and the remaining parts are then not resolved.", "QA4, on an expansion card; FAN1 agrees")
_rule("GG-12.6", "gap", "Life below 0 counts as 0 for GG-12.1, whoever caused the loss.")
_rule("GG-12.7", "gap", "Hence a shooter brought to 0 by a reaction loses before the shot lands, and a defender brought to 0 loses before recoil or their own damage triggers.", "from GG-7.3.6 to GG-7.3.10")
R12_8: Final = _traced("GG-12.8", "gap", "If both players meet a losing condition at the very same check, the game is a draw.")
_rule("GG-12.9", "gap", "\"Does not lose the game\" suspends every losing condition, and the player loses when it ends if one still holds.", "FAN1 agrees")
_rule("GG-12.10", "gap", "A player may concede at any time.")

# Hidden and public information
_rule("GG-13.1", "rulebook", "Picked gunners and guns are public.")
_rule("GG-13.2", "rulebook", "An unused skill, set reactions, ordinary loads and voltage lie face down, hidden from the opponent.")
_rule("GG-13.3", "gap", "A hand is seen only by its owner, and the order of a deck by nobody.")
_rule("GG-13.4", "gap", "A player may look at their own skill, set cards, loads and voltage at any time.", "FAN1 says so of the skill; least sure for cards that came straight from a deck")
_rule("GG-13.5", "gap", "Life, the number of cards in every zone, the deck picked for each draw, face-up loads, functions and both discard piles are public.", "QA2 takes public zones for granted without listing them")
_rule("GG-13.6", "gap", "A card becomes public on reaching the discard pile, costs and paid voltage included.")
_rule("GG-13.7", "gap", "A player who picks among the opponent's face-down cards picks by position, without looking.")
_rule("GG-13.8", "gap", "A skill turned face down again, or a face-up bullet moved to voltage, stays known to whoever saw it.")

# Rules that only expansions need
R14_1: Final = _traced("GG-14.1", "ruling", "A reaction skill (【対応/技能】) is activated at the timing of a reaction.", "DG3")
_rule("GG-14.2", "ruling", "A reaction may answer a reaction skill, and the last one activated resolves first.", "DG3")
_rule("GG-14.3", "ruling", "A continuous skill (【継続】) works like text that says \"for the rest of the game\".", "DG3")
_rule("GG-14.4", "ruling", "On an Overclock card, turning one's own gun face down is part of the effect and not a cost.", "DG4")
R14_5: Final = _traced("GG-14.5", "ruling", "A player with both guns face down loses at once.", "QA4")
R14_6: Final = _traced("GG-14.6", "gap", "A face-down gun cannot be loaded or fired and has no effect, while its deck works as usual.", "FAN1")
R14_7: Final = _traced("GG-14.7", "gap", "Of the cards that share a Limit keyword, one per turn may be activated or loaded face up.", "FAN1")
R14_8: Final = _traced("GG-14.8", "gap", "Each burn counter deals its holder 3 HIT at the start of their turn, as a rule effect that is neither player's.", "FAN1 only, whose card sheet says HIT and whose rules lower life directly")
R14_9: Final = _traced("GG-14.9", "gap", "A player with 5 or more shock counters loses at the end of their own turn.", "card reminder text in FAN1")
_rule("GG-14.10", "ruling", "Jamming nullifies everything but the HIT of the one shot or skill it answers, until the main phase ends, including \"turn this card face down again\".", "DG3")
_rule("GG-14.11", "gap", "Compulsory effects that set one another off go on until one stops or the game ends. Where they never would, a judge decides.")
_rule("GG-14.12", "gap", "The cards in a gun that is turned face down stay there.")

# Tournaments, errata and bans
_rule("GG-15.1", "gap", "The card pool, pick mode, match length and time limit are settings of an event, not rules of the game.")
_rule("GG-15.2", "gap", "A game may also end by time, with a result set by the event, which can be a loss for both.", "ART8")
_rule("GG-15.3", "gap", "No card is banned unless the event says so.")
_rule("GG-15.4", "gap", "A game is judged by the card texts in force at its event, the corrected texts being the default.")
_rule("GG-15.5", "ruling", "Erratum, base set: Slam no longer begins by drawing a card.", "WK2")
_rule("GG-15.6", "ruling", "Erratum, OVERHEAT: Jamming was reworded and now explains that dealing HIT covers shot HIT and HIT to either player.", "WK5")
_rule("GG-15.7", "ruling", "Erratum, OVERHEAT: Scramble now shuffles after the hand is returned.", "WK5")
_rule("GG-15.8", "gap", "The OVERHEAT gunner Amata had speed 3 and hand size 3 until W SHOUT appeared, and 4 and 4 afterwards.", "old values in ART11, new in FAN1")
