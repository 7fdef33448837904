"""Makes the services, and closes them."""

from pathlib import Path

from game.paths import SHIPPED_LEVELS, asset_path
from game.storage.games import Games
from game.storage.preferences import Preferences
from game.storage.saver import Saver
from game.storage.settings import Settings
from game.ui.app import late
from game.ui.kit.notices import Notices
from game.ui.kit.sound.speaker import Speaker
from game.ui.kit.sound.voice import Voice
from game.ui.kit.text.words import Words
from game.ui.scenes.services import Services


def open_services(home: Path, shipped_levels: Path = SHIPPED_LEVELS) -> Services:
    assets = asset_path(home)
    notices = Notices()
    words = Words(assets, notices.warn)
    speaker = Speaker(assets)

    def apply(settings: Settings) -> None:
        speaker.adjust(
            settings.sound, settings.effects_volume / 100, settings.voice_volume / 100, settings.music_volume / 100
        )
        words.choose(settings.language)

    saver = Saver(home)
    return Services(
        home=home,
        assets=assets,
        saver=saver,
        preferences=Preferences(home, saver, apply),
        records=Games(home),
        words=words,
        speaker=speaker,
        voice=Voice(speaker, words, assets, notices.warn),
        notices=notices,
        covers=late.COVERS,
        shipped_levels=shipped_levels,
        load_games=late.games,
    )


def close_services(services: Services) -> None:
    services.saver.close()
    services.speaker.close()
