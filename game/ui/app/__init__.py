"""The window, the frame loop, the navigator, and the one list of games."""
