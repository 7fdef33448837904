"""What a game makes its rule book of."""
