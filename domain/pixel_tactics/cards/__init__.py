"""The packs. Beside a pack's file stands the logic that only one of its cards has."""
