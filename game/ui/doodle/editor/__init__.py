"""Doodle Jump's part of the editor."""
