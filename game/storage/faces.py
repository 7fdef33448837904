"""The faces in art/people. They are animals, since a child finds her own at a glance and none is unlike her."""

PICTURES = ("fox", "bear", "cat", "rabbit", "panda", "lion", "pig", "penguin", "mouse", "dog", "koala", "monkey")
