"""What a game makes its part of the editor of."""
