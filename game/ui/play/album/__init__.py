"""The stickers, and how a person comes by them."""
