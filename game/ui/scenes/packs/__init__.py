"""Seeing, giving and removing packs."""
