"""Time: clips on a timeline, figures that leap, and passing effects."""
