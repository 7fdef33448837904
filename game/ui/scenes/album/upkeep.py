"""What a quiet screen does for the albums on each frame."""

from game.ui.scenes.file_messages import about_family
from game.ui.scenes.services import Services


def keep_albums_current(services: Services) -> None:
    services.collector.search_on()
    if services.notices.current is None and (found := services.collector.albums.take_trouble()):
        services.notices.warn(about_family(*found))
