"""A Doodler that a child has drawn: from crayons or a photo to a figure with poses."""
