"""Turns the legal moves of Doodle Jump into things to click and to drag."""
