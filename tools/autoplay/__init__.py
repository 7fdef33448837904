"""Plays the real program with made-up input: for tests, screenshots, the storm and the benchmark."""
