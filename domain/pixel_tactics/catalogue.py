"""The rules of Pixel Tactics, in our own words. Ids are stable: never renumber, only append.

The last field names the sources, which docs/rules.md lists.
"""

from typing import Final

from ..core.rules import Catalogue

RULES = Catalogue()
_rule, _traced = RULES.rule, RULES.traced

# fmt: off
# Cards
_rule("PT-1.1", "summary", "Any card can serve as a leader or as a hero.")
_rule("PT-1.2", "summary", "A box has 25 different cards, two copies of each.")
R1_3: Final = _traced("PT-1.3", "summary", "In the standard format each player uses one copy of all 25, so the two decks differ only in their backs.")
_rule("PT-1.4", "summary", "Other formats exist and are described outside the summary (PT-11).")
_rule("PT-1.5", "rulebook", "The leader side and the hero side of a card each have their own attack strength and life.", "S2")
_rule("PT-1.6", "rulebook", "The hero side has three powers, one for each row, and a hero has only the power of the row it stands in.", "S2, S3")
_rule("PT-1.7", "rulebook", "The hero side also has one effect played from the hand, which is an order, an operation or a trap.", "S2")
_rule("PT-1.8", "secondary", "A leader's power is in force for the whole game, whatever the wave.", "S9")
_rule("PT-1.9", "gap", "A leader has none of the hero powers printed on its own card.")
_rule("PT-1.10", "secondary", "A spare card that repeats another card's abilities under a different name, as packed in the Korean box, is left out of the deck.", "S10")
R1_11: Final = _traced("PT-1.11", "gap", "Card text overrides these rules where the two conflict.")
R1_12: Final = _traced("PT-1.12", "gap", "Where one effect allows a thing and another forbids it, the ban wins.")
_rule("PT-1.13", "secondary", "Card text that says \"hero\" does not reach a leader; cards name leaders when they mean them.", "S12, S13")
_rule("PT-1.14", "gap", "A card's owner is the player whose deck it started in, and its controller is the player whose unit or reserve it is in.")
_rule("PT-1.15", "gap", "A card sent to a hand, deck or discard pile goes to its owner's, unless the effect says otherwise.")
_rule("PT-1.16", "gap", "Card text differs between printings, so a game record names its card set and printing separately from its rule profile.")

# Setup
R2_1_1: Final = _traced("PT-2.1.1", "summary", "Each player draws 5 cards at random from their own deck.")
R2_1_2: Final = _traced("PT-2.1.2", "summary", "Each player picks one of those cards as leader and puts it in the centre slot of their own 3x3 grid.")
R2_1_3: Final = _traced("PT-2.1.3", "rulebook", "Leaders are picked in secret and shown at the same moment.", "S3")
R2_1_4: Final = _traced("PT-2.1.4", "summary", "The other 4 cards are the opening hand.")
_rule("PT-2.1.5", "summary", "The first player of round 1 is decided after the leaders are placed.")
R2_1_6: Final = _traced("PT-2.1.6", "secondary", "In a single game, or the opening game of a match, the first player is decided at random.", "S6, S9, S14")
R2_1_7: Final = _traced("PT-2.1.7", "secondary", "With option `same_leader = repick`, two players who show the same card each put it under their deck, draw one card and pick again, as often as needed.", "S6, S14")
_rule("PT-2.1.8", "gap", "With option `same_leader = allow`, both players keep the leader they showed.")
_rule("PT-2.1.9", "gap", "There is no mulligan.")

# The unit
_rule("PT-2.2.1", "summary", "A player's unit is their leader together with all heroes in their grid.")
R2_2_2: Final = _traced("PT-2.2.2", "summary", "The grid has 3 rows and 3 columns, and a slot holds at most one card.")
_rule("PT-2.2.3", "summary", "The row nearest the rival is the vanguard, the middle row is the flank, and the far row is the rear.")
_rule("PT-2.2.4", "rulebook", "The leader belongs to the flank row.", "S2")
_rule("PT-2.2.5", "secondary", "A slot is empty only if it holds no hero, no leader and no corpse.", "S6")
_rule("PT-2.2.6", "gap", "Columns are named left, centre and right as their controller sees them, so one player's left column faces the other's right column.")
_rule("PT-2.2.7", "gap", "An effect on one column \"in both units\" covers two columns that face each other.")
_rule("PT-2.2.8", "secondary", "A card can change the size of the grid; one leader of set 3 adds two columns.", "S22")

# The reserve and the other zones
_rule("PT-2.3.1", "summary", "Each player also has a reserve of 3 slots outside the grid, laid out behind or beside it (the play mat does not show it).")
R2_3_2: Final = _traced("PT-2.3.2", "summary", "Only cards played as operations or traps go in the reserve.")
R2_3_3: Final = _traced("PT-2.3.3", "summary", "A reserve never holds more than 3 cards, operations and traps counted together.")
_rule("PT-2.3.4", "gap", "Reserve cards are not part of the unit and belong to no row or column.")
R2_3_5: Final = _traced("PT-2.3.5", "secondary", "Each player has their own face-down deck, hand and discard pile.", "S9")

# Rounds, waves and turns
R3_1: Final = _traced("PT-3.1", "summary", "A round is three waves in fixed order: vanguard, flank, rear.")
_rule("PT-3.2", "summary", "As a wave begins, the turn marker cards are put beside its row, which is then the active row.")
R3_3: Final = _traced("PT-3.3", "summary", "In each wave the first player takes one turn and then the second player takes one turn.")
R3_4: Final = _traced("PT-3.4", "summary", "The wave ends when the second player's turn ends.")
_rule("PT-3.5", "summary", "Every wave ends with a casualty check (PT-7.2).")
R3_6: Final = _traced("PT-3.6", "summary", "When a round ends, the first and second players trade roles.")
_rule("PT-3.7", "rulebook", "The number of rounds has no limit.", "S3")
_rule("PT-3.8", "gap", "A player takes their turn even when their active row is empty.")
_rule("PT-3.9", "gap", "Nothing is drawn, healed or refreshed at the start of a turn, wave or round, apart from the resets in PT-4.8.0.2 and PT-6.3.2.")

# All actions
R4_0_1: Final = _traced("PT-4.0.1", "summary", "A player takes 2 actions on their turn.")
_rule("PT-4.0.2", "summary", "The same kind of action may be taken twice in a turn.")
R4_0_3: Final = _traced("PT-4.0.3", "summary", "Attack, Spell and Recruit are confined to the active row.")
_rule("PT-4.0.4", "gap", "No other action is confined to the active row.")
_rule("PT-4.0.5", "gap", "An action and all that it triggers are finished before the next action is chosen.")
R4_0_6: Final = _traced("PT-4.0.6", "gap", "An action whose conditions are unmet, or which the player cannot pay for, is illegal and changes nothing.")
_rule("PT-4.0.7", "secondary", "Cards can raise or lower the number of actions in a turn.", "S12, S13")
_rule("PT-4.0.8", "gap", "Unspent actions are lost when the turn ends.")
_rule("PT-4.0.9", "secondary", "A ban on an action does not stop a card effect from doing the same thing.", "S12, Dragon Mage leader")

# Draw
R4_1_1: Final = _traced("PT-4.1.1", "summary", "Draw moves one card from the player's deck to their hand.")
R4_1_2: Final = _traced("PT-4.1.2", "summary", "Draw is illegal while the player holds 5 or more cards (option `draw_limit`).")
R4_1_3: Final = _traced("PT-4.1.3", "secondary", "The card drawn is the top card of the deck.", "S14")
_rule("PT-4.1.4", "secondary", "Card effects can draw cards however many the player holds.", "S10")
_rule("PT-4.1.5", "gap", "A player never discards merely for holding too many cards.")
R4_1_6: Final = _traced("PT-4.1.6", "secondary", "Draw is illegal while the deck is empty.", "S6, S9, S10, S14")
_rule("PT-4.1.7", "gap", "An empty deck does not lose the game and is not rebuilt from the discard pile.")
_rule("PT-4.1.8", "gap", "An effect that asks for more cards than the deck holds takes those that are there.")

# Clear a corpse
R4_2_1: Final = _traced("PT-4.2.1", "summary", "Clear puts one corpse face up on the discard pile and leaves its slot empty.")
_rule("PT-4.2.2", "secondary", "The corpse may be in any row, whatever the wave.", "S9, S16, S17")
R4_2_3: Final = _traced("PT-4.2.3", "gap", "The corpse must be in the acting player's own grid.")

# Order
R4_3_1: Final = _traced("PT-4.3.1", "summary", "Order resolves the order effect of a card from the hand and then discards that card.")
_rule("PT-4.3.2", "secondary", "The card is shown to the rival before it resolves.", "S9")
_rule("PT-4.3.3", "secondary", "While it resolves, the card no longer counts as being in the hand.", "S12, Oracle order")
_rule("PT-4.3.4", "secondary", "Outside the ceasefire, only the player's supply of actions limits how many orders they play.", "S7")
R4_3_5: Final = _traced("PT-4.3.5", "rulebook", "A card that has an operation or a trap in place of an order cannot be played with this action.", "S2")
_rule("PT-4.3.6", "gap", "Orders are played only on the player's own turn, never as a response.")

# Clear a reserve card
R4_4_1: Final = _traced("PT-4.4.1", "summary", "This action removes one card from the reserve.")
R4_4_2: Final = _traced("PT-4.4.2", "gap", "The card must be in the acting player's own reserve.")
_rule("PT-4.4.3", "gap", "The card goes face up to the discard pile without firing, and its markers are removed.")

# Operation
R4_5_1: Final = _traced("PT-4.5.1", "summary", "Only a card with an operation effect can be played as an operation.")
R4_5_2: Final = _traced("PT-4.5.2", "summary", "The card goes from the hand to the reserve with 4 time markers on it.")
R4_5_3: Final = _traced("PT-4.5.3", "summary", "Each time a turn ends, one marker comes off (a tick; option `operation_tick`).")
R4_5_4: Final = _traced("PT-4.5.4", "summary", "If there is no marker to take off, the card is removed (option `operation_expiry`).")
_rule("PT-4.5.5", "summary", "The operation's effect applies until the card is removed.")
_rule("PT-4.5.6", "rulebook", "Only the ends of the controller's own turns are ticks, starting with the turn in which the card was played.", "S5, the revised rules; the summary does not say whose turns count")
R4_5_7: Final = _traced("PT-4.5.7", "secondary", "An operation needs an empty reserve slot.", "S10")
_rule("PT-4.5.8", "gap", "An operation lies face up and takes effect as soon as it is placed.")
_rule("PT-4.5.9", "rulebook", "An expired operation goes to the discard pile.", "S5")
_rule("PT-4.5.10", "rulebook", "An operation works only when played from the hand; an effect that copies or triggers another card's order gets nothing from it.", "S5")
_rule("PT-4.5.11", "ruling", "An operation is not cut off by the end of the round in which it was played.", "S5")
_rule("PT-4.5.12", "gap", "Several operations apply together, and each has its own markers.")

# Set a trap
R4_6_1: Final = _traced("PT-4.6.1", "summary", "Only a card with a trap effect can be set as a trap.")
R4_6_2: Final = _traced("PT-4.6.2", "summary", "The card goes from the hand to the reserve face down.")
R4_6_3: Final = _traced("PT-4.6.3", "summary", "The trap fires when its condition is met.")
R4_6_4: Final = _traced("PT-4.6.4", "gap", "With option `trap_firing = mandatory`, it fires at the first chance and its controller has no choice.")
_rule("PT-4.6.5", "gap", "With option `trap_firing = optional`, its controller may decline, and it then stays hidden and armed.")
R4_6_6: Final = _traced("PT-4.6.6", "gap", "A trap needs an empty reserve slot.")
_rule("PT-4.6.7", "gap", "A trap has no time markers and stays until it fires or is removed.")
_rule("PT-4.6.8", "gap", "A trap is armed from the moment it is set, on both players' turns, except as PT-5.5 says.")
_rule("PT-4.6.9", "gap", "Firing costs no action.")
R4_6_10: Final = _traced("PT-4.6.10", "gap", "A trap that fires is shown, resolved once and discarded.")
_rule("PT-4.6.11", "gap", "A trap that cancels, redirects or changes an event resolves before that event; any other trap resolves after it.")
_rule("PT-4.6.12", "gap", "An action cancelled by a trap is still paid for and still uses the character's one action.")
_rule("PT-4.6.13", "gap", "An effect that copies or triggers another card's order gets nothing from a trap.")
R4_6_14: Final = _traced("PT-4.6.14", "gap", "The card of a cancelled recruit is discarded. A hero whose defeat is cancelled keeps its damage.")

# Switch
R4_7_1: Final = _traced("PT-4.7.1", "summary", "Switch is a long action (option `switch`).")
R4_7_2: Final = _traced("PT-4.7.2", "summary", "Switch exchanges the slots of two cards anywhere in the unit: two heroes, a hero and a corpse, or two corpses.")
R4_7_3: Final = _traced("PT-4.7.3", "gap", "Both cards must be in the acting player's own grid.")
R4_7_4: Final = _traced("PT-4.7.4", "gap", "Neither the leader nor an empty slot can be part of a Switch.")
_rule("PT-4.7.5", "gap", "Switched heroes keep their damage and the effects on them.")
_rule("PT-4.7.6", "gap", "With option `switch_uses_hero_action = false`, a hero can be switched after acting and can act after being switched; the summary lists Switch apart from the hero actions.")
R4_7_7: Final = _traced("PT-4.7.7", "gap", "With option `switch_uses_hero_action = true`, each switched hero must have its action unused, and the Switch uses it.")

# One action each
R4_8_0_1: Final = _traced("PT-4.8.0.1", "summary", "Each hero and each leader takes at most one action per wave.")
_rule("PT-4.8.0.2", "summary", "Recruit, Move, Attack, Spell and Leader action all count towards that limit, which starts afresh with each wave.")
_rule("PT-4.8.0.3", "secondary", "What a character is made to do by an order or by another card's power does not count towards the limit and is not stopped by it.", "S7")
_rule("PT-4.8.0.4", "gap", "The limit follows the card from slot to slot, but a card that leaves the grid and comes back is a new hero.")
_rule("PT-4.8.0.5", "gap", "An action that a card makes free still counts towards the limit, unless that card itself grants the action, in which case PT-4.8.0.3 applies.")

# Recruit
R4_8_1_1: Final = _traced("PT-4.8.1.1", "summary", "Recruit puts a card into an empty slot of the active row, as a hero.")
R4_8_1_2: Final = _traced("PT-4.8.1.2", "summary", "A hero can take no hero action in the turn it was recruited.")
R4_8_1_3: Final = _traced("PT-4.8.1.3", "summary", "A hero can take no hero action in the turn it was revived.")
R4_8_1_4: Final = _traced("PT-4.8.1.4", "secondary", "The card comes from the player's hand.", "S9, S10")
_rule("PT-4.8.1.5", "secondary", "Both actions of a turn may be Recruits.", "S7")
_rule("PT-4.8.1.6", "secondary", "The new hero's passive power works at once.", "S9")
_rule("PT-4.8.1.7", "gap", "PT-4.8.1.2 also binds a hero recruited by a card effect, but an effect can still make that hero act (PT-4.8.0.3).")

# Move
R4_8_2_1: Final = _traced("PT-4.8.2.1", "summary", "Move takes a hero from any row to any empty slot, whatever the wave.")
R4_8_2_2: Final = _traced("PT-4.8.2.2", "summary", "The leader cannot move.")
R4_8_2_3: Final = _traced("PT-4.8.2.3", "secondary", "The hero and the slot must both be in the acting player's own grid.", "S9")
_rule("PT-4.8.2.4", "gap", "Distance and cards in between do not matter.")
R4_8_2_5: Final = _traced("PT-4.8.2.5", "gap", "A corpse cannot be moved with this action.")
_rule("PT-4.8.2.6", "gap", "The hero keeps its damage and the effects on it, and changes to its new row's power at once.")
_rule("PT-4.8.2.7", "gap", "A hero may act again in a later wave of the same round if it then stands in the active row.")

# Attack
_rule("PT-4.8.3.1", "summary", "The foremost card of each column is in melee.")
R4_8_3_2: Final = _traced("PT-4.8.3.2", "summary", "A melee attack needs both the attacker and the target to be in melee.")
R4_8_3_3: Final = _traced("PT-4.8.3.3", "summary", "A ranged attack can target an enemy in any slot, subject to Intercept (PT-6.1).")
R4_8_3_4: Final = _traced("PT-4.8.3.4", "secondary", "Corpses are skipped when finding the foremost card, so they neither shield nor obstruct.", "S9; S12, Witch leader")
_rule("PT-4.8.3.5", "gap", "The attacker and the target of a melee attack need not be in facing columns.")
R4_8_3_6: Final = _traced("PT-4.8.3.6", "rulebook", "Only a character with the Ranged Attack ability can make a ranged attack.", "S4")
_rule("PT-4.8.3.7", "rulebook", "A ranged attacker need not be in melee, and its allies do not obstruct it.", "S4")
_rule("PT-4.8.3.8", "rulebook", "Either kind of attack deals damage equal to the attacker's attack strength.", "S4")
R4_8_3_9: Final = _traced("PT-4.8.3.9", "gap", "An attack has one target, which is a character of the rival's.")
_rule("PT-4.8.3.10", "gap", "The target deals no damage back unless a card says so.")
_rule("PT-4.8.3.11", "gap", "A character able to make either kind of attack declares which one it makes.")
_rule("PT-4.8.3.12", "gap", "The leader attacks like a hero, and so only in the flank wave.")
R4_8_3_13: Final = _traced("PT-4.8.3.13", "gap", "An attack granted by an effect ignores the active row but obeys melee position and Intercept.")
_rule("PT-4.8.3.14", "gap", "An effect that tells a character to make a ranged attack lets it do so without the Ranged Attack ability.")
_rule("PT-4.8.3.15", "gap", "An attack that deals 0 damage is legal and still counts as an attack.")

# Spell
R4_8_4_1: Final = _traced("PT-4.8.4.1", "summary", "Spell carries out a power marked with the wand icon, and only a card with such a power can take this action.")
_rule("PT-4.8.4.2", "rulebook", "The first edition calls this an attack power and counts it as an attack (option `spell_is_attack`).", "S4")
_rule("PT-4.8.4.3", "rulebook", "A hero that has a spell may make an ordinary attack instead, but cannot do both in one turn.", "S4")
_rule("PT-4.8.4.4", "rulebook", "A spell deals only the damage its text states.", "S4")
_rule("PT-4.8.4.5", "gap", "The caster need not be in melee, and the spell's text alone limits its targets.")
_rule("PT-4.8.4.6", "gap", "With `spell_is_attack = false`, card text about attacks ignores a spell, though it applies to any attack the spell causes.")
_rule("PT-4.8.4.7", "gap", "With `spell_is_attack = true`, card text about attacks in general applies to a spell, but text about melee or ranged attacks does not.")

# Leader action
R4_8_5_1: Final = _traced("PT-4.8.5.1", "summary", "Some leaders have an action of their own, which this action carries out.")
_rule("PT-4.8.5.2", "summary", "A leader action may be used in the vanguard and rear waves as well as the flank wave.")
R4_8_5_3: Final = _traced("PT-4.8.5.3", "summary", "A leader action is the leader's one action for that wave (option `leader_action_limit = shared`).")
_rule("PT-4.8.5.4", "gap", "With `leader_action_limit = separate`, leader actions neither use nor need the leader's one action, and repeat freely unless limited.")

# Pass
_rule("PT-4.9.1", "secondary", "A player may pass, which gives up their remaining actions and ends their turn.", "S9")
_rule("PT-4.9.2", "gap", "Passing has no effect on later turns.")
R4_9_3: Final = _traced("PT-4.9.3", "gap", "A turn ends when its player passes, or has no actions left and declines any free actions.")

# Ceasefire
R5_1: Final = _traced("PT-5.1", "summary", "Round 1 is the ceasefire round, and both players are under ceasefire throughout it.")
R5_2: Final = _traced("PT-5.2", "summary", "No attack or spell may be used against a rival who is under ceasefire.")
R5_3: Final = _traced("PT-5.3", "summary", "Nothing may interact with the unit or the hand of a rival who is under ceasefire.")
R5_4: Final = _traced("PT-5.4", "summary", "No order or operation of any kind may be used in the ceasefire round (option `ceasefire_orders`).")
R5_5: Final = _traced("PT-5.5", "summary", "No trap fires in the ceasefire round.")
_rule("PT-5.6", "summary", "Traps may be set in the ceasefire round.")
R5_7: Final = _traced("PT-5.7", "gap", "A spell or leader action that leaves the rival alone is legal in the ceasefire round (option `ceasefire_spells`).")
R5_8: Final = _traced("PT-5.8", "gap", "PT-5.3 also suspends passive and triggered powers so far as they would damage, alter or reveal the rival's unit or hand (option `ceasefire_passives`).")
R5_9: Final = _traced("PT-5.9", "gap", "PT-5.3 also protects the rival's deck, reserve, discard pile and number of actions.")
R5_10: Final = _traced("PT-5.10", "gap", "PT-5.2 and PT-5.4 also cover attacks and orders granted by another effect.")
_rule("PT-5.11", "gap", "A trap condition met in the ceasefire round is not remembered afterwards.")
R5_12: Final = _traced("PT-5.12", "gap", "The ceasefire ends after the casualty check of round 1's rear wave.")

# Intercept
R6_1_1: Final = _traced("PT-6.1.1", "summary", "Heroes behind a hero with Intercept, in the same column, cannot be the target of a ranged attack.")
R6_1_2: Final = _traced("PT-6.1.2", "rulebook", "Intercept shields a leader in the same way.", "S4")
_rule("PT-6.1.3", "gap", "Intercept covers every slot behind the hero in that column, not only the next one.")
_rule("PT-6.1.4", "gap", "The intercepting hero can itself be targeted, unless another interceptor stands in front of it.")
_rule("PT-6.1.5", "gap", "Intercept does nothing against spells, orders, operations or traps, except for ranged attacks that they cause.")
R6_1_6: Final = _traced("PT-6.1.6", "gap", "A ranged attack declared on a shielded target is illegal; it is not redirected.")

# Long and free actions
R6_2_1: Final = _traced("PT-6.2.1", "summary", "A long action costs 2 actions, and the term means nothing more.")
R6_2_2: Final = _traced("PT-6.2.2", "gap", "A long action needs 2 actions left in the current turn and cannot be spread over two turns.")
_rule("PT-6.2.3", "secondary", "A free action costs no action.", "S9")
_rule("PT-6.2.4", "gap", "A free action may be taken at any point of the player's own turn between other actions, including after the last paid one.")
_rule("PT-6.2.5", "gap", "A free action obeys every other restriction on its kind of action.")

# Limited actions
_rule("PT-6.3.1", "summary", "A limited action can be used once per turn.")
_rule("PT-6.3.2", "gap", "Each limited ability of each card is counted separately, and the count starts afresh each turn.")
_rule("PT-6.3.3", "gap", "\"Limited\" says nothing about cost, so an action can be limited and also free or long.")

# Other terms
_rule("PT-6.4.1", "secondary", "A hero's forerunner is the hero in the slot directly in front of it.", "S6")
_rule("PT-6.4.2", "secondary", "A hero's supporter is the hero in the slot directly behind it.", "S6")
_rule("PT-6.4.3", "gap", "If that slot is empty or holds a corpse or a leader, there is no forerunner or supporter, unless the card's text provides for it.")
_rule("PT-6.4.4", "gap", "A printed or base value is the number on the card, without modifiers.")
_rule("PT-6.4.5", "gap", "A status effect (card text in square brackets) stays on a hero until that hero is defeated or leaves the grid, unless a duration is given.")
_rule("PT-6.4.6", "secondary", "Card text that says \"wave\" of a place means that row.", "S12")

# Damage
R7_1_1: Final = _traced("PT-7.1.1", "summary", "Damage piles up on the card that takes it.")
_rule("PT-7.1.2", "secondary", "Damage stays from wave to wave and round to round until it is healed or the card is defeated.", "S9")
_rule("PT-7.1.3", "summary", "Damage is lethal when it equals or exceeds the card's life.")
R7_1_4: Final = _traced("PT-7.1.4", "summary", "Until the casualty check, a character with lethal damage can still act.")
R7_1_5: Final = _traced("PT-7.1.5", "summary", "Until the casualty check, a character with lethal damage can be healed.")
R7_1_6: Final = _traced("PT-7.1.6", "gap", "Until the casualty check, such a character also keeps its power, stays in melee, intercepts and can be targeted.")
R7_1_7: Final = _traced("PT-7.1.7", "gap", "Damage beyond the card's life is kept, so healing must bring the whole total below its life to save it.")
R7_1_8: Final = _traced("PT-7.1.8", "gap", "Healing removes damage and stops at 0.")
_rule("PT-7.1.9", "gap", "Attack strength is the printed value, then multipliers of the printed value, then additions and subtractions, then other multipliers, and never less than 0.")
_rule("PT-7.1.10", "gap", "Damage reductions add together and can bring damage to 0, unless a card states a minimum.")
_rule("PT-7.1.11", "gap", "Damage is first reduced or prevented, then redirected, then placed, and redirected damage is not reduced again.")
R7_1_12: Final = _traced("PT-7.1.12", "gap", "Moving damage from one card to another is neither dealing damage nor healing.")

# The casualty check
R7_2_1: Final = _traced("PT-7.2.1", "summary", "At the check, each card with lethal damage is turned face down and is dead.")
_rule("PT-7.2.2", "gap", "The check covers all rows of both units, not only the active row.")
_rule("PT-7.2.3", "gap", "All casualties are identified from one position and then fall together.")
_rule("PT-7.2.4", "secondary", "A dead hero becomes a corpse in its slot and loses all its damage.", "S9")
_rule("PT-7.2.5", "secondary", "The first set's end-of-wave damage and healing powers resolve before the check.", "S12, Alchemist and Healer leaders; S15")
_rule("PT-7.2.6", "secondary", "Damage caused by a hero's falling at the check is dealt after all casualties have been checked.", "S12, Berserker leader")
_rule("PT-7.2.7", "gap", "The check is not repeated, so a card that reaches lethal damage during or after it waits for the next check.")
R7_2_8: Final = _traced("PT-7.2.8", "rulebook", "A card can call for casualties earlier than the end of the wave.", "S15, Assassin leader")

# "Defeat" as an effect
R7_3_1: Final = _traced("PT-7.3.1", "gap", "An effect that defeats a hero makes it a corpse at once, without waiting for the check.")
_rule("PT-7.3.2", "gap", "Defeating deals no damage, so damage reduction, redirection and healing cannot stop it.")
_rule("PT-7.3.3", "secondary", "Powers that respond to a hero's defeat fire both for this and for a casualty at the check.", "S12, Berserker leader")
_rule("PT-7.3.4", "gap", "A hero that is discarded or returned to a hand is not defeated and leaves no corpse.")

# Corpses
R7_4_1: Final = _traced("PT-7.4.1", "secondary", "A corpse keeps its slot from being used until it is cleared or revived.", "S9")
_rule("PT-7.4.2", "secondary", "A corpse is not a hero.", "S12, Witch leader")
R7_4_3: Final = _traced("PT-7.4.3", "gap", "A corpse has no power, cannot act or intercept, and cannot be attacked, damaged or healed.")
R7_4_4: Final = _traced("PT-7.4.4", "gap", "A revived corpse turns face up in its slot as a hero with no damage and no leftover effects, unless the effect says otherwise.")
_rule("PT-7.4.5", "gap", "Reviving is not recruiting, apart from the shared restriction in PT-4.8.1.3.")

# Timing
_rule("PT-8.1", "secondary", "Passive powers apply continuously.", "S9")
_rule("PT-8.2", "secondary", "A reaction fires straight after its condition is met.", "S9")
_rule("PT-8.3", "gap", "An action resolves in these steps: declare it with its choices; check legality; pay and mark the character as having acted; apply effects that cancel or alter it; carry it out; resolve reactions.")
_rule("PT-8.4", "gap", "An effect's instructions are followed in written order, and reactions wait until the last instruction is done, except that each attack it grants is finished with its reactions before the next.")
_rule("PT-8.5", "gap", "An instruction that cannot be followed is skipped, and the rest of the effect still happens.")
_rule("PT-8.6", "gap", "An order, spell or leader action may be used even if it would do nothing.")
R8_7: Final = _traced("PT-8.7", "gap", "A power is compulsory unless its text offers a choice.")
_rule("PT-8.8", "gap", "An effect's controller makes its choices, unless its text names another player.")
_rule("PT-8.9", "gap", "When several effects fire together, those of the player whose turn it is resolve first; outside a turn, those of the round's first player do.")
_rule("PT-8.10", "gap", "A player chooses the order of their own simultaneous effects; if a record gives none, the order is leader, heroes (vanguard to rear, left to right), then reserve (oldest first).")
_rule("PT-8.11", "gap", "Effects set off by a resolving reaction resolve before reactions that were already waiting.")
_rule("PT-8.12", "gap", "A reaction that has fired resolves even if its source has since been defeated or removed.")
R8_13: Final = _traced("PT-8.13", "gap", "A power cannot fire again within a chain of effects that it started itself.")
_rule("PT-8.14", "gap", "An effect that hits several cards hits them all at the same moment.")
_rule("PT-8.15", "gap", "A turn ends in these steps: end-of-turn effects; operation ticks and expiry; \"this turn\" effects lapse.")
_rule("PT-8.16", "gap", "A wave ends in these steps: the second player's turn ends (PT-8.15); end-of-wave effects; casualties fall; the game ends if a leader fell; reactions to the casualties; \"this wave\" effects lapse.")
_rule("PT-8.17", "gap", "A round ends in these steps: the rear wave ends (PT-8.16); end-of-round effects; \"this round\" effects lapse; the players trade roles.")
_rule("PT-8.18", "rulebook", "\"Turn\" in card text means one player's part of one wave.", "S2")

# End of the game
R9_1_1: Final = _traced("PT-9.1.1", "summary", "A player whose leader dies loses the game.")
_rule("PT-9.1.2", "summary", "A leader dies at the casualty check like any other card, so a second player whose leader has lethal damage still gets their turn in that wave.")
_rule("PT-9.1.3", "rulebook", "The game also ends when both leaders die together.", "S3, S18")
R9_1_4: Final = _traced("PT-9.1.4", "gap", "With option `double_defeat = draw`, such a game is drawn.")
R9_1_5: Final = _traced("PT-9.1.5", "gap", "With option `double_defeat = more_heroes`, the player with more living heroes after that check wins, and equal numbers give a draw.")
_rule("PT-9.1.6", "gap", "A player may concede at any time.")
_rule("PT-9.1.7", "gap", "No rule ends a stalled game; it ends only by agreement, concession or a judge's decision.")

# Matches
_rule("PT-9.2.1", "rulebook", "A match is the best of 3 or the best of 5 games.", "S3")
R9_2_2: Final = _traced("PT-9.2.2", "secondary", "The match goes to the first player to win 2 of 3, or 3 of 5.", "S14")
_rule("PT-9.2.3", "secondary", "The winner of a game gains a trophy.", "S21")
R9_2_4: Final = _traced("PT-9.2.4", "secondary", "With option `next_game = classic`, a player draws one extra card at setup for each game they have lost in the match.", "S6")
R9_2_5: Final = _traced("PT-9.2.5", "secondary", "With `next_game = classic`, the winner of the previous game is first player.", "S6")
_rule("PT-9.2.6", "gap", "With option `next_game = fresh`, every game is set up as in PT-2.1.")
R9_2_7: Final = _traced("PT-9.2.7", "gap", "With option `retire_leaders = true`, each player's leader card from a decided game stays out of their deck for the rest of the match.")
_rule("PT-9.2.8", "gap", "All other cards return to their owners' decks, which are shuffled before the next game.")
_rule("PT-9.2.9", "gap", "A drawn game counts for neither player, retires no leader, and is followed by another game with a random first player.")

# Hidden and public information
_rule("PT-10.1", "rulebook", "A leader choice is secret until both are shown.", "S3")
_rule("PT-10.2", "summary", "A set trap is hidden from the rival.")
_rule("PT-10.3", "secondary", "A hand is seen only by its holder, unless a card reveals it.", "S12, Oracle")
_rule("PT-10.4", "secondary", "The order of a deck is hidden from both players, unless a card reveals it.", "S9; S12, Oracle")
_rule("PT-10.5", "gap", "Discard piles are face up, and either player may look through them.")
_rule("PT-10.6", "gap", "Also public are all face-up cards, damage, markers, actions left, who has acted, and the number of cards in each hand, deck and reserve.")
_rule("PT-10.7", "gap", "A corpse's identity is public, since it was face up before.")
_rule("PT-10.8", "gap", "A player may look at their own traps at any time.")
_rule("PT-10.9", "gap", "A card shown by an effect is known only to the players it was shown to, and only as of that moment.")
_rule("PT-10.10", "gap", "Chance enters only through shuffles, the choice of first player, and card effects that pick at random; a record states each outcome.")

# Formats
_rule("PT-11.1", "secondary", "Each numbered set can be played alone or mixed with other sets.", "S19, S22")
_rule("PT-11.2", "secondary", "Players may draft their 25-card decks from a combined pool in place of using a standard set.", "S19")
_rule("PT-11.3", "rulebook", "The Deluxe box adds base cards, common cards and large-art leader cards; their rules were not available and are outside these rules.", "S2")
_rule("PT-11.4", "gap", "For draft, league or constructed play, the record gives each player's deck list and play then follows these rules unchanged.")
_rule("PT-11.5", "gap", "Unless the event says otherwise, such a deck has 25 cards and no card twice.")
_rule("PT-11.6", "gap", "Team play and the fan-made solo variant are outside these rules.")

# Tournaments
_rule("PT-12.1", "ruling", "The publisher's convention tournaments of 2017 used Swiss pairing: nobody is eliminated, players meet others with similar results, and the highest total after a set number of rounds wins.", "S20")
_rule("PT-12.2", "ruling", "The Russian publisher's national championship of 2016-17 had regional qualifiers and one final, under written regulations.", "S24")
_rule("PT-12.3", "gap", "Match length, clock, points, tie-breaks, card pool and rule profile are settings of the event.")
_rule("PT-12.4", "gap", "A judge's decision (a penalty, a repaired position, a result at time) is recorded as such and is never inferred from the rules.")
_rule("PT-12.5", "gap", "An audit names each illegal action with the rule it broke, and leaves the remedy to the judge.")
_rule("PT-12.6", "gap", "A dispute is decided by, in order: the event's own regulations, card text, the chosen profile, then the remaining rules here.")

# Profile options
_rule("PT-13.1", "gap", "A record names one profile and may override single options.")
R13_2: Final = _traced("PT-13.2", "gap", "With `ceasefire_orders = no_attacks`, an order is legal in round 1 unless it grants an attack, and PT-5.3 and PT-5.9 do not restrict it.")
_rule("PT-13.3", "gap", "With `ceasefire_passives = active`, PT-5.3, PT-5.8 and PT-5.9 do not restrict passive or triggered powers.")
R13_4: Final = _traced("PT-13.4", "gap", "With `reserve_slots = 0`, a lasting order is played as an order and holds for the time its text states.")
R13_5: Final = _traced("PT-13.5", "gap", "With `trap_firing = absent`, traps cannot be set.")
