"""What can be clicked, and how the mouse, a finger or the keyboard gets at it."""
