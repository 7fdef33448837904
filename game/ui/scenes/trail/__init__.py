"""A trail's map, and the games and puzzles at its stops."""
