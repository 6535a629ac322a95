"""The words that cards are written in: effects, triggers and passive abilities."""
