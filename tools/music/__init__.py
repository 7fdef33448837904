"""Turns the scores into music. `tools/make_music.py` writes the files."""
