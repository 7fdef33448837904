"""Ways to reshape a mask. Each is a few calls into pygame, since Python is too slow to visit every pixel."""

from pygame import Mask, Surface


def inverse(mask: Mask) -> Mask:
    other = mask.copy()
    other.invert()
    return other


def grown(mask: Mask, radius: int) -> Mask:
    """Steps along the axes and to the corners take turns, which comes close to a circle."""
    for step in range(radius):
        larger = mask.copy()
        for offset in ((1, 0), (-1, 0)):
            larger.draw(mask, offset)
        source = mask if step % 2 else larger.copy()
        for offset in ((0, 1), (0, -1)):
            larger.draw(source, offset)
        mask = larger
    return mask


def shrunk(mask: Mask, radius: int) -> Mask:
    return inverse(grown(inverse(mask), radius))


def thick_parts(mask: Mask) -> Mask:
    """Without lines of one or two pixels."""
    return grown(shrunk(mask, 1), 1)


def without_holes(mask: Mask) -> Mask:
    width, height = mask.get_size()
    around = Mask((width + 2, height + 2), fill=True)
    around.erase(mask, (1, 1))
    filled = Mask((width, height), fill=True)
    filled.erase(around.connected_component((0, 0)), (-1, -1))
    return filled


def painted(mask: Mask, colour: str) -> Surface:
    """Clear pixels have the colour too, so that scaling leaves no dark fringe."""
    return mask.to_surface(setcolor=colour, unsetcolor=f"{colour}00")
