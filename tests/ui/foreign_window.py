from pygame import Surface


class ForeignWindow:
    """pygame's window as a Mac or a scaled Windows gives it: its size is in points, and its surface in pixels."""

    def __init__(self, native, density=1, flags=0):
        self._native = native
        self._surface = Surface([round(side * density) for side in native.size], flags, 32)

    def get_surface(self):
        return self._surface

    def __getattr__(self, name):
        return getattr(self._native, name)
