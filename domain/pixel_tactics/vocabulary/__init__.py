"""The words that cards are written in: selectors, modifiers, triggers and effects."""
