"""Boards, logs and findings as lines for a terminal."""
