"""Replaying a record under the rules, and reporting what is wrong with it."""
