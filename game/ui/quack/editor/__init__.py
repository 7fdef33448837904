"""Quack's part of the editor."""
