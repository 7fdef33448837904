"""Quack's pages of the rule book."""
