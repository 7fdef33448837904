"""Every sticker, and which one comes next. Each is a toy in art/stickers."""

import zlib
from collections.abc import Collection, Mapping

from game.ui.kit.text.words import shown

FOR_DEEDS = {
    "kangaroo": shown("Three bounces in a row"),
    "water-lily": shown("A full pond"),
    "glove": shown("A first push"),
    "monster": shown("A monster shot down"),
    "astronaut": shown("A rocket flight"),
    "umbrella": shown("Saved by a shield"),
    "parachute": shown("A long fall"),
    "abacus": shown("Four dice in one jump"),
    "clover": shown("Five lucky rolls in a row"),
    "octopus": shown("Three dives in one turn"),
    "mountain": shown("First to the top"),
    "frog-king": shown("The crown of the pond"),
    "rainbow": shown("We won together"),
    "treasure": shown("A puzzle solved"),
}
"""The rarest deed comes first, since a game gives only one sticker."""

FOR_PLAYING = {
    "ladybird": shown("Ladybird"),
    "bee": shown("Bee"),
    "snail": shown("Snail"),
    "butterfly": shown("Butterfly"),
    "caterpillar": shown("Caterpillar"),
    "crab": shown("Crab"),
    "jellyfish": shown("Jellyfish"),
    "pufferfish": shown("Pufferfish"),
    "elephant": shown("Elephant"),
    "giraffe": shown("Giraffe"),
    "sheep": shown("Sheep"),
    "chick": shown("Chick"),
    "flamingo": shown("Flamingo"),
    "dragon": shown("Dragon"),
    "unicorn": shown("Unicorn"),
    "ghost": shown("Ghost"),
    "toadstool": shown("Toadstool"),
    "sunflower": shown("Sunflower"),
    "cactus": shown("Cactus"),
    "apple-tree": shown("Apple tree"),
    "strawberry": shown("Strawberry"),
    "ice-cream": shown("Ice cream"),
    "cupcake": shown("Cupcake"),
    "watermelon": shown("Watermelon"),
    "train": shown("Train"),
    "tractor": shown("Tractor"),
    "fire-engine": shown("Fire engine"),
    "aeroplane": shown("Aeroplane"),
    "lighthouse": shown("Lighthouse"),
    "castle": shown("Castle"),
    "kite": shown("Kite"),
    "snowman": shown("Snowman"),
    "planet": shown("Planet"),
    "drum": shown("Drum"),
}
STICKERS = FOR_DEEDS | FOR_PLAYING


def picture_of(sticker: str) -> str:
    return f"stickers/{sticker}"


def next_sticker(owned: Mapping[str, int], deeds: Collection[str], luck: str) -> str:
    """For something that is done for the first time, or else one of those that the person has fewest of."""
    for sticker in FOR_DEEDS:
        if sticker in deeds and sticker not in owned:
            return sticker
    fewest = min(owned.get(sticker, 0) for sticker in FOR_PLAYING)
    candidates = [sticker for sticker in FOR_PLAYING if owned.get(sticker, 0) == fewest]
    return candidates[zlib.crc32(luck.encode()) % len(candidates)]
