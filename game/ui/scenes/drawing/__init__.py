"""The screens on which a child makes a Doodler of her own."""
