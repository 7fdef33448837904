"""The family's page, a person's album, and the stickers that are given at a win."""
