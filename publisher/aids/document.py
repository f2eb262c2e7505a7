"""A set of table aids as one document: every sheet gets the same head and foot."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.pdf import Document, Page
from publisher.paper.sheets import foot, head, sheet
from publisher.paper.theme import NOTE, TITLE


@dataclass(frozen=True)
class Aid:
    title: str
    icon: str
    advice: str
    """How often to print it."""
    draw: Callable[[Drawing, Box], None]


@dataclass(frozen=True)
class AidSet:
    game: str
    summary: str
    """The table's choices in a few words."""
    aids: Sequence[Aid]

    def document(self, path: str) -> Document:
        pages = []
        for number, aid in enumerate(self.aids, 1):
            page = sheet()
            room = head(page, aid.title, f"{self.game} · Unofficial table aid", aid.icon)
            page.text(page.width, 10.3, self.summary, NOTE.sized(9), "right", page.width - TITLE.width(aid.title) - 18)
            aid.draw(page, room.inset(0.3, 0))
            foot(page, f"Fieldpress · Print {aid.advice}", f"Page {number} of {len(self.aids)}")
            pages.append(Page(page, aid.title))
        return Document(path, f"{self.game}: table aids", pages)
