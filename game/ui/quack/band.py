"""The frogs who give the concert."""

SCALE = ("green", "brown", "purple", "red", "orange", "yellow", "pink", "white")
"""The colours by the pitch of their croak, rising."""
