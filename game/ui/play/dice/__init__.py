"""The dice of both games: their faces, the cube, and its throw."""
