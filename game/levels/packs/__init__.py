"""Packs: a levels file and its pictures, in a folder or a ZIP file."""
