"""A dealt game, with the choices that change its pages but never the game."""

from dataclasses import dataclass

from publisher.dealing.setting import SEAT_SIDES, Setting
from publisher.model.records import GameRecord, Topic
from publisher.model.track import Track
from publisher.pages.art import Art
from publisher.pages.mode import Mode
from publisher.paper import sheets
from publisher.paper.drawing import Drawing
from publisher.paper.pdf import Document, Page
from publisher.text.sentences import say_clue, topic_title
from publisher.translation import N_, _

STICKER = 25.4
FACTS_BY_LEVEL = {N_("Genius"): 0, N_("Experienced"): 4, N_("Beginner"): 8, N_("Youth"): 12}
"""How many starting facts a player of each level reads."""


@dataclass(frozen=True)
class Part:
    """A file of the kit, and what start-here.pdf says about it."""

    document: Document
    advice: str
    """How to cut, fold or use it, in a sentence or two."""


@dataclass(frozen=True)
class Kit:
    record: GameRecord
    art: Art
    track: Track
    mode: Mode
    sticker: float = STICKER
    players: int = len(SEAT_SIDES)
    facts: tuple[int, ...] = ()
    """For each of `sides`, how many starting facts its play sheet crosses off. With none, the players choose."""

    @property
    def setting(self) -> Setting:
        return self.art.setting

    @property
    def sides(self) -> tuple[str, ...]:
        """The seats in use. One player sits south, and two sit opposite each other."""
        taken = ("south", "north", "west", "east")[: min(self.mode.seats, self.players)]
        return tuple(side for side in SEAT_SIDES if side in taken)

    @property
    def kicker(self) -> str:
        return self.art.game_title

    @property
    def stamp(self) -> str:
        """What every page and every cut-out secret carries, so that two games' pieces cannot be swapped."""
        return _("Game {code}").format(code=self.record.code)

    def say(self, topic: Topic) -> str:
        return say_clue(topic.clue, self.setting.world)

    def title(self, topic: Topic) -> str:
        return topic_title(topic.clue, self.setting.world)

    def foot(self, page: Drawing, what: str, ruler: bool = False) -> None:
        sheets.foot(page, f"Fieldpress · {what}", self.stamp, ruler)

    def document(self, path: str, title: str, pages: list[Page], flip: str = "") -> Document:
        return Document(
            path, f"{title} · {self.art.game_title} · {self.record.code}", pages, flip, palette=self.art.palette
        )


def levels_line() -> str:
    levels = ", ".join(f"{_(level)} {facts}" for level, facts in FACTS_BY_LEVEL.items())
    # Translators: {levels} is "Genius 0, Experienced 4, Beginner 8, Youth 12".
    return _("Facts by level: {levels}.").format(levels=levels)


def page_range(first: int, last: int) -> str:
    return f"{first}–{last}" if last > first else str(first)
