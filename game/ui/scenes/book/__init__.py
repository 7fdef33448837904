"""The picture rule book."""
