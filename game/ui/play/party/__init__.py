"""The end of a game, for everyone: the concert, and a kind word for those who did not win."""
