"""Putting pictures, shapes and text on a surface."""
