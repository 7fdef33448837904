"""Searches through a puzzle's one turn: for a win, and for how many there are."""
