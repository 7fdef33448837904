"""Doodle Jump's pages of the rule book."""
