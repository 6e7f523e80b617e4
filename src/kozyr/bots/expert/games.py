"""The games that the expert plays, by name."""

from typing import Any

from kozyr.bots.expert.kozel.translation import KozelTranslation
from kozyr.bots.expert.penki_kirciai.translation import PenkiTranslation
from kozyr.bots.expert.translation import Translation

GAMES: dict[str, Translation[Any]] = {
    "kozel": KozelTranslation(),
    "penki-kirciai": PenkiTranslation(),
}
